import type { ReactElement } from 'react';
import type { Listing } from '../../../library/listing.ts';
import { paretoFront } from '../../../library/pareto.ts';
import { OUR_METHOD } from '../../../library/sheets.ts';
import { figure } from '../../results/format.ts';
import { kernelAddress } from '../../workspace/route.ts';
import { placeLabels } from './labels.ts';
import { Plot } from './Plot.tsx';

interface Quantity {
  title: string;
  of(listing: Listing): number | undefined;
}

interface Props {
  title: string;
  listings: Listing[];
  nameOf(listing: Listing): string;
  /** Less is better across. */
  across: Quantity;
  up: Quantity;
  better: 'up' | 'down';
}

const MARKS = {
  ours: {
    name: 'Ours',
    d: 'M-4 0a4 4 0 108 0a4 4 0 10-8 0',
    fill: 'var(--layer-1)',
    stroke: 'var(--surface)',
  },
  published: { name: 'Published', d: 'M-3-3h6v6h-6z', fill: 'var(--surface)', stroke: 'var(--text-muted)' },
  yours: { name: 'Open now', d: 'M0-8l8 8l-8 8l-8-8z', fill: 'none', stroke: 'var(--layer-2)' },
};
const LEGEND_PLACES = [0, 54, 136, 220];
const FRONT = { fill: 'none', stroke: 'var(--good)', strokeDasharray: '4 3' };

function Mark({ origin }: Pick<Listing, 'origin'>): ReactElement {
  const { d, fill, stroke } = MARKS[origin];
  return <path d={d} fill={fill} stroke={stroke} strokeWidth={origin === 'yours' ? 2 : 1.2} />;
}

/** A point for each result that has both figures, and the Pareto front of those. */
export function Scatter({ title, listings, nameOf, across, up, better }: Props): ReactElement {
  const points = listings.flatMap((listing) => {
    const [x, y] = [across.of(listing), up.of(listing)];
    if (x === undefined || y === undefined) return [];
    const { cipher, title: kernel, device = 'Device not stated', counted, source } = listing;
    const note = `${cipher}, ${kernel}. ${across.title}: ${figure(x, 0)}; ${up.title}: ${figure(y, 1)}. ${device}; ${counted}; ${source}.`;
    return [{ listing, x, y, note }];
  });
  const front = paretoFront(
    points,
    ({ x }) => x,
    ({ y }) => (better === 'up' ? -y : y),
  );
  const origins: Listing['origin'][] = ['ours', 'published'];
  if (points.some(({ listing }) => listing.origin === 'yours')) origins.push('yours');
  return (
    <Plot
      title={title}
      across={{ title: across.title, values: points.map(({ x }) => x) }}
      up={{ title: up.title, values: points.map(({ y }) => y) }}
      notes={[OUR_METHOD, ...points.map(({ note }) => note)]}
    >
      {(frame) => {
        const at = ({ x, y }: (typeof points)[number]): { x: number; y: number } => ({
          x: frame.x(x),
          y: frame.y(y),
        });
        // With many points, only those of the front are named.
        const named = [...new Set([...front, ...(points.length <= 20 ? points : [])])].filter(
          ({ listing }) => listing.origin !== 'yours',
        );
        const labels = placeLabels(
          named.map((point) => ({ ...at(point), text: nameOf(point.listing) })),
          points.map(at),
          frame,
        );
        const steps = front.map(at).map(({ x, y }, index) => (index === 0 ? `M${x} ${y}` : `H${x}V${y}`));
        return (
          <>
            <g transform={`translate(${frame.left + 4} 12)`}>
              {origins.map((origin, index) => (
                <g key={origin} transform={`translate(${LEGEND_PLACES[index]})`}>
                  <Mark origin={origin} />
                  <text x={origin === 'yours' ? 13 : 9} y={4}>
                    {MARKS[origin].name}
                  </text>
                </g>
              ))}
              <g transform={`translate(${LEGEND_PLACES[origins.length]})`}>
                <path d="M-4 0h18" {...FRONT} />
                <text x={19} y={4}>
                  Pareto front
                </text>
              </g>
            </g>
            {front.length > 0 && <path className="front" d={`${steps.join('')}H${frame.right}`} {...FRONT} />}
            {points.toReversed().map((point) => {
              const { id, origin } = point.listing;
              const mark = (
                <g
                  key={id}
                  data-point={id}
                  data-front={front.includes(point) || undefined}
                  transform={`translate(${at(point).x} ${at(point).y})`}
                >
                  <title>{point.note}</title>
                  <Mark origin={origin} />
                </g>
              );
              return origin === 'ours' ? (
                <a key={id} href={kernelAddress(id)} tabIndex={-1} aria-label={point.note}>
                  {mark}
                </a>
              ) : (
                mark
              );
            })}
            {labels.map(({ x, y, text }) => (
              <text key={`${x} ${y}`} x={x} y={y} fill="var(--text)">
                {text}
              </text>
            ))}
          </>
        );
      }}
    </Plot>
  );
}
