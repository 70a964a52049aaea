// Labelled inputs.

import { useId } from 'preact/hooks';
import { SymbolButtons } from './symbols.jsx';

/**
 * A line in which strings, productions or expressions are typed.
 * @param {object} props
 * @param {string} props.label
 * @param {string} props.value
 * @param {(value: string) => void} props.onChange
 * @param {string} [props.placeholder]
 * @param {boolean} [props.invalid]
 * @param {string[]} [props.symbols] offered as buttons
 */
export function TextField({ label, value, onChange, placeholder, invalid, symbols }) {
  const id = useId();
  return (
    <div class="inline-field">
      <label class="label" for={id}>
        {label}
      </label>
      <input
        id={id}
        class="typed"
        value={value}
        placeholder={placeholder}
        aria-invalid={invalid}
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      {symbols && <SymbolButtons symbols={symbols} into={id} />}
    </div>
  );
}

/**
 * A whole number, or null while the field is empty.
 * @param {object} props
 * @param {import('preact').ComponentChildren} props.label
 * @param {number | null} props.value
 * @param {(value: number | null) => void} props.onChange
 * @param {number} [props.fallback] what an empty field stands for
 */
export function NumberField({ label, value, onChange, fallback }) {
  /** @param {HTMLInputElement} input */
  const read = ({ valueAsNumber: number, validity }) => {
    if (validity.valid) onChange(Number.isNaN(number) ? null : number);
  };
  return (
    <label class="field">
      <span class="label">{label}</span>
      <input
        type="number"
        min={0}
        max={2 ** 31 - 1}
        value={value ?? ''}
        placeholder={fallback?.toString()}
        onInput={(event) => read(event.currentTarget)}
      />
    </label>
  );
}

/**
 * @template {string} Value
 * @param {object} props
 * @param {string} props.label
 * @param {Partial<Record<Value, string>>} props.options the text of each value
 * @param {Value} props.value
 * @param {(value: Value) => void} props.onChange
 * @param {boolean} [props.inline]
 */
export function SelectField({ label, options, value, onChange, inline }) {
  return (
    <label class={inline ? 'inline-field' : 'field'}>
      <span class="label">{label}</span>
      <select
        value={value}
        onChange={(event) => onChange(/** @type {Value} */ (event.currentTarget.value))}
      >
        {Object.entries(options).map(([key, text]) => (
          <option key={key} value={key}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
