import './state.css';
import { type ReactElement, useRef } from 'react';
import { type CallFacts, type Legend, type Moment, whenOf } from '../../../engine/index.ts';
import { Prose } from '../../controls/Prose.tsx';
import { Segments } from '../../controls/Segments.tsx';
import { useWidth } from '../pixels/use-width.ts';
import { BitGrid } from './BitGrid.tsx';
import { Bits, COLOURINGS, type Colouring, useStateView } from './bits.ts';
import { cipherDrawing, ramDrawing } from './layouts.ts';
import { Pointers } from './Pointers.tsx';
import { Registers } from './Registers.tsx';

/** Between the two columns of registers. */
const GAP = 4;

interface Props {
  facts: CallFacts;
  moment: Moment;
  before?: Uint8Array;
  legend?: Legend | string;
}

function colouringFor(legend: Legend | undefined, chosen?: Colouring): Colouring {
  return chosen ?? (legend?.values.some(({ block }) => block > 0) ? 'block' : 'S-box');
}

export function ColourChoice({ legend }: { legend: Legend }): ReactElement {
  const chosen = useStateView(({ colouring }) => colouring);
  const { unit } = legend.shapes[legend.values[legend.values.length - 1].shape];
  const names: string[] = COLOURINGS.map((name) => (name === 'S-box' ? unit : name));
  return (
    <div className="inside-row inside-end">
      <span className="muted">Colour by</span>
      <Segments
        label="Colour by"
        choices={names}
        value={names[COLOURINGS.indexOf(colouringFor(legend, chosen))]}
        onChange={(name) => useStateView.setState({ colouring: COLOURINGS[names.indexOf(name)] })}
      />
    </div>
  );
}

/** What each bit of the machine is, beside the cipher's own picture of its state. */
export function StateView({ facts, moment, before, legend: given }: Props): ReactElement {
  const legend = typeof given === 'object' ? given : undefined;
  const colouring = colouringFor(
    legend,
    useStateView((view) => view.colouring),
  );
  const bits = new Bits(moment, legend, colouring);
  const frame = useRef<HTMLDivElement>(null);
  const width = useWidth(frame);

  const { picture } = bits;
  const changed = (address: number): boolean =>
    before !== undefined && before[address] !== moment.data[address];
  const pictured = (address: number, size: number): number =>
    picture?.addresses.filter((one) => one >= address && one < address + size).length ?? 0;
  const stack = { name: 'stack', address: moment.sp + 1, size: facts.stackTop - moment.sp };
  const stackNamed = picture?.value.some(
    (value, index) => value >= 0 && picture.addresses[index >> 3] > moment.sp,
  );
  const reached = picture && legend?.values[picture.reached[0].value];
  const notice =
    typeof given === 'string'
      ? given
      : !given
        ? 'X-raying the call…'
        : !picture && 'On other inputs the kernel is elsewhere at this moment, so its bits cannot be named.';
  return (
    <div className="state-view" ref={frame} data-named={picture ? '' : undefined}>
      <Readout notice={notice || 'Point at a bit to see what it is. Click it to see what wrote it.'} />
      <div className="registers">
        {[0, 16].map((first) => (
          <Registers
            key={first}
            {...{ bits, facts, moment, before, first }}
            width={Math.max(0, Math.floor((width - GAP) / 2))}
          />
        ))}
      </div>
      <Pointers facts={facts} moment={moment} before={before} width={width} />
      {picture && legend && reached && width > 0 && (
        <>
          <h3 className="restless">
            {reached.kind === 'key' ? 'The key' : 'The state'}{' '}
            <span className="muted">{whenOf(reached).replace(/^in the key$/, 'as given')}</span>
          </h3>
          <BitGrid name="The cipher's state" drawing={cipherDrawing(bits, facts, legend, picture, width)} />
          <div className="ram-grids">
            {[
              ...facts.ram.toSorted((a, b) => Number(b.name === 'data') - Number(a.name === 'data')),
              ...(stackNamed ? [stack] : []),
            ].map(({ name, address, size }) => (
              <div key={address}>
                <h3>
                  <code>{name}</code>{' '}
                  <span className="muted">
                    {pictured(address, size) < size ? `${pictured(address, size)} of ${size}` : size} bytes
                  </span>
                </h3>
                <BitGrid
                  name={`Bits of ${name}`}
                  drawing={ramDrawing(
                    bits,
                    facts,
                    { address, size: pictured(address, size) },
                    width,
                    changed,
                  )}
                />
              </div>
            ))}
          </div>
          <p className="muted state-key">
            A solid cell is 1 and a pale one 0. Grey is key; faded is an old copy, or inside a circuit; a bar
            on top means inverted. In RAM each row of a square is a byte.
          </p>
        </>
      )}
    </div>
  );
}

function Readout({ notice }: { notice: string }): ReactElement {
  const text = useStateView(({ pointed }) => pointed?.bit.describe());
  return (
    <p className={text ? 'bit-readout' : 'bit-readout muted'} role="status" aria-label="The bit pointed at">
      {text ?? <Prose text={notice} />}
    </p>
  );
}
