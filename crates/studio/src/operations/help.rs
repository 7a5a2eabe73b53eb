use crate::Call;
use ports::{Reply, Result, error};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const TOPICS: [(&str, &str); 10] = [
    ("workflow", include_str!("../help/workflow.md")),
    ("pages", include_str!("../help/pages.md")),
    ("offline", include_str!("../help/offline.md")),
    ("charts", include_str!("../help/charts.md")),
    ("checklist", include_str!("../help/checklist.md")),
    ("audit", include_str!("../help/audit.md")),
    ("styles", include_str!("../help/styles.md")),
    ("edits", include_str!("../help/edits.md")),
    ("freeze", include_str!("../help/freeze.md")),
    ("history", include_str!("../help/history.md")),
];

#[derive(Deserialize, JsonSchema)]
pub struct Topic {
    topic: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct Help {
    text: String,
}

pub async fn help(_: &Call<'_>, input: Topic) -> Result<Reply<Help>> {
    let names = TOPICS.map(|(name, _)| name).join(", ");
    let text = match input.topic.as_deref().map(str::trim).filter(|topic| !topic.is_empty()) {
        // What a first draft needs, in one call.
        None => format!("{}\n{}\n{}\n{}\nTopics: {names}.", TOPICS[0].1, TOPICS[1].1, TOPICS[2].1, TOPICS[4].1),
        Some(topic) => {
            let found = TOPICS.iter().find(|(name, _)| name.eq_ignore_ascii_case(topic));
            found
                .ok_or_else(|| {
                    error!(InvalidArgument, "There is no help on {:?}. Topics: {names}.", ports::excerpt(topic, 40))
                })?
                .1
                .to_owned()
        }
    };
    Ok(Reply::value(Help { text }))
}
