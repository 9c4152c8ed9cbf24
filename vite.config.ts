import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  plugins: [react()],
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
  },
});
