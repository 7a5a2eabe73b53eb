import type { BundledFile, Memory } from "../../generated/operations.ts";
import { type DesignRef, encodePath, ROUTES } from "../api.ts";
import { fontSheetsOf } from "../fonts.ts";
import type { Failure, FromFrame, Look, Stored } from "../frame/messages.ts";
import { saveFile } from "../ui/files.ts";
import { type Blobs, Lookups } from "./files.ts";
import type { Frame } from "./frame.ts";
import type { KeyedPin, Preview, View } from "./types.ts";

export const ANSWER_MS = 2000;
const LOAD_MS = 8000;
const MAX_FAILURES = 50;

/** A chart reads the tokens once, as it is drawn. */
export const readsTokensOnce = ({ bundle }: Preview): boolean =>
  bundle.libraries.some((name) => name.includes("chart")) ||
  bundle.scripts.some(({ code }) => code.includes("function tokenColour("));

const isSlowToLoad = ({ bundle }: Preview): boolean => bundle.libraries.some((name) => !name.endsWith(".css"));

/** Everything but the markup, and the places in it. */
function surroundings({ page, states, bundle }: Preview): string {
  return JSON.stringify([page, states, { ...bundle, html: null, lines: null, makers: null, problems: null }]);
}

/** Everything but the style sheets, which can be swapped in. */
function structure(preview: Preview): string {
  const { page, bundle, states } = preview;
  const inHtml = new Set(bundle.html.map((part) => typeof part === "object" && "asset" in part && part.asset));
  return JSON.stringify([
    page,
    states,
    bundle.html,
    bundle.scripts,
    bundle.addresses,
    readsTokensOnce(preview) && bundle.sheets,
    bundle.sprites,
    bundle.frames && [bundle.frames, bundle.assets],
    bundle.assets.filter(({ path }) => inHtml.has(path)),
  ]);
}

/** One page in one frame. */
export class Showing {
  readonly frame: Frame;
  readonly view: View;
  readonly root: string;
  readonly lookups: Lookups;
  failures: Failure[] = [];
  preview: Preview;
  /** The page navigated, which blanks its frame. */
  isGone = false;
  isPainted = false;
  paintedAt?: number;
  onMessage?: (message: FromFrame) => void;
  readonly #design: DesignRef;
  readonly #blobs: Blobs;
  readonly #fonts = new Set<string>();
  readonly #unansweredPins: KeyedPin[][] = [];
  #answeredPins: KeyedPin[] = [];

  constructor(frame: Frame, view: View, preview: Preview, blobs: Blobs) {
    this.frame = frame;
    this.view = view;
    this.preview = preview;
    this.root = `${ROUTES}${view.design.slug}/`;
    this.#design = { ...view.design, shelf: preview.shelf };
    this.#blobs = blobs;
    this.lookups = new Lookups(this.#design, preview.bundle.base, view);
    frame.onMessage = (message) => {
      if (message.type === "lookup") void this.#supply(message.url);
      else if (message.type === "failure") this.fail(message.failure);
      else this.onMessage?.(message);
    };
  }

  async open(stored: Stored, memory?: Memory, isStill?: boolean, look?: Look): Promise<void> {
    const { page, bundle, states } = this.preview;
    const setting = { scheme: this.view.scheme, state: states.find(({ id }) => id === this.view.state) };
    const url = `${this.root}${encodePath(page)}${this.view.suffix ?? ""}`;
    const [assets, libraries] = await Promise.all([
      this.#blobs.all(this.#design, bundle.assets),
      this.#blobs.libraries(bundle.libraries),
    ]);
    const blobs = new Map([...assets, ...libraries]);
    const manner = { isStill, sharesKeyboard: true, takesRetouches: !isStill && isSlowToLoad(this.preview) };
    this.isPainted = await this.frame.show(
      { root: this.root, page, url, bundle, blobs, stored, memory, look, ...manner, ...setting },
      LOAD_MS,
    );
    if (this.isPainted) this.paintedAt = performance.now();
    if (!this.isPainted && !this.isGone)
      this.fail({
        file: page,
        message: "The page did not finish loading in 8 seconds. A script may be caught in a loop.",
        ours: { kind: "hung" },
      });
  }

  /** Brings the page up to date if only its styles have changed, and says whether it could. */
  async restyle(next: Preview): Promise<boolean> {
    // A stress may have rewritten the sheets that would be swapped.
    if (this.view.stress && JSON.stringify(next.bundle) !== JSON.stringify(this.preview.bundle)) return false;
    if (this.isGone || structure(next) !== structure(this.preview) || (await this.lookups.haveChanged())) return false;
    const [before, { sheets, assets }] = [this.preview.bundle, next.bundle];
    const known = new Set(before.assets.map(({ path, hash }) => hash + path));
    const fresh = assets.filter(({ path, hash }) => !known.has(hash + path));
    if (fresh.length > 0 || JSON.stringify(sheets) !== JSON.stringify(before.sheets)) {
      this.frame.post({ type: "sheets", sheets, blobs: await this.#blobs.all(this.#design, fresh) });
      if (!(await this.frame.next("painted", ANSWER_MS))) return false;
    }
    this.preview = next;
    return true;
  }

  /** The same, if only some texts and classes have changed in a page that is slow to load. */
  async retouch(next: Preview): Promise<boolean> {
    const isWhole = this.isPainted && !this.isGone && !this.view.stress && this.failures.length === 0;
    if (!isWhole || !isSlowToLoad(next) || surroundings(next) !== surroundings(this.preview)) return false;
    if (await this.lookups.haveChanged()) return false;
    this.frame.post({ type: "retouch", html: next.bundle.html, makers: next.bundle.makers });
    if (!(await this.frame.next("retouched", ANSWER_MS))?.isDone) return false;
    this.preview = next;
    return true;
  }

  /** Gives how many things the view's stress changed, or nothing if the page does not answer. */
  async applyStress(): Promise<number | undefined> {
    const { stress } = this.view;
    if (!stress || !this.isPainted) return;
    this.frame.post({ type: "stress", stress });
    return (await this.frame.next("stressed", LOAD_MS))?.count;
  }

  setPins(pins: KeyedPin[]): void {
    this.#unansweredPins.push(pins);
    this.frame.post({ type: "probe", command: { type: "pins", pins } });
  }

  /** The pins that the frame's newest answer is about. It also answers unasked, about the last ones. */
  takeAnsweredPins(): KeyedPin[] {
    this.#answeredPins = this.#unansweredPins.shift() ?? this.#answeredPins;
    return this.#answeredPins;
  }

  /** Lays tokens over the page's own, with the fonts that they name. */
  async tryOn(look: Look): Promise<void> {
    this.frame.post({ type: "tokens", look });
    const fresh = fontSheetsOf(look.tokens).filter((name) => !this.#fonts.has(name));
    for (const name of fresh) this.#fonts.add(name);
    for (const [, sheet] of await this.#blobs.libraries(fresh)) this.frame.post({ type: "font", sheet });
  }

  async save(file: BundledFile): Promise<void> {
    const blob = await this.#blobs.one(this.#design, file);
    if (blob) saveFile(blob, file.path.split("/").pop() ?? "");
  }

  fail(failure: Failure): void {
    const isKnown = this.failures.some(
      ({ file, line, message }) => file === failure.file && line === failure.line && message === failure.message,
    );
    if (isKnown || this.failures.length >= MAX_FAILURES) return;
    this.failures = [...this.failures, failure];
    this.onMessage?.({ type: "failure", failure });
  }

  /** The content of every file that this page uses. */
  hashes(): Set<string> {
    const late = [...this.lookups.found.values()].flatMap((found) => (found.kind === "file" ? [found] : []));
    return new Set([...this.preview.bundle.assets, ...late].map(({ hash }) => hash));
  }

  async #supply(url: string): Promise<void> {
    let blob: Blob | undefined;
    try {
      const found = await this.lookups.asset(url);
      if (found.kind === "file") blob = await this.#blobs.one(this.#design, found);
      else if (found.kind === "remote") blob = new Blob([found.placeholder], { type: "image/svg+xml" });
      const isReported = this.preview.bundle.problems.some((problem) => problem.url === url);
      const fault = { remote: "is remote and cannot load", missing: "does not exist" }[found.kind as string];
      if (fault && !isReported)
        this.fail({
          file: this.preview.page,
          message: `A script asks for ${url}, which ${fault}.`,
          ours: { kind: found.kind as "remote" | "missing", url },
        });
    } finally {
      this.frame.post({ type: "found", url, blob });
    }
  }
}
