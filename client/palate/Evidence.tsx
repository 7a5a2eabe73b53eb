/** The measured evidence of a candidate or an example. */
import { type ReactNode, useState } from "react";
import type { Evidence } from "../../generated/operations.ts";
import { bytesOf } from "../api.ts";
import { t } from "../text/index.ts";
import { Button } from "../ui/controls.tsx";
import { Modal } from "../ui/layers.tsx";
import { usePicture } from "../ui/picture.ts";
import { amount, type Check, metricName } from "./checks.tsx";
import { word } from "./parts.tsx";

const SHOWN_OCCASIONS = 4;

function Picture({ name, caption }: { name: string; caption?: string }): ReactNode {
  const url = usePicture(
    async (cancel) => ({ blob: await bytesOf({}, "palate_picture", { name }, cancel) }),
    [name],
  )?.url;
  const [isLarge, setLarge] = useState(false);
  const label = caption ?? t("exhibit.capture");
  return (
    <figure>
      <button type="button" aria-label={t("exhibit.enlarge", { name: label })} onClick={() => setLarge(true)}>
        {url && <img src={url} alt="" />}
      </button>
      {caption && <figcaption>{caption}</figcaption>}
      {isLarge && (
        <Modal label={label} className="at-dialog at-enlarged" closesOnBackdrop onClose={() => setLarge(false)}>
          <header className="at-row">
            <h2>{label}</h2>
            <Button icon="x" label={t("close")} onClick={() => setLarge(false)} />
          </header>
          <img src={url} alt={label} />
        </Modal>
      )}
    </figure>
  );
}

export function Specimen({ exhibit: { pictures, metrics } }: { exhibit: Evidence }): ReactNode {
  return (
    <div className="at-exhibit">
      {pictures.map((name) => (
        <Picture key={name} name={name} />
      ))}
      <dl>
        {Object.entries(metrics).map(([metric, value]) => (
          <div key={metric}>
            <dt className="at-clip">{metricName(metric)}</dt>
            <dd>{amount(metric, value ?? 0)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

/** `metric` is the one that the user moved. */
export function Habit({ exhibit, metric }: { exhibit: Evidence; metric: Check["metric"] }): ReactNode {
  const { pictures, occasions } = exhibit;
  const last = occasions.at(-1);
  if (!last) return null;
  const given = exhibit.given ?? last.from;
  const [from, to] = [amount(metric, given), amount(metric, last.to)];
  const name = exhibit.scope
    ? t("habit.inScope", { name: metricName(metric), scope: t(`scope.${exhibit.scope}`) })
    : metricName(metric);
  const values = { name: name.toLowerCase(), count: occasions.length, from, to };
  const caption = (value: string): string => (/^\d+$/.test(value) ? `${metricName(metric)} ${value}` : value);
  const captions = [t("exhibit.before", { value: caption(from) }), t("exhibit.after", { value: caption(to) })];
  return (
    <>
      <p className="at-muted">{t(last.to < given ? "habit.reduced" : "habit.raised", values)}</p>
      <div className="at-exhibit">
        {pictures.map((name, index) => (
          <Picture key={name} name={name} caption={captions[index]} />
        ))}
      </div>
      <ol className="at-occasions">
        {occasions.slice(-SHOWN_OCCASIONS).map(({ act, design, from, to, words }, index) => (
          <li key={index}>
            <span>{[design, words ? `“${words}”` : word(act)].join(" · ")}</span>
            <span>
              {from} → {amount(metric, to)}
            </span>
          </li>
        ))}
      </ol>
    </>
  );
}
