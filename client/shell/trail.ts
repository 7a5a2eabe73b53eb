export interface Stop {
  page: string;
  suffix: string;
}

/** The pages that a mockup's user has been through, for its own Back button. */
export class Trail {
  #stops: Stop[] = [];
  #at = -1;

  arrive(stop: Stop): void {
    const here = this.#stops[this.#at];
    if (here?.page === stop.page && here.suffix === stop.suffix) return;
    this.#stops = [...this.#stops.slice(0, ++this.#at), stop];
  }

  /** The page has gone to another fragment, which is where a way back to it leads. Returns its new suffix. */
  moveTo(hash: string): string {
    const here = this.#stops[this.#at];
    if (!here) return hash;
    here.suffix = here.suffix.replace(/#.*/s, "") + hash;
    return here.suffix;
  }

  go(by: number): Stop | undefined {
    const stop = this.#stops[this.#at + by];
    if (stop) this.#at += by;
    return stop;
  }
}
