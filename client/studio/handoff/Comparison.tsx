import { type ReactNode, useState } from "react";
import { bytesOf } from "../../api.ts";
import { t } from "../../text/index.ts";
import { Segmented } from "../../ui/controls.tsx";
import { usePicture } from "../../ui/picture.ts";
import { DEVICES, type Device } from "../devices.ts";
import { WipeHandle } from "../history/WipeHandle.tsx";
import { useWork } from "../state.ts";

function Picture({ device, side }: { device: Device; side: "frozen" | "built" | "diff" }): ReactNode {
  const { design } = useWork();
  const name = `${device}-${side}.png`;
  const picture = usePicture(
    async (cancel) => ({ blob: await bytesOf(design, "verify_picture", { name }, cancel) }),
    [design, name],
  );
  return picture && <img src={picture.url} alt={t(`verify.${side}`)} />;
}

export function Comparison({ children, ...shown }: { device: Device; children: ReactNode }): ReactNode {
  const [view, setView] = useState<"wipe" | "diff">("wipe");
  const [wipe, setWipe] = useState(50);
  const views = (["wipe", "diff"] as const).map((value) => ({ value, label: t(`verify.${value}`) }));
  return (
    <>
      <div className="at-toolbar">
        {children}
        <Segmented label={t("verify")} value={view} choices={views} onChange={setView} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, by keyboard too */}
      <div className="at-scroll at-likeness" tabIndex={0}>
        <div className="at-wipe" style={{ maxWidth: DEVICES[shown.device].width }}>
          <div className="at-layer">
            <Picture {...shown} side={view === "diff" ? "diff" : "built"} />
          </div>
          {view === "wipe" && (
            <>
              <div className="at-layer" style={{ clipPath: `inset(0 ${100 - wipe}% 0 0)` }}>
                <Picture {...shown} side="frozen" />
              </div>
              <WipeHandle left={t("verify.frozen")} right={t("verify.built")} wipe={wipe} onChange={setWipe} />
            </>
          )}
        </div>
      </div>
    </>
  );
}
