// The library's tables.
import { throughput } from '../engine/index.ts';
import type { Scenario, Standing } from './library.ts';
import type { Listing } from './listing.ts';
import type { Column, Row, Sheet } from './sheet.ts';

export const OUR_METHOD =
  'Our cycles run from the first instruction through ret, in a simulator. Our flash is the whole image, and our RAM has the context, the buffers and the stack.';

const figures = (...titles: string[]): Column[] => titles.map((title) => ({ title, digits: 0 }));
const RATIO: Column = { title: 'Ratio', digits: 2, kind: 'ratio' };

const rowOf = ({ id, origin }: Listing): Omit<Row, 'cells'> => ({
  id,
  origin,
  kernel: origin === 'ours' ? id : undefined,
});

export function listingSheet(title: string, listings: Listing[]): Sheet {
  return {
    title,
    note: `Figures compare only within a class: see what each counts. ${OUR_METHOD} A dash is a figure that the source does not give.`,
    columns: [
      { title: 'Cipher', kind: 'name' },
      { title: 'Kernel' },
      { title: 'Device', kind: 'name' },
      ...figures('Bytes a call', 'Cycles a block'),
      { title: 'Cycles a byte', digits: 1 },
      ...figures('Flash (B)', 'RAM (B)'),
      { title: 'Counted', kind: 'prose' },
      { title: 'Source', kind: 'prose' },
    ],
    rows: listings.map((one) => ({
      ...rowOf(one),
      cells: [
        one.cipher,
        one.title,
        one.device,
        one.bytes,
        one.perBlock,
        one.perByte,
        one.flash,
        one.ram,
        one.counted,
        one.source,
      ],
    })),
  };
}

export function streamSheet(title: string, listings: Listing[]): Sheet {
  return {
    title,
    note: `Costs are in cycles, with the XOR into the message. ${OUR_METHOD} The smallest device is the first of the lab's, by flash and then RAM, on which the kernel passes.`,
    columns: [
      { title: 'Cipher', kind: 'name' },
      { title: 'Kernel' },
      { title: 'Device', kind: 'name' },
      ...figures('Key set-up', 'IV set-up'),
      { title: 'Cycles a byte', digits: 1 },
      ...figures('Flash (B)', 'RAM (B)', 'Cycles a byte × flash (kB)'),
      { title: 'kB/s at 8 MHz', digits: 1 },
      { title: 'Smallest device', kind: 'name' },
      { title: 'Source', kind: 'prose' },
    ],
    rows: listings.map((one) => ({
      ...rowOf(one),
      cells: [
        one.cipher,
        one.title,
        one.device,
        one.setup,
        one.iv,
        one.perByte,
        one.flash,
        one.ram,
        one.flash && (one.perByte * one.flash) / 1000,
        throughput(one.perByte, 8e6) / 1000,
        one.smallestDevice,
        one.source,
      ],
    })),
  };
}

export function standingSheet(title: string, standings: Standing[]): Sheet {
  return {
    title,
    note: "The ratio is ours over the published figure, so below 1 is a win. A test holds each kernel to its limit; an aim is an estimate from counting instructions. Flash and RAM are in bytes. The layer abi saves registers and returns. Some published figures come from running the public code in simavr; the library's list of all kernels says which.",
    columns: [
      { title: 'Result' },
      { title: 'Our kernel' },
      { title: 'Figure' },
      { title: 'Published', digits: 2 },
      { title: 'Ours', digits: 1 },
      RATIO,
      { title: 'Limit', digits: 2 },
      ...figures('Aim'),
      { title: 'Their class', kind: 'prose' },
      { title: 'Our class', kind: 'prose' },
    ],
    rows: standings.flatMap(({ title: result, kernel, counted, source, ours: ourClass, figures: all }) =>
      all.map(({ name, published, ours, ratio, limit, aim }, index) => ({
        id: `${result} ${kernel} ${index}`,
        kernel,
        continues: index > 0,
        cells: [
          result,
          kernel,
          name,
          published,
          ours,
          ratio,
          limit,
          aim,
          `${counted} (${source.name})`,
          ourClass,
        ],
      })),
    ),
  };
}

export function scenarioSheet({ title, counted, rows }: Scenario): Sheet {
  const fields = (
    [
      ['cycles', 'cycles'],
      ['flash', 'flash (B)'],
      ['ram', 'RAM (B)'],
    ] as const
  ).filter(([field]) => rows.some(({ published }) => published[field] !== undefined));
  return {
    title,
    note: counted,
    columns: [
      { title: 'Cipher', kind: 'name' },
      { title: 'Our kernel' },
      ...fields.flatMap(([, name]) => [
        ...figures(`Published ${name}`, `Our ${name}`),
        { ...RATIO, title: `Ratio of ${name.split(' ')[0]}` },
      ]),
    ],
    rows: rows.map(({ cipher, kernel, published, ours }) => ({
      id: `${cipher} ${published.flash}`,
      kernel,
      cells: [
        cipher,
        kernel,
        ...fields.flatMap(([field]) => {
          const [theirs, own] = [published[field], ours?.[field]];
          return [theirs, own, theirs && own && own / theirs];
        }),
      ],
    })),
  };
}

/** Our assembly for each cipher that we also have in C, against that C. */
export function compilerSheet(listings: Listing[]): Sheet {
  const ours = listings.filter(({ origin }) => origin === 'ours');
  const rows = ours
    .filter(({ id }) => id.endsWith('/compiled.S'))
    .flatMap((compiled) =>
      ['compiled', 'plain', 'fast']
        .flatMap((name) => ours.filter(({ id }) => id === `${compiled.family}/${name}.S`))
        .map(
          (one): Row => ({
            ...rowOf(one),
            cells: [
              one.cipher,
              one.title,
              one.device,
              one.perByte,
              compiled.perByte / one.perByte,
              one.flash,
              one.ram,
              one.counted,
            ],
          }),
        ),
    );
  return {
    title: 'What assembly gains over the compiler',
    note: `The C is plain and not tuned; the opening comment of its listing names the compiler and its flags. ${OUR_METHOD}`,
    columns: [
      { title: 'Cipher', kind: 'name' },
      { title: 'Kernel' },
      { title: 'Device', kind: 'name' },
      { title: 'Cycles a byte', digits: 1 },
      { title: 'Times as fast as C', digits: 1 },
      ...figures('Flash (B)', 'RAM (B)'),
      { title: 'Counted', kind: 'prose' },
    ],
    rows,
  };
}
