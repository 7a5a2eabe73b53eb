/** What the panel's tabs share. */
import { type ComponentProps, type FormEvent, type ReactNode, useEffect, useId, useRef, useState } from "react";
import { when } from "../text/format.ts";
import { t } from "../text/index.ts";
import { Button, Search } from "../ui/controls.tsx";
import { Icon } from "../ui/Icon.tsx";
import { onEscape } from "../ui/keys.ts";
import { Field } from "../ui/layers.tsx";
import { useNotices } from "../ui/Surface.tsx";
import { linesOf, tagName, word } from "./stored-words.ts";
import { useTaste } from "./taste.ts";

/** SQLite's times are in UTC, without saying so. */
export const stored = (time?: string | null): string => (time ? when(`${time.replace(" ", "T")}Z`) : "");

export { word };

/** Why an example is what it is, or what a candidate rests on. */
export function Reason({ text }: { text: string }): ReactNode {
  const { inLanguage } = useTaste();
  return linesOf(text).map(({ text, area, confidence = "" }, position) => (
    <p key={position} className="at-muted">
      {area && <strong title={t("palate.confidence", { level: word(confidence) })}>{word(area)} </strong>}
      {inLanguage(text)}
    </p>
  ));
}

export function Mark({ value }: { value: string }): ReactNode {
  return (
    <span className="at-badge" data-word={value}>
      {word(value)}
    </span>
  );
}

export interface Standing {
  tags: string[];
  workspaces: string[];
}

/** The end of its path, just long enough to tell it from the others. */
function folderName(folder: string, all: string[]): string {
  const end = (path: string, parts: number): string => path.split(/[\\/]/).slice(-parts).join("/");
  let parts = 1;
  while (parts < 20 && all.some((other) => other !== folder && end(other, parts) === end(folder, parts))) parts++;
  return end(folder, parts);
}

export function Tags({ tags, workspaces, children }: Standing & { children?: ReactNode }): ReactNode {
  const known = useTaste().workspaces;
  return (
    <p className="at-tags">
      {children}
      {workspaces.map((folder) => (
        <span key={folder} className="at-badge" title={t("palate.onlyIn", { name: folder })}>
          <Icon name="folder-open" size={11} />
          {folderName(folder, known)}
        </span>
      ))}
      {[...new Set(tags)].map((tag) => (
        <span key={tag}>#{tagName(tag)}</span>
      ))}
    </p>
  );
}

export function LongField({ label, ...area }: { label: string } & ComponentProps<"textarea">): ReactNode {
  const id = useId();
  return (
    <div className="at-field">
      <label htmlFor={id}>{label}</label>
      <textarea id={id} className="at-input" {...area} />
    </div>
  );
}

interface EditorProps extends Standing {
  /** `text` reads a field by name. */
  onSave: (text: (name: string) => string, standing: Standing) => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

function contentsOf(form: HTMLFormElement): string {
  const radios = [...form.querySelectorAll<HTMLInputElement>("[type=radio]")].map(({ checked }) => checked);
  return JSON.stringify([...new FormData(form), radios]);
}

/** A form in place of a row. Tags and workspace follow the fields given. Saved as it was opened, it changes nothing. */
export function Editor({ tags, workspaces, onSave, onClose, children }: EditorProps): ReactNode {
  const { attempt } = useNotices();
  const [known, id] = [useTaste().workspaces, useId()];
  const [isSaving, setSaving] = useState(false);
  const places = new Map(
    [[], workspaces, ...known.map((folder) => [folder])].map((place) => [JSON.stringify(place), place]),
  );

  const shownTags = tags.map(tagName).join(", ");
  const form = useRef<HTMLFormElement>(null);
  const opened = useRef("");
  useEffect(() => {
    if (form.current) opened.current = contentsOf(form.current);
  }, []);

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (contentsOf(event.currentTarget) === opened.current) return void onClose();
    if (isSaving) return;
    setSaving(true);
    const fields = new FormData(event.currentTarget);
    const text = (name: string): string => String(fields.get(name)).replaceAll("\r\n", "\n");
    const typed =
      text("tags") === shownTags
        ? tags
        : text("tags")
            .split(/[,，、]/)
            .filter((tag) => tag.trim())
            .map((name) => tags.find((tag) => tagName(tag) === name.trim()) ?? name);
    const standing = { tags: typed, workspaces: JSON.parse(text("workspaces")) };
    void attempt(() => onSave(text, standing).then(onClose)).then(() => setSaving(false));
  }

  return (
    <form ref={form} className="at-editor" onSubmit={submit} onKeyDown={(event) => onEscape(event, onClose)}>
      {children}
      <Field name="tags" label={t("palate.tags")} defaultValue={shownTags} />
      <div className="at-field">
        <label htmlFor={id}>{t("palate.applies")}</label>
        <select id={id} name="workspaces" className="at-input" defaultValue={JSON.stringify(workspaces)}>
          {[...places].map(([value, place]) => (
            <option key={value} value={value}>
              {place.length > 0
                ? t("palate.onlyIn", { name: place.map((folder) => folderName(folder, known)).join(", ") })
                : t("palate.everywhere")}
            </option>
          ))}
        </select>
      </div>
      <footer className="at-row">
        <Button onClick={onClose}>{t("cancel")}</Button>
        <Button kind="primary" type="submit">
          {t("save")}
        </Button>
      </footer>
    </form>
  );
}

/** Changes a row by sending its whole state, and offers to send the old one. */
export function useUndoableEdit<State extends { retired: boolean }>(
  send: (state: State) => Promise<unknown>,
): (old: State, change: Partial<State>) => Promise<void> {
  const { say } = useNotices();
  return async (old, change) => {
    await send({ ...old, ...change });
    const text = t(change.retired === undefined ? "saved" : change.retired ? "palate.retired" : "palate.revived");
    say({ text, actions: [{ label: t("undo"), run: () => send(old) }] });
  };
}

interface ListToolsProps {
  search: ComponentProps<typeof Search>;
  retired: boolean;
  onRetired: (retired: boolean) => void;
  onAdd: () => void;
}

export function ListTools({ search, retired, onRetired, onAdd }: ListToolsProps): ReactNode {
  return (
    <div className="at-toolbar">
      <Search {...search} />
      <Button
        icon="archive"
        label={t("palate.showRetired")}
        aria-pressed={retired}
        onClick={() => onRetired(!retired)}
      />
      <Button kind="outline" icon="plus" onClick={onAdd}>
        {t("palate.add")}
      </Button>
    </div>
  );
}

export function RowActions({
  retired,
  onEdit,
  onRetire,
}: {
  retired: boolean;
  onEdit: () => void;
  onRetire: (retired: boolean) => Promise<unknown>;
}): ReactNode {
  const { attempt } = useNotices();
  return (
    <div className="at-row-actions">
      <Button icon="pencil" label={t("palate.edit")} onClick={onEdit} />
      <Button
        icon={retired ? "rotate-ccw" : "archive"}
        label={t(retired ? "palate.revive" : "palate.retire")}
        onClick={() => attempt(() => onRetire(!retired))}
      />
    </div>
  );
}
