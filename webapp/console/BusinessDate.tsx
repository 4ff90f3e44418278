import { Field, Form, Panel, type Values } from './parts';
import { qa, query, useLive } from './qa';
import type { Clock } from './schema.gen';

const JUMPS: Record<string, number> = { '+1 day': 1, '+30 days': 30 };

/** One customer's business date or, without a cuid, everybody's. */
export function BusinessDate({ cuid = '' }: { cuid?: string }) {
  const { data } = useLive<Clock>('/clock' + query({ cuid }));
  if (!data) return null;
  const move = ({ button, text }: Values) => {
    const day = new Date(text('today'));
    day.setUTCDate(day.getUTCDate() + (JUMPS[button] ?? 0));
    return qa('PUT', '/clock', { cuid, today: button === 'Follow the calendar' ? '' : day.toISOString().slice(0, 10) });
  };
  return (
    <Panel title="Business date" hint={cuid ? 'For this customer alone.' : 'For every customer who has no date of their own.'}>
      <Form buttons={['Set date', ...Object.keys(JUMPS), 'Follow the calendar']} act={move}>
        <Field key={data.today} label="Today" name="today" type="date" defaultValue={data.today} required />
      </Form>
    </Panel>
  );
}
