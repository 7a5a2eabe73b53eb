//! Every operation. Dispatch, `plugin.json`, the TypeScript types and the reference come from here.

use crate::{Operation, operation::operations};
use inspector::operations as presets;
use palate::operations::{decisions, editing, exchange, feedback, intake, mirrors, packs, panel, taste as corpus};
use studio::{
    agent::{conversation, design_agent, guard, turns},
    assets::{icons, localize, operations as assets},
    designs::{files, library, listing, operations as designs},
    handoff::{freezing, sharing, verifying},
    help,
    pages::operations as pages,
    preview::{operations as preview, requests, text},
    review::{seeing, verdict},
    settings::{cleaning, operations as settings},
    theming::{brands, restyling, token_files, token_panel},
    versions,
};
use taste::{advice, backtest, checks, examples, learning};

pub static OPERATIONS: &[Operation] = operations! {
    help: Action, Keeps, help::help, "how to work, or an action's parameters";
    list: Action, Keeps, listing::list, "this workspace's designs";
    all: Action, Keeps, listing::all, "every workspace's designs";
    create: Action, Keeps, advice::create, "a scaffold or a copy, optionally in a brand (a preset or a token file)";
    read: Action, Keeps, files::read, "a text file";
    write: Action, Changes, files::write, "a whole file";
    edit: Action, Changes, files::edit, "replace old with content";
    delete: Action, Changes, designs::delete, "to the trash";
    undelete: Action, Keeps, designs::undelete, "from the trash";
    zip: Action, Keeps, sharing::zip, "package it";
    export_html: Action, Keeps, sharing::export_html, "one offline file per page";
    reveal: LocalAction, Keeps, sharing::reveal, "show the zip in its folder";
    open: LocalAction, Keeps, sharing::open, "in the user's browser";
    snapshot: Action, Keeps, seeing::snapshot, "screenshot";
    audit: Action, Keeps, checks::audit, "measure contrast, overflow, accessibility and more, with source lines";
    review: Action, Keeps, checks::review, "a vision model's verdict, and the audit";
    agent: Action, Changes, advice::agent, "ask the design agent; you remain the main editor";
    agent_history: Action, Keeps, design_agent::history, "";
    history: Action, Keeps, versions::history, "list snapshots";
    snapshot_save: Action, Keeps, versions::save, "name this version";
    snapshot_restore: Action, Changes, versions::restore, "all files, or one";
    snapshot_undo: Action, Changes, versions::undo, "step back";
    snapshot_redo: Action, Changes, versions::redo, "step forward";
    snapshot_diff: Action, Keeps, versions::diff, "what changed since";
    page_list: Action, Keeps, pages::list, "";
    page_create: Action, Changes, pages::create, "a separate screen, not a drawer or dialog";
    page_rename: Action, Changes, pages::rename, "";
    page_delete: Action, Changes, pages::delete, "";
    asset_list: Action, Keeps, assets::list, "";
    asset_upload: Action, Changes, assets::upload, "";
    asset_import: Action, Changes, assets::import, "copy a file in";
    asset_delete: Action, Changes, assets::delete, "";
    asset_icons: Action, Changes, icons::icons, "add icons to the design's SVG sprite";
    make_local: Action, Changes, localize::make_local, "download remote links, if the user agrees";
    style_list: Action, Keeps, restyling::list, "88 ready looks, and the user's own";
    style_apply: Action, Changes, restyling::apply, "";
    style_create: Action, Keeps, advice::style_create, "a new design in a style";
    style_save: Action, Keeps, restyling::save, "keep this design's tokens as a style";
    style_delete: Action, Keeps, restyling::delete, "";
    presets: Action, Keeps, brands::list, "saved brand identities";
    preset_save: Action, Keeps, brands::save, "";
    preset_apply: Action, Changes, brands::apply, "";
    preset_delete: Action, Keeps, brands::delete, "";
    tokens_import: Action, Changes, token_files::import, "take on a design system: DTCG, DESIGN.md, Tailwind or shadcn";
    tokens_export: Action, Keeps, token_files::export, "";
    freeze: Action, Keeps, advice::freeze, "lock it and write the handoff";
    unfreeze: Action, Keeps, freezing::unfreeze, "ask the user to thaw it";
    verify: LocalAction, Keeps, verifying::verify, "compare the implementation (a local url or HTML file) with the frozen design";
    config: LocalAction, Keeps, settings::config, "read preferences";
    config_save: LocalAction, Keeps, settings::save, "";
    sweep: LocalAction, Keeps, settings::sweep, "trash legacy designs of deleted conversations";

    library: Studio, Keeps, library::library, "The designs and the trash, by workspace.";
    turn_cards: Studio, Keeps, conversation::turn_cards, "What each turn of the conversation did to each design.";
    preview: Studio, Keeps, preview::preview, "A page, bundled for the frame.";
    file: Studio, Keeps, preview::file, "The bytes of a file, by hash.";
    resolve: Studio, Keeps, preview::resolve, "Where the URLs that a running page names lead.";
    download: Studio, Keeps, sharing::download, "The bytes of the zip, or of one page's export.";
    revert: Studio, Changes, versions::revert, "Takes back one step, keeping later changes to other files.";
    retype: Studio, Changes, text::retype, "Replaces a run of text in one page or several.";
    usages: Studio, Keeps, assets::usages, "Where a file is referred to.";
    set_alt: Studio, Changes, assets::set_alt, "Changes an asset's alt text.";
    remotes: Studio, Keeps, localize::remotes, "What make_local would download.";
    edit_request: Studio, Changes, requests::edit_request, "Writes EDIT_REQUEST.md, and gives the message for the agent.";
    fix_request: Studio, Keeps, requests::fix_request, "Gives the message that asks the agent to mend a page.";
    examine: Studio, Keeps, checks::examine, "A page's capture and its audit, on one device.";
    capture: Studio, Keeps, seeing::capture, "The bytes of a capture.";
    mend_request: Studio, Keeps, seeing::mend_request, "Gives the message that asks the agent to mend findings.";
    outlook: Studio, Keeps, verdict::outlook, "Who could review a design, and the last verdict.";
    agent_stop: Studio, Keeps, design_agent::stop, "Stops the design agent.";
    style_gallery: Studio, Keeps, restyling::gallery, "Every style, with its tokens.";
    style_undelete: Studio, Keeps, restyling::undelete, "Brings a custom style back.";
    brands: Studio, Keeps, brands::brands, "The identity presets, with their tokens and logos.";
    brand_undelete: Studio, Keeps, brands::undelete, "Brings an identity preset back.";
    token_panel: Studio, Keeps, token_panel::read, "The design's tokens, with their controls and contrast.";
    tokens_set: Studio, Changes, token_panel::set, "Changes the values of tokens.";
    token_texts: Studio, Keeps, token_files::texts, "The text of a token export.";
    freeze_targets: Studio, Keeps, freezing::targets, "The folders in which a design might be built.";
    freeze_standing: Studio, Keeps, freezing::standing, "A design's freeze, its drift and its last verification.";
    undrift: Studio, Restores, freezing::undrift, "Puts the frozen state back.";
    verify_picture: Studio, Keeps, verifying::picture, "The bytes of one of the last verification's pictures.";
    example_stage: Studio, Keeps, examples::stage, "Stages a version as an example, with its capture and metrics.";
    clean: LocalStudio, Keeps, cleaning::clean, "Sizes up old trash and unreferenced files, or removes them.";
    key_save: LocalStudio, Keeps, settings::save_key, "Hands the OpenRouter key to the harness's credential store.";

    palate_intake: Tool, Keeps, intake::intake, "Stage your analysis of a design that you have really inspected, as one example and any principles. They wait as candidates; the user's taste does not change.";
    palate_candidates: Tool, Keeps, decisions::candidates, "List staged candidates with their evidence.";
    palate_decide: Tool, Keeps, decisions::decide, "Apply the user's explicit decision on candidates. Never decide for them. It is final.";
    palate_packs: Tool, Keeps, packs::packs, "List the opt-in reference packs and their principles.";
    palate_seed: Tool, Keeps, packs::seed, "Apply packs to the palate, once, when the user asks.";
    palate_review: Tool, Keeps, checks::palate_review, "Get the user's design principles and relevant past examples, to critique or make a design by their taste.";
    palate_feedback: Tool, Keeps, feedback::feedback, "Record what the user said of a review, once. Accepted principles gain evidence; rejected ones sink.";
    palate_add: Tool, Keeps, corpus::add, "Save a design that the user has called good or bad, and why.";
    palate_learn: Tool, Keeps, corpus::learn, "Save a design principle that the user has stated. Propose your own with palate_intake.";
    palate_list: Tool, Keeps, corpus::list, "List saved examples, newest first.";
    palate_principles: Tool, Keeps, corpus::principles, "List the user's design principles.";
    palate_effectiveness: Tool, Keeps, feedback::effectiveness, "How often each principle was accepted or rejected.";
    palate_stats: Tool, Keeps, corpus::stats, "The palate's totals.";
    palate_panel: Studio, Keeps, panel::panel, "All that the palate's panel shows, but for examples.";
    palate_search: Studio, Keeps, panel::search, "Finds examples.";
    palate_edit_example: Studio, Keeps, editing::edit_example, "Changes, retires or brings back an example.";
    palate_edit_principle: Studio, Keeps, editing::edit_principle, "Changes, retires or brings back a principle.";
    palate_reword: Studio, Keeps, editing::reword, "Changes a pending candidate.";
    palate_export: Studio, Keeps, exchange::export, "The palate as one file.";
    palate_import: Studio, Keeps, exchange::import, "Stages an exported palate as candidates.";
    palate_picture: Studio, Keeps, palate::evidence::picture, "The bytes of a candidate's or an example's capture.";
    palate_backtest: Studio, Keeps, backtest::backtest, "How a check would have judged the user's past versions.";
    palate_measure: Studio, Keeps, backtest::measure, "Measures the versions that a back-test still lacks.";
    palate_route: LocalStudio, Keeps, panel::route, "The body of a route under /palate.";

    preset_inspect: Tool, Keeps, presets::inspect, "What an agent preset sends to the model, with estimated tokens. Use it to check a preset that you wrote.";
    preset_roster: LocalStudio, Keeps, presets::roster, "The profile and its agent presets.";
    preset_data: LocalStudio, Keeps, presets::data, "Patch layers, plugin trees and trails.";
    preset_assemble: LocalStudio, Keeps, presets::assemble, "A preset's model input, mounted alone.";
    preset_dryrun: LocalStudio, Keeps, presets::dry_run, "A preset's model input, for an agent that is rolled back.";
    preset_compare: LocalStudio, Keeps, presets::compare, "What differs between two presets.";
    preset_export: LocalStudio, Keeps, presets::export, "A preset's model input as text, Markdown or JSON.";

    palate_mirrors: Host, Keeps, mirrors::write, "Writes the Markdown mirrors that are out of date.";
    check_write: Host, Keeps, guard::check, "Whether one of the harness's own tools may write where it means to.";
    check_written: Host, Keeps, files::check_written, "The problems in a file that the harness's own tools wrote.";
    describe_view: Host, Keeps, conversation::describe_view, "One line that tells the model what the user is looking at.";
    edits_settled: Host, Keeps, turns::edits_settled, "Takes a snapshot once edits pause.";
    study_edits: Host, Keeps, learning::study, "Stages a candidate when the user's edits show a habit.";
    turn_started: Host, Keeps, turns::turn_started, "Records the designs before a turn.";
    turn_ended: Host, Keeps, turns::turn_ended, "Names the version that a turn made, and says what changed.";
};
