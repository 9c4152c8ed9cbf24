import { type ReactElement, useState } from 'react';
import {
  Dialog,
  DialogTrigger,
  FieldError,
  Form,
  Input,
  Label,
  Popover,
  TextField,
} from 'react-aria-components';
import { type Sources, sourcesOf } from '../../engine/index.ts';
import { Button } from '../controls/Button.tsx';
import { Icon } from '../controls/Icon.tsx';
import { isShipped } from '../kernels/shipped.ts';
import { isOwn } from '../workspace/identity.ts';
import { addInclude, folderOf } from '../workspace/includes.ts';
import { pathsFault } from '../workspace/paths.ts';
import { useWorkspace } from '../workspace/store.ts';

/** The file that is assembled first, which a side file only names. */
function includerOf(sources: Sources): string {
  const { main } = sourcesOf(sources);
  return Object.hasOwn(sources.files, main) ? main : sources.main;
}

function refusalOf(name: string): string | undefined {
  const { id, sources } = useWorkspace.getState();
  if (!sources) return undefined;
  const path = folderOf(includerOf(sources)) + name;
  if (!/^\w[\w.-]*$/.test(name)) return 'Use letters, digits, dots and dashes, as in macros.inc.';
  if (Object.hasOwn(sources.files, path) || (!isOwn(id) && isShipped(path)))
    return 'There is a file of that name already.';
  return pathsFault([...Object.keys(sources.files), path]);
}

function create(name: string): void {
  const { sources, setFiles, showFile } = useWorkspace.getState();
  if (!sources) return;
  const includer = includerOf(sources);
  const path = folderOf(includer) + name;
  setFiles({ ...sources.files, [includer]: addInclude(sources.files[includer], name), [path]: '' });
  showFile(path);
}

/** Makes an empty file, includes it from the main file, and shows it. */
export function NewInclude(): ReactElement {
  const [name, setName] = useState('');
  return (
    <DialogTrigger>
      <Button quiet aria-label="New include file">
        <Icon name="plus" />
      </Button>
      <Popover className="popover" placement="bottom start" offset={4}>
        <Dialog className="dialog" aria-label="New include file">
          {({ close }) => (
            <Form
              onSubmit={(event) => {
                event.preventDefault();
                create(name.trim());
                setName('');
                close();
              }}
            >
              <TextField
                autoFocus
                value={name}
                onChange={setName}
                validate={(typed) => refusalOf(typed.trim())}
              >
                <Label>Name of the new include file</Label>
                <Input className="input" placeholder="macros.inc" spellCheck={false} />
                <FieldError className="refusal" />
              </TextField>
              <Button type="submit">Create</Button>
            </Form>
          )}
        </Dialog>
      </Popover>
    </DialogTrigger>
  );
}
