use protocol::Step;

/// How long a page, or an element of it, is waited for.
const USUAL_WAIT_MILLIS: u32 = 13_000;
/// A step of a visit may take this much longer than its wait, so that it can say what it waited for.
const MARGIN_MILLIS: u32 = 2000;
/// A selector or a state with one of these in it is about a page that loads.
const WORDS_OF_LOADING: [&str; 5] = ["loading", "skeleton", "spin", "busy", "progress"];

/// How a visitor gets to a page.
#[derive(Clone, Default, PartialEq)]
pub struct Access {
    pub steps: Vec<Step>,
    /// A selector that appears once the page has loaded its data.
    pub wait_for: Option<String>,
    pub wait_millis: Option<u32>,
    /// The path of a sign-in in Playwright's format.
    pub storage_state: Option<String>,
}

pub(crate) fn names_loading(name: &str) -> bool {
    let name = name.to_lowercase();
    !name.contains(":not(") && !name.contains("false") && WORDS_OF_LOADING.iter().any(|word| name.contains(word))
}

impl Access {
    pub(crate) fn wait_millis(&self) -> u32 {
        self.wait_millis.unwrap_or(USUAL_WAIT_MILLIS)
    }

    /// How long any one step of a visit may take. A short wait leaves measuring the time that it needs.
    pub(crate) fn patience_millis(&self) -> u32 {
        self.wait_millis().max(USUAL_WAIT_MILLIS) + MARGIN_MILLIS
    }

    pub(crate) fn last_wait(&self) -> Option<Step> {
        Some(Step::WaitFor { selector: self.wait_for.clone()? })
    }

    pub(crate) fn waits_for_sign_in_page(&self) -> bool {
        self.wait_for.as_ref().is_some_and(|selector| selector.to_lowercase().contains("password"))
    }
}
