import { type ReactNode, useLayoutEffect, useRef } from "react";
import type { Rect } from "../../../generated/operations.ts";
import { t } from "../../text/index.ts";
import { Button } from "../../ui/controls.tsx";
import { type Size, useSize } from "../../ui/hooks.tsx";
import { isSubmitKey, onEscape } from "../../ui/keys.ts";
import { Popover } from "../../ui/layers.tsx";
import { type NotedPin, useDesignQuery, useWork } from "../state.ts";
import { beside } from "./layout.ts";
import { hasNote, labelOf, removePin, writeNote } from "./pins.ts";

export type Recipient = "file" | "conversation" | "designAgent";

interface SubmitProps {
  pins: NotedPin[];
  onSubmit: (to: Recipient) => Promise<unknown>;
}

function Submit({ pins, onSubmit }: SubmitProps): ReactNode {
  const { conversation } = useWork();
  return (
    <>
      <Button
        icon="bot"
        title={t("pin.designAgent")}
        disabled={!pins.every(hasNote)}
        onClick={() => onSubmit("designAgent")}
      >
        {t("agent")}
      </Button>
      <Button kind={conversation ? "quiet" : "primary"} onClick={() => onSubmit("file")}>
        {t("pin.save")}
      </Button>
      {conversation && (
        <Button kind="primary" icon="arrow-up" disabled={!pins.every(hasNote)} onClick={() => onSubmit("conversation")}>
          {t("pin.send", { count: pins.length })}
        </Button>
      )}
    </>
  );
}

function Source({ pin: { page, line, element, isLost } }: { pin: NotedPin }): ReactNode {
  if (isLost) return <span className="at-warning">{t("pin.lost")}</span>;
  const place = line ? `${page}:${line}` : page;
  return <span className="at-muted">{element.generated ? t("pin.generated", { place }) : place}</span>;
}

interface PinEditorProps extends SubmitProps {
  pin: NotedPin;
  /** Where its element is in the room. */
  rect: Rect;
  room: Size;
  onClose: () => void;
}

export function PinEditor({ pin, pins, rect, room, onSubmit, onClose }: PinEditorProps): ReactNode {
  const { draft, conversation } = useWork();
  const card = useRef<HTMLDivElement>(null);
  const note = useRef<HTMLTextAreaElement>(null);
  const size = useSize(card);
  const isBlind = useDesignQuery("outlook", {}).data?.route === null;
  useLayoutEffect(() => {
    note.current?.focus({ preventScroll: true });
    note.current?.setSelectionRange(note.current.value.length, null);
  }, []);

  return (
    <div
      ref={card}
      className="at-pin-editor"
      role="dialog"
      aria-label={t("pin.editor")}
      style={beside(rect, size, room)}
      onKeyDown={(event) => onEscape(event, onClose)}
    >
      <header>
        <span className="at-pin">{pin.id}</span>
        <div className="at-pin-what">
          <code className="at-clip">{labelOf(pin.element)}</code>
          <Source pin={pin} />
        </div>
        <Button icon="trash-2" label={t("pin.remove")} onClick={() => removePin(draft, pin.id)} />
        <Button icon="x" label={t("close")} onClick={onClose} />
      </header>
      <textarea
        ref={note}
        className="at-input"
        aria-label={t("pin.note")}
        placeholder={t("pin.note")}
        maxLength={10_000}
        value={pin.note}
        onChange={({ target }) => writeNote(draft, pin.id, target.value)}
        onKeyDown={(event) => {
          if (!isSubmitKey(event)) return;
          event.preventDefault();
          if (hasNote(pin)) void onSubmit(conversation ? "conversation" : "file");
        }}
      />
      <small>{t(!conversation ? "pin.noConversation" : isBlind ? "pin.blind" : "pin.hint")}</small>
      <footer>
        <Submit pins={pins} onSubmit={onSubmit} />
      </footer>
    </div>
  );
}

export function PinList({ pins, onOpen, onSubmit }: SubmitProps & { onOpen: (pin: NotedPin) => void }): ReactNode {
  const { draft } = useWork();
  const lost = pins.filter(({ isLost }) => isLost).length;
  const summary = t("pins", { count: pins.length }) + (lost > 0 ? t("pins.lost", { count: lost }) : "");
  const after = (close: () => void, action: () => void): void => {
    close();
    action();
  };
  return (
    <Popover button={{ kind: "outline", icon: lost > 0 ? "triangle-alert" : "message-square", children: summary }}>
      {(close) => (
        <div className="at-pin-list">
          <ul>
            {pins.map((pin) => (
              <li key={pin.id}>
                <button type="button" className="at-menu-item" onClick={() => after(close, () => onOpen(pin))}>
                  <span className="at-pin">{pin.id}</span>
                  <span className="at-pin-what">
                    <span className="at-clip">{pin.note || labelOf(pin.element)}</span>
                    <Source pin={pin} />
                  </span>
                </button>
                <Button icon="trash-2" label={t("pin.remove")} onClick={() => removePin(draft, pin.id)} />
              </li>
            ))}
          </ul>
          <footer>
            <Submit pins={pins} onSubmit={(to) => onSubmit(to).finally(close)} />
          </footer>
        </div>
      )}
    </Popover>
  );
}
