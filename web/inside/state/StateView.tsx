import './state.css';
import { type ReactElement, useRef } from 'react';
import type { CallFacts, Legend, Moment } from '../../../engine/index.ts';
import { Prose } from '../../controls/Prose.tsx';
import { Segments } from '../../controls/Segments.tsx';
import { useWidth } from '../../controls/use-width.ts';
import { Live } from '../pixels/Live.tsx';
import { type Now, useInside } from '../store.ts';
import { BitGrid } from './BitGrid.tsx';
import { Bits, COLOURINGS, type Colouring, useStateView } from './bits.ts';
import { headingOf } from './heading.ts';
import { cipherDrawing } from './layouts.ts';
import { Pointers } from './Pointers.tsx';
import { RamGrid, StackGrid } from './RamGrid.tsx';
import { Registers } from './Registers.tsx';

/** Between the two columns of registers. */
const GAP = 4;

interface Props {
  facts: CallFacts;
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
export function StateView({ facts, legend: given }: Props): ReactElement {
  const legend = typeof given === 'object' ? given : undefined;
  const colouring = colouringFor(
    legend,
    useStateView((view) => view.colouring),
  );
  const named = useInside(({ moment }) => moment?.picture !== undefined) && legend !== undefined;
  const awaited = useInside(({ moment, xrayed }) => !xrayed && !moment?.picture) || !given;
  const frame = useRef<HTMLDivElement>(null);
  const width = useWidth(frame);

  let last: { moment: Moment; bits: Bits } | undefined;
  const bitsAt = ({ moment }: Now): Bits => {
    if (last?.moment !== moment) last = { moment, bits: new Bits(moment, legend, colouring) };
    return last.bits;
  };
  const notice =
    typeof given === 'string'
      ? given
      : awaited
        ? 'X-raying the call…'
        : !named && 'On other inputs the kernel is elsewhere at this moment, so its bits cannot be named.';
  // While the names are away, as after an edit, their room is kept, and with it how far the view is scrolled.
  const minHeight = named || typeof given === 'string' ? undefined : frame.current?.offsetHeight;
  return (
    <div className="state-view" ref={frame} style={{ minHeight }} data-named={named ? '' : undefined}>
      <Readout notice={notice || 'Point at a bit to see what it is. Click it to see what wrote it.'} />
      <div className="registers">
        {[0, 16].map((first) => (
          <Registers
            key={first}
            bitsAt={bitsAt}
            first={first}
            width={Math.max(0, Math.floor((width - GAP) / 2))}
          />
        ))}
      </div>
      <Pointers width={width} />
      {legend && width > 0 && (
        <div className="named-bits" hidden={!named}>
          <h3 className="restless">
            <Live>{({ moment: { picture } }) => (picture ? headingOf(legend, picture).subject : '')}</Live>{' '}
            <span className="muted">
              <Live>{({ moment: { picture } }) => (picture ? headingOf(legend, picture).when : '')}</Live>
            </span>
          </h3>
          <BitGrid
            name="The cipher's state"
            drawingOf={(now) =>
              now.moment.picture && cipherDrawing(bitsAt(now), facts, legend, now.moment.picture, width)
            }
          />
          <div className="ram-grids">
            {facts.ram
              .toSorted((a, b) => Number(b.name === 'data') - Number(a.name === 'data'))
              .map((range) => (
                <RamGrid key={range.address} name={range.name} rangeAt={() => range} {...{ bitsAt, width }} />
              ))}
            <StackGrid top={facts.stackTop} {...{ bitsAt, width }} />
          </div>
          <p className="muted state-key">
            A solid cell is 1 and a pale one 0. Grey is key; faded is an old copy, or inside a circuit; a bar
            on top means inverted. In RAM each row of a square is a byte.
          </p>
        </div>
      )}
    </div>
  );
}

function Readout({ notice }: { notice: string }): ReactElement {
  const pointed = useStateView((view) => view.pointed);
  return (
    <p
      className={pointed ? 'bit-readout' : 'bit-readout muted'}
      role="status"
      aria-label="The bit pointed at"
    >
      {pointed ? (
        <Live>{(now) => pointed.bitAt(now)?.describe() ?? ''}</Live>
      ) : (
        <span>
          <Prose text={notice} />
        </span>
      )}
    </p>
  );
}
