import type { Fragment } from './lesson.ts';

/** Bytes of the data that the registers take, before the buffer. */
const registerBytes = (fragment: Fragment): number => Math.max(fragment.in.length, fragment.out.length);

const KEPT = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 28, 29];

/** What the wrapper itself costs outside its `abi` layer. No other way in and out is cheaper, so none is worth finding. */
export function overheadOf(fragment: Fragment): Record<'cycles' | 'flash' | 'stack', number> {
  const moves = fragment.in.length + fragment.out.length;
  return { cycles: 1 + 2 * moves, flash: 2 + 2 * moves, stack: KEPT.length + 2 };
}

/** A whole kernel round a fragment. Its outputs are stored by name, so the fragment may give the names other registers. */
export function wrapperOf(fragment: Fragment, file: string, reference?: string): string {
  const names = [...new Set([...fragment.in, ...fragment.out])];
  return [
    `; The lesson's wrapper round ${file}. It cannot be edited, and its cycles are not counted.`,
    `; @device  ${fragment.device}`,
    `; @bytes   ${registerBytes(fragment) + fragment.buffer}`,
    '; @context 0',
    ...(reference ? [`; @reference ${reference}`] : []),
    '',
    ...names.map((name, index) => `${name} = ${fragment.first + index}`),
    ...(fragment.buffer > 0 ? [`BUFFER = ${registerBytes(fragment)}`] : []),
    '',
    '; @entry encrypt',
    'exercise:',
    `.irp register, ${KEPT.join(', ')}`,
    '    push \\register',
    '.endr',
    '; @layer wrapper',
    '    movw YL, r22',
    ...fragment.in.map((name, index) => `    ldd  ${name}, Y + ${index}`),
    '; @layer fragment',
    `#include "${file}"`,
    '; @layer wrapper',
    '.text',
    ...fragment.out.map((name, index) => `    std  Y + ${index}, ${name}`),
    '    clr  r1',
    `.irp register, ${KEPT.toReversed().join(', ')}`,
    '    pop  \\register',
    '.endr',
    '    ret',
    '',
  ].join('\n');
}
