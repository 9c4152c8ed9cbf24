import { flushSync } from 'react-dom';
import type { Engine, Moment, Motion, RemoteDebugger, Role, Sources, Target } from '../../engine/index.ts';
import { startEngine } from '../engine-worker/client.ts';
import { fieldsFor, inputOf, useTyped } from '../results/own-input.ts';
import { useResults } from '../results/store.ts';
import { useWorkspace } from '../workspace/store.ts';
import { type Choice, choiceOf, divergenceOf, inputIdOf } from './choice.ts';
import { forgetPlaces, keptCalls } from './kept-place.ts';
import { lull, noteStep } from './lull.ts';
import { rehearseDrawing } from './pixels/use-drawing.ts';
import { type Inside, lookInside, useInside } from './store.ts';

const { getState: get, setState: set } = useInside;

/** Time for a new verdict to reach the screen before the debugger takes a core. */
const VERDICT_DRAWN_MS = 30;
/** The moments whose drawing is rehearsed before the first X-ray is made, and after, as shares of the call. */
const SAMPLES = { plain: [0.3], xrayed: [0.02, 0.3, 0.55, 0.97] };
/** The text decides where these end, so after an edit they wait for its recording. */
const BY_TEXT: Motion['to'][] = ['lines', 'over', 'out', 'layer', 'round'];

/** A worker of its own, so that no X-ray ever stands before a verdict. */
let engine: Engine | undefined;
let aborter = new AbortController();
let session: RemoteDebugger | undefined;
/** What the session is of. */
let recorded: Sources | undefined;
let motions: Motion[] = [];
let moving = false;
let rehearsed = false;
/** Until then a step has no picture: ahead of the rehearsal, it would run cold code and cut every tile. */
let xrayReady = false;

function targetNow(): Target | string {
  const { report } = useResults.getState();
  if (!report?.kernel || !report.verdict)
    return report ? 'The kernel does not build.' : 'Waiting for the verdict…';
  const { kernel, verdict, seed } = report;
  const directions = kernel.roles.filter((role) => role === 'encrypt' || role === 'decrypt');
  const choice = choiceOf(get(), kernel.roles, verdict.cases);
  const { role, chosen } = choice;
  const { nth } = get();
  // A stream may go wrong in the call before the one whose output shows it.
  if (chosen) return { role, seed, nth, call: (divergenceOf(choice, report.divergence) ?? chosen).call };
  const input = inputOf(
    directions.find((one) => role.endsWith(one)) ?? directions[0],
    fieldsFor(kernel, useTyped.getState()),
  );
  return typeof input === 'string' ? input : { role, seed, nth, input };
}

function draw(state: Partial<Inside> & { moment: Moment }): void {
  flushSync(() => set(state));
  if (state.cause === 'motion') noteStep();
  performance.clearMarks('moment-drawn');
  performance.mark('moment-drawn', { detail: state.moment.picture !== undefined });
}

async function rehearseSamples(opened: RemoteDebugger, shares: number[], signal: AbortSignal): Promise<void> {
  for (const share of shares) {
    await lull();
    signal.throwIfAborted();
    await rehearseDrawing(await opened.momentAt(Math.floor(share * opened.facts.steps)), signal);
    signal.throwIfAborted();
  }
}

/** Records the chosen call of the text that the verdict is of, and then X-rays it. */
async function reopen(cause?: 'edit'): Promise<void> {
  aborter.abort();
  aborter = new AbortController();
  const { signal } = aborter;
  session = undefined;
  xrayReady = false;
  const { checked } = useResults.getState();
  const target = targetNow();
  const fail = (trouble: string, crashed = false): void =>
    set({ trouble, crashed, facts: undefined, moment: undefined });
  if (typeof target === 'string' || !checked) return fail(String(target));
  try {
    engine ??= startEngine();
    const opened = await engine.debug(checked, target, { signal });
    if (signal.aborted) return;
    if ('diagnostics' in opened) return fail(opened.refusal ?? opened.diagnostics[0].message);
    const moment = await opened.go({ to: 'step', step: get().wantedStep });
    if (signal.aborted) return;
    session = opened;
    recorded = checked;
    draw({
      facts: opened.facts,
      moment,
      cause,
      before: undefined,
      legend: undefined,
      xrayed: false,
      trouble: undefined,
      crashed: false,
      asked: undefined,
    });
    performance.mark('xray-start');
    void move();
    if (!rehearsed) await rehearseSamples(opened, SAMPLES.plain, signal);
    const legend = await opened.xray(signal);
    await lull();
    if (signal.aborted) return;
    set({ legend });
    const rehearsing = !rehearsed && typeof legend !== 'string';
    if (rehearsing) await rehearseSamples(opened, SAMPLES.xrayed, signal);
    await lull();
    if (signal.aborted) return;
    xrayReady = true;
    motions.push({ to: 'here' });
    void move();
    if (!rehearsing) return;
    await opened.rehearse(signal);
    rehearsed = true;
  } catch (error) {
    if (signal.aborted) return;
    motions = [];
    fail(`The debugger stopped: ${(error as Error).message}`, true);
  }
}

export function retry(): void {
  set({ trouble: undefined, crashed: false });
  void reopen();
}

async function move(): Promise<void> {
  if (moving) return;
  moving = true;
  try {
    for (let opened = session; opened && motions.length > 0; opened = session) {
      if (BY_TEXT.includes(motions[0].to) && recorded !== useWorkspace.getState().sources) break;
      const motion = motions.shift() as Motion;
      const xrayed = xrayReady;
      const moment = await opened.go(motion, { pictured: xrayed });
      const { asked, askedFlag, moment: shown, before, wantedStep } = get();
      const writer = asked === undefined ? undefined : ((await opened.lastWriter(asked, askedFlag)) ?? null);
      if (opened === session)
        draw({
          moment,
          wantedStep: motion.to === 'here' ? wantedStep : moment.step,
          xrayed,
          cause: motion.to === 'here' ? undefined : 'motion',
          writer: asked === get().asked && askedFlag === get().askedFlag ? writer : undefined,
          before: moment.step === shown?.step ? before : shown?.data,
        });
    }
  } catch {
    // The worker has opened another call meanwhile.
  } finally {
    moving = false;
  }
}

/** Of the places that a scrubber passes, only the latest is worth going to. */
export function go(motion: Motion): void {
  motions = motion.to === 'cycle' ? [motion] : [...motions, motion];
  if (get().crashed) retry();
  if (!get().open) set({ open: true });
  void move();
}

function choiceNow(wishes: Parameters<typeof choiceOf>[0]): Choice | undefined {
  const { kernel, verdict } = useResults.getState().report ?? {};
  return kernel && verdict && choiceOf(wishes, kernel.roles, verdict.cases);
}

const keyOf = (choice: Choice): string => `${choice.role} ${inputIdOf(choice)}`;

/** Opens another call of the input that is shown. Without `nth`, it is the entry's call that was last left, at its step. */
export function goToCall(role: Role, nth?: number, step = 0): void {
  const shown = choiceNow(get());
  if (!shown) return;
  keptCalls.set(keyOf(shown), { nth: get().nth, step: get().wantedStep });
  const input = inputIdOf(shown);
  const kept = nth === undefined ? keptCalls.get(keyOf(choiceNow({ role, input }) as Choice)) : undefined;
  lookInside(role, input, kept?.step ?? step, kept?.nth ?? nth);
}

let asker: Element | null = null;

export function askWriter(asked: number, askedFlag?: number): void {
  asker = document.activeElement;
  set({ asked, askedFlag, writer: undefined });
  go({ to: 'here' });
}

/** The focus goes back to what was asked about. */
export function closeWriter(): void {
  if (asker instanceof HTMLElement) asker.focus({ preventScroll: true });
  set({ asked: undefined });
}

/** Keeps the debugger, while it is shown, on the latest verdict's text. */
export function startInside(): void {
  let stale = true;
  const refresh = (cause?: 'edit'): void => {
    stale = !get().open;
    if (!stale) void reopen(cause);
  };
  let timer: ReturnType<typeof setTimeout> | undefined;
  useResults.subscribe((now, before) => {
    if (now.checked === before.checked && !(stale && now.report !== before.report)) return;
    clearTimeout(timer);
    stale = true;
    timer = setTimeout(() => refresh('edit'), VERDICT_DRAWN_MS);
  });
  useTyped.subscribe(() => {
    motions = [];
    refresh();
  });
  useInside.subscribe((now, before) => {
    const sent =
      now.role !== before.role ||
      now.input !== before.input ||
      now.nth !== before.nth ||
      (!now.moment && !!before.moment && !now.trouble);
    if (sent || (now.open && !before.open && stale)) refresh();
  });
  useWorkspace.subscribe((now, before) => {
    if (now.sources !== before.sources) {
      // The X-ray of the old text must not take a core from the new text's verdict.
      aborter.abort();
      clearTimeout(timer);
      stale = true;
    }
    // A motion that is still waiting was meant for the text before.
    if (now.id !== before.id || (before.sources && now.sources !== before.sources)) motions = [];
    if (now.id === before.id) return;
    forgetPlaces();
    set({ moment: undefined, wantedStep: 0, input: undefined, nth: undefined, finding: false });
  });
}
