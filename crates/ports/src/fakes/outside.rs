use crate::{AbsPath, Harness, Located, Network, Pending, Question, Response, Result, Url, bail, error};
use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
    future::ready,
};

#[derive(Default)]
pub struct FakeHarness {
    /// Each URL opened and each path shown.
    pub launched: RefCell<Vec<String>>,
    pub announced: RefCell<Vec<String>>,
    pub questions: RefCell<Vec<Question>>,
    /// The position of the option that the user picks. With none, nobody is there.
    pub answer: RefCell<Option<usize>>,
    pub is_cancelled: Cell<bool>,
    pub conversations: RefCell<Option<Vec<String>>>,
}

impl Harness for FakeHarness {
    fn open_in_browser(&self, url: &str) -> Pending<'_, ()> {
        self.launched.borrow_mut().push(url.to_owned());
        Box::pin(ready(Ok(())))
    }

    fn show_in_folder(&self, path: &AbsPath) -> Pending<'_, ()> {
        self.open_in_browser(path.as_str())
    }

    fn ask(&self, question: Question) -> Pending<'_, Option<String>> {
        let answer = self.answer.borrow().map(|position| question.options.get(position).cloned());
        self.questions.borrow_mut().push(question);
        Box::pin(ready(answer.ok_or(error!(Unavailable, "verbatim", text = "Nobody can be asked."))))
    }

    fn conversations(&self) -> Pending<'_, Vec<String>> {
        Box::pin(ready(self.conversations.borrow().clone().ok_or(error!(
            Unavailable,
            "verbatim",
            text = "No list of conversations."
        ))))
    }

    fn watch(&self, _: &AbsPath) {}

    fn announce_change(&self, _: &AbsPath, slug: &str) {
        self.announced.borrow_mut().push(slug.to_owned());
    }

    fn announce_palate(&self) {}

    fn pause(&self) -> Pending<'_, ()> {
        Box::pin(ready(Ok(())))
    }

    fn check_cancelled(&self) -> Result<()> {
        if self.is_cancelled.get() {
            bail!(Cancelled, "verbatim", text = "It was cancelled.");
        }
        Ok(())
    }

    fn report_progress(&self, _: usize, _: usize) {}
}

/// Opens no socket. A host that is no IP address is taken to be a public one.
#[derive(Default)]
pub struct FakeNetwork {
    pub responses: RefCell<HashMap<String, Response>>,
    pub requested: RefCell<Vec<String>>,
    /// As in an office where only the proxy can look up names.
    pub knows_no_names: Cell<bool>,
}

impl FakeNetwork {
    pub fn serve(&self, url: &str, content_type: &str, body: impl Into<Vec<u8>>) {
        let response = Response { status: 200, location: None, content_type: content_type.into(), body: body.into() };
        self.responses.borrow_mut().insert(url.into(), response);
    }
}

impl Network for FakeNetwork {
    fn parse(&self, url: &str, base: Option<&str>) -> Option<Url> {
        let base = base.and_then(|base| url::Url::parse(base).ok());
        let url = url::Url::options().base_url(base.as_ref()).parse(url).ok()?;
        Some(Url {
            protocol: format!("{}:", url.scheme()),
            hostname: url.host_str().unwrap_or_default().into(),
            href: url.into(),
        })
    }

    fn locate(&self, url: &str) -> Pending<'_, Located> {
        let host = url.split('/').nth(2).unwrap_or_default().trim_matches(['[', ']']);
        let public = if self.knows_no_names.get() { None } else { Some([203, 0, 113, 1].into()) };
        let given = host.parse().ok();
        let proxy_looks_up = given.is_none() && self.knows_no_names.get();
        Box::pin(ready(Ok(Located { url: url.into(), addresses: Vec::from_iter(given.or(public)), proxy_looks_up })))
    }

    fn get(&self, target: &Located, max_bytes: usize, _: f64) -> Pending<'_, Response> {
        self.requested.borrow_mut().push(target.url.clone());
        let response = self
            .responses
            .borrow()
            .get(&target.url)
            .cloned()
            .unwrap_or(Response { status: 404, ..Response::default() });
        Box::pin(ready(if response.body.len() > max_bytes {
            Err(error!(TooLarge, "verbatim", text = "Too large."))
        } else {
            Ok(response)
        }))
    }
}
