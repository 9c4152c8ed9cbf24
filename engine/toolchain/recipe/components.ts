/**
 * What is compiled, with which flags, and linked into which tool. Paths start at one of four roots:
 * `binutils/` and `gcc/` (upstream, unedited), `generated/` (see generate.ts) and `recipe/` (this folder).
 */
export interface Component {
  sources: string[];
  includes: string[];
  flags: string[];
  /** Headers of ours that the sources include: an edit to one compiles them again. */
  ownHeaders?: string[];
}

export const EMULATIONS = ['avr2', 'avr25', 'avr35', 'avr4', 'avr5', 'avr51', 'avr6'];

function files(folder: string, names: string, extension = 'c'): string[] {
  return names.split(/\s+/).map((name) => `${folder}/${name}.${extension}`);
}

function ofBinutils(sources: string[], includes: string[] = [], flags: string[] = []): Component {
  return {
    sources,
    includes: ['generated/binutils', ...includes, 'binutils/include', 'binutils/bfd', 'binutils/zlib'],
    flags: ['-std=gnu11', '-DHAVE_CONFIG_H', ...flags],
  };
}

function ofGas(sources: string[], flags: string[] = []): Component {
  const includes = ['binutils/gas', 'binutils/gas/config', 'binutils', 'recipe'];
  return { ...ofBinutils(sources, includes, flags), ownHeaders: ['recipe/line-map.h'] };
}

function ofCpp(sources: string[]): Component {
  return {
    sources,
    includes: ['generated/cpp', 'gcc/libcpp', 'gcc/libcpp/include', 'gcc/include'],
    flags: ['-std=gnu++11', '-fno-exceptions', '-fno-rtti'],
  };
}

const libiberty = ofBinutils(
  files(
    'binutils/libiberty',
    `argv concat cplus-dem cp-demangle d-demangle rust-demangle filename_cmp fopen_unlocked getopt getopt1
     getpwd getruntime hashtab hex lbasename lrealpath make-relative-prefix md5 sha1 objalloc obstack
     safe-ctype splay-tree unlink-if-ordinary xatexit xexit xmalloc xmemdup xstrdup xstrndup xstrerror
     xasprintf xvasprintf vprintf-support`,
  ),
);

const zlib = ofBinutils(
  files('binutils/zlib', 'adler32 compress crc32 deflate inffast inflate inftrees trees zutil'),
);

const libsframe = ofBinutils(files('binutils/libsframe', 'sframe sframe-error'), ['binutils/libctf']);

const bfd = ofBinutils(
  files(
    'binutils/bfd',
    `archive archures bfd bfdio cache coff-bfd compress corefile elf-properties format hash init libbfd
     linker merge opncls reloc section simple stab-syms stabs syms targets binary ihex srec tekhex verilog
     archive64 elf32-avr elf32 elf elflink elf-attrs elf-strtab elf-eh-frame elf-sframe dwarf1 dwarf2 cpu-avr`,
  ),
  [],
  ['-DDEFAULT_VECTOR=avr_elf32_vec', '-DSELECT_VECS=&avr_elf32_vec', '-DSELECT_ARCHITECTURES=&bfd_avr_arch'],
);

const gas = ofGas(
  files(
    'binutils/gas',
    `app as atof-generic codeview compress-debug cond depend dwarf2dbg dw2gencfi ecoff ehopt expr
     flonum-copy flonum-konst flonum-mult frags gen-sframe hash input-file listing literal macro messages
     output-file read remap sb sframe-opt stabs subsegs symbols write config/obj-elf config/atof-ieee`,
  ),
);

/** line-map.c stands in for input-scrub.c, and wraps the AVR back end's md_assemble. */
const gasAvr = ofGas(['binutils/gas/config/tc-avr.c'], ['-Dmd_assemble=avr_assemble']);
const lineMap = ofGas(['recipe/line-map.c']);

const ld = ofBinutils(
  [
    ...files(
      'binutils/ld',
      `ldgram ldlex-wrapper lexsup ldlang mri ldctor ldmain ldwrite ldexp ldemul ldver ldmisc ldfile ldcref
       ldbuildid ldelf ldelfgen`,
    ),
    ...EMULATIONS.map((name) => `generated/binutils/e${name}.c`),
  ],
  ['binutils/ld'],
  ['-DTARGET="elf32-avr"', '-DDEFAULT_EMULATION="avr2"'],
);

const libcpp = ofCpp(
  files(
    'gcc/libcpp',
    'charset directives errors expr files identifiers init lex line-map macro mkdeps pch symtab traditional',
    'cc',
  ),
);

export const TOOLS: Record<string, Component[]> = {
  as: [gas, gasAvr, lineMap, bfd, libsframe, zlib, libiberty],
  ld: [ld, bfd, libsframe, zlib, libiberty],
  cpp: [libcpp, ofCpp(['recipe/cpp-driver.cc']), libiberty],
};

export const COMPILE_FLAGS = ['-O2', '-w'];

export function linkFlags(emscriptenVersion: string): string[] {
  const renamedStack = emscriptenVersion.localeCompare('3.1.27', 'en', { numeric: true }) >= 0;
  const settings = [
    'MODULARIZE=1',
    'EXPORT_ES6=1',
    // Node runs this build too, since the caller hands it the compiled module.
    'ENVIRONMENT=web,worker',
    'INVOKE_RUN=0',
    'EXIT_RUNTIME=1',
    'FORCE_FILESYSTEM=1',
    'EXPORTED_RUNTIME_METHODS=FS,callMain',
    // The site's Content-Security-Policy forbids eval.
    'DYNAMIC_EXECUTION=0',
    'ASSERTIONS=0',
    // Each build makes three instances, and the collector runs as their memories add up.
    'INITIAL_MEMORY=4MB',
    'ALLOW_MEMORY_GROWTH=1',
    'MAXIMUM_MEMORY=256MB',
    `${renamedStack ? 'STACK_SIZE' : 'TOTAL_STACK'}=1MB`,
  ];
  // Higher levels need JavaScript optimisers that Debian's and conda-forge's Emscripten cannot run.
  return ['-O1', ...settings.map((setting) => `-s${setting}`)];
}
