import type { Contract } from '../../harness/contract.ts';
import { Noise } from '../../harness/noise.ts';
import type { Exam } from './exam.ts';
import { pointedExams, randomExam, servesTwo, unpresetBlockBytes } from './generated.ts';
import { publishedExams, resits } from './published.ts';
import { stalenessExams } from './staleness.ts';

/** The exams for a contract. They do not depend on the code, so one edit after another reuses them. */
export interface Syllabus {
  published: Exam[];
  pointed: Exam[];
  /** As many as are asked for; the same index always gives the same exam. */
  random(index: number): Exam;
}

const REMEMBERED = 4;
const recent = new Map<string, Syllabus>();

export function syllabusFor(contract: Contract, seed: number): Syllabus {
  const { cipher, bytes, keyBytes, ivBytes, mode, counter, blockBytes, key, vectors } = contract;
  const name = JSON.stringify([
    seed,
    cipher?.name ?? contract.reference?.identity,
    bytes,
    keyBytes,
    ivBytes,
    mode,
    counter,
    blockBytes,
    key,
    vectors,
    servesTwo(contract),
    unpresetBlockBytes(contract),
    Object.keys(contract.entries),
  ]);
  const syllabus = recent.get(name) ?? compose(contract, seed);
  recent.delete(name);
  recent.set(name, syllabus);
  for (const old of [...recent.keys()].slice(0, -REMEMBERED)) recent.delete(old);
  return syllabus;
}

function compose(contract: Contract, seed: number): Syllabus {
  const noise = new Noise(seed);
  const published = publishedExams(contract, noise);
  const random: Exam[] = [];
  return {
    published,
    pointed: [
      ...resits(contract, published),
      ...pointedExams(contract, noise),
      ...stalenessExams(contract, new Noise(seed, 12)),
    ],
    random(index) {
      while (random.length <= index) random.push(randomExam(contract, noise));
      return random[index];
    },
  };
}
