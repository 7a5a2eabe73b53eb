/** Empty, loading and failed views. Each says what to do next. */
import type { ReactNode } from "react";
import type { ApiError } from "../api.ts";
import { explain, t } from "../text/index.ts";
import { Button } from "./controls.tsx";
import { Icon, type IconName } from "./Icon.tsx";
import type { Query } from "./query.ts";

interface EmptyProps {
  icon: IconName;
  title: string;
  text?: string;
  children?: ReactNode;
}

export function Empty({ icon, title, text, children }: EmptyProps): ReactNode {
  return (
    <div className="at-empty">
      <span className="at-empty-icon">
        <Icon name={icon} size={22} />
      </span>
      <h2>{title}</h2>
      {text && <p>{text}</p>}
      {children && <div className="at-row">{children}</div>}
    </div>
  );
}

export function Failed({ error, onRetry }: { error: ApiError; onRetry: () => void }): ReactNode {
  return (
    <Empty icon="circle-alert" title={t("failed")} text={explain(error)}>
      <Button kind="outline" onClick={onRetry}>
        {t("retry")}
      </Button>
    </Empty>
  );
}

/** Stands in for a view whose data has not arrived. */
export function Pending({ query }: { query: Query<unknown> }): ReactNode {
  if (query.error) return <Failed error={query.error} onRetry={query.reload} />;
  return (
    <div className="at-empty at-loading" role="status" aria-label={t("loading")}>
      <Icon name="loader-circle" size={20} />
    </div>
  );
}

export function ErrorText({ error }: { error: ApiError }): ReactNode {
  return (
    <p className="at-error" role="alert">
      <Icon name="circle-alert" />
      {explain(error)}
    </p>
  );
}
