/** Writes the text that `crates/studio/src/comments/client_file.rs` reads. */
import type { AnchorInput, ClientComment, ClientFile } from "../../../generated/operations.ts";
import { dataUrlOf } from "../../ui/files.ts";
import { t } from "../text.ts";

const MARK = "atelier-comments";
const FORMAT = 1;
const MAX_LABEL = 40;

export const LIMITS = { comments: 500, text: 4000, author: 80 };

/** An element, in words that a client knows. */
export function labelOf({ tag, text }: AnchorInput): string {
  const letters = [...text];
  if (letters.length > MAX_LABEL) return `“${letters.slice(0, MAX_LABEL).join("").trim()}…”`;
  if (text) return `“${text}”`;
  if (["img", "svg", "canvas", "video", "picture"].includes(tag)) return t("kind.image");
  if (["input", "select", "textarea"].includes(tag)) return t("kind.field");
  return t(["a", "button"].includes(tag) ? "kind.button" : "kind.area");
}

async function codeOf(file: ClientFile): Promise<string> {
  const json = JSON.stringify(file, (_key, value) => (typeof value === "string" ? value.toWellFormed() : value));
  const packed = await new Response(new Blob([json]).stream().pipeThrough(new CompressionStream("gzip"))).blob();
  return `[${MARK}:${FORMAT}:${(await dataUrlOf(packed)).split(",")[1]}]`;
}

export async function textOf(file: ClientFile, nameOf: (page: string) => string): Promise<string> {
  const { title, author, comments } = file;
  const entry = ({ text, spot }: ClientComment, index: number): string =>
    `${index + 1}. ${nameOf(spot.page)} · ${labelOf(spot.anchor)}\n${text}`;
  const head = `${t(author ? "file.from" : "file.head", { title, author })} (${MARK})`;
  // What a reader has typed must not pass for a code.
  const readable = [head, ...comments.map(entry), t("file.code")].join("\n\n").replaceAll(`[${MARK}`, `(${MARK}`);
  return `${readable}\n${await codeOf(file)}\n`;
}

export function fileNameOf({ title, author }: ClientFile): string {
  return `${`${title} comments ${author}`
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/-$/, "")
    .toLowerCase()}.txt`;
}
