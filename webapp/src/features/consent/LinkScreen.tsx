import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { api, mutation, query } from '@/api/api';
import { call } from '@/api/call';
import { asFailure } from '@/api/failure';
import type { ConsentLinkInput, ConsentPage } from '@/api/schema.gen';
import { CodeStep } from '@/flows/CodeStep';
import { Help } from '@/flows/Help';
import { Loaded } from '@/flows/Loaded';
import { useForm } from '@/flows/useForm';
import { worded } from '@/i18n/format';
import { draft, useDraft } from '@/state/draft';
import { Button } from '@/ui/Button';
import { Form } from '@/ui/Form';
import { useScrollToStart } from '@/ui/hooks';
import { Facts } from '@/ui/Lists';
import { Notice, Outcome } from '@/ui/Notice';
import { NoticeChoices, type Choices } from './NoticeChoices';
import { Products } from './Products';
import { Recorded } from './Recorded';

const { useConsentLinkQuery, useAnswerLinkMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    consentLink: query(build, (link: string) => call('GET /consent/{link}', { path: { link } }), { keepUnusedDataFor: 0 }),
    answerLink: mutation(build, ({ link, body }: { link: string; body: ConsentLinkInput }) =>
      call('POST /consent/{link}', { path: { link }, body }),
    ),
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

/** How far the link's holder has come. It outlives a reload, so it holds neither their name nor their whole number. */
interface Progress {
  step: 'choosing' | 'confirming' | 'sent' | 'recorded';
  page: ConsentPage;
  choices: Choices;
}

export function LinkScreen() {
  const { timestamp: link = '' } = useParams();
  return <LinkFlow key={link} link={link} />;
}

function LinkFlow({ link }: { link: string }) {
  const [progress, setProgress] = useDraft(draft<Progress>(`consent:${link}`));
  useScrollToStart(progress?.step ?? 'choosing');
  if (progress && progress.step !== 'choosing') return <Answering link={link} progress={progress} onProgress={setProgress} />;
  return <Choosing link={link} progress={progress} onProgress={setProgress} />;
}

interface StepProps {
  link: string;
  onProgress: (progress: Progress) => void;
}

function LinkHolder({ page }: { page: ConsentPage }) {
  const { t } = useTranslation('profile');
  return <Notice>{t('consent.whose', { phone: page.maskedPhone })}</Notice>;
}

function Choosing({ link, progress, onProgress }: StepProps & { progress: Progress | undefined }) {
  const { t } = useTranslation(['public', 'profile']);
  const query = useConsentLinkQuery(link);
  const [pressed, setPressed] = useState(false);
  const refused = query.error && asFailure(query.error);
  if (refused?.message === 'CONSENT_EXPIRED' || refused?.status === 404) return <GetALink title={refused.description} />;
  return (
    <Loaded query={query}>
      {(page) => {
        // Ticks are for the notice that was read, and for no later one.
        const choices = progress?.page.notice.version === page.notice.version ? progress.choices : {};
        const ticked = Object.values(choices).includes(true);
        const confirm = () => onProgress({ step: 'confirming', page, choices });
        return (
          <>
            <LinkHolder page={page} />
            <NoticeChoices
              notice={page.notice}
              choices={choices}
              onChange={(changed) => onProgress({ step: 'choosing', page, choices: changed })}
            />
            <p className="small muted">{t('codeNext', { phone: page.maskedPhone })}</p>
            {pressed && !ticked && <Notice tone="error">{t('profile:consent.chooseOne')}</Notice>}
            <Button onClick={ticked ? confirm : () => setPressed(true)}>{t('continue')}</Button>
            {!ticked && (
              <Button kind="secondary" onClick={confirm}>
                {t('profile:consent.none')}
              </Button>
            )}
          </>
        );
      }}
    </Loaded>
  );
}

function Answering({ link, progress, onProgress }: StepProps & { progress: Progress }) {
  const { t } = useTranslation(['public', 'profile']);
  const { page, choices } = progress;
  const body = { challengeId: page.challengeId, noticeVersion: page.notice.version, choices };
  const [answer, { data: outcome }] = useAnswerLinkMutation();
  const form = useForm({
    initial: {},
    async onSubmit() {
      if (progress.step === 'confirming') onProgress({ ...progress, step: 'sent' });
      await answer({ link, body }).unwrap();
      onProgress({ ...progress, step: 'recorded' });
    },
  });

  // After a reload, the same answer brings the outcome back. The gateway records it only once.
  const [resume] = useState(() => (progress.step === 'confirming' ? undefined : form.submit));
  useEffect(() => {
    void resume?.();
  }, [resume]);

  const chooseAgain = () => onProgress({ ...progress, step: 'choosing' });
  const summary = (
    <div>
      <h2>{t('profile:consent.choices')}</h2>
      <Facts
        facts={page.notice.purposes.map(({ id, title }) => [
          worded(title),
          choices[id] ? t('profile:consent.agreed') : t('profile:consent.refused'),
        ])}
      />
    </div>
  );

  if (progress.step === 'recorded') {
    return (
      <>
        <Outcome tone="success" title={t('choicesSaved')} text={outcome?.offersAllowed === false ? t('noOffers') : undefined} />
        {outcome ? <Recorded {...outcome} /> : <LinkHolder page={page} />}
        {outcome && <Products products={outcome.products} link={link} answer={body} />}
        {summary}
        <Button kind="quiet" busy={form.busy} onClick={chooseAgain}>
          {t('profile:consent.change')}
        </Button>
      </>
    );
  }
  return (
    <>
      <LinkHolder page={page} />
      <CodeStep challengeId={page.challengeId} onVerified={() => void form.submit()} onRestart={chooseAgain}>
        <Form form={form} action={t('saveChoices')} />
      </CodeStep>
      {summary}
      <Button kind="quiet" onClick={chooseAgain}>
        {t('reread')}
      </Button>
    </>
  );
}
