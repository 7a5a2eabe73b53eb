import { type ReactNode, useLayoutEffect, useRef } from "react";
import { t } from "../../text/index.ts";
import { Button } from "../../ui/controls.tsx";
import { isSubmitKey } from "../../ui/keys.ts";
import { Popover } from "../../ui/layers.tsx";
import { useStore } from "../../ui/use-store.ts";
import { type NotedPin, useDesignQuery, useWork } from "../state.ts";
import { hasNote, labelOf, noteWantsFocus, patchPin, removePin } from "./pins.ts";

export type Recipient = "file" | "conversation" | "designAgent";

interface SubmitProps {
  pins: NotedPin[];
  onSubmit: (to: Recipient) => Promise<unknown>;
}

function Submit({ pins, onSubmit }: SubmitProps): ReactNode {
  const { conversation } = useWork();
  const count = pins.filter(hasNote).length;
  return (
    <>
      <Button icon="bot" title={t("pin.designAgent")} disabled={count === 0} onClick={() => onSubmit("designAgent")}>
        {t("agent")}
      </Button>
      <Button kind={conversation ? "quiet" : "primary"} onClick={() => onSubmit("file")}>
        {t("pin.save")}
      </Button>
      {conversation && (
        <Button kind="primary" icon="arrow-up" disabled={count === 0} onClick={() => onSubmit("conversation")}>
          {t("pin.send", { count: Math.max(count, 1) })}
        </Button>
      )}
    </>
  );
}

export function Source({ pin: { page, line, element, isLost } }: { pin: NotedPin }): ReactNode {
  if (isLost) return <span className="at-warning">{t("pin.lost")}</span>;
  const { madeAt, generated, copies = 0 } = element;
  const inPage = line ? `${page}:${line}` : page;
  const place = madeAt ? `${madeAt.file}:${madeAt.line}` : inPage;
  if (generated && copies === 0) return <span className="at-muted">{t("pin.generated", { place })}</span>;
  return <span className="at-muted">{copies > 1 ? t("pin.repeated", { place, count: copies }) : place}</span>;
}

/** What the agent is to change about the selected element. */
export function PinNote({ pin, pins, onSubmit }: SubmitProps & { pin: NotedPin }): ReactNode {
  const { draft, conversation } = useWork();
  const note = useRef<HTMLTextAreaElement>(null);
  const isBlind = useDesignQuery("outlook", {}).data?.route === null;
  const wantsFocus = useStore(noteWantsFocus);
  useLayoutEffect(() => {
    const field = note.current;
    if (!wantsFocus) return;
    noteWantsFocus.set(false);
    // One who walks to another element with the panel's own buttons stays on them.
    if (!field || field.closest("aside")?.contains(document.activeElement)) return;
    field.focus({ preventScroll: true });
    field.setSelectionRange(field.value.length, null);
  }, [wantsFocus]);

  return (
    <div className="at-pin-note">
      <textarea
        ref={note}
        className="at-input"
        aria-label={t("pin.note")}
        placeholder={t("pin.note.ask")}
        maxLength={10_000}
        value={pin.note}
        onChange={({ target }) => patchPin(draft, pin.id, { note: target.value })}
        onKeyDown={(event) => {
          if (!isSubmitKey(event)) return;
          event.preventDefault();
          if (hasNote(pin)) void onSubmit(conversation ? "conversation" : "file");
        }}
      />
      {hasNote(pin) && <small>{t(!conversation ? "pin.noConversation" : isBlind ? "pin.blind" : "pin.hint")}</small>}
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
  const icon = lost > 0 ? "triangle-alert" : "message-square";
  const label = <span data-count={pins.length}>{summary}</span>;
  const after = (close: () => void, action: () => void): void => {
    close();
    action();
  };
  return (
    <Popover button={{ kind: "outline", className: "at-pin-count", icon, label: summary, children: label }}>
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
