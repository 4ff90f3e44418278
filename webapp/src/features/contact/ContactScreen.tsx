import { Building2, Mail, Phone } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, submitTo, type Keyed } from '@/api/api';
import type { ContactInfo, ContactInput, Labelled, Submission } from '@/api/schema.gen';
import { hotlineHref, offered } from '@/api/site';
import { Captcha } from '@/flows/Captcha';
import { submitOnce } from '@/flows/submission';
import { SelectField, TextArea, TextField } from '@/ui/Field';
import { Form } from '@/ui/Form';
import { LinkRow } from '@/ui/Lists';
import { Loaded } from '@/ui/Loaded';
import { Outcome } from '@/ui/Notice';
import { useForm } from '@/ui/useForm';

const { useContactQuery, useSendContactMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    contact: build.query<ContactInfo, undefined>({ query: () => '/contact', providesTags: ['Worded'] }),
    sendContact: build.mutation<Submission, Keyed<ContactInput>>({ query: submitTo('/contact') }),
  }),
});

export function ContactScreen() {
  return (
    <Loaded query={useContactQuery(undefined)}>
      {(info) => (
        <div className="columns">
          <div className="card">
            <LinkRow icon={Phone} label={info.hotline} hint={info.hours} to={hotlineHref()} />
            <LinkRow icon={Mail} label={info.email} to={`mailto:${info.email}`} />
            <LinkRow icon={Building2} label={info.legalName} hint={info.address} to="/offices" />
          </div>
          {offered('contactForm') && (
            <div className="card">
              <ContactForm categories={info.categories} />
            </div>
          )}
        </div>
      )}
    </Loaded>
  );
}

function ContactForm({ categories }: { categories: Labelled[] }) {
  const { t } = useTranslation('public');
  const [send] = useSendContactMutation();
  const [sent, setSent] = useState<Submission>();
  const form = useForm({
    initial: { fullName: '', email: '', category: '', title: '', content: '', captcha: '' },
    draftName: 'contact',
    optional: ['category'],
    async onSubmit({ captcha, ...message }) {
      setSent(
        await submitOnce(message, (key) => send({ key, body: { ...message, captcha } }).unwrap()).finally(() =>
          form.set({ captcha: '' }),
        ),
      );
      form.forget();
    },
  });
  if (sent?.status === 'unknown') return <Outcome tone="warning" title={t('sent.unknown')} text={t('sent.unknownText')} />;
  if (sent) return <Outcome tone="success" title={t('sent')} text={t('sent.text', { reference: sent.reference })} />;
  return (
    <Form form={form} action={t('send')}>
      <h2>{t('write')}</h2>
      <TextField {...form.field('fullName')} label={t('fullName')} autoComplete="name" />
      <TextField {...form.field('email')} label={t('email')} inputMode="email" autoComplete="email" autoCapitalize="none" />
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
      <Captcha {...form.field('captcha')} />
    </Form>
  );
}
