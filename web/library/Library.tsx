import './library.css';
import type { ReactElement } from 'react';
import { scenarioSheet, standingSheet } from '../../library/sheets.ts';
import { CipherPage } from './cipher/CipherPage.tsx';
import { Compare } from './compare/Compare.tsx';
import { library } from './contents.ts';
import { Kernels } from './Kernels.tsx';
import { type LibraryPage, libraryAddress } from './route.ts';
import { SheetView } from './SheetView.tsx';
import { Streams } from './Streams.tsx';

interface Entry {
  name: string;
  title: string;
  show(page: LibraryPage): ReactElement | ReactElement[];
}

const RESULTS: Entry[] = [
  { name: '', title: 'All kernels', show: (page) => <Kernels page={page} /> },
  {
    name: 'records',
    title: 'Records',
    show: () =>
      Object.entries({ best: 'Against the best that we know of', design: "The papers' own designs" }).map(
        ([kind, title]) => (
          <SheetView
            key={kind}
            sheet={standingSheet(
              title,
              library.standings.filter((one) => one.kind === kind),
            )}
          />
        ),
      ),
  },
  {
    name: 'scenarios',
    title: 'Scenarios',
    show: () =>
      library.scenarios.map((scenario) => (
        <SheetView key={scenario.title} sheet={scenarioSheet(scenario)} sortable />
      )),
  },
  { name: 'streams', title: 'Streams', show: (page) => <Streams page={page} /> },
  { name: 'compare', title: 'Compare two', show: (page) => <Compare page={page} /> },
];

const CIPHERS: Entry[] = library.families.map((family) => ({
  name: `cipher/${family.name}`,
  title: family.title,
  show: () => <CipherPage family={family} />,
}));

export default function Library({ page }: { page: LibraryPage }): ReactElement {
  const shown = [...RESULTS, ...CIPHERS].find(({ name }) => name === page.name);
  const links = (entries: Entry[]): ReactElement[] =>
    entries.map(({ name, title }) => (
      <a key={name} href={libraryAddress(name)} aria-current={name === page.name ? 'page' : undefined}>
        {title}
      </a>
    ));
  return (
    <div className="library">
      <nav aria-label="Library">
        <h2>Results</h2>
        {links(RESULTS)}
        <h2>Ciphers</h2>
        {links(CIPHERS)}
      </nav>
      <div className="library-page" key={page.name}>
        {shown?.show(page) ?? <p>The library has no page “{page.name}”. Choose one from the list.</p>}
      </div>
    </div>
  );
}
