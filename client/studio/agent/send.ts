import { type AgentRequest, callOn, toApiError } from "../../api.ts";
import { explain } from "../../text/index.ts";
import { useNotices } from "../../ui/Surface.tsx";
import type { Store } from "../../ui/store.ts";
import { type Draft, useWork } from "../state.ts";

/** Shows the design agent's chat and gives it a message. Resolves to whether the message was taken. */
export function useSendToDesignAgent(): (message: string, images: string[], details?: string) => Promise<boolean> {
  const { design, studio } = useWork();
  const { say } = useNotices();
  return async (message, images, details) => {
    studio.patch({ tab: "agent" });
    try {
      if (details) await callOn(design, "agent_request", { message, images, details }, { detached: true });
      else await callOn(design, "agent", { message, images }, { detached: true });
      return true;
    } catch (error) {
      // What goes wrong after the start is told in the chat.
      const { entries = [] } = await callOn(design, "agent_history", {}).catch(() => ({ entries: [] }));
      const isTold = entries.at(-1)?.text === toApiError(error).message;
      if (!isTold) say({ text: explain(toApiError(error)), isError: true });
      return isTold;
    }
  };
}

export type Deliver = (request: AgentRequest) => Promise<void>;

/** The ways to send what a button has prepared. `toAgent` is the conversation, or without one, the design agent. */
export function useDelivery(): { toAgent: Deliver; toDesignAgent: Deliver } {
  const [{ conversation, draft }, send] = [useWork(), useSendToDesignAgent()];
  const toDesignAgent: Deliver = async ({ message, prompt }) => {
    // If it is refused, it waits in the agent's composer.
    void send(message, [], prompt).then((isTaken) => isTaken || putBack(draft, message, prompt));
  };
  return { toAgent: conversation?.send ?? toDesignAgent, toDesignAgent };
}

/** Puts a message in the composer, before what has been typed there since. */
export function putBack(draft: Store<Draft>, message: string, details?: string): void {
  const joined = (...texts: (string | undefined)[]): string => texts.filter(Boolean).join("\n");
  draft.patch({ message: joined(message, draft.get().message), details: joined(details, draft.get().details) });
}

const MAX_SIDE = 1600;

/** A photo or a retina screenshot is larger than a model may be sent. */
export async function shrunk(file: File): Promise<string> {
  const image = await createImageBitmap(file);
  const scale = Math.min(1, MAX_SIDE / Math.max(image.width, image.height));
  const canvas = Object.assign(document.createElement("canvas"), {
    width: Math.ceil(image.width * scale),
    height: Math.ceil(image.height * scale),
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/webp", 0.9);
}
