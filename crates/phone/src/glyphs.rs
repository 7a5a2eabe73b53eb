//! The shapes of letters in the two fonts that stand for the phones' own. The studio has a copy of each.

/// The widths of the printable ASCII letters, in hundredths of the size.
const ROBOTO: [u8; 95] = [
    25, 26, 32, 62, 56, 73, 62, 17, 34, 35, 43, 57, 20, 28, 26, 41, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 24, 21, 51,
    55, 52, 47, 90, 65, 62, 65, 66, 57, 55, 68, 71, 27, 55, 63, 54, 87, 71, 69, 63, 69, 62, 59, 60, 65, 64, 89, 63, 60,
    60, 27, 41, 27, 42, 45, 31, 54, 56, 52, 56, 53, 35, 56, 55, 24, 24, 51, 24, 88, 55, 57, 56, 57, 34, 52, 33, 55, 48,
    75, 50, 47, 50, 34, 24, 34, 68,
];
const INTER: [u8; 95] = [
    28, 29, 47, 63, 64, 98, 64, 30, 36, 36, 50, 66, 29, 46, 29, 36, 63, 41, 61, 62, 65, 59, 62, 57, 62, 62, 29, 30, 66,
    66, 66, 51, 97, 69, 65, 73, 72, 60, 59, 75, 74, 27, 57, 67, 57, 90, 75, 76, 64, 76, 64, 64, 65, 74, 69, 99, 68, 68,
    63, 36, 36, 36, 47, 46, 32, 56, 61, 57, 61, 58, 37, 61, 59, 24, 24, 55, 24, 88, 59, 60, 61, 61, 38, 53, 33, 59, 56,
    82, 55, 56, 55, 43, 33, 43, 66,
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Font {
    Roboto,
    Inter,
}

/// Chinese, Japanese and Korean letters, and emoji, fill a square.
pub(crate) fn is_square(letter: char) -> bool {
    letter >= '\u{2e80}'
}

impl Font {
    pub fn stack(self) -> &'static str {
        match self {
            Self::Roboto => r#""Roboto", system-ui, "PingFang SC", "Microsoft YaHei", sans-serif"#,
            Self::Inter => r#""Inter", system-ui, "PingFang SC", "Microsoft YaHei", sans-serif"#,
        }
    }

    /// On one line, at a size of 1.
    pub fn width(self, text: &str) -> f32 {
        let widths = if self == Self::Roboto { &ROBOTO } else { &INTER };
        let width = |letter: char| match letter {
            '!'..='~' => widths[letter as usize - 32],
            '\u{300}'..='\u{36f}' | '\u{fe00}'..='\u{fe0f}' | '\u{200c}'..='\u{200f}' => 0,
            '·' | '•' | '‘' | '’' | '“' | '”' | '°' => 30,
            _ if letter.is_whitespace() => widths[0],
            _ if is_square(letter) => 100,
            _ if letter.is_uppercase() => 66,
            _ => 56,
        };
        text.chars().map(|letter| f32::from(width(letter))).sum::<f32>() / 100.0
    }

    /// How far the text reaches above its baseline.
    pub fn rise(self, text: &str) -> f32 {
        let rise = |letter: char| match letter {
            _ if is_square(letter) => 0.83,
            'b' | 'd' | 'f' | 'h' | 'k' | 'l' => 0.75,
            '(' | ')' | '[' | ']' | '$' => 0.8,
            't' => 0.66,
            'i' | 'j' => 0.73,
            'a'..='z' | 'а'..='я' | ' ' | '.' | ',' | '-' | ':' | '+' => 0.54,
            'À'..='Ý' => 0.9,
            _ => 0.72,
        };
        text.chars().map(rise).fold(0.5, f32::max)
    }

    /// How far it reaches below.
    pub fn depth(self, text: &str) -> f32 {
        let depth = |letter: char| match letter {
            'g'
            | 'j'
            | 'p'
            | 'q'
            | 'y'
            | 'ç'
            | 'р'
            | 'у'
            | 'ф'
            | '('
            | ')'
            | '['
            | ']'
            | '@'
            | '\u{600}'..='\u{6ff}' => 0.21,
            ',' | ';' | 'Q' | '$' | '_' | '|' => 0.13,
            _ if is_square(letter) => 0.09,
            _ => 0.01,
        };
        text.chars().map(depth).fold(0.0, f32::max)
    }

    /// How far the middle of a line's box is above the baseline.
    pub fn middle(self) -> f32 {
        if self == Self::Roboto { 0.342 } else { 0.364 }
    }

    /// `stem` is the width of an upright stroke, at a size of 1.
    pub fn weight(self, text: &str, stem: f32) -> u16 {
        // Square letters have thinner strokes.
        let stem = if text.contains(is_square) { stem * 1.2 } else { stem };
        match stem {
            ..0.113 => 400,
            ..0.138 => 500,
            _ => 700,
        }
    }

    /// How much wider the text is at a weight than at the regular one.
    pub fn widening(self, text: &str, weight: u16) -> f32 {
        let when_bold = if self == Self::Roboto { 0.025 } else { 0.045 };
        if text.contains(is_square) { 1.0 } else { 1.0 + when_bold * f32::from(weight - 400) / 300.0 }
    }
}
