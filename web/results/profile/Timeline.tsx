import { type KeyboardEvent, type PointerEvent, type ReactElement, useMemo, useState } from 'react';
import type { EntryReport } from '../../../engine/index.ts';
import { Button } from '../../controls/Button.tsx';
import { Icon } from '../../controls/Icon.tsx';
import { useSelection } from '../../navigation/selection.ts';
import { figure, ordinal } from '../format.ts';
import { Lanes, laneCount, laneOf } from './Lanes.tsx';

const LANE_PIXELS = 14;
const NARROWEST_CYCLES = 40;

/** The layers over one call, a lane each. Pointing names a moment; clicking selects its code. */
export function Timeline({ entry }: { entry: EntryReport }): ReactElement {
  const { layers, timeline, cycles } = entry;
  const { spans, rounds } = timeline;
  const [zoom, setZoom] = useState(1);
  const [chosen, setChosen] = useState<number>();
  const [pointed, setPointed] = useState<number>();
  const index = chosen === undefined ? undefined : Math.min(chosen, spans.length - 1);
  const [centre, setCentre] = useState(0);
  const width = cycles.max / zoom;
  const left = Math.max(0, Math.min(centre - width / 2, cycles.max - width));
  const names = useMemo(() => layers.map(({ name }) => name), [layers]);
  const lanes = laneCount(layers);

  const choose = (next: number): void => {
    const span = spans[next];
    if (!span) return;
    setChosen(next);
    if (zoom === 1 || span.start < left || span.start > left + width) setCentre(span.start);
    useSelection.getState().select([span.at], layers[span.layer].name);
  };
  /** The nearest span of the lane under the pointer: most are thinner than a pixel. */
  const spanAt = ({ currentTarget, clientX, clientY }: PointerEvent): number => {
    const box = currentTarget.getBoundingClientRect();
    const cycle = left + ((clientX - box.left) / box.width) * width;
    const lane = Math.floor((clientY - box.top) / LANE_PIXELS);
    const gaps = spans.map(
      ({ start, cycles: length, layer }) =>
        Math.max(start - cycle, cycle - start - length, 0) + (laneOf(layer) === lane ? 0 : width / 50),
    );
    return gaps.indexOf(Math.min(...gaps));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const next = {
      ArrowRight: (index ?? -1) + 1,
      ArrowLeft: (index ?? 1) - 1,
      Home: 0,
      End: spans.length - 1,
    }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    choose(next);
  };
  const describe = (which: number): string => {
    const { start, cycles: length, layer } = spans[which];
    const round = rounds.findLastIndex((cycle) => cycle <= start) + 1;
    return `${timeline.condensed ? 'mostly ' : ''}${layers[layer].name}: cycles ${figure(start)}–${figure(start + length)}${round > 0 ? `, ${ordinal(round)} round` : ''}`;
  };
  const overview = [
    entry.rounds > 1 && `${figure(entry.rounds)} rounds`,
    timeline.condensed && 'height shows the share of time',
  ]
    .filter(Boolean)
    .join('; ');
  const named = pointed !== undefined && pointed < spans.length ? pointed : index;

  return (
    <section className="result" aria-label="Timeline">
      <header>
        <h2>Timeline</h2>
        <span className="muted readout">{named === undefined ? overview : describe(named)}</span>
        <div className="zoom">
          <Button quiet aria-label="Zoom out" isDisabled={zoom === 1} onPress={() => setZoom(zoom / 4)}>
            <Icon name="minus" />
          </Button>
          <Button
            quiet
            aria-label="Zoom in"
            isDisabled={width / 4 < NARROWEST_CYCLES}
            onPress={() => setZoom(zoom * 4)}
          >
            <Icon name="plus" />
          </Button>
        </div>
      </header>
      <div className="timeline">
        <ul aria-hidden="true">
          {layers.slice(0, lanes).map(({ name }, lane) => (
            <li key={name}>{lane === lanes - 1 && layers.length > lanes ? 'the rest' : name}</li>
          ))}
        </ul>
        <div
          role="slider"
          tabIndex={0}
          aria-label="Moment of the call"
          aria-valuemin={0}
          aria-valuemax={cycles.max}
          aria-valuenow={spans[index ?? 0].start}
          aria-valuetext={describe(index ?? 0)}
          onKeyDown={onKeyDown}
          onPointerDown={(event) => choose(spanAt(event))}
          onPointerMove={(event) => setPointed(spanAt(event))}
          onPointerLeave={() => setPointed(undefined)}
        >
          <svg
            aria-hidden="true"
            height={lanes * LANE_PIXELS}
            viewBox={`${left} 0 ${width} ${lanes}`}
            preserveAspectRatio="none"
          >
            <Lanes layers={names} timeline={timeline} />
            {index !== undefined && <path className="cursor" d={`M${spans[index].start} 0V${lanes}`} />}
          </svg>
        </div>
        <p className="muted">
          <span>{figure(left, 0)}</span>
          {zoom > 1 && (
            <input
              type="range"
              aria-label="Part of the call shown"
              min={width / 2}
              max={cycles.max - width / 2}
              value={centre}
              onChange={({ target }) => setCentre(Number(target.value))}
            />
          )}
          <span>{figure(left + width, 0)} cycles</span>
        </p>
      </div>
    </section>
  );
}
