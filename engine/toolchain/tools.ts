/** The part of an Emscripten module that the recipe exports. */
interface Instance {
  callMain(args: string[]): number;
  FS: {
    mkdirTree(path: string): void;
    chdir(path: string): void;
    writeFile(path: string, content: string | Uint8Array): void;
    readFile(path: string): Uint8Array;
    analyzePath(path: string): { exists: boolean };
    write(stream: { position: number }, ...rest: unknown[]): number;
  };
}

type Factory = (settings: object) => Promise<Instance>;

export interface ToolRun {
  succeeded: boolean;
  /** Standard error, a line each. */
  messages: string[];
  /** What the tool wrote to a path; empty if nothing. */
  read(path: string): Uint8Array;
}

export interface Tool {
  /** Runs in a fresh instance whose working folder holds `files`. */
  (args: string[], files: Record<string, string | Uint8Array>): Promise<ToolRun>;
  /** Makes that instance beforehand. */
  warm(): void;
}

export interface Tools {
  cpp: Tool;
  as: Tool;
  ld: Tool;
  /** avr-libc's headers, by include path. */
  headers: Record<string, string>;
}

/** A tool gave up for want of room. The message is for the user. */
export class Exhausted extends Error {}

/** Files lie outside the WebAssembly heap, so nothing else bounds them. */
const OUTPUT_BYTES = 32 * 1024 * 1024;
const MESSAGES_KEPT = 4000;
const WORKING_FOLDER = '/work';

export async function loadTools(folder: URL): Promise<Tools> {
  const [cpp, as, ld, headers] = await Promise.all([
    loadTool(folder, 'cpp'),
    loadTool(folder, 'as'),
    loadTool(folder, 'ld'),
    download(new URL('headers.json', folder)).then((response) => response.json()),
  ]);
  return { cpp, as, ld, headers };
}

async function download(url: URL): Promise<Response> {
  if (url.protocol === 'file:') {
    return new Response(await process.getBuiltinModule('node:fs/promises').readFile(url));
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} could not be fetched: status ${response.status}.`);
  return response;
}

async function loadTool(folder: URL, name: string): Promise<Tool> {
  const [{ default: create }, module] = await Promise.all([
    import(/* @vite-ignore */ new URL(`${name}.mjs`, folder).href) as Promise<{ default: Factory }>,
    download(new URL(`${name}.wasm`, folder))
      .then((response) => response.arrayBuffer())
      .then(WebAssembly.compile),
  ]);
  let spare: Promise<Fresh> | undefined;
  const tool = async (args: string[], files: Record<string, string | Uint8Array>): Promise<ToolRun> => {
    const fresh = spare ?? instantiate(name, create, module);
    spare = undefined;
    return runIn(await fresh, args, files);
  };
  tool.warm = (): void => {
    spare ??= instantiate(name, create, module);
  };
  return tool;
}

/** An instance that has not run, and where its words and its exit status will go. */
interface Fresh {
  instance: Instance;
  ending: { status: number; messages: string[] };
}

async function instantiate(name: string, create: Factory, module: WebAssembly.Module): Promise<Fresh> {
  const ending: Fresh['ending'] = { status: 0, messages: [] };
  const instance = await create({
    thisProgram: name,
    print: () => {},
    printErr: (line: string) => ending.messages.length < MESSAGES_KEPT && ending.messages.push(line),
    stdin: () => null,
    onExit: (status: number) => Object.assign(ending, { status }),
    instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void) {
      const made = new WebAssembly.Instance(module, imports);
      // Emscripten's script must have run to its end before it is handed the instance.
      queueMicrotask(() => receive(made));
      return {};
    },
  });
  return { instance, ending };
}

function runIn(
  { instance: { FS, callMain }, ending }: Fresh,
  args: string[],
  files: Record<string, string | Uint8Array>,
): ToolRun {
  FS.mkdirTree(WORKING_FOLDER);
  FS.chdir(WORKING_FOLDER);
  for (const [path, content] of Object.entries(files)) {
    const absolute = path.startsWith('/') ? path : `${WORKING_FOLDER}/${path}`;
    FS.mkdirTree(absolute.slice(0, absolute.lastIndexOf('/')));
    FS.writeFile(absolute, typeof content === 'string' ? new TextEncoder().encode(content) : content);
  }
  const { write } = FS;
  FS.write = (stream, ...rest) => {
    if (stream.position <= OUTPUT_BYTES) return write(stream, ...rest);
    throw new Exhausted(
      `The build's output passed ${OUTPUT_BYTES / 2 ** 20} MB. Check the sizes given to .skip, .space, .fill and .org, and macros that multiply.`,
    );
  };
  try {
    callMain(args);
  } catch (error) {
    if (!(error instanceof RangeError || error instanceof WebAssembly.RuntimeError)) throw error;
    throw new Exhausted(
      'The build ran out of memory. Look for an expression or a macro that is nested very deeply, or a huge .rept.',
    );
  }
  const read = (path: string): Uint8Array =>
    FS.analyzePath(path).exists ? FS.readFile(path) : new Uint8Array();
  return { succeeded: ending.status === 0, messages: ending.messages, read };
}
