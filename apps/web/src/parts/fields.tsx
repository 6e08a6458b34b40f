// Labelled controls that hand on every change at once.
import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface FieldProps {
  readonly label: string;
  /** Draws the control, which must take this id. */
  readonly children: (id: string) => JSX.Element;
}

function Field({ label, children }: FieldProps): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children(id)}
    </div>
  );
}

interface ChoiceProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly (readonly [value: Value, name: string])[];
  readonly onChange: (value: Value) => void;
}

export function Choice<Value>({ label, value, options, onChange }: ChoiceProps<Value>): JSX.Element {
  return (
    <Field label={label}>
      {(id) => (
        <select
          id={id}
          value={options.find(([each]) => each === value)?.[1]}
          onChange={({ currentTarget }) => {
            const option = options[currentTarget.selectedIndex];
            if (option) onChange(option[0]);
          }}
        >
          {options.map(([, name]) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface TextFieldProps {
  readonly label: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
  readonly invalid?: boolean;
  readonly readOnly?: boolean;
  readonly placeholder?: string;
  readonly inputMode?: "numeric";
}

export function TextField({ label, onChange, invalid, ...attributes }: TextFieldProps): JSX.Element {
  return (
    <Field label={label}>
      {(id) => (
        <input
          id={id}
          {...attributes}
          aria-invalid={invalid}
          autocapitalize="off"
          autocomplete="off"
          spellcheck={false}
          onInput={({ currentTarget }) => onChange(currentTarget.value)}
        />
      )}
    </Field>
  );
}

interface NumberFieldProps {
  readonly label: string;
  readonly value: string;
  readonly limits: { readonly least: number; readonly most: number };
  readonly onChange: (typed: string) => void;
}

/** The browser refuses the form while this is empty, out of range or not whole. */
export function NumberField({ label, value, limits, onChange }: NumberFieldProps): JSX.Element {
  return (
    <Field label={label}>
      {(id) => (
        <input
          id={id}
          type="number"
          inputMode="numeric"
          required
          min={limits.least}
          max={limits.most}
          value={value}
          onInput={({ currentTarget }) => onChange(currentTarget.value)}
        />
      )}
    </Field>
  );
}

interface ToggleProps {
  readonly label: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function Toggle({ label, checked, onChange }: ToggleProps): JSX.Element {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        checked={checked}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {label}
    </label>
  );
}
