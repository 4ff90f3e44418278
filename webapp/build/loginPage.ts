import { runnerImport, type Plugin } from 'vite';
import type * as Template from './loginTemplate.tsx';

/** The little of a browser that the app's modules touch as they load and draw. */
const BROWSER = {
  addEventListener: () => undefined,
  document: { cookie: '' },
  history: {},
  location: new URL('https://portal.example/'),
};

const withoutStyles: Plugin = {
  name: 'without-styles',
  enforce: 'pre',
  resolveId: (id) => (id.endsWith('.css') ? '\0no-styles' : null),
  load: (id) => (id === '\0no-styles' ? '' : null),
};

/** Writes login.html, from which the gateway makes the login page for its first HTML. */
export function loginPage(): Plugin {
  return {
    name: 'login-page',
    apply: 'build',
    async generateBundle() {
      const { root, resolve } = this.environment.config;
      Object.assign(globalThis, BROWSER);
      const config = { root, resolve: { alias: resolve.alias }, plugins: [withoutStyles] };
      const { module } = await runnerImport<typeof Template>('/build/loginTemplate.tsx', config);
      this.emitFile({ type: 'asset', fileName: 'login.html', source: module.loginTemplate });
      for (const name of Object.keys(BROWSER)) Reflect.deleteProperty(globalThis, name);
    },
  };
}
