use ports::{Result, error, quote};
use protocol::Stress;

/// `names` is `all`, or some kinds with commas between them.
pub fn parse_stresses(names: Option<&str>) -> Result<Vec<Stress>> {
    let mut stresses = Vec::new();
    for name in names.unwrap_or_default().split(',').map(str::trim).filter(|name| !name.is_empty()) {
        if name.eq_ignore_ascii_case("all") {
            return Ok(Stress::ALL.into());
        }
        let kinds = Stress::ALL.map(Stress::name).join(", ");
        let stress = Stress::ALL.into_iter().find(|stress| stress.name().eq_ignore_ascii_case(name));
        let stress = stress.ok_or_else(|| error!(InvalidArgument, "stress-unknown", name = quote(name, 60), kinds))?;
        if !stresses.contains(&stress) {
            stresses.push(stress);
        }
    }
    Ok(stresses)
}

#[test]
fn stresses_are_named_one_by_one_or_all_at_once() {
    assert_eq!(parse_stresses(None), Ok(vec![]));
    assert_eq!(parse_stresses(Some("RTL, long-word,rtl")), Ok(vec![Stress::Rtl, Stress::LongWord]));
    assert_eq!(parse_stresses(Some("all")), Ok(Stress::ALL.into()));
    assert!(parse_stresses(Some("german")).unwrap_err().to_string().contains("long-text, long-word"));
}
