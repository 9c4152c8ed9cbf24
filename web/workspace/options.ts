import { LIMITS, type Sources } from '../../engine/index.ts';
import { leavesItsFolder, quoted } from './paths.ts';

const MACRO = /^(?!__proto__$)[A-Za-z_]\w*(\([\w, .]*\))?$/;
const MOST_OPTIONS = LIMITS.workspaceFiles;

/** Why a build cannot take these options. */
export function optionsFault({
  link = [],
  include = [],
  defines = {},
}: Partial<Sources>): string | undefined {
  if ([link, include, Object.keys(defines)].some(({ length }) => length > MOST_OPTIONS))
    return `A workspace has at most ${MOST_OPTIONS} options of each kind.`;
  const [macro] =
    Object.entries(defines).find(([name, value]) => !MACRO.test(name) || /[\r\n\0]/.test(value)) ?? [];
  if (macro !== undefined)
    return `${quoted(macro)} is not a macro. Write \`NAME\` or \`NAME=VALUE\`, one on each line.`;
  const outside = include.find(leavesItsFolder);
  return outside && `${quoted(outside)} is not a folder of the workspace.`;
}

/** Without the macros and folders that a build cannot take. */
export function usableOptions({ defines, include }: Partial<Sources>): Partial<Sources> {
  const usable = Object.entries(defines ?? {}).filter(
    ([name, value]) => !optionsFault({ defines: { [name]: value } }),
  );
  return {
    ...(defines && { defines: Object.fromEntries(usable) }),
    ...(include && { include: include.filter((folder) => !leavesItsFolder(folder)) }),
  };
}

/** One option on each line, with or without its flag; or several on a line, each with it, as a Makefile has them. */
function optionsIn(text: string, flag: string): string[] {
  return text
    .split('\n')
    .flatMap((line) =>
      line.trim().split(/^\s*-/.test(line) ? /\s(?=-[a-z])/i : new RegExp(String.raw`\s${flag}`)),
    )
    .map((option) => option.replace(new RegExp(`^${flag}`), '').trim())
    .filter(Boolean);
}

/** As with `-D`, a name alone is 1. */
export function readDefines(text: string): Record<string, string> {
  return Object.fromEntries(
    optionsIn(text, '-D').map((option) => {
      const [name, ...value] = option.split('=');
      return [name.trim(), value.length > 0 ? value.join('=').trim() : '1'];
    }),
  );
}

export function readFolders(text: string): string[] {
  return optionsIn(text, '-I').map((folder) =>
    folder.replaceAll('\\', '/').replace(/^\.\/(?=.)|(?<=.)\/$/g, ''),
  );
}
