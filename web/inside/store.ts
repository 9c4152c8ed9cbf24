import { create } from 'zustand';
import type { CallFacts, Case, Legend, Moment, Role, Writer } from '../../engine/index.ts';

export const OWN_INPUT = 'own';

export const VIEWS = ['State', 'Memory', 'Code'];

export interface Inside {
  /** The debugger is the instrument shown. */
  open: boolean;
  /** One of `VIEWS`. */
  view: string;
  role: Role;
  /** A case of the verdict by `idOf`, or `OWN_INPUT`. Without one, the first that fails, or else the first. */
  input?: string;
  /** Which of that input's calls of the entry, from 0. Without one, the call that the verdict tells of. */
  nth?: number;
  /** Where the user last went. A recording opens there, or at its end if an edit has made it shorter. */
  wantedStep: number;
  facts?: CallFacts;
  moment?: Moment;
  /** Why the moment is shown: the text has changed; the user has asked to go there, even if it is where they were; or neither. */
  cause?: 'edit' | 'motion';
  /** The machine's data at the moment shown before, to mark what has changed. */
  before?: Uint8Array;
  /** Absent while the X-ray is being made; a sentence where there can be none. */
  legend?: Legend | string;
  /** The moment was asked for after the X-ray: if it has no picture, none can be made. */
  xrayed?: boolean;
  /** Why there is no call to show. */
  trouble?: string;
  /** That is a fault of the worker's, which another try may mend. */
  crashed?: boolean;
  /** The data address whose last writer is asked for, and the answer for this moment. */
  asked?: number;
  /** Of SREG, the bit. */
  askedFlag?: number;
  /** Absent while it is looked for; `null` if there is none. */
  writer?: Writer | null;
  /** The first wrong bit is shown above the registers. It stays as the user steps on, so that they do not move. */
  finding?: boolean;
}

export const useInside = create<Inside>(() => ({
  open: false,
  view: VIEWS[0],
  role: 'encrypt',
  wantedStep: 0,
}));

/** What the debugger shows. */
export interface Now {
  facts: CallFacts;
  moment: Moment;
  /** The data to mark changes against. */
  before: Uint8Array;
}

export function now(): Now | undefined {
  const { facts, moment, before } = useInside.getState();
  return facts && moment && { facts, moment, before: before ?? moment.data };
}

export function idOf({ title, direction }: Case): string {
  return `${direction}: ${title}`;
}

/** Shows the debugger on an entry and an input, at a step. */
export function lookInside(role: Role, input: string, wantedStep = 0, nth?: number): void {
  useInside.setState({ open: true, role, input, nth, wantedStep, moment: undefined, finding: false });
}
