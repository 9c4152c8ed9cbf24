import { memo, type ReactElement, useMemo } from 'react';
import { type CallFacts, FLAGS, type Moment, SREG } from '../../../engine/index.ts';
import { hexOf, nameIn } from '../places.ts';
import { askWriter } from '../session.ts';
import { BitGrid } from './BitGrid.tsx';
import type { Bits } from './bits.ts';
import { registersDrawing } from './drawings.ts';

const NAME_WIDTH = 5;

interface Props {
  bits: Bits;
  facts: CallFacts;
  moment: Moment;
  before?: Uint8Array;
}

export function Registers({ bits, facts, moment, before }: Props): ReactElement {
  const { data, registerNames, sp } = moment;
  const drawings = useMemo(
    () => [0, 16].map((first) => ({ first, drawing: registersDrawing(bits, first) })),
    [bits],
  );
  const changed = (address: number, mask = 0xff): boolean =>
    before !== undefined && ((before[address] ^ data[address]) & mask) !== 0;
  return (
    <>
      <div className="registers">
        {drawings.map(({ first, drawing }) => (
          <div key={first}>
            {Array.from({ length: 16 }, (_, row) => first + row).map((register) => (
              <Row
                key={register}
                register={register}
                name={registerNames[register]}
                value={data[register]}
                changed={changed(register)}
                summary={bits.summary(register)}
              />
            ))}
            <BitGrid name={`Bits of r${first} to r${first + 15}`} drawing={drawing} />
          </div>
        ))}
      </div>
      <div className="pointers">
        <button
          type="button"
          className="flags"
          aria-label={`Flags set: ${[...FLAGS].filter((_, bit) => (data[SREG] >> bit) & 1).join(' ') || 'none'}`}
          onClick={() => askWriter(SREG)}
        >
          {[...FLAGS.split('').entries()].reverse().map(([bit, flag]) => (
            <span
              key={flag}
              data-set={(data[SREG] >> bit) & 1 ? '' : undefined}
              data-changed={changed(SREG, 1 << bit) || undefined}
            >
              {flag}
            </span>
          ))}
        </button>
        {Object.entries({ X: 26, Y: 28, Z: 30 }).map(([name, low]) => {
          const address = data[low] | (data[low + 1] << 8);
          const flash = name === 'Z' && nameIn(facts.tables, address);
          return (
            <span key={name}>
              <span className="muted">{name}</span>{' '}
              <code data-changed={changed(low) || changed(low + 1) || undefined}>{hexOf(address, 4)}</code>{' '}
              {nameIn(facts.ram, address) ?? (flash && `flash ${flash}`)}
            </span>
          );
        })}
        <span>
          <span className="muted">SP</span> <code>{hexOf(sp, 4)}</code>
        </span>
      </div>
    </>
  );
}

const Row = memo(
  ({
    register,
    name = '',
    value,
    changed,
    summary,
  }: {
    register: number;
    name?: string;
    value: number;
    changed: boolean;
    summary: string;
  }): ReactElement => (
    <button
      type="button"
      className="register"
      data-register={register}
      title={`${name} ${summary}`.trim()}
      onClick={() => askWriter(register)}
    >
      <code className="muted">{`r${register}`.padEnd(4)}</code>
      <code>
        {(name.length > NAME_WIDTH ? `${name.slice(0, NAME_WIDTH - 1)}…` : name).padEnd(NAME_WIDTH + 1)}
      </code>
      <code data-changed={changed || undefined}>{hexOf(value, 2)}</code>
      <span className="muted">{summary}</span>
    </button>
  ),
);
