import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { buffer } from 'node:stream/consumers';

const HASHED_NAME = /(-[\w-]{8})\.(js|css)\b/g;

/** Stands in front of a gateway. It can play an outage, and a next release in which every file has another name. */
export async function startBalancer(gateway: string) {
  const { build } = await (await fetch(`${gateway}/site.json`)).json();
  const state = { release: 'first' as 'first' | 'next', outage: undefined as 'refused' | 'bad gateway' | undefined };

  const server = createServer(async (asked, reply) => {
    const next = state.release === 'next';
    if (state.outage === 'refused') return reply.destroy();
    if (state.outage) return reply.writeHead(502).end('Bad gateway');
    if (next && asked.url.match(HASHED_NAME)) return reply.writeHead(404).end();

    const headers = { ...asked.headers, 'accept-encoding': 'identity', 'if-none-match': '' };
    const passed = asked.pipe(request(gateway + asked.url.replace('.next.', '.'), { method: asked.method, headers }));
    const [answer] = await once(passed, 'response');
    const body = await buffer(answer);
    const renamed = () => body.toString('latin1').replace(HASHED_NAME, '$1.next.$2').replaceAll(build, 'next');
    delete answer.headers['content-length'];
    reply.writeHead(answer.statusCode, answer.headers).end(next ? Buffer.from(renamed(), 'latin1') : body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}`, state, stop: () => server.close().closeAllConnections() };
}
