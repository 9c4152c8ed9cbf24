import type { ReactElement } from 'react';
import type { SourceLine } from '../../engine/index.ts';
import { fileName } from '../workspace/includes.ts';
import { useSelection } from './selection.ts';

export function LineLink({ at: { file, line } }: { at: SourceLine }): ReactElement {
  return (
    <button type="button" className="link" onClick={() => useSelection.getState().select([{ file, line }])}>
      {fileName(file)}:{line}
    </button>
  );
}
