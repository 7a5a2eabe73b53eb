//! What an act was about. Whatever else moved with it teaches nothing.

use crate::{
    cues::says,
    events::{Act, PreferenceEvent},
    learnable::IDEAS,
};
use protocol::{
    Metric::{self, *},
    Scope,
};

/// Parts of the names of CSS properties and tokens. The first row that a name has decides.
const NAMES: &[(&str, &[Metric])] = &[
    ("radius", &[MaxRadius, Pills]),
    ("--text-size", &[BodyFontSize]),
    ("--type-scale", &[MaxFontSize]),
    ("font-size", &[BodyFontSize, MaxFontSize, MinFontSize]),
    ("weight", &[FontWeight]),
    ("line-height leading", &[LineHeight]),
    ("text-transform -case", &[Capitals]),
    ("font", &[FontFamilies]),
    ("text-shadow --heading-shadow tracking letter-spacing text-align", &[]),
    ("shadow", &[Shadows, MaxShadowBlur]),
    ("border-color --border-color", &[MaxChroma]),
    ("border", &[MaxBorderWidth]),
    ("padding", &[Padding, MedianSpacing]),
    ("gap space spacing", &[MedianSpacing, Padding]),
    ("background --backdrop -fill accent primary brand", &[MaxChroma, Gradients]),
    ("color --text --muted", &[MinContrast, MaxChroma]),
];

/// How a note on a pin speaks of each. The rest of its answer was the agent's own doing.
const WORDS: &[(&str, &[Metric])] = &[
    (
        "round radius radii corner sharp square boxy curve pill angular 圆 方 圆角 直角 尖角 方角 方形 方正 圆润 胶囊",
        &[MaxRadius, Pills],
    ),
    (
        "size small big large enlarge tiny huge 字号 大小 大 小 放大 缩小 加大 调大 调小",
        &[BodyFontSize, MinFontSize, MaxFontSize, FontSizes],
    ),
    ("font typeface serif sans 字体", &[FontFamilies]),
    ("bold heavy weight thin thick 粗 细 加粗 粗体 粗细 字重", &[FontWeight, MaxBorderWidth]),
    ("leading line 行高 行距", &[LineHeight]),
    ("cap capital uppercase shout 大写", &[Capitals]),
    (
        "color colour colorful colourful hue palette accent calm loud busy muted mono monochrome tone saturate saturation \
         desaturate vivid garish rainbow 花 素 艳 颜色 配色 色彩 色调 单色 鲜艳 花哨 素雅 饱和",
        &[MaxChroma, Colors],
    ),
    (
        "contrast faint pale dark darken light lighten grey gray read legible legibility washed 深 浅 淡 暗 对比 加深 清晰 清楚 看不清",
        &[MinContrast],
    ),
    (
        "space spacious pad gap margin air room breathe tight tighten dense density cramp compact crowd loose loosen \
         挤 紧 松 空 密 间距 边距 距离 留白 拥挤 紧凑 宽松 密集",
        &[MedianSpacing, Padding],
    ),
    ("shadow flat elevate elevation 阴影 投影 扁平", &[Shadows, MaxShadowBlur]),
    ("gradient flat solid 渐变", &[Gradients]),
    ("border outline stroke 边框 描边", &[MaxBorderWidth]),
    ("emoji 表情", &[EmojiIcons]),
];

const SCOPE_WORDS: &[(&str, Scope)] = &[
    ("button 按钮", Scope::Button),
    ("card 卡片", Scope::Card),
    ("heading headline title 标题", Scope::Heading),
    ("input field 输入", Scope::Input),
    ("table row 表格", Scope::Table),
    ("nav navbar navigation menu 导航", Scope::Nav),
];

/// A whole look moves everything, so it is taken to be about only what can be seen at a glance.
const AT_A_GLANCE: &[Metric] = &[
    MaxRadius,
    Pills,
    FontSizes,
    FontFamilies,
    MinFontSize,
    Colors,
    MinContrast,
    MedianSpacing,
    Shadows,
    Gradients,
    MaxChroma,
];

impl PreferenceEvent {
    pub(crate) fn is_about(&self, metric: Metric) -> bool {
        let names_it = |name: &String| {
            NAMES
                .iter()
                .find(|(parts, _)| parts.split(' ').any(|part| name.contains(part)))
                .is_some_and(|(_, metrics)| metrics.contains(&metric))
        };
        match &self.words {
            Some(words) => WORDS.iter().any(|(cues, metrics)| metrics.contains(&metric) && says(words, cues)),
            None if !self.names.is_empty() => self.names.iter().any(names_it),
            // Variants differ in few things, and the user has compared just those.
            None => self.act == Act::Variant || AT_A_GLANCE.contains(&metric),
        }
    }

    pub(crate) fn can_teach(&self) -> bool {
        IDEAS.iter().any(|idea| self.is_about(idea.metric))
    }

    /// The kind of element that the notes name, if they name just one.
    pub(crate) fn named_scope(&self) -> Option<Scope> {
        let mut named =
            SCOPE_WORDS.iter().filter(|(cues, _)| self.words.as_ref().is_some_and(|words| says(words, cues)));
        named.next().filter(|_| named.next().is_none()).map(|(_, scope)| *scope)
    }
}
