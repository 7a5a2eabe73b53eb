//! The subcommands of `dsh-atelier`. Their flags come from each operation's input, and `flags.txt` explains them.

use super::{fields, is_required, plain};
use crate::{Need, OPERATIONS, Offer, Operation};
use serde_json::{Map, Value, json};

/// These fields are given without a flag, in this order.
const POSITIONALS: [&str; 3] = ["design", "target", "targets"];
const HELP_WIDTH: usize = 100;
const FLAG_COLUMN: usize = 30;

fn name_of(operation: &Operation) -> Option<&'static str> {
    operation.offers.iter().find_map(|offer| if let Offer::Command(name) = offer { Some(*name) } else { None })
}

fn kebab_case(field: &str) -> String {
    let mut flag = String::new();
    for letter in field.chars() {
        if letter.is_ascii_uppercase() {
            flag.push('-');
        }
        flag.push(letter.to_ascii_lowercase());
    }
    flag
}

/// How it is written, and what it does. A line for `command.field` outranks one for `field`.
fn explanation(command: &str, field: &str) -> (&'static str, &'static str) {
    let find =
        |key: &str| include_str!("flags.txt").lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(": "));
    let line = find(&format!("{command}.{field}")).or_else(|| find(field));
    line.and_then(|line| line.split_once(" = ")).unwrap_or_else(|| panic!("flags.txt must explain {command}.{field}"))
}

/// Two columns, with the second one wrapped.
fn row(left: &str, text: &str) -> String {
    let mut lines = vec![format!("  {left:0$}", FLAG_COLUMN - 3)];
    if lines[0].len() >= FLAG_COLUMN {
        lines.push(" ".repeat(FLAG_COLUMN - 1));
    }
    for word in text.split(' ') {
        if lines[lines.len() - 1].len() + 1 + word.len() > HELP_WIDTH {
            lines.push(" ".repeat(FLAG_COLUMN - 1));
        }
        *lines.last_mut().expect("there is a line") += &format!(" {word}");
    }
    lines.join("\n") + "\n"
}

fn rows<'a>(command: &str, fields: impl Iterator<Item = &'a str>) -> String {
    fields.map(|field| explanation(command, field)).map(|(usage, text)| row(usage, text)).collect()
}

fn exit_statuses(command: &str) -> String {
    let can_fail = include_str!("flags.txt").contains(&format!("\n{command}.exit1: "));
    let statuses = if can_fail || command.is_empty() { &["exit0", "exit1", "exit2"][..] } else { &["exit0", "exit2"] };
    format!("Exit status:\n{}", rows(command, statuses.iter().copied()))
}

fn command(operation: &Operation, name: &str, input: &Value) -> Value {
    let positionals: Vec<_> = POSITIONALS.into_iter().filter(|field| !input["properties"][field].is_null()).collect();
    let flag_fields: Vec<_> = fields(input).filter(|(field, _)| !POSITIONALS.contains(&field.as_str())).collect();
    let mut flags = Map::new();
    for (field, schema) in &flag_fields {
        let schema = plain(schema);
        let is_list = schema["type"] == "array";
        let kind = if is_list { &schema["items"]["type"] } else { &schema["type"] };
        let (choices, is_required) =
            (schema["enum"].as_array().cloned().unwrap_or_default(), is_required(input, field));
        let flag =
            json!({ "field": field, "type": kind, "isList": is_list, "isRequired": is_required, "choices": choices });
        flags.insert(kebab_case(field), flag);
    }
    let flag_names = || flag_fields.iter().map(|(field, _)| field.as_str());
    let required = positionals.iter().copied().chain(flag_names().filter(|field| is_required(input, field)));
    let usage: Vec<_> = required.map(|field| explanation(name, field).0).collect();
    let usage = format!("dsh-atelier {name} {} [options]", usage.join(" "));
    let help = format!(
        "{}\n\nUsage: {usage}\n\n{}\nOptions:\n{}\nEnvironment:\n{}\n{}",
        operation.summary,
        rows(name, positionals.iter().copied()),
        rows(name, flag_names().chain(["allowHost", "help"])),
        rows(name, ENVIRONMENT.into_iter()),
        exit_statuses(name),
    );
    let needs_browser = operation.needs(Need::Browser);
    json!({ "operation": operation.name, "needsBrowser": needs_browser, "positionals": positionals, "flags": flags, "usage": usage, "help": help })
}

const ENVIRONMENT: [&str; 3] = ["chromePath", "noColor", "language"];

pub(super) fn describe(operations: &[(&Operation, &Value)]) -> Map<String, Value> {
    let described = |(operation, input): &(&Operation, &Value)| {
        let name = name_of(operation)?;
        Some((name.to_owned(), command(operation, name, input)))
    };
    operations.iter().filter_map(described).collect()
}

/// The help of the command itself, and that of `mcp`, which is no operation.
pub(super) fn overview() -> Value {
    let commands: String =
        OPERATIONS.iter().filter_map(|operation| Some(row(name_of(operation)?, operation.summary))).collect();
    let (_, mcp) = explanation("", "mcp");
    let main = format!(
        "Checks web pages as a designer would, in a browser on this machine.\n\n\
         Usage: dsh-atelier COMMAND [arguments] [options]\n\nCommands:\n{commands}{}\n{}\nOptions:\n{}\nExamples:\n{}\n{}",
        row("mcp", mcp),
        rows("", ["anyTarget"].into_iter()),
        rows("", ["commandHelp", "version"].into_iter()),
        EXAMPLES.map(|example| format!("  dsh-atelier {example}\n")).concat(),
        exit_statuses(""),
    );
    let mcp = format!(
        "{mcp}\n\nUsage: dsh-atelier mcp [--workspace DIR] [--allow-host HOST]...\n\nOptions:\n{}\nEnvironment:\n{}",
        rows("", ["workspace", "allowHost", "help"].into_iter()),
        rows("", ["chromePath", "dshHome"].into_iter()),
    );
    json!({ "main": main, "mcp": mcp })
}

const EXAMPLES: [&str; 5] = [
    "audit index.html",
    "audit dist --widths 320,768,1440 --format html --output report.html",
    "audit dist --baseline baseline.json --fail-on warning --format sarif --output audit.sarif",
    "screenshot localhost:5173 --device mobile --full-page --output home.png",
    "verify design-studio/shop localhost:5173",
];
