import type { ReactElement } from 'react';
import {
  Autocomplete,
  Dialog,
  Input,
  Menu,
  MenuItem,
  Modal,
  ModalOverlay,
  TextField,
  useFilter,
} from 'react-aria-components';
import { COMMANDS, usePalette } from './commands.ts';

export function Palette(): ReactElement {
  const { open } = usePalette();
  const { contains } = useFilter({ sensitivity: 'base' });
  const close = (): void => usePalette.setState({ open: false });
  return (
    <ModalOverlay className="palette-backdrop" isOpen={open} onOpenChange={close} isDismissable>
      <Modal className="popover palette">
        <Dialog aria-label="Debugger commands">
          <Autocomplete filter={contains}>
            <TextField aria-label="Find a command" autoFocus>
              <Input className="input" placeholder="Find a command" />
            </TextField>
            <Menu
              className="options"
              aria-label="Commands"
              renderEmptyState={() => <p className="option muted">No such command.</p>}
            >
              {COMMANDS.map(({ name, keys, run }) => (
                <MenuItem
                  key={name}
                  id={name}
                  className="option"
                  textValue={name}
                  onAction={() => {
                    close();
                    run();
                  }}
                >
                  <span>{name}</span>
                  <span>
                    {keys.map((key) => (
                      <kbd key={key}>{key}</kbd>
                    ))}
                  </span>
                </MenuItem>
              ))}
            </Menu>
          </Autocomplete>
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}
