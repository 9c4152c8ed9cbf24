import type { ReactElement } from 'react';
import { Input, Label, NumberField } from 'react-aria-components';
import { figure } from '../../results/format.ts';
import { goToCall } from '../session.ts';
import { useInside } from '../store.ts';

/** Which of the entry's calls is shown, where the input takes several. */
export function CallChoice(): ReactElement | null {
  const facts = useInside((inside) => inside.facts);
  const awaited = useInside(({ moment, role, nth }) => (!moment && role === facts?.role ? nth : undefined));
  if (!facts || facts.count < 2) return null;
  const { role, nth, count } = facts;
  // A number counts as it is typed: a step may come before any Enter.
  const choose = (number: number): void => {
    if (Number.isInteger(number) && number >= 1 && number <= count) goToCall(role, number - 1);
  };
  return (
    <NumberField
      className="call-choice"
      value={(awaited ?? nth) + 1}
      minValue={1}
      maxValue={count}
      step={1}
      isWheelDisabled
      onChange={choose}
    >
      <Label className="muted">call</Label>
      <Input
        className="input"
        onChange={({ target }) => choose(Number(target.value.replace(/\D/g, '')))}
        style={{ width: `calc(${figure(count).length}ch + 16px)` }}
      />
      <span className="muted">of {figure(count)}</span>
    </NumberField>
  );
}
