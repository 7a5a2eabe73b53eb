# Sourced by the other scripts. Uses the tools on PATH when they are suitable, and otherwise
# installs them into the user's cache folder, which outlives a checkout.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
export ATELIER_CACHE=${ATELIER_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/dsh-atelier}
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$ATELIER_CACHE/target}
WASM_BINDGEN=0.2.130
PATH=$ATELIER_CACHE/wasm-bindgen-$WASM_BINDGEN/bin:$ATELIER_CACHE/node/bin:$ATELIER_CACHE/rust/bin:$ATELIER_CACHE/binaryen/bin:$ATELIER_CACHE/npm/node_modules/.bin:$PATH
mkdir -p "$ATELIER_CACHE"
cd "$ROOT"

has() { command -v "$1" >/dev/null; }
fail() { echo "$*" >&2; exit 1; }

# from_conda FOLDER WHAT PACKAGE...
from_conda() {
  has micromamba || fail "Install $2, or micromamba so that this script can."
  echo "Installing $2 into $ATELIER_CACHE/$1" >&2
  micromamba create --yes --quiet --prefix "$ATELIER_CACHE/$1" --channel conda-forge "${@:3}" >&2
  hash -r
}

need_node() {
  # The scripts are TypeScript that Node runs directly, and the harness needs 22.19 anyway.
  node -e 'const [a, b] = process.versions.node.split(".").map(Number); process.exit(a >= 24 || (a === 22 && b >= 19) ? 0 : 1)' 2>/dev/null ||
    from_conda node "Node 22.19 or newer" nodejs=24 pnpm=10
  has pnpm || npm install --silent --prefix "$ATELIER_CACHE/npm" pnpm@10
}

need_harness() {
  need_node
  local harness=$ATELIER_CACHE/harness
  cmp -s tests/harness/pnpm-lock.yaml "$harness/installed.yaml" && return
  echo "Installing DeepSeek Harness into $harness" >&2
  mkdir -p "$harness"
  cp tests/harness/package.json tests/harness/pnpm-lock.yaml "$harness"
  (cd "$harness" && CI=true pnpm install --frozen-lockfile --silent)
  cp tests/harness/pnpm-lock.yaml "$harness/installed.yaml"
}

has_wasm_target() { [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null)" ]; }

need_build_tools() {
  need_node
  has_wasm_target || { has rustup && rustup target add wasm32-unknown-unknown >/dev/null 2>&1; } ||
    from_conda rust "Rust 1.95 or newer with the wasm32-unknown-unknown target" rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0
  # A debug build of the CLI compiles several times sooner, and gives the same output.
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $WASM_BINDGEN" ] ||
    cargo install --debug wasm-bindgen-cli --version $WASM_BINDGEN --root "$ATELIER_CACHE/wasm-bindgen-$WASM_BINDGEN"
  [ "$(wasm-opt --version 2>/dev/null | cut -d" " -f3)" -ge 121 ] 2>/dev/null || from_conda binaryen "Binaryen 121 or newer" binaryen
  CI=true pnpm install --frozen-lockfile --silent
}

need_browser() {
  [ -n "${CHROME_PATH:-}" ] && return
  if ! has chromium && ! has google-chrome && has apt-get && [ "$(id -u)" = 0 ]; then
    apt-get update -qq && apt-get install -y -qq chromium fonts-noto-cjk >/dev/null
  fi
  CHROME_PATH=$(command -v chromium || command -v google-chrome) || fail "Install Chromium or Chrome, or set CHROME_PATH."
  export CHROME_PATH
}
