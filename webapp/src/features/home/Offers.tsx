import { ChevronRight } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { borrowerApi } from '@/api/borrower';
import type { Offer } from '@/api/schema.gen';
import { OFFER_SCREENS } from '@/flows/offers';
import { money, rate } from '@/i18n/format';
import { Carousel } from '@/ui/Carousel';

/** Two loan systems may make one type of offer. The later one is then named by a contract that it is for. */
function offerPath(offers: Offer[], offer: Offer) {
  const { path } = OFFER_SCREENS[offer.type];
  const [contract] = offer.contractNumbers;
  const isFirst = offers.find(({ type }) => type === offer.type) === offer;
  return isFirst || !contract ? path : `${path}?contract=${encodeURIComponent(contract)}`;
}

export function Offers() {
  const { t } = useTranslation(['loans', 'overview']);
  const offers = borrowerApi.useOffersQuery(undefined).data?.offers;
  if (!offers?.length) return null;
  return (
    <Carousel title={t('offers')} previous={t('overview:offers.previous')} next={t('overview:offers.next')}>
      {offers.map((offer, index) => (
        <Slide key={index} offer={offer} to={offerPath(offers, offer)} />
      ))}
    </Carousel>
  );
}

function Slide({ offer, to }: { offer: Offer; to: string }) {
  const { t } = useTranslation(['loans', 'flows']);
  const Icon = OFFER_SCREENS[offer.type].icon;
  return (
    <Link className="offer stack-tight" to={to}>
      <span className="spread">
        <Icon />
        <span className="grow">{t(`flows:type.${offer.type}`)}</span>
        <ChevronRight />
      </span>
      <strong>{t('upTo', { amount: money(offer.maxAmount, offer.currency) })}</strong>
      <span className="small">{rate(offer.annualInterestRate)}</span>
    </Link>
  );
}
