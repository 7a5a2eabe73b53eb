//! Which other pages of an app are copied with the one that was asked for, and what their files are called.

use ports::{
    AppLink,
    secrets::{is_plain_name, words},
};
use std::borrow::Cow;

/// With the one that was asked for.
pub(super) const MAX_PAGES: usize = 8;
/// To open such a link may end the user's session, or change their data.
const ACTING_WORDS: &[&str] = &[
    "logout",
    "logoff",
    "signout",
    "signoff",
    "exit",
    "quit",
    "delete",
    "remove",
    "destroy",
    "clear",
    "reset",
    "revoke",
    "cancel",
    "unsubscribe",
    "disconnect",
    "deactivate",
    "toggle",
    "switch",
    "impersonate",
    "download",
    "export",
    "abmelden",
    "deconnexion",
    "déconnexion",
    "salir",
    "sair",
];
const ACTING_WORDS_IN_CHINESE: &[&str] =
    &["退出", "登出", "注销", "删除", "清除", "清空", "重置", "取消", "切换", "下载", "导出"];

fn may_act(text: &str) -> bool {
    let words = words(text);
    let pairs = words.windows(2).map(<[String]>::concat);
    let mut spellings = words.iter().cloned().chain(pairs);
    spellings.any(|word| ACTING_WORDS.contains(&word.as_str()))
        || ACTING_WORDS_IN_CHINESE.iter().any(|word| text.contains(word))
}

/// What follows the host.
fn route_of(url: &str) -> &str {
    url.splitn(4, '/').nth(3).unwrap_or_default()
}

/// Whether it is in the app's navigation, and only shows a page.
pub(super) fn is_followed(link: &AppLink) -> bool {
    let route = percent_encoding::percent_decode_str(route_of(&link.url)).decode_utf8_lossy();
    link.is_navigation && !may_act(&route) && !may_act(&link.label)
}

/// Equal for two addresses of one page. A fragment counts only where an app routes by it.
pub(super) fn page_key(url: &str) -> String {
    let (address, fragment) = route_of(url).split_once('#').unwrap_or((route_of(url), ""));
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    let route = if fragment.starts_with(['/', '!']) { fragment.trim_matches(['/', '!']) } else { "" };
    format!("{}?{query}#{route}", path.trim_end_matches("index.html").trim_end_matches('/'))
}

/// From the last step of its address that is made of words, so never from an id or a key.
pub(super) fn page_name(url: &str, taken: &[&str]) -> String {
    let key = page_key(url);
    let (path, rest) = key.split_once('?').unwrap_or_default();
    let route = rest.split_once('#').unwrap_or_default().1.split('?').next().unwrap_or_default();
    let stems = path.split('/').chain(route.split('/')).filter_map(|step| step.split('.').next());
    let stems = stems.map(|stem| percent_encoding::percent_decode_str(stem).decode_utf8_lossy());
    let is_name = |stem: &Cow<str>| stem.starts_with(char::is_alphabetic) && stem.len() <= 40 && is_plain_name(stem);
    let stem = stems.rev().find(is_name).unwrap_or("page".into());
    let stem = stem.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "-");
    // The copy's own sheets and its first page have these names.
    let is_free = |name: &str| !taken.contains(&name) && !["index", "style", "token"].contains(&name);
    if is_free(&stem) {
        return stem;
    }
    (2..).map(|number| format!("{stem}-{number}")).find(|name| is_free(name)).unwrap_or(stem)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_that_may_act_is_never_followed() {
        let follows = |route: &str, label: &str| {
            let url = format!("http://localhost:3000/{route}");
            is_followed(&AppLink { url, label: label.into(), is_navigation: true })
        };
        for route in ["logout", "users/sign_out", "auth/signOut", "?action=log-out", "cart/3/delete", "#/logout"] {
            assert!(!follows(route, "Go"), "{route}");
        }
        for label in ["Log out", "Sign Out", "退出登录", "Déconnexion"] {
            assert!(!follows("session", label), "{label}");
        }
        assert!(follows("orders", "Orders") && follows("blog/outline", "Blog outline") && follows("#/logs", "日志"));
    }

    #[test]
    fn two_addresses_of_one_page_have_one_key() {
        let key = |route: &str| page_key(&format!("http://localhost/{route}"));
        assert!(["index.html", "#top", "#/"].iter().all(|route| key(route) == key("")));
        assert!(["a", "?tab=a", "#/a"].iter().all(|route| key(route) != key("")));
    }

    #[test]
    fn a_page_is_named_by_words_alone() {
        let name = |route: &str| page_name(&format!("http://localhost/{route}"), &["team"]);
        assert_eq!(name("shop/Open_Orders.html?key=abc"), "open-orders");
        assert_eq!(name("#/orders/42"), "orders");
        assert_eq!(name("%E8%AE%A2%E5%8D%95"), "订单");
        assert_eq!(name("invite/x7Kq9ZpL2mVb8RtY4wNc6HdJ"), "invite");
        assert_eq!([name("team/"), name("style"), name("")], ["team-2", "style-2", "page"]);
    }
}
