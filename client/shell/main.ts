/** The small trusted page around every mockup. */
import { ROUTES } from "../api.ts";
import css from "./shell.css";
import { FRAME_URL, Stage } from "./stage.ts";
import { runStandalone } from "./standalone.ts";
import type { ShellWindow } from "./types.ts";

document.head.append(
  // A sandbox does not stop a frame from navigating itself. Its parent's policy does.
  Object.assign(document.createElement("meta"), {
    httpEquiv: "content-security-policy",
    content: `frame-src ${FRAME_URL}`,
  }),
  Object.assign(document.createElement("style"), { textContent: css }),
);

if (location.href === `${ROUTES}__shell`) (window as ShellWindow).createStage = (options) => new Stage(options);
else runStandalone();
