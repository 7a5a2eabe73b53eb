import { type KeyboardEvent, type ReactNode, useEffect, useRef } from "react";
import { t } from "../../text/index.ts";
import { Button, Segmented } from "../../ui/controls.tsx";
import { useEvents } from "../../ui/hooks.tsx";
import { onEscape } from "../../ui/keys.ts";
import { useStore } from "../../ui/use-store.ts";
import { useDesignQuery, useWork } from "../state.ts";
import { OwnStyleNote } from "./OwnStyleNote.tsx";
import { descriptionOf, nameOf, type Scope, type Trial, tour, useApplyStyle, useShownPage, useTrial } from "./trial.ts";
import { useTouredLook } from "./tried-rules.ts";

export function ScopeChoice({ scope, onChange }: { scope: Scope; onChange: (scope: Scope) => void }): ReactNode {
  const choices = (["page", "design"] as const).map((value) => ({ value, label: t(`pref.scope.${value}`) }));
  return <Segmented label={t("pref.scope")} value={scope} choices={choices} onChange={onChange} />;
}

export function Tour(): ReactNode {
  const { tour } = useStore(useTrial());
  return tour && <TourBar {...tour} />;
}

function TourBar({ pool, at, scope }: NonNullable<Trial["tour"]>): ReactNode {
  const [{ design, frozen }, trial, apply] = [useWork(), useTrial(), useApplyStyle()];
  const bar = useRef<HTMLElement>(null);
  useEffect(() => bar.current?.focus(), []);
  const [style, { page }] = [pool[at], useShownPage()];
  // A tour of one page stays with the page on which it began.
  const toured = useRef(page).current ?? page;
  const look = useTouredLook(style, scope, scope === "page" ? toured : page);
  useEffect(() => trial.patch({ look, page: scope === "page" ? toured : undefined }), [trial, look, scope, toured]);
  const styledPages = useDesignQuery("style_gallery", { pageId: page }).data?.styledPages;
  useEffect(() => styledPages && trial.patch({ styledPages }), [trial, styledPages]);
  const applying = useRef(false);
  const handOver = (): void => {
    applying.current = false;
    trial.patch({ tour: undefined, written: trial.get().look });
  };
  useEvents((event) => applying.current && event.type === "changed" && event.slug === design.slug && handOver());
  if (!style) return null;

  const move = (by: number): void => tour(trial, pool, (at + by + pool.length) % pool.length, scope);
  const close = (): void => trial.set({});
  const keep = async (): Promise<void> => {
    applying.current = true;
    if ((await apply(style, scope, toured)) && applying.current) handOver();
    applying.current = false;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && !(event.target instanceof HTMLInputElement)) move(by);
    onEscape(event, close);
  };

  return (
    <section ref={bar} className="at-tour" aria-label={t("style.touring")} tabIndex={-1} onKeyDown={onKeyDown}>
      <Button icon="arrow-left" label={t("style.previous")} onClick={() => move(-1)} />
      <Button icon="arrow-right" label={t("style.next")} onClick={() => move(1)} />
      <p aria-live="polite">
        <strong className="at-clip">{nameOf(style)}</strong>
        <small className="at-clip">
          {at + 1} / {pool.length} · {descriptionOf(style)}
        </small>
      </p>
      <Button
        icon="shuffle"
        label={t("style.random")}
        onClick={() => move(1 + Math.floor(Math.random() * (pool.length - 1)))}
      />
      {!frozen && <ScopeChoice scope={scope} onChange={(scope) => tour(trial, pool, at, scope)} />}
      <Button kind="outline" onClick={close}>
        {t("style.close")}
      </Button>
      {!frozen && (
        <Button kind="primary" onClick={keep}>
          {t("style.apply")}
        </Button>
      )}
      <OwnStyleNote />
    </section>
  );
}
