import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import type { Conversation } from "../harness.ts";
import { onEscape } from "../ui/hooks.tsx";
import { Surface } from "../ui/Surface.tsx";
import { Studio } from "./Studio.tsx";

export function ConversationTab({ conversation }: { conversation: Conversation }): ReactNode {
  const surface = useRef<HTMLDivElement>(null);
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
    <div className="at-tab" data-conversation-composer-overlay="">
      <Surface
        ref={surface}
        className="at-studio"
        onKeyDown={(event) => isFull && onEscape(event, () => setFull(false))}
      >
        <Studio conversation={conversation} host={{ isFull, setFull, uncover: () => setFull(false) }} />
      </Surface>
    </div>
  );
}
