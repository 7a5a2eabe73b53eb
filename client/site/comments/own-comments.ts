/** What this reader has written, kept in their browser. Every export of a design shares it. */
import type { ClientComment, CommentSpot } from "../../../generated/operations.ts";

export interface OwnComment extends ClientComment {
  spot: CommentSpot;
  isSent: boolean;
}

export interface Kept {
  author: string;
  comments: OwnComment[];
}

export class OwnComments {
  /** A browser may refuse storage to a file, as in a mail program's preview. */
  isKept = true;
  readonly #key: string;
  #kept: Kept = { author: "", comments: [] };

  constructor(design: string) {
    this.#key = `dsh-atelier:comments:${design}`;
  }

  /** It is read anew each time, since the file may be open in two tabs. */
  get(): Kept {
    try {
      if (this.isKept) this.#kept = JSON.parse(localStorage.getItem(this.#key) ?? "null") ?? this.#kept;
    } catch {
      this.isKept = false;
    }
    return this.#kept;
  }

  change(change: (kept: Kept) => Partial<Kept>): void {
    this.#kept = { ...this.get(), ...change(this.#kept) };
    try {
      localStorage.setItem(this.#key, JSON.stringify(this.#kept));
    } catch {
      this.isKept = false;
    }
  }
}
