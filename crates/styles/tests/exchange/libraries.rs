//! The themes of component libraries.

use crate::support::*;

fn colours<const COUNT: usize>(tokens: &styles::Tokens, names: [&str; COUNT]) -> [String; COUNT] {
    names.map(|name| hex(tokens, name))
}

/// The defaults are those of `antd` 6.7.
#[test]
fn an_ant_design_theme_looks_as_the_library_draws_it() {
    let text = "export default { token: { colorPrimary: '#722ed1', colorLink: '#075985', colorBgLayout: '#f4f7fb' },
        components: { Layout: { siderBg: '#0f2147', headerHeight: 56 }, Menu: { itemMarginInline: gap(2) } } }";
    let tokens = Design::new(LIGHT_DESIGN).importing(text).tokens().base;
    assert_eq!(
        colours(&tokens, ["--bg", "--panel", "--border", "--text", "--accent", "--accent-text", "--layout-sider-bg"]),
        ["#f4f7fb", "#ffffff", "#d9d9d9", "#000000e0", "#722ed1", "#075985", "#0f2147"]
    );
    assert_eq!(
        [tokens.get("--accent-text"), tokens.get("--layout-header-height")],
        [Some("var(--color-link)"), Some("56px")]
    );
    assert_eq!(skipped_names(&import(text)), ["components.Menu.itemMarginInline"]);

    let dark =
        "export default { algorithm: [theme.darkAlgorithm, theme.compactAlgorithm], token: { borderRadius: 2 } }";
    let tokens = Design::new(LIGHT_DESIGN).importing(dark).tokens().base;
    assert_eq!(
        colours(&tokens, ["--bg", "--panel", "--border", "--text"]),
        ["#000000", "#141414", "#424242", "#ffffffd9"]
    );

    let from_code = import("export default { token: { colorPrimary: brand.main, borderRadius: 2 } }");
    assert!(!from_code.tokens.base.has("--color-primary"));
}

#[test]
fn a_theme_that_a_function_returns_is_read_with_both_schemes() {
    for text in [
        "export function appTheme(mode: Mode): ThemeConfig { const dark = mode === 'dark';
            return { algorithm: dark ? theme.darkAlgorithm : theme.defaultAlgorithm, token: { colorPrimary: dark ? '#35b98f' : '#0f6b52' } } }",
        "const make = (accent) => ({ token: { colorPrimary: mode !== 'dark' ? accent.day : accent.night } });
            export const green = make({ day: '#0f6b52', night: '#35b98f' });",
    ] {
        let tokens = Design::new(LIGHT_DESIGN).importing(text).tokens();
        assert_eq!(colours(&tokens.base, ["--accent", "--panel"]), ["#0f6b52", "#ffffff"], "{text}");
        assert_eq!(colours(&tokens.in_the_dark(), ["--accent", "--panel"]), ["#35b98f", "#141414"], "{text}");
    }
    let endless = "function a() { return { x: a(), y: a() } } export default a()";
    assert!(styles::exchange::import(endless, &|_| unreachable!()).is_err());
}

#[test]
fn the_parts_of_a_config_that_are_no_tokens_are_listed() {
    let imported = import(
        "export default { content: ['./src'], components: { MuiButton: { styleOverrides: { root: { margin: 4 } } } },
            theme: { extend: { colors: { primary: '#05c', content: '#111' }, padding: { card: '8 16' }, lineHeight: { body: 24 } } } }",
    );
    assert_eq!(skipped_names(&imported), ["content", "components.MuiButton"]);
    let values = ["--colors-content", "--padding-card", "--line-height-body"]
        .map(|name| imported.tokens.base.get(name).unwrap());
    assert_eq!(values, ["#111", "8px 16px", "24px"]);
}

#[test]
fn cards_on_a_pale_page_stay_white_unless_the_system_colours_them() {
    for (more, panel) in [("", "#ffffff"), ("--secondary-bg: #e9ecef", "#ffffff"), ("--card-bg: #f1ede4", "#f1ede4")] {
        let text = format!(":root {{ --body-bg: #f5f7fa; --body-color: #111; --primary: #05c; {more} }}");
        assert_eq!(hex(&Design::new(LIGHT_DESIGN).importing(&text).tokens().base, "--panel"), panel, "{more}");
    }
}

#[test]
fn roles_are_found_under_the_names_of_tdesign_and_patternfly() {
    let design = Design::new(LIGHT_DESIGN).importing(
        ":root { --td-brand-color: #0052d9; --td-bg-color-page: #eee; --td-bg-color-container: #fff; --td-bg-color-secondarycontainer: #f3f3f3;
            --td-text-color-primary: #000000e6; --td-text-color-anti: #fff; --td-text-color-link: #003cab;
            --td-border-level-1-color: #e8e8e8; --td-component-border: #ddd }",
    );
    assert_eq!(
        ["--border", "--on-accent", "--accent-text", "--panel2"].map(|role| design.token_for(role)),
        ["--td-component-border", "--td-text-color-anti", "--td-text-color-link", "--td-bg-color-secondarycontainer"]
    );
    let design = Design::new(LIGHT_DESIGN).importing(
        ":root { --pf-t--global--border--color--default: #c7c7c7; --pf-t--global--color--brand--default: #06c;
            --pf-t--global--text--color--on-brand--default: #fff }",
    );
    assert_eq!(design.token_for("--border"), "--pf-t--global--border--color--default");
    assert_eq!(design.token_for("--on-accent"), "--pf-t--global--text--color--on-brand--default");
}

/// The names and values are those of `element-plus` 2.14.
#[test]
fn the_main_text_is_not_taken_for_the_label_of_the_primary_colour() {
    let theme = |more: &str| {
        format!(
            ":root {{ --el-color-primary: #409eff; --el-color-info: #909399; --el-bg-color: #fff; --el-text-color-primary: #303133; {more} }}
             html.dark {{ --el-bg-color: #141414; --el-text-color-primary: #e5eaf3 }}"
        )
    };
    let design = Design::new(LIGHT_DESIGN).importing(&theme(""));
    assert_eq!([design.token_for("--text"), design.token_for("--on-accent")], ["--el-text-color-primary", "none"]);
    for tokens in [design.tokens().base, design.tokens().in_the_dark()] {
        assert!(styles::roles::contrast(&tokens, ("--on-accent", "--accent")).unwrap() >= 4.5);
        assert!(tokens.colour("--accent-2").unwrap().chroma() > 0.06);
    }
    for name in ["--el-color-primary-text", "--el-text-color-on-primary"] {
        assert_eq!(
            Design::new(LIGHT_DESIGN).importing(&theme(&format!("{name}: #001"))).token_for("--on-accent"),
            name
        );
    }
}
