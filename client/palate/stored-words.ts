/** What the palate stores in English, as the user reads it, and the way back from a form. */
import { isKey, type Key, t } from "../text/index.ts";

const OBSERVATIONS = "Structured observations:";
const OBSERVATION = /^\[([^\]/]+)\/([^\]/]+)\] (.*)/;

/** Texts that the plugin writes into the store. Other releases and the original wrote them too. */
const SENTENCES: [RegExp, Key][] = [
  [/^dsh-atelier starter palate$/, "source.starter"],
  [/^dsh-atelier pack: .*/, "source.pack"],
  [/^dsh-palate training session #(?<id>\d+)$/, "source.session"],
  [/^Design Studio$/, "studio"],
  [/^Noticed in your edits$/, "habit"],
  [/^Accepted in (?<accepted>\d+) reviews and rejected in (?<rejected>\d+), in the palate that/, "source.tally"],
];

/** A stored word such as a verdict or an area, translated if it is one that we know. */
export function word(text: string): string {
  const key = `word.${text}`;
  return isKey(key) ? t(key) : text;
}

/** A tag of the built-in items is translated, and any other stays as it is. */
export function tagName(tag: string): string {
  const key = `tag.${tag}`;
  return isKey(key) ? t(key) : tag;
}

export function storedSentence(text: string): string {
  for (const [pattern, key] of SENTENCES) {
    const found = pattern.exec(text);
    if (found) return t(key, found.groups);
  }
  return text;
}

export const sourceText = (source: string): string => source.split(" · ").map(storedSentence).join(" · ");

/** An example's reason may be a summary, then a heading and one line for each observation. */
export function linesOf(reason: string): { text: string; area?: string; confidence?: string }[] {
  const lines = reason.split("\n").filter((line) => line && line !== OBSERVATIONS && line !== t("palate.observations"));
  return [...new Set(lines)].map((line) => {
    const [, area, confidence, text = line] = OBSERVATION.exec(line) ?? [];
    return { text, area, confidence };
  });
}

function editableLine(line: string): string {
  if (line === OBSERVATIONS) return t("palate.observations");
  return line.replace(OBSERVATION, (_, area, confidence, text) => `[${word(area)}/${word(confidence)}] ${text}`);
}

export interface Editable {
  shown: string;
  /** Each line that the user has left alone is stored as it was. */
  toStored(typed: string): string;
}

export function editable(stored: string, translate: (text: string) => string): Editable {
  const lines = stored.split(/\r?\n/).map((line) => [editableLine(translate(line)), line] as const);
  const [shown, originals] = [lines.map(([line]) => line).join("\n"), new Map(lines)];
  function toStored(typed: string): string {
    if (typed === shown) return stored;
    return typed
      .split("\n")
      .map((line) => originals.get(line) ?? line)
      .join("\n");
  }
  return { shown, toStored };
}
