import { type ReactNode, useState } from "react";
import type { Verified } from "../../../generated/operations.ts";
import { callOn } from "../../api.ts";
import { when } from "../../text/format.ts";
import { t } from "../../text/index.ts";
import { Button } from "../../ui/controls.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Field, FormDialog } from "../../ui/layers.tsx";
import type { Device } from "../devices.ts";
import { useWork } from "../state.ts";

type Difference = Verified["differences"][number];

/** One difference, with the devices on which it shows. */
interface Line {
  difference: Difference;
  devices: Device[];
}

export const percentOf = (score: number): number => Math.round(score * 1000) / 10;

function linesOf(differences: Difference[]): Line[] {
  const lines = new Map<string, Line>();
  for (const difference of differences) {
    const key = difference.id || `${difference.page} ${difference.message}`;
    const line = lines.get(key) ?? { difference, devices: [] };
    if (!line.devices.includes(difference.device)) line.devices.push(difference.device);
    lines.set(key, line);
  }
  return [...lines.values()];
}

function Facts({ difference, devices }: Line): ReactNode {
  const { kind, count, built, source, selector, page, state, scheme } = difference;
  const view = [
    t(`verify.${kind}`) + (count > 1 ? ` × ${count}` : ""),
    devices.map((device) => t(`device.${device}`)).join(", "),
  ];
  const inBuild = built ? `${built.file}:${built.line}` : kind !== "missing" && selector;
  return (
    <small>
      <span>{[...view, state, scheme].filter(Boolean).join(" · ")}</span>
      {inBuild && (
        <span>
          {t("verify.built")} <code>{inBuild}</code>
        </span>
      )}
      {(source || page) && (
        <span>
          {t("verify.frozen")} <code>{source ? `${source.file}:${source.line}` : page}</code>
        </span>
      )}
    </small>
  );
}

interface DifferencesProps {
  verified: Verified;
  onReopen: (id: string) => Promise<unknown>;
}

export function Differences({ verified, onReopen }: DifferencesProps): ReactNode {
  const { design } = useWork();
  const [accepting, setAccepting] = useState<Difference>();
  const { accepted, notCompared, caveats } = verified;
  const toFix = linesOf(verified.differences.filter(({ kind }) => kind !== "data"));
  const data = linesOf(verified.differences.filter(({ kind }) => kind === "data"));
  let verdict = t("verify.toFix", { count: toFix.length });
  if (toFix.length === 0) verdict = t(notCompared.length > 0 ? "verify.incomplete" : "verify.same");
  return (
    <section aria-live="polite" className="at-differences">
      <h2>{t("verify.match", { percent: percentOf(verified.match) })}</h2>
      <small>
        {t("verify.of", { source: verified.source, page: verified.page })} · {when(verified.at)}
      </small>
      <p>{verdict}</p>
      {[...notCompared, ...caveats].map((why) => (
        <p key={why} className="at-gap">
          <Icon name="triangle-alert" />
          <span>{why}</span>
        </p>
      ))}
      <ul>
        {toFix.map((line) => (
          <li key={line.difference.id || line.difference.message} data-kind={line.difference.kind}>
            <p>{line.difference.message}</p>
            <Facts {...line} />
            {line.difference.id && <Button onClick={() => setAccepting(line.difference)}>{t("verify.accept")}</Button>}
          </li>
        ))}
      </ul>
      {accepted.length > 0 && (
        <details open={toFix.length === 0}>
          <summary>{t("verify.accepted", { count: accepted.length })}</summary>
          <ul>
            {accepted.map(({ id, message, reason, by }) => (
              <li key={id} data-kind="accepted">
                <p>{message}</p>
                <small>{t(by === "person" ? "verify.byPerson" : "verify.byAgent", { reason })}</small>
                <Button onClick={() => onReopen(id)}>{t("verify.reopen")}</Button>
              </li>
            ))}
          </ul>
        </details>
      )}
      {data.length > 0 && (
        <details>
          <summary>{t("verify.notCounted", { count: data.length })}</summary>
          <small>{t("verify.redressed")}</small>
          <ul>
            {data.map(({ difference }) => (
              <li key={difference.id || difference.message} data-kind="data">
                <p>{difference.message}</p>
              </li>
            ))}
          </ul>
        </details>
      )}
      {accepting && (
        <FormDialog
          title={t("verify.accept.title")}
          action={t("verify.accept")}
          onSubmit={(fields) =>
            callOn(design, "verify_accept", { ids: [accepting.id], reason: String(fields.get("reason")) })
          }
          onClose={() => setAccepting(undefined)}
        >
          <p>{accepting.message}</p>
          <Field label={t("verify.reason")} hint={t("verify.reason.hint")} name="reason" required maxLength={1000} />
        </FormDialog>
      )}
    </section>
  );
}
