import './shell.css';
import type { ReactElement } from 'react';
import { Palette } from '../inside/controls/Palette.tsx';
import { KernelControls } from '../kernels/KernelControls.tsx';
import { StorageNotice } from '../workspace/StorageNotice.tsx';
import { Workbench } from './Workbench.tsx';

export function Shell(): ReactElement {
  return (
    <div className="shell">
      <header className="top-bar">
        <h1>
          <img src="icon.svg" alt="" width={16} height={16} />
          AVR Cipher Lab
        </h1>
        <KernelControls />
        <a className="link" href="licences/README.txt" target="_blank" rel="noreferrer">
          Licences
        </a>
      </header>
      <main>
        <StorageNotice />
        <Workbench />
      </main>
      <Palette />
    </div>
  );
}
