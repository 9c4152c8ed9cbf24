import {
  annotationWords,
  ciphers,
  type Device,
  devices,
  instructionSet,
  ROLES,
  supports,
} from '../../../engine/index.ts';
import type { Definition } from './definitions.ts';
import { describeInstruction, syntaxOf } from './hover.ts';

export interface Suggestion {
  label: string;
  kind: 'Keyword' | 'Function' | 'Reference' | 'Constant' | 'Value';
  detail?: string;
  /** Markdown. */
  about?: string;
}

const DIRECTIVES =
  'balign byte data else endif endm endr equ global if ifdef include irp macro rept section set skip text word'.split(
    ' ',
  );
const KINDS = { label: 'Reference', macro: 'Function', constant: 'Constant' } as const;

/** What may follow `before`, the line up to the word being typed. */
export function suggestions(
  before: string,
  device: Device,
  definitions: Definition[],
  layers: string[],
): Suggestion[] {
  if (/^\s*;+\s*@$/.test(before)) {
    return Object.entries(annotationWords).map(([label, { takes, meaning }]) => ({
      label,
      kind: 'Keyword',
      detail: takes,
      about: meaning,
    }));
  }
  const annotation = /^\s*;+\s*@(\w+)\s+$/.exec(before)?.[1];
  if (annotation)
    return valuesOf(annotation.toLowerCase(), layers).map((label) => ({ label, kind: 'Value' }));
  if (/;|\/\/|^\s*#/.test(before)) return [];
  const named = (wanted: (kind: Definition['kind']) => boolean): Suggestion[] =>
    definitions
      .filter(({ kind }) => wanted(kind))
      .map(({ name, kind, text }) => ({ label: name, kind: KINDS[kind], detail: text }));
  if (!/^\s*([\w.]+:\s*)?$/.test(before)) return named((kind) => kind !== 'macro');
  return [
    ...instructionSet
      .filter((instruction) => supports(device, instruction))
      .map(
        (instruction): Suggestion => ({
          label: instruction.mnemonic,
          kind: 'Keyword',
          detail: syntaxOf(instruction),
          about: describeInstruction(instruction, device),
        }),
      ),
    ...named((kind) => kind === 'macro'),
    ...DIRECTIVES.map((name): Suggestion => ({ label: `.${name}`, kind: 'Keyword' })),
  ];
}

function valuesOf(annotation: string, layers: string[]): string[] {
  switch (annotation) {
    case 'cipher':
      return ciphers.map(({ name }) => name);
    case 'device':
      return devices.map(({ name }) => name);
    case 'entry':
      return [...ROLES];
    case 'layer':
      return [...new Set([...layers.filter((name) => name !== 'abi'), 'caller'])];
    case 'mode':
    case 'schedule':
      return annotationWords[annotation].takes.split('|');
    default:
      return [];
  }
}
