/** The names that a page has asked Lucide for, and that Lucide does not have. */

const MAX_NAMES = 50;

interface WithLucide {
  lucide?: { icons?: object };
  /** Our copy of the React components notes these. */
  atelierUnknownIcons?: Set<string>;
}

const componentName = (name: string): string =>
  name.replace(/(?:^|[\s_-]+)(\w)/g, (_, letter: string) => letter.toUpperCase());

export function unknownIcons(): string[] {
  const { lucide, atelierUnknownIcons = [] } = window as WithLucide;
  const icons = lucide?.icons;
  const names = new Set(atelierUnknownIcons);
  if (icons) {
    for (const element of document.querySelectorAll("[data-lucide]:not(svg)")) {
      const name = element.getAttribute("data-lucide") ?? "";
      if (!(componentName(name) in icons)) names.add(name);
    }
  }
  return [...names].slice(0, MAX_NAMES);
}
