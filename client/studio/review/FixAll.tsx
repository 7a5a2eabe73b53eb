import type { ReactNode } from "react";
import type { LeftFinding, TriedFix } from "../../../generated/operations.ts";
import { t } from "../../text/index.ts";
import { Button, Segmented } from "../../ui/controls.tsx";
import { Empty, Failed } from "../../ui/states.tsx";
import type { Device } from "../devices.ts";
import { Wipe } from "../history/Wipe.tsx";
import { deviceChoices } from "../preview/Toolbar.tsx";
import { useWork } from "../state.ts";
import { SchemeSwitch, StateSelect, useShownView } from "../ViewControls.tsx";
import type { Fixing, FixAll as Steps } from "./fix-all.ts";

interface FixAllProps {
  steps: Steps;
  fixing: Fixing;
  device: Device;
  onDevice: (device: Device) => void;
}

/** The page before and after its fixes, of which the user can leave any out. */
export function FixAll({ steps, fixing, device, onDevice }: FixAllProps): ReactNode {
  const { design } = useWork();
  const { scheme, state } = useShownView();
  const { page, plan, leftOut, running, progress, error } = fixing;
  const bar = <progress aria-label={t("fix.running")} value={progress?.done || undefined} max={progress?.total} />;
  const cancel = <Button onClick={steps.close}>{t("cancel")}</Button>;
  if (error || !plan) {
    return (
      <div className="at-panel at-fix-waiting">
        {error ? (
          <Failed error={error} onRetry={() => steps.start(page)} />
        ) : (
          <Empty icon="wand-sparkles" title={t("fix.running")} text={t("fix.running.text")}>
            {bar}
          </Empty>
        )}
        {cancel}
      </div>
    );
  }

  const kept = plan.fixes.filter(({ id }) => !leftOut.includes(id));
  const count = steps.groups.length - leftOut.length;
  const view = { design, page, scheme, state };
  const fixes = kept.map(({ candidate }) => candidate.edits);
  return (
    <div className="at-panel at-review">
      <div className="at-review-page">
        <div className="at-toolbar">
          <StateSelect />
          <Segmented label={t("device")} value={device} choices={deviceChoices()} onChange={onDevice} />
          <SchemeSwitch />
        </div>
        <div className="at-fix-wipe">
          <Wipe
            older={{ title: t("fix.before"), label: t("fix.before"), view }}
            newer={{ title: t("fix.after"), label: t("fix.after"), view: { ...view, fixes } }}
            device={device}
          />
        </div>
      </div>
      <aside className="at-side" aria-label={t("fix.all")}>
        <div className="at-scroll">
          <div className="at-fix-summary" role="status">
            <strong>{plan.fixes.length > 0 ? t("fix.found", { count: plan.fixed.length }) : t("fix.none")}</strong>
            <p className="at-muted">{t(plan.fixes.length > 0 ? "fix.found.text" : "fix.none.text")}</p>
          </div>
          <ul className="at-fixes">
            {steps.groups.map((group) => (
              <Fix key={group[0]?.id} group={group} fixing={fixing} onLeaveOut={steps.leaveOut} />
            ))}
          </ul>
          <Left findings={plan.left} />
        </div>
        <footer>
          {cancel}
          {running ? (
            bar
          ) : (
            <Button kind="primary" icon="check" disabled={count === 0} onClick={steps.apply}>
              {t("fix.apply", { count })}
            </Button>
          )}
        </footer>
      </aside>
    </div>
  );
}

interface FixProps {
  group: TriedFix[];
  fixing: Fixing;
  onLeaveOut: Steps["leaveOut"];
}

function Fix({ group, fixing, onLeaveOut }: FixProps): ReactNode {
  const [first] = group;
  if (!first) return null;
  const change = group.map((fix) => fix.change).join(" ");
  return (
    <li>
      <label>
        <input
          type="checkbox"
          checked={!fixing.leftOut.includes(first.id)}
          disabled={Boolean(fixing.running)}
          onChange={({ target }) => onLeaveOut(first.id, !target.checked)}
        />
        <span>
          <strong>{first.title}</strong>
          <code className="at-clip at-muted">{first.label}</code>
          <code className="at-fix-change" title={change}>
            {change}
          </code>
        </span>
      </label>
    </li>
  );
}

function Left({ findings }: { findings: LeftFinding[] }): ReactNode {
  if (findings.length === 0) return null;
  return (
    <section className="at-remarks">
      <h3>{t("fix.left", { count: findings.length })}</h3>
      {findings.map(({ id, title, label, why }) => (
        <p key={id} className="at-fix-left">
          <strong>{title}</strong>
          <code className="at-clip at-muted">{label}</code>
          <span className="at-muted">{why}</span>
        </p>
      ))}
    </section>
  );
}
