import type { CPU } from 'avr8js';
import { type Device, EIND, RAMPZ, SPL, SREG } from './devices.ts';

export const READ = 1;
export const WRITE = 2;

export type Trap =
  | 'read'
  | 'write'
  | 'flash-read'
  | 'freed-stack'
  | 'stack-overflow'
  | 'stack-underflow'
  | 'not-code'
  | 'unsupported'
  | 'undefined'
  | 'halt';

/** Which memory the running code may touch, and what it has touched. */
export class Memory {
  readonly device: Device;
  /** `READ` and `WRITE` for each data address. The stack is allowed by SP instead. */
  readonly access = new Uint8Array(0x10000);
  /** 1 for each byte of flash that `lpm` may read. */
  readonly flashAccess: Uint8Array;
  /** 1 for each byte of flash that has been read, and how many those are. */
  readonly flashRead: Uint8Array;
  flashBytesRead = 0;
  /** 1 for each data address that has been loaded through a pointer. */
  readonly dataRead = new Uint8Array(0x10000);
  /** The stack's lowest and highest address. The caller's return address lies at the top. */
  stackFloor: number;
  stackTop: number;
  /** The size of that return address; 0 for code that has no caller. */
  callerBytes: number;
  lowestSp: number;
  /** The address that the latest trap is about. */
  accessed = 0;
  readonly #cpu: CPU;

  /** Allows the registers, the core's own I/O registers and the image. There are no peripherals. */
  constructor(device: Device, cpu: CPU, imageBytes: number) {
    this.device = device;
    this.#cpu = cpu;
    this.access.fill(READ | WRITE, 0, 32).fill(READ | WRITE, SPL, SREG + 1);
    if (device.features.includes('elpm')) this.access[RAMPZ] = READ | WRITE;
    if (device.features.includes('eind')) this.access[EIND] = READ | WRITE;
    this.flashAccess = new Uint8Array(device.flashBytes).fill(1, 0, imageBytes);
    this.flashRead = new Uint8Array(device.flashBytes);
    this.stackFloor = device.ramStart;
    this.stackTop = device.ramEnd;
    this.callerBytes = device.returnAddressBytes;
    this.lowestSp = device.ramEnd;
  }

  touch(address: number, need: typeof READ | typeof WRITE): Trap | undefined {
    this.accessed = address;
    if (this.access[address] & need) return undefined;
    if (address < this.stackFloor || address > this.stackTop - this.callerBytes) {
      return need === READ ? 'read' : 'write';
    }
    // An interrupt may overwrite what lies below SP at any moment.
    if (address > this.#cpu.SP) return this.#reach(this.#cpu.SP);
    return address > this.lowestSp || this.#cpu.SP - address < RED_ZONE
      ? 'freed-stack'
      : need === READ
        ? 'read'
        : 'write';
  }

  touchFlash(address: number): Trap | undefined {
    this.accessed = address;
    if (!this.flashAccess[address]) return 'flash-read';
    this.flashBytesRead += 1 - this.flashRead[address];
    this.flashRead[address] = 1;
    return undefined;
  }

  forgetFlashReads(): void {
    this.flashRead.fill(0);
    this.flashBytesRead = 0;
  }

  /** May the stack take this many more bytes? */
  grow(bytes: number): Trap | undefined {
    const { SP } = this.#cpu;
    this.accessed = SP;
    if (SP > this.stackTop - this.callerBytes) return 'stack-underflow';
    return this.#reach(SP - bytes);
  }

  /** Has the running code put this many bytes on the stack? */
  shrink(bytes: number): Trap | undefined {
    const { SP } = this.#cpu;
    this.accessed = SP + 1;
    return SP + bytes > this.stackTop - this.callerBytes ? 'stack-underflow' : this.#reach(SP);
  }

  #reach(sp: number): Trap | undefined {
    if (sp + 1 < this.stackFloor) return 'stack-overflow';
    if (sp < this.lowestSp) this.lowestSp = sp;
    return undefined;
  }
}

/** A stray access this near below SP was surely meant for the stack: it is as far as `ldd` reaches. */
const RED_ZONE = 64;
