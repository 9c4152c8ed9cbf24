import { create } from 'zustand';
import type { Lines } from '../../engine/index.ts';
import type { Offer } from '../import/offer.ts';
import type { Project } from '../import/project.ts';

export type OpenDialog =
  | { kind: 'workspaces' | 'new' | 'files' | 'history' | 'share' | 'bindings' }
  | { kind: 'measure' | 'shorten'; lines: Lines }
  | { kind: 'kernel'; offer: Offer; project: Project }
  | { kind: 'destination'; offer: Offer }
  | { kind: 'compile'; path: string };

export const useDialog = create<{ dialog?: OpenDialog }>(() => ({}));

export function openDialog(dialog: OpenDialog): void {
  useDialog.setState({ dialog });
}

export function closeDialog(): void {
  useDialog.setState({ dialog: undefined });
}

const OF_KERNEL: (OpenDialog['kind'] | undefined)[] = [
  'files',
  'history',
  'share',
  'bindings',
  'measure',
  'shorten',
];

/** A dialog about one kernel must not turn to another, as the browser's Back would make it. */
export function closeDialogOfKernel(): void {
  if (OF_KERNEL.includes(useDialog.getState().dialog?.kind)) closeDialog();
}
