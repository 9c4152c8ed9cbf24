// Which code the secrets must be followed through before constant time is shown.
import { isComputedJump, switchAt } from '../profile/computed-jumps.ts';
import { sitesOfEntries } from '../profile/reach.ts';
import type { Subject } from '../subject.ts';
import { type Explorer, WENT } from './explorer.ts';

/** Gives the words of code that the entries may reach and the explorer has not. After a computed jump that is any code. */
export function unexploredBy({ covered }: Explorer, subject: Subject): () => number[] {
  const { program, machine } = subject;
  const reached = sitesOfEntries(subject);
  // A compiled switch has all its cases in its table, so its own jump does not count.
  const switches = [...reached].flatMap((site) =>
    switchAt(subject, site) ? program.sites[site + 1].address : [],
  );
  const computed = [...(switches.length > 0 ? sitesOfEntries(subject, switches) : reached)].some((site) =>
    isComputedJump(subject, site),
  );
  const words = program.sites.map(({ address }) => address >> 1);
  // For the largest flash, the linker leaves trampolines whether or not they are needed.
  const spare = (word: number): boolean =>
    program.device.features.includes('eind') && machine.decoded[word]?.base === 'jmp';
  return () => {
    // A return address that was changed shows only in where it leads.
    const anywhere = computed || words.some((word, site) => covered[word] && !reached.has(site));
    return words.filter((word, site) => !covered[word] && (reached.has(site) || (anywhere && !spare(word))));
  };
}

/** How many branches and skips have gone only one way. The other may lead a secret into code that has been passed. */
export function oneWayBranches({ covered }: Explorer, { machine }: Subject): number {
  return machine.decoded.filter(
    (one, word) =>
      (covered[word] === WENT.next || covered[word] === WENT.elsewhere) &&
      (one?.flow === 'skip' || (one?.flow === 'branch' && one.target !== one.address + one.size)),
  ).length;
}
