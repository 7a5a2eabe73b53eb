import { type CSSProperties, type ReactNode, useEffect } from "react";
import { ROUTES } from "../../api.ts";
import { shippedFont } from "../../fonts.ts";

const asked = new Set<string>();
/** Under its own name, a font would also change the harness's page, whose stack may name it. */
const privateName = (family: string): string => `Atelier ${family}`;

async function loadFont(family: string, sheet: string): Promise<void> {
  asked.add(sheet);
  const css = await (await fetch(`${ROUTES}__library/${sheet}`)).text();
  for (const [, weight, source = ""] of css.matchAll(/font-style:normal;font-weight:([\d ]+);src:([^}]+)/g))
    document.fonts.add(new FontFace(privateName(family), source, { weight }));
}

/** A small page drawn with a look's own tokens, as the scaffold draws them. */
export function Sample({ tokens, title, logo }: { tokens: object; title: string; logo?: string }): ReactNode {
  const stack = (tokens as Record<string, string | undefined>)["--font-display"];
  const { family, sheet } = shippedFont(stack) ?? {};
  useEffect(() => {
    if (family && sheet && !asked.has(sheet)) loadFont(family, sheet).catch(() => asked.delete(sheet));
  }, [family, sheet]);
  const style = family ? { ...tokens, "--font-display": `"${privateName(family)}", ${stack}` } : tokens;
  return (
    <span className="at-sample" aria-hidden="true" {...{ inert: "" }}>
      <span className="at-sample-page" style={style as CSSProperties}>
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
