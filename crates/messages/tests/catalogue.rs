//! Holds the Fluent files against each other, and against the code that uses them.

use messages::{Form, Language, Message, message};
use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

/// Each id, with its words.
type Catalogue = BTreeMap<String, String>;

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

fn text_in(folder: &str, extension: &str) -> String {
    let files = files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder));
    let wanted = files.iter().filter(|file| file.extension().is_some_and(|found| found == extension));
    wanted.map(|file| fs::read_to_string(file).unwrap()).collect()
}

fn catalogue(language: &str) -> Catalogue {
    // The client's files are in a folder below, and the build checks them.
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../messages").join(language);
    let files = files_in(&folder).into_iter().filter(|file| file.parent() == Some(&folder));
    let text: String = files.map(|file| fs::read_to_string(file).unwrap()).collect();
    text.lines().filter_map(|line| line.split_once(" = ")).map(|(id, words)| (id.into(), words.into())).collect()
}

fn variables(words: &str) -> BTreeSet<&str> {
    words.split("{ $").skip(1).map(|rest| rest.split(' ').next().unwrap()).collect()
}

/// The id and the names of the values of each `message!`, `error!` and `bail!`.
fn uses(code: &str) -> Vec<(&str, BTreeSet<&str>)> {
    let calls = ["message!(", "error!(", "bail!("].into_iter().flat_map(|name| code.match_indices(name));
    let calls = calls.filter(|(at, _)| !code[code[..*at].rfind('\n').unwrap()..*at].contains("//"));
    let read = |(at, name): (usize, &str)| {
        let rest = &code[at + name.len()..];
        let (mut depth, mut is_quoted, mut start, mut parts) = (0, false, 0, Vec::new());
        for (position, letter) in rest.char_indices() {
            match letter {
                '"' => is_quoted = !is_quoted,
                _ if is_quoted => {}
                '(' | '[' | '{' => depth += 1,
                ')' | ']' | '}' if depth > 0 => depth -= 1,
                ',' | ')' if depth == 0 => {
                    parts.push(rest[start..position].trim());
                    start = position + 1;
                    if letter == ')' {
                        break;
                    }
                }
                _ => {}
            }
        }
        let mut parts = parts.into_iter().skip(usize::from(name != "message!(")).filter(|part| !part.is_empty());
        let id = parts.next()?.strip_prefix('"')?.strip_suffix('"')?;
        Some((id, parts.map(|part| part.split([' ', '\n']).next().unwrap()).collect()))
    };
    calls.filter_map(read).collect()
}

#[test]
fn every_message_is_translated_with_the_same_values() {
    let (english, chinese) = (catalogue("en"), catalogue("zh"));
    assert_eq!(english.keys().collect::<Vec<_>>(), chinese.keys().collect::<Vec<_>>());
    for (id, words) in &english {
        // A library's own words are in `$english`, which a translation leaves out.
        let mut translated = variables(words);
        translated.remove("english");
        assert_eq!(translated, variables(&chinese[id]), "{id}");
        let has_words = words.split(['{', '}']).step_by(2).any(|part| part.contains(char::is_alphabetic));
        assert!(!has_words || chinese[id].contains(|letter| ('一'..='鿿').contains(&letter)), "{id} is not in Chinese");
        for language in [Language::En, Language::Zh] {
            let message = Message::Known { id: id.clone().into(), values: vec![] };
            assert_ne!(message.render(language), *id, "its file is not loaded");
        }
    }
}

#[test]
fn the_code_uses_every_message_and_no_other() {
    let (english, host) = (catalogue("en"), text_in("host", "ts"));
    let crates = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("..")).unwrap();
    let code: String =
        crates.map(|entry| text_in(&format!("crates/{}/src", entry.unwrap().file_name().display()), "rs")).collect();
    let uses = uses(&code);
    for (id, values) in &uses {
        assert_eq!(english.get(*id).map(|words| variables(words)).as_ref(), Some(values), "{id}");
    }
    let is_used = |id: &str| uses.iter().any(|(used, _)| *used == id) || host.contains(&format!("{id:?}"));
    assert_eq!(english.keys().find(|id| !is_used(id)), None);
}

#[test]
fn a_message_inside_another_is_translated_too_even_after_it_was_stored() {
    let message = message!("subject-and-cause", subject = "{ $cause } 首页", cause = message!("cancelled"));
    assert_eq!(message.to_string(), "{ $cause } 首页: It was cancelled.");
    let stored = Form::Ids.apply(|| serde_json::to_string(&message).unwrap());
    let read: Message = serde_json::from_str(&stored).unwrap();
    assert_eq!(Form::Text(Language::Zh).apply(|| serde_json::json!(read)), "{ $cause } 首页：已取消。");
}
