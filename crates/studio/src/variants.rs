//! Alternatives that stand side by side until the user keeps one.

use crate::{
    Call, Named,
    pages::catalogue::read_pages,
    preview::requests::{Note, Prepared, describe_pin},
    theming::{fitting::Fitting, restyling::style_edits},
};
use history::OnOverlap;
use ports::{DesignPath, Nothing, Reply, Result, bail, bullets, excerpt, markdown::data};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;
use workspace::{Change, Contents, Design, Kept, MAX_VARIANTS, Slug, Step, Variant, is_variant_step};

const COUNTS: RangeInclusive<usize> = 2..=4;
const MAX_PLACES_TEXT: usize = 600;

#[derive(Serialize, JsonSchema)]
pub struct VariantEntry {
    id: Slug,
    name: String,
    /// The page that shows it best, if that is known.
    page: Option<DesignPath>,
    files: Vec<DesignPath>,
    /// Where the design has since changed the same thing, as `file:line`. The variant shows its own side there.
    conflicts: Vec<String>,
    /// It changes whenever what the variant shows does.
    stamp: String,
}

impl VariantEntry {
    fn new(variant: Variant, shown: Contents) -> Self {
        let files = variant.paths();
        let page = variant.page.or_else(|| files.iter().find(|file| file.is_html()).cloned());
        let stamp = shown.tree.id().0.short(12);
        Self { id: variant.id, name: variant.name, page, files, conflicts: shown.conflicts, stamp }
    }

    fn line(&self) -> String {
        let line = format!("{} {:?} changes {}", self.id, self.name, data(&self.files));
        if self.conflicts.is_empty() {
            return line;
        }
        format!("{line}. It conflicts with the design's later changes at {}", named_places(&self.conflicts))
    }
}

fn named_places(places: &[String]) -> String {
    excerpt(&places.join(", "), MAX_PLACES_TEXT)
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct CreateVariantInput {
    slug: Slug,
    variant: Slug,
    name: Option<String>,
    page_id: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct CreatedVariant {
    variant: VariantEntry,
}

pub async fn create(call: &Call<'_>, input: CreateVariantInput) -> Result<Reply<CreatedVariant>> {
    let design = call.design(&input.slug)?;
    let contents = design.current()?;
    let pages = read_pages(&contents)?;
    let page = input.page_id.map(|id| pages.find(Some(&id)).map(|page| page.path.clone())).transpose()?;
    let name = input.name.map(|name| excerpt(&name, 60)).filter(|name| !name.is_empty());
    let variant =
        design.gate()?.create_variant(input.variant.clone(), name.unwrap_or(input.variant.to_string()), page)?;
    let text = format!(
        "created the variant {0}, which is like the design so far. Change it with edit or write, and check it with audit, each with variant: \"{0}\". The user sees the variants side by side, and chooses.",
        variant.id
    );
    Ok(Reply::new(text, CreatedVariant { variant: VariantEntry::new(variant, contents) }))
}

#[derive(Serialize, JsonSchema)]
pub struct VariantList {
    variants: Vec<VariantEntry>,
}

pub async fn list(call: &Call<'_>, Named { slug }: Named) -> Result<Reply<VariantList>> {
    let design = call.design(&slug)?;
    let mut variants = Vec::new();
    for variant in design.variants()? {
        let shown = design.shown(&variant, design.current()?)?;
        variants.push(VariantEntry::new(variant, shown));
    }
    let lines = bullets(variants.iter().map(VariantEntry::line), variants.len());
    let text = format!("{} variants are open.{lines}", variants.len());
    Ok(Reply::new(text, VariantList { variants }))
}

/// For a reply that hands the design on.
pub(crate) fn open_note(design: &Design) -> String {
    match design.variants() {
        Ok(variants) if variants.is_empty() => String::new(),
        Ok(variants) => {
            let ids: Vec<_> = variants.iter().map(|variant| variant.id.as_str()).collect();
            format!("\nThese variants are still open, and are not part of it: {}. Tell the user.", ids.join(", "))
        }
        Err(error) => format!("\nIt is not known whether variants are open. {}", error.message),
    }
}

#[derive(Deserialize, JsonSchema)]
pub struct OneVariant {
    slug: Slug,
    variant: Slug,
}

#[derive(Deserialize, JsonSchema)]
pub struct KeepVariantInput {
    #[serde(flatten)]
    which: OneVariant,
    overlap: Option<OnOverlap>,
}

#[derive(Serialize, JsonSchema)]
pub struct VariantStep {
    step: Step,
}

pub async fn keep(
    call: &Call<'_>,
    KeepVariantInput { which, overlap }: KeepVariantInput,
) -> Result<Reply<VariantStep>> {
    match call.design(&which.slug)?.gate()?.keep_variant(&which.variant, overlap)? {
        Kept::Done(step) if is_variant_step(&step) => {
            let text = "every change of the variant lost to the design's, which stays as it is. The variants are in the history.";
            Ok(Reply::new(text, VariantStep { step }))
        }
        Kept::Done(step) => {
            let text = format!("kept the variant {} as one version. Its rivals are in the history.", which.variant);
            Ok(Reply::new(text, VariantStep { step }))
        }
        Kept::Conflicts(places) => bail!(Changed, "variants-conflict", places = named_places(&places)),
    }
}

pub async fn delete(call: &Call<'_>, OneVariant { slug, variant }: OneVariant) -> Result<Reply<VariantStep>> {
    let step = call.design(&slug)?.gate()?.discard_variants(std::slice::from_ref(&variant))?;
    Ok(Reply::new(format!("discarded the variant {variant}. What it changed is in the history."), VariantStep { step }))
}

#[derive(Deserialize, JsonSchema)]
pub struct DiscardVariantsInput {
    slug: Slug,
    /// Those that the user has seen. One that an agent has made meanwhile stays.
    variants: Vec<Slug>,
}

pub async fn discard(call: &Call<'_>, input: DiscardVariantsInput) -> Result<Reply<VariantStep>> {
    let step = call.design(&input.slug)?.gate()?.discard_variants(&input.variants)?;
    Ok(Reply::value(VariantStep { step }))
}

#[derive(Deserialize, JsonSchema)]
pub struct UndoVariantInput {
    #[serde(flatten)]
    which: OneVariant,
    redo: bool,
}

pub async fn undo(call: &Call<'_>, UndoVariantInput { which, redo }: UndoVariantInput) -> Result<Reply<Nothing>> {
    call.design(&which.slug)?.gate()?.step_variant(&which.variant, redo).map(|()| Reply::value(Nothing {}))
}

#[derive(Deserialize, JsonSchema)]
pub struct CompareStylesInput {
    slug: Slug,
    /// The id of each style, and its name in the user's language.
    styles: Vec<(Slug, String)>,
    /// The one page to restyle.
    page: Option<String>,
}

pub async fn compare_styles(call: &Call<'_>, input: CompareStylesInput) -> Result<Reply<Nothing>> {
    if !COUNTS.contains(&input.styles.len()) {
        bail!(InvalidArgument, "variants-count");
    }
    let design = call.design(&input.slug)?;
    let fitting = Fitting::to_change(call, &design).await?;
    let gate = design.gate()?;
    fitting.ensure_current()?;
    let open = design.variants()?;
    let fresh: Vec<_> = input.styles.iter().filter(|(id, _)| open.iter().all(|other| other.id != *id)).collect();
    if open.len() + fresh.len() > MAX_VARIANTS {
        bail!(TooLarge, "variants-too-many", count = MAX_VARIANTS);
    }
    let restyle = |(id, _): &&(Slug, String)| style_edits(call, &fitting, id.as_str(), input.page.as_deref());
    for (edits, (id, name)) in fresh.iter().map(restyle).collect::<Result<Vec<_>>>()?.into_iter().zip(fresh) {
        gate.create_variant(id.clone(), excerpt(name, 60), None)?;
        gate.commit_in(Some(id), Change { cause: history::Cause::Written, edits })?;
    }
    Ok(Reply::value(Nothing {}))
}

#[derive(Deserialize, JsonSchema)]
pub struct AlternativesInput {
    slug: Slug,
    page: DesignPath,
    /// Without it, they are for the whole page.
    pin: Option<Note>,
    count: usize,
    direction: String,
}

pub async fn request(call: &Call<'_>, input: AlternativesInput) -> Result<Reply<Prepared>> {
    let AlternativesInput { slug, page, pin, count, direction } = input;
    if !COUNTS.contains(&count) {
        bail!(InvalidArgument, "variants-count");
    }
    let design = call.design(&slug)?;
    let direction = excerpt(&direction, 2000);
    let heading = if direction.is_empty() { String::new() } else { format!(": {direction}") };
    let subject = match &pin {
        Some(pin) => {
            format!("one element, and leave the rest of the page alone. It is at {}", describe_pin(&design, pin)?)
        }
        None => format!("the page {}.", data(&page)),
    };
    let prompt = format!(
        "Try {count} alternatives{heading}\n\nIn the mockup {slug}, make {count} clearly different variants of {subject}\n\n\
         For each, call design_studio's variant_create with a short name and pageId {}. Then change it with edit, passing variant, \
         and fix what audit finds in it. Leave the design itself as it is, and keep none: I will choose. Reply with one line for each.",
        data(&page)
    );
    let message = match excerpt(&direction, crate::preview::requests::MAX_SHOWN_NOTE) {
        direction if direction.is_empty() => ports::message!("request-alternatives", count),
        direction => ports::message!("request-alternatives-towards", count, direction),
    };
    Ok(Reply::value(Prepared { message, prompt, path: None }))
}
