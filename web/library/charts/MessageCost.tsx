import type { ReactElement } from 'react';
import { counted } from '../../../engine/index.ts';
import type { Listing } from '../../../library/listing.ts';
import { cheapestByLength, costOfMessage, LENGTHS } from '../../../library/messages.ts';
import { library } from '../contents.ts';
import { Plot } from './Plot.tsx';

const LONGEST_MESSAGE = Math.max(...LENGTHS);
const METHOD =
  'One key set-up, one IV set-up, and as many whole calls as the message needs, at each power of two.';
const LINE = 14;

const unfit = ({ family }: Listing): boolean =>
  library.families.some(({ name, standing }) => name === family && standing.warning);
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
  const leaders = cheapestByLength(listings.filter((one) => !unfit(one))).map(
    ({ from, listing }) => `${nameOf(listing)} from ${counted(from, 'byte')}`,
  );
  const summary = `Cheapest of those fit to ship: ${leaders.join('; ')}.`;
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
        height={380}
        beside={150}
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
                  strokeWidth={one.origin === 'yours' ? 3 : 1.8}
                  strokeDasharray={unfit(one) ? '5 3' : undefined}
                />
                <path d={`M${points.at(-1)}L${right + 8} ${last}h6`} />
                <text x={right + 18} y={last + 4} fill="var(--text)" stroke="none">
                  {unfit(one) ? `${nameOf(one)}: do not ship` : nameOf(one)}
                </text>
              </g>
            );
          });
        }}
      </Plot>
      <p className="chart-summary">
        <b>{summary}</b> <span className="muted">{METHOD}</span>
      </p>
    </div>
  );
}
