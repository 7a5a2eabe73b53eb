import type { ReactNode } from "react";
import type { Stress } from "../../../generated/operations.ts";
import { callOn, fileUrl } from "../../api.ts";
import type { Preview } from "../../shell/types.ts";
import { t } from "../../text/index.ts";
import { Button, type Choice, Segmented, Select } from "../../ui/controls.tsx";
import { useStore } from "../../ui/use-store.ts";
import { DEVICES, type Device, deviceOf, type Layout, type Zoom } from "../devices.ts";
import { askForVerdict } from "../review/Verdict.tsx";
import { useLayout, useWork } from "../state.ts";
import { SchemeSwitch, StateSelect, useShownView } from "../ViewControls.tsx";
import { TryAlternatives } from "../variants/TryAlternatives.tsx";
import { StressSelect } from "./Stress.tsx";

export function deviceChoices(): Choice<Device>[] {
  return (Object.keys(DEVICES) as Device[]).map((value) => ({
    value,
    label: t(`device.${value}`),
    icon: DEVICES[value].icon,
  }));
}

export function layoutChoices(): Choice<Layout>[] {
  return [...deviceChoices(), { value: "all", label: t("device.all"), icon: "columns-3" }];
}

export function zoomChoices(): Choice<Zoom>[] {
  return [
    { value: "fit", label: t("zoom.fit") },
    { value: "actual", label: "1:1" },
  ];
}

interface ToolbarProps {
  preview?: Preview;
  /** A number is a width of the user's own. */
  layout: Layout | number;
  zoom: Zoom;
  scale: number;
  hasRuler: boolean;
  isPicking: boolean;
  onPicking: (isPicking: boolean) => void;
  onStress: (stress?: Stress) => void;
  pinList: ReactNode;
}

export function Toolbar({
  preview,
  layout,
  zoom,
  scale,
  hasRuler,
  isPicking,
  onPicking,
  onStress,
  pinList,
}: ToolbarProps): ReactNode {
  const work = useWork();
  const { design, studio, draft, frozen } = work;
  const page = preview?.page ?? "";
  const [{ setLayout }, { scheme, state }] = [useLayout(studio, draft), useShownView()];
  const { stress } = useStore(draft);
  const device = typeof layout === "number" ? deviceOf(layout) : layout;
  // With the ruler away, nothing would say how wide the preview is.
  function toggleRuler(): void {
    if (hasRuler) draft.patch({ width: undefined });
    studio.patch({ showsRuler: !hasRuler });
  }
  // A harness on another machine, or on one with no desktop, cannot open this user's browser.
  const open = (): Promise<unknown> =>
    callOn(design, "open", { pageId: page }).catch(() => window.open(fileUrl(design, page), "_blank", "noopener"));
  const review = (): void => {
    studio.patch({ tab: "review" });
    void askForVerdict(work, { pageId: page, device: device === "all" ? "desktop" : device, scheme, state });
  };

  return (
    <div className="at-toolbar">
      {preview && (
        <Select
          label={t("page")}
          icon="file"
          value={page}
          choices={preview.pages.map(({ path, name }) => ({ value: path, label: name }))}
          onChange={(page) => draft.patch({ page, suffix: undefined })}
        />
      )}
      <StateSelect />
      <Segmented
        label={t("device")}
        value={typeof layout === "number" ? undefined : layout}
        choices={layoutChoices()}
        onChange={setLayout}
      />
      <Button icon="ruler" label={t("width.any")} aria-pressed={hasRuler} onClick={toggleRuler} />
      <StressSelect stress={stress} onChange={onStress} />
      <SchemeSwitch />
      <Segmented label={t("zoom")} value={zoom} choices={zoomChoices()} onChange={(zoom) => studio.patch({ zoom })} />
      <span className="at-muted at-toolbar-note">{Math.round(scale * 100)}%</span>
      <Button
        icon="camera"
        className="at-to-review"
        label={t("review.snapshot")}
        onClick={() => studio.patch({ tab: "review" })}
      />
      <Button icon="scan-eye" className="at-to-review" label={t("verdict.ask")} onClick={review} />
      <Button icon="external-link" label={t("preview.open")} disabled={!preview} onClick={open} />
      {!frozen && <TryAlternatives page={page} />}
      {pinList}
      {!frozen && (
        <Button
          kind={isPicking ? "outline" : "primary"}
          icon="mouse-pointer-2"
          className="at-pick"
          aria-pressed={isPicking}
          disabled={!preview}
          onClick={() => onPicking(!isPicking)}
        >
          {t("select")}
        </Button>
      )}
    </div>
  );
}
