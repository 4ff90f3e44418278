// These run inside the page, because Playwright's own polling would take a good part of a slow phone's CPU.

/** Once the login form is painted, types into it and submits it. Resolves `window.timed` when the login is answered. */
export function logInAtOnce({ username, password }) {
  const entry = (type, wanted) =>
    new Promise((found) => {
      const observer = new PerformanceObserver((list) => list.getEntries().filter(wanted).forEach(found));
      observer.observe({ type, buffered: true });
    });
  const frame = () => new Promise(requestAnimationFrame);

  window.timed = (async () => {
    while (!document.querySelector('[type=password]')?.checkVisibility({ visibilityProperty: true })) await frame();
    await frame();
    await new Promise((painted) => setTimeout(painted));
    await entry('paint', ({ name }) => name === 'first-contentful-paint');
    const painted = performance.now();

    const form = document.querySelector('form');
    for (const [name, text] of Object.entries({ username, password })) {
      form.elements[name].focus();
      document.execCommand('insertText', false, text);
      await Promise.resolve();
    }
    form.requestSubmit();
    const login = await entry('resource', ({ name }) => name.endsWith('/api/auth/login'));
    return { 'the form is painted': painted, 'the login is sent': login.requestStart };
  })();
}

/** Types a digit as soon as the PIN field has the focus, and the rest once that shows. Resolves `window.timed` when the login is answered. */
export function typePinAtOnce(pin) {
  const frame = () => new Promise(requestAnimationFrame);
  const answered = new Promise((found) => {
    const isLogin = ({ name }) => name.endsWith('/api/auth/pin-login');
    new PerformanceObserver((list) => list.getEntries().filter(isLogin).forEach(found)).observe({ type: 'resource' });
  });

  window.timed = (async () => {
    while (document.activeElement?.name !== 'pin') await frame();
    document.execCommand('insertText', false, pin[0]);
    await Promise.resolve();
    while (!document.querySelector('.cells').textContent) await frame();
    await new Promise((painted) => setTimeout(painted));
    const shown = performance.now();
    document.execCommand('insertText', false, pin.slice(1));
    return { 'the PIN field shows a digit': shown, 'the PIN is sent': (await answered).requestStart };
  })();
}

/** Where the time of a load went. */
export function milestones() {
  const resource = (pattern) => performance.getEntriesByType('resource').find(({ name }) => pattern.test(name));
  return {
    'the page has arrived': performance.getEntriesByType('navigation')[0].responseEnd,
    'the script has arrived': resource(/assets\/index-.*js$/).responseEnd,
  };
}
