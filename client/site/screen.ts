/** The window or the device in which the page is shown. */
import type { Viewport } from "../../generated/operations.ts";
import { DEVICES, type Device } from "../studio/devices.ts";
import { Store } from "../ui/store.ts";
import { make } from "./elements.ts";

const MARGIN = 72;

export class Screen {
  readonly element = make("div", { className: "screen" });
  readonly room = make("main", {}, this.element);
  /** With none, the page has the whole window. */
  readonly device: Store<Device | null>;
  /** How much smaller the page is drawn. */
  readonly scale = new Store(1);

  constructor(device: Device | null) {
    this.device = new Store(device);
    this.device.subscribe(() => this.#fit());
    new ResizeObserver(() => this.#fit()).observe(this.room);
  }

  get viewport(): Viewport {
    return { width: this.element.offsetWidth, height: this.element.offsetHeight };
  }

  #fit(): void {
    const [device, { clientWidth, clientHeight }] = [this.device.get(), this.room];
    // A window that is no wider than a phone needs no frame.
    const framed = device === "mobile" && innerWidth <= DEVICES.mobile.width + MARGIN ? null : device;
    // Beside the list of comments the page is drawn smaller, so that its layout stays the one that they are about.
    let scale = clientWidth / innerWidth;
    let [width, height] = [innerWidth, clientHeight / scale];
    if (framed) {
      ({ width, height } = DEVICES[framed]);
      scale = Math.min(1, (clientWidth - MARGIN) / width, (clientHeight - MARGIN) / height);
    }
    this.element.dataset.device = framed ?? "";
    this.element.style.cssText = `width: ${width}px; height: ${height}px; transform: scale(${scale})`;
    this.scale.set(scale);
  }
}
