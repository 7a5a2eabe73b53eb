/** The fragment of a page in a `srcdoc` frame. A browser lets no other kind of frame on a disk go to one. */

const ADDRESS = "about:srcdoc";

const hasNoAddress = (): boolean => location.href.startsWith(ADDRESS);

/**
 * Call it before the page is written, so that its scripts and `:target` see the fragment of `url`. `onChange` hears of
 * each later one.
 */
export function startAtFragment(url: string, onChange: (hash: string) => void = () => {}): void {
  if (!hasNoAddress()) return;
  history.replaceState(null, "", ADDRESS + new URL(url).hash);
  addEventListener("hashchange", () => onChange(location.hash));
  // Only the fragment of such an address can change.
  for (const name of ["pushState", "replaceState"] as const) {
    const native = history[name].bind(history);
    history[name] = (state, unused, to) => {
      native(state, unused, ADDRESS + (to ? (URL.parse(to, url)?.hash ?? "") : location.hash));
      onChange(location.hash);
    };
  }
}

/** Call it once the head exists. Without it, `href="#plans"` is a place in the file around the frame. */
export function keepFragmentsInFrame(): void {
  if (hasNoAddress()) document.head?.append(Object.assign(document.createElement("base"), { href: ADDRESS }));
}

/** The element that a fragment names. It may have been drawn too late to be the `:target`. */
export function elementAt(hash: string): Element | null {
  // Unlike `decodeURIComponent`, this forgives a stray percent sign.
  const name = new URLSearchParams(`name=${hash.slice(1).replace(/[+&]/g, encodeURIComponent)}`).get("name") ?? "";
  if (!name) return null;
  return document.getElementById(name) ?? document.querySelector(`a[name="${CSS.escape(name)}"]`);
}
