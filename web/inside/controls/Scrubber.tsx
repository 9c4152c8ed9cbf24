import { type ReactElement, useRef } from 'react';
import type { CallFacts, Moment } from '../../../engine/index.ts';
import { slide } from '../../controls/slide.ts';
import { useSelection } from '../../navigation/selection.ts';
import { figure, ordinal } from '../../results/format.ts';
import { Lanes, laneCount } from '../../results/profile/Lanes.tsx';
import { fileName } from '../../workspace/includes.ts';
import { Live } from '../pixels/Live.tsx';
import { useDrawing } from '../pixels/use-drawing.ts';
import { go } from '../session.ts';
import { type Now, useInside } from '../store.ts';

function nextAt({ listing, pc }: Moment): Moment['listing'][0] | undefined {
  return listing.find(({ address }) => address === pc);
}

function stageOf({ facts: { steps }, moment: { round, step, layer } }: Now): string {
  if (step === steps) return 'the end';
  return round > 0 ? `${layer}, ${ordinal(round)} round` : layer;
}

/** The layer timeline with a handle on it, and a line on where that stands. */
export function Scrubber({ facts: { cycles, layers, timeline } }: { facts: CallFacts }): ReactElement {
  const handle = useRef<HTMLDivElement>(null);
  const moveHandle = useRef<(share: number) => void>(undefined);
  const input = useRef<HTMLInputElement>(null);
  useDrawing(({ moment: { cycle } }) => {
    moveHandle.current ??= slide(handle.current as HTMLElement, 'translateX(0)', 'translateX(100%)');
    moveHandle.current(cycle / (cycles || 1));
    (input.current as HTMLInputElement).value = String(cycle);
  });
  return (
    <div className="scrubber">
      <div className="timeline-track">
        <svg
          aria-hidden="true"
          viewBox={`0 0 ${cycles || 1} ${laneCount(layers) || 1}`}
          preserveAspectRatio="none"
        >
          <Lanes layers={layers} timeline={timeline} />
        </svg>
        <div className="handle" ref={handle} />
        <input
          type="range"
          aria-label="Cycle"
          ref={input}
          max={cycles}
          onChange={({ target }) => go({ to: 'cycle', cycle: Number(target.value) })}
          onKeyDown={(event) => {
            // A cycle on is mostly within the same instruction.
            if (!/^Arrow(Left|Right)$/.test(event.key)) return;
            event.preventDefault();
            go({ to: 'instruction', back: event.key === 'ArrowLeft' });
          }}
        />
      </div>
      <p className="restless" data-testid="position">
        <span>
          Cycle{' '}
          <b>
            <Live>{({ moment }) => figure(moment.cycle)}</Live>
          </b>{' '}
          of {figure(cycles)}
        </span>
        <span className="muted">
          <Live>{stageOf}</Live>
        </span>
        <NextInstruction />
      </p>
    </div>
  );
}

function NextInstruction(): ReactElement | null {
  const exists = useInside(({ moment }) => moment && nextAt(moment) !== undefined);
  if (!exists) return null;
  const select = (): void => {
    const { moment } = useInside.getState();
    const next = moment && nextAt(moment);
    if (next) useSelection.getState().select([{ file: next.file, line: next.line }]);
  };
  return (
    <span className="inside-end">
      <code>
        <Live>{({ moment }) => nextAt(moment)?.text ?? ''}</Live>
      </code>{' '}
      <button type="button" className="link" onClick={select}>
        <Live>
          {({ moment }) => {
            const next = nextAt(moment);
            return next ? `${fileName(next.file)}:${next.line}` : '';
          }}
        </Live>
      </button>
    </span>
  );
}
