import { memo, type ReactElement } from 'react';
import type { CallFacts, Moment } from '../../../engine/index.ts';
import { askWriter } from '../session.ts';
import { Dump } from './Dump.tsx';

const TABLES_SHOWN = 12;

export function Memory({
  facts,
  moment,
  before,
}: {
  facts: CallFacts;
  moment: Moment;
  before?: Uint8Array;
}): ReactElement {
  const stack = { name: 'stack', address: moment.sp + 1, size: Math.max(0, facts.stackTop - moment.sp) };
  return (
    <>
      {[...facts.ram, stack].map((range) => (
        <Dump key={range.name} {...range} bytes={moment.data} before={before} onPick={askWriter} />
      ))}
      <Flash facts={facts} />
    </>
  );
}

const Flash = memo(
  ({ facts: { image, tables } }: { facts: CallFacts }): ReactElement => (
    <>
      {tables.slice(0, TABLES_SHOWN).map((table) => (
        <Dump key={table.address} {...table} name={`flash ${table.name}`} bytes={image} />
      ))}
      <Dump name="flash" address={0} size={image.length} bytes={image} />
    </>
  ),
);
