import './Dialog.css';
import * as Radix from '@radix-ui/react-dialog';
import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './Button';

interface Props {
  title: string;
  /** Without it, neither Escape nor a click outside closes the dialog. */
  onClose?: () => void;
  place?: 'centre' | 'side';
  children: ReactNode;
}

/** A skeleton takes no focus, so a field that is still loading is not passed over for a later one. */
const FIELD_OR_SKELETON = 'input:not([hidden], [type=file]), select, .skeleton';

/** Radix would start on the close button. The dialog holds the focus until a field has loaded, unless the user moves it. */
function focusFirstField(opened: Event) {
  const dialog = opened.target;
  if (!(dialog instanceof HTMLElement)) return;
  const passOn = () => {
    if (document.activeElement === dialog) dialog.querySelector<HTMLElement>(FIELD_OR_SKELETON)?.focus();
  };
  opened.preventDefault();
  dialog.focus();
  passOn();
  new MutationObserver(passOn).observe(dialog, { childList: true, subtree: true });
}

/** The login page must import this lazily, because Radix would take its JavaScript over the budget. */
export function Dialog({ title, onClose, place = 'centre', children }: Props) {
  const { t } = useTranslation();
  const [opener] = useState(document.activeElement);
  // Once something has been entered, a stray click or key must not throw it away. The close button still closes.
  const [touched, setTouched] = useState(false);
  const keepOpen = (event: Event) => touched && event.preventDefault();
  const refocus = () => opener instanceof HTMLElement && document.activeElement === document.body && opener.focus();
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        {/* Radix's own overlay injects a style element, which our Content-Security-Policy forbids. */}
        <div className="veil" />
        <Radix.Content
          className={`dialog ${place} stack`}
          aria-describedby={undefined}
          onOpenAutoFocus={focusFirstField}
          onCloseAutoFocus={refocus}
          onChangeCapture={() => setTouched(true)}
          onInteractOutside={keepOpen}
          onEscapeKeyDown={keepOpen}
        >
          <header className="spread">
            <Radix.Title>{title}</Radix.Title>
            {onClose && <Button kind="icon" icon={X} aria-label={t('close')} onClick={onClose} />}
          </header>
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
