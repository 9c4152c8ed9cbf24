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
import { useShallow } from 'zustand/shallow';
import { LIMITS } from '../../engine/index.ts';
import { Button } from '../controls/Button.tsx';
import { Icon } from '../controls/Icon.tsx';
import { benchFor, isShipped } from '../kernels/shipped.ts';
import { useResults } from '../results/store.ts';
import { fileName, folderOf } from '../workspace/includes.ts';
import { useWorkspace } from '../workspace/store.ts';

export function FileTabs(): ReactElement {
  const paths = useWorkspace(useShallow(({ sources }) => Object.keys(sources?.files ?? {})));
  const active = useWorkspace(({ activeFile }) => activeFile);
  const faulty = useResults(
    useShallow(
      ({ report }) =>
        report?.diagnostics.filter(({ severity }) => severity === 'error').map(({ file }) => file) ?? [],
    ),
  );
  const { id, showFile, removeFile } = useWorkspace.getState();
  const bench = benchFor(id);
  return (
    <nav className="file-tabs" aria-label="Files">
      {paths
        .filter((path) => !bench?.hidden.includes(path))
        .map((path) => (
          <span key={path} className="file-tab" data-selected={path === active || undefined}>
            <button type="button" title={path} aria-current={path === active} onClick={() => showFile(path)}>
              {fileName(path)}
              {faulty.includes(path) && (
                <span className="refusal" role="img" aria-label="has errors">
                  <Icon name="warning" size={12} />
                </span>
              )}
            </button>
            {path !== id && path !== bench?.own && !isShipped(path) && (
              <button
                type="button"
                aria-label={`Remove ${fileName(path)}`}
                title="Remove; it is kept under Set aside"
                onClick={() => removeFile(path)}
              >
                <Icon name="cross" size={11} />
              </button>
            )}
          </span>
        ))}
      {paths.length > 0 && !bench?.hidden.length && <NewFile paths={paths} />}
    </nav>
  );
}

function NewFile({ paths }: { paths: string[] }): ReactElement {
  const [name, setName] = useState('');
  const { id, addFile } = useWorkspace.getState();
  const path = folderOf(id) + name.trim();
  const refusal = (): string | undefined => {
    if (!/^\w[\w.-]*$/.test(name.trim())) return 'Use letters, digits, dots and dashes, as in macros.inc.';
    if (paths.includes(path) || isShipped(path)) return 'There is a file of that name already.';
    return paths.length >= LIMITS.workspaceFiles
      ? `A kernel has at most ${LIMITS.workspaceFiles} files.`
      : undefined;
  };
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
                addFile(path);
                setName('');
                close();
              }}
            >
              <TextField autoFocus value={name} onChange={setName} validate={refusal}>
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
