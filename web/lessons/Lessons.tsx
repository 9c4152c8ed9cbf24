import './lessons.css';
import { type ReactElement, useEffect } from 'react';
import { Contents } from './Contents.tsx';
import { useCatalogue } from './catalogue.ts';
import { LessonPane } from './LessonPane.tsx';
import { refreshProgress } from './progress/store.ts';
import type { LessonPlace } from './route.ts';

export default function Lessons({ place }: { place: LessonPlace }): ReactElement {
  const lesson = useCatalogue(({ lessons }) => lessons.find(({ id }) => id === place.lesson));
  useEffect(() => void refreshProgress(), []);
  if (!lesson) return <Contents missing={place.lesson} />;
  return (
    <LessonPane lesson={lesson} step={lesson.steps.find(({ id }) => id === place.step) ?? lesson.steps[0]} />
  );
}
