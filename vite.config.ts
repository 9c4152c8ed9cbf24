import { readFileSync } from 'node:fs';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { noteAnnotations } from './engine/toolchain/annotations.ts';

/** `kernel.S?header` gives a kernel's title, cipher and device, so that listing the kernels fetches none. */
function kernelHeaders(): Plugin {
  return {
    name: 'kernel-headers',
    load(id) {
      if (!id.endsWith('?header')) return undefined;
      const { annotations } = noteAnnotations({
        kernel: readFileSync(id.slice(0, -'?header'.length), 'utf8'),
      });
      const header = annotations
        .filter(({ word }) => /^(title|cipher|device)$/.test(word))
        .map(({ word, text }) => [word, text]);
      return `export default ${JSON.stringify(Object.fromEntries(header))};`;
    },
  };
}

export default defineConfig({
  base: './',
  plugins: [react(), kernelHeaders()],
  worker: { format: 'es' },
  build: {
    outDir: 'dist/site',
    emptyOutDir: true,
    target: 'es2023',
    // A strict Content-Security-Policy blocks data: URLs.
    assetsInlineLimit: 0,
    // The editor is one large chunk by design, loaded after the shell.
    chunkSizeWarningLimit: 4000,
    reportCompressedSize: false,
    license: { fileName: 'licences/libraries.md' },
  },
});
