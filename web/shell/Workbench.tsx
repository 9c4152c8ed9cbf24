import type { ReactElement } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { EditorPane } from '../editor/EditorPane.tsx';

export function Workbench(): ReactElement {
  return (
    <Group className="workbench">
      <Panel className="pane" defaultSize="52%" minSize={280}>
        <EditorPane />
      </Panel>
      <Separator className="pane-separator" aria-label="Width of the editor" />
      <Panel className="pane" minSize={440}></Panel>
    </Group>
  );
}
