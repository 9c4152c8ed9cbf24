import type { ReactElement, ReactNode } from 'react';
import { Button } from '../controls/Button.tsx';
import { Icon } from '../controls/Icon.tsx';
import { fileName } from './includes.ts';
import { saveUnsaved, useSaving } from './saving.ts';
import { useWorkspace } from './store.ts';

const FAILURES = {
  full: "The browser's storage is full, so your edits are not being saved.",
  refused: 'The browser refuses storage to this page, so your edits are not being saved.',
};

function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

function downloadOpenFile(): void {
  const { sources, activeFile } = useWorkspace.getState();
  if (sources) download(fileName(activeFile), sources.files[activeFile]);
}

/** Says whatever stands between the user's text and its safe keeping. */
export function StorageNotice(): ReactElement {
  const failure = useSaving((saving) => saving.failure);
  const [rival] = useWorkspace(({ rivals }) => rivals);
  const unreadable = useWorkspace((workspace) => workspace.unreadable);
  const loadFailure = useWorkspace((workspace) => workspace.loadFailure);
  const { showRival, keepShown } = useWorkspace.getState();
  return (
    <>
      {loadFailure && <Notice text={loadFailure} />}
      {failure && (
        <Notice text={`${FAILURES[failure]} They last until this tab closes.`}>
          <Button onPress={downloadOpenFile}>Download this file</Button>
          <Button onPress={saveUnsaved}>Try again</Button>
        </Notice>
      )}
      {rival && (
        <Notice text="Another tab changed this kernel at the same time. Both versions are kept.">
          <Button onPress={() => showRival(rival)}>Show the other</Button>
          <Button onPress={keepShown}>Keep this one</Button>
        </Notice>
      )}
      {unreadable.length > 0 && (
        <Notice
          text={
            unreadable.some(({ reason }) => reason === 'newer')
              ? 'A newer release of the lab saved edits to this kernel. They are untouched; reload to get that release.'
              : 'Some saved edits to this kernel cannot be read. They are untouched.'
          }
        >
          <Button
            onPress={() =>
              download('saved-edits.json', JSON.stringify(unreadable.map(({ record }) => record)))
            }
          >
            Download them
          </Button>
        </Notice>
      )}
    </>
  );
}

function Notice({ text, children }: { text: string; children?: ReactNode }): ReactElement {
  return (
    <div className="notice" role="alert">
      <Icon name="warning" />
      <p>{text}</p>
      {children}
    </div>
  );
}
