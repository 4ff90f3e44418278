import './Field.css';
import { Eye, EyeOff } from 'lucide-react';
import { useId, useState, type ComponentProps, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './Button';

export interface FieldProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  name?: string;
  hint?: ReactNode;
  error?: string;
}

interface Wiring {
  id: string;
  name: string | undefined;
  value: string;
  onChange: (event: { target: { value: string } }) => void;
  'aria-invalid': boolean;
  'aria-describedby': string;
}

function Field({
  label,
  value,
  onChange,
  name,
  hint,
  error,
  action,
  control,
}: FieldProps & { action?: ReactNode; control: (wiring: Wiring) => ReactNode }) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <div className={action ? 'control with-action' : 'control'}>
        {control({
          id,
          name,
          value,
          onChange: (event) => onChange(event.target.value),
          'aria-invalid': !!error,
          'aria-describedby': `${id}-about`,
        })}
        {action}
      </div>
      <div id={`${id}-about`}>
        {error && (
          <p className="field-error" role="alert">
            {error}
          </p>
        )}
        {hint && <div className="small muted">{hint}</div>}
      </div>
    </div>
  );
}

export type TextFieldProps = FieldProps & Omit<ComponentProps<'input'>, keyof FieldProps> & { action?: ReactNode };

export function TextField({ label, value, onChange, name, hint, error, action, ...input }: TextFieldProps) {
  return (
    <Field
      {...{ label, value, onChange, name, hint, error, action }}
      control={(wiring) => <input autoComplete="off" {...wiring} {...input} />}
    />
  );
}

/** For text that a keyboard must leave as it is typed. */
export const verbatim = { autoCapitalize: 'none', autoCorrect: 'off', spellCheck: false } as const;

export function PasswordField(props: TextFieldProps) {
  const { t } = useTranslation();
  const [shown, setShown] = useState(false);
  const toggle = (
    <Button
      kind="icon"
      icon={shown ? EyeOff : Eye}
      aria-label={t(shown ? 'field.hide' : 'field.show')}
      onClick={() => setShown(!shown)}
    />
  );
  return (
    <TextField type={shown ? 'text' : 'password'} autoComplete="current-password" action={toggle} {...verbatim} {...props} />
  );
}

export function TextArea(props: FieldProps) {
  return <Field {...props} control={(wiring) => <textarea rows={5} {...wiring} />} />;
}

export interface Option<Value = string> {
  value: Value;
  label: string;
  hint?: string;
  picture?: string;
}

export function SelectField({ options, placeholder, ...props }: FieldProps & { options: Option[]; placeholder?: string }) {
  const control = (wiring: Wiring) => (
    <select {...wiring}>
      {placeholder !== undefined && <option value="">{placeholder}</option>}
      {options.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
  return <Field {...props} control={control} />;
}
