import './inside.css';
import { memo, type ReactElement, useLayoutEffect, useState } from 'react';
import type { CallFacts, Legend, Writer } from '../../engine/index.ts';
import { Button } from '../controls/Button.tsx';
import { Icon } from '../controls/Icon.tsx';
import { Prose } from '../controls/Prose.tsx';
import { Segments } from '../controls/Segments.tsx';
import { LineLink } from '../navigation/LineLink.tsx';
import { figure } from '../results/format.ts';
import { useResults } from '../results/store.ts';
import { Diagnostics } from '../results/verdict/Diagnostics.tsx';
import { FirstWrongBit } from '../results/verdict/FirstWrongBit.tsx';
import { Code } from './code/Code.tsx';
import { Scrubber } from './controls/Scrubber.tsx';
import { Toolbar } from './controls/Toolbar.tsx';
import { Memory } from './memory/Memory.tsx';
import { placeOf } from './places.ts';
import { go } from './session.ts';
import { ColourChoice, StateView } from './state/StateView.tsx';
import { useInside } from './store.ts';

const VIEWS = ['State', 'Memory', 'Code'];

/** The debugger and the state view. */
export function Inside(): ReactElement {
  const { facts, moment, before, legend, trouble, asked, writer } = useInside();
  const divergence = useResults(({ report }) => report?.divergence);
  const [view, setView] = useState(VIEWS[0]);

  useLayoutEffect(() => {
    performance.clearMarks('moment-drawn');
    if (moment) performance.mark('moment-drawn', { detail: moment.picture !== undefined });
  }, [moment]);

  return (
    <div className="inside">
      <div className="inside-head">
        <Toolbar />
        {facts && moment && (
          <>
            <Scrubber facts={facts} moment={moment} />
            {moment.step === facts.steps && <Diagnostics diagnostics={facts.ending} />}
            {divergence?.entry === facts.role && divergence.step === moment.step && (
              <FirstWrongBit divergence={divergence} />
            )}
            <Views view={view} onChange={setView} legend={typeof legend === 'object' ? legend : undefined} />
          </>
        )}
      </div>
      <div className="inside-body">
        {facts && moment ? (
          <>
            {view === 'State' && <StateView facts={facts} moment={moment} before={before} legend={legend} />}
            {view === 'Memory' && <Memory facts={facts} moment={moment} before={before} />}
            {view === 'Code' && <Code moment={moment} />}
          </>
        ) : (
          <p className="muted inside-notice">
            <Prose text={trouble ?? 'Recording the call…'} />
          </p>
        )}
      </div>
      {facts && asked !== undefined && <LastWriter facts={facts} address={asked} writer={writer} />}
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

function LastWriter({
  facts,
  address,
  writer,
}: {
  facts: CallFacts;
  address: number;
  writer?: Writer;
}): ReactElement {
  return (
    <div className="inside-row last-writer" role="status" aria-label="Last writer">
      <p>
        <code>{placeOf(facts, address)}</code>
        {writer ? (
          <>
            {' was last written by '}
            <code>{writer.text}</code> at <LineLink at={writer} />, cycle {figure(writer.cycle)}.
          </>
        ) : (
          ' has not been written in this call.'
        )}
      </p>
      {writer && <Button onPress={() => go({ to: 'step', step: writer.step })}>Go there</Button>}
      <Button quiet aria-label="Close" onPress={() => useInside.setState({ asked: undefined })}>
        <Icon name="cross" />
      </Button>
    </div>
  );
}
