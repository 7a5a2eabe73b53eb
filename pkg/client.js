window.__ModuleLoader__.load({id:"dsh-atelier",factory(require){var module={exports:{}};
"use strict";var wr=Object.defineProperty;var Jl=Object.getOwnPropertyDescriptor;var Yl=Object.getOwnPropertyNames;var Zl=Object.prototype.hasOwnProperty;var Xl=(e,t)=>{for(var a in t)wr(e,a,{get:t[a],enumerable:!0})},ed=(e,t,a,n)=>{if(t&&typeof t=="object"||typeof t=="function")for(let r of Yl(t))!Zl.call(e,r)&&r!==a&&wr(e,r,{get:()=>t[r],enumerable:!(n=Jl(t,r))||n.enumerable});return e};var td=e=>ed(wr({},"__esModule",{value:!0}),e);var op={};Xl(op,{apply:()=>tp,inject:()=>ep});module.exports=td(op);var Bl=require("react");var wa=(()=>{let e=new URL(".",document.baseURI).href,t=e.indexOf("/design-studio/",location.protocol.length+2);return`${t<0?e:e.slice(0,t+1)}design-studio/`})(),Ct=class extends Error{code;constructor(t,a){super(a.replace(`${t}: `,"")),this.code=t}};function be(e){if(e instanceof Ct)return e;let{name:t,message:a}=e;return new Ct(t==="AbortError"?"CANCELLED":"OFFLINE",a)}function mn(e,t){let a=Object.entries(t).filter(n=>n[1]!==void 0);return`${wa}${e}${a.length>0?`?${new URLSearchParams(a)}`:""}`}function kr(e){return e.split("/").map(encodeURIComponent).join("/")}function Ro({slug:e,shelf:t},a,n){return mn(`${e}/${kr(a)}`,{w:t,v:n})}function un(e,{session:t,shelf:a},n={}){return mn(`__api/${e}`,{session:t,w:a,...n})}function Nr(e,t){if(e!==200)throw new Ct("OFFLINE",`The harness answered with status ${e}. ${t.slice(0,200)}`);let a=JSON.parse(t);if(!a.ok)throw new Ct(a.code,a.error);return a.data}function fn(e,t,a,{signal:n,job:r,detached:i}={}){let s=JSON.stringify(t,(l,p)=>typeof p=="string"?p.toWellFormed():p);return fetch(un(e,a,{job:r,detached:i?"":void 0}),{method:"POST",body:s,signal:n})}async function F(e,t,a={},n){let r=await fn(e,t,a,n);return Nr(r.status,await r.text())}function S(e,t,a,n){return F(t,{...a,slug:e.slug},e,n)}async function rt(e,t,a,n){let r=await fn(t,{...a,slug:e.slug},e,n);return r.ok&&r.headers.get("content-type")!=="application/json"?r.blob():Nr(r.status,await r.text())}function gn(e,t,a,n){let r=new XMLHttpRequest,i=new Promise((s,l)=>{r.onload=s,r.onerror=()=>l(new Ct("OFFLINE","The upload did not reach the harness.")),r.onabort=()=>l(a.reason)});return r.upload.onprogress=({loaded:s,total:l})=>n(s/l),a.addEventListener("abort",()=>r.abort()),r.open("POST",un("asset_upload",e,{input:JSON.stringify({slug:e.slug,name:t.name})})),r.send(t),i.then(()=>Nr(r.status,r.responseText))}var Sr="dsh-atelier";function Vt(e,t,a,n){e.slots.inject(t,()=>e.slots.register({...a,name:t,locale:Sr},n))}function hn(e,t){return{id:t,async send(a){let n=await e.get("sessions")?.binding(t)?.session.prompt([{type:"text",text:a}],"queue");if(!n?.ok)throw new Ct("UNAVAILABLE",n?.error?.message??"The conversation did not take the message.")}}}async function yn(e){document.querySelector('[data-slot="sidebar.settings"] button[aria-haspopup="dialog"]')?.click();for(let t=0;t<30;t++){let n=[...document.querySelectorAll('[role="dialog"] nav button')].find(({textContent:r})=>r.trim()===e);if(n?.click(),n)return!0;await new Promise(requestAnimationFrame)}return!1}var bn=require("react"),ge=class{#e;#t=new Set;constructor(t){this.#e=t}get=()=>this.#e;subscribe=t=>(this.#t.add(t),()=>this.#t.delete(t));set(t){if(t!==this.#e){this.#e=t;for(let a of[...this.#t])a()}}patch(t){this.set({...this.#e,...t})}};function R(e){return(0,bn.useSyncExternalStore)(e.subscribe,e.get)}var vn={cancel:"Cancel",close:"Close",create:"Create",delete:"Delete","delete.ask":"Delete {name}?",dismiss:"Dismiss",failed:"This could not be loaded",files:"1 file|{count} files",loading:"Loading","menu.of":"Actions for {name}",name:"Name",noMatch:"Nothing matches","noMatch.text":"Try other words, or another filter.",open:"Open {name}",redo:"Redo",retry:"Try again",save:"Save",saved:"Saved",settings:"Settings",today:"Today {time}",undo:"Undo","error.OFFLINE":"The harness did not answer. If the plugin was just updated, restart the harness.","error.INVALID_ARGUMENT":"That input cannot be used.","error.INVALID_SLUG":"Use lower-case letters, digits and hyphens.","error.INVALID_PATH":"That path cannot be used.","error.PATH_ESCAPES":"That path leads out of the design.","error.UNKNOWN_DESIGN":"That design is gone.","error.UNKNOWN_SNAPSHOT":"That version is gone.","error.NOT_FOUND":"It was not found.","error.ALREADY_EXISTS":"That name is taken.","error.NOT_TEXT":"Save the file as UTF-8.","error.TOO_LARGE":"It is over the limit.","error.CHANGED":"The file has changed, so nothing was saved.","error.NOTHING_TO_DO":"There is nothing to do.","error.DESIGN FROZEN":"The design is frozen.","error.FORBIDDEN":"That is not allowed.","error.DAMAGED":"A file is damaged.","error.DISK_FULL":"The disk is full.","error.NO_PERMISSION":"Permission was denied.","error.BUSY":"It is in use. Try again.","error.UNAVAILABLE":"That is not available.","error.IO_ERROR":"The system refused.","error.INTERNAL":"The studio failed. Try again.","panel.move":"Move the panel, by dragging or with the arrow keys","originals.title":"Atelier is off","originals.text":"A plugin that Atelier replaces is still installed, and the two would overwrite each other's work. Remove it and restart the harness. Your designs and your palate are kept."};var xn={"tab.handoff":"Handoff",freeze:"Finish & freeze design","freeze.go":"Freeze","freeze.text":"The mockup becomes read-only, and its brief, tokens and captures are packed for whoever builds it. Only you can thaw it.","freeze.target":"Build it in","freeze.custom":"Another folder…","freeze.path":"Folder","freeze.note":"Note for the implementer (optional)","freeze.missing":"It is frozen, but the handoff lacks something.","frozen.target":"Frozen and read-only. It is to be built in {target}.","frozen.damaged":"Its freeze record is damaged, so it counts as frozen. Thaw it to go on.",thaw:"Thaw","thaw.title":"Thaw {slug}?","thaw.text":"You and the agent can change it again. The next freeze lists what changed since this one.",drift:"1 file has changed since the freeze.|{count} files have changed since the freeze.","drift.show":"Show changes","drift.restore":"Put back the frozen state","handoff.frozen":"Frozen · {when}","handoff.folder":"The handoff is in",verify:"Verify","verify.source":"The implementation's local URL, or its HTML file","verify.none":"Does the build match?","verify.none.text":"Once it is built, verify it here or ask the agent to. You get a score, each difference, and both pages under a slider.","verify.match":"{percent}% match","verify.same":"No differences.","verify.wipe":"Wipe","verify.diff":"Pixel difference","verify.frozen":"Design","verify.built":"Build","verify.missing":"Missing","verify.extra":"Extra","verify.style":"Style","verify.text":"Wording","verify.position":"Position","verify.data":"Other data","reason.freeze":"Frozen","handoff.drift":"Changed files","handoff.verified":"Comparison","verify.of":"{source} against {page}"};var wn={inspect:"Inspect",inspector:"Preset inspector","inspector.reload":"Reload","inspector.default":"default","inspector.against":"Compare with","inspector.againstOne":"vs {name}","inspector.search":"Search the prompt and tools","inspector.filter":"Filter","inspector.skipped":"{name} could not be read, and is left out: {reason}","inspector.noPresets":"This profile has no agent presets","inspector.noPresets.text":"Its patch layers can still be read.","inspector.export":"Copy or export","inspector.copy":"Copy the system prompt","inspector.markdown":"Export as Markdown","inspector.json":"Export as JSON","face.model":"Model input","face.cost":"Cost","face.compare":"Compare","face.tree":"Plugin tree","face.layers":"Patch layers","model.sections":"System prompt","model.contexts":"Contexts","model.tools":"Tools","model.rows":"Plugin rows","model.sources":"Sources","model.silent":"Registered, but with nothing to say here: {names}","model.later":"Assembled for {model} in {folder}. A real request also carries the conversation, and adds as messages the contexts' current text, the workspace's instruction files and its skills.","model.scan":"This preset cannot be assembled. The names below come from a scan of its source, and may be wrong. {reason}","model.mountOnly":"The dry run failed, so this is the preset alone, without a model or a folder. {reason}","owner.unknown":"unknown plugin","owner.inferred":"{name} (inferred)","cost.total":"About {tokens} tokens, {characters} characters.","cost.against":"{difference} against {name}.","cost.tokens":"{count} tokens","cost.tokens.title":"Tokens","cost.method":"An estimate by DeepSeek's rule of thumb: 0.3 tokens for an ASCII character, 0.6 for any other. A tool counts as its JSON. The thin bar is the other preset.","cost.byPlugin":"By plugin","cost.bySection":"By section","cost.byTool":"By tool","compare.summary":"From {from} to {to}: {difference} tokens.","compare.same":"They are the same","compare.alone":"There is no second preset","compare.rowsOnly":"Only the plugin rows can be compared. {reason}","tree.profile":"Profile","tree.expand":"Expand all","tree.collapse":"Collapse all","layers.text":"In the order in which the harness applies them; a later layer wins. The launcher adds a few patches of its own afterwards, which are in no file.","layers.counts":"Patches: {patches} · operations: {ops}","layers.all":"Show all {count}","fact.kind":"Kind","fact.order":"Order","fact.origin":"Origin","fact.source":"Plugin","fact.characters":"Characters","fact.status":"Status","fact.text":"Text","fact.appears":"Appears in","fact.appears.check":"Check every preset","fact.description":"Description","fact.parameters":"Parameters","fact.schema":"JSON schema","fact.package":"Package","fact.version":"Version","fact.condition":"Disabled if","fact.scanned":"Tools, by a scan","fact.folder":"Folder","fact.file":"File","fact.config":"Config","fact.trail":"Trail","fact.effect":"Effect","fact.reason":"Reason","fact.after":"The row afterwards","term.identity":"identity","term.persona":"persona","term.tool":"tool guidance","term.skills":"skills","term.skill":"skill","term.instructions":"instructions","term.context":"context","term.capability":"capability","term.ui":"UI","term.other":"other","term.group":"group","term.preset":"this preset","term.deployment":"the whole profile","term.package":"a scan","term.complete":"replaces the rest","term.required":"required","term.enabled":"enabled","term.disabled":"disabled","term.conditional":"conditional","term.stopped":"not running","term.added":"added","term.removed":"removed","term.changed":"changed","term.insert":"insert","term.patch":"patch","term.remove":"remove","term.replace":"replace","term.disable":"disable","term.enable":"enable","term.change":"change","term.touch":"no effect","term.skipped":"skipped","term.bundle":"bundle","term.profile":"profile","term.home":"home","term.overlay":"--patch"};var kn={palate:"Palate","palate.pending":"{count} waiting","palate.more":"Show more","palate.candidates":"Candidates","palate.principles":"Principles","palate.examples":"Examples","palate.reviews":"Reviews","palate.packs":"Packs","palate.examples.detail":"{good} good, {bad} bad","palate.reviews.detail":"{count} helpful","palate.first":"Teach it your taste","palate.first.text":"The palate holds what you like and why, and the agent critiques by it. What the agent proposes waits here for your decision. To start, paste this into a chat:","palate.first.prompt":"Save this to my palate as a bad example: a dashboard whose twelve KPI cards all weigh the same, so nothing stands out. Then review a dashboard with one revenue figure and a small trend chart against my palate, and say which principles you used.","palate.first.copy":"Copy the prompt","palate.copied":"Copied.","palate.clear":"Nothing is waiting","palate.clear.text":"Show the agent a design and ask it to analyse it for your palate. Its proposals appear here.","palate.decided":"Decided: {accepted} accepted, {rejected} rejected","palate.accept":"Accept|Accept all {count}","palate.reject":"Reject|Reject all {count}","palate.accept.done":"Added to your palate.|{count} added to your palate.","palate.reject.done":"Rejected. It stays on record.|{count} rejected. They stay on record.","palate.reword":"Reword","palate.confidence":"Confidence: {level}","palate.reason":"Why","palate.verdict":"Verdict","palate.category":"Category","palate.tags":"Tags, separated by commas","palate.applies":"Applies","palate.everywhere":"In every workspace","palate.onlyIn":"Only in {name}","palate.edit":"Edit","palate.retire":"Retire","palate.retired":"Retired. Reviews no longer use it.","palate.revive":"Bring back","palate.revived":"It is back in use.","palate.showRetired":"Show the retired ones","palate.noneRetired":"Nothing has been retired","palate.principles.search":"Search principles","palate.examples.search":"Search examples","palate.tally":"{accepted} accepted, {rejected} rejected","palate.evidence":"Evidence {count}","palate.noReviews":"No reviews yet","palate.noReviews.text":"Ask the agent to review a design against your palate.","palate.review":"Review {id}","palate.principleCount":"1 principle|{count} principles","palate.noPrecedent":"No example was relevant.","palate.rate":"Give feedback","palate.rate.accepted":"It was right here","palate.rate.rejected":"It was wrong here","palate.rate.final":"A review takes feedback once.","palate.outcome":"Did it help?","palate.note":"Note","palate.packs.text":"Abstractions of two well-known styles, with invented examples. A pack counts only in reviews that name its tag.","palate.apply":"Apply","palate.apply.text":"Adds {principles} principles and {examples} examples","palate.share":"Export or import","palate.export":"Export as a file","palate.import":"Import a file as candidates","palate.imported":"{staged} are waiting for your decision. {skipped} were already known.","pack.apple-product-storytelling":"Apple-style product storytelling","pack.apple-product-storytelling.text":"One product at a time, shown rather than described, in a calm sequence.","pack.x-direct-utility":"X-style direct utility","pack.x-direct-utility.text":"A stark identity, one clear way in, and everything else kept quiet.","word.example":"Example","word.principle":"Principle","word.good":"Good","word.bad":"Bad","word.note":"Note","word.accepted":"Accepted","word.rejected":"Rejected","word.applied":"Applied","word.helpful":"Helpful","word.mixed":"Mixed","word.unhelpful":"Unhelpful","word.aligned":"Aligned","word.conflicts":"Conflicts","word.insufficient_evidence":"Too little to tell","word.reference_only":"For reference only","word.active_palate":"In your palate","word.panel":"In this panel","word.agent":"Through the agent","word.high":"high","word.medium":"medium","word.low":"low","word.hierarchy":"Hierarchy","word.typography":"Typography","word.color":"Colour","word.spacing":"Spacing","word.interaction":"Interaction","word.imagery":"Imagery","word.content":"Content","word.motion":"Motion","word.accessibility":"Accessibility","word.other":"Other","word.contrast":"Contrast","word.alignment":"Alignment","word.consistency":"Consistency","word.affordance":"Affordance","word.proximity":"Proximity","word.feedback":"Feedback","word.clarity":"Clarity","word.originality":"Originality","word.conversion":"Conversion","word.narrative":"Narrative","word.product-storytelling":"Storytelling","palate.principles.detail":"{count} with a check"};var Nn={"tab.agent":"Agent","tab.review":"Review","pin.designAgent":"Make external agent do it","pin.blind":"The model cannot see the page. It gets the source line and styles, so say it in words.","review.snapshot":"Capture and audit","review.save":"Save the capture","review.capture":"The page as the browser drew it","review.findings":"Findings","review.clean":"No findings","review.clean.text":"All that could be measured on this device passes. The audit runs again after every change.","review.show":"Show it in the preview","review.back":"Back to Review","review.places":"{count} places","review.choose":"Fix finding {number}","review.fix":"Ask the agent to fix {count}","review.unmeasured":"Could not be measured","review.waived":"Waived in the source","severity.error":"Error","severity.warning":"Warning","severity.note":"Note","rule.contrast":"Low contrast","rule.overflow":"Scrolls sideways","rule.clipped-text":"Text is cut off","rule.tap-target":"Too small to tap","rule.focus-visible":"No focus ring","rule.fake-control":"Not a real control","rule.image-alt":"No alt text","rule.control-name":"Unnamed control","rule.reduced-motion":"Ignores reduced motion","rule.small-text":"Small text","rule.line-length":"Long lines","rule.type-scale":"Many type sizes","rule.spacing-grid":"Off the grid","rule.off-token-color":"Colour is not a token","rule.broken-reference":"Does not load","rule.script-error":"Script error","rule.mockup-rules":"More than a mockup","rule.secret":"Possible secret",metrics:"Fingerprint","metrics.sizes":"Type sizes","metrics.families":"Families","metrics.colors":"Colours","metrics.radii":"Radii","metrics.spacing":"Spacing","metrics.contrast":"Lowest contrast",verdict:"Vision review","verdict.ask":"Ask for a verdict","verdict.none":"Nobody has looked","verdict.waiting":"A model is looking","verdict.GOOD":"Good","verdict.POOR":"Poor","verdict.stale":"Edited since","verdict.blind":"This model takes no images. Choose one that does, or add an OpenRouter key in Settings. The audit needs neither.","verdict.by.harness":"The capture goes to the conversation's own model.","verdict.by.openrouter":"The capture goes to OpenRouter.","route.harness":"The conversation's model",agent:"Design agent","agent.empty":"A second agent, with a chat of its own. It can change only this design, and each turn is a version that you can undo.","agent.message":"Message the design agent","agent.send":"Send","agent.stop":"Stop","agent.working":"Thinking","agent.steps":"1 step|{count} steps","agent.fromMain":"From the main agent","agent.images":"1 image|{count} images","agent.attach":"Attach images","agent.detach":"Remove this image","agent.blind":"This model takes no images.","agent.notImage":"{name} is not an image that can be read.","pref.seeing":"Capture and review","pref.browser":"Browser","pref.browser.text":"The path of Chrome, Edge or Chromium.","pref.browser.auto":"Find it automatically","pref.width":"Capture width","pref.width.text":"When the agent names no device. From 640 to 2,560 px.","pref.height":"Capture height","pref.height.text":"From 720 to 3,000 px.","pref.route":"Who reviews","pref.route.sees":"The default model, {model}, takes images.","pref.route.blind":"The default model, {model}, takes no images.","pref.route.auto":"Own model, then OpenRouter","pref.route.harness":"Own model only","pref.route.openrouter":"OpenRouter only","pref.strictness":"Strictness","pref.strictness.strict":"Strict","pref.strictness.balanced":"Balanced","pref.strictness.lenient":"Lenient","pref.preset":"Design agent's preset","pref.preset.default":"The harness's default","pref.key":"API key","pref.key.text":"Kept in the harness's credential store, and never shown again.","pref.key.set":"A key is stored.","pref.key.fixed":"It comes from the environment.","pref.key.remove":"Remove the key","pref.models":"Vision models","pref.models.text":"Tried in order. Separate them with commas.","pref.effort":"Reasoning effort","pref.effort.auto":"Automatic","pref.effort.off":"Off","pref.effort.low":"Low","pref.effort.medium":"Medium","pref.effort.high":"High","pref.effort.max":"Highest","pref.maxTokens":"Longest answer, in tokens","pref.baseUrl":"Address","pref.baseUrl.text":"The key is sent here. Only you can change it.","pref.unconfirmed":"The earlier plugin's settings send the key to {url}. OpenRouter is off until you decide.","pref.unconfirmed.use":"Send it there","pref.unconfirmed.drop":"Ignore it"};var Sn={studio:"Design Studio",design:"Design",designs:"Designs","design.new":"New design","design.duplicate":"Duplicate design","design.menu":"Design actions","design.zip":"Download zip","design.export":"Export page as one file","design.reveal":"Show in folder","design.delete":"Delete design","design.delete.text":"It moves to the trash with its history. You can restore it from Designs.","design.deleted":"{name} is in the trash.","design.name.hint":"Latin letters, digits and hyphens. It names the folder.","empty.title":"No designs in this workspace yet","empty.text":"Describe a screen in the message box, such as “Design a dashboard for a bike shop”. It appears here as the agent builds it.",frozen:"Frozen","frozen.banner":"This design is frozen for handoff, so it is read-only. Duplicate it to keep exploring.",captureFailed:"The latest edits are not in the history yet.","full.enter":"Full window","full.leave":"Leave full window","undo.step":"Undo last version","settings.find":"Open Settings in the sidebar, then Design Studio.","tab.preview":"Preview","tab.pages":"Pages","tab.assets":"Assets","tab.history":"History","tab.upload":"Upload",turn:"The agent's turn","turn.working":"The agent is working","turn.asking":"The agent has a question","turn.done":"Done","turn.stopped":"Stopped","turn.failed":"The agent failed","turn.files":"1 file changed|{count} files changed","turn.answer":"Answer","turn.show":"Show {name}","turn.undo":"Undo turn","turn.undone":"The turn's changes are taken back.",device:"Device","device.desktop":"Desktop","device.tablet":"Tablet","device.mobile":"Mobile","device.all":"All three",zoom:"Zoom","zoom.fit":"Fit","preview.open":"Open in browser",select:"Select","select.hint":"Click an element, or use the arrow keys and Enter. Esc stops.","link.dead":"This design has no page at {url}.","link.outside":"This leads out of the mockup: {url}","link.open":"Open link","pin.editor":"Change this element","pin.note":"What should change?","pin.hint":"Pick more elements to send them together.","pin.noConversation":"To send it, open this design in a conversation.","pin.save":"Save only","pin.send":"Send|Send {count}","pin.saved":"Saved to EDIT_REQUEST.md. Nothing was sent.","pin.remove":"Remove pin","pin.lost":"Lost: this element is no longer on the page","pin.generated":"Made by a script, inside {place}",pins:"1 pin|{count} pins","pins.lost":", {count} lost","pins.full":"A request holds {count} pins. Send these first.","text.edit":"Edit text","text.hint":"Enter saves · Esc cancels","text.saved":"Text changed in {place}.","text.elsewhere":"Change it on 1 other page|Change it on {count} other pages","text.everywhere":"Text changed on {count} pages.","text.generated":"A script writes this text, so the agent has to change it.",problems:"1 problem|{count} problems","problems.fix":"Ask the agent to fix","fault.remote":"{url} is remote, and the preview has no network.","fault.missing":"{url} does not exist.","fault.outside":"{url} is outside the design.","fault.unsupported":"{url} cannot be embedded.","fault.encoding":"This file is not UTF-8, so some of its text is lost.",page:"Page",pages:"1 page|{count} pages","page.new":"New page","page.id":"File name","page.from":"Start from","page.blank":"An empty page","page.copyOf":"A copy of {name}","page.rename":"Rename","page.duplicate":"Duplicate","page.deleted":"{name} is deleted.","page.stillLinked":" 1 link still leads to it.| {count} links still lead to it.","assets.search":"Search assets","assets.kind":"Kind","assets.full":"Full-screen library","assets.empty":"No assets yet","assets.empty.text":"Drop or paste images and fonts here. The agent can then use them in the design.","kind.all":"All","kind.image":"Images","kind.font":"Fonts","kind.other":"Other","asset.path":"Path","asset.type":"Type","asset.size":"Size","asset.added":"Added","asset.alt":"Alt text","asset.alt.hint":"What does it show?","asset.used":"Used in 1 place|Used in {count} places","asset.unused":"No page, sheet or script names it.","asset.stillUsed":"These will no longer load:","asset.copy":"Copy URL","asset.copied":"Copied, as a page would write it.","asset.deleted":"{name} is deleted.",upload:"Upload","upload.title":"Drop files here, or paste them","upload.text":"Images, fonts and reference files, up to {limit} MB each.","upload.choose":"Choose files","upload.dropHere":"Drop to add to {name}","upload.list":"Uploads","upload.added":"Added as {path}","upload.known":"Already here as {path}","upload.font":' · font-family: "{family}"',"upload.cancelled":"Cancelled","upload.tooLarge":"It is {size}, and the limit is {limit} MB.",local:"Make local","local.text":"These are downloaded into assets/vendor/, with the fonts and images that they load, and the design is pointed at the copies. Check that their licences allow it.","local.none":"This design loads nothing from the network.","local.download":"Download","local.progress":"Downloading","local.done":"1 file is now local.|{count} files are now local.","role.stylesheet":"Style sheet","role.script":"Script","role.image":"Image","role.font":"Font","role.media":"Audio or video","role.sprite":"Icons","role.frame":"Frame","role.link":"Link","role.hint":"Preload","history.search":"Search versions","history.namedOnly":"Named versions only","history.name":"Name the current version","history.empty":"No versions yet","history.empty.text":"One is kept after every edit.","history.versions":"Versions","history.version":"Version {seq}","history.current":"Current","history.mode":"Show","history.view":"View","history.compare":"Compare","history.source":"Source","history.compareWith":"Compare with #{seq}","history.wipe":"Wipe between the two versions","history.noPage":"#{seq} does not have this page","history.first":"This is the first version","history.first.text":"Use the compare button beside another version.","history.same":"The files are the same","history.restore":"Restore #{seq}","history.restored":"Restored #{seq}. Later versions are kept.","history.restoreFile":"Restore from #{seq}","history.restoredFile":"Restored {path} from #{seq}.","diff.added":"Added","diff.removed":"Removed","diff.changed":"Changed","by.person":"You","by.agent":"Agent","by.system":"Another program","reason.initial":"Created","reason.baseline":"First seen","reason.auto":"Edits","reason.manual":"Saved version","reason.before-restore":"Edits before a restore","reason.before-undo":"Edits before an undo","reason.before-style":"Edits before a style","reason.freeze":"Frozen","reason.make local":"Made local","reason.agent:":"{name}","reason.text:":"Text: “{name}”","reason.undo:":"Undo: {name}","reason.restore:":"Restored {name}","reason.page: add":"Added the page {name}","reason.page: delete":"Deleted the page {name}","reason.page: rename to":"Renamed a page to {name}","reason.asset: add":"Added {name}","reason.asset: delete":"Deleted {name}","reason.asset: describe":"Described {name}","library.all":"All designs","library.search":"Search designs","library.status":"Status","library.legacy":"Legacy","library.zipped":"Zip: {when}","library.notZipped":"No zip yet","library.deleted":"Deleted: {when}","library.restore":"Restore","library.restored":"{name} is back, with its history.","library.empty":"No designs yet","library.empty.text":"In any conversation, ask the agent to design a screen.","library.noTrash":"The trash is empty","library.noTrash.text":"A deleted design waits here, with its history.","filter.all":"All","filter.active":"Active","filter.frozen":"Frozen","filter.trash":"Trash",preferences:"Preferences","pref.damaged":"{why} The defaults are shown, and saving keeps a copy of the damaged file.","pref.device":"Default device","pref.zoom":"Default zoom","pref.marks":"Mark what the agent changed","pref.marks.text":"Outlines those elements until you dismiss its reply.","pref.files":"Files","pref.private":"Download from private addresses","pref.private.text":"Lets “Make local” reach this machine and your local network.","pref.autoDelete":"Clean up legacy designs","pref.autoDelete.text":"A design in temp_design_folder can go to the trash once its conversation is deleted. Workspace designs always stay.","pref.sweep":"Designs of deleted conversations","pref.sweep.now":"Move to trash","pref.swept":"1 design moved to the trash.|{count} designs moved to the trash.",clean:"Free up space","clean.text":"Old trash, and files that no version needs. You see the size first.","clean.look":"Review…","clean.old":"Trash over 30 days old","clean.all":"All trash","clean.trash":"1 deleted design|{count} deleted designs","clean.leftovers":"1 leftover that nothing uses|{count} leftovers that nothing uses","clean.skipped":"Left alone: {why}","clean.warning":"This cannot be undone. Your designs keep every version.","clean.go":"Remove {size}","clean.none":"Remove","clean.done":"Freed {size}."};var Cn={"tab.styles":"Styles","styles.gallery":"Gallery","styles.tokens":"Tokens","styles.brands":"Brands","style.search":"Search styles","style.filter":"Kind of style","style.filter.all":"All","style.filter.light":"Light","style.filter.dark":"Dark","style.filter.landing":"Landing pages","style.filter.analytics":"Dashboards","style.filter.mobile":"Mobile","style.filter.platform":"Platforms","style.filter.custom":"Saved by you","style.none":"No style matches","style.none.text":"Try other words, or choose All.","style.tour":"Try them now","style.touring":"Style tour","style.try":"Try {name}","style.previous":"Previous style","style.next":"Next style","style.random":"Try another random","style.close":"Close","style.apply":"Apply","style.applied":"Applied {name}.","style.current":"In use","style.fixed":"Little will change: most of this design's colours are not taken from its tokens. Ask the agent to use them.","style.unlinked":"No page links css/token.css, so nothing will change until one does.","style.overridden":"These set their own tokens, which may win: {files}.","style.save":"Save this design's look as a style","style.keep":"Save","style.description":"Description","style.delete":"Delete","style.deleted":"Deleted {name}.","pref.scope":"Apply a style to","pref.scope.design":"All pages","pref.scope.page":"This page","tokens.search":"Search tokens","tokens.none":"No tokens yet","tokens.none.text":"Apply a style, or import a design system from the menu above.","tokens.adjust":"Adjust {name}","tokens.contrast":"Contrast on {on}","tokens.low":"low","tokens.files":"Import and export","tokens.import":"Import a token file…","tokens.export":"Export as {format}","tokens.imported":"Imported 1 token.|Imported {count} tokens.","tokens.skipped":"1 token was left out|{count} tokens were left out","brand.new":"New brand","brand.edit":"Edit {name}","brand.none":"No brands yet","brand.none.text":"Save a brand's colours, fonts and logos once, and put them on any design. To use an existing design system, import its token file from the menu above.","brand.missing":"These logos were not found: {names}.","brand.auto":"Automatic","brand.bg":"Page","brand.text":"Text","brand.accent":"Accent","brand.panel":"Panels","brand.muted":"Muted text","brand.border":"Borders","brand.body":"Body font","brand.display":"Heading font","brand.radius":"Corner radius","brand.spacing":"Spacing in px","brand.mark":"Logo","brand.wordmark":"Wordmark","brand.favicon":"Favicon","brand.remove":"Remove {name}","reason.style:":"Style: {name}","reason.tokens: set":"Changed {name}","reason.tokens: import":"Imported tokens","style.keepsDark":"Its dark mode keeps the old colours."};var Rn={"metric.font_sizes":"Type sizes","metric.font_families":"Typefaces","metric.colors":"Colours","metric.pills":"Pill shapes","metric.min_contrast":"Text contrast","metric.max_radius":"Corner radius","metric.min_font_size":"Smallest text","metric.max_font_size":"Largest text","metric.median_spacing":"Typical spacing","unit.min_contrast":"{value}:1","unit.max_radius":"{value} px","unit.min_font_size":"{value} px","unit.max_font_size":"{value} px","unit.median_spacing":"{value} px",check:"Check","check.text":"Measured on every design","check.none":"Model's judgement","check.none.text":"It has no check, so nothing measures it.","check.metric":"What to measure","check.op":"Comparison","check.value":"Limit",backtest:"Tried on your history","backtest.undone":"Fails {fails} of 1 version that you undid|Fails {fails} of {count} versions that you undid","backtest.corrected":"Fails {fails} of 1 version that you corrected|Fails {fails} of {count} versions that you corrected","backtest.frozen":"Fails {fails} of 1 version that you froze|Fails {fails} of {count} versions that you froze","backtest.current":"Fails {fails} of 1 current draft|Fails {fails} of {count} current drafts","backtest.measuring":"Measuring 1 more version…|Measuring {count} more versions…","backtest.waiting":"1 version is not measured|{count} versions are not measured","backtest.measure":"Measure","backtest.few":"Too few versions to be sure.","backtest.none":"There are no measured versions to try it on yet.",habit:"Noticed in your edits","habit.reduced":"You reduced the {name} {count} times, last from {from} to {to}.","habit.raised":"You raised the {name} {count} times, last from {from} to {to}.","exhibit.before":"Before · {value}","exhibit.after":"After · {value}","exhibit.capture":"Capture","exhibit.enlarge":"Enlarge: {name}","word.undo":"went back","word.style":"kept a style","word.tokens":"edited tokens","word.pin":"pinned a change","word.freeze":"froze it","word.shape":"Shape",scorecard:"Your principles","scorecard.pass":"passes at {value}","scorecard.fail":"fails at {value}","scorecard.unmeasured":"not measured","scorecard.unchecked":"1 more has no check, and is left to the model's judgement.|{count} more have no check, and are left to the model's judgement.","example.good":"Save as a good example","example.bad":"Save as a bad example","example.why":"Why?","example.why.text":"Optional. The agent finds an example by these words.","example.staged":"It is waiting for you in the Palate.","example.unseen":"It is waiting in the Palate, with no capture: no browser could show it.","example.open":"Open","pref.learn":"Learn from my edits","pref.learn.text":"When you make the same kind of change three times, a principle is proposed. You still decide.","backtest.key":"Green agrees with you. Red goes against what you kept.","example.propose":"Send to the Palate"};var eo={...vn,...Sn,...Cn,...Nn,...xn,...kn,...Rn,...wn};var Pn={cancel:"取消",close:"关闭",create:"创建",delete:"删除","delete.ask":"删除 {name}？",dismiss:"关闭提示",failed:"无法加载",files:"{count} 个文件",loading:"加载中","menu.of":"{name} 的操作",name:"名称",noMatch:"没有匹配项","noMatch.text":"换个关键词或筛选条件试试。",open:"打开 {name}",redo:"重做",retry:"重试",save:"保存",saved:"已保存",settings:"设置",today:"今天 {time}",undo:"撤销","error.OFFLINE":"Harness 没有响应。如果刚更新过插件，请重启 Harness。","error.INVALID_ARGUMENT":"输入无效。","error.INVALID_SLUG":"请只使用小写字母、数字和连字符。","error.INVALID_PATH":"路径无效。","error.PATH_ESCAPES":"该路径指向设计之外。","error.UNKNOWN_DESIGN":"找不到该设计。","error.UNKNOWN_SNAPSHOT":"找不到该版本。","error.NOT_FOUND":"找不到所需内容。","error.ALREADY_EXISTS":"该名称已被使用。","error.NOT_TEXT":"请将文件保存为 UTF-8。","error.TOO_LARGE":"超出大小限制。","error.CHANGED":"文件已被修改，本次未保存。","error.NOTHING_TO_DO":"没有可执行的操作。","error.DESIGN FROZEN":"设计已冻结。","error.FORBIDDEN":"不允许此操作。","error.DAMAGED":"文件已损坏。","error.DISK_FULL":"磁盘已满，请先释放空间。","error.NO_PERMISSION":"没有访问权限。","error.BUSY":"正被占用，请重试。","error.UNAVAILABLE":"暂时无法使用。","error.IO_ERROR":"系统拒绝了该操作。","error.INTERNAL":"工作室出错，请重试。","panel.move":"拖动或用方向键移动面板","originals.title":"Atelier 未启用","originals.text":"仍装有被 Atelier 取代的插件，两者会互相覆盖数据。请移除它并重启 Harness，你的设计和品味库都会保留。"};var En={"tab.handoff":"交付",freeze:"完成并冻结设计","freeze.go":"冻结","freeze.text":"原型将变为只读，说明、变量和截图会打包给负责实现的一方。只有你能解冻。","freeze.target":"实现所在目录","freeze.custom":"其他目录…","freeze.path":"目录","freeze.note":"给实现者的备注（可选）","freeze.missing":"已冻结，但交付内容不完整。","frozen.target":"已冻结，只读。将在 {target} 中实现。","frozen.damaged":"冻结记录已损坏，按已冻结处理。解冻后可继续。",thaw:"解冻","thaw.title":"解冻 {slug}？","thaw.text":"你和智能体可以再次修改它。下次冻结时会列出此后的改动。",drift:"冻结之后有 {count} 个文件被改动。","drift.show":"查看改动","drift.restore":"恢复到冻结状态","handoff.frozen":"已冻结 · {when}","handoff.folder":"交付内容位于",verify:"核对","verify.source":"实现的本机地址，或其 HTML 文件","verify.none":"实现和设计一致吗？","verify.none.text":"实现之后，在这里核对，或让智能体来做。你会看到得分、每处差异，以及可滑动对比的两个页面。","verify.match":"匹配度 {percent}%","verify.same":"没有差异。","verify.wipe":"滑动对比","verify.diff":"像素差异","verify.frozen":"设计","verify.built":"实现","verify.missing":"缺少","verify.extra":"多出","verify.style":"样式","verify.text":"文案","verify.position":"位置","verify.data":"数据不同","reason.freeze":"冻结","handoff.drift":"改动的文件","handoff.verified":"比对结果","verify.of":"{source} 对照 {page}"};var Tn={inspect:"查看",inspector:"预设检查器","inspector.reload":"重新加载","inspector.default":"默认","inspector.against":"对比对象","inspector.againstOne":"对比 {name}","inspector.search":"搜索提示词和工具","inspector.filter":"筛选","inspector.skipped":"无法读取 {name}，已跳过：{reason}","inspector.noPresets":"此配置没有智能体预设","inspector.noPresets.text":"仍可以查看它的补丁层。","inspector.export":"复制或导出","inspector.copy":"复制系统提示词","inspector.markdown":"导出为 Markdown","inspector.json":"导出为 JSON","face.model":"模型输入","face.cost":"成本","face.compare":"对比","face.tree":"插件树","face.layers":"补丁层","model.sections":"系统提示词","model.contexts":"动态上下文","model.tools":"工具","model.rows":"插件行","model.sources":"来源","model.silent":"已注册但此时没有内容：{names}","model.later":"按模型 {model}、目录 {folder} 组装。真实请求还会带上对话内容，并以消息形式加入上下文的当前文本、工作区的说明文件和技能列表。","model.scan":"此预设无法组装。下面的名称来自对源码的扫描，可能不准确。{reason}","model.mountOnly":"试运行失败，这里只显示预设本身，不含模型和目录。{reason}","owner.unknown":"来源未知","owner.inferred":"{name}（推断）","cost.total":"约 {tokens} token，{characters} 个字符。","cost.against":"比 {name} {difference}。","cost.tokens":"{count} token","cost.tokens.title":"Token","cost.method":"按 DeepSeek 的经验值估算：ASCII 字符计 0.3 token，其他字符计 0.6。工具按其 JSON 计算。细条表示另一个预设。","cost.byPlugin":"按插件","cost.bySection":"按段落","cost.byTool":"按工具","compare.summary":"从 {from} 到 {to}：{difference} token。","compare.same":"两者相同","compare.alone":"没有第二个预设","compare.rowsOnly":"只能对比插件行。{reason}","tree.profile":"整个配置","tree.expand":"全部展开","tree.collapse":"全部折叠","layers.text":"按应用顺序排列，后面的层优先。启动器之后还会加入几条不在任何文件中的补丁。","layers.counts":"{patches} 条补丁，{ops} 个操作","layers.all":"显示全部 {count} 项","fact.kind":"类型","fact.order":"顺序","fact.origin":"来自","fact.source":"插件","fact.characters":"字符","fact.status":"状态","fact.text":"文本","fact.appears":"出现于","fact.appears.check":"检查所有预设","fact.description":"描述","fact.parameters":"参数","fact.schema":"JSON Schema","fact.package":"包","fact.version":"版本","fact.condition":"禁用条件","fact.scanned":"扫描到的工具","fact.folder":"目录","fact.file":"文件","fact.config":"配置","fact.trail":"变更轨迹","fact.effect":"效果","fact.reason":"原因","fact.after":"变更后的行","term.identity":"身份","term.persona":"人设","term.tool":"工具指引","term.skills":"技能","term.skill":"技能","term.instructions":"指令","term.context":"上下文","term.capability":"能力","term.ui":"界面","term.other":"其他","term.group":"分组","term.preset":"此预设","term.deployment":"整个配置","term.package":"扫描","term.complete":"取代其余段落","term.required":"必填","term.enabled":"已启用","term.disabled":"已禁用","term.conditional":"有条件","term.stopped":"未运行","term.added":"新增","term.removed":"已移除","term.changed":"已更改","term.insert":"插入","term.patch":"修改","term.remove":"移除","term.replace":"替换","term.disable":"禁用","term.enable":"启用","term.change":"更改","term.touch":"无效果","term.skipped":"被跳过","term.bundle":"插件包","term.profile":"配置","term.home":"主目录","term.overlay":"--patch"};var Dn={palate:"品味","palate.pending":"{count} 项待决定","palate.more":"显示更多","palate.candidates":"候选","palate.principles":"原则","palate.examples":"案例","palate.reviews":"评审","palate.packs":"参考包","palate.examples.detail":"{good} 好，{bad} 差","palate.reviews.detail":"{count} 次有帮助","palate.first":"让它学会你的品味","palate.first.text":"品味库记录你喜欢什么以及原因，智能体据此给出评审。智能体的提议会在这里等你决定。把下面这段话粘贴到对话中即可开始：","palate.first.prompt":"把这个作为反面案例存入我的品味库：一个仪表盘的十二张 KPI 卡片轻重完全相同，没有任何重点。然后依据我的品味库，评审一个只有一个收入数字和一张小趋势图的仪表盘，并说明你用了哪些原则。","palate.first.copy":"复制提示词","palate.copied":"已复制。","palate.clear":"没有待决定的内容","palate.clear.text":"给智能体看一个设计，让它为你的品味库做分析，提议就会出现在这里。","palate.decided":"已决定：接受 {accepted} 项，拒绝 {rejected} 项","palate.accept":"接受|全部接受（{count}）","palate.reject":"拒绝|全部拒绝（{count}）","palate.accept.done":"已加入品味库。|已将 {count} 项加入品味库。","palate.reject.done":"已拒绝，记录会保留。|已拒绝 {count} 项，记录会保留。","palate.reword":"改写","palate.confidence":"把握：{level}","palate.reason":"原因","palate.verdict":"评价","palate.category":"类别","palate.tags":"标签，用逗号分隔","palate.applies":"适用范围","palate.everywhere":"所有工作区","palate.onlyIn":"仅限 {name}","palate.edit":"编辑","palate.retire":"停用","palate.retired":"已停用，评审不会再使用它。","palate.revive":"恢复","palate.revived":"已恢复使用。","palate.showRetired":"显示已停用的内容","palate.noneRetired":"没有已停用的内容","palate.principles.search":"搜索原则","palate.examples.search":"搜索案例","palate.tally":"认可 {accepted}，否定 {rejected}","palate.evidence":"证据 {count}","palate.noReviews":"还没有评审","palate.noReviews.text":"让智能体依据你的品味库评审一个设计。","palate.review":"评审 {id}","palate.principleCount":"{count} 条原则","palate.noPrecedent":"没有相关案例。","palate.rate":"给出反馈","palate.rate.accepted":"这条说得对","palate.rate.rejected":"这条不适用","palate.rate.final":"每次评审只能反馈一次。","palate.outcome":"有帮助吗？","palate.note":"备注","palate.packs.text":"对两种知名风格的抽象概括，案例均为虚构。只有提到其标签的评审才会使用参考包的原则。","palate.apply":"应用","palate.apply.text":"添加 {principles} 条原则和 {examples} 个案例","palate.share":"导出或导入","palate.export":"导出为文件","palate.import":"导入文件作为候选","palate.imported":"{staged} 项等待你决定，{skipped} 项已存在。","pack.apple-product-storytelling":"Apple 式产品叙事","pack.apple-product-storytelling.text":"一次只讲一个产品，用画面而非文字，从容展开。","pack.x-direct-utility":"X 式直接实用","pack.x-direct-utility.text":"鲜明的品牌，一条明确的入口，其余一切保持安静。","word.example":"案例","word.principle":"原则","word.good":"好","word.bad":"差","word.note":"备注","word.accepted":"已接受","word.rejected":"已拒绝","word.applied":"已应用","word.helpful":"有帮助","word.mixed":"一般","word.unhelpful":"没帮助","word.aligned":"一致","word.conflicts":"冲突","word.insufficient_evidence":"证据不足","word.reference_only":"仅供参考","word.active_palate":"已在品味库中","word.panel":"在面板中决定","word.agent":"通过智能体","word.high":"高","word.medium":"中","word.low":"低","word.hierarchy":"层级","word.typography":"排版","word.color":"颜色","word.spacing":"间距","word.interaction":"交互","word.imagery":"图像","word.content":"内容","word.motion":"动效","word.accessibility":"无障碍","word.other":"其他","word.contrast":"对比度","word.alignment":"对齐","word.consistency":"一致性","word.affordance":"可供性","word.proximity":"邻近","word.feedback":"反馈","word.clarity":"清晰","word.originality":"原创性","word.conversion":"转化","word.narrative":"叙事","word.product-storytelling":"产品叙事","palate.principles.detail":"{count} 条可实测"};var On={"tab.agent":"智能体","tab.review":"评审","pin.designAgent":"交给设计智能体处理","pin.blind":"模型看不到页面，只会收到源码位置和样式，请用文字说清楚。","review.snapshot":"截图并检查","review.save":"保存截图","review.capture":"浏览器渲染的页面","review.findings":"检查结果","review.clean":"没有发现问题","review.clean.text":"在此设备上，所有可测量的项目均已通过。每次修改后都会重新检查。","review.show":"在预览中查看","review.back":"返回评审","review.places":"{count} 处","review.choose":"修复第 {number} 项","review.fix":"让智能体修复 {count} 项","review.unmeasured":"无法测量","review.waived":"已在源码中豁免","severity.error":"错误","severity.warning":"警告","severity.note":"建议","rule.contrast":"对比度不足","rule.overflow":"横向溢出","rule.clipped-text":"文字被截断","rule.tap-target":"点按区域太小","rule.focus-visible":"焦点不可见","rule.fake-control":"不是真正的控件","rule.image-alt":"缺少替代文本","rule.control-name":"控件没有名称","rule.reduced-motion":"未遵循“减弱动态效果”","rule.small-text":"文字太小","rule.line-length":"行太长","rule.type-scale":"字号太多","rule.spacing-grid":"间距偏离网格","rule.off-token-color":"颜色未使用令牌","rule.broken-reference":"无法加载","rule.script-error":"脚本错误","rule.mockup-rules":"超出原型范围","rule.secret":"疑似密钥",metrics:"页面特征","metrics.sizes":"字号","metrics.families":"字体","metrics.colors":"颜色","metrics.radii":"圆角","metrics.spacing":"间距","metrics.contrast":"最低对比度",verdict:"视觉评审","verdict.ask":"请模型评审","verdict.none":"尚无模型看过","verdict.waiting":"模型正在查看","verdict.GOOD":"良好","verdict.POOR":"欠佳","verdict.stale":"之后有改动","verdict.blind":"当前模型不接受图片。请换用支持图片的模型，或在设置中添加 OpenRouter 密钥。下方的检查不需要它们。","verdict.by.harness":"截图将发送给当前对话的模型。","verdict.by.openrouter":"截图将发送到 OpenRouter。","route.harness":"当前对话的模型",agent:"设计智能体","agent.empty":"一个拥有独立对话的智能体。它只能修改当前设计，每一轮都会存为可撤销的版本。","agent.message":"给设计智能体发消息","agent.send":"发送","agent.stop":"停止","agent.working":"思考中","agent.steps":"{count} 个步骤","agent.fromMain":"来自主智能体","agent.images":"{count} 张图片","agent.attach":"添加图片","agent.detach":"移除这张图片","agent.blind":"当前模型不接受图片。","agent.notImage":"无法将 {name} 作为图片读取。","pref.seeing":"截图与评审","pref.browser":"浏览器","pref.browser.text":"Chrome、Edge 或 Chromium 的路径。","pref.browser.auto":"自动查找","pref.width":"截图宽度","pref.width.text":"智能体未指定设备时使用，640 至 2560 像素。","pref.height":"截图高度","pref.height.text":"720 至 3000 像素。","pref.route":"由谁评审","pref.route.sees":"默认模型 {model} 接受图片。","pref.route.blind":"默认模型 {model} 不接受图片。","pref.route.auto":"先用对话模型，再用 OpenRouter","pref.route.harness":"仅对话模型","pref.route.openrouter":"仅 OpenRouter","pref.strictness":"严格程度","pref.strictness.strict":"严格","pref.strictness.balanced":"适中","pref.strictness.lenient":"宽松","pref.preset":"设计智能体的预设","pref.preset.default":"使用默认预设","pref.key":"API 密钥","pref.key.text":"保存在 Harness 的凭据库中，之后不再显示。","pref.key.set":"已保存密钥。","pref.key.fixed":"密钥来自环境变量。","pref.key.remove":"移除密钥","pref.models":"视觉模型","pref.models.text":"按顺序尝试，用逗号分隔。","pref.effort":"推理强度","pref.effort.auto":"自动","pref.effort.off":"关闭","pref.effort.low":"低","pref.effort.medium":"中","pref.effort.high":"高","pref.effort.max":"最高","pref.maxTokens":"回答长度上限（token）","pref.baseUrl":"接口地址","pref.baseUrl.text":"密钥会发送到这里，只有你能修改。","pref.unconfirmed":"旧插件的设置会把密钥发送到 {url}。在你确认之前，不会使用 OpenRouter。","pref.unconfirmed.use":"发送到该地址","pref.unconfirmed.drop":"忽略"};var zn={studio:"设计工作室",design:"设计",designs:"设计库","design.new":"新建设计","design.duplicate":"复制设计","design.menu":"设计操作","design.zip":"下载 zip","design.export":"将页面导出为单个文件","design.reveal":"在文件夹中显示","design.delete":"删除设计","design.delete.text":"设计及其历史将移入回收站，可在“设计库”中恢复。","design.deleted":"{name} 已移入回收站。","design.name.hint":"用作文件夹名，请使用英文字母、数字和连字符。","empty.title":"此工作区还没有设计","empty.text":"在消息框中描述一个界面，例如“为自行车店设计一个仪表盘”。智能体制作时会实时显示在这里。",frozen:"已冻结","frozen.banner":"此设计已冻结交付，为只读。如需继续探索，请复制一份。",captureFailed:"最新的修改尚未记入历史。","full.enter":"全窗口","full.leave":"退出全窗口","undo.step":"撤销上一个版本","settings.find":"请在侧边栏打开“设置”，再选择“设计工作室”。","tab.preview":"预览","tab.pages":"页面","tab.assets":"素材","tab.history":"历史","tab.upload":"上传",turn:"智能体的本轮工作","turn.working":"智能体正在处理","turn.asking":"智能体有个问题","turn.done":"已完成","turn.stopped":"已停止","turn.failed":"智能体出错了","turn.files":"修改了 {count} 个文件","turn.answer":"去回答","turn.show":"查看 {name}","turn.undo":"撤销本轮","turn.undone":"已撤销本轮的修改。",device:"设备","device.desktop":"桌面","device.tablet":"平板","device.mobile":"手机","device.all":"三端并排",zoom:"缩放","zoom.fit":"适应","preview.open":"在浏览器中打开",select:"选择","select.hint":"点击元素，或用方向键和 Enter 选择。Esc 退出。","link.dead":"此设计中没有页面 {url}。","link.outside":"此链接指向设计稿之外：{url}","link.open":"打开链接","pin.editor":"修改此元素","pin.note":"想怎么改？","pin.hint":"可继续选择其他元素，一并发送。","pin.noConversation":"如需发送，请在对话中打开此设计。","pin.save":"仅保存","pin.send":"发送|发送 {count} 条","pin.saved":"已保存到 EDIT_REQUEST.md，未发送。","pin.remove":"移除标注","pin.lost":"已丢失：页面上已没有此元素","pin.generated":"由脚本生成，位于 {place} 内",pins:"{count} 个标注","pins.lost":"，{count} 个已丢失","pins.full":"一次最多 {count} 个标注，请先发送。","text.edit":"编辑文字","text.hint":"Enter 保存 · Esc 取消","text.saved":"已修改 {place} 的文字。","text.elsewhere":"同步到另外 {count} 个页面","text.everywhere":"已修改 {count} 个页面的文字。","text.generated":"这段文字由脚本生成，需要让智能体来修改。",problems:"{count} 个问题","problems.fix":"让智能体修复","fault.remote":"{url} 是远程资源，预览无法联网。","fault.missing":"{url} 不存在。","fault.outside":"{url} 位于设计之外。","fault.unsupported":"无法嵌入 {url}。","fault.encoding":"此文件不是 UTF-8 编码，部分文字无法显示。",page:"页面",pages:"{count} 个页面","page.new":"新建页面","page.id":"文件名","page.from":"起点","page.blank":"空白页面","page.copyOf":"{name} 的副本","page.rename":"重命名","page.duplicate":"复制","page.deleted":"已删除 {name}。","page.stillLinked":"仍有 {count} 个链接指向它。","assets.search":"搜索素材","assets.kind":"类型","assets.full":"全屏素材库","assets.empty":"还没有素材","assets.empty.text":"将图片和字体拖到或粘贴到这里，智能体即可在设计中使用。","kind.all":"全部","kind.image":"图片","kind.font":"字体","kind.other":"其他","asset.path":"路径","asset.type":"类型","asset.size":"大小","asset.added":"添加于","asset.alt":"替代文本","asset.alt.hint":"图中是什么？","asset.used":"有 {count} 处使用","asset.unused":"没有页面、样式或脚本引用它。","asset.stillUsed":"以下引用将无法加载：","asset.copy":"复制地址","asset.copied":"已复制页面中可用的地址。","asset.deleted":"已删除 {name}。",upload:"上传","upload.title":"将文件拖到这里，或直接粘贴","upload.text":"图片、字体和参考文件，每个不超过 {limit} MB。","upload.choose":"选择文件","upload.dropHere":"松开即可添加到 {name}","upload.list":"上传列表","upload.added":"已添加为 {path}","upload.known":"已存在：{path}","upload.font":' · font-family: "{family}"',"upload.cancelled":"已取消","upload.tooLarge":"文件为 {size}，上限为 {limit} MB。",local:"转为本地","local.text":"以下文件及其加载的字体和图片将下载到 assets/vendor/，设计中的引用会改为本地副本。请确认其许可允许这样做。","local.none":"此设计没有引用任何网络资源。","local.download":"下载","local.progress":"正在下载","local.done":"{count} 个文件已转为本地。","role.stylesheet":"样式表","role.script":"脚本","role.image":"图片","role.font":"字体","role.media":"音视频","role.sprite":"图标","role.frame":"内嵌页面","role.link":"链接","role.hint":"预加载","history.search":"搜索版本","history.namedOnly":"只看已命名的版本","history.name":"为当前版本命名","history.empty":"还没有版本","history.empty.text":"每次修改后都会自动保存一个版本。","history.versions":"版本","history.version":"版本 {seq}","history.current":"当前","history.mode":"显示方式","history.view":"查看","history.compare":"对比","history.source":"源码","history.compareWith":"与 #{seq} 对比","history.wipe":"在两个版本之间滑动对比","history.noPage":"#{seq} 中没有此页面","history.first":"这是第一个版本","history.first.text":"点击其他版本旁的对比按钮即可比较。","history.same":"文件完全相同","history.restore":"恢复到 #{seq}","history.restored":"已恢复到 #{seq}，之后的版本仍然保留。","history.restoreFile":"从 #{seq} 恢复","history.restoredFile":"已从 #{seq} 恢复 {path}。","diff.added":"新增","diff.removed":"删除","diff.changed":"修改","by.person":"你","by.agent":"智能体","by.system":"其他程序","reason.initial":"创建","reason.baseline":"初始状态","reason.auto":"修改","reason.manual":"手动保存","reason.before-restore":"恢复前的修改","reason.before-undo":"撤销前的修改","reason.before-style":"应用风格前的修改","reason.freeze":"冻结","reason.make local":"转为本地","reason.agent:":"{name}","reason.text:":"文字：“{name}”","reason.undo:":"撤销：{name}","reason.restore:":"恢复 {name}","reason.page: add":"新建页面 {name}","reason.page: delete":"删除页面 {name}","reason.page: rename to":"页面改名为 {name}","reason.asset: add":"添加 {name}","reason.asset: delete":"删除 {name}","reason.asset: describe":"描述 {name}","library.all":"全部设计","library.search":"搜索设计","library.status":"状态","library.legacy":"旧版","library.zipped":"打包于 {when}","library.notZipped":"尚未打包","library.deleted":"删除于 {when}","library.restore":"恢复","library.restored":"{name} 及其历史已恢复。","library.empty":"还没有设计","library.empty.text":"在任意对话中让智能体设计一个界面即可。","library.noTrash":"回收站是空的","library.noTrash.text":"删除的设计及其历史会保留在这里。","filter.all":"全部","filter.active":"进行中","filter.frozen":"已冻结","filter.trash":"回收站",preferences:"偏好设置","pref.damaged":"{why} 当前显示默认值；保存时会保留损坏文件的副本。","pref.device":"默认设备","pref.zoom":"默认缩放","pref.marks":"标出智能体的改动","pref.marks.text":"为改动过的元素描边，直到你关闭它的回复。","pref.files":"文件","pref.private":"允许从内网地址下载","pref.private.text":"允许“转为本地”访问本机和局域网。","pref.autoDelete":"清理旧版设计","pref.autoDelete.text":"temp_design_folder 中的设计在其对话被删除后可移入回收站。工作区中的设计始终保留。","pref.sweep":"已删除对话的设计","pref.sweep.now":"移入回收站","pref.swept":"已将 {count} 个设计移入回收站。",clean:"释放空间","clean.text":"清理旧的回收站内容和不再被任何版本使用的文件。会先显示大小。","clean.look":"查看…","clean.old":"超过 30 天的回收站内容","clean.all":"整个回收站","clean.trash":"{count} 个已删除的设计","clean.leftovers":"{count} 项不再使用的残留","clean.skipped":"未处理：{why}","clean.warning":"此操作无法撤销。现有设计的所有版本都会保留。","clean.go":"清除 {size}","clean.none":"清除","clean.done":"已释放 {size}。"};var Mn={"tab.styles":"风格","styles.gallery":"风格库","styles.tokens":"变量","styles.brands":"品牌","style.search":"搜索风格","style.filter":"风格类别","style.filter.all":"全部","style.filter.light":"浅色","style.filter.dark":"深色","style.filter.landing":"落地页","style.filter.analytics":"仪表盘","style.filter.mobile":"移动端","style.filter.platform":"平台规范","style.filter.custom":"我保存的","style.none":"没有匹配的风格","style.none.text":"换个词试试，或选择“全部”。","style.tour":"立即试穿","style.touring":"风格试穿","style.try":"试穿 {name}","style.previous":"上一个风格","style.next":"下一个风格","style.random":"随机换一个","style.close":"关闭","style.apply":"应用","style.applied":"已应用 {name}。","style.current":"使用中","style.fixed":"变化不会很大：这个设计的大部分颜色没有使用变量。可以让智能体改用变量。","style.unlinked":"没有页面引用 css/token.css，引用之后才会生效。","style.overridden":"这些文件有自己的变量，可能优先生效：{files}。","style.save":"把当前外观存为风格","style.keep":"保存","style.description":"描述","style.delete":"删除","style.deleted":"已删除 {name}。","pref.scope":"风格的应用范围","pref.scope.design":"所有页面","pref.scope.page":"当前页面","tokens.search":"搜索变量","tokens.none":"还没有变量","tokens.none.text":"应用一个风格，或从上方菜单导入设计系统。","tokens.adjust":"调整 {name}","tokens.contrast":"在 {on} 上的对比度","tokens.low":"过低","tokens.files":"导入与导出","tokens.import":"导入变量文件…","tokens.export":"导出为 {format}","tokens.imported":"已导入 {count} 个变量。","tokens.skipped":"有 {count} 个变量未包含在内","brand.new":"新建品牌","brand.edit":"编辑 {name}","brand.none":"还没有品牌","brand.none.text":"保存一次品牌的颜色、字体和标志，就能用在任何设计上。已有设计系统的话，可从上方菜单导入它的变量文件。","brand.missing":"找不到这些标志：{names}。","brand.auto":"自动","brand.bg":"页面","brand.text":"文字","brand.accent":"强调色","brand.panel":"面板","brand.muted":"次要文字","brand.border":"边框","brand.body":"正文字体","brand.display":"标题字体","brand.radius":"圆角","brand.spacing":"间距（px）","brand.mark":"标志","brand.wordmark":"字标","brand.favicon":"网站图标","brand.remove":"移除{name}","reason.style:":"风格：{name}","reason.tokens: set":"修改了 {name}","reason.tokens: import":"导入了变量","style.keepsDark":"深色模式仍是原来的颜色。"};var An={"metric.font_sizes":"字号数量","metric.font_families":"字体数量","metric.colors":"颜色数量","metric.pills":"胶囊形数量","metric.min_contrast":"文字对比度","metric.max_radius":"圆角","metric.min_font_size":"最小字号","metric.max_font_size":"最大字号","metric.median_spacing":"常用间距","unit.min_contrast":"{value}:1","unit.max_radius":"{value} px","unit.min_font_size":"{value} px","unit.max_font_size":"{value} px","unit.median_spacing":"{value} px",check:"检查项","check.text":"每个设计都会实测","check.none":"由模型判断","check.none.text":"没有检查项，因此不会实测。","check.metric":"测量什么","check.op":"比较方式","check.value":"限值",backtest:"用你的历史版本回测","backtest.undone":"你撤销的 {count} 个版本中，{fails} 个不通过","backtest.corrected":"你修改掉的 {count} 个版本中，{fails} 个不通过","backtest.frozen":"你冻结的 {count} 个版本中，{fails} 个不通过","backtest.current":"{count} 个当前草稿中，{fails} 个不通过","backtest.measuring":"正在测量其余 {count} 个版本…","backtest.waiting":"还有 {count} 个版本未测量","backtest.measure":"测量","backtest.few":"版本太少，还不足以下结论。","backtest.none":"还没有可供回测的版本。",habit:"从你的修改中发现","habit.reduced":"你已 {count} 次调低{name}，最近一次从 {from} 到 {to}。","habit.raised":"你已 {count} 次调高{name}，最近一次从 {from} 到 {to}。","exhibit.before":"之前 · {value}","exhibit.after":"之后 · {value}","exhibit.capture":"截图","exhibit.enlarge":"放大：{name}","word.undo":"回退版本","word.style":"保留风格","word.tokens":"修改变量","word.pin":"标注修改","word.freeze":"冻结设计","word.shape":"形状",scorecard:"你的原则","scorecard.pass":"通过，实测 {value}","scorecard.fail":"不通过，实测 {value}","scorecard.unmeasured":"未能测量","scorecard.unchecked":"另有 {count} 条没有检查项，由模型判断。","example.good":"存为好的案例","example.bad":"存为差的案例","example.why":"为什么？","example.why.text":"可不填。智能体靠这些文字检索案例。","example.staged":"已放入品味，等你确认。","example.unseen":"已放入品味，但没有可用的浏览器，因此没有截图。","example.open":"打开","pref.learn":"从我的修改中学习","pref.learn.text":"同类修改出现三次后，会提出一条原则，是否采纳仍由你决定。","backtest.key":"绿色表示与你的判断一致，红色表示与你保留的版本冲突。","example.propose":"发送到品味库"};var Po={...Pn,...zn,...Mn,...On,...En,...Dn,...An,...Tn};var U=new ge("en");function o(e,t={}){let a={en:eo,zh:Po}[U.get()][e].split("|");return((t.count===1?a[0]:a.at(-1))??"").replace(/\{(\w+)\}/g,(r,i)=>String(t[i]??""))}function Me(e){return Object.hasOwn(eo,e)}function Pe({code:e,message:t}){let a=`error.${e}`;return(U.get()!=="en"||e==="OFFLINE")&&Me(a)?`${o(a)} ${t}`:t}var To="preset-inspector:open",Eo="data-preset-inspector-entry";function bd(){let e=[...document.querySelectorAll("li[data-agent-preset-id]")].map(a=>[a,a.dataset.agentPresetId]),t=[...document.querySelectorAll("section > ul > li:not([data-agent-preset-id]) > button[aria-pressed] > code")];return[...e,...t.map(a=>[a.closest("li"),a.textContent])]}function Fn(){for(let[e,t]of bd()){let a=e.querySelector(":scope > div"),n=a?.querySelector(`[${Eo}]`);if(a&&!n){let r=Object.assign(document.createElement("button"),{type:"button",className:"at-inspect dpi-settings-entry"});r.onclick=()=>dispatchEvent(new CustomEvent(To,{detail:{preset:r.getAttribute(Eo)}})),a.prepend(r),n=r}n?.setAttribute(Eo,t),n&&n.textContent!==o("inspect")&&(n.textContent=o("inspect"))}}function In(){let e=0,t=()=>{e||=requestAnimationFrame(()=>{e=0,Fn()})},a=new MutationObserver(t);a.observe(document.body,{childList:!0,subtree:!0});let n=U.subscribe(t);return Fn(),()=>{a.disconnect(),n(),cancelAnimationFrame(e);for(let r of document.querySelectorAll(`[${Eo}]`))r.remove()}}var no=require("react");var ea=require("react");var Ln={archive:'<rect width="20" height="5" x="2" y="3" rx="1" /><path d="M4 8v11a2 2 0 0 0 2 2h12a2 2 0 0 0 2-2V8" /><path d="M10 12h4" />',"arrow-left":'<path d="m12 19-7-7 7-7" /><path d="M19 12H5" />',"arrow-right":'<path d="M5 12h14" /><path d="m12 5 7 7-7 7" />',"arrow-up":'<path d="m5 12 7-7 7 7" /><path d="M12 19V5" />',bookmark:'<path d="M17 3a2 2 0 0 1 2 2v15a1 1 0 0 1-1.496.868l-4.512-2.578a2 2 0 0 0-1.984 0l-4.512 2.578A1 1 0 0 1 5 20V5a2 2 0 0 1 2-2z" />',bot:'<path d="M12 8V4H8" /><rect width="16" height="12" x="4" y="8" rx="2" /><path d="M2 14h2" /><path d="M20 14h2" /><path d="M15 13v2" /><path d="M9 13v2" />',camera:'<path d="M13.997 4a2 2 0 0 1 1.76 1.05l.486.9A2 2 0 0 0 18.003 7H20a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V9a2 2 0 0 1 2-2h1.997a2 2 0 0 0 1.759-1.048l.489-.904A2 2 0 0 1 10.004 4z" /><circle cx="12" cy="13" r="3" />',check:'<path d="M20 6 9 17l-5-5" />',"chevron-down":'<path d="m6 9 6 6 6-6" />',"chevrons-left-right":'<path d="m9 7-5 5 5 5" /><path d="m15 7 5 5-5 5" />',"circle-alert":'<circle cx="12" cy="12" r="10" /><line x1="12" x2="12" y1="8" y2="12" /><line x1="12" x2="12.01" y1="16" y2="16" />',"circle-check":'<circle cx="12" cy="12" r="10" /><path d="m16 9-5.5 5.5L8 12" />',"circle-help":'<circle cx="12" cy="12" r="10" /><path d="M9 9.5a3 2.5 0 0 1 6 0c0 2-2 2-3 3.5" /><path d="M12 17h.01" />',"circle-x":'<circle cx="12" cy="12" r="10" /><path d="m15 9-6 6" /><path d="m9 9 6 6" />',"cloud-download":'<path d="M12 21v-8" /><path d="M5 16.748A7 7 0 1 1 15.71 9h1.79a4.5 4.5 0 0 1 1.5 8.742" /><path d="m9 18 3 3 3-3" />',"columns-3":'<rect width="18" height="18" x="3" y="3" rx="2" /><path d="M9 3v18" /><path d="M15 3v18" />',copy:'<rect width="14" height="14" x="8" y="8" rx="2" ry="2" /><path d="M4 16c-1.1 0-2-.9-2-2V4c0-1.1.9-2 2-2h10c1.1 0 2 .9 2 2" />',download:'<path d="M12 15V3" /><path d="M21 15v4a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2v-4" /><path d="m7 10 5 5 5-5" />',ellipsis:'<circle cx="12" cy="12" r="1" /><circle cx="19" cy="12" r="1" /><circle cx="5" cy="12" r="1" />',"external-link":'<path d="M15 3h6v6" /><path d="M10 14 21 3" /><path d="M18 13v6a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2h6" />',eye:'<path d="M2.062 12.348a1 1 0 0 1 0-.696 10.75 10.75 0 0 1 19.876 0 1 1 0 0 1 0 .696 10.75 10.75 0 0 1-19.876 0" /><circle cx="12" cy="12" r="3" />',"eye-off":'<path d="M10.733 5.076a10.744 10.744 0 0 1 11.205 6.575 1 1 0 0 1 0 .696 10.8 10.8 0 0 1-1.444 2.49" /><path d="M14.084 14.158a3 3 0 0 1-4.242-4.242" /><path d="M17.479 17.499a10.75 10.75 0 0 1-15.417-5.151 1 1 0 0 1 0-.696 10.75 10.75 0 0 1 4.446-5.143" /><path d="m2 2 20 20" />',file:'<path d="M6 22a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2h8a2.4 2.4 0 0 1 1.704.706l3.588 3.588A2.4 2.4 0 0 1 20 8v12a2 2 0 0 1-2 2z" /><path d="M14 2v5a1 1 0 0 0 1 1h5" />',"file-code":'<path d="M6 22a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2h8a2.4 2.4 0 0 1 1.704.706l3.588 3.588A2.4 2.4 0 0 1 20 8v12a2 2 0 0 1-2 2z" /><path d="M14 2v5a1 1 0 0 0 1 1h5" /><path d="M10 12.5 8 15l2 2.5" /><path d="m14 12.5 2 2.5-2 2.5" />',"folder-open":'<path d="m6 14 1.5-2.9A2 2 0 0 1 9.24 10H20a2 2 0 0 1 1.94 2.5l-1.54 6a2 2 0 0 1-1.95 1.5H4a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2h3.9a2 2 0 0 1 1.69.9l.81 1.2a2 2 0 0 0 1.67.9H18a2 2 0 0 1 2 2v2" />',"git-compare":'<circle cx="18" cy="18" r="3" /><circle cx="6" cy="6" r="3" /><path d="M13 6h3a2 2 0 0 1 2 2v7" /><path d="M11 18H8a2 2 0 0 1-2-2V9" />',"grip-horizontal":'<circle cx="12" cy="9" r="1" /><circle cx="19" cy="9" r="1" /><circle cx="5" cy="9" r="1" /><circle cx="12" cy="15" r="1" /><circle cx="19" cy="15" r="1" /><circle cx="5" cy="15" r="1" />',image:'<rect width="18" height="18" x="3" y="3" rx="2" ry="2" /><circle cx="9" cy="9" r="2" /><path d="m21 15-3.086-3.086a2 2 0 0 0-2.828 0L6 21" />',"layout-template":'<rect width="18" height="7" x="3" y="3" rx="1" /><rect width="9" height="7" x="3" y="14" rx="1" /><rect width="5" height="7" x="16" y="14" rx="1" />',"list-filter":'<path d="M2 5h20" /><path d="M6 12h12" /><path d="M9 19h6" />',"loader-circle":'<path d="M21 12a9 9 0 1 1-6.219-8.56" />',lock:'<rect width="18" height="11" x="3" y="11" rx="2" ry="2" /><path d="M7 11V7a5 5 0 0 1 10 0v4" />',"maximize-2":'<path d="M15 3h6v6" /><path d="m21 3-7 7" /><path d="m3 21 7-7" /><path d="M9 21H3v-6" />',"message-square":'<path d="M22 17a2 2 0 0 1-2 2H6.828a2 2 0 0 0-1.414.586l-2.202 2.202A.71.71 0 0 1 2 21.286V5a2 2 0 0 1 2-2h16a2 2 0 0 1 2 2z" />',"minimize-2":'<path d="m14 10 7-7" /><path d="M20 10h-6V4" /><path d="m3 21 7-7" /><path d="M4 14h6v6" />',monitor:'<rect width="20" height="14" x="2" y="3" rx="2" /><line x1="8" x2="16" y1="21" y2="21" /><line x1="12" x2="12" y1="17" y2="21" />',"mouse-pointer-2":'<path d="M13.97 15.76a3 3 0 0 1 1.8-1.8l5.71-2.08a1 1 0 0 0-.1-1.8l-17-7a1 1 0 0 0-1.3 1.3l7 17a1 1 0 0 0 1.86-.04z" />',pencil:'<path d="M21.174 6.812a1 1 0 0 0-3.986-3.987L3.842 16.174a2 2 0 0 0-.5.83l-1.321 4.352a.5.5 0 0 0 .623.622l4.353-1.32a2 2 0 0 0 .83-.497z" /><path d="m15 5 4 4" />',plus:'<path d="M5 12h14" /><path d="M12 5v14" />',"redo-2":'<path d="m15 14 5-5-5-5" /><path d="M20 9H9.5A5.5 5.5 0 0 0 4 14.5 5.5 5.5 0 0 0 9.5 20H13" />',"rotate-ccw":'<path d="M3 12a9 9 0 1 0 9-9 9.75 9.75 0 0 0-6.74 2.74L3 8" /><path d="M3 3v5h5" />',ruler:'<path d="M21.3 15.3a2.4 2.4 0 0 1 0 3.4l-2.6 2.6a2.4 2.4 0 0 1-3.4 0L2.7 8.7a2.41 2.41 0 0 1 0-3.4l2.6-2.6a2.41 2.41 0 0 1 3.4 0Z" /><path d="m14.5 12.5 2-2" /><path d="m11.5 9.5 2-2" /><path d="m8.5 6.5 2-2" /><path d="m17.5 15.5 2-2" />',"scan-eye":'<path d="M3 7V5a2 2 0 0 1 2-2h2" /><path d="M17 3h2a2 2 0 0 1 2 2v2" /><path d="M21 17v2a2 2 0 0 1-2 2h-2" /><path d="M7 21H5a2 2 0 0 1-2-2v-2" /><circle cx="12" cy="12" r="1" /><path d="M18.944 12.33a1 1 0 0 0 0-.66 7.5 7.5 0 0 0-13.888 0 1 1 0 0 0 0 .66 7.5 7.5 0 0 0 13.888 0" />',search:'<path d="m21 21-4.34-4.34" /><circle cx="11" cy="11" r="8" />',settings:'<path d="M9.671 4.136a2.34 2.34 0 0 1 4.659 0 2.34 2.34 0 0 0 3.319 1.915 2.34 2.34 0 0 1 2.33 4.033 2.34 2.34 0 0 0 0 3.831 2.34 2.34 0 0 1-2.33 4.033 2.34 2.34 0 0 0-3.319 1.915 2.34 2.34 0 0 1-4.659 0 2.34 2.34 0 0 0-3.32-1.915 2.34 2.34 0 0 1-2.33-4.033 2.34 2.34 0 0 0 0-3.831A2.34 2.34 0 0 1 6.35 6.051a2.34 2.34 0 0 0 3.319-1.915" /><circle cx="12" cy="12" r="3" />',shapes:'<path d="M8.3 10a.7.7 0 0 1-.626-1.079L11.4 3a.7.7 0 0 1 1.198-.043L16.3 8.9a.7.7 0 0 1-.572 1.1Z" /><rect x="3" y="14" width="7" height="7" rx="1" /><circle cx="17.5" cy="17.5" r="3.5" />',shuffle:'<path d="m18 14 4 4-4 4" /><path d="m18 2 4 4-4 4" /><path d="M2 18h1.973a4 4 0 0 0 3.3-1.7l5.454-8.6a4 4 0 0 1 3.3-1.7H22" /><path d="M2 6h1.972a4 4 0 0 1 3.6 2.2" /><path d="M22 18h-6.041a4 4 0 0 1-3.3-1.8l-.359-.45" />',smartphone:'<rect x="6" y="2" width="12" height="20" rx="2" ry="2" /><path d="M12 18h.01" />',snowflake:'<path d="m10 20-1.25-2.5L6 18" /><path d="M10 4 8.75 6.5 6 6" /><path d="m14 20 1.25-2.5L18 18" /><path d="m14 4 1.25 2.5L18 6" /><path d="m17 21-3-6h-4" /><path d="m17 3-3 6 1.5 3" /><path d="M2 12h6.5L10 9" /><path d="m20 10-1.5 2 1.5 2" /><path d="M22 12h-6.5L14 15" /><path d="m4 10 1.5 2L4 14" /><path d="m7 21 3-6-1.5-3" /><path d="m7 3 3 6h4" />',square:'<rect width="18" height="18" x="3" y="3" rx="2" />',tablet:'<rect width="16" height="20" x="4" y="2" rx="2" ry="2" /><line x1="12" x2="12.01" y1="18" y2="18" />',"thumbs-down":'<path d="M9 18.12 10 14H4.17a2 2 0 0 1-1.92-2.56l2.33-8A2 2 0 0 1 6.5 2H20a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-2.76a2 2 0 0 0-1.79 1.11L12 22a3.13 3.13 0 0 1-3-3.88" /><path d="M17 14V2" />',"thumbs-up":'<path d="M15 5.88 14 10h5.83a2 2 0 0 1 1.92 2.56l-2.33 8A2 2 0 0 1 17.5 22H4a2 2 0 0 1-2-2v-8a2 2 0 0 1 2-2h2.76a2 2 0 0 0 1.79-1.11L12 2a3.13 3.13 0 0 1 3 3.88" /><path d="M7 10v12" />',"trash-2":'<path d="M10 11v6" /><path d="M14 11v6" /><path d="M19 6v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V6" /><path d="M3 6h18" /><path d="M8 6V4a2 2 0 0 1 2-2h4a2 2 0 0 1 2 2v2" />',"triangle-alert":'<path d="m21.73 18-8-14a2 2 0 0 0-3.48 0l-8 14A2 2 0 0 0 4 21h16a2 2 0 0 0 1.73-3" /><path d="M12 9v4" /><path d="M12 17h.01" />',type:'<path d="M12 4v16" /><path d="M4 7V5a1 1 0 0 1 1-1h14a1 1 0 0 1 1 1v2" /><path d="M9 20h6" />',"undo-2":'<path d="M9 14 4 9l5-5" /><path d="M4 9h10.5a5.5 5.5 0 0 1 5.5 5.5 5.5 5.5 0 0 1-5.5 5.5H11" />',upload:'<path d="M12 3v12" /><path d="m17 8-5-5-5 5" /><path d="M21 15v4a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2v-4" />',wine:'<path d="M8 22h8" /><path d="M7 10h10" /><path d="M12 15v7" /><path d="M12 15a5 5 0 0 0 5-5c0-2-.5-4-2-8H9c-1.5 4-2 6-2 8a5 5 0 0 0 5 5" />',x:'<path d="M18 6 6 18" /><path d="m6 6 12 12" />'};var Bn=require("react/jsx-runtime");function M({name:e,size:t=16}){return(0,Bn.jsx)("svg",{className:e==="loader-circle"?"at-icon at-spin":"at-icon",width:t,height:t,viewBox:"0 0 24 24","aria-hidden":"true",dangerouslySetInnerHTML:{__html:Ln[e]}})}var xe=require("react/jsx-runtime");function h({icon:e,label:t,kind:a="quiet",onClick:n,className:r="",children:i,...s}){let[l,p]=(0,ea.useState)(!1),m=()=>{let u=l?void 0:n?.();u instanceof Promise&&(p(!0),u.finally(()=>p(!1)))};return(0,xe.jsxs)("button",{type:"button",className:`at-button ${r}`,"data-kind":a,"aria-label":t,title:t,"aria-busy":l,onClick:m,...s,children:[e&&(0,xe.jsx)(M,{name:e}),i&&(0,xe.jsx)("span",{children:i})]})}function W({label:e,value:t,choices:a,onChange:n}){let r=(0,ea.useId)();return(0,xe.jsx)("div",{className:"at-segmented",role:"radiogroup","aria-label":e,children:a.map(i=>(0,xe.jsxs)("label",{title:i.icon&&i.label,children:[(0,xe.jsx)("input",{type:"radio",name:r,"aria-label":i.label,checked:i.value===t,onChange:()=>n(i.value)}),i.icon?(0,xe.jsx)(M,{name:i.icon}):i.label]},i.value))})}function ie({label:e,value:t,choices:a,onChange:n,icon:r}){return(0,xe.jsxs)("span",{className:"at-select",children:[r&&(0,xe.jsx)(M,{name:r}),(0,xe.jsx)("span",{"aria-hidden":"true",children:a.find(i=>i.value===t)?.label}),(0,xe.jsx)(M,{name:"chevron-down",size:14}),(0,xe.jsx)("select",{"aria-label":e,value:t,onChange:({target:i})=>n(i.value),children:a.map(i=>(0,xe.jsx)("option",{value:i.value,children:i.label},i.value))})]})}function to(e,[t,a],n="button:enabled"){let r=[...e.currentTarget.querySelectorAll(n)],i=r.indexOf(document.activeElement),s={[t]:Math.max(i,0)-1,[a]:(i+1)%r.length,Home:0,End:-1}[e.key];if(s!==void 0)return e.preventDefault(),r.at(s)?.focus(),r.at(s)}function ta({label:e,value:t,choices:a,onChange:n}){let r=(0,ea.useRef)(null);return(0,ea.useEffect)(()=>{r.current?.querySelector('[aria-selected="true"]')?.scrollIntoView({block:"nearest",inline:"nearest"})},[t]),(0,xe.jsx)("div",{ref:r,className:"at-tabs",role:"tablist","aria-label":e,onKeyDown:i=>to(i,["ArrowLeft","ArrowRight"])?.click(),children:a.map(i=>(0,xe.jsx)("button",{type:"button",role:"tab","aria-selected":i.value===t,tabIndex:i.value===t?0:-1,onClick:()=>n(i.value),children:i.label},i.value))})}function Ae({label:e,value:t,onChange:a}){return(0,xe.jsxs)("label",{className:"at-search",children:[(0,xe.jsx)(M,{name:"search",size:14}),(0,xe.jsx)("input",{type:"search","aria-label":e,placeholder:e,value:t,onChange:({target:n})=>a(n.value)})]})}function mt(e,...t){if(e==="")return!0;let a=t.join(" ").toLowerCase();return e.toLowerCase().split(" ").every(n=>a.includes(n))}function ut(e,t){let a=URL.createObjectURL(new Blob([e],{type:"application/octet-stream"}));Object.assign(document.createElement("a"),{href:a,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(a),6e4)}function aa(e,t=!1){let a=Object.assign(document.createElement("input"),{type:"file",accept:e,multiple:t});return new Promise(n=>{a.onchange=a.oncancel=()=>n([...a.files??[]]),a.click()})}function _n(e){let t=new FileReader;return new Promise((a,n)=>{t.onload=()=>a(String(t.result)),t.onerror=()=>n(t.error),t.readAsDataURL(e)})}var He=require("react");var nt=require("react");var ao=new Set,Fa;function Do(){ao.size===0||document.hidden?(Fa?.close(),Fa=void 0):(!Fa||Fa.readyState===EventSource.CLOSED)&&(Fa=new EventSource(`${wa}__events`),Fa.onmessage=({data:e})=>{let t=JSON.parse(e);for(let a of[...ao])a(t)})}function $n(e){return ao.add(e),document.addEventListener("visibilitychange",Do),Do(),()=>{ao.delete(e),ao.size===0&&document.removeEventListener("visibilitychange",Do),queueMicrotask(Do)}}var Rr=require("react/jsx-runtime");function Lt(e){let t=(0,nt.useRef)(e);return t.current=e,t}function Fe(e){let t=Lt(e);(0,nt.useEffect)(()=>$n(a=>t.current(a)),[t])}function Ut(e){let[t,a]=(0,nt.useState)({width:0,height:0});return(0,nt.useLayoutEffect)(()=>{let n=new ResizeObserver(([r])=>r&&a({width:r.contentRect.width,height:r.contentRect.height}));return e.current&&n.observe(e.current),()=>n.disconnect()},[e]),t}function Cr(e){let[t,a]=(0,nt.useState)(!1);return(0,nt.useEffect)(()=>{let n=new IntersectionObserver(r=>a(r.at(-1)?.isIntersecting??!1));return e.current&&n.observe(e.current),()=>n.disconnect()},[e]),t}function Se(e,t){let[a,n]=(0,nt.useState)(t),r=a<e.length&&(0,Rr.jsx)(vd,{onNear:()=>n(a+Math.max(t,a>>1))},a);return[e.slice(0,a),r]}function vd({onNear:e}){let t=(0,nt.useRef)(null),[a,n]=[Cr(t),Lt(e)];return(0,nt.useEffect)(()=>{a&&n.current()},[a,n]),(0,Rr.jsx)("div",{ref:t,className:"at-marker"})}function ft({key:e,shiftKey:t,nativeEvent:a}){return e==="Enter"&&!t&&!a.isComposing}function Ce(e,t){e.key!=="Escape"||e.nativeEvent.isComposing||(e.preventDefault(),e.stopPropagation(),t())}var qe=require("react/jsx-runtime");function D({icon:e,title:t,text:a,children:n}){return(0,qe.jsxs)("div",{className:"at-empty",children:[(0,qe.jsx)("span",{className:"at-empty-icon",children:(0,qe.jsx)(M,{name:e,size:22})}),(0,qe.jsx)("h2",{children:t}),a&&(0,qe.jsx)("p",{children:a}),n&&(0,qe.jsx)("div",{className:"at-row",children:n})]})}function oo({error:e,onRetry:t}){return(0,qe.jsx)(D,{icon:"circle-alert",title:o("failed"),text:Pe(e),children:(0,qe.jsx)(h,{kind:"outline",onClick:t,children:o("retry")})})}function O({query:e}){return e.error?(0,qe.jsx)(oo,{error:e.error,onRetry:e.reload}):(0,qe.jsx)("div",{className:"at-empty at-loading",role:"status","aria-label":o("loading"),children:(0,qe.jsx)(M,{name:"loader-circle",size:20})})}function oa({error:e}){return(0,qe.jsxs)("p",{className:"at-error",role:"alert",children:[(0,qe.jsx)(M,{name:"circle-alert"}),Pe(e)]})}var he=require("react/jsx-runtime"),ro=6;function Pr({button:e,children:t}){let a=(0,He.useId)(),n=(0,He.useRef)(null),[r,i]=(0,He.useState)(!1),s=()=>n.current?.hidePopover();return(0,He.useEffect)(()=>n.current?.addEventListener("beforetoggle",l=>i(l.newState==="open")),[]),(0,He.useEffect)(()=>{if(!r)return;let l=()=>n.current?.hidePopover();return addEventListener("blur",l),()=>removeEventListener("blur",l)},[r]),(0,He.useLayoutEffect)(()=>{let[l,p]=[n.current,n.current?.previousElementSibling?.getBoundingClientRect()];if(!r||!l||!p)return;let m=p.bottom+ro+l.offsetHeight<innerHeight;l.style.top=`${Math.max(ro,m?p.bottom+ro:p.top-ro-l.offsetHeight)}px`,l.style.left=`${Math.max(ro,p.right-l.offsetWidth)}px`,l.querySelector("button:enabled")?.focus()},[r]),(0,he.jsxs)(he.Fragment,{children:[(0,he.jsx)(h,{...e,popovertarget:a,"aria-expanded":r}),(0,he.jsx)("div",{ref:n,id:a,className:"at-popover",popover:"auto",onKeyDown:l=>to(l,["ArrowUp","ArrowDown"])??Ce(l,s),children:r&&t(s)})]})}function gt({label:e,items:t}){let a=(n,{icon:r,label:i,action:s,disabled:l,danger:p})=>(0,he.jsxs)("button",{type:"button",className:"at-menu-item","data-danger":p,disabled:l,onClick:()=>{n(),s()},children:[(0,he.jsx)(M,{name:r}),i]},i);return(0,he.jsx)(Pr,{button:{icon:"ellipsis",label:e},children:n=>t.map(r=>r&&a(n,r))})}function Rt({label:e,className:t,closesOnBackdrop:a,onClose:n,children:r}){let i=(0,He.useRef)(null);return(0,He.useLayoutEffect)(()=>{let s=i.current;return s?.showModal(),()=>s?.close()},[]),(0,he.jsx)("dialog",{ref:i,className:t,"aria-label":e,onKeyDown:s=>Ce(s,n),onMouseDown:({target:s})=>a&&s===i.current&&n(),onClose:({target:s})=>s===i.current&&n(),children:r})}function oe({title:e,action:t,danger:a,disabled:n,onSubmit:r,onClose:i,children:s}){let[l,p]=(0,He.useState)({});return(0,he.jsx)(Rt,{label:e,className:"at-dialog",onClose:i,children:(0,he.jsxs)("form",{onSubmit:u=>{u.preventDefault(),!l.isBusy&&(p({isBusy:!0}),r(new FormData(u.currentTarget)).then(f=>f===!1?p({}):i(),f=>p({error:be(f)})))},children:[(0,he.jsx)("h2",{children:e}),s,l.error&&(0,he.jsx)(oa,{error:l.error}),(0,he.jsxs)("footer",{children:[(0,he.jsx)(h,{kind:"outline",onClick:i,children:o("cancel")}),(0,he.jsx)(h,{kind:a?"danger":"primary",type:"submit",disabled:n,"aria-busy":l.isBusy,icon:l.isBusy?"loader-circle":void 0,children:t})]})]})})}function q({label:e,hint:t,...a}){let n=(0,He.useId)();return(0,he.jsxs)("div",{className:"at-field",children:[(0,he.jsx)("label",{htmlFor:n,children:e}),(0,he.jsx)("input",{id:n,className:"at-input",autoComplete:"off","aria-describedby":t&&`${n}hint`,...a}),t&&(0,he.jsx)("small",{id:`${n}hint`,children:t})]})}var Bt=require("react");var qn=200;function V(e,t,a={}){let n=JSON.stringify([e,t,a.session,a.shelf]),[r,i]=(0,Bt.useState)(),s=Lt(()=>F(e,t,a)),l=(0,Bt.useRef)(0),p=(0,Bt.useRef)(0),m=(0,Bt.useRef)(),u=(0,Bt.useCallback)(()=>{let f=++l.current;clearTimeout(m.current),m.current=void 0,p.current++,s.current().finally(()=>p.current--).then(c=>f===l.current&&i({key:n,data:c}),c=>f===l.current&&i(d=>({...d?.key===n&&d,key:n,error:be(c)})))},[n,s]);return(0,Bt.useEffect)(()=>(u(),()=>clearTimeout(m.current)),[u]),Fe(f=>{let c=e.startsWith("palate_")?f.type==="palate":f.type==="changed"&&(!("slug"in t)||t.slug===f.slug);if(e.startsWith("preset_"))return;let d=c||f.type==="connected",g=()=>{p.current===0?u():m.current=setTimeout(g,qn)};d&&(m.current??=setTimeout(g,qn))}),{...r?.key===n&&r,previous:r?.data,reload:u}}var it=require("react");var _t=require("react/jsx-runtime"),xd=9e3,Hn=(0,it.createContext)(void 0),k=()=>(0,it.useContext)(Hn);function wd(e){return{say:e,attempt:a=>a().catch(n=>{e({text:Pe(be(n)),isError:!0})}),undoable(a,n,r,i=[]){let s=r?[{label:o("undo"),run:()=>S(a,"revert",r)}]:[];e({text:n,actions:[...i,...s]})}}}var ht=(0,it.forwardRef)(({className:e,children:t,...a},n)=>{let r=R(U),[i,s]=(0,it.useState)(),[l,p]=(0,it.useState)(!1),m=(0,it.useMemo)(()=>wd(s),[]);(0,it.useEffect)(()=>{if(!i||i.isError||l)return;let c=setTimeout(s,xd);return()=>clearTimeout(c)},[i,l]);let u=()=>{s(void 0),p(!1)},f=c=>{u(),m.attempt(async()=>c())};return(0,_t.jsxs)("div",{...a,ref:n,className:`at-root ${e}`,lang:r,children:[(0,_t.jsx)(Hn.Provider,{value:m,children:t},r),(0,_t.jsx)("div",{className:"at-toasts",role:"status",onPointerEnter:()=>p(!0),onPointerLeave:()=>p(!1),onFocus:()=>p(!0),onBlur:()=>p(!1),children:i&&(0,_t.jsxs)("div",{className:"at-toast","data-error":i.isError,children:[i.isError&&(0,_t.jsx)(M,{name:"circle-alert"}),(0,_t.jsx)("span",{children:i.text}),i.actions?.map(({label:c,run:d})=>(0,_t.jsx)(h,{kind:"outline",onClick:()=>f(d),children:c},c)),(0,_t.jsx)(h,{icon:"x",label:o("dismiss"),onClick:u})]})})]})});var Wn=new Map;function jn(e){let t=JSON.stringify([U.get(),e]),a=Wn.get(t)??new Intl.DateTimeFormat(U.get(),e);return Wn.set(t,a),a}function We(e){let[t,a]=[new Date(e),new Date];if(Number.isNaN(t.getTime()))return"";if(t.toDateString()===a.toDateString())return o("today",{time:jn({timeStyle:"short"}).format(t)});let n=t.getFullYear()===a.getFullYear();return jn(n?{month:"short",day:"numeric",hour:"numeric",minute:"2-digit"}:{dateStyle:"medium"}).format(t)}function Pt(e){return e<1024?`${e} B`:e<1<<20?`${Math.round(e/1024)} KB`:`${(e/(1<<20)).toFixed(1)} MB`}function yt(e){return e.slice(e.lastIndexOf("/")+1)||e}function Ia(e){return(e.normalize("NFKD").replace(/\p{M}/gu,"").toLowerCase().match(/[a-z0-9]+/g)??[]).join("-").slice(0,60)}var Ee=require("react/jsx-runtime"),kd=200,Et=e=>e.toLocaleString(U.get()),La=e=>e===0?"0":`${e>0?"+":"−"}${Et(Math.abs(e))}`,Kt=e=>e?.replace("@deepseek-ai/","")??o("owner.unknown");function je(e){let t=`term.${e}`;return Me(t)?o(t):e??""}function Ze({word:e}){return(0,Ee.jsx)("span",{className:"at-badge","data-word":e,children:je(e)})}var ra=(e,...t)=>e===""||t.some(a=>a?.toLowerCase().includes(e.toLowerCase()));function Oo({text:e,search:t}){if(t==="")return e;let a=new RegExp(t.replace(/[\\^$.*+?()[\]{}|]/g,"\\$&"),"gi"),n=[],r=0;for(let{index:i,0:s}of e.matchAll(a)){if(n.length>2*kd)break;n.push(e.slice(r,i),(0,Ee.jsx)("mark",{children:s},i)),r=i+s.length}return[...n,e.slice(r)]}function zo({source:e,sourceInferred:t}){return t?o("owner.inferred",{name:Kt(e)}):Kt(e)}function $t(e){return JSON.stringify(e,(t,a)=>typeof a?.__jsExpr=="string"?`!!js ${a.__jsExpr}`:a,2)??""}function Gt({title:e,text:t}){return t&&(0,Ee.jsxs)("section",{children:[(0,Ee.jsx)("h4",{children:e}),(0,Ee.jsx)("pre",{children:t})]})}function Er({changes:e}){return e.map(({key:t,before:a,after:n})=>(0,Ee.jsxs)("pre",{children:[(0,Ee.jsx)("strong",{children:t})," ",a!==null&&(0,Ee.jsx)("del",{children:$t(a)})," ",n!==null&&(0,Ee.jsx)("ins",{children:$t(n)})]},t))}function Mo({steps:e,withPaths:t}){return(0,Ee.jsxs)("section",{children:[(0,Ee.jsx)("h4",{children:o("fact.trail")}),(0,Ee.jsx)("ol",{className:"at-trail",children:e.map(({layer:a,label:n,action:r,path:i,changes:s},l)=>(0,Ee.jsxs)("li",{children:[(0,Ee.jsxs)("p",{className:"at-tags",title:n,children:[(0,Ee.jsx)(Ze,{word:r}),t?i:[a!==null&&`L${a}`,n.startsWith("@")?Kt(n):yt(n)].filter(Boolean).join(" · ")]}),(0,Ee.jsx)(Er,{changes:s})]},l))})]})}var pe=require("react/jsx-runtime"),Nd=["sections","contexts","tools","rows"],Sd={same:"span",skipped:"small",removed:"del",added:"ins"};function Vn({preset:e,against:t}){let a=V("preset_compare",{preset:e,against:t}),n=a.data;if(!n)return(0,pe.jsx)(O,{query:a});let r=Nd.filter(i=>n[i].length>0);return(0,pe.jsxs)("div",{className:"at-scroll",children:[n.assemblyError&&(0,pe.jsx)("p",{className:"at-caution",children:o("compare.rowsOnly",{reason:n.assemblyError})}),(0,pe.jsx)("header",{className:"at-row at-summary",children:(0,pe.jsx)("p",{children:(0,pe.jsx)("strong",{children:o("compare.summary",{from:t,to:e,difference:La(n.tokens)})})})}),r.length===0&&!n.assemblyError&&(0,pe.jsx)(D,{icon:"check",title:o("compare.same")}),r.map(i=>(0,pe.jsx)(Cd,{title:o(`model.${i}`),differences:n[i]},i))]})}function Cd({title:e,differences:t}){let[a,n]=Se(t,40);return(0,pe.jsxs)("section",{"aria-label":e,children:[(0,pe.jsxs)("h3",{children:[e," ",(0,pe.jsx)("small",{children:t.length})]}),(0,pe.jsx)("div",{className:"at-list",children:a.map(({name:r,status:i,tokens:s,text:l,keys:p})=>(0,pe.jsxs)("details",{open:i==="changed",children:[(0,pe.jsxs)("summary",{className:"at-head",children:[(0,pe.jsx)(Ze,{word:i}),(0,pe.jsx)("code",{children:r}),(0,pe.jsx)("small",{className:"at-clip"}),s!==0&&(0,pe.jsx)("small",{children:o("cost.tokens",{count:La(s)})})]}),l.length>0&&(0,pe.jsx)("p",{className:"at-exact",children:l.map(({fate:m,text:u},f)=>{let c=Sd[m];return(0,pe.jsx)(c,{children:u},f)})}),(0,pe.jsx)(Er,{changes:p})]},r))}),n]})}var Ba=require("react");var Tt=require("react");var Xe=require("react/jsx-runtime"),Un=(0,Tt.createContext)(()=>{}),ka=()=>(0,Tt.useContext)(Un);function Kn({label:e,children:t}){let[a,n]=(0,Tt.useState)(),r=()=>n(void 0);return(0,Xe.jsxs)("div",{className:"at-split at-face",role:"tabpanel","aria-label":e,onKeyDown:i=>a&&Ce(i,r),children:[(0,Xe.jsx)(Un.Provider,{value:n,children:t}),a&&(0,Xe.jsx)(Rd,{...a,onClose:r},a.title)]})}function Rd({title:e,facts:t,body:a,onClose:n}){let r=(0,Tt.useRef)(null),[i]=(0,Tt.useState)(()=>document.activeElement);return(0,Tt.useEffect)(()=>(r.current?.focus(),()=>i?.focus({preventScroll:!0})),[i]),(0,Xe.jsxs)("aside",{className:"at-side at-drawer","aria-label":e,children:[(0,Xe.jsxs)("header",{children:[(0,Xe.jsx)("h3",{children:e}),(0,Xe.jsx)(h,{icon:"x",label:o("close"),onClick:n})]}),(0,Xe.jsxs)("div",{ref:r,className:"at-scroll",tabIndex:0,children:[(0,Xe.jsx)("dl",{children:t.map(([s,l])=>(l||l===0)&&(0,Xe.jsxs)("div",{children:[(0,Xe.jsx)("dt",{children:o(s)}),(0,Xe.jsx)("dd",{children:l})]},s))}),a]})]})}var P=require("react/jsx-runtime");function Tr({input:{assemblyError:e,warning:t}}){return(e||t)&&(0,P.jsx)("p",{className:"at-caution",role:"alert",children:e?o("model.scan",{reason:e}):o("model.mountOnly",{reason:t??""})})}function Gn({preset:e,presets:t,search:a}){let n=V("preset_dryrun",{preset:e}),[r,i]=(0,Ba.useState)(!0),s=n.data;if(!s)return(0,P.jsx)(O,{query:n});let l=s.toolsSource==="scan",[p=[],m=[]]=[s.sections,s.contexts].map(c=>c.filter(({name:d,text:g,source:y})=>ra(a,d,g,y))),u=s.tools.filter(({name:c,description:d,source:g,schema:y})=>ra(a,c,d,g,a&&JSON.stringify(y))),f=(c,d)=>d.length>0&&(0,P.jsxs)("section",{"aria-label":o(c),children:[(0,P.jsxs)("h3",{children:[o(c)," ",(0,P.jsx)("small",{children:d.filter(({text:g})=>g||l).length})]}),(0,P.jsx)("div",{className:"at-list",children:d.filter(({text:g})=>g||l).map(g=>(0,P.jsx)(Pd,{passage:g,search:a,showsSource:r},g.name))}),!l&&d.some(({text:g})=>!g)&&(0,P.jsx)("small",{children:o("model.silent",{names:d.flatMap(({name:g,text:y})=>y?[]:[g]).join(", ")})})]});return(0,P.jsxs)("div",{className:"at-scroll",children:[(0,P.jsx)(Tr,{input:s}),!l&&(0,P.jsxs)("header",{className:"at-row at-summary",children:[(0,P.jsxs)("p",{children:[(0,P.jsx)("strong",{children:o("cost.total",{tokens:Et(s.tokens),characters:Et(s.characters)})}),(0,P.jsx)("small",{children:o("model.later",{model:s.variables.model??"–",folder:s.variables.cwd??"–"})})]}),(0,P.jsx)(h,{kind:"outline","aria-pressed":r,onClick:()=>i(!r),children:o("model.sources")})]}),a&&p.length+m.length+u.length===0&&(0,P.jsx)(D,{icon:"search",title:o("noMatch")}),f("model.sections",p),f("model.contexts",m),u.length>0&&(0,P.jsxs)("section",{"aria-label":o("model.tools"),children:[(0,P.jsxs)("h3",{children:[o("model.tools")," ",(0,P.jsx)("small",{children:u.length})]}),(0,P.jsx)("div",{className:"at-list",children:u.map(c=>(0,P.jsx)(Td,{tool:c,presets:t,search:a,showsSource:r},c.name))})]})]})}function Qn({item:e,search:t,showsSource:a,onOpen:n,children:r}){return(0,P.jsxs)("button",{type:"button",className:"at-head",onClick:n,children:[(0,P.jsx)("code",{children:(0,P.jsx)(Oo,{text:e.name,search:t})}),r,e.origin==="preset"&&(0,P.jsx)(Ze,{word:"preset"}),(0,P.jsx)("small",{className:"at-clip",children:a&&zo(e)}),e.tokens>0&&(0,P.jsx)("small",{children:o("cost.tokens",{count:Et(e.tokens)})})]})}function Pd({passage:e,...t}){let a=ka(),{name:n,kind:r,order:i,origin:s,text:l,complete:p,required:m,unresolved:u,characters:f}=e;return(0,P.jsxs)("article",{"data-passage":n,children:[(0,P.jsxs)(Qn,{item:e,onOpen:()=>a({title:n,facts:[["fact.kind",je(r)],["fact.order",i],["fact.origin",je(s)],["fact.source",zo(e)],["fact.characters",Et(f)],["fact.status",p?je("complete"):m&&je("required")]],body:(0,P.jsx)(Gt,{title:o("fact.text"),text:l})}),...t,children:[r!=="other"&&(0,P.jsx)(Ze,{word:r}),p&&(0,P.jsx)(Ze,{word:"complete"})]}),u&&(0,P.jsx)("p",{className:"at-caution",children:u}),l&&(0,P.jsx)("p",{className:"at-exact",children:(0,P.jsx)(Oo,{text:l,search:t.search})})]})}function Ed({tool:e,presets:t}){let[a,n]=(0,Ba.useState)(),[r,i]=(0,Ba.useState)(!1);return(0,Ba.useEffect)(()=>{let s=l=>F("preset_assemble",{preset:l}).then(({tools:p})=>p.some(({name:m,runtime:u})=>u&&m===e)?[l]:[],()=>[]);r&&Promise.all(t.map(({id:l})=>s(l))).then(l=>n(l.flat().join(", ")))},[r,t,e]),a??(0,P.jsx)(h,{kind:"outline","aria-busy":r,onClick:()=>i(!0),children:o("fact.appears.check")})}function Td({tool:e,presets:t,...a}){let n=ka(),{name:r,description:i,parameters:s,schema:l,origin:p}=e,m=()=>n({title:r,facts:[["fact.source",zo(e)],["fact.origin",je(p)],["fact.appears",(0,P.jsx)(Ed,{tool:r,presets:t},r)]],body:(0,P.jsxs)(P.Fragment,{children:[(0,P.jsx)(Gt,{title:o("fact.description"),text:i}),s.length>0&&(0,P.jsx)("h4",{children:o("fact.parameters")}),s.map(({name:f,type:c,required:d,description:g})=>(0,P.jsxs)("p",{children:[(0,P.jsx)("code",{children:f})," ",(0,P.jsx)("small",{children:[c,d&&je("required")].filter(Boolean).join(" · ")}),(0,P.jsx)("br",{}),(0,P.jsx)("span",{className:"at-muted",children:g})]},f)),(0,P.jsx)(Gt,{title:o("fact.schema"),text:l?$t(l):""})]})}),u=!ra(a.search,r,i,e.source);return(0,P.jsxs)("article",{"data-tool":r,children:[(0,P.jsx)(Qn,{item:e,onOpen:m,...a}),i&&(0,P.jsx)("p",{className:a.search?"at-exact":"at-exact at-muted at-brief",children:(0,P.jsx)(Oo,{text:u?$t(l):i,search:a.search})})]})}var K=require("react/jsx-runtime"),Dd=[["cost.byPlugin",({plugins:e})=>e],["cost.bySection",({sections:e,contexts:t})=>[...e,...t]],["cost.byTool",({tools:e})=>e]];function Jn({preset:e,against:t}){let a=V("preset_dryrun",{preset:e}),n=V("preset_dryrun",{preset:t??e}).data,[r,i]=[a.data,t&&!n?.assemblyError?n:void 0];return r?(0,K.jsxs)("div",{className:"at-scroll",tabIndex:0,children:[(0,K.jsx)(Tr,{input:r}),!r.assemblyError&&(0,K.jsxs)(K.Fragment,{children:[(0,K.jsx)("header",{className:"at-row at-summary",children:(0,K.jsxs)("p",{children:[(0,K.jsxs)("strong",{children:[o("cost.total",{tokens:Et(r.tokens),characters:Et(r.characters)}),i&&` ${o("cost.against",{difference:La(r.tokens-i.tokens),name:i.preset})}`]}),(0,K.jsx)("small",{children:o("cost.method")})]})}),Dd.map(([s,l])=>(0,K.jsx)(Od,{title:o(s),ours:l(r),theirs:i&&l(i),against:i?.preset},s))]})]}):(0,K.jsx)(O,{query:a})}function Od({title:e,ours:t,theirs:a,against:n}){let r=new Map(a?.map(({name:p,tokens:m})=>[p,m])),i=(a??[]).filter(({name:p})=>!t.some(m=>m.name===p)).map(({name:p})=>({name:p,tokens:0,characters:0})),s=[...t,...i].filter(({name:p,tokens:m})=>m>0||r.get(p)).sort((p,m)=>m.tokens-p.tokens),l=(p=0)=>`${100*p/Math.max(s[0]?.tokens??0,...r.values(),1)}%`;return(0,K.jsx)("section",{"aria-label":e,children:(0,K.jsxs)("table",{className:"at-list at-chart",children:[(0,K.jsx)("thead",{children:(0,K.jsxs)("tr",{children:[(0,K.jsx)("th",{colSpan:2,children:e}),(0,K.jsx)("th",{children:o("fact.characters")}),(0,K.jsx)("th",{children:o("cost.tokens.title")}),a&&(0,K.jsx)("th",{children:o("inspector.againstOne",{name:n??""})})]})}),(0,K.jsx)("tbody",{children:s.map(({name:p,tokens:m,characters:u})=>(0,K.jsxs)("tr",{children:[(0,K.jsx)("th",{scope:"row",children:(0,K.jsx)("code",{className:"at-clip",title:p??void 0,children:Kt(p)})}),(0,K.jsxs)("td",{className:"at-bars",children:[(0,K.jsx)("i",{style:{width:l(m)}}),a&&(0,K.jsx)("i",{style:{width:l(r.get(p))}})]}),(0,K.jsx)("td",{children:Et(u)}),(0,K.jsx)("td",{children:Et(m)}),a&&(0,K.jsx)("td",{children:m!==r.get(p)&&La(m-(r.get(p)??0))})]},p))})]})})}var Yn=require("react");var me=require("react/jsx-runtime"),zd=6;function Zn({search:e}){let t=V("preset_data",{});return t.data?(0,me.jsxs)("div",{className:"at-scroll",children:[(0,me.jsx)("small",{children:o("layers.text")}),t.data.layers.map(a=>(0,me.jsx)(Md,{layer:a,search:e},a.index))]}):(0,me.jsx)(O,{query:t})}function Md({layer:{index:e,label:t,kind:a,patches:n,files:r,ops:i},search:s}){let[l,p]=(0,Yn.useState)(!1),m=i.filter(({id:f,name:c,action:d,configKeys:g})=>ra(s,f,c,d,je(d),...g)),u=l||s?m:m.filter(({action:f},c)=>c<zd||f==="skipped");return(0,me.jsxs)("section",{"aria-label":`L${e}`,children:[(0,me.jsxs)("h3",{title:r.join(`
`),children:["L",e," ",t," ",(0,me.jsx)(Ze,{word:a})," ",(0,me.jsx)("small",{children:o("layers.counts",{patches:n,ops:i.length})})]}),(0,me.jsxs)("div",{className:"at-list",children:[u.map(f=>(0,me.jsx)(Ad,{op:f,files:r},i.indexOf(f))),u.length<m.length&&(0,me.jsx)(h,{onClick:()=>p(!0),children:o("layers.all",{count:m.length})})]})]})}function Ad({op:{action:e,id:t,name:a,configKeys:n,disabled:r,disabledCondition:i,reason:s,steps:l},files:p}){let m=ka();return(0,me.jsxs)("button",{type:"button",className:"at-head","data-op":e,onClick:()=>m({title:t??a??je(e),facts:[["fact.effect",je(e)],["fact.reason",s],["fact.package",a],["fact.condition",i],["fact.file",p.join(`
`)]],body:l.length>0&&(0,me.jsxs)(me.Fragment,{children:[(0,me.jsx)(Mo,{steps:l,withPaths:!0}),(0,me.jsx)(Gt,{title:o("fact.after"),text:$t(l[0]?.after??void 0)})]})}),children:[(0,me.jsx)(Ze,{word:e}),(0,me.jsx)("code",{children:t??a}),e==="insert"&&(r||i)&&(0,me.jsx)(Ze,{word:r?"disabled":"conditional"}),(0,me.jsx)("small",{className:"at-clip",children:s??[a&&Kt(a),n.join(", ")].filter(Boolean).join(" · ")})]})}var Ao=require("react");var Q=require("react/jsx-runtime");function Xn(e,t){return e.flatMap(a=>{if(ra(t,a.id,a.name,...a.tools.map(({name:r})=>r)))return[a];let n=Xn(a.children??[],t);return n.length>0?[{...a,children:n}]:[]})}function Fd({removed:e,disabled:t,disabledCondition:a,running:n}){return e?"removed":t?"disabled":a?"conditional":n===!1?"stopped":void 0}function ei({preset:e,search:t}){let a=V("preset_data",{}),[n,r]=(0,Ao.useState)("preset"),[i,s]=(0,Ao.useState)({isOpen:!0,round:0});if(!a.data)return(0,Q.jsx)(O,{query:a});let{layers:l,presets:p,rows:m}=a.data,{plugins:u=[],broken:f,path:c,declaredBy:d}=p.find(({id:v})=>v===e)??{},g=Xn(n==="preset"?u:m,t),y=v=>s({isOpen:v,round:i.round+1});return(0,Q.jsxs)("div",{className:"at-scroll",children:[f&&(0,Q.jsx)("p",{className:"at-caution",children:f}),(0,Q.jsxs)("header",{className:"at-row at-summary",children:[(0,Q.jsx)(W,{label:o("face.tree"),value:n,choices:[{value:"preset",label:`${e} ${u.length}`},{value:"profile",label:`${o("tree.profile")} ${m.length}`}],onChange:r}),(0,Q.jsx)("small",{className:"at-clip",title:c??void 0,children:n==="preset"&&(c??l[d??-1]?.label)}),(0,Q.jsx)(h,{onClick:()=>y(!0),children:o("tree.expand")}),(0,Q.jsx)(h,{onClick:()=>y(!1),children:o("tree.collapse")})]}),g.length===0&&t&&(0,Q.jsx)(D,{icon:"search",title:o("noMatch")}),(0,Q.jsx)("div",{className:"at-list at-tree",children:g.map(v=>(0,Q.jsx)(ti,{row:v,startsOpen:i.isOpen||t!==""},v.path))},`${i.round}/${t===""}`)]})}function ti({row:e,startsOpen:t}){let a=ka(),[n,r]=(0,Ao.useState)(t),{id:i,name:s,path:l,category:p,children:m,tools:u,trail:f,version:c,packageDir:d,disabledCondition:g,isolate:y,config:v,lastChangedBy:b}=e,[w,C]=[Fd(e),u.map(({name:T})=>T).join(", ")];return(0,Q.jsxs)("div",{"data-row":l,children:[(0,Q.jsxs)("div",{className:"at-row",children:[m&&(0,Q.jsx)(h,{icon:"chevron-down",className:"at-twist",label:l,"aria-expanded":n,onClick:()=>r(!n)}),(0,Q.jsxs)("button",{type:"button",className:"at-head",onClick:()=>a({title:l,facts:[["fact.package",s],["fact.version",c],["fact.kind",je(m?"group":p)],["fact.status",je(w??"enabled")],["fact.condition",g],["fact.scanned",C],["fact.folder",d]],body:(0,Q.jsxs)(Q.Fragment,{children:[(0,Q.jsx)(Mo,{steps:f}),(0,Q.jsx)(Gt,{title:o("fact.config"),text:v===null?"":$t(v)}),(0,Q.jsx)(Gt,{title:"isolate",text:y===null?"":$t(y)})]})}),children:[(0,Q.jsx)("code",{children:i??s}),(m||!["tool","other"].includes(p))&&(0,Q.jsx)(Ze,{word:m?"group":p}),w&&(0,Q.jsx)(Ze,{word:w}),f.at(-1)?.action!=="insert"&&(0,Q.jsxs)("span",{className:"at-badge",children:["L",b]}),(0,Q.jsx)("small",{className:"at-clip",children:!m&&Kt(s)}),(0,Q.jsx)("small",{className:"at-clip at-scanned",title:o("fact.scanned"),children:C})]})]}),n&&m?.map(T=>(0,Q.jsx)(ti,{row:T,startsOpen:t},T.path))]})}var H=require("react/jsx-runtime"),Id=["model","cost","compare","tree","layers"],Na=new ge({isOpen:!1,face:"model"}),ai=()=>Na.patch({isOpen:!1});function oi(){R(U);let[e,t]=(0,no.useState)(0);return(0,no.useEffect)(()=>{let a=n=>{let r=n.detail?.preset;Na.patch({isOpen:!0,...typeof r=="string"&&{preset:r}})};return addEventListener(To,a),()=>removeEventListener(To,a)},[]),R(Na).isOpen&&(0,H.jsx)(Rt,{label:o("inspector"),className:"at-inspector",onClose:ai,closesOnBackdrop:!0,children:(0,H.jsx)(ht,{className:"at-studio",children:(0,H.jsx)(Ld,{reloads:e,onReload:()=>t(e+1)})})})}function Ld({reloads:e,onReload:t}){let{face:a,...n}=R(Na),[r,i]=(0,no.useState)(""),s=V("preset_roster",{}),{presets:l=[],profile:p,skipped:m=[]}=s.data??{},u=l.find(({id:y})=>y===n.preset)??l.find(({isDefault:y})=>y)??l[0],f=s.data?u?.id:n.preset,c=l.filter(({id:y})=>y!==f),d=(c.find(({id:y})=>y===n.against)??c.find(({isDefault:y})=>y)??c[0])?.id,g=()=>{s.reload(),t()};return(0,H.jsxs)(H.Fragment,{children:[(0,H.jsxs)("header",{className:"at-bar",children:[(0,H.jsx)("h2",{children:o("inspector")}),p&&(0,H.jsx)("span",{className:"at-badge",title:p.dir,children:p.name}),(0,H.jsx)(ta,{label:o("inspector"),value:a,choices:Id.map(y=>({value:y,label:o(`face.${y}`)})),onChange:y=>Na.patch({face:y})}),(0,H.jsxs)("div",{className:"at-row at-bar-actions",children:[f&&(0,H.jsx)(_d,{preset:f}),(0,H.jsx)(h,{icon:"rotate-ccw",label:o("inspector.reload"),onClick:g}),(0,H.jsx)(h,{icon:"x",label:o("close"),onClick:ai})]})]}),(0,H.jsxs)("div",{className:"at-toolbar",children:[a!=="layers"&&(0,H.jsx)(Bd,{presets:l,chosen:f}),(0,H.jsx)("span",{className:"at-toolbar-note"}),d&&(a==="compare"||a==="cost")?(0,H.jsx)(ie,{label:o("inspector.against"),icon:"git-compare",value:d,choices:c.map(({id:y})=>({value:y,label:o("inspector.againstOne",{name:y})})),onChange:y=>Na.patch({against:y})}):(0,H.jsx)(Ae,{label:o(a==="model"?"inspector.search":"inspector.filter"),value:r,onChange:i})]}),m.map(({packageName:y,reason:v})=>(0,H.jsx)("p",{className:"at-caution",children:o("inspector.skipped",{name:y,reason:v})},y)),(0,H.jsx)(Kn,{label:o(`face.${a}`),children:s.error||!s.data&&!f?(0,H.jsx)(O,{query:s}):a==="layers"?(0,H.jsx)(Zn,{search:r}):f?{model:(0,H.jsx)(Gn,{preset:f,presets:l,search:r}),cost:(0,H.jsx)(Jn,{preset:f,against:d}),compare:d?(0,H.jsx)(Vn,{preset:f,against:d}):(0,H.jsx)(D,{icon:"git-compare",title:o("compare.alone")}),tree:(0,H.jsx)(ei,{preset:f,search:r})}[a]:(0,H.jsx)(D,{icon:"bot",title:o("inspector.noPresets"),text:o("inspector.noPresets.text")})},`${a}/${f}/${e}`)]})}function Bd({presets:e,chosen:t}){return(0,H.jsx)("div",{className:"at-pills",children:e.map(({id:a,name:n,description:r,isDefault:i,broken:s})=>(0,H.jsxs)(h,{kind:"outline",icon:s?"triangle-alert":void 0,"aria-pressed":a===t,title:[n,s??r].filter(Boolean).join(`
`),onClick:()=>Na.patch({preset:a}),children:[a,i&&(0,H.jsxs)("small",{children:[" ",o("inspector.default")]})]},a))})}function _d({preset:e}){let{attempt:t,say:a}=k(),n=i=>rt({},"preset_export",{preset:e,format:i}),r=async()=>{await navigator.clipboard.writeText(await(await n("text")).text()),a({text:o("palate.copied")})};return(0,H.jsx)(gt,{label:o("inspector.export"),items:[{icon:"copy",label:o("inspector.copy"),action:()=>t(r)},{icon:"download",label:o("inspector.markdown"),action:()=>t(async()=>ut(await n("markdown"),`${e}.md`))},{icon:"file-code",label:o("inspector.json"),action:()=>t(async()=>ut(await n("json"),`${e}.json`))}]})}var Fo=require("react");var Ie={desktop:{width:1440,height:900,icon:"monitor"},tablet:{width:834,height:1112,icon:"tablet"},mobile:{width:390,height:844,icon:"smartphone"}},$d=["preview","pages","styles","agent","assets","history","review","upload","handoff"],ni=["gallery","tokens","brands"],Dr=new Map;function ii(e,t){let a=`dsh-atelier:${e}`;if(!Dr.has(a)){let n=new ge({...t,...JSON.parse(sessionStorage.getItem(a)??"{}")});n.subscribe(()=>queueMicrotask(()=>sessionStorage.setItem(a,JSON.stringify(n.get())))),Dr.set(a,n)}return Dr.get(a)}var Io=(e="library")=>ii(`desk:${e}`,{}),si=e=>ii(`draft:${e}`,{pins:[]}),ri=new Map;function li(e){let t=ri.get(e)??{};return ri.set(e,t),t}var Or=(0,Fo.createContext)(void 0),x=()=>(0,Fo.useContext)(Or);function Lo(){let{desk:e,frozen:t}=x(),{tab:a="preview"}=R(e),n=$d.filter(r=>r!==(t?"upload":"handoff"));return{tabs:n,tab:n.includes(a)?a:"preview"}}function B(e,t){let{design:a}=x();return V(e,{...t,slug:a.slug},a)}var Wt=require("react");function Bo({shelves:e}){return e.flatMap(t=>t.designs.map(a=>({...a,key:`${t.key}/${a.slug}`,shelf:t})))}var di=require("react");var zr=require("react/jsx-runtime");function _o({scope:e,from:t,desk:a,onCreated:n,onClose:r}){let[i,s]=(0,di.useState)(t?`${t}-copy`:""),l=Ia(i);async function p(){let{shelf:m}=await F("create",{slug:l,from:t},e);a.patch({design:`${m}/${l}`,tab:"preview"}),n()}return(0,zr.jsx)(oe,{title:o(t?"design.duplicate":"design.new"),action:o("create"),disabled:!l,onSubmit:p,onClose:r,children:(0,zr.jsx)(q,{label:o("name"),hint:l?`design-studio/${l}/`:o("design.name.hint"),value:i,onChange:({target:m})=>s(m.value),onFocus:({target:m})=>m.select()})})}var mi=require("react");function _a(){let{design:e,desk:t}=x(),{say:a}=k();return async(n,r=[])=>{t.patch({tab:"agent"});try{return await S(e,"agent",{message:n,images:r},{detached:!0}),!0}catch(i){let{entries:s=[]}=await S(e,"agent_history",{}).catch(()=>({entries:[]})),l=s.at(-1)?.text===be(i).message;return l||a({text:Pe(be(i)),isError:!0}),l}}}var qd=1600;async function ci(e){let t=await createImageBitmap(e),a=Math.min(1,qd/Math.max(t.width,t.height)),n=Object.assign(document.createElement("canvas"),{width:Math.ceil(t.width*a),height:Math.ceil(t.height*a)});return n.getContext("2d")?.drawImage(t,0,0,n.width,n.height),n.toDataURL("image/webp",.9)}var bt=require("react/jsx-runtime"),pi=4;function ui({isRunning:e}){let{design:t,draft:a,frozen:n}=x(),{attempt:r,say:i}=k(),{message:s=""}=R(a),l=B("outlook",{}).data?.sees,p=_a(),[m,u]=(0,mi.useState)([]);if(n)return null;async function f(){e||s.trim()===""||(a.patch({message:""}),u([]),!await p(s,m)&&(a.patch({message:[s,a.get().message].filter(Boolean).join(`
`)}),u(m)))}async function c(d){if(!l)return i({text:o("agent.blind"),isError:!0});for(let g of d.slice(0,pi)){let y=await ci(g).catch(()=>i({text:o("agent.notImage",{name:g.name}),isError:!0}));y&&u(v=>[...new Set([...v,y])].slice(-pi))}}return(0,bt.jsxs)("footer",{className:"at-composer",children:[m.length>0&&(0,bt.jsx)("div",{className:"at-row",children:m.map(d=>(0,bt.jsx)("button",{type:"button",title:o("agent.detach"),onClick:()=>u(m.filter(g=>g!==d)),children:(0,bt.jsx)("img",{src:d,alt:o("agent.detach")})},d))}),(0,bt.jsx)("textarea",{className:"at-input","aria-label":o("agent.message"),placeholder:o("agent.message"),maxLength:5e4,value:s,onChange:({target:d})=>a.patch({message:d.value}),onPaste:({clipboardData:{files:d}})=>d.length>0&&c([...d]),onKeyDown:d=>{ft(d)&&(d.preventDefault(),f())}}),(0,bt.jsxs)("div",{className:"at-row",children:[(0,bt.jsx)(h,{icon:"image",label:o("agent.attach"),disabled:!l,onClick:()=>{aa("image/*",!0).then(c)}}),(0,bt.jsx)("small",{children:l===!1&&o("agent.blind")}),e?(0,bt.jsx)(h,{kind:"outline",icon:"square",onClick:()=>r(()=>S(t,"agent_stop",{})),children:o("agent.stop")}):(0,bt.jsx)(h,{kind:"primary",icon:"arrow-up",disabled:s.trim()==="",onClick:()=>{f()},children:o("agent.send")})]})]})}var ue=require("react/jsx-runtime");function fi(){let e=B("agent_history",{}),{entries:t=[],activity:a}=e.data??{};return(0,ue.jsxs)("aside",{className:"at-side at-beside at-agent","aria-label":o("agent"),children:[!e.data&&(0,ue.jsx)(O,{query:e}),e.data&&t.length===0&&(0,ue.jsx)(D,{icon:"bot",title:o("agent"),text:o("agent.empty")}),t.length>0&&(0,ue.jsx)("div",{className:"at-scroll at-chat",role:"log",tabIndex:0,children:(0,ue.jsxs)("ol",{children:[t.map((n,r)=>(0,ue.jsx)("li",{"data-role":n.role,children:(0,ue.jsx)(Hd,{entry:n,isLast:r===t.length-1})},r)),a&&(0,ue.jsxs)("li",{className:"at-row at-muted","data-role":"working",children:[(0,ue.jsx)(M,{name:"loader-circle",size:14}),(0,ue.jsx)("span",{className:"at-clip",children:a.at(-1)??o("agent.working")})]})]})}),(0,ue.jsx)(ui,{isRunning:!!a})]})}function Hd({entry:{role:e,text:t,images:a,step:n},isLast:r}){let{design:i,frozen:s}=x(),{attempt:l,undoable:p}=k();if(e==="activity")return(0,ue.jsxs)("details",{children:[(0,ue.jsx)("summary",{children:o("agent.steps",{count:t.split(`
`).length})}),(0,ue.jsx)("code",{children:t})]});let m=async()=>p(i,o("turn.undone"),n&&(await S(i,"revert",n)).step);return(0,ue.jsxs)(ue.Fragment,{children:[e==="coding-agent"&&(0,ue.jsx)("small",{children:o("agent.fromMain")}),(0,ue.jsx)("p",{children:e==="stopped"?o("turn.stopped"):t}),a&&(0,ue.jsx)("small",{children:o("agent.images",{count:a})}),n&&r&&!s&&(0,ue.jsx)(h,{kind:"outline",icon:"undo-2",onClick:()=>l(m),children:o("turn.undo")})]})}var Pa=require("react");var hi=require("react");var $o=require("react");var Sa=require("react/jsx-runtime"),Mr=["image","font","other"];function na({mime:e}){return Mr.find(t=>e.startsWith(`${t}/`))??"other"}function Wd({url:e,family:t}){return(0,$o.useEffect)(()=>{let a=new FontFace(t,`url("${e}")`);return document.fonts.add(a),()=>{document.fonts.delete(a)}},[e,t]),(0,Sa.jsx)("span",{className:"at-specimen",style:{fontFamily:t},"aria-hidden":"true",children:"Aa"})}function qo({asset:e}){let t=Ro(x().design,e.path,e.hash),[a,n]=(0,$o.useState)(),r=na(e)==="image"&&!!e.width&&a!==t;return(0,Sa.jsxs)("span",{className:"at-asset-picture","data-image":r,children:[r&&(0,Sa.jsx)("img",{src:t,alt:"",loading:"lazy",decoding:"async",draggable:!1,onError:()=>n(t)}),na(e)==="font"&&(0,Sa.jsx)(Wd,{url:t,family:`at-${e.hash}`}),!r&&na(e)!=="font"&&(0,Sa.jsx)(M,{name:na(e)==="image"?"shapes":e.mime.startsWith("text/")?"file-code":"file",size:26})]})}var le=require("react/jsx-runtime");function gi({usages:e}){let t=new Set(e.map(({file:a,line:n})=>`${a}:${n}`));return(0,le.jsx)("ul",{className:"at-usages",children:[...t].map(a=>(0,le.jsx)("li",{children:(0,le.jsx)("code",{children:a})},a))})}function yi({asset:e,onClose:t}){let{design:a,frozen:n}=x(),{attempt:r,say:i,undoable:s}=k(),{path:l,name:p}=e,m=B("usages",{path:l}).data?.usages,[u,f]=(0,hi.useState)(!1),c=async()=>s(a,o("asset.deleted",{name:p}),(await S(a,"asset_delete",{path:l})).step),d=v=>{v.trim()!==(e.alt??"")&&r(()=>S(a,"set_alt",{path:l,alt:v}))},g=async()=>{await navigator.clipboard.writeText(`../${kr(l)}`),i({text:o("asset.copied")})},y=[[o("asset.path"),l],[o("asset.type"),e.mime],[o("asset.size"),[e.width&&`${e.width} × ${e.height}`,Pt(e.bytes)].filter(Boolean).join(" · ")],[o("asset.added"),We(e.createdAt)]];return(0,le.jsxs)("aside",{className:"at-details","aria-label":p,children:[(0,le.jsxs)("header",{children:[(0,le.jsx)("h2",{className:"at-clip",children:p}),(0,le.jsx)(h,{icon:"x",label:o("close"),onClick:t})]}),(0,le.jsx)(qo,{asset:e}),(0,le.jsx)("dl",{children:y.map(([v,b])=>(0,le.jsxs)("div",{children:[(0,le.jsx)("dt",{children:v}),(0,le.jsx)("dd",{children:b})]},v))}),na(e)==="image"&&(0,le.jsx)(q,{label:o("asset.alt"),placeholder:o("asset.alt.hint"),defaultValue:e.alt??"",maxLength:300,disabled:n,onBlur:({target:v})=>d(v.value),onKeyDown:v=>ft(v)&&v.currentTarget.blur()},e.alt),m&&(0,le.jsxs)("div",{className:"at-field",children:[(0,le.jsx)("span",{children:m.length>0?o("asset.used",{count:m.length}):o("asset.unused")}),m.length>0&&(0,le.jsx)(gi,{usages:m})]}),(0,le.jsxs)("footer",{children:[(0,le.jsx)(h,{kind:"outline",icon:"copy",onClick:()=>r(g),children:o("asset.copy")}),(0,le.jsx)(h,{kind:"outline",icon:"trash-2",disabled:n||!m,onClick:()=>m?.length?f(!0):r(c),children:o("delete")})]}),u&&m&&(0,le.jsxs)(oe,{title:o("delete.ask",{name:p}),action:o("delete"),danger:!0,onSubmit:c,onClose:()=>f(!1),children:[(0,le.jsx)("p",{children:o("asset.stillUsed")}),(0,le.jsx)(gi,{usages:m})]})]})}var qt=require("react");var et=require("react/jsx-runtime");function Ho({onClose:e}){let{design:t}=x(),{undoable:a}=k(),n=B("remotes",{}),r=`${(0,qt.useId)()}${(0,qt.useRef)(Math.random()).current}`,[i,s]=(0,qt.useState)(),[l,p]=(0,qt.useState)([]),[m]=(0,qt.useState)(()=>new AbortController);(0,qt.useEffect)(()=>()=>m.abort(),[m]),Fe(c=>c.type==="progress"&&c.job===r&&s(d=>d&&c));async function u(c){let d=c.getAll("url").map(String);s({done:0,total:d.length});let g=await S(t,"make_local",{urls:d},{job:r,signal:m.signal}).finally(()=>s(void 0));return g.step&&a(t,o("local.done",{count:g.files.length}),g.step),p(g.failed),g.failed.length===0}let f=n.data?.remotes;return(0,et.jsxs)(oe,{title:o("local"),action:o(l.length>0?"retry":"local.download"),disabled:!f?.length,onSubmit:u,onClose:e,children:[(0,et.jsx)("p",{children:o(f?.length===0?"local.none":"local.text")}),!f&&(0,et.jsx)(O,{query:n}),(0,et.jsx)("ul",{className:"at-remotes",children:f?.map(({url:c,role:d,usages:g})=>{let y=l.find(v=>v.url===c);return(0,et.jsx)("li",{children:(0,et.jsxs)("label",{children:[(0,et.jsx)("input",{type:"checkbox",name:"url",value:c,defaultChecked:!0}),(0,et.jsxs)("span",{children:[(0,et.jsx)("code",{children:c}),(0,et.jsxs)("small",{children:[o(`role.${d}`)," · ",[...new Set(g.map(({file:v})=>v))].join(", ")]}),y&&(0,et.jsx)("small",{className:"at-error",role:"alert",children:Pe({code:y.code,message:y.why})})]})]})},c)})}),i&&(0,et.jsx)("progress",{value:i.done,max:i.total,"aria-label":o("local.progress")})]})}var Ra=require("react");var Wo=100<<20,Ca=new ge([]),jo=({result:e,error:t})=>!e&&!t,jd=0,bi=Promise.resolve();function vi(e,t,a){let n=a.map(r=>{let[i,s]=[++jd,new AbortController],l=u=>Ca.set(Ca.get().map(f=>f.id===i?{...f,...u}:f)),p=async()=>{if(s.signal.throwIfAborted(),r.size>Wo)throw new Ct("LIMIT",o("upload.tooLarge",{size:Pt(r.size),limit:Wo>>20}));l({result:await gn(t,r,s.signal,u=>l({share:u}))})},m=u=>l({error:be(u)});return s.signal.addEventListener("abort",()=>m(s.signal.reason)),bi=bi.then(p).catch(m),{id:i,design:e,name:r.name,size:r.size,share:0,cancel:()=>s.abort()}});Ca.set([...n,...Ca.get()])}async function xi({items:e}){async function t(n){if(n.name.startsWith("."))return[];if(n.isFile)return[await new Promise((s,l)=>n.file(s,l))];let[r,i]=[n.createReader(),[]];for(;;){let s=await new Promise((l,p)=>r.readEntries(l,p));if(s.length===0)return i;for(let l of s)i.push(...await t(l))}}let a=n=>{let[r,i]=[n.webkitGetAsEntry(),n.getAsFile()];return r?.isDirectory?t(r):i?[i]:[]};return(await Promise.all([...e].map(a))).flat()}var de=require("react/jsx-runtime");function wi(){let{key:e,design:t,desk:a}=x();return n=>{n.length!==0&&(vi(e,t,n),a.get().tab!=="assets"&&a.patch({tab:"upload"}))}}function ki({children:e}){let{design:t,desk:a,frozen:n}=x(),{attempt:r}=k(),i=Lt(wi()),s=(0,Ra.useRef)(null),[l,p]=(0,Ra.useState)(!1);return(0,Ra.useEffect)(()=>{if(n)return;let m=new AbortController,u=(d,g)=>addEventListener(d,g,{capture:!0,signal:m.signal}),f=d=>{d.preventDefault(),d.stopImmediatePropagation()},c=d=>!!(d.dataTransfer?.types.includes("Files")&&s.current?.contains(d.target));for(let d of["dragenter","dragover"])u(d,g=>{c(g)&&f(g),p(c(g))});return u("dragleave",d=>{c(d)&&(f(d),d.relatedTarget||p(!1))}),u("drop",d=>{let{dataTransfer:g}=d;p(!1),!(!g||!c(d))&&(f(d),r(async()=>i.current(await xi(g))))}),u("paste",d=>{let g=[...d.clipboardData?.files??[]],y=d.target.closest?.("textarea, input, [contenteditable]")&&!s.current?.contains(d.target);g.length===0||y||!["assets","upload"].includes(a.get().tab??"")||(f(d),i.current(g))}),()=>m.abort()},[n,a,i,r]),(0,de.jsxs)("div",{ref:s,className:"at-drop",children:[e,l&&(0,de.jsx)("div",{className:"at-drop-cover",children:(0,de.jsx)(D,{icon:"upload",title:o("upload.dropHere",{name:t.slug})})})]})}function Ar({children:e}){let{frozen:t}=x(),a=wi(),n=(0,Ra.useRef)(null),r=i=>{a([...i.files??[]]),i.value=""};return(0,de.jsxs)(de.Fragment,{children:[(0,de.jsx)(h,{kind:"primary",icon:"upload",disabled:t,onClick:()=>n.current?.click(),children:e}),(0,de.jsx)("input",{ref:n,type:"file",multiple:!0,hidden:!0,onChange:({target:i})=>r(i)})]})}function Vd({result:e,error:t,size:a}){if(t)return t.code==="CANCELLED"?o("upload.cancelled"):Pe(t);if(!e)return Pt(a);let{asset:n,created:r,fontFamily:i}=e;return o(r?"upload.added":"upload.known",{path:n.path})+(i?o("upload.font",{family:i}):"")}function Fr({unfinished:e}){let{key:t}=x(),a=R(Ca),[n,r]=Se(a.filter(({design:s,result:l})=>s===t&&!(e&&l?.created)),50),i=s=>Ca.set(a.filter(l=>l.id!==s));return n.length===0?null:(0,de.jsxs)("div",{className:"at-transfers",children:[(0,de.jsx)("ul",{"aria-label":o("upload.list"),"aria-live":"polite",children:n.map(s=>(0,de.jsxs)("li",{"data-state":s.error?"failed":s.result?"done":"running",children:[(0,de.jsx)(M,{name:s.error?"circle-alert":s.result?"check":"loader-circle"}),(0,de.jsxs)("div",{children:[(0,de.jsx)("strong",{className:"at-clip",children:s.name}),(0,de.jsx)("span",{className:"at-muted",children:Vd(s)})]}),jo(s)&&(0,de.jsx)("progress",{value:s.share,"aria-label":s.name}),(0,de.jsx)(h,{icon:"x",label:o(jo(s)?"cancel":"dismiss"),onClick:jo(s)?s.cancel:()=>i(s.id)})]},s.id))}),r]})}function Ni(){return(0,de.jsxs)("div",{className:"at-panel at-upload",children:[(0,de.jsx)("div",{className:"at-drop-zone",children:(0,de.jsx)(D,{icon:"upload",title:o("upload.title"),text:o("upload.text",{limit:Wo>>20}),children:(0,de.jsx)(Ar,{children:o("upload.choose")})})}),(0,de.jsx)(Fr,{})]})}var ce=require("react/jsx-runtime");function Si({host:e}){let{frozen:t}=x(),a=B("asset_list",{}),[n,r]=(0,Pa.useState)(""),[i,s]=(0,Pa.useState)("all"),[l,p]=(0,Pa.useState)(),[m,u]=(0,Pa.useState)(!1),f=(0,Pa.useMemo)(()=>a.data?.assets.toSorted((v,b)=>+(v.createdAt<b.createdAt)-+(v.createdAt>b.createdAt))??[],[a.data]),c=f.filter(v=>(i==="all"||na(v)===i)&&mt(n,v.path,v.alt)),[d,g]=Se(c,40),y=f.find(({path:v})=>v===l);return(0,ce.jsxs)("div",{className:"at-panel",children:[(0,ce.jsxs)("div",{className:"at-toolbar",children:[(0,ce.jsx)(Ae,{label:o("assets.search"),value:n,onChange:r}),(0,ce.jsx)(W,{label:o("assets.kind"),value:i,choices:["all",...Mr].map(v=>({value:v,label:o(`kind.${v}`)})),onChange:s}),(0,ce.jsx)("span",{className:"at-muted at-clip at-toolbar-note",children:a.data&&o("files",{count:c.length})}),e.setFull&&!e.isFull&&(0,ce.jsx)(h,{icon:"maximize-2",label:o("assets.full"),onClick:()=>e.setFull?.(!0)}),(0,ce.jsx)(h,{kind:"outline",icon:"cloud-download",disabled:t,onClick:()=>u(!0),children:o("local")}),(0,ce.jsx)(Ar,{children:o("upload")})]}),(0,ce.jsx)(Fr,{unfinished:!0}),(0,ce.jsxs)("div",{className:"at-split",children:[!a.data&&(0,ce.jsx)(O,{query:a}),a.data&&c.length===0&&(f.length>0?(0,ce.jsx)(D,{icon:"search",title:o("noMatch"),text:o("noMatch.text")}):(0,ce.jsx)(D,{icon:"image",title:o("assets.empty"),text:o("assets.empty.text")})),c.length>0&&(0,ce.jsxs)("div",{className:"at-scroll",children:[(0,ce.jsx)("ul",{className:"at-assets",children:d.map(v=>(0,ce.jsx)("li",{children:(0,ce.jsxs)("button",{type:"button",className:"at-asset","aria-pressed":v.path===l,onClick:()=>p(v.path===l?void 0:v.path),children:[(0,ce.jsx)(qo,{asset:v}),(0,ce.jsx)("span",{className:"at-clip",title:v.path,children:v.name}),(0,ce.jsx)("small",{className:"at-clip",children:[v.width&&`${v.width} × ${v.height}`,Pt(v.bytes)].filter(Boolean).join(" · ")})]})},v.path))}),g]}),y&&(0,ce.jsx)(yi,{asset:y,onClose:()=>p(void 0)},y.path)]}),m&&(0,ce.jsx)(Ho,{onClose:()=>u(!1)})]})}var Ci=require("react");var st=require("react/jsx-runtime");function Ud(e){return e?.damaged?o("frozen.damaged"):e?.implementation?o("frozen.target",{target:e.implementation}):o("frozen.banner")}function Ri(){let[{design:e,desk:t},{attempt:a}]=[x(),k()],{freeze:n,drift:r=[]}=B("freeze_standing",{}).data??{},{tab:i}=R(t),[s,l]=(0,Ci.useState)(!1);return(0,st.jsxs)("div",{className:"at-banner at-frozen","data-drifted":r.length>0,children:[(0,st.jsx)(M,{name:r.length>0?"triangle-alert":"lock"}),(0,st.jsx)("p",{children:r.length>0?o("drift",{count:r.length}):Ud(n)}),r.length>0&&(0,st.jsxs)(st.Fragment,{children:[i!=="handoff"&&(0,st.jsx)(h,{onClick:()=>t.patch({tab:"handoff"}),children:o("drift.show")}),(0,st.jsx)(h,{kind:"outline",onClick:()=>a(()=>S(e,"undrift",{})),children:o("drift.restore")})]}),(0,st.jsx)(h,{kind:"outline",onClick:()=>l(!0),children:o("thaw")}),s&&(0,st.jsx)(oe,{title:o("thaw.title",{slug:e.slug}),action:o("thaw"),onSubmit:()=>S(e,"unfreeze",{}),onClose:()=>l(!1),children:(0,st.jsx)("p",{className:"at-muted",children:o("thaw.text")})})]})}var Ha=require("react");var Pi=require("react");var Ir=require("react/jsx-runtime");function $a(e){let{attempt:t,say:a}=k(),[n,r]=(0,Pi.useState)();async function i(s){await S(s,"delete",{}),e(),a({text:o("design.deleted",{name:s.slug}),actions:[{label:o("undo"),run:()=>S(s,"undelete",{}).then(e)}]})}return{saveZip:s=>t(async()=>ut(await rt(s,"download",{}),`${s.slug}.zip`)).then(e),savePage:(s,l="")=>t(async()=>ut(await rt(s,"download",{pageId:l}),`${s.slug}-${yt(l)||"index.html"}`)),reveal:s=>t(()=>S(s,"reveal",{})).then(e),askToDelete:r,dialog:n&&(0,Ir.jsx)(oe,{title:o("delete.ask",{name:n.slug}),action:o("delete"),danger:!0,onSubmit:()=>i(n),onClose:()=>r(void 0),children:(0,Ir.jsx)("p",{children:o("design.delete.text")})})}}var Ei=require("react");var ve=require("react/jsx-runtime");function Kd(e){let[t,a]=[0,0];return e.replace(/\n$/,"").split(`
`).map((n,r)=>{let[i=" ",s]=[n[0],/^@@ -(\d+)\S* \+(\d+)/.exec(n)];if(s&&([t,a]=[Number(s[1]),Number(s[2])]),!"+- ".includes(i))return{key:r,sign:"@",text:n};let l=i==="-"?t:a;return t+=+(i!=="+"),a+=+(i!=="-"),{key:r,sign:i,number:l,text:n.slice(1)}})}function Gd({diff:e}){let[t,a]=Se((0,Ei.useMemo)(()=>Kd(e),[e]),200);return(0,ve.jsxs)("div",{className:"at-hunks",children:[t.map(({key:n,sign:r,number:i,text:s})=>(0,ve.jsxs)("div",{"data-sign":r,children:[(0,ve.jsx)("span",{children:i}),(0,ve.jsx)("span",{children:r==="@"?"":r}),(0,ve.jsx)("code",{children:s})]},n)),a]})}function Ti({older:e,newer:t}){let{design:a,frozen:n}=x(),{attempt:r,undoable:i}=k(),s=B("snapshot_diff",{snapshotId:e.id,against:t.id});function l({path:m},{id:u,seq:f}){let c=async()=>i(a,o("history.restoredFile",{path:m,seq:f}),(await S(a,"snapshot_restore",{snapshotId:u,path:m})).step);return(0,ve.jsx)(h,{icon:"rotate-ccw",disabled:n,onClick:()=>r(c),children:o("history.restoreFile",{seq:f})})}if(!s.data)return(0,ve.jsx)(O,{query:s});let p=m=>(0,ve.jsxs)(ve.Fragment,{children:[m.status!=="added"&&!e.current&&l(m,e),m.status!=="removed"&&!t.current&&l(m,t)]});return(0,ve.jsx)(Lr,{files:s.data.files,actions:p})}function Lr({files:e,actions:t}){let[a,n]=Se(e,10);return a.length===0?(0,ve.jsx)(D,{icon:"check",title:o("history.same")}):(0,ve.jsxs)("div",{className:"at-scroll at-diff",tabIndex:0,children:[a.map(r=>(0,ve.jsxs)("section",{"aria-label":r.path,children:[(0,ve.jsxs)("header",{children:[(0,ve.jsx)("code",{className:"at-clip",children:r.path}),(0,ve.jsx)("span",{className:"at-badge",children:o(`diff.${r.status}`)}),(0,ve.jsx)("span",{className:"at-toolbar-note"}),t?.(r)]}),(0,ve.jsx)(Gd,{diff:r.diff})]},r.path)),n]})}var vt=require("react/jsx-runtime"),Vo=new ge({});async function Br({key:e,design:t},a,n){if(Vo.get()[e]?.cancel)return;let r=new AbortController;Vo.patch({[e]:{cancel:r}});let i=await S(t,"review",{pageId:a,device:n},r).then(({verdict:s,notes:l})=>s?void 0:l,s=>r.signal.aborted?void 0:Pe(be(s)));Vo.patch({[e]:{failure:i}})}function Di({page:e,device:t}){let a=x(),{cancel:n,failure:r}=R(Vo)[a.key]??{},i=B("outlook",{}).data;if(!i)return null;let{route:s,last:l}=i,p=n||r?void 0:l;return(0,vt.jsxs)("section",{className:"at-verdict","aria-label":o("verdict"),"data-verdict":p?.verdict,children:[(0,vt.jsxs)("header",{children:[(0,vt.jsx)(M,{name:n?"loader-circle":s||p?"eye":"eye-off"}),(0,vt.jsx)("strong",{role:"status",children:o(n?"verdict.waiting":p?`verdict.${p.verdict}`:"verdict.none")}),p?.stale&&(0,vt.jsx)("span",{className:"at-badge",children:o("verdict.stale")}),n?(0,vt.jsx)(h,{kind:"outline",onClick:()=>n.abort(),children:o("cancel")}):s&&(0,vt.jsx)(h,{kind:"outline",onClick:()=>{Br(a,e,t)},children:o("verdict.ask")})]}),p?.notes&&(0,vt.jsx)("p",{tabIndex:0,children:p.notes}),r&&s&&(0,vt.jsx)("small",{className:"at-error",children:r}),(0,vt.jsx)("small",{children:p?[p.model,p.route==="harness"?o("route.harness"):"OpenRouter",p.page,We(p.at)].filter(Boolean).join(" · "):o(s?`verdict.by.${s}`:"verdict.blind")})]})}var Dt=require("react/jsx-runtime");function Qt(){return Object.keys(Ie).map(e=>({value:e,label:o(`device.${e}`),icon:Ie[e].icon}))}function _r(){return[...Qt(),{value:"all",label:o("device.all"),icon:"columns-3"}]}function $r(){return[{value:"fit",label:o("zoom.fit")},{value:"actual",label:"1:1"}]}function Oi({preview:e,layout:t,zoom:a,scale:n,isPicking:r,onPicking:i,pinList:s}){let l=x(),{design:p,desk:m,draft:u,frozen:f}=l,c=e?.page??"",d=()=>S(p,"open",{pageId:c}).catch(()=>window.open(Ro(p,c),"_blank","noopener")),g=()=>{m.patch({tab:"review"}),Br(l,c,t==="all"?"desktop":t)};return(0,Dt.jsxs)("div",{className:"at-toolbar",children:[e&&(0,Dt.jsx)(ie,{label:o("page"),icon:"file",value:c,choices:e.pages.map(({path:y,name:v})=>({value:y,label:v})),onChange:y=>u.patch({page:y,suffix:void 0})}),(0,Dt.jsx)(W,{label:o("device"),value:t,choices:_r(),onChange:y=>m.patch({layout:y})}),(0,Dt.jsx)(W,{label:o("zoom"),value:a,choices:$r(),onChange:y=>m.patch({zoom:y})}),(0,Dt.jsx)("span",{className:"at-muted at-clip at-toolbar-note",children:r?o("select.hint"):`${Math.round(n*100)}%`}),(0,Dt.jsx)(h,{icon:"camera",label:o("review.snapshot"),onClick:()=>m.patch({tab:"review"})}),(0,Dt.jsx)(h,{icon:"scan-eye",label:o("verdict.ask"),onClick:g}),(0,Dt.jsx)(h,{icon:"external-link",label:o("preview.open"),disabled:!e,onClick:d}),s,!f&&(0,Dt.jsx)(h,{kind:r?"outline":"primary",icon:"mouse-pointer-2","aria-pressed":r,disabled:!e,onClick:()=>i(!r),children:o("select")})]})}var qr=require("react");var io=require("react");function qa(e,t){let[a,n]=(0,io.useState)();return(0,io.useEffect)(()=>{let r=new AbortController;return e(r).then(i=>i&&n({...i,url:URL.createObjectURL(i.blob)}),()=>{}),()=>r.abort()},t),(0,io.useEffect)(()=>()=>URL.revokeObjectURL(a?.url??""),[a]),a}var Ot=require("react/jsx-runtime");function Uo({left:e,right:t,wipe:a,onChange:n}){let r=i=>{let s={ArrowLeft:-5,ArrowRight:5}[i.key];s&&(i.preventDefault(),n(Math.min(100,Math.max(0,a+s))))};return(0,Ot.jsxs)(Ot.Fragment,{children:[(0,Ot.jsx)("input",{type:"range","aria-label":o("history.wipe"),value:a,step:.1,onChange:({target:i})=>n(i.valueAsNumber),onKeyDown:r}),(0,Ot.jsxs)("div",{className:"at-wipe-line",style:{left:`${a}%`},"aria-hidden":"true",children:[(0,Ot.jsx)("small",{children:e}),(0,Ot.jsx)("span",{children:(0,Ot.jsx)(M,{name:"chevrons-left-right"})}),(0,Ot.jsx)("small",{children:t})]})]})}var De=require("react/jsx-runtime");function zi({device:e,side:t}){let{design:a}=x(),n=`${e}-${t}.png`,r=qa(async i=>({blob:await rt(a,"verify_picture",{name:n},i)}),[a,n]);return r&&(0,De.jsx)("img",{src:r.url,alt:o(`verify.${t}`)})}function Mi({children:e,...t}){let[a,n]=(0,qr.useState)("wipe"),[r,i]=(0,qr.useState)(50),s=["wipe","diff"].map(l=>({value:l,label:o(`verify.${l}`)}));return(0,De.jsxs)(De.Fragment,{children:[(0,De.jsxs)("div",{className:"at-toolbar",children:[e,(0,De.jsx)(W,{label:o("verify"),value:a,choices:s,onChange:n})]}),(0,De.jsx)("div",{className:"at-scroll at-likeness",tabIndex:0,children:(0,De.jsxs)("div",{className:"at-wipe",style:{maxWidth:Ie[t.device].width},children:[(0,De.jsx)("div",{className:"at-layer",children:(0,De.jsx)(zi,{...t,side:a==="diff"?"diff":"built"})}),a==="wipe"&&(0,De.jsxs)(De.Fragment,{children:[(0,De.jsx)("div",{className:"at-layer",style:{clipPath:`inset(0 ${100-r}% 0 0)`},children:(0,De.jsx)(zi,{...t,side:"frozen"})}),(0,De.jsx)(Uo,{left:o("verify.frozen"),right:o("verify.built"),wipe:r,onChange:i})]})]})})]})}var L=require("react/jsx-runtime");function Ai(){let{design:e}=x(),t=B("freeze_standing",{}),a=$a(t.reload),[n,r]=(0,Ha.useState)(),[i,s]=(0,Ha.useState)("drift");if(!t.data)return(0,L.jsx)(O,{query:t});let{freeze:l,drift:p,handoff:m,verified:u}=t.data,[f="desktop",c]=u?.devices.find(([g])=>g===n)??u?.devices[0]??[],d=(0,L.jsx)(D,{icon:"git-compare",title:o("verify.none"),text:o("verify.none.text")});if(u){let g=Qt().filter(({value:y})=>u.devices.some(([v])=>v===y));d=(0,L.jsx)(Mi,{device:f,children:(0,L.jsx)(W,{label:o("device"),value:f,choices:g,onChange:r})},u.at)}return p.length>0&&l?.finalSnapshot&&(i==="drift"||!u)&&(d=(0,L.jsx)(Qd,{since:l.finalSnapshot})),(0,L.jsxs)("div",{className:"at-panel at-review at-handoff",children:[(0,L.jsx)("div",{className:"at-review-page",children:d}),(0,L.jsx)("aside",{className:"at-side","aria-label":o("tab.handoff"),children:(0,L.jsxs)("div",{className:"at-scroll",children:[(0,L.jsxs)("section",{children:[(0,L.jsx)("h3",{children:l?.at?o("handoff.frozen",{when:We(l.at)}):o("frozen")}),l?.note&&(0,L.jsx)("p",{children:l.note}),m&&(0,L.jsxs)("small",{children:[o("handoff.folder")," ",(0,L.jsx)("code",{children:m})]}),(0,L.jsx)(h,{kind:"outline",icon:"download",onClick:()=>a.saveZip(e),children:o("design.zip")})]}),p.length>0&&u&&(0,L.jsx)("section",{children:(0,L.jsx)(W,{label:o("tab.handoff"),value:i,choices:["drift","verified"].map(g=>({value:g,label:o(`handoff.${g}`)})),onChange:s})}),(0,L.jsx)(Jd,{source:u?.source,onDone:()=>s("verified")}),u&&(0,L.jsx)(Yd,{verified:u,device:f,score:c??0})]})})]})}function Qd({since:e}){let t=B("snapshot_diff",{snapshotId:e});return t.data?(0,L.jsx)(Lr,{files:t.data.files}):(0,L.jsx)(O,{query:t})}function Jd({source:e,onDone:t}){let{design:a,draft:n}=x(),[{page:r},i=[]]=[R(n),B("page_list",{}).data?.pages],[s,l]=(0,Ha.useState)({}),p=(0,Ha.useRef)();function m(u){if(u.preventDefault(),s.isBusy)return;let f=String(new FormData(u.currentTarget).get("source")).trim(),c=/\.html?$/i.test(f)&&!f.includes("://");p.current=new AbortController,l({isBusy:!0}),S(a,"verify",{pageId:r,[c?"sourcePath":"url"]:f},p.current).then(()=>{l({}),t()},d=>l(p.current?.signal.aborted?{}:{error:be(d)}))}return(0,L.jsxs)("form",{onSubmit:m,"data-busy":s.isBusy,children:[(0,L.jsx)(q,{label:o("verify.source"),name:"source",required:!0,placeholder:"http://localhost:5173",defaultValue:e}),s.error&&(0,L.jsx)(oa,{error:s.error}),(0,L.jsxs)("div",{className:"at-row",children:[(0,L.jsx)(ie,{label:o("page"),icon:"file",value:r??i[0]?.path??"",choices:i.map(({path:u,name:f})=>({value:u,label:f})),onChange:u=>n.patch({page:u,suffix:void 0})}),(0,L.jsx)("span",{className:"at-toolbar-note"}),s.isBusy&&(0,L.jsx)(h,{onClick:()=>p.current?.abort(),children:o("cancel")}),(0,L.jsx)(h,{kind:"primary",type:"submit",icon:s.isBusy?"loader-circle":"git-compare",children:o("verify")})]})]})}function Yd({verified:e,device:t,score:a}){let n=e.differences.filter(r=>r.device===t);return(0,L.jsxs)("section",{"aria-live":"polite",children:[(0,L.jsx)("h2",{children:o("verify.match",{percent:Math.floor(a*1e3)/10})}),(0,L.jsxs)("small",{children:[o("verify.of",{source:e.source,page:e.page})," · ",We(e.at)]}),n.length===0&&(0,L.jsx)("p",{children:o("verify.same")}),(0,L.jsx)("ul",{children:n.map(({kind:r,message:i,selector:s,count:l})=>(0,L.jsxs)("li",{title:s,"data-kind":r,children:[(0,L.jsxs)("span",{className:"at-badge",children:[o(`verify.${r}`),l>1&&` × ${l}`]})," ",i]},`${r}${s}${i}`))})]})}var Mt=require("react");function Fi(e,t){let a=new Map,n=[];for(let i of e){let s=a.get(i.parent??"");a.set(i.id,t(i)?i.id:s),a.get(i.id)===i.id&&n.push([i,s])}let r=[];return n.reverse().map(([i,s])=>{let l=f=>r.flatMap((c,d)=>f(c)?[d]:[]),p=l(f=>f===i.id),m=l(f=>f!==void 0&&f!==i.id),u=p[0]??l(f=>f===void 0)[0]??r.length;for(let f of p)r[f]=void 0;return r[u]=s,{snapshot:i,lane:u,arriving:p,passing:m,hasParent:s!==void 0}})}var Zd=["agent: ","text: ","undo: ","page: add ","page: delete ","page: rename to ","asset: add ","asset: delete ","asset: describe ","restore: ","style: ","tokens: set "],Xd=["auto","before-restore","before-undo","before-style"];function so({reason:e}){return!Xd.includes(e)}function Ii(e){let t=Zd.find(r=>e.startsWith(r)),a=`reason.${t?.trim()??e}`,n=e.slice(t?.length);return Me(a)?o(a,{name:t==="undo: "?Ii(n):n}):e}var Ko=({reason:e})=>Ii(e);function Li({seq:e,by:t,at:a}){return[`#${e}`,t&&o(`by.${t}`),We(a)].filter(Boolean).join(" · ")}var ss=require("react");var Ua=require("react");var ia=require("react");var Ea=require("react/jsx-runtime"),Bi=24;function _i({name:e,title:t,actions:a,onClose:n,children:r}){let i=`dsh-atelier:place:${e}`,s=(0,ia.useRef)(null),[l,p]=(0,ia.useState)(()=>JSON.parse(localStorage.getItem(i)??"[296, 10000]")),m=(0,ia.useRef)();(0,ia.useEffect)(()=>localStorage.setItem(i,JSON.stringify(l)),[i,l]),(0,ia.useEffect)(()=>{let d=document.activeElement;return s.current?.focus(),()=>d?.focus()},[]);let u=()=>s.current?.getBoundingClientRect()??new DOMRect;function f(d){d.target.closest("[data-actions]")||(m.current=[d.clientX-u().x,d.clientY-u().y],d.currentTarget.setPointerCapture(d.pointerId))}function c(d){let[g,y]={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]}[d.key]??[];g!==void 0&&y!==void 0&&p([u().x+g*Bi,u().y+y*Bi])}return(0,Ea.jsxs)(ht,{ref:s,className:"at-floating",role:"dialog","aria-label":t,tabIndex:-1,style:{"--x":`${l[0]}px`,"--y":`${l[1]}px`},onKeyDown:d=>Ce(d,n),children:[(0,Ea.jsxs)("header",{onPointerDown:f,onPointerMove:({clientX:d,clientY:g})=>m.current&&p([d-m.current[0],g-m.current[1]]),onLostPointerCapture:()=>{m.current=void 0},children:[(0,Ea.jsx)("h2",{children:t}),(0,Ea.jsx)(h,{icon:"grip-horizontal",label:o("panel.move"),onKeyDown:c}),(0,Ea.jsx)("div",{className:"at-row","data-actions":"",children:a})]}),r]})}var Go=require("react/jsx-runtime");function Wa({icon:e,label:t,wide:a,children:n,...r}){return(0,Go.jsxs)("button",{type:"button",className:"at-sidebar-button","data-wide":a,"aria-label":t,title:a?void 0:t,"aria-haspopup":"dialog",...r,children:[(0,Go.jsx)(M,{name:e,size:a?16:18}),a&&t,n]})}var Gi=require("react");var Hr=require("react");var Le=require("react/jsx-runtime"),qi=`backtest-${Math.random()}`,Ta=new ge({});async function $i(){if(Ta.get().cancel)return;let e=new AbortController;Ta.set({cancel:e});let t=await F("palate_measure",{},{},{job:qi,signal:e.signal}).then(({failure:a})=>a,a=>e.signal.aborted?void 0:Pe(be(a)));Ta.set({hasStopped:e.signal.aborted||!!t,failure:t})}function Qo({check:e}){let t=V("palate_backtest",{check:e}),{cancel:a,hasStopped:n,failure:r}=R(Ta),{reload:i,data:s}=t;(0,Hr.useEffect)(()=>{s?.waiting&&!Ta.get().hasStopped&&$i()},[s]),(0,Hr.useEffect)(()=>Ta.subscribe(()=>Ta.get().cancel||i()),[i]),Fe(c=>c.type==="progress"&&c.job===qi&&c.done>0&&i());let l=s??t.previous;if(!l)return t.error&&(0,Le.jsx)("p",{className:"at-muted",children:Pe(t.error)});let{counts:p,tooFew:m,waiting:u}=l,f=p.reduce((c,{total:d})=>c+d,0);return(0,Le.jsxs)("div",{className:"at-backtest",children:[(0,Le.jsx)("strong",{children:o("backtest")}),p.map(({fate:c,fails:d,total:g})=>g>0&&(0,Le.jsxs)("p",{"data-fate":c,children:[(0,Le.jsx)("span",{children:o(`backtest.${c}`,{fails:d,count:g})}),(0,Le.jsx)("span",{className:"at-share","aria-hidden":"true",children:(0,Le.jsx)("i",{style:{width:`${100*d/g}%`}})})]},c)),p.some(({fails:c})=>c>0)&&(0,Le.jsx)("small",{children:o("backtest.key")}),u>0&&(0,Le.jsxs)("p",{children:[(0,Le.jsx)("span",{className:"at-muted",children:o(a?"backtest.measuring":"backtest.waiting",{count:u})}),a&&(0,Le.jsx)("progress",{"aria-label":o("backtest"),value:f,max:f+u}),(0,Le.jsx)(h,{onClick:()=>{a?a.abort():$i()},children:o(a?"cancel":"backtest.measure")})]}),u>0&&n&&r&&(0,Le.jsx)("small",{lang:"en",children:r}),m&&!a&&(0,Le.jsx)("small",{children:o(f>0?"backtest.few":"backtest.none")})]})}var Hi=require("react");var Be=require("react/jsx-runtime"),Wi={"<=":"≤",">=":"≥","==":"="},Wr={max_radius:["<=",8],pills:["<=",0],min_contrast:[">=",7],colors:["<=",8],font_sizes:["<=",5],font_families:["<=",2],min_font_size:[">=",14],max_font_size:["<=",48],median_spacing:[">=",16]};function lo(e){let t=`metric.${e}`;return Me(t)?o(t):e}function sa(e,t){let a=`unit.${e}`;return Me(a)?o(a,{value:t}):String(t)}var jr=({metric:e,op:t,value:a})=>`${lo(e)} ${Wi[t]} ${sa(e,a)}`;function Jo({check:e}){return e?(0,Be.jsxs)("span",{className:"at-badge at-check",title:o("check.text"),children:[(0,Be.jsx)(M,{name:"ruler",size:11}),jr(e)]}):(0,Be.jsx)("span",{title:o("check.none.text"),children:o("check.none")})}function Yo({initial:e}){let[t,a]=(0,Hi.useState)(e??null),n=Object.keys(Wr);return(0,Be.jsxs)("fieldset",{className:"at-field at-check-field",children:[(0,Be.jsx)("legend",{children:o("check")}),(0,Be.jsx)("input",{type:"hidden",name:"check",value:JSON.stringify(t)}),(0,Be.jsxs)("div",{children:[(0,Be.jsx)(ie,{label:o("check.metric"),value:t?.metric??"",choices:[{value:"",label:o("check.none")},...n.map(r=>({value:r,label:lo(r)}))],onChange:r=>a(r?{metric:r,op:Wr[r][0],value:Wr[r][1]}:null)}),t&&(0,Be.jsxs)(Be.Fragment,{children:[(0,Be.jsx)(ie,{label:o("check.op"),value:t.op,choices:Object.entries(Wi).map(([r,i])=>({value:r,label:i})),onChange:r=>a({...t,op:r})}),(0,Be.jsx)("input",{className:"at-input",type:"number","aria-label":o("check.value"),required:!0,min:0,max:1e4,step:"any",defaultValue:t.value,onChange:({target:r})=>r.validity.valid&&a({...t,value:r.valueAsNumber})},t.metric)]})]}),t&&(0,Be.jsx)(Qo,{check:t})]})}var ji=require("react");var Vr=require("react");var ye=require("react/jsx-runtime"),co=e=>e?We(`${e.replace(" ","T")}Z`):"";function lt(e){let t=`word.${e}`;return Me(t)?o(t):e}function dt({value:e}){return(0,ye.jsx)("span",{className:"at-badge","data-word":e,children:lt(e)})}function la({tags:e,workspaces:t,children:a}){return(0,ye.jsxs)("p",{className:"at-tags",children:[a,t.map(n=>(0,ye.jsxs)("span",{className:"at-badge",title:o("palate.onlyIn",{name:n}),children:[(0,ye.jsx)(M,{name:"folder-open",size:11}),yt(n)]},n)),[...new Set(e)].map(n=>(0,ye.jsxs)("span",{children:["#",n]},n))]})}function ja({label:e,...t}){let a=(0,Vr.useId)();return(0,ye.jsxs)("div",{className:"at-field",children:[(0,ye.jsx)("label",{htmlFor:a,children:e}),(0,ye.jsx)("textarea",{id:a,className:"at-input",...t})]})}function Va({tags:e,workspaces:t,onSave:a,onClose:n,children:r}){let{attempt:i}=k(),[s,l]=[_e().workspaces,(0,Vr.useId)()],p=new Map([[],t,...s.map(u=>[u])].map(u=>[JSON.stringify(u),u]));function m(u){u.preventDefault();let f=new FormData(u.currentTarget),c=g=>String(f.get(g)).replaceAll(`\r
`,`
`),d=c("tags")===e.join(", ")?e:c("tags").split(/[,，、]/).filter(g=>g.trim());i(()=>a(c,{tags:d,workspaces:JSON.parse(c("workspaces"))}).then(n))}return(0,ye.jsxs)("form",{className:"at-editor",onSubmit:m,onKeyDown:u=>Ce(u,n),children:[r,(0,ye.jsx)(q,{name:"tags",label:o("palate.tags"),defaultValue:e.join(", ")}),(0,ye.jsxs)("div",{className:"at-field",children:[(0,ye.jsx)("label",{htmlFor:l,children:o("palate.applies")}),(0,ye.jsx)("select",{id:l,name:"workspaces",className:"at-input",defaultValue:JSON.stringify(t),children:[...p].map(([u,f])=>(0,ye.jsx)("option",{value:u,children:f.length>0?o("palate.onlyIn",{name:f.map(yt).join(", ")}):o("palate.everywhere")},u))})]}),(0,ye.jsxs)("footer",{className:"at-row",children:[(0,ye.jsx)(h,{onClick:n,children:o("cancel")}),(0,ye.jsx)(h,{kind:"primary",type:"submit",children:o("save")})]})]})}function Zo(e){let{say:t}=k();return async(a,n)=>{await e({...a,...n});let r=o(n.retired===void 0?"saved":n.retired?"palate.retired":"palate.revived");t({text:r,actions:[{label:o("undo"),run:()=>e(a)}]})}}function Xo({retired:e,onEdit:t,onRetire:a}){let{attempt:n}=k();return(0,ye.jsxs)("div",{className:"at-row-actions",children:[(0,ye.jsx)(h,{icon:"pencil",label:o("palate.edit"),onClick:t}),(0,ye.jsx)(h,{icon:e?"rotate-ccw":"archive",label:o(e?"palate.revive":"palate.retire"),onClick:()=>n(()=>a(!e))})]})}var ee=require("react/jsx-runtime"),ec=4;function Vi({name:e,caption:t}){let a=qa(async s=>({blob:await rt({},"palate_picture",{name:e},s)}),[e])?.url,[n,r]=(0,ji.useState)(!1),i=t??o("exhibit.capture");return(0,ee.jsxs)("figure",{children:[(0,ee.jsx)("button",{type:"button","aria-label":o("exhibit.enlarge",{name:i}),onClick:()=>r(!0),children:a&&(0,ee.jsx)("img",{src:a,alt:""})}),t&&(0,ee.jsx)("figcaption",{children:t}),n&&(0,ee.jsxs)(Rt,{label:i,className:"at-dialog at-enlarged",closesOnBackdrop:!0,onClose:()=>r(!1),children:[(0,ee.jsxs)("header",{className:"at-row",children:[(0,ee.jsx)("h2",{children:i}),(0,ee.jsx)(h,{icon:"x",label:o("close"),onClick:()=>r(!1)})]}),(0,ee.jsx)("img",{src:a,alt:i})]})]})}function er({exhibit:{pictures:e,metrics:t}}){return(0,ee.jsxs)("div",{className:"at-exhibit",children:[e.map(a=>(0,ee.jsx)(Vi,{name:a},a)),(0,ee.jsx)("dl",{children:Object.entries(t).map(([a,n])=>(0,ee.jsxs)("div",{children:[(0,ee.jsx)("dt",{className:"at-clip",children:lo(a)}),(0,ee.jsx)("dd",{children:sa(a,n??0)})]},a))})]})}function Ui({exhibit:e,metric:t}){let{pictures:a,occasions:n}=e,r=n.at(-1);if(!r)return null;let[i,s]=[sa(t,r.from),sa(t,r.to)],l={name:lo(t).toLowerCase(),count:n.length,from:i,to:s},p=[o("exhibit.before",{value:i}),o("exhibit.after",{value:s})];return(0,ee.jsxs)(ee.Fragment,{children:[(0,ee.jsx)("p",{className:"at-muted",children:o(r.to<r.from?"habit.reduced":"habit.raised",l)}),(0,ee.jsx)("div",{className:"at-exhibit",children:a.map((m,u)=>(0,ee.jsx)(Vi,{name:m,caption:p[u]},m))}),(0,ee.jsx)("ol",{className:"at-occasions",children:n.slice(-ec).map(({act:m,design:u,from:f,to:c,words:d},g)=>(0,ee.jsxs)("li",{children:[(0,ee.jsx)("span",{children:[u,d?`“${d}”`:lt(m)].join(" · ")}),(0,ee.jsxs)("span",{children:[f," → ",sa(t,c)]})]},g))})]})}var E=require("react/jsx-runtime");function Qi(){let{waiting:e,decided:t,stats:a,more:n}=_e(),{attempt:r,say:i}=k(),s=a.reviews===0&&t.length===0,l=()=>r(()=>navigator.clipboard.writeText(o("palate.first.prompt")).then(()=>i({text:o("palate.copied")})));return(0,E.jsxs)("div",{className:"at-scroll",children:[e.map(p=>(0,E.jsx)(Ki,{session:p},p.session_id)),n(e.length),e.length===0&&!s&&(0,E.jsx)(D,{icon:"check",title:o("palate.clear"),text:o("palate.clear.text")}),e.length===0&&s&&(0,E.jsxs)("section",{className:"at-card",children:[(0,E.jsx)("h3",{children:o("palate.first")}),(0,E.jsx)("p",{className:"at-muted",children:o("palate.first.text")}),(0,E.jsx)("blockquote",{children:o("palate.first.prompt")}),(0,E.jsx)("footer",{className:"at-row",children:(0,E.jsx)(h,{kind:"primary",icon:"copy",onClick:l,children:o("palate.first.copy")})})]}),t.length>0&&(0,E.jsxs)("details",{className:"at-decided",children:[(0,E.jsx)("summary",{children:o("palate.decided",{accepted:a.accepted_candidates,rejected:a.rejected_candidates})}),t.map(p=>(0,E.jsx)(Ki,{session:{...p,candidates:p.candidates.filter(({status:m})=>m!=="pending")}},p.session_id)),n(t.length)]})]})}function Ji({ids:e,children:t}){let{attempt:a,say:n}=k(),r=e.length,i=s=>a(()=>F("palate_decide",{candidate_ids:e,decision:s}).then(()=>n({text:o(`palate.${s}.done`,{count:r})})));return(0,E.jsxs)("footer",{className:"at-row",children:[t,(0,E.jsx)(h,{kind:r>1?"quiet":"outline",onClick:()=>i("reject"),children:o("palate.reject",{count:r})}),(0,E.jsx)(h,{kind:r>1?"quiet":"primary",onClick:()=>i("accept"),children:o("palate.accept",{count:r})})]})}function Ki({session:e}){let{inLanguage:t}=_e(),a=e.candidates.some(({exhibit:r})=>r?.occasions.length),n=e.candidates.filter(({status:r})=>r==="pending").map(({candidate_id:r})=>r);return(0,E.jsxs)("section",{className:"at-card","aria-label":e.subject,children:[(0,E.jsxs)("header",{children:[(0,E.jsx)("h3",{children:a?o("habit"):e.subject}),(0,E.jsx)("small",{className:"at-clip",children:[`#${e.session_id}`,co(e.created_at),e.source==="Design Studio"?o("studio"):e.source].filter(Boolean).join(" · ")})]}),e.comparisons.map(({pack_id:r,pack_name:i,status:s,scope:l,evidence:p,reference_principles:m})=>(0,E.jsxs)("div",{className:"at-comparison",children:[(0,E.jsxs)("p",{className:"at-tags",children:[(0,E.jsx)("strong",{children:i}),(0,E.jsx)(dt,{value:s}),lt(l)]}),(0,E.jsx)("p",{children:p}),m.map(u=>(0,E.jsx)("blockquote",{children:t(u)},u))]},r)),(0,E.jsx)("ul",{children:e.candidates.map(r=>(0,E.jsx)("li",{"data-kind":r.kind,children:(0,E.jsx)(ac,{candidate:r})},r.candidate_id))}),n.length>1&&(0,E.jsx)(Ji,{ids:n})]})}function tc({text:e}){let t=n=>{let[,r="",i="",s]=/^\[(\w+)\/(\w+)\] (.*)/.exec(n)??[];return s?(0,E.jsxs)(E.Fragment,{children:[(0,E.jsx)("strong",{title:o("palate.confidence",{level:lt(i)}),children:lt(r)})," ",s]}):n};return[...new Set(e.split(`
`).filter(n=>n&&n!=="Structured observations:"))].map(n=>(0,E.jsx)("p",{className:"at-muted",children:t(n)},n))}function ac({candidate:e}){let[t,a]=(0,Gi.useState)(!1),{candidate_id:n,kind:r,status:i,principle:s,reason:l,evidence:p,verdict:m,category:u,decided_by:f,decided_at:c,decision_note:d,check:g,exhibit:y}=e,v=s??e.ref;return t?(0,E.jsxs)(Va,{tags:e.tags,workspaces:e.workspaces,onSave:(b,w)=>F("palate_reword",{candidate_id:n,text:b("text"),check:s?JSON.parse(b("check")):null,...w}),onClose:()=>a(!1),children:[(0,E.jsx)(ja,{name:"text",label:o(s?"word.principle":"palate.reason"),defaultValue:s??l??"",autoFocus:!0}),s&&(0,E.jsx)(Yo,{initial:g})]}):(0,E.jsxs)(E.Fragment,{children:[(0,E.jsxs)(la,{tags:e.tags,workspaces:e.workspaces,children:[(0,E.jsx)("strong",{children:lt(r)}),(0,E.jsx)(dt,{value:m??u??"other"}),s&&(0,E.jsx)(Jo,{check:g})]}),v!==e.session_subject&&(0,E.jsx)("p",{className:"at-statement",children:v}),y?.metric?(0,E.jsx)(Ui,{exhibit:y,metric:y.metric}):(0,E.jsx)(tc,{text:p??l??""}),y&&!s&&(0,E.jsx)(er,{exhibit:y}),i==="pending"&&g&&(0,E.jsx)(Qo,{check:g}),i==="pending"?(0,E.jsx)(Ji,{ids:[n],children:(0,E.jsx)(h,{icon:"pencil",onClick:()=>a(!0),children:o("palate.reword")})}):(0,E.jsxs)("p",{className:"at-tags",children:[(0,E.jsx)(dt,{value:i}),[f&&lt(f),co(c),d].filter(Boolean).join(" · ")]})]})}var po=require("react");var te=require("react/jsx-runtime");function Yi(){let[e,t]=(0,po.useState)(""),[a,n]=(0,po.useState)(!1),[r,i]=(0,po.useState)(30),s=V("palate_search",{query:e,retired:a,limit:r}),l=(s.data??s.previous)?.examples;return(0,te.jsxs)(te.Fragment,{children:[(0,te.jsxs)("div",{className:"at-toolbar",children:[(0,te.jsx)(Ae,{label:o("palate.examples.search"),value:e,onChange:t}),(0,te.jsx)(h,{icon:"archive",label:o("palate.showRetired"),"aria-pressed":a,onClick:()=>n(!a)})]}),(0,te.jsxs)("div",{className:"at-scroll",children:[(!l||s.error)&&(0,te.jsx)(O,{query:s}),l?.length===0&&(0,te.jsx)(D,{icon:"search",title:o(a&&!e?"palate.noneRetired":"noMatch")}),(0,te.jsx)("ul",{className:"at-taste-rows",children:l?.map(p=>(0,te.jsx)("li",{children:(0,te.jsx)(oc,{row:p})},p.id))}),l?.length===r&&(0,te.jsx)(h,{kind:"outline",onClick:()=>i(r*2),children:o("palate.more")})]})]})}function oc({row:e}){let{inLanguage:t}=_e(),[a,n]=(0,po.useState)(),r=Zo(c=>F("palate_edit_example",c)),{id:i,ref:s,verdict:l,reason:p,tags:m,workspaces:u}=e,f={id:i,ref:s,verdict:l,reason:p,tags:m,workspaces:u,retired:!!e.retired_at};return a!==void 0?(0,te.jsxs)(Va,{tags:m,workspaces:u,onSave:(c,d)=>r(f,{ref:c("ref"),reason:c("reason"),verdict:a,...d}),onClose:()=>n(void 0),children:[(0,te.jsx)(q,{name:"ref",label:o("word.example"),defaultValue:s,autoFocus:!0,required:!0}),(0,te.jsx)(W,{label:o("palate.verdict"),value:a,choices:["good","bad","note"].map(c=>({value:c,label:lt(c)})),onChange:n}),(0,te.jsx)(ja,{name:"reason",label:o("palate.reason"),defaultValue:p})]}):(0,te.jsxs)(te.Fragment,{children:[(0,te.jsx)("p",{className:"at-statement",title:e.source,children:t(s)}),p&&(0,te.jsx)("p",{className:"at-muted at-reason",children:t(p)}),e.exhibit&&(0,te.jsx)(er,{exhibit:e.exhibit}),(0,te.jsx)(la,{tags:m,workspaces:u,children:(0,te.jsx)(dt,{value:l})}),(0,te.jsx)(Xo,{retired:f.retired,onEdit:()=>n(l),onRetire:c=>r(f,{retired:c})})]})}var Xi=require("react/jsx-runtime");function Zi({onImported:e}){let{attempt:t,say:a}=k();async function n(){let[i]=await aa(".json,application/json");if(!i)return;let{staged:s,skipped:l}=await F("palate_import",{name:i.name,content:await i.text()});a({text:o("palate.imported",{staged:s,skipped:l})}),e()}let r=async()=>ut(await rt({},"palate_export",{}),"palate.json");return(0,Xi.jsx)(gt,{label:o("palate.share"),items:[{icon:"download",label:o("palate.export"),action:()=>t(r)},{icon:"upload",label:o("palate.import"),action:()=>t(n)}]})}var ct=require("react/jsx-runtime");function es(){let{packs:e,inLanguage:t}=_e(),{attempt:a}=k(),n=(r,i)=>Me(r)?o(r):i;return(0,ct.jsxs)("div",{className:"at-scroll",children:[(0,ct.jsx)("small",{children:o("palate.packs.text")}),e.map(({id:r,name:i,description:s,tags:l,reference_principles:p,principles:m,examples:u,applied:f})=>(0,ct.jsxs)("section",{className:"at-card","aria-label":i,children:[(0,ct.jsxs)("header",{children:[(0,ct.jsx)("h3",{children:n(`pack.${r}`,i)}),(0,ct.jsx)("p",{className:"at-muted",children:n(`pack.${r}.text`,s)})]}),p.map(({principle:c})=>(0,ct.jsx)("blockquote",{children:t(c)},c)),(0,ct.jsxs)("footer",{className:"at-row",children:[(0,ct.jsx)(la,{tags:l,workspaces:[]}),f?(0,ct.jsx)(dt,{value:"applied"}):(0,ct.jsx)(h,{kind:"outline",title:o("palate.apply.text",{principles:m,examples:u}),onClick:()=>a(()=>F("palate_seed",{pack_ids:[r]})),children:o("palate.apply")})]})]},r))]})}var tr=require("react");var Y=require("react/jsx-runtime");function ts(){let{principles:e,inLanguage:t}=_e(),[a,n]=(0,tr.useState)(""),[r,i]=(0,tr.useState)(!1),s=e.filter(m=>!!m.retired_at===r&&mt(a,m.principle,t(m.principle),m.category,...m.tags)),[l,p]=Se(s,30);return(0,Y.jsxs)(Y.Fragment,{children:[(0,Y.jsxs)("div",{className:"at-toolbar",children:[(0,Y.jsx)(Ae,{label:o("palate.principles.search"),value:a,onChange:n}),(0,Y.jsx)(h,{icon:"archive",label:o("palate.showRetired"),"aria-pressed":r,onClick:()=>i(!r)})]}),(0,Y.jsxs)("div",{className:"at-scroll",children:[s.length===0&&(0,Y.jsx)(D,{icon:"search",title:o(r&&!a?"palate.noneRetired":"noMatch")}),(0,Y.jsx)("ul",{className:"at-taste-rows",children:l.map(m=>(0,Y.jsx)("li",{children:(0,Y.jsx)(rc,{row:m})},m.id))}),p]})]})}function rc({row:e}){let{inLanguage:t}=_e(),[a,n]=(0,tr.useState)(!1),r=Zo(b=>F("palate_edit_principle",b)),{id:i,principle:s,category:l,check:p,tags:m,workspaces:u,accepted:f,rejected:c,acceptance_rate:d,evidence:g}=e,y={id:i,principle:s,category:l,check:p,tags:m,workspaces:u,retired:!!e.retired_at};if(a)return(0,Y.jsxs)(Va,{...y,onSave:(b,w)=>r(y,{principle:b("principle"),category:b("category"),check:JSON.parse(b("check")),...w}),onClose:()=>n(!1),children:[(0,Y.jsx)(ja,{name:"principle",label:o("word.principle"),defaultValue:s,autoFocus:!0,required:!0}),(0,Y.jsx)(q,{name:"category",label:o("palate.category"),defaultValue:l}),(0,Y.jsx)(Yo,{initial:p})]});let v=o("palate.tally",{accepted:f,rejected:c});return(0,Y.jsxs)(Y.Fragment,{children:[(0,Y.jsx)("p",{className:"at-statement",title:e.source,children:t(s)}),(0,Y.jsxs)(la,{tags:m,workspaces:u,children:[l&&(0,Y.jsx)(dt,{value:l}),(0,Y.jsx)(Jo,{check:p}),d!==null&&(0,Y.jsxs)("span",{className:"at-row",title:v,children:[(0,Y.jsxs)("span",{className:"at-acceptance",role:"img","aria-label":v,children:[f>0&&(0,Y.jsx)("i",{"data-word":"accepted",style:{flex:f}}),c>0&&(0,Y.jsx)("i",{"data-word":"rejected",style:{flex:c}})]}),f,"/",f+c]}),g>f&&o("palate.evidence",{count:g})]}),(0,Y.jsx)(Xo,{retired:y.retired,onEdit:()=>n(!0),onRetire:b=>r(y,{retired:b})})]})}var mo=require("react");var Z=require("react/jsx-runtime");function as(){let{reviews:e,more:t}=_e();return(0,Z.jsxs)("div",{className:"at-scroll",children:[e.length===0&&(0,Z.jsx)(D,{icon:"message-square",title:o("palate.noReviews"),text:o("palate.noReviews.text")}),e.map(a=>(0,Z.jsx)(nc,{review:a},a.review_id)),t(e.length)]})}function nc({review:e}){let{inLanguage:t}=_e(),[a,n]=(0,mo.useState)(!1),{review_id:r,subject:i,tag:s,outcome:l,note:p,accepted:m,rejected:u,relevant_examples:f}=e,c=[...new Map(f.map(d=>[d.ref,d])).values()];return(0,Z.jsxs)("section",{className:"at-card","aria-label":o("palate.review",{id:r}),children:[(0,Z.jsxs)("header",{children:[(0,Z.jsx)("h3",{children:i}),(0,Z.jsx)("small",{children:[`#${r}`,co(e.created_at),s,o("palate.principleCount",{count:e.principle_count})].filter(Boolean).join(" · ")})]}),c.length===0&&(0,Z.jsx)("small",{children:o("palate.noPrecedent")}),c.map(({ref:d,verdict:g})=>(0,Z.jsxs)("p",{className:"at-row",children:[(0,Z.jsx)(dt,{value:g}),(0,Z.jsx)("span",{className:"at-clip",title:d,children:t(d)})]},d)),l?(0,Z.jsxs)("footer",{className:"at-tags",children:[(0,Z.jsx)(dt,{value:l}),[o("palate.tally",{accepted:m.length,rejected:u.length}),p].filter(Boolean).join(" · ")]}):a?(0,Z.jsx)(ic,{review:e,onClose:()=>n(!1)}):(0,Z.jsx)("footer",{className:"at-row",children:(0,Z.jsx)(h,{kind:"outline",onClick:()=>n(!0),children:o("palate.rate")})})]})}function ic({review:{review_id:e,principles:t},onClose:a}){let{inLanguage:n}=_e(),{attempt:r}=k(),[i,s]=(0,mo.useState)("helpful"),[l,p]=(0,mo.useState)(""),[m,u]=(0,mo.useState)(new Map),f=d=>t.filter(g=>m.get(g)===d),c=()=>F("palate_feedback",{review_id:e,outcome:i,note:l,accepted_principles:f("accepted"),rejected_principles:f("rejected")});return(0,Z.jsxs)("div",{className:"at-editor",children:[(0,Z.jsx)(W,{label:o("palate.outcome"),value:i,choices:["helpful","mixed","unhelpful"].map(d=>({value:d,label:lt(d)})),onChange:s}),(0,Z.jsx)("ul",{className:"at-ratings",children:t.map(d=>(0,Z.jsxs)("li",{children:[(0,Z.jsx)("span",{children:n(d)}),["accepted","rejected"].map(g=>(0,Z.jsx)(h,{icon:g==="accepted"?"thumbs-up":"thumbs-down",label:o(`palate.rate.${g}`),"aria-pressed":m.get(d)===g,onClick:()=>u(new Map(m).set(d,m.get(d)===g?void 0:g))},g))]},d))}),(0,Z.jsx)(q,{label:o("palate.note"),hint:o("palate.rate.final"),maxLength:4e3,value:l,onChange:({target:d})=>p(d.value)}),(0,Z.jsxs)("footer",{className:"at-row",children:[(0,Z.jsx)(h,{onClick:a,children:o("cancel")}),(0,Z.jsx)(h,{kind:"primary",onClick:()=>r(c),children:o("save")})]})]})}var re=require("react/jsx-runtime"),sc=["candidates","principles","examples","reviews","packs"],lc=20,da=new ge({isOpen:!1,tab:"candidates"}),os=async()=>da.set({isOpen:!0,tab:"candidates"}),rs=(0,Ua.createContext)(void 0),_e=()=>(0,Ua.useContext)(rs);function ns({wide:e}){R(U);let{isOpen:t}=R(da),a=V("palate_stats",{}).data?.pending_candidates;return(0,re.jsx)(Wa,{icon:"wine",label:o("palate"),wide:e,"aria-expanded":t,onClick:()=>da.patch({isOpen:!t,...a&&{tab:"candidates"}}),children:!!a&&(0,re.jsx)("span",{className:"at-count",title:o("palate.pending",{count:a??0}),children:a})})}function is(){R(U);let e=()=>da.patch({isOpen:!1}),t=(0,re.jsxs)(re.Fragment,{children:[(0,re.jsx)(Zi,{onImported:()=>da.patch({tab:"candidates"})}),(0,re.jsx)(h,{icon:"x",label:o("close"),onClick:e})]});return R(da).isOpen&&(0,re.jsx)(_i,{name:"palate",title:o("palate"),actions:t,onClose:e,children:(0,re.jsx)(dc,{})})}function dc(){let{tab:e}=R(da),[t,a]=(0,Ua.useState)(lc),n=V("palate_panel",{limit:t}),r=n.data??n.previous;if(!r||n.error)return(0,re.jsx)(O,{query:n});let{stats:i,chinese:s}=r,l={...r,inLanguage:u=>U.get()==="zh"&&Object.hasOwn(s,u)&&s[u]||u,more:u=>u>=t&&(0,re.jsx)(h,{kind:"outline",onClick:()=>a(t*2),children:o("palate.more")})},p=r.principles.filter(({check:u,retired_at:f})=>u&&!f),m=[["examples",i.examples,o("palate.examples.detail",{good:i.good,bad:i.bad})],["principles",i.principles,o("palate.principles.detail",{count:p.length})],["reviews",i.reviews,o("palate.reviews.detail",{count:i.helpful})]];return(0,re.jsxs)(rs.Provider,{value:l,children:[(0,re.jsx)("dl",{className:"at-tiles",children:m.map(([u,f,c])=>(0,re.jsxs)("div",{children:[(0,re.jsx)("dt",{children:o(`palate.${u}`)}),(0,re.jsx)("dd",{"data-total":u,children:f.toLocaleString(U.get())}),(0,re.jsx)("dd",{className:"at-clip",children:c})]},u))}),(0,re.jsx)(ta,{label:o("palate"),value:e,choices:sc.map(u=>({value:u,label:o(`palate.${u}`)})),onChange:u=>da.patch({tab:u})}),(0,re.jsx)("div",{className:"at-taste",role:"tabpanel","aria-label":o(`palate.${e}`),children:{candidates:(0,re.jsx)(Qi,{}),principles:(0,re.jsx)(ts,{}),examples:(0,re.jsx)(Yi,{}),reviews:(0,re.jsx)(as,{}),packs:(0,re.jsx)(es,{})}[e]})]})}var Jt=require("react/jsx-runtime");function ls({snapshotId:e}){let[{design:t},{say:a}]=[x(),k()],[n,r]=(0,ss.useState)();async function i(s,l){let{missing:p}=await S(t,"example_stage",{snapshotId:e,verdict:s,reason:l}),m=o(p?"example.unseen":"example.staged");a({text:m,actions:[{label:o("example.open"),run:os}]})}return(0,Jt.jsxs)(Jt.Fragment,{children:[(0,Jt.jsx)(h,{icon:"thumbs-up",label:o("example.good"),onClick:()=>r("good")}),(0,Jt.jsx)(h,{icon:"thumbs-down",label:o("example.bad"),onClick:()=>r("bad")}),n&&(0,Jt.jsx)(oe,{title:o(`example.${n}`),action:o("example.propose"),onClose:()=>r(void 0),onSubmit:s=>i(n,String(s.get("reason"))),children:(0,Jt.jsx)(q,{name:"reason",label:o("example.why"),hint:o("example.why.text"),maxLength:2e3})})]})}var Ve=require("react/jsx-runtime"),ar=52,cc=6,uo=e=>10+12*Math.min(e,cc-1);function pc({row:{snapshot:e,lane:t,arriving:a,passing:n,hasParent:r},width:i}){let[s,l]=[uo(t),ar/2],p=[...n.map(m=>`M${uo(m)} 0V${ar}`),...a.map(m=>`M${uo(m)} 0Q${uo(m)} ${l} ${s} ${l}`),r?`M${s} ${l}V${ar}`:""];return(0,Ve.jsxs)("svg",{className:"at-branches",width:i,height:ar,"data-lane":t,"aria-hidden":"true",children:[(0,Ve.jsx)("path",{d:p.join("")}),(0,Ve.jsx)("circle",{cx:s,cy:l,r:so(e)||e.current?4.5:3,"data-current":e.current})]})}function ds({rows:e,chosen:t,other:a,onChoose:n,onCompare:r}){let[i,s]=Se(e,30),l=uo(i.reduce((p,{lane:m})=>Math.max(p,m),0))+10;return(0,Ve.jsxs)("div",{className:"at-scroll",children:[(0,Ve.jsx)("ol",{className:"at-timeline","aria-label":o("history.versions"),onKeyDown:p=>to(p,["ArrowUp","ArrowDown"],".at-version")?.click(),children:i.map(p=>{let{id:m,seq:u,current:f,request:c}=p.snapshot;return(0,Ve.jsxs)("li",{"data-other":m===a,children:[(0,Ve.jsxs)("button",{type:"button",className:"at-version","aria-current":m===t,title:c??void 0,onClick:()=>n(m),children:[(0,Ve.jsx)(pc,{row:p,width:l}),(0,Ve.jsxs)("span",{children:[(0,Ve.jsx)("span",{className:"at-clip","data-named":so(p.snapshot),children:Ko(p.snapshot)}),(0,Ve.jsx)("small",{className:"at-clip",children:Li(p.snapshot)})]}),f&&(0,Ve.jsx)("span",{className:"at-badge",children:o("history.current")})]}),m!==t&&(0,Ve.jsx)(h,{icon:"git-compare",label:o("history.compareWith",{seq:u}),onClick:()=>r(m)})]},m)})}),s]})}var Ka=require("react");var mc=16,uc=22,ca=14,cs=8;function or(e,t,a){let n=e==="all"?Object.keys(Ie):[e],r=Math.max(a.height-(e==="all"?uc:0),120),i=(a.width-mc*(n.length-1))/n.reduce((p,m)=>p+Ie[m].width,0),s=e==="tablet"||e==="mobile"?r/Ie[e].height:1,l=t==="actual"?1:Math.max(.1,Math.min(1,i,s));return n.map(p=>{let m=e==="desktop"?Number.POSITIVE_INFINITY:e==="all"?Ie.tablet.height*1.5:Ie[p].height;return{device:p,scale:l,width:Ie[p].width,height:Math.floor(Math.min(m,r/l))}})}function ps(e,t){let a=(n,r)=>Math.max(0,Math.min(e[n]+e[r],t[n]+t[r])-Math.max(e[n],t[n]));return a("x","w")*a("y","h")}function ms(e,{width:t,height:a},n){let r=(d,g,y)=>Math.max(cs,Math.min(d,y-g-cs)),[i,s]=[e.x+e.w+ca,e.y+e.h+ca],[l,p]=[e.x-t-ca,e.y-a-ca],m=[[i,e.y],[e.x,s],[l,e.y],[e.x,p],[i,s]],u={x:e.x-ca,y:e.y-ca,w:3*ca,h:3*ca},f=d=>ps(d,e)+1e3*ps(d,u),c=m.map(([d,g])=>({x:r(d,t,n.width),y:r(g,a,n.height),w:t,h:a})).reduce((d,g)=>f(g)<f(d)?g:d);return{left:c.x,top:c.y}}var Da=require("react");var fo=require("react/jsx-runtime");function go({title:e,view:t,width:a,height:n,scale:r,visit:i={},tools:s,still:l,onStage:p,onEvent:m}){let[u,f]=(0,Da.useState)(),c=Lt(m),d=JSON.stringify(t),g=y=>{let v=y.contentWindow.createStage?.({visit:i,still:l,onEvent:b=>c.current?.(b)});f(v),v&&p?.(v)};return(0,Da.useEffect)(()=>s&&u?.setTools(s),[u,s]),(0,Da.useEffect)(()=>u?.show(JSON.parse(d)),[u,d]),Fe(y=>{(y.type==="connected"||y.type==="changed"&&y.slug===t.design.slug)&&!t.snapshotId&&u?.refresh()}),(0,fo.jsx)("div",{className:"at-screen",style:{width:a*r,height:n*r},onPointerLeave:()=>{l||u?.remember()},children:(0,fo.jsx)("iframe",{title:e,src:`${wa}__shell`,style:{width:a,height:n,scale:String(r)},tabIndex:l?-1:void 0,onLoad:({currentTarget:y})=>g(y)})})}function rr({view:e,width:t,height:a}){let n=(0,Da.useRef)(null),[r,i]=[Ut(n),Cr(n)];return(0,fo.jsx)("span",{ref:n,className:"at-thumbnail",style:{aspectRatio:`${t} / ${a}`},inert:"",children:i&&(0,fo.jsx)(go,{title:e.page??e.design.slug,view:e,width:t,height:a,scale:r.width/t,still:!0})})}var zt=require("react/jsx-runtime");function Ur({newer:e,older:t,device:a,page:n,onPage:r,onShown:i}){let{design:s}=x(),l=(0,Ka.useRef)(null),[p]=or(a,"fit",Ut(l)),m=(0,Ka.useRef)({}).current,[u,f]=(0,Ka.useState)({}),[c,d]=(0,Ka.useState)(50);function g(y,{id:v,seq:b}){let w=N=>{N.type==="link"&&r(N.page),N.type==="scrolled"&&t&&m[y==="newer"?"older":"newer"]?.scroll(N.to),(N.type==="shown"||N.type==="refused")&&f(T=>({...T,[y]:"error"in N?N.error:void 0})),N.type==="shown"&&y==="newer"&&i(N.preview)},C=u[y];return(0,zt.jsxs)("div",{className:"at-layer",style:y==="older"?{clipPath:`inset(0 ${100-c}% 0 0)`}:void 0,children:[p&&(0,zt.jsx)(go,{...p,title:o("history.version",{seq:b}),view:{design:s,page:n,snapshotId:v},onStage:N=>Object.assign(m,{[y]:N}),onEvent:w}),C&&(0,zt.jsx)(D,{icon:"file",title:C.code==="NOT_FOUND"?o("history.noPage",{seq:b}):Pe(C)})]})}return(0,zt.jsx)("div",{ref:l,className:"at-boards","data-zoom":"fit",children:(0,zt.jsxs)("div",{className:"at-board at-wipe","data-device":a,children:[g("newer",e),t&&(0,zt.jsxs)(zt.Fragment,{children:[g("older",t),(0,zt.jsx)(Uo,{left:`#${t.seq}`,right:`#${e.seq}`,wipe:c,onChange:d})]})]})})}var X=require("react/jsx-runtime"),fc=["view","compare","source"];function us(){let{design:e}=x(),t=B("history",{}),[a,n]=(0,Mt.useState)(""),[r,i]=(0,Mt.useState)(!1),[s,l]=(0,Mt.useState)({}),[p,m]=(0,Mt.useState)("view"),[u,f]=(0,Mt.useState)(!1),c=t.data?.snapshots,d=(0,Mt.useMemo)(()=>Fi(c??[],C=>(!r||so(C)||C.current)&&(a===""||mt(a,Ko(C),C.request,`#${C.seq}`))),[c,a,r]),g=w=>c?.findLast(({id:C})=>C===w),y=g(s.chosen??t.data?.head),v=g(s.other??y?.parent),b=w=>{l({chosen:y?.id,other:w}),p==="view"&&m("compare")};return c?(0,X.jsxs)("div",{className:"at-panel at-history",children:[(0,X.jsxs)("div",{className:"at-history-list",children:[(0,X.jsxs)("div",{className:"at-toolbar",children:[(0,X.jsx)(Ae,{label:o("history.search"),value:a,onChange:n}),(0,X.jsx)(h,{icon:"list-filter",label:o("history.namedOnly"),"aria-pressed":r,onClick:()=>i(!r)}),(0,X.jsx)(h,{icon:"bookmark",label:o("history.name"),onClick:()=>f(!0)})]}),d.length===0&&(0,X.jsx)(D,{icon:"search",title:o(a?"noMatch":"history.empty"),text:o(a?"noMatch.text":"history.empty.text")}),(0,X.jsx)(ds,{rows:d,chosen:y?.id,other:p==="view"?void 0:v?.id,onChoose:w=>l({chosen:w}),onCompare:b})]}),y&&(0,X.jsx)(gc,{chosen:y,other:v,mode:p,onMode:m}),u&&(0,X.jsx)(oe,{title:o("history.name"),action:o("save"),onClose:()=>f(!1),onSubmit:w=>S(e,"snapshot_save",{reason:String(w.get("name"))}),children:(0,X.jsx)(q,{name:"name",label:o("name"),required:!0,maxLength:160})})]}):(0,X.jsx)("div",{className:"at-panel",children:(0,X.jsx)(O,{query:t})})}function gc({chosen:e,other:t,mode:a,onMode:n}){let{design:r,draft:i,frozen:s}=x(),{attempt:l,undoable:p}=k(),[m,u]=(0,Mt.useState)(i.get().page),[f,c]=(0,Mt.useState)("desktop"),[d,g]=(0,Mt.useState)(),[y,v]=t&&t.seq>e.seq?[e,t]:[t,e],b=async()=>p(r,o("history.restored",{seq:e.seq}),(await S(r,"snapshot_restore",{snapshotId:e.id})).step);function w(){let C={device:f,page:m,onPage:u,onShown:g};return a==="view"?(0,X.jsx)(Ur,{...C,newer:e}):y?a==="source"?(0,X.jsx)(Ti,{older:y,newer:v}):(0,X.jsx)(Ur,{...C,newer:v,older:y}):(0,X.jsx)(D,{icon:"git-compare",title:o("history.first"),text:o("history.first.text")})}return(0,X.jsxs)("div",{className:"at-history-viewer",children:[(0,X.jsxs)("div",{className:"at-toolbar",children:[(0,X.jsx)(W,{label:o("history.mode"),value:a,choices:fc.map(C=>({value:C,label:o(`history.${C}`)})),onChange:n}),a!=="source"&&d&&(0,X.jsx)(ie,{label:o("page"),icon:"file",value:m??d.page,choices:d.pages.map(({path:C,name:N})=>({value:C,label:N})),onChange:u}),a!=="source"&&(0,X.jsx)(W,{label:o("device"),value:f,choices:Qt(),onChange:c}),(0,X.jsx)("span",{className:"at-muted at-clip at-toolbar-note",children:a!=="view"&&y&&`#${y.seq} → #${v.seq}`}),(0,X.jsx)(ls,{snapshotId:e.id}),(0,X.jsx)(h,{kind:"primary",icon:"rotate-ccw",disabled:s||e.current,onClick:()=>l(b),children:o("history.restore",{seq:e.seq})})]}),(0,X.jsx)("div",{className:"at-room",children:w()})]})}var ir=require("react");var nr=require("react");var pa=require("react/jsx-runtime");function fs({pages:e,from:t,onClose:a}){let{design:n}=x(),[r,i]=(0,nr.useState)(""),[s,l]=(0,nr.useState)(),[p,m]=(0,nr.useState)(t?.id??""),u=s??(Ia(r)||`page-${e.length+1}`),f=[{value:"",label:o("page.blank")},...e.map(({id:c,name:d})=>({value:c,label:o("page.copyOf",{name:d})}))];return(0,pa.jsxs)(oe,{title:o("page.new"),action:o("create"),onClose:a,onSubmit:()=>S(n,"page_create",{pageId:u,name:r,from:p||void 0}),children:[(0,pa.jsx)(q,{label:o("name"),value:r,required:!0,maxLength:80,onChange:({target:c})=>i(c.value)}),(0,pa.jsx)(q,{label:o("page.id"),hint:`pages/${u}.html`,value:u,required:!0,onChange:({target:c})=>l(c.value)}),(0,pa.jsxs)("div",{className:"at-field",children:[(0,pa.jsx)("span",{children:o("page.from")}),(0,pa.jsx)(ie,{label:o("page.from"),value:p,choices:f,onChange:m})]})]})}var we=require("react/jsx-runtime"),hc={desktop:1,tablet:.66,mobile:.52};function gs(){let{design:e,desk:t,draft:a,frozen:n}=x(),{attempt:r,undoable:i}=k(),s=B("page_list",{}),l=R(a).page??s.data?.pages[0]?.path,[p,m]=(0,ir.useState)("desktop"),[u,f]=(0,ir.useState)(340),[c,d]=(0,ir.useState)({}),g=()=>d({}),y=({path:w})=>{a.patch({page:w,suffix:void 0}),t.patch({tab:"preview"})},v=async({id:w,name:C,path:N})=>{let{step:T}=await S(e,"page_delete",{pageId:w}),G=(await S(e,"usages",{path:N})).usages.length;i(e,o("page.deleted",{name:C})+(G>0?o("page.stillLinked",{count:G}):""),T)},{renaming:b}=c;return(0,we.jsxs)("div",{className:"at-panel",children:[(0,we.jsxs)("div",{className:"at-toolbar",children:[(0,we.jsx)(W,{label:o("device"),value:p,choices:Qt(),onChange:m}),(0,we.jsx)("input",{type:"range",className:"at-range","aria-label":o("zoom"),min:200,max:720,step:20,value:u,onChange:({target:w})=>f(w.valueAsNumber)}),(0,we.jsx)("span",{className:"at-muted at-clip at-toolbar-note",children:s.data&&o("pages",{count:s.data.pages.length})}),(0,we.jsx)(h,{kind:"primary",icon:"plus",disabled:n||!s.data,onClick:()=>d({adding:!0}),children:o("page.new")})]}),s.data?(0,we.jsx)("ul",{className:"at-canvas",children:s.data.pages.map(w=>(0,we.jsxs)("li",{className:"at-artboard",style:{width:u*hc[p]},children:[(0,we.jsxs)("header",{children:[(0,we.jsx)("strong",{className:"at-clip",children:w.name}),(0,we.jsx)(gt,{label:o("menu.of",{name:w.name}),items:[{icon:"pencil",label:o("page.rename"),disabled:n,action:()=>d({renaming:w})},{icon:"copy",label:o("page.duplicate"),disabled:n,action:()=>d({adding:!0,from:w})},{icon:"trash-2",label:o("delete"),disabled:n||w.id===s.data?.default,danger:!0,action:()=>r(()=>v(w))}]})]}),(0,we.jsx)("button",{type:"button",className:"at-picture","aria-label":o("open",{name:w.name}),"aria-current":w.path===l,onClick:()=>y(w),children:(0,we.jsx)(rr,{view:{design:e,page:w.path},...Ie[p]})}),(0,we.jsx)("code",{className:"at-muted at-clip",children:w.path})]},w.path))}):(0,we.jsx)(O,{query:s}),c.adding&&(0,we.jsx)(fs,{pages:s.data?.pages??[],from:c.from,onClose:g}),b&&(0,we.jsx)(oe,{title:o("page.rename"),action:o("save"),onClose:g,onSubmit:w=>S(e,"page_rename",{pageId:b.id,name:String(w.get("name"))}),children:(0,we.jsx)(q,{name:"name",label:o("name"),defaultValue:b.name,required:!0,maxLength:80,onFocus:({target:w})=>w.select()})})]})}var Ke=require("react");var hs=require("react");var ys=new ge(void 0);function Kr(e){ys.set(e)}function sr(){return(0,hs.useEffect)(()=>{F("config",{}).then(({config:e})=>Kr(e),()=>{})},[]),R(ys)}var vs=require("react");var At=require("react/jsx-runtime"),yc={pass:"circle-check",fail:"circle-x",unmeasured:"circle-help"},bc=4;function Gr({examined:{measured:e,unchecked:t}}){return e.length===0?null:(0,At.jsxs)("section",{className:"at-remarks at-scorecard",children:[(0,At.jsx)("h3",{children:o("scorecard")}),(0,At.jsx)("ul",{children:e.map(({id:a,principle:n,check:r,status:i,value:s,offenders:l})=>(0,At.jsxs)("li",{"data-status":i,title:n,children:[(0,At.jsx)(M,{name:yc[i],size:14}),(0,At.jsxs)("p",{children:[jr(r)," ",(0,At.jsxs)("span",{className:"at-muted",children:["· ",o(`scorecard.${i}`,{value:sa(r.metric,s??0)})]})]}),l.slice(0,bc).map(({source:p,label:m,selector:u})=>(0,At.jsxs)("code",{className:"at-clip at-muted",children:[p.file,":",p.line," ",m]},u+p.line))]},a))}),t.length>0&&(0,At.jsx)("small",{children:o("scorecard.unchecked",{count:t.length})})]})}var $=require("react/jsx-runtime");function lr(e){let t=`rule.${e}`;return Me(t)?o(t):e}var Ga=({source:e})=>`${e.file}:${e.line}`,Qr=e=>`${e.rule} ${Ga(e)} ${e.message}`;function xs({examined:e,device:t,onPoint:a,onOpen:n}){let{page:r,audit:i}=e,s=e.measured.filter(({status:b})=>b==="fail"),{design:l,conversation:p,frozen:m}=x(),{attempt:u}=k(),f=_a(),[c,d]=(0,vs.useState)({}),g=b=>c[Qr(b)]??b.severity!=="note",y=i.findings.filter(g);async function v(){let b=y.map(N=>({rule:N.rule,at:[...new Set([N,...N.others].map(Ga))],element:N.label,message:N.message})),w=s.map(({principle:N,check:T,offenders:G})=>({rule:`${T.metric} ${T.op} ${T.value}`,at:G.map(Ga),element:G[0]?.label??"",message:N})),{prompt:C}=await S(l,"mend_request",{page:r,device:t,findings:[...w,...b]});p?await p.send(C):f(C)}return(0,$.jsxs)($.Fragment,{children:[(0,$.jsxs)("div",{className:"at-scroll",children:[s.length>0&&(0,$.jsx)(Gr,{examined:e}),i.findings.length+s.length===0&&(0,$.jsx)(D,{icon:"check",title:o("review.clean"),text:o("review.clean.text")}),(0,$.jsx)("ol",{className:"at-findings",onPointerLeave:()=>a(),children:i.findings.map((b,w)=>(0,$.jsxs)("li",{"data-severity":b.severity,onPointerEnter:()=>a(b),children:[(0,$.jsxs)("button",{type:"button",title:o("review.show"),onFocus:()=>a(b),onClick:()=>n(b),children:[(0,$.jsx)("span",{className:"at-number",children:w+1}),(0,$.jsxs)("span",{children:[(0,$.jsxs)("span",{className:"at-row",children:[(0,$.jsx)("strong",{children:lr(b.rule)}),(0,$.jsx)("small",{children:[o(`severity.${b.severity}`),b.count>1&&o("review.places",{count:b.count})].filter(Boolean).join(" · ")})]}),(0,$.jsx)("span",{lang:"en",children:b.message}),(0,$.jsxs)("code",{className:"at-clip at-muted",children:[Ga(b)," ",b.label]})]})]}),!m&&(0,$.jsx)("input",{type:"checkbox","aria-label":o("review.choose",{number:w+1}),checked:g(b),onChange:({target:C})=>d({...c,[Qr(b)]:C.checked})})]},Qr(b)+b.selector))}),(0,$.jsx)(bs,{title:o("review.unmeasured"),lines:i.unmeasured.map(b=>[Ga(b),`${b.count} × ${b.label}: ${b.why}`])}),(0,$.jsx)(bs,{title:o("review.waived"),lines:i.waived.map(b=>[Ga(b),`${lr(b.rule)}: ${b.reason}`])}),s.length===0&&(0,$.jsx)(Gr,{examined:e}),(0,$.jsx)(vc,{metrics:i.metrics})]}),!m&&i.findings.length+s.length>0&&(0,$.jsx)("footer",{children:(0,$.jsx)(h,{kind:"primary",icon:"arrow-up",disabled:y.length+s.length===0,onClick:()=>u(v),children:o("review.fix",{count:y.length+s.length})})})]})}function bs({title:e,lines:t}){return t.length===0?null:(0,$.jsxs)("section",{className:"at-remarks",children:[(0,$.jsx)("h3",{children:e}),t.map(([a,n])=>(0,$.jsxs)("p",{className:"at-muted",children:[(0,$.jsx)("code",{children:a})," ",n]},a+n))]})}function vc({metrics:e}){let t=r=>r.slice(0,14).map(({value:i})=>i).sort((i,s)=>i-s).join("  "),a=e.colors.slice(0,20).map(({value:r})=>(0,$.jsx)("i",{className:"at-swatch",title:r,style:{background:r}},r)),n=[["metrics.sizes",t(e.fontSizes)],["metrics.families",e.fontFamilies.map(({value:r})=>r).join(", ")],["metrics.colors",a],["metrics.radii",t(e.radii)],["metrics.spacing",t(e.spacing)],["metrics.contrast",e.minContrast&&`${e.minContrast.value}:1`]];return(0,$.jsxs)("section",{className:"at-remarks",children:[(0,$.jsx)("h3",{children:o("metrics")}),(0,$.jsx)("dl",{children:n.map(([r,i])=>(0,$.jsxs)("div",{children:[(0,$.jsx)("dt",{children:o(r)}),(0,$.jsx)("dd",{children:i||"–"})]},r))})]})}var ma=require("react/jsx-runtime");function ws(){let{desk:e,draft:t}=x(),{finding:a}=R(t);if(!a)return null;let n=()=>t.patch({finding:void 0}),r=()=>{n(),e.patch({tab:"review"})};return(0,ma.jsxs)("div",{className:"at-banner at-finding",role:"status",children:[(0,ma.jsxs)("span",{children:[(0,ma.jsx)("strong",{children:lr(a.rule)})," ",(0,ma.jsx)("code",{children:a.place})," ",a.message]}),(0,ma.jsx)(h,{icon:"arrow-left",label:o("review.back"),onClick:r}),(0,ma.jsx)(h,{icon:"x",label:o("dismiss"),onClick:n})]})}var pr=require("react");var Ns=require("react");var ks=new Map;function Yt(){let{key:e}=x(),[t]=(0,Ns.useState)(()=>ks.get(e)??new ge({}));return ks.set(e,t),t}function ho(e,t,a,n){e.set({tour:{pool:t,at:a,scope:n},tokens:t[a]?.tokens})}var Oa=({name:e,zh:t})=>U.get()==="zh"?t:e,dr=({description:e,tag:t})=>U.get()==="zh"?t:e;function Ss(){return sr()?.defaultStyleScope??"design"}function yo(){let[{design:e},{undoable:t}]=[x(),k()];return(a,{step:n,shortfall:r})=>{let i=r&&[!r.isLinked&&o("style.unlinked"),(r.fixed>0||r.following===0)&&o("style.fixed",{count:r.fixed}),r.keepsDark&&o("style.keepsDark"),r.overrides.length>0&&o("style.overridden",{files:r.overrides.join(", ")})];t(e,[a,...i??[]].filter(Boolean).join(" "),n)}}function cr(){let[{design:e,draft:t},{attempt:a},n]=[x(),k(),yo()];return(r,i)=>a(async()=>{let s=await S(e,"style_apply",{styleId:r.id,scope:i,pageId:t.get().page});return n(o("style.applied",{name:Oa(r)}),s),s})}var tt=require("react/jsx-runtime"),Jr=400;function Yr({scope:e,onChange:t}){let a=["page","design"].map(n=>({value:n,label:o(`pref.scope.${n}`)}));return(0,tt.jsx)(W,{label:o("pref.scope"),value:e,choices:a,onChange:t})}function Cs(){let{tour:e}=R(Yt());return e&&(0,tt.jsx)(xc,{...e})}function xc({pool:e,at:t,scope:a}){let[{frozen:n},r,i]=[x(),Yt(),cr()],s=(0,pr.useRef)(null);(0,pr.useEffect)(()=>s.current?.focus(),[]);let l=e[t];if(!l)return null;let p=c=>ho(r,e,(t+c+e.length)%e.length,a),m=()=>r.set({}),u=async()=>{await i(l,a)&&(r.patch({tour:void 0}),setTimeout(()=>r.get().tokens===l.tokens&&!r.get().tour&&m(),Jr))},f=c=>{let d={ArrowLeft:-1,ArrowRight:1}[c.key];d&&!(c.target instanceof HTMLInputElement)&&p(d),Ce(c,m)};return(0,tt.jsxs)("section",{ref:s,className:"at-tour","aria-label":o("style.touring"),tabIndex:-1,onKeyDown:f,children:[(0,tt.jsx)(h,{icon:"arrow-left",label:o("style.previous"),onClick:()=>p(-1)}),(0,tt.jsx)(h,{icon:"arrow-right",label:o("style.next"),onClick:()=>p(1)}),(0,tt.jsxs)("p",{"aria-live":"polite",children:[(0,tt.jsx)("strong",{className:"at-clip",children:Oa(l)}),(0,tt.jsxs)("small",{className:"at-clip",children:[t+1," / ",e.length," · ",dr(l)]})]}),(0,tt.jsx)(h,{icon:"shuffle",label:o("style.random"),onClick:()=>p(1+Math.floor(Math.random()*(e.length-1)))}),!n&&(0,tt.jsx)(Yr,{scope:a,onChange:c=>ho(r,e,t,c)}),(0,tt.jsx)(h,{kind:"outline",onClick:m,children:o("style.close")}),!n&&(0,tt.jsx)(h,{kind:"primary",onClick:u,children:o("style.apply")})]})}var Zr=require("react");var bo=require("react/jsx-runtime");function Rs({slot:e,screen:t,hasCaption:a,view:n,pins:r,isPicking:i,since:s,onStage:l,onEvent:p}){let{key:m,frozen:u,draft:f}=x(),c=R(f).finding?.selectors,{tokens:d}=R(Yt()),{device:g,scale:y,width:v}=t,b=JSON.stringify(r.map(({id:T,element:G})=>({id:T,anchor:G.anchor}))),w=(0,Zr.useMemo)(()=>JSON.parse(b),[b]),C=(0,Zr.useMemo)(()=>({mode:{picking:i,editable:!u,scale:y},pins:w,since:s,highlight:c,tokens:d}),[i,u,y,w,s,c,d]),N=`${o(`device.${g}`)} · ${v}`;return(0,bo.jsxs)("figure",{className:"at-board","data-slot-name":e,"data-device":g,children:[a&&(0,bo.jsx)("figcaption",{className:"at-clip",children:N}),(0,bo.jsx)(go,{...t,title:`${o("tab.preview")} · ${N}`,view:n,visit:li(`${m}/${e}`),tools:C,onStage:l,onEvent:p})]})}var vo=require("react");var Xr=50,ua=({note:e})=>e.trim()!=="";function Ps(e,{hash:t,bundle:a}){return{element:e,hash:t,line:a.lines[e.source??-1],isLost:!1}}function mr(e,t,a){let n=t.filter(r=>r===a||ua(r));e.patch({pins:n.map((r,i)=>({...r,id:i+1})),openPin:a&&n.indexOf(a)+1})}function Es(e,t,a,n){let{pins:r}=e.get();if(r.filter(ua).length>=Xr)return!1;let i={id:0,page:a.page,device:n,note:"",...Ps(t,a)};return mr(e,[...r,i],i),!0}function Qa(e,t){let{pins:a}=e.get();mr(e,a,a.find(n=>n.id===t))}function en(e,t){mr(e,e.get().pins.filter(a=>a.id!==t))}function Ts(e,t,a){e.patch({pins:e.get().pins.map(n=>n.id===t?{...n,note:a}:n)})}function Ds(e,t,a){let n=r=>{let i=t.find(({id:s})=>s===r.id&&r.page===a.page);return i?i.element?{...r,...Ps(i.element,a)}:{...r,isLost:!0}:r};t.length>0&&e.patch({pins:e.get().pins.map(n)})}async function Os({design:e,draft:t},a){let n=t.get().pins.map(({page:i,hash:s,device:l,element:p,note:m})=>({page:i,hash:s,device:l,element:p,note:m})),{prompt:r}=await S(e,"edit_request",{pins:n});a&&(await a(r),mr(t,t.get().pins.slice(n.length)))}function tn({anchor:{tag:e,id:t,classes:a}}){return e+(t?`#${t}`:a[0]?`.${a[0]}`:"")}var j=require("react/jsx-runtime");function zs({pins:e,onSubmit:t}){let{conversation:a}=x();return(0,j.jsxs)(j.Fragment,{children:[(0,j.jsx)(h,{icon:"bot",title:o("pin.designAgent"),disabled:!e.every(ua),onClick:()=>t("designAgent"),children:o("agent")}),(0,j.jsx)(h,{kind:a?"quiet":"primary",onClick:()=>t("file"),children:o("pin.save")}),a&&(0,j.jsx)(h,{kind:"primary",icon:"arrow-up",disabled:!e.every(ua),onClick:()=>t("conversation"),children:o("pin.send",{count:e.length})})]})}function Ms({pin:{page:e,line:t,element:a,isLost:n}}){if(n)return(0,j.jsx)("span",{className:"at-warning",children:o("pin.lost")});let r=t?`${e}:${t}`:e;return(0,j.jsx)("span",{className:"at-muted",children:a.generated?o("pin.generated",{place:r}):r})}function As({pin:e,pins:t,rect:a,room:n,onSubmit:r,onClose:i}){let{draft:s,conversation:l}=x(),p=(0,vo.useRef)(null),m=(0,vo.useRef)(null),u=Ut(p),f=B("outlook",{}).data?.route===null;return(0,vo.useLayoutEffect)(()=>{m.current?.focus({preventScroll:!0}),m.current?.setSelectionRange(m.current.value.length,null)},[]),(0,j.jsxs)("div",{ref:p,className:"at-pin-editor",role:"dialog","aria-label":o("pin.editor"),style:ms(a,u,n),onKeyDown:c=>Ce(c,i),children:[(0,j.jsxs)("header",{children:[(0,j.jsx)("span",{className:"at-pin",children:e.id}),(0,j.jsxs)("div",{className:"at-pin-what",children:[(0,j.jsx)("code",{className:"at-clip",children:tn(e.element)}),(0,j.jsx)(Ms,{pin:e})]}),(0,j.jsx)(h,{icon:"trash-2",label:o("pin.remove"),onClick:()=>en(s,e.id)}),(0,j.jsx)(h,{icon:"x",label:o("close"),onClick:i})]}),(0,j.jsx)("textarea",{ref:m,className:"at-input","aria-label":o("pin.note"),placeholder:o("pin.note"),maxLength:1e4,value:e.note,onChange:({target:c})=>Ts(s,e.id,c.value),onKeyDown:c=>{ft(c)&&(c.preventDefault(),ua(e)&&r(l?"conversation":"file"))}}),(0,j.jsx)("small",{children:o(l?f?"pin.blind":"pin.hint":"pin.noConversation")}),(0,j.jsx)("footer",{children:(0,j.jsx)(zs,{pins:t,onSubmit:r})})]})}function Fs({pins:e,onOpen:t,onSubmit:a}){let{draft:n}=x(),r=e.filter(({isLost:l})=>l).length,i=o("pins",{count:e.length})+(r>0?o("pins.lost",{count:r}):""),s=(l,p)=>{l(),p()};return(0,j.jsx)(Pr,{button:{kind:"outline",icon:r>0?"triangle-alert":"message-square",children:i},children:l=>(0,j.jsxs)("div",{className:"at-pin-list",children:[(0,j.jsx)("ul",{children:e.map(p=>(0,j.jsxs)("li",{children:[(0,j.jsxs)("button",{type:"button",className:"at-menu-item",onClick:()=>s(l,()=>t(p)),children:[(0,j.jsx)("span",{className:"at-pin",children:p.id}),(0,j.jsxs)("span",{className:"at-pin-what",children:[(0,j.jsx)("span",{className:"at-clip",children:p.note||tn(p.element)}),(0,j.jsx)(Ms,{pin:p})]})]}),(0,j.jsx)(h,{icon:"trash-2",label:o("pin.remove"),onClick:()=>en(n,p.id)})]},p.id))}),(0,j.jsx)("footer",{children:(0,j.jsx)(zs,{pins:e,onSubmit:p=>a(p).finally(l)})})]})})}var Is=require("react");var ke=require("react/jsx-runtime"),wc=100;function Ls({preview:{page:e,bundle:t},failures:a}){let{design:n,conversation:r,frozen:i}=x(),{attempt:s}=k(),[l,p]=(0,Is.useState)(!1),m=t.problems.map(({file:c,line:d,fault:g,url:y})=>({file:c,line:d,message:o(`fault.${g}`,{url:y})})),u=[...a,...m].map(({file:c,line:d,message:g})=>({place:d?`${c}:${d}`:c,message:g})),f=async()=>r?.send((await S(n,"fix_request",{page:e,failures:a})).prompt);return(0,ke.jsxs)(ke.Fragment,{children:[u[0]&&(0,ke.jsxs)("section",{className:"at-problems","aria-label":o("problems",{count:u.length}),children:[(0,ke.jsxs)("details",{children:[(0,ke.jsxs)("summary",{children:[(0,ke.jsx)(M,{name:"triangle-alert"}),(0,ke.jsx)("strong",{children:o("problems",{count:u.length})}),(0,ke.jsxs)("span",{className:"at-clip",children:[(0,ke.jsx)("code",{children:u[0].place})," ",u[0].message]}),(0,ke.jsx)(M,{name:"chevron-down",size:14})]}),(0,ke.jsx)("ul",{tabIndex:0,children:[...new Map(u.slice(0,wc).map(c=>[c.place+c.message,c]))].map(([c,{place:d,message:g}])=>(0,ke.jsxs)("li",{children:[(0,ke.jsx)("code",{children:d})," ",g]},c))})]}),!i&&(0,ke.jsxs)("div",{className:"at-row",children:[t.problems.some(({fault:c})=>c==="remote")&&(0,ke.jsx)(h,{kind:"outline",icon:"cloud-download",onClick:()=>p(!0),children:o("local")}),r&&(0,ke.jsx)(h,{kind:"outline",onClick:()=>s(f),children:o("problems.fix")})]})]}),l&&(0,ke.jsx)(Ho,{onClose:()=>p(!1)})]})}var ga=require("react");var fa=require("react/jsx-runtime"),Bs={color:"color","font-family":"fontFamily","font-size":"fontSize","font-weight":"fontWeight","font-style":"fontStyle","line-height":"lineHeight","letter-spacing":"letterSpacing","text-align":"textAlign"};function _s({target:e,place:t,rect:a,scale:n,roomWidth:r,onClose:i}){let{design:s}=x(),{undoable:l}=k(),p=new Map(e.styles),m=["pre","pre-wrap","pre-line","break-spaces"].includes(p.get("white-space")??""),u=t.address.text.replace(m?/^[ \t\n]+|[ \t\n]+$/g:/^[ \t\n]+|[ \t\n]+(?=[ \t\n]|$)/g,"").replaceAll(`
`,m?`
`:" "),[f,c]=(0,ga.useState)(u),[d,g]=(0,ga.useState)(),y=(0,ga.useRef)(null),v=(0,ga.useRef)(!1);(0,ga.useLayoutEffect)(()=>{y.current?.focus({preventScroll:!0}),y.current?.select()},[]);let b=()=>{v.current=!0,i()};async function w(){if(!v.current){if(f===u)return b();v.current=!0;try{let{step:J,line:Te,elsewhere:A}=await S(s,"retype",{places:[t],text:f}),Nt=async()=>{let{after:So}=(await S(s,"retype",{places:A,text:f})).step;l(s,o("text.everywhere",{count:A.length+1}),{before:J.before,after:So})},va=A.length>0?[{label:o("text.elsewhere",{count:A.length}),run:Nt}]:[];l(s,o("text.saved",{place:`${t.page}:${Te}`}),J,va),i()}catch(J){v.current=!1,g(be(J))}}}let C=Object.fromEntries(e.styles.filter(([J])=>Object.hasOwn(Bs,J)).map(([J,Te])=>[Bs[J],Te])),N=e.rect.h<1.9*Number.parseFloat(p.get("font-size")??"16"),T={minWidth:e.rect.w+2,minHeight:e.rect.h,maxWidth:N?(r-a.x-16)/n:e.rect.w+2},G=(0,fa.jsx)("textarea",{ref:y,rows:1,"aria-label":o("text.edit"),style:{...C,...T,...N&&{lineHeight:`${e.rect.h}px`}},value:f,onChange:J=>c(J.target.value),onBlur:()=>{d||w()},onKeyDown:J=>{Ce(J,b),J.key==="Enter"&&!J.nativeEvent.isComposing&&!(J.shiftKey&&m)&&J.preventDefault(),ft(J)&&w()}}),pt=e.styles.filter(([J])=>J==="background-color");return(0,fa.jsxs)("div",{className:"at-text-editor",style:{left:a.x,top:a.y},children:[(0,fa.jsx)("div",{style:{zoom:n},children:pt.reduce((J,[,Te])=>(0,fa.jsx)("div",{style:{backgroundColor:Te},children:J}),G)}),(0,fa.jsx)("div",{className:"at-text-hint",children:d?(0,fa.jsx)(oa,{error:d}):o("text.hint")})]})}var Ue=require("react/jsx-runtime");function $s({isShown:e,since:t}){let a=x(),{design:n,desk:r,draft:i,frozen:s}=a,{say:l,attempt:p}=k(),m=_a(),u=sr()?.preview,{layout:f=u?.device??"desktop",zoom:c=u?.zoom??"fit"}=R(r),{page:d,suffix:g,pins:y,openPin:v}=R(i),[b,w]=[(0,Ke.useRef)(null),(0,Ke.useRef)(null)],[C,N]=[Ut(b),or(f,c,Ut(w))],T=N[0]?.scale??1,G=(0,Ke.useRef)(new Map).current,pt=(0,Ke.useRef)(!1),[,J]=(0,Ke.useReducer)(I=>I+1,0),Te=(0,Ke.useRef)(new Map).current,[A,Nt]=(0,Ke.useState)(),[va,So]=(0,Ke.useState)(),[_l,$l]=(0,Ke.useState)([]),[Ma,ql]=(0,Ke.useState)(!1),[Hl,Wl]=(0,Ke.useState)(""),[Xa,ln]=(0,Ke.useState)(),St=I=>f==="all"&&I!=="desktop"?I:"main",jl=()=>N.forEach(({device:I})=>{G.get(St(I))?.stage.refresh()});function dn({x:I,y:z,w:ze,h:Aa},Zt){let Xt=b.current?.getBoundingClientRect(),xa=b.current?.querySelector(`[data-slot-name="${St(Zt)}"] .at-screen`)?.getBoundingClientRect();return{x:(xa?.x??0)-(Xt?.x??0)+I*T,y:(xa?.y??0)-(Xt?.y??0)+z*T,w:ze*T,h:Aa*T}}function Co(I){ql(I),I?G.get("main")?.stage.focus():b.current?.parentElement?.querySelector("[aria-pressed]")?.focus()}function cn(I,z,ze){Es(i,I,z,ze)?Te.set(i.get().openPin??0,I.rect):l({text:o("pins.full",{count:Xr}),isError:!0})}function Vl(I,z){let[ze,Aa]=[G.get(St(I)),St(I)==="main"],Zt=ze?.shown;switch(z.type){case"shown":ze&&(ze.shown=z.preview),Aa&&Nt(z.preview),So(void 0);break;case"refused":z.error.code==="NOT_FOUND"&&d?i.patch({page:void 0,suffix:void 0}):So(z.error);break;case"failures":Aa&&$l(z.failures);break;case"link":z.page===d&&z.suffix===(g??"")?ze?.stage.refresh():i.patch({page:z.page,suffix:z.suffix});break;case"deadLink":l({text:o("link.dead",{url:z.url})});break;case"outsideLink":{let Xt={label:o("link.open"),run:()=>window.open(z.url,"_blank","noreferrer")};l({text:o("link.outside",{url:z.url}),actions:z.isWeb?[Xt]:[]});break}case"pointed":Wl(z.label);break;case"picked":z.pin?Qa(i,z.pin):Zt&&cn(z.element,Zt,I);break;case"pickingEnded":Ma&&Co(!1);break;case"pins":for(let{id:Xt,element:xa}of z.places)xa&&Te.set(Xt,xa.rect);Zt&&Ds(i,z.places,Zt);break;case"moved":for(let[Xt,xa]of z.rects)Te.set(Xt,xa);v&&J();break;case"editText":Zt&&!Xa&&Ul(z.target,Zt,I)}}function Ul(I,z,ze){I.address?(Qa(i),ln({target:I,device:ze,place:{page:z.page,hash:z.hash,address:I.address}})):(l({text:o("text.generated")}),cn(I.element,z,ze))}async function pn(I){pt.current||(pt.current=!0,await p(async()=>{let z=async ze=>{m(ze).then(Aa=>Aa||i.patch({message:ze}))};await Os(a,{file:void 0,conversation:a.conversation?.send,designAgent:z}[I]),I==="file"&&l({text:o("pin.saved")}),Qa(i),Co(!1)}),pt.current=!1)}function Kl({id:I,page:z,device:ze}){z!==A?.page&&i.patch({page:z,suffix:void 0}),G.get(St(ze))?.stage.reveal(I),Qa(i,I)}let jt=s?void 0:y.find(({id:I,page:z})=>I===v&&z===A?.page),Gl=()=>{Qa(i),jt&&Ma&&G.get(St(jt.device))?.stage.focus()},Ql=!s&&y.some(ua)&&(0,Ue.jsx)(Fs,{pins:y,onOpen:Kl,onSubmit:pn});return(0,Ue.jsxs)("div",{className:"at-panel at-preview",...!e&&{inert:""},onKeyDown:I=>Ma&&Ce(I,()=>Co(!1)),children:[(0,Ue.jsx)(Oi,{preview:A,layout:f,zoom:c,scale:T,isPicking:Ma,onPicking:Co,pinList:Ql}),A&&!va&&(0,Ue.jsx)(Ls,{preview:A,failures:_l}),(0,Ue.jsx)(ws,{}),e&&(0,Ue.jsx)(Cs,{}),(0,Ue.jsxs)("div",{ref:b,className:"at-room",children:[(0,Ue.jsx)("div",{ref:w,className:"at-boards","data-zoom":c,onScroll:J,children:N.map(I=>(0,Ue.jsx)(Rs,{slot:St(I.device),screen:I,hasCaption:f==="all",view:{design:n,page:d,suffix:g},pins:y.filter(z=>z.page===A?.page&&St(z.device)===St(I.device)),isPicking:Ma&&!s,since:u?.markChanges===!1?void 0:t,onStage:z=>G.set(St(I.device),{stage:z}),onEvent:z=>Vl(I.device,z)},St(I.device)))}),va&&(0,Ue.jsx)(oo,{error:va,onRetry:jl}),jt&&(0,Ue.jsx)(As,{pin:jt,pins:y,rect:dn(Te.get(jt.id)??jt.element.rect,jt.device),room:C,onSubmit:pn,onClose:Gl},`${jt.id}/${jt.element.cssPath}`),Xa&&(0,Ue.jsx)(_s,{...Xa,rect:dn(Xa.target.rect,Xa.device),scale:T,roomWidth:C.width,onClose:()=>ln(void 0)})]}),(0,Ue.jsx)("span",{className:"at-unseen","aria-live":"polite",children:Ma&&Hl})]})}var Hs=require("react");var ur=require("react");var Ja=require("react/jsx-runtime");function qs({url:e,examined:{width:t,height:a,audit:n},pointed:r,onOpen:i}){let s=(0,ur.useRef)(null);(0,ur.useEffect)(()=>{r&&s.current?.querySelector("[data-pointed=true]")?.scrollIntoView({block:"nearest"})},[r]);let l=({x:m,y:u,w:f,h:c})=>({left:`${100*m/t}%`,top:`${100*u/a}%`,width:`${100*Math.min(f,t-m)/t}%`,height:`${100*Math.min(c,a-u)/a}%`}),p=n.findings.flatMap((m,u)=>[m,...m.others].flatMap(({rect:f,selector:c},d)=>f?[{finding:m,rect:f,key:`${u} ${c}`,number:d===0?u+1:void 0}]:[]));return(0,Ja.jsx)("div",{className:"at-scroll at-capture",tabIndex:0,children:(0,Ja.jsxs)("div",{ref:s,style:{maxWidth:t},children:[(0,Ja.jsx)("img",{src:e,width:t,height:a,alt:o("review.capture")}),p.toSorted((m,u)=>u.rect.w*u.rect.h-m.rect.w*m.rect.h).map(({finding:m,rect:u,key:f,number:c})=>(0,Ja.jsx)("span",{className:"at-mark","aria-hidden":"true",title:m.message,"data-severity":m.severity,"data-number":c,"data-pointed":r&&r===m,style:l(u),onClick:()=>i(m)},f))]})})}var Ge=require("react/jsx-runtime");function Ws(){let{design:e,desk:t,draft:a}=x(),[{layout:n},{page:r}]=[R(t),R(a)],i=n==="tablet"||n==="mobile"?n:"desktop",s=B("page_list",{}).data?.pages,l=B("examine",{pageId:r,device:i}),p=qa(async d=>l.data&&{examined:l.data,blob:await rt(e,"capture",{name:l.data.capture},d)},[e,l.data]),[m,u]=(0,Hs.useState)(),f=l.data&&p?.examined;function c({rule:d,selector:g,others:y,message:v,source:b}){let w=[g,...y.map(C=>C.selector)].filter(Boolean).join(", ");a.patch({finding:{rule:d,selectors:w,message:v,place:`${b.file}:${b.line}`}}),t.patch({tab:"preview",layout:i})}return(0,Ge.jsxs)("div",{className:"at-panel at-review",children:[(0,Ge.jsxs)("div",{className:"at-review-page",children:[(0,Ge.jsxs)("div",{className:"at-toolbar",children:[s?.[0]&&(0,Ge.jsx)(ie,{label:o("page"),icon:"file",value:r??s[0].path,choices:s.map(({path:d,name:g})=>({value:d,label:g})),onChange:d=>a.patch({page:d,suffix:void 0})}),(0,Ge.jsx)(W,{label:o("device"),value:i,choices:Qt(),onChange:d=>t.patch({layout:d})}),(0,Ge.jsx)("span",{className:"at-muted at-clip at-toolbar-note",children:f&&`${f.width} × ${f.height}`}),(0,Ge.jsx)(h,{icon:"download",label:o("review.save"),disabled:!f,onClick:()=>p&&ut(p.blob,`${e.slug}-${i}.png`)})]}),l.error?(0,Ge.jsx)(oo,{error:l.error,onRetry:l.reload}):f&&p?(0,Ge.jsx)(qs,{url:p.url,examined:f,pointed:m,onOpen:c}):(0,Ge.jsx)(O,{query:l})]}),(0,Ge.jsxs)("aside",{className:"at-side","aria-label":o("review.findings"),children:[(0,Ge.jsx)(Di,{page:r,device:i}),f&&!l.error&&(0,Ge.jsx)(xs,{examined:f,device:i,onPoint:u,onOpen:c},`${f.page}/${i}`)]})]})}var Gs=require("react");var js=require("react");var Oe=require("react/jsx-runtime"),kc=["bg","text","accent","panel","muted","border"],Nc=["mark","wordmark","favicon"];function Vs({preset:e,logos:t,taken:a,onSaved:n,onClose:r}){let{design:i}=x(),[s,l]=(0,js.useState)({...e,error:void 0}),p=c=>l(d=>({...d,...c})),m=(c,d,g="")=>p({[c]:{...s[c],[d]:g||void 0}});async function u(){let c=Ia(s.name).slice(0,50)||"brand",d=[c,...a.map((g,y)=>`${c}-${y+2}`)].find(g=>!a.includes(g));await F("preset_save",{preset:{...s,id:s.id||d}},i),n()}async function f(c){let[d]=await aa("image/*");d&&m("logos",c,await _n(d))}return(0,Oe.jsxs)(oe,{title:e.id?o("brand.edit",{name:e.name}):o("brand.new"),action:o("style.keep"),onSubmit:u,onClose:r,children:[(0,Oe.jsx)(q,{label:o("name"),required:!0,value:s.name,onChange:({target:c})=>p({name:c.value})}),(0,Oe.jsxs)("div",{className:"at-brand-fields",children:[kc.map(c=>(0,Oe.jsxs)("div",{className:"at-brand-colour",children:[(0,Oe.jsx)(q,{label:o(`brand.${c}`),required:c==="bg",placeholder:o("brand.auto"),value:s.colors?.[c]??"",onChange:({target:d})=>m("colors",c,d.value)}),(0,Oe.jsx)("span",{style:{backgroundColor:s.colors?.[c]},children:(0,Oe.jsx)("input",{type:"color","aria-label":o("tokens.adjust",{name:o(`brand.${c}`)}),value:s.colors?.[c]?.match?.(/^#[\da-f]{6}$/i)?.[0]??"#808080",onChange:({target:d})=>m("colors",c,d.value)})})]},c)),["body","display"].map(c=>(0,Oe.jsx)(q,{label:o(`brand.${c}`),placeholder:"Inter, sans-serif",value:s.fonts?.[c]??"",onChange:({target:d})=>m("fonts",c,d.value)},c)),(0,Oe.jsx)(q,{label:o("brand.radius"),placeholder:"8px",value:s.radius??"",onChange:({target:c})=>p({radius:c.value})}),(0,Oe.jsx)(q,{label:o("brand.spacing"),type:"number",min:0,placeholder:"16",value:s.spacing??"",onChange:({target:c})=>p({spacing:c.value?Number(c.value):void 0})})]}),(0,Oe.jsx)("div",{className:"at-row at-brand-logos",children:Nc.map(c=>{let d=s.logos?.[c];return d?(0,Oe.jsxs)("span",{className:"at-row",children:[(0,Oe.jsx)("img",{src:String(d).startsWith("data:")?d:t[c],alt:o(`brand.${c}`)}),(0,Oe.jsx)(h,{icon:"x",label:o("brand.remove",{name:o(`brand.${c}`)}),onClick:()=>m("logos",c)})]},c):(0,Oe.jsx)(h,{kind:"outline",icon:"image",onClick:()=>f(c),children:o(`brand.${c}`)},c)})})]})}var Ft=require("react/jsx-runtime");function fr({tokens:e,title:t,logo:a}){return(0,Ft.jsx)("span",{className:"at-sample","aria-hidden":"true",inert:"",children:(0,Ft.jsxs)("span",{className:"at-sample-page",style:e,children:[a&&(0,Ft.jsx)("img",{src:a,alt:""}),(0,Ft.jsx)("b",{children:t}),(0,Ft.jsx)("span",{className:"at-sample-button"}),(0,Ft.jsxs)("span",{className:"at-sample-cards",children:[(0,Ft.jsx)("i",{}),(0,Ft.jsx)("i",{}),(0,Ft.jsx)("i",{})]})]})})}var Ks=require("react");var $e=require("react/jsx-runtime"),Us={dtcg:"DTCG JSON","design-md":"DESIGN.md",tailwind:"Tailwind CSS",shadcn:"shadcn"},Sc=200;function gr(){let[{design:e,frozen:t},{attempt:a},n]=[x(),k(),yo()],[r,i]=(0,Ks.useState)([]);async function s(){let[m]=await aa(".json,.tokens,.md,.css");if(!m)return;let u=await S(e,"tokens_import",{content:await m.text()});n(o("tokens.imported",{count:u.imported}),u),i(u.skipped)}async function l(m){let{files:u,skipped:f}=await S(e,"token_texts",{format:m});for(let[c,d]of u)ut(new Blob([d]),c);i(f)}let p=Object.keys(Us).map(m=>({icon:"download",label:o("tokens.export",{format:Us[m]}),action:()=>a(()=>l(m))}));return(0,$e.jsxs)($e.Fragment,{children:[(0,$e.jsx)(gt,{label:o("tokens.files"),items:[{icon:"upload",label:o("tokens.import"),disabled:t,action:()=>a(s)},...p]}),r.length>0&&(0,$e.jsx)(Rt,{label:o("tokens.skipped",{count:r.length}),className:"at-dialog",onClose:()=>i([]),children:(0,$e.jsxs)("form",{method:"dialog",children:[(0,$e.jsx)("h2",{children:o("tokens.skipped",{count:r.length})}),(0,$e.jsx)("dl",{className:"at-skipped",children:[...Map.groupBy(r,({why:m})=>m)].slice(0,Sc).map(([m,u])=>(0,$e.jsxs)("div",{children:[(0,$e.jsx)("dt",{children:m}),(0,$e.jsx)("dd",{children:(0,$e.jsx)("code",{children:u.map(({name:f})=>f).join(", ")})})]},m))}),(0,$e.jsx)("footer",{children:(0,$e.jsx)(h,{kind:"primary",type:"submit",children:o("style.close")})})]})})]})}var Ne=require("react/jsx-runtime"),Cc={preset:{id:"",name:"",colors:{bg:"#ffffff",accent:"#0a66ff"}},logos:{}};function Qs({views:e}){let[{design:t,frozen:a},{attempt:n,say:r},i]=[x(),k(),yo()],s=V("brands",{},t),[l,p]=(0,Gs.useState)(),m=s.data?.brands.map(c=>({...c,preset:c.preset})),u=({id:c,name:d})=>n(async()=>{let g=await S(t,"preset_apply",{presetId:c}),y=g.missing.length>0?` ${o("brand.missing",{names:g.missing.join(", ")})}`:"";i(o("style.applied",{name:d})+y,g)}),f=({id:c,name:d})=>n(async()=>{await F("preset_delete",{presetId:c},t),s.reload();let g=()=>F("brand_undelete",{presetId:c},t).then(s.reload);r({text:o("style.deleted",{name:d}),actions:[{label:o("undo"),run:g}]})});return(0,Ne.jsxs)("div",{className:"at-panel",children:[(0,Ne.jsxs)("div",{className:"at-toolbar",children:[e,(0,Ne.jsx)("span",{className:"at-toolbar-note"}),(0,Ne.jsx)(gr,{}),(0,Ne.jsx)(h,{kind:"primary",icon:"plus",onClick:()=>p(Cc),children:o("brand.new")})]}),!m&&(0,Ne.jsx)(O,{query:s}),m?.length===0&&(0,Ne.jsx)(D,{icon:"shapes",title:o("brand.none"),text:o("brand.none.text")}),(0,Ne.jsx)("div",{className:"at-scroll",hidden:!m?.length,children:(0,Ne.jsx)("ul",{className:"at-looks",children:m?.map(({preset:c,tokens:d,logos:g})=>(0,Ne.jsxs)("li",{children:[(0,Ne.jsx)("button",{type:"button","aria-label":o("brand.edit",{name:c.name}),onClick:()=>p({preset:c,logos:g}),children:(0,Ne.jsx)(fr,{tokens:d,title:String(c.name),logo:Object.values(g)[0]})}),(0,Ne.jsxs)("div",{className:"at-row",children:[(0,Ne.jsx)("strong",{className:"at-clip",children:String(c.name)}),(0,Ne.jsx)(h,{icon:"trash-2",label:o("style.delete"),onClick:()=>f(c)}),!a&&(0,Ne.jsx)(h,{onClick:()=>u(c),children:o("style.apply")})]}),c.error&&(0,Ne.jsx)("small",{className:"at-error",children:String(c.error)})]},c.id))})}),l&&(0,Ne.jsx)(Vs,{...l,taken:m?.map(({preset:c})=>c.id)??[],onSaved:s.reload,onClose:()=>p(void 0)})]})}var xo=require("react");var ne=require("react/jsx-runtime"),Js={all:()=>!0,light:({dark:e})=>!e,dark:({dark:e})=>e,landing:({category:e})=>e==="Landing Page",analytics:({category:e})=>e==="BI/Analytics",mobile:({category:e})=>e==="Mobile",platform:({category:e})=>e.startsWith("Platform"),custom:({source:e})=>e==="custom"};function Ys({views:e}){let{design:t,desk:a,frozen:n}=x(),r=V("style_gallery",{},t),i=B("token_panel",{}).data?.styleId,[s,l,{attempt:p,say:m}]=[Yt(),cr(),k()],[u,f]=(0,xo.useState)(""),[c,d]=(0,xo.useState)("all"),[g,y]=(0,xo.useState)(),[v,b]=(0,xo.useState)(!1),w=Ss(),C=g??w,N=(r.data?.styles??[]).filter(A=>Js[c]?.(A)&&mt(u,A.name,A.zh,A.description,A.tag)).sort((A,Nt)=>+(Nt.source==="custom")-+(A.source==="custom")),[T,G]=Se(N,24),pt=A=>{ho(s,N,A,C),a.patch({tab:"preview"})},J=A=>p(async()=>{await F("style_delete",{styleId:A.id},t),r.reload();let Nt=()=>F("style_undelete",{styleId:A.id},t).then(r.reload);m({text:o("style.deleted",{name:A.name}),actions:[{label:o("undo"),run:Nt}]})}),Te=async A=>{let[Nt,va]=[String(A.get("name")),String(A.get("description"))];await S(t,"style_save",{name:Nt,description:va}),f(""),d("all"),r.reload()};return(0,ne.jsxs)("div",{className:"at-panel",children:[(0,ne.jsxs)("div",{className:"at-toolbar",children:[e,(0,ne.jsx)(Ae,{label:o("style.search"),value:u,onChange:f}),(0,ne.jsx)(ie,{label:o("style.filter"),icon:"list-filter",value:c,choices:Object.keys(Js).map(A=>({value:A,label:o(`style.filter.${A}`)})),onChange:d}),(0,ne.jsx)("span",{className:"at-toolbar-note"}),!n&&(0,ne.jsx)(Yr,{scope:C,onChange:y}),(0,ne.jsx)(h,{icon:"bookmark",label:o("style.save"),onClick:()=>b(!0)}),(0,ne.jsx)(h,{kind:"primary",icon:"eye",disabled:N.length===0,onClick:()=>pt(0),children:o("style.tour")})]}),!r.data&&(0,ne.jsx)(O,{query:r}),r.data&&N.length===0&&(0,ne.jsx)(D,{icon:"search",title:o("style.none"),text:o("style.none.text")}),N.length>0&&(0,ne.jsxs)("div",{className:"at-scroll",children:[(0,ne.jsx)("ul",{className:"at-looks",children:T.map((A,Nt)=>(0,ne.jsxs)("li",{"data-style":A.id,children:[(0,ne.jsx)("button",{type:"button","aria-label":o("style.try",{name:Oa(A)}),onClick:()=>pt(Nt),children:(0,ne.jsx)(fr,{tokens:A.tokens,title:Oa(A)})}),(0,ne.jsxs)("div",{className:"at-row",children:[(0,ne.jsx)("strong",{className:"at-clip",children:Oa(A)}),A.id===i&&(0,ne.jsx)("span",{className:"at-badge",children:o("style.current")}),A.source==="custom"&&(0,ne.jsx)(h,{icon:"trash-2",label:o("style.delete"),onClick:()=>J(A)}),!n&&(0,ne.jsx)(h,{onClick:()=>l(A,C),children:o("style.apply")})]}),(0,ne.jsx)("small",{children:dr(A)})]},A.id))}),G]}),v&&(0,ne.jsxs)(oe,{title:o("style.save"),action:o("style.keep"),onSubmit:Te,onClose:()=>b(!1),children:[(0,ne.jsx)(q,{label:o("name"),name:"name",required:!0,maxLength:80}),(0,ne.jsx)(q,{label:o("style.description"),name:"description",maxLength:300})]})]})}var ha=require("react");var Re=require("react/jsx-runtime");function Xs({views:e}){let[{design:t,frozen:a},n,{attempt:r}]=[x(),Yt(),k()],{tokens:i={}}=R(n),s=B("token_panel",{values:i}),l=s.data??s.previous,[p,m]=(0,ha.useState)(""),u=l?.tokens.filter(({name:g,value:y})=>mt(p,g,y))??[],[f,c]=Se(u,60);(0,ha.useEffect)(()=>(n.set({}),()=>{n.get().tour||n.set({})}),[n]);async function d(g,y){let v={[g]:y};n.set({tokens:v}),await r(()=>S(t,"tokens_set",{values:v})),setTimeout(()=>n.get().tokens===v&&n.set({}),Jr)}return(0,Re.jsxs)("aside",{className:"at-side at-beside","aria-label":o("styles.tokens"),children:[(0,Re.jsxs)("div",{className:"at-toolbar",children:[e,(0,Re.jsx)("span",{className:"at-toolbar-note"}),(0,Re.jsx)(gr,{}),(0,Re.jsx)(Ae,{label:o("tokens.search"),value:p,onChange:m})]}),!l&&(0,Re.jsx)(O,{query:s}),l?.tokens.length===0&&(0,Re.jsx)(D,{icon:"shapes",title:o("tokens.none"),text:o("tokens.none.text")}),(0,Re.jsxs)("div",{className:"at-scroll",hidden:f.length===0,children:[(0,Re.jsx)("fieldset",{className:"at-tokens",disabled:a,"aria-label":o("styles.tokens"),children:f.map(g=>(0,Re.jsx)(Rc,{row:g,tried:i[g.name],onTry:y=>n.set({tokens:{[g.name]:y}}),onWrite:y=>d(g.name,y)},g.name))}),c]})]})}function Rc({row:{name:e,value:t,control:a,contrast:n},tried:r,onTry:i,onWrite:s}){let[l,p]=(0,ha.useState)(),m=()=>{l!==void 0&&l!==(r??t)&&s(l),p(void 0)},u=c=>({onTry:d=>i(d+c),onWrite:d=>s(d+c)}),f=o("tokens.adjust",{name:e});return(0,Re.jsxs)("div",{className:"at-token","data-token":e,"data-kind":a.kind,children:[(0,Re.jsx)("code",{className:"at-clip",title:e,children:e}),n&&(0,Re.jsxs)("span",{className:"at-badge","data-fails":!n.passes,title:o("tokens.contrast",{on:n.on}),children:[n.ratio,":1 ",n.passes?"AA":o("tokens.low")]}),a.kind==="colour"&&(0,Re.jsx)(Zs,{type:"color","aria-label":f,value:r?.match(/^#[\da-f]{6}/)?.[0]??a.hex,...u(a.alpha)}),a.kind==="slider"&&(0,Re.jsx)(Zs,{type:"range","aria-label":f,min:a.min,max:a.max,step:a.step,value:r?Number.parseFloat(r)||0:a.number,...u(a.unit)}),(0,Re.jsx)("input",{className:"at-input","aria-label":e,spellCheck:!1,value:l??r??t,onChange:({target:c})=>p(c.value),onBlur:m,onKeyDown:c=>ft(c)&&m()})]})}function Zs({onTry:e,onWrite:t,...a}){let[n,r]=[(0,ha.useRef)(null),Lt(t)];return(0,ha.useEffect)(()=>{let i=n.current,s=()=>r.current(i?.value??"");return i?.addEventListener("change",s),()=>i?.removeEventListener("change",s)},[n,r]),(0,Re.jsx)("input",{ref:n,...a,onChange:({target:i})=>e(i.value)})}var an=require("react/jsx-runtime");function el(){let{desk:e}=x(),{styleView:t="gallery"}=R(e),a=(0,an.jsx)(W,{label:o("tab.styles"),value:t,choices:ni.map(r=>({value:r,label:o(`styles.${r}`)})),onChange:r=>e.patch({styleView:r})}),n={gallery:Ys,tokens:Xs,brands:Qs}[t];return(0,an.jsx)(n,{views:a})}var za=require("react");var xt=require("react/jsx-runtime"),Pc={working:"loader-circle",asking:"circle-help",done:"check",stopped:"circle-alert",failed:"circle-alert"};function hr({status:e}){return e==="working"||e==="asking"}function tl(e,t){let[a,n]=(0,za.useState)();return Fe(r=>{if(r.type==="turn"&&r.turn.conversation===e&&n(r.turn),r.type!=="connected")return;let i=r.turns.find(s=>s.conversation===e);n(i&&(hr(i)||i.changes.length>0||i.id===a?.id)?i:void 0)}),R(t).dismissedTurn===a?.id?void 0:a}function Ec(e){return e.replace(/^```.*$/gm,"").replace(/\n{2,}/g,`
`).split(/\*\*([^*\n]+)\*\*|`([^`\n]+)`|\B\*([^*\s][^*\n]*)\*\B/).map((n,r)=>n&&(0,za.createElement)([za.Fragment,"strong","code","em"][r%4]??za.Fragment,{key:r},n))}function al({turn:e,entries:t,shown:a,desk:n,onAnswer:r}){let{attempt:i,undoable:s}=k(),l=e.changes.flatMap(({root:d,slug:g,step:y,files:v})=>{let b=t.find(w=>w.shelf.root===d&&w.slug===g);return b?[{entry:b,step:y,files:v}]:[]}),p=l.flatMap(({files:d})=>d),m=l.some(({entry:d})=>d.key===a)?void 0:l[0]?.entry,u={working:void 0,asking:e.question,done:e.reply,stopped:e.reply,failed:e.error}[e.status],f=()=>n.patch({dismissedTurn:e.id}),c=async()=>{for(let{entry:d,step:g}of l){if(!g)continue;let y={slug:d.slug,shelf:d.shelf.key,session:e.conversation};s(y,o("turn.undone"),(await S(y,"revert",g)).step)}f()};return(0,xt.jsxs)("section",{className:"at-turn","data-status":e.status,"aria-label":o("turn"),children:[(0,xt.jsxs)("header",{children:[(0,xt.jsx)(M,{name:Pc[e.status]}),(0,xt.jsx)("strong",{role:"status",children:o(`turn.${e.status}`)}),(0,xt.jsx)("span",{className:"at-muted at-clip",title:p.join(`
`),children:e.status==="working"?e.activity:p.length>0&&o("turn.files",{count:p.length})}),e.status==="asking"&&r&&(0,xt.jsx)(h,{kind:"outline",onClick:r,children:o("turn.answer")}),m&&(0,xt.jsx)(h,{kind:"outline",onClick:()=>n.patch({design:m.key,tab:"preview"}),children:o("turn.show",{name:m.slug})}),l.some(({step:d})=>d)&&(0,xt.jsx)(h,{kind:"outline",icon:"undo-2",onClick:()=>i(c),children:o("turn.undo")}),!hr(e)&&(0,xt.jsx)(h,{icon:"x",label:o("dismiss"),onClick:f})]}),u&&(0,xt.jsx)("p",{tabIndex:0,children:Ec(u)})]})}var rl=require("react");var Ht=require("react");var Qe=require("react/jsx-runtime"),on="";function ol(){let{frozen:e}=x(),[t,a]=(0,Ht.useState)(!1);return(0,Qe.jsxs)(Qe.Fragment,{children:[!e&&(0,Qe.jsx)(h,{kind:"outline",className:"at-freeze",icon:"snowflake",label:o("freeze"),onClick:()=>a(!0),children:o("freeze")}),t&&(0,Qe.jsx)(Tc,{onClose:()=>a(!1)})]})}function Tc({onClose:e}){let[{design:t,desk:a},{say:n},r]=[x(),k(),(0,Ht.useId)()],i=B("freeze_targets",{}).data?.targets,[s,l]=(0,Ht.useState)(),[p,m]=(0,Ht.useState)(),u=(0,Ht.useRef)(new AbortController).current;(0,Ht.useEffect)(()=>()=>u.abort(),[u]),Fe(d=>d.type==="progress"&&d.job===r&&m(d));let f=s??i?.[0];async function c(d){let g={implementation:f||String(d.get("path")),note:String(d.get("note"))},{missing:y}=await S(t,"freeze",g,{job:r,signal:u.signal}).finally(()=>m(void 0));a.patch({tab:"handoff"}),y.length>0&&n({text:`${o("freeze.missing")} ${y[0]}`,isError:!0})}return(0,Qe.jsxs)(oe,{title:o("freeze"),action:o("freeze.go"),disabled:!i,onSubmit:c,onClose:e,children:[(0,Qe.jsx)("p",{className:"at-muted",children:o("freeze.text")}),(0,Qe.jsxs)("div",{className:"at-field",children:[(0,Qe.jsx)("span",{children:o("freeze.target")}),(0,Qe.jsx)(ie,{label:o("freeze.target"),value:f??on,choices:[...(i??[]).map(d=>({value:d,label:d})),{value:on,label:o("freeze.custom")}],onChange:l})]}),f===on&&(0,Qe.jsx)(q,{label:o("freeze.path"),name:"path",required:!0,maxLength:1e3}),(0,Qe.jsx)(q,{label:o("freeze.note"),name:"note",maxLength:2e3}),p&&(0,Qe.jsx)("progress",{"aria-label":o("freeze.go"),value:p.done+.5,max:p.total})]})}var at=require("react/jsx-runtime");function nl({entries:e,host:t,onCreate:a,onChanged:n}){let{key:r,design:i,frozen:s,desk:l,draft:p}=x(),{tab:m,tabs:u}=Lo(),f=B("history",{limit:1}).data,{attempt:c,say:d}=k(),g=$a(n),[y,v]=(0,rl.useState)(!1),b=e.some(({shelf:N})=>N!==e[0]?.shelf),w=e.toSorted((N,T)=>N.slug.localeCompare(T.slug)).map(({key:N,slug:T,shelf:G,frozen:pt})=>({value:N,label:[T,b&&(G.legacy?o("library.legacy"):yt(G.workspace)),pt&&o("frozen")].filter(Boolean).join(" · ")})),C=async()=>{t.uncover(),await yn(o("studio"))||d({text:o("settings.find")})};return(0,at.jsxs)("header",{className:"at-bar",children:[(0,at.jsxs)("div",{className:"at-row at-bar-design",children:[t.before,(0,at.jsx)(ie,{label:o("design"),icon:s?"lock":void 0,value:r,choices:w,onChange:N=>l.patch({design:N})})]}),(0,at.jsx)(ta,{label:o("studio"),value:m,choices:u.map(N=>({value:N,label:o(`tab.${N}`)})),onChange:N=>l.patch({tab:N})}),(0,at.jsxs)("div",{className:"at-row at-bar-actions",children:[(0,at.jsx)(h,{icon:"undo-2",label:o("undo.step"),disabled:s||!f?.canUndo,onClick:()=>c(()=>S(i,"snapshot_undo",{}))}),(0,at.jsx)(h,{icon:"redo-2",label:o("redo"),disabled:s||!f?.canRedo,onClick:()=>c(()=>S(i,"snapshot_redo",{}))}),(0,at.jsx)(ol,{}),(0,at.jsx)(gt,{label:o("design.menu"),items:[{icon:"plus",label:o("design.new"),action:a},{icon:"copy",label:o("design.duplicate"),action:()=>v(!0)},{icon:"download",label:o("design.zip"),action:()=>g.saveZip(i)},{icon:"file-code",label:o("design.export"),action:()=>g.savePage(i,p.get().page)},{icon:"folder-open",label:o("design.reveal"),action:()=>g.reveal(i)},{icon:"trash-2",label:o("design.delete"),action:()=>g.askToDelete(i),disabled:s,danger:!0}]}),(0,at.jsx)(h,{icon:"settings",label:o("settings"),onClick:C}),t.setFull&&(0,at.jsx)(h,{icon:t.isFull?"minimize-2":"maximize-2",label:o(t.isFull?"full.leave":"full.enter"),onClick:()=>t.setFull?.(!t.isFull)}),t.after]}),g.dialog,y&&(0,at.jsx)(_o,{scope:i,from:i.slug,desk:l,onCreated:n,onClose:()=>v(!1)})]})}var ae=require("react/jsx-runtime");function yr({conversation:e,host:t}){let a=e?.id,n=Io(a),r=R(n).design,i=V("library",{},{session:a}),s=tl(a,n),l=k(),[p,m]=(0,Wt.useState)(!1),u=(0,Wt.useMemo)(()=>i.data&&Bo(i.data),[i.data]),f=u?.find(({key:T})=>T===r)??u?.[0],[c,d,g,y,v]=[f?.key,f?.slug,f?.shelf.key,f?.shelf.root,f?.frozen??!1],b=(0,Wt.useMemo)(()=>c&&d&&y?{key:c,design:{slug:d,shelf:g,session:a},root:y,frozen:v,desk:n,draft:si(c),conversation:e}:void 0,[c,d,g,y,v,a,n,e]),w=(0,Wt.useRef)();(0,Wt.useEffect)(()=>{let T=w.current&&u?.find(({key:G})=>!w.current?.has(G));w.current=u&&new Set(u.map(({key:G})=>G)),T&&s&&(hr(s)||s.changes.some(({slug:G})=>G===T.slug))?n.patch({design:T.key,tab:"preview"}):c&&!n.get().design&&n.patch({design:c})},[u,s,n,c]),(0,Wt.useEffect)(()=>{u?.length===0&&t.onEmpty?.()},[u,t]),Fe(T=>{T.type==="captureFailed"&&l.say({text:`${o("captureFailed")} ${T.message}`,isError:!0})});let C=()=>m(!0),N=s&&(0,ae.jsx)(al,{turn:s,entries:u??[],shown:c,desk:n,onAnswer:t.isFull?t.uncover:void 0});return(0,ae.jsxs)(ae.Fragment,{children:[!u&&(0,ae.jsx)(O,{query:i}),u&&!b&&(0,ae.jsx)(D,{icon:"layout-template",title:o("empty.title"),text:o("empty.text"),children:(0,ae.jsx)(h,{kind:"primary",icon:"plus",onClick:C,children:o("design.new")})}),u&&b&&(0,ae.jsxs)(Or.Provider,{value:b,children:[(0,ae.jsx)(nl,{entries:u,host:t,onCreate:C,onChanged:i.reload}),(0,ae.jsx)(Dc,{host:t,since:s?.changes.find(T=>T.root===y&&T.slug===d)?.step?.before},b.key)]}),N,p&&(0,ae.jsx)(_o,{scope:a?{session:a}:{shelf:g},desk:n,onCreated:i.reload,onClose:()=>m(!1)})]})}function Dc({host:e,since:t}){let{desk:a,frozen:n}=x(),[{tab:r},{styleView:i}]=[Lo(),R(a)];return(0,ae.jsxs)(ae.Fragment,{children:[n&&(0,ae.jsx)(Ri,{}),(0,ae.jsx)(ki,{children:(0,ae.jsxs)("div",{className:"at-panels",role:"tabpanel","aria-label":o(`tab.${r}`),children:[(0,ae.jsx)($s,{isShown:r==="preview"||r==="agent"||r==="styles"&&i==="tokens",since:t}),r==="pages"&&(0,ae.jsx)(gs,{}),r==="styles"&&(0,ae.jsx)(el,{}),r==="assets"&&(0,ae.jsx)(Si,{host:e}),r==="history"&&(0,ae.jsx)(us,{}),r==="agent"&&(0,ae.jsx)(fi,{}),r==="review"&&(0,ae.jsx)(Ws,{}),r==="handoff"&&(0,ae.jsx)(Ai,{}),r==="upload"&&(0,ae.jsx)(Ni,{})]})})]})}var wo=require("react");var _=require("react/jsx-runtime"),Oc=["all","active","frozen","trash"];function br({withPictures:e,onOpen:t}){let a=V("library",{}),{attempt:n,say:r}=k(),i=$a(a.reload),[s,l]=(0,wo.useState)(""),[p,m]=(0,wo.useState)("all"),u=(0,wo.useMemo)(()=>{let b=({slug:N,shelf:T})=>mt(s,N,yt(T.workspace)),w=(a.data?Bo(a.data):[]).filter(b),C=(a.data?.shelves??[]).flatMap(N=>N.trash.map(T=>({...T,shelf:N,key:`${N.key}/${T.slug}/${T.deleted}`})));return{all:w,active:w.filter(({frozen:N})=>!N),frozen:w.filter(({frozen:N})=>N),trash:C.filter(b)}},[a.data,s]),f=u[p],[c,d]=Se(f,24);function g(b){let{slug:w,shelf:C,frozen:N,pages:T,files:G,editedAt:pt,zipAt:J}=b,Te={slug:w,shelf:C.key};return(0,_.jsxs)(_.Fragment,{children:[(0,_.jsxs)("button",{type:"button",className:"at-card-open",title:o("open",{name:w}),onClick:()=>t(b),children:[e&&(0,_.jsx)("span",{className:"at-picture",children:T>0?(0,_.jsx)(rr,{view:{design:Te},...Ie.desktop}):(0,_.jsx)(M,{name:"file",size:26})}),(0,_.jsxs)("span",{className:"at-row",children:[(0,_.jsx)("strong",{className:"at-clip",children:w}),N&&(0,_.jsxs)("span",{className:"at-badge",children:[(0,_.jsx)(M,{name:"lock",size:11}),o("frozen")]})]}),(0,_.jsx)("small",{children:[o("pages",{count:T}),o("files",{count:G}),G>0&&We(pt)].filter(Boolean).join(" · ")}),(0,_.jsx)("small",{children:J?o("library.zipped",{when:We(J)}):o("library.notZipped")})]}),(0,_.jsx)(gt,{label:o("menu.of",{name:w}),items:[{icon:"eye",label:o("tab.preview"),action:()=>t(b)},{icon:"download",label:o("design.zip"),action:()=>i.saveZip(Te)},{icon:"folder-open",label:o("design.reveal"),action:()=>i.reveal(Te)},{icon:"trash-2",label:o("design.delete"),action:()=>i.askToDelete(Te),disabled:N,danger:!0}]})]})}function y({slug:b,deleted:w,shelf:C}){let N=async()=>{await F("undelete",{slug:b,deleted:w},{shelf:C.key}),r({text:o("library.restored",{name:b})}),a.reload()};return(0,_.jsxs)(_.Fragment,{children:[(0,_.jsxs)("div",{className:"at-card-open",children:[(0,_.jsx)("strong",{className:"at-clip",children:b}),(0,_.jsx)("small",{children:o("library.deleted",{when:We(w)})})]}),(0,_.jsx)(h,{kind:"outline",icon:"rotate-ccw",onClick:()=>n(N),children:o("library.restore")})]})}let v=s?"noMatch":p==="trash"?"library.noTrash":p==="all"?"library.empty":"noMatch";return(0,_.jsxs)("div",{className:"at-library",children:[(0,_.jsxs)("div",{className:"at-toolbar",children:[(0,_.jsx)(Ae,{label:o("library.search"),value:s,onChange:l}),(0,_.jsx)(W,{label:o("library.status"),value:p,choices:Oc.map(b=>({value:b,label:`${o(`filter.${b}`)} ${u[b].length}`})),onChange:m})]}),!a.data&&(0,_.jsx)(O,{query:a}),a.data&&f.length===0&&(0,_.jsx)(D,{icon:p==="trash"?"trash-2":"layout-template",title:o(v),text:o(`${v}.text`)}),f.length>0&&(0,_.jsxs)("div",{className:"at-scroll",children:[[...Map.groupBy(c,({shelf:b})=>b)].map(([b,w])=>(0,_.jsxs)("section",{"aria-label":b.root,children:[(0,_.jsxs)("header",{children:[(0,_.jsx)("h3",{children:yt(b.workspace)}),b.legacy&&(0,_.jsx)("span",{className:"at-badge",children:o("library.legacy")}),(0,_.jsx)("span",{className:"at-muted",children:f.filter(C=>C.shelf===b).length}),(0,_.jsx)("small",{className:"at-clip",title:b.root,children:b.workspace})]}),(0,_.jsx)("ul",{className:e&&p!=="trash"?"at-cards":"at-rows",children:w.map(C=>(0,_.jsx)("li",{children:"deleted"in C?y(C):g(C)},C.key))})]},b.key)),d]}),i.dialog]})}var Je=require("react/jsx-runtime"),ko=new ge("closed"),rn=()=>ko.set("closed");function nn({key:e}){Io().patch({design:e,tab:"preview"}),ko.set("studio")}function il({wide:e}){return R(U),(0,Je.jsx)(Wa,{icon:"layout-template",label:o("designs"),wide:e,onClick:()=>ko.set("library")})}function sl(){let e=R(ko);if(e==="closed")return null;let t=()=>ko.set("library"),a=(0,Je.jsx)(h,{icon:"x",label:o("close"),onClick:rn});return(0,Je.jsx)(Rt,{label:o("designs"),className:"at-overlay",onClose:rn,children:(0,Je.jsx)(ht,{className:"at-studio",children:e==="studio"?(0,Je.jsx)(yr,{host:{uncover:rn,onEmpty:t,before:(0,Je.jsx)(h,{icon:"arrow-left",label:o("library.all"),onClick:t}),after:a}}):(0,Je.jsxs)(Je.Fragment,{children:[(0,Je.jsxs)("header",{className:"at-bar",children:[(0,Je.jsx)("h2",{children:o("designs")}),(0,Je.jsx)("div",{className:"at-row at-bar-actions",children:a})]}),(0,Je.jsx)(br,{withPictures:!0,onOpen:nn})]})})})}var ll=require("react");var ot=require("react/jsx-runtime");function dl(){return fetch(new URL("../atelier",wa)).then(async e=>(await e.json()).originals).catch(()=>[])}function cl({originals:e,wide:t}){R(U);let[a,n]=(0,ll.useState)(!1),[r,i]=[o("originals.title"),()=>n(!1)];return(0,ot.jsxs)(ot.Fragment,{children:[(0,ot.jsx)(Wa,{icon:"circle-alert",label:r,wide:t,onClick:()=>n(!0)}),a&&(0,ot.jsx)(ht,{className:"",children:(0,ot.jsx)(Rt,{label:r,className:"at-dialog",onClose:i,children:(0,ot.jsxs)("form",{method:"dialog",children:[(0,ot.jsx)("h2",{children:r}),(0,ot.jsx)("p",{children:o("originals.text")}),(0,ot.jsxs)("code",{children:["dsh plugin --profile web remove ",e.join(" ")]}),(0,ot.jsx)("footer",{children:(0,ot.jsx)(h,{kind:"outline",type:"submit",children:o("close")})})]})})})]})}var hl=require("react");var vr=require("react");var It=require("react");var pl=require("react");var wt=require("react/jsx-runtime");function kt({name:e,note:t,children:a}){let n=`${e}.text`;return(0,wt.jsxs)("div",{className:"at-setting",children:[(0,wt.jsxs)("div",{children:[(0,wt.jsx)("span",{children:o(e)}),(t||Me(n))&&(0,wt.jsx)("small",{children:t??o(n)})]}),a]})}function No({name:e,value:t,onChange:a}){return(0,wt.jsx)(kt,{name:e,children:(0,wt.jsx)("button",{type:"button",className:"at-switch",role:"switch","aria-label":o(e),"aria-checked":t,onClick:()=>a(!t)})})}function Ya({name:e,note:t,values:a,...n}){return(0,wt.jsx)(kt,{name:e,note:t,children:(0,wt.jsx)(ie,{label:o(e),choices:a.map(r=>({value:r,label:o(`${e}.${r}`)})),...n})})}function ya({name:e,value:t,onChange:a,...n}){let[r,i]=(0,pl.useState)(),s=()=>{r!==void 0&&r!==t&&a(r.trim()),i(void 0)};return(0,wt.jsx)(kt,{name:e,children:(0,wt.jsx)("input",{className:"at-input","aria-label":o(e),autoComplete:"off",spellCheck:!1,value:r??t,onChange:({target:l})=>i(l.value),onBlur:s,onKeyDown:l=>ft(l)&&s(),...n})})}var Ye=require("react/jsx-runtime"),zc={old:30,all:0},Mc=864e5,ml=({trash:e,leftovers:t})=>Pt(e.bytes+t.bytes);function ul(){let[e,t]=(0,It.useState)(!1);return(0,Ye.jsxs)(kt,{name:"clean",children:[(0,Ye.jsx)(h,{kind:"outline",onClick:()=>t(!0),children:o("clean.look")}),e&&(0,Ye.jsx)(Ac,{onClose:()=>t(!1)})]})}function Ac({onClose:e}){let[{say:t},a]=[k(),(0,It.useId)()],[n,r]=(0,It.useState)("old"),[{found:i,error:s},l]=(0,It.useState)({}),[p,m]=(0,It.useState)({done:0,total:1}),u=(0,It.useMemo)(()=>Date.now()-zc[n]*Mc,[n]);Fe(d=>d.type==="progress"&&d.job===a&&m(d)),(0,It.useEffect)(()=>{let d=new AbortController;return l({}),F("clean",{deletedBefore:u},{},{job:a,signal:d.signal}).then(g=>l({found:g}),g=>d.signal.aborted||l({error:be(g)})),()=>d.abort()},[u,a]);let f=async()=>t({text:o("clean.done",{size:ml(await F("clean",{deletedBefore:u,confirm:!0}))})}),c=i&&i.trash.count+i.leftovers.count>0;return(0,Ye.jsxs)(oe,{title:o("clean"),action:c?o("clean.go",{size:ml(i)}):o("clean.none"),danger:!0,disabled:!c,onSubmit:f,onClose:e,children:[(0,Ye.jsx)(W,{label:o("filter.trash"),value:n,choices:["old","all"].map(d=>({value:d,label:o(`clean.${d}`)})),onChange:r}),s&&(0,Ye.jsx)(oa,{error:s}),!i&&!s&&(0,Ye.jsx)("progress",{"aria-label":o("loading"),value:p.done,max:p.total}),i&&(0,Ye.jsx)("dl",{className:"at-clutter",children:["trash","leftovers"].map(d=>(0,Ye.jsxs)("div",{children:[(0,Ye.jsx)("dt",{children:o(`clean.${d}`,{count:i[d].count})}),(0,Ye.jsx)("dd",{children:Pt(i[d].bytes)})]},d))}),i?.skipped.slice(0,3).map(d=>(0,Ye.jsx)("small",{children:o("clean.skipped",{why:d})},d)),(0,Ye.jsx)("p",{className:"at-muted",children:o("clean.warning")})]})}var se=require("react/jsx-runtime");function fl({overview:e,save:t,onKeySaved:a}){let{attempt:n}=k(),{key:r,harnessVision:i,agentPresets:s}=e,l=e.config,{capture:p,options:m}=l,u=d=>n(()=>F("key_save",{key:d}).then(a)),f=d=>t({options:{baseUrl:d,unconfirmedBaseUrl:""}}),c=[{value:"",label:o("pref.preset.default")},...s.map(({id:d,name:g})=>({value:d,label:U.get()==="zh"&&g||d}))];return(0,se.jsxs)(se.Fragment,{children:[(0,se.jsx)("h3",{children:o("pref.seeing")}),(0,se.jsx)(ya,{name:"pref.browser",value:l.browserPath,placeholder:o("pref.browser.auto"),onChange:d=>t({browserPath:d})}),(0,se.jsx)(ya,{name:"pref.width",type:"number",value:String(p.width),onChange:d=>t({capture:{width:Number(d)}})}),(0,se.jsx)(ya,{name:"pref.height",type:"number",value:String(p.height),onChange:d=>t({capture:{height:Number(d)}})}),(0,se.jsx)(Ya,{name:"pref.route",note:o(i.supported?"pref.route.sees":"pref.route.blind",{model:i.model}),value:l.visionTransport,values:["auto","harness","openrouter"],onChange:d=>t({visionTransport:d})}),(0,se.jsx)(Ya,{name:"pref.strictness",value:l.reviewStyle,values:["strict","balanced","lenient"],onChange:d=>t({reviewStyle:d})}),(0,se.jsx)(kt,{name:"pref.preset",children:(0,se.jsx)(ie,{label:o("pref.preset"),value:l.agentPreset,choices:c.some(({value:d})=>d===l.agentPreset)?c:[...c,{value:l.agentPreset,label:l.agentPreset}],onChange:d=>t({agentPreset:d})})}),(0,se.jsx)("h3",{children:"OpenRouter"}),m.unconfirmedBaseUrl&&(0,se.jsxs)("div",{className:"at-setting",role:"alert",children:[(0,se.jsx)("div",{className:"at-warning",children:o("pref.unconfirmed",{url:m.unconfirmedBaseUrl})}),(0,se.jsx)(h,{kind:"outline",onClick:()=>f(m.unconfirmedBaseUrl),children:o("pref.unconfirmed.use")}),(0,se.jsx)(h,{kind:"outline",onClick:()=>f(m.baseUrl),children:o("pref.unconfirmed.drop")})]}),r.configured?(0,se.jsx)(kt,{name:"pref.key",note:o(r.writable?"pref.key.set":"pref.key.fixed"),children:(0,se.jsx)(h,{kind:"outline",disabled:!r.writable,onClick:()=>u(""),children:o("pref.key.remove")})}):(0,se.jsx)(ya,{name:"pref.key",type:"password",value:"",placeholder:"sk-or-…",onChange:u}),(0,se.jsx)(ya,{name:"pref.models",value:l.visionModels.join(", "),onChange:d=>t({visionModels:d})}),(0,se.jsx)(Ya,{name:"pref.effort",value:l.effort,values:["auto","off","low","medium","high","max"],onChange:d=>t({effort:d})}),(0,se.jsx)(ya,{name:"pref.maxTokens",type:"number",value:String(m.maxTokens),onChange:d=>t({options:{maxTokens:Number(d)}})}),(0,se.jsx)(ya,{name:"pref.baseUrl",value:m.baseUrl,onChange:f})]})}var fe=require("react/jsx-runtime"),Fc=2e3;function gl(){let e=V("config",{}),{attempt:t,say:a}=k(),[n,r]=(0,vr.useState)(0);if((0,vr.useEffect)(()=>{let d=n>0?setTimeout(r,Fc,0):void 0;return()=>clearTimeout(d)},[n]),!e.data)return(0,fe.jsx)(O,{query:e});let{preview:i,allowPrivateDownloads:s,defaultStyleScope:l,autoDeleteWithSession:p,learnFromEdits:m}=e.data.config,u=()=>{e.reload(),r(d=>d+1)},f=d=>t(async()=>{Kr((await F("config_save",{patch:d})).config),u()}),c=async()=>a({text:o("pref.swept",{count:(await F("sweep",{})).removed.length})});return(0,fe.jsxs)("div",{className:"at-preferences",children:[(0,fe.jsxs)("span",{className:"at-saved",role:"status",children:[n>0&&(0,fe.jsx)(M,{name:"check",size:14}),n>0&&o("saved")]}),e.data.damage&&(0,fe.jsx)("p",{className:"at-banner",children:o("pref.damaged",{why:e.data.damage})}),(0,fe.jsx)("h3",{children:o("tab.preview")}),(0,fe.jsx)(kt,{name:"pref.device",children:(0,fe.jsx)(W,{label:o("pref.device"),value:i.device,choices:_r(),onChange:d=>f({preview:{device:d}})})}),(0,fe.jsx)(kt,{name:"pref.zoom",children:(0,fe.jsx)(W,{label:o("pref.zoom"),value:i.zoom,choices:$r(),onChange:d=>f({preview:{zoom:d}})})}),(0,fe.jsx)(No,{name:"pref.marks",value:i.markChanges,onChange:d=>f({preview:{markChanges:d}})}),(0,fe.jsx)(Ya,{name:"pref.scope",value:l,values:["design","page"],onChange:d=>f({defaultStyleScope:d})}),(0,fe.jsx)("h3",{children:o("palate")}),(0,fe.jsx)(No,{name:"pref.learn",value:m,onChange:d=>f({learnFromEdits:d})}),(0,fe.jsx)(fl,{overview:e.data,save:f,onKeySaved:u}),(0,fe.jsx)("h3",{children:o("pref.files")}),(0,fe.jsx)(No,{name:"pref.private",value:s,onChange:d=>f({allowPrivateDownloads:d})}),(0,fe.jsx)(ul,{}),(0,fe.jsx)(No,{name:"pref.autoDelete",value:p,onChange:d=>f({autoDeleteWithSession:d})}),p&&(0,fe.jsx)(kt,{name:"pref.sweep",children:(0,fe.jsx)(h,{kind:"outline",onClick:()=>t(c),children:o("pref.sweep.now")})})]})}var ba=require("react/jsx-runtime");function yl({close:e}){R(U);let[t,a]=(0,hl.useState)("preferences"),n=r=>{e(),nn(r)};return(0,ba.jsxs)(ht,{className:"at-settings",children:[(0,ba.jsx)("h2",{children:o("studio")}),(0,ba.jsx)(ta,{label:o("studio"),value:t,choices:["preferences","library.all"].map(r=>({value:r,label:o(r)})),onChange:a}),(0,ba.jsx)("div",{role:"tabpanel","aria-label":o(t),children:t==="preferences"?(0,ba.jsx)(gl,{}):(0,ba.jsx)(br,{onOpen:n})})]})}var Za=require("react");var xr=require("react/jsx-runtime");function bl({conversation:e}){let t=(0,Za.useRef)(null),[a,n]=(0,Za.useState)(!1);return(0,Za.useLayoutEffect)(()=>{let r=t.current;if(!(!a||!r))return r.popover="manual",r.showPopover(),()=>r.removeAttribute("popover")},[a]),(0,xr.jsx)("div",{className:"at-tab","data-conversation-composer-overlay":"",children:(0,xr.jsx)(ht,{ref:t,className:"at-studio",onKeyDown:r=>a&&Ce(r,()=>n(!1)),children:(0,xr.jsx)(yr,{conversation:e,host:{isFull:a,setFull:n,uncover:()=>n(!1)}})})})}var vl=`.at-inspect {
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
  height: min(840px, 100dvh - 16px);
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
`;var xl=`.at-overlay {
  display: flex;
  width: 100%;
  max-width: none;
  height: 100%;
  max-height: none;
  box-sizing: border-box;
  margin: 0;
  padding: env(titlebar-area-height, 0) 0 0;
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
`;var wl=`.at-tiles {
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
.at-taste-rows > li > .at-tags {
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
`;var kl=`.at-badge.at-check {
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
  grid-auto-columns: 68px;
  grid-auto-flow: column;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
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
`;var Nl=`.at-settings {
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
`;var Sl=`/* Reversed, so that it stays at its end as it grows. */
.at-chat {
  display: flex;
  flex-direction: column-reverse;
}
.at-chat ol {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 10px;
  margin-bottom: auto;
  padding: 14px;
}
.at-chat li:not(.at-row) {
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
`;var Cl=`.at-assets {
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
`;var Rl=`.at-freeze {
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
.at-handoff li {
  padding-block: 5px;
}
.at-handoff li[data-kind="data"] {
  color: var(--at-muted);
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
`;var Pl=`.at-history {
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
`;var El=`.at-canvas {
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
`;var Tl=`.at-problems {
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
.at-pin-editor {
  position: absolute;
  z-index: 7;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
  width: min(340px, 100% - 16px);
  border-radius: 14px;
  background: var(--at-raised);
  box-shadow: var(--at-shadow);
}
.at-pin-editor header {
  display: flex;
  align-items: center;
  padding: 10px 6px 0 12px;
}
.at-pin-editor header .at-pin {
  margin-right: 10px;
}
.at-pin-editor header code {
  font-weight: 600;
}
.at-pin-editor textarea {
  width: auto;
  min-height: 58px;
  max-height: 140px;
  margin: 0 12px;
  resize: none;
  field-sizing: content;
}
.at-pin-editor footer,
.at-pin-list footer {
  display: flex;
  align-items: center;
  justify-content: flex-end;
  gap: 4px;
  padding: 2px 12px 12px 6px;
}
:is(.at-pin-editor, .at-pin-list) footer > :first-child {
  margin-right: auto;
}
:is(.at-pin-editor, .at-pin-list) footer [data-kind="quiet"] {
  padding-inline: 7px;
}
.at-pin-editor > small {
  min-height: 28px;
  margin: -2px 14px -6px;
  font-size: 11px;
  line-height: 14px;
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
`;var Dl=`.at-review {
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
  align-items: flex-start;
  border-radius: 10px;
}
.at-findings li:hover {
  background: var(--at-hover);
}
.at-findings button {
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
.at-findings button > :last-child {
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
`;var Ol=`.at-tab {
  display: flex;
  flex: 1;
  height: 100%;
  min-width: 0;
  min-height: 0;
  box-sizing: border-box;
  padding-bottom: var(--dsh-composer-height, 152px);
  background: color-mix(in srgb, var(--dsw-alias-label-primary) 4%, var(--dsw-alias-bg-base));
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
  padding: env(titlebar-area-height, 0) 0 0;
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
  overflow: clip;
}
.at-screen iframe {
  display: block;
  max-width: none;
  border: 0;
  transform-origin: 0 0;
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
  position: absolute;
  inset: auto 12px 20px;
  z-index: 5;
  width: fit-content;
  min-width: min(280px, 100% - 24px);
  max-width: min(560px, 100% - 24px);
  margin: auto;
  border-radius: 14px;
  background: var(--at-raised);
  box-shadow: var(--at-shadow);
}
.at-turn header {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: flex-end;
  gap: 6px 8px;
  min-height: 42px;
  padding: 6px 6px 6px 14px;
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
.at-turn p {
  /* Half a line shows that there is more. */
  max-height: 5.5lh;
  margin-bottom: 12px;
  padding: 0 16px 0 38px;
  overflow: auto;
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
.at-turn ~ .at-toasts {
  top: 96px;
  bottom: auto;
}

.at-studio:has(.at-preview[inert]) .at-turn[data-status="done"] p {
  display: none;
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
  .at-preview .at-toolbar-note {
    visibility: hidden;
  }
  .at-boards {
    padding-inline: 8px;
  }
}
`;var zl=`.at-looks {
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
  display: flex;
  align-items: center;
  gap: 6px;
  height: 36px;
}
.at-token code {
  flex: 1;
}
.at-token .at-input {
  flex: none;
  width: 84px;
  min-height: 28px;
  padding: 3px 8px;
  font-size: 12px;
  text-overflow: ellipsis;
}
.at-token[data-kind="text"] .at-input {
  width: 170px;
}
.at-token [type="range"] {
  width: 80px;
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
`;var Ml=`.at-root {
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
`;var Al=`.at-button {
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
`;var Fl=`.at-popover {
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
  flex: 1 1 auto;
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
  --height: min(720px, 100dvh - 16px);
  position: fixed;
  top: clamp(8px, var(--y), 100dvh - var(--height) - 8px);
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
`;var Il=`.at-sidebar-button {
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
`;var Ll=[Ml,Al,Fl,Ol,Tl,El,zl,Cl,Pl,Dl,Rl,Sl,xl,Nl,Il,wl,kl,vl].join("");var sn=require("react/jsx-runtime"),ep=["slots","locale"];async function tp(e){e.effect(()=>{let r=Object.assign(document.createElement("style"),{textContent:Ll});return document.head.append(r),()=>r.remove()});let t=()=>U.set(e.locale.getSnapshot().active.startsWith("zh")?"zh":"en");t(),e.effect(()=>e.locale.register(Sr,{en:eo,zh:Po})),e.effect(()=>e.locale.subscribe(t));let a=await dl();if(a.length===0)return ap(e,t);Vt(e,"sidebar.footer.action",{id:"atelier-originals",order:20},({wide:r})=>(0,sn.jsx)(cl,{originals:a,wide:r}))}function ap(e,t){function a({sessionId:r}){let i=(0,Bl.useMemo)(()=>hn(e,r),[r]);return(0,sn.jsx)(bl,{conversation:i},r)}let n=()=>(t(),o("studio"));Vt(e,"conversation.view",{id:"design-studio",order:20,label:n,inject:r=>({sessionId:r})},a),Vt(e,"settings.section",{id:"design-studio",order:25,label:n},yl),Vt(e,"sidebar.footer.action",{id:"atelier-designs",order:20},il),Vt(e,"shell.overlay",{id:"atelier-designs"},sl),Vt(e,"sidebar.footer.action",{id:"atelier-palate",order:21},ns),Vt(e,"shell.overlay",{id:"atelier-palate"},is),Vt(e,"shell.overlay",{id:"atelier-inspector"},oi),e.effect(In)}
return module.exports}});
