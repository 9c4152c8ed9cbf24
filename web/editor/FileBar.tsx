import type { ReactElement } from 'react';
import { Menu, MenuItem, MenuTrigger, Popover } from 'react-aria-components';
import { Button } from '../controls/Button.tsx';
import { Icon, type IconName } from '../controls/Icon.tsx';
import { benchFor } from '../kernels/shipped.ts';
import { openDialog } from '../workspace/dialog.ts';
import { changesOf } from '../workspace/set-aside.ts';
import { useWorkspace } from '../workspace/store.ts';
import { WHEN } from '../workspace/when.ts';
import { FileTabs } from './FileTabs.tsx';

/** The tabs, and the ways to the other files and the earlier versions. A lesson has its own. */
export function FileBar(): ReactElement {
  const id = useWorkspace((workspace) => workspace.id);
  const count = useWorkspace(({ sources }) => Object.keys(sources?.files ?? {}).length);
  return (
    <div className="file-bar">
      <FileTabs key={id} />
      {!benchFor(id) && (
        <>
          <SetAside />
          <Tool
            icon="folder"
            name="Files and options"
            short="Files"
            count={count}
            onPress={() => openDialog({ kind: 'files' })}
          />
          <Tool icon="plug" name="Bindings" onPress={() => openDialog({ kind: 'bindings' })} />
          <Tool icon="clock" name="History" onPress={() => openDialog({ kind: 'history' })} />
        </>
      )}
    </div>
  );
}

interface Props {
  icon: IconName;
  name: string;
  short?: string;
  count?: number;
  onPress?(): void;
}

/** In a narrow editor it has no word. */
function Tool({ icon, name, short = name, count, onPress }: Props): ReactElement {
  return (
    <span className="file-tool" title={name}>
      <Button quiet aria-label={name} onPress={onPress}>
        <Icon name={icon} />
        <span>{short}</span>
        {count}
      </Button>
    </span>
  );
}

/** Brings back what a reset, a removal or a restoring put aside. */
function SetAside(): ReactElement | null {
  if (!useWorkspace(({ setAside }) => setAside.length > 0)) return null;
  return (
    <MenuTrigger>
      <Tool icon="box" name="Set aside" />
      <Popover className="popover" placement="bottom end" offset={4}>
        <Entries />
      </Popover>
    </MenuTrigger>
  );
}

function Entries(): ReactElement {
  const { setAside, sources: now, restore } = useWorkspace();
  const items = setAside
    .map(({ at, sources }, id) => ({
      id,
      label: `Bring back the text of ${WHEN.format(at)}`,
      effect: changesOf(now?.files ?? {}, sources.files),
    }))
    .reverse();
  return (
    <Menu className="options" items={items} onAction={(index) => restore(Number(index))}>
      {({ label, effect }) => (
        <MenuItem className="option" textValue={label}>
          <div>
            {label}
            <div className="muted">{effect}</div>
          </div>
        </MenuItem>
      )}
    </Menu>
  );
}
