/** A simulated user, who edits the elements that bother them in one of several ways. */
import { cpSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import type { Bench } from "../bench.ts";
import { isDisliked, PREFERENCES, type Preference, type Seen, seeElements } from "./preferences.ts";

export const RELATED_EDITS = 4;
export const MANNERS = ["rules", "twins", "overshoots", "changes-mind", "pins", "variants"] as const;
export type Manner = (typeof MANNERS)[number];

const PAGE = "html/index.html";
/** A user gives up after this many designs with nothing that they could edit. */
const MAX_DESIGNS = 40;
let designsMade = 0;

export interface Surroundings {
  bench: Bench;
  /** Where the user looks at a design's own files. */
  page: Page;
  /** Folders of designs, and folders with one `index.html`. */
  sources: { folder: string; isDesign: boolean }[];
  random(): number;
}

export class User {
  readonly slugs: string[] = [];
  readonly #around: Surroundings;
  readonly #preference: Preference;
  readonly #tried = new Set<string>();
  #edits = 0;

  constructor(around: Surroundings, preference: Preference) {
    this.#around = around;
    this.#preference = preference;
  }

  get #slug(): string {
    return this.slugs.at(-1) ?? "";
  }

  #pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.#around.random() * items.length)] as Item;
  }

  async #see(elements: string): Promise<Seen[]> {
    const { page, bench } = this.#around;
    await page.goto(pathToFileURL(bench.path(`${this.#slug}/${PAGE}`)).href);
    return page.evaluate(seeElements, elements);
  }

  async #openDesign(): Promise<void> {
    if (this.slugs.length >= MAX_DESIGNS) throw new Error("No design has anything for this user to edit.");
    const { folder, isDesign } = this.#pick(this.#around.sources);
    this.slugs.push(`design-${designsMade++}`);
    cpSync(folder, join(this.#around.bench.path(this.#slug), isDesign ? "" : "html"), { recursive: true });
    await this.#around.bench.api("snapshot_save", { slug: this.#slug });
  }

  /** An element that bothers the user, in the open design or else in a new one. */
  async #next(): Promise<Seen> {
    for (;;) {
      const all = this.#slug ? await this.#see(this.#preference.elements) : [];
      const isNew = ({ selector }: Seen): boolean => !this.#tried.has(this.#slug + selector);
      const seen: Seen | undefined = this.#pick(all.filter((own) => isNew(own) && isDisliked(this.#preference, own)));
      if (seen) {
        this.#tried.add(this.#slug + seen.selector);
        return seen;
      }
      await this.#openDesign();
    }
  }

  #input({ property, write }: Preference, seen: Seen, value: number, reach: "rule" | "element" = "element") {
    return { slug: this.#slug, selector: seen.selector, styles: { [property]: write(value, seen) }, reach };
  }

  /** False if the studio refused the edit, which then does not count. */
  #style(input: Parameters<Bench["api"]>[1]): Promise<boolean> {
    return this.#around.bench.api("element_style", input as never).then(
      () => true,
      () => false,
    );
  }

  /** Sets some other property of some element to any value, above or below its own. */
  async #editSomethingElse(): Promise<void> {
    const other = this.#pick(PREFERENCES.filter(({ property }) => property !== this.#preference.property));
    const seen: Seen | undefined = this.#pick(await this.#see(other.elements));
    const value = this.#pick([other.wrongWay, other.disliked, ...other.liked.slice(0, 1)]);
    if (seen) await this.#style(this.#input(other, seen, value));
  }

  async #count(isMade: boolean): Promise<void> {
    if (!isMade) return;
    this.#edits++;
    await this.#editSomethingElse();
  }

  async #pin(seen: Seen, value: number): Promise<boolean> {
    const { bench } = this.#around;
    const slug = this.#slug;
    const { hash } = await bench.api("preview", { slug });
    const anchor = { tag: "div", id: "", classes: [], text: "", context: "", path: [], siblings: 1, twins: 1 };
    const rect = { x: 0, y: 0, w: 1, h: 1 };
    const element = { anchor, generated: true, rect, cssPath: seen.selector, snippet: "", styles: [], hierarchy: [] };
    const pin = { page: PAGE, hash, device: "desktop", element, note: this.#pick(this.#preference.notes) };
    const { message } = await bench.api("edit_request", { slug, pins: [pin] } as never);
    const before = await bench.api("history", { slug });
    const input = { action: "element_style", ...this.#input(this.#preference, seen, value) };
    await bench.turn(message, { tool: "design_studio", input });
    return (await bench.api("history", { slug })).head !== before.head;
  }

  async #choose(seen: Seen, value: number): Promise<boolean> {
    const { bench } = this.#around;
    const offered = { a: this.#preference.wrongWay, b: this.#preference.disliked, kept: value };
    for (const [variant, own] of Object.entries(offered)) {
      await bench.api("variant_create", { slug: this.#slug, variant });
      await this.#style({ ...this.#input(this.#preference, seen, own), variant });
    }
    return bench.api("variant_keep", { slug: this.#slug, variant: "kept" }).then(
      () => true,
      () => bench.api("variant_discard", { slug: this.#slug, variants: Object.keys(offered) }).then(() => false),
    );
  }

  /** The values that they go through on one element, the last being the one that they settle on. */
  #valuesFor(manner: Manner, seen: Seen): number[] {
    const { liked, tooFar, wrongWay, read } = this.#preference;
    const settled = this.#pick(liked);
    const between = Math.round((100 * (read(seen) + settled)) / 2) / 100;
    if (manner === "overshoots" && this.#edits === 0) return [...new Set([between, tooFar, settled])];
    if (manner === "changes-mind" && this.#edits === 0) return [wrongWay, settled];
    return [settled];
  }

  async work(manner: Manner): Promise<void> {
    while (this.#edits < RELATED_EDITS) {
      const seen = await this.#next();
      const reach = manner === "rules" ? "rule" : "element";
      for (const value of this.#valuesFor(manner, seen)) {
        if (manner === "pins") await this.#count(await this.#pin(seen, value));
        else if (manner === "variants") await this.#count(await this.#choose(seen, value));
        else await this.#count(await this.#style(this.#input(this.#preference, seen, value, reach)));
      }
    }
  }
}
