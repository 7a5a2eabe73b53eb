import type { Supply } from "./supply.ts";

/** A `<use>` may not load another file from here, so each sprite is copied into the page. */
export class Sprites {
  readonly #supply: Supply;
  readonly #texts: Record<string, string | undefined>;
  readonly #onMissing: (name: string) => void;
  /** For each sprite, the prefix that keeps its symbols' ids apart from the page's own. */
  readonly #prefixes = new Map<string, Promise<string>>();

  constructor(supply: Supply, texts: Record<string, string | undefined>, onMissing: (name: string) => void) {
    this.#supply = supply;
    this.#texts = texts;
    this.#onMissing = onMissing;
  }

  link(use: SVGUseElement): void {
    const bundled = use.dataset.atelierUse;
    const [file = "", fragment = ""] = (bundled ?? use.href.baseVal).split("#");
    if (file === "") return;
    use.removeAttribute("data-atelier-use");
    const prefix =
      this.#prefixes.get(file) ?? this.#install(file, `sprite-${this.#prefixes.size}-`, bundled !== undefined);
    this.#prefixes.set(file, prefix);
    void prefix.then((prefix) => {
      const name = decodeURIComponent(fragment);
      const target =
        document.getElementById(prefix + name) ??
        document.querySelector(`[data-atelier-sprite] #${CSS.escape(name || "-")}`);
      use.setAttribute("href", `#${target?.id ?? ""}`);
      if (!target) this.#onMissing(`${file}#${name}`);
    });
  }

  async #install(file: string, prefix: string, isBundled: boolean): Promise<string> {
    const text = isBundled
      ? this.#texts[decodeURIComponent(file)]
      : await (await fetch(await this.#supply(file))).text();
    const sprite = new DOMParser().parseFromString(text ?? "", "text/html").querySelector("svg");
    if (!sprite) return prefix;
    const symbols = new Set([...sprite.querySelectorAll("symbol")].map((symbol) => symbol.id));
    for (const symbol of sprite.querySelectorAll("symbol")) symbol.id = prefix + symbol.id;
    for (const inner of sprite.querySelectorAll("use")) {
      const name = inner.href.baseVal.slice(1);
      if (symbols.has(name)) inner.setAttribute("href", `#${prefix}${name}`);
    }
    // With `display: none`, its gradients would not be drawn.
    sprite.setAttribute("style", "position:absolute;width:0;height:0;overflow:hidden");
    sprite.setAttribute("aria-hidden", "true");
    sprite.setAttribute("data-atelier-sprite", "");
    document.documentElement.append(sprite);
    return prefix;
  }
}
