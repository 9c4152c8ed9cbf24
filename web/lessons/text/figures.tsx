// A lesson's figures: each comes from a run of the exercise's start, or names its source.
import { type ReactElement, useState } from 'react';
import { figureOf } from '../../../course/figures.ts';
import { Button } from '../../controls/Button.tsx';
import { figure } from '../../results/format.ts';
import { useStartReport } from '../exercise.ts';
import { useSetting } from './setting.ts';
import type { DirectiveProps } from './Text.tsx';

function useFigure(given: DirectiveProps['given']): number | undefined {
  const { exercise, bench } = useSetting();
  const report = useStartReport(bench);
  return report && bench && figureOf(exercise, bench, report, given);
}

export function Run({ given }: DirectiveProps): ReactElement {
  const value = useFigure(given);
  return <b data-run>{value === undefined ? '…' : figure(value)}</b>;
}

export function Cite({ given: { from = '' }, children }: DirectiveProps): ReactElement {
  const source = new Map(Object.entries(useSetting().lesson.sources)).get(from);
  return (
    <cite title={source}>
      {children} ({from})
    </cite>
  );
}

/** Asks for a guess at a figure, or at the dearest layer, before it shows the run's. */
export function Predict({ given, children }: DirectiveProps): ReactElement {
  const layers =
    useStartReport(useSetting().bench)?.entries.encrypt?.layers.filter(({ name }) => name !== 'abi') ?? [];
  const value = useFigure(given);
  const [guess, setGuess] = useState<string>();
  const [dearest] = layers.toSorted((a, b) => b.cycles - a.cycles);
  const ofLayer = given.dearest !== undefined;
  const right = ofLayer ? guess === dearest?.name : Number(guess?.replace(/[\s,]/g, '')) === value;
  const answer = ofLayer
    ? `It is ${dearest?.name}, with ${figure(dearest?.cycles ?? 0)} cycles.`
    : `It is ${figure(value ?? 0)}.`;
  return (
    <form
      className="predict"
      onSubmit={(event) => {
        event.preventDefault();
        setGuess(String(new FormData(event.currentTarget).get('guess')));
      }}
    >
      <p>
        <b>Predict.</b> {children}
      </p>
      <div>
        {ofLayer ? (
          layers.map(({ name }) => (
            <Button key={name} onPress={() => setGuess(name)}>
              {name}
            </Button>
          ))
        ) : (
          <>
            <input
              className="input"
              name="guess"
              inputMode="decimal"
              autoComplete="off"
              required
              aria-label="Your prediction"
            />
            <Button type="submit" isDisabled={value === undefined}>
              Check
            </Button>
          </>
        )}
      </div>
      <p role="status">{guess !== undefined && `${right ? 'Right.' : `You said ${guess}.`} ${answer}`}</p>
    </form>
  );
}
