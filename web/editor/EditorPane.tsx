import './editor.css';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { FileBar } from './FileBar.tsx';

/** The editor's frame is drawn at once; Monaco arrives later, in a chunk of its own. */
export function EditorPane(): ReactElement {
  const gutter = useRef<HTMLDivElement>(null);
  const code = useRef<HTMLDivElement>(null);
  const standIn = useRef<HTMLCanvasElement>(null);
  const marks = useRef<HTMLDivElement>(null);
  const [notice, setNotice] = useState<string | undefined>('Loading the editor…');

  useEffect(() => {
    performance.mark('shell-drawn');
    import('./mount.ts').then(
      ({ mountEditor }) => {
        mountEditor(
          code.current as HTMLElement,
          gutter.current as HTMLElement,
          standIn.current as HTMLCanvasElement,
          marks.current as HTMLElement,
        );
        setNotice(undefined);
      },
      () => setNotice('The editor could not be fetched. Check your connection and reload the page.'),
    );
  }, []);

  return (
    <section className="editor-pane" aria-label="Source">
      <div className="gutter-head muted" aria-hidden="true">
        <span>Runs</span>
        <span>Cycles</span>
      </div>
      <FileBar />
      <div className="gutter" ref={gutter} aria-hidden="true" />
      <div className="code" ref={code} />
      <canvas className="stand-in" ref={standIn} />
      <div className="moment-marks" ref={marks} />
      {notice && <p className="editor-notice muted">{notice}</p>}
    </section>
  );
}
