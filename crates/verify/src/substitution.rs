//! Gives the build the design's data: as many rows, the same words, and bars of the same lengths.

use crate::{
    DrawnPage, Kind, Report,
    own_data::{self, junk_in},
    pairing::{Pairs, pair},
    part::{DrawnPart, ListPlace, PartId, Shape, has_digits, is_symbol},
    report::Side,
};
use layout::Length;
use ports::{message, quote};
use protocol::{DomEdit, NodeId};
use std::collections::{BTreeMap, HashSet};

/// Lists in lists take a round each.
const MAX_ROUNDS: usize = 3;
/// In characters.
const MAX_TITLE: usize = 30;
const MAX_QUOTED: usize = 60;
/// A list holds the design's own data if the build has this share of its texts.
const SAME_DATA_PERCENT: usize = 80;
/// A row in the build may be this many times as large as the design's, and this many pixels more.
const MAX_ROW_RATIO: f64 = 1.8;
const MAX_ROW_MARGIN: f64 = 8.0;
const MIN_BYTES_OF_A_NAME: usize = 4;
const MAX_PIECES: usize = 3;
/// How many parts before and after a text may belong to its paragraph.
const PARAGRAPH_PARTS: usize = 20;

/// What makes one of the build's rows the one to stand for a row of the design.
mod merit {
    pub const SAME_WORDS: f64 = 1.0;
    pub const SAME_STATUS: f64 = 5.0;
    pub const SAME_COLOUR: f64 = 0.05;
    pub const SAME_SHAPES: f64 = 1.5;
    pub const NOT_YET_CHOSEN: f64 = 0.5;
    pub const SAME_POSITION: f64 = 0.1;
}

/// Ask it for edits to the build, measure the build again, and repeat until it has none.
#[derive(Default)]
pub struct SubstituteData {
    /// What was found on the way, since it will not be there afterwards.
    pub report: Report,
    rounds: usize,
    is_done: bool,
    /// The design's lists that turned out to hold records.
    pub(crate) records: HashSet<usize>,
    settled: HashSet<usize>,
}

impl SubstituteData {
    pub(crate) fn is_record(&self, design: &DrawnPage, part: PartId) -> bool {
        design.parts[part].list_place.as_ref().is_some_and(|list_place| self.records.contains(&list_place.list))
    }

    pub fn next_edits(&mut self, design: &DrawnPage, build: &DrawnPage) -> Vec<DomEdit> {
        if std::mem::take(&mut self.is_done) {
            return vec![];
        }
        if self.rounds == 0 {
            self.records.extend((0..design.lists.len()).filter(|list| design.lists[*list].holds_records));
            own_data::check(design, build, &mut self.report);
        }
        self.rounds += 1;
        let pairs = pair(design, build, |part| !self.is_record(design, part));
        if self.rounds == 1 {
            self.find_records(design, build, &pairs);
        }
        let rows = if self.rounds <= MAX_ROUNDS { self.row_edits(design, build, &pairs) } else { vec![] };
        if !rows.is_empty() {
            return rows;
        }
        // With the same rows, words that are on both sides are the same text.
        let has_same_data = |list: usize| {
            let keys: HashSet<_> = build.parts.iter().map(|part| &part.key).collect();
            let texts = design.parts.iter().filter(|part| {
                part.shape == Shape::Text && part.list_place.as_ref().is_some_and(|list_place| list_place.list == list)
            });
            let (found, all) =
                texts.fold((0, 0), |(found, all), part| (found + usize::from(keys.contains(&part.key)), all + 1));
            found * 100 >= all * SAME_DATA_PERCENT
        };
        let same: HashSet<_> = self.records.iter().copied().filter(|list| has_same_data(*list)).collect();
        let trusts = |part: PartId| {
            !self.is_record(design, part) || design.lists_around(part).next().is_some_and(|list| same.contains(&list))
        };
        let pairs = if same.is_empty() { pairs } else { pair(design, build, trusts) };
        let mut edits = Vec::new();
        for (own, built) in pairs.all() {
            let Some(edit) = self.edit((design, build, &pairs), own, built) else { continue };
            if matches!(edit, DomEdit::Words { .. }) && has_digits(&design.parts[own].key) {
                let pieces = pieces_beside(build, built).filter(|piece| pairs.in_design[*piece].is_none());
                edits.extend(
                    pieces.map(|piece| DomEdit::Words { node: build.parts[piece].node, runs: vec![String::new()] }),
                );
            }
            edits.push(edit);
        }
        self.is_done = !edits.is_empty();
        edits
    }

    /// A list whose words are mostly others in the build holds records, whatever its form.
    fn find_records(&mut self, design: &DrawnPage, build: &DrawnPage, pairs: &Pairs) {
        let mut counts = vec![(HashSet::new(), 0_usize, 0_usize); design.lists.len()];
        for (own, built) in pairs.all().filter(|(own, _)| design.parts[*own].shape == Shape::Text) {
            let (Some(list_place), key) = (&design.parts[own].list_place, &design.parts[own].key) else { continue };
            let (rows, other, all) = &mut counts[list_place.list];
            if key.chars().filter(|letter| letter.is_alphabetic()).count() >= 2
                && !has_digits(key)
                && design.varies(own, |mate| &design.parts[mate].key)
            {
                *all += 1;
                // The design's own words in another order are no other data.
                let is_in_list =
                    |part: &DrawnPart| part.list_place.as_ref().is_some_and(|other| other.list == list_place.list);
                if !design.parts.iter().any(|part| is_in_list(part) && part.key == build.parts[built].key) {
                    *other += 1;
                    rows.insert(list_place.row);
                }
            }
        }
        let records = counts.iter().enumerate().filter(|(_, (rows, other, all))| rows.len() >= 2 && other * 2 > *all);
        self.records.extend(records.map(|(list, _)| list));
    }

    /// The build's rows for one of the design's lists.
    fn rows_in_build(design: &DrawnPage, build: &DrawnPage, pairs: &Pairs, list: usize) -> Vec<NodeId> {
        let (layout, rows) = (build.layout, &design.lists[list].rows);
        let is_member = |own: PartId| design.lists_around(own).any(|around| around == list);
        // Each row votes for the element around its parts in the build, and so for a parent.
        let mut votes = BTreeMap::<NodeId, Vec<NodeId>>::new();
        for row in rows {
            let own = design.parts_in(*row).into_iter().filter(|own| !design.parts[*own].shape.is_line());
            let nodes: Vec<_> = own.filter_map(|own| Some(build.parts[pairs.in_build[own]?].node)).collect();
            let Some(&middle) = nodes.get(nodes.len() / 2) else { continue };
            let size = design.layout.rect(*row);
            let holds_most = |node: &NodeId| {
                nodes.iter().filter(|inner| layout.subtree(*node).contains(inner)).count() * 2 > nodes.len()
            };
            let fits = |node: &NodeId| {
                layout.rect(*node).h <= size.h * MAX_ROW_RATIO + MAX_ROW_MARGIN
                    && layout.rect(*node).w <= size.w * MAX_ROW_RATIO + MAX_ROW_MARGIN
            };
            for node in layout.lineage(middle).filter(holds_most).take_while(fits) {
                layout.node(node).parent.into_iter().for_each(|parent| votes.entry(parent).or_default().push(node));
            }
        }
        votes.values_mut().for_each(Vec::dedup);
        let Some((parent, voters)) = votes.into_iter().rev().max_by_key(|(_, voters)| voters.len()) else {
            return vec![];
        };
        let least = voters.iter().map(|voter| build.parts_in(*voter).len()).min().unwrap_or_default();
        // A library's cards are all of one kind. One that has the heading of another section is that section.
        let is_other_section = |node: &NodeId| {
            let first = build.parts_in(*node).into_iter().find(|part| build.parts[*part].shape == Shape::Text);
            let same = |part: PartId| design.ids().filter(move |own| design.parts[*own].key == build.parts[part].key);
            let is_heading =
                |own: PartId| design.layout.lineage(design.parts[own].node).any(|node| design.layout.is_heading(node));
            first.is_some_and(|first| same(first).any(is_heading) && !same(first).any(is_member))
        };
        let is_row = |node: &NodeId| {
            let (parts, header) = (
                build.parts_in(*node),
                layout.children(*node).any(|cell| layout.tag(cell) == "th") && layout.tag(*node) == "tr",
            );
            let is_foreign = |part: &&PartId| {
                pairs.in_design[**part].is_some_and(|own| {
                    !is_member(own)
                        && design.parts[own].key == build.parts[**part].key
                        && build.parts[**part].shape == Shape::Text
                })
            };
            let is_kin = voters
                .iter()
                .any(|voter| layout.family(*voter) == layout.family(*node) || matches!(layout.tag(*node), "tr" | "li"));
            voters.contains(node)
                || (is_kin
                    && !header
                    && parts.len() * 2 >= least
                    && parts.iter().filter(is_foreign).count() * 3 < parts.len().max(1))
        };
        layout.items(parent).into_iter().filter(|node| is_row(node) && !is_other_section(node)).collect()
    }

    /// For each of the design's rows, the build's row that is most like it, so that a status keeps its own colour.
    fn choose_rows(design: &DrawnPage, build: &DrawnPage, ours: &[NodeId], theirs: &[NodeId]) -> Vec<NodeId> {
        let marks = |page: &DrawnPage, row: &NodeId| -> Vec<(String, f64)> {
            let parts = page.parts_in(*row).into_iter().map(|part| &page.parts[part]);
            let parts: Vec<_> = parts.filter(|part| !part.shape.is_line()).collect();
            let is_status = |part: &DrawnPart| {
                page.is_small_component(part.holder)
                    && !page.layout.is_control(page.parts[part.holder].node)
                    && page.layout.subtree(page.parts[part.holder].node).all(|inner| !page.layout.is_field(inner))
            };
            let words = parts
                .iter()
                .filter(|part| part.key.contains(char::is_alphabetic))
                .map(|part| (part.key.clone(), if is_status(part) { merit::SAME_STATUS } else { merit::SAME_WORDS }));
            let looks =
                parts.iter().map(|part| (format!("{:?} {}", part.shape, part.colour.hex()), merit::SAME_COLOUR));
            words
                .chain(looks)
                .chain([(format!("{:?}", parts.iter().map(|part| part.shape).collect::<Vec<_>>()), merit::SAME_SHAPES)])
                .collect()
        };
        let (candidates, mut chosen) =
            (Vec::from_iter(theirs.iter().map(|row| marks(build, row))), Vec::<NodeId>::new());
        for (position, own) in ours.iter().map(|row| marks(design, row)).enumerate() {
            let score = |row: usize| {
                let shared: f64 =
                    own.iter().filter(|mark| candidates[row].contains(mark)).map(|(_, weight)| weight).sum();
                shared
                    + merit::NOT_YET_CHOSEN * f64::from(!chosen.contains(&theirs[row]))
                    + merit::SAME_POSITION * f64::from(row == position)
            };
            chosen
                .extend((0..theirs.len()).rev().max_by(|a, b| score(*a).total_cmp(&score(*b))).map(|row| theirs[row]));
        }
        chosen
    }

    fn row_edits(&mut self, design: &DrawnPage, build: &DrawnPage, pairs: &Pairs) -> Vec<DomEdit> {
        let (mut edits, mut changed) = (Vec::new(), HashSet::new());
        for (list, ours) in design.lists.iter().enumerate() {
            let waits = std::iter::successors(ours.outer, |outer| design.lists[*outer].outer)
                .any(|outer| changed.contains(&outer));
            if !self.records.contains(&list) || waits || !self.settled.insert(list) {
                continue;
            }
            let rows = Self::rows_in_build(design, build, pairs, list);
            // What a row of the design's own data lacks is missing, and no other row may stand in for it.
            if has_same_rows(design, build, &ours.rows, &rows) {
                continue;
            }
            let copies = Self::choose_rows(design, build, &ours.rows, &rows);
            if copies == rows {
                continue;
            }
            if rows.len() != copies.len()
                && let Some(&first) = build.parts_in(rows[0]).first()
            {
                let detail = message!("differs-rows", now = rows.len(), frozen = copies.len());
                self.report.add(
                    Kind::Data,
                    format!("rows {list}"),
                    Side::Build(build, first, pairs.in_design[first].map(|own| (design, own))),
                    detail,
                );
            }
            changed.insert(list);
            edits.push(DomEdit::Rows { rows, copies });
        }
        edits
    }

    /// Whether the words that differ, such as a name, also differ in a text that is data.
    fn repeats_data(
        &self,
        (design, build, pairs): (&DrawnPage, &DrawnPage, &Pairs),
        own: PartId,
        built: PartId,
    ) -> bool {
        let only_in = |words: &str, other: &str| -> Vec<String> {
            let words = words.split(|letter: char| !letter.is_alphanumeric()).map(str::to_lowercase);
            words.filter(|word| word.len() >= MIN_BYTES_OF_A_NAME && !other.contains(word)).collect()
        };
        let frozen = only_in(design.words(own), &build.parts[built].key);
        let now = only_in(build.words(built), &design.parts[own].key);
        let has = |page: &DrawnPage, part: PartId, words: &[String]| {
            words.iter().any(|word| page.parts[part].key.contains(word))
        };
        pairs.all().any(|(other, its_build)| {
            let is_data = || self.is_record(design, other) || design.role(other).is_none();
            other != own && has(design, other, &frozen) && has(build, its_build, &now) && is_data()
        })
    }

    fn edit(
        &mut self,
        (design, build, pairs): (&DrawnPage, &DrawnPage, &Pairs),
        own: PartId,
        built: PartId,
    ) -> Option<DomEdit> {
        let (ours, theirs) = (&design.parts[own], &build.parts[built]);
        let side = Side::Build(build, built, Some((design, own)));
        let cause = ours.list_place.as_ref().map_or(format!("{own}"), ListPlace::cause);
        if ours.shape == Shape::Box {
            let lengths =
                |page: &DrawnPage, part: PartId| [page.parts[part].rect.w.round(), page.parts[part].rect.h.round()];
            let style = design.layout.style(ours.node);
            let is_empty = design.label(own).is_none();
            let is_bar = |side: usize| {
                let set = [style.width, style.height][side];
                let is_share = set.percent().is_some_and(|percent| percent != 100.0);
                is_empty
                    && (is_share || (set != Length::Auto && design.varies(own, |mate| lengths(design, mate)[side])))
            };
            let wanted = |side: usize| {
                let differs = lengths(design, own)[side] != lengths(build, built)[side];
                if differs && is_bar(side) { Some([ours.rect.w, ours.rect.h][side]) } else { None }
            };
            let (width, height) = (wanted(0), wanted(1));
            width.or(height)?;
            self.report.add(Kind::Data, cause, side, message!("differs-bar"));
            return Some(DomEdit::Size { node: theirs.node, width, height });
        }
        let is_divided_otherwise = || {
            paragraph_letters(design, own) == paragraph_letters(build, built)
                || build.ids_around(built, 2).any(|other| build.are_pieces_of([built, other], &ours.key))
                || design.ids_around(own, 2).any(|other| design.are_pieces_of([own, other], &theirs.key))
        };
        let has_icon_for_symbol = !theirs.key.contains(is_symbol)
            && build.ids_around(built, 2).any(|other| build.parts[other].shape == Shape::Icon);
        let is_left_out = |letter: char| has_icon_for_symbol && is_symbol(letter);
        if ours.key.trim_matches(is_left_out) == theirs.key || is_divided_otherwise() {
            return None;
        }
        let is_label = ours.list_place.is_some()
            && design.slot_mates(own).len() > 1
            && !design.varies(own, |mate| &design.parts[mate].key);
        let is_typed =
            design.layout.is_field(ours.node) && design.layout.node(ours.node).text.as_ref()?.colour.is_none();
        let is_interface = if self.is_record(design, own) {
            is_label && !build.varies(built, |mate| &build.parts[mate].key)
        } else {
            // Cards whose other titles are the same in the build are no records.
            let is_title = design.slot_mates(own).len() > 2
                && design.words(own).chars().count() <= MAX_TITLE
                && !is_in_other_record((design, build, pairs), own);
            (design.role(own).is_some() || is_title) && !is_typed
        };
        let is_wording = is_interface
            && !has_digits(&ours.key)
            && !has_digits(&theirs.key)
            && junk_in(build.words(built)).is_none()
            && !is_file_name(build.words(built))
            && !self.repeats_data((design, build, pairs), own, built);
        let (kind, cause) = if is_wording { (Kind::Text, ours.key.clone()) } else { (Kind::Data, cause) };
        self.report.add(kind, cause, side, message!("differs-words", frozen = quote(design.words(own), MAX_QUOTED)));
        let text = design.layout.node(ours.node).text.as_ref()?;
        let runs = if text.runs.is_empty() { vec![text.words.clone()] } else { text.runs.clone() };
        let runs = runs.iter().map(|run| run.trim_matches(is_left_out).to_owned()).collect();
        Some(DomEdit::Words { node: theirs.node, runs })
    }
}

/// Whether its row is an entry with figures among others above or below it, or has more words that differ.
fn is_in_other_record((design, build, pairs): (&DrawnPage, &DrawnPage, &Pairs), own: PartId) -> bool {
    let Some(place) = &design.parts[own].list_place else { return false };
    let rows = &design.lists[place.list].rows;
    let is_beside = |mate: &PartId| *mate != own && (design.parts[*mate].rect.y - design.parts[own].rect.y).abs() < 1.0;
    let is_stacked = !design.slot_mates(own).iter().any(is_beside);
    let mut others = design.parts_in(rows[place.row]).into_iter().filter(|other| *other != own);
    is_stacked
        && others.any(|other| {
            let key = &design.parts[other].key;
            has_digits(key) || pairs.in_build[other].is_some_and(|built| build.parts[built].key != *key)
        })
}

/// The texts in the same type that go on from this one. A library may give a figure's sign and its unit elements of their own.
fn pieces_beside(page: &DrawnPage, part: PartId) -> impl Iterator<Item = PartId> {
    let own = &page.parts[part];
    page.ids_around(part, MAX_PIECES).filter(move |other| {
        let piece = &page.parts[*other];
        let is_same_line =
            piece.shape == Shape::Text && (piece.rect.y - own.rect.y).abs() < 1.0 && piece.rect.h == own.rect.h;
        let is_close_kin = page
            .layout
            .lineage(piece.node)
            .take(3)
            .any(|outer| page.layout.lineage(own.node).take(3).any(|other| other == outer));
        let gap = (piece.rect.x - own.rect.right()).max(own.rect.x - piece.rect.right());
        *other != part && is_same_line && is_close_kin && piece.colour == own.colour && gap <= own.rect.h / 2.0
    })
}

fn is_file_name(words: &str) -> bool {
    words.rsplit_once('.').is_some_and(|(name, kind)| {
        !name.is_empty() && (2..=4).contains(&kind.len()) && kind.bytes().all(|letter| letter.is_ascii_lowercase())
    })
}

fn has_same_rows(design: &DrawnPage, build: &DrawnPage, ours: &[NodeId], theirs: &[NodeId]) -> bool {
    let words = |page: &DrawnPage, row: &NodeId| -> Vec<String> {
        let keys = page.parts_in(*row).into_iter().map(|part| page.parts[part].key.clone());
        keys.filter(|key| !key.is_empty()).collect()
    };
    let is_same = |(own, other): (&NodeId, &NodeId)| {
        let (own, other) = (words(design, own), words(build, other));
        !other.is_empty() && other.iter().all(|key| own.contains(key))
    };
    ours.len() == theirs.len() && ours.iter().zip(theirs).all(is_same)
}

/// The same for the same words, however elements divide them.
fn paragraph_letters(page: &DrawnPage, part: PartId) -> Vec<char> {
    let block = page.layout.block_of(page.parts[part].node);
    let around = page.ids_around(part, PARAGRAPH_PARTS).map(|other| &page.parts[other]);
    let texts = around.filter(|other| page.layout.block_of(other.node) == block);
    let mut letters: Vec<_> = texts.flat_map(|text| text.key.chars()).collect();
    letters.sort_unstable();
    letters
}
