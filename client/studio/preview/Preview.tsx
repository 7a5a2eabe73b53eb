import { type ReactNode, useReducer, useRef, useState } from "react";
import type { Picked, Rect, TextPlace, TextTarget } from "../../../generated/operations.ts";
import { type ApiError, callOn } from "../../api.ts";
import type { Failure } from "../../frame/messages.ts";
import { usePreferences } from "../../settings/preferences.ts";
import type { Preview as Shown, StageEvent, StageHandle } from "../../shell/types.ts";
import { t } from "../../text/index.ts";
import { useSize } from "../../ui/hooks.tsx";
import { onEscape } from "../../ui/keys.ts";
import { useNotices } from "../../ui/Surface.tsx";
import { Failed } from "../../ui/states.tsx";
import { useStore } from "../../ui/use-store.ts";
import { useSendToDesignAgent } from "../agent/send.ts";
import { useDragInMockup } from "../assets/Upload.tsx";
import type { Device } from "../devices.ts";
import { ShownFinding } from "../review/ShownFinding.tsx";
import { type NotedPin, useLayout, useWork } from "../state.ts";
import { Tour } from "../styles/Tour.tsx";
import { useShownView } from "../ViewControls.tsx";
import { Board } from "./Board.tsx";
import { arrange } from "./layout.ts";
import { PinEditor, PinList, type Recipient } from "./PinEditor.tsx";
import { Problems } from "./Problems.tsx";
import { addPin, followPins, hasNote, MAX_PINS, openPin, submitPins } from "./pins.ts";
import { TextEditor } from "./TextEditor.tsx";
import { Toolbar } from "./Toolbar.tsx";

export function Preview({ isShown, since }: { isShown: boolean; since?: string }): ReactNode {
  const work = useWork();
  const { design, studio, draft, frozen } = work;
  const { say, attempt } = useNotices();
  const sendToDesignAgent = useSendToDesignAgent();
  const onDragged = useDragInMockup();
  const defaults = usePreferences()?.preview;
  const { layout, zoom } = useLayout(studio, draft);
  const { scheme, state } = useShownView();
  const { page, suffix, pins, openPin: openId } = useStore(draft);

  const [room, scroller] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const [roomSize, screens] = [useSize(room), arrange(layout, zoom, useSize(scroller))];
  const scale = screens[0]?.scale ?? 1;
  const stages = useRef(new Map<string, { stage: StageHandle; shown?: Shown }>()).current;
  const isSubmitting = useRef(false);
  const [, moved] = useReducer((count: number) => count + 1, 0);
  const rects = useRef(new Map<number, Rect>()).current;

  const [shown, setShown] = useState<Shown>();
  const [error, setError] = useState<ApiError>();
  const [failures, setFailures] = useState<Failure[]>([]);
  const [isPicking, setPicking] = useState(false);
  const [pointed, setPointed] = useState("");
  const [typing, setTyping] = useState<{ target: TextTarget; place: TextPlace; device: Device }>();

  const slotOf = (device: Device): string => (layout === "all" && device !== "desktop" ? device : "main");
  const refreshAll = (): void => screens.forEach(({ device }) => void stages.get(slotOf(device))?.stage.refresh());

  function inRoom({ x, y, w, h }: Rect, device: Device): Rect {
    const corner = room.current?.getBoundingClientRect();
    const screen = room.current
      ?.querySelector(`[data-slot-name="${slotOf(device)}"] .at-screen`)
      ?.getBoundingClientRect();
    return {
      x: (screen?.x ?? 0) - (corner?.x ?? 0) + x * scale,
      y: (screen?.y ?? 0) - (corner?.y ?? 0) + y * scale,
      w: w * scale,
      h: h * scale,
    };
  }

  function pick(picking: boolean): void {
    setPicking(picking);
    if (picking) stages.get("main")?.stage.focus();
    else room.current?.parentElement?.querySelector<HTMLElement>("[aria-pressed]")?.focus();
  }

  function pin(element: Picked, on: Shown, device: Device): void {
    if (addPin(draft, element, on, device)) rects.set(draft.get().openPin ?? 0, element.rect);
    else say({ text: t("pins.full", { count: MAX_PINS }), isError: true });
  }

  function onEvent(device: Device, event: StageEvent): void {
    const [slot, isMain] = [stages.get(slotOf(device)), slotOf(device) === "main"];
    const on = slot?.shown;
    switch (event.type) {
      case "shown":
        if (slot) slot.shown = event.preview;
        if (isMain) setShown(event.preview);
        setError(undefined);
        break;
      case "refused":
        // The page has been deleted, so the first one takes its place.
        if (event.error.code === "NOT_FOUND" && page) draft.patch({ page: undefined, suffix: undefined });
        else setError(event.error);
        break;
      case "failures":
        if (isMain) setFailures(event.failures);
        break;
      case "link":
        if (event.page === page && event.suffix === (suffix ?? "")) slot?.stage.refresh();
        else draft.patch({ page: event.page, suffix: event.suffix });
        break;
      case "deadLink":
        say({ text: t("link.dead", { url: event.url }) });
        break;
      case "outsideLink": {
        const open = { label: t("link.open"), run: () => window.open(event.url, "_blank", "noreferrer") };
        say({ text: t("link.outside", { url: event.url }), actions: event.isWeb ? [open] : [] });
        break;
      }
      case "pointed":
        setPointed(event.label);
        break;
      case "picked":
        if (event.pin) openPin(draft, event.pin);
        else if (on) pin(event.element, on, device);
        break;
      case "pickingEnded":
        if (isPicking) pick(false);
        break;
      case "pins":
        for (const { id, element } of event.places) if (element) rects.set(id, element.rect);
        if (on) followPins(draft, event.places, on);
        break;
      case "moved":
        for (const [id, rect] of event.rects) rects.set(id, rect);
        if (openId) moved();
        break;
      case "editText":
        if (on && !typing) void attempt(() => editText(event.target, on, device));
        break;
      case "dragged":
        onDragged(event.files);
    }
  }

  async function editText(target: TextTarget, on: Shown, device: Device): Promise<void> {
    const { page, hash } = on;
    const place = target.address
      ? { page, hash, address: target.address }
      : (await callOn(design, "script_text", { page, text: target.text })).place;
    if (place) {
      openPin(draft);
      setTyping({ target, device, place });
    } else {
      say({ text: t("text.generated") });
      pin(target.element, on, device);
    }
  }

  async function submit(to: Recipient): Promise<void> {
    if (isSubmitting.current) return;
    isSubmitting.current = true;
    await attempt(async () => {
      const toDesignAgent = async (prompt: string): Promise<void> => {
        // If it is refused, it waits in the agent's composer.
        void sendToDesignAgent(prompt).then((isTaken) => isTaken || draft.patch({ message: prompt }));
      };
      await submitPins(
        work,
        { file: undefined, conversation: work.conversation?.send, designAgent: toDesignAgent }[to],
      );
      if (to === "file") say({ text: t("pin.saved") });
      openPin(draft);
      pick(false);
    });
    isSubmitting.current = false;
  }

  function goTo({ id, page, device }: NotedPin): void {
    if (page !== shown?.page) draft.patch({ page, suffix: undefined });
    stages.get(slotOf(device))?.stage.reveal(id);
    openPin(draft, id);
  }

  const open = frozen ? undefined : pins.find(({ id, page }) => id === openId && page === shown?.page);
  const closeEditor = (): void => {
    openPin(draft);
    if (open && isPicking) stages.get(slotOf(open.device))?.stage.focus();
  };
  const pinList = !frozen && pins.some(hasNote) && <PinList pins={pins} onOpen={goTo} onSubmit={submit} />;

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the controls inside
    <div
      className="at-panel at-preview"
      {...(!isShown && { inert: "" })}
      onKeyDown={(event) => isPicking && onEscape(event, () => pick(false))}
    >
      <Toolbar
        preview={shown}
        layout={layout}
        zoom={zoom}
        scale={scale}
        isPicking={isPicking}
        onPicking={pick}
        pinList={pinList}
      />
      {shown && !error && <Problems preview={shown} failures={failures} />}
      <ShownFinding />
      {isShown && <Tour />}
      <div ref={room} className="at-room">
        <div ref={scroller} className="at-boards" data-zoom={zoom} onScroll={moved}>
          {screens.map((screen) => (
            <Board
              key={slotOf(screen.device)}
              slot={slotOf(screen.device)}
              screen={screen}
              hasCaption={layout === "all"}
              view={{ design, page, suffix, scheme, state }}
              pins={pins.filter((pin) => pin.page === shown?.page && slotOf(pin.device) === slotOf(screen.device))}
              isPicking={isPicking && !frozen}
              since={defaults?.markChanges === false ? undefined : since}
              onStage={(stage) => stages.set(slotOf(screen.device), { stage })}
              onEvent={(event) => onEvent(screen.device, event)}
            />
          ))}
        </div>
        {error && <Failed error={error} onRetry={refreshAll} />}
        {open && (
          <PinEditor
            key={`${open.id}/${open.element.cssPath}`}
            pin={open}
            pins={pins}
            rect={inRoom(rects.get(open.id) ?? open.element.rect, open.device)}
            room={roomSize}
            onSubmit={submit}
            onClose={closeEditor}
          />
        )}
        {typing && (
          <TextEditor
            {...typing}
            rect={inRoom(typing.target.rect, typing.device)}
            scale={scale}
            roomWidth={roomSize.width}
            onClose={() => setTyping(undefined)}
          />
        )}
      </div>
      <span className="at-unseen" aria-live="polite">
        {isPicking && pointed}
      </span>
    </div>
  );
}
