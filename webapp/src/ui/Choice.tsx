import './Field.css';
import { useId } from 'react';
import type { Option } from './Field';

interface ToggleProps {
  label: string;
  hint?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
  disabled?: boolean;
  /** A switch takes effect at once; a checkbox waits for its form. */
  role?: 'switch';
}

export function Toggle({ label, hint, onChange, ...input }: ToggleProps) {
  return (
    <label className="choice">
      <input type="checkbox" onChange={(event) => onChange(event.target.checked)} {...input} />
      <span className="grow">
        {label}
        {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}

interface RadiosProps<Value> {
  label: string;
  options: Option<Value>[];
  value: Value | undefined;
  onChange: (value: Value) => void;
}

export function Radios<Value extends string>({ label, options, value, onChange }: RadiosProps<Value>) {
  const name = useId();
  return (
    <fieldset className="stack-tight">
      <legend>{label}</legend>
      {options.map((option) => (
        <label key={option.value} className={option.value === value ? 'choice boxed chosen' : 'choice boxed'}>
          <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
          <span className="grow">
            {option.label}
            {option.hint && <small>{option.hint}</small>}
          </span>
          {option.picture && <img src={option.picture} alt="" />}
        </label>
      ))}
    </fieldset>
  );
}
