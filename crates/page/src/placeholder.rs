//! Stands in for a remote image at the size that its URL asks for.

const PHOTO_HOSTS: [&str; 9] = [
    "picsum.photos",
    "unsplash.com",
    "placehold",
    "pravatar.cc",
    "dummyimage.com",
    "loremflickr.com",
    "ui-avatars.com",
    "dicebear.com",
    "images.pexels.com",
];

fn host(url: &str) -> &str {
    url.split('/').nth(2).unwrap_or_default()
}

pub(crate) fn is_remote_image(url: &str) -> bool {
    let extension = url.split(['?', '#']).next().unwrap_or_default().rsplit('.').next().unwrap_or_default();
    // A string that ends like this is the start of a URL that the script completes.
    let is_whole = !url.ends_with(['/', '=', '?']) && !url.contains([' ', '\\']);
    let looks_like_image = matches!(extension, "png" | "jpg" | "jpeg" | "gif" | "webp" | "avif" | "svg")
        || PHOTO_HOSTS.iter().any(|known| host(url).contains(known));
    (url.starts_with("https://") || url.starts_with("http://")) && is_whole && looks_like_image
}

fn size_in_url(url: &str) -> (Option<u32>, Option<u32>) {
    let number = |text: &str| text.parse().ok().filter(|size| (1..=8000).contains(size));
    let (location, query) = url.split_once('?').unwrap_or((url, ""));
    let parameter = |names: &[&str]| {
        query
            .split('&')
            .filter_map(|pair| pair.split_once('='))
            .find(|(name, _)| names.contains(name))
            .and_then(|(_, value)| number(value))
    };
    let segments: Vec<_> =
        location.split('/').skip(3).map(|segment| segment.split(['.', '@']).next().unwrap_or_default()).collect();
    let crossed =
        segments.iter().find_map(|segment| segment.split_once('x').and_then(|(w, h)| number(w).zip(number(h))));
    // In picsum.photos/id/12/400, the 12 is no size.
    let is_name = |index: usize| index > 0 && matches!(segments[index - 1], "id" | "seed");
    let mut numbers = (0..segments.len()).filter(|index| !is_name(*index)).filter_map(|index| number(segments[index]));
    let in_path = PHOTO_HOSTS.iter().any(|known| host(url).contains(known)).then(|| numbers.next()).flatten();
    let square = parameter(&["size", "s"]).map(|size| (size, size));
    match crossed.or(square).or(in_path.map(|width| (width, numbers.next().unwrap_or(width)))) {
        Some((width, height)) => (Some(width), Some(height)),
        None => (parameter(&["w", "width"]), parameter(&["h", "height"])),
    }
}

/// An SVG image. `declared` is the width and height that the page gives, used when the URL has none.
pub fn placeholder(url: &str, declared: (Option<u32>, Option<u32>)) -> String {
    let from_url = size_in_url(url);
    let (width, height) =
        match if from_url.0.and(from_url.1).is_some() || declared == (None, None) { from_url } else { declared } {
            (Some(width), Some(height)) => (width, height),
            (Some(width), None) => (width, width.saturating_mul(2) / 3),
            (None, Some(height)) => (height.saturating_mul(3) / 2, height),
            (None, None) => (600, 400),
        };
    // The inner drawing is centred by percentages, so it keeps its shape when the page stretches the image.
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}'><rect width='100%' height='100%' fill='#8a93a340'/>\
         <svg x='30%' y='38%' width='40%' height='24%' viewBox='0 0 24 24' fill='none' stroke='#8a93a3' stroke-width='1.2' stroke-linejoin='round'>\
         <rect x='2' y='4' width='20' height='16' rx='2'/><circle cx='8' cy='9.5' r='1.6'/><path d='m4 20 7-7 3 3 3-4 5 6'/></svg></svg>"
    )
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_placeholder_has_the_size_of_the_image_it_replaces() {
        for (url, declared, (width, height)) in [
            ("https://picsum.photos/800/600", (None, None), (800, 600)),
            ("https://picsum.photos/id/12/400", (None, None), (400, 400)),
            ("https://picsum.photos/seed/a/320/200.jpg", (Some(10), Some(10)), (320, 200)),
            ("https://placehold.co/600x120/png?text=Hi", (None, None), (600, 120)),
            ("https://images.unsplash.com/photo-1?w=900&h=300&q=80", (None, None), (900, 300)),
            ("https://images.unsplash.com/photo-1?w=900", (None, None), (900, 600)),
            ("https://i.pravatar.cc/48?img=3", (None, None), (48, 48)),
            ("https://example.com/2024/05/a.png", (Some(64), Some(32)), (64, 32)),
            ("https://example.com/2024/05/a.png", (None, None), (600, 400)),
        ] {
            assert!(
                super::placeholder(url, declared).contains(&format!("width='{width}' height='{height}'>")),
                "{url}"
            );
        }
    }
}
