import { createContext, use } from 'react';
import type { Bench } from '../../../course/bench.ts';
import type { Exercise, Lesson } from '../../../course/lesson.ts';

interface Value {
  lesson: Lesson;
  exercise: Exercise;
  /** Once the exercise is open. */
  bench?: Bench;
}

/** What a step's text speaks of. */
export const Setting = createContext<Value | undefined>(undefined);

export const useSetting = (): Value => use(Setting) as Value;
