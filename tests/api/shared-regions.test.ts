/** Shared regions beside the real git, with real files and the real watcher. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { loadPlugin } from "../support/stand-in.ts";

const PAGES = ["html/index.html", "pages/a.html", "pages/b.html"];
const page = (links: string): string => `<nav data-shared="side">\n${links}\n</nav>\n<main>Own</main>\n`;
const [OLD, NEW] = [page("<a>Home</a>"), page("<a>Home</a>\n<a>Reports</a>")];

test("what git wrote is followed once and never undone, and the open windows are told", async (t) => {
  const { studio, api, project, url } = await loadPlugin(t);
  await api("config_save", { patch: { browserPath: "/no/browser" } });
  await studio("create", { slug: "shop" });
  const file = (path: string): string => join(project, "design-studio/shop", path);
  const texts = (): string[] => PAGES.map((path) => readFileSync(file(path), "utf8"));
  const git = (...words: string[]): string =>
    execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...words], {
      cwd: project,
      encoding: "utf8",
      stdio: "pipe",
    });
  const until = async (holds: () => unknown): Promise<void> => {
    while (!(await holds())) await new Promise((resolve) => setTimeout(resolve, 50));
  };
  const versions = async (): Promise<number> => (await api("history", { slug: "shop" })).snapshots.length;
  const settled = async (change: () => unknown): Promise<void> => {
    const before = await versions();
    change();
    await until(async () => (await versions()) > before);
  };

  await settled(() => {
    mkdirSync(dirname(file(PAGES[1])), { recursive: true });
    for (const path of PAGES) writeFileSync(file(path), OLD);
    git("init", "-b", "main");
    git("add", ".");
    git("commit", "-m", "first");
    git("checkout", "-b", "colleague");
    writeFileSync(file(PAGES[1]), NEW);
    git("commit", "-am", "link");
    git("checkout", "main");
  });
  await settled(() => git("pull", "--ff-only", ".", "colleague"));
  assert.deepEqual(texts(), [NEW, NEW, NEW]);

  const events = (await fetch(`${url}/design-studio/__events`)).body.pipeThrough(new TextDecoderStream());
  git("restore", ".");
  let heard = "";
  for await (const chunk of events) {
    heard += chunk;
    if (heard.includes("sharedRegions")) break;
  }
  assert.match(heard, /"kind":"wentBack","page":"html\/index.html","region":"side"/);
  assert.deepEqual(texts(), [OLD, NEW, OLD]);
  assert.equal(git("status", "--porcelain"), "");

  // No version holds this file, so only the time of the index shows that git wrote it.
  await settled(() => {
    git("checkout", "-b", "older", "HEAD~");
    writeFileSync(file(PAGES[1]), OLD.replace("Own", "Other"));
    git("commit", "-am", "text");
    git("checkout", "main");
    git("checkout", "older");
  });
  assert.deepEqual(texts(), [OLD, OLD.replace("Own", "Other"), OLD]);
  assert.equal(git("status", "--porcelain"), "");
});
