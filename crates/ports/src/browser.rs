use crate::{AbsPath, Pending};
use protocol::{
    Anchor, Bundle, DomEdit, Failure, Interaction, Matched, Measured, Memory, NodeId, PagePatch, PageState, Picked,
    Rect, RuleQuery, Scheme, Step, Stress, Trial, Tried, Viewport,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;

/// A folder on the disk, as a server would offer it.
#[derive(Clone, Serialize)]
pub struct SiteRoot {
    pub folder: AbsPath,
    /// The path under which it is offered, such as `shop/`. It is empty for most sites.
    pub base: String,
}

impl SiteRoot {
    pub fn at(folder: AbsPath) -> Self {
        Self { folder, base: String::new() }
    }

    /// Where a path of the site leads. One that lies outside the base is taken from the folder too.
    pub fn file(&self, path: &str) -> AbsPath {
        self.folder.join(path.strip_prefix(&self.base).unwrap_or(path))
    }

    /// The path that a file has in the site.
    pub fn path_of(&self, file: &AbsPath) -> Option<String> {
        Some(format!("{}{}", self.base, file.within(&self.folder)?))
    }
}

/// One page, handed to a headless browser that has no network.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Visit<'a> {
    /// Empty to use whichever is installed.
    pub executable: &'a str,
    pub width: u32,
    pub height: u32,
    /// How long any one step may take.
    pub patience_millis: u32,
    /// How long an element is waited for.
    pub wait_millis: u32,
    pub page: &'a str,
    /// The query and fragment of its address.
    pub suffix: &'a str,
    /// What someone did on the page. It is done again as the page opens, after the state's clicks.
    pub memory: Option<&'a Memory>,
    pub bundle: &'a Bundle,
    /// Where each file that the page may ask for lies, and its type, by its path in lower case. A library is `/<name>`.
    pub files: BTreeMap<String, (AbsPath, &'static str)>,
    /// Any other file that it asks for is looked for here.
    pub root: Option<&'a SiteRoot>,
    /// Stands in for a remote image.
    pub placeholder: String,
    pub scheme: Option<Scheme>,
    /// Without a memory, its clicks are left to the caller.
    pub state: Option<&'a PageState>,
}

/// A real page, and all that it may load.
#[derive(Clone, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Site {
    pub url: String,
    /// It may load from every port of this machine but the closed ones.
    pub reaches_this_machine: bool,
    /// `*.` stands for every host below a domain.
    pub hosts: Vec<String>,
    /// Where paths on the page's own origin are looked for, in order.
    pub roots: Vec<SiteRoot>,
    /// The harness's own. A request to it would count as the user's.
    pub closed_ports: Vec<u16>,
    /// For each remote URL that the plugin has copies for: their files.
    pub libraries: BTreeMap<String, Vec<AbsPath>>,
    /// Addresses, without a query, that an earlier visit has waited for in vain.
    pub unawaited: Vec<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct SiteVisit<'a> {
    pub executable: &'a str,
    pub width: u32,
    pub height: u32,
    pub patience_millis: u32,
    /// How long the page, or an element of it, is waited for.
    pub wait_millis: u32,
    /// The page is wanted as it is while it loads.
    pub expects_loading: bool,
    pub site: &'a Site,
    /// In Playwright's format.
    pub sign_in: Option<&'a Value>,
    /// An app's file that lies in this folder is named from there.
    pub folder: &'a AbsPath,
    pub scheme: Option<Scheme>,
    /// For `<html data-state>`.
    pub state: Option<&'a str>,
}

/// A real window, in which a person signs in to an app.
#[derive(Serialize)]
pub struct SignInWindow<'a> {
    pub executable: &'a str,
    /// Only the cookies and the storage of its hosts are kept.
    pub site: &'a Site,
    /// It is written so that only the user can read it.
    pub file: &'a AbsPath,
}

/// What came of going to an address, after any redirects.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Answered {
    /// It is 0 if no server answered.
    pub status: u16,
    pub content_type: String,
    /// Why the browser shows no page.
    pub failure: Option<String>,
    pub redirects_without_end: bool,
    /// A redirect to a host that the visit may not reach.
    pub leaves_for: Option<String>,
}

/// What a real page has on its screen.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Shows {
    #[default]
    Page,
    Nothing,
    /// A spinner or a skeleton, in the place of much of the page.
    Loading,
    /// A form with a password, and little else.
    SignIn,
}

#[derive(Clone, Default, Deserialize)]
pub struct Settled {
    pub viewport: Rect,
    pub page: Rect,
    /// How much more there is of the page inside its main scroller.
    pub hidden: f64,
    /// What lies to the right of the window cannot be scrolled to.
    #[serde(default, rename = "hidesSideways")]
    pub hides_sideways: bool,
    pub failures: Vec<Failure>,
    /// Where a click would have led.
    pub link: Option<String>,
    /// The rest is of a real page: where it is now.
    #[serde(default)]
    pub address: String,
    #[serde(default)]
    pub shows: Shows,
    #[serde(default, rename = "asksPassword")]
    pub asks_password: bool,
    /// What it asked for and may not have.
    #[serde(default)]
    pub refused: Vec<String>,
    /// What its server failed to answer, or has not answered yet.
    #[serde(default)]
    pub unanswered: Vec<String>,
    /// Its requests for data that got a status from 400 to 499.
    #[serde(default)]
    pub declined: Vec<String>,
    /// Where it has tried to go, and may not.
    #[serde(default, rename = "leavesFor")]
    pub leaves_for: Option<String>,
    /// Its scripts may have read a size as it loaded.
    #[serde(default, rename = "readsSizes")]
    pub reads_sizes: bool,
    /// That size may have been the window's own width.
    #[serde(default, rename = "readsWindow")]
    pub reads_window: bool,
}

/// The conditions of a page's media and container queries, as the browser writes them.
#[derive(Default, Deserialize)]
pub struct Queries {
    pub media: Vec<String>,
    /// Those among `media` that its scripts have asked.
    #[serde(rename = "ofScripts")]
    pub of_scripts: Vec<String>,
    pub containers: Vec<String>,
}

/// A running page without its scripts. Its URLs are absolute.
#[derive(Default, Deserialize)]
pub struct PageCopy {
    pub html: String,
    /// The rules that it and the pages copied before it use, by the path of each sheet.
    pub sheets: Vec<(String, String)>,
    /// Its links within the app. In `html`, the first has the address `#atelier-link-0`.
    pub links: Vec<AppLink>,
    /// The tag of each drawn element whose inside is not in the copy, such as a frame.
    pub hollow: Vec<String>,
    /// For the copy of the app's next page, which adds to the same sheets. It is never written.
    pub styles: Value,
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct AppLink {
    pub url: String,
    pub label: String,
    /// It is a plain link in a menu, a header or a sidebar.
    pub is_navigation: bool,
}

/// Measured from the top of the page.
#[derive(Default, Deserialize)]
pub struct LinkPlaces {
    /// Those that can be clicked. A link on several lines is there once for each.
    pub links: Vec<PlacedLink>,
    /// The name and the top of each element that a fragment can lead to.
    pub anchors: Vec<(String, f64)>,
}

#[derive(Deserialize)]
pub struct PlacedLink {
    /// As the page spells it.
    pub href: String,
    pub rect: Rect,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Shot {
    pub area: Rect,
    pub scale: f64,
    pub as_jpeg: bool,
    pub without_text: bool,
}

impl Shot {
    pub fn of(area: Rect) -> Self {
        Self { area, scale: 1.0, as_jpeg: false, without_text: false }
    }
}

pub trait Browser {
    /// Fails unless the browser at this path starts.
    fn check(&self, executable: &str) -> Pending<'_, ()>;
    fn open(&self, visit: &Visit) -> Pending<'_, Box<dyn Tab + '_>>;
    /// The tab is empty until [`Tab::go`] is called.
    fn open_site(&self, visit: &SiteVisit) -> Pending<'_, Box<dyn Tab + '_>>;
    fn sign_in(&self, window: &SignInWindow) -> Pending<'_, ()>;
}

/// Closes when it is dropped.
pub trait Tab {
    fn go(&self, url: &str) -> Pending<'_, Answered>;
    fn take(&self, step: &Step) -> Pending<'_, ()>;
    /// Its cookies and its storage, in Playwright's format.
    fn sign_in_state(&self) -> Pending<'_, Value>;
    /// The path and the text of each of an app's own style sheets that its server tells of.
    fn sheets(&self) -> Pending<'_, Vec<(String, String)>>;
    /// Waits for fonts and images, and stops what moves. Of a real page, it first waits for requests and changes to end.
    fn settle(&self) -> Pending<'_, Settled>;
    /// Where the first match lies on the page.
    fn region(&self, selector: &str) -> Pending<'_, Option<Rect>>;
    /// Scrolls the boxes around the first match to it, and says where the part of it is that shows.
    fn scroll_to(&self, selector: &str) -> Pending<'_, Option<Rect>>;
    fn queries(&self) -> Pending<'_, Queries>;
    /// Returns the width of each container that [`Self::queries`] found.
    fn resize(&self, viewport: Viewport) -> Pending<'_, Vec<f64>>;
    /// Returns how many things it changed.
    fn stress(&self, stress: Stress) -> Pending<'_, usize>;
    /// For the rules: with pseudo-elements and the labels of charts, and mirrored if the page starts at the right.
    fn measure(&self) -> Pending<'_, Measured>;
    /// The elements alone, where a picture has them.
    fn measure_elements(&self) -> Pending<'_, Measured>;
    /// Puts the page's styles for this interaction in force everywhere at once, or with none, ends that. Says whether
    /// the page has such styles.
    fn force(&self, interaction: Option<Interaction>) -> Pending<'_, bool>;
    /// For each rule, the measured nodes that it applies to.
    fn matches(&self, rules: &[RuleQuery]) -> Pending<'_, Vec<Vec<NodeId>>>;
    /// Takes back the last patch, and makes this one. The answer is equal for two patches that lay the page out alike.
    fn patch(&self, patch: Option<&PagePatch>) -> Pending<'_, String>;
    /// The rules' elements, around the one element that `selector` means. Or else, how many elements it means.
    fn inspect(&self, selector: &str, rules: &[RuleQuery]) -> Pending<'_, (usize, Option<Matched>)>;
    /// Tries an edit on the element that [`Self::inspect`] found.
    fn try_edit(&self, trial: &Trial) -> Pending<'_, Tried>;
    /// Lays the page out for a picture of all of it: its main scroller is opened up, and a fixed bar goes to the end.
    fn unroll(&self) -> Pending<'_, Settled>;
    /// Of these measured nodes, those that look no different when focused.
    fn unmarked(&self, nodes: &[NodeId]) -> Pending<'_, Vec<NodeId>>;
    fn screenshot(&self, shot: Shot) -> Pending<'_, Vec<u8>>;
    fn link_places(&self) -> Pending<'_, LinkPlaces>;
    /// A PDF whose one sheet starts at the top of the page, with `area` drawn as the screen has it. It spoils the page.
    fn print(&self, area: Rect) -> Pending<'_, Vec<u8>>;
    fn edit(&self, edits: &[DomEdit]) -> Pending<'_, ()>;
    /// The page as its scripts have made it, and the position of each anchor's element among those start tags.
    fn drawn_markup(&self, anchors: &[Anchor]) -> Pending<'_, (String, Vec<Option<usize>>)>;
    /// The element at a position in the last such markup.
    fn drawn_element(&self, position: usize) -> Pending<'_, Option<Picked>>;
    /// A hash of each element's words and look.
    fn survey(&self) -> Pending<'_, Vec<u32>>;
    /// A selector for each outermost element that this survey of another version does not list.
    fn changed_since(&self, survey: &[u32]) -> Pending<'_, Vec<String>>;
    /// The words on the control that opened the state's dialog.
    fn opener(&self) -> Pending<'_, Option<String>>;
    /// Clicks the control with these words, and says whether there was one.
    fn press(&self, words: &str) -> Pending<'_, bool>;
    /// The `@font-face` rules of the page's own sheets, with absolute URLs. Those in use come first.
    fn font_faces(&self) -> Pending<'_, String>;
    /// `styles` are those of the page copied before. If it cannot share their sheet, its own is called `name`.
    fn copy(&self, name: &str, styles: &Value) -> Pending<'_, PageCopy>;
    /// Each as a data URL, if the page may load it.
    fn fetch(&self, urls: &[String]) -> Pending<'_, Vec<Option<String>>>;
}
