/**
 * Windows ignores letter case in the names of environment variables, and spells `PROGRAMFILES` as `ProgramFiles`.
 * A worker gets a plain copy, in which case counts. Importing this module first puts that right, for Node's own code
 * and for Playwright's too. The real environment is not shared, since the browser's launch changes the worker's.
 */
function spelling(env: NodeJS.ProcessEnv, name: string | symbol): string | symbol {
  if (typeof name !== "string") return name;
  return Object.keys(env).find((known) => known.toUpperCase() === name.toUpperCase()) ?? name;
}

if (process.platform === "win32") {
  process.env = new Proxy(process.env, {
    get: (env, name) => Reflect.get(env, spelling(env, name)),
    has: (env, name) => Reflect.has(env, spelling(env, name)),
    set: (env, name, value) => Reflect.set(env, spelling(env, name), value),
    deleteProperty: (env, name) => Reflect.deleteProperty(env, spelling(env, name)),
  });
}

export {};
