import { create } from 'zustand';
import type { CallFacts, Case, Legend, Moment, Role, Writer } from '../../engine/index.ts';
import { isCrypt } from '../../engine/index.ts';

export const OWN_INPUT = 'own';

export interface Inside {
  /** The debugger is the instrument shown. */
  open: boolean;
  role: Role;
  /** A case of the verdict by `idOf`, or `OWN_INPUT`. Without one, the first that fails, or else the first. */
  input?: string;
  /** Where to stand once the call is recorded. */
  wantedStep: number;
  facts?: CallFacts;
  moment?: Moment;
  /** The machine's data at the moment shown before, to mark what has changed. */
  before?: Uint8Array;
  /** Absent while the X-ray is being made; a sentence where there can be none. */
  legend?: Legend | string;
  /** The moment was asked for after the X-ray: if it has no picture, none can be made. */
  xrayed?: boolean;
  /** Why there is no call to show. */
  trouble?: string;
  /** The data address whose last writer is asked for, and the answer for this moment. */
  asked?: number;
  /** Of SREG, the bit. */
  askedFlag?: number;
  writer?: Writer;
}

export const useInside = create<Inside>(() => ({ open: false, role: 'encrypt', wantedStep: 0 }));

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
export function lookInside(role: Role, input: string, wantedStep = 0): void {
  useInside.setState({ open: true, role, input, wantedStep, moment: undefined });
}

/** The cases that an entry can be debugged on. */
export function casesFor(role: Role, cases: Case[]): Case[] {
  return cases.filter(({ direction }) => direction === role || !isCrypt(role));
}

export function chosenCase(role: Role, input: string | undefined, cases: Case[]): Case | undefined {
  if (input === OWN_INPUT) return undefined;
  const own = casesFor(role, cases);
  // The first vectors are mostly zeros, in which there is little to see.
  const lively = own.findLast(({ kind }) => kind === 'published');
  return own.find((one) => idOf(one) === input) ?? own.find(({ outcome }) => outcome !== 'pass') ?? lively;
}
