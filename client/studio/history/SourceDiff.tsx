import { type ReactNode, useMemo } from "react";
import type { FileDiff } from "../../../generated/operations.ts";
import { callOn } from "../../api.ts";
import { t } from "../../text/index.ts";
import { Button } from "../../ui/controls.tsx";
import { useGrowing } from "../../ui/hooks.tsx";
import { useNotices } from "../../ui/Surface.tsx";
import { Empty, Pending } from "../../ui/states.tsx";
import { useDesignQuery, useWork } from "../state.ts";
import type { Snapshot } from "./graph.ts";

interface Line {
  key: number;
  /** `+`, `-`, a space, or `@` for anything else. */
  sign: string;
  number?: number;
  text: string;
}

function linesOf(diff: string): Line[] {
  let [before, after] = [0, 0];
  return diff
    .replace(/\n$/, "")
    .split("\n")
    .map((line, key) => {
      const [sign = " ", hunk] = [line[0], /^@@ -(\d+)\S* \+(\d+)/.exec(line)];
      if (hunk) [before, after] = [Number(hunk[1]), Number(hunk[2])];
      if (!"+- ".includes(sign)) return { key, sign: "@", text: line };
      const number = sign === "-" ? before : after;
      before += Number(sign !== "+");
      after += Number(sign !== "-");
      return { key, sign, number, text: line.slice(1) };
    });
}

function Hunks({ diff }: { diff: string }): ReactNode {
  const [lines, more] = useGrowing(
    useMemo(() => linesOf(diff), [diff]),
    200,
  );
  return (
    <div className="at-hunks">
      {lines.map(({ key, sign, number, text }) => (
        <div key={key} data-sign={sign}>
          <span>{number}</span>
          <span>{sign === "@" ? "" : sign}</span>
          <code>{text}</code>
        </div>
      ))}
      {more}
    </div>
  );
}

export function SourceDiff({ older, newer }: { older: Snapshot; newer: Snapshot }): ReactNode {
  const { design, frozen } = useWork();
  const { attempt, undoable } = useNotices();
  const query = useDesignQuery("snapshot_diff", { snapshotId: older.id, against: newer.id });

  function restoreButton({ path }: FileDiff, { id, seq }: Snapshot): ReactNode {
    const restore = async (): Promise<void> =>
      undoable(
        design,
        t("history.restoredFile", { path, seq }),
        (await callOn(design, "snapshot_restore", { snapshotId: id, path })).step,
      );
    return (
      <Button icon="rotate-ccw" disabled={frozen} onClick={() => attempt(restore)}>
        {t("history.restoreFile", { seq })}
      </Button>
    );
  }

  if (!query.data) return <Pending query={query} />;
  const actions = (file: FileDiff): ReactNode => (
    <>
      {file.status !== "added" && !older.current && restoreButton(file, older)}
      {file.status !== "removed" && !newer.current && restoreButton(file, newer)}
    </>
  );
  return <DiffOfFiles files={query.data.files} actions={actions} />;
}

export function DiffOfFiles({
  files: all,
  actions,
}: {
  files: FileDiff[];
  actions?: (file: FileDiff) => ReactNode;
}): ReactNode {
  const [files, more] = useGrowing(all, 10);
  if (files.length === 0) return <Empty icon="check" title={t("history.same")} />;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, by keyboard too
    <div className="at-scroll at-diff" tabIndex={0}>
      {files.map((file) => (
        <section key={file.path} aria-label={file.path}>
          <header>
            <code className="at-clip">{file.path}</code>
            <span className="at-badge">{t(`diff.${file.status}`)}</span>
            <span className="at-toolbar-note" />
            {actions?.(file)}
          </header>
          <Hunks diff={file.diff} />
        </section>
      ))}
      {more}
    </div>
  );
}
