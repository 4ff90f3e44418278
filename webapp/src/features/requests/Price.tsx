import { useTranslation } from 'react-i18next';
import { asFailure } from '@/api/failure';
import type { Offer } from '@/api/schema.gen';
import { money } from '@/i18n/format';
import { Button } from '@/ui/Button';
import { Hero } from '@/ui/Hero';
import { useLanguageChange, useSettled } from '@/ui/hooks';
import { borrowApi } from './borrowApi';
import { termsAsSent, whyUnreadable, type TypedTerms } from './typedMoney';

/** The loan system's price for these very terms. While they change there is none, so no figure stands beside another amount. */
export function usePrice({ type, currency }: Offer, terms: TypedTerms) {
  const settled = useSettled(terms);
  const query = borrowApi.useEstimateQuery({ type, body: termsAsSent(settled, currency) });
  useLanguageChange(() => query.error && query.refetch());
  if (settled !== terms || query.isFetching) return { busy: true };
  if (!query.error) return { busy: false, estimate: query.currentData };
  const failure = asFailure(query.error);
  const refusal = whyUnreadable(settled.amount, currency) ?? Object.values(failure.details.fields ?? {})[0];
  if (refusal) return { busy: false, problem: refusal };
  return { busy: false, problem: failure.description, retry: () => void query.refetch() };
}

export function Price({ busy, estimate, problem, retry }: ReturnType<typeof usePrice>) {
  const { t } = useTranslation(['requests', 'common']);
  const costs = (['totalInterest', 'totalRepayment'] as const).map((name) => (
    <div key={name}>
      <dt>{t(name)}</dt>
      <dd>{money(estimate?.[name], estimate?.currency)}</dd>
    </div>
  ));
  return (
    <div className="price" role="status" aria-busy={busy}>
      <Hero
        label={t('instalment')}
        amount={money(estimate?.instalment, estimate?.currency)}
        note={problem ? <p className="price-costs">{problem}</p> : <dl className="price-costs">{costs}</dl>}
        actions={
          retry && (
            <Button kind="secondary" onClick={retry}>
              {t('common:retry')}
            </Button>
          )
        }
      />
    </div>
  );
}
