import { Bell } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { borrowerApi } from '@/api/borrower';
import { offered } from '@/api/site';
import { moment, worded } from '@/i18n/format';
import { attempt } from '@/ui/actions';
import { Button } from '@/ui/Button';
import { useQueryParam } from '@/ui/hooks';
import { Loaded } from '@/ui/Loaded';
import { Badge, Outcome } from '@/ui/Notice';

export function NotificationsScreen() {
  const { t } = useTranslation('settings');
  const [asked, setPage] = useQueryParam('page');
  const [markRead] = borrowerApi.useMarkReadMutation();
  return (
    <Loaded query={borrowerApi.useNotificationsQuery(Number(asked) || 1)}>
      {({ notifications, page, pages }) => {
        const ids = notifications.filter(({ read }) => !read).map(({ id }) => id);
        if (!pages) return <Outcome tone="neutral" icon={Bell} title={t('noNotifications')} />;
        return (
          <>
            {ids.length > 0 && offered('readMarks') && (
              <Button kind="secondary" onClick={() => attempt(markRead({ ids }).unwrap())}>
                {t('markRead')}
              </Button>
            )}
            <ul className="plain-list divided">
              {notifications.map(({ id, title, body, createdAt, read }) => (
                <li key={id}>
                  <div className="spread">
                    <strong>{worded(title)}</strong>
                    {!read && <Badge tone="info">{t('unread')}</Badge>}
                  </div>
                  <p>{worded(body)}</p>
                  <p className="small muted">{moment(createdAt)}</p>
                </li>
              ))}
            </ul>
            {pages > 1 && (
              <div className="spread">
                <Button kind="quiet" disabled={page <= 1} onClick={() => setPage(String(page - 1))}>
                  {t('newer')}
                </Button>
                <span className="small muted">
                  {page}/{pages}
                </span>
                <Button kind="quiet" disabled={page >= pages} onClick={() => setPage(String(page + 1))}>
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
