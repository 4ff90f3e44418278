import { CaseSensitive, Hash } from 'lucide-react';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './Button';
import { TextField, verbatim, type TextFieldProps } from './Field';
import { PIN_LENGTH, readCode, readPin } from './typedCode';

type Props = TextFieldProps & { onComplete?: (value: string) => void };

/** One real input. Text is left alone while a keyboard such as Telex is composing it. */
function FixedLengthField({
  length,
  read,
  onChange,
  onComplete,
  ...props
}: Props & { length: number; read: (typed: string) => string }) {
  const composing = useRef(false);
  const take = (typed: string) => {
    const value = composing.current ? typed : read(typed);
    onChange(value);
    if (!composing.current && value.length === length) onComplete?.(value);
  };
  return (
    <TextField
      className="code"
      inputMode="numeric"
      onChange={take}
      onCompositionStart={() => (composing.current = true)}
      onCompositionEnd={(event) => {
        composing.current = false;
        take(event.currentTarget.value);
      }}
      {...verbatim}
      {...props}
    />
  );
}

export function CodeField({ digits, ...props }: Props & { digits: number }) {
  return <FixedLengthField length={digits} read={(typed) => readCode(typed, digits)} autoComplete="one-time-code" {...props} />;
}

export function PinField(props: Props) {
  const { t } = useTranslation();
  const [letters, setLetters] = useState(false);
  const keyboard = (
    <Button
      kind="icon"
      icon={letters ? Hash : CaseSensitive}
      aria-label={t(letters ? 'field.digits' : 'field.letters')}
      onClick={() => setLetters(!letters)}
    />
  );
  return (
    <FixedLengthField
      length={PIN_LENGTH}
      read={readPin}
      type="password"
      inputMode={letters ? 'text' : 'numeric'}
      action={keyboard}
      {...props}
    />
  );
}
