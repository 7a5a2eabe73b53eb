/** Runs `<script type="text/babel">` as Babel's standalone build does, at a tenth of its size. Lines keep their numbers. */
import { transform } from "sucrase";
import { parse } from "sucrase/dist/esm/parser/index.js";

/** Babel turns these into `var`, so drafts declare `const { useState } = React` in every script. */
function withSharedNames(code: string): string {
  const { tokens } = parse(code, true, false, false);
  const isDeclaration = (start: number, end: number): boolean =>
    ["const", "let"].includes(code.slice(start, end)) && /^\s*[\w$[{]/.test(code.slice(end, end + 40));
  return tokens
    .filter(({ start, end, scopeDepth }) => scopeDepth === 0 && isDeclaration(start, end))
    .reduce((text, { start, end }) => text.slice(0, start) + "var".padEnd(end - start) + text.slice(end), code);
}

/** It waits, so that the page has its content by the time it has loaded. The address is never remote. */
function read(url: string): string {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.overrideMimeType("text/plain; charset=utf-8");
  request.send();
  return request.responseText;
}

function run(script: HTMLScriptElement): void {
  const isModule = script.dataset.type === "module";
  const isTyped = script.dataset.presets?.includes("typescript");
  const options = {
    transforms: isTyped ? ["jsx", "typescript"] : ["jsx"],
    production: true,
    disableESTransforms: true,
  };
  const { code } = transform(script.src ? read(script.src) : script.text, options as never);
  const name = script.src.startsWith("blob:") ? `\n//# sourceURL=${script.src}` : "";
  const text = (isModule ? code : withSharedNames(code)) + name;
  document.head.append(Object.assign(document.createElement("script"), { type: isModule ? "module" : "", text }));
}

addEventListener("DOMContentLoaded", () => {
  for (const script of document.querySelectorAll<HTMLScriptElement>(
    'script[type="text/babel"], script[type="text/jsx"]',
  )) {
    try {
      run(script);
    } catch (error) {
      const lineno = (error as { loc?: { line: number } }).loc?.line;
      dispatchEvent(new ErrorEvent("error", { message: String(error), filename: script.src, lineno }));
    }
  }
});
