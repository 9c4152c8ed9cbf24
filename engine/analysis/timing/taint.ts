import type { Call } from '../../harness/call.ts';
import type { Decoded } from '../../machine/decode.ts';
import { EIND, RAMPZ, SPH, SPL, SREG } from '../../machine/devices.ts';
import { dataAddressOf } from '../../machine/effects.ts';
import { flagMask, instructionSet, isCall } from '../../machine/instructions.ts';
import type { Machine } from '../../machine/machine.ts';
import type { Range } from '../../toolchain/program.ts';
import { type Frame, Frames } from './frames.ts';
import { SECRETS, Trails } from './trails.ts';

const [C, Z, N, V, S, H, T] = [1, 2, 4, 8, 16, 32, 64];
const ALL = 0xff;

/** Bytes that a call starts with, secret in all their bits or in these. */
export interface Secret extends Range {
  origin: number;
  bits?: number;
}

/** All that following a way changes. */
interface Marking {
  secret: Uint8Array;
  origins: Int32Array;
  frame: Frame;
}

const FLAGS_WRITTEN = new Map(
  instructionSet.map((instruction) => [instruction, flagMask(instruction.flagsWritten)]),
);

/** The low byte of the pointer through which an instruction reaches memory, or −1. */
function pointerOf({ base, flow, pointer }: Decoded): number {
  if (base === 'push' || base === 'pop' || isCall(flow)) return SPL;
  return flow === 'next' ? pointer : -1;
}

/** A carry takes a secret bit to all the bits above it. */
const upward = (secret: number): number => -(secret & -secret) & ALL;

/**
 * The secret bits of a sum or a difference, with its carry as bit 8. `known` is the result with all secret bits 0, and
 * they can raise it by `gain` or lower it by `loss`. A bit that none of them is in is public if both ends agree on it.
 */
function secretsOfSum(known: number, gain: number, loss: number, operands: number): number {
  return (((known + gain) ^ (known - loss)) | operands) & 0x1ff;
}

/** Which bits of the registers, the flags and RAM depend on a secret. The machine has the values of the others. */
export class Taint {
  /** By data address. */
  readonly secret: Uint8Array;
  /** By data address, and then for each flag. */
  readonly origins: Int32Array;
  readonly trails = new Trails();
  readonly frames: Frames;
  readonly #machine: Machine;
  #call?: Call;
  #flashContext?: Uint8Array;

  constructor(machine: Machine) {
    this.#machine = machine;
    this.frames = new Frames(machine);
    this.secret = new Uint8Array(machine.data.length);
    this.origins = new Int32Array(machine.data.length + 8);
  }

  enter(call: Call, secrets: Secret[]): void {
    this.secret.fill(0);
    for (const { address, size, origin, bits = ALL } of secrets) {
      this.secret.fill(bits, address, address + size);
      this.origins.fill(origin, address, address + size);
    }
    this.#call = call;
    this.#flashContext = call.flashContext?.bytes;
    this.frames.enter();
  }

  save(): Marking {
    return { secret: this.secret.slice(), origins: this.origins.slice(), frame: this.frames.top };
  }

  restore({ secret, origins, frame }: Marking): void {
    this.secret.set(secret);
    this.origins.set(origins);
    this.frames.top = frame;
  }

  /** The origin of a secret that the instruction at this address passes on. */
  through(origin: number, address: number): number {
    return this.trails.through(origin, address, this.frames.top.route);
  }

  /** Marks bits that an instruction has made secret. */
  taint(address: number, bits: number, origin: number): void {
    const fresh = bits & ~this.secret[address];
    if (fresh === 0) return;
    this.secret[address] |= bits;
    this.origins[address] = origin;
    if (address === SREG) this.#putOrigins(fresh, origin);
  }

  /** If the next instruction's way depends on a secret, where that came from. */
  steering({ base, flow, d, r, bit, k }: Decoded): number | undefined {
    const { secret } = this;
    if (flow === 'branch') return (secret[SREG] >> bit) & 1 ? this.origins[secret.length + bit] : undefined;
    if (base === 'cpse') {
      const { data } = this.#machine;
      const neverEqual = (data[d] ^ data[r]) & ~(secret[d] | secret[r]);
      return d === r || neverEqual ? undefined : this.#originOf(d, r);
    }
    if (flow === 'skip') return (secret[r < 0 ? k : r] >> bit) & 1 ? this.origins[r < 0 ? k : r] : undefined;
    if (flow === 'indirect-jump' || flow === 'indirect-call')
      return this.#originOf(30, 31) ?? (base.startsWith('ei') ? this.#originOf(EIND) : undefined);
    if (flow !== 'return') return undefined;
    const { sp, device } = this.#machine;
    return (
      this.#originOf(SPL, SPH) ??
      this.#originOf(sp + 1, sp + 2) ??
      this.#originOf(sp + device.returnAddressBytes)
    );
  }

  /** If the address that the next instruction loads from or stores to depends on a secret, where that came from. */
  indexing(decoded: Decoded): number | undefined {
    const pointer = pointerOf(decoded);
    if (pointer < 0) return undefined;
    return (
      this.#originOf(pointer, pointer + 1) ?? (decoded.base === 'elpm' ? this.#originOf(RAMPZ) : undefined)
    );
  }

  #originOf(first: number, second = first): number | undefined {
    return this.secret[first] ? this.origins[first] : this.secret[second] ? this.origins[second] : undefined;
  }

  /** Follows the secrets through the next instruction; call it just before that runs. */
  follow(decoded: Decoded): undefined {
    const { base, d, r, k, bit, flow, address, instruction } = decoded;
    const { secret } = this;
    const { data } = this.#machine;
    if (flow !== 'next') {
      const { sp, device } = this.#machine;
      const index = this.indexing(decoded);
      if (index !== undefined) {
        this.#scatter(sp, SPL, this.through(index, address));
        this.#step(SPL, index);
      } else if (pointerOf(decoded) === SPL) secret.fill(0, sp + 1 - device.returnAddressBytes, sp + 1);
      this.frames.follow(decoded);
      return;
    }
    if (decoded.pointer >= 0 || dataAddressOf(decoded, this.#machine) >= 0) return this.#transfer(decoded);
    const left = d < 0 ? 0 : secret[d];
    const right = r < 0 ? 0 : secret[r];
    const other = r < 0 ? k : data[r];
    const carry = instruction.flagsRead.includes('C') ? secret[SREG] & C : 0;
    const discarded = base === 'bld' ? (left & ~(1 << bit)) === 0 : d === r && /^(sbc|cpc)$/.test(base);
    const origin =
      (discarded ? undefined : this.#originOf(d, r)) ??
      this.origins[secret.length + (base === 'bld' ? 6 : carry ? 0 : 1)];
    /** `ones` are bits of the result that are known to be 1, and so make Z public. */
    const result = (bits: number, carryOut = 0, register = d, ones = 0): undefined => {
      if (register >= 0) this.#put(register, bits, origin, address);
      const any = bits | carryOut;
      const zero =
        ones === 0 && (bits !== 0 || (instruction.flagsRead.includes('Z') && secret[SREG] & Z)) ? Z : 0;
      const logical = !instruction.flagsWritten.includes('C');
      const signs =
        logical && !/^(inc|dec)$/.test(base)
          ? bits & 0x80
            ? N | S
            : 0
          : (bits & 0x80 ? N : 0) | (any ? V | S | H : 0);
      this.#putFlags(FLAGS_WRITTEN.get(instruction) ?? 0, zero | signs | (carryOut ? C : 0), origin, address);
    };
    const carried = instruction.flagsRead.includes('C') ? data[SREG] & C & ~carry : 0;
    const sum = (known: number, gain: number, loss: number): undefined => {
      const bits = secretsOfSum(known, gain, loss, left | right | carry);
      return result(bits & ALL, bits >> 8, base.startsWith('cp') ? -1 : d);
    };
    switch (base) {
      case 'ldi':
        return result(0);
      case 'mov':
        return this.#put(d, right, this.origins[r], address);
      case 'movw':
        this.#put(d + 1, secret[r + 1], this.origins[r + 1], address);
        return this.#put(d, right, this.origins[r], address);
      case 'swap':
        return result(((left << 4) | (left >> 4)) & ALL);
      case 'com':
        return result(left);
      case 'eor':
        return result(d === r ? 0 : left | right);
      // A public 0 hides a secret from AND, and a public 1 from OR.
      case 'and':
      case 'andi':
        return result((left & (right | other)) | (right & data[d]));
      case 'or':
      case 'ori':
        return result((left & (right | ~other)) | (right & ~data[d]));
      case 'lsr':
      case 'ror':
      case 'asr':
        return result(
          (left >> 1) | (base === 'asr' ? left & 0x80 : carry << 7),
          left & 1,
          d,
          (data[d] & ~left) >> 1,
        );
      case 'add':
      case 'adc':
        if (d === r) return result(((left << 1) | carry) & ALL, left & 0x80, d, data[d] & ~left & 0x7f);
        return sum((data[d] & ~left) + (other & ~right) + carried, left + right + carry, 0);
      case 'inc':
      case 'dec':
      case 'neg':
        return result(upward(left), left);
      case 'sub':
      case 'subi':
      case 'sbc':
      case 'sbci':
      case 'cp':
      case 'cpc':
      case 'cpi':
        if (d === r) return result(upward(carry), carry, base.startsWith('cp') ? -1 : d);
        return sum((data[d] & ~left) - (other & ~right) - carried, left, right + carry);
      case 'adiw':
      case 'sbiw': {
        const high = left ? ALL : upward(secret[d + 1]);
        const from = this.#originOf(d, d + 1) ?? origin;
        this.#put(d, upward(left), from, address);
        this.#put(d + 1, high, from, address);
        return this.#putFlags(C | Z | N | V | S, high ? ALL : 0, from, address);
      }
      case 'bst':
        return this.#putFlags(T, (left >> bit) & 1 ? T : 0, origin, address);
      case 'bld':
        return result((left & ~(1 << bit)) | (secret[SREG] & T ? 1 << bit : 0));
      case 'bset':
      case 'bclr':
        return this.#putFlags(1 << bit, 0, origin, address);
      default:
        if (instruction.feature !== 'mul') return;
        this.#put(1, left | right ? ALL : 0, origin, address);
        return result(left | right ? ALL : 0, left | right, 0);
    }
  }

  /** Loads and stores. With a secret address, what is read is secret, and so is all that might have been written. */
  #transfer(decoded: Decoded): undefined {
    const { base, d, r, step, address } = decoded;
    const pointer = pointerOf(decoded);
    const { secret } = this;
    const machine = this.#machine;
    const index = this.indexing(decoded);
    const place = dataAddressOf(decoded, machine);
    if (d < 0 && index !== undefined) this.#scatter(place, pointer, this.through(index, address));
    if (index !== undefined && (step !== 0 || pointer === SPL)) this.#step(pointer, index);
    if (index !== undefined && step !== 0 && base === 'elpm')
      this.taint(RAMPZ, ALL, this.through(index, address));
    if (base === 'lpm' || base === 'elpm') {
      const offset = (machine.data[30] | (machine.data[31] << 8)) - (this.#call?.flashContext?.address ?? 0);
      const keyed = this.#flashContext?.[offset] !== undefined;
      this.#put(d, index !== undefined || keyed ? ALL : 0, index ?? SECRETS.key, address);
    } else if (d >= 0) {
      this.#put(d, index === undefined ? secret[place] : ALL, index ?? this.origins[place], address);
    } else if (index === undefined) {
      this.#put(place, secret[r], this.origins[r], address);
      if (place === SREG) this.origins.fill(this.origins[SREG], secret.length);
    }
  }

  /** A secret pointer goes up or down by itself. */
  #step(pointer: number, origin: number): void {
    const { secret } = this;
    secret[pointer + 1] = secret[pointer] ? ALL : upward(secret[pointer + 1]);
    secret[pointer] = upward(secret[pointer]);
    this.origins[pointer + 1] = origin;
  }

  /** A store to a secret address might hit any byte of the call's memory that the pointer's public bits allow. */
  #scatter(place: number, pointer: number, origin: number): void {
    const { data, sp, memory } = this.#machine;
    const value = data[pointer] | (data[pointer + 1] << 8);
    const fixed = pointer === SPL ? 0 : 0xffff & ~(this.secret[pointer] | (this.secret[pointer + 1] << 8));
    const bottom = pointer === SPL ? memory.stackFloor : sp + 1;
    const stack = { address: bottom, size: memory.stackTop + 1 - bottom };
    const registers = { address: 0, size: place < 32 ? 32 : 0 };
    const writable = this.#call?.regions.filter((region) => region.writable) ?? [];
    for (const { address, size } of pointer === SPL ? [stack] : [...writable, stack, registers])
      for (let at = address; at < address + size; at++)
        if ((((value + at - place) ^ value) & fixed) === 0 && !this.frames.isReturnAddress(at))
          this.taint(at, ALL, origin);
    this.taint(place, ALL, origin);
  }

  #put(place: number, bits: number, origin: number, by: number): undefined {
    this.secret[place] = bits;
    if ((bits & ALL) !== 0) this.origins[place] = this.through(origin, by);
  }

  #putFlags(written: number, bits: number, origin: number, by: number): undefined {
    const { secret } = this;
    secret[SREG] = (secret[SREG] & ~written) | (bits & written);
    if ((bits & written) === 0) return;
    const passed = this.through(origin, by);
    this.#putOrigins(bits & written, passed);
    this.origins[SREG] = passed;
  }

  #putOrigins(flags: number, origin: number): void {
    for (let flag = 0; flag < 8; flag++)
      if ((flags >> flag) & 1) this.origins[this.secret.length + flag] = origin;
  }
}
