import { scaleLinear } from 'd3-scale';
import { counted, type EntryReport } from '../../engine/index.ts';
import { figure, shortened } from '../wording.ts';
import { html, type Markup } from './markup.ts';

const WIDTH = 700;
const ROW = 15;
const LANE = 13;
const NAMES_END = 112;
const LONGEST_NAME = 18;
/** More would not leave the page room for the rest. */
const MOST_ROWS = 12;

/** A layer, or the cheapest ones taken together. `layers` indexes the entry's. */
interface Row {
  name: string;
  cycles: number;
  share: number;
  flash: number;
  round?: number;
  paint: string;
  layers: number[];
}

function rowsOf({ layers }: EntryReport): Row[] {
  const all = layers.map(({ name, cycles, share, flash, each }, index) => ({
    name,
    cycles,
    share,
    flash,
    round: each.unit === 'round' ? each.cycles : undefined,
    layers: [index],
  }));
  const rest = all.length > MOST_ROWS ? all.toSorted((a, b) => b.cycles - a.cycles).slice(MOST_ROWS - 1) : [];
  const rows: Row[] = all
    .filter((row) => !rest.includes(row))
    .map((row, index) => ({ ...row, paint: `layer-${row.name === 'abi' ? 0 : index + 1}` }));
  if (rest.length === 0) return rows;
  const sum = (field: 'cycles' | 'share' | 'flash'): number =>
    rest.reduce((total, row) => total + row[field], 0);
  const others = {
    name: counted(rest.length, 'other'),
    paint: 'layer-0',
    layers: rest.flatMap((row) => row.layers),
  };
  return [...rows, { ...others, cycles: sum('cycles'), share: sum('share'), flash: sum('flash') }];
}

const nameAt = (y: number, { name }: Row): Markup =>
  html`<text y="${y}">${shortened(name, LONGEST_NAME)}</text>`;

export function layerChart(entry: EntryReport): Markup {
  const rows = rowsOf(entry);
  const columns: [heading: string, cell: (row: Row) => string][] = [
    ['Cycles', ({ cycles }) => figure(cycles)],
    ['Share', ({ share }) => `${(100 * share).toFixed(1)}%`],
    ['Flash, B', ({ flash }) => figure(flash)],
  ];
  if (entry.rounds > 0)
    columns.splice(2, 0, ['Per round', ({ round }) => (round === undefined ? '' : figure(round))]);
  const endOf = (column: number): number => WIDTH - 62 * (columns.length - 1 - column);
  const length = scaleLinear(
    [0, Math.max(...rows.map(({ cycles }) => cycles))],
    [0, endOf(0) - NAMES_END - 70],
  );
  const body = rows.map((row, index) => {
    const y = ROW * (index + 1) + 11;
    return html`${nameAt(y, row)}
<rect class="${row.paint}" x="${NAMES_END}" y="${y - 9}" width="${Math.max(1, length(row.cycles)).toFixed(1)}" height="10" rx="1.5"/>
${columns.map(([, cell], column) => html`<text class="end" x="${endOf(column)}" y="${y}">${cell(row)}</text>`)}`;
  });
  return html`<svg viewBox="0 0 ${WIDTH} ${ROW * (rows.length + 1)}" role="img" aria-label="Cycles by layer: ${rows.map(({ name, cycles }) => `${name} ${cycles}`).join(', ')}">
${columns.map(([heading], column) => html`<text class="end muted" x="${endOf(column)}" y="10">${heading}</text>`)}
${body}</svg>`;
}

/** A lane for each layer, so that it can be read when printed in grey. */
export function timelineChart(entry: EntryReport): Markup {
  const rows = rowsOf(entry);
  const { spans } = entry.timeline;
  const x = scaleLinear([0, entry.cycles.max], [NAMES_END, WIDTH]);
  const bottom = LANE * rows.length + 2;
  const lanes = rows.map((row, index) => {
    const top = LANE * index + 2;
    const boxes = spans.flatMap((span) => {
      const own = (span.parts ?? [span]).filter(({ layer }) => row.layers.includes(layer));
      if (own.length === 0) return [];
      const height = ((8 * own.reduce((sum, { cycles }) => sum + cycles, 0)) / span.cycles).toPrecision(2);
      const [left, right] = [span.start, span.start + span.cycles].map((cycle) => x(cycle).toFixed(2));
      return `M${left} ${top + 8}v-${height}H${right}v${height}z`;
    });
    return html`${nameAt(top + 8, row)}<path class="${row.paint}" d="${boxes.join('')}"/>`;
  });
  const ticks = x.ticks(6).filter((cycle) => Number.isInteger(cycle) && x(cycle) < WIDTH - 24);
  return html`<svg viewBox="0 0 ${WIDTH} ${bottom + 14}" role="img" aria-label="When each layer runs, in cycles">
${ticks.map((cycle) => html`<path class="rule" d="M${x(cycle).toFixed(1)} 0V${bottom + 2}"/><text class="middle muted" x="${x(cycle).toFixed(1)}" y="${bottom + 12}">${figure(cycle)}</text>`)}
<text class="muted" y="${bottom + 12}">Cycle</text>${lanes}</svg>`;
}
