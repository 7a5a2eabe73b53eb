/** The ports in `tests/fixtures/ports`, each on a Vite dev server beside its frozen design. */
import { cpSync } from "node:fs";
import { basename, join } from "node:path";
import type { Page } from "playwright-core";
import { createServer } from "vite";
import { type Mutation, mutate } from "./mutations.ts";
import { ROOT } from "./project.ts";
import type { Rig } from "./rig.ts";

export const PORTS = ["freight", "shop", "crm"];

/** With `?mutation=<seed>`, the page makes that mistake once it has been drawn. */
const MUTATOR = `(function wait() {
  const seed = new URLSearchParams(location.search).get("mutation");
  if (seed === null) return;
  const isLoading = document.readyState !== "complete" || document.querySelector("[aria-busy=true]");
  if (isLoading || document.querySelectorAll("body *").length < 30) return void setTimeout(wait, 30);
  setTimeout(() => { window.mutation = (${mutate})(Number(seed)) ?? null }, 60);
})()`;

interface Served {
  url: string;
  close(): Promise<void>;
}

export async function servePort(rig: Rig, slug: string): Promise<Served> {
  const draft = join(ROOT, `tests/fixtures/drafts/tuned/${slug}-mended`);
  // The ports are of the first page.
  cpSync(draft, rig.path(slug), { recursive: true, filter: (path) => path !== join(draft, "pages") });
  await rig.api("freeze", { slug });
  return serveWithMistakes(rig, join(ROOT, "tests/fixtures/ports", slug));
}

/** `path` is that of the page, and `script` runs before the app's own. */
export async function serveWithMistakes(rig: Rig, root: string, { path = "", script = "" } = {}): Promise<Served> {
  const server = await createServer({
    root,
    cacheDir: join(rig.scratch, basename(root), "node_modules/.vite"),
    configLoader: "native",
    logLevel: "error",
    server: { host: "127.0.0.1", port: 0, watch: null },
    plugins: [{ name: "mutations", transformIndexHtml: () => [{ tag: "script", children: `${script};${MUTATOR}` }] }],
  });
  await server.listen();
  const url = `${server.resolvedUrls?.local[0]}${path}`;
  // Vite prepares a page's dependencies on its first visit.
  const page = await rig.newPage();
  await page.goto(url, { waitUntil: "networkidle", timeout: 60_000 }).catch(async (error: unknown) => {
    await server.close();
    throw error;
  });
  await page.close();
  return { url, close: () => server.close() };
}

export interface Mistake extends Mutation {
  seed: number;
  url: string;
}

/** The mistake of each seed from `firstSeed` on, in order. One that changes no pixel is passed over. */
export async function* mistakesIn(page: Page, port: string, firstSeed: number): AsyncGenerator<Mistake, never> {
  await page.goto(port, { waitUntil: "networkidle" });
  const faithful = await page.screenshot({ fullPage: true });
  for (let seed = firstSeed; ; seed++) {
    const url = `${port}?mutation=${seed}`;
    await page.goto(url);
    await page.waitForFunction("window.mutation !== undefined");
    const mutation = await page.evaluate<Mutation | null>("window.mutation");
    if (mutation && !faithful.equals(await page.screenshot({ fullPage: true }))) yield { ...mutation, seed, url };
  }
}
