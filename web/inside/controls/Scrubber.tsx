import type { ReactElement } from 'react';
import type { CallFacts, Moment } from '../../../engine/index.ts';
import { LineLink } from '../../navigation/LineLink.tsx';
import { figure, ordinal } from '../../results/format.ts';
import { Lanes, laneCount } from '../../results/profile/Lanes.tsx';
import { go } from '../session.ts';

/** The layer timeline with a handle on it, and a line on where that stands. */
export function Scrubber({ facts, moment }: { facts: CallFacts; moment: Moment }): ReactElement {
  const { cycles, steps, layers, timeline } = facts;
  const { cycle, step, layer, listing, pc } = moment;
  const round = timeline.rounds.findLastIndex((start) => start <= cycle) + 1;
  const share = (100 * cycle) / (cycles || 1);
  const next = listing.find(({ address }) => address === pc);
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
        <div className="handle" style={{ transform: `translateX(${share.toFixed(1)}%)` }} />
        <input
          type="range"
          aria-label="Cycle"
          max={cycles}
          value={cycle}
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
          Cycle <b>{figure(cycle)}</b> of {figure(cycles)}
        </span>
        <span className="muted">
          {step === steps ? 'the end' : layer}
          {round > 0 && step < steps && `, ${ordinal(round)} round`}
        </span>
        {next && (
          <span className="inside-end">
            <code>{next.text}</code> <LineLink at={next} />
          </span>
        )}
      </p>
    </div>
  );
}
