/** The open variants, and the choice between them. */
import { type ReactNode, useEffect, useState } from "react";
import type { VariantEntry } from "../../../generated/operations.ts";
import { callOn, toApiError } from "../../api.ts";
import { explain, t } from "../../text/index.ts";
import { Button } from "../../ui/controls.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { type Overlap, OverlapDialog } from "../../ui/OverlapDialog.tsx";
import { useNotices } from "../../ui/Surface.tsx";
import { useStore } from "../../ui/use-store.ts";
import type { Device } from "../devices.ts";
import { movePinsToDesign } from "../preview/pins.ts";
import { useDesignQuery, useWork } from "../state.ts";

/** The boards are drawn first, and an agent's run of edits is audited once. */
const AUDIT_AFTER_MS = 1000;

interface Variants {
  open: VariantEntry[];
  /** Empty while the user has put them out of sight. */
  compared: VariantEntry[];
  enlarged?: VariantEntry;
  reload(): void;
}

const idsOf = (variants: VariantEntry[]): string => variants.map(({ id }) => id).join();

export function useVariants(): Variants {
  const { draft, frozen } = useWork();
  const { hiddenVariants, enlarged } = useStore(draft);
  const { data, reload } = useDesignQuery("variant_list", {});
  const open = frozen ? [] : (data?.variants ?? []);
  const compared = idsOf(open) === hiddenVariants ? [] : open;
  const page = compared.at(-1)?.page;
  useEffect(() => void (page && draft.patch({ page, suffix: undefined })), [draft, page]);
  return { open, compared, enlarged: compared.find(({ id }) => id === enlarged), reload };
}

export function VariantBar({ open, compared, enlarged, reload }: Variants): ReactNode {
  const [{ design, draft }, { attempt, undoable }] = [useWork(), useNotices()];
  if (open.length === 0) return null;
  const isComparing = compared.length > 0 && !enlarged;
  const discard = async (): Promise<void> => {
    const { step } = await callOn(design, "variant_discard", { variants: open.map(({ id }) => id) });
    reload();
    undoable(design, t("variants.discarded"), step);
  };
  return (
    <section className="at-tour" aria-label={t("variants")}>
      <p className="at-row">
        <Icon name="layout-grid" />
        <strong>{t("variants.open", { count: open.length })}</strong>
        <small className="at-clip">{t("variants.text")}</small>
      </p>
      <Button onClick={() => attempt(discard)}>{t("variants.discard")}</Button>
      <Button
        kind="outline"
        onClick={() => draft.patch({ hiddenVariants: isComparing ? idsOf(open) : undefined, enlarged: undefined })}
      >
        {t(isComparing ? "variants.hide" : "variants.compare")}
      </Button>
    </section>
  );
}

interface CaptionProps {
  /** Absent for the design itself. */
  variant?: VariantEntry;
  page?: string;
  device: Device;
  onChosen: () => void;
}

function AuditCount({ variant, page, device }: Omit<CaptionProps, "onChosen">): ReactNode {
  const { design, draft } = useWork();
  const [{ scheme }, head] = [useStore(draft), useDesignQuery("history", { limit: 1 }).data?.head];
  const [result, setResult] = useState<{ findings?: string[]; failure?: string }>();
  const [id, stamp] = [variant?.id, `${variant?.stamp}${head}`];
  useEffect(() => {
    const cancel = new AbortController();
    const audit = (): Promise<unknown> =>
      callOn(
        design,
        "audit",
        { variant: id, pageId: page, device, scheme, fixes: false },
        { signal: cancel.signal, isBackground: true },
      ).then(
        ({ findings }) =>
          setResult({ findings: findings.filter(({ severity }) => severity !== "note").map(({ message }) => message) }),
        (error) => cancel.signal.aborted || setResult({ failure: explain(toApiError(error)) }),
      );
    const timer = setTimeout(audit, AUDIT_AFTER_MS);
    setResult(undefined);
    return () => {
      clearTimeout(timer);
      cancel.abort();
    };
  }, [design, id, stamp, page, device, scheme]);

  const { findings, failure } = result ?? {};
  const label = findings
    ? t("variants.findings", { count: findings.length })
    : t(failure ? "variants.unaudited" : "variants.auditing");
  return (
    <span
      className="at-badge"
      role="img"
      aria-label={label}
      title={[label, failure, ...(findings ?? [])].filter(Boolean).join("\n")}
      data-findings={findings?.length}
    >
      <Icon
        size={12}
        name={findings ? (findings.length > 0 ? "triangle-alert" : "check") : failure ? "circle-help" : "loader-circle"}
      />
      {findings?.length}
    </span>
  );
}

function ConflictMark({ places }: { places: string[] }): ReactNode {
  const label = t("variants.conflicts.text", { places: places.join(", ") });
  return (
    <span className="at-badge" role="img" aria-label={label} title={label} data-conflicts={places.length}>
      <Icon size={12} name="git-compare" />
      <span>{t("variants.conflicts", { count: places.length })}</span>
    </span>
  );
}

export function VariantCaption({ variant, onChosen, ...view }: CaptionProps): ReactNode {
  const [{ design, draft }, { attempt, undoable }] = [useWork(), useNotices()];
  const isEnlarged = useStore(draft).enlarged === variant?.id;
  const [conflict, setConflict] = useState<Overlap>();

  async function keep({ id, name }: VariantEntry, overlap?: "keep" | "discard"): Promise<void> {
    try {
      const { step } = await callOn(design, "variant_keep", { variant: id, overlap });
      movePinsToDesign(draft, id);
      draft.patch({ enlarged: undefined });
      undoable(design, t("variants.kept", { name }), step);
      onChosen();
    } catch (error) {
      const { code, message } = toApiError(error);
      if (code !== "CHANGED" || overlap) throw error;
      const choice = await new Promise<"keep" | "discard" | undefined>((choose) => setConflict({ message, choose }));
      setConflict(undefined);
      if (choice) await keep({ id, name } as VariantEntry, choice);
    }
  }

  async function discard({ id, name }: VariantEntry): Promise<void> {
    const { step } = await callOn(design, "variant_delete", { variant: id });
    draft.patch({ enlarged: undefined });
    undoable(design, t("variants.discarded.one", { name }), step);
    onChosen();
  }

  return (
    <div className="at-variant-caption">
      <strong className="at-clip" title={variant?.name}>
        {variant?.name ?? t("variants.current")}
      </strong>
      {variant && variant.conflicts.length > 0 && <ConflictMark places={variant.conflicts} />}
      <AuditCount variant={variant} {...view} />
      {variant && (
        <>
          <Button
            icon="trash-2"
            label={t("variants.discard.one", { name: variant.name })}
            onClick={() => attempt(() => discard(variant))}
          />
          <Button
            icon={isEnlarged ? "minimize-2" : "maximize-2"}
            label={t(isEnlarged ? "variants.compare" : "variants.enlarge", { name: variant.name })}
            onClick={() => draft.patch({ enlarged: isEnlarged ? undefined : variant.id })}
          />
          <Button
            kind="outline"
            icon="check"
            title={t("variants.keep")}
            aria-label={t("variants.keep")}
            onClick={() => attempt(() => keep(variant))}
          >
            {t("variants.keep")}
          </Button>
        </>
      )}
      {conflict && <OverlapDialog {...conflict} topic="variants.conflict" />}
    </div>
  );
}
