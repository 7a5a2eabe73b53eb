import { type ReactNode, useEffect, useRef, useState } from "react";
import { type ApiError, call, toApiError } from "../api.ts";
import { t } from "../text/index.ts";
import { Button } from "./controls.tsx";
import { Icon } from "./Icon.tsx";
import { useQuery } from "./query.ts";
import { ErrorText } from "./states.tsx";

/** Sign in to my app. It shows only once `url` is an address at which an app may be opened. */
export function SignIn({ url }: { url: string }): ReactNode {
  const status = useQuery("sign_in_status", { url });
  const [state, setState] = useState<{ isWaiting?: boolean; error?: ApiError }>({});
  const running = useRef<AbortController>();
  useEffect(() => () => running.current?.abort(), []);

  async function run(operation: "sign_in" | "sign_in_forget"): Promise<void> {
    running.current = new AbortController();
    const { signal } = running.current;
    setState({ isWaiting: operation === "sign_in" });
    await call(operation, { url }, {}, { signal }).then(
      () => setState({}),
      (error) => setState(signal.aborted ? {} : { error: toApiError(error) }),
    );
    status.reload();
  }

  const isKept = (status.data ?? status.previous)?.isKept;
  if (state.isWaiting)
    return (
      <div className="at-sign-in" role="status">
        <Icon name="loader-circle" />
        <small>{t("signIn.waiting")}</small>
        <Button onClick={() => running.current?.abort()}>{t("cancel")}</Button>
      </div>
    );
  if (status.error || isKept === undefined) return null;
  return (
    <>
      <div className="at-sign-in">
        {isKept && <Icon name="circle-check" />}
        {isKept && <small>{t("signIn.kept")}</small>}
        <Button kind={isKept ? "quiet" : "outline"} icon={isKept ? undefined : "lock"} onClick={() => run("sign_in")}>
          {t(isKept ? "signIn.again" : "signIn")}
        </Button>
        {isKept && <Button onClick={() => run("sign_in_forget")}>{t("signIn.forget")}</Button>}
      </div>
      {state.error && <ErrorText error={state.error} />}
    </>
  );
}
