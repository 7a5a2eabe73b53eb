import type { Pin } from "../../generated/operations.ts";
import { callOn, ROUTES, toApiError } from "../api.ts";
import type { FromFrame, Look, Scrolled, Stored } from "../frame/messages.ts";
import { language } from "../text/language.ts";
import { Editor } from "./editor.ts";
import { Blobs } from "./files.ts";
import { Frame } from "./frame.ts";
import { ANSWER_MS, readsTokensOnce, Showing } from "./showing.ts";
import { type Stop, Trail } from "./trail.ts";
import type { Preview, StageHandle, StageOptions, Tools, View, Visit } from "./types.ts";

export const FRAME_URL = `${ROUTES}__frame`;
const EMPTY: Stored = { local: [], session: [], cookies: [] };
/** Pages that leave this often in a row, each sooner after its paint than a person could click, go round in circles. */
const LOOP = { departures: 6, withinMs: 300 };

/** These carry the page's text towards a file or the agent. */
const QUOTING_PAGE: FromFrame["type"][] = ["picked", "pins", "editText"];

/** The browser needs a moment to end a process that has lost its last frame. */
const PROCESS_END_MS = 700;
const VARIANT_SPARE_MS = 3000;

/** Keeps one view of a design on screen. A new page is painted beneath the old one, so nothing flashes. */
export class Stage implements StageHandle {
  readonly editor = new Editor({
    settled: () => this.settled(),
    current: () => this.#current,
    refresh: () => this.refresh(),
  });
  readonly #options: StageOptions;
  readonly #blobs = new Blobs();
  readonly #trail = new Trail();
  /** Sandboxed frames share a process, even across windows. One that is caught in a loop ends only with its last frame. */
  readonly #hangs = new BroadcastChannel("dsh-atelier:frame-hung");
  #processEnded?: Promise<unknown>;
  #view?: View;
  #tools?: Tools;
  #current?: Showing;
  #opening?: Showing;
  #spare?: Frame;
  #spareTimer?: ReturnType<typeof setTimeout>;
  #isStale = false;
  #working?: Promise<void>;
  /** The page has to be opened again, even if its files are the same. */
  #reopens = false;
  /** Another stage's visit, which the next page goes on from. */
  #resumed?: Visit;
  #hastyDepartures = 0;
  /** The looks of the elements before a turn, and which snapshot and page they are of. */
  #survey?: { key: string; looks: number[] };

  constructor(options: StageOptions) {
    this.#options = options;
    language.set(options.language);
    this.#spare = this.#newFrame();
    this.#hangs.onmessage = () => {
      // A thumbnail that never painted may be the cause, and would hang the others again.
      const comesBack = !options.still || this.#current?.isPainted;
      this.#dropFrames();
      if (comesBack) this.refresh();
    };
    // The shell's policy stops a frame from going anywhere, and this is the only word of it.
    addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI }) => {
      const showing = this.#opening ?? this.#current;
      if (effectiveDirective !== "frame-src" || !showing) return;
      showing.isGone = true;
      showing.frame.abandon();
      void this.#follow(showing, blockedURI);
    });
  }

  show(view: View): void {
    this.#view = view;
    this.refresh();
  }

  refresh(): void {
    this.#isStale = true;
    this.#working ??= this.#work();
  }

  setTools(tools: Tools): void {
    const [before, wasEditing] = [this.#tools, this.#isEditing];
    this.#tools = tools;
    this.#equip(tools.pins !== before?.pins, tools.highlight !== before?.highlight);
    if (tools.look !== before?.look) this.#changeLook(before?.look, tools.look);
    if (tools.since !== before?.since || (this.#isEditing && !wasEditing)) this.refresh();
  }

  /** One token that is being dragged does not open the page again, and nor do the rules that follow a look. */
  #changeLook(before?: Look, next?: Look): void {
    const isWhole = Boolean(before?.darkTokens ?? next?.darkTokens) && before?.tokens !== next?.tokens;
    const hasCharts = !this.#current || readsTokensOnce(this.#current.preview);
    if (Boolean(before?.adopted) !== Boolean(next?.adopted) || (isWhole && hasCharts)) {
      this.#reopens = true;
      this.refresh();
    } else void this.#current?.tryOn(next ?? { tokens: {} });
  }

  reveal(pin: number): void {
    this.#current?.frame.post({ type: "probe", command: { type: "reveal", pin } });
  }

  scroll(to: Scrolled): void {
    this.#current?.frame.post({ type: "scroll", to });
  }

  focus(): void {
    this.#current?.frame.focus();
  }

  /** False if the page does not answer. */
  async remember(): Promise<boolean> {
    const [showing, { last }] = [this.#current, this.#options.visit];
    if (!showing || showing.isGone) return true;
    showing.frame.post({ type: "probe", command: { type: "remember" } });
    const answer = await showing.frame.next("memory", ANSWER_MS);
    if (answer && last?.page === showing.preview.page) last.memory = answer.memory;
    return answer !== undefined || showing !== this.#current;
  }

  resume(visit: Visit): void {
    this.#resumed = visit;
    this.refresh();
  }

  #dropFrames(): void {
    for (const frame of [this.#current?.frame, this.#opening?.frame, this.#spare]) frame?.remove();
    this.#current = this.#opening = this.#spare = undefined;
    this.#processEnded = new Promise((resolve) => setTimeout(resolve, PROCESS_END_MS));
  }

  async #work(): Promise<void> {
    // Whoever called has noted this work by the time that it ends.
    await undefined;
    while (this.#isStale && this.#view) {
      this.#isStale = false;
      try {
        await this.#render(this.#view);
        if (!this.#isStale) await this.#markChanges();
      } catch (error) {
        if (!this.#isStale) this.#options.onEvent({ type: "refused", error: toApiError(error) });
      }
      await this.#processEnded;
    }
    this.#planSpare();
    this.#working = undefined;
  }

  async settled(): Promise<Showing | undefined> {
    while (this.#working) await this.#working;
    return this.#current;
  }

  async locate(view: View, hash: string, pins: Pin[]): ReturnType<StageHandle["locate"]> {
    const preview = await this.#fetch(view);
    if (preview.hash === hash) return;
    const hidden = new Showing(this.#newFrame(), view, preview, this.#blobs);
    await hidden.open(this.#options.visit.stored ?? EMPTY, { gestures: [], open: [], scrolls: [] });
    hidden.frame.post({ type: "probe", command: { type: "pins", pins } });
    const answer = await hidden.frame.next("pins", ANSWER_MS);
    hidden.frame.remove();
    return answer && { preview, places: answer.places };
  }

  /** Only a page whose elements can be selected needs its rules. */
  get #isEditing(): boolean {
    return Boolean(this.#tools?.mode.picking || this.#tools?.mode.selected);
  }

  #fetch({ design, page, snapshotId, variant, fixes }: View): Promise<Preview> {
    const adopted = this.#tools?.look?.adopted;
    return callOn(design, "preview", { page, snapshotId, variant, fixes, adopted, editing: this.#isEditing });
  }

  async #render(view: View): Promise<void> {
    const { visit, onEvent } = this.#options;
    const [preview, isAlive] = await Promise.all([this.#fetch(view), this.remember()]);
    if (view !== this.#view) return;
    if (!isAlive) {
      this.#hangs.postMessage(null);
      this.#dropFrames();
    }
    await this.#processEnded;

    const left = visit.last;
    if (this.#resumed) {
      Object.assign(visit, this.#resumed);
      this.#resumed = undefined;
      this.#reopens = true;
    }
    const before = this.#current?.view;
    const isSameLink = !before || ((before.suffix ?? "") === (view.suffix ?? "") && before.state === view.state);
    const isSameVersion = (["snapshotId", "scheme", "variant", "stress"] as const).every(
      (key) => before?.[key] === view[key],
    );
    if (!isSameLink || !isSameVersion || this.#reopens || !(await this.#update(preview))) {
      this.#reopens = false;
      if (visit.last?.page !== preview.page || !isSameLink)
        visit.last = { page: preview.page, stored: visit.stored ?? EMPTY };
      const showing = new Showing(this.#takeFrame(), view, preview, this.#blobs);
      showing.onMessage = (message) => this.#receive(showing, message);
      this.#opening = showing;
      const count = await showing
        .open(visit.last.stored, visit.last.memory, this.#options.still, this.#tools?.look)
        .then(() => showing.applyStress())
        .finally(() => {
          this.#opening = undefined;
        });
      if (view.stress && count !== undefined) onEvent({ type: "stressed", stress: view.stress, count });
      if (visit.last === left) await this.#catchUp(showing);
      if (this.#options.still && !showing.isPainted) showing.frame.remove();
      if (showing.frame.isRemoved) return;
      if (this.#tools?.look) void showing.tryOn(this.#tools.look);
      showing.frame.replace(this.#current?.frame);
      // In a tab of its own, nothing else wants the keyboard.
      if (parent === window) showing.frame.giveKeyboard();
      this.#current = showing;
      this.#blobs.keepOnly(showing.hashes());
    }
    this.#trail.arrive({ page: preview.page, suffix: view.suffix ?? "" });
    onEvent({ type: "shown", preview });
    onEvent({ type: "failures", failures: this.#current?.failures ?? [] });
    this.#equip(true, Boolean(this.#tools?.highlight));
  }

  /** Brings the open page up to date without loading it again, and says whether it could. */
  async #update(preview: Preview): Promise<boolean> {
    if (await this.#current?.restyle(preview)) return true;
    // A selected element's edits are judged on a page that was loaded from the files.
    return !this.#isEditing && Boolean(await this.#current?.retouch(preview));
  }

  /** The user may have gone on typing in the old page while the new one loaded. */
  async #catchUp({ frame }: Showing): Promise<void> {
    const old = this.#current;
    if (!old || old.isGone || !document.hasFocus()) return;
    old.frame.post({ type: "probe", command: { type: "remember" } });
    const answer = await old.frame.next("memory", ANSWER_MS);
    if (answer) frame.post({ type: "catchUp", memory: answer.memory });
  }

  #equip(withPins: boolean, withHighlight: boolean): void {
    if (!this.#tools) return;
    const { mode, pins } = this.#tools;
    const isStressed = Boolean(this.#current?.view.stress);
    const allowed = isStressed ? { picking: false, editable: false, scale: mode.scale } : mode;
    this.#current?.frame.post({ type: "probe", command: { type: "mode", ...allowed } });
    if (withPins && !isStressed) this.#current?.setPins(pins);
    if (withHighlight)
      this.#current?.frame.post({
        type: "probe",
        command: { type: "highlight", selector: this.#tools.highlight ?? "" },
      });
  }

  /** Opens the older version out of sight, in the same state, to see what looks different now. */
  async #markChanges(): Promise<void> {
    const [showing, since, { last }] = [this.#current, this.#tools?.since, this.#options.visit];
    if (!showing || (!since && !this.#survey)) return;
    const view = { ...showing.view, page: showing.preview.page, snapshotId: since };
    const key = `${since}/${view.page}`;
    if (!since) this.#survey = undefined;
    else if (this.#survey?.key !== key) {
      // A page that the turn added has nothing to be compared with.
      const preview = await this.#fetch(view).catch(() => undefined);
      const older = preview && new Showing(this.#takeFrame(), view, preview, this.#blobs);
      await older?.open(last?.stored ?? EMPTY, last?.memory ?? { gestures: [], open: [], scrolls: [] });
      older?.frame.post({ type: "probe", command: { type: "survey" } });
      const answer = await older?.frame.next("survey", ANSWER_MS);
      older?.frame.remove();
      this.#survey = answer && { key, looks: answer.looks };
    }
    showing.frame.post({ type: "probe", command: { type: "markChanges", before: this.#survey?.looks } });
  }

  #receive(showing: Showing, message: FromFrame): void {
    const { visit, onEvent } = this.#options;
    const mode = this.#tools?.mode;
    if (message.type === "stored") visit.stored = message.stored;
    if (showing !== this.#current) return;
    if (showing.view.stress && QUOTING_PAGE.includes(message.type)) return;
    // At another width, the element that is pointed out may have left the screen.
    if (message.type === "stylesChanged" && this.#tools?.highlight) this.#equip(false, true);
    switch (message.type) {
      case "navigate":
        void this.#follow(showing, message.href);
        break;
      case "traverse": {
        const stop = this.#trail.go(message.by);
        if (stop) this.#leave(showing, stop);
        break;
      }
      case "failure":
        onEvent({ type: "failures", failures: showing.failures });
        break;
      case "picked":
      case "pointed":
      case "stylesChanged":
        if (this.#isEditing) onEvent(message);
        break;
      case "editText":
      case "undo":
        // Only a real click or key press in the frame activates this window.
        if (!mode?.editable || !navigator.userActivation.isActive) break;
        onEvent(message);
        if (message.type === "editText" && message.reopens) {
          this.#reopens = true;
          this.refresh();
        }
        break;
      case "pins":
        onEvent({ ...message, asked: showing.takeAnsweredPins() });
        break;
      case "pickingEnded":
      case "pinPressed":
      case "moved":
      case "marked":
      case "dragged":
      case "scrolled":
        onEvent(message);
    }
  }

  async #follow(showing: Showing, href: string): Promise<void> {
    const { still, onEvent } = this.#options;
    if (still || showing.failures.some(({ ours }) => ours?.kind === "leaving")) return;
    // The time that a page takes to load does not count, so a slow machine finds the same loops.
    const isHasty = performance.now() - (showing.paintedAt ?? Number.POSITIVE_INFINITY) < LOOP.withinMs;
    const isByItself = showing.isGone || !navigator.userActivation.isActive;
    this.#hastyDepartures = isHasty && isByItself ? this.#hastyDepartures + 1 : 0;
    if (this.#hastyDepartures > LOOP.departures) {
      this.#hastyDepartures = 0;
      return showing.fail({
        file: showing.preview.page,
        message: `The page keeps leaving for ${href}, so it was stopped.`,
        ours: { kind: "leaving", url: href },
      });
    }
    const url = href.startsWith(showing.root) ? href.slice(showing.root.length - 1) : href;
    const isSamePage = url === "" || url.startsWith("?");
    const found = isSamePage
      ? { kind: "page" as const, path: showing.preview.page, suffix: url }
      : await showing.lookups.link(url).catch(() => undefined);
    if (found?.kind === "page") return this.#leave(showing, { page: found.path, suffix: found.suffix });
    const isWeb = ["http:", "https:"].includes(URL.parse(url)?.protocol ?? "");
    if (found?.kind !== "file")
      onEvent(found?.kind === "missing" ? { type: "deadLink", url } : { type: "outsideLink", url, isWeb });
    // Only a real click may start a download.
    else if (navigator.userActivation.isActive) await showing.save(found);
    if (showing.isGone) this.refresh();
  }

  /** Going to a page, even this one, starts it afresh. */
  #leave(showing: Showing, stop: Stop): void {
    showing.isGone = true;
    this.#options.visit.last = undefined;
    this.#options.onEvent({ type: "link", ...stop });
  }

  /** An empty frame makes the next edit show sooner. It waits until the other boards have been drawn. */
  #planSpare(): void {
    clearTimeout(this.#spareTimer);
    if (this.#options.still) return;
    const make = (): void => {
      if (!this.#working) this.#spare ??= this.#newFrame();
    };
    this.#spareTimer = setTimeout(make, this.#view?.variant ? VARIANT_SPARE_MS : 0);
  }

  #takeFrame(): Frame {
    const frame = this.#spare ?? this.#newFrame();
    this.#spare = undefined;
    return frame;
  }

  #newFrame(): Frame {
    return new Frame(FRAME_URL, !this.#options.still);
  }
}
