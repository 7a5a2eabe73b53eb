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

HARNESSES=$ATELIER_CACHE/harnesses

# Usage: install_locked NAME SOURCE TARGET. It installs what the lock file in SOURCE names, unless TARGET has that.
install_locked() {
  need_node
  cmp -s "$2/pnpm-lock.yaml" "$3/installed.yaml" && return
  echo "Installing $1 into $3" >&2
  mkdir -p "$3"
  cp "$2/package.json" "$2/pnpm-lock.yaml" "$3"
  (cd "$3" && CI=true pnpm install --frozen-lockfile --silent)
  cp "$2/pnpm-lock.yaml" "$3/installed.yaml"
}

# The newest version that installs from npm.
need_npm_harness() {
  install_locked "DeepSeek Harness" scripts/harness/0.1.0-rc.8 "$HARNESSES/0.1.0-rc.8"
}

# 0.2.1 and 0.1.5. It fails where their makers publish no build.
need_harness() {
  need_node
  local picker=node_modules/@deepseek-ai/dsh-host-directory-picker
  [ -d "$HARNESSES/0.2.1/$picker" ] && return
  echo "Installing DeepSeek Harness into $HARNESSES" >&2
  # The wheel of 0.2.1 lacks one small package, without which no workspace can be made.
  scripts/harness/get 0.1.5rc1 "$HARNESSES/0.1.5" && scripts/harness/get 0.2.1rc2 "$HARNESSES/0.2.1" &&
    cp -r "$HARNESSES/0.1.5/$picker" "$HARNESSES/0.2.1/$picker"
}

need_packages() {
  need_node
  cmp -s pnpm-lock.yaml node_modules/.pnpm/lock.yaml || CI=true pnpm install --frozen-lockfile --silent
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
  need_packages
}

# from_debian PACKAGE... Only root can, so anyone else is told what is missing by the caller.
from_debian() {
  has apt-get && [ "$(id -u)" = 0 ] || return 0
  apt-get update -qq && apt-get install -y -qq "$@" >/dev/null
}

need_browser() {
  [ -n "${CHROME_PATH:-}" ] && return
  has chromium || has google-chrome || from_debian chromium fonts-noto-cjk
  CHROME_PATH=$(command -v chromium || command -v google-chrome) || fail "Install Chromium or Chrome, or set CHROME_PATH."
  export CHROME_PATH
}

# Most tests use it if it is there, and take much longer without it. An empty value turns it off.
want_headless_shell() {
  [ -n "${HEADLESS_SHELL_PATH+set}" ] && return
  has chromium-headless-shell || has chrome-headless-shell || from_debian chromium-headless-shell || true
  HEADLESS_SHELL_PATH=$(command -v chromium-headless-shell || command -v chrome-headless-shell) ||
    echo "Chromium's headless shell was not found, so every test uses the full browser, which is slower." >&2
  export HEADLESS_SHELL_PATH
}

need_test_programs() {
  need_browser
  want_headless_shell
  install_locked "Vite, React, Vue and Next.js" scripts/dev-servers "$ATELIER_CACHE/dev-servers"
  # On Linux, harness 0.2.1 runs commands and code inside bubblewrap.
  has bwrap || from_debian bubblewrap
  has openssl || from_debian openssl
  [ -n "${FIREFOX_PATH:-}" ] && return
  has firefox-esr || has firefox || from_debian firefox-esr
  FIREFOX_PATH=$(command -v firefox-esr || command -v firefox) || fail "Install Firefox, or set FIREFOX_PATH."
  export FIREFOX_PATH
}

# Wine, a Windows of its own in the cache, and Windows's build of the oldest major version of Node that we support.
need_wine() {
  need_packages
  has wine || from_debian --no-install-recommends wine wine64
  has wine || fail "Install Wine."
  WINDOWS_NODE=$ATELIER_CACHE/node-windows/node.exe
  [ -f "$WINDOWS_NODE" ] || from_conda node-windows "Node 22 for Windows" --platform win-64 nodejs=22
  # Without the override, Wine offers to download .NET and a browser engine.
  export WINEPREFIX=$ATELIER_CACHE/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
  [ -f "$WINEPREFIX/ready" ] && return
  echo "Setting up Wine in $WINEPREFIX" >&2
  wine winecfg -v win10 </dev/null >/dev/null 2>&1 || fail "Wine did not start."
  wineserver --wait
  touch "$WINEPREFIX/ready"
}
