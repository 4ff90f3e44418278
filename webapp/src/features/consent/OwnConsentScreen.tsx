import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { api, put } from '@/api/api';
import type { Consent, ConsentInput, OwnConsent } from '@/api/schema.gen';
import { moment } from '@/i18n/format';
import { consentAsked } from '@/state/landing';
import { toast } from '@/state/signals';
import { attempt } from '@/ui/actions';
import { Button } from '@/ui/Button';
import { Form } from '@/ui/Form';
import { useQueryParam } from '@/ui/hooks';
import { Loaded } from '@/ui/Loaded';
import { Notice } from '@/ui/Notice';
import { useForm } from '@/ui/useForm';
import { NoticeChoices, type Choices } from './NoticeChoices';

const { useOwnConsentQuery, useSetConsentMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    ownConsent: build.query<OwnConsent, undefined>({ query: () => '/consent', providesTags: ['Consent'], keepUnusedDataFor: 0 }),
    setConsent: build.mutation<Consent, ConsentInput>({ query: put('/consent'), invalidatesTags: ['Consent'] }),
  }),
});

export function OwnConsentScreen() {
  // Asked once is enough: the question must never stand between a borrower and their loans.
  useEffect(() => consentAsked.set(true), []);
  return <Loaded query={useOwnConsentQuery(undefined)}>{(own) => <ConsentForm key={own.notice.version} {...own} />}</Loaded>;
}

function ConsentForm({ notice, consent }: OwnConsent) {
  const { t } = useTranslation('public');
  const navigate = useNavigate();
  const [asking] = useQueryParam('ask');
  const [setConsent] = useSetConsentMutation();
  const given = consent.status === 'given';
  const [choices, setChoices] = useState<Choices>(
    Object.fromEntries(notice.purposes.map(({ id }) => [id, given && consent.purposes.includes(id)])),
  );
  async function save(chosen: Choices) {
    await setConsent({ noticeVersion: notice.version, choices: chosen }).unwrap();
    setChoices(chosen);
    toast.set({ text: t('choicesSaved'), tone: 'success' });
    if (asking) await navigate('/customer', { replace: true });
  }
  const form = useForm({ initial: {}, onSubmit: () => save(choices) });
  return (
    <>
      <Notice>
        {t(`consent.${consent.status}`)} {consent.decidedAt && `(${moment(consent.decidedAt)})`}
      </Notice>
      <Form form={form} action={t('saveChoices')}>
        <NoticeChoices notice={notice} choices={choices} onChange={setChoices} />
      </Form>
      {consent.status !== 'declined' && (
        <Button kind="secondary" onClick={() => attempt(save({}))}>
          {given ? t('withdraw') : t('decline')}
        </Button>
      )}
    </>
  );
}
