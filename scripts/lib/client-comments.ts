/** Comments as an exported site would send them, made without a browser. */
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Site } from "../../generated/operations.ts";

export const siteData = (path: string): Site =>
  JSON.parse(/id="site">(.*?)<\/script>/s.exec(readFileSync(path, "utf8"))?.[1] ?? "");

export const codeOf = (file: object): string =>
  `[atelier-comments:1:${gzipSync(JSON.stringify(file)).toString("base64")}]`;

/** What the viewer would send. Each comment is its text, and the position of its tag in the home page. */
export function clientFile(path: string, author: string, comments: [string, number][]): object {
  const { design, version } = siteData(path).comments ?? {};
  const anchor = { tag: "p", id: "", classes: [], text: "", context: "", path: [], siblings: 1, twins: 1 };
  const memory = { gestures: [], open: [], scrolls: [] };
  const view = { version, page: "html/index.html", suffix: "", viewport: { width: 390, height: 700 }, memory, anchor };
  const comment = ([text, source]: [string, number]): object => ({
    id: randomBytes(6).toString("hex"),
    at: "2027-01-01T10:00:00.000Z",
    text,
    spot: { ...view, source },
  });
  return { design, title: "Shop", author, comments: comments.map(comment) };
}
