// The service worker keeps the app's files, shows pushes and opens their pages. It never touches /api.

// The gateway fills this in, so each release has a worker and a cache of its own.
const CACHE = 'sovay-%BUILD%';
const PAGE = '/';
const VERSIONED_FILE = /^\/(assets\/|brand\.css)/;
const FILES_OF_PAGE = /"(\/(?:assets\/|brand\.css)[^"]*)"/g;

// A phone may be full, or forbid storage. The app must then work as it does without a worker.
const ignore = () => undefined;
const kept = (key) => caches.match(key, { cacheName: CACHE, ignoreVary: true }).catch(ignore);

async function keep(key, response) {
  const cache = await caches.open(CACHE);
  await cache.put(key, response);
}

/** Only the gateway calls a file immutable. What a proxy or a Wi-Fi login page sends instead is not kept. */
const lasts = (response) => response.ok && /immutable/.test(response.headers.get('Cache-Control'));

/** The files go first, so that a kept page never lacks its script. */
async function keepPage(response) {
  if (!response.ok || !response.headers.has('Sovay-Build')) return;
  const html = await response.text();
  for (const [, path] of html.matchAll(FILES_OF_PAGE)) {
    if (await kept(path)) continue;
    const file = await fetch(path);
    if (!lasts(file)) return;
    await keep(path, file);
  }
  // A new response, because the one that came holds its address, which may name a contract.
  await keep(PAGE, new Response(html, { headers: response.headers }));
}

/** The gateway is always asked first, so the kept page is shown only while there is no other. */
async function page(event) {
  try {
    const response = (await event.preloadResponse) ?? (await fetch(event.request));
    if (response.status >= 500) return (await kept(PAGE)) ?? response;
    event.waitUntil(keepPage(response.clone()).catch(ignore));
    return response;
  } catch {
    return (await kept(PAGE)) ?? Response.error();
  }
}

async function file(event) {
  const copy = await kept(event.request.url);
  if (copy) return copy;
  const response = await fetch(event.request);
  if (lasts(response)) event.waitUntil(keep(event.request.url, response.clone()).catch(ignore));
  return response;
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

self.addEventListener('install', (event) => {
  self.skipWaiting();
  event.waitUntil(fetch(PAGE).then(keepPage).catch(ignore));
});

self.addEventListener('activate', (event) => {
  // With preloading, the browser asks for the page while the worker is still waking.
  event.waitUntil(Promise.allSettled([self.registration.navigationPreload?.enable(), dropOtherReleases(), self.clients.claim()]));
});

self.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (origin !== self.location.origin || event.request.method !== 'GET' || pathname.startsWith('/api/')) return;
  if (event.request.mode === 'navigate') event.respondWith(page(event));
  else if (VERSIONED_FILE.test(pathname)) event.respondWith(file(event));
});

self.addEventListener('push', (event) => {
  const { title, body, lang, tag, path } = event.data.json();
  const options = { body, lang, tag, renotify: true, icon: '/icon-192.png', data: { path } };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(self.clients.openWindow(self.location.origin + event.notification.data.path));
});
