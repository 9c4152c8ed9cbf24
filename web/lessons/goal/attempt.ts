import { useEffect, useMemo, useState } from 'react';
import { type Bench, changesIn } from '../../../course/bench.ts';
import { judge, type Outcome } from '../../../course/goal.ts';
import type { Exercise } from '../../../course/lesson.ts';
import type { Program, Report, Sources } from '../../../engine/index.ts';
import { engine } from '../../engine-worker/client.ts';
import { useResults } from '../../results/store.ts';
import { useWorkspace } from '../../workspace/store.ts';
import { note } from '../progress/store.ts';

interface Judged {
  report: Report;
  sources: Sources;
  outcome: Outcome;
}

/** A layer is judged by its program, which a report does not hold. */
function useBuilt(sources: Sources | undefined): { program?: Program } | undefined {
  const [built, setBuilt] = useState<{ sources: Sources; program?: Program }>();
  useEffect(() => {
    if (sources)
      engine.build(sources).then(
        ({ program }) => setBuilt({ sources, program }),
        () => setBuilt({ sources }),
      );
  }, [sources]);
  return built?.sources === sources ? built : undefined;
}

/** The report on the editor's present text, once it has all that the exercise is judged by. */
function useJudged(exercise: Exercise, bench: Bench): Judged | undefined {
  const sources = useWorkspace((workspace) => workspace.sources);
  const report = useResults((results) => (results.checked === sources ? results.report : undefined));
  const ran = report?.status === 'pass' || report?.status === 'unchecked';
  const built = useBuilt(exercise.layer && ran ? sources : undefined);
  return useMemo(() => {
    if (!report || sources?.main !== bench.start.main) return undefined;
    const awaited = ran && ((exercise.limits.constantTime && !report.timing) || (exercise.layer && !built));
    return awaited ? undefined : { report, sources, outcome: judge(exercise, bench, report, built?.program) };
  }, [exercise, bench, report, sources, ran, built]);
}

/** Judges the editor's text as it changes, and notes it in the learner's progress. */
export function useAttempt(exercise: Exercise, bench: Bench): Judged | undefined {
  const judged = useJudged(exercise, bench);
  useEffect(() => {
    const changes = judged ? changesIn(bench, judged.sources) : {};
    if (!judged || Object.keys(changes).length === 0) return;
    const { cost, level, obstacle } = judged.outcome;
    note(exercise, {
      latest: { at: Date.now(), changes },
      best: cost === undefined || obstacle ? undefined : { cost, level, changes },
    });
  }, [exercise, bench, judged]);
  return judged;
}

/** For a step that shows an exercise's code without its goal: work done there counts too. */
export function UnseenGoal({ exercise, bench }: { exercise: Exercise; bench: Bench }): null {
  useAttempt(exercise, bench);
  return null;
}
