import { memo, type ReactElement, type ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import { Icon } from '../../controls/Icon.tsx';
import { Segments } from '../../controls/Segments.tsx';
import { Select } from '../../controls/Select.tsx';
import { useResults } from '../../results/store.ts';
import { HexFields } from '../../results/verdict/OwnInput.tsx';
import { choiceOf, inputIdOf } from '../choice.ts';
import { goToCall } from '../session.ts';
import { idOf, lookInside, OWN_INPUT, useInside } from '../store.ts';
import { CallChoice } from './CallChoice.tsx';
import { type Command, GAITS, PALETTE } from './commands.ts';

/** Which call to look at, and the ways to move in it. */
export const Toolbar = memo((): ReactElement | null => {
  const report = useResults((results) => results.report);
  const wishes = useInside(useShallow(({ role, input, nth }) => ({ role, input, nth })));
  if (!report?.kernel || !report.verdict) return null;
  const { kernel, verdict } = report;
  const choice = choiceOf(wishes, kernel.roles, verdict.cases);
  const { role, cases, chosen } = choice;
  const options = cases.map((one) => ({
    id: idOf(one),
    label: one.title,
    detail: [one.direction !== role && one.direction, one.outcome !== 'pass' && 'fails']
      .filter(Boolean)
      .join(', '),
  }));
  const shown = inputIdOf(choice);
  return (
    <>
      <div className="inside-row call-row">
        {kernel.roles.length > 1 ? (
          <Segments
            label="Entry to debug"
            choices={kernel.roles}
            value={role}
            onChange={(next) => goToCall(next)}
          />
        ) : (
          <b>{role}</b>
        )}
        <Select
          label="on"
          options={[...options, { id: OWN_INPUT, label: 'Your own input' }]}
          value={shown}
          onChange={(next) => lookInside(role, next)}
        />
        <CallChoice />
        <CommandButton command={PALETTE} className="button quiet inside-end">
          <span>Commands</span>
          <Icon name="more" />
        </CommandButton>
      </div>
      {!chosen && (
        <div className="own-input">
          <HexFields kernel={kernel} />
        </div>
      )}
      <div className="gaits">
        {GAITS.map(({ label, forward, backward }) => (
          <span key={label}>
            <CommandButton command={backward}>
              <Icon name="left" size={12} />
            </CommandButton>
            <CommandButton command={forward}>{label}</CommandButton>
          </span>
        ))}
      </div>
    </>
  );
});

function CommandButton({
  command: { name, keys, run },
  className,
  children,
}: {
  command: Command;
  className?: string;
  children: ReactNode;
}): ReactElement {
  return (
    <button
      type="button"
      className={className}
      aria-label={name}
      title={`${name} (${keys.join(' or ')})`}
      onClick={run}
    >
      {children}
    </button>
  );
}
