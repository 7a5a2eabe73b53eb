import { createContext, type ReactNode, useContext } from "react";
import type { Output } from "../../generated/operations.ts";

export interface Taste extends Output<"palate_panel"> {
  /** A built-in text in the user's language; any other as it is. */
  inLanguage(text: string): string;
  /** To put after a list of sessions or reviews that may go on. */
  more(shown: number): ReactNode;
}

export const TasteContext = createContext<Taste>(undefined as never);
export const useTaste = (): Taste => useContext(TasteContext);
