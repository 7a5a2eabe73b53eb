import { type ReactNode, useEffect, useRef, useState } from "react";
import type { TokenRow } from "../../../generated/operations.ts";
import { callOn } from "../../api.ts";
import { t } from "../../text/index.ts";
import { matches, Search } from "../../ui/controls.tsx";
import { Dragged, type DraggedProps } from "../../ui/Dragged.tsx";
import { useGrowing } from "../../ui/hooks.tsx";
import { isSubmitKey } from "../../ui/keys.ts";
import { useNotices } from "../../ui/Surface.tsx";
import { Empty, Pending } from "../../ui/states.tsx";
import { useStore } from "../../ui/use-store.ts";
import { useDesignQuery, useWork } from "../state.ts";
import { TokenFiles } from "./TokenFiles.tsx";
import { HANDOVER_MS } from "./Tour.tsx";
import { useTrial } from "./trial.ts";

/** Changes to one token that follow each other this closely are one version. */
const SAME_GESTURE_MS = 1500;

export function TokenPanel({ views }: { views: ReactNode }): ReactNode {
  const [{ design, frozen }, trial, { attempt }] = [useWork(), useTrial(), useNotices()];
  const { tokens: values = {} } = useStore(trial);
  const query = useDesignQuery("token_panel", { values });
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
  async function write(name: string, value: string): Promise<void> {
    const [tokens, at] = [{ [name]: value }, performance.now()];
    trial.set({ tokens });
    lastWrite.current = Promise.resolve(lastWrite.current).then(async (last) => {
      const continues = last?.name === name && at - last.at < SAME_GESTURE_MS ? last.version : undefined;
      const step = await attempt(() => callOn(design, "tokens_set", { values: tokens, continues }));
      return { name, version: step?.after, at: performance.now() };
    });
    await lastWrite.current;
    setTimeout(() => trial.get().tokens === tokens && trial.set({}), HANDOVER_MS);
  }

  return (
    <aside className="at-side at-beside" aria-label={t("styles.tokens")}>
      <div className="at-toolbar">
        {views}
        <span className="at-toolbar-note" />
        <TokenFiles />
        <Search label={t("tokens.search")} value={search} onChange={setSearch} />
      </div>
      {!panel && <Pending query={query} />}
      {panel?.tokens.length === 0 && <Empty icon="shapes" title={t("tokens.none")} text={t("tokens.none.text")} />}
      <div className="at-scroll" hidden={shown.length === 0}>
        <fieldset className="at-tokens" disabled={frozen} aria-label={t("styles.tokens")}>
          {shown.map((row) => (
            <Token
              key={row.name}
              row={row}
              tried={values[row.name]}
              onTry={(value) => trial.set({ tokens: { [row.name]: value } })}
              onWrite={(value) => write(row.name, value)}
            />
          ))}
        </fieldset>
        {more}
      </div>
    </aside>
  );
}

interface TokenProps {
  row: TokenRow;
  tried?: string;
  onTry: (value: string) => void;
  onWrite: (value: string) => void;
}

function Token({ row: { name, value, control, contrast }, tried, onTry, onWrite }: TokenProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const commit = (): void => {
    if (typed !== undefined && typed !== (tried ?? value)) onWrite(typed);
    setTyped(undefined);
  };
  const dragged = (suffix: string): Pick<DraggedProps, "onTry" | "onWrite"> => ({
    onTry: (text) => onTry(text + suffix),
    onWrite: (text) => onWrite(text + suffix),
  });
  const label = t("tokens.adjust", { name });
  return (
    <div className="at-token" data-token={name} data-kind={control.kind}>
      <code className="at-clip" title={name}>
        {name}
      </code>
      {contrast && (
        <span className="at-badge" data-fails={!contrast.passes} title={t("tokens.contrast", { on: contrast.on })}>
          {contrast.ratio}:1 {contrast.passes ? "AA" : t("tokens.low")}
        </span>
      )}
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
        spellCheck={false}
        value={typed ?? tried ?? value}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={commit}
        onKeyDown={(event) => isSubmitKey(event) && commit()}
      />
    </div>
  );
}
