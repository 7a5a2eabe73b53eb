/** For a page with no shell to ask: the file that a URL names, or nothing if it is remote. */
export function spelledPath(spelled: string, page: string): string | undefined {
  const url = URL.parse(spelled, new URL(page.split("/").map(encodeURIComponent).join("/"), "design:/"));
  if (url?.protocol !== "design:" || url.host) return;
  // Unlike `decodeURIComponent`, this forgives a stray percent sign.
  const query = new URLSearchParams(`path=${url.pathname.slice(1).replaceAll("+", "%2B").replaceAll("&", "%26")}`);
  return query.get("path") ?? undefined;
}

/** The same in lower case, as a design's files are looked up. */
export function localPath(spelled: string, page: string): string | undefined {
  return spelledPath(spelled, page)?.toLowerCase();
}
