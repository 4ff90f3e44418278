import './requests.css';
import { CircleCheck, CircleDashed, CircleX, type LucideIcon } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Submission } from '@/api/schema.gen';
import { isDeliveredMessage, outcomeOf } from '@/flows/outcome';
import { moment } from '@/i18n/format';

const LAST_ICONS = {
  submitted: CircleDashed,
  unknown: CircleDashed,
  approved: CircleCheck,
  failed: CircleX,
  rejected: CircleX,
  cancelled: CircleX,
};

/** What has happened to a request, and what it waits for. A step shows a time only where one is known. */
export function RequestSteps({ request }: { request: Submission }) {
  const { t } = useTranslation(['requests', 'flows']);
  const outcome = outcomeOf(request);
  return (
    <section className="stack-tight">
      <h2>{t('steps')}</h2>
      <ol className="plain-list request-steps">
        <Step icon={CircleCheck} label={t('step.sent')} at={request.createdAt} />
        {request.reference && <Step icon={CircleCheck} label={t('step.received')} at={request.receivedAt} />}
        {!isDeliveredMessage(request) && (
          <Step icon={LAST_ICONS[outcome]} label={t(`flows:status.${outcome}`)} at={request.decidedAt} />
        )}
      </ol>
    </section>
  );
}

function Step({ icon: Icon, label, at }: { icon: LucideIcon; label: string; at: string | undefined }) {
  return (
    <li>
      <Icon />
      <div>
        <p>{label}</p>
        {at && <p className="small muted">{moment(at)}</p>}
      </div>
    </li>
  );
}
