import type { en } from "./en.ts";
import comments from "./zh/comments.json" with { type: "json" };
import common from "./zh/common.json" with { type: "json" };
import editing from "./zh/editing.json" with { type: "json" };
import handoff from "./zh/handoff.json" with { type: "json" };
import inspector from "./zh/inspector.json" with { type: "json" };
import palate from "./zh/palate.json" with { type: "json" };
import review from "./zh/review.json" with { type: "json" };
import studio from "./zh/studio.json" with { type: "json" };
import styles from "./zh/styles.json" with { type: "json" };
import taste from "./zh/taste.json" with { type: "json" };

export const zh: typeof en = {
  ...common,
  ...studio,
  ...editing,
  ...styles,
  ...review,
  ...comments,
  ...handoff,
  ...palate,
  ...taste,
  ...inspector,
};
