import { type ComponentProps, type ReactNode, useEffect, useState } from "react";
import { isKey, type Key, t } from "../text/index.ts";
import { Select } from "../ui/controls.tsx";
import { useLatest } from "../ui/hooks.tsx";
import { isSubmitKey, onEscape } from "../ui/keys.ts";

export type Save = (patch: Record<string, unknown>) => Promise<unknown>;

/** A setting, with the explanation that its key has under `.text`. */
export function Row({ name, note, children }: { name: Key; note?: string; children: ReactNode }): ReactNode {
  const explanation = `${name}.text`;
  return (
    <div className="at-setting">
      <div>
        <span>{t(name)}</span>
        {(note || isKey(explanation)) && <small>{note ?? t(explanation as Key)}</small>}
      </div>
      {children}
    </div>
  );
}

export function SwitchRow({
  name,
  value,
  onChange,
}: {
  name: Key;
  value: boolean;
  onChange: (value: boolean) => void;
}): ReactNode {
  return (
    <Row name={name}>
      <button
        type="button"
        className="at-switch"
        role="switch"
        aria-label={t(name)}
        aria-checked={value}
        onClick={() => onChange(!value)}
      />
    </Row>
  );
}

interface ChoiceRowProps {
  name: Key;
  note?: string;
  value: string;
  /** Each is named by its key under `name`. */
  values: string[];
  onChange: (value: string) => void;
}

export function ChoiceRow({ name, note, values, ...choice }: ChoiceRowProps): ReactNode {
  return (
    <Row name={name} note={note}>
      <Select
        label={t(name)}
        choices={values.map((value) => ({ value, label: t(`${name}.${value}` as Key) }))}
        {...choice}
      />
    </Row>
  );
}

interface TextRowProps extends Pick<ComponentProps<"input">, "type" | "placeholder"> {
  name: Key;
  value: string;
  onChange: (value: string) => Promise<unknown>;
}

/** Saves on Enter or Escape, and when the focus or the row goes away. Then it shows what was stored. */
export function TextRow({ name, value, onChange, ...input }: TextRowProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const commit = (): void => {
    if (typed !== undefined && typed !== value) void onChange(typed.trim());
    setTyped(undefined);
  };
  const latest = useLatest(commit);
  useEffect(() => () => latest.current(), [latest]);
  return (
    <Row name={name}>
      <input
        className="at-input"
        aria-label={t(name)}
        autoComplete="off"
        spellCheck={false}
        value={typed ?? value}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={commit}
        onKeyDown={(event) => {
          if (isSubmitKey(event)) commit();
          // The first Escape leaves the settings open, so that a refusal can be read.
          else if (typed !== undefined) onEscape(event, commit);
        }}
        {...input}
      />
    </Row>
  );
}
