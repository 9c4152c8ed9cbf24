import type { ReactElement } from 'react';
import type { Exercise, Lesson } from '../../course/lesson.ts';
import { keyOf } from '../../course/progress.ts';
import { Button } from '../controls/Button.tsx';
import { HANDED_OUT, removeHandout, useCatalogue } from './catalogue.ts';
import { LEVEL_NAMES, Stars } from './goal/Scale.tsx';
import { useProgress, useStanding } from './progress/store.ts';
import { Transfer } from './progress/Transfer.tsx';
import { lessonAddress } from './route.ts';

/** The course, track by track. `missing` is a lesson that the address names and the list lacks. */
export function Contents({ missing }: { missing?: string }): ReactElement {
  const { lessons } = useCatalogue();
  const { standings } = useProgress();
  const isDone = ({ exercises }: Lesson): boolean =>
    exercises.every(({ lesson, id }) => standings[keyOf({ lesson, exercise: id })]?.best?.level);
  const next = lessons.find((lesson) => !isDone(lesson));
  return (
    <div className="contents">
      <header>
        <h2>Lessons</h2>
        <p>
          Each starts from code that is right but slow, and you make it fast. You need a little C, and no AVR.
        </p>
        {missing && (
          <p className="caveat">
            There is no lesson “{missing}”. If a teacher gave you its zip, open that first.
          </p>
        )}
        {next && (
          <p>
            <a className="button primary" href={lessonAddress(next.id)}>
              {Object.keys(standings).length > 0 ? 'Go on' : 'Begin'}: {next.title}
            </a>
          </p>
        )}
        <Transfer />
      </header>
      <div className="tracks">
        {[...new Set(lessons.map(({ track }) => track))].map((track) => (
          <section key={track} aria-label={track}>
            <h3>{track}</h3>
            <ol>
              {lessons
                .filter((lesson) => lesson.track === track)
                .map(({ id, title, minutes, exercises }) => (
                  <li key={id}>
                    <a className="link" href={lessonAddress(id)}>
                      {title}
                    </a>
                    {track === HANDED_OUT && (
                      <Button quiet aria-label={`Remove ${title}`} onPress={() => removeHandout(id)}>
                        Remove
                      </Button>
                    )}
                    <span className="muted">{minutes} min</span>
                    <span className="earned">
                      {exercises.map((exercise) => (
                        <Earned key={exercise.id} exercise={exercise} />
                      ))}
                    </span>
                  </li>
                ))}
            </ol>
          </section>
        ))}
      </div>
    </div>
  );
}

function Earned({ exercise }: { exercise: Exercise }): ReactElement {
  const level = useStanding(exercise)?.best?.level;
  return (
    <Stars
      exercise={exercise}
      level={level}
      label={`${exercise.title}: ${level ? LEVEL_NAMES[level] : 'not done'}`}
    />
  );
}
