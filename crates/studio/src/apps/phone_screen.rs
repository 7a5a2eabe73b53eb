//! Makes a design's files from a phone's UI tree and its screenshot.

use crate::{
    Call,
    assets::{operations::decode, outside::approved_source},
    designs::scaffold::{BRIEF, BRIEF_TEMPLATE},
};
use history::Edit;
use phone::{MAX_SCREENSHOT_BYTES, MAX_TREE_BYTES, Picture, Tree};
use ports::{DesignPath, Result, bail, bullets, excerpt};
use protocol::Device;
use workspace::{Slug, put, title_case};

const MAX_PHONE_WIDTH: i32 = 600;

pub(crate) struct PhoneScreen {
    pub files: Vec<Edit>,
    pub device: Device,
    /// What the model should be told about the files.
    pub note: String,
}

/// `source` is a path, or a data URL from the interface. Nothing if the file has more than `limit` bytes.
async fn read(call: &Call<'_>, source: &str, slug: &Slug, limit: usize) -> Result<Option<Vec<u8>>> {
    if source.starts_with("data:") {
        return decode(source).map(Some);
    }
    let (file, size) = approved_source(call, source, slug).await?;
    if size > limit as u64 {
        return Ok(None);
    }
    call.files().read(&file).map(Some)
}

/// By its name, since a file outside the workspace is read only after the user has been asked.
pub(crate) fn is_tree_file(path: &str) -> bool {
    [".xml", ".uix"].iter().any(|extension| path.to_lowercase().ends_with(extension))
}

pub(crate) async fn phone_screen(
    call: &Call<'_>,
    slug: &Slug,
    tree: Option<&str>,
    image: Option<&str>,
) -> Result<PhoneScreen> {
    let Some(tree) = tree else { bail!(InvalidArgument, "phone-needs-tree") };
    let Some(tree) = read(call, tree, slug, MAX_TREE_BYTES).await? else { bail!(TooLarge, "phone-tree-too-large") };
    let tree = Tree::parse(&tree)?;
    let Some(image) = image else { bail!(InvalidArgument, "phone-needs-screenshot") };
    let Some(image) = read(call, image, slug, MAX_SCREENSHOT_BYTES).await? else {
        bail!(TooLarge, "phone-screenshot-too-large")
    };
    let title = title_case(slug.as_str());
    let design = phone::design(tree, &Picture::decode(&image)?, &title)?;

    let mut note = "\nIt is one screen, rebuilt from the two files without the system's bars. No device was reached. Sizes, weights and colours are measured from the screenshot, and the font is a stand-in. Words that the tree lacks are part of the pictures. Compare a snapshot with the screenshot before you build on it.".to_owned();
    if design.passwords > 0 {
        note += " Password fields are empty.";
    }
    if !design.unseen.is_empty() {
        let texts = bullets(design.unseen.iter().map(|text| format!("{:?}", excerpt(text, 60))), 10);
        note += &format!("\nThese texts of the tree were not found in the screenshot, and are left out:{texts}");
    }
    let mut files = vec![put(DesignPath::known(BRIEF), BRIEF_TEMPLATE.replace("{{title}}", &title))];
    for (path, bytes) in design.files {
        files.push(put(DesignPath::parse(&path)?, bytes));
    }
    let device = if design.width <= MAX_PHONE_WIDTH { Device::Mobile } else { Device::Tablet };
    Ok(PhoneScreen { files, device, note })
}
