/** Carries out the edits by which `verify` gives a build the design's data. */

export type DomEdit =
  | { type: "words"; node: number; runs: string[] }
  | { type: "size"; node: number; width: number | null; height: number | null }
  | { type: "rows"; rows: number[]; copies: number[] };

function drawnIn(element: Element): Node[] {
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  return assigned.length > 0 ? assigned : [...(element.shadowRoot ?? element).childNodes];
}

function setWords(element: Element, runs: string[]): void {
  element.setAttribute("data-atelier-redressed", "");
  const [whole, field] = [runs.join(" "), element as HTMLInputElement];
  if (element instanceof HTMLSelectElement) element.selectedOptions[0]?.setAttribute("label", whole);
  else if (element.matches(":placeholder-shown")) field.placeholder = whole;
  else if (element.matches("input, textarea")) field.value = whole;
  else {
    element.normalize();
    const texts = drawnIn(element).filter((node): node is Text => node instanceof Text && /\S/.test(node.data));
    texts.forEach((text, position) => {
      const words = texts.length === runs.length ? runs[position] : position === 0 ? whole : "";
      text.data = text.data.replace(/\S(.*\S)?/s, () => words?.trim() ?? "");
    });
  }
}

function copyOf(row: Element): Element {
  const copy = row.cloneNode(true) as Element;
  const selects = row.querySelectorAll("select");
  copy.querySelectorAll("select").forEach((select, position) => {
    select.selectedIndex = selects[position]?.selectedIndex ?? 0;
  });
  return copy;
}

export function substituteData(edits: DomEdit[], elementOf: (node: number) => Element | undefined): void {
  for (const edit of edits) {
    if (edit.type === "rows") {
      const [rows = [], copies = []] = [edit.rows, edit.copies].map((nodes) =>
        nodes.flatMap((node) => elementOf(node) ?? []),
      );
      const fresh = copies.map(copyOf);
      // Each copy takes the place of a row, since a heading or a divider may stand between two.
      rows.at(-1)?.after(...fresh.slice(rows.length));
      for (const [position, row] of rows.entries()) row.replaceWith(...fresh.slice(position, position + 1));
      continue;
    }
    const element = elementOf(edit.node) as HTMLElement | undefined;
    if (element && edit.type === "words") setWords(element, edit.runs);
    if (!element || edit.type !== "size") continue;
    for (const [name, length] of Object.entries({ width: edit.width, height: edit.height })) {
      if (length !== null)
        for (const limit of ["min-", "max-"]) element.style.setProperty(limit + name, `${length}px`, "important");
    }
  }
}
