/** What a real page has on its screen: itself, nothing, a sign that it is loading, or a sign-in. */
import type { Activity } from "../../../host/runtime/ports/app-visit.ts";

const SIGNS_OF_LOADING = [
  "[aria-busy=true]",
  "[role=progressbar]:not([aria-valuenow])",
  "progress:indeterminate",
  ...["spinner", "skeleton", "shimmer", "loading-mask", "loading-overlay"].map((name) => `[class*=${name} i]`),
  ".animate-spin, .animate-pulse, .loader, .placeholder-glow",
].join();
const WORDS_OF_LOADING = /^(loading|please wait|加载中|正在加载|载入中)(\s?[\p{L} ]{0,24}(…+|\.{2,}))?\.?$/iu;
/** With more letters than this, an element is content, whatever its class says. */
const MAX_LETTERS_OF_A_SIGN = 30;
/** The page is still loading if such signs stand for this share of the window. */
const MIN_SHARE_LOADING = 0.12;
/** What a page shows before its content has come. */
const FRAME_OF_A_PAGE = "header, nav, aside, footer, h1, button, script, style";
const WORDS_OF_SIGN_IN = /^(sign|log)[ -]?in\b|^登录/i;
/** A field with such a name is masked, and is no password. */
const WORDS_OF_A_KEY = /\bapi|key|token|secret|密钥/i;
const MAX_LETTERS_OF_SIGN_IN = 600;
const MAX_FIELDS_OF_SIGN_IN = 3;
const MAX_LINKS_OF_SIGN_IN = 8;
const DRAWN_BY_ITSELF = "img, svg, canvas, video, iframe, object, embed, input, select, textarea, button, progress";

function isSeen(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  return width > 1 && height > 1 && element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
}

const seen = (selector: string): Element[] => [...document.querySelectorAll(selector)].filter(isSeen);
// biome-ignore lint/performance/useDomNodeTextContent: only the text that is drawn counts
const lettersOf = (element: Element): number => ((element as HTMLElement).innerText ?? "").trim().length;

function drawsAnything(tree: ParentNode): boolean {
  const isBox = (element: Element): boolean => {
    const { backgroundColor, backgroundImage, borderTopWidth } = getComputedStyle(element);
    const { width, height } = element.getBoundingClientRect();
    const isFilled = backgroundColor !== "rgba(0, 0, 0, 0)" || borderTopWidth !== "0px";
    return backgroundImage.includes("url(") || (isFilled && width * height < (innerWidth * innerHeight) / 2);
  };
  return [...tree.querySelectorAll("*")].some((element) => {
    if (element.shadowRoot && getComputedStyle(element).display !== "none" && drawsAnything(element.shadowRoot))
      return true;
    // A web component with a closed tree has a size, and nothing that could be asked.
    const isSelfDrawn = element.matches(DRAWN_BY_ITSELF) || (element.localName.includes("-") && !element.firstChild);
    return isSeen(element) && (isSelfDrawn || lettersOf(element) > 0 || isBox(element));
  });
}

function signsOfLoading(): Element[] {
  const isSign = (element: Element): boolean =>
    element.matches("[aria-busy=true]") ||
    (lettersOf(element) <= MAX_LETTERS_OF_A_SIGN && !element.querySelector("input, img, canvas"));
  const signs = seen(SIGNS_OF_LOADING).filter(isSign);
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const { parentElement } = text;
    if (parentElement && WORDS_OF_LOADING.test(text.nodeValue?.trim() ?? "") && isSeen(parentElement))
      signs.push(parentElement);
  }
  return signs;
}

/** A sign stands for the largest box that holds nothing else to read. */
function shareLoading(signs: Element[]): number {
  const boxes = new Set<Element>();
  for (const sign of signs) {
    let box = sign;
    const holdsNoMore = (outer: Element): boolean =>
      lettersOf(outer) === lettersOf(sign) && !outer.querySelector("img, canvas, input");
    while (box.parentElement && holdsNoMore(box.parentElement)) box = box.parentElement;
    if (box === document.documentElement) return 1;
    boxes.add(box);
  }
  const outermost = [...boxes].filter((box) => ![...boxes].some((other) => other !== box && other.contains(box)));
  const inWindow = outermost.map((box) => box.getBoundingClientRect()).filter(({ top }) => top < innerHeight);
  return inWindow.reduce((sum, { width, height }) => sum + width * height, 0) / (innerWidth * innerHeight);
}

/** However small the signs are, they are all that the page has within its frame. */
function hasNoOtherContent(signs: Element[]): boolean {
  const isContent = (element: Element): boolean =>
    !element.closest(FRAME_OF_A_PAGE) &&
    !signs.some((sign) => sign.contains(element)) &&
    (element.matches(DRAWN_BY_ITSELF) ||
      [...element.childNodes].some((node) => node instanceof Text && node.data.trim() !== "")) &&
    isSeen(element);
  const main = document.querySelector("main") ?? document.body;
  const isAwaited = signs.some((sign) => main.contains(sign) && !sign.closest(FRAME_OF_A_PAGE));
  return isAwaited && ![main, ...main.querySelectorAll("*")].some(isContent);
}

function passwords(): Element[] {
  const fields = seen("input[type=password]:not([autocomplete=new-password])") as HTMLInputElement[];
  const nameOf = (field: HTMLInputElement): string =>
    field.labels?.[0]?.textContent ?? field.ariaLabel ?? field.placeholder;
  return fields.filter((field) => !WORDS_OF_A_KEY.test(nameOf(field)));
}

export const asksPassword = (): boolean => passwords().length > 0;

function isSignIn(): boolean {
  const fields = seen("input:not([type=checkbox], [type=submit]), textarea, select").length;
  // A sign-in may ask for the password only in its second step.
  const isHeadedSo = fields > 0 && WORDS_OF_SIGN_IN.test(seen("h1, h2")[0]?.textContent.trim() ?? "");
  return (
    (isHeadedSo || (asksPassword() && seen("input[type=password]").length === 1)) &&
    fields <= MAX_FIELDS_OF_SIGN_IN &&
    seen("a[href], [role=menuitem]").length <= MAX_LINKS_OF_SIGN_IN &&
    lettersOf(document.body) <= MAX_LETTERS_OF_SIGN_IN
  );
}

export function showing(): Pick<Activity, "shows" | "hasSpinner"> {
  if (!document.body || (lettersOf(document.body) === 0 && !drawsAnything(document.body)))
    return { shows: "nothing", hasSpinner: false };
  const signs = signsOfLoading();
  if (shareLoading(signs) >= MIN_SHARE_LOADING || hasNoOtherContent(signs))
    return { shows: "loading", hasSpinner: true };
  return { shows: isSignIn() ? "signIn" : "page", hasSpinner: signs.length > 0 };
}
