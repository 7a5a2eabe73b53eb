use crate::{Call, designs::scaffold::TOKENS};
use history::{Scan, TreeId};
use ports::{AbsPath, DesignPath, Nothing, Reply, Result, Timestamp, bullets};
use schemars::JsonSchema;
use serde::Serialize;
use workspace::{Design, DesignRoot, Freeze, HOME_PAGE, Slug};

#[derive(Serialize, JsonSchema)]
pub struct Stamp {
    /// The tree hash of the files on disk.
    pub hash: TreeId,
    /// When the newest file was written.
    pub at: Timestamp,
}

impl From<&Scan> for Stamp {
    fn from(scan: &Scan) -> Self {
        Self { hash: scan.tree.id(), at: Timestamp::from_millis(scan.modified) }
    }
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Listed {
    slug: Slug,
    /// The folder that holds the design's folder.
    root: AbsPath,
    path: AbsPath,
    url: String,
    stamp: Option<Stamp>,
    frozen: bool,
    freeze: Option<Freeze>,
    drift: Vec<DesignPath>,
    files: usize,
    images: usize,
    has_preview: bool,
    has_prompts: bool,
    has_token_css: bool,
    /// Why some of the above could not be read.
    error: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct Listing {
    designs: Vec<Listed>,
}

pub async fn list(call: &Call<'_>, _: Nothing) -> Result<Reply<Listing>> {
    listing(call, call.scope.reachable_roots()?)
}

pub async fn all(call: &Call<'_>, _: Nothing) -> Result<Reply<Listing>> {
    listing(call, call.scope.known_roots()?)
}

fn listing(call: &Call, shelves: Vec<DesignRoot>) -> Result<Reply<Listing>> {
    let mut designs = Vec::new();
    for shelf in &shelves {
        call.scope.note_gone_folders(shelf);
        for slug in call.scope.slugs(shelf)? {
            designs.push(describe(&call.scope.open(shelf, &slug).or_else(|_| call.scope.place(shelf, &slug))?)?);
        }
    }
    let line = |design: &Listed| {
        let stamp = design.stamp.as_ref().map_or(String::new(), |stamp| format!(", stamp {}", stamp.hash.0.short(12)));
        let frozen = design.freeze.as_ref().map_or(String::new(), |freeze| format!(" FROZEN. {}", freeze.advice()));
        let drift = if design.drift.is_empty() {
            String::new()
        } else {
            let paths: Vec<_> = design.drift.iter().take(10).map(DesignPath::as_str).collect();
            format!(
                " Drift: {} files changed since ({}). snapshot_diff with the freeze's finalSnapshot shows how; the user can put them back in the studio.",
                design.drift.len(),
                paths.join(", ")
            )
        };
        let error = design.error.as_ref().map_or(String::new(), |error| format!(" {error}"));
        format!("{}: {} ({} files{stamp}).{frozen}{drift}{error}", design.slug, design.path, design.files)
    };
    let text = if designs.is_empty() {
        "No designs yet. Use create.".into()
    } else {
        format!("Designs:{}", bullets(designs.iter().map(line), 60))
    };
    Ok(Reply::new(text, Listing { designs }))
}

/// One unreadable design must not hide the others, so its error is part of its entry.
fn describe(design: &Design) -> Result<Listed> {
    let freeze = design.freeze()?;
    let scan = design.scan();
    let drift = match (&freeze, &scan) {
        (Some(_), Ok(scan)) => design.drift(&scan.tree),
        _ => Ok(vec![]),
    };
    let entries = scan.as_ref().map_or(&[][..], |scan| scan.tree.entries());
    let has = |path: &str| scan.as_ref().is_ok_and(|scan| scan.tree.get(path).is_some());
    Ok(Listed {
        slug: design.slug.clone(),
        root: design.root.path.clone(),
        path: design.folder.clone(),
        url: design.url(&DesignPath::known(HOME_PAGE)),
        stamp: scan.as_ref().ok().map(Stamp::from),
        frozen: freeze.is_some(),
        freeze,
        files: entries.len(),
        images: entries.iter().filter(|entry| entry.path.folder() == "assets/images" && entry.size > 0).count(),
        has_preview: has(HOME_PAGE),
        has_prompts: has(crate::designs::scaffold::BRIEF),
        has_token_css: has(TOKENS),
        error: scan.as_ref().err().or(drift.as_ref().err()).map(ToString::to_string),
        drift: drift.unwrap_or_default(),
    })
}
