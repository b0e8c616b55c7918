import { ChevronRight, Minus, Plus } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { type Action, IconButton, useAction } from "./button.tsx";
import "./fields.css";

interface StepperProps {
  readonly label: string;
  readonly value: number;
  readonly least: number;
  readonly most: number;
  readonly onChange: (value: number) => void;
}

export function Stepper({ label, value, least, most, onChange }: StepperProps): JSX.Element {
  const typed = (input: HTMLInputElement): void => {
    const number = Number.isFinite(input.valueAsNumber) ? Math.round(input.valueAsNumber) : value;
    input.valueAsNumber = Math.min(most, Math.max(least, number));
    onChange(input.valueAsNumber);
  };
  return (
    <span class="stepper" data-repeats>
      <IconButton
        icon={Minus}
        label={`${label}: fewer`}
        disabled={value <= least}
        onClick={() => onChange(value - 1)}
      />
      <input
        type="number"
        aria-label={label}
        inputMode={least < 0 ? undefined : "numeric"}
        value={value}
        onFocus={(event) => event.currentTarget.select()}
        onChange={(event) => typed(event.currentTarget)}
      />
      <IconButton
        icon={Plus}
        label={`${label}: more`}
        disabled={value >= most}
        onClick={() => onChange(value + 1)}
      />
    </span>
  );
}

export function StepperRow(props: StepperProps & { readonly children?: ComponentChildren }): JSX.Element {
  return (
    <div class="row">
      {props.children}
      <span class="grow">{props.label}</span>
      <Stepper {...props} />
    </div>
  );
}

interface LabelProps {
  readonly label: ComponentChildren;
  readonly hint?: ComponentChildren;
}

interface CheckProps extends LabelProps {
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function Labelled({ label, hint }: LabelProps): JSX.Element {
  return (
    <span class="grow">
      {label}
      {hint && <small class="hint">{hint}</small>}
    </span>
  );
}

export function Switch({ checked, onChange, ...text }: CheckProps): JSX.Element {
  return (
    <label class="row">
      <Labelled {...text} />
      <input type="checkbox" class="switch" checked={checked} onChange={() => onChange(!checked)} />
    </label>
  );
}

/** A checkbox, or a radio button when it belongs to a `group`. */
export function Check({
  checked,
  onChange,
  group,
  disabled,
  ...text
}: CheckProps & { readonly group?: string; readonly disabled?: boolean }): JSX.Element {
  return (
    <label class="row check grow">
      <input
        type={group ? "radio" : "checkbox"}
        name={group}
        disabled={disabled}
        checked={checked}
        onChange={() => onChange(!checked)}
      />
      <Labelled {...text} />
    </label>
  );
}

interface SegmentsProps<Value> {
  readonly label: string;
  readonly choices: readonly (readonly [Value, string])[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export function Segments<Value>({ label, choices, value, onChange }: SegmentsProps<Value>): JSX.Element {
  const group = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {choices.map(([choice, text]) => (
        <label key={text}>
          <input type="radio" name={group} checked={choice === value} onChange={() => onChange(choice)} />
          <span>{text}</span>
        </label>
      ))}
    </div>
  );
}

export function Select<Value>({ label, choices, value, onChange }: SegmentsProps<Value>): JSX.Element {
  const chosen = (index: number): void => {
    const choice = choices[index];
    if (choice) onChange(choice[0]);
  };
  return (
    <label class="row">
      <span class="grow">{label}</span>
      <select class="field" onChange={(event) => chosen(event.currentTarget.selectedIndex)}>
        {choices.map(([choice, text]) => (
          <option key={text} selected={choice === value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

interface SearchFieldProps {
  readonly label: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
}

export function SearchField({ label, value, onChange }: SearchFieldProps): JSX.Element {
  return (
    <input
      class="field"
      type="search"
      aria-label={label}
      placeholder={label}
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}

/** A row of a panel that opens something. */
export function LinkRow({ onClick, ...text }: LabelProps & { readonly onClick: Action }): JSX.Element {
  return (
    <button type="button" class="row link-row" onClick={useAction(onClick)}>
      <Labelled {...text} />
      <ChevronRight size={20} />
    </button>
  );
}

/** Its content is mounted only while it is open, so a folded one asks the worker for no card names. */
export function Disclosure({
  children,
  ...text
}: LabelProps & { readonly children: ComponentChildren }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details class="panel disclosure" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary class="row">
        <Labelled {...text} />
      </summary>
      {open && children}
    </details>
  );
}
