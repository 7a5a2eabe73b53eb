import { type DependencyList, useEffect, useState } from "react";

/** Gives a fetched picture an address. The last one stays until the next has arrived, or if that one is missing. */
export function usePicture<Loaded extends { blob: Blob }>(
  load: (cancel: AbortController) => Promise<Loaded | undefined>,
  dependencies: DependencyList,
): (Loaded & { url: string }) | undefined {
  const [picture, setPicture] = useState<Loaded & { url: string }>();
  useEffect(() => {
    const cancel = new AbortController();
    load(cancel).then(
      (loaded) => loaded && setPicture({ ...loaded, url: URL.createObjectURL(loaded.blob) }),
      () => {},
    );
    return () => cancel.abort();
  }, dependencies);
  useEffect(() => () => URL.revokeObjectURL(picture?.url ?? ""), [picture]);
  return picture;
}
