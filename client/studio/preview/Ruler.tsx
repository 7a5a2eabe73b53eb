import { type CSSProperties, type KeyboardEvent, type PointerEvent, type ReactNode, useRef, useState } from "react";
import type { Finding } from "../../../generated/operations.ts";
import { t } from "../../text/index.ts";
import { useSize } from "../../ui/hooks.tsx";
import { isSubmitKey, onEscape } from "../../ui/keys.ts";
import { WIDTHS } from "../devices.ts";
import { startDrag } from "../editing/drag.ts";
import { rangeText, shownFinding } from "../review/finding-widths.ts";
import { useWork } from "../state.ts";
import { clampWidth, shareOf, spacedOut, widthAt } from "./ruler-scale.ts";
import { SweepStatus } from "./SweepStatus.tsx";
import { type SweptView, useSweep } from "./sweep.ts";

/** The room that a number needs on the ruler, in pixels. */
const NUMBER_ROOM = 34;
const SHIFT_STEP = 10;
const PAGE_STEP = 100;

const percent = (share: number): string => `${share * 100}%`;
const across = (from: number, to: number): CSSProperties => ({
  left: percent(shareOf(from)),
  width: percent(shareOf(to) - shareOf(from)),
});

interface RulerProps {
  width: number;
  view: SweptView;
  /** It is in sight, and its page is known. */
  isActive: boolean;
}

/** Sets the preview to any width, and marks the page's breakpoints and the widths at which its layout fails. */
export function Ruler({ width, view, isActive }: RulerProps): ReactNode {
  const { draft } = useWork();
  const sweep = useSweep(view, isActive);
  const [track, handle] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const length = useSize(track).width;
  const { breakpoints = [], findings = [], swept } = sweep.audit ?? {};
  const faults = findings.filter(({ severity }) => severity !== "note");
  const setWidth = (width: number): void => draft.patch({ width: clampWidth(width) });

  function show(finding: Finding, [from, to]: number[] = []): void {
    const width = Math.min(to ?? WIDTHS.max, Math.max(from ?? WIDTHS.min, finding.worstWidth));
    draft.patch({ finding: shownFinding(finding, swept), width });
  }

  function drag(start: PointerEvent<HTMLElement>): void {
    if (start.button !== 0 || (start.target as Element).closest("button")) return;
    const shareAt = ({ clientX }: { clientX: number }): number =>
      (clientX - (track.current?.getBoundingClientRect().x ?? 0)) / length;
    // The handle is held where it was taken, so that it does not jump.
    const grip = start.target === handle.current ? shareOf(width) - shareAt(start) : 0;
    start.preventDefault();
    handle.current?.focus();
    setWidth(widthAt(shareAt(start) + grip));
    startDrag(start, {
      move: (_, event) => setWidth(widthAt(shareAt(event) + grip)),
      end: (isFinished) => isFinished || setWidth(width),
    });
  }

  function step(event: KeyboardEvent): void {
    const by = event.shiftKey ? SHIFT_STEP : 1;
    const next = {
      ArrowLeft: width - by,
      ArrowDown: width - by,
      ArrowRight: width + by,
      ArrowUp: width + by,
      PageDown: width - PAGE_STEP,
      PageUp: width + PAGE_STEP,
      Home: WIDTHS.min,
      End: WIDTHS.max,
    }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    setWidth(next);
  }

  const numbered = spacedOut([...breakpoints, ...(swept ?? []), WIDTHS.min, WIDTHS.max], NUMBER_ROOM / (length || 1));
  // A narrow range lies over a wide one, so that both can be clicked.
  const ranges = faults
    .flatMap((finding) => finding.widths.map(([from = 0, to = 0]) => ({ finding, from, to })))
    .reverse()
    .sort((a, b) => b.to / b.from - a.to / a.from);
  return (
    <div className="at-ruler">
      <WidthField width={width} onChange={setWidth} />
      <div ref={track} className="at-ruler-track" onPointerDown={drag}>
        {swept && <i className="at-ruler-checked" style={across(swept[0], swept[1])} />}
        {breakpoints.map((at) => (
          <i key={at} className="at-ruler-tick" style={{ left: percent(shareOf(at)) }} />
        ))}
        <div
          ref={handle}
          className="at-ruler-handle"
          role="slider"
          tabIndex={0}
          aria-label={t("width")}
          aria-valuemin={WIDTHS.min}
          aria-valuemax={WIDTHS.max}
          aria-valuenow={width}
          aria-valuetext={`${width} px`}
          style={{ left: percent(shareOf(width)) }}
          onKeyDown={step}
        />
        {numbered
          .toSorted((a, b) => a - b)
          .map((at) => (
            <button
              key={at}
              type="button"
              className="at-ruler-number"
              data-breakpoint={breakpoints.includes(at)}
              title={t(breakpoints.includes(at) ? "width.breakpoint" : "width.go", { width: at })}
              style={{ left: percent(shareOf(at)) }}
              onClick={() => setWidth(at)}
            >
              {at}
            </button>
          ))}
        {ranges.map(({ finding, from, to }) => {
          const name = `${finding.title}, ${rangeText([[from, to]])}`;
          return (
            // The list of faults is the way in by keyboard.
            <button
              key={`${finding.id} ${finding.stress} ${from}`}
              type="button"
              className="at-ruler-fault"
              tabIndex={-1}
              aria-label={name}
              title={name}
              data-severity={finding.severity}
              style={across(from, to)}
              onClick={() => show(finding, [from, to])}
            />
          );
        })}
      </div>
      <SweepStatus sweep={sweep} faults={faults} onShow={show} />
    </div>
  );
}

/** A number counts once it is entered, since on the way to 1200 the field holds 1, 12 and 120. */
function WidthField({ width, onChange }: { width: number; onChange: (width: number) => void }): ReactNode {
  const [typed, setTyped] = useState<string>();
  function enter(): void {
    const number = Number.parseFloat(typed?.normalize("NFKC").replaceAll(",", "") ?? "");
    if (Number.isFinite(number)) onChange(number);
    setTyped(undefined);
  }
  function onKey(event: KeyboardEvent): void {
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (isSubmitKey(event)) enter();
    else if (typed !== undefined) onEscape(event, () => setTyped(undefined));
    else if (direction) onChange(width + direction * (event.shiftKey ? SHIFT_STEP : 1));
  }
  return (
    <label className="at-ruler-field">
      <input
        inputMode="numeric"
        aria-label={t("width.typed", WIDTHS)}
        value={typed ?? width}
        onChange={({ target }) => setTyped(target.value)}
        onFocus={({ target }) => target.select()}
        onBlur={enter}
        onKeyDown={onKey}
      />
      px
    </label>
  );
}
