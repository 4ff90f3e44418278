import { Landmark } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { PayLink } from '@/api/schema.gen';
import { deviceStorage } from '@/state/storage';
import { visit } from '@/state/visit';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { OutsideLink } from './OutsideLink';

/** The bank is remembered for each person, because a family may share a phone. */
const bankKey = () => `bank:${visit.get().person}`;

/** Asks which bank the first time, and from then on opens it with one tap. */
export function OpenMyBank({ banks }: { banks: PayLink[] }) {
  const { t } = useTranslation('pay');
  const [remembered, setRemembered] = useState(() => deviceStorage.get(bankKey()));
  const [choosing, setChoosing] = useState(false);
  const mine = banks.find(({ name }) => name === remembered);

  function remember(name: string) {
    deviceStorage.set(bankKey(), name);
    setRemembered(name);
    setChoosing(false);
  }

  return (
    <>
      {mine ? (
        <div className="spread">
          <OutsideLink className="button primary grow" href={mine.url}>
            <Landmark />
            {t('bank.open', { name: mine.name })}
          </OutsideLink>
          <Button kind="quiet" aria-label={t('bank.changeBank')} onClick={() => setChoosing(true)}>
            {t('bank.change')}
          </Button>
        </div>
      ) : (
        <Button icon={Landmark} onClick={() => setChoosing(true)}>
          {t('bank.mine')}
        </Button>
      )}
      {choosing && (
        <Dialog title={t('bank.which')} onClose={() => setChoosing(false)}>
          <div>
            {banks.map(({ name, url }) => (
              <OutsideLink key={name} className="link-row" href={url} onClick={() => remember(name)}>
                {name}
              </OutsideLink>
            ))}
          </div>
          <p className="small muted">{t('bank.missing')}</p>
        </Dialog>
      )}
    </>
  );
}
