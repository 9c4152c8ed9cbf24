import { check, type Report, type Sources, type Toolchain } from '../engine/index.ts';

/** A check as far as its verdict. */
export function verdictOn(toolchain: Toolchain, sources: Sources): Promise<Report> {
  const aborter = new AbortController();
  return new Promise((resolve, reject) => {
    const onVerdict = (report: Report): void => {
      resolve(report);
      aborter.abort();
    };
    check(toolchain, sources, { onVerdict, signal: aborter.signal }).then(resolve, reject);
  });
}
