import {
  type ComponentProps,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  useEffect,
  useId,
  useRef,
  useState,
} from "react";
import { Icon, type IconName } from "./Icon.tsx";

interface ButtonProps extends Omit<ComponentProps<"button">, "onClick"> {
  icon?: IconName;
  /** Names a button that shows only its icon. */
  label?: string;
  kind?: "primary" | "outline" | "quiet" | "danger";
  /** While a returned promise runs, the button is busy and takes no second click. */
  onClick?: () => unknown;
}

export function Button({
  icon,
  label,
  kind = "quiet",
  onClick,
  className = "",
  children,
  ...rest
}: ButtonProps): ReactNode {
  const [isBusy, setBusy] = useState(false);
  const click = (event: MouseEvent): void => {
    // The second click of a double one may land on the button of the row that has moved up. Only a quiet one repeats.
    if (event.detail > 1 && kind !== "quiet") {
      event.preventDefault();
      return;
    }
    const work = isBusy ? undefined : onClick?.();
    if (!(work instanceof Promise)) return;
    setBusy(true);
    void work.finally(() => setBusy(false));
  };
  return (
    <button
      type="button"
      className={`at-button ${className}`}
      data-kind={kind}
      aria-label={label}
      title={label}
      aria-busy={isBusy}
      onClick={click}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}

export interface Choice<Value> {
  value: Value;
  label: string;
  icon?: IconName;
}

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  choices: Choice<Value>[];
  onChange: (value: Value) => void;
}

/** With no value, none is chosen. */
export function Segmented<Value extends string>({
  label,
  value,
  choices,
  onChange,
}: Omit<ChoiceProps<Value>, "value"> & { value?: Value }): ReactNode {
  const name = useId();
  return (
    <div className="at-segmented" role="radiogroup" aria-label={label}>
      {choices.map((choice) => (
        <label key={choice.value} title={choice.icon && choice.label}>
          <input
            type="radio"
            name={name}
            aria-label={choice.label}
            checked={choice.value === value}
            onChange={() => onChange(choice.value)}
          />
          {choice.icon ? <Icon name={choice.icon} /> : choice.label}
        </label>
      ))}
    </div>
  );
}

export function Select<Value extends string>({
  label,
  value,
  choices,
  onChange,
  icon,
}: ChoiceProps<Value> & { icon?: IconName }): ReactNode {
  return (
    <span className="at-select">
      {icon && <Icon name={icon} />}
      <span aria-hidden="true">{choices.find((choice) => choice.value === value)?.label}</span>
      <Icon name="chevron-down" size={14} />
      <select aria-label={label} value={value} onChange={({ target }) => onChange(target.value as Value)}>
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
      </select>
    </span>
  );
}

/** Moves the focus among a list's buttons with two arrow keys, Home and End. */
export function roveFocus(
  event: KeyboardEvent,
  [back, forth]: [string, string],
  selector = "button:enabled",
): HTMLElement | undefined {
  const items = [...event.currentTarget.querySelectorAll<HTMLElement>(selector)];
  const at = items.indexOf(document.activeElement as HTMLElement);
  const to = { [back]: Math.max(at, 0) - 1, [forth]: (at + 1) % items.length, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  items.at(to)?.focus();
  return items.at(to);
}

export function Tabs<Value extends string>({ label, value, choices, onChange }: ChoiceProps<Value>): ReactNode {
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    list.current?.querySelector('[aria-selected="true"]')?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [value]);
  return (
    <div
      ref={list}
      className="at-tabs"
      role="tablist"
      aria-label={label}
      onKeyDown={(event) => roveFocus(event, ["ArrowLeft", "ArrowRight"])?.click()}
    >
      {choices.map((choice) => (
        <button
          key={choice.value}
          type="button"
          role="tab"
          aria-selected={choice.value === value}
          tabIndex={choice.value === value ? 0 : -1}
          onClick={() => onChange(choice.value)}
        >
          {choice.label}
        </button>
      ))}
    </div>
  );
}

export function Search({
  label,
  value,
  onChange,
}: {
  label: string;
  value: string;
  onChange: (value: string) => void;
}): ReactNode {
  return (
    <label className="at-search">
      <Icon name="search" size={14} />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </label>
  );
}

export function matches(search: string, ...texts: (string | null | undefined)[]): boolean {
  if (search === "") return true;
  const all = texts.join(" ").toLowerCase();
  return search
    .toLowerCase()
    .split(" ")
    .every((word) => all.includes(word));
}
