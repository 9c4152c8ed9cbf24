// Which of a call's blocks the first wrong bit lies in, where one block's fault shows in those after it.
import type { Case } from '../report.ts';
import type { Survey } from './first-fault.ts';
import type { Observed } from './watch.ts';

/** Whether each block's input is made of the result of the one before. */
export function isChained({ convoy, call }: Observed): boolean {
  return convoy.subject.contract.mode === 'cbc' && call.role === 'encrypt';
}

/** Whether the first block of a CTR call goes wrong in its first layer. A later block's wrong counter then only follows from that. */
export function misreadsCounter({ atlas, convoy }: Observed, survey: Survey): boolean {
  const first = atlas.values.filter(({ block }) => block === 0);
  return convoy.subject.contract.mode === 'ctr' && survey.flawIn(first)?.good?.of.layer === 'input';
}

/** The first flaw that counts. With none, the fault follows a block's last round: in a trapped call, that of `reached`. */
export function flawAmongBlocks(
  main: Observed,
  survey: Survey,
  { outcome, chain, offset, wrongBytes }: Case,
): { seen?: ReturnType<Survey['firstFlaw']>; reached?: number } {
  const chained = isChained(main);
  // A call that is stopped with its first block done has not come to the blocks after the one at work.
  const inTurn =
    outcome === 'trap' && !main.end && !survey.flawIn(main.atlas.values.filter(({ block }) => block === 0));
  const seen = survey.firstFlaw(chained || inTurn);
  const value = seen?.flaw.value;
  if (main.end || value?.of.layer !== 'input' || value.block < 1) return { seen };
  if (misreadsCounter(main, survey)) return { seen: survey.firstFlaw(true) };
  if (inTurn) return { reached: value.block - 1 };
  // A block whose values all appear can still end wrongly, and so spoil the next one's input.
  const { bytes, blockBytes = bytes } = main.convoy.subject.contract;
  const wrongBefore =
    outcome === 'wrong' && !chain && (offset + wrongBytes[0]) % bytes < value.block * blockBytes;
  return chained && wrongBefore ? {} : { seen };
}
