declare module "@tailwindcss/aspect-ratio";
declare module "@tailwindcss/container-queries";
declare module "@tailwindcss/forms";
declare module "@tailwindcss/typography";

declare module "tailwindcss-3/lib/processTailwindFeatures.js" {
  export interface Context {
    candidates: string[];
  }
  type SetUp = (tools: { createContext(config: unknown, content: []): Context }) => () => Context;
  const features: { default(setUp: SetUp): import("postcss").Transformer };
  export default features;
}

declare module "sucrase/dist/esm/parser/index.js" {
  export function parse(
    code: string,
    hasJsx: boolean,
    isTypeScript: boolean,
    isFlow: boolean,
  ): { tokens: { start: number; end: number; scopeDepth: number; isType: boolean }[] };
}
