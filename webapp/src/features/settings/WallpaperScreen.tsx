import { useTranslation } from 'react-i18next';
import { site } from '@/api/site';
import { usePreferences } from '@/flows/preferences';
import { worded } from '@/i18n/format';
import { useSession } from '@/state/hooks';
import { Radios } from '@/ui/Choice';

export function WallpaperScreen() {
  const { t } = useTranslation('settings');
  const { save } = usePreferences();
  const chosen = useSession().user?.preferences.wallpaper ?? site.wallpapers[0]?.id;
  return (
    <Radios
      label={t('wallpaper')}
      value={chosen}
      onChange={(wallpaper) => save({ wallpaper })}
      options={site.wallpapers.map(({ id, name, url }) => ({ value: id, label: worded(name), picture: url }))}
    />
  );
}
