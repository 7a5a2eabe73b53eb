//! A preset's model input as Markdown. Every text is inside a fence that it cannot close.

use crate::model::{ModelInput, Owned};
use ports::markdown::{data, fenced};

fn heading(name: &str, Owned { source, source_inferred, cost }: &Owned) -> String {
    let source = source.as_ref().map_or(String::new(), |source| {
        format!(", from {}{}", data(source), if *source_inferred { " (inferred)" } else { "" })
    });
    format!("\n### {}\n\n{} characters, about {} tokens{source}.\n", data(&name), cost.characters, cost.tokens)
}

pub(crate) fn markdown(input: &ModelInput) -> String {
    let mut text = format!(
        "# Preset {}\n\n{} characters, about {} tokens.\n",
        data(&input.preset),
        input.cost.characters,
        input.cost.tokens
    );
    if let Some(error) = &input.assembly_error {
        text += &format!(
            "\nIt could not be assembled, so these are only names from a scan of its source.\n\n{}\n",
            fenced("text", error)
        );
    }
    for (title, passages) in [("System prompt", &input.sections), ("Contexts", &input.contexts)] {
        text += &format!("\n## {title}\n");
        text.extend(
            passages.iter().map(|passage| {
                format!("{}\n{}\n", heading(&passage.name, &passage.owned), fenced("text", &passage.text))
            }),
        );
    }
    text += "\n## Tools\n";
    for tool in &input.tools {
        text += &format!(
            "{}\n{}\n\n{}\n",
            heading(&tool.name, &tool.owned),
            fenced("text", &tool.description),
            fenced("json", &format!("{:#}", tool.schema))
        );
    }
    text
}
