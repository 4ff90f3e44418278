import { Bell } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { borrowerApi } from '@/api/borrower';
import type { Notifications } from '@/api/schema.gen';
import { offered } from '@/api/site';
import { Loaded } from '@/flows/Loaded';
import { moment, worded } from '@/i18n/format';
import { Button } from '@/ui/Button';
import { useQueryParam } from '@/ui/hooks';
import { Badge, Outcome } from '@/ui/Notice';

const MAX_PAGE = 9999;

export function NotificationsScreen() {
  const { t } = useTranslation('settings');
  const [typed, setPage] = useQueryParam('page');
  const asked = Math.min(Math.max(parseInt(typed, 10) || 1, 1), MAX_PAGE);
  // A page past the end shows the last one.
  const lastPage = borrowerApi.useNotificationsQuery(asked).currentData?.pages ?? asked;
  const query = borrowerApi.useNotificationsQuery(Math.min(asked, Math.max(lastPage, 1)));
  const list = useRef<HTMLDivElement>(null);

  function turnTo(page: number) {
    setPage(String(page));
    list.current?.scrollIntoView();
  }

  return (
    <Loaded query={query}>
      {({ notifications, page, pages }) => {
        if (!pages) return <Outcome tone="neutral" icon={Bell} title={t('noNotifications')} />;
        return (
          <>
            <div ref={list}>
              <ReadList notifications={notifications} />
            </div>
            {pages > 1 && (
              <div className="spread">
                <Button kind="quiet" disabled={page <= 1} onClick={() => turnTo(page - 1)}>
                  {t('newer')}
                </Button>
                <span className="small muted">
                  {page}/{pages}
                </span>
                <Button kind="quiet" disabled={page >= pages} onClick={() => turnTo(page + 1)}>
                  {t('older')}
                </Button>
              </div>
            )}
          </>
        );
      }}
    </Loaded>
  );
}

/** Showing a notification marks it as read. It keeps its badge while the list is open, so that the reader can find it. */
function ReadList({ notifications }: Pick<Notifications, 'notifications'>) {
  const { t } = useTranslation('settings');
  const [markRead] = borrowerApi.useMarkReadMutation();
  const [newIds, setNewIds] = useState<string[]>([]);
  const arrived = notifications.filter(({ id, read }) => !read && !newIds.includes(id)).map(({ id }) => id);
  if (arrived.length > 0) setNewIds([...newIds, ...arrived]);

  useEffect(() => {
    // After a failure they stay unread, and are marked when the list is next opened.
    if (newIds.length > 0 && offered('readMarks')) void markRead({ ids: newIds });
  }, [newIds, markRead]);

  return (
    <ul className="plain-list divided">
      {notifications.map(({ id, title, body, createdAt }) => (
        <li key={id}>
          <div className="badged">
            <strong>{worded(title)}</strong>
            {newIds.includes(id) && <Badge tone="info">{t('unread')}</Badge>}
          </div>
          <p>{worded(body)}</p>
          <p className="small muted">{moment(createdAt)}</p>
        </li>
      ))}
    </ul>
  );
}
