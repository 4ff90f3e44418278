// This script runs before the first paint, and minds the gateway's login page until the app takes it over.
// It holds up that paint, so it imports nothing. features/login/earlyForm.ts is its other half.

const RETRY_MS = 5000;
const html = document.documentElement;

/** The gateway cannot see storage, so it cannot tell a stranger from a borrower with a session or a PIN. */
function isPasswordFormRight() {
  try {
    if (!localStorage.getItem('deviceId')) localStorage.setItem('knowsNobody', 'yes');
    const stranger = localStorage.getItem('knowsNobody') && !localStorage.getItem('token');
    return stranger && (localStorage.getItem('language') ?? 'vi') === html.lang;
  } catch {
    return html.lang === 'vi'; // Without storage, the app too starts as it does for a stranger.
  }
}

// While the gateway is down, the service worker gives its one copy of the page for any address.
html.classList.toggle('early-unfit', location.pathname !== '/' || !isPasswordFormRight());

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

addEventListener('click', holdPress, true);
addEventListener('submit', holdPress, true);
addEventListener('input', forgetPress, true); // Half of a corrected password must not be sent.
addEventListener('error', retryLostScript, true);
