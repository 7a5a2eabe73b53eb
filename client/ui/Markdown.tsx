import { compiler } from "markdown-to-jsx/react";
import { type ReactNode, useMemo } from "react";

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
  return <div className="at-markdown">{useMemo(() => compiler(text, OPTIONS), [text])}</div>;
}
