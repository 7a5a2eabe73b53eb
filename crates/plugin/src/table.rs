//! Every operation. Dispatch, `plugin.json`, the TypeScript types, the reference, the command's flags and the MCP
//! tools come from here. Each row is `name: [where it is offered], [what it needs], effect, lane, function, summary;`

use crate::{Operation, operation::operations};
use command::{auditing, looking, principles, verifying as comparing};
use inspector::operations as presets;
use palate::operations::{decisions, editing, exchange, feedback, intake, mirrors, packs, panel, taste as corpus};
use studio::{
    agent::{conversation, design_agent, direct_edits, guard, turns},
    apps::sign_in,
    assets::{icons, localize, operations as assets},
    comments::{answering, importing, listing as comments, request as comment_request},
    designs::{files, library, listing, operations as designs, reading},
    handoff::{accepting, freezing, pdf, sharing, site, verifying},
    pages::{creating, links, operations as pages, states},
    preview::{markup, operations as preview, requests, styling, text, unsent_pins},
    review::{fixing, fixing_page, outline, screenshots, verdict},
    settings::{cleaning, operations as settings},
    theming::{brands, fitting, restyling, style_gallery, token_export, token_import, token_panel, touring},
    variants, versions,
};
use taste::{advice, backtest, checks, examples, leanings, learning, origins};

pub static OPERATIONS: &[Operation] = operations! {
    help: [Action, DesignAgent], [], Reads, Shared, advice::help, "";
    list: [Action], [], Reads, Shared, listing::list, "this workspace's designs";
    all: [Action], [], Reads, Shared, listing::all, "every workspace's";
    create: [Action], [Browser], Keeps, Shared, advice::create, "";
    read: [Action, DesignAgent], [], Reads, Shared, reading::read, "";
    write: [Action, DesignAgent], [KnownParameters], Changes, Shared, files::write, "";
    edit: [Action, DesignAgent], [], Changes, Shared, files::edit, "replace unique old with content";
    element_style: [Action, DesignAgent], [Browser], Changes, Shared, styling::element_style, "";
    delete: [Action], [KnownParameters], Changes, Shared, designs::delete, "";
    undelete: [Action], [], Keeps, Shared, designs::undelete, "";
    zip: [Action], [], Keeps, Alone, sharing::zip, "";
    export_html: [Action], [], Keeps, Alone, sharing::export_html, "";
    export_site: [Action], [Browser], Keeps, Alone, site::export_site, "for a client";
    export_pdf: [Action], [Browser], Keeps, Alone, pdf::export_pdf, "";
    comments_import: [Action], [Browser], Keeps, Shared, importing::import, "";
    comment_list: [Action, DesignAgent], [Browser], Reads, Shared, comments::list, "";
    comment_resolve: [Action, DesignAgent], [], Keeps, Shared, answering::resolve, "";
    reveal: [Action], [ThisMachine], Keeps, Alone, sharing::reveal, "";
    open: [Action], [ThisMachine], Keeps, Shared, sharing::open, "";
    snapshot: [Action, DesignAgent], [Browser], Reads, Shared, screenshots::snapshot, "screenshot";
    audit: [Action, DesignAgent], [Browser], Reads, Shared, checks::audit, "";
    fix: [Action, DesignAgent], [Browser], Changes, Alone, fixing_page::fix, "";
    outline: [Action, DesignAgent], [Browser], Reads, Shared, outline::outline, "";
    review: [Action, DesignAgent], [Browser], Keeps, Shared, checks::review, "a vision model's verdict";
    agent: [Action], [], Changes, Alone, advice::agent, "ask the design agent; you stay main editor";
    agent_history: [Action], [], Reads, Shared, design_agent::history, "";
    history: [Action, DesignAgent], [], Reads, Shared, versions::history, "";
    snapshot_save: [Action], [], Keeps, Shared, versions::save, "";
    snapshot_restore: [Action], [KnownParameters], Changes, Shared, versions::restore, "";
    snapshot_undo: [Action], [KnownParameters], Changes, Shared, versions::step_back, "";
    snapshot_redo: [Action], [KnownParameters], Changes, Shared, versions::redo, "";
    snapshot_diff: [Action, DesignAgent], [], Reads, Shared, versions::diff, "";
    page_list: [Action, DesignAgent], [Principles], Repairs, Shared, pages::list, "";
    page_create: [Action, DesignAgent], [], Changes, Shared, pages::create, "a screen, not a dialog";
    page_free_id: [Studio], [], Reads, Shared, creating::free_id, "An id that a new page can have.";
    page_links: [Studio], [], Reads, Shared, links::links, "Where each page leads, and what leads nowhere.";
    page_rename: [Action, DesignAgent], [], Changes, Shared, pages::rename, "";
    page_delete: [Action, DesignAgent], [], Changes, Shared, pages::delete, "";
    state_save: [Action, DesignAgent], [], Changes, Shared, states::save, "";
    state_delete: [Action, DesignAgent], [], Changes, Shared, states::delete, "";
    device_save: [Action], [], Changes, Shared, states::save_device, "";
    variant_create: [Action, DesignAgent], [], Changes, Shared, variants::create, "";
    variant_list: [Action, DesignAgent], [], Reads, Shared, variants::list, "";
    variant_keep: [Action], [], Changes, Shared, variants::keep, "";
    variant_delete: [Action], [], Changes, Shared, variants::delete, "";
    asset_list: [Action, DesignAgent], [], Repairs, Shared, assets::list, "";
    asset_upload: [Action, DesignAgent], [], Changes, Alone, assets::upload, "";
    asset_import: [Action], [], Changes, Alone, assets::import, "";
    asset_delete: [Action, DesignAgent], [], Changes, Shared, assets::delete, "";
    asset_icons: [Action, DesignAgent], [], Changes, Shared, icons::icons, "";
    make_local: [Action], [Browser], Changes, Alone, localize::make_local, "";
    style_list: [Action, DesignAgent], [], Reads, Shared, style_gallery::list, "";
    style_apply: [Action, DesignAgent], [Browser], Changes, Shared, restyling::apply, "";
    style_create: [Action], [], Keeps, Shared, advice::style_create, "";
    style_save: [Action], [], Keeps, Shared, restyling::save, "";
    style_delete: [Action], [], Keeps, Shared, restyling::delete, "";
    presets: [Action], [], Reads, Shared, brands::list, "";
    preset_save: [Action], [], Keeps, Shared, brands::save, "";
    preset_apply: [Action], [Browser], Changes, Shared, brands::apply, "";
    preset_delete: [Action], [], Keeps, Shared, brands::delete, "";
    tokens_import: [Action], [Browser], Changes, Alone, token_import::import, "a team's design system";
    tokens_adopt: [Action], [Browser], Changes, Shared, fitting::adopt, "";
    tokens_export: [Action], [], Keeps, Shared, token_export::export, "";
    freeze: [Action], [Browser], Keeps, Alone, advice::freeze, "";
    unfreeze: [Action], [], Keeps, Alone, freezing::unfreeze, "ask the user to thaw it";
    verify: [Action], [ThisMachine, Browser], Keeps, Shared, verifying::verify, "";
    verify_accept: [Action], [], Keeps, Shared, accepting::accept, "";
    config: [Action], [ThisMachine], Reads, Shared, settings::config, "";
    config_save: [Action], [ThisMachine], Keeps, Shared, settings::save, "";
    sweep: [Action], [ThisMachine], Keeps, Alone, settings::sweep, "trash orphans";

    library: [Studio], [], Reads, Shared, library::library, "The designs and the trash, by workspace.";
    turn_cards: [Studio], [], Reads, Shared, conversation::turn_cards, "What each turn of the conversation did to each design.";
    preview: [Studio], [], Reads, Shared, preview::preview, "A page, bundled for the frame.";
    file: [Studio], [], Reads, Shared, preview::file, "The bytes of a file, by hash.";
    resolve: [Studio], [], Reads, Shared, preview::resolve, "Where the URLs that a running page names lead.";
    download: [Studio], [Browser], Keeps, Alone, sharing::download, "The bytes of the zip, or of an export.";
    undo: [Studio], [], Changes, Shared, versions::undo, "Takes back the last thing that was done to a design or its variants, which may be a restore.";
    redo: [Studio], [], Changes, Shared, versions::redo_last, "Does again what was last undone, in a design or its variants.";
    snapshot_name: [Studio], [], Keeps, Shared, versions::name, "Gives any version a name.";
    turn_status: [Studio], [], Reads, Shared, versions::turn_status, "Whether a turn can still be undone.";
    revert: [Studio], [], Changes, Shared, versions::revert, "Takes back one step or turn, and keeps all other changes.";
    retype: [Studio], [], Changes, Shared, text::retype, "Replaces a run of text in one page or several.";
    script_text: [Studio], [], Reads, Shared, text::script_text, "Where the source holds a text that the preview shows.";
    element_inspect: [Studio], [], Reads, Shared, styling::inspect, "Where each property of an element is set, and what a change would reach.";
    element_plan: [Studio], [], Reads, Shared, styling::plan, "The edits that could give an element some styles, for the preview to try.";
    element_commit: [Studio], [], Changes, Shared, styling::commit, "Writes the first of those edits that worked.";
    element_edit: [Studio], [], Changes, Shared, markup::edit, "Moves, copies, deletes or rewrites an element, or replaces its image.";
    variant_undo: [Studio], [], Changes, Shared, variants::undo, "Undoes or redoes an edit to a variant.";
    variant_discard: [Studio], [], Changes, Shared, variants::discard, "Discards some variants in one step.";
    variant_styles: [Studio], [Browser], Changes, Shared, variants::compare_styles, "Makes a variant for each of some styles.";
    variant_request: [Studio], [], Reads, Shared, variants::request, "Gives the message that asks the agent for alternatives.";
    usages: [Studio], [], Reads, Shared, assets::usages, "Where a file is referred to.";
    set_alt: [Studio], [], Changes, Shared, assets::set_alt, "Changes an asset's alt text.";
    remotes: [Studio], [Browser], Reads, Shared, localize::remotes, "What make_local would download.";
    edit_request: [Studio], [], Changes, Shared, requests::edit_request, "Writes EDIT_REQUEST.md, and gives the message for the agent.";
    pin_list: [Studio], [], Reads, Shared, unsent_pins::list, "The pins that have a note and have not been sent.";
    pins_keep: [Studio], [], Keeps, Shared, unsent_pins::keep, "Stores some of those pins, and forgets others.";
    comment_request: [Studio], [Browser], Keeps, Shared, comment_request::request, "Gives the message that asks the agent to answer a client's comments.";
    comment_change: [Studio], [], Keeps, Shared, answering::change, "Replies to a comment, opens it again, removes it or brings it back.";
    fix_request: [Studio], [], Reads, Shared, requests::fix_request, "Gives the message that asks the agent to mend a page.";
    examine: [Studio], [Browser], Reads, Shared, checks::examine, "A page's screenshot on one device, and its audit.";
    capture: [Studio], [], Reads, Shared, screenshots::capture, "The bytes of a screenshot.";
    mend_request: [Studio], [], Reads, Shared, fixing::mend_request, "Gives the message that asks the agent to mend findings.";
    fix_apply: [Studio], [], Changes, Shared, fixing::apply, "Applies a fix that the audit has tried.";
    fix_plan: [Studio], [Browser], Reads, Alone, fixing_page::plan, "The fixes that would mend a page, without writing them.";
    fix_commit: [Studio], [Browser], Changes, Alone, fixing_page::commit, "Writes those of the fixes that the user has kept.";
    outlook: [Studio], [], Reads, Shared, verdict::status, "Who could review a design, and the last verdict.";
    agent_request: [Studio], [], Changes, Alone, advice::agent_with_details, "Gives the design agent a message, with details that its chat does not show.";
    agent_stop: [Studio], [], Keeps, Shared, design_agent::stop, "Stops the design agent.";
    style_gallery: [Studio], [Browser], Reads, Shared, style_gallery::gallery, "Every style, with its tokens.";
    style_fonts: [Studio], [], Reads, Shared, touring::fonts, "The rules of a saved style's fonts, with their files inside them.";
    style_mending: [Studio], [Browser], Reads, Shared, touring::mending, "The rules with which applying a style would keep a page's text legible.";
    style_clear: [Studio], [], Changes, Shared, restyling::clear, "Takes a page's own style off it.";
    style_request: [Studio], [], Reads, Shared, restyling::request, "Gives the message that asks the agent for what a style's tokens cannot give.";
    brand_preview: [Studio], [Browser], Reads, Shared, brands::preview, "The tokens that a brand would give a design.";
    tokens_preview: [Studio], [Browser], Reads, Shared, token_import::preview, "What an import would give a design, without writing it.";
    tokens_darken: [Studio], [Browser], Changes, Shared, token_panel::darken, "Works out dark values for a look that has none.";
    style_undelete: [Studio], [], Keeps, Shared, restyling::undelete, "Brings a custom style back.";
    brands: [Studio], [], Reads, Shared, brands::brands, "The identity presets, with their tokens and logos.";
    brand_undelete: [Studio], [], Keeps, Shared, brands::undelete, "Brings an identity preset back.";
    token_panel: [Studio], [], Reads, Shared, token_panel::read, "The design's tokens, with their controls and contrast.";
    tokens_set: [Studio], [], Changes, Shared, token_panel::set, "Changes the values of tokens.";
    token_texts: [Studio], [], Reads, Shared, token_export::texts, "The text of a token export.";
    freeze_targets: [Studio], [], Reads, Shared, freezing::targets, "The folders in which a design might be built.";
    freeze_standing: [Studio], [], Reads, Shared, freezing::standing, "A design's freeze, its drift and its last verification.";
    undrift: [Studio], [], Restores, Shared, freezing::undrift, "Puts the frozen state back.";
    verify_reopen: [Studio], [], Keeps, Shared, accepting::reopen, "Take back the acceptance of some differences.";
    sign_in: [Studio], [ThisMachine, Browser], Keeps, Alone, sign_in::sign_in, "Open a window in which the user signs in to their app, and keep that sign-in.";
    sign_in_status: [Studio], [ThisMachine], Reads, Shared, sign_in::status, "Whether a sign-in is kept for an app.";
    sign_in_forget: [Studio], [ThisMachine], Keeps, Shared, sign_in::forget, "Delete the sign-in that is kept for an app.";
    verify_picture: [Studio], [], Reads, Shared, verifying::picture, "The bytes of one of the last verification's pictures.";
    example_stage: [Studio], [Browser], Keeps, Shared, examples::stage, "Stages a version as an example, with its screenshot and metrics.";
    clean: [Studio], [ThisMachine], Keeps, Alone, cleaning::clean, "Sizes up old trash and unreferenced files, or removes them.";
    browser_check: [Studio], [ThisMachine, Browser], Reads, Shared, settings::check_browser, "Fails unless a browser starts.";
    key_save: [Studio], [ThisMachine], Keeps, Shared, settings::save_key, "Hands the OpenRouter key to the harness's credential store.";

    palate_intake: [Tool], [], Keeps, Palate, intake::intake, "Stage your analysis of a design that you have really inspected, as one example and any principles. They wait as candidates; the user's taste does not change.";
    palate_candidates: [Tool], [], Reads, Palate, decisions::candidates, "List staged candidates with their evidence.";
    palate_decide: [Tool], [], Keeps, Palate, decisions::decide, "Apply the user's explicit decision on candidates. Never decide for them. It is final.";
    palate_packs: [Tool], [], Reads, Palate, packs::packs, "List the opt-in reference packs and their principles.";
    palate_seed: [Tool], [], Keeps, Palate, packs::seed, "Apply packs to the palate, once, when the user asks.";
    palate_review: [Tool], [Browser], Keeps, Palate, checks::palate_review, "Get the user's design principles and past examples, to critique or make a design by their taste.";
    palate_feedback: [Tool], [], Keeps, Palate, feedback::feedback, "Record what the user said of a review, once. Accepted principles gain evidence; rejected ones sink.";
    palate_add: [Tool], [], Keeps, Palate, corpus::add, "Save a design that the user has called good or bad, and why.";
    palate_learn: [Tool], [], Keeps, Palate, corpus::learn, "Save a design principle that the user has stated. Propose your own with palate_intake.";
    palate_list: [Tool], [], Reads, Palate, corpus::list, "List saved examples, newest first.";
    palate_principles: [Tool], [], Reads, Palate, corpus::principles, "List the user's design principles.";
    palate_effectiveness: [Tool], [], Reads, Palate, feedback::effectiveness, "How often each principle was accepted or rejected.";
    palate_stats: [Tool], [], Reads, Palate, corpus::stats, "The palate's totals.";
    palate_panel: [Studio], [], Reads, Palate, panel::panel, "All that the palate's panel shows, but for examples.";
    palate_search: [Studio], [], Reads, Palate, panel::search, "Finds examples.";
    palate_edit_example: [Studio], [], Keeps, Palate, editing::edit_example, "Changes, retires or brings back an example.";
    palate_edit_principle: [Studio], [], Keeps, Palate, editing::edit_principle, "Changes, retires or brings back a principle.";
    palate_keep_both: [Studio], [], Keeps, Palate, palate::conflicts::keep_both, "Keeps two principles whose checks conflict, and stops saying so.";
    palate_reword: [Studio], [], Keeps, Palate, editing::reword, "Changes a pending candidate.";
    palate_dismiss_note: [Studio], [], Keeps, Palate, mirrors::dismiss_note, "Forgets a line or a file of a mirror that could not be read.";
    palate_export: [Studio], [], Reads, Alone, exchange::export, "The palate as one file.";
    palate_import: [Studio], [], Keeps, Alone, palate::operations::importing::import, "Stages an exported palate as candidates.";
    palate_picture: [Studio], [], Reads, Palate, palate::evidence::picture, "The bytes of a candidate's or an example's screenshot.";
    palate_backtest: [Studio], [], Reads, Shared, backtest::backtest, "How a check would have judged the user's past versions.";
    palate_leanings: [Studio], [], Reads, Shared, leanings::list, "What the user's edits are close to proposing.";
    palate_try: [Studio], [Browser], Reads, Shared, backtest::try_on_design, "What a check finds on a design as it is now.";
    palate_origin: [Studio], [Browser], Reads, Shared, origins::origin, "The version that made an element break a principle, and whether the model had been told.";
    palate_measure: [Studio], [Browser], Reads, Shared, backtest::measure, "Measures the versions that a back-test still lacks.";
    palate_route: [Studio], [ThisMachine], Keeps, Palate, panel::route, "The body of a route under /palate.";

    preset_inspect: [Tool], [], Reads, Shared, presets::inspect, "What an agent preset sends to the model, with estimated tokens. Use it to check a preset that you wrote.";
    preset_roster: [Studio], [ThisMachine], Reads, Shared, presets::roster, "The profile and its agent presets.";
    preset_data: [Studio], [ThisMachine], Reads, Shared, presets::data, "Patch layers, plugin trees and trails.";
    preset_assemble: [Studio], [ThisMachine], Reads, Shared, presets::assemble, "A preset's model input, mounted alone.";
    preset_dryrun: [Studio], [ThisMachine], Reads, Shared, presets::dry_run, "A preset's model input, for an agent that is rolled back.";
    preset_compare: [Studio], [ThisMachine], Reads, Shared, presets::compare, "What differs between two presets.";
    preset_export: [Studio], [ThisMachine], Reads, Shared, presets::export, "A preset's model input as text, Markdown or JSON.";

    command_audit: [Command("audit")], [Browser], Keeps, Shared, auditing::audit, "Find what is wrong with pages: layout, contrast, access and source.";
    command_outline: [Command("outline")], [Browser], Reads, Shared, looking::outline, "Describe a page's layout in words.";
    command_screenshot: [Command("screenshot")], [Browser], Keeps, Shared, looking::screenshot, "Save a picture of a page.";
    command_verify: [Command("verify")], [Browser], Keeps, Shared, comparing::verify, "Compare a build with its design.";
    mcp_audit: [Mcp("audit")], [Browser], Reads, Shared, auditing::audit_tool, "Find a page's defects of layout, contrast and access at every width, with lines and fixes. Run it after each UI change. The other tools share its parameters.";
    mcp_fix: [Mcp("fix")], [Browser], Changes, Shared, command::fixing::fix_tool, "Fix a page's defects in its files, where that harms nothing.";
    mcp_outline: [Mcp("outline")], [Browser], Reads, Shared, looking::outline_tool, "A page's rendered layout in words: regions, sizes and source lines.";
    mcp_screenshot: [Mcp("screenshot")], [Browser], Reads, Shared, looking::screenshot_tool, "See a page, or one element of it.";
    mcp_verify: [Mcp("verify")], [Browser], Reads, Shared, comparing::verify_tool, "Compare a build (target) with its design. Other data does not count.";
    mcp_palate_review: [Mcp("palate_review")], [UsersPalate], Keeps, Palate, principles::review_tool, "Get the user's design principles and examples, to follow their taste.";

    capture_page: [Host], [Browser], Reads, Shared, looking::capture, "All that the audit is given of one view, for the tests' recordings.";
    palate_mirrors: [Host], [], Keeps, Alone, mirrors::write, "Stages what was edited in the Markdown mirrors, and writes those that are out of date.";
    check_write: [Host], [], Reads, Shared, guard::check_write, "Whether one of the harness's own tools may write where it means to.";
    check_written: [Host], [], Repairs, Shared, advice::check_written, "Records what the harness's own file tools wrote, and gives its problems.";
    describe_view: [Host], [], Reads, Shared, conversation::describe_view, "Tells the model what the user is looking at, and which files they have just added.";
    describe_edits: [Host], [], Keeps, Shared, direct_edits::tell, "One line that tells the model what the user has changed by hand.";
    describe_taste: [Host], [], Keeps, Shared, advice::describe_taste, "The user's own principles that the conversation has not been given.";
    forget_tellings: [Host], [], Keeps, Shared, advice::forget_tellings, "Notes that a compaction has taken the principles from a conversation.";
    edits_settled: [Host], [], Repairs, Shared, turns::edits_settled, "Takes a snapshot once edits pause.";
    study_edits: [Host], [Browser], Keeps, Shared, learning::study, "Stages a candidate when the user's edits show a habit.";
    record_designs: [Host], [], Repairs, Shared, turns::record_designs, "Records the designs before a turn, and around a command.";
    turn_ended: [Host], [], Keeps, Shared, turns::turn_ended, "Joins the versions that a turn made, and says what changed.";
};
