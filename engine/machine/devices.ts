/** Instructions that only some cores have. No device here has `xmega`; it names why those are refused. */
export type Feature = 'mul' | 'jmp' | 'elpm' | 'eind' | 'xmega';

export interface Device {
  /** As avr-gcc's `-mmcu` takes it. */
  readonly name: string;
  readonly title: string;
  readonly flashBytes: number;
  readonly ramStart: number;
  /** The last byte of SRAM. */
  readonly ramEnd: number;
  readonly features: readonly Feature[];
  readonly returnAddressBytes: 2 | 3;
  /** The linker's emulation, such as `avr25`. */
  readonly architecture: string;
  /** What avr-gcc predefines for it. */
  readonly macro: string;
}

const featuresOf = {
  avr25: [],
  avr4: ['mul'],
  avr5: ['mul', 'jmp'],
  avr51: ['mul', 'jmp', 'elpm'],
  avr6: ['mul', 'jmp', 'elpm', 'eind'],
} as const satisfies Record<string, readonly Feature[]>;

function device(
  title: string,
  architecture: keyof typeof featuresOf,
  flashKilobytes: number,
  ramStart: number,
  ramBytes: number,
): Device {
  return {
    name: title.toLowerCase(),
    title,
    flashBytes: flashKilobytes * 1024,
    ramStart,
    ramEnd: ramStart + ramBytes - 1,
    features: featuresOf[architecture],
    returnAddressBytes: flashKilobytes > 128 ? 3 : 2,
    architecture,
    macro: `__AVR_${title}__`,
  };
}

export const DEFAULT_DEVICE: Device = device('ATmega328P', 'avr5', 32, 0x100, 2048);

/** Figures from avr-libc's headers. */
export const devices: readonly Device[] = [
  device('ATtiny45', 'avr25', 4, 0x60, 256),
  device('ATtiny85', 'avr25', 8, 0x60, 512),
  device('ATmega8', 'avr4', 8, 0x60, 1024),
  device('ATmega16', 'avr5', 16, 0x60, 1024),
  device('ATmega32', 'avr5', 32, 0x60, 2048),
  DEFAULT_DEVICE,
  device('ATmega128', 'avr51', 128, 0x100, 4096),
  device('ATmega1281', 'avr51', 128, 0x200, 8192),
  device('ATmega2560', 'avr6', 256, 0x200, 8192),
];

/** Data addresses of the core's own I/O registers; `in` and `out` name them 0x20 lower. */
export const RAMPZ = 0x5b;
export const EIND = 0x5c;
export const SPL = 0x5d;
export const SPH = 0x5e;
export const SREG = 0x5f;
