import { create } from 'zustand';
import type { SourceLine } from '../../engine/index.ts';

interface Editing {
  cursor?: SourceLine;
  /** Where the cursor was last put. It stays when the debugger turns to another file. */
  aim?: SourceLine;
  /** The editor moves them with their lines. */
  breakpoints: SourceLine[];
}

export const useEditing = create<Editing>(() => ({ breakpoints: [] }));

export function toggleBreakpoint(at: SourceLine): void {
  const { breakpoints } = useEditing.getState();
  const others = breakpoints.filter(({ file, line }) => file !== at.file || line !== at.line);
  useEditing.setState({ breakpoints: others.length < breakpoints.length ? others : [...others, at] });
}
