import { BusinessDate } from './BusinessDate';
import { Badge, Choice, Field, Form, Panel, Table, type Values } from './parts';
import { clock, qa, SYSTEMS, useLive } from './qa';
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

function Faults() {
  const { data } = useLive<SystemFault[]>('/faults');
  const start = ({ text, whole }: Values) =>
    qa('PUT', '/faults/' + text('system'), {
      mode: text('mode'),
      delayMs: whole('delay'),
      cuid: text('cuid'),
      operation: text('operation'),
      count: whole('count'),
    });
  return (
    <Panel title="Faults">
      <Form buttons={['Start fault']} act={start}>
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
            [clock(call.at), call.system, call.operation, call.cuid, call.fault && <Badge>{call.fault}</Badge>],
          ])}
      />
    </Panel>
  );
}
