import { type ReactElement, useMemo } from 'react';
import { CIRCULANT_SIZES, circulantOf, digitsOf, provenMatrixCode } from '../../../engine/index.ts';
import { Button } from '../../controls/Button.tsx';
import { Select } from '../../controls/Select.tsx';
import { Refusal } from '../../controls/TextForm.tsx';
import { Insert } from '../Insert.tsx';
import { SearchBar } from '../SearchBar.tsx';
import { analyse, draftOf, useDrafts } from './drafts.ts';
import { MatrixPicture } from './Pictures.tsx';
import { useProven } from './proven.ts';
import { effortOf, triedOf, useCirculantSearch } from './searches.ts';

const numbers = (least: number, most: number): { id: string; label: string }[] =>
  Array.from({ length: most - least + 1 }, (_, index) => ({
    id: String(least + index),
    label: String(least + index),
  }));

export function SparsestCirculant(): ReactElement {
  const { size, branch } = useDrafts(({ circulant }) => circulant);
  const search = useCirculantSearch();
  const { running, complete, progress, task } = search;
  // A result for another size or branch number would invite inserting the wrong code.
  const current = task?.size === size && task.branch === branch;
  const row = current ? progress?.best : undefined;
  const matrix = useMemo(
    () => (task && row !== undefined ? circulantOf(BigInt(row), task.size) : undefined),
    [task, row],
  );
  const proven = useProven(matrix, String(matrix), provenMatrixCode);
  const choose = (side: number, wanted: number): void =>
    useDrafts.setState({ circulant: { size: side, branch: Math.min(wanted, side + 1) } });
  const goal =
    task && `invertible ${task.size}×${task.size} circulant has branch number ${task.branch} or more`;
  const digits = matrix && digitsOf(matrix[0], matrix.length);
  return (
    <section aria-label="Sparsest circulant">
      <p className="muted">
        The invertible circulant with the fewest ones in a row, with both branch numbers over bits at least as
        given.
      </p>
      <div className="workshop-row">
        <Select
          label="Size"
          options={numbers(CIRCULANT_SIZES.least, CIRCULANT_SIZES.most)}
          value={String(size)}
          onChange={(chosen) => choose(Number(chosen), branch)}
        />
        <Select
          label="Branch number"
          options={numbers(3, size + 1)}
          value={String(branch)}
          onChange={(chosen) => choose(size, Number(chosen))}
        />
        <SearchBar
          running={running}
          share={progress?.share}
          onStart={() => search.start({ size, branch })}
          onStop={search.stop}
        >
          {progress &&
            `${running ? `Density ${progress.weight}: ${triedOf(progress.share)}, ` : ''}${effortOf(search)}`}
        </SearchBar>
      </div>
      <Refusal text={search.failure} />
      {progress && current && !matrix && (
        <p role="status" className="linear-part">
          {complete ? `No ${goal}.` : `With a density below ${progress.weight}, no ${goal}.`}
        </p>
      )}
      {progress && digits && proven && (
        <div className="linear-result linear-part">
          <div className="linear-summary">
            <p role="status">
              <b className="linear-headline">
                <code>{digits}</code>, of density {progress.weight}
              </b>
              With a lower density, no {goal}.
            </p>
            <MatrixPicture matrix={proven.result} title="Its matrix" />
            <div>
              <Button onPress={() => analyse([draftOf('Circulant', digits)])}>Analyse it</Button>
            </div>
          </div>
          {typeof proven.code === 'string' ? (
            <p className="muted">{proven.code}</p>
          ) : (
            <Insert routine={proven.code} usualName="linear" />
          )}
        </div>
      )}
    </section>
  );
}
