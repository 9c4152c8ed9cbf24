import type { ReactElement, ReactNode } from 'react';
import { type CallFacts, FLAGS, type Writer } from '../../engine/index.ts';
import { Button } from '../controls/Button.tsx';
import { Icon } from '../controls/Icon.tsx';
import { LineLink } from '../navigation/LineLink.tsx';
import { figure } from '../results/format.ts';
import { placeOf } from './places.ts';
import { closeWriter, go, goToCall } from './session.ts';
import { useInside } from './store.ts';

function goTo({ earlier, step }: Writer): void {
  if (earlier) goToCall(earlier.role, earlier.nth, step);
  else go({ to: 'step', step });
}

function callOf({ earlier }: Writer, { role }: CallFacts): ReactNode {
  if (!earlier) return undefined;
  return <> of {earlier.role === role ? `call ${figure(earlier.nth + 1)}` : <code>{earlier.role}</code>}</>;
}

/** The answer to "who last wrote this?". */
export function LastWriter({ facts, address }: { facts: CallFacts; address: number }): ReactElement {
  const writer = useInside((inside) => inside.writer);
  const flag = useInside(({ askedFlag }) => askedFlag);
  return (
    <div className="inside-row last-writer" role="status" aria-label="Last writer" tabIndex={-1}>
      <p>
        <code>{flag === undefined ? placeOf(facts, address) : FLAGS[flag]}</code>
        {writer === undefined && ' …'}
        {writer === null && ' has not been written in this call.'}
        {writer && (
          <>
            {' was last written by '}
            <code>{writer.text}</code> at <LineLink at={writer} />, cycle {figure(writer.cycle)}
            {callOf(writer, facts)}.
          </>
        )}
      </p>
      {writer && <Button onPress={() => goTo(writer)}>Go there</Button>}
      <Button quiet aria-label="Close" onPress={closeWriter}>
        <Icon name="cross" />
      </Button>
    </div>
  );
}
