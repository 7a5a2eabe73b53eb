import * as React from "react";
import { type ReactNode, useEffect, useMemo } from "react";
import { ROUTES } from "../api.ts";
import type { compiler } from "./markdown-compiler.ts";
import { Store } from "./store.ts";
import { useStore } from "./use-store.ts";

const loaded = new Store<{ compiler?: typeof compiler }>({});

/** The compiler is given the harness's own React. Until it has loaded, the text is shown as it is. */
async function load(): Promise<void> {
  if (!loaded.get().compiler) loaded.set((await import(`${ROUTES}__library/markdown.mjs`)).default(() => React));
}

/** A model wrote the text, so it loads nothing and its HTML stays text. */
const OPTIONS = {
  disableParsingRawHTML: true,
  forceBlock: true,
  wrapper: null,
  overrides: {
    img: ({ alt }: { alt?: string }): ReactNode => alt,
    a: { props: { target: "_blank", rel: "noreferrer" } },
  },
};

export function Markdown({ text }: { text: string }): ReactNode {
  const compile = useStore(loaded).compiler;
  useEffect(() => void load().catch(reportError), []);
  return <div className="at-markdown">{useMemo(() => compile?.(text, OPTIONS) ?? text, [compile, text])}</div>;
}
