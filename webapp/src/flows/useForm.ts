import i18next from 'i18next';
import { useRef, useState } from 'react';
import { asFailure, type Failure } from '@/api/failure';
import { draft } from '@/state/draft';
import { useLanguageChange } from '@/ui/hooks';

type Errors<Values> = Partial<Record<keyof Values, string>>;

interface Options<Values> {
  initial: Values;
  onSubmit: (values: NoInfer<Values>) => Promise<unknown>;
  /** Keeps what is typed across a reload, under this name. Secrets are left out. */
  draftName?: string;
  optional?: NoInfer<keyof Values>[];
  /** What only the page can check, such as a confirmation. Every other rule is the gateway's. */
  check?: (values: NoInfer<Values>) => Record<string, string | undefined>;
  /** The field beside which a refusal is shown, by the refusal's name, such as `{ USERNAME_TAKEN: 'username' }`. */
  blame?: Record<string, NoInfer<keyof Values>>;
}

const SECRET = /password|pin|confirm|captcha|^code$/i;

export function useForm<Values extends Record<string, string>>({
  initial,
  onSubmit,
  draftName,
  optional = [],
  check,
  blame,
}: Options<Values>) {
  const stored = draftName ? draft<Partial<Values>>(draftName) : undefined;
  const [values, setValues] = useState<Values>(() => ({ ...initial, ...stored?.get() }));
  const [errors, setErrors] = useState<Errors<Values>>({});
  const [failure, setFailure] = useState<Failure>();
  const [busy, setBusy] = useState(false);
  const sending = useRef(false);
  useLanguageChange(() => {
    setErrors({});
    setFailure(undefined);
  });

  function set(changes: Partial<Values>) {
    setValues((before) => ({ ...before, ...changes }));
    setErrors((before) => ({ ...before, ...Object.fromEntries(Object.keys(changes).map((name) => [name, undefined])) }));
    const kept = Object.entries(changes).filter(([name]) => !SECRET.test(name));
    if (kept.length) stored?.set({ ...stored.get(), ...Object.fromEntries(kept) } as Partial<Values>);
  }

  /** Shows each error beside its field. One that is about no field of this form is shown above the button. */
  function showFailure(refused: Failure) {
    const blamed = blame?.[refused.message];
    const fields = blamed ? { [blamed]: refused.description } : (refused.details.fields ?? {});
    const elsewhere = Object.keys(fields).filter((name) => !(name in initial));
    setErrors(fields as Errors<Values>);
    if (elsewhere.length) setFailure({ ...refused, description: elsewhere.map((name) => fields[name]).join(' ') });
    else if (!Object.keys(fields).length) setFailure(refused);
  }

  async function submit(latest?: Partial<Values>) {
    if (sending.current) return;
    const all = { ...values, ...latest };
    const missing = Object.keys(all).filter((name) => !optional.includes(name) && !all[name]?.trim());
    const found = { ...check?.(all), ...Object.fromEntries(missing.map((name) => [name, i18next.t('field.required')])) };
    setErrors(found as Errors<Values>);
    setFailure(undefined);
    if (Object.values(found).some(Boolean)) return;
    sending.current = true;
    setBusy(true);
    try {
      await onSubmit(all);
    } catch (error) {
      showFailure(asFailure(error));
    }
    sending.current = false;
    setBusy(false);
  }

  const field = (name: keyof Values & string) => ({
    name,
    value: values[name] ?? '',
    error: errors[name],
    onChange(this: void, value: string) {
      setFailure(undefined);
      set({ [name]: value } as Partial<Values>);
    },
  });

  return { values, errors, failure, busy, set, field, submit, forget: (): void => stored?.set(undefined) };
}

/** The check for a value that is typed twice. */
export const confirming = (name: string) => (values: Record<string, string>) => ({
  confirm: values.confirm === values[name] ? undefined : i18next.t('field.mismatch'),
});
