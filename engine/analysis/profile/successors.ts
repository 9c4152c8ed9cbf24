import { fallsThrough } from '../../machine/instructions.ts';
import type { Subject } from '../subject.ts';
import { entersPrologue, switchAt } from './computed-jumps.ts';

/** Where code can go on after a site, or once it has returned. Of computed jumps, only a `switch` and the shared prologue's are followed. */
export function successorsOf(subject: Subject, site: number): number[] {
  const { sites } = subject.program;
  const { address, size } = sites[site];
  const { flow, target } = subject.machine.decoded[address >> 1] ?? { flow: 'halt', target: -1 };
  const successors = target >= 0 ? [target] : [];
  successors.push(...(switchAt(subject, site)?.cases ?? []));
  if (fallsThrough(flow) || entersPrologue(subject, site)) successors.push(address + size);
  if (flow === 'skip') successors.push(address + size + (sites[site + 1]?.size ?? 0));
  return successors;
}
