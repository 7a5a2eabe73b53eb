/** Does what a visitor does. An error of Playwright's would quote the text of a `fill`, so none is passed on. */
import type { Page } from "playwright-core";
import { codedError } from "../../errors.ts";

/** As the probe knows it. */
const FILLED_ATTRIBUTE = "data-atelier-filled";
const ACTION_MS = 2000;
const MAX_SELECTOR_SHOWN = 100;

export type Step =
  | { kind: "click" | "hover" | "focus" | "waitFor"; selector: string }
  | { kind: "fill"; selector: string; text: string }
  | { kind: "press"; key: string };

type StepOnElement = Exclude<Step, { kind: "press" }>;

async function actOnElement(page: Page, step: StepOnElement, waitMillis: number): Promise<void> {
  const target = page.locator(`css=${step.selector}`).filter({ visible: true }).first();
  const timeout = ACTION_MS;
  if (step.kind === "waitFor") return target.waitFor({ timeout: waitMillis });
  if (step.kind === "click") return target.click({ timeout, noWaitAfter: true });
  if (step.kind === "hover") return target.hover({ timeout });
  if (step.kind !== "fill") {
    // Focus rings show only once the keyboard has been used.
    await page.keyboard.press("Shift");
    return target.focus({ timeout });
  }
  const tag = await target.evaluate((field) => field.localName, null, { timeout });
  if (tag === "select") return void (await target.selectOption(step.text, { timeout }));
  await target.evaluate((field, name) => field.setAttribute(name, ""), FILLED_ATTRIBUTE, { timeout });
  await target.fill(step.text, { timeout });
}

async function whyNot(page: Page, { kind, selector }: StepOnElement): Promise<Error> {
  const values = { kind, selector: JSON.stringify(selector.slice(0, MAX_SELECTOR_SHOWN)) };
  const count = await page
    .locator(`css=${selector}`)
    .count()
    .catch(() => undefined);
  if (count === undefined) return codedError("INVALID_ARGUMENT", "step-not-a-selector", values);
  if (kind === "waitFor") return codedError("INVALID_ARGUMENT", "wait-for-absent", values);
  if (count === 0) return codedError("INVALID_ARGUMENT", "step-matches-nothing", values);
  return codedError("INVALID_ARGUMENT", kind === "fill" ? "step-cannot-fill" : "step-unreachable", values);
}

export async function takeStep(page: Page, step: Step, waitMillis: number): Promise<void> {
  try {
    await (step.kind === "press" ? page.keyboard.press(step.key) : actOnElement(page, step, waitMillis));
  } catch {
    if (page.isClosed()) throw codedError("UNAVAILABLE", "browser-crashed");
    throw step.kind === "press" ? codedError("INVALID_ARGUMENT", "step-unknown-key") : await whyNot(page, step);
  }
}
