//! A report as one HTML file, which draws what was found on screenshots. It runs no script and loads nothing.

use crate::{
    document::{CheckOutcome, Document, Entry, Picture, Section, severity_label},
    excerpt::{changed_lines, excerpt, without_keys},
};
use audit::Severity;
use page::media::data_url;
use ports::{Language, Message, message};
use protocol::Rect;

const START: &str = "<!doctype html>\n<!-- A report of dsh-atelier. -->\n";
const POLICY: &str = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

/// In pixels of the page.
const SAME_CORNER: f64 = 24.0;

/// By the first bytes of a file. A report that lies among a project's pages is not one of them.
pub fn is_own_report(start_of_file: &[u8]) -> bool {
    start_of_file.starts_with(START.as_bytes())
}

fn escaped(text: &str) -> String {
    htmlize::escape_all_quotes(without_keys(text)).into_owned()
}

/// Puts a sample before each colour such as `#1a2b3c`. `html` is escaped text.
fn with_swatches(html: &str) -> String {
    let mut pieces = html.split('#');
    let mut shown = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let digits = piece.find(|letter: char| !letter.is_ascii_alphanumeric()).map_or(piece, |end| &piece[..end]);
        if [6, 8].contains(&digits.len()) && digits.chars().all(|digit| digit.is_ascii_hexdigit()) {
            shown += &format!(
                "<span class=\"colour\" style=\"--colour:#{digits}\">#{digits}</span>{}",
                &piece[digits.len()..]
            );
        } else {
            shown += &format!("#{piece}");
        }
    }
    shown
}

struct Writer {
    language: Language,
}

fn anchor(page: usize, entry: usize) -> String {
    format!("p{page}-{}", entry + 1)
}

/// `rect` in shares of `area`, so that it follows its picture to any size.
fn placement(rect: Rect, area: Rect) -> String {
    let share = |length: f64, whole: f64| format!("{:.3}%", 100.0 * length / whole);
    let (left, top) = (share(rect.x - area.x, area.w), share(rect.y - area.y, area.h));
    format!("left:{left};top:{top};width:{};height:{}", share(rect.w, area.w), share(rect.h, area.h))
}

/// The parts of an entry that one picture shows.
fn marks_in(entry: &Entry, number: usize, picture: &Picture) -> Vec<Rect> {
    let own = entry.marks.iter().filter(|(other, _)| *other == number);
    own.map(|(_, rect)| rect.within(picture.area)).filter(|rect| rect.area() > 0.0).collect()
}

impl Writer {
    fn words(&self, message: &Message) -> String {
        escaped(&message.render(self.language))
    }

    fn counts(&self, section: &Section) -> String {
        if section.error.is_some() {
            return format!("<span class=\"count error\">{}</span>", self.words(&message!("report-not-checked")));
        }
        let mut html = String::new();
        for severity in [Severity::Error, Severity::Warning, Severity::Note] {
            let count = section.count(severity);
            if count > 0 {
                let (class, label) = (severity.name(), self.words(&severity_label(severity)));
                html += &format!("<span class=\"count {class}\">{label} <b>{count}</b></span>");
            }
        }
        if !section.unmeasured.is_empty() {
            let label = self.words(&message!("report-unmeasured"));
            html += &format!("<span class=\"count\">{label} <b>{}</b></span>", section.unmeasured.len());
        }
        if html.is_empty() {
            html = format!("<span class=\"count clean\">{}</span>", self.words(&message!("report-nothing-found")));
        }
        html
    }

    fn picture(&self, section: &Section, page: usize, number: usize) -> String {
        let picture = &section.pictures[number];
        let mut marks = Vec::new();
        let mut numbered = Vec::<Rect>::new();
        for (position, entry) in section.entries.iter().enumerate() {
            let is_first_picture = (0..number).all(|other| marks_in(entry, other, &section.pictures[other]).is_empty());
            for (rank, rect) in marks_in(entry, number, picture).into_iter().enumerate() {
                let (anchor, class) = (anchor(page, position), entry.severity.name());
                let id = if is_first_picture && rank == 0 { format!(" id=\"{anchor}-mark\"") } else { String::new() };
                let mut badge = String::new();
                if rank == 0 {
                    // Numbers at one corner stand side by side.
                    let is_near = |other: &&Rect| (other.x - rect.x).abs().max((other.y - rect.y).abs()) < SAME_CORNER;
                    badge = format!(
                        "<b style=\"--after:{}\">{}</b>",
                        numbered.iter().filter(is_near).count(),
                        position + 1
                    );
                    numbered.push(rect);
                }
                let (style, title) = (placement(rect, picture.area), self.words(&entry.category.title));
                let link = format!("href=\"#{anchor}\" title=\"{title}\" tabindex=\"-1\"");
                marks
                    .push((rect.area(), format!("<a class=\"mark {class}\"{id} {link} style=\"{style}\">{badge}</a>")));
            }
        }
        // A small mark lies over a large one, so that each can be clicked.
        marks.sort_by(|a, b| b.0.total_cmp(&a.0));
        let marks: String = marks.into_iter().map(|(_, html)| html).collect();
        let (caption, Rect { w, h, .. }) = (self.words(&picture.caption), picture.area);
        format!(
            "<figure style=\"--width:{w:.0}\"><figcaption>{caption}</figcaption><div class=\"picture\">\
             <img alt=\"{caption}\" width=\"{w:.0}\" height=\"{h:.0}\" loading=\"lazy\" src=\"{}\">{marks}</div></figure>",
            data_url(picture.mime, picture.bytes)
        )
    }

    fn code(&self, section: &Section, entry: &Entry) -> String {
        let Some(source) = entry.source else { return format!("<p class=\"place\">{}</p>", escaped(entry.selector)) };
        let mut html = format!("<p class=\"place\">{}</p>", escaped(&source.to_string()));
        let lines = excerpt(section.text_of(&source.file).unwrap_or_default(), source.line, entry.span.clone());
        if let Some(line) = lines.iter().find(|line| !line.marked.is_empty()) {
            let [before, marked, after] = [line.before.trim_start(), &line.marked, &line.after].map(escaped);
            html += &format!("<pre>{before}<mark>{marked}</mark>{after}</pre>");
        }
        html
    }

    fn entry(&self, section: &Section, page: usize, position: usize) -> String {
        let entry = &section.entries[position];
        let (anchor, number) = (anchor(page, position), position + 1);
        let is_marked =
            section.pictures.iter().enumerate().any(|(own, picture)| !marks_in(entry, own, picture).is_empty());
        let badge = if is_marked {
            format!("<a class=\"number\" href=\"#{anchor}-mark\">{number}</a>")
        } else {
            format!("<span class=\"number\">{number}</span>")
        };
        let mut html = format!(
            "<li id=\"{anchor}\" class=\"{}\">{badge}<div><h3>{} <small>{} · {}</small></h3>",
            entry.severity.name(),
            self.words(&entry.category.title),
            self.words(&severity_label(entry.severity)),
            escaped(&entry.category.id),
        );
        if !entry.label.is_empty() {
            html += &format!("<p class=\"element\">{}</p>", escaped(entry.label));
        }
        html += &format!("<p>{}</p>{}", with_swatches(&self.words(entry.message)), self.code(section, entry));
        html += &format!("<p class=\"quiet\">{}</p>", self.words(&Message::join(entry.sentences())));
        if let Some(fix) = entry.fix {
            let heading = self.words(&message!("report-fix", file = section.place_of(fix)));
            let line = |(sign, line): (char, String)| match sign {
                '-' => format!("<del>{}</del>", escaped(&line)),
                '+' => format!("<ins>{}</ins>", escaped(&line)),
                _ => format!("  {}\n", escaped(&line)),
            };
            let lines: String = changed_lines(&fix.old, &fix.content).into_iter().map(line).collect();
            html += &format!("<p class=\"quiet\">{heading}</p><pre>{lines}</pre>");
        }
        html + "</div></li>"
    }

    fn section(&self, section: &Section, page: usize) -> String {
        let mut list =
            section.error.map_or(String::new(), |error| format!("<p class=\"failure\">{}</p>", self.words(error)));
        if !section.entries.is_empty() {
            let entries: String =
                (0..section.entries.len()).map(|position| self.entry(section, page, position)).collect();
            list += &format!("<ol>{entries}</ol>");
        }
        if !section.unmeasured.is_empty() {
            let gaps: String = section.unmeasured.iter().map(|gap| format!("<li>{}</li>", self.words(gap))).collect();
            list += &format!("<h3 class=\"gaps\">{}</h3><ul>{gaps}</ul>", self.words(&message!("report-not-passed")));
        }
        let pictures: String = (0..section.pictures.len()).map(|number| self.picture(section, page, number)).collect();
        format!(
            "<section id=\"p{page}\"><header><h2>{}</h2><p>{}</p></header><div class=\"body\">\
             <div class=\"list\">{list}</div><div class=\"pictures\">{pictures}</div></div></section>\n",
            escaped(section.target),
            self.counts(section)
        )
    }

    fn index(&self, document: &Document) -> String {
        if document.sections.len() < 2 {
            return String::new();
        }
        let link = |(page, section): (usize, &Section)| {
            format!(
                "<a href=\"#p{page}\"><span>{}</span><span>{}</span></a>",
                escaped(section.target),
                self.counts(section)
            )
        };
        format!("<nav>{}</nav>", document.sections.iter().enumerate().map(link).collect::<String>())
    }
}

/// Pointing at an entry, or following a link to it or to its mark, lights up all of its marks.
fn highlights(document: &Document) -> String {
    let most = document.sections.iter().map(|section| section.entries.len()).max().unwrap_or(0);
    let rule = |number: usize| {
        format!(
            "section:has(ol>li:nth-child({number}):is(:hover,:target),.mark[href$=\"-{number}\"]:target) \
             .mark[href$=\"-{number}\"]{{--lit:1}}\n"
        )
    };
    (1..=most).map(rule).collect()
}

pub(crate) fn write(document: &Document, language: Language) -> String {
    let writer = Writer { language };
    let title = writer.words(&document.title);
    let summary: String =
        document.summary.iter().map(|sentence| format!("<p>{}</p>", writer.words(sentence))).collect();
    let (tone, verdict) = match document.outcome {
        CheckOutcome::Passed => ("clean", message!("report-passed")),
        CheckOutcome::Failed => ("error", message!("report-failed")),
        CheckOutcome::Incomplete => ("warning", message!("report-incomplete")),
    };
    let verdict = writer.words(&verdict);
    let sections: String = document.sections.iter().enumerate().map(|(page, own)| writer.section(own, page)).collect();
    let language = if language == Language::Zh { "zh-CN" } else { "en" };
    format!(
        "{START}<html lang=\"{language}\"><head><meta charset=\"utf-8\">\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\
         <meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\"><title>{title}</title>\n\
         <style>\n{}{}</style></head>\n<body><header><h1>{title} <span class=\"{tone}\">{verdict}</span></h1>{summary}</header>{}\n<main>{sections}</main></body></html>\n",
        include_str!("report.css"),
        highlights(document),
        writer.index(document),
    )
}
