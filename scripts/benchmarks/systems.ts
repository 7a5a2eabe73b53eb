/** Imports real design systems from their own packages, and looks at what the page then draws. */
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { type Bench, report } from "./bench.ts";

/** The package, its file, its accent, and its page colours. A name is looked up in that file by the browser. */
const SYSTEMS: [string, string, string, ...string[]][] = [
  ["open-props@1.7.23", "normalize.min.css", "--link", "--surface-1"],
  ["daisyui@5.8.3", "theme/cupcake.css", "--color-primary", "--color-base-100"],
  ["bootstrap@5.3.8", "dist/css/bootstrap.css", "--bs-primary", "--bs-body-bg"],
  ["bootstrap@5.3.8", "scss/_variables.scss", "#0d6efd", "#ffffff"],
  ["@radix-ui/themes@3.3.0", "tokens.css", "--indigo-9", "#ffffff"],
  ["@picocss/pico@2.1.1", "css/pico.css", "--pico-primary", "--pico-background-color"],
  ["bulma@1.0.4", "css/bulma.css", "--bulma-primary", "--bulma-body-background-color"],
  ["@shoelace-style/shoelace@2.20.1", "dist/themes/light.css", "--sl-color-primary-600", "--sl-color-neutral-0"],
  ["simpledotcss@2.3.7", "simple.css", "--accent", "--bg"],
  ["@mantine/core@9.9.1", "styles.css", "--mantine-color-blue-6", "#ffffff"],
  ["foundation-sites@6.9.0", "scss/settings/_settings.scss", "#1779ba", "#fefefe"],
  ["@tabler/core@1.7.4", "dist/css/tabler.css", "--tblr-primary", "--tblr-body-bg"],
  ["weui@2.6.26", "dist/style/weui.css", "--weui-BRAND", "--weui-BG-0"],
  [
    "@patternfly/patternfly@6.7.0",
    "base/patternfly-variables.css",
    "--pf-t--global--color--brand--default",
    "--pf-t--global--background--color--primary--default",
  ],
  ["@nordhealth/tokens@8.0.5", "lib/tokens.custom-properties.css", "--n-color-accent", "--n-color-background"],
  ["@vaadin/vaadin-lumo-styles@25.3.0", "src/props/color.css", "--lumo-primary-color", "--lumo-base-color"],
  ["spectre.css@0.5.9", "src/_variables.scss", "#5755d9", "#ffffff"],
  ["beercss@5.0.3", "src/cdn/settings/light.css", "--primary", "--background", "--surface"],
  ["tdesign-react@1.18.2", "dist/tdesign.css", "--td-brand-color", "--td-bg-color-page"],
  ["element-plus@2.14.9", "theme-chalk/base.css", "--el-color-primary", "--el-bg-color", "--el-bg-color-page"],
  ["vant@4.10.2", "lib/index.css", "--van-primary-color", "--van-background"],
  ["mvp.css@1.18.0", "mvp.css", "--color-link", "--color-bg"],
  ["@skeletonlabs/skeleton@5.0.4", "src/themes/wintry.css", "--color-primary-500", "--color-surface-50"],
];

/** They are fetched only for this benchmark, so that no install has to carry them. */
function unpacked(name: string): string {
  const folder = join(tmpdir(), "dsh-atelier-systems", name.replace("/", "+"));
  if (!existsSync(join(folder, "package"))) {
    mkdirSync(folder, { recursive: true });
    execFileSync("npm", ["pack", "--silent", name], { cwd: folder });
    execFileSync("tar", ["xzf", readdirSync(folder)[0] ?? ""], { cwd: folder });
  }
  return join(folder, "package");
}

/** As painted, so that two spellings of one colour are the same. */
async function painted(page: Page, selector: string): Promise<string[]> {
  return page.locator(selector).evaluateAll((elements) =>
    elements.map((element) => {
      const canvas = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
      canvas.fillStyle = getComputedStyle(element).backgroundColor;
      canvas.fillRect(0, 0, 1, 1);
      return `#${[...canvas.getImageData(0, 0, 1, 1).data].map((part) => part.toString(16).padStart(2, "0")).join("")}`;
    }),
  );
}

export async function run(bench: Bench): Promise<void> {
  await bench.api("create", { slug: "stock" });
  const page = await (await bench.openStudio("stock")).context().newPage();
  const misses: string[] = [];
  for (const [number, [name, file, ...wanted]] of SYSTEMS.entries()) {
    // Open Props keeps its palette and its roles in two files, which an app loads together.
    const files = name.startsWith("open-props") ? ["open-props.min.css", file] : [file];
    const [slug, content] = [
      `system-${number}`,
      files.map((own) => readFileSync(join(unpacked(name), own), "utf8")).join("\n"),
    ];
    const swatches = wanted.map((own) => `<i style="background: ${own.startsWith("#") ? own : `var(${own})`}"></i>`);
    await page.setContent(
      `<html data-theme="${file.includes("theme") ? file.split(/[/.]/).at(-2) : "light"}"><body class="light">${swatches.join("")}`,
    );
    await page.addStyleTag({ content });
    const [accent, ...pages] = await painted(page, "i");

    await bench.api("create", { slug });
    await bench.api("tokens_import", { slug, content }).catch((error) => console.log(`${name}: ${error.message}`));
    const sheets = ["token", "style"].map((sheet) => `<style>${bench.read(`${slug}/css/${sheet}.css`)}</style>`);
    await page.setContent(`${sheets.join("")}<body><button class="button primary">Go</button>`);
    const [ground = "", button] = await painted(page, "body, button");
    if (button !== accent || !pages.includes(ground))
      misses.push(`${name} ${file}: ${button} on ${ground}, and not ${accent} on ${pages[0]}`);
  }
  report(
    `Of ${SYSTEMS.length} real systems, those whose own accent and page were not drawn`,
    misses.length,
    0,
    "",
    misses.join("; "),
  );
}
