import type { ReactNode } from "react";
import { isKey, type Key, t } from "../text/index.ts";

/** A setting, with the explanation that its key has under `.text`. */
export function Row({ name, children }: { name: Key; children: ReactNode }): ReactNode {
  const explanation = `${name}.text`;
  return (
    <div className="at-setting">
      <div>
        <span>{t(name)}</span>
        {isKey(explanation) && <small>{t(explanation)}</small>}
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
