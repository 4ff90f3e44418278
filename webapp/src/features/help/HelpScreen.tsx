import { BookOpen, CircleHelp, HandHelping, MapPin, MessageSquare, Phone } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { hotlineHref, site } from '@/api/site';
import { LenderPages } from '@/flows/LenderPages';
import { FIRST_TUTORIAL } from '@/flows/pinOffer';
import { LinkButton } from '@/ui/Button';
import { Columns } from '@/ui/Columns';
import { Hero } from '@/ui/Hero';
import { LinkRow } from '@/ui/Lists';

export function HelpScreen() {
  const { t } = useTranslation(['common', 'menus']);
  const call = (
    <LinkButton icon={Phone} to={hotlineHref()}>
      {t('callHotline', { hotline: site.hotline })}
    </LinkButton>
  );
  return (
    <Columns
      main={
        <>
          <Hero label={t('menus:help.hotline')} amount={site.hotline} actions={call} />
          <div className="card">
            <LinkRow
              icon={HandHelping}
              label={t('title.paymentHelp')}
              hint={t('menus:help.payment')}
              to="/customer/payment-help"
            />
            <LinkRow icon={CircleHelp} label={t('title.faq')} hint={t('menus:help.faq')} to="/faq" />
            <LinkRow icon={MessageSquare} label={t('title.contact')} hint={t('menus:help.contact')} to="/contact" />
          </div>
        </>
      }
      aside={
        <>
          <div className="card">
            <LinkRow icon={MapPin} label={t('title.offices')} to="/offices" />
            <LinkRow icon={BookOpen} label={t('title.tutorial')} to={FIRST_TUTORIAL} />
          </div>
          <LenderPages />
        </>
      }
    />
  );
}
