/** What each release wrote and offered. The samples never change; `scripts/lib/pin.ts` adds a release's. */
import assert from "node:assert/strict";
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { contractOf } from "../../scripts/lib/contract.ts";
import { ROOT } from "../../scripts/lib/project.ts";
import { PACKAGE } from "../../scripts/lib/rig.ts";
import { StandInRig } from "../support/stand-in-rig.ts";
import { eventually, LIGHT_BROWSER } from "../support/studio.ts";

const SAMPLES = join(ROOT, "tests/fixtures/formats");
const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

/** Taken away on purpose. The changelog says what to do. */
const REMOVED = [">config.autoVerify"];

function breaches(pinned, manifest) {
  const now = contractOf(manifest);
  return Object.entries(pinned).flatMap(([operation, names]) => {
    if (!now[operation]) return [`${operation} is gone`];
    const gone = names.filter((name) => !name.startsWith("!") && ![...now[operation], ...REMOVED].includes(name));
    const newlyRequired = now[operation].filter((name) => name.startsWith("!") && !names.includes(name));
    return [...gone, ...newlyRequired].map((name) => `${operation} ${name}`);
  });
}

for (const version of readdirSync(SAMPLES)) {
  test(`every action, parameter and result field of ${version} is still there`, () => {
    const [pinned, manifest] = [readJson(SAMPLES, version, "contract.json"), readJson(PACKAGE, "plugin.json")];
    assert.deepEqual(breaches(pinned, manifest), []);

    delete manifest.operations.zip;
    delete manifest.operations.create.input.properties.from;
    delete manifest.outputTypes.Listed.properties.drift;
    manifest.operations.history.input.required.push("limit");
    assert.deepEqual(breaches(pinned, manifest), [
      "list >designs.drift",
      "all >designs.drift",
      "create <from",
      "zip is gone",
      "history !limit",
    ]);
  });

  test(`what ${version} stored opens whole`, async (t) => {
    const rig = new StandInRig(LIGHT_BROWSER);
    t.after(() => rig.stop());
    cpSync(join(SAMPLES, version, "home"), rig.home, { recursive: true });
    cpSync(join(SAMPLES, version, "workspace"), rig.folder, { recursive: true });
    await rig.start();
    const slug = "shop";
    const picture = async (name) =>
      (
        await rig.harness.fetch("/design-studio/__api/palate_picture", {
          method: "POST",
          body: JSON.stringify({ name }),
        })
      ).bytes();

    const { freeze, drift } = await rig.api("freeze_standing", { slug });
    assert.deepEqual([freeze.implementation, freeze.note, drift], ["/srv/shop", "Ship it", []]);
    assert.deepEqual(
      (await rig.api("page_list", { slug })).pages.map(({ name }) => name),
      ["Home", "Basket"],
    );
    assert.deepEqual(
      (await rig.api("asset_list", { slug })).assets.map(({ name, alt }) => [name, alt]),
      [["标志.png", "The logo"]],
    );
    assert.deepEqual(
      (await rig.api("agent_history", { slug })).entries.map(({ text }) => text),
      ["Hello", "Done."],
    );
    const { config } = await rig.api("config_save", { patch: { effort: "low" } });
    assert.deepEqual(config, { ...config, ...readJson(SAMPLES, version, "home/atelier/config.json"), effort: "low" });
    assert.equal(config.reviewStyle, "lenient");
    await rig.api("undelete", { slug: "binned" });
    assert.equal((await rig.api("history", { slug: "binned" })).snapshots.at(-1).reason, "Before the bin");
    assert.equal((await rig.api("style_list", { query: "house" })).styles[0].source, "custom");
    assert.equal((await rig.api("preset_apply", { slug: "binned", presetId: "acme" })).logos.length, 1);

    const { principles, stats } = await rig.api("palate_principles", {});
    assert.deepEqual([stats.examples, stats.principles, stats.feedback], [5, 13, 1]);
    assert.deepEqual(
      [principles[0].principle, principles[0].evidence, principles[0].check],
      ["Few colours", 1, { metric: "colors", op: "<=", value: 6 }],
    );
    const [example] = (await rig.api("palate_list", {})).examples;
    assert.equal(example.exhibit.metrics.max_radius, 4);
    assert.equal(Buffer.from(await picture(example.exhibit.pictures[0])).readUInt32BE(16), 720);
    const content = readFileSync(join(SAMPLES, version, "palate-export.json"), "utf8");
    assert.deepEqual(await rig.api("palate_import", { name: "a.json", content }), { staged: 0, skipped: 18 });

    // The stored lessons and this one new edit make four.
    await rig.api("create", { slug: "next" });
    await rig.api("tokens_set", { slug: "next", values: { "--radius": "2px" } });
    const pending = async () => (await rig.api("palate_candidates", { status: "pending" })).candidates;
    const reached = async () => (await pending())[0].exhibit.occasions.map(({ to }) => to);
    // It is measured in the background, on two devices.
    await eventually(async () => assert.deepEqual(await reached(), [12, 8, 4, 2]), 90_000);

    if (version !== "0.1.0") {
      const newer = { slug: "newer" };
      assert.ok((await rig.api("history", newer)).snapshots.some(({ cause }) => cause.kind === "styled"));
      assert.ok(
        (await rig.api("tokens_export", { ...newer, format: "dtcg" })).skipped.some(({ name }) => name === "--warn"),
      );
      assert.equal((await rig.api("page_list", newer)).pages[0].states[0].id, "empty");
      await rig.api("variant_keep", { ...newer, variant: "bold" });
      assert.equal(rig.read("newer/css/style.css"), "h1 { font-weight: 900 }");
    }

    if (existsSync(rig.path("_studio/comments"))) {
      const { comments } = await rig.api("comment_list", { slug: "packed" });
      assert.deepEqual(
        comments.map(({ text }) => text),
        ["再大一点"],
      );
      const { snapshots } = await rig.api("history", { slug: "packed", limit: 100 });
      assert.equal(snapshots.length, 71);
      await rig.api("snapshot_restore", { slug: "packed", snapshotId: snapshots[1].id });
      assert.equal(rig.read("packed/notes.md"), "Note 0");
    }

    await rig.api("unfreeze", { slug });
    const { snapshots } = await rig.api("history", { slug });
    assert.deepEqual(
      snapshots.map(({ left }) => Boolean(left)),
      [false, false, false, false, false, false, true],
    );
    const restoreEach = async () => {
      for (const { id, tree } of snapshots) {
        await rig.api("snapshot_restore", { slug, snapshotId: id });
        assert.equal((await rig.api("list", {})).designs.find((design) => design.slug === slug).stamp.hash, tree);
      }
    };
    await restoreEach();

    // Enough new versions for all the old ones to be packed, and to leave `index.json`.
    for (let number = 0; number < 60; number++) await rig.api("write", { slug, path: "a.md", content: `${number}` });
    assert.deepEqual((await rig.api("clean", { deletedBefore: 0, confirm: true })).skipped, []);
    const stored = readdirSync(rig.path(`_studio/history/${slug}/trees`));
    assert.ok(snapshots.every(({ tree }) => !stored.includes(`${tree}.json`)));
    const described = ({ id, at, reason, tree, parent, frozen }) => ({ id, at, reason, tree, parent, frozen });
    const later = (await rig.api("history", { slug, limit: 100 })).snapshots;
    assert.deepEqual(later.slice(0, snapshots.length).map(described), snapshots.map(described));
    await restoreEach();
  });
}
