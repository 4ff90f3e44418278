import { readFileSync } from 'node:fs';
import { minifySync, transformWithOxc, type Plugin } from 'vite';

const SOURCE = 'src/app/early.ts';

/** Adds a script that runs before the first paint. It is a file, since the Content-Security-Policy allows no inline script. */
export function earlyScript(): Plugin {
  let fileName = '';
  return {
    name: 'early-script',
    apply: 'build',
    async renderStart() {
      const { code } = await transformWithOxc(`{${readFileSync(SOURCE, 'utf8')}}`, SOURCE);
      fileName = this.getFileName(this.emitFile({ type: 'asset', name: 'early.js', source: minifySync('early.js', code).code }));
    },
    // Ahead of the style sheets, for which a script would wait.
    transformIndexHtml: (html) => html.replace('</title>', `</title>\n    <script src="/${fileName}"></script>`),
  };
}
