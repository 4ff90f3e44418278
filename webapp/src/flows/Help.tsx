import { MapPin, Phone } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { hotlineHref, site } from '@/api/site';
import { LinkButton } from '@/ui/Button';

/** The ways to reach a person. */
export function Help() {
  const { t } = useTranslation();
  return (
    <>
      <LinkButton kind="secondary" icon={Phone} to={hotlineHref()}>
        {t('callHotline', { hotline: site.hotline })}
      </LinkButton>
      <LinkButton kind="secondary" icon={MapPin} to="/offices">
        {t('findOffice')}
      </LinkButton>
    </>
  );
}

/** In demo mode, the page where the mocks show what they sent. */
export function DemoCodesLink() {
  const { t } = useTranslation();
  if (!site.demoCodesUrl) return null;
  const url = new URL(site.demoCodesUrl, location.href);
  if (url.hostname === '127.0.0.1') url.hostname = location.hostname; // A tester's phone has its own 127.0.0.1.
  return (
    <LinkButton kind="quiet" to={url.href} target="_blank" rel="noreferrer">
      {t('demoCodes')}
    </LinkButton>
  );
}
