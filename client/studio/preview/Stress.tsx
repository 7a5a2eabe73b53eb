/** Content that is harder on a layout than the sample. It exists only in the frame, which can then only be looked at. */
import type { ReactNode } from "react";
import type { Stress } from "../../../generated/operations.ts";
import { t } from "../../text/index.ts";
import { Button, Select } from "../../ui/controls.tsx";
import { Icon } from "../../ui/Icon.tsx";

const STRESSES: Stress[] = ["long-text", "long-word", "big-numbers", "many-rows", "no-images", "large-text", "rtl"];

export function StressSelect({
  stress,
  onChange,
}: {
  stress?: Stress;
  onChange: (stress?: Stress) => void;
}): ReactNode {
  return (
    <span className="at-stress-select" data-on={Boolean(stress)} title={t("stress")}>
      <Select<Stress | "">
        label={t("stress")}
        icon="flask-conical"
        value={stress ?? ""}
        choices={[
          { value: "", label: t("stress.none") },
          ...STRESSES.map((value) => ({ value, label: t(`stress.${value}`) })),
        ]}
        onChange={(value) => onChange(value || undefined)}
      />
    </span>
  );
}

interface StressNoticeProps {
  stress: Stress;
  /** The page has nothing that this stress changes. */
  isIdle: boolean;
  onEnd: () => void;
}

export function StressNotice({ stress, isIdle, onEnd }: StressNoticeProps): ReactNode {
  return (
    <div className="at-banner at-finding at-stress" role="status">
      <Icon name="flask-conical" />
      <span>
        <strong>{t("stress.on", { name: t(`stress.${stress}`) })}</strong> {t(isIdle ? "stress.idle" : "stress.text")}
      </span>
      <Button icon="x" label={t("stress.end")} onClick={() => onEnd()} />
    </div>
  );
}
