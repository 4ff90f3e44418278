import { useEffect, useRef, type ReactNode } from 'react';
import { Button } from './Button';
import { Notice } from './Notice';

interface Props {
  form: { submit: () => Promise<void>; busy: boolean; failure: { description: string } | undefined; errors: object };
  action: string;
  children?: ReactNode;
}

/** Fields, what went wrong, and one main action. A failed try puts the cursor in the first field to mend. */
export function Form({ form, action, children }: Props) {
  const element = useRef<HTMLFormElement>(null);
  const submitted = useRef(false);
  useEffect(() => {
    if (!submitted.current || form.busy) return;
    submitted.current = false;
    element.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  }, [form.errors, form.busy]);

  return (
    <form
      ref={element}
      className="stack"
      method="post" // Even with no script running, nothing typed goes into a URL.
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        submitted.current = true;
        void form.submit();
      }}
    >
      {children}
      {form.failure && <Notice tone="error">{form.failure.description}</Notice>}
      <Button type="submit" busy={form.busy}>
        {action}
      </Button>
    </form>
  );
}
