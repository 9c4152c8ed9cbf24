import { avrInstruction, CPU } from 'avr8js';
import { profileEntry } from '../engine/analysis/profile/entry.ts';
import { rewind } from '../engine/analysis/subject.ts';
import { Examination } from '../engine/analysis/verdict/examination.ts';
import type { Costs } from '../engine/analysis/verdict/ledger.ts';
import { readSources } from '../engine/cli/sources.ts';
import { subjectOf } from '../reference/lab.ts';
import { median, millisecondsOf, type Row } from './row.ts';

const ROUNDS = 101;

/** A whole check after its build (traps, harness, comparing, profile) against avr8js alone on as many cycles. */
export async function simulatorRows(path: string): Promise<Row[]> {
  const subject = await subjectOf(await readSources([path]));
  const { machine } = subject;
  const bare = new CPU(new Uint16Array(machine.flash.slice().buffer), machine.data.length - 0x100);
  const rates: { lab: number; alone: number }[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const examination = new Examination(subject, 1);
    const { entries } = examination.ledger;
    const labTime = await millisecondsOf(() => {
      for (const _ of examination.run());
      for (const [role, costs] of entries) profileEntry(subject, role, costs);
    });
    const { slowest, max, calls } = entries.get('encrypt') as Costs;
    rewind(subject, slowest);
    const aloneTime = await millisecondsOf(() => {
      for (let call = 0; call < calls; call++) {
        bare.data.set(machine.data);
        bare.pc = machine.pc / 2;
        bare.cycles = 0;
        while (bare.cycles < max) avrInstruction(bare);
      }
    });
    rates.push({ lab: examination.ledger.cycles / labTime / 1000, alone: (calls * max) / aloneTime / 1000 });
  }
  const ratio = median(rates.map(({ lab, alone }) => lab / alone));
  const [lab, alone] = [median(rates.map((rate) => rate.lab)), median(rates.map((rate) => rate.alone))];
  const figure = `${lab.toFixed(1)} MHz, ${ratio.toFixed(2)}× bare avr8js (${alone.toFixed(1)} MHz)`;
  return [
    {
      name: 'Simulation with traps and profile',
      figure,
      target: { text: 'at least 0.6×', met: ratio >= 0.6 },
    },
  ];
}
