use crate::{splice::Splices, splice::text};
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
    /// The span holds a whole `url()`, or a string that stands for one.
    Css,
    /// Like `Css`, in an `@import` that ends at `rule`. `conditions` are the at-rules that say the same.
    Import { rule: Range<usize>, conditions: Vec<String> },
    /// The span holds a module specifier, which may be a bare name.
    Module,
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

    /// An import of a package by name, such as `react`.
    pub fn is_bare_module(&self) -> bool {
        self.is_module() && !self.url.starts_with(['.', '/']) && !self.url.contains(':')
    }
}
