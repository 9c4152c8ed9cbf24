import './compare.css';
import type { ReactElement } from 'react';
import type { Listing } from '../../../library/listing.ts';
import { listingSheet } from '../../../library/sheets.ts';
import { Select } from '../../controls/Select.tsx';
import { library, useYourListing } from '../contents.ts';
import { choose, type LibraryPage } from '../route.ts';
import { SheetView } from '../SheetView.tsx';
import { LayersCompared } from './LayersCompared.tsx';
import { SourceDifference } from './SourceDifference.tsx';

const OURS = library.listings.filter(({ origin }) => origin === 'ours');
const SIDES = [
  { name: 'a', label: 'Left', first: 'present/bitsliced.S' },
  { name: 'b', label: 'Right', first: 'present/bitsliced-fast.S' },
];

export function Compare({ page }: { page: LibraryPage }): ReactElement {
  const yours = useYourListing();
  const kernels = [...(yours ? [yours] : []), ...OURS];
  const options = kernels.map(({ id, cipher, title, origin, device }) => ({
    id,
    label: `${origin === 'yours' ? 'Open now' : cipher}: ${title}`,
    detail: device,
  }));
  const chosen = SIDES.map(({ name, first }) =>
    kernels.find(({ id }) => id === (page.query.get(name) ?? first)),
  );
  const [left, right] = chosen;
  const rows = (pair: Listing[]): Listing[] => [...new Set(pair)];
  return (
    <>
      <div className="filters">
        {SIDES.map(({ name, label }, side) => (
          <Select
            key={name}
            label={label}
            options={options}
            value={chosen[side]?.id}
            onChange={(id) => choose(page, { [name]: id })}
          />
        ))}
      </div>
      {left && right ? (
        <>
          <SheetView sheet={listingSheet('Two kernels', rows([left, right]))} />
          <LayersCompared left={left} right={right} />
          <SourceDifference left={left.id} right={right.id} />
        </>
      ) : (
        <p className="nothing">Choose two kernels. The one open in the workbench is listed once it passes.</p>
      )}
    </>
  );
}
