// Draws the app's own login page into a Go text/template, whose fields are those of loginPage in adapter/web/login.go.
import i18next from 'i18next';
import type { ReactNode } from 'react';
import { renderToString } from 'react-dom/server';
import { Provider } from 'react-redux';
import { StaticRouter } from 'react-router-dom';
import type { Site } from '@/api/schema.gen';
import { adoptSite } from '@/api/site';
import { App } from '@/app/App';
import { store } from '@/app/store';
import { EarlyPinPanel } from '@/features/login/EarlyPinPanel';
import { startI18n } from '@/i18n/i18n';
import { LANGUAGES, settingsChanged } from '@/state/settings';

/** What changes the page's shape. The page is drawn for every combination. */
const CONDITIONS = ['English', 'IdentityCheck', 'Passkeys', 'Demo', 'Pages'] as const;
type Condition = (typeof CONDITIONS)[number];

/** The lender's values are drawn as these marks, which then give way to the template's fields. */
const BLANKS: [RegExp, string][] = [
  [/<a [^>]*@@ID@@.*?<\/a>/g, '{{range .Pages}}$&{{end}}'],
  [/tel:000/g, 'tel:@@Dialled@@'],
  [/@@Hotline@@000/g, '@@Hotline@@'],
  [/https:\/\/demo\.example\//g, '@@Demo@@'],
  [/@@(\w+)@@/g, '{{html .$1}}'],
  [/<div class="shell"/g, '$& data-early'],
];

function siteWhere(met: Condition[]): Site {
  return {
    name: '@@Name@@',
    legalName: '@@LegalName@@',
    logoUrl: '@@LogoURL@@',
    hotline: '@@Hotline@@000',
    unsupported: met.includes('IdentityCheck') ? [] : ['findCustomer'],
    passkeyOrigins: met.includes('Passkeys') ? [location.origin] : undefined,
    demoCodesUrl: met.includes('Demo') ? 'https://demo.example/' : undefined,
    pages: met.includes('Pages') ? [{ id: '@@ID@@', title: { vi: '@@Title@@', en: '@@Title@@' } }] : undefined,
    // The login page shows none of the rest.
    backgrounds: [],
    build: '',
    channels: [],
    clientToken: '',
    email: '',
    idleSeconds: 0,
    maintenance: false,
    wallpapers: [],
  };
}

function draw(part: ReactNode, met: Condition[]): string {
  const language = met.includes('English') ? 'en' : 'vi';
  adoptSite(siteWhere(met));
  store.dispatch(settingsChanged({ language }));
  void i18next.changeLanguage(language); // Its words are loaded, so it changes at once.
  const html = renderToString(
    <Provider store={store}>
      <StaticRouter location="/">{part}</StaticRouter>
    </Provider>,
  );
  // This is React's mark for a part that threw or was not loaded.
  if (html.includes('<!--$!-->')) throw new Error(`The login page cannot be drawn outside a browser: ${html}`);
  return BLANKS.reduce((page, [mark, field]) => page.replace(mark, field), html);
}

function branch(part: ReactNode, [next, ...rest]: readonly Condition[], met: Condition[] = []): string {
  if (!next) return draw(part, met);
  return `{{if .${next}}}${branch(part, rest, [...met, next])}{{else}}${branch(part, rest, met)}{{end}}`;
}

await startI18n('vi');
await i18next.loadLanguages(LANGUAGES);

const page = branch(<App />, CONDITIONS);
const pinPanel = branch(<EarlyPinPanel />, ['English']);

export const loginTemplate = `{{define "page"}}${page}{{end}}{{define "pin"}}${pinPanel}{{end}}`;
