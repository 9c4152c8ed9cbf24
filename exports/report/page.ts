import {
  counted,
  describeDivergence,
  describeMismatch,
  type SourceLine,
  sourcesOf,
  type Timing,
} from '../../engine/index.ts';
import type { Exhibit } from '../exhibit.ts';
import { cyclesOf, entriesOf, figure, MAKER, shortened, titleOf, verdictOf } from '../wording.ts';
import { layerChart, timelineChart } from './charts.ts';
import { html, type Markup, prose } from './markup.ts';
import { STYLE } from './style.ts';

const PLACES_NAMED = 4;
const FINDINGS = {
  'variable-time': 'Branches on a secret whose ways differ in cycles',
  'balanced-branch': 'Branches on a secret whose ways cost the same, which may show in the power drawn',
  'secret-index': 'Addresses that depend on a secret, which may show in the power drawn',
};

/** One page that stands alone: it has no script, and fetches nothing. */
export function reportPage(exhibit: Exhibit): string {
  const { report, specimen } = exhibit;
  const { kernel, timing } = report;
  const title = titleOf(exhibit);
  const facts = [
    shortened(report.file, 60),
    specimen.program.device.title,
    `${counted(kernel.bytes, 'byte')} a call`,
    ...(kernel.cipher?.kind === 'block' ? [kernel.mode.toUpperCase()] : []),
    ...(kernel.schedule === 'flash' ? ['round keys in flash'] : []),
    ...Object.entries(sourcesOf(exhibit.sources).defines ?? {}).map(([name, value]) => `-D${name}=${value}`),
  ];
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
${STYLE}
</head>
<body>
<main>
<h1>${title}</h1>
<p class="muted">${facts.join(' · ')}</p>
${verdict(exhibit)}
${figures(exhibit)}
${charts(exhibit)}
${timing && timingSection(timing)}
${method(exhibit)}
</main>
</body>
</html>
`.text;
}

function verdict(exhibit: Exhibit): Markup {
  const { status, verdict, divergence, diagnostics } = exhibit.report;
  const [word, grounds] = verdictOf(exhibit);
  const error = diagnostics.find(({ severity }) => severity === 'error');
  const mismatch = divergence?.mismatch;
  const notes = [
    ...(error ? [`${error.file}:${error.line}: ${error.message}`] : []),
    ...(divergence && !divergence.stopped
      ? [`First wrong bit, in ${divergence.entry}. ${describeDivergence(divergence)}`]
      : []),
    ...(mismatch ? [`${mismatch.file}:${mismatch.line}: ${describeMismatch(mismatch)}`] : []),
    ...verdict.limits,
  ];
  return html`<div class="verdict ${status}"><p><strong>${word}</strong> ${grounds}</p>
${notes.map((note) => html`<p>${prose(note)}</p>`)}</div>`;
}

function figures(exhibit: Exhibit): Markup {
  const { flash, ram, status } = exhibit.report;
  const rows = entriesOf(exhibit).map(([role, entry]) => {
    const values = [entry.cycles.mean, entry.core, entry.perBlock, entry.perByte, entry.flash];
    return html`<tr><th scope="row">${role}${entry.unconventional && '*'} <code class="muted">${shortened(entry.label, 32)}</code></th><td>${cyclesOf(entry)}</td>
${values.map((value) => html`<td>${value === undefined ? '–' : figure(value)}</td>`)}</tr>`;
  });
  const use = (
    name: string,
    whole: { total: number; capacity: number; partial?: true },
    parts: Record<string, number>,
  ): Markup => {
    const named = Object.entries(parts).flatMap(([part, bytes]) =>
      bytes > 0 ? `${part} ${figure(bytes)}` : [],
    );
    return html`<b>${name} ${whole.partial && 'at least '}${figure(whole.total)} B</b> of ${figure(whole.capacity)}: ${named.join(', ')}.`;
  };
  const headings = ['Entry', 'Cycles per call', 'Mean', 'Core', 'Per block', 'Per byte', 'Flash, B'];
  return html`<h2>Figures${status === 'wrong' && ' of a wrong kernel'}</h2>
${rows.length > 0 && html`<table><thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead><tbody>${rows}</tbody></table>`}
<p class="memory">${use('Flash', flash, { code: flash.code, data: flash.data, padding: flash.padding, 'round keys': flash.roundKeys })}<br>
${use('RAM', ram, { static: ram.static, context: ram.context, buffers: ram.buffers, stack: ram.stack })}</p>`;
}

function charts({ report: { entries } }: Exhibit): Markup | undefined {
  const role = entries.encrypt ? 'encrypt' : 'decrypt';
  const entry = entries[role];
  if (!entry) return undefined;
  const sliced = entry.timeline.condensed && html` <span class="muted">height shows the share of time</span>`;
  return html`<h2>Cycles by ${entry.annotated ? 'layer' : 'label'} <span class="muted">in the slowest call of ${role}</span></h2>
${layerChart(entry)}
<h2>Timeline${sliced}</h2>
${timelineChart(entry)}`;
}

function listed(places: string[]): string {
  const distinct = [...new Set(places)];
  const more = distinct.length > PLACES_NAMED ? ` and ${distinct.length - PLACES_NAMED} more` : '';
  return `${distinct.slice(0, PLACES_NAMED).join(', ')}${more}`;
}

function timingSection({ summary, times, findings }: Timing): Markup {
  const place = ({ file, line }: SourceLine): string => `${file.replace(/^.*\//, '')}:${line}`;
  const items = Object.entries(FINDINGS).map(([kind, meaning]) => {
    const places = findings
      .filter((one) => one.kind === kind)
      .map((one) => `${place(one)}${one.calls ? ` (called at ${listed(one.calls.map(place))})` : ''}`);
    return places.length > 0 && html`<p>${meaning}: ${listed(places)}.</p>`;
  });
  return html`<h2>Timing</h2><p><b>${prose(summary)}</b></p>${times && html`<p>${times}</p>`}${items}`;
}

function method({ report, specimen }: Exhibit): Markup {
  const { kernel, verdict, seed } = report;
  const standards = [
    verdict.cases.some(({ kind }) => kind === 'published') && 'test vectors',
    kernel.cipher && `a model of ${kernel.cipher.title} on edge cases and random input`,
    !kernel.cipher && kernel.referenced && 'a reference kernel on edge cases and random input',
  ].filter(Boolean);
  const compared =
    standards.length > 0 &&
    ` Output was compared with ${standards.join(', and with ')}. A fault that needs a rare input can pass.`;
  const unconventional =
    Object.values(report.entries).some((entry) => entry.unconventional) &&
    html` <b>An entry marked * is outside the C convention.</b> Its cycles run to its <code>ret</code> or to where it was stopped, and leave out what a C caller would need saved, loaded and stored.`;
  return html`<h2>Method</h2>
<div class="method">
<p>${MAKER} ran the kernel on a simulated ${specimen.program.device.title}, with the timings of the AVR Instruction Set Manual: ${counted(verdict.calls, 'call')} from seed ${seed}, each with noise or zeros in the registers, flags and free RAM.${compared}</p>
<p>Cycles run from an entry's first instruction through its <code>ret</code>, without the caller's <code>call</code>. The range is over all calls. Rates divide the mean${kernel.roles.includes('iv') && ', which for the keystream is over 8 KB'}. Core is the slowest call without <code>abi</code>: saving and restoring the caller's registers, and the <code>ret</code>. Flash has no vectors or start-up code${kernel.schedule === 'flash' && ', and has the round keys in place of the key schedule'}; an entry's is what it can reach. The stack is the peak, with the return address. For timing, key and data are followed bit by bit as secrets.${unconventional}</p>
</div>`;
}
