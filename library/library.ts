import type { Report } from '../engine/index.ts';
import {
  type Comparison,
  type Facts,
  type Published,
  reproducing,
  type ScenarioEntry,
  type Target,
} from './facts.ts';
import { cipherNamed, deviceTitle, type Listing, listingOf, publishedListing } from './listing.ts';
import { CORE_CYCLES, CORE_FLASH, DATA_RAM } from './measures.ts';
import { BAO } from './sources.ts';

/** All that the library's pages show, as plain data. */
export interface Library {
  families: Family[];
  listings: Listing[];
  standings: Standing[];
  scenarios: Scenario[];
}

export interface Family extends Pick<Facts, 'title' | 'design' | 'about' | 'standing' | 'diagram'> {
  name: string;
}

/** A comparison, with our figures filled in. */
export interface Standing extends Omit<Comparison, 'figures'> {
  /** The class of our kernel, with its device. */
  ours: string;
  figures: (Omit<Target, 'measure'> & { name: string; ours: number; ratio: number })[];
}

type Costs = Pick<ScenarioEntry, 'flash' | 'ram' | 'cycles'>;

export interface Scenario {
  title: string;
  counted: string;
  rows: { cipher: string; published: Costs; kernel?: string; ours?: Costs }[];
}

const SCENARIOS = {
  1: { title: 'Scenario 1', job: 'key schedule, then CBC encryption and decryption of 128 bytes' },
  2: { title: 'Scenario 2', job: 'CTR over 16 bytes, round keys in flash' },
};

/** Puts the facts, by family, together with a report on each kernel, by its path under `kernels/`, and each one's smallest device. */
export function assemble(
  families: Map<string, Facts>,
  reports: Map<string, Report>,
  smallest: Map<string, string>,
): Library {
  const ours = new Map([...reports].map(([path, report]) => [path, listingOf(report, path, 'ours')]));
  const listed = (path: string): Listing => {
    const listing = ours.get(path);
    if (!listing) throw new Error(`kernels/${path} does not pass. See why with \`avrlab check\`.`);
    return listing;
  };
  const reportOn = (path: string): Required<Report> => reports.get(listed(path).id) as Required<Report>;
  const facts = [...families.values()];
  const entries = facts.flatMap(({ scenarios = [] }) => scenarios);
  const kernels = [...reports.keys()].map(
    (path): Listing => ({
      ...listed(path),
      smallestDevice: deviceTitle(smallest.get(path) ?? ''),
      yardstick: facts.some(({ yardsticks }) => yardsticks?.includes(path)),
    }),
  );

  return {
    families: Array.from(families, ([name, { title, design, about, standing, diagram }]) => ({
      name,
      title,
      design,
      about,
      standing,
      diagram,
    })),
    listings: [...families].flatMap(([name, { published, scenarios = [] }]) =>
      [
        ...kernels.filter(({ family }) => family === name),
        ...[...published, ...scenarios.flatMap(asPublished)].map(publishedListing),
      ].sort((a, b) => a.perByte - b.perByte),
    ),
    standings: facts
      .flatMap(({ comparisons, scenarios = [] }) => [...comparisons, ...scenarios.flatMap(asComparison)])
      .map(({ figures, ...comparison }) => ({
        ...comparison,
        ours: `${listed(comparison.kernel).device}, ${listed(comparison.kernel).counted}`,
        figures: figures.map(({ measure, ...target }) => {
          const figure = measure.of(reportOn(comparison.kernel));
          return { ...target, name: measure.name, ours: figure, ratio: figure / target.published };
        }),
      })),
    scenarios: Object.entries(SCENARIOS).map(([number, { title, job }]) => ({
      title: `${title}: ${job}`,
      counted: `${deviceTitle('atmega128')}. Cycles and flash leave out the saving of registers, and RAM the stack. Published figures: ${BAO.citation}.`,
      rows: entries
        .filter(({ scenario }) => scenario === Number(number))
        .map(({ cipher, kernel, flash, ram, cycles }) => ({
          cipher: cipherNamed(cipher).title,
          published: { flash, ram, cycles },
          kernel,
          ours: kernel === undefined ? undefined : costsOf(reportOn(kernel)),
        })),
    })),
  };
}

function costsOf(report: Required<Report>): Costs {
  return { flash: CORE_FLASH.of(report), ram: DATA_RAM.of(report), cycles: CORE_CYCLES.of(report) };
}

/** Scenario 2 is one call, and so has a cost for each block. Scenario 1 has none. */
function asPublished({ scenario, cipher: name, cycles, flash }: ScenarioEntry): Published[] {
  const cipher = cipherNamed(name);
  if (scenario === 1 || cipher.kind !== 'block') return [];
  const blocks = 16 / cipher.blockBytes;
  const counted = 'No register saving, CTR, round keys in flash';
  return [
    {
      title: `Scenario 2 in ${flash.toLocaleString('en')} B`,
      cipher: name,
      device: 'atmega128',
      cycles: cycles / blocks,
      blocks,
      flash,
      counted,
      source: BAO,
    },
  ];
}

function asComparison({ scenario, cipher, kernel, cycles, flash, ram }: ScenarioEntry): Comparison[] {
  if (!kernel) return [];
  const { title, job } = SCENARIOS[scenario];
  const figures = [
    reproducing(CORE_CYCLES, cycles),
    reproducing(CORE_FLASH, flash),
    ...(ram ? [{ measure: DATA_RAM, published: ram }] : []),
  ];
  return [
    {
      kind: 'design',
      title: `${cipherNamed(cipher).title}, ${title.toLowerCase()}`,
      kernel,
      counted: `${deviceTitle('atmega128')}, ${job}`,
      source: BAO,
      figures,
    },
  ];
}
