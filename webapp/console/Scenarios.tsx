import { Choice, Field, Form, Panel, type Values } from './parts';
import { qa } from './qa';
import type { CreatedLink, LoadedScenario } from './schema.gen';

const inTheApp = (link: string) => `Open /consent/${link} in the app.`;

async function load({ file }: Values) {
  const { steps, accounts, consentLinks } = await qa<LoadedScenario>('POST', '/scenarios', file('scenario'));
  const logins = accounts.map((account) => `Log in as ${account.username} with ${account.password ?? ''}`);
  return [`Loaded ${steps} steps.`, ...logins, ...consentLinks.map(inTheApp)].join('\n');
}

async function makeLink({ text }: Values) {
  const wanted = { name: text('name'), phone: text('phone'), gender: text('gender'), expired: text('state') === 'expired' };
  return inTheApp((await qa<CreatedLink>('POST', '/consent-links', wanted)).link);
}

const reset = async () => (confirm('Forget every customer but the demo ones?') ? qa('POST', '/reset') : 'Nothing was changed.');

export function Scenarios() {
  return (
    <>
      <Panel
        title="Scenario"
        hint="A YAML file of customers, accounts, payments, requests and faults. See deploy/scenarios for an example."
      >
        <Form buttons={['Load scenario']} act={load}>
          <Field label="Scenario file" name="scenario" type="file" accept=".yaml,.yml" required />
        </Form>
      </Panel>
      <Panel title="Consent link">
        <Form buttons={['Make link']} act={makeLink}>
          <Field label="Name" name="name" defaultValue="Khách Hàng Thử" required />
          <Field label="Phone" name="phone" defaultValue="0100000098" required />
          <Choice label="Gender" name="gender" options={['female', 'male', 'other']} />
          <Choice label="State" name="state" options={['valid', 'expired']} />
        </Form>
      </Panel>
      <Panel
        title="Reset"
        hint="Goes back to the demo customers, with no messages, faults or dates. The gateway keeps its accounts."
      >
        <Form buttons={['Reset the mocks']} act={reset} />
      </Panel>
    </>
  );
}
