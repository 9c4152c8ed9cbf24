import { noteAnnotations } from './annotations.ts';
import { type Assembled, assemble } from './assemble.ts';
import { link } from './link.ts';
import { Log } from './log.ts';
import { annotationErrors, deviceOf } from './mistakes/annotations.ts';
import { refusal } from './mistakes/capacity.ts';
import type { Build, Program } from './program.ts';
import type { Sources } from './source.ts';
import { Exhausted, loadTools, type Tools } from './tools.ts';

export interface Toolchain {
  /** Never throws for bad sources. It cannot be interrupted, so untrusted ones belong in an `Engine`. */
  build(sources: Sources): Promise<Build>;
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
        return { program: await build(tools, sources, log), diagnostics: log.distinct() };
      } catch (error) {
        if (!(error instanceof Exhausted)) throw error;
        return { diagnostics: [{ severity: 'error', file: sources.main, line: 1, message: error.message }] };
      }
    },
    warm() {
      for (const tool of [tools.cpp, tools.as, tools.ld]) tool.warm();
    },
  };
}

async function build(tools: Tools, sources: Sources, log: Log): Promise<Program | undefined> {
  const { main, files, link: others = [], defines = {} } = sources;
  const device = refusal(sources) ?? deviceOf(sources);
  if ('severity' in device) return void log.fails([device]);
  const noted = noteAnnotations(files);
  const units: Assembled[] = [];
  for (const path of [main, ...others]) {
    const unit = await assemble({ tools, device, noted, defines, log }, path, units.length);
    if (!unit) return undefined;
    units.push(unit);
  }
  const passed = units.flatMap(({ trace }) => trace.annotations.map(({ annotation }) => annotation));
  return log.fails(annotationErrors(noted.annotations, passed, sources))
    ? undefined
    : link(tools, main, device, units, log);
}
