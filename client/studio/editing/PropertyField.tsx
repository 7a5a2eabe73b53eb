import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef, useState } from "react";
import { type Key, t } from "../../text/index.ts";
import { hexOf } from "../../ui/colour.ts";
import { Dragged } from "../../ui/Dragged.tsx";
import { useLatest } from "../../ui/hooks.tsx";
import { isSubmitKey, onEscape } from "../../ui/keys.ts";
import { Popover } from "../../ui/layers.tsx";
import { startDrag } from "./drag.ts";
import { asCss, asShown, type PropertySpec } from "./properties.ts";
import type { Selection } from "./selection.ts";

/** Presses of an arrow key that follow each other this closely are one version. */
const SAME_GESTURE_MS = 500;
/** How far the pointer moves for one step. */
const PIXELS_PER_STEP = { 1: 2, 100: 16 } as Record<number, number>;

export function PropertyField({ spec, selection }: { spec: PropertySpec; selection: Selection }): ReactNode {
  const { name, step, tokens: kind } = spec;
  const [id, computed, about] = [useId(), selection.value(name), selection.inspected?.properties[name]];
  const saved = asShown(spec, computed, about?.written);
  /** `isSent` once it is being written. It stays in the field until the page has been read again. */
  const [typed, setTyped] = useState<{ text: string; isSent?: boolean }>();
  const timer = useRef<ReturnType<typeof setTimeout>>();
  useEffect(() => setTyped((typed) => (typed?.isSent ? undefined : typed)), [selection.inspected]);

  function cancel(): void {
    clearTimeout(timer.current);
    selection.preview({});
    setTyped(undefined);
  }
  function show(text: string): void {
    clearTimeout(timer.current);
    setTyped({ text });
    selection.preview({ [name]: asCss(spec, text) });
  }
  const write = useLatest((text: string): void => {
    if (text.trim() === saved || text.trim() === "") cancel();
    else {
      show(text);
      setTyped({ text, isSent: true });
      void selection.restyle({ [name]: asCss(spec, text) });
    }
  });
  const stepped = (from: string, steps: number): string => {
    const number = Number.parseFloat(/^-?[\d.]+$/.test(from) ? from : computed) || 0;
    return String(Math.max(name.startsWith("margin") ? -9999 : 0, Math.round(number) + steps * (step ?? 1)));
  };

  function onKeyDown(event: KeyboardEvent): void {
    const steps = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (typed && !typed.isSent) onEscape(event, cancel);
    if (typed && !typed.isSent && isSubmitKey(event)) write.current(typed.text);
    if (!steps || !step) return;
    event.preventDefault();
    const text = stepped(typed?.text ?? saved, steps * (event.shiftKey && step === 1 ? 10 : 1));
    show(text);
    timer.current = setTimeout(() => write.current(text), SAME_GESTURE_MS);
  }

  const label = t(`property.${name}` as Key);
  const tokens = selection.tokens.filter((token) => token.kind === kind);
  const choices = [...tokens, ...(spec.choices?.split(" ") ?? []).map((choice) => ({ name: choice, value: "" }))];
  return (
    <div
      className="at-property"
      data-property={name}
      data-wide={spec.isWide}
      onPointerEnter={() => selection.focus(name)}
      onFocusCapture={() => selection.focus(name)}
    >
      <label
        htmlFor={id}
        data-scrubs={Boolean(step)}
        onPointerDown={(event) => {
          let text = saved;
          if (step)
            startDrag(event, {
              move({ x }) {
                text = stepped(saved, Math.round(x / (PIXELS_PER_STEP[step] ?? 2)));
                show(text);
              },
              end: (isFinished) => (isFinished ? write.current(text) : cancel()),
            });
        }}
      >
        {t(`property.short.${name}` as Key)}
      </label>
      {kind === "colour" && (
        <Dragged
          type="color"
          aria-label={t("edit.pick", { name: label })}
          data-clear={saved === "transparent" && !typed}
          value={(typed?.text.match(/^#[\da-f]{6}$/)?.[0] ?? hexOf(computed)).slice(0, 7)}
          onTry={show}
          onWrite={(text) => write.current(text)}
        />
      )}
      <input
        id={id}
        aria-label={label}
        title={computed}
        autoComplete="off"
        spellCheck={false}
        data-saved={typed?.isSent ? typed.text : saved}
        value={typed?.text ?? saved}
        onChange={({ target }) => setTyped({ text: target.value })}
        onFocus={({ target }) => target.select()}
        onBlur={() => typed && !typed.isSent && write.current(typed.text)}
        onKeyDown={onKeyDown}
      />
      <Popover button={{ icon: "chevron-down", label: t("edit.choices", { name: label }) }}>
        {(close) => (
          <div className="at-choices">
            {choices.map((choice) => (
              <button
                key={choice.name}
                type="button"
                className="at-menu-item"
                aria-current={choice.name === saved}
                onClick={() => {
                  close();
                  write.current(choice.name);
                }}
              >
                {kind === "colour" && <i style={{ backgroundColor: choice.value }} />}
                {choice.name}
                <small className="at-clip">{choice.value}</small>
              </button>
            ))}
          </div>
        )}
      </Popover>
    </div>
  );
}
