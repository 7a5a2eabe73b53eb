/** Opens the views of fixtures as the audit does, with their libraries, and says what is on them. */
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Caller } from "../../generated/operations.ts";
import { portable } from "../../host/paths.ts";
import { standaloneCore } from "../../host/runtime/standalone.ts";
import { type Capture, type Captured, filesOf, type View } from "./audit-recordings.ts";
import { PACKAGE } from "./rig.ts";

/** The nodes that lie inside one of `holders`, or are the parent of one. */
export function coveredNodes({ measured: { nodes } }: Capture, holders: number[]): number[] {
  const inside = new Set(holders);
  for (const [node, { parent }] of nodes.entries()) {
    if (typeof parent === "number" && inside.has(parent)) inside.add(node);
  }
  const parents = holders.flatMap((holder) => nodes[holder]?.parent ?? []);
  return [...new Set([...inside, ...parents])].sort((a, b) => a - b);
}

export class ViewCapturer {
  readonly #folder = realpathSync(mkdtempSync(join(tmpdir(), "atelier-record-")));
  readonly #core = standaloneCore({ package: join(PACKAGE, "pkg") });

  async capture(view: View, files: Record<string, Buffer | string> = filesOf(view)): Promise<Captured> {
    const design = `design-studio/${view.name}`;
    for (const [path, bytes] of Object.entries(files)) {
      mkdirSync(dirname(join(this.#folder, design, path)), { recursive: true });
      writeFileSync(join(this.#folder, design, path), bytes);
    }
    const caller: Caller = { adapter: "command", actor: "system", folder: portable(this.#folder), readOnly: true };
    const input = {
      target: `${design}/${view.page}`,
      device: view.device,
      click: view.click,
      otherWidths: view.otherWidths,
    };
    return (await this.#core.run("capture_page", input, caller)) as Captured;
  }

  /**
   * The nodes that each selector matches once the page's scripts have run.
   * A capture has those of each style rule, so the page is given a rule without an effect for each selector.
   */
  async match(view: View, selectors: string[]): Promise<{ capture: Capture; matches: number[][] }> {
    const files = filesOf(view);
    const rules = [...selectors, ":root"].map((selector) => `:is(${selector}) { --matched: 1 }`).join("\n");
    const { capture } = await this.capture(view, {
      ...files,
      [view.page]: `${files[view.page]}<style>${rules}</style>`,
    });
    // The page's rules for pseudo-elements follow, so the rule for the root marks the end of these.
    const end = capture.matches.findLastIndex((nodes) => nodes[0] === 0);
    return { capture, matches: capture.matches.slice(end - selectors.length, end) };
  }

  async close(): Promise<void> {
    await this.#core.close();
    rmSync(this.#folder, { recursive: true, force: true });
  }
}
