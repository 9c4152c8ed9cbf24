import type { ReactElement } from 'react';
import { Input, Label, NumberField } from 'react-aria-components';
import { throughput } from '../../engine/index.ts';
import type { Listing } from '../../library/listing.ts';
import { listingSheet } from '../../library/sheets.ts';
import { Select } from '../controls/Select.tsx';
import { Scatter } from './charts/Scatter.tsx';
import { library, useYourListing } from './contents.ts';
import { choose, type LibraryPage } from './route.ts';
import { SheetView } from './SheetView.tsx';

const ALL = 'all';
const CIPHERS = [
  { id: ALL, label: 'All' },
  ...library.families.map(({ name, title }) => ({ id: name, label: title })),
];
const DEVICES = [
  { id: ALL, label: 'All' },
  ...[...new Set(library.listings.flatMap(({ device }) => device ?? []))]
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
    .map((device) => ({ id: device, label: device })),
];

/** Every result, ours and published, as far as the filters let it through. */
export function Kernels({ page }: { page: LibraryPage }): ReactElement {
  const yours = useYourListing();
  const chosen = (name: string, options: typeof CIPHERS): string =>
    options.find(({ id }) => id === page.query.get(name))?.id ?? ALL;
  const [family, device] = [chosen('cipher', CIPHERS), chosen('device', DEVICES)];
  const budget = (name: 'flash' | 'ram'): number => Number(page.query.get(name) ?? Number.NaN);
  // A result that does not give its size is not known to fit.
  const fits = (one: Listing, name: 'flash' | 'ram'): boolean =>
    Number.isNaN(budget(name)) || (one[name] ?? Infinity) <= budget(name);
  const listings = [...(yours ? [yours] : []), ...library.listings].filter(
    (one) =>
      (family === ALL || one.family === family) &&
      (device === ALL || one.device === device) &&
      fits(one, 'flash') &&
      fits(one, 'ram'),
  );
  const select = (name: string) => (id: string) => choose(page, { [name]: id === ALL ? '' : id });
  const limit = (name: 'flash' | 'ram', label: string): ReactElement => (
    <NumberField
      className="budget"
      value={budget(name)}
      minValue={0}
      step={1}
      onChange={(bytes) => choose(page, { [name]: Number.isNaN(bytes) ? '' : String(bytes) })}
    >
      <Label className="muted">{label}</Label>
      <Input className="input" placeholder="any" />
      <span className="muted">B</span>
    </NumberField>
  );
  const nameOf = (one: Listing): string =>
    family === ALL ? one.cipher : one.origin === 'published' ? one.source.split(',')[0] : one.title;
  return (
    <>
      <div className="filters">
        <Select label="Cipher" options={CIPHERS} value={family} onChange={select('cipher')} />
        <Select label="Device" options={DEVICES} value={device} onChange={select('device')} />
        {limit('flash', 'Flash at most')}
        {limit('ram', 'RAM at most')}
      </div>
      <div className="charts">
        <Scatter
          title="Cycles a byte against flash"
          listings={listings}
          nameOf={nameOf}
          across={{ title: 'Flash (B)', of: ({ flash }) => flash }}
          up={{ title: 'Cycles a byte', of: ({ perByte }) => perByte }}
          better="down"
        />
        <Scatter
          title="Throughput against latency"
          listings={listings}
          nameOf={nameOf}
          across={{ title: 'Latency (cycles a call)', of: ({ latency }) => latency }}
          up={{ title: 'kB/s at 8 MHz', of: ({ perByte }) => throughput(perByte, 8e6) / 1000 }}
          better="up"
        />
      </div>
      <SheetView sheet={listingSheet('Kernels', listings)} sortable />
    </>
  );
}
