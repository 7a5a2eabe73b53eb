import { type ReactNode, useState } from "react";
import { callOn } from "../../api.ts";
import { t } from "../../text/index.ts";
import { Button, Segmented } from "../../ui/controls.tsx";
import { Field, FormDialog } from "../../ui/layers.tsx";
import { useDelivery } from "../agent/send.ts";
import { asNote, labelOf, openPin } from "../preview/pins.ts";
import { type NotedPin, useWork } from "../state.ts";

/** For a page, or for one element of it. Without a conversation, the design agent makes them. */
export function TryAlternatives({ page, pin }: { page: string; pin?: NotedPin }): ReactNode {
  const [{ design, draft }, { toAgent }] = [useWork(), useDelivery()];
  const [isOpen, setOpen] = useState(false);
  const [count, setCount] = useState("3");

  async function ask(fields: FormData): Promise<void> {
    const input = { page, pin: pin && asNote(pin), count: Number(count), direction: String(fields.get("direction")) };
    await toAgent(await callOn(design, "variant_request", input));
    openPin(draft);
  }

  return (
    <>
      <Button
        icon="layout-grid"
        label={t(pin ? "variants.try.element" : "variants.try")}
        disabled={!page}
        onClick={() => setOpen(true)}
      />
      {isOpen && (
        <FormDialog title={t("variants.try")} action={t("variants.ask")} onSubmit={ask} onClose={() => setOpen(false)}>
          <p className="at-muted">{t("variants.try.text", { name: pin ? labelOf(pin.element) : page })}</p>
          <Field
            name="direction"
            label={t("variants.direction")}
            placeholder={t("variants.direction.example")}
            maxLength={2000}
          />
          <div className="at-row">
            <span className="at-muted">{t("variants.count")}</span>
            <Segmented
              label={t("variants.count")}
              value={count}
              choices={["2", "3", "4"].map((value) => ({ value, label: value }))}
              onChange={setCount}
            />
          </div>
        </FormDialog>
      )}
    </>
  );
}
