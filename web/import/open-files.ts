import { counted, type Sources } from '../../engine/index.ts';
import { readParcel } from '../share/zip.ts';
import { closeDialog, openDialog } from '../workspace/dialog.ts';
import { isOwn } from '../workspace/identity.ts';
import { fileName } from '../workspace/includes.ts';
import { announce } from '../workspace/news.ts';
import { createWorkspace } from '../workspace/own.ts';
import { isAssembly, quoted } from '../workspace/paths.ts';
import { useWorkspace } from '../workspace/store.ts';
import { withAdded } from './addition.ts';
import { droppedFiles, type Offer, type Offered, offeredFile, offerOf } from './offer.ts';
import { isC, isImage, isSource, Project } from './project.ts';
import { isSmall, reachOf, withTheRest } from './reach.ts';

/** Nothing is stored before all has been read, so a refusal leaves nothing half done. */
async function orRefuse(work: () => Promise<void>): Promise<void> {
  closeDialog();
  announce({ text: 'Reading the files…', calm: true });
  try {
    await work();
  } catch (error) {
    announce({ text: `Nothing was opened. ${(error as Error).message} Your work is untouched.` });
  }
}

function ask(...question: Parameters<typeof openDialog>): void {
  announce(undefined);
  openDialog(...question);
}

async function open(given: Offered[]): Promise<void> {
  const offer = await offerOf(given);
  const paths = offer.files.map(({ path }) => path);
  const parcel = await readParcel(offer.files);
  if (parcel) {
    await createWorkspace(parcel.name, { sources: parcel.sources });
    return announce({ text: 'It is open as a new workspace.', calm: true });
  }
  const hasCode = paths.some((path) => isAssembly(path) || isImage(path));
  const c = paths.find(isC);
  if (c && !hasCode) return ask({ kind: 'compile', path: c });
  const loose = offer.name === undefined && (hasCode || paths.some(isSource));
  if (loose && (isOwn(useWorkspace.getState().id) || !hasCode)) return ask({ kind: 'destination', offer });
  return findKernel(offer);
}

async function findKernel(offer: Offer): Promise<void> {
  const project = await Project.of(offer.files);
  if (project.kernels.length === 0)
    throw new Error(
      'The lab opens assembly (`.S`, `.s`, `.asm`), side files (`.lab`), `.elf` and `.hex`, and there is none here.',
    );
  if (project.kernels.length === 1 || (project.evident && isSmall(project))) {
    const { sources, doubtful } = await reachOf(project, project.kernels[0]);
    if (!doubtful)
      return keep(offer, project, isSmall(project) ? await withTheRest(project, sources) : sources);
  }
  ask({ kind: 'kernel', offer, project });
}

/** Makes a workspace of some of the files on offer, and says what it left out. */
export async function keep({ name, files }: Offer, project: Project, sources: Sources): Promise<void> {
  await createWorkspace(name ?? fileName(sources.main).replace(/(?<=.)\..*/, ''), { sources });
  const kept = Object.keys(sources.files).length;
  const held = new Set(Object.keys(sources.files).map((path) => project.at(path)));
  const unfit = files.map(({ path }) => path).filter((path) => isSource(path) && !held.has(path));
  const sentences = [
    `A new workspace holds ${kept < files.length ? `${kept} of the ` : ''}${counted(files.length, 'file')}.`,
    kept > 1 && `The main file is ${quoted(sources.main)}.`,
    sources.link?.length && `It is linked with ${sources.link.map(quoted).join(', ')}.`,
    isSmall(project) &&
      unfit.length > 0 &&
      `Left out as binary, as UTF-16 or for the name: ${unfit.map(quoted).join(', ')}.`,
    files.some(({ path }) => isC(path)) &&
      'C is left out: drop a C file by itself to learn how to compile it.',
  ];
  announce({ text: sentences.filter(Boolean).join(' '), calm: true });
}

async function add({ files, folder }: Offer): Promise<void> {
  const c = files.find(({ path }) => isC(path));
  if (c) return ask({ kind: 'compile', path: c.path });
  const { sources: before, setSources, replaceSources, showFile } = useWorkspace.getState();
  if (!before) throw new Error('No workspace is open.');
  const { sources, paths } = await withAdded(before, files, folder);
  if (useWorkspace.getState().sources !== before)
    throw new Error('The workspace changed meanwhile. Add the files again.');
  const replaced = paths.filter(
    (path) => Object.hasOwn(before.files, path) && before.files[path] !== sources.files[path],
  );
  (replaced.length > 0 ? replaceSources : setSources)(sources);
  const kept = paths.filter((path) => Object.hasOwn(useWorkspace.getState().sources?.files ?? {}, path));
  if (kept.length > 0) showFile(kept[0]);
  const spare = paths.filter((path) => !kept.includes(path)).map(quoted);
  const shipped =
    spare.length > 0 ? ` The lab ships the same ${spare.join(', ')}, and keeps no unused copy.` : '';
  const aside =
    replaced.length > 0 ? ` What ${replaced.map(quoted).join(', ')} held before is under Set aside.` : '';
  announce({ text: `Added ${counted(kept.length, 'file')}.${aside}${shipped}`, calm: true });
}

const offered = (picked: FileList | null): Offered[] => [...(picked ?? [])].map((file) => offeredFile(file));

export const openDropped = (items: (FileSystemEntry | File)[]): Promise<void> =>
  orRefuse(async () => open(await droppedFiles(items)));
export const openAsNew = (offer: Offer): Promise<void> => orRefuse(() => findKernel(offer));
export const addToOpen = (offer: Offer): Promise<void> => orRefuse(() => add(offer));

export function openPicked(picked: FileList | null): Promise<void> {
  const files = offered(picked);
  return orRefuse(() => open(files));
}

export function addPicked(picked: FileList | null): Promise<void> {
  const files = offered(picked);
  return orRefuse(async () => add(await offerOf(files)));
}
