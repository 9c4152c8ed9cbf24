import { build } from './build.ts';
import { relink } from './link.ts';
import { Log } from './log.ts';
import { deviceOf } from './mistakes/annotations.ts';
import { refusal } from './mistakes/capacity.ts';
import { errorsOfC } from './mistakes/dialect.ts';
import type { Build, Program, Shift } from './program.ts';
import { isSideFile, sideFileErrors, sourcesOf, withSideFile } from './side-file.ts';
import type { Sources } from './source.ts';
import { Exhausted, loadTools, type Tools } from './tools.ts';

export interface Toolchain {
  /** Never throws for bad sources. It cannot be interrupted, so untrusted ones belong in an `Engine`. */
  build(sources: Sources): Promise<Build>;
  /** Links a program that `build` gave at other addresses. Nothing if it cannot lie there. */
  relink?(program: Program, shift: Shift): Promise<Program | undefined>;
  /** Does in idle time what the next build would have to do first. */
  warm(): void;
}

/** From this file and from the bundled library alike. */
const PACKAGED_TOOLS = '../../public/tools/';

/** Loads cpp, as and ld from a folder; by default, from this package. */
export async function loadToolchain(
  folder: URL = new URL(PACKAGED_TOOLS, import.meta.url),
): Promise<Toolchain> {
  const tools = await loadTools(folder);
  return {
    async build(sources) {
      const log = new Log();
      try {
        const program = await (isSideFile(sources.main) ? buildBeside : build)(tools, sources, log);
        return { program, diagnostics: (!program && errorsOfC(sourcesOf(sources))) || log.distinct() };
      } catch (error) {
        if (!(error instanceof Exhausted)) throw error;
        return { diagnostics: [{ severity: 'error', file: sources.main, line: 1, message: error.message }] };
      }
    },
    relink: (program, shift) => relink(tools, program, shift),
    warm() {
      for (const tool of [tools.cpp, tools.as, tools.ld]) tool.warm();
    },
  };
}

async function buildBeside(tools: Tools, sources: Sources, log: Log): Promise<Program | undefined> {
  const refused = refusal(sources);
  const deviceError = (device: string): string | undefined => {
    const found = deviceOf({ ...sources, device });
    return 'severity' in found ? found.message : undefined;
  };
  if (log.fails(refused ? [refused] : sideFileErrors(sources, deviceError))) return undefined;
  const program = await build(tools, sourcesOf(sources), log);
  return program && withSideFile(program, sources);
}
