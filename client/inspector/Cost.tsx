import type { ReactNode } from "react";
import type { ModelInput } from "../../generated/operations.ts";
import { type Key, t } from "../text/index.ts";
import type { NameOf } from "../text/presets.ts";
import { useQuery } from "../ui/query.ts";
import { Pending } from "../ui/states.tsx";
import { Standing } from "./ModelInput.tsx";
import { number, shortName, signed } from "./parts.tsx";

interface Weight {
  name: string | null;
  tokens: number;
  characters: number;
}

const CHARTS: [Key, (input: ModelInput) => Weight[]][] = [
  ["cost.byPlugin", ({ plugins }) => plugins],
  ["cost.bySection", ({ sections, contexts }) => [...sections, ...contexts]],
  ["cost.byTool", ({ tools }) => tools],
];

interface CostProps {
  preset: string;
  inUse: boolean;
  against?: string;
  nameOf: NameOf;
}

export function Cost({ preset, inUse, against, nameOf }: CostProps): ReactNode {
  const query = useQuery("preset_dryrun", { preset, inUse });
  const second = useQuery("preset_dryrun", { preset: against ?? preset, inUse }).data;
  const [input, other] = [query.data, against && !second?.assemblyError ? second : undefined];
  if (!input) return <Pending query={query} />;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, by keyboard too
    <div className="at-scroll" tabIndex={0}>
      <Standing input={input} />
      {!input.assemblyError && (
        <>
          <header className="at-row at-summary">
            <p>
              <strong>
                {t("cost.total", { tokens: number(input.tokens), characters: number(input.characters) })}
                {other &&
                  ` ${t("cost.against", { difference: signed(input.tokens - other.tokens), name: nameOf(other.preset) })}`}
              </strong>
              <small>{t("cost.method")}</small>
            </p>
          </header>
          {CHARTS.map(([title, pick]) => (
            <Chart
              key={title}
              title={t(title)}
              ours={pick(input)}
              theirs={other && pick(other)}
              against={other && nameOf(other.preset)}
            />
          ))}
        </>
      )}
    </div>
  );
}

function Chart({
  title,
  ours,
  theirs,
  against,
}: {
  title: string;
  ours: Weight[];
  theirs?: Weight[];
  against?: string;
}): ReactNode {
  const before = new Map(theirs?.map(({ name, tokens }) => [name, tokens]));
  const gone = (theirs ?? [])
    .filter(({ name }) => !ours.some((own) => own.name === name))
    .map(({ name }) => ({ name, tokens: 0, characters: 0 }));
  const rows = [...ours, ...gone]
    .filter(({ name, tokens }) => tokens > 0 || before.get(name))
    .sort((a, b) => b.tokens - a.tokens);
  const share = (tokens = 0): string => `${(100 * tokens) / Math.max(rows[0]?.tokens ?? 0, ...before.values(), 1)}%`;
  return (
    <section aria-label={title}>
      <table className="at-list at-chart">
        <thead>
          <tr>
            <th colSpan={2}>{title}</th>
            <th>{t("fact.characters")}</th>
            <th>{t("cost.tokens.title")}</th>
            {theirs && <th>{t("inspector.againstOne", { name: against ?? "" })}</th>}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, tokens, characters }) => (
            <tr key={name}>
              <th scope="row">
                <code className="at-clip" title={name ?? undefined}>
                  {shortName(name)}
                </code>
              </th>
              <td className="at-bars">
                <i style={{ width: share(tokens) }} />
                {theirs && <i style={{ width: share(before.get(name)) }} />}
              </td>
              <td>{number(characters)}</td>
              <td>{number(tokens)}</td>
              {theirs && <td>{tokens !== before.get(name) && signed(tokens - (before.get(name) ?? 0))}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
