import { entriesOf, isCompared, isStream, isUnconventional } from '../../harness/contract.ts';
import { firstWish, turnsOfFullSweep } from '../../harness/layout.ts';
import type { Answer } from '../../harness/message.ts';
import { isCrypt, type Role } from '../../harness/roles.ts';
import { type Played, play } from '../../harness/trial.ts';
import type { Diagnostic } from '../../toolchain/source.ts';
import { neededSetup, spoiltInputs } from '../faults/callers-data.ts';
import { changedEind } from '../faults/convention.ts';
import { explainFault } from '../faults/explain.ts';
import { interruptHazards } from '../faults/interrupts.ts';
import type { Case, Progress, Verdict } from '../report.ts';
import { distinctLines } from '../sites.ts';
import type { Subject } from '../subject.ts';
import { counted } from '../wording.ts';
import { lowBytesApart, type Suspect } from './boundaries.ts';
import { mark } from './cases.ts';
import { Crossings } from './crossings.ts';
import type { Exam } from './exam.ts';
import { unpresetBlockBytes } from './generated.ts';
import { likelyCause, missingStartUp, staleState, unheededCounter } from './hints.ts';
import { Ledger } from './ledger.ts';
import { syllabusFor } from './syllabus.ts';
import { isTableNearlyRead, tableBytesRead } from './table-reads.ts';
import { unrunCode } from './unrun.ts';

/** Random exams go on until the whole check has taken this many cycles, within these counts. */
const RANDOM = { cycles: 600_000, least: 4, most: 256 };
/** They also go on while they still reach bytes of a table that no call has read. */
const QUIET_EXAMS = { usual: 8, nearlyRead: 64 };
/** A published vector that runs on past this takes seconds, so it comes last. */
const LATE_BYTES = 16_384;

/** Puts a kernel through its exams. */
export class Examination {
  readonly ledger = new Ledger();
  readonly diagnostics: Diagnostic[] = [];
  /** The exams so far. */
  readonly sat: Exam[] = [];
  readonly #subject: Subject;
  readonly #seed: number;
  readonly #cases: Case[] = [];
  /** An answer that is asked for again adds nothing to the bytes checked. */
  readonly #compared = new Set<Answer>();
  readonly #crossings: Crossings;
  #suspects: Suspect[] = [];
  #bytesChecked = 0;
  #planned = 0;
  #oneContextOnly = false;
  /** The first exam with a wrong answer. */
  #missed?: [Exam, Played];
  /** The words that had run by the last exam with an answer to compare, if exams without one have followed. */
  #ranCompared?: Uint8Array;

  constructor(subject: Subject, seed: number) {
    this.#subject = subject;
    this.#seed = seed;
    this.#crossings = new Crossings(subject);
  }

  get failure(): Case | undefined {
    return this.#cases.find(({ outcome }) => outcome !== 'pass');
  }

  /** Yields after each call. */
  *run(): Generator<Progress, Verdict> {
    const subject = this.#subject;
    const { published, pointed, random } = syllabusFor(subject.contract, this.#seed);
    this.#planned = published.length + pointed.length + RANDOM.least;
    // An exam keeps its turn, and so its layout, whenever it is sat.
    const fixed = [...published, ...pointed];
    const late = published.filter(({ messages }) => messages[0].input.length > LATE_BYTES);
    for (const exam of published.filter((one) => !late.includes(one)))
      if ((yield* this.#sit(exam, fixed.indexOf(exam))) === 'trap') break;
    for (const exam of pointed) if (!this.failure) yield* this.#sit(exam, fixed.indexOf(exam));
    if (!this.failure) yield* this.#sitRandom(random, fixed.length);
    for (const exam of late) if (!this.failure) yield* this.#sit(exam, fixed.indexOf(exam));
    const { failure } = this;
    const cause =
      failure?.outcome === 'wrong' &&
      (unheededCounter(subject.contract, this.sat[this.sat.length - 1], failure) ??
        likelyCause(subject, failure.direction, this.#seed) ??
        (this.#missed && staleState(subject, ...this.#missed, this.#seed)));
    if (cause) this.diagnostics.push(cause);
    this.diagnostics.push(...(failure ? missingStartUp(subject) : this.#hazards()));
    return {
      cases: this.#cases
        .filter(({ outcome, expected }) => expected !== undefined || outcome === 'trap')
        .sort((a, b) => a.call.turn - b.call.turn),
      calls: this.ledger.calls,
      bytesChecked: this.#bytesChecked,
      limits: failure ? [] : this.#limits(),
    };
  }

  *#sitRandom(random: (index: number) => Exam, firstTurn: number): Generator<Progress> {
    const subject = this.#subject;
    this.#suspects = [...this.ledger.entries.values()].flatMap(({ slowest }) =>
      lowBytesApart(subject, slowest),
    );
    const risky = this.#suspects.length > 0;
    const least = Math.max(RANDOM.least, risky ? turnsOfFullSweep(subject, this.ledger.peakStack ?? 0) : 0);
    this.#planned += least - RANDOM.least;
    let quiet = tableBytesRead(subject) === 0 ? Infinity : 0;
    const wanted = (): boolean =>
      this.ledger.cycles < RANDOM.cycles ||
      quiet < QUIET_EXAMS.usual ||
      (quiet < QUIET_EXAMS.nearlyRead && isTableNearlyRead(subject));
    for (let index = 0; !this.failure && (index < least || (index < RANDOM.most && wanted())); index++) {
      const read = tableBytesRead(subject);
      if (index >= least) this.#planned++;
      yield* this.#sit(random(index), firstTurn + index);
      quiet = tableBytesRead(subject) > read ? 0 : quiet + 1;
    }
  }

  *#sit(exam: Exam, turn: number): Generator<Progress, Case['outcome']> {
    const subject = this.#subject;
    const { contract, machine } = subject;
    const stack = this.ledger.peakStack ?? firstWish(subject).stack;
    const done = this.sat.push(exam) - 1;
    const progress = {
      done,
      total: this.#planned,
      bytesChecked: this.#bytesChecked,
      failed: this.failure !== undefined,
    };
    this.#ranCompared = exam.expected.some(Boolean) ? undefined : (this.#ranCompared ?? machine.wordsRun());
    const playing = play(subject, machine, exam, { stack, turn }, this.#seed);
    // A stream's calls differ in cost as blocks begin and end, so only a long message gives a fair mean.
    const averaged = (role: Role): boolean => !isStream(contract) || !isCrypt(role) || exam.long === true;
    let step = playing.next();
    for (; !step.done; step = playing.next()) {
      this.ledger.add(step.value, averaged(step.value.call.role));
      this.#crossings.add(step.value.call);
      yield progress;
    }
    const { failed, interleaved, wish } = step.value;
    this.ledger.close(exam, wish);
    const marked = mark(contract, exam, step.value);
    if (marked.outcome === 'wrong') this.#missed ??= [exam, step.value];
    if (failed?.outcome.fault) {
      const { call, fault } = failed.outcome;
      if (fault.kind === 'convention') this.ledger.add(failed.outcome, averaged(call.role));
      this.diagnostics.push(...explainFault(subject, call, fault));
    } else {
      for (const answer of exam.expected) {
        if (!answer || this.#compared.has(answer)) continue;
        this.#compared.add(answer);
        this.#bytesChecked += answer.output.length;
      }
    }
    if (exam.interleaved && !interleaved) this.#oneContextOnly = true;
    if (!exam.interleaved || interleaved || marked.outcome !== 'pass') this.#enter(marked);
    return marked.outcome;
  }

  /** Generated trials of one kind share a row, which shows the one that failed or else the first. */
  #enter(marked: Case): void {
    const row = this.#cases.findIndex(
      ({ title, direction }) => title === marked.title && direction === marked.direction,
    );
    if (row < 0) this.#cases.push(marked);
    else
      this.#cases[row] = {
        ...(marked.outcome === 'pass' ? this.#cases[row] : marked),
        trials: this.#cases[row].trials + 1,
      };
  }

  /** What harms no trial, but would harm firmware. Entries that share a line share its warning. */
  #hazards(): Iterable<Diagnostic> {
    const found = [...this.ledger.entries.values()].flatMap(({ slowest }) => [
      ...interruptHazards(this.#subject, slowest, this.#seed),
      ...changedEind(this.#subject, slowest),
      ...spoiltInputs(this.#subject, slowest),
    ]);
    found.push(...neededSetup(this.#subject, this.#seed));
    return distinctLines(found);
  }

  #limits(): string[] {
    const { contract, program } = this.#subject;
    const { cipher, reference, vectors, key, alignment } = contract;
    return [
      vectors.length > 0 &&
        !cipher &&
        !reference &&
        'Only your vectors were compared. Name a kernel that you trust with `@reference` to compare random inputs too.',
      key && 'The key is baked in, so the verdict is for one key only.',
      alignment > 1 && `Buffers were tried only at multiples of ${alignment}.`,
      isUnconventional(contract) &&
        'The code is not held to the C convention: it may use any register and all RAM, and its writes to I/O registers do nothing. Each call starts with r1 at zero, and with noise in the other registers that it is not given.',
      entriesOf(contract).some(({ callerAdvances }) => callerAdvances) &&
        'The lab updates `chain` between calls, and that is in no figure.',
      !isCompared(contract) &&
        'The output was compared with nothing. Name the cipher with `; @cipher` to get a verdict.',
      isCompared(contract) && unrunCode(this.#subject, this.#ranCompared),
      contract.context === 0 &&
        (contract.entries.setup ?? contract.entries.iv) &&
        !isUnconventional(contract) &&
        'With `@context 0` the state is static, so two keys in turn were not tried.',
      this.#oneContextOnly &&
        `Two contexts in turn were not tried: the ${program.device.title} has no room for a second one.`,
      this.#crossings.untried(this.#suspects, this.ledger.peakStack ?? 0),
      unpresetBlockBytes(contract) &&
        `${reference ? 'A' : 'The'} block counter's higher carries were not tried, only ${counted(this.#bytesChecked, 'byte')} from the starts of streams. ${reference ? 'They take a @cipher and a @counter' : 'Say where it lies with @counter'}.`,
    ].filter((sentence) => typeof sentence === 'string');
  }
}
