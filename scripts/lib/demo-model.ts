/** The demo's stand-in for a model. It knows a few things to do, and says that it is scripted. */
import type { ModelRequest, Reply } from "./model.ts";

const SCRIPTED = "*Scripted demo: no model is running.*";
export const TOUR = `${SCRIPTED} Open the **Design Studio** tab above, and try these in order:

1. Ask me for "a rough draft". Press **Any width** above the preview to see at which widths it breaks. Then open **Review**, and press **Fix all**.
2. Press **Select**, click the green button, and lower its **Radius**, under **Border**, three times.
3. Open **Palate** in the sidebar. A principle about buttons is waiting, with its evidence. Accept it.
4. Press **Try alternatives**, and keep one of mine.
5. Ask me for "a new design". My first draft will break your principle, and I will mend it.
6. Ask me to "build it". My build of the example will lack an icon, and \`verify\` will say which.

Every button in the studio works too, but I understand nothing else. For a real agent, start the demo with \`DEEPSEEK_API_KEY\` set.`;

/** It yields each call, is given what the tool said, and returns its reply. */
type Script = (request: string, number: number) => Generator<Reply, string, string>;

const studio = (action: string, input: object): Reply => ({ tool: "design_studio", input: { action, ...input } });
const quoted = (text: string): string => `\n\n\`\`\`text\n${text.trim()}\n\`\`\``;

const DEFECTS = `.heading .muted { color: #b9b5aa; }
.heading .button { width: 120px; }
.figures small { font-size: 9px; }
.figures .card { height: 96px; }
.columns .card { padding-inline: 0; }

.figures {`;

const roughDraft: Script = function* (_, number) {
  const slug = `rough-${number}`;
  yield studio("create", { slug, from: "spoke" });
  yield studio("edit", { slug, path: "css/style.css", old: "\n.figures {", content: `\n${DEFECTS}` });
  const findings = (yield studio("audit", { slug })).split("\n").slice(0, 8).join("\n");
  return `I made **${slug}**, with five mistakes on purpose. Open **Review** to see and fix them. The audit told me:${quoted(findings)}`;
};

const ACCENTS = { brick: "#a23b22", navy: "#1d3f77", plum: "#6a2c62", ink: "#20242a" };

const alternatives: Script = function* (request) {
  const [, slug, count] = /In the mockup (\S+), make (\d)/.exec(request) ?? ["", "spoke", "3"];
  const file = { slug, path: "css/token.css" };
  const [old] = /--accent: [^;]+/.exec(yield studio("read", file)) ?? [];
  if (!old) return "This design has no `--accent`, and I can vary nothing else.";
  for (const [variant, colour] of Object.entries(ACCENTS).slice(0, Number(count))) {
    yield studio("variant_create", { slug, variant });
    yield studio("edit", { ...file, variant, old, content: `--accent: ${colour}` });
  }
  return "Each alternative has another accent colour. Press **Keep this one** above the one that you like.";
};

const newDesign: Script = function* (_, number) {
  const slug = `draft-${number}`;
  const review = { tool: "palate_review", input: { slug } };
  yield studio("create", { slug });
  const [failure, limit, ofButtons] = /^- FAIL .*max_radius <= (\d+)( in button)?.*/m.exec(yield review) ?? [];
  if (!failure) return `I made **${slug}**. No principle of yours objects to its corners yet.`;
  const [name, old] = ofButtons ? ["--radius-control", "var(--radius)"] : ["--radius", "12px"];
  yield studio("edit", { slug, path: "css/token.css", old: `${name}: ${old}`, content: `${name}: ${limit}px` });
  const outcome = /^The user's checks: ([^.]*)/m.exec(yield review)?.[1];
  return `I made **${slug}**. It broke a principle of yours, so I set the radius to ${limit} px. Of your checks, ${outcome} now. The first review said:${quoted(failure)}`;
};

const build: Script = function* (_, number) {
  const [slug, folder] = [`handoff-${number}`, `build-${number}`];
  const page = `${folder}/html/index.html`;
  yield studio("create", { slug, from: "spoke" });
  // With one device, the handoff is written in a third of the time.
  yield studio("device_save", { slug, device: "desktop" });
  yield studio("freeze", { slug });
  const command = `cp -R design-studio/${slug} ${folder} && sed -i.bak '/#wrench/s|<svg.*</svg>||' ${page}`;
  yield { tool: "bash", input: { command, description: "Build the page, and forget one icon" } };
  const verdict = yield studio("verify", { slug, sourcePath: page, device: "desktop" });
  const differences = verdict.split("\n").filter((line) => line.startsWith("- "));
  return `I froze a copy of **spoke**, and built it without one icon or its font file. \`verify\` says:${quoted(differences.join("\n"))}`;
};

const SCRIPTS: [RegExp, Script][] = [
  [/^[^\n]*(alternative|方案)/i, alternatives],
  [/^[^\n]*(rough draft|草稿)/i, roughDraft],
  [/^[^\n]*(new design|新.*设计)/i, newDesign],
  [/^[^\n]*(build it|实现)/i, build],
];

/** A request holds the whole turn so far, so the script is run again from its start. */
export function demoReply({ messages }: ModelRequest): Reply {
  const isReply = ({ role, content }: ModelRequest["messages"][number]): boolean =>
    role === "assistant" && content.startsWith(SCRIPTED);
  const turn = messages.slice(messages.findLastIndex(isReply) + 1);
  const said = (by: string): string[] => turn.filter(({ role }) => role === by).map(({ content }) => content);
  for (const [pattern, script] of SCRIPTS) {
    if (!said("user").some((text) => pattern.test(text))) continue;
    // A button's details are in a message of their own.
    const request = said("user").join("\n");
    const results = said("tool");
    const failure = results.find((result) => result.startsWith("Error"));
    if (failure) return `${SCRIPTED} That went wrong.${quoted(failure)}`;
    const steps = script(
      request,
      Number(/^created design system \w+-(\d+)/.exec(results[0] ?? "")?.[1] ?? Date.now() % 10_000),
    );
    const next = results.reduce((_, result) => steps.next(result), steps.next());
    return next.done ? `${SCRIPTED} ${next.value}` : next.value;
  }
  return TOUR;
}
