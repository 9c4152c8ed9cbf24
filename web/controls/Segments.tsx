import type { ReactElement } from 'react';
import { ToggleButton, ToggleButtonGroup } from 'react-aria-components';

interface Props<Choice extends string> {
  label: string;
  choices: Choice[];
  value: Choice;
  onChange(choice: Choice): void;
}

/** One of a few short choices, all in view. */
export function Segments<Choice extends string>({
  label,
  choices,
  value,
  onChange,
}: Props<Choice>): ReactElement {
  return (
    <ToggleButtonGroup className="segments" aria-label={label} disallowEmptySelection selectedKeys={[value]}>
      {choices.map((choice) => (
        <ToggleButton key={choice} id={choice} onPress={() => onChange(choice)}>
          {choice}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
}
