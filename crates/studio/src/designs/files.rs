use crate::{
    Call,
    agent::direct_edits::refuse_undoing,
    agent::shared_regions,
    designs::{listing::Stamp, omissions::refuse_omissions, problems::explain},
};
use history::{Cause, TreeId};
use ports::{Actor, DesignPath, Reply, Result, bail, patch};
use protocol::Problem;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use workspace::{Change, Contents, Design, Gate, Slug, put};

/// A stamp as `list` gives it, or just its hash.
#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a stamp's hash")]
enum Expected {
    Hash(String),
    Stamp { hash: String },
}

#[derive(Deserialize, JsonSchema)]
pub struct Write {
    slug: Slug,
    path: DesignPath,
    content: String,
    #[schemars(with = "Option<String>")]
    stamp: Option<Expected>,
    variant: Option<Slug>,
}

#[derive(Serialize, JsonSchema)]
pub struct Written {
    stamp: Stamp,
    problems: Vec<Problem>,
}

pub async fn write(call: &Call<'_>, Write { slug, path, content, stamp, variant }: Write) -> Result<Reply<Written>> {
    let design = call.design(&slug)?;
    let gate = design.gate()?;
    let contents = design.current_in(variant.as_ref())?;
    if let Some(Expected::Hash(expected) | Expected::Stamp { hash: expected }) = &stamp {
        check_stamp(expected, contents.tree.id())?;
    }
    if call.caller.actor == Actor::Agent {
        refuse_undoing(&design, &contents, &path, &content)?;
    }
    save(&design, &gate, (&contents, variant), path, content)
}

fn save(
    design: &Design,
    gate: &Gate,
    (contents, variant): (&Contents, Option<Slug>),
    path: DesignPath,
    content: String,
) -> Result<Reply<Written>> {
    let bytes = content.len();
    if bytes as u64 > page::MAX_TEXT_BYTES {
        bail!(TooLarge, "files-content-over-mb");
    }
    if design.scope.caller.actor == Actor::Agent {
        refuse_omissions(contents, &path, &content)?;
    }
    // Read first, so that a text which stops the parser has changed nothing.
    let problems = contents.problems_with(&path, &content);
    let (_, tree) =
        gate.commit_in(variant.as_ref(), Change { cause: Cause::Written, edits: vec![put(path.clone(), content)] })?;
    let mut followers = history::changed_paths(&contents.tree, &tree);
    followers.retain(|other| !other.as_str().eq_ignore_ascii_case(path.as_str()) && other.is_html());
    let stamp = design.scan().ok().filter(|scan| scan.tree == *tree).map_or_else(
        || Stamp { hash: tree.id(), at: design.scope.ports().clock.timestamp() },
        |scan| Stamp::from(&scan),
    );
    let note = if history::is_tracked(path.as_str()) {
        ""
    } else {
        "\nSuch a file is not part of the design: it is in no preview, snapshot or zip."
    };
    let text = format!(
        "wrote {bytes} bytes to {}/{path}{} (stamp {}){note}{}{}",
        design.slug,
        variant.map_or(String::new(), |id| format!(" in the variant {id}")),
        stamp.hash.0.short(12),
        shared_regions::report(&followers, &gate.locked.take_region_notes()),
        explain(&problems)
    );
    Ok(Reply::new(text, Written { stamp, problems }))
}

#[derive(Deserialize, JsonSchema)]
pub struct Replace {
    slug: Slug,
    path: DesignPath,
    old: String,
    content: String,
    variant: Option<Slug>,
}

pub async fn edit(call: &Call<'_>, Replace { slug, path, old, content, variant }: Replace) -> Result<Reply<Written>> {
    let design = call.design(&slug)?;
    let gate = design.gate()?;
    let contents = design.current_in(variant.as_ref())?;
    let (path, text) = (contents.entry(&path)?.path.clone(), contents.text(&path)?);
    let mut places = patch::find_all(&text, &old);
    if places.iter().any(|place| text[place.clone()] == old) {
        places.retain(|place| text[place.clone()] == old);
    }
    match places.as_slice() {
        [place] => save(&design, &gate, (&contents, variant), path, patch::rewrite(&text, place.clone(), &content)),
        [] => bail!(NotFound, "files-old-does-not-occur", path),
        _ => bail!(InvalidArgument, "files-old-occurs-times", count = places.len(), path),
    }
}

fn check_stamp(expected: &str, actual: TreeId) -> Result<()> {
    if expected.len() < 8 {
        bail!(InvalidArgument, "files-stamp-needs-least-first");
    }
    if !actual.to_string().starts_with(expected) {
        bail!(Changed, "files-design-changed-since-stamp", actual = actual.0.short(12));
    }
    Ok(())
}
