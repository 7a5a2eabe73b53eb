/** The ports in `tests/fixtures/ports`, each on a Vite dev server beside its frozen design. */
import { cpSync } from "node:fs";
import { join } from "node:path";
import { createServer } from "vite";
import { mutate } from "./mutations.ts";
import { ROOT } from "./project.ts";
import type { Rig } from "./rig.ts";

export const PORTS = ["freight", "shop", "crm"];

/** With `?mutation=<seed>`, the page makes that mistake once it has been drawn. */
const MUTATOR = `(function wait() {
  const seed = new URLSearchParams(location.search).get("mutation");
  if (seed === null) return;
  if (document.readyState !== "complete" || document.querySelectorAll("body *").length < 30) return void setTimeout(wait, 30);
  setTimeout(() => { window.mutation = (${mutate})(Number(seed)) ?? null }, 60);
})()`;

export async function servePort(rig: Rig, slug: string): Promise<{ url: string; close(): Promise<void> }> {
  const draft = join(ROOT, `tests/fixtures/drafts/tuned/${slug}-mended`);
  // The ports are of the first page.
  cpSync(draft, rig.path(slug), { recursive: true, filter: (path) => path !== join(draft, "pages") });
  await rig.api("freeze", { slug });
  const server = await createServer({
    root: join(ROOT, "tests/fixtures/ports", slug),
    cacheDir: join(rig.scratch, `vite-${slug}`),
    configLoader: "native",
    logLevel: "error",
    server: { host: "127.0.0.1", port: 0, watch: null },
    plugins: [{ name: "mutations", transformIndexHtml: () => [{ tag: "script", children: MUTATOR }] }],
  });
  await server.listen();
  const url = server.resolvedUrls?.local[0] ?? "";
  // Vite prepares a page's dependencies on its first visit.
  const page = await rig.newPage();
  await page.goto(url, { waitUntil: "networkidle", timeout: 60_000 });
  await page.close();
  return { url, close: () => server.close() };
}
