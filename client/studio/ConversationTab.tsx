import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import type { Conversation } from "../harness.ts";
import { useOnScreen } from "../ui/hooks.tsx";
import { onEscape } from "../ui/keys.ts";
import { Surface } from "../ui/Surface.tsx";
import { Studio } from "./Studio.tsx";

interface ConversationTabProps {
  conversation: Conversation;
  /** It is in the harness's right panel, and not in the place of the chat. */
  isBesideChat?: boolean;
}

export function ConversationTab({ conversation, isBesideChat }: ConversationTabProps): ReactNode {
  const surface = useRef<HTMLDivElement>(null);
  const isOnScreen = useOnScreen(surface);
  const [isFull, setFull] = useState(false);

  // The top layer fills the window without moving the element, which would reload the preview.
  useLayoutEffect(() => {
    const element = surface.current;
    if (!isFull || !element) return;
    element.popover = "manual";
    element.showPopover();
    return () => element.removeAttribute("popover");
  }, [isFull]);

  return (
    <div
      className="at-tab"
      data-beside={isBesideChat}
      data-conversation-composer-overlay={isBesideChat ? undefined : ""}
    >
      <Surface
        ref={surface}
        className="at-studio"
        onKeyDown={(event) => isFull && onEscape(event, () => setFull(false))}
      >
        <Studio
          conversation={conversation}
          isOnScreen={isOnScreen}
          host={{ showsChat: isBesideChat && !isFull, isFull, setFull, uncover: () => setFull(false) }}
        />
      </Surface>
    </div>
  );
}
