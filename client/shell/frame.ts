import type { FromFrame, Show, ToFrame } from "../frame/messages.ts";
import { checked } from "./checked.ts";

type Message<Type> = Extract<FromFrame, { type: Type }>;

/** One sandboxed frame. It loads empty, beneath whatever is on show, and is given one page. */
export class Frame {
  onMessage?: (message: FromFrame) => void;
  readonly #element = document.createElement("iframe");
  readonly #channel = new MessageChannel();
  readonly #loaded: Promise<unknown>;
  readonly #waiting = new Map<string, (message?: FromFrame) => void>();

  constructor(source: string | { srcdoc: string }, mayOpenDialogs: boolean, holder: Element = document.body) {
    this.#element.sandbox.value = `allow-scripts allow-forms${mayOpenDialogs ? " allow-modals" : ""}`;
    if (typeof source === "string") this.#element.src = source;
    else this.#element.srcdoc = source.srcdoc;
    this.#element.inert = true;
    this.#loaded = new Promise((resolve) => this.#element.addEventListener("load", resolve));
    this.#channel.port1.onmessage = ({ data }) => {
      const message = checked(data);
      if (!message) return;
      this.#waiting.get(message.type)?.(message);
      this.onMessage?.(message);
    };
    holder.append(this.#element);
  }

  get isRemoved(): boolean {
    return !this.#element.isConnected;
  }

  /** Whether the page was painted in time. */
  async show(page: Show, patienceMs: number): Promise<boolean> {
    if (this.isRemoved) return false;
    this.#element.title = page.page;
    // A frame takes `prefers-color-scheme` from the element that holds it.
    this.#element.style.colorScheme = page.scheme ?? "light";
    void this.#loaded.then(() => this.#element.contentWindow?.postMessage(page, "*", [this.#channel.port2]));
    return this.next("painted", patienceMs).then(Boolean);
  }

  post(message: ToFrame): void {
    this.#channel.port1.postMessage(message);
  }

  /** Gives nothing if the frame stays silent, as one caught in a loop does. */
  next<Type extends FromFrame["type"]>(type: Type, patienceMs: number): Promise<Message<Type> | undefined> {
    const earlier = this.#waiting.get(type);
    return new Promise((resolve) => {
      const settle = (message?: FromFrame): void => {
        clearTimeout(timer);
        if (this.#waiting.get(type) === settle) this.#waiting.delete(type);
        earlier?.(message);
        resolve(message as Message<Type>);
      };
      const timer = setTimeout(settle, patienceMs);
      this.#waiting.set(type, settle);
    });
  }

  /** Takes the place of the frame on show. */
  replace(previous?: Frame): void {
    const hadFocus = previous && document.hasFocus();
    this.#element.inert = false;
    this.#element.className = "current";
    if (hadFocus) this.giveKeyboard();
    previous?.remove();
  }

  focus(): void {
    this.#element.contentWindow?.focus();
  }

  /** Also focuses the element that the page chose while it had to wait. */
  giveKeyboard(): void {
    this.focus();
    this.post({ type: "resumeFocus" });
  }

  /** Stops waiting for a page that will not answer. */
  abandon(): void {
    for (const settle of [...this.#waiting.values()]) settle();
  }

  remove(): void {
    this.abandon();
    this.#channel.port1.close();
    this.#element.remove();
  }
}
