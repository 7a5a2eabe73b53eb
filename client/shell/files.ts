import type { BundledFile, Found } from "../../generated/operations.ts";
import { callOn, type DesignRef, fileUrl, ROUTES } from "../api.ts";
import type { View } from "./types.ts";

const MAX_LOOKUPS = 5000;

/** Fetches a design's files for its frames, each content once. */
export class Blobs {
  readonly #byHash = new Map<string, Promise<Blob | undefined>>();
  readonly #libraries = new Map<string, Blob>();

  one(design: DesignRef, { path, hash }: BundledFile): Promise<Blob | undefined> {
    const load = async (): Promise<Blob | undefined> => {
      const response = await fetch(fileUrl(design, path, hash));
      // It was removed or changed a moment ago, and that change reloads the page.
      if (!response.ok) this.#byHash.delete(hash);
      return response.ok ? response.blob() : undefined;
    };
    const blob = this.#byHash.get(hash) ?? load();
    this.#byHash.set(hash, blob);
    blob.catch(() => this.#byHash.delete(hash));
    return blob;
  }

  /** The files that come with the plugin, under the keys that a frame knows them by. */
  async libraries(names: string[]): Promise<[string, Blob][]> {
    const load = async (name: string): Promise<Blob> => {
      const response = await fetch(`${ROUTES}__library/${name}`);
      if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
      return response.blob();
    };
    const one = async (name: string): Promise<[string, Blob]> => {
      const blob = this.#libraries.get(name) ?? (await load(name));
      this.#libraries.set(name, blob);
      return [`/${name}`, blob];
    };
    return Promise.all(names.map(one));
  }

  async all(design: DesignRef, assets: BundledFile[]): Promise<Map<string, Blob>> {
    const loaded = await Promise.all(assets.map(async (asset) => [asset.path, await this.one(design, asset)] as const));
    return new Map(loaded.filter((entry): entry is [string, Blob] => entry[1] !== undefined));
  }

  keepOnly(hashes: Set<string>): void {
    for (const hash of this.#byHash.keys()) if (!hashes.has(hash)) this.#byHash.delete(hash);
  }
}

/** The URLs that one running page has asked about. Those asked together are resolved in one call. */
export class Lookups {
  readonly found = new Map<string, Found>();
  readonly #resolve: (urls: string[]) => Promise<Found[]>;
  #batch?: { urls: string[]; answers: Promise<Found[]> };
  #asked = 0;

  constructor(design: DesignRef, page: string, { snapshotId, variant }: View) {
    this.#resolve = async (urls) => (await callOn(design, "resolve", { page, urls, snapshotId, variant })).found;
  }

  async link(url: string): Promise<Found | undefined> {
    return (await this.#resolve([url]))[0];
  }

  async asset(url: string): Promise<Found> {
    if (++this.#asked > MAX_LOOKUPS) return { kind: "inert" };
    if (!this.#batch) {
      const urls: string[] = [];
      const send = (): Promise<Found[]> => {
        this.#batch = undefined;
        return this.#resolve(urls);
      };
      this.#batch = { urls, answers: new Promise((resolve) => setTimeout(resolve)).then(send) };
    }
    const index = this.#batch.urls.push(url) - 1;
    const found = (await this.#batch.answers)[index] ?? { kind: "missing" };
    this.found.set(url, found);
    return found;
  }

  async haveChanged(): Promise<boolean> {
    const [urls, before] = [[...this.found.keys()], JSON.stringify([...this.found.values()])];
    return urls.length > 0 && JSON.stringify(await this.#resolve(urls)) !== before;
  }
}
