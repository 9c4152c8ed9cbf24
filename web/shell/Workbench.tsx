import type { ReactElement } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { EditorPane } from '../editor/EditorPane.tsx';
import { Inside } from '../inside/Inside.tsx';
import { useInside } from '../inside/store.ts';
import { Results } from '../results/Results.tsx';
import { StatusChip } from '../results/verdict/Verdict.tsx';

export function Workbench(): ReactElement {
  return (
    <Group className="workbench">
      <Panel className="pane" defaultSize="56%" minSize={280}>
        <EditorPane />
      </Panel>
      <Separator className="pane-separator" aria-label="Width of the editor" />
      <Panel className="pane" minSize={500}>
        <Instruments />
      </Panel>
    </Group>
  );
}

function Instruments(): ReactElement {
  const inside = useInside(({ open }) => open);
  return (
    <Tabs
      className="instruments"
      selectedKey={inside ? 'inside' : 'results'}
      onSelectionChange={(key) => useInside.setState({ open: key === 'inside' })}
    >
      <div className="instruments-bar">
        <TabList className="tab-list" aria-label="Instruments">
          <Tab className="tab" id="results">
            Results
          </Tab>
          <Tab className="tab" id="inside">
            Look inside
          </Tab>
        </TabList>
        {inside && <StatusChip />}
      </div>
      <TabPanel className="instrument" id="results" shouldForceMount>
        <Results />
      </TabPanel>
      <TabPanel className="instrument" id="inside">
        <Inside />
      </TabPanel>
    </Tabs>
  );
}
