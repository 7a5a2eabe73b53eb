import { type ReactNode, useMemo } from "react";
import {
  addPanel,
  type ClientContext,
  conversationOf,
  fillSlot,
  fillTurnEnd,
  languageOf,
  NAMESPACE,
  shippedPresetName,
} from "./harness.ts";
import { decorateCards } from "./inspector/cards.ts";
import { InspectorOverlay } from "./inspector/Inspector.tsx";
import { DesignsButton, DesignsOverlay } from "./library/Designs.tsx";
import { installedOriginals, OriginalsNotice } from "./Originals.tsx";
import { PalateButton, PalateOverlay } from "./palate/Palate.tsx";
import { Settings } from "./settings/Settings.tsx";
import { announceWindow } from "./stream.ts";
import { ConversationTab } from "./studio/ConversationTab.tsx";
import { TurnCards } from "./studio/TurnCards.tsx";
import { styles } from "./styles.ts";
import { common, switchLanguage } from "./text/index.ts";
import { presetNames } from "./text/presets.ts";
import { Icon } from "./ui/Icon.tsx";
import { watchCompositions } from "./ui/keys.ts";

export const inject = ["slots", "locale"];

export async function apply(ctx: ClientContext): Promise<void> {
  ctx.effect(() => {
    const sheet = Object.assign(document.createElement("style"), { textContent: styles });
    document.head.append(sheet);
    return () => sheet.remove();
  });

  const followLanguage = (): Promise<void> => switchLanguage(languageOf(ctx));
  ctx.effect(() => ctx.locale.register(NAMESPACE, common));
  ctx.effect(() => ctx.locale.subscribe(followLanguage));

  const [originals] = await Promise.all([installedOriginals(), followLanguage()]);
  if (originals.length === 0) return addViews(ctx);
  const Notice = ({ wide }: { wide: boolean }): ReactNode => <OriginalsNotice originals={originals} wide={wide} />;
  fillSlot(ctx, "sidebar.footer.action", { id: "atelier-originals", order: 20 }, Notice);
}

function addViews(ctx: ClientContext): void {
  function Tab({ sessionId, isBesideChat }: { sessionId: string; isBesideChat?: boolean }): ReactNode {
    const conversation = useMemo(() => conversationOf(ctx, sessionId), [sessionId]);
    return <ConversationTab key={sessionId} conversation={conversation} isBesideChat={isBesideChat} />;
  }

  // The harness asks for these as soon as its language changes, when our other texts may still be loading.
  const label = (): string => common[languageOf(ctx)].studio;
  fillSlot(
    ctx,
    "conversation.view",
    { id: "design-studio", order: 20, label, inject: (sessionId) => ({ sessionId }) },
    Tab,
  );
  const openStudio = addPanel(ctx, "design-studio", {
    title: label,
    description: () => common[languageOf(ctx)]["studio.panel"],
    icon: () => <Icon name="layout-template" size={20} />,
    component: ({ sessionId }: { sessionId: string }) => <Tab sessionId={sessionId} isBesideChat />,
  });
  fillTurnEnd(ctx, ({ sessionId, turn }: { sessionId: string; turn: { turn: number } }) => (
    <TurnCards key={sessionId} session={sessionId} turn={turn.turn} onOpen={openStudio} />
  ));
  presetNames.set((id) => shippedPresetName(ctx, id));
  fillSlot(ctx, "settings.section", { id: "design-studio", order: 25, label }, Settings);
  fillSlot(ctx, "sidebar.footer.action", { id: "atelier-designs", order: 20 }, DesignsButton);
  fillSlot(ctx, "shell.overlay", { id: "atelier-designs" }, DesignsOverlay);
  fillSlot(ctx, "sidebar.footer.action", { id: "atelier-palate", order: 21 }, PalateButton);
  fillSlot(ctx, "shell.overlay", { id: "atelier-palate" }, PalateOverlay);
  fillSlot(ctx, "shell.overlay", { id: "atelier-inspector" }, InspectorOverlay);
  ctx.effect(decorateCards);
  ctx.effect(watchCompositions);
  ctx.effect(announceWindow);
}
