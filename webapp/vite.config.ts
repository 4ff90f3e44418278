import react from '@vitejs/plugin-react';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { earlyScript } from './build/earlyScript.ts';
import { loginPage } from './build/loginPage.ts';
import { precompress } from './build/precompress.ts';
import { withoutFetchAdapter } from './build/withoutFetchAdapter.ts';

export default defineConfig({
  plugins: [react(), withoutFetchAdapter(), earlyScript(), loginPage(), precompress()],
  resolve: { alias: { '@': fileURLToPath(new URL('src', import.meta.url)) } },
  build: {
    outDir: '../gateway/internal/adapter/web/dist',
    emptyOutDir: false, // The Makefile clears it, and keeps the placeholder that go:embed needs.
    target: ['chrome90', 'safari15'],
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 600, // A browser test holds the compressed size.
    rolldownOptions: {
      checks: { bundlerTimings: false }, // Compressing and drawing the login page are expected to take most of the build.
      // What the first screen needs comes in one file, not a dozen.
      output: { codeSplitting: { groups: [{ name: 'start', tags: ['$initial'] }] } },
    },
  },
  server: { proxy: { '^/(api/|content/|site.json|sw.js|brand.css|icon-|manifest)': 'http://127.0.0.1:8080' } },
  test: { include: ['src/**/*.test.ts'] },
});
