import { copyOfPackage, gitUrlOf } from "../../support/main-job.ts";
import { useHarness } from "../../support/studio.ts";

/** One harness for all the parts of this journey, with the plugin installed from a git URL. */
export const rig = useHarness({
  seesImages: true,
  sourceIn: (folder) => gitUrlOf(copyOfPackage(folder, "repository")),
});
