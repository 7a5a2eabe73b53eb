/** Answers an implementation's requests. The browser itself stays offline; the core says what may be reached. */
import { readFile, realpath, stat } from "node:fs/promises";
import { join, normalize, sep } from "node:path";
import type { Route } from "playwright-core";
import { VISIT_HEADER } from "../../routes/source.ts";

const MAX_REDIRECTS = 10;

/** A folder, and the path under which it is offered, such as `shop/`. */
export interface SiteRoot {
  folder: string;
  base: string;
}

export interface Site {
  url: string;
  hosts: string[];
  roots: SiteRoot[];
  closedPorts: number[];
  libraries: Record<string, string[]>;
}

/** A file that lies in the folder, even once links are followed. */
export async function fileIn({ folder, base }: SiteRoot, named: string): Promise<string | undefined> {
  const inSite = named.replace(/^\//, "");
  const path = inSite.startsWith(base) ? inSite.slice(base.length) : inSite;
  const file = await realpath(join(folder, path)).catch(() => "");
  return file.startsWith(normalize(folder + sep)) && (await stat(file)).isFile() ? file : undefined;
}

/** Gives the URL that was refused, or else the status of a server's answer. */
export async function serveSite(route: Route, site: Site): Promise<{ refused?: string; status?: number }> {
  let url = new URL(route.request().url());
  for (const root of url.origin === new URL(site.url).origin ? site.roots : []) {
    const path = await fileIn(root, decodeURIComponent(url.pathname));
    if (path) return route.fulfill({ path }).then(() => ({}));
  }
  const copies = site.libraries[url.href];
  if (copies) {
    const body = Buffer.concat(await Promise.all(copies.map((file) => readFile(file))));
    const contentType = `text/${copies.some((file) => file.endsWith("js")) ? "javascript" : "css"}; charset=utf-8`;
    return route.fulfill({ body, contentType, headers: { "access-control-allow-origin": "*" } }).then(() => ({}));
  }
  const isOpen = ({ hostname, port, protocol }: URL): boolean =>
    site.hosts.includes(hostname) && !site.closedPorts.includes(Number(port || (protocol === "https:" ? 443 : 80)));
  const headers = { ...route.request().headers(), [VISIT_HEADER]: "1" };
  for (let hop = 0; hop < MAX_REDIRECTS && isOpen(url); hop++) {
    const response = await route.fetch({ url: url.href, maxRedirects: 0, headers });
    const { location } = response.headers();
    if (!location || Math.floor(response.status() / 100) !== 3)
      return route.fulfill({ response }).then(() => ({ status: response.status() }));
    url = new URL(location, url);
  }
  // With no content, a page that tries to leave stays where it is.
  await (route.request().isNavigationRequest() ? route.fulfill({ status: 204 }) : route.abort());
  return { refused: url.href };
}
