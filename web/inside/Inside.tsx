import './inside.css';
import { memo, type ReactElement, useLayoutEffect } from 'react';
import { useShallow } from 'zustand/shallow';
import type { CallFacts, Legend } from '../../engine/index.ts';
import { Button } from '../controls/Button.tsx';
import { Icon } from '../controls/Icon.tsx';
import { Prose } from '../controls/Prose.tsx';
import { Segments } from '../controls/Segments.tsx';
import { useResults } from '../results/store.ts';
import { Diagnostics } from '../results/verdict/Diagnostics.tsx';
import { FirstWrongBit } from '../results/verdict/FirstWrongBit.tsx';
import { choiceOf, divergenceOf } from './choice.ts';
import { Code } from './code/Code.tsx';
import { Scrubber } from './controls/Scrubber.tsx';
import { Toolbar } from './controls/Toolbar.tsx';
import { useKeptScroll } from './kept-place.ts';
import { LastWriter } from './LastWriter.tsx';
import { Memory } from './memory/Memory.tsx';
import { closeWriter, go, retry } from './session.ts';
import { ColourChoice, StateView } from './state/StateView.tsx';
import { useInside, VIEWS } from './store.ts';
import { useKeptFocus } from './use-kept-focus.ts';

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
  const unbuilt = useResults(({ report }) => (report?.status === 'error' ? report.diagnostics : undefined));
  // A fault in a set-up is told under the later call that shows it; unless a number is asked for, that set-up is opened.
  const holds = (shown?: CallFacts): boolean =>
    divergence?.call.call === shown?.call.call ||
    (wishes.nth === undefined && divergence?.entry === shown?.role);
  // What changes at every step is left to `useDrawing`.
  const { facts, view, ended, atFinding, finding, legend, trouble, crashed, asked } = useInside(
    useShallow(({ facts, view, moment, finding, legend, trouble, crashed, asked }) => ({
      view,
      facts: moment && facts,
      ended: moment?.step === facts?.steps,
      atFinding:
        !!moment && holds(facts) && [divergence?.step, divergence?.mismatch?.step].includes(moment.step),
      finding,
      legend,
      trouble,
      crashed,
      asked,
    })),
  );
  useLayoutEffect(() => {
    if (atFinding) useInside.setState({ finding: true });
  }, [atFinding]);
  const body = useKeptScroll(view);
  useKeptFocus();
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the key comes from the controls within.
    <div className="inside" onKeyDown={({ key }) => key === 'Escape' && asked !== undefined && closeWriter()}>
      <div className="inside-head">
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
            {divergence && finding && holds(facts) && (
              <FirstWrongBit divergence={divergence} onGo={(step) => go({ to: 'step', step })}>
                <Button
                  quiet
                  aria-label="Hide the first wrong bit"
                  onPress={() => useInside.setState({ finding: false })}
                >
                  <Icon name="cross" />
                </Button>
              </FirstWrongBit>
            )}
            <Views view={view} legend={typeof legend === 'object' ? legend : undefined} />
          </>
        )}
      </div>
      <div className="inside-body" ref={body}>
        <div>
          {facts ? (
            <>
              {view === 'State' && <StateView facts={facts} legend={legend} />}
              {view === 'Memory' && <Memory facts={facts} />}
              {view === 'Code' && <Code />}
            </>
          ) : (
            <div className="inside-notice">
              <p className="muted">
                <Prose text={trouble ?? 'Recording the call…'} />
              </p>
              {unbuilt && <Diagnostics diagnostics={unbuilt} />}
              {crashed && <Button onPress={retry}>Try again</Button>}
            </div>
          )}
        </div>
      </div>
      {facts && asked !== undefined && <LastWriter facts={facts} address={asked} />}
    </div>
  );
}

const Views = memo(
  ({ view, legend }: { view: string; legend?: Legend }): ReactElement => (
    <div className="inside-row">
      <Segments
        label="View"
        choices={VIEWS}
        value={view}
        onChange={(next) => useInside.setState({ view: next })}
      />
      {view === 'State' && legend && <ColourChoice legend={legend} />}
    </div>
  ),
);
