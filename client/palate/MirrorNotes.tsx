/** What could not be read in the mirrors that a person has edited. */
import type { ReactNode } from "react";
import type { MirrorNote } from "../../generated/operations.ts";
import { call } from "../api.ts";
import { t } from "../text/index.ts";
import { Button } from "../ui/controls.tsx";
import { useNotices } from "../ui/Surface.tsx";
import { useTaste } from "./taste.ts";

const isOfFile = ({ cause }: MirrorNote): boolean => cause.startsWith("file_");

function advice({ cause, mirror }: MirrorNote): string {
  return cause === "form" && mirror === "taste.md" ? t("mirror.exampleForm") : t(`mirror.${cause}`);
}

export function MirrorNotes(): ReactNode {
  const notes = useTaste().mirror_notes;
  const { attempt } = useNotices();
  return [...new Set(notes.map(({ mirror }) => mirror))].map((name) => {
    const own = notes.filter(({ mirror }) => mirror === name);
    return (
      <section key={name} className="at-card" aria-label={t("mirror.unread", { name })}>
        <header>
          <h3>{t("mirror.unread", { name })}</h3>
          {!own.every(isOfFile) && <small>{t("mirror.unread.text")}</small>}
        </header>
        <ul>
          {own.map((note) => (
            <li key={note.id}>
              <p className="at-warning">{advice(note)}</p>
              <pre className="at-unread">{note.text}</pre>
              <footer className="at-row">
                <Button kind="outline" onClick={() => attempt(() => call("palate_dismiss_note", { id: note.id }))}>
                  {t(isOfFile(note) ? "mirror.dismiss" : "mirror.remove")}
                </Button>
              </footer>
            </li>
          ))}
        </ul>
      </section>
    );
  });
}
