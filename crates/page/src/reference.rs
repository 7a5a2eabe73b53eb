use crate::{
    Target,
    libraries::Supply,
    splice::{Splices, text},
};
use ports::DesignPath;
use protocol::{Part, Role};
use std::ops::Range;

/// A URL in a file.
#[derive(Clone, Debug)]
pub struct Reference {
    pub url: String,
    pub role: Role,
    /// What to replace in order to change it.
    pub span: Range<usize>,
    pub(crate) form: Form,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Form {
    /// The span holds just the URL.
    Bare,
    /// Like `Bare`, in the `src` of an `<iframe>`.
    Iframe,
    /// The span holds a whole `url()`, or a string that stands for one.
    Css,
    /// Like `Css`, in an `@import` that ends at `rule`. `conditions` are the at-rules that say the same.
    Import { rule: Range<usize>, conditions: Vec<String> },
    /// The span holds a module specifier, which may be a bare name.
    Module,
    /// The span holds just the URL, inside a `url()` that a script or Tailwind makes into CSS while the page runs.
    Late,
}

impl Reference {
    pub(crate) fn new(url: impl Into<String>, role: Role, span: Range<usize>, form: Form) -> Self {
        Self { url: url.into(), role, span, form }
    }

    /// Moves it from a piece of a file into the whole.
    pub(crate) fn mapped(mut self, place: impl Fn(usize) -> usize) -> Self {
        self.span = place(self.span.start)..place(self.span.end);
        if let Form::Import { rule, .. } = &mut self.form {
            *rule = place(rule.start)..place(rule.end);
        }
        self
    }

    pub(crate) fn redirect(&self, splices: &mut Splices, url: Vec<Part>) {
        let (open, close) = if matches!(self.form, Form::Css | Form::Import { .. }) { ("url(", ")") } else { ("", "") };
        splices.replace(self.span.clone(), [vec![text(open)], url, vec![text(close)]].concat());
    }

    pub fn is_module(&self) -> bool {
        self.form == Form::Module
    }

    pub(crate) fn may_be_page(&self) -> bool {
        self.form == Form::Iframe
    }

    pub fn is_late(&self) -> bool {
        self.form == Form::Late
    }

    pub(crate) fn supply(&self, from: &DesignPath) -> Option<Supply> {
        let Target::Remote(url) = Target::of(&self.url, from) else { return None };
        // An import map's entry for a folder stands for the package's own file.
        Supply::of(&url, self.role, self.is_module())
    }

    /// Whether it is a remote address for which the plugin has all that it needs.
    pub fn is_supplied(&self, from: &DesignPath) -> bool {
        self.supply(from).is_some_and(|supply| supply.shortfall().is_none())
    }

    /// An import of a package by name, such as `react`.
    pub fn is_bare_module(&self) -> bool {
        self.is_module() && !self.url.starts_with(['.', '/']) && !self.url.contains(':')
    }
}
