//! Draws a design in a new look before that is written: whether the look shows, and whether its text can be read.

use crate::{
    Call,
    designs::usage::find_usages,
    pages::{catalogue::read_pages, design_page::read_page},
    theming::{
        adoption::{MAX_DRAWN_PAGES, fixed_colours, main_scheme, open},
        fitting::joined,
        illegible::Illegible,
        theme::TokenSheet,
    },
};
use adopting::DrawnLook;
use history::Edit;
use layout::Layout;
use ports::{DesignPath, Message, Result, Shot, message};
use protocol::{Device, Scheme};
use render::Scenario;
use styles::{Colour, Modes, Tokens};
use verify::Picture;
use workspace::{Contents, put};

/// A text that was hard to read before has become harder only if it lost this much.
const MIN_LOST_CONTRAST: f64 = 0.5;
/// Of a page's pixels, at least so many are as light or as dark as the look's page.
const MIN_SHARE_LIKE_THE_PAGE: f64 = 0.25;
/// One of the two stands out from any ground.
const MENDING_INKS: [&str; 2] = ["--text", "--bg"];

#[derive(serde::Serialize, schemars::JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Shortfall {
    /// The first page that falls short.
    page: DesignPath,
    /// Among `--bg`, `--accent`, `--radius` and `--font-body`.
    missed: Vec<&'static str>,
    pub(super) message: Message,
    /// How many colours the design still spells out, and how often it uses a variable.
    fixed: usize,
    following: usize,
    /// Whether any page loads the token file.
    is_linked: bool,
    /// Always false: a new look replaces the dark scheme too.
    keeps_dark: bool,
    /// Other sheets that set the page's colour, and may win.
    overrides: Vec<DesignPath>,
}

pub(super) struct CheckedLook {
    pub shortfall: Option<Shortfall>,
    pub illegible: Vec<Illegible>,
    pub unchecked: Option<Message>,
}

impl Shortfall {
    fn of(
        call: &Call<'_>,
        (contents, sheet): (&Contents<'_>, &TokenSheet),
        page: &DesignPath,
        missed: Vec<&'static str>,
    ) -> Result<Self> {
        let mut sources = contents.sources()?;
        sources.retain(|(path, _)| **path != sheet.file);
        let sets_page =
            |(path, text): &&(&DesignPath, String)| path.extension() == "css" && Modes::read(text).base.has("--bg");
        Ok(Self {
            page: page.clone(),
            message: message!("legibility-look-missed", page, missed = missed.join(", ")),
            missed,
            fixed: fixed_colours(call, contents)?,
            following: sources.iter().map(|(_, text)| text.matches("var(--").count()).sum(),
            is_linked: !find_usages(contents, &sheet.file)?.is_empty(),
            keeps_dark: false,
            overrides: sources.iter().filter(sets_page).map(|(path, _)| (*path).clone()).collect(),
        })
    }

    pub(super) fn caused_by(self, cause: Option<Message>) -> Self {
        Self { message: Message::join([self.message.clone()].into_iter().chain(cause)), ..self }
    }
}

/// Also counts the texts whose contrast could not be measured.
async fn illegible_on(
    call: &Call<'_>,
    contents: &Contents<'_>,
    page: &DesignPath,
    scheme: Option<Scheme>,
) -> Result<(Vec<Illegible>, usize)> {
    let subject = read_page(contents, Some(page.as_str()))?.subject;
    let scenario = Scenario { scheme, ..Scenario::plain(subject.main_viewport()) };
    let widths = checking::Widths::only(vec![scenario.viewport]);
    let audit = checking::audit_without_fixes(&call.renderer()?, &subject, &scenario, &widths).await?;
    let unmeasured = audit.unmeasured.iter().filter(|gap| gap.rule == "contrast").map(|gap| gap.count).sum();
    let places = audit.findings.into_iter().filter(|finding| finding.rule == "contrast").flat_map(|finding| {
        [finding.place].into_iter().chain(finding.others).map(move |place| (place, finding.measured))
    });
    let illegible = places
        .map(|(place, ratio)| Illegible {
            page: page.clone(),
            scheme: scheme.unwrap_or(Scheme::Light),
            selector: place.selector,
            label: place.label,
            ratio,
        })
        .collect();
    Ok((illegible, unmeasured))
}

fn rule_for(selector: &str, ink: &str) -> String {
    let last = selector.rsplit(' ').next().unwrap_or_default();
    match last.split(['.', '#', ':']).next() {
        Some("text" | "tspan") => format!("{selector} {{ fill: var({ink}) !important; }}"),
        Some("input" | "textarea") => {
            format!("{selector} {{ color: var({ink}) !important; &::placeholder {{ color: var({ink}) !important; }} }}")
        }
        _ => format!("{selector} {{ color: var({ink}) !important; }}"),
    }
}

struct Mending {
    /// One for each text that no token could mend.
    rules: Vec<String>,
    /// What stays hard to read.
    illegible: Vec<Illegible>,
    unmeasured: usize,
}

async fn mend_page(
    call: &Call<'_>,
    [before, after]: [&Contents<'_>; 2],
    (page, scheme): (&DesignPath, Option<Scheme>),
) -> Result<Mending> {
    let (mut found, unmeasured) = illegible_on(call, after, page, scheme).await?;
    let known = if found.is_empty() { vec![] } else { illegible_on(call, before, page, scheme).await?.0 };
    let is_new = |own: &Illegible| {
        known.iter().all(|old| old.selector != own.selector || old.ratio > own.ratio + MIN_LOST_CONTRAST)
    };
    found.retain(is_new);
    // A rule holds in both schemes, so the main one decides.
    let (Ok(html), None | Some(Scheme::Light)) = (after.text(page), scheme) else {
        return Ok(Mending { rules: vec![], illegible: found, unmeasured });
    };
    let mut rules = Vec::new();
    for ink in MENDING_INKS {
        if found.is_empty() {
            break;
        }
        let rule = |own: &Illegible| rule_for(&own.selector, ink);
        let tried: Vec<_> = rules.iter().cloned().chain(found.iter().map(rule)).collect();
        let trial = after.trying(vec![put(page.clone(), adopting::with_mended_text(&html, &tried))]);
        let (still, _) = illegible_on(call, &trial, page, scheme).await?;
        let mended = found.extract_if(.., |own| still.iter().all(|other| other.selector != own.selector));
        rules.extend(mended.map(|own| rule(&own)));
    }
    Ok(Mending { rules, illegible: found, unmeasured })
}

/// The page that a look is for, or else those of the design's first pages that have no style of their own.
fn pages_to_check(contents: &Contents<'_>, only_page: Option<&str>) -> Result<Vec<DesignPath>> {
    let pages = read_pages(contents)?;
    if only_page.is_some() {
        return Ok(vec![pages.find(only_page)?.path.clone()]);
    }
    let mut paths = Vec::new();
    for page in pages.all.into_iter().take(MAX_DRAWN_PAGES) {
        if TokenSheet::shown_on(contents, Some(page.path.as_str()))?.is_shared() {
            paths.push(page.path);
        }
    }
    Ok(paths)
}

/// The rules that [`check_look`] would give one page.
pub(super) async fn mending_rules(
    call: &Call<'_>,
    [before, after]: [&Contents<'_>; 2],
    page: &DesignPath,
    only_page: Option<&str>,
) -> Result<Vec<String>> {
    if !pages_to_check(after, only_page)?.contains(page) {
        return Ok(vec![]);
    }
    let scheme = main_scheme(!TokenSheet::shown_on(after, Some(page.as_str()))?.shown.dark.is_empty());
    Ok(mend_page(call, [before, after], (page, scheme)).await?.rules)
}

async fn missed_on(
    call: &Call<'_>,
    contents: &Contents<'_>,
    (page, scheme): (&DesignPath, Option<Scheme>),
    look: &Tokens,
) -> Result<Vec<&'static str>> {
    let session = open(call, contents, page, scheme).await?;
    let measured = session.tab.measure().await?;
    let mut missed = DrawnLook::of(&Layout::new(&measured, Device::Desktop)?).missed(look);
    // Only the pixels tell of a canvas or a picture that covers the page.
    let area = session.page_area();
    let colours = Picture::decode(&session.tab.screenshot(Shot::of(area)).await?, area)?.palette(area);
    let is_like_page = |colour: &Colour| look.colour("--bg").is_none_or(|page| page.is_dark() == colour.is_dark());
    let share: f64 = colours.iter().filter(|(colour, _)| is_like_page(colour)).map(|(_, share)| share).sum();
    if share < MIN_SHARE_LIKE_THE_PAGE && !missed.contains(&"--bg") {
        missed.insert(0, "--bg");
    }
    Ok(missed)
}

/// `edits` gains the rules that mend text.
pub(super) async fn check_look(
    call: &Call<'_>,
    before: &Contents<'_>,
    edits: &mut Vec<Edit>,
    (look, only_page): (&Tokens, Option<&str>),
) -> Result<CheckedLook> {
    let after = before.trying(edits.clone());
    let mut checked = CheckedLook { shortfall: None, illegible: vec![], unchecked: None };
    let mut unmeasured = 0;
    for page in &pages_to_check(&after, only_page)? {
        let sheet = TokenSheet::shown_on(&after, Some(page.as_str()))?;
        let has_dark = !sheet.shown.dark.is_empty();
        let main = main_scheme(has_dark);
        let mut missed = missed_on(call, &after, (page, main), &sheet.shown.base).await?;
        missed.retain(|token| look.has(token));
        if !missed.is_empty() && checked.shortfall.is_none() {
            checked.shortfall = Some(Shortfall::of(call, (&after, &sheet), page, missed)?);
        }
        for scheme in [main].into_iter().chain(has_dark.then_some(Some(Scheme::Dark))) {
            let mended = before.trying(joined(edits.clone()));
            let mending = mend_page(call, [before, &mended], (page, scheme)).await?;
            if !mending.rules.is_empty() {
                edits.push(put(page.clone(), adopting::with_mended_text(&mended.text(page)?, &mending.rules)));
            }
            checked.illegible.extend(mending.illegible);
            unmeasured += if scheme == main { mending.unmeasured } else { 0 };
        }
    }
    let mut gaps = Vec::new();
    let page_count = read_pages(&after)?.all.len();
    if only_page.is_none() && page_count > MAX_DRAWN_PAGES {
        gaps.push(message!("legibility-first-pages", checked = MAX_DRAWN_PAGES, page_count));
    }
    if unmeasured > 0 {
        gaps.push(message!("legibility-unmeasured", count = unmeasured));
    }
    checked.unchecked = if gaps.is_empty() { None } else { Some(Message::join(gaps)) };
    Ok(checked)
}
