import type { Output } from "../../../generated/operations.ts";
import type { Scheme } from "../../frame/messages.ts";
import type { Device } from "../devices.ts";

export type Examined = Output<"examine">;

export interface ReviewedView {
  pageId?: string;
  device: Device;
  scheme?: Scheme;
  state?: string;
}
