//! Three pages with one sidebar, and the ways to change it.

use crate::world::*;
use ports::Actor;
use serde_json::json;

pub const HOME: &str = "html/index.html";
pub const ORDERS: &str = "pages/orders.html";
pub const HELP: &str = "pages/help.html";
pub const PAGES: [&str; 3] = [HOME, ORDERS, HELP];
pub const NO_NOTES: [&str; 0] = [];

pub fn site() -> World {
    let mut world = World::with_shop();
    for page in PAGES {
        let link = |(path, label)| {
            let mark = if path == page { " aria-current=\"page\"" } else { "" };
            format!("      <li><a href=\"../{path}\"{mark}>{label}</a></li>\n")
        };
        let links: String = PAGES.into_iter().zip(["Home", "Orders", "Help"]).map(link).collect();
        let nav = format!("  <nav data-shared=\"side\">\n    <ul>\n{links}    </ul>\n  </nav>\n");
        world.put(page, format!("<title>T</title>\n<body>\n{nav}\n\n  <main>Own text of {page}</main>\n</body>\n"));
    }
    settle(&mut world);
    world
}

/// What takes the place of `</ul>` to add a link.
pub fn before_end(label: &str) -> String {
    format!("  <li><a href=\"#\">{label}</a></li>\n    </ul>")
}

/// As the host does once edits pause. Gives what the user is told.
pub fn settle(world: &mut World) -> Vec<String> {
    let input = json!({ "root": SHELF, "folder": "shop" });
    let notes = world.by(Actor::System, |world| world.ok("edits_settled", input))["notes"].clone();
    column(&notes, "kind").iter().zip(column(&notes, "page")).map(|(kind, page)| format!("{kind} {page}")).collect()
}

/// As an editor does, a moment after whatever came before.
#[track_caller]
pub fn save(world: &World, page: &str, old: &str, new: &str) {
    assert_has(world.text(page), old);
    world.clock.advance(10.0);
    world.put(page, world.text(page).replacen(old, new, 1));
}

/// As the agent does. Gives what the model is told.
#[track_caller]
pub fn edit(world: &World, page: &str, old: &str, new: &str) -> String {
    world.ok("edit", json!({ "path": page, "old": old, "content": new }))["text"].as_str().unwrap().into()
}

pub fn labels(page: &str) -> Vec<String> {
    let ends = page.match_indices("</a>").map(|(end, _)| end);
    ends.map(|end| page[page[..end].rfind('>').unwrap() + 1..end].to_owned()).collect()
}

/// Also that each page has its own content and current item.
#[track_caller]
pub fn assert_everywhere(world: &World, expected: &[&str]) {
    for page in PAGES {
        assert_eq!(labels(&world.text(page)), expected, "{page}");
        assert_own_parts(world, page);
    }
}

#[track_caller]
pub fn assert_own_parts(world: &World, page: &str) {
    let text = world.text(page);
    assert_has(&text, &format!("href=\"../{page}\" aria-current=\"page\""));
    assert_has(&text, &format!(" of {page}</main>"));
    for once in ["aria-current", "<main>", "<nav", "</nav>", "<ul", "</ul>"] {
        assert_eq!(text.matches(once).count(), 1, "{once} in {text}");
    }
    assert_eq!(text.matches("<li").count(), text.matches("</li>").count(), "{text}");
}
