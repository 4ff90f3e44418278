import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  root: import.meta.dirname,
  plugins: [react()],
  build: { outDir: '../../upstream-mocks/internal/console/dist', emptyOutDir: false, reportCompressedSize: false },
  server: { proxy: { '/qa/': 'http://127.0.0.1:8090' } },
});
