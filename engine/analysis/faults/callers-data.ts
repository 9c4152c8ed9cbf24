// The lab hands each call its input anew, and always runs the set-up. Firmware may do neither.
import type { Call, Region } from '../../harness/call.ts';
import type { Entry } from '../../harness/entries.ts';
import { PACKED_WISH } from '../../harness/layout.ts';
import { directionsOf } from '../../harness/message.ts';
import { Noise } from '../../harness/noise.ts';
import { isCrypt } from '../../harness/roles.ts';
import { playAll } from '../../harness/trial.ts';
import { dataAddressOf } from '../../machine/effects.ts';
import type { Diagnostic } from '../../toolchain/source.ts';
import { datumAt, diagnosticAt } from '../sites.ts';
import { replay, type Subject } from '../subject.ts';
import { differingBytes } from '../verdict/cases.ts';
import { randomMessage } from '../verdict/generated.ts';

function bytesIn(data: Uint8Array, { address, size }: Region): Uint8Array {
  return data.subarray(address, address + size);
}

/** A warning for each input that a call leaves changed, though its result goes elsewhere. */
export function spoiltInputs(subject: Subject, call: Call): Diagnostic[] {
  if (!call.caller) return [];
  const { contract, machine, program } = subject;
  const { callerAdvances } = contract.entries[call.role] as Entry;
  const out = call.regions.find(({ name }) => name === 'out');
  const inputs = call.regions.filter(({ name, address }) =>
    name === 'chain'
      ? callerAdvances && contract.mode === 'ctr'
      : name === 'data' && out && out.address !== address,
  );
  return inputs.flatMap((input) => {
    let writer = 0;
    replay(subject, call, (next) => {
      if (next.d < 0 && datumAt([input], dataAddressOf(next, machine))) writer = next.address;
    });
    if (differingBytes(bytesIn(machine.data, input), bytesIn(call.start.data, input)).length === 0) return [];
    const message =
      input.name === 'chain'
        ? `${call.role} leaves \`chain\` changed. The lab advances a copy of the counter; a caller that advances this one goes wrong from the second call on.`
        : `${call.role} leaves \`data\` changed, though its result goes to \`out\`. A caller that needs its input again must pass a copy.`;
    return diagnosticAt(program, writer, message, 'warning');
  });
}

/** With its round keys in flash, firmware never calls the set-up. So no static data may come from there. */
export function neededSetup(subject: Subject, seed: number): Diagnostic[] {
  const { contract, machine, program } = subject;
  if (contract.schedule !== 'flash' || program.staticRam.size === 0) return [];
  return directionsOf(contract).flatMap((direction) => {
    const messages = [randomMessage(contract, direction, new Noise(seed, 2))];
    const calls = playAll(subject, machine, { messages }, PACKED_WISH, seed).outcomes.map(({ call }) => call);
    const call = calls.find(({ role }) => isCrypt(role));
    const own = call?.regions.at(-1);
    if (!call?.caller || !own) return [];
    const resultFrom = ({ start }: Call): string => {
      const data = call.start.data.slice();
      data.set(bytesIn(start.data, own), own.address);
      replay(subject, { ...call, start: { ...call.start, data } }, () => {});
      return String(call.regions.slice(0, -1).map((region) => bytesIn(machine.data, region)));
    };
    if (resultFrom(call) === resultFrom(calls[0])) return [];
    const { at } = contract.entries[calls[0].role] as Entry;
    const message = `${direction} needs static data that ${calls[0].role} writes. Under \`@schedule flash\` firmware does not call ${calls[0].role}, and no figure counts it. Put that data in the context or in a table.`;
    return { severity: 'warning', ...at, message };
  });
}
