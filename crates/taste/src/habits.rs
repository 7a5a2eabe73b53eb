//! Decides which changes are lessons, and when lessons add up to a habit.

use crate::events::{Act, PreferenceEvent};
use palate::{Habit, evidence::Occasion};
use ports::DesignPath;
use protocol::{Check, Metric, Op};
use serde::{Deserialize, Serialize};
use studio::review::measuring::PageReadings;

const OCCASIONS_OF_A_HABIT: usize = 3;
/// Each move the other way must be outweighed this many times.
const MAJORITY: usize = 3;
/// A smaller share is a nudge or a side effect.
const LEAST_CHANGE: f64 = 0.07;

pub(super) struct Idea {
    pub metric: Metric,
    pub op: Op,
    category: &'static str,
    /// A pin teaches only what its note speaks of. The rest of its answer was the agent's own doing.
    cues: &'static str,
}

const SHAPE: &str = "round radi corner sharp square boxy soft curv pill angular 圆 角 方 胶囊";
const TYPE: &str = "font type text size small big large tiny huge head title legib read 字 文 大 小 标题";
const COLOUR: &str = "colo hue palette accent calm loud busy muted mono grey gray rainbow 色 彩 花 素";
const CONTRAST: &str = "contrast faint pale dark light bright grey gray read legib washed 对比 深 浅 淡 亮 暗 清";
const SPACE: &str = "spac pad gap margin air room breath tight dens cramp compact crowd loose 距 挤 紧 松 留白 空 密";

/// Nobody's taste is "more typefaces" or "fainter text", so those directions are not here.
pub(super) const IDEAS: [Idea; 12] = {
    use {Metric::*, Op::*};
    const fn idea(metric: Metric, op: Op, category: &'static str, cues: &'static str) -> Idea {
        Idea { metric, op, category, cues }
    }
    [
        idea(MaxRadius, AtMost, "shape", SHAPE),
        idea(MaxRadius, AtLeast, "shape", SHAPE),
        idea(Pills, AtMost, "shape", SHAPE),
        idea(FontSizes, AtMost, "typography", TYPE),
        idea(FontFamilies, AtMost, "typography", "font type serif sans 字体"),
        idea(MinFontSize, AtLeast, "typography", TYPE),
        idea(MaxFontSize, AtMost, "typography", TYPE),
        idea(MaxFontSize, AtLeast, "typography", TYPE),
        idea(Colors, AtMost, "color", COLOUR),
        idea(MinContrast, AtLeast, "contrast", CONTRAST),
        idea(MedianSpacing, AtMost, "spacing", SPACE),
        idea(MedianSpacing, AtLeast, "spacing", SPACE),
    ]
};

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Shift {
    metric: Metric,
    pub page: DesignPath,
    from: f64,
    to: f64,
}

/// A moment, and what it moved. One that passed while learning was off moved nothing.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Lesson {
    pub moment: PreferenceEvent,
    pub shifts: Vec<Shift>,
}

fn speaks_of(words: &str, metric: Metric) -> bool {
    let words = words.to_lowercase();
    // "round" is not in "background". Chinese has no gaps between words to go by.
    let has = |cue: &str| match cue.is_ascii() {
        true => words.split(|letter: char| !letter.is_ascii_alphabetic()).any(|word| word.starts_with(cue)),
        false => words.contains(cue),
    };
    IDEAS.iter().filter(|idea| idea.metric == metric).any(|idea| idea.cues.split(' ').any(has))
}

impl Lesson {
    pub fn new(moment: PreferenceEvent, before: &PageReadings, after: &PageReadings) -> Self {
        let shift = |metric: Metric| {
            after.iter().find_map(|(page, new)| {
                let (from, to) = (*before.iter().find(|(other, _)| other == page)?.1.get(&metric)?, *new.get(&metric)?);
                ((to - from).abs() > LEAST_CHANGE * from).then(|| Shift { metric, page: page.clone(), from, to })
            })
        };
        let was_meant = |metric: &Metric| moment.words.as_ref().is_none_or(|words| speaks_of(words, *metric));
        Self { shifts: Metric::ALL.into_iter().filter(was_meant).filter_map(shift).collect(), moment }
    }
}

impl Idea {
    /// With the last lesson that shows it. `lessons` are oldest first.
    pub fn habit<'a>(&self, lessons: &'a [Lesson]) -> Option<(Habit, &'a PreferenceEvent, &'a Shift)> {
        let of_metric = |lesson: &'a Lesson| {
            Some((&lesson.moment, lesson.shifts.iter().find(|shift| shift.metric == self.metric)?))
        };
        let mut moves: Vec<(&PreferenceEvent, &Shift)> = Vec::new();
        for (moment, shift) in lessons.iter().filter_map(of_metric) {
            // A freeze sums up the edits before it, which have been counted.
            let is_same_design = |(other, _): &(&PreferenceEvent, &Shift)| {
                (&other.after.root, &other.after.slug) == (&moment.after.root, &moment.after.slug)
            };
            if moment.act != Act::Freeze || !moves.iter().any(is_same_design) {
                moves.push((moment, shift));
            }
        }
        let settled_at = moves.last()?.1.to;
        let (with, against): (Vec<_>, Vec<_>) =
            moves.into_iter().partition(|(_, shift)| (shift.to < shift.from) == (self.op == Op::AtMost));
        if with.len() < OCCASIONS_OF_A_HABIT.max(MAJORITY * against.len()) {
            return None;
        }
        // A limit of 7:1 is one that a person would set; 7.23:1 is one page's accident.
        let step = if self.metric == Metric::MinContrast { 0.5 } else { 1.0 };
        let value = step * if self.op == Op::AtMost { (settled_at / step).ceil() } else { (settled_at / step).floor() };
        let occasion = |(moment, shift): &(&PreferenceEvent, &Shift)| Occasion {
            act: serde_json::json!(moment.act).as_str().unwrap_or_default().into(),
            design: moment.after.slug.to_string(),
            from: shift.from,
            to: shift.to,
            words: moment.words.clone(),
        };
        let check = Check { metric: self.metric, op: self.op, value };
        let (moment, shift) = *with.last()?;
        Some((Habit { check, category: self.category, occasions: with.iter().map(occasion).collect() }, moment, shift))
    }
}
