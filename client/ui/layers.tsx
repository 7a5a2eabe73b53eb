/** What floats above the page. It uses the browser's top layer, so nothing of the harness can clip it. */
import { autoUpdate, computePosition, flip, offset, shift } from "@floating-ui/dom";
import {
  type ComponentProps,
  type FormEvent,
  type ReactNode,
  useEffect,
  useId,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { type ApiError, toApiError } from "../api.ts";
import { t } from "../text/index.ts";
import { Button, roveFocus } from "./controls.tsx";
import { Icon, type IconName } from "./Icon.tsx";
import { onEscape } from "./keys.ts";
import { ErrorText } from "./states.tsx";

const GAP = 6;

interface PopoverProps {
  button: ComponentProps<typeof Button>;
  children: (close: () => void) => ReactNode;
}

export function Popover({ button, children }: PopoverProps): ReactNode {
  const id = useId();
  const panel = useRef<HTMLDivElement>(null);
  const [isOpen, setOpen] = useState(false);
  const close = (): void => panel.current?.hidePopover();

  useEffect(() => panel.current?.addEventListener("beforetoggle", (event) => setOpen(event.newState === "open")), []);
  useEffect(() => {
    if (!isOpen) return;
    // A click in the preview's frame is not a click outside, as far as the browser is concerned.
    const hide = (): void => panel.current?.hidePopover();
    addEventListener("blur", hide);
    return () => removeEventListener("blur", hide);
  }, [isOpen]);
  useLayoutEffect(() => {
    const [element, anchor] = [panel.current, panel.current?.previousElementSibling];
    if (!isOpen || !element || !anchor) return;
    const middleware = [offset(GAP), flip(), shift({ padding: GAP, crossAxis: true })];
    const place = async (): Promise<void> => {
      const { x, y } = await computePosition(anchor, element, {
        strategy: "fixed",
        placement: "bottom-end",
        middleware,
      });
      Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
    };
    element.querySelector<HTMLElement>("button:enabled")?.focus();
    return autoUpdate(anchor, element, place);
  }, [isOpen]);

  return (
    <>
      <Button {...button} {...{ popovertarget: id }} aria-expanded={isOpen} />
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the buttons inside */}
      <div
        ref={panel}
        id={id}
        className="at-popover"
        {...{ popover: "auto" }}
        onKeyDown={(event) => roveFocus(event, ["ArrowUp", "ArrowDown"]) ?? onEscape(event, close)}
      >
        {isOpen && children(close)}
      </div>
    </>
  );
}

export interface MenuItem {
  icon: IconName;
  label: string;
  action: () => unknown;
  disabled?: boolean;
  danger?: boolean;
}

export function Menu({ label, items }: { label: string; items: (MenuItem | false)[] }): ReactNode {
  const row = (close: () => void, { icon, label, action, disabled, danger }: MenuItem): ReactNode => {
    const choose = (): void => {
      close();
      action();
    };
    return (
      <button
        key={label}
        type="button"
        className="at-menu-item"
        data-danger={danger}
        disabled={disabled}
        onClick={choose}
      >
        <Icon name={icon} />
        {label}
      </button>
    );
  };
  return (
    <Popover button={{ icon: "ellipsis", label }}>{(close) => items.map((item) => item && row(close, item))}</Popover>
  );
}

interface ModalProps {
  label: string;
  className: string;
  closesOnBackdrop?: boolean;
  onClose: () => void;
  children: ReactNode;
}

export function Modal({ label, className, closesOnBackdrop, onClose, children }: ModalProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it before it is removed gives the focus back.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      className={className}
      aria-label={label}
      onKeyDown={(event) => onEscape(event, onClose)}
      onMouseDown={({ target }) => closesOnBackdrop && target === dialog.current && onClose()}
      onClose={({ target }) => target === dialog.current && onClose()}
    >
      {children}
    </dialog>
  );
}

interface FormDialogProps {
  title: string;
  action: string;
  danger?: boolean;
  disabled?: boolean;
  /** The dialog closes when this succeeds, unless it gives `false`, and shows the error when it fails. */
  onSubmit: (fields: FormData, closed: AbortSignal) => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

export function FormDialog({
  title,
  action,
  danger,
  disabled,
  onSubmit,
  onClose,
  children,
}: FormDialogProps): ReactNode {
  const [state, setState] = useState<{ isBusy?: boolean; error?: ApiError }>({});
  const closed = useRef<AbortController>();
  useEffect(() => () => closed.current?.abort(), []);
  const submit = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    if (state.isBusy) return;
    setState({ isBusy: true });
    closed.current = new AbortController();
    onSubmit(new FormData(event.currentTarget), closed.current.signal).then(
      (outcome) => (outcome === false ? setState({}) : onClose()),
      (error) => setState({ error: toApiError(error) }),
    );
  };
  return (
    <Modal label={title} className="at-dialog" onClose={onClose}>
      <form onSubmit={submit}>
        <h2>{title}</h2>
        {children}
        {state.error && <ErrorText error={state.error} />}
        <footer>
          <Button kind="outline" onClick={onClose}>
            {t("cancel")}
          </Button>
          <Button
            kind={danger ? "danger" : "primary"}
            type="submit"
            disabled={disabled}
            aria-busy={state.isBusy}
            icon={state.isBusy ? "loader-circle" : undefined}
          >
            {action}
          </Button>
        </footer>
      </form>
    </Modal>
  );
}

export function Field({
  label,
  hint,
  ...input
}: { label: string; hint?: string } & ComponentProps<"input">): ReactNode {
  const id = useId();
  return (
    <div className="at-field">
      <label htmlFor={id}>{label}</label>
      <input id={id} className="at-input" autoComplete="off" aria-describedby={hint && `${id}hint`} {...input} />
      {hint && <small id={`${id}hint`}>{hint}</small>}
    </div>
  );
}
