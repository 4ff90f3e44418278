import { useTranslation } from 'react-i18next';
import { api, mutation, query } from '@/api/api';
import { borrowerApi } from '@/api/borrower';
import { call, submitting } from '@/api/call';
import { asFailure } from '@/api/failure';
import { offered } from '@/api/site';
import { Help } from '@/flows/Help';
import { Loaded, Skeleton } from '@/flows/Loaded';
import { LoanNameOf } from '@/flows/Loan';
import { LoanPicker } from '@/flows/LoanPicker';
import { settlementPath } from '@/flows/paths';
import { PendingNotice } from '@/flows/PendingNotice';
import { RequestResult } from '@/flows/RequestResult';
import { useSubmission, type Submit } from '@/flows/submission';
import { useForm } from '@/flows/useForm';
import { date, money } from '@/i18n/format';
import { useAppDispatch } from '@/state/hooks';
import { Button } from '@/ui/Button';
import { TextField } from '@/ui/Field';
import { Form } from '@/ui/Form';
import { Hero } from '@/ui/Hero';
import { useQueryParam } from '@/ui/hooks';
import { Disclosure, Facts } from '@/ui/Lists';

const settlementApi = api.injectEndpoints({
  endpoints: (build) => ({
    // A quote is never kept: it must not be shown stale.
    quote: query(
      build,
      ({ contract, day }: { contract: string; day: string }) =>
        call('GET /loans/{contract}/settlement-quote', { path: { contract }, query: { date: day } }),
      { keepUnusedDataFor: 0 },
    ),
    settle: mutation(build, submitting('POST /requests/settlement')),
  }),
});

const CHARGES = ['remainingPrincipal', 'prepaymentPenalty', 'interestToDate', 'overdueDebt', 'latePenalty'] as const;

export function SettlementScreen() {
  const [contract] = useQueryParam('contract');
  return contract ? <Settlement key={contract} contract={contract} /> : <LoanPicker pathOf={settlementPath} />;
}

function Settlement({ contract }: { contract: string }) {
  const { requestId, checking, submit } = useSubmission({ subject: contract });
  const [step, setStep] = useQueryParam('step');
  if (requestId) return <RequestResult id={requestId} />;
  if (checking) return <Skeleton />;
  return (
    <>
      <PendingNotice type="settlement" contractNumber={contract} />
      {step === 'review' ? (
        <Review contract={contract} submit={submit} onEdit={() => setStep('')} />
      ) : (
        <Quote contract={contract} onAccept={() => setStep('review')} />
      )}
    </>
  );
}

/** The quote for the date in the address. One that could not be refreshed is not shown. */
function useQuote(contract: string) {
  const [day, setDay] = useQueryParam('date');
  const query = settlementApi.useQuoteQuery({ contract, day });
  return { day, setDay, query: query.isError ? { ...query, currentData: undefined } : query };
}

function Quote({ contract, onAccept }: { contract: string; onAccept: () => void }) {
  const { t } = useTranslation('requests');
  const { day, setDay, query } = useQuote(contract);
  const [tryDate] = settlementApi.useLazyQuoteQuery();
  const loans = borrowerApi.useLoansQuery(undefined).currentData?.loans;
  const quoteUntil = loans?.find((loan) => loan.contractNumber === contract)?.quoteUntil;
  const quotedDate = day && date(day);
  const form = useForm({
    initial: { date: quotedDate },
    optional: ['date'],
    blame: { NOT_APPROVED: 'date', NO_QUOTE_FOR_DATE: 'date' },
    async onSubmit(typed) {
      const { settlementDate } = await tryDate({ contract, day: typed.date.trim() }).unwrap();
      form.set({ date: date(settlementDate) });
      setDay(settlementDate, true);
    },
  });
  // As soon as another date is typed, the earlier quote must not pass for its answer.
  const unanswered = form.values.date.trim() !== quotedDate;
  const failure = query.isError ? asFailure(query.error) : undefined;
  const dateRefusal = failure?.message === 'NO_QUOTE_FOR_DATE' ? failure.description : undefined;
  return (
    <>
      <LoanNameOf contract={contract} />
      {quoteUntil && <p className="small muted">{t('quoteUntil', { date: date(quoteUntil) })}</p>}
      <Disclosure title={t('otherDate')} open={!!dateRefusal}>
        <Form form={form} action={t('quote')}>
          <TextField
            {...form.field('date')}
            error={unanswered ? form.errors.date : dateRefusal}
            label={t('newDate')}
            hint={t('newDate.hint')}
            inputMode="numeric"
          />
        </Form>
      </Disclosure>
      {unanswered && <p className="muted">{t('unanswered')}</p>}
      {!unanswered && !dateRefusal && (
        <Loaded query={query}>
          {(quote) => (
            <>
              <Hero
                label={t('total')}
                amount={money(quote.total, quote.currency)}
                note={
                  <>
                    {t('settlementDate')} <strong>{date(quote.settlementDate)}</strong>
                  </>
                }
                actions={offered('loanRequests') ? <Button onClick={onAccept}>{t('settle')}</Button> : <Help />}
              />
              <Facts
                facts={[
                  ...CHARGES.map((line): [string, string] => [t(`quote.${line}`), money(quote[line], quote.currency)]),
                  [t('residual'), money(-quote.residualMoney, quote.currency)],
                ]}
                total={[t('total'), money(quote.total, quote.currency)]}
              />
            </>
          )}
        </Loaded>
      )}
    </>
  );
}

/** Shows exactly what is sent. If the total has changed meanwhile, it shows the new one and asks again. */
function Review({ contract, submit, onEdit }: { contract: string; submit: Submit; onEdit: () => void }) {
  const { t } = useTranslation(['requests', 'flows', 'settlement']);
  const dispatch = useAppDispatch();
  const { day, query } = useQuote(contract);
  const [settle] = settlementApi.useSettleMutation();
  const form = useForm({
    initial: {},
    async onSubmit() {
      if (!query.currentData) return;
      const { settlementDate, total } = query.currentData;
      const body = { contractNumber: contract, settlementDate, total };
      await submit(body, (key) => settle({ key, body }).unwrap()).catch((error: unknown) => {
        const value = asFailure(error).details.quote;
        if (value) dispatch(settlementApi.util.upsertQueryEntries([{ endpointName: 'quote', arg: { contract, day }, value }]));
        throw error;
      });
    },
  });
  return (
    <>
      <h2>{t('check')}</h2>
      <Loaded query={query}>
        {({ settlementDate, total, currency }) => (
          <Form form={form} action={t('send')}>
            <Facts
              facts={[
                [t('flows:contractNumber'), contract],
                [t('settlementDate'), date(settlementDate)],
              ]}
              total={[t('total'), money(total, currency)]}
            />
            <p className="small muted">{t('settlement:how', { date: date(settlementDate) })}</p>
          </Form>
        )}
      </Loaded>
      <Button kind="secondary" onClick={onEdit}>
        {t('edit')}
      </Button>
    </>
  );
}
