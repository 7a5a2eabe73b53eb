import type { Config } from "../../generated/operations.ts";
import { useQuery } from "../ui/query.ts";

/** Absent until they arrive, and for a browser on another machine, which may not read them. */
export function usePreferences(): Config | undefined {
  return useQuery("config", {}).data?.config;
}
