//! Asks a model that can see: the conversation's own, or one through OpenRouter.

use crate::{
    Call,
    settings::config::{Config, Effort, VisionTransport, read_config},
};
use ports::{Answer, Code, Message, Result, VisionSupport, bail, error, excerpt, message, quote};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Value, json};

#[derive(Clone, Copy, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Route {
    Harness,
    OpenRouter,
}

pub(crate) struct Vision {
    /// In the order to try them.
    pub routes: Vec<Route>,
    pub support: VisionSupport,
    pub config: Config,
}

/// Reasoning counts against the limit of an answer, and some models need 1,024 tokens for it at the least.
const REASONING_TOKENS: u32 = 4096;

pub(crate) struct Seen {
    pub route: Route,
    pub model: String,
    pub text: String,
}

pub(crate) async fn find_vision(call: &Call<'_>) -> Result<Vision> {
    let (config, support) = (read_config(call)?, call.model.vision_support().await?);
    let can_send = call.model.key().await?.configured && config.options.unconfirmed_base_url.is_empty();
    let routes = [
        (Route::Harness, support.supported, VisionTransport::OpenRouter),
        (Route::OpenRouter, can_send, VisionTransport::Harness),
    ];
    let routes =
        routes.into_iter().filter(|(_, works, ruled_out_by)| *works && config.vision_transport != *ruled_out_by);
    Ok(Vision { routes: routes.map(|(route, ..)| route).collect(), support, config })
}

pub(crate) async fn attach_all(call: &Call<'_>, data_urls: &[String]) -> Result<Vec<Value>> {
    let mut attachments = Vec::new();
    for url in data_urls {
        attachments.push(call.model.attach(url).await?);
    }
    Ok(attachments)
}

impl Vision {
    /// The longest side and the most bytes of an image.
    pub fn limits(&self) -> (u32, usize) {
        if self.support.supported { (self.support.max_side.min(2000), self.support.max_bytes) } else { (2000, 3 << 20) }
    }

    /// Fails with every route's reason.
    pub async fn ask(&self, call: &Call<'_>, prompt: &str, images: &[String]) -> Result<Seen> {
        let mut reasons = Vec::new();
        for route in &self.routes {
            let seen = match route {
                Route::Harness => self.ask_own_model(call, prompt, images).await,
                Route::OpenRouter => self.ask_openrouter(call, prompt, images).await,
            };
            match seen {
                Err(error) if error.code != Code::Cancelled => reasons.push(error.message),
                seen => return seen,
            }
        }
        if reasons.is_empty() {
            let own = if self.support.supported {
                message!("vision-preferences-allow-only-open")
            } else {
                message!("vision-conversation-model-takes-no")
            };
            bail!(Unavailable, "vision-open-router-not-set", own);
        }
        Err(ports::Error { code: Code::Unavailable, message: Message::join(reasons) })
    }

    async fn ask_own_model(&self, call: &Call<'_>, prompt: &str, images: &[String]) -> Result<Seen> {
        let text = call.model.ask(prompt, &attach_all(call, images).await?).await?;
        Ok(Seen { route: Route::Harness, model: format!("{}/{}", self.support.provider, self.support.model), text })
    }

    async fn ask_openrouter(&self, call: &Call<'_>, prompt: &str, images: &[String]) -> Result<Seen> {
        let url = format!("{}/chat/completions", self.config.options.base_url);
        let mut reasons = Vec::new();
        for model in self.config.vision_models.iter().take(8) {
            let effort = self.config.effort;
            let mut answer = call.model.post_with_key(&url, &self.request(model, effort, prompt, images)).await?;
            // Some models cannot do without reasoning.
            if effort == Effort::Off && answer.status == 400 && answer.body.to_lowercase().contains("reasoning") {
                answer = call.model.post_with_key(&url, &self.request(model, Effort::Low, prompt, images)).await?;
            }
            match read(&answer) {
                Ok(text) => return Ok(Seen { route: Route::OpenRouter, model: model.into(), text }),
                Err(why) => reasons.push(message!("subject-and-cause", subject = model, cause = why)),
            }
            // A bad key or an empty account fails for every model.
            if matches!(answer.status, 401 | 402) {
                break;
            }
        }
        Err(error!(Unavailable, "vision-open-router-failed", reasons = Message::join(reasons)))
    }

    fn request(&self, model: &str, effort: Effort, prompt: &str, images: &[String]) -> Value {
        let options = &self.config.options;
        let images = images.iter().map(|url| json!({ "type": "image_url", "image_url": { "url": url } }));
        let content: Vec<_> = [json!({ "type": "text", "text": prompt })].into_iter().chain(images).collect();
        let mut request = json!({
            "model": model,
            "temperature": options.temperature,
            "max_tokens": options.max_tokens + if effort == Effort::Off { 0 } else { REASONING_TOKENS },
            "messages": [{ "role": "user", "content": content }],
        });
        if options.provider_routing != Some(false) {
            request["provider"] =
                json!({ "sort": "throughput", "allow_fallbacks": options.allow_fallbacks != Some(false) });
            for (names, key) in [(&options.quantizations, "quantizations"), (&options.only_providers, "only")] {
                if !names.is_empty() {
                    request["provider"][key] = json!(names);
                }
            }
        }
        let effort = match effort {
            Effort::Auto => return request,
            Effort::Off => json!("none"),
            Effort::Max => json!("xhigh"),
            effort => json!(effort),
        };
        request["reasoning"] = json!({ "effort": effort, "exclude": true });
        request
    }
}

/// Some providers give a list of parts.
fn text_of(content: &Value) -> String {
    let parts = content.as_array().into_iter().flatten().filter(|part| part["type"] == "text");
    content.as_str().into_iter().chain(parts.filter_map(|part| part["text"].as_str())).collect()
}

/// Once a model has started, OpenRouter reports a failure in the body of a 200.
fn read(answer: &Answer) -> std::result::Result<String, Message> {
    let body: Value = serde_json::from_str(&answer.body).unwrap_or_default();
    let choice = &body["choices"][0];
    let failure = [&body["error"], &choice["error"]].into_iter().find(|error| error.is_object());
    match (failure, Some(text_of(&choice["message"]["content"])).filter(|text| !text.trim().is_empty())) {
        (None, Some(text)) if answer.status == 200 => Ok(text),
        (None, _) if choice["finish_reason"] == "length" => Err(message!("vision-ran-out-of-tokens")),
        (None, _) if answer.status == 200 => Err(message!("vision-gave-no-answer")),
        _ => {
            let status = failure.and_then(|error| error["code"].as_u64()).unwrap_or(answer.status.into());
            let meaning = match status {
                401 => message!("vision-key-refused"),
                402 => message!("vision-account-key-out-credit"),
                429 => message!("vision-rate-limited"),
                _ => message!("vision-error"),
            };
            let wait =
                answer.retry_after.as_ref().map(|seconds| message!("vision-try-again", seconds = excerpt(seconds, 12)));
            let said = failure.and_then(|error| error["message"].as_str()).unwrap_or_default();
            Err(Message::join(
                [message!("vision-meaning-status", meaning, status, said = quote(said, 160))].into_iter().chain(wait),
            ))
        }
    }
}
