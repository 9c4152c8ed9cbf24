import { type ReactElement, useState } from 'react';
import { Dialog, Heading, Modal } from 'react-aria-components';
import { attemptOf, type Bench, type Files, solutionOf } from '../../../course/bench.ts';
import type { Exercise } from '../../../course/lesson.ts';
import { linesWith } from '../../../course/lines.ts';
import type { Sources } from '../../../engine/index.ts';
import { Button } from '../../controls/Button.tsx';
import { go } from '../../inside/session.ts';
import { Difference } from '../../library/compare/Difference.tsx';
import { differenceOf } from '../../library/compare/line-pairs.ts';
import { figure } from '../../results/format.ts';
import { useWorkspace } from '../../workspace/store.ts';
import { shelf } from '../exercise.ts';
import { note, useStanding } from '../progress/store.ts';
import { usePanel } from '../route.ts';
import { Text } from '../text/Text.tsx';

/** Hints one at a time, the solution, the debugger, and the ways back. */
export function Help({ exercise, bench }: { exercise: Exercise; bench: Bench }): ReactElement {
  const { hints: seen = 0, best, latest } = useStanding(exercise) ?? {};
  const { edited, setAside, reset, restore, replaceSources, setSources } = useWorkspace();
  const [solved, setSolved] = useState<Sources>();
  const { hints, solution } = exercise;
  const { panel } = usePanel();
  /** A fragment's wrapper runs first, and is of no interest. */
  const lookInside = (): void => {
    const { sources } = useWorkspace.getState();
    go({ to: 'step', step: 0 });
    if (sources) go({ to: 'lines', lines: linesWith(bench, sources), orHere: true });
  };
  /** What it replaces is set aside first, as by a reset. */
  const bringBack = async (changes: Files): Promise<void> => {
    const attempt = await attemptOf(bench, changes, shelf);
    (useWorkspace.getState().edited ? replaceSources : setSources)(attempt);
  };
  const reveal = async (code: NonNullable<typeof solution>['code']): Promise<void> => {
    setSolved(await solutionOf(bench, code, shelf));
    note(exercise, { sawSolution: true });
  };
  return (
    <div className="help">
      {hints.slice(0, seen).map((hint, index) => (
        <aside
          key={hint}
          aria-label={`Hint ${index + 1}`}
          ref={index === seen - 1 ? (shown) => shown?.scrollIntoView({ block: 'nearest' }) : undefined}
        >
          <Text markdown={hint} />
        </aside>
      ))}
      <div className="help-buttons">
        {seen < hints.length && (
          <Button onPress={() => note(exercise, { hints: seen + 1 })}>
            Hint {seen + 1} of {hints.length}
          </Button>
        )}
        {solution && (
          <Button quiet onPress={() => reveal(solution.code)}>
            Solution
          </Button>
        )}
        {panel === 'none' && (
          <Button quiet onPress={lookInside}>
            Look inside
          </Button>
        )}
        {edited && (
          <Button quiet onPress={reset}>
            Reset
          </Button>
        )}
        {setAside.length > 0 && (
          <Button quiet onPress={() => restore(setAside.length - 1)}>
            {edited ? 'Swap with the text set aside' : 'Undo reset'}
          </Button>
        )}
        {best && (
          <Button quiet onPress={() => bringBack(best.changes)}>
            My best: {figure(best.cost)}
          </Button>
        )}
        {!best && latest && !edited && setAside.length === 0 && (
          <Button quiet onPress={() => bringBack(latest.changes)}>
            My last attempt
          </Button>
        )}
      </div>
      <Modal
        className="solution"
        isDismissable
        isOpen={solved !== undefined}
        onOpenChange={() => setSolved(undefined)}
      >
        <Dialog>
          <header>
            <Heading slot="title">{exercise.title}: our solution</Heading>
            <Button slot="close">Close</Button>
          </header>
          <Text markdown={solution?.reasoning ?? ''} />
          {solved && (
            <Difference
              pairs={differenceOf({ ...bench.start, main: bench.own }, { ...solved, main: bench.own }) ?? []}
            />
          )}
        </Dialog>
      </Modal>
    </div>
  );
}
