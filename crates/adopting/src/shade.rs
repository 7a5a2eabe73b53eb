//! A token that is derived from the core ones. Its name holds all that is needed to work it out again, as in
//! `--accent-tint-6` or `--dark-grey-text-60`.

use std::fmt;

/// Where a colour is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Setting {
    Page,
    /// In a part that stays dark, or light, under any look: a sidebar, or a photograph.
    Dark,
    Light,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Family {
    Grey,
    Core(&'static str),
    /// In degrees. It keeps its hue, as the colour of a category does.
    Hue(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// A layer of the page's own background.
    Page,
    Fill,
    Line,
    Text,
    /// A pale fill or line in a hue.
    Tint,
    Solid,
    /// What lies on the accent.
    Label,
    /// Of a dark draft. Its strength is its opacity there.
    Shadow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shade {
    pub setting: Setting,
    pub family: Family,
    pub kind: Kind,
    /// From 0 to 100: how far it stands from its ground. For a solid, 50 is as light as its core token.
    pub strength: u8,
}

const SETTINGS: [(&str, Setting); 2] = [("dark-", Setting::Dark), ("light-", Setting::Light)];
const FAMILIES: [(&str, Family); 7] = [
    ("grey", Family::Grey),
    ("accent", Family::Core("--accent")),
    ("accent2", Family::Core("--accent-2")),
    ("ok", Family::Core("--ok")),
    ("warn", Family::Core("--warn")),
    ("err", Family::Core("--err")),
    ("info", Family::Core("--info")),
];
const KINDS: [(&str, Kind); 8] = [
    ("page", Kind::Page),
    ("fill", Kind::Fill),
    ("line", Kind::Line),
    ("text", Kind::Text),
    ("tint", Kind::Tint),
    ("solid", Kind::Solid),
    ("label", Kind::Label),
    ("shadow", Kind::Shadow),
];

fn word_for<T: PartialEq>(words: &[(&'static str, T)], value: T) -> &'static str {
    words.iter().find(|(_, own)| *own == value).map_or("", |(word, _)| word)
}

fn meaning_of<T: Copy>(words: &[(&str, T)], word: &str) -> Option<T> {
    words.iter().find(|(own, _)| *own == word).map(|(_, value)| *value)
}

impl Shade {
    /// A further number tells apart two colours that would have one name.
    pub fn parse(name: &str) -> Option<Self> {
        let name = name.strip_prefix("--")?;
        let prefixed = SETTINGS.iter().find_map(|(prefix, setting)| Some((name.strip_prefix(prefix)?, *setting)));
        let (name, setting) = prefixed.unwrap_or((name, Setting::Page));
        let mut words = name.split('-');
        let family = words.next()?;
        let family =
            meaning_of(&FAMILIES, family).or_else(|| Some(Family::Hue(family.strip_prefix("hue")?.parse().ok()?)))?;
        let (kind, strength) = (meaning_of(&KINDS, words.next()?)?, words.next()?.parse().ok()?);
        if strength > 100 || words.any(|word| word.parse::<u32>().is_err()) {
            return None;
        }
        Some(Self { setting, family, kind, strength })
    }
}

impl fmt::Display for Shade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "--{}{}", word_for(&SETTINGS, self.setting), word_for(&FAMILIES, self.family))?;
        if let Family::Hue(degrees) = self.family {
            write!(f, "hue{degrees}")?;
        }
        write!(f, "-{}-{}", word_for(&KINDS, self.kind), self.strength)
    }
}

/// The core token that a further font or corner stands for, as `--font-body-2` does.
pub fn core_of(name: &str) -> Option<&str> {
    let (core, number) = name.rsplit_once('-')?;
    if ["--font-body", "--font-mono", "--radius"].contains(&core) && number.parse::<u32>().is_ok() {
        Some(core)
    } else {
        None
    }
}

pub fn is_shade(name: &str) -> bool {
    Shade::parse(name).is_some()
}

#[test]
fn a_name_reads_back_as_its_shade() {
    let families = FAMILIES.iter().map(|(_, family)| *family).chain([Family::Hue(305)]);
    for (family, (_, kind)) in families.flat_map(|family| KINDS.map(|kind| (family, kind))) {
        for setting in [Setting::Page, Setting::Dark, Setting::Light] {
            let shade = Shade { setting, family, kind, strength: 7 };
            assert_eq!([Shade::parse(&shade.to_string()), Shade::parse(&format!("{shade}-2"))], [Some(shade); 2]);
        }
    }
    assert!(!["--accent-text", "--accent-2", "--grey-fill-101", "--ok-tint-5-hover"].into_iter().any(is_shade));
}
