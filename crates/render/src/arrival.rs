//! Whether a visit has reached the page that was asked for. One that has not is never measured.

use crate::{Scenario, Session, app::STORED_ORIGIN};
use percent_encoding::percent_decode_str;
use ports::{Answered, Error, Message, Result, Settled, Shows, bail, error, excerpt, message, quote};

/// Of a path or a host, without its hyphens and underscores.
const WORDS_OF_SIGN_IN: [&str; 8] = ["login", "signin", "logon", "auth", "oauth", "oauth2", "authorize", "sso"];

/// A build's files are served at an address of ours, which would tell its reader nothing.
pub(crate) fn name_of(asked: &str) -> String {
    match asked.strip_prefix(STORED_ORIGIN) {
        Some(path) => excerpt(&percent_decode_str(path.trim_start_matches('/')).decode_utf8_lossy(), 120),
        None => excerpt(asked, 120),
    }
}

/// An address without its query, and without a fragment unless that is a route.
pub(crate) fn place_of(url: &str) -> String {
    let (address, fragment) = url.split_once('#').unwrap_or((url, ""));
    let route = fragment.trim_start_matches('!').strip_prefix('/').unwrap_or_default();
    let plain = |part: &str| part.split('?').next().unwrap_or_default().trim_end_matches('/').to_owned();
    format!("{}#{}", plain(address), plain(route))
}

fn names_sign_in(url: &str) -> bool {
    let place = place_of(url).to_lowercase().replace(['-', '_'], "");
    place.split(['/', '.', '#', ':']).any(|word| WORDS_OF_SIGN_IN.contains(&word))
}

/// Whether the app shows its sign-in in the place of the page `asked`.
pub(crate) fn is_kept_out(asked: &str, settled: &Settled) -> bool {
    if names_sign_in(asked) {
        return false;
    }
    if place_of(&settled.address) != place_of(asked) {
        return settled.asks_password || names_sign_in(&settled.address);
    }
    settled.shows == Shows::SignIn || settled.leaves_for.as_deref().is_some_and(names_sign_in)
}

pub(crate) fn wants_sign_in(asked: &str, has_tried: bool) -> Error {
    let shown = name_of(asked);
    if has_tried {
        error!(Unavailable, "app-sign-in-failed", shown)
    } else {
        error!(Unavailable, "app-wants-sign-in", shown)
    }
}

/// Without a type, the browser goes by the content.
fn may_be_page(content_type: &str) -> bool {
    content_type.is_empty() || content_type.to_ascii_lowercase().contains("html")
}

pub(crate) fn check_answer(asked: &str, answered: &Answered, has_sign_in: bool) -> Result<()> {
    let shown = name_of(asked);
    match (answered.status, &answered.failure) {
        (401 | 403, _) => Err(wants_sign_in(asked, has_sign_in)),
        (status @ 400.., _) => bail!(Unavailable, "implementation-answered-status", shown, status),
        (300.., Some(_)) if answered.redirects_without_end => bail!(Unavailable, "app-redirects-without-end", shown),
        (200..300, _) if !may_be_page(&answered.content_type) => {
            bail!(InvalidArgument, "app-not-a-page", shown, kind = excerpt(&answered.content_type, 60))
        }
        (_, Some(cause)) => bail!(Unavailable, "implementation-could-not-reached", shown, cause),
        _ => Ok(()),
    }
}

/// What is known of why a page has not appeared.
fn clues(settled: &Settled) -> Vec<Message> {
    let mut clues = Vec::new();
    if let Some(failure) = settled.failures.first() {
        let text = quote(&failure.message, 200);
        clues.push(if failure.is_reference {
            message!("app-clue-missing", text)
        } else {
            message!("app-clue-error", text)
        });
    }
    clues.extend(settled.unanswered.first().map(|url| message!("app-clue-unanswered", url = quote(url, 120))));
    let blocked = settled.leaves_for.as_ref().or(settled.refused.first());
    clues.extend(blocked.map(|url| message!("app-clue-blocked", url = quote(url, 120))));
    clues
}

pub(crate) fn check_shown(asked: &str, session: &Session, scenario: &Scenario) -> Result<()> {
    let (shown, seconds) = (name_of(asked), scenario.access.wait_millis() / 1000);
    let refusal = match session.settled.shows {
        Shows::Nothing => error!(Unavailable, "app-blank", shown),
        Shows::Loading if !scenario.expects_loading() => error!(Unavailable, "app-still-loading", shown, seconds),
        _ => return Ok(()),
    };
    Err(refusal.explained(|refusal| Message::join([refusal].into_iter().chain(clues(&session.settled)))))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_kept_out_at(asked: &str, address: &str, shows: Shows) -> bool {
        let [asked, address] = [asked, address].map(|path| format!("http://localhost:3000{path}"));
        is_kept_out(&asked, &Settled { address, shows, asks_password: shows == Shows::SignIn, ..Settled::default() })
    }

    #[test]
    fn a_sign_in_is_known_by_its_form_or_by_its_address() {
        assert!(is_kept_out_at("/orders", "/enter?next=/orders", Shows::SignIn));
        assert!(is_kept_out_at("/orders", "/orders", Shows::SignIn));
        assert!(is_kept_out_at("/orders", "/users/sign_in", Shows::Page));
        assert!(is_kept_out_at("/#/orders", "/#/login", Shows::Page));
    }

    #[test]
    fn a_page_that_was_asked_for_or_only_moved_is_no_sign_in() {
        assert!(!is_kept_out_at("/login", "/login", Shows::SignIn));
        assert!(!is_kept_out_at("/", "/authors", Shows::Page));
        assert!(!is_kept_out_at("/orders", "/orders/?from=login#top", Shows::Page));
    }
}
