import { html, type Markup } from './markup.ts';

/** For paper, A4 or Letter, so it has the site's light colours only. */
export const STYLE: Markup = html`<style>
@page { margin: 12mm }
html { background: #fff; color: #1a1e26; font: 11px/1.4 Inter, system-ui, sans-serif; font-variant-numeric: tabular-nums; font-variant-ligatures: none; print-color-adjust: exact }
body { max-width: 700px; margin: 32px auto; padding: 0 16px; overflow-wrap: anywhere }
@media print { body { margin: 0 auto; padding: 0 } }
h1 { margin: 0; font-size: 18px; line-height: 1.25 }
h2 { margin: 12px 0 4px; padding-bottom: 2px; border-bottom: 1px solid #c3c8d1; font-size: 12px }
h2 span { font-weight: 400 }
p, ul { margin: 3px 0 }
ul { padding-left: 16px }
code { font: 0.95em ui-monospace, monospace }
table { width: 100%; border-collapse: collapse }
th, td { padding: 1px 0 1px 12px; font-weight: 400; text-align: right }
th:first-child { padding-left: 0; text-align: left }
svg { display: block; width: 100%; fill: currentColor; font-size: 10.5px }
.verdict { margin-top: 10px; padding: 5px 10px; border-left: 3px solid var(--ink); background: var(--paper) }
.verdict strong { margin-right: 6px; color: var(--ink); font-size: 14px }
.pass { --ink: #136c3a; --paper: #e9f6ee }
.wrong { --ink: #b8231f; --paper: #fdeeed }
.unchecked { --ink: #825400; --paper: #fdf4dd }
.memory { margin-top: 6px }
.method { font-size: 10px }
.muted, thead { color: #596170 }
text.muted { fill: #596170 }
.end { text-anchor: end }
.middle { text-anchor: middle }
.rule { stroke: #e1e4e9 }
.layer-0 { fill: #8a919e } .layer-1 { fill: #3577d4 } .layer-2 { fill: #d9771a } .layer-3 { fill: #159a85 }
.layer-4 { fill: #c9479b } .layer-5 { fill: #7d5bd6 } .layer-6 { fill: #7a9a1c } .layer-7 { fill: #d6493f }
.layer-8 { fill: #1c9bc4 } .layer-9 { fill: #96633a } .layer-10 { fill: #b08f00 } .layer-11 { fill: #34478f }
.layer-12 { fill: #2b6e3f }
</style>`;
