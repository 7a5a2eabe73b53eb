//! The properties whose value is one of a few words.

/// Declares an enum with the words of each variant. The first variant also stands for any word that is not listed.
macro_rules! keywords {
    ($(#[$doc:meta])* $name:ident {
        $(#[$first_doc:meta])* $first:ident = $first_word:literal,
        $($(#[$variant_doc:meta])* $variant:ident = $word:literal $(| $alias:literal)*,)*
    }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name {
            $(#[$first_doc])* $first,
            $($(#[$variant_doc])* $variant,)*
        }

        impl $name {
            pub(super) fn parse(value: &str) -> Self {
                match value {
                    $($word $(| $alias)* => Self::$variant,)*
                    _ => Self::$first,
                }
            }
        }

        /// As CSS writes it.
        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(match self {
                    Self::$first => $first_word,
                    $(Self::$variant => $word,)*
                })
            }
        }
    };
}

keywords! {
    Display {
        /// Also a list's item, a table and its rows.
        Block = "block",
        Inline = "inline",
        InlineBlock = "inline-block",
        InlineTable = "inline-table",
        Contents = "contents",
        Flex = "flex",
        InlineFlex = "inline-flex",
        Grid = "grid",
        InlineGrid = "inline-grid",
        TableCell = "table-cell",
    }
}

keywords! {
    Position {
        Static = "static",
        Relative = "relative",
        Absolute = "absolute",
        Fixed = "fixed",
        Sticky = "sticky",
    }
}

keywords! {
    Overflow {
        Visible = "visible",
        Hidden = "hidden" | "clip",
        Scroll = "auto" | "scroll",
    }
}

keywords! {
    WhiteSpace {
        Normal = "normal",
        NoWrap = "nowrap",
        Pre = "pre",
        PreWrap = "pre-wrap" | "break-spaces",
        PreLine = "pre-line" | "preserve-breaks nowrap",
    }
}

keywords! {
    /// The start of a line counts as its left, and the end as its right.
    TextAlign {
        Left = "left",
        Center = "center" | "-webkit-center" | "-internal-center",
        Right = "right" | "end" | "-webkit-right",
        Justify = "justify",
    }
}

keywords! {
    TextTransform {
        None = "none",
        Uppercase = "uppercase",
        Lowercase = "lowercase",
        Capitalize = "capitalize",
    }
}

keywords! {
    FlexDirection {
        Row = "row",
        RowReverse = "row-reverse",
        Column = "column",
        ColumnReverse = "column-reverse",
    }
}

keywords! {
    FlexWrap {
        NoWrap = "nowrap",
        Wrap = "wrap",
        WrapReverse = "wrap-reverse",
    }
}

keywords! {
    ObjectFit {
        Fill = "fill",
        Contain = "contain",
        Cover = "cover",
        ScaleDown = "scale-down",
        None = "none",
    }
}

keywords! {
    /// A border's width says whether it is drawn at all.
    BorderStyle {
        Solid = "solid",
        Dashed = "dashed",
        Dotted = "dotted",
        Double = "double",
    }
}

impl Display {
    pub fn is_flex(self) -> bool {
        matches!(self, Self::Flex | Self::InlineFlex)
    }

    pub fn is_grid(self) -> bool {
        matches!(self, Self::Grid | Self::InlineGrid)
    }

    /// It stands in a line of text as one box, and lays out its own content.
    pub fn is_inline_box(self) -> bool {
        matches!(self, Self::InlineBlock | Self::InlineTable | Self::InlineFlex | Self::InlineGrid)
    }
}

impl Position {
    /// It takes no room among its siblings.
    pub fn is_detached(self) -> bool {
        matches!(self, Self::Absolute | Self::Fixed)
    }

    /// It stays where it is while the page scrolls.
    pub fn stays_put(self) -> bool {
        matches!(self, Self::Fixed | Self::Sticky)
    }
}

impl WhiteSpace {
    /// A line break in the source is one on the page.
    pub fn keeps_breaks(self) -> bool {
        !matches!(self, Self::Normal | Self::NoWrap)
    }

    pub fn wraps(self) -> bool {
        !matches!(self, Self::NoWrap | Self::Pre)
    }
}

impl FlexDirection {
    pub fn is_row(self) -> bool {
        matches!(self, Self::Row | Self::RowReverse)
    }
}
