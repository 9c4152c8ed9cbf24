import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const CHECKOUT = fileURLToPath(new URL('..', import.meta.url));

export function packageBinary(name: string): string {
  return join(CHECKOUT, 'node_modules/.bin', name);
}
