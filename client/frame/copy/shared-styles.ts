/** The sheets of a design that is copied page by page. */
import { joined, type Rule, styleAlike, written } from "./rules.ts";
import { Values } from "./values.ts";

interface Sheet {
  path: string;
  rules: Rule[];
  /** The markup of the pages that link to it. */
  pages: string[];
  /** Of a component's sheet: the same for all the trees that have the same rules. */
  source?: string;
}

/** It goes from the copy of one page to that of the next, as JSON. */
export interface SharedStyles {
  sheets: Sheet[];
  /** The attributes that read a variable. */
  inAttributes: string[];
  /** The `content` of each pseudo-element that was drawn. */
  drawnContent: string[];
  hasUnreadSheet: boolean;
}

export const noStyles = (): SharedStyles => ({ sheets: [], inAttributes: [], drawnContent: [], hasUnreadSheet: false });

/** Gives the path of its sheet. A page shares one only if that changes the look of no page. */
export function addPage(styles: SharedStyles, name: string, rules: Rule[], html: string): string {
  for (const sheet of styles.sheets.filter(({ source }) => !source)) {
    const both = joined(sheet.rules, rules);
    if (!styleAlike(rules, both, html) || !sheet.pages.every((page) => styleAlike(sheet.rules, both, page))) continue;
    sheet.rules = both;
    sheet.pages.push(html);
    return sheet.path;
  }
  const path = `css/${name}.css`;
  styles.sheets.push({ path, rules, pages: [html] });
  return path;
}

/** Gives the path of the sheet for one shadow tree. */
export function addComponent(styles: SharedStyles, tag: string, source: string, rules: Rule[]): string {
  const known = styles.sheets.find((sheet) => sheet.source === source);
  if (known) {
    known.rules = joined(known.rules, rules);
    return known.path;
  }
  const stem = `css/components/${tag.replace(/[^a-z\d]+/g, "-").slice(0, 60)}`;
  let path = `${stem}.css`;
  for (let number = 2; styles.sheets.some((sheet) => sheet.path === path); number++) path = `${stem}-${number}.css`;
  styles.sheets.push({ path, rules, pages: [], source });
  return path;
}

export function textOf(rules: Rule[]): string {
  // An import counts only at the start of a sheet.
  const isImport = ({ body }: Rule): boolean => body?.[0]?.startsWith("@import") ?? false;
  return `${written([...rules.filter(isImport), ...rules.filter((rule) => !isImport(rule))]).join("\n\n")}\n`;
}

/** `rules` are those of a page that has not been added yet. */
export function valuesOf(styles: SharedStyles, rules: Rule[] = []): Values {
  const css = [...styles.sheets.map((sheet) => textOf(sheet.rules)), textOf(rules), ...styles.inAttributes];
  return new Values(css.join("\n"), styles.drawnContent, styles.hasUnreadSheet);
}
