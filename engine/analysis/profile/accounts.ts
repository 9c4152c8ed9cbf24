import type { Call } from '../../harness/call.ts';
import { fallsThrough, isCall } from '../../machine/instructions.ts';
import type { Site } from '../../toolchain/program.ts';
import type { Frame } from '../../toolchain/source.ts';
import { macroCallsOf } from '../debugger/motions.ts';
import { siteIndexes } from '../sites.ts';
import type { Subject } from '../subject.ts';
import { abiSteps } from './abi.ts';
import { Callers, growthOf } from './callers.ts';
import { Pace } from './pace.ts';
import type { Walk } from './walk.ts';

export const ABI = 0;
const INHERITED = -1;
const UNMARKED = 'other';

const isCaller = (layer: string | undefined): boolean => layer?.toLowerCase() === 'caller';

/** A routine, as reached by one chain of calls. */
export interface Routine {
  /** The site at which it is entered. */
  site: number;
  parent?: Routine;
  callees: Map<number, Routine>;
  /** By site. A site has one for each layer that it ran in. */
  accounts: Map<number, Account>;
}

/** What one instruction cost in one routine and one layer. */
export interface Account {
  site: number;
  layer: number;
  routine: Routine;
  executions: number;
  cycles: number;
  otherLayer?: Account;
}

/** One call of a macro, and how often its code was entered. */
interface Expansion {
  call: Frame;
  entries: number;
}

export interface Books {
  /** In order of first execution. */
  accounts: Account[];
  root: Routine;
  /** By layer number. */
  layerNames: string[];
  annotated: boolean;
  /** Each site's layer as the source marks it; negative under `@layer caller`. */
  marked: Int32Array;
  expansions: Expansion[];
  pace: Pace;
}

/** Gives each cycle of a call to an instruction, a routine and a layer. `track` gets each step's layer. */
export function keepBooks(
  { program, machine }: Subject,
  call: Call,
  walk: Walk,
  total: number,
  labels: string[],
  track?: Uint16Array,
): Books {
  const { sites } = program;
  const siteOfWord = siteIndexes(program);
  const annotated = sites.some(({ layer }) => layer !== undefined);
  const numbers = new Map([['abi', ABI]]);
  const numberOf = (name: string): number => numbers.get(name) ?? numbers.set(name, numbers.size).size - 1;
  const marked = Int32Array.from(sites, ({ layer }, site) => {
    if (!annotated) return numberOf(labels[site] === 'abi' ? 'abi:' : labels[site]);
    return isCaller(layer) ? INHERITED : numberOf(layer ?? UNMARKED);
  });
  const opened = expansionsOpened(sites.map(({ frames }) => frames));
  const abi = call.caller ? abiSteps(walk, machine.decoded) : [];

  const accounts: Account[] = [];
  const latest: (Account | undefined)[] = sites.map(() => undefined);
  const pace = new Pace(total);
  const root: Routine = { site: -1, callees: new Map(), accounts: new Map() };
  const callers = new Callers<{ routine: Routine; inherited: number; working: number; shared: boolean }>();
  const growths = sites.map(({ address }) => {
    const decoded = machine.decoded[address >> 1];
    return decoded ? growthOf(decoded, machine.device.returnAddressBytes) : 0;
  });
  let [routine, shown, nextAbi] = [root, -1, 0];
  /** The layer that `@layer caller` stands for, and that of the latest instruction outside `abi`. */
  let [inherited, working] = [INHERITED, INHERITED];
  /** The running code was called or jumped to under `@layer caller`, so the layer in which it is written is not its own. */
  let shared = false;

  const accountOf = (site: number, layer: number): Account => {
    let account = routine.accounts.get(site);
    while (account !== undefined && account.layer !== layer) account = account.otherLayer;
    if (account === undefined) {
      account = { site, layer, routine, executions: 0, cycles: 0, otherLayer: routine.accounts.get(site) };
      routine.accounts.set(site, account);
      accounts.push(account);
    }
    return account;
  };

  const runsInto = (site: number): boolean =>
    site > 0 && fallsThrough(machine.decoded[sites[site - 1].address >> 1]?.flow);

  /** Follows calls, layers, rounds and macros from one instruction to the next, and gives the new one's layer. */
  const enter = (site: number, from: number, step: number, cycle: number): number => {
    const previous = from < 0 ? undefined : machine.decoded[sites[from].address >> 1];
    const flow = previous?.flow;
    // A call of the next instruction only puts an address on the stack.
    const calls = isCall(flow) && site !== from + 1;
    if (previous && calls)
      callers.call({ routine, inherited, working, shared }, previous.address + previous.size);
    if (previous) callers.grow(growths[from]);
    const resumed = (flow === 'return' || flow === 'indirect-jump') && callers.leave(sites[site].address);
    if (previous === undefined) {
      root.site = site;
    } else if (resumed) {
      ({ routine, inherited, working, shared } = resumed);
    } else if (calls) {
      routine = calleeOf(routine, site);
      [inherited, shared] = [working, marked[site] === INHERITED];
    } else if (marked[from] !== INHERITED && marked[site] === INHERITED) {
      // Jumping or falling into shared code is a call that saves its `ret`. The end of one of its own macros is none.
      if (!sites[from].outerLayers?.some(isCaller)) [inherited, shared] = [working, !runsInto(site)];
    }
    if (shared && marked[site] !== INHERITED) shared = sites[site].outerLayers?.some(isCaller) === true;
    const inLine = marked[site] === INHERITED && !shared && opened[site].length > 0;
    const around = inLine && layerAround(sites[site], sites[site - 1]);
    if (around) inherited = numberOf(around);
    if (marked[site] !== INHERITED) working = marked[site];
    else working = inherited === INHERITED ? numberOf(UNMARKED) : inherited;
    const layer = step === abi[nextAbi] ? ABI : working;
    if (layer === ABI) nextAbi++;

    if (sites[site].startsRound) pace.startRound(cycle);
    if (layer !== shown) pace.enterLayer(layer, cycle, sites[site].frames[0]);
    shown = layer;
    for (const expansion of opened[site])
      if (from < 0 || !sites[from].frames.includes(expansion.call)) expansion.entries++;
    return layer;
  };

  // Most instructions just go on from the one before, in its routine and its layer.
  const goesOn = Uint8Array.from(sites, ({ startsRound }, site) => {
    const before = site > 0 && machine.decoded[sites[site - 1].address >> 1];
    return Number(
      before &&
        before.flow !== 'indirect-jump' &&
        growths[site - 1] === 0 &&
        !startsRound &&
        opened[site].length === 0 &&
        marked[site] === marked[site - 1],
    );
  });
  let [lastSite, lastCycle] = [-1, 0];
  walk(({ addresses, cycles, length }, firstStep) => {
    let [from, cycle, layer] = [lastSite, lastCycle, shown];
    for (let index = 0; index < length; index++) {
      const site = siteOfWord[addresses[index] >> 1];
      const step = firstStep + index;
      if (site !== from + 1 || goesOn[site] === 0 || layer === ABI || step === abi[nextAbi])
        layer = enter(site, from, step, cycle);
      let account = latest[site];
      if (account === undefined || account.routine !== routine || account.layer !== layer) {
        account = accountOf(site, layer);
        latest[site] = account;
      }
      if (track !== undefined) track[step] = layer;
      account.executions++;
      account.cycles += cycles[index];
      cycle += cycles[index];
      from = site;
    }
    [lastSite, lastCycle] = [from, cycle];
  });
  pace.finish();
  return {
    accounts,
    root,
    layerNames: [...numbers.keys()],
    annotated,
    marked,
    expansions: opened.flat(),
    pace,
  };
}

/** For the first instruction of a macro that is marked `@layer caller`: the layer in which the macro is called. */
function layerAround(site: Site, before: Site | undefined): string | undefined {
  const { outerLayers = [] } = site;
  const depth = outerLayers.findLastIndex((layer) => !isCaller(layer));
  const call = macroCallsOf(site).toReversed()[depth];
  return call && !before?.frames.includes(call) ? (outerLayers[depth] ?? UNMARKED) : undefined;
}

/** Recursion is folded into the routine that is already running. */
function calleeOf(caller: Routine, site: number): Routine {
  for (let running: Routine | undefined = caller; running; running = running.parent) {
    if (running.site === site) return running;
  }
  const callee = caller.callees.get(site) ?? {
    site,
    parent: caller,
    callees: new Map(),
    accounts: new Map(),
  };
  caller.callees.set(site, callee);
  return callee;
}

/** For each site, the macro calls whose expansion begins with it. */
function expansionsOpened(framesBySite: Frame[][]): Expansion[][] {
  const seen = new Set<Frame>();
  return framesBySite.map((frames) => {
    const fresh = frames.slice(1).filter((frame) => !seen.has(frame));
    for (const frame of fresh) seen.add(frame);
    return fresh.map((call) => ({ call, entries: 0 }));
  });
}
