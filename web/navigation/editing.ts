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

export function isAt(one: SourceLine): (other: SourceLine) => boolean {
  return ({ file, line }) => file === one.file && line === one.line;
}

export function toggleBreakpoint(at: SourceLine): void {
  const { breakpoints } = useEditing.getState();
  const others = breakpoints.filter((one) => !isAt(at)(one));
  useEditing.setState({ breakpoints: others.length < breakpoints.length ? others : [...others, at] });
}
