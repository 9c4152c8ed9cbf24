import type { SourceLine } from '../../engine/index.ts';
import { useInside } from '../inside/store.ts';
import { useEditing } from '../navigation/editing.ts';
import { useResults } from '../results/store.ts';
import { useWorkspace } from '../workspace/store.ts';
import { models } from './models.ts';
import type { MomentMarks } from './moment-marks.ts';
import type { Places } from './places.ts';
import type { StandIn } from './stand-in/stand-in.ts';

/** The next instruction's line, and the macro and routine calls that it is in. */
export function followMoment(standIn: StandIn, places: Places, marks: MomentMarks): void {
  const stackNow = (): SourceLine[] => {
    const { open, moment } = useInside.getState();
    return open && moment && useResults.getState().checked === useWorkspace.getState().sources
      ? moment.stack
      : [];
  };
  useWorkspace.subscribe((now, before) => {
    // Painting the old text must not hold up the new text's verdict.
    if (now.sources !== before.sources) standIn.forget();
  });
  useEditing.subscribe(({ breakpoints }, before) => breakpoints !== before.breakpoints && standIn.leave());
  useInside.subscribe(({ open, legend, facts, role }, before) => {
    const costs = useResults.getState().report?.entries[facts?.role ?? role]?.lines;
    if (!open && before.open) standIn.forget();
    // Who opens the debugger is about to step. After an edit, the X-ray and more typing come first.
    if (open && !before.open) standIn.prepare(costs, 0);
    else if (open && legend && legend !== before.legend) standIn.prepare(costs);
  });
  let aimWhenAsked = useEditing.getState().aim;
  useInside.subscribe(({ open, moment, cause }, before) => {
    const { aim } = useEditing.getState();
    if (!moment) aimWhenAsked = aim;
    if (moment === before.moment && open === before.open) return;
    // The debugger must not pull the editor away from the typing: after an edit, in a kernel just opened, or if the
    // user has put the cursor somewhere while the call was being recorded.
    const typing = cause === 'edit' || (!before.moment && aim !== aimWhenAsked);
    const moved = cause === 'motion' || (moment?.step !== before.moment?.step && !typing) || !before.open;
    const stack = stackNow();
    const [here] = stack;
    const model = here && models.get(here.file);
    if (model && (moved || standIn.model) && !standIn.editorShows(model, here.line)) {
      standIn.show(model, here.line);
      useEditing.setState({ cursor: { file: here.file, line: places.cursorLineOf(model) } });
      if (here.file !== useWorkspace.getState().activeFile) useWorkspace.getState().showFile(here.file);
    }
    if (!open) standIn.leave();
    marks.set(stack);
  });
}
