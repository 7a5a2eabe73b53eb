//! Follows an element that a script made. Both versions of its page are drawn as the client had them, and compared.

use super::{
    client_file::CommentSpot,
    following::texts,
    placing::{Found, Place},
};
use crate::{Call, pages::design_page::read_page};
use ports::{DesignPath, Result};
use protocol::{Memory, Picked};
use render::{FilePage, Scenario, Session};
use std::rc::Rc;
use workspace::Contents;

/// A shorter text could stand in any source by chance.
const MIN_TELLING_LETTERS: usize = 2;

async fn open<'a>(
    call: &Call<'a>,
    (contents, path): (&Contents<'_>, &DesignPath),
    spot: &CommentSpot,
) -> Result<(Rc<FilePage>, Session<'a>)> {
    let page = read_page(contents, Some(path.as_str()))?;
    let scenario = Scenario {
        state: page.subject.states.iter().find(|state| Some(&state.id) == spot.state.as_ref()).cloned(),
        link_suffix: spot.suffix.clone(),
        // A click on the row that now stands in its place would open another record.
        memory: Some(Memory { is_exact: true, ..spot.memory.clone() }),
        ..Scenario::plain(spot.viewport.nearest_allowed())
    };
    let session = page.files.open(&call.renderer()?, &scenario).await?;
    Ok((page.files, session))
}

/// An address such as `#/2` may lead to another record today. The old one's words are then in the source, and not drawn.
fn shows_other_data([before, now]: [&str; 2], page: &FilePage) -> bool {
    let is_in_source = |text: &str| {
        let quoted = ['"', '\'', '`'].map(|quote| format!("{quote}{text}{quote}"));
        page.texts.iter().any(|(_, source)| quoted.iter().any(|quoted| source.contains(quoted)))
    };
    texts(before).difference(&texts(now)).any(|text| text.chars().count() >= MIN_TELLING_LETTERS && is_in_source(text))
}

fn line_of(element: &Picked, page: &FilePage) -> String {
    let own_line = element.source.and_then(|source| page.bundle.lines.get(source as usize));
    match (&element.made_at, own_line) {
        // A page can forge the span, so only a file of the design is named.
        (Some(span), _) if page.paths.iter().any(|path| path.as_str() == span.file) => {
            format!("{}:{}", span.file, span.line)
        }
        (_, Some(line)) => format!("{}:{line}", page.path),
        _ => page.path.to_string(),
    }
}

/// The spots are of one view of one version.
pub(super) async fn follow_drawn(
    call: &Call<'_>,
    [seen, today]: [(&Contents<'_>, &DesignPath); 2],
    spots: &[&CommentSpot],
) -> Result<Vec<Place>> {
    let anchors: Vec<_> = spots.iter().map(|spot| spot.anchor.clone()).collect();
    let (before, positions) = open(call, seen, spots[0]).await?.1.tab.drawn_markup(&anchors).await?;
    let (page, session) = open(call, today, spots[0]).await?;
    let (now, _) = session.tab.drawn_markup(&[]).await?;
    let positions: Vec<_> = positions.into_iter().map(|position| position.unwrap_or(usize::MAX)).collect();
    let followed = merge::follow_elements(&[&before, &now], &positions).unwrap_or_default();
    if followed.is_empty() || (!spots[0].suffix.is_empty() && shows_other_data([&before, &now], &page)) {
        return Ok(vec![Place::Lost; spots.len()]);
    }
    let mut places = Vec::new();
    for (spot, position) in spots.iter().zip(followed) {
        let element = match position {
            Some(position) => session.tab.drawn_element(position).await?,
            None => None,
        };
        // A tag that has left the source counts only if a script now makes the same words.
        let is_same =
            |element: &Picked| spot.source.is_none() || (element.generated && element.anchor.text == spot.anchor.text);
        places.push(match element {
            Some(element) if is_same(&element) => {
                Place::Found(Box::new(Found { page: page.path.clone(), line: line_of(&element, &page), element }))
            }
            _ => Place::Lost,
        });
    }
    Ok(places)
}
