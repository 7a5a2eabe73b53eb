/** What a reader is doing with comments. The panel draws it. */
import type {
  ClientFile,
  CommentSpot,
  Memory,
  Picked,
  Pin,
  Site,
  SiteComments,
} from "../../../generated/operations.ts";
import type { FromFrame } from "../../frame/messages.ts";
import { deviceOf } from "../../studio/devices.ts";
import { saveFile } from "../../ui/files.ts";
import { Store } from "../../ui/store.ts";
import type { Screen } from "../screen.ts";
import { t } from "../text.ts";
import type { Viewer } from "../viewer.ts";
import { fileNameOf, LIMITS, textOf } from "./client-file.ts";
import { type OwnComment, OwnComments } from "./own-comments.ts";

/** They have to be enough to open a dialog or a tab again, and few enough for a chat message. */
const MAX_GESTURES = 20;
const ID_BYTES = 6;

/** The reader's own comment, or one that came back answered in this export. */
export interface Shown {
  number: number;
  id: string;
  /** Only of the reader's own. */
  author?: string;
  text: string;
  spot: CommentSpot;
  /** Absent if its element is known to be gone. */
  pin?: Pick<Pin, "anchor" | "source">;
  own?: OwnComment;
  isResolved?: boolean;
  reply?: string;
}

export interface CommentingState {
  isOpen: boolean;
  isPicking: boolean;
  /** What is being written. It has an id if it is an edit. */
  draft?: { spot: CommentSpot; id?: string };
  selected?: string;
  notice?: { text: string; undo?: () => void; toCopy?: string };
}

const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(ID_BYTES)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** What was typed into the mockup, which may be a password, stays in this browser. */
function clicksOf(memory?: Memory): Memory {
  const gestures = memory?.gestures.filter(({ type }) => type !== "type") ?? [];
  return { gestures: gestures.slice(-MAX_GESTURES), open: memory?.open.slice(-MAX_GESTURES) ?? [], scrolls: [] };
}

export class Commenting {
  readonly state = new Store<CommentingState>({ isOpen: false, isPicking: false });
  readonly own: OwnComments;
  readonly #site: Site;
  readonly #given: SiteComments;
  readonly #viewer: Viewer;
  readonly #screen: Screen;

  constructor(site: Site, given: SiteComments, viewer: Viewer, screen: Screen) {
    [this.#site, this.#given, this.#viewer, this.#screen] = [site, given, viewer, screen];
    this.own = new OwnComments(given.design);
    this.state.subscribe(() => this.#drawPins());
    screen.scale.subscribe(() => this.#drawPins());
    addEventListener("storage", () => this.state.patch({}));
  }

  /** The reader's own come first, so that their numbers stay from one export to the next. */
  all(): Shown[] {
    const [{ author, comments }, { answered, version }] = [this.own.get(), this.#given];
    const fromAnswer = (answer: SiteComments["answered"][number]): Omit<Shown, "number"> => ({
      ...answer,
      pin: answer.pin ?? undefined,
    });
    const fromOwn = (own: OwnComment): Omit<Shown, "number"> => {
      const answer = answered.find(({ id, text }) => id === own.id && text === own.text);
      if (answer) return { ...fromAnswer(answer), author, own: answer.isResolved ? undefined : own };
      const { anchor, source, version: seen } = own.spot;
      return { ...own, author, own, pin: { anchor, source: seen === version ? source : null } };
    };
    const others = answered.filter(({ id }) => comments.every((own) => own.id !== id));
    return [...comments.map(fromOwn), ...others.map(fromAnswer)].map((shown, index) => ({
      ...shown,
      number: index + 1,
    }));
  }

  pageName(path: string): string {
    return this.#site.pages.find((page) => page.path === path)?.name ?? path;
  }

  /** Call it once a page is on show. */
  equipPage(): void {
    this.#drawPins();
    this.revealSelected();
  }

  revealSelected(): void {
    const pin = this.#pins().find(({ id }) => id === this.#selectedNumber());
    if (pin) this.#viewer.command({ type: "reveal", pin: pin.id });
  }

  async receive(message: FromFrame): Promise<void> {
    const { isPicking, draft } = this.state.get();
    if (message.type === "picked" && isPicking) {
      const spot = this.#spotOf(message.element, await this.#viewer.remember());
      this.state.patch({ isOpen: true, draft: { spot }, selected: undefined });
    } else if (message.type === "pickingEnded" && !draft) this.stop();
    else if (message.type === "pinPressed" && !draft)
      this.state.patch({ isOpen: true, selected: this.all()[message.pin - 1]?.id });
  }

  start(): void {
    if (this.#toSend().length >= LIMITS.comments) {
      this.state.patch({ isOpen: true, notice: { text: t("full", { count: LIMITS.comments }) } });
      return;
    }
    this.state.patch({ isPicking: true, notice: undefined, selected: undefined });
    // The arrow keys choose an element too.
    this.#viewer.focus();
  }

  stop(): void {
    this.state.patch({ isPicking: false, draft: undefined });
  }

  save(text: string, author: string): void {
    const { draft } = this.state.get();
    if (!draft) return;
    const saved = { id: draft.id ?? newId(), at: new Date().toISOString(), text, spot: draft.spot, isSent: false };
    this.own.change(({ comments }) => {
      const position = comments.findIndex(({ id }) => id === saved.id);
      return { author, comments: position < 0 ? [...comments, saved] : comments.with(position, saved) };
    });
    this.state.patch({ isPicking: false, draft: undefined, selected: saved.id, notice: undefined });
  }

  edit({ id, spot }: Shown): void {
    this.state.patch({ isPicking: false, draft: { id, spot }, selected: id });
  }

  remove(comment: OwnComment): void {
    const position = this.own.get().comments.findIndex(({ id }) => id === comment.id);
    const undo = (): void => {
      this.own.change(({ comments }) => ({ comments: comments.toSpliced(position, 0, comment) }));
      this.state.patch({ notice: undefined });
    };
    this.own.change(({ comments }) => ({ comments: comments.filter(({ id }) => id !== comment.id) }));
    this.state.patch({ notice: { text: t("deleted"), undo } });
  }

  /** Opens its page as it was when the comment was made. */
  visit({ id, spot }: Shown): void {
    this.state.patch({ selected: id });
    if (this.#site.pages.every(({ path }) => path !== spot.page)) return;
    const device = deviceOf(spot.viewport.width);
    if (!this.#site.device)
      this.#screen.device.set(spot.viewport.width < innerWidth && device !== deviceOf(innerWidth) ? device : null);
    this.#viewer.go(spot, spot.memory);
  }

  get canSend(): boolean {
    return this.#toSend().length > 0;
  }

  async send(as: "file" | "text"): Promise<void> {
    const comments = this.#toSend().map(({ id, at, text, spot }) => ({ id, at, text, spot }));
    const { author } = this.own.get();
    const file: ClientFile = { design: this.#given.design, title: this.#site.title, author, comments };
    const text = await textOf(file, (page) => this.pageName(page));
    let notice: CommentingState["notice"] = { text: t("saved", { name: fileNameOf(file) }) };
    // The mark tells an editor on Windows that the file is UTF-8.
    if (as === "file") saveFile(new Blob(["\ufeff", text]), fileNameOf(file));
    else notice = await copy(text);
    const isSent = (own: OwnComment): boolean => own.isSent || comments.some(({ id }) => id === own.id);
    this.own.change((kept) => ({ comments: kept.comments.map((own) => ({ ...own, isSent: isSent(own) })) }));
    this.state.patch({ notice });
  }

  /** Those that were sent before go again, in case that message was lost. */
  #toSend(): OwnComment[] {
    return this.all().flatMap(({ own }) => own ?? []);
  }

  #spotOf({ anchor, source, generated, copies = 0 }: Picked, memory?: Memory): CommentSpot {
    return {
      ...this.#viewer.address,
      version: this.#given.version,
      viewport: this.#screen.viewport,
      memory: clicksOf(memory),
      anchor,
      source: generated || copies > 1 ? null : source,
    };
  }

  #selectedNumber(): number | undefined {
    const [{ draft, selected }, all] = [this.state.get(), this.all()];
    return draft && !draft.id ? all.length + 1 : all.find(({ id }) => id === selected)?.number;
  }

  #pins(): Pin[] {
    const [{ draft }, all, { page }] = [this.state.get(), this.all(), this.#viewer.address];
    const pins: Pin[] = [];
    for (const { number, spot, pin, isResolved } of all)
      if (pin && spot.page === page) pins.push({ ...pin, id: number, look: isResolved ? "resolved" : "open" });
    if (draft && !draft.id && draft.spot.page === page)
      pins.push({ id: all.length + 1, anchor: draft.spot.anchor, source: draft.spot.source });
    return pins;
  }

  #drawPins(): void {
    const [picking, scale] = [this.state.get().isPicking, this.#screen.scale.get()];
    this.#viewer.command({ type: "mode", picking, editable: false, scale });
    this.#viewer.command({ type: "pins", pins: this.#pins() });
  }
}

/** Where the browser refuses, the reader is shown the text. */
async function copy(text: string): Promise<CommentingState["notice"]> {
  try {
    await navigator.clipboard.writeText(text);
    return { text: t("copied") };
  } catch {
    return { text: t("copyByHand"), toCopy: text };
  }
}
