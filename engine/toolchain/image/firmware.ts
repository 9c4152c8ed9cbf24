import type { Device } from '../../machine/devices.ts';
import type { Range } from '../program.ts';

/** A compiled program, as far as its file tells. */
export interface Firmware {
  device: Device;
  /** Why that device, where the file does not name it. */
  guess?: string;
  /** Flash from address 0, without the initial values of `.data`. */
  text: Uint8Array;
  /** Those values. RAM starts with them. */
  data: Uint8Array;
  /** The sizes of what follows `.data` in RAM. */
  bss: number;
  noinit: number;
  labels: FirmwareLabel[];
}

export interface FirmwareLabel extends Range {
  name: string;
  space: 'flash' | 'ram';
  kind: 'function' | 'object' | 'plain';
  global: boolean;
}

/** Where code starts: a byte address, or a label. */
export type Start = number | string;

/** The file is damaged, or holds nothing that the lab can run. The message is for the user. */
export class Unreadable extends Error {}
