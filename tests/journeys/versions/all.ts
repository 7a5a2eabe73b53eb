/** The journey that runs on every version of the harness. It holds whatever differs between them. */
import "./install.ts";
import "./conversation.ts";
import "./requests.ts";
import "./authorship.ts";
import "./own-tools.ts";
import "./cost.ts";
import "./images.ts";
import "./inspector.ts";
import "./login.ts";
import "./mcp.ts";
