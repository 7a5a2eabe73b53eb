/** The page, state and scheme on show, which Preview and Review share. */
import { type ReactNode, useEffect } from "react";
import type { PageState } from "../../generated/operations.ts";
import type { Scheme } from "../frame/messages.ts";
import { t } from "../text/index.ts";
import { Segmented, Select } from "../ui/controls.tsx";
import { useStore } from "../ui/use-store.ts";
import { useDesignQuery, useWork } from "./state.ts";

export interface ShownView {
  /** Absent until the pages are known. */
  path?: string;
  states: PageState[];
  state?: string;
  scheme?: Scheme;
}

export function useShownView(): ShownView {
  const { page, state, scheme } = useStore(useWork().draft);
  const pages = useDesignQuery("page_list", {}).data?.pages;
  const { path, states = [] } = pages?.find(({ path }) => path === page) ?? pages?.[0] ?? {};
  return { path, states, scheme, state: states.find(({ id }) => path === state?.page && id === state?.id)?.id };
}

/** Opens the design on its target device, and goes there again when that changes. */
export function useTargetDevice(): void {
  const { draft } = useWork();
  const list = useDesignQuery("page_list", {}).data;
  useEffect(() => {
    const target = list?.device ?? undefined;
    if (list && target !== draft.get().target) draft.patch({ target, layout: undefined });
  }, [draft, list]);
}

export function StateSelect(): ReactNode {
  const { draft } = useWork();
  const { path, states, state = "" } = useShownView();
  if (!path || states.length === 0) return null;
  return (
    <Select
      label={t("state")}
      icon="layers"
      value={state}
      choices={[{ value: "", label: t("state.plain") }, ...states.map(({ id, name }) => ({ value: id, label: name }))]}
      onChange={(id) => draft.patch({ state: { page: path, id } })}
    />
  );
}

export function SchemeSwitch(): ReactNode {
  const { draft } = useWork();
  const { scheme = "light" } = useStore(draft);
  return (
    <Segmented<Scheme>
      label={t("scheme")}
      value={scheme}
      choices={[
        { value: "light", label: t("scheme.light"), icon: "sun" },
        { value: "dark", label: t("scheme.dark"), icon: "moon" },
      ]}
      onChange={(scheme) => draft.patch({ scheme })}
    />
  );
}
