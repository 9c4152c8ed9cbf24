// The engine's public face: the site, the command line and other programs use nothing else.
export { type CheckOptions, check } from './analysis/check.ts';
export type { Debugger } from './analysis/debugger/debugger.ts';
export type * from './analysis/debugger/moment.ts';
export { openDebugger } from './analysis/debugger/open.ts';
export { stateAt } from './analysis/debugger/state.ts';
export { Engine, type RemoteDebugger, type Thread } from './analysis/engine.ts';
export { difference, throughput } from './analysis/figures.ts';
export type * from './analysis/report.ts';
export { run } from './analysis/run.ts';
export { serviceOf } from './analysis/service.ts';
export type { Sample } from './analysis/specimen/samples.ts';
export { type Specimen, specimenOf } from './analysis/specimen/specimen.ts';
export {
  bitsOf,
  counted,
  describeDivergence,
  describeMismatch,
  linesByFile,
  runsOf,
  titleOfLines,
  whenOf,
} from './analysis/wording.ts';
export {
  type BitName,
  describeBit,
  describeFormula,
  type Legend,
  type Picture,
  type SboxPlace,
  sboxOfFormula,
  type ValueFacts,
} from './analysis/xray/picture.ts';
export { ciphers } from './ciphers/catalogue.ts';
export type { Cipher, Direction, Mode } from './ciphers/cipher.ts';
export { parseHex, toHex } from './ciphers/hex.ts';
export { readOptions, splitLayout, writeOptions } from './harness/options.ts';
export { isCrypt, ROLES, type Role } from './harness/roles.ts';
export { startsIn } from './harness/starts.ts';
export { DEFAULT_DEVICE, type Device, devices, RAMPZ, SREG } from './machine/devices.ts';
export { describeCycles, FLAGS, type Instruction, instructionSet, supports } from './machine/instructions.ts';
export { type Arrangement, ArrangementSearch, arranged } from './search/linear/arrangement.ts';
export type { Branch } from './search/linear/branch.ts';
export { CIRCULANT_SIZES, CirculantSearch } from './search/linear/circulants.ts';
export { matrixOfSequence, provenMatrixCode, provenSequence } from './search/linear/code.ts';
export { type Derivation, deriveMatrix, registersIn } from './search/linear/derivation.ts';
export type { Shift } from './search/linear/exhaustion.ts';
export { type Dependency, dependenciesOf, interleaved, regrouped } from './search/linear/layer.ts';
export { circulantOf, digitsOf, type Matrix, MOST_BITS, textOfMatrix } from './search/linear/matrix.ts';
export { LAYER_PRESETS, type LayerPreset, layerOfPreset } from './search/linear/presets.ts';
export { type Branches, branchesOf, propertiesOfMatrix } from './search/linear/properties.ts';
export { type FirstColumn, parseCirculant, parseMatrix } from './search/linear/reading.ts';
export {
  describeExclusion,
  jointProgress,
  SEQUENCE_ASSUMPTIONS,
  SEQUENCE_BRANCHES,
  type SequenceProgress,
  SequenceSearch,
} from './search/linear/sequences.ts';
export { type Lines, obstacleToStop } from './search/passage.ts';
export { type Dialect, linesOfRoutine, macroOf, type Routine, type Runner } from './search/routine.ts';
export { type Circuit, CircuitSearch, type Task } from './search/sbox/anneal.ts';
export { type Excerpt, excerptOf, withCircuit } from './search/sbox/excerpt.ts';
export { isFaithful } from './search/sbox/faithful.ts';
export { knownSboxes } from './search/sbox/presets.ts';
export { inverseOf, propertiesOf, type SboxProperties } from './search/sbox/properties.ts';
export { parseSbox } from './search/sbox/reading.ts';
export {
  digitsOfSbox,
  type Limits,
  MOST_TEMPORARIES,
  obstacleTo,
  type Sbox,
  taskOf,
  USUAL_LIMITS,
} from './search/sbox/sbox.ts';
export { provenRoutine } from './search/sbox/sliced.ts';
export { annotationWords, declaredDevice } from './toolchain/annotations.ts';
export { dialectOf } from './toolchain/atmel/recognise.ts';
export type { Start } from './toolchain/image/firmware.ts';
export { compileAdvice, importImage } from './toolchain/image/import.ts';
export { LIMITS } from './toolchain/limits.ts';
export { findInclude, includeCandidates, includedNames } from './toolchain/paths.ts';
export type { Annotation, Build, Program, Range } from './toolchain/program.ts';
export { isDisassembly, isSideFile, readSideFile, sourcesOf } from './toolchain/side-file.ts';
export type { Diagnostic, Frame, SourceLine, Sources } from './toolchain/source.ts';
export { loadToolchain, type Toolchain } from './toolchain/toolchain.ts';
