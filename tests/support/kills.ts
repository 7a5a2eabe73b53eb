/** Work that is cut short by a kill, and what must hold after it. */
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom } from "../../scripts/benchmarks/bench.ts";
import { clientFile, codeOf } from "./comments.ts";
import { ANALYSIS } from "./palate.ts";
import { startNeighbour } from "./rigs.ts";
import { eventually } from "./studio.ts";

const PARTS = Array.from({ length: 30 }, (_, number) => `parts/${number}.txt`);
const ids = async (rig, slug) => (await rig.api("history", { slug })).snapshots.map(({ id }) => id);

/** Each has one `step` to repeat until the kill, and then a `check` of what was acknowledged. */
const WORKLOADS = {
  async snapshot(rig, slug) {
    const saved = [];
    return {
      async step(number) {
        rig.write(slug, Object.fromEntries(PARTS.map((path) => [path, `${path} ${number}`])));
        saved.push([(await rig.api("snapshot_save", { slug, reason: `v${number}` })).snapshot.id, number]);
      },
      async check() {
        for (const [snapshotId, number] of saved) {
          await rig.api("snapshot_restore", { slug, snapshotId });
          for (const path of PARTS) assert.equal(rig.read(`${slug}/${path}`), `${path} ${number}`);
        }
      },
    };
  },

  async restore(rig, slug) {
    const versions = [];
    for (const number of [0, 1, 2]) {
      rig.write(slug, Object.fromEntries(PARTS.map((path) => [path, String(number)])));
      versions.push((await rig.api("snapshot_save", { slug })).snapshot.id);
    }
    let last = 2;
    return {
      async step(number) {
        await rig.api("snapshot_restore", { slug, snapshotId: versions[number % 3] });
        last = number % 3;
      },
      async check() {
        const { head } = await rig.api("history", { slug });
        const contents = new Set(PARTS.map((path) => rig.read(`${slug}/${path}`)));
        assert.deepEqual([...contents], [String(versions.indexOf(head))], "it is one whole version");
        assert.ok([versions[last], versions[(last + 1) % 3]].includes(head));
      },
    };
  },

  // It starts in the format of earlier releases, with enough versions for the index to be split.
  async packing(rig, slug) {
    const page = (number) => `${"<p>The same words in every version.</p>\n".repeat(500)}<p>${number}</p>`;
    const store = `_studio/history/${slug}`;
    const hashOf = (text) => createHash("sha256").update(text).digest("hex");
    const saved = [];
    const snapshots = Array.from({ length: 300 }, (_, number) => {
      const [text, id] = [page(`old ${number}`), `old-${number}`];
      const entries = [{ path: "html/index.html", hash: hashOf(text), size: text.length }];
      const tree = JSON.stringify({ version: 1, entries });
      rig.write(store, { [`objects/${hashOf(text)}`]: text, [`trees/${hashOf(tree)}.json`]: tree });
      const parent = saved.at(-1)?.[0] ?? null;
      saved.push([id, text]);
      return { id, at: "2026-01-02T03:04:05.000Z", reason: "auto", tree: hashOf(tree), files: 1, parent };
    });
    rig.write(store, { "index.json": JSON.stringify({ version: 1, head: saved.at(-1)[0], snapshots }) });
    const clean = () => rig.api("clean", { deletedBefore: 0, confirm: true });
    return {
      async step(number) {
        await clean();
        for (let edit = 0; edit < 8; edit++) {
          const content = page(`${number} ${edit}`);
          rig.write(slug, { "html/index.html": content });
          saved.push([(await rig.api("snapshot_save", { slug })).snapshot.id, content]);
        }
      },
      async check() {
        assert.deepEqual((await clean()).skipped, []);
        assert.ok(readdirSync(rig.path(`${store}/trees`)).length < 10, "the packing is finished");
        for (const [snapshotId, text] of saved) {
          await rig.api("snapshot_restore", { slug, snapshotId, path: "html/index.html" });
          assert.ok(rig.read(`${slug}/html/index.html`) === text, snapshotId);
        }
      },
    };
  },

  async style(rig, slug) {
    const { styles } = await rig.api("style_list", {});
    const steps = [];
    return {
      async step(number) {
        steps.push((await rig.api("style_apply", { slug, styleId: styles[number % 88].id })).step.after);
      },
      async check() {
        const known = await ids(rig, slug);
        assert.deepEqual(
          steps.filter((id) => !known.includes(id)),
          [],
        );
        const { styleId } = await rig.api("token_panel", { slug });
        const allowed = [steps.length ? styles[(steps.length - 1) % 88].id : null, styles[steps.length % 88].id];
        assert.ok(allowed.includes(styleId), styleId);
      },
    };
  },

  async variant(rig, slug) {
    const sheet = () => rig.read(`${slug}/css/style.css`);
    let kept = -1;
    return {
      async step(number) {
        for (const variant of [`a${number}`, `b${number}`]) {
          await rig.api("variant_create", { slug, variant });
          await rig.api("write", { slug, variant, path: "css/style.css", content: `/* ${variant} */` });
        }
        await rig.api("variant_keep", { slug, variant: `a${number}` });
        kept = number;
      },
      async check() {
        const open = (await rig.api("variant_list", { slug })).variants.map(({ id }) => id);
        const now = Number(/^\/\* a(\d+) \*\/$/.exec(sheet())?.[1] ?? -1);
        assert.ok([kept, kept + 1].includes(now), sheet());
        assert.deepEqual(open, [`a${now + 1}`, `b${now + 1}`].slice(0, open.length), "a choice closes its rivals");
      },
    };
  },

  async "shared-edit"(rig, slug) {
    const pages = ["html/index.html", "pages/a.html", "pages/b.html"];
    rig.write(slug, Object.fromEntries(pages.map((path) => [path, '<nav data-shared="top">\n<b>Item</b>\n</nav>'])));
    let count = 1;
    return {
      async step() {
        const { page, hash } = await rig.api("preview", { slug });
        await rig.api("element_edit", { slug, page, hash, source: 1, edit: { kind: "duplicate" } });
        count++;
      },
      async check() {
        await ids(rig, slug);
        const counts = [...new Set(pages.map((path) => rig.read(`${slug}/${path}`).split("<b>").length - 1))];
        assert.ok(counts.length === 1 && [count, count + 1].includes(counts[0]), `${counts} after ${count}`);
      },
    };
  },

  async "two-homes"(rig, slug, t) {
    // It has another home and the same workspace, and is never killed.
    const neighbour = await startNeighbour(t, rig);
    const written = [];
    const write = async (process, path) => {
      await process.api("write", { slug, path, content: path });
      written.push(path);
    };
    let theirs = Promise.resolve();
    return {
      async step(number) {
        theirs = write(neighbour, `theirs/${number}.txt`);
        await Promise.all([write(rig, `ours/${number}.txt`), theirs]);
      },
      async check() {
        await theirs;
        await write(neighbour, "theirs/last.txt");
        for (const path of written) assert.equal(rig.read(`${slug}/${path}`), path);
        const { count } = await rig.api("history", { slug });
        assert.ok([1, 2].includes(count - written.length), `${count} versions after ${written.length} writes`);
      },
    };
  },

  async upload(rig, slug) {
    const content = (number) => `${number} `.repeat(50_000);
    let count = 0;
    return {
      async step(number) {
        await rig.api("asset_upload", {
          slug,
          name: `${number}.txt`,
          alt: `Note ${number}`,
          dataUrl: `data:text/plain,${content(number)}`,
        });
        count++;
      },
      async check() {
        const { assets } = await rig.api("asset_list", { slug });
        assert.ok([count, count + 1].includes(assets.length));
        for (const { path, name, alt } of assets) {
          const number = Number.parseInt(name, 10);
          assert.ok(rig.read(`${slug}/${path}`).trim() === content(number).trim() && alt === `Note ${number}`, path);
        }
      },
    };
  },

  async freeze(rig, slug) {
    const slugs = [];
    let count = 0;
    return {
      // With no browser to wait for, most of a freeze's time goes on writing.
      async step(number) {
        slugs.push((await rig.api("create", { slug: `${slug}-${number}`, from: slug })).slug);
        await rig.api("freeze", { slug: slugs[number] });
        count++;
      },
      async check() {
        for (const [number, slug] of slugs.entries()) {
          const { freeze } = await rig.api("freeze_standing", { slug });
          assert.ok(freeze || number >= count, `${slug} was acknowledged`);
          await rig.api("freeze", { slug });
          assert.ok(
            existsSync(rig.path(`_zips/${slug}.zip`)) && existsSync(rig.path(`_zips/${slug}-handoff/README.md`)),
          );
          assert.deepEqual((await rig.api("freeze_standing", { slug })).drift, []);
        }
      },
    };
  },

  async comments(rig, slug) {
    const site = (await rig.api("export_site", { slug })).path;
    const stored = () => JSON.parse(rig.read(`_studio/comments/${slug}.json`)).comments;
    let count = 0;
    return {
      async step(number) {
        const pair = ["a", "b"].map((half) => [`${number}${half}`, 0]);
        await rig.api("comments_import", { slug, content: codeOf(clientFile(site, "A client", pair)) });
        count++;
      },
      async check() {
        await rig.api("comments_import", { slug, content: codeOf(clientFile(site, "A client", [["last", 0]])) });
        assert.ok([count, count + 1].includes((stored().length - 1) / 2), "an import is whole");
      },
    };
  },

  async "undo-turn"(rig, slug) {
    const paths = ["a.txt", "b.txt"];
    const texts = () => paths.map((path) => rig.read(`${slug}/${path}`));
    const save = async (text) => {
      rig.write(slug, Object.fromEntries(paths.map((path) => [path, text])));
      return (await rig.api("snapshot_save", { slug })).snapshot.id;
    };
    let step = { before: await save("old"), after: await save("new") };
    return {
      async step() {
        ({ step } = await rig.api("revert", { slug, before: step.before, after: step.after }));
      },
      async check() {
        await ids(rig, slug);
        assert.ok(["old,old", "new,new"].includes(texts().join()), texts().join());
        assert.ok((await ids(rig, slug)).includes(step.after));
      },
    };
  },

  async mirror(rig, slug) {
    const file = join(rig.home, "palate/principles.md");
    const waiting = async () => (await rig.api("palate_candidates", { status: "pending", limit: 50 })).candidates;
    const typed = [];
    await rig.api("palate_stats", {});
    await eventually(() => assert.match(readFileSync(file, "utf8"), /End\. Keep/));
    return {
      async step(number) {
        if (number < 10) {
          typed.push(`Typed ${slug} ${number}`);
          writeFileSync(
            `${file}.saving`,
            readFileSync(file, "utf8").replace("<!-- End.", `- [shape] ${typed.at(-1)}\n$&`),
          );
          renameSync(`${file}.saving`, file);
        }
        await rig.api("palate_learn", { principle: `Told ${slug} ${number}` });
        await sleep(60);
      },
      check: () =>
        eventually(async () => {
          const proposed = (await waiting()).map(({ principle }) => principle);
          assert.deepEqual(proposed.sort(), typed.sort(), "each typed line is a candidate, once");
        }),
    };
  },

  async exchange(rig, slug) {
    const pending = async () => (await rig.api("palate_stats", {})).pending_candidates;
    const before = await pending();
    let count = 0;
    return {
      async step(number) {
        const principles = PARTS.map((part) => ({ principle: `${slug} ${number} ${part}` }));
        const content = JSON.stringify({ format: "dsh-atelier-palate", version: 1, principles, examples: [] });
        assert.equal((await rig.api("palate_import", { name: `${number}.json`, content })).staged, PARTS.length);
        count++;
      },
      async check() {
        assert.ok([count, count + 1].includes(((await pending()) - before) / PARTS.length), "an import is whole");
      },
    };
  },

  async decide(rig, slug) {
    const before = await rig.api("palate_stats", {});
    let count = 0;
    return {
      async step(number) {
        const proposed_principles = [{ principle: `${slug} ${number}`, evidence: "Seen" }];
        const { candidates } = await rig.api("palate_intake", { ...ANALYSIS, proposed_principles });
        await rig.api("palate_decide", {
          candidate_ids: candidates.map((row) => row.candidate_id),
          decision: "accept",
        });
        count++;
      },
      async check() {
        const after = await rig.api("palate_stats", {});
        const [examples, principles, accepted] = ["examples", "principles", "accepted_candidates"].map(
          (name) => after[name] - before[name],
        );
        assert.ok([count, count + 1].includes(examples));
        assert.deepEqual([principles, accepted], [examples, 2 * examples], "a decision is whole");
      },
    };
  },
};

/** Adds a test for each kill, with the workloads taking turns. KILLS sets how many there are, and SEED when they come. */
export function testKills(rig, count = Object.keys(WORKLOADS).length) {
  const random = seededRandom(Number(process.env.SEED ?? 2026));
  const names = Object.keys(WORKLOADS);
  for (let round = 0; round < Number(process.env.KILLS ?? count); round++) {
    const [name, delay] = [names[round % names.length], Math.round(50 + random() * 700)];
    test(`killed ${delay} ms into a run of ${name}, it has every acknowledged change`, async (t) => {
      await rig.api("config_save", { patch: { browserPath: join(rig.scratch, "no browser") } });
      const { slug } = await rig.api("create", { slug: `${name}-r${round}` });
      const { step, check } = await WORKLOADS[name](rig, slug, t);
      const work = (async () => {
        for (let number = 0; ; number++) await step(number);
      })().catch((error) => error);
      await sleep(delay);
      await rig.harness.stop("SIGKILL");
      assert.match(String(await work), /fetch failed|terminated/, "only the kill stopped it");
      await rig.boot();
      await check();
    });
  }
}
