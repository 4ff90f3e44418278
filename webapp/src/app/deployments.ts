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
