// The first wrong bit of a shipped kernel that a test has broken.
import type { Divergence, SourceLine } from '../engine/index.ts';
import { describeDivergence } from '../engine/index.ts';
import { checkOf, editedKernel } from './lab.ts';

interface Diagnosis extends Divergence {
  said: string;
  /** The text of its own line, of its `lines` and of its `feeders`. */
  headline: string;
  blamed: string[];
  fed: string[];
}

export async function diagnosis(...kernel: Parameters<typeof editedKernel>): Promise<Diagnosis> {
  const sources = await editedKernel(...kernel);
  const { status, divergence } = await checkOf(sources);
  if (!divergence) throw new Error(`The verdict, ${status}, has no first wrong bit.`);
  const textOf = ({ file, line }: SourceLine): string => sources.files[file].split('\n')[line - 1].trim();
  return {
    ...divergence,
    said: describeDivergence(divergence),
    headline: textOf(divergence),
    blamed: divergence.lines.map(textOf),
    fed: divergence.feeders.map(textOf),
  };
}
