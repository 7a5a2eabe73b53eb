import { type ReactNode, useEffect, useReducer, useRef, useState } from "react";
import type { Picked, Rect, Stress, TextPlace, TextTarget } from "../../../generated/operations.ts";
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
import { useDelivery } from "../agent/send.ts";
import { useDragInMockup } from "../assets/Upload.tsx";
import { ElementPanel } from "../editing/ElementPanel.tsx";
import { Handles } from "../editing/Handles.tsx";
import { useHeld, useSaving } from "../editing/saving.ts";
import { useSelection } from "../editing/selection.ts";
import { useUndoKeys } from "../editing/undo.ts";
import { ShownFinding } from "../review/ShownFinding.tsx";
import { type NotedPin, useLayout, useTabs, useWork } from "../state.ts";
import { Tour } from "../styles/Tour.tsx";
import { useHandover } from "../styles/trial.ts";
import { useShownView } from "../ViewControls.tsx";
import { useVariants, VariantBar, VariantCaption } from "../variants/Variants.tsx";
import { Board } from "./Board.tsx";
import { type BoardPlace, boardOf, placeBoards } from "./boards.ts";
import { useLeavingAll } from "./leaving-all.ts";
import { PinList, type Recipient } from "./PinNote.tsx";
import { Problems } from "./Problems.tsx";
import {
  addPin,
  followHidden,
  followPins,
  hasNote,
  MAX_PINS,
  openPin,
  ownSpan,
  renumbered,
  submitPins,
  whyNotEditable,
} from "./pins.ts";
import { Ruler } from "./Ruler.tsx";
import { StressNotice } from "./Stress.tsx";
import { TextEditor } from "./TextEditor.tsx";
import { Toolbar } from "./Toolbar.tsx";

export function Preview({ isShown, since }: { isShown: boolean; since?: string }): ReactNode {
  const work = useWork();
  const { design, studio, draft, frozen } = work;
  const { say, attempt } = useNotices();
  const { toDesignAgent } = useDelivery();
  const onDragged = useDragInMockup();
  const defaults = usePreferences()?.preview;
  const saving = useSaving();
  const { layout: deviceLayout, zoom } = useLayout(studio, draft);
  const { pins, openPin: openId, width } = useStore(draft);
  const chosenLayout = width ?? deviceLayout;
  const hasRuler = Boolean(useStore(studio).showsRuler || width);
  const layout = useLeavingAll(useHeld(chosenLayout, saving), stageOf);
  const { path, scheme, state } = useHeld(useShownView(), saving);
  const { page, suffix, stress } = useHeld(useStore(draft), saving);
  const variants = useVariants();

  const [room, scroller] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const [roomSize, boards] = [
    useSize(room),
    placeBoards(layout, zoom, useSize(scroller), variants.compared, variants.enlarged),
  ];
  const scale = boards[0]?.screen.scale ?? 1;
  const stages = useRef(new Map<string, { stage: StageHandle; shown?: Shown }>()).current;
  const isSubmitting = useRef(false);
  const [, moved] = useReducer((count: number) => count + 1, 0);
  const rects = useRef(new Map<number, Rect>()).current;

  const [shown, setShown] = useState<Shown>();
  const [error, setError] = useState<ApiError>();
  const [failures, setFailures] = useState<Failure[]>([]);
  const [idleStress, setIdleStress] = useState<Stress>();
  const [wantsPicking, setPicking] = useState(false);
  // What is picked or typed on a page under stress would take the made-up text along.
  const isPicking = wantsPicking && !stress;
  const [pointed, setPointed] = useState("");
  const [typing, setTyping] = useState<{ target: TextTarget; place: TextPlace; board: BoardPlace }>();

  const slotOf = (pin: NotedPin): string | undefined =>
    pin.page === shown?.page ? boardOf(boards, pin)?.slot : undefined;
  const open = frozen || stress ? undefined : pins.find((pin) => pin.id === openId && slotOf(pin));
  const openSlot = (open && slotOf(open)) ?? "";
  const openScreen = boards.find(({ slot }) => slot === openSlot)?.screen;
  const selection = useSelection(saving, open, stages.get(openSlot)?.stage.editor, openScreen?.device);
  const { tab } = useTabs();
  const undo = useUndoKeys(room, (isShown || tab === "history") && !frozen);

  function stageOf(slot: string): StageHandle | undefined {
    return boards.some((board) => board.slot === slot) ? stages.get(slot)?.stage : undefined;
  }

  function refreshAll(): Promise<unknown> {
    const shown = boards.flatMap(({ slot }) => stages.get(slot)?.stage ?? []);
    for (const stage of shown) stage.refresh();
    return Promise.all(shown.map((stage) => stage.settled()));
  }
  useHandover(refreshAll);
  // A variant may close after the design has been drawn again.
  useEffect(() => void followOthers(shown), [variants.open.length]);

  async function followOthers(onShow: Shown | undefined): Promise<void> {
    const stage = stages.get("main")?.stage;
    const isOnShow = (pin: NotedPin): boolean => !stress && pin.page === onShow?.page && Boolean(boardOf(boards, pin));
    if (stage) await followHidden(work, stage, isOnShow);
  }

  function inRoom({ x, y, w, h }: Rect, slot: string): Rect {
    const corner = room.current?.getBoundingClientRect();
    const screen = room.current?.querySelector(`[data-slot-name="${slot}"] .at-screen`)?.getBoundingClientRect();
    return {
      x: (screen?.x ?? 0) - (corner?.x ?? 0) + x * scale,
      y: (screen?.y ?? 0) - (corner?.y ?? 0) + y * scale,
      w: w * scale,
      h: h * scale,
    };
  }

  function pick(picking: boolean): void {
    setPicking(picking);
    if (picking) {
      draft.patch({ stress: undefined });
      stages.get("main")?.stage.focus();
    } else {
      saving.before(() => openPin(draft));
      room.current?.closest(".at-preview")?.querySelector<HTMLElement>(".at-pick")?.focus();
    }
  }

  function showStress(stress?: Stress): void {
    saving.before(() => {
      setPicking(false);
      openPin(draft);
      draft.patch({ stress, finding: undefined });
    });
  }

  function pin(element: Picked, on: Shown, { screen, variant }: BoardPlace): void {
    if (addPin(draft, element, on, { device: screen.device, variant: variant?.id, variantName: variant?.name }))
      rects.set(draft.get().openPin ?? 0, element.rect);
    else say({ text: t("pins.full", { count: MAX_PINS }), isError: true });
  }

  function onEvent(board: BoardPlace, event: StageEvent): void {
    const [slot, isMain] = [stages.get(board.slot), board.slot === "main"];
    const on = slot?.shown;
    switch (event.type) {
      case "shown":
        if (slot) slot.shown = event.preview;
        if (isMain) setShown(event.preview);
        if (isMain) void followOthers(event.preview);
        if (board.slot === openSlot) selection.reload();
        setError(undefined);
        break;
      case "stressed":
        if (isMain) setIdleStress(event.count === 0 ? event.stress : undefined);
        break;
      case "stylesChanged":
        if (board.slot === openSlot) selection.reload();
        break;
      case "refused":
        // A variant that has just been kept or discarded is about to leave the list.
        if (board.variant) variants.reload();
        // The page has been deleted, so the first one takes its place.
        else if (event.error.code === "NOT_FOUND" && page) draft.patch({ page: undefined, suffix: undefined });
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
      case "scrolled":
        for (const other of variants.compared.length > 0 ? boards : [])
          if (other.slot !== board.slot) stages.get(other.slot)?.stage.scroll(event.to);
        break;
      case "pointed":
        setPointed(event.label);
        break;
      case "picked":
        saving.before(() => (event.pin ? openPin(draft, event.pin) : on && pin(event.element, on, board)));
        break;
      case "pickingEnded":
        if (isPicking) pick(false);
        break;
      case "undo":
        void undo(event.redo, board.variant?.id);
        break;
      case "pins": {
        const current = renumbered(draft, event.places, event.asked);
        for (const { id, element } of current) if (element) rects.set(id, element.rect);
        // An edit that moves or copies the selected element selects the result itself.
        const places = current.filter(({ id, element }) => element || id !== openId || !saving.isSaving);
        if (on) followPins(draft, places, on);
        break;
      }
      case "moved":
        for (const [id, rect] of event.rects) rects.set(id, rect);
        if (openId) moved();
        break;
      case "editText":
        if (on && !typing) void attempt(() => editText(event.target, on, board));
        break;
      case "dragged":
        onDragged(event.files);
    }
  }

  async function editText(target: TextTarget, on: Shown, board: BoardPlace): Promise<void> {
    const { text, address, element } = target;
    const shownText = { page: on.page, text, address, madeAt: ownSpan(element), variant: board.variant?.id };
    const { place } = await callOn(design, "script_text", shownText);
    if (place) return setTyping({ target, board, place });
    say({ text: whyNotEditable(element, "text.generated") });
    pin(element, on, board);
  }

  async function submit(to: Recipient): Promise<void> {
    if (isSubmitting.current) return;
    isSubmitting.current = true;
    await attempt(async () => {
      await followOthers(shown);
      await submitPins(
        work,
        { file: undefined, conversation: work.conversation?.send, designAgent: toDesignAgent }[to],
      );
      if (to === "file") say({ text: t("pin.saved") });
      pick(false);
    });
    isSubmitting.current = false;
  }

  function goTo(pin: NotedPin): void {
    draft.patch({ stress: undefined });
    if (pin.page !== shown?.page) draft.patch({ page: pin.page, suffix: undefined });
    if (!boardOf(boards, pin)) draft.patch({ hiddenVariants: undefined, enlarged: undefined });
    stages.get(slotOf(pin) ?? "")?.stage.reveal(pin.id);
    openPin(draft, pin.id);
  }

  function closePanel(): void {
    openPin(draft);
    if (open) stages.get(openSlot)?.stage.focus();
    else pick(false);
  }

  function captionOf({ screen, variant }: BoardPlace): ReactNode {
    if (variants.compared.length > 0)
      return <VariantCaption variant={variant} page={shown?.page} device={screen.device} onChosen={variants.reload} />;
    return layout === "all" && <span className="at-clip">{`${t(`device.${screen.device}`)} · ${screen.width}`}</span>;
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the controls inside
    <div
      className="at-panel at-preview"
      {...(!isShown && { inert: "" })}
      onKeyDown={(event) => isPicking && onEscape(event, () => pick(false))}
    >
      <Toolbar
        preview={shown}
        layout={chosenLayout}
        zoom={zoom}
        scale={scale}
        isPicking={isPicking}
        onPicking={pick}
        onStress={showStress}
        hasRuler={hasRuler}
        pinList={
          !frozen &&
          pins.some(hasNote) && (
            <PinList pins={pins} onOpen={(pin) => saving.before(() => goTo(pin))} onSubmit={submit} />
          )
        }
      />
      {hasRuler && (
        <Ruler
          width={boards[0]?.screen.width ?? 0}
          view={{ pageId: path, variant: boards[0]?.variant?.id, scheme, state, stress }}
          isActive={isShown && path !== undefined}
        />
      )}
      {stress && <StressNotice stress={stress} isIdle={idleStress === stress} onEnd={showStress} />}
      {shown && !error && <Problems preview={shown} failures={failures} />}
      <ShownFinding />
      {isShown && <Tour />}
      <VariantBar {...variants} />
      <div className="at-split">
        <div ref={room} className="at-room">
          <div
            ref={scroller}
            className="at-boards"
            data-zoom={zoom}
            data-grid={variants.compared.length > 0}
            onScroll={moved}
          >
            {boards.map((board) => (
              <Board
                key={board.slot}
                slot={board.slot}
                screen={board.screen}
                caption={captionOf(board)}
                view={{ design, page, suffix, scheme, state, stress, variant: board.variant?.id }}
                pins={pins.filter((pin) => slotOf(pin) === board.slot)}
                isPicking={isPicking && !frozen}
                selected={board.slot === openSlot ? open?.id : undefined}
                since={defaults?.markChanges === false || board.variant || open || stress ? undefined : since}
                onStage={(stage) => {
                  stages.set(board.slot, { stage });
                  moved();
                }}
                onEvent={(event) => onEvent(board, event)}
              />
            ))}
          </div>
          {error && <Failed error={error} onRetry={refreshAll} />}
          {open && openScreen && !typing && (
            <Handles
              selection={selection}
              rect={rects.get(open.id) ?? open.element.rect}
              screen={inRoom({ x: 0, y: 0, w: openScreen.width, h: openScreen.height }, openSlot)}
              scale={scale}
            />
          )}
          {typing && (
            <TextEditor
              target={typing.target}
              place={typing.place}
              variant={typing.board.variant?.id}
              rect={inRoom(typing.target.rect, typing.board.slot)}
              scale={scale}
              roomWidth={roomSize.width}
              onClose={() => setTyping(undefined)}
            />
          )}
        </div>
        {(open || (isPicking && !frozen)) && (
          <ElementPanel
            pin={open}
            pins={pins}
            selection={selection}
            onSubmit={submit}
            onClose={() => saving.before(closePanel)}
          />
        )}
      </div>
      <span className="at-unseen" aria-live="polite">
        {isPicking && pointed}
      </span>
    </div>
  );
}
