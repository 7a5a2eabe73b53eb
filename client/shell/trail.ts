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

  go(by: number): Stop | undefined {
    const stop = this.#stops[this.#at + by];
    if (stop) this.#at += by;
    return stop;
  }
}
