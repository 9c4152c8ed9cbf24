import { isSideFile, type Sources, startsIn } from '../../engine/index.ts';
import { folderOf } from '../workspace/includes.ts';
import { filesFault, pathsFault, quoted, sizesFault } from '../workspace/paths.ts';
import { type Offered, offeredText, textOf } from './offer.ts';
import { fileOf, Project } from './project.ts';
import { reachOf } from './reach.ts';

/**
 * Where a file goes: in place of the one file of its name, or else beside the main file. Files in folders keep
 * those, and all go where one of them has its only namesake. The `folder` that held them all counts only if
 * the workspace has one of that name.
 */
function placing({ main, files }: Sources, offered: string[], folder?: string): (path: string) => string {
  const homes = new Set(
    Object.keys(files)
      .map(folderOf)
      .filter((one) => folder && `/${one}`.endsWith(`/${folder}/`)),
  );
  const [home] = homes;
  if (homes.size === 1) return (path) => home + path;
  const namesakeOf = (path: string): string | undefined => {
    const namesakes = Object.keys(files).filter((other) => `/${other}`.endsWith(`/${path}`));
    return namesakes.length === 1 ? namesakes[0] : undefined;
  };
  if (!offered.some(folderOf)) return (path) => namesakeOf(path) ?? folderOf(main) + path;
  const known = offered.filter(folderOf).find(namesakeOf) ?? offered.find(namesakeOf);
  const top = (known && namesakeOf(known)?.slice(0, -known.length)) ?? folderOf(main);
  return (path) => top + path;
}

/**
 * The sources with more files, and where those went. A side file becomes the main file. Throws a sentence for the user.
 */
export async function withAdded(
  before: Sources,
  offered: Offered[],
  folder?: string,
): Promise<{ sources: Sources; paths: string[] }> {
  const excess =
    pathsFault(offered.map(({ path }) => path)) ??
    sizesFault(offered.map(({ path, bytes }) => [path, bytes]));
  if (excess) throw new Error(excess);
  const files = { ...before.files };
  const paths: string[] = [];
  const placeOf = placing(
    before,
    offered.map(({ path }) => path),
    folder,
  );
  const side = offered.find(({ path }) => isSideFile(path));
  const starts = startsIn(side ? await textOf(side) : (before.files[before.main] ?? ''));
  for (const file of offered) {
    const { path, text } = await fileOf(file, starts);
    if (text.includes('\0')) throw new Error(`${quoted(path)} is binary, or UTF-16. Save it as UTF-8 text.`);
    const place = placeOf(path);
    files[place] = text;
    paths.push(place);
  }
  const fault = filesFault(files);
  if (fault) throw new Error(fault);
  const main = paths.find(isSideFile) ?? before.main;
  const project = await Project.of(Object.entries(files).map(([path, text]) => offeredText(path, text)));
  const { link = [] } = (await reachOf(project, main)).sources;
  const needed = link.filter((path) => !Object.hasOwn(before.files, path));
  return { sources: { ...before, main, files, link: [...(before.link ?? []), ...needed] }, paths };
}
