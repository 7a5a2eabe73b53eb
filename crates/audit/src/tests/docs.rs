//! What is written from the rules' declarations.

use super::generated::{assert_is_current, in_project};
use crate::{
    rule::{AppliesTo, Group, Reads, Rule},
    tolerances::Tolerances,
};
use ports::{Language, Message};
use protocol::Metric;

const INTRODUCTION: &str = "\
# Rules

<!-- Written from crates/audit by `UPDATE=1 cargo test -p audit`. Do not edit it. -->

These are the rules of [the audit](review.md#the-audit). A rule's severity is that of its worst findings, and some rules also give milder ones.

- A rule that **reads the source** cannot do so for a running app. It is then listed as unmeasured.
- A rule **for designs** does not apply to any other page.
- When several `layout` rules find one element, the first in this list reports it, and a later one only if its finding is more severe. A rule that is waived or turned off hides no other.

Each rule has a page of examples, for the width of a phone. The lines that are marked `found` or `fixed` break the rule, and no other line does.
";

const GROUPS: [(Group, &str); 4] = [
    (Group::Layout, "What looks broken"),
    (Group::Access, "Whether everyone can read and use the page"),
    (Group::Source, "What the files say, and what happens when they run"),
    (Group::Look, "Type, and the habits that make a page look generated"),
];

const ABOUT_TOLERANCES: &str = "
## Tolerances

A tolerance says when a measured value is a fault. `em` is the font size of the text in question, a `share` is from 0 to 1, and a Chinese character counts as two `letters`.

| Name | Default | Unit | Meaning |
|---|---|---|---|
";

const ABOUT_METRICS: &str = "
## Metrics

A principle's [check](taste.md#checks) sets a limit on one of these.

| Metric | On one page |
|---|---|
";

fn meaning(metric: Metric) -> String {
    use Metric::*;
    let meaning = match metric {
        FontSizes => "How many different font sizes are visible",
        FontFamilies => "How many different typefaces are visible",
        Colors => "How many different colours are visible",
        Hues => "How many different hues are visible, in steps of 45°",
        MinFontSize => "The smallest text, in px",
        MaxFontSize => "The largest text, in px",
        BodyFontSize => "The middle font size, by the amount of text, in px",
        LineHeight => "The middle line height, by the amount of text, as a ratio",
        FontWeight => "The middle font weight, by the amount of text",
        MinContrast => "The lowest contrast ratio of any text",
        MaxRadius => "The largest corner, in px. Circles never count, and pills count only within a scope",
        MaxBorderWidth => "The thickest border, in px",
        MaxShadowBlur => "The largest blur of a shadow, in px",
        MedianSpacing => "The middle value of all paddings and gaps, in px",
        Padding => "The middle value over the elements, each as the mean of its four sides, in px",
        MaxChroma => "The strongest chroma in OKLCH, from 0 to about 0.4",
        MainHue => "The middle hue of the vivid colours in OKLCH",
        Density => "Elements for each million pixels of the page. It has no scope",
        Pills => "How many elements are pills",
        Shadows => "How many elements cast a shadow",
        Gradients => "How many elements have a gradient",
        Capitals => "How many texts are set in capitals",
        LayoutFaults => "The errors and warnings of the `layout` rules",
        _ => return format!("How many elements break [`{0}`](#{0})", crate::rule_of(metric).unwrap()),
    };
    meaning.into()
}

fn conditions(rule: &Rule) -> Vec<&'static str> {
    let mut conditions = Vec::new();
    if rule.reads != Reads::Page {
        conditions.push("reads the source");
    }
    if rule.applies_to == AppliesTo::Designs {
        conditions.push("for designs");
    }
    conditions
}

/// Its heading is its id alone, so that its anchor is too.
fn section(rule: &Rule) -> String {
    let facts = [vec![rule.severity.name()], conditions(rule)].concat().join(", ");
    let examples = std::fs::read_to_string(in_project("tests/fixtures/rules").join(rule.examples)).unwrap();
    format!(
        "\n### {}\n\n**{}** ({facts}). {}\n\n<details><summary>Examples</summary>\n\n```html\n{examples}```\n\n</details>\n",
        rule.id,
        rule.title(),
        rule.explanation(),
    )
}

#[test]
fn the_page_of_rules_is_current() {
    let of_group = |group: Group| Rule::all().filter(move |rule| rule.group == group);
    let mut text = format!("{INTRODUCTION}\n| Group | About | Rules |\n|---|---|---|\n");
    for (group, about) in GROUPS {
        let links: Vec<_> = of_group(group).map(|rule| format!("[`{0}`](#{0})", rule.id)).collect();
        text += &format!("| `{}` | {about} | {} |\n", group.name(), links.join(", "));
    }
    text += "\nThe limits that they judge by are in [the table of tolerances](#tolerances).\n";
    for (group, _) in GROUPS {
        text += &format!("\n## Group `{}`\n", group.name());
        text.extend(of_group(group).map(section));
    }
    text += ABOUT_METRICS;
    for metric in Metric::ALL {
        text += &format!("| `{}` | {} |\n", serde_json::json!(metric).as_str().unwrap(), meaning(metric));
    }
    text += ABOUT_TOLERANCES;
    for row in Tolerances::ALL {
        text += &format!("| `{}` | {} | {} | {} |\n", row.name, row.default, row.unit.name(), row.sentence);
    }
    assert_is_current("docs/rules.md", &text);
}

/// A version in History knows only the id of the rule that it fixed, and the client finds the title by it.
#[test]
fn the_messages_of_a_rule_are_named_after_it() {
    for rule in Rule::all() {
        let named = |part: &str| Message::Known { id: format!("{}-{part}", rule.id).into(), values: vec![] };
        assert_eq!(rule.title(), named("title"));
        assert_eq!(rule.explanation(), named("explanation"));
    }
}

#[test]
fn each_rule_has_an_id_and_a_title_of_its_own_and_is_explained_in_two_or_three_sentences() {
    for rule in Rule::all() {
        assert_eq!(Rule::all().filter(|other| other.id == rule.id || other.title() == rule.title()).count(), 1);
        let english = rule.explanation().render(Language::En) + " ";
        let chinese = rule.explanation().render(Language::Zh);
        for sentences in [english.matches(". ").count(), chinese.matches('。').count()] {
            assert!((2..=3).contains(&sentences), "{}", rule.id);
        }
    }
}
