/** Lucide's React components as a global, under both of the names that drafts use. */
import * as components from "lucide-react";

/** For the audit, since React's error does not say which component was undefined. */
const atelierUnknownIcons = new Set<string>();

const icons = new Proxy(components, {
  get(known, name) {
    if (typeof name === "string" && /^[A-Z]/.test(name) && !(name in known)) atelierUnknownIcons.add(name);
    return Reflect.get(known, name);
  },
});

Object.assign(window, { LucideReact: icons, lucideReact: icons, atelierUnknownIcons });
