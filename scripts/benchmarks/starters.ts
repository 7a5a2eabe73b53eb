/** Every page of every starter, in light, under each style. */
import { faultsOf, STARTERS } from "../lib/starters.ts";
import { type Bench, report } from "./bench.ts";

export async function run(bench: Bench): Promise<void> {
  const { styles } = await bench.api("style_gallery", {});
  for (const slug of STARTERS) {
    await bench.api("create", { slug, starter: slug });
    const { pages } = await bench.api("page_list", { slug });
    let failed = 0;
    for (const { id } of styles) {
      await bench.api("style_apply", { slug, styleId: id });
      const faults = (await Promise.all(pages.map((page) => faultsOf(bench, slug, { pageId: page.id })))).flat();
      for (const fault of faults) console.error(`${id}: ${fault}`);
      if (faults.length > 0) failed++;
    }
    report(`Styles under which \`${slug}\` has an error or a warning, of ${styles.length}`, failed, 0, "");
  }
}
