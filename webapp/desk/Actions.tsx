import { Download, KeyRound, Lock, LockOpen, MonitorX, Trash2, type LucideIcon } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { saveFile } from '@/flows/saveFile';
import { useForm } from '@/flows/useForm';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { TextField, verbatim } from '@/ui/Field';
import { Form } from '@/ui/Form';
import { Notice } from '@/ui/Notice';
import { api, type AccountAction } from './api';
import { ReasonField } from './ReasonField';
import type { SupportAccount, SupportObstacle, SupportRole } from './schema.gen';

const ICONS: Record<AccountAction, LucideIcon> = {
  unlock: LockOpen,
  lock: Lock,
  'reset-password': KeyRound,
  'remove-devices': MonitorX,
  export: Download,
  erase: Trash2,
};

function offered(account: SupportAccount, role: SupportRole): AccountAction[] {
  const has = (...kinds: SupportObstacle['kind'][]) => account.obstacles.some(({ kind }) => kinds.includes(kind));
  const actions: AccountAction[] = [];
  if (has('locked_by_staff', 'locked_by_passwords', 'paused_by_passwords', 'codes_blocked') || account.wrongPasswords > 0) {
    actions.push('unlock');
  }
  if (account.username && !has('locked_by_staff')) actions.push('lock');
  if (account.username) actions.push('reset-password', 'remove-devices');
  if (role === 'admin') actions.push('export', 'erase');
  return actions;
}

function download(name: string, data: unknown) {
  const url = URL.createObjectURL(new Blob([JSON.stringify(data, null, 2)], { type: 'application/json' }));
  saveFile({ url, name });
  URL.revokeObjectURL(url);
}

export function Actions({ account, role }: { account: SupportAccount; role: SupportRole }) {
  const { t } = useTranslation('desk');
  const [chosen, setChosen] = useState<AccountAction>();
  const [done, setDone] = useState<AccountAction>();
  const choose = (action: AccountAction) => {
    setDone(undefined);
    setChosen(action);
  };
  const finish = () => {
    setDone(chosen);
    setChosen(undefined);
  };

  return (
    <>
      <div className="row desk-actions">
        {offered(account, role).map((action) => (
          <Button
            key={action}
            kind={action === 'unlock' ? 'primary' : 'secondary'}
            icon={ICONS[action]}
            onClick={() => choose(action)}
          >
            {t(`action.${action}`)}
          </Button>
        ))}
      </div>
      {done && <Notice>{t(`action.${done}.done`)}</Notice>}
      {chosen && (
        <Dialog title={t(`action.${chosen}`)} onClose={() => setChosen(undefined)}>
          <ActionForm account={account} action={chosen} onDone={finish} />
        </Dialog>
      )}
    </>
  );
}

function ActionForm({ account, action, onDone }: { account: SupportAccount; action: AccountAction; onDone: () => void }) {
  const { t } = useTranslation('desk');
  const { cuid } = account;
  const [act] = api.useActMutation();
  // An erasure cannot be undone, so the admin types whose it is.
  const erasing = action === 'erase';
  const form = useForm({
    initial: { reason: '', cuid: erasing ? '' : cuid },
    check: (values) => ({ cuid: values.cuid?.trim() === cuid ? undefined : t('action.erase.mismatch') }),
    async onSubmit({ reason }) {
      const reply = await act({ cuid, action, reason }).unwrap();
      if (action === 'export') download(`sovay-${cuid}.json`, reply);
      onDone();
    },
  });

  return (
    <Form form={form} action={t(`action.${action}`)}>
      <strong>{[account.customer?.fullName, cuid].filter(Boolean).join(' · ')}</strong>
      <p>{t(`action.${action}.text`)}</p>
      <ReasonField {...form.field('reason')} />
      {erasing && <TextField label={t('action.erase.confirm')} {...verbatim} {...form.field('cuid')} />}
    </Form>
  );
}
