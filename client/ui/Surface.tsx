import {
  type ComponentProps,
  createContext,
  type Dispatch,
  forwardRef,
  type ReactNode,
  type SetStateAction,
  useContext,
  useEffect,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
} from "react";
import type { Input, Step } from "../../generated/operations.ts";
import { callOn, type DesignRef, toApiError } from "../api.ts";
import { explain, language, t } from "../text/index.ts";
import { Button } from "./controls.tsx";
import { useKeptFocus } from "./focus.ts";
import { Icon } from "./Icon.tsx";
import { type Overlap, OverlapDialog } from "./OverlapDialog.tsx";
import { useStore } from "./use-store.ts";

const TOAST_MS = 9000;
/** Work that is over sooner needs no notice. */
const LONG_MS = 400;

interface Toast {
  text: string;
  isError?: boolean;
  /** It stays until the work ends. */
  isBusy?: boolean;
  actions?: { label: string; run: () => unknown }[];
}

export interface Notices {
  say(toast: Toast): void;
  /** Runs the work, and says why if it fails. */
  attempt<T>(work: () => Promise<T>): Promise<T | undefined>;
  /** The same for work that may take long. It shows `text` meanwhile, by default with Cancel. */
  attemptLong<T>(
    text: string,
    work: (signal: AbortSignal) => Promise<T>,
    options?: { canCancel: boolean },
  ): Promise<T | undefined>;
  undoable(design: DesignRef, text: string, step?: Step | null, more?: Toast["actions"]): void;
  /** Takes a step back. If others have changed the same lines since, it asks first. Gives nothing if the user cancels. */
  revert(design: DesignRef, step: Step): Promise<Step | undefined>;
}

const NoticesContext = createContext<Notices>(undefined as never);
export const useNotices = (): Notices => useContext(NoticesContext);

function createNotices(say: Dispatch<SetStateAction<Toast | undefined>>, ask: (overlap?: Overlap) => void): Notices {
  const attempt: Notices["attempt"] = (work) =>
    work().catch((error) => {
      say({ text: explain(toApiError(error)), isError: true });
      return undefined;
    });
  async function revert(
    design: DesignRef,
    step: Step,
    overlap?: Input<"revert">["overlap"],
  ): Promise<Step | undefined> {
    try {
      return (await callOn(design, "revert", { ...step, overlap })).step;
    } catch (error) {
      const { code, message } = toApiError(error);
      if (code !== "CHANGED" || overlap) throw error;
      const choice = await new Promise<"keep" | "discard" | undefined>((choose) => ask({ message, choose }));
      ask(undefined);
      return choice && revert(design, step, choice);
    }
  }
  return {
    say,
    attempt,
    revert,
    attemptLong(text, work, { canCancel } = { canCancel: true }) {
      const cancel = new AbortController();
      const busy = {
        text,
        isBusy: true,
        actions: canCancel ? [{ label: t("cancel"), run: () => cancel.abort() }] : [],
      };
      const timer = setTimeout(say, LONG_MS, busy);
      const finish = (): void => {
        clearTimeout(timer);
        say((shown) => (shown === busy ? undefined : shown));
      };
      return attempt(() =>
        work(cancel.signal).catch((error) => (cancel.signal.aborted ? undefined : Promise.reject(error))),
      ).finally(finish);
    },
    undoable(design, text, step, more = []) {
      const undo = step ? [{ label: t("undo"), run: () => revert(design, step) }] : [];
      say({ text, actions: [...more, ...undo] });
    },
  };
}

/** The root of anything that we draw in the harness: our styles, our language and a place for messages. */
export const Surface = forwardRef<HTMLDivElement, ComponentProps<"div">>(({ className, children, ...rest }, ref) => {
  const lang = useStore(language);
  const [toast, setToast] = useState<Toast>();
  const [isHeld, setHeld] = useState(false);
  const [overlap, setOverlap] = useState<Overlap>();
  const notices = useMemo(() => createNotices(setToast, setOverlap), []);
  const root = useRef<HTMLDivElement>(null);
  useImperativeHandle(ref, () => root.current as HTMLDivElement, []);
  useKeptFocus(root);

  useEffect(() => {
    if (!toast || toast.isError || toast.isBusy || isHeld) return;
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
    <div {...rest} ref={root} className={`at-root ${className}`} lang={lang}>
      <NoticesContext.Provider key={lang} value={notices}>
        {children}
      </NoticesContext.Provider>
      {overlap && <OverlapDialog {...overlap} />}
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
            {toast.isBusy && <Icon name="loader-circle" />}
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
