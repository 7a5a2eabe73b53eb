use crate::{
    Call, Named,
    designs::scaffold,
    theming::{
        brand::brand_theme,
        theme::{read_token_sheet, restyled},
        token_files::{self, read_token_file},
    },
};
use history::{Content, Edit, Label};
use ports::{AbsPath, Code, DesignPath, Reply, Result, bail, bullets};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use workspace::{HOME_PAGE, Slug};

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Create {
    slug: Slug,
    /// Design or page to copy
    from: Option<Slug>,
    preset_id: Option<Slug>,
    source_path: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct Created {
    pub slug: Slug,
    root: AbsPath,
    /// The key that stands for `root` in a URL.
    shelf: String,
    path: AbsPath,
    url: String,
}

pub async fn create(call: &Call<'_>, input: Create) -> Result<Reply<Created>> {
    let imported = match input.source_path.filter(|path| !path.is_empty()) {
        Some(_) if input.preset_id.is_some() => bail!(InvalidArgument, "Give presetId or sourcePath, not both."),
        Some(path) => Some(read_token_file(call, &path, &input.slug).await?),
        None => None,
    };
    build(call, input.slug, input.from, |file, css| {
        let look = match (&imported, &input.preset_id) {
            (Some(imported), _) => token_files::look_of(imported, css),
            (_, Some(preset)) => brand_theme(call, preset, css)?.0,
            _ => return Ok(vec![]),
        };
        Ok(look.files.into_iter().chain([restyled(file, css, &look.tokens)?]).collect())
    })
}

/// `dress` is given the token file that the design would have, and says what to write over it.
pub(crate) fn build(
    call: &Call,
    slug: Slug,
    from: Option<Slug>,
    dress: impl FnOnce(&DesignPath, &str) -> Result<Vec<Edit>>,
) -> Result<Reply<Created>> {
    let original = from.as_ref().map(|from| call.design(from)).transpose()?;
    let design = call.scope.place(&call.scope.own_root()?, &slug)?;
    let _lock = design.hold("create")?;
    if call.files().exists(&design.folder)? || call.design(&slug).is_ok() {
        bail!(AlreadyExists, "A design named {slug} already exists. Edit it, or choose another slug.");
    }
    // A freeze belongs to the design that had this name before its folder was removed by hand.
    call.files().remove(&design.freeze_record()?)?;

    // Built aside and moved in whole, so that nobody sees half a design.
    let draft = design.beside("_studio/.atelier-draft")?;
    call.files().remove(&draft)?;
    let fill = || {
        let contents = original.as_ref().map(|original| original.current()).transpose()?;
        let (token_file, css) = match &contents {
            Some(contents) => match read_token_sheet(contents) {
                // It is still copied, as it is.
                Err(error) if matches!(error.code, Code::NotText | Code::TooLarge) => {
                    (DesignPath::known(scaffold::TOKENS), String::new())
                }
                read => read?,
            },
            None => (DesignPath::known(scaffold::TOKENS), scaffold::TOKEN_CSS.into()),
        };
        if let Some((original, contents)) = original.as_ref().zip(contents.as_ref()) {
            contents
                .paths
                .iter()
                .try_for_each(|path| call.files().copy(&original.folder.join(path), &draft.join(path)))?;
        }
        let scaffold = if contents.is_some() { vec![] } else { scaffold::design(&slug) };
        for (path, content) in scaffold.into_iter().chain(dress(&token_file, &css)?) {
            if let Content::Bytes(bytes) = content {
                call.files().write(&draft.join(path), &bytes)?;
            }
        }
        call.files().rename(&draft, &design.folder)
    };
    fill().inspect_err(|_| drop(call.files().remove(&draft)))?;
    call.scope.visit(&design.root);
    design.announce_change();
    let tree = design.history().record(Label::new("initial", design.author()))?.tree;

    let url = design.url(&DesignPath::known(HOME_PAGE));
    let files = bullets(tree.entries().iter().map(|entry| entry.path.to_string()), 12);
    let text = format!("created design system {} in {}{files}\nLive preview: {url}", design.slug, design.folder);
    Ok(Reply::new(
        text,
        Created { slug, root: design.root.path.clone(), shelf: design.root.key(), path: design.folder.clone(), url },
    ))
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
    for shelf in call.scope.reachable_roots()? {
        let _lock = call.ports().lock.hold()?;
        let found = call
            .scope
            .trash(&shelf)?
            .into_iter()
            .find(|trashed| trashed.slug == slug && deleted.is_none_or(|at| at == trashed.at));
        let Some(trashed) = found else { continue };
        let design = call.scope.place(&shelf, &slug)?;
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
