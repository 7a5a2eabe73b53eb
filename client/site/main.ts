/** The viewer of an exported site. */
import type { Site } from "../../generated/operations.ts";
import { deviceSwitch, pageList } from "./bar.ts";
import { changeNotice } from "./changes.ts";
import { Commenting } from "./comments/commenting.ts";
import commentsCss from "./comments/comments.css";
import { commentButtons, commentPanel } from "./comments/panel.ts";
import { make } from "./elements.ts";
import { Screen } from "./screen.ts";
import css from "./site.css";
import { language } from "./text.ts";
import { Viewer } from "./viewer.ts";

const site: Site = JSON.parse(document.getElementById("site")?.textContent ?? "");
const screen = new Screen(site.device);
const viewer = new Viewer(site, screen.element);

language.subscribe(() => {
  document.documentElement.lang = language.get();
});
document.documentElement.lang = "en";
language.set(navigator.language.startsWith("zh") ? "zh" : "en");
document.head.append(make("style", {}, css, commentsCss));

if (site.comments) {
  const commenting = new Commenting(site, site.comments, viewer, screen);
  const [pages, changes] = [pageList(site, viewer), changeNotice(site, viewer)];
  viewer.onMessage = (message) => void commenting.receive(message);
  viewer.onShow = (isPainted) => {
    if (!isPainted) return pages.draw();
    changes.mark();
    commenting.equipPage();
  };
  const title = make("strong", {}, site.title);
  document.body.append(
    make("header", {}, title, pages.element, !site.device && deviceSwitch(screen), commentButtons(commenting)),
    changes.element,
    make("div", { className: "split" }, screen.room, commentPanel(commenting)),
  );
} else document.body.append(screen.room);
void viewer.show();
