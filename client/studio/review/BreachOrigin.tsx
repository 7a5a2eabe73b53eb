import type { ReactNode } from "react";
import type { Input } from "../../../generated/operations.ts";
import { explain, t } from "../../text/index.ts";
import { titleOf } from "../history/names.ts";
import { useDesignQuery } from "../state.ts";

/** The version and the request that made an element break a principle, and whether the model had been told. */
export function BreachOrigin(breaker: Omit<Input<"palate_origin">, "slug">): ReactNode {
  const { data, error } = useDesignQuery("palate_origin", breaker);
  if (!data) return <small role="status">{error ? explain(error) : t("origin.looking")}</small>;
  const { version, telling } = data;
  return (
    <small role="status">
      {t("origin", { seq: version.seq, request: version.request ?? titleOf(version) })} {t(`origin.${telling}`)}
    </small>
  );
}
