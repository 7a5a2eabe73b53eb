/** Builds `pkg/libraries`: the files that stand in for CDN addresses. Each file needs no other file. */
import { existsSync, globSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { build, type Plugin, transformSync } from "esbuild";
import { licencesOf } from "./licences.ts";
import { CACHE, hashOf, ROOT } from "./project.ts";

const FONT_LIST = "crates/page/src/libraries/fonts.txt";
export const FONTS = readFileSync(join(ROOT, FONT_LIST), "utf8").trim().split("\n");

/** As their makers built them. A second part is ours, and runs after the library. */
const SCRIPTS: Record<string, [file: string, addition?: string]> = {
  "alpine-3": ["alpinejs/dist/cdn.min.js"],
  "alpine-collapse-3": ["@alpinejs/collapse/dist/cdn.min.js"],
  "alpine-focus-3": ["@alpinejs/focus/dist/cdn.min.js"],
  "bootstrap-5": ["bootstrap/dist/js/bootstrap.bundle.min.js"],
  "chart-4": ["chart.js/dist/chart.umd.min.js", "chart-theme"],
  "echarts-5": ["echarts-5/dist/echarts.min.js", "echarts-theme"],
  "echarts-6": ["echarts/dist/echarts.min.js", "echarts-theme"],
  "fontawesome-6": ["fontawesome-6/js/all.min.js"],
  "fontawesome-7": ["@fortawesome/fontawesome-free/js/all.min.js"],
  lucide: ["lucide/dist/umd/lucide.min.js"],
  "lucide-0": ["lucide-0/dist/umd/lucide.min.js"],
  "popper-2": ["@popperjs/core/dist/umd/popper.min.js"],
  "react-18": ["react/umd/react.production.min.js"],
  "react-dom-18": ["react-dom/umd/react-dom.production.min.js"],
  "tailwind-4": ["@tailwindcss/browser/dist/index.global.js", "tailwind-4-theme"],
  "vue-3": ["vue/dist/vue.global.prod.js"],
};

const SHEETS = {
  "bootstrap-5": "bootstrap/dist/css/bootstrap.min.css",
  "bootstrap-icons-1": "bootstrap-icons/font/bootstrap-icons.min.css",
  "fontawesome-4": "fontawesome-4/css/font-awesome.min.css",
  "fontawesome-5": "fontawesome-5/css/all.min.css",
  "fontawesome-6": "fontawesome-6/css/all.min.css",
  "fontawesome-7": "@fortawesome/fontawesome-free/css/all.min.css",
  "tailwind-2": "tailwindcss-2/dist/tailwind.min.css",
};

/** For each family, its package and the end of its file's name. Only the outlined symbols have the axis that fills them. */
const ICON_FONTS: Record<string, [scope: string, face: string]> = {
  "Material Icons": ["@fontsource", "400"],
  "Material Icons Outlined": ["@fontsource", "400"],
  "Material Symbols Outlined": ["@fontsource-variable", "fill"],
  "Material Symbols Rounded": ["@fontsource", "400"],
};

/** A module only names the parts of a global, so a library is shipped once. */
const MODULES: Record<string, [global: string, namesFrom: string]> = {
  "bootstrap-5": ["bootstrap", ""],
  "chart-4": ["Chart", "chart.js"],
  "echarts-5": ["echarts", "echarts-5"],
  "echarts-6": ["echarts", "echarts"],
  lucide: ["lucide", "lucide"],
  "lucide-0": ["lucide", "lucide-0"],
  "lucide-react": ["LucideReact", "lucide-react"],
  "lucide-react-0": ["LucideReact", "lucide-react-0"],
  "react-18": ["React", "react"],
  "react-dom-18": ["ReactDOM", "react-dom"],
  "vue-3": ["Vue", "vue"],
};

const used: string[] = [];

function read(file: string, encoding: BufferEncoding = "utf8"): string {
  used.push(`node_modules/${file}`);
  return readFileSync(join(ROOT, "node_modules", file), encoding);
}

const withoutMap = (text: string): string => text.replace(/^\/[/*]# sourceMappingURL=.*$/gm, "");
const woff2 = (file: string): string => `url(data:font/woff2;base64,${read(file, "base64")}) format("woff2")`;

function sheet(file: string): string {
  const inline = (rule: string): string =>
    rule
      .replace(/src:url\([^)]*\.eot[^)#]*\);/, "")
      .replace(/src:[^;}]*?url\(["']?([^"')?]+\.woff2)[^;}]*/, (_, url) => `src:${woff2(join(dirname(file), url))}`);
  return withoutMap(read(file)).replace(/@font-face\{[^}]*\}/g, inline);
}

const slugOf = (family: string): string => family.toLowerCase().replaceAll(" ", "-");

function fontSheet(family: string): string {
  const slug = slugOf(family);
  const isVariable = existsSync(join(ROOT, "node_modules/@fontsource-variable", slug));
  const folder = `@fontsource${isVariable ? "-variable" : ""}/${slug}`;
  const axis = JSON.parse(read(`${folder}/metadata.json`)).variable?.wght;
  const pattern = `files/${slug}-latin-${isVariable ? "wght" : "[1-9]00"}-*.woff2`;
  const face = (file: string): string => {
    const [, weight, style] = /-(\w+)-(\w+)\.woff2$/.exec(file) ?? [];
    const weights = isVariable ? `${axis.min} ${axis.max}` : weight;
    return `@font-face{font-family:"${family}";font-style:${style};font-weight:${weights};src:${woff2(`${folder}/${file}`)}}\n`;
  };
  return globSync(pattern, { cwd: join(ROOT, "node_modules", folder) })
    .sort()
    .map(face)
    .join("");
}

function iconFontSheet(family: string, [scope, face]: [string, string]): string {
  const slug = slugOf(family);
  const source = woff2(`${scope}/${slug}/files/${slug}-latin-${face}-normal.woff2`);
  const icon = `font:400 24px/1 "${family}";display:inline-block;letter-spacing:normal;text-transform:none;white-space:nowrap;overflow-wrap:normal;direction:ltr;font-feature-settings:"liga";-webkit-font-smoothing:antialiased`;
  return `@font-face{font-family:"${family}";font-weight:100 700;src:${source}}\n.${slug}{${icon}}\n`;
}

/** Draws the icons with the library's font, which is a quarter of the size of its script. */
const scriptOfSheet = (css: string): string =>
  `document.head.prepend(Object.assign(document.createElement("style"),{textContent:${JSON.stringify(css)}}));\n`;

/** Tailwind 3 is written for Node. In a browser it needs one file of its own, and nothing else of Node's. */
const withoutNode: Plugin = {
  name: "without-node",
  setup(bundler) {
    const preflight = JSON.stringify(read("tailwindcss-3/lib/css/preflight.css"));
    const standIns: Record<string, string> = {
      fs: `exports.readFileSync = () => ${preflight}`,
      path: "exports.join = () => ''",
      react: "module.exports = window.React",
    };
    bundler.onResolve({ filter: /^(fs|path|url|crypto|util|react)$/ }, ({ path, importer }) =>
      /[\\/]postcss[\\/]lib/.test(importer) ? undefined : { path, namespace: "stand-in" },
    );
    bundler.onLoad({ filter: /./, namespace: "stand-in" }, ({ path }) => ({ contents: standIns[path] ?? "" }));
    // Its plugins ask for "tailwindcss", which here is version 4.
    bundler.onResolve({ filter: /^tailwindcss(\/|$)/ }, ({ path, kind }) =>
      bundler.resolve(path.replace("tailwindcss", "tailwindcss-3"), { resolveDir: ROOT, kind }),
    );
  },
};

async function ours(name: string, alias: Record<string, string> = {}): Promise<string> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: [`client/libraries/${name}.ts`],
    bundle: true,
    write: false,
    metafile: true,
    minify: true,
    format: "iife",
    target: "es2022",
    logLevel: "error",
    alias,
    plugins: [withoutNode],
    define: { __dirname: '""', process: "nodeProcess" },
    banner: { js: "(nodeProcess=>{" },
    footer: { js: "})({env:{}});" },
  });
  used.push(...Object.keys(metafile.inputs).filter((input) => input.startsWith("node_modules/")));
  return outputFiles.map(({ text }) => text).join("");
}

function moduleOf(global: string, namesFrom: string): string {
  const names = namesFrom
    ? Object.keys(createRequire(`${ROOT}/`)(namesFrom))
    : (/export \{(.*)\}/.exec(read("bootstrap/dist/js/bootstrap.esm.js"))?.[1]?.split(",") ?? []);
  const named = names.map((name) => name.trim()).filter((name) => /^[a-z]\w*$/i.test(name) && name !== "default");
  const code = `const library = window.${global}; export default library; export const { ${named.sort()} } = library;`;
  return transformSync(code, { minifyWhitespace: true }).code;
}

/** Gives the folder that holds them, which is made again only when its sources change. */
export async function buildLibraries(): Promise<string> {
  const sources = hashOf([
    "pnpm-lock.yaml",
    "scripts/lib/lic*.ts",
    "scripts/lib/lib*.ts",
    "client/libraries/**",
    FONT_LIST,
  ]);
  const folder = join(CACHE, "libraries", sources.slice(0, 16));
  if (existsSync(folder)) return folder;
  const draft = `${folder}.${process.pid}`;
  mkdirSync(draft, { recursive: true });
  const write = (name: string, text: string): void => writeFileSync(join(draft, name), text);
  for (const [name, [file, addition]] of Object.entries(SCRIPTS))
    write(`${name}.js`, `${withoutMap(read(file))}\n;${addition ? await ours(addition) : ""}`);
  for (const name of ["tailwind-3", "jsx", "lucide-react"]) write(`${name}.js`, await ours(name));
  write("lucide-react-0.js", await ours("lucide-react", { "lucide-react": "lucide-react-0" }));
  write("fontawesome-5.js", scriptOfSheet(sheet(SHEETS["fontawesome-5"])));
  for (const [family, source] of Object.entries(ICON_FONTS))
    write(`font-${slugOf(family)}.css`, iconFontSheet(family, source));
  for (const [name, file] of Object.entries(SHEETS)) write(`${name}.css`, sheet(file));
  for (const [name, source] of Object.entries(MODULES)) write(`${name}.mjs`, moduleOf(...source));
  for (const family of FONTS) write(`font-${slugOf(family)}.css`, fontSheet(family));
  write("licences.txt", licencesOf(used));
  if (existsSync(folder)) rmSync(draft, { recursive: true });
  else renameSync(draft, folder);
  return folder;
}
