/** The window's size and scroll position. A page may declare its own `innerWidth` or `scrollY`, which hides these. */

function nativeGetter(name: "innerWidth" | "innerHeight" | "scrollX" | "scrollY"): () => number {
  const getter = Object.getOwnPropertyDescriptor(window, name)?.get;
  return getter?.bind(window) ?? (() => window[name]);
}

export const windowWidth = nativeGetter("innerWidth");
export const windowHeight = nativeGetter("innerHeight");
export const scrolledX = nativeGetter("scrollX");
export const scrolledY = nativeGetter("scrollY");
