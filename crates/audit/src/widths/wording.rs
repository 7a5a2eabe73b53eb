use ports::{Message, message};

/// Later ranges are told as one.
const MAX_RANGES_NAMED: usize = 3;

fn tell_range([from, to]: [u32; 2]) -> Message {
    if from == to { message!("widths-at", from) } else { message!("widths-from-to", from, to) }
}

/// Such as `from 601 to 1041 px`.
pub fn tell_widths(ranges: &[[u32; 2]]) -> Message {
    let mut told: Vec<_> = ranges.iter().copied().map(tell_range).collect();
    if let Some([[from, _], .., [_, to]]) = ranges.get(MAX_RANGES_NAMED - 1..) {
        told.splice(MAX_RANGES_NAMED - 1.., [message!("widths-some-from-to", from, to)]);
    }
    told.into_iter().reduce(|earlier, later| message!("widths-and", earlier, later)).unwrap_or_default()
}

#[test]
fn many_ranges_are_told_briefly() {
    let ranges = [[320, 400], [768, 768], [800, 820], [900, 1041]];
    assert_eq!(tell_widths(&ranges[..3]).to_string(), "from 320 to 400 px and at 768 px and from 800 to 820 px");
    assert!(tell_widths(&ranges).to_string().ends_with("768 px and at some widths from 800 to 1041 px"));
}
