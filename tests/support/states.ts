export const PAGE = `<!doctype html><html lang="en" class="own"><meta charset="utf-8"><style>
body { margin: 16px; font: 16px sans-serif; color: #111; background: #fff } button { min-height: 32px; font: inherit }
.dark body { background: #111; color: #eee } @media (prefers-color-scheme: dark) { h1 { color: #333 } }
.none { display: none; color: #ccc } [data-state=empty] .none { display: block }
</style><h1>Orders</h1><p class="none">No orders</p><p id="seen"></p><button id="more" onclick="seen.append('+')">More</button>
<dialog id="confirm"><p style="color: #ddd">Sure?</p></dialog>
<script>seen.append(document.documentElement.dataset.state ?? "plain")</script>`;

/** A page with a dark scheme, a saved state and a dialog. */
export async function addPage(rig, slug) {
  rig.write(slug, { "html/index.html": PAGE });
  return rig.api("state_save", { slug, state: "empty", click: ["#more"] });
}
