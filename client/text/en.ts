import comments from "./en/comments.json" with { type: "json" };
import common from "./en/common.json" with { type: "json" };
import editing from "./en/editing.json" with { type: "json" };
import handoff from "./en/handoff.json" with { type: "json" };
import inspector from "./en/inspector.json" with { type: "json" };
import palate from "./en/palate.json" with { type: "json" };
import review from "./en/review.json" with { type: "json" };
import studio from "./en/studio.json" with { type: "json" };
import styles from "./en/styles.json" with { type: "json" };
import taste from "./en/taste.json" with { type: "json" };

export const en = {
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
