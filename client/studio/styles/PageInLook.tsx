import type { ReactNode } from "react";
import type { Look, Scheme } from "../../frame/messages.ts";
import { useStore } from "../../ui/use-store.ts";
import { Thumbnail } from "../Shell.tsx";
import { useWork } from "../state.ts";

/** The user's own page, as it would be with other tokens. */
export function PageInLook({ look, scheme }: { look?: Look; scheme?: Scheme }): ReactNode {
  const { design, draft } = useWork();
  const { page, target } = useStore(draft);
  const width = target === "mobile" ? 560 : 1200;
  return <Thumbnail view={{ design, page, scheme }} width={width} height={width * 0.625} look={look} />;
}
