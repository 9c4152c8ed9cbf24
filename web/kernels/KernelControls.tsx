import type { ReactElement } from 'react';
import { Menu, MenuItem, MenuTrigger, Popover } from 'react-aria-components';
import { ciphers, DEFAULT_DEVICE, type Device, declaredDevice, devices } from '../../engine/index.ts';
import { Button } from '../controls/Button.tsx';
import { Icon } from '../controls/Icon.tsx';
import { Select } from '../controls/Select.tsx';
import { useWorkspace } from '../workspace/store.ts';
import { withDevice } from './device.ts';
import { shippedKernels } from './shipped.ts';

const rank = (cipher?: string): number => ciphers.findIndex(({ name }) => name === cipher);
const KERNELS = shippedKernels
  .toSorted((a, b) => rank(a.cipher) - rank(b.cipher))
  .map(({ path, cipher, title, device }) => ({
    id: path,
    label: `${ciphers.find(({ name }) => name === cipher)?.title ?? cipher}: ${title}`,
    detail: devices.find(({ name }) => name === device)?.title,
  }));

const capacities = ({ flashBytes, ramStart, ramEnd }: Device): string =>
  `${flashBytes / 1024} KB flash, ${(ramEnd + 1 - ramStart).toLocaleString('en')} B RAM`;
const DEVICES = devices.map((device) => ({
  id: device.name,
  label: device.title,
  detail: capacities(device),
}));

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

export function KernelControls(): ReactElement {
  const { open, edit, reset } = useWorkspace.getState();
  const id = useWorkspace((workspace) => workspace.id);
  const resettable = useWorkspace(({ edited, shipped }) => edited && shipped !== undefined);
  const device = useWorkspace(
    ({ sources }) => sources && (declaredDevice(sources.files[sources.main])?.name ?? DEFAULT_DEVICE.name),
  );
  const chooseDevice = (name: string): void => {
    const { sources } = useWorkspace.getState();
    if (sources) edit(sources.main, withDevice(sources.files[sources.main], name));
  };
  return (
    <>
      <Select
        label="Kernel"
        options={KERNELS.some((kernel) => kernel.id === id) ? KERNELS : [...KERNELS, { id, label: id }]}
        value={id}
        onChange={open}
      />
      <Select label="Device" options={DEVICES} value={device} onChange={chooseDevice} />
      <div className="top-bar-end">
        <SetAside />
        <Button isDisabled={!resettable} onPress={reset}>
          Reset to shipped
        </Button>
      </div>
    </>
  );
}

/** Brings back what a reset or a removal put aside. */
function SetAside(): ReactElement | null {
  const setAside = useWorkspace((workspace) => workspace.setAside);
  const edited = useWorkspace((workspace) => workspace.edited);
  const { restore } = useWorkspace.getState();
  if (setAside.length === 0) return null;
  const items = setAside.map(({ at }, id) => ({ id, label: WHEN.format(at) })).reverse();
  return (
    <>
      {!edited && <Button onPress={() => restore(setAside.length - 1)}>Undo reset</Button>}
      <MenuTrigger>
        <Button quiet>
          Set aside
          <Icon name="down" />
        </Button>
        <Popover className="popover" placement="bottom end" offset={4}>
          <Menu className="options" items={items} onAction={(index) => restore(Number(index))}>
            {({ label }) => <MenuItem className="option">{`Bring back the text of ${label}`}</MenuItem>}
          </Menu>
        </Popover>
      </MenuTrigger>
    </>
  );
}
