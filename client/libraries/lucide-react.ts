/** Lucide's React components as a global, under both of the names that drafts use. */
import * as icons from "lucide-react";

Object.assign(window, { LucideReact: icons, lucideReact: icons });
