/** The example and the starters under every style, in light and dark. */
import { type Bench, report } from "./bench.ts";

export async function run(bench: Bench): Promise<void> {
  await bench.api("config_save", { patch: { learnFromEdits: false } });
  const starters = ["app", "dashboard", "landing", "phone"] as const;
  for (const starter of starters) await bench.api("create", { slug: starter, starter });
  bench.addExample();
  const { styles } = await bench.api("style_list", {});
  const failures: string[] = [];
  for (const slug of ["spoke", ...starters]) {
    // With dark values, each style is checked in both schemes.
    if ((await bench.api("token_panel", { slug })).lacksDark) await bench.api("tokens_darken", { slug });
    for (const { id } of styles) {
      const { illegible, step } = await bench.api("style_apply", { slug, styleId: id });
      const [first] = illegible ?? [{ label: "not drawn", scheme: "", ratio: 0 }];
      if (first) failures.push(`${slug}, ${id}, ${first.scheme}: ${first.label} ${first.ratio}:1`);
      await bench.api("snapshot_restore", { slug, snapshotId: step.before });
    }
  }
  report(
    `Of ${styles.length} styles on 5 designs, those that made text illegible`,
    failures.length,
    0,
    "",
    failures.join("; "),
  );
}
