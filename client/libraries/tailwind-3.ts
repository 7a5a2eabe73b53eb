/** Tailwind 3 in a page, as its Play CDN works: it follows the page's classes and `tailwind.config`. */
import aspectRatio from "@tailwindcss/aspect-ratio";
import containerQueries from "@tailwindcss/container-queries";
import forms from "@tailwindcss/forms";
import typography from "@tailwindcss/typography";
import postcss from "postcss";
import colors from "tailwindcss-3/colors.js";
import defaultConfig from "tailwindcss-3/defaultConfig.js";
import defaultTheme from "tailwindcss-3/defaultTheme.js";
import features, { type Context } from "tailwindcss-3/lib/processTailwindFeatures.js";
import plugin from "tailwindcss-3/plugin.js";
import resolveConfig from "tailwindcss-3/resolveConfig.js";
import { COLOURS, forcedDarkQuery } from "./tokens.ts";

type Config = Record<string, unknown> & { plugins?: unknown[]; presets?: unknown[] };

const OWN_SHEETS = 'style[type="text/tailwindcss"]';
const DARK_QUERY = "(prefers-color-scheme: dark)";
const PLUGINS = { forms, typography, "aspect-ratio": aspectRatio, "container-queries": containerQueries };

// In a mockup, the bundler has moved the address's `?plugins=` into the fragment.
const wanted = (document.currentScript as HTMLScriptElement).src.split(/#|plugins=/)[1]?.split(/[,@&]|%2C/i) ?? [];
const plugins = Object.entries(PLUGINS).flatMap(([name, code]) => (wanted.includes(name) ? [code] : []));

const token =
  (name: string) =>
  ({ opacityValue: share }: { opacityValue?: string | number }): string =>
    share === undefined || String(share).startsWith("var(")
      ? `var(--${name})`
      : `color-mix(in srgb, var(--${name}) calc(${share} * 100%), transparent)`;

const tokens = {
  theme: {
    extend: {
      colors: Object.fromEntries(COLOURS.map((name) => [name, token(name)])),
      fontFamily: { body: "var(--font-body)", display: "var(--font-display)" },
      borderRadius: { card: "var(--radius)", control: "var(--radius-control)" },
      boxShadow: { card: "var(--shadow)" },
    },
  },
};

const output = document.createElement("style");
const classes = new Set<string>();
let [config, built] = [{} as Config, ""];
let context: Context | undefined;
let queue = Promise.resolve();

async function build(): Promise<void> {
  if (!document.body) return;
  for (const element of document.querySelectorAll("[class]")) for (const name of element.classList) classes.add(name);
  const own = [...document.querySelectorAll(OWN_SHEETS)].map((style) => style.textContent).join("\n");
  const state = `${classes.size} ${own}`;
  if (context && state === built) return;
  // Its layers are read into the context once.
  if (!built.endsWith(` ${own}`)) context = undefined;
  built = state;
  const compile = features.default(({ createContext }) => () => {
    const presets = [...(config.presets ?? [defaultConfig]), tokens];
    const whole = { ...config, presets, content: [], plugins: [...plugins, ...(config.plugins ?? [])] };
    context ??= createContext(resolveConfig(whole as never), []);
    context.candidates = [...classes];
    return context;
  });
  const source = `@tailwind base;@tailwind components;@tailwind utilities;${own}`;
  const { css } = await postcss([compile]).process(source, { from: undefined });
  output.textContent = css.replaceAll(DARK_QUERY, forcedDarkQuery() ?? DARK_QUERY);
  if (!output.isConnected) document.head.append(output);
}

function rebuild(): void {
  queue = queue.then(build).catch((error) => reportError(new Error(`Tailwind: ${error.reason ?? error.message}`)));
}

Object.assign(window, {
  tailwind: {
    colors,
    defaultConfig,
    defaultTheme,
    plugin,
    resolveConfig,
    get config() {
      return config;
    },
    set config(next: Config) {
      [config, context] = [next, undefined];
      rebuild();
    },
  },
});
new MutationObserver(rebuild).observe(document, { childList: true, subtree: true, attributeFilter: ["class"] });
rebuild();
