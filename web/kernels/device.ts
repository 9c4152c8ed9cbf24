import { declaredDevice } from '../../engine/index.ts';

/** The text with its `@device` changed or added. The file alone says what it is built for. */
export function withDevice(text: string, device: string): string {
  const lines = text.split(/(?<=\n)/);
  const declared = declaredDevice(text);
  if (!declared) return `; @device  ${device}${text.includes('\r\n') ? '\r\n' : '\n'}${text}`;
  const changed = lines[declared.line - 1].replace(
    /(@device)([ \t]*)[^\s;/]*/i,
    (_, word, gap) => `${word}${gap || ' '}${device}`,
  );
  return lines.with(declared.line - 1, changed).join('');
}
