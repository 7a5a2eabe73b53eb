/** Turns a URL as the page spells it into one that may load. */
export type Supply = (url: string) => string | Promise<string>;
