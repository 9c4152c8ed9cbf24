import { archiveEntries } from '../../course/archive.ts';
import { isLitter, leavesItsFolder, megabytes, quoted, sizesFault } from '../workspace/paths.ts';

/** A file that the user has dropped or picked, not yet read. */
export interface Offered {
  path: string;
  bytes: number;
  read(): Uint8Array | Promise<Uint8Array>;
}

export interface Offer {
  /** Of the zip or the folder. Loose files have none. */
  name?: string;
  /** By their paths from the deepest folder that holds them all. */
  files: Offered[];
  /** That folder's name. */
  folder?: string;
}

const ZIP_BYTES = 100 * 2 ** 20;
const MOST_FILES = 50_000;
const TOO_MANY = `It has more than the limit of ${MOST_FILES.toLocaleString('en')} files. Open the folder that holds the kernel.`;

export async function textOf({ path, bytes, read }: Offered): Promise<string> {
  const fault = sizesFault([[path, bytes]]);
  if (fault) throw new Error(fault);
  return new TextDecoder().decode(await read());
}

export function offeredFile(file: File, path: string = file.webkitRelativePath || file.name): Offered {
  return { path, bytes: file.size, read: async () => new Uint8Array(await file.arrayBuffer()) };
}

export function offeredText(path: string, text: string): Offered {
  const bytes = new TextEncoder().encode(text);
  return { path, bytes: bytes.length, read: () => bytes };
}

/** The files of a drop, with all that its folders hold. */
export async function droppedFiles(items: (FileSystemEntry | File)[]): Promise<Offered[]> {
  const found: Promise<Offered>[] = [];
  const queue = [...items];
  for (const item of queue) {
    if (queue.length > MOST_FILES) throw new Error(TOO_MANY);
    if (item instanceof File) found.push(Promise.resolve(offeredFile(item)));
    else if (item.isFile) found.push(fileOf(item as FileSystemFileEntry));
    else if (!isLitter(`${item.name}/`)) {
      const reader = (item as FileSystemDirectoryEntry).createReader();
      const more = (): Promise<FileSystemEntry[]> =>
        new Promise((resolve, reject) => reader.readEntries(resolve, reject));
      for (let batch = await more(); batch.length > 0; batch = await more()) queue.push(...batch);
    }
  }
  return Promise.all(found);
}

/** A file that cannot be read, such as a broken symbolic link, matters only if the kernel needs it. */
function fileOf(entry: FileSystemFileEntry): Promise<Offered> {
  const path = entry.fullPath.slice(1);
  const unreadable = (): Promise<never> => Promise.reject(new Error(`${quoted(path)} cannot be read.`));
  return new Promise((resolve) =>
    entry.file(
      (file) => resolve(offeredFile(file, path)),
      () => resolve({ path, bytes: 0, read: unreadable }),
    ),
  );
}

/** Looks into a zip, and drops what no project means to hold. Throws a sentence for the user. */
export async function offerOf(given: Offered[]): Promise<Offer> {
  const [zip] = given.filter(({ path }) => /^[^/]*\.zip$/i.test(path));
  if (zip && given.length > 1) throw new Error('Open a zip by itself, with no other file.');
  if (zip && zip.bytes > ZIP_BYTES)
    throw new Error(
      `It is larger than the limit of ${megabytes(ZIP_BYTES)} for a zip. Unpack it, and open the folder.`,
    );
  let files = (zip ? archiveEntries(await zip.read(), MOST_FILES) : given)
    .map((file): Offered => ({ ...file, path: file.path.replace(/^(\.\/)+/, '') }))
    .filter(({ path }) => !isLitter(path));
  if (files.length > MOST_FILES) throw new Error(TOO_MANY);
  if (files.length === 0) throw new Error('There is no file in it.');
  const seen = new Set<string>();
  for (const { path } of files) {
    if (leavesItsFolder(path)) throw new Error(`The path ${quoted(path)} leads out of its folder.`);
    if (path.split('/').includes('__proto__')) throw new Error('It uses the reserved name `__proto__`.');
    if (seen.has(path)) throw new Error(`It has two files ${quoted(path)}.`);
    seen.add(path);
  }
  const folders = files[0].path.split('/').slice(0, -1);
  let shared = '';
  for (const folder of folders) {
    const deeper = `${shared}${folder}/`;
    if (!files.every(({ path }) => path.startsWith(deeper))) break;
    shared = deeper;
  }
  // A zip of ours has its manifest at the top, so its paths stay as they are.
  files = files.map((file) => ({ ...file, path: file.path.slice(shared.length) }));
  const name = zip?.path.slice(0, -'.zip'.length) ?? (shared ? folders[0] : undefined);
  return { name, files, folder: shared.split('/').at(-2) };
}
