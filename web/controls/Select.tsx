import type { ReactElement } from 'react';
import {
  Select as AriaSelect,
  Label,
  ListBox,
  ListBoxItem,
  Popover,
  SelectValue,
} from 'react-aria-components';
import { Button } from './Button.tsx';
import { Icon } from './Icon.tsx';

interface Props {
  label: string;
  /** `detail` is shown in the list only. */
  options: { id: string; label: string; detail?: string }[];
  value: string | undefined;
  onChange(id: string): void;
}

export function Select({ label, options, value, onChange }: Props): ReactElement {
  return (
    <AriaSelect className="select" value={value ?? null} onChange={(id) => onChange(String(id))}>
      <Label className="muted">{label}</Label>
      <Button>
        <SelectValue className="select-value" />
        <Icon name="down" />
      </Button>
      <Popover className="popover" placement="bottom start" offset={4}>
        <ListBox className="options" items={options}>
          {(option) => (
            <ListBoxItem className="option" textValue={option.label}>
              <span>{option.label}</span>
              {option.detail && <span className="option-detail">{option.detail}</span>}
            </ListBoxItem>
          )}
        </ListBox>
      </Popover>
    </AriaSelect>
  );
}
