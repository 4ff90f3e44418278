import { useTranslation } from 'react-i18next';
import { PasswordLogin } from './PasswordLogin';

export function CaptchaScreen() {
  const { t } = useTranslation('login');
  return (
    <>
      <p className="muted">{t('captchaWhy')}</p>
      <PasswordLogin withCaptcha />
    </>
  );
}
