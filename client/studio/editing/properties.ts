/** The properties that the panel shows, and how their values are spelled in it. */
import type { OfferedToken } from "../../../generated/operations.ts";
import { hexOf } from "../../ui/colour.ts";

export interface PropertySpec {
  name: string;
  tokens?: OfferedToken["kind"];
  /** Offered after the tokens. */
  choices?: string;
  /** How far one step moves it. Without it, the value is not a number. */
  step?: number;
  isUnitless?: boolean;
  isWide?: boolean;
  /** It applies only to a flex or grid container. */
  needsFlex?: boolean;
}

const space = (name: string): PropertySpec => ({
  name,
  tokens: "space",
  step: 1,
  choices: "0px 4px 8px 12px 16px 24px 32px 48px",
});
const colour = (name: string): PropertySpec => ({ name, tokens: "colour", isWide: true, choices: "transparent" });
const size = (name: string): PropertySpec => ({ name, step: 1, choices: "auto 100% fit-content" });

export const GROUPS = {
  colour: [colour("color"), colour("background-color")],
  type: [
    { name: "font-family", tokens: "font", isWide: true, choices: "system-ui serif monospace" },
    { name: "font-size", tokens: "size", step: 1, choices: "12px 14px 16px 18px 20px 24px 32px 48px" },
    { name: "font-weight", tokens: "weight", step: 100, isUnitless: true, choices: "400 500 600 700" },
    { name: "line-height", step: 1, choices: "1.1 1.25 1.5 1.7" },
    { name: "text-align", choices: "left center right" },
  ],
  space: [
    space("padding"),
    { ...space("gap"), needsFlex: true },
    ...["padding-top", "padding-bottom", "padding-left", "padding-right", "margin-top", "margin-bottom"].map(space),
  ],
  size: [
    size("width"),
    size("height"),
    { name: "justify-content", needsFlex: true, choices: "flex-start center flex-end space-between" },
    { name: "align-items", needsFlex: true, choices: "flex-start center flex-end stretch baseline" },
  ],
  border: [
    { name: "border-width", tokens: "line", step: 1, choices: "0px 1px 2px" },
    { name: "border-radius", tokens: "radius", step: 1, choices: "0px 4px 8px 12px 16px 999px" },
    colour("border-color"),
  ],
} satisfies Record<string, PropertySpec[]>;

export const PROPERTIES = [
  ...Object.values(GROUPS).flatMap((group) => group.map(({ name }) => name)),
  ...["display", "border-style", "background-image", "row-gap", "column-gap"],
];

/** A bare number is in pixels, and a token needs no `var()`. A small line height is a multiple of the text's size. */
export function asCss({ name, step, isUnitless }: PropertySpec, typed: string): string {
  const text = typed.trim();
  if (/^--[\w-]+$/.test(text)) return `var(${text})`;
  const isBare = step && !isUnitless && !(name === "line-height" && Number(text) < 4);
  return isBare ? text.replace(/(^|\s)(-?[\d.]+)(?=\s|$)/g, "$1$2px") : text;
}

export function asShown({ tokens }: PropertySpec, computed: string, written?: string | null): string {
  const token = written?.match(/^var\((--[\w-]+)(?:,\s*(?:[^()]|\([^()]*\))*)?\)$/)?.[1];
  if (token) return token;
  if (tokens === "colour" && CSS.supports("color", computed)) return hexOf(computed).replace(/^#0{8}$/, "transparent");
  return computed.replace(/(-?[\d.]+)px/g, (_, number) => String(Math.round(number * 10) / 10));
}
