import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { createServer } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort, ROOT, startStack } from '../support/stack';

const sovay = (...args) => execFileSync(join(ROOT, 'bin/sovay'), args, { encoding: 'utf8' }).trim();

function throwawayCertificate(folder) {
  const key = join(folder, 'key.pem');
  const cert = join(folder, 'cert.pem');
  const subject = ['-subj', '/CN=127.0.0.1', '-addext', 'subjectAltName=IP:127.0.0.1'];
  const files = ['-keyout', key, '-out', cert];
  execFileSync('openssl', ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-days', '1', ...subject, ...files], {
    stdio: 'pipe',
  });
  return { key: readFileSync(key), cert: readFileSync(cert) };
}

const forwardTo = (gateway) => (incoming, reply) => {
  const headers = { ...incoming.headers, 'x-forwarded-for': incoming.socket.remoteAddress, 'x-forwarded-proto': 'https' };
  const outgoing = request(gateway + incoming.url, { method: incoming.method, headers }, (answer) => {
    reply.writeHead(answer.statusCode, answer.headers);
    answer.pipe(reply);
  });
  outgoing.on('error', () => reply.destroy());
  incoming.pipe(outgoing);
};

/** The gateway as a lender runs it: outside demo mode, with a key of its own, behind a proxy that ends TLS. */
export async function startProduction() {
  const folder = mkdtempSync(join(tmpdir(), 'sovay-'));
  const content = join(folder, 'content');
  sovay('content', 'init', content);
  const stack = await startStack({
    settings: () => ({
      SOVAY_DEMO_ENABLED: 'false',
      SOVAY_KEYS: sovay('keys', 'new'),
      SOVAY_CONTENT_DIR: content,
      SOVAY_TRUSTED_PROXIES: '127.0.0.1/32',
    }),
  });

  const port = await freePort();
  const proxy = createServer(throwawayCertificate(folder), forwardTo(stack.url)).listen(port, '127.0.0.1');
  await once(proxy, 'listening');
  return {
    ...stack,
    url: `https://127.0.0.1:${port}`,
    stop() {
      proxy.close().closeAllConnections();
      stack.stop();
      rmSync(folder, { recursive: true });
    },
  };
}
