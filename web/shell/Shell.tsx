import './shell.css';
import { lazy, type ReactElement, Suspense } from 'react';
import { ExportButton } from '../export/ExportButton.tsx';
import { DropTarget } from '../import/DropTarget.tsx';
import { Palette } from '../inside/controls/Palette.tsx';
import { KernelControls } from '../kernels/KernelControls.tsx';
import { benchFor, DEFAULT_KERNEL } from '../kernels/shipped.ts';
import { lessonAddress, routedLesson, usePanel } from '../lessons/route.ts';
import { libraryAddress, useLibraryPage } from '../library/route.ts';
import { UpdateNotice } from '../offline/UpdateNotice.tsx';
import { routedWorkshop, workshopAddress } from '../workshops/route.ts';
import { DialogHost } from '../workspace/DialogHost.tsx';
import { kernelAddress, lastOpenedKernel } from '../workspace/route.ts';
import { StorageNotice } from '../workspace/StorageNotice.tsx';
import { useWorkspace } from '../workspace/store.ts';
import { Workbench } from './Workbench.tsx';

const UNFETCHED = {
  default: () => (
    <p className="notice">
      This part of the lab could not be fetched. Check your connection and reload the page.
    </p>
  ),
};
const Library = lazy(() => import('../library/Library.tsx').catch(() => UNFETCHED));
const Workshops = lazy(() => import('../workshops/Workshops.tsx').catch(() => UNFETCHED));
const Lessons = lazy(() => import('../lessons/Lessons.tsx').catch(() => UNFETCHED));

export function Shell(): ReactElement {
  const page = useLibraryPage();
  const lesson = routedLesson();
  const workshop = routedWorkshop();
  const { panel } = usePanel();
  const kernel = useWorkspace(({ id }) => (benchFor(id) ? (lastOpenedKernel() ?? DEFAULT_KERNEL) : id));
  const here = page ? 'Library' : lesson ? 'Lessons' : workshop ? 'Workshops' : 'Workbench';
  const places = {
    Workbench: kernelAddress(kernel),
    Lessons: lessonAddress(),
    Workshops: workshopAddress(),
    Library: libraryAddress(),
  };
  return (
    <div className="shell">
      <header className="top-bar">
        <h1>
          <img src="icon.svg" alt="" width={16} height={16} />
          AVR Cipher Lab
        </h1>
        <nav className="places" aria-label="Site">
          {Object.entries(places).map(([name, address]) => (
            <a key={name} className="tab" href={address} aria-current={name === here ? 'page' : undefined}>
              {name}
            </a>
          ))}
        </nav>
        {here === 'Workbench' && <KernelControls />}
        {here === 'Workbench' && <ExportButton />}
        <a className="link licences" href="licences/README.txt" target="_blank" rel="noreferrer">
          Licences
        </a>
      </header>
      <main>
        <StorageNotice />
        <div className="stage">
          <Suspense>
            {page && <Library page={page} />}
            {workshop && <Workshops page={workshop} />}
            {lesson && <Lessons place={lesson} />}
          </Suspense>
          <div className="place" hidden={here !== 'Workbench' && !panel}>
            <Workbench />
          </div>
        </div>
        <UpdateNotice />
      </main>
      {(here === 'Workbench' || panel) && <DialogHost />}
      {here === 'Workbench' && <DropTarget />}
      <Palette />
    </div>
  );
}
