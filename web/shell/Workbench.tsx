import type { ReactElement } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { Button } from '../controls/Button.tsx';
import { EditorPane } from '../editor/EditorPane.tsx';
import { Inside } from '../inside/Inside.tsx';
import { useInside } from '../inside/store.ts';
import { usePanel } from '../lessons/route.ts';
import { Results } from '../results/Results.tsx';
import { StatusChip } from '../results/verdict/Verdict.tsx';

export function Workbench(): ReactElement {
  const { panel } = usePanel();
  // The debugger's keys work in any step of a lesson.
  const inside = useInside(({ open }) => open);
  const split = panel !== 'none' || inside;
  return (
    <Group className="workbench" data-crowded={(panel && split) || undefined}>
      <Panel id="editor" className="pane" defaultSize="56%" minSize={panel ? 160 : 280}>
        <EditorPane />
      </Panel>
      {split && (
        <>
          <Separator className="pane-separator" aria-label="Width of the editor" />
          <Panel id="instruments" className="pane" minSize={500}>
            <Instruments />
          </Panel>
        </>
      )}
    </Group>
  );
}

/** Plain tabs: react-aria's panel looks through all its content at each change, which costs a step its frame. */
function Instruments(): ReactElement {
  const inside = useInside(({ open }) => open);
  const alone = usePanel(({ panel }) => panel === 'none');
  const tab = (name: string, open: boolean): ReactElement => (
    <button
      type="button"
      role="tab"
      className="tab"
      aria-selected={open === inside}
      onClick={() => useInside.setState({ open })}
    >
      {name}
    </button>
  );
  return (
    <div className="instruments">
      <div className="instruments-bar">
        <div className="tab-list" role="tablist" aria-label="Instruments">
          {!alone && tab('Results', false)}
          {tab('Look inside', true)}
        </div>
        {inside && <StatusChip />}
        {alone && (
          <Button quiet onPress={() => useInside.setState({ open: false })}>
            Close
          </Button>
        )}
      </div>
      <div className="instrument" role="tabpanel" aria-label="Results" hidden={inside}>
        <Results />
      </div>
      {inside && (
        <div className="instrument" role="tabpanel" aria-label="Look inside">
          <Inside />
        </div>
      )}
    </div>
  );
}
