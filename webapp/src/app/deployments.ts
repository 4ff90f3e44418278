import { fetchSite } from '@/api/site';

/** A deployment removes the files that an open tab has yet to load. The tab then reloads, and its drafts survive. */
export function followDeployments() {
  addEventListener('vite:preloadError', () => {
    fetchSite().then(
      ({ build }) => build !== document.documentElement.dataset.build && location.reload(),
      () => addEventListener('online', () => location.reload()),
    );
  });
}

const WORKER_WAITS_MS = 1000;

/** Starts the service worker once the first screen is drawn. Plain HTTP has none, and the app works as well without. */
export function keepFiles() {
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return;
  setTimeout(() => void navigator.serviceWorker.register('/sw.js').catch(() => undefined), WORKER_WAITS_MS);
}
