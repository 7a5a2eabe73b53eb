import type { KeyboardEvent, ReactNode } from "react";
import { t } from "../../text/index.ts";
import { Icon } from "../../ui/Icon.tsx";

interface WipeProps {
  left: string;
  right: string;
  /** In percent, from the left. */
  wipe: number;
  onChange: (wipe: number) => void;
}

/** The line that the user drags across an `.at-wipe`. */
export function WipeHandle({ left, right, wipe, onChange }: WipeProps): ReactNode {
  // The slider's own step is fine enough for a pointer, and far too fine for a key.
  const nudge = (event: KeyboardEvent): void => {
    const change = { ArrowLeft: -5, ArrowRight: 5 }[event.key];
    if (!change) return;
    event.preventDefault();
    onChange(Math.min(100, Math.max(0, wipe + change)));
  };
  return (
    <>
      <input
        type="range"
        aria-label={t("history.wipe")}
        value={wipe}
        step={0.1}
        onChange={({ target }) => onChange(target.valueAsNumber)}
        onKeyDown={nudge}
      />
      <div className="at-wipe-line" style={{ left: `${wipe}%` }} aria-hidden="true">
        <small>{left}</small>
        <span>
          <Icon name="chevrons-left-right" />
        </span>
        <small>{right}</small>
      </div>
    </>
  );
}
