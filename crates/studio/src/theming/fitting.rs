//! The way of every new look onto a design: adopt, draw, mend, and write one version.

use crate::{
    Call, Named,
    designs::scaffold::TOKENS,
    theming::{
        adoption::{Adoption, edits_of},
        font_files,
        illegible::Illegible,
        legibility::{Shortfall, check_look},
        theme::{Theme, TokenSheet},
    },
};
use adopting::Pair;
use history::{Cause, Edit};
use ports::{Code, DesignPath, Message, Reply, Result, bail, bullets, message};
use schemars::JsonSchema;
use serde::Serialize;
use std::collections::BTreeMap;
use workspace::{Change, Contents, Design, Slug, Step, put};

const MAX_LINES: usize = 8;

pub(crate) struct Fitting<'a> {
    design: &'a Design<'a>,
    pub present: Contents<'a>,
    /// The design as a look finds it: adopted, and without what was mended for the last look.
    pub contents: Contents<'a>,
    pub edits: Vec<Edit>,
    adoption: Adoption,
    /// Why the design could not be adopted.
    failure: Option<Message>,
}

#[derive(Serialize, JsonSchema)]
pub struct AppliedTheme {
    pub file: DesignPath,
    pub step: Step,
    /// What of the look the pages do not show.
    pub shortfall: Option<Shortfall>,
    /// Text that could be read before, cannot now, and could not be mended. Absent if the pages were not drawn.
    pub illegible: Option<Vec<Illegible>>,
    /// Why the pages were not drawn, or which of them were not.
    pub unchecked: Option<Message>,
    /// Whether the design's own look was made into tokens first.
    pub adopted: bool,
    /// Names the fonts that the design has no file for.
    #[serde(rename = "fontWarning")]
    pub font_warning: Option<Message>,
}

/// Of two edits to one file, the later one holds.
pub(crate) fn joined(edits: impl IntoIterator<Item = Edit>) -> Vec<Edit> {
    edits.into_iter().collect::<BTreeMap<_, _>>().into_iter().collect()
}

/// The edits that a new look starts from.
pub(crate) fn first_edits(present: &Contents<'_>, adoption: &Adoption) -> Result<Vec<Edit>> {
    let mut edits = edits_of(&adoption.texts);
    for (path, html) in present.trying(edits.clone()).texts(DesignPath::is_html)? {
        if html.contains(adopting::MENDED_ATTRIBUTE) {
            edits.push(put(path.clone(), adopting::without_mended_text(&html)));
        }
    }
    Ok(joined(edits))
}

fn ensure_unchanged(
    design: &Design<'_>,
    read: &Contents<'_>,
    mut paths: impl Iterator<Item = DesignPath>,
) -> Result<()> {
    let now = design.current()?;
    match paths.find(|path| read.tree.hash_of(path) != now.tree.hash_of(path)) {
        Some(path) => Err(history::saved_meanwhile(&path)),
        None => Ok(()),
    }
}

/// The gate opens only now, since drawing takes a while. So it fails if one of the files has changed meanwhile.
fn commit(design: &Design<'_>, read: &Contents<'_>, change: Change) -> Result<Step> {
    let gate = design.gate()?;
    ensure_unchanged(design, read, change.edits.iter().map(|(path, _)| path.clone()))?;
    gate.commit(change)
}

impl<'a> Fitting<'a> {
    /// A design that cannot be adopted still takes a look, as far as it follows the tokens.
    pub async fn of(call: &Call<'_>, design: &'a Design<'a>) -> Result<Self> {
        let present = design.current()?;
        let (adoption, failure) = match Adoption::of(call, design, &present).await {
            Ok(adoption) => (adoption, None),
            Err(error) if error.code == Code::Cancelled => return Err(error),
            Err(error) => (Adoption::default(), Some(error.message)),
        };
        let edits = first_edits(&present, &adoption)?;
        Ok(Self { contents: present.trying(edits.clone()), design, present, edits, adoption, failure })
    }

    /// For a look that is to be written. A frozen design is refused before anything is drawn.
    pub async fn to_change(call: &Call<'_>, design: &'a Design<'a>) -> Result<Self> {
        design.ensure_changeable()?;
        Self::of(call, design).await
    }

    /// A look that is fitted to the result keeps the design's text legible.
    pub fn sheet(&self, sheet: TokenSheet) -> TokenSheet {
        sheet.with_pairs(self.adoption.pairs.clone())
    }

    /// Call it with the gate open.
    pub fn ensure_current(&self) -> Result<()> {
        let edited = self.edits.iter().map(|(path, _)| path.clone());
        ensure_unchanged(self.design, &self.present, edited.chain([DesignPath::known(TOKENS)]))
    }

    pub fn write(&self, cause: Cause, edits: Vec<Edit>) -> Result<Step> {
        commit(self.design, &self.present, Change { cause, edits: joined(self.edits.iter().cloned().chain(edits)) })
    }

    /// `page` is the one that has `sheet` as its own.
    pub async fn apply(
        &self,
        call: &Call<'_>,
        (sheet, page): (&TokenSheet, Option<&str>),
        cause: Cause,
        theme: Theme,
    ) -> Result<AppliedTheme> {
        let font_warning = font_files::warning(&self.contents, &theme.tokens, &theme.edits);
        let Theme { tokens, edits } = theme.linked(&self.contents, sheet)?;
        let mut edits = joined(self.edits.iter().cloned().chain(edits));
        let (mut shortfall, mut illegible) = (None, None);
        let unchecked = match check_look(call, &self.present, &mut edits, (&tokens.base, page)).await {
            Ok(checked) => {
                shortfall = checked.shortfall.map(|own| own.caused_by(self.failure.clone()));
                illegible = Some(checked.illegible);
                checked.unchecked
            }
            Err(error) if error.code == Code::Cancelled => return Err(error),
            Err(error) => Some(message!("legibility-not-checked", cause = error.message)),
        };
        let step = self.write(cause, edits)?;
        let adopted = !self.adoption.texts.is_empty();
        Ok(AppliedTheme { file: sheet.file.clone(), step, shortfall, illegible, unchecked, adopted, font_warning })
    }
}

impl AppliedTheme {
    /// Only a look that the pages were seen to show is called applied.
    pub(crate) fn verb(&self) -> &'static str {
        if self.illegible.is_some() && self.shortfall.is_none() { "applied" } else { "wrote" }
    }

    pub(crate) fn advice(&self) -> String {
        let adopted =
            if self.adopted { " The design's own colours now follow the tokens; use var() for new ones." } else { "" };
        let illegible = Illegible::advice(self.illegible.as_deref().unwrap_or_default());
        let remarks = self.shortfall.iter().map(|own| &own.message).chain(&self.unchecked).chain(&self.font_warning);
        adopted.to_owned() + &remarks.map(|remark| format!("\n{remark}")).collect::<String>() + &illegible
    }
}

/// For a design that is about to be made of `files`. If they cannot be adopted, they stay as they are, and the text says why.
pub(crate) async fn adopted_files(
    call: &Call<'_>,
    slug: &Slug,
    files: Vec<Edit>,
) -> Result<(Vec<Edit>, Vec<Pair>, String)> {
    let design = call.scope.place(&call.scope.own_root()?, slug)?;
    let planned = design.planned(files.clone());
    match Adoption::of(call, &design, &planned).await {
        Ok(adoption) => Ok((joined(files.into_iter().chain(edits_of(&adoption.texts))), adoption.pairs, String::new())),
        Err(error) if error.code == Code::Cancelled => Err(error),
        Err(error) => Ok((files, vec![], format!("\n{}", error.message))),
    }
}

#[derive(Serialize, JsonSchema)]
pub struct AdoptedLook {
    /// The names of those that the design's own values have become.
    tokens: Vec<String>,
    files: Vec<DesignPath>,
    /// What does not follow the tokens, and what could not be checked.
    left: Vec<Message>,
    step: Step,
}

pub async fn adopt(call: &Call<'_>, Named { slug }: Named) -> Result<Reply<AdoptedLook>> {
    let design = call.design(&slug)?;
    design.ensure_changeable()?;
    let present = design.current()?;
    let adoption = Adoption::of(call, &design, &present).await?;
    if adoption.texts.is_empty() {
        bail!(NothingToDo, "adopting-nothing-to-adopt");
    }
    let step = commit(&design, &present, Change { cause: Cause::LookAdopted, edits: edits_of(&adoption.texts) })?;
    let (left, files) = (adoption.left(), Vec::from_iter(adoption.texts.into_keys()));
    let text = format!(
        "adopted the design's look as {} tokens, in {} files. Use var() for new colours.{}",
        adoption.tokens.len(),
        files.len(),
        bullets(left.iter().map(Message::to_string), MAX_LINES)
    );
    Ok(Reply::new(text, AdoptedLook { tokens: adoption.tokens, files, left, step }))
}
