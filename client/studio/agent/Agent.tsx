import type { ReactNode } from "react";
import type { Entry } from "../../../generated/operations.ts";
import { t } from "../../text/index.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Markdown } from "../../ui/Markdown.tsx";
import { Empty, Pending } from "../../ui/states.tsx";
import { useDesignQuery, useWork } from "../state.ts";
import { UndoTurn } from "../UndoTurn.tsx";
import { Composer } from "./Composer.tsx";

/** The design agent's chat, beside the live preview. */
export function Agent(): ReactNode {
  const query = useDesignQuery("agent_history", {});
  const { entries = [], activity } = query.data ?? {};
  return (
    <aside className="at-side at-beside at-agent" aria-label={t("agent")}>
      {!query.data && <Pending query={query} />}
      {query.data && entries.length === 0 && <Empty icon="bot" title={t("agent")} text={t("agent.empty")} />}
      {entries.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long chat scrolls, by keyboard too
        <div className="at-scroll at-chat" role="log" tabIndex={0}>
          <ol>
            {entries.map((entry, position) => (
              <li key={position} data-role={entry.role}>
                <Said entry={entry} isLast={position === entries.length - 1} />
              </li>
            ))}
            {activity && (
              <li className="at-row at-muted" data-role="working">
                <Icon name="loader-circle" size={14} />
                <span className="at-clip">{activity.at(-1) ?? t("agent.working")}</span>
              </li>
            )}
          </ol>
        </div>
      )}
      <Composer isRunning={Boolean(activity)} />
    </aside>
  );
}

function Said({ entry: { role, text, images, step }, isLast }: { entry: Entry; isLast: boolean }): ReactNode {
  const { design, frozen } = useWork();
  if (role === "activity") {
    return (
      <details>
        <summary>{t("agent.steps", { count: text.split("\n").length })}</summary>
        <code>{text}</code>
      </details>
    );
  }
  return (
    <>
      {role === "coding-agent" && <small>{t("agent.fromMain")}</small>}
      {role === "design-agent" ? <Markdown text={text} /> : <p>{role === "stopped" ? t("turn.stopped") : text}</p>}
      {images && <small>{t("agent.images", { count: images })}</small>}
      {step && isLast && !frozen && <UndoTurn steps={[{ design, step }]} />}
    </>
  );
}
