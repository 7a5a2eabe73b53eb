/** The two wire formats of the model's API. Harness 0.1 speaks Chat Completions, and 0.2 speaks Messages. */

export interface Message {
  role: string;
  /** Its text. */
  content: string;
  /** Data URLs. */
  images: string[];
}

export interface ToolSchema {
  name: string;
  description: string;
  parameters: object;
}

/** A request, in one shape for both formats. The system prompt is the first message. */
export interface ModelRequest {
  model: string;
  messages: Message[];
  tools?: ToolSchema[];
  /** Of all that the model reads: the prompt, the messages and the tools, as JSON. */
  characters: number;
}

export type Said = string | { tool: string; input: object };

interface Block {
  type: string;
  text?: string;
  content?: Content;
  image_url?: { url: string };
  source?: { media_type: string; data: string };
}

type Content = string | Block[] | null | undefined;

export interface Body {
  model: string;
  system?: Content;
  messages: { role: string; content: Content }[];
  tools?: (ToolSchema & { function: ToolSchema; input_schema: object })[];
}

interface Api {
  path: string;
  read(body: Body): Omit<ModelRequest, "characters">;
  stream(said: Said, callId: string): string;
}

const blocksOf = (content: Content): Block[] =>
  typeof content === "string" ? [{ type: "text", text: content }] : (content ?? []);

function message(role: string, content: Content): Message {
  const blocks = blocksOf(content);
  const image = ({ image_url, source }: Block): string | string[] =>
    image_url?.url ?? (source ? `data:${source.media_type};base64,${source.data}` : []);
  return { role, content: blocks.map(({ text = "" }) => text).join(""), images: blocks.flatMap(image) };
}

export const chatCompletions: Api = {
  path: "/chat/completions",
  read: ({ model, messages, tools }) => ({
    model,
    messages: messages.map(({ role, content }) => message(role, content)),
    tools: tools?.map((tool) => tool.function),
  }),
  stream(said, id) {
    const isText = typeof said === "string";
    const call = !isText && { name: said.tool, arguments: JSON.stringify(said.input) };
    const delta = isText ? { content: said } : { tool_calls: [{ index: 0, id, type: "function", function: call }] };
    const chunks = [
      { delta: { role: "assistant", ...delta } },
      { delta: {}, finish_reason: isText ? "stop" : "tool_calls" },
    ].map((chunk) => JSON.stringify({ choices: [{ index: 0, ...chunk }] }));
    return [...chunks, "[DONE]"].map((data) => `data: ${data}\n\n`).join("");
  },
};

export const messagesApi: Api = {
  path: "/v1/messages",
  read({ model, system, messages, tools }) {
    // This format joins all that is sent between two replies into one message.
    const split = ({ role, content }: Body["messages"][number]): Message[] =>
      role === "user"
        ? blocksOf(content).map((block) =>
            block.type === "tool_result" ? message("tool", block.content) : message(role, [block]),
          )
        : [message(role, content)];
    return {
      model,
      messages: [message("system", system), ...messages.flatMap(split)],
      tools: tools?.length
        ? tools.map(({ name, description, input_schema }) => ({ name, description, parameters: input_schema }))
        : undefined,
    };
  },
  stream(said, id) {
    const isText = typeof said === "string";
    const [block, delta] = isText
      ? [
          { type: "text", text: "" },
          { type: "text_delta", text: said },
        ]
      : [
          { type: "tool_use", id, name: said.tool, input: {} },
          { type: "input_json_delta", partial_json: JSON.stringify(said.input) },
        ];
    const usage = { input_tokens: 1, output_tokens: 1 };
    const events = [
      { type: "message_start", message: { id, type: "message", role: "assistant", content: [], usage } },
      { type: "content_block_start", index: 0, content_block: block },
      { type: "content_block_delta", index: 0, delta },
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", delta: { stop_reason: isText ? "end_turn" : "tool_use" }, usage },
      { type: "message_stop" },
    ];
    return events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join("");
  },
};
