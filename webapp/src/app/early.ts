// This script runs before the first paint, and minds the gateway's login form and PIN panel until the app takes them over.
// It holds up that paint, so it imports nothing. features/login/earlyForm.ts, earlyPin.ts and deviceGuess.ts are its other half.

const RETRY_MS = 5000;
const html = document.documentElement;

function stored(key: string, area: 'localStorage' | 'sessionStorage' = 'localStorage') {
  try {
    return window[area].getItem(key);
  } catch {
    return null; // Without storage, the app too starts as it does on a first visit.
  }
}

// The gateway cannot see storage, so it cannot tell a stranger from a borrower with a session or a PIN.
const isFirstVisit = !stored('deviceId');
const isStranger = (isFirstVisit || stored('remembers') === 'nobody') && !stored('token');
const isRightLanguage = (stored('language') ?? 'vi') === html.lang;

function isPinNext() {
  const idleSeconds = (Date.now() - Number(stored('activeAt'))) / 1000;
  const hasSession = !!stored('token') && idleSeconds < Number(html.dataset.idle);
  const needsLogin = /^\/($|customer)/.test(location.pathname);
  const isPhone = matchMedia('(max-width: 899px)').matches;
  const wantsPin = stored('remembers') === 'onePin' && !stored('pinDeclined', 'sessionStorage');
  return wantsPin && !hasSession && needsLogin && isPhone && isRightLanguage;
}

// While the gateway is down, the service worker gives its one copy of the page for any address.
html.classList.toggle('early-unfit', location.pathname !== '/' || !isStranger || !isRightLanguage);
// The typeface would take a third of a slow link from the app's script. main.tsx lets it in.
html.classList.toggle('typeface-waits', isFirstVisit);

function drawCells(field: HTMLInputElement) {
  const cells = [...(field.nextElementSibling?.children ?? [])];
  const next = Math.min(field.value.length, cells.length - 1);
  cells.forEach((cell, place) => {
    cell.textContent = place < field.value.length ? '•' : '';
    cell.classList.toggle('next', place === next);
  });
}

/** Running the app holds a slow phone for a second, and a script that the phone has kept would run ahead of the first paint. */
function runAppAfterPaint() {
  const waiting = document.querySelector<HTMLScriptElement>('script[type=module]');
  if (!waiting) return;
  new Document().adoptNode(waiting); // A browser does not run a script that has moved to another document.
  const script = document.createElement('script');
  script.type = 'module';
  script.src = waiting.src;
  requestAnimationFrame(() => setTimeout(() => document.head.append(script)));
}

/** The panel comes as a template, so that a password manager finds no second field on a page that does not need it. */
function openPinPanel() {
  const panel = document.querySelector('template')?.content;
  const field = panel?.querySelector('input');
  if (!panel || !field) return;
  document.body.append(panel);
  field.addEventListener('input', () => drawCells(field));
  field.focus();
  runAppAfterPaint();
}

function forgetPress() {
  document.querySelector('[data-pressed]')?.removeAttribute('data-pressed');
}

function holdPress(event: Event) {
  const target = event.target as Element;
  const button = event.type === 'submit' ? target.querySelector('[type=submit]') : target.closest('button');
  if (!button?.closest('[data-early]')) return;
  event.preventDefault();
  event.stopPropagation();
  forgetPress();
  button.setAttribute('data-pressed', '');
}

/** The app's script is lost when the network drops, or when a gateway of another release is asked for it. */
function retryLostScript({ target }: Event) {
  const ours = target instanceof HTMLScriptElement && target.src.startsWith(`${location.origin}/assets/`);
  if (ours) setTimeout(() => location.reload(), RETRY_MS);
}

/** The page may open with no network, and a logo is better missing than broken. */
function hideLostLogo({ target }: Event) {
  if (target instanceof HTMLImageElement && target.closest('.logo, .pin-brand')) target.style.visibility = 'hidden';
}

// The state first changes when the page has been read, which is before the app's script runs.
if (isPinNext()) document.addEventListener('readystatechange', openPinPanel, { once: true });
addEventListener('click', holdPress, true);
addEventListener('submit', holdPress, true);
addEventListener('input', forgetPress, true); // Half of a corrected password must not be sent.
addEventListener('error', retryLostScript, true);
addEventListener('error', hideLostLogo, true);
