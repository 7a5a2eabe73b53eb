//! Prints `plugin.json`.

fn main() {
    #[cfg(not(target_arch = "wasm32"))]
    println!("{:#}", plugin::manifest::manifest());
}
