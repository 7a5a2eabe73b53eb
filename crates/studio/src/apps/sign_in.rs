//! Sign in to my app. Only a person does this, and no reply holds any part of the sign-in.

use crate::Call;
use ports::{Reply, Result};
use render::KeptSignIn;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Deserialize, JsonSchema)]
pub struct AppAddress {
    url: String,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct SignInStatus {
    is_kept: bool,
}

pub async fn status(call: &Call<'_>, AppAddress { url }: AppAddress) -> Result<Reply<SignInStatus>> {
    Ok(Reply::value(SignInStatus { is_kept: KeptSignIn::of(&call.renderer()?, &url)?.exists()? }))
}

pub async fn sign_in(call: &Call<'_>, AppAddress { url }: AppAddress) -> Result<Reply<SignInStatus>> {
    KeptSignIn::of(&call.renderer()?, &url)?.ask_user().await?;
    Ok(Reply::value(SignInStatus { is_kept: true }))
}

pub async fn forget(call: &Call<'_>, AppAddress { url }: AppAddress) -> Result<Reply<SignInStatus>> {
    KeptSignIn::of(&call.renderer()?, &url)?.forget()?;
    Ok(Reply::value(SignInStatus { is_kept: false }))
}
