//! Rows and columns that belong together stay together, and what the edit is not about stays as it was.

use super::Reach;
use crate::{
    Pair,
    peers::{are_a_set, are_alike},
};
use layout::{Layout, Role, are_level};
use ports::{Message, message};
use protocol::{Device, NodeId, Rect};

/// With fewer, the items of a row are no columns that a reader follows down.
const MIN_COLUMNS: usize = 3;
/// A grid of small like cells with this many columns and rows is a calendar or a board.
const MIN_COLUMNS_OF_BOARD: usize = 5;
const MIN_ROWS_OF_BOARD: usize = 3;
/// A line between two steps is no thicker than this.
pub(super) const MAX_CONNECTOR_HEIGHT: f64 = 4.0;
const MIN_CONNECTOR_WIDTH: f64 = 6.0;
/// A larger icon may stand above its text.
const MAX_ICON_OF_LABEL: f64 = 28.0;
const MAX_ICON: f64 = 48.0;
/// A higher item is a column of the page or of a card.
const MIN_PANE_HEIGHT: f64 = 140.0;
/// In a wider box, one column leaves most of the room empty.
const MAX_STACK: f64 = 640.0;
const MAX_STACK_OF_PANES: f64 = 760.0;
const MIN_SHARE_OF_LONE_PANE: f64 = 0.7;
const ROUNDING: f64 = 1.5;

/// A box with its items, before and after.
struct Group<'a> {
    pair: &'a Pair<'a>,
    holder: NodeId,
    now: NodeId,
    items: Vec<NodeId>,
    /// For each item, the row that it stands in.
    old_rows: Vec<usize>,
    new_rows: Vec<usize>,
}

fn rows_of(rects: impl Iterator<Item = Rect>) -> Vec<usize> {
    let mut rows = Vec::new();
    let mut last: Option<(usize, Rect)> = None;
    for rect in rects {
        let row = last.map_or(0, |(row, earlier)| row + usize::from(!are_level(earlier, rect)));
        rows.push(row);
        last = Some((row, rect));
    }
    rows
}

fn length_of(rows: &[usize], row: usize) -> usize {
    rows.iter().filter(|own| **own == row).count()
}

/// Its cells are read by their row and their column, as those of a table, a timetable or a calendar are.
pub(crate) fn is_matrix(layout: &Layout, holder: NodeId) -> bool {
    let items = layout.items(holder);
    let rows = rows_of(items.iter().map(|item| layout.rect(*item)));
    let columns = length_of(&rows, 0);
    if columns < MIN_COLUMNS
        || length_of(&rows, 1) != columns
        || items[..columns].iter().any(|item| layout.is_card(*item))
    {
        return false;
    }
    let has_header =
        (0..columns).filter(|at| !are_alike(layout, items[*at], items[at + columns])).count() * 2 > columns;
    let has_row_labels = items.chunks(columns).all(|row| row.len() > 1 && !are_alike(layout, row[0], row[1]));
    let is_board = columns >= MIN_COLUMNS_OF_BOARD && length_of(&rows, MIN_ROWS_OF_BOARD - 1) > 0;
    let is_of_tags = items.iter().all(|item| layout.has_role(*item, Role::Pill));
    !is_of_tags && (layout.is_grid(holder) || is_board) && (has_header || has_row_labels || is_board)
}

/// The items of its first row.
fn first_row(layout: &Layout, holder: NodeId) -> Vec<NodeId> {
    let mut items = layout.items(holder);
    items.truncate(layout.columns(holder));
    items
}

/// The row below it, which may be the first of a list.
fn rows_below(layout: &Layout, row: NodeId) -> impl Iterator<Item = NodeId> {
    let next = layout.sibling_after(row).or_else(|| layout.sibling_after(layout.node(row).parent?));
    next.into_iter().chain(next.and_then(|next| layout.items(next).first().copied()))
}

fn line_up(layout: &Layout, upper: &[NodeId], lower: &[NodeId]) -> bool {
    let is_above = |(one, other): (&NodeId, &NodeId)| (layout.rect(*one).x - layout.rect(*other).x).abs() <= ROUNDING;
    upper.len() == lower.len() && upper.iter().zip(lower).all(is_above)
}

impl<'a> Group<'a> {
    fn of(pair: &'a Pair<'a>, holder: NodeId, now: NodeId) -> Option<Self> {
        let Pair { before, after, .. } = pair;
        let items = before.items(holder);
        let later: Vec<_> = items.iter().map(|item| pair.afterwards(*item)).collect::<Option<_>>()?;
        if items.len() < 2 || items.iter().all(|item| before.is_inline(*item)) {
            return None;
        }
        let old_rows = rows_of(items.iter().map(|item| before.rect(*item)));
        let new_rows = rows_of(later.iter().map(|item| after.rect(*item)));
        Some(Self { pair, holder, now, items, old_rows, new_rows })
    }

    fn is_stacked(&self) -> bool {
        self.new_rows.last() == Some(&(self.items.len() - 1))
    }

    /// Its items stood above those of the row below, and no longer do. Under a header, they have to stay in one row too.
    fn leaves_its_columns(&self) -> bool {
        let Pair { before, after, .. } = self.pair;
        let upper = first_row(before, self.holder);
        let is_heading_row = upper.len() == self.items.len() && upper.iter().all(|item| !before.is_card(*item));
        if upper.len() < MIN_COLUMNS || !is_heading_row {
            return false;
        }
        let later =
            |nodes: &[NodeId]| -> Vec<NodeId> { nodes.iter().filter_map(|node| self.pair.afterwards(*node)).collect() };
        rows_below(before, self.holder).any(|below| {
            let lower = first_row(before, below);
            // The columns of two grids drift apart when they are too narrow, and still belong together.
            let are_grids = before.is_grid(self.holder) && before.is_grid(below);
            let have_same_tracks = are_grids && upper.len() == lower.len() && upper.len() > MIN_COLUMNS;
            let is_rearranged = self.old_rows != self.new_rows;
            let belong_together = line_up(before, &upper, &lower) || (is_rearranged && have_same_tracks);
            if !belong_together {
                return false;
            }
            let is_header = !are_alike(before, self.holder, below) || before.tag(self.holder) == "tr";
            if is_rearranged { is_header } else { !line_up(after, &later(&upper), &later(&lower)) }
        })
    }

    /// A stepper has lines between its steps, and the buttons of a group touch.
    fn is_joined(&self) -> bool {
        let layout = self.pair.before;
        let is_connector = |node: NodeId| {
            let rect = layout.rect(node);
            let is_near = layout.lineage(node).take(3).any(|outer| outer == self.holder);
            is_near && rect.h <= MAX_CONNECTOR_HEIGHT && rect.w >= MIN_CONNECTOR_WIDTH && layout.is_surface(node)
        };
        let touch = |two: &[NodeId]| {
            two.iter().all(|item| layout.is_control(*item) && layout.is_surface(*item))
                && layout.rect(two[1]).x - layout.rect(two[0]).right() <= ROUNDING
        };
        let steps: Vec<_> = self.items.iter().copied().filter(|item| layout.has_text(*item)).collect();
        let is_of_steps = steps.len() >= MIN_COLUMNS && are_a_set(layout, &steps) && !layout.is_card(steps[0]);
        let has_own_connectors = self.items.iter().filter(|item| is_connector(**item)).count() > 1;
        has_own_connectors
            || (is_of_steps && layout.subtree(self.holder).any(is_connector))
            || self.items.windows(2).all(touch)
    }

    fn breaks_a_row(&self) -> bool {
        let was_one_row = self.old_rows.last() == Some(&0);
        if was_one_row && self.is_joined() {
            return true;
        }
        if (0..self.items.len()).any(|at| self.parts_icon(at) || self.strands_pane(at)) {
            return true;
        }
        let is_straggler = !self.is_stacked() && length_of(&self.new_rows, self.new_rows[self.items.len() - 1]) == 1;
        was_one_row && is_straggler && self.is_read_as_one_line()
    }

    /// An icon, or a button with no words, is left on a row of its own. Only a large one may stand above its text.
    fn parts_icon(&self, at: usize) -> bool {
        let Pair { before, after, .. } = self.pair;
        let item = self.items[at];
        let Some(now) = self.pair.afterwards(item) else { return false };
        // Its neighbour may be one that the edit has brought into sight.
        let is_beside = |other: &NodeId| *other != now && are_level(after.rect(*other), after.rect(now));
        if after.items(self.now).iter().any(is_beside) || length_of(&self.old_rows, self.old_rows[at]) == 1 {
            return false;
        }
        let is_small = [before.rect(item), after.rect(now)].iter().any(|rect| rect.w.max(rect.h) <= MAX_ICON);
        // Initials and counts have a box of their own.
        let is_plain_text =
            |text: &layout::Paragraph| text.words.contains(char::is_alphanumeric) && !before.is_surface(text.block);
        let is_icon =
            is_small && !before.paragraphs_in(item).iter().any(is_plain_text) || after.has_role(now, Role::Avatar);
        let is_column = after.is_flex(self.now) && !after.is_flex_row(self.now);
        let heads_its_text = is_column && at == 0 && self.items.len() == 2 && after.rect(now).w > MAX_ICON_OF_LABEL;
        is_icon && !heads_its_text
    }

    /// A column of the page, such as a sidebar, is left on a row of its own beside empty room.
    fn strands_pane(&self, at: usize) -> bool {
        let Pair { before, after, .. } = self.pair;
        let item = self.items[at];
        let Some(now) = self.pair.afterwards(item) else { return false };
        let is_newly_alone =
            length_of(&self.new_rows, self.new_rows[at]) == 1 && length_of(&self.old_rows, self.old_rows[at]) > 1;
        let is_pane = after.rect(now).h >= MIN_PANE_HEIGHT && before.is_surface(item) && !before.is_picture(item);
        let is_narrow = after.rect(now).w < after.rect(self.now).w * MIN_SHARE_OF_LONE_PANE;
        is_newly_alone && is_pane && is_narrow && !are_a_set(before, &self.items)
    }

    /// Tabs, links and numbered steps are. Tags, cards and the entries of a legend wrap as words do.
    fn is_read_as_one_line(&self) -> bool {
        let layout = self.pair.before;
        let last = self.items[self.items.len() - 1];
        let has_control = layout.subtree(last).any(|inner| layout.is_control(inner));
        let is_numbered = layout
            .paragraphs_in(last)
            .first()
            .is_some_and(|text| text.words.starts_with(|first: char| first.is_ascii_digit()));
        let is_step = layout.tag(self.holder) == "ol"
            || (is_numbered && !layout.is_surface(last))
            || layout.paragraphs_in(last).len() > 1;
        are_a_set(layout, &self.items) && !layout.has_room_of_card(last) && (has_control || is_step)
    }

    /// One column is for a narrow screen, and for a few things that need its width.
    fn stacks_needlessly(&self) -> bool {
        let Pair { before, after, .. } = self.pair;
        let columns = length_of(&self.old_rows, 0);
        let has_panes = self.items.iter().any(|item| before.rect(*item).h >= MIN_PANE_HEIGHT);
        let is_wide = after.rect(self.now).w > if has_panes { MAX_STACK_OF_PANES } else { MAX_STACK };
        let is_desktop = after.device == Device::Desktop;
        let are_many_small = columns >= MIN_COLUMNS_OF_BOARD && !has_panes;
        // On a tablet, a heading may stand above its buttons, and a pane above another.
        let may_stack_on_tablet = columns == 2 && (has_panes || !are_a_set(before, &self.items));
        self.is_stacked() && columns > 1 && (are_many_small || (is_wide && (is_desktop || !may_stack_on_tablet)))
    }

    /// It has the room that it had, and nothing in it was faulty or meant to change.
    fn is_bystander(&self, reach: &Reach) -> bool {
        let (was, is) = (self.pair.before.rect(self.holder), self.pair.after.rect(self.now));
        !reach.involved[self.holder] && (was.w - is.w).abs() <= ROUNDING
    }

    fn harm(&self, reach: &Reach) -> Option<Message> {
        let layout = self.pair.before;
        let element = || layout.label(self.holder);
        let is_rearranged = self.old_rows != self.new_rows;
        if self.leaves_its_columns() || (is_rearranged && is_matrix(layout, self.holder)) {
            return Some(message!("harm-parts-columns", element = element()));
        }
        if is_rearranged && (self.breaks_a_row() || self.stacks_needlessly()) {
            return Some(message!("harm-breaks-row", element = element()));
        }
        if is_rearranged && self.is_bystander(reach) {
            return Some(message!("harm-moves", element = element()));
        }
        None
    }
}

pub(super) fn find(pair: &Pair, reach: &Reach) -> Option<Message> {
    let boxes = pair.kept().filter(|(holder, _)| !pair.before.is_picture(*holder));
    boxes.filter_map(|(holder, now)| Group::of(pair, holder, now)).find_map(|group| group.harm(reach))
}
