import type { Plugin } from 'vite';

const STUB = 'export const getFetch = () => undefined, isFetchAdapter = () => false;';

/** In a browser axios always picks XMLHttpRequest, so its fetch adapter is weight on the first screen and no more. */
export const withoutFetchAdapter = (): Plugin => ({
  name: 'without-fetch-adapter',
  enforce: 'pre',
  load: (id) => (id.endsWith('/axios/lib/adapters/fetch.js') ? STUB : null),
});
