use crate::Pending;
use serde_json::Value;

/// What the harness knows of its own make-up. The `inspector` crate gives the answers their types.
pub trait Profile {
    /// With `replay`, also what each patch did, found by the harness's own composer.
    fn facts(&self, replay: bool) -> Pending<'_, Value>;
    /// A preset's prompt and tools: mounted alone, or with `dry_run` for an agent that is then rolled back.
    /// With `in_use`, as they are once the conversation has used the studio or the palate.
    fn assemble(&self, preset: &str, dry_run: bool, in_use: bool) -> Pending<'_, Value>;
}
