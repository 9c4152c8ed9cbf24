import type { ReactNode } from 'react';
import { linesByFile, runsOf, type SourceLine } from '../../engine/index.ts';
import { fileName } from '../workspace/includes.ts';
import { useSelection } from './selection.ts';

/** A link for each file, which selects its lines. */
export function LinesLinks({ lines }: { lines: SourceLine[] }): ReactNode {
  return linesByFile(lines).map(([file, numbers]) => {
    const runs = runsOf(numbers);
    const long = runs.length > 24;
    return (
      <button
        key={file}
        type="button"
        className="link"
        title={long ? `Lines ${runs}` : undefined}
        onClick={() => useSelection.getState().select(lines.filter((one) => one.file === file))}
      >
        {fileName(file)}:{long ? `${numbers[0]}…${numbers.at(-1)}` : runs}
      </button>
    );
  });
}
