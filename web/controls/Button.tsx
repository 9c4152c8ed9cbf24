import type { ReactElement } from 'react';
import { Button as AriaButton, type ButtonProps } from 'react-aria-components';

interface Props extends Omit<ButtonProps, 'className'> {
  /** No border, for toolbars. */
  quiet?: boolean;
}

export function Button({ quiet, ...props }: Props): ReactElement {
  return <AriaButton {...props} className={quiet ? 'button quiet' : 'button'} />;
}
