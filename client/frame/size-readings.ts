/** Notices whether a page's scripts read any size as it loads. If they do, a resize may not give what a visit would. */

const WATCHED: [object, string[]][] = [
  [window, ["innerWidth", "innerHeight", "outerWidth", "visualViewport"]],
  [Screen.prototype, ["width", "availWidth"]],
  [Element.prototype, ["clientWidth", "clientHeight", "scrollWidth", "scrollHeight", "getBoundingClientRect"]],
  [HTMLElement.prototype, ["offsetWidth", "offsetHeight", "offsetLeft", "offsetTop"]],
  [ResizeObserver.prototype, ["observe"]],
  [IntersectionObserver.prototype, ["observe"]],
];

export interface SizeReadings {
  readsSizes: boolean;
  /** The width of the window, or of an element that is as wide. */
  readsWindow: boolean;
}

/** Returns the way to stop, which says what was read. */
export function watchSizeReadings(): () => SizeReadings {
  const readings = { readsSizes: false, readsWindow: false };
  const restorers: (() => void)[] = [];
  for (const [owner, names] of WATCHED) {
    for (const name of names) {
      const native = Object.getOwnPropertyDescriptor(owner, name);
      if (!native) continue;
      const kind = native.get ? "get" : "value";
      function watched(this: unknown, ...values: unknown[]): unknown {
        const isOfWindow = !(this instanceof Element) || this === document.documentElement || this === document.body;
        readings.readsSizes = true;
        readings.readsWindow ||= isOfWindow && /width/i.test(name);
        return native?.[kind].apply(this, values);
      }
      Object.defineProperty(owner, name, { ...native, [kind]: watched });
      restorers.push(() => {
        // A page may have declared its own `innerWidth`.
        if (Object.getOwnPropertyDescriptor(owner, name)?.[kind] === watched)
          Reflect.defineProperty(owner, name, native);
      });
    }
  }
  return () => {
    for (const restore of restorers.splice(0)) restore();
    return readings;
  };
}
