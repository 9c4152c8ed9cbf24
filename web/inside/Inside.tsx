import './inside.css';
import { memo, type ReactElement, useRef, useState } from 'react';
import { useShallow } from 'zustand/shallow';
import type { CallFacts, Legend } from '../../engine/index.ts';
import { Prose } from '../controls/Prose.tsx';
import { Segments } from '../controls/Segments.tsx';
import { useResults } from '../results/store.ts';
import { Diagnostics } from '../results/verdict/Diagnostics.tsx';
import { FirstWrongBit } from '../results/verdict/FirstWrongBit.tsx';
import { choiceOf, divergenceOf } from './choice.ts';
import { Code } from './code/Code.tsx';
import { Scrubber } from './controls/Scrubber.tsx';
import { Toolbar } from './controls/Toolbar.tsx';
import { LastWriter } from './LastWriter.tsx';
import { Memory } from './memory/Memory.tsx';
import { go } from './session.ts';
import { ColourChoice, StateView } from './state/StateView.tsx';
import { useInside } from './store.ts';

const VIEWS = ['State', 'Memory', 'Code'];

/** The debugger and the state view. */
export function Inside(): ReactElement {
  const wishes = useInside(useShallow(({ role, input, nth }) => ({ role, input, nth })));
  const { role, divergence } = useResults(
    useShallow(({ report }) => {
      const choice =
        report?.kernel && report.verdict && choiceOf(wishes, report.kernel.roles, report.verdict.cases);
      return { role: choice?.role, divergence: choice && divergenceOf(choice, report.divergence) };
    }),
  );
  // A fault in a set-up is told under the later call that shows it; unless a number is asked for, that set-up is opened.
  const holds = (shown?: CallFacts): boolean =>
    divergence?.call.call === shown?.call.call ||
    (wishes.nth === undefined && divergence?.entry === shown?.role);
  // What changes at every step is left to `useDrawing`.
  const { facts, ended, diverged, meeting, legend, trouble, asked } = useInside(
    useShallow(({ facts, moment, legend, trouble, asked }) => ({
      facts: moment && facts,
      ended: moment?.step === facts?.steps,
      diverged: holds(facts) && divergence?.step === moment?.step,
      meeting: holds(facts) && divergence?.mismatch?.step === moment?.step,
      legend,
      trouble,
      asked,
    })),
  );
  const [view, setView] = useState(VIEWS[0]);
  const head = useRef<HTMLDivElement>(null);
  const focusStep = (): void => head.current?.querySelector<HTMLElement>('[aria-label=Step]')?.focus();
  return (
    <div className="inside">
      <div className="inside-head" ref={head}>
        <Toolbar />
        {facts && (
          <>
            {role && facts.role !== role && facts.ending.length > 0 && (
              <p className="refusal">
                <Prose text={`This is \`${facts.role}\`. It fails, so \`${role}\` is never called.`} />
              </p>
            )}
            <Scrubber facts={facts} />
            {ended && <Diagnostics diagnostics={facts.ending} />}
            {divergence && (diverged || meeting) && (
              <FirstWrongBit
                divergence={divergence}
                onGo={meeting ? undefined : (step) => go({ to: 'step', step })}
              />
            )}
            <Views view={view} onChange={setView} legend={typeof legend === 'object' ? legend : undefined} />
          </>
        )}
      </div>
      <div className="inside-body">
        {facts ? (
          <>
            {view === 'State' && <StateView facts={facts} legend={legend} />}
            {view === 'Memory' && <Memory facts={facts} />}
            {view === 'Code' && <Code />}
          </>
        ) : (
          <p className="muted inside-notice">
            <Prose text={trouble ?? 'Recording the call…'} />
          </p>
        )}
      </div>
      {facts && asked !== undefined && <LastWriter facts={facts} address={asked} onLeave={focusStep} />}
    </div>
  );
}

const Views = memo(
  ({
    view,
    onChange,
    legend,
  }: {
    view: string;
    onChange(view: string): void;
    legend?: Legend;
  }): ReactElement => (
    <div className="inside-row">
      <Segments label="View" choices={VIEWS} value={view} onChange={onChange} />
      {view === 'State' && legend && <ColourChoice legend={legend} />}
    </div>
  ),
);
