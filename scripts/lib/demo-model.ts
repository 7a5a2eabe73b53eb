/** The demo's stand-in for a model. It knows two things to do, and says that it is scripted. */
import type { ModelRequest, Reply } from "./model.ts";

const SCRIPTED = "*Scripted demo: no model is running.*";
export const TOUR = `${SCRIPTED} Open the **Design Studio** tab above, then try the loop:

1. Press **Select**, click a card, and ask for "less rounded". Do that three times.
2. Open **Palate** in the sidebar. A principle is waiting, with its evidence. Accept it.
3. Ask me for "a new design". My first draft will break your principle, and I will mend it.

Every button in the studio works too, but I understand nothing else. For a real agent, start the demo with \`DEEPSEEK_API_KEY\` set.`;

const studio = (action: string, input: object): Reply => ({ tool: "design_studio", input: { action, ...input } });

/** Each takes what the tools have said so far in this turn, and gives the next step. */
function lessRounded(slug: string, [css = "", edited]: string[]): Reply {
  const file = { slug, path: "css/token.css" };
  if (!css) return studio("read", file);
  const [old, radius = "0"] = /--radius: (\d+)px/.exec(css) ?? [];
  const next = Math.floor(Number(radius) * 0.7);
  if (!old || radius === "0") return `${SCRIPTED} There is no \`--radius\` left to reduce.`;
  if (!edited) return studio("edit", { ...file, old, content: `--radius: ${next}px` });
  return `${SCRIPTED} ${edited.startsWith("Error") ? edited : `The corners went from ${radius} px to ${next} px.`}`;
}

function newDesign(slug: string, [created, first = "", edited, second = ""]: string[]): Reply {
  const review = { tool: "palate_review", input: { slug } };
  if (!created) return studio("create", { slug });
  if (!first) return review;
  const [failure, limit] = /^- FAIL .*max_radius <= (\d+).*/m.exec(first) ?? [];
  if (!failure) return `${SCRIPTED} I made **${slug}**. No principle of yours objects to its corners yet.`;
  if (!edited)
    return studio("edit", { slug, path: "css/token.css", old: "--radius: 12px", content: `--radius: ${limit}px` });
  if (!second) return review;
  const outcome = /^The user's checks: ([^.]*)/m.exec(second)?.[1];
  return `${SCRIPTED} I made **${slug}**. It broke a principle of yours, so I set the radius to ${limit} px. Of your checks, ${outcome} now. The first review said:\n\n\`\`\`text\n${failure}\n\`\`\``;
}

export function demoReply({ messages }: ModelRequest): Reply {
  const text = ({ content }: ModelRequest["messages"][number]): string => String(content ?? "");
  const lastReply = messages.findLastIndex(
    (message) => message.role === "assistant" && text(message).startsWith(SCRIPTED),
  );
  const turn = messages.slice(lastReply + 1);
  const asked = turn.filter(({ role }) => role === "user").map(text);
  const results = turn.filter(({ role }) => role === "tool").map(text);
  const rounding = asked.find((request) => /^[^\n]*(round|radius|corner|圆)/i.test(request));
  if (rounding) return lessRounded(/Pinned in the mockup (\S+)/.exec(rounding)?.[1] ?? "spoke", results);
  const isNew = asked.some((request) => /^[^\n]*(new design|新.*设计)/i.test(request));
  if (!isNew) return TOUR;
  return newDesign(
    /^created design system (\S+)/.exec(results[0] ?? "")?.[1] ?? `draft-${Date.now() % 10_000}`,
    results,
  );
}
