/** The stand-in's turns: it asks the scripted model, runs the plugin's tools, and emits the harness's events. */

const textBlock = (text) => ({ type: "text", text });
const onTheWire = (block) => (block.type === "image" ? { type: "image_url", image_url: block.attachment } : block);

export class Conversation {
  title = "";
  #standIn;
  #messages = [];
  #turns = 0;
  #queue = Promise.resolve();

  constructor(standIn, id, cwd) {
    this.#standIn = standIn;
    this.agent = { id, options: {}, session: { id, header: { cwd }, deriveMessages: () => this.#messages } };
  }

  queue(content) {
    const message = { id: crypto.randomUUID(), role: "user", content, source: { kind: "user" } };
    this.#standIn.emit("agent/inbox/inserted", { agent: this.agent, message });
    this.#queue = this.#queue.then(() => this.#turn(message));
  }

  #log(type, data) {
    this.#standIn.emit("session/event", this.agent.session, { type, data });
  }

  async #turn(request) {
    this.#log("turn/start", { turn: ++this.#turns });
    const step = { agent: this.agent, messages: [request] };
    const enter = async () => ({ kind: "enter", messages: step.messages });
    for (const message of (await this.#standIn.waterfall("agent/pre-step", step, enter)).messages) {
      this.#messages.push(message);
      this.#log("user/message", message);
    }
    try {
      await this.#work();
      this.#log("turn/end", { reason: { kind: "completed" } });
    } catch (error) {
      this.#log("turn/end", { reason: { kind: "error", error } });
    }
  }

  async #work() {
    for (;;) {
      const { content = "", tool_calls: [call] = [] } = await this.#askModel();
      const message = { role: "assistant", content: [textBlock(content)] };
      this.#messages.push(message);
      this.#log("assistant/message", { message });
      if (!call) return;
      this.#log("tool/call", call.function);
      this.#messages.push({ role: "tool", content: await this.#execute(call.function) });
      this.#log("tool/result", {});
    }
  }

  async #askModel() {
    const messages = this.#messages.map(({ role, content }) => ({ role, content: content.map(onTheWire) }));
    const tools = [...this.#standIn.tools.keys()].map((name) => ({ function: { name } }));
    const body = JSON.stringify({ model: "scripted", messages, tools });
    const response = await fetch(`${process.env.DEEPSEEK_BASE_URL}/chat/completions`, { method: "POST", body });
    const text = await response.text();
    if (!response.ok) throw new Error(text);
    return JSON.parse(text.slice("data: ".length, text.indexOf("\n"))).choices[0].delta;
  }

  async #execute({ name, arguments: json }) {
    const tool = this.#standIn.tools.get(name);
    if (!tool) throw new Error(`The stand-in has no tool ${name}. The harness's own tools need a journey.`);
    const input = JSON.parse(json);
    try {
      return tool.output.render(input, await tool.execute(input, { ...this.#standIn.execution, agent: this.agent }));
    } catch (error) {
      return [textBlock(`Error: ${error.message}`)];
    }
  }
}
