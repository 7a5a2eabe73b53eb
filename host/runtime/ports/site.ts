/** What a real page may load. The core decides that, and this reads its decision. */
import { realpath, stat } from "node:fs/promises";
import { isIPv4 } from "node:net";
import { join, normalize, sep } from "node:path";
import { portOf } from "./proxy.ts";

/** A folder, and the path under which it is offered, such as `shop/`. */
export interface SiteRoot {
  folder: string;
  base: string;
}

export interface Site {
  url: string;
  reachesThisMachine: boolean;
  hosts: string[];
  roots: SiteRoot[];
  closedPorts: number[];
  libraries: Record<string, string[]>;
  unawaited: string[];
}

/** A file that lies in the folder, even once links are followed. */
export async function fileIn({ folder, base }: SiteRoot, named: string): Promise<string | undefined> {
  const inSite = named.replace(/^\//, "");
  const path = inSite.startsWith(base) ? inSite.slice(base.length) : inSite;
  const file = await realpath(join(folder, path)).catch(() => "");
  return file.startsWith(normalize(folder + sep)) && (await stat(file)).isFile() ? file : undefined;
}

export const isLocalName = (hostname: string): boolean => hostname === "localhost" || hostname.endsWith(".localhost");

export function hasHost(site: Site, hostname: string): boolean {
  const isThisMachine = isLocalName(hostname) || hostname === "[::1]" || (isIPv4(hostname) && /^127\./.test(hostname));
  const covers = (host: string): boolean =>
    host.startsWith("*.") ? hostname.endsWith(host.slice(1)) : hostname === host;
  return (isThisMachine && site.reachesThisMachine) || site.hosts.some(covers);
}

export const mayReach = (site: Site, url: URL): boolean =>
  hasHost(site, url.hostname) && !site.closedPorts.includes(Number(portOf(url)));
