//! Reads a design system from what a running page really draws.

use crate::{Call, theming::font_files};
use layout::Layout;
use ports::Result;
use protocol::{Device, NodeId, Scheme};
use render::{Access, App, Scenario};
use styles::{Colour, Modes, Tokens};

/// A colour with less chroma than this is a grey.
const GREY: f32 = 0.05;
const MAX_OTHER_COLOURS: usize = 12;

/// Each value with its total weight, heaviest first.
fn ranked<T: PartialEq>(uses: impl Iterator<Item = (T, usize)>) -> Vec<(T, usize)> {
    let mut totals = Vec::<(T, usize)>::new();
    for (value, weight) in uses {
        match totals.iter_mut().find(|(known, _)| *known == value) {
            Some((_, total)) => *total += weight,
            None => totals.push((value, weight)),
        }
    }
    totals.sort_by_key(|(_, total)| std::cmp::Reverse(*total));
    totals
}

fn commonest<T: PartialEq>(values: impl Iterator<Item = T>) -> Option<T> {
    ranked(values.map(|value| (value, 1))).into_iter().next().map(|(value, _)| value)
}

fn drawn(layout: &Layout) -> Tokens {
    let (width, height) = Device::Desktop.size();
    let ground = |node| {
        layout
            .lineage(node)
            .collect::<Vec<_>>()
            .iter()
            .rev()
            .fold(Colour::WHITE, |under, node| layout.background(*node).over(under))
    };
    let fills_screen = |node: &NodeId| {
        layout.rect(*node).w >= f64::from(width) * 0.7 && layout.rect(*node).h >= f64::from(height) * 0.8
    };
    let is_page = |node: &NodeId| {
        ["html", "body"].contains(&layout.tag(*node))
            || fills_screen(node) && !layout.is_card(*node) && !layout.is_overlay(*node)
    };
    let page = layout.ids().filter(is_page).last().map_or(Colour::WHITE, ground);
    let ink = |node| Some(layout.style(node).colour?.over(ground(node)));
    let texts = || layout.texts().map(|(node, text)| (node, text.words.chars().count()));
    let boxes = || layout.seen().map(|(node, _)| node);
    let cards = || boxes().filter(|node| layout.is_card(*node) && !layout.is_control(*node));
    let buttons = || {
        boxes().filter(|node| {
            layout.is_control(*node) && layout.background(*node).alpha > 0.9 && ground(*node).distance(page) > 0.12
        })
    };

    let on_page = texts().filter(|(node, _)| ground(*node).is_dark() == page.is_dark());
    let inks = ranked(on_page.filter_map(|(node, length)| Some((ink(node)?, length))));
    let greys = || inks.iter().filter(|(ink, _)| ink.chroma() < GREY * 1.5);
    let common = greys().filter(|(_, length)| length * 10 >= greys().next().map_or(0, |(_, most)| *most));
    let text = common.map(|(ink, _)| *ink).max_by(|a, b| a.contrast_on(page).total_cmp(&b.contrast_on(page)));
    let muted = greys()
        .map(|(ink, _)| *ink)
        .find(|ink| text.is_some_and(|text| (3.0..text.contrast_on(page) * 0.75).contains(&ink.contrast_on(page))));
    let vivid_button = commonest(buttons().map(ground).filter(|fill| fill.chroma() > GREY));
    let link = || {
        commonest(
            texts()
                .filter(|(node, _)| layout.is_control(*node))
                .filter_map(|(node, _)| ink(node))
                .filter(|ink| ink.chroma() > GREY * 1.5),
        )
    };
    let accent = vivid_button.or_else(link).or_else(|| commonest(buttons().map(ground)));
    let borders = boxes().flat_map(|node| {
        let style = layout.style(node);
        style
            .border_colour
            .all()
            .into_iter()
            .zip(style.drawn_borders())
            .filter_map(move |(colour, is_drawn)| Some(colour.filter(|_| is_drawn)?.over(ground(node))))
    });
    let colours = [
        ("--bg", Some(page)),
        (
            "--panel",
            commonest(cards().map(ground).filter(|fill| fill.chroma() < GREY && fill.is_dark() == page.is_dark())),
        ),
        ("--text", text),
        ("--muted", muted),
        ("--accent", accent),
        ("--on-accent", buttons().find(|node| Some(ground(*node)) == accent).and_then(ink)),
        ("--border", commonest(borders.filter(|line| line.chroma() < GREY))),
    ];
    let radius = |nodes: &mut dyn Iterator<Item = NodeId>| {
        commonest(nodes.map(|node| format!("{}px", layout.style(node).corners[0].min(999.0))))
    };
    let most_read = |of: &dyn Fn(NodeId) -> String| {
        ranked(texts().map(|(node, length)| (of(node), length))).into_iter().next().map(|(value, _)| value)
    };
    let others = [
        ("--radius", radius(&mut cards()).or_else(|| radius(&mut buttons()).filter(|radius| radius != "999px"))),
        ("--radius-control", radius(&mut buttons())),
        ("--font-body", most_read(&|node| layout.style(node).font_family.clone())),
        (
            "--font-display",
            boxes().find(|node| layout.is_heading(*node)).map(|node| layout.style(node).font_family.clone()),
        ),
        ("--text-size", most_read(&|node| format!("{}px", layout.font_size(node)))),
    ];
    let named = colours.iter().map(|(name, colour)| (*name, colour.map(Colour::hex))).chain(others);
    let mut tokens: Tokens = named.filter_map(|(name, value)| Some((name, value?))).collect();
    // The user may want one of these in a role instead.
    let rest = ranked(boxes().map(ground).chain(inks.iter().map(|(ink, _)| *ink)).map(|colour| (colour.hex(), 1)));
    let rest =
        rest.into_iter().filter(|(hex, _)| colours.iter().all(|(_, own)| own.is_none_or(|own| own.hex() != *hex)));
    rest.take(MAX_OTHER_COLOURS).for_each(|(hex, _)| tokens.set(format!("--drawn-{}", &hex[1..]), hex));
    tokens
}

/// The tokens as CSS, and what the model should know about the visit.
pub(crate) async fn tokens_of_app(call: &Call<'_>, url: &str, access: Access) -> Result<(String, String)> {
    let renderer = call.renderer()?;
    let app = App::served(&renderer, url)?;
    let read = async |scheme| {
        let session = app
            .open(
                &renderer,
                &Scenario { scheme: Some(scheme), access: access.clone(), ..Scenario::plain(Device::Desktop) },
            )
            .await?;
        let measured = session.tab.measure_elements().await?;
        let layout = Layout::new(&measured, Device::Desktop)?;
        if layout.texts().next().is_none() {
            ports::bail!(NothingToDo, "app-shows-no-text", shown = ports::excerpt(url, 120));
        }
        let tokens = drawn(&layout);
        let mut fonts = String::new();
        if scheme == Scheme::Light {
            fonts = font_files::rules_of_app(&*session.tab, &tokens.clone().into()).await?;
        }
        Ok((tokens, fonts, session.caveats()))
    };
    let ((base, fonts, caveats), (mut dark, ..)) = (read(Scheme::Light).await?, read(Scheme::Dark).await?);
    let has_dark_page = dark.colour("--bg").is_some_and(Colour::is_dark) && dark.get("--bg") != base.get("--bg");
    dark.retain(|name, value| has_dark_page && base.get(name).is_some_and(|light| light != value));
    Ok((styles::write_tokens("", &Modes { base, dark })? + &fonts, caveats))
}
