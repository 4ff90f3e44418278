import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { moment } from '@/i18n/format';
import { Toggle } from '@/ui/Choice';
import type { SupportEvent } from './schema.gen';
import { wordsFor } from './words';

/** The events that record that staff looked at an account. */
const STAFF_VIEWS = ['account_found', 'account_viewed', 'timeline_viewed'];
const TROUBLE = /_(wrong|failed|refused)$/;

/** Views by staff would bury what the caller did, so they are shown on demand. */
export function Timeline({ events }: { events: SupportEvent[] }) {
  const { t } = useTranslation('desk');
  const [withStaffViews, setWithStaffViews] = useState(false);
  const shown = events.filter(({ kind }) => withStaffViews || !STAFF_VIEWS.includes(kind));
  return (
    <>
      <Toggle role="switch" label={t('timeline.looks')} checked={withStaffViews} onChange={setWithStaffViews} />
      {!shown.length && <p className="muted">{t('timeline.none')}</p>}
      <ol className="plain-list divided">
        {shown.map((event, index) => (
          <Entry key={index} event={event} />
        ))}
      </ol>
    </>
  );
}

function describe([name, value]: [string, string]): string {
  const group = name === 'type' || name === 'status' ? name : 'value';
  return `${wordsFor('detail', name)}: ${wordsFor(group, value)}`;
}

function Entry({ event: { kind, at, actor, reason, details = {} } }: { event: SupportEvent }) {
  const { t } = useTranslation('desk');
  const described = Object.entries(details).map(describe);
  return (
    <li className="desk-event">
      <time className="small muted" dateTime={at}>
        {moment(at)}
      </time>
      <div>
        <strong className={TROUBLE.test(kind) ? 'danger' : undefined}>{wordsFor('event', kind)}</strong>
        <p className="small muted">{[wordsFor('actor', actor.role), actor.name].filter(Boolean).join(' · ')}</p>
        {described.length > 0 && <p className="small muted">{described.join(' · ')}</p>}
        {reason && (
          <p className="lines">
            {t('reason')}: {reason}
          </p>
        )}
      </div>
    </li>
  );
}
