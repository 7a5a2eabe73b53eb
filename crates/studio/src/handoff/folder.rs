//! The folder that an implementer works from, made from a snapshot.

use crate::{
    Call,
    designs::scaffold::BRIEF,
    handoff::{components::Components, offline::offline_files, theme_changes::theme_changes},
    pages::{catalogue::read_pages, design_page::read_page, found::has_dark_scheme},
    theming::{theme::TokenSheet, token_export::exported_tokens},
};
use checking::{Auditor, Widths};
use history::FileDiff;
use layout::Layout;
use ports::{
    AbsPath, Code, Message, Result, Shot,
    markdown::{data, fenced, plain},
    message,
};
use render::Scenario;
use styles::exchange::Format;
use workspace::{Contents, Design, Freeze};

/// The zip has these at its top already.
pub(crate) const MOCKUP: &str = "mockup";
pub(crate) const README: &str = "README.md";

pub(crate) struct Handoff<'a> {
    pub call: &'a Call<'a>,
    pub design: &'a Design<'a>,
    pub contents: &'a Contents<'a>,
    pub folder: &'a AbsPath,
    /// The user's own, and those that came with the plugin.
    pub principles: (&'a [String], &'a [String]),
}

impl Handoff<'_> {
    fn put(&self, name: &str, bytes: &[u8]) -> Result<()> {
        self.design.files().write(&self.folder.join(name), bytes)
    }

    /// An imported DESIGN.md may be an earlier handoff's, whose lists these replace.
    fn with_principles(&self, format: Format, text: &str) -> String {
        let lists =
            [("\n## The user's principles\n", self.principles.0), ("\n## General principles\n", self.principles.1)];
        let wanted = lists.into_iter().filter(|(_, principles)| format == Format::DesignMd && !principles.is_empty());
        wanted.fold(text.into(), |text: String, (heading, principles)| {
            let (before, old) = text.split_once(heading).unwrap_or((&text, ""));
            let list: String = principles.iter().map(|principle| format!("- {}\n", plain(principle))).collect();
            format!("{before}{heading}\n{list}{}", old.find("\n## ").map_or("", |next| &old[next..]))
        })
    }

    /// Returns what had to be left out.
    pub async fn write(&self, freeze: &Freeze, earlier: Option<&Contents<'_>>) -> Result<Vec<Message>> {
        let mut missing = Vec::new();
        for entry in self.contents.tree.entries() {
            self.call.harness.check_cancelled()?;
            self.contents.copy(entry, &self.folder.join(MOCKUP).join(&entry.path))?;
        }
        for (name, bytes) in offline_files(self.call, self.contents)? {
            self.put(&format!("{MOCKUP}/{name}"), &bytes)?;
        }
        match self.contents.tree.get(BRIEF) {
            Some(brief) => {
                let bytes = self.contents.bytes(brief)?;
                let count = String::from_utf8_lossy(&bytes)
                    .lines()
                    .filter(|line| line.contains("<TBD>") && !line.contains("`<TBD>`"))
                    .count();
                missing.extend((count > 0).then(|| message!("folder-brief-unfilled", count)));
                self.put("BRIEF.md", &bytes)?;
            }
            None => missing.push(message!("folder-brief-md", brief = BRIEF)),
        }
        let sheet = TokenSheet::shared(self.contents);
        for format in Format::ALL {
            match sheet
                .clone()
                .and_then(|sheet| exported_tokens(self.contents, &sheet, &self.design.slug, format, true))
            {
                Ok(exported) => exported.files.iter().try_for_each(|(name, text)| {
                    self.put(&format!("tokens/{name}"), self.with_principles(format, text).as_bytes())
                })?,
                Err(error) => missing.push(message!(
                    "subject-and-cause",
                    subject = format!("tokens/{}", format.file_name()),
                    cause = error.message
                )),
            }
        }
        let theme = theme_changes(self.contents).unwrap_or_default();
        theme.iter().try_for_each(|text| self.put("THEME.md", text.as_bytes()))?;
        self.pictures(&mut missing).await?;
        if let Some(earlier) = earlier {
            let files = FileDiff::between(
                (&earlier.tree, &|entry| earlier.bytes(entry)),
                (&self.contents.tree, &|entry| self.contents.bytes(entry)),
            )?;
            let sections: String = files
                .iter()
                .map(|file| {
                    format!("\n## {} ({:?})\n\n{}\n", data(&file.path), file.status, fenced("diff", &file.diff))
                })
                .collect();
            self.put(
                "CHANGES.md",
                format!("# Since the last freeze\n\n{} files differ.\n{sections}", files.len()).as_bytes(),
            )?;
        }
        self.put(README, self.readme(freeze, earlier.is_some(), theme.is_some(), &missing).as_bytes())?;
        Ok(missing)
    }

    async fn pictures(&self, missing: &mut Vec<Message>) -> Result<()> {
        let (call, pages, mut findings) = (self.call, read_pages(self.contents)?, String::new());
        let has_dark = has_dark_scheme(self.contents)?;
        let (renderer, mut components) = (call.renderer()?, Components::default());
        for (done, page) in pages.all.iter().enumerate() {
            call.harness.report_progress(done, pages.all.len());
            let mut auditor = Auditor::usual(&renderer, true);
            let mut shots = Vec::new();
            let visited = async {
                let subject = read_page(self.contents, Some(page.path.as_str()))?.subject;
                // The plain page is shown on every device, its states on the design's own, and the dark scheme on one.
                for scenario in subject.every_scenario(&Scenario::plain(subject.main_viewport()), has_dark) {
                    let viewports = match (&scenario.state, scenario.scheme) {
                        (None, None) => subject.all_viewports(),
                        (_, None) => subject.audit_viewports(),
                        _ => vec![subject.main_viewport()],
                    };
                    let state = scenario.state_id().map_or(String::new(), |id| format!(".{id}"));
                    let name = format!("{}{state}{}", page.id, if scenario.scheme.is_some() { ".dark" } else { "" });
                    let mut judged = auditor.judge(&subject.target, &scenario, &Widths::only(viewports)).await?;
                    if let Some(view) = judged.views.first().filter(|_| scenario.scheme.is_none()) {
                        components.add(
                            &Layout::new(&view.capture.measured, view.capture.viewport.device())?,
                            &subject.target.sources(),
                        );
                    }
                    for viewport in judged.viewports() {
                        let session = judged.open.at(viewport).await?;
                        session.unroll().await?;
                        let area = if scenario.shows_dialog() { session.settled.viewport } else { session.page_area() };
                        let png = session.tab.screenshot(Shot::of(area)).await?;
                        shots.push((format!("{name}.{}", session.viewport.name()), png));
                    }
                }
                Ok::<_, ports::Error>(())
            };
            match visited.await {
                Err(error) if error.code == Code::Cancelled => return Err(error),
                Err(error) => missing.push(message!("folder-captures-audit", path = page.path, cause = error.message)),
                Ok(()) => {
                    let audit = auditor.audit;
                    let open = audit.findings.iter().map(|found| {
                        format!(
                            "- {:?}, {}, {}{}{}: {}\n",
                            found.severity,
                            found.rule,
                            found.device.name(),
                            found.showing.state.as_ref().map_or(String::new(), |state| format!(", state {state}")),
                            if found.showing.scheme.is_some() { ", dark" } else { "" },
                            data(&format!("{} {}: {}", found.place.source, found.place.label, found.message))
                        )
                    });
                    let unmeasured = audit.unmeasured.iter().map(|left| {
                        format!("- Unmeasured, {}: {}, as {}\n", left.device.name(), data(&left.place.label), left.why)
                    });
                    let lines: String = open.chain(unmeasured).collect();
                    findings += &format!(
                        "\n## {}\n\n{}",
                        data(&page.path),
                        if lines.is_empty() { "No findings.\n" } else { &lines }
                    );
                }
            }
            for (name, png) in shots {
                self.put(&format!("captures/{name}.png"), &png)?;
            }
        }
        if let Some(text) = components.into_markdown() {
            self.put("COMPONENTS.md", text.as_bytes())?;
        }
        if findings.is_empty() {
            Ok(())
        } else {
            self.put("AUDIT.md", format!("# Open findings\n{findings}").as_bytes())
        }
    }

    fn readme(&self, freeze: &Freeze, has_changes: bool, has_theme: bool, missing: &[Message]) -> String {
        let note = freeze
            .note
            .as_deref()
            .filter(|note| !note.is_empty())
            .map(|note| format!("\n## Note\n\n{}\n", fenced("text", note)));
        let missing: String = missing.iter().map(|line| format!("- {}\n", data(line))).collect();
        let missing = self.design.without_local_paths(&missing);
        format!(
            include_str!("readme.md"),
            slug = self.design.slug,
            at = freeze.at.as_deref().unwrap_or_default(),
            target = self.design.describe_target(freeze),
            changes = if has_changes { "| `CHANGES.md` | What changed since the last freeze |\n" } else { "" },
            theme = if has_theme {
                "| `THEME.md` | Where the design differs from the theme that it was imported from |\n"
            } else {
                ""
            },
            note = note.unwrap_or_default(),
            missing = if missing.is_empty() { missing } else { format!("\n## Missing\n\n{missing}") },
        )
    }
}
