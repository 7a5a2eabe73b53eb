import type { ReactNode } from "react";
import type { DeadEnd, LinksOfPage, Page } from "../../../generated/operations.ts";
import { language, t } from "../../text/index.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Popover } from "../../ui/layers.tsx";

function causeOf({ cause, missing }: DeadEnd): string {
  return t(`page.deadEnd.${cause}`, { missing: missing ?? "" });
}

/** Where a page leads, in words, and what is missing from its links. */
export function LinkNotes({ own, pages }: { own?: LinksOfPage; pages: Page[] }): ReactNode {
  if (!own) return null;
  const { path, links, deadEnds, isUnlinked } = own;
  const names = pages.filter((page) => links.some(({ to }) => to === page.path)).map(({ name }) => name);
  const count = t("page.deadEnds", { count: deadEnds.length });
  return (
    <div className="at-link-notes">
      {names.length > 0 && (
        <span className="at-unseen">
          {t("page.leadsTo", { names: new Intl.ListFormat(language.get()).format(names) })}
        </span>
      )}
      {isUnlinked && (
        <span className="at-badge" title={t("page.unlinked.hint")}>
          <Icon name="unlink" size={12} />
          {t("page.unlinked")}
        </span>
      )}
      {deadEnds.length > 0 && (
        <Popover button={{ icon: "triangle-alert", className: "at-dead-ends", children: count }}>
          {() => (
            // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, also by keyboard
            <ul className="at-dead-end-list" aria-label={count} tabIndex={0}>
              {deadEnds.map((deadEnd, index) => (
                <li key={index}>
                  <strong className="at-clip">{deadEnd.label || t("page.deadEnd.unnamed")}</strong>
                  <code className="at-muted">{`${path.split("/").at(-1)}:${deadEnd.line}`}</code>
                  <small>{causeOf(deadEnd)}</small>
                </li>
              ))}
            </ul>
          )}
        </Popover>
      )}
    </div>
  );
}
