import { defineConfig } from 'vite';

/** The engine and the command for Node, with their libraries bundled: avr8js's own modules do not load there. */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: 'dist/library',
    target: 'node20',
    license: { fileName: 'licences.md' },
    rolldownOptions: {
      input: { index: 'engine/index.ts', avrlab: 'engine/cli/main.ts', worker: 'engine/cli/worker.ts' },
      // The engine finds the tools and the site two folders up, from whichever chunk it lands in.
      output: { entryFileNames: '[name].js', chunkFileNames: 'chunk-[name].js' },
    },
  },
});
