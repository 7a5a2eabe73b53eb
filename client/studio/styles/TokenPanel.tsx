import { type ReactNode, useEffect, useRef, useState } from "react";
import type { TokenRow, TokenValue } from "../../../generated/operations.ts";
import { callOn } from "../../api.ts";
import { t } from "../../text/index.ts";
import { Button, matches, Search } from "../../ui/controls.tsx";
import { Dragged, type DraggedProps } from "../../ui/Dragged.tsx";
import { useGrowing } from "../../ui/hooks.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { isSubmitKey, onEscape } from "../../ui/keys.ts";
import { useNotices } from "../../ui/Surface.tsx";
import { Empty, Pending } from "../../ui/states.tsx";
import { useStore } from "../../ui/use-store.ts";
import { useDesignQuery, useWork } from "../state.ts";
import { OwnStyleNote } from "./OwnStyleNote.tsx";
import { TokenFiles } from "./TokenFiles.tsx";
import { useTrial } from "./trial.ts";

/** Changes to one token that follow each other this closely are one version. */
const SAME_GESTURE_MS = 1500;

export function TokenPanel({ views }: { views: ReactNode }): ReactNode {
  const [{ design, frozen, draft }, trial, { attempt, attemptLong, undoable }] = [useWork(), useTrial(), useNotices()];
  const [values, { page: pageId = "", scheme }] = [useStore(trial).look?.tokens ?? {}, useStore(draft)];
  const [isDark, setDark] = useState(false);
  const query = useDesignQuery("token_panel", { values, pageId, dark: isDark });
  const panel = query.data ?? query.previous;
  const [search, setSearch] = useState("");
  const found = panel?.tokens.filter(({ name, value }) => matches(search, name, value)) ?? [];
  const [shown, more] = useGrowing(found, 60);
  useEffect(() => {
    trial.set({});
    return () => void (trial.get().tour || trial.set({}));
  }, [trial]);

  // Writes go one at a time, so that each knows the version that the last one made.
  const lastWrite = useRef<Promise<{ name: string; version?: string; at: number } | undefined>>();
  async function write(name: string, value: string, dark: boolean): Promise<void> {
    const [tokens, at] = [{ [name]: value }, performance.now()];
    const look = { tokens };
    trial.set({ look });
    lastWrite.current = Promise.resolve(lastWrite.current).then(async (last) => {
      const continues = last?.name === name && at - last.at < SAME_GESTURE_MS ? last.version : undefined;
      const step = await attempt(() => callOn(design, "tokens_set", { values: tokens, continues, pageId, dark }));
      return { name, version: step?.after, at: performance.now() };
    });
    await lastWrite.current;
    trial.patch({ written: look });
  }
  /** The preview shows the scheme whose value is being changed. */
  function turnTo(row: TokenRow, dark: boolean): void {
    setDark(dark);
    if (row.dark && dark !== (scheme === "dark")) draft.patch({ scheme: dark ? "dark" : "light" });
  }
  const darken = (): Promise<unknown> =>
    attempt(async () => {
      undoable(design, t("tokens.darkened"), await callOn(design, "tokens_darken", { pageId }));
      draft.patch({ scheme: "dark" });
    });
  const adopt = (): Promise<unknown> =>
    attemptLong(t("tokens.adopt"), async () => {
      const { step, left } = await callOn(design, "tokens_adopt", {});
      undoable(design, [t("tokens.adopted"), ...left].join(" "), step);
    });

  return (
    <aside className="at-side at-beside" aria-label={t("styles.tokens")}>
      <div className="at-toolbar">
        {views}
        <span className="at-toolbar-note" />
        <TokenFiles />
        <Search label={t("tokens.search")} value={search} onChange={setSearch} />
      </div>
      <OwnStyleNote />
      {panel?.needsAdopting && !frozen && (
        <div className="at-row at-own-style">
          <small>{t("tokens.needsAdopting")}</small>
          <Button kind="outline" onClick={adopt}>
            {t("tokens.adopt")}
          </Button>
        </div>
      )}
      {panel?.lacksDark && !panel.needsAdopting && !frozen && (
        <div className="at-row at-own-style">
          <small>{t("tokens.lacksDark")}</small>
          <Button kind="outline" icon="moon" onClick={darken}>
            {t("tokens.darken")}
          </Button>
        </div>
      )}
      {!panel && <Pending query={query} />}
      {panel?.tokens.length === 0 && <Empty icon="shapes" title={t("tokens.none")} text={t("tokens.none.text")} />}
      <div className="at-scroll" hidden={shown.length === 0}>
        <fieldset className="at-tokens" disabled={frozen} aria-label={t("styles.tokens")}>
          {shown.map((row) => (
            <div key={row.name} className="at-token" data-token={row.name}>
              <code>{row.name}</code>
              {[row, row.dark].map(
                (value, at) =>
                  value && (
                    <Value
                      key={at ? "dark" : "light"}
                      name={at ? t("tokens.inDark", { name: row.name }) : row.name}
                      icon={row.dark ? (at ? "moon" : "sun") : undefined}
                      own={value}
                      tried={isDark === Boolean(at) ? values[row.name] : undefined}
                      onFocus={() => turnTo(row, Boolean(at))}
                      onTry={(text) => trial.set({ look: { tokens: { [row.name]: text } } })}
                      onWrite={(text) => write(row.name, text, Boolean(at))}
                    />
                  ),
              )}
            </div>
          ))}
        </fieldset>
        {more}
      </div>
    </aside>
  );
}

interface ValueProps {
  name: string;
  icon?: "sun" | "moon";
  own: TokenValue;
  onFocus: () => void;
  tried?: string;
  onTry: (value: string) => void;
  onWrite: (value: string) => void;
}

function Value({
  name,
  icon,
  own: { value, control, contrast },
  tried: onTrial,
  onFocus,
  onTry,
  onWrite,
}: ValueProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  // The answer to an earlier step may come after a later step, and must not move the control back.
  const [awaited, setAwaited] = useState<string>();
  if (awaited === value) setAwaited(undefined);
  const tried = onTrial ?? awaited;
  const commit = (): void => {
    if (typed !== undefined && typed !== (tried ?? value)) onWrite(typed);
    setTyped(undefined);
  };
  const dragged = (suffix: string): Pick<DraggedProps, "onTry" | "onWrite"> => ({
    onTry: (text) => onTry(text + suffix),
    onWrite(text) {
      setAwaited(text + suffix);
      onWrite(text + suffix);
    },
  });
  const label = t("tokens.adjust", { name });
  return (
    <div className="at-token-value" onFocusCapture={onFocus} onBlurCapture={() => setAwaited(undefined)}>
      {icon && <Icon name={icon} size={14} />}
      {control.kind === "colour" && (
        <Dragged
          type="color"
          aria-label={label}
          value={tried?.match(/^#[\da-f]{6}/)?.[0] ?? control.hex}
          {...dragged(control.alpha)}
        />
      )}
      {control.kind === "slider" && (
        <Dragged
          type="range"
          aria-label={label}
          min={control.min}
          max={control.max}
          step={control.step}
          value={tried ? Number.parseFloat(tried) || 0 : control.number}
          {...dragged(control.unit)}
        />
      )}
      <input
        className="at-input"
        aria-label={name}
        title={value}
        spellCheck={false}
        value={typed ?? tried ?? value}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={commit}
        onKeyDown={(event) =>
          isSubmitKey(event) ? commit() : typed !== undefined && onEscape(event, () => setTyped(undefined))
        }
      />
      {contrast && (
        <span className="at-badge" data-fails={!contrast.passes} title={t("tokens.contrast", { on: contrast.on })}>
          {contrast.ratio}:1 {contrast.passes ? "AA" : t("tokens.low")}
        </span>
      )}
    </div>
  );
}
