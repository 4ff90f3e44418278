import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { api, mutation, query } from '@/api/api';
import { call, sending } from '@/api/call';
import type { OwnConsent } from '@/api/schema.gen';
import { Loaded } from '@/flows/Loaded';
import { useForm } from '@/flows/useForm';
import { moment } from '@/i18n/format';
import { consentAsked, CUSTOMER_HOME } from '@/state/landing';
import { toast } from '@/state/signals';
import { Button } from '@/ui/Button';
import { Form } from '@/ui/Form';
import { useQueryParam } from '@/ui/hooks';
import { Notice } from '@/ui/Notice';
import { NoticeChoices, type Choices } from './NoticeChoices';

const { useOwnConsentQuery, useSetConsentMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    ownConsent: query(build, () => call('GET /consent'), { providesTags: ['Consent'], keepUnusedDataFor: 0 }),
    setConsent: mutation(build, sending('PUT /consent'), { invalidatesTags: ['Consent'] }),
  }),
});

export function OwnConsentScreen() {
  // Asked once is enough: the question must never stand between a borrower and their loans.
  useEffect(() => consentAsked.set(true), []);
  return (
    <Loaded query={useOwnConsentQuery(undefined)}>{(state) => <ConsentForm key={state.notice.version} {...state} />}</Loaded>
  );
}

function ConsentForm({ notice, consent }: OwnConsent) {
  const { t } = useTranslation(['public', 'profile']);
  const navigate = useNavigate();
  const [asking] = useQueryParam('ask');
  const [setConsent] = useSetConsentMutation();
  const given = consent.status === 'given';
  const saved = Object.fromEntries(notice.purposes.map(({ id }) => [id, given && consent.purposes.includes(id)]));
  const [edited, setChoices] = useState<Choices>();
  const choices = edited ?? saved;
  const unsaved = notice.purposes.some(({ id }) => !!choices[id] !== saved[id]);
  const refreshing = useOwnConsentQuery(undefined, { refetchOnMountOrArgChange: false }).isFetching;
  const form = useForm({
    initial: { answer: 'ticked' },
    async onSubmit({ answer }) {
      const chosen = answer === 'none' ? {} : choices;
      setChoices(chosen);
      await setConsent({ noticeVersion: notice.version, choices: chosen }).unwrap();
      toast.set({ text: t('choicesSaved'), tone: 'success' });
      if (asking) await navigate(CUSTOMER_HOME, { replace: true });
    },
  });
  return (
    <>
      <Notice>
        {t(`consent.${consent.status}`)} {consent.decidedAt && `(${moment(consent.decidedAt)})`}
      </Notice>
      <Form form={form} action={t('saveChoices')}>
        <NoticeChoices notice={notice} choices={choices} onChange={setChoices} />
        {given && unsaved && !form.busy && !refreshing && <p className="small muted">{t('profile:consent.unsaved')}</p>}
      </Form>
      {consent.status !== 'declined' && (
        <Button kind="secondary" busy={form.busy} onClick={() => void form.submit({ answer: 'none' })}>
          {given ? t('withdraw') : t('decline')}
        </Button>
      )}
    </>
  );
}
