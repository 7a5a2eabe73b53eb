/** Direct edits, checked by a browser that reads the files itself. */
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { seededRandom } from "../../scripts/benchmarks/bench.ts";
import { ROOT } from "../../scripts/lib/project.ts";
import { useRig } from "../support/studio.ts";

const rig = useRig();

test("on random elements of the drafts: the value is the one asked for, only the stated reach changes, and undo gives the same bytes", async () => {
  const random = seededRandom(7);
  const one = (list) => list[Math.floor(random() * list.length)];
  const STYLES = [
    ["color", "rgb(1, 2, 3)"],
    ["background-color", "rgb(4, 5, 6)"],
    ["padding-left", "13px"],
    ["padding", "7px"],
    ["border-radius", "11px"],
    ["font-size", "19px"],
    ["font-weight", "300"],
  ];
  const page = await rig.newPage();
  let made = 0;
  for (const draft of ["tuned/bank", "tuned/kanban", "aside/mail", "aside/pricing"]) {
    const slug = draft.replace("/", "-");
    cpSync(join(ROOT, "tests/fixtures/drafts", draft), rig.path(slug), { recursive: true });
    // The browser reads the files itself, so that this check shares nothing with the preview.
    const valuesOf = async (property) => {
      await page.goto(`file://${rig.path(slug)}/html/index.html`);
      const describe = (property) =>
        [...document.body.querySelectorAll("*")].map((element, _, all) => ({
          value: getComputedStyle(element).getPropertyValue(property),
          parent: all.indexOf(element.parentElement),
          isShown: element.checkVisibility() && element instanceof HTMLElement,
          step: `:nth-child(${[...element.parentElement.children].indexOf(element) + 1})`,
        }));
      return page.evaluate(describe, property);
    };
    for (let round = 0; round < 6; round++) {
      const [[property, value], reach] = [one(STYLES), one(["rule", "element"])];
      const before = await valuesOf(property);
      const lineage = (node) => (node < 0 ? [] : [...lineage(before[node].parent), node]);
      const node = one([...before.keys()].filter((node) => before[node].isShown));
      const selector = ["body", ...lineage(node).map((outer) => before[outer].step)].join(" > ");
      const { head } = await rig.api("history", { slug });
      const what = `${slug} ${selector} ${property} ${reach}`;
      const result = await rig
        .api("element_style", { slug, selector, styles: { [property]: value }, reach })
        .catch((error) => {
          assert.match(error.message, /A script/, what);
        });
      if (result) {
        made++;
        const after = await valuesOf(property);
        assert.equal(after[node].value, value, what);
        const changed = [...after.keys()].filter((other) => after[other].value !== before[other].value);
        const isInherited = (other) => /^(color|font)/.test(property) && changed.includes(before[other].parent);
        const own = changed.filter((other) => !isInherited(other));
        if (reach === "element") assert.deepEqual(own, [node], what);
        else assert.ok(own.length <= result.count, `${what}: ${own.length} changed, and ${result.count} were stated`);
        await rig.api("undo", { slug });
      }
      assert.deepEqual((await rig.api("snapshot_diff", { slug, snapshotId: head })).files, [], what);
    }
  }
  assert.ok(made >= 16, `${made} of 24 edits were made`);
});
