import { create } from 'zustand';
import type { Sources } from '../../engine/index.ts';
import {
  benchFor,
  DEFAULT_KERNEL,
  fetchKernel,
  fetchShipped,
  isShipped,
  missingIncludes,
  shippedText,
} from '../kernels/shipped.ts';
import type { Unreadable, Version, Work } from './format.ts';
import { historyOf } from './history.ts';
import { isOwn } from './identity.ts';
import { type Files, reachedFiles, sameSources } from './includes.ts';
import { relist } from './list.ts';
import { announce } from './news.ts';
import { noteOpened } from './route.ts';
import { withSetAside } from './set-aside.ts';

interface Workspace {
  /** The open kernel's path under kernels/, or the id of a workspace of the user's own. */
  id: string;
  /** Of a workspace of the user's own. */
  name: string | undefined;
  deleted: boolean;
  /** The main file, its includes and the user's own files. A new object at each edit. */
  sources: Sources | undefined;
  /** The same kernel unedited; absent if this release does not ship it. */
  shipped: Sources | undefined;
  edited: boolean;
  pinned: Sources | undefined;
  setAside: Work['setAside'];
  rivals: Version[];
  unreadable: Unreadable[];
  /** The file that the editor shows. */
  activeFile: string;
  /** Why a kernel or an include did not open. */
  loadFailure?: string;
  open(id: string): Promise<void>;
  showFile(path: string): void;
  edit(path: string, text: string): void;
  setFiles(files: Files): void;
  /** Changes the files, the main file and the options at once. */
  setSources(sources: Sources): void;
  /** As `setSources`, for a change that loses text: the sources as they were are set aside. */
  replaceSources(sources: Sources): void;
  pin(sources: Sources | undefined): void;
  reset(): void;
  /** Brings back what a reset set aside. Edits made since are set aside in their turn. */
  restore(index: number): void;
  showRival(rival: Version): void;
  /** Settles a conflict for the version shown; the rivals' text is set aside. */
  keepShown(): void;
}

let wanted: string | undefined;

/** Keeps the old object where nothing in it changed, since a new one means a new build. */
function stable(old: Sources | undefined, next: Sources | undefined): Sources | undefined {
  return old && next && sameSources(old, next) ? old : next;
}

function publish(
  id: string = get().id,
  shipped: Sources | undefined = id === get().id ? get().shipped : undefined,
): void {
  const old = get();
  const { work, rivals, unreadable } = historyOf(id);
  const sources = stable(old.sources, work.sources ?? shipped ?? lastResort(work));
  set({
    id,
    name: work.name,
    deleted: work.deleted ?? false,
    sources,
    shipped,
    edited: sources !== undefined && !(shipped && sameSources(sources, shipped)),
    pinned: stable(old.pinned, work.pinned),
    setAside: work.setAside,
    rivals,
    unreadable,
    activeFile:
      id === old.id && sources && Object.hasOwn(sources.files, old.activeFile)
        ? old.activeFile
        : (benchFor(id)?.own ?? sources?.main ?? id),
  });
}

/** What is left of a kernel that was reset and is no longer shipped. */
function lastResort(work: Work): Sources | undefined {
  return work.setAside.at(-1)?.sources ?? work.pinned;
}

function change(work: Partial<Work>, discarded?: Version[]): void {
  historyOf(get().id).change(work, discarded);
  publish();
  if (isOwn(get().id)) relist();
}

function changeSources(all: Sources, setAside: Work['setAside'] = get().setAside): void {
  const { id, shipped } = get();
  // Whoever edits a deleted workspace still wants it.
  if (isOwn(id)) return void change({ sources: all, setAside, deleted: undefined });
  // A file that is no longer included goes only if it can be fetched again as it is.
  const reached = [id, ...reachedFiles(all)];
  const files = Object.fromEntries(
    Object.entries(all.files).filter(([path, text]) => reached.includes(path) || text !== shippedText(path)),
  );
  const sources = { ...all, files };
  change({ sources: shipped && sameSources(sources, shipped) ? undefined : sources, setAside });
  void fetchIncludes(sources);
}

function fetchFailure(path: string): string {
  return `${path} could not be fetched. Check your connection and reload the page.`;
}

async function fetchIncludes(sources: Sources): Promise<void> {
  const { id } = get();
  // A file of the lab's must not stand in for one that the user's own project lacks.
  if (isOwn(id)) return;
  for (const path of missingIncludes(sources)) {
    const text = await fetchShipped(path).catch(() => set({ loadFailure: fetchFailure(path) }));
    const now = get().sources;
    if (text !== undefined && get().id === id && now && missingIncludes(now).includes(path)) {
      get().setFiles({ ...now.files, [path]: text });
    }
  }
}

export async function load(id: string, step: 'pushState' | 'replaceState'): Promise<void> {
  wanted = id;
  const history = historyOf(id);
  const [shipped] = await Promise.all([fetchKernel(id).catch(() => undefined), history.refresh()]);
  if (wanted !== id) return;
  const sources = history.work.sources ?? shipped ?? lastResort(history.work);
  if (sources) {
    // What was said of the last kernel is not true of this one.
    if (get().sources && get().id !== id) announce(undefined);
    publish(id, stable(get().shipped, shipped));
    set({ loadFailure: undefined });
    if (!benchFor(id)) noteOpened(id, step);
    return fetchIncludes(sources);
  }
  if (get().sources) noteOpened(get().id, 'replaceState');
  else if (id !== DEFAULT_KERNEL) await load(DEFAULT_KERNEL, 'replaceState');
  set({ loadFailure: absence(id) });
}

function absence(id: string): string {
  if (isShipped(id)) return fetchFailure(id);
  if (!isOwn(id)) return `There is no kernel ${id}. Choose one from the list.`;
  return historyOf(id).unreadable.length > 0
    ? 'That workspace is damaged, or a newer release of the lab saved it. It is untouched, and listed under Workspaces.'
    : 'This browser has no such workspace. To open one elsewhere, make a link to it with Share.';
}

export const useWorkspace = create<Workspace>(() => ({
  id: DEFAULT_KERNEL,
  name: undefined,
  deleted: false,
  sources: undefined,
  shipped: undefined,
  edited: false,
  pinned: undefined,
  setAside: [],
  rivals: [],
  unreadable: [],
  activeFile: DEFAULT_KERNEL,
  open: (id) => load(id, 'pushState'),
  showFile: (activeFile) => set({ activeFile }),
  edit: (path, text) => get().setFiles({ ...get().sources?.files, [path]: text }),
  setFiles(files) {
    const { sources, setSources } = get();
    if (sources) setSources({ ...sources, files });
  },
  setSources: (sources) => changeSources(sources),
  replaceSources(sources) {
    changeSources(sources, withSetAside(get().setAside, [get().sources]));
  },
  pin: (pinned) => change({ pinned }),
  reset() {
    const { edited, shipped, sources, setAside } = get();
    if (edited && shipped) change({ sources: undefined, setAside: withSetAside(setAside, [sources]) });
  },
  restore(index) {
    const { id, setAside } = get();
    change({
      sources: setAside[index].sources,
      setAside: withSetAside(setAside.toSpliced(index, 1), [historyOf(id).work.sources]),
    });
  },
  showRival(rival) {
    historyOf(get().id).show(rival);
    publish();
  },
  keepShown() {
    const { rivals, setAside } = get();
    const theirs = rivals.flatMap((rival) => [
      ...rival.setAside
        .filter(({ at }) => !setAside.some((own) => own.at === at))
        .map(({ sources }) => sources),
      rival.sources,
    ]);
    change({ setAside: withSetAside(setAside, theirs) }, rivals);
  },
}));

const { getState: get, setState: set } = useWorkspace;

/** A shipped kernel's own files can be edited, but keep their paths. So does an unedited include of the lab's. */
export function isFixed(path: string): boolean {
  const { id, shipped, sources } = get();
  if (isOwn(id)) return false;
  if (path === id || path === benchFor(id)?.own) return true;
  return (
    isShipped(path) &&
    (Object.hasOwn(shipped?.files ?? {}, path) || sources?.files[path] === shippedText(path))
  );
}

/** Shows what another tab, or the list of workspaces, has done to a kernel. */
export async function showChanges(id: string): Promise<void> {
  relist();
  if (id !== get().id || !get().sources) return;
  if (isOwn(id) && !historyOf(id).work.sources) await load(DEFAULT_KERNEL, 'replaceState');
  else publish();
}
