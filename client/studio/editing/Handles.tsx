/** Handles for padding, gap and order. They lie in the studio, where a mockup's script cannot work them. */
import { type PointerEvent, type ReactNode, useState } from "react";
import type { Rect } from "../../../generated/operations.ts";
import type { Neighbour } from "../../frame/messages.ts";
import { type Key, t } from "../../text/index.ts";
import { Icon } from "../../ui/Icon.tsx";
import { startDrag } from "./drag.ts";
import type { Selection, Styles } from "./selection.ts";

/** On a smaller element, they would hide it. */
const SMALLEST = { w: 36, h: 22 };

interface Handle {
  property: string;
  axis: "x" | "y";
  /** Which way makes it larger. */
  sign: 1 | -1;
  x: number;
  y: number;
}

interface HandlesProps {
  selection: Selection;
  /** In the frame. */
  rect: Rect;
  /** Where the frame is in the room. */
  screen: Rect;
  scale: number;
}

export function Handles({ selection, rect, screen, scale }: HandlesProps): ReactNode {
  const { inspected } = selection;
  const [dragged, setDragged] = useState<{ property: string; size: number }>();
  const [target, setTarget] = useState<Neighbour>();
  if (!inspected) return null;

  const saved = (property: string): number => Number.parseFloat(selection.value(property)) || 0;
  const sizeOf = (property: string): number => (dragged?.property === property ? dragged.size : saved(property));
  // The page may have scrolled since its boxes were read.
  const now = (box: Rect): Rect => ({
    ...box,
    x: box.x + rect.x - inspected.rect.x,
    y: box.y + rect.y - inspected.rect.y,
  });
  const [midX, midY] = [rect.x + rect.w / 2, rect.y + rect.h / 2];
  const handles: Handle[] = [
    { property: "padding-top", axis: "y", sign: 1, x: midX, y: rect.y + sizeOf("padding-top") },
    { property: "padding-bottom", axis: "y", sign: -1, x: midX, y: rect.y + rect.h - sizeOf("padding-bottom") },
    { property: "padding-left", axis: "x", sign: 1, x: rect.x + sizeOf("padding-left"), y: midY },
    { property: "padding-right", axis: "x", sign: -1, x: rect.x + rect.w - sizeOf("padding-right"), y: midY },
  ];
  const [first, second] = inspected.children.slice(0, 2).map((child) => now(child.rect));
  if (first && second && /flex|grid/.test(selection.value("display")))
    handles.push(
      second.x >= first.x + first.w
        ? {
            property: "column-gap",
            axis: "x",
            sign: 1,
            x: first.x + first.w + sizeOf("column-gap") / 2,
            y: first.y + first.h / 2,
          }
        : {
            property: "row-gap",
            axis: "y",
            sign: 1,
            x: first.x + first.w / 2,
            y: first.y + first.h + sizeOf("row-gap") / 2,
          },
    );

  function resize(start: PointerEvent<HTMLElement>, { property, axis, sign }: Handle): void {
    const isEvenGap = property.endsWith("gap") && saved("row-gap") === saved("column-gap");
    let styles: Styles = {};
    startDrag(start, {
      move(by, { shiftKey }) {
        const size = Math.max(0, Math.round(saved(property) + (sign * by[axis]) / scale));
        styles = { [isEvenGap ? "gap" : shiftKey ? property.replace(/^padding.*/, "padding") : property]: `${size}px` };
        selection.preview(styles);
        setDragged({ property, size });
      },
      async end(isFinished) {
        if (isFinished) await selection.restyle(styles);
        else selection.preview({});
        setDragged(undefined);
      },
    });
  }

  const own = inspected.matched.elements[inspected.matched.node]?.source ?? null;
  const siblings = inspected.siblings.filter(({ source }) => source !== null);
  function reorder(start: PointerEvent<HTMLElement>): void {
    const corner = start.currentTarget.parentElement?.getBoundingClientRect();
    let nearest: Neighbour | undefined;
    startDrag(start, {
      move(_, { clientX, clientY }) {
        const [x, y] = [(clientX - (corner?.x ?? 0)) / scale, (clientY - (corner?.y ?? 0)) / scale];
        const distance = (sibling: Neighbour): number => {
          const box = now(sibling.rect);
          return Math.hypot(Math.max(box.x - x, 0, x - box.x - box.w), Math.max(box.y - y, 0, y - box.y - box.h));
        };
        nearest = siblings.reduce((a, b) => (distance(b) < distance(a) ? b : a));
        setTarget(nearest);
      },
      end(isFinished) {
        setTarget(undefined);
        const to = nearest?.source ?? own;
        if (isFinished && to !== null && to !== own) void selection.edit({ kind: "move", to });
      },
    });
  }

  const placed = ({ x, y, w, h }: Rect): object => ({
    left: x * scale,
    top: y * scale,
    width: w * scale,
    height: h * scale,
  });
  const hasRoom = rect.w * scale >= SMALLEST.w && rect.h * scale >= SMALLEST.h;
  return (
    // The panel has a field or a button for each of these.
    <div
      className="at-handles"
      aria-hidden="true"
      style={{ left: screen.x, top: screen.y, width: screen.w, height: screen.h }}
    >
      {target && target.source !== own && <span className="at-drop-place" style={placed(now(target.rect))} />}
      {(hasRoom ? handles : []).map((handle) => (
        <span
          key={handle.property}
          className="at-handle"
          data-property={handle.property}
          data-axis={handle.axis}
          data-size={dragged?.property === handle.property ? dragged.size : undefined}
          title={t(`handle.${handle.property.endsWith("gap") ? "gap" : "padding"}` as Key)}
          style={{ left: handle.x * scale, top: handle.y * scale }}
          onPointerEnter={() => selection.focus(handle.property)}
          onPointerDown={(event) => resize(event, handle)}
        />
      ))}
      {own !== null && siblings.length > 1 && (
        <span
          className="at-grip"
          title={t("handle.move")}
          style={{
            left: Math.min((rect.x + rect.w) * scale, screen.w),
            top: rect.y < 0 ? rect.y * scale : Math.max(rect.y * scale, 16),
          }}
          onPointerDown={reorder}
        >
          <Icon name="grip-horizontal" size={14} />
        </span>
      )}
    </div>
  );
}
