import type { ReactNode } from "react";
import { t } from "../text/index.ts";

/** Each starter as a sketch: its plain boxes, and then the one in the accent colour. */
const SKETCHES = {
  blank: ["M8 8h64v4H8z", "M8 24h20v7H8z"],
  app: ["M0 0h18v52H0zM24 7h20v4H24zM24 18h50v5H24zM24 26h50v5H24zM24 34h50v5H24zM24 42h50v5H24z", "M60 6h14v6H60z"],
  dashboard: ["M6 6h20v10H6zM30 6h20v10H30zM54 6h20v10H54zM54 21h20v25H54z", "M6 46V38l11-7 11 4 11-10 11-3v24z"],
  landing: ["M8 12h32v6H8zM8 21h24v6H8zM46 10h26v26H46zM8 43h64v3H8z", "M8 31h14v6H8z"],
  phone: ["M27 3h26v3H27zM27 22h26v6H27zM27 31h26v6H27zM27 44h26v5H27z", "M27 9h26v10H27z"],
  url: ["M8 20h30v26H8zM42 20h30v11H42zM42 35h30v11H42z", "M8 7h64v8H8z"],
  screen: ["M10 6h22v40H10zM48 20h22v11H48zM48 35h22v11H48z", "M48 6h22v10H48zM37 21l7 5-7 5z"],
};

export type StarterName = keyof typeof SKETCHES;

export function StarterChoice({
  value,
  onChange,
}: {
  value: StarterName;
  onChange: (name: StarterName) => void;
}): ReactNode {
  return (
    <fieldset className="at-starters">
      <legend>{t("starter")}</legend>
      {(Object.keys(SKETCHES) as StarterName[]).map((name) => (
        <label key={name}>
          <input type="radio" name="starter" checked={name === value} onChange={() => onChange(name)} />
          <svg viewBox="0 0 80 52" aria-hidden="true">
            <path d={SKETCHES[name][0]} />
            <path d={SKETCHES[name][1]} />
          </svg>
          {t(`starter.${name}`)}
        </label>
      ))}
    </fieldset>
  );
}
