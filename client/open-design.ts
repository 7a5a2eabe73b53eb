import type { DesignRef } from "./api.ts";
import { Store } from "./ui/store.ts";

/** The design that the studio showed last, on which the palate tries a check. */
export const openDesign = new Store<{ design?: DesignRef }>({});
