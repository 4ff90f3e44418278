import { expect } from '@playwright/test';
import { createHash, randomUUID } from 'node:crypto';

/** Makes the calls of a first login and of creating a PIN, and stores what the app would. It spares a test four screens. */
export async function logInByCalls({ page, stack }, who, { password, pin }) {
  const site = await page.goto(`${stack.url}/site.json`);
  const { clientToken } = await site.json();
  const deviceId = randomUUID();
  const userAgent = await page.evaluate('navigator.userAgent');

  async function call(method, path, data, token?) {
    const time = new Date().toISOString();
    const headers = {
      'User-Agent': userAgent,
      'DEVICE-ID': deviceId,
      'CLI-TOKEN': clientToken,
      'TIME-RQ': time,
      'APP-TOKEN': createHash('sha256').update(`${deviceId}|${clientToken}|${time}`).digest('hex'),
      Authorization: `Bearer ${token}`,
    };
    const response = await page.request.fetch(`${stack.url}/api${path}`, { method, data, headers });
    const reply = await response.json();
    expect(reply, path).toMatchObject({ result_code: 0 });
    return reply.data;
  }

  const { challengeId } = await call('POST', '/auth/login', { username: who.username, password, deviceId });
  await call('POST', '/otp/send', { challengeId, channel: 'sms' });
  const { code } = (await stack.qa('GET', `/messages?to=${who.phone}`)).find((message) => message.code);
  const { accessToken } = await call('POST', '/otp/verify', { challengeId, code, remember: true });
  await call('PUT', '/auth/pin', { pin }, accessToken);
  await page.evaluate((stored) => void Object.assign(localStorage, stored), { deviceId, token: accessToken });
}
