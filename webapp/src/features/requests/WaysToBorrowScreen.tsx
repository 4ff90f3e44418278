import { History } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { borrowerApi } from '@/api/borrower';
import type { OfferType } from '@/api/schema.gen';
import { OFFER_SCREENS } from '@/flows/offers';
import { money } from '@/i18n/format';
import { LinkRow } from '@/ui/Lists';

/** Every way is listed, with or without an offer: its own screen says why there is none. */
export function WaysToBorrowScreen() {
  const { t } = useTranslation(['common', 'menus']);
  const offers = borrowerApi.useOffersQuery(undefined).currentData?.offers;
  return (
    <div>
      {Object.entries(OFFER_SCREENS).map(([type, { path, title, icon }]) => {
        const offer = offers?.find((candidate) => candidate.type === type);
        const hint = (
          <>
            {offer && (
              <strong className="row">{t('menus:borrow.upTo', { amount: money(offer.maxAmount, offer.currency) })}</strong>
            )}
            {t(`menus:borrow.${type as OfferType}`)}
          </>
        );
        return <LinkRow key={type} icon={icon} label={t(title)} hint={hint} to={path} />;
      })}
      <LinkRow icon={History} label={t('title.requests')} hint={t('menus:borrow.requests')} to="/customer/requests" />
    </div>
  );
}
