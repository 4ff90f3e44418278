import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';

const ONE_WAY_MS = 75;
const DOWN_BYTES_PER_MS = 1600 / 8;
const UP_BYTES_PER_MS = 750 / 8;
const PACKET_BYTES = 1460;

/** One direction of the link. Its connections take turns, a packet each. A null packet closes the connection. */
function lane(bytesPerMs: number) {
  const waiting = new Map<Socket, (Buffer | null)[]>();
  // Timers that are close together may fire in any order, so each delivers the oldest packet.
  const travelling: (() => void)[] = [];
  let busy = false;

  function sendNext(now: number) {
    busy = waiting.size > 0;
    if (!busy) return;
    const [[socket, packets]] = waiting;
    const packet = packets.shift();
    waiting.delete(socket);
    if (packets.length) waiting.set(socket, packets);
    // Times add up from the plan and not from the clock, so that a late timer costs no bandwidth.
    const sent = now + (packet?.length ?? 0) / bytesPerMs;
    travelling.push(() => (packet ? socket.write(packet) : socket.end()));
    setTimeout(() => travelling.shift()(), sent + ONE_WAY_MS - performance.now());
    setTimeout(() => sendNext(sent), sent - performance.now());
  }

  return function carry(from: Socket, to: Socket) {
    function queue(packet: Buffer | null) {
      waiting.set(to, [...(waiting.get(to) ?? []), packet]);
      if (!busy) sendNext(performance.now());
    }
    from.on('data', (data) => {
      for (let at = 0; at < data.length; at += PACKET_BYTES) queue(data.subarray(at, at + PACKET_BYTES));
    });
    from.on('close', () => queue(null));
    from.on('error', () => to.destroy());
  };
}

/** A slow network in front of a port on loopback. Unlike the browser's own throttling, it also slows a service worker. */
export async function slowLink(url: string) {
  const down = lane(DOWN_BYTES_PER_MS);
  const up = lane(UP_BYTES_PER_MS);
  const server = createServer({ noDelay: true }, (browser) => {
    const gateway = connect({ host: '127.0.0.1', port: Number(new URL(url).port), noDelay: true });
    up(browser, gateway);
    down(gateway, browser);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}`, stop: () => server.close() };
}
