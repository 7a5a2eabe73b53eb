import type { Output } from "../../../generated/operations.ts";

export type Examined = Output<"examine">;
