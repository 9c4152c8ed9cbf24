import {
  includeCandidates,
  includedNames,
  LIMITS,
  type Start,
  sourcesOf,
  startsIn,
} from '../../engine/index.ts';
import { folderOf } from '../workspace/includes.ts';
import { filesFault, quoted } from '../workspace/paths.ts';
import type { Offered } from './offer.ts';
import { fileOf, isImage, nearestFirst, nearness, type Project } from './project.ts';

/** The lab has avr-libc's headers, so a copy elsewhere in a repository is not wanted. */
const LIBRARY_HEADER = /^(avr|util|compat)\//;

/** Follows includes through a project, and keeps what it passes. */
export class Gathering {
  /** By path in the workspace. */
  readonly texts = new Map<string, string>();
  readonly include = new Set<string>();
  doubtful = false;
  readonly #project: Project;
  readonly #main: string;
  #bytes = 0;

  constructor(project: Project, main: string) {
    this.#project = project;
    this.#main = main;
  }

  /** Keeps a file that is assembled, and all that it includes. Gives their texts. */
  async unit(unit: string, starts: Start[] = []): Promise<string[]> {
    if (isImage(unit)) {
      const { path, text } = await fileOf(
        {
          ...(this.#project.files.get(this.#project.at(unit) as string) as Offered),
          path: unit,
        },
        starts,
      );
      this.texts.set(path, text);
      return [];
    }
    const reached = new Set([unit]);
    for (const from of reached) {
      const text = await this.#keep(from);
      for (const name of includedNames(text)) {
        const path = this.#resolve(name, from, unit, text);
        if (path) reached.add(path);
      }
    }
    return [...reached].map((path) => this.texts.get(path) as string);
  }

  /** Keeps a side file, and the build that it describes. */
  async beside(path: string): Promise<void> {
    const {
      main,
      link = [],
      include = [],
    } = sourcesOf({ main: path, files: { [path]: await this.#keep(path) } });
    const said = include.map((folder) => folder || '.');
    for (const folder of said) this.include.add(folder);
    const named = includedNames(this.texts.get(path) as string).map(
      (name) => includeCandidates(name, path, path)[0],
    );
    const starts = startsIn(this.texts.get(path) as string);
    for (const unit of new Set([main, ...link, ...named])) {
      // A compiled file may be here as its disassembly already.
      const present = [unit, `${unit}.S`].find((one) => one !== path && this.#project.at(one));
      if (present) await this.unit(present, starts);
    }
    for (const folder of said) this.include.delete(folder);
  }

  async #keep(path: string): Promise<string> {
    const kept = this.texts.get(path);
    if (kept !== undefined) return kept;
    const text = await this.#project.text(this.#project.at(path) as string);
    this.texts.set(path, text);
    this.#bytes += text.length;
    if (this.texts.size > LIMITS.workspaceFiles || this.#bytes > LIMITS.workspaceBytes)
      throw new Error(
        `${quoted(this.#main)} reaches too much. ${filesFault(Object.fromEntries(this.texts))}`,
      );
    return text;
  }

  /** Where an include lies in the workspace. Notes the folder that the build must search to find it. */
  #resolve(written: string, from: string, unit: string, text: string): string | undefined {
    const name = written.replaceAll('\\', '/');
    const within = (folder: string): string => includeCandidates(name, `${folder}/`, '')[0];
    const [beside, home] = [from, unit].map((path) => folderOf(path).slice(0, -1) || '.');
    const folder =
      [beside, home, ...this.include, '.'].find((one) => this.#project.at(within(one))) ??
      this.#search(name, from);
    if (folder === undefined) return undefined;
    // cpp looks beside the including file, gas beside the assembled one, and neither for <name>.
    const implied = text.includes(`.include "${written}"`) ? home : beside;
    if (folder !== implied || text.includes(`<${written}>`)) this.include.add(folder);
    // Atmel's dialect ignores a name's case. For the GNU tools the file takes the spelling of its include.
    return /\.asm$/i.test(unit) ? this.#project.at(within(folder)) : within(folder);
  }

  #search(name: string, from: string): string | undefined {
    if (LIBRARY_HEADER.test(name)) return undefined;
    const [nearest, next] = nearestFirst(this.#project.endingIn(name), from);
    this.doubtful ||= next !== undefined && nearness(from, next) === nearness(from, nearest);
    return nearest && (nearest.slice(0, -name.length).slice(0, -1) || '.');
  }
}
