import { Building2, Mail, Phone } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, mutation, query } from '@/api/api';
import { borrowerApi } from '@/api/borrower';
import { call, submitting } from '@/api/call';
import type { Labelled, Submission } from '@/api/schema.gen';
import { hotlineHref, offered } from '@/api/site';
import { Captcha } from '@/flows/Captcha';
import { Loaded, Skeleton } from '@/flows/Loaded';
import { submitOnce } from '@/flows/submission';
import { useForm } from '@/flows/useForm';
import { draft, useDraft } from '@/state/draft';
import { useSession } from '@/state/hooks';
import { Button } from '@/ui/Button';
import { EmailAddress } from '@/ui/EmailAddress';
import { SelectField, TextArea, TextField } from '@/ui/Field';
import { Form } from '@/ui/Form';
import { useQueryParam } from '@/ui/hooks';
import { LinkRow } from '@/ui/Lists';
import { Notice, Outcome } from '@/ui/Notice';

const { useContactQuery, useSendContactMutation, useSendOwnMessageMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    contact: query(build, () => call('GET /contact'), { providesTags: ['Worded'] }),
    sendContact: mutation(build, submitting('POST /contact')),
    sendOwnMessage: mutation(build, submitting('POST /requests/message'), { invalidatesTags: ['Requests'] }),
  }),
});

const BLANK = { fullName: '', email: '', contractNumber: '', category: '', title: '', content: '' };

const receipt = draft<Submission>('contact:receipt');

export function ContactScreen() {
  const { token, owed } = useSession();
  return (
    <Loaded query={useContactQuery(undefined)}>
      {(info) => (
        <div className="columns">
          <div className="card">
            <LinkRow icon={Phone} label={info.hotline} hint={info.hours} to={hotlineHref()} />
            <LinkRow icon={Mail} label={<EmailAddress address={info.email} />} to={`mailto:${info.email}`} />
            <LinkRow icon={Building2} label={info.legalName} hint={info.address} to="/offices" />
          </div>
          {offered('contactForm') && (
            <div className="card">
              {token && !owed ? <OwnContactForm categories={info.categories} /> : <ContactForm categories={info.categories} />}
            </div>
          )}
        </div>
      )}
    </Loaded>
  );
}

/** What is known of a borrower who is logged in. */
interface Sender {
  known: Partial<typeof BLANK>;
  contracts: string[];
}

/** With a system away, the form still opens, and the borrower types what it would have filled in. */
function OwnContactForm({ categories }: { categories: Labelled[] }) {
  const [named] = useQueryParam('contract');
  const profile = borrowerApi.useProfileQuery(undefined);
  const loans = borrowerApi.useLoansQuery(undefined);
  if (profile.isLoading || loans.isLoading) return <Skeleton />;
  const contracts = loans.data?.loans.map(({ contractNumber }) => contractNumber) ?? [];
  const known = {
    fullName: profile.data?.fullName ?? '',
    email: profile.data?.email ?? '',
    contractNumber: contracts.find((contract) => contract === named || contracts.length === 1) ?? '',
  };
  return <ContactForm categories={categories} sender={{ known, contracts }} />;
}

function ContactForm({ categories, sender }: { categories: Labelled[]; sender?: Sender }) {
  const { t } = useTranslation(['public', 'profile']);
  const [send] = useSendContactMutation();
  const [sendOwn] = useSendOwnMessageMutation();
  const [sent, setSent] = useDraft(receipt);
  const fresh = { ...BLANK, ...sender?.known };
  const form = useForm({
    initial: { ...fresh, captcha: '' },
    draftName: 'contact:message',
    optional: sender ? ['category', 'contractNumber', 'captcha'] : ['category', 'contractNumber'],
    async onSubmit({ captcha, contractNumber, ...message }) {
      const withContract = { ...message, contractNumber };
      const sending = submitOnce(withContract, (key) =>
        sender ? sendOwn({ key, body: withContract }).unwrap() : send({ key, body: { ...message, captcha } }).unwrap(),
      );
      setSent(await sending.finally(() => form.set({ captcha: '' })));
      clear();
    },
  });
  // On a shared phone, what was typed before this page opened may be another person's.
  const [restored, setRestored] = useState(!sender && !!(form.values.fullName || form.values.email || form.values.content));

  function clear() {
    form.set(fresh);
    form.forget();
    setRestored(false);
  }

  if (sent) {
    const another = (
      <Button kind="quiet" onClick={() => setSent(undefined)}>
        {t('profile:message.another')}
      </Button>
    );
    // A message that waits for the CRM has no reference yet.
    const text = sent.reference ? t('sent.text', { reference: sent.reference }) : t('sent.queued');
    return sent.status === 'unknown' ? (
      <Outcome tone="warning" title={t('sent.unknown')} text={t('sent.unknownText')}>
        {another}
      </Outcome>
    ) : (
      <Outcome tone="success" title={t('sent')} text={text}>
        {another}
      </Outcome>
    );
  }
  const name = form.values.fullName.trim();
  return (
    <Form form={form} action={t('send')}>
      <h2>{t('write')}</h2>
      {restored && (
        <>
          <Notice>{name ? t('profile:message.begunBy', { name }) : t('profile:message.begun')}</Notice>
          <Button kind="quiet" onClick={clear}>
            {t('profile:startAgain')}
          </Button>
        </>
      )}
      <TextField {...form.field('fullName')} label={t('fullName')} autoComplete="name" />
      <TextField {...form.field('email')} label={t('email')} inputMode="email" autoComplete="email" autoCapitalize="none" />
      {!!sender?.contracts.length && (
        <SelectField
          {...form.field('contractNumber')}
          label={t('contract')}
          placeholder=""
          options={sender.contracts.map((contract) => ({ value: contract, label: contract }))}
        />
      )}
      {categories.length > 0 && (
        <SelectField
          {...form.field('category')}
          label={t('category')}
          placeholder=""
          options={categories.map(({ id, label }) => ({ value: id, label }))}
        />
      )}
      <TextField {...form.field('title')} label={t('title')} />
      <TextArea {...form.field('content')} label={t('content')} hint={t('content.hint')} />
      {!sender && <Captcha {...form.field('captcha')} />}
    </Form>
  );
}
