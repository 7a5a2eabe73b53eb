import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { ROOT } from "../../scripts/lib/project.ts";

const SCHEMA = join(ROOT, "node_modules/@microsoft/sarif-multitool-ts/assets/sarif-2.1.0.schema.json");
const validator = addFormats(new Ajv({ strict: false, unicodeRegExp: false }));
const validate = validator.compile(JSON.parse(readFileSync(SCHEMA, "utf8")));

/** Against the schema of SARIF 2.1.0 as Microsoft ships it, and what GitHub's code scanning requires beyond it. Returns the results. */
export function assertSarif(text) {
  const log = JSON.parse(text);
  assert.ok(!validate({ ...log, runs: [{}] }), "the schema refuses something");
  assert.ok(validate(log), JSON.stringify(validate.errors));
  assert.ok(log.$schema);
  const [{ tool, results }] = log.runs;
  for (const { shortDescription, fullDescription, help } of tool.driver.rules) {
    for (const { text } of [shortDescription, fullDescription, help]) assert.ok(text.length > 0 && text.length <= 1024);
  }
  for (const { ruleId, ruleIndex, locations, partialFingerprints } of results) {
    assert.equal(tool.driver.rules[ruleIndex].id, ruleId);
    assert.equal(locations.length, 1);
    assert.doesNotMatch(locations[0].physicalLocation.artifactLocation.uri, /^\/|:/);
    assert.ok(locations[0].physicalLocation.region.startLine >= 1 && partialFingerprints.primaryLocationLineHash);
  }
  return results;
}
