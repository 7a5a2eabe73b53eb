/** Changes a selected element. Each step waits for the preview to be up to date, and for the step before it. */
import type { Input, Output, Tried } from "../../generated/operations.ts";
import { ApiError, callOn } from "../api.ts";
import type { Reading } from "../frame/messages.ts";
import { ANSWER_MS, type Showing } from "./showing.ts";
import type { DarkOnly, EditorHandle, Inspected, Reach } from "./types.ts";

const TRIAL_MS = 4000;

interface Host {
  /** The page on show, once nothing more is waiting to be shown. */
  settled(): Promise<Showing | undefined>;
  current(): Showing | undefined;
  refresh(): void;
}

interface Read extends Pick<Showing, "view" | "frame" | "preview"> {
  reading: Reading;
  selection: Omit<Input<"element_inspect">, "slug" | "properties">;
}

async function read(showing: Showing | undefined, pin: number, properties: string[] = []): Promise<Read> {
  if (!showing?.preview.rules) throw new ApiError(showing ? "NOT_UTF8" : "LOST", "");
  const { view, frame, preview } = showing;
  const [rules, basis] = showing.preview.rules;
  frame.post({ type: "read", pin, rules, properties });
  const reading = (await frame.next("reading", ANSWER_MS))?.reading;
  if (!reading) throw new ApiError("LOST", "");
  const selection = { variant: view.variant, page: preview.page, basis, matched: reading.matched };
  return { view, frame, preview, reading, selection };
}

export class Editor implements EditorHandle {
  readonly #stage: Host;
  #queue: Promise<unknown> = Promise.resolve();
  /** Counts the previews, so that a write does not take off one that came after it. */
  #previews = 0;

  constructor(stage: Host) {
    this.#stage = stage;
  }

  inspect(pin: number, properties: string[], signal: AbortSignal): Promise<Inspected> {
    return this.#inTurn(async (showing) => {
      signal.throwIfAborted();
      const { view, reading, selection } = await read(showing, pin, properties);
      return { ...reading, ...(await callOn(view.design, "element_inspect", { ...selection, properties })) };
    });
  }

  preview(pin: number, styles: Record<string, string>, nodes?: number[]): void {
    this.#previews++;
    this.#stage.current()?.frame.post({ type: "preview", pin, nodes, styles });
  }

  restyle(
    pin: number,
    styles: Record<string, string>,
    reach: Reach,
    darkOnly?: DarkOnly,
  ): Promise<Output<"element_commit">> {
    const previews = this.#previews;
    const saved = this.#inTurn(async (showing) => {
      const { view, frame, selection } = await read(showing, pin);
      const [input, tried] = [{ ...selection, styles, reach, darkOnly }, [] as Tried[]];
      for (const trial of (await callOn(view.design, "element_plan", input)).trials) {
        frame.post({ type: "trial", pin, trial });
        const answer = (await frame.next("tried", TRIAL_MS))?.tried;
        if (!answer) throw new ApiError("LOST", "");
        tried.push(answer);
        const isReached = answer.values.every(({ wanted, after }) => wanted === after || wanted === null);
        const isAllElseKept = answer.companions?.every(({ before, wanted, after }) => [before, wanted].includes(after));
        if (isReached && isAllElseKept && !trial.needsNext) break;
      }
      return callOn(view.design, "element_commit", { ...input, tried }).finally(() => this.#stage.refresh());
    });
    // The preview stays until the page has the written file, so that the old look does not flash.
    void this.#inTurn(async () => previews === this.#previews && this.preview(pin, {}));
    return saved;
  }

  edit(pin: number, edit: Input<"element_edit">["edit"]): Promise<Output<"element_edit">> {
    return this.#inTurn(async (showing) => {
      const { view, preview, reading } = await read(showing, pin);
      const { matched } = reading;
      const source = matched.elements[matched.node]?.source;
      if (source === null || source === undefined) throw new ApiError("LOST", "");
      const place = { variant: view.variant, page: preview.page, hash: preview.hash, source };
      const edited = await callOn(view.design, "element_edit", { ...place, edit });
      this.#stage.refresh();
      const frame = (await this.#stage.settled())?.frame;
      if (edited.source !== null) frame?.post({ type: "probe", command: { type: "pick", source: edited.source } });
      if (edited.source !== null) await frame?.next("picked", ANSWER_MS);
      return edited;
    });
  }

  walk(pin: number, child?: number): void {
    void this.#inTurn(async (showing) => showing?.frame.post({ type: "probe", command: { type: "walk", pin, child } }));
  }

  #inTurn<T>(work: (showing?: Showing) => Promise<T>): Promise<T> {
    const done = this.#queue.then(() => this.#stage.settled()).then(work);
    this.#queue = done.catch(() => {});
    return done;
  }
}
