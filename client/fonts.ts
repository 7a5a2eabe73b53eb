import { FONTS } from "../generated/fonts.ts";

/** The family that a font stack starts with, if it comes with the plugin. */
export function shippedFont(stack = ""): { family: string; sheet: string } | undefined {
  const family = stack.split(",")[0]?.trim().replace(/["']/g, "") ?? "";
  return FONTS.includes(family)
    ? { family, sheet: `font-${family.toLowerCase().replaceAll(" ", "-")}.css` }
    : undefined;
}

export const fontSheetsOf = (tokens: Record<string, string>): string[] => [
  ...new Set(
    Object.entries(tokens).flatMap(([name, value]) => (name.startsWith("--font") && shippedFont(value)?.sheet) || []),
  ),
];
