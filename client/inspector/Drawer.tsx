/** The details that open beside a face. */
import { createContext, type ReactNode, useContext, useEffect, useRef, useState } from "react";
import { type Key, t } from "../text/index.ts";
import { Button } from "../ui/controls.tsx";
import { onEscape } from "../ui/keys.ts";

interface Details {
  title: string;
  facts: [Key, ReactNode][];
  body: ReactNode;
}

const OpenContext = createContext<(details: Details) => void>(() => {});
export const useDrawer = (): ((details: Details) => void) => useContext(OpenContext);

export function Drawers({ label, children }: { label: string; children: ReactNode }): ReactNode {
  const [details, setDetails] = useState<Details>();
  const close = (): void => setDetails(undefined);
  return (
    <div
      className="at-split at-face"
      role="tabpanel"
      aria-label={label}
      onKeyDown={(event) => details && onEscape(event, close)}
    >
      <OpenContext.Provider value={setDetails}>{children}</OpenContext.Provider>
      {details && <Drawer key={details.title} {...details} onClose={close} />}
    </div>
  );
}

function Drawer({ title, facts, body, onClose }: Details & { onClose: () => void }): ReactNode {
  const content = useRef<HTMLDivElement>(null);
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  useEffect(() => {
    content.current?.focus();
    return () => opener?.focus({ preventScroll: true });
  }, [opener]);
  return (
    <aside className="at-side at-drawer" aria-label={title}>
      <header>
        <h3>{title}</h3>
        <Button icon="x" label={t("close")} onClick={onClose} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, by keyboard too */}
      <div ref={content} className="at-scroll" tabIndex={0}>
        <dl>
          {facts.map(
            ([name, value]) =>
              (value || value === 0) && (
                <div key={name}>
                  <dt>{t(name)}</dt>
                  <dd>{value}</dd>
                </div>
              ),
          )}
        </dl>
        {body}
      </div>
    </aside>
  );
}
