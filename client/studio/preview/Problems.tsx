import { type ReactNode, useState } from "react";
import { callOn } from "../../api.ts";
import type { Failure } from "../../frame/messages.ts";
import type { Preview } from "../../shell/types.ts";
import { t } from "../../text/index.ts";
import { Button } from "../../ui/controls.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { useNotices } from "../../ui/Surface.tsx";
import { MakeLocal } from "../assets/MakeLocal.tsx";
import { useWork } from "../state.ts";

const LISTED = 100;

/** What will not load or has failed to run on the page that is shown. */
export function Problems({
  preview: { page, bundle },
  failures,
}: {
  preview: Preview;
  failures: Failure[];
}): ReactNode {
  const { design, conversation, frozen } = useWork();
  const { attempt } = useNotices();
  const [isLocalizing, setLocalizing] = useState(false);
  const found = bundle.problems.map(({ file, line, fault, url, message }) => ({
    file,
    line,
    message:
      fault === "encoding" ||
      fault === "missing" ||
      fault === "outside" ||
      fault === "remote" ||
      fault === "unsupported"
        ? t(`fault.${fault}`, { url })
        : message,
  }));
  const seen = failures.map(({ ours, ...failure }) =>
    ours ? { ...failure, message: t(`failure.${ours.kind}`, { url: ours.url ?? "" }) } : failure,
  );
  // What cannot load comes first, since it is often why a script then fails.
  const all = [...found, ...seen].map(({ file, line, message }) => ({
    place: line ? `${file}:${line}` : file,
    message,
  }));

  const hasRemotes =
    bundle.problems.some(({ fault }) => fault === "remote" || fault === "library") ||
    failures.some(({ ours }) => ours?.kind === "remote");

  const askAgent = async (): Promise<void> =>
    conversation?.send(await callOn(design, "fix_request", { page, failures }));

  return (
    <>
      {all[0] && (
        <section className="at-problems" aria-label={t("problems", { count: all.length })}>
          <details>
            <summary>
              <Icon name="triangle-alert" />
              <strong>{t("problems", { count: all.length })}</strong>
              <span className="at-clip">
                <code>{all[0].place}</code> {all[0].message}
              </span>
              <Icon name="chevron-down" size={14} />
            </summary>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, by keyboard too */}
            <ul tabIndex={0}>
              {[...new Map(all.slice(0, LISTED).map((problem) => [problem.place + problem.message, problem]))].map(
                ([key, { place, message }]) => (
                  <li key={key}>
                    <code>{place}</code> {message}
                  </li>
                ),
              )}
            </ul>
          </details>
          {!frozen && (
            <div className="at-row">
              {hasRemotes && (
                <Button kind="outline" icon="cloud-download" onClick={() => setLocalizing(true)}>
                  {t("local")}
                </Button>
              )}
              {conversation && (
                <Button kind="outline" onClick={() => attempt(askAgent)}>
                  {t("problems.fix")}
                </Button>
              )}
            </div>
          )}
        </section>
      )}
      {isLocalizing && <MakeLocal onClose={() => setLocalizing(false)} />}
    </>
  );
}
