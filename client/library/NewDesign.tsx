import { type ReactNode, useState } from "react";
import { call, type Scope } from "../api.ts";
import type { StudioState } from "../studio/state.ts";
import { nameOf } from "../studio/styles/trial.ts";
import { lastName, suggestId } from "../text/format.ts";
import { t } from "../text/index.ts";
import { Select } from "../ui/controls.tsx";
import { dataUrlOf } from "../ui/files.ts";
import { Field, FormDialog } from "../ui/layers.tsx";
import { useQuery } from "../ui/query.ts";
import { SignIn } from "../ui/SignIn.tsx";
import type { Store } from "../ui/store.ts";
import { StarterChoice, type StarterName } from "./StarterChoice.tsx";

/** The parameters of `create` that a phone's screen fills, with the files that each takes. */
const SCREEN_FILES = { sourcePath: ".xml,.uix,.txt", image: ".png,.jpg,.jpeg" };

interface NewDesignProps {
  scope: Scope;
  /** The design to copy. */
  from?: string;
  /** The folders to choose from, when the scope does not say where it goes. */
  workspaces?: string[];
  studio: Store<StudioState>;
  onCreated: (key: string) => void;
  onClose: () => void;
}

export function NewDesign({ scope, from, workspaces = [], studio, onCreated, onClose }: NewDesignProps): ReactNode {
  const [name, setName] = useState(from ? `${from}-copy` : "");
  const [workspace, setWorkspace] = useState(workspaces[0]);
  const [chosen, setChosen] = useState<StarterName>("blank");
  const slug = suggestId(name);
  const isCopied = chosen === "url" || chosen === "screen";
  const starter = chosen === "blank" || isCopied ? undefined : chosen;
  const [screen, setScreen] = useState<Partial<Record<keyof typeof SCREEN_FILES, File>>>({});

  const [address, setAddress] = useState("");
  const [look, setLook] = useState("");
  const place = workspace ? { workspace } : scope;
  const [brands, styles] = [
    useQuery("presets", {}, place).data?.presets,
    useQuery("style_list", {}, place).data?.styles,
  ];
  const looks = [
    { value: "", label: t("design.look.own"), input: {} },
    ...(brands ?? []).map(({ id, name }) => ({
      value: `brand:${id}`,
      label: t("design.look.brand", { name: String(name) }),
      input: { presetId: String(id) },
    })),
    ...(styles ?? []).map((style) => ({ value: style.id, label: nameOf(style), input: { styleId: style.id } })),
  ];

  async function create(): Promise<void> {
    const url = chosen === "url" ? address : undefined;
    const files: Record<string, string> = {};
    if (chosen === "screen")
      for (const [name, file] of Object.entries(screen)) if (file) files[name] = await dataUrlOf(file);
    const { shelf } = await call(
      "create",
      { slug, from, starter, url, ...files, ...(!isCopied && looks.find(({ value }) => value === look)?.input) },
      place,
    );
    studio.patch({ design: `${shelf}/${slug}`, tab: "preview" });
    onCreated(`${shelf}/${slug}`);
  }

  return (
    <FormDialog
      title={t(from ? "design.duplicate" : "design.new")}
      action={t("create")}
      disabled={!slug}
      onSubmit={create}
      onClose={onClose}
    >
      <Field
        label={t("name")}
        hint={slug ? `design-studio/${slug}/` : t("design.name.hint")}
        value={name}
        onChange={({ target }) => setName(target.value)}
        onFocus={({ target }) => target.select()}
      />
      {!from && <StarterChoice value={chosen} onChange={setChosen} />}
      {chosen === "url" && (
        <Field
          label={t("starter.address")}
          hint={t("starter.address.hint")}
          name="url"
          required
          placeholder="localhost:5173"
          value={address}
          onChange={({ target }) => setAddress(target.value)}
        />
      )}
      {chosen === "url" && address && <SignIn url={address} />}
      {chosen === "screen" &&
        (["sourcePath", "image"] as const).map((name) => (
          <Field
            key={name}
            label={t(`starter.${name}`)}
            hint={t(`starter.${name}.hint`)}
            type="file"
            accept={SCREEN_FILES[name]}
            required
            onChange={({ target }) => setScreen({ ...screen, [name]: target.files?.[0] })}
          />
        ))}
      {!from && !isCopied && (
        <div className="at-field">
          <span>{t("design.look")}</span>
          <Select label={t("design.look")} value={look} choices={looks} onChange={setLook} />
        </div>
      )}
      {workspace && (
        <div className="at-field">
          <span>{t("design.workspace")}</span>
          <Select
            label={t("design.workspace")}
            value={workspace}
            choices={workspaces.map((value) => ({ value, label: lastName(value) }))}
            onChange={setWorkspace}
          />
          <small className="at-clip">{workspace}</small>
        </div>
      )}
    </FormDialog>
  );
}
