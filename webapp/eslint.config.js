import js from '@eslint/js';
import hooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

const noFeatures = (message) => ({
  'no-restricted-imports': ['error', { patterns: [{ group: ['@/features/*', '../*'], message }] }],
});

export default defineConfig(
  { ignores: ['**/*.gen.ts', 'test-results'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ['{src,console}/**/*.{ts,tsx}'],
    ignores: ['**/*.test.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    plugins: { 'react-hooks': hooks },
    languageOptions: { parserOptions: { projectService: true } },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  { files: ['src/features/**'], rules: noFeatures('A feature imports no other. Move what they share to flows/, state/ or ui/.') },
  {
    files: ['src/{api,flows,state,ui}/**'],
    rules: noFeatures('Shared code imports no feature, and names other folders from @/.'),
  },
);
