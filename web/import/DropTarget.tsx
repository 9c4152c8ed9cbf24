import { type ReactElement, useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { announceUnfetched } from '../workspace/news.ts';

/**
 * Takes files that are dropped anywhere on the page. It listens ahead of every element, since the editor
 * would take a drop for text, and a dialog's backdrop would let the browser leave the page for the file.
 *
 * A drop goes to the element that the drag last passed over, and is lost if that has left the page, as the
 * editor's lines do whenever they are redrawn. So a veil comes between the two at once, and takes the drop.
 */
export function DropTarget(): ReactElement | false {
  const [over, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const listen = (
      type: 'dragenter' | 'dragover' | 'dragleave' | 'drop',
      act: (target: EventTarget | null, files: DataTransfer) => void,
    ): void =>
      addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes('Files')) return;
          event.preventDefault();
          event.stopPropagation();
          act(event.target, event.dataTransfer);
        },
        { capture: true, signal: listening.signal },
      );
    let entered: EventTarget | null = null;
    listen('dragenter', (target) => {
      entered = target;
      flushSync(() => setOver(true));
    });
    // Within the page, a drag enters the next element before it leaves the last.
    listen('dragleave', (target) => setOver(target !== entered));
    listen('dragover', () => {});
    listen('drop', (_target, { items }) => {
      setOver(false);
      // The items can be read only during the event.
      const dropped = [...items].flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? []);
      import('./open-files.ts').then(({ openDropped }) => openDropped(dropped), announceUnfetched);
    });
    return () => listening.abort();
  }, []);
  return (
    over && (
      // The pointer is silent during a drag: if it moves, the drag has ended unheard.
      <div className="drop-target" onPointerMove={() => setOver(false)}>
        <p>Drop files, a folder or a zip</p>
      </div>
    )
  );
}
