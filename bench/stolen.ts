import { readFileSync } from 'node:fs';

function ticks(): { worked: number; stolen: number } {
  const [, user, nice, system, , , irq, softirq, stolen] = readFileSync('/proc/stat', 'utf8')
    .split(/\s+/)
    .map(Number);
  return { worked: user + nice + system + irq + softirq, stolen };
}

/**
 * Gives a function that tells, of the processor time wanted since now, the share that a virtual machine's host
 * kept back. Only Linux says.
 */
export function watchStolenTime(): () => number | undefined {
  if (process.platform !== 'linux') return () => undefined;
  const before = ticks();
  return () => {
    const after = ticks();
    const stolen = after.stolen - before.stolen;
    return stolen / (stolen + after.worked - before.worked);
  };
}
