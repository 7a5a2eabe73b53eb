window.__ModuleLoader__.load({id:"dsh-atelier",factory(require){var module={exports:{}};
"use strict";var dh=Object.create;var Fn=Object.defineProperty;var ph=Object.getOwnPropertyDescriptor;var uh=Object.getOwnPropertyNames;var mh=Object.getPrototypeOf,fh=Object.prototype.hasOwnProperty;var hh=(e,t)=>{for(var o in t)Fn(e,o,{get:t[o],enumerable:!0})},oc=(e,t,o,a)=>{if(t&&typeof t=="object"||typeof t=="function")for(let r of uh(t))!fh.call(e,r)&&r!==o&&Fn(e,r,{get:()=>t[r],enumerable:!(a=ph(t,r))||a.enumerable});return e};var ar=(e,t,o)=>(o=e!=null?dh(mh(e)):{},oc(t||!e||!e.__esModule?Fn(o,"default",{value:e,enumerable:!0}):o,e)),gh=e=>oc(Fn({},"__esModule",{value:!0}),e);var ob={};hh(ob,{apply:()=>eb,inject:()=>Zv});module.exports=gh(ob);var Gf=require("react");var ce=class{#e;#t=new Set;constructor(t){this.#e=t}get=()=>this.#e;subscribe=t=>(this.#t.add(t),()=>this.#t.delete(t));set(t){if(t!==this.#e){this.#e=t;for(let o of[...this.#t])o()}}patch(t){this.set({...this.#e,...t})}};var Y=new ce("en");var Mt=(()=>{let e=new URL(".",document.baseURI).href,t=e.indexOf("/design-studio/",location.protocol.length+2);return`${t<0?e:e.slice(0,t+1)}design-studio/`})(),At=class extends Error{code;constructor(t,o){super(o.replace(`${t}: `,"")),this.code=t}};function oe(e){if(e instanceof At)return e;let{name:t,message:o,code:a}=e;return typeof a=="string"?new At(a,o):new At(t==="AbortError"?"CANCELLED":"OFFLINE",o)}function ac(e,t){let o=Object.entries(t).filter(a=>a[1]!==void 0);return`${Mt}${e}${o.length>0?`?${new URLSearchParams(o)}`:""}`}function Ns(e){let t=o=>`%${o.charCodeAt(0).toString(16)}`;return e.split("/").map(encodeURIComponent).join("/").replace(/[()']/g,t)}function Ln({slug:e,shelf:t},o,a){return ac(`${e}/${Ns(o)}`,{w:t,v:a})}function rc(e,{session:t,shelf:o,workspace:a},r={}){return ac(`__api/${e}`,{session:t,w:o,workspace:a,lang:Y.get(),...r})}function Cs(e,t){if(e!==200)throw new At("OFFLINE",`HTTP ${e} ${t.slice(0,200)}`);let o=JSON.parse(t);if(!o.ok)throw new At(o.code,o.error);return o.data}function nc(e,t,o,{signal:a,job:r,detached:i}={}){let s=JSON.stringify(t,(l,c)=>typeof c=="string"?c.toWellFormed():c);return fetch(rc(e,o,{job:r,detached:i?"":void 0}),{method:"POST",body:s,signal:a})}async function U(e,t,o={},a){let r=await nc(e,t,o,a);return Cs(r.status,await r.text())}function P(e,t,o,a){return U(t,{...o,slug:e.slug},e,a)}async function Dt(e,t,o,a){let r=await nc(t,{...o,slug:e.slug},e,a),i=r.ok&&r.headers.get("content-type")!=="application/json";return i&&a?.onLeftOut?.(JSON.parse(decodeURIComponent(r.headers.get("x-left-out")??"{}"))),i?r.blob():Cs(r.status,await r.text())}function ic(e,t,o,a){let r=new XMLHttpRequest,i=new Promise((s,l)=>{r.onload=s,r.onerror=()=>l(new At("OFFLINE","")),r.onabort=()=>l(o.reason)});return r.upload.onprogress=({loaded:s,total:l})=>a(s/l),o.addEventListener("abort",()=>r.abort()),r.open("POST",rc("asset_upload",e,{input:JSON.stringify({slug:e.slug,name:t.name})})),r.send(t),i.then(()=>Cs(r.status,r.responseText))}var Rs="dsh-atelier";function uo(e,t,o,a){e.slots.inject(t,()=>e.slots.register({...o,name:t,locale:Rs},a))}function lc(e,t){uo(e,"conversation.chat.turnTail",{id:"atelier-cards",order:10,priority:100,select:()=>!0,inject:r=>({sessionId:r})},t)}function cc(e,t,{component:o,...a}){let r;return e.inject(["sidebarRight","sidebarRightTabs"],i=>{let s=[{id:t,order:40,...a}];i.effect(()=>i.sidebarRightTabs.register({id:t,kind:t,title:a.title,guide:s})),uo(i,"sidebar.right.pane.tab",{key:t,inject:l=>({sessionId:l})},o),i.effect(()=>(r=()=>i.sidebarRight.openTab(t),()=>r=void 0))}),()=>r?r():uc('[role="tab"]',a.title())?.click()}function dc(e,t){let o=`preset${t.charAt(0).toUpperCase()}${t.slice(1)}Name`,a=e.locale.bind("settings.agentPreset")(o);return a.includes(o)?void 0:a}function pc(e,t){return{id:t,async send(o){let a=await e.get("sessions")?.binding(t)?.session.prompt([{type:"text",text:o}],"queue");if(!a?.ok)throw new At("UNAVAILABLE",a?.error?.message??"The conversation did not take the message.")}}}function uc(e,t){return[...document.querySelectorAll(e)].find(({textContent:o})=>o.trim()===t)}async function sc(e){for(let o=0;o<60&&!e();o++)await new Promise(requestAnimationFrame);let t=e();return t?.click(),!!t}async function mc(e){let t=document.querySelector('[data-slot="sidebar.settings"] button[aria-haspopup]');return t?.click(),t?.ariaHasPopup==="menu"&&await sc(()=>document.querySelector('[role="menu"] [role="menuitem"]')),sc(()=>uc('[role="dialog"] nav button',e))}var fc={cancel:"Cancel",close:"Close",create:"Create",delete:"Delete","delete.ask":"Delete {name}?",dismiss:"Dismiss",failed:"This could not be loaded",files:"1 file|{count} files",loading:"Loading","menu.of":"Actions for {name}",name:"Name",noMatch:"Nothing matches","noMatch.text":"Try other words, or another filter.",open:"Open {name}",redo:"Redo",retry:"Try again",save:"Save",saved:"Saved",settings:"Settings",today:"Today {time}",undo:"Undo","panel.move":"Move the panel, by dragging or with the arrow keys","originals.title":"Atelier is off","originals.text":"A plugin that Atelier replaces is still installed, and the two would overwrite each other's work. Remove it and restart the harness. Your designs and your palate are kept.",offline:"The harness did not answer. If the plugin was just updated, restart the harness."};var hc={"region.conflict":"Two pages changed the same part of “{region}”, and each has kept its own. Check {pages}.","region.conflictMarkers":"“{region}” is not shared with {pages} until the merge conflict there is resolved.","region.unbalancedTags":"“{region}” is not shared with {pages} until a missing or spare tag there is fixed.","region.wentBack":"“{region}” went back to an earlier state in {pages}. The other pages were left as they are.","region.caughtUp":"The later changes to “{region}” were added to the old copy in {pages}.","select.title":"Select an element","pin.note.ask":"Or tell the agent what should change","edit.actions":"Element","edit.parent":"Select the parent","edit.child":"Select a child","edit.earlier":"Move earlier","edit.later":"Move later","edit.duplicate":"Duplicate","edit.delete":"Delete the element","edit.image":"Replace the image","edit.noImages":"This design has no images yet. Add one in Upload.","edit.html":"Edit the HTML","edit.html.field":"HTML","edit.html.save":"Save the HTML","edit.html.replace":"Replace it anyway","edit.html.outdated":"The selected element is no longer what you started from.","edit.text":"Text","edit.text.script":"A script writes this text. Ask the agent to change it.","edit.covered":"An image or a gradient lies over the fill.","edit.notUtf8":"This page or one of its style sheets is not UTF-8, so it cannot be edited here.","edit.pick":"{name}: pick a colour","edit.choices":"{name}: tokens and common values","edit.saved":"Saved in {files}.|Changed {count} elements, in {files}.","edit.done.move":"Moved.","edit.done.duplicate":"Duplicated. The copy is selected.","edit.done.delete":"Deleted.","edit.done.image":"The image was replaced.","edit.done.html":"The HTML was saved.","handle.padding":"Drag to change the padding. Shift changes all sides.","handle.gap":"Drag to change the gap.","handle.move":"Drag to reorder.",reach:"What a change reaches","reach.rule":"Its rule (1 here)|All {count} like it","reach.element":"This one alone","reach.element.text":"only this element changes","reach.generated":"A script makes this element. You can change the style of its rule, but not its HTML or its order.|A script makes this element. You can change the style of all {count} like it, but not of one alone, nor their HTML or order.","group.colour":"Colour","group.type":"Type","group.space":"Spacing","group.size":"Size and alignment","group.border":"Border","cause.moved":"Moved {name}","cause.duplicated":"Duplicated {name}","cause.deleted":"Deleted {name}","cause.image":"Replaced the image of {name}","cause.html":"Edited the HTML of {name}","cause.variant":"Variant not kept: {name}","cause.variantKept":"Kept the variant {name}",variants:"Variants","variants.try":"Try alternatives","variants.try.element":"Try alternatives for this element","variants.try.text":"The agent makes variants of {name}. The design stays as it is until you keep one.","variants.ask":"Ask the agent","variants.direction":"Direction (optional)","variants.direction.example":"Calmer, with more space","variants.count":"How many","variants.open":"1 variant|{count} variants","variants.text":"Keep one. The others stay in History.","variants.discard":"Discard all","variants.discarded":"The variants were discarded. They stay in History.","variants.discard.one":"Discard {name}","variants.discarded.one":"Discarded {name}. It stays in History.","variants.undone":"Undid the last change to the variant {names}.|Undid the last change to the variants {names}.","variants.redone":"Redid a change to the variant {names}.|Redid a change to the variants {names}.","variants.conflicts":"1 conflict|{count} conflicts","variants.conflicts.text":"The design has since changed the same thing at {places}. This shows the variant's side, and you choose when you keep it.","variants.hide":"Show the design alone","variants.compare":"Compare","variants.enlarge":"Enlarge {name}","variants.current":"As it is now","variants.keep":"Keep this one","variants.kept":"Kept {name}.","variants.findings":"1 audit finding|{count} audit findings","variants.auditing":"Being audited","variants.unaudited":"Not audited","variants.freeze":"1 variant is still open. It is not part of the frozen design.|{count} variants are still open. They are not part of the frozen design.","variants.conflict":"The design has changed in the same place","variants.conflict.text":"Everything else merges as it is. Choose whose lines stay there. The others stay in History.","variants.conflict.keep":"Keep the design's lines","variants.conflict.discard":"Take the variant's","style.compare":"Tick one more|Compare {count}","style.tick":"Compare {name}","property.color":"Text colour","property.short.color":"Text","property.background-color":"Fill colour","property.short.background-color":"Fill","property.font-family":"Font","property.short.font-family":"Font","property.font-size":"Font size","property.short.font-size":"Size","property.font-weight":"Font weight","property.short.font-weight":"Weight","property.line-height":"Line height","property.short.line-height":"Line","property.text-align":"Text alignment","property.short.text-align":"Align","property.padding":"Padding","property.short.padding":"Padding","property.gap":"Gap","property.short.gap":"Gap","property.padding-top":"Top padding","property.short.padding-top":"Top","property.padding-bottom":"Bottom padding","property.short.padding-bottom":"Bottom","property.padding-left":"Left padding","property.short.padding-left":"Left","property.padding-right":"Right padding","property.short.padding-right":"Right","property.margin-top":"Margin above","property.short.margin-top":"Above","property.margin-bottom":"Margin below","property.short.margin-bottom":"Below","property.width":"Width","property.short.width":"Width","property.height":"Height","property.short.height":"Height","property.justify-content":"Justify content","property.short.justify-content":"Justify","property.align-items":"Align items","property.short.align-items":"Align","property.border-width":"Border width","property.short.border-width":"Width","property.border-radius":"Corner radius","property.short.border-radius":"Radius","property.border-color":"Border colour","property.short.border-color":"Colour","property.row-gap":"Gap","property.column-gap":"Gap","reach.devices":"The change also applies on wider screens, unless its rule is only for this width.",darkOnly:"Change in dark alone","darkOnly.colours":"Colours","darkOnly.all":"Everything","darkOnly.none":"Nothing","reach.schemes":"The change also applies in light, unless its rule is only for dark."};var gc={"tab.handoff":"Handoff",freeze:"Finish & freeze design","freeze.go":"Freeze","freeze.text":"The mockup becomes read-only, and its brief, tokens and captures are packed for whoever builds it. Only you can thaw it.","freeze.target":"Build it in","freeze.custom":"Another folder…","freeze.path":"Folder","freeze.note":"Note for the implementer (optional)","freeze.missing":"It is frozen, but the handoff lacks something.","frozen.target":"Frozen and read-only. It is to be built in {target}.","frozen.damaged":"Its freeze record is damaged, so it counts as frozen. Thaw it to go on.",thaw:"Thaw","thaw.title":"Thaw {slug}?","thaw.text":"You and the agent can change it again. The next freeze lists what changed since this one.",drift:"1 file has changed since the freeze.|{count} files have changed since the freeze.","drift.show":"Show changes","drift.restore":"Put back the frozen state","handoff.frozen":"Frozen · {when}","handoff.folder":"The handoff is in",verify:"Verify","verify.source":"The implementation's local URL, or its HTML file","verify.none":"Does the build match?","verify.none.text":"Once it is built, verify it here or ask the agent to. You get a score, each difference, and both pages under a slider.","verify.match":"{percent}% match","verify.same":"There is no difference to fix.","verify.wipe":"Wipe","verify.diff":"Pixel difference","verify.frozen":"Design","verify.built":"Build","verify.missing":"Missing","verify.extra":"Extra","verify.style":"Style","verify.text":"Wording","verify.position":"Position","verify.data":"Other data","handoff.drift":"Changed files","handoff.verified":"Comparison","verify.of":"{source} against {page}","verify.junk":"Junk value","verify.order":"Order","verify.region":"Region","verify.all":"Every page, state and scheme","verify.redressed":"In the pictures, the build has been given the design's data.","freeze.retarget":"Change folder","drift.added":"This removes {names}, which is new since the freeze. It stays in History.|This removes {count} files that are new since the freeze, such as {names}. They stay in History.","verify.incomplete":"No difference was found, but not everything was compared.","verify.toFix":"Differences to fix: {count}. The most visible is first.","verify.accept":"Accept","verify.accept.title":"Accept this difference","verify.reason":"Reason","verify.reason.hint":"It is kept in the freeze record, and holds until the difference changes.","verify.accepted":"Accepted ({count})","verify.byPerson":"By a person: {reason}","verify.byAgent":"By the agent: {reason}","verify.reopen":"Reopen","verify.notCounted":"Other data and notes ({count})","verify.options":"Options","verify.ignore":"Leave out, by selector","verify.exact":"Also what nobody could see","handoff.absent":"The handoff is not on this machine, since git does not carry it.","handoff.remake":"Make the handoff again",signIn:"Sign in to my app","signIn.waiting":"Sign in in the window that has opened, and then close that window.","signIn.kept":"Sign-in kept","signIn.again":"Renew","signIn.forget":"Forget"};var yc={inspect:"Inspect",inspector:"Preset inspector","inspector.reload":"Reload","inspector.default":"default","inspector.against":"Compare with","inspector.againstOne":"vs {name}","inspector.search":"Search the prompt and tools","inspector.filter":"Filter","inspector.skipped":"{name} could not be read, and is left out: {reason}","inspector.noPresets":"This profile has no agent presets","inspector.noPresets.text":"Its patch layers can still be read.","inspector.export":"Copy or export","inspector.copy":"Copy the system prompt","inspector.markdown":"Export as Markdown","inspector.json":"Export as JSON","face.model":"Model input","face.cost":"Cost","face.compare":"Compare","face.tree":"Plugin tree","face.layers":"Patch layers","model.sections":"System prompt","model.contexts":"Contexts","model.tools":"Tools","model.rows":"Plugin rows","model.sources":"Sources","model.silent":"Registered, but with nothing to say here: {names}","model.later":"A real request also carries the conversation, and adds as messages the contexts' current text, the workspace's instruction files and its skills.","model.scan":"This preset cannot be assembled. The names below come from a scan of its source, and may be wrong. {reason}","model.mountOnly":"The dry run failed, so this is the preset alone, without a model or a folder. {reason}","owner.unknown":"unknown plugin","owner.inferred":"{name} (inferred)","cost.total":"About {tokens} tokens, {characters} characters.","cost.against":"{difference} against {name}.","cost.tokens":"{count} tokens","cost.tokens.title":"Tokens","cost.method":"An estimate by DeepSeek's rule of thumb: 0.3 tokens for an ASCII character, 0.6 for any other. A tool counts as its JSON. The thin bar is the other preset.","cost.byPlugin":"By plugin","cost.bySection":"By section","cost.byTool":"By tool","compare.summary":"From {from} to {to}: {difference} tokens.","compare.same":"They are the same","compare.alone":"There is no second preset","compare.rowsOnly":"Only the plugin rows can be compared. {reason}","tree.profile":"Profile","tree.expand":"Expand all","tree.collapse":"Collapse all","layers.text":"In the order in which the harness applies them; a later layer wins. The launcher adds a few patches of its own afterwards, which are in no file.","layers.counts":"Patches: {patches} · operations: {ops}","layers.all":"Show all {count}","fact.kind":"Kind","fact.order":"Order","fact.origin":"Origin","fact.source":"Plugin","fact.characters":"Characters","fact.status":"Status","fact.text":"Text","fact.appears":"Appears in","fact.appears.check":"Check every preset","fact.description":"Description","fact.parameters":"Parameters","fact.schema":"JSON schema","fact.package":"Package","fact.version":"Version","fact.condition":"Disabled if","fact.scanned":"Tools, by a scan","fact.folder":"Folder","fact.file":"File","fact.config":"Config","fact.trail":"Trail","fact.effect":"Effect","fact.reason":"Reason","fact.after":"The row afterwards","term.identity":"identity","term.persona":"persona","term.tool":"tool guidance","term.skills":"skills","term.skill":"skill","term.instructions":"instructions","term.context":"context","term.capability":"capability","term.ui":"UI","term.other":"other","term.group":"group","term.preset":"this preset","term.deployment":"the whole profile","term.package":"a scan","term.complete":"replaces the rest","term.required":"required","term.enabled":"enabled","term.disabled":"disabled","term.conditional":"conditional","term.stopped":"not running","term.added":"added","term.removed":"removed","term.changed":"changed","term.insert":"insert","term.patch":"patch","term.remove":"remove","term.replace":"replace","term.disable":"disable","term.enable":"enable","term.change":"change","term.touch":"no effect","term.skipped":"skipped","term.bundle":"bundle","term.profile":"profile","term.home":"home","term.overlay":"--patch","inspector.state":"State of the conversation","inspector.unused":"New conversation","inspector.inUse":"Studio in use","model.for":"Assembled for {model} in {folder}."};var vc={palate:"Palate","palate.pending":"{count} waiting","palate.more":"Show more","palate.candidates":"Candidates","palate.principles":"Principles","palate.examples":"Examples","palate.reviews":"Reviews","palate.packs":"Packs","palate.examples.detail":"{good} good, {bad} bad","palate.reviews.detail":"{count} helpful","palate.first":"Teach it your taste","palate.first.text":"The palate holds what you like and why, and the agent critiques by it. What the agent proposes waits here for your decision. To start, paste this into a chat:","palate.first.prompt":"Save this to my palate as a bad example: a dashboard whose twelve KPI cards all weigh the same, so nothing stands out. Then review a dashboard with one revenue figure and a small trend chart against my palate, and say which principles you used.","palate.first.copy":"Copy the prompt","palate.copied":"Copied.","palate.clear":"Nothing is waiting","palate.clear.text":"Show the agent a design and ask it to analyse it for your palate. Its proposals appear here.","palate.decided":"Decided: {accepted} accepted, {rejected} rejected","palate.accept":"Accept|Accept all {count}","palate.reject":"Reject|Reject all {count}","palate.accept.done":"Added to your palate.|{count} added to your palate.","palate.reject.done":"Rejected. It stays on record.|{count} rejected. They stay on record.","palate.reword":"Reword","palate.confidence":"Confidence: {level}","palate.reason":"Why","palate.verdict":"Verdict","palate.category":"Category","palate.tags":"Tags, separated by commas","palate.applies":"Applies","palate.everywhere":"In every workspace","palate.onlyIn":"Only in {name}","palate.edit":"Edit","palate.retire":"Retire","palate.retired":"Retired. Reviews no longer use it.","palate.revive":"Bring back","palate.revived":"It is back in use.","palate.showRetired":"Show the retired ones","palate.noneRetired":"Nothing has been retired","palate.principles.search":"Search principles","palate.examples.search":"Search examples","palate.tally":"{accepted} accepted, {rejected} rejected","palate.evidence":"Evidence {count}","palate.noReviews":"No reviews yet","palate.noReviews.text":"Ask the agent to review a design against your palate.","palate.review":"Review {id}","palate.principleCount":"1 principle|{count} principles","palate.noPrecedent":"No example was relevant.","palate.rate":"Give feedback","palate.rate.accepted":"It was right here","palate.rate.rejected":"It was wrong here","palate.rate.final":"A review takes feedback once.","palate.outcome":"Did it help?","palate.note":"Note","palate.packs.text":"Abstractions of two well-known styles, with invented examples. A pack counts only in reviews that name its tag.","palate.apply":"Apply","palate.apply.text":"Adds {principles} principles and {examples} examples","palate.share":"Export or import","palate.export":"Export as a file","palate.import":"Import a file as candidates","palate.imported":"{staged} are waiting for your decision. {skipped} were already known.","pack.apple-product-storytelling":"Apple-style product storytelling","pack.apple-product-storytelling.text":"One product at a time, shown rather than described, in a calm sequence.","pack.x-direct-utility":"X-style direct utility","pack.x-direct-utility.text":"A stark identity, one clear way in, and everything else kept quiet.","word.example":"Example","word.principle":"Principle","word.good":"Good","word.bad":"Bad","word.note":"Note","word.accepted":"Accepted","word.rejected":"Rejected","word.applied":"Applied","word.helpful":"Helpful","word.mixed":"Mixed","word.unhelpful":"Unhelpful","word.aligned":"Aligned","word.conflicts":"Conflicts","word.insufficient_evidence":"Too little to tell","word.reference_only":"For reference only","word.active_palate":"In your palate","word.panel":"In this panel","word.agent":"Through the agent","word.high":"high","word.medium":"medium","word.low":"low","word.hierarchy":"Hierarchy","word.typography":"Typography","word.color":"Colour","word.spacing":"Spacing","word.interaction":"Interaction","word.imagery":"Imagery","word.content":"Content","word.motion":"Motion","word.accessibility":"Accessibility","word.other":"Other","word.contrast":"Contrast","word.alignment":"Alignment","word.consistency":"Consistency","word.affordance":"Affordance","word.proximity":"Proximity","word.feedback":"Feedback","word.clarity":"Clarity","word.originality":"Originality","word.conversion":"Conversion","word.narrative":"Narrative","word.product-storytelling":"Storytelling","palate.principles.detail":"{count} with a check","palate.importing":"Importing {name}…","palate.add":"Add","palate.retires":"Your colleague retired this. Accepting retires it here too.","palate.replaces":"It replaces yours: “{text}”","palate.leftOut":"1 item is limited to a workspace, and was left out.|{count} items are limited to a workspace, and were left out.","palate.exportAll":"Export them too","word.pass":"passes","word.fail":"fails","word.unmeasured":"not measured","word.skipped":"not run"};var bc={"tab.agent":"Agent","tab.review":"Review","pin.designAgent":"Send to the design agent","pin.blind":"The model cannot see the page. It gets the source line and styles, so say it in words.","review.snapshot":"Capture and audit","review.save":"Save the capture","review.capture":"The page as the browser drew it","review.findings":"Findings","review.clean":"No findings","review.clean.text":"All that could be measured passes. The audit runs again after every change.","review.show":"Show it in the preview","review.back":"Back to Review","review.places":"{count} places","review.choose":"Fix finding {number}","review.fix":"Ask the agent to fix {count}","review.unmeasured":"Could not be measured","review.waived":"Waived in the source","severity.error":"Error","severity.warning":"Warning","severity.note":"Note",metrics:"Metrics","metrics.sizes":"Type sizes","metrics.families":"Families","metrics.colors":"Colours","metrics.radii":"Radii","metrics.spacing":"Spacing","metrics.contrast":"Lowest contrast",verdict:"Vision review","verdict.ask":"Ask for a verdict","verdict.none":"Nobody has looked","verdict.waiting":"A model is looking","verdict.GOOD":"Good","verdict.POOR":"Poor","verdict.stale":"Edited since","verdict.blind":"This model takes no images. Choose one that does, or add an OpenRouter key in Settings. The audit needs neither.","verdict.by.harness":"The capture goes to the conversation's own model.","verdict.by.openrouter":"The capture goes to OpenRouter.","route.harness":"The conversation's model",agent:"Design agent","agent.empty":"A second agent, with a chat of its own. It can change only this design, and each turn is a version that you can undo.","agent.message":"Message the design agent","agent.send":"Send","agent.stop":"Stop","agent.working":"Thinking","agent.steps":"1 step|{count} steps","agent.fromMain":"From the main agent","agent.images":"1 image|{count} images","agent.attach":"Attach images","agent.detach":"Remove this image","agent.blind":"This model takes no images.","agent.notImage":"{name} is not an image that can be read.","pref.seeing":"Capture and review","pref.browser":"Browser","pref.browser.text":"The path of Chrome, Edge or Chromium.","pref.browser.auto":"Find it automatically","pref.size":"Use my own capture size","pref.size.text":"For designs that have no device of their own. When it is off, a capture is 1440 × 900, as in the audit. Changing the width or the height turns it on.","pref.width":"Capture width","pref.width.text":"When neither the agent nor the design names a device. From 640 to 2,560 px.","pref.height":"Capture height","pref.height.text":"From 720 to 3,000 px.","pref.route":"Who reviews","pref.route.sees":"The default model, {model}, takes images.","pref.route.blind":"The default model, {model}, takes no images.","pref.route.auto":"Own model, then OpenRouter","pref.route.harness":"Own model only","pref.route.openrouter":"OpenRouter only","pref.strictness":"Strictness","pref.strictness.strict":"Strict","pref.strictness.balanced":"Balanced","pref.strictness.lenient":"Lenient","pref.preset":"Design agent's preset","pref.preset.default":"The harness's default","pref.key":"API key","pref.key.text":"Kept in the harness's credential store, and never shown again.","pref.key.set":"A key is stored.","pref.key.fixed":"It comes from the environment.","pref.key.remove":"Remove the key","pref.models":"Vision models","pref.models.text":"Tried in order. Separate them with commas.","pref.effort":"Reasoning effort","pref.effort.auto":"Automatic","pref.effort.off":"Off","pref.effort.low":"Low","pref.effort.medium":"Medium","pref.effort.high":"High","pref.effort.max":"Highest","pref.maxTokens":"Longest answer, in tokens","pref.baseUrl":"Address","pref.baseUrl.text":"The key is sent here. Only you can change it.","pref.unconfirmed":"The earlier plugin's settings send the key to {url}. OpenRouter is off until you decide.","pref.unconfirmed.use":"Send it there","pref.unconfirmed.drop":"Ignore it","review.apply":"Apply fix","review.applied":"The fix is in {path}.","review.none":"None","review.all":"All","review.choosePrinciple":"Fix what breaks “{principle}”",state:"State","state.plain":"Default",scheme:"Colour scheme","scheme.light":"Light","scheme.dark":"Dark","design.phoneOnly":"Design for phones only","design.anyDevice":"Design for every device","cause.fix":"Fixed: {name}","cause.stateSaved":"Saved the state {name}","cause.stateDeleted":"Deleted the state {name}","cause.device":"Changed the target device",width:"Width","width.any":"Any width","width.typed":"Width in pixels, from {min} to {max}","width.go":"Show it at {width} px","width.breakpoint":"The layout changes at {width} px","width.at":"at {from} px","width.range":"from {from} to {to} px","width.and":", ","sweep.running":"Checking","sweep.running.text":"The layout is being checked at every width. You can go on working.","sweep.failed":"Not checked","sweep.partly":"Partly checked","sweep.clean":"No faults","sweep.faults":"1 fault|{count} faults","sweep.checked":"The layout was checked {range}. The dotted part of the ruler was not checked.","sweep.unmeasured":"Not everything could be measured. {reasons}",stress:"Stress test","stress.none":"The design's own content","stress.long-text":"Longer text","stress.long-word":"A long word","stress.big-numbers":"Large numbers","stress.many-rows":"Many rows","stress.no-images":"Missing images","stress.large-text":"Text at 150%","stress.rtl":"Right to left","stress.on":"Stress test: {name}.","stress.text":"It is only shown here, and never saved. End it to edit.","stress.idle":"This page has nothing that it changes.","stress.end":"End the stress test","scorecard.builtIn":"Built-in principles","review.inside":"inside {place}","fix.all":"Fix all","fix.running":"Trying fixes","fix.running.text":"Each one is tried at every width, and is kept only if nothing gets worse. You will see them before anything is changed.","fix.before":"Before","fix.after":"After","fix.found":"1 finding can be fixed|{count} findings can be fixed","fix.found.text":"Drag the line to compare. Untick what you want to leave out.","fix.none":"Nothing can be fixed without harm","fix.none.text":"The agent can also change words and markup. Go back, and ask it.","fix.left":"1 is left|{count} are left","fix.apply":"Apply 1 fix|Apply {count} fixes","fix.applied":"1 fix was applied.|{count} fixes were applied.","fix.dropped":"1 more was left out, since it needs one that you unticked.|{count} more were left out, since they need one that you unticked.","cause.fixAll":"Fixed the page"};var xc={studio:"Design Studio",design:"Design",designs:"Designs","design.new":"New design","design.duplicate":"Duplicate design","design.menu":"Design actions","design.zip":"Download zip","design.export":"Export page as one file","design.reveal":"Show in folder","design.delete":"Delete design","design.delete.text":"It moves to the trash with its history. You can restore it from Designs.","design.deleted":"{name} is in the trash.","design.name.hint":"Latin letters, digits and hyphens. It names the folder.","empty.title":"No designs in this workspace yet","empty.text":"Describe a screen in the message box, such as “Design a dashboard for a bike shop”. It appears here as the agent builds it.",frozen:"Frozen","frozen.banner":"This design is frozen for handoff, so it is read-only. Duplicate it to keep exploring.",captureFailed:"The latest edits are not in the history yet.","full.enter":"Full window","full.leave":"Leave full window","undo.step":"Undo last change","settings.find":"Open Settings at the foot of the sidebar (it may be in the More menu), then Design Studio.","tab.preview":"Preview","tab.pages":"Pages","tab.assets":"Assets","tab.history":"History","tab.upload":"Upload",turn:"The agent's turn","turn.working":"The agent is working","turn.asking":"The agent has a question","turn.done":"Done","turn.stopped":"Stopped","turn.failed":"The agent failed","turn.files":"1 file changed|{count} files changed","turn.answer":"Answer","turn.show":"Show {name}","turn.undo":"Undo turn","turn.undone":"The turn's changes are taken back.",device:"Device","device.desktop":"Desktop","device.tablet":"Tablet","device.mobile":"Mobile","device.all":"All three",zoom:"Zoom","zoom.fit":"Fit","preview.open":"Open in browser",select:"Select","select.hint":"Click one, or use the arrow keys and Enter. Hold Alt to see distances. Esc stops.","link.dead":"This design has no page at {url}.","link.outside":"This leads out of the mockup: {url}","link.open":"Open link","pin.editor":"Change this element","pin.note":"What should change?","pin.hint":"Pick more elements to send them together.","pin.noConversation":"To send it, open this design in a conversation.","pin.save":"Save only","pin.send":"Send|Send {count}","pin.saved":"Saved to EDIT_REQUEST.md. Nothing was sent.","pin.remove":"Remove pin","pin.lost":"Lost: this element is no longer on the page","pin.repeated":"{place} · one of {count} from this line","pin.generated":"Made by a script, inside {place}",pins:"1 pin|{count} pins","pins.lost":", {count} lost","pins.full":"A request holds {count} pins. Send these first.","text.edit":"Edit text","text.hint":"Enter saves · Esc cancels","text.saved":"Text changed in {place}.","text.elsewhere":"Change it on 1 other page|Change it on {count} other pages","text.everywhere":"Text changed on {count} pages.","text.generatedAt":"A script works out this text at {place}, so the agent has to change it.","text.savedForAll":"Text changed in {place}, for all {count} elements that this line makes.","text.generated":"A script writes this text, so the agent has to change it.",problems:"1 problem|{count} problems","problems.fix":"Ask the agent to fix","fault.remote":"{url} is remote, and the preview has no network.","fault.missing":"{url} does not exist.","fault.outside":"{url} is outside the design.","fault.unsupported":"{url} cannot be embedded.","fault.encoding":"This file is not in the encoding that its page declares, so some of its text is lost.",page:"Page",pages:"1 page|{count} pages","page.new":"New page","page.id":"File name","page.from":"Start from","page.blank":"An empty page","page.copyOf":"A copy of {name}","page.rename":"Rename","page.duplicate":"Duplicate","page.deleted":"{name} is deleted.","page.stillLinked":"These links will lead nowhere:","assets.search":"Search assets","assets.kind":"Kind","assets.full":"Full-screen library","assets.empty":"No assets yet","assets.empty.text":"Drop or paste images and fonts here. The agent can then use them in the design.","kind.all":"All","kind.image":"Images","kind.font":"Fonts","kind.other":"Other","asset.path":"Path","asset.type":"Type","asset.size":"Size","asset.added":"Added","asset.alt":"Alt text","asset.alt.hint":"What does it show?","asset.used":"Used in 1 place|Used in {count} places","asset.unused":"No page, sheet or script names it.","asset.stillUsed":"These will no longer load:","asset.copy":"Copy URL","asset.copied":"Copied, as a page would write it.","asset.deleted":"{name} is deleted.",upload:"Upload","upload.title":"Drop files here, or paste them","upload.text":"Images, fonts and reference files, up to {limit} MB each.","upload.choose":"Choose files","upload.dropHere":"Drop to add to {name}","upload.list":"Uploads","upload.added":"Added as {path}","upload.known":"Already here as {path}","upload.font":' · font-family: "{family}"',"upload.cancelled":"Cancelled","upload.tooLarge":"It is {size}, and the limit is {limit} MB.",local:"Make local","local.text":"These are downloaded into assets/vendor/, with the fonts and images that they load, and the design is pointed at the copies. Check that their licences allow it.","local.none":"This design loads nothing from the network.","local.download":"Download","local.progress":"Downloading","local.done":"1 file is now local.|{count} files are now local.","history.search":"Search versions","history.namedOnly":"Named versions only","history.name":"Name the current version","history.empty":"No versions yet","history.empty.text":"One is kept after every edit.","history.versions":"Versions","history.version":"Version {seq}","history.current":"Current","history.mode":"Show","history.view":"View","history.compare":"Compare","history.source":"Source","history.compareWith":"Compare with #{seq}","history.wipe":"Wipe between the two versions","history.noPage":"#{seq} does not have this page","history.first":"This is the first version","history.first.text":"Use the compare button beside another version.","history.same":"The files are the same","history.restore":"Restore #{seq}","history.restored":"Restored #{seq}. Later versions are kept.","history.restoreFile":"Restore from #{seq}","history.restoredFile":"Restored {path} from #{seq}.","diff.added":"Added","diff.removed":"Removed","diff.changed":"Changed","by.person":"You","by.agent":"Agent","by.system":"Another program","library.all":"All designs","library.search":"Search designs","library.status":"Status","library.legacy":"Legacy","library.zipped":"Zip: {when}","library.notZipped":"No zip yet","library.deleted":"Deleted: {when}","library.restore":"Restore","library.restored":"{name} is back, with its history.","library.empty":"No designs yet","library.empty.text":"Start one here, or ask the agent in any conversation to design a screen.","library.noTrash":"The trash is empty","library.noTrash.text":"A deleted design waits here, with its history.","filter.all":"All","filter.active":"Active","filter.frozen":"Frozen","filter.trash":"Trash",preferences:"Preferences","pref.damaged":"{why} The defaults are shown, and saving keeps a copy of the damaged file.","pref.device":"Default device","pref.zoom":"Default zoom","pref.marks":"Mark what the agent changed","pref.marks.text":"Outlines those elements until you dismiss its reply.","pref.files":"Files","pref.private":"Download from private addresses","pref.private.text":"Lets “Make local” reach this machine and your local network.","pref.autoDelete":"Clean up legacy designs","pref.autoDelete.text":"A design in temp_design_folder can go to the trash once its conversation is deleted. Workspace designs always stay.","pref.sweep":"Designs of deleted conversations","pref.sweep.now":"Move to trash","pref.swept":"1 design moved to the trash.|{count} designs moved to the trash.",clean:"Free up space","clean.text":"Old trash, and files that no version needs, in every workspace. You see the list first.","clean.look":"Review…","clean.old":"Trash over 30 days old","clean.all":"All trash","clean.trash":"1 deleted design|{count} deleted designs","clean.leftovers":"1 leftover that nothing uses|{count} leftovers that nothing uses","clean.histories":"1 history to pack|{count} histories to pack","clean.pack":"Pack","clean.item.history":"Its history gets smaller, and keeps every version","clean.skipped":"Left alone: {why}","clean.warning":"This covers every workspace, and cannot be undone. Your designs keep every version.","clean.go":"Remove {size}","clean.none":"Remove","clean.done":"Freed {size}.","studio.panel":"Watch and edit this workspace’s designs","card.created":"New design","card.open":"Open","pref.agent":"Agent","pref.listAll":"List every tool from the start","pref.listAll.text":"Otherwise a conversation gets a short list until it first uses the studio or the palate, which saves tokens.","cause.created":"Created","cause.baseline":"First seen","cause.edited":"Edits","cause.saved":"Saved version","cause.before.restore":"Edits before a restore","cause.before.undo":"Edits before an undo","cause.before.style":"Edits before a style","cause.madeLocal":"Made local","cause.text":"Text: “{name}”","cause.undone":"Undo: {name}","cause.pageAdded":"Added the page {name}","cause.pageDeleted":"Deleted the page {name}","cause.pageRenamed":"Renamed a page to {name}","cause.assetAdded":"Added {name}","cause.assetDeleted":"Deleted {name}","cause.assetDescribed":"Described {name}","cause.style":"Style: {name}","cause.tokens":"Changed {name}","cause.tokensImported":"Imported tokens","cause.recovered":"Recovered","cause.manifestRebuilt":"Rebuilt {name}","cause.fileRestored":"Restored {name} from #{seq}","history.good":"Marked as good","history.bad":"Marked as bad","history.leftAlone":"1 file that is not part of a design was left alone: {names}.|{count} files that are not part of a design were left alone, such as {names}.",overlap:"Some of these lines have changed since","overlap.text":"Everything else can be undone as it is. Whatever you choose, History keeps the present version.","overlap.keep":"Keep the later edits","overlap.discard":"Undo them too","design.workspace":"Workspace","design.zipping":"Packing {name}…","design.leftOut":"The zip lacks {names}. It is not known to be part of the mockup, is a link that leads out of the design, or has a name that is not Unicode.|The zip lacks {count} files, such as {names}. Each is not known to be part of the mockup, is a link that leads out of the design, or has a name that is not Unicode.","library.versions":"1 version|{count} versions","library.lastChange":"Last change: {name}","library.restoreAs":"Restore under a new name","library.nameTaken":"Another design is now named {name}.","clean.item.trash":"Deleted {when}, with its history","clean.item.export":"Handoff or export of a deleted design","clean.item.orphans":"Stored files that no version needs","clean.item.draft":"Left by an interrupted job","clean.items":"What will be removed or packed","failure.hung":"The page did not finish loading in 8 seconds. A script may be caught in a loop.","failure.leaving":"The page keeps leaving for {url}, so it was stopped.","failure.remote":"A script asks for {url}, which is remote and cannot load.","failure.missing":"A script asks for {url}, which does not exist.",starter:"Start from","starter.blank":"Blank page","starter.app":"App","starter.dashboard":"Dashboard","starter.landing":"Landing page","starter.phone":"Phone app","design.site":"Export all pages as one file","design.pdf":"Export as PDF","upload.dropped":"{name} was dropped on the mockup.|{count} files were dropped on the mockup, among them {name}.","upload.addDropped":"Add to Assets","starter.url":"From my app","starter.screen":"From a phone","starter.sourcePath":"UI tree","starter.sourcePath.hint":"The XML from uiautomator dump or Appium.","starter.image":"Screenshot","starter.image.hint":"Of the same screen, not cropped.","starter.address":"The page's address","starter.address.hint":"It must run on this machine. What it shows is copied, without its scripts.","cause.styleCleared":"Cleared the style of {page}","cause.darkWorkedOut":"Worked out dark values","design.look":"Look","design.look.own":"The starter’s own","design.look.brand":"Brand: {name}","pref.hosts":"Hosts that your app may load from","pref.hosts.text":"Such as its API or its CDN, with commas between them. All else outside this machine is blocked.","cause.lookAdopted":"Made its look into tokens"};var wc={"tab.styles":"Styles","styles.gallery":"Gallery","styles.tokens":"Tokens","styles.brands":"Brands","style.search":"Search styles","style.filter":"Kind of style","style.filter.all":"All","style.filter.light":"Light","style.filter.dark":"Dark","style.filter.landing":"Landing pages","style.filter.analytics":"Dashboards","style.filter.mobile":"Mobile","style.filter.platform":"Platforms","style.filter.custom":"Saved by you","style.none":"No style matches","style.none.text":"Try other words, or choose All.","style.tour":"Try them now","style.touring":"Style tour","style.try":"Try {name}","style.previous":"Previous style","style.next":"Next style","style.random":"Try another random","style.close":"Close","style.apply":"Apply","style.applied":"Applied {name}.","style.current":"In use","style.save":"Save this design's look as a style","style.keep":"Save","style.description":"Description","style.delete":"Delete","style.deleted":"Deleted {name}.","pref.scope":"Apply a style to","pref.scope.design":"All pages","pref.scope.page":"This page","tokens.search":"Search tokens","tokens.none":"No tokens yet","tokens.none.text":"Apply a style, or import a design system from the menu above.","tokens.adjust":"Adjust {name}","tokens.contrast":"Contrast on {on}","tokens.low":"low","tokens.files":"Import and export","tokens.import":"Import a token file…","tokens.export":"Export as {format}","tokens.imported":"Imported 1 token.|Imported {count} tokens.","tokens.skipped":"1 token was left out|{count} tokens were left out","brand.new":"New brand","brand.edit":"Edit {name}","brand.none":"No brands yet","brand.none.text":"Save a brand's colours, fonts and logos once, and put them on any design. To use an existing design system, import its token file from the menu above.","brand.missing":"These logos were not found: {names}.","brand.auto":"Automatic","brand.bg":"Page","brand.text":"Text","brand.accent":"Accent","brand.panel":"Panels","brand.muted":"Muted text","brand.border":"Borders","brand.body":"Body font","brand.display":"Heading font","brand.radius":"Corner radius","brand.spacing":"Spacing in px","brand.mark":"Logo","brand.wordmark":"Wordmark","brand.favicon":"Favicon","brand.remove":"Remove {name}","role.stylesheet":"Style sheet","role.script":"Script","role.image":"Image","role.font":"Font","role.media":"Audio or video","role.sprite":"Icons","role.frame":"Frame","role.link":"Link","role.hint":"Preload","style.illegible":"{label} is now hard to read, at {ratio}:1.|Text is now hard to read in {count} places. The worst is {label}, at {ratio}:1.","style.applied.partly":"Applied the colours and type of {name}. Its layout and effects need more than tokens.","style.askRest":"Ask the agent for the rest","style.own":"This page has a style of its own, which wins over the design’s.","style.clear":"Clear page style","style.cleared":"This page follows the design’s look again.","tokens.lacksDark":"This look has no dark values.","tokens.darken":"Work them out","tokens.darkened":"Worked out dark values.","tokens.inDark":"{name} in the dark","tokens.preview":"Your page in this design system","tokens.scheme":"Colour scheme","tokens.read":"It has 1 token.|It has {count} tokens.","tokens.noRoles":"No role was found among its tokens ({count}), so the page would not change. Choose them in the list.","tokens.imported.noRoles":"The tokens were added, but none plays a role, so the design looks as it did.","tokens.unchanged":"Nothing changed. The design already has these tokens.","tokens.dark.brought":"It brings dark values.","tokens.dark.worked-out":"It has no dark values, so they are worked out.","tokens.dark.none":"It has no dark values.","tokens.notInIt":"Not in this system","tokens.importApp":"Import from a running app","tokens.readApp":"Read its look","tokens.importApp.hint":"The app must run on this machine. Its colours, type and corners are read from what it draws.","brand.noPlace":"Its logo is in Assets, but no page has a place for it yet.","role.bg":"Page","role.panel":"Surface","role.panel2":"Second surface","role.text":"Text","role.muted":"Quiet text","role.accent":"Accent","role.on-accent":"Text on accent","role.accent-text":"Link","role.border":"Border","role.ok":"Success","role.warn":"Warning","role.err":"Error","role.info":"Information","role.radius":"Corners","role.font-body":"Body font","role.font-display":"Heading font","role.font-mono":"Code font","role.space":"Spacing","tokens.adjusted":"This is {from}, adjusted so that it can be read.","style.applying":"Applying {name}, and checking that its text can be read…","style.written":"Wrote {name}.","tokens.needsAdopting":"Some colours do not follow the tokens.","tokens.adopt":"Make them tokens","tokens.adopted":"Its look is now made of tokens."};var kc={"metric.font_sizes":"Type sizes","metric.font_families":"Typefaces","metric.colors":"Colours","metric.pills":"Pill shapes","metric.min_contrast":"Text contrast","metric.max_radius":"Corner radius","metric.min_font_size":"Smallest text","metric.max_font_size":"Largest text","metric.median_spacing":"Typical spacing","unit.min_contrast":"{value}:1","unit.max_radius":"{value} px","unit.min_font_size":"{value} px","unit.max_font_size":"{value} px","unit.median_spacing":"{value} px",check:"Check","check.text":"Measured on every design","check.none":"Model's judgement","check.none.text":"It has no check, so nothing measures it.","check.metric":"What to measure","check.op":"Comparison","check.value":"Limit",backtest:"Tried on your history","backtest.undone":"Fails {fails} of 1 version that you turned down|Fails {fails} of {count} versions that you turned down","backtest.corrected":"Fails {fails} of 1 version that you corrected|Fails {fails} of {count} versions that you corrected","backtest.frozen":"Fails {fails} of 1 version that you froze|Fails {fails} of {count} versions that you froze","backtest.current":"Fails {fails} of 1 current draft|Fails {fails} of {count} current drafts","backtest.measuring":"Measuring 1 more version…|Measuring {count} more versions…","backtest.waiting":"1 version is not measured|{count} versions are not measured","backtest.measure":"Measure","backtest.few":"Too few versions to be sure.","backtest.none":"There are no measured versions to try it on yet.",habit:"Noticed in your edits","habit.reduced":"You reduced the {name} {count} times, last from {from} to {to}.","habit.raised":"You raised the {name} {count} times, last from {from} to {to}.","exhibit.before":"Before · {value}","exhibit.after":"After · {value}","exhibit.capture":"Capture","exhibit.enlarge":"Enlarge: {name}","word.undo":"went back","word.style":"kept a style","word.tokens":"edited tokens","word.pin":"pinned a change","word.freeze":"froze it","word.shape":"Shape",scorecard:"Your principles","scorecard.pass":"passes at {value}","scorecard.fail":"fails at {value}","scorecard.unmeasured":"not measured","scorecard.unchecked":"1 more has no check, and is left to the model's judgement.|{count} more have no check, and are left to the model's judgement.","example.good":"Save as a good example","example.bad":"Save as a bad example","example.why":"Why?","example.why.text":"Optional. The agent finds an example by these words.","example.staged":"It is waiting for you in the Palate.","example.unseen":"It is waiting in the Palate, with no capture: no browser could show it.","example.open":"Open","pref.learn":"Learn from my edits","pref.learn.text":"When you make the same kind of change three times, a principle is proposed. You still decide.","backtest.key":"A green bar agrees with you. A red bar goes against what you kept.","example.propose":"Send to the Palate","word.edit":"changed an element","word.variant":"chose between variants","metric.body_font_size":"Usual text size","metric.line_height":"Line height","metric.font_weight":"Usual font weight","metric.capitals":"Texts in capitals","metric.padding":"Padding","metric.max_border_width":"Thickest border","metric.shadows":"Shadows","metric.max_shadow_blur":"Blur of shadows","metric.gradients":"Gradients","metric.max_chroma":"Strongest saturation (0 to 0.4)","metric.hues":"Hues","metric.main_hue":"Main hue (0 to 360)","metric.density":"Elements per million pixels","metric.layout_faults":"Layout faults","metric.emoji_icons":"Emoji icons","metric.violet_gradients":"Purple gradients","metric.gradient_texts":"Gradient texts","metric.glows":"Glows","metric.side_stripes":"Side stripes","metric.nested_cards":"Cards in cards","metric.icon_cards":"Rows of icon cards","metric.placeholders":"Placeholder texts","metric.long_lines":"Texts with long lines","metric.flat_type":"Flat type hierarchies","metric.scale_faults":"Faults in the type scale","unit.body_font_size":"{value} px","unit.padding":"{value} px","unit.max_border_width":"{value} px","unit.max_shadow_blur":"{value} px","scope.page":"Whole page","scope.heading":"Headings","scope.body":"Body text","scope.button":"Buttons","scope.input":"Input fields","scope.card":"Cards","scope.table":"Tables","scope.nav":"Navigation","check.scope":"Where to measure","check.ratedDown":"Not measured, because you rated it down","check.tagged":"Measured only on designs that mention a tag","check.limited":"Measured only in this workspace","check.open.measuring":"Measuring {name}…","check.open.nothing":"{name} has nothing to measure for this.","check.open.pass":"{name} passes, at {value} in its worst view.","check.open.fail":"{name} fails, at {value} in its worst view.","backtest.leftOut":"1 version is left out. A version proves nothing if the check was learned from it, or if you turned it down for another reason.|{count} versions are left out. A version proves nothing if the check was learned from it, or if you turned it down for another reason.","scorecard.skipped":"not run. {why}",origin:"It has been so since version {seq}: “{request}”.","origin.looking":"Looking for the version that made it so…","origin.ask":"Find the version that made it so","origin.told":"The model had been given this principle, and ignored it.","origin.never-told":"The model had not been given this principle. It is told from now on.","origin.no-model":"No model made that version.","record.told":"Told in 1 conversation|Told in {count} conversations","record.neverTold":"Not told to a model yet","record.verdicts":"Versions: {kept} kept it, {broken} broke it","scorecard.others":"1 other check passes.|{count} other checks pass.","habit.inScope":"{name} in {scope}","check.noneAllowed":"{name}: none allowed","check.tagsLimit":"With tags, it is measured only on designs that mention one of them."};var qr={...fc,...xc,...hc,...wc,...bc,...gc,...vc,...kc,...yc};var Sc={cancel:"取消",close:"关闭",create:"创建",delete:"删除","delete.ask":"删除 {name}？",dismiss:"关闭提示",failed:"无法加载",files:"{count} 个文件",loading:"加载中","menu.of":"{name} 的操作",name:"名称",noMatch:"没有匹配项","noMatch.text":"换个关键词或筛选条件试试。",open:"打开 {name}",redo:"重做",retry:"重试",save:"保存",saved:"已保存",settings:"设置",today:"今天 {time}",undo:"撤销","panel.move":"拖动或用方向键移动面板","originals.title":"Atelier 未启用","originals.text":"仍装有被 Atelier 取代的插件，两者会互相覆盖数据。请移除它并重启 Harness，你的设计和品味库都会保留。",offline:"Harness 没有响应。如果刚更新过插件，请重启 Harness。"};var Nc={"region.conflict":"两个页面修改了“{region}”的同一处，各自保留了自己的修改。请检查 {pages}。","region.conflictMarkers":"{pages} 中有合并冲突，解决之前不会同步“{region}”。","region.unbalancedTags":"{pages} 中缺少或多出标签，修正之前不会同步“{region}”。","region.wentBack":"{pages} 中的“{region}”回到了较早的状态，其他页面保持不变。","region.caughtUp":"{pages} 中的“{region}”是旧副本，已补上之后的修改。","select.title":"选择一个元素","pin.note.ask":"或告诉智能体要改什么","edit.actions":"元素","edit.parent":"选择父元素","edit.child":"选择子元素","edit.earlier":"前移","edit.later":"后移","edit.duplicate":"复制","edit.delete":"删除元素","edit.image":"替换图片","edit.noImages":"此设计还没有图片，请先在“上传”中添加。","edit.html":"编辑 HTML","edit.html.field":"HTML","edit.html.save":"保存 HTML","edit.html.replace":"仍然替换","edit.html.outdated":"所选元素已不同于你开始编辑时的内容。","edit.text":"文字","edit.text.script":"这段文字由脚本写入，请让智能体修改。","edit.covered":"填充色上方有图片或渐变。","edit.notUtf8":"此页面或其样式表不是 UTF-8 编码，无法在此编辑。","edit.pick":"{name}：选取颜色","edit.choices":"{name}：令牌和常用值","edit.saved":"已保存到 {files}。|已修改 {count} 个元素，位于 {files}。","edit.done.move":"已移动。","edit.done.duplicate":"已复制，并选中副本。","edit.done.delete":"已删除。","edit.done.image":"已替换图片。","edit.done.html":"已保存 HTML。","handle.padding":"拖动以调整内边距，按住 Shift 调整四边。","handle.gap":"拖动以调整间距。","handle.move":"拖动以调整顺序。",reach:"修改范围","reach.rule":"它的规则（本页 1 个）|全部 {count} 个同类","reach.element":"仅此一个","reach.element.text":"只修改此元素","reach.generated":"此元素由脚本生成。可以修改其规则的样式，但不能修改 HTML 或顺序。|此元素由脚本生成。可以修改全部 {count} 个同类元素的样式，但不能单独修改，也不能修改 HTML 或顺序。","group.colour":"颜色","group.type":"字体","group.space":"间距","group.size":"尺寸与对齐","group.border":"边框","cause.moved":"移动了 {name}","cause.duplicated":"复制了 {name}","cause.deleted":"删除了 {name}","cause.image":"替换了 {name} 的图片","cause.html":"编辑了 {name} 的 HTML","cause.variant":"未保留的方案：{name}","cause.variantKept":"保留了方案 {name}",variants:"备选方案","variants.try":"尝试备选方案","variants.try.element":"为此元素尝试备选方案","variants.try.text":"智能体会为 {name} 制作几个方案。在你保留其中一个之前，设计不会改变。","variants.ask":"交给智能体","variants.direction":"方向（可选）","variants.direction.example":"更沉静，多留白","variants.count":"数量","variants.open":"{count} 个备选方案","variants.text":"保留一个，其余的会留在历史中。","variants.discard":"全部放弃","variants.discarded":"已放弃这些方案，它们仍在历史中。","variants.discard.one":"放弃 {name}","variants.discarded.one":"已放弃 {name}，它仍在历史中。","variants.undone":"已撤销方案 {names} 的上一次修改。","variants.redone":"已重做方案 {names} 的修改。","variants.conflicts":"{count} 处冲突","variants.conflicts.text":"设计之后也修改了 {places}。此处显示方案的内容，保留时由你选择。","variants.hide":"只看当前设计","variants.compare":"并排对比","variants.enlarge":"放大 {name}","variants.current":"当前设计","variants.keep":"保留这个","variants.kept":"已保留 {name}。","variants.findings":"{count} 项检查发现","variants.auditing":"正在检查","variants.unaudited":"未能检查","variants.freeze":"还有 {count} 个备选方案未决定，它们不会包含在冻结的设计中。","variants.conflict":"设计在同一位置已有改动","variants.conflict.text":"其余内容会正常合并。请选择该位置保留哪一方的内容，另一方会留在历史中。","variants.conflict.keep":"保留设计中的内容","variants.conflict.discard":"采用方案中的内容","style.compare":"请再勾选一个|对比 {count} 个","style.tick":"对比 {name}","property.color":"文字颜色","property.short.color":"文字","property.background-color":"填充颜色","property.short.background-color":"填充","property.font-family":"字体","property.short.font-family":"字体","property.font-size":"字号","property.short.font-size":"字号","property.font-weight":"字重","property.short.font-weight":"字重","property.line-height":"行高","property.short.line-height":"行高","property.text-align":"文字对齐","property.short.text-align":"对齐","property.padding":"内边距","property.short.padding":"内边距","property.gap":"间距","property.short.gap":"间距","property.padding-top":"上内边距","property.short.padding-top":"上","property.padding-bottom":"下内边距","property.short.padding-bottom":"下","property.padding-left":"左内边距","property.short.padding-left":"左","property.padding-right":"右内边距","property.short.padding-right":"右","property.margin-top":"上外边距","property.short.margin-top":"上外距","property.margin-bottom":"下外边距","property.short.margin-bottom":"下外距","property.width":"宽度","property.short.width":"宽度","property.height":"高度","property.short.height":"高度","property.justify-content":"主轴对齐","property.short.justify-content":"主轴","property.align-items":"交叉轴对齐","property.short.align-items":"交叉轴","property.border-width":"边框宽度","property.short.border-width":"宽度","property.border-radius":"圆角","property.short.border-radius":"圆角","property.border-color":"边框颜色","property.short.border-color":"颜色","property.row-gap":"间距","property.column-gap":"间距","reach.devices":"除非规则只针对当前宽度，否则修改也会作用于更宽的屏幕。",darkOnly:"仅在深色下修改","darkOnly.colours":"颜色","darkOnly.all":"全部","darkOnly.none":"无","reach.schemes":"除非规则只针对深色，否则修改也会作用于浅色。"};var Cc={"tab.handoff":"交付",freeze:"完成并冻结设计","freeze.go":"冻结","freeze.text":"原型将变为只读，说明、变量和截图会打包给负责实现的一方。只有你能解冻。","freeze.target":"实现所在目录","freeze.custom":"其他目录…","freeze.path":"目录","freeze.note":"给实现者的备注（可选）","freeze.missing":"已冻结，但交付内容不完整。","frozen.target":"已冻结，只读。将在 {target} 中实现。","frozen.damaged":"冻结记录已损坏，按已冻结处理。解冻后可继续。",thaw:"解冻","thaw.title":"解冻 {slug}？","thaw.text":"你和智能体可以再次修改它。下次冻结时会列出此后的改动。",drift:"冻结之后有 {count} 个文件被改动。","drift.show":"查看改动","drift.restore":"恢复到冻结状态","handoff.frozen":"已冻结 · {when}","handoff.folder":"交付内容位于",verify:"核对","verify.source":"实现的本机地址，或其 HTML 文件","verify.none":"实现和设计一致吗？","verify.none.text":"实现之后，在这里核对，或让智能体来做。你会看到得分、每处差异，以及可滑动对比的两个页面。","verify.match":"匹配度 {percent}%","verify.same":"没有需要修复的差异。","verify.wipe":"滑动对比","verify.diff":"像素差异","verify.frozen":"设计","verify.built":"实现","verify.missing":"缺少","verify.extra":"多出","verify.style":"样式","verify.text":"文案","verify.position":"位置","verify.data":"数据不同","handoff.drift":"改动的文件","handoff.verified":"比对结果","verify.of":"{source} 对照 {page}","verify.junk":"无效值","verify.order":"顺序","verify.region":"区域","verify.all":"所有页面、状态和配色","verify.redressed":"图中的实现已换上设计里的数据。","freeze.retarget":"更改文件夹","drift.added":"这会删除冻结后新增的 {count} 个文件（{names}）。它们仍保留在历史中。","verify.incomplete":"没有发现差异，但并非所有内容都已比较。","verify.toFix":"待修复的差异：{count} 处，最明显的排在最前。","verify.accept":"接受","verify.accept.title":"接受这处差异","verify.reason":"理由","verify.reason.hint":"理由保存在冻结记录中，在差异改变之前一直有效。","verify.accepted":"已接受（{count}）","verify.byPerson":"由用户接受：{reason}","verify.byAgent":"由智能体接受：{reason}","verify.reopen":"撤回","verify.notCounted":"其他数据和备注（{count}）","verify.options":"选项","verify.ignore":"忽略的元素（选择器）","verify.exact":"也包括肉眼看不出的差异","handoff.absent":"本机没有交付包，因为 git 不包含它。","handoff.remake":"重新生成交付包",signIn:"登录我的应用","signIn.waiting":"请在打开的窗口中登录，然后关闭该窗口。","signIn.kept":"已保存登录","signIn.again":"重新登录","signIn.forget":"删除"};var Rc={inspect:"查看",inspector:"预设检查器","inspector.reload":"重新加载","inspector.default":"默认","inspector.against":"对比对象","inspector.againstOne":"对比 {name}","inspector.search":"搜索提示词和工具","inspector.filter":"筛选","inspector.skipped":"无法读取 {name}，已跳过：{reason}","inspector.noPresets":"此配置没有智能体预设","inspector.noPresets.text":"仍可以查看它的补丁层。","inspector.export":"复制或导出","inspector.copy":"复制系统提示词","inspector.markdown":"导出为 Markdown","inspector.json":"导出为 JSON","face.model":"模型输入","face.cost":"成本","face.compare":"对比","face.tree":"插件树","face.layers":"补丁层","model.sections":"系统提示词","model.contexts":"动态上下文","model.tools":"工具","model.rows":"插件行","model.sources":"来源","model.silent":"已注册但此时没有内容：{names}","model.later":"真实请求还会带上对话内容，并以消息的形式加入各上下文的当前文本、工作区的指令文件和技能。","model.scan":"此预设无法组装。下面的名称来自对源码的扫描，可能不准确。{reason}","model.mountOnly":"试运行失败，这里只显示预设本身，不含模型和目录。{reason}","owner.unknown":"来源未知","owner.inferred":"{name}（推断）","cost.total":"约 {tokens} token，{characters} 个字符。","cost.against":"比 {name} {difference}。","cost.tokens":"{count} token","cost.tokens.title":"Token","cost.method":"按 DeepSeek 的经验值估算：ASCII 字符计 0.3 token，其他字符计 0.6。工具按其 JSON 计算。细条表示另一个预设。","cost.byPlugin":"按插件","cost.bySection":"按段落","cost.byTool":"按工具","compare.summary":"从 {from} 到 {to}：{difference} token。","compare.same":"两者相同","compare.alone":"没有第二个预设","compare.rowsOnly":"只能对比插件行。{reason}","tree.profile":"整个配置","tree.expand":"全部展开","tree.collapse":"全部折叠","layers.text":"按应用顺序排列，后面的层优先。启动器之后还会加入几条不在任何文件中的补丁。","layers.counts":"{patches} 条补丁，{ops} 个操作","layers.all":"显示全部 {count} 项","fact.kind":"类型","fact.order":"顺序","fact.origin":"来自","fact.source":"插件","fact.characters":"字符","fact.status":"状态","fact.text":"文本","fact.appears":"出现于","fact.appears.check":"检查所有预设","fact.description":"描述","fact.parameters":"参数","fact.schema":"JSON Schema","fact.package":"包","fact.version":"版本","fact.condition":"禁用条件","fact.scanned":"扫描到的工具","fact.folder":"目录","fact.file":"文件","fact.config":"配置","fact.trail":"变更轨迹","fact.effect":"效果","fact.reason":"原因","fact.after":"变更后的行","term.identity":"身份","term.persona":"人设","term.tool":"工具指引","term.skills":"技能","term.skill":"技能","term.instructions":"指令","term.context":"上下文","term.capability":"能力","term.ui":"界面","term.other":"其他","term.group":"分组","term.preset":"此预设","term.deployment":"整个配置","term.package":"扫描","term.complete":"取代其余段落","term.required":"必填","term.enabled":"已启用","term.disabled":"已禁用","term.conditional":"有条件","term.stopped":"未运行","term.added":"新增","term.removed":"已移除","term.changed":"已更改","term.insert":"插入","term.patch":"修改","term.remove":"移除","term.replace":"替换","term.disable":"禁用","term.enable":"启用","term.change":"更改","term.touch":"无效果","term.skipped":"被跳过","term.bundle":"插件包","term.profile":"配置","term.home":"主目录","term.overlay":"--patch","inspector.state":"对话状态","inspector.unused":"新对话","inspector.inUse":"工作室使用中","model.for":"按 {model} 在 {folder} 中组装。"};var Pc={palate:"品味","palate.pending":"{count} 项待决定","palate.more":"显示更多","palate.candidates":"候选","palate.principles":"原则","palate.examples":"案例","palate.reviews":"评审","palate.packs":"参考包","palate.examples.detail":"{good} 好，{bad} 差","palate.reviews.detail":"{count} 次有帮助","palate.first":"让它学会你的品味","palate.first.text":"品味库记录你喜欢什么以及原因，智能体据此给出评审。智能体的提议会在这里等你决定。把下面这段话粘贴到对话中即可开始：","palate.first.prompt":"把这个作为反面案例存入我的品味库：一个仪表盘的十二张 KPI 卡片轻重完全相同，没有任何重点。然后依据我的品味库，评审一个只有一个收入数字和一张小趋势图的仪表盘，并说明你用了哪些原则。","palate.first.copy":"复制提示词","palate.copied":"已复制。","palate.clear":"没有待决定的内容","palate.clear.text":"给智能体看一个设计，让它为你的品味库做分析，提议就会出现在这里。","palate.decided":"已决定：接受 {accepted} 项，拒绝 {rejected} 项","palate.accept":"接受|全部接受（{count}）","palate.reject":"拒绝|全部拒绝（{count}）","palate.accept.done":"已加入品味库。|已将 {count} 项加入品味库。","palate.reject.done":"已拒绝，记录会保留。|已拒绝 {count} 项，记录会保留。","palate.reword":"改写","palate.confidence":"把握：{level}","palate.reason":"原因","palate.verdict":"评价","palate.category":"类别","palate.tags":"标签，用逗号分隔","palate.applies":"适用范围","palate.everywhere":"所有工作区","palate.onlyIn":"仅限 {name}","palate.edit":"编辑","palate.retire":"停用","palate.retired":"已停用，评审不会再使用它。","palate.revive":"恢复","palate.revived":"已恢复使用。","palate.showRetired":"显示已停用的内容","palate.noneRetired":"没有已停用的内容","palate.principles.search":"搜索原则","palate.examples.search":"搜索案例","palate.tally":"认可 {accepted}，否定 {rejected}","palate.evidence":"证据 {count}","palate.noReviews":"还没有评审","palate.noReviews.text":"让智能体依据你的品味库评审一个设计。","palate.review":"评审 {id}","palate.principleCount":"{count} 条原则","palate.noPrecedent":"没有相关案例。","palate.rate":"给出反馈","palate.rate.accepted":"这条说得对","palate.rate.rejected":"这条不适用","palate.rate.final":"每次评审只能反馈一次。","palate.outcome":"有帮助吗？","palate.note":"备注","palate.packs.text":"对两种知名风格的抽象概括，案例均为虚构。只有提到其标签的评审才会使用参考包的原则。","palate.apply":"应用","palate.apply.text":"添加 {principles} 条原则和 {examples} 个案例","palate.share":"导出或导入","palate.export":"导出为文件","palate.import":"导入文件作为候选","palate.imported":"{staged} 项等待你决定，{skipped} 项已存在。","pack.apple-product-storytelling":"Apple 式产品叙事","pack.apple-product-storytelling.text":"一次只讲一个产品，用画面而非文字，从容展开。","pack.x-direct-utility":"X 式直接实用","pack.x-direct-utility.text":"鲜明的品牌，一条明确的入口，其余一切保持安静。","word.example":"案例","word.principle":"原则","word.good":"好","word.bad":"差","word.note":"备注","word.accepted":"已接受","word.rejected":"已拒绝","word.applied":"已应用","word.helpful":"有帮助","word.mixed":"一般","word.unhelpful":"没帮助","word.aligned":"一致","word.conflicts":"冲突","word.insufficient_evidence":"证据不足","word.reference_only":"仅供参考","word.active_palate":"已在品味库中","word.panel":"在面板中决定","word.agent":"通过智能体","word.high":"高","word.medium":"中","word.low":"低","word.hierarchy":"层级","word.typography":"排版","word.color":"颜色","word.spacing":"间距","word.interaction":"交互","word.imagery":"图像","word.content":"内容","word.motion":"动效","word.accessibility":"无障碍","word.other":"其他","word.contrast":"对比度","word.alignment":"对齐","word.consistency":"一致性","word.affordance":"可供性","word.proximity":"邻近","word.feedback":"反馈","word.clarity":"清晰","word.originality":"原创性","word.conversion":"转化","word.narrative":"叙事","word.product-storytelling":"产品叙事","palate.principles.detail":"{count} 条可实测","palate.importing":"正在导入 {name}…","palate.add":"添加","palate.retires":"你的同事已停用这一项。接受后，这里也会停用。","palate.replaces":"它会替换你的这一项：“{text}”","palate.leftOut":"有 {count} 项仅限于某个工作区，未被导出。","palate.exportAll":"一并导出","word.pass":"通过","word.fail":"未通过","word.unmeasured":"未测量","word.skipped":"未运行"};var Ec={"tab.agent":"智能体","tab.review":"评审","pin.designAgent":"发给设计智能体","pin.blind":"模型看不到页面，只会收到源码位置和样式，请用文字说清楚。","review.snapshot":"截图并检查","review.save":"保存截图","review.capture":"浏览器渲染的页面","review.findings":"检查结果","review.clean":"没有发现问题","review.clean.text":"所有可测量的项目均已通过。每次修改后都会重新检查。","review.show":"在预览中查看","review.back":"返回评审","review.places":"{count} 处","review.choose":"修复第 {number} 项","review.fix":"让智能体修复 {count} 项","review.unmeasured":"无法测量","review.waived":"已在源码中豁免","severity.error":"错误","severity.warning":"警告","severity.note":"建议",metrics:"度量","metrics.sizes":"字号","metrics.families":"字体","metrics.colors":"颜色","metrics.radii":"圆角","metrics.spacing":"间距","metrics.contrast":"最低对比度",verdict:"视觉评审","verdict.ask":"请模型评审","verdict.none":"尚无模型看过","verdict.waiting":"模型正在查看","verdict.GOOD":"良好","verdict.POOR":"欠佳","verdict.stale":"之后有改动","verdict.blind":"当前模型不接受图片。请换用支持图片的模型，或在设置中添加 OpenRouter 密钥。下方的检查不需要它们。","verdict.by.harness":"截图将发送给当前对话的模型。","verdict.by.openrouter":"截图将发送到 OpenRouter。","route.harness":"当前对话的模型",agent:"设计智能体","agent.empty":"一个拥有独立对话的智能体。它只能修改当前设计，每一轮都会存为可撤销的版本。","agent.message":"给设计智能体发消息","agent.send":"发送","agent.stop":"停止","agent.working":"思考中","agent.steps":"{count} 个步骤","agent.fromMain":"来自主智能体","agent.images":"{count} 张图片","agent.attach":"添加图片","agent.detach":"移除这张图片","agent.blind":"当前模型不接受图片。","agent.notImage":"无法将 {name} 作为图片读取。","pref.seeing":"截图与评审","pref.browser":"浏览器","pref.browser.text":"Chrome、Edge 或 Chromium 的路径。","pref.browser.auto":"自动查找","pref.size":"使用自定义截图尺寸","pref.size.text":"用于没有指定设备的设计。关闭时，截图与审查一样是 1440 × 900。修改宽度或高度会自动开启。","pref.width":"截图宽度","pref.width.text":"智能体和设计都未指定设备时使用，640 至 2560 像素。","pref.height":"截图高度","pref.height.text":"720 至 3000 像素。","pref.route":"由谁评审","pref.route.sees":"默认模型 {model} 接受图片。","pref.route.blind":"默认模型 {model} 不接受图片。","pref.route.auto":"先用对话模型，再用 OpenRouter","pref.route.harness":"仅对话模型","pref.route.openrouter":"仅 OpenRouter","pref.strictness":"严格程度","pref.strictness.strict":"严格","pref.strictness.balanced":"适中","pref.strictness.lenient":"宽松","pref.preset":"设计智能体的预设","pref.preset.default":"使用默认预设","pref.key":"API 密钥","pref.key.text":"保存在 Harness 的凭据库中，之后不再显示。","pref.key.set":"已保存密钥。","pref.key.fixed":"密钥来自环境变量。","pref.key.remove":"移除密钥","pref.models":"视觉模型","pref.models.text":"按顺序尝试，用逗号分隔。","pref.effort":"推理强度","pref.effort.auto":"自动","pref.effort.off":"关闭","pref.effort.low":"低","pref.effort.medium":"中","pref.effort.high":"高","pref.effort.max":"最高","pref.maxTokens":"回答长度上限（token）","pref.baseUrl":"接口地址","pref.baseUrl.text":"密钥会发送到这里，只有你能修改。","pref.unconfirmed":"旧插件的设置会把密钥发送到 {url}。在你确认之前，不会使用 OpenRouter。","pref.unconfirmed.use":"发送到该地址","pref.unconfirmed.drop":"忽略","review.apply":"应用修复","review.applied":"修复已写入 {path}。","review.none":"全不选","review.all":"全选","review.choosePrinciple":"修复违反“{principle}”之处",state:"状态","state.plain":"默认",scheme:"配色","scheme.light":"浅色","scheme.dark":"深色","design.phoneOnly":"仅为手机设计","design.anyDevice":"为所有设备设计","cause.fix":"已修复：{name}","cause.stateSaved":"保存了状态 {name}","cause.stateDeleted":"删除了状态 {name}","cause.device":"更改了目标设备",width:"宽度","width.any":"任意宽度","width.typed":"宽度（像素），{min} 到 {max}","width.go":"按 {width} px 显示","width.breakpoint":"布局在 {width} px 处改变","width.at":"在 {from} px","width.range":"从 {from} 到 {to} px","width.and":"、","sweep.running":"正在检查","sweep.running.text":"正在检查各个宽度下的布局，你可以继续操作。","sweep.failed":"未检查","sweep.partly":"仅部分检查","sweep.clean":"没有问题","sweep.faults":"{count} 个问题","sweep.checked":"已检查{range} 的布局。标尺上的虚线部分未检查。","sweep.unmeasured":"部分内容无法测量。{reasons}",stress:"压力测试","stress.none":"设计原有的内容","stress.long-text":"更长的文字","stress.long-word":"超长单词","stress.big-numbers":"更大的数字","stress.many-rows":"大量数据行","stress.no-images":"图片缺失","stress.large-text":"150% 字号","stress.rtl":"从右到左","stress.on":"压力测试：{name}。","stress.text":"仅在此处显示，不会保存。结束后即可编辑。","stress.idle":"此页面没有受其影响的内容。","stress.end":"结束压力测试","scorecard.builtIn":"内置原则","review.inside":"{place} 内部","fix.all":"全部修复","fix.running":"正在试验修复","fix.running.text":"每处修复都会在各种宽度下试验，只有不让任何地方变差的才会保留。修改之前会先给你看。","fix.before":"修复前","fix.after":"修复后","fix.found":"可以修复 {count} 个问题","fix.found.text":"拖动分隔线进行对比。不想要的修复可以取消勾选。","fix.none":"没有可以无损修复的问题","fix.none.text":"智能体还可以修改文字和标记。请返回并交给它。","fix.left":"还剩 {count} 个","fix.apply":"应用 {count} 处修复","fix.applied":"已应用 {count} 处修复。","fix.dropped":"另有 {count} 处没有应用，因为它们依赖你取消勾选的修复。","cause.fixAll":"修复了页面"};var Tc={studio:"设计工作室",design:"设计",designs:"设计库","design.new":"新建设计","design.duplicate":"复制设计","design.menu":"设计操作","design.zip":"下载 zip","design.export":"将页面导出为单个文件","design.reveal":"在文件夹中显示","design.delete":"删除设计","design.delete.text":"设计及其历史将移入回收站，可在“设计库”中恢复。","design.deleted":"{name} 已移入回收站。","design.name.hint":"用作文件夹名，请使用英文字母、数字和连字符。","empty.title":"此工作区还没有设计","empty.text":"在消息框中描述一个界面，例如“为自行车店设计一个仪表盘”。智能体制作时会实时显示在这里。",frozen:"已冻结","frozen.banner":"此设计已冻结交付，为只读。如需继续探索，请复制一份。",captureFailed:"最新的修改尚未记入历史。","full.enter":"全窗口","full.leave":"退出全窗口","undo.step":"撤销上一次修改","settings.find":"请在侧边栏底部打开“设置”（可能在“更多”菜单中），然后选择“设计工作室”。","tab.preview":"预览","tab.pages":"页面","tab.assets":"素材","tab.history":"历史","tab.upload":"上传",turn:"智能体的本轮工作","turn.working":"智能体正在处理","turn.asking":"智能体有个问题","turn.done":"已完成","turn.stopped":"已停止","turn.failed":"智能体出错了","turn.files":"修改了 {count} 个文件","turn.answer":"去回答","turn.show":"查看 {name}","turn.undo":"撤销本轮","turn.undone":"已撤销本轮的修改。",device:"设备","device.desktop":"桌面","device.tablet":"平板","device.mobile":"手机","device.all":"三端并排",zoom:"缩放","zoom.fit":"适应","preview.open":"在浏览器中打开",select:"选择","select.hint":"点击元素，或使用方向键和 Enter。按住 Alt 查看间距，按 Esc 退出。","link.dead":"此设计中没有页面 {url}。","link.outside":"此链接指向设计稿之外：{url}","link.open":"打开链接","pin.editor":"修改此元素","pin.note":"想怎么改？","pin.hint":"可继续选择其他元素，一并发送。","pin.noConversation":"如需发送，请在对话中打开此设计。","pin.save":"仅保存","pin.send":"发送|发送 {count} 条","pin.saved":"已保存到 EDIT_REQUEST.md，未发送。","pin.remove":"移除标注","pin.lost":"已丢失：页面上已没有此元素","pin.repeated":"{place} · 这一行生成的 {count} 个元素之一","pin.generated":"由脚本生成，位于 {place} 内",pins:"{count} 个标注","pins.lost":"，{count} 个已丢失","pins.full":"一次最多 {count} 个标注，请先发送。","text.edit":"编辑文字","text.hint":"Enter 保存 · Esc 取消","text.saved":"已修改 {place} 的文字。","text.elsewhere":"同步到另外 {count} 个页面","text.everywhere":"已修改 {count} 个页面的文字。","text.generatedAt":"这段文字由 {place} 处的脚本算出，需要让智能体来修改。","text.savedForAll":"已保存到 {place}，这一行生成的 {count} 个元素都已更改","text.generated":"这段文字由脚本生成，需要让智能体来修改。",problems:"{count} 个问题","problems.fix":"让智能体修复","fault.remote":"{url} 是远程资源，预览无法联网。","fault.missing":"{url} 不存在。","fault.outside":"{url} 位于设计之外。","fault.unsupported":"无法嵌入 {url}。","fault.encoding":"此文件的编码与页面声明的不符，部分文字已丢失。",page:"页面",pages:"{count} 个页面","page.new":"新建页面","page.id":"文件名","page.from":"起点","page.blank":"空白页面","page.copyOf":"{name} 的副本","page.rename":"重命名","page.duplicate":"复制","page.deleted":"已删除 {name}。","page.stillLinked":"这些链接将会失效：","assets.search":"搜索素材","assets.kind":"类型","assets.full":"全屏素材库","assets.empty":"还没有素材","assets.empty.text":"将图片和字体拖到或粘贴到这里，智能体即可在设计中使用。","kind.all":"全部","kind.image":"图片","kind.font":"字体","kind.other":"其他","asset.path":"路径","asset.type":"类型","asset.size":"大小","asset.added":"添加于","asset.alt":"替代文本","asset.alt.hint":"图中是什么？","asset.used":"有 {count} 处使用","asset.unused":"没有页面、样式或脚本引用它。","asset.stillUsed":"以下引用将无法加载：","asset.copy":"复制地址","asset.copied":"已复制页面中可用的地址。","asset.deleted":"已删除 {name}。",upload:"上传","upload.title":"将文件拖到这里，或直接粘贴","upload.text":"图片、字体和参考文件，每个不超过 {limit} MB。","upload.choose":"选择文件","upload.dropHere":"松开即可添加到 {name}","upload.list":"上传列表","upload.added":"已添加为 {path}","upload.known":"已存在：{path}","upload.font":' · font-family: "{family}"',"upload.cancelled":"已取消","upload.tooLarge":"文件为 {size}，上限为 {limit} MB。",local:"转为本地","local.text":"以下文件及其加载的字体和图片将下载到 assets/vendor/，设计中的引用会改为本地副本。请确认其许可允许这样做。","local.none":"此设计没有引用任何网络资源。","local.download":"下载","local.progress":"正在下载","local.done":"{count} 个文件已转为本地。","history.search":"搜索版本","history.namedOnly":"只看已命名的版本","history.name":"为当前版本命名","history.empty":"还没有版本","history.empty.text":"每次修改后都会自动保存一个版本。","history.versions":"版本","history.version":"版本 {seq}","history.current":"当前","history.mode":"显示方式","history.view":"查看","history.compare":"对比","history.source":"源码","history.compareWith":"与 #{seq} 对比","history.wipe":"在两个版本之间滑动对比","history.noPage":"#{seq} 中没有此页面","history.first":"这是第一个版本","history.first.text":"点击其他版本旁的对比按钮即可比较。","history.same":"文件完全相同","history.restore":"恢复到 #{seq}","history.restored":"已恢复到 #{seq}，之后的版本仍然保留。","history.restoreFile":"从 #{seq} 恢复","history.restoredFile":"已从 #{seq} 恢复 {path}。","diff.added":"新增","diff.removed":"删除","diff.changed":"修改","by.person":"你","by.agent":"智能体","by.system":"其他程序","library.all":"全部设计","library.search":"搜索设计","library.status":"状态","library.legacy":"旧版","library.zipped":"打包于 {when}","library.notZipped":"尚未打包","library.deleted":"删除于 {when}","library.restore":"恢复","library.restored":"{name} 及其历史已恢复。","library.empty":"还没有设计","library.empty.text":"可以在这里新建，也可以在任意对话中让智能体设计一个界面。","library.noTrash":"回收站是空的","library.noTrash.text":"删除的设计及其历史会保留在这里。","filter.all":"全部","filter.active":"进行中","filter.frozen":"已冻结","filter.trash":"回收站",preferences:"偏好设置","pref.damaged":"{why} 当前显示默认值；保存时会保留损坏文件的副本。","pref.device":"默认设备","pref.zoom":"默认缩放","pref.marks":"标出智能体的改动","pref.marks.text":"为改动过的元素描边，直到你关闭它的回复。","pref.files":"文件","pref.private":"允许从内网地址下载","pref.private.text":"允许“转为本地”访问本机和局域网。","pref.autoDelete":"清理旧版设计","pref.autoDelete.text":"temp_design_folder 中的设计在其对话被删除后可移入回收站。工作区中的设计始终保留。","pref.sweep":"已删除对话的设计","pref.sweep.now":"移入回收站","pref.swept":"已将 {count} 个设计移入回收站。",clean:"释放空间","clean.text":"所有工作区中较旧的回收站内容，以及没有任何版本需要的文件。清理前会先列出清单。","clean.look":"查看…","clean.old":"超过 30 天的回收站内容","clean.all":"整个回收站","clean.trash":"{count} 个已删除的设计","clean.leftovers":"{count} 项不再使用的残留","clean.histories":"{count} 份可压缩的历史","clean.pack":"压缩","clean.item.history":"压缩其历史，每个版本都会保留","clean.skipped":"未处理：{why}","clean.warning":"这会清理所有工作区，且无法撤销。现有设计的每个版本都会保留。","clean.go":"清除 {size}","clean.none":"清除","clean.done":"已释放 {size}。","studio.panel":"查看并编辑此工作区的设计","card.created":"新设计","card.open":"打开","pref.agent":"智能体","pref.listAll":"从一开始就列出全部工具","pref.listAll.text":"关闭时，对话在首次使用工作室或品味库之前只会收到简短的工具列表，以节省 token。","cause.created":"创建","cause.baseline":"初始状态","cause.edited":"修改","cause.saved":"手动保存","cause.before.restore":"恢复前的修改","cause.before.undo":"撤销前的修改","cause.before.style":"应用风格前的修改","cause.madeLocal":"转为本地","cause.text":"文字：“{name}”","cause.undone":"撤销：{name}","cause.pageAdded":"新建页面 {name}","cause.pageDeleted":"删除页面 {name}","cause.pageRenamed":"页面改名为 {name}","cause.assetAdded":"添加 {name}","cause.assetDeleted":"删除 {name}","cause.assetDescribed":"描述 {name}","cause.style":"风格：{name}","cause.tokens":"修改了 {name}","cause.tokensImported":"导入了变量","cause.recovered":"找回的版本","cause.manifestRebuilt":"重建了 {name}","cause.fileRestored":"从 #{seq} 恢复了 {name}","history.good":"已标为好","history.bad":"已标为差","history.leftAlone":"有 {count} 个不属于设计的文件保持原样，例如 {names}。",overlap:"其中一些行后来又被改过","overlap.text":"其余部分可以直接撤销。无论怎么选，历史中都会保留当前版本。","overlap.keep":"保留后来的修改","overlap.discard":"一并撤销","design.workspace":"工作区","design.zipping":"正在打包 {name}…","design.leftOut":"压缩包中缺少 {count} 个文件，例如 {names}。它们不属于已知的设计稿文件，或是指向设计之外的链接，或者文件名不是 Unicode。","library.versions":"{count} 个版本","library.lastChange":"最后的修改：{name}","library.restoreAs":"以新名称恢复","library.nameTaken":"现在已有另一个设计叫 {name}。","clean.item.trash":"删除于 {when}，连同其历史","clean.item.export":"已删除设计的交付包或导出文件","clean.item.orphans":"没有任何版本需要的存储文件","clean.item.draft":"中断的任务留下的文件","clean.items":"将被清除或压缩的内容","failure.hung":"页面在 8 秒内没有加载完。可能有脚本陷入了循环。","failure.leaving":"页面不断跳转到 {url}，已被停止。","failure.remote":"脚本请求了 {url}，这是远程地址，无法加载。","failure.missing":"脚本请求了 {url}，但它不存在。",starter:"起始模板","starter.blank":"空白页","starter.app":"应用","starter.dashboard":"仪表盘","starter.landing":"落地页","starter.phone":"手机应用","design.site":"将所有页面导出为单个文件","design.pdf":"导出为 PDF","upload.dropped":"有 {count} 个文件被拖到了设计稿上，包括 {name}。","upload.addDropped":"添加到素材","starter.url":"从我的应用","starter.screen":"从手机","starter.sourcePath":"界面树","starter.sourcePath.hint":"uiautomator dump 或 Appium 的 XML。","starter.image":"截图","starter.image.hint":"同一屏幕，不要裁剪。","starter.address":"页面地址","starter.address.hint":"它必须在本机运行。页面显示的内容会被复制，脚本除外。","cause.styleCleared":"清除了 {page} 的风格","cause.darkWorkedOut":"推算了深色值","design.look":"外观","design.look.own":"起始模板自带的外观","design.look.brand":"品牌：{name}","pref.hosts":"应用可以访问的主机","pref.hosts.text":"例如它的 API 或 CDN，用逗号分隔。本机以外的其他地址都会被拦截。","cause.lookAdopted":"把外观转为变量"};var Oc={"tab.styles":"风格","styles.gallery":"风格库","styles.tokens":"变量","styles.brands":"品牌","style.search":"搜索风格","style.filter":"风格类别","style.filter.all":"全部","style.filter.light":"浅色","style.filter.dark":"深色","style.filter.landing":"落地页","style.filter.analytics":"仪表盘","style.filter.mobile":"移动端","style.filter.platform":"平台规范","style.filter.custom":"我保存的","style.none":"没有匹配的风格","style.none.text":"换个词试试，或选择“全部”。","style.tour":"立即试穿","style.touring":"风格试穿","style.try":"试穿 {name}","style.previous":"上一个风格","style.next":"下一个风格","style.random":"随机换一个","style.close":"关闭","style.apply":"应用","style.applied":"已应用 {name}。","style.current":"使用中","style.save":"把当前外观存为风格","style.keep":"保存","style.description":"描述","style.delete":"删除","style.deleted":"已删除 {name}。","pref.scope":"风格的应用范围","pref.scope.design":"所有页面","pref.scope.page":"当前页面","tokens.search":"搜索变量","tokens.none":"还没有变量","tokens.none.text":"应用一个风格，或从上方菜单导入设计系统。","tokens.adjust":"调整 {name}","tokens.contrast":"在 {on} 上的对比度","tokens.low":"过低","tokens.files":"导入与导出","tokens.import":"导入变量文件…","tokens.export":"导出为 {format}","tokens.imported":"已导入 {count} 个变量。","tokens.skipped":"有 {count} 个变量未包含在内","brand.new":"新建品牌","brand.edit":"编辑 {name}","brand.none":"还没有品牌","brand.none.text":"保存一次品牌的颜色、字体和标志，就能用在任何设计上。已有设计系统的话，可从上方菜单导入它的变量文件。","brand.missing":"找不到这些标志：{names}。","brand.auto":"自动","brand.bg":"页面","brand.text":"文字","brand.accent":"强调色","brand.panel":"面板","brand.muted":"次要文字","brand.border":"边框","brand.body":"正文字体","brand.display":"标题字体","brand.radius":"圆角","brand.spacing":"间距（px）","brand.mark":"标志","brand.wordmark":"字标","brand.favicon":"网站图标","brand.remove":"移除{name}","role.stylesheet":"样式表","role.script":"脚本","role.image":"图片","role.font":"字体","role.media":"音视频","role.sprite":"图标","role.frame":"内嵌页面","role.link":"链接","role.hint":"预加载","style.illegible":"现在有 {count} 处文字难以辨认，最差的是 {label}，对比度为 {ratio}:1。","style.applied.partly":"已应用 {name} 的颜色和字体。它的布局和效果无法只靠变量实现。","style.askRest":"让智能体完成其余部分","style.own":"此页面有自己的风格，它会覆盖整个设计的风格。","style.clear":"清除页面风格","style.cleared":"此页面已恢复为整个设计的外观。","tokens.lacksDark":"这个外观没有深色值。","tokens.darken":"自动推算","tokens.darkened":"已推算深色值。","tokens.inDark":"{name}（深色）","tokens.preview":"你的页面在这套设计系统中的样子","tokens.scheme":"配色方案","tokens.read":"读到 {count} 个变量。","tokens.noRoles":"在它的 {count} 个变量中没有找到任何角色，页面不会改变。请在列表中选择。","tokens.imported.noRoles":"变量已加入，但没有一个对应角色，设计的外观没有改变。","tokens.unchanged":"没有任何变化，设计里已经有这些变量。","tokens.dark.brought":"它带有深色值。","tokens.dark.worked-out":"它没有深色值，深色值由推算得出。","tokens.dark.none":"它没有深色值。","tokens.notInIt":"这套系统中没有","tokens.importApp":"从运行中的应用导入","tokens.readApp":"读取外观","tokens.importApp.hint":"应用必须在本机运行。颜色、字体和圆角会从它实际绘制的内容中读取。","brand.noPlace":"标志已放入素材，但还没有页面为它留出位置。","role.bg":"页面","role.panel":"表面","role.panel2":"次级表面","role.text":"文字","role.muted":"次要文字","role.accent":"强调色","role.on-accent":"强调色上的文字","role.accent-text":"链接","role.border":"边框","role.ok":"成功","role.warn":"警告","role.err":"错误","role.info":"信息","role.radius":"圆角","role.font-body":"正文字体","role.font-display":"标题字体","role.font-mono":"代码字体","role.space":"间距","tokens.adjusted":"原为 {from}，为了清晰可读已作调整。","style.applying":"正在应用 {name}，并检查文字是否清晰…","style.written":"已写入{name}。","tokens.needsAdopting":"有些颜色没有使用变量。","tokens.adopt":"转为变量","tokens.adopted":"外观已转为变量。"};var Ac={"metric.font_sizes":"字号数量","metric.font_families":"字体数量","metric.colors":"颜色数量","metric.pills":"胶囊形数量","metric.min_contrast":"文字对比度","metric.max_radius":"圆角","metric.min_font_size":"最小字号","metric.max_font_size":"最大字号","metric.median_spacing":"常用间距","unit.min_contrast":"{value}:1","unit.max_radius":"{value} px","unit.min_font_size":"{value} px","unit.max_font_size":"{value} px","unit.median_spacing":"{value} px",check:"检查项","check.text":"每个设计都会实测","check.none":"由模型判断","check.none.text":"没有检查项，因此不会实测。","check.metric":"测量什么","check.op":"比较方式","check.value":"限值",backtest:"用你的历史版本回测","backtest.undone":"你舍弃的 {count} 个版本中，{fails} 个不通过","backtest.corrected":"你修改掉的 {count} 个版本中，{fails} 个不通过","backtest.frozen":"你冻结的 {count} 个版本中，{fails} 个不通过","backtest.current":"{count} 个当前草稿中，{fails} 个不通过","backtest.measuring":"正在测量其余 {count} 个版本…","backtest.waiting":"还有 {count} 个版本未测量","backtest.measure":"测量","backtest.few":"版本太少，还不足以下结论。","backtest.none":"还没有可供回测的版本。",habit:"从你的修改中发现","habit.reduced":"你已 {count} 次调低{name}，最近一次从 {from} 到 {to}。","habit.raised":"你已 {count} 次调高{name}，最近一次从 {from} 到 {to}。","exhibit.before":"之前 · {value}","exhibit.after":"之后 · {value}","exhibit.capture":"截图","exhibit.enlarge":"放大：{name}","word.undo":"回退版本","word.style":"保留风格","word.tokens":"修改变量","word.pin":"标注修改","word.freeze":"冻结设计","word.shape":"形状",scorecard:"你的原则","scorecard.pass":"通过，实测 {value}","scorecard.fail":"不通过，实测 {value}","scorecard.unmeasured":"未能测量","scorecard.unchecked":"另有 {count} 条没有检查项，由模型判断。","example.good":"存为好的案例","example.bad":"存为差的案例","example.why":"为什么？","example.why.text":"可不填。智能体靠这些文字检索案例。","example.staged":"已放入品味，等你确认。","example.unseen":"已放入品味，但没有可用的浏览器，因此没有截图。","example.open":"打开","pref.learn":"从我的修改中学习","pref.learn.text":"同类修改出现三次后，会提出一条原则，是否采纳仍由你决定。","backtest.key":"绿条表示与你的判断一致，红条表示与你保留的版本冲突。","example.propose":"发送到品味库","word.edit":"直接修改了元素","word.variant":"在备选方案中做了选择","metric.body_font_size":"常用字号","metric.line_height":"行高","metric.font_weight":"常用字重","metric.capitals":"全大写文字","metric.padding":"内边距","metric.max_border_width":"最粗的边框","metric.shadows":"阴影","metric.max_shadow_blur":"阴影的模糊半径","metric.gradients":"渐变","metric.max_chroma":"最高饱和度","metric.hues":"色相","metric.main_hue":"主色相","metric.density":"密度","metric.layout_faults":"布局缺陷","metric.emoji_icons":"表情符号图标","metric.violet_gradients":"紫色渐变","metric.gradient_texts":"渐变文字","metric.glows":"光晕","metric.side_stripes":"侧边色条","metric.nested_cards":"嵌套卡片","metric.icon_cards":"图标卡片行","metric.placeholders":"占位文字","metric.long_lines":"行过长的文字","metric.flat_type":"字号层级不明","metric.scale_faults":"字号体系问题","unit.body_font_size":"{value} px","unit.padding":"{value} px","unit.max_border_width":"{value} px","unit.max_shadow_blur":"{value} px","scope.page":"整个页面","scope.heading":"标题","scope.body":"正文","scope.button":"按钮","scope.input":"输入框","scope.card":"卡片","scope.table":"表格","scope.nav":"导航","check.scope":"测量范围","check.ratedDown":"已被你多次否决，不再测量","check.tagged":"只在提到其标签的设计上测量","check.limited":"只在该工作区内测量","check.open.measuring":"正在测量 {name}…","check.open.nothing":"{name} 中没有可测量的元素。","check.open.pass":"{name} 通过，各页面和设备中最差为 {value}。","check.open.fail":"{name} 未通过，各页面和设备中最差为 {value}。","backtest.leftOut":"有 {count} 个版本未计入。用来学出这项检查的版本，以及你因别的原因舍弃的版本，都不能作为证据。","scorecard.skipped":"未运行。{why}",origin:"从版本 {seq} 起如此：“{request}”。","origin.looking":"正在查找造成它的版本…","origin.ask":"查找造成它的版本","origin.told":"模型当时已收到这条原则，但没有遵守。","origin.never-told":"模型当时没有收到这条原则，今后会告诉它。","origin.no-model":"那个版本不是模型做的。","record.told":"已在 {count} 个对话中告知","record.neverTold":"尚未告知模型","record.verdicts":"{kept} 个版本遵守，{broken} 个版本违反","scorecard.others":"其余 {count} 项检查通过。","habit.inScope":"{scope}的{name}","check.noneAllowed":"{name}：不允许","check.tagsLimit":"添加标签后，它只在提到其中某个标签的设计上测量。"};var zn={...Sc,...Tc,...Nc,...Oc,...Ec,...Cc,...Pc,...Ac,...Rc};function n(e,t={}){let o={en:qr,zh:zn}[Y.get()][e].split("|");return((t.count===1?o[0]:o.at(-1))??"").replace(/\{(\w+)\}/g,(r,i)=>String(t[i]??""))}function mo(e){return Object.hasOwn(qr,e)}function Ne({code:e,message:t}){return e==="CANCELLED"?n("upload.cancelled"):e==="OFFLINE"?`${n("offline")} ${t}`:t}var Bn="preset-inspector:open",In="data-preset-inspector-entry";function Lh(){let e=[...document.querySelectorAll("li[data-agent-preset-id]")].map(o=>[o,o.dataset.agentPresetId]),t=[...document.querySelectorAll("section > ul > li:not([data-agent-preset-id]) > button[aria-pressed] > code")];return[...e,...t.map(o=>[o.closest("li"),o.textContent])]}function Mc(){for(let[e,t]of Lh()){let o=e.querySelector(":scope > div"),a=o?.querySelector(`[${In}]`);if(o&&!a){let r=Object.assign(document.createElement("button"),{type:"button",className:"at-inspect dpi-settings-entry"});r.onclick=()=>dispatchEvent(new CustomEvent(Bn,{detail:{preset:r.getAttribute(In)}})),o.prepend(r),a=r}a?.setAttribute(In,t),a&&a.textContent!==n("inspect")&&(a.textContent=n("inspect"))}}function Dc(){let e=0,t=()=>{e||=requestAnimationFrame(()=>{e=0,Mc()})},o=new MutationObserver(t);o.observe(document.body,{childList:!0,subtree:!0});let a=Y.subscribe(t);return Mc(),()=>{o.disconnect(),a(),cancelAnimationFrame(e);for(let r of document.querySelectorAll(`[${In}]`))r.remove()}}var cn=require("react");var Ps=new ce(()=>{});function fo({id:e,name:t}){return Ps.get()(e)??t??e}var aa=require("react");var Fc={archive:'<rect width="20" height="5" x="2" y="3" rx="1" /><path d="M4 8v11a2 2 0 0 0 2 2h12a2 2 0 0 0 2-2V8" /><path d="M10 12h4" />',"arrow-down":'<path d="M12 5v14" /><path d="m19 12-7 7-7-7" />',"arrow-left":'<path d="m12 19-7-7 7-7" /><path d="M19 12H5" />',"arrow-right":'<path d="M5 12h14" /><path d="m12 5 7 7-7 7" />',"arrow-up":'<path d="m5 12 7-7 7 7" /><path d="M12 19V5" />',bookmark:'<path d="M17 3a2 2 0 0 1 2 2v15a1 1 0 0 1-1.496.868l-4.512-2.578a2 2 0 0 0-1.984 0l-4.512 2.578A1 1 0 0 1 5 20V5a2 2 0 0 1 2-2z" />',bot:'<path d="M12 8V4H8" /><rect width="16" height="12" x="4" y="8" rx="2" /><path d="M2 14h2" /><path d="M20 14h2" /><path d="M15 13v2" /><path d="M9 13v2" />',camera:'<path d="M13.997 4a2 2 0 0 1 1.76 1.05l.486.9A2 2 0 0 0 18.003 7H20a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V9a2 2 0 0 1 2-2h1.997a2 2 0 0 0 1.759-1.048l.489-.904A2 2 0 0 1 10.004 4z" /><circle cx="12" cy="13" r="3" />',check:'<path d="M20 6 9 17l-5-5" />',"chevron-down":'<path d="m6 9 6 6 6-6" />',"chevrons-left-right":'<path d="m9 7-5 5 5 5" /><path d="m15 7 5 5-5 5" />',"circle-alert":'<circle cx="12" cy="12" r="10" /><line x1="12" x2="12" y1="8" y2="12" /><line x1="12" x2="12.01" y1="16" y2="16" />',"circle-check":'<circle cx="12" cy="12" r="10" /><path d="m16 9-5.5 5.5L8 12" />',"circle-help":'<circle cx="12" cy="12" r="10" /><path d="M9 9.5a3 2.5 0 0 1 6 0c0 2-2 2-3 3.5" /><path d="M12 17h.01" />',"circle-x":'<circle cx="12" cy="12" r="10" /><path d="m15 9-6 6" /><path d="m9 9 6 6" />',"cloud-download":'<path d="M12 21v-8" /><path d="M5 16.748A7 7 0 1 1 15.71 9h1.79a4.5 4.5 0 0 1 1.5 8.742" /><path d="m9 18 3 3 3-3" />',code:'<path d="m16 18 6-6-6-6" /><path d="m8 6-6 6 6 6" />',"columns-3":'<rect width="18" height="18" x="3" y="3" rx="2" /><path d="M9 3v18" /><path d="M15 3v18" />',copy:'<rect width="14" height="14" x="8" y="8" rx="2" ry="2" /><path d="M4 16c-1.1 0-2-.9-2-2V4c0-1.1.9-2 2-2h10c1.1 0 2 .9 2 2" />',"corner-down-right":'<path d="m15 10 5 5-5 5" /><path d="M4 4v7a4 4 0 0 0 4 4h12" />',"corner-left-up":'<path d="M14 9 9 4 4 9" /><path d="M20 20h-7a4 4 0 0 1-4-4V4" />',download:'<path d="M12 15V3" /><path d="M21 15v4a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2v-4" /><path d="m7 10 5 5 5-5" />',ellipsis:'<circle cx="12" cy="12" r="1" /><circle cx="19" cy="12" r="1" /><circle cx="5" cy="12" r="1" />',"external-link":'<path d="M15 3h6v6" /><path d="M10 14 21 3" /><path d="M18 13v6a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2h6" />',eye:'<path d="M2.062 12.348a1 1 0 0 1 0-.696 10.75 10.75 0 0 1 19.876 0 1 1 0 0 1 0 .696 10.75 10.75 0 0 1-19.876 0" /><circle cx="12" cy="12" r="3" />',"eye-off":'<path d="M10.733 5.076a10.744 10.744 0 0 1 11.205 6.575 1 1 0 0 1 0 .696 10.8 10.8 0 0 1-1.444 2.49" /><path d="M14.084 14.158a3 3 0 0 1-4.242-4.242" /><path d="M17.479 17.499a10.75 10.75 0 0 1-15.417-5.151 1 1 0 0 1 0-.696 10.75 10.75 0 0 1 4.446-5.143" /><path d="m2 2 20 20" />',file:'<path d="M6 22a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2h8a2.4 2.4 0 0 1 1.704.706l3.588 3.588A2.4 2.4 0 0 1 20 8v12a2 2 0 0 1-2 2z" /><path d="M14 2v5a1 1 0 0 0 1 1h5" />',"file-code":'<path d="M6 22a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2h8a2.4 2.4 0 0 1 1.704.706l3.588 3.588A2.4 2.4 0 0 1 20 8v12a2 2 0 0 1-2 2z" /><path d="M14 2v5a1 1 0 0 0 1 1h5" /><path d="M10 12.5 8 15l2 2.5" /><path d="m14 12.5 2 2.5-2 2.5" />',"file-text":'<path d="M6 22a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2h8a2.4 2.4 0 0 1 1.704.706l3.588 3.588A2.4 2.4 0 0 1 20 8v12a2 2 0 0 1-2 2z" /><path d="M14 2v5a1 1 0 0 0 1 1h5" /><path d="M10 9H8" /><path d="M16 13H8" /><path d="M16 17H8" />',"flask-conical":'<path d="M14 2v6a2 2 0 0 0 .245.96l5.51 10.08A2 2 0 0 1 18 22H6a2 2 0 0 1-1.755-2.96l5.51-10.08A2 2 0 0 0 10 8V2" /><path d="M6.453 15h11.094" /><path d="M8.5 2h7" />',"folder-open":'<path d="m6 14 1.5-2.9A2 2 0 0 1 9.24 10H20a2 2 0 0 1 1.94 2.5l-1.54 6a2 2 0 0 1-1.95 1.5H4a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2h3.9a2 2 0 0 1 1.69.9l.81 1.2a2 2 0 0 0 1.67.9H18a2 2 0 0 1 2 2v2" />',"git-compare":'<circle cx="18" cy="18" r="3" /><circle cx="6" cy="6" r="3" /><path d="M13 6h3a2 2 0 0 1 2 2v7" /><path d="M11 18H8a2 2 0 0 1-2-2V9" />',globe:'<circle cx="12" cy="12" r="10" /><path d="M12 2a14.5 14.5 0 0 0 0 20 14.5 14.5 0 0 0 0-20" /><path d="M2 12h20" />',"grip-horizontal":'<circle cx="12" cy="9" r="1" /><circle cx="19" cy="9" r="1" /><circle cx="5" cy="9" r="1" /><circle cx="12" cy="15" r="1" /><circle cx="19" cy="15" r="1" /><circle cx="5" cy="15" r="1" />',image:'<rect width="18" height="18" x="3" y="3" rx="2" ry="2" /><circle cx="9" cy="9" r="2" /><path d="m21 15-3.086-3.086a2 2 0 0 0-2.828 0L6 21" />',layers:'<path d="M12.83 2.18a2 2 0 0 0-1.66 0L2.6 6.08a1 1 0 0 0 0 1.83l8.58 3.91a2 2 0 0 0 1.66 0l8.58-3.9a1 1 0 0 0 0-1.83z" /><path d="M2 12a1 1 0 0 0 .58.91l8.6 3.91a2 2 0 0 0 1.65 0l8.58-3.9A1 1 0 0 0 22 12" /><path d="M2 17a1 1 0 0 0 .58.91l8.6 3.91a2 2 0 0 0 1.65 0l8.58-3.9A1 1 0 0 0 22 17" />',"layout-grid":'<rect width="7" height="7" x="3" y="3" rx="1" /><rect width="7" height="7" x="14" y="3" rx="1" /><rect width="7" height="7" x="14" y="14" rx="1" /><rect width="7" height="7" x="3" y="14" rx="1" />',"layout-template":'<rect width="18" height="7" x="3" y="3" rx="1" /><rect width="9" height="7" x="3" y="14" rx="1" /><rect width="5" height="7" x="16" y="14" rx="1" />',"list-filter":'<path d="M2 5h20" /><path d="M6 12h12" /><path d="M9 19h6" />',"loader-circle":'<path d="M21 12a9 9 0 1 1-6.219-8.56" />',lock:'<rect width="18" height="11" x="3" y="11" rx="2" ry="2" /><path d="M7 11V7a5 5 0 0 1 10 0v4" />',"maximize-2":'<path d="M15 3h6v6" /><path d="m21 3-7 7" /><path d="m3 21 7-7" /><path d="M9 21H3v-6" />',"message-square":'<path d="M22 17a2 2 0 0 1-2 2H6.828a2 2 0 0 0-1.414.586l-2.202 2.202A.71.71 0 0 1 2 21.286V5a2 2 0 0 1 2-2h16a2 2 0 0 1 2 2z" />',"message-square-off":'<path d="M19 19H6.828a2 2 0 0 0-1.414.586l-2.202 2.202A.7.7 0 0 1 2 21.286V5a2 2 0 0 1 1.184-1.826" /><path d="m2 2 20 20" /><path d="M8.656 3H20a2 2 0 0 1 2 2v11.344" />',"minimize-2":'<path d="m14 10 7-7" /><path d="M20 10h-6V4" /><path d="m3 21 7-7" /><path d="M4 14h6v6" />',monitor:'<rect width="20" height="14" x="2" y="3" rx="2" /><line x1="8" x2="16" y1="21" y2="21" /><line x1="12" x2="12" y1="17" y2="21" />',moon:'<path d="M20.985 12.486a9 9 0 1 1-9.473-9.472c.405-.022.617.46.402.803a6 6 0 0 0 8.268 8.268c.344-.215.825-.004.803.401" />',"mouse-pointer-2":'<path d="M13.97 15.76a3 3 0 0 1 1.8-1.8l5.71-2.08a1 1 0 0 0-.1-1.8l-17-7a1 1 0 0 0-1.3 1.3l7 17a1 1 0 0 0 1.86-.04z" />',pencil:'<path d="M21.174 6.812a1 1 0 0 0-3.986-3.987L3.842 16.174a2 2 0 0 0-.5.83l-1.321 4.352a.5.5 0 0 0 .623.622l4.353-1.32a2 2 0 0 0 .83-.497z" /><path d="m15 5 4 4" />',plus:'<path d="M5 12h14" /><path d="M12 5v14" />',"redo-2":'<path d="m15 14 5-5-5-5" /><path d="M20 9H9.5A5.5 5.5 0 0 0 4 14.5 5.5 5.5 0 0 0 9.5 20H13" />',"rotate-ccw":'<path d="M3 12a9 9 0 1 0 9-9 9.75 9.75 0 0 0-6.74 2.74L3 8" /><path d="M3 3v5h5" />',ruler:'<path d="M21.3 15.3a2.4 2.4 0 0 1 0 3.4l-2.6 2.6a2.4 2.4 0 0 1-3.4 0L2.7 8.7a2.41 2.41 0 0 1 0-3.4l2.6-2.6a2.41 2.41 0 0 1 3.4 0Z" /><path d="m14.5 12.5 2-2" /><path d="m11.5 9.5 2-2" /><path d="m8.5 6.5 2-2" /><path d="m17.5 15.5 2-2" />',"scan-eye":'<path d="M3 7V5a2 2 0 0 1 2-2h2" /><path d="M17 3h2a2 2 0 0 1 2 2v2" /><path d="M21 17v2a2 2 0 0 1-2 2h-2" /><path d="M7 21H5a2 2 0 0 1-2-2v-2" /><circle cx="12" cy="12" r="1" /><path d="M18.944 12.33a1 1 0 0 0 0-.66 7.5 7.5 0 0 0-13.888 0 1 1 0 0 0 0 .66 7.5 7.5 0 0 0 13.888 0" />',search:'<path d="m21 21-4.34-4.34" /><circle cx="11" cy="11" r="8" />',settings:'<path d="M9.671 4.136a2.34 2.34 0 0 1 4.659 0 2.34 2.34 0 0 0 3.319 1.915 2.34 2.34 0 0 1 2.33 4.033 2.34 2.34 0 0 0 0 3.831 2.34 2.34 0 0 1-2.33 4.033 2.34 2.34 0 0 0-3.319 1.915 2.34 2.34 0 0 1-4.659 0 2.34 2.34 0 0 0-3.32-1.915 2.34 2.34 0 0 1-2.33-4.033 2.34 2.34 0 0 0 0-3.831A2.34 2.34 0 0 1 6.35 6.051a2.34 2.34 0 0 0 3.319-1.915" /><circle cx="12" cy="12" r="3" />',shapes:'<path d="M8.3 10a.7.7 0 0 1-.626-1.079L11.4 3a.7.7 0 0 1 1.198-.043L16.3 8.9a.7.7 0 0 1-.572 1.1Z" /><rect x="3" y="14" width="7" height="7" rx="1" /><circle cx="17.5" cy="17.5" r="3.5" />',shuffle:'<path d="m18 14 4 4-4 4" /><path d="m18 2 4 4-4 4" /><path d="M2 18h1.973a4 4 0 0 0 3.3-1.7l5.454-8.6a4 4 0 0 1 3.3-1.7H22" /><path d="M2 6h1.972a4 4 0 0 1 3.6 2.2" /><path d="M22 18h-6.041a4 4 0 0 1-3.3-1.8l-.359-.45" />',smartphone:'<rect x="6" y="2" width="12" height="20" rx="2" ry="2" /><path d="M12 18h.01" />',snowflake:'<path d="m10 20-1.25-2.5L6 18" /><path d="M10 4 8.75 6.5 6 6" /><path d="m14 20 1.25-2.5L18 18" /><path d="m14 4 1.25 2.5L18 6" /><path d="m17 21-3-6h-4" /><path d="m17 3-3 6 1.5 3" /><path d="M2 12h6.5L10 9" /><path d="m20 10-1.5 2 1.5 2" /><path d="M22 12h-6.5L14 15" /><path d="m4 10 1.5 2L4 14" /><path d="m7 21 3-6-1.5-3" /><path d="m7 3 3 6h4" />',square:'<rect width="18" height="18" x="3" y="3" rx="2" />',sun:'<circle cx="12" cy="12" r="4" /><path d="M12 2v2" /><path d="M12 20v2" /><path d="m4.93 4.93 1.41 1.41" /><path d="m17.66 17.66 1.41 1.41" /><path d="M2 12h2" /><path d="M20 12h2" /><path d="m6.34 17.66-1.41 1.41" /><path d="m19.07 4.93-1.41 1.41" />',tablet:'<rect width="16" height="20" x="4" y="2" rx="2" ry="2" /><line x1="12" x2="12.01" y1="18" y2="18" />',"thumbs-down":'<path d="M9 18.12 10 14H4.17a2 2 0 0 1-1.92-2.56l2.33-8A2 2 0 0 1 6.5 2H20a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-2.76a2 2 0 0 0-1.79 1.11L12 22a3.13 3.13 0 0 1-3-3.88" /><path d="M17 14V2" />',"thumbs-up":'<path d="M15 5.88 14 10h5.83a2 2 0 0 1 1.92 2.56l-2.33 8A2 2 0 0 1 17.5 22H4a2 2 0 0 1-2-2v-8a2 2 0 0 1 2-2h2.76a2 2 0 0 0 1.79-1.11L12 2a3.13 3.13 0 0 1 3 3.88" /><path d="M7 10v12" />',"trash-2":'<path d="M10 11v6" /><path d="M14 11v6" /><path d="M19 6v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V6" /><path d="M3 6h18" /><path d="M8 6V4a2 2 0 0 1 2-2h4a2 2 0 0 1 2 2v2" />',"triangle-alert":'<path d="m21.73 18-8-14a2 2 0 0 0-3.48 0l-8 14A2 2 0 0 0 4 21h16a2 2 0 0 0 1.73-3" /><path d="M12 9v4" /><path d="M12 17h.01" />',type:'<path d="M12 4v16" /><path d="M4 7V5a1 1 0 0 1 1-1h14a1 1 0 0 1 1 1v2" /><path d="M9 20h6" />',"undo-2":'<path d="M9 14 4 9l5-5" /><path d="M4 9h10.5a5.5 5.5 0 0 1 5.5 5.5 5.5 5.5 0 0 1-5.5 5.5H11" />',upload:'<path d="M12 3v12" /><path d="m17 8-5-5-5 5" /><path d="M21 15v4a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2v-4" />',"wand-sparkles":'<path d="m21.64 3.64-1.28-1.28a1.21 1.21 0 0 0-1.72 0L2.36 18.64a1.21 1.21 0 0 0 0 1.72l1.28 1.28a1.2 1.2 0 0 0 1.72 0L21.64 5.36a1.2 1.2 0 0 0 0-1.72" /><path d="m14 7 3 3" /><path d="M5 6v4" /><path d="M19 14v4" /><path d="M10 2v2" /><path d="M7 8H3" /><path d="M21 16h-4" /><path d="M11 3H9" />',wine:'<path d="M8 22h8" /><path d="M7 10h10" /><path d="M12 15v7" /><path d="M12 15a5 5 0 0 0 5-5c0-2-.5-4-2-8H9c-1.5 4-2 6-2 8a5 5 0 0 0 5 5" />',x:'<path d="M18 6 6 18" /><path d="m6 6 12 12" />'};var Lc=require("react/jsx-runtime");function F({name:e,size:t=16}){return(0,Lc.jsx)("svg",{className:e==="loader-circle"?"at-icon at-spin":"at-icon",width:t,height:t,viewBox:"0 0 24 24","aria-hidden":"true",dangerouslySetInnerHTML:{__html:Fc[e]}})}var Ge=require("react/jsx-runtime");function b({icon:e,label:t,kind:o="quiet",onClick:a,className:r="",children:i,...s}){let[l,c]=(0,aa.useState)(!1),d=()=>{let p=l?void 0:a?.();p instanceof Promise&&(c(!0),p.finally(()=>c(!1)))};return(0,Ge.jsxs)("button",{type:"button",className:`at-button ${r}`,"data-kind":o,"aria-label":t,title:t,"aria-busy":l,onClick:d,...s,children:[e&&(0,Ge.jsx)(F,{name:e}),i&&(0,Ge.jsx)("span",{children:i})]})}function K({label:e,value:t,choices:o,onChange:a}){let r=(0,aa.useId)();return(0,Ge.jsx)("div",{className:"at-segmented",role:"radiogroup","aria-label":e,children:o.map(i=>(0,Ge.jsxs)("label",{title:i.icon&&i.label,children:[(0,Ge.jsx)("input",{type:"radio",name:r,"aria-label":i.label,checked:i.value===t,onChange:()=>a(i.value)}),i.icon?(0,Ge.jsx)(F,{name:i.icon}):i.label]},i.value))})}function le({label:e,value:t,choices:o,onChange:a,icon:r}){return(0,Ge.jsxs)("span",{className:"at-select",children:[r&&(0,Ge.jsx)(F,{name:r}),(0,Ge.jsx)("span",{"aria-hidden":"true",children:o.find(i=>i.value===t)?.label}),(0,Ge.jsx)(F,{name:"chevron-down",size:14}),(0,Ge.jsx)("select",{"aria-label":e,value:t,onChange:({target:i})=>a(i.value),children:o.map(i=>(0,Ge.jsx)("option",{value:i.value,children:i.label},i.value))})]})}function jr(e,[t,o],a="button:enabled"){let r=[...e.currentTarget.querySelectorAll(a)],i=r.indexOf(document.activeElement),s={[t]:Math.max(i,0)-1,[o]:(i+1)%r.length,Home:0,End:-1}[e.key];if(s!==void 0)return e.preventDefault(),r.at(s)?.focus(),r.at(s)}function ra({label:e,value:t,choices:o,onChange:a}){let r=(0,aa.useRef)(null);return(0,aa.useEffect)(()=>{r.current?.querySelector('[aria-selected="true"]')?.scrollIntoView({block:"nearest",inline:"nearest"})},[t]),(0,Ge.jsx)("div",{ref:r,className:"at-tabs",role:"tablist","aria-label":e,onKeyDown:i=>jr(i,["ArrowLeft","ArrowRight"])?.click(),children:o.map(i=>(0,Ge.jsx)("button",{type:"button",role:"tab","aria-selected":i.value===t,tabIndex:i.value===t?0:-1,onClick:()=>a(i.value),children:i.label},i.value))})}function Ft({label:e,value:t,onChange:o}){return(0,Ge.jsxs)("label",{className:"at-search",children:[(0,Ge.jsx)(F,{name:"search",size:14}),(0,Ge.jsx)("input",{type:"search","aria-label":e,placeholder:e,value:t,onChange:({target:a})=>o(a.value)})]})}function Zt(e,...t){if(e==="")return!0;let o=t.join(" ").toLowerCase();return e.toLowerCase().split(" ").every(a=>o.includes(a))}function qt(e,t){let o=URL.createObjectURL(new Blob([e],{type:"application/octet-stream"}));Object.assign(document.createElement("a"),{href:o,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(o),6e4)}function na(e,t=!1){let o=Object.assign(document.createElement("input"),{type:"file",accept:e,multiple:t});return new Promise(a=>{o.onchange=o.oncancel=()=>a([...o.files??[]]),o.click()})}function _n(e){let t=new FileReader;return new Promise((o,a)=>{t.onload=()=>o(String(t.result)),t.onerror=()=>a(t.error),t.readAsDataURL(e)})}var Ur=Math.min,ia=Math.max,Kr=Math.round,Qr=Math.floor,Vo=e=>({x:e,y:e}),zh={left:"right",right:"left",bottom:"top",top:"bottom"};function Hn(e,t,o){return ia(e,Ur(t,o))}function Gr(e,t){return typeof e=="function"?e(t):e}function rr(e){return e.split("-")[0]}function Jr(e){return e.split("-")[1]}function Es(e){return e==="x"?"y":"x"}function Wn(e){return e==="y"?"height":"width"}function Ao(e){let t=e[0];return t==="t"||t==="b"?"y":"x"}function Ts(e){return Es(Ao(e))}function zc(e,t,o){o===void 0&&(o=!1);let a=Jr(e),r=Ts(e),i=Wn(r),s=r==="x"?a===(o?"end":"start")?"right":"left":a==="start"?"bottom":"top";return t.reference[i]>t.floating[i]&&(s=Vr(s)),[s,Vr(s)]}function Ic(e){let t=Vr(e);return[$n(e),t,$n(t)]}function $n(e){return e.includes("start")?e.replace("start","end"):e.replace("end","start")}function Ih(e,t,o){return Ao(e)==="y"?t!==!!o?["left","right"]:["right","left"]:t?["top","bottom"]:["bottom","top"]}function Bc(e,t,o,a){let r=Jr(e),i=Ih(e,o==="start",a);return r&&(i=i.map(s=>s+"-"+r),t&&(i=i.concat(i.map($n)))),i}function Vr(e){let t=rr(e);return zh[t]+e.slice(t.length)}function Bh(e){var t,o,a,r;return{top:(t=e.top)!=null?t:0,right:(o=e.right)!=null?o:0,bottom:(a=e.bottom)!=null?a:0,left:(r=e.left)!=null?r:0}}function _c(e){return typeof e!="number"?Bh(e):{top:e,right:e,bottom:e,left:e}}function Aa(e){let{x:t,y:o,width:a,height:r}=e;return{width:a,height:r,top:o,left:t,right:t+a,bottom:o+r,x:t,y:o}}function $c(e,t,o){let{reference:a,floating:r}=e,i=Ao(t),s=Ts(t),l=Wn(i),c=Wn(s),d=rr(t),p=Jr(t),m=a[c]/2-r[c]/2;return{[i]:d==="top"||d==="left"?a[i]-r[l]:a[i]+a[l],[s]:a[s]+a[c]/2-r[c]/2+(p?m*(p==="end"?1:-1)*(o&&i==="y"?-1:1):0)}}async function Hc(e,t){var o;t===void 0&&(t={});let{x:a,y:r,platform:i,rects:s,elements:l,strategy:c}=e,{boundary:d="clippingAncestors",rootBoundary:p="viewport",elementContext:m="floating",altBoundary:h=!1,padding:u=0}=Gr(t,e),f=_c(u),y=l[h?m==="floating"?"reference":"floating":m],x=Aa(await i.getClippingRect({element:(o=await(i.isElement==null?void 0:i.isElement(y)))==null||o?y:y.contextElement||await(i.getDocumentElement==null?void 0:i.getDocumentElement(l.floating)),boundary:d,rootBoundary:p,strategy:c})),v=m==="floating"?{x:a,y:r,width:s.floating.width,height:s.floating.height}:s.reference,k=await(i.getOffsetParent==null?void 0:i.getOffsetParent(l.floating)),w=Aa(i.convertOffsetParentRelativeRectToViewportRelativeRect?await i.convertOffsetParentRelativeRectToViewportRelativeRect({elements:l,rect:v,offsetParent:k,strategy:c}):v),S=v.width?w.width/v.width:0,C=v.height?w.height/v.height:0,M=await(i.isElement==null?void 0:i.isElement(k))&&await(i.getScale==null?void 0:i.getScale(k))||{x:S||C||1,y:C||S||1};return{top:(x.top-w.top+f.top)/M.y,bottom:(w.bottom-x.bottom+f.bottom)/M.y,left:(x.left-w.left+f.left)/M.x,right:(w.right-x.right+f.right)/M.x}}var _h=50,Wc=async(e,t,o)=>{let{placement:a="bottom",strategy:r="absolute",middleware:i=[],platform:s}=o,l=s.detectOverflow?s:{...s,detectOverflow:Hc},c=await(s.isRTL==null?void 0:s.isRTL(t)),d=await s.getElementRects({reference:e,floating:t,strategy:r}),{x:p,y:m}=$c(d,a,c),h=a,u=0,f={};for(let g=0;g<i.length;g++){let y=i[g];if(!y)continue;let{name:x,fn:v}=y,{x:k,y:w,data:S,reset:C}=await v({x:p,y:m,initialPlacement:a,placement:h,strategy:r,middlewareData:f,rects:d,platform:l,elements:{reference:e,floating:t}});p=k??p,m=w??m,f[x]={...f[x],...S},C&&u<_h&&(u++,typeof C=="object"&&(C.placement&&(h=C.placement),C.rects&&(d=C.rects===!0?await s.getElementRects({reference:e,floating:t,strategy:r}):C.rects),{x:p,y:m}=$c(d,h,c)),g=-1)}return{x:p,y:m,placement:h,strategy:r,middlewareData:f}};var qc=function(e){return e===void 0&&(e={}),{name:"flip",options:e,async fn(t){var o,a;let{placement:r,middlewareData:i,rects:s,initialPlacement:l,platform:c,elements:d}=t,{mainAxis:p=!0,crossAxis:m=!0,fallbackPlacements:h,fallbackStrategy:u="bestFit",fallbackAxisSideDirection:f="none",flipAlignment:g=!0,...y}=Gr(e,t);if((o=i.arrow)!=null&&o.alignmentOffset)return{};let x=rr(r),v=Ao(l),k=rr(l)===l,w=await(c.isRTL==null?void 0:c.isRTL(d.floating)),S=h||(k||!g?[Vr(l)]:Ic(l)),C=f!=="none";!h&&C&&S.push(...Bc(l,g,f,w));let M=[l,...S],$=await c.detectOverflow(t,y),T=[],O=((a=i.flip)==null?void 0:a.overflows)||[];if(p&&T.push($[x]),m){let R=zc(r,s,w);T.push($[R[0]],$[R[1]])}if(O=[...O,{placement:r,overflows:T}],!T.every(R=>R<=0)){var j,ee;let R=(((j=i.flip)==null?void 0:j.index)||0)+1,I=M[R];if(I&&(!(m==="alignment"?v!==Ao(I):!1)||O.every(Ee=>Ao(Ee.placement)===v?Ee.overflows[0]>0:!0)))return{data:{index:R,overflows:O},reset:{placement:I}};let D=(ee=O.filter(Q=>Q.overflows[0]<=0).sort((Q,Ee)=>Q.overflows[1]-Ee.overflows[1])[0])==null?void 0:ee.placement;if(!D)if(u==="bestFit"){var z;D=(z=O.filter(Q=>{let Ee=Ao(Q.placement);return!C||Ee===v||Ee==="y"}).map(Q=>[Q.placement,Q.overflows.reduce((Ee,To)=>Ee+(To>0?To:0),0)]).sort((Q,Ee)=>Q[1]-Ee[1])[0])==null?void 0:z[0]}else u==="initialPlacement"&&(D=l);if(r!==D)return{reset:{placement:D}}}return{}}}};var $h=new Set(["left","top"]);async function Hh(e,t){let{placement:o,platform:a,elements:r}=e,i=await(a.isRTL==null?void 0:a.isRTL(r.floating)),s=rr(o),l=Jr(o),c=Ao(o)==="y",d=$h.has(s)?-1:1,p=i&&c?-1:1,m=Gr(t,e),h,u=0,f;return typeof m=="number"?h=m:(h=m.mainAxis||0,u=m.crossAxis||0,f=m.alignmentAxis),l&&typeof f=="number"&&(u=l==="end"?f*-1:f),c?{x:u*p,y:h*d}:{x:h*d,y:u*p}}var jc=function(e){return e===void 0&&(e=0),{name:"offset",options:e,async fn(t){var o,a;let{x:r,y:i,placement:s,middlewareData:l}=t,c=await Hh(t,e);return s===((o=l.offset)==null?void 0:o.placement)&&(a=l.arrow)!=null&&a.alignmentOffset?{}:{x:r+c.x,y:i+c.y,data:{...c,placement:s}}}}},Vc=function(e){return e===void 0&&(e={}),{name:"shift",options:e,async fn(t){let{x:o,y:a,placement:r,platform:i}=t,{mainAxis:s=!0,crossAxis:l=!1,limiter:c={fn:x=>{let{x:v,y:k}=x;return{x:v,y:k}}},...d}=Gr(e,t),p=await i.detectOverflow(t,d),m=Ao(r),h=Es(m),u=t[h],f=t[m],g=(x,v)=>Hn(v+p[x==="y"?"top":"left"],v,v-p[x==="y"?"bottom":"right"]);s&&(u=g(h,u)),l&&(f=g(m,f));let y=c.fn({...t,[h]:u,[m]:f});return{...y,data:{x:y.x-o,y:y.y-a,enabled:{[h]:s,[m]:l}}}}}};function qn(){return typeof window<"u"}function nr(e){return Kc(e)?(e.nodeName||"").toLowerCase():"#document"}function xt(e){var t;return(e==null||(t=e.ownerDocument)==null?void 0:t.defaultView)||window}function ho(e){var t;return(t=(Kc(e)?e.ownerDocument:e.document)||window.document)==null?void 0:t.documentElement}function Kc(e){return qn()?e instanceof Node||e instanceof xt(e).Node:!1}function jt(e){return qn()?e instanceof Element||e instanceof xt(e).Element:!1}function Uo(e){return qn()?e instanceof HTMLElement||e instanceof xt(e).HTMLElement:!1}function Uc(e){return!qn()||typeof ShadowRoot>"u"?!1:e instanceof ShadowRoot||e instanceof xt(e).ShadowRoot}function Yr(e){let{overflow:t,overflowX:o,overflowY:a,display:r}=eo(e);return/auto|scroll|overlay|hidden|clip/.test(t+a+o)&&r!=="inline"&&r!=="contents"}function Qc(e){return/^(table|td|th)$/.test(nr(e))}var Os=[":popover-open",":modal"];function Xr(e){if(typeof e.matches!="function")return!1;for(let t=0;t<Os.length;)try{if(e.matches(Os[t]))return!0;t++}catch{Os.splice(t,1)}return!1}var Wh=/transform|translate|scale|rotate|perspective|filter/,qh=/paint|layout|strict|content/,Ma=e=>!!e&&e!=="none",As;function jn(e){let t=jt(e)?eo(e):e;return Ma(t.transform)||Ma(t.translate)||Ma(t.scale)||Ma(t.rotate)||Ma(t.perspective)||!Vn()&&(Ma(t.backdropFilter)||Ma(t.filter))||Wh.test(t.willChange||"")||qh.test(t.contain||"")}function Gc(e){let t=sa(e);for(;Uo(t)&&!Fa(t);){if(jn(t))return t;if(Xr(t))return null;t=sa(t)}return null}function Vn(){return As==null&&(As=typeof CSS<"u"&&CSS.supports&&CSS.supports("-webkit-backdrop-filter","none")),As}function Fa(e){return/^(html|body|#document)$/.test(nr(e))}function eo(e){return xt(e).getComputedStyle(e)}function Un(e){return jt(e)?{scrollLeft:e.scrollLeft,scrollTop:e.scrollTop}:{scrollLeft:e.scrollX,scrollTop:e.scrollY}}function sa(e){if(nr(e)==="html")return e;let t=e.assignedSlot||e.parentNode||Uc(e)&&e.host||ho(e);return Uc(t)?t.host:t}function Jc(e){let t=sa(e);return Fa(t)?(e.ownerDocument||e).body||ho(e):Uo(t)&&Yr(t)?t:Jc(t)}function Da(e,t,o){var a;t===void 0&&(t=[]),o===void 0&&(o=!0);let r=Jc(e),i=r===((a=e.ownerDocument)==null?void 0:a.body)||r===ho(e),s=xt(r);if(i){let l=Kn(s);return t.concat(s,s.visualViewport||[],r&&Yr(r)?r:[],l&&o?Da(l):[])}else return t.concat(r,Da(r,[],o))}function Kn(e){return e.parent&&Object.getPrototypeOf(e.parent)?e.frameElement:null}function Zc(e){let t=eo(e),o=parseFloat(t.width)||0,a=parseFloat(t.height)||0,r=Uo(e),i=r?e.offsetWidth:o,s=r?e.offsetHeight:a,l=Kr(o)!==i||Kr(a)!==s;return l&&(o=i,a=s),{width:o,height:a,$:l}}function Ds(e){return jt(e)?e:e.contextElement}function Zr(e){let t=Ds(e);if(!Uo(t))return Vo(1);let o=t.getBoundingClientRect(),{width:a,height:r,$:i}=Zc(t),s=(i?Kr(o.width):o.width)/a,l=(i?Kr(o.height):o.height)/r;return{x:s&&Number.isFinite(s)?s:1,y:l&&Number.isFinite(l)?l:1}}var jh=Vo(0);function ed(e){let t=xt(e);return!Vn()||!t.visualViewport?jh:{x:t.visualViewport.offsetLeft,y:t.visualViewport.offsetTop}}function Vh(e,t,o){return t===void 0&&(t=!1),!!o&&t&&o===xt(e)}function en(e,t,o,a){t===void 0&&(t=!1),o===void 0&&(o=!1);let r=e.getBoundingClientRect(),i=Ds(e),s=t&&(!a||jt(a))?Zr(a||e):Vo(1),l=Vh(i,o,a)?ed(i):Vo(0),c=(r.left+l.x)/s.x,d=(r.top+l.y)/s.y,p=r.width/s.x,m=r.height/s.y;if(i&&a){let h=xt(i),u=jt(a)?xt(a):a,f=h,g=Kn(f);for(;g&&u!==f;){let y=Zr(g),x=g.getBoundingClientRect(),v=eo(g),k=x.left+(g.clientLeft+parseFloat(v.paddingLeft))*y.x,w=x.top+(g.clientTop+parseFloat(v.paddingTop))*y.y;c*=y.x,d*=y.y,p*=y.x,m*=y.y,c+=k,d+=w,f=xt(g),g=Kn(f)}}return Aa({width:p,height:m,x:c,y:d})}function Qn(e){return e.currentCSSZoom||1}function Gn(e,t){return t===void 0&&(t=e.getBoundingClientRect()),t.left+e.scrollLeft}function td(e,t){let o=e.getBoundingClientRect(),a=o.left+t.scrollLeft-Gn(e,o),r=o.top+t.scrollTop;return{x:a,y:r}}function Uh(e){let{elements:t,rect:o,offsetParent:a,strategy:r}=e,i=r==="fixed",s=ho(a);if(a===s)return o;let l={scrollLeft:0,scrollTop:0},c=Vo(1),d=0,p=0,m=Uo(a);if((m||!i)&&((nr(a)!=="body"||Yr(s))&&(l=Un(a)),m)){let u=en(a);c=Zr(a),d=u.x+a.clientLeft*c.x,p=u.y+a.clientTop*c.y}let h=!m&&!i?td(s,l):Vo(0);return!jt(a)&&t&&(c=Vo(Qn(t.floating))),{width:o.width*c.x,height:o.height*c.y,x:o.x*c.x-l.scrollLeft*(m?c.x:1)+d+h.x,y:o.y*c.y-l.scrollTop*(m?c.y:1)+p+h.y}}function Kh(e){return e.getClientRects?Array.from(e.getClientRects()):[]}function Qh(e){let t=Un(e),o=e.ownerDocument.body||e,a=ia(e.scrollWidth,e.clientWidth,o.scrollWidth,o.clientWidth),r=ia(e.scrollHeight,e.clientHeight,o.scrollHeight,o.clientHeight),i=-t.scrollLeft+Gn(e),s=-t.scrollTop;return eo(o).direction==="rtl"&&(i+=ia(e.clientWidth,o.clientWidth)-a),{width:a,height:r,x:i,y:s}}var Gh=25;function Jh(e,t,o){o===void 0&&(o="viewport");let a=o==="layoutViewport",r=xt(e),i=ho(e),s=r.visualViewport,l=i.clientWidth,c=i.clientHeight,d=0,p=0;if(s){let f=!Vn()||t==="fixed";a?f||(d=-s.offsetLeft,p=-s.offsetTop):(l=s.width,c=s.height,f&&(d=s.offsetLeft,p=s.offsetTop))}let m=i.getBoundingClientRect(),h=Gn(i,m),u=r.document.compatMode==="BackCompat"?l-i.clientWidth:i.clientWidth-i.offsetWidth*Qn(i);if(h<=0&&u>0&&u/Qn(i.ownerDocument.body||i)<=Gh){let f=eo(i).scrollbarGutter;f&&f!=="auto"&&(l-=u)}return{width:l,height:c,x:d,y:p}}function Yh(e,t){let o=en(e,!0,t==="fixed"),a=o.top+e.clientTop,r=o.left+e.clientLeft,i=Zr(e),s=e.clientWidth*i.x,l=e.clientHeight*i.y,c=r*i.x,d=a*i.y;return{width:s,height:l,x:c,y:d}}function Yc(e,t,o){let a;if(t==="viewport"||t==="layoutViewport")a=Jh(e,o,t);else if(t==="document")a=Qh(ho(e));else if(jt(t))a=Yh(t,o);else{let r=ed(e);a={x:t.x-r.x,y:t.y-r.y,width:t.width,height:t.height}}return Aa(a)}function Xh(e,t){let o=t.get(e);if(o)return o;let a=Da(e,[],!1).filter(l=>jt(l)&&!Fa(l)),r=null,i=eo(e).position==="fixed",s=i?sa(e):e;for(;jt(s)&&!Fa(s);){let l=eo(s),c=jn(s),d=r?r.position:i?"fixed":"";if(!c&&(d==="fixed"||d==="absolute"&&l.position==="static")?a=a.filter(m=>m!==s):r=l,Xr(s)){let m=Da(s,[],!1);a=a.filter(h=>!m.includes(h));break}s=sa(s)}return t.set(e,a),a}function Zh(e){let{element:t,boundary:o,rootBoundary:a,strategy:r}=e,s=[...o==="clippingAncestors"?Xr(t)?[]:Xh(t,this._c):[].concat(o),a],l=Yc(t,s[0],r),c=l.top,d=l.right,p=l.bottom,m=l.left;for(let h=1;h<s.length;h++){let u=Yc(t,s[h],r);c=ia(u.top,c),d=Ur(u.right,d),p=Ur(u.bottom,p),m=ia(u.left,m)}return{width:d-m,height:p-c,x:m,y:c}}function eg(e){let{width:t,height:o}=Zc(e);return{width:t,height:o}}function tg(e,t,o,a){let r=Uo(t),i=ho(t),s=o==="fixed",l=en(e,!0,s,t),c={scrollLeft:0,scrollTop:0},d=0,p=0;if((r||!s)&&((nr(t)!=="body"||Yr(i))&&(c=Un(t)),r)){let u=en(t,!0,s,t);d=u.x+t.clientLeft,p=u.y+t.clientTop}r||(d=Gn(i));let m=!r&&!s?td(i,c):Vo(0),h=jt(t)?1:Qn(a);return{x:(l.left+c.scrollLeft-d-m.x)/h,y:(l.top+c.scrollTop-p-m.y)/h,width:l.width/h,height:l.height/h}}function Ms(e){return eo(e).position==="static"}function Xc(e,t){if(!Uo(e)||eo(e).position==="fixed")return null;if(t)return t(e);let o=e.offsetParent;return ho(e)===o&&(o=o.ownerDocument.body),o}function od(e,t){let o=xt(e);if(Xr(e))return o;if(!Uo(e)){let r=sa(e);for(;r&&!Fa(r);){if(jt(r)&&!Ms(r))return r;r=sa(r)}return o}let a=Xc(e,t);for(;a&&Qc(a)&&Ms(a);)a=Xc(a,t);return a&&Fa(a)&&Ms(a)&&!jn(a)?o:a||Gc(e)||o}var og=async function(e){let t=this.getOffsetParent||od,o=this.getDimensions,a=await o(e.floating);return{reference:tg(e.reference,await t(e.floating),e.strategy,e.floating),floating:{x:0,y:0,width:a.width,height:a.height}}};function ag(e){return eo(e).direction==="rtl"}var rg={convertOffsetParentRelativeRectToViewportRelativeRect:Uh,getDocumentElement:ho,getClippingRect:Zh,getOffsetParent:od,getElementRects:og,getClientRects:Kh,getDimensions:eg,getScale:Zr,isElement:jt,isRTL:ag};function ad(e,t){return e.x===t.x&&e.y===t.y&&e.width===t.width&&e.height===t.height}function ng(e,t,o){let a=null,r,i=ho(e);function s(){var p;clearTimeout(r),(p=a)==null||p.disconnect(),a=null}function l(p,m){p===void 0&&(p=!1),m===void 0&&(m=1),s();let h=e.getBoundingClientRect(),{left:u,top:f,width:g,height:y}=h;if(p||t(),!g||!y)return;let x=Qr(f),v=Qr(i.clientWidth-(u+g)),k=Qr(i.clientHeight-(f+y)),w=Qr(u),C={rootMargin:-x+"px "+-v+"px "+-k+"px "+-w+"px",threshold:Hn(0,m,1)||1},M=!0;function $(T){let O=T[0].intersectionRatio;if(!ad(h,e.getBoundingClientRect()))return l();if(O!==m){if(!M)return l();O?l(!1,O):r=setTimeout(()=>{l(!1,1e-7)},1e3)}M=!1}try{a=new IntersectionObserver($,{...C,root:i.ownerDocument})}catch{a=new IntersectionObserver($,C)}a.observe(e)}let c=xt(e),d=()=>l(o);return c.addEventListener("resize",d),l(!0),()=>{c.removeEventListener("resize",d),s()}}function rd(e,t,o,a){a===void 0&&(a={});let{ancestorScroll:r=!0,ancestorResize:i=!0,elementResize:s=typeof ResizeObserver=="function",layoutShift:l=typeof IntersectionObserver=="function",animationFrame:c=!1}=a,d=Ds(e),p=r||i?[...d?Da(d):[],...t?Da(t):[]]:[];p.forEach(S=>{r&&S.addEventListener("scroll",o),i&&S.addEventListener("resize",o)});let m=d&&l?ng(d,o,i):null,h=-1,u=null,f=-1,g=-1,y=!1;s&&(u=new ResizeObserver(S=>{let C=!1,M=!1;S.forEach($=>{let{target:T,contentRect:O}=$;if(T!==t){C=!0,M=!0;return}y&&(y=!1,C=!0);let{width:j,height:ee}=O;(j!==f||ee!==g)&&(C=!0),f=j,g=ee}),C&&(u&&t&&(u.unobserve(t),cancelAnimationFrame(h),h=requestAnimationFrame(()=>{var $;($=u)==null||$.observe(t)}),y=M),o())}),d&&!c&&u.observe(d),t&&u.observe(t));let x,v=null,k=!1;c&&w();function w(){let S=en(e);v&&!ad(v,S)&&o(),v=S,k||(x=requestAnimationFrame(w))}return o(),()=>{var S;p.forEach(C=>{r&&C.removeEventListener("scroll",o),i&&C.removeEventListener("resize",o)}),m?.(),(S=u)==null||S.disconnect(),u=null,c&&(k=!0,cancelAnimationFrame(x))}}var nd=jc;var id=Vc,sd=qc;var ld=(e,t,o)=>{let a=new Map,r=o??{},i={...rg,...r.platform,_c:a};return Wc(e,t,{...r,platform:i})};var dt=require("react");var cd=Number.NEGATIVE_INFINITY;function dd(){let e=({timeStamp:t})=>{cd=t};return addEventListener("compositionend",e,!0),()=>removeEventListener("compositionend",e,!0)}function Jn({nativeEvent:{isComposing:e,timeStamp:t}}){return e||t-cd<10}function at(e){return e.key==="Enter"&&!e.shiftKey&&!Jn(e)}function ue(e,t){e.key!=="Escape"||Jn(e)||(e.preventDefault(),e.stopPropagation(),t())}var wt=require("react/jsx-runtime");function q({icon:e,title:t,text:o,children:a}){return(0,wt.jsxs)("div",{className:"at-empty",children:[(0,wt.jsx)("span",{className:"at-empty-icon",children:(0,wt.jsx)(F,{name:e,size:22})}),(0,wt.jsx)("h2",{children:t}),o&&(0,wt.jsx)("p",{children:o}),a&&(0,wt.jsx)("div",{className:"at-row",children:a})]})}function La({error:e,onRetry:t}){return(0,wt.jsx)(q,{icon:"circle-alert",title:n("failed"),text:Ne(e),children:(0,wt.jsx)(b,{kind:"outline",onClick:t,children:n("retry")})})}function G({query:e}){return e.error?(0,wt.jsx)(La,{error:e.error,onRetry:e.reload}):(0,wt.jsx)("div",{className:"at-empty at-loading",role:"status","aria-label":n("loading"),children:(0,wt.jsx)(F,{name:"loader-circle",size:20})})}function Lt({error:e}){return(0,wt.jsxs)("p",{className:"at-error",role:"alert",children:[(0,wt.jsx)(F,{name:"circle-alert"}),Ne(e)]})}var We=require("react/jsx-runtime"),pd=6;function Mo({button:e,children:t}){let o=(0,dt.useId)(),a=(0,dt.useRef)(null),[r,i]=(0,dt.useState)(!1),s=()=>a.current?.hidePopover();return(0,dt.useEffect)(()=>a.current?.addEventListener("beforetoggle",l=>i(l.newState==="open")),[]),(0,dt.useEffect)(()=>{if(!r)return;let l=()=>a.current?.hidePopover();return addEventListener("blur",l),()=>removeEventListener("blur",l)},[r]),(0,dt.useLayoutEffect)(()=>{let[l,c]=[a.current,a.current?.previousElementSibling];if(!r||!l||!c)return;let d=[nd(pd),sd(),id({padding:pd,crossAxis:!0})],p=async()=>{let{x:m,y:h}=await ld(c,l,{strategy:"fixed",placement:"bottom-end",middleware:d});Object.assign(l.style,{left:`${m}px`,top:`${h}px`})};return l.querySelector("button:enabled")?.focus(),rd(c,l,p)},[r]),(0,We.jsxs)(We.Fragment,{children:[(0,We.jsx)(b,{...e,popovertarget:o,"aria-expanded":r}),(0,We.jsx)("div",{ref:a,id:o,className:"at-popover",popover:"auto",onKeyDown:l=>jr(l,["ArrowUp","ArrowDown"])??ue(l,s),children:r&&t(s)})]})}function to({label:e,items:t}){let o=(a,{icon:r,label:i,action:s,disabled:l,danger:c})=>(0,We.jsxs)("button",{type:"button",className:"at-menu-item","data-danger":c,disabled:l,onClick:()=>{a(),s()},children:[(0,We.jsx)(F,{name:r}),i]},i);return(0,We.jsx)(Mo,{button:{icon:"ellipsis",label:e},children:a=>t.map(r=>r&&o(a,r))})}function Vt({label:e,className:t,closesOnBackdrop:o,onClose:a,children:r}){let i=(0,dt.useRef)(null);return(0,dt.useLayoutEffect)(()=>{let s=i.current;return s?.showModal(),()=>s?.close()},[]),(0,We.jsx)("dialog",{ref:i,className:t,"aria-label":e,onKeyDown:s=>ue(s,a),onMouseDown:({target:s})=>o&&s===i.current&&a(),onClose:({target:s})=>s===i.current&&a(),children:r})}function te({title:e,action:t,danger:o,disabled:a,onSubmit:r,onClose:i,children:s}){let[l,c]=(0,dt.useState)({}),d=(0,dt.useRef)();return(0,dt.useEffect)(()=>()=>d.current?.abort(),[]),(0,We.jsx)(Vt,{label:e,className:"at-dialog",onClose:i,children:(0,We.jsxs)("form",{onSubmit:m=>{m.preventDefault(),!l.isBusy&&(c({isBusy:!0}),d.current=new AbortController,r(new FormData(m.currentTarget),d.current.signal).then(h=>h===!1?c({}):i(),h=>c({error:oe(h)})))},children:[(0,We.jsx)("h2",{children:e}),s,l.error&&(0,We.jsx)(Lt,{error:l.error}),(0,We.jsxs)("footer",{children:[(0,We.jsx)(b,{kind:"outline",onClick:i,children:n("cancel")}),(0,We.jsx)(b,{kind:o?"danger":"primary",type:"submit",disabled:a,"aria-busy":l.isBusy,icon:l.isBusy?"loader-circle":void 0,children:t})]})]})})}function V({label:e,hint:t,...o}){let a=(0,dt.useId)();return(0,We.jsxs)("div",{className:"at-field",children:[(0,We.jsx)("label",{htmlFor:a,children:e}),(0,We.jsx)("input",{id:a,className:"at-input",autoComplete:"off","aria-describedby":t&&`${a}hint`,...o}),t&&(0,We.jsx)("small",{id:`${a}hint`,children:t})]})}var Yn=ar(require("react"),1),ud=Yn.createContext(!1),md=()=>Yn.useContext(ud),_x=ud.Provider;var tn=ar(require("react"),1),ig=require("react/jsx-runtime"),sg=tn.createContext(void 0),fd=e=>{let t=tn.useContext(sg);if(e)return e;if(!t)throw new Error("No QueryClient set, use QueryClientProvider to set one");return t};var on=ar(require("react"),1),lg=require("react/jsx-runtime");function cg(){let e=!1;return{clearReset:()=>{e=!1},reset:()=>{e=!0},isReset:()=>e}}var dg=on.createContext(cg()),hd=()=>on.useContext(dg);var Do=class{constructor(){this.listeners=new Set,this.subscribe=this.subscribe.bind(this)}subscribe(e){return this.listeners.add(e),this.onSubscribe(),()=>{this.listeners.delete(e),this.onUnsubscribe()}}hasListeners(){return this.listeners.size>0}onSubscribe(){}onUnsubscribe(){}};var pg=class extends Do{#e;#t;#o;constructor(){super(),this.#o=e=>{if(typeof window<"u"&&window.addEventListener){let t=()=>e();return window.addEventListener("visibilitychange",t,!1),()=>{window.removeEventListener("visibilitychange",t)}}}}onSubscribe(){this.#t||this.setEventListener(this.#o)}onUnsubscribe(){this.hasListeners()||(this.#t?.(),this.#t=void 0)}setEventListener(e){this.#o=e,this.#t?.(),this.#t=e(t=>{typeof t=="boolean"?this.setFocused(t):this.onFocus()})}setFocused(e){this.#e!==e&&(this.#e=e,this.onFocus())}onFocus(){let e=this.isFocused();this.listeners.forEach(t=>{t(e)})}isFocused(){return typeof this.#e=="boolean"?this.#e:globalThis.document?.visibilityState!=="hidden"}},ir=new pg;var ug={setTimeout:(e,t)=>setTimeout(e,t),clearTimeout:e=>clearTimeout(e),setInterval:(e,t)=>setInterval(e,t),clearInterval:e=>clearInterval(e)},mg=class{#e=ug;#t=!1;setTimeoutProvider(e){this.#e=e}setTimeout(e,t){return this.#e.setTimeout(e,t)}clearTimeout(e){this.#e.clearTimeout(e)}setInterval(e,t){return this.#e.setInterval(e,t)}clearInterval(e){this.#e.clearInterval(e)}},Fo=new mg;function gd(e){setTimeout(e,0)}var Ls=typeof window>"u"||"Deno"in globalThis;function Ue(){}function bd(e,t){return typeof e=="function"?e(t):e}function Xn(e){return typeof e=="number"&&e>=0&&e!==1/0}function Zn(e,t){return Math.max(e+(t||0)-Date.now(),0)}function be(e,t){return typeof e=="function"?e(t):e}function ei(e,t){let{type:o="all",exact:a,fetchStatus:r,predicate:i,queryKey:s,stale:l}=e;if(s){if(a){if(t.queryHash!==an(s,t.options))return!1}else if(!la(t.queryKey,s))return!1}if(o!=="all"){let c=t.isActive();if(o==="active"&&!c||o==="inactive"&&c)return!1}return!(typeof l=="boolean"&&t.isStale()!==l||r&&r!==t.state.fetchStatus||i&&!i(t))}function ti(e,t){let{exact:o,status:a,predicate:r,mutationKey:i}=e;if(i){if(!t.options.mutationKey)return!1;if(o){if(za(t.options.mutationKey)!==za(i))return!1}else if(!la(t.options.mutationKey,i))return!1}return!(a&&t.state.status!==a||r&&!r(t))}function an(e,t){return(t?.queryKeyHashFn||za)(e)}function za(e){return JSON.stringify(e,(t,o)=>Fs(o)?Object.keys(o).sort().reduce((a,r)=>(a[r]=o[r],a),{}):o)}function la(e,t){if(e===t)return!0;if(typeof e!=typeof t)return!1;if(e&&t&&typeof e=="object"&&typeof t=="object"){if(Array.isArray(e)!==Array.isArray(t))return!1;if(Array.isArray(e)&&Array.isArray(t)){if(t.length>e.length)return!1;for(let a=0;a<t.length;a++)if(!la(e[a],t[a]))return!1;return!0}let o=Object.keys(t);for(let a of o)if(!la(e[a],t[a]))return!1;return!0}return!1}var xd=Object.prototype.hasOwnProperty;function zs(e,t,o=0){if(e===t)return e;if(o>500)return t;let a=yd(e)&&yd(t);if(!a&&!(Fs(e)&&Fs(t)))return t;let r=(a?e:Object.keys(e)).length,i=a?t:Object.keys(t),s=i.length,l=a?new Array(s):{},c=0;for(let d=0;d<s;d++){let p=a?d:i[d],m=e[p],h=t[p];if(m===h){l[p]=m,(a?d<r:xd.call(e,p))&&c++;continue}if(m===null||h===null||typeof m!="object"||typeof h!="object"){l[p]=h;continue}let u=zs(m,h,o+1);l[p]=u,u===m&&c++}return r===s&&c===r?e:l}function oi(e,t){if(!t||Object.keys(e).length!==Object.keys(t).length)return!1;for(let o of Object.keys(e))if(!xd.call(t,o)||e[o]!==t[o])return!1;return!0}function yd(e){return Array.isArray(e)&&e.length===Object.keys(e).length}function Fs(e){if(!vd(e))return!1;let t=Object.getPrototypeOf(e),o=t?.constructor;if(o===void 0)return!0;if(typeof o!="function")return!1;let a=o.prototype;return!(!vd(a)||!a.hasOwnProperty("isPrototypeOf")||t!==Object.prototype)}function vd(e){return Object.prototype.toString.call(e)==="[object Object]"}function wd(e){return new Promise(t=>{Fo.setTimeout(t,e)})}function rn(e,t,o){return typeof o.structuralSharing=="function"?o.structuralSharing(e,t):o.structuralSharing!==!1?zs(e,t):t}function Is(e){return e}function Bs(e,t,o,a){let r=a?[t,...e]:[...e,t];return o&&r.length>o?a?r.slice(0,o):r.slice(-o):r}var sr=Symbol();function ai(e,t){return!e.queryFn&&t?.initialPromise?()=>t.initialPromise:!e.queryFn||e.queryFn===sr?()=>Promise.reject(new Error(`Missing queryFn: '${e.queryHash}'`)):e.queryFn}function ri(e,t){return typeof e=="function"?e(...t):!!e}var nn=Symbol();function kd(e,t,o,a){let r=!1,i;return Object.defineProperties(e,{[nn]:{value:a},signal:{enumerable:!0,get:()=>(i??=t(),r||(r=!0,i.aborted?o():i.addEventListener("abort",o,{once:!0})),i)}}),e}var fg=()=>Ls,lr=()=>fg();function Nd(e){return{onFetch:(t,o)=>{let a=t.options,r=t.fetchOptions?.meta?.fetchMore?.direction,i=t.state.data?.pages||[],s=t.state.data?.pageParams||[],l={pages:[],pageParams:[]},c=0,d=async()=>{let p=!1,m=t,h=g=>{kd(g,()=>t.signal,()=>p=!0,m[nn])},u=ai(t.options,t.fetchOptions),f=async(g,y,x)=>{if(p)return Promise.reject(t.signal.reason);if(y==null&&g.pages.length)return Promise.resolve(g);let k=(()=>{let C={client:t.client,queryKey:t.queryKey,pageParam:y,direction:x?"backward":"forward",meta:t.options.meta};return h(C),C})(),w=await u(k),{maxPages:S}=t.options;return{pages:Bs(g.pages,w,S,x),pageParams:Bs(g.pageParams,y,S,x)}};if(r&&i.length){let g=r==="backward",y=g?hg:Sd,x={pages:i,pageParams:s};l=await f(x,y(a,x),g)}else{let g=e??i.length;do{let y=c===0?s[0]===void 0?a.initialPageParam:s[0]:Sd(a,l);if(c>0&&y==null)break;l=await f(l,y),c++}while(c<g)}return l};t.options.persister?t.fetchFn=()=>t.options.persister?.(d,{client:t.client,queryKey:t.queryKey,meta:t.options.meta,signal:t.signal},o):t.fetchFn=d}}}function Sd(e,{pages:t,pageParams:o}){let a=t.length-1;return t.length>0?e.getNextPageParam(t[a],t,o[a],o):void 0}function hg(e,{pages:t,pageParams:o}){return t.length>0?e.getPreviousPageParam?.(t[0],t,o[0],o):void 0}var Cd=gd;function gg(){let e=[],t=0,o=l=>{l()},a=l=>{l()},r=Cd,i=l=>{t?e.push(l):r(()=>{o(l)})},s=()=>{let l=e;e=[],l.length&&r(()=>{a(()=>{l.forEach(c=>{o(c)})})})};return{batch:l=>{let c;t++;try{c=l()}finally{t--,t||s()}return c},batchCalls:l=>(...c)=>{i(()=>{l(...c)})},schedule:i,setNotifyFunction:l=>{o=l},setBatchNotifyFunction:l=>{a=l},setScheduler:l=>{r=l}}}var Te=gg();var ni=class{#e;destroy(){this.clearGcTimeout()}scheduleGc(){this.clearGcTimeout(),Xn(this.gcTime)&&(this.#e=Fo.setTimeout(()=>{this.optionalRemove()},this.gcTime))}updateGcTime(e){this.gcTime=Math.max(this.gcTime||0,e??(lr()?1/0:3e5))}clearGcTimeout(){this.#e!==void 0&&(Fo.clearTimeout(this.#e),this.#e=void 0)}};var yg=class extends Do{#e=!0;#t;#o;constructor(){super(),this.#o=e=>{if(typeof window<"u"&&window.addEventListener){let t=()=>e(!0),o=()=>e(!1);return window.addEventListener("online",t,!1),window.addEventListener("offline",o,!1),()=>{window.removeEventListener("online",t),window.removeEventListener("offline",o)}}}}onSubscribe(){this.#t||this.setEventListener(this.#o)}onUnsubscribe(){this.hasListeners()||(this.#t?.(),this.#t=void 0)}setEventListener(e){this.#o=e,this.#t?.(),this.#t=e(this.setOnline.bind(this))}setOnline(e){this.#e!==e&&(this.#e=e,this.listeners.forEach(t=>{t(e)}))}isOnline(){return this.#e}},cr=new yg;function vg(e){return Math.min(1e3*2**e,3e4)}function _s(e){return(e??"online")==="online"?cr.isOnline():!0}var ii=class extends Error{constructor(e){super("CancelledError"),this.revert=e?.revert,this.silent=e?.silent}};function si(e){let t=!1,o=0,a,r="pending",i,s,l=new Promise((v,k)=>{i=v,s=k});l.catch(Ue);let c=()=>r!=="pending",d=v=>{if(!c()){let k=new ii(v);g(k),e.onCancel?.(k)}},p=()=>{t=!0},m=()=>{t=!1},h=()=>ir.isFocused()&&(e.networkMode==="always"||cr.isOnline())&&e.canRun(),u=()=>_s(e.networkMode)&&e.canRun(),f=v=>{c()||(a?.(),r="resolved",i(v))},g=v=>{c()||(a?.(),r="rejected",s(v))},y=v=>new Promise(k=>{a=w=>{(c()||v())&&k(w)},e.onPause?.()}).then(()=>{a=void 0,c()||e.onContinue?.()}),x=()=>{if(c())return;let v,k=o===0?e.initialPromise:void 0;try{v=k??e.fn()}catch(w){v=Promise.reject(w)}Promise.resolve(v).then(f).catch(w=>{if(c())return;let S=e.retry??(lr()?0:3),C=e.retryDelay??vg,M=typeof C=="function"?C(o,w):C,$=S===!0||typeof S=="number"&&o<S||typeof S=="function"&&S(o,w);if(t||!$){g(w);return}o++,e.onFail?.(o,w),wd(M).then(()=>c()||h()?void 0:y(h)).then(()=>{t?g(w):x()})})};return{promise:l,status:()=>r,cancel:d,continue:()=>(a?.(),l),cancelRetry:p,continueRetry:m,canStart:u,start:()=>(u()?x():y(u).then(x),l)}}var Ed=class extends ni{#e;#t;#o;#a;#n;#r;#i;#l;#c;constructor(e){super(),this.#c=!1,this.#l=e.defaultOptions,this.setOptions(e.options),this.observers=[],this.#n=e.client,this.#a=this.#n.getQueryCache(),this.queryKey=e.queryKey,this.queryHash=e.queryHash,this.#t=Pd(this.options),this.state=e.state??this.#t,this.scheduleGc()}get meta(){return this.options.meta}get queryType(){return this.#e}get promise(){return this.#r?.promise}setOptions(e){if(this.options={...this.#l,...e},e?._type&&(this.#e=e._type),this.updateGcTime(this.options.gcTime),this.state&&this.state.data===void 0){let t=Pd(this.options);t.data!==void 0&&(this.setState(Rd(t.data,t.dataUpdatedAt)),this.#t=t)}}optionalRemove(){!this.observers.length&&this.state.fetchStatus==="idle"&&this.#a.remove(this)}setData(e,t){let o=rn(this.state.data,e,this.options);return this.#s({data:o,type:"success",dataUpdatedAt:t?.updatedAt,manual:t?.manual}),o}setState(e){this.#s({type:"setState",state:e})}cancel(e){let t=this.#r?.promise;return this.#r?.cancel(e),t?t.then(Ue).catch(Ue):Promise.resolve()}destroy(){this.cancel({silent:!0}),super.destroy()}get resetState(){return this.#t}reset(){this.destroy(),this.setState(this.resetState)}isActive(){return this.observers.some(e=>be(e.options.enabled,this)!==!1)}isDisabled(){return this.getObserversCount()>0?!this.isActive():this.options.queryFn===sr||!this.isFetched()}isFetched(){return this.state.dataUpdateCount+this.state.errorUpdateCount>0}isStatic(){return this.state.data===void 0?!1:this.getObserversCount()>0?this.observers.some(e=>be(e.options.staleTime,this)==="static"):!1}isStale(){return this.getObserversCount()>0?this.observers.some(e=>e.getCurrentResult().isStale):this.state.data===void 0||this.state.isInvalidated}isStaleByTime(e=0){return this.state.data===void 0?!0:e==="static"?!1:this.state.isInvalidated?!0:!Zn(this.state.dataUpdatedAt,e)}onFocus(){this.observers.find(e=>e.shouldFetchOnWindowFocus())?.refetch({cancelRefetch:!1}),this.#r?.continue()}onOnline(){this.observers.find(e=>e.shouldFetchOnReconnect())?.refetch({cancelRefetch:!1}),this.#r?.continue()}addObserver(e){this.observers.includes(e)||(this.observers.push(e),this.clearGcTimeout(),this.#a.notify({type:"observerAdded",query:this,observer:e}))}removeObserver(e){let t=this.observers.indexOf(e);t!==-1&&(this.observers.splice(t,1),this.observers.length||(this.#r&&(this.#c||this.state.fetchStatus==="paused"&&this.state.status==="pending"?this.#r.cancel({revert:!0}):this.#r.cancelRetry()),this.#d()),this.#a.notify({type:"observerRemoved",query:this,observer:e}))}getObserversCount(){return this.observers.length}invalidate(){this.state.isInvalidated||this.#s({type:"invalidate"})}async fetch(e,t){if(this.state.fetchStatus!=="idle"&&this.#r?.status()!=="rejected"){if(this.state.data!==void 0&&t?.cancelRefetch)this.cancel({silent:!0});else if(this.#r&&this.#i)return this.#r.continueRetry(),this.#i}if(e&&this.setOptions(e),!this.options.queryFn){let d=this.observers.find(p=>p.options.queryFn);d&&this.setOptions(d.options)}let o=new AbortController,a=d=>{Object.defineProperties(d,{[nn]:{value:o.signal,enumerable:!0},signal:{enumerable:!0,get:()=>(this.#c=!0,o.signal)}})},r=()=>{let d=ai(this.options,t),m=(()=>{let h={client:this.#n,queryKey:this.queryKey,meta:this.meta};return a(h),h})();return this.#c=!1,this.options.persister?this.options.persister(d,m,this):d(m)},s=(()=>{let d={fetchOptions:t,options:this.options,queryKey:this.queryKey,client:this.#n,state:this.state,fetchFn:r};return a(d),d})();(this.#e==="infinite"?Nd(this.options.pages):this.options.behavior)?.onFetch(s,this),this.#o=this.state,(this.state.fetchStatus==="idle"||this.state.fetchMeta!==s.fetchOptions?.meta)&&this.#s({type:"fetch",meta:s.fetchOptions?.meta});let l=this.#r=si({initialPromise:t?.initialPromise,fn:s.fetchFn,onCancel:d=>{d instanceof ii&&d.revert&&this.setState({...this.#o,fetchStatus:"idle"}),o.abort()},onFail:(d,p)=>{this.#s({type:"failed",failureCount:d,error:p})},onPause:()=>{this.#s({type:"pause"})},onContinue:()=>{this.#s({type:"continue"})},retry:s.options.retry,retryDelay:s.options.retryDelay,networkMode:s.options.networkMode,canRun:()=>!0}),c=(async()=>{try{let d=await l.promise;if(d===void 0)throw new Error(`${this.queryHash} data is undefined`);return this.setData(d),this.#a.config.onSuccess?.(d,this),this.#a.config.onSettled?.(d,this.state.error,this),d}catch(d){if(d instanceof ii){if(d.silent){if(this.#r!==l&&this.#i)return this.#i;throw d}else if(d.revert){if(this.state.data===void 0)throw d;return this.state.data}}throw this.#s({type:"error",error:d}),this.#a.config.onError?.(d,this),this.#a.config.onSettled?.(this.state.data,d,this),d}finally{this.#r===l&&(this.#r=void 0,this.#i=void 0),this.#d()}})();return this.#i=c,l.start(),c}#d(){this.#a.get(this.queryHash)===this&&this.scheduleGc()}#s(e){let t=o=>{switch(e.type){case"failed":return{...o,fetchFailureCount:e.failureCount,fetchFailureReason:e.error};case"pause":return{...o,fetchStatus:"paused"};case"continue":return{...o,fetchStatus:"fetching"};case"fetch":return{...o,...$s(o.data,this.options),fetchMeta:e.meta??null};case"success":{let a={...o,...Rd(e.data,e.dataUpdatedAt),dataUpdateCount:o.dataUpdateCount+1,...!e.manual&&{fetchStatus:"idle",fetchFailureCount:0,fetchFailureReason:null}};return this.#o=e.manual?a:void 0,a}case"error":{let a=e.error;return{...o,error:a,errorUpdateCount:o.errorUpdateCount+1,errorUpdatedAt:Date.now(),fetchFailureCount:o.fetchFailureCount+1,fetchFailureReason:a,fetchStatus:"idle",status:"error",isInvalidated:!0}}case"invalidate":return{...o,isInvalidated:!0};case"setState":return{...o,...e.state}}};this.state=t(this.state),Te.batch(()=>{this.observers.slice().forEach(o=>{o.onQueryUpdate()}),this.#a.notify({query:this,type:"updated",action:e})})}};function $s(e,t){return{fetchFailureCount:0,fetchFailureReason:null,fetchStatus:_s(t.networkMode)?"fetching":"paused",...e===void 0&&{error:null,status:"pending"}}}function Rd(e,t){return{data:e,dataUpdatedAt:t??Date.now(),error:null,isInvalidated:!1,status:"success"}}function Pd(e){let t=typeof e.initialData=="function"?e.initialData():e.initialData,o=t!==void 0,a=o?typeof e.initialDataUpdatedAt=="function"?e.initialDataUpdatedAt():e.initialDataUpdatedAt:0;return{data:t,dataUpdateCount:0,dataUpdatedAt:o?a??Date.now():0,error:null,errorUpdateCount:0,errorUpdatedAt:0,fetchFailureCount:0,fetchFailureReason:null,fetchMeta:null,isInvalidated:!1,status:o?"success":"pending",fetchStatus:"idle"}}var Ws=class extends Do{#e;#t=void 0;#o=void 0;#a=void 0;#n;#r;#i;#l;#c;#d;#s;#u;#p;#f=new Set;constructor(e,t){super(),this.options=t,this.#e=e,this.#r=null,this.bindMethods(),this.setOptions(t)}bindMethods(){this.refetch=this.refetch.bind(this)}onSubscribe(){this.listeners.size===1&&(this.#t.addObserver(this),Td(this.#t,this.options)?this.#m():this.updateResult(),this.#b())}onUnsubscribe(){this.hasListeners()||this.destroy()}shouldFetchOnReconnect(){return Hs(this.#t,this.options,this.options.refetchOnReconnect)}shouldFetchOnWindowFocus(){return Hs(this.#t,this.options,this.options.refetchOnWindowFocus)}destroy(){this.listeners=new Set,this.#x(),this.#w(),this.#t.removeObserver(this)}setOptions(e){let t=this.options,o=this.#t;if(this.options=this.#e.defaultQueryOptions(e),this.options.enabled!==void 0&&typeof this.options.enabled!="boolean"&&typeof this.options.enabled!="function"&&typeof be(this.options.enabled,this.#t)!="boolean")throw new Error("Expected enabled to be a boolean or a callback that returns a boolean");this.#k(),this.#t.setOptions(this.options),t._defaulted&&!oi(this.options,t)&&this.#e.getQueryCache().notify({type:"observerOptionsUpdated",query:this.#t,observer:this});let a=this.hasListeners();a&&Od(this.#t,o,this.options,t)&&this.#m(),this.updateResult(),a&&(this.#t!==o||be(this.options.enabled,this.#t)!==be(t.enabled,this.#t)||be(this.options.staleTime,this.#t)!==be(t.staleTime,this.#t))&&this.#g();let r=this.#y();a&&(this.#t!==o||be(this.options.enabled,this.#t)!==be(t.enabled,this.#t)||r!==this.#p)&&this.#v(r)}getOptimisticResult(e){let t=this.#e.getQueryCache().build(this.#e,e),o=this.createResult(t,e);return oi(this.getCurrentResult(),o)||(this.#a=o,this.#n=e),o}getCurrentResult(){return this.#a}trackResult(e,t){return new Proxy(e,{get:(o,a)=>(this.trackProp(a),t?.(a),Reflect.get(o,a))})}trackProp(e){this.#f.add(e)}getCurrentQuery(){return this.#t}refetch({...e}={}){return this.fetch({...e})}fetchOptimistic(e){let t=this.#e.defaultQueryOptions(e),o=this.#e.getQueryCache().build(this.#e,t),a=()=>{},r,i=new Promise(s=>{r=s,a=this.#e.getQueryCache().subscribe(l=>{l.type==="updated"&&l.query.queryHash===o.queryHash&&o.state.data!==void 0&&(a(),s(this.createResult(o,t)))})});return Promise.race([o.fetch(t).then(()=>{let s=this.createResult(o,t);return r?.(s),s}).finally(()=>{a()}),i])}fetch(e){return this.#m({...e,cancelRefetch:e.cancelRefetch??!0}).then(()=>(this.updateResult(),this.#a))}#m(e){this.#k();let t=this.#t.fetch(this.options,e);return e?.throwOnError||(t=t.catch(Ue)),t}#h(e){return!lr()&&be(this.options.enabled,this.#t)!==!1&&Xn(e)}#g(){this.#x();let e=be(this.options.staleTime,this.#t);if(this.#a.isStale||!this.#h(e))return;let t=Zn(this.#a.dataUpdatedAt,e)+1;this.#s=Fo.setTimeout(()=>{this.#a.isStale||this.updateResult()},t)}#y(){return be(this.options.refetchInterval,this.#t)??!1}#v(e){this.#w(),this.#p=e,!(this.#p===0||!this.#h(this.#p))&&(this.#u=Fo.setInterval(()=>{(this.options.refetchIntervalInBackground||ir.isFocused())&&this.#m()},this.#p))}#b(){this.#g(),this.#v(this.#y())}#x(){this.#s!==void 0&&(Fo.clearTimeout(this.#s),this.#s=void 0)}#w(){this.#u!==void 0&&(Fo.clearInterval(this.#u),this.#u=void 0)}createResult(e,t){let o=this.#t,a=this.options,r=this.#a,i=this.#n,s=e!==o?e.state:this.#o,{state:l}=e,c={...l},d=!1,p;if(t._optimisticResults){let w=this.hasListeners(),S=!w&&Td(e,t),C=w&&Od(e,o,t,a);(S||C)&&(c={...c,...$s(l.data,e.options)}),t._optimisticResults==="isRestoring"&&(c.fetchStatus="idle")}let{error:m,errorUpdatedAt:h,status:u}=c;p=c.data;let f=!1;if(t.placeholderData!==void 0&&p===void 0&&u==="pending"){let w,S=r?.isPlaceholderData&&t.placeholderData===i?.placeholderData;S?(w=r.data,f=!0):w=typeof t.placeholderData=="function"?t.placeholderData(this.#d?.state.data,this.#d):t.placeholderData,(S||w!==void 0)&&(u="success",p=rn(t.select&&!f?this.#l:r?.data,w,t),d=!0)}if(t.select&&p!==void 0&&!f)if(p===this.#l&&t.select===this.#i)p=this.#c;else try{this.#i=t.select,this.#l=p,p=t.select(p),p=rn(r?.data,p,t),this.#c=p,this.#r=null}catch(w){this.#r=w}else p===void 0&&(this.#l=void 0,this.#r=null);this.#r&&(m=this.#r,p=this.#c,h=r?.error===m?r.errorUpdatedAt:Date.now(),u="error",d=!1);let g=c.fetchStatus==="fetching",y=u==="pending",x=u==="error",v=y&&g,k=p!==void 0;return{status:u,fetchStatus:c.fetchStatus,isPending:y,isSuccess:u==="success",isError:x,isInitialLoading:v,isLoading:v,data:p,dataUpdatedAt:c.dataUpdatedAt,error:m,errorUpdatedAt:h,failureCount:c.fetchFailureCount,failureReason:c.fetchFailureReason,errorUpdateCount:c.errorUpdateCount,isFetched:e.isFetched(),isFetchedAfterMount:c.dataUpdateCount>s.dataUpdateCount||c.errorUpdateCount>s.errorUpdateCount,isFetching:g,isRefetching:g&&!y,isLoadingError:x&&!k,isPaused:c.fetchStatus==="paused",isPlaceholderData:d,isRefetchError:x&&k,isStale:qs(e,t),refetch:this.refetch,isEnabled:be(t.enabled,e)!==!1}}updateResult(){let e=this.#a,t=this.createResult(this.#t,this.options);if(this.#n=this.options,this.#t.state.data!==void 0&&(this.#d=this.#t),oi(t,e))return;this.#a=t;let a=(()=>{if(!e)return!0;let{notifyOnChangeProps:r}=this.options,i=typeof r=="function"?r():r;if(i==="all"||!i&&!this.#f.size||this.options.throwOnError&&this.#a.error!==e.error)return!0;for(let s of i??this.#f)if(this.#a[s]!==e[s])return!0;return!1})();Te.batch(()=>{a&&this.listeners.forEach(r=>{r(this.#a)}),this.#e.getQueryCache().notify({query:this.#t,type:"observerResultsUpdated"})})}#k(){let e=this.#e.getQueryCache().build(this.#e,this.options);if(e===this.#t)return;let t=this.#t;this.#t=e,this.#o=e.state,this.hasListeners()&&(t?.removeObserver(this),e.addObserver(this))}onQueryUpdate(){this.updateResult(),this.hasListeners()&&this.#b()}};function bg(e,t){return be(t.enabled,e)!==!1&&e.state.data===void 0&&!(e.state.status==="error"&&be(t.retryOnMount,e)===!1)}function Td(e,t){return bg(e,t)||e.state.data!==void 0&&Hs(e,t,t.refetchOnMount)}function Hs(e,t,o){if(be(t.enabled,e)!==!1&&be(t.staleTime,e)!=="static"){let a=be(o,e);return a==="always"||a!==!1&&qs(e,t)}return!1}function Od(e,t,o,a){return(e!==t||be(a.enabled,e)===!1)&&(!o.suspense||e.state.status!=="error")&&qs(e,o)}function qs(e,t){return be(t.enabled,e)!==!1&&e.isStaleByTime(be(t.staleTime,e))}var Ad=class extends ni{#e;#t;#o;#a;constructor(e){super(),this.#e=e.client,this.mutationId=e.mutationId,this.#o=e.mutationCache,this.#t=[],this.state=e.state||xg(),this.setOptions(e.options),this.scheduleGc()}setOptions(e){this.options=e,this.updateGcTime(this.options.gcTime)}get meta(){return this.options.meta}addObserver(e){this.#t.includes(e)||(this.#t.push(e),this.clearGcTimeout(),this.#o.notify({type:"observerAdded",mutation:this,observer:e}))}removeObserver(e){this.#t=this.#t.filter(t=>t!==e),this.#o.has(this)&&this.scheduleGc(),this.#o.notify({type:"observerRemoved",mutation:this,observer:e})}optionalRemove(){this.#t.length||(this.state.status==="pending"?this.scheduleGc():this.#o.remove(this))}continue(){return this.#a?.continue()??(this.state.status==="pending"?this.execute(this.state.variables):Promise.resolve())}async execute(e){let t=()=>{this.#n({type:"continue"})},o={client:this.#e,meta:this.options.meta,mutationKey:this.options.mutationKey},a=this.#a=si({fn:()=>this.options.mutationFn?this.options.mutationFn(e,o):Promise.reject(new Error("No mutationFn found")),onFail:(s,l)=>{this.#n({type:"failed",failureCount:s,error:l})},onPause:()=>{this.#n({type:"pause"})},onContinue:t,retry:this.options.retry??0,retryDelay:this.options.retryDelay,networkMode:this.options.networkMode,canRun:()=>this.#o.canRun(this)}),r=this.state.status==="pending",i=!a.canStart();try{if(r)t();else{this.#n({type:"pending",variables:e,isPaused:i}),this.#o.config.onMutate&&await this.#o.config.onMutate(e,this,o);let l=await this.options.onMutate?.(e,o);l!==this.state.context&&this.#n({type:"pending",context:l,variables:e,isPaused:i})}this.state.isPaused&&a.canStart()&&t();let s=await a.start();return await this.#o.config.onSuccess?.(s,e,this.state.context,this,o),await this.options.onSuccess?.(s,e,this.state.context,o),await this.#o.config.onSettled?.(s,null,this.state.variables,this.state.context,this,o),await this.options.onSettled?.(s,null,e,this.state.context,o),this.#n({type:"success",data:s}),s}catch(s){try{await this.#o.config.onError?.(s,e,this.state.context,this,o)}catch(l){Promise.reject(l)}try{await this.options.onError?.(s,e,this.state.context,o)}catch(l){Promise.reject(l)}try{await this.#o.config.onSettled?.(void 0,s,this.state.variables,this.state.context,this,o)}catch(l){Promise.reject(l)}try{await this.options.onSettled?.(void 0,s,e,this.state.context,o)}catch(l){Promise.reject(l)}throw this.#n({type:"error",error:s}),s}finally{this.#a===a&&(this.#a=void 0),this.#o.runNext(this)}}#n(e){let t=o=>{switch(e.type){case"failed":return{...o,failureCount:e.failureCount,failureReason:e.error};case"pause":return{...o,isPaused:!0};case"continue":return{...o,isPaused:!1};case"pending":return{...o,context:e.context,data:void 0,failureCount:0,failureReason:null,error:null,isPaused:e.isPaused,status:"pending",variables:e.variables,submittedAt:Date.now()};case"success":return{...o,data:e.data,failureCount:0,failureReason:null,error:null,status:"success",isPaused:!1};case"error":return{...o,data:void 0,error:e.error,failureCount:o.failureCount+1,failureReason:e.error,isPaused:!1,status:"error"}}};this.state=t(this.state),Te.batch(()=>{this.#t.forEach(o=>{o.onMutationUpdate(e)}),this.#o.notify({mutation:this,type:"updated",action:e})})}};function xg(){return{context:void 0,data:void 0,error:null,failureCount:0,failureReason:null,isPaused:!1,status:"idle",variables:void 0,submittedAt:0}}var Md=class extends Do{#e;#t;#o;constructor(e={}){super(),this.config=e,this.#e=new Set,this.#t=new Map,this.#o=0}build(e,t,o){let a=new Ad({client:e,mutationCache:this,mutationId:++this.#o,options:e.defaultMutationOptions(t),state:o});return this.add(a),a}add(e){this.#e.add(e);let t=li(e);if(typeof t=="string"){let o=this.#t.get(t);o?o.push(e):this.#t.set(t,[e])}this.notify({type:"added",mutation:e})}remove(e){if(this.#e.delete(e)){e.destroy();let t=li(e);if(typeof t=="string"){let o=this.#t.get(t);if(o)if(o.length>1){let a=o.indexOf(e);a!==-1&&o.splice(a,1)}else o[0]===e&&this.#t.delete(t)}}this.notify({type:"removed",mutation:e})}has(e){return this.#e.has(e)}canRun(e){let t=li(e);if(typeof t=="string"){let o=this.#t.get(t)?.find(a=>a.state.status==="pending");return!o||o===e}else return!0}runNext(e){let t=li(e);return typeof t=="string"?this.#t.get(t)?.find(o=>o!==e&&o.state.isPaused)?.continue()??Promise.resolve():Promise.resolve()}clear(){Te.batch(()=>{let e=this.getAll();this.#e.clear(),this.#t.clear(),e.forEach(t=>t.destroy()),e.forEach(t=>{this.notify({type:"removed",mutation:t})})})}getAll(){return Array.from(this.#e)}find(e){let t={exact:!0,...e};return this.getAll().find(o=>ti(t,o))}findAll(e={}){return this.getAll().filter(t=>ti(e,t))}notify(e){Te.batch(()=>{this.listeners.forEach(t=>{t(e)})})}resumePausedMutations(){let e=this.getAll().filter(t=>t.state.isPaused);return Te.batch(()=>Promise.all(e.map(t=>t.continue().catch(Ue))))}};function li(e){return e.options.scope?.id}var Dd=class extends Do{#e;constructor(e={}){super(),this.config=e,this.#e=new Map}build(e,t,o){let a=t.queryKey,r=t.queryHash??an(a,t),i=this.get(r);return i||(i=new Ed({client:e,queryKey:a,queryHash:r,options:e.defaultQueryOptions(t),state:o,defaultOptions:e.getQueryDefaults(a)}),this.add(i)),i}add(e){this.#e.has(e.queryHash)||(this.#e.set(e.queryHash,e),this.notify({type:"added",query:e}))}remove(e){this.#e.get(e.queryHash)===e&&(e.destroy(),this.#e.delete(e.queryHash),this.notify({type:"removed",query:e}))}clear(){Te.batch(()=>{this.getAll().forEach(e=>{this.remove(e)})})}get(e){return this.#e.get(e)}getAll(){return[...this.#e.values()]}find(e){let t={exact:!0,...e};return this.getAll().find(o=>ei(t,o))}findAll(e={}){let t=this.getAll();return Object.keys(e).length>0?t.filter(o=>ei(e,o)):t}notify(e){Te.batch(()=>{this.listeners.forEach(t=>{t(e)})})}onFocus(){Te.batch(()=>{this.getAll().forEach(e=>{e.onFocus()})})}onOnline(){Te.batch(()=>{this.getAll().forEach(e=>{e.onOnline()})})}};var js=class{#e;#t;#o;#a;#n;#r;#i;#l;constructor(e={}){this.#e=e.queryCache||new Dd,this.#t=e.mutationCache||new Md,this.#o=e.defaultOptions||{},this.#a=new Map,this.#n=new Map,this.#r=0}mount(){this.#r++,this.#r===1&&(this.#i=ir.subscribe(async e=>{e&&(await this.resumePausedMutations(),this.#e.onFocus())}),this.#l=cr.subscribe(async e=>{e&&(await this.resumePausedMutations(),this.#e.onOnline())}))}unmount(){this.#r--,this.#r===0&&(this.#i?.(),this.#i=void 0,this.#l?.(),this.#l=void 0)}isFetching(e){return this.#e.findAll({...e,fetchStatus:"fetching"}).length}isMutating(e){return this.#t.findAll({...e,status:"pending"}).length}getQueryData(e){let t=this.defaultQueryOptions({queryKey:e});return this.#e.get(t.queryHash)?.state.data}ensureQueryData(e){let t=this.defaultQueryOptions(e),o=this.#e.build(this,t),a=o.state.data;return a===void 0?this.fetchQuery(e):(e.revalidateIfStale&&o.isStaleByTime(be(t.staleTime,o))&&this.prefetchQuery(t),Promise.resolve(a))}getQueriesData(e){return this.#e.findAll(e).map(({queryKey:t,state:o})=>[t,o.data])}setQueryData(e,t,o){let a=this.defaultQueryOptions({queryKey:e}),r=this.#e.get(a.queryHash)?.state.data,i=bd(t,r);if(i!==void 0)return this.#e.build(this,a).setData(i,{...o,manual:!0})}setQueriesData(e,t,o){return Te.batch(()=>this.#e.findAll(e).map(({queryKey:a})=>[a,this.setQueryData(a,t,o)]))}getQueryState(e){let t=this.defaultQueryOptions({queryKey:e});return this.#e.get(t.queryHash)?.state}removeQueries(e){let t=this.#e;Te.batch(()=>{t.findAll(e).forEach(o=>{t.remove(o)})})}resetQueries(e,t){let o=this.#e;return Te.batch(()=>{let a=o.findAll(e),r=new Set(a);return a.forEach(i=>{i.reset()}),this.refetchQueries({type:"active",predicate:i=>r.has(i)},t)})}cancelQueries(e,t={}){let o={revert:!0,...t},a=Te.batch(()=>this.#e.findAll(e).map(r=>r.cancel(o)));return Promise.all(a).then(Ue).catch(Ue)}invalidateQueries(e,t={}){return Te.batch(()=>(this.#e.findAll(e).forEach(o=>{o.invalidate()}),e?.refetchType==="none"?Promise.resolve():this.refetchQueries({...e,type:e?.refetchType??e?.type??"active"},t)))}refetchQueries(e,t={}){let o={...t,cancelRefetch:t.cancelRefetch??!0},a=Te.batch(()=>this.#e.findAll(e).filter(r=>!r.isDisabled()&&!r.isStatic()).map(r=>{let i=r.fetch(void 0,o),s=r.state.fetchStatus==="paused";return(!o.throwOnError||s)&&(i=i.catch(Ue)),s?Promise.resolve():i}));return Promise.all(a).then(Ue)}async query(e){let t=this.defaultQueryOptions(e);t.retry===void 0&&(t.retry=!1);let o=this.#e.build(this,t),a=o.isStaleByTime(be(t.staleTime,o))?await o.fetch(t):o.state.data,r=t.select;return r?r(a):a}fetchQuery(e){let t=this.defaultQueryOptions(e);t.retry===void 0&&(t.retry=!1);let o=this.#e.build(this,t);return o.isStaleByTime(be(t.staleTime,o))?o.fetch(t):Promise.resolve(o.state.data)}prefetchQuery(e){return this.fetchQuery(e).then(Ue).catch(Ue)}infiniteQuery(e){return e._type="infinite",this.query(e)}fetchInfiniteQuery(e){return e._type="infinite",this.fetchQuery(e)}prefetchInfiniteQuery(e){return this.fetchInfiniteQuery(e).then(Ue).catch(Ue)}ensureInfiniteQueryData(e){return e._type="infinite",this.ensureQueryData(e)}resumePausedMutations(){return cr.isOnline()?this.#t.resumePausedMutations():Promise.resolve()}getQueryCache(){return this.#e}getMutationCache(){return this.#t}getDefaultOptions(){return this.#o}setDefaultOptions(e){this.#o=e}setQueryDefaults(e,t){this.#a.set(za(e),{queryKey:e,defaultOptions:t})}getQueryDefaults(e){let t=[...this.#a.values()],o={};return t.forEach(a=>{la(e,a.queryKey)&&Object.assign(o,a.defaultOptions)}),o}setMutationDefaults(e,t){this.#n.set(za(e),{mutationKey:e,defaultOptions:t})}getMutationDefaults(e){let t=[...this.#n.values()],o={};return t.forEach(a=>{la(e,a.mutationKey)&&Object.assign(o,a.defaultOptions)}),o}defaultQueryOptions(e){if(e._defaulted)return e;let t={...this.#o.queries,...this.getQueryDefaults(e.queryKey),...e,_defaulted:!0};return t.queryHash||(t.queryHash=an(t.queryKey,t)),t.refetchOnReconnect===void 0&&(t.refetchOnReconnect=t.networkMode!=="always"),t.throwOnError===void 0&&(t.throwOnError=!!t.suspense),!t.networkMode&&t.persister&&(t.networkMode="offlineFirst"),t.queryFn===sr&&(t.enabled=!1),t}defaultMutationOptions(e){return e?._defaulted?e:{...this.#o.mutations,...e?.mutationKey&&this.getMutationDefaults(e.mutationKey),...e,_defaulted:!0}}clear(){this.#e.clear(),this.#t.clear()}};var Fd=ar(require("react"),1),Ld=(e,t,o)=>{let a=o?.state.status==="error"&&typeof e.throwOnError=="function"?ri(e.throwOnError,[o.state.error,o]):e.throwOnError;(e.suspense||a)&&(t.isReset()||(e.retryOnMount=!1))},zd=e=>{Fd.useEffect(()=>{e.clearReset()},[e])},Id=({result:e,errorResetBoundary:t,throwOnError:o,query:a,suspense:r})=>e.isError&&!t.isReset()&&!e.isFetching&&a&&(r&&e.data===void 0||ri(o,[e.error,a]));var Bd=e=>{if(e.suspense){let o=r=>r==="static"?r:Math.max(r??1e3,1e3),a=e.staleTime;e.staleTime=typeof a=="function"?(...r)=>o(a(...r)):o(a),typeof e.gcTime=="number"&&(e.gcTime=Math.max(e.gcTime,1e3))}},_d=(e,t)=>e?.suspense&&t.isPending,$d=(e,t,o)=>t.fetchOptimistic(e).catch(()=>{o.clearReset()});var ca=ar(require("react"),1);function Hd(e,t,o){let a=md(),r=hd(),i=fd(o),s=i.defaultQueryOptions(e),l=i.getQueryCache().get(s.queryHash),c=e.subscribed!==!1;s._optimisticResults=a?"isRestoring":c?"optimistic":void 0,Bd(s),Ld(s,r,l),zd(r);let[d]=ca.useState(()=>new t(i,s)),p=d.getOptimisticResult(s);ca.useEffect(()=>{d.setOptions(s)},[s,d]);let m=!a&&c;if(ca.useSyncExternalStore(ca.useCallback(h=>{let u=m?d.subscribe(Te.batchCalls(h)):Ue;return d.updateResult(),u},[d,m]),()=>d.getCurrentResult(),()=>d.getCurrentResult()),_d(s,p))throw $d(s,d,r);if(Id({result:p,errorResetBoundary:r,throwOnError:s.throwOnError,query:l,suspense:s.suspense}))throw p.error;return s.notifyOnChangeProps?p:d.trackResult(p)}function Vs(e,t){return Hd(e,Ws,t)}var Qd=require("react");var Ut=require("react");var Ks=`dsh-atelier:events:${Mt}`,jd=`${Ks}:windows`,wg=2e3,kg=4,Sg=500,ln=new Set,di=new Map,sn,Vd=(e="")=>di.get(e);function Us(e){e.type==="connected"&&di.clear();let t=e.type==="connected"?e.turns:e.type==="turn"?[e.turn]:[];for(let o of t)di.set(o.conversation,o);for(let o of[...ln])o(e)}async function Wd(){let{held:e=[]}=await navigator.locks?.query()??{};return e.filter(({name:t})=>t===jd).length>=kg}function Ud(){let e=Promise.withResolvers();return navigator.locks?.request(jd,{mode:"shared"},()=>e.promise),e.resolve}async function qd(e,t){for(;!e.aborted;){let o=await Wd(),a=new EventSource(`${Mt}__events${o?"?poll":""}`),r=Promise.withResolvers(),i=setInterval(async()=>await Wd()!==o&&r.resolve(null),Sg);a.onmessage=({data:s})=>t(JSON.parse(s)),a.onerror=()=>a.readyState===EventSource.CLOSED&&setTimeout(r.resolve,wg),e.addEventListener("abort",r.resolve),e.aborted||await r.promise,clearInterval(i),a.close()}}function Ng(e){if(!navigator.locks)return void qd(e,Us);let[t,o]=[new BroadcastChannel(Ks),Math.random()],a=s=>t.postMessage(s),r=!1;t.onmessage=({data:s})=>{"event"in s&&(s.to??o)===o&&Us(s.event),"joined"in s&&r&&a({to:s.joined,event:{type:"connected",turns:[...di.values()]}})},e.addEventListener("abort",()=>t.close()),a({joined:o});let i=()=>qd(e,s=>{r=!0,a({event:s}),Us(s)});navigator.locks.request(Ks,{signal:e},i).catch(()=>{})}function ci(){ln.size===0||document.hidden?(sn?.abort(),sn=void 0):sn||(sn=new AbortController,Ng(sn.signal))}function Kd(e){return ln.add(e),document.addEventListener("visibilitychange",ci),ci(),()=>{ln.delete(e),ln.size===0&&document.removeEventListener("visibilitychange",ci),queueMicrotask(ci)}}var Gs=require("react/jsx-runtime");function rt(e){let t=(0,Ut.useRef)(e);return t.current=e,t}function Me(e){let t=rt(e);(0,Ut.useEffect)(()=>Kd(o=>t.current(o)),[t])}function go(e){let[t,o]=(0,Ut.useState)({width:0,height:0});return(0,Ut.useLayoutEffect)(()=>{let a=new ResizeObserver(([r])=>r&&o({width:r.contentRect.width,height:r.contentRect.height}));return e.current&&a.observe(e.current),()=>a.disconnect()},[e]),t}function Qs(e){let[t,o]=(0,Ut.useState)(!1);return(0,Ut.useEffect)(()=>{let a=new IntersectionObserver(r=>o(r.at(-1)?.isIntersecting??!1));return e.current&&a.observe(e.current),()=>a.disconnect()},[e]),t}function Ze(e,t){let[o,a]=(0,Ut.useState)(t),r=o<e.length&&(0,Gs.jsx)(Cg,{onNear:()=>a(o+Math.max(t,o>>1))},o);return[e.slice(0,o),r]}function Cg({onNear:e}){let t=(0,Ut.useRef)(null),[o,a]=[Qs(t),rt(e)];return(0,Ut.useEffect)(()=>{o&&a.current()},[o,a]),(0,Gs.jsx)("div",{ref:t,className:"at-marker"})}var Rg=200,Pg=["examine"],ui=new js({defaultOptions:{queries:{networkMode:"always",retry:!1,gcTime:0}}});function Eg(e,{queryKey:t}){let[o,a]=t;return o.startsWith("preset_")?!1:e.type==="connected"?!0:o.startsWith("palate_")?e.type==="palate"||e.type==="changed"&&e.slug===a.slug:o!=="config"&&e.type==="changed"&&(a.slug??e.slug)===e.slug}var pi=new Set,Js=!1;function Tg(){for(let e of pi)e.state.fetchStatus==="idle"&&(pi.delete(e),ui.invalidateQueries({queryKey:e.queryKey,exact:!0}));Js=!1,Gd()}function Gd(){Js||pi.size===0||(Js=!0,setTimeout(Tg,Rg))}function mi(e){ui.invalidateQueries({queryKey:[e]})}function Og(e){for(let t of ui.getQueryCache().getAll())Eg(e,t)&&pi.add(t);Gd()}function J(e,t,o={}){let a=[e,t,o.session,o.shelf,Y.get()],r=h=>U(e,t,o,Pg.includes(e)?{signal:h.signal}:{}),{data:i,error:s,isPlaceholderData:l,isFetching:c,refetch:d}=Vs({queryKey:a,queryFn:r,placeholderData:Is},ui);Me(Og);let p=i,m=(0,Qd.useCallback)(()=>{d()},[d]);return{data:l?void 0:p,previous:p,error:s?oe(s):void 0,isLoading:c,reload:m}}var nt=require("react");var Jd=require("react");function Yd(e){(0,Jd.useEffect)(()=>{let t,o=new MutationObserver(i=>{if(!t||t.isConnected)return;let s=t;t=void 0;let l=i.findLast(({removedNodes:d})=>[...d].some(p=>p.contains(s))),c=[l?.nextSibling,l?.target].find(d=>d instanceof HTMLElement&&d.isConnected&&d.tabIndex<0);!c||document.activeElement!==document.body||(c.hasAttribute("tabindex")||(c.tabIndex=-1,c.dataset.keepsFocus="",c.addEventListener("blur",()=>c.removeAttribute("tabindex"),{once:!0})),c.focus({preventScroll:!0}))}),a=new AbortController,r=(i,s)=>e.current?.addEventListener(i,s,{signal:a.signal});return r("focusin",({target:i})=>{t=i}),r("focusout",({target:i})=>setTimeout(()=>{t===i&&document.activeElement!==i&&(t=void 0)})),e.current&&o.observe(e.current,{childList:!0,subtree:!0}),()=>{o.disconnect(),a.abort()}},[e])}var yo=require("react/jsx-runtime");function fi({message:e,choose:t,topic:o="overlap"}){return(0,yo.jsx)(Vt,{label:n(o),className:"at-dialog",onClose:()=>t(),children:(0,yo.jsxs)("form",{children:[(0,yo.jsx)("h2",{children:n(o)}),(0,yo.jsx)("p",{children:e}),(0,yo.jsx)("p",{className:"at-muted",children:n(`${o}.text`)}),(0,yo.jsxs)("footer",{children:[(0,yo.jsx)(b,{kind:"outline",onClick:()=>t(),children:n("cancel")}),(0,yo.jsx)(b,{kind:"outline",onClick:()=>t("discard"),children:n(`${o}.discard`)}),(0,yo.jsx)(b,{kind:"primary",onClick:()=>t("keep"),children:n(`${o}.keep`)})]})]})})}var Xd=require("react");function E(e){return(0,Xd.useSyncExternalStore)(e.subscribe,e.get)}var oo=require("react/jsx-runtime"),Ag=9e3,Mg=400,Zd=(0,nt.createContext)(void 0),A=()=>(0,nt.useContext)(Zd);function Dg(e,t){let o=r=>r().catch(i=>{e({text:Ne(oe(i)),isError:!0})});async function a(r,i,s){try{return(await P(r,"revert",{...i,overlap:s})).step}catch(l){let{code:c,message:d}=oe(l);if(c!=="CHANGED"||s)throw l;let p=await new Promise(m=>t({message:d,choose:m}));return t(void 0),p&&a(r,i,p)}}return{say:e,attempt:o,revert:a,attemptLong(r,i,{canCancel:s}={canCancel:!0}){let l=new AbortController,c={text:r,isBusy:!0,actions:s?[{label:n("cancel"),run:()=>l.abort()}]:[]},d=setTimeout(e,Mg,c),p=()=>{clearTimeout(d),e(m=>m===c?void 0:m)};return o(()=>i(l.signal).catch(m=>l.signal.aborted?void 0:Promise.reject(m))).finally(p)},undoable(r,i,s,l=[]){let c=s?[{label:n("undo"),run:()=>a(r,s)}]:[];e({text:i,actions:[...l,...c]})}}}var zt=(0,nt.forwardRef)(({className:e,children:t,...o},a)=>{let r=E(Y),[i,s]=(0,nt.useState)(),[l,c]=(0,nt.useState)(!1),[d,p]=(0,nt.useState)(),m=(0,nt.useMemo)(()=>Dg(s,p),[]),h=(0,nt.useRef)(null);(0,nt.useImperativeHandle)(a,()=>h.current,[]),Yd(h),(0,nt.useEffect)(()=>{if(!i||i.isError||i.isBusy||l)return;let g=setTimeout(s,Ag);return()=>clearTimeout(g)},[i,l]);let u=()=>{s(void 0),c(!1)},f=g=>{u(),m.attempt(async()=>g())};return(0,oo.jsxs)("div",{...o,ref:h,className:`at-root ${e}`,lang:r,children:[(0,oo.jsx)(Zd.Provider,{value:m,children:t},r),d&&(0,oo.jsx)(fi,{...d}),(0,oo.jsx)("div",{className:"at-toasts",role:"status",onPointerEnter:()=>c(!0),onPointerLeave:()=>c(!1),onFocus:()=>c(!0),onBlur:()=>c(!1),children:i&&(0,oo.jsxs)("div",{className:"at-toast","data-error":i.isError,children:[i.isError&&(0,oo.jsx)(F,{name:"circle-alert"}),i.isBusy&&(0,oo.jsx)(F,{name:"loader-circle"}),(0,oo.jsx)("span",{children:i.text}),i.actions?.map(({label:g,run:y})=>(0,oo.jsx)(b,{kind:"outline",onClick:()=>f(y),children:g},g)),(0,oo.jsx)(b,{icon:"x",label:n("dismiss"),onClick:u})]})})]})});var ep=new Map;function tp(e){let t=JSON.stringify([Y.get(),e]),o=ep.get(t)??new Intl.DateTimeFormat(Y.get(),e);return ep.set(t,o),o}function et(e){let[t,o]=[new Date(e),new Date];if(Number.isNaN(t.getTime()))return"";if(t.toDateString()===o.toDateString())return n("today",{time:tp({timeStyle:"short"}).format(t)});let a=t.getFullYear()===o.getFullYear();return tp(a?{month:"short",day:"numeric",hour:"numeric",minute:"2-digit"}:{dateStyle:"medium"}).format(t)}function Kt(e){return e<1024?`${e} B`:e<1<<20?`${Math.round(e/1024)} KB`:`${(e/(1<<20)).toFixed(1)} MB`}function kt(e){return e.slice(e.lastIndexOf("/")+1)||e}function Ko(e){return(e.normalize("NFKD").replace(/\p{M}/gu,"").toLowerCase().match(/[a-z0-9]+/g)??[]).join("-").slice(0,60)}var it=require("react/jsx-runtime"),Fg=200,vo=e=>e.toLocaleString(Y.get()),dr=e=>e===0?"0":`${e>0?"+":"−"}${vo(Math.abs(e))}`,Qo=e=>e?.replace("@deepseek-ai/","")??n("owner.unknown");function St(e){let t=`term.${e}`;return mo(t)?n(t):e??""}function It({word:e}){return(0,it.jsx)("span",{className:"at-badge","data-word":e,children:St(e)})}var da=(e,...t)=>e===""||t.some(o=>o?.toLowerCase().includes(e.toLowerCase()));function hi({text:e,search:t}){if(t==="")return e;let o=new RegExp(t.replace(/[\\^$.*+?()[\]{}|]/g,"\\$&"),"gi"),a=[],r=0;for(let{index:i,0:s}of e.matchAll(o)){if(a.length>2*Fg)break;a.push(e.slice(r,i),(0,it.jsx)("mark",{children:s},i)),r=i+s.length}return[...a,e.slice(r)]}function gi({source:e,sourceInferred:t}){return t?n("owner.inferred",{name:Qo(e)}):Qo(e)}function Lo(e){return JSON.stringify(e,(t,o)=>typeof o?.__jsExpr=="string"?`!!js ${o.__jsExpr}`:o,2)??""}function Go({title:e,text:t}){return t&&(0,it.jsxs)("section",{children:[(0,it.jsx)("h4",{children:e}),(0,it.jsx)("pre",{children:t})]})}function Ys({changes:e}){return e.map(({key:t,before:o,after:a})=>(0,it.jsxs)("pre",{children:[(0,it.jsx)("strong",{children:t})," ",o!==null&&(0,it.jsx)("del",{children:Lo(o)})," ",a!==null&&(0,it.jsx)("ins",{children:Lo(a)})]},t))}function yi({steps:e,withPaths:t}){return(0,it.jsxs)("section",{children:[(0,it.jsx)("h4",{children:n("fact.trail")}),(0,it.jsx)("ol",{className:"at-trail",children:e.map(({layer:o,label:a,action:r,path:i,changes:s},l)=>(0,it.jsxs)("li",{children:[(0,it.jsxs)("p",{className:"at-tags",title:a,children:[(0,it.jsx)(It,{word:r}),t?i:[o!==null&&`L${o}`,a.startsWith("@")?Qo(a):kt(a)].filter(Boolean).join(" · ")]}),(0,it.jsx)(Ys,{changes:s})]},l))})]})}var Ie=require("react/jsx-runtime"),Lg=["sections","contexts","tools","rows"],zg={same:"span",skipped:"small",removed:"del",added:"ins"};function op({preset:e,inUse:t,against:o}){let a=J("preset_compare",{preset:e,inUse:t,against:o}),r=a.data;if(!r)return(0,Ie.jsx)(G,{query:a});let i=Lg.filter(s=>r[s].length>0);return(0,Ie.jsxs)("div",{className:"at-scroll",children:[r.assemblyError&&(0,Ie.jsx)("p",{className:"at-caution",children:n("compare.rowsOnly",{reason:r.assemblyError})}),(0,Ie.jsx)("header",{className:"at-row at-summary",children:(0,Ie.jsx)("p",{children:(0,Ie.jsx)("strong",{children:n("compare.summary",{from:fo({id:o}),to:fo({id:e}),difference:dr(r.tokens)})})})}),i.length===0&&!r.assemblyError&&(0,Ie.jsx)(q,{icon:"check",title:n("compare.same")}),i.map(s=>(0,Ie.jsx)(Ig,{title:n(`model.${s}`),differences:r[s]},s))]})}function Ig({title:e,differences:t}){let[o,a]=Ze(t,40);return(0,Ie.jsxs)("section",{"aria-label":e,children:[(0,Ie.jsxs)("h3",{children:[e," ",(0,Ie.jsx)("small",{children:t.length})]}),(0,Ie.jsx)("div",{className:"at-list",children:o.map(({name:r,status:i,tokens:s,text:l,keys:c})=>(0,Ie.jsxs)("details",{open:i==="changed",children:[(0,Ie.jsxs)("summary",{className:"at-head",children:[(0,Ie.jsx)(It,{word:i}),(0,Ie.jsx)("code",{children:r}),(0,Ie.jsx)("small",{className:"at-clip"}),s!==0&&(0,Ie.jsx)("small",{children:n("cost.tokens",{count:dr(s)})})]}),l.length>0&&(0,Ie.jsx)("p",{className:"at-exact",children:l.map(({fate:d,text:p},m)=>{let h=zg[d];return(0,Ie.jsx)(h,{children:p},m)})}),(0,Ie.jsx)(Ys,{changes:c})]},r))}),a]})}var pr=require("react");var bo=require("react");var Bt=require("react/jsx-runtime"),ap=(0,bo.createContext)(()=>{}),Ia=()=>(0,bo.useContext)(ap);function rp({label:e,children:t}){let[o,a]=(0,bo.useState)(),r=()=>a(void 0);return(0,Bt.jsxs)("div",{className:"at-split at-face",role:"tabpanel","aria-label":e,onKeyDown:i=>o&&ue(i,r),children:[(0,Bt.jsx)(ap.Provider,{value:a,children:t}),o&&(0,Bt.jsx)(Bg,{...o,onClose:r},o.title)]})}function Bg({title:e,facts:t,body:o,onClose:a}){let r=(0,bo.useRef)(null),[i]=(0,bo.useState)(()=>document.activeElement);return(0,bo.useEffect)(()=>(r.current?.focus(),()=>i?.focus({preventScroll:!0})),[i]),(0,Bt.jsxs)("aside",{className:"at-side at-drawer","aria-label":e,children:[(0,Bt.jsxs)("header",{children:[(0,Bt.jsx)("h3",{children:e}),(0,Bt.jsx)(b,{icon:"x",label:n("close"),onClick:a})]}),(0,Bt.jsxs)("div",{ref:r,className:"at-scroll",tabIndex:0,children:[(0,Bt.jsx)("dl",{children:t.map(([s,l])=>(l||l===0)&&(0,Bt.jsxs)("div",{children:[(0,Bt.jsx)("dt",{children:n(s)}),(0,Bt.jsx)("dd",{children:l})]},s))}),o]})]})}var W=require("react/jsx-runtime");function Xs({input:{assemblyError:e,warning:t}}){return(e||t)&&(0,W.jsx)("p",{className:"at-caution",role:"alert",children:e?n("model.scan",{reason:e}):n("model.mountOnly",{reason:t??""})})}function np({preset:e,inUse:t,presets:o,search:a}){let r=J("preset_dryrun",{preset:e,inUse:t}),[i,s]=(0,pr.useState)(!0),l=r.data;if(!l)return(0,W.jsx)(G,{query:r});let{model:c,cwd:d}=l.variables,p=l.toolsSource==="scan",[m=[],h=[]]=[l.sections,l.contexts].map(g=>g.filter(({name:y,text:x,source:v})=>da(a,y,x,v))),u=l.tools.filter(({name:g,description:y,source:x,schema:v})=>da(a,g,y,x,a&&JSON.stringify(v))),f=(g,y)=>y.length>0&&(0,W.jsxs)("section",{"aria-label":n(g),children:[(0,W.jsxs)("h3",{children:[n(g)," ",(0,W.jsx)("small",{children:y.filter(({text:x})=>x||p).length})]}),(0,W.jsx)("div",{className:"at-list",children:y.filter(({text:x})=>x||p).map(x=>(0,W.jsx)(_g,{passage:x,search:a,showsSource:i},x.name))}),!p&&y.some(({text:x})=>!x)&&(0,W.jsx)("small",{children:n("model.silent",{names:y.flatMap(({name:x,text:v})=>v?[]:[x]).join(", ")})})]});return(0,W.jsxs)("div",{className:"at-scroll",children:[(0,W.jsx)(Xs,{input:l}),!p&&(0,W.jsxs)("header",{className:"at-row at-summary",children:[(0,W.jsxs)("p",{children:[(0,W.jsx)("strong",{children:n("cost.total",{tokens:vo(l.tokens),characters:vo(l.characters)})}),(0,W.jsxs)("small",{children:[c&&d&&`${n("model.for",{model:c,folder:d})} `,n("model.later")]})]}),(0,W.jsx)(b,{kind:"outline","aria-pressed":i,onClick:()=>s(!i),children:n("model.sources")})]}),a&&m.length+h.length+u.length===0&&(0,W.jsx)(q,{icon:"search",title:n("noMatch")}),f("model.sections",m),f("model.contexts",h),u.length>0&&(0,W.jsxs)("section",{"aria-label":n("model.tools"),children:[(0,W.jsxs)("h3",{children:[n("model.tools")," ",(0,W.jsx)("small",{children:u.length})]}),(0,W.jsx)("div",{className:"at-list",children:u.map(g=>(0,W.jsx)(Hg,{tool:g,presets:o,search:a,showsSource:i},g.name))})]})]})}function ip({item:e,search:t,showsSource:o,onOpen:a,children:r}){return(0,W.jsxs)("button",{type:"button",className:"at-head",onClick:a,children:[(0,W.jsx)("code",{children:(0,W.jsx)(hi,{text:e.name,search:t})}),r,e.origin==="preset"&&(0,W.jsx)(It,{word:"preset"}),(0,W.jsx)("small",{className:"at-clip",children:o&&gi(e)}),e.tokens>0&&(0,W.jsx)("small",{children:n("cost.tokens",{count:vo(e.tokens)})})]})}function _g({passage:e,...t}){let o=Ia(),{name:a,kind:r,order:i,origin:s,text:l,complete:c,required:d,unresolved:p,characters:m}=e;return(0,W.jsxs)("article",{"data-passage":a,children:[(0,W.jsxs)(ip,{item:e,onOpen:()=>o({title:a,facts:[["fact.kind",St(r)],["fact.order",i],["fact.origin",St(s)],["fact.source",gi(e)],["fact.characters",vo(m)],["fact.status",c?St("complete"):d&&St("required")]],body:(0,W.jsx)(Go,{title:n("fact.text"),text:l})}),...t,children:[r!=="other"&&(0,W.jsx)(It,{word:r}),c&&(0,W.jsx)(It,{word:"complete"})]}),p&&(0,W.jsx)("p",{className:"at-caution",children:p}),l&&(0,W.jsx)("p",{className:"at-exact",children:(0,W.jsx)(hi,{text:l,search:t.search})})]})}function $g({tool:e,presets:t}){let[o,a]=(0,pr.useState)(),[r,i]=(0,pr.useState)(!1);return(0,pr.useEffect)(()=>{let s=l=>U("preset_assemble",{preset:l,inUse:!0}).then(({tools:c})=>c.some(({name:d,runtime:p})=>p&&d===e)?[l]:[],()=>[]);r&&Promise.all(t.map(({id:l})=>s(l))).then(l=>a(l.flat().join(", ")))},[r,t,e]),o??(0,W.jsx)(b,{kind:"outline","aria-busy":r,onClick:()=>i(!0),children:n("fact.appears.check")})}function Hg({tool:e,presets:t,...o}){let a=Ia(),{name:r,description:i,parameters:s,schema:l,origin:c}=e,d=()=>a({title:r,facts:[["fact.source",gi(e)],["fact.origin",St(c)],["fact.appears",(0,W.jsx)($g,{tool:r,presets:t},r)]],body:(0,W.jsxs)(W.Fragment,{children:[(0,W.jsx)(Go,{title:n("fact.description"),text:i}),s.length>0&&(0,W.jsx)("h4",{children:n("fact.parameters")}),s.map(({name:m,type:h,required:u,description:f})=>(0,W.jsxs)("p",{children:[(0,W.jsx)("code",{children:m})," ",(0,W.jsx)("small",{children:[h,u&&St("required")].filter(Boolean).join(" · ")}),(0,W.jsx)("br",{}),(0,W.jsx)("span",{className:"at-muted",children:f})]},m)),(0,W.jsx)(Go,{title:n("fact.schema"),text:l?Lo(l):""})]})}),p=!da(o.search,r,i,e.source);return(0,W.jsxs)("article",{"data-tool":r,children:[(0,W.jsx)(ip,{item:e,onOpen:d,...o}),i&&(0,W.jsx)("p",{className:o.search?"at-exact":"at-exact at-muted at-brief",children:(0,W.jsx)(hi,{text:p?Lo(l):i,search:o.search})})]})}var de=require("react/jsx-runtime"),Wg=[["cost.byPlugin",({plugins:e})=>e],["cost.bySection",({sections:e,contexts:t})=>[...e,...t]],["cost.byTool",({tools:e})=>e]];function sp({preset:e,inUse:t,against:o}){let a=J("preset_dryrun",{preset:e,inUse:t}),r=J("preset_dryrun",{preset:o??e,inUse:t}).data,[i,s]=[a.data,o&&!r?.assemblyError?r:void 0];return i?(0,de.jsxs)("div",{className:"at-scroll",tabIndex:0,children:[(0,de.jsx)(Xs,{input:i}),!i.assemblyError&&(0,de.jsxs)(de.Fragment,{children:[(0,de.jsx)("header",{className:"at-row at-summary",children:(0,de.jsxs)("p",{children:[(0,de.jsxs)("strong",{children:[n("cost.total",{tokens:vo(i.tokens),characters:vo(i.characters)}),s&&` ${n("cost.against",{difference:dr(i.tokens-s.tokens),name:fo({id:s.preset})})}`]}),(0,de.jsx)("small",{children:n("cost.method")})]})}),Wg.map(([l,c])=>(0,de.jsx)(qg,{title:n(l),ours:c(i),theirs:s&&c(s),against:s&&fo({id:s.preset})},l))]})]}):(0,de.jsx)(G,{query:a})}function qg({title:e,ours:t,theirs:o,against:a}){let r=new Map(o?.map(({name:c,tokens:d})=>[c,d])),i=(o??[]).filter(({name:c})=>!t.some(d=>d.name===c)).map(({name:c})=>({name:c,tokens:0,characters:0})),s=[...t,...i].filter(({name:c,tokens:d})=>d>0||r.get(c)).sort((c,d)=>d.tokens-c.tokens),l=(c=0)=>`${100*c/Math.max(s[0]?.tokens??0,...r.values(),1)}%`;return(0,de.jsx)("section",{"aria-label":e,children:(0,de.jsxs)("table",{className:"at-list at-chart",children:[(0,de.jsx)("thead",{children:(0,de.jsxs)("tr",{children:[(0,de.jsx)("th",{colSpan:2,children:e}),(0,de.jsx)("th",{children:n("fact.characters")}),(0,de.jsx)("th",{children:n("cost.tokens.title")}),o&&(0,de.jsx)("th",{children:n("inspector.againstOne",{name:a??""})})]})}),(0,de.jsx)("tbody",{children:s.map(({name:c,tokens:d,characters:p})=>(0,de.jsxs)("tr",{children:[(0,de.jsx)("th",{scope:"row",children:(0,de.jsx)("code",{className:"at-clip",title:c??void 0,children:Qo(c)})}),(0,de.jsxs)("td",{className:"at-bars",children:[(0,de.jsx)("i",{style:{width:l(d)}}),o&&(0,de.jsx)("i",{style:{width:l(r.get(c))}})]}),(0,de.jsx)("td",{children:vo(p)}),(0,de.jsx)("td",{children:vo(d)}),o&&(0,de.jsx)("td",{children:d!==r.get(c)&&dr(d-(r.get(c)??0))})]},c))})]})})}var lp=require("react");var Be=require("react/jsx-runtime"),jg=6;function cp({search:e}){let t=J("preset_data",{});return t.data?(0,Be.jsxs)("div",{className:"at-scroll",children:[(0,Be.jsx)("small",{children:n("layers.text")}),t.data.layers.map(o=>(0,Be.jsx)(Vg,{layer:o,search:e},o.index))]}):(0,Be.jsx)(G,{query:t})}function Vg({layer:{index:e,label:t,kind:o,patches:a,files:r,ops:i},search:s}){let[l,c]=(0,lp.useState)(!1),d=i.filter(({id:m,name:h,action:u,configKeys:f})=>da(s,m,h,u,St(u),...f)),p=l||s?d:d.filter(({action:m},h)=>h<jg||m==="skipped");return(0,Be.jsxs)("section",{"aria-label":`L${e}`,children:[(0,Be.jsxs)("h3",{title:r.join(`
`),children:["L",e," ",t," ",(0,Be.jsx)(It,{word:o})," ",(0,Be.jsx)("small",{children:n("layers.counts",{patches:a,ops:i.length})})]}),(0,Be.jsxs)("div",{className:"at-list",children:[p.map(m=>(0,Be.jsx)(Ug,{op:m,files:r},i.indexOf(m))),p.length<d.length&&(0,Be.jsx)(b,{onClick:()=>c(!0),children:n("layers.all",{count:d.length})})]})]})}function Ug({op:{action:e,id:t,name:o,configKeys:a,disabled:r,disabledCondition:i,reason:s,steps:l},files:c}){let d=Ia();return(0,Be.jsxs)("button",{type:"button",className:"at-head","data-op":e,onClick:()=>d({title:t??o??St(e),facts:[["fact.effect",St(e)],["fact.reason",s],["fact.package",o],["fact.condition",i],["fact.file",c.join(`
`)]],body:l.length>0&&(0,Be.jsxs)(Be.Fragment,{children:[(0,Be.jsx)(yi,{steps:l,withPaths:!0}),(0,Be.jsx)(Go,{title:n("fact.after"),text:Lo(l[0]?.after??void 0)})]})}),children:[(0,Be.jsx)(It,{word:e}),(0,Be.jsx)("code",{children:t??o}),e==="insert"&&(r||i)&&(0,Be.jsx)(It,{word:r?"disabled":"conditional"}),(0,Be.jsx)("small",{className:"at-clip",children:s??[o&&Qo(o),a.join(", ")].filter(Boolean).join(" · ")})]})}var vi=require("react");var me=require("react/jsx-runtime");function dp(e,t){return e.flatMap(o=>{if(da(t,o.id,o.name,...o.tools.map(({name:r})=>r)))return[o];let a=dp(o.children??[],t);return a.length>0?[{...o,children:a}]:[]})}function Kg({removed:e,disabled:t,disabledCondition:o,running:a}){return e?"removed":t?"disabled":o?"conditional":a===!1?"stopped":void 0}function pp({preset:e,search:t}){let o=J("preset_data",{}),[a,r]=(0,vi.useState)("preset"),[i,s]=(0,vi.useState)({isOpen:!0,round:0});if(!o.data)return(0,me.jsx)(G,{query:o});let{layers:l,presets:c,rows:d}=o.data,{plugins:p=[],broken:m,path:h,declaredBy:u}=c.find(({id:y})=>y===e)??{},f=dp(a==="preset"?p:d,t),g=y=>s({isOpen:y,round:i.round+1});return(0,me.jsxs)("div",{className:"at-scroll",children:[m&&(0,me.jsx)("p",{className:"at-caution",children:m}),(0,me.jsxs)("header",{className:"at-row at-summary",children:[(0,me.jsx)(K,{label:n("face.tree"),value:a,choices:[{value:"preset",label:`${e} ${p.length}`},{value:"profile",label:`${n("tree.profile")} ${d.length}`}],onChange:r}),(0,me.jsx)("small",{className:"at-clip",title:h??void 0,children:a==="preset"&&(h??l[u??-1]?.label)}),(0,me.jsx)(b,{onClick:()=>g(!0),children:n("tree.expand")}),(0,me.jsx)(b,{onClick:()=>g(!1),children:n("tree.collapse")})]}),f.length===0&&t&&(0,me.jsx)(q,{icon:"search",title:n("noMatch")}),(0,me.jsx)("div",{className:"at-list at-tree",children:f.map(y=>(0,me.jsx)(up,{row:y,startsOpen:i.isOpen||t!==""},y.path))},`${i.round}/${t===""}`)]})}function up({row:e,startsOpen:t}){let o=Ia(),[a,r]=(0,vi.useState)(t),{id:i,name:s,path:l,category:c,children:d,tools:p,trail:m,version:h,packageDir:u,disabledCondition:f,isolate:g,config:y,lastChangedBy:x}=e,[v,k]=[Kg(e),p.map(({name:S})=>S).join(", ")];return(0,me.jsxs)("div",{"data-row":l,children:[(0,me.jsxs)("div",{className:"at-row",children:[d&&(0,me.jsx)(b,{icon:"chevron-down",className:"at-twist",label:l,"aria-expanded":a,onClick:()=>r(!a)}),(0,me.jsxs)("button",{type:"button",className:"at-head",onClick:()=>o({title:l,facts:[["fact.package",s],["fact.version",h],["fact.kind",St(d?"group":c)],["fact.status",St(v??"enabled")],["fact.condition",f],["fact.scanned",k],["fact.folder",u]],body:(0,me.jsxs)(me.Fragment,{children:[(0,me.jsx)(yi,{steps:m}),(0,me.jsx)(Go,{title:n("fact.config"),text:y===null?"":Lo(y)}),(0,me.jsx)(Go,{title:"isolate",text:g===null?"":Lo(g)})]})}),children:[(0,me.jsx)("code",{children:i??s}),(d||!["tool","other"].includes(c))&&(0,me.jsx)(It,{word:d?"group":c}),v&&(0,me.jsx)(It,{word:v}),m.at(-1)?.action!=="insert"&&(0,me.jsxs)("span",{className:"at-badge",children:["L",x]}),(0,me.jsx)("small",{className:"at-clip",children:!d&&Qo(s)}),(0,me.jsx)("small",{className:"at-clip at-scanned",title:n("fact.scanned"),children:k})]})]}),a&&d?.map(S=>(0,me.jsx)(up,{row:S,startsOpen:t},S.path))]})}var ne=require("react/jsx-runtime"),Qg=["model","cost","compare","tree","layers"],pa=new ce({isOpen:!1,face:"model",inUse:!1}),mp=()=>pa.patch({isOpen:!1});function fp(){E(Y);let[e,t]=(0,cn.useState)(0);return(0,cn.useEffect)(()=>{let o=a=>{let r=a.detail?.preset;pa.patch({isOpen:!0,...typeof r=="string"&&{preset:r}})};return addEventListener(Bn,o),()=>removeEventListener(Bn,o)},[]),E(pa).isOpen&&(0,ne.jsx)(Vt,{label:n("inspector"),className:"at-inspector",onClose:mp,closesOnBackdrop:!0,children:(0,ne.jsx)(zt,{className:"at-studio",children:(0,ne.jsx)(Gg,{reloads:e,onReload:()=>t(e+1)})})})}function Gg({reloads:e,onReload:t}){let{face:o,inUse:a,...r}=E(pa),[i,s]=(0,cn.useState)(""),l=J("preset_roster",{}),{presets:c=[],profile:d,skipped:p=[]}=l.data??{},m=c.find(({id:y})=>y===r.preset)??c.find(({isDefault:y})=>y)??c[0],h=l.data?m?.id:r.preset,u=c.filter(({id:y})=>y!==h),f=(u.find(({id:y})=>y===r.against)??u.find(({isDefault:y})=>y)??u[0])?.id,g=()=>{l.reload(),t()};return(0,ne.jsxs)(ne.Fragment,{children:[(0,ne.jsxs)("header",{className:"at-bar",children:[(0,ne.jsx)("h2",{children:n("inspector")}),d&&(0,ne.jsx)("span",{className:"at-badge",title:d.dir,children:d.name}),(0,ne.jsx)(ra,{label:n("inspector"),value:o,choices:Qg.map(y=>({value:y,label:n(`face.${y}`)})),onChange:y=>pa.patch({face:y})}),(0,ne.jsxs)("div",{className:"at-row at-bar-actions",children:[h&&(0,ne.jsx)(Yg,{preset:h,inUse:a}),(0,ne.jsx)(b,{icon:"rotate-ccw",label:n("inspector.reload"),onClick:g}),(0,ne.jsx)(b,{icon:"x",label:n("close"),onClick:mp})]})]}),(0,ne.jsxs)("div",{className:"at-toolbar",children:[o!=="layers"&&(0,ne.jsx)(Jg,{presets:c,chosen:h}),(0,ne.jsx)("span",{className:"at-toolbar-note"}),o!=="layers"&&o!=="tree"&&(0,ne.jsx)(K,{label:n("inspector.state"),value:a?"inUse":"unused",choices:["unused","inUse"].map(y=>({value:y,label:n(`inspector.${y}`)})),onChange:y=>pa.patch({inUse:y==="inUse"})}),f&&(o==="compare"||o==="cost")?(0,ne.jsx)(le,{label:n("inspector.against"),icon:"git-compare",value:f,choices:u.map(y=>({value:y.id,label:n("inspector.againstOne",{name:fo(y)})})),onChange:y=>pa.patch({against:y})}):(0,ne.jsx)(Ft,{label:n(o==="model"?"inspector.search":"inspector.filter"),value:i,onChange:s})]}),p.map(({packageName:y,reason:x})=>(0,ne.jsx)("p",{className:"at-caution",children:n("inspector.skipped",{name:y,reason:x})},y)),(0,ne.jsx)(rp,{label:n(`face.${o}`),children:l.error||!l.data&&!h?(0,ne.jsx)(G,{query:l}):o==="layers"?(0,ne.jsx)(cp,{search:i}):h?{model:(0,ne.jsx)(np,{preset:h,inUse:a,presets:c,search:i}),cost:(0,ne.jsx)(sp,{preset:h,inUse:a,against:f}),compare:f?(0,ne.jsx)(op,{preset:h,inUse:a,against:f}):(0,ne.jsx)(q,{icon:"git-compare",title:n("compare.alone")}),tree:(0,ne.jsx)(pp,{preset:h,search:i})}[o]:(0,ne.jsx)(q,{icon:"bot",title:n("inspector.noPresets"),text:n("inspector.noPresets.text")})},`${o}/${h}/${e}`)]})}function Jg({presets:e,chosen:t}){return(0,ne.jsx)("div",{className:"at-pills",children:e.map(({id:o,name:a,description:r,isDefault:i,broken:s})=>(0,ne.jsxs)(b,{kind:"outline",icon:s?"triangle-alert":void 0,"aria-pressed":o===t,title:[o,s??r].filter(Boolean).join(`
`),onClick:()=>pa.patch({preset:o}),children:[fo({id:o,name:a}),i&&(0,ne.jsxs)("small",{children:[" ",n("inspector.default")]})]},o))})}function Yg({preset:e,inUse:t}){let{attempt:o,say:a}=A(),r=s=>Dt({},"preset_export",{preset:e,inUse:t,format:s}),i=async()=>{await navigator.clipboard.writeText(await(await r("text")).text()),a({text:n("palate.copied")})};return(0,ne.jsx)(to,{label:n("inspector.export"),items:[{icon:"copy",label:n("inspector.copy"),action:()=>o(i)},{icon:"download",label:n("inspector.markdown"),action:()=>o(async()=>qt(await r("markdown"),`${e}.md`))},{icon:"file-code",label:n("inspector.json"),action:()=>o(async()=>qt(await r("json"),`${e}.json`))}]})}var Ro=require("react");function bi({shelves:e}){return e.flatMap(t=>t.designs.map(o=>({...o,key:`${t.key}/${o.slug}`,shelf:t})))}var $a=require("react");var wi=require("react");function ur(){return J("config",{}).data?.config}var mr=require("react");var Xg=["preview","pages","styles","agent","assets","history","review","upload","handoff"],gp=["gallery","tokens","brands"],Zs=new Map;function yp(e,t){let o=`dsh-atelier:${e}`;if(!Zs.has(o)){let a=new ce({...t,...JSON.parse(sessionStorage.getItem(o)??"{}")});a.subscribe(()=>queueMicrotask(()=>sessionStorage.setItem(o,JSON.stringify(a.get())))),Zs.set(o,a)}return Zs.get(o)}var zo=(e="library")=>yp(`studio:${e}`,{}),Ba=e=>yp(`draft:${e}`,{pins:[]}),hp=new Map;function vp(e){let t=hp.get(e)??{};return hp.set(e,t),t}var el=(0,mr.createContext)(void 0),N=()=>(0,mr.useContext)(el);function xi(){let{studio:e,frozen:t}=N(),{tab:o="preview"}=E(e),a=Xg.filter(r=>r!==(t?"upload":"handoff"));return{tabs:a,tab:a.includes(o)?o:"preview"}}function ua(e,t){let o=ur()?.preview;(0,mr.useEffect)(()=>{if(!o)return;let d=e.get().defaults??o;e.patch({defaults:o,...d.device!==o.device&&{layout:void 0},...d.zoom!==o.zoom&&{zoom:void 0}})},[e,o]);let a=o?.device??"desktop",{layout:r=a==="desktop"&&innerWidth<600?"mobile":a,zoom:i=o?.zoom??"fit"}=E(e),{target:s,layout:l}=E(t);function c(d){t.patch({width:void 0}),(s?t:e).patch({layout:d})}return{layout:s?l??s:r,zoom:i,setLayout:c}}function B(e,t){let{design:o}=N();return J(e,{...t,slug:o.slug},o)}function Io(){let{design:e,studio:t}=N(),{say:o}=A();return async(a,r=[])=>{t.patch({tab:"agent"});try{return await P(e,"agent",{message:a,images:r},{detached:!0}),!0}catch(i){let{entries:s=[]}=await P(e,"agent_history",{}).catch(()=>({entries:[]})),l=s.at(-1)?.text===oe(i).message;return l||o({text:Ne(oe(i)),isError:!0}),l}}}var Zg=1600;async function bp(e){let t=await createImageBitmap(e),o=Math.min(1,Zg/Math.max(t.width,t.height)),a=Object.assign(document.createElement("canvas"),{width:Math.ceil(t.width*o),height:Math.ceil(t.height*o)});return a.getContext("2d")?.drawImage(t,0,0,a.width,a.height),a.toDataURL("image/webp",.9)}function ki({look:e,page:t,styledPages:o=[]},a=""){return(t?t===a:!o.includes(a))?e:void 0}var xp=new Map;function ro(){let{key:e}=N(),[t]=(0,wi.useState)(()=>xp.get(e)??new ce({}));return xp.set(e,t),t}function wp(e){let[t,o]=[ro(),rt(e)],{written:a}=E(t);(0,wi.useEffect)(()=>{a&&o.current().then(()=>t.get().look===a&&!t.get().tour&&t.set({}))},[t,a,o])}function dn(e,t,o,a){e.patch({tour:{pool:t,at:o,scope:a}})}var ao=({name:e,zh:t})=>Y.get()==="zh"?t:e,Si=({description:e,tag:t})=>Y.get()==="zh"?t:e;function pn(){let e=B("page_list",{});return E(N().draft).page??(e.data??e.previous)?.pages[0]?.path}function _a(){let e=pn(),t=B("token_panel",{pageId:e}),o=t.data??t.previous;return{page:e,hasOwnStyle:o?.isOfPage??!1,styleId:o?.styleId}}function kp(){let[e,{hasOwnStyle:t}]=[ur()?.defaultStyleScope,_a()];return t?"page":e??"design"}function un(){let[{design:e,studio:t},{undoable:o}]=[N(),A()];return(a,{step:r,shortfall:i,illegible:s,unchecked:l,fontWarning:c},d=[])=>{let[p]=(s??[]).toSorted((u,f)=>u.ratio-f.ratio),m=[i?.message,p&&n("style.illegible",{count:s?.length??0,label:p.label,ratio:p.ratio}),l,c],h=p?[{label:n("tab.review"),run:async()=>t.patch({tab:"review"})}]:[];o(e,[a,...m].filter(Boolean).join(" "),r,[...h,...d])}}function Ni(){let[{design:e,draft:t,conversation:o},{attemptLong:a},r]=[N(),A(),un()],i=Io();return(s,l,c=t.get().page)=>a(n("style.applying",{name:ao(s)}),async()=>{let d={styleId:s.id,scope:l,pageId:l==="page"?c:void 0},p=await P(e,"style_apply",d),m=async()=>{let{prompt:f}=await P(e,"style_request",d);o?await o.send(f):i(f)},h=s.beyond?"style.applied.partly":"style.applied",u=n(p.illegible&&!p.shortfall?h:"style.written",{name:ao(s)});return r(u,p,s.beyond?[{label:n("style.askRest"),run:m}]:[]),p},{canCancel:!1})}var fr=require("react");var Nt=require("react/jsx-runtime");function Ci({url:e}){let t=J("sign_in_status",{url:e}),[o,a]=(0,fr.useState)({}),r=(0,fr.useRef)();(0,fr.useEffect)(()=>()=>r.current?.abort(),[]);async function i(l){r.current=new AbortController;let{signal:c}=r.current;a({isWaiting:l==="sign_in"}),await U(l,{url:e},{},{signal:c}).then(()=>a({}),d=>a(c.aborted?{}:{error:oe(d)})),t.reload()}let s=(t.data??t.previous)?.isKept;return o.isWaiting?(0,Nt.jsxs)("div",{className:"at-sign-in",role:"status",children:[(0,Nt.jsx)(F,{name:"loader-circle"}),(0,Nt.jsx)("small",{children:n("signIn.waiting")}),(0,Nt.jsx)(b,{onClick:()=>r.current?.abort(),children:n("cancel")})]}):t.error||s===void 0?null:(0,Nt.jsxs)(Nt.Fragment,{children:[(0,Nt.jsxs)("div",{className:"at-sign-in",children:[s&&(0,Nt.jsx)(F,{name:"circle-check"}),s&&(0,Nt.jsx)("small",{children:n("signIn.kept")}),(0,Nt.jsx)(b,{kind:s?"quiet":"outline",icon:s?void 0:"lock",onClick:()=>i("sign_in"),children:n(s?"signIn.again":"signIn")}),s&&(0,Nt.jsx)(b,{onClick:()=>i("sign_in_forget"),children:n("signIn.forget")})]}),o.error&&(0,Nt.jsx)(Lt,{error:o.error})]})}var Jo=require("react/jsx-runtime"),tl={blank:["M8 8h64v4H8z","M8 24h20v7H8z"],app:["M0 0h18v52H0zM24 7h20v4H24zM24 18h50v5H24zM24 26h50v5H24zM24 34h50v5H24zM24 42h50v5H24z","M60 6h14v6H60z"],dashboard:["M6 6h20v10H6zM30 6h20v10H30zM54 6h20v10H54zM54 21h20v25H54z","M6 46V38l11-7 11 4 11-10 11-3v24z"],landing:["M8 12h32v6H8zM8 21h24v6H8zM46 10h26v26H46zM8 43h64v3H8z","M8 31h14v6H8z"],phone:["M27 3h26v3H27zM27 22h26v6H27zM27 31h26v6H27zM27 44h26v5H27z","M27 9h26v10H27z"],url:["M8 20h30v26H8zM42 20h30v11H42zM42 35h30v11H42z","M8 7h64v8H8z"],screen:["M10 6h22v40H10zM48 20h22v11H48zM48 35h22v11H48z","M48 6h22v10H48zM37 21l7 5-7 5z"]};function Sp({value:e,onChange:t}){return(0,Jo.jsxs)("fieldset",{className:"at-starters",children:[(0,Jo.jsx)("legend",{children:n("starter")}),Object.keys(tl).map(o=>(0,Jo.jsxs)("label",{children:[(0,Jo.jsx)("input",{type:"radio",name:"starter",checked:o===e,onChange:()=>t(o)}),(0,Jo.jsxs)("svg",{viewBox:"0 0 80 52","aria-hidden":"true",children:[(0,Jo.jsx)("path",{d:tl[o][0]}),(0,Jo.jsx)("path",{d:tl[o][1]})]}),n(`starter.${o}`)]},o))]})}var Ct=require("react/jsx-runtime"),ey={sourcePath:".xml,.uix,.txt",image:".png,.jpg,.jpeg"};function hr({scope:e,from:t,workspaces:o=[],studio:a,onCreated:r,onClose:i}){let[s,l]=(0,$a.useState)(t?`${t}-copy`:""),[c,d]=(0,$a.useState)(o[0]),[p,m]=(0,$a.useState)("blank"),h=Ko(s),u=p==="url"||p==="screen",f=p==="blank"||u?void 0:p,[g,y]=(0,$a.useState)({}),[x,v]=(0,$a.useState)(""),[k,w]=(0,$a.useState)(""),S=c?{workspace:c}:e,[C,M]=[J("presets",{},S).data?.presets,J("style_list",{},S).data?.styles],$=[{value:"",label:n("design.look.own"),input:{}},...(C??[]).map(({id:O,name:j})=>({value:`brand:${O}`,label:n("design.look.brand",{name:String(j)}),input:{presetId:String(O)}})),...(M??[]).map(O=>({value:O.id,label:ao(O),input:{styleId:O.id}}))];async function T(){let O=p==="url"?x:void 0,j={};if(p==="screen")for(let[z,R]of Object.entries(g))R&&(j[z]=await _n(R));let{shelf:ee}=await U("create",{slug:h,from:t,starter:f,url:O,...j,...!u&&$.find(({value:z})=>z===k)?.input},S);a.patch({design:`${ee}/${h}`,tab:"preview"}),r(`${ee}/${h}`)}return(0,Ct.jsxs)(te,{title:n(t?"design.duplicate":"design.new"),action:n("create"),disabled:!h,onSubmit:T,onClose:i,children:[(0,Ct.jsx)(V,{label:n("name"),hint:h?`design-studio/${h}/`:n("design.name.hint"),value:s,onChange:({target:O})=>l(O.value),onFocus:({target:O})=>O.select()}),!t&&(0,Ct.jsx)(Sp,{value:p,onChange:m}),p==="url"&&(0,Ct.jsx)(V,{label:n("starter.address"),hint:n("starter.address.hint"),name:"url",required:!0,placeholder:"localhost:5173",value:x,onChange:({target:O})=>v(O.value)}),p==="url"&&x&&(0,Ct.jsx)(Ci,{url:x}),p==="screen"&&["sourcePath","image"].map(O=>(0,Ct.jsx)(V,{label:n(`starter.${O}`),hint:n(`starter.${O}.hint`),type:"file",accept:ey[O],required:!0,onChange:({target:j})=>y({...g,[O]:j.files?.[0]})},O)),!t&&!u&&(0,Ct.jsxs)("div",{className:"at-field",children:[(0,Ct.jsx)("span",{children:n("design.look")}),(0,Ct.jsx)(le,{label:n("design.look"),value:k,choices:$,onChange:w})]}),c&&(0,Ct.jsxs)("div",{className:"at-field",children:[(0,Ct.jsx)("span",{children:n("design.workspace")}),(0,Ct.jsx)(le,{label:n("design.workspace"),value:c,choices:o.map(O=>({value:O,label:kt(O)})),onChange:d}),(0,Ct.jsx)("small",{className:"at-clip",children:c})]})]})}var Ri=new ce({});var ty=ar(require("react"),1),Pi=require("react");var Np=require("react/jsx-runtime"),ol=new ce({});async function oy(){ol.get().compiler||ol.set((await import(`${Mt}__library/markdown.mjs`)).default(()=>ty))}var ay={disableParsingRawHTML:!0,forceBlock:!0,wrapper:null,overrides:{img:({alt:e})=>e,a:{props:{target:"_blank",rel:"noreferrer"}}}};function Ei({text:e}){let t=E(ol).compiler;return(0,Pi.useEffect)(()=>{oy().catch(reportError)},[]),(0,Np.jsx)("div",{className:"at-markdown",children:(0,Pi.useMemo)(()=>t?.(e,ay)??e,[t,e])})}var Cp=require("react/jsx-runtime");function Ti({steps:e,onUndone:t}){let{attempt:o,revert:a,undoable:r}=A(),[{design:i,step:s}]=e,l=J("turn_status",{slug:i.slug,turn:s.turn??""},i);async function c(){for(let{design:d,step:p}of e.toReversed()){let m=await a(d,p);if(!m)return;r(d,n("turn.undone"),m)}l.reload(),t?.()}return l.data?.canUndo&&(0,Cp.jsx)(b,{kind:"outline",icon:"undo-2",onClick:()=>o(c),children:n("turn.undo")})}var no=require("react/jsx-runtime"),Rp=4,al=new ce({});function Pp({isRunning:e}){let{key:t,design:o,draft:a,frozen:r}=N(),{attempt:i,say:s}=A(),{message:l=""}=E(a),c=B("outlook",{}).data?.sees,d=Io(),p=E(al)[t]??[],m=f=>al.patch({[t]:f});if(r)return null;async function h(){e||l.trim()===""||(a.patch({message:""}),m([]),!await d(l,p)&&(a.patch({message:[l,a.get().message].filter(Boolean).join(`
`)}),m(p)))}async function u(f){if(!c)return s({text:n("agent.blind"),isError:!0});for(let g of f.slice(0,Rp)){let y=await bp(g).catch(()=>s({text:n("agent.notImage",{name:g.name}),isError:!0}));y&&m([...new Set([...al.get()[t]??[],y])].slice(-Rp))}}return(0,no.jsxs)("footer",{className:"at-composer",children:[p.length>0&&(0,no.jsx)("div",{className:"at-row",children:p.map(f=>(0,no.jsx)("button",{type:"button",title:n("agent.detach"),onClick:()=>m(p.filter(g=>g!==f)),children:(0,no.jsx)("img",{src:f,alt:n("agent.detach")})},f))}),(0,no.jsx)("textarea",{className:"at-input","aria-label":n("agent.message"),placeholder:n("agent.message"),maxLength:5e4,value:l,onChange:({target:f})=>a.patch({message:f.value}),onPaste:({clipboardData:{files:f}})=>f.length>0&&u([...f]),onKeyDown:f=>{at(f)&&(f.preventDefault(),h())}}),(0,no.jsxs)("div",{className:"at-row",children:[(0,no.jsx)(b,{icon:"image",label:n("agent.attach"),disabled:!c,onClick:()=>{na("image/*",!0).then(u)}}),(0,no.jsx)("small",{children:c===!1&&n("agent.blind")}),e?(0,no.jsx)(b,{kind:"outline",icon:"square",onClick:()=>i(()=>P(o,"agent_stop",{})),children:n("agent.stop")}):(0,no.jsx)(b,{kind:"primary",icon:"arrow-up",disabled:l.trim()==="",onClick:()=>{h()},children:n("agent.send")})]})]})}var De=require("react/jsx-runtime");function Ep(){let e=B("agent_history",{}),{entries:t=[],activity:o}=e.data??{};return(0,De.jsxs)("aside",{className:"at-side at-beside at-agent","aria-label":n("agent"),children:[!e.data&&(0,De.jsx)(G,{query:e}),e.data&&t.length===0&&(0,De.jsx)(q,{icon:"bot",title:n("agent"),text:n("agent.empty")}),t.length>0&&(0,De.jsx)("div",{className:"at-scroll at-chat",role:"log",tabIndex:0,children:(0,De.jsxs)("ol",{children:[t.map((a,r)=>(0,De.jsx)("li",{"data-role":a.role,children:(0,De.jsx)(ry,{entry:a,isLast:r===t.length-1})},r)),o&&(0,De.jsxs)("li",{className:"at-row at-muted","data-role":"working",children:[(0,De.jsx)(F,{name:"loader-circle",size:14}),(0,De.jsx)("span",{className:"at-clip",children:o.at(-1)??n("agent.working")})]})]})}),(0,De.jsx)(Pp,{isRunning:!!o})]})}function ry({entry:{role:e,text:t,images:o,step:a},isLast:r}){let{design:i,frozen:s}=N();return e==="activity"?(0,De.jsxs)("details",{children:[(0,De.jsx)("summary",{children:n("agent.steps",{count:t.split(`
`).length})}),(0,De.jsx)("code",{children:t})]}):(0,De.jsxs)(De.Fragment,{children:[e==="coding-agent"&&(0,De.jsx)("small",{children:n("agent.fromMain")}),e==="design-agent"?(0,De.jsx)(Ei,{text:t}):(0,De.jsx)("p",{children:e==="stopped"?n("turn.stopped"):t}),o&&(0,De.jsx)("small",{children:n("agent.images",{count:o})}),a&&r&&!s&&(0,De.jsx)(Ti,{steps:[{design:i,step:a}]})]})}var ja=require("react");var Tp=require("react");var Oi=require("react");var Ha=require("react/jsx-runtime"),rl=["image","font","other"];function Bo({mime:e}){return rl.find(t=>e.startsWith(`${t}/`))??"other"}function ny({url:e,family:t}){return(0,Oi.useEffect)(()=>{let o=new FontFace(t,`url("${e}")`);return document.fonts.add(o),()=>{document.fonts.delete(o)}},[e,t]),(0,Ha.jsx)("span",{className:"at-specimen",style:{fontFamily:t},"aria-hidden":"true",children:"Aa"})}function gr({asset:e}){let t=Ln(N().design,e.path,e.hash),[o,a]=(0,Oi.useState)(),r=Bo(e)==="image"&&!!e.width&&o!==t;return(0,Ha.jsxs)("span",{className:"at-asset-picture","data-image":r,children:[r&&(0,Ha.jsx)("img",{src:t,alt:"",loading:"lazy",decoding:"async",draggable:!1,onError:()=>a(t)}),Bo(e)==="font"&&(0,Ha.jsx)(ny,{url:t,family:`at-${e.hash}`}),!r&&Bo(e)!=="font"&&(0,Ha.jsx)(F,{name:Bo(e)==="image"?"shapes":e.mime.startsWith("text/")?"file-code":"file",size:26})]})}var Fe=require("react/jsx-runtime");function Ai({usages:e}){let t=new Set(e.map(({file:o,line:a})=>`${o}:${a}`));return(0,Fe.jsx)("ul",{className:"at-usages",children:[...t].map(o=>(0,Fe.jsx)("li",{children:(0,Fe.jsx)("code",{children:o})},o))})}function Op({asset:e,onClose:t}){let{design:o,frozen:a}=N(),{attempt:r,say:i,undoable:s}=A(),{path:l,name:c}=e,d=B("usages",{path:l}).data?.usages,[p,m]=(0,Tp.useState)(!1),h=async()=>s(o,n("asset.deleted",{name:c}),(await P(o,"asset_delete",{path:l})).step),u=y=>{y.trim()!==(e.alt??"")&&r(()=>P(o,"set_alt",{path:l,alt:y}))},f=async()=>{await navigator.clipboard.writeText(`../${Ns(l)}`),i({text:n("asset.copied")})},g=[[n("asset.path"),l],[n("asset.type"),e.mime],[n("asset.size"),[e.width&&`${e.width} × ${e.height}`,Kt(e.bytes)].filter(Boolean).join(" · ")],[n("asset.added"),et(e.createdAt)]];return(0,Fe.jsxs)("aside",{className:"at-details","aria-label":c,children:[(0,Fe.jsxs)("header",{children:[(0,Fe.jsx)("h2",{className:"at-clip",children:c}),(0,Fe.jsx)(b,{icon:"x",label:n("close"),onClick:t})]}),(0,Fe.jsx)(gr,{asset:e}),(0,Fe.jsx)("dl",{children:g.map(([y,x])=>(0,Fe.jsxs)("div",{children:[(0,Fe.jsx)("dt",{children:y}),(0,Fe.jsx)("dd",{children:x})]},y))}),Bo(e)==="image"&&(0,Fe.jsx)(V,{label:n("asset.alt"),placeholder:n("asset.alt.hint"),defaultValue:e.alt??"",maxLength:300,disabled:a,onBlur:({target:y})=>u(y.value),onKeyDown:y=>at(y)&&y.currentTarget.blur()},e.alt),d&&(0,Fe.jsxs)("div",{className:"at-field",children:[(0,Fe.jsx)("span",{children:d.length>0?n("asset.used",{count:d.length}):n("asset.unused")}),d.length>0&&(0,Fe.jsx)(Ai,{usages:d})]}),(0,Fe.jsxs)("footer",{children:[(0,Fe.jsx)(b,{kind:"outline",icon:"copy",onClick:()=>r(f),children:n("asset.copy")}),(0,Fe.jsx)(b,{kind:"outline",icon:"trash-2",disabled:a||!d,onClick:()=>d?.length?m(!0):r(h),children:n("delete")})]}),p&&d&&(0,Fe.jsxs)(te,{title:n("delete.ask",{name:c}),action:n("delete"),danger:!0,onSubmit:h,onClose:()=>m(!1),children:[(0,Fe.jsx)("p",{children:n("asset.stillUsed")}),(0,Fe.jsx)(Ai,{usages:d})]})]})}var _o=require("react");var Rt=require("react/jsx-runtime");function Mi({onClose:e}){let{design:t}=N(),{undoable:o}=A(),a=B("remotes",{}),r=`${(0,_o.useId)()}${(0,_o.useRef)(Math.random()).current}`,[i,s]=(0,_o.useState)(),[l,c]=(0,_o.useState)([]),[d]=(0,_o.useState)(()=>new AbortController);(0,_o.useEffect)(()=>()=>d.abort(),[d]),Me(u=>u.type==="progress"&&u.job===r&&s(f=>f&&u));async function p(u){let f=u.getAll("url").map(String);s({done:0,total:f.length});let g=await P(t,"make_local",{urls:f},{job:r,signal:d.signal}).finally(()=>s(void 0));return g.step&&o(t,n("local.done",{count:g.files.length}),g.step),c(g.failed),g.failed.length===0}let{remotes:m,unchecked:h}=a.data??{};return(0,Rt.jsxs)(te,{title:n("local"),action:n(l.length>0?"retry":"local.download"),disabled:!m?.length,onSubmit:p,onClose:e,children:[(m?.length!==0||!h)&&(0,Rt.jsx)("p",{children:n(m?.length===0?"local.none":"local.text")}),h&&(0,Rt.jsx)("p",{className:"at-error",children:h}),!m&&(0,Rt.jsx)(G,{query:a}),(0,Rt.jsx)("ul",{className:"at-remotes",children:m?.map(({url:u,role:f,usages:g})=>{let y=l.find(x=>x.url===u);return(0,Rt.jsx)("li",{children:(0,Rt.jsxs)("label",{children:[(0,Rt.jsx)("input",{type:"checkbox",name:"url",value:u,defaultChecked:!0}),(0,Rt.jsxs)("span",{children:[(0,Rt.jsx)("code",{children:u}),(0,Rt.jsxs)("small",{children:[n(`role.${f}`)," · ",[...new Set(g.map(({file:x})=>x))].join(", ")]}),y&&(0,Rt.jsx)("small",{className:"at-error",role:"alert",children:Ne({code:y.code,message:y.why})})]})]})},u)})}),i&&(0,Rt.jsx)("progress",{value:i.done,max:i.total,"aria-label":n("local.progress")})]})}var qa=require("react");var Di=100<<20,Wa=new ce([]),Fi=({result:e,error:t})=>!e&&!t,iy=0,Ap=Promise.resolve();function Mp(e,t,o){let a=o.map(r=>{let[i,s]=[++iy,new AbortController],l=p=>Wa.set(Wa.get().map(m=>m.id===i?{...m,...p}:m)),c=async()=>{if(s.signal.throwIfAborted(),r.size>Di)throw new At("LIMIT",n("upload.tooLarge",{size:Kt(r.size),limit:Di>>20}));l({result:await ic(t,r,s.signal,p=>l({share:p}))})},d=p=>l({error:oe(p)});return s.signal.addEventListener("abort",()=>d(s.signal.reason)),Ap=Ap.then(c).catch(d),{id:i,design:e,name:r.name,size:r.size,share:0,cancel:()=>s.abort()}});Wa.set([...a,...Wa.get()])}async function Dp({items:e}){async function t(a){if(a.name.startsWith("."))return[];if(a.isFile)return[await new Promise((s,l)=>a.file(s,l))];let[r,i]=[a.createReader(),[]];for(;;){let s=await new Promise((l,c)=>r.readEntries(l,c));if(s.length===0)return i;for(let l of s)i.push(...await t(l))}}let o=a=>{let[r,i]=[a.webkitGetAsEntry(),a.getAsFile()];return r?.isDirectory?t(r):i?[i]:[]};return(await Promise.all([...e].map(o))).flat()}var Le=require("react/jsx-runtime");function nl(){let{key:e,design:t,studio:o}=N();return a=>{a.length!==0&&(Mp(e,t,a),o.get().tab!=="assets"&&o.patch({tab:"upload"}))}}var Lp=new ce(!1),sy=1e3,Fp;function Li(e){clearTimeout(Fp),Lp.set(e),e&&(Fp=setTimeout(Li,sy,!1))}var zp=()=>{dispatchEvent(new Event("dragend"))};function Ip(){let[e,{say:t},{frozen:o}]=[nl(),A(),N()];return a=>{if(zp(),Li(a.length===0&&!o),!a[0]||o)return;let r=n("upload.dropped",{count:a.length,name:a[0].name.slice(0,80)});t({text:r,actions:[{label:n("upload.addDropped"),run:()=>e(a)}]})}}function Bp({children:e}){let{design:t,studio:o,frozen:a}=N(),{attempt:r}=A(),i=rt(nl()),s=(0,qa.useRef)(null),[l,c]=(0,qa.useState)(!1);return(0,qa.useEffect)(()=>{if(a)return;let d=new AbortController,p=(u,f)=>addEventListener(u,f,{capture:!0,signal:d.signal}),m=u=>{u.preventDefault(),u.stopImmediatePropagation()},h=u=>!!(u.dataTransfer?.types.includes("Files")&&s.current?.contains(u.target));for(let u of["dragenter","dragover"])p(u,f=>{Li(!!f.dataTransfer?.types.includes("Files")),h(f)&&m(f),h(f)&&u==="dragenter"&&zp(),c(h(f))});return p("dragleave",u=>{h(u)&&(m(u),u.relatedTarget||c(!1))}),p("drop",u=>{let{dataTransfer:f}=u;c(!1),Li(!1),!(!f||!h(u))&&(m(u),r(async()=>i.current(await Dp(f))))}),p("paste",u=>{let f=[...u.clipboardData?.files??[]],g=u.target.closest?.("textarea, input, [contenteditable]")&&!s.current?.contains(u.target);f.length===0||g||!["assets","upload"].includes(o.get().tab??"")||(m(u),i.current(f))}),()=>d.abort()},[a,o,i,r]),(0,Le.jsxs)("div",{ref:s,className:"at-drop","data-dragging":E(Lp)||void 0,children:[e,l&&(0,Le.jsx)("div",{className:"at-drop-cover",children:(0,Le.jsx)(q,{icon:"upload",title:n("upload.dropHere",{name:t.slug})})})]})}function il({children:e}){let{frozen:t}=N(),o=nl(),a=(0,qa.useRef)(null),r=i=>{o([...i.files??[]]),i.value=""};return(0,Le.jsxs)(Le.Fragment,{children:[(0,Le.jsx)(b,{kind:"primary",icon:"upload",disabled:t,onClick:()=>a.current?.click(),children:e}),(0,Le.jsx)("input",{ref:a,type:"file",multiple:!0,hidden:!0,onChange:({target:i})=>r(i)})]})}function ly({result:e,error:t,size:o}){if(t)return t.code==="CANCELLED"?n("upload.cancelled"):Ne(t);if(!e)return Kt(o);let{asset:a,created:r,fontFamily:i}=e;return n(r?"upload.added":"upload.known",{path:a.path})+(i?n("upload.font",{family:i}):"")}function sl({unfinished:e}){let{key:t}=N(),o=E(Wa),[a,r]=Ze(o.filter(({design:s,result:l})=>s===t&&!(e&&l?.created)),50),i=s=>Wa.set(o.filter(l=>l.id!==s));return a.length===0?null:(0,Le.jsxs)("div",{className:"at-transfers",children:[(0,Le.jsx)("ul",{"aria-label":n("upload.list"),"aria-live":"polite",children:a.map(s=>(0,Le.jsxs)("li",{"data-state":s.error?"failed":s.result?"done":"running",children:[(0,Le.jsx)(F,{name:s.error?"circle-alert":s.result?"check":"loader-circle"}),(0,Le.jsxs)("div",{children:[(0,Le.jsx)("strong",{className:"at-clip",children:s.name}),(0,Le.jsx)("span",{className:"at-muted",children:ly(s)})]}),Fi(s)&&(0,Le.jsx)("progress",{value:s.share,"aria-label":s.name}),(0,Le.jsx)(b,{icon:"x",label:n(Fi(s)?"cancel":"dismiss"),onClick:Fi(s)?s.cancel:()=>i(s.id)})]},s.id))}),r]})}function _p(){return(0,Le.jsxs)("div",{className:"at-panel at-upload",children:[(0,Le.jsx)("div",{className:"at-drop-zone",children:(0,Le.jsx)(q,{icon:"upload",title:n("upload.title"),text:n("upload.text",{limit:Di>>20}),children:(0,Le.jsx)(il,{children:n("upload.choose")})})}),(0,Le.jsx)(sl,{})]})}var ze=require("react/jsx-runtime");function $p({host:e}){let{frozen:t}=N(),o=B("asset_list",{}),[a,r]=(0,ja.useState)(""),[i,s]=(0,ja.useState)("all"),[l,c]=(0,ja.useState)(),[d,p]=(0,ja.useState)(!1),m=(0,ja.useMemo)(()=>o.data?.assets.toSorted((y,x)=>+(y.createdAt<x.createdAt)-+(y.createdAt>x.createdAt))??[],[o.data]),h=m.filter(y=>(i==="all"||Bo(y)===i)&&Zt(a,y.path,y.alt)),[u,f]=Ze(h,40),g=m.find(({path:y})=>y===l);return(0,ze.jsxs)("div",{className:"at-panel",children:[(0,ze.jsxs)("div",{className:"at-toolbar",children:[(0,ze.jsx)(Ft,{label:n("assets.search"),value:a,onChange:r}),(0,ze.jsx)(K,{label:n("assets.kind"),value:i,choices:["all",...rl].map(y=>({value:y,label:n(`kind.${y}`)})),onChange:s}),(0,ze.jsx)("span",{className:"at-muted at-clip at-toolbar-note",children:o.data&&n("files",{count:h.length})}),e.setFull&&!e.isFull&&(0,ze.jsx)(b,{icon:"maximize-2",label:n("assets.full"),onClick:()=>e.setFull?.(!0)}),(0,ze.jsx)(b,{kind:"outline",icon:"cloud-download",disabled:t,onClick:()=>p(!0),children:n("local")}),(0,ze.jsx)(il,{children:n("upload")})]}),(0,ze.jsx)(sl,{unfinished:!0}),(0,ze.jsxs)("div",{className:"at-split",children:[!o.data&&(0,ze.jsx)(G,{query:o}),o.data&&h.length===0&&(m.length>0?(0,ze.jsx)(q,{icon:"search",title:n("noMatch"),text:n("noMatch.text")}):(0,ze.jsx)(q,{icon:"image",title:n("assets.empty"),text:n("assets.empty.text")})),h.length>0&&(0,ze.jsxs)("div",{className:"at-scroll",children:[(0,ze.jsx)("ul",{className:"at-assets",children:u.map(y=>(0,ze.jsx)("li",{children:(0,ze.jsxs)("button",{type:"button",className:"at-asset","aria-pressed":y.path===l,onClick:()=>c(y.path===l?void 0:y.path),children:[(0,ze.jsx)(gr,{asset:y}),(0,ze.jsx)("span",{className:"at-clip",title:y.path,children:y.name}),(0,ze.jsx)("small",{className:"at-clip",children:[y.width&&`${y.width} × ${y.height}`,Kt(y.bytes)].filter(Boolean).join(" · ")})]})},y.path))}),f]}),g&&(0,ze.jsx)(Op,{asset:g,onClose:()=>c(void 0)},g.path)]}),d&&(0,ze.jsx)(Mi,{onClose:()=>p(!1)})]})}var Hp=require("react");var st=require("react/jsx-runtime");function cy(e){return e?.damaged?n("frozen.damaged"):e?.implementation?n("frozen.target",{target:e.implementation}):n("frozen.banner")}function Wp(){let[{design:e,studio:t},{attempt:o}]=[N(),A()],{freeze:a,problem:r,drift:i=[],added:s=[]}=B("freeze_standing",{}).data??{},{tab:l}=E(t),[c,d]=(0,Hp.useState)(),p=()=>P(e,"undrift",{});return(0,st.jsxs)("div",{className:"at-banner at-frozen","data-drifted":i.length>0,children:[(0,st.jsx)(F,{name:i.length>0?"triangle-alert":"lock"}),(0,st.jsx)("p",{children:i.length>0?n("drift",{count:i.length}):r??cy(a)}),i.length>0&&(0,st.jsxs)(st.Fragment,{children:[l!=="handoff"&&(0,st.jsx)(b,{onClick:()=>t.patch({tab:"handoff"}),children:n("drift.show")}),(0,st.jsx)(b,{kind:"outline",onClick:()=>s.length>0?d("restore"):o(p),children:n("drift.restore")})]}),i.length===0&&a&&!a.damaged&&(0,st.jsx)(b,{onClick:()=>d("target"),children:n("freeze.retarget")}),(0,st.jsx)(b,{kind:"outline",onClick:()=>d("thaw"),children:n("thaw")}),c==="target"&&(0,st.jsx)(te,{title:n("freeze.target"),action:n("save"),onSubmit:m=>P(e,"freeze",{implementation:String(m.get("path"))}),onClose:()=>d(void 0),children:(0,st.jsx)(V,{label:n("freeze.path"),name:"path",required:!0,maxLength:1e3,defaultValue:a?.implementation??""})}),c==="restore"&&(0,st.jsx)(te,{title:n("drift.restore"),action:n("drift.restore"),onSubmit:p,onClose:()=>d(void 0),children:(0,st.jsx)("p",{children:n("drift.added",{count:s.length,names:s.slice(0,10).join(", ")})})}),c==="thaw"&&(0,st.jsx)(te,{title:n("thaw.title",{slug:e.slug}),action:n("thaw"),onSubmit:()=>P(e,"unfreeze",{}),onClose:()=>d(void 0),children:(0,st.jsx)("p",{className:"at-muted",children:n("thaw.text")})})]})}var Ua=require("react");var qp=require("react");var ll=require("react/jsx-runtime");function yr(e){let{attemptLong:t,say:o}=A(),[a,r]=(0,qp.useState)();async function i(c){await P(c,"delete",{}),e(),o({text:n("design.deleted",{name:c.slug}),actions:[{label:n("undo"),run:()=>P(c,"undelete",{}).then(e)}]})}let s=({slug:c},d)=>t(n("design.zipping",{name:c}),d).then(e),l=({count:c,first:d})=>{c>0&&o({text:n("design.leftOut",{count:c,names:d.join(", ")}),isError:!0})};return{saveZip:c=>s(c,async d=>qt(await Dt(c,"download",{},{signal:d,onLeftOut:l}),`${c.slug}.zip`)),savePage:(c,d="")=>s(c,async p=>qt(await Dt(c,"download",{pageId:d},{signal:p}),`${c.slug}-${kt(d)||"index.html"}`)),saveExport:(c,d)=>s(c,async p=>qt(await Dt(c,"download",{export:d},{signal:p}),`${c.slug}.${d==="pdf"?"pdf":"html"}`)),reveal:c=>s(c,d=>P(c,"reveal",{},{signal:d})),askToDelete:r,dialog:a&&(0,ll.jsx)(te,{title:n("delete.ask",{name:a.slug}),action:n("delete"),danger:!0,onSubmit:()=>i(a),onClose:()=>r(void 0),children:(0,ll.jsx)("p",{children:n("design.delete.text")})})}}var jp=require("react");var Ke=require("react/jsx-runtime");function dy(e){let[t,o]=[0,0];return e.replace(/\n$/,"").split(`
`).map((a,r)=>{let[i=" ",s]=[a[0],/^@@ -(\d+)\S* \+(\d+)/.exec(a)];if(s&&([t,o]=[Number(s[1]),Number(s[2])]),!"+- ".includes(i))return{key:r,sign:"@",text:a};let l=i==="-"?t:o;return t+=+(i!=="+"),o+=+(i!=="-"),{key:r,sign:i,number:l,text:a.slice(1)}})}function py({diff:e}){let[t,o]=Ze((0,jp.useMemo)(()=>dy(e),[e]),200);return(0,Ke.jsxs)("div",{className:"at-hunks",children:[t.map(({key:a,sign:r,number:i,text:s})=>(0,Ke.jsxs)("div",{"data-sign":r,children:[(0,Ke.jsx)("span",{children:i}),(0,Ke.jsx)("span",{children:r==="@"?"":r}),(0,Ke.jsx)("code",{children:s})]},a)),o]})}function Vp({older:e,newer:t}){let{design:o,frozen:a}=N(),{attempt:r,undoable:i}=A(),s=B("snapshot_diff",{snapshotId:e.id,against:t.id});function l({path:d},{id:p,seq:m}){let h=async()=>i(o,n("history.restoredFile",{path:d,seq:m}),(await P(o,"snapshot_restore",{snapshotId:p,path:d})).step);return(0,Ke.jsx)(b,{icon:"rotate-ccw",disabled:a,onClick:()=>r(h),children:n("history.restoreFile",{seq:m})})}if(!s.data)return(0,Ke.jsx)(G,{query:s});let c=d=>(0,Ke.jsxs)(Ke.Fragment,{children:[d.status!=="added"&&!e.current&&l(d,e),d.status!=="removed"&&!t.current&&l(d,t)]});return(0,Ke.jsx)(cl,{files:s.data.files,actions:c})}function cl({files:e,actions:t}){let[o,a]=Ze(e,10);return o.length===0?(0,Ke.jsx)(q,{icon:"check",title:n("history.same")}):(0,Ke.jsxs)("div",{className:"at-scroll at-diff",tabIndex:0,children:[o.map(r=>(0,Ke.jsxs)("section",{"aria-label":r.path,children:[(0,Ke.jsxs)("header",{children:[(0,Ke.jsx)("code",{className:"at-clip",children:r.path}),(0,Ke.jsx)("span",{className:"at-badge",children:n(`diff.${r.status}`)}),(0,Ke.jsx)("span",{className:"at-toolbar-note"}),t?.(r)]}),(0,Ke.jsx)(py,{diff:r.diff})]},r.path)),a]})}var _e={desktop:{width:1440,height:900,icon:"monitor"},tablet:{width:834,height:1112,icon:"tablet"},mobile:{width:390,height:844,icon:"smartphone"}},pt={min:280,max:3840},uy=600,my=1024;function Va(e){return e<uy?"mobile":e<my?"tablet":"desktop"}var io=require("react/jsx-runtime"),zi=new ce({});async function dl({key:e,design:t},o){if(zi.get()[e]?.cancel)return;let a=new AbortController;zi.patch({[e]:{cancel:a}});let r=await P(t,"review",o,a).then(({verdict:i,notes:s})=>i?void 0:s,i=>a.signal.aborted?void 0:Ne(oe(i)));zi.patch({[e]:{failure:r}})}function Up({view:e}){let t=N(),{cancel:o,failure:a}=E(zi)[t.key]??{},r=B("outlook",{}).data;if(!r)return null;let{route:i,last:s}=r,l=s?.page===e.pageId&&s?.device===e.device&&(s.scheme??"light")===(e.scheme??"light")&&(s.state??void 0)===e.state,c=o||a||!l?void 0:s,d=c?.stale?void 0:c;return(0,io.jsxs)("section",{className:"at-verdict","aria-label":n("verdict"),"data-verdict":d?.verdict,children:[(0,io.jsxs)("header",{children:[(0,io.jsx)(F,{name:o?"loader-circle":i||d?"eye":"eye-off"}),(0,io.jsx)("strong",{role:"status",children:n(o?"verdict.waiting":d?`verdict.${d.verdict}`:"verdict.none")}),c?.stale&&(0,io.jsx)("span",{className:"at-badge",children:n("verdict.stale")}),o?(0,io.jsx)(b,{kind:"outline",onClick:()=>o.abort(),children:n("cancel")}):i&&(0,io.jsx)(b,{kind:"outline",onClick:()=>{dl(t,e)},children:n("verdict.ask")})]}),d?.notes&&(0,io.jsx)("p",{tabIndex:0,children:d.notes}),a&&i&&(0,io.jsx)("small",{className:"at-error",children:a}),(0,io.jsx)("small",{children:d?[d.model,d.route==="harness"?n("route.harness"):"OpenRouter",d.page,et(d.at)].filter(Boolean).join(" · "):n(i?`verdict.by.${i}`:"verdict.blind")})]})}var Kp=require("react");var pl=require("react/jsx-runtime");function Yo(){let{page:e,state:t,scheme:o}=E(N().draft),a=B("page_list",{}).data?.pages,{path:r,states:i=[]}=a?.find(({path:s})=>s===e)??a?.[0]??{};return{path:r,states:i,scheme:o,state:i.find(({id:s})=>r===t?.page&&s===t?.id)?.id}}function Qp(){let{draft:e}=N(),t=B("page_list",{}).data;(0,Kp.useEffect)(()=>{let o=t?.device??void 0;t&&o!==e.get().target&&e.patch({target:o,layout:void 0})},[e,t])}function vr(){let{draft:e}=N(),{path:t,states:o,state:a=""}=Yo();return!t||o.length===0?null:(0,pl.jsx)(le,{label:n("state"),icon:"layers",value:a,choices:[{value:"",label:n("state.plain")},...o.map(({id:r,name:i})=>({value:r,label:i}))],onChange:r=>e.patch({state:{page:t,id:r}})})}function br(){let{draft:e}=N(),{scheme:t="light"}=E(e);return(0,pl.jsx)(K,{label:n("scheme"),value:t,choices:[{value:"light",label:n("scheme.light"),icon:"sun"},{value:"dark",label:n("scheme.dark"),icon:"moon"}],onChange:o=>e.patch({scheme:o})})}var hl=require("react");var ul=50,Qt=({note:e})=>e.trim()!=="";function Gp(e,{hash:t,bundle:o}){return{element:e,hash:t,line:o.lines[e.source??-1],isLost:!1}}function Ii(e,t,o){let a=t.filter(r=>r===o||Qt(r));e.patch({pins:a.map((r,i)=>({...r,id:i+1})),openPin:o&&a.indexOf(o)+1})}function Jp(e,t,o,{device:a,variant:r}){let{pins:i}=e.get();if(i.filter(Qt).length>=ul)return!1;let s={id:0,page:o.page,device:a,variant:r,note:"",...Gp(t,o)};return Ii(e,[...i,s],s),!0}function ma(e,t){let{pins:o}=e.get();Ii(e,o,o.find(a=>a.id===t))}function xr(e,t){Ii(e,e.get().pins.filter(o=>o.id!==t))}function Bi(e,t,o){e.patch({pins:e.get().pins.map(a=>a.id===t?{...a,...o}:a)})}function Yp(e,t,o,a){let r=e.get().pins.find(i=>i.id===t);r&&(r.device===o||!Qt(r))&&Bi(e,t,{device:o,rules:a})}function ml(e,t,o){let a=r=>{let i=t.find(({id:s})=>s===r.id&&r.page===o.page);return i?i.element?{...r,...Gp(i.element,o)}:{...r,isLost:!0}:r};t.length>0&&e.patch({pins:e.get().pins.map(a)})}async function Xp({design:e,draft:t},o,a){let r=t.get().pins.filter(i=>!a(i));for(let i of Map.groupBy(r,({page:s,variant:l,hash:c})=>`${l}/${c}/${s}`).values()){let[{page:s,variant:l,hash:c}]=i,d=p=>{let m=i.find(h=>h.id===p)?.element;return t.get().pins.find(h=>h.element===m)?.id??0};try{let p=i.map(({id:h,element:u})=>({id:h,anchor:u.anchor})),m=await o.locate({design:e,page:s,variant:l},c,p);m&&ml(t,m.places.map(h=>({...h,id:d(h.id)})),m.preview)}catch(p){if(oe(p).code==="NOT_FOUND")for(let{id:m}of i)Bi(t,d(m),{isLost:!0})}}}function fl({page:e,hash:t,device:o,element:a,note:r,variant:i,rules:s,isLost:l}){return{page:e,hash:t,device:o,element:a,note:r,variant:i,rules:s,lost:l}}async function Zp({design:e,draft:t},o){let a=t.get().pins,r=(a.some(Qt)?a.filter(Qt):a).map(fl),{prompt:i}=await P(e,"edit_request",{pins:r});o&&(await o(i),Ii(t,t.get().pins.slice(a.length)))}var mn=({madeAt:e,copies:t})=>t?e:null;function _i(e,t){let o=mn(e);return o?n("text.generatedAt",{place:`${o.file}:${o.line}`}):n(t)}function $i(e,{isValue:t},{copies:o=0}){return o>1&&!t?n("text.savedForAll",{place:e,count:o}):n("text.saved",{place:e})}function wr({anchor:{tag:e,id:t,classes:o}}){return e+(t?`#${t}`:o[0]?`.${o[0]}`:"")}var so=require("react/jsx-runtime");function Hi({page:e,pin:t}){let[{design:o,draft:a,conversation:r},i]=[N(),Io()],[s,l]=(0,hl.useState)(!1),[c,d]=(0,hl.useState)("3");async function p(m){let h={page:e,pin:t&&fl(t),count:Number(c),direction:String(m.get("direction"))},{prompt:u}=await P(o,"variant_request",h);r?await r.send(u):i(u),ma(a)}return(0,so.jsxs)(so.Fragment,{children:[(0,so.jsx)(b,{icon:"layout-grid",label:n(t?"variants.try.element":"variants.try"),disabled:!e,onClick:()=>l(!0)}),s&&(0,so.jsxs)(te,{title:n("variants.try"),action:n("variants.ask"),onSubmit:p,onClose:()=>l(!1),children:[(0,so.jsx)("p",{className:"at-muted",children:n("variants.try.text",{name:t?wr(t.element):e})}),(0,so.jsx)(V,{name:"direction",label:n("variants.direction"),placeholder:n("variants.direction.example"),maxLength:2e3}),(0,so.jsxs)("div",{className:"at-row",children:[(0,so.jsx)("span",{className:"at-muted",children:n("variants.count")}),(0,so.jsx)(K,{label:n("variants.count"),value:c,choices:["2","3","4"].map(m=>({value:m,label:m})),onChange:d})]})]})]})}var Xo=require("react/jsx-runtime"),fy=["long-text","long-word","big-numbers","many-rows","no-images","large-text","rtl"];function eu({stress:e,onChange:t}){return(0,Xo.jsx)("span",{className:"at-stress-select","data-on":!!e,title:n("stress"),children:(0,Xo.jsx)(le,{label:n("stress"),icon:"flask-conical",value:e??"",choices:[{value:"",label:n("stress.none")},...fy.map(o=>({value:o,label:n(`stress.${o}`)}))],onChange:o=>t(o||void 0)})})}function tu({stress:e,isIdle:t,onEnd:o}){return(0,Xo.jsxs)("div",{className:"at-banner at-finding at-stress",role:"status",children:[(0,Xo.jsx)(F,{name:"flask-conical"}),(0,Xo.jsxs)("span",{children:[(0,Xo.jsx)("strong",{children:n("stress.on",{name:n(`stress.${e}`)})})," ",n(t?"stress.idle":"stress.text")]}),(0,Xo.jsx)(b,{icon:"x",label:n("stress.end"),onClick:()=>o()})]})}var ht=require("react/jsx-runtime");function xo(){return Object.keys(_e).map(e=>({value:e,label:n(`device.${e}`),icon:_e[e].icon}))}function gl(){return[...xo(),{value:"all",label:n("device.all"),icon:"columns-3"}]}function yl(){return[{value:"fit",label:n("zoom.fit")},{value:"actual",label:"1:1"}]}function ou({preview:e,layout:t,zoom:o,scale:a,hasRuler:r,isPicking:i,onPicking:s,onStress:l,pinList:c}){let d=N(),{design:p,studio:m,draft:h,frozen:u}=d,f=e?.page??"",[{setLayout:g},{scheme:y,state:x}]=[ua(m,h),Yo()],{stress:v}=E(h),k=typeof t=="number"?Va(t):t;function w(){r&&h.patch({width:void 0}),m.patch({showsRuler:!r})}let S=()=>P(p,"open",{pageId:f}).catch(()=>window.open(Ln(p,f),"_blank","noopener")),C=()=>{m.patch({tab:"review"}),dl(d,{pageId:f,device:k==="all"?"desktop":k,scheme:y,state:x})};return(0,ht.jsxs)("div",{className:"at-toolbar",children:[e&&(0,ht.jsx)(le,{label:n("page"),icon:"file",value:f,choices:e.pages.map(({path:M,name:$})=>({value:M,label:$})),onChange:M=>h.patch({page:M,suffix:void 0})}),(0,ht.jsx)(vr,{}),(0,ht.jsx)(K,{label:n("device"),value:typeof t=="number"?void 0:t,choices:gl(),onChange:g}),(0,ht.jsx)(b,{icon:"ruler",label:n("width.any"),"aria-pressed":r,onClick:w}),(0,ht.jsx)(eu,{stress:v,onChange:l}),(0,ht.jsx)(br,{}),(0,ht.jsx)(K,{label:n("zoom"),value:o,choices:yl(),onChange:M=>m.patch({zoom:M})}),(0,ht.jsxs)("span",{className:"at-muted at-clip at-toolbar-note",children:[Math.round(a*100),"%"]}),(0,ht.jsx)(b,{icon:"camera",className:"at-to-review",label:n("review.snapshot"),onClick:()=>m.patch({tab:"review"})}),(0,ht.jsx)(b,{icon:"scan-eye",className:"at-to-review",label:n("verdict.ask"),onClick:C}),(0,ht.jsx)(b,{icon:"external-link",label:n("preview.open"),disabled:!e,onClick:S}),!u&&(0,ht.jsx)(Hi,{page:f}),c,!u&&(0,ht.jsx)(b,{kind:i?"outline":"primary",icon:"mouse-pointer-2",className:"at-pick","aria-pressed":i,disabled:!e,onClick:()=>s(!i),children:n("select")})]})}var vl=require("react");var fn=require("react");function kr(e,t){let[o,a]=(0,fn.useState)();return(0,fn.useEffect)(()=>{let r=new AbortController;return e(r).then(i=>i&&a({...i,url:URL.createObjectURL(i.blob)}),()=>{}),()=>r.abort()},t),(0,fn.useEffect)(()=>()=>URL.revokeObjectURL(o?.url??""),[o]),o}var wo=require("react/jsx-runtime");function Wi({left:e,right:t,wipe:o,onChange:a}){let r=i=>{let s={ArrowLeft:-5,ArrowRight:5}[i.key];s&&(i.preventDefault(),a(Math.min(100,Math.max(0,o+s))))};return(0,wo.jsxs)(wo.Fragment,{children:[(0,wo.jsx)("input",{type:"range","aria-label":n("history.wipe"),value:o,step:.1,onChange:({target:i})=>a(i.valueAsNumber),onKeyDown:r}),(0,wo.jsxs)("div",{className:"at-wipe-line",style:{left:`${o}%`},"aria-hidden":"true",children:[(0,wo.jsx)("small",{children:e}),(0,wo.jsx)("span",{children:(0,wo.jsx)(F,{name:"chevrons-left-right"})}),(0,wo.jsx)("small",{children:t})]})]})}var ut=require("react/jsx-runtime");function au({device:e,side:t}){let{design:o}=N(),a=`${e}-${t}.png`,r=kr(async i=>({blob:await Dt(o,"verify_picture",{name:a},i)}),[o,a]);return r&&(0,ut.jsx)("img",{src:r.url,alt:n(`verify.${t}`)})}function ru({children:e,...t}){let[o,a]=(0,vl.useState)("wipe"),[r,i]=(0,vl.useState)(50),s=["wipe","diff"].map(l=>({value:l,label:n(`verify.${l}`)}));return(0,ut.jsxs)(ut.Fragment,{children:[(0,ut.jsxs)("div",{className:"at-toolbar",children:[e,(0,ut.jsx)(K,{label:n("verify"),value:o,choices:s,onChange:a})]}),(0,ut.jsx)("div",{className:"at-scroll at-likeness",tabIndex:0,children:(0,ut.jsxs)("div",{className:"at-wipe",style:{maxWidth:_e[t.device].width},children:[(0,ut.jsx)("div",{className:"at-layer",children:(0,ut.jsx)(au,{...t,side:o==="diff"?"diff":"built"})}),o==="wipe"&&(0,ut.jsxs)(ut.Fragment,{children:[(0,ut.jsx)("div",{className:"at-layer",style:{clipPath:`inset(0 ${100-r}% 0 0)`},children:(0,ut.jsx)(au,{...t,side:"frozen"})}),(0,ut.jsx)(Wi,{left:n("verify.frozen"),right:n("verify.built"),wipe:r,onChange:i})]})]})})]})}var iu=require("react");var ie=require("react/jsx-runtime"),bl=e=>Math.round(e*1e3)/10;function nu(e){let t=new Map;for(let o of e){let a=o.id||`${o.page} ${o.message}`,r=t.get(a)??{difference:o,devices:[]};r.devices.includes(o.device)||r.devices.push(o.device),t.set(a,r)}return[...t.values()]}function hy({difference:e,devices:t}){let{kind:o,count:a,built:r,source:i,selector:s,page:l,state:c,scheme:d}=e,p=[n(`verify.${o}`)+(a>1?` × ${a}`:""),t.map(h=>n(`device.${h}`)).join(", ")],m=r?`${r.file}:${r.line}`:o!=="missing"&&s;return(0,ie.jsxs)("small",{children:[(0,ie.jsx)("span",{children:[...p,c,d].filter(Boolean).join(" · ")}),m&&(0,ie.jsxs)("span",{children:[n("verify.built")," ",(0,ie.jsx)("code",{children:m})]}),(i||l)&&(0,ie.jsxs)("span",{children:[n("verify.frozen")," ",(0,ie.jsx)("code",{children:i?`${i.file}:${i.line}`:l})]})]})}function su({verified:e,onReopen:t}){let{design:o}=N(),[a,r]=(0,iu.useState)(),{accepted:i,notCompared:s,caveats:l}=e,c=nu(e.differences.filter(({kind:m})=>m!=="data")),d=nu(e.differences.filter(({kind:m})=>m==="data")),p=n("verify.toFix",{count:c.length});return c.length===0&&(p=n(s.length>0?"verify.incomplete":"verify.same")),(0,ie.jsxs)("section",{"aria-live":"polite",className:"at-differences",children:[(0,ie.jsx)("h2",{children:n("verify.match",{percent:bl(e.match)})}),(0,ie.jsxs)("small",{children:[n("verify.of",{source:e.source,page:e.page})," · ",et(e.at)]}),(0,ie.jsx)("p",{children:p}),[...s,...l].map(m=>(0,ie.jsxs)("p",{className:"at-gap",children:[(0,ie.jsx)(F,{name:"triangle-alert"}),(0,ie.jsx)("span",{children:m})]},m)),(0,ie.jsx)("ul",{children:c.map(m=>(0,ie.jsxs)("li",{"data-kind":m.difference.kind,children:[(0,ie.jsx)("p",{children:m.difference.message}),(0,ie.jsx)(hy,{...m}),m.difference.id&&(0,ie.jsx)(b,{onClick:()=>r(m.difference),children:n("verify.accept")})]},m.difference.id||m.difference.message))}),i.length>0&&(0,ie.jsxs)("details",{open:c.length===0,children:[(0,ie.jsx)("summary",{children:n("verify.accepted",{count:i.length})}),(0,ie.jsx)("ul",{children:i.map(({id:m,message:h,reason:u,by:f})=>(0,ie.jsxs)("li",{"data-kind":"accepted",children:[(0,ie.jsx)("p",{children:h}),(0,ie.jsx)("small",{children:n(f==="person"?"verify.byPerson":"verify.byAgent",{reason:u})}),(0,ie.jsx)(b,{onClick:()=>t(m),children:n("verify.reopen")})]},m))})]}),d.length>0&&(0,ie.jsxs)("details",{children:[(0,ie.jsx)("summary",{children:n("verify.notCounted",{count:d.length})}),(0,ie.jsx)("small",{children:n("verify.redressed")}),(0,ie.jsx)("ul",{children:d.map(({difference:m})=>(0,ie.jsx)("li",{"data-kind":"data",children:(0,ie.jsx)("p",{children:m.message})},m.id||m.message))})]}),a&&(0,ie.jsxs)(te,{title:n("verify.accept.title"),action:n("verify.accept"),onSubmit:m=>P(o,"verify_accept",{ids:[a.id],reason:String(m.get("reason"))}),onClose:()=>r(void 0),children:[(0,ie.jsx)("p",{children:a.message}),(0,ie.jsx)(V,{label:n("verify.reason"),hint:n("verify.reason.hint"),name:"reason",required:!0,maxLength:1e3})]})]})}var X=require("react/jsx-runtime");function lu(){let{design:e}=N(),{attempt:t}=A(),o=B("freeze_standing",{}),a=yr(o.reload),[r,i]=(0,Ua.useState)(),[s,l]=(0,Ua.useState)("drift");if(!o.data)return(0,X.jsx)(G,{query:o});let{freeze:c,drift:d,handoff:p,verified:m}=o.data,h=new Map(m?.devices),u=m?.devices.find(([,y])=>y===m.match)?.[0]??"desktop",f=r&&h.has(r)?r:u,g=(0,X.jsx)(q,{icon:"git-compare",title:n("verify.none"),text:n("verify.none.text")});if(m){let y=xo().flatMap(({value:x,label:v})=>{let k=h.get(x);return k===void 0?[]:{value:x,label:`${v} ${bl(k)}%`}});g=(0,X.jsx)(ru,{device:f,children:(0,X.jsx)(K,{label:n("device"),value:f,choices:y,onChange:i})},m.at)}return d.length>0&&c?.finalSnapshot&&(s==="drift"||!m)&&(g=(0,X.jsx)(gy,{since:c.finalSnapshot})),(0,X.jsxs)("div",{className:"at-panel at-review at-handoff",children:[(0,X.jsx)("div",{className:"at-review-page",children:g}),(0,X.jsx)("aside",{className:"at-side","aria-label":n("tab.handoff"),children:(0,X.jsxs)("div",{className:"at-scroll",children:[(0,X.jsxs)("section",{children:[(0,X.jsx)("h3",{children:c?.at?n("handoff.frozen",{when:et(c.at)}):n("frozen")}),c?.note&&(0,X.jsx)("p",{children:c.note}),p&&(0,X.jsxs)("small",{children:[n("handoff.folder")," ",(0,X.jsx)("code",{children:p})]}),!p&&c?.finalSnapshot&&(0,X.jsxs)(X.Fragment,{children:[(0,X.jsx)("small",{children:n("handoff.absent")}),(0,X.jsx)(b,{kind:"outline",icon:"rotate-ccw",onClick:()=>t(()=>P(e,"freeze",{})),children:n("handoff.remake")})]}),(0,X.jsx)(b,{kind:"outline",icon:"download",onClick:()=>a.saveZip(e),children:n("design.zip")})]}),d.length>0&&m&&(0,X.jsx)("section",{children:(0,X.jsx)(K,{label:n("tab.handoff"),value:s,choices:["drift","verified"].map(y=>({value:y,label:n(`handoff.${y}`)})),onChange:l})}),(0,X.jsx)(yy,{last:m,onDone:()=>l("verified")}),m&&(0,X.jsx)(su,{verified:m,onReopen:y=>t(()=>P(e,"verify_reopen",{ids:[y]}))})]})})]})}function gy({since:e}){let t=B("snapshot_diff",{snapshotId:e});return t.data?(0,X.jsx)(cl,{files:t.data.files}):(0,X.jsx)(G,{query:t})}function yy({last:e,onDone:t}){let{design:o,draft:a}=N(),[{page:r},i=[]]=[E(a),B("page_list",{}).data?.pages],[s,l]=(0,Ua.useState)({}),[c,d]=(0,Ua.useState)(e?.source??""),p=(0,Ua.useRef)();function m(h){if(h.preventDefault(),s.isBusy)return;let u=new FormData(h.currentTarget),f=String(u.get("ignore")).trim();p.current=new AbortController,l({isBusy:!0}),P(o,"verify",{pageId:r,sourcePath:c,ignore:f?[f]:[],all:u.has("all"),exact:u.has("exact")},p.current).then(()=>{l({}),t()},g=>l(p.current?.signal.aborted?{}:{error:oe(g)}))}return(0,X.jsxs)("form",{onSubmit:m,"data-busy":s.isBusy,children:[(0,X.jsx)(V,{label:n("verify.source"),name:"source",required:!0,placeholder:"http://localhost:5173",value:c,onChange:({target:h})=>d(h.value)}),c&&(0,X.jsx)(Ci,{url:c}),(0,X.jsxs)("details",{open:!!e?.ignore.length,children:[(0,X.jsx)("summary",{children:n("verify.options")}),(0,X.jsx)(V,{label:n("verify.ignore"),name:"ignore",placeholder:"aside, .toolbar",defaultValue:e?.ignore.join(", ")}),(0,X.jsxs)("label",{className:"at-row",children:[(0,X.jsx)("input",{type:"checkbox",name:"exact"})," ",n("verify.exact")]})]}),(0,X.jsxs)("label",{className:"at-row",children:[(0,X.jsx)("input",{type:"checkbox",name:"all"})," ",n("verify.all")]}),s.error&&(0,X.jsx)(Lt,{error:s.error}),(0,X.jsxs)("div",{className:"at-row",children:[(0,X.jsx)(le,{label:n("page"),icon:"file",value:r??i[0]?.path??"",choices:i.map(({path:h,name:u})=>({value:h,label:u})),onChange:h=>a.patch({page:h,suffix:void 0})}),(0,X.jsx)("span",{className:"at-toolbar-note"}),s.isBusy&&(0,X.jsx)(b,{onClick:()=>p.current?.abort(),children:n("cancel")}),(0,X.jsx)(b,{kind:"primary",type:"submit",icon:s.isBusy?"loader-circle":"git-compare",children:n("verify")})]})]})}var So=require("react");function cu(e,t){let o=new Map,a=[];for(let i of e){let s=o.get(i.parent??"");o.set(i.id,t(i)?i.id:s),o.get(i.id)===i.id&&a.push([i,s])}let r=[];return a.reverse().map(([i,s])=>{let l=m=>r.flatMap((h,u)=>m(h)?[u]:[]),c=l(m=>m===i.id),d=l(m=>m!==void 0&&m!==i.id),p=c[0]??l(m=>m===void 0)[0]??r.length;for(let m of c)r[m]=void 0;return r[p]=s,{snapshot:i,lane:p,arriving:c,passing:d,hasParent:s!==void 0}})}var du={en:{secret:"Possible secret","script-error":"Script error","broken-reference":"Does not load","missing-font":"Font is not drawn","missing-icon":"Icon is not drawn","mockup-rules":"More than a mockup","off-token-color":"Colour is not a token","spacing-grid":"Off the grid","blank-page":"Blank page",overflow:"Scrolls sideways",spill:"Spills out","text-overlap":"Text collides","covered-text":"Text is covered","clipped-text":"Text is cut off","off-screen":"Pushed out of reach",collision:"Collides","vanishing-content":"Vanishes","brief-layout":"A layout between two queries","broken-word":"Broken word","wrapped-label":"Label wraps","lone-wrap":"Wraps alone","narrow-column":"Narrow column",squeezed:"Out of shape","column-header":"Header misaligned","uneven-row":"Cards out of line","ragged-list":"Rows out of line","label-offset":"Labels miss their marks","off-centre":"Off centre","near-miss":"Near miss",cramped:"Cramped","empty-card":"Half-empty card","sheet-gap":"Sheet stops short","collapsed-chart":"Chart is not drawn","hidden-content":"Content stays hidden",contrast:"Low contrast","control-name":"Unnamed control","fake-control":"Not a real control","focus-visible":"No focus ring","image-alt":"No alt text","tap-target":"Too small to tap","small-text":"Small text","reduced-motion":"Ignores reduced motion","placeholder-text":"Filler text","emoji-icon":"Emoji as icon","violet-gradient":"Violet gradient","gradient-text":"Gradient text",glow:"Glow","side-stripe":"Striped card","nested-cards":"Card in a card","icon-cards":"Stock icon cards","flat-type":"No type hierarchy","line-length":"Long lines","type-scale":"Many type sizes"},zh:{secret:"疑似密钥","script-error":"脚本错误","broken-reference":"无法加载","missing-font":"字体没有生效","missing-icon":"图标没有画出来","mockup-rules":"超出原型范围","off-token-color":"颜色未使用令牌","spacing-grid":"间距偏离网格","blank-page":"空白页面",overflow:"横向溢出",spill:"内容溢出","text-overlap":"文字重叠","covered-text":"文字被遮挡","clipped-text":"文字被截断","off-screen":"被挤出可见范围",collision:"相互碰撞","vanishing-content":"内容消失","brief-layout":"两个查询之间的布局","broken-word":"单词被断开","wrapped-label":"标签折行","lone-wrap":"单独掉行","narrow-column":"栏太窄",squeezed:"变形","column-header":"表头未对齐","uneven-row":"卡片未对齐","ragged-list":"各行未对齐","label-offset":"标签与图形错位","off-centre":"未居中","near-miss":"细微错位",cramped:"过于拥挤","empty-card":"卡片半空","sheet-gap":"面板未贴边","collapsed-chart":"图表未画出","hidden-content":"内容始终不可见",contrast:"对比度不足","control-name":"控件没有名称","fake-control":"不是真正的控件","focus-visible":"焦点不可见","image-alt":"缺少替代文本","tap-target":"点按区域太小","small-text":"文字太小","reduced-motion":"未遵循“减弱动态效果”","placeholder-text":"占位文字","emoji-icon":"表情符号作图标","violet-gradient":"紫色渐变","gradient-text":"渐变文字",glow:"光晕","side-stripe":"侧边条纹卡片","nested-cards":"卡片套卡片","icon-cards":"套路图标卡片","flat-type":"文字没有层次","line-length":"行太长","type-scale":"字号太多"}};function hn({cause:e,name:t,frozen:o,rating:a}){return!!(t||o||a)||!["edited","written","unknown"].includes(e.kind)}function by(e){let t=du[Y.get()];return Object.hasOwn(t,e)?String(t[e]):e}function pu(e){switch(e.kind){case"edited":return n(e.before?`cause.before.${e.before}`:"cause.edited");case"written":case"unknown":return n("cause.edited");case"turn":return e.request;case"text":return n("cause.text",{name:e.text});case"styled":return`${e.element} · ${e.styles.map(([t,o])=>`${t}: ${o}`).join("; ")}`;case"element":return n(`cause.${e.edit}`,{name:e.element});case"styleCleared":return n("cause.styleCleared",{page:e.page});case"tokens":return n("cause.tokens",{name:e.names.join(", ")});case"fileRestored":return n("cause.fileRestored",{name:e.name,seq:e.from});case"fix":return e.rule==="all"?n("cause.fixAll"):n("cause.fix",{name:by(e.rule)});case"undone":return n("cause.undone",{name:pu(e.cause)});default:return n(`cause.${e.kind}`,{name:"name"in e?e.name:""})}}var fa=({name:e,cause:t})=>e??pu(t);function uu({seq:e,by:t,run:o,at:a}){return[`#${e}`,o?n("agent"):t&&n(`by.${t}`),et(a)].filter(Boolean).join(" · ")}var Iu=require("react");var Du=require("react");var ha=require("react");var Ka=require("react/jsx-runtime"),mu=24;function fu({name:e,title:t,actions:o,onClose:a,children:r}){let i=`dsh-atelier:place:${e}`,s=(0,ha.useRef)(null),[l,c]=(0,ha.useState)(()=>JSON.parse(localStorage.getItem(i)??"[296, 10000]")),d=(0,ha.useRef)();(0,ha.useEffect)(()=>localStorage.setItem(i,JSON.stringify(l)),[i,l]),(0,ha.useEffect)(()=>{let u=document.activeElement;return s.current?.focus(),()=>u?.focus()},[]);let p=()=>s.current?.getBoundingClientRect()??new DOMRect;function m(u){u.target.closest("[data-actions]")||(d.current=[u.clientX-p().x,u.clientY-p().y],u.currentTarget.setPointerCapture(u.pointerId))}function h(u){let[f,g]={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]}[u.key]??[];f!==void 0&&g!==void 0&&c([p().x+f*mu,p().y+g*mu])}return(0,Ka.jsxs)(zt,{ref:s,className:"at-floating",role:"dialog","aria-label":t,tabIndex:-1,style:{"--x":`${l[0]}px`,"--y":`${l[1]}px`},onKeyDown:u=>ue(u,a),children:[(0,Ka.jsxs)("header",{onPointerDown:m,onPointerMove:({clientX:u,clientY:f})=>d.current&&c([u-d.current[0],f-d.current[1]]),onLostPointerCapture:()=>{d.current=void 0},children:[(0,Ka.jsx)("h2",{children:t}),(0,Ka.jsx)(b,{icon:"grip-horizontal",label:n("panel.move"),onKeyDown:h}),(0,Ka.jsx)("div",{className:"at-row","data-actions":"",children:o})]}),r]})}var qi=require("react/jsx-runtime");function Sr({icon:e,label:t,wide:o,children:a,...r}){return(0,qi.jsxs)("button",{type:"button",className:"at-sidebar-button","data-wide":o,"aria-label":t,title:o?void 0:t,"aria-haspopup":"dialog",...r,children:[(0,qi.jsx)(F,{name:e,size:o?16:18}),o&&t,a]})}var Yi=require("react");var xl=require("react");var mt=require("react/jsx-runtime"),gu=`backtest-${Math.random()}`,Qa=new ce({});async function hu(){if(Qa.get().cancel)return;let e=new AbortController;Qa.set({cancel:e});let t=await U("palate_measure",{},{},{job:gu,signal:e.signal}).then(({failure:o})=>o,o=>e.signal.aborted?void 0:Ne(oe(o)));Qa.set({hasStopped:e.signal.aborted||!!t,failure:t})}function ji({check:e}){let t=J("palate_backtest",{check:e}),{cancel:o,hasStopped:a,failure:r}=E(Qa),{reload:i,data:s}=t;(0,xl.useEffect)(()=>{s?.waiting&&!Qa.get().hasStopped&&hu()},[s]),(0,xl.useEffect)(()=>Qa.subscribe(()=>Qa.get().cancel||i()),[i]),Me(u=>u.type==="progress"&&u.job===gu&&u.done>0&&i());let l=s??t.previous;if(!l)return t.error&&(0,mt.jsx)("p",{className:"at-muted",children:Ne(t.error)});let{counts:c,tooFew:d,waiting:p,leftOut:m}=l,h=c.reduce((u,{total:f})=>u+f,0);return(0,mt.jsxs)("div",{className:"at-backtest",children:[(0,mt.jsx)("strong",{children:n("backtest")}),c.map(({fate:u,fails:f,total:g})=>g>0&&(0,mt.jsxs)("p",{"data-fate":u,children:[(0,mt.jsx)("span",{children:n(`backtest.${u}`,{fails:f,count:g})}),(0,mt.jsx)("span",{className:"at-share","aria-hidden":"true",children:(0,mt.jsx)("i",{style:{width:`${100*f/g}%`}})})]},u)),c.some(({fails:u})=>u>0)&&(0,mt.jsx)("small",{children:n("backtest.key")}),m>0&&(0,mt.jsx)("small",{children:n("backtest.leftOut",{count:m})}),p>0&&(0,mt.jsxs)("p",{children:[(0,mt.jsx)("span",{className:"at-muted",children:n(o?"backtest.measuring":"backtest.waiting",{count:p})}),o&&(0,mt.jsx)("progress",{"aria-label":n("backtest"),value:h,max:h+p}),(0,mt.jsx)(b,{onClick:()=>{o?o.abort():hu()},children:n(o?"cancel":"backtest.measure")})]}),p>0&&a&&r&&(0,mt.jsx)("small",{children:r}),d&&!o&&(0,mt.jsx)("small",{children:n(h>0?"backtest.few":"backtest.none")})]})}var yu=require("react");var $e=require("react/jsx-runtime"),xy=["page","heading","body","button","input","card","table","nav"],vu={"<=":"≤",">=":"≥","==":"="},wl={max_radius:["<=",8],pills:["<=",0],min_contrast:[">=",7],colors:["<=",8],font_sizes:["<=",5],font_families:["<=",2],min_font_size:[">=",14],max_font_size:["<=",48],median_spacing:[">=",16],body_font_size:[">=",16],line_height:[">=",1.5],font_weight:["<=",600],capitals:["<=",0],padding:[">=",12],max_border_width:["<=",1],shadows:["<=",0],max_shadow_blur:["<=",8],gradients:["<=",0],max_chroma:["<=",.15],hues:["<=",3],main_hue:["<=",270],density:["<=",200],layout_faults:["<=",0],emoji_icons:["<=",0],violet_gradients:["<=",0],gradient_texts:["<=",0],glows:["<=",0],side_stripes:["<=",0],nested_cards:["<=",0],icon_cards:["<=",0],placeholders:["<=",0],long_lines:["<=",0],flat_type:["<=",0],scale_faults:["<=",0]};function Nr(e){let t=`metric.${e}`;return mo(t)?n(t):e}function $o(e,t){let o=`unit.${e}`;return mo(o)?n(o,{value:t}):String(t)}var wy=(e,t)=>e&&e!=="page"?`${n(`scope.${e}`)} · ${t}`:t;function Cr({metric:e,op:t,value:o,scope:a}){let[r,i]=[Nr(e),$o(e,o)];return wy(a,t!==">="&&i==="0"?n("check.noneAllowed",{name:r}):`${r} ${vu[t]} ${i}`)}function Vi({check:e,tags:t,workspaces:o,rated_down:a}){if(!e)return(0,$e.jsx)("span",{title:n("check.none.text"),children:n("check.none")});let r=a?n("check.ratedDown"):t.length>0?n("check.tagged"):o.length>0&&n("check.limited");return(0,$e.jsxs)($e.Fragment,{children:[(0,$e.jsxs)("span",{className:"at-badge at-check",title:r||n("check.text"),children:[(0,$e.jsx)(F,{name:"ruler",size:11}),Cr(e)]}),r&&(0,$e.jsx)("span",{children:r})]})}function ky({check:e,design:t}){let{data:o,error:a}=J("palate_try",{slug:t.slug,check:e},t),r=o?o.value===null?"nothing":o.passes?"pass":"fail":"measuring";return(0,$e.jsx)("p",{role:"status",className:r==="fail"?"at-error":"at-muted",children:a?Ne(a):n(`check.open.${r}`,{name:t.slug,value:$o(e.metric,o?.value??0)})})}function gn({initial:e}){let[t,o]=(0,yu.useState)(e??null),{design:a}=E(Ri),r=Object.keys(wl);return(0,$e.jsxs)("fieldset",{className:"at-field at-check-field",children:[(0,$e.jsx)("legend",{children:n("check")}),(0,$e.jsx)("input",{type:"hidden",name:"check",value:JSON.stringify(t)}),(0,$e.jsxs)("div",{children:[(0,$e.jsx)(le,{label:n("check.metric"),value:t?.metric??"",choices:[{value:"",label:n("check.none")},...r.map(i=>({value:i,label:Nr(i)}))],onChange:i=>o(i?{scope:t?.scope,metric:i,op:wl[i][0],value:wl[i][1]}:null)}),t&&(0,$e.jsxs)($e.Fragment,{children:[(0,$e.jsx)(le,{label:n("check.scope"),value:t.scope??"page",choices:xy.map(i=>({value:i,label:n(`scope.${i}`)})),onChange:i=>o({...t,scope:i})}),(0,$e.jsx)(le,{label:n("check.op"),value:t.op,choices:Object.entries(vu).map(([i,s])=>({value:i,label:s})),onChange:i=>o({...t,op:i})}),(0,$e.jsx)("input",{className:"at-input",type:"number","aria-label":n("check.value"),required:!0,min:0,max:1e4,step:"any",defaultValue:t.value,onChange:({target:i})=>i.validity.valid&&o({...t,value:i.valueAsNumber})},t.metric)]})]}),t&&a&&(0,$e.jsx)(ky,{check:t,design:a}),t&&(0,$e.jsx)(ji,{check:t}),t&&(0,$e.jsx)("small",{children:n("check.tagsLimit")})]})}var xu=require("react");var Sl=require("react");var Ui=require("react"),kl=(0,Ui.createContext)(void 0),lt=()=>(0,Ui.useContext)(kl);var Ce=require("react/jsx-runtime"),yn=e=>e?et(`${e.replace(" ","T")}Z`):"";function _t(e){let t=`word.${e}`;return mo(t)?n(t):e}function Gt({value:e}){return(0,Ce.jsx)("span",{className:"at-badge","data-word":e,children:_t(e)})}function bu(e,t){let o=(r,i)=>r.split(/[\\/]/).slice(-i).join("/"),a=1;for(;a<20&&t.some(r=>r!==e&&o(r,a)===o(e,a));)a++;return o(e,a)}function ga({tags:e,workspaces:t,children:o}){let a=lt().workspaces;return(0,Ce.jsxs)("p",{className:"at-tags",children:[o,t.map(r=>(0,Ce.jsxs)("span",{className:"at-badge",title:n("palate.onlyIn",{name:r}),children:[(0,Ce.jsx)(F,{name:"folder-open",size:11}),bu(r,a)]},r)),[...new Set(e)].map(r=>(0,Ce.jsxs)("span",{children:["#",r]},r))]})}function Ga({label:e,...t}){let o=(0,Sl.useId)();return(0,Ce.jsxs)("div",{className:"at-field",children:[(0,Ce.jsx)("label",{htmlFor:o,children:e}),(0,Ce.jsx)("textarea",{id:o,className:"at-input",...t})]})}function Ja({tags:e,workspaces:t,onSave:o,onClose:a,children:r}){let{attempt:i}=A(),[s,l]=[lt().workspaces,(0,Sl.useId)()],c=new Map([[],t,...s.map(p=>[p])].map(p=>[JSON.stringify(p),p]));function d(p){p.preventDefault();let m=new FormData(p.currentTarget),h=f=>String(m.get(f)).replaceAll(`\r
`,`
`),u=h("tags")===e.join(", ")?e:h("tags").split(/[,，、]/).filter(f=>f.trim());i(()=>o(h,{tags:u,workspaces:JSON.parse(h("workspaces"))}).then(a))}return(0,Ce.jsxs)("form",{className:"at-editor",onSubmit:d,onKeyDown:p=>ue(p,a),children:[r,(0,Ce.jsx)(V,{name:"tags",label:n("palate.tags"),defaultValue:e.join(", ")}),(0,Ce.jsxs)("div",{className:"at-field",children:[(0,Ce.jsx)("label",{htmlFor:l,children:n("palate.applies")}),(0,Ce.jsx)("select",{id:l,name:"workspaces",className:"at-input",defaultValue:JSON.stringify(t),children:[...c].map(([p,m])=>(0,Ce.jsx)("option",{value:p,children:m.length>0?n("palate.onlyIn",{name:m.map(h=>bu(h,s)).join(", ")}):n("palate.everywhere")},p))})]}),(0,Ce.jsxs)("footer",{className:"at-row",children:[(0,Ce.jsx)(b,{onClick:a,children:n("cancel")}),(0,Ce.jsx)(b,{kind:"primary",type:"submit",children:n("save")})]})]})}function Ki(e){let{say:t}=A();return async(o,a)=>{await e({...o,...a});let r=n(a.retired===void 0?"saved":a.retired?"palate.retired":"palate.revived");t({text:r,actions:[{label:n("undo"),run:()=>e(o)}]})}}function Qi({search:e,retired:t,onRetired:o,onAdd:a}){return(0,Ce.jsxs)("div",{className:"at-toolbar",children:[(0,Ce.jsx)(Ft,{...e}),(0,Ce.jsx)(b,{icon:"archive",label:n("palate.showRetired"),"aria-pressed":t,onClick:()=>o(!t)}),(0,Ce.jsx)(b,{kind:"outline",icon:"plus",onClick:a,children:n("palate.add")})]})}function Gi({retired:e,onEdit:t,onRetire:o}){let{attempt:a}=A();return(0,Ce.jsxs)("div",{className:"at-row-actions",children:[(0,Ce.jsx)(b,{icon:"pencil",label:n("palate.edit"),onClick:t}),(0,Ce.jsx)(b,{icon:e?"rotate-ccw":"archive",label:n(e?"palate.revive":"palate.retire"),onClick:()=>a(()=>o(!e))})]})}var xe=require("react/jsx-runtime"),Sy=4;function wu({name:e,caption:t}){let o=kr(async s=>({blob:await Dt({},"palate_picture",{name:e},s)}),[e])?.url,[a,r]=(0,xu.useState)(!1),i=t??n("exhibit.capture");return(0,xe.jsxs)("figure",{children:[(0,xe.jsx)("button",{type:"button","aria-label":n("exhibit.enlarge",{name:i}),onClick:()=>r(!0),children:o&&(0,xe.jsx)("img",{src:o,alt:""})}),t&&(0,xe.jsx)("figcaption",{children:t}),a&&(0,xe.jsxs)(Vt,{label:i,className:"at-dialog at-enlarged",closesOnBackdrop:!0,onClose:()=>r(!1),children:[(0,xe.jsxs)("header",{className:"at-row",children:[(0,xe.jsx)("h2",{children:i}),(0,xe.jsx)(b,{icon:"x",label:n("close"),onClick:()=>r(!1)})]}),(0,xe.jsx)("img",{src:o,alt:i})]})]})}function Ji({exhibit:{pictures:e,metrics:t}}){return(0,xe.jsxs)("div",{className:"at-exhibit",children:[e.map(o=>(0,xe.jsx)(wu,{name:o},o)),(0,xe.jsx)("dl",{children:Object.entries(t).map(([o,a])=>(0,xe.jsxs)("div",{children:[(0,xe.jsx)("dt",{className:"at-clip",children:Nr(o)}),(0,xe.jsx)("dd",{children:$o(o,a??0)})]},o))})]})}function ku({exhibit:e,metric:t}){let{pictures:o,occasions:a}=e,r=a.at(-1);if(!r)return null;let[i,s]=[$o(t,r.from),$o(t,r.to)],c={name:(e.scope?n("habit.inScope",{name:Nr(t),scope:n(`scope.${e.scope}`)}):Nr(t)).toLowerCase(),count:a.length,from:i,to:s},d=a.find(({design:m})=>m===r.design)??r,p=[n("exhibit.before",{value:$o(t,d.from)}),n("exhibit.after",{value:s})];return(0,xe.jsxs)(xe.Fragment,{children:[(0,xe.jsx)("p",{className:"at-muted",children:n(r.to<r.from?"habit.reduced":"habit.raised",c)}),(0,xe.jsx)("div",{className:"at-exhibit",children:o.map((m,h)=>(0,xe.jsx)(wu,{name:m,caption:p[h]},m))}),(0,xe.jsx)("ol",{className:"at-occasions",children:a.slice(-Sy).map(({act:m,design:h,from:u,to:f,words:g},y)=>(0,xe.jsxs)("li",{children:[(0,xe.jsx)("span",{children:[h,g?`“${g}”`:_t(m)].join(" · ")}),(0,xe.jsxs)("span",{children:[u," → ",$o(t,f)]})]},y))})]})}var _=require("react/jsx-runtime");function Nu(){let{waiting:e,decided:t,stats:o,more:a}=lt(),{attempt:r,say:i}=A(),s=o.reviews===0&&t.length===0,l=()=>r(()=>navigator.clipboard.writeText(n("palate.first.prompt")).then(()=>i({text:n("palate.copied")})));return(0,_.jsxs)("div",{className:"at-scroll",children:[e.map(c=>(0,_.jsx)(Su,{session:c},c.session_id)),a(e.length),e.length===0&&!s&&(0,_.jsx)(q,{icon:"check",title:n("palate.clear"),text:n("palate.clear.text")}),e.length===0&&s&&(0,_.jsxs)("section",{className:"at-card",children:[(0,_.jsx)("h3",{children:n("palate.first")}),(0,_.jsx)("p",{className:"at-muted",children:n("palate.first.text")}),(0,_.jsx)("blockquote",{children:n("palate.first.prompt")}),(0,_.jsx)("footer",{className:"at-row",children:(0,_.jsx)(b,{kind:"primary",icon:"copy",onClick:l,children:n("palate.first.copy")})})]}),t.length>0&&(0,_.jsxs)("details",{className:"at-decided",children:[(0,_.jsx)("summary",{children:n("palate.decided",{accepted:o.accepted_candidates,rejected:o.rejected_candidates})}),t.map(c=>(0,_.jsx)(Su,{session:{...c,candidates:c.candidates.filter(({status:d})=>d!=="pending")}},c.session_id)),a(t.length)]})]})}function Cu({ids:e,children:t}){let{attempt:o,say:a}=A(),r=e.length,i=(0,Yi.useRef)("");async function s(l){i.current!==e.join()&&(i.current=e.join(),await o(()=>U("palate_decide",{candidate_ids:e,decision:l}))?a({text:n(`palate.${l}.done`,{count:r})}):i.current="")}return(0,_.jsxs)("footer",{className:"at-row",children:[t,(0,_.jsx)(b,{kind:r>1?"quiet":"outline",onClick:()=>s("reject"),children:n("palate.reject",{count:r})}),(0,_.jsx)(b,{kind:r>1?"quiet":"primary",onClick:()=>s("accept"),children:n("palate.accept",{count:r})})]})}function Su({session:e}){let{inLanguage:t}=lt(),o=e.candidates.some(({exhibit:r})=>r?.occasions.length),a=e.candidates.filter(({status:r})=>r==="pending").map(({candidate_id:r})=>r);return(0,_.jsxs)("section",{className:"at-card","aria-label":e.subject,children:[(0,_.jsxs)("header",{children:[(0,_.jsx)("h3",{children:o?n("habit"):e.subject}),(0,_.jsx)("small",{className:"at-clip",children:[`#${e.session_id}`,yn(e.created_at),e.source==="Design Studio"?n("studio"):e.source].filter(Boolean).join(" · ")})]}),e.comparisons.map(({pack_id:r,pack_name:i,status:s,scope:l,evidence:c,reference_principles:d})=>(0,_.jsxs)("div",{className:"at-comparison",children:[(0,_.jsxs)("p",{className:"at-tags",children:[(0,_.jsx)("strong",{children:i}),(0,_.jsx)(Gt,{value:s}),_t(l)]}),(0,_.jsx)("p",{children:c}),d.map(p=>(0,_.jsx)("blockquote",{children:t(p)},p))]},r)),(0,_.jsx)("ul",{children:e.candidates.map(r=>(0,_.jsx)("li",{"data-kind":r.kind,children:(0,_.jsx)(Cy,{candidate:r})},r.candidate_id))}),a.length>1&&(0,_.jsx)(Cu,{ids:a})]})}function Ny({text:e}){let t=a=>{let[,r="",i="",s]=/^\[(\w+)\/(\w+)\] (.*)/.exec(a)??[];return s?(0,_.jsxs)(_.Fragment,{children:[(0,_.jsx)("strong",{title:n("palate.confidence",{level:_t(i)}),children:_t(r)})," ",s]}):a};return[...new Set(e.split(`
`).filter(a=>a&&a!=="Structured observations:"))].map(a=>(0,_.jsx)("p",{className:"at-muted",children:t(a)},a))}function Cy({candidate:e}){let[t,o]=(0,Yi.useState)(!1),{candidate_id:a,kind:r,status:i,principle:s,reason:l,evidence:c,verdict:d,category:p,decided_by:m,decided_at:h,decision_note:u,check:f,exhibit:g}=e,{inLanguage:y}=lt(),x=s??e.ref;return t?(0,_.jsxs)(Ja,{tags:e.tags,workspaces:e.workspaces,onSave:(v,k)=>U("palate_reword",{candidate_id:a,text:v("text"),check:s?JSON.parse(v("check")):null,...k}),onClose:()=>o(!1),children:[(0,_.jsx)(Ga,{name:"text",label:n(s?"word.principle":"palate.reason"),defaultValue:s??l??"",autoFocus:!0}),s&&(0,_.jsx)(gn,{initial:f})]}):(0,_.jsxs)(_.Fragment,{children:[(0,_.jsxs)(ga,{tags:e.tags,workspaces:e.workspaces,children:[(0,_.jsx)("strong",{children:_t(r)}),(0,_.jsx)(Gt,{value:d??p??"other"}),s&&(0,_.jsx)(Vi,{...e})]}),e.replaces&&(0,_.jsx)("p",{className:"at-muted",children:e.retires?n("palate.retires"):n("palate.replaces",{text:y(e.replaces)})}),x!==e.session_subject&&(0,_.jsx)("p",{className:"at-statement",children:y(x??"")}),g?.metric?(0,_.jsx)(ku,{exhibit:g,metric:g.metric}):(0,_.jsx)(Ny,{text:c??l??""}),g&&!s&&(0,_.jsx)(Ji,{exhibit:g}),i==="pending"&&f&&(0,_.jsx)(ji,{check:f}),i==="pending"?(0,_.jsx)(Cu,{ids:[a],children:(0,_.jsx)(b,{icon:"pencil",onClick:()=>o(!0),children:n("palate.reword")})}):(0,_.jsxs)("p",{className:"at-tags",children:[(0,_.jsx)(Gt,{value:i}),[m&&_t(m),yn(h),u].filter(Boolean).join(" · ")]})]})}var Ya=require("react");var ge=require("react/jsx-runtime");function Ru(){let[e,t]=(0,Ya.useState)(""),[o,a]=(0,Ya.useState)(!1),[r,i]=(0,Ya.useState)(!1),[s,l]=(0,Ya.useState)(30),c=J("palate_search",{query:e,retired:o,limit:s}),d=(c.data??c.previous)?.examples;return(0,ge.jsxs)(ge.Fragment,{children:[(0,ge.jsx)(Qi,{search:{label:n("palate.examples.search"),value:e,onChange:t},retired:o,onRetired:a,onAdd:()=>i(!0)}),(0,ge.jsxs)("div",{className:"at-scroll",children:[r&&(0,ge.jsx)("section",{className:"at-card",children:(0,ge.jsx)(Pu,{row:{ref:"",verdict:"good",reason:"",tags:[],workspaces:[]},onSave:({workspaces:p,...m})=>U("palate_add",{...m,workspace_only:p.length>0},{workspace:p[0]}),onClose:()=>i(!1)})}),(!d||c.error)&&(0,ge.jsx)(G,{query:c}),d?.length===0&&(0,ge.jsx)(q,{icon:"search",title:n(o&&!e?"palate.noneRetired":"noMatch")}),(0,ge.jsx)("ul",{className:"at-taste-rows",children:d?.map(p=>(0,ge.jsx)("li",{children:(0,ge.jsx)(Ry,{row:p})},p.id))}),d?.length===s&&(0,ge.jsx)(b,{kind:"outline",onClick:()=>l(s*2),children:n("palate.more")})]})]})}function Pu({row:e,onSave:t,onClose:o}){let[a,r]=(0,Ya.useState)(e.verdict);return(0,ge.jsxs)(Ja,{tags:e.tags,workspaces:e.workspaces,onSave:(i,s)=>t({ref:i("ref"),reason:i("reason"),verdict:a,...s}),onClose:o,children:[(0,ge.jsx)(V,{name:"ref",label:n("word.example"),defaultValue:e.ref,autoFocus:!0,required:!0}),(0,ge.jsx)(K,{label:n("palate.verdict"),value:a,choices:["good","bad","note"].map(i=>({value:i,label:_t(i)})),onChange:r}),(0,ge.jsx)(Ga,{name:"reason",label:n("palate.reason"),defaultValue:e.reason})]})}function Ry({row:e}){let{inLanguage:t}=lt(),[o,a]=(0,Ya.useState)(!1),r=Ki(h=>U("palate_edit_example",h)),{id:i,ref:s,verdict:l,reason:c,tags:d,workspaces:p}=e,m={id:i,ref:s,verdict:l,reason:c,tags:d,workspaces:p,retired:!!e.retired_at};return o?(0,ge.jsx)(Pu,{row:e,onSave:h=>r(m,h),onClose:()=>a(!1)}):(0,ge.jsxs)(ge.Fragment,{children:[(0,ge.jsx)("p",{className:"at-statement",title:e.source,children:t(s)}),c&&(0,ge.jsx)("p",{className:"at-muted at-reason",children:t(c)}),e.exhibit&&(0,ge.jsx)(Ji,{exhibit:e.exhibit}),(0,ge.jsx)(ga,{tags:d,workspaces:p,children:(0,ge.jsx)(Gt,{value:l})}),(0,ge.jsx)(Gi,{retired:m.retired,onEdit:()=>a(!0),onRetire:h=>r(m,{retired:h})})]})}var Tu=require("react/jsx-runtime");function Eu({onImported:e}){let{attempt:t,attemptLong:o,say:a}=A();async function r(){let[s]=await na(".json,application/json");if(!s)return;let l=await o(n("palate.importing",{name:s.name}),async c=>U("palate_import",{name:s.name,content:await s.text()},{},{signal:c}));l&&(a({text:n("palate.imported",{staged:l.staged,skipped:l.skipped})}),e())}async function i(s=!1){let l=await Dt({},"palate_export",{with_limited:s});qt(l,"palate.json");let c=JSON.parse(await l.text()).left_out;c>0&&a({text:n("palate.leftOut",{count:c}),actions:[{label:n("palate.exportAll"),run:()=>i(!0)}]})}return(0,Tu.jsx)(to,{label:n("palate.share"),items:[{icon:"download",label:n("palate.export"),action:()=>t(()=>i())},{icon:"upload",label:n("palate.import"),action:()=>t(r)}]})}var Jt=require("react/jsx-runtime");function Ou(){let{packs:e,inLanguage:t}=lt(),{attempt:o}=A(),a=(r,i)=>mo(r)?n(r):i;return(0,Jt.jsxs)("div",{className:"at-scroll",children:[(0,Jt.jsx)("small",{children:n("palate.packs.text")}),e.map(({id:r,name:i,description:s,tags:l,reference_principles:c,principles:d,examples:p,applied:m})=>(0,Jt.jsxs)("section",{className:"at-card","aria-label":i,children:[(0,Jt.jsxs)("header",{children:[(0,Jt.jsx)("h3",{children:a(`pack.${r}`,i)}),(0,Jt.jsx)("p",{className:"at-muted",children:a(`pack.${r}.text`,s)})]}),c.map(({principle:h})=>(0,Jt.jsx)("blockquote",{children:t(h)},h)),(0,Jt.jsxs)("footer",{className:"at-row",children:[(0,Jt.jsx)(ga,{tags:l,workspaces:[]}),m?(0,Jt.jsx)(Gt,{value:"applied"}):(0,Jt.jsx)(b,{kind:"outline",title:n("palate.apply.text",{principles:d,examples:p}),onClick:()=>o(()=>U("palate_seed",{pack_ids:[r]})),children:n("palate.apply")})]})]},r))]})}var vn=require("react");var pe=require("react/jsx-runtime");async function Py(e,{tags:t,workspaces:o}){let a={principle:e("principle"),check:JSON.parse(e("check")),tags:t,workspace_only:o.length>0};await U("palate_learn",a,{workspace:o[0]})}function Au(){let{principles:e,built_in:t,inLanguage:o}=lt(),a=new Set(t),[r,i]=(0,vn.useState)(""),[s,l]=(0,vn.useState)(!1),c=e.filter(f=>!!f.retired_at===s&&Zt(r,f.principle,o(f.principle),f.category,...f.tags)),d=f=>a.has(f.id)?0:f.id,[p,m]=Ze(c.sort((f,g)=>d(g)-d(f)),30),[h,u]=(0,vn.useState)(!1);return(0,pe.jsxs)(pe.Fragment,{children:[(0,pe.jsx)(Qi,{search:{label:n("palate.principles.search"),value:r,onChange:i},retired:s,onRetired:l,onAdd:()=>u(!0)}),(0,pe.jsxs)("div",{className:"at-scroll",children:[h&&(0,pe.jsx)("section",{className:"at-card",children:(0,pe.jsxs)(Ja,{tags:[],workspaces:[],onSave:Py,onClose:()=>u(!1),children:[(0,pe.jsx)(Ga,{name:"principle",label:n("word.principle"),autoFocus:!0,required:!0}),(0,pe.jsx)(gn,{})]})}),c.length===0&&(0,pe.jsx)(q,{icon:"search",title:n(s&&!r?"palate.noneRetired":"noMatch")}),(0,pe.jsx)("ul",{className:"at-taste-rows",children:p.map(f=>(0,pe.jsx)("li",{children:(0,pe.jsx)(Ey,{row:f})},f.id))}),m]})]})}function Ey({row:e}){let{inLanguage:t,records:o}=lt(),{told:a=0,kept:r=0,broken:i=0}=o.find(({id:S})=>S===e.id)??{},[s,l]=(0,vn.useState)(!1),c=Ki(S=>U("palate_edit_principle",S)),{id:d,principle:p,category:m,check:h,tags:u,workspaces:f,accepted:g,rejected:y,acceptance_rate:x,evidence:v}=e,k={id:d,principle:p,category:m,check:h,tags:u,workspaces:f,retired:!!e.retired_at};if(s)return(0,pe.jsxs)(Ja,{...k,onSave:(S,C)=>c(k,{principle:S("principle"),category:S("category"),check:JSON.parse(S("check")),...C}),onClose:()=>l(!1),children:[(0,pe.jsx)(Ga,{name:"principle",label:n("word.principle"),defaultValue:p,autoFocus:!0,required:!0}),(0,pe.jsx)(V,{name:"category",label:n("palate.category"),defaultValue:m}),(0,pe.jsx)(gn,{initial:h})]});let w=n("palate.tally",{accepted:g,rejected:y});return(0,pe.jsxs)(pe.Fragment,{children:[(0,pe.jsx)("p",{className:"at-statement",title:e.source,children:t(p)}),(0,pe.jsxs)(ga,{tags:u,workspaces:f,children:[m&&(0,pe.jsx)(Gt,{value:m}),(0,pe.jsx)(Vi,{...e}),x!==null&&(0,pe.jsxs)("span",{className:"at-row",title:w,children:[(0,pe.jsxs)("span",{className:"at-acceptance",role:"img","aria-label":w,children:[g>0&&(0,pe.jsx)("i",{"data-word":"accepted",style:{flex:g}}),y>0&&(0,pe.jsx)("i",{"data-word":"rejected",style:{flex:y}})]}),g,"/",g+y]}),v>g&&n("palate.evidence",{count:v})]}),(0,pe.jsxs)("small",{children:[n(a>0?"record.told":"record.neverTold",{count:a}),r+i>0&&` · ${n("record.verdicts",{kept:r,broken:i})}`]}),(0,pe.jsx)(Gi,{retired:k.retired,onEdit:()=>l(!0),onRetire:S=>c(k,{retired:S})})]})}var bn=require("react");var fe=require("react/jsx-runtime");function Mu(){let{reviews:e,more:t}=lt();return(0,fe.jsxs)("div",{className:"at-scroll",children:[e.length===0&&(0,fe.jsx)(q,{icon:"message-square",title:n("palate.noReviews"),text:n("palate.noReviews.text")}),e.map(o=>(0,fe.jsx)(Ty,{review:o},o.review_id)),t(e.length)]})}function Ty({review:e}){let{inLanguage:t}=lt(),[o,a]=(0,bn.useState)(!1),{review_id:r,subject:i,tag:s,outcome:l,note:c,accepted:d,rejected:p,relevant_examples:m}=e,h=[...new Map(m.map(u=>[u.ref,u])).values()];return(0,fe.jsxs)("section",{className:"at-card","aria-label":n("palate.review",{id:r}),children:[(0,fe.jsxs)("header",{children:[(0,fe.jsx)("h3",{title:i,children:e.design??i}),(0,fe.jsx)("small",{children:[`#${r}`,yn(e.created_at),s,n("palate.principleCount",{count:e.principle_count})].filter(Boolean).join(" · ")})]}),e.checks.length>0&&(0,fe.jsx)("p",{className:"at-tags",children:e.checks.map(({check:u,status:f},g)=>(0,fe.jsxs)("span",{className:"at-badge","data-word":f==="pass"?"good":f==="fail"?"bad":void 0,children:[Cr(u)," · ",_t(f)]},g))}),h.length===0&&(0,fe.jsx)("small",{children:n("palate.noPrecedent")}),h.map(({ref:u,verdict:f})=>(0,fe.jsxs)("p",{className:"at-row",children:[(0,fe.jsx)(Gt,{value:f}),(0,fe.jsx)("span",{className:"at-clip",title:u,children:t(u)})]},u)),l?(0,fe.jsxs)("footer",{className:"at-tags",children:[(0,fe.jsx)(Gt,{value:l}),[n("palate.tally",{accepted:d.length,rejected:p.length}),c].filter(Boolean).join(" · ")]}):o?(0,fe.jsx)(Oy,{review:e,onClose:()=>a(!1)}):(0,fe.jsx)("footer",{className:"at-row",children:(0,fe.jsx)(b,{kind:"outline",onClick:()=>a(!0),children:n("palate.rate")})})]})}function Oy({review:{review_id:e,principles:t},onClose:o}){let{inLanguage:a}=lt(),{attempt:r}=A(),[i,s]=(0,bn.useState)("helpful"),[l,c]=(0,bn.useState)(""),[d,p]=(0,bn.useState)(new Map),m=u=>t.filter(f=>d.get(f)===u),h=()=>U("palate_feedback",{review_id:e,outcome:i,note:l,accepted_principles:m("accepted"),rejected_principles:m("rejected")});return(0,fe.jsxs)("div",{className:"at-editor",children:[(0,fe.jsx)(K,{label:n("palate.outcome"),value:i,choices:["helpful","mixed","unhelpful"].map(u=>({value:u,label:_t(u)})),onChange:s}),(0,fe.jsx)("ul",{className:"at-ratings",children:t.map(u=>(0,fe.jsxs)("li",{children:[(0,fe.jsx)("span",{children:a(u)}),["accepted","rejected"].map(f=>(0,fe.jsx)(b,{icon:f==="accepted"?"thumbs-up":"thumbs-down",label:n(`palate.rate.${f}`),"aria-pressed":d.get(u)===f,onClick:()=>p(new Map(d).set(u,d.get(u)===f?void 0:f))},f))]},u))}),(0,fe.jsx)(V,{label:n("palate.note"),hint:n("palate.rate.final"),maxLength:4e3,value:l,onChange:({target:u})=>c(u.value)}),(0,fe.jsxs)("footer",{className:"at-row",children:[(0,fe.jsx)(b,{onClick:o,children:n("cancel")}),(0,fe.jsx)(b,{kind:"primary",onClick:()=>r(h),children:n("save")})]})]})}var Re=require("react/jsx-runtime"),Ay=["candidates","principles","examples","reviews","packs"],My=20,ya=new ce({isOpen:!1,tab:"candidates"}),Fu=async()=>ya.set({isOpen:!0,tab:"candidates"});function Lu({wide:e}){E(Y);let{isOpen:t}=E(ya),o=J("palate_stats",{}).data?.pending_candidates;return(0,Re.jsx)(Sr,{icon:"wine",label:n("palate"),wide:e,"aria-expanded":t,onClick:()=>ya.patch({isOpen:!t,...o&&{tab:"candidates"}}),children:!!o&&(0,Re.jsx)("span",{className:"at-count",title:n("palate.pending",{count:o??0}),children:o})})}function zu(){E(Y);let e=()=>ya.patch({isOpen:!1}),t=(0,Re.jsxs)(Re.Fragment,{children:[(0,Re.jsx)(Eu,{onImported:()=>ya.patch({tab:"candidates"})}),(0,Re.jsx)(b,{icon:"x",label:n("close"),onClick:e})]});return E(ya).isOpen&&(0,Re.jsx)(fu,{name:"palate",title:n("palate"),actions:t,onClose:e,children:(0,Re.jsx)(Dy,{})})}function Dy(){let{tab:e}=E(ya),[t,o]=(0,Du.useState)(My),a=J("palate_panel",{limit:t}),r=a.data??a.previous;if(!r||a.error)return(0,Re.jsx)(G,{query:a});let{stats:i,chinese:s}=r,l={...r,inLanguage:p=>Y.get()==="zh"&&Object.hasOwn(s,p)&&s[p]||p,more:p=>p>=t&&(0,Re.jsx)(b,{kind:"outline",onClick:()=>o(t*2),children:n("palate.more")})},c=r.principles.filter(({check:p,retired_at:m,rated_down:h})=>p&&!m&&!h),d=[["examples",i.examples,n("palate.examples.detail",{good:i.good,bad:i.bad})],["principles",i.principles,n("palate.principles.detail",{count:c.length})],["reviews",i.reviews,n("palate.reviews.detail",{count:i.helpful})]];return(0,Re.jsxs)(kl.Provider,{value:l,children:[(0,Re.jsx)("dl",{className:"at-tiles",children:d.map(([p,m,h])=>(0,Re.jsxs)("div",{children:[(0,Re.jsx)("dt",{children:n(`palate.${p}`)}),(0,Re.jsx)("dd",{"data-total":p,children:m.toLocaleString(Y.get())}),(0,Re.jsx)("dd",{className:"at-clip",children:h})]},p))}),(0,Re.jsx)(ra,{label:n("palate"),value:e,choices:Ay.map(p=>({value:p,label:n(`palate.${p}`)})),onChange:p=>ya.patch({tab:p})}),(0,Re.jsx)("div",{className:"at-taste",role:"tabpanel","aria-label":n(`palate.${e}`),children:{candidates:(0,Re.jsx)(Nu,{}),principles:(0,Re.jsx)(Au,{}),examples:(0,Re.jsx)(Ru,{}),reviews:(0,Re.jsx)(Mu,{}),packs:(0,Re.jsx)(Ou,{})}[e]})]})}var Zo=require("react/jsx-runtime");function Bu({snapshotId:e}){let[{design:t},{say:o}]=[N(),A()],[a,r]=(0,Iu.useState)();async function i(s,l){let{missing:c}=await P(t,"example_stage",{snapshotId:e,verdict:s,reason:l}),d=n(c?"example.unseen":"example.staged");o({text:d,actions:[{label:n("example.open"),run:Fu}]})}return(0,Zo.jsxs)(Zo.Fragment,{children:[(0,Zo.jsx)(b,{icon:"thumbs-up",label:n("example.good"),onClick:()=>r("good")}),(0,Zo.jsx)(b,{icon:"thumbs-down",label:n("example.bad"),onClick:()=>r("bad")}),a&&(0,Zo.jsx)(te,{title:n(`example.${a}`),action:n("example.propose"),onClose:()=>r(void 0),onSubmit:s=>i(a,String(s.get("reason"))),children:(0,Zo.jsx)(V,{name:"reason",label:n("example.why"),hint:n("example.why.text"),maxLength:2e3})})]})}var tt=require("react/jsx-runtime"),Xi=52,Fy=6,xn=e=>10+12*Math.min(e,Fy-1);function Ly({row:{snapshot:e,lane:t,arriving:o,passing:a,hasParent:r},width:i}){let[s,l]=[xn(t),Xi/2],c=[...a.map(d=>`M${xn(d)} 0V${Xi}`),...o.map(d=>`M${xn(d)} 0Q${xn(d)} ${l} ${s} ${l}`),r?`M${s} ${l}V${Xi}`:""];return(0,tt.jsxs)("svg",{className:"at-branches",width:i,height:Xi,"data-lane":t,"aria-hidden":"true",children:[(0,tt.jsx)("path",{d:c.join("")}),(0,tt.jsx)("circle",{cx:s,cy:l,r:hn(e)||e.current?4.5:3,"data-current":e.current})]})}function _u({icon:e,label:t}){return(0,tt.jsx)("span",{className:"at-mark",role:"img","aria-label":t,title:t,children:(0,tt.jsx)(F,{name:e,size:14})})}function $u({rows:e,chosen:t,other:o,onChoose:a,onCompare:r}){let[i,s]=Ze(e,30),l=xn(i.reduce((c,{lane:d})=>Math.max(c,d),0))+10;return(0,tt.jsxs)("div",{className:"at-scroll",children:[(0,tt.jsx)("ol",{className:"at-timeline","aria-label":n("history.versions"),onKeyDown:c=>jr(c,["ArrowUp","ArrowDown"],".at-version")?.click(),children:i.map(c=>{let{id:d,seq:p,current:m,request:h,frozen:u,rating:f}=c.snapshot;return(0,tt.jsxs)("li",{"data-other":d===o,children:[(0,tt.jsxs)("button",{type:"button",className:"at-version","aria-current":d===t,title:h??void 0,onClick:()=>a(d),children:[(0,tt.jsx)(Ly,{row:c,width:l}),(0,tt.jsxs)("span",{children:[(0,tt.jsx)("span",{className:"at-clip","data-named":hn(c.snapshot),children:fa(c.snapshot)}),(0,tt.jsx)("small",{className:"at-clip",children:uu(c.snapshot)})]}),u&&(0,tt.jsx)(_u,{icon:"snowflake",label:n("frozen")}),f&&(0,tt.jsx)(_u,{icon:f==="good"?"thumbs-up":"thumbs-down",label:n(`history.${f}`)}),m&&(0,tt.jsx)("span",{className:"at-badge",children:n("history.current")})]}),d!==t&&(0,tt.jsx)(b,{icon:"git-compare",label:n("history.compareWith",{seq:p}),onClick:()=>r(d)})]},d)})}),s]})}var Rr=require("react");var Nl=16,zy=.5,Iy=2160,By=22,_y=34;function Zi(e,t,o){let a=e==="all"?Object.keys(_e):[e],r=Math.max(o.height-(e==="all"?By:0),120),i=(o.width-Nl*(a.length-1))/a.reduce((c,d)=>c+_e[d].width,0),s=e==="tablet"||e==="mobile"?Math.max(r/_e[e].height,zy):1,l=t==="actual"?1:Math.max(.1,Math.min(1,i,s));return a.map(c=>{let d=e==="desktop"?Number.POSITIVE_INFINITY:e==="all"?_e.tablet.height*1.5:_e[c].height;return{device:c,scale:l,width:_e[c].width,height:Math.floor(Math.min(d,r/l))}})}function Hu(e,t,o){let a=Va(e),r=t==="actual"?1:Math.max(.05,Math.min(1,o.width/e));return{device:a,scale:r,width:e,height:Math.floor(Math.min(Iy,Math.max(o.height,120)/r))}}function Wu(e,t,o){let a=Va(e),{height:r}=_e[a],i=s=>{let l=Math.ceil(t/s),c=(o.height-Nl*(l-1))/l-_y,d=Math.floor((o.width-Nl*(s-1))/s)/e,p=Math.max(.1,Math.min(1,d,c/(r*.7)));return{device:a,scale:p,width:e,height:Math.floor(Math.min(r*1.5,Math.max(c,60)/p))}};return Array.from({length:t},(s,l)=>i(t-l)).reduce((s,l)=>l.scale>s.scale?l:s)}var Ho=require("react");var va=require("react/jsx-runtime");function wn({title:e,view:t,width:o,height:a,scale:r,visit:i={},tools:s,still:l,onStage:c,onEvent:d}){let[p,m]=(0,Ho.useState)(),[h,u]=(0,Ho.useState)(!0),f=rt(d),g=JSON.stringify(t),y=x=>{let v=x.contentWindow.createStage?.({visit:i,language:Y.get(),still:l,onEvent(k){(k.type==="shown"||k.type==="refused")&&u(!1),f.current?.(k)}});m(v),v&&c?.(v)};return(0,Ho.useEffect)(()=>s&&p?.setTools(s),[p,s]),(0,Ho.useEffect)(()=>p?.show(JSON.parse(g)),[p,g]),Me(x=>{(x.type==="connected"||x.type==="changed"&&x.slug===t.design.slug)&&!t.snapshotId&&p?.refresh()}),(0,va.jsxs)("div",{className:"at-screen",style:{width:o*r,height:a*r},onPointerLeave:()=>{l||p?.remember()},children:[(0,va.jsx)("iframe",{title:e,src:`${Mt}__shell`,style:{width:o,height:a,scale:String(r)},tabIndex:l?-1:void 0,onLoad:({currentTarget:x})=>y(x)}),h&&(0,va.jsx)("span",{className:"at-loading",role:"status","aria-label":n("loading"),children:(0,va.jsx)(F,{name:"loader-circle",size:20})})]})}function ba({view:e,width:t,height:o,look:a}){let r=(0,Ho.useMemo)(()=>a&&{mode:{picking:!1,editable:!1,scale:1},pins:[],look:a},[a]),i=(0,Ho.useRef)(null),[s,l]=[go(i),Qs(i)];return(0,va.jsx)("span",{ref:i,className:"at-thumbnail",style:{aspectRatio:`${t} / ${o}`},inert:"",children:l&&(0,va.jsx)(wn,{title:e.page??e.design.slug,view:e,width:t,height:o,scale:s.width/t,tools:r,still:!0})})}var ko=require("react/jsx-runtime");function es({newer:e,older:t,device:o,onEvent:a}){let r=(0,Rr.useRef)(null),[i]=Zi(o,"fit",go(r)),s=(0,Rr.useRef)({}).current,[l,c]=(0,Rr.useState)({}),[d,p]=(0,Rr.useState)(50);function m(h,{title:u,view:f,missing:g}){let y=v=>{v.type==="scrolled"&&t&&s[h==="newer"?"older":"newer"]?.scroll(v.to),(v.type==="shown"||v.type==="refused")&&c(k=>({...k,[h]:"error"in v?v.error:void 0})),a?.(v,h)},x=l[h];return(0,ko.jsxs)("div",{className:"at-layer",style:h==="older"?{clipPath:`inset(0 ${100-d}% 0 0)`}:void 0,children:[i&&(0,ko.jsx)(wn,{...i,title:u,view:f,onStage:v=>Object.assign(s,{[h]:v}),onEvent:y}),x&&(0,ko.jsx)(q,{icon:"file",title:x.code==="NOT_FOUND"&&g||Ne(x)})]})}return(0,ko.jsx)("div",{ref:r,className:"at-boards","data-zoom":"fit",children:(0,ko.jsxs)("div",{className:"at-board at-wipe","data-device":o,children:[m("newer",e),t&&(0,ko.jsxs)(ko.Fragment,{children:[m("older",t),(0,ko.jsx)(Wi,{left:t.label,right:e.label,wipe:d,onChange:p})]})]})})}var qu=require("react/jsx-runtime");function Cl({newer:e,older:t,device:o,page:a,onPage:r,onShown:i}){let{design:s}=N(),l=({id:c,seq:d})=>({title:n("history.version",{seq:d}),label:`#${d}`,view:{design:s,page:a,snapshotId:c},missing:n("history.noPage",{seq:d})});return(0,qu.jsx)(es,{newer:l(e),older:t&&l(t),device:o,onEvent:(c,d)=>{c.type==="link"&&r(c.page),c.type==="shown"&&d==="newer"&&i(c.preview)}})}var ye=require("react/jsx-runtime"),$y=["view","compare","source"];function ju(){let{design:e}=N(),t=B("history",{}),[o,a]=(0,So.useState)(""),[r,i]=(0,So.useState)(!1),[s,l]=(0,So.useState)({}),[c,d]=(0,So.useState)("view"),[p,m]=(0,So.useState)(!1),h=t.data?.snapshots,u=(0,So.useMemo)(()=>cu(h??[],k=>(!r||hn(k)||k.current)&&(o===""||Zt(o,fa(k),k.request,`#${k.seq}`))),[h,o,r]),f=v=>h?.findLast(({id:k})=>k===v),g=f(s.chosen??t.data?.head),y=f(s.other??g?.parent),x=v=>{l({chosen:g?.id,other:v}),c==="view"&&d("compare")};return h?(0,ye.jsxs)("div",{className:"at-panel at-history",children:[(0,ye.jsxs)("div",{className:"at-history-list",children:[(0,ye.jsxs)("div",{className:"at-toolbar",children:[(0,ye.jsx)(Ft,{label:n("history.search"),value:o,onChange:a}),(0,ye.jsx)(b,{icon:"list-filter",label:n("history.namedOnly"),"aria-pressed":r,onClick:()=>i(!r)}),(0,ye.jsx)(b,{icon:"bookmark",label:n("history.name"),onClick:()=>m(!0)})]}),u.length===0&&(0,ye.jsx)(q,{icon:"search",title:n(o?"noMatch":"history.empty"),text:n(o?"noMatch.text":"history.empty.text")}),(0,ye.jsx)($u,{rows:u,chosen:g?.id,other:c==="view"?void 0:y?.id,onChoose:v=>l({chosen:v}),onCompare:x})]}),g&&(0,ye.jsx)(Hy,{chosen:g,other:y,mode:c,onMode:d}),p&&(0,ye.jsx)(te,{title:n("history.name"),action:n("save"),onClose:()=>m(!1),onSubmit:v=>P(e,"snapshot_save",{reason:String(v.get("name"))}),children:(0,ye.jsx)(V,{name:"name",label:n("name"),required:!0,maxLength:160})})]}):(0,ye.jsx)("div",{className:"at-panel",children:(0,ye.jsx)(G,{query:t})})}function Hy({chosen:e,other:t,mode:o,onMode:a}){let{design:r,draft:i,frozen:s}=N(),{attempt:l,undoable:c}=A(),[d,p]=(0,So.useState)(i.get().page),[m,h]=(0,So.useState)("desktop"),[u,f]=(0,So.useState)(),[g,y]=t&&t.seq>e.seq?[e,t]:[t,e];async function x(){let{step:k,leftAlone:w}=await P(r,"snapshot_restore",{snapshotId:e.id}),S=w.length>0&&n("history.leftAlone",{count:w.length,names:w.slice(0,2).join(", ")});c(r,[n("history.restored",{seq:e.seq}),S].filter(Boolean).join(" "),k)}function v(){let k={device:m,page:d,onPage:p,onShown:f};return o==="view"?(0,ye.jsx)(Cl,{...k,newer:e}):g?o==="source"?(0,ye.jsx)(Vp,{older:g,newer:y}):(0,ye.jsx)(Cl,{...k,newer:y,older:g}):(0,ye.jsx)(q,{icon:"git-compare",title:n("history.first"),text:n("history.first.text")})}return(0,ye.jsxs)("div",{className:"at-history-viewer",children:[(0,ye.jsxs)("div",{className:"at-toolbar",children:[(0,ye.jsx)(K,{label:n("history.mode"),value:o,choices:$y.map(k=>({value:k,label:n(`history.${k}`)})),onChange:a}),o!=="source"&&u&&(0,ye.jsx)(le,{label:n("page"),icon:"file",value:d??u.page,choices:u.pages.map(({path:k,name:w})=>({value:k,label:w})),onChange:p}),o!=="source"&&(0,ye.jsx)(K,{label:n("device"),value:m,choices:xo(),onChange:h}),(0,ye.jsx)("span",{className:"at-muted at-clip at-toolbar-note",children:o!=="view"&&g&&`#${g.seq} → #${y.seq}`}),(0,ye.jsx)(Bu,{snapshotId:e.id}),(0,ye.jsx)(b,{kind:"primary",icon:"rotate-ccw",disabled:s||e.current,onClick:()=>l(x),children:n("history.restore",{seq:e.seq})})]}),(0,ye.jsx)("div",{className:"at-room",children:v()})]})}var os=require("react");var ts=require("react");var xa=require("react/jsx-runtime");function Vu({pages:e,from:t,onClose:o}){let{design:a}=N(),[r,i]=(0,ts.useState)(""),[s,l]=(0,ts.useState)(),[c,d]=(0,ts.useState)(t?.id??""),p=s??(Ko(r)||`page-${e.length+1}`),m=[{value:"",label:n("page.blank")},...e.map(({id:h,name:u})=>({value:h,label:n("page.copyOf",{name:u})}))];return(0,xa.jsxs)(te,{title:n("page.new"),action:n("create"),onClose:o,onSubmit:()=>P(a,"page_create",{pageId:p,name:r,from:c||void 0}),children:[(0,xa.jsx)(V,{label:n("name"),value:r,required:!0,maxLength:80,onChange:({target:h})=>i(h.value)}),(0,xa.jsx)(V,{label:n("page.id"),hint:`pages/${p}.html`,value:p,required:!0,onChange:({target:h})=>l(h.value)}),(0,xa.jsxs)("div",{className:"at-field",children:[(0,xa.jsx)("span",{children:n("page.from")}),(0,xa.jsx)(le,{label:n("page.from"),value:c,choices:m,onChange:d})]})]})}var He=require("react/jsx-runtime"),Wy={desktop:1,tablet:.66,mobile:.52};function Uu(){let{design:e,studio:t,draft:o,frozen:a}=N(),{attempt:r,undoable:i}=A(),s=B("page_list",{}),l=E(o).page??s.data?.pages[0]?.path,[c,d]=(0,os.useState)("desktop"),[p,m]=(0,os.useState)(340),[h,u]=(0,os.useState)({}),f=()=>u({}),g=({path:w})=>{o.patch({page:w,suffix:void 0}),t.patch({tab:"preview"})},y=async({id:w,name:S})=>i(e,n("page.deleted",{name:S}),(await P(e,"page_delete",{pageId:w})).step),x=async w=>{let S=(await P(e,"usages",{path:w.path})).usages.filter(({file:C})=>C!==w.path);S.length>0?u({deleting:{page:w,links:S}}):await y(w)},{renaming:v,deleting:k}=h;return(0,He.jsxs)("div",{className:"at-panel",children:[(0,He.jsxs)("div",{className:"at-toolbar",children:[(0,He.jsx)(K,{label:n("device"),value:c,choices:xo(),onChange:d}),(0,He.jsx)("input",{type:"range",className:"at-range","aria-label":n("zoom"),min:200,max:720,step:20,value:p,onChange:({target:w})=>m(w.valueAsNumber)}),(0,He.jsx)("span",{className:"at-muted at-clip at-toolbar-note",children:s.data&&n("pages",{count:s.data.pages.length})}),(0,He.jsx)(b,{kind:"primary",icon:"plus",disabled:a||!s.data,onClick:()=>u({adding:!0}),children:n("page.new")})]}),s.data?(0,He.jsx)("ul",{className:"at-canvas",children:s.data.pages.map(w=>(0,He.jsxs)("li",{className:"at-artboard",style:{width:p*Wy[c]},children:[(0,He.jsxs)("header",{children:[(0,He.jsx)("strong",{className:"at-clip",children:w.name}),(0,He.jsx)(to,{label:n("menu.of",{name:w.name}),items:[{icon:"pencil",label:n("page.rename"),disabled:a,action:()=>u({renaming:w})},{icon:"copy",label:n("page.duplicate"),disabled:a,action:()=>u({adding:!0,from:w})},{icon:"trash-2",label:n("delete"),disabled:a||w.id===s.data?.default,danger:!0,action:()=>r(()=>x(w))}]})]}),(0,He.jsx)("button",{type:"button",className:"at-picture","aria-label":n("open",{name:w.name}),"aria-current":w.path===l,onClick:()=>g(w),children:(0,He.jsx)(ba,{view:{design:e,page:w.path},..._e[c]})}),(0,He.jsx)("code",{className:"at-muted at-clip",children:w.path})]},w.path))}):(0,He.jsx)(G,{query:s}),h.adding&&(0,He.jsx)(Vu,{pages:s.data?.pages??[],from:h.from,onClose:f}),k&&(0,He.jsxs)(te,{title:n("delete.ask",{name:k.page.name}),action:n("delete"),danger:!0,onSubmit:()=>y(k.page),onClose:f,children:[(0,He.jsx)("p",{children:n("page.stillLinked")}),(0,He.jsx)(Ai,{usages:k.links})]}),v&&(0,He.jsx)(te,{title:n("page.rename"),action:n("save"),onClose:f,onSubmit:w=>P(e,"page_rename",{pageId:v.id,name:String(w.get("name"))}),children:(0,He.jsx)(V,{name:"name",label:n("name"),defaultValue:v.name,required:!0,maxLength:80,onFocus:({target:w})=>w.select()})})]})}var gt=require("react");var ns=require("react");var as=require("react");var ve=require("react/jsx-runtime");function Ku({pins:e,onSubmit:t}){let{conversation:o}=N(),a=e.filter(Qt).length;return(0,ve.jsxs)(ve.Fragment,{children:[(0,ve.jsx)(b,{icon:"bot",title:n("pin.designAgent"),disabled:a===0,onClick:()=>t("designAgent"),children:n("agent")}),(0,ve.jsx)(b,{kind:o?"quiet":"primary",onClick:()=>t("file"),children:n("pin.save")}),o&&(0,ve.jsx)(b,{kind:"primary",icon:"arrow-up",disabled:a===0,onClick:()=>t("conversation"),children:n("pin.send",{count:Math.max(a,1)})})]})}function Rl({pin:{page:e,line:t,element:o,isLost:a}}){if(a)return(0,ve.jsx)("span",{className:"at-warning",children:n("pin.lost")});let{madeAt:r,generated:i,copies:s=0}=o,l=t?`${e}:${t}`:e,c=r?`${r.file}:${r.line}`:l;return i&&s===0?(0,ve.jsx)("span",{className:"at-muted",children:n("pin.generated",{place:c})}):(0,ve.jsx)("span",{className:"at-muted",children:s>1?n("pin.repeated",{place:c,count:s}):c})}function Qu({pin:e,pins:t,onSubmit:o}){let{draft:a,conversation:r}=N(),i=(0,as.useRef)(null),s=B("outlook",{}).data?.route===null;return(0,as.useLayoutEffect)(()=>{let l=i.current;!l||l.closest("aside")?.contains(document.activeElement)||(l.focus({preventScroll:!0}),l.setSelectionRange(l.value.length,null))},[e.id,e.element.cssPath]),(0,ve.jsxs)("div",{className:"at-pin-note",children:[(0,ve.jsx)("textarea",{ref:i,className:"at-input","aria-label":n("pin.note"),placeholder:n("pin.note.ask"),maxLength:1e4,value:e.note,onChange:({target:l})=>Bi(a,e.id,{note:l.value}),onKeyDown:l=>{at(l)&&(l.preventDefault(),Qt(e)&&o(r?"conversation":"file"))}}),Qt(e)&&(0,ve.jsx)("small",{children:n(r?s?"pin.blind":"pin.hint":"pin.noConversation")}),(0,ve.jsx)("footer",{children:(0,ve.jsx)(Ku,{pins:t,onSubmit:o})})]})}function Gu({pins:e,onOpen:t,onSubmit:o}){let{draft:a}=N(),r=e.filter(({isLost:l})=>l).length,i=n("pins",{count:e.length})+(r>0?n("pins.lost",{count:r}):""),s=(l,c)=>{l(),c()};return(0,ve.jsx)(Mo,{button:{kind:"outline",icon:r>0?"triangle-alert":"message-square",children:i},children:l=>(0,ve.jsxs)("div",{className:"at-pin-list",children:[(0,ve.jsx)("ul",{children:e.map(c=>(0,ve.jsxs)("li",{children:[(0,ve.jsxs)("button",{type:"button",className:"at-menu-item",onClick:()=>s(l,()=>t(c)),children:[(0,ve.jsx)("span",{className:"at-pin",children:c.id}),(0,ve.jsxs)("span",{className:"at-pin-what",children:[(0,ve.jsx)("span",{className:"at-clip",children:c.note||wr(c.element)}),(0,ve.jsx)(Rl,{pin:c})]})]}),(0,ve.jsx)(b,{icon:"trash-2",label:n("pin.remove"),onClick:()=>xr(a,c.id)})]},c.id))}),(0,ve.jsx)("footer",{children:(0,ve.jsx)(Ku,{pins:e,onSubmit:c=>o(c).finally(l)})})]})})}var Ju=require("react");var Pe=require("react/jsx-runtime");function qy({onChoose:e}){let t=B("asset_list",{}).data?.assets.filter(o=>Bo(o)==="image"&&o.width);return(0,Pe.jsxs)("div",{className:"at-image-choice",children:[t?.length===0&&(0,Pe.jsx)("p",{className:"at-muted",children:n("edit.noImages")}),t?.map(o=>(0,Pe.jsx)("button",{type:"button",title:o.path,"aria-label":o.path,onClick:()=>e(o.path,o.alt),children:(0,Pe.jsx)(gr,{asset:o})},o.path))]})}function Yu({pin:e,selection:t}){let{inspected:o,edit:a,walk:r}=t,[i,s]=(0,Ju.useState)(),{generated:l,source:c,anchor:d}=e.element,p=l||d.tag==="body",m=o?.siblings.flatMap(({source:g})=>g??[])??[],h=(g,y,x)=>{let v=m[m.indexOf(c??-1)+g];return(0,Pe.jsx)(b,{icon:y,label:x,disabled:p,"aria-disabled":v===void 0,onClick:()=>v!==void 0&&a({kind:"move",to:v})})},u=i&&o&&o.html!==i.original,f=async g=>await a({kind:"html",html:g})&&s(void 0);return(0,Pe.jsxs)(Pe.Fragment,{children:[(0,Pe.jsxs)("div",{className:"at-element-actions",role:"toolbar","aria-label":n("edit.actions"),children:[(0,Pe.jsx)(b,{icon:"corner-left-up",label:n("edit.parent"),disabled:d.tag==="body",onClick:()=>r()}),(0,Pe.jsx)(Mo,{button:{icon:"corner-down-right",label:n("edit.child"),disabled:!o?.children.length},children:g=>(0,Pe.jsx)("div",{className:"at-choices",children:o?.children.map(({position:y,label:x})=>(0,Pe.jsx)("button",{type:"button",className:"at-menu-item",onClick:()=>{g(),r(y)},children:(0,Pe.jsx)("span",{className:"at-clip",children:x})},y))})}),h(-1,"arrow-up",n("edit.earlier")),h(1,"arrow-down",n("edit.later")),(0,Pe.jsx)(b,{icon:"copy",label:n("edit.duplicate"),disabled:p,onClick:()=>a({kind:"duplicate"})}),(0,Pe.jsx)(b,{icon:"code",label:n("edit.html"),disabled:p||!o?.html,"aria-expanded":!!i,onClick:()=>s(i?void 0:{original:o?.html??"",text:o?.html??""})}),d.tag==="img"&&(0,Pe.jsx)(Mo,{button:{icon:"image",label:n("edit.image"),disabled:p},children:g=>(0,Pe.jsx)(qy,{onChoose:(y,x)=>{g(),a({kind:"image",path:y,alt:x})}})}),(0,Pe.jsx)(Hi,{page:e.page,pin:e}),(0,Pe.jsx)(b,{icon:"trash-2",label:n("edit.delete"),disabled:p,onClick:()=>a({kind:"delete"})})]}),i&&(0,Pe.jsxs)("div",{className:"at-element-html",children:[(0,Pe.jsx)("textarea",{className:"at-input","aria-label":n("edit.html.field"),spellCheck:!1,value:i.text,onChange:({target:g})=>s({...i,text:g.value}),onKeyDown:g=>ue(g,()=>s(void 0))}),u&&(0,Pe.jsx)("small",{className:"at-warning",children:n("edit.html.outdated")}),(0,Pe.jsx)(b,{kind:"outline",onClick:()=>f(i.text),children:n(u?"edit.html.replace":"edit.html.save")})]})]})}var wa=require("react");var Pr;function Er(e){return Pr??=new OffscreenCanvas(1,1).getContext("2d",{willReadFrequently:!0}),Pr?(Pr.reset(),Pr.fillStyle=e,Pr.fillRect(0,0,1,1),`#${[...Pr.getImageData(0,0,1,1).data].map(o=>o.toString(16).padStart(2,"0")).join("").replace(/(?<=.{6})ff$/,"")}`):e}var rs=require("react");var Xu=require("react/jsx-runtime");function kn({onTry:e,onWrite:t,...o}){let[a,r]=[(0,rs.useRef)(null),rt(t)];return(0,rs.useEffect)(()=>{let i=a.current,s=()=>r.current(i?.value??"");return i?.addEventListener("change",s),()=>i?.removeEventListener("change",s)},[a,r]),(0,Xu.jsx)("input",{ref:a,...o,onChange:({target:i})=>e(i.value)})}function Xa(e,{move:t,end:o}){if(e.button!==0)return;let[a,r]=[e.currentTarget,new AbortController],i={signal:r.signal,capture:!0},s=!1,l=m=>{r.abort(),p?.removeAttribute("data-dragging"),s&&o(m)},c=m=>{let h={x:m.clientX-e.clientX,y:m.clientY-e.clientY};s||=Math.hypot(h.x,h.y)>2,s&&t(h,m)},d=m=>{m.key==="Escape"&&(m.stopPropagation(),l(!1))},p=a.closest(".at-root");p?.setAttribute("data-dragging",""),a.setPointerCapture(e.pointerId),addEventListener("pointermove",c,i),addEventListener("pointerup",()=>l(!0),i),addEventListener("pointercancel",()=>l(!1),i),addEventListener("keydown",d,i)}var Pl=e=>({name:e,tokens:"space",step:1,choices:"0px 4px 8px 12px 16px 24px 32px 48px"}),El=e=>({name:e,tokens:"colour",isWide:!0,choices:"transparent"}),Zu=e=>({name:e,step:1,choices:"auto 100% fit-content"}),Tl={colour:[El("color"),El("background-color")],type:[{name:"font-family",tokens:"font",isWide:!0,choices:"system-ui serif monospace"},{name:"font-size",tokens:"size",step:1,choices:"12px 14px 16px 18px 20px 24px 32px 48px"},{name:"font-weight",tokens:"weight",step:100,isUnitless:!0,choices:"400 500 600 700"},{name:"line-height",step:1,choices:"1.1 1.25 1.5 1.7"},{name:"text-align",choices:"left center right"}],space:[Pl("padding"),{...Pl("gap"),needsFlex:!0},...["padding-top","padding-bottom","padding-left","padding-right","margin-top","margin-bottom"].map(Pl)],size:[Zu("width"),Zu("height"),{name:"justify-content",needsFlex:!0,choices:"flex-start center flex-end space-between"},{name:"align-items",needsFlex:!0,choices:"flex-start center flex-end stretch baseline"}],border:[{name:"border-width",tokens:"line",step:1,choices:"0px 1px 2px"},{name:"border-radius",tokens:"radius",step:1,choices:"0px 4px 8px 12px 16px 999px"},El("border-color")]},Ol=[...Object.values(Tl).flatMap(e=>e.map(({name:t})=>t)),"display","border-style","background-image","row-gap","column-gap"];function Al({name:e,step:t,isUnitless:o},a){let r=a.trim();return/^--[\w-]+$/.test(r)?`var(${r})`:t&&!o&&!(e==="line-height"&&Number(r)<4)?r.replace(/(^|\s)(-?[\d.]+)(?=\s|$)/g,"$1$2px"):r}function em({tokens:e},t,o){let a=o?.match(/^var\((--[\w-]+)(?:,\s*(?:[^()]|\([^()]*\))*)?\)$/)?.[1];return a||(e==="colour"&&CSS.supports("color",t)?Er(t).replace(/^#0{8}$/,"transparent"):t.replace(/(-?[\d.]+)px/g,(r,i)=>String(Math.round(i*10)/10)))}var No=require("react/jsx-runtime"),jy=500,Vy={1:2,100:16};function tm({spec:e,selection:t}){let{name:o,step:a,tokens:r}=e,[i,s,l]=[(0,wa.useId)(),t.value(o),t.inspected?.properties[o]],c=em(e,s,l?.written),[d,p]=(0,wa.useState)(),m=(0,wa.useRef)();(0,wa.useEffect)(()=>p(w=>w?.isSent?void 0:w),[t.inspected]);function h(){clearTimeout(m.current),t.preview({}),p(void 0)}function u(w){clearTimeout(m.current),p({text:w}),t.preview({[o]:Al(e,w)})}let f=rt(w=>{w.trim()===c||w.trim()===""?h():(u(w),p({text:w,isSent:!0}),t.restyle({[o]:Al(e,w)}))}),g=(w,S)=>{let C=Number.parseFloat(/^-?[\d.]+$/.test(w)?w:s)||0;return String(Math.max(o.startsWith("margin")?-9999:0,Math.round(C)+S*(a??1)))};function y(w){let S={ArrowUp:1,ArrowDown:-1}[w.key];if(d&&!d.isSent&&ue(w,h),d&&!d.isSent&&at(w)&&f.current(d.text),!S||!a)return;w.preventDefault();let C=g(d?.text??c,S*(w.shiftKey&&a===1?10:1));u(C),m.current=setTimeout(()=>f.current(C),jy)}let x=n(`property.${o}`),k=[...t.tokens.filter(w=>w.kind===r),...(e.choices?.split(" ")??[]).map(w=>({name:w,value:""}))];return(0,No.jsxs)("div",{className:"at-property","data-property":o,"data-wide":e.isWide,onPointerEnter:()=>t.focus(o),onFocusCapture:()=>t.focus(o),children:[(0,No.jsx)("label",{htmlFor:i,"data-scrubs":!!a,onPointerDown:w=>{let S=c;a&&Xa(w,{move({x:C}){S=g(c,Math.round(C/(Vy[a]??2))),u(S)},end:C=>C?f.current(S):h()})},children:n(`property.short.${o}`)}),r==="colour"&&(0,No.jsx)(kn,{type:"color","aria-label":n("edit.pick",{name:x}),"data-clear":c==="transparent"&&!d,value:(d?.text.match(/^#[\da-f]{6}$/)?.[0]??Er(s)).slice(0,7),onTry:u,onWrite:w=>f.current(w)}),(0,No.jsx)("input",{id:i,"aria-label":x,title:s,autoComplete:"off",spellCheck:!1,"data-saved":d?.isSent?d.text:c,value:d?.text??c,onChange:({target:w})=>p({text:w.value}),onFocus:({target:w})=>w.select(),onBlur:()=>d&&!d.isSent&&f.current(d.text),onKeyDown:y}),(0,No.jsx)(Mo,{button:{icon:"chevron-down",label:n("edit.choices",{name:x})},children:w=>(0,No.jsx)("div",{className:"at-choices",children:k.map(S=>(0,No.jsxs)("button",{type:"button",className:"at-menu-item","aria-current":S.name===c,onClick:()=>{w(),f.current(S.name)},children:[r==="colour"&&(0,No.jsx)("i",{style:{backgroundColor:S.value}}),S.name,(0,No.jsx)("small",{className:"at-clip",children:S.value})]},S.name))})})]})}var ae=require("react/jsx-runtime");function Uy({pin:{page:e,variant:t},selection:o,target:{text:a,address:r,element:i}}){let{design:s}=N(),l=B("script_text",{page:e,variant:t,text:a,address:r,madeAt:mn(i)}),[c,d]=[l.data?.place,a.trim().replace(/\s+/g," ")],[p,m]=(0,ns.useState)();(0,ns.useEffect)(()=>m(u=>u?.isSent?void 0:u),[d]);async function h(){if(!p||p.isSent||p.text===d||!c)return;m({...p,isSent:!0}),await o.run(async()=>{let{line:f}=await P(s,"retype",{places:[c],text:p.text,variant:t});return $i(`${c.page}:${f}`,c,i)})||m(p)}return(0,ae.jsxs)("div",{className:"at-element-text",children:[(0,ae.jsx)("textarea",{className:"at-input","aria-label":n("edit.text"),rows:1,readOnly:c===null,"data-saved":d,value:p?.text??d,onChange:({target:u})=>m({text:u.value}),onBlur:h,onKeyDown:u=>{p&&ue(u,()=>m(void 0)),at(u)&&(u.preventDefault(),h())}}),c===null&&(0,ae.jsx)("small",{children:_i(i,"edit.text.script")})]})}function Ky({pin:e,selection:{inspected:t,reach:o,darkOnly:a,device:r,focused:i}}){let{studio:s}=N(),{nodes:l=[],place:c="",refusal:d}=t?.properties[i]??{},p=Math.max(l.length,1),m=o==="rule"?c:n("reach.element.text");return(0,ae.jsxs)("div",{className:"at-reach",children:[e.element.generated?(0,ae.jsx)("small",{children:n("reach.generated",{count:p})}):(0,ae.jsx)(K,{label:n("reach"),value:o,choices:[{value:"rule",label:n("reach.rule",{count:p})},{value:"element",label:n("reach.element")}],onChange:h=>s.patch({reach:h})}),(0,ae.jsxs)("small",{className:"at-clip",title:d??m,children:[n(`property.${i}`),": ",d??m]}),r!=="desktop"&&(0,ae.jsx)("small",{children:n("reach.devices")}),a&&(0,ae.jsx)("small",{children:n("darkOnly")}),a&&(0,ae.jsx)(K,{label:n("darkOnly"),value:a,choices:["colours","all","none"].map(h=>({value:h,label:n(`darkOnly.${h}`)})),onChange:h=>s.patch({darkOnly:h})}),a==="none"&&(0,ae.jsx)("small",{children:n("reach.schemes")})]})}function Qy({pin:e,selection:t}){let{inspected:o,value:a}=t,r=({needsFlex:i})=>!i||/flex|grid/.test(a("display"));return(0,ae.jsxs)("div",{className:"at-scroll at-properties",children:[o?.text&&(0,ae.jsx)(Uy,{pin:e,selection:t,target:o.text}),o&&Object.entries(Tl).map(([i,s])=>(0,ae.jsxs)("fieldset",{children:[(0,ae.jsx)("legend",{children:n(`group.${i}`)}),s.filter(r).map(l=>(0,ae.jsx)(tm,{spec:l,selection:t},l.name)),i==="colour"&&a("background-image")!=="none"&&(0,ae.jsx)("small",{children:n("edit.covered")})]},i))]})}function Gy({outcome:{text:e,error:t}={}}){let o=t&&{LOST:n("pin.lost"),NOT_UTF8:n("edit.notUtf8")}[t.code];return(0,ae.jsx)("div",{className:"at-element-outcome",role:"status",children:t?(0,ae.jsx)(Lt,{error:o?new At(t.code,o):t}):e})}function om({pin:e,pins:t,selection:o,onSubmit:a,onClose:r}){let{draft:i}=N();return(0,ae.jsxs)("aside",{className:"at-side at-element","aria-label":n("pin.editor"),onKeyDown:s=>ue(s,r),children:[!e&&(0,ae.jsx)(q,{icon:"mouse-pointer-2",title:n("select.title"),text:n("select.hint")}),e&&(0,ae.jsxs)(ae.Fragment,{children:[(0,ae.jsxs)("header",{children:[(0,ae.jsx)("span",{className:"at-pin",children:e.id}),(0,ae.jsxs)("div",{className:"at-pin-what",children:[(0,ae.jsx)("code",{className:"at-clip",children:wr(e.element)}),(0,ae.jsx)(Rl,{pin:e})]}),Qt(e)&&(0,ae.jsx)(b,{icon:"message-square-off",label:n("pin.remove"),onClick:()=>xr(i,e.id)}),(0,ae.jsx)(b,{icon:"x",label:n("close"),onClick:r})]}),!e.isLost&&(0,ae.jsx)(Yu,{pin:e,selection:o}),!e.isLost&&(0,ae.jsx)(Ky,{pin:e,selection:o}),(0,ae.jsx)(Qy,{pin:e,selection:o}),(0,ae.jsx)(Gy,{outcome:o.outcome}),(0,ae.jsx)(Qu,{pin:e,pins:t,onSubmit:a})]})]})}var Ml=require("react");var Za=require("react/jsx-runtime"),am={w:36,h:22};function rm({selection:e,rect:t,screen:o,scale:a}){let{inspected:r}=e,[i,s]=(0,Ml.useState)(),[l,c]=(0,Ml.useState)();if(!r)return null;let d=M=>Number.parseFloat(e.value(M))||0,p=M=>i?.property===M?i.size:d(M),m=M=>({...M,x:M.x+t.x-r.rect.x,y:M.y+t.y-r.rect.y}),[h,u]=[t.x+t.w/2,t.y+t.h/2],f=[{property:"padding-top",axis:"y",sign:1,x:h,y:t.y+p("padding-top")},{property:"padding-bottom",axis:"y",sign:-1,x:h,y:t.y+t.h-p("padding-bottom")},{property:"padding-left",axis:"x",sign:1,x:t.x+p("padding-left"),y:u},{property:"padding-right",axis:"x",sign:-1,x:t.x+t.w-p("padding-right"),y:u}],[g,y]=r.children.slice(0,2).map(M=>m(M.rect));g&&y&&/flex|grid/.test(e.value("display"))&&f.push(y.x>=g.x+g.w?{property:"column-gap",axis:"x",sign:1,x:g.x+g.w+p("column-gap")/2,y:g.y+g.h/2}:{property:"row-gap",axis:"y",sign:1,x:g.x+g.w/2,y:g.y+g.h+p("row-gap")/2});function x(M,{property:$,axis:T,sign:O}){let j=$.endsWith("gap")&&d("row-gap")===d("column-gap"),ee={};Xa(M,{move(z,{shiftKey:R}){let I=Math.max(0,Math.round(d($)+O*z[T]/a));ee={[j?"gap":R?$.replace(/^padding.*/,"padding"):$]:`${I}px`},e.preview(ee),s({property:$,size:I})},async end(z){z?await e.restyle(ee):e.preview({}),s(void 0)}})}let v=r.matched.elements[r.matched.node]?.source??null,k=r.siblings.filter(({source:M})=>M!==null);function w(M){let $=M.currentTarget.parentElement?.getBoundingClientRect(),T;Xa(M,{move(O,{clientX:j,clientY:ee}){let[z,R]=[(j-($?.x??0))/a,(ee-($?.y??0))/a],I=D=>{let Q=m(D.rect);return Math.hypot(Math.max(Q.x-z,0,z-Q.x-Q.w),Math.max(Q.y-R,0,R-Q.y-Q.h))};T=k.reduce((D,Q)=>I(Q)<I(D)?Q:D),c(T)},end(O){c(void 0);let j=T?.source??v;O&&j!==null&&j!==v&&e.edit({kind:"move",to:j})}})}let S=({x:M,y:$,w:T,h:O})=>({left:M*a,top:$*a,width:T*a,height:O*a}),C=t.w*a>=am.w&&t.h*a>=am.h;return(0,Za.jsxs)("div",{className:"at-handles","aria-hidden":"true",style:{left:o.x,top:o.y,width:o.w,height:o.h},children:[l&&l.source!==v&&(0,Za.jsx)("span",{className:"at-drop-place",style:S(m(l.rect))}),(C?f:[]).map(M=>(0,Za.jsx)("span",{className:"at-handle","data-property":M.property,"data-axis":M.axis,"data-size":i?.property===M.property?i.size:void 0,title:n(`handle.${M.property.endsWith("gap")?"gap":"padding"}`),style:{left:M.x*a,top:M.y*a},onPointerEnter:()=>e.focus(M.property),onPointerDown:$=>x($,M)},M.property)),v!==null&&k.length>1&&(0,Za.jsx)("span",{className:"at-grip",title:n("handle.move"),style:{left:Math.min((t.x+t.w)*a,o.w),top:t.y<0?t.y*a:Math.max(t.y*a,16)},onPointerDown:w,children:(0,Za.jsx)(F,{name:"grip-horizontal",size:14})})]})}var Sn=require("react");function nm(){let e=(0,Sn.useRef)(new Set).current,[t,o]=(0,Sn.useState)(!1);return{isSaving:t,track(a){return e.add(a),o(!0),a.finally(()=>{e.delete(a),o(e.size>0)})},before(a){document.querySelector(".at-properties :is(input, textarea):focus")?.blur(),e.size===0?a():Promise.all(e).then(r=>r.every(Boolean)&&a())}}}function is(e,{isSaving:t}){let o=(0,Sn.useRef)(e);return t||(o.current=e),o.current}var ea=require("react");var Jy=(e,{values:t,html:o})=>JSON.stringify([e,t,o]);function im(e,t,o,a){let{draft:r,studio:i}=N(),[s,l]=(0,ea.useState)(),[c,d]=(0,ea.useState)(),[p,m]=(0,ea.useState)("padding"),[h,u]=(0,ea.useReducer)(z=>z+1,0),[f,g]=[t?.id??0,t&&!t.isLost?`${t.id}/${t.variant}/${t.element.cssPath}`:""];(0,ea.useEffect)(()=>{if(!g)return;let z=new AbortController;return o?.inspect(f,Ol,z.signal).then(R=>{if(z.signal.aborted)return;l({key:g,inspected:R});let I=Jy(g,R);d(D=>D?.text?(D.state??I)===I?{...D,state:I}:void 0:D),a&&Yp(r,f,a,R.rules)},R=>{if(z.signal.aborted)return;let I=oe(R);I.code!=="CHANGED"&&I.code!=="LOST"&&l({key:g,error:I})}),()=>z.abort()},[o,a,r,f,g,h]),(0,ea.useEffect)(()=>d(z=>z?.error||!g?void 0:z),[g]);let{inspected:y,error:x}=s?.key===g?s:{},{reach:v="rule",darkOnly:k="colours"}=E(i),w=E(r).scheme==="dark"?k:void 0,S=t?.element.generated?"rule":v,C=z=>y?.values[Ol.indexOf(z)]??"",M=ki(E(ro()),pn()),$={...M?.tokens,...y?.matched.dark&&M?.darkTokens},T=y?.tokens.map(z=>({...z,value:$[z.name]??z.value}))??[],O=z=>"border-width"in z&&C("border-style").includes("none")?{...z,"border-style":"solid"}:z;async function j(z){let R=await z().then(I=>({text:I}),I=>({error:oe(I)}));return d(R),u(),"text"in R}let ee=z=>e.track(j(z));return{inspected:y,value:C,tokens:T,reach:S,darkOnly:w,device:a,outcome:x?{error:x}:c,focused:p,focus:m,run:ee,reload:u,walk:z=>o?.walk(f,z),preview(z){let R=y?.properties[Object.keys(z)[0]??""]?.nodes;o?.preview(f,O(z),S==="rule"?R:void 0)},restyle:z=>ee(async()=>{let{files:R=[],count:I=1}=await o?.restyle(f,O(z),S,w)??{};return n("edit.saved",{count:I,files:R.join(", ")})}),edit:z=>ee(async()=>(await o?.edit(f,z),z.kind==="delete"&&xr(r,f),n(`edit.done.${z.kind}`)))}}var sm=require("react");function Dl(){let[{design:e,draft:t},{attempt:o,say:a}]=[N(),A()];return(r,i)=>o(async()=>{let{pins:s,openPin:l,enlarged:c}=t.get(),d=i??c??s.find(({id:h})=>h===l)?.variant,{variants:p}=await(r?P(e,"redo",{}):P(e,"undo",{selected:d}));if(p.length===0)return;let m=new Intl.ListFormat(Y.get()).format(p);a({text:n(r?"variants.redone":"variants.undone",{names:m,count:p.length})})})}function lm(e,t){let o=Dl(),a=rt(r=>{let i=r.target,s=i===document.body||e.current?.closest(".at-root")?.contains(i),l=i.matches("input:read-write, textarea")&&i.value!==(i.dataset.saved??""),c=(r.ctrlKey||r.metaKey)&&r.key.toLowerCase()==="z";!t||!s||l||!c||i.closest("dialog:modal form")||(r.preventDefault(),o(r.shiftKey))});return(0,sm.useEffect)(()=>{let r=i=>a.current(i);return addEventListener("keydown",r),()=>removeEventListener("keydown",r)},[a]),o}var ka=require("react/jsx-runtime");function cm(){let{studio:e,draft:t}=N(),{finding:o}=E(t);if(!o)return null;let a=()=>t.patch({finding:void 0}),r=()=>{a(),e.patch({tab:"review"})};return(0,ka.jsxs)("div",{className:"at-banner at-finding",role:"status",children:[(0,ka.jsxs)("span",{children:[(0,ka.jsx)("strong",{children:o.title})," ",o.widths&&`${o.widths} · `,(0,ka.jsx)("code",{children:o.place})," ",o.message]}),o.isFromReview&&(0,ka.jsx)(b,{icon:"arrow-left",label:n("review.back"),onClick:r}),(0,ka.jsx)(b,{icon:"x",label:n("dismiss"),onClick:a})]})}var Sa=require("react");var Nn=require("react/jsx-runtime");function Tr(){let[{design:e,frozen:t},{page:o,hasOwnStyle:a},{attempt:r,undoable:i}]=[N(),_a(),A()];if(!o||!a)return null;let s=()=>r(async()=>i(e,n("style.cleared"),await P(e,"style_clear",{pageId:o})));return(0,Nn.jsxs)("div",{className:"at-row at-own-style",children:[(0,Nn.jsx)("small",{children:n("style.own")}),!t&&(0,Nn.jsx)(b,{kind:"outline",onClick:s,children:n("style.clear")})]})}var Pt=require("react/jsx-runtime");function Fl({scope:e,onChange:t}){let o=["page","design"].map(a=>({value:a,label:n(`pref.scope.${a}`)}));return(0,Pt.jsx)(K,{label:n("pref.scope"),value:e,choices:o,onChange:t})}function dm(){let{tour:e}=E(ro());return e&&(0,Pt.jsx)(Yy,{...e})}function Yy({pool:e,at:t,scope:o}){let[{design:a,frozen:r},i,s]=[N(),ro(),Ni()],l=(0,Sa.useRef)(null);(0,Sa.useEffect)(()=>l.current?.focus(),[]);let[c,{page:d}]=[e[t],_a()],p=(0,Sa.useRef)(d).current??d;(0,Sa.useEffect)(()=>i.patch({look:c,page:o==="page"?p:void 0}),[i,c,o,p]);let m=B("style_gallery",{pageId:d}).data?.styledPages;(0,Sa.useEffect)(()=>m&&i.patch({styledPages:m}),[i,m]);let h=(0,Sa.useRef)(!1),u=()=>{h.current=!1,i.patch({tour:void 0,written:i.get().look})};if(Me(v=>h.current&&v.type==="changed"&&v.slug===a.slug&&u()),!c)return null;let f=v=>dn(i,e,(t+v+e.length)%e.length,o),g=()=>i.set({}),y=async()=>{h.current=!0,await s(c,o,p)&&h.current&&u(),h.current=!1},x=v=>{let k={ArrowLeft:-1,ArrowRight:1}[v.key];k&&!(v.target instanceof HTMLInputElement)&&f(k),ue(v,g)};return(0,Pt.jsxs)("section",{ref:l,className:"at-tour","aria-label":n("style.touring"),tabIndex:-1,onKeyDown:x,children:[(0,Pt.jsx)(b,{icon:"arrow-left",label:n("style.previous"),onClick:()=>f(-1)}),(0,Pt.jsx)(b,{icon:"arrow-right",label:n("style.next"),onClick:()=>f(1)}),(0,Pt.jsxs)("p",{"aria-live":"polite",children:[(0,Pt.jsx)("strong",{className:"at-clip",children:ao(c)}),(0,Pt.jsxs)("small",{className:"at-clip",children:[t+1," / ",e.length," · ",Si(c)]})]}),(0,Pt.jsx)(b,{icon:"shuffle",label:n("style.random"),onClick:()=>f(1+Math.floor(Math.random()*(e.length-1)))}),!r&&(0,Pt.jsx)(Fl,{scope:o,onChange:v=>dn(i,e,t,v)}),(0,Pt.jsx)(b,{kind:"outline",onClick:g,children:n("style.close")}),!r&&(0,Pt.jsx)(b,{kind:"primary",onClick:y,children:n("style.apply")}),(0,Pt.jsx)(Tr,{})]})}var Or=require("react");var Oe=require("react/jsx-runtime"),Xy=1e3,pm=e=>e.map(({id:t})=>t).join();function um(){let{draft:e,frozen:t}=N(),{hiddenVariants:o,enlarged:a}=E(e),{data:r,reload:i}=B("variant_list",{}),s=t?[]:r?.variants??[],l=pm(s)===o?[]:s,c=l.at(-1)?.page;return(0,Or.useEffect)(()=>{c&&e.patch({page:c,suffix:void 0})},[e,c]),{open:s,compared:l,enlarged:l.find(({id:d})=>d===a),reload:i}}function mm({open:e,compared:t,enlarged:o,reload:a}){let[{design:r,draft:i},{attempt:s,undoable:l}]=[N(),A()];if(e.length===0)return null;let c=t.length>0&&!o,d=async()=>{let{step:p}=await P(r,"variant_discard",{variants:e.map(({id:m})=>m)});a(),l(r,n("variants.discarded"),p)};return(0,Oe.jsxs)("section",{className:"at-tour","aria-label":n("variants"),children:[(0,Oe.jsxs)("p",{className:"at-row",children:[(0,Oe.jsx)(F,{name:"layout-grid"}),(0,Oe.jsx)("strong",{children:n("variants.open",{count:e.length})}),(0,Oe.jsx)("small",{className:"at-clip",children:n("variants.text")})]}),(0,Oe.jsx)(b,{onClick:()=>s(d),children:n("variants.discard")}),(0,Oe.jsx)(b,{kind:"outline",onClick:()=>i.patch({hiddenVariants:c?pm(e):void 0,enlarged:void 0}),children:n(c?"variants.hide":"variants.compare")})]})}function Zy({variant:e,page:t,device:o}){let{design:a,draft:r}=N(),[{scheme:i},s]=[E(r),B("history",{limit:1}).data?.head],[l,c]=(0,Or.useState)(),[d,p]=[e?.id,`${e?.stamp}${s}`];(0,Or.useEffect)(()=>{let f=new AbortController,y=setTimeout(()=>P(a,"audit",{variant:d,pageId:t,device:o,scheme:i,fixes:!1},{signal:f.signal}).then(({findings:x})=>c({findings:x.filter(({severity:v})=>v!=="note").map(({message:v})=>v)}),x=>f.signal.aborted||c({failure:Ne(oe(x))})),Xy);return c(void 0),()=>{clearTimeout(y),f.abort()}},[a,d,p,t,o,i]);let{findings:m,failure:h}=l??{},u=m?n("variants.findings",{count:m.length}):n(h?"variants.unaudited":"variants.auditing");return(0,Oe.jsxs)("span",{className:"at-badge",role:"img","aria-label":u,title:[u,h,...m??[]].filter(Boolean).join(`
`),"data-findings":m?.length,children:[(0,Oe.jsx)(F,{size:12,name:m?m.length>0?"triangle-alert":"check":h?"circle-help":"loader-circle"}),m?.length]})}function ev({places:e}){let t=n("variants.conflicts.text",{places:e.join(", ")});return(0,Oe.jsxs)("span",{className:"at-badge",role:"img","aria-label":t,title:t,"data-conflicts":e.length,children:[(0,Oe.jsx)(F,{size:12,name:"git-compare"}),(0,Oe.jsx)("span",{children:n("variants.conflicts",{count:e.length})})]})}function fm({variant:e,onChosen:t,...o}){let[{design:a,draft:r},{attempt:i,undoable:s}]=[N(),A()],l=E(r).enlarged===e?.id,[c,d]=(0,Or.useState)();async function p({id:h,name:u},f){try{let{step:g}=await P(a,"variant_keep",{variant:h,overlap:f});r.patch({enlarged:void 0}),s(a,n("variants.kept",{name:u}),g),t()}catch(g){let{code:y,message:x}=oe(g);if(y!=="CHANGED"||f)throw g;let v=await new Promise(k=>d({message:x,choose:k}));d(void 0),v&&await p({id:h,name:u},v)}}async function m({id:h,name:u}){let{step:f}=await P(a,"variant_delete",{variant:h});r.patch({enlarged:void 0}),s(a,n("variants.discarded.one",{name:u}),f),t()}return(0,Oe.jsxs)("div",{className:"at-variant-caption",children:[(0,Oe.jsx)("strong",{className:"at-clip",title:e?.name,children:e?.name??n("variants.current")}),e&&e.conflicts.length>0&&(0,Oe.jsx)(ev,{places:e.conflicts}),(0,Oe.jsx)(Zy,{variant:e,...o}),e&&(0,Oe.jsxs)(Oe.Fragment,{children:[(0,Oe.jsx)(b,{icon:"trash-2",label:n("variants.discard.one",{name:e.name}),onClick:()=>i(()=>m(e))}),(0,Oe.jsx)(b,{icon:l?"minimize-2":"maximize-2",label:n(l?"variants.compare":"variants.enlarge",{name:e.name}),onClick:()=>r.patch({enlarged:l?void 0:e.id})}),(0,Oe.jsx)(b,{kind:"outline",icon:"check",title:n("variants.keep"),"aria-label":n("variants.keep"),onClick:()=>i(()=>p(e)),children:n("variants.keep")})]}),c&&(0,Oe.jsx)(fi,{...c,topic:"variants.conflict"})]})}var Ll=require("react");var Cn=require("react/jsx-runtime");function hm({slot:e,screen:t,caption:o,view:a,pins:r,isPicking:i,selected:s,since:l,onStage:c,onEvent:d}){let{key:p,frozen:m,draft:h}=N(),u=E(h).finding?.selectors,f=ki(E(ro()),pn()),{device:g,scale:y,width:x}=t,v=JSON.stringify(r.map(({id:C,element:M})=>({id:C,anchor:M.anchor}))),k=(0,Ll.useMemo)(()=>JSON.parse(v),[v]),w=(0,Ll.useMemo)(()=>({mode:{picking:i,editable:!m,scale:y,selected:s},pins:k,since:l,highlight:u,look:f}),[i,m,y,s,k,l,u,f]),S=`${n(`device.${g}`)} · ${x}`;return(0,Cn.jsxs)("figure",{className:"at-board","data-slot-name":e,"data-device":g,children:[o&&(0,Cn.jsx)("figcaption",{children:o}),(0,Cn.jsx)(wn,{...t,title:`${a.variant??n("tab.preview")} · ${S}`,view:a,visit:vp(`${p}/${e}`),tools:w,onStage:c,onEvent:d})]})}function gm(e,t,o,a,r){if(a.length===0)return(typeof e=="number"?[Hu(e,t,o)]:Zi(e,t,o)).map(c=>({slot:e==="all"&&c.device!=="desktop"?c.device:"main",screen:c}));let i=typeof e=="number"?e:_e[e==="all"?"desktop":e].width,s=Wu(i,r?1:a.length+1,o);return r?[{slot:"main",screen:s,variant:r}]:[{slot:"main",screen:s},...a.map(l=>({slot:`variant-${l.id}`,screen:s,variant:l}))]}function ss(e,{device:t,variant:o}){let a=e.filter(r=>r.variant?.id===o);return a.find(({screen:r})=>r.device===t)??a[0]}var ym=require("react");var Je=require("react/jsx-runtime"),tv=100;function vm({preview:{page:e,bundle:t},failures:o}){let{design:a,conversation:r,frozen:i}=N(),{attempt:s}=A(),[l,c]=(0,ym.useState)(!1),d=t.problems.map(({file:f,line:g,fault:y,url:x,message:v})=>({file:f,line:g,message:y==="encoding"||y==="missing"||y==="outside"||y==="remote"||y==="unsupported"?n(`fault.${y}`,{url:x}):v})),p=o.map(({ours:f,...g})=>f?{...g,message:n(`failure.${f.kind}`,{url:f.url??""})}:g),m=[...d,...p].map(({file:f,line:g,message:y})=>({place:g?`${f}:${g}`:f,message:y})),h=t.problems.some(({fault:f})=>f==="remote"||f==="library")||o.some(({ours:f})=>f?.kind==="remote"),u=async()=>r?.send((await P(a,"fix_request",{page:e,failures:o})).prompt);return(0,Je.jsxs)(Je.Fragment,{children:[m[0]&&(0,Je.jsxs)("section",{className:"at-problems","aria-label":n("problems",{count:m.length}),children:[(0,Je.jsxs)("details",{children:[(0,Je.jsxs)("summary",{children:[(0,Je.jsx)(F,{name:"triangle-alert"}),(0,Je.jsx)("strong",{children:n("problems",{count:m.length})}),(0,Je.jsxs)("span",{className:"at-clip",children:[(0,Je.jsx)("code",{children:m[0].place})," ",m[0].message]}),(0,Je.jsx)(F,{name:"chevron-down",size:14})]}),(0,Je.jsx)("ul",{tabIndex:0,children:[...new Map(m.slice(0,tv).map(f=>[f.place+f.message,f]))].map(([f,{place:g,message:y}])=>(0,Je.jsxs)("li",{children:[(0,Je.jsx)("code",{children:g})," ",y]},f))})]}),!i&&(0,Je.jsxs)("div",{className:"at-row",children:[h&&(0,Je.jsx)(b,{kind:"outline",icon:"cloud-download",onClick:()=>c(!0),children:n("local")}),r&&(0,Je.jsx)(b,{kind:"outline",onClick:()=>s(u),children:n("problems.fix")})]})]}),l&&(0,Je.jsx)(Mi,{onClose:()=>c(!1)})]})}var Pn=require("react");function Ar(e){let t=([o=0,a=0])=>n(o===a?"width.at":"width.range",{from:o,to:a});return e.map(t).join(n("width.and"))}function ls({widths:e,group:t,rect:o},a){return String(e)===String(a)||t!=="layout"&&o?"":Ar(e)}function cs(e,t){let{title:o,selector:a,others:r,message:i,source:s}=e,l=[a,...r.map(c=>c.selector)].filter(Boolean).join(", ");return{title:o,selectors:l,message:i,place:`${s.file}:${s.line}`,widths:ls(e,t)}}var bm=Math.log(pt.max/pt.min),ds=e=>Math.min(pt.max,Math.max(pt.min,Math.round(e))),Wo=e=>Math.log(ds(e)/pt.min)/bm,zl=e=>ds(pt.min*Math.exp(e*bm));function xm(e,t){let o=[];for(let a of e)o.every(r=>Math.abs(Wo(r)-Wo(a))>=t)&&o.push(a);return o}var Et=require("react/jsx-runtime");function ov({audit:e,error:t},o){return t?["circle-alert",n("sweep.failed")]:e?o>0?["triangle-alert",n("sweep.faults",{count:o})]:e.swept&&e.unmeasured.length===0?["check",n("sweep.clean")]:["circle-help",n("sweep.partly")]:["loader-circle",n("sweep.running")]}function wm({sweep:e,faults:t,onShow:o}){let{audit:a,error:r,retry:i}=e,[s,l]=ov(e,t.length),c=new Set(a?.unmeasured.map(({why:d})=>d));return(0,Et.jsxs)("div",{className:"at-sweep","data-icon":s,children:[(0,Et.jsx)(Mo,{button:{icon:s,children:l},children:d=>(0,Et.jsxs)("div",{className:"at-sweep-list",children:[t.map(p=>(0,Et.jsx)("button",{type:"button",className:"at-menu-item","data-severity":p.severity,onClick:()=>{d(),o(p)},children:(0,Et.jsxs)("span",{children:[(0,Et.jsx)("strong",{children:p.title})," ",(0,Et.jsx)("small",{children:[Ar(p.widths),p.stress&&n(`stress.${p.stress}`)].filter(Boolean).join(" · ")}),(0,Et.jsx)("code",{className:"at-clip at-muted",children:p.label})]})},`${p.id} ${p.stress}`)),!a&&(0,Et.jsx)("p",{children:r?Ne(r):n("sweep.running.text")}),r&&(0,Et.jsx)(b,{onClick:i,children:n("retry")}),a?.swept&&(0,Et.jsx)("p",{children:n("sweep.checked",{range:Ar([a.swept])})}),c.size>0&&(0,Et.jsx)("p",{children:n("sweep.unmeasured",{reasons:[...c].join(" ")})})]})}),(0,Et.jsx)("span",{className:"at-unseen",role:"status",children:l})]})}var Mr=require("react");var av=500;function km(e,t){let{design:o}=N(),[a,r]=(0,Mr.useReducer)(p=>p+1,0),[i,s]=(0,Mr.useState)();Me(p=>{(p.type==="connected"||p.type==="changed"&&p.slug===o.slug)&&r()});let l=JSON.stringify([e,a,Y.get()]),c=i?.key===l?i:void 0,d=t&&!c;return(0,Mr.useEffect)(()=>{if(!d)return;let p=new AbortController,m={...JSON.parse(l)[0],rule:"layout",fixes:!1},h=setTimeout(async()=>{let u=await P(o,"audit",m,{signal:p.signal}).then(f=>({audit:f}),f=>({error:oe(f)}));p.signal.aborted||s({key:l,...u})},av);return()=>{clearTimeout(h),p.abort()}},[o,l,d]),{audit:c?.audit,error:c?.error,retry:r}}var Yt=require("react/jsx-runtime"),rv=34,Cm=10,Sm=100,Rn=e=>`${e*100}%`,Nm=(e,t)=>({left:Rn(Wo(e)),width:Rn(Wo(t)-Wo(e))});function Rm({width:e,view:t,isActive:o}){let{draft:a}=N(),r=km(t,o),[i,s]=[(0,Pn.useRef)(null),(0,Pn.useRef)(null)],l=go(i).width,{breakpoints:c=[],findings:d=[],swept:p}=r.audit??{},m=d.filter(({severity:v})=>v!=="note"),h=v=>a.patch({width:ds(v)});function u(v,[k,w]=[]){let S=Math.min(w??pt.max,Math.max(k??pt.min,v.worstWidth));a.patch({finding:cs(v,p),width:S})}function f(v){if(v.button!==0||v.target.closest("button"))return;let k=({clientX:S})=>(S-(i.current?.getBoundingClientRect().x??0))/l,w=v.target===s.current?Wo(e)-k(v):0;v.preventDefault(),s.current?.focus(),h(zl(k(v)+w)),Xa(v,{move:(S,C)=>h(zl(k(C)+w)),end:S=>S||h(e)})}function g(v){let k=v.shiftKey?Cm:1,w={ArrowLeft:e-k,ArrowDown:e-k,ArrowRight:e+k,ArrowUp:e+k,PageDown:e-Sm,PageUp:e+Sm,Home:pt.min,End:pt.max}[v.key];w!==void 0&&(v.preventDefault(),h(w))}let y=xm([...c,...p??[],pt.min,pt.max],rv/(l||1)),x=m.flatMap(v=>v.widths.map(([k=0,w=0])=>({finding:v,from:k,to:w}))).reverse().sort((v,k)=>k.to/k.from-v.to/v.from);return(0,Yt.jsxs)("div",{className:"at-ruler",children:[(0,Yt.jsx)(nv,{width:e,onChange:h}),(0,Yt.jsxs)("div",{ref:i,className:"at-ruler-track",onPointerDown:f,children:[p&&(0,Yt.jsx)("i",{className:"at-ruler-checked",style:Nm(p[0],p[1])}),c.map(v=>(0,Yt.jsx)("i",{className:"at-ruler-tick",style:{left:Rn(Wo(v))}},v)),(0,Yt.jsx)("div",{ref:s,className:"at-ruler-handle",role:"slider",tabIndex:0,"aria-label":n("width"),"aria-valuemin":pt.min,"aria-valuemax":pt.max,"aria-valuenow":e,"aria-valuetext":`${e} px`,style:{left:Rn(Wo(e))},onKeyDown:g}),y.toSorted((v,k)=>v-k).map(v=>(0,Yt.jsx)("button",{type:"button",className:"at-ruler-number","data-breakpoint":c.includes(v),title:n(c.includes(v)?"width.breakpoint":"width.go",{width:v}),style:{left:Rn(Wo(v))},onClick:()=>h(v),children:v},v)),x.map(({finding:v,from:k,to:w})=>{let S=`${v.title}, ${Ar([[k,w]])}`;return(0,Yt.jsx)("button",{type:"button",className:"at-ruler-fault",tabIndex:-1,"aria-label":S,title:S,"data-severity":v.severity,style:Nm(k,w),onClick:()=>u(v,[k,w])},`${v.id} ${v.stress} ${k}`)})]}),(0,Yt.jsx)(wm,{sweep:r,faults:m,onShow:u})]})}function nv({width:e,onChange:t}){let[o,a]=(0,Pn.useState)();function r(){let s=Number.parseFloat(o?.normalize("NFKC").replaceAll(",","")??"");Number.isFinite(s)&&t(s),a(void 0)}function i(s){let l={ArrowUp:1,ArrowDown:-1}[s.key];at(s)?r():o!==void 0?ue(s,()=>a(void 0)):l&&t(e+l*(s.shiftKey?Cm:1))}return(0,Yt.jsxs)("label",{className:"at-ruler-field",children:[(0,Yt.jsx)("input",{inputMode:"numeric","aria-label":n("width.typed",pt),value:o??e,onChange:({target:s})=>a(s.value),onFocus:({target:s})=>s.select(),onBlur:r,onKeyDown:i}),"px"]})}var Ca=require("react");var Na=require("react/jsx-runtime"),Pm={color:"color","font-family":"fontFamily","font-size":"fontSize","font-weight":"fontWeight","font-style":"fontStyle","line-height":"lineHeight","letter-spacing":"letterSpacing","text-align":"textAlign"};function Em({target:e,place:t,variant:o,rect:a,scale:r,roomWidth:i,onClose:s}){let{design:l}=N(),{undoable:c}=A(),d=new Map(e.styles),p=["pre","pre-wrap","pre-line","break-spaces"].includes(d.get("white-space")??""),m=t.address.text.replace(p?/^[ \t\n]+|[ \t\n]+$/g:/^[ \t\n]+|[ \t\n]+(?=[ \t\n]|$)/g,"").replaceAll(`
`,p?`
`:" "),[h,u]=(0,Ca.useState)(m),[f,g]=(0,Ca.useState)(),y=(0,Ca.useRef)(null),x=(0,Ca.useRef)(!1);(0,Ca.useLayoutEffect)(()=>{y.current?.focus({preventScroll:!0}),y.current?.select()},[]);let v=()=>{x.current=!0,s()};async function k(){if(!x.current){if(h===m)return v();x.current=!0;try{let{step:T,line:O,elsewhere:j}=await P(l,"retype",{places:[t],text:h,variant:o}),ee=async()=>{let{after:R}=(await P(l,"retype",{places:j,text:h,variant:o})).step;c(l,n("text.everywhere",{count:j.length+1}),{before:T.before,after:R})},z=j.length>0?[{label:n("text.elsewhere",{count:j.length}),run:ee}]:[];c(l,$i(`${t.page}:${O}`,t,e.element),T,z),s()}catch(T){x.current=!1,g(oe(T))}}}let w=Object.fromEntries(e.styles.filter(([T])=>Object.hasOwn(Pm,T)).map(([T,O])=>[Pm[T],O])),S=e.rect.h<1.9*Number.parseFloat(d.get("font-size")??"16"),C={minWidth:e.rect.w+2,minHeight:e.rect.h,maxWidth:S?(i-a.x-16)/r:e.rect.w+2},M=(0,Na.jsx)("textarea",{ref:y,rows:1,"aria-label":n("text.edit"),style:{...w,...C,...S&&{lineHeight:`${e.rect.h}px`}},value:h,onChange:T=>u(T.target.value),onBlur:()=>{f||k()},onKeyDown:T=>{ue(T,v),T.key==="Enter"&&!Jn(T)&&!(T.shiftKey&&p)&&T.preventDefault(),at(T)&&k()}}),$=e.styles.filter(([T])=>T==="background-color");return(0,Na.jsxs)("div",{className:"at-text-editor",style:{left:a.x,top:a.y},children:[(0,Na.jsx)("div",{style:{zoom:r},children:$.reduce((T,[,O])=>(0,Na.jsx)("div",{style:{backgroundColor:O},children:T}),M)}),(0,Na.jsx)("div",{className:"at-text-hint",children:f?(0,Na.jsx)(Lt,{error:f}):n("text.hint")})]})}var qe=require("react/jsx-runtime");function Tm({isShown:e,since:t}){let o=N(),{design:a,studio:r,draft:i,frozen:s}=o,{say:l,attempt:c}=A(),d=Io(),p=Ip(),m=ur()?.preview,h=nm(),{layout:u,zoom:f}=ua(r,i),{pins:g,openPin:y,width:x}=E(i),v=x??u,k=!!(E(r).showsRuler||x),w=is(v,h),{path:S,scheme:C,state:M}=is(Yo(),h),{page:$,suffix:T,stress:O}=is(E(i),h),j=um(),[ee,z]=[(0,gt.useRef)(null),(0,gt.useRef)(null)],[R,I]=[go(ee),gm(w,f,go(z),j.compared,j.enlarged)],D=I[0]?.screen.scale??1,Q=(0,gt.useRef)(new Map).current,Ee=(0,gt.useRef)(!1),[,To]=(0,gt.useReducer)(L=>L+1,0),Ta=(0,gt.useRef)(new Map).current,[Ve,Jf]=(0,gt.useState)(),[Ss,Ul]=(0,gt.useState)(),[Yf,Xf]=(0,gt.useState)([]),[Zf,eh]=(0,gt.useState)(),[th,Kl]=(0,gt.useState)(!1),or=th&&!O,[oh,ah]=(0,gt.useState)(""),[oa,Ql]=(0,gt.useState)(),An=L=>L.page===Ve?.page?ss(I,L)?.slot:void 0,po=s||O?void 0:g.find(L=>L.id===y&&An(L)),Oa=(po&&An(po))??"",Mn=I.find(({slot:L})=>L===Oa)?.screen,Dn=im(h,po,Q.get(Oa)?.stage.editor,Mn?.device),rh=lm(ee,e&&!s);function Gl(){let L=I.flatMap(({slot:H})=>Q.get(H)?.stage??[]);for(let H of L)H.refresh();return Promise.all(L.map(H=>H.settled()))}wp(Gl);async function Jl(L){let H=Q.get("main")?.stage;H&&await Xp(o,H,vt=>!O&&vt.page===L?.page&&!!ss(I,vt))}function Yl({x:L,y:H,w:ft,h:vt},Oo){let bt=ee.current?.getBoundingClientRect(),jo=ee.current?.querySelector(`[data-slot-name="${Oo}"] .at-screen`)?.getBoundingClientRect();return{x:(jo?.x??0)-(bt?.x??0)+L*D,y:(jo?.y??0)-(bt?.y??0)+H*D,w:ft*D,h:vt*D}}function Wr(L){Kl(L),L?(i.patch({stress:void 0}),Q.get("main")?.stage.focus()):(h.before(()=>ma(i)),ee.current?.closest(".at-preview")?.querySelector(".at-pick")?.focus())}function Xl(L){h.before(()=>{Kl(!1),ma(i),i.patch({stress:L,finding:void 0})})}function Zl(L,H,{screen:ft,variant:vt}){Jp(i,L,H,{device:ft.device,variant:vt?.id})?Ta.set(i.get().openPin??0,L.rect):l({text:n("pins.full",{count:ul}),isError:!0})}function nh(L,H){let[ft,vt]=[Q.get(L.slot),L.slot==="main"],Oo=ft?.shown;switch(H.type){case"shown":ft&&(ft.shown=H.preview),vt&&Jf(H.preview),vt&&Jl(H.preview),L.slot===Oa&&Dn.reload(),Ul(void 0);break;case"stressed":vt&&eh(H.count===0?H.stress:void 0);break;case"stylesChanged":L.slot===Oa&&Dn.reload();break;case"refused":L.variant?j.reload():H.error.code==="NOT_FOUND"&&$?i.patch({page:void 0,suffix:void 0}):Ul(H.error);break;case"failures":vt&&Xf(H.failures);break;case"link":H.page===$&&H.suffix===(T??"")?ft?.stage.refresh():i.patch({page:H.page,suffix:H.suffix});break;case"deadLink":l({text:n("link.dead",{url:H.url})});break;case"outsideLink":{let bt={label:n("link.open"),run:()=>window.open(H.url,"_blank","noreferrer")};l({text:n("link.outside",{url:H.url}),actions:H.isWeb?[bt]:[]});break}case"scrolled":for(let bt of j.compared.length>0?I:[])bt.slot!==L.slot&&Q.get(bt.slot)?.stage.scroll(H.to);break;case"pointed":ah(H.label);break;case"picked":h.before(()=>H.pin?ma(i,H.pin):Oo&&Zl(H.element,Oo,L));break;case"pickingEnded":or&&Wr(!1);break;case"undo":rh(H.redo,L.variant?.id);break;case"pins":for(let{id:bt,element:jo}of H.places)jo&&Ta.set(bt,jo.rect);Oo&&ml(i,H.places,Oo);break;case"moved":for(let[bt,jo]of H.rects)Ta.set(bt,jo);y&&To();break;case"editText":Oo&&!oa&&c(()=>ih(H.target,Oo,L));break;case"dragged":p(H.files)}}async function ih(L,H,ft){let{text:vt,address:Oo,element:bt}=L,jo={page:H.page,text:vt,address:Oo,madeAt:mn(bt),variant:ft.variant?.id},{place:tc}=await P(a,"script_text",jo);if(tc)return Ql({target:L,board:ft,place:tc});l({text:_i(bt,"text.generated")}),Zl(bt,H,ft)}async function ec(L){Ee.current||(Ee.current=!0,await c(async()=>{let H=async ft=>{d(ft).then(vt=>vt||i.patch({message:ft}))};await Jl(Ve),await Zp(o,{file:void 0,conversation:o.conversation?.send,designAgent:H}[L]),L==="file"&&l({text:n("pin.saved")}),Wr(!1)}),Ee.current=!1)}function sh(L){i.patch({stress:void 0}),L.page!==Ve?.page&&i.patch({page:L.page,suffix:void 0}),ss(I,L)||i.patch({hiddenVariants:void 0,enlarged:void 0}),Q.get(An(L)??"")?.stage.reveal(L.id),ma(i,L.id)}function lh(){ma(i),po?Q.get(Oa)?.stage.focus():Wr(!1)}function ch({screen:L,variant:H}){return j.compared.length>0?(0,qe.jsx)(fm,{variant:H,page:Ve?.page,device:L.device,onChosen:j.reload}):w==="all"&&(0,qe.jsx)("span",{className:"at-clip",children:`${n(`device.${L.device}`)} · ${L.width}`})}return(0,qe.jsxs)("div",{className:"at-panel at-preview",...!e&&{inert:""},onKeyDown:L=>or&&ue(L,()=>Wr(!1)),children:[(0,qe.jsx)(ou,{preview:Ve,layout:v,zoom:f,scale:D,isPicking:or,onPicking:Wr,onStress:Xl,hasRuler:k,pinList:!s&&g.some(Qt)&&(0,qe.jsx)(Gu,{pins:g,onOpen:L=>h.before(()=>sh(L)),onSubmit:ec})}),k&&(0,qe.jsx)(Rm,{width:I[0]?.screen.width??0,view:{pageId:S,variant:I[0]?.variant?.id,scheme:C,state:M,stress:O},isActive:e&&S!==void 0}),O&&(0,qe.jsx)(tu,{stress:O,isIdle:Zf===O,onEnd:Xl}),Ve&&!Ss&&(0,qe.jsx)(vm,{preview:Ve,failures:Yf}),(0,qe.jsx)(cm,{}),e&&(0,qe.jsx)(dm,{}),(0,qe.jsx)(mm,{...j}),(0,qe.jsxs)("div",{className:"at-split",children:[(0,qe.jsxs)("div",{ref:ee,className:"at-room",children:[(0,qe.jsx)("div",{ref:z,className:"at-boards","data-zoom":f,"data-grid":j.compared.length>0,onScroll:To,children:I.map(L=>(0,qe.jsx)(hm,{slot:L.slot,screen:L.screen,caption:ch(L),view:{design:a,page:$,suffix:T,scheme:C,state:M,stress:O,variant:L.variant?.id},pins:g.filter(H=>An(H)===L.slot),isPicking:or&&!s,selected:L.slot===Oa?po?.id:void 0,since:m?.markChanges===!1||L.variant||po||O?void 0:t,onStage:H=>{Q.set(L.slot,{stage:H}),To()},onEvent:H=>nh(L,H)},L.slot))}),Ss&&(0,qe.jsx)(La,{error:Ss,onRetry:Gl}),po&&Mn&&!oa&&(0,qe.jsx)(rm,{selection:Dn,rect:Ta.get(po.id)??po.element.rect,screen:Yl({x:0,y:0,w:Mn.width,h:Mn.height},Oa),scale:D}),oa&&(0,qe.jsx)(Em,{target:oa.target,place:oa.place,variant:oa.board.variant?.id,rect:Yl(oa.target.rect,oa.board.slot),scale:D,roomWidth:R.width,onClose:()=>Ql(void 0)})]}),(po||or&&!s)&&(0,qe.jsx)(om,{pin:po,pins:g,selection:Dn,onSubmit:ec,onClose:()=>h.before(lh)})]}),(0,qe.jsx)("span",{className:"at-unseen","aria-live":"polite",children:or&&oh})]})}function Om({slug:e,notes:t}){let o=t.map(({kind:r,region:i})=>{let s=t.filter(l=>l.kind===r&&l.region===i);return n(`region.${r}`,{region:i,pages:s.map(({page:l})=>`${e}/${l}`).join(", ")})}),a=t.some(({kind:r})=>r!=="wentBack"&&r!=="caughtUp");return{text:[...new Set(o)].join(" "),isError:a}}var Fr=require("react");var ps=require("react");function Am(e,t){let o=[];return e.map(a=>{let r={...a};for(;o.some(({x:i,y:s})=>Math.abs(i-r.x)<21&&Math.abs(s-r.y)<21);)r.x+=21,r.x>t-21&&Object.assign(r,{x:a.x,y:r.y+21});return o.push(r),{x:r.x-a.x,y:r.y-a.y}})}var Dr=require("react/jsx-runtime");function Mm({url:e,examined:{width:t,height:o,audit:a},pointed:r,onOpen:i}){let s=(0,ps.useRef)(null);(0,ps.useEffect)(()=>{r&&s.current?.querySelector("[data-pointed=true]")?.scrollIntoView({block:"nearest"})},[r]);let l=({x:u,y:f,w:g,h:y})=>({left:`${100*u/t}%`,top:`${100*f/o}%`,width:`${100*Math.min(g,t-u)/t}%`,height:`${100*Math.min(y,o-f)/o}%`}),c=a.findings.flatMap((u,f)=>[u,...u.others].flatMap(({rect:g,selector:y},x)=>g?[{finding:u,rect:g,key:`${f} ${x} ${y}`,number:x===0?f+1:void 0}]:[])),d=go(s).width,p=c.filter(({number:u})=>u),m=p.map(({rect:u})=>({x:u.x*d/t,y:u.y*d/t})),h=new Map(Am(m,d).map(({x:u,y:f},g)=>[p[g]?.key,`${u}px ${f}px`]));return(0,Dr.jsx)("div",{className:"at-scroll at-capture",tabIndex:0,children:(0,Dr.jsxs)("div",{ref:s,style:{maxWidth:t},children:[(0,Dr.jsx)("img",{src:e,width:t,height:o,alt:n("review.capture")}),c.toSorted((u,f)=>f.rect.w*f.rect.h-u.rect.w*u.rect.h).map(({finding:u,rect:f,key:g,number:y})=>(0,Dr.jsx)("span",{className:"at-mark","aria-hidden":"true",title:u.message,"data-severity":u.severity,"data-number":y,"data-pointed":r&&r===u,style:{...l(f),"--at-shift":h.get(g)},onClick:()=>i(u)},g))]})})}var Fm=require("react");var us=require("react/jsx-runtime");function Dm(e){let{data:t,error:o}=B("palate_origin",e);if(!t)return(0,us.jsx)("small",{role:"status",children:o?Ne(o):n("origin.looking")});let{version:a,telling:r}=t;return(0,us.jsxs)("small",{role:"status",children:[n("origin",{seq:a.seq,request:a.request??fa(a)})," ",n(`origin.${r}`)]})}var Ye=require("react/jsx-runtime"),iv={pass:"circle-check",fail:"circle-x",unmeasured:"circle-help"},sv=4;function lv(){let{principles:e=[],built_in:t=[]}=J("palate_panel",{limit:1}).data??{};return e.some(({id:o,retired_at:a})=>!a&&!t.includes(o))}function Il({examined:{measured:e,unchecked:t,skipped:o},view:a,ticks:r}){let[i,s]=(0,Fm.useState)(),l=lv(),c=l?e:e.filter(({status:f})=>f==="fail"),d=l?o:[];if(c.length+d.length===0)return null;let p=c.filter(({status:f})=>f!=="pass"),m=p.some(({status:f})=>f==="fail")?p:c,h=e.find(({offenders:f})=>f.length>0),u=i??`${h?.id} ${h?.offenders[0]?.selector}`;return(0,Ye.jsxs)("section",{className:"at-remarks at-scorecard",children:[(0,Ye.jsx)("h3",{children:n(l?"scorecard":"scorecard.builtIn")}),(0,Ye.jsxs)("ul",{children:[m.map(f=>{let{id:g,principle:y,check:x,status:v,value:k,offenders:w}=f;return(0,Ye.jsxs)("li",{"data-status":v,title:y,children:[(0,Ye.jsx)(F,{name:iv[v],size:14}),(0,Ye.jsxs)("p",{children:[Cr(x)," ",(0,Ye.jsxs)("span",{className:"at-muted",children:["· ",n(`scorecard.${v}`,{value:$o(x.metric,k??0)})]})]}),r&&v==="fail"&&(0,Ye.jsx)("input",{type:"checkbox","aria-label":n("review.choosePrinciple",{principle:y}),checked:r.isTicked(f),onChange:({target:S})=>r.set(f,S.checked)}),w.slice(0,sv).map(({source:S,label:C,selector:M})=>(0,Ye.jsxs)("div",{className:"at-offender",children:[(0,Ye.jsx)("button",{type:"button",title:n("origin.ask"),"aria-expanded":u===`${g} ${M}`,onClick:()=>s(`${g} ${M}`),children:(0,Ye.jsxs)("code",{className:"at-clip at-muted",children:[S.file,":",S.line," ",C]})}),u===`${g} ${M}`&&(0,Ye.jsx)(Dm,{id:g,check:x,selector:M,label:C,pageId:a.pageId,device:a.device})]},M+S.line))]},g)}),d.map(({principle:f,check:g,why:y})=>(0,Ye.jsxs)("li",{"data-status":"skipped",title:f,children:[(0,Ye.jsx)(F,{name:"circle-help",size:14}),(0,Ye.jsxs)("p",{children:[Cr(g)," ",(0,Ye.jsxs)("span",{className:"at-muted",children:["· ",n("scorecard.skipped",{why:y})]})]})]},f))]}),m.length<c.length&&(0,Ye.jsxs)("small",{children:[n("scorecard.others",{count:c.length-m.length})," "]}),l&&t.length>0&&(0,Ye.jsx)("small",{children:n("scorecard.unchecked",{count:t.length})})]})}var Z=require("react/jsx-runtime"),er=({source:e})=>`${e.file}:${e.line}`,En=({page:e,id:t})=>`${e} ${t}`,Bl=({id:e})=>`principle ${e}`;function cv({old:e,content:t}){return t.startsWith(e)?t.slice(e.length).replace(/^[;\s]+/,""):t}function zm({examined:e,view:t,isStale:o,onPoint:a,onOpen:r,onFixAll:i}){let{page:s,audit:l}=e,c=e.measured.filter(({status:R})=>R==="fail"),{design:d,conversation:p,frozen:m,draft:h}=N(),{attempt:u,undoable:f}=A(),g=Io(),{ticks:y={}}=E(h),x=(R,I)=>h.patch({ticks:{...y,...Object.fromEntries(R.map(D=>[D,I]))}}),v=R=>y[En(R)]??R.severity!=="note",k=l.findings.filter(v),w=l.findings.filter(R=>y[En(R)]===!1),S=new Set(w.flatMap(R=>[R,...R.others]).map(({selector:R})=>R)),C=({offenders:R})=>R.filter(({selector:I})=>!S.has(I)),M=R=>y[Bl(R)]??(R.offenders.length===0||C(R).length>0),$=c.filter(M),T=k.length+$.length,O=l.findings.some(({group:R,severity:I})=>I!=="note"&&["layout","access"].includes(R)),j=[...l.findings.map(En),...c.map(Bl)];async function ee({rule:R,fix:I}){if(!I)return;let{step:D}=await P(d,"fix_apply",{rule:R,...I});f(d,n("review.applied",{path:I.path}),D)}async function z(){let R=k.map(Ve=>({rule:Ve.rule,at:[...new Set([Ve,...Ve.others].map(er))],element:Ve.label,message:[Ve.message,ls(Ve,l.swept)].filter(Boolean).join(" · ")})),I=$.map(Ve=>({rule:`${Ve.check.metric} ${Ve.check.op} ${Ve.check.value}`,at:C(Ve).map(er),element:C(Ve)[0]?.label??"",message:Ve.principle})),{device:D,scheme:Q,state:Ee}=t,To={page:s,device:D,scheme:Q,state:Ee,findings:[...I,...R]},{prompt:Ta}=await P(d,"mend_request",To);p?await p.send(Ta):g(Ta)}return(0,Z.jsxs)(Z.Fragment,{children:[(0,Z.jsxs)("div",{className:"at-scroll",children:[c.length>0&&(0,Z.jsx)(Il,{examined:e,view:t,ticks:m?void 0:{isTicked:M,set:(R,I)=>x([Bl(R)],I)}}),l.findings.length+c.length===0&&(0,Z.jsx)(q,{icon:"check",title:n("review.clean"),text:n("review.clean.text")}),(0,Z.jsx)("ol",{className:"at-findings",onPointerLeave:()=>a(),children:l.findings.map((R,I)=>(0,Z.jsxs)("li",{"data-severity":R.severity,onPointerEnter:()=>a(R),children:[(0,Z.jsxs)("button",{type:"button",title:n("review.show"),onFocus:()=>a(R),onClick:()=>r(R),children:[(0,Z.jsx)("span",{className:"at-number",children:I+1}),(0,Z.jsxs)("span",{children:[(0,Z.jsxs)("span",{className:"at-row",children:[(0,Z.jsx)("strong",{children:R.title}),(0,Z.jsx)("small",{children:[n(`severity.${R.severity}`),R.count>1&&n("review.places",{count:R.count})].filter(Boolean).join(" · ")})]}),(0,Z.jsx)(dv,{text:ls(R,l.swept)}),(0,Z.jsx)("span",{children:R.message}),(0,Z.jsxs)("code",{className:"at-clip at-muted",children:[R.isContainer?n("review.inside",{place:er(R)}):er(R)," ",R.label,R.cause&&` · ${R.cause.class??er({source:R.cause})}`]})]})]}),!m&&(0,Z.jsx)("input",{type:"checkbox","aria-label":n("review.choose",{number:I+1}),checked:v(R),onChange:({target:D})=>x([En(R)],D.checked)}),R.fix&&!m&&(0,Z.jsxs)("div",{className:"at-fix",children:[(0,Z.jsx)("code",{className:"at-clip",title:`${R.fix.path}
${R.fix.content}`,children:cv(R.fix)}),(0,Z.jsx)(b,{kind:"outline",icon:"wand-sparkles",disabled:o,onClick:()=>u(()=>ee(R)),children:n("review.apply")})]})]},En(R)+R.selector))}),(0,Z.jsx)(Lm,{title:n("review.unmeasured"),lines:l.unmeasured.map(R=>[er(R),`${R.count} × ${R.label}: ${R.why}`])}),(0,Z.jsx)(Lm,{title:n("review.waived"),lines:l.waived.map(R=>[er(R),`${R.title}: ${R.reason}`])}),c.length===0&&(0,Z.jsx)(Il,{examined:e,view:t}),(0,Z.jsx)(pv,{metrics:l.metrics})]}),!m&&l.findings.length+c.length>0&&(0,Z.jsxs)("footer",{children:[(0,Z.jsx)(b,{onClick:()=>x(j,T===0),children:n(T===0?"review.all":"review.none")}),(0,Z.jsx)(b,{kind:O?"outline":"primary",className:"at-ask",icon:"arrow-up",disabled:T===0,onClick:()=>u(z),children:n("review.fix",{count:T})}),O&&(0,Z.jsx)(b,{kind:"primary",className:"at-fix-all",icon:"wand-sparkles",onClick:i,children:n("fix.all")})]})]})}function dv({text:e}){return e?(0,Z.jsxs)("small",{className:"at-row",children:[(0,Z.jsx)(F,{name:"ruler",size:13}),e]}):null}function Lm({title:e,lines:t}){return t.length===0?null:(0,Z.jsxs)("section",{className:"at-remarks",children:[(0,Z.jsx)("h3",{children:e}),t.map(([o,a])=>(0,Z.jsxs)("p",{className:"at-muted",children:[(0,Z.jsx)("code",{children:o})," ",a]},o+a))]})}function pv({metrics:e}){let t=r=>r.slice(0,14).map(({value:i})=>i).sort((i,s)=>i-s).join("  "),o=e.colors.slice(0,20).map(({value:r})=>(0,Z.jsx)("i",{className:"at-swatch",title:r,style:{background:r}},r)),a=[["metrics.sizes",t(e.fontSizes)],["metrics.families",e.fontFamilies.map(({value:r})=>r).join(", ")],["metrics.colors",o],["metrics.radii",t(e.radii)],["metrics.spacing",t(e.spacing)],["metrics.contrast",e.minContrast&&`${e.minContrast.value}:1`]];return(0,Z.jsxs)("section",{className:"at-remarks",children:[(0,Z.jsx)("h3",{children:n("metrics")}),(0,Z.jsx)("dl",{children:a.map(([r,i])=>(0,Z.jsxs)("div",{children:[(0,Z.jsx)("dt",{children:n(r)}),(0,Z.jsx)("dd",{children:i||"–"})]},r))})]})}var re=require("react/jsx-runtime");function Im({steps:e,fixing:t,device:o,onDevice:a}){let{design:r}=N(),{scheme:i,state:s}=Yo(),{page:l,plan:c,leftOut:d,running:p,progress:m,error:h}=t,u=(0,re.jsx)("progress",{"aria-label":n("fix.running"),value:m?.done||void 0,max:m?.total}),f=(0,re.jsx)(b,{onClick:e.close,children:n("cancel")});if(h||!c)return(0,re.jsxs)("div",{className:"at-panel at-fix-waiting",children:[h?(0,re.jsx)(La,{error:h,onRetry:()=>e.start(l)}):(0,re.jsx)(q,{icon:"wand-sparkles",title:n("fix.running"),text:n("fix.running.text"),children:u}),f]});let g=c.fixes.filter(({id:k})=>!d.includes(k)),y=e.groups.length-d.length,x={design:r,page:l,scheme:i,state:s},v=g.map(({candidate:k})=>k.edits);return(0,re.jsxs)("div",{className:"at-panel at-review",children:[(0,re.jsxs)("div",{className:"at-review-page",children:[(0,re.jsxs)("div",{className:"at-toolbar",children:[(0,re.jsx)(vr,{}),(0,re.jsx)(K,{label:n("device"),value:o,choices:xo(),onChange:a}),(0,re.jsx)(br,{})]}),(0,re.jsx)("div",{className:"at-fix-wipe",children:(0,re.jsx)(es,{older:{title:n("fix.before"),label:n("fix.before"),view:x},newer:{title:n("fix.after"),label:n("fix.after"),view:{...x,fixes:v}},device:o})})]}),(0,re.jsxs)("aside",{className:"at-side","aria-label":n("fix.all"),children:[(0,re.jsxs)("div",{className:"at-scroll",children:[(0,re.jsxs)("div",{className:"at-fix-summary",role:"status",children:[(0,re.jsx)("strong",{children:c.fixes.length>0?n("fix.found",{count:c.fixed.length}):n("fix.none")}),(0,re.jsx)("p",{className:"at-muted",children:n(c.fixes.length>0?"fix.found.text":"fix.none.text")})]}),(0,re.jsx)("ul",{className:"at-fixes",children:e.groups.map(k=>(0,re.jsx)(uv,{group:k,fixing:t,onLeaveOut:e.leaveOut},k[0]?.id))}),(0,re.jsx)(mv,{findings:c.left})]}),(0,re.jsxs)("footer",{children:[f,p?u:(0,re.jsx)(b,{kind:"primary",icon:"check",disabled:y===0,onClick:e.apply,children:n("fix.apply",{count:y})})]})]})]})}function uv({group:e,fixing:t,onLeaveOut:o}){let[a]=e;if(!a)return null;let r=e.map(i=>i.change).join(" ");return(0,re.jsx)("li",{children:(0,re.jsxs)("label",{children:[(0,re.jsx)("input",{type:"checkbox",checked:!t.leftOut.includes(a.id),disabled:!!t.running,onChange:({target:i})=>o(a.id,!i.checked)}),(0,re.jsxs)("span",{children:[(0,re.jsx)("strong",{children:a.title}),(0,re.jsx)("code",{className:"at-clip at-muted",children:a.label}),(0,re.jsx)("code",{className:"at-fix-change",title:r,children:r})]})]})})}function mv({findings:e}){return e.length===0?null:(0,re.jsxs)("section",{className:"at-remarks",children:[(0,re.jsx)("h3",{children:n("fix.left",{count:e.length})}),e.map(({id:t,title:o,label:a,why:r})=>(0,re.jsxs)("p",{className:"at-fix-left",children:[(0,re.jsx)("strong",{children:o}),(0,re.jsx)("code",{className:"at-clip at-muted",children:a}),(0,re.jsx)("span",{className:"at-muted",children:r})]},t))]})}var Bm=new WeakMap;function _m(){let{design:e,draft:t}=N(),{say:o,undoable:a}=A(),r=Bm.get(t)??new ce({});Bm.set(t,r);let{fixing:i}=E(r),s=[...Map.groupBy(i?.plan?.fixes??[],({id:u})=>u).values()];function l(u,f){let g=r.get().fixing;g?.job===u&&r.patch({fixing:f&&{...g,...f}})}Me(u=>u.type==="progress"&&i?.running&&l(u.job,{progress:u}));function c(u,f){let[g,y]=[`fix-${Math.random()}`,new AbortController];r.patch({fixing:{...u,job:g,running:y,progress:void 0,error:void 0}}),f(g,y.signal).catch(x=>l(g,{running:void 0,error:oe(x)}))}function d(u){c({page:u,leftOut:[]},async(f,g)=>{let y=await P(e,"fix_plan",{pageId:u},{job:f,signal:g});l(f,{plan:y,running:void 0})})}function p(){if(!i?.plan)return;let{page:u,plan:f,leftOut:g}=i;c(i,async(y,x)=>{let v={pageId:u,basis:f.basis,fixes:f.fixes,leftOut:g},{step:k,dropped:w}=await P(e,"fix_commit",v,{job:y,signal:x});l(y);let S=s.length-g.length-w.length,C=w.length>0?` ${n("fix.dropped",{count:w.length})}`:"";k?a(e,n("fix.applied",{count:S})+C,k):o({text:C})})}function m(u,f){let g=i?.leftOut.filter(y=>y!==u)??[];l(i?.job??"",{leftOut:f?[...g,u]:g})}function h(){i?.running?.abort(),r.patch({fixing:void 0})}return{fixing:i,groups:s,start:d,leaveOut:m,apply:p,close:h}}var ct=require("react/jsx-runtime");function fv(e){let t=J("palate_panel",{limit:1}).data?.principles,o=JSON.stringify(t?.map(r=>[r.check,r.tags,r.workspaces,r.retired_at,r.rated_down])),a=(0,Fr.useRef)(o);(0,Fr.useEffect)(()=>{a.current&&o&&a.current!==o&&e(),a.current=o??a.current},[o,e])}function $m(){let{design:e,studio:t,draft:o,frozen:a}=N(),r=_m(),[{layout:i,setLayout:s},{page:l}]=[ua(t,o),E(o)],{path:c,scheme:d,state:p}=Yo(),m=i==="tablet"||i==="mobile"?i:"desktop",h=B("page_list",{}).data?.pages,u={pageId:l,device:m,scheme:d,state:p},f=B("examine",u);fv(f.reload);let g=kr(async w=>f.data&&{examined:f.data,blob:await Dt(e,"capture",{name:f.data.capture},w)},[e,f.data]),[y,x]=(0,Fr.useState)(),v=f.data&&g?.examined;function k(w){let S={...cs(w,v?.audit.swept),isFromReview:!0},C=w.worstWidth!==_e[m].width&&(w.group==="layout"||!w.rect);s(m),o.patch({finding:S,stress:w.stress??void 0,width:C?w.worstWidth:void 0}),t.patch({tab:"preview"})}return r.fixing&&!a?(0,ct.jsx)(Im,{steps:r,fixing:r.fixing,device:m,onDevice:s}):(0,ct.jsxs)("div",{className:"at-panel at-review",children:[(0,ct.jsxs)("div",{className:"at-review-page",children:[(0,ct.jsxs)("div",{className:"at-toolbar",children:[h?.[0]&&(0,ct.jsx)(le,{label:n("page"),icon:"file",value:l??h[0].path,choices:h.map(({path:w,name:S})=>({value:w,label:S})),onChange:w=>o.patch({page:w,suffix:void 0})}),(0,ct.jsx)(vr,{}),(0,ct.jsx)(K,{label:n("device"),value:m,choices:xo(),onChange:s}),(0,ct.jsx)(br,{}),(0,ct.jsx)("span",{className:"at-muted at-clip at-toolbar-note",children:v&&`${v.width} × ${v.height}`}),(0,ct.jsx)(b,{icon:"download",label:n("review.save"),disabled:!v,onClick:()=>g&&qt(g.blob,`${e.slug}-${m}.png`)})]}),f.error?(0,ct.jsx)(La,{error:f.error,onRetry:f.reload}):v&&g?(0,ct.jsx)(Mm,{url:g.url,examined:v,pointed:y,onOpen:k}):(0,ct.jsx)(G,{query:f})]}),(0,ct.jsxs)("aside",{className:"at-side","aria-label":n("review.findings"),children:[(0,ct.jsx)(Up,{view:{...u,pageId:c}}),v&&!f.error&&(0,ct.jsx)(zm,{examined:v,view:u,isStale:f.isLoading,onPoint:x,onOpen:k,onFixAll:()=>r.start(v.page)})]})]})}var Ym=require("react");var Wm=require("react");var Hm=require("react/jsx-runtime");function Lr({look:e,scheme:t}){let{design:o,draft:a}=N(),{page:r,target:i}=E(a),s=i==="mobile"?560:1200;return(0,Hm.jsx)(ba,{view:{design:o,page:r,scheme:t},width:s,height:s*.625,look:e})}var je=require("react/jsx-runtime"),hv=["bg","text","accent","panel","muted","border"],gv=["mark","wordmark","favicon"];function qm({preset:e,logos:t,taken:o,onSaved:a,onClose:r}){let{design:i}=N(),[s,l]=(0,Wm.useState)({...e,error:void 0}),c=B("brand_preview",{preset:{...s,name:void 0,logos:void 0}}),d=c.data??c.previous,p=g=>{let y=String(s.colors?.[g]??d?.tokens[`--${g}`]);return CSS.supports("color",y)?y:"transparent"},m=g=>l(y=>({...y,...g})),h=(g,y,x="")=>m({[g]:{...s[g],[y]:x||void 0}});async function u(){let g=Ko(s.name).slice(0,50)||"brand",y=[g,...o.map((x,v)=>`${g}-${v+2}`)].find(x=>!o.includes(x));await U("preset_save",{preset:{...s,id:s.id||y}},i),a()}async function f(g){let[y]=await na("image/*");y&&h("logos",g,await _n(y))}return(0,je.jsx)(te,{title:e.id?n("brand.edit",{name:e.name}):n("brand.new"),action:n("style.keep"),onSubmit:u,onClose:r,children:(0,je.jsxs)("div",{className:"at-look-dialog",children:[(0,je.jsxs)("div",{children:[(0,je.jsx)(Lr,{look:d}),c.error&&(0,je.jsx)(Lt,{error:c.error})]}),(0,je.jsxs)("div",{children:[(0,je.jsx)(V,{label:n("name"),required:!0,value:s.name,onChange:({target:g})=>m({name:g.value})}),(0,je.jsxs)("div",{className:"at-brand-fields",children:[hv.map(g=>(0,je.jsxs)("div",{className:"at-brand-colour",children:[(0,je.jsx)(V,{label:n(`brand.${g}`),required:g==="bg",placeholder:n("brand.auto"),value:s.colors?.[g]??"",onChange:({target:y})=>h("colors",g,y.value)}),(0,je.jsx)("span",{style:{backgroundColor:p(g)},children:(0,je.jsx)("input",{type:"color","aria-label":n("tokens.adjust",{name:n(`brand.${g}`)}),value:Er(p(g)).slice(0,7),onChange:({target:y})=>h("colors",g,y.value)})})]},g)),["body","display"].map(g=>(0,je.jsx)(V,{label:n(`brand.${g}`),placeholder:"Inter, sans-serif",value:s.fonts?.[g]??"",onChange:({target:y})=>h("fonts",g,y.value)},g)),(0,je.jsx)(V,{label:n("brand.radius"),placeholder:"8px",value:s.radius??"",onChange:({target:g})=>m({radius:g.value})}),(0,je.jsx)(V,{label:n("brand.spacing"),type:"number",min:0,placeholder:"16",value:s.spacing??"",onChange:({target:g})=>m({spacing:g.value?Number(g.value):void 0})})]}),(0,je.jsx)("div",{className:"at-row at-brand-logos",children:gv.map(g=>{let y=s.logos?.[g];return y?(0,je.jsxs)("span",{className:"at-row",children:[(0,je.jsx)("img",{src:String(y).startsWith("data:")?y:t[g],alt:n(`brand.${g}`)}),(0,je.jsx)(b,{icon:"x",label:n("brand.remove",{name:n(`brand.${g}`)}),onClick:()=>h("logos",g)})]},g):(0,je.jsx)(b,{kind:"outline",icon:"image",onClick:()=>f(g),children:n(`brand.${g}`)},g)})})]})]})})}var Um=require("react");var jm=["Archivo","Atkinson Hyperlegible","Courier Prime","DM Sans","Inter","JetBrains Mono","Jost","Kalam","Lora","Manrope","Montserrat","Nunito","Open Sans","Oswald","Pixelify Sans","Playfair Display","Plus Jakarta Sans","Poppins","Roboto","Roboto Slab","Space Grotesk"];function Vm(e=""){let t=e.split(",")[0]?.trim().replace(/["']/g,"")??"";return jm.includes(t)?{family:t,sheet:`font-${t.toLowerCase().replaceAll(" ","-")}.css`}:void 0}var Co=require("react/jsx-runtime"),_l=new Set,Km=e=>`Atelier ${e}`;async function yv(e,t){_l.add(t);let o=await(await fetch(`${Mt}__library/${t}`)).text();for(let[,a,r=""]of o.matchAll(/font-style:normal;font-weight:([\d ]+);src:([^}]+)/g))document.fonts.add(new FontFace(Km(e),r,{weight:a}))}function Qm({tokens:e,title:t,logo:o}){let a=e["--font-display"],{family:r,sheet:i}=Vm(a)??{};(0,Um.useEffect)(()=>{r&&i&&!_l.has(i)&&yv(r,i).catch(()=>_l.delete(i))},[r,i]);let s=r?{...e,"--font-display":`"${Km(r)}", ${a}`}:e;return(0,Co.jsx)("span",{className:"at-sample","aria-hidden":"true",inert:"",children:(0,Co.jsxs)("span",{className:"at-sample-page",style:s,children:[o&&(0,Co.jsx)("img",{src:o,alt:""}),(0,Co.jsx)("b",{children:t}),(0,Co.jsx)("span",{className:"at-sample-button"}),(0,Co.jsxs)("span",{className:"at-sample-cards",children:[(0,Co.jsx)("i",{}),(0,Co.jsx)("i",{}),(0,Co.jsx)("i",{})]})]})})}var fs=require("react");var zr=require("react");var tr=require("react/jsx-runtime");function ms({skipped:e}){return(0,tr.jsx)("dl",{className:"at-skipped",children:[...Map.groupBy(e,({why:t})=>t)].slice(0,200).map(([t,o])=>(0,tr.jsxs)("div",{children:[(0,tr.jsx)("dt",{children:t}),(0,tr.jsx)("dd",{children:(0,tr.jsx)("code",{children:o.map(({name:a})=>a).join(", ")})})]},t))})}var ot=require("react/jsx-runtime"),$l=e=>e.includes("font")?"font":/radius|space/.test(e)?"length":"colour";function Gm({content:e,pageId:t,system:o,onClose:a}){let[{design:r},i,s]=[N(),un(),(0,zr.useId)()],[{system:l,roles:c},d]=(0,zr.useState)({system:o,roles:{}}),[p,m]=(0,zr.useState)("light"),[h,u]=(0,zr.useState)("");async function f(y,x){let v=Object.fromEntries(Object.entries({...c,[y]:x}).filter(([,k])=>k));try{d({roles:v,system:await P(r,"tokens_preview",{content:e,pageId:t,roles:v})}),u("")}catch(k){u(oe(k).message)}}async function g(){let y=await P(r,"tokens_import",{content:e,pageId:t,roles:c}),x=y.changed?y.hasRoles?"tokens.imported":"tokens.imported.noRoles":"tokens.unchanged",v=y.changed&&y.dark!=="none"?` ${n(`tokens.dark.${y.dark}`)}`:"";i(n(x,{count:y.imported})+v,y)}return(0,ot.jsx)(te,{title:n("tokens.preview"),action:n("style.apply"),disabled:!!h,onSubmit:g,onClose:a,children:(0,ot.jsxs)("div",{className:"at-look-dialog",children:[(0,ot.jsxs)("div",{children:[(0,ot.jsx)(Lr,{look:l,scheme:p}),l.dark!=="none"&&(0,ot.jsx)(K,{label:n("tokens.scheme"),value:p,choices:["light","dark"].map(y=>({value:y,label:n(`style.filter.${y}`)})),onChange:m}),(0,ot.jsxs)("p",{role:"status",children:[n(l.hasRoles?"tokens.read":"tokens.noRoles",{count:l.imported})," ",n(`tokens.dark.${l.dark}`)]}),l.skipped.length>0&&(0,ot.jsxs)("details",{children:[(0,ot.jsx)("summary",{children:n("tokens.skipped",{count:l.skipped.length})}),(0,ot.jsx)(ms,{skipped:l.skipped})]})]}),(0,ot.jsxs)("div",{className:"at-roles",children:[l.mapping.map(({role:y,token:x,value:v,adjustedFrom:k})=>(0,ot.jsxs)("label",{title:k?n("tokens.adjusted",{from:k}):v??void 0,children:[(0,ot.jsx)("span",{className:"at-clip",children:n(`role.${y.slice(2)}`)}),(0,ot.jsx)("i",{style:$l(y)==="colour"?{backgroundColor:v??void 0}:void 0}),(0,ot.jsx)("input",{className:"at-input",list:s+$l(y),spellCheck:!1,defaultValue:x??"",placeholder:n("tokens.notInIt"),onChange:({target:w})=>l.candidates[$l(y)]?.includes(w.value)&&f(y,w.value),onBlur:({target:w})=>w.value===(x??"")?u(""):f(y,w.value),onKeyDown:w=>{w.key==="Enter"&&(w.preventDefault(),w.currentTarget.blur())}},x)]},y)),h&&(0,ot.jsx)("p",{className:"at-error",role:"alert",children:h}),Object.entries(o.candidates).map(([y,x])=>(0,ot.jsx)("datalist",{id:s+y,children:x.map(v=>(0,ot.jsx)("option",{value:v},v))},y))]})]})})}var Tt=require("react/jsx-runtime"),Jm={dtcg:"DTCG JSON","design-md":"DESIGN.md",tailwind:"Tailwind CSS",shadcn:"shadcn"};function hs(){let[{design:e,frozen:t,draft:o},{attempt:a}]=[N(),A()],{page:r}=E(o),[i,s]=(0,fs.useState)(),[l,c]=(0,fs.useState)(!1),[d,p]=(0,fs.useState)([]);async function m(){let[g]=await na(".json,.json5,.tokens,.md,.css,.scss,.sass,.js,.cjs,.mjs,.ts");g&&await h({content:await g.text()})}async function h(g){let y=await P(e,"tokens_preview",{...g,pageId:r});s({content:g.content??y.content??"",pageId:r,system:y})}async function u(g){let{files:y,skipped:x}=await P(e,"token_texts",{format:g,pageId:r});for(let[v,k]of y)qt(new Blob([k]),v);p(x)}let f=Object.keys(Jm).map(g=>({icon:"download",label:n("tokens.export",{format:Jm[g]}),action:()=>a(()=>u(g))}));return(0,Tt.jsxs)(Tt.Fragment,{children:[(0,Tt.jsx)(to,{label:n("tokens.files"),items:[{icon:"upload",label:n("tokens.import"),disabled:t,action:()=>a(m)},{icon:"monitor",label:n("tokens.importApp"),disabled:t,action:()=>c(!0)},...f]}),l&&(0,Tt.jsx)(te,{title:n("tokens.importApp"),action:n("tokens.readApp"),onSubmit:g=>h({url:String(g.get("url"))}),onClose:()=>c(!1),children:(0,Tt.jsx)(V,{label:n("starter.address"),hint:n("tokens.importApp.hint"),name:"url",required:!0,placeholder:"localhost:5173"})}),i&&(0,Tt.jsx)(Gm,{...i,onClose:()=>s(void 0)}),d.length>0&&(0,Tt.jsx)(Vt,{label:n("tokens.skipped",{count:d.length}),className:"at-dialog",onClose:()=>p([]),children:(0,Tt.jsxs)("form",{method:"dialog",children:[(0,Tt.jsx)("h2",{children:n("tokens.skipped",{count:d.length})}),(0,Tt.jsx)(ms,{skipped:d}),(0,Tt.jsx)("footer",{children:(0,Tt.jsx)(b,{kind:"primary",type:"submit",children:n("style.close")})})]})})]})}var Xe=require("react/jsx-runtime"),vv={preset:{id:"",name:"",colors:{bg:"#ffffff",accent:"#0a66ff"}},logos:{}};function Xm({views:e}){let[{design:t,frozen:o},{attempt:a,say:r},i]=[N(),A(),un()],s=J("brands",{},t),[l,c]=(0,Ym.useState)(),d=s.data?.brands.map(h=>({...h,preset:h.preset})),p=({id:h,name:u})=>a(async()=>{let f=await P(t,"preset_apply",{presetId:h}),g=f.missing.length>0?` ${n("brand.missing",{names:f.missing.join(", ")})}`:"",y=f.logos.length>0&&!f.isLogoShown?` ${n("brand.noPlace")}`:"";i(n("style.applied",{name:u})+g+y,f)}),m=({id:h,name:u})=>a(async()=>{await U("preset_delete",{presetId:h},t),s.reload();let f=()=>U("brand_undelete",{presetId:h},t).then(s.reload);r({text:n("style.deleted",{name:u}),actions:[{label:n("undo"),run:f}]})});return(0,Xe.jsxs)("div",{className:"at-panel",children:[(0,Xe.jsxs)("div",{className:"at-toolbar",children:[e,(0,Xe.jsx)("span",{className:"at-toolbar-note"}),(0,Xe.jsx)(hs,{}),(0,Xe.jsx)(b,{kind:"primary",icon:"plus",onClick:()=>c(vv),children:n("brand.new")})]}),!d&&(0,Xe.jsx)(G,{query:s}),d?.length===0&&(0,Xe.jsx)(q,{icon:"shapes",title:n("brand.none"),text:n("brand.none.text")}),(0,Xe.jsx)("div",{className:"at-scroll",hidden:!d?.length,children:(0,Xe.jsx)("ul",{className:"at-looks",children:d?.map(({preset:h,tokens:u,logos:f})=>(0,Xe.jsxs)("li",{children:[(0,Xe.jsx)("button",{type:"button","aria-label":n("brand.edit",{name:h.name}),onClick:()=>c({preset:h,logos:f}),children:(0,Xe.jsx)(Qm,{tokens:u,title:String(h.name),logo:Object.values(f)[0]})}),(0,Xe.jsxs)("div",{className:"at-row",children:[(0,Xe.jsx)("strong",{className:"at-clip",children:String(h.name)}),(0,Xe.jsx)(b,{icon:"trash-2",label:n("style.delete"),onClick:()=>m(h)}),!o&&(0,Xe.jsx)(b,{onClick:()=>p(h),children:n("style.apply")})]}),h.error&&(0,Xe.jsx)("small",{className:"at-error",children:String(h.error)})]},h.id))})}),l&&(0,Xe.jsx)(qm,{...l,taken:d?.map(({preset:h})=>h.id)??[],onSaved:s.reload,onClose:()=>c(void 0)})]})}var Ir=require("react");var he=require("react/jsx-runtime"),Zm={all:()=>!0,light:({dark:e})=>!e,dark:({dark:e})=>e,landing:({category:e})=>e==="Landing Page",analytics:({category:e})=>e==="BI/Analytics",mobile:({category:e})=>e==="Mobile",platform:({category:e})=>e.startsWith("Platform"),custom:({source:e})=>e==="custom"};function ef({views:e}){let{design:t,studio:o,draft:a,frozen:r}=N(),{page:i,styleId:s}=_a(),l=B("style_gallery",{pageId:i}),c=l.data??l.previous,[d,p,{attempt:m,say:h}]=[ro(),Ni(),A()],[u,f]=(0,Ir.useState)(""),[g,y]=(0,Ir.useState)("all"),[x,v]=(0,Ir.useState)(),[k,w]=(0,Ir.useState)([]),[S,C]=(0,Ir.useState)(!1),M=kp(),$=x??M,T=(c?.styles??[]).filter(D=>Zm[g]?.(D)&&Zt(u,D.name,D.zh,D.description,D.tag,D.keywords)).sort((D,Q)=>+(Q.source==="custom")-+(D.source==="custom")),[O,j]=Ze(T,24),ee=D=>{d.set({styledPages:c?.styledPages}),dn(d,T,D,$),o.patch({tab:"preview"})},z=()=>m(async()=>{let D=$==="page"?a.get().page??"":void 0;await P(t,"variant_styles",{styles:k.map(Q=>[Q.id,ao(Q)]),page:D}),mi("variant_list"),a.patch({hiddenVariants:void 0,enlarged:void 0}),o.patch({tab:"preview"})}),R=D=>m(async()=>{await U("style_delete",{styleId:D.id},t),l.reload();let Q=()=>U("style_undelete",{styleId:D.id},t).then(l.reload);h({text:n("style.deleted",{name:D.name}),actions:[{label:n("undo"),run:Q}]})}),I=async D=>{let[Q,Ee]=[String(D.get("name")),String(D.get("description"))];await P(t,"style_save",{name:Q,description:Ee,pageId:i}),f(""),y("all"),l.reload()};return(0,he.jsxs)("div",{className:"at-panel",children:[(0,he.jsxs)("div",{className:"at-toolbar",children:[e,(0,he.jsx)(Ft,{label:n("style.search"),value:u,onChange:f}),(0,he.jsx)(le,{label:n("style.filter"),icon:"list-filter",value:g,choices:Object.keys(Zm).map(D=>({value:D,label:n(`style.filter.${D}`)})),onChange:y}),(0,he.jsx)("span",{className:"at-toolbar-note"}),!r&&(0,he.jsx)(Fl,{scope:$,onChange:v}),(0,he.jsx)(b,{icon:"bookmark",label:n("style.save"),onClick:()=>C(!0)}),k.length>0?(0,he.jsx)(b,{kind:"primary",icon:"layout-grid",disabled:k.length<2,onClick:z,children:n("style.compare",{count:k.length})}):(0,he.jsx)(b,{kind:"primary",icon:"eye",disabled:T.length===0,onClick:()=>ee(0),children:n("style.tour")})]}),(0,he.jsx)(Tr,{}),!c&&(0,he.jsx)(G,{query:l}),c&&T.length===0&&(0,he.jsx)(q,{icon:"search",title:n("style.none"),text:n("style.none.text")}),T.length>0&&(0,he.jsxs)("div",{className:"at-scroll",children:[(0,he.jsx)("ul",{className:"at-looks",children:O.map((D,Q)=>(0,he.jsxs)("li",{"data-style":D.id,children:[(0,he.jsx)("button",{type:"button","aria-label":n("style.try",{name:ao(D)}),style:{backgroundColor:D.tokens["--bg"]},onClick:()=>ee(Q),children:(0,he.jsx)(Lr,{look:D})}),(0,he.jsxs)("div",{className:"at-row",children:[!r&&(0,he.jsx)("input",{type:"checkbox","aria-label":n("style.tick",{name:ao(D)}),title:n("style.tick",{name:ao(D)}),checked:k.some(({id:Ee})=>Ee===D.id),disabled:k.length===4&&k.every(({id:Ee})=>Ee!==D.id),onChange:({target:Ee})=>w(Ee.checked?[...k,D]:k.filter(({id:To})=>To!==D.id))}),(0,he.jsx)("strong",{className:"at-clip",children:ao(D)}),D.id===s&&(0,he.jsx)("span",{className:"at-badge",children:n("style.current")}),D.source==="custom"&&(0,he.jsx)(b,{icon:"trash-2",label:n("style.delete"),onClick:()=>R(D)}),!r&&(0,he.jsx)(b,{onClick:()=>p(D,$),children:n("style.apply")})]}),(0,he.jsx)("small",{children:Si(D)})]},D.id))}),j]}),S&&(0,he.jsxs)(te,{title:n("style.save"),action:n("style.keep"),onSubmit:I,onClose:()=>C(!1),children:[(0,he.jsx)(V,{label:n("name"),name:"name",required:!0,maxLength:80}),(0,he.jsx)(V,{label:n("style.description"),name:"description",maxLength:300})]})]})}var Ra=require("react");var we=require("react/jsx-runtime"),bv=1500;function tf({views:e}){let[{design:t,frozen:o,draft:a},r,{attempt:i,attemptLong:s,undoable:l}]=[N(),ro(),A()],[c,{page:d="",scheme:p}]=[E(r).look?.tokens??{},E(a)],[m,h]=(0,Ra.useState)(!1),u=B("token_panel",{values:c,pageId:d,dark:m}),f=u.data??u.previous,[g,y]=(0,Ra.useState)(""),x=f?.tokens.filter(({name:T,value:O})=>Zt(g,T,O))??[],[v,k]=Ze(x,60);(0,Ra.useEffect)(()=>(r.set({}),()=>{r.get().tour||r.set({})}),[r]);let w=(0,Ra.useRef)();async function S(T,O,j){let[ee,z]=[{[T]:O},performance.now()],R={tokens:ee};r.set({look:R}),w.current=Promise.resolve(w.current).then(async I=>{let D=I?.name===T&&z-I.at<bv?I.version:void 0,Q=await i(()=>P(t,"tokens_set",{values:ee,continues:D,pageId:d,dark:j}));return{name:T,version:Q?.after,at:performance.now()}}),await w.current,r.patch({written:R})}function C(T,O){h(O),T.dark&&O!==(p==="dark")&&a.patch({scheme:O?"dark":"light"})}let M=()=>i(async()=>{l(t,n("tokens.darkened"),await P(t,"tokens_darken",{pageId:d})),a.patch({scheme:"dark"})}),$=()=>s(n("tokens.adopt"),async()=>{let{step:T,left:O}=await P(t,"tokens_adopt",{});l(t,[n("tokens.adopted"),...O].join(" "),T)});return(0,we.jsxs)("aside",{className:"at-side at-beside","aria-label":n("styles.tokens"),children:[(0,we.jsxs)("div",{className:"at-toolbar",children:[e,(0,we.jsx)("span",{className:"at-toolbar-note"}),(0,we.jsx)(hs,{}),(0,we.jsx)(Ft,{label:n("tokens.search"),value:g,onChange:y})]}),(0,we.jsx)(Tr,{}),f?.needsAdopting&&!o&&(0,we.jsxs)("div",{className:"at-row at-own-style",children:[(0,we.jsx)("small",{children:n("tokens.needsAdopting")}),(0,we.jsx)(b,{kind:"outline",onClick:$,children:n("tokens.adopt")})]}),f?.lacksDark&&!f.needsAdopting&&!o&&(0,we.jsxs)("div",{className:"at-row at-own-style",children:[(0,we.jsx)("small",{children:n("tokens.lacksDark")}),(0,we.jsx)(b,{kind:"outline",icon:"moon",onClick:M,children:n("tokens.darken")})]}),!f&&(0,we.jsx)(G,{query:u}),f?.tokens.length===0&&(0,we.jsx)(q,{icon:"shapes",title:n("tokens.none"),text:n("tokens.none.text")}),(0,we.jsxs)("div",{className:"at-scroll",hidden:v.length===0,children:[(0,we.jsx)("fieldset",{className:"at-tokens",disabled:o,"aria-label":n("styles.tokens"),children:v.map(T=>(0,we.jsxs)("div",{className:"at-token","data-token":T.name,children:[(0,we.jsx)("code",{children:T.name}),[T,T.dark].map((O,j)=>O&&(0,we.jsx)(xv,{name:j?n("tokens.inDark",{name:T.name}):T.name,icon:T.dark?j?"moon":"sun":void 0,own:O,tried:m===!!j?c[T.name]:void 0,onFocus:()=>C(T,!!j),onTry:ee=>r.set({look:{tokens:{[T.name]:ee}}}),onWrite:ee=>S(T.name,ee,!!j)},j?"dark":"light"))]},T.name))}),k]})]})}function xv({name:e,icon:t,own:{value:o,control:a,contrast:r},tried:i,onFocus:s,onTry:l,onWrite:c}){let[d,p]=(0,Ra.useState)(),m=()=>{d!==void 0&&d!==(i??o)&&c(d),p(void 0)},h=f=>({onTry:g=>l(g+f),onWrite:g=>c(g+f)}),u=n("tokens.adjust",{name:e});return(0,we.jsxs)("div",{className:"at-token-value",onFocusCapture:s,children:[t&&(0,we.jsx)(F,{name:t,size:14}),a.kind==="colour"&&(0,we.jsx)(kn,{type:"color","aria-label":u,value:i?.match(/^#[\da-f]{6}/)?.[0]??a.hex,...h(a.alpha)}),a.kind==="slider"&&(0,we.jsx)(kn,{type:"range","aria-label":u,min:a.min,max:a.max,step:a.step,value:i?Number.parseFloat(i)||0:a.number,...h(a.unit)}),(0,we.jsx)("input",{className:"at-input","aria-label":e,title:o,spellCheck:!1,value:d??i??o,onChange:({target:f})=>p(f.value),onBlur:m,onKeyDown:f=>at(f)?m():d!==void 0&&ue(f,()=>p(void 0))}),r&&(0,we.jsxs)("span",{className:"at-badge","data-fails":!r.passes,title:n("tokens.contrast",{on:r.on}),children:[r.ratio,":1 ",r.passes?"AA":n("tokens.low")]})]})}var Hl=require("react/jsx-runtime");function of(){let{studio:e}=N(),{styleView:t="gallery"}=E(e),o=(0,Hl.jsx)(K,{label:n("tab.styles"),value:t,choices:gp.map(r=>({value:r,label:n(`styles.${r}`)})),onChange:r=>e.patch({styleView:r})}),a={gallery:ef,tokens:tf,brands:Xm}[t];return(0,Hl.jsx)(a,{views:o})}var af=require("react");var Xt=require("react/jsx-runtime"),wv={working:"loader-circle",asking:"circle-help",done:"check",stopped:"circle-alert",failed:"circle-alert"};function gs({status:e}){return e==="working"||e==="asking"}function rf(e,t){let o=i=>{let s=Vd(e);return s&&(gs(s)||s.changes.length>0||s.id===i?.id)?s:void 0},[a,r]=(0,af.useState)(o);return Me(i=>{i.type==="turn"&&i.turn.conversation===e&&r(i.turn),i.type==="connected"&&r(o)}),E(t).dismissedTurn===a?.id?void 0:a}function nf({turn:e,entries:t,shown:o,studio:a,onAnswer:r,showsChat:i}){let s=e.changes.flatMap(({root:u,slug:f,step:g,files:y})=>{let x=t.find(v=>v.shelf.root===u&&v.slug===f);return x?[{entry:x,step:g,files:y}]:[]}),l=s.flatMap(({files:u})=>u),c=s.some(({entry:u})=>u.key===o)?void 0:s[0]?.entry,d={working:void 0,asking:e.question,done:e.reply,stopped:e.reply,failed:e.error}[e.status],p=()=>a.patch({dismissedTurn:e.id}),[m,...h]=s.flatMap(({entry:u,step:f})=>f&&!u.frozen?[{design:{slug:u.slug,shelf:u.shelf.key,session:e.conversation},step:f}]:[]);return(0,Xt.jsxs)("section",{className:"at-turn","data-status":e.status,"aria-label":n("turn"),children:[(0,Xt.jsxs)("header",{children:[(0,Xt.jsx)(F,{name:wv[e.status]}),(0,Xt.jsx)("strong",{role:"status",children:n(`turn.${e.status}`)}),(0,Xt.jsx)("span",{className:"at-muted at-clip",title:l.join(`
`),children:e.status==="working"?e.activity:l.length>0&&n("turn.files",{count:l.length})}),e.status==="asking"&&r&&(0,Xt.jsx)(b,{kind:"outline",onClick:r,children:n("turn.answer")}),c&&(0,Xt.jsx)(b,{kind:"outline",onClick:()=>a.patch({design:c.key,tab:"preview"}),children:n("turn.show",{name:c.slug})}),m&&(0,Xt.jsx)(Ti,{steps:[m,...h],onUndone:p}),!gs(e)&&(0,Xt.jsx)(b,{icon:"x",label:n("dismiss"),onClick:p})]}),d&&!i&&(0,Xt.jsx)("div",{className:"at-turn-text",tabIndex:0,children:(0,Xt.jsx)(Ei,{text:d})})]})}var Tn=require("react");var kv=15e3,sf=Promise.resolve();function lf(e,t){let{layout:o}=ua(zo(e),Ba(t?.key??"")),{page:a,width:r}=E(Ba(t?.key??"")),i=(0,Tn.useMemo)(()=>Math.random().toString(36).slice(2),[]),{slug:s,shelf:l}=t?.design??{},c=r?Va(r):o,d=JSON.stringify({slug:s,shelf:l,page:a,device:c==="all"?void 0:c}),p=rt(m=>{if(!e)return;let h=`${Mt}__view?${new URLSearchParams({session:e,window:i})}`,u=m&&!document.hidden?d:"null";sf=sf.then(()=>fetch(h,{method:"POST",body:u,keepalive:!0}).catch(()=>{}))});(0,Tn.useEffect)(()=>p.current(!0),[p,e,d]),Me(({type:m})=>m==="connected"&&p.current(!0)),(0,Tn.useEffect)(()=>{let m=()=>p.current(!0),h=setInterval(m,kv);return document.addEventListener("visibilitychange",m),()=>{clearInterval(h),document.removeEventListener("visibilitychange",m),p.current(!1)}},[p])}var df=require("react");var qo=require("react");var yt=require("react/jsx-runtime"),Wl="";function cf(){let{frozen:e}=N(),[t,o]=(0,qo.useState)(!1);return(0,yt.jsxs)(yt.Fragment,{children:[!e&&(0,yt.jsx)(b,{kind:"outline",className:"at-freeze",icon:"snowflake",label:n("freeze"),onClick:()=>o(!0),children:n("freeze")}),t&&(0,yt.jsx)(Sv,{onClose:()=>o(!1)})]})}function Sv({onClose:e}){let[{design:t,studio:o},{say:a},r]=[N(),A(),(0,qo.useId)()],{targets:i,note:s}=B("freeze_targets",{}).data??{},l=B("variant_list",{}).data?.variants??[],[c,d]=(0,qo.useState)(),[p,m]=(0,qo.useState)(),h=(0,qo.useRef)(new AbortController).current;(0,qo.useEffect)(()=>()=>h.abort(),[h]),Me(g=>g.type==="progress"&&g.job===r&&m(g));let u=c??i?.[0];async function f(g){let y={implementation:u||String(g.get("path")),note:`${g.get("note")} `},{missing:x}=await P(t,"freeze",y,{job:r,signal:h.signal}).finally(()=>m(void 0));o.patch({tab:"handoff"}),x.length>0&&a({text:`${n("freeze.missing")} ${x[0]}`,isError:!0})}return(0,yt.jsxs)(te,{title:n("freeze"),action:n("freeze.go"),disabled:!i,onSubmit:f,onClose:e,children:[(0,yt.jsx)("p",{className:"at-muted",children:n("freeze.text")}),l.length>0&&(0,yt.jsx)("p",{className:"at-warning",children:n("variants.freeze",{count:l.length})}),(0,yt.jsxs)("div",{className:"at-field",children:[(0,yt.jsx)("span",{children:n("freeze.target")}),(0,yt.jsx)(le,{label:n("freeze.target"),value:u??Wl,choices:[...(i??[]).map(g=>({value:g,label:g})),{value:Wl,label:n("freeze.custom")}],onChange:d})]}),u===Wl&&(0,yt.jsx)(V,{label:n("freeze.path"),name:"path",required:!0,maxLength:1e3}),(0,yt.jsx)(V,{defaultValue:s??"",label:n("freeze.note"),name:"note",maxLength:2e3},s),p&&(0,yt.jsx)("progress",{"aria-label":n("freeze.go"),value:p.done+.5,max:p.total})]})}var $t=require("react/jsx-runtime");function pf({entries:e,host:t,onCreate:o,onChanged:a}){let{key:r,design:i,frozen:s,studio:l,draft:c}=N(),{tab:d,tabs:p}=xi(),m=B("history",{limit:1}).data,{target:h}=E(c),{attempt:u,say:f}=A(),g=Dl(),y=yr(a),[x,v]=(0,df.useState)(!1),k=e.some(({shelf:C})=>C!==e[0]?.shelf),w=e.toSorted((C,M)=>C.slug.localeCompare(M.slug)).map(({key:C,slug:M,shelf:$,frozen:T})=>({value:C,label:[M,k&&($.legacy?n("library.legacy"):kt($.workspace)),T&&n("frozen")].filter(Boolean).join(" · ")})),S=async()=>{t.uncover(),await mc(n("studio"))||f({text:n("settings.find")})};return(0,$t.jsxs)("header",{className:"at-bar",children:[(0,$t.jsxs)("div",{className:"at-row at-bar-design",children:[t.before,(0,$t.jsx)(le,{label:n("design"),icon:s?"lock":void 0,value:r,choices:w,onChange:C=>l.patch({design:C})})]}),(0,$t.jsx)(ra,{label:n("studio"),value:d,choices:p.map(C=>({value:C,label:n(`tab.${C}`)})),onChange:C=>l.patch({tab:C})}),(0,$t.jsxs)("div",{className:"at-row at-bar-actions",children:[(0,$t.jsx)(b,{icon:"undo-2",label:n("undo.step"),disabled:s||!m?.canUndo,onClick:()=>g(!1)}),(0,$t.jsx)(b,{icon:"redo-2",label:n("redo"),disabled:s||!m?.canRedo,onClick:()=>g(!0)}),(0,$t.jsx)(cf,{}),(0,$t.jsx)(to,{label:n("design.menu"),items:[{icon:"plus",label:n("design.new"),action:o},{icon:"copy",label:n("design.duplicate"),action:()=>v(!0)},{icon:h?"columns-3":"smartphone",label:n(h?"design.anyDevice":"design.phoneOnly"),action:()=>u(()=>P(i,"device_save",{device:h?null:"mobile"})),disabled:s},{icon:"download",label:n("design.zip"),action:()=>y.saveZip(i)},{icon:"file-code",label:n("design.export"),action:()=>y.savePage(i,c.get().page)},{icon:"globe",label:n("design.site"),action:()=>y.saveExport(i,"site")},{icon:"file-text",label:n("design.pdf"),action:()=>y.saveExport(i,"pdf")},{icon:"folder-open",label:n("design.reveal"),action:()=>y.reveal(i)},{icon:"trash-2",label:n("design.delete"),action:()=>y.askToDelete(i),disabled:s,danger:!0}]}),(0,$t.jsx)(b,{icon:"settings",label:n("settings"),onClick:S}),t.setFull&&(0,$t.jsx)(b,{icon:t.isFull?"minimize-2":"maximize-2",label:n(t.isFull?"full.leave":"full.enter"),onClick:()=>t.setFull?.(!t.isFull)}),t.after]}),y.dialog,x&&(0,$t.jsx)(hr,{scope:i,from:i.slug,studio:l,onCreated:a,onClose:()=>v(!1)})]})}var ke=require("react/jsx-runtime");function ys({conversation:e,host:t}){let o=e?.id,a=zo(o),r=E(a).design,i=J("library",{},{session:o}),s=rf(o,a),l=A(),[c,d]=(0,Ro.useState)(!1),p=(0,Ro.useMemo)(()=>i.data&&bi(i.data),[i.data]),m=p?.find(({key:S})=>S===r)??p?.[0],[h,u,f,g,y]=[m?.key,m?.slug,m?.shelf.key,m?.shelf.root,m?.frozen??!1],x=(0,Ro.useMemo)(()=>h&&u&&g?{key:h,design:{slug:u,shelf:f,session:o},root:g,frozen:y,studio:a,draft:Ba(h),conversation:e}:void 0,[h,u,f,g,y,o,a,e]),v=(0,Ro.useRef)();(0,Ro.useEffect)(()=>{let S=v.current&&p?.find(({key:C})=>!v.current?.has(C));v.current=p&&new Set(p.map(({key:C})=>C)),S&&s&&(gs(s)||s.changes.some(({slug:C})=>C===S.slug))?a.patch({design:S.key,tab:"preview"}):h&&!a.get().design&&a.patch({design:h})},[p,s,a,h]),(0,Ro.useEffect)(()=>Ri.set({design:x?.design}),[x]),lf(p&&o,x),(0,Ro.useEffect)(()=>{p?.length===0&&!i.isLoading&&t.onEmpty?.()},[p,i.isLoading,t]),Me(S=>{S.type==="captureFailed"&&l.say({text:`${n("captureFailed")} ${S.message}`,isError:!0}),S.type==="sharedRegions"&&l.say(Om(S))});let k=()=>d(!0),w=s&&(0,ke.jsx)(nf,{turn:s,entries:p??[],shown:h,studio:a,showsChat:t.showsChat,onAnswer:t.isFull?t.uncover:void 0});return(0,ke.jsxs)(ke.Fragment,{children:[!p&&(0,ke.jsx)(G,{query:i}),p&&!x&&(0,ke.jsx)(q,{icon:"layout-template",title:n("empty.title"),text:n("empty.text"),children:(0,ke.jsx)(b,{kind:"primary",icon:"plus",onClick:k,children:n("design.new")})}),p&&x&&(0,ke.jsxs)(el.Provider,{value:x,children:[(0,ke.jsx)(pf,{entries:p,host:t,onCreate:k,onChanged:i.reload}),(0,ke.jsx)(Nv,{host:t,since:s?.changes.find(S=>S.root===g&&S.slug===u)?.step?.before},x.key)]}),w,c&&(0,ke.jsx)(hr,{scope:o?{session:o}:{shelf:f},studio:a,onCreated:i.reload,onClose:()=>d(!1)})]})}function Nv({host:e,since:t}){let{studio:o,frozen:a}=N();Qp();let[{tab:r},{styleView:i}]=[xi(),E(o)];return(0,ke.jsxs)(ke.Fragment,{children:[a&&(0,ke.jsx)(Wp,{}),(0,ke.jsx)(Bp,{children:(0,ke.jsxs)("div",{className:"at-panels",role:"tabpanel","aria-label":n(`tab.${r}`),children:[(0,ke.jsx)(Tm,{isShown:r==="preview"||r==="agent"||r==="styles"&&i==="tokens",since:t}),r==="pages"&&(0,ke.jsx)(Uu,{}),r==="styles"&&(0,ke.jsx)(of,{}),r==="assets"&&(0,ke.jsx)($p,{host:e}),r==="history"&&(0,ke.jsx)(ju,{}),r==="agent"&&(0,ke.jsx)(Ep,{}),r==="review"&&(0,ke.jsx)($m,{}),r==="handoff"&&(0,ke.jsx)(lu,{}),r==="upload"&&(0,ke.jsx)(_p,{})]})})]})}var Br=require("react");var uf=require("react");var Ht=require("react/jsx-runtime");function mf({item:e,onRestored:t}){let{slug:o,deleted:a,shelf:r,pages:i,versions:s,lastChange:l}=e,{attempt:c,say:d}=A(),[p,m]=(0,uf.useState)(),h=r.designs.some(g=>g.slug===o),u=()=>m(`${o}-restored`);async function f(g){let y=await U("undelete",{slug:o,deleted:a,name:g},{shelf:r.key});d({text:n("library.restored",{name:y.slug})}),t()}return(0,Ht.jsxs)(Ht.Fragment,{children:[(0,Ht.jsxs)("div",{className:"at-card-open",children:[(0,Ht.jsx)("strong",{className:"at-clip",children:o}),(0,Ht.jsx)("small",{className:"at-clip",children:[n("pages",{count:i}),n("library.versions",{count:s}),l&&n("library.lastChange",{name:fa(l)})].filter(Boolean).join(" · ")}),(0,Ht.jsx)("small",{children:n("library.deleted",{when:et(a)})})]}),(0,Ht.jsx)(b,{icon:"pencil",label:n("library.restoreAs"),onClick:u}),(0,Ht.jsx)(b,{kind:"outline",icon:"rotate-ccw",onClick:h?u:()=>c(f),children:n("library.restore")}),p!==void 0&&(0,Ht.jsxs)(te,{title:n("library.restoreAs"),action:n("library.restore"),disabled:!Ko(p),onSubmit:()=>f(Ko(p)),onClose:()=>m(void 0),children:[h&&(0,Ht.jsx)("p",{className:"at-muted",children:n("library.nameTaken",{name:o})}),(0,Ht.jsx)(V,{label:n("name"),hint:n("design.name.hint"),value:p,onChange:({target:g})=>m(g.value),onFocus:({target:g})=>g.select()})]})]})}var se=require("react/jsx-runtime"),Cv=["all","active","frozen","trash"];function vs({withPictures:e,onOpen:t}){let o=J("library",{}),[a,r]=(0,Br.useState)(!1),i=yr(o.reload),[s,l]=(0,Br.useState)(""),[c,d]=(0,Br.useState)("all"),p=(0,Br.useMemo)(()=>{let v=({slug:S,shelf:C})=>Zt(s,S,kt(C.workspace)),k=(o.data?bi(o.data):[]).filter(v),w=(o.data?.shelves??[]).flatMap(S=>S.trash.map(C=>({...C,shelf:S,key:`${S.key}/${C.slug}/${C.deleted}`})));return{all:k,active:k.filter(({frozen:S})=>!S),frozen:k.filter(({frozen:S})=>S),trash:w.filter(v)}},[o.data,s]),m=p[c],[h,u]=Ze(m,24);function f(v){let{slug:k,shelf:w,frozen:S,pages:C,files:M,editedAt:$,zipAt:T}=v,O={slug:k,shelf:w.key};return(0,se.jsxs)(se.Fragment,{children:[(0,se.jsxs)("button",{type:"button",className:"at-card-open",title:n("open",{name:k}),onClick:()=>t(v.key),children:[e&&(0,se.jsx)("span",{className:"at-picture",children:C>0?(0,se.jsx)(ba,{view:{design:O},..._e.desktop}):(0,se.jsx)(F,{name:"file",size:26})}),(0,se.jsxs)("span",{className:"at-row",children:[(0,se.jsx)("strong",{className:"at-clip",children:k}),S&&(0,se.jsxs)("span",{className:"at-badge",children:[(0,se.jsx)(F,{name:"lock",size:11}),n("frozen")]})]}),(0,se.jsx)("small",{children:[n("pages",{count:C}),n("files",{count:M}),M>0&&et($)].filter(Boolean).join(" · ")}),(0,se.jsx)("small",{children:T?n("library.zipped",{when:et(T)}):n("library.notZipped")})]}),(0,se.jsx)(to,{label:n("menu.of",{name:k}),items:[{icon:"eye",label:n("tab.preview"),action:()=>t(v.key)},{icon:"download",label:n("design.zip"),action:()=>i.saveZip(O)},{icon:"folder-open",label:n("design.reveal"),action:()=>i.reveal(O)},{icon:"trash-2",label:n("design.delete"),action:()=>i.askToDelete(O),disabled:S,danger:!0}]})]})}let g=o.data?.workspaces??[],y=g.length>0&&(0,se.jsx)(b,{kind:"primary",icon:"plus",onClick:()=>r(!0),children:n("design.new")}),x=s?"noMatch":c==="trash"?"library.noTrash":c==="all"?"library.empty":"noMatch";return(0,se.jsxs)("div",{className:"at-library",children:[(0,se.jsxs)("div",{className:"at-toolbar",children:[(0,se.jsx)(Ft,{label:n("library.search"),value:s,onChange:l}),(0,se.jsx)(K,{label:n("library.status"),value:c,choices:Cv.map(v=>({value:v,label:`${n(`filter.${v}`)} ${p[v].length}`})),onChange:d}),(0,se.jsx)("span",{className:"at-toolbar-note"}),(m.length>0||x!=="library.empty")&&y]}),!o.data&&(0,se.jsx)(G,{query:o}),o.data&&m.length===0&&(0,se.jsx)(q,{icon:c==="trash"?"trash-2":"layout-template",title:n(x),text:n(`${x}.text`),children:x==="library.empty"&&y}),m.length>0&&(0,se.jsxs)("div",{className:"at-scroll",children:[[...Map.groupBy(h,({shelf:v})=>v)].map(([v,k])=>(0,se.jsxs)("section",{"aria-label":v.root,children:[(0,se.jsxs)("header",{children:[(0,se.jsx)("h3",{children:kt(v.workspace)}),v.legacy&&(0,se.jsx)("span",{className:"at-badge",children:n("library.legacy")}),(0,se.jsx)("span",{className:"at-muted",children:m.filter(w=>w.shelf===v).length}),(0,se.jsx)("small",{className:"at-clip",title:v.root,children:v.workspace})]}),(0,se.jsx)("ul",{className:e&&c!=="trash"?"at-cards":"at-rows",children:k.map(w=>(0,se.jsx)("li",{children:"deleted"in w?(0,se.jsx)(mf,{item:w,onRestored:o.reload}):f(w)},w.key))})]},v.key)),u]}),i.dialog,a&&(0,se.jsx)(hr,{scope:{},workspaces:g,studio:zo(),onCreated:t,onClose:()=>r(!1)})]})}var Ot=require("react/jsx-runtime"),On=new ce("closed"),ql=()=>On.set("closed");function jl(e){zo().patch({design:e,tab:"preview"}),On.set("studio")}function ff({wide:e}){return E(Y),(0,Ot.jsx)(Sr,{icon:"layout-template",label:n("designs"),wide:e,onClick:()=>On.set("library")})}function hf(){let e=E(On);if(e==="closed")return null;let t=()=>On.set("library"),o=(0,Ot.jsx)(b,{icon:"x",label:n("close"),onClick:ql});return(0,Ot.jsx)(Vt,{label:n("designs"),className:"at-overlay",onClose:ql,children:(0,Ot.jsx)(zt,{className:"at-studio",children:e==="studio"?(0,Ot.jsx)(ys,{host:{uncover:ql,onEmpty:t,before:(0,Ot.jsx)(b,{icon:"arrow-left",label:n("library.all"),onClick:t}),after:o}}):(0,Ot.jsxs)(Ot.Fragment,{children:[(0,Ot.jsxs)("header",{className:"at-bar",children:[(0,Ot.jsx)("h2",{children:n("designs")}),(0,Ot.jsx)("div",{className:"at-row at-bar-actions",children:o})]}),(0,Ot.jsx)(vs,{withPictures:!0,onOpen:jl})]})})})}var gf=require("react");var Wt=require("react/jsx-runtime");function yf(){return fetch(new URL("../atelier",Mt)).then(async e=>(await e.json()).originals).catch(()=>[])}function vf({originals:e,wide:t}){E(Y);let[o,a]=(0,gf.useState)(!1),[r,i]=[n("originals.title"),()=>a(!1)];return(0,Wt.jsxs)(Wt.Fragment,{children:[(0,Wt.jsx)(Sr,{icon:"circle-alert",label:r,wide:t,onClick:()=>a(!0)}),o&&(0,Wt.jsx)(zt,{className:"",children:(0,Wt.jsx)(Vt,{label:r,className:"at-dialog",onClose:i,children:(0,Wt.jsxs)("form",{method:"dialog",children:[(0,Wt.jsx)("h2",{children:r}),(0,Wt.jsx)("p",{children:n("originals.text")}),(0,Wt.jsxs)("code",{children:["dsh plugin --profile web remove ",e.join(" ")]}),(0,Wt.jsx)("footer",{children:(0,Wt.jsx)(b,{kind:"outline",type:"submit",children:n("close")})})]})})})]})}var Sf=require("react");var xs=require("react");var Po=require("react");var bs=require("react");var lo=require("react/jsx-runtime");function co({name:e,note:t,children:o}){let a=`${e}.text`;return(0,lo.jsxs)("div",{className:"at-setting",children:[(0,lo.jsxs)("div",{children:[(0,lo.jsx)("span",{children:n(e)}),(t||mo(a))&&(0,lo.jsx)("small",{children:t??n(a)})]}),o]})}function Pa({name:e,value:t,onChange:o}){return(0,lo.jsx)(co,{name:e,children:(0,lo.jsx)("button",{type:"button",className:"at-switch",role:"switch","aria-label":n(e),"aria-checked":t,onClick:()=>o(!t)})})}function _r({name:e,note:t,values:o,...a}){return(0,lo.jsx)(co,{name:e,note:t,children:(0,lo.jsx)(le,{label:n(e),choices:o.map(r=>({value:r,label:n(`${e}.${r}`)})),...a})})}function ta({name:e,value:t,onChange:o,...a}){let[r,i]=(0,bs.useState)(),s=()=>{r!==void 0&&r!==t&&o(r.trim()),i(void 0)},l=rt(s);return(0,bs.useEffect)(()=>()=>l.current(),[l]),(0,lo.jsx)(co,{name:e,children:(0,lo.jsx)("input",{className:"at-input","aria-label":n(e),autoComplete:"off",spellCheck:!1,value:r??t,onChange:({target:c})=>i(c.value),onBlur:s,onKeyDown:c=>{at(c)?s():r!==void 0&&ue(c,s)},...a})})}var Qe=require("react/jsx-runtime"),Rv={old:30,all:0},Pv=864e5,bf=({trash:e,leftovers:t})=>e.count+t.count>0;function Ev(e){return e&&bf(e)?n("clean.go",{size:Kt(e.trash.bytes+e.leftovers.bytes)}):n(e?.histories.count?"clean.pack":"clean.none")}function xf(){let[e,t]=(0,Po.useState)(!1);return(0,Qe.jsxs)(co,{name:"clean",children:[(0,Qe.jsx)(b,{kind:"outline",onClick:()=>t(!0),children:n("clean.look")}),e&&(0,Qe.jsx)(Tv,{onClose:()=>t(!1)})]})}function Tv({onClose:e}){let[{say:t},o]=[A(),(0,Po.useId)()],[a,r]=(0,Po.useState)("old"),[{found:i,error:s},l]=(0,Po.useState)({}),[c,d]=(0,Po.useState)({done:0,total:1}),p=(0,Po.useMemo)(()=>Date.now()-Rv[a]*Pv,[a]);Me(u=>u.type==="progress"&&u.job===o&&d(u)),(0,Po.useEffect)(()=>{let u=new AbortController;return l({}),U("clean",{deletedBefore:p},{},{job:o,signal:u.signal}).then(f=>l({found:f}),f=>u.signal.aborted||l({error:oe(f)})),()=>u.abort()},[p,o]);let m=async(u,f)=>{let g=i?.items.map(({id:w})=>w)??[],{freed:y,skipped:x}=await U("clean",{deletedBefore:p,confirm:!0,only:g},{},{signal:f}),v=x.find(w=>!i?.skipped.includes(w)),k=n("clean.done",{size:Kt(y)});t({text:v?`${k} ${n("clean.skipped",{why:v})}`:k})},h=i&&i.items.length>0;return(0,Qe.jsxs)(te,{title:n("clean"),action:Ev(i),danger:!i||bf(i),disabled:!h,onSubmit:m,onClose:e,children:[(0,Qe.jsx)(K,{label:n("filter.trash"),value:a,choices:["old","all"].map(u=>({value:u,label:n(`clean.${u}`)})),onChange:r}),s&&(0,Qe.jsx)(Lt,{error:s}),!i&&!s&&(0,Qe.jsx)("progress",{"aria-label":n("loading"),value:c.done,max:c.total}),i&&(0,Qe.jsx)("dl",{className:"at-clutter",children:["trash","leftovers","histories"].map(u=>(0,Qe.jsxs)("div",{children:[(0,Qe.jsx)("dt",{children:n(`clean.${u}`,{count:i[u].count})}),(0,Qe.jsx)("dd",{children:Kt(i[u].bytes)})]},u))}),i&&h&&(0,Qe.jsx)("ul",{className:"at-clutter-items","aria-label":n("clean.items"),tabIndex:0,children:i.items.map(({id:u,kind:f,name:g,workspace:y,bytes:x,deleted:v})=>(0,Qe.jsxs)("li",{children:[(0,Qe.jsxs)("span",{className:"at-clip",title:y,children:[g," ",(0,Qe.jsxs)("span",{className:"at-muted",children:["· ",kt(y)]})]}),(0,Qe.jsx)("span",{children:Kt(x)}),(0,Qe.jsx)("small",{children:n(`clean.item.${f}`,{when:et(v??"")})})]},u))}),i?.skipped.slice(0,3).map(u=>(0,Qe.jsx)("small",{children:n("clean.skipped",{why:u})},u)),(0,Qe.jsx)("p",{className:"at-muted",children:n("clean.warning")})]})}var Se=require("react/jsx-runtime");function wf({overview:e,save:t,onKeySaved:o}){let{attempt:a}=A(),{config:r,key:i,harnessVision:s,agentPresets:l}=e,{capture:c,options:d}=r,p=u=>a(async()=>{await U("key_save",{key:u}),mi("outlook"),o()}),m=u=>t({options:{baseUrl:u,unconfirmedBaseUrl:""}}),h=[{value:"",label:n("pref.preset.default")},...l.map(({id:u,name:f})=>({value:u,label:fo({id:u,name:f})}))];return(0,Se.jsxs)(Se.Fragment,{children:[(0,Se.jsx)("h3",{children:n("pref.seeing")}),(0,Se.jsx)(ta,{name:"pref.browser",value:r.browserPath,placeholder:n("pref.browser.auto"),onChange:u=>t({browserPath:u})}),(0,Se.jsx)(ta,{name:"pref.hosts",value:r.allowedHosts.join(", "),placeholder:"api.example.com",onChange:u=>t({allowedHosts:u})}),(0,Se.jsx)(Pa,{name:"pref.size",value:r.useCaptureSize,onChange:u=>t({useCaptureSize:u})}),(0,Se.jsx)(ta,{name:"pref.width",type:"number",value:String(c.width),onChange:u=>t({capture:{width:Number(u)}})}),(0,Se.jsx)(ta,{name:"pref.height",type:"number",value:String(c.height),onChange:u=>t({capture:{height:Number(u)}})}),(0,Se.jsx)(_r,{name:"pref.route",note:n(s.supported?"pref.route.sees":"pref.route.blind",{model:s.model}),value:r.visionTransport,values:["auto","harness","openrouter"],onChange:u=>t({visionTransport:u})}),(0,Se.jsx)(_r,{name:"pref.strictness",value:r.reviewStyle,values:["strict","balanced","lenient"],onChange:u=>t({reviewStyle:u})}),(0,Se.jsx)(co,{name:"pref.preset",children:(0,Se.jsx)(le,{label:n("pref.preset"),value:r.agentPreset,choices:h.some(({value:u})=>u===r.agentPreset)?h:[...h,{value:r.agentPreset,label:r.agentPreset}],onChange:u=>t({agentPreset:u})})}),(0,Se.jsx)("h3",{children:"OpenRouter"}),d.unconfirmedBaseUrl&&(0,Se.jsxs)("div",{className:"at-setting",role:"alert",children:[(0,Se.jsx)("div",{className:"at-warning",children:n("pref.unconfirmed",{url:d.unconfirmedBaseUrl})}),(0,Se.jsx)(b,{kind:"outline",onClick:()=>m(d.unconfirmedBaseUrl),children:n("pref.unconfirmed.use")}),(0,Se.jsx)(b,{kind:"outline",onClick:()=>m(d.baseUrl),children:n("pref.unconfirmed.drop")})]}),i.configured?(0,Se.jsx)(co,{name:"pref.key",note:n(i.writable?"pref.key.set":"pref.key.fixed"),children:(0,Se.jsx)(b,{kind:"outline",disabled:!i.writable,onClick:()=>p(""),children:n("pref.key.remove")})}):(0,Se.jsx)(ta,{name:"pref.key",type:"password",value:"",placeholder:"sk-or-…",onChange:p}),(0,Se.jsx)(ta,{name:"pref.models",value:r.visionModels.join(", "),onChange:u=>t({visionModels:u})}),(0,Se.jsx)(_r,{name:"pref.effort",value:r.effort,values:["auto","off","low","medium","high","max"],onChange:u=>t({effort:u})}),(0,Se.jsx)(ta,{name:"pref.maxTokens",type:"number",value:String(d.maxTokens),onChange:u=>t({options:{maxTokens:Number(u)}})}),(0,Se.jsx)(ta,{name:"pref.baseUrl",value:d.baseUrl,onChange:m})]})}var Ae=require("react/jsx-runtime"),Ov=2e3;function kf(){let e=J("config",{}),{attempt:t,say:o}=A(),[a,r]=(0,xs.useState)(0);if((0,xs.useEffect)(()=>{let f=a>0?setTimeout(r,Ov,0):void 0;return()=>clearTimeout(f)},[a]),!e.data)return(0,Ae.jsx)(G,{query:e});let{preview:i,allowPrivateDownloads:s,defaultStyleScope:l,autoDeleteWithSession:c,learnFromEdits:d,listAllTools:p}=e.data.config,m=()=>{e.reload(),r(f=>f+1)},h=f=>t(async()=>{typeof f.browserPath=="string"&&f.browserPath&&await U("browser_check",{path:f.browserPath}),await U("config_save",{patch:f}),m()}),u=async()=>o({text:n("pref.swept",{count:(await U("sweep",{})).removed.length})});return(0,Ae.jsxs)("div",{className:"at-preferences",children:[(0,Ae.jsxs)("span",{className:"at-saved",role:"status",children:[a>0&&(0,Ae.jsx)(F,{name:"check",size:14}),a>0&&n("saved")]}),e.data.damage&&(0,Ae.jsx)("p",{className:"at-banner",children:n("pref.damaged",{why:e.data.damage})}),(0,Ae.jsx)("h3",{children:n("tab.preview")}),(0,Ae.jsx)(co,{name:"pref.device",children:(0,Ae.jsx)(K,{label:n("pref.device"),value:i.device,choices:gl(),onChange:f=>h({preview:{device:f}})})}),(0,Ae.jsx)(co,{name:"pref.zoom",children:(0,Ae.jsx)(K,{label:n("pref.zoom"),value:i.zoom,choices:yl(),onChange:f=>h({preview:{zoom:f}})})}),(0,Ae.jsx)(Pa,{name:"pref.marks",value:i.markChanges,onChange:f=>h({preview:{markChanges:f}})}),(0,Ae.jsx)(_r,{name:"pref.scope",value:l,values:["design","page"],onChange:f=>h({defaultStyleScope:f})}),(0,Ae.jsx)("h3",{children:n("palate")}),(0,Ae.jsx)(Pa,{name:"pref.learn",value:d,onChange:f=>h({learnFromEdits:f})}),(0,Ae.jsx)("h3",{children:n("pref.agent")}),(0,Ae.jsx)(Pa,{name:"pref.listAll",value:p,onChange:f=>h({listAllTools:f})}),(0,Ae.jsx)(wf,{overview:e.data,save:h,onKeySaved:m}),(0,Ae.jsx)("h3",{children:n("pref.files")}),(0,Ae.jsx)(Pa,{name:"pref.private",value:s,onChange:f=>h({allowPrivateDownloads:f})}),(0,Ae.jsx)(xf,{}),(0,Ae.jsx)(Pa,{name:"pref.autoDelete",value:c,onChange:f=>h({autoDeleteWithSession:f})}),c&&(0,Ae.jsx)(co,{name:"pref.sweep",children:(0,Ae.jsx)(b,{kind:"outline",onClick:()=>t(u),children:n("pref.sweep.now")})})]})}var Ea=require("react/jsx-runtime");function Nf({close:e}){E(Y);let[t,o]=(0,Sf.useState)("preferences"),a=r=>{e(),jl(r)};return(0,Ea.jsxs)(zt,{className:"at-settings",children:[(0,Ea.jsx)("h2",{children:n("studio")}),(0,Ea.jsx)(ra,{label:n("studio"),value:t,choices:["preferences","library.all"].map(r=>({value:r,label:n(r)})),onChange:o}),(0,Ea.jsx)("div",{role:"tabpanel","aria-label":n(t),children:t==="preferences"?(0,Ea.jsx)(kf,{}):(0,Ea.jsx)(vs,{onOpen:a})})]})}var $r=require("react");var ws=require("react/jsx-runtime");function Cf({conversation:e,isBesideChat:t}){let o=(0,$r.useRef)(null),[a,r]=(0,$r.useState)(!1);return(0,$r.useLayoutEffect)(()=>{let i=o.current;if(!(!a||!i))return i.popover="manual",i.showPopover(),()=>i.removeAttribute("popover")},[a]),(0,ws.jsx)("div",{className:"at-tab","data-beside":t,"data-conversation-composer-overlay":t?void 0:"",children:(0,ws.jsx)(zt,{ref:o,className:"at-studio",onKeyDown:i=>a&&ue(i,()=>r(!1)),children:(0,ws.jsx)(ys,{conversation:e,host:{showsChat:t&&!a,isFull:a,setFull:r,uncover:()=>r(!1)}})})})}var ks=require("react");var Eo=require("react/jsx-runtime"),Vl=new Map;function Av(e){let t=async()=>(await new Promise(a=>setTimeout(a)),Vl.delete(e),(await U("turn_cards",{},{session:e})).cards),o=Vl.get(e)??t().catch(()=>[]);return Vl.set(e,o),o}function Rf({session:e,turn:t,onOpen:o}){E(Y);let[a,r]=(0,ks.useState)([]);if((0,ks.useEffect)(()=>{Av(e).then(s=>r(s.filter(l=>l.turn===t)))},[e,t]),a.length===0)return null;function i({shelf:s,slug:l,created:c,files:d,page:p,snapshotId:m}){let h=`${s}/${l}`,u=()=>{zo(e).patch({design:h,tab:"preview"}),Ba(h).patch({page:p?.path,suffix:void 0}),o()},f=new Intl.ListFormat(Y.get(),{style:"narrow"}).format(d.map(kt));return(0,Eo.jsxs)("article",{className:"at-turn-card","aria-label":l,children:[p&&(0,Eo.jsx)("button",{type:"button",className:"at-picture",tabIndex:-1,"aria-hidden":"true",onClick:u,children:(0,Eo.jsx)(ba,{view:{design:{slug:l,shelf:s},page:p.path,snapshotId:m},..._e.desktop})}),(0,Eo.jsxs)("div",{children:[(0,Eo.jsx)("strong",{className:"at-clip",children:[l,p&&p.id!=="index"&&p.name].filter(Boolean).join(" · ")}),(0,Eo.jsx)("span",{children:c?n("card.created"):n("turn.files",{count:d.length})}),(0,Eo.jsx)("small",{className:"at-clip",title:d.join(`
`),children:f})]}),(0,Eo.jsx)(b,{kind:"outline",onClick:u,children:n("card.open")})]},h)}return(0,Eo.jsx)(zt,{className:"at-turn-cards",children:a.map(i)})}var Pf=`.at-inspect {
  height: 28px;
  margin-right: auto;
  padding: 0 10px;
  border: 0;
  border-radius: 8px;
  background: none;
  color: var(--dsw-alias-label-secondary);
  font: inherit;
  font-size: 12px;
  cursor: pointer;
}
.at-inspect:hover {
  background: var(--dsw-alias-interactive-bg-hover);
  color: var(--dsw-alias-label-primary);
}

.at-inspector {
  display: flex;
  width: min(1120px, 100vw - 16px);
  max-width: none;
  top: var(--at-title-bar);
  height: min(840px, 100dvh - 16px - var(--at-title-bar));
  max-height: none;
  padding: 0;
  overflow: clip;
  border: 0;
  border-radius: 16px;
  background: var(--dsw-alias-bg-base);
  box-shadow: 0 0 0 1px var(--dsw-alias-border-l2);
  pointer-events: auto;
}
.at-inspector::backdrop {
  background: var(--dsw-alias-bg-mask-1);
}
.at-inspector .at-bar > h2 {
  white-space: nowrap;
}
.at-inspector .at-toolbar {
  border-bottom: 1px solid var(--at-line);
}
.at-inspector .at-search {
  flex-basis: 260px;
}
.at-pills {
  display: flex;
  gap: 6px;
  max-width: 100%;
  overflow-x: auto;
}
.at-pills small {
  font-weight: 400;
}
.at-caution {
  padding: 10px 14px;
  background: var(--dsw-alias-state-warn-tertiary);
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}

.at-face {
  background: var(--at-sunken);
}
.at-face > .at-scroll {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 18px;
  padding: 16px 20px 24px;
}
.at-face > .at-scroll > .at-caution {
  border-radius: 10px;
}
.at-face > .at-scroll > section {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
}
.at-face h3 {
  overflow-wrap: anywhere;
}
.at-face h3 > :is(small, .at-badge) {
  margin-left: 4px;
  font-weight: 400;
}
.at-summary {
  flex-wrap: wrap;
}
.at-summary > :is(p, small) {
  flex: 1 1 200px;
  min-width: 0;
}
.at-summary > p {
  display: grid;
  gap: 2px;
  overflow-wrap: anywhere;
}
.at-summary strong {
  font-size: 15px;
}

.at-list:not(:empty) {
  border-radius: 12px;
  background: var(--at-raised);
  box-shadow: 0 0 0 1px var(--at-line);
  overflow: clip;
}
div.at-list > * + * {
  border-top: 1px solid var(--at-line);
}
.at-list > .at-button {
  width: 100%;
  border-radius: 0;
}
.at-list > :is(article, details) {
  content-visibility: auto;
  contain-intrinsic-size: auto 80px;
}
.at-head {
  display: flex;
  align-items: center;
  gap: 8px;
  width: 100%;
  min-width: 0;
  min-height: 36px;
  padding: 4px 14px;
}
.at-head:hover {
  background: var(--at-hover);
}
.at-root .at-head:focus-visible {
  outline-offset: -2px;
}
.at-head > code {
  font-weight: 600;
  overflow-wrap: anywhere;
}
.at-head > small {
  flex: none;
  font-variant-numeric: tabular-nums;
}
.at-head > small.at-clip {
  flex: 1 1 0;
}
.at-head > .at-scanned {
  text-align: right;
}
.at-exact,
.at-list details > pre {
  margin: 0;
  padding: 0 14px 12px;
}
.at-face :is(.at-exact, pre) {
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
.at-face pre {
  margin: 0;
  font: 12px / 18px var(--ds-font-family-code);
}
.at-brief {
  display: -webkit-box;
  margin-bottom: 10px;
  padding-bottom: 0;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
.at-face :is(mark, ins, del) {
  border-radius: 2px;
  background: color-mix(in srgb, var(--at-tint) 24%, transparent);
  color: var(--at-text);
}
.at-face mark {
  --at-tint: var(--dsw-alias-state-warn-primary);
}
.at-face ins {
  --at-tint: var(--dsw-alias-state-success-primary);
  text-decoration: none;
}
.at-face del {
  --at-tint: var(--dsw-alias-state-error-primary);
}
.at-root :is([data-word="added"], [data-word="insert"], [data-word="enable"]) {
  --at-ink: var(--at-ok);
}
.at-root :is([data-word="removed"], [data-word="remove"], [data-word="skipped"]) {
  --at-ink: var(--at-danger);
}
.at-root
  :is(
    [data-word="changed"],
    [data-word="patch"],
    [data-word="replace"],
    [data-word="disable"],
    [data-word="conditional"]
  ) {
  --at-ink: var(--at-warn);
}
.at-root [data-word="preset"] {
  --at-ink: color-mix(in srgb, var(--at-accent) 80%, var(--at-text));
}

.at-tree [data-row] [data-row] {
  padding-left: 24px;
}
.at-tree .at-row {
  gap: 0;
}
.at-twist {
  margin: 0 -8px 0 6px;
}
.at-twist.at-button[aria-expanded] {
  background: none;
}
.at-twist[aria-expanded="false"] .at-icon {
  rotate: -90deg;
}

.at-chart {
  width: 100%;
  border-collapse: collapse;
  font-size: 12px;
  font-variant-numeric: tabular-nums;
}
.at-chart :is(th, td) {
  padding: 4px 14px;
  font-weight: 400;
  text-align: right;
  white-space: nowrap;
}
.at-chart thead th {
  padding-block: 10px 6px;
  color: var(--at-muted);
}
.at-chart th:first-child {
  width: 30%;
  max-width: 0;
  text-align: left;
}
.at-chart thead th:first-child {
  color: var(--at-text);
  font-size: 13px;
  font-weight: 600;
}
.at-chart tbody tr:hover {
  background: var(--at-hover);
}
.at-chart .at-bars {
  width: 45%;
  padding-inline: 0;
}
.at-bars i {
  display: block;
  height: 8px;
  border-radius: 0 3px 3px 0;
  background: var(--at-accent);
}
.at-bars i + i {
  height: 3px;
  margin-top: 2px;
  background: var(--dsw-alias-label-tertiary);
}

.at-side.at-drawer {
  width: 420px;
  max-width: 100%;
}
.at-drawer > header {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 8px;
  padding: 8px 8px 4px 16px;
}
.at-drawer > .at-scroll {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 12px;
  padding: 4px 16px 20px;
  outline: 0;
  overflow-wrap: anywhere;
}
.at-drawer dl > div {
  display: flex;
  align-items: baseline;
  gap: 12px;
  padding: 2px 0;
}
.at-drawer dt {
  flex: 0 0 96px;
  color: var(--at-muted);
}
.at-drawer h4 {
  margin: 4px 0 6px;
  font-size: 12px;
}
.at-drawer section > pre {
  padding: 10px 12px;
  border-radius: 8px;
  background: var(--at-sunken);
}
.at-trail li {
  display: grid;
  gap: 4px;
  padding: 4px 0 8px 12px;
  border-left: 2px solid var(--at-edge);
}

@container at-studio (width < 760px) {
  .at-side.at-drawer {
    position: absolute;
    inset: 0;
    width: auto;
  }
  .at-face > .at-scroll {
    padding-inline: 10px;
  }
  .at-inspector .at-search {
    flex: 1 1 100%;
  }
  .at-head {
    flex-wrap: wrap;
    gap: 0 8px;
  }
  .at-head > .at-scanned,
  .at-chart td:nth-child(3),
  .at-chart thead th:nth-child(2) {
    display: none;
  }
  .at-chart :is(th, td) {
    padding-inline: 8px;
  }
  .at-chart th:first-child {
    width: 45%;
  }
  .at-chart .at-bars {
    width: 20%;
  }
}
`;var Ef=`.at-overlay {
  display: flex;
  width: 100%;
  max-width: none;
  height: 100%;
  max-height: none;
  box-sizing: border-box;
  margin: 0;
  padding: var(--at-title-bar) 0 0;
  border: 0;
  background: var(--dsw-alias-bg-base);
  pointer-events: auto;
}

.at-library {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}
.at-overlay .at-library > * {
  padding-inline: max(16px, 50% - 640px);
}
.at-overlay .at-library > .at-toolbar {
  padding-top: 20px;
}
.at-library section {
  padding-bottom: 20px;
}
.at-library section > header {
  display: flex;
  align-items: baseline;
  gap: 8px;
  padding: 12px 0 10px;
}
.at-library h3 {
  flex: none;
  max-width: 60%;
  overflow-wrap: anywhere;
}
.at-library section > header small {
  margin-left: auto;
}
.at-card-open {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  min-width: 0;
  border-radius: 8px;
}

.at-cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(250px, 1fr));
  gap: 24px 20px;
}
.at-cards > li {
  position: relative;
  display: flex;
}
.at-cards > li > .at-button {
  position: absolute;
  right: -4px;
  bottom: 28px;
}
.at-cards .at-picture {
  display: grid;
  margin-bottom: 10px;
  aspect-ratio: 16 / 10;
  place-items: center;
  background: var(--at-sunken);
  color: var(--at-muted);
}
.at-cards .at-row {
  padding-right: 30px;
}
.at-cards .at-card-open:hover .at-picture {
  box-shadow:
    0 0 0 1px var(--at-accent),
    var(--at-shadow);
}
.at-cards .at-card-open:focus-visible {
  outline-offset: 4px;
}

.at-rows {
  border: 1px solid var(--at-line);
  border-radius: 12px;
}
.at-rows > li {
  display: flex;
  align-items: center;
  padding-right: 8px;
}
.at-rows > li + li {
  border-top: 1px solid var(--at-line);
}
.at-rows > li:hover {
  background: var(--at-hover);
}
.at-rows .at-card-open {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  gap: 0 12px;
  padding: 9px 12px;
}
.at-rows .at-card-open > :first-child {
  width: 100%;
}
.at-starters {
  display: grid;
  grid-template-columns: repeat(4, 1fr);
  gap: 10px;
  min-width: 0;
  margin: 0;
  padding: 0;
  border: 0;
}
.at-input::file-selector-button {
  margin-right: 10px;
  padding: 0;
  border: 0;
  background: none;
  color: var(--at-accent);
  font: inherit;
}
.at-starters legend {
  margin-bottom: 6px;
  padding: 0;
  font-weight: 500;
}
.at-starters label {
  position: relative;
  display: grid;
  gap: 4px;
  font-size: 12px;
  text-align: center;
  cursor: pointer;
}
.at-starters input {
  position: absolute;
  z-index: 1;
  width: 100%;
  height: 100%;
  margin: 0;
  opacity: 0;
  cursor: inherit;
}
.at-starters svg {
  width: 100%;
  border: 1px solid var(--dsw-alias-border-l4);
  border-radius: 8px;
  fill: color-mix(in srgb, currentColor 14%, transparent);
}
.at-starters path + path {
  fill: var(--at-accent);
}
.at-starters :checked + svg {
  border-color: var(--at-accent);
  box-shadow: 0 0 0 1px var(--at-accent);
}
.at-starters :focus-visible + svg {
  outline: 2px solid var(--at-accent);
  outline-offset: 2px;
}
`;var Tf=`.at-tiles {
  display: grid;
  flex: none;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 12px;
  padding: 0 16px 12px;
}
.at-tiles > div {
  color: var(--at-muted);
  font-size: 12px;
  line-height: 17px;
}
.at-tiles [data-total] {
  color: var(--at-text);
  font-size: 24px;
  font-variant-numeric: tabular-nums;
  font-weight: 600;
  line-height: 32px;
}
.at-floating .at-tabs {
  flex: none;
  padding: 0 10px 8px;
  border-bottom: 1px solid var(--at-line);
}
.at-floating .at-tabs button {
  flex: 1 0 auto;
  padding: 0 6px;
  text-align: center;
}
.at-taste {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
  background: var(--at-sunken);
  overflow-wrap: anywhere;
}
.at-taste > .at-scroll {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 10px;
  padding: 10px;
}
.at-taste > .at-toolbar {
  flex-wrap: nowrap;
  padding: 10px 10px 0;
}
.at-taste .at-search {
  flex: 1;
}
.at-taste .at-marker {
  margin-top: -410px;
}

.at-card,
.at-taste-rows:has(li) {
  border-radius: 12px;
  background: var(--at-raised);
  box-shadow: 0 0 0 1px var(--at-line);
}
.at-card {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
  padding: 12px;
}
.at-card h3,
.at-reason {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 4;
}
.at-taste footer.at-row {
  justify-content: flex-end;
}
.at-taste footer.at-row > .at-tags,
.at-taste li > footer > [data-kind="quiet"] {
  margin-right: auto;
}
.at-taste li > footer > [data-kind="quiet"] {
  margin-left: -8px;
}
.at-taste blockquote {
  margin: 0;
  padding-left: 10px;
  border-left: 2px solid var(--at-edge);
}
.at-card > ul > li {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
  padding: 10px 0;
  border-top: 1px solid var(--at-line);
}
.at-card > ul > li:last-child {
  padding-bottom: 0;
}
.at-card > ul > li > footer {
  margin-top: 4px;
}
.at-card > ul + footer {
  margin: 4px -12px -12px;
  padding: 4px 6px;
  border-top: 1px solid var(--at-line);
}
.at-card .at-muted strong {
  color: var(--at-text);
  font-weight: 500;
}
.at-comparison {
  display: grid;
  gap: 4px;
  padding: 8px 10px;
  border-radius: 8px;
  background: var(--at-sunken);
  font-size: 12px;
  line-height: 18px;
}
.at-comparison blockquote {
  color: var(--at-muted);
}
.at-statement {
  font-weight: 500;
}
.at-tags {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 2px 8px;
  color: var(--at-muted);
  font-size: 12px;
}
.at-tags strong {
  color: var(--at-text);
}
.at-root [data-word] {
  --at-ink: var(--at-muted);
}
.at-root
  :is([data-word="good"], [data-word="accepted"], [data-word="helpful"], [data-word="aligned"], [data-word="applied"]) {
  --at-ink: var(--at-ok);
}
.at-root :is([data-word="bad"], [data-word="rejected"], [data-word="unhelpful"], [data-word="conflicts"]) {
  --at-ink: var(--at-danger);
}
.at-badge[data-word] {
  max-width: 100%;
  background: color-mix(in srgb, var(--at-ink) 10%, transparent);
  color: color-mix(in srgb, var(--at-ink) 80%, var(--at-text));
}
.at-decided > summary {
  padding: 4px;
  color: var(--at-muted);
  font-size: 12px;
}
.at-decided > :not(summary) {
  margin-top: 10px;
}

.at-taste-rows > li {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
  padding: 10px 12px;
}
.at-taste-rows > li + li {
  border-top: 1px solid var(--at-line);
}
/* The last line shares its room with the actions. */
.at-taste-rows > li > :has(+ .at-row-actions) {
  min-height: 22px;
  padding-right: 60px;
}
.at-row-actions {
  position: absolute;
  right: 6px;
  bottom: 6px;
  display: flex;
}
@media (hover: hover) {
  .at-taste-rows > li:not(:hover, :focus-within) > .at-row-actions {
    opacity: 0.45;
  }
}
.at-acceptance {
  display: flex;
  width: 64px;
  height: 6px;
  gap: 2px;
}
.at-acceptance i {
  min-width: 4px;
  border-radius: 3px;
  background: var(--at-ink);
}

.at-editor {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 10px;
}
.at-editor textarea {
  min-height: 58px;
  max-height: 220px;
  resize: none;
  field-sizing: content;
}
.at-editor select {
  background: var(--at-raised);
}
.at-editor .at-segmented {
  justify-self: start;
}
.at-ratings li {
  display: flex;
  align-items: center;
  gap: 2px;
  padding: 6px 0;
  border-top: 1px solid var(--at-line);
  font-size: 12px;
  line-height: 17px;
}
.at-ratings li > span {
  flex: 1;
  margin-right: 6px;
}
`;var Of=`.at-badge.at-check {
  max-width: 100%;
  background: color-mix(in srgb, var(--at-accent) 10%, transparent);
  color: color-mix(in srgb, var(--at-accent) 65%, var(--at-text));
}
.at-check-field {
  margin: 0;
  padding: 0;
  border: 0;
}
.at-check-field > legend {
  margin-bottom: 4px;
  padding: 0;
}
.at-check-field > div:first-of-type {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 68px 80px;
  gap: 6px;
}
.at-check-field > div:first-of-type > :first-child {
  grid-column: 1 / -1;
}
.at-offender {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 2px;
}
.at-offender > button {
  display: flex;
  align-items: center;
  min-height: 24px;
  text-align: start;
}
.at-offender > button:hover {
  text-decoration: underline;
}

.at-backtest {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
  margin-top: 4px;
  padding: 8px 10px;
  border-radius: 8px;
  background: var(--at-sunken);
  font-size: 12px;
  line-height: 18px;
}
.at-backtest strong {
  font-weight: 500;
}
.at-backtest p {
  display: flex;
  align-items: center;
  gap: 8px;
}
.at-backtest p > :first-child {
  flex: 1;
}
.at-backtest progress,
.at-share {
  flex: none;
  width: 56px;
}
.at-share {
  height: 6px;
  overflow: hidden;
  border-radius: 3px;
  background: var(--at-edge);
}
.at-share i {
  display: block;
  height: 100%;
  background: var(--at-ok);
}
/* A check that fails what the user kept speaks against itself. */
:is([data-fate="frozen"], [data-fate="current"]) .at-share i {
  background: var(--at-danger);
}

.at-exhibit {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-items: start;
  gap: 8px;
  margin: 4px 0;
  color: var(--at-muted);
  font-size: 12px;
}
.at-exhibit figure {
  margin: 0;
}
.at-exhibit figure > button {
  display: block;
  width: 100%;
  overflow: hidden;
  padding: 0;
  border-radius: 6px;
  aspect-ratio: 8 / 5;
  background: var(--at-sunken);
  box-shadow: 0 0 0 1px var(--at-edge);
  cursor: zoom-in;
}
.at-exhibit img {
  display: block;
  width: 100%;
}
.at-exhibit figcaption {
  margin-top: 4px;
}
.at-exhibit dl > div,
.at-occasions li {
  display: flex;
  justify-content: space-between;
  gap: 8px;
  font-variant-numeric: tabular-nums;
}
.at-exhibit dl {
  font-size: 11px;
  line-height: 15px;
}
.at-exhibit dd,
.at-occasions li > :last-child {
  flex: none;
  color: var(--at-text);
}
.at-occasions {
  color: var(--at-muted);
  font-size: 12px;
}
.at-dialog.at-enlarged {
  width: min(720px, 94vw);
  padding: 0;
}
.at-enlarged header {
  justify-content: space-between;
  padding: 8px 8px 8px 16px;
}

.at-scorecard li {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 2px 8px;
  padding: 4px 0;
}
.at-scorecard li > :not(svg) {
  grid-column: 2;
}
.at-scorecard li > svg {
  margin-top: 2px;
  color: var(--at-muted);
}
.at-scorecard [data-status="pass"] > svg {
  color: var(--at-ok);
}
.at-scorecard [data-status="fail"] > svg {
  color: var(--at-danger);
}
`;var Af=`.at-settings {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 10px;
}
.at-settings > h2 {
  font-size: 16px;
  font-weight: 500;
}
.at-settings .at-toolbar {
  padding-inline: 0;
}
.at-settings .at-search {
  flex-grow: 1;
}
.at-settings .at-scroll {
  overflow: visible;
}
.at-settings .at-toasts {
  position: sticky;
  bottom: 8px;
}
.at-preferences h3 {
  margin-top: 16px;
  color: var(--at-muted);
  font-size: 12px;
  font-weight: 500;
}
.at-saved {
  position: absolute;
  top: 2px;
  right: 0;
  display: flex;
  align-items: center;
  gap: 4px;
  color: var(--at-ok);
  font-size: 12px;
}
.at-setting {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px 24px;
  padding: 12px 0;
  border-bottom: 1px solid var(--at-line);
}
.at-setting > div:first-child {
  display: grid;
  flex: 1 1 160px;
  gap: 2px;
  font-size: 14px;
}
.at-setting > .at-input {
  width: min(240px, 100%);
}
.at-setting > .at-input[type="number"] {
  width: 96px;
}
.at-setting > .at-select {
  padding: 0 10px;
  box-shadow: inset 0 0 0 1px var(--at-edge);
  font-weight: 400;
}
.at-setting > .at-warning {
  overflow-wrap: anywhere;
}

/* On a phone the harness leaves a section 106 px beside its list, so for ours the list goes on top. */
@media (width < 560px) {
  [role="dialog"]:has(.at-settings) {
    flex-direction: column;
  }
  [role="dialog"]:has(.at-settings) > * {
    min-height: 0;
  }
  [role="dialog"]:has(.at-settings) > nav {
    width: auto;
  }
  [role="dialog"]:has(.at-settings) > nav > :has(button) {
    flex-direction: row;
    overflow-x: auto;
  }
  [role="dialog"]:has(.at-settings) > nav button {
    flex: none;
  }
}
.at-clutter > div {
  display: flex;
  justify-content: space-between;
  gap: 12px;
  padding: 8px 0;
  border-bottom: 1px solid var(--at-line);
  font-variant-numeric: tabular-nums;
}
.at-dialog form > .at-segmented {
  align-self: start;
  justify-self: start;
}

.at-clutter-items {
  max-height: 200px;
  overflow: auto;
}

.at-clutter-items > li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 0 12px;
  padding: 4px 0;
  font-variant-numeric: tabular-nums;
}
`;var Mf=`/* Reversed, so that it stays at its end as it grows. */
.at-chat {
  display: flex;
  flex-direction: column-reverse;
}
.at-chat > ol {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 10px;
  margin-bottom: auto;
  padding: 14px;
}
.at-chat > ol > li:not(.at-row) {
  display: grid;
  justify-items: start;
  gap: 4px;
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
.at-chat li:is([data-role="operator"], [data-role="coding-agent"]) {
  justify-self: end;
  max-width: 88%;
  padding: 7px 12px;
  border-radius: 14px;
  background: var(--at-hover);
}
.at-chat li:is([data-role="operator"], [data-role="coding-agent"]) p {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 8;
}
.at-chat li:is([data-role="activity"], [data-role="stopped"]) {
  color: var(--at-muted);
  font-size: 12px;
}
.at-chat li[data-role="error"] {
  color: var(--at-danger);
}
.at-side > .at-composer {
  gap: 8px;
}
.at-composer textarea {
  min-height: 58px;
  max-height: 160px;
  resize: none;
  field-sizing: content;
}
.at-composer small {
  flex: 1;
}
.at-composer img {
  display: block;
  width: 48px;
  height: 48px;
  border-radius: 8px;
  box-shadow: 0 0 0 1px var(--at-edge);
  object-fit: cover;
}
`;var Df=`.at-assets {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(138px, 1fr));
  gap: 8px;
  padding: 4px 12px 24px;
}
.at-asset {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  width: 100%;
  padding: 6px;
  border-radius: 12px;
}
.at-asset:hover {
  background: var(--at-hover);
}
.at-asset[aria-pressed="true"] {
  background: var(--dsw-alias-state-business-tertiary);
  box-shadow: inset 0 0 0 1px var(--at-accent);
}
.at-asset-picture {
  position: relative;
  display: grid;
  flex: none;
  margin-bottom: 6px;
  overflow: clip;
  aspect-ratio: 4 / 3;
  place-items: center;
  border-radius: 8px;
  background: var(--at-raised);
  box-shadow: 0 0 0 1px var(--at-line);
  color: var(--at-muted);
}
.at-asset-picture[data-image="true"] {
  background: repeating-conic-gradient(var(--at-hover) 0 25%, transparent 0 50%) 0 0 / 14px 14px var(--at-raised);
}
.at-asset-picture img {
  position: absolute;
  width: 100%;
  height: 100%;
  object-fit: scale-down;
}
.at-specimen {
  color: var(--at-text);
  font-size: 44px;
  line-height: 1;
}

.at-details {
  display: flex;
  flex: none;
  flex-direction: column;
  gap: 12px;
  width: 300px;
  margin: 4px 12px 12px 0;
  padding: 8px 14px 14px;
  overflow: auto;
  border-radius: 12px;
  background: var(--at-raised);
  box-shadow: 0 0 0 1px var(--at-line);
}
.at-details header {
  display: flex;
  align-items: center;
  justify-content: space-between;
  margin: 0 -6px -6px 0;
}
.at-details .at-asset-picture {
  margin: 0;
  aspect-ratio: 2;
}
.at-details dl div {
  display: grid;
  grid-template-columns: 52px minmax(0, 1fr);
  font-size: 12px;
  overflow-wrap: anywhere;
}
.at-details dt {
  color: var(--at-muted);
}
.at-details footer {
  display: flex;
  gap: 8px;
  margin-top: auto;
}
.at-details footer .at-button {
  flex: 1;
}
.at-usages {
  overflow-wrap: anywhere;
}

.at-upload {
  gap: 12px;
  padding: 16px max(12px, 50% - 340px);
  overflow: auto;
}
.at-drop-zone {
  display: flex;
  flex: 1 0 200px;
  max-height: 340px;
  border: 1.5px dashed var(--dsw-alias-border-l4);
  border-radius: 16px;
}
.at-drop[data-dragging] iframe {
  pointer-events: none;
}
.at-drop-cover {
  position: absolute;
  inset: 8px;
  z-index: 8;
  display: flex;
  border: 2px dashed var(--at-accent);
  border-radius: 16px;
  background: color-mix(in srgb, var(--at-base) 92%, transparent);
}
.at-transfers {
  flex: none;
  border-radius: 12px;
  background: var(--at-raised);
  box-shadow: 0 0 0 1px var(--at-line);
}
.at-toolbar + .at-transfers {
  max-height: 160px;
  margin: 2px 12px 8px;
  overflow: auto;
}
.at-transfers li {
  display: flex;
  align-items: center;
  gap: 10px;
  padding: 6px 6px 6px 14px;
}
.at-transfers li + li {
  border-top: 1px solid var(--at-line);
}
.at-transfers li > div {
  flex: 1;
  min-width: 0;
  overflow-wrap: anywhere;
}
.at-transfers .at-muted {
  font-size: 12px;
}
.at-transfers progress {
  width: 25%;
}
.at-transfers [data-state="done"] > .at-icon {
  color: var(--at-ok);
}
.at-transfers [data-state="failed"] > .at-icon {
  color: var(--at-danger);
}

.at-dialog:has(.at-remotes) {
  width: min(580px, 100vw - 24px);
}
.at-remotes {
  max-height: 44vh;
  overflow: auto;
}
.at-remotes label {
  display: flex;
  align-items: flex-start;
  gap: 10px;
  padding: 6px 2px;
}
.at-remotes input {
  flex: none;
  margin-top: 3px;
}
.at-remotes label > span {
  display: grid;
  overflow-wrap: anywhere;
}

@container at-studio (width < 700px) {
  .at-details {
    position: absolute;
    inset: 0 8px 8px;
    width: auto;
    margin: 0;
  }
}
`;var Ff=`.at-split > .at-room {
  min-width: 0;
}
.at-side.at-element {
  width: 312px;
  margin: 2px 12px 12px 0;
  overflow: auto;
  border: 0;
  border-radius: 12px;
  box-shadow: 0 0 0 1px var(--at-line);
}
.at-element > header {
  display: flex;
  flex: none;
  align-items: center;
  padding: 8px 6px 2px 12px;
}
.at-element > header .at-pin {
  margin-right: 10px;
}
.at-element > header code {
  font-weight: 600;
}
.at-element-actions {
  display: flex;
  flex: none;
  justify-content: space-between;
  padding: 2px 8px;
}
.at-element-actions [aria-disabled="true"] {
  opacity: 0.4;
}
.at-element-html,
.at-element-text {
  display: grid;
  flex: none;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
}
.at-element-html {
  padding: 4px 12px 8px;
}
.at-element-html textarea {
  height: 150px;
  font: 12px / 17px var(--ds-font-family-code);
  white-space: pre;
  resize: vertical;
}
.at-element-text textarea {
  max-height: 94px;
  resize: none;
  field-sizing: content;
}
.at-reach {
  display: grid;
  flex: none;
  gap: 4px;
  padding: 4px 12px 8px;
  border-bottom: 1px solid var(--at-line);
}
.at-reach .at-segmented label {
  flex: 1;
}
.at-reach small {
  font-size: 11px;
}

/* In a low window the whole panel scrolls, so that some fields stay in view. */
.at-element > .at-properties {
  min-height: 160px;
}
.at-properties {
  display: grid;
  align-content: start;
  gap: 10px;
  padding: 10px 12px;
}
.at-properties fieldset {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 4px;
  min-width: 0;
  margin: 0;
  padding: 0;
  border: 0;
}
.at-properties legend {
  padding: 0 0 2px;
  font-size: 12px;
  font-weight: 600;
}
.at-properties fieldset > small,
.at-property[data-wide] {
  grid-column: 1 / -1;
}
.at-property {
  display: flex;
  align-items: center;
  height: 28px;
  border-radius: 7px;
  background: var(--at-sunken);
  font-size: 12px;
}
.at-property:has(input:focus-visible) {
  outline: 2px solid var(--at-accent);
  outline-offset: -1px;
}
.at-property label {
  flex: none;
  width: 58px;
  padding-left: 8px;
  color: var(--at-muted);
  font-size: 11px;
  line-height: 28px;
  white-space: nowrap;
  user-select: none;
}
.at-property label[data-scrubs="true"] {
  cursor: ew-resize;
  touch-action: none;
}
.at-property input {
  flex: 1;
  width: 0;
  outline: 0;
  text-overflow: ellipsis;
  font-variant-numeric: tabular-nums;
}
.at-property input[type="color"],
.at-choices i {
  flex: none;
  width: 16px;
  height: 16px;
  overflow: hidden;
  border-radius: 4px;
  box-shadow: 0 0 0 1px var(--at-edge);
}
.at-property input[type="color"] {
  margin-right: 8px;
  cursor: pointer;
}
.at-property ::-webkit-color-swatch-wrapper {
  padding: 0;
}
.at-property ::-webkit-color-swatch {
  border: 0;
}
.at-property [data-clear="true"]::-webkit-color-swatch {
  opacity: 0;
}
.at-property > .at-button {
  min-width: 20px;
  height: 28px;
}
.at-property > .at-button .at-icon {
  width: 12px;
}
.at-choices {
  width: 250px;
  max-height: 320px;
  overflow: auto;
}
.at-choices .at-menu-item {
  white-space: nowrap;
}
.at-choices [aria-current="true"] {
  font-weight: 600;
}
.at-choices small {
  margin-left: auto;
}
.at-image-choice {
  display: grid;
  grid-template-columns: repeat(3, 84px);
  gap: 6px;
  max-height: 300px;
  padding: 4px;
  overflow: auto;
}
.at-image-choice p {
  grid-column: 1 / -1;
}
.at-element-outcome {
  flex: none;
  color: var(--at-muted);
  font-size: 12px;
  line-height: 17px;
  overflow-wrap: anywhere;
}
.at-element-outcome:not(:empty) {
  padding: 6px 12px;
  border-top: 1px solid var(--at-line);
}

.at-root[data-dragging] iframe {
  pointer-events: none;
}
.at-handles {
  position: absolute;
  overflow: clip;
  pointer-events: none;
}
.at-handles > span {
  position: absolute;
  touch-action: none;
  user-select: none;
}
/* These lie on the mockup, so they do not follow the harness's theme. */
.at-handle {
  width: 24px;
  height: 12px;
  cursor: ns-resize;
  pointer-events: auto;
  translate: -50% -50%;
}
.at-handle::before {
  position: absolute;
  inset: 4px;
  border-radius: 2px;
  background: #db2777;
  box-shadow: 0 0 0 1px #fff;
  content: "";
}
.at-handle[data-axis="x"] {
  width: 12px;
  height: 24px;
  cursor: ew-resize;
}
.at-handle[data-size]::after {
  position: absolute;
  bottom: 100%;
  left: 100%;
  padding: 0 5px;
  border-radius: 4px;
  background: #db2777;
  color: #fff;
  font-size: 11px;
  content: attr(data-size);
}
.at-grip {
  display: grid;
  width: 22px;
  height: 15px;
  place-items: center;
  border-radius: 4px 4px 0 0;
  background: #2563eb;
  color: #fff;
  cursor: grab;
  pointer-events: auto;
  translate: -100% -100%;
}
.at-drop-place {
  outline: 2px dashed #2563eb;
  background: #2563eb22;
}

@container at-studio (width < 700px) {
  .at-preview .at-split {
    flex-direction: column;
  }
  .at-side.at-element {
    width: auto;
    height: 55%;
    margin: 0 8px 8px;
  }
  .at-element .at-properties {
    flex: none;
  }
}
`;var Lf=`.at-freeze {
  margin-inline: 4px;
}
.at-frozen {
  flex-wrap: wrap;
  gap: 0 8px;
  padding-block: 4px;
}
.at-frozen[data-drifted="true"] {
  background: color-mix(in srgb, var(--dsw-alias-state-warn-primary) 16%, transparent);
}
.at-frozen > p {
  flex: 1 1 200px;
  min-width: 0;
  overflow-wrap: anywhere;
}
.at-handoff .at-diff {
  padding-top: 12px;
}
.at-handoff .at-side :is(section, form) {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
  padding: 14px;
  overflow-wrap: anywhere;
}
.at-handoff .at-side form {
  border-block: 1px solid var(--at-line);
}
.at-handoff form[data-busy="true"] + section {
  opacity: 0.5;
}
.at-handoff summary {
  color: var(--at-muted);
  cursor: pointer;
}
.at-handoff details[open] > :not(summary) {
  margin-top: 8px;
}
.at-differences li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 4px 8px;
  align-items: end;
  padding-block: 10px;
  border-top: 1px solid var(--at-line);
}
.at-differences li > p {
  grid-column: 1 / -1;
}
.at-differences li small > span {
  display: block;
}
.at-differences li[data-kind="data"] {
  color: var(--at-muted);
}
.at-gap {
  display: flex;
  gap: 8px;
  padding: 8px;
  border-radius: 8px;
  background: color-mix(in srgb, var(--dsw-alias-state-warn-primary) 14%, transparent);
}
.at-gap > svg {
  flex: none;
  margin-top: 2px;
}
.at-likeness {
  padding: 2px 16px 16px;
}
.at-likeness .at-wipe {
  margin-inline: auto;
}
.at-likeness img {
  display: block;
  width: 100%;
  border-radius: 8px;
  box-shadow: 0 0 0 1px var(--at-edge);
}
.at-likeness .at-wipe-line {
  align-items: flex-start;
}
.at-likeness .at-wipe-line > * {
  position: sticky;
  top: 120px;
}
.at-likeness .at-wipe-line small {
  top: 127px;
  width: 64px;
  margin-top: 7px;
}

@container at-studio (width < 1100px) {
  .at-freeze span {
    display: none;
  }
  .at-button.at-freeze:has(span) {
    padding: 0;
  }
}
`;var zf=`.at-history {
  flex-direction: row;
}
.at-history-list {
  display: flex;
  flex: none;
  flex-direction: column;
  width: 300px;
  min-height: 0;
  border-right: 1px solid var(--at-line);
  background: var(--at-base);
}
.at-history-list .at-toolbar {
  flex-wrap: nowrap;
  gap: 2px;
}
.at-history-list .at-search {
  flex: 1;
  margin-right: 4px;
}
.at-history-viewer {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
}

.at-timeline {
  padding: 0 6px 12px;
}
.at-timeline li {
  position: relative;
  border-radius: 10px;
}
.at-timeline li:hover {
  background: var(--at-hover);
}
.at-timeline li[data-other="true"] {
  outline: 1px dashed var(--at-accent);
  outline-offset: -1px;
}
.at-timeline li > .at-button {
  position: absolute;
  top: 11px;
  right: 6px;
  background: var(--at-raised);
  box-shadow: inset 0 0 0 1px var(--at-edge);
  opacity: 0;
}
.at-timeline li > .at-button:hover {
  background: var(--at-raised);
}
.at-timeline li:is(:hover, :focus-within) > .at-button {
  opacity: 1;
}
.at-version {
  display: flex;
  align-items: center;
  gap: 4px;
  width: 100%;
  padding: 0 8px 0 4px;
  border-radius: 10px;
}
.at-version[aria-current="true"] {
  background: var(--dsw-alias-state-business-tertiary);
}
.at-version > span:first-of-type {
  flex: 1;
  min-width: 0;
}
.at-version [data-named="true"] {
  font-weight: 500;
}
.at-version [data-named="false"] {
  color: var(--at-muted);
}
.at-branches {
  flex: none;
}
.at-branches path {
  fill: none;
  stroke: var(--dsw-alias-border-l4);
  stroke-width: 1.5;
}
.at-branches circle {
  fill: var(--at-base);
  stroke: var(--dsw-alias-label-tertiary);
  stroke-width: 1.5;
}
.at-branches [data-current="true"] {
  fill: var(--at-accent);
  stroke: var(--at-accent);
}

.at-wipe {
  position: relative;
  display: grid;
}
.at-layer {
  position: relative;
  grid-area: 1 / 1;
}
/* Only the thumb takes the pointer, so both pages can still be scrolled and clicked. */
.at-wipe input {
  position: absolute;
  inset: 0 -16px;
  width: calc(100% + 32px);
  height: 100%;
  opacity: 0;
  appearance: none;
  pointer-events: none;
  container-type: size;
}
.at-wipe input::-webkit-slider-thumb {
  width: 32px;
  height: 100cqh;
  appearance: none;
  cursor: ew-resize;
  pointer-events: auto;
}
.at-wipe input::-moz-range-thumb {
  width: 32px;
  height: 100%;
  cursor: ew-resize;
  pointer-events: auto;
}
.at-wipe:has(input:active) iframe {
  pointer-events: none;
}
.at-wipe-line {
  position: absolute;
  inset-block: 0;
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 6px;
  width: 2px;
  margin-left: -1px;
  background: var(--at-accent);
  pointer-events: none;
}
.at-wipe-line > * {
  display: grid;
  flex: none;
  min-width: 44px;
  place-items: center;
  border-radius: 16px;
  background: var(--at-raised);
  box-shadow: var(--at-shadow);
}
.at-wipe-line > span {
  min-width: 32px;
  height: 32px;
}
.at-wipe input:focus-visible + .at-wipe-line > span {
  outline: 2px solid var(--at-accent);
}

.at-diff {
  padding: 2px 12px 12px;
}
.at-diff section {
  margin-bottom: 12px;
  overflow: clip;
  border-radius: 10px;
  background: var(--at-base);
  box-shadow: 0 0 0 1px var(--at-line);
}
.at-diff header {
  position: sticky;
  top: -2px;
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 8px;
  min-height: 38px;
  padding: 4px 4px 4px 12px;
  border-bottom: 1px solid var(--at-line);
  background: var(--at-base);
}
.at-diff header code {
  font-weight: 600;
}
.at-hunks > [data-sign] {
  display: grid;
  grid-template-columns: 44px 20px minmax(0, 1fr);
  font-family: var(--ds-font-family-code);
  font-size: 12px;
}
.at-hunks span {
  color: var(--at-muted);
  text-align: right;
  padding-right: 6px;
  user-select: none;
}
.at-hunks code {
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
.at-hunks [data-sign="+"] {
  background: color-mix(in srgb, var(--dsw-alias-state-success-primary) 14%, transparent);
}
.at-hunks [data-sign="-"] {
  background: color-mix(in srgb, var(--dsw-alias-state-error-primary) 12%, transparent);
}
.at-hunks [data-sign="@"] {
  background: var(--at-sunken);
  color: var(--at-muted);
}

@media (hover: none) {
  .at-timeline li > .at-button {
    opacity: 1;
  }
}
@container at-studio (width < 700px) {
  .at-history {
    flex-direction: column;
  }
  .at-history-list {
    width: auto;
    height: 38%;
    border-right: 0;
    border-bottom: 1px solid var(--at-line);
  }
}

.at-version > .at-mark {
  flex: none;
  color: var(--at-muted);
}
`;var If=`.at-canvas {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  align-content: flex-start;
  gap: 20px 28px;
  min-height: 0;
  padding: 8px 24px 32px;
  overflow: auto;
  background: radial-gradient(var(--at-edge) 1px, transparent 1px) 0 0 / 20px 20px local;
}
.at-artboard {
  max-width: 100%;
}
.at-artboard header {
  display: flex;
  align-items: center;
  justify-content: space-between;
  margin-bottom: 2px;
}
.at-artboard code {
  margin-top: 6px;
  font-size: 11px;
}
.at-artboard .at-picture:hover {
  box-shadow:
    0 0 0 1px var(--at-accent),
    var(--at-shadow);
}
.at-artboard .at-picture[aria-current="true"] {
  box-shadow: 0 0 0 2px var(--at-accent);
}
.at-artboard .at-picture:focus-visible {
  outline-offset: 4px;
}
`;var Bf=`.at-problems {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  align-items: flex-start;
  justify-content: flex-end;
  gap: 0 8px;
  margin: 0 12px 8px;
  padding: 4px;
  border-radius: 10px;
  background: var(--dsw-alias-state-warn-tertiary);
}
.at-problems details {
  flex: 1 1 260px;
  min-width: 0;
}
.at-problems summary {
  display: flex;
  align-items: center;
  gap: 8px;
  height: 30px;
  padding: 0 8px;
  border-radius: 8px;
  white-space: nowrap;
}
.at-problems summary > .at-icon:first-child {
  color: var(--at-warn);
}
.at-problems [open] summary .at-clip {
  display: none;
}
.at-problems [open] summary > .at-icon:last-child {
  rotate: 180deg;
}
.at-problems ul {
  max-height: 150px;
  padding: 0 8px 4px 32px;
  overflow: auto;
  overflow-wrap: anywhere;
}
.at-problems code {
  margin-right: 4px;
  font-weight: 600;
}

.at-pin {
  display: grid;
  flex: none;
  width: 22px;
  height: 22px;
  place-items: center;
  border-radius: 11px 11px 2px;
  background: color-mix(in srgb, var(--at-accent) 80%, var(--at-text));
  color: var(--dsw-alias-label-primary-foreground);
  font-size: 11px;
  font-weight: 600;
}
.at-pin-what {
  display: grid;
  flex: 1;
  min-width: 0;
  line-height: 17px;
}
.at-pin-what > :last-child {
  font-size: 11px;
  overflow-wrap: anywhere;
}
.at-pin-note {
  display: grid;
  flex: none;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
  padding: 10px 12px;
  border-top: 1px solid var(--at-line);
}
.at-pin-note textarea {
  max-height: 120px;
  resize: none;
  field-sizing: content;
}
.at-pin-note > small {
  font-size: 11px;
  line-height: 14px;
}
:is(.at-pin-note, .at-pin-list) footer {
  display: flex;
  align-items: center;
  justify-content: flex-end;
  gap: 4px;
}
:is(.at-pin-note, .at-pin-list) footer > :first-child {
  margin-right: auto;
}
:is(.at-pin-note, .at-pin-list) footer [data-kind="quiet"] {
  padding-inline: 7px;
}
.at-pin-list {
  width: min(340px, 100vw - 24px);
}
.at-pin-list ul {
  max-height: 300px;
  overflow: auto;
}
.at-pin-list li {
  display: flex;
  align-items: center;
}
.at-pin-list footer {
  margin-top: 4px;
  padding: 8px 4px 4px;
  border-top: 1px solid var(--at-line);
}

.at-text-editor {
  position: absolute;
  z-index: 7;
}
.at-text-editor > :first-child {
  width: fit-content;
  background: Canvas;
  color-scheme: light;
  outline: 2px solid var(--at-accent);
  outline-offset: 2px;
  border-radius: 2px;
}
.at-text-editor textarea {
  display: block;
  overflow: hidden;
  outline: 0;
  resize: none;
  field-sizing: content;
}
.at-text-hint {
  width: max-content;
  max-width: 300px;
  margin-top: 10px;
  padding: 2px 8px;
  border-radius: 6px;
  background: var(--at-raised);
  box-shadow: var(--at-shadow);
  color: var(--at-muted);
  font-size: 11px;
}
`;var _f=`.at-ruler {
  display: flex;
  flex: none;
  align-items: flex-start;
  gap: 0 22px;
  padding: 0 12px 4px;
}
.at-ruler-field {
  display: flex;
  flex: none;
  align-items: center;
  gap: 4px;
  height: 30px;
  padding: 0 9px;
  border-radius: 8px;
  background: var(--at-raised);
  box-shadow: inset 0 0 0 1px var(--at-edge);
  color: var(--at-muted);
}
.at-ruler-field:focus-within {
  outline: 2px solid var(--at-accent);
  outline-offset: -1px;
}
.at-root .at-ruler-field input {
  width: 4.4ch;
  outline: 0;
  color: var(--at-text);
  font-variant-numeric: tabular-nums;
  text-align: end;
}
.at-ruler-track {
  position: relative;
  flex: 1;
  height: 40px;
  cursor: ew-resize;
  touch-action: none;
  user-select: none;
}
.at-ruler-track > *,
.at-ruler-track::before {
  position: absolute;
}
/* A width that nobody has checked is dotted. */
.at-ruler-track::before {
  inset: 14px 0 auto;
  border-top: 2px dotted var(--at-edge);
  content: "";
}
.at-ruler-checked {
  top: 14px;
  height: 2px;
  background: color-mix(in srgb, var(--at-muted) 55%, var(--at-sunken));
}
.at-ruler-tick {
  top: 15px;
  width: 1px;
  height: 8px;
  background: var(--dsw-alias-label-tertiary);
}
.at-ruler-number {
  bottom: 0;
  padding: 0 3px;
  border-radius: 4px;
  color: var(--at-muted);
  font-size: 11px;
  font-variant-numeric: tabular-nums;
  line-height: 16px;
  translate: -50%;
}
.at-ruler-number:is(:hover, [data-breakpoint="true"]) {
  color: var(--at-text);
}
.at-ruler-fault {
  top: 4px;
  min-width: 8px;
  height: 22px;
}
.at-ruler-fault::before {
  display: block;
  height: 4px;
  border-radius: 2px;
  background: var(--dsw-alias-state-error-primary);
  box-shadow:
    1px 0 var(--at-sunken),
    -1px 0 var(--at-sunken);
  content: "";
}
.at-ruler-fault[data-severity="warning"]::before {
  background: var(--dsw-alias-state-warn-primary);
}
.at-ruler-fault:hover::before {
  height: 8px;
  border-radius: 4px;
}
.at-root .at-ruler-handle {
  top: 2px;
  z-index: 1;
  display: grid;
  width: 16px;
  height: 26px;
  place-items: center;
  border-radius: 8px;
  translate: -50%;
}
.at-ruler-handle::before {
  width: 6px;
  height: 18px;
  border-radius: 3px;
  background: var(--at-accent);
  box-shadow: 0 0 0 2px var(--at-sunken);
  content: "";
}

/* Its width is fixed, so that the ruler does not move under the pointer when the audit ends. */
.at-sweep {
  display: flex;
  flex: none;
  justify-content: flex-end;
  width: 132px;
  margin-left: -12px;
}
.at-sweep:is([data-icon="triangle-alert"], [data-icon="circle-alert"]) > .at-button .at-icon {
  color: var(--at-danger);
}
.at-sweep[data-icon="check"] > .at-button .at-icon {
  color: var(--at-ok);
}
.at-sweep-list {
  width: min(340px, 100vw - 24px);
  max-height: 340px;
  overflow: auto;
}
.at-sweep-list .at-menu-item {
  align-items: baseline;
}
.at-sweep-list .at-menu-item::before {
  flex: none;
  width: 8px;
  height: 8px;
  border-radius: 50%;
  background: var(--at-ink);
  content: "";
}
.at-sweep-list .at-menu-item > span {
  min-width: 0;
}
.at-sweep-list p {
  padding: 6px 10px;
  color: var(--at-muted);
  font-size: 12px;
  line-height: 17px;
  overflow-wrap: anywhere;
}
.at-sweep-list .at-menu-item + p {
  margin-top: 4px;
  padding-top: 9px;
  border-top: 1px solid var(--at-line);
}

.at-stress-select {
  display: flex;
}
/* The notice beneath says which one is on. */
.at-stress-select .at-select > span {
  display: none;
}
.at-stress-select .at-select {
  gap: 2px;
  padding-right: 4px;
}
.at-stress-select[data-on="true"] .at-select,
.at-root .at-stress {
  background: var(--dsw-alias-state-warn-tertiary);
}
.at-stress-select[data-on="true"] .at-icon,
.at-stress > .at-icon {
  color: var(--at-warn);
}
.at-preview:has(.at-stress) .at-screen {
  box-shadow: 0 0 0 1.5px var(--dsw-alias-state-warn-primary);
}

@container at-studio (width < 700px) {
  .at-ruler {
    gap: 18px;
    padding-inline: 8px;
  }
  .at-sweep {
    width: 30px;
    margin-left: -4px;
  }
  .at-sweep > .at-button:has(span) {
    position: relative;
    padding: 0;
  }
  .at-sweep > .at-button span {
    position: absolute;
    width: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
}
`;var $f=`.at-review {
  flex-direction: row;
}
.at-review-page {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
}
.at-root [data-severity] {
  --at-ink: var(--at-danger);
}
.at-root [data-severity="warning"] {
  --at-ink: var(--at-warn);
}
.at-root [data-severity="note"] {
  --at-ink: var(--at-muted);
}
.at-capture {
  padding: 10px 12px 12px;
}
.at-capture > div {
  position: relative;
  margin: auto;
}
.at-capture img {
  display: block;
  width: 100%;
  height: auto;
  border-radius: 8px;
  box-shadow: 0 0 0 1px var(--at-edge);
}
.at-mark {
  position: absolute;
  border-radius: 2px;
  box-shadow:
    0 0 0 1.5px var(--at-ink),
    0 0 0 2.5px var(--at-base);
  cursor: pointer;
  scroll-margin: 60px;
}
.at-mark[data-pointed="false"] {
  opacity: 0.2;
}
.at-mark:is(:hover, [data-pointed="true"]) {
  background: color-mix(in srgb, var(--at-ink) 16%, transparent);
}
.at-mark[data-number]::before,
.at-number {
  display: grid;
  flex: none;
  min-width: 18px;
  height: 18px;
  place-items: center;
  border-radius: 9px;
  background: var(--at-ink);
  color: var(--at-base);
  font-size: 11px;
  font-weight: 600;
  line-height: 1;
}
.at-mark[data-number]::before {
  position: absolute;
  top: -12px;
  left: -10px;
  z-index: 1;
  content: attr(data-number);
  translate: var(--at-shift);
}

.at-verdict {
  display: grid;
  flex: none;
  gap: 4px;
  padding: 8px 12px 12px 14px;
  border-bottom: 1px solid var(--at-line);
}
.at-verdict header {
  display: flex;
  align-items: center;
  gap: 8px;
  min-height: 30px;
}
.at-verdict header .at-button {
  margin-left: auto;
}
.at-verdict[data-verdict="GOOD"] header > :is(.at-icon, strong) {
  color: var(--at-ok);
}
.at-verdict[data-verdict="POOR"] header > :is(.at-icon, strong) {
  color: var(--at-danger);
}
.at-verdict p {
  max-height: 140px;
  overflow: auto;
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}

.at-findings {
  padding: 6px;
}
.at-findings li {
  display: flex;
  flex-wrap: wrap;
  align-items: flex-start;
  border-radius: 10px;
}
.at-findings li:hover {
  background: var(--at-hover);
}
.at-findings li > button {
  display: flex;
  flex: 1;
  gap: 8px;
  min-width: 0;
  padding: 8px;
  border-radius: 10px;
}
.at-findings .at-number {
  margin-top: 1px;
}
.at-findings li > button > :last-child {
  display: grid;
  gap: 2px;
  min-width: 0;
  overflow-wrap: anywhere;
}
.at-findings code {
  font-size: 11px;
}
.at-findings input {
  flex: none;
  width: 16px;
  height: 16px;
  margin: 10px 8px 8px;
}
.at-fix {
  display: flex;
  flex-basis: 100%;
  align-items: center;
  gap: 8px;
  min-width: 0;
  padding: 0 8px 8px 34px;
}
.at-fix code {
  flex: 1;
}
.at-scorecard li:has(input) {
  position: relative;
  padding-right: 24px;
}
.at-scorecard input {
  position: absolute;
  top: 0;
  right: 0;
  width: 16px;
  height: 16px;
  margin: 0;
}
.at-review > .at-side > footer {
  position: sticky;
  bottom: 0;
  background: var(--at-base);
  display: flex;
  gap: 8px;
}
.at-review > .at-side > footer > :last-child {
  flex: 1;
}
.at-review > .at-side > footer:has(.at-fix-all) {
  flex-wrap: wrap;
}
.at-review > .at-side > footer > .at-fix-all {
  flex-basis: 100%;
}
.at-review > .at-side > footer > .at-ask {
  flex: 1;
}
.at-review > .at-side > footer > progress {
  align-self: center;
}
.at-fix-waiting {
  align-items: center;
  justify-content: center;
}
.at-fix-waiting .at-empty {
  flex: none;
}
.at-fix-waiting progress {
  width: 240px;
}
.at-fix-wipe {
  position: relative;
  flex: 1;
  min-height: 0;
}
.at-fix-summary {
  display: grid;
  gap: 4px;
  padding: 14px 14px 6px;
}
.at-fixes {
  padding: 6px;
}
.at-fixes label {
  display: flex;
  gap: 10px;
  padding: 8px;
  border-radius: 10px;
  cursor: pointer;
}
.at-fixes label:hover {
  background: var(--at-hover);
}
.at-fixes input {
  flex: none;
  width: 16px;
  height: 16px;
  margin: 2px 0 0;
}
.at-fixes label > span,
.at-fix-left {
  display: grid;
  gap: 2px;
  min-width: 0;
}
.at-fixes label:has(:not(:checked) + span) > span {
  opacity: 0.55;
}
:is(.at-fixes, .at-fix-left) code {
  font-size: 11px;
}
.at-fix-left + .at-fix-left {
  margin-top: 6px;
}
.at-fix-change {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  overflow-wrap: anywhere;
}
.at-remarks {
  display: grid;
  gap: 6px;
  margin: 0 14px;
  padding: 12px 0;
  border-top: 1px solid var(--at-line);
  font-size: 12px;
  overflow-wrap: anywhere;
}
.at-remarks dl > div {
  display: flex;
  gap: 12px;
  padding: 2px 0;
}
.at-remarks dt {
  flex: 0 0 96px;
  color: var(--at-muted);
}
.at-remarks dd {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 3px;
  white-space: pre-wrap;
}
.at-swatch {
  flex: none;
  width: 16px;
  height: 16px;
  border-radius: 4px;
  box-shadow: inset 0 0 0 1px var(--at-edge);
}
.at-finding {
  margin: 0 12px 8px;
  padding: 4px 4px 4px 12px;
  border-radius: 10px;
}
.at-finding > span {
  flex: 1;
  min-width: 0;
  overflow-wrap: anywhere;
}

@container at-studio (width < 700px) {
  .at-review {
    flex-direction: column;
  }
  .at-review > .at-side {
    height: 58%;
    overflow: auto;
  }
  .at-review > .at-side > .at-scroll {
    flex: none;
    overflow: visible;
  }
}
`;var Hf=`.at-tab {
  display: flex;
  flex: 1;
  height: 100%;
  min-width: 0;
  min-height: 0;
  box-sizing: border-box;
  padding-bottom: var(--dsh-composer-height, 152px);
  background: color-mix(in srgb, var(--dsw-alias-label-primary) 4%, var(--dsw-alias-bg-base));
}
.at-tab[data-beside] {
  padding-bottom: 0;
}
.at-studio {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
  background: var(--at-base);
  container: at-studio / inline-size;
}
/* The padding keeps it clear of a desktop window's own controls. */
.at-studio:popover-open {
  position: fixed;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  padding: var(--at-title-bar) 0 0;
  border: 0;
}

.at-bar {
  display: flex;
  flex: none;
  align-items: center;
  gap: 4px 12px;
  padding: 7px 12px;
  border-bottom: 1px solid var(--at-line);
}
.at-bar > h2 {
  padding-left: 8px;
}
.at-bar-design {
  flex: 0 1 auto;
  gap: 2px;
}
.at-bar-design .at-select {
  font-size: 14px;
  font-weight: 600;
}
.at-bar-actions {
  flex: none;
  gap: 2px;
  margin-left: auto;
}

.at-drop,
.at-panels {
  position: relative;
  flex: 1;
  min-height: 0;
}
.at-panels {
  height: 100%;
}
.at-panel {
  position: absolute;
  inset: 0;
  display: flex;
  flex-direction: column;
  background: var(--at-sunken);
}
.at-panel[inert] {
  opacity: 0;
}
.at-split {
  position: relative;
  display: flex;
  flex: 1;
  min-height: 0;
}

.at-side {
  display: flex;
  flex: none;
  flex-direction: column;
  width: 340px;
  min-height: 0;
  border-left: 1px solid var(--at-line);
  background: var(--at-base);
}
.at-side > footer {
  display: grid;
  flex: none;
  padding: 10px 12px;
  border-top: 1px solid var(--at-line);
}
/* It leaves the preview in sight. */
.at-beside {
  position: absolute;
  inset: 0 0 0 auto;
}
.at-panels:has(.at-beside) .at-preview {
  right: 340px;
}

.at-room {
  position: relative;
  display: flex;
  flex: 1;
  min-height: 0;
}
.at-room > .at-empty,
.at-layer > .at-empty {
  position: absolute;
  inset: 0;
  background: var(--at-sunken);
}
.at-boards {
  position: absolute;
  inset: 0;
  display: flex;
  justify-content: safe center;
  align-items: flex-start;
  gap: 16px;
  padding: 2px 12px 12px;
  overflow: hidden;
}
.at-boards[data-zoom="actual"] {
  overflow-x: auto;
}
.at-board {
  flex: none;
}
.at-board figcaption {
  width: 0;
  min-width: 100%;
  height: 22px;
  color: var(--at-muted);
  font-size: 11px;
}
.at-screen {
  position: relative;
  overflow: clip;
}
.at-screen > .at-loading {
  position: absolute;
  inset: 0;
  display: grid;
  place-items: center;
}
.at-screen iframe {
  display: block;
  max-width: none;
  border: 0;
  transform-origin: 0 0;
}
/* An empty frame is white. Until it has a page, the colour behind it shows. */
.at-thumbnail .at-screen:has(> .at-loading) iframe {
  opacity: 0;
}
.at-board .at-screen {
  border-radius: 8px;
  background: var(--at-base);
  box-shadow: 0 0 0 1px var(--at-edge);
}
.at-board[data-device="mobile"] .at-screen {
  border-radius: 14px;
}
.at-thumbnail {
  display: block;
  width: 100%;
  overflow: clip;
  contain: size;
  pointer-events: none;
}
.at-picture {
  display: block;
  width: 100%;
  overflow: clip;
  border-radius: 8px;
  background: var(--at-base);
  box-shadow: 0 0 0 1px var(--at-edge);
}

.at-turn {
  flex: none;
  border-top: 1px solid var(--at-line);
  background: var(--at-base);
}
.at-turn header {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: flex-end;
  gap: 6px 8px;
  min-height: 38px;
  padding: 4px 8px 4px 14px;
  white-space: nowrap;
}
.at-turn header .at-clip {
  flex: 1;
  padding-right: 8px;
}
.at-turn header > .at-icon {
  color: var(--at-accent);
}
.at-turn[data-status="done"] header > .at-icon {
  color: var(--at-ok);
}
.at-turn[data-status="failed"] header > .at-icon {
  color: var(--at-danger);
}
.at-turn-text {
  /* Half a line shows that there is more. */
  max-height: 3.5lh;
  margin: -4px 0 8px;
  padding: 0 16px 0 38px;
  overflow: auto;
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
.at-turn ~ .at-toasts {
  bottom: 120px;
}

.at-studio:has(.at-preview[inert]) .at-turn[data-status="done"] .at-turn-text {
  display: none;
}

.at-turn-cards {
  display: grid;
  gap: 8px;
  margin-block: 12px 4px;
}
.at-turn-card {
  display: flex;
  align-items: center;
  gap: 14px;
  min-width: 0;
  padding: 10px 14px 10px 10px;
  border: 1px solid var(--at-line);
  border-radius: 14px;
}
.at-turn-card .at-picture {
  flex: 0 0 min(168px, 32%);
}
.at-turn-card > div {
  display: grid;
  flex: 1;
  min-width: 0;
}
.at-turn-card strong {
  font-size: 14px;
}

@container at-studio (width < 880px) {
  .at-bar {
    flex-wrap: wrap;
    padding-inline: 8px;
  }
  .at-bar-design {
    flex: 1 1 0;
  }
  .at-bar .at-tabs {
    order: 1;
    width: 100%;
  }
}
@container at-studio (width < 700px) {
  .at-side {
    width: 100%;
    border-top: 1px solid var(--at-line);
    border-left: 0;
  }
  .at-panels:has(.at-beside) .at-preview {
    visibility: hidden;
    right: 0;
  }
  .at-bar .at-tabs button {
    flex: 1 0 auto;
    padding: 0 8px;
    text-align: center;
  }
  .at-toolbar {
    gap: 6px;
    padding-inline: 8px;
  }
  /* Without these, the toolbar keeps to two rows. The Review tab is one tap away. */
  .at-preview :is(.at-toolbar-note, .at-to-review) {
    display: none;
  }
  .at-preview .at-pick {
    margin-left: auto;
  }
  .at-boards {
    padding-inline: 8px;
  }
}
`;var Wf=`.at-looks {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(230px, 1fr));
  gap: 18px 16px;
  padding: 6px 12px 24px;
}
.at-looks li {
  min-width: 0;
}
.at-looks li > button {
  display: block;
  width: 100%;
  margin-bottom: 4px;
  border-radius: 10px;
  outline-offset: 2px;
  box-shadow: 0 0 0 1px var(--at-edge);
}
.at-looks li > button:hover {
  box-shadow: 0 0 0 2px var(--at-accent);
}
.at-looks .at-row {
  gap: 2px;
  min-height: 30px;
}
.at-looks input {
  margin-right: 6px;
}
.at-looks strong {
  flex: 1;
}

/* Drawn at twice the size and shrunk, so that radii and shadows keep their proportions. */
.at-sample {
  position: relative;
  display: block;
  aspect-ratio: 16 / 10;
  overflow: clip;
  border-radius: inherit;
}
.at-sample-page {
  position: absolute;
  top: 0;
  left: 0;
  display: flex;
  flex-direction: column;
  gap: 16px;
  width: 200%;
  height: 200%;
  padding: 28px 32px;
  background: var(--backdrop, none), var(--bg, #fff);
  color: var(--text, #111);
  scale: 0.5;
  transform-origin: 0 0;
}
.at-sample-page img {
  position: absolute;
  top: 28px;
  right: 32px;
  max-width: 120px;
  height: 48px;
  object-fit: contain;
}
.at-sample-page b {
  display: -webkit-box;
  overflow: hidden;
  font: var(--heading-weight, 700) calc(16px * pow(var(--type-scale, 1.25), 3.4)) / 1.12 var(--font-display, inherit);
  letter-spacing: var(--heading-tracking, 0);
  text-shadow: var(--heading-shadow, none);
  text-transform: var(--heading-case, none);
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
.at-sample-button {
  flex: none;
  width: 120px;
  height: 36px;
  border: var(--border-width, 1px) solid var(--border);
  border-radius: var(--radius-control, var(--radius, 8px));
  background: linear-gradient(var(--on-accent) 0 0) center / 56px 6px no-repeat var(--accent);
  box-shadow: var(--shadow-control, none);
}
.at-sample-cards {
  display: flex;
  flex: 1;
  gap: max(var(--space, 16px), 12px);
  max-height: 104px;
  margin-top: auto;
}
.at-sample-cards i {
  flex: 1;
  border: var(--border-width, 1px) solid var(--border);
  border-radius: var(--radius, 8px);
  background:
    linear-gradient(var(--text) 0 0) 18px 20px / 40% 8px no-repeat,
    linear-gradient(var(--muted) 0 0) 18px 38px / 64% 4px no-repeat,
    var(--panel-fill, var(--panel));
  box-shadow: var(--shadow, none);
}

.at-tour {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  align-items: center;
  justify-content: flex-end;
  gap: 6px;
  margin: 0 12px 8px;
  padding: 6px 8px;
  border-radius: 10px;
  background: var(--at-raised);
  box-shadow: 0 0 0 1px var(--at-line);
}
.at-tour p {
  flex: 1 1 160px;
  min-width: 0;
  padding-left: 4px;
}

.at-tour p > strong:not(.at-clip) {
  flex: none;
}

.at-side .at-toolbar .at-search {
  width: 100%;
  max-width: none;
}
.at-tokens {
  min-width: 0;
  margin: 0;
  padding: 0 12px 12px;
  border: 0;
}
.at-token {
  display: grid;
  gap: 4px;
  padding: 6px 0;
}
.at-token code {
  overflow-wrap: anywhere;
}
.at-token-value {
  display: flex;
  align-items: center;
  gap: 6px;
  min-width: 0;
}
.at-token-value > svg {
  color: var(--at-muted);
}
.at-token .at-input {
  flex: 1;
  width: 0;
  min-height: 28px;
  padding: 3px 8px;
  font-size: 12px;
  text-overflow: ellipsis;
}
.at-token [type="range"] {
  width: 50%;
}
.at-token [data-fails="true"] {
  color: var(--at-danger);
}
.at-token [type="color"],
.at-brand-colour > span {
  flex: none;
  width: 26px;
  height: 26px;
  overflow: hidden;
  border-radius: 7px;
  box-shadow: 0 0 0 1px var(--at-edge);
  cursor: pointer;
}
.at-token [type="color"]::-webkit-color-swatch-wrapper {
  padding: 0;
}
.at-token [type="color"]::-webkit-color-swatch {
  border: 0;
}

.at-own-style {
  flex: none;
  padding: 0 12px 8px;
}
.at-own-style small {
  flex: 1;
}
.at-tour .at-own-style {
  flex-basis: 100%;
  padding: 0 0 0 4px;
}
.at-looks .at-thumbnail,
.at-look-dialog .at-thumbnail {
  display: block;
  width: 100%;
  overflow: clip;
  border-radius: 10px;
}
.at-dialog:has(.at-look-dialog) {
  width: min(1040px, 100vw - 32px);
  max-width: none;
}
.at-look-dialog {
  display: grid;
  grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
  align-items: start;
  gap: 20px;
}
.at-look-dialog > * {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 10px;
}
.at-look-dialog .at-thumbnail {
  box-shadow: 0 0 0 1px var(--at-edge);
}
.at-look-dialog .at-segmented {
  justify-self: start;
}
.at-look-dialog .at-roles {
  gap: 4px;
}
.at-roles label {
  display: grid;
  grid-template-columns: 104px 18px minmax(0, 1fr);
  align-items: center;
  gap: 8px;
}
.at-roles i[style] {
  height: 18px;
  border-radius: 5px;
  box-shadow: 0 0 0 1px var(--at-edge);
}
.at-roles .at-input {
  min-height: 28px;
  padding: 3px 8px;
  font-size: 12px;
}
@media (width < 720px) {
  .at-look-dialog {
    grid-template-columns: minmax(0, 1fr);
  }
}

.at-skipped {
  display: grid;
  gap: 12px;
  overflow-wrap: anywhere;
}
.at-skipped dd {
  color: var(--at-muted);
}

.at-brand-fields {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 10px;
}
.at-brand-colour {
  position: relative;
}
.at-brand-colour > span {
  position: absolute;
  right: 4px;
  bottom: 4px;
}
.at-brand-colour > span:has(:focus-visible) {
  outline: 2px solid var(--at-accent);
}
.at-brand-colour > span input {
  width: 100%;
  height: 100%;
  opacity: 0;
  cursor: pointer;
}
.at-brand-logos {
  flex-wrap: wrap;
}
.at-brand-logos img {
  max-width: 80px;
  height: 30px;
  object-fit: contain;
}
`;var qf=`.at-boards[data-grid="true"] {
  flex-wrap: wrap;
  align-content: flex-start;
  overflow: hidden auto;
}
.at-boards[data-grid="true"] figcaption {
  height: auto;
  min-height: 34px;
  container-type: inline-size;
}
.at-variant-caption {
  display: flex;
  align-items: center;
  gap: 4px;
  height: 30px;
  color: var(--at-text);
  font-size: 12px;
}
.at-variant-caption > .at-badge {
  flex: none;
}
.at-variant-caption > .at-badge:not([data-conflicts]) {
  margin-right: auto;
}
.at-variant-caption > .at-badge[data-conflicts],
.at-variant-caption > .at-badge[data-findings] {
  color: var(--at-warn);
}
.at-variant-caption > .at-badge[data-findings="0"] {
  color: var(--at-ok);
}
.at-variant-caption > .at-button {
  min-width: 26px;
  height: 26px;
}
@container (width < 400px) {
  .at-variant-caption > .at-button {
    padding: 0;
  }
  .at-variant-caption > :is(.at-button, .at-badge) span {
    display: none;
  }
}
/* The name and its marks share one row, and the buttons have the next. */
@container (width < 220px) {
  .at-variant-caption {
    flex-wrap: wrap;
    align-content: flex-start;
    row-gap: 0;
    height: auto;
    min-height: 46px;
    margin-bottom: 4px;
  }
  .at-variant-caption > strong {
    flex: 1 1 0;
  }
  .at-variant-caption::after {
    content: "";
    flex-basis: 100%;
  }
  .at-variant-caption > .at-button {
    order: 1;
  }
}
`;var jf=`/* How much of the top of a desktop window its own controls take. */
.at-root,
.at-overlay,
.at-inspector,
.at-floating {
  --at-title-bar: max(env(titlebar-area-height, 0px), var(--dsh-frame-top-clearance, 0px));
}
.at-root {
  --at-base: var(--dsw-alias-bg-base);
  --at-raised: var(--dsw-alias-bg-layer-2);
  --at-sunken: color-mix(in srgb, var(--at-text) 4%, var(--at-base));
  --at-hover: var(--dsw-alias-interactive-bg-hover);
  --at-line: var(--dsw-alias-border-l2);
  --at-edge: var(--dsw-alias-border-l3);
  --at-text: var(--dsw-alias-label-primary);
  --at-muted: var(--dsw-alias-label-secondary);
  --at-accent: var(--dsw-alias-state-business-primary);
  /* The harness's state colours are too light for small text until some of the text colour is mixed in. */
  --at-danger: color-mix(in srgb, var(--dsw-alias-state-error-primary) 80%, var(--at-text));
  --at-warn: color-mix(in srgb, var(--dsw-alias-state-warn-primary) 55%, var(--at-text));
  --at-ok: color-mix(in srgb, var(--dsw-alias-state-success-primary) 65%, var(--at-text));
  --at-shadow: 0 0 0 1px var(--at-line), 0 8px 28px var(--dsw-alias-bg-mask-2);
  position: relative;
  color: var(--at-text);
  font-size: 13px;
  line-height: 20px;
}
:where(.at-root, .at-root *) {
  box-sizing: border-box;
}
:where(.at-root) :where(h2, h3, p, ul, ol, dl, dd, figure) {
  margin: 0;
  padding: 0;
  list-style: none;
}
:where(.at-root) :where(button, input, select, textarea) {
  margin: 0;
  padding: 0;
  border: 0;
  background: none;
  color: inherit;
  font: inherit;
  text-align: inherit;
}
:where(.at-root) :where(button:enabled, select, summary) {
  cursor: pointer;
}
:where(.at-root) :where(h2) {
  font-size: 15px;
  font-weight: 600;
  line-height: 22px;
}
:where(.at-root) :where(h3, strong) {
  font-size: inherit;
  font-weight: 600;
}
:where(.at-root) :where(small) {
  color: var(--at-muted);
  font-size: 12px;
  line-height: 17px;
}
:where(.at-root) :where(code) {
  font-family: var(--ds-font-family-code);
  font-size: 12px;
}
:where(.at-root) :where(input, progress) {
  accent-color: var(--at-accent);
}
:where(.at-root) :focus-visible {
  outline: 2px solid var(--at-accent);
  outline-offset: -1px;
}
.at-root [data-keeps-focus]:focus-visible {
  outline: none;
}

.at-row {
  display: flex;
  align-items: center;
  gap: 6px;
  min-width: 0;
}
.at-muted {
  color: var(--at-muted);
}
.at-warning {
  color: var(--at-warn);
}
.at-clip {
  display: block;
  min-width: 0;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.at-unseen {
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: hidden;
  clip-path: inset(50%);
}
.at-scroll {
  flex: 1;
  min-width: 0;
  min-height: 0;
  overflow: auto;
  overscroll-behavior: contain;
}
.at-marker {
  height: 400px;
  margin-top: -400px;
  pointer-events: none;
}
.at-icon {
  flex: none;
  fill: none;
  stroke: currentColor;
  stroke-width: 1.75;
  stroke-linecap: round;
  stroke-linejoin: round;
}
.at-spin {
  animation: at-spin 0.9s linear infinite;
}
.at-badge {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 4px;
  padding: 0 7px;
  border-radius: 9px;
  background: var(--at-hover);
  color: var(--at-muted);
  font-size: 11px;
  line-height: 18px;
}
.at-error,
small.at-error {
  display: flex;
  gap: 6px;
  color: var(--at-danger);
  overflow-wrap: anywhere;
}
.at-error .at-icon {
  margin-top: 2px;
}
.at-banner {
  display: flex;
  flex: none;
  align-items: center;
  gap: 8px;
  padding: 8px 16px;
  background: var(--dsw-alias-state-business-tertiary);
}

.at-toolbar {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px;
  padding: 8px 12px;
}
.at-toolbar-note {
  flex: 1 1 0;
  font-size: 12px;
}

.at-empty {
  display: flex;
  flex: 1;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 6px;
  min-width: 0;
  padding: 24px;
  text-align: center;
}
.at-empty p {
  max-width: 420px;
  color: var(--at-muted);
  overflow-wrap: anywhere;
  text-wrap: pretty;
}
.at-empty .at-row {
  margin-top: 10px;
}
.at-empty-icon {
  display: grid;
  width: 48px;
  height: 48px;
  margin-bottom: 8px;
  place-items: center;
  border-radius: 14px;
  background: var(--at-hover);
  color: var(--at-muted);
}
/* A wait that ends at once shows nothing. */
.at-loading {
  color: var(--at-muted);
  animation: at-appear 0.2s 0.3s both;
}

@keyframes at-spin {
  to {
    rotate: 1turn;
  }
}
@keyframes at-appear {
  from {
    opacity: 0;
  }
}
@media (prefers-reduced-motion: reduce) {
  .at-spin {
    animation-duration: 3s;
  }
}

.at-markdown {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
  overflow-wrap: anywhere;
  white-space: normal;
}

.at-markdown :is(h1, h2, h3, h4, h5, h6) {
  font-size: inherit;
  font-weight: 600;
}

.at-root .at-markdown :is(ul, ol) {
  display: block;
  padding: 0 0 0 18px;
  list-style: revert;
}

.at-root .at-markdown li {
  display: list-item;
}

.at-markdown pre {
  white-space: pre-wrap;
}

.at-markdown :is(th, td) {
  padding-right: 12px;
  text-align: left;
}
`;var Vf=`.at-button {
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 6px;
  min-width: 30px;
  height: 30px;
  border-radius: 8px;
  font-weight: 500;
  white-space: nowrap;
}
.at-button:has(span) {
  padding: 0 11px;
}
.at-button[data-kind="quiet"] {
  color: var(--at-muted);
}
.at-button[data-kind="outline"] {
  background: var(--at-raised);
  box-shadow: inset 0 0 0 1px var(--at-edge);
}
.at-button:is(:enabled:hover, [aria-expanded="true"]) {
  background: var(--at-hover);
  color: var(--at-text);
}
.at-button[data-kind="primary"] {
  background: var(--dsw-alias-button-primary-fill);
  color: var(--dsw-alias-label-primary-foreground);
}
.at-button[data-kind="primary"]:enabled:hover {
  background: var(--dsw-alias-button-primary-hover);
  color: var(--dsw-alias-label-primary-foreground);
}
.at-button[data-kind="danger"],
.at-button[data-kind="danger"]:enabled:hover {
  background: var(--at-danger);
  color: var(--dsw-alias-label-primary-foreground);
}
.at-button[aria-pressed="true"],
.at-button[aria-pressed="true"]:enabled:hover {
  background: var(--dsw-alias-state-business-tertiary);
  box-shadow: inset 0 0 0 1px var(--at-accent);
  color: var(--at-text);
}
.at-button:is([data-kind="primary"], [data-kind="danger"]):focus-visible {
  outline-offset: 2px;
}
.at-button:disabled {
  opacity: 0.4;
}
.at-button[aria-busy="true"] {
  cursor: progress;
}

.at-segmented {
  display: inline-flex;
  flex: none;
  padding: 2px;
  border-radius: 9px;
  background: var(--at-hover);
}
.at-segmented label {
  position: relative;
  display: grid;
  min-width: 30px;
  height: 26px;
  padding: 0 9px;
  place-items: center;
  border-radius: 7px;
  color: var(--at-muted);
  font-size: 12px;
  white-space: nowrap;
}
.at-segmented label:has(.at-icon) {
  padding: 0;
}
.at-segmented label:hover {
  color: var(--at-text);
}
.at-segmented label:has(:checked) {
  background: var(--dsw-alias-bg-layer-3);
  box-shadow: 0 0 0 1px var(--at-line);
  color: var(--at-text);
}
.at-segmented input,
.at-select select {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  opacity: 0;
  cursor: pointer;
}
:is(.at-segmented label, .at-select, .at-search):has(:focus-visible) {
  outline: 2px solid var(--at-accent);
  outline-offset: -1px;
}

.at-select {
  position: relative;
  display: inline-flex;
  align-items: center;
  gap: 6px;
  min-width: 0;
  max-width: 220px;
  height: 30px;
  padding: 0 8px;
  border-radius: 8px;
  font-weight: 500;
}
.at-select:hover {
  background: var(--at-hover);
}
.at-select > span {
  flex: 1;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.at-select .at-icon {
  color: var(--at-muted);
}
.at-select select {
  background: var(--at-raised);
}

.at-tabs {
  display: flex;
  min-width: 0;
  overflow-x: auto;
  scrollbar-width: none;
  gap: 2px;
}
.at-tabs button {
  flex: none;
  height: 30px;
  padding: 0 11px;
  border-radius: 8px;
  color: var(--at-muted);
  font-weight: 500;
}
.at-tabs button:hover {
  color: var(--at-text);
}
.at-tabs [aria-selected="true"] {
  background: var(--at-hover);
  color: var(--at-text);
}

.at-search {
  display: flex;
  flex: 0 1 220px;
  align-items: center;
  gap: 6px;
  min-width: 110px;
  height: 30px;
  padding: 0 9px;
  border-radius: 8px;
  background: var(--at-raised);
  box-shadow: inset 0 0 0 1px var(--at-edge);
  color: var(--at-muted);
}
.at-search input {
  flex: 1;
  width: 0;
  outline: 0;
  color: var(--at-text);
}
.at-root ::placeholder {
  color: var(--dsw-alias-label-tertiary);
}

.at-field {
  display: grid;
  gap: 4px;
  min-width: 0;
}
.at-field > :first-child {
  color: var(--at-muted);
  font-size: 12px;
}
.at-input,
.at-field .at-select {
  width: 100%;
  max-width: none;
  min-height: 34px;
  padding: 7px 10px;
  border-radius: 8px;
  box-shadow: inset 0 0 0 1px var(--at-edge);
  font-weight: 400;
}
.at-range {
  width: 110px;
  accent-color: var(--at-muted);
}

.at-switch {
  flex: none;
  width: 36px;
  height: 20px;
  padding: 2px;
  border-radius: 10px;
  background: var(--dsw-alias-label-tertiary);
}
.at-switch::before {
  display: block;
  width: 16px;
  height: 16px;
  border-radius: 50%;
  background: var(--at-base);
  content: "";
  transition: translate 0.12s;
}
.at-switch[aria-checked="true"] {
  background: var(--at-accent);
}
.at-switch[aria-checked="true"]::before {
  translate: 16px;
}
.at-switch:focus-visible {
  outline-offset: 2px;
}
.at-sign-in {
  display: flex;
  flex-wrap: wrap;
  gap: 4px 6px;
  align-items: center;
}
.at-sign-in > small {
  flex: 1 1 60px;
}
`;var Uf=`.at-popover {
  inset: auto;
  width: max-content;
  min-width: 180px;
  max-width: calc(100vw - 12px);
  margin: 0;
  padding: 4px;
  border: 0;
  border-radius: 12px;
  background: var(--at-raised);
  box-shadow: var(--at-shadow);
  color: inherit;
}
.at-menu-item {
  display: flex;
  align-items: center;
  gap: 10px;
  width: 100%;
  min-width: 0;
  padding: 6px 10px;
  border-radius: 8px;
}
.at-menu-item > .at-icon {
  opacity: 0.75;
}
.at-menu-item:enabled:hover {
  background: var(--at-hover);
}
.at-menu-item:disabled {
  opacity: 0.4;
}
.at-menu-item[data-danger="true"] {
  color: var(--at-danger);
}

.at-dialog {
  width: min(420px, 100vw - 24px);
  max-width: none;
  padding: 20px;
  border: 0;
  border-radius: 16px;
  background: var(--at-raised);
  box-shadow: var(--at-shadow);
  color: inherit;
  font-weight: 400;
}
.at-dialog::backdrop {
  background: var(--dsw-alias-bg-mask-1);
}
.at-dialog form {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 14px;
}
.at-dialog h2 {
  overflow-wrap: anywhere;
}
.at-dialog form > p:not(.at-error) {
  color: var(--at-muted);
}
.at-dialog progress {
  width: 100%;
}
.at-dialog footer {
  display: flex;
  justify-content: flex-end;
  gap: 8px;
  margin-top: 4px;
}

.at-toasts {
  position: absolute;
  inset: auto 12px 20px;
  z-index: 6;
  display: flex;
  justify-content: center;
  pointer-events: none;
}
.at-toast {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: flex-end;
  gap: 6px 8px;
  max-width: 680px;
  padding: 6px 6px 6px 14px;
  border-radius: 12px;
  background: var(--at-raised);
  box-shadow: var(--at-shadow);
  pointer-events: auto;
}
.at-toast > span {
  flex: 1 1 200px;
  max-height: 100px;
  margin-right: 4px;
  overflow: hidden;
  overflow-wrap: anywhere;
}
.at-toast[data-error="true"] {
  flex-wrap: nowrap;
}
.at-toast > .at-icon {
  color: var(--at-danger);
}

.at-floating {
  --width: min(420px, 100vw - 16px);
  --height: min(720px, 100dvh - 16px - var(--at-title-bar));
  position: fixed;
  top: clamp(8px + var(--at-title-bar), var(--y), 100dvh - var(--height) - 8px);
  left: clamp(8px, var(--x), 100vw - var(--width) - 8px);
  z-index: 100;
  display: flex;
  flex-direction: column;
  width: var(--width);
  height: var(--height);
  overflow: clip;
  border-radius: 16px;
  outline: 0;
  background: var(--at-raised);
  box-shadow: var(--at-shadow);
  pointer-events: auto;
}
.at-floating > header {
  display: grid;
  flex: none;
  grid-template-columns: 1fr auto 1fr;
  align-items: center;
  padding: 8px 8px 4px 16px;
  cursor: grab;
  touch-action: none;
  user-select: none;
}
.at-floating > header > .at-button {
  cursor: inherit;
}
.at-floating > header > .at-row {
  justify-self: end;
  gap: 0;
}

.at-field > .at-select {
  justify-content: space-between;
  max-width: none;
  padding: 0 10px;
  box-shadow: inset 0 0 0 1px var(--at-edge);
  font-weight: 400;
}
`;var Kf=`.at-sidebar-button {
  position: relative;
  display: flex;
  flex: none;
  align-items: center;
  gap: 8px;
  width: calc(100% + 4px);
  height: 42px;
  box-sizing: border-box;
  margin: 0 -2px;
  padding: 0 10px 0 8px;
  border: 0;
  border-radius: 12px;
  background: none;
  color: var(--dsw-alias-label-primary);
  font: inherit;
  font-size: 14px;
  cursor: pointer;
}
.at-sidebar-button:hover {
  background: var(--dsw-alias-interactive-bg-hover);
}
.at-sidebar-button[data-wide="false"] {
  justify-content: center;
  width: 36px;
  height: 36px;
  margin: 0;
  padding: 0;
  border-radius: 50%;
}

/* The harness sets its footer's buttons in a row, which leaves no room for two with labels. */
:has(> [data-slot="sidebar.footer.action"] .at-sidebar-button) {
  flex-direction: column;
}
.at-count {
  min-width: 18px;
  box-sizing: border-box;
  margin-left: auto;
  padding: 0 5px;
  border-radius: 9px;
  background: var(--dsw-alias-button-primary-fill);
  color: var(--dsw-alias-label-primary-foreground);
  font-size: 11px;
  font-weight: 600;
  line-height: 18px;
  text-align: center;
}
[data-wide="false"] > .at-count {
  position: absolute;
  top: -2px;
  right: -4px;
}
`;var Qf=[jf,Vf,Uf,Hf,Bf,Ff,qf,If,Wf,Df,zf,$f,_f,Lf,Mf,Ef,Af,Kf,Tf,Of,Pf].join("");var Hr=require("react/jsx-runtime"),Zv=["slots","locale"];async function eb(e){e.effect(()=>{let r=Object.assign(document.createElement("style"),{textContent:Qf});return document.head.append(r),()=>r.remove()});let t=()=>Y.set(e.locale.getSnapshot().active.startsWith("zh")?"zh":"en");t(),e.effect(()=>e.locale.register(Rs,{en:qr,zh:zn})),e.effect(()=>e.locale.subscribe(t));let o=await yf();if(o.length===0)return tb(e,t);uo(e,"sidebar.footer.action",{id:"atelier-originals",order:20},({wide:r})=>(0,Hr.jsx)(vf,{originals:o,wide:r}))}function tb(e,t){function o({sessionId:i,isBesideChat:s}){let l=(0,Gf.useMemo)(()=>pc(e,i),[i]);return(0,Hr.jsx)(Cf,{conversation:l,isBesideChat:s},i)}let a=()=>(t(),n("studio"));uo(e,"conversation.view",{id:"design-studio",order:20,label:a,inject:i=>({sessionId:i})},o);let r=cc(e,"design-studio",{title:a,description:()=>n("studio.panel"),icon:()=>(0,Hr.jsx)(F,{name:"layout-template",size:20}),component:({sessionId:i})=>(0,Hr.jsx)(o,{sessionId:i,isBesideChat:!0})});lc(e,({sessionId:i,turn:s})=>(0,Hr.jsx)(Rf,{session:i,turn:s.turn,onOpen:r},i)),Ps.set(i=>dc(e,i)),uo(e,"settings.section",{id:"design-studio",order:25,label:a},Nf),uo(e,"sidebar.footer.action",{id:"atelier-designs",order:20},ff),uo(e,"shell.overlay",{id:"atelier-designs"},hf),uo(e,"sidebar.footer.action",{id:"atelier-palate",order:21},Lu),uo(e,"shell.overlay",{id:"atelier-palate"},zu),uo(e,"shell.overlay",{id:"atelier-inspector"},fp),e.effect(Dc),e.effect(dd),e.effect(Ud)}
return module.exports}});
