//! What holds for any screen. The screens are made here, with letters that are only bars.

use fastrand::Rng;
use phone::{Design, Picture, Tree};

const WIDTH: i32 = 360;
const HEIGHT: i32 = 560;

/// Left, top, width and height, in points.
type Place = [i32; 4];

struct Screen {
    is_ios: bool,
    density: f32,
    views: String,
    /// Later ones lie on top.
    paint: Vec<([f32; 4], [u8; 3])>,
    texts: Vec<String>,
}

impl Screen {
    fn fill(&mut self, place: Place, colour: [u8; 3]) {
        self.paint.push((place.map(|number| number as f32), colour));
    }

    fn write(&mut self, [left, top, _, height]: Place, text: &str, size: f32, colour: [u8; 3]) {
        let baseline = top as f32 + height as f32 / 2.0 + size * 0.34;
        let mut x = left as f32 + 1.0;
        for letter in text.chars() {
            if letter == ' ' {
                x += size * 0.25;
                continue;
            }
            let rise = size * if "aenosu".contains(letter) { 0.54 } else { 0.75 };
            self.paint.push(([x, baseline - rise, size * 0.1, rise], colour));
            self.paint.push(([x + size * 0.35, baseline - size * 0.54, size * 0.1, size * 0.54], colour));
            x += size * 0.56;
        }
    }

    /// `classes` are Android's and that of iOS.
    fn open(&mut self, classes: (&str, &str), place: Place, text: &str, more: &str) {
        let [x, y, width, height] = place;
        let text = htmlize::escape_attribute(text);
        self.views += &if self.is_ios {
            format!(
                r#"<XCUIElementType{} value="{text}" x="{x}" y="{y}" width="{width}" height="{height}" {more}>"#,
                classes.1
            )
        } else {
            let [left, top, right, bottom] =
                [x, y, x + width, y + height].map(|edge| (edge as f32 * self.density) as i32);
            format!(r#"<node class="{}" text="{text}" bounds="[{left},{top}][{right},{bottom}]" {more}>"#, classes.0)
        };
    }

    fn close(&mut self) {
        self.views += "</node>";
    }

    fn text(&mut self, random: &mut Rng, place: Place, colour: [u8; 3]) {
        let word = |random: &mut Rng| {
            (0..random.usize(3..6)).map(|_| char::from(*random.choice(b"abdehknosu").unwrap())).collect::<String>()
        };
        let endings = ["<b>".into(), "a&b".into(), word(random)];
        let text = format!("b{} {}", word(random), random.choice(endings).unwrap());
        self.write(place, &text, random.i32(13..19) as f32, colour);
        self.open(("TextView", "StaticText"), place, &text, "");
        self.close();
        self.texts.push(text);
    }

    fn password(&mut self, random: &mut Rng, place: Place, password: &str, ink: [u8; 3]) {
        self.write([place[0] + random.i32(0..10), place[1], place[2], place[3]], password, 16.0, ink);
        match random.u8(0..3) {
            0 => self.open(("EditText", "TextField"), place, password, r#"resource-id="a:id/pwd" name="pwd""#),
            _ => self.open(
                ("EditText", "SecureTextField"),
                place,
                password,
                &format!(r#"password="true" label="{password}" content-desc="{password}""#),
            ),
        }
        if random.bool() {
            self.open(("TextView", "StaticText"), place, password, "");
            self.close();
        }
        self.close();
    }

    /// Rows of texts and icons, some on cards, with one password field among them.
    fn new(seed: u64, password: &str) -> Self {
        let random = &mut Rng::with_seed(seed);
        let density = random.choice([1.5, 2.0, 2.625, 3.0]).unwrap();
        let mut screen = Self { is_ios: random.bool(), density, views: String::new(), paint: vec![], texts: vec![] };
        let (page, card, ink) =
            if random.bool() { ([240; 3], [255; 3], [20; 3]) } else { ([16; 3], [44; 3], [235; 3]) };
        screen.fill([0, 0, WIDTH + 1, HEIGHT + 1], page);
        screen.open(("FrameLayout", "Application"), [0, 0, WIDTH, HEIGHT], "", "");
        let password_row = random.i32(0..7);
        for row in 0..7 {
            let top = 56 + row * 68;
            let place = [12, top, WIDTH - 24, 56];
            if random.bool() {
                screen.fill(place, card);
            }
            if row == password_row {
                // On a picture, whose cut-out would have the password too.
                if random.bool() {
                    (0..56).for_each(|stripe| {
                        screen.fill([12 + stripe * 6, top - 4, 6, 64], [random.u8(60..200), 90, 140])
                    });
                    screen.open(("ImageView", "Image"), [12, top - 4, WIDTH - 24, 64], "", "");
                    screen.close();
                }
                screen.password(random, place, password, ink);
                continue;
            }
            let is_grouped = random.bool();
            if is_grouped {
                screen.open(("View", "Cell"), place, "", r#"clickable="true""#);
            }
            if random.bool() {
                screen.fill([24, top + 16, 24, 24], [200, random.u8(..), 40]);
            }
            screen.text(random, [64, top + 4, 130, 24], ink);
            match random.u8(0..3) {
                0 => screen.text(random, [64, top + 30, 130, 24], ink),
                1 => screen.text(random, [210, top + 4, 130, 24], ink),
                _ => {}
            }
            if is_grouped {
                screen.close();
            }
        }
        screen.close();
        screen
    }

    fn tree(&self) -> String {
        let root = if self.is_ios { "AppiumAUT" } else { "hierarchy" };
        format!("<{root}>{}</{root}>", self.views)
    }

    fn picture(&self) -> Picture {
        let [width, height] = [WIDTH, HEIGHT].map(|side| (side as f32 * self.density) as usize);
        let mut pixels = vec![[0; 3]; width * height];
        for ([x, y, across, down], colour) in &self.paint {
            let [left, top, right, bottom] =
                [*x, *y, x + across, y + down].map(|edge| (edge * self.density).round() as usize);
            (top..bottom.min(height))
                .for_each(|y| pixels[y * width + left..y * width + right.min(width)].fill(*colour));
        }
        Picture::from_fn(width as u16, height as u16, |x, y| pixels[y as usize * width + x as usize])
    }

    fn design(&self) -> Design {
        phone::design(Tree::parse(self.tree().as_bytes()).unwrap(), &self.picture(), "Screen").unwrap()
    }
}

/// The text on each line of the page's body.
fn texts_in(design: &Design) -> Vec<String> {
    let html = str::from_utf8(&design.files[0].1).unwrap();
    let without_tags =
        |line: &str| line.split('<').filter_map(|piece| Some(piece.split_once('>')?.1)).collect::<String>();
    let lines = html.split_once("<body>").unwrap().1.lines().map(without_tags);
    lines.filter(|text| !text.is_empty()).map(|text| htmlize::unescape(text).into()).collect()
}

#[test]
fn every_visible_text_is_in_the_page_as_text_and_in_order() {
    for seed in 0..12 {
        let screen = Screen::new(seed, "hunter-two");
        assert_eq!(texts_in(&screen.design()), screen.texts, "seed {seed}");
    }
}

/// No byte of any file, so no pixel either, tells one password from another.
#[test]
fn the_files_do_not_depend_on_a_password() {
    for seed in 100..108 {
        let [one, other] = ["Tulip-42", "a much longer one, 7"].map(|password| Screen::new(seed, password).design());
        assert!(one.files == other.files && one.unseen == other.unseen, "seed {seed}");
        assert!(str::from_utf8(&one.files[0].1).unwrap().contains(r#"type="password""#), "seed {seed}");
    }
}

#[test]
fn no_tree_panics() {
    let numbers = ["0", "-5", "1", "37", "180", "359", "560", "99999999999", "-99999999999", "NaN", ""];
    let classes =
        ["Image", "Switch", "EditText", "Slider", "SeekBar", "CheckBox", "Table", "SecureTextField", "Keyboard"];
    let mut made = 0;
    for seed in 200..220 {
        let random = &mut Rng::with_seed(seed);
        let mut screen = Screen::new(seed, "hunter-two");
        for _ in 0..random.usize(0..40) {
            let class = random.choice(classes).unwrap();
            let mut side = |most: i32| if random.u8(0..4) == 0 { random.i32(0..4) } else { random.i32(0..most) };
            let place = [side(200), side(400), side(160), side(160)];
            screen.fill(place, [random.u8(..), random.u8(..), random.u8(..)]);
            screen.open(
                (class, class),
                place,
                random.choice(["", "", "", "é\u{301} 中\n😀", " . "]).unwrap(),
                r#"clickable="true""#,
            );
            screen.close();
        }
        let tree = screen.tree();
        let mut pieces: Vec<_> = tree.split('"').collect();
        for _ in 0..random.usize(0..6) {
            let index = random.usize(..pieces.len() / 2) * 2 + 1;
            pieces[index] = random.choice(numbers).unwrap();
        }
        let picture = if seed % 10 == 0 {
            Picture::from_fn(random.u16(1..9), random.u16(1..9), |x, _| [x as u8 * 30; 3])
        } else {
            screen.picture()
        };
        let design = Tree::parse(pieces.join("\"").as_bytes()).and_then(|tree| phone::design(tree, &picture, "Screen"));
        made += usize::from(design.is_ok());
    }
    assert!(made >= 5, "only {made} trees got past the refusals");
}

#[test]
fn no_damaged_picture_panics() {
    let pictures: [&[u8]; 2] = [
        include_bytes!("../../../tests/fixtures/phone/account.png"),
        include_bytes!("../../../tests/fixtures/phone/walks.jpg"),
    ];
    let mut refused = 0;
    for seed in 0..60 {
        let mut random = Rng::with_seed(seed);
        let mut bytes = pictures[seed as usize % 2][..random.usize(1200..4000)].to_vec();
        (0..3).for_each(|_| bytes[random.usize(..1200)] = random.u8(..));
        refused += usize::from(Picture::decode(&bytes).is_err());
    }
    assert_eq!(refused, 60);
}
