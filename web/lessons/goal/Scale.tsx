import type { ReactElement } from 'react';
import { LEVELS, type Level } from '../../../course/goal.ts';
import type { Exercise } from '../../../course/lesson.ts';
import { figure } from '../../results/format.ts';

export const LEVEL_NAMES: Record<Level, string> = { done: 'Done', paper: 'The paper', best: 'Our best' };

const levelsOf = ({ levels }: Exercise): Level[] => LEVELS.filter((level) => levels[level] !== undefined);

/** A star for each level of an exercise, filled as far as it is reached. */
export function Stars({
  exercise,
  level,
  label,
}: {
  exercise: Exercise;
  level?: Level;
  label: string;
}): ReactElement {
  const reached = (one: Level): boolean =>
    level !== undefined && LEVELS.indexOf(one) <= LEVELS.indexOf(level);
  return (
    <span className="stars" role="img" aria-label={label} title={label}>
      {levelsOf(exercise).map((one) => (
        <svg
          key={one}
          viewBox="0 0 12 12"
          width={11}
          height={11}
          data-reached={reached(one) || undefined}
          aria-hidden="true"
        >
          <path d="M6 1l1.5 3.4 3.6.3-2.7 2.4.8 3.6L6 8.8l-3.2 1.9.8-3.6L.9 4.7l3.6-.3z" />
        </svg>
      ))}
    </span>
  );
}

interface Props {
  exercise: Exercise;
  start?: number;
  cost?: number;
  /** Of the paper's level. */
  source?: string;
}

/** The start and the levels at equal distances, and the learner in proportion between two of them. */
export function Scale({ exercise, start, cost, source }: Props): ReactElement {
  const marks = [
    { name: 'Start', cost: start },
    ...levelsOf(exercise).map((level) => ({ name: LEVEL_NAMES[level], cost: exercise.levels[level] })),
  ];
  const costs = marks.map((mark) => mark.cost ?? Infinity);
  const passed = cost === undefined ? -1 : costs.findLastIndex((one) => cost <= one);
  const [from, to] = [costs[passed], costs[passed + 1]];
  const between = cost !== undefined && Number.isFinite(from - to) ? (from - cost) / (from - to) : 0;
  return (
    <div className="scale">
      {marks.map((mark, index) => (
        <div
          key={mark.name}
          data-passed={(index > 0 && index <= passed) || undefined}
          title={mark.name === LEVEL_NAMES.paper ? source : undefined}
        >
          <b>{mark.cost === undefined ? '…' : figure(mark.cost)}</b>
          {mark.name}
        </div>
      ))}
      {cost !== undefined && (
        <i style={{ left: `${(100 * Math.max(0.1, passed + between + 0.5)) / marks.length}%` }} />
      )}
    </div>
  );
}
