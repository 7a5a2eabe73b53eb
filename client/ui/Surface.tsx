import {
  type ComponentProps,
  createContext,
  forwardRef,
  type ReactNode,
  useContext,
  useEffect,
  useMemo,
  useState,
} from "react";
import type { Step } from "../../generated/operations.ts";
import { callOn, type DesignRef, toApiError } from "../api.ts";
import { explain, language, t } from "../text/index.ts";
import { Button } from "./controls.tsx";
import { Icon } from "./Icon.tsx";
import { useStore } from "./store.ts";

const TOAST_MS = 9000;

interface Toast {
  text: string;
  isError?: boolean;
  actions?: { label: string; run: () => unknown }[];
}

export interface Notices {
  say(toast: Toast): void;
  /** Runs the work, and says why if it fails. */
  attempt<T>(work: () => Promise<T>): Promise<T | undefined>;
  undoable(design: DesignRef, text: string, step?: Step | null, more?: Toast["actions"]): void;
}

const NoticesContext = createContext<Notices>(undefined as never);
export const useNotices = (): Notices => useContext(NoticesContext);

function createNotices(say: (toast: Toast) => void): Notices {
  const attempt: Notices["attempt"] = (work) =>
    work().catch((error) => {
      say({ text: explain(toApiError(error)), isError: true });
      return undefined;
    });
  return {
    say,
    attempt,
    undoable(design, text, step, more = []) {
      const undo = step ? [{ label: t("undo"), run: () => callOn(design, "revert", step) }] : [];
      say({ text, actions: [...more, ...undo] });
    },
  };
}

/** The root of anything that we draw in the harness: our styles, our language and a place for messages. */
export const Surface = forwardRef<HTMLDivElement, ComponentProps<"div">>(({ className, children, ...rest }, ref) => {
  const lang = useStore(language);
  const [toast, setToast] = useState<Toast>();
  const [isHeld, setHeld] = useState(false);
  const notices = useMemo(() => createNotices(setToast), []);

  useEffect(() => {
    if (!toast || toast.isError || isHeld) return;
    const timer = setTimeout(setToast, TOAST_MS);
    return () => clearTimeout(timer);
  }, [toast, isHeld]);

  const close = (): void => {
    setToast(undefined);
    setHeld(false);
  };
  const choose = (run: () => unknown): void => {
    close();
    void notices.attempt(async () => run());
  };

  return (
    <div {...rest} ref={ref} className={`at-root ${className}`} lang={lang}>
      <NoticesContext.Provider key={lang} value={notices}>
        {children}
      </NoticesContext.Provider>
      <div
        className="at-toasts"
        role="status"
        onPointerEnter={() => setHeld(true)}
        onPointerLeave={() => setHeld(false)}
        onFocus={() => setHeld(true)}
        onBlur={() => setHeld(false)}
      >
        {toast && (
          <div className="at-toast" data-error={toast.isError}>
            {toast.isError && <Icon name="circle-alert" />}
            <span>{toast.text}</span>
            {toast.actions?.map(({ label, run }) => (
              <Button key={label} kind="outline" onClick={() => choose(run)}>
                {label}
              </Button>
            ))}
            <Button icon="x" label={t("dismiss")} onClick={close} />
          </div>
        )}
      </div>
    </div>
  );
}) as (props: ComponentProps<"div">) => ReactNode;
