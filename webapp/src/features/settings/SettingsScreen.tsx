import {
  BellRing,
  BookOpen,
  Eye,
  FileLock,
  Fingerprint,
  Grid3x3,
  History,
  Image,
  KeyRound,
  LogOut,
  Maximize,
  MessageSquareLock,
  RectangleEllipsis,
  ShieldCheck,
  Smartphone,
} from 'lucide-react';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { offered, site } from '@/api/site';
import { useLogout } from '@/flows/logout';
import { FIRST_TUTORIAL } from '@/flows/pinOffer';
import { toggleFullscreen, usePreferences } from '@/flows/preferences';
import { usePinCheck } from '@/flows/usePinCheck';
import { date } from '@/i18n/format';
import { useSession, useSettings } from '@/state/hooks';
import { LANGUAGES, SIZES } from '@/state/settings';
import { Radios } from '@/ui/Choice';
import { LinkRow } from '@/ui/Lists';
import { remindersApi } from './remindersApi';

export function SettingsScreen() {
  const { t } = useTranslation(['common', 'settings']);
  const { language, size } = useSettings();
  const { setLanguage, setSize } = usePreferences();
  const logout = useLogout();
  const reminders = remindersApi.useRemindersQuery(undefined).data;
  const noReminders = reminders && !reminders.pushKey && !reminders.smsOffered;
  return (
    <div className="columns">
      <div className="card">
        <LinkRow icon={ShieldCheck} label={t('title.security')} to="/customer/setting/security" />
        <LinkRow icon={MessageSquareLock} label={t('title.channels')} to="/customer/setting/notify-otp" />
        {!noReminders && <LinkRow icon={BellRing} label={t('title.reminders')} to="/customer/setting/reminders" />}
        <LinkRow icon={Eye} label={t('title.quickView')} to="/customer/quick-standing-overdue" />
        {offered('consent') && <LinkRow icon={FileLock} label={t('title.consent')} to="/customer/setting/consent" />}
        <LinkRow icon={Smartphone} label={t('title.devices')} to="/customer/setting/my-device" />
        <LinkRow icon={BookOpen} label={t('title.tutorial')} to={FIRST_TUTORIAL} />
        <LinkRow icon={Image} label={t('title.wallpaper')} to="/customer/setting/background" />
        <LinkRow icon={Maximize} label={t('fullscreen')} onClick={toggleFullscreen} />
        <LinkRow icon={LogOut} label={t('logout')} onClick={() => logout()} />
      </div>
      <div className="card stack">
        <Radios
          label={t('language')}
          value={language}
          onChange={setLanguage}
          options={LANGUAGES.map((value) => ({ value, label: t(`language.${value}`) }))}
        />
        <Radios
          label={t('size')}
          value={size}
          onChange={setSize}
          options={SIZES.map((value) => ({
            value,
            label: t(`size.${value}`),
            hint: value === 'large' ? t('settings:size.onDevice') : undefined,
          }))}
        />
      </div>
    </div>
  );
}

export function SecurityScreen() {
  const { t } = useTranslation(['common', 'settings']);
  const { user } = useSession();
  const checkPin = usePinCheck();
  useEffect(() => void checkPin(), [checkPin]);
  return (
    <div>
      <LinkRow
        icon={RectangleEllipsis}
        label={t('title.changePassword')}
        hint={t('settings:passwordExpires', { date: date(user?.passwordExpiresOn) })}
        to="/customer/change-password"
      />
      <LinkRow
        icon={KeyRound}
        label={t('title.pinLogin')}
        hint={user?.hasPin ? t('on') : t('off')}
        to="/customer/setting/login-with-pin"
      />
      {user?.hasPin && <LinkRow icon={Grid3x3} label={t('title.changePin')} to="/customer/change-pin" />}
      {site.passkeyOrigins && (
        <LinkRow
          icon={Fingerprint}
          label={t('title.passkeys')}
          hint={t('settings:passkeysHint')}
          to="/customer/setting/passkeys"
        />
      )}
      <LinkRow icon={Smartphone} label={t('title.devices')} to="/customer/setting/my-device" />
      <LinkRow icon={History} label={t('title.activity')} to="/customer/setting/activity" />
    </div>
  );
}
