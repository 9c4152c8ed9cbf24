import type { ReactElement } from 'react';
import { ciphers, devices } from '../../engine/index.ts';
import { Button } from '../controls/Button.tsx';
import { Select } from '../controls/Select.tsx';
import { openDialog } from '../workspace/dialog.ts';
import { useList } from '../workspace/list.ts';
import { useWorkspace } from '../workspace/store.ts';
import { shippedTitle } from '../workspace/title.ts';
import { DevicePicker } from './DevicePicker.tsx';
import { shippedKernels } from './shipped.ts';

const rank = (cipher?: string): number => ciphers.findIndex(({ name }) => name === cipher);
const KERNELS = shippedKernels
  .toSorted((a, b) => rank(a.cipher) - rank(b.cipher))
  .map(({ path, device }) => ({
    id: path,
    label: shippedTitle(path),
    detail: devices.find(({ name }) => name === device)?.title,
  }));

export function KernelControls(): ReactElement {
  return (
    <>
      <KernelPicker />
      <DevicePicker />
      <div className="top-bar-end">
        <Reset />
        <Button onPress={() => openDialog({ kind: 'workspaces' })}>Workspaces</Button>
        <Button onPress={() => openDialog({ kind: 'share' })}>Share</Button>
      </div>
    </>
  );
}

function KernelPicker(): ReactElement {
  const id = useWorkspace((workspace) => workspace.id);
  const name = useWorkspace((workspace) => workspace.name);
  const own = useList()
    .listed.filter(({ state }) => state === 'kept')
    .map((listed) => ({ id: listed.id, label: listed.name, detail: 'Your workspace' }));
  const options = [...own, ...KERNELS];
  return (
    <Select
      label="Kernel"
      options={options.some((option) => option.id === id) ? options : [{ id, label: name ?? id }, ...options]}
      value={id}
      onChange={useWorkspace.getState().open}
    />
  );
}

function Reset(): ReactElement | false {
  const shipped = useWorkspace((workspace) => workspace.shipped !== undefined);
  const edited = useWorkspace((workspace) => workspace.edited);
  const aside = useWorkspace(({ setAside }) => setAside.length);
  const { reset, restore } = useWorkspace.getState();
  return (
    shipped &&
    (!edited && aside > 0 ? (
      <Button onPress={() => restore(aside - 1)}>Undo reset</Button>
    ) : (
      <Button isDisabled={!edited} onPress={reset}>
        Reset to shipped
      </Button>
    ))
  );
}
