/** Says and marks what is different from the last export. */
import type { Site } from "../../generated/operations.ts";
import { button, make, redraw } from "./elements.ts";
import { language, t } from "./text.ts";
import type { Viewer } from "./viewer.ts";

/** Call `mark` once a page is on show. */
export function changeNotice(site: Site, viewer: Viewer): { element: HTMLElement; mark: () => void } {
  const element = make("p", { className: "changes", hidden: site.pages.every(({ change }) => !change) });
  const count = site.comments?.answered.filter(({ isResolved }) => isResolved).length ?? 0;
  function mark(): void {
    const { change } = viewer.page;
    if (change?.kind === "changed")
      viewer.command({ type: "markChanged", selector: element.hidden ? "" : change.selectors.join() });
  }
  function hide(): void {
    element.hidden = true;
    mark();
  }
  function draw(): void {
    const text = [count > 0 ? t("changes.resolved", { count }) : "", t("changes")].join(" ");
    redraw(element, make("span", {}, text), button({ onclick: hide }, t("changes.hide")));
  }
  language.subscribe(draw);
  draw();
  return { element, mark };
}
