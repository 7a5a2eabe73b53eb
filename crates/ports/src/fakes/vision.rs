use crate::{
    AgentPreset, Answer, Browser, DesignAgentRun, KeyState, Model, Pending, Result, Settled, Shot, SiteVisit, Tab,
    VisionSupport, Visit, error,
};
use protocol::{Matched, MatchedElement, Measured, NodeId, Rect, RuleQuery, Trial, Tried, TriedValue};
use serde_json::Value;
use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    future::ready,
};

/// Every page is empty, unless `draw` says otherwise, and no server has any page. Each screenshot is a text that says what was asked for.
#[derive(Default)]
pub struct FakeBrowser {
    pub is_missing: Cell<bool>,
    /// When it is more than the viewport's.
    pub page_height: Cell<f64>,
    pub shots: Cell<u32>,
    pub visits: Cell<u32>,
    pub draw: Cell<Option<Drawing>>,
}

/// Makes a page's elements from its CSS.
type Drawing = fn(&str) -> Measured;

struct FakeTab<'a>(&'a FakeBrowser, Cell<Rect>, String);

impl Browser for FakeBrowser {
    fn check(&self, _: &str) -> Pending<'_, ()> {
        Box::pin(async { self.tab(1, 1, String::new()).await.map(drop) })
    }

    fn open(&self, visit: &Visit) -> Pending<'_, Box<dyn Tab + '_>> {
        self.tab(visit.width, visit.height, serde_json::json!(visit.bundle.sheets).to_string())
    }

    fn open_site(&self, visit: &SiteVisit) -> Pending<'_, Box<dyn Tab + '_>> {
        self.tab(visit.width, visit.height, String::new())
    }

    fn sign_in(&self, window: &crate::SignInWindow) -> Pending<'_, ()> {
        self.check(window.executable)
    }
}

impl FakeBrowser {
    fn tab(&self, width: u32, height: u32, css: String) -> Pending<'_, Box<dyn Tab + '_>> {
        self.visits.update(|count| count + 1);
        let viewport = Rect { x: 0.0, y: 0.0, w: width.into(), h: height.into() };
        let tab: Box<dyn Tab> = Box::new(FakeTab(self, viewport.into(), css));
        Box::pin(ready(if self.is_missing.get() {
            Err(error!(Unavailable, "verbatim", text = "No browser."))
        } else {
            Ok(tab)
        }))
    }
}

impl Tab for FakeTab<'_> {
    fn go(&self, _: &str) -> Pending<'_, crate::Answered> {
        Box::pin(ready(Ok(crate::Answered { status: 404, ..Default::default() })))
    }

    fn take(&self, _: &protocol::Step) -> Pending<'_, ()> {
        Box::pin(ready(Ok(())))
    }

    fn sheets(&self) -> Pending<'_, Vec<(String, String)>> {
        Box::pin(ready(Ok(vec![])))
    }

    fn sign_in_state(&self) -> Pending<'_, Value> {
        Box::pin(ready(Ok(Value::Null)))
    }

    fn settle(&self) -> Pending<'_, Settled> {
        let page = Rect { h: self.0.page_height.get().max(self.1.get().h), ..self.1.get() };
        Box::pin(ready(Ok(Settled { viewport: self.1.get(), page, ..Settled::default() })))
    }

    fn region(&self, _: &str) -> Pending<'_, Option<Rect>> {
        Box::pin(ready(Ok(None)))
    }

    fn scroll_to(&self, _: &str) -> Pending<'_, Option<Rect>> {
        Box::pin(ready(Ok(None)))
    }

    fn queries(&self) -> Pending<'_, crate::Queries> {
        Box::pin(ready(Ok(Default::default())))
    }

    fn resize(&self, viewport: protocol::Viewport) -> Pending<'_, Vec<f64>> {
        self.1.update(|old| Rect { w: viewport.width.into(), h: viewport.height.into(), ..old });
        Box::pin(ready(Ok(vec![])))
    }

    fn stress(&self, _: protocol::Stress) -> Pending<'_, usize> {
        Box::pin(ready(Ok(0)))
    }

    fn measure(&self) -> Pending<'_, Measured> {
        let drawn = self.0.draw.get().map(|draw| draw(&self.2)).unwrap_or_default();
        Box::pin(ready(Ok(Measured { viewport: self.1.get(), page: self.1.get(), ..drawn })))
    }

    fn measure_elements(&self) -> Pending<'_, Measured> {
        self.measure()
    }

    fn force(&self, _: Option<protocol::Interaction>) -> Pending<'_, bool> {
        Box::pin(ready(Ok(false)))
    }

    fn matches(&self, _: &[RuleQuery]) -> Pending<'_, Vec<Vec<NodeId>>> {
        Box::pin(ready(Ok(vec![])))
    }

    fn patch(&self, _: Option<&protocol::PagePatch>) -> Pending<'_, String> {
        Box::pin(ready(Ok(String::new())))
    }

    /// Every selector means the source's first element, and no rule applies to it.
    fn inspect(&self, _: &str, rules: &[RuleQuery]) -> Pending<'_, (usize, Option<Matched>)> {
        let elements = vec![MatchedElement { source: Some(0), ..MatchedElement::default() }];
        Box::pin(ready(Ok((1, Some(Matched { elements, matches: vec![vec![]; rules.len()], ..Matched::default() })))))
    }

    fn try_edit(&self, trial: &Trial) -> Pending<'_, Tried> {
        let taken = |(_, value): &(_, String)| TriedValue {
            before: String::new(),
            wanted: Some(value.clone()),
            after: value.clone(),
        };
        Box::pin(ready(Ok(Tried {
            companions: vec![],
            values: trial.styles.iter().map(taken).collect(),
            display: "flex".into(),
        })))
    }

    fn unroll(&self) -> Pending<'_, Settled> {
        self.settle()
    }

    fn unmarked(&self, _: &[NodeId]) -> Pending<'_, Vec<NodeId>> {
        Box::pin(ready(Ok(vec![])))
    }

    fn edit(&self, _: &[protocol::DomEdit]) -> Pending<'_, ()> {
        Box::pin(ready(Ok(())))
    }

    fn drawn_markup(&self, anchors: &[protocol::Anchor]) -> Pending<'_, (String, Vec<Option<usize>>)> {
        let positions = vec![None; anchors.len()];
        Box::pin(async { Ok((String::new(), positions)) })
    }

    fn drawn_element(&self, _: usize) -> Pending<'_, Option<protocol::Picked>> {
        Box::pin(async { Ok(None) })
    }

    fn survey(&self) -> Pending<'_, Vec<u32>> {
        Box::pin(async { Ok(vec![]) })
    }

    fn changed_since(&self, _: &[u32]) -> Pending<'_, Vec<String>> {
        Box::pin(async { Ok(vec![]) })
    }

    fn opener(&self) -> Pending<'_, Option<String>> {
        Box::pin(ready(Ok(None)))
    }

    fn press(&self, _: &str) -> Pending<'_, bool> {
        Box::pin(ready(Ok(false)))
    }

    fn copy(&self, _: &str, _: &serde_json::Value) -> Pending<'_, crate::PageCopy> {
        Box::pin(ready(Ok(Default::default())))
    }

    fn font_faces(&self) -> Pending<'_, String> {
        Box::pin(ready(Ok(String::new())))
    }

    fn fetch(&self, _: &[String]) -> Pending<'_, Vec<Option<String>>> {
        Box::pin(ready(Ok(vec![])))
    }

    fn link_places(&self) -> Pending<'_, crate::LinkPlaces> {
        Box::pin(ready(Ok(Default::default())))
    }

    fn print(&self, _: Rect) -> Pending<'_, Vec<u8>> {
        let blank = "%PDF-1.4\n1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj\n\
            2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj\n\
            3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 600 800]>> endobj\ntrailer <</Root 1 0 R>>\n%%EOF";
        Box::pin(ready(Ok(blank.into())))
    }

    fn screenshot(&self, Shot { area, scale, .. }: Shot) -> Pending<'_, Vec<u8>> {
        let number = self.0.shots.replace(self.0.shots.get() + 1);
        Box::pin(ready(Ok(format!("{}x{} at {}, shot {number}", area.w * scale, area.h * scale, area.y).into_bytes())))
    }
}

#[derive(Default)]
pub struct FakeModel {
    pub sees: Cell<bool>,
    pub pixel_budget: Cell<Option<u32>>,
    pub has_key: Cell<bool>,
    /// What the conversation's model or the design agent says next.
    pub replies: RefCell<VecDeque<Result<String>>>,
    pub answers: RefCell<VecDeque<Answer>>,
    pub prompts: RefCell<Vec<String>>,
    pub posted: RefCell<Vec<(String, Value)>>,
}

impl Model for FakeModel {
    fn vision_support(&self) -> Pending<'_, VisionSupport> {
        let support = VisionSupport {
            provider: "fake".into(),
            model: "model".into(),
            supported: self.sees.get(),
            max_side: 2000,
            max_bytes: 1 << 20,
        };
        Box::pin(ready(Ok(support)))
    }

    fn tallest_image(&self, width: u32, limit: u32) -> Pending<'_, u32> {
        Box::pin(ready(Ok(self.pixel_budget.get().map_or(limit, |pixels| limit.min(pixels / width)))))
    }

    fn attach(&self, data_url: &str) -> Pending<'_, Value> {
        Box::pin(ready(Ok(data_url.into())))
    }

    fn ask(&self, prompt: &str, _: &[Value]) -> Pending<'_, String> {
        self.prompts.borrow_mut().push(prompt.into());
        Box::pin(ready(self.replies.borrow_mut().pop_front().unwrap_or(Ok("Done.".into()))))
    }

    fn key(&self) -> Pending<'_, KeyState> {
        Box::pin(ready(Ok(KeyState { configured: self.has_key.get(), writable: true })))
    }

    fn set_key(&self, key: &str) -> Pending<'_, ()> {
        self.has_key.set(!key.is_empty());
        Box::pin(ready(Ok(())))
    }

    fn post_with_key(&self, url: &str, body: &Value) -> Pending<'_, Answer> {
        self.posted.borrow_mut().push((url.into(), body.clone()));
        Box::pin(ready(self.answers.borrow_mut().pop_front().ok_or(error!(
            Unavailable,
            "verbatim",
            text = "No answer."
        ))))
    }

    fn presets(&self) -> Pending<'_, Vec<AgentPreset>> {
        Box::pin(ready(Ok(vec![])))
    }

    fn run(&self, run: &DesignAgentRun) -> Pending<'_, String> {
        self.ask(&run.prompt, &[])
    }

    fn activity(&self, _: &str, _: &str) -> Pending<'_, (Vec<String>, bool)> {
        Box::pin(ready(Ok(Default::default())))
    }

    fn stop(&self, _: &str, _: &str) {}
}
