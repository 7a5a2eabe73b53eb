import { type ReactNode, useId, useState } from "react";
import type { Output } from "../../../generated/operations.ts";
import { callOn, toApiError } from "../../api.ts";
import type { Scheme } from "../../frame/messages.ts";
import { type Key, t } from "../../text/index.ts";
import { Segmented } from "../../ui/controls.tsx";
import { FormDialog } from "../../ui/layers.tsx";
import { useWork } from "../state.ts";
import { PageInLook } from "./PageInLook.tsx";
import { SkippedList } from "./SkippedList.tsx";
import { useAppliedThemeNotice } from "./trial.ts";

export interface ReadFile {
  content: string;
  pageId: string | undefined;
  system: Output<"tokens_preview">;
}

const kindOf = (role: string): string =>
  role.includes("font") ? "font" : /radius|space/.test(role) ? "length" : "colour";

/** The user's page in the look of a design system, and the token that plays each role. */
export function ImportPreview({
  content,
  pageId,
  system: first,
  onClose,
}: ReadFile & { onClose: () => void }): ReactNode {
  const [{ design }, notice, lists] = [useWork(), useAppliedThemeNotice(), useId()];
  const [{ system, roles }, setChoice] = useState({ system: first, roles: {} as Record<string, string> });
  const [scheme, setScheme] = useState<Scheme>("light");
  const [error, setError] = useState("");

  /** An empty field leaves the role to the studio again. */
  async function choose(role: string, token: string): Promise<void> {
    const next = Object.fromEntries(Object.entries({ ...roles, [role]: token }).filter(([, token]) => token));
    try {
      setChoice({ roles: next, system: await callOn(design, "tokens_preview", { content, pageId, roles: next }) });
      setError("");
    } catch (cause) {
      setError(toApiError(cause).message);
    }
  }
  async function apply(): Promise<void> {
    const result = await callOn(design, "tokens_import", { content, pageId, roles });
    const outcome = !result.changed
      ? "tokens.unchanged"
      : result.hasRoles
        ? "tokens.imported"
        : "tokens.imported.noRoles";
    const dark = result.changed && result.dark !== "none" ? ` ${t(`tokens.dark.${result.dark}`)}` : "";
    notice(t(outcome, { count: result.imported }) + dark, result);
  }

  return (
    <FormDialog
      title={t("tokens.preview")}
      action={t("style.apply")}
      disabled={Boolean(error)}
      onSubmit={apply}
      onClose={onClose}
    >
      <div className="at-look-dialog">
        <div>
          <PageInLook look={system} scheme={scheme} />
          {system.dark !== "none" && (
            <Segmented
              label={t("tokens.scheme")}
              value={scheme}
              choices={(["light", "dark"] as const).map((value) => ({ value, label: t(`style.filter.${value}`) }))}
              onChange={setScheme}
            />
          )}
          <p role="status">
            {t(system.hasRoles ? "tokens.read" : "tokens.noRoles", { count: system.imported })}{" "}
            {t(`tokens.dark.${system.dark}`)}
          </p>
          {system.skipped.length > 0 && (
            <details>
              <summary>{t("tokens.skipped", { count: system.skipped.length })}</summary>
              <SkippedList skipped={system.skipped} />
            </details>
          )}
        </div>
        <div className="at-roles">
          {system.mapping.map(({ role, token, value, adjustedFrom }) => (
            <label
              key={role}
              title={adjustedFrom ? t("tokens.adjusted", { from: adjustedFrom }) : (value ?? undefined)}
            >
              <span className="at-clip">{t(`role.${role.slice(2)}` as Key)}</span>
              <i style={kindOf(role) === "colour" ? { backgroundColor: value ?? undefined } : undefined} />
              <input
                key={token}
                className="at-input"
                list={lists + kindOf(role)}
                spellCheck={false}
                defaultValue={token ?? ""}
                placeholder={t("tokens.notInIt")}
                onChange={({ target }) =>
                  system.candidates[kindOf(role)]?.includes(target.value) && choose(role, target.value)
                }
                onBlur={({ target }) => (target.value === (token ?? "") ? setError("") : choose(role, target.value))}
                onKeyDown={(event) => {
                  if (event.key !== "Enter") return;
                  event.preventDefault();
                  event.currentTarget.blur();
                }}
              />
            </label>
          ))}
          {error && (
            <p className="at-error" role="alert">
              {error}
            </p>
          )}
          {Object.entries(first.candidates).map(([kind, names]) => (
            <datalist key={kind} id={lists + kind}>
              {names.map((name) => (
                <option key={name} value={name} />
              ))}
            </datalist>
          ))}
        </div>
      </div>
    </FormDialog>
  );
}
