import { useTranslation } from 'react-i18next';
import { Button } from '@/ui/Button';
import { PinField } from '@/ui/CodeField';
import { PinBrand } from './PinBrand';
import { ScamWarning } from './ScamWarning';

/** Stands in for PinLogin until the app runs. It is drawn into the gateway's HTML, and so names nobody. */
export function EarlyPinPanel() {
  const { t } = useTranslation('login');
  return (
    <div className="early-pin" data-early>
      <div className="veil" />
      <section className="dialog side stack">
        <header className="spread">
          <h2>{t('welcomeBack')}</h2>
        </header>
        <PinBrand />
        <form className="stack" method="post" action="/">
          <PinField name="pin" label={t('pin')} value="" onChange={() => undefined} />
          <Button type="submit">{t('logIn')}</Button>
        </form>
        <ScamWarning />
      </section>
    </div>
  );
}
