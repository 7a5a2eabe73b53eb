import { execFileSync } from "node:child_process";

const processes = () =>
  execFileSync("ps", ["-eo", "pid=,ppid=,pgid=,stat=,comm="], { encoding: "utf8" })
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/\s+/));

/** The id of the browser that the plugin has started, which is its group's too. */
export const browserOf = (harness) =>
  processes().find(([, parent, , , name]) => Number(parent) === harness.process.pid && /chrom/i.test(name))[0];

export const aliveIn = (group) => processes().filter(([, , other, state]) => other === group && !state.startsWith("Z"));
