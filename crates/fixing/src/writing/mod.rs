//! Makes edits in the text of files.

mod markup;
mod sheets;

use crate::SourceEdit;
use ports::DesignPath;
use std::collections::BTreeMap;

/// The new text of each file that edits have changed.
pub type ChangedFiles = BTreeMap<DesignPath, String>;

/// `changed` with the edits made too. Nothing if one does not fit, as when it replaces a class that is not there.
pub fn apply<'e>(
    edits: impl IntoIterator<Item = &'e SourceEdit>,
    originals: &[(DesignPath, String)],
    changed: &ChangedFiles,
) -> Option<ChangedFiles> {
    let mut changed = changed.clone();
    for edit in edits {
        let (path, original) = originals.iter().find(|(path, _)| path == edit.file())?;
        let text = changed.get(path).unwrap_or(original);
        let edited = match edit {
            SourceEdit::Rule(rule) if path.is_html() => sheets::in_page(text, rule),
            SourceEdit::Rule(rule) => sheets::in_sheet(text, rule),
            _ => markup::edited(text, edit)?,
        };
        changed.insert(path.clone(), edited);
    }
    Some(changed)
}

/// The rules of these edits, for a page that had no sheet of its own.
pub fn added_sheet(edits: &[SourceEdit]) -> String {
    edits.iter().fold(String::new(), |css, edit| match edit {
        SourceEdit::Rule(rule) => sheets::in_sheet(&css, rule),
        _ => css,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{RuleEdit, SourceTag};

    const PHONES: &str = "@media (max-width: 600px)";

    fn rule(file: &str, around: &[&str], selector: &str, property: &str, value: &str) -> SourceEdit {
        SourceEdit::Rule(RuleEdit {
            file: DesignPath::parse(file).unwrap(),
            sheet: 0,
            around: around.iter().map(|outer| outer.to_string()).collect(),
            selector: selector.into(),
            declarations: vec![(property.into(), value.into())],
            is_important: false,
        })
    }

    fn classes(is_in_script: bool, position: usize, replaced: Option<&str>, added: &str) -> SourceEdit {
        let tag = SourceTag { file: DesignPath::known("a.html"), is_in_script, position };
        SourceEdit::Classes {
            tag,
            replaced: replaced.map(Into::into),
            added: added.split(' ').map(Into::into).collect(),
        }
    }

    fn edited(text: &str, edits: &[SourceEdit]) -> Option<String> {
        let path = edits[0].file().clone();
        apply(edits, &[(path.clone(), text.into())], &ChangedFiles::new())?.remove(&path)
    }

    #[test]
    fn a_rule_is_changed_where_it_is_or_added_in_its_authors_style() {
        for (before, edit, after) in [
            ("a{width:640px}a{top:0}", rule("a.css", &[], "a", "width", "100%"), "a{width:100%}a{top:0}"),
            ("a { top: 0 }\n", rule("a.css", &[], "a", "left", "0"), "a { top: 0; left: 0 }\n"),
            (
                "a { top: 0 }\n",
                rule("a.css", &[PHONES], "a", "top", "1px"),
                "a { top: 0 }\n@media (max-width: 600px) {\n  a { top: 1px; }\n}\n",
            ),
            (
                "a {\r\n  top: 0;\r\n}\r\n",
                rule("a.css", &[], "b", "top", "0"),
                "a {\r\n  top: 0;\r\n}\r\nb {\r\n  top: 0;\r\n}\r\n",
            ),
            (
                "@media (max-width: 600px) {\n  a { top: 0 }\n}",
                rule("a.css", &[PHONES], "b", "top", "0"),
                "@media (max-width: 600px) {\n  a { top: 0 }\n  b { top: 0; }\n}",
            ),
        ] {
            assert_eq!(edited(before, &[edit]).unwrap(), after);
        }
    }

    #[test]
    fn a_page_without_a_sheet_gets_one_and_its_tags_keep_their_places() {
        let edits =
            [rule("a.html", &[], "p", "top", "0"), classes(false, 3, None, "b"), rule("a.html", &[], "p", "left", "0")];
        assert_eq!(
            edited("<head>\n<title>A</title>\n</head><body><p>A</p>", &edits).unwrap(),
            "<head>\n<title>A</title>\n<style>\np { top: 0; left: 0; }\n</style>\n</head><body><p class=\"b\">A</p>"
        );
        assert_eq!(
            edited("<!doctype html><p>A", &edits[..1]).unwrap(),
            "<!doctype html><style>\np { top: 0; }\n</style>\n<p>A"
        );
    }

    #[test]
    fn a_class_is_changed_in_the_jsx_that_makes_its_element() {
        let page = "<script type=\"text/babel\">const A = () => <p className=\"a\"><b className={`c ${on ? 'd' : ''}`} /></p></script>";
        let edits =
            [classes(true, 0, Some("a"), "x sm:a"), classes(true, 1, None, "y"), classes(true, 1, Some("d"), "e")];
        assert_eq!(
            edited(page, &edits).unwrap(),
            page.replace("\"a\"", "\"x sm:a\"").replace("`c", "`c y").replace("'d'", "'e'")
        );
        assert_eq!(edited(page, &[classes(true, 0, Some("gone"), "x")]), None);
        assert_eq!(edited(page, &[classes(true, 9, None, "x")]), None);
        assert_eq!(edited(page, &[classes(true, 1, Some("d"), "'")]), None);
    }
}
