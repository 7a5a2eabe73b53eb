import type { ReactNode } from "react";
import { callOn } from "../../api.ts";
import { t } from "../../text/index.ts";
import { Button } from "../../ui/controls.tsx";
import { chooseFiles } from "../../ui/files.ts";
import { isSubmitKey } from "../../ui/keys.ts";
import { useNotices } from "../../ui/Surface.tsx";
import { Store } from "../../ui/store.ts";
import { useStore } from "../../ui/use-store.ts";
import { useDesignQuery, useWork } from "../state.ts";
import { putBack, shrunk, useSendToDesignAgent } from "./send.ts";

const MAX_IMAGES = 4;

/** By design. They outlive the tab, but are too large for the storage that keeps the draft. */
const attached = new Store<Record<string, string[]>>({});

export function Composer({ isRunning }: { isRunning: boolean }): ReactNode {
  const { key, design, draft, frozen } = useWork();
  const { attempt, say } = useNotices();
  const { message = "", details } = useStore(draft);
  const sees = useDesignQuery("outlook", {}).data?.sees;
  const send = useSendToDesignAgent();
  const images = useStore(attached)[key] ?? [];
  const setImages = (images: string[]): void => attached.patch({ [key]: images });
  const stop = (
    <Button kind="outline" icon="square" onClick={() => attempt(() => callOn(design, "agent_stop", {}))}>
      {t("agent.stop")}
    </Button>
  );
  if (frozen) return isRunning && <footer className="at-composer">{stop}</footer>;

  async function submit(): Promise<void> {
    if (isRunning || message.trim() === "") return;
    draft.patch({ message: "", details: "" });
    setImages([]);
    if (await send(message, images, details)) return;
    putBack(draft, message, details);
    setImages(images);
  }

  async function attach(files: File[]): Promise<void> {
    if (!sees) return say({ text: t("agent.blind"), isError: true });
    for (const file of files.slice(0, MAX_IMAGES)) {
      const image = await shrunk(file).catch(() =>
        say({ text: t("agent.notImage", { name: file.name }), isError: true }),
      );
      if (image) setImages([...new Set([...(attached.get()[key] ?? []), image])].slice(-MAX_IMAGES));
    }
  }

  return (
    <footer className="at-composer">
      {images.length > 0 && (
        <div className="at-row">
          {images.map((image) => (
            <button
              key={image}
              type="button"
              title={t("agent.detach")}
              onClick={() => setImages(images.filter((other) => other !== image))}
            >
              <img src={image} alt={t("agent.detach")} />
            </button>
          ))}
        </div>
      )}
      <textarea
        className="at-input"
        aria-label={t("agent.message")}
        placeholder={t("agent.message")}
        maxLength={50_000}
        value={message}
        onChange={({ target }) => draft.patch({ message: target.value, details: target.value && details })}
        data-takes-files=""
        onPaste={({ clipboardData: { files } }) => files.length > 0 && attach([...files])}
        onKeyDown={(event) => {
          if (!isSubmitKey(event)) return;
          event.preventDefault();
          void submit();
        }}
      />
      <div className="at-row">
        <Button
          icon="image"
          label={t("agent.attach")}
          disabled={!sees}
          onClick={() => void chooseFiles("image/*", true).then(attach)}
        />
        <small>{sees === false && t("agent.blind")}</small>
        {isRunning ? (
          stop
        ) : (
          <Button kind="primary" icon="arrow-up" disabled={message.trim() === ""} onClick={() => void submit()}>
            {t("agent.send")}
          </Button>
        )}
      </div>
    </footer>
  );
}
