//! Asks a model that can see: the conversation's own, or one through OpenRouter.

use crate::{Call, settings::config::read_config};
use ports::{Answer, Code, Result, VisionSupport, bail, error, excerpt};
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
    pub sight: VisionSupport,
    pub config: Value,
}

pub(crate) struct Seen {
    pub route: Route,
    pub model: String,
    pub text: String,
}

pub(crate) async fn find_vision(call: &Call<'_>) -> Result<Vision> {
    let (config, sight) = (read_config(call)?.values, call.model.sight().await?);
    let can_send = call.model.key().await?.configured && config["options"]["unconfirmedBaseUrl"] == "";
    let routes = [(Route::Harness, sight.supported, "openrouter"), (Route::OpenRouter, can_send, "harness")];
    let routes =
        routes.into_iter().filter(|(_, works, ruled_out_by)| *works && config["visionTransport"] != *ruled_out_by);
    Ok(Vision { routes: routes.map(|(route, ..)| route).collect(), sight, config })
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
        if self.sight.supported { (self.sight.max_side.min(2000), self.sight.max_bytes) } else { (2000, 3 << 20) }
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
            let own = if self.sight.supported {
                "Preferences allow only OpenRouter"
            } else {
                "The conversation's model takes no images"
            };
            bail!(Unavailable, "{own}, and OpenRouter is not set up for use in Settings, under Design Studio.");
        }
        bail!(Unavailable, "{}", reasons.join(" "))
    }

    async fn ask_own_model(&self, call: &Call<'_>, prompt: &str, images: &[String]) -> Result<Seen> {
        let text = call.model.ask(prompt, &attach_all(call, images).await?).await?;
        Ok(Seen { route: Route::Harness, model: format!("{}/{}", self.sight.provider, self.sight.model), text })
    }

    async fn ask_openrouter(&self, call: &Call<'_>, prompt: &str, images: &[String]) -> Result<Seen> {
        let url = format!("{}/chat/completions", self.config["options"]["baseUrl"].as_str().unwrap_or_default());
        let mut reasons = Vec::new();
        for model in self.config["visionModels"].as_array().into_iter().flatten().filter_map(Value::as_str).take(8) {
            let answer = call.model.post_with_key(&url, &self.request(model, prompt, images)).await?;
            match read(&answer) {
                Ok(text) => return Ok(Seen { route: Route::OpenRouter, model: model.into(), text }),
                Err(why) => reasons.push(format!("{model}: {why}")),
            }
            // A bad key or an empty account fails for every model.
            if matches!(answer.status, 401 | 402) {
                break;
            }
        }
        Err(error!(Unavailable, "OpenRouter failed. {}", reasons.join(" ")))
    }

    fn request(&self, model: &str, prompt: &str, images: &[String]) -> Value {
        let options = &self.config["options"];
        let images = images.iter().map(|url| json!({ "type": "image_url", "image_url": { "url": url } }));
        let content: Vec<_> = [json!({ "type": "text", "text": prompt })].into_iter().chain(images).collect();
        let mut request = json!({
            "model": model,
            "temperature": options["temperature"],
            "max_tokens": options["maxTokens"],
            "messages": [{ "role": "user", "content": content }],
        });
        if options["providerRouting"] != false {
            request["provider"] =
                json!({ "sort": "throughput", "allow_fallbacks": options["allowFallbacks"] != false });
            for (ours, theirs) in [("quantizations", "quantizations"), ("onlyProviders", "only")] {
                if options[ours] != json!([]) {
                    request["provider"][theirs] = options[ours].clone();
                }
            }
        }
        match self.config["effort"].as_str() {
            None | Some("auto" | "off") => {}
            Some(effort) => {
                request["reasoning"] =
                    json!({ "effort": if effort == "max" { "high" } else { effort }, "exclude": true })
            }
        }
        request
    }
}

/// Once a model has started, OpenRouter reports a failure in the body of a 200.
fn read(answer: &Answer) -> std::result::Result<String, String> {
    let body: Value = serde_json::from_str(&answer.body).unwrap_or_default();
    let choice = &body["choices"][0];
    let failure = [&body["error"], &choice["error"]].into_iter().find(|error| error.is_object());
    match (failure, choice["message"]["content"].as_str().filter(|text| !text.trim().is_empty())) {
        (None, Some(text)) if answer.status == 200 => Ok(text.into()),
        (None, _) if answer.status == 200 => Err("it gave no answer.".into()),
        _ => {
            let status = failure.and_then(|error| error["code"].as_u64()).unwrap_or(answer.status.into());
            let meaning = match status {
                401 => "the key was refused",
                402 => "the account or the key is out of credit",
                429 => "rate limited",
                _ => "an error",
            };
            let wait = answer
                .retry_after
                .as_ref()
                .map_or(String::new(), |seconds| format!(" Try again in {} s.", excerpt(seconds, 12)));
            let said = failure.and_then(|error| error["message"].as_str()).unwrap_or_default();
            Err(format!("{meaning} ({status}: {:?}).{wait}", excerpt(said, 160)))
        }
    }
}
