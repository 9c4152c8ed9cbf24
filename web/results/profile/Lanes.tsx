import { memo, type ReactElement } from 'react';
import type { Timeline } from '../../../engine/index.ts';
import { useLayerPaint } from '../store.ts';

/** Layers beyond these share the last lane. */
const MOST_LANES = 12;

export function laneCount(layers: unknown[]): number {
  return Math.min(layers.length, MOST_LANES);
}

export function laneOf(layer: number): number {
  return Math.min(layer, MOST_LANES - 1);
}

/** A timeline's marks, in an SVG whose units are cycles across and lanes down. One path for each layer keeps it quick. */
export const Lanes = memo(({ layers, timeline }: { layers: string[]; timeline: Timeline }): ReactElement => {
  const paintOf = useLayerPaint();
  const paths = layers.map(() => '');
  for (const span of timeline.spans)
    for (const { layer, cycles } of span.parts ?? [span]) {
      const height = ((0.8 * cycles) / span.cycles).toPrecision(2);
      paths[layer] += `M${span.start} ${laneOf(layer) + 0.9}h${span.cycles}v-${height}h${-span.cycles}z`;
    }
  return (
    <>
      <path
        className="round-marks"
        d={timeline.rounds.map((cycle) => `M${cycle} 0V${laneCount(layers)}`).join('')}
      />
      {layers.map((name, layer) => (
        <path key={name} d={paths[layer]} fill={paintOf(name)} stroke={paintOf(name)} className="lane" />
      ))}
    </>
  );
});
