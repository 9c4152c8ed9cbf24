import { create } from 'zustand';
import type { Step } from '../../course/lesson.ts';

const ROUTE = /^#\/lessons(?:\/([^/]+)(?:\/([^/]+))?)?\/?$/;

/** With no lesson, the list of them. */
export interface LessonPlace {
  lesson?: string;
  step?: string;
}

export function routedLesson(): LessonPlace | undefined {
  const [whole, lesson, step] = ROUTE.exec(location.hash) ?? [];
  return whole === undefined ? undefined : { lesson, step };
}

export function lessonAddress(...path: [lesson?: string, step?: string]): string {
  return ['#/lessons', ...path].join('/');
}

/** What the open step wants beside the editor. Nothing outside a lesson. */
export const usePanel = create<{ panel?: Step['panel'] }>(() => ({}));
