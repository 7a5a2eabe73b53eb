import { type ReactNode, useState } from "react";
import { call, type Scope } from "../api.ts";
import type { StudioState } from "../studio/state.ts";
import { nameOf } from "../studio/styles/trial.ts";
import { lastName, suggestId } from "../text/format.ts";
import { t } from "../text/index.ts";
import { Select } from "../ui/controls.tsx";
import { Field, FormDialog } from "../ui/layers.tsx";
import { useQuery } from "../ui/query.ts";
import { SignIn } from "../ui/SignIn.tsx";
import type { Store } from "../ui/store.ts";
import { StarterChoice, type StarterName } from "./StarterChoice.tsx";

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
  const [slug, starter] = [suggestId(name), chosen === "blank" || chosen === "url" ? undefined : chosen];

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
    const { shelf } = await call(
      "create",
      { slug, from, starter, url, ...(chosen !== "url" && looks.find(({ value }) => value === look)?.input) },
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
      {!from && chosen !== "url" && (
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
