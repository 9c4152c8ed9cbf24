import type { ReactElement } from 'react';
import { counted } from '../../../engine/index.ts';
import type { Listing } from '../../../library/listing.ts';
import { cheapestByLength, costOfMessage, LENGTHS } from '../../../library/messages.ts';
import { Plot } from './Plot.tsx';

const LONGEST_MESSAGE = Math.max(...LENGTHS);
const METHOD =
  'One key set-up, one IV set-up, and as many whole calls as the message needs, at each power of two.';
const LINE = 14;

const nameOf = ({ origin, cipher, yardstick }: Listing): string =>
  origin === 'yours' ? 'Open now' : yardstick ? `${cipher} CBC` : cipher;

/** A line for each result, named at its end. `families` fixes the colours. */
export function MessageCost({
  listings,
  families,
}: {
  listings: Listing[];
  families: string[];
}): ReactElement {
  const leaders = cheapestByLength(listings).map(
    ({ from, listing }) => `${nameOf(listing)} from ${counted(from, 'byte')}`,
  );
  const summary = `Cheapest: ${leaders.join('; ')}.`;
  const byEnd = listings.toSorted(
    (a, b) => costOfMessage(a, LONGEST_MESSAGE) - costOfMessage(b, LONGEST_MESSAGE),
  );
  return (
    <div>
      <Plot
        title="Cost against message length, set-up included"
        across={{
          title: 'Message length (bytes)',
          values: LENGTHS,
          ticks: LENGTHS.filter((_, power) => power % 2 === 0),
        }}
        up={{
          title: 'Cycles a byte',
          values: listings.flatMap((one) => [1, LONGEST_MESSAGE].map((length) => costOfMessage(one, length))),
        }}
        height={340}
        beside={110}
        notes={[
          METHOD,
          summary,
          ...listings.map(
            (one) =>
              `${one.cipher}, ${one.title}. ${one.device ?? 'Device not stated'}; ${one.counted}; ${one.source}.`,
          ),
        ]}
      >
        {({ x, y, right }) => {
          // Each name goes level with its line's end, or as little above as keeps it clear of the last.
          let last = Infinity;
          return byEnd.map((one) => {
            const points = LENGTHS.map((length) => [x(length), y(costOfMessage(one, length))]);
            const colour =
              one.origin === 'yours' ? 'var(--text)' : `var(--layer-${1 + families.indexOf(one.family)})`;
            last = Math.min(last - LINE, points[points.length - 1][1]);
            return (
              <g key={one.id} data-line={one.id} fill="none" stroke={colour}>
                <polyline
                  points={points.join(' ')}
                  strokeWidth={1.8}
                  strokeDasharray={one.origin === 'yours' ? '5 3' : undefined}
                />
                <path d={`M${points.at(-1)}L${right + 8} ${last}h6`} />
                <text x={right + 18} y={last + 4} fill="var(--text)" stroke="none">
                  {nameOf(one)}
                </text>
              </g>
            );
          });
        }}
      </Plot>
      <p>
        <b>{summary}</b> <span className="muted">{METHOD}</span>
      </p>
    </div>
  );
}
