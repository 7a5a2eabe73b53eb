import { type CSSProperties, type ReactNode, useLayoutEffect, useRef, useState } from "react";
import type { Rect, TextPlace, TextTarget } from "../../../generated/operations.ts";
import { type ApiError, callOn, toApiError } from "../../api.ts";
import { t } from "../../text/index.ts";
import { isComposing, isSubmitKey, onEscape } from "../../ui/keys.ts";
import { useNotices } from "../../ui/Surface.tsx";
import { ErrorText } from "../../ui/states.tsx";
import { useWork } from "../state.ts";
import { savedText } from "./pins.ts";
import { asDrawn, keepsSpaces, offerElsewhere } from "./retyping.ts";

/** The page supplies the values, so only properties that cannot load anything are taken. */
const TYPE: Record<string, keyof CSSProperties> = {
  color: "color",
  "font-family": "fontFamily",
  "font-size": "fontSize",
  "font-weight": "fontWeight",
  "font-style": "fontStyle",
  "line-height": "lineHeight",
  "letter-spacing": "letterSpacing",
  "text-align": "textAlign",
};

interface TextEditorProps {
  target: TextTarget;
  place: TextPlace;
  variant?: string;
  /** Where the text is in the room, and how much the page is shrunk. */
  rect: Rect;
  scale: number;
  roomWidth: number;
  onClose: () => void;
}

/** Sits over the text, in its type. The typing happens here, where the page cannot forge it. */
export function TextEditor({ target, place, variant, rect, scale, roomWidth, onClose }: TextEditorProps): ReactNode {
  const { design } = useWork();
  const notices = useNotices();
  const styles = new Map(target.styles);
  const original = asDrawn(place.address.text, target);
  const [text, setText] = useState(original);
  const [error, setError] = useState<ApiError>();
  const field = useRef<HTMLTextAreaElement>(null);
  const isEnding = useRef(false);
  useLayoutEffect(() => {
    field.current?.focus({ preventScroll: true });
    field.current?.select();
  }, []);

  const cancel = (): void => {
    isEnding.current = true;
    onClose();
  };

  async function save(): Promise<void> {
    if (isEnding.current) return;
    if (text === original) return cancel();
    isEnding.current = true;
    try {
      const retyped = await callOn(design, "retype", { places: [place], text, variant });
      const offer = offerElsewhere(design, notices, { ...retyped, text, variant });
      notices.undoable(design, savedText(`${place.page}:${retyped.line}`, place, target.element), retyped.step, offer);
      onClose();
    } catch (cause) {
      isEnding.current = false;
      setError(toApiError(cause));
    }
  }

  const type = Object.fromEntries(
    target.styles.filter(([name]) => Object.hasOwn(TYPE, name)).map(([name, value]) => [TYPE[name], value]),
  );
  const isOneLine = target.rect.h < 1.9 * Number.parseFloat(styles.get("font-size") ?? "16");
  const size = {
    minWidth: target.rect.w + 2,
    minHeight: target.rect.h,
    maxWidth: isOneLine ? (roomWidth - rect.x - 16) / scale : target.rect.w + 2,
  };
  const input = (
    <textarea
      ref={field}
      rows={1}
      aria-label={t("text.edit")}
      style={{ ...type, ...size, ...(isOneLine && { lineHeight: `${target.rect.h}px` }) }}
      value={text}
      onChange={(event) => setText(event.target.value)}
      onBlur={() => void (error || save())}
      onKeyDown={(event) => {
        onEscape(event, cancel);
        if (event.key === "Enter" && !isComposing(event) && !(event.shiftKey && keepsSpaces(target)))
          event.preventDefault();
        if (isSubmitKey(event)) void save();
      }}
    />
  );
  const backgrounds = target.styles.filter(([name]) => name === "background-color");
  return (
    <div className="at-text-editor" style={{ left: rect.x, top: rect.y }}>
      <div style={{ zoom: scale }}>
        {backgrounds.reduce(
          (inner, [, backgroundColor]) => (
            <div style={{ backgroundColor }}>{inner}</div>
          ),
          input,
        )}
      </div>
      <div className="at-text-hint">{error ? <ErrorText error={error} /> : t("text.hint")}</div>
    </div>
  );
}
