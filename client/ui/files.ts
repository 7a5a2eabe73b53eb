/** Long enough for the browser to start saving. */
const KEEP_URL_MS = 60_000;

export function saveFile(content: Blob, name: string): void {
  // As its own type, a page that is opened from this URL would run with the harness's origin.
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}
