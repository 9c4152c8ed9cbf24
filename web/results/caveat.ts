import type { Report } from '../../engine/index.ts';

const LIST = new Intl.ListFormat('en-GB');

/** What puts two kernels of one cipher in different classes. */
const TRAITS: [name: string, of: (report: Report) => unknown][] = [
  ['the device', ({ kernel }) => kernel?.device],
  ['the mode', ({ kernel }) => kernel?.mode],
  ['the bytes a call', ({ kernel }) => kernel?.bytes],
  ['where the round keys lie', ({ kernel }) => kernel?.schedule],
  ['having a key set-up', ({ kernel }) => kernel?.roles.includes('setup')],
];

/** Why the figures, or their differences, must not be quoted. */
export function caveatOf(measured: Report, baseline: Report | undefined, stale: boolean): string | undefined {
  if (!measured.verdict) return 'These figures are provisional: the check has not ended.';
  if (stale) return 'These figures are from the last version that ran.';
  if (measured.status === 'wrong') return 'These figures are of a wrong kernel.';
  const cipher = baseline?.kernel?.cipher;
  if (cipher && cipher.name !== measured.kernel?.cipher?.name)
    return `The differences are from a kernel of ${cipher.title}, which this code is not checked to compute.`;
  const unlike = TRAITS.filter(([, of]) => baseline?.kernel && of(baseline) !== of(measured));
  if (unlike.length === 0) return undefined;
  return `The baseline differs in ${LIST.format(unlike.map(([name]) => name))}, so a call is not like for like.`;
}
