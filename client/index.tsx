import { type ReactNode, useMemo } from "react";
import { type ClientContext, conversationOf, fillSlot, NAMESPACE } from "./harness.ts";
import { decorateCards } from "./inspector/cards.ts";
import { InspectorOverlay } from "./inspector/Inspector.tsx";
import { DesignsButton, DesignsOverlay } from "./library/Designs.tsx";
import { installedOriginals, OriginalsNotice } from "./Originals.tsx";
import { PalateButton, PalateOverlay } from "./palate/Palate.tsx";
import { Settings } from "./settings/Settings.tsx";
import { ConversationTab } from "./studio/ConversationTab.tsx";
import { styles } from "./styles.ts";
import { en } from "./text/en.ts";
import { language, t } from "./text/index.ts";
import { zh } from "./text/zh.ts";

export const inject = ["slots", "locale"];

export async function apply(ctx: ClientContext): Promise<void> {
  ctx.effect(() => {
    const sheet = Object.assign(document.createElement("style"), { textContent: styles });
    document.head.append(sheet);
    return () => sheet.remove();
  });

  const followLanguage = (): void => language.set(ctx.locale.getSnapshot().active.startsWith("zh") ? "zh" : "en");
  followLanguage();
  ctx.effect(() => ctx.locale.register(NAMESPACE, { en, zh }));
  ctx.effect(() => ctx.locale.subscribe(followLanguage));

  const originals = await installedOriginals();
  if (originals.length === 0) return addViews(ctx, followLanguage);
  const Notice = ({ wide }: { wide: boolean }): ReactNode => <OriginalsNotice originals={originals} wide={wide} />;
  fillSlot(ctx, "sidebar.footer.action", { id: "atelier-originals", order: 20 }, Notice);
}

function addViews(ctx: ClientContext, followLanguage: () => void): void {
  function Tab({ sessionId }: { sessionId: string }): ReactNode {
    const conversation = useMemo(() => conversationOf(ctx, sessionId), [sessionId]);
    return <ConversationTab key={sessionId} conversation={conversation} />;
  }

  const label = (): string => {
    followLanguage();
    return t("studio");
  };
  fillSlot(
    ctx,
    "conversation.view",
    { id: "design-studio", order: 20, label, inject: (sessionId) => ({ sessionId }) },
    Tab,
  );
  fillSlot(ctx, "settings.section", { id: "design-studio", order: 25, label }, Settings);
  fillSlot(ctx, "sidebar.footer.action", { id: "atelier-designs", order: 20 }, DesignsButton);
  fillSlot(ctx, "shell.overlay", { id: "atelier-designs" }, DesignsOverlay);
  fillSlot(ctx, "sidebar.footer.action", { id: "atelier-palate", order: 21 }, PalateButton);
  fillSlot(ctx, "shell.overlay", { id: "atelier-palate" }, PalateOverlay);
  fillSlot(ctx, "shell.overlay", { id: "atelier-inspector" }, InspectorOverlay);
  ctx.effect(decorateCards);
}
