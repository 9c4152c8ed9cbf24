import tokens from '../../theme/tokens.css?raw';
import { download } from '../download.ts';

const LINE = 14;
const EDGE = 12;
/** Wider than most letters at the notes' size. */
const LETTER = 5.6;

/** Saves a chart in the light theme, as a file that stands alone: its title above it, and its notes below. */
export function saveChart(chart: SVGSVGElement, title: string, notes: string[]): void {
  const make = (name: string, attributes: Record<string, string | number>, text = ''): Element => {
    const element = document.createElementNS(chart.namespaceURI, name);
    for (const [attribute, value] of Object.entries(attributes))
      element.setAttribute(attribute, String(value));
    element.textContent = text;
    return element;
  };
  const [width, top] = [chart.width.baseVal.value + 2 * EDGE, 2 * EDGE + chart.height.baseVal.value + LINE];
  const letters = Math.floor((width - 2 * EDGE) / LETTER);
  const lines = notes.flatMap(
    (note) => note.match(new RegExp(`\\S.{0,${letters - 1}}(?=\\s|$)|\\S+`, 'g')) ?? [],
  );
  const height = top + LINE * lines.length + EDGE;
  const file = make('svg', {
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    'font-family': 'Inter, Helvetica, Arial, sans-serif',
    'font-size': 10,
  });
  const body = make('g', {
    transform: `translate(${EDGE} ${2 * EDGE})`,
    'font-size': 11,
    fill: 'var(--text-muted)',
  });
  body.append(...chart.cloneNode(true).childNodes);
  for (const link of body.querySelectorAll('a')) link.replaceWith(...link.childNodes);
  file.append(
    make('rect', { width, height, fill: 'var(--surface)' }),
    make('text', { x: EDGE, y: EDGE + 8, 'font-size': 13, 'font-weight': 600, fill: 'var(--text)' }, title),
    body,
    ...lines.map((line, index) =>
      make('text', { x: EDGE, y: top + LINE * index, fill: 'var(--text-muted)' }, line),
    ),
  );
  // Other programs do not read CSS variables. The light theme's come first.
  for (const element of file.querySelectorAll('*')) {
    for (const attribute of element.attributes)
      attribute.value = attribute.value.replace(
        /^var\((--[\w-]+)\)$/,
        (_, name) => new RegExp(`${name}: (#\\w+)`).exec(tokens)?.[1] ?? '',
      );
  }
  download(title, 'svg', 'image/svg+xml', new XMLSerializer().serializeToString(file));
}
