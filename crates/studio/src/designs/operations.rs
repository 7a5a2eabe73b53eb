use crate::{
    Call, Named,
    apps::{
        copying::files_of_app,
        phone_screen::{is_tree_file, phone_screen},
    },
    designs::{
        building::{Created, Origin, build},
        scaffold,
        starters::{CLASSES, Starter},
    },
    theming::{
        brand::brand_theme,
        fitting::adopted_files,
        font_files,
        import_record::ImportRecord,
        restyling::find_style,
        token_import::{read_token_file, theme_of},
    },
};
use checking::AccessInput;
use ports::{Reply, Result, bail};
use protocol::Device;
use schemars::JsonSchema;
use serde::Deserialize;
use workspace::{Slug, Trashed};

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Create {
    slug: Slug,
    starter: Option<Starter>,
    from: Option<Slug>,
    url: Option<String>,
    preset_id: Option<Slug>,
    style_id: Option<String>,
    source_path: Option<String>,
    image: Option<String>,
    device: Option<Device>,
    #[serde(flatten)]
    access: AccessInput,
}

pub async fn create(call: &Call<'_>, mut input: Create) -> Result<Reply<Created>> {
    let image = input.image.filter(|image| !image.is_empty());
    let mut screen = None;
    if image.is_some() || input.source_path.as_deref().is_some_and(is_tree_file) {
        if input.from.is_some() || input.starter.is_some() || input.url.is_some() {
            bail!(InvalidArgument, "phone-one-origin");
        }
        let tree = input.source_path.take().filter(|path| !path.is_empty());
        screen = Some(phone_screen(call, &input.slug, tree.as_deref(), image.as_deref()).await?);
    }
    let device = input.device.or(screen.as_ref().map(|screen| screen.device));
    let style = match &input.style_id {
        Some(_) if input.preset_id.is_some() || input.source_path.is_some() => {
            bail!(InvalidArgument, "designs-give-one-look")
        }
        Some(id) => Some(find_style(call, id, Default::default())?),
        None => None,
    };
    let imported = match input.source_path.filter(|path| !path.is_empty()) {
        Some(_) if input.preset_id.is_some() => bail!(InvalidArgument, "designs-give-preset-id-source"),
        Some(path) => Some(read_token_file(call, &path, &input.slug).await?),
        None => None,
    };
    let earlier = match (&input.from, &imported) {
        (Some(original), Some(_)) => ImportRecord::shared(&call.design(original)?.current()?)?,
        _ => ImportRecord::default(),
    };
    let mut pairs = Vec::new();
    let (origin, note) = match (input.from, input.starter, &input.url) {
        (Some(original), None, None) => (Origin::Copy(original), String::new()),
        (None, Some(starter), None) => (Origin::Files(starter.files(call, &input.slug)?), format!("\n\n{CLASSES}")),
        (None, None, Some(url)) => {
            let (files, note) = files_of_app(call, url, &input.slug, input.device, input.access.read()?).await?;
            let (files, found, remark) = adopted_files(call, &input.slug, files).await?;
            pairs = found;
            (Origin::Files(files), note + &remark)
        }
        (None, None, None) => match screen {
            Some(screen) => (Origin::Files(screen.files), screen.note),
            None => (Origin::Files(scaffold::design(&input.slug)), String::new()),
        },
        _ => bail!(InvalidArgument, "designs-give-starter-or-from"),
    };
    let has_look = imported.is_some() || input.preset_id.is_some() || style.is_some();
    let mut created = build(call, input.slug.clone(), origin, device, |sheet, texts| {
        let sheet = &sheet.clone().with_pairs(pairs);
        Ok(match (&imported, &input.preset_id, style) {
            (Some((imported, _)), ..) => theme_of(imported, sheet, &earlier, None)?.0.edits,
            (_, Some(preset), _) => brand_theme(call, preset, sheet, texts)?.0.edits,
            (.., Some(style)) => style.on(sheet)?.edits,
            _ => vec![],
        })
    })?;
    if has_look {
        created = created.adding(&font_files::warning_line(call, &input.slug)?);
    }
    Ok(created.adding(&imported.map(|(_, remark)| remark).unwrap_or_default()).adding(&note))
}

pub async fn delete(call: &Call<'_>, input: Named) -> Result<Reply<Named>> {
    let design = call.design(&input.slug)?;
    design.gate()?.locked.move_to_trash()?;
    Ok(Reply::new(
        format!("design system removed: {}. It is in the trash with its history; undelete brings it back.", input.slug),
        input,
    ))
}

#[derive(Deserialize, JsonSchema)]
pub struct Undelete {
    slug: Slug,
    deleted: Option<u64>,
    name: Option<Slug>,
}

pub async fn undelete(call: &Call<'_>, Undelete { slug, deleted, name }: Undelete) -> Result<Reply<Named>> {
    if let Some(name) = name.as_ref().filter(|name| **name != slug) {
        name.ensure_portable()?;
    }
    let is_wanted = |trashed: &Trashed| trashed.slug == slug && deleted.is_none_or(|at| at == trashed.at);
    for root in call.scope.reachable_roots()? {
        let Some(trashed) = call.scope.trash(&root)?.into_iter().find(is_wanted) else { continue };
        let slug = name.unwrap_or(trashed.slug.clone());
        let design = call.scope.place(&root, &slug)?;
        let locked = design.lock()?;
        if call.files().exists(&design.folder)? {
            bail!(AlreadyExists, "designs-another-design-now-named", slug);
        }
        locked.take_from_trash(&trashed)?;
        return Ok(Reply::new(format!("{slug} is back, with its history."), Named { slug }));
    }
    bail!(UnknownDesign, "designs-trash-holds-no-design", slug)
}
