import { type ReactNode, useState } from "react";
import type { Deleted, RootListing } from "../../generated/operations.ts";
import { call } from "../api.ts";
import { titleOf } from "../studio/history/names.ts";
import { suggestId, when } from "../text/format.ts";
import { t } from "../text/index.ts";
import { Button } from "../ui/controls.tsx";
import { Field, FormDialog } from "../ui/layers.tsx";
import { useNotices } from "../ui/Surface.tsx";

interface TrashedProps {
  item: Deleted & { shelf: RootListing };
  onRestored: () => void;
}

/** A deleted design, with enough about it to tell it from another of the same name. */
export function Trashed({ item, onRestored }: TrashedProps): ReactNode {
  const { slug, deleted, shelf, pages, versions, lastChange } = item;
  const { attempt, say } = useNotices();
  const [newName, setNewName] = useState<string>();
  const isTaken = shelf.designs.some((design) => design.slug === slug);
  const askForName = (): void => setNewName(`${slug}-restored`);

  async function restore(name?: string): Promise<void> {
    const restored = await call("undelete", { slug, deleted, name }, { shelf: shelf.key });
    say({ text: t("library.restored", { name: restored.slug }) });
    onRestored();
  }

  return (
    <>
      <div className="at-card-open">
        <strong className="at-clip">{slug}</strong>
        <small className="at-clip">
          {[
            t("pages", { count: pages }),
            t("library.versions", { count: versions }),
            lastChange && t("library.lastChange", { name: titleOf(lastChange) }),
          ]
            .filter(Boolean)
            .join(" · ")}
        </small>
        <small>{t("library.deleted", { when: when(deleted) })}</small>
      </div>
      <Button icon="pencil" label={t("library.restoreAs")} onClick={askForName} />
      <Button kind="outline" icon="rotate-ccw" onClick={isTaken ? askForName : () => attempt(restore)}>
        {t("library.restore")}
      </Button>
      {newName !== undefined && (
        <FormDialog
          title={t("library.restoreAs")}
          action={t("library.restore")}
          disabled={!suggestId(newName)}
          onSubmit={() => restore(suggestId(newName))}
          onClose={() => setNewName(undefined)}
        >
          {isTaken && <p className="at-muted">{t("library.nameTaken", { name: slug })}</p>}
          <Field
            label={t("name")}
            hint={t("design.name.hint")}
            value={newName}
            onChange={({ target }) => setNewName(target.value)}
            onFocus={({ target }) => target.select()}
          />
        </FormDialog>
      )}
    </>
  );
}
