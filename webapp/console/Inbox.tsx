import { useState } from 'react';
import { Badge, Field, Panel } from './parts';
import { timeOfDay, query, useLive } from './qa';
import type { SentMessage } from './schema.gen';

const SHOWN = 30;

export function Inbox() {
  const [to, setTo] = useState('');
  const { data, error } = useLive<SentMessage[]>('/messages' + query({ to: to.trim() }));
  return (
    <Panel title="Inbox">
      <Field label="Only to this phone or e-mail" value={to} onChange={(event) => setTo(event.target.value)} />
      {error && <p className="failed">{error}</p>}
      {data?.length === 0 && <p className="hint">No SMS or e-mail yet. Codes appear here as they are sent.</p>}
      <ol className="messages" tabIndex={0} aria-label="Messages">
        {data?.slice(0, SHOWN).map((message, index) => (
          <li key={data.length - index}>
            <div>
              <Badge>{message.channel}</Badge> <b>{message.to}</b> <time>{timeOfDay(message.sentAt)}</time>
            </div>
            {message.code && <code>{message.code}</code>}
            <p lang="vi">{message.text}</p>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
