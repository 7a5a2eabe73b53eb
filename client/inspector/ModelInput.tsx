import { type ReactNode, useEffect, useState } from "react";
import type { ModelInput, Passage, PresetFacts, Tool } from "../../generated/operations.ts";
import { call } from "../api.ts";
import { t } from "../text/index.ts";
import { Button } from "../ui/controls.tsx";
import { useQuery } from "../ui/query.ts";
import { Empty, Pending } from "../ui/states.tsx";
import { useDrawer } from "./Drawer.tsx";
import { Block, contains, Found, json, number, ownerOf, Term, term } from "./parts.tsx";

/** Says how far what is shown can be trusted, when that is less than fully. */
export function Standing({ input: { assemblyError, warning } }: { input: ModelInput }): ReactNode {
  return (
    (assemblyError || warning) && (
      <p className="at-caution" role="alert">
        {assemblyError ? t("model.scan", { reason: assemblyError }) : t("model.mountOnly", { reason: warning ?? "" })}
      </p>
    )
  );
}

export function ModelInputFace({
  preset,
  inUse,
  presets,
  search,
}: {
  preset: string;
  inUse: boolean;
  presets: PresetFacts[];
  search: string;
}): ReactNode {
  const query = useQuery("preset_dryrun", { preset, inUse });
  const [showsSources, setShowsSources] = useState(true);
  const input = query.data;
  if (!input) return <Pending query={query} />;
  const { model, cwd: folder } = input.variables;
  const isScan = input.toolsSource === "scan";
  const [sections = [], contexts = []] = [input.sections, input.contexts].map((all) =>
    all.filter(({ name, text, source }) => contains(search, name, text, source)),
  );
  const tools = input.tools.filter(({ name, description, source, schema }) =>
    contains(search, name, description, source, search && JSON.stringify(schema)),
  );
  const group = (title: "model.sections" | "model.contexts", passages: Passage[]): ReactNode =>
    passages.length > 0 && (
      <section aria-label={t(title)}>
        <h3>
          {t(title)} <small>{passages.filter(({ text }) => text || isScan).length}</small>
        </h3>
        <div className="at-list">
          {passages
            .filter(({ text }) => text || isScan)
            .map((passage) => (
              <PassageRow key={passage.name} passage={passage} search={search} showsSource={showsSources} />
            ))}
        </div>
        {!isScan && passages.some(({ text }) => !text) && (
          <small>
            {t("model.silent", { names: passages.flatMap(({ name, text }) => (text ? [] : [name])).join(", ") })}
          </small>
        )}
      </section>
    );

  return (
    <div className="at-scroll">
      <Standing input={input} />
      {!isScan && (
        <header className="at-row at-summary">
          <p>
            <strong>{t("cost.total", { tokens: number(input.tokens), characters: number(input.characters) })}</strong>
            <small>
              {model && folder && `${t("model.for", { model, folder })} `}
              {t("model.later")}
            </small>
          </p>
          <Button kind="outline" aria-pressed={showsSources} onClick={() => setShowsSources(!showsSources)}>
            {t("model.sources")}
          </Button>
        </header>
      )}
      {search && sections.length + contexts.length + tools.length === 0 && <Empty icon="search" title={t("noMatch")} />}
      {group("model.sections", sections)}
      {group("model.contexts", contexts)}
      {tools.length > 0 && (
        <section aria-label={t("model.tools")}>
          <h3>
            {t("model.tools")} <small>{tools.length}</small>
          </h3>
          <div className="at-list">
            {tools.map((tool) => (
              <ToolRow key={tool.name} tool={tool} presets={presets} search={search} showsSource={showsSources} />
            ))}
          </div>
        </section>
      )}
    </div>
  );
}

interface RowProps {
  search: string;
  showsSource: boolean;
}

function Head({
  item,
  search,
  showsSource,
  onOpen,
  children,
}: RowProps & { item: Passage | Tool; onOpen: () => void; children?: ReactNode }): ReactNode {
  return (
    <button type="button" className="at-head" onClick={onOpen}>
      <code>
        <Found text={item.name} search={search} />
      </code>
      {children}
      {item.origin === "preset" && <Term word="preset" />}
      <small className="at-clip">{showsSource && ownerOf(item)}</small>
      {item.tokens > 0 && <small>{t("cost.tokens", { count: number(item.tokens) })}</small>}
    </button>
  );
}

function PassageRow({ passage, ...row }: RowProps & { passage: Passage }): ReactNode {
  const open = useDrawer();
  const { name, kind, order, origin, text, complete, required, unresolved, characters } = passage;
  const show = (): void =>
    open({
      title: name,
      facts: [
        ["fact.kind", term(kind)],
        ["fact.order", order],
        ["fact.origin", term(origin)],
        ["fact.source", ownerOf(passage)],
        ["fact.characters", number(characters)],
        ["fact.status", complete ? term("complete") : required && term("required")],
      ],
      body: <Block title={t("fact.text")} text={text} />,
    });
  return (
    <article data-passage={name}>
      <Head item={passage} onOpen={show} {...row}>
        {kind !== "other" && <Term word={kind} />}
        {complete && <Term word="complete" />}
      </Head>
      {unresolved && <p className="at-caution">{unresolved}</p>}
      {text && (
        <p className="at-exact">
          <Found text={text} search={row.search} />
        </p>
      )}
    </article>
  );
}

/** It mounts the other presets, so it waits to be asked. */
function AppearsIn({ tool, presets }: { tool: string; presets: PresetFacts[] }): ReactNode {
  const [holders, setHolders] = useState<string>();
  const [isAsked, setAsked] = useState(false);
  useEffect(() => {
    const holds = (id: string): Promise<string[]> =>
      call("preset_assemble", { preset: id, inUse: true }).then(
        ({ tools }) => (tools.some(({ name, runtime }) => runtime && name === tool) ? [id] : []),
        () => [],
      );
    if (isAsked) void Promise.all(presets.map(({ id }) => holds(id))).then((ids) => setHolders(ids.flat().join(", ")));
  }, [isAsked, presets, tool]);
  return (
    holders ?? (
      <Button kind="outline" aria-busy={isAsked} onClick={() => setAsked(true)}>
        {t("fact.appears.check")}
      </Button>
    )
  );
}

function ToolRow({ tool, presets, ...row }: RowProps & { tool: Tool; presets: PresetFacts[] }): ReactNode {
  const open = useDrawer();
  const { name, description, parameters, schema, origin } = tool;
  const show = (): void =>
    open({
      title: name,
      facts: [
        ["fact.source", ownerOf(tool)],
        ["fact.origin", term(origin)],
        ["fact.appears", <AppearsIn key={name} tool={name} presets={presets} />],
      ],
      body: (
        <>
          <Block title={t("fact.description")} text={description} />
          {parameters.length > 0 && <h4>{t("fact.parameters")}</h4>}
          {parameters.map(({ name, type, required, description }) => (
            <p key={name}>
              <code>{name}</code> <small>{[type, required && term("required")].filter(Boolean).join(" · ")}</small>
              <br />
              <span className="at-muted">{description}</span>
            </p>
          ))}
          <Block title={t("fact.schema")} text={schema ? json(schema) : ""} />
        </>
      ),
    });
  const isInSchemaOnly = !contains(row.search, name, description, tool.source);
  return (
    <article data-tool={name}>
      <Head item={tool} onOpen={show} {...row} />
      {description && (
        <p className={row.search ? "at-exact" : "at-exact at-muted at-brief"}>
          <Found text={isInSchemaOnly ? json(schema) : description} search={row.search} />
        </p>
      )}
    </article>
  );
}
