import { RotateCcw, UserRound } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Button } from '@/ui/Button';
import { Notice, Outcome } from '@/ui/Notice';

interface Props {
  /** Says whose flow this is, with their number or username masked. */
  text: string;
  onRestart: () => void;
}

/** Heads each step of a flow before login, when the phone may have changed hands. */
export function Whose({ text, onRestart }: Props) {
  const { t } = useTranslation('identity');
  return (
    <div>
      <Notice>{text}</Notice>
      <Button kind="quiet" icon={RotateCcw} onClick={onRestart}>
        {t('whose.notYou')}
      </Button>
    </div>
  );
}

/** Asks somebody who opens a half-finished flow whether it is theirs. */
export function Resume({ text, onRestart, onContinue }: Props & { onContinue: () => void }) {
  const { t } = useTranslation('identity');
  return (
    <Outcome tone="info" icon={UserRound} title={t('whose.question')} text={text}>
      <Button onClick={onContinue}>{t('whose.mine')}</Button>
      <Button kind="secondary" onClick={onRestart}>
        {t('code.restart')}
      </Button>
    </Outcome>
  );
}
