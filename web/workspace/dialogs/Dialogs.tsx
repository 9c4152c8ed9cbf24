import './dialogs.css';
import type { ReactElement } from 'react';
import { Bindings } from '../../bindings/Bindings.tsx';
import { Measure } from '../../bindings/Measure.tsx';
import { Compile } from '../../import/Compile.tsx';
import { Destination } from '../../import/Destination.tsx';
import { KernelChoice } from '../../import/KernelChoice.tsx';
import { Share } from '../../share/Share.tsx';
import { Snapshots } from '../../snapshots/Snapshots.tsx';
import { Shorten } from '../../workshops/sbox/Shorten.tsx';
import type { OpenDialog } from '../dialog.ts';
import { useWorkspace } from '../store.ts';
import { Files } from './Files.tsx';
import { NewWorkspace } from './NewWorkspace.tsx';
import { Workspaces } from './Workspaces.tsx';

export function Dialogs({ dialog }: { dialog: OpenDialog }): ReactElement | undefined {
  const { id, sources } = useWorkspace();
  switch (dialog.kind) {
    case 'workspaces':
      return <Workspaces />;
    case 'new':
      return <NewWorkspace />;
    case 'files':
      return sources && <Files sources={sources} />;
    case 'history':
      return sources && <Snapshots id={id} sources={sources} />;
    case 'share':
      return sources && <Share sources={sources} />;
    case 'bindings':
      return sources && <Bindings sources={sources} />;
    case 'measure':
      return sources && <Measure sources={sources} lines={dialog.lines} />;
    case 'shorten':
      return sources && <Shorten sources={sources} lines={dialog.lines} />;
    case 'kernel':
      return <KernelChoice offer={dialog.offer} project={dialog.project} />;
    case 'destination':
      return <Destination offer={dialog.offer} />;
    case 'compile':
      return <Compile path={dialog.path} />;
  }
}
