/** Notices whether a page's scripts read any size as it loads. If they do, a resize may not give what a visit would. */

const WATCHED: [object, string[]][] = [
  [window, ["innerWidth", "innerHeight", "outerWidth", "visualViewport"]],
  [Screen.prototype, ["width", "availWidth"]],
  [Element.prototype, ["clientWidth", "clientHeight", "scrollWidth", "scrollHeight", "getBoundingClientRect"]],
  [HTMLElement.prototype, ["offsetWidth", "offsetHeight", "offsetLeft", "offsetTop"]],
  [ResizeObserver.prototype, ["observe"]],
  [IntersectionObserver.prototype, ["observe"]],
];

/** Returns the way to stop, which says whether one was read. */
export function watchSizeReadings(): () => boolean {
  let wasRead = false;
  const restorers: (() => void)[] = [];
  for (const [owner, names] of WATCHED) {
    for (const name of names) {
      const native = Object.getOwnPropertyDescriptor(owner, name);
      if (!native) continue;
      const kind = native.get ? "get" : "value";
      function watched(this: unknown, ...values: unknown[]): unknown {
        wasRead = true;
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
    return wasRead;
  };
}
