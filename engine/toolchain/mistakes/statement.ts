import { type Instruction, instructionSet } from '../../machine/instructions.ts';
import type { Diagnostic } from '../source.ts';
import type { Statement } from '../trace.ts';

const byMnemonic = new Map(instructionSet.map((instruction) => [instruction.mnemonic, instruction]));

/** An instruction as it was written. */
export interface Written {
  mnemonic: string;
  /** Absent if there is no such mnemonic. */
  instruction?: Instruction;
  operands: string[];
}

export function writtenIn({ text = '' }: Statement): Written {
  const [word] = text.split(/\s/, 1);
  const rest = text.slice(word.length).trim();
  const mnemonic = word.toLowerCase();
  return { mnemonic, instruction: byMnemonic.get(mnemonic), operands: rest ? rest.split(/\s*,\s*/) : [] };
}

/** Of a deeper expansion, the innermost calls and the outermost. */
const CALLS_SHOWN = 8;

export function faultAt(
  { frames: [{ file, line }, ...via] }: Statement,
  message: string,
  severity: Diagnostic['severity'] = 'error',
): Diagnostic {
  via.splice(CALLS_SHOWN - 1, via.length - CALLS_SHOWN);
  return { severity, file, line, message, ...(via.length > 0 && { via }) };
}
