/** Uploads go on, one after another, whichever tab is shown. */
import type { Output } from "../../../generated/operations.ts";
import { ApiError, type DesignRef, toApiError, upload } from "../../api.ts";
import { fileSize } from "../../text/format.ts";
import { t } from "../../text/index.ts";
import { Store } from "../../ui/store.ts";

/** The host refuses more. Checking here too spares sending the file first. */
export const MAX_UPLOAD = 100 << 20;

export interface Transfer {
  id: number;
  /** `<shelf>/<slug>` */
  design: string;
  name: string;
  size: number;
  share: number;
  cancel: () => void;
  result?: Output<"asset_upload">;
  error?: ApiError;
}

export const transfers = new Store<Transfer[]>([]);
export const isUnderWay = ({ result, error }: Transfer): boolean => !result && !error;

export interface Arrival {
  /** No other window's has the same. */
  id: string;
  /** `<shelf>/<slug>` */
  design: string;
  session?: string;
  path: string;
}

/** A report of the screen names them all, and a browser allows such a request 64 kB. */
const MAX_ARRIVALS = 200;
/** The files that were added in this window, the latest last. Dismissing a transfer leaves them. */
export const arrivals = new Store<Arrival[]>([]);

let lastId = 0;
let queue = Promise.resolve();
const randomId = (): string => Math.random().toString(36).slice(2);

export function startUploads(key: string, design: DesignRef, files: File[]): void {
  const started = files.map((file): Transfer => {
    const [id, controller] = [++lastId, new AbortController()];
    const update = (change: Partial<Transfer>): void =>
      transfers.set(transfers.get().map((other) => (other.id === id ? { ...other, ...change } : other)));
    const send = async (): Promise<void> => {
      controller.signal.throwIfAborted();
      if (file.size > MAX_UPLOAD)
        throw new ApiError("LIMIT", t("upload.tooLarge", { size: fileSize(file.size), limit: MAX_UPLOAD >> 20 }));
      const result = await upload(design, file, controller.signal, (share) => update({ share }));
      const arrival = { id: randomId(), design: key, session: design.session, path: result.asset.path };
      arrivals.set([...arrivals.get(), arrival].slice(-MAX_ARRIVALS));
      update({ result });
    };
    const fail = (error: unknown): void => update({ error: toApiError(error) });
    controller.signal.addEventListener("abort", () => fail(controller.signal.reason));
    queue = queue.then(send).catch(fail);
    return { id, design: key, name: file.name, size: file.size, share: 0, cancel: () => controller.abort() };
  });
  transfers.set([...started, ...transfers.get()]);
}

/** The files of a drop, with those inside any folders. It must be called during the event. */
export async function droppedFiles({ items }: DataTransfer): Promise<File[]> {
  async function within(entry: FileSystemEntry): Promise<File[]> {
    if (entry.name.startsWith(".")) return [];
    if (entry.isFile)
      return [await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject))];
    const [reader, files] = [(entry as FileSystemDirectoryEntry).createReader(), [] as File[]];
    for (;;) {
      const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
      if (batch.length === 0) return files;
      for (const child of batch) files.push(...(await within(child)));
    }
  }
  const read = (item: DataTransferItem): Promise<File[]> | File[] => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? within(entry) : file ? [file] : [];
  };
  return (await Promise.all([...items].map(read))).flat();
}
