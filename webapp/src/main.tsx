import '@/app/fonts.css';
import '@/ui/tokens.css';
import '@/ui/base.css';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { Provider } from 'react-redux';
import { BrowserRouter } from 'react-router-dom';
import type { Site } from '@/api/schema.gen';
import { adoptSite, fetchSite } from '@/api/site';
import { App } from '@/app/App';
import { followDeployments, keepFiles } from '@/app/deployments';
import { store } from '@/app/store';
import { claimEarlyPage, sendEarlyLogin } from '@/features/login/earlyForm';
import { isEarlyPinOpen } from '@/features/login/earlyPin';
import { preparePinLogin } from '@/features/login/HomeScreen';
import { startI18n } from '@/i18n/i18n';
import { parsed } from '@/state/storage';

async function start(root: HTMLElement) {
  const { session, settings } = store.getState();
  followDeployments();
  // Vite's development server leaves the page's blanks unfilled.
  adoptSite(parsed<Site>(root.getAttribute('data-site')) ?? (await fetchSite()));
  const worded = startI18n(settings.language);
  // A stored token has most often lapsed, and then the PIN comes next.
  if (session.token || isEarlyPinOpen() || location.pathname === '/') preparePinLogin();
  await worded;

  // Without transitions, a change of session and the navigation that follows it render together.
  const app = (
    <Provider store={store}>
      <BrowserRouter useTransitions={false}>
        <App />
      </BrowserRouter>
    </Provider>
  );
  if (!session.token && claimEarlyPage()) {
    sendEarlyLogin(store.dispatch);
    hydrateRoot(root, app);
  } else {
    createRoot(root).render(app);
  }
  document.documentElement.classList.remove('typeface-waits');
  keepFiles();
}

const root = document.getElementById('root');
if (root) void start(root);
