import { scaleLog } from 'd3-scale';
import { type ReactElement, type ReactNode, useRef } from 'react';
import { Button } from '../../controls/Button.tsx';
import { useWidth } from '../../controls/use-width.ts';
import { figure } from '../../results/format.ts';
import { saveChart } from './save.ts';

export interface Axis {
  title: string;
  /** The values that must be in view. */
  values: number[];
  /** In place of round numbers. */
  ticks?: number[];
}

export interface Frame {
  x(value: number): number;
  y(value: number): number;
  left: number;
  right: number;
  top: number;
  bottom: number;
}

interface Props {
  title: string;
  across: Axis;
  up: Axis;
  height?: number;
  /** Room for names to the right. */
  beside?: number;
  /** The saved file ends with these lines, which say what was counted. */
  notes: string[];
  children(frame: Frame): ReactNode;
}

const MARGIN = { left: 68, right: 12, top: 28, bottom: 38 };
const ROOM = 1.4;

/** Round numbers in each decade, from the most to the fewest. */
const STEPS = [[1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8], [1, 1.5, 2, 3, 5, 7], [1, 2, 5], [1, 3], [1]];

/** Its ticks are at least `spacing` pixels apart. */
function scaleOf(
  { values, ticks: given }: Axis,
  from: number,
  to: number,
  spacing: number,
): { at(value: number): number; ticks: number[] } {
  const [least, most] =
    values.length > 0 ? [Math.min(...values) / ROOM, Math.max(...values) * ROOM] : [1, 10];
  const at = scaleLog([least, most], [from, to]);
  const decades = Array.from({ length: 12 }, (_, power) => 10 ** (power - 2));
  const choices = STEPS.map((steps) =>
    decades
      .flatMap((decade) => steps.map((step) => step * decade))
      .filter((tick) => tick >= least && tick <= most),
  );
  const fits = (ticks: number[]): boolean =>
    ticks.slice(1).every((tick, index) => Math.abs(at(tick) - at(ticks[index])) >= spacing);
  return {
    at,
    ticks: given ?? choices.find(fits) ?? choices[choices.length - 1].filter((_, index) => index % 2 === 0),
  };
}

/** Logarithmic axes, as wide as their place. Colours are attributes, so that the drawing can be saved. */
export function Plot({ title, across, up, height = 300, beside = 0, notes, children }: Props): ReactElement {
  const drawing = useRef<SVGSVGElement>(null);
  const frame = useRef<HTMLElement>(null);
  const width = useWidth(frame) || 480;
  const [left, right, top, bottom] = [
    MARGIN.left,
    width - MARGIN.right - beside,
    MARGIN.top,
    height - MARGIN.bottom,
  ];
  const [x, y] = [scaleOf(across, left, right, 50), scaleOf(up, bottom, top, 22)];
  return (
    <section ref={frame} className="chart" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <Button
          quiet
          aria-label="Save as SVG"
          onPress={() => saveChart(drawing.current as SVGSVGElement, title, notes)}
        >
          SVG
        </Button>
      </header>
      <svg
        ref={drawing}
        width={width}
        height={height}
        fontSize={11}
        fill="var(--text-muted)"
        aria-label={`${up.title} against ${across.title}`}
      >
        {x.ticks.map((tick) => (
          <g key={tick} transform={`translate(${x.at(tick)})`}>
            <path d={`M0 ${top}V${bottom}`} stroke="var(--border)" />
            <text y={bottom + 15} textAnchor="middle">
              {figure(tick)}
            </text>
          </g>
        ))}
        {y.ticks.map((tick) => (
          <g key={tick} transform={`translate(0 ${y.at(tick)})`}>
            <path d={`M${left} 0H${right}`} stroke="var(--border)" />
            <text x={left - 6} y={4} textAnchor="end">
              {figure(tick)}
            </text>
          </g>
        ))}
        <path d={`M${left} ${top}V${bottom}H${right}`} fill="none" stroke="var(--border-strong)" />
        <text x={(left + right) / 2} y={height - 5} textAnchor="middle">
          {across.title}
        </text>
        <text transform={`translate(11 ${(top + bottom) / 2}) rotate(-90)`} textAnchor="middle">
          {up.title}
        </text>
        {children({ x: x.at, y: y.at, left, right, top, bottom })}
      </svg>
    </section>
  );
}
