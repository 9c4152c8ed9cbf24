import { type ComponentType, type ReactElement, useEffect, useState } from 'react';
import { closeDialog, closeDialogOfKernel, type OpenDialog, useDialog } from './dialog.ts';
import { announceUnfetched } from './news.ts';
import { useWorkspace } from './store.ts';

/** Shows the open dialog. All of them are in one chunk, fetched at the first use. */
export function DialogHost(): ReactElement | undefined {
  const { dialog } = useDialog();
  const [fetched, setFetched] = useState<{ Dialogs: ComponentType<{ dialog: OpenDialog }> }>();
  useEffect(() => {
    if (!dialog) return;
    import('./dialogs/Dialogs.tsx').then(
      ({ Dialogs }) => setFetched({ Dialogs }),
      () => {
        closeDialog();
        announceUnfetched();
      },
    );
  }, [dialog]);
  useEffect(() => closeDialog, []);
  useEffect(() => useWorkspace.subscribe((now, before) => now.id !== before.id && closeDialogOfKernel()), []);
  return dialog && fetched && <fetched.Dialogs dialog={dialog} />;
}
