//! What one search is to end, and at which widths the page has it now.

use super::{bench::Bench, stage::Look, testing::USUAL_WIDTHS};
use audit::{Breach, ElementKey, Finding, Group};
use fixing::{Scopes, WidthRange, peers_of};
use ports::Result;
use protocol::{Device, NodeId};
use std::collections::{BTreeSet, HashSet};

/// How often the widths between a faulty and a sound one are halved, to find the edge.
const STEPS_TO_EDGE: usize = 3;

/// A fix that did harm for lack of room is tried again from a width that is this much larger.
const PERCENT_PAST_HARM: u32 = 10;

/// A larger part of a page is no longer one row or one card.
const MAX_ELEMENTS_OF_REGION: usize = 28;

/// Some faults of one finding, at widths that lie together.
pub(super) struct Problem {
    pub stage: usize,
    pub rule: &'static str,
    pub elements: HashSet<ElementKey>,
    /// From and to.
    pub faulty: [u32; 2],
    /// Widths that have it. Remedies are first tried at the first.
    pub widths: Vec<u32>,
    /// Outside this, a fix may move something only where it ends a fault.
    pub may_move: WidthRange,
}

impl Problem {
    pub fn has(&self, breach: &Breach) -> bool {
        breach.rule.id == self.rule && self.elements.contains(&breach.element)
    }

    pub fn is_of_colour(&self) -> bool {
        self.rule == "contrast"
    }

    /// Ending it narrows the whole page, which brings out every other lack of room.
    pub fn is_of_whole_page(&self) -> bool {
        self.rule == "overflow"
    }

    fn covers(&self, breach: &Breach, width: u32) -> bool {
        self.has(breach) && (self.faulty[0]..=self.faulty[1]).contains(&width)
    }
}

/// The ranges that hold these widths, each up to the next width that was seen without the fault.
pub(super) fn ranges_among(seen: &[(u32, bool)], [first, last]: [u32; 2]) -> Vec<[u32; 2]> {
    let mut ranges = Vec::<[u32; 2]>::new();
    for (at, (width, _)) in seen.iter().enumerate().filter(|(_, (_, is_faulty))| *is_faulty) {
        let to = seen.get(at + 1).map_or(last, |(next, _)| next - 1);
        match ranges.last_mut() {
            Some([_, end]) if *end + 1 == *width => *end = to,
            _ => ranges.push([if at == 0 { first.min(*width) } else { *width }, to]),
        }
    }
    ranges
}

/// A row, a card or a table, with its peers. When it lacks room, one rule after another tells of that as it narrows.
struct Region {
    elements: HashSet<ElementKey>,
    /// Of the finding that is to be fixed.
    rule: &'static str,
    /// The breaches that even the widest screen has, but for the one that is to be fixed. They have another cause.
    at_any_width: HashSet<(&'static str, ElementKey)>,
    /// Otherwise it is a large part of the page, whose other faults are unrelated.
    is_one_part: bool,
}

impl Region {
    fn is_faulty_in(&self, look: &Look) -> bool {
        let mut inside = look
            .breaches
            .iter()
            .filter(|breach| breach.rule.group == Group::Layout && self.elements.contains(&breach.element));
        inside.any(|breach| {
            (self.is_one_part || breach.rule.id == self.rule)
                && !self.at_any_width.contains(&(breach.rule.id, breach.element))
        })
    }
}

/// A finding, with the widths at which it may be. Earlier fixes may have ended it at some of them.
pub(super) struct Sought<'f> {
    pub finding: &'f Finding,
    pub stage: usize,
    /// Without a sweep, it may be anywhere.
    pub is_swept: bool,
}

impl Bench<'_, '_, '_> {
    pub fn scopes(&self, stage: usize) -> Scopes {
        let stage = &self.stages[stage];
        Scopes::new(stage.range, &stage.breakpoints, self.sources.utilities)
    }

    fn ranges_of(&self, sought: &Sought) -> Vec<[u32; 2]> {
        let [from, to] = self.stages[sought.stage].range;
        let seen_at = sought.finding.viewport.width;
        if sought.is_swept && sought.finding.group == Group::Layout {
            return Scopes::clusters(&sought.finding.widths);
        }
        vec![[from.min(seen_at), to.max(seen_at)]]
    }

    /// From narrow to wide. Most of them are measured for the test of a fix anyway.
    fn widths_within(&self, sought: &Sought, [from, to]: [u32; 2]) -> BTreeSet<u32> {
        let starts = sought.finding.widths.iter().map(|[start, _]| *start).chain([sought.finding.viewport.width]);
        let usual = USUAL_WIDTHS.iter().chain(&self.stages[sought.stage].breakpoints).copied();
        usual.chain(starts).filter(|width| (from..=to).contains(width)).collect()
    }

    /// From a faulty width towards one end of the page's range, the last width that has to be taken as faulty.
    async fn edge(
        &mut self,
        stage: usize,
        region: &Region,
        mut faulty: u32,
        onwards: Vec<u32>,
        end: u32,
    ) -> Result<u32> {
        for mut sound in onwards {
            if region.is_faulty_in(&*self.baseline(stage, sound, false).await?) {
                faulty = sound;
                continue;
            }
            for _ in 0..STEPS_TO_EDGE {
                // A fault often starts or ends at a breakpoint.
                let is_breakpoint = |width: u32| self.stages[stage].breakpoints.contains(&width);
                let middle = match faulty.abs_diff(sound) {
                    ..=4 => break,
                    _ if sound < faulty && is_breakpoint(faulty) => faulty - 1,
                    _ if sound > faulty && is_breakpoint(sound) => sound - 1,
                    _ => faulty.midpoint(sound),
                };
                if region.is_faulty_in(&*self.baseline(stage, middle, false).await?) {
                    faulty = middle;
                } else {
                    sound = middle;
                }
            }
            return Ok(if sound > faulty { sound - 1 } else { sound + 1 });
        }
        Ok(end)
    }

    /// The widths around this one at which anything beside the `lead` element lacks room, and the elements there.
    async fn extent(
        &mut self,
        stage: usize,
        width: u32,
        look: &Look,
        lead: &Breach,
    ) -> Result<([u32; 2], HashSet<ElementKey>)> {
        let [first, last] = self.stages[stage].range;
        let layout = look.layout()?;
        let table = layout.lineage(lead.node).find(|outer| layout.tag(*outer) == "table");
        let is_small = |outer: &NodeId| layout.subtree(*outer).len() <= MAX_ELEMENTS_OF_REGION;
        let holder = table.or(layout.lineage(lead.node).take_while(is_small).last());
        let peers = peers_of(&layout, holder.unwrap_or(lead.node));
        let elements =
            peers.into_iter().flat_map(|peer| layout.subtree(peer)).map(|node| look.keys.get(node)).collect();
        let widest = self.baseline(stage, last, false).await?;
        let own: Vec<_> =
            peers_of(&layout, lead.node).into_iter().map(|peer| (lead.rule.id, look.keys.get(peer))).collect();
        let at_any_width = widest.breaches.iter().map(|breach| (breach.rule.id, breach.element));
        let at_any_width = at_any_width.filter(|breach| !own.contains(breach));
        let region = Region {
            elements,
            rule: lead.rule.id,
            at_any_width: at_any_width.collect(),
            is_one_part: holder.is_some(),
        };

        let usual = USUAL_WIDTHS.iter().chain(&self.stages[stage].breakpoints).copied();
        let widths: BTreeSet<_> = usual.filter(|width| (first..=last).contains(width)).collect();
        let from =
            self.edge(stage, &region, width, widths.range(..width).rev().copied().collect(), first.min(width)).await?;
        let to =
            self.edge(stage, &region, width, widths.range(width + 1..).copied().collect(), last.max(width)).await?;
        let is_own = |element: &&ElementKey| !region.at_any_width.contains(&(lead.rule.id, **element));
        Ok(([from, to], region.elements.iter().filter(is_own).copied().collect()))
    }

    /// The worst of its faults that the `handled` problems do not have, together with that element's peers.
    pub async fn next_problem(&mut self, sought: &Sought<'_>, handled: &[Problem]) -> Result<Option<Problem>> {
        let Sought { finding, stage, .. } = *sought;
        self.prepare(stage, true).await?;
        let is_of_colour = finding.rule == "contrast";
        for range in self.ranges_of(sought) {
            let widths = self.widths_within(sought, range);
            // A fault that a desktop has too is in the design itself. Any other is worst where there is least room.
            let first =
                if is_of_colour || !sought.is_swept { finding.viewport.width } else { Device::Desktop.size().0 };
            let is_wanted = |width: &u32| *width != first && sought.is_swept && finding.holds_at(*width);
            let others = widths.iter().copied().filter(is_wanted).take(if is_of_colour { 2 } else { usize::MAX });
            for width in widths.get(&first).copied().into_iter().chain(others) {
                let look = self.baseline(stage, width, is_of_colour).await?;
                let is_open = |breach: &&Breach| {
                    breach.rule.id == finding.rule
                        && finding.elements.contains(&breach.element)
                        && handled.iter().all(|problem| !problem.covers(breach, width))
                };
                let open = look.breaches.iter().filter(is_open);
                let Some(lead) = open.min_by(|a, b| a.severity.cmp(&b.severity).then(b.excess.total_cmp(&a.excess)))
                else {
                    continue;
                };
                let mut elements: HashSet<_> = finding.elements.iter().copied().collect();
                let mut problem = Problem {
                    stage,
                    rule: finding.rule,
                    elements: HashSet::new(),
                    faulty: range,
                    widths: vec![width],
                    may_move: WidthRange::EVERYWHERE,
                };
                if finding.group != Group::Layout {
                    return Ok(Some(Problem { elements, ..problem }));
                }
                let (faulty, near) = self.extent(stage, width, &look, lead).await?;
                elements.retain(|element| near.contains(element));
                let starts = finding.widths.iter().map(|[start, _]| *start);
                problem.widths.extend(starts.filter(|start| (faulty[0]..=faulty[1]).contains(start)).take(2));
                let problem = Problem { elements, faulty, may_move: self.scopes(stage).around(faulty), ..problem };
                return Ok(Some(problem));
            }
        }
        Ok(None)
    }

    /// The part of a problem that lies on one side of a width at which its fix did harm: the side with the width that
    /// it was first tried at. It has at least a phone or a desktop in it.
    pub fn part_beside(&self, problem: &Problem, harmed: u32) -> Option<Problem> {
        let breakpoints = self.stages[problem.stage].breakpoints.iter().copied();
        let ([mut from, mut to], first) = (problem.faulty, problem.widths[0]);
        if harmed > first {
            let ends = USUAL_WIDTHS.into_iter().chain(breakpoints.map(|start| start - 1));
            to = ends.filter(|end| (first.max(Device::Mobile.size().0)..harmed.min(to)).contains(end)).max()?;
        } else if harmed >= from {
            let past_harm = harmed + harmed * PERCENT_PAST_HARM / 100;
            from = USUAL_WIDTHS
                .into_iter()
                .chain(breakpoints)
                .filter(|start| (past_harm..=first).contains(start))
                .min()?;
        } else {
            return None;
        }
        Some(Problem {
            faulty: [from, to],
            widths: problem.widths.iter().copied().filter(|width| (from..=to).contains(width)).collect(),
            elements: problem.elements.clone(),
            ..*problem
        })
    }

    /// All of a finding at once, for a fix that has to end it alone.
    pub async fn whole_problem(&mut self, sought: &Sought<'_>) -> Result<Option<Problem>> {
        let mut parts = Vec::new();
        while let Some(part) = self.next_problem(sought, &parts).await? {
            parts.push(part);
        }
        let joined = |all: Problem, part: Problem| Problem {
            faulty: [all.faulty[0].min(part.faulty[0]), all.faulty[1].max(part.faulty[1])],
            widths: [all.widths, part.widths].concat(),
            may_move: all.may_move.joined(part.may_move),
            elements: &all.elements | &part.elements,
            ..all
        };
        Ok(parts.into_iter().reduce(joined))
    }
}

#[test]
fn a_fault_is_taken_to_last_until_a_width_without_it() {
    let seen = [(320, true), (390, true), (600, false), (768, true), (1024, false), (1440, true)];
    assert_eq!(ranges_among(&seen, [320, 1920]), [[320, 599], [768, 1023], [1440, 1920]]);
}
