import './memory.css';
import { memo, type ReactElement } from 'react';
import type { CallFacts } from '../../../engine/index.ts';
import { useInside } from '../store.ts';
import { Dump } from './Dump.tsx';
import { FlashRows, RamRows } from './Rows.tsx';

const TABLES_SHOWN = 12;

export function Memory({ facts }: { facts: CallFacts }): ReactElement {
  return (
    <>
      {facts.ram.map((range) => (
        <Dump key={`${range.address} ${range.name}`} {...range}>
          {ramRows}
        </Dump>
      ))}
      <Stack top={facts.stackTop} />
      {facts.ports.map((port) => (
        <Dump key={port.name} {...port}>
          {ramRows}
        </Dump>
      ))}
      <Flash facts={facts} />
    </>
  );
}

function ramRows(start: number, end: number): ReactElement {
  return <RamRows start={start} end={end} />;
}

function Stack({ top }: { top: number }): ReactElement {
  const sp = useInside(({ moment }) => moment?.sp ?? top);
  return (
    <Dump name="stack" address={sp + 1} size={Math.max(0, top - sp)}>
      {ramRows}
    </Dump>
  );
}

const Flash = memo(({ facts: { image, tables } }: { facts: CallFacts }): ReactElement => {
  const rows = (start: number, end: number): ReactElement => (
    <FlashRows bytes={image} start={start} end={end} />
  );
  return (
    <>
      {tables.slice(0, TABLES_SHOWN).map((table) => (
        <Dump key={table.address} {...table} name={`flash ${table.name || 'table'}`}>
          {rows}
        </Dump>
      ))}
      <Dump name="flash" address={0} size={image.length}>
        {rows}
      </Dump>
    </>
  );
});
