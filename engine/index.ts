// The engine's public face: the site, the command line and other programs use nothing else.
export { type CheckOptions, check, errorReport } from './analysis/check.ts';
export { difference, throughput } from './analysis/figures.ts';
export { buildTimeout, type Options } from './analysis/prepare.ts';
export type * from './analysis/report.ts';
export { run } from './analysis/run.ts';
export { counted } from './analysis/wording.ts';
export { ciphers } from './ciphers/catalogue.ts';
export type { Cipher, Direction, Mode } from './ciphers/cipher.ts';
export { parseHex, toHex } from './ciphers/hex.ts';
export { ROLES, type Role } from './harness/entries.ts';
export { DEFAULT_DEVICE, type Device, devices } from './machine/devices.ts';
export { describeCycles, type Instruction, instructionSet, supports } from './machine/instructions.ts';
export { annotationWords, declaredDevice } from './toolchain/annotations.ts';
export { LIMITS } from './toolchain/limits.ts';
export { includeCandidates, includedNames } from './toolchain/paths.ts';
export type { Build, Program } from './toolchain/program.ts';
export type { Diagnostic, SourceLine, Sources } from './toolchain/source.ts';
export { loadToolchain, type Toolchain } from './toolchain/toolchain.ts';
