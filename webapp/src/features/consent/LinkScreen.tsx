import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { api, post } from '@/api/api';
import { asFailure } from '@/api/failure';
import type { ConsentLinkInput, ConsentOutcome, ConsentPage } from '@/api/schema.gen';
import { CodeStep } from '@/flows/CodeStep';
import { Help } from '@/flows/Help';
import { money, rate, worded } from '@/i18n/format';
import { draft, useDraft } from '@/state/draft';
import { Button } from '@/ui/Button';
import { Form } from '@/ui/Form';
import { Facts, LinkRow } from '@/ui/Lists';
import { Loaded } from '@/ui/Loaded';
import { Outcome } from '@/ui/Notice';
import { useForm } from '@/ui/useForm';
import { NoticeChoices } from './NoticeChoices';

const urlOf = (link: string) => `/consent/${encodeURIComponent(link)}`;

const { useConsentLinkQuery, useAnswerLinkMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    consentLink: build.query<ConsentPage, string>({ query: urlOf, keepUnusedDataFor: 0 }),
    answerLink: build.mutation<ConsentOutcome, { link: string; body: ConsentLinkInput }>({
      query: ({ link, body }) => post(urlOf(link))(body),
    }),
  }),
});

function GetALink({ title }: { title: string }) {
  const { t } = useTranslation('public');
  return (
    <Outcome tone="warning" title={title} text={t('getLink')}>
      <Help />
    </Outcome>
  );
}

export function NoLinkScreen() {
  const { t } = useTranslation('public');
  return <GetALink title={t('noLink')} />;
}

export function LinkScreen() {
  const { t } = useTranslation('public');
  const { timestamp: link = '' } = useParams();
  const query = useConsentLinkQuery(link);
  const [answer, { data: outcome }] = useAnswerLinkMutation();
  const [progress, setProgress] = useDraft(draft<ConsentLinkInput>(`consent:${link}`));
  const form = useForm({
    initial: {},
    async onSubmit() {
      if (progress) await answer({ link, body: progress }).unwrap();
      setProgress(undefined);
    },
  });
  const restart = () => {
    setProgress(undefined);
    void query.refetch();
  };
  const refused = query.error && asFailure(query.error);

  if (outcome) return <Recorded {...outcome} />;
  if (refused?.message === 'CONSENT_EXPIRED' || refused?.status === 404) return <GetALink title={refused.description} />;
  if (progress?.challengeId) {
    return (
      <>
        <CodeStep challengeId={progress.challengeId} onVerified={() => void form.submit()} onRestart={restart}>
          <Form form={form} action={t('saveChoices')} />
        </CodeStep>
        <Button kind="quiet" onClick={restart}>
          {t('reread')}
        </Button>
      </>
    );
  }
  return (
    <Loaded query={query}>
      {({ notice, maskedPhone, challengeId }) => {
        const input = { noticeVersion: notice.version, choices: progress?.choices ?? {}, challengeId: '' };
        return (
          <>
            <NoticeChoices notice={notice} choices={input.choices} onChange={(choices) => setProgress({ ...input, choices })} />
            <p className="small muted">{t('codeNext', { phone: maskedPhone })}</p>
            <Button onClick={() => setProgress({ ...input, challengeId })}>{t('continue')}</Button>
          </>
        );
      }}
    </Loaded>
  );
}

function Recorded({ name, phone, gender, offersAllowed, products }: ConsentOutcome) {
  const { t } = useTranslation('public');
  return (
    <>
      <Outcome tone="success" title={t('choicesSaved')} text={offersAllowed ? undefined : t('noOffers')} />
      <Facts
        facts={[
          [t('fullName'), name],
          [t('phone'), phone],
          [t('gender'), t(`gender.${gender === 'male' || gender === 'female' ? gender : 'other'}`)],
        ]}
      />
      {products.length > 0 && (
        <div>
          <h2>{t('products')}</h2>
          {products.map((product) => (
            <LinkRow
              key={product.name.vi}
              label={worded(product.name)}
              hint={t('product', { rate: rate(product.annualInterestRate), limit: money(product.limit, 'VND') })}
            />
          ))}
        </div>
      )}
    </>
  );
}
