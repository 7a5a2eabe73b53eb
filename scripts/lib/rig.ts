/** The real harness with the plugin, a scripted model and Chromium, for the tests and the benchmarks. */
import { randomInt } from "node:crypto";
import { EventEmitter, on } from "node:events";
import { appendFileSync, cpSync, mkdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { type Browser, type BrowserContext, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import type { Input, OperationName, Output } from "../../generated/operations.ts";
import type { StudioEvent, Turn } from "../../host/studio-events.ts";
import { Harness, type HarnessOptions, VERSION } from "./harness.ts";
import { ScriptedModel, type Step } from "./model.ts";
import { PACKAGE, ROOT } from "./project.ts";

export { PACKAGE };
export const QUIET_BROWSER = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--disable-lcd-text",
  // The headless shell would otherwise draw a mockup in the studio's own process, as no user's browser does.
  "--site-per-process",
];
const PATIENCE_MS = 15_000;
/** This name would trip a path that is taken for a URL, or for a word of a command. */
export const WORKSPACE_NAME = "工作 shop";

interface RigOptions {
  source?: string;
  env?: Record<string, string>;
  /** Without it, the harness's default model is used. */
  seesImages?: boolean;
  modelUrl?: string;
}

/** Its name has only small letters. The inspector takes some of `mkdtemp`'s names for keys, and masks them. */
function makeScratch(): string {
  const letters = Array.from({ length: 6 }, () => String.fromCharCode("a".charCodeAt(0) + randomInt(26)));
  const folder = join(realpathSync(tmpdir()), `atelier-${letters.join("")}`);
  mkdirSync(folder, { mode: 0o700 });
  return folder;
}

export class Rig {
  readonly scratch = makeScratch();
  home = join(this.scratch, "home");
  folder = join(this.scratch, WORKSPACE_NAME);
  readonly model = new ScriptedModel();
  readonly events = new EventEmitter();
  harness!: Harness;
  session = "";
  title = "";
  readonly #browserPath?: string;
  #browser?: Browser;
  #ending = new AbortController();

  /** The browser shows the rig's pages, and the plugin finds it too. */
  constructor(browserPath = process.env.CHROME_PATH) {
    this.#browserPath = browserPath;
  }

  async start(options: RigOptions = {}): Promise<this> {
    await this.model.start();
    await this.install(options);
    await this.boot();
    await this.converse();
    return this;
  }

  async install({ source = PACKAGE, env, seesImages, modelUrl = this.model.url }: RigOptions): Promise<void> {
    const folder = join(this.scratch, "launch");
    const withBrowser = { CHROME_PATH: this.#browserPath, ...env };
    this.harness = this.createHarness({ home: this.home, folder, modelUrl, env: withBrowser });
    await this.harness.install(source);
    this.harness.configure(seesImages);
  }

  protected createHarness(options: HarnessOptions): Harness {
    return new Harness(options);
  }

  async boot(): Promise<void> {
    await this.harness.start();
    await this.followEvents();
  }

  async followEvents(): Promise<void> {
    const { body, headers } = await this.harness.fetch("/design-studio/__events", { signal: this.#ending.signal });
    if (headers.get("content-type") !== "text/event-stream")
      throw new Error(`The plugin serves no events.\n${this.harness.output}`);
    createInterface(Readable.fromWeb(body as never))
      .on("line", (line) => line && this.events.emit("event", JSON.parse(line.slice("data: ".length))))
      .on("error", () => {});
  }

  /** Ends the harness and empties its folders. Only the browser stays, for the next `start`. */
  async clear(): Promise<void> {
    this.#ending.abort();
    this.#ending = new AbortController();
    this.events.removeAllListeners();
    await this.closePages();
    await this.harness?.stop();
    this.model.close();
    this.model.forget();
    rmSync(this.scratch, { recursive: true, force: true });
    mkdirSync(this.scratch, { mode: 0o700 });
    this.folder = join(this.scratch, WORKSPACE_NAME);
  }

  async stop(): Promise<void> {
    await this.#browser?.close();
    await this.clear();
    rmSync(this.scratch, { recursive: true, force: true });
  }

  /** Starts a conversation, in a new workspace if one is named, and gives it the message that its tabs need. */
  async converse(workspace?: string): Promise<void> {
    if (workspace) this.folder = join(this.scratch, workspace);
    this.session = await this.harness.openConversation(this.folder);
    this.title = `Conversation ${this.session.slice(-4)}`;
    // After a restart, the sidebar shows the title that the harness stored at the end of the last turn.
    await this.harness.rpc("session.rename", { sessionId: this.session, title: this.title });
    await this.turn("Hello");
  }

  /** The conversation's next turn to end. Call it before the turn starts. */
  async nextTurn(patienceMs = 60_000): Promise<Turn> {
    for await (const [event] of on(this.events, "event", { signal: AbortSignal.timeout(patienceMs) }) as AsyncIterable<
      [StudioEvent]
    >) {
      if (
        event.type === "turn" &&
        event.turn.conversation === this.session &&
        !["working", "asking"].includes(event.turn.status)
      )
        return event.turn;
    }
    throw new Error("The events ended.");
  }

  /** Runs one turn of the agent, and returns what each tool call told the model. */
  async turn(request: string, ...steps: Step[]): Promise<string[]> {
    this.model.script(...steps);
    const [ended, earlier] = [this.nextTurn(), this.model.requests.length];
    await this.harness.prompt(this.session, request);
    await ended;
    return this.model.requests
      .slice(earlier + 1)
      .map(({ messages }) => String(messages.findLast(({ role }) => role === "tool")?.content));
  }

  /** Calls an operation as the UI does. */
  async api<Name extends OperationName>(name: Name, input: Input<Name>): Promise<Output<Name>> {
    const path = `/design-studio/__api/${name}?session=${this.session}`;
    const answer = await (await this.harness.fetch(path, { method: "POST", body: JSON.stringify(input) })).json();
    if (!answer.ok) throw new Error(answer.error);
    return answer.data;
  }

  path(inShelf: string): string {
    return join(this.folder, "design-studio", inShelf);
  }

  read(inShelf: string): string {
    return readFileSync(this.path(inShelf), "utf8");
  }

  /** Writes files as an editor would. */
  write(slug: string, files: Record<string, string | Uint8Array>): void {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(this.path(`${slug}/${name}`)), { recursive: true });
      writeFileSync(this.path(`${slug}/${name}`), content);
    }
  }

  /** Harness 0.2 declares a preset as a row of the profile, and reads it at the next start. */
  addPreset(id: string, composition: string): void {
    const plugins = composition.replace(/^/gm, " ".repeat(10));
    const row = `- insert:\n    - id: preset-${id}\n      name: "@deepseek-ai/dsh-agent-preset"\n      config:\n        id: ${id}\n        plugins:\n`;
    appendFileSync(join(this.home, "cordis.patch.yml"), `${row}${plugins}\n`);
  }

  async restart(): Promise<void> {
    await this.harness.stop();
    await this.boot();
  }

  addExample(slug = "spoke"): void {
    cpSync(join(ROOT, "examples/spoke"), this.path(slug), { recursive: true });
  }

  /** One browser profile, logged in. Its pages share their connections, as a user's windows do. */
  async newContext(options: BrowserContextOptions = {}): Promise<BrowserContext> {
    this.#browser ??= await chromium.launch({ executablePath: this.#browserPath, args: QUIET_BROWSER });
    const context = await this.#browser.newContext({
      viewport: { width: 1440, height: 900 },
      locale: "en-US",
      ...options,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    const [name, value] = this.harness?.cookie.split(/=(.*)/) ?? [];
    if (name && value) await context.addCookies([{ name, value, url: this.harness.url, sameSite: "Strict" }]);
    return context;
  }

  async newPage(options?: BrowserContextOptions): Promise<Page> {
    return (await this.newContext(options)).newPage();
  }

  async closePages(): Promise<void> {
    await Promise.all(this.#browser?.contexts().map((context) => context.close()) ?? []);
  }

  /** The harness's page, past the notice that it shows on a first visit. */
  async openHarness(options?: BrowserContextOptions): Promise<Page> {
    const page = await this.newPage(options);
    const notice = page.getByRole("button", { name: /^(Continue|继续)$/ });
    if (VERSION !== "0.2.1") await page.addLocatorHandler(notice, (button) => button.click());
    await page.goto(this.harness.url, { timeout: 4 * PATIENCE_MS });
    return page;
  }

  async enterConversation(page: Page): Promise<void> {
    await page.getByRole("treeitem").filter({ hasText: this.title }).last().click();
  }

  async enterStudio(page: Page): Promise<void> {
    await this.enterConversation(page);
    await page.getByRole("tab", { name: /^(Design Studio|设计工作室)$/ }).click();
  }

  /** The conversation's Design Studio tab, on the design given. */
  async openStudio(slug?: string, options?: BrowserContextOptions): Promise<Page> {
    const page = await this.openHarness(options);
    await this.enterStudio(page);
    if (slug) await page.locator(".at-bar-design select").selectOption({ label: slug });
    return page;
  }
}
