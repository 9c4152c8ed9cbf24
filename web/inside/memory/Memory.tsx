import './memory.css';
import { memo, type ReactElement } from 'react';
import type { CallFacts, Moment } from '../../../engine/index.ts';
import { Dump } from './Dump.tsx';
import { FlashRows, RamRows } from './Rows.tsx';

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
        <Dump key={range.name} {...range}>
          {(start, end) => <RamRows bytes={moment.data} {...{ start, end, before }} />}
        </Dump>
      ))}
      <Flash facts={facts} />
    </>
  );
}

const Flash = memo(({ facts: { image, tables } }: { facts: CallFacts }): ReactElement => {
  const rows = (start: number, end: number): ReactElement => (
    <FlashRows bytes={image} start={start} end={end} />
  );
  return (
    <>
      {tables.slice(0, TABLES_SHOWN).map((table) => (
        <Dump key={table.address} {...table} name={`flash ${table.name}`}>
          {rows}
        </Dump>
      ))}
      <Dump name="flash" address={0} size={image.length}>
        {rows}
      </Dump>
    </>
  );
});
