import { type ReactNode, useState } from "react";
import { call } from "../../api.ts";
import { suggestId } from "../../text/format.ts";
import { t } from "../../text/index.ts";
import { hexOf } from "../../ui/colour.ts";
import { Button } from "../../ui/controls.tsx";
import { chooseFiles, dataUrlOf } from "../../ui/files.ts";
import { Field, FormDialog } from "../../ui/layers.tsx";
import { ErrorText } from "../../ui/states.tsx";
import { useDesignQuery, useWork } from "../state.ts";
import { PageInLook } from "./PageInLook.tsx";

type Group = Record<string, string>;

export interface Brand {
  id: string;
  name: string;
  colors?: Group;
  fonts?: Group;
  logos?: Group;
  radius?: string;
  spacing?: number;
  error?: string;
}

export interface Editing {
  preset: Brand;
  /** Data URLs, by role. */
  logos: Group;
}

const COLOURS = ["bg", "text", "accent", "panel", "muted", "border"] as const;
const LOGOS = ["mark", "wordmark", "favicon"] as const;

interface EditorProps extends Editing {
  taken: string[];
  onSaved: () => void;
  onClose: () => void;
}

export function BrandEditor({ preset: given, logos, taken, onSaved, onClose }: EditorProps): ReactNode {
  const { design } = useWork();
  const [preset, setPreset] = useState<Brand>({ ...given, error: undefined });
  const query = useDesignQuery("brand_preview", { preset: { ...preset, name: undefined, logos: undefined } });
  const look = query.data ?? query.previous;
  const shownColour = (role: string): string => {
    const colour = String(preset.colors?.[role] ?? look?.tokens[`--${role}`]);
    return CSS.supports("color", colour) ? colour : "transparent";
  };
  const change = (patch: Partial<Brand>): void => setPreset((preset) => ({ ...preset, ...patch }));
  const set = (group: "colors" | "fonts" | "logos", key: string, value = ""): void =>
    change({ [group]: { ...preset[group], [key]: value || undefined } });

  async function save(): Promise<void> {
    const stem = suggestId(preset.name).slice(0, 50) || "brand";
    const free = [stem, ...taken.map((_, number) => `${stem}-${number + 2}`)].find((id) => !taken.includes(id));
    await call("preset_save", { preset: { ...preset, id: preset.id || free } }, design);
    onSaved();
  }
  async function chooseLogo(role: string): Promise<void> {
    const [file] = await chooseFiles("image/*");
    if (file) set("logos", role, await dataUrlOf(file));
  }

  return (
    <FormDialog
      title={given.id ? t("brand.edit", { name: given.name }) : t("brand.new")}
      action={t("style.keep")}
      onSubmit={save}
      onClose={onClose}
    >
      <div className="at-look-dialog">
        <div>
          <PageInLook look={look} />
          {query.error && <ErrorText error={query.error} />}
        </div>
        <div>
          <Field
            label={t("name")}
            required
            value={preset.name}
            onChange={({ target }) => change({ name: target.value })}
          />
          <div className="at-brand-fields">
            {COLOURS.map((role) => (
              <div key={role} className="at-brand-colour">
                <Field
                  label={t(`brand.${role}`)}
                  required={role === "bg"}
                  placeholder={t("brand.auto")}
                  value={preset.colors?.[role] ?? ""}
                  onChange={({ target }) => set("colors", role, target.value)}
                />
                <span style={{ backgroundColor: shownColour(role) }}>
                  <input
                    type="color"
                    aria-label={t("tokens.adjust", { name: t(`brand.${role}`) })}
                    value={hexOf(shownColour(role)).slice(0, 7)}
                    onChange={({ target }) => set("colors", role, target.value)}
                  />
                </span>
              </div>
            ))}
            {(["body", "display"] as const).map((role) => (
              <Field
                key={role}
                label={t(`brand.${role}`)}
                placeholder="Inter, sans-serif"
                value={preset.fonts?.[role] ?? ""}
                onChange={({ target }) => set("fonts", role, target.value)}
              />
            ))}
            <Field
              label={t("brand.radius")}
              placeholder="8px"
              value={preset.radius ?? ""}
              onChange={({ target }) => change({ radius: target.value })}
            />
            <Field
              label={t("brand.spacing")}
              type="number"
              min={0}
              placeholder="16"
              value={preset.spacing ?? ""}
              onChange={({ target }) => change({ spacing: target.value ? Number(target.value) : undefined })}
            />
          </div>
          <div className="at-row at-brand-logos">
            {LOGOS.map((role) => {
              const path = preset.logos?.[role];
              return path ? (
                <span key={role} className="at-row">
                  <img src={String(path).startsWith("data:") ? path : logos[role]} alt={t(`brand.${role}`)} />
                  <Button
                    icon="x"
                    label={t("brand.remove", { name: t(`brand.${role}`) })}
                    onClick={() => set("logos", role)}
                  />
                </span>
              ) : (
                <Button key={role} kind="outline" icon="image" onClick={() => chooseLogo(role)}>
                  {t(`brand.${role}`)}
                </Button>
              );
            })}
          </div>
        </div>
      </div>
    </FormDialog>
  );
}
