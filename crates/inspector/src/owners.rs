//! Which plugin supplied a section or a tool. The harness does not record it, so it is inferred.

use crate::{
    Call,
    facts::{Facts, PresetFacts, declared_preset, descend},
    scan::{Names, Scan},
};
use serde_json::Value;
use std::{collections::HashMap, rc::Rc};

/// The launcher adds these itself, so no row holds them.
const KNOWN: &[(&str, &str)] = &[("harness:source", "@deepseek-ai/dsh-app-boot")];

pub(crate) struct Owners<'a> {
    /// The preset's rows, then the profile's. With each, whether it is the preset's.
    pub rows: Vec<(&'a Value, Rc<Scan>, bool)>,
    /// The first row whose config holds each text.
    configured: HashMap<&'a str, usize>,
}

impl Call<'_> {
    pub(crate) fn owners<'a>(&self, facts: &'a Facts, preset: &'a PresetFacts) -> Owners<'a> {
        let is_on = |row: &Value| row["disabled"] != true && declared_preset(row).is_none();
        let rows = [(facts.rows_of(preset), true), (facts.rows.as_slice(), false)];
        let rows: Vec<_> = rows
            .into_iter()
            .flat_map(|(rows, is_own)| {
                descend(rows, &is_on).into_iter().map(move |row| (row, self.scan(facts, row), is_own))
            })
            .collect();
        let texts = rows.iter().enumerate().rev().filter(|(_, (_, scan, _))| !scan.strings.is_empty()).flat_map(
            |(position, (row, ..))| {
                let row: &'a Value = row;
                row["config"]
                    .as_object()
                    .into_iter()
                    .flatten()
                    .filter_map(move |(_, value)| Some((value.as_str()?, position)))
            },
        );
        Owners { configured: texts.collect(), rows }
    }
}

impl Owners<'_> {
    /// The surest sign first: a config that holds its text, a call that registers its name, a config that names it,
    /// and last a mere mention.
    pub fn of(&self, name: &str, text: &str, from_preset: Option<bool>, registered: Names) -> Option<String> {
        if let Some((_, owner)) = KNOWN.iter().find(|(known, _)| *known == name) {
            return Some((*owner).into());
        }
        // An MCP server's tools and instructions carry the name that its row gives it.
        for (row, ..) in &self.rows {
            let Some(server) = row["config"]["serverName"].as_str() else { continue };
            if name.starts_with(&format!("mcp__{server}__"))
                || name.starts_with("mcp") && name.ends_with(&format!(":{server}"))
            {
                return Some(format!("{} ({server})", row["name"].as_str()?));
            }
        }
        let rows =
            || self.rows.iter().filter(|(_, _, is_own)| from_preset.is_none_or(|from_preset| from_preset == *is_own));
        let configured =
            |text: &str| self.configured.get(text).filter(|_| !text.is_empty()).map(|position| &self.rows[*position]);
        // As in `tool:bash` and `tool:subagent:depth`.
        let tool = name.strip_prefix("tool:").and_then(|rest| rest.split(':').next()).unwrap_or(name);
        let registers = |(_, scan, _): &&(_, Rc<Scan>, _)| registered(scan).iter().any(|other| other == name);
        let owner = configured(text)
            .or_else(|| rows().find(registers))
            // A profile's plugin may register for each agent, which looks like the preset's doing.
            .or_else(|| self.rows.iter().find(registers))
            .or_else(|| configured(tool))
            .or_else(|| rows().find(|(_, scan, _)| scan.strings.contains(name)))
            .or_else(|| rows().find(|(_, scan, _)| scan.strings.contains(tool)));
        Some(owner?.0["name"].as_str()?.into())
    }
}
