import { FileText, History, LogIn, ShieldAlert, ShieldCheck } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, mutation, query } from '@/api/api';
import { call } from '@/api/call';
import type { ActivityEvent } from '@/api/schema.gen';
import { site } from '@/api/site';
import { Loaded } from '@/flows/Loaded';
import { requestPath } from '@/flows/paths';
import { useForm } from '@/flows/useForm';
import { moment } from '@/i18n/format';
import { Button, LinkButton } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { Form } from '@/ui/Form';
import { useQueryParam } from '@/ui/hooks';
import { LinkRow } from '@/ui/Lists';
import { Badge, Notice, Outcome } from '@/ui/Notice';

const { useActivityQuery, useDisownMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    activity: query(build, () => call('GET /activity'), { providesTags: ['Devices', 'Worded'] }),
    disown: mutation(build, () => call('POST /activity/not-me'), { invalidatesTags: ['Devices'] }),
  }),
});

export function ActivityScreen() {
  const { t } = useTranslation('activity');
  const activity = useActivityQuery(undefined);
  const [asking, setAsking] = useState(false);
  const [step, setStep] = useQueryParam('step');
  function showShutOut() {
    setAsking(false);
    setStep('shut-out');
  }
  if (step === 'shut-out') return <ShutOut />;
  return (
    <>
      <p className="muted">{t('about')}</p>
      <Button kind="secondary" icon={ShieldAlert} onClick={() => setAsking(true)}>
        {t('notMe')}
      </Button>
      <Loaded query={activity}>
        {({ events }) => (
          <div>
            {!events.length && <Outcome tone="neutral" icon={History} title={t('none')} />}
            {events.map((event, index) => (
              <EventRow key={index} event={event} />
            ))}
          </div>
        )}
      </Loaded>
      {asking && <NotMeDialog onDone={showShutOut} onClose={() => setAsking(false)} />}
    </>
  );
}

function iconOf({ kind, refused, requestId }: ActivityEvent) {
  if (refused) return ShieldAlert;
  if (requestId) return FileText;
  return kind === 'logged_in' ? LogIn : ShieldCheck;
}

function EventRow({ event }: { event: ActivityEvent }) {
  const { t } = useTranslation('activity');
  const { title, at, device, current, requestId } = event;
  const hint = (
    <>
      {[moment(at), current ? t('thisDevice') : device].filter(Boolean).join(' · ')}{' '}
      {device && !current && <Badge tone="warning">{t('otherDevice')}</Badge>}
    </>
  );
  return <LinkRow icon={iconOf(event)} label={title} hint={hint} to={requestId && requestPath(requestId)} />;
}

function NotMeDialog({ onDone, onClose }: { onDone: () => void; onClose: () => void }) {
  const { t } = useTranslation('activity');
  const [disown] = useDisownMutation();
  const form = useForm({
    initial: {},
    async onSubmit() {
      await disown(undefined).unwrap();
      onDone();
    },
  });
  return (
    <Dialog title={t('notMe')} onClose={onClose}>
      <Form form={form} action={t('shutOut')}>
        <p>{t('shutOut.effect')}</p>
      </Form>
    </Dialog>
  );
}

function ShutOut() {
  const { t } = useTranslation(['activity', 'common']);
  return (
    <Outcome tone="success" title={t('done')} text={t('done.text')}>
      <LinkButton to="/customer/change-password">{t('common:title.changePassword')}</LinkButton>
      <Notice>{t('done.requests', { hotline: site.hotline })}</Notice>
    </Outcome>
  );
}
