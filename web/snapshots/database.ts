import { type IDBPTransaction, openDB } from 'idb';
import { create } from 'zustand';
import type { Report, Sources } from '../../engine/index.ts';
import { sources as storedSources } from '../workspace/format.ts';
import { randomName } from '../workspace/identity.ts';
import { sameSources } from '../workspace/includes.ts';
import { costOf, FORMAT, type Snapshot, sameCost, snapshot } from './format.ts';
import { surplusOf } from './thinning.ts';

const STORES = ['snapshots', 'sources'];
type Transaction = IDBPTransaction<unknown, string[], 'readwrite'>;

/** Counts this tab's changes, for a list that is on show. */
export const useChanges = create<number>(() => 0);

/** A database of its own, since a new store in the other would shut out the tabs that run an earlier release. */
async function transact<Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result> {
  const database = await openDB('avr-cipher-lab-snapshots', 1, {
    upgrade: (created) => STORES.map((store) => created.createObjectStore(store)),
  });
  try {
    const transaction = database.transaction(STORES, 'readwrite');
    const [result] = await Promise.all([work(transaction), transaction.done]);
    return result;
  } finally {
    database.close();
  }
}

async function change(work: (transaction: Transaction) => Promise<unknown>): Promise<void> {
  await transact(work);
  useChanges.setState((count) => count + 1, true);
}

const rangeOf = (kernel: string): IDBKeyRange => IDBKeyRange.bound([kernel], [kernel, []]);

/** Oldest first. A record that is newer or damaged is left as it is. */
async function list(transaction: Transaction, kernel: string): Promise<Snapshot[]> {
  const records = await transaction.objectStore('snapshots').getAll(rangeOf(kernel));
  return records.flatMap((record) => snapshot.safeParse(record).data ?? []).sort((a, b) => a.at - b.at);
}

async function read(transaction: Transaction, { kernel, id }: Snapshot): Promise<Sources | undefined> {
  return storedSources.safeParse(await transaction.objectStore('sources').get([kernel, id])).data;
}

function add(transaction: Transaction, added: Snapshot, sources: Sources): Promise<unknown> {
  const key = [added.kernel, added.id];
  return Promise.all([
    transaction.objectStore('snapshots').add(added, key),
    transaction.objectStore('sources').add(sources, key),
  ]);
}

function remove(transaction: Transaction, key: string[] | IDBKeyRange): Promise<unknown> {
  return Promise.all(STORES.map((store) => transaction.objectStore(store).delete(key)));
}

function snapshotOf(kernel: string, { files }: Sources, report: Report | undefined): Snapshot {
  const characters = Object.values(files).reduce((sum, text) => sum + text.length, 0);
  return {
    format: FORMAT,
    kernel,
    id: randomName(),
    at: Date.now(),
    characters,
    cost: report && costOf(report),
  };
}

export function listSnapshots(kernel: string): Promise<Snapshot[]> {
  return transact((transaction) => list(transaction, kernel));
}

export function readSnapshot(wanted: Snapshot): Promise<Sources | undefined> {
  return transact((transaction) => read(transaction, wanted));
}

/** `report` is of these very sources, or absent. */
export function takeSnapshot(
  kernel: string,
  name: string,
  sources: Sources,
  report: Report | undefined,
): Promise<void> {
  return change((transaction) => add(transaction, { ...snapshotOf(kernel, sources, report), name }, sources));
}

/** Adds a passing version to the history, unless it is there already. A snapshot taken during its check gets its cost. */
export function keepPass(kernel: string, sources: Sources, report: Report): Promise<void> {
  const added = snapshotOf(kernel, sources, report);
  return change(async (transaction) => {
    const all = await list(transaction, kernel);
    const isSame = async (other: Snapshot): Promise<boolean> => {
      const earlier = other.characters === added.characters && (await read(transaction, other));
      return !!earlier && sameSources(earlier, sources);
    };
    for (const early of all.filter(({ cost }) => !cost))
      if (await isSame(early))
        await transaction.objectStore('snapshots').put({ ...early, cost: added.cost }, [kernel, early.id]);
    const passes = all.filter(({ name }) => name === undefined);
    for (const pass of passes) if (sameCost(pass.cost, added.cost) && (await isSame(pass))) return;
    await add(transaction, added, sources);
    for (const { id } of surplusOf([...passes, added])) await remove(transaction, [kernel, id]);
  });
}

export function deleteSnapshot({ kernel, id }: Snapshot): Promise<void> {
  return change((transaction) => remove(transaction, [kernel, id]));
}

export function eraseSnapshots(kernel: string): Promise<void> {
  return change((transaction) => remove(transaction, rangeOf(kernel)));
}
