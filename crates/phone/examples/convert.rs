//! `cargo run -p phone --example convert TREE SCREENSHOT FOLDER` writes a screen's design, to look at it.

use phone::{Picture, Tree};
use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [tree, screenshot, folder] = &arguments[..] else {
        return Err("Give a tree, a screenshot and a folder.".into());
    };
    let (tree, screenshot) = (fs::read(tree)?, fs::read(screenshot)?);
    let made = Tree::parse(&tree).and_then(|tree| phone::design(tree, &Picture::decode(&screenshot)?, "Screen"));
    let design = made.map_err(|error| error.to_string())?;
    for (path, bytes) in &design.files {
        let file = Path::new(folder).join(path);
        fs::create_dir_all(file.parent().ok_or("A file needs a folder.")?)?;
        fs::write(file, bytes)?;
    }
    println!("{} {} unseen: {:?}", design.width, design.height, design.unseen);
    Ok(())
}
