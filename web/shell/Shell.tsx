import './shell.css';
import { lazy, type ReactElement, Suspense } from 'react';
import { Palette } from '../inside/controls/Palette.tsx';
import { KernelControls } from '../kernels/KernelControls.tsx';
import { libraryAddress, useLibraryPage } from '../library/route.ts';
import { kernelAddress } from '../workspace/route.ts';
import { StorageNotice } from '../workspace/StorageNotice.tsx';
import { useWorkspace } from '../workspace/store.ts';
import { Workbench } from './Workbench.tsx';

const Library = lazy(() =>
  import('../library/Library.tsx').catch(() => ({
    default: () => (
      <p className="notice">The library could not be fetched. Check your connection and reload the page.</p>
    ),
  })),
);

export function Shell(): ReactElement {
  const page = useLibraryPage();
  const kernel = useWorkspace(({ id }) => id);
  return (
    <div className="shell">
      <header className="top-bar">
        <h1>
          <img src="icon.svg" alt="" width={16} height={16} />
          AVR Cipher Lab
        </h1>
        <nav className="places" aria-label="Site">
          <a className="tab" href={kernelAddress(kernel)} aria-current={page ? undefined : 'page'}>
            Workbench
          </a>
          <a className="tab" href={libraryAddress()} aria-current={page ? 'page' : undefined}>
            Library
          </a>
        </nav>
        {!page && <KernelControls />}
        <a className="link licences" href="licences/README.txt" target="_blank" rel="noreferrer">
          Licences
        </a>
      </header>
      <main>
        <StorageNotice />
        <div className="place" hidden={page !== undefined}>
          <Workbench />
        </div>
        <Suspense>{page && <Library page={page} />}</Suspense>
      </main>
      <Palette />
    </div>
  );
}
