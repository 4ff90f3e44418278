import type { ComponentProps } from 'react';

/** Opens in a new tab, so that the Pay screen stays open and notices the payment. */
export function OutsideLink({ children, ...link }: ComponentProps<'a'>) {
  return (
    <a target="_blank" rel="noreferrer" {...link}>
      {children}
    </a>
  );
}
