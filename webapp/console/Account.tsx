import { Choice, Field, Form, Panel, type Values } from './parts';
import { qa, useLive } from './qa';
import type { QaAccount } from './schema.gen';

const accountPath = (cuid: string) => '/gateway/accounts/' + encodeURIComponent(cuid);

export function Login({ cuid }: { cuid: string }) {
  const { data, error } = useLive<QaAccount>(accountPath(cuid));
  if (data) return <code>{data.username}</code>;
  return <span className="hint">{error && (error.startsWith('no gateway') ? 'gateway is away' : 'not registered')}</span>;
}

const STEPS: Record<string, string> = {
  'Expire codes': '/expire/codes',
  'Expire session': '/expire/session',
  'Clear limits': '/clear-limits',
};

/** The states that the gateway holds, and not the lender's systems. */
export function Account({ cuid }: { cuid: string }) {
  const { data, error } = useLive<QaAccount>(accountPath(cuid));
  const save = async ({ text }: Values) => {
    const wanted = { username: text('username'), password: text('password'), passwordState: text('state'), lock: text('lock') };
    const saved = await qa<QaAccount>('PUT', '/gateway/accounts', { cuid, ...wanted });
    return `Log in as ${saved.username} with ${saved.password ?? ''}`;
  };
  const step = async ({ button }: Values) => {
    if (button !== 'Get a captcha pass') return qa('POST', accountPath(cuid) + (STEPS[button] ?? ''), {});
    return 'Send as captcha: ' + (await qa<{ captcha: string }>('POST', '/gateway/captcha', {})).captcha;
  };
  if (!data && !error) return null;
  return (
    <Panel
      title="Portal account"
      hint={data ? `Registered as ${data.username}. Saving replaces the account.` : 'Not registered yet.'}
    >
      <Form buttons={['Save account']} act={save}>
        <Field label="Username" name="username" defaultValue={data?.username ?? cuid.toLowerCase()} required />
        <Field label="Password" name="password" defaultValue="Sovay#Demo26" />
        <Choice label="Password state" name="state" options={['normal', 'default', 'expired_warning', 'expired']} />
        <Choice label="Lock" name="lock" options={['none', 'captcha', 'paused', 'locked', 'staff']} />
      </Form>
      {data && <Form buttons={[...Object.keys(STEPS), 'Get a captcha pass']} act={step} />}
    </Panel>
  );
}
