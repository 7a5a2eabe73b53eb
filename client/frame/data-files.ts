/** Lets a page `fetch` the design's own data. Nothing is requested: the file comes as an image does. */
import { NOTHING } from "./assets.ts";
import type { Supply } from "./supply.ts";

/** `is_data` in the core knows the same endings. */
const DATA_FILE = /^[^?#]*\.(json|geojson|csv)([?#]|$)/i;

/** Returns a way to wait until the page has been given all that it has asked for so far. */
export function supplyData(supply: Supply, isOwn: (url: string) => boolean): () => Promise<unknown> {
  const nativeFetch = fetch;
  const waiting = new Set<Promise<Response>>();

  async function answer(url: string): Promise<Response> {
    const found = await supply(url);
    if (found === NOTHING) return new Response(null, { status: 404 });
    const headers = { "content-type": /\.csv([?#]|$)/i.test(url) ? "text/csv" : "application/json" };
    return new Response(await (await nativeFetch(found)).arrayBuffer(), { headers });
  }

  window.fetch = (input, options) => {
    const url = input instanceof Request ? input.url : String(input);
    const method = options?.method ?? (input instanceof Request ? input.method : "GET");
    if (!DATA_FILE.test(url) || !isOwn(url) || method.toUpperCase() !== "GET") return nativeFetch(input, options);
    const response = answer(url).finally(() => waiting.delete(response));
    waiting.add(response);
    return response;
  };
  return () => Promise.allSettled(waiting);
}
