import '@fontsource/be-vietnam-pro/400.css';
import '@fontsource/be-vietnam-pro/600.css';
import '@/ui/tokens.css';
import '@/ui/base.css';
import { createRoot } from 'react-dom/client';
import { Provider } from 'react-redux';
import { BrowserRouter } from 'react-router-dom';
import { loadSite } from '@/api/site';
import { App } from '@/app/App';
import { followDeployments } from '@/app/deployments';
import { store } from '@/app/store';
import { startI18n } from '@/i18n/i18n';

async function start(root: HTMLElement) {
  followDeployments();
  await Promise.all([loadSite(), startI18n(store.getState().settings.language)]);
  // Without transitions, a change of session and the navigation that follows it render together.
  createRoot(root).render(
    <Provider store={store}>
      <BrowserRouter useTransitions={false}>
        <App />
      </BrowserRouter>
    </Provider>,
  );
}

const root = document.getElementById('root');
if (root) void start(root);
