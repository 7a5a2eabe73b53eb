import type { Language } from "../../generated/operations.ts";
import { Store } from "../ui/store.ts";

export const language = new Store<Language>("en");
