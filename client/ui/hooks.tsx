import { type ReactNode, type RefObject, useEffect, useLayoutEffect, useRef, useState } from "react";
import type { StudioEvent } from "../../host/studio-events.ts";
import { subscribe } from "../stream.ts";

/** For a listener that outlives the render that made it. */
export function useLatest<T>(value: T): RefObject<T> & { current: T } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

export function useEvents(listener: (event: StudioEvent) => void): void {
  const latest = useLatest(listener);
  useEffect(() => subscribe((event) => latest.current(event)), [latest]);
}

export interface Size {
  width: number;
  height: number;
}

export function useSize(element: RefObject<HTMLElement>): Size {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(
      ([entry]) => entry && setSize({ width: entry.contentRect.width, height: entry.contentRect.height }),
    );
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return size;
}

export function useInView(element: RefObject<HTMLElement>): boolean {
  const [isInView, setInView] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setInView(entries.at(-1)?.isIntersecting ?? false));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return isInView;
}

/** A panel that has slid out of the window may still touch its edge, which `useInView` counts. */
const SHOWN_SHARE = 0.02;

/** Whether the user can see a panel. The harness keeps one that is closed. */
export function useOnScreen(element: RefObject<HTMLElement>): boolean {
  const [isOnScreen, setOnScreen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => setOnScreen((entries.at(-1)?.intersectionRatio ?? 0) >= SHOWN_SHARE),
      { threshold: SHOWN_SHARE },
    );
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return isOnScreen;
}

/** The start of a long list, and a marker to put after it that lengthens it on coming near. */
export function useGrowing<Item>(items: Item[], step: number): [Item[], ReactNode] {
  const [count, setCount] = useState(step);
  const more = count < items.length && (
    <Marker key={count} onNear={() => setCount(count + Math.max(step, count >> 1))} />
  );
  return [items.slice(0, count), more];
}

function Marker({ onNear }: { onNear: () => void }): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const [isNear, latest] = [useInView(element), useLatest(onNear)];
  useEffect(() => void (isNear && latest.current()), [isNear, latest]);
  return <div ref={element} className="at-marker" />;
}
