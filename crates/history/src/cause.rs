//! Why a version exists. The original's format has only an English `reason`, which is still written.

use crate::VersionId;
use ports::DesignPath;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Cause {
    /// The design, as it was first seen.
    Baseline,
    Created,
    /// Files were found changed.
    Edited {
        /// What was about to replace them.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        before: Option<Replacement>,
    },
    /// A tool wrote a file, outside any turn.
    Written,
    /// A tool wrote a file in a turn.
    Turn {
        request: String,
    },
    Saved,
    Recovered,
    Text {
        text: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        page: Option<DesignPath>,
        /// The element's tag.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        element: Option<String>,
    },
    /// An element's style was set directly.
    Styled {
        page: DesignPath,
        /// Such as `button.primary`.
        element: String,
        /// Its place among the start tags of the page. Absent if a script made it.
        source: Option<u32>,
        /// How many elements of the page the change reached.
        count: usize,
        styles: Vec<(String, String)>,
    },
    /// An element's markup was changed directly.
    Element {
        page: DesignPath,
        element: String,
        edit: ElementEdit,
    },
    /// A variant that was not kept. It lies beside the design's own line of versions.
    Variant {
        name: String,
    },
    VariantKept {
        name: String,
        /// The variants that it was chosen over.
        rejected: Vec<VersionId>,
    },
    PageAdded {
        name: String,
    },
    PageRenamed {
        name: String,
    },
    PageDeleted {
        name: String,
    },
    StateSaved {
        name: String,
    },
    StateDeleted {
        name: String,
    },
    /// The design's target device was set.
    Device,
    /// A fix that the audit had tried was applied.
    Fix {
        rule: String,
    },
    AssetAdded {
        name: String,
    },
    AssetDescribed {
        name: String,
    },
    AssetDeleted {
        name: String,
    },
    /// A style or a brand was applied.
    Style {
        name: String,
    },
    Tokens {
        names: Vec<String>,
    },
    TokensImported,
    /// A page's own style was taken off it.
    StyleCleared {
        page: String,
    },
    DarkWorkedOut,
    /// The design's own colours, corners and fonts were made into tokens.
    LookAdopted,
    MadeLocal,
    ManifestRebuilt {
        name: String,
    },
    FileRestored {
        name: String,
        from: u32,
    },
    /// Earlier changes were taken back, and later ones kept.
    Undone {
        cause: Box<Cause>,
        #[serde(default)]
        versions: Vec<VersionId>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        turn: Option<String>,
    },
    /// Only until the version's `reason` has been read.
    #[default]
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Replacement {
    Restore,
    Undo,
    Style,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum ElementEdit {
    Moved,
    Duplicated,
    Deleted,
    Image,
    Html,
}

impl Cause {
    pub const EDITED: Self = Self::Edited { before: None };

    /// Whether it says nothing of what changed.
    pub fn is_automatic(&self) -> bool {
        matches!(self, Self::Baseline | Self::Created | Self::Edited { .. } | Self::Written | Self::Unknown)
    }

    /// Whether it was made on the canvas, or with the same tools.
    pub fn is_direct_edit(&self) -> bool {
        matches!(self, Self::Text { .. } | Self::Styled { .. } | Self::Element { .. })
    }

    pub fn reason(&self) -> String {
        match self {
            Self::Baseline => "baseline".into(),
            Self::Created => "initial".into(),
            Self::Edited { before: None } | Self::Written | Self::Unknown => "auto".into(),
            Self::Edited { before: Some(Replacement::Restore) } => "before-restore".into(),
            Self::Edited { before: Some(Replacement::Undo) } => "before-undo".into(),
            Self::Edited { before: Some(Replacement::Style) } => "before-style".into(),
            Self::Turn { request } => format!("agent: {request}"),
            Self::Saved => "manual".into(),
            Self::Recovered => "recovered".into(),
            Self::Text { text, .. } => format!("text: {text}"),
            Self::Styled { element, styles, count, .. } => {
                let styles: Vec<_> = styles.iter().map(|(name, value)| format!("{name}: {value}")).collect();
                let others = if *count > 1 { format!(" ({count} alike)") } else { String::new() };
                format!("set {element}{others} {}", styles.join("; "))
            }
            Self::Element { element, edit, .. } => match edit {
                ElementEdit::Moved => format!("move {element}"),
                ElementEdit::Duplicated => format!("duplicate {element}"),
                ElementEdit::Deleted => format!("delete {element}"),
                ElementEdit::Image => format!("replace the image of {element}"),
                ElementEdit::Html => format!("edit the HTML of {element}"),
            },
            Self::Variant { name } => format!("variant: {name}"),
            Self::VariantKept { name, .. } => format!("variant: keep {name}"),
            Self::PageAdded { name } => format!("page: add {name}"),
            Self::PageRenamed { name } => format!("page: rename to {name}"),
            Self::PageDeleted { name } => format!("page: delete {name}"),
            Self::StateSaved { name } => format!("state: save {name}"),
            Self::StateDeleted { name } => format!("state: delete {name}"),
            Self::Device => "target device".into(),
            Self::Fix { rule } => format!("fix: {rule}"),
            Self::AssetAdded { name } => format!("asset: add {name}"),
            Self::AssetDescribed { name } => format!("asset: describe {name}"),
            Self::AssetDeleted { name } => format!("asset: delete {name}"),
            Self::Style { name } => format!("style: {name}"),
            Self::Tokens { names } => format!("tokens: set {}", names.join(", ")),
            Self::StyleCleared { page } => format!("style cleared: {page}"),
            Self::LookAdopted => "tokens: adopt the design's look".into(),
            Self::DarkWorkedOut => "tokens: work out dark values".into(),
            Self::TokensImported => "tokens: import".into(),
            Self::MadeLocal => "make local".into(),
            Self::ManifestRebuilt { name } => format!("rebuild {name}"),
            Self::FileRestored { name, from } => format!("restore: {name} from #{from}"),
            Self::Undone { cause, .. } => format!("undo: {}", cause.reason()),
        }
    }

    /// For a version from before causes were stored. A reason that is none of ours is the user's name for it.
    pub(crate) fn from_reason(reason: &str) -> Option<Self> {
        let edited = |before| Self::Edited { before: Some(before) };
        let fixed = [
            Self::Baseline,
            Self::Created,
            Self::EDITED,
            edited(Replacement::Restore),
            edited(Replacement::Undo),
            edited(Replacement::Style),
            Self::Saved,
            Self::Recovered,
            Self::TokensImported,
            Self::MadeLocal,
        ];
        let after = |prefix: &str| reason.strip_prefix(prefix).map(str::to_owned);
        let restored = |rest: String| {
            let (name, from) = rest.rsplit_once(" from #")?;
            Some(Self::FileRestored { name: name.into(), from: from.parse().ok()? })
        };
        let undone = |rest: String| Self::Undone {
            cause: Box::new(Self::from_reason(&rest).unwrap_or(Self::Saved)),
            versions: vec![],
            turn: None,
        };
        (fixed.into_iter().find(|cause| cause.reason() == reason))
            .or_else(|| after("agent: ").map(|request| Self::Turn { request }))
            .or_else(|| after("text: ").map(|text| Self::Text { text, page: None, element: None }))
            .or_else(|| after("page: add ").map(|name| Self::PageAdded { name }))
            .or_else(|| after("page: rename to ").map(|name| Self::PageRenamed { name }))
            .or_else(|| after("page: delete ").map(|name| Self::PageDeleted { name }))
            .or_else(|| after("asset: add ").map(|name| Self::AssetAdded { name }))
            .or_else(|| after("asset: describe ").map(|name| Self::AssetDescribed { name }))
            .or_else(|| after("asset: delete ").map(|name| Self::AssetDeleted { name }))
            .or_else(|| after("style: ").map(|name| Self::Style { name }))
            .or_else(|| {
                after("tokens: set ").map(|names| Self::Tokens { names: names.split(", ").map(Into::into).collect() })
            })
            .or_else(|| {
                after("rebuild ").filter(|name| name.ends_with(".json")).map(|name| Self::ManifestRebuilt { name })
            })
            .or_else(|| after("restore: ").and_then(restored))
            .or_else(|| after("undo: ").map(undone))
    }
}
