import { type ReactNode, useEffect, useState } from "react";
import type { TextTarget } from "../../../generated/operations.ts";
import { ApiError, callOn } from "../../api.ts";
import type { DarkOnly, Reach } from "../../shell/types.ts";
import { type Key, t } from "../../text/index.ts";
import { Button, Segmented } from "../../ui/controls.tsx";
import { isSubmitKey, onEscape } from "../../ui/keys.ts";
import { useNotices } from "../../ui/Surface.tsx";
import { Empty, ErrorText } from "../../ui/states.tsx";
import { PinNote, type Recipient, Source } from "../preview/PinNote.tsx";
import { hasNote, labelOf, ownSpan, removePin, savedText, whyNotEditable } from "../preview/pins.ts";
import { asDrawn, offerElsewhere } from "../preview/retyping.ts";
import { type NotedPin, useDesignQuery, useWork } from "../state.ts";
import { ElementActions } from "./ElementActions.tsx";
import { PropertyField } from "./PropertyField.tsx";
import { GROUPS, type PropertySpec } from "./properties.ts";
import type { Selection } from "./selection.ts";

interface Part {
  pin: NotedPin;
  selection: Selection;
}

interface TextFieldProps extends Part {
  target: TextTarget;
  label: string;
}

function TextField({ pin: { page, variant }, selection, target, label }: TextFieldProps): ReactNode {
  const [{ design }, notices] = [useWork(), useNotices()];
  const { text, address, element } = target;
  const shownText = { page, variant, text, address, madeAt: ownSpan(element) };
  const found = useDesignQuery("script_text", shownText).data;
  const [isEditable, saved] = [found?.place !== null, asDrawn(text, target)];
  const [typed, setTyped] = useState<{ text: string; isSent?: boolean }>();
  useEffect(() => setTyped((typed) => (typed?.isSent ? undefined : typed)), [saved]);

  async function save(): Promise<void> {
    if (!typed || typed.isSent || typed.text === saved || !isEditable) return;
    setTyped({ ...typed, isSent: true });
    const isSaved = await selection.run(async () => {
      // A quick typist is done before the place is known.
      const { place } = found ?? (await callOn(design, "script_text", shownText));
      if (!place) throw new ApiError("INVALID_ARGUMENT", whyNotEditable(element, "edit.text.script"));
      const retyped = await callOn(design, "retype", { places: [place], text: typed.text, variant });
      const outcome = savedText(`${place.page}:${retyped.line}`, place, element);
      const actions = offerElsewhere(design, notices, { ...retyped, text: typed.text, variant });
      if (actions.length > 0) notices.say({ text: t("text.alsoElsewhere"), actions });
      return outcome;
    });
    if (!isSaved) setTyped(typed);
  }

  return (
    <div className="at-element-text">
      <textarea
        className="at-input"
        aria-label={label}
        rows={1}
        readOnly={!isEditable}
        data-saved={saved}
        value={typed?.text ?? saved}
        onChange={({ target }) => setTyped({ text: target.value })}
        onBlur={save}
        onKeyDown={(event) => {
          if (typed) onEscape(event, () => setTyped(undefined));
          if (!isSubmitKey(event)) return;
          event.preventDefault();
          void save();
        }}
      />
      {!isEditable && <small>{whyNotEditable(element, "edit.text.script")}</small>}
    </div>
  );
}

function ReachChoice({ pin, selection: { inspected, reach, darkOnly, device, focused } }: Part): ReactNode {
  const { studio } = useWork();
  const { nodes = [], place = "", refusal } = inspected?.properties[focused] ?? {};
  const count = Math.max(nodes.length, 1);
  const where = reach === "rule" ? place : t("reach.element.text");
  return (
    <div className="at-reach">
      {pin.element.generated ? (
        <small>{t("reach.generated", { count })}</small>
      ) : (
        <Segmented<Reach>
          label={t("reach")}
          value={reach}
          choices={[
            { value: "rule", label: t("reach.rule", { count }) },
            { value: "element", label: t("reach.element") },
          ]}
          onChange={(reach) => studio.patch({ reach })}
        />
      )}
      <small className="at-clip" title={refusal ?? where}>
        {t(`property.${focused}` as Key)}: {refusal ?? where}
      </small>
      {device !== "desktop" && <small>{t("reach.devices")}</small>}
      {darkOnly && <small>{t("darkOnly")}</small>}
      {darkOnly && (
        <Segmented<DarkOnly>
          label={t("darkOnly")}
          value={darkOnly}
          choices={(["colours", "all", "none"] as const).map((value) => ({ value, label: t(`darkOnly.${value}`) }))}
          onChange={(darkOnly) => studio.patch({ darkOnly })}
        />
      )}
      {darkOnly === "none" && <small>{t("reach.schemes")}</small>}
    </div>
  );
}

function Properties({ pin, selection }: Part): ReactNode {
  const { inspected, value } = selection;
  const applies = ({ needsFlex }: PropertySpec): boolean => !needsFlex || /flex|grid/.test(value("display"));
  return (
    <div className="at-scroll at-properties">
      {inspected?.texts.map((target, at) => (
        <TextField
          key={at}
          pin={pin}
          selection={selection}
          target={target}
          label={at === 0 ? t("edit.text") : t("edit.text.part", { number: at + 1 })}
        />
      ))}
      {inspected &&
        Object.entries(GROUPS).map(([group, specs]: [string, PropertySpec[]]) => (
          <fieldset key={group}>
            <legend>{t(`group.${group}` as Key)}</legend>
            {specs.filter(applies).map((spec) => (
              <PropertyField key={spec.name} spec={spec} selection={selection} />
            ))}
            {group === "colour" && value("background-image") !== "none" && <small>{t("edit.covered")}</small>}
          </fieldset>
        ))}
    </div>
  );
}

function Outcome({ outcome: { text, error } = {} }: Pick<Selection, "outcome">): ReactNode {
  const own = error && { LOST: t("pin.lost"), NOT_UTF8: t("edit.notUtf8") }[error.code];
  return (
    <div className="at-element-outcome" role="status">
      {error ? <ErrorText error={own ? new ApiError(error.code, own) : error} /> : text}
    </div>
  );
}

interface ElementPanelProps {
  /** Absent until an element is picked. */
  pin?: NotedPin;
  pins: NotedPin[];
  selection: Selection;
  onSubmit: (to: Recipient) => Promise<unknown>;
  onClose: () => void;
}

export function ElementPanel({ pin, pins, selection, onSubmit, onClose }: ElementPanelProps): ReactNode {
  const { draft } = useWork();
  return (
    <aside className="at-side at-element" aria-label={t("pin.editor")} onKeyDown={(event) => onEscape(event, onClose)}>
      {!pin && <Empty icon="mouse-pointer-2" title={t("select.title")} text={t("select.hint")} />}
      {pin && (
        <>
          <header>
            <span className="at-pin">{pin.id}</span>
            <div className="at-pin-what">
              <code className="at-clip">{labelOf(pin.element)}</code>
              <Source pin={pin} />
            </div>
            {hasNote(pin) && (
              <Button icon="message-square-off" label={t("pin.remove")} onClick={() => removePin(draft, pin.id)} />
            )}
            <Button icon="x" label={t("close")} onClick={onClose} />
          </header>
          {!pin.isLost && <ElementActions pin={pin} selection={selection} />}
          {!pin.isLost && <ReachChoice pin={pin} selection={selection} />}
          <Properties pin={pin} selection={selection} />
          <Outcome outcome={selection.outcome} />
          <PinNote pin={pin} pins={pins} onSubmit={onSubmit} />
        </>
      )}
    </aside>
  );
}
