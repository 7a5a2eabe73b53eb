import { useEffect } from "react";
import { call } from "../api.ts";
import type { Layout, Zoom } from "../studio/devices.ts";
import { Store, useStore } from "../ui/store.ts";

export interface Preferences {
  preview: { device: Layout; zoom: Zoom; markChanges: boolean };
  allowPrivateDownloads: boolean;
  listAllTools: boolean;
  learnFromEdits: boolean;
  autoDeleteWithSession: boolean;
  defaultStyleScope: "design" | "page";
  browserPath: string;
  capture: { width: number; height: number };
  visionTransport: string;
  visionModels: string[];
  reviewStyle: string;
  effort: string;
  agentPreset: string;
  options: { baseUrl: string; unconfirmedBaseUrl: string; maxTokens: number };
}

const known = new Store<Preferences | undefined>(undefined);

export function rememberPreferences(config: object): void {
  known.set(config as Preferences);
}

/** Absent until they arrive, and for a browser on another machine, which may not read them. */
export function usePreferences(): Preferences | undefined {
  useEffect(
    () =>
      void call("config", {}).then(
        ({ config }) => rememberPreferences(config),
        () => {},
      ),
    [],
  );
  return useStore(known);
}
