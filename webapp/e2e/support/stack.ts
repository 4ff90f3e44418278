import { expect } from '@playwright/test';
import { spawn, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '../../..');
export const PASSWORD = 'Mua#Thu2026xanh';
export const TODAY = '2026-07-01';

/** 30 million at 24% for two years. On TODAY it has had five due dates. */
export const loan = (contractNumber, paidInstalments = 5, more = {}) => ({
  contractNumber,
  loanAmount: 30_000_000,
  annualInterestRate: '24',
  termMonths: 24,
  disbursementDate: '2026-01-15',
  paidInstalments,
  ...more,
});

/**
 * Settings under which an unanswered request is looked into after seconds.
 * The lease must be longer than every write's deadline.
 */
export const SHORT_LEASE = {
  SOVAY_REQUESTS_LEASE: '2s',
  SOVAY_REQUESTS_GRACE: '1s',
  ...Object.fromEntries(
    ['LOAN', 'CRM', 'CONSENT', 'MESSAGING'].map((name) => [`SOVAY_UPSTREAMS_${name}_WRITE_DEADLINE`, '1900ms']),
  ),
};

let ports = 0;

// These lie below the range from which outgoing connections take their ports.
export async function freePort() {
  const port = 22_000 + ((process.pid * 997 + ++ports) % 10_000);
  const server = createServer().listen(port, '127.0.0.1');
  const free = await once(server, 'listening').then(Boolean, () => false);
  await new Promise((done) => server.close(done));
  return free ? port : freePort();
}

export const listens = (port) =>
  new Promise((answer) => {
    const socket = connect(port, '127.0.0.1', () => answer(Boolean(socket.end()))).on('error', () => answer(false));
  });

/** Starts a real Redis, the mocks and the gateway. `settings` gives more SOVAY_ variables, from the mocks' URL. */
export async function startStack({ flags = [], settings = () => ({}) }: { flags?: string[]; settings?: (mocks) => object } = {}) {
  const redis = await freePort();
  const mocksPort = await freePort();
  const port = await freePort();
  const admin = await freePort();
  const mocks = `http://127.0.0.1:${mocksPort}`;
  const env = {
    ...process.env,
    ...Object.fromEntries(
      ['loan', 'crm', 'consent', 'messaging'].map((system) => [
        `SOVAY_UPSTREAMS_${system.toUpperCase()}_URL`,
        `${mocks}/${system}`,
      ]),
    ),
    SOVAY_LISTEN: `127.0.0.1:${port}`,
    SOVAY_ADMIN_LISTEN: `127.0.0.1:${admin}`,
    SOVAY_REDIS_URL: `redis://127.0.0.1:${redis}`,
    SOVAY_REDIS_DEADLINE: '10s',
    SOVAY_HASHING_MEMORY_KIB: '64',
    SOVAY_LIMITS_REQUESTS_PER_MINUTE: '100000',
    ...settings(mocks),
  };
  const config = ['--config', join(ROOT, 'deploy/demo/sovay.yaml')];
  const children = [];
  async function run(awaited, program, args) {
    children.push(spawn(program, args.map(String), { env, stdio: ['ignore', 'ignore', 'inherit'] }));
    await expect.poll(() => listens(awaited), { message: `${program} to listen` }).toBe(true);
  }
  await run(redis, 'redis-server', ['--bind', '127.0.0.1', '--port', redis, '--save', '']);
  await run(mocksPort, join(ROOT, 'bin/sovay-mocks'), [
    '--listen',
    `127.0.0.1:${mocksPort}`,
    '--gateway',
    `http://127.0.0.1:${admin}`,
    ...flags,
  ]);
  await run(admin, join(ROOT, 'bin/sovay'), ['serve', ...config]);

  async function qa(method, path, body?) {
    const response = await fetch(`${mocks}/qa${path}`, { method, body: JSON.stringify(body) });
    const reply = await response.json();
    expect(response.status, JSON.stringify(reply)).toBe(200);
    return reply;
  }

  let customers = 0;
  return {
    url: `http://127.0.0.1:${port}`,
    admin: `http://127.0.0.1:${admin}`,
    mocks,
    qa,
    sovay: (...args) => execFileSync(join(ROOT, 'bin/sovay'), [...args, ...config], { env }),
    stop: () => children.forEach((child) => child.kill('SIGKILL')),

    /** A new customer with one loan and, unless `account` is null, an account. */
    async customer({ account = {}, ...fields }: { account?: object | null; [field: string]: unknown } = {}) {
      const n = String(++customers).padStart(5, '0');
      const who = {
        cuid: `C${n}`,
        nationalId: `0790900${n}`,
        dateOfBirth: '1990-05-07',
        fullName: 'Nguyễn Thị Thử',
        phone: `09010${n}`,
        email: `thu${n}@example.com`,
        address: '1 Đường Ví Dụ, Phường Sài Gòn, Thành phố Hồ Chí Minh',
        loans: [loan(`${n}/2026/HĐTD`)],
        ...fields,
      };
      const username = `khach${n}`;
      await qa('PUT', '/clock', { cuid: who.cuid, today: TODAY });
      await qa('POST', '/customers', who);
      if (account) await qa('PUT', '/gateway/accounts', { cuid: who.cuid, username, password: PASSWORD, ...account });
      return { ...who, username, contract: encodeURIComponent(who.loans[0]?.contractNumber) };
    },
  };
}
