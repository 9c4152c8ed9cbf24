import { type DOMAttributes, type ReactElement, useRef } from 'react';
import type { Now } from '../store.ts';
import { Board } from './board.ts';
import { letter, type Piece } from './lettering.ts';
import { useDrawing } from './use-drawing.ts';

export interface Sheet {
  pieces: Piece[];
  /** The same for a screen reader: a label for each `[data-spoken]` in the canvas's parent. The rest are hidden. */
  labels: string[];
}

/** For text that may be cut short. Only the element under the pointer has a title, since a new one has its style worked out again. */
export const TITLED_BY_LABEL: DOMAttributes<HTMLElement> = {
  onMouseEnter: ({ currentTarget: element }) => element.setAttribute('title', element.ariaLabel ?? ''),
  onMouseLeave: ({ currentTarget: element }) => element.removeAttribute('title'),
};

interface Props {
  width: number;
  height: number;
  sheetOf(now: Now): Sheet;
}

/** Text that changes at every step, as a picture over empty elements. */
export function Lettered({ width, height, sheetOf }: Props): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const shown = useRef<{ board: Board; pieces: Piece[] }>(undefined);
  // Until the next render.
  let spoken: HTMLElement[] | undefined;
  let said: string[] | undefined;
  useDrawing((now) => {
    const element = canvas.current as HTMLCanvasElement;
    const { pieces, labels } = sheetOf(now);
    const board = shown.current?.board ?? new Board(element);
    letter(board, pieces, board.keeps(width, height) ? shown.current?.pieces : []);
    board.show();
    shown.current = { board, pieces };
    spoken ??= [...(element.parentElement as HTMLElement).querySelectorAll<HTMLElement>('[data-spoken]')];
    for (let at = 0; at < spoken.length; at++)
      if (!said || labels[at] !== said[at]) say(spoken[at], labels[at]);
    said = labels;
  });
  return <canvas ref={canvas} className="lettered" />;
}

function say(element: HTMLElement, label?: string): void {
  element.hidden = label === undefined;
  element.ariaLabel = label ?? null;
  if (element.title) element.title = label ?? '';
}
