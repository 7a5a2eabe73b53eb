//! Sets an element's style. The panel tries each plan in the preview, and the agent's action in a headless browser.

use crate::{
    Call,
    pages::design_page::{DesignPage, read_page},
    preview::{
        offered_tokens::{OfferedToken, offered_tokens},
        text::{other_pages, own_scripts},
    },
};
use editing::{DarkOnly, Inspection, Plan, Reach, Styles, Subject};
use history::{Cause, Digest};
use layout::Sources;
use page::Purpose;
use ports::{DesignPath, Reply, Result, bail, bullets, excerpt, quote};
use protocol::{Bundle, Device, Matched, RuleQuery, Scheme, Trial, Tried};
use render::Scenario;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use workspace::{Change, Contents, Design, Slug, Step, put};

const MAX_PROPERTIES: usize = 100;
/// Longer markup is not offered for editing in the panel.
const MAX_MARKUP: usize = 200_000;

/// A page, its style sheets and its scripts, byte for byte, so that they can be written back.
pub(crate) struct Editable<'a> {
    contents: &'a Contents<'a>,
    bundle: &'a Bundle,
    /// The page comes first.
    texts: Vec<(DesignPath, String)>,
    dark_only: DarkOnly,
}

/// The design with a plan's files in it.
struct Planned<'a>(&'a Contents<'a>, &'a Plan);

impl page::Source for Planned<'_> {
    fn files(&self) -> &[DesignPath] {
        &self.0.paths
    }

    fn read(&self, path: &DesignPath) -> Result<Vec<u8>> {
        let planned = self.1.files.iter().find(|(other, _)| other == path);
        planned.map_or_else(|| page::Source::read(self.0, path), |(_, text)| Ok(text.clone().into()))
    }

    fn hash(&self, path: &DesignPath) -> String {
        page::Source::hash(self.0, path)
    }
}

impl<'a> Editable<'a> {
    pub fn read(contents: &'a Contents<'a>, page: &DesignPath, bundle: &'a Bundle) -> Result<Self> {
        let sheets = bundle.files.iter().filter_map(|name| contents.tree.get(name)).map(|entry| &entry.path);
        let paths = [page].into_iter().chain(sheets.filter(|path| path.extension() == "css"));
        let mut texts = paths.map(|path| Ok((path.clone(), contents.text(path)?))).collect::<Result<Vec<_>>>()?;
        texts.extend(own_scripts(contents, page, bundle));
        Ok(Self { contents, bundle, texts, dark_only: DarkOnly::default() })
    }

    fn page(&self) -> &DesignPath {
        &self.texts[0].0
    }

    /// With a hash of all that the answers depend on.
    pub fn queries(&self) -> (Vec<RuleQuery>, Digest) {
        let queries = editing::rule_queries(&Sources::new(&self.texts, &[]));
        let basis = format!("{}{queries:?}", self.texts[0].1);
        (queries, Digest::of(basis.as_bytes()))
    }

    fn uses_tailwind(&self) -> bool {
        self.bundle.libraries.iter().any(|name| name.contains("tailwind"))
    }

    fn with_subject<T>(&self, matched: &Matched, work: impl FnOnce(&Subject) -> Result<T>) -> Result<T> {
        let others: Vec<_> = other_pages(self.contents, self.page())?.into_iter().map(|(_, text)| text).collect();
        let sources = Sources::new(&self.texts, &[]);
        work(&Subject::new(&sources, matched, self.uses_tailwind(), &others)?.with_dark_only(self.dark_only))
    }

    fn trial(&self, styles: &Styles, plan: &Plan) -> Result<Trial> {
        let sheets = page::bundle(&Planned(self.contents, plan), self.page(), Purpose::Preview)?.sheets;
        let sheets =
            sheets.into_iter().enumerate().filter(|(number, sheet)| self.bundle.sheets.get(*number) != Some(sheet));
        let waits = self.uses_tailwind() && plan.tags.iter().any(|tag| !tag.added.is_empty());
        Ok(Trial {
            styles: plan.styles.pairs().to_vec(),
            sheets: sheets.collect(),
            tags: plan.tags.clone(),
            waits,
            companions: editing::companions().map(Into::into).collect(),
            // Only the core can tell whether a new size needs a line height.
            needs_next: plan.styles == *styles && styles.pairs().iter().any(|(name, _)| name == "font-size"),
        })
    }

    /// The first plan whose trial gave what was asked for. `trials` may stop at that one.
    fn choose(&self, styles: &Styles, matched: &Matched, reach: Reach, trials: &[Tried]) -> Result<(Plan, Cause)> {
        self.with_subject(matched, |subject| {
            let mut failed = styles.pairs()[0].0.clone();
            for (plan, tried) in subject.plans(styles, reach)?.into_iter().zip(trials) {
                match editing::judge(&plan.styles, &subject.element().tag, tried)? {
                    Some(property) => failed = property.into(),
                    None if plan.files.is_empty() => bail!(NothingToDo, "editing-no-effect"),
                    None => {
                        let styles =
                            styles.pairs().iter().map(|(name, value)| (name.clone(), excerpt(value, 120))).collect();
                        let (page, source, count) = (self.page().clone(), subject.element().source, plan.count);
                        return Ok((plan, Cause::Styled { page, element: subject.label(), source, count, styles }));
                    }
                }
            }
            bail!(InvalidArgument, "editing-overridden", property = failed)
        })
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Styled {
    files: Vec<DesignPath>,
    step: Step,
    /// How many elements of the page it reached.
    count: usize,
}

fn save(
    design: &Design,
    variant: Option<&Slug>,
    read: &Editable,
    (plan, cause): (Plan, Cause),
) -> Result<Reply<Styled>> {
    let gate = design.gate()?;
    let now = design.current_in(variant)?;
    if read.texts.iter().any(|(path, text)| now.tree.hash_of(path) != Some(Digest::of(text.as_bytes()))) {
        bail!(Changed, "editing-page-changed");
    }
    let edits = plan.files.into_iter().map(|(path, text)| put(path, text)).collect();
    let (step, tree) = gate.commit_in(variant, Change { cause: cause.clone(), edits })?;
    let files = history::changed_paths(&now.tree, &tree);
    let text = format!(
        "{}. The browser shows it so. Changed:{}",
        cause.reason(),
        bullets(files.iter().map(ToString::to_string), 10)
    );
    Ok(Reply::new(text, Styled { files, step, count: plan.count }))
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ElementStyleInput {
    slug: Slug,
    selector: String,
    #[schemars(with = "serde_json::Map<String, serde_json::Value>")]
    styles: BTreeMap<String, serde_json::Value>,
    page_id: Option<String>,
    device: Option<Device>,
    scheme: Option<Scheme>,
    variant: Option<Slug>,
    reach: Option<Reach>,
    dark_only: Option<DarkOnly>,
}

pub async fn element_style(call: &Call<'_>, input: ElementStyleInput) -> Result<Reply<Styled>> {
    // A weight or an opacity may come as a number.
    let spelled = |(name, value): (String, serde_json::Value)| {
        (name, value.as_str().map_or_else(|| value.to_string(), Into::into))
    };
    let (styles, reach) =
        (Styles::checked(&input.styles.into_iter().map(spelled).collect())?, input.reach.unwrap_or_default());
    let design = call.design(&input.slug)?;
    let contents = design.current_in(input.variant.as_ref())?;
    let DesignPage { files, subject } = read_page(&contents, input.page_id.as_deref())?;
    let mut editable = Editable::read(&contents, &files.path, &files.bundle)?;
    // A page that is always dark has no light scheme to keep.
    editable.dark_only =
        if input.scheme == Some(Scheme::Dark) { input.dark_only.unwrap_or_default() } else { DarkOnly::None };
    let device = input.device.or(subject.device).unwrap_or(Device::Desktop);
    let tab = files.open(&call.renderer()?, &Scenario { scheme: input.scheme, ..Scenario::plain(device) }).await?.tab;
    let (count, matched) = tab.inspect(&input.selector, &editable.queries().0).await?;
    // A rule reaches all its elements, so any of them can stand for it.
    let Some(matched) = matched.filter(|_| count == 1 || reach == Reach::Rule) else {
        bail!(
            InvalidArgument,
            "editing-selector-count",
            selector = quote(&input.selector, 100),
            count,
            page = files.path
        )
    };
    let mut trials = Vec::new();
    for plan in editable.with_subject(&matched, |subject| subject.plans(&styles, reach))? {
        trials.push(tab.try_edit(&editable.trial(&styles, &plan)?).await?);
        if editing::judge(&plan.styles, &matched.elements[matched.node].tag, &trials[trials.len() - 1])?.is_none() {
            break;
        }
    }
    design.wait_until_free().await?;
    save(&design, input.variant.as_ref(), &editable, editable.choose(&styles, &matched, reach, &trials)?)
}

/// An element in the preview.
#[derive(Deserialize, JsonSchema)]
pub struct Selection {
    slug: Slug,
    variant: Option<Slug>,
    page: DesignPath,
    /// As `preview` gave it, with the queries that `matched` answers.
    basis: Digest,
    matched: Matched,
    /// Without it, a change is for both schemes.
    #[serde(rename = "darkOnly")]
    dark_only: Option<DarkOnly>,
}

impl Selection {
    fn open<T>(&self, call: &Call<'_>, work: impl FnOnce(&Design, &Editable) -> Result<T>) -> Result<T> {
        let design = call.design(&self.slug)?;
        let contents = design.current_in(self.variant.as_ref())?;
        let bundle = page::bundle(&contents, &self.page, Purpose::Preview)?;
        let mut editable = Editable::read(&contents, &self.page, &bundle)?;
        editable.dark_only = self.dark_only.unwrap_or(DarkOnly::None);
        if editable.queries().1 != self.basis {
            bail!(Changed, "editing-page-changed");
        }
        work(&design, &editable)
    }
}

#[derive(Deserialize, JsonSchema)]
pub struct InspectInput {
    #[serde(flatten)]
    selection: Selection,
    properties: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct Inspected {
    #[serde(flatten)]
    inspection: Inspection,
    /// As the source has it. Absent if a script made the element, or if it is very long.
    html: Option<String>,
    tokens: Vec<OfferedToken>,
}

pub async fn inspect(
    call: &Call<'_>,
    InspectInput { selection, mut properties }: InspectInput,
) -> Result<Reply<Inspected>> {
    properties.truncate(MAX_PROPERTIES);
    selection.open(call, |_, editable| {
        let matched = &selection.matched;
        let (inspection, source) =
            editable.with_subject(matched, |subject| Ok((subject.inspect(&properties), subject.element().source)))?;
        let page = &editable.texts[0].1;
        let html = source.map(|source| &page[page::Document::parse(page).span_of(source as usize)]);
        let html = html.filter(|html| html.len() <= MAX_MARKUP).map(Into::into);
        Ok(Reply::value(Inspected { inspection, html, tokens: offered_tokens(&editable.texts, matched.dark) }))
    })
}

#[derive(Deserialize, JsonSchema)]
pub struct StyleInput {
    #[serde(flatten)]
    selection: Selection,
    styles: BTreeMap<String, String>,
    reach: Reach,
    /// What came of the trials, in their order.
    #[serde(default)]
    tried: Vec<Tried>,
}

#[derive(Serialize, JsonSchema)]
pub struct Trials {
    trials: Vec<Trial>,
}

pub async fn plan(call: &Call<'_>, input: StyleInput) -> Result<Reply<Trials>> {
    let styles = Styles::checked(&input.styles)?;
    input.selection.open(call, |_, editable| {
        let plans = editable.with_subject(&input.selection.matched, |subject| subject.plans(&styles, input.reach))?;
        Ok(Reply::value(Trials {
            trials: plans.iter().map(|plan| editable.trial(&styles, plan)).collect::<Result<_>>()?,
        }))
    })
}

pub async fn commit(
    call: &Call<'_>,
    StyleInput { selection, styles, reach, tried }: StyleInput,
) -> Result<Reply<Styled>> {
    let styles = Styles::checked(&styles)?;
    selection.open(call, |design, editable| {
        save(design, selection.variant.as_ref(), editable, editable.choose(&styles, &selection.matched, reach, &tried)?)
    })
}
