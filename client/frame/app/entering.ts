/** What is set up in a real page before its own scripts run. */

/** What a development server or its tools draw over an app. */
const DEVELOPMENT_OVERLAYS = [
  "vite-error-overlay",
  "vite-plugin-checker-error-overlay",
  "nextjs-portal",
  "#__next-build-watcher",
  "#webpack-dev-server-client-overlay",
  "#__vue-devtools-container__",
  "#vue-inspector-container",
  "#nuxt-devtools-container",
  "astro-dev-toolbar",
  ".tsqd-parent-container",
  ".TanStackRouterDevtools",
  "#djDebug",
  ".sf-toolbar",
].join();

const withoutOverlays = new CSSStyleSheet();
withoutOverlays.replaceSync(`${DEVELOPMENT_OVERLAYS} { display: none !important }`);
let lastChange = performance.now();

export const quietMillis = (): number => performance.now() - lastChange;

/** A page may replace the list of sheets, so call it again before each look. */
export function hideDevelopmentOverlays(): void {
  if (!document.adoptedStyleSheets.includes(withoutOverlays)) document.adoptedStyleSheets.push(withoutOverlays);
}

/** What Vite says of code that it could not compile. No script of the page fails for that. */
export function compileError(): string | undefined {
  return document.querySelector("vite-error-overlay")?.shadowRoot?.querySelector(".message")?.textContent.trim();
}

/** Our copy of a library has other bytes than the file that the page expects. The parser waits for this before a script. */
function dropIntegrity(element: Node, libraries: string[]): void {
  if (!(element instanceof HTMLScriptElement || element instanceof HTMLLinkElement) || !element.integrity) return;
  if (!libraries.includes(element instanceof HTMLLinkElement ? element.href : element.src)) return;
  element.removeAttribute("integrity");
  // A sheet is asked for as soon as it is in the document, and again when it is put back.
  if (element instanceof HTMLLinkElement) element.replaceWith(element.cloneNode());
}

/** `libraries` are the addresses that are answered with our copies. */
export function watchChanges(libraries: string[]): void {
  const observer = new MutationObserver((changes) => {
    lastChange = performance.now();
    if (libraries.length === 0) return;
    for (const { addedNodes } of changes) for (const node of addedNodes) dropIntegrity(node, libraries);
  });
  observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
}
