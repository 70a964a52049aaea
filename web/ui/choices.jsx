/**
 * One of a few, all in sight.
 * @template {string} Value
 * @param {object} props
 * @param {string} props.label
 * @param {{ value: Value, text: import('preact').ComponentChildren, title?: string }[]} props.options
 * @param {Value} props.value
 * @param {(value: Value) => void} props.onChange
 * @param {boolean} [props.disabled]
 */
export function Choices({ label, options, value, onChange, disabled }) {
  return (
    <fieldset class="choices" aria-label={label} disabled={disabled}>
      {options.map((option) => (
        <button
          key={option.value}
          type="button"
          title={option.title}
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
        >
          {option.text}
        </button>
      ))}
    </fieldset>
  );
}
