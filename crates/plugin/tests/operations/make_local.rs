use crate::world::*;
use ports::{Code, Response};
use serde_json::json;

fn linking(html: &str) -> World {
    let world = World::with_shop();
    world.put("html/index.html", html);
    world
}

fn redirect(world: &World, from: &str, to: &str) {
    let response = Response { status: 302, location: Some(to.into()), ..Response::default() };
    world.network.responses.borrow_mut().insert(from.into(), response);
}

#[test]
fn an_agent_needs_the_users_yes_and_then_a_sheet_brings_its_fonts() {
    let world = linking("<link rel=stylesheet href='https://fonts.example/css?family=A'><a href='https://a.example/'>");
    world.network.serve(
        "https://fonts.example/css?family=A",
        "text/css",
        "@font-face { src: url(https://fonts.example/a.woff2) }",
    );
    world.network.serve("https://fonts.example/a.woff2", "font/woff2", "wOF2\0\x01\0\0 and the rest");
    world.harness.answer.replace(Some(1));
    world.refused(Code::Forbidden, "make_local", json!({}));
    assert!(world.network.requested.borrow().is_empty());
    assert_has(&world.harness.questions.borrow()[0].question, "fonts.example");

    world.harness.answer.replace(Some(0));
    assert_eq!(world.ok("make_local", json!({}))["files"], json!(["assets/vendor/css.css", "assets/vendor/a.woff2"]));
    assert_eq!(
        world.text("html/index.html"),
        "<link rel=stylesheet href='../assets/vendor/css.css'><a href='https://a.example/'>"
    );
    assert_has(world.text("assets/vendor/css.css"), "url(a.woff2)");
}

#[test]
fn a_private_address_is_refused_even_behind_a_redirect_until_the_user_allows_it() {
    let world = linking("<img src='https://cdn.example/a.png'>").for_person();
    redirect(&world, "https://cdn.example/a.png", "http://10.0.0.1/a.png");
    world.network.serve("http://10.0.0.1/a.png", "image/png", PNG);
    assert_eq!(column(&world.ok("make_local", json!({}))["failed"], "code"), ["FORBIDDEN"]);
    assert_eq!(*world.network.requested.borrow(), ["https://cdn.example/a.png"]);
    world.ok("config_save", json!({ "patch": { "allowPrivateDownloads": true } }));
    assert_eq!(world.ok("make_local", json!({}))["failed"], json!([]));
}

#[test]
fn what_fails_keeps_its_link_and_says_why() {
    let html = ["gone", "huge", "loop", "page"].map(|name| format!("<img src='https://a.example/{name}'>")).concat();
    let world = linking(&html).for_person();
    world.network.serve("https://a.example/huge", "image/png", vec![0; (25 << 20) + 1]);
    world.network.serve("https://a.example/page", "text/html", "Sign in");
    redirect(&world, "https://a.example/loop", "https://a.example/loop");
    let why = column(&world.ok("make_local", json!({}))["failed"], "why");
    assert_eq!(
        why,
        [
            "The server answered 404.",
            "Too large.",
            "It redirects more than 5 times.",
            "The server sent a web page, not the file."
        ]
    );
    assert_eq!(world.text("html/index.html"), html);
}

#[test]
fn too_many_links_are_refused_before_any_is_fetched() {
    let html: String = (0..1001).map(|number| format!("<img src='https://a.example/{number}'>")).collect();
    let world = linking(&html).for_person();
    world.refused(Code::TooLarge, "make_local", json!({}));
    assert!(world.network.requested.borrow().is_empty());
}

#[test]
fn behind_a_proxy_that_looks_up_the_names_a_private_name_or_address_is_still_refused() {
    let hosts = ["cdn.example", "wiki", "nas.local", "build.corp.", "app.localhost", "10.0.0.1"];
    let world = linking(&hosts.map(|host| format!("<img src='https://{host}/a.png'>")).concat()).for_person();
    world.network.knows_no_names.set(true);
    world.network.serve("https://cdn.example/a.png", "image/png", PNG);
    assert_eq!(column(&world.ok("make_local", json!({}))["failed"], "code"), ["FORBIDDEN"; 5]);
    assert_eq!(*world.network.requested.borrow(), ["https://cdn.example/a.png"]);
}

#[test]
fn a_name_that_the_proxy_looks_up_is_never_asked_for_in_plain_http() {
    let world = linking("<img src='http://cdn.example/a.png'><img src='https://cdn.example/moved.png'>").for_person();
    world.network.knows_no_names.set(true);
    world.network.serve("https://cdn.example/a.png", "image/png", PNG);
    redirect(&world, "https://cdn.example/moved.png", "http://router.example/admin");
    let failed = world.ok("make_local", json!({}))["failed"].clone();
    assert_eq!(column(&failed, "url"), ["https://cdn.example/moved.png"]);
    assert!(!world.text("html/index.html").contains("cdn.example/a.png"));
    let mut requested = world.network.requested.take();
    requested.sort();
    assert_eq!(
        requested,
        ["https://cdn.example/a.png", "https://cdn.example/moved.png", "https://router.example/admin"]
    );
}
