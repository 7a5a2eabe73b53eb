/** What the benchmarks share. */
import { join } from "node:path";
import type { Harness } from "../lib/harness.ts";
import { Rig } from "../lib/rig.ts";
import type { Metered } from "./meter/index.ts";

export const METER = join(import.meta.dirname, "meter");

/** Calls a tool as the agent would, timed inside the harness. */
export async function meter(harness: Harness, session: string, name: string, input: object): Promise<Metered> {
  const body = JSON.stringify({ session, name, input });
  const metered: Metered = await (await harness.fetch("/meter", { method: "POST", body })).json();
  if (metered.result.isError) throw new Error(JSON.stringify(metered.result.content));
  return metered;
}

export class Bench extends Rig {
  override async boot(): Promise<void> {
    await this.harness.install(METER);
    await super.boot();
  }

  tool(name: string, input: object): Promise<Metered> {
    return meter(this.harness, this.session, name, input);
  }

  studio(action: string, input: object): Promise<Metered> {
    return this.tool("design_studio", { action, ...input });
  }
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Number.NaN;
}

export const median = (values: number[]): number => percentile(values, 0.5);

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function repeat<T>(count: number, measure: (round: number) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  for (let round = 0; round < count; round++) results.push(await measure(round));
  return results;
}

export const round = (value: number): string =>
  value >= 100 ? value.toFixed(0) : String(Number(value.toPrecision(2)));

/** Prints one row of the table. */
export function report(what: string, value: number, limit: number, unit: string, detail = ""): void {
  console.log(
    `| ${what} | ${round(value)}${unit}${detail && ` (${detail})`} | ${limit}${unit}${value <= limit ? "" : ", missed"} |`,
  );
}

export function reportRatio(what: string, ours: number, theirs: number, limit: number): void {
  report(what, ours / theirs, limit, "×", `${round(ours)} ms against ${round(theirs)} ms`);
}

/** The same numbers in every run, from 0 up to 1. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** A page of about this many elements, with its styles in `css/style.css`. */
export function dashboard(elements: number, heading = "Orders", extra = ""): string {
  const row = (number: number): string =>
    `<tr><td>#${number}</td><td><strong>Customer ${number}</strong></td><td>Full service</td><td><span class="tag">Paid</span></td><td>${number * 7}.00</td><td><button>Open</button></td></tr>`;
  const rows = Array.from({ length: Math.round(elements / 10) }, (_, number) => row(number));
  return `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Orders</title><link rel="stylesheet" href="../css/style.css">
<main><h1>${heading}</h1>${extra}<table>\n${rows.join("\n")}\n</table></main></html>`;
}

export const DASHBOARD_CSS = `body { margin: 0; padding: 24px; font: 16px/1.5 sans-serif; color: #1a1d23; background: #f6f7f9 }
table { width: 100%; border-collapse: collapse; background: #fff } td { padding: 8px 16px; border-bottom: 1px solid #e3e6eb }
.tag { padding: 4px 8px; border-radius: 8px; background: #e1f4e8; color: #14532d } button { min-height: 32px; font: inherit }\n`;
