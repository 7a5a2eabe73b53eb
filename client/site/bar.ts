/** The pages and the devices that a reader can choose. */
import type { Site, SitePage } from "../../generated/operations.ts";
import { button, icon, make, redraw } from "./elements.ts";
import type { Screen } from "./screen.ts";
import { language, t } from "./text.ts";
import { hashOf, type Viewer } from "./viewer.ts";

const DEVICE_CHOICES = [
  { device: null, name: "device.window", shape: "monitor" },
  { device: "tablet", name: "device.tablet", shape: "tablet" },
  { device: "mobile", name: "device.mobile", shape: "smartphone" },
] as const;

export function pageList(site: Site, viewer: Viewer): { element: HTMLElement; draw: () => void } {
  const element = make("nav");
  function linksOf({ path, name, states, change }: SitePage): HTMLElement[] {
    const link = (text: string, state: string | null): HTMLElement => {
      const href = hashOf({ page: path, state });
      const isCurrent = viewer.address.page === path && viewer.address.state === state;
      return make(
        "a",
        { id: href, href, className: state ? "state" : "", ariaCurrent: isCurrent ? "page" : null },
        text,
      );
    };
    const own = link(name, null);
    if (change) {
      own.dataset.changed = "";
      own.title = t(`page.${change.kind}`);
    }
    return [own, ...states.map((state) => link(state.name, state.id))];
  }
  function draw(): void {
    element.ariaLabel = t("pages");
    redraw(element, ...site.pages.flatMap(linksOf));
    element.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
  language.subscribe(draw);
  return { element, draw };
}

export function deviceSwitch(screen: Screen): HTMLElement {
  const element = make("div", { className: "devices", role: "group" });
  function draw(): void {
    element.ariaLabel = t("device");
    const choices = DEVICE_CHOICES.map(({ device, name, shape }) => {
      const [ariaPressed, onclick] = [String(device === screen.device.get()), () => screen.device.set(device)];
      return button({ id: name, title: t(name), ariaPressed, onclick }, icon(shape));
    });
    redraw(element, ...choices);
  }
  screen.device.subscribe(draw);
  language.subscribe(draw);
  draw();
  return element;
}
