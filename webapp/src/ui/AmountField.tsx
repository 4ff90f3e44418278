import './AmountField.css';
import type { SyntheticEvent } from 'react';
import { decimalsOf, marks, unitOf } from '@/i18n/format';
import { TextField, type TextFieldProps } from './Field';
import { regroup } from './typedAmount';

/** A number with its unit at the end of the box. The label names the unit for those who do not see it. */
export function UnitField({ unit, ...props }: TextFieldProps & { unit: string }) {
  const suffix = (
    <span className="unit" aria-hidden>
      {unit}
    </span>
  );
  return <TextField className="with-unit" inputMode="numeric" action={suffix} {...props} />;
}

/** Groups digits as they are typed, and keeps the caret. Words such as "20 triệu" stay as they are, for the gateway to read. */
export function AmountField({ currency = 'VND', ...props }: TextFieldProps & { currency?: string }) {
  function group({ currentTarget: input, nativeEvent }: SyntheticEvent<HTMLInputElement>) {
    if (!(nativeEvent instanceof InputEvent) || nativeEvent.isComposing) return;
    const inserted = nativeEvent.inputType.startsWith('delete') ? '' : nativeEvent.data;
    const edit = { text: input.value, caret: input.selectionStart ?? input.value.length, inserted };
    const { text, caret } = regroup(props.value, edit, marks().thousands);
    if (text === edit.text) return;
    // Set here, since React would put the caret at the end. Delete steps over a mark, which would only come back.
    const stepsOverMark = nativeEvent.inputType === 'deleteContentForward' && text === props.value;
    const position = stepsOverMark ? caret + 1 : caret;
    input.value = text;
    input.setSelectionRange(position, position);
    props.onChange(text);
  }
  const inputMode = decimalsOf(currency) ? 'decimal' : 'numeric';
  return <UnitField unit={unitOf(currency)} inputMode={inputMode} onInput={group} {...props} />;
}
