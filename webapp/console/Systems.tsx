import { BusinessDate } from './BusinessDate';
import { Badge, Choice, Field, Form, Panel, Table, UNCHANGED, type Values } from './parts';
import { timeOfDay, qa, SYSTEMS, useLive } from './qa';
import type { Fault, LoggedCall, SystemFault } from './schema.gen';

const MODES: Fault['mode'][] = ['error', 'slow', 'hang', 'garbage', 'drop_reply', 'refuse', 'closed'];
const SHOWN_CALLS = 40;

export function Systems() {
  const setCredentials = ({ text }: Values) =>
    qa('PUT', '/credentials/' + text('system'), { type: text('type'), id: text('id'), secret: text('secret') });
  return (
    <>
      <Faults />
      <BusinessDate />
      <Calls />
      <Panel title="Credentials" hint="What a system asks of the gateway.">
        <Form buttons={['Require']} act={setCredentials}>
          <Choice label="System" name="system" options={SYSTEMS} />
          <Choice label="Type" name="type" options={['none', 'api_key', 'basic', 'oauth2', 'hmac']} />
          <Field label="Id" name="id" />
          <Field label="Secret" name="secret" />
        </Form>
      </Panel>
    </>
  );
}

async function startFault({ text, whole, positive }: Values) {
  const system = text('system');
  const cuid = text('cuid');
  const fault = { mode: text('mode'), delayMs: whole('delay'), cuid, operation: text('operation'), count: positive('count') };
  const faults = await qa<SystemFault[]>('GET', '/faults');
  const existing = faults.find((other) => other.system === system && (other.cuid ?? '') === cuid);
  if (
    existing &&
    !confirm(`The ${system} system already has the fault “${existing.mode}” for ${cuid || 'everybody'}. Replace it?`)
  ) {
    return UNCHANGED;
  }
  await qa('PUT', '/faults/' + system, fault);
  return existing ? `Replaced “${existing.mode}” with “${fault.mode}”.` : 'Done.';
}

function Faults() {
  const { data } = useLive<SystemFault[]>('/faults');
  return (
    <Panel title="Faults">
      <Form buttons={['Start fault']} act={startFault}>
        <Choice label="System" name="system" options={SYSTEMS} />
        <Choice label="Mode" name="mode" options={MODES} />
        <Field label="Delay when slow, ms" name="delay" inputMode="numeric" defaultValue="2000" />
        <Field label="CUID" name="cuid" placeholder="everybody" />
        <Field label="Operation" name="operation" placeholder="all" />
        <Field label="Calls to hit" name="count" inputMode="numeric" placeholder="until ended" />
      </Form>
      <Table
        head={['System', 'Mode', 'Customer', 'Operation', 'Action']}
        empty="Every system is well."
        rows={data?.map(({ system, mode, cuid, operation }) => [
          `${system} ${cuid ?? ''}`,
          [
            system,
            <Badge>{mode}</Badge>,
            cuid ?? 'everybody',
            operation ?? 'all',
            <Form buttons={['End fault']} act={() => qa('PUT', '/faults/' + system, { mode: 'ok', cuid })} />,
          ],
        ])}
      />
    </Panel>
  );
}

function Calls() {
  const counts = useLive<Record<string, number>>('/calls').data;
  const { data } = useLive<LoggedCall[]>('/call-log');
  return (
    <Panel title="Calls received" hint={SYSTEMS.map((system) => `${system} ${counts?.[system] ?? 0}`).join(' · ')}>
      <Table
        head={['Time', 'System', 'Operation', 'Customer', 'Fault']}
        empty="No calls yet."
        rows={data
          ?.slice(0, SHOWN_CALLS)
          .map((call, index) => [
            String(index),
            [timeOfDay(call.at), call.system, call.operation, call.cuid, call.fault && <Badge>{call.fault}</Badge>],
          ])}
      />
    </Panel>
  );
}
