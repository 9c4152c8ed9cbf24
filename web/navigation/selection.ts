import { create } from 'zustand';
import type { SourceLine } from '../../engine/index.ts';

interface Selection {
  /** The editor highlights them all and reveals the first. */
  lines: SourceLine[];
  layer?: string;
  select(lines: SourceLine[], layer?: string): void;
}

/** The code that the user last pointed at, from the results or from the gutter. */
export const useSelection = create<Selection>((set) => ({
  lines: [],
  // A copy, so that selecting the same lines again reveals them again.
  select: (lines, layer) => set({ lines: [...lines], layer }),
}));
