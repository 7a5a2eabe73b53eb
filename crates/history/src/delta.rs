//! Describes one text by what it shares with another, in Fossil's delta format.
//!
//! A delta is the length of its result and a line break, then copies (`length@offset,`) and literals
//! (`length:bytes`), and last a checksum and `;`. Its numbers are in base 64.

use fossil_delta::b64int_read;

pub fn between(base: &[u8], result: &[u8]) -> Vec<u8> {
    fossil_delta::delta(result, base)
}

/// Absent if the delta is malformed, or would give more than `most` bytes. The library's own `apply` is not used,
/// since it panics on the first and allocates the second. The checksum is skipped: callers compare a hash.
pub fn apply(base: &[u8], delta: &[u8], most: usize) -> Option<Vec<u8>> {
    let (size, rest) = b64int_read(delta);
    let mut rest = rest.strip_prefix(b"\n")?;
    if size > most {
        return None;
    }
    let mut result = Vec::with_capacity(size);
    loop {
        let (length, command) = b64int_read(rest);
        let piece = match command.split_first()? {
            (b'@', after) => {
                let (offset, after) = b64int_read(after);
                rest = after.strip_prefix(b",")?;
                base.get(offset..)?.get(..length)?
            }
            (b':', after) => {
                rest = after.get(length..)?;
                &after[..length]
            }
            (b';', _) if result.len() == size => return Some(result),
            _ => return None,
        };
        if result.len() + piece.len() > size {
            return None;
        }
        result.extend(piece);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MOST: usize = 1000;

    /// A text of few letters, so that it repeats itself, and the same with some stretches replaced.
    fn pair(random: &mut fastrand::Rng) -> (Vec<u8>, Vec<u8>) {
        let text = |random: &mut fastrand::Rng, most: usize| -> Vec<u8> {
            (0..random.usize(..most)).map(|_| b"a0@:,;\n\xB0"[random.usize(..8)]).collect()
        };
        let base = text(random, 400);
        let mut result = base.clone();
        for _ in 0..random.usize(..4) {
            let start = random.usize(..=result.len());
            let end = random.usize(start..=result.len().min(start + 60));
            result.splice(start..end, text(random, 40));
        }
        (base, result)
    }

    #[test]
    fn a_delta_gives_its_result_back() {
        for seed in 0..2000 {
            let (base, result) = pair(&mut fastrand::Rng::with_seed(seed));
            assert_eq!(apply(&base, &between(&base, &result), MOST), Some(result), "seed {seed}");
        }
    }

    #[test]
    fn no_damaged_delta_panics_or_passes_the_limit() {
        for seed in 0..5000 {
            let mut random = fastrand::Rng::with_seed(seed);
            let (base, result) = pair(&mut random);
            let mut delta = between(&base, &result);
            assert_eq!(apply(&base, &delta[..random.usize(..delta.len())], MOST), None, "seed {seed}");
            let position = random.usize(..delta.len());
            delta.splice(position..=position, vec![b"~9@:,;\n"[random.usize(..7)]; random.usize(..14)]);
            assert!(apply(&base, &delta, MOST).is_none_or(|bytes| bytes.len() <= MOST), "seed {seed}");
        }
        for delta in ["", "~~~~~\n0;", "1\n~~~~~~~~~~~@~~~~~~~~~~~,0;", "1\n~~~~~~~~~~~:", "1\n2@0,0;", "<p>"] {
            assert_eq!(apply(b"base", delta.as_bytes(), MOST), None, "{delta}");
        }
    }
}
