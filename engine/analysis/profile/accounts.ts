import type { Decoded } from '../../machine/decode.ts';
import type { Frame } from '../../toolchain/source.ts';
import { lineOf, siteIndexes } from '../sites.ts';
import type { Subject } from '../subject.ts';
import { abiSteps } from './abi.ts';
import { Pace } from './pace.ts';
import type { Walk } from './walk.ts';

export const ABI = 0;
const INHERITED = -1;
const UNMARKED = 'other';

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

export interface Books {
  /** In order of first execution. */
  accounts: Account[];
  root: Routine;
  /** By layer number. */
  layerNames: string[];
  annotated: boolean;
  /** Each site's layer as the source marks it; negative under `@layer caller`. */
  marked: Int32Array;
  /** How often each macro call was entered. */
  expansions: Map<Frame, number>;
  pace: Pace;
}

/** Gives each cycle of a call to an instruction, a routine and a layer. */
export function keepBooks({ program, machine }: Subject, walk: Walk, total: number, labels: string[]): Books {
  const { sites } = program;
  const siteOfWord = siteIndexes(program);
  const annotated = sites.some(({ layer }) => layer !== undefined);
  const numbers = new Map([['abi', ABI]]);
  const numberOf = (name: string): number => numbers.get(name) ?? numbers.set(name, numbers.size).size - 1;
  const marked = Int32Array.from(sites, ({ layer }, site) => {
    if (!annotated) return numberOf(labels[site] === 'abi' ? 'abi:' : labels[site]);
    return layer?.toLowerCase() === 'caller' ? INHERITED : numberOf(layer ?? UNMARKED);
  });
  const opened = expansionsOpened(sites.map(({ frames }) => frames));
  const abi = abiSteps(walk, machine.decoded);

  const accounts: Account[] = [];
  const latest: (Account | undefined)[] = sites.map(() => undefined);
  const expansions = new Map<Frame, number>();
  const pace = new Pace(total);
  const root: Routine = { site: -1, callees: new Map(), accounts: new Map() };
  const callers: { routine: Routine; inherited: number; layer: number; returnsTo: number }[] = [];
  let [routine, shown, cycle, nextAbi] = [root, -1, 0, 0];
  /** The layer that `@layer caller` stands for, and that of the latest instruction outside `abi`. */
  let [inherited, working] = [INHERITED, INHERITED];
  let previous: Decoded | undefined;

  walk(({ addresses, cycles, length }, firstStep) => {
    for (let index = 0; index < length; index++) {
      const address = addresses[index];
      const site = siteOfWord[address >> 1];
      if (previous === undefined) {
        root.site = site;
      } else if (previous.flow === 'return' && callers.at(-1)?.returnsTo === address) {
        ({ routine, inherited, layer: working } = callers.pop() as (typeof callers)[0]);
      } else if (
        (previous.flow === 'call' || previous.flow === 'indirect-call') &&
        address !== previous.address + previous.size
      ) {
        callers.push({ routine, inherited, layer: working, returnsTo: previous.address + previous.size });
        routine = calleeOf(routine, site);
        inherited = working;
      } else if (previous.flow === 'jump' && marked[siteOfWord[previous.address >> 1]] !== INHERITED) {
        // A jump into shared code is a call that saves its `ret`.
        if (marked[site] === INHERITED) inherited = working;
      }
      if (marked[site] !== INHERITED) working = marked[site];
      else if (inherited !== INHERITED) working = inherited;
      else if (working === INHERITED) working = numberOf(UNMARKED);
      const layer = firstStep + index === abi[nextAbi] ? ABI : working;
      if (layer === ABI) nextAbi++;

      if (sites[site].startsRound) pace.startRound(cycle);
      if (layer !== shown) pace.enterLayer(layer, cycle, lineOf(sites[site]));
      const frames = opened[site];
      if (frames !== undefined) {
        const from = previous && sites[siteOfWord[previous.address >> 1]].frames;
        for (const frame of frames)
          if (!from?.includes(frame)) expansions.set(frame, (expansions.get(frame) ?? 0) + 1);
      }
      let account = latest[site];
      if (account?.routine !== routine || account.layer !== layer) account = routine.accounts.get(site);
      while (account !== undefined && account.layer !== layer) account = account.otherLayer;
      if (account === undefined) {
        account = { site, layer, routine, executions: 0, cycles: 0, otherLayer: routine.accounts.get(site) };
        routine.accounts.set(site, account);
        accounts.push(account);
      }
      latest[site] = account;
      account.executions++;
      account.cycles += cycles[index];
      cycle += cycles[index];
      shown = layer;
      previous = machine.decoded[address >> 1];
    }
  });
  pace.finish();
  return { accounts, root, layerNames: [...numbers.keys()], annotated, marked, expansions, pace };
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
function expansionsOpened(framesBySite: Frame[][]): (Frame[] | undefined)[] {
  const seen = new Set<Frame>();
  return framesBySite.map((frames) => {
    if (frames.length < 2 || seen.has(frames[1])) return undefined;
    const fresh = frames.slice(1).filter((frame) => !seen.has(frame));
    for (const frame of fresh) seen.add(frame);
    return fresh;
  });
}
