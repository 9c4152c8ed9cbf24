// A kernel that is right at any address can still take another time at another.
import type { Outcome } from '../../harness/session.ts';
import type { Diagnostic } from '../../toolchain/source.ts';
import { diagnosticAt, siteIndexes } from '../sites.ts';
import { replay, type Subject } from '../subject.ts';
import { counted } from '../wording.ts';

/** The instruction after which one call first falls behind the other. Those that run more often in one are passed over, and with them a balanced branch's. */
function partingOf(...calls: [Subject, Outcome][]): number {
  const traces = calls.map(([one, { call }]) => {
    const [steps, runs] = [
      [] as { site: number; cycle: number }[],
      new Uint32Array(one.program.sites.length),
    ];
    const siteOfWord = siteIndexes(one.program);
    replay(one, call, ({ address }) => {
      const site = siteOfWord[address >> 1];
      steps.push({ site, cycle: one.machine.cycles });
      runs[site]++;
    });
    return { steps, runs };
  });
  const [before, after] = traces.map(({ steps }) =>
    steps.filter(({ site }) => traces[0].runs[site] === traces[1].runs[site]),
  );
  const late = before.findIndex(({ cycle }, at) => cycle !== after[at].cycle);
  return (before[late - 1] ?? traces[0].steps[0]).site;
}

/** If a call takes another time once the kernel has been moved. */
export function otherTime(
  subject: Subject,
  moved: Subject,
  own: Outcome[],
  there: Outcome[],
): Diagnostic | undefined {
  const at = own.findIndex(({ cycles }, index) => cycles !== there[index].cycles);
  if (at < 0) return undefined;
  const { program } = subject;
  return diagnosticAt(
    program,
    program.sites[partingOf([subject, own[at]], [moved, there[at]])].address,
    `Linked at another address, as in firmware, a call of ${own[at].call.role} takes ${counted(there[at].cycles, 'cycle')} instead of ${own[at].cycles.toLocaleString('en')}. So the cycles and the timing that are reported may not hold there. Carry with \`adc\`, or align a table with \`.balign\`.`,
    'warning',
  );
}
