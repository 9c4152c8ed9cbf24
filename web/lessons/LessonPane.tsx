import { type ReactElement, useEffect } from 'react';
import type { Lesson, Step } from '../../course/lesson.ts';
import { Icon } from '../controls/Icon.tsx';
import { useInside } from '../inside/store.ts';
import { useWorkspace } from '../workspace/store.ts';
import { useCatalogue } from './catalogue.ts';
import { useBench } from './exercise.ts';
import { UnseenGoal } from './goal/attempt.ts';
import { Goal } from './goal/Goal.tsx';
import { Help } from './goal/Help.tsx';
import { useProgress } from './progress/store.ts';
import { lessonAddress, usePanel } from './route.ts';
import { Setting } from './text/setting.ts';
import { Text } from './text/Text.tsx';

/** One step of a lesson, beside the workbench. */
export function LessonPane({ lesson, step }: { lesson: Lesson; step: Step }): ReactElement {
  const { lessons } = useCatalogue();
  const { unsaved } = useProgress();
  const { panel } = usePanel();
  const inside = useInside(({ open }) => open);
  const opened = useBench(step.exercise);
  const bench = typeof opened === 'object' ? opened : undefined;
  useEffect(() => {
    usePanel.setState({ panel: step.panel });
    useInside.setState({ open: step.panel === 'inside' });
    return () => usePanel.setState({ panel: undefined });
  }, [step]);
  // The debugger may have left the editor in a file that takes no typing.
  useEffect(() => {
    const { activeFile, showFile } = useWorkspace.getState();
    if (step.goal && bench && Object.hasOwn(bench.locked, activeFile)) showFile(bench.own);
  }, [step, bench]);

  const index = lesson.steps.indexOf(step);
  const [before, after] = [lesson.steps[index - 1], lesson.steps[index + 1]];
  const following = lessons[lessons.indexOf(lesson) + 1];
  const earlier = lessons.filter(({ id }) => lesson.after.includes(id));
  const graded = lesson.steps.some(({ goal, exercise }) => goal && exercise === step.exercise);
  return (
    <Setting value={{ lesson, exercise: step.exercise, bench }}>
      <section className="lesson" aria-label="Lesson" data-panel={inside ? 'inside' : panel}>
        <header>
          <h2>{lesson.title}</h2>
          <nav aria-label="Steps">
            {lesson.steps.map((one, number) => (
              <a
                key={one.id}
                href={lessonAddress(lesson.id, one.id)}
                title={one.title}
                aria-current={one === step ? 'step' : undefined}
              >
                {number + 1}
              </a>
            ))}
          </nav>
        </header>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
        <article key={`${lesson.id} ${step.id}`} tabIndex={0}>
          {index === 0 && (
            <p className="muted">
              About {lesson.minutes} minutes.
              {earlier.map(({ id, title }, number) => (
                <span key={id}>
                  {number === 0 ? ' After ' : ' and '}
                  <a className="link" href={lessonAddress(id)}>
                    {title}
                  </a>
                </span>
              ))}
            </p>
          )}
          <h3>{step.title}</h3>
          <Text markdown={step.text} />
          {step.goal && bench && <Help exercise={step.exercise} bench={bench} />}
        </article>
        {typeof opened === 'string' && <p className="notice">{opened}</p>}
        {unsaved && (
          <p className="notice">
            This browser is not keeping your progress. Export it from the list of lessons.
          </p>
        )}
        {step.goal && bench && <Goal lesson={lesson} exercise={step.exercise} bench={bench} />}
        {!step.goal && graded && bench && <UnseenGoal exercise={step.exercise} bench={bench} />}
        <footer>
          <a className="button quiet" href={before ? lessonAddress(lesson.id, before.id) : lessonAddress()}>
            <Icon name="left" />
            {before ? 'Back' : 'All lessons'}
          </a>
          <a
            className="button primary"
            href={
              after
                ? lessonAddress(lesson.id, after.id)
                : following
                  ? lessonAddress(following.id)
                  : lessonAddress()
            }
          >
            {after ? 'Next' : following ? 'Next lesson' : 'All lessons'}
            <Icon name="right" />
          </a>
        </footer>
      </section>
    </Setting>
  );
}
