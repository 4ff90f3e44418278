import { useTranslation } from 'react-i18next';
import { attempt } from '@/flows/attempt';
import { useAppDispatch, useSession } from '@/state/hooks';
import { userChanged } from '@/state/session';
import { Toggle } from '@/ui/Choice';
import { Notice } from '@/ui/Notice';
import { settingsApi } from './settingsApi';

export function QuickViewScreen() {
  const { t } = useTranslation(['settings', 'common', 'login']);
  const dispatch = useAppDispatch();
  const { user } = useSession();
  const [setQuickView] = settingsApi.useSetQuickViewMutation();
  if (!user?.trusted) return <Notice>{t('untrusted')}</Notice>;
  async function save(enabled: boolean) {
    await setQuickView({ enabled }).unwrap();
    dispatch(userChanged({ quickView: enabled }));
  }
  const change = (enabled: boolean) => attempt(save(enabled), t('common:saved'));
  return (
    <>
      <Toggle role="switch" label={t('quickView')} hint={t('thisDevice')} checked={user.quickView} onChange={change} />
      <Notice>
        {t('quickView.why')} {t('login:quick.named', { username: user.username })}
      </Notice>
    </>
  );
}
