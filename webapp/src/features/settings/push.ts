import type { PushSubscription as Subscription } from '@/api/schema.gen';

/** Why this browser gives no subscription. */
type PushObstacle = 'unsupported' | 'blocked' | 'failed';

/** Push is missing on plain HTTP, in in-app browsers, and in Safari on an iPhone until the site is on its home screen. */
export function pushObstacle(): PushObstacle | undefined {
  if (!('serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window)) return 'unsupported';
  return Notification.permission === 'denied' ? 'blocked' : undefined;
}

function bytesOf(base64url: string) {
  const text = atob(base64url.replace(/-/g, '+').replace(/_/g, '/'));
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}

/** People who share a browser share its one subscription, so it is replaced only when the lender's key has changed. */
async function subscribeTo(applicationServerKey: Uint8Array<ArrayBuffer>) {
  await navigator.serviceWorker.register('/sw.js');
  const { pushManager } = await navigator.serviceWorker.ready;
  const former = await pushManager.getSubscription();
  const formerKey = former?.options.applicationServerKey;
  if (formerKey && new Uint8Array(formerKey).join() !== applicationServerKey.join()) await former.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

/** Asks for permission, so it must be called from a tap. */
export async function subscribe(pushKey: string): Promise<Subscription | PushObstacle> {
  if ((await Notification.requestPermission()) !== 'granted') return 'blocked';
  try {
    const { endpoint = '', keys = {} } = (await subscribeTo(bytesOf(pushKey))).toJSON();
    return { endpoint, p256dh: keys.p256dh ?? '', auth: keys.auth ?? '' };
  } catch {
    return 'failed';
  }
}
