import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { ScriptedModel } from "../../scripts/lib/model.ts";
import { ROOT } from "../../scripts/lib/project.ts";
import { studioCall } from "../support/studio.ts";

test("the evaluation counts tool errors, findings before and after, and tokens", async (t) => {
  const model = await new ScriptedModel().start();
  t.after(() => model.close());
  const [slug, path] = ["shop", "html/index.html"];
  model.script(
    studioCall("create", { slug }),
    studioCall("edit", { slug, path, old: "<h1", content: '<h1 style="color: #222"' }),
    studioCall("audit", { slug, device: "desktop" }),
    studioCall("read", { slug, path: "gone.html" }),
    studioCall("edit", { slug, path, old: ' style="color: #222"', content: "" }),
  );
  const env = { ...process.env, DEEPSEEK_API_KEY: "none", DEEPSEEK_BASE_URL: model.url };
  const { stdout } = await promisify(execFile)(process.execPath, [join(ROOT, "scripts/lib/eval.ts"), "A shop"], {
    env,
  });
  assert.match(stdout, /^\| A shop \| done \| 5 \| 1 \| 1 \| 0 \| ([67]) \| \1 \|$/m);
  assert.match(stdout, /^Error.*gone\.html/m);
});
