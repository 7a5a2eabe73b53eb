import { type ReactNode, useState } from "react";
import { call, type Scope } from "../api.ts";
import type { StudioState } from "../studio/state.ts";
import { suggestId } from "../text/format.ts";
import { t } from "../text/index.ts";
import { Field, FormDialog } from "../ui/layers.tsx";
import type { Store } from "../ui/store.ts";

interface NewDesignProps {
  scope: Scope;
  /** The design to copy. */
  from?: string;
  studio: Store<StudioState>;
  onCreated: () => void;
  onClose: () => void;
}

export function NewDesign({ scope, from, studio, onCreated, onClose }: NewDesignProps): ReactNode {
  const [name, setName] = useState(from ? `${from}-copy` : "");
  const slug = suggestId(name);

  async function create(): Promise<void> {
    const { shelf } = await call("create", { slug, from }, scope);
    studio.patch({ design: `${shelf}/${slug}`, tab: "preview" });
    onCreated();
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
    </FormDialog>
  );
}
