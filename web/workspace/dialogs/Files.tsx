import { type ReactElement, useState } from 'react';
import { FileTrigger, Input, TextField } from 'react-aria-components';
import type { Sources } from '../../../engine/index.ts';
import { Button } from '../../controls/Button.tsx';
import { Icon } from '../../controls/Icon.tsx';
import { Sheet } from '../../controls/Sheet.tsx';
import { TextForm } from '../../controls/TextForm.tsx';
import { addPicked } from '../../import/open-files.ts';
import { useEditing } from '../../navigation/editing.ts';
import { closeDialog } from '../dialog.ts';
import { moved, movedPath } from '../files.ts';
import { folderOf } from '../includes.ts';
import { pathsFault } from '../paths.ts';
import { useWorkspace } from '../store.ts';
import { BuildOptions } from './BuildOptions.tsx';
import { FileTree } from './FileTree.tsx';

export function Files({ sources }: { sources: Sources }): ReactElement {
  const [filter, setFilter] = useState('');
  const [naming, setNaming] = useState<{ renamed?: string }>();
  const { setSources, showFile, edit } = useWorkspace.getState();
  const paths = Object.keys(sources.files);
  const found = paths.filter((path) => path.toLowerCase().includes(filter.trim().toLowerCase()));
  const show = (path: string): void => {
    showFile(path);
    closeDialog();
  };
  const create = (path: string): string | undefined => {
    const fault = pathsFault([...paths, path]);
    if (fault) return fault;
    edit(path, '');
    show(path);
    return undefined;
  };
  const rename = (from: string, to: string): string | undefined => {
    const fault = pathsFault(paths.map((path) => movedPath(path, from, to)));
    if (fault) return fault;
    const { activeFile } = useWorkspace.getState();
    const { breakpoints } = useEditing.getState();
    setSources(moved(sources, from, to));
    useEditing.setState({
      breakpoints: breakpoints.map(({ file, line }) => ({ file: movedPath(file, from, to), line })),
    });
    showFile(movedPath(activeFile, from, to));
    setNaming(undefined);
    return undefined;
  };
  const renamed = naming?.renamed;
  return (
    <Sheet title="Files and options" wide onClose={closeDialog}>
      <div className="files">
        <div className="stack">
          {naming ? (
            <TextForm
              key={renamed}
              label={renamed ? 'New path' : 'Path of the new file, as in lib/sbox.S'}
              action={renamed ? 'Rename' : 'Create'}
              initial={renamed ?? folderOf(sources.main)}
              onSubmit={(path) => (renamed ? rename(renamed, path) : create(path))}
              onCancel={() => setNaming(undefined)}
            />
          ) : (
            <div className="sheet-row">
              <TextField
                autoFocus
                aria-label="Find a file"
                value={filter}
                onChange={setFilter}
                onKeyDown={(event) => {
                  if (event.key !== 'Enter' || !filter || !found[0]) return event.continuePropagation();
                  // The key would go on to press the button that opened the dialog.
                  event.preventDefault();
                  show(found[0]);
                }}
              >
                <Input className="input" placeholder="Find a file" spellCheck={false} />
              </TextField>
              <Button onPress={() => setNaming({})}>
                <Icon name="plus" />
                New file
              </Button>
              <FileTrigger allowsMultiple onSelect={addPicked}>
                <Button>Add files</Button>
              </FileTrigger>
            </div>
          )}
          <FileTree
            sources={sources}
            paths={found}
            onShow={show}
            onRename={(renamed) => setNaming({ renamed })}
          />
        </div>
        <BuildOptions sources={sources} />
      </div>
    </Sheet>
  );
}
