import { type ReactElement, useRef } from 'react';
import { Board } from './board.ts';
import { letter, type Piece } from './lettering.ts';
import { useDrawing } from './use-drawing.ts';

interface Props {
  width: number;
  height: number;
  pieces: Piece[];
}

/** Text that changes at every step, as a picture. What lies under it must say the same to a screen reader. */
export function Lettered({ width, height, pieces }: Props): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const shown = useRef<{ board: Board; pieces: Piece[] }>(undefined);
  useDrawing(() => {
    const board = shown.current?.board ?? new Board(canvas.current as HTMLCanvasElement);
    letter(board, pieces, board.keeps(width, height) ? shown.current?.pieces : []);
    board.show();
    shown.current = { board, pieces };
  });
  return <canvas ref={canvas} className="lettered" />;
}
