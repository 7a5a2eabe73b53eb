/** Findings and differences name the app's own file and line, on real development servers. */
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { page, useProject } from "../support/command.ts";
import { eventually } from "../support/studio.ts";

const INSTALLED = join(process.env.ATELIER_CACHE, "dev-servers");
const DESIGN = page(
  '<h1>Orders</h1><ul><li>Pump</li><li>Bell</li></ul><p>Three are open.</p><button style="background: #0000aa; color: #fff">Save</button>',
);
/** The paragraph's colour is on line 3. */
const CSS = 'body { margin: 16px; font: 16px/1.5 "DejaVu Sans", sans-serif }\n.faint {\n  color: #cccccc;\n}\n';
const INDEX = (script) =>
  `<!doctype html><html lang="en"><title>App</title><div id="root"></div><script type="module" src="${script}"></script>`;
const library = (code) => ({
  "node_modules/kit/package.json": '{ "name": "kit", "version": "1.0.0", "type": "module", "main": "index.js" }',
  "node_modules/kit/index.js": code,
});
const REACT_KIT = library(`import { jsx } from "react/jsx-runtime";
  export const Button = ({ children }) => jsx("button", { style: { background: "#aa0000", color: "#fff" }, children: jsx("span", { children }) });`);
/** The paragraph is on line 7, and the library's button on line 8. */
const ORDERS = `import { Button } from "kit";
export default function Orders() {
  return (
    <main>
      <h1>Orders</h1>
      <ul>{["Pump", "Bell"].map((name) => <li key={name}>{name}</li>)}</ul>
      <p className="faint">Three are open.</p>
      <Button>Save</Button>
    </main>
  );
}
`;
const NEXT = {
  ...REACT_KIT,
  "app/app.css": CSS,
  "app/layout.jsx":
    'import "./app.css";\nexport default function Layout({ children }) { return <html lang="en"><body>{children}</body></html> }',
};
const VITE = ["vite/bin/vite.js", "--host", "127.0.0.1"];
const NEXT_DEV = ["next/dist/bin/next", "dev", "--hostname", "127.0.0.1"];

const APPS = {
  "Vite with React": {
    command: VITE,
    places: ["src/Orders.jsx", "src/app.css:3", "Orders"],
    files: {
      ...REACT_KIT,
      "vite.config.js": 'import react from "@vitejs/plugin-react";\nexport default { plugins: [react()] };',
      "index.html": INDEX("/src/main.jsx"),
      "src/app.css": CSS,
      "src/Orders.jsx": ORDERS,
      "src/main.jsx":
        'import "./app.css"; import { createRoot } from "react-dom/client"; import Orders from "./Orders.jsx";\ncreateRoot(root).render(<Orders />);',
    },
  },
  "Vite with Vue": {
    command: VITE,
    places: ["src/Orders.vue", "src/Orders.vue:13", "Orders"],
    files: {
      ...library(`import { h } from "vue";
        export const KitButton = { name: "KitButton", render() { return h("button", { style: "background: #aa0000; color: #fff" }, h("span", this.$slots.default())) } };`),
      "vite.config.js": 'import vue from "@vitejs/plugin-vue";\nexport default { plugins: [vue()] };',
      "index.html": INDEX("/src/main.js"),
      "src/app.css": CSS.split("\n")[0],
      "src/main.js":
        'import "./app.css"; import { createApp } from "vue"; import Orders from "./Orders.vue";\ncreateApp(Orders).mount("#root");',
      "src/Orders.vue": `<script setup>import { KitButton } from "kit"; const isEmpty = false;</script>
<template>
  <main>
    <h1>Orders</h1>
    <ul><li v-for="name in ['Pump', 'Bell']" :key="name">{{ name }}</li></ul>
    <p v-if="isEmpty" class="faint">None is open.</p>
    <p class="faint">Three are open.</p>
    <kit-button>Save</kit-button>
  </main>
</template>
<style scoped>
.faint {
  color: #cccccc;
}
</style>
`,
    },
  },
  "Next.js, with a client component": {
    command: NEXT_DEV,
    places: ["app/page.jsx", "app/app.css:3", "Orders"],
    files: { ...NEXT, "app/page.jsx": `"use client"; ${ORDERS}` },
  },
  "Next.js, with a server component": {
    command: NEXT_DEV,
    places: ["app/page.jsx", "app/app.css:3", "Orders"],
    files: { ...NEXT, "app/page.jsx": ORDERS },
  },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** In a folder beside the installed packages, so that it finds them. */
async function serve(t, { command: [program, ...flags], files }) {
  const [folder, port] = [mkdtempSync(join(INSTALLED, "app-")), await freePort()];
  for (const [name, text] of Object.entries({
    ...files,
    "design.html": DESIGN,
    "package.json": '{ "type": "module" }',
  })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  const args = [join(INSTALLED, "node_modules", program), ...flags, "--port", String(port)];
  const server = spawn(process.execPath, args, {
    cwd: folder,
    detached: true,
    stdio: "ignore",
    env: { ...process.env, NEXT_TELEMETRY_DISABLED: "1" },
  });
  t.after(async () => {
    process.kill(-server.pid, "SIGKILL");
    await once(server, "exit");
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  });
  const url = `http://127.0.0.1:${port}`;
  await eventually(async () => assert.ok((await fetch(url)).ok), 120_000);
  return { folder, url };
}

for (const [name, app] of Object.entries(APPS)) {
  test(name, async (t) => {
    const [{ folder, url }, project, [file, cause, component]] = [await serve(t, app), useProject(t), app.places];
    const run = async (...args) => {
      const { stdout, stderr } = await project.run(
        [...args, url, "--device", "desktop", "--format", "json", "--timeout", "60"],
        { cwd: folder },
      );
      assert.equal(stderr, "");
      return JSON.parse(stdout);
    };
    const [{ findings }] = (await run("audit", "--rule", "contrast")).pages;
    const at = (place) => `${place?.file}:${place?.line}`;
    assert.deepEqual(
      findings.map((found) => [at(found.source), at(found.cause)]),
      [[`${file}:7`, cause]],
    );
    const { differences } = await run("verify", "design.html");
    const built = differences.map(({ built }) => built).sort((a, b) => a?.line - b?.line);
    assert.deepEqual(
      built,
      [7, 8].map((line) => ({ file, line, component })),
    );
  });
}
