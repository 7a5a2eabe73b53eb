import type { CSSProperties, ReactNode } from "react";

/** A small page drawn with a look's own tokens, as the scaffold draws them. */
export function Sample({ tokens, title, logo }: { tokens: object; title: string; logo?: string }): ReactNode {
  return (
    <span className="at-sample" aria-hidden="true" {...{ inert: "" }}>
      <span className="at-sample-page" style={tokens as CSSProperties}>
        {logo && <img src={logo} alt="" />}
        <b>{title}</b>
        <span className="at-sample-button" />
        <span className="at-sample-cards">
          <i />
          <i />
          <i />
        </span>
      </span>
    </span>
  );
}
