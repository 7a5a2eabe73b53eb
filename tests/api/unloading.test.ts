import assert from "node:assert/strict";
import { createHook } from "node:async_hooks";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { loadPlugin } from "../support/stand-in.ts";
import { becomes } from "../support/studio.ts";

test("unloading leaves no timer, watcher, worker, browser or registration", async (t) => {
  const open = new Map();
  Error.stackTraceLimit = 30;
  const hook = createHook({
    init(id, type) {
      const stack = /^(Timeout|FSEVENTWRAP)$/.test(type) ? new Error().stack : "";
      // Node keeps a timer of its own for the Date header.
      if (stack.includes("pkg/index.js") && !stack.includes("utcDate")) open.set(id, type);
    },
    destroy: (id) => open.delete(id),
  }).enable();
  t.after(() => hook.disable());
  const kinds = () => [...new Set(open.values())].sort();
  const workers = () => process.report.getReport().workers.length;
  const browsers = () =>
    execFileSync("ps", ["-A", "-o", "ppid=,comm="], { encoding: "utf8" }).match(
      new RegExp(`^ *${process.pid} .*chrom`, "gim"),
    )?.length ?? 0;

  const { studio, api, url, project, unload, tools, routes, sections, warnings } = await loadPlugin(t);
  const events = await fetch(`${url}/design-studio/__events`);
  await studio("create", { slug: "shop" });
  await studio("audit", { slug: "shop" });
  await api("palate_add", { ref: "A shop", verdict: "good" });
  writeFileSync(join(project, "design-studio/shop/note.txt"), "Not settled yet");
  await studio("write", { slug: "shop", path: "other.txt", content: "Not studied yet" });
  // The shared worker, that of the palate, and one that wrote its mirrors.
  assert.deepEqual([kinds(), workers(), browsers()], [["FSEVENTWRAP", "Timeout"], 3, 1]);

  await unload();
  await events.text();
  // Node reports what has ended a little later, and in order.
  const marker = setTimeout(() => {});
  clearTimeout(marker);
  open.set(Number(marker), "marker");
  await becomes(() => open.has(Number(marker)), false);
  assert.deepEqual([kinds(), workers(), tools.size + routes.size + sections.size, warnings], [[], 0, 0, []]);
  await becomes(browsers, 0);
});
