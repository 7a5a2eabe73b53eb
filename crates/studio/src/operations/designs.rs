use super::{Named, bullets};
use crate::{Call, Slug, design::Design, design::HOME_PAGE, scaffold};
use history::Label;
use ports::{AbsPath, DesignPath, Reply, Result, bail};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Deserialize, JsonSchema)]
pub struct Create {
    slug: Slug,
    /// Design or page to copy
    from: Option<Slug>,
}

#[derive(Serialize, JsonSchema)]
pub struct Created {
    slug: Slug,
    root: AbsPath,
    /// The key that stands for `root` in a URL.
    shelf: String,
    path: AbsPath,
    url: String,
}

pub async fn create(call: &Call<'_>, input: Create) -> Result<Reply<Created>> {
    let original = input.from.as_ref().map(|from| call.design(from)).transpose()?;
    let design = call.place(&call.own_shelf()?, &input.slug)?;
    let _lock = design.hold("create")?;
    if call.files().exists(&design.folder)? || call.design(&input.slug).is_ok() {
        bail!(AlreadyExists, "A design named {} already exists. Edit it, or choose another slug.", input.slug);
    }
    // A freeze belongs to the design that had this name before its folder was removed by hand.
    call.files().remove(&design.freeze_record()?)?;

    // Built aside and moved in whole, so that nobody sees half a design.
    let draft = design.beside("_studio/.atelier-draft")?;
    call.files().remove(&draft)?;
    let built = build(&design, original.as_ref(), &draft).and_then(|()| call.files().rename(&draft, &design.folder));
    built.inspect_err(|_| drop(call.files().remove(&draft)))?;
    call.visit(&design.shelf);
    design.announce_change();
    let tree = design.history().capture(Label::new("initial", design.author()))?.tree;

    let url = design.url(&DesignPath::known(HOME_PAGE));
    let files = bullets(tree.entries().iter().map(|entry| entry.path.to_string()), 12);
    let text = format!("created design system {} in {}{files}\nLive preview: {url}", design.slug, design.folder);
    Ok(Reply::new(
        text,
        Created {
            slug: input.slug,
            root: design.shelf.root.clone(),
            shelf: design.shelf.key(),
            path: design.folder.clone(),
            url,
        },
    ))
}

fn build(design: &Design, original: Option<&Design>, draft: &AbsPath) -> Result<()> {
    let files = design.files();
    match original {
        Some(original) => original
            .current()?
            .paths
            .iter()
            .try_for_each(|path| files.copy(&original.folder.join(path), &draft.join(path))),
        None => scaffold::design(&design.slug)
            .iter()
            .try_for_each(|(path, text)| files.write(&draft.join(path), text.as_bytes())),
    }
}

pub async fn delete(call: &Call<'_>, input: Named) -> Result<Reply<Named>> {
    let design = call.design(&input.slug)?;
    let _gate = design.gate("delete")?;
    design.move_to_trash()?;
    Ok(Reply::new(
        format!("design system removed: {}. It is in the trash with its history; undelete brings it back.", input.slug),
        input,
    ))
}

#[derive(Deserialize, JsonSchema)]
pub struct Undelete {
    slug: Slug,
    /// Time of deletion, if several
    deleted: Option<u64>,
}

pub async fn undelete(call: &Call<'_>, Undelete { slug, deleted }: Undelete) -> Result<Reply<Named>> {
    for shelf in call.reachable_shelves()? {
        let _lock = call.ports().lock.hold()?;
        let found = call
            .trash(&shelf)?
            .into_iter()
            .find(|trashed| trashed.slug == slug && deleted.is_none_or(|at| at == trashed.at));
        let Some(trashed) = found else { continue };
        let design = call.place(&shelf, &slug)?;
        let _held = design.hold("undelete")?;
        if call.files().exists(&design.folder)? {
            bail!(
                AlreadyExists,
                "Another design is now named {slug}. Copy it to a new name and delete it, then undelete this one."
            );
        }
        design.take_from_trash(&trashed)?;
        design.announce_change();
        return Ok(Reply::new(format!("{slug} is back, with its history."), Named { slug }));
    }
    bail!(UnknownDesign, "The trash holds no design named {slug}.")
}
