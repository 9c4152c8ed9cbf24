import { expect, test } from 'vitest';
import { withDevice } from './device.ts';

test.each([
  ['; @title T\n; @device  attiny85 ; why\nret\n', '; @title T\n; @device  atmega8 ; why\nret\n'],
  [';@DEVICE\tATtiny85\r\nret', ';@DEVICE\tatmega8\r\nret'],
  ['; @device\nret', '; @device atmega8\nret'],
  ['ret\r\n', '; @device  atmega8\r\nret\r\n'],
])('%j gets the device', (text, changed) => {
  expect(withDevice(text, 'atmega8')).toBe(changed);
});
