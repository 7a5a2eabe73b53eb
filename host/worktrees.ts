/** Whose designs a conversation sees after it has changed directory. */
import { existsSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";

function checkoutOf(folder: string): string | undefined {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? undefined : checkoutOf(dirname(folder));
}

/** A submodule's `.git` is a file too, but points into `modules`. */
function isLinkedWorktree(checkout: string): boolean {
  try {
    return /^gitdir: .*[\\/]worktrees[\\/][^\\/\n]+\s*$/.test(readFileSync(join(checkout, ".git"), "utf8"));
  } catch {
    return false;
  }
}

/** The workspace, unless `directory` is in another git worktree: then the workspace's place in that one. */
export function designHome(workspace: string, directory: string): string {
  if (directory === workspace) return workspace;
  const [own, entered] = [checkoutOf(workspace), checkoutOf(directory)];
  if (!entered || entered === own || !isLinkedWorktree(entered)) return workspace;
  const counterpart = join(entered, relative(own ?? workspace, workspace));
  return existsSync(counterpart) ? counterpart : entered;
}
