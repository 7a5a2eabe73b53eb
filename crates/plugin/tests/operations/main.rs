//! The operations, called as the host calls them, on fake ports.
#![cfg(not(target_arch = "wasm32"))]

mod agent;
mod arguments;
mod assets;
mod cleaning;
mod designs;
mod direct_edits;
mod faults;
mod fonts;
mod freeze;
mod guards;
mod inspector;
mod language;
mod leaving;
mod losses;
mod make_local;
mod offers;
mod originals;
mod pages;
mod palate;
mod renames;
mod review;
mod saves_meanwhile;
mod settings;
mod shared_regions;
mod styles;
mod taste;
mod token_files;
mod turns;
mod variants;
mod versions;
mod whole_files;
mod windows;
mod world;
