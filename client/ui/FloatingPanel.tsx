import {
  type CSSProperties,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  useEffect,
  useRef,
  useState,
} from "react";
import { t } from "../text/index.ts";
import { Button } from "./controls.tsx";
import { onEscape } from "./keys.ts";
import { Surface } from "./Surface.tsx";

const KEY_STEP = 24;

interface FloatingPanelProps {
  /** Its place is remembered under this. */
  name: string;
  title: string;
  actions: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

/** A panel that is dragged by its title. Its style keeps it on screen, whatever place it is given. */
export function FloatingPanel({ name, title, actions, onClose, children }: FloatingPanelProps): ReactNode {
  const key = `dsh-atelier:place:${name}`;
  const panel = useRef<HTMLDivElement>(null);
  const [place, setPlace] = useState<[number, number]>(() => JSON.parse(localStorage.getItem(key) ?? "[296, 10000]"));
  const grip = useRef<[number, number]>();
  useEffect(() => localStorage.setItem(key, JSON.stringify(place)), [key, place]);
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    panel.current?.focus();
    return () => opener?.focus();
  }, []);

  const corner = (): DOMRect => panel.current?.getBoundingClientRect() ?? new DOMRect();
  function grab(event: PointerEvent<HTMLElement>): void {
    if ((event.target as Element).closest("[data-actions]")) return;
    grip.current = [event.clientX - corner().x, event.clientY - corner().y];
    event.currentTarget.setPointerCapture(event.pointerId);
  }
  function nudge(event: KeyboardEvent): void {
    const [across, down] =
      { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key] ?? [];
    if (across !== undefined && down !== undefined)
      setPlace([corner().x + across * KEY_STEP, corner().y + down * KEY_STEP]);
  }

  return (
    <Surface
      ref={panel}
      className="at-floating"
      role="dialog"
      aria-label={title}
      tabIndex={-1}
      style={{ "--x": `${place[0]}px`, "--y": `${place[1]}px` } as CSSProperties}
      onKeyDown={(event) => onEscape(event, onClose)}
    >
      <header
        onPointerDown={grab}
        onPointerMove={({ clientX, clientY }) =>
          grip.current && setPlace([clientX - grip.current[0], clientY - grip.current[1]])
        }
        onLostPointerCapture={() => {
          grip.current = undefined;
        }}
      >
        <h2>{title}</h2>
        <Button icon="grip-horizontal" label={t("panel.move")} onKeyDown={nudge} />
        <div className="at-row" data-actions="">
          {actions}
        </div>
      </header>
      {children}
    </Surface>
  );
}
