import { Suspense, useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { confirmationAsked, type ConfirmationAsked } from '@/flows/confirmation';
import { onDemand } from '@/flows/onDemand';

const ConfirmationDialog = onDemand<'ConfirmationDialog', ConfirmationAsked>(
  () => import('@/flows/ConfirmationDialog'),
  'ConfirmationDialog',
  'identity',
);

/** Asks for a request's proof over the page that sent it. Leaving that page gives the request up. */
export function Confirmation() {
  const asked = confirmationAsked.useValue();
  const { key } = useLocation();
  useEffect(() => () => confirmationAsked.get()?.answer(false), [key]);
  return <Suspense>{asked && <ConfirmationDialog {...asked} />}</Suspense>;
}
