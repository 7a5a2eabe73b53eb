//! Asks the user, in their own language, to allow what an agent wants to do.

use crate::Call;
use ports::{Message, Question, Result};

pub(crate) struct Approval {
    pub header: Message,
    pub question: Message,
    pub yes: Message,
    pub no: Message,
}

impl Approval {
    pub async fn is_given(&self, call: &Call<'_>) -> Result<bool> {
        let [header, question, yes, no] =
            [&self.header, &self.question, &self.yes, &self.no].map(|words| words.render(call.caller.user_language));
        let answer = call.harness.ask(Question { header, question, options: vec![yes.clone(), no] }).await?;
        Ok(answer == Some(yes))
    }
}
