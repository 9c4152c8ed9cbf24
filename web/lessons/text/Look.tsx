import type { ReactElement } from 'react';
import { linesWith } from '../../../course/lines.ts';
import { go } from '../../inside/session.ts';
import { useInside, VIEWS } from '../../inside/store.ts';
import { useSelection } from '../../navigation/selection.ts';
import { showRole, useResults } from '../../results/store.ts';
import { useWorkspace } from '../../workspace/store.ts';
import { usePanel } from '../route.ts';
import { useSetting } from './setting.ts';
import type { DirectiveProps } from './Text.tsx';

const MOST_VISITS = 1000;

/** A link that sets the chart to a `layer`, selects the `line` with some text, or runs the debugger to a visit of the line `at`. */
export function Look({ given: { layer, line, at, visit = '1' }, children }: DirectiveProps): ReactElement {
  const { bench } = useSetting();
  const look = (): void => {
    const { sources } = useWorkspace.getState();
    const lines = sources && bench ? linesWith(bench, sources, at ?? line) : [];
    if (at !== undefined) {
      usePanel.setState({ panel: 'inside' });
      useInside.setState({ role: 'encrypt', view: VIEWS[0] });
      go({ to: 'step', step: 0 });
      // The learner may have rewritten that line; the start is then more use than the end.
      for (let count = 0; lines.length > 0 && count < Math.min(Number(visit), MOST_VISITS); count++)
        go({ to: 'lines', lines });
    } else if (layer !== undefined) {
      usePanel.setState({ panel: 'results' });
      useInside.setState({ open: false });
      showRole('encrypt');
      const found = useResults
        .getState()
        .measured?.entries.encrypt?.layers.find(({ name }) => name === layer);
      useSelection.getState().select(found?.lines ?? [], layer);
    } else {
      useSelection.getState().select(lines);
    }
  };
  return (
    <button type="button" className="link look" onClick={look}>
      {children}
    </button>
  );
}
