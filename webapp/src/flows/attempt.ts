import { asFailure } from '@/api/failure';
import { toast } from '@/state/signals';

/** Runs an action that has no form to show its failure in. */
export function attempt(action: Promise<unknown>, success?: string) {
  action.then(
    () => success && toast.set({ text: success, tone: 'success' }),
    (error: unknown) => toast.set({ text: asFailure(error).description, tone: 'error' }),
  );
}
