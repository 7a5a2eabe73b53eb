//! Text as it is painted: the letters of each line, and the paragraphs that they make.

use crate::{Display, Layout, is_more_than_hairline};
use protocol::{NodeId, Rect};
use std::collections::HashMap;

/// The baseline's place in a line's box. It is within 3% of this in the common fonts.
const BASELINE: f64 = 0.8;
/// How far letters reach above and below the baseline, in em.
const LATIN_EXTENT: (f64, f64) = (0.74, 0.03);
const WIDE_EXTENT: (f64, f64) = (0.83, 0.1);
/// Pieces of text that share more than this much of their height are on one row.
const SHARE_OF_A_ROW: f64 = 0.4;
/// Baselines within a band this high are read from left to right.
const READING_BAND: f64 = 8.0;
/// A paragraph's words are those of this many of its first elements.
const QUOTED_PARTS: usize = 12;

/// Where the letters of one piece of a line are, after clipping.
#[derive(Clone, Copy)]
pub struct TextFragment {
    pub node: NodeId,
    pub rect: Rect,
    /// Before clipping.
    pub whole: Rect,
    pub baseline: f64,
}

/// The text that flows together in one block.
pub struct Paragraph {
    pub block: NodeId,
    /// The elements whose own text it is.
    pub parts: Vec<NodeId>,
    pub words: String,
    /// In Latin letters; a Chinese character counts as two.
    pub length: u32,
    /// From the top down.
    pub rows: Vec<Rect>,
    /// It has several rows, and not by a `<br>` or a line break in the source.
    pub wraps: bool,
}

/// Chinese, Japanese or Korean.
pub fn is_wide_letter(letter: char) -> bool {
    letter >= '\u{2e80}' && letter.is_alphabetic()
}

impl Paragraph {
    pub fn rect(&self) -> Rect {
        self.rows.iter().copied().fold(self.rows[0], Rect::joined)
    }

    pub fn has_digits(&self) -> bool {
        self.words.contains(|letter: char| letter.is_ascii_digit())
    }
}

fn rows_of(mut pieces: Vec<Rect>) -> Vec<Rect> {
    pieces.sort_by(|a, b| a.centre().1.total_cmp(&b.centre().1));
    let mut rows = Vec::<Rect>::new();
    for piece in pieces {
        match rows.last_mut() {
            Some(row)
                if row.bottom().min(piece.bottom()) - row.y.max(piece.y) > row.h.min(piece.h) * SHARE_OF_A_ROW =>
            {
                *row = row.joined(piece)
            }
            _ => rows.push(piece),
        }
    }
    rows
}

impl Layout<'_> {
    /// In document order. A field's text is not among them, since the browser does not say where it is.
    pub fn fragments(&self) -> &[TextFragment] {
        self.fragments.get_or_init(|| self.ids().flat_map(|node| self.fragments_of(node)).collect())
    }

    /// Those of the node and its descendants.
    pub fn fragments_in(&self, node: NodeId) -> &[TextFragment] {
        let (fragments, nodes) = (self.fragments(), self.subtree(node));
        &fragments[fragments.partition_point(|fragment| fragment.node < nodes.start)
            ..fragments.partition_point(|fragment| fragment.node < nodes.end)]
    }

    fn fragments_of(&self, node: NodeId) -> Vec<TextFragment> {
        let mut fragments = self.fragments_with_lost(node);
        fragments.retain(|fragment| is_more_than_hairline(fragment.rect));
        fragments
    }

    /// Those of its own text, with the ones that clipping leaves nothing of.
    pub fn fragments_with_lost(&self, node: NodeId) -> Vec<TextFragment> {
        let Some(text) = &self.nodes[node].text else { return vec![] };
        if !self.is_drawn(node) || !self.is_in_front(node) || self.is_field(node) {
            return vec![];
        }
        let size = self.font_size(node);
        let (ascent, descent) = if text.words.contains(is_wide_letter) { WIDE_EXTENT } else { LATIN_EXTENT };
        let fragment = |line: &Rect| {
            let baseline = line.y + line.h * BASELINE;
            let upright = Rect { y: baseline - size * ascent, h: size * (ascent + descent), ..*line };
            let whole = if self.facts[node].is_rotated { *line } else { upright };
            TextFragment { node, rect: whole.within(self.facts[node].inner.reach), whole, baseline }
        };
        text.lines.iter().map(fragment).collect()
    }

    /// The nearest element that lays out lines of its own.
    pub fn block_of(&self, node: NodeId) -> NodeId {
        self.lineage(node).find(|outer| !self.is_inline(*outer)).unwrap_or(NodeId::ROOT)
    }

    /// In document order.
    pub fn paragraphs(&self) -> &[Paragraph] {
        self.paragraphs.get_or_init(|| {
            let sections = self.sections();
            let (mut groups, mut positions) = (Vec::<(NodeId, Vec<TextFragment>)>::new(), HashMap::new());
            for fragment in self.fragments() {
                let block = self.block_of(fragment.node);
                let section = if block == fragment.node { 0 } else { sections[fragment.node] };
                let position = *positions.entry((block, section)).or_insert(groups.len());
                groups.resize_with(groups.len().max(position + 1), || (block, vec![]));
                groups[position].1.push(*fragment);
            }
            groups.into_iter().map(|(block, fragments)| self.paragraph(block, &fragments)).collect()
        })
    }

    /// Those in the node and its descendants.
    pub fn paragraphs_in(&self, node: NodeId) -> &[Paragraph] {
        let (all, nodes) = (self.paragraphs(), self.subtree(node));
        let before = |limit: NodeId| all.partition_point(|paragraph| paragraph.parts[0] < limit);
        &all[before(nodes.start)..before(nodes.end)]
    }

    /// For each inline element, how many blocks and `<br>` come before it in its own block.
    fn sections(&self) -> Vec<u32> {
        let (mut breaks, mut sections) = (vec![0; self.nodes.len()], vec![0; self.nodes.len()]);
        for (node, parent) in self.elements().filter_map(|(node, element)| Some((node, element.parent?))) {
            let is_block = !self.style(node).display.is_inline_box()
                && self.style(node).display != Display::Inline
                && !self.is_detached(node);
            let block = self.block_of(parent);
            breaks[block] += u32::from(self.tag(node) == "br" || (is_block && !self.is_inline(node)));
            sections[node] = breaks[block];
        }
        sections
    }

    /// Nothing in it starts a line on purpose.
    pub fn is_one_flow(&self, block: NodeId) -> bool {
        let starts_line = |node: NodeId| {
            let is_in_line = self.style(node).display == Display::Inline || self.style(node).display.is_inline_box();
            self.tag(node) == "br" || !(is_in_line || self.is_detached(node))
        };
        !self.is_flex(block)
            && !self.is_grid(block)
            && self.tag(block) != "text"
            && !self.subtree(block).skip(1).any(starts_line)
    }

    fn paragraph(&self, block: NodeId, fragments: &[TextFragment]) -> Paragraph {
        let mut parts: Vec<_> = fragments.iter().map(|fragment| fragment.node).collect();
        parts.dedup();
        let mut in_reading_order = parts.clone();
        let start = |part: &NodeId| {
            fragments
                .iter()
                .find(|fragment| fragment.node == *part)
                .map(|fragment| ((fragment.baseline / READING_BAND) as i64, fragment.rect.x as i64))
        };
        in_reading_order[..parts.len().min(QUOTED_PARTS)].sort_by_cached_key(start);
        let texts = || in_reading_order.iter().filter_map(|part| self.nodes[*part].text.as_ref());
        let rows = rows_of(fragments.iter().map(|fragment| fragment.rect).collect());
        let keeps_breaks = self.style(block).white_space.keeps_breaks();
        Paragraph {
            block,
            words: texts().take(QUOTED_PARTS).map(|text| text.words.as_str()).collect::<Vec<_>>().join(" "),
            length: texts().map(|text| text.length).fold(0, u32::saturating_add),
            wraps: rows.len() > 1
                && !keeps_breaks
                && !self.facts[block].is_rotated
                && (texts().any(|text| text.is_broken) || self.is_one_flow(block)),
            rows,
            parts,
        }
    }
}
