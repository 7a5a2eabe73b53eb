/** Waits in an empty sandboxed frame, then becomes the one page that the shell sends. */
import { show } from "./show.ts";

addEventListener("message", ({ source, data, ports: [port] }) => {
  if (source === parent && port) show(data, port);
});
