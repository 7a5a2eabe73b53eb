//! A variant is a few files laid over a design. It is in no export, and changes the design only when it is kept.

use crate::{Change, Design, Gate, Record, Slug};
use history::{Cause, Content, Edit, Index, OnOverlap, Step, Tree, TreeEntry, VersionId};
use ports::{
    DesignPath, Result, bail,
    diff::{Side, changes, merge_finely},
    error,
};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

pub const MAX_VARIANTS: usize = 8;
/// How far a variant's own edits can be undone.
const KEPT_STATES: usize = 50;
const FORMAT: u32 = 1;

#[derive(Default, Serialize, Deserialize)]
struct Variants {
    version: u32,
    variants: Vec<Variant>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Variant {
    pub id: Slug,
    pub name: String,
    pub page: Option<DesignPath>,
    /// Its files after each edit. The first state has none.
    states: Vec<Vec<Overlaid>>,
    /// The position of the present state.
    at: usize,
    /// The version into which this variant or a rival was merged. If that merge failed or is undone, the variant is open.
    closed_after: Option<VersionId>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Overlaid {
    entry: TreeEntry,
    /// The design's file when the variant first changed it.
    base: Option<TreeEntry>,
}

pub enum Kept {
    Done(Step),
    /// Nothing was changed, because the design has other changes in these places.
    Conflicts(Vec<String>),
}

impl Variant {
    fn files(&self) -> &[Overlaid] {
        self.states.get(self.at).map_or(&[], Vec::as_slice)
    }

    pub fn entries(&self) -> impl Iterator<Item = &TreeEntry> {
        self.files().iter().map(|file| &file.entry)
    }

    fn is_open(&self, index: &Index) -> bool {
        let closes = |version: &&history::Version| {
            matches!(version.cause, Cause::VariantKept { .. }) && version.parent == self.closed_after
        };
        self.closed_after.is_none() || !index.standing().iter().any(closes)
    }

    /// Variants that were made for different pages are separate choices.
    fn is_rival_of(&self, other: &Self) -> bool {
        self.page.is_none() || other.page.is_none() || self.page == other.page
    }
}

impl Design<'_> {
    fn read_variants(&self) -> Result<Vec<Variant>> {
        let record: Variants = self.files().read_json(&self.record_file(Record::Variants)?)?.unwrap_or_default();
        if record.version > FORMAT {
            bail!(Unavailable, "variants-newer-release", slug = self.slug);
        }
        Ok(record.variants)
    }

    /// Those that wait for a choice, oldest first.
    pub fn variants(&self) -> Result<Vec<Variant>> {
        let mut variants = self.read_variants()?;
        if variants.iter().any(|variant| variant.closed_after.is_some()) {
            let index = self.index()?;
            variants.retain(|variant| variant.is_open(&index));
        }
        Ok(variants)
    }

    pub fn variant(&self, id: &Slug) -> Result<Variant> {
        let variants = self.variants()?;
        let known = variants.iter().map(|variant| variant.id.as_str()).collect::<Vec<_>>().join(", ");
        let absent = || {
            if known.is_empty() {
                error!(NotFound, "variants-none", id)
            } else {
                error!(NotFound, "variants-unknown", id, known)
            }
        };
        variants.iter().find(|variant| variant.id == *id).cloned().ok_or_else(absent)
    }
}

impl Gate<'_> {
    fn save_variants(&self, variants: Vec<Variant>) -> Result<()> {
        let design = self.design();
        design.files().publish_json(&design.record_file(Record::Variants)?, &Variants { version: FORMAT, variants })
    }

    fn replace_variant(&self, variant: Variant) -> Result<()> {
        let mut variants = self.design().read_variants()?;
        variants.iter_mut().filter(|other| other.id == variant.id).for_each(|other| *other = variant.clone());
        self.save_variants(variants)
    }

    /// The variants of earlier choices are forgotten here. They stay in the history.
    pub fn create_variant(&self, id: Slug, name: String, page: Option<DesignPath>) -> Result<Variant> {
        let mut variants = self.design().variants()?;
        if variants.iter().any(|other| other.id == id) {
            bail!(AlreadyExists, "variants-exists", id);
        }
        if variants.len() >= MAX_VARIANTS {
            bail!(TooLarge, "variants-too-many", count = MAX_VARIANTS);
        }
        let variant = Variant { id, name, page, states: vec![vec![]], at: 0, closed_after: None };
        variants.push(variant.clone());
        self.save_variants(variants).map(|()| variant)
    }

    /// Changes a variant if one is named, and otherwise the design. A change to a variant makes no version, so both
    /// ends of its step are the current one. Also gives the files as they then are.
    pub fn commit_in(&self, variant: Option<&Slug>, change: Change) -> Result<(Step, Rc<Tree>)> {
        let Some(id) = variant else { return self.commit_for_tree(change) };
        let (design, present) = (self.design(), self.present(None)?);
        let mut variant = design.variant(id)?;
        let shown = present.tree.with_entries(variant.entries());
        let as_stored = |(path, content)| Ok((self.stored_path(path, &shown)?, content));
        let edits = change.edits.into_iter().map(as_stored).collect::<Result<_>>()?;
        let bytes_of = |(path, content): Edit| match content {
            Content::Bytes(bytes) if history::is_tracked(path.as_str()) => Ok((path, bytes)),
            _ => bail!(InvalidPath, "variants-cannot-hold", path),
        };
        let written =
            design.with_shared_regions(Some(id), edits)?.into_iter().map(bytes_of).collect::<Result<Vec<_>>>()?;

        let mut files = variant.files().to_vec();
        for entry in design.history().store_aside(&shown, &written)? {
            let earlier =
                files.iter().position(|file| file.entry.path == entry.path).map(|position| files.remove(position));
            let base = earlier.map_or_else(|| present.tree.get(&entry.path).cloned(), |earlier| earlier.base);
            files.extend((base.as_ref() != Some(&entry)).then_some(Overlaid { entry, base }));
        }
        variant.states.truncate(variant.at + 1);
        variant.states.push(files);
        variant.states.drain(..variant.states.len().saturating_sub(KEPT_STATES));
        variant.at = variant.states.len() - 1;
        let tree = present.tree.with_entries(variant.entries());
        self.replace_variant(variant)?;
        Ok((Step { before: present.version.id.clone(), after: present.version.id, turn: None }, Rc::new(tree)))
    }

    /// Undoes a variant's last edit, or does it again.
    pub fn step_variant(&self, id: &Slug, is_forward: bool) -> Result<()> {
        let mut variant = self.design().variant(id)?;
        let at = variant.at.checked_add_signed(if is_forward { 1 } else { -1 }).filter(|at| *at < variant.states.len());
        variant.at = at.ok_or_else(|| error!(NothingToDo, "variants-no-more-steps"))?;
        self.replace_variant(variant)
    }

    /// Nothing for a variant that changes nothing.
    fn list_in_history(&self, variant: &Variant, present: &Tree) -> Result<Option<VersionId>> {
        let tree = present.with_entries(variant.entries());
        if tree == *present {
            return Ok(None);
        }
        // It is no part of a turn, which could otherwise be undone as if it had changed the design.
        let author = history::Author { turn: None, run: None, ..self.design().author() };
        self.design().history().add_variant(&tree, &variant.name, author).map(Some)
    }

    pub fn delete_variant(&self, id: &Slug) -> Result<Step> {
        let (variant, present) = (self.design().variant(id)?, self.present(None)?);
        self.list_in_history(&variant, &present.tree)?;
        self.save_variants(self.design().read_variants()?.into_iter().filter(|other| other.id != *id).collect())?;
        Ok(Step { before: present.version.id.clone(), after: present.version.id, turn: None })
    }

    /// What a variant's file becomes in the design, and the place of a conflict if there is one.
    fn merged(
        &self,
        Overlaid { entry, base }: &Overlaid,
        present: &Tree,
        winner: Side,
    ) -> Result<(Option<Content>, Option<String>)> {
        let now = present.get(&entry.path);
        if now == base.as_ref() || now == Some(entry) {
            return Ok((Some(Content::Stored(entry.clone())), None));
        }
        let text = |entry: Option<&TreeEntry>| {
            entry.map_or(Ok(None), |entry| self.design().stored_bytes(entry).map(|bytes| String::from_utf8(bytes).ok()))
        };
        let (Some(base), Some(ours), Some(theirs)) = (text(base.as_ref())?, text(now)?, text(Some(entry))?) else {
            return Ok((
                (winner == Side::Theirs).then(|| Content::Stored(entry.clone())),
                Some(entry.path.to_string()),
            ));
        };
        let [kept, discarded] = [Side::Ours, Side::Theirs].map(|side| merge_finely(&base, &ours, &theirs, side).0);
        let lines = [&kept, &discarded].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
        let conflict =
            changes(&lines[0], &lines[1]).first().map(|(own, _)| format!("{}:{}", entry.path, own.start + 1));
        Ok((Some(Content::Bytes(if winner == Side::Ours { kept } else { discarded }.into())), conflict))
    }

    /// Merges a variant into the design as one version, and puts its rivals into the history.
    pub fn keep_variant(&self, id: &Slug, on_overlap: Option<OnOverlap>) -> Result<Kept> {
        let (design, present) = (self.design(), self.present(None)?);
        let variant = design.variant(id)?;
        if present.tree.with_entries(variant.entries()) == *present.tree {
            bail!(NothingToDo, "variants-changes-nothing", id);
        }
        let winner = if on_overlap == Some(OnOverlap::Discard) { Side::Theirs } else { Side::Ours };
        let (mut edits, mut conflicts) = (Vec::new(), Vec::new());
        for file in variant.files() {
            let (content, conflict) = self.merged(file, &present.tree, winner)?;
            // As bytes, so that a shared region follows on pages that were added meanwhile.
            let content = match content {
                Some(Content::Stored(entry)) => Some(Content::Bytes(design.stored_bytes(&entry)?)),
                content => content,
            };
            edits.extend(content.map(|content| (file.entry.path.clone(), content)));
            conflicts.extend(conflict);
        }
        if on_overlap.is_none() && !conflicts.is_empty() {
            return Ok(Kept::Conflicts(conflicts));
        }

        let open = design.variants()?;
        let mut rejected = Vec::new();
        for rival in open.iter().filter(|other| other.id != *id && other.is_rival_of(&variant)) {
            rejected.extend(self.list_in_history(rival, &present.tree)?);
        }
        // Written first, so that the one commit both merges the variant and closes its rivals.
        let mut variants = design.read_variants()?;
        for other in variants.iter_mut().filter(|other| open.iter().any(|own| own.id == other.id)) {
            other.closed_after = other.is_rival_of(&variant).then(|| present.version.id.clone());
        }
        self.save_variants(variants)?;
        let step = self.commit(Change { cause: Cause::VariantKept { name: variant.name, rejected }, edits })?;
        if step.before == step.after {
            bail!(NothingToDo, "variants-changes-nothing", id);
        }
        Ok(Kept::Done(step))
    }
}
