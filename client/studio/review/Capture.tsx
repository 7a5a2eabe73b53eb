import { type CSSProperties, type ReactNode, useEffect, useRef } from "react";
import type { Finding, Rect } from "../../../generated/operations.ts";
import { t } from "../../text/index.ts";
import { useSize } from "../../ui/hooks.tsx";
import { shiftsApart } from "./badges.ts";
import type { Examined } from "./examined.ts";

interface CaptureProps {
  url: string;
  examined: Examined;
  pointed?: Finding;
  onOpen: (finding: Finding) => void;
}

/** The page's picture, with a numbered box on each finding. The list beside it is the way in by keyboard. */
export function Capture({ url, examined: { width, height, audit }, pointed, onOpen }: CaptureProps): ReactNode {
  const picture = useRef<HTMLDivElement>(null);
  useEffect(
    () => void (pointed && picture.current?.querySelector("[data-pointed=true]")?.scrollIntoView({ block: "nearest" })),
    [pointed],
  );

  const share = ({ x, y, w, h }: Rect): object => ({
    left: `${(100 * x) / width}%`,
    top: `${(100 * y) / height}%`,
    width: `${(100 * Math.min(w, width - x)) / width}%`,
    height: `${(100 * Math.min(h, height - y)) / height}%`,
  });
  const marks = audit.findings.flatMap((finding, index) =>
    [finding, ...finding.others].flatMap(({ rect, selector }, place) =>
      rect
        ? [{ finding, rect, key: `${index} ${place} ${selector}`, number: place === 0 ? index + 1 : undefined }]
        : [],
    ),
  );
  const shownWidth = useSize(picture).width;
  const numbered = marks.filter(({ number }) => number);
  const corners = numbered.map(({ rect }) => ({ x: (rect.x * shownWidth) / width, y: (rect.y * shownWidth) / width }));
  const shifts = new Map(shiftsApart(corners, shownWidth).map(({ x, y }, at) => [numbered[at]?.key, `${x}px ${y}px`]));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long page scrolls, by keyboard too
    <div className="at-scroll at-capture" tabIndex={0}>
      <div ref={picture} style={{ maxWidth: width }}>
        <img src={url} width={width} height={height} alt={t("review.capture")} />
        {marks
          .toSorted((a, b) => b.rect.w * b.rect.h - a.rect.w * a.rect.h)
          .map(({ finding, rect, key, number }) => (
            <span
              key={key}
              className="at-mark"
              aria-hidden="true"
              title={finding.message}
              data-severity={finding.severity}
              data-number={number}
              data-pointed={pointed && pointed === finding}
              style={{ ...share(rect), "--at-shift": shifts.get(key) } as CSSProperties}
              onClick={() => onOpen(finding)}
            />
          ))}
      </div>
    </div>
  );
}
