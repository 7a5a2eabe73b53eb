import type { ReactNode } from "react";
import type { Output } from "../../generated/operations.ts";
import { call } from "../api.ts";
import { t } from "../text/index.ts";
import { presetName } from "../text/presets.ts";
import { Button, Select } from "../ui/controls.tsx";
import { reloadQueries } from "../ui/query.ts";
import { useNotices } from "../ui/Surface.tsx";
import { ChoiceRow, Row, type Save, SwitchRow, TextRow } from "./rows.tsx";

interface VisionProps {
  overview: Output<"config">;
  save: Save;
  onKeySaved: () => void;
}

export function VisionSettings({ overview, save, onKeySaved }: VisionProps): ReactNode {
  const { attempt } = useNotices();
  const { config, key, harnessVision, agentPresets } = overview;
  const { capture, options } = config;
  const saveKey = (key: string): Promise<unknown> =>
    attempt(async () => {
      await call("key_save", { key });
      reloadQueries("outlook");
      onKeySaved();
    });
  const saveUrl = (baseUrl: string): Promise<unknown> => save({ options: { baseUrl, unconfirmedBaseUrl: "" } });
  const presets = [
    { value: "", label: t("pref.preset.default") },
    // The shipped presets' stored names are Chinese.
    ...agentPresets.map(({ id, name }) => ({ value: id, label: presetName({ id, name }) })),
  ];

  return (
    <>
      <h3>{t("pref.seeing")}</h3>
      <TextRow
        name="pref.browser"
        value={config.browserPath}
        placeholder={t("pref.browser.auto")}
        onChange={(browserPath) => save({ browserPath })}
      />
      <TextRow
        name="pref.hosts"
        value={config.allowedHosts.join(", ")}
        placeholder="api.example.com"
        onChange={(allowedHosts) => save({ allowedHosts })}
      />
      <SwitchRow
        name="pref.size"
        value={config.useCaptureSize}
        onChange={(useCaptureSize) => save({ useCaptureSize })}
      />
      <TextRow
        name="pref.width"
        type="number"
        value={String(capture.width)}
        onChange={(width) => save({ capture: { width: Number(width) } })}
      />
      <TextRow
        name="pref.height"
        type="number"
        value={String(capture.height)}
        onChange={(height) => save({ capture: { height: Number(height) } })}
      />
      <ChoiceRow
        name="pref.route"
        note={t(harnessVision.supported ? "pref.route.sees" : "pref.route.blind", { model: harnessVision.model })}
        value={config.visionTransport}
        values={["auto", "harness", "openrouter"]}
        onChange={(visionTransport) => save({ visionTransport })}
      />
      <ChoiceRow
        name="pref.strictness"
        value={config.reviewStyle}
        values={["strict", "balanced", "lenient"]}
        onChange={(reviewStyle) => save({ reviewStyle })}
      />
      <Row name="pref.preset">
        <Select
          label={t("pref.preset")}
          value={config.agentPreset}
          choices={
            presets.some(({ value }) => value === config.agentPreset)
              ? presets
              : [...presets, { value: config.agentPreset, label: config.agentPreset }]
          }
          onChange={(agentPreset) => save({ agentPreset })}
        />
      </Row>

      <h3>OpenRouter</h3>
      {options.unconfirmedBaseUrl && (
        <div className="at-setting" role="alert">
          <div className="at-warning">{t("pref.unconfirmed", { url: options.unconfirmedBaseUrl })}</div>
          <Button kind="outline" onClick={() => saveUrl(options.unconfirmedBaseUrl)}>
            {t("pref.unconfirmed.use")}
          </Button>
          <Button kind="outline" onClick={() => saveUrl(options.baseUrl)}>
            {t("pref.unconfirmed.drop")}
          </Button>
        </div>
      )}
      {key.configured ? (
        <Row name="pref.key" note={t(key.writable ? "pref.key.set" : "pref.key.fixed")}>
          <Button kind="outline" disabled={!key.writable} onClick={() => saveKey("")}>
            {t("pref.key.remove")}
          </Button>
        </Row>
      ) : (
        <TextRow name="pref.key" type="password" value="" placeholder="sk-or-…" onChange={saveKey} />
      )}
      <TextRow
        name="pref.models"
        value={config.visionModels.join(", ")}
        onChange={(visionModels) => save({ visionModels })}
      />
      <ChoiceRow
        name="pref.effort"
        value={config.effort}
        values={["auto", "off", "low", "medium", "high", "max"]}
        onChange={(effort) => save({ effort })}
      />
      <TextRow
        name="pref.maxTokens"
        type="number"
        value={String(options.maxTokens)}
        onChange={(maxTokens) => save({ options: { maxTokens: Number(maxTokens) } })}
      />
      <TextRow name="pref.baseUrl" value={options.baseUrl} onChange={saveUrl} />
    </>
  );
}
