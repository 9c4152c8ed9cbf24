import type { ReactElement } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { EditorPane } from '../editor/EditorPane.tsx';
import { Results } from '../results/Results.tsx';

export function Workbench(): ReactElement {
  return (
    <Group className="workbench">
      <Panel className="pane" defaultSize="56%" minSize={280}>
        <EditorPane />
      </Panel>
      <Separator className="pane-separator" aria-label="Width of the editor" />
      <Panel className="pane" minSize={480}>
        <div className="instruments">
          <div className="instrument">
            <Results />
          </div>
        </div>
      </Panel>
    </Group>
  );
}
