import { callOn, toApiError } from "../../api.ts";
import { explain } from "../../text/index.ts";
import { useNotices } from "../../ui/Surface.tsx";
import { useWork } from "../state.ts";

/** Shows the design agent's chat and gives it a message. Resolves to whether the message was taken. */
export function useSendToDesignAgent(): (message: string, images?: string[]) => Promise<boolean> {
  const { design, studio } = useWork();
  const { say } = useNotices();
  return async (message, images = []) => {
    studio.patch({ tab: "agent" });
    try {
      await callOn(design, "agent", { message, images }, { detached: true });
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
