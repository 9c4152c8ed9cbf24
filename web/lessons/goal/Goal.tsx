import type { ReactElement } from 'react';
import type { Bench } from '../../../course/bench.ts';
import { figureOf } from '../../../course/figures.ts';
import { unitOf } from '../../../course/goal.ts';
import { termsOf } from '../../../course/layer.ts';
import type { Exercise, Lesson } from '../../../course/lesson.ts';
import type { Report } from '../../../engine/index.ts';
import { Prose } from '../../controls/Prose.tsx';
import { LineLink } from '../../navigation/LineLink.tsx';
import { figure } from '../../results/format.ts';
import { useResults } from '../../results/store.ts';
import { useStartReport } from '../exercise.ts';
import { useAttempt } from './attempt.ts';
import { LEVEL_NAMES, Scale, Stars } from './Scale.tsx';

const CHEERS = { done: 'Done.', paper: 'As good as the paper.', best: 'That matches our best.' };
const LIMIT_NAMES = {
  cycles: 'cycles',
  flash: 'B of flash',
  ram: 'B of RAM',
  setup: 'cycles of setup',
  iv: 'cycles of iv',
};

/** Where the learner stands, as they type. */
export function Goal({
  lesson,
  exercise,
  bench,
}: {
  lesson: Lesson;
  exercise: Exercise;
  bench: Bench;
}): ReactElement {
  const judged = useAttempt(exercise, bench);
  const startReport = useStartReport(bench);
  const failure = useResults((results) => results.failure);

  const { cost, level, obstacle, findings } = judged?.outcome ?? {};
  const { constantTime, ...limits } = exercise.limits;
  const terms = Object.entries(limits).map(
    ([what, limit]) => `${figure(limit)} ${LIMIT_NAMES[what as keyof typeof limits]}`,
  );
  const unit = unitOf(exercise, bench);
  const beaten =
    cost !== undefined &&
    level &&
    cost < (exercise.levels.best ?? Infinity) &&
    (level === 'best' || !exercise.levels.best);
  return (
    <section
      className="goal"
      aria-label="Goal"
      data-state={!judged ? 'checking' : level ? 'met' : obstacle ? 'blocked' : 'open'}
    >
      <header>
        <h3>{exercise.title}</h3>
        <Stars exercise={exercise} level={level} label={level ? LEVEL_NAMES[level] : 'Not done'} />
      </header>
      <p className="muted">
        {[
          `In ${unit}`,
          exercise.layer && termsOf(exercise.layer),
          terms.length > 0 && `within ${terms.join(', ')}`,
          constantTime && 'in constant time',
        ]
          .filter(Boolean)
          .join(', ')}
      </p>
      <Scale
        exercise={exercise}
        start={startReport && figureOf(exercise, bench, startReport, {})}
        cost={obstacle ? undefined : cost}
        source={lesson.sources[exercise.from ?? '']}
      />
      <p role="status">
        {!judged ? (
          (failure ?? 'Checking…')
        ) : obstacle ? (
          <Obstacle text={obstacle} report={judged.report} />
        ) : (
          <>
            <b>
              {figure(cost ?? 0)} {unit}.
            </b>{' '}
            {beaten ? 'That beats our best.' : level ? CHEERS[level] : 'Right, but not yet enough.'}{' '}
            {findings}
          </>
        )}
      </p>
    </section>
  );
}

function Obstacle({ text, report }: { text: string; report: Report }): ReactElement {
  const error = report.diagnostics.find(({ severity }) => severity === 'error');
  const wrong = report.verdict?.cases.find(({ outcome }) => outcome === 'wrong');
  const spaced = (hex = ''): string => hex.replace(/..(?=.)/g, '$& ');
  return (
    <>
      {error && (
        <>
          <LineLink at={error} />{' '}
        </>
      )}
      <Prose text={text} />
      {wrong && !error && (
        <code className="wrong-bytes">
          {`in     ${spaced(wrong.input)}\nwanted ${spaced(wrong.expected)}\ngot    ${spaced(wrong.actual)}`}
        </code>
      )}
    </>
  );
}
