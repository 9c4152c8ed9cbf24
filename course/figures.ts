import type { Report } from '../engine/index.ts';
import type { Bench } from './bench.ts';
import { judge } from './goal.ts';
import type { Exercise } from './lesson.ts';

/** The attributes of `:run` and `::predict`. With none, the figure is the exercise's own cost. */
export interface Asked {
  /** That layer's cycles in a call. */
  layer?: string;
  /** With `round`, in a typical round instead. */
  per?: string;
}

/** A figure of an exercise's start, for its text. Nothing if the run has no such layer. */
export function figureOf(
  exercise: Exercise,
  bench: Bench,
  report: Report,
  { layer, per }: Asked,
): number | undefined {
  if (layer === undefined) return judge({ ...exercise, limits: {} }, bench, report).cost;
  const found = report.entries.encrypt?.layers.find(({ name }) => name === layer);
  return per === 'round' ? found?.each.cycles : found?.cycles;
}
