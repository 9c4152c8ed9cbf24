import type { ReactElement } from 'react';
import type { Listing } from '../../library/listing.ts';
import { streamSheet } from '../../library/sheets.ts';
import { Segments } from '../controls/Segments.tsx';
import { MessageCost } from './charts/MessageCost.tsx';
import { library, useYourListing } from './contents.ts';
import { choose, type LibraryPage } from './route.ts';
import { SheetView } from './SheetView.tsx';

const STREAMS = library.listings.filter(({ kind, yardstick }) => kind === 'stream' || yardstick);
const ours = STREAMS.filter(({ origin }) => origin === 'ours');

/** One result of each cipher. The library lists the fastest first. */
const firstOfEach = (listings: Listing[]): Listing[] =>
  listings.filter((one) => listings.find(({ family }) => family === one.family) === one);

const flashOf = ({ flash = 0 }: Listing): number => flash;
const assembly = ours.filter(({ id }) => !id.endsWith('/compiled.S'));
const smallest = firstOfEach(assembly.toSorted((a, b) => flashOf(a) - flashOf(b)));

const GROUPS: Record<string, Listing[]> = {
  'Our fastest': firstOfEach(ours),
  'Our smallest': assembly.filter((one) => smallest.includes(one)),
  Published: firstOfEach(STREAMS.filter(({ origin, iv }) => origin === 'published' && iv !== undefined)),
};

/** The stream ciphers, with AES in CBC as their yardstick. */
export function Streams({ page }: { page: LibraryPage }): ReactElement {
  const yours = [useYourListing() ?? []].flat().filter(({ kind }) => kind === 'stream');
  const names = Object.keys(GROUPS);
  const group = names.find((name) => name === page.query.get('chart')) ?? names[0];
  return (
    <>
      <div className="filters">
        <Segments
          label="Results in the chart"
          choices={names}
          value={group}
          onChange={(chart) => choose(page, { chart })}
        />
      </div>
      <MessageCost
        listings={[...GROUPS[group], ...yours]}
        families={[...new Set(STREAMS.map(({ family }) => family))]}
      />
      <SheetView sheet={streamSheet('Stream ciphers', [...yours, ...STREAMS])} sortable />
    </>
  );
}
