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
import { History } from './history.ts';
import { addInclude, type Files, fileName, reachedFiles, sameFiles } from './includes.ts';
import { lastOpenedKernel, noteOpened, routedKernel } from './route.ts';
import { startSaving } from './saving.ts';

const RESETS_KEPT = 20;

interface Workspace {
  /** The open kernel's path under kernels/. */
  id: string;
  /** The main file, its includes and the user's own files. A new object at each edit. */
  sources: Sources | undefined;
  /** The same kernel unedited; absent if this release no longer ships it. */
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
  /** Makes an empty file, includes it from the main file, and shows it. */
  addFile(path: string): void;
  /** The text as it was is set aside. */
  removeFile(path: string): void;
  pin(sources: Sources | undefined): void;
  reset(): void;
  /** Brings back what a reset set aside. Edits made since are set aside in their turn. */
  restore(index: number): void;
  showRival(rival: Version): void;
  /** Settles a conflict for the version shown; the rivals' text is set aside. */
  keepShown(): void;
}

const histories = new Map<string, History>();
let wanted: string | undefined;

function historyOf(id: string): History {
  const history = histories.get(id) ?? new History(id);
  histories.set(id, history);
  return history;
}

/** Keeps the old object where nothing in it changed, since a new one means a new build. */
function stable(old: Sources | undefined, next: Sources | undefined): Sources | undefined {
  return old && next && old.main === next.main && sameFiles(old.files, next.files) ? old : next;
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
    sources,
    shipped,
    edited: sources !== undefined && !(shipped && sameFiles(sources.files, shipped.files)),
    pinned: stable(old.pinned, work.pinned),
    setAside: work.setAside,
    rivals,
    unreadable,
    activeFile:
      id === old.id && sources && Object.hasOwn(sources.files, old.activeFile)
        ? old.activeFile
        : (benchFor(id)?.own ?? id),
  });
}

/** What is left of a kernel that was reset and is no longer shipped. */
function lastResort(work: Work): Sources | undefined {
  return work.setAside.at(-1)?.sources ?? work.pinned;
}

function change(work: Partial<Work>, discarded?: Version[]): void {
  historyOf(get().id).change(work, discarded);
  publish();
}

function withSetAside(kept: Work['setAside'], added: (Sources | undefined)[]): Work['setAside'] {
  const entries = added.flatMap((sources) => (sources ? [{ at: Date.now(), sources }] : []));
  return [...kept, ...entries].slice(-RESETS_KEPT);
}

function fetchFailure(path: string): string {
  return `${path} could not be fetched. Check your connection and reload the page.`;
}

async function fetchIncludes(sources: Sources): Promise<void> {
  for (const path of missingIncludes(sources)) {
    const text = await fetchShipped(path).catch(() => set({ loadFailure: fetchFailure(path) }));
    const now = get().sources;
    if (text !== undefined && now && missingIncludes(now).includes(path)) {
      get().setFiles({ ...now.files, [path]: text });
    }
  }
}

async function load(id: string, step: 'pushState' | 'replaceState'): Promise<void> {
  wanted = id;
  const history = historyOf(id);
  const [shipped] = await Promise.all([fetchKernel(id).catch(() => undefined), history.refresh()]);
  if (wanted !== id) return;
  const sources = history.work.sources ?? shipped ?? lastResort(history.work);
  if (sources) {
    publish(id, stable(get().shipped, shipped));
    set({ loadFailure: undefined });
    if (!benchFor(id)) noteOpened(id, step);
    return fetchIncludes(sources);
  }
  if (get().sources) noteOpened(get().id, 'replaceState');
  else if (id !== DEFAULT_KERNEL) await load(DEFAULT_KERNEL, 'replaceState');
  set({
    loadFailure: isShipped(id) ? fetchFailure(id) : `There is no kernel ${id}. Choose one from the list.`,
  });
}

export const useWorkspace = create<Workspace>(() => ({
  id: DEFAULT_KERNEL,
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
  setFiles(all) {
    const { id: main, shipped } = get();
    // A file that is no longer included goes only if it can be fetched again as it is.
    const reached = reachedFiles({ main, files: all });
    const files = Object.fromEntries(
      Object.entries(all).filter(([path, text]) => reached.includes(path) || text !== shippedText(path)),
    );
    change({ sources: shipped && sameFiles(files, shipped.files) ? undefined : { main, files } });
    void fetchIncludes({ main, files });
  },
  addFile(path) {
    const { id, sources, setFiles, showFile } = get();
    if (!sources) return;
    setFiles({ ...sources.files, [id]: addInclude(sources.files[id], fileName(path)), [path]: '' });
    showFile(path);
  },
  removeFile(path) {
    const { sources, setAside, setFiles } = get();
    change({ setAside: withSetAside(setAside, [sources]) });
    setFiles(Object.fromEntries(Object.entries(sources?.files ?? {}).filter(([other]) => other !== path)));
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

async function follow(id: string): Promise<void> {
  if (id !== get().id || !get().sources) return;
  await historyOf(id).refresh();
  publish();
}

/** Opens the kernel that the address names, or else the last one opened, and follows other tabs from then on. */
export function startWorkspace(): Promise<void> {
  startSaving(follow);
  // A tab that the browser froze has missed the other tabs' messages.
  document.addEventListener('visibilitychange', () => document.hidden || follow(get().id));
  addEventListener('hashchange', () => {
    const id = routedKernel();
    if (id) void load(id, 'replaceState');
  });
  return load(routedKernel() ?? lastOpenedKernel() ?? DEFAULT_KERNEL, 'replaceState');
}
