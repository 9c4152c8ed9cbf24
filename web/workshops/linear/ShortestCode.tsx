import { type ReactElement, useMemo } from 'react';
import {
  counted,
  describeExclusion,
  linesOfRoutine,
  type Matrix,
  matrixOfSequence,
  provenSequence,
  type Routine,
  SEQUENCE_ASSUMPTIONS,
  SEQUENCE_BRANCHES,
} from '../../../engine/index.ts';
import { Button } from '../../controls/Button.tsx';
import { Segments } from '../../controls/Segments.tsx';
import { Refusal } from '../../controls/TextForm.tsx';
import { Insert } from '../Insert.tsx';
import { SearchBar } from '../SearchBar.tsx';
import { analyse, draftOf, useDrafts } from './drafts.ts';
import { MatrixPicture } from './Pictures.tsx';
import { useProven } from './proven.ts';
import { effortOf, triedOf, useSequenceSearch } from './searches.ts';

const { least, most } = SEQUENCE_BRANCHES;
const BRANCHES = Array.from({ length: most - least + 1 }, (_, index) => String(least + index));

function analyseCode(routine: Routine): void {
  const [inputs, outputs] = [routine.inputs, routine.outputs.map(({ register }) => register)].map(
    (registers) => registers.map((register) => `r${register}`).join(', '),
  );
  analyse([{ ...draftOf('Assembly', linesOfRoutine(routine).join('\n')), inputs, outputs }]);
}

export function ShortestCode(): ReactElement {
  const branch = useDrafts(({ sequenceBranch }) => sequenceBranch);
  const search = useSequenceSearch();
  const { running, task } = search;
  // A result for another branch number would invite inserting the wrong code.
  const progress = running || task?.branch === branch ? search.progress : undefined;
  const found = task?.branch === branch ? progress?.best : undefined;
  const proven = useProven(found, JSON.stringify([task, found]), (best, run) =>
    provenSequence(best, task?.branch ?? branch, run),
  );
  const matrix: Matrix | undefined = useMemo(() => proven && matrixOfSequence(proven.result), [proven]);
  const code = proven?.code;
  return (
    <section aria-label="Shortest code">
      <p className="muted">
        The fewest instructions that mix two bytes by an invertible 16×16 matrix, with both branch numbers
        over bits at least as given.
      </p>
      <div className="workshop-row">
        <div className="linear-buttons">
          <span className="muted">Branch number</span>
          <Segments
            label="Branch number"
            choices={BRANCHES}
            value={String(branch)}
            onChange={(chosen) => useDrafts.setState({ sequenceBranch: Number(chosen) })}
          />
        </div>
        <SearchBar
          running={running}
          share={progress?.share || undefined}
          onStart={() => search.start({ branch })}
          onStop={search.stop}
        >
          {progress &&
            `${running ? `Length ${progress.excluded + 1}: ${progress.share > 0 ? triedOf(progress.share) : 'listing states'}, ` : ''}${effortOf(search)}`}
        </SearchBar>
      </div>
      <Refusal text={search.failure ?? (typeof code === 'string' ? code : undefined)} />
      {progress && matrix && typeof code === 'object' && (
        <div className="linear-result linear-part">
          <div className="linear-summary">
            <p role="status">
              <b className="linear-headline">
                {counted(code.instructions.length, 'instruction')} for branch number {task?.branch}
              </b>
              {describeExclusion(progress.excluded, code.instructions.length)}
            </p>
            <Lengths excluded={progress.excluded} found={code.instructions.length} />
            <p className="muted">{SEQUENCE_ASSUMPTIONS}</p>
            <MatrixPicture matrix={matrix} title="Its matrix" />
            <div>
              <Button onPress={() => analyseCode(code)}>Analyse it</Button>
            </div>
          </div>
          <Insert routine={code} usualName="linear" />
        </div>
      )}
    </section>
  );
}

/** Repeats the sentence above it, at a glance. */
function Lengths({ excluded, found }: { excluded: number; found: number }): ReactElement {
  return (
    <div className="lengths" aria-hidden="true">
      {Array.from({ length: found }, (_, index) => index + 1).map((length) => (
        <span key={length} data-state={length === found ? 'found' : length <= excluded ? 'excluded' : 'open'}>
          {length}
        </span>
      ))}
    </div>
  );
}
