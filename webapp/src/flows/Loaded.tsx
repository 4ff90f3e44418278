import { CloudOff, RefreshCw, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { asFailure } from '@/api/failure';
import { moment } from '@/i18n/format';
import { Button } from '@/ui/Button';
import { useLanguageChange } from '@/ui/hooks';
import { Notice, Outcome } from '@/ui/Notice';

export function Skeleton() {
  const { t } = useTranslation();
  return <div className="skeleton" role="status" aria-label={t('loading')} />;
}

export function Unavailable({ text, onRetry }: { text: string; onRetry: () => unknown }) {
  const { t } = useTranslation();
  return (
    <Outcome tone="warning" icon={CloudOff} title={t('error.notLoaded')} text={text}>
      <Button kind="secondary" icon={RefreshCw} onClick={() => void onRetry()}>
        {t('retry')}
      </Button>
    </Outcome>
  );
}

interface Query<Data> {
  currentData?: Data;
  error?: unknown;
  isFetching: boolean;
  refetch: () => unknown;
}

/** A query's loading and error states. It never shows the data of an earlier argument, such as another loan's. */
export function Loaded<Data>({ query, children }: { query: Query<Data>; children: (data: Data) => ReactNode }) {
  const { t } = useTranslation();
  const failure = query.error && !query.isFetching ? asFailure(query.error) : undefined;
  useLanguageChange(() => failure && query.refetch());
  // Trying again would not help with something that does not exist, or with a business rejection, whose status is 200.
  if (failure?.status === 404 || failure?.status === 200) {
    return <Outcome tone="neutral" icon={SearchX} title={failure.description} />;
  }
  if (query.currentData === undefined) {
    return failure ? <Unavailable text={failure.description} onRetry={query.refetch} /> : <Skeleton />;
  }
  return (
    <>
      {failure && (
        <Notice tone="warning">
          {t('error.notRefreshed')} {failure.description}
        </Notice>
      )}
      {children(query.currentData)}
    </>
  );
}

interface Dated {
  asOf: string | null;
  stale: boolean;
}

export function StaleNotice({ asOf, stale }: Dated) {
  const { t } = useTranslation();
  return stale && asOf ? <Notice tone="warning">{t('stale', { time: moment(asOf) })}</Notice> : null;
}

/** Stands over a list of loans, of which one loan system's part may be old or missing. */
export function ListNotice({ asOf, stale, partial }: Dated & { partial: boolean }) {
  const { t } = useTranslation();
  if (!partial) return <StaleNotice asOf={asOf} stale={stale} />;
  return (
    <Notice tone="warning">
      {t('partial')} {stale && asOf && t('partial.stale', { time: moment(asOf) })}
    </Notice>
  );
}

export function AsOf({ asOf }: Dated) {
  const { t } = useTranslation();
  return asOf ? <p className="small muted">{t('asOf', { time: moment(asOf) })}</p> : null;
}
