/** The links of a copy. Nobody sees more of a link than where it leads. */
import { outwardsFrom } from "./trees.ts";

const NAVIGATION = `nav, aside, header, [role=navigation], [role=banner], [role=menubar], [role=menu],
  [class*=sidebar i], [class*=navbar i], [class*=sider i]`;
const CONTENT = "main, article, footer, [role=main]";
/** A framework sends these as something other than a request for a page. */
const NO_PLAIN_LINK = "[download], [data-method], [data-turbo-method], [data-confirm], [hx-post], [hx-delete]";
const FILE_OF_ANOTHER_KIND = /\.(?!(x?html?|php|aspx?|jsp)$)[a-z]\w{1,4}$/i;

/** Any other parameter, such as `?theme=dark` or `?lang=de`, sets something on the page that it is given to. */
const ROUTING_PARAMETER = /^(page|p|r|route|view|tab|section|screen|module)$/i;

export interface AppLink {
  url: string;
  label: string;
  isNavigation: boolean;
}

function isInNavigation(link: Element): boolean {
  const around = [...outwardsFrom(link)].filter((outer) => !outer.matches("html, body"));
  return around.some((outer) => outer.matches(NAVIGATION)) && !around.some((outer) => outer.matches(CONTENT));
}

function setsSomething({ pathname, search, searchParams }: URL): boolean {
  const routes = [...searchParams.keys()].some((name) => ROUTING_PARAMETER.test(name));
  return pathname === location.pathname && search !== "" && search !== location.search && !routes;
}

export class Links {
  /** The core leads each to its page if that is copied too, and else to `#`. */
  readonly inApp: AppLink[] = [];

  target(href: string, original: Element, copy: Element): string {
    const isRoute = /^#[/!]./.test(href) || href === "#/";
    if (href.startsWith("#") && !isRoute) return document.getElementById(href.slice(1)) ? href : "#";
    const url = URL.parse(href, location.href);
    if (url?.protocol === "mailto:" || url?.protocol === "tel:") return url.protocol;
    if (!url?.protocol.startsWith("http")) return "#";
    if (url.origin !== location.origin) return `${url.origin}/`;
    const label = copy.textContent.trim() || copy.getAttribute("aria-label") || copy.getAttribute("title") || "";
    const isPlain = !original.matches(NO_PLAIN_LINK) && !FILE_OF_ANOTHER_KIND.test(url.pathname) && !setsSomething(url);
    const link = { url: url.href, label: label.replace(/\s+/g, " ").toWellFormed() };
    return `#atelier-link-${this.inApp.push({ ...link, isNavigation: isPlain && isInNavigation(original) }) - 1}`;
  }
}
