//! New pages, and the links between pages.

use page::{DeadEndKind, Document, Neighbours, PageFiles, Source, copy_for, shell_of};
use ports::{DesignPath, Result};
use std::collections::BTreeMap;

const HOME: &str = "html/index.html";

struct Files(Vec<DesignPath>, BTreeMap<DesignPath, String>);

impl Source for Files {
    fn files(&self) -> &[DesignPath] {
        &self.0
    }

    fn read(&self, path: &DesignPath) -> Result<Vec<u8>> {
        Ok(self.1.get(path).cloned().unwrap_or_default().into())
    }

    fn hash(&self, _: &DesignPath) -> String {
        String::new()
    }
}

fn path(path: &str) -> DesignPath {
    DesignPath::known(path)
}

fn design(files: &[(&str, &str)]) -> Files {
    let files: BTreeMap<_, _> = files.iter().map(|(name, text)| (path(name), text.to_string())).collect();
    Files(files.keys().cloned().collect(), files)
}

fn blank(home: &str, script: &str) -> String {
    let shell = shell_of(&design(&[(HOME, home), ("js/app.js", script)]), &path(HOME), &[], "").unwrap();
    copy_for(&shell, home, &path(HOME), &path("pages/new.html"), &BTreeMap::new())
}

fn copied(home: &str) -> String {
    copy_for(home, home, &path(HOME), &path("pages/new.html"), &BTreeMap::new())
}

const SHELL: &str = r#"<nav data-shared="nav"><button id="menu" onclick="toggle()"></button></nav>"#;
const CONTENT: &str = r#"<main><table id="rows"></table><p id="tab-a" class="tab"><b onclick="sort()"></b></p></main>"#;

#[test]
fn a_new_page_keeps_of_a_script_what_its_shell_needs_and_nothing_that_would_fail() {
    for (script, left) in [
        ("const data = [1, 2];\n// Draw.\nrows.innerHTML = data.join();\nicons();", "icons();"),
        ("const a = $('#rows'), b = $('#menu'), c = $('.tab');\nb.x(); a.x(); c.x();", "const b = $('#menu');\nb.x();"),
        (
            "const parts = { a: $('#rows'), b: $('#menu') };\nparts.a.x();\nparts.b.x();",
            "const parts = { b: $('#menu') };\nparts.b.x();",
        ),
        (
            "const chart = init(document.getElementById('rows'));\nfunction toggle() {\n  slide();\n  chart.resize();\n}",
            "function toggle() {\n  slide();\n}",
        ),
        ("function toggle() { document.getElementById('rows').remove() }", "function toggle() { }"),
        ("function sort() { later() }\nicons();", "icons();"),
        ("on('load', () => {\n  icons();\n  draw('rows');\n});", "on('load', () => {\n  icons();\n});"),
        (
            "let chart;\nfunction start() { chart = new Chart('rows') }\nstart();\non('resize', () => chart.fit());\nicons();",
            "icons();",
        ),
        (
            "function find() { const a = 1; return document.querySelector('main table') }\nfind().x();\nicons();",
            "icons();",
        ),
        (
            "function toggle() { return { open: 1, init() { draw('rows') } } }",
            "function toggle() { return { open: 1, init() { } } }",
        ),
        ("menu.title = rows.title;\nmenu.title = 'a';\nthis.a = $('#rows');\nthis.a.x();", "menu.title = 'a';"),
        ("const b = $('#rows');\nall.forEach((b) => b.x());", "all.forEach((b) => b.x());"),
        (
            "document.getElementById(`tab-${name}`).x();\ndocument.getElementById('tab-' + name).x();\nicons();",
            "icons();",
        ),
        ("['rows'].forEach((id) => document.getElementById(id).x());\nicons();", "icons();"),
        (
            "menu.innerHTML = '<i id=\"dot\">';\ndocument.getElementById('dot').x();",
            "menu.innerHTML = '<i id=\"dot\">';\ndocument.getElementById('dot').x();",
        ),
        ("rows.innerHTML = '<i id=\"dot\">';\ndocument.getElementById('dot').x();\nicons();", "icons();"),
        (
            "menu.classList.add('rows');\ntailwind.config = { colors: ['#fff'] };",
            "menu.classList.add('rows');\ntailwind.config = { colors: ['#fff'] };",
        ),
    ] {
        let page = blank(&format!("{SHELL}{CONTENT}<script>{script}</script>"), "");
        let code = page.split("<script>").nth(1).unwrap_or_default().trim_end_matches("</script>");
        assert!(code.split_whitespace().eq(left.split_whitespace()), "{script}\nbecame\n{code}");
    }
}

#[test]
fn a_script_file_stays_linked_unless_it_would_fail() {
    for (script, is_linked) in [
        ("document.querySelectorAll('.tab').forEach((tab) => { tab.x(rows) });", true),
        ("const table = document.getElementById('rows');\nif (table) { table.x() }\ntable?.y();", true),
        ("(() => { const table = $('#rows'); if (!table) return; table.x() })();", true),
        ("function sort() { document.getElementById('rows').x() }", true),
        ("const table = document.getElementById('rows');\ntable.x();", false),
        ("function draw() { document.getElementById('rows').x() }\ndraw();", false),
    ] {
        let home = format!("<script defer src=\"../js/app.js\"></script><body>{SHELL}{CONTENT}</body>");
        let page = blank(&home, &format!("{script}\nicons();"));
        assert_eq!(page.contains("app.js"), is_linked, "{script}");
        assert_eq!(page.ends_with("</main>\n  <script>\nicons();\n  </script></body>"), !is_linked, "{page}");
    }
}

#[test]
fn a_new_page_keeps_the_dialogs_that_its_shell_opens_wherever_they_were() {
    let page = blank(
        r#"<nav data-shared="nav"><button data-opens="a"></button><button popovertarget="b"></button><button id="bell"></button></nav>
<main><button id="add" data-opens="e"></button><div popover id="b"></div></main>
<dialog id="a"><button onclick="d.showModal()"></button></dialog><dialog id="c"></dialog><dialog id="d"></dialog><dialog id="e"></dialog><dialog id="f"></dialog>
<script>$('#bell').onclick = () => $('#c').showModal();
$('#add').onclick = () => $('#f').showModal();</script>"#,
        "",
    );
    let kept: String = "abcdef".chars().filter(|id| page.contains(&format!("id=\"{id}\""))).collect();
    assert_eq!(kept, "abcd");
}

#[test]
fn every_kind_of_address_leads_to_the_same_place_from_a_new_page() {
    for (home, new) in [
        ("<a href=\"#plans\">", "<a href=\"../html/index.html#plans\">"),
        ("<a href=\"#/orders\">", "<a href=\"../html/index.html#/orders\">"),
        ("<a href=\"#content\">", "<a href=\"#content\">"),
        ("<a href=\"#\">", "<a href=\"#\">"),
        ("<a onclick=\"location.href='a.html?x=' + 1\">", "<a onclick=\"location.href='../html/a.html?x=' + 1\">"),
        ("<a onclick=\"location='#plans'\">", "<a onclick=\"location='../html/index.html#plans'\">"),
        ("<a @click=\"go(&quot;首页.html&quot;)\">", "<a @click=\"go(&quot;../html/%E9%A6%96%E9%A1%B5.html&quot;)\">"),
        ("<a onclick=\"path.endsWith('a.html')\">", "<a onclick=\"path.endsWith('a.html')\">"),
        ("<a data-href=\"a.html\" download=\"a.html\">", "<a data-href=\"../html/a.html\" download=\"a.html\">"),
        (
            "<a><input formaction=\"a.html\"><form action=\"b.html#c\"></form>",
            "<a><input formaction=\"../html/a.html\"><form action=\"../html/b.html#c\"></form>",
        ),
    ] {
        let page = blank(
            &format!("<nav data-shared=\"nav\">{home}</a></nav><main id=\"content\"><p id=\"plans\"></p></main>"),
            "",
        );
        assert_eq!(page, format!("<nav data-shared=\"nav\">{new}</a></nav><main id=\"content\"></main>"));
    }
    let whole = "<a href=\"#plans\"></a><a href=\"#/orders\"></a><p id=\"plans\">";
    assert_eq!(copied(whole), whole);
}

#[test]
fn a_copy_marks_its_own_item_or_none() {
    for (home, new) in [
        (
            r#"<a href="/html/index.html" aria-current="page">A</a><a href="/pages/new.html">B</a>"#,
            r#"<a href="/html/index.html">A</a><a href="/pages/new.html" aria-current="page">B</a>"#,
        ),
        (
            r##"<li class="active"><a href="#">A</a></li><li><a href="#">B</a></li>"##,
            r##"<li><a href="#">A</a></li><li><a href="#">B</a></li>"##,
        ),
        (
            r#"<a class="p dim">A</a><a class="p lit">B</a><a class="p dim">C</a>"#,
            r#"<a class="p dim">A</a><a class="p dim">B</a><a class="p dim">C</a>"#,
        ),
        (
            r#"<a class="p">A</a><a class="p">B</a><a class="p big">Join</a>"#,
            r#"<a class="p">A</a><a class="p">B</a><a class="p big">Join</a>"#,
        ),
        (r#"<a class="logo">A</a><a>B</a><a>C</a>"#, r#"<a class="logo">A</a><a>B</a><a>C</a>"#),
    ] {
        for start in ["<nav>", "<nav data-shared=\"nav\">"] {
            let tabs = r##"<main><nav><a class="active" href="#">Day</a><a href="#">Week</a></nav></main>"##;
            assert_eq!(copied(&format!("{start}{home}</nav>{tabs}")), format!("{start}{new}</nav>{tabs}"));
        }
    }
}

fn dead_ends(markup: &str, script: &str) -> Vec<DeadEndKind> {
    let html = format!("<body>{markup}<script src=\"../js/app.js\"></script></body>");
    let files = PageFiles::read(&design(&[(HOME, &html), ("js/app.js", script)]), &path(HOME));
    files.linked(&Document::parse(&html)).dead_ends().into_iter().map(|dead_end| dead_end.kind).collect()
}

#[test]
fn a_control_that_a_script_may_handle_is_no_dead_end() {
    for (markup, script) in [
        ("<button id=save></button>", "document.getElementById('save').onclick = go"),
        ("<button id=save></button>", "save.onclick = go"),
        ("<button id=tab-2></button>", "byId(`tab-${n}`).onclick = go"),
        ("<p class=tabs><button></button></p>", "all('.tabs > button:not(.on)').forEach(bind)"),
        ("<p><i></i><button></button></p>", "one('i + button:enabled').onclick = go"),
        ("<button class=add></button>", "document.getElementsByClassName('add')[0].onclick = go"),
        ("<button data-row-id=1></button>", "on('click', (event) => go(event.target.dataset.rowId))"),
        ("<button data-tab=a></button>", "one(`[data-tab=\"${name}\"]`).onclick = go"),
        (
            "<p id=list><b><button></button></b></p>",
            "const list = document.getElementById('list'); list.addEventListener('click', go)",
        ),
        ("<button>Save</button>", "on('click', (event) => event.target.textContent === 'Save' && go())"),
        ("<a href=#orders></a>", "addEventListener('hashchange', route)"),
        ("<a href=#orders></a>", "root.innerHTML = '<p id=\"orders\">'"),
        ("<button></button>", "this does not parse ("),
    ] {
        assert!(dead_ends(markup, script).is_empty(), "{markup} {script}");
        assert_eq!(dead_ends(markup, "document.createElement('button'); on('click', other)").len(), 1, "{markup}");
    }
    let sidebar = "const side = document.getElementById('side'); menu.onclick = () => side.classList.toggle('open')";
    assert!(dead_ends("<aside id=side><a href=#>Reports</a></aside>", sidebar) == [DeadEndKind::LinkWithoutAddress]);
}

#[test]
fn a_control_that_needs_no_script_is_no_dead_end() {
    for markup in [
        "<form><button></button></form>",
        "<button popovertarget=a></button><button disabled></button><button @click=go></button>",
        "<a href=# data-bs-toggle=dropdown></a><a href=# aria-current=page></a><a href=#>Back to top</a>",
        "<p onclick=go()><button></button></p><a href=https://example.com><button></button></a>",
        "<a href=#%E4%BB%B7></a><p id=价></p><a href=#top></a>",
        "<template><button></button></template>",
    ] {
        assert!(dead_ends(markup, "").is_empty(), "{markup}");
    }
}

#[test]
fn a_page_is_unlinked_only_if_no_other_has_any_way_to_it() {
    let pages = [HOME, "pages/cart.html"].map(path);
    let is_unlinked = |home: &str| {
        let files = design(&[
            (HOME, home),
            ("pages/cart.html", "<a href=cart.html>"),
            ("js/go.js", "location = '../pages/cart.html'"),
        ]);
        assert!(!Neighbours::of(&files, &pages[0], &pages).is_unlinked);
        Neighbours::of(&files, &pages[1], &pages).is_unlinked
    };
    for home in [
        "<a href=/pages/Cart.html?a#b>",
        "<form action=../pages/cart.html>",
        "<iframe src=../pages/cart.html></iframe>",
        "<script src=../js/go.js></script>",
        "<p onclick=\"go('cart')\"><script>const go = (id) => location = `../pages/${id}.html`</script>",
    ] {
        assert!(!is_unlinked(home), "{home}");
    }
    assert!(is_unlinked("<p>cart.html</p><a href=cart.html>"));
}

#[test]
fn no_cut_or_shuffled_page_makes_it_panic() {
    let whole = format!(
        "{SHELL}{CONTENT}<dialog id=a><a href='#价' onclick=\"location='价.html'\"></dialog><script>// 价\nconst a = $('#rows'), b = {{ c: $('.tab') }};\nif (a) {{ b.c.x(`价${{a}}`) }} // 价\n</script>"
    );
    let (letters, mut random): (Vec<char>, _) = (whole.chars().collect(), fastrand::Rng::with_seed(7));
    for _ in 0..400 {
        let (start, mut letters) = (random.usize(..letters.len()), letters.clone());
        let cut: Vec<_> = letters.drain(start..letters.len().min(start + random.usize(..12))).collect();
        let at = random.usize(..=letters.len());
        letters.splice(at..at, cut);
        let html: String = letters.into_iter().collect();
        let shell = shell_of(&design(&[(HOME, &html)]), &path(HOME), &[], "<h1>New</h1>");
        assert!(shell.is_none_or(|shell| copied(&shell).contains("<h1>New</h1>")), "{html}");
        dead_ends(&html, "");
    }
}
