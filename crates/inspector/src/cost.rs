use schemars::JsonSchema;
use serde::Serialize;

/// DeepSeek's published rule of thumb is 0.3 tokens for an English character and 0.6 for a Chinese one.
#[derive(Clone, Copy, Default, Serialize, JsonSchema)]
pub struct Cost {
    pub characters: usize,
    /// An estimate: 0.3 for each ASCII character, and 0.6 for any other.
    pub tokens: usize,
}

impl Cost {
    pub fn of(text: &str) -> Self {
        let (characters, ascii) = (text.chars().count(), text.bytes().filter(u8::is_ascii).count());
        Self { characters, tokens: (3 * ascii + 6 * (characters - ascii)).div_ceil(10) }
    }
}

impl std::iter::Sum for Cost {
    fn sum<Costs: Iterator<Item = Self>>(costs: Costs) -> Self {
        costs.fold(Self::default(), |sum, cost| Self {
            characters: sum.characters + cost.characters,
            tokens: sum.tokens + cost.tokens,
        })
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn chinese_costs_twice_as_much_by_the_character() {
        assert_eq!(
            ["", "abcdefghij", "一二三四五六七八九十", "a中"].map(|text| super::Cost::of(text).tokens),
            [0, 3, 6, 1]
        );
    }
}
