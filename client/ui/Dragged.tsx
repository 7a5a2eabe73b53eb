import { type ComponentProps, type ReactNode, useEffect, useRef } from "react";
import { useLatest } from "./hooks.tsx";

export interface DraggedProps extends ComponentProps<"input"> {
  onTry: (value: string) => void;
  onWrite: (value: string) => void;
}

/** React's `onChange` fires all through a drag. The browser's own `change` comes at its end. */
export function Dragged({ onTry, onWrite, ...input }: DraggedProps): ReactNode {
  const [element, latest] = [useRef<HTMLInputElement>(null), useLatest(onWrite)];
  useEffect(() => {
    const input = element.current;
    const write = (): void => latest.current(input?.value ?? "");
    input?.addEventListener("change", write);
    return () => input?.removeEventListener("change", write);
  }, [element, latest]);
  return <input ref={element} {...input} onChange={({ target }) => onTry(target.value)} />;
}
