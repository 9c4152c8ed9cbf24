import {
  annotationWords,
  type Device,
  describeCycles,
  type Instruction,
  instructionSet,
  supports,
} from '../../../engine/index.ts';
import type { Definition } from './definitions.ts';

export function syntaxOf({ mnemonic, operands }: Instruction): string {
  return `${mnemonic} ${operands.map(({ name }) => name).join(', ')}`.trim();
}

/** Markdown. */
export function describeInstruction(instruction: Instruction, device: Device): string {
  const { summary, operation, operands, flagsWritten, flagsRead, pattern } = instruction;
  const flags = [
    flagsWritten && `writes ${[...flagsWritten].join(' ')}`,
    flagsRead && `reads ${[...flagsRead].join(' ')}`,
  ];
  const bytes = pattern.replaceAll(' ', '').length / 8;
  return [
    `**${syntaxOf(instruction)}**: ${summary}`,
    `\`${operation}\``,
    ...operands.map(({ name, wording }) => `${name}: ${wording}`),
    `Flags: ${flags.filter(Boolean).join('; ') || 'none'}`,
    supports(device, instruction)
      ? `Cycles on the ${device.title}: ${describeCycles(instruction, device)}. ${bytes} bytes.`
      : `**The ${device.title} does not have it.**`,
  ].join('  \n');
}

/** Markdown for the word under the pointer; `before` is the line up to it. */
export function describeWord(
  word: string,
  before: string,
  device: Device,
  definition?: Definition,
): string | undefined {
  const folded = word.toLowerCase();
  if (/^\s*;+\s*@$/.test(before) && Object.hasOwn(annotationWords, folded)) {
    return `**@${folded}** ${annotationWords[folded].takes}  \n${annotationWords[folded].meaning}`;
  }
  if (/;|\/\//.test(before)) return undefined;
  // Indented, the user's line is a block of code whatever it holds.
  if (definition) return `    ${definition.text}`;
  const instruction = instructionSet.find(({ mnemonic }) => mnemonic === folded);
  return instruction ? describeInstruction(instruction, device) : describeRegister(folded);
}

function describeRegister(word: string): string | undefined {
  const number = /^r(3[01]|[12]?\d)$/.test(word) ? Number(word.slice(1)) : undefined;
  if (number === undefined) return undefined;
  const kept = (number >= 2 && number <= 17) || number === 28 || number === 29;
  const duty =
    number === 1
      ? 'C expects it to be zero again at `ret`.'
      : kept
        ? "It is the caller's: save it before use."
        : 'Free to use.';
  const pointer =
    number >= 26 ? ` The ${number % 2 ? 'high' : 'low'} byte of ${'XYZ'[(number - 26) >> 1]}.` : '';
  return `**${word}**: ${duty}${pointer}${number < 16 ? ' It takes no constant (`ldi`, `andi`).' : ''}`;
}
