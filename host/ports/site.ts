/** Answers an implementation's requests. The browser itself stays offline; the core says what may be reached. */
import { realpath, stat } from "node:fs/promises";
import { join, normalize, sep } from "node:path";
import type { Route } from "playwright-core";

const MAX_REDIRECTS = 10;

export interface Site {
  url: string;
  hosts: string[];
  folders: string[];
}

async function fileIn(folder: string, path: string): Promise<string | undefined> {
  const file = await realpath(join(folder, path)).catch(() => "");
  return file.startsWith(normalize(folder + sep)) && (await stat(file)).isFile() ? file : undefined;
}

export async function serveSite(route: Route, { url: home, hosts, folders }: Site): Promise<void> {
  let url = new URL(route.request().url());
  for (const folder of url.origin === new URL(home).origin ? folders : []) {
    const path = await fileIn(folder, decodeURIComponent(url.pathname));
    if (path) return route.fulfill({ path });
  }
  for (let hop = 0; hop < MAX_REDIRECTS && hosts.includes(url.hostname); hop++) {
    const response = await route.fetch({ url: url.href, maxRedirects: 0 });
    const { location } = response.headers();
    if (!location || Math.floor(response.status() / 100) !== 3) return route.fulfill({ response });
    url = new URL(location, url);
  }
  return route.abort();
}
