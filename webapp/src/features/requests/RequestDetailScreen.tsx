import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router-dom';
import { api, mutation } from '@/api/api';
import { borrowerApi } from '@/api/borrower';
import { call } from '@/api/call';
import type { Submission } from '@/api/schema.gen';
import { offered } from '@/api/site';
import { Loaded } from '@/flows/Loaded';
import { kindOf } from '@/flows/outcome';
import { OwedStep } from '@/flows/OwedStep';
import { RequestFacts, RequestStatus, useNextStep, useRequest } from '@/flows/Request';
import { SettlementCard } from '@/flows/Settlement';
import { useForm } from '@/flows/useForm';
import { useHasLapsed, useSettlement } from '@/flows/useSettlement';
import { useAppDispatch } from '@/state/hooks';
import { Button, LinkButton } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { Form } from '@/ui/Form';
import { useQueryParam } from '@/ui/hooks';
import { Notice } from '@/ui/Notice';
import { RequestSteps } from './RequestSteps';

const { useCancelRequestMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    cancelRequest: mutation(build, (id: string) => call('POST /requests/{id}/cancellation', { path: { id } }), {
      invalidatesTags: ['Requests'],
    }),
  }),
});

export function RequestDetailScreen() {
  const [id] = useQueryParam('id');
  return id ? <RequestDetail key={id} id={id} /> : <Navigate to="/customer/requests" replace />;
}

function RequestDetail({ id }: { id: string }) {
  const { t } = useTranslation(['requests', 'flows']);
  const [confirming, setConfirming] = useState(false);
  const query = useRequest(id);
  function stopConfirming() {
    setConfirming(false);
    void query.refetch(); // A refused cancellation usually means that the request has been decided.
  }
  return (
    <Loaded query={query}>
      {(request) => (
        <>
          <div className="badged">
            <h2>{t(`flows:type.${kindOf(request)}`)}</h2>
            <RequestStatus request={request} />
          </div>
          {request.reason && <Notice tone="warning">{t('reason', { reason: request.reason })}</Notice>}
          <RequestFacts request={request} />
          <RequestSteps request={request} />
          <NextStep request={request} />
          {request.cancellable && offered('cancelling') && (
            <Button kind="secondary" onClick={() => setConfirming(true)}>
              {t('cancel')}
            </Button>
          )}
          {confirming && <CancelDialog id={id} onClose={stopConfirming} />}
          <LinkButton kind="quiet" to="/customer/requests">
            {t('flows:request.history')}
          </LinkButton>
        </>
      )}
    </Loaded>
  );
}

function NextStep({ request }: { request: Submission }) {
  const { t } = useTranslation('requests');
  const text = useNextStep(request);
  const settlement = useSettlement(request.settlementDate && request.contractNumber);
  const lapsed = useHasLapsed(request);
  const payable = settlement?.requestId === request.id;
  if (lapsed && !payable) return null;
  return (
    <section className="stack-tight">
      <h2>{t('next')}</h2>
      {payable ? <SettlementCard contract={request.contractNumber} requestId={request.id} /> : <p>{text}</p>}
      {request.nextStep && <OwedStep step={request.nextStep} />}
    </section>
  );
}

function CancelDialog({ id, onClose }: { id: string; onClose: () => void }) {
  const { t } = useTranslation('requests');
  const dispatch = useAppDispatch();
  const [cancel] = useCancelRequestMutation();
  const form = useForm({
    initial: {},
    async onSubmit() {
      const value = await cancel(id).unwrap();
      dispatch(borrowerApi.util.upsertQueryEntries([{ endpointName: 'request', arg: id, value }]));
      onClose();
    },
  });
  return (
    <Dialog title={t('cancel.question')} onClose={onClose}>
      <Form form={form} action={t('cancel.confirm')}>
        <p>{t('cancel.effect')}</p>
      </Form>
      <Button kind="quiet" onClick={onClose}>
        {t('cancel.keep')}
      </Button>
    </Dialog>
  );
}
