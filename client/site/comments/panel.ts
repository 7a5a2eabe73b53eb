/** Draws the list of comments, the form for one, and their two buttons in the bar. */
import { button, icon, make, redraw } from "../elements.ts";
import { language, t } from "../text.ts";
import { LIMITS, labelOf } from "./client-file.ts";
import type { Commenting, CommentingState, Shown } from "./commenting.ts";

function keepDrawn({ state }: Commenting, draw: (state: CommentingState) => void): void {
  const drawNow = (): void => draw(state.get());
  state.subscribe(drawNow);
  language.subscribe(drawNow);
  drawNow();
}

export function commentButtons(commenting: Commenting): HTMLElement {
  const element = make("div", { className: "actions" });
  keepDrawn(commenting, ({ isOpen, isPicking, draft }) => {
    const all = commenting.all();
    const [count, hasUnsent] = [all.length > 0 ? String(all.length) : "", all.some(({ own }) => own && !own.isSent)];
    const toggleList = (): void => commenting.state.patch({ isOpen: !isOpen });
    const togglePicking = (): void => (isPicking ? commenting.stop() : commenting.start());
    const list = { id: "list", title: t("comments"), ariaExpanded: String(isOpen), onclick: toggleList };
    const pick = { id: "comment", className: "primary", ariaPressed: String(isPicking), onclick: togglePicking };
    redraw(
      element,
      button(
        { ...list, ariaLabel: `${list.title} ${count}`.trim(), className: hasUnsent ? "has-unsent" : "" },
        icon("message-square"),
        count,
      ),
      button({ ...pick, disabled: Boolean(draft) }, icon("message-square-plus"), t("comment")),
      isPicking && !draft && make("p", { className: "hint", role: "status" }, t("choose")),
    );
  });
  addEventListener("keydown", ({ key }) => key === "Escape" && !commenting.state.get().draft && commenting.stop());
  return element;
}

/** Its fields are made once, so that choosing another element keeps what was typed. */
function commentForm(commenting: Commenting): HTMLElement {
  const about = make("p", { className: "about" });
  const text = make("textarea", { required: true, maxLength: LIMITS.text, rows: 3 });
  const name = make("input", { maxLength: LIMITS.author, autocomplete: "name" });
  const cancel = button({ onclick: () => commenting.stop() });
  const save = button({ type: "submit", className: "primary" });
  const form = make("form", {}, about, text, make("div", { className: "row" }, name, cancel, save));
  form.onsubmit = (event) => {
    event.preventDefault();
    if (text.value.trim()) commenting.save(text.value.trim(), name.value.trim());
  };
  text.onkeydown = ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) form.requestSubmit();
  };
  addEventListener("beforeunload", (event) => !form.hidden && text.value.trim() && event.preventDefault());

  let last: CommentingState["draft"];
  keepDrawn(commenting, ({ draft }) => {
    const hadFocus = form.contains(document.activeElement);
    form.hidden = !draft;
    text.placeholder = text.ariaLabel = t("text");
    name.placeholder = name.ariaLabel = t("name");
    [cancel.textContent, save.textContent] = [t("cancel"), t("save")];
    about.textContent = draft ? labelOf(draft.spot.anchor) : "";
    if (draft && (!last || draft.id !== last.id)) {
      text.value = commenting.all().find(({ id }) => id === draft.id)?.text ?? "";
      name.value = commenting.own.get().author;
    }
    if (draft && draft !== last) text.focus();
    if (!draft && hadFocus) document.getElementById("comment")?.focus();
    last = draft;
  });
  return form;
}

function entry(commenting: Commenting, comment: Shown, isSelected: boolean): HTMLElement {
  const { number, id, author, text, spot, own, pin, reply, isResolved } = comment;
  const place = `${commenting.pageName(spot.page)} · ${labelOf(spot.anchor)}`;
  const summary = button(
    { id: `visit-${id}`, className: "summary", onclick: () => commenting.visit(comment) },
    make("span", { className: isResolved ? "number resolved" : "number" }, String(number)),
    make("span", { className: "about" }, place),
    make("span", { className: "words" }, text),
  );
  const facts = make(
    "div",
    { className: "facts" },
    isResolved && make("span", { className: "resolved" }, icon("check"), t("resolved")),
    own && !own.isSent && make("span", { className: "unsent" }, t("unsent")),
    make("span", { className: "author" }, author ?? ""),
    own && button({ id: `edit-${id}`, title: t("edit"), onclick: () => commenting.edit(comment) }, icon("pencil")),
    own && button({ title: t("delete"), onclick: () => commenting.remove(own) }, icon("trash-2")),
  );
  return make(
    "li",
    { ariaCurrent: isSelected ? "true" : null },
    summary,
    Boolean(reply) && make("p", { className: "reply" }, make("b", {}, t("reply")), reply),
    !pin && make("p", { className: "gone" }, t("gone")),
    facts,
  );
}

function footerOf(commenting: Commenting, { notice }: CommentingState): (Node | false)[] {
  const { canSend, own } = commenting;
  const undo = notice?.undo && button({ onclick: notice.undo }, t("undo"));
  const toCopy = make("textarea", { readOnly: true, value: notice?.toCopy ?? "", onfocus: () => toCopy.select() });
  const copy = button({ id: "copy", className: "outline", onclick: () => commenting.send("text") }, t("copy"));
  const send = button({ id: "send", className: "primary", onclick: () => commenting.send("file") }, t("send"));
  return [
    !own.isKept && make("p", { className: "unsent" }, t("notKept")),
    Boolean(notice) && make("p", {}, notice?.text, undo),
    Boolean(notice?.toCopy) && toCopy,
    canSend && make("div", { className: "row" }, copy, send),
  ];
}

export function commentPanel(commenting: Commenting): HTMLElement {
  const [head, list, footer] = [make("div", { className: "head" }), make("ol"), make("footer", { ariaLive: "polite" })];
  const panel = make("aside");
  keepDrawn(commenting, (state) => {
    const all = commenting.all();
    panel.hidden = !state.isOpen;
    panel.ariaLabel = t("comments");
    panel.toggleAttribute("data-writing", Boolean(state.draft));
    panel.toggleAttribute("data-choosing", state.isPicking && !state.draft);
    const switchLanguage = (): void => language.set(language.get() === "zh" ? "en" : "zh");
    redraw(
      head,
      make("h2", {}, t("comments")),
      button({ id: "language", onclick: switchLanguage }, t("otherLanguage")),
      button({ title: t("close"), onclick: () => commenting.state.patch({ isOpen: false }) }, icon("x")),
    );
    redraw(
      list,
      ...all.map((comment) => entry(commenting, comment, comment.id === state.selected)),
      all.length === 0 && !state.draft && make("li", { className: "empty" }, t("empty")),
    );
    redraw(footer, ...footerOf(commenting, state));
    list.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  });
  // The form comes last among the listeners, since only a panel that is shown can take the focus.
  panel.append(head, commentForm(commenting), list, footer);
  // On a phone the panel takes room from the page, which may hide the element that is being commented on.
  new ResizeObserver(() => requestAnimationFrame(() => commenting.revealSelected())).observe(panel);
  return panel;
}
