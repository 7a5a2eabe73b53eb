import { type ReactNode, useEffect, useRef, useState } from "react";
import { fileSize } from "../../text/format.ts";
import { explain, t } from "../../text/index.ts";
import { Button } from "../../ui/controls.tsx";
import { useGrowing, useLatest, useOnScreen } from "../../ui/hooks.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { useNotices } from "../../ui/Surface.tsx";
import { Empty } from "../../ui/states.tsx";
import { Store } from "../../ui/store.ts";
import { useStore } from "../../ui/use-store.ts";
import { holdsComments, takeComments, useImportComments } from "../comments/importing.tsx";
import { useWork } from "../state.ts";
import { droppedFiles, isUnderWay, MAX_UPLOAD, startUploads, type Transfer, transfers } from "./uploads.ts";

/** A client's comments are imported, also into a frozen design. Any other file becomes an asset. */
function useAddFiles(): (files: File[]) => void {
  const { key, design, studio, frozen } = useWork();
  const [{ attempt, say }, importComments] = [useNotices(), useImportComments()];
  async function add(files: File[]): Promise<void> {
    const { texts, others } = await takeComments(files);
    if (others.length > 0 && frozen) say({ text: t("upload.frozen"), isError: true });
    else if (others.length > 0) {
      startUploads(key, design, others);
      if (studio.get().tab !== "assets") studio.patch({ tab: "upload" });
    }
    if (texts.length > 0) await importComments(texts);
  }
  return (files) => void attempt(() => add(files));
}

/** Files are over the window, so the mockup's frames let them through to the studio. */
const isDragging = new Store(false);
/** A drag is heard of several times a second while it lasts, and not always when it ends. */
const DRAG_PAUSE_MS = 1000;
let dragEnd: ReturnType<typeof setTimeout> | undefined;

function noteDrag(isGoingOn: boolean): void {
  clearTimeout(dragEnd);
  isDragging.set(isGoingOn);
  if (isGoingOn) dragEnd = setTimeout(noteDrag, DRAG_PAUSE_MS, false);
}

/** The harness counts entries and exits to show its own overlay, and never hears the last of a drag that we take. */
const endHarnessDrag = (): void => void dispatchEvent(new Event("dragend"));

/** For a drag or a paste that reached the mockup first. A mockup could make such files up, so the user is asked. */
export function useDragInMockup(): (files: File[]) => void {
  const [add, { say }] = [useAddFiles(), useNotices()];
  return (files) => {
    endHarnessDrag();
    noteDrag(files.length === 0);
    if (!files[0]) return;
    const text = t("upload.dropped", { count: files.length, name: files[0].name.slice(0, 80) });
    say({ text, actions: [{ label: t("upload.addDropped"), run: () => add(files) }] });
  };
}

/** Whether a paste is for the studio around these panels, and not for a field, a dialog or another panel. */
function isPasteFor(panels: HTMLElement | null, { target, clipboardData }: ClipboardEvent): boolean {
  const studio = panels?.closest(".at-root");
  if (!studio || !(target instanceof Element) || target.closest("[data-takes-files]")) return false;
  const layer = target.closest(".at-root, dialog, [role=dialog]");
  if (layer && !layer.contains(studio)) return false;
  if (!target.closest("textarea, input:read-write, [contenteditable]")) return true;
  // Text that is copied from an office program comes with a picture of itself.
  return studio.contains(target) && !clipboardData?.types.includes("text/plain");
}

/** Takes the files that are dropped on it, and those that are pasted while it is on screen, in every tab. */
export function DropTarget({ children }: { children: ReactNode }): ReactNode {
  const { design } = useWork();
  const { attempt } = useNotices();
  const add = useLatest(useAddFiles());
  const target = useRef<HTMLDivElement>(null);
  const isOnScreen = useLatest(useOnScreen(target));
  const [isOver, setOver] = useState(false);

  // The harness listens on the document, to attach files to the chat. These run first, and keep ours from it.
  useEffect(() => {
    const stop = new AbortController();
    const listen = <Type extends keyof WindowEventMap>(
      type: Type,
      listener: (event: WindowEventMap[Type]) => void,
    ): void => addEventListener(type, listener, { capture: true, signal: stop.signal });
    const claim = (event: Event): void => {
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    const isOurs = (event: DragEvent): boolean =>
      Boolean(event.dataTransfer?.types.includes("Files") && target.current?.contains(event.target as Node));

    for (const type of ["dragenter", "dragover"] as const) {
      listen(type, (event) => {
        noteDrag(Boolean(event.dataTransfer?.types.includes("Files")));
        if (isOurs(event)) claim(event);
        if (isOurs(event) && type === "dragenter") endHarnessDrag();
        setOver(isOurs(event));
      });
    }
    listen("dragleave", (event) => {
      if (!isOurs(event)) return;
      claim(event);
      if (!event.relatedTarget) setOver(false);
    });
    listen("drop", (event) => {
      const { dataTransfer } = event;
      setOver(false);
      noteDrag(false);
      if (!dataTransfer || !isOurs(event)) return;
      claim(event);
      void attempt(async () => add.current(await droppedFiles(dataTransfer)));
    });
    listen("paste", (event) => {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      const files = holdsComments(text) ? [new File([text], "")] : [...(event.clipboardData?.files ?? [])];
      if (files.length === 0 || !isOnScreen.current || !isPasteFor(target.current, event)) return;
      claim(event);
      add.current(files);
    });
    return () => stop.abort();
  }, [isOnScreen, add, attempt]);

  return (
    <div ref={target} className="at-drop" data-dragging={useStore(isDragging) || undefined}>
      {children}
      {isOver && (
        <div className="at-drop-cover">
          <Empty icon="upload" title={t("upload.dropHere", { name: design.slug })} />
        </div>
      )}
    </div>
  );
}

export function ChooseFiles({ children }: { children: string }): ReactNode {
  const { frozen } = useWork();
  const add = useAddFiles();
  const input = useRef<HTMLInputElement>(null);
  const take = (chooser: HTMLInputElement): void => {
    add([...(chooser.files ?? [])]);
    chooser.value = "";
  };
  return (
    <>
      <Button kind="primary" icon="upload" disabled={frozen} onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input ref={input} type="file" multiple hidden onChange={({ target }) => take(target)} />
    </>
  );
}

function outcome({ result, error, size }: Transfer): string {
  if (error) return error.code === "CANCELLED" ? t("upload.cancelled") : explain(error);
  if (!result) return fileSize(size);
  const { asset, created, fontFamily } = result;
  return (
    t(created ? "upload.added" : "upload.known", { path: asset.path }) +
    (fontFamily ? t("upload.font", { family: fontFamily }) : "")
  );
}

/** `unfinished` leaves out what has arrived, for a view that shows it already. */
export function Transfers({ unfinished }: { unfinished?: boolean }): ReactNode {
  const { key } = useWork();
  const all = useStore(transfers);
  const [shown, more] = useGrowing(
    all.filter(({ design, result }) => design === key && !(unfinished && result?.created)),
    50,
  );
  const forget = (id: number): void => transfers.set(all.filter((other) => other.id !== id));
  if (shown.length === 0) return null;
  return (
    <div className="at-transfers">
      <ul aria-label={t("upload.list")} aria-live="polite">
        {shown.map((transfer) => (
          <li key={transfer.id} data-state={transfer.error ? "failed" : transfer.result ? "done" : "running"}>
            <Icon name={transfer.error ? "circle-alert" : transfer.result ? "check" : "loader-circle"} />
            <div>
              <strong className="at-clip">{transfer.name}</strong>
              <span className="at-muted">{outcome(transfer)}</span>
            </div>
            {isUnderWay(transfer) && <progress value={transfer.share} aria-label={transfer.name} />}
            <Button
              icon="x"
              label={t(isUnderWay(transfer) ? "cancel" : "dismiss")}
              onClick={isUnderWay(transfer) ? transfer.cancel : () => forget(transfer.id)}
            />
          </li>
        ))}
      </ul>
      {more}
    </div>
  );
}

export function Upload(): ReactNode {
  return (
    <div className="at-panel at-upload">
      <div className="at-drop-zone">
        <Empty icon="upload" title={t("upload.title")} text={t("upload.text", { limit: MAX_UPLOAD >> 20 })}>
          <ChooseFiles>{t("upload.choose")}</ChooseFiles>
        </Empty>
      </div>
      <Transfers />
    </div>
  );
}
