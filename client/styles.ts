import inspector from "./inspector/inspector.css";
import library from "./library/library.css";
import palate from "./palate/palate.css";
import taste from "./palate/taste.css";
import settings from "./settings/settings.css";
import agent from "./studio/agent/agent.css";
import assets from "./studio/assets/assets.css";
import comments from "./studio/comments/comments.css";
import editing from "./studio/editing/editing.css";
import handoff from "./studio/handoff/handoff.css";
import history from "./studio/history/history.css";
import pages from "./studio/pages/pages.css";
import preview from "./studio/preview/preview.css";
import ruler from "./studio/preview/ruler.css";
import review from "./studio/review/review.css";
import studio from "./studio/studio.css";
import looks from "./studio/styles/styles.css";
import variants from "./studio/variants/variants.css";
import base from "./ui/base.css";
import controls from "./ui/controls.css";
import layers from "./ui/layers.css";
import sidebar from "./ui/sidebar.css";

export const styles = [
  base,
  controls,
  layers,
  studio,
  preview,
  editing,
  variants,
  pages,
  looks,
  assets,
  history,
  review,
  ruler,
  comments,
  handoff,
  agent,
  library,
  settings,
  sidebar,
  palate,
  taste,
  inspector,
].join("");
