import { useTranslation } from 'react-i18next';
import type { Submission } from '@/api/schema.gen';
import { CUSTOMER_HOME } from '@/state/landing';
import { Button, LinkButton } from '@/ui/Button';
import { useQueryParam } from '@/ui/hooks';
import { Outcome } from '@/ui/Notice';
import { Loaded } from './Loaded';
import { outcomeOf } from './outcome';
import { OwedStep } from './OwedStep';
import { requestPath } from './paths';
import { OUTCOME_TONES, RequestFacts, useNextStep, useRequest } from './Request';
import { SettlementCard } from './Settlement';

export function RequestResult({ id }: { id: string }) {
  return <Loaded query={useRequest(id)}>{(request) => <Result request={request} />}</Loaded>;
}

function Result({ request }: { request: Submission }) {
  const { t } = useTranslation('flows');
  const [, setRequestId] = useQueryParam('request');
  const { reason, contractNumber, settlementDate } = request;
  const nextStep = useNextStep(request);
  const outcome = outcomeOf(request);
  const backToForm = () => setRequestId('', true);
  if (request.nextStep) {
    return (
      <Outcome tone="info" title={t('step.owed')} text={nextStep}>
        <OwedStep step={request.nextStep} />
        <RequestFacts request={request} />
        <LinkButton kind="secondary" to="/customer/requests">
          {t('request.history')}
        </LinkButton>
      </Outcome>
    );
  }
  return (
    <Outcome
      tone={outcome === 'submitted' ? 'success' : OUTCOME_TONES[outcome]}
      title={t(`result.${outcome}`)}
      text={reason ?? nextStep}
    >
      <RequestFacts request={request} />
      {settlementDate && <SettlementCard contract={contractNumber} requestId={request.id} />}
      {outcome === 'failed' && <Button onClick={backToForm}>{t('request.again')}</Button>}
      <LinkButton kind={outcome === 'failed' || settlementDate ? 'secondary' : 'primary'} to="/customer/requests">
        {t('request.history')}
      </LinkButton>
      {outcome === 'rejected' && (
        <Button kind="secondary" onClick={backToForm}>
          {t('request.another')}
        </Button>
      )}
      {request.cancellable && (
        <LinkButton kind="quiet" to={requestPath(request.id)}>
          {t('request.details')}
        </LinkButton>
      )}
      <LinkButton kind="quiet" to={CUSTOMER_HOME}>
        {t('request.home')}
      </LinkButton>
    </Outcome>
  );
}
