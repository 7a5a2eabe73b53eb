window.__ModuleLoader__.load({id:"dsh-atelier",factory(require){var module={exports:{}};
"use strict";var $g=Object.create;var mi=Object.defineProperty;var _g=Object.getOwnPropertyDescriptor;var qg=Object.getOwnPropertyNames;var jg=Object.getPrototypeOf,Hg=Object.prototype.hasOwnProperty;var Qg=(e,t)=>{for(var r in t)mi(e,r,{get:t[r],enumerable:!0})},xd=(e,t,r,a)=>{if(t&&typeof t=="object"||typeof t=="function")for(let o of qg(t))!Hg.call(e,o)&&o!==r&&mi(e,o,{get:()=>t[o],enumerable:!(a=_g(t,o))||a.enumerable});return e};var Va=(e,t,r)=>(r=e!=null?$g(jg(e)):{},xd(t||!e||!e.__esModule?mi(r,"default",{value:e,enumerable:!0}):r,e)),Ug=e=>xd(mi({},"__esModule",{value:!0}),e);var V0={};Qg(V0,{apply:()=>Q0,inject:()=>H0});module.exports=Ug(V0);var Ig=require("react");var Me=class{#e;#t=new Set;constructor(t){this.#e=t}get=()=>this.#e;subscribe=t=>(this.#t.add(t),()=>this.#t.delete(t));set(t){if(t!==this.#e){this.#e=t;for(let r of[...this.#t])r()}}patch(t){this.set({...this.#e,...t})}};var X=new Me("en");var Lr=(()=>{let e=new URL(".",document.baseURI).href,t=e.indexOf("/design-studio/",location.protocol.length+2);return`${t<0?e:e.slice(0,t+1)}design-studio/`})(),xr=class extends Error{code;constructor(t,r){super(r.replace(`${t}: `,"")),this.code=t}};function $e(e){if(e instanceof xr)return e;let{name:t,message:r}=e;return new xr(t==="AbortError"?"CANCELLED":"OFFLINE",r)}function wd(e,t){let r=Object.entries(t).filter(a=>a[1]!==void 0);return`${Lr}${e}${r.length>0?`?${new URLSearchParams(r)}`:""}`}function yl(e){return e.split("/").map(encodeURIComponent).join("/")}function hi({slug:e,shelf:t},r,a){return wd(`${e}/${yl(r)}`,{w:t,v:a})}function kd(e,{session:t,shelf:r,workspace:a},o={}){return wd(`__api/${e}`,{session:t,w:r,workspace:a,lang:X.get(),...o})}function bl(e,t){if(e!==200)throw new xr("OFFLINE",`HTTP ${e} ${t.slice(0,200)}`);let r=JSON.parse(t);if(!r.ok)throw new xr(r.code,r.error);return r.data}function Cd(e,t,r,{signal:a,job:o,detached:n}={}){let i=JSON.stringify(t,(s,c)=>typeof c=="string"?c.toWellFormed():c);return fetch(kd(e,r,{job:o,detached:n?"":void 0}),{method:"POST",body:i,signal:a})}async function W(e,t,r={},a){let o=await Cd(e,t,r,a);return bl(o.status,await o.text())}function B(e,t,r,a){return W(t,{...r,slug:e.slug},e,a)}async function qt(e,t,r,a){let o=await Cd(t,{...r,slug:e.slug},e,a),n=o.ok&&o.headers.get("content-type")!=="application/json";return n&&a?.onLeftOut?.(JSON.parse(decodeURIComponent(o.headers.get("x-left-out")??"{}"))),n?o.blob():bl(o.status,await o.text())}function Sd(e,t,r,a){let o=new XMLHttpRequest,n=new Promise((i,s)=>{o.onload=i,o.onerror=()=>s(new xr("OFFLINE","")),o.onabort=()=>s(r.reason)});return o.upload.onprogress=({loaded:i,total:s})=>a(i/s),r.addEventListener("abort",()=>o.abort()),o.open("POST",kd("asset_upload",e,{input:JSON.stringify({slug:e.slug,name:t.name})})),o.send(t),n.then(()=>bl(o.status,o.responseText))}var xl="dsh-atelier";function wr(e,t,r,a){e.slots.inject(t,()=>e.slots.register({...r,name:t,locale:xl},a))}function Rd(e,t){wr(e,"conversation.chat.turnTail",{id:"atelier-cards",order:10,priority:100,select:()=>!0,inject:o=>({sessionId:o})},t)}function Ad(e,t,{component:r,...a}){let o;return e.inject(["sidebarRight","sidebarRightTabs"],n=>{let i=[{id:t,order:40,...a}];n.effect(()=>n.sidebarRightTabs.register({id:t,kind:t,title:a.title,guide:i})),wr(n,"sidebar.right.pane.tab",{key:t,inject:s=>({sessionId:s})},r),n.effect(()=>(o=()=>n.sidebarRight.openTab(t),()=>o=void 0))}),()=>o?o():Td('[role="tab"]',a.title())?.click()}function Pd(e,t){let r=`preset${t.charAt(0).toUpperCase()}${t.slice(1)}Name`,a=e.locale.bind("settings.agentPreset")(r);return a.includes(r)?void 0:a}function Od(e,t){return{id:t,async send(r){let a=await e.get("sessions")?.binding(t)?.session.prompt([{type:"text",text:r}],"queue");if(!a?.ok)throw new xr("UNAVAILABLE",a?.error?.message??"The conversation did not take the message.")}}}function Td(e,t){return[...document.querySelectorAll(e)].find(({textContent:r})=>r.trim()===t)}async function Nd(e){for(let r=0;r<60&&!e();r++)await new Promise(requestAnimationFrame);let t=e();return t?.click(),!!t}async function Ed(e){let t=document.querySelector('[data-slot="sidebar.settings"] button[aria-haspopup]');return t?.click(),t?.ariaHasPopup==="menu"&&await Nd(()=>document.querySelector('[role="menu"] [role="menuitem"]')),Nd(()=>Td('[role="dialog"] nav button',e))}var Md={cancel:"Cancel",close:"Close",create:"Create",delete:"Delete","delete.ask":"Delete {name}?",dismiss:"Dismiss",failed:"This could not be loaded",files:"1 file|{count} files",loading:"Loading","menu.of":"Actions for {name}",name:"Name",noMatch:"Nothing matches","noMatch.text":"Try other words, or another filter.",open:"Open {name}",redo:"Redo",retry:"Try again",save:"Save",saved:"Saved",settings:"Settings",today:"Today {time}",undo:"Undo","panel.move":"Move the panel, by dragging or with the arrow keys","originals.title":"Atelier is off","originals.text":"A plugin that Atelier replaces is still installed, and the two would overwrite each other's work. Remove it and restart the harness. Your designs and your palate are kept.",offline:"The harness did not answer. If the plugin was just updated, restart the harness."};var Dd={"tab.handoff":"Handoff",freeze:"Finish & freeze design","freeze.go":"Freeze","freeze.text":"The mockup becomes read-only, and its brief, tokens and captures are packed for whoever builds it. Only you can thaw it.","freeze.target":"Build it in","freeze.custom":"Another folder…","freeze.path":"Folder","freeze.note":"Note for the implementer (optional)","freeze.missing":"It is frozen, but the handoff lacks something.","frozen.target":"Frozen and read-only. It is to be built in {target}.","frozen.damaged":"Its freeze record is damaged, so it counts as frozen. Thaw it to go on.",thaw:"Thaw","thaw.title":"Thaw {slug}?","thaw.text":"You and the agent can change it again. The next freeze lists what changed since this one.",drift:"1 file has changed since the freeze.|{count} files have changed since the freeze.","drift.show":"Show changes","drift.restore":"Put back the frozen state","handoff.frozen":"Frozen · {when}","handoff.folder":"The handoff is in",verify:"Verify","verify.source":"The implementation's local URL, or its HTML file","verify.none":"Does the build match?","verify.none.text":"Once it is built, verify it here or ask the agent to. You get a score, each difference, and both pages under a slider.","verify.match":"{percent}% match","verify.same":"No differences.","verify.wipe":"Wipe","verify.diff":"Pixel difference","verify.frozen":"Design","verify.built":"Build","verify.missing":"Missing","verify.extra":"Extra","verify.style":"Style","verify.text":"Wording","verify.position":"Position","verify.data":"Other data","handoff.drift":"Changed files","handoff.verified":"Comparison","verify.of":"{source} against {page}"};var Ld={inspect:"Inspect",inspector:"Preset inspector","inspector.reload":"Reload","inspector.default":"default","inspector.against":"Compare with","inspector.againstOne":"vs {name}","inspector.search":"Search the prompt and tools","inspector.filter":"Filter","inspector.skipped":"{name} could not be read, and is left out: {reason}","inspector.noPresets":"This profile has no agent presets","inspector.noPresets.text":"Its patch layers can still be read.","inspector.export":"Copy or export","inspector.copy":"Copy the system prompt","inspector.markdown":"Export as Markdown","inspector.json":"Export as JSON","face.model":"Model input","face.cost":"Cost","face.compare":"Compare","face.tree":"Plugin tree","face.layers":"Patch layers","model.sections":"System prompt","model.contexts":"Contexts","model.tools":"Tools","model.rows":"Plugin rows","model.sources":"Sources","model.silent":"Registered, but with nothing to say here: {names}","model.later":"A real request also carries the conversation, and adds as messages the contexts' current text, the workspace's instruction files and its skills.","model.scan":"This preset cannot be assembled. The names below come from a scan of its source, and may be wrong. {reason}","model.mountOnly":"The dry run failed, so this is the preset alone, without a model or a folder. {reason}","owner.unknown":"unknown plugin","owner.inferred":"{name} (inferred)","cost.total":"About {tokens} tokens, {characters} characters.","cost.against":"{difference} against {name}.","cost.tokens":"{count} tokens","cost.tokens.title":"Tokens","cost.method":"An estimate by DeepSeek's rule of thumb: 0.3 tokens for an ASCII character, 0.6 for any other. A tool counts as its JSON. The thin bar is the other preset.","cost.byPlugin":"By plugin","cost.bySection":"By section","cost.byTool":"By tool","compare.summary":"From {from} to {to}: {difference} tokens.","compare.same":"They are the same","compare.alone":"There is no second preset","compare.rowsOnly":"Only the plugin rows can be compared. {reason}","tree.profile":"Profile","tree.expand":"Expand all","tree.collapse":"Collapse all","layers.text":"In the order in which the harness applies them; a later layer wins. The launcher adds a few patches of its own afterwards, which are in no file.","layers.counts":"Patches: {patches} · operations: {ops}","layers.all":"Show all {count}","fact.kind":"Kind","fact.order":"Order","fact.origin":"Origin","fact.source":"Plugin","fact.characters":"Characters","fact.status":"Status","fact.text":"Text","fact.appears":"Appears in","fact.appears.check":"Check every preset","fact.description":"Description","fact.parameters":"Parameters","fact.schema":"JSON schema","fact.package":"Package","fact.version":"Version","fact.condition":"Disabled if","fact.scanned":"Tools, by a scan","fact.folder":"Folder","fact.file":"File","fact.config":"Config","fact.trail":"Trail","fact.effect":"Effect","fact.reason":"Reason","fact.after":"The row afterwards","term.identity":"identity","term.persona":"persona","term.tool":"tool guidance","term.skills":"skills","term.skill":"skill","term.instructions":"instructions","term.context":"context","term.capability":"capability","term.ui":"UI","term.other":"other","term.group":"group","term.preset":"this preset","term.deployment":"the whole profile","term.package":"a scan","term.complete":"replaces the rest","term.required":"required","term.enabled":"enabled","term.disabled":"disabled","term.conditional":"conditional","term.stopped":"not running","term.added":"added","term.removed":"removed","term.changed":"changed","term.insert":"insert","term.patch":"patch","term.remove":"remove","term.replace":"replace","term.disable":"disable","term.enable":"enable","term.change":"change","term.touch":"no effect","term.skipped":"skipped","term.bundle":"bundle","term.profile":"profile","term.home":"home","term.overlay":"--patch","inspector.state":"State of the conversation","inspector.unused":"New conversation","inspector.inUse":"Studio in use","model.for":"Assembled for {model} in {folder}."};var Fd={palate:"Palate","palate.pending":"{count} waiting","palate.more":"Show more","palate.candidates":"Candidates","palate.principles":"Principles","palate.examples":"Examples","palate.reviews":"Reviews","palate.packs":"Packs","palate.examples.detail":"{good} good, {bad} bad","palate.reviews.detail":"{count} helpful","palate.first":"Teach it your taste","palate.first.text":"The palate holds what you like and why, and the agent critiques by it. What the agent proposes waits here for your decision. To start, paste this into a chat:","palate.first.prompt":"Save this to my palate as a bad example: a dashboard whose twelve KPI cards all weigh the same, so nothing stands out. Then review a dashboard with one revenue figure and a small trend chart against my palate, and say which principles you used.","palate.first.copy":"Copy the prompt","palate.copied":"Copied.","palate.clear":"Nothing is waiting","palate.clear.text":"Show the agent a design and ask it to analyse it for your palate. Its proposals appear here.","palate.decided":"Decided: {accepted} accepted, {rejected} rejected","palate.accept":"Accept|Accept all {count}","palate.reject":"Reject|Reject all {count}","palate.accept.done":"Added to your palate.|{count} added to your palate.","palate.reject.done":"Rejected. It stays on record.|{count} rejected. They stay on record.","palate.reword":"Reword","palate.confidence":"Confidence: {level}","palate.reason":"Why","palate.verdict":"Verdict","palate.category":"Category","palate.tags":"Tags, separated by commas","palate.applies":"Applies","palate.everywhere":"In every workspace","palate.onlyIn":"Only in {name}","palate.edit":"Edit","palate.retire":"Retire","palate.retired":"Retired. Reviews no longer use it.","palate.revive":"Bring back","palate.revived":"It is back in use.","palate.showRetired":"Show the retired ones","palate.noneRetired":"Nothing has been retired","palate.principles.search":"Search principles","palate.examples.search":"Search examples","palate.tally":"{accepted} accepted, {rejected} rejected","palate.evidence":"Evidence {count}","palate.noReviews":"No reviews yet","palate.noReviews.text":"Ask the agent to review a design against your palate.","palate.review":"Review {id}","palate.principleCount":"1 principle|{count} principles","palate.noPrecedent":"No example was relevant.","palate.rate":"Give feedback","palate.rate.accepted":"It was right here","palate.rate.rejected":"It was wrong here","palate.rate.final":"A review takes feedback once.","palate.outcome":"Did it help?","palate.note":"Note","palate.packs.text":"Abstractions of two well-known styles, with invented examples. A pack counts only in reviews that name its tag.","palate.apply":"Apply","palate.apply.text":"Adds {principles} principles and {examples} examples","palate.share":"Export or import","palate.export":"Export as a file","palate.import":"Import a file as candidates","palate.imported":"{staged} are waiting for your decision. {skipped} were already known.","pack.apple-product-storytelling":"Apple-style product storytelling","pack.apple-product-storytelling.text":"One product at a time, shown rather than described, in a calm sequence.","pack.x-direct-utility":"X-style direct utility","pack.x-direct-utility.text":"A stark identity, one clear way in, and everything else kept quiet.","word.example":"Example","word.principle":"Principle","word.good":"Good","word.bad":"Bad","word.note":"Note","word.accepted":"Accepted","word.rejected":"Rejected","word.applied":"Applied","word.helpful":"Helpful","word.mixed":"Mixed","word.unhelpful":"Unhelpful","word.aligned":"Aligned","word.conflicts":"Conflicts","word.insufficient_evidence":"Too little to tell","word.reference_only":"For reference only","word.active_palate":"In your palate","word.panel":"In this panel","word.agent":"Through the agent","word.high":"high","word.medium":"medium","word.low":"low","word.hierarchy":"Hierarchy","word.typography":"Typography","word.color":"Colour","word.spacing":"Spacing","word.interaction":"Interaction","word.imagery":"Imagery","word.content":"Content","word.motion":"Motion","word.accessibility":"Accessibility","word.other":"Other","word.contrast":"Contrast","word.alignment":"Alignment","word.consistency":"Consistency","word.affordance":"Affordance","word.proximity":"Proximity","word.feedback":"Feedback","word.clarity":"Clarity","word.originality":"Originality","word.conversion":"Conversion","word.narrative":"Narrative","word.product-storytelling":"Storytelling","palate.principles.detail":"{count} with a check","palate.importing":"Importing {name}…"};var zd={"tab.agent":"Agent","tab.review":"Review","pin.designAgent":"Send to the design agent","pin.blind":"The model cannot see the page. It gets the source line and styles, so say it in words.","review.snapshot":"Capture and audit","review.save":"Save the capture","review.capture":"The page as the browser drew it","review.findings":"Findings","review.clean":"No findings","review.clean.text":"All that could be measured on this device passes. The audit runs again after every change.","review.show":"Show it in the preview","review.back":"Back to Review","review.places":"{count} places","review.choose":"Fix finding {number}","review.fix":"Ask the agent to fix {count}","review.unmeasured":"Could not be measured","review.waived":"Waived in the source","severity.error":"Error","severity.warning":"Warning","severity.note":"Note","rule.contrast":"Low contrast","rule.overflow":"Scrolls sideways","rule.clipped-text":"Text is cut off","rule.tap-target":"Too small to tap","rule.focus-visible":"No focus ring","rule.fake-control":"Not a real control","rule.image-alt":"No alt text","rule.control-name":"Unnamed control","rule.reduced-motion":"Ignores reduced motion","rule.small-text":"Small text","rule.line-length":"Long lines","rule.type-scale":"Many type sizes","rule.spacing-grid":"Off the grid","rule.off-token-color":"Colour is not a token","rule.broken-reference":"Does not load","rule.script-error":"Script error","rule.mockup-rules":"More than a mockup","rule.secret":"Possible secret",metrics:"Metrics","metrics.sizes":"Type sizes","metrics.families":"Families","metrics.colors":"Colours","metrics.radii":"Radii","metrics.spacing":"Spacing","metrics.contrast":"Lowest contrast",verdict:"Vision review","verdict.ask":"Ask for a verdict","verdict.none":"Nobody has looked","verdict.waiting":"A model is looking","verdict.GOOD":"Good","verdict.POOR":"Poor","verdict.stale":"Edited since","verdict.blind":"This model takes no images. Choose one that does, or add an OpenRouter key in Settings. The audit needs neither.","verdict.by.harness":"The capture goes to the conversation's own model.","verdict.by.openrouter":"The capture goes to OpenRouter.","route.harness":"The conversation's model",agent:"Design agent","agent.empty":"A second agent, with a chat of its own. It can change only this design, and each turn is a version that you can undo.","agent.message":"Message the design agent","agent.send":"Send","agent.stop":"Stop","agent.working":"Thinking","agent.steps":"1 step|{count} steps","agent.fromMain":"From the main agent","agent.images":"1 image|{count} images","agent.attach":"Attach images","agent.detach":"Remove this image","agent.blind":"This model takes no images.","agent.notImage":"{name} is not an image that can be read.","pref.seeing":"Capture and review","pref.browser":"Browser","pref.browser.text":"The path of Chrome, Edge or Chromium.","pref.browser.auto":"Find it automatically","pref.width":"Capture width","pref.width.text":"When the agent names no device. From 640 to 2,560 px.","pref.height":"Capture height","pref.height.text":"From 720 to 3,000 px.","pref.route":"Who reviews","pref.route.sees":"The default model, {model}, takes images.","pref.route.blind":"The default model, {model}, takes no images.","pref.route.auto":"Own model, then OpenRouter","pref.route.harness":"Own model only","pref.route.openrouter":"OpenRouter only","pref.strictness":"Strictness","pref.strictness.strict":"Strict","pref.strictness.balanced":"Balanced","pref.strictness.lenient":"Lenient","pref.preset":"Design agent's preset","pref.preset.default":"The harness's default","pref.key":"API key","pref.key.text":"Kept in the harness's credential store, and never shown again.","pref.key.set":"A key is stored.","pref.key.fixed":"It comes from the environment.","pref.key.remove":"Remove the key","pref.models":"Vision models","pref.models.text":"Tried in order. Separate them with commas.","pref.effort":"Reasoning effort","pref.effort.auto":"Automatic","pref.effort.off":"Off","pref.effort.low":"Low","pref.effort.medium":"Medium","pref.effort.high":"High","pref.effort.max":"Highest","pref.maxTokens":"Longest answer, in tokens","pref.baseUrl":"Address","pref.baseUrl.text":"The key is sent here. Only you can change it.","pref.unconfirmed":"The earlier plugin's settings send the key to {url}. OpenRouter is off until you decide.","pref.unconfirmed.use":"Send it there","pref.unconfirmed.drop":"Ignore it","rule.blank-page":"Blank page","rule.text-overlap":"Text collides","rule.covered-text":"Text is covered","rule.spill":"Spills out","rule.wrapped-label":"Label wraps","rule.narrow-column":"Narrow column","rule.squeezed":"Out of shape","rule.column-header":"Header misaligned","rule.uneven-row":"Cards out of line","rule.ragged-list":"Rows out of line","rule.label-offset":"Labels miss their marks","rule.off-centre":"Off centre","rule.near-miss":"Near miss","rule.cramped":"Cramped","rule.empty-card":"Half-empty card","rule.sheet-gap":"Sheet stops short","rule.collapsed-chart":"Chart is not drawn","rule.hidden-content":"Content stays hidden","rule.placeholder-text":"Filler text","rule.emoji-icon":"Emoji as icon","rule.violet-gradient":"Violet gradient","rule.gradient-text":"Gradient text","rule.glow":"Glow","rule.side-stripe":"Striped card","rule.nested-cards":"Card in a card","rule.icon-cards":"Stock icon cards","rule.flat-type":"No type hierarchy","review.apply":"Apply fix","review.applied":"The fix is in {path}.","review.none":"None","review.all":"All","review.choosePrinciple":"Fix what breaks “{principle}”",state:"State","state.plain":"Default",scheme:"Colour scheme","scheme.light":"Light","scheme.dark":"Dark","design.phoneOnly":"Design for phones only","design.anyDevice":"Design for every device","cause.fix":"Fixed: {name}","cause.stateSaved":"Saved the state {name}","cause.stateDeleted":"Deleted the state {name}","cause.device":"Changed the target device"};var Id={studio:"Design Studio",design:"Design",designs:"Designs","design.new":"New design","design.duplicate":"Duplicate design","design.menu":"Design actions","design.zip":"Download zip","design.export":"Export page as one file","design.reveal":"Show in folder","design.delete":"Delete design","design.delete.text":"It moves to the trash with its history. You can restore it from Designs.","design.deleted":"{name} is in the trash.","design.name.hint":"Latin letters, digits and hyphens. It names the folder.","empty.title":"No designs in this workspace yet","empty.text":"Describe a screen in the message box, such as “Design a dashboard for a bike shop”. It appears here as the agent builds it.",frozen:"Frozen","frozen.banner":"This design is frozen for handoff, so it is read-only. Duplicate it to keep exploring.",captureFailed:"The latest edits are not in the history yet.","full.enter":"Full window","full.leave":"Leave full window","undo.step":"Undo last change","settings.find":"Open Settings at the foot of the sidebar (it may be in the More menu), then Design Studio.","tab.preview":"Preview","tab.pages":"Pages","tab.assets":"Assets","tab.history":"History","tab.upload":"Upload",turn:"The agent's turn","turn.working":"The agent is working","turn.asking":"The agent has a question","turn.done":"Done","turn.stopped":"Stopped","turn.failed":"The agent failed","turn.files":"1 file changed|{count} files changed","turn.answer":"Answer","turn.show":"Show {name}","turn.undo":"Undo turn","turn.undone":"The turn's changes are taken back.",device:"Device","device.desktop":"Desktop","device.tablet":"Tablet","device.mobile":"Mobile","device.all":"All three",zoom:"Zoom","zoom.fit":"Fit","preview.open":"Open in browser",select:"Select","select.hint":"Click an element, or use the arrow keys and Enter. Esc stops.","link.dead":"This design has no page at {url}.","link.outside":"This leads out of the mockup: {url}","link.open":"Open link","pin.editor":"Change this element","pin.note":"What should change?","pin.hint":"Pick more elements to send them together.","pin.noConversation":"To send it, open this design in a conversation.","pin.save":"Save only","pin.send":"Send|Send {count}","pin.saved":"Saved to EDIT_REQUEST.md. Nothing was sent.","pin.remove":"Remove pin","pin.lost":"Lost: this element is no longer on the page","pin.generated":"Made by a script, inside {place}",pins:"1 pin|{count} pins","pins.lost":", {count} lost","pins.full":"A request holds {count} pins. Send these first.","text.edit":"Edit text","text.hint":"Enter saves · Esc cancels","text.saved":"Text changed in {place}.","text.elsewhere":"Change it on 1 other page|Change it on {count} other pages","text.everywhere":"Text changed on {count} pages.","text.generated":"A script writes this text, so the agent has to change it.",problems:"1 problem|{count} problems","problems.fix":"Ask the agent to fix","fault.remote":"{url} is remote, and the preview has no network.","fault.missing":"{url} does not exist.","fault.outside":"{url} is outside the design.","fault.unsupported":"{url} cannot be embedded.","fault.encoding":"This file is not UTF-8, so some of its text is lost.",page:"Page",pages:"1 page|{count} pages","page.new":"New page","page.id":"File name","page.from":"Start from","page.blank":"An empty page","page.copyOf":"A copy of {name}","page.rename":"Rename","page.duplicate":"Duplicate","page.deleted":"{name} is deleted.","page.stillLinked":" 1 link still leads to it.| {count} links still lead to it.","assets.search":"Search assets","assets.kind":"Kind","assets.full":"Full-screen library","assets.empty":"No assets yet","assets.empty.text":"Drop or paste images and fonts here. The agent can then use them in the design.","kind.all":"All","kind.image":"Images","kind.font":"Fonts","kind.other":"Other","asset.path":"Path","asset.type":"Type","asset.size":"Size","asset.added":"Added","asset.alt":"Alt text","asset.alt.hint":"What does it show?","asset.used":"Used in 1 place|Used in {count} places","asset.unused":"No page, sheet or script names it.","asset.stillUsed":"These will no longer load:","asset.copy":"Copy URL","asset.copied":"Copied, as a page would write it.","asset.deleted":"{name} is deleted.",upload:"Upload","upload.title":"Drop files here, or paste them","upload.text":"Images, fonts and reference files, up to {limit} MB each.","upload.choose":"Choose files","upload.dropHere":"Drop to add to {name}","upload.list":"Uploads","upload.added":"Added as {path}","upload.known":"Already here as {path}","upload.font":' · font-family: "{family}"',"upload.cancelled":"Cancelled","upload.tooLarge":"It is {size}, and the limit is {limit} MB.",local:"Make local","local.text":"These are downloaded into assets/vendor/, with the fonts and images that they load, and the design is pointed at the copies. Check that their licences allow it.","local.none":"This design loads nothing from the network.","local.download":"Download","local.progress":"Downloading","local.done":"1 file is now local.|{count} files are now local.","role.stylesheet":"Style sheet","role.script":"Script","role.image":"Image","role.font":"Font","role.media":"Audio or video","role.sprite":"Icons","role.frame":"Frame","role.link":"Link","role.hint":"Preload","history.search":"Search versions","history.namedOnly":"Named versions only","history.name":"Name the current version","history.empty":"No versions yet","history.empty.text":"One is kept after every edit.","history.versions":"Versions","history.version":"Version {seq}","history.current":"Current","history.mode":"Show","history.view":"View","history.compare":"Compare","history.source":"Source","history.compareWith":"Compare with #{seq}","history.wipe":"Wipe between the two versions","history.noPage":"#{seq} does not have this page","history.first":"This is the first version","history.first.text":"Use the compare button beside another version.","history.same":"The files are the same","history.restore":"Restore #{seq}","history.restored":"Restored #{seq}. Later versions are kept.","history.restoreFile":"Restore from #{seq}","history.restoredFile":"Restored {path} from #{seq}.","diff.added":"Added","diff.removed":"Removed","diff.changed":"Changed","by.person":"You","by.agent":"Agent","by.system":"Another program","library.all":"All designs","library.search":"Search designs","library.status":"Status","library.legacy":"Legacy","library.zipped":"Zip: {when}","library.notZipped":"No zip yet","library.deleted":"Deleted: {when}","library.restore":"Restore","library.restored":"{name} is back, with its history.","library.empty":"No designs yet","library.empty.text":"Start one here, or ask the agent in any conversation to design a screen.","library.noTrash":"The trash is empty","library.noTrash.text":"A deleted design waits here, with its history.","filter.all":"All","filter.active":"Active","filter.frozen":"Frozen","filter.trash":"Trash",preferences:"Preferences","pref.damaged":"{why} The defaults are shown, and saving keeps a copy of the damaged file.","pref.device":"Default device","pref.zoom":"Default zoom","pref.marks":"Mark what the agent changed","pref.marks.text":"Outlines those elements until you dismiss its reply.","pref.files":"Files","pref.private":"Download from private addresses","pref.private.text":"Lets “Make local” reach this machine and your local network.","pref.autoDelete":"Clean up legacy designs","pref.autoDelete.text":"A design in temp_design_folder can go to the trash once its conversation is deleted. Workspace designs always stay.","pref.sweep":"Designs of deleted conversations","pref.sweep.now":"Move to trash","pref.swept":"1 design moved to the trash.|{count} designs moved to the trash.",clean:"Free up space","clean.text":"Old trash, and files that no version needs, in every workspace. You see the list first.","clean.look":"Review…","clean.old":"Trash over 30 days old","clean.all":"All trash","clean.trash":"1 deleted design|{count} deleted designs","clean.leftovers":"1 leftover that nothing uses|{count} leftovers that nothing uses","clean.skipped":"Left alone: {why}","clean.warning":"This covers every workspace, and cannot be undone. Your designs keep every version.","clean.go":"Remove {size}","clean.none":"Remove","clean.done":"Freed {size}.","studio.panel":"Watch and edit this workspace’s designs","card.created":"New design","card.open":"Open","pref.agent":"Agent","pref.listAll":"List every tool from the start","pref.listAll.text":"Otherwise a conversation gets a short list until it first uses the studio or the palate, which saves tokens.","cause.created":"Created","cause.baseline":"First seen","cause.edited":"Edits","cause.saved":"Saved version","cause.before.restore":"Edits before a restore","cause.before.undo":"Edits before an undo","cause.before.style":"Edits before a style","cause.madeLocal":"Made local","cause.text":"Text: “{name}”","cause.undone":"Undo: {name}","cause.pageAdded":"Added the page {name}","cause.pageDeleted":"Deleted the page {name}","cause.pageRenamed":"Renamed a page to {name}","cause.assetAdded":"Added {name}","cause.assetDeleted":"Deleted {name}","cause.assetDescribed":"Described {name}","cause.style":"Style: {name}","cause.tokens":"Changed {name}","cause.tokensImported":"Imported tokens","cause.recovered":"Recovered","cause.manifestRebuilt":"Rebuilt {name}","cause.fileRestored":"Restored {name} from #{seq}","history.good":"Marked as good","history.bad":"Marked as bad","history.leftAlone":"1 file that is not part of a design was left alone: {names}.|{count} files that are not part of a design were left alone, such as {names}.",overlap:"Some of these lines have changed since","overlap.text":"Everything else can be undone as it is. Whatever you choose, History keeps the present version.","overlap.keep":"Keep the later edits","overlap.discard":"Undo them too","design.workspace":"Workspace","design.zipping":"Packing {name}…","design.leftOut":"The zip lacks {names}. It is a link that leads out of the design, or its name is not Unicode.|The zip lacks {count} files, such as {names}. Each is a link that leads out of the design, or has a name that is not Unicode.","library.versions":"1 version|{count} versions","library.lastChange":"Last change: {name}","library.restoreAs":"Restore under a new name","library.nameTaken":"Another design is now named {name}.","clean.item.trash":"Deleted {when}, with its history","clean.item.export":"Handoff or export of a deleted design","clean.item.orphans":"Stored files that no version needs","clean.item.draft":"Left by an interrupted job","clean.items":"What will be removed","failure.hung":"The page did not finish loading in 8 seconds. A script may be caught in a loop.","failure.leaving":"The page keeps leaving for {url}, so it was stopped.","failure.remote":"A script asks for {url}, which is remote and cannot load.","failure.missing":"A script asks for {url}, which does not exist."};var Bd={"tab.styles":"Styles","styles.gallery":"Gallery","styles.tokens":"Tokens","styles.brands":"Brands","style.search":"Search styles","style.filter":"Kind of style","style.filter.all":"All","style.filter.light":"Light","style.filter.dark":"Dark","style.filter.landing":"Landing pages","style.filter.analytics":"Dashboards","style.filter.mobile":"Mobile","style.filter.platform":"Platforms","style.filter.custom":"Saved by you","style.none":"No style matches","style.none.text":"Try other words, or choose All.","style.tour":"Try them now","style.touring":"Style tour","style.try":"Try {name}","style.previous":"Previous style","style.next":"Next style","style.random":"Try another random","style.close":"Close","style.apply":"Apply","style.applied":"Applied {name}.","style.current":"In use","style.fixed":"Little will change: most of this design's colours are not taken from its tokens. Ask the agent to use them.","style.unlinked":"No page links css/token.css, so nothing will change until one does.","style.overridden":"These set their own tokens, which may win: {files}.","style.save":"Save this design's look as a style","style.keep":"Save","style.description":"Description","style.delete":"Delete","style.deleted":"Deleted {name}.","pref.scope":"Apply a style to","pref.scope.design":"All pages","pref.scope.page":"This page","tokens.search":"Search tokens","tokens.none":"No tokens yet","tokens.none.text":"Apply a style, or import a design system from the menu above.","tokens.adjust":"Adjust {name}","tokens.contrast":"Contrast on {on}","tokens.low":"low","tokens.files":"Import and export","tokens.import":"Import a token file…","tokens.export":"Export as {format}","tokens.imported":"Imported 1 token.|Imported {count} tokens.","tokens.skipped":"1 token was left out|{count} tokens were left out","brand.new":"New brand","brand.edit":"Edit {name}","brand.none":"No brands yet","brand.none.text":"Save a brand's colours, fonts and logos once, and put them on any design. To use an existing design system, import its token file from the menu above.","brand.missing":"These logos were not found: {names}.","brand.auto":"Automatic","brand.bg":"Page","brand.text":"Text","brand.accent":"Accent","brand.panel":"Panels","brand.muted":"Muted text","brand.border":"Borders","brand.body":"Body font","brand.display":"Heading font","brand.radius":"Corner radius","brand.spacing":"Spacing in px","brand.mark":"Logo","brand.wordmark":"Wordmark","brand.favicon":"Favicon","brand.remove":"Remove {name}","style.keepsDark":"Its dark mode keeps the old colours."};var $d={"metric.font_sizes":"Type sizes","metric.font_families":"Typefaces","metric.colors":"Colours","metric.pills":"Pill shapes","metric.min_contrast":"Text contrast","metric.max_radius":"Corner radius","metric.min_font_size":"Smallest text","metric.max_font_size":"Largest text","metric.median_spacing":"Typical spacing","unit.min_contrast":"{value}:1","unit.max_radius":"{value} px","unit.min_font_size":"{value} px","unit.max_font_size":"{value} px","unit.median_spacing":"{value} px",check:"Check","check.text":"Measured on every design","check.none":"Model's judgement","check.none.text":"It has no check, so nothing measures it.","check.metric":"What to measure","check.op":"Comparison","check.value":"Limit",backtest:"Tried on your history","backtest.undone":"Fails {fails} of 1 version that you undid|Fails {fails} of {count} versions that you undid","backtest.corrected":"Fails {fails} of 1 version that you corrected|Fails {fails} of {count} versions that you corrected","backtest.frozen":"Fails {fails} of 1 version that you froze|Fails {fails} of {count} versions that you froze","backtest.current":"Fails {fails} of 1 current draft|Fails {fails} of {count} current drafts","backtest.measuring":"Measuring 1 more version…|Measuring {count} more versions…","backtest.waiting":"1 version is not measured|{count} versions are not measured","backtest.measure":"Measure","backtest.few":"Too few versions to be sure.","backtest.none":"There are no measured versions to try it on yet.",habit:"Noticed in your edits","habit.reduced":"You reduced the {name} {count} times, last from {from} to {to}.","habit.raised":"You raised the {name} {count} times, last from {from} to {to}.","exhibit.before":"Before · {value}","exhibit.after":"After · {value}","exhibit.capture":"Capture","exhibit.enlarge":"Enlarge: {name}","word.undo":"went back","word.style":"kept a style","word.tokens":"edited tokens","word.pin":"pinned a change","word.freeze":"froze it","word.shape":"Shape",scorecard:"Your principles","scorecard.pass":"passes at {value}","scorecard.fail":"fails at {value}","scorecard.unmeasured":"not measured","scorecard.unchecked":"1 more has no check, and is left to the model's judgement.|{count} more have no check, and are left to the model's judgement.","example.good":"Save as a good example","example.bad":"Save as a bad example","example.why":"Why?","example.why.text":"Optional. The agent finds an example by these words.","example.staged":"It is waiting for you in the Palate.","example.unseen":"It is waiting in the Palate, with no capture: no browser could show it.","example.open":"Open","pref.learn":"Learn from my edits","pref.learn.text":"When you make the same kind of change three times, a principle is proposed. You still decide.","backtest.key":"Green agrees with you. Red goes against what you kept.","example.propose":"Send to the Palate"};var dn={...Md,...Id,...Bd,...zd,...Dd,...Fd,...$d,...Ld};var _d={cancel:"取消",close:"关闭",create:"创建",delete:"删除","delete.ask":"删除 {name}？",dismiss:"关闭提示",failed:"无法加载",files:"{count} 个文件",loading:"加载中","menu.of":"{name} 的操作",name:"名称",noMatch:"没有匹配项","noMatch.text":"换个关键词或筛选条件试试。",open:"打开 {name}",redo:"重做",retry:"重试",save:"保存",saved:"已保存",settings:"设置",today:"今天 {time}",undo:"撤销","panel.move":"拖动或用方向键移动面板","originals.title":"Atelier 未启用","originals.text":"仍装有被 Atelier 取代的插件，两者会互相覆盖数据。请移除它并重启 Harness，你的设计和品味库都会保留。",offline:"Harness 没有响应。如果刚更新过插件，请重启 Harness。"};var qd={"tab.handoff":"交付",freeze:"完成并冻结设计","freeze.go":"冻结","freeze.text":"原型将变为只读，说明、变量和截图会打包给负责实现的一方。只有你能解冻。","freeze.target":"实现所在目录","freeze.custom":"其他目录…","freeze.path":"目录","freeze.note":"给实现者的备注（可选）","freeze.missing":"已冻结，但交付内容不完整。","frozen.target":"已冻结，只读。将在 {target} 中实现。","frozen.damaged":"冻结记录已损坏，按已冻结处理。解冻后可继续。",thaw:"解冻","thaw.title":"解冻 {slug}？","thaw.text":"你和智能体可以再次修改它。下次冻结时会列出此后的改动。",drift:"冻结之后有 {count} 个文件被改动。","drift.show":"查看改动","drift.restore":"恢复到冻结状态","handoff.frozen":"已冻结 · {when}","handoff.folder":"交付内容位于",verify:"核对","verify.source":"实现的本机地址，或其 HTML 文件","verify.none":"实现和设计一致吗？","verify.none.text":"实现之后，在这里核对，或让智能体来做。你会看到得分、每处差异，以及可滑动对比的两个页面。","verify.match":"匹配度 {percent}%","verify.same":"没有差异。","verify.wipe":"滑动对比","verify.diff":"像素差异","verify.frozen":"设计","verify.built":"实现","verify.missing":"缺少","verify.extra":"多出","verify.style":"样式","verify.text":"文案","verify.position":"位置","verify.data":"数据不同","handoff.drift":"改动的文件","handoff.verified":"比对结果","verify.of":"{source} 对照 {page}"};var jd={inspect:"查看",inspector:"预设检查器","inspector.reload":"重新加载","inspector.default":"默认","inspector.against":"对比对象","inspector.againstOne":"对比 {name}","inspector.search":"搜索提示词和工具","inspector.filter":"筛选","inspector.skipped":"无法读取 {name}，已跳过：{reason}","inspector.noPresets":"此配置没有智能体预设","inspector.noPresets.text":"仍可以查看它的补丁层。","inspector.export":"复制或导出","inspector.copy":"复制系统提示词","inspector.markdown":"导出为 Markdown","inspector.json":"导出为 JSON","face.model":"模型输入","face.cost":"成本","face.compare":"对比","face.tree":"插件树","face.layers":"补丁层","model.sections":"系统提示词","model.contexts":"动态上下文","model.tools":"工具","model.rows":"插件行","model.sources":"来源","model.silent":"已注册但此时没有内容：{names}","model.later":"真实请求还会带上对话内容，并以消息的形式加入各上下文的当前文本、工作区的指令文件和技能。","model.scan":"此预设无法组装。下面的名称来自对源码的扫描，可能不准确。{reason}","model.mountOnly":"试运行失败，这里只显示预设本身，不含模型和目录。{reason}","owner.unknown":"来源未知","owner.inferred":"{name}（推断）","cost.total":"约 {tokens} token，{characters} 个字符。","cost.against":"比 {name} {difference}。","cost.tokens":"{count} token","cost.tokens.title":"Token","cost.method":"按 DeepSeek 的经验值估算：ASCII 字符计 0.3 token，其他字符计 0.6。工具按其 JSON 计算。细条表示另一个预设。","cost.byPlugin":"按插件","cost.bySection":"按段落","cost.byTool":"按工具","compare.summary":"从 {from} 到 {to}：{difference} token。","compare.same":"两者相同","compare.alone":"没有第二个预设","compare.rowsOnly":"只能对比插件行。{reason}","tree.profile":"整个配置","tree.expand":"全部展开","tree.collapse":"全部折叠","layers.text":"按应用顺序排列，后面的层优先。启动器之后还会加入几条不在任何文件中的补丁。","layers.counts":"{patches} 条补丁，{ops} 个操作","layers.all":"显示全部 {count} 项","fact.kind":"类型","fact.order":"顺序","fact.origin":"来自","fact.source":"插件","fact.characters":"字符","fact.status":"状态","fact.text":"文本","fact.appears":"出现于","fact.appears.check":"检查所有预设","fact.description":"描述","fact.parameters":"参数","fact.schema":"JSON Schema","fact.package":"包","fact.version":"版本","fact.condition":"禁用条件","fact.scanned":"扫描到的工具","fact.folder":"目录","fact.file":"文件","fact.config":"配置","fact.trail":"变更轨迹","fact.effect":"效果","fact.reason":"原因","fact.after":"变更后的行","term.identity":"身份","term.persona":"人设","term.tool":"工具指引","term.skills":"技能","term.skill":"技能","term.instructions":"指令","term.context":"上下文","term.capability":"能力","term.ui":"界面","term.other":"其他","term.group":"分组","term.preset":"此预设","term.deployment":"整个配置","term.package":"扫描","term.complete":"取代其余段落","term.required":"必填","term.enabled":"已启用","term.disabled":"已禁用","term.conditional":"有条件","term.stopped":"未运行","term.added":"新增","term.removed":"已移除","term.changed":"已更改","term.insert":"插入","term.patch":"修改","term.remove":"移除","term.replace":"替换","term.disable":"禁用","term.enable":"启用","term.change":"更改","term.touch":"无效果","term.skipped":"被跳过","term.bundle":"插件包","term.profile":"配置","term.home":"主目录","term.overlay":"--patch","inspector.state":"对话状态","inspector.unused":"新对话","inspector.inUse":"工作室使用中","model.for":"按 {model} 在 {folder} 中组装。"};var Hd={palate:"品味","palate.pending":"{count} 项待决定","palate.more":"显示更多","palate.candidates":"候选","palate.principles":"原则","palate.examples":"案例","palate.reviews":"评审","palate.packs":"参考包","palate.examples.detail":"{good} 好，{bad} 差","palate.reviews.detail":"{count} 次有帮助","palate.first":"让它学会你的品味","palate.first.text":"品味库记录你喜欢什么以及原因，智能体据此给出评审。智能体的提议会在这里等你决定。把下面这段话粘贴到对话中即可开始：","palate.first.prompt":"把这个作为反面案例存入我的品味库：一个仪表盘的十二张 KPI 卡片轻重完全相同，没有任何重点。然后依据我的品味库，评审一个只有一个收入数字和一张小趋势图的仪表盘，并说明你用了哪些原则。","palate.first.copy":"复制提示词","palate.copied":"已复制。","palate.clear":"没有待决定的内容","palate.clear.text":"给智能体看一个设计，让它为你的品味库做分析，提议就会出现在这里。","palate.decided":"已决定：接受 {accepted} 项，拒绝 {rejected} 项","palate.accept":"接受|全部接受（{count}）","palate.reject":"拒绝|全部拒绝（{count}）","palate.accept.done":"已加入品味库。|已将 {count} 项加入品味库。","palate.reject.done":"已拒绝，记录会保留。|已拒绝 {count} 项，记录会保留。","palate.reword":"改写","palate.confidence":"把握：{level}","palate.reason":"原因","palate.verdict":"评价","palate.category":"类别","palate.tags":"标签，用逗号分隔","palate.applies":"适用范围","palate.everywhere":"所有工作区","palate.onlyIn":"仅限 {name}","palate.edit":"编辑","palate.retire":"停用","palate.retired":"已停用，评审不会再使用它。","palate.revive":"恢复","palate.revived":"已恢复使用。","palate.showRetired":"显示已停用的内容","palate.noneRetired":"没有已停用的内容","palate.principles.search":"搜索原则","palate.examples.search":"搜索案例","palate.tally":"认可 {accepted}，否定 {rejected}","palate.evidence":"证据 {count}","palate.noReviews":"还没有评审","palate.noReviews.text":"让智能体依据你的品味库评审一个设计。","palate.review":"评审 {id}","palate.principleCount":"{count} 条原则","palate.noPrecedent":"没有相关案例。","palate.rate":"给出反馈","palate.rate.accepted":"这条说得对","palate.rate.rejected":"这条不适用","palate.rate.final":"每次评审只能反馈一次。","palate.outcome":"有帮助吗？","palate.note":"备注","palate.packs.text":"对两种知名风格的抽象概括，案例均为虚构。只有提到其标签的评审才会使用参考包的原则。","palate.apply":"应用","palate.apply.text":"添加 {principles} 条原则和 {examples} 个案例","palate.share":"导出或导入","palate.export":"导出为文件","palate.import":"导入文件作为候选","palate.imported":"{staged} 项等待你决定，{skipped} 项已存在。","pack.apple-product-storytelling":"Apple 式产品叙事","pack.apple-product-storytelling.text":"一次只讲一个产品，用画面而非文字，从容展开。","pack.x-direct-utility":"X 式直接实用","pack.x-direct-utility.text":"鲜明的品牌，一条明确的入口，其余一切保持安静。","word.example":"案例","word.principle":"原则","word.good":"好","word.bad":"差","word.note":"备注","word.accepted":"已接受","word.rejected":"已拒绝","word.applied":"已应用","word.helpful":"有帮助","word.mixed":"一般","word.unhelpful":"没帮助","word.aligned":"一致","word.conflicts":"冲突","word.insufficient_evidence":"证据不足","word.reference_only":"仅供参考","word.active_palate":"已在品味库中","word.panel":"在面板中决定","word.agent":"通过智能体","word.high":"高","word.medium":"中","word.low":"低","word.hierarchy":"层级","word.typography":"排版","word.color":"颜色","word.spacing":"间距","word.interaction":"交互","word.imagery":"图像","word.content":"内容","word.motion":"动效","word.accessibility":"无障碍","word.other":"其他","word.contrast":"对比度","word.alignment":"对齐","word.consistency":"一致性","word.affordance":"可供性","word.proximity":"邻近","word.feedback":"反馈","word.clarity":"清晰","word.originality":"原创性","word.conversion":"转化","word.narrative":"叙事","word.product-storytelling":"产品叙事","palate.principles.detail":"{count} 条可实测","palate.importing":"正在导入 {name}…"};var Qd={"tab.agent":"智能体","tab.review":"评审","pin.designAgent":"发给设计智能体","pin.blind":"模型看不到页面，只会收到源码位置和样式，请用文字说清楚。","review.snapshot":"截图并检查","review.save":"保存截图","review.capture":"浏览器渲染的页面","review.findings":"检查结果","review.clean":"没有发现问题","review.clean.text":"在此设备上，所有可测量的项目均已通过。每次修改后都会重新检查。","review.show":"在预览中查看","review.back":"返回评审","review.places":"{count} 处","review.choose":"修复第 {number} 项","review.fix":"让智能体修复 {count} 项","review.unmeasured":"无法测量","review.waived":"已在源码中豁免","severity.error":"错误","severity.warning":"警告","severity.note":"建议","rule.contrast":"对比度不足","rule.overflow":"横向溢出","rule.clipped-text":"文字被截断","rule.tap-target":"点按区域太小","rule.focus-visible":"焦点不可见","rule.fake-control":"不是真正的控件","rule.image-alt":"缺少替代文本","rule.control-name":"控件没有名称","rule.reduced-motion":"未遵循“减弱动态效果”","rule.small-text":"文字太小","rule.line-length":"行太长","rule.type-scale":"字号太多","rule.spacing-grid":"间距偏离网格","rule.off-token-color":"颜色未使用令牌","rule.broken-reference":"无法加载","rule.script-error":"脚本错误","rule.mockup-rules":"超出原型范围","rule.secret":"疑似密钥",metrics:"度量","metrics.sizes":"字号","metrics.families":"字体","metrics.colors":"颜色","metrics.radii":"圆角","metrics.spacing":"间距","metrics.contrast":"最低对比度",verdict:"视觉评审","verdict.ask":"请模型评审","verdict.none":"尚无模型看过","verdict.waiting":"模型正在查看","verdict.GOOD":"良好","verdict.POOR":"欠佳","verdict.stale":"之后有改动","verdict.blind":"当前模型不接受图片。请换用支持图片的模型，或在设置中添加 OpenRouter 密钥。下方的检查不需要它们。","verdict.by.harness":"截图将发送给当前对话的模型。","verdict.by.openrouter":"截图将发送到 OpenRouter。","route.harness":"当前对话的模型",agent:"设计智能体","agent.empty":"一个拥有独立对话的智能体。它只能修改当前设计，每一轮都会存为可撤销的版本。","agent.message":"给设计智能体发消息","agent.send":"发送","agent.stop":"停止","agent.working":"思考中","agent.steps":"{count} 个步骤","agent.fromMain":"来自主智能体","agent.images":"{count} 张图片","agent.attach":"添加图片","agent.detach":"移除这张图片","agent.blind":"当前模型不接受图片。","agent.notImage":"无法将 {name} 作为图片读取。","pref.seeing":"截图与评审","pref.browser":"浏览器","pref.browser.text":"Chrome、Edge 或 Chromium 的路径。","pref.browser.auto":"自动查找","pref.width":"截图宽度","pref.width.text":"智能体未指定设备时使用，640 至 2560 像素。","pref.height":"截图高度","pref.height.text":"720 至 3000 像素。","pref.route":"由谁评审","pref.route.sees":"默认模型 {model} 接受图片。","pref.route.blind":"默认模型 {model} 不接受图片。","pref.route.auto":"先用对话模型，再用 OpenRouter","pref.route.harness":"仅对话模型","pref.route.openrouter":"仅 OpenRouter","pref.strictness":"严格程度","pref.strictness.strict":"严格","pref.strictness.balanced":"适中","pref.strictness.lenient":"宽松","pref.preset":"设计智能体的预设","pref.preset.default":"使用默认预设","pref.key":"API 密钥","pref.key.text":"保存在 Harness 的凭据库中，之后不再显示。","pref.key.set":"已保存密钥。","pref.key.fixed":"密钥来自环境变量。","pref.key.remove":"移除密钥","pref.models":"视觉模型","pref.models.text":"按顺序尝试，用逗号分隔。","pref.effort":"推理强度","pref.effort.auto":"自动","pref.effort.off":"关闭","pref.effort.low":"低","pref.effort.medium":"中","pref.effort.high":"高","pref.effort.max":"最高","pref.maxTokens":"回答长度上限（token）","pref.baseUrl":"接口地址","pref.baseUrl.text":"密钥会发送到这里，只有你能修改。","pref.unconfirmed":"旧插件的设置会把密钥发送到 {url}。在你确认之前，不会使用 OpenRouter。","pref.unconfirmed.use":"发送到该地址","pref.unconfirmed.drop":"忽略","rule.blank-page":"空白页面","rule.text-overlap":"文字重叠","rule.covered-text":"文字被遮挡","rule.spill":"内容溢出","rule.wrapped-label":"标签折行","rule.narrow-column":"栏太窄","rule.squeezed":"变形","rule.column-header":"表头未对齐","rule.uneven-row":"卡片未对齐","rule.ragged-list":"各行未对齐","rule.label-offset":"标签与图形错位","rule.off-centre":"未居中","rule.near-miss":"细微错位","rule.cramped":"过于拥挤","rule.empty-card":"卡片半空","rule.sheet-gap":"面板未贴边","rule.collapsed-chart":"图表未画出","rule.hidden-content":"内容始终不可见","rule.placeholder-text":"占位文字","rule.emoji-icon":"表情符号作图标","rule.violet-gradient":"紫色渐变","rule.gradient-text":"渐变文字","rule.glow":"光晕","rule.side-stripe":"侧边条纹卡片","rule.nested-cards":"卡片套卡片","rule.icon-cards":"套路图标卡片","rule.flat-type":"文字没有层次","review.apply":"应用修复","review.applied":"修复已写入 {path}。","review.none":"全不选","review.all":"全选","review.choosePrinciple":"修复违反“{principle}”之处",state:"状态","state.plain":"默认",scheme:"配色","scheme.light":"浅色","scheme.dark":"深色","design.phoneOnly":"仅为手机设计","design.anyDevice":"为所有设备设计","cause.fix":"已修复：{name}","cause.stateSaved":"保存了状态 {name}","cause.stateDeleted":"删除了状态 {name}","cause.device":"更改了目标设备"};var Ud={studio:"设计工作室",design:"设计",designs:"设计库","design.new":"新建设计","design.duplicate":"复制设计","design.menu":"设计操作","design.zip":"下载 zip","design.export":"将页面导出为单个文件","design.reveal":"在文件夹中显示","design.delete":"删除设计","design.delete.text":"设计及其历史将移入回收站，可在“设计库”中恢复。","design.deleted":"{name} 已移入回收站。","design.name.hint":"用作文件夹名，请使用英文字母、数字和连字符。","empty.title":"此工作区还没有设计","empty.text":"在消息框中描述一个界面，例如“为自行车店设计一个仪表盘”。智能体制作时会实时显示在这里。",frozen:"已冻结","frozen.banner":"此设计已冻结交付，为只读。如需继续探索，请复制一份。",captureFailed:"最新的修改尚未记入历史。","full.enter":"全窗口","full.leave":"退出全窗口","undo.step":"撤销上一次修改","settings.find":"请在侧边栏底部打开“设置”（可能在“更多”菜单中），然后选择“设计工作室”。","tab.preview":"预览","tab.pages":"页面","tab.assets":"素材","tab.history":"历史","tab.upload":"上传",turn:"智能体的本轮工作","turn.working":"智能体正在处理","turn.asking":"智能体有个问题","turn.done":"已完成","turn.stopped":"已停止","turn.failed":"智能体出错了","turn.files":"修改了 {count} 个文件","turn.answer":"去回答","turn.show":"查看 {name}","turn.undo":"撤销本轮","turn.undone":"已撤销本轮的修改。",device:"设备","device.desktop":"桌面","device.tablet":"平板","device.mobile":"手机","device.all":"三端并排",zoom:"缩放","zoom.fit":"适应","preview.open":"在浏览器中打开",select:"选择","select.hint":"点击元素，或用方向键和 Enter 选择。Esc 退出。","link.dead":"此设计中没有页面 {url}。","link.outside":"此链接指向设计稿之外：{url}","link.open":"打开链接","pin.editor":"修改此元素","pin.note":"想怎么改？","pin.hint":"可继续选择其他元素，一并发送。","pin.noConversation":"如需发送，请在对话中打开此设计。","pin.save":"仅保存","pin.send":"发送|发送 {count} 条","pin.saved":"已保存到 EDIT_REQUEST.md，未发送。","pin.remove":"移除标注","pin.lost":"已丢失：页面上已没有此元素","pin.generated":"由脚本生成，位于 {place} 内",pins:"{count} 个标注","pins.lost":"，{count} 个已丢失","pins.full":"一次最多 {count} 个标注，请先发送。","text.edit":"编辑文字","text.hint":"Enter 保存 · Esc 取消","text.saved":"已修改 {place} 的文字。","text.elsewhere":"同步到另外 {count} 个页面","text.everywhere":"已修改 {count} 个页面的文字。","text.generated":"这段文字由脚本生成，需要让智能体来修改。",problems:"{count} 个问题","problems.fix":"让智能体修复","fault.remote":"{url} 是远程资源，预览无法联网。","fault.missing":"{url} 不存在。","fault.outside":"{url} 位于设计之外。","fault.unsupported":"无法嵌入 {url}。","fault.encoding":"此文件不是 UTF-8 编码，部分文字无法显示。",page:"页面",pages:"{count} 个页面","page.new":"新建页面","page.id":"文件名","page.from":"起点","page.blank":"空白页面","page.copyOf":"{name} 的副本","page.rename":"重命名","page.duplicate":"复制","page.deleted":"已删除 {name}。","page.stillLinked":"仍有 {count} 个链接指向它。","assets.search":"搜索素材","assets.kind":"类型","assets.full":"全屏素材库","assets.empty":"还没有素材","assets.empty.text":"将图片和字体拖到或粘贴到这里，智能体即可在设计中使用。","kind.all":"全部","kind.image":"图片","kind.font":"字体","kind.other":"其他","asset.path":"路径","asset.type":"类型","asset.size":"大小","asset.added":"添加于","asset.alt":"替代文本","asset.alt.hint":"图中是什么？","asset.used":"有 {count} 处使用","asset.unused":"没有页面、样式或脚本引用它。","asset.stillUsed":"以下引用将无法加载：","asset.copy":"复制地址","asset.copied":"已复制页面中可用的地址。","asset.deleted":"已删除 {name}。",upload:"上传","upload.title":"将文件拖到这里，或直接粘贴","upload.text":"图片、字体和参考文件，每个不超过 {limit} MB。","upload.choose":"选择文件","upload.dropHere":"松开即可添加到 {name}","upload.list":"上传列表","upload.added":"已添加为 {path}","upload.known":"已存在：{path}","upload.font":' · font-family: "{family}"',"upload.cancelled":"已取消","upload.tooLarge":"文件为 {size}，上限为 {limit} MB。",local:"转为本地","local.text":"以下文件及其加载的字体和图片将下载到 assets/vendor/，设计中的引用会改为本地副本。请确认其许可允许这样做。","local.none":"此设计没有引用任何网络资源。","local.download":"下载","local.progress":"正在下载","local.done":"{count} 个文件已转为本地。","role.stylesheet":"样式表","role.script":"脚本","role.image":"图片","role.font":"字体","role.media":"音视频","role.sprite":"图标","role.frame":"内嵌页面","role.link":"链接","role.hint":"预加载","history.search":"搜索版本","history.namedOnly":"只看已命名的版本","history.name":"为当前版本命名","history.empty":"还没有版本","history.empty.text":"每次修改后都会自动保存一个版本。","history.versions":"版本","history.version":"版本 {seq}","history.current":"当前","history.mode":"显示方式","history.view":"查看","history.compare":"对比","history.source":"源码","history.compareWith":"与 #{seq} 对比","history.wipe":"在两个版本之间滑动对比","history.noPage":"#{seq} 中没有此页面","history.first":"这是第一个版本","history.first.text":"点击其他版本旁的对比按钮即可比较。","history.same":"文件完全相同","history.restore":"恢复到 #{seq}","history.restored":"已恢复到 #{seq}，之后的版本仍然保留。","history.restoreFile":"从 #{seq} 恢复","history.restoredFile":"已从 #{seq} 恢复 {path}。","diff.added":"新增","diff.removed":"删除","diff.changed":"修改","by.person":"你","by.agent":"智能体","by.system":"其他程序","library.all":"全部设计","library.search":"搜索设计","library.status":"状态","library.legacy":"旧版","library.zipped":"打包于 {when}","library.notZipped":"尚未打包","library.deleted":"删除于 {when}","library.restore":"恢复","library.restored":"{name} 及其历史已恢复。","library.empty":"还没有设计","library.empty.text":"可以在这里新建，也可以在任意对话中让智能体设计一个界面。","library.noTrash":"回收站是空的","library.noTrash.text":"删除的设计及其历史会保留在这里。","filter.all":"全部","filter.active":"进行中","filter.frozen":"已冻结","filter.trash":"回收站",preferences:"偏好设置","pref.damaged":"{why} 当前显示默认值；保存时会保留损坏文件的副本。","pref.device":"默认设备","pref.zoom":"默认缩放","pref.marks":"标出智能体的改动","pref.marks.text":"为改动过的元素描边，直到你关闭它的回复。","pref.files":"文件","pref.private":"允许从内网地址下载","pref.private.text":"允许“转为本地”访问本机和局域网。","pref.autoDelete":"清理旧版设计","pref.autoDelete.text":"temp_design_folder 中的设计在其对话被删除后可移入回收站。工作区中的设计始终保留。","pref.sweep":"已删除对话的设计","pref.sweep.now":"移入回收站","pref.swept":"已将 {count} 个设计移入回收站。",clean:"释放空间","clean.text":"所有工作区中较旧的回收站内容，以及没有任何版本需要的文件。清理前会先列出清单。","clean.look":"查看…","clean.old":"超过 30 天的回收站内容","clean.all":"整个回收站","clean.trash":"{count} 个已删除的设计","clean.leftovers":"{count} 项不再使用的残留","clean.skipped":"未处理：{why}","clean.warning":"这会清理所有工作区，且无法撤销。现有设计的每个版本都会保留。","clean.go":"清除 {size}","clean.none":"清除","clean.done":"已释放 {size}。","studio.panel":"查看并编辑此工作区的设计","card.created":"新设计","card.open":"打开","pref.agent":"智能体","pref.listAll":"从一开始就列出全部工具","pref.listAll.text":"关闭时，对话在首次使用工作室或品味库之前只会收到简短的工具列表，以节省 token。","cause.created":"创建","cause.baseline":"初始状态","cause.edited":"修改","cause.saved":"手动保存","cause.before.restore":"恢复前的修改","cause.before.undo":"撤销前的修改","cause.before.style":"应用风格前的修改","cause.madeLocal":"转为本地","cause.text":"文字：“{name}”","cause.undone":"撤销：{name}","cause.pageAdded":"新建页面 {name}","cause.pageDeleted":"删除页面 {name}","cause.pageRenamed":"页面改名为 {name}","cause.assetAdded":"添加 {name}","cause.assetDeleted":"删除 {name}","cause.assetDescribed":"描述 {name}","cause.style":"风格：{name}","cause.tokens":"修改了 {name}","cause.tokensImported":"导入了变量","cause.recovered":"找回的版本","cause.manifestRebuilt":"重建了 {name}","cause.fileRestored":"从 #{seq} 恢复了 {name}","history.good":"已标为好","history.bad":"已标为差","history.leftAlone":"有 {count} 个不属于设计的文件保持原样，例如 {names}。",overlap:"其中一些行后来又被改过","overlap.text":"其余部分可以直接撤销。无论怎么选，历史中都会保留当前版本。","overlap.keep":"保留后来的修改","overlap.discard":"一并撤销","design.workspace":"工作区","design.zipping":"正在打包 {name}…","design.leftOut":"压缩包中缺少 {count} 个文件，例如 {names}。它们是指向设计之外的链接，或者文件名不是 Unicode。","library.versions":"{count} 个版本","library.lastChange":"最后的修改：{name}","library.restoreAs":"以新名称恢复","library.nameTaken":"现在已有另一个设计叫 {name}。","clean.item.trash":"删除于 {when}，连同其历史","clean.item.export":"已删除设计的交付包或导出文件","clean.item.orphans":"没有任何版本需要的存储文件","clean.item.draft":"中断的任务留下的文件","clean.items":"将被清除的内容","failure.hung":"页面在 8 秒内没有加载完。可能有脚本陷入了循环。","failure.leaving":"页面不断跳转到 {url}，已被停止。","failure.remote":"脚本请求了 {url}，这是远程地址，无法加载。","failure.missing":"脚本请求了 {url}，但它不存在。"};var Vd={"tab.styles":"风格","styles.gallery":"风格库","styles.tokens":"变量","styles.brands":"品牌","style.search":"搜索风格","style.filter":"风格类别","style.filter.all":"全部","style.filter.light":"浅色","style.filter.dark":"深色","style.filter.landing":"落地页","style.filter.analytics":"仪表盘","style.filter.mobile":"移动端","style.filter.platform":"平台规范","style.filter.custom":"我保存的","style.none":"没有匹配的风格","style.none.text":"换个词试试，或选择“全部”。","style.tour":"立即试穿","style.touring":"风格试穿","style.try":"试穿 {name}","style.previous":"上一个风格","style.next":"下一个风格","style.random":"随机换一个","style.close":"关闭","style.apply":"应用","style.applied":"已应用 {name}。","style.current":"使用中","style.fixed":"变化不会很大：这个设计的大部分颜色没有使用变量。可以让智能体改用变量。","style.unlinked":"没有页面引用 css/token.css，引用之后才会生效。","style.overridden":"这些文件有自己的变量，可能优先生效：{files}。","style.save":"把当前外观存为风格","style.keep":"保存","style.description":"描述","style.delete":"删除","style.deleted":"已删除 {name}。","pref.scope":"风格的应用范围","pref.scope.design":"所有页面","pref.scope.page":"当前页面","tokens.search":"搜索变量","tokens.none":"还没有变量","tokens.none.text":"应用一个风格，或从上方菜单导入设计系统。","tokens.adjust":"调整 {name}","tokens.contrast":"在 {on} 上的对比度","tokens.low":"过低","tokens.files":"导入与导出","tokens.import":"导入变量文件…","tokens.export":"导出为 {format}","tokens.imported":"已导入 {count} 个变量。","tokens.skipped":"有 {count} 个变量未包含在内","brand.new":"新建品牌","brand.edit":"编辑 {name}","brand.none":"还没有品牌","brand.none.text":"保存一次品牌的颜色、字体和标志，就能用在任何设计上。已有设计系统的话，可从上方菜单导入它的变量文件。","brand.missing":"找不到这些标志：{names}。","brand.auto":"自动","brand.bg":"页面","brand.text":"文字","brand.accent":"强调色","brand.panel":"面板","brand.muted":"次要文字","brand.border":"边框","brand.body":"正文字体","brand.display":"标题字体","brand.radius":"圆角","brand.spacing":"间距（px）","brand.mark":"标志","brand.wordmark":"字标","brand.favicon":"网站图标","brand.remove":"移除{name}","style.keepsDark":"深色模式仍是原来的颜色。"};var Wd={"metric.font_sizes":"字号数量","metric.font_families":"字体数量","metric.colors":"颜色数量","metric.pills":"胶囊形数量","metric.min_contrast":"文字对比度","metric.max_radius":"圆角","metric.min_font_size":"最小字号","metric.max_font_size":"最大字号","metric.median_spacing":"常用间距","unit.min_contrast":"{value}:1","unit.max_radius":"{value} px","unit.min_font_size":"{value} px","unit.max_font_size":"{value} px","unit.median_spacing":"{value} px",check:"检查项","check.text":"每个设计都会实测","check.none":"由模型判断","check.none.text":"没有检查项，因此不会实测。","check.metric":"测量什么","check.op":"比较方式","check.value":"限值",backtest:"用你的历史版本回测","backtest.undone":"你撤销的 {count} 个版本中，{fails} 个不通过","backtest.corrected":"你修改掉的 {count} 个版本中，{fails} 个不通过","backtest.frozen":"你冻结的 {count} 个版本中，{fails} 个不通过","backtest.current":"{count} 个当前草稿中，{fails} 个不通过","backtest.measuring":"正在测量其余 {count} 个版本…","backtest.waiting":"还有 {count} 个版本未测量","backtest.measure":"测量","backtest.few":"版本太少，还不足以下结论。","backtest.none":"还没有可供回测的版本。",habit:"从你的修改中发现","habit.reduced":"你已 {count} 次调低{name}，最近一次从 {from} 到 {to}。","habit.raised":"你已 {count} 次调高{name}，最近一次从 {from} 到 {to}。","exhibit.before":"之前 · {value}","exhibit.after":"之后 · {value}","exhibit.capture":"截图","exhibit.enlarge":"放大：{name}","word.undo":"回退版本","word.style":"保留风格","word.tokens":"修改变量","word.pin":"标注修改","word.freeze":"冻结设计","word.shape":"形状",scorecard:"你的原则","scorecard.pass":"通过，实测 {value}","scorecard.fail":"不通过，实测 {value}","scorecard.unmeasured":"未能测量","scorecard.unchecked":"另有 {count} 条没有检查项，由模型判断。","example.good":"存为好的案例","example.bad":"存为差的案例","example.why":"为什么？","example.why.text":"可不填。智能体靠这些文字检索案例。","example.staged":"已放入品味，等你确认。","example.unseen":"已放入品味，但没有可用的浏览器，因此没有截图。","example.open":"打开","pref.learn":"从我的修改中学习","pref.learn.text":"同类修改出现三次后，会提出一条原则，是否采纳仍由你决定。","backtest.key":"绿色表示与你的判断一致，红色表示与你保留的版本冲突。","example.propose":"发送到品味库"};var gi={..._d,...Ud,...Vd,...Qd,...qd,...Hd,...Wd,...jd};function l(e,t={}){let r={en:dn,zh:gi}[X.get()][e].split("|");return((t.count===1?r[0]:r.at(-1))??"").replace(/\{(\w+)\}/g,(o,n)=>String(t[n]??""))}function jt(e){return Object.hasOwn(dn,e)}function at({code:e,message:t}){return e==="CANCELLED"?l("upload.cancelled"):e==="OFFLINE"?`${l("offline")} ${t}`:t}var yi="preset-inspector:open",vi="data-preset-inspector-entry";function lv(){let e=[...document.querySelectorAll("li[data-agent-preset-id]")].map(r=>[r,r.dataset.agentPresetId]),t=[...document.querySelectorAll("section > ul > li:not([data-agent-preset-id]) > button[aria-pressed] > code")];return[...e,...t.map(r=>[r.closest("li"),r.textContent])]}function Kd(){for(let[e,t]of lv()){let r=e.querySelector(":scope > div"),a=r?.querySelector(`[${vi}]`);if(r&&!a){let o=Object.assign(document.createElement("button"),{type:"button",className:"at-inspect dpi-settings-entry"});o.onclick=()=>dispatchEvent(new CustomEvent(yi,{detail:{preset:o.getAttribute(vi)}})),r.prepend(o),a=o}a?.setAttribute(vi,t),a&&a.textContent!==l("inspect")&&(a.textContent=l("inspect"))}}function Gd(){let e=0,t=()=>{e||=requestAnimationFrame(()=>{e=0,Kd()})},r=new MutationObserver(t);r.observe(document.body,{childList:!0,subtree:!0});let a=X.subscribe(t);return Kd(),()=>{r.disconnect(),a(),cancelAnimationFrame(e);for(let o of document.querySelectorAll(`[${vi}]`))o.remove()}}var Tn=require("react");var wl=new Me(()=>{});function kr({id:e,name:t}){return wl.get()(e)??t??e}var da=require("react");var Jd={archive:'<rect width="20" height="5" x="2" y="3" rx="1" /><path d="M4 8v11a2 2 0 0 0 2 2h12a2 2 0 0 0 2-2V8" /><path d="M10 12h4" />',"arrow-left":'<path d="m12 19-7-7 7-7" /><path d="M19 12H5" />',"arrow-right":'<path d="M5 12h14" /><path d="m12 5 7 7-7 7" />',"arrow-up":'<path d="m5 12 7-7 7 7" /><path d="M12 19V5" />',bookmark:'<path d="M17 3a2 2 0 0 1 2 2v15a1 1 0 0 1-1.496.868l-4.512-2.578a2 2 0 0 0-1.984 0l-4.512 2.578A1 1 0 0 1 5 20V5a2 2 0 0 1 2-2z" />',bot:'<path d="M12 8V4H8" /><rect width="16" height="12" x="4" y="8" rx="2" /><path d="M2 14h2" /><path d="M20 14h2" /><path d="M15 13v2" /><path d="M9 13v2" />',camera:'<path d="M13.997 4a2 2 0 0 1 1.76 1.05l.486.9A2 2 0 0 0 18.003 7H20a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V9a2 2 0 0 1 2-2h1.997a2 2 0 0 0 1.759-1.048l.489-.904A2 2 0 0 1 10.004 4z" /><circle cx="12" cy="13" r="3" />',check:'<path d="M20 6 9 17l-5-5" />',"chevron-down":'<path d="m6 9 6 6 6-6" />',"chevrons-left-right":'<path d="m9 7-5 5 5 5" /><path d="m15 7 5 5-5 5" />',"circle-alert":'<circle cx="12" cy="12" r="10" /><line x1="12" x2="12" y1="8" y2="12" /><line x1="12" x2="12.01" y1="16" y2="16" />',"circle-check":'<circle cx="12" cy="12" r="10" /><path d="m16 9-5.5 5.5L8 12" />',"circle-help":'<circle cx="12" cy="12" r="10" /><path d="M9 9.5a3 2.5 0 0 1 6 0c0 2-2 2-3 3.5" /><path d="M12 17h.01" />',"circle-x":'<circle cx="12" cy="12" r="10" /><path d="m15 9-6 6" /><path d="m9 9 6 6" />',"cloud-download":'<path d="M12 21v-8" /><path d="M5 16.748A7 7 0 1 1 15.71 9h1.79a4.5 4.5 0 0 1 1.5 8.742" /><path d="m9 18 3 3 3-3" />',"columns-3":'<rect width="18" height="18" x="3" y="3" rx="2" /><path d="M9 3v18" /><path d="M15 3v18" />',copy:'<rect width="14" height="14" x="8" y="8" rx="2" ry="2" /><path d="M4 16c-1.1 0-2-.9-2-2V4c0-1.1.9-2 2-2h10c1.1 0 2 .9 2 2" />',download:'<path d="M12 15V3" /><path d="M21 15v4a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2v-4" /><path d="m7 10 5 5 5-5" />',ellipsis:'<circle cx="12" cy="12" r="1" /><circle cx="19" cy="12" r="1" /><circle cx="5" cy="12" r="1" />',"external-link":'<path d="M15 3h6v6" /><path d="M10 14 21 3" /><path d="M18 13v6a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2h6" />',eye:'<path d="M2.062 12.348a1 1 0 0 1 0-.696 10.75 10.75 0 0 1 19.876 0 1 1 0 0 1 0 .696 10.75 10.75 0 0 1-19.876 0" /><circle cx="12" cy="12" r="3" />',"eye-off":'<path d="M10.733 5.076a10.744 10.744 0 0 1 11.205 6.575 1 1 0 0 1 0 .696 10.8 10.8 0 0 1-1.444 2.49" /><path d="M14.084 14.158a3 3 0 0 1-4.242-4.242" /><path d="M17.479 17.499a10.75 10.75 0 0 1-15.417-5.151 1 1 0 0 1 0-.696 10.75 10.75 0 0 1 4.446-5.143" /><path d="m2 2 20 20" />',file:'<path d="M6 22a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2h8a2.4 2.4 0 0 1 1.704.706l3.588 3.588A2.4 2.4 0 0 1 20 8v12a2 2 0 0 1-2 2z" /><path d="M14 2v5a1 1 0 0 0 1 1h5" />',"file-code":'<path d="M6 22a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2h8a2.4 2.4 0 0 1 1.704.706l3.588 3.588A2.4 2.4 0 0 1 20 8v12a2 2 0 0 1-2 2z" /><path d="M14 2v5a1 1 0 0 0 1 1h5" /><path d="M10 12.5 8 15l2 2.5" /><path d="m14 12.5 2 2.5-2 2.5" />',"folder-open":'<path d="m6 14 1.5-2.9A2 2 0 0 1 9.24 10H20a2 2 0 0 1 1.94 2.5l-1.54 6a2 2 0 0 1-1.95 1.5H4a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2h3.9a2 2 0 0 1 1.69.9l.81 1.2a2 2 0 0 0 1.67.9H18a2 2 0 0 1 2 2v2" />',"git-compare":'<circle cx="18" cy="18" r="3" /><circle cx="6" cy="6" r="3" /><path d="M13 6h3a2 2 0 0 1 2 2v7" /><path d="M11 18H8a2 2 0 0 1-2-2V9" />',"grip-horizontal":'<circle cx="12" cy="9" r="1" /><circle cx="19" cy="9" r="1" /><circle cx="5" cy="9" r="1" /><circle cx="12" cy="15" r="1" /><circle cx="19" cy="15" r="1" /><circle cx="5" cy="15" r="1" />',image:'<rect width="18" height="18" x="3" y="3" rx="2" ry="2" /><circle cx="9" cy="9" r="2" /><path d="m21 15-3.086-3.086a2 2 0 0 0-2.828 0L6 21" />',layers:'<path d="M12.83 2.18a2 2 0 0 0-1.66 0L2.6 6.08a1 1 0 0 0 0 1.83l8.58 3.91a2 2 0 0 0 1.66 0l8.58-3.9a1 1 0 0 0 0-1.83z" /><path d="M2 12a1 1 0 0 0 .58.91l8.6 3.91a2 2 0 0 0 1.65 0l8.58-3.9A1 1 0 0 0 22 12" /><path d="M2 17a1 1 0 0 0 .58.91l8.6 3.91a2 2 0 0 0 1.65 0l8.58-3.9A1 1 0 0 0 22 17" />',"layout-template":'<rect width="18" height="7" x="3" y="3" rx="1" /><rect width="9" height="7" x="3" y="14" rx="1" /><rect width="5" height="7" x="16" y="14" rx="1" />',"list-filter":'<path d="M2 5h20" /><path d="M6 12h12" /><path d="M9 19h6" />',"loader-circle":'<path d="M21 12a9 9 0 1 1-6.219-8.56" />',lock:'<rect width="18" height="11" x="3" y="11" rx="2" ry="2" /><path d="M7 11V7a5 5 0 0 1 10 0v4" />',"maximize-2":'<path d="M15 3h6v6" /><path d="m21 3-7 7" /><path d="m3 21 7-7" /><path d="M9 21H3v-6" />',"message-square":'<path d="M22 17a2 2 0 0 1-2 2H6.828a2 2 0 0 0-1.414.586l-2.202 2.202A.71.71 0 0 1 2 21.286V5a2 2 0 0 1 2-2h16a2 2 0 0 1 2 2z" />',"minimize-2":'<path d="m14 10 7-7" /><path d="M20 10h-6V4" /><path d="m3 21 7-7" /><path d="M4 14h6v6" />',monitor:'<rect width="20" height="14" x="2" y="3" rx="2" /><line x1="8" x2="16" y1="21" y2="21" /><line x1="12" x2="12" y1="17" y2="21" />',moon:'<path d="M20.985 12.486a9 9 0 1 1-9.473-9.472c.405-.022.617.46.402.803a6 6 0 0 0 8.268 8.268c.344-.215.825-.004.803.401" />',"mouse-pointer-2":'<path d="M13.97 15.76a3 3 0 0 1 1.8-1.8l5.71-2.08a1 1 0 0 0-.1-1.8l-17-7a1 1 0 0 0-1.3 1.3l7 17a1 1 0 0 0 1.86-.04z" />',pencil:'<path d="M21.174 6.812a1 1 0 0 0-3.986-3.987L3.842 16.174a2 2 0 0 0-.5.83l-1.321 4.352a.5.5 0 0 0 .623.622l4.353-1.32a2 2 0 0 0 .83-.497z" /><path d="m15 5 4 4" />',plus:'<path d="M5 12h14" /><path d="M12 5v14" />',"redo-2":'<path d="m15 14 5-5-5-5" /><path d="M20 9H9.5A5.5 5.5 0 0 0 4 14.5 5.5 5.5 0 0 0 9.5 20H13" />',"rotate-ccw":'<path d="M3 12a9 9 0 1 0 9-9 9.75 9.75 0 0 0-6.74 2.74L3 8" /><path d="M3 3v5h5" />',ruler:'<path d="M21.3 15.3a2.4 2.4 0 0 1 0 3.4l-2.6 2.6a2.4 2.4 0 0 1-3.4 0L2.7 8.7a2.41 2.41 0 0 1 0-3.4l2.6-2.6a2.41 2.41 0 0 1 3.4 0Z" /><path d="m14.5 12.5 2-2" /><path d="m11.5 9.5 2-2" /><path d="m8.5 6.5 2-2" /><path d="m17.5 15.5 2-2" />',"scan-eye":'<path d="M3 7V5a2 2 0 0 1 2-2h2" /><path d="M17 3h2a2 2 0 0 1 2 2v2" /><path d="M21 17v2a2 2 0 0 1-2 2h-2" /><path d="M7 21H5a2 2 0 0 1-2-2v-2" /><circle cx="12" cy="12" r="1" /><path d="M18.944 12.33a1 1 0 0 0 0-.66 7.5 7.5 0 0 0-13.888 0 1 1 0 0 0 0 .66 7.5 7.5 0 0 0 13.888 0" />',search:'<path d="m21 21-4.34-4.34" /><circle cx="11" cy="11" r="8" />',settings:'<path d="M9.671 4.136a2.34 2.34 0 0 1 4.659 0 2.34 2.34 0 0 0 3.319 1.915 2.34 2.34 0 0 1 2.33 4.033 2.34 2.34 0 0 0 0 3.831 2.34 2.34 0 0 1-2.33 4.033 2.34 2.34 0 0 0-3.319 1.915 2.34 2.34 0 0 1-4.659 0 2.34 2.34 0 0 0-3.32-1.915 2.34 2.34 0 0 1-2.33-4.033 2.34 2.34 0 0 0 0-3.831A2.34 2.34 0 0 1 6.35 6.051a2.34 2.34 0 0 0 3.319-1.915" /><circle cx="12" cy="12" r="3" />',shapes:'<path d="M8.3 10a.7.7 0 0 1-.626-1.079L11.4 3a.7.7 0 0 1 1.198-.043L16.3 8.9a.7.7 0 0 1-.572 1.1Z" /><rect x="3" y="14" width="7" height="7" rx="1" /><circle cx="17.5" cy="17.5" r="3.5" />',shuffle:'<path d="m18 14 4 4-4 4" /><path d="m18 2 4 4-4 4" /><path d="M2 18h1.973a4 4 0 0 0 3.3-1.7l5.454-8.6a4 4 0 0 1 3.3-1.7H22" /><path d="M2 6h1.972a4 4 0 0 1 3.6 2.2" /><path d="M22 18h-6.041a4 4 0 0 1-3.3-1.8l-.359-.45" />',smartphone:'<rect x="6" y="2" width="12" height="20" rx="2" ry="2" /><path d="M12 18h.01" />',snowflake:'<path d="m10 20-1.25-2.5L6 18" /><path d="M10 4 8.75 6.5 6 6" /><path d="m14 20 1.25-2.5L18 18" /><path d="m14 4 1.25 2.5L18 6" /><path d="m17 21-3-6h-4" /><path d="m17 3-3 6 1.5 3" /><path d="M2 12h6.5L10 9" /><path d="m20 10-1.5 2 1.5 2" /><path d="M22 12h-6.5L14 15" /><path d="m4 10 1.5 2L4 14" /><path d="m7 21 3-6-1.5-3" /><path d="m7 3 3 6h4" />',square:'<rect width="18" height="18" x="3" y="3" rx="2" />',sun:'<circle cx="12" cy="12" r="4" /><path d="M12 2v2" /><path d="M12 20v2" /><path d="m4.93 4.93 1.41 1.41" /><path d="m17.66 17.66 1.41 1.41" /><path d="M2 12h2" /><path d="M20 12h2" /><path d="m6.34 17.66-1.41 1.41" /><path d="m19.07 4.93-1.41 1.41" />',tablet:'<rect width="16" height="20" x="4" y="2" rx="2" ry="2" /><line x1="12" x2="12.01" y1="18" y2="18" />',"thumbs-down":'<path d="M9 18.12 10 14H4.17a2 2 0 0 1-1.92-2.56l2.33-8A2 2 0 0 1 6.5 2H20a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-2.76a2 2 0 0 0-1.79 1.11L12 22a3.13 3.13 0 0 1-3-3.88" /><path d="M17 14V2" />',"thumbs-up":'<path d="M15 5.88 14 10h5.83a2 2 0 0 1 1.92 2.56l-2.33 8A2 2 0 0 1 17.5 22H4a2 2 0 0 1-2-2v-8a2 2 0 0 1 2-2h2.76a2 2 0 0 0 1.79-1.11L12 2a3.13 3.13 0 0 1 3 3.88" /><path d="M7 10v12" />',"trash-2":'<path d="M10 11v6" /><path d="M14 11v6" /><path d="M19 6v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V6" /><path d="M3 6h18" /><path d="M8 6V4a2 2 0 0 1 2-2h4a2 2 0 0 1 2 2v2" />',"triangle-alert":'<path d="m21.73 18-8-14a2 2 0 0 0-3.48 0l-8 14A2 2 0 0 0 4 21h16a2 2 0 0 0 1.73-3" /><path d="M12 9v4" /><path d="M12 17h.01" />',type:'<path d="M12 4v16" /><path d="M4 7V5a1 1 0 0 1 1-1h14a1 1 0 0 1 1 1v2" /><path d="M9 20h6" />',"undo-2":'<path d="M9 14 4 9l5-5" /><path d="M4 9h10.5a5.5 5.5 0 0 1 5.5 5.5 5.5 5.5 0 0 1-5.5 5.5H11" />',upload:'<path d="M12 3v12" /><path d="m17 8-5-5-5 5" /><path d="M21 15v4a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2v-4" />',"wand-sparkles":'<path d="m21.64 3.64-1.28-1.28a1.21 1.21 0 0 0-1.72 0L2.36 18.64a1.21 1.21 0 0 0 0 1.72l1.28 1.28a1.2 1.2 0 0 0 1.72 0L21.64 5.36a1.2 1.2 0 0 0 0-1.72" /><path d="m14 7 3 3" /><path d="M5 6v4" /><path d="M19 14v4" /><path d="M10 2v2" /><path d="M7 8H3" /><path d="M21 16h-4" /><path d="M11 3H9" />',wine:'<path d="M8 22h8" /><path d="M7 10h10" /><path d="M12 15v7" /><path d="M12 15a5 5 0 0 0 5-5c0-2-.5-4-2-8H9c-1.5 4-2 6-2 8a5 5 0 0 0 5 5" />',x:'<path d="M18 6 6 18" /><path d="m6 6 12 12" />'};var Yd=require("react/jsx-runtime");function H({name:e,size:t=16}){return(0,Yd.jsx)("svg",{className:e==="loader-circle"?"at-icon at-spin":"at-icon",width:t,height:t,viewBox:"0 0 24 24","aria-hidden":"true",dangerouslySetInnerHTML:{__html:Jd[e]}})}var Ke=require("react/jsx-runtime");function C({icon:e,label:t,kind:r="quiet",onClick:a,className:o="",children:n,...i}){let[s,c]=(0,da.useState)(!1),d=()=>{let p=s?void 0:a?.();p instanceof Promise&&(c(!0),p.finally(()=>c(!1)))};return(0,Ke.jsxs)("button",{type:"button",className:`at-button ${o}`,"data-kind":r,"aria-label":t,title:t,"aria-busy":s,onClick:d,...i,children:[e&&(0,Ke.jsx)(H,{name:e}),n&&(0,Ke.jsx)("span",{children:n})]})}function ee({label:e,value:t,choices:r,onChange:a}){let o=(0,da.useId)();return(0,Ke.jsx)("div",{className:"at-segmented",role:"radiogroup","aria-label":e,children:r.map(n=>(0,Ke.jsxs)("label",{title:n.icon&&n.label,children:[(0,Ke.jsx)("input",{type:"radio",name:o,"aria-label":n.label,checked:n.value===t,onChange:()=>a(n.value)}),n.icon?(0,Ke.jsx)(H,{name:n.icon}):n.label]},n.value))})}function me({label:e,value:t,choices:r,onChange:a,icon:o}){return(0,Ke.jsxs)("span",{className:"at-select",children:[o&&(0,Ke.jsx)(H,{name:o}),(0,Ke.jsx)("span",{"aria-hidden":"true",children:r.find(n=>n.value===t)?.label}),(0,Ke.jsx)(H,{name:"chevron-down",size:14}),(0,Ke.jsx)("select",{"aria-label":e,value:t,onChange:({target:n})=>a(n.value),children:r.map(n=>(0,Ke.jsx)("option",{value:n.value,children:n.label},n.value))})]})}function pn(e,[t,r],a="button:enabled"){let o=[...e.currentTarget.querySelectorAll(a)],n=o.indexOf(document.activeElement),i={[t]:Math.max(n,0)-1,[r]:(n+1)%o.length,Home:0,End:-1}[e.key];if(i!==void 0)return e.preventDefault(),o.at(i)?.focus(),o.at(i)}function pa({label:e,value:t,choices:r,onChange:a}){let o=(0,da.useRef)(null);return(0,da.useEffect)(()=>{o.current?.querySelector('[aria-selected="true"]')?.scrollIntoView({block:"nearest",inline:"nearest"})},[t]),(0,Ke.jsx)("div",{ref:o,className:"at-tabs",role:"tablist","aria-label":e,onKeyDown:n=>pn(n,["ArrowLeft","ArrowRight"])?.click(),children:r.map(n=>(0,Ke.jsx)("button",{type:"button",role:"tab","aria-selected":n.value===t,tabIndex:n.value===t?0:-1,onClick:()=>a(n.value),children:n.label},n.value))})}function vt({label:e,value:t,onChange:r}){return(0,Ke.jsxs)("label",{className:"at-search",children:[(0,Ke.jsx)(H,{name:"search",size:14}),(0,Ke.jsx)("input",{type:"search","aria-label":e,placeholder:e,value:t,onChange:({target:a})=>r(a.value)})]})}function ar(e,...t){if(e==="")return!0;let r=t.join(" ").toLowerCase();return e.toLowerCase().split(" ").every(a=>r.includes(a))}function or(e,t){let r=URL.createObjectURL(new Blob([e],{type:"application/octet-stream"}));Object.assign(document.createElement("a"),{href:r,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(r),6e4)}function ua(e,t=!1){let r=Object.assign(document.createElement("input"),{type:"file",accept:e,multiple:t});return new Promise(a=>{r.onchange=r.oncancel=()=>a([...r.files??[]]),r.click()})}function Zd(e){let t=new FileReader;return new Promise((r,a)=>{t.onload=()=>r(String(t.result)),t.onerror=()=>a(t.error),t.readAsDataURL(e)})}var fn=Math.min,fa=Math.max,mn=Math.round,hn=Math.floor,Yr=e=>({x:e,y:e}),cv={left:"right",right:"left",bottom:"top",top:"bottom"};function xi(e,t,r){return fa(e,fn(t,r))}function gn(e,t){return typeof e=="function"?e(t):e}function bo(e){return e.split("-")[0]}function vn(e){return e.split("-")[1]}function kl(e){return e==="x"?"y":"x"}function wi(e){return e==="y"?"height":"width"}function Fr(e){let t=e[0];return t==="t"||t==="b"?"y":"x"}function Cl(e){return kl(Fr(e))}function Xd(e,t,r){r===void 0&&(r=!1);let a=vn(e),o=Cl(e),n=wi(o),i=o==="x"?a===(r?"end":"start")?"right":"left":a==="start"?"bottom":"top";return t.reference[n]>t.floating[n]&&(i=un(i)),[i,un(i)]}function ep(e){let t=un(e);return[bi(e),t,bi(t)]}function bi(e){return e.includes("start")?e.replace("start","end"):e.replace("end","start")}function dv(e,t,r){return Fr(e)==="y"?t!==!!r?["left","right"]:["right","left"]:t?["top","bottom"]:["bottom","top"]}function tp(e,t,r,a){let o=vn(e),n=dv(e,r==="start",a);return o&&(n=n.map(i=>i+"-"+o),t&&(n=n.concat(n.map(bi)))),n}function un(e){let t=bo(e);return cv[t]+e.slice(t.length)}function pv(e){var t,r,a,o;return{top:(t=e.top)!=null?t:0,right:(r=e.right)!=null?r:0,bottom:(a=e.bottom)!=null?a:0,left:(o=e.left)!=null?o:0}}function rp(e){return typeof e!="number"?pv(e):{top:e,right:e,bottom:e,left:e}}function Wa(e){let{x:t,y:r,width:a,height:o}=e;return{width:a,height:o,top:r,left:t,right:t+a,bottom:r+o,x:t,y:r}}function ap(e,t,r){let{reference:a,floating:o}=e,n=Fr(t),i=Cl(t),s=wi(n),c=wi(i),d=bo(t),p=vn(t),m=a[c]/2-o[c]/2;return{[n]:d==="top"||d==="left"?a[n]-o[s]:a[n]+a[s],[i]:a[i]+a[c]/2-o[c]/2+(p?m*(p==="end"?1:-1)*(r&&n==="y"?-1:1):0)}}async function op(e,t){var r;t===void 0&&(t={});let{x:a,y:o,platform:n,rects:i,elements:s,strategy:c}=e,{boundary:d="clippingAncestors",rootBoundary:p="viewport",elementContext:m="floating",altBoundary:u=!1,padding:f=0}=gn(t,e),h=rp(f),v=s[u?m==="floating"?"reference":"floating":m],b=Wa(await n.getClippingRect({element:(r=await(n.isElement==null?void 0:n.isElement(v)))==null||r?v:v.contextElement||await(n.getDocumentElement==null?void 0:n.getDocumentElement(s.floating)),boundary:d,rootBoundary:p,strategy:c})),y=m==="floating"?{x:a,y:o,width:i.floating.width,height:i.floating.height}:i.reference,x=await(n.getOffsetParent==null?void 0:n.getOffsetParent(s.floating)),k=Wa(n.convertOffsetParentRelativeRectToViewportRelativeRect?await n.convertOffsetParentRelativeRectToViewportRelativeRect({elements:s,rect:y,offsetParent:x,strategy:c}):y),w=y.width?k.width/y.width:0,S=y.height?k.height/y.height:0,P=await(n.isElement==null?void 0:n.isElement(x))&&await(n.getScale==null?void 0:n.getScale(x))||{x:w||S||1,y:S||w||1};return{top:(b.top-k.top+h.top)/P.y,bottom:(k.bottom-b.bottom+h.bottom)/P.y,left:(b.left-k.left+h.left)/P.x,right:(k.right-b.right+h.right)/P.x}}var uv=50,np=async(e,t,r)=>{let{placement:a="bottom",strategy:o="absolute",middleware:n=[],platform:i}=r,s=i.detectOverflow?i:{...i,detectOverflow:op},c=await(i.isRTL==null?void 0:i.isRTL(t)),d=await i.getElementRects({reference:e,floating:t,strategy:o}),{x:p,y:m}=ap(d,a,c),u=a,f=0,h={};for(let g=0;g<n.length;g++){let v=n[g];if(!v)continue;let{name:b,fn:y}=v,{x,y:k,data:w,reset:S}=await y({x:p,y:m,initialPlacement:a,placement:u,strategy:o,middlewareData:h,rects:d,platform:s,elements:{reference:e,floating:t}});p=x??p,m=k??m,h[b]={...h[b],...w},S&&f<uv&&(f++,typeof S=="object"&&(S.placement&&(u=S.placement),S.rects&&(d=S.rects===!0?await i.getElementRects({reference:e,floating:t,strategy:o}):S.rects),{x:p,y:m}=ap(d,u,c)),g=-1)}return{x:p,y:m,placement:u,strategy:o,middlewareData:h}};var ip=function(e){return e===void 0&&(e={}),{name:"flip",options:e,async fn(t){var r,a;let{placement:o,middlewareData:n,rects:i,initialPlacement:s,platform:c,elements:d}=t,{mainAxis:p=!0,crossAxis:m=!0,fallbackPlacements:u,fallbackStrategy:f="bestFit",fallbackAxisSideDirection:h="none",flipAlignment:g=!0,...v}=gn(e,t);if((r=n.arrow)!=null&&r.alignmentOffset)return{};let b=bo(o),y=Fr(s),x=bo(s)===s,k=await(c.isRTL==null?void 0:c.isRTL(d.floating)),w=u||(x||!g?[un(s)]:ep(s)),S=h!=="none";!u&&S&&w.push(...tp(s,g,h,k));let P=[s,...w],R=await c.detectOverflow(t,v),L=[],A=((a=n.flip)==null?void 0:a.overflows)||[];if(p&&L.push(R[b]),m){let z=Xd(o,i,k);L.push(R[z[0]],R[z[1]])}if(A=[...A,{placement:o,overflows:L}],!L.every(z=>z<=0)){var M,N;let z=(((M=n.flip)==null?void 0:M.index)||0)+1,Z=P[z];if(Z&&(!(m==="alignment"?y!==Fr(Z):!1)||A.every(I=>Fr(I.placement)===y?I.overflows[0]>0:!0)))return{data:{index:z,overflows:A},reset:{placement:Z}};let G=(N=A.filter(j=>j.overflows[0]<=0).sort((j,I)=>j.overflows[1]-I.overflows[1])[0])==null?void 0:N.placement;if(!G)if(f==="bestFit"){var E;G=(E=A.filter(j=>{let I=Fr(j.placement);return!S||I===y||I==="y"}).map(j=>[j.placement,j.overflows.reduce((I,ue)=>I+(ue>0?ue:0),0)]).sort((j,I)=>j[1]-I[1])[0])==null?void 0:E[0]}else f==="initialPlacement"&&(G=s);if(o!==G)return{reset:{placement:G}}}return{}}}};var fv=new Set(["left","top"]);async function mv(e,t){let{placement:r,platform:a,elements:o}=e,n=await(a.isRTL==null?void 0:a.isRTL(o.floating)),i=bo(r),s=vn(r),c=Fr(r)==="y",d=fv.has(i)?-1:1,p=n&&c?-1:1,m=gn(t,e),u,f=0,h;return typeof m=="number"?u=m:(u=m.mainAxis||0,f=m.crossAxis||0,h=m.alignmentAxis),s&&typeof h=="number"&&(f=s==="end"?h*-1:h),c?{x:f*p,y:u*d}:{x:u*d,y:f*p}}var sp=function(e){return e===void 0&&(e=0),{name:"offset",options:e,async fn(t){var r,a;let{x:o,y:n,placement:i,middlewareData:s}=t,c=await mv(t,e);return i===((r=s.offset)==null?void 0:r.placement)&&(a=s.arrow)!=null&&a.alignmentOffset?{}:{x:o+c.x,y:n+c.y,data:{...c,placement:i}}}}},lp=function(e){return e===void 0&&(e={}),{name:"shift",options:e,async fn(t){let{x:r,y:a,placement:o,platform:n}=t,{mainAxis:i=!0,crossAxis:s=!1,limiter:c={fn:b=>{let{x:y,y:x}=b;return{x:y,y:x}}},...d}=gn(e,t),p=await n.detectOverflow(t,d),m=Fr(o),u=kl(m),f=t[u],h=t[m],g=(b,y)=>xi(y+p[b==="y"?"top":"left"],y,y-p[b==="y"?"bottom":"right"]);i&&(f=g(u,f)),s&&(h=g(m,h));let v=c.fn({...t,[u]:f,[m]:h});return{...v,data:{x:v.x-r,y:v.y-a,enabled:{[u]:i,[m]:s}}}}}};function ki(){return typeof window<"u"}function xo(e){return dp(e)?(e.nodeName||"").toLowerCase():"#document"}function Ct(e){var t;return(e==null||(t=e.ownerDocument)==null?void 0:t.defaultView)||window}function Cr(e){var t;return(t=(dp(e)?e.ownerDocument:e.document)||window.document)==null?void 0:t.documentElement}function dp(e){return ki()?e instanceof Node||e instanceof Ct(e).Node:!1}function Ht(e){return ki()?e instanceof Element||e instanceof Ct(e).Element:!1}function Zr(e){return ki()?e instanceof HTMLElement||e instanceof Ct(e).HTMLElement:!1}function cp(e){return!ki()||typeof ShadowRoot>"u"?!1:e instanceof ShadowRoot||e instanceof Ct(e).ShadowRoot}function yn(e){let{overflow:t,overflowX:r,overflowY:a,display:o}=nr(e);return/auto|scroll|overlay|hidden|clip/.test(t+a+r)&&o!=="inline"&&o!=="contents"}function pp(e){return/^(table|td|th)$/.test(xo(e))}var Sl=[":popover-open",":modal"];function bn(e){if(typeof e.matches!="function")return!1;for(let t=0;t<Sl.length;)try{if(e.matches(Sl[t]))return!0;t++}catch{Sl.splice(t,1)}return!1}var hv=/transform|translate|scale|rotate|perspective|filter/,gv=/paint|layout|strict|content/,Ka=e=>!!e&&e!=="none",Nl;function Ci(e){let t=Ht(e)?nr(e):e;return Ka(t.transform)||Ka(t.translate)||Ka(t.scale)||Ka(t.rotate)||Ka(t.perspective)||!Si()&&(Ka(t.backdropFilter)||Ka(t.filter))||hv.test(t.willChange||"")||gv.test(t.contain||"")}function up(e){let t=ma(e);for(;Zr(t)&&!Ja(t);){if(Ci(t))return t;if(bn(t))return null;t=ma(t)}return null}function Si(){return Nl==null&&(Nl=typeof CSS<"u"&&CSS.supports&&CSS.supports("-webkit-backdrop-filter","none")),Nl}function Ja(e){return/^(html|body|#document)$/.test(xo(e))}function nr(e){return Ct(e).getComputedStyle(e)}function Ni(e){return Ht(e)?{scrollLeft:e.scrollLeft,scrollTop:e.scrollTop}:{scrollLeft:e.scrollX,scrollTop:e.scrollY}}function ma(e){if(xo(e)==="html")return e;let t=e.assignedSlot||e.parentNode||cp(e)&&e.host||Cr(e);return cp(t)?t.host:t}function fp(e){let t=ma(e);return Ja(t)?(e.ownerDocument||e).body||Cr(e):Zr(t)&&yn(t)?t:fp(t)}function Ga(e,t,r){var a;t===void 0&&(t=[]),r===void 0&&(r=!0);let o=fp(e),n=o===((a=e.ownerDocument)==null?void 0:a.body)||o===Cr(e),i=Ct(o);if(n){let s=Ri(i);return t.concat(i,i.visualViewport||[],o&&yn(o)?o:[],s&&r?Ga(s):[])}else return t.concat(o,Ga(o,[],r))}function Ri(e){return e.parent&&Object.getPrototypeOf(e.parent)?e.frameElement:null}function gp(e){let t=nr(e),r=parseFloat(t.width)||0,a=parseFloat(t.height)||0,o=Zr(e),n=o?e.offsetWidth:r,i=o?e.offsetHeight:a,s=mn(r)!==n||mn(a)!==i;return s&&(r=n,a=i),{width:r,height:a,$:s}}function Al(e){return Ht(e)?e:e.contextElement}function xn(e){let t=Al(e);if(!Zr(t))return Yr(1);let r=t.getBoundingClientRect(),{width:a,height:o,$:n}=gp(t),i=(n?mn(r.width):r.width)/a,s=(n?mn(r.height):r.height)/o;return{x:i&&Number.isFinite(i)?i:1,y:s&&Number.isFinite(s)?s:1}}var vv=Yr(0);function vp(e){let t=Ct(e);return!Si()||!t.visualViewport?vv:{x:t.visualViewport.offsetLeft,y:t.visualViewport.offsetTop}}function yv(e,t,r){return t===void 0&&(t=!1),!!r&&t&&r===Ct(e)}function wn(e,t,r,a){t===void 0&&(t=!1),r===void 0&&(r=!1);let o=e.getBoundingClientRect(),n=Al(e),i=t&&(!a||Ht(a))?xn(a||e):Yr(1),s=yv(n,r,a)?vp(n):Yr(0),c=(o.left+s.x)/i.x,d=(o.top+s.y)/i.y,p=o.width/i.x,m=o.height/i.y;if(n&&a){let u=Ct(n),f=Ht(a)?Ct(a):a,h=u,g=Ri(h);for(;g&&f!==h;){let v=xn(g),b=g.getBoundingClientRect(),y=nr(g),x=b.left+(g.clientLeft+parseFloat(y.paddingLeft))*v.x,k=b.top+(g.clientTop+parseFloat(y.paddingTop))*v.y;c*=v.x,d*=v.y,p*=v.x,m*=v.y,c+=x,d+=k,h=Ct(g),g=Ri(h)}}return Wa({width:p,height:m,x:c,y:d})}function Ai(e){return e.currentCSSZoom||1}function Pi(e,t){return t===void 0&&(t=e.getBoundingClientRect()),t.left+e.scrollLeft}function yp(e,t){let r=e.getBoundingClientRect(),a=r.left+t.scrollLeft-Pi(e,r),o=r.top+t.scrollTop;return{x:a,y:o}}function bv(e){let{elements:t,rect:r,offsetParent:a,strategy:o}=e,n=o==="fixed",i=Cr(a);if(a===i)return r;let s={scrollLeft:0,scrollTop:0},c=Yr(1),d=0,p=0,m=Zr(a);if((m||!n)&&((xo(a)!=="body"||yn(i))&&(s=Ni(a)),m)){let f=wn(a);c=xn(a),d=f.x+a.clientLeft*c.x,p=f.y+a.clientTop*c.y}let u=!m&&!n?yp(i,s):Yr(0);return!Ht(a)&&t&&(c=Yr(Ai(t.floating))),{width:r.width*c.x,height:r.height*c.y,x:r.x*c.x-s.scrollLeft*(m?c.x:1)+d+u.x,y:r.y*c.y-s.scrollTop*(m?c.y:1)+p+u.y}}function xv(e){return e.getClientRects?Array.from(e.getClientRects()):[]}function wv(e){let t=Ni(e),r=e.ownerDocument.body||e,a=fa(e.scrollWidth,e.clientWidth,r.scrollWidth,r.clientWidth),o=fa(e.scrollHeight,e.clientHeight,r.scrollHeight,r.clientHeight),n=-t.scrollLeft+Pi(e),i=-t.scrollTop;return nr(r).direction==="rtl"&&(n+=fa(e.clientWidth,r.clientWidth)-a),{width:a,height:o,x:n,y:i}}var kv=25;function Cv(e,t,r){r===void 0&&(r="viewport");let a=r==="layoutViewport",o=Ct(e),n=Cr(e),i=o.visualViewport,s=n.clientWidth,c=n.clientHeight,d=0,p=0;if(i){let h=!Si()||t==="fixed";a?h||(d=-i.offsetLeft,p=-i.offsetTop):(s=i.width,c=i.height,h&&(d=i.offsetLeft,p=i.offsetTop))}let m=n.getBoundingClientRect(),u=Pi(n,m),f=o.document.compatMode==="BackCompat"?s-n.clientWidth:n.clientWidth-n.offsetWidth*Ai(n);if(u<=0&&f>0&&f/Ai(n.ownerDocument.body||n)<=kv){let h=nr(n).scrollbarGutter;h&&h!=="auto"&&(s-=f)}return{width:s,height:c,x:d,y:p}}function Sv(e,t){let r=wn(e,!0,t==="fixed"),a=r.top+e.clientTop,o=r.left+e.clientLeft,n=xn(e),i=e.clientWidth*n.x,s=e.clientHeight*n.y,c=o*n.x,d=a*n.y;return{width:i,height:s,x:c,y:d}}function mp(e,t,r){let a;if(t==="viewport"||t==="layoutViewport")a=Cv(e,r,t);else if(t==="document")a=wv(Cr(e));else if(Ht(t))a=Sv(t,r);else{let o=vp(e);a={x:t.x-o.x,y:t.y-o.y,width:t.width,height:t.height}}return Wa(a)}function Nv(e,t){let r=t.get(e);if(r)return r;let a=Ga(e,[],!1).filter(s=>Ht(s)&&!Ja(s)),o=null,n=nr(e).position==="fixed",i=n?ma(e):e;for(;Ht(i)&&!Ja(i);){let s=nr(i),c=Ci(i),d=o?o.position:n?"fixed":"";if(!c&&(d==="fixed"||d==="absolute"&&s.position==="static")?a=a.filter(m=>m!==i):o=s,bn(i)){let m=Ga(i,[],!1);a=a.filter(u=>!m.includes(u));break}i=ma(i)}return t.set(e,a),a}function Rv(e){let{element:t,boundary:r,rootBoundary:a,strategy:o}=e,i=[...r==="clippingAncestors"?bn(t)?[]:Nv(t,this._c):[].concat(r),a],s=mp(t,i[0],o),c=s.top,d=s.right,p=s.bottom,m=s.left;for(let u=1;u<i.length;u++){let f=mp(t,i[u],o);c=fa(f.top,c),d=fn(f.right,d),p=fn(f.bottom,p),m=fa(f.left,m)}return{width:d-m,height:p-c,x:m,y:c}}function Av(e){let{width:t,height:r}=gp(e);return{width:t,height:r}}function Pv(e,t,r,a){let o=Zr(t),n=Cr(t),i=r==="fixed",s=wn(e,!0,i,t),c={scrollLeft:0,scrollTop:0},d=0,p=0;if((o||!i)&&((xo(t)!=="body"||yn(n))&&(c=Ni(t)),o)){let f=wn(t,!0,i,t);d=f.x+t.clientLeft,p=f.y+t.clientTop}o||(d=Pi(n));let m=!o&&!i?yp(n,c):Yr(0),u=Ht(t)?1:Ai(a);return{x:(s.left+c.scrollLeft-d-m.x)/u,y:(s.top+c.scrollTop-p-m.y)/u,width:s.width/u,height:s.height/u}}function Rl(e){return nr(e).position==="static"}function hp(e,t){if(!Zr(e)||nr(e).position==="fixed")return null;if(t)return t(e);let r=e.offsetParent;return Cr(e)===r&&(r=r.ownerDocument.body),r}function bp(e,t){let r=Ct(e);if(bn(e))return r;if(!Zr(e)){let o=ma(e);for(;o&&!Ja(o);){if(Ht(o)&&!Rl(o))return o;o=ma(o)}return r}let a=hp(e,t);for(;a&&pp(a)&&Rl(a);)a=hp(a,t);return a&&Ja(a)&&Rl(a)&&!Ci(a)?r:a||up(e)||r}var Ov=async function(e){let t=this.getOffsetParent||bp,r=this.getDimensions,a=await r(e.floating);return{reference:Pv(e.reference,await t(e.floating),e.strategy,e.floating),floating:{x:0,y:0,width:a.width,height:a.height}}};function Tv(e){return nr(e).direction==="rtl"}var Ev={convertOffsetParentRelativeRectToViewportRelativeRect:bv,getDocumentElement:Cr,getClippingRect:Rv,getOffsetParent:bp,getElementRects:Ov,getClientRects:xv,getDimensions:Av,getScale:xn,isElement:Ht,isRTL:Tv};function xp(e,t){return e.x===t.x&&e.y===t.y&&e.width===t.width&&e.height===t.height}function Mv(e,t,r){let a=null,o,n=Cr(e);function i(){var p;clearTimeout(o),(p=a)==null||p.disconnect(),a=null}function s(p,m){p===void 0&&(p=!1),m===void 0&&(m=1),i();let u=e.getBoundingClientRect(),{left:f,top:h,width:g,height:v}=u;if(p||t(),!g||!v)return;let b=hn(h),y=hn(n.clientWidth-(f+g)),x=hn(n.clientHeight-(h+v)),k=hn(f),S={rootMargin:-b+"px "+-y+"px "+-x+"px "+-k+"px",threshold:xi(0,m,1)||1},P=!0;function R(L){let A=L[0].intersectionRatio;if(!xp(u,e.getBoundingClientRect()))return s();if(A!==m){if(!P)return s();A?s(!1,A):o=setTimeout(()=>{s(!1,1e-7)},1e3)}P=!1}try{a=new IntersectionObserver(R,{...S,root:n.ownerDocument})}catch{a=new IntersectionObserver(R,S)}a.observe(e)}let c=Ct(e),d=()=>s(r);return c.addEventListener("resize",d),s(!0),()=>{c.removeEventListener("resize",d),i()}}function wp(e,t,r,a){a===void 0&&(a={});let{ancestorScroll:o=!0,ancestorResize:n=!0,elementResize:i=typeof ResizeObserver=="function",layoutShift:s=typeof IntersectionObserver=="function",animationFrame:c=!1}=a,d=Al(e),p=o||n?[...d?Ga(d):[],...t?Ga(t):[]]:[];p.forEach(w=>{o&&w.addEventListener("scroll",r),n&&w.addEventListener("resize",r)});let m=d&&s?Mv(d,r,n):null,u=-1,f=null,h=-1,g=-1,v=!1;i&&(f=new ResizeObserver(w=>{let S=!1,P=!1;w.forEach(R=>{let{target:L,contentRect:A}=R;if(L!==t){S=!0,P=!0;return}v&&(v=!1,S=!0);let{width:M,height:N}=A;(M!==h||N!==g)&&(S=!0),h=M,g=N}),S&&(f&&t&&(f.unobserve(t),cancelAnimationFrame(u),u=requestAnimationFrame(()=>{var R;(R=f)==null||R.observe(t)}),v=P),r())}),d&&!c&&f.observe(d),t&&f.observe(t));let b,y=null,x=!1;c&&k();function k(){let w=wn(e);y&&!xp(y,w)&&r(),y=w,x||(b=requestAnimationFrame(k))}return r(),()=>{var w;p.forEach(S=>{o&&S.removeEventListener("scroll",r),n&&S.removeEventListener("resize",r)}),m?.(),(w=f)==null||w.disconnect(),f=null,c&&(x=!0,cancelAnimationFrame(b))}}var kp=sp;var Cp=lp,Sp=ip;var Np=(e,t,r)=>{let a=new Map,o=r??{},n={...Ev,...o.platform,_c:a};return np(e,t,{...o,platform:n})};var ut=require("react");var Rp=Number.NEGATIVE_INFINITY;function Ap(){let e=({timeStamp:t})=>{Rp=t};return addEventListener("compositionend",e,!0),()=>removeEventListener("compositionend",e,!0)}function Oi({nativeEvent:{isComposing:e,timeStamp:t}}){return e||t-Rp<10}function ir(e){return e.key==="Enter"&&!e.shiftKey&&!Oi(e)}function Qe(e,t){e.key!=="Escape"||Oi(e)||(e.preventDefault(),e.stopPropagation(),t())}var St=require("react/jsx-runtime");function Q({icon:e,title:t,text:r,children:a}){return(0,St.jsxs)("div",{className:"at-empty",children:[(0,St.jsx)("span",{className:"at-empty-icon",children:(0,St.jsx)(H,{name:e,size:22})}),(0,St.jsx)("h2",{children:t}),r&&(0,St.jsx)("p",{children:r}),a&&(0,St.jsx)("div",{className:"at-row",children:a})]})}function kn({error:e,onRetry:t}){return(0,St.jsx)(Q,{icon:"circle-alert",title:l("failed"),text:at(e),children:(0,St.jsx)(C,{kind:"outline",onClick:t,children:l("retry")})})}function V({query:e}){return e.error?(0,St.jsx)(kn,{error:e.error,onRetry:e.reload}):(0,St.jsx)("div",{className:"at-empty at-loading",role:"status","aria-label":l("loading"),children:(0,St.jsx)(H,{name:"loader-circle",size:20})})}function ha({error:e}){return(0,St.jsxs)("p",{className:"at-error",role:"alert",children:[(0,St.jsx)(H,{name:"circle-alert"}),at(e)]})}var _e=require("react/jsx-runtime"),Pp=6;function Pl({button:e,children:t}){let r=(0,ut.useId)(),a=(0,ut.useRef)(null),[o,n]=(0,ut.useState)(!1),i=()=>a.current?.hidePopover();return(0,ut.useEffect)(()=>a.current?.addEventListener("beforetoggle",s=>n(s.newState==="open")),[]),(0,ut.useEffect)(()=>{if(!o)return;let s=()=>a.current?.hidePopover();return addEventListener("blur",s),()=>removeEventListener("blur",s)},[o]),(0,ut.useLayoutEffect)(()=>{let[s,c]=[a.current,a.current?.previousElementSibling];if(!o||!s||!c)return;let d=[kp(Pp),Sp(),Cp({padding:Pp,crossAxis:!0})],p=async()=>{let{x:m,y:u}=await Np(c,s,{strategy:"fixed",placement:"bottom-end",middleware:d});Object.assign(s.style,{left:`${m}px`,top:`${u}px`})};return s.querySelector("button:enabled")?.focus(),wp(c,s,p)},[o]),(0,_e.jsxs)(_e.Fragment,{children:[(0,_e.jsx)(C,{...e,popovertarget:r,"aria-expanded":o}),(0,_e.jsx)("div",{ref:a,id:r,className:"at-popover",popover:"auto",onKeyDown:s=>pn(s,["ArrowUp","ArrowDown"])??Qe(s,i),children:o&&t(i)})]})}function sr({label:e,items:t}){let r=(a,{icon:o,label:n,action:i,disabled:s,danger:c})=>(0,_e.jsxs)("button",{type:"button",className:"at-menu-item","data-danger":c,disabled:s,onClick:()=>{a(),i()},children:[(0,_e.jsx)(H,{name:o}),n]},n);return(0,_e.jsx)(Pl,{button:{icon:"ellipsis",label:e},children:a=>t.map(o=>o&&r(a,o))})}function Qt({label:e,className:t,closesOnBackdrop:r,onClose:a,children:o}){let n=(0,ut.useRef)(null);return(0,ut.useLayoutEffect)(()=>{let i=n.current;return i?.showModal(),()=>i?.close()},[]),(0,_e.jsx)("dialog",{ref:n,className:t,"aria-label":e,onKeyDown:i=>Qe(i,a),onMouseDown:({target:i})=>r&&i===n.current&&a(),onClose:({target:i})=>i===n.current&&a(),children:o})}function he({title:e,action:t,danger:r,disabled:a,onSubmit:o,onClose:n,children:i}){let[s,c]=(0,ut.useState)({}),d=(0,ut.useRef)();return(0,ut.useEffect)(()=>()=>d.current?.abort(),[]),(0,_e.jsx)(Qt,{label:e,className:"at-dialog",onClose:n,children:(0,_e.jsxs)("form",{onSubmit:m=>{m.preventDefault(),!s.isBusy&&(c({isBusy:!0}),d.current=new AbortController,o(new FormData(m.currentTarget),d.current.signal).then(u=>u===!1?c({}):n(),u=>c({error:$e(u)})))},children:[(0,_e.jsx)("h2",{children:e}),i,s.error&&(0,_e.jsx)(ha,{error:s.error}),(0,_e.jsxs)("footer",{children:[(0,_e.jsx)(C,{kind:"outline",onClick:n,children:l("cancel")}),(0,_e.jsx)(C,{kind:r?"danger":"primary",type:"submit",disabled:a,"aria-busy":s.isBusy,icon:s.isBusy?"loader-circle":void 0,children:t})]})]})})}function re({label:e,hint:t,...r}){let a=(0,ut.useId)();return(0,_e.jsxs)("div",{className:"at-field",children:[(0,_e.jsx)("label",{htmlFor:a,children:e}),(0,_e.jsx)("input",{id:a,className:"at-input",autoComplete:"off","aria-describedby":t&&`${a}hint`,...r}),t&&(0,_e.jsx)("small",{id:`${a}hint`,children:t})]})}var Ti=Va(require("react"),1),Op=Ti.createContext(!1),Tp=()=>Ti.useContext(Op),N1=Op.Provider;var Cn=Va(require("react"),1),Dv=require("react/jsx-runtime"),Lv=Cn.createContext(void 0),Ep=e=>{let t=Cn.useContext(Lv);if(e)return e;if(!t)throw new Error("No QueryClient set, use QueryClientProvider to set one");return t};var Sn=Va(require("react"),1),Fv=require("react/jsx-runtime");function zv(){let e=!1;return{clearReset:()=>{e=!1},reset:()=>{e=!0},isReset:()=>e}}var Iv=Sn.createContext(zv()),Mp=()=>Sn.useContext(Iv);var zr=class{constructor(){this.listeners=new Set,this.subscribe=this.subscribe.bind(this)}subscribe(e){return this.listeners.add(e),this.onSubscribe(),()=>{this.listeners.delete(e),this.onUnsubscribe()}}hasListeners(){return this.listeners.size>0}onSubscribe(){}onUnsubscribe(){}};var Bv=class extends zr{#e;#t;#r;constructor(){super(),this.#r=e=>{if(typeof window<"u"&&window.addEventListener){let t=()=>e();return window.addEventListener("visibilitychange",t,!1),()=>{window.removeEventListener("visibilitychange",t)}}}}onSubscribe(){this.#t||this.setEventListener(this.#r)}onUnsubscribe(){this.hasListeners()||(this.#t?.(),this.#t=void 0)}setEventListener(e){this.#r=e,this.#t?.(),this.#t=e(t=>{typeof t=="boolean"?this.setFocused(t):this.onFocus()})}setFocused(e){this.#e!==e&&(this.#e=e,this.onFocus())}onFocus(){let e=this.isFocused();this.listeners.forEach(t=>{t(e)})}isFocused(){return typeof this.#e=="boolean"?this.#e:globalThis.document?.visibilityState!=="hidden"}},wo=new Bv;var $v={setTimeout:(e,t)=>setTimeout(e,t),clearTimeout:e=>clearTimeout(e),setInterval:(e,t)=>setInterval(e,t),clearInterval:e=>clearInterval(e)},_v=class{#e=$v;#t=!1;setTimeoutProvider(e){this.#e=e}setTimeout(e,t){return this.#e.setTimeout(e,t)}clearTimeout(e){this.#e.clearTimeout(e)}setInterval(e,t){return this.#e.setInterval(e,t)}clearInterval(e){this.#e.clearInterval(e)}},Ir=new _v;function Dp(e){setTimeout(e,0)}var Tl=typeof window>"u"||"Deno"in globalThis;function Ue(){}function zp(e,t){return typeof e=="function"?e(t):e}function Ei(e){return typeof e=="number"&&e>=0&&e!==1/0}function Mi(e,t){return Math.max(e+(t||0)-Date.now(),0)}function xe(e,t){return typeof e=="function"?e(t):e}function Di(e,t){let{type:r="all",exact:a,fetchStatus:o,predicate:n,queryKey:i,stale:s}=e;if(i){if(a){if(t.queryHash!==Nn(i,t.options))return!1}else if(!ga(t.queryKey,i))return!1}if(r!=="all"){let c=t.isActive();if(r==="active"&&!c||r==="inactive"&&c)return!1}return!(typeof s=="boolean"&&t.isStale()!==s||o&&o!==t.state.fetchStatus||n&&!n(t))}function Li(e,t){let{exact:r,status:a,predicate:o,mutationKey:n}=e;if(n){if(!t.options.mutationKey)return!1;if(r){if(Ya(t.options.mutationKey)!==Ya(n))return!1}else if(!ga(t.options.mutationKey,n))return!1}return!(a&&t.state.status!==a||o&&!o(t))}function Nn(e,t){return(t?.queryKeyHashFn||Ya)(e)}function Ya(e){return JSON.stringify(e,(t,r)=>Ol(r)?Object.keys(r).sort().reduce((a,o)=>(a[o]=r[o],a),{}):r)}function ga(e,t){if(e===t)return!0;if(typeof e!=typeof t)return!1;if(e&&t&&typeof e=="object"&&typeof t=="object"){if(Array.isArray(e)!==Array.isArray(t))return!1;if(Array.isArray(e)&&Array.isArray(t)){if(t.length>e.length)return!1;for(let a=0;a<t.length;a++)if(!ga(e[a],t[a]))return!1;return!0}let r=Object.keys(t);for(let a of r)if(!ga(e[a],t[a]))return!1;return!0}return!1}var Ip=Object.prototype.hasOwnProperty;function El(e,t,r=0){if(e===t)return e;if(r>500)return t;let a=Lp(e)&&Lp(t);if(!a&&!(Ol(e)&&Ol(t)))return t;let o=(a?e:Object.keys(e)).length,n=a?t:Object.keys(t),i=n.length,s=a?new Array(i):{},c=0;for(let d=0;d<i;d++){let p=a?d:n[d],m=e[p],u=t[p];if(m===u){s[p]=m,(a?d<o:Ip.call(e,p))&&c++;continue}if(m===null||u===null||typeof m!="object"||typeof u!="object"){s[p]=u;continue}let f=El(m,u,r+1);s[p]=f,f===m&&c++}return o===i&&c===o?e:s}function Fi(e,t){if(!t||Object.keys(e).length!==Object.keys(t).length)return!1;for(let r of Object.keys(e))if(!Ip.call(t,r)||e[r]!==t[r])return!1;return!0}function Lp(e){return Array.isArray(e)&&e.length===Object.keys(e).length}function Ol(e){if(!Fp(e))return!1;let t=Object.getPrototypeOf(e),r=t?.constructor;if(r===void 0)return!0;if(typeof r!="function")return!1;let a=r.prototype;return!(!Fp(a)||!a.hasOwnProperty("isPrototypeOf")||t!==Object.prototype)}function Fp(e){return Object.prototype.toString.call(e)==="[object Object]"}function Bp(e){return new Promise(t=>{Ir.setTimeout(t,e)})}function Rn(e,t,r){return typeof r.structuralSharing=="function"?r.structuralSharing(e,t):r.structuralSharing!==!1?El(e,t):t}function Ml(e){return e}function Dl(e,t,r,a){let o=a?[t,...e]:[...e,t];return r&&o.length>r?a?o.slice(0,r):o.slice(-r):o}var ko=Symbol();function zi(e,t){return!e.queryFn&&t?.initialPromise?()=>t.initialPromise:!e.queryFn||e.queryFn===ko?()=>Promise.reject(new Error(`Missing queryFn: '${e.queryHash}'`)):e.queryFn}function Ii(e,t){return typeof e=="function"?e(...t):!!e}var An=Symbol();function $p(e,t,r,a){let o=!1,n;return Object.defineProperties(e,{[An]:{value:a},signal:{enumerable:!0,get:()=>(n??=t(),o||(o=!0,n.aborted?r():n.addEventListener("abort",r,{once:!0})),n)}}),e}var qv=()=>Tl,Co=()=>qv();function qp(e){return{onFetch:(t,r)=>{let a=t.options,o=t.fetchOptions?.meta?.fetchMore?.direction,n=t.state.data?.pages||[],i=t.state.data?.pageParams||[],s={pages:[],pageParams:[]},c=0,d=async()=>{let p=!1,m=t,u=g=>{$p(g,()=>t.signal,()=>p=!0,m[An])},f=zi(t.options,t.fetchOptions),h=async(g,v,b)=>{if(p)return Promise.reject(t.signal.reason);if(v==null&&g.pages.length)return Promise.resolve(g);let x=(()=>{let S={client:t.client,queryKey:t.queryKey,pageParam:v,direction:b?"backward":"forward",meta:t.options.meta};return u(S),S})(),k=await f(x),{maxPages:w}=t.options;return{pages:Dl(g.pages,k,w,b),pageParams:Dl(g.pageParams,v,w,b)}};if(o&&n.length){let g=o==="backward",v=g?jv:_p,b={pages:n,pageParams:i};s=await h(b,v(a,b),g)}else{let g=e??n.length;do{let v=c===0?i[0]===void 0?a.initialPageParam:i[0]:_p(a,s);if(c>0&&v==null)break;s=await h(s,v),c++}while(c<g)}return s};t.options.persister?t.fetchFn=()=>t.options.persister?.(d,{client:t.client,queryKey:t.queryKey,meta:t.options.meta,signal:t.signal},r):t.fetchFn=d}}}function _p(e,{pages:t,pageParams:r}){let a=t.length-1;return t.length>0?e.getNextPageParam(t[a],t,r[a],r):void 0}function jv(e,{pages:t,pageParams:r}){return t.length>0?e.getPreviousPageParam?.(t[0],t,r[0],r):void 0}var jp=Dp;function Hv(){let e=[],t=0,r=s=>{s()},a=s=>{s()},o=jp,n=s=>{t?e.push(s):o(()=>{r(s)})},i=()=>{let s=e;e=[],s.length&&o(()=>{a(()=>{s.forEach(c=>{r(c)})})})};return{batch:s=>{let c;t++;try{c=s()}finally{t--,t||i()}return c},batchCalls:s=>(...c)=>{n(()=>{s(...c)})},schedule:n,setNotifyFunction:s=>{r=s},setBatchNotifyFunction:s=>{a=s},setScheduler:s=>{o=s}}}var Pe=Hv();var Bi=class{#e;destroy(){this.clearGcTimeout()}scheduleGc(){this.clearGcTimeout(),Ei(this.gcTime)&&(this.#e=Ir.setTimeout(()=>{this.optionalRemove()},this.gcTime))}updateGcTime(e){this.gcTime=Math.max(this.gcTime||0,e??(Co()?1/0:3e5))}clearGcTimeout(){this.#e!==void 0&&(Ir.clearTimeout(this.#e),this.#e=void 0)}};var Qv=class extends zr{#e=!0;#t;#r;constructor(){super(),this.#r=e=>{if(typeof window<"u"&&window.addEventListener){let t=()=>e(!0),r=()=>e(!1);return window.addEventListener("online",t,!1),window.addEventListener("offline",r,!1),()=>{window.removeEventListener("online",t),window.removeEventListener("offline",r)}}}}onSubscribe(){this.#t||this.setEventListener(this.#r)}onUnsubscribe(){this.hasListeners()||(this.#t?.(),this.#t=void 0)}setEventListener(e){this.#r=e,this.#t?.(),this.#t=e(this.setOnline.bind(this))}setOnline(e){this.#e!==e&&(this.#e=e,this.listeners.forEach(t=>{t(e)}))}isOnline(){return this.#e}},So=new Qv;function Uv(e){return Math.min(1e3*2**e,3e4)}function Ll(e){return(e??"online")==="online"?So.isOnline():!0}var $i=class extends Error{constructor(e){super("CancelledError"),this.revert=e?.revert,this.silent=e?.silent}};function _i(e){let t=!1,r=0,a,o="pending",n,i,s=new Promise((y,x)=>{n=y,i=x});s.catch(Ue);let c=()=>o!=="pending",d=y=>{if(!c()){let x=new $i(y);g(x),e.onCancel?.(x)}},p=()=>{t=!0},m=()=>{t=!1},u=()=>wo.isFocused()&&(e.networkMode==="always"||So.isOnline())&&e.canRun(),f=()=>Ll(e.networkMode)&&e.canRun(),h=y=>{c()||(a?.(),o="resolved",n(y))},g=y=>{c()||(a?.(),o="rejected",i(y))},v=y=>new Promise(x=>{a=k=>{(c()||y())&&x(k)},e.onPause?.()}).then(()=>{a=void 0,c()||e.onContinue?.()}),b=()=>{if(c())return;let y,x=r===0?e.initialPromise:void 0;try{y=x??e.fn()}catch(k){y=Promise.reject(k)}Promise.resolve(y).then(h).catch(k=>{if(c())return;let w=e.retry??(Co()?0:3),S=e.retryDelay??Uv,P=typeof S=="function"?S(r,k):S,R=w===!0||typeof w=="number"&&r<w||typeof w=="function"&&w(r,k);if(t||!R){g(k);return}r++,e.onFail?.(r,k),Bp(P).then(()=>c()||u()?void 0:v(u)).then(()=>{t?g(k):b()})})};return{promise:s,status:()=>o,cancel:d,continue:()=>(a?.(),s),cancelRetry:p,continueRetry:m,canStart:f,start:()=>(f()?b():v(f).then(b),s)}}var Up=class extends Bi{#e;#t;#r;#a;#n;#o;#i;#l;#c;constructor(e){super(),this.#c=!1,this.#l=e.defaultOptions,this.setOptions(e.options),this.observers=[],this.#n=e.client,this.#a=this.#n.getQueryCache(),this.queryKey=e.queryKey,this.queryHash=e.queryHash,this.#t=Qp(this.options),this.state=e.state??this.#t,this.scheduleGc()}get meta(){return this.options.meta}get queryType(){return this.#e}get promise(){return this.#o?.promise}setOptions(e){if(this.options={...this.#l,...e},e?._type&&(this.#e=e._type),this.updateGcTime(this.options.gcTime),this.state&&this.state.data===void 0){let t=Qp(this.options);t.data!==void 0&&(this.setState(Hp(t.data,t.dataUpdatedAt)),this.#t=t)}}optionalRemove(){!this.observers.length&&this.state.fetchStatus==="idle"&&this.#a.remove(this)}setData(e,t){let r=Rn(this.state.data,e,this.options);return this.#s({data:r,type:"success",dataUpdatedAt:t?.updatedAt,manual:t?.manual}),r}setState(e){this.#s({type:"setState",state:e})}cancel(e){let t=this.#o?.promise;return this.#o?.cancel(e),t?t.then(Ue).catch(Ue):Promise.resolve()}destroy(){this.cancel({silent:!0}),super.destroy()}get resetState(){return this.#t}reset(){this.destroy(),this.setState(this.resetState)}isActive(){return this.observers.some(e=>xe(e.options.enabled,this)!==!1)}isDisabled(){return this.getObserversCount()>0?!this.isActive():this.options.queryFn===ko||!this.isFetched()}isFetched(){return this.state.dataUpdateCount+this.state.errorUpdateCount>0}isStatic(){return this.state.data===void 0?!1:this.getObserversCount()>0?this.observers.some(e=>xe(e.options.staleTime,this)==="static"):!1}isStale(){return this.getObserversCount()>0?this.observers.some(e=>e.getCurrentResult().isStale):this.state.data===void 0||this.state.isInvalidated}isStaleByTime(e=0){return this.state.data===void 0?!0:e==="static"?!1:this.state.isInvalidated?!0:!Mi(this.state.dataUpdatedAt,e)}onFocus(){this.observers.find(e=>e.shouldFetchOnWindowFocus())?.refetch({cancelRefetch:!1}),this.#o?.continue()}onOnline(){this.observers.find(e=>e.shouldFetchOnReconnect())?.refetch({cancelRefetch:!1}),this.#o?.continue()}addObserver(e){this.observers.includes(e)||(this.observers.push(e),this.clearGcTimeout(),this.#a.notify({type:"observerAdded",query:this,observer:e}))}removeObserver(e){let t=this.observers.indexOf(e);t!==-1&&(this.observers.splice(t,1),this.observers.length||(this.#o&&(this.#c||this.state.fetchStatus==="paused"&&this.state.status==="pending"?this.#o.cancel({revert:!0}):this.#o.cancelRetry()),this.#d()),this.#a.notify({type:"observerRemoved",query:this,observer:e}))}getObserversCount(){return this.observers.length}invalidate(){this.state.isInvalidated||this.#s({type:"invalidate"})}async fetch(e,t){if(this.state.fetchStatus!=="idle"&&this.#o?.status()!=="rejected"){if(this.state.data!==void 0&&t?.cancelRefetch)this.cancel({silent:!0});else if(this.#o&&this.#i)return this.#o.continueRetry(),this.#i}if(e&&this.setOptions(e),!this.options.queryFn){let d=this.observers.find(p=>p.options.queryFn);d&&this.setOptions(d.options)}let r=new AbortController,a=d=>{Object.defineProperties(d,{[An]:{value:r.signal,enumerable:!0},signal:{enumerable:!0,get:()=>(this.#c=!0,r.signal)}})},o=()=>{let d=zi(this.options,t),m=(()=>{let u={client:this.#n,queryKey:this.queryKey,meta:this.meta};return a(u),u})();return this.#c=!1,this.options.persister?this.options.persister(d,m,this):d(m)},i=(()=>{let d={fetchOptions:t,options:this.options,queryKey:this.queryKey,client:this.#n,state:this.state,fetchFn:o};return a(d),d})();(this.#e==="infinite"?qp(this.options.pages):this.options.behavior)?.onFetch(i,this),this.#r=this.state,(this.state.fetchStatus==="idle"||this.state.fetchMeta!==i.fetchOptions?.meta)&&this.#s({type:"fetch",meta:i.fetchOptions?.meta});let s=this.#o=_i({initialPromise:t?.initialPromise,fn:i.fetchFn,onCancel:d=>{d instanceof $i&&d.revert&&this.setState({...this.#r,fetchStatus:"idle"}),r.abort()},onFail:(d,p)=>{this.#s({type:"failed",failureCount:d,error:p})},onPause:()=>{this.#s({type:"pause"})},onContinue:()=>{this.#s({type:"continue"})},retry:i.options.retry,retryDelay:i.options.retryDelay,networkMode:i.options.networkMode,canRun:()=>!0}),c=(async()=>{try{let d=await s.promise;if(d===void 0)throw new Error(`${this.queryHash} data is undefined`);return this.setData(d),this.#a.config.onSuccess?.(d,this),this.#a.config.onSettled?.(d,this.state.error,this),d}catch(d){if(d instanceof $i){if(d.silent){if(this.#o!==s&&this.#i)return this.#i;throw d}else if(d.revert){if(this.state.data===void 0)throw d;return this.state.data}}throw this.#s({type:"error",error:d}),this.#a.config.onError?.(d,this),this.#a.config.onSettled?.(this.state.data,d,this),d}finally{this.#o===s&&(this.#o=void 0,this.#i=void 0),this.#d()}})();return this.#i=c,s.start(),c}#d(){this.#a.get(this.queryHash)===this&&this.scheduleGc()}#s(e){let t=r=>{switch(e.type){case"failed":return{...r,fetchFailureCount:e.failureCount,fetchFailureReason:e.error};case"pause":return{...r,fetchStatus:"paused"};case"continue":return{...r,fetchStatus:"fetching"};case"fetch":return{...r,...Fl(r.data,this.options),fetchMeta:e.meta??null};case"success":{let a={...r,...Hp(e.data,e.dataUpdatedAt),dataUpdateCount:r.dataUpdateCount+1,...!e.manual&&{fetchStatus:"idle",fetchFailureCount:0,fetchFailureReason:null}};return this.#r=e.manual?a:void 0,a}case"error":{let a=e.error;return{...r,error:a,errorUpdateCount:r.errorUpdateCount+1,errorUpdatedAt:Date.now(),fetchFailureCount:r.fetchFailureCount+1,fetchFailureReason:a,fetchStatus:"idle",status:"error",isInvalidated:!0}}case"invalidate":return{...r,isInvalidated:!0};case"setState":return{...r,...e.state}}};this.state=t(this.state),Pe.batch(()=>{this.observers.slice().forEach(r=>{r.onQueryUpdate()}),this.#a.notify({query:this,type:"updated",action:e})})}};function Fl(e,t){return{fetchFailureCount:0,fetchFailureReason:null,fetchStatus:Ll(t.networkMode)?"fetching":"paused",...e===void 0&&{error:null,status:"pending"}}}function Hp(e,t){return{data:e,dataUpdatedAt:t??Date.now(),error:null,isInvalidated:!1,status:"success"}}function Qp(e){let t=typeof e.initialData=="function"?e.initialData():e.initialData,r=t!==void 0,a=r?typeof e.initialDataUpdatedAt=="function"?e.initialDataUpdatedAt():e.initialDataUpdatedAt:0;return{data:t,dataUpdateCount:0,dataUpdatedAt:r?a??Date.now():0,error:null,errorUpdateCount:0,errorUpdatedAt:0,fetchFailureCount:0,fetchFailureReason:null,fetchMeta:null,isInvalidated:!1,status:r?"success":"pending",fetchStatus:"idle"}}var Il=class extends zr{#e;#t=void 0;#r=void 0;#a=void 0;#n;#o;#i;#l;#c;#d;#s;#u;#p;#m=new Set;constructor(e,t){super(),this.options=t,this.#e=e,this.#o=null,this.bindMethods(),this.setOptions(t)}bindMethods(){this.refetch=this.refetch.bind(this)}onSubscribe(){this.listeners.size===1&&(this.#t.addObserver(this),Vp(this.#t,this.options)?this.#f():this.updateResult(),this.#b())}onUnsubscribe(){this.hasListeners()||this.destroy()}shouldFetchOnReconnect(){return zl(this.#t,this.options,this.options.refetchOnReconnect)}shouldFetchOnWindowFocus(){return zl(this.#t,this.options,this.options.refetchOnWindowFocus)}destroy(){this.listeners=new Set,this.#x(),this.#w(),this.#t.removeObserver(this)}setOptions(e){let t=this.options,r=this.#t;if(this.options=this.#e.defaultQueryOptions(e),this.options.enabled!==void 0&&typeof this.options.enabled!="boolean"&&typeof this.options.enabled!="function"&&typeof xe(this.options.enabled,this.#t)!="boolean")throw new Error("Expected enabled to be a boolean or a callback that returns a boolean");this.#k(),this.#t.setOptions(this.options),t._defaulted&&!Fi(this.options,t)&&this.#e.getQueryCache().notify({type:"observerOptionsUpdated",query:this.#t,observer:this});let a=this.hasListeners();a&&Wp(this.#t,r,this.options,t)&&this.#f(),this.updateResult(),a&&(this.#t!==r||xe(this.options.enabled,this.#t)!==xe(t.enabled,this.#t)||xe(this.options.staleTime,this.#t)!==xe(t.staleTime,this.#t))&&this.#g();let o=this.#v();a&&(this.#t!==r||xe(this.options.enabled,this.#t)!==xe(t.enabled,this.#t)||o!==this.#p)&&this.#y(o)}getOptimisticResult(e){let t=this.#e.getQueryCache().build(this.#e,e),r=this.createResult(t,e);return Fi(this.getCurrentResult(),r)||(this.#a=r,this.#n=e),r}getCurrentResult(){return this.#a}trackResult(e,t){return new Proxy(e,{get:(r,a)=>(this.trackProp(a),t?.(a),Reflect.get(r,a))})}trackProp(e){this.#m.add(e)}getCurrentQuery(){return this.#t}refetch({...e}={}){return this.fetch({...e})}fetchOptimistic(e){let t=this.#e.defaultQueryOptions(e),r=this.#e.getQueryCache().build(this.#e,t),a=()=>{},o,n=new Promise(i=>{o=i,a=this.#e.getQueryCache().subscribe(s=>{s.type==="updated"&&s.query.queryHash===r.queryHash&&r.state.data!==void 0&&(a(),i(this.createResult(r,t)))})});return Promise.race([r.fetch(t).then(()=>{let i=this.createResult(r,t);return o?.(i),i}).finally(()=>{a()}),n])}fetch(e){return this.#f({...e,cancelRefetch:e.cancelRefetch??!0}).then(()=>(this.updateResult(),this.#a))}#f(e){this.#k();let t=this.#t.fetch(this.options,e);return e?.throwOnError||(t=t.catch(Ue)),t}#h(e){return!Co()&&xe(this.options.enabled,this.#t)!==!1&&Ei(e)}#g(){this.#x();let e=xe(this.options.staleTime,this.#t);if(this.#a.isStale||!this.#h(e))return;let t=Mi(this.#a.dataUpdatedAt,e)+1;this.#s=Ir.setTimeout(()=>{this.#a.isStale||this.updateResult()},t)}#v(){return xe(this.options.refetchInterval,this.#t)??!1}#y(e){this.#w(),this.#p=e,!(this.#p===0||!this.#h(this.#p))&&(this.#u=Ir.setInterval(()=>{(this.options.refetchIntervalInBackground||wo.isFocused())&&this.#f()},this.#p))}#b(){this.#g(),this.#y(this.#v())}#x(){this.#s!==void 0&&(Ir.clearTimeout(this.#s),this.#s=void 0)}#w(){this.#u!==void 0&&(Ir.clearInterval(this.#u),this.#u=void 0)}createResult(e,t){let r=this.#t,a=this.options,o=this.#a,n=this.#n,i=e!==r?e.state:this.#r,{state:s}=e,c={...s},d=!1,p;if(t._optimisticResults){let k=this.hasListeners(),w=!k&&Vp(e,t),S=k&&Wp(e,r,t,a);(w||S)&&(c={...c,...Fl(s.data,e.options)}),t._optimisticResults==="isRestoring"&&(c.fetchStatus="idle")}let{error:m,errorUpdatedAt:u,status:f}=c;p=c.data;let h=!1;if(t.placeholderData!==void 0&&p===void 0&&f==="pending"){let k,w=o?.isPlaceholderData&&t.placeholderData===n?.placeholderData;w?(k=o.data,h=!0):k=typeof t.placeholderData=="function"?t.placeholderData(this.#d?.state.data,this.#d):t.placeholderData,(w||k!==void 0)&&(f="success",p=Rn(t.select&&!h?this.#l:o?.data,k,t),d=!0)}if(t.select&&p!==void 0&&!h)if(p===this.#l&&t.select===this.#i)p=this.#c;else try{this.#i=t.select,this.#l=p,p=t.select(p),p=Rn(o?.data,p,t),this.#c=p,this.#o=null}catch(k){this.#o=k}else p===void 0&&(this.#l=void 0,this.#o=null);this.#o&&(m=this.#o,p=this.#c,u=o?.error===m?o.errorUpdatedAt:Date.now(),f="error",d=!1);let g=c.fetchStatus==="fetching",v=f==="pending",b=f==="error",y=v&&g,x=p!==void 0;return{status:f,fetchStatus:c.fetchStatus,isPending:v,isSuccess:f==="success",isError:b,isInitialLoading:y,isLoading:y,data:p,dataUpdatedAt:c.dataUpdatedAt,error:m,errorUpdatedAt:u,failureCount:c.fetchFailureCount,failureReason:c.fetchFailureReason,errorUpdateCount:c.errorUpdateCount,isFetched:e.isFetched(),isFetchedAfterMount:c.dataUpdateCount>i.dataUpdateCount||c.errorUpdateCount>i.errorUpdateCount,isFetching:g,isRefetching:g&&!v,isLoadingError:b&&!x,isPaused:c.fetchStatus==="paused",isPlaceholderData:d,isRefetchError:b&&x,isStale:Bl(e,t),refetch:this.refetch,isEnabled:xe(t.enabled,e)!==!1}}updateResult(){let e=this.#a,t=this.createResult(this.#t,this.options);if(this.#n=this.options,this.#t.state.data!==void 0&&(this.#d=this.#t),Fi(t,e))return;this.#a=t;let a=(()=>{if(!e)return!0;let{notifyOnChangeProps:o}=this.options,n=typeof o=="function"?o():o;if(n==="all"||!n&&!this.#m.size||this.options.throwOnError&&this.#a.error!==e.error)return!0;for(let i of n??this.#m)if(this.#a[i]!==e[i])return!0;return!1})();Pe.batch(()=>{a&&this.listeners.forEach(o=>{o(this.#a)}),this.#e.getQueryCache().notify({query:this.#t,type:"observerResultsUpdated"})})}#k(){let e=this.#e.getQueryCache().build(this.#e,this.options);if(e===this.#t)return;let t=this.#t;this.#t=e,this.#r=e.state,this.hasListeners()&&(t?.removeObserver(this),e.addObserver(this))}onQueryUpdate(){this.updateResult(),this.hasListeners()&&this.#b()}};function Vv(e,t){return xe(t.enabled,e)!==!1&&e.state.data===void 0&&!(e.state.status==="error"&&xe(t.retryOnMount,e)===!1)}function Vp(e,t){return Vv(e,t)||e.state.data!==void 0&&zl(e,t,t.refetchOnMount)}function zl(e,t,r){if(xe(t.enabled,e)!==!1&&xe(t.staleTime,e)!=="static"){let a=xe(r,e);return a==="always"||a!==!1&&Bl(e,t)}return!1}function Wp(e,t,r,a){return(e!==t||xe(a.enabled,e)===!1)&&(!r.suspense||e.state.status!=="error")&&Bl(e,r)}function Bl(e,t){return xe(t.enabled,e)!==!1&&e.isStaleByTime(xe(t.staleTime,e))}var Kp=class extends Bi{#e;#t;#r;#a;constructor(e){super(),this.#e=e.client,this.mutationId=e.mutationId,this.#r=e.mutationCache,this.#t=[],this.state=e.state||Wv(),this.setOptions(e.options),this.scheduleGc()}setOptions(e){this.options=e,this.updateGcTime(this.options.gcTime)}get meta(){return this.options.meta}addObserver(e){this.#t.includes(e)||(this.#t.push(e),this.clearGcTimeout(),this.#r.notify({type:"observerAdded",mutation:this,observer:e}))}removeObserver(e){this.#t=this.#t.filter(t=>t!==e),this.#r.has(this)&&this.scheduleGc(),this.#r.notify({type:"observerRemoved",mutation:this,observer:e})}optionalRemove(){this.#t.length||(this.state.status==="pending"?this.scheduleGc():this.#r.remove(this))}continue(){return this.#a?.continue()??(this.state.status==="pending"?this.execute(this.state.variables):Promise.resolve())}async execute(e){let t=()=>{this.#n({type:"continue"})},r={client:this.#e,meta:this.options.meta,mutationKey:this.options.mutationKey},a=this.#a=_i({fn:()=>this.options.mutationFn?this.options.mutationFn(e,r):Promise.reject(new Error("No mutationFn found")),onFail:(i,s)=>{this.#n({type:"failed",failureCount:i,error:s})},onPause:()=>{this.#n({type:"pause"})},onContinue:t,retry:this.options.retry??0,retryDelay:this.options.retryDelay,networkMode:this.options.networkMode,canRun:()=>this.#r.canRun(this)}),o=this.state.status==="pending",n=!a.canStart();try{if(o)t();else{this.#n({type:"pending",variables:e,isPaused:n}),this.#r.config.onMutate&&await this.#r.config.onMutate(e,this,r);let s=await this.options.onMutate?.(e,r);s!==this.state.context&&this.#n({type:"pending",context:s,variables:e,isPaused:n})}this.state.isPaused&&a.canStart()&&t();let i=await a.start();return await this.#r.config.onSuccess?.(i,e,this.state.context,this,r),await this.options.onSuccess?.(i,e,this.state.context,r),await this.#r.config.onSettled?.(i,null,this.state.variables,this.state.context,this,r),await this.options.onSettled?.(i,null,e,this.state.context,r),this.#n({type:"success",data:i}),i}catch(i){try{await this.#r.config.onError?.(i,e,this.state.context,this,r)}catch(s){Promise.reject(s)}try{await this.options.onError?.(i,e,this.state.context,r)}catch(s){Promise.reject(s)}try{await this.#r.config.onSettled?.(void 0,i,this.state.variables,this.state.context,this,r)}catch(s){Promise.reject(s)}try{await this.options.onSettled?.(void 0,i,e,this.state.context,r)}catch(s){Promise.reject(s)}throw this.#n({type:"error",error:i}),i}finally{this.#a===a&&(this.#a=void 0),this.#r.runNext(this)}}#n(e){let t=r=>{switch(e.type){case"failed":return{...r,failureCount:e.failureCount,failureReason:e.error};case"pause":return{...r,isPaused:!0};case"continue":return{...r,isPaused:!1};case"pending":return{...r,context:e.context,data:void 0,failureCount:0,failureReason:null,error:null,isPaused:e.isPaused,status:"pending",variables:e.variables,submittedAt:Date.now()};case"success":return{...r,data:e.data,failureCount:0,failureReason:null,error:null,status:"success",isPaused:!1};case"error":return{...r,data:void 0,error:e.error,failureCount:r.failureCount+1,failureReason:e.error,isPaused:!1,status:"error"}}};this.state=t(this.state),Pe.batch(()=>{this.#t.forEach(r=>{r.onMutationUpdate(e)}),this.#r.notify({mutation:this,type:"updated",action:e})})}};function Wv(){return{context:void 0,data:void 0,error:null,failureCount:0,failureReason:null,isPaused:!1,status:"idle",variables:void 0,submittedAt:0}}var Gp=class extends zr{#e;#t;#r;constructor(e={}){super(),this.config=e,this.#e=new Set,this.#t=new Map,this.#r=0}build(e,t,r){let a=new Kp({client:e,mutationCache:this,mutationId:++this.#r,options:e.defaultMutationOptions(t),state:r});return this.add(a),a}add(e){this.#e.add(e);let t=qi(e);if(typeof t=="string"){let r=this.#t.get(t);r?r.push(e):this.#t.set(t,[e])}this.notify({type:"added",mutation:e})}remove(e){if(this.#e.delete(e)){e.destroy();let t=qi(e);if(typeof t=="string"){let r=this.#t.get(t);if(r)if(r.length>1){let a=r.indexOf(e);a!==-1&&r.splice(a,1)}else r[0]===e&&this.#t.delete(t)}}this.notify({type:"removed",mutation:e})}has(e){return this.#e.has(e)}canRun(e){let t=qi(e);if(typeof t=="string"){let r=this.#t.get(t)?.find(a=>a.state.status==="pending");return!r||r===e}else return!0}runNext(e){let t=qi(e);return typeof t=="string"?this.#t.get(t)?.find(r=>r!==e&&r.state.isPaused)?.continue()??Promise.resolve():Promise.resolve()}clear(){Pe.batch(()=>{let e=this.getAll();this.#e.clear(),this.#t.clear(),e.forEach(t=>t.destroy()),e.forEach(t=>{this.notify({type:"removed",mutation:t})})})}getAll(){return Array.from(this.#e)}find(e){let t={exact:!0,...e};return this.getAll().find(r=>Li(t,r))}findAll(e={}){return this.getAll().filter(t=>Li(e,t))}notify(e){Pe.batch(()=>{this.listeners.forEach(t=>{t(e)})})}resumePausedMutations(){let e=this.getAll().filter(t=>t.state.isPaused);return Pe.batch(()=>Promise.all(e.map(t=>t.continue().catch(Ue))))}};function qi(e){return e.options.scope?.id}var Jp=class extends zr{#e;constructor(e={}){super(),this.config=e,this.#e=new Map}build(e,t,r){let a=t.queryKey,o=t.queryHash??Nn(a,t),n=this.get(o);return n||(n=new Up({client:e,queryKey:a,queryHash:o,options:e.defaultQueryOptions(t),state:r,defaultOptions:e.getQueryDefaults(a)}),this.add(n)),n}add(e){this.#e.has(e.queryHash)||(this.#e.set(e.queryHash,e),this.notify({type:"added",query:e}))}remove(e){this.#e.get(e.queryHash)===e&&(e.destroy(),this.#e.delete(e.queryHash),this.notify({type:"removed",query:e}))}clear(){Pe.batch(()=>{this.getAll().forEach(e=>{this.remove(e)})})}get(e){return this.#e.get(e)}getAll(){return[...this.#e.values()]}find(e){let t={exact:!0,...e};return this.getAll().find(r=>Di(t,r))}findAll(e={}){let t=this.getAll();return Object.keys(e).length>0?t.filter(r=>Di(e,r)):t}notify(e){Pe.batch(()=>{this.listeners.forEach(t=>{t(e)})})}onFocus(){Pe.batch(()=>{this.getAll().forEach(e=>{e.onFocus()})})}onOnline(){Pe.batch(()=>{this.getAll().forEach(e=>{e.onOnline()})})}};var $l=class{#e;#t;#r;#a;#n;#o;#i;#l;constructor(e={}){this.#e=e.queryCache||new Jp,this.#t=e.mutationCache||new Gp,this.#r=e.defaultOptions||{},this.#a=new Map,this.#n=new Map,this.#o=0}mount(){this.#o++,this.#o===1&&(this.#i=wo.subscribe(async e=>{e&&(await this.resumePausedMutations(),this.#e.onFocus())}),this.#l=So.subscribe(async e=>{e&&(await this.resumePausedMutations(),this.#e.onOnline())}))}unmount(){this.#o--,this.#o===0&&(this.#i?.(),this.#i=void 0,this.#l?.(),this.#l=void 0)}isFetching(e){return this.#e.findAll({...e,fetchStatus:"fetching"}).length}isMutating(e){return this.#t.findAll({...e,status:"pending"}).length}getQueryData(e){let t=this.defaultQueryOptions({queryKey:e});return this.#e.get(t.queryHash)?.state.data}ensureQueryData(e){let t=this.defaultQueryOptions(e),r=this.#e.build(this,t),a=r.state.data;return a===void 0?this.fetchQuery(e):(e.revalidateIfStale&&r.isStaleByTime(xe(t.staleTime,r))&&this.prefetchQuery(t),Promise.resolve(a))}getQueriesData(e){return this.#e.findAll(e).map(({queryKey:t,state:r})=>[t,r.data])}setQueryData(e,t,r){let a=this.defaultQueryOptions({queryKey:e}),o=this.#e.get(a.queryHash)?.state.data,n=zp(t,o);if(n!==void 0)return this.#e.build(this,a).setData(n,{...r,manual:!0})}setQueriesData(e,t,r){return Pe.batch(()=>this.#e.findAll(e).map(({queryKey:a})=>[a,this.setQueryData(a,t,r)]))}getQueryState(e){let t=this.defaultQueryOptions({queryKey:e});return this.#e.get(t.queryHash)?.state}removeQueries(e){let t=this.#e;Pe.batch(()=>{t.findAll(e).forEach(r=>{t.remove(r)})})}resetQueries(e,t){let r=this.#e;return Pe.batch(()=>{let a=r.findAll(e),o=new Set(a);return a.forEach(n=>{n.reset()}),this.refetchQueries({type:"active",predicate:n=>o.has(n)},t)})}cancelQueries(e,t={}){let r={revert:!0,...t},a=Pe.batch(()=>this.#e.findAll(e).map(o=>o.cancel(r)));return Promise.all(a).then(Ue).catch(Ue)}invalidateQueries(e,t={}){return Pe.batch(()=>(this.#e.findAll(e).forEach(r=>{r.invalidate()}),e?.refetchType==="none"?Promise.resolve():this.refetchQueries({...e,type:e?.refetchType??e?.type??"active"},t)))}refetchQueries(e,t={}){let r={...t,cancelRefetch:t.cancelRefetch??!0},a=Pe.batch(()=>this.#e.findAll(e).filter(o=>!o.isDisabled()&&!o.isStatic()).map(o=>{let n=o.fetch(void 0,r),i=o.state.fetchStatus==="paused";return(!r.throwOnError||i)&&(n=n.catch(Ue)),i?Promise.resolve():n}));return Promise.all(a).then(Ue)}async query(e){let t=this.defaultQueryOptions(e);t.retry===void 0&&(t.retry=!1);let r=this.#e.build(this,t),a=r.isStaleByTime(xe(t.staleTime,r))?await r.fetch(t):r.state.data,o=t.select;return o?o(a):a}fetchQuery(e){let t=this.defaultQueryOptions(e);t.retry===void 0&&(t.retry=!1);let r=this.#e.build(this,t);return r.isStaleByTime(xe(t.staleTime,r))?r.fetch(t):Promise.resolve(r.state.data)}prefetchQuery(e){return this.fetchQuery(e).then(Ue).catch(Ue)}infiniteQuery(e){return e._type="infinite",this.query(e)}fetchInfiniteQuery(e){return e._type="infinite",this.fetchQuery(e)}prefetchInfiniteQuery(e){return this.fetchInfiniteQuery(e).then(Ue).catch(Ue)}ensureInfiniteQueryData(e){return e._type="infinite",this.ensureQueryData(e)}resumePausedMutations(){return So.isOnline()?this.#t.resumePausedMutations():Promise.resolve()}getQueryCache(){return this.#e}getMutationCache(){return this.#t}getDefaultOptions(){return this.#r}setDefaultOptions(e){this.#r=e}setQueryDefaults(e,t){this.#a.set(Ya(e),{queryKey:e,defaultOptions:t})}getQueryDefaults(e){let t=[...this.#a.values()],r={};return t.forEach(a=>{ga(e,a.queryKey)&&Object.assign(r,a.defaultOptions)}),r}setMutationDefaults(e,t){this.#n.set(Ya(e),{mutationKey:e,defaultOptions:t})}getMutationDefaults(e){let t=[...this.#n.values()],r={};return t.forEach(a=>{ga(e,a.mutationKey)&&Object.assign(r,a.defaultOptions)}),r}defaultQueryOptions(e){if(e._defaulted)return e;let t={...this.#r.queries,...this.getQueryDefaults(e.queryKey),...e,_defaulted:!0};return t.queryHash||(t.queryHash=Nn(t.queryKey,t)),t.refetchOnReconnect===void 0&&(t.refetchOnReconnect=t.networkMode!=="always"),t.throwOnError===void 0&&(t.throwOnError=!!t.suspense),!t.networkMode&&t.persister&&(t.networkMode="offlineFirst"),t.queryFn===ko&&(t.enabled=!1),t}defaultMutationOptions(e){return e?._defaulted?e:{...this.#r.mutations,...e?.mutationKey&&this.getMutationDefaults(e.mutationKey),...e,_defaulted:!0}}clear(){this.#e.clear(),this.#t.clear()}};var Yp=Va(require("react"),1),Zp=(e,t,r)=>{let a=r?.state.status==="error"&&typeof e.throwOnError=="function"?Ii(e.throwOnError,[r.state.error,r]):e.throwOnError;(e.suspense||a)&&(t.isReset()||(e.retryOnMount=!1))},Xp=e=>{Yp.useEffect(()=>{e.clearReset()},[e])},eu=({result:e,errorResetBoundary:t,throwOnError:r,query:a,suspense:o})=>e.isError&&!t.isReset()&&!e.isFetching&&a&&(o&&e.data===void 0||Ii(r,[e.error,a]));var tu=e=>{if(e.suspense){let r=o=>o==="static"?o:Math.max(o??1e3,1e3),a=e.staleTime;e.staleTime=typeof a=="function"?(...o)=>r(a(...o)):r(a),typeof e.gcTime=="number"&&(e.gcTime=Math.max(e.gcTime,1e3))}},ru=(e,t)=>e?.suspense&&t.isPending,au=(e,t,r)=>t.fetchOptimistic(e).catch(()=>{r.clearReset()});var va=Va(require("react"),1);function ou(e,t,r){let a=Tp(),o=Mp(),n=Ep(r),i=n.defaultQueryOptions(e),s=n.getQueryCache().get(i.queryHash),c=e.subscribed!==!1;i._optimisticResults=a?"isRestoring":c?"optimistic":void 0,tu(i),Zp(i,o,s),Xp(o);let[d]=va.useState(()=>new t(n,i)),p=d.getOptimisticResult(i);va.useEffect(()=>{d.setOptions(i)},[i,d]);let m=!a&&c;if(va.useSyncExternalStore(va.useCallback(u=>{let f=m?d.subscribe(Pe.batchCalls(u)):Ue;return d.updateResult(),f},[d,m]),()=>d.getCurrentResult(),()=>d.getCurrentResult()),ru(i,p))throw au(i,d,o);if(eu({result:p,errorResetBoundary:o,throwOnError:i.throwOnError,query:s,suspense:i.suspense}))throw p.error;return i.notifyOnChangeProps?p:d.trackResult(p)}function _l(e,t){return ou(e,Il,t)}var pu=require("react");var Ut=require("react");var jl=`dsh-atelier:events:${Lr}`,su=`${jl}:windows`,Kv=2e3,Gv=4,Jv=500,On=new Set,Hi=new Map,Pn,lu=(e="")=>Hi.get(e);function ql(e){e.type==="connected"&&Hi.clear();let t=e.type==="connected"?e.turns:e.type==="turn"?[e.turn]:[];for(let r of t)Hi.set(r.conversation,r);for(let r of[...On])r(e)}async function nu(){let{held:e=[]}=await navigator.locks?.query()??{};return e.filter(({name:t})=>t===su).length>=Gv}function cu(){let e=Promise.withResolvers();return navigator.locks?.request(su,{mode:"shared"},()=>e.promise),e.resolve}async function iu(e,t){for(;!e.aborted;){let r=await nu(),a=new EventSource(`${Lr}__events${r?"?poll":""}`),o=Promise.withResolvers(),n=setInterval(async()=>await nu()!==r&&o.resolve(null),Jv);a.onmessage=({data:i})=>t(JSON.parse(i)),a.onerror=()=>a.readyState===EventSource.CLOSED&&setTimeout(o.resolve,Kv),e.addEventListener("abort",o.resolve),e.aborted||await o.promise,clearInterval(n),a.close()}}function Yv(e){if(!navigator.locks)return void iu(e,ql);let[t,r]=[new BroadcastChannel(jl),Math.random()],a=i=>t.postMessage(i),o=!1;t.onmessage=({data:i})=>{"event"in i&&(i.to??r)===r&&ql(i.event),"joined"in i&&o&&a({to:i.joined,event:{type:"connected",turns:[...Hi.values()]}})},e.addEventListener("abort",()=>t.close()),a({joined:r});let n=()=>iu(e,i=>{o=!0,a({event:i}),ql(i)});navigator.locks.request(jl,{signal:e},n).catch(()=>{})}function ji(){On.size===0||document.hidden?(Pn?.abort(),Pn=void 0):Pn||(Pn=new AbortController,Yv(Pn.signal))}function du(e){return On.add(e),document.addEventListener("visibilitychange",ji),ji(),()=>{On.delete(e),On.size===0&&document.removeEventListener("visibilitychange",ji),queueMicrotask(ji)}}var Ql=require("react/jsx-runtime");function lr(e){let t=(0,Ut.useRef)(e);return t.current=e,t}function ot(e){let t=lr(e);(0,Ut.useEffect)(()=>du(r=>t.current(r)),[t])}function Xr(e){let[t,r]=(0,Ut.useState)({width:0,height:0});return(0,Ut.useLayoutEffect)(()=>{let a=new ResizeObserver(([o])=>o&&r({width:o.contentRect.width,height:o.contentRect.height}));return e.current&&a.observe(e.current),()=>a.disconnect()},[e]),t}function Hl(e){let[t,r]=(0,Ut.useState)(!1);return(0,Ut.useEffect)(()=>{let a=new IntersectionObserver(o=>r(o.at(-1)?.isIntersecting??!1));return e.current&&a.observe(e.current),()=>a.disconnect()},[e]),t}function Xe(e,t){let[r,a]=(0,Ut.useState)(t),o=r<e.length&&(0,Ql.jsx)(Zv,{onNear:()=>a(r+Math.max(t,r>>1))},r);return[e.slice(0,r),o]}function Zv({onNear:e}){let t=(0,Ut.useRef)(null),[r,a]=[Hl(t),lr(e)];return(0,Ut.useEffect)(()=>{r&&a.current()},[r,a]),(0,Ql.jsx)("div",{ref:t,className:"at-marker"})}var Xv=200,Ui=new $l({defaultOptions:{queries:{networkMode:"always",retry:!1,gcTime:0}}});function ey(e,{queryKey:t}){let[r,a]=t;return r.startsWith("preset_")?!1:e.type==="connected"?!0:r.startsWith("palate_")?e.type==="palate":r!=="config"&&e.type==="changed"&&(a.slug??e.slug)===e.slug}var Qi=new Set,Ul=!1;function ty(){for(let e of Qi)e.state.fetchStatus==="idle"&&(Qi.delete(e),Ui.invalidateQueries({queryKey:e.queryKey,exact:!0}));Ul=!1,uu()}function uu(){Ul||Qi.size===0||(Ul=!0,setTimeout(ty,Xv))}function fu(e){Ui.invalidateQueries({queryKey:[e]})}function ry(e){for(let t of Ui.getQueryCache().getAll())ey(e,t)&&Qi.add(t);uu()}function ae(e,t,r={}){let a=[e,t,r.session,r.shelf,X.get()],o=()=>W(e,t,r),{data:n,error:i,isPlaceholderData:s,isFetching:c,refetch:d}=_l({queryKey:a,queryFn:o,placeholderData:Ml},Ui);ot(ry);let p=n,m=(0,pu.useCallback)(()=>{d()},[d]);return{data:s?void 0:p,previous:p,error:i?$e(i):void 0,isLoading:c,reload:m}}var Mt=require("react");var Sr=require("react/jsx-runtime");function mu({message:e,choose:t}){return(0,Sr.jsx)(Qt,{label:l("overlap"),className:"at-dialog",onClose:()=>t(),children:(0,Sr.jsxs)("form",{children:[(0,Sr.jsx)("h2",{children:l("overlap")}),(0,Sr.jsx)("p",{children:e}),(0,Sr.jsx)("p",{className:"at-muted",children:l("overlap.text")}),(0,Sr.jsxs)("footer",{children:[(0,Sr.jsx)(C,{kind:"outline",onClick:()=>t(),children:l("cancel")}),(0,Sr.jsx)(C,{kind:"outline",onClick:()=>t("discard"),children:l("overlap.discard")}),(0,Sr.jsx)(C,{kind:"primary",onClick:()=>t("keep"),children:l("overlap.keep")})]})]})})}var hu=require("react");function F(e){return(0,hu.useSyncExternalStore)(e.subscribe,e.get)}var cr=require("react/jsx-runtime"),ay=9e3,oy=400,gu=(0,Mt.createContext)(void 0),D=()=>(0,Mt.useContext)(gu);function ny(e,t){let r=o=>o().catch(n=>{e({text:at($e(n)),isError:!0})});async function a(o,n,i){try{return(await B(o,"revert",{...n,overlap:i})).step}catch(s){let{code:c,message:d}=$e(s);if(c!=="CHANGED"||i)throw s;let p=await new Promise(m=>t({message:d,choose:m}));return t(void 0),p&&a(o,n,p)}}return{say:e,attempt:r,revert:a,attemptLong(o,n){let i=new AbortController,s={text:o,isBusy:!0,actions:[{label:l("cancel"),run:()=>i.abort()}]},c=setTimeout(e,oy,s),d=()=>{clearTimeout(c),e(p=>p===s?void 0:p)};return r(()=>n(i.signal).catch(p=>i.signal.aborted?void 0:Promise.reject(p))).finally(d)},undoable(o,n,i,s=[]){let c=i?[{label:l("undo"),run:()=>a(o,i)}]:[];e({text:n,actions:[...s,...c]})}}}var Dt=(0,Mt.forwardRef)(({className:e,children:t,...r},a)=>{let o=F(X),[n,i]=(0,Mt.useState)(),[s,c]=(0,Mt.useState)(!1),[d,p]=(0,Mt.useState)(),m=(0,Mt.useMemo)(()=>ny(i,p),[]);(0,Mt.useEffect)(()=>{if(!n||n.isError||n.isBusy||s)return;let h=setTimeout(i,ay);return()=>clearTimeout(h)},[n,s]);let u=()=>{i(void 0),c(!1)},f=h=>{u(),m.attempt(async()=>h())};return(0,cr.jsxs)("div",{...r,ref:a,className:`at-root ${e}`,lang:o,children:[(0,cr.jsx)(gu.Provider,{value:m,children:t},o),d&&(0,cr.jsx)(mu,{...d}),(0,cr.jsx)("div",{className:"at-toasts",role:"status",onPointerEnter:()=>c(!0),onPointerLeave:()=>c(!1),onFocus:()=>c(!0),onBlur:()=>c(!1),children:n&&(0,cr.jsxs)("div",{className:"at-toast","data-error":n.isError,children:[n.isError&&(0,cr.jsx)(H,{name:"circle-alert"}),n.isBusy&&(0,cr.jsx)(H,{name:"loader-circle"}),(0,cr.jsx)("span",{children:n.text}),n.actions?.map(({label:h,run:g})=>(0,cr.jsx)(C,{kind:"outline",onClick:()=>f(g),children:h},h)),(0,cr.jsx)(C,{icon:"x",label:l("dismiss"),onClick:u})]})})]})});var vu=new Map;function yu(e){let t=JSON.stringify([X.get(),e]),r=vu.get(t)??new Intl.DateTimeFormat(X.get(),e);return vu.set(t,r),r}function nt(e){let[t,r]=[new Date(e),new Date];if(Number.isNaN(t.getTime()))return"";if(t.toDateString()===r.toDateString())return l("today",{time:yu({timeStyle:"short"}).format(t)});let a=t.getFullYear()===r.getFullYear();return yu(a?{month:"short",day:"numeric",hour:"numeric",minute:"2-digit"}:{dateStyle:"medium"}).format(t)}function dr(e){return e<1024?`${e} B`:e<1<<20?`${Math.round(e/1024)} KB`:`${(e/(1<<20)).toFixed(1)} MB`}function it(e){return e.slice(e.lastIndexOf("/")+1)||e}function ea(e){return(e.normalize("NFKD").replace(/\p{M}/gu,"").toLowerCase().match(/[a-z0-9]+/g)??[]).join("-").slice(0,60)}var st=require("react/jsx-runtime"),iy=200,Nr=e=>e.toLocaleString(X.get()),No=e=>e===0?"0":`${e>0?"+":"−"}${Nr(Math.abs(e))}`,ta=e=>e?.replace("@deepseek-ai/","")??l("owner.unknown");function Nt(e){let t=`term.${e}`;return jt(t)?l(t):e??""}function Lt({word:e}){return(0,st.jsx)("span",{className:"at-badge","data-word":e,children:Nt(e)})}var ya=(e,...t)=>e===""||t.some(r=>r?.toLowerCase().includes(e.toLowerCase()));function Vi({text:e,search:t}){if(t==="")return e;let r=new RegExp(t.replace(/[\\^$.*+?()[\]{}|]/g,"\\$&"),"gi"),a=[],o=0;for(let{index:n,0:i}of e.matchAll(r)){if(a.length>2*iy)break;a.push(e.slice(o,n),(0,st.jsx)("mark",{children:i},n)),o=n+i.length}return[...a,e.slice(o)]}function Wi({source:e,sourceInferred:t}){return t?l("owner.inferred",{name:ta(e)}):ta(e)}function Br(e){return JSON.stringify(e,(t,r)=>typeof r?.__jsExpr=="string"?`!!js ${r.__jsExpr}`:r,2)??""}function ra({title:e,text:t}){return t&&(0,st.jsxs)("section",{children:[(0,st.jsx)("h4",{children:e}),(0,st.jsx)("pre",{children:t})]})}function Vl({changes:e}){return e.map(({key:t,before:r,after:a})=>(0,st.jsxs)("pre",{children:[(0,st.jsx)("strong",{children:t})," ",r!==null&&(0,st.jsx)("del",{children:Br(r)})," ",a!==null&&(0,st.jsx)("ins",{children:Br(a)})]},t))}function Ki({steps:e,withPaths:t}){return(0,st.jsxs)("section",{children:[(0,st.jsx)("h4",{children:l("fact.trail")}),(0,st.jsx)("ol",{className:"at-trail",children:e.map(({layer:r,label:a,action:o,path:n,changes:i},s)=>(0,st.jsxs)("li",{children:[(0,st.jsxs)("p",{className:"at-tags",title:a,children:[(0,st.jsx)(Lt,{word:o}),t?n:[r!==null&&`L${r}`,a.startsWith("@")?ta(a):it(a)].filter(Boolean).join(" · ")]}),(0,st.jsx)(Vl,{changes:i})]},s))})]})}var Ie=require("react/jsx-runtime"),sy=["sections","contexts","tools","rows"],ly={same:"span",skipped:"small",removed:"del",added:"ins"};function bu({preset:e,inUse:t,against:r}){let a=ae("preset_compare",{preset:e,inUse:t,against:r}),o=a.data;if(!o)return(0,Ie.jsx)(V,{query:a});let n=sy.filter(i=>o[i].length>0);return(0,Ie.jsxs)("div",{className:"at-scroll",children:[o.assemblyError&&(0,Ie.jsx)("p",{className:"at-caution",children:l("compare.rowsOnly",{reason:o.assemblyError})}),(0,Ie.jsx)("header",{className:"at-row at-summary",children:(0,Ie.jsx)("p",{children:(0,Ie.jsx)("strong",{children:l("compare.summary",{from:kr({id:r}),to:kr({id:e}),difference:No(o.tokens)})})})}),n.length===0&&!o.assemblyError&&(0,Ie.jsx)(Q,{icon:"check",title:l("compare.same")}),n.map(i=>(0,Ie.jsx)(cy,{title:l(`model.${i}`),differences:o[i]},i))]})}function cy({title:e,differences:t}){let[r,a]=Xe(t,40);return(0,Ie.jsxs)("section",{"aria-label":e,children:[(0,Ie.jsxs)("h3",{children:[e," ",(0,Ie.jsx)("small",{children:t.length})]}),(0,Ie.jsx)("div",{className:"at-list",children:r.map(({name:o,status:n,tokens:i,text:s,keys:c})=>(0,Ie.jsxs)("details",{open:n==="changed",children:[(0,Ie.jsxs)("summary",{className:"at-head",children:[(0,Ie.jsx)(Lt,{word:n}),(0,Ie.jsx)("code",{children:o}),(0,Ie.jsx)("small",{className:"at-clip"}),i!==0&&(0,Ie.jsx)("small",{children:l("cost.tokens",{count:No(i)})})]}),s.length>0&&(0,Ie.jsx)("p",{className:"at-exact",children:s.map(({fate:d,text:p},m)=>{let u=ly[d];return(0,Ie.jsx)(u,{children:p},m)})}),(0,Ie.jsx)(Vl,{changes:c})]},o))}),a]})}var Ro=require("react");var Rr=require("react");var Ft=require("react/jsx-runtime"),xu=(0,Rr.createContext)(()=>{}),Za=()=>(0,Rr.useContext)(xu);function wu({label:e,children:t}){let[r,a]=(0,Rr.useState)(),o=()=>a(void 0);return(0,Ft.jsxs)("div",{className:"at-split at-face",role:"tabpanel","aria-label":e,onKeyDown:n=>r&&Qe(n,o),children:[(0,Ft.jsx)(xu.Provider,{value:a,children:t}),r&&(0,Ft.jsx)(dy,{...r,onClose:o},r.title)]})}function dy({title:e,facts:t,body:r,onClose:a}){let o=(0,Rr.useRef)(null),[n]=(0,Rr.useState)(()=>document.activeElement);return(0,Rr.useEffect)(()=>(o.current?.focus(),()=>n?.focus({preventScroll:!0})),[n]),(0,Ft.jsxs)("aside",{className:"at-side at-drawer","aria-label":e,children:[(0,Ft.jsxs)("header",{children:[(0,Ft.jsx)("h3",{children:e}),(0,Ft.jsx)(C,{icon:"x",label:l("close"),onClick:a})]}),(0,Ft.jsxs)("div",{ref:o,className:"at-scroll",tabIndex:0,children:[(0,Ft.jsx)("dl",{children:t.map(([i,s])=>(s||s===0)&&(0,Ft.jsxs)("div",{children:[(0,Ft.jsx)("dt",{children:l(i)}),(0,Ft.jsx)("dd",{children:s})]},i))}),r]})]})}var $=require("react/jsx-runtime");function Wl({input:{assemblyError:e,warning:t}}){return(e||t)&&(0,$.jsx)("p",{className:"at-caution",role:"alert",children:e?l("model.scan",{reason:e}):l("model.mountOnly",{reason:t??""})})}function ku({preset:e,inUse:t,presets:r,search:a}){let o=ae("preset_dryrun",{preset:e,inUse:t}),[n,i]=(0,Ro.useState)(!0),s=o.data;if(!s)return(0,$.jsx)(V,{query:o});let{model:c,cwd:d}=s.variables,p=s.toolsSource==="scan",[m=[],u=[]]=[s.sections,s.contexts].map(g=>g.filter(({name:v,text:b,source:y})=>ya(a,v,b,y))),f=s.tools.filter(({name:g,description:v,source:b,schema:y})=>ya(a,g,v,b,a&&JSON.stringify(y))),h=(g,v)=>v.length>0&&(0,$.jsxs)("section",{"aria-label":l(g),children:[(0,$.jsxs)("h3",{children:[l(g)," ",(0,$.jsx)("small",{children:v.filter(({text:b})=>b||p).length})]}),(0,$.jsx)("div",{className:"at-list",children:v.filter(({text:b})=>b||p).map(b=>(0,$.jsx)(py,{passage:b,search:a,showsSource:n},b.name))}),!p&&v.some(({text:b})=>!b)&&(0,$.jsx)("small",{children:l("model.silent",{names:v.flatMap(({name:b,text:y})=>y?[]:[b]).join(", ")})})]});return(0,$.jsxs)("div",{className:"at-scroll",children:[(0,$.jsx)(Wl,{input:s}),!p&&(0,$.jsxs)("header",{className:"at-row at-summary",children:[(0,$.jsxs)("p",{children:[(0,$.jsx)("strong",{children:l("cost.total",{tokens:Nr(s.tokens),characters:Nr(s.characters)})}),(0,$.jsxs)("small",{children:[c&&d&&`${l("model.for",{model:c,folder:d})} `,l("model.later")]})]}),(0,$.jsx)(C,{kind:"outline","aria-pressed":n,onClick:()=>i(!n),children:l("model.sources")})]}),a&&m.length+u.length+f.length===0&&(0,$.jsx)(Q,{icon:"search",title:l("noMatch")}),h("model.sections",m),h("model.contexts",u),f.length>0&&(0,$.jsxs)("section",{"aria-label":l("model.tools"),children:[(0,$.jsxs)("h3",{children:[l("model.tools")," ",(0,$.jsx)("small",{children:f.length})]}),(0,$.jsx)("div",{className:"at-list",children:f.map(g=>(0,$.jsx)(fy,{tool:g,presets:r,search:a,showsSource:n},g.name))})]})]})}function Cu({item:e,search:t,showsSource:r,onOpen:a,children:o}){return(0,$.jsxs)("button",{type:"button",className:"at-head",onClick:a,children:[(0,$.jsx)("code",{children:(0,$.jsx)(Vi,{text:e.name,search:t})}),o,e.origin==="preset"&&(0,$.jsx)(Lt,{word:"preset"}),(0,$.jsx)("small",{className:"at-clip",children:r&&Wi(e)}),e.tokens>0&&(0,$.jsx)("small",{children:l("cost.tokens",{count:Nr(e.tokens)})})]})}function py({passage:e,...t}){let r=Za(),{name:a,kind:o,order:n,origin:i,text:s,complete:c,required:d,unresolved:p,characters:m}=e;return(0,$.jsxs)("article",{"data-passage":a,children:[(0,$.jsxs)(Cu,{item:e,onOpen:()=>r({title:a,facts:[["fact.kind",Nt(o)],["fact.order",n],["fact.origin",Nt(i)],["fact.source",Wi(e)],["fact.characters",Nr(m)],["fact.status",c?Nt("complete"):d&&Nt("required")]],body:(0,$.jsx)(ra,{title:l("fact.text"),text:s})}),...t,children:[o!=="other"&&(0,$.jsx)(Lt,{word:o}),c&&(0,$.jsx)(Lt,{word:"complete"})]}),p&&(0,$.jsx)("p",{className:"at-caution",children:p}),s&&(0,$.jsx)("p",{className:"at-exact",children:(0,$.jsx)(Vi,{text:s,search:t.search})})]})}function uy({tool:e,presets:t}){let[r,a]=(0,Ro.useState)(),[o,n]=(0,Ro.useState)(!1);return(0,Ro.useEffect)(()=>{let i=s=>W("preset_assemble",{preset:s,inUse:!0}).then(({tools:c})=>c.some(({name:d,runtime:p})=>p&&d===e)?[s]:[],()=>[]);o&&Promise.all(t.map(({id:s})=>i(s))).then(s=>a(s.flat().join(", ")))},[o,t,e]),r??(0,$.jsx)(C,{kind:"outline","aria-busy":o,onClick:()=>n(!0),children:l("fact.appears.check")})}function fy({tool:e,presets:t,...r}){let a=Za(),{name:o,description:n,parameters:i,schema:s,origin:c}=e,d=()=>a({title:o,facts:[["fact.source",Wi(e)],["fact.origin",Nt(c)],["fact.appears",(0,$.jsx)(uy,{tool:o,presets:t},o)]],body:(0,$.jsxs)($.Fragment,{children:[(0,$.jsx)(ra,{title:l("fact.description"),text:n}),i.length>0&&(0,$.jsx)("h4",{children:l("fact.parameters")}),i.map(({name:m,type:u,required:f,description:h})=>(0,$.jsxs)("p",{children:[(0,$.jsx)("code",{children:m})," ",(0,$.jsx)("small",{children:[u,f&&Nt("required")].filter(Boolean).join(" · ")}),(0,$.jsx)("br",{}),(0,$.jsx)("span",{className:"at-muted",children:h})]},m)),(0,$.jsx)(ra,{title:l("fact.schema"),text:s?Br(s):""})]})}),p=!ya(r.search,o,n,e.source);return(0,$.jsxs)("article",{"data-tool":o,children:[(0,$.jsx)(Cu,{item:e,onOpen:d,...r}),n&&(0,$.jsx)("p",{className:r.search?"at-exact":"at-exact at-muted at-brief",children:(0,$.jsx)(Vi,{text:p?Br(s):n,search:r.search})})]})}var de=require("react/jsx-runtime"),my=[["cost.byPlugin",({plugins:e})=>e],["cost.bySection",({sections:e,contexts:t})=>[...e,...t]],["cost.byTool",({tools:e})=>e]];function Su({preset:e,inUse:t,against:r}){let a=ae("preset_dryrun",{preset:e,inUse:t}),o=ae("preset_dryrun",{preset:r??e,inUse:t}).data,[n,i]=[a.data,r&&!o?.assemblyError?o:void 0];return n?(0,de.jsxs)("div",{className:"at-scroll",tabIndex:0,children:[(0,de.jsx)(Wl,{input:n}),!n.assemblyError&&(0,de.jsxs)(de.Fragment,{children:[(0,de.jsx)("header",{className:"at-row at-summary",children:(0,de.jsxs)("p",{children:[(0,de.jsxs)("strong",{children:[l("cost.total",{tokens:Nr(n.tokens),characters:Nr(n.characters)}),i&&` ${l("cost.against",{difference:No(n.tokens-i.tokens),name:kr({id:i.preset})})}`]}),(0,de.jsx)("small",{children:l("cost.method")})]})}),my.map(([s,c])=>(0,de.jsx)(hy,{title:l(s),ours:c(n),theirs:i&&c(i),against:i&&kr({id:i.preset})},s))]})]}):(0,de.jsx)(V,{query:a})}function hy({title:e,ours:t,theirs:r,against:a}){let o=new Map(r?.map(({name:c,tokens:d})=>[c,d])),n=(r??[]).filter(({name:c})=>!t.some(d=>d.name===c)).map(({name:c})=>({name:c,tokens:0,characters:0})),i=[...t,...n].filter(({name:c,tokens:d})=>d>0||o.get(c)).sort((c,d)=>d.tokens-c.tokens),s=(c=0)=>`${100*c/Math.max(i[0]?.tokens??0,...o.values(),1)}%`;return(0,de.jsx)("section",{"aria-label":e,children:(0,de.jsxs)("table",{className:"at-list at-chart",children:[(0,de.jsx)("thead",{children:(0,de.jsxs)("tr",{children:[(0,de.jsx)("th",{colSpan:2,children:e}),(0,de.jsx)("th",{children:l("fact.characters")}),(0,de.jsx)("th",{children:l("cost.tokens.title")}),r&&(0,de.jsx)("th",{children:l("inspector.againstOne",{name:a??""})})]})}),(0,de.jsx)("tbody",{children:i.map(({name:c,tokens:d,characters:p})=>(0,de.jsxs)("tr",{children:[(0,de.jsx)("th",{scope:"row",children:(0,de.jsx)("code",{className:"at-clip",title:c??void 0,children:ta(c)})}),(0,de.jsxs)("td",{className:"at-bars",children:[(0,de.jsx)("i",{style:{width:s(d)}}),r&&(0,de.jsx)("i",{style:{width:s(o.get(c))}})]}),(0,de.jsx)("td",{children:Nr(p)}),(0,de.jsx)("td",{children:Nr(d)}),r&&(0,de.jsx)("td",{children:d!==o.get(c)&&No(d-(o.get(c)??0))})]},c))})]})})}var Nu=require("react");var Be=require("react/jsx-runtime"),gy=6;function Ru({search:e}){let t=ae("preset_data",{});return t.data?(0,Be.jsxs)("div",{className:"at-scroll",children:[(0,Be.jsx)("small",{children:l("layers.text")}),t.data.layers.map(r=>(0,Be.jsx)(vy,{layer:r,search:e},r.index))]}):(0,Be.jsx)(V,{query:t})}function vy({layer:{index:e,label:t,kind:r,patches:a,files:o,ops:n},search:i}){let[s,c]=(0,Nu.useState)(!1),d=n.filter(({id:m,name:u,action:f,configKeys:h})=>ya(i,m,u,f,Nt(f),...h)),p=s||i?d:d.filter(({action:m},u)=>u<gy||m==="skipped");return(0,Be.jsxs)("section",{"aria-label":`L${e}`,children:[(0,Be.jsxs)("h3",{title:o.join(`
`),children:["L",e," ",t," ",(0,Be.jsx)(Lt,{word:r})," ",(0,Be.jsx)("small",{children:l("layers.counts",{patches:a,ops:n.length})})]}),(0,Be.jsxs)("div",{className:"at-list",children:[p.map(m=>(0,Be.jsx)(yy,{op:m,files:o},n.indexOf(m))),p.length<d.length&&(0,Be.jsx)(C,{onClick:()=>c(!0),children:l("layers.all",{count:d.length})})]})]})}function yy({op:{action:e,id:t,name:r,configKeys:a,disabled:o,disabledCondition:n,reason:i,steps:s},files:c}){let d=Za();return(0,Be.jsxs)("button",{type:"button",className:"at-head","data-op":e,onClick:()=>d({title:t??r??Nt(e),facts:[["fact.effect",Nt(e)],["fact.reason",i],["fact.package",r],["fact.condition",n],["fact.file",c.join(`
`)]],body:s.length>0&&(0,Be.jsxs)(Be.Fragment,{children:[(0,Be.jsx)(Ki,{steps:s,withPaths:!0}),(0,Be.jsx)(ra,{title:l("fact.after"),text:Br(s[0]?.after??void 0)})]})}),children:[(0,Be.jsx)(Lt,{word:e}),(0,Be.jsx)("code",{children:t??r}),e==="insert"&&(o||n)&&(0,Be.jsx)(Lt,{word:o?"disabled":"conditional"}),(0,Be.jsx)("small",{className:"at-clip",children:i??[r&&ta(r),a.join(", ")].filter(Boolean).join(" · ")})]})}var Gi=require("react");var fe=require("react/jsx-runtime");function Au(e,t){return e.flatMap(r=>{if(ya(t,r.id,r.name,...r.tools.map(({name:o})=>o)))return[r];let a=Au(r.children??[],t);return a.length>0?[{...r,children:a}]:[]})}function by({removed:e,disabled:t,disabledCondition:r,running:a}){return e?"removed":t?"disabled":r?"conditional":a===!1?"stopped":void 0}function Pu({preset:e,search:t}){let r=ae("preset_data",{}),[a,o]=(0,Gi.useState)("preset"),[n,i]=(0,Gi.useState)({isOpen:!0,round:0});if(!r.data)return(0,fe.jsx)(V,{query:r});let{layers:s,presets:c,rows:d}=r.data,{plugins:p=[],broken:m,path:u,declaredBy:f}=c.find(({id:v})=>v===e)??{},h=Au(a==="preset"?p:d,t),g=v=>i({isOpen:v,round:n.round+1});return(0,fe.jsxs)("div",{className:"at-scroll",children:[m&&(0,fe.jsx)("p",{className:"at-caution",children:m}),(0,fe.jsxs)("header",{className:"at-row at-summary",children:[(0,fe.jsx)(ee,{label:l("face.tree"),value:a,choices:[{value:"preset",label:`${e} ${p.length}`},{value:"profile",label:`${l("tree.profile")} ${d.length}`}],onChange:o}),(0,fe.jsx)("small",{className:"at-clip",title:u??void 0,children:a==="preset"&&(u??s[f??-1]?.label)}),(0,fe.jsx)(C,{onClick:()=>g(!0),children:l("tree.expand")}),(0,fe.jsx)(C,{onClick:()=>g(!1),children:l("tree.collapse")})]}),h.length===0&&t&&(0,fe.jsx)(Q,{icon:"search",title:l("noMatch")}),(0,fe.jsx)("div",{className:"at-list at-tree",children:h.map(v=>(0,fe.jsx)(Ou,{row:v,startsOpen:n.isOpen||t!==""},v.path))},`${n.round}/${t===""}`)]})}function Ou({row:e,startsOpen:t}){let r=Za(),[a,o]=(0,Gi.useState)(t),{id:n,name:i,path:s,category:c,children:d,tools:p,trail:m,version:u,packageDir:f,disabledCondition:h,isolate:g,config:v,lastChangedBy:b}=e,[y,x]=[by(e),p.map(({name:w})=>w).join(", ")];return(0,fe.jsxs)("div",{"data-row":s,children:[(0,fe.jsxs)("div",{className:"at-row",children:[d&&(0,fe.jsx)(C,{icon:"chevron-down",className:"at-twist",label:s,"aria-expanded":a,onClick:()=>o(!a)}),(0,fe.jsxs)("button",{type:"button",className:"at-head",onClick:()=>r({title:s,facts:[["fact.package",i],["fact.version",u],["fact.kind",Nt(d?"group":c)],["fact.status",Nt(y??"enabled")],["fact.condition",h],["fact.scanned",x],["fact.folder",f]],body:(0,fe.jsxs)(fe.Fragment,{children:[(0,fe.jsx)(Ki,{steps:m}),(0,fe.jsx)(ra,{title:l("fact.config"),text:v===null?"":Br(v)}),(0,fe.jsx)(ra,{title:"isolate",text:g===null?"":Br(g)})]})}),children:[(0,fe.jsx)("code",{children:n??i}),(d||!["tool","other"].includes(c))&&(0,fe.jsx)(Lt,{word:d?"group":c}),y&&(0,fe.jsx)(Lt,{word:y}),m.at(-1)?.action!=="insert"&&(0,fe.jsxs)("span",{className:"at-badge",children:["L",b]}),(0,fe.jsx)("small",{className:"at-clip",children:!d&&ta(i)}),(0,fe.jsx)("small",{className:"at-clip at-scanned",title:l("fact.scanned"),children:x})]})]}),a&&d?.map(w=>(0,fe.jsx)(Ou,{row:w,startsOpen:t},w.path))]})}var oe=require("react/jsx-runtime"),xy=["model","cost","compare","tree","layers"],ba=new Me({isOpen:!1,face:"model",inUse:!1}),Tu=()=>ba.patch({isOpen:!1});function Eu(){F(X);let[e,t]=(0,Tn.useState)(0);return(0,Tn.useEffect)(()=>{let r=a=>{let o=a.detail?.preset;ba.patch({isOpen:!0,...typeof o=="string"&&{preset:o}})};return addEventListener(yi,r),()=>removeEventListener(yi,r)},[]),F(ba).isOpen&&(0,oe.jsx)(Qt,{label:l("inspector"),className:"at-inspector",onClose:Tu,closesOnBackdrop:!0,children:(0,oe.jsx)(Dt,{className:"at-studio",children:(0,oe.jsx)(wy,{reloads:e,onReload:()=>t(e+1)})})})}function wy({reloads:e,onReload:t}){let{face:r,inUse:a,...o}=F(ba),[n,i]=(0,Tn.useState)(""),s=ae("preset_roster",{}),{presets:c=[],profile:d,skipped:p=[]}=s.data??{},m=c.find(({id:v})=>v===o.preset)??c.find(({isDefault:v})=>v)??c[0],u=s.data?m?.id:o.preset,f=c.filter(({id:v})=>v!==u),h=(f.find(({id:v})=>v===o.against)??f.find(({isDefault:v})=>v)??f[0])?.id,g=()=>{s.reload(),t()};return(0,oe.jsxs)(oe.Fragment,{children:[(0,oe.jsxs)("header",{className:"at-bar",children:[(0,oe.jsx)("h2",{children:l("inspector")}),d&&(0,oe.jsx)("span",{className:"at-badge",title:d.dir,children:d.name}),(0,oe.jsx)(pa,{label:l("inspector"),value:r,choices:xy.map(v=>({value:v,label:l(`face.${v}`)})),onChange:v=>ba.patch({face:v})}),(0,oe.jsxs)("div",{className:"at-row at-bar-actions",children:[u&&(0,oe.jsx)(Cy,{preset:u,inUse:a}),(0,oe.jsx)(C,{icon:"rotate-ccw",label:l("inspector.reload"),onClick:g}),(0,oe.jsx)(C,{icon:"x",label:l("close"),onClick:Tu})]})]}),(0,oe.jsxs)("div",{className:"at-toolbar",children:[r!=="layers"&&(0,oe.jsx)(ky,{presets:c,chosen:u}),(0,oe.jsx)("span",{className:"at-toolbar-note"}),r!=="layers"&&r!=="tree"&&(0,oe.jsx)(ee,{label:l("inspector.state"),value:a?"inUse":"unused",choices:["unused","inUse"].map(v=>({value:v,label:l(`inspector.${v}`)})),onChange:v=>ba.patch({inUse:v==="inUse"})}),h&&(r==="compare"||r==="cost")?(0,oe.jsx)(me,{label:l("inspector.against"),icon:"git-compare",value:h,choices:f.map(v=>({value:v.id,label:l("inspector.againstOne",{name:kr(v)})})),onChange:v=>ba.patch({against:v})}):(0,oe.jsx)(vt,{label:l(r==="model"?"inspector.search":"inspector.filter"),value:n,onChange:i})]}),p.map(({packageName:v,reason:b})=>(0,oe.jsx)("p",{className:"at-caution",children:l("inspector.skipped",{name:v,reason:b})},v)),(0,oe.jsx)(wu,{label:l(`face.${r}`),children:s.error||!s.data&&!u?(0,oe.jsx)(V,{query:s}):r==="layers"?(0,oe.jsx)(Ru,{search:n}):u?{model:(0,oe.jsx)(ku,{preset:u,inUse:a,presets:c,search:n}),cost:(0,oe.jsx)(Su,{preset:u,inUse:a,against:h}),compare:h?(0,oe.jsx)(bu,{preset:u,inUse:a,against:h}):(0,oe.jsx)(Q,{icon:"git-compare",title:l("compare.alone")}),tree:(0,oe.jsx)(Pu,{preset:u,search:n})}[r]:(0,oe.jsx)(Q,{icon:"bot",title:l("inspector.noPresets"),text:l("inspector.noPresets.text")})},`${r}/${u}/${e}`)]})}function ky({presets:e,chosen:t}){return(0,oe.jsx)("div",{className:"at-pills",children:e.map(({id:r,name:a,description:o,isDefault:n,broken:i})=>(0,oe.jsxs)(C,{kind:"outline",icon:i?"triangle-alert":void 0,"aria-pressed":r===t,title:[r,i??o].filter(Boolean).join(`
`),onClick:()=>ba.patch({preset:r}),children:[kr({id:r,name:a}),n&&(0,oe.jsxs)("small",{children:[" ",l("inspector.default")]})]},r))})}function Cy({preset:e,inUse:t}){let{attempt:r,say:a}=D(),o=i=>qt({},"preset_export",{preset:e,inUse:t,format:i}),n=async()=>{await navigator.clipboard.writeText(await(await o("text")).text()),a({text:l("palate.copied")})};return(0,oe.jsx)(sr,{label:l("inspector.export"),items:[{icon:"copy",label:l("inspector.copy"),action:()=>r(n)},{icon:"download",label:l("inspector.markdown"),action:()=>r(async()=>or(await o("markdown"),`${e}.md`))},{icon:"file-code",label:l("inspector.json"),action:()=>r(async()=>or(await o("json"),`${e}.json`))}]})}var Kr=require("react");function Ji({shelves:e}){return e.flatMap(t=>t.designs.map(r=>({...r,key:`${t.key}/${r.slug}`,shelf:t})))}var Kl=require("react");var xa=require("react/jsx-runtime");function Ao({scope:e,from:t,workspaces:r=[],studio:a,onCreated:o,onClose:n}){let[i,s]=(0,Kl.useState)(t?`${t}-copy`:""),[c,d]=(0,Kl.useState)(r[0]),p=ea(i);async function m(){let{shelf:u}=await W("create",{slug:p,from:t},c?{workspace:c}:e);a.patch({design:`${u}/${p}`,tab:"preview"}),o(`${u}/${p}`)}return(0,xa.jsxs)(he,{title:l(t?"design.duplicate":"design.new"),action:l("create"),disabled:!p,onSubmit:m,onClose:n,children:[(0,xa.jsx)(re,{label:l("name"),hint:p?`design-studio/${p}/`:l("design.name.hint"),value:i,onChange:({target:u})=>s(u.value),onFocus:({target:u})=>u.select()}),c&&(0,xa.jsxs)("div",{className:"at-field",children:[(0,xa.jsx)("span",{children:l("design.workspace")}),(0,xa.jsx)(me,{label:l("design.workspace"),value:c,choices:r.map(u=>({value:u,label:it(u)})),onChange:d}),(0,xa.jsx)("small",{className:"at-clip",children:c})]})]})}var jr=Va(require("react"),1);var Yi;function Mu(e){if(!Yi){if(typeof document>"u")return;Yi=document.createElement("textarea")}var t=`&${e};`;Yi.innerHTML=t;var r=Yi.value;return r===t?void 0:r}var Sx=Va(require("react"),1),Sy={blockQuote:0,breakLine:1,breakThematic:2,codeBlock:3,codeInline:4,footnote:5,footnoteReference:6,frontmatter:7,gfmTask:8,heading:9,htmlBlock:10,htmlComment:11,htmlSelfClosing:12,image:13,link:14,orderedList:15,paragraph:16,ref:17,refCollection:18,table:19,text:20,textFormatted:21,unorderedList:22},O=Sy,Ny=/^---[ \t]*\r?\n/,Zi=/[^\n\r]*(?:\r\n?|\n|$)/y,Ry=/^[ \t]*\w[\w.-]*:[\t\n\r ]/;function Ay(e){var t=Ny.exec(e);if(t===null)return null;var r=!1;Zi.lastIndex=t[0].length;for(var a=Zi.exec(e);a!==null&&a[0]!=="";a=Zi.exec(e)){if(a[0].startsWith("---"))return{endPos:Zi.lastIndex,hasValidYaml:r};r=r||Ry.test(a[0])}return null}var Py=/&([a-zA-Z0-9]+|#[0-9]{1,7}|#x[0-9a-fA-F]{1,6});/gi,Oy=(()=>{for(var e={class:"className",for:"htmlFor"},t="allowFullScreen allowTransparency autoComplete autoFocus autoPlay cellPadding cellSpacing charSet classId colSpan contentEditable contextMenu crossOrigin encType formAction formEncType formMethod formNoValidate formTarget frameBorder hrefLang inputMode keyParams keyType marginHeight marginWidth maxLength mediaGroup minLength noValidate radioGroup readOnly rowSpan spellCheck srcDoc srcLang srcSet tabIndex useMap viewBox".split(" "),r=0;r<t.length;r++)e[t[r].toLowerCase()]=t[r];return e})(),Ty={},Ey=/^(?:xlink|xmlns|xml):./i;function bf(e){if(!e)return Ty;var t={};for(var r in e){var a=r.toLowerCase(),o=Oy[a];if(o)t[o]=e[r];else if((r.charCodeAt(0)|32)===120&&Ey.test(r)){var n=r.indexOf(":");t[r.slice(0,n)+r[n+1].toUpperCase()+r.slice(n+2)]=e[r]}else t[r]=e[r]}return t}function xf(e){if(Array.isArray(e)){for(var t=0;t<e.length;t++)if(xf(e[t]))return!0;return!1}return e!=null&&typeof e!="boolean"&&e!==""}function My(e,t){return typeof e=="string"&&!xf(t)?e:void 0}var Dy=/(\n|^[-*]\s|^#|^ {2,}|^-{2,}|^>\s|^<(div|p|h[1-6]|ul|ol|li|blockquote|pre|table|thead|tbody|tr|td|th|dl|dt|dd|hr|address|article|aside|details|dialog|figure|figcaption|footer|form|header|main|menu|nav|section|summary|textarea|fieldset|legend|center|dir|hgroup|marquee|search|output|template)\b)/i;function Hr(e){return e.indexOf("&")===-1?e:e.replace(Py,(t,r)=>{var a=Mu(r);if(a)return a;if(r[0]==="#"){var o=r[1]==="x"||r[1]==="X"?Number.parseInt(r.slice(2),16):Number.parseInt(r.slice(1),10);return o===0||o>=55296&&o<=57343||o>1114111?"�":String.fromCodePoint(o)}return t})}var Ly=/(javascript|vbscript|data(?!:image)):/i,Du=new RegExp(`^[^/?#]*?${Ly.source}`,"i"),Fy=/[/?#][\s\S]*$/,Xa={malformed:3,safe:0,unsafe:1,unsafeDecoded:2},zy=/[^A-Za-z0-9/:]/g,Iy=/[%\t\n\r]/;function By(e){return decodeURIComponent(e).replace(zy,"")}function wf(e){if(Du.test(e))return Xa.unsafe;if(!Iy.test(e))return Xa.safe;try{return decodeURIComponent(e),Du.test(By(e.replace(Fy,"")))?Xa.unsafeDecoded:Xa.safe}catch{return Xa.malformed}}var $y=new Set(["image href","image src","image srcset","image xlink:href","img src","img srcset","input src","source src","source srcset","video poster"]),Lu=/[\u0000- ]/g,Fu=/^image\/svg\+xml(?:;|$)/;function kf(e,t,r){return _y(e)&&!$y.has(`${t.toLowerCase()} ${r.toLowerCase()}`)}function _y(e){var t=e.charCodeAt(0);if(t>32&&(t|32)!==100)return!1;var r=e.indexOf(":");if(r===-1||e.slice(0,r).replace(Lu,"").toLowerCase()!=="data")return!1;var a=e.indexOf(",",r),o=e.slice(r+1,a===-1?e.length:a).replace(Lu,"").toLowerCase();if(Fu.test(o))return!0;try{return Fu.test(decodeURIComponent(o))}catch{return!1}}function xs(e,t,r){var a=wf(e);return a===Xa.safe&&(t===void 0||!kf(e,t,r||""))?e:null}var qy=192,jy="aaaaaaaceeeeiiiidnooooo ouuuuy  aaaaaaaceeeeiiiidnooooo ouuuuy yaaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiii  jjkk llllllllllnnnnnn nnoooooooorrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs                                oo             uu                            aaiioouuuuuuuuuu aaaa    ggkkoooo  j   gg  nnaa    aaaaeeeeiiiioooorrrruuuusstt  hh      aaeeooooooooyy",zu=7680,Hy="aabbbbbbccddddddddddeeeeeeeeeeffgghhhhhhhhhhiiiikkkkkkllllllllmmmmmmnnnnnnnnoooooooopppprrrrrrrrssssssssssttttttttuuuuuuuuuuvvvvwwwwwwwwwwxxxxyyzzzzzzhtwy      aaaaaaaaaaaaaaaaaaaaaaaaeeeeeeeeeeeeeeeeiiiioooooooooooooooooooooooouuuuuuuuuuuuuuyyyyyyyy";function Qy(e){if(e===223)return"ss";var t=e<zu?jy.charAt(e-qy):Hy.charAt(e-zu);return t===" "?"":t}function Ra(e){return e<128&&(Nf[e]&(Cf|Sf))!==0}function ao(e){for(var t="",r=-1,a=e.length,o=0;o<a;o++){var n=e.charCodeAt(o);if(n>=97&&n<=122||n>=48&&n<=57){r<0&&(r=o);continue}r>=0&&(t+=e.slice(r,o),r=-1),t+=n>=65&&n<=90?String.fromCharCode(n+32):n===32||n===45?"-":Qy(n)}return r>=0&&(t+=e.slice(r)),t}function Uy(e){return e?.trim()?e:void 0}var Iu=new Set(["area","base","br","col","embed","hr","img","input","link","meta","param","source","track","wbr","circle","ellipse","line","path","polygon","polyline","rect","use","stop","animate","set"]);function no(e){let t=e.toLowerCase();if(Iu.has(t))return!0;let r=t.indexOf(":");return r!==-1?(t=t.slice(r+1),Iu.has(t)):!1}var bc=1,ws=4,Cf=8,Sf=16,Nf=(()=>{for(var e=new Uint8Array(128),t=33;t<=126;t++)e[t]=t>=48&&t<=57?Sf:(t|32)>=97&&(t|32)<=122?Cf:ws;return e[9]=e[10]=e[12]=e[13]=e[32]=bc,e})(),Vy=/[\p{P}\p{S}]/u,Wy=/\p{Zs}/u;function Ky(e){return e.charCodeAt(0)===65279?e.slice(1):e}var Gy=[];function Jy(e){var t=e.indexOf("\r"),r=e.indexOf("\0");if(t===-1&&r===-1)return e;var a=Gy;a.length=0;for(var o=0;t!==-1||r!==-1;)r===-1||t!==-1&&t<r?(o<t&&a.push(e.slice(o,t)),a.push(`
`),o=e.charCodeAt(t+1)===10?t+2:t+1,t=e.indexOf("\r",o)):(o<r&&a.push(e.slice(o,r)),a.push("�"),o=r+1,r=e.indexOf("\0",o));o<e.length&&a.push(e.slice(o));var n=a.join("");return a.length=0,n}var Yy=/>\s+</g,Zy=/\n+/g;function Bu(e){return e.replace(Yy,"><").replace(Zy," ")}function Xy(e){for(var t="",r=0,a=!1,o=0,n=0;n<e.length;n+=1){var i=e.charCodeAt(n);if(i===60){var s=e.charCodeAt(n+1);a=s>=97&&s<=122||s>=65&&s<=90,o=i}else if(i===62)a=!1;else if(a&&o===61&&(i===34||i===39)){var c=e.indexOf(e[n],n+1);c===-1&&(c=e.length),t+=Bu(e.slice(r,n+1))+e.slice(n+1,c),r=c,n=c,o=i}else i!==32&&i!==9&&i!==10&&i!==13&&(o=i)}return(t+Bu(e.slice(r))).trim()}function Rf(e){if(!e)return!1;for(var t in e)return!0;return!1}function eb(e){return{attrs:{},children:[{type:O.text,text:e}],P:void 0,l:!0,type:O.htmlBlock,tag:"header"}}var tb=/^\n+/;function rb(e){return e.replace(tb,"")}function Po(e){if((e.type===O.htmlSelfClosing||e.type===O.htmlBlock)&&e.c)return[];if(e.type===O.paragraph){var t=e.children;return t?t.flatMap(Po):[]}return e.type===O.text?e.text?.trim()?[e]:[]:e.type===O.htmlBlock&&e.children?[{...e,children:e.children?.flatMap(Po)}]:[e]}function Af(e){for(var t=0;t<e.length;t++){var r=e[t];if(r.type===O.htmlBlock){var a=r,o=!1;if(a.l&&t===e.length-1){var n=a.q===void 0?a.c?a.h||"":(a.h||"")+(a.m||""):a.q,i=`</${String(a.tag).toLowerCase()}>`,s=n.toLowerCase().indexOf(i);if(s!==-1){var c=n.slice(s+i.length).replace(/<\/[a-z][a-z0-9-]*\s*>/gi,"");c.trim()&&(o=!0)}}o||(a.l=!1)}"children"in e[t]&&e[t].children&&Af(e[t].children)}}function ab(e,t){let r=e.at(-1);return r===void 0||r.type!==O.htmlBlock||r.l!==!0?!1:(r.P||r.q)===t}function ob(e,t){for(var r=0;r<e.length;r++){var a=e[r];if(a.type===O.paragraph&&a.children)for(var o=a.children,n=0;n<o.length;n++){var i=o[n];if(i.type===O.htmlSelfClosing&&i.c&&i.tag.toLowerCase()===t){var s=e.slice(0,r);n>0&&s.push({type:O.paragraph,children:o.slice(0,n)});var c=[];if(n+1<o.length){var d=o.slice(n+1).filter(p=>!(p.type===O.htmlSelfClosing&&p.c));d.length>0&&(c=d)}return c=c.concat(e.slice(r+1)),{found:!0,beforeClose:s,afterClose:c}}}if((a.type===O.htmlSelfClosing||a.type===O.htmlBlock)&&a.c&&a.tag.toLowerCase()===t)return{found:!0,beforeClose:e.slice(0,r),afterClose:e.slice(r+1)}}return{found:!1,beforeClose:e,afterClose:[]}}function nb(e){var t="";for(var r in e){var a=e[r];a===!0?t+=` ${r}`:a!==void 0&&a!=null&&a!==!1&&(t+=` ${r}="${String(a)}"`)}return t}function $u(e,t,r,a){var o;return t===void 0?o=nb(r):o=t.length>0&&t.charCodeAt(0)>32?` ${t}`:t,`<${e}${o}${a}`}function _u(e,t){var r=e.tag,a=e.type===O.htmlSelfClosing,o=e,n=o.d,i=`</${r}>`;if(o.c)return{kind:"literal",literal:(o.m||i)+(o.h||"")};if(o.Q!==void 0)return{kind:"literal",literal:o.Q};if(a)return{kind:"literal",literal:$u(r,n,e.attrs," />")};var s=$u(r,n,e.attrs,">"),c=no(r)?"":i,d=o.children,p=d!=null&&d.length>0;if(o.l&&o.q!==void 0)return p?{kind:"sandwich",open:s,close:c}:{kind:"literal",literal:o.q};if(o.l&&!p)return{kind:"literal",literal:s+(o.h||"")+(o.m||(n===void 0?c:""))};if(d!=null&&d.length>0){for(var m="",u=0;u<d.length;u++){var f=d[u];if(f.type!==O.text)return{kind:"sandwich",open:s,close:c};m+=f.text}return{kind:"literal",literal:s+(t?t(m):m)+c}}var h=o.h||"";return h&&h.indexOf(i)!==-1?{kind:"literal",literal:s+h}:{kind:"literal",literal:s+h+c}}function ib(e,t,r){var a=[],o=e,n=r;if(o&&a.push(o),Array.isArray(t))for(var i=0;i<t.length;i++)a.push(t[i]);else t!=null&&a.push(t);n&&a.push(n);for(var s=[],c=0;c<a.length;c++){var d=a[c];typeof d=="string"&&s.length>0&&typeof s.at(-1)=="string"?s[s.length-1]=s.at(-1)+d:s.push(d)}return s}function En(e){return e==null||e.tagfilter!==!1}function qu(e,t,r,a){var o=t(e,r,a);return o===null?null:db(o)}function sb(e){var t=[];if(!e)return t;for(var r in e)r.charCodeAt(0)===94&&t.push({identifier:r,footnote:e[r].target});return t}function lb(e){for(var t=0,r=e.length;t<r;){var a=e.charCodeAt(t);if(a>=65&&a<=90)return e.toLowerCase();t++}return e}var cb=Object.prototype.hasOwnProperty;function Mo(e,t){if(e!=null){var r=typeof e=="function"?Function.prototype:Object.prototype;return t in r&&!cb.call(e,t)?void 0:e[t]}}function ju(e,t){var r=lb(t);if(r!==t){var a=Mo(e,r),o=t.charCodeAt(0);if(a||o<65||o>90)return a;var n=o+32;for(var i in e){var s=i.charCodeAt(0),c=i.length===t.length&&(s===o||s===n||s>=128);if(c&&i.toLowerCase()===r){var d=Mo(e,i);if(d)return d}}}}function jn(e,t,r){if(t.indexOf(".")===-1){var a=Mo(e,t);return a||!e?a||r:ju(e,t)||r}var o=t.split("."),n=Mo(e,o[0]);n===void 0&&e&&(n=ju(e,o[0]));for(var i=1;n!==void 0&&i<o.length;)n=Mo(n,o[i]),i++;return n||r}var Pf=/^(?:attr|bool|prop):/i;function ss(e){var t=e.charCodeAt(4)===58&&Pf.test(e)?5:0,r=e.charCodeAt(t),a=e.charCodeAt(t+1);return(r===111||r===79)&&(a===110||a===78)}function nc(e,t,r,a){var o=t,n;for(var i in o)if(ss(i)&&typeof o[i]!="function"){if(n===void 0){var s=e.charCodeAt(0);if(a!==void 0&&s>=65&&s<=90&&typeof a(e,r)!="string")return o;n={...o}}delete n[i]}return n||o}function Hu(e){return e>=48&&e<=57||e>=65&&e<=70||e>=97&&e<=102}function db(e){for(var t="",r=0,a=0;a<e.length;a++){var o=e.charCodeAt(a),n=o<=32||o===34||o===37||o===60||o===62||o===91||o===92||o===93||o===94||o===96||o>=123;if(n){if(o===37&&a+2<e.length&&Hu(e.charCodeAt(a+1))&&Hu(e.charCodeAt(a+2))){a+=2;continue}if(o>=55296&&o<=57343){var i=e.charCodeAt(a+1);if(o>56319||!(i>=56320&&i<=57343))continue;t+=e.slice(r,a)+encodeURI(e.slice(a,a+2)),r=++a+1;continue}t+=e.slice(r,a)+encodeURI(e[a]),r=a+1}}return r===0?e:t+e.slice(r)}function pb(...e){return e.filter(Boolean).join(" ")}var Of=["base","body","html","iframe","link","meta","noembed","noframes","plaintext","script","style","textarea","title","xmp"],ub=new Set(Of),ls=new RegExp(`<(\\/?)(${Of.join("|")})(\\s|>|\\/)`,"gi");function Qu(e){return ub.has(e.toLowerCase())}function Uu(e,t){return typeof t!="string"||t.toLowerCase()!==e.toLowerCase()}function fb(e){return ls.lastIndex=0,ls.test(e)}function Vu(e,t){var r=e.toLowerCase();return r==="pre"||r==="textarea"?Hr(t):t}function Wu(e){return ls.lastIndex=0,e.replace(ls,(t,r,a,o)=>`&lt;${r}${a}${o}`)}function xc(e){var t=e||{};let r=t.slugify;return{breaks:t.breaks,disableAutoLink:t.disableAutoLink,disableFrontmatter:t.disableFrontmatter,disableParsingRawHTML:t.disableParsingRawHTML,enforceAtxHeadings:t.enforceAtxHeadings,evalUnserializableExpressions:t.evalUnserializableExpressions,ignoreHTMLBlocks:t.ignoreHTMLBlocks,optimizeForStreaming:t.optimizeForStreaming,overrides:t.overrides,preserveFrontmatter:t.preserveFrontmatter,sanitizer:t.sanitizer||xs,slugify:r?a=>r(a,ao):ao}}var wc=0;function pe(e,t){return wc=e,t}function kc(e){return new Set(e.split(" "))}var mb=/^<([a-zA-Z][a-zA-Z0-9-]*)\s[^>]*>/,hb=/^<[A-Z]/,gb=["pre","script","style","textarea"],ks=new Set(gb),Tf=kc("address article aside base basefont blockquote body caption center col colgroup dd details dialog dir div dl dt fieldset figcaption figure footer form frame frameset h1 h2 h3 h4 h5 h6 head header hr html iframe legend li link main menu menuitem nav noframes ol optgroup option p param search section summary table tbody td tfoot th thead title tr track ul"),Gl=kc("action background cite data formaction href longdesc poster src xlink:href xlinkhref"),vb=kc("children dangerouslysetinnerhtml innerhtml outerhtml ref"),yb=/^[\t\n\f\r \d.]*[;,]?[\t\n\f\r ]*(?:url[\t\n\f\r ]*=[\t\n\f\r ]*)?["']?/i,bb=/\/\*[\s\S]*?(?:\*\/|$)/g,xb=/\\(?:([0-9a-f]{1,6})[\t\n\f\r ]?|([\s\S]))/gi,wb=/[\u0000- "']/g,kb=/[(,](?:javascript|vbscript|data(?!:image\/)):|expression\(|-moz-binding|(?:^|[;{])behavior:/,Cb=/[\u0000-\u001F\u007F]/g,Sb=/[{}"'`]/g,Nb=/&#(x[0-9a-f]+|[0-9]+);?/gi,Ef=/</g,Rb=64,Fo="",oa=new Uint16Array(128);(()=>{var e;for(e=65;e<=90;e++)oa[e]|=912,oa[e+32]|=912;for(e=65;e<=70;e++)oa[e]|=64,oa[e+32]|=64;for(e=48;e<=57;e++)oa[e]|=992;for(var t=[[" 	",8203],[`
`,9230],[" ",4],["\r",8200],["\f",8],["-",896],["_.",2816],[":",2304],["!#$%&'*+/=?^`{|}~",512],["`*_~=[!<\\&hwf",1024],[",!?)~*]",2048],[` 	
>"'=<\``,4096],["<>",8192],["/>",16384],["=>",32768]],r=0;r<t.length;r++){var a=t[r][0],o=t[r][1];for(e=0;e<a.length;e++)oa[a.charCodeAt(e)]|=o}})();var Jl=(()=>{for(var e="",t=0;t<128;t++)oa[t]&1024&&t!==104&&t!==119&&t!==102&&(e+=`\\u${`000${t.toString(16)}`.slice(-4)}`);return new RegExp(`[${e}]|w(?=w)|[hf](?=t)`,"g")})();function le(e,t){return e<128&&(oa[e]&t)!==0}function Ab(e){return ks.has(e)}function Cs(e,t,r){var a=t+(r?2:1);if(r&&e.charCodeAt(t+1)!==47)return!1;var o=K(e,a,Math.min(e.length,a+9),16),n=o-a,i=n===3?"pre":n===5?"style":n===6?"script":n===8?"textarea":"";if(!(i&&Oc(e,a,i)))return!1;if(r)return o<e.length&&e.charCodeAt(o)===62;var s=o<e.length?e.charCodeAt(o):0;return!Ra(s)&&s!==95}function Pb(e){for(var t=e.indexOf("<");t!==-1;t=e.indexOf("<",t+1))if(Cs(e,t,!1))return!0;return!1}function yt(e){return(e|32)>=97&&(e|32)<=122}function Hn(e){return e.indexOf(Fo)===-1?e:e.split(Fo).join("")}function Ss(e){return e<128?Nf[e]:e===160?bc:0}function Qn(e){var t=e.indexOf("\\");if(t===-1)return e;for(var r="",a=0,o=e.length,n=t;n<o;)e.charCodeAt(n)===92&&n+1<o&&Ss(e.charCodeAt(n+1))&ws?(r+=e.slice(a,n)+e[n+1],a=n+=2):n++;return a<o?r+e.slice(a):r}function Ob(e){if(e.indexOf("[")<0&&e.indexOf("]")<0)return!1;for(var t=0;t<e.length;t++){var r=e.charCodeAt(t);if(r===92)t++;else if(r===91||r===93)return!0}return!1}var Tb=/[^ !-@[-~]| {2}/,Eb=/[^\S ]| {2}/;function ic(e){var t=e.length,r=t===0||e.charCodeAt(0)===32||e.charCodeAt(t-1)===32;if(!(r||Tb.test(e)))return e;var a=r||Eb.test(e)?e.replace(/\s+/g," ").trim():e;return(a.indexOf("ẞ")===-1?a:a.replace(/\u1E9E/g,"ss")).toLowerCase()}var Ku=null,Gu=-1,Yl=-1,Rt=null;function Cc(e){return Rt!==null&&Rt.V===e||(Rt={C:-1,W:-1,R:Object.create(null),X:0,D:null,V:e,Y:-1,Z:-1,_:-1,$:-1}),Rt}function ce(e,t){if(t>=Gu&&t<=Yl&&e===Ku)return Yl;var r=e.indexOf(`
`,t),a=r<0?e.length:r;return Ku=e,Gu=t,Yl=a,a}function ie(e,t){var r=ce(e,t);return r<e.length?r+1:r}function Zl(e,t){return t<e.length?ie(e,t):e.length}function Mn(e,t){for(;t>0&&e.charCodeAt(t-1)!==10;)t--;return t}function K(e,t,r,a){for(;t<r&&le(e.charCodeAt(t),a);)t++;return t}function eo(e,t,r,a){for(;t<r&&!le(e.charCodeAt(t),a);)t++;return t}function Kn(e,t,r){return t<r&&yt(e.charCodeAt(t))?K(e,t+1,r,128):t}function Qr(e,t,r,a){for(;r>t;){var o=e.charCodeAt(r-1);if(o===10||a&&(o===32||o===9||o===13))r--;else break}return r}function cs(e,t){return e.slice(t,Qr(e,t,e.length,!1))}function lt(e,t,r,a){for(var o=0;t+o<r&&e.charCodeAt(t+o)===a;)o++;return o}function Ar(e,t,r,a){for(;t<r;){if(e.charCodeAt(t)===a)return t;t++}return-1}function qe(e,t,r){for(;t<r;){var a=e.charCodeAt(t);if(a!==32&&a!==9)return!1;t++}return!0}function Sc(e,t,r){return K(e,t,r,8)<r}function Xi(e,t){var r=ie(e,t),a=Cc(e);if(r>=a.W&&r<=a.C)return a.C;for(a.W=r;r<e.length&&!qe(e,r,ce(e,r));)r=ie(e,r);return a.C=r<e.length?r:e.length,a.C}var ge=0,Se=0;function Ne(e,t,r,a=0,o=1e9){for(var n=a,i=0;n<o&&t+i<r;){var s=e.charCodeAt(t+i);if(s===9)n+=4-n%4;else if(s===32)n++;else break;i++}ge=n,Se=i}function Mb(e,t,r,a){var o=t+Se;if(o>=r)return!0;if(ge<a)return!1;var n=e.charCodeAt(r-1);return(n===32||n===9)&&qe(e,o,r)}function Mf(e,t,r){for(var a=0,o=t;o<r;o++)a+=e.charCodeAt(o)===9?4-a%4:1;return a}function $n(e,t,r,a,o){var n=Ar(e,t,r,9);if(n<0)return o>0?" ".repeat(o)+e.slice(t,r):e.slice(t,r);for(var i=o>0?" ".repeat(o):"",s=a,c=t,d=t,p=o;d<r;){var m=e.charCodeAt(d);if(m===9){d>c&&(i+=e.slice(c,d));var u=4-s%4;i+=" ".repeat(u),s+=u,p+=u,c=++d;continue}if(m===32){s++,p++,d++;continue}if(p>3)break;var f=d+1;if(m!==62){if(m!==45&&m!==43&&m!==42){f=K(e,d,Math.min(r,d+9),32);var h=f<r?e.charCodeAt(f):0;if(f===d||h!==46&&h!==41)break;f++}var g=f<r?e.charCodeAt(f):32;if(g!==32&&g!==9)break}p=0,s+=f-d,d=f}return c<r?i+e.slice(c,r):i}function ds(e,t,r,a,o){for(var n=0,i=t,s=0;i<r&&n<a;){var c=e.charCodeAt(i);if(c===9){var d=4-n%4;if(n+d>a){s=n+d-a,i++;break}n+=d}else if(c===32)n++;else break;i++}return s>0?o?$n(e,i,r,a+s,s):" ".repeat(s)+e.slice(i,r):e.slice(i,r)}function sc(e){if(e.charCodeAt(0)!==123)return!1;var t=K(e,1,e.length,8),r=t<e.length?e.charCodeAt(t):0;return r===91||r===123}function Db(e){try{var t=JSON.parse(e.slice(1,-1));return Array.isArray(t)?t:null}catch{return null}}function Df(e){return kb.test(lc(Hr(e)).replace(bb,"").replace(xb,Lb).replace(wb,"").toLowerCase())}function Lb(e,t,r){if(t===void 0)return r||"";var a=Number.parseInt(t,16);return a===0||a>1114111?"�":String.fromCodePoint(a)}function lc(e){return e.indexOf("&#")===-1?e:e.replace(Nb,(t,r)=>{var a=r.charCodeAt(0),o=a===120||a===88?Number.parseInt(r.slice(1),16):Number.parseInt(r,10);return o>0&&o<=1114111?String.fromCodePoint(o):t})}var rs;function Xl(e){return!!jn(rs?.overrides,e,void 0)}function Ju(e,t,r,a){return t?wf(e)!==Xa.safe||r!==void 0&&kf(e,r,a):xs(e,r,a)===null}function Un(e,t,r,a,o){if(e.charCodeAt(4)===58&&Pf.test(e))return Un(e.slice(5),t,r,a,o);var n=e.toLowerCase();if(vb.has(n)||n==="srcdoc")return!0;var i=r&&t.charCodeAt(0)===123;if(i&&t.charCodeAt(1)===91){var s=Db(t);if(s)return Un(e,String(s),r,a,o)}if(n==="attributename"){if(i&&sc(t))return!1;var c=lc(Hr(t)).replace(Sb,"").trim().toLowerCase();return c=c.slice(c.lastIndexOf(":")+1),Gl.has(c)||c.slice(0,2)==="on"}if(i&&!ss(e)&&(!Gl.has(n)||sc(t)))return!1;if(ss(e))return!(r&&t==="");if(n==="style")return Df(t);if(Gl.has(n)||n==="content"){var d=lc(Hr(t)),p=d.charCodeAt(K(d,0,d.length,8));if(n==="content"&&!le(p,32)&&p!==46)return!1;if(n==="content"&&(d=d.replace(yb,"")),Ju(d,a,o,n))return!0;var m=d.replace(Cb,"");return m!==d&&Ju(m,a,o,n)}return!1}function _n(e,t){return"<"+(e.n?"/":"")+e.e+e.r+(t===void 0?e.d:t)+(e.v?e.aa?" />":"/>":">")}function Yu(e,t,r,a,o){for(var n=[],i=t,s=0;s<a.length;s+=2)if(!(o!==void 0&&o.indexOf(a[s])!==-1)){var c=a[s]>i?e.slice(i,a[s]).trim():"";c&&n.push(c),i=a[s+1]}if(i<r){var d=e.slice(i,r).trim();d&&n.push(d)}return n.join(" ")}var Lf=1024,$r=!1;function ps(e,t,r,a){var o=a===void 0?e.length:a,n=eo(e,t+2,o,16392),i=e.slice(t+1,n),s=0;for($r=!1;n<o;){var c=e.charCodeAt(n);if(c===62)return $r=$r||s>n+1,n+1;if(le(c,8)||c===47){n++;continue}var d=n;n=eo(e,n+1,o,49160);var p=e.slice(d,n);n=K(e,n,o,8);var m="",u=-1;if(n<o&&e.charCodeAt(n)===61){n=K(e,n+1,o,8);var f=e.charCodeAt(n);if(f===34||f===39){u=++n;var h=Ar(e,n,o,f);n=h===-1?o:h,m=e.slice(u,n),n++}else{var g=n;for(n=eo(e,n,o,32776);n<o&&e.charCodeAt(n)===61;)n=eo(e,n+1,o,32776);m=e.slice(g,n)}}if(!$r){var v=r===null?void 0:Mo(r,p);$r=Un(p,m,v?.startsWith(m)===!0,!0,i)}if(a===void 0&&u!==-1){for(var b=m.indexOf("<");b!==-1&&!$r;b=m.indexOf("<",b+1))if(yt(m.charCodeAt(b+1))){var y=u+b;s=Math.max(s,ps(e,y,null,Math.min(o,y+Lf)))}}}return $r=!0,o}function Fb(e,t,r,a,o,n){var i=e.slice(0,r+Lf);if(o!==null&&a!==null){for(var s=i.slice(t,o[0]),c=0;c<o.length;c+=2)s+=" ".repeat(o[c+1]-o[c])+i.slice(o[c+1],c+2<o.length?o[c+2]:i.length);i=s,r-=t,t=0}for(var d=ps(i,i.charCodeAt(t+1)===47?t+1:t,a);!$r&&d<r;){var p=i.indexOf("<",d);if(p===-1||p>=r)break;var m=i.charCodeAt(p+1)===47;d=yt(i.charCodeAt(p+(m?2:1)))?ps(i,m?p+1:p,null):p+1}if(!$r)return o;if(o===null)return n;for(var u=[],f=0,h=0;f<o.length||h<n.length;)h>=n.length||o[f]<n[h]?(u.push(o[f],o[f+1]),f+=2):(u.push(n[h],n[h+1]),h+=2);return u}function qr(e,t,r,a){if(e.charCodeAt(t)!==60)return null;var o=e.length,n=e.charCodeAt(t+1)===47,i=t+(n?2:1),s=Kn(e,i,o);if(s===i)return null;var c=e.slice(i,s);i=s;var d=c.charCodeAt(0),p=d>=65&&d<=90,m=p||c.indexOf("-")!==-1,u=p&&Xl(c),f=i;i=K(e,i,o,2);var h=e.slice(f,i);if(i===f&&i<o&&!le(e.charCodeAt(i),16384))return null;for(var g=i,v={},b=null,y=null,x;(i=K(e,i,o,2))<o;){var k=e.charCodeAt(i),w=k===47&&i+1<o&&e.charCodeAt(i+1)===62;if(k===62||w){var S=i+(w?2:1);return y!==null&&!a&&(b=Fb(e,t,S,u?v:null,b,y)),{E:v,ba:y!==null,a:S,aa:w&&i>g&&e.charCodeAt(i-1)===32,n,ca:u,da:m,d:b?Yu(e,g,i,b):e.slice(g,i),ea:x===void 0||b===null?void 0:Yu(e,g,i,b,x),F:b!=null,v:w,e:c,r:h}}var P=i;if(!yt(k)&&k!==95&&k!==58)return null;i=K(e,i+1,o,256);var R=e.slice(P,i),L=i;i=K(e,i,o,1);var A="",M=!1;if(e.charCodeAt(i)===61){i=K(e,i+1,o,1);var N=e.charCodeAt(i),E;if(N===34||N===39){E=++i;var z=e.indexOf(N===34?'"':"'",E);if(z===-1)return null;for(var Z=Ar(e,E,z,60);Z!==-1;Z=Ar(e,Z+1,z,60))if(yt(e.charCodeAt(Z+1))){M=!0;break}if(A=e.slice(E,z),i=z+1,i<o&&!le(e.charCodeAt(i),16386))return null}else if(N===123){E=i++;for(var G=1;i<o&&G>0;){var j=e.charCodeAt(i++);j===123?G++:j===125?G--:(le(j,8)||j===62||j===34||j===39)&&(M=!0)}A=e.slice(E,i)}else{if(E=i,i=eo(e,i,o,4096),i===E)return null;A=e.slice(E,i)}L=i}if(Un(R,A,u,r,c)){(b||(b=[])).push(P,L);var I=R.toLowerCase();ss(R)&&Xl(c)&&(!p||A.charCodeAt(0)===123)?(v[R]=A,p&&(x||(x=[])).push(P)):I==="children"&&!sc(A)&&Xl(c)&&(v.children=A,(x||(x=[])).push(P))}else v[R]=A,M&&(y||(y=[])).push(P,L)}return null}var ka;function zb(e,t){var r=t+1+(e.charCodeAt(t+1)===47?1:0),a=Kn(e,r,e.length);return a>r&&e.charCodeAt(a)===62?a+1:-1}function cc(e,t,r){var a=e.indexOf("<");if(a===-1)return e;for(var o="",n,i,s,c=0,d=!1;a!==-1;){var p=e.charCodeAt(a+1);if(!(yt(p)||p===47&&yt(e.charCodeAt(a+2)))){a=e.indexOf("<",a+1);continue}var m=zb(e,a);if(m!==-1){a=e.indexOf("<",m);continue}var u=qr(e,a,t,!0),f;if(i=void 0,s=void 0,u?.F&&u.ba&&u.ca)i=cc(_n(u),t),f=u.a;else if(u&&!u.ba)f=u.a,u.F&&(i=_n(u),u.ea!==void 0&&(s=_n(u,u.ea)));else if(u||yt(e.charCodeAt(a+1)))f=ps(e,u?.n?a+1:a,u?.ca?u.E:null),$r&&(i=e.slice(a,f).replace(Ef,"&lt;"));else{a=e.indexOf("<",a+1);continue}if(i!==void 0){var h=e.slice(c,a);n===void 0&&s!==void 0&&r&&(n=o),o+=h+i,n!==void 0&&(n+=h+(s===void 0?i:s)),c=f,d=!0}a=e.indexOf("<",f)}if(!d)return e;var g=e.slice(c);return n!==void 0&&r&&(ka=n+g),o+g}function pr(e,t,r){var a=cc(e,t,r);return a===e?e:cc(a,!0)===a?a:(r&&(ka=void 0),a.replace(Ef,"&lt;"))}function Dn(e){return ka=void 0,pr(e,void 0,!0)}var us="",Nc="",ec=0,as=0,Zu=0,dc=0,tc=0,Aa=0,Do=null,Fn=0,pc=-1,es=[],Ib=256;function Bb(){return tc===2147483647&&(as=dc=tc=0),++tc}function Ff(e,t,r){for(var a=t;a<r;){var o=e.charCodeAt(a);if(o===93)return a;if(o===91)return-1;a+=o===92&&a+1<r?2:1}return-1}function zf(e,t,r,a,o){var n=t;if(n<r&&e.charCodeAt(n)===60){for(var i=++n;n<r;){var s=e.charCodeAt(n);if(s===62)return us=e.slice(i,n),n+1;if(s===10)return-1;n+=s===92&&n+1<r&&e.charCodeAt(n+1)!==10?2:1}return-1}if(o&&as===Aa&&n>=ec)return-1;for(var c=0,d=!1;n<r;){var p=e.charCodeAt(n);if(p===92&&n+1<r&&!(a&&le(e.charCodeAt(n+1),2))){n+=2;continue}if(p===40)c++;else if(p===41){if(d=!0,c===0)break;c--}else if(p===32||p===10||p===9)break;n++}return o&&n>=r&&!d&&(as!==Aa||t<ec)&&(ec=t,as=Aa),a&&n===t?-1:(us=e.slice(t,n),n)}function If(e,t,r,a){var o=t<r?e.charCodeAt(t):0;if(o!==34&&o!==39&&o!==40)return-1;for(var n=o===40?41:o,i=t+1;i<r;){var s=e.charCodeAt(i);if(s===n)return Nc=e.slice(t+1,i),i+1;if(s===92&&i+1<r){i+=2;continue}if(a&&s===10&&i+1<r&&e.charCodeAt(i+1)===10)return-1;i++}return-1}function Bf(e,t,r){var a=e.length;if(e.charCodeAt(t)!==91)return null;var o=Ff(e,t+1,a);if(o===-1)return null;var n=Hn(e.slice(t+1,o)),i=n.length<=999?ic(n):"",s=o+1;if(!i||s>=a||e.charCodeAt(s)!==58)return null;s++;for(var c=!1;s<a;){var d=e.charCodeAt(s);if(d===32||d===9)s++;else if(d===10&&!c)c=!0,s++;else if(d===30&&c)s++;else break}var p=s<a&&e.charCodeAt(s)===60,m=zf(e,s,a,!0,!1);if(m<0)return null;var u=us,f=ce(e,m),h=K(e,m,f,1);if(p&&h<f){var g=e.charCodeAt(h);if(h===m||g!==34&&g!==39&&g!==40)return null}var v=h===f&&h<a?K(e,e.charCodeAt(h+1)===30?h+2:h+1,a,1):h,b=If(e,v,a,!0),y,x=!1,k=f<a?f+1:a;if(b>=0){var w=K(e,b,a,1);(w>=a||e.charCodeAt(w)===10)&&(y=Hn(Nc),x=!0,k=w<a?w+1:a)}return!x&&v===h&&h<f?null:(r[i]||(r[i]={target:Hr(Qn(u)),title:y===void 0?void 0:Hr(Qn(y))}),k)}var Xu=0,ef=0,tf="",fs=0;function $f(e,t,r,a){for(var o=r===Xu&&a===ef?tf:(Xu=r,ef=a,tf=String.fromCharCode(r).repeat(a)),n=t;n<e.length;){var i=e.indexOf(o,n);if(i===-1)break;for(var s=i;s>0&&i-s<4&&e.charCodeAt(s-1)===32;)s--;if(i-s<=3&&(s===0||e.charCodeAt(s-1)===10)){var c=i+a+lt(e,i+a,e.length,r),d=ce(e,c);if(qe(e,c,d))return fs=ie(e,d),s}n=i+1}return fs=e.length,-1}function $b(e,t,r){if(!r.optimizeForStreaming&&e.indexOf("[")===-1)return!1;for(var a=0,o=e.length,n=!1,i=!1;a<o;){var s=ce(e,a);Ne(e,a,s);var c=a+Se;if(c>=s){n=!1,a=s<o?s+1:o;continue}var d=ge;if(d<4){var p=Ac(e,c,s);if(p>=3){n=!1;var m=$f(e,s<o?s+1:o,e.charCodeAt(c),p);i=m===-1,a=fs;continue}}for(var u=c;u<s&&e.charCodeAt(u)===62&&(u+=u+1<s&&e.charCodeAt(u+1)===32?2:1,Ne(e,u,s),u+=Se,!(ge>=4));)n=!1;if(!n&&d<4&&u<s&&e.charCodeAt(u)===91&&!(u+1<o&&e.charCodeAt(u+1)===94)){var f=Bf(e,u,t);if(f){a=f,n=!1;continue}}n=!(d<4&&(e.charCodeAt(c)===35||zo(e,c,s))),a=s<o?s+1:o}return i}function Rc(e,t,r,a){if(e.charCodeAt(t)!==35)return 0;var o=lt(e,t,r,35),n=t+o;return o>=1&&o<=6&&(a.enforceAtxHeadings===!1||n>=r||le(e.charCodeAt(n),1))?o:0}function Ns(e,t,r){var a=e.charCodeAt(t);return(a===61||a===45)&&qe(e,t+lt(e,t,r,a),r)?a===61?1:2:0}var uc=-1;function zo(e,t,r){var a=e.charCodeAt(t);if(a!==45&&a!==42&&a!==95)return!1;for(var o=0,n=t;n<r;n++){var i=e.charCodeAt(n);if(i===a)o++;else if(i!==32&&i!==9)return uc=n,!1}return o>=3}function Ac(e,t,r){var a=e.charCodeAt(t);if(a!==96&&a!==126)return 0;var o=lt(e,t,r,a);return o<3||a===96&&Ar(e,t+o,r,96)!==-1?0:o}function oo(e,t,r,a,o,n){var i=r<a?e.charCodeAt(r):0;if(i===62)return!0;if(i===35)return o===0?Rc(e,r,a,n)>0:!0;if(i===96||i===126)return o===0||o===3?lt(e,r,a,i)>=3:!0;if(i===60&&o!==3)return o===0?!(n.ignoreHTMLBlocks||n.disableParsingRawHTML)&&$o(e,r,a)===-1&&Rs(e,r,!0)!==0:!0;if((i===45||i===42||i===95)&&zo(e,r,a))return o===0?i!==45||Ns(e,r,a)===0:!0;if(o===3)return!1;if(i===45||i===42||i===43)return o===0?r+1<a&&le(e.charCodeAt(r+1),1)&&!qe(e,r+1,a):Io(e,t,a)!==null;if(i>=48&&i<=57){if(o===0)return i===49&&r+2<a&&(e.charCodeAt(r+1)===46||e.charCodeAt(r+1)===41)&&le(e.charCodeAt(r+2),1)&&!qe(e,r+2,a);if(o===1){var s=K(e,r,a,32);return s<a&&(e.charCodeAt(s)===46||e.charCodeAt(s)===41)}return Io(e,t,a)!==null}if(i===124&&o===0){var c=ie(e,a);return c<e.length&&Pc(e,c,ce(e,c))!==null}return!1}var ts=[],_r=0,rc=!1;function _f(e,t,r){var a=t.length;if(t.charCodeAt(0)===30)return e;for(var o=0,n=0;n<_r;n++){Ne(t,o,a);var i=o+Se,s=ts[n];if(s===0){if(ge>3||t.charCodeAt(i)!==62)break;o=i+(t.charCodeAt(i+1)===32?2:1)}else if(i<a){if(Se!==ge||ge<s)break;o+=s}else if(rc&&n===_r-1)break}if(rc=!1,n<_r){Ne(t,o,a);for(var c=!1,d=n;d<_r;d++)c=c||ts[d]===0;if(e===1&&o+Se<a&&!(ge<4&&oo(t,o,o+Se,a,c?1:2,r)))return e;_r=n,e=0}for(var p=e<0||e===2||e>3,m=0,u=0,f=-1;!p;){Ne(t,o,a);var h=o+Se;if(ge>3)break;var g=t.charCodeAt(h);if(g===62){o=h+(t.charCodeAt(h+1)===32?2:1),ts[_r++]=0,m++;continue}var v=!1;(g!==u||h>=f)&&(uc=-1,v=zo(t,h,a),u=g,f=uc);var b=v?null:Io(t,o,a);if(!b||e===1&&!m&&(b.f||b.G&&b.fa!==1))break;o=b.H,ts[_r++]=b.I,rc=b.f,m++}m&&(e===1||e===3)&&(e=0),Ne(t,o,a);var y=ge,x=o+Se,k=t.charCodeAt(x);if(x>=a)return e<0||e>3?e:0;if(e<0){var w=lt(t,x,a,k);return y<4&&k===(-e&127)&&w>=-e>>7&&qe(t,x+w,a)?0:e}if(e>3)return rf(e-3,t,x,a)?0:e;if(e===2)return 2;if(e===3&&(y>3||!oo(t,o,x,a,3,r)))return 3;if(y>3)return e===1?1:0;var S=Ac(t,x,a);if(S)return-(S*128+k);if(Rc(t,x,a,r)>0||zo(t,x,a)||e===1&&Ns(t,x,a)>0)return 0;if(k===60&&!(r.ignoreHTMLBlocks||r.disableParsingRawHTML)&&$o(t,x,a)===-1){var P=Rs(t,x,e===1);if(!P&&e!==1&&Cs(t,x,!0)&&(P=qe(t,t.indexOf(">",x)+1,a)?7:0),P)return P>5?2:rf(P,t,x,a)?0:3+P}return e===1&&Ar(t,x,a,124)!==-1&&Pc(t,o,a)!==null?3:1}function _b(e,t,r,a){for(;r<t.length;){var o=t.indexOf(`
`,r);e=_f(e,t.slice(r,o),a),r=o+1}return e}function rf(e,t,r,a){if(e>1){var o=t.indexOf(e===2?"-->":e===3?"?>":e===4?">":"]]>",r);return o!==-1&&o<a}for(var n=t.indexOf("</",r);n!==-1&&n<a;n=t.indexOf("</",n+1))if(Cs(t,n,!0))return!0;return!1}function Pc(e,t,r){var a=K(e,t,r,1);if(a>=r)return null;e.charCodeAt(a)===124&&a++;for(var o=[];(a=K(e,a,r,1))<r;){if(e.charCodeAt(a)===124&&o.length>0&&qe(e,a+1,r))return o;var n=e.charCodeAt(a)===58;n&&a++;var i=lt(e,a,r,45);if(!i)return null;a+=i;var s=a<r&&e.charCodeAt(a)===58;if(s&&a++,o.push(n&&s?"center":s?"right":n?"left":null),a=K(e,a,r,1),a<r){if(e.charCodeAt(a)!==124)return null;a++}}return o.length>0?o:null}function qb(e,t){if(!e)return e;var r=t.qa||(t.qa=Object.create(null)),a=r[e];if(a===void 0)return r[e]=0,e;for(var o=a+1,n=`${e}-${o}`;r[n]!==void 0;)n=`${e}-${++o}`;return r[e]=o,r[n]=0,n}function jb(e,t,r,a){var o=ce(e,t);Ne(e,t,o);var n=t+Se,i=ge<=3?Rc(e,n,o,a):0;if(!i)return null;n=K(e,n+i,o,1);for(var s=o;s>n&&le(e.charCodeAt(s-1),1);)s--;for(var c=s;s>n&&e.charCodeAt(s-1)===35;)s--;if(s<c)if(s===n||le(e.charCodeAt(s-1),1))for(;s>n&&le(e.charCodeAt(s-1),1);)s--;else s=c;return pe(ie(e,o),{type:O.heading,level:i,children:Wn(e.slice(n,s),!1,r,a),id:""})}function Hb(e){for(var t,r=e.length,a=0;a<r;){var o=e.charCodeAt(a);if(!yt(o)&&o!==95){a++;continue}for(var n=a++;a<r&&(le(e.charCodeAt(a),128)||e.charCodeAt(a)===95);)a++;if(a+1<r&&e.charCodeAt(a)===61){var i=e.charCodeAt(a+1);if(i===34||i===39){var s=Ar(e,a+2,r,i);if(s!==-1){var c=e.slice(n,a),d=e.slice(a+2,s);Un(c,d,!1)||((t||(t={}))[c]=d),a=s+1}}}}return t}function Qb(e,t,r,a){var o=ce(e,t);Ne(e,t,o);var n=ge,i=t+Se,s=n<=3?Ac(e,i,o):0;if(!s)return null;var c=e.charCodeAt(i),d=K(e,i+s,o,1),p=e.slice(d,Qr(e,d,o,!0)),m=p.indexOf(" "),u=Qn(m===-1?p:p.slice(0,m)),f=m===-1?"":p.slice(m+1).trim(),h=f?Hb(f):void 0,g=h&&ms(h,"code",a),v=ie(e,o),b=$f(e,v,c,s),y=b===-1?e.length:b,x=fs,k;if(n===0)k=e.slice(v,y>v&&e.charCodeAt(y-1)===10?y-1:y);else{k="";for(var w=v;w<y;){var S=ce(e,w);Ne(e,w,S),k+=`${e.slice(w+Math.min(Se,n),S)}
`,w=ie(e,S)}k.charCodeAt(k.length-1)===10&&(k=k.slice(0,-1))}return r.inList&&(k=Hn(k)),pe(x,{type:O.codeBlock,lang:u||void 0,text:k,infoString:f||void 0,attrs:g})}function Ub(e,t){for(var r="",a="",o=t,n=t;o<e.length;){var i=ce(e,o);if(qe(e,o,i))a+=`${ds(e,o,i,4,!1)}
`;else{if(Ne(e,o,i),ge<4)break;r+=`${a+ds(e,o,i,4,!1)}
`,a="",n=ie(e,i)}o=ie(e,i)}return r=cs(r,0),r?pe(n,{type:O.codeBlock,lang:void 0,text:r,infoString:void 0,attrs:void 0}):null}function Io(e,t,r){Ne(e,t,r);var a=ge,o=t+Se;if(a>3||o>=r)return null;var n=e.charCodeAt(o),i=n>=48&&n<=57,s,c,d;if(n===45||n===42||n===43)s=o+1,c=e[o];else if(i){var p=K(e,o,Math.min(r,o+9),32),m=p<r?e.charCodeAt(p):0;if(m!==46&&m!==41)return null;s=p+1,c=e[p],d=Number.parseInt(e.slice(o,p),10)}else return null;if(s<r&&!le(e.charCodeAt(s),2))return null;var u=Mf(e,t,s);Ne(e,s,r,u);var f=s+Se,h=ge,g=f>=r;return(g||h-u>4||f===s)&&(h=u+1,f=s<r&&f>s?s+1:s),{I:h,H:f,f:g,ga:c,ua:a,G:i,fa:d}}function Vb(e,t,r,a){var o=ce(e,t);if(Ne(e,t,o),ge>3||e.charCodeAt(t+Se)!==62)return null;var n=[],i=t,s,c=0,d=0;for(_r=0;i<e.length;){var p=ce(e,i);Ne(e,i,p);var m=i+Se;if(e.charCodeAt(m)===62){var u=m+1,f=ge+1,h=u<p?e.charCodeAt(u):0,g=h===32?$n(e,u+1,p,f+1,0):h===9?$n(e,u+1,p,f+(4-f%4),3-f%4):$n(e,u,p,f,0);if(!(n.length>0||s)&&g.charCodeAt(0)===91&&g.charCodeAt(1)===33){var v=K(g,2,g.length,16);if(v>2&&g.charCodeAt(v)===93&&g.slice(v+1).trim().length===0){s=g.slice(2,v).toUpperCase(),i=ie(e,p);continue}}n.push(g),i=ie(e,p)}else{if(qe(e,i,p))break;for(;d<n.length;d++)c=_f(c,n[d],a);if(c!==1)break;Ne(e,i,p);var b=i+Se;if(ge<4&&oo(e,i,b,p,1,a))break;n.push(e.charCodeAt(b)===30?e.slice(b,p):Fo+e.slice(b,p)),d=n.length,i=ie(e,p)}}if(!(n.length>0||s))return null;var{inBlockQuote:y,g:x}=r;r.inBlockQuote=!0,r.g=x||Sc(e,i,e.length),n.push("");var k=Lo(n.join(`
`),r,a);return r.g=x,r.inBlockQuote=y,pe(i,{type:O.blockQuote,children:k,alert:s||void 0})}function qf(e,t,r){for(var a=0;a<e.length;a++){var o=e[a];if(r&&o.type===O.paragraph)for(var n=o.children,i=0;i<n.length;i++)t.push(n[i]);else t.push(o)}}function af(e,t,r){Oo?Oo.push({S:t,ra:e,sa:r}):qf(e,t,r)}var os=!1;function of(e,t,r,a){var o=ce(e,t),n=Io(e,t,o);if(!n)return null;var i=[],{I:s,f:c}=n,d=!n.f,p=!1,m="",u=0,f=0;if(_r=0,!n.f){var h=Mf(e,t,n.H);m=`${$n(e,n.H,o,h,Math.max(0,h-n.I))}
`}for(var g=ie(e,o),v=-1;g<e.length;){var b=!1,y=ce(e,g),x=s>4?s:4;for(Ne(e,g,y,0,x);g<e.length&&Mb(e,g,y,x);){b||(v=g,b=!0);var k=ds(e,g,y,s,!1);m+=`${k}
`,g=ie(e,y),g<e.length&&(y=ce(e,g),Ne(e,g,y,0,x))}if(g>=e.length)break;var w=ge,S=g+Se,P=e.charCodeAt(S);if(w<s&&(P===45||P===42||P===95)&&zo(e,S,y))break;var R=c&&!d,L=w<=3&&(w<s||b&&R)&&(P===45||P===42||P===43||P>=48&&P<=57),A=L?Io(e,g,y):null;if(A!==null&&A.G===n.G&&A.ga===n.ga){b&&(p=!0),i.push(m),s=A.I,c=A.f,d=!A.f,v=-1,m=A.f?"":`${e.slice(A.H,y)}
`,u=0,f=0,_r=0,g=ie(e,y);continue}if(b&&R)break;if(w>=s){v=-1,d=!0;var M=ds(e,g,y,s,!0);m+=`${M}
`,g=ie(e,y);continue}var N=!b&&d;if(N&&f<m.length&&(u=_b(u,m,f,a),f=m.length),N&&u===1&&!oo(e,g,S,y,2,a)){v=-1,m+=P===30?`${e.slice(S,y)}
`:`${Fo}${e.slice(S,y)}
`,f=m.length,g=ie(e,y);continue}break}v!==-1&&(g=v),i.push(m);for(var E=[],z=null,{inList:Z,g:G}=r,j=0;j<i.length;j++){var I=cs(i[j],0);if(I.length>=3&&I.charCodeAt(0)===91&&I.charCodeAt(2)===93){var ue=I[1],dt=K(I,3,I.length,1),Gr=dt<I.length&&I.charCodeAt(dt)!==10;(ue===" "||ue==="x"||ue==="X")&&le(I.charCodeAt(3),8)&&(Gr||rx(I,dt+1,a))&&(z||(z=Array(i.length).fill(null)),z[j]={type:O.gfmTask,completed:ue!==" "},I=Gr?Fo+I.slice(dt):I.slice(3))}var kt;Sc(I,0,I.length)?(r.inList=!0,r.g=G||j!==i.length-1,kt=Lo(I,r,a),os&&(p=!0)):kt=[],E.push(kt)}if(r.inList=Z,r.g=G,!p||z)for(var rt=0;rt<E.length;rt++){var Ee=E[rt];if(!p&&Ee.length>0)if(Ee.length===1&&Ee[0].type===O.paragraph)Ee=Ee[0].children;else{var Ha=[];af(Ee,Ha,!0),Ee=Ha}var Qa=z?z[rt]:null;if(Qa){var Ze=[Qa,{type:O.text,text:" "}];af(Ee,Ze,!1),E[rt]=Ze}else E[rt]=Ee}return pe(g,n.G?{type:O.orderedList,start:n.fa,items:E}:{type:O.unorderedList,items:E})}function ms(e,t,r){var a={},o=t.charCodeAt(0),n=o>=65&&o<=90&&!!jn(r.overrides,t,void 0);for(var i in e){var s=e[i],c=i.toLowerCase();if(c==="style"&&typeof s=="string"){for(var d={},p=0,m=0,u=!1,f=0,h=0;h<=s.length;h++){var g=h<s.length?s.charCodeAt(h):59;if(g===40)p++;else if(g===41)p--;else if(g===59&&p===0){var v=s.slice(m,h);m=h+1;var b=v.indexOf(":");if(b!==-1){var y=v.slice(0,b).trim(),x=v.slice(b+1).trim();y&&x&&(Df(v)?u=!0:(d[y.indexOf("-")===-1?y:y.replace(/-([a-z])/g,(P,R)=>R.toUpperCase())]=x,f++))}}}!u&&f>0&&(a[i]=d)}else if(c==="href"||c==="src"){var k=r.sanitizer(s,t,c);k!=null&&(a[i]=k)}else if(s==="")a[i]=!0;else if(n&&s.length>=2&&s.charCodeAt(0)===123&&s.charCodeAt(s.length-1)===125){var w=s.slice(1,-1),S=w.charCodeAt(0);if(S===91||S===123)try{a[i]=JSON.parse(w);continue}catch{}if(w==="true"||w==="false")a[i]=w==="true";else if(r.evalUnserializableExpressions)try{a[i]=(0,eval)(`(${w})`)}catch{a[i]=w}else a[i]=w}else a[i]=s}return a}function Vn(e,t,r,a){for(var o=a-t.length,n=t.charAt(0),i=r;i<=o;){var s=e.indexOf(n,i);if(s===-1||s>o)return-1;if(Oc(e,s,t))return s;i=s+1}return-1}function Oc(e,t,r){for(var a=0;a<r.length;a++){var o=e.charCodeAt(t+a),n=r.charCodeAt(a);if(o>=65&&o<=90&&(o+=32),n>=65&&n<=90&&(n+=32),o!==n)return!1}return!0}var to=-1;function Tc(e){return le(e,16392)}function Wb(e){for(var t=Object.create(null),r=e.indexOf("</");r!==-1;){var a=eo(e,r+2,e.length,16392);t[e.slice(r+2,a).toLowerCase()]=r,r=e.indexOf("</",a-1)}return t}function nf(e,t){for(var r=0,a=e.length;r<a;){var o=r+a>>1;e[o]<t?r=o+1:a=o}return r}function ns(e,t,r,a,o=!0){var n=r.toLowerCase(),i=`<${n}`,s=`</${n}`,c=1,d=t;if(to=-1,Rt!==null&&Rt.V===e){if(Rt.D!==null){var p=Rt.D[n];if(p===void 0||p<t)return-1}if(o){var m=Rt.R[n];if(m!==void 0){if(t>=m.ha&&a<=m.ia)return-1;if(a===m.T){var u=nf(m.J,t);if(u<m.J.length&&m.J[u]===t)return-1}}}}for(var f=null,h=-1,g=-2,v=-2,b=d;d<a&&c>0;){if(v<d&&(v=Vn(e,s,d,a)),v===-1){h=d;break}if(g<d){var y=d>b?d:b;g=y<v?Vn(e,i,y,v):-1,b=g===-1?v:g+1}if(g!==-1&&g<v){var x=qr(e,g);x?(x.e.toLowerCase()===n&&!x.n&&!x.v&&!no(x.e)&&(c++,o&&(f||(f=[])).push(x.a)),d=x.a):d=g+1}else{var k=v+s.length,w=o?e.length:a,S=k<w?e.charCodeAt(k):62;if(Tc(S)){if(--c===0){to=v;var P=Ar(e,k,w,62);return P===-1?w:P+1}o&&(f||(f=[])).push(-1)}d=v+1}}if(!o)return-1;var R=Cc(e);R.X+=a-t,R.D===null&&R.X>=e.length&&(R.D=Wb(e));var L=R.R[n]||(R.R[n]={T:-1,J:[],ia:-1,ha:-1});h!==-1&&(L.ha=h,L.ia=a);var A=L.J;if(L.T!==a&&(A.length=0,L.T=a),A.length=nf(A,t),f===null)return-1;for(var M=c,N=c,E=f.length-1;E>=0;E--){var z=f[E]!==-1;M<N&&(f[E]=-1),N<M&&(M=N),N+=z?-1:1}for(E=0;E<f.length;E++)f[E]!==-1&&A.push(f[E]);return-1}function sf(e,t,r){var a=Cc(e),o=r?a.Z:a.$,n=r?a.Y:a._;if(o!==-1&&t>=o&&t<=n)return n;for(var i=r?"</":"<",s=e.length,c=e.indexOf(i,t);c!==-1;c=e.indexOf(i,c+1))if(Cs(e,c,r)){s=c;break}return r?(a.Z=t,a.Y=s):(a.$=t,a._=s),s}function Kb(e,t,r){for(var a=0,o=t,n=e.charCodeAt(o);le(n,2);)n===10&&a++,n=e.charCodeAt(++o);if(a<2||n!==60)return!1;if(!Oc(e,o,r))return!0;var i=o+r.length;return!Tc(i<e.length?e.charCodeAt(i):62)}function fc(e,t,r,a){return e.lastIndexOf("<",r-1)===t?e.slice(t,r):`</${a}>`}var ro=null;function jf(e,t,r){var a=ro===null?void 0:ro[t];if(a!==void 0&&r>=a)return-1;var o=e.indexOf(t,r);return o===-1&&((ro||(ro={}))[t]=r),o}function aa(e,t,r,a,o,n,i,s,c,d,p){var m={type:O.htmlBlock,tag:t,attrs:r};e&1&&(m.d=a),e&128&&(m.Q=p),m.children=o;var u=(e&64)!==0;return u&&e&4&&(m.m=s),e&2&&(m.h=i),!u&&e&4&&(m.m=s),e&8&&(m.q=c),m.P=d,m.text=n,m.l=(e&32)!==0,m.c=(e&64)!==0,e&16&&(m.va=!0),m}var zn="",In=0;function Ec(e,t,r){var a=t+1;if(a>=r)return 0;var o=e.charCodeAt(a);if(o===63)return zn="?>",In=2,3;if(o===33&&a+1<r){var n=e.charCodeAt(a+1);if(n===45&&a+2<r&&e.charCodeAt(a+2)===45)return zn="-->",In=4,2;if(yt(n))return zn=">",In=3,4;if(n===91&&e.slice(a+1,a+8)==="[CDATA[")return zn="]]>",In=9,5}return 0}function Hf(e,t,r,a){var o=Ec(e,t,r);if(!o)return null;var n=zn;if(!a&&o===2){var i=t+4;if(i<r&&e.charCodeAt(i)===62)return pe(i+1,{type:O.htmlComment,text:"",K:!0});if(i+1<r&&e.charCodeAt(i)===45&&e.charCodeAt(i+1)===62)return pe(i+2,{type:O.htmlComment,text:"-",K:!0})}var s=a?e.indexOf(n,t):jf(e,n,t+In);if(!a){if(s===-1||s+n.length>r)return null;var c=s+n.length,d=e.slice(t,c),p=pr(d);return pe(c,o===2&&p===d?{type:O.htmlComment,text:e.slice(t+4,s),K:!1}:{type:O.htmlComment,text:p,K:!1,raw:!0})}var m=s>=0?ie(e,s+n.length):e.length;return pe(m,{type:O.htmlComment,text:pr(e.slice(t,m)),K:!1,raw:!0})}var hs=null;function Rs(e,t,r){if(hs=null,e.charCodeAt(t)!==60)return 0;var a=e.length,o=Ec(e,t,a);if(o)return o;var n=e.charCodeAt(t+1)===47,i=t+(n?2:1),s=Kn(e,i,a);if(s===i)return 0;var c=e.slice(i,s).toLowerCase(),d=s<a?e.charCodeAt(s):-1,p=d===-1||d===62||le(d,2);if(ks.has(c))return!n&&p?1:0;var m=Tf.has(c);if(!m&&r)return 0;var u=m?a:ce(e,t);if(n){var f=K(e,s,u,1);return f<u&&e.charCodeAt(f)===62&&(m||qe(e,f+1,u))?m?6:7:0}if(m)return p||d===47?6:0;var h=qr(e,t);return h&&h.a<=u&&qe(e,h.a,u)?(hs=h,7):0}function Gb(e){for(var t=e.lastIndexOf(">"),r=e.indexOf("<");r!==-1&&r+2<=t;r=e.indexOf("<",r+1))if(yt(e.charCodeAt(r+1)))return!0;return!1}function Jb(e){for(var t=e.lastIndexOf(">"),r=0;r<e.length;){if(e.charCodeAt(r)===60&&r+1<e.length&&yt(e.charCodeAt(r+1))){for(var a=r+2;a<e.length&&!le(e.charCodeAt(a),16388)&&e.charCodeAt(a)!==13;)a++;if(a<e.length&&e.charCodeAt(a)===32&&a++,t>=a)return!0}var o=e.indexOf(`
`,r);if(o===-1)break;r=o+1}return!1}function Qf(e,t){for(var r=e.length,a=0;a<r;){for(var o=a,n=0;o<r&&n<3&&le(e.charCodeAt(o),8)&&e.charCodeAt(o)!==10;)o++,n++;if(o<r){var i=e.charCodeAt(o),s=o+1<r?e.charCodeAt(o+1):0;if(i===35&&o+1<r&&(t||s===35||le(s,8))||(i===45||i===42||i===43||i===62)&&o+1<r&&le(s,8)||i===96&&o+2<r&&s===96&&e.charCodeAt(o+2)===96)return!0;if(i>=48&&i<=57){var c=K(e,o+1,r,32);if(c+1<r&&e.charCodeAt(c)===46&&le(e.charCodeAt(c+1),8))return!0}}var d=e.indexOf(`
`,a);if(d===-1)break;a=d+1}return!1}var qn=!1;function is(e,t,r,a,o){var n=e.trim();if(o===2?!e:!n)return[];var{inline:i,inHTML:s,i:c,inAnchor:d,j:p}=r,m,u=a.enforceAtxHeadings===!1;if(o===2){t==="a"&&(r.inAnchor=!0),r.j=!1;var f=lt(n,0,n.length,35),h=f>=1&&f<=6&&f<n.length&&(u?n.charCodeAt(f)!==35:le(n.charCodeAt(f),8));n.indexOf(`

`)!==-1||h?(qn=!0,r.inline=!1,m=Lo(n,r,a)):m=Bo(e,0,e.length,r,a)}else if(r.inHTML=!0,r.i=(c||0)+1,o===3)r.inline=!1,m=Lo(e,r,a);else if(o===0&&t==="p")r.inline=!0,m=Wn(n,!1,r,a);else{var g=e.indexOf(`

`)!==-1,v=Qf(n,u),b=Jb(n);o===0&&e.length>=2&&e.charCodeAt(0)===10&&e.charCodeAt(e.length-1)===10&&!(g||v||b)?m=[{type:O.text,text:n}]:g||v||b?(r.inline=!1,m=Lo(e,r,a)):(r.inline=!0,m=Wn(n,!1,r,a))}return r.inline=i,r.inHTML=s,r.i=c,r.inAnchor=d,r.j=p,m}function lf(e){var t=e.charCodeAt(1)===47?2:1,r=Kn(e,t,e.length);return r>t?e.slice(t,r):"div"}function Yb(e,t,r,a){if(a.ignoreHTMLBlocks||a.disableParsingRawHTML)return null;var o=ce(e,t);if(Ne(e,t,o),ge>3&&!r.inHTML)return null;var n=t+Se;if(e.charCodeAt(n)!==60||$o(e,n,o)!==-1)return null;var i=Rs(e,n);if(i>=2&&i<=5)return Hf(e,n,e.length,!0);var s=hs||qr(e,n);if(hs=null,i===1){var c=sf(e,n,!0),d=c<e.length?ie(e,e.indexOf(">",c)+1):e.length,p=e.slice(n,d),m=s?s.e:lf(p),u,f,h,g="";if(s){for(var v=s.a-n,b=`</${m.toLowerCase()}`,y=Vn(p,b,v,p.length);y!==-1&&y+b.length<p.length&&!Tc(p.charCodeAt(y+b.length));)y=Vn(p,b,y+1,p.length);var x=p.charCodeAt(v)===10?v+1:v;if(y===-1){var k=cs(p,0);h=pr(k),g=k.slice(x)}else{var w=Qr(p,x,y,!0);w>x&&(u=pr(p.slice(x,w))),f=pr(cs(p,y)),g=p.slice(v,y).trim()}}return pe(d,aa(47,m,s?ms(s.E,m,a):{},s?s.r+s.d:void 0,[],g&&pr(g),u,f,h))}if(i>=6&&(!s||s.n)){var S=Xi(e,t),P=s?!0:e.charCodeAt(n+1)===47,R=s?s.e:lf(e.slice(n,S)),L,A,M;if(ka=void 0,P){var N=s?s.a:(()=>{var bd=Ar(e,n,S,62);return bd===-1?S:bd+1})();L=s?fc(e,n,N,R):e.slice(n,N),N<S&&(A=Dn(e.slice(N,S)))}else M=Dn(e.slice(n,S));return pe(Zl(e,S),aa(6|(s?0:8)|32|(P?64:0),R,{},void 0,[],M||A||"",A,L,M,ka))}if(!s)return null;var E=s.e,z=E.toLowerCase(),Z=E.charCodeAt(0)>=65&&E.charCodeAt(0)<=90;if(i===0&&!(Z||Tf.has(z)||ks.has(z)||z.includes("-")))return null;if(s.n)return pe(s.a,{type:O.htmlSelfClosing,tag:E,attrs:{},m:fc(e,n,s.a,E),c:!0});var G=ms(s.E,E,a),j=s.r+s.d;if(i>=6&&(s.v||no(E)))return pe(s.a+(e.charCodeAt(s.a)===10?1:0),aa(129,E,G,j,[],"",void 0,void 0,void 0,void 0,s.F?_n(s):e.slice(n,s.a)));if(i===0){var I=ns(e,s.a,E,e.length);if(I!==-1){var ue=e.slice(s.a,to),dt=qe(e,I,ce(e,I))?ie(e,I):I,Gr=Dn(e.slice(n,Z?I:dt)),kt=ka;return pe(dt,aa(41,E,G,j,is(ue,z,r,a,1),pr(ue),void 0,void 0,Gr,kt))}var rt=Xi(e,s.a),Ee=e.slice(s.a,rt),Ha=Dn(Ee),Qa=ka;return pe(Zl(e,rt),aa(35,E,G,j,is(Ee,z,r,a,3),Ha,Ha,void 0,void 0,Qa))}var Ze=Xi(e,t),nn=Zl(e,Ze),er=e.slice(n,Ze),yr=-1,Jr=-1,sn=!1;if((r.i||0)<10){var tr=ns(e,s.a,z,Ze,!1);if(tr!==-1)yr=to-n,Jr=tr-n;else if((i===6||s.da)&&!Kb(e,s.a,`</${z}`)){var ln=ns(e,s.a,z,sf(e,s.a,!1));ln!==-1&&to>Xi(e,s.a)&&(Ze=ce(e,ln),nn=ie(e,Ze),er=e.slice(n,Ze),yr=to-n,Jr=ln-n,sn=!0)}}var ui=j.indexOf(`
`)!==-1,U=yr!==-1&&er.slice(Jr).trim().length===0,q=!1,He=Ze,rr=nn;if(yr!==-1){var Et=n+Jr,pt=ce(e,Et-1),br=K(e,Et,pt,1);if(br<pt&&e.charCodeAt(br)===60){var md=qr(e,br);md&&!md.n&&(q=U=!0,He=rr=Et)}if(!q){var fl=ie(e,pt),ml=fl<Ze?K(e,fl,Ze,1):Ze;ml<Ze&&e.charCodeAt(ml)===60&&qe(e,Et,pt)&&qr(e,ml)?(q=U=!0,He=pt,rr=fl):r.inHTML&&(q=!0,He=pt,rr=ie(e,pt),U=qe(e,Et,pt))}}var fi=s.a-n,Ua=yr===-1?"":er.slice(fi,yr),hd=is(Ua,z,r,a,0),Bg=!sn&&(r.inHTML||i===7||ui||!U||Gb(Ua)&&Ua.indexOf(`

`)===-1&&!Qf(Ua,a.enforceAtxHeadings===!1));if(!Bg){var gd=pr(Ua);return pe(rr,aa(3,E,G,j,hd,gd,sn?void 0:gd))}var hl=!1,ca,vd=!1;if(yr!==-1&&q){var yd=er.indexOf(`
`,Jr),gl=r.inHTML?er.slice(Jr,yd<0?er.length:yd).trim():"";ca=gl.length>1&&gl.charCodeAt(0)===60&&gl.charCodeAt(1)!==47?er.slice(fi):Ua,vd=!0}else q||ui?(hl=!0,ca=q?e.slice(n,He):er):(ca=er.slice(fi),ca.charCodeAt(0)===10&&(ca=ca.slice(1)));var vl=Dn(ca),cn=yr===-1?er.slice(fi):Ua;return!(yr!==-1&&q)&&cn.charCodeAt(0)===10&&(cn=cn.slice(1)),pe(rr,aa(43|(vd?16:0),E,G,j,hd,cn===ca?vl:pr(cn),hl?void 0:vl,void 0,hl?vl:void 0,ka))}var Wt=null,Pa=0;function As(e,t,r){var a=lt(e,t,r,96);if(Wt!==null&&t>=Pa&&!(Wt[a]>t))return-1;for(var o=t+a;o<r;){var n=e.indexOf("`",o);if(n<0||n>=r)break;var i=lt(e,n,r,96);if(i===a)return n+i;o=n+i}for(Wt=[],Pa=t,o=t+a;o<r&&(n=e.indexOf("`",o),!(n<0||n>=r));)i=lt(e,n,r,96),Wt[i]=n,o=n+i;return-1}function Zb(e){if(e.indexOf("\\|")===-1)return e;for(var t="",r=0,a=0;a<e.length;)e.charCodeAt(a)===92&&a+1<e.length?e.charCodeAt(a+1)===124?(t+=`${e.slice(r,a)}|`,r=a+=2):a+=2:a++;return r<e.length?t+e.slice(r):t}var Xb=24;function ac(e,t,r,a){var o=e.indexOf(t,r);return o===-1||o>a?a:o}function cf(e){for(var t=0,r=Qr(e,0,e.length,!0);t<r&&(le(e.charCodeAt(t),1)||e.charCodeAt(t)===30);)t++;t<r&&e.charCodeAt(t)===124&&t++,r>t&&e.charCodeAt(r-1)===124&&(r-2<t||e.charCodeAt(r-2)!==92)&&r--;var a=[],o=t,n="",i=-1,s=-1,c=-1,d=Wt,p=Pa;Wt=null;for(var m=t;m<=r;){var u=m<r?e.charCodeAt(m):124;if(u===92&&m+1<r){e.charCodeAt(m+1)===124?(n+=`${e.slice(o,m)}|`,o=m+=2):m+=2;continue}if(u===96){var f=As(e,m,r);m=f===-1?m+lt(e,m,r,96):f;continue}if(u===124){a.push(Zb((n?n+e.slice(o,m):e.slice(o,m)).trim())),o=++m,n="";continue}for(var h=Math.min(m+1+Xb,r),g=m+1;g<h;g++){var v=e.charCodeAt(g);if(v===124||v===92||v===96)break}if(g<h||h===r){m=g;continue}i<h&&(i=ac(e,"|",h,r)),s<h&&(s=ac(e,"\\",h,r)),c<h&&(c=ac(e,"`",h,r)),m=Math.min(i,s,c)}return Wt=d,Pa=p,a}function df(e,t,r){for(var a=[],o=0;o<e.length;o++)a.push(e[o]?Wn(e[o],!1,t,r):[]);return a}function ex(e,t,r,a){var o=ce(e,t);if(Ar(e,t,o,124)<0)return null;var n=ie(e,o);if(n>=e.length)return null;var i=ce(e,n),s=Pc(e,n,i);if(!s)return null;var c=cf(e.slice(t,o));if(s.length!==c.length)return null;for(var d=df(c,r,a),p=[],m=ie(e,i);m<e.length;){var u=ce(e,m);if(qe(e,m,u)||(Ne(e,m,u),ge<4&&oo(e,m,m+Se,u,3,a)))break;for(var f=cf(e.slice(m,u));f.length<d.length;)f.push("");f.length=d.length,p.push(df(f,r,a)),m=ie(e,u)}return a.optimizeForStreaming&&p.length===0?null:pe(m,{type:O.table,header:d,cells:p,align:s})}function tx(e,t,r){for(var a=e.length,o=t+2;o<a&&e.charCodeAt(o)!==93;){if(e.charCodeAt(o)===10)return null;o++}if(o+1>=a||e.charCodeAt(o+1)!==58)return null;var n=`^${e.slice(t+2,o)}`.toLowerCase();if(o=K(e,o+2,a,1),o<a&&e.charCodeAt(o)===10){for(o++;e.charCodeAt(o)===30;)o++;o=K(e,o,a,1)}for(var i=ce(e,o),s=e.slice(o,i),c=i<a?i+1:a;c<a;){var d=ce(e,c);if(qe(e,c,d)){var p=ie(e,d);if(p<a&&(Ne(e,p,ce(e,p)),ge>=2)){s+=`
`,c=p;continue}break}if(Ne(e,c,d),ge<2)break;s+=`
${e.slice(c,d)}`,c=ie(e,d)}return r.refs&&!r.refs[n]&&(r.refs[n]={target:s.slice(0,Qr(s,0,s.length,!0)),title:void 0}),pe(c,{type:O.footnote})}function pf(e,t,r){var a=ce(e,t),o=e.charCodeAt(t)===30;Ne(e,o?t+1:t,a);var n=(o?t+1:t)+Se;if(ge>3||e.charCodeAt(n)!==91)return null;if(n+1<e.length&&e.charCodeAt(n+1)===94)return o?null:tx(e,n,r);var i=r.refs||(r.refs=Object.create(null)),s=Bf(e,n,i);return s===null?null:pe(s,{type:O.ref})}function rx(e,t,r){if(t>=e.length||e.charCodeAt(t)===30)return t<e.length;var a=ce(e,t);return qe(e,t,a)?!1:(Ne(e,t,a),ge>=4||!oo(e,t,t+Se,a,0,r))}function ax(e,t,r,a){for(var o=t,n=0,i=0,s=-1;o<e.length;){var c=s>=0?s:ce(e,o);if(s=-1,qe(e,o,c))break;if(Ne(e,o,c),ge<4&&i>0){var d=Ns(e,o+Se,c);if(d){n=d,o=ie(e,c);break}}i=c;for(var p=ie(e,c);p<e.length&&e.charCodeAt(p)===30;)c=i=ce(e,p),p=ie(e,c);if(p<e.length){var m=ce(e,p);if(s=m,Ne(e,p,m),ge<4&&oo(e,p,p+Se,m,0,a)){o=p;break}}o=ie(e,c)}var u=Qr(e,t,n?i:o,!0),f=K(e,t,u,1);if(f>=u)return null;var h=Hn(e.slice(f,u));if(!h)return null;var g=Wn(h,!0,r,a);return pe(o,n?{type:O.heading,level:n,children:g,id:""}:{type:O.paragraph,children:g})}var ur=null,Oo=null;function Uf(e,t){return(t?1:0)|(e.inline?2:0)|(e.inAnchor?4:0)|(e.inHTML?8:0)|(e.inList?16:0)|(e.inBlockQuote?32:0)|(e.g?128:0)}function uf(e,t,r,a){e.j=(t&1)!==0,e.inline=(t&2)!==0,e.inAnchor=(t&4)!==0,e.inHTML=(t&8)!==0,e.inList=(t&16)!==0,e.inBlockQuote=(t&32)!==0,e.g=(t&128)!==0,e.k=r,e.i=a}function Wn(e,t,r,a){if(!ur){var o=r.j;r.j=t;var n=Bo(e,0,e.length,r,a);return r.j=o,n}var i=[];return ur.push({k:r.k,S:i,ja:Uf(r,t),i:r.i,s:e}),i}function Mc(e,t,r){return pe(e,{type:O.link,target:t,title:void 0,children:[{type:O.text,text:r}]})}function ox(e,t,r){var a=lt(e,t,r,96),o=As(e,t,r);if(o===-1)return null;var n=e.slice(t+a,o-a);return n.indexOf(`
`)!==-1&&(n=n.replace(/\n[ \t]*/g," ")),n.length>0&&n.charCodeAt(0)===32&&n.charCodeAt(n.length-1)===32&&lt(n,0,n.length,32)<n.length&&(n=n.slice(1,-1)),pe(o,{type:O.codeInline,text:n})}var Vf=1048576,gs=Vf;function nx(e,t,r){if(e.charCodeAt(t)!==60||gs<=0)return t;if(Ec(e,t,r)===2){var a=jf(e,"-->",t+4);return a<0?t:a+3}var o=t+1<r?e.charCodeAt(t+1):0;if(o!==47&&!le(o,16))return t;var n=qr(e,t,!0);return n===null||n.a>r?(gs-=r-t,t):n.a}function vs(e,t,r){return e<128?!!(Ss(e)&ws):Vy.test(t[r])}function ys(e,t,r){return e<128?!!(Ss(e)&bc):Wy.test(t[r])}var mc=[],wa=[],Bn=[],To=[];function ff(e,t,r,a){var o=To.length;return To.push(e),mc[o]=t,wa[o]=a,Bn[o]=r,o}var Ca=0,Sa=!1,Na=!1;function Wf(e,t,r){var a=e.charCodeAt(t),o=lt(e,t,r,a);if(Ca=o,o!==2&&(a===126||a===61)){Sa=Na=!1;return}var n=t>0?e.charCodeAt(t-1):32,i=t+o<r?e.charCodeAt(t+o):32,s=ys(n,e,t-1),c=ys(i,e,t+o),d=t>0&&vs(n,e,t-1),p=t+o<r&&vs(i,e,t+o),m=!c&&(!p||s||d),u=!s&&(!d||c||p);a===95?(Sa=m&&(!u||d),Na=u&&(!m||p)):(Sa=m,Na=u)}function ix(e,t,r){if(Ca!==2&&e.charCodeAt(t)===126)return!1;var a=t+Ca,o=t>0?e.charCodeAt(t-1):32,n=t===0||ys(o,e,t-1);if(!Sa)return a===r&&n;var i=e.charCodeAt(a);return n||vs(o,e,t-1)||ys(i,e,a)||vs(i,e,a)}function sx(e,t,r){To.length=0;for(var a=e.length-1,o=0;o<=a;o++)ff(e[o],0,o-1,o<a?o+1:-1);for(var n=0,i=[-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1],s=Yf-Eo,c=-1,d=0;d<t.length;){var p=t[d];if(!(p.o&&p.ka)){d++;continue}for(var m=p.p===126?12:p.p===61?13:(p.p===42?0:6)+p.b%3*2+(p.L?1:0),u=-1,f=p.w;f>i[m]&&f>c;){var h=t[f];if(h.o&&h.p===p.p&&h.L&&!((p.L||h.ka)&&(h.b+p.b)%3===0&&h.b%3!==0)){u=f;break}f=h.w}if(u<0){i[m]=d-1,!p.L&&(p.o=!1),d++;continue}var g=t[u],v=g.b>=2&&p.b>=2?2:1;g.b-=v,p.b-=v;var b=g.la,y=p.la,x=g.s,k=p.s;x.text=x.text.slice(0,x.text.length-v),k.text=k.text.slice(v);for(var w=[],S=0,P=wa[b];P!==-1&&P!==y;P=wa[P])w.push(To[P]),mc[P]>S&&(S=mc[P]);S+1>=s&&(c=u);var R=ff({type:O.textFormatted,tag:p.p===126?"del":p.p===61?"mark":v===2?"strong":"em",children:w},S+1,b,y);wa[b]=R,Bn[y]=R;for(var L=p.w;L>u;L=t[L].w)t[L].o=!1;if(p.w=u,g.b===0&&(g.o=!1,!x.text)){var A=Bn[b];Bn[R]=A,A===-1?n=R:wa[A]=R}if(p.b===0){if(p.o=!1,!k.text){var M=wa[y];wa[R]=M,M!==-1&&(Bn[M]=R)}d++}}if(r)for(var N=0;N<r.length;N++){var E=t[r[N]];E.o&&E.b>0&&(E.s.text="")}for(var z=0,Z=n;Z!==-1;Z=wa[Z]){var G=To[Z];if(G.type===O.text){var j=G;if(!j.text)continue;if(z>0&&e[z-1].type===O.text){e[z-1].text+=j.text;continue}}e[z++]=G}e.length=z,To.length=0}function mf(e,t,r){return e===null&&t>=Ib?(Do=new Int32Array(r),Do):e}function lx(e,t,r,a,o){var n=e.charCodeAt(t)===33,i=n?t+1:t;if(e.charCodeAt(i)!==91||dc===Aa&&i>=Zu)return null;var s=Do,c=Fn,d=s===null?0:s[i+c];if(d<0)return null;var p=d>0?d-c:0;if(d===0){var m=e.indexOf("]",i+1);if(m<0||m>=r)return Zu=i,dc=Aa,null;p=i+1;var u=0;for(es[u++]=i;p<r&&u>0;){var f=e.charCodeAt(p);if(f===92&&p+1<r){p+=2;continue}if(f===96){var h=As(e,p,r);p=h===-1?p+lt(e,p,r,96):h;continue}if(f===60){var g=$o(e,p,r);if(g!==-1){p=g;continue}var v=nx(e,p,r);if(v>p){gs-=v-p,p=v;continue}}if(f===91)es[u++]=p;else if(f===93){var b=es[--u];s=mf(s,p-i,r),s!==null&&(s[b+c]=p+1+c)}p++}if(u>0){if(s=mf(s,p-i,r),s!==null)for(;u>0;)s[es[--u]+c]=-1;return null}}var y=p-1,x=e.slice(i+1,y),k=p<r?e.charCodeAt(p):0,w,S,P=p;if(k===40){var R=K(e,p+1,r,2),L=zf(e,R,r,!1,!0);if(L>=0){var A=us;R=K(e,L,r,2);var M,N=!0,E=R<r?e.charCodeAt(R):0;if(E===34||E===39||E===40){var z=If(e,R,r,!1);z<0?N=!1:(M=Nc,R=K(e,z,r,2))}N&&R<r&&e.charCodeAt(R)===41&&(w=Hr(Qn(A)),S=M===void 0?void 0:Hr(Qn(M)),P=R+1)}}if(w===void 0){var Z=-1,G="";if(k===91){if(Z=Ff(e,p+1,r),Z===-1)return null;G=e.slice(p+1,Z)}var j;if(G.trim())j=ic(G);else{if(Ob(x))return null;j=ic(x)}P=(Z>=0?Z:y)+1;var I=a.refs?.[j];if(!I||j.charCodeAt(0)===94)return null;w=I.target,S=I.title}if(n)return pe(P,{type:O.image,target:o.sanitizer(w,"img","src")===null?null:w,alt:Dc(Bo(x,0,x.length,a,o)),title:S});var ue=a.inAnchor;a.inAnchor=!0;var dt=[{type:O.text,text:x}];return ue||(pc=s===null?-1:c+i+1,dt=Bo(x,0,x.length,a,o)),a.inAnchor=ue,!a.inAnchor&&Kf(dt)?null:pe(P,{type:O.link,target:o.sanitizer(w,"a","href")===null?null:w,title:S,children:dt})}function cx(e,t,r){if(t>=r)return!1;for(var a=t,o=t;o<r;o++){var n=e.charCodeAt(o);if(n===46){if(o===a||o-a>63||e.charCodeAt(a)===45||e.charCodeAt(o-1)===45)return!1;a=o+1}else if(!Ra(n)&&n!==45)return!1}return a<r&&r-a<=63&&e.charCodeAt(a)!==45&&e.charCodeAt(r-1)!==45}var hc=!1;function $o(e,t,r){if(e.charCodeAt(t)!==60)return-1;var a=t+1,o=eo(e,a,r,8192);if(o>=r||e.charCodeAt(o)!==62||o===a)return-1;if(yt(e.charCodeAt(a)))for(var n=a+1;n<o;n++){var i=e.charCodeAt(n);if(i===58){if(n-a>=2&&n-a<=32){for(var s=!0,c=n+1;c<o;c++)if(e.charCodeAt(c)<=32){s=!1;break}if(s)return hc=!1,o+1}break}if(!Ra(i)&&i!==43&&i!==46&&i!==45)break}var d=K(e,a,o,512);return d>a&&d<o&&e.charCodeAt(d)===64&&cx(e,d+1,o)?(hc=!0,o+1):-1}function dx(e,t,r){var a=$o(e,t,r);if(a===-1)return null;var o=e.slice(t+1,a-1);return Mc(a,hc?`mailto:${o}`:o,o)}function px(e,t,r,a,o){for(var n=t+2;n<r;){var i=e.charCodeAt(n);if(i===93||i===91||i===10)break;n++}if(n>=r||e.charCodeAt(n)!==93||n===t+2)return null;var s=e.slice(t+2,n);return o.optimizeForStreaming||a.refs?.[`^${s}`.toLowerCase()]?pe(n+1,{type:O.footnoteReference,target:`#${ao(s)}`,text:s}):null}function ux(){return{x:null,y:0,t:null,ma:-1,a:-1,na:!1,U:0,M:-1,N:-1,oa:-1,z:null,A:0,u:null,O:-1,pa:!1,B:-1}}function hf(e,t,r,a,o){for(var n=-1,i=-1,s=-1,c=t;c<r;c++){c===a&&(s=i);var d=e.charCodeAt(c);d===46?(i<n&&(i=-1),n=c):d===95?i=c:d===41&&c>=a?(o.u||(o.u=[])).push(i):d===93&&c>=a&&(o.t||(o.t=[])).push(i)}return a>=r?i:s}var fx=[104,104,102,119],mx=["ttps://","ttp://","tp://","ww."];function hx(e,t,r,a){for(var o=0,n=!1,i=e.charCodeAt(t),s=0;s<4;s++){var c=mx[s];if(i===fx[s]&&t+1+c.length<=r&&e.startsWith(c,t+1)){o=1+c.length,n=s===3;break}}if(!o)return null;var d=t+o;if(t>=a.a){for(var p=0,m=0,u=-1,f=-1,h=-1,g=d;g<r;){var v=e.charCodeAt(g);if(le(v,8192))break;if(v===40)p--;else if(v===41)p++;else if(v===91)m--;else if(v===93)m++;else{if(v===92&&g+1<r&&e.charCodeAt(g+1)===93)break;if(v===61?a.na:v===126&&a.pa){if(Wf(e,g,r),Na)break;g+=Ca-1}else v===46?u=g:v===47&&(f<0&&(f=g),h=g)}g++}a.y=m,a.ma=u,a.a=g,a.U=t,a.oa=h,a.A=p,a.O=f,a.B=-1}else{for(var b=a.U;b<t;b++){var y=e.charCodeAt(b);y===40?a.A++:y===41?a.A--:y===91?a.y++:y===93&&a.y--}a.U=t}if(n&&a.ma<d)return null;var x=-1;if(a.oa>=d&&(a.O<d&&(a.O=e.indexOf("/",d)),x=a.O,a.M!==x&&(a.N=hf(e,d,x,x,a),a.M=x),a.N>=d))return null;if(a.B<0){a.z!==null&&(a.z.length=0),a.x!==null&&(a.x.length=0);for(var k=a.a;k>d;){var w=e.charCodeAt(k-1);if(le(w,2048))w===41?(a.z||(a.z=[])).push(k-1):w===93&&(a.x||(a.x=[])).push(k-1),k--;else if(w===59){for(var S=k-2;S>t&&Ra(e.charCodeAt(S));)S--;k=S>=t&&e.charCodeAt(S)===38?S:k-1}else break}a.B=k}var P=a.A>0?a.A:0,R=a.y>0?a.y:0,{z:L,x:A}=a,M=L!==null&&P<L.length?L[P]:-1,N=A!==null&&R<A.length?A[R]:-1,E=M>N?M:N,z=E>=0?E+1:a.B;if(x<0){if(a.M!==a.a&&(a.u!==null&&(a.u.length=0),a.t!==null&&(a.t.length=0),a.N=hf(e,d,a.a,a.B,a),a.M=a.a),z<=d)return null;var Z=a.N;if(M>N&&L!==null&&a.u?Z=a.u[L.length-1-P]:N>=0&&A!==null&&a.t&&(Z=a.t[A.length-1-R]),Z>=d)return null}var G=e.slice(t,z);return Mc(z,n?`http://${G}`:G,G)}function gx(e,t,r){var a=K(e,t,r,512);if(a===t||a>=r||e.charCodeAt(a)!==64)return null;for(var o=++a,n=-1,i=a;a<r;){var s=e.charCodeAt(a);if(Ra(s)||(s===45||s===95)&&a>o)a++;else if(s===46){var c=a>o?e.charCodeAt(a-1):45;if(a-i>63||c===45||c===95||a+1>=r||!Ra(e.charCodeAt(a+1)))break;n=a,i=++a}else break}if(a-i>63||n<0||a<=n+1||!Ra(e.charCodeAt(a-1)))return null;var d=e.slice(t,a);return Mc(a,`mailto:${d}`,d)}function Kf(e){for(var t=0;t<e.length;t++){var r=e[t];if(r.type===O.link||"children"in r&&Array.isArray(r.children)&&Kf(r.children))return!0}return!1}function Dc(e,t){for(var r="",a=0;a<e.length;a++){var o=e[a];o.type===O.text||o.type===O.codeInline||o.type===O.footnoteReference?r+=o.text:o.type===O.breakLine?r+=" ":"children"in o&&Array.isArray(o.children)?r+=Dc(o.children,t):!t&&o.type===O.image&&(r+=o.alt||"")}return r}function gc(e,t,r){for(var a=0;a<e.length;a++){var o=e[a],n=o.type;if(n===O.heading){var i=o;i.id=qb(r(Dc(i.children,!0)),t)}else if(n===O.blockQuote||n===O.htmlBlock||qn&&(n===O.paragraph||n===O.link||n===O.textFormatted))gc(o.children,t,r);else if(n===O.orderedList||n===O.unorderedList)for(var s=o.items,c=0;c<s.length;c++)gc(s[c],t,r)}}function vx(e,t,r){var a=t+1;if(a>=r)return-1;if(e.charCodeAt(a)===35){a++;var o=a<r&&(e.charCodeAt(a)===120||e.charCodeAt(a)===88);o&&a++;var n=o?6:7,i=K(e,a,Math.min(r,a+n+1),o?64:32);return i>a&&i-a<=n&&i<r&&e.charCodeAt(i)===59?i+1:-1}var s=K(e,a,Math.min(r,a+48),48);return s>a&&s<r&&e.charCodeAt(s)===59?s+1:-1}function yx(e,t,r,a,o){var n=t+1;if(n>=r)return null;var i=e.charCodeAt(n);if(i===33||i===63)return Hf(e,t,r,!1);if(i===47){var s=Kn(e,n+1,r),c=s>n+1?K(e,s,r,2):r;return c<r&&e.charCodeAt(c)===62?pe(c+1,{type:O.htmlSelfClosing,tag:e.slice(n+1,s),attrs:{},m:e.slice(t,c+1),c:!0}):null}if(!yt(i))return null;var d=qr(e,t);if(!d)return null;var p=d.e,m=p.toLowerCase(),u=ms(d.E,p,o),f=d.v||no(p)?-1:ns(e,d.a,p,r);if(f===-1)return pe(d.a,{type:O.htmlSelfClosing,tag:p,attrs:u,Q:d.F?_n(d):e.slice(t,d.a),c:!1});var h=to,g=e.slice(d.a,h);if(ks.has(m)){var v=pr(g);return pe(f,aa(39,p,u,d.r+d.d,[],v,v||void 0,fc(e,h,f,p)))}return pe(f,aa(1,p,u,d.d,is(g,m,a,o,2),pr(g)))}function bx(e){if(e.indexOf("[")===-1)return e;for(var t=e.length,r=new Int32Array(t).fill(-1),a=[],o=0;o<t;o++){var n=e.charCodeAt(o);if((n===91||n===93)&&(o===0||e.charCodeAt(o-1)!==92))if(n===91)a.push(o);else{var i=a.pop();i!==void 0&&(r[i]=o)}}var s=[],c=t;for(o=e.indexOf("[");o!==-1&&o<c;o=e.indexOf("[",o+1))if(!(o>0&&e.charCodeAt(o-1)===92)){var d=o>0&&e.charCodeAt(o-1)===33,p=r[o];if(p>=0&&p+1<c){var m=e.charCodeAt(p+1);if(m!==40&&m!==91){s.push(o),o=p;continue}var u=m===40?41:93,f=Ar(e,p+2,c,u);if(f!==-1){o=f;continue}}if(d){c=o-1;var h=s.pop();if(h!==void 0&&r[h]===c-1){o=h-1;continue}break}r[o]=-2,p>=0&&(c=p)}var g="",v=0;for(o=0;o<c;o++)r[o]===-2&&(g+=e.slice(v,o),v=o+1);return g+e.slice(v,c)}function Gf(e,t){var r=-1,a=Wt,o=Pa;Wt=null;for(var n=e.indexOf("`");n!==-1&&n<t;n=e.indexOf("`",n)){for(var i=0;n-i>0&&e.charCodeAt(n-i-1)===92;)i++;if(i%2===1){n++;continue}var s=As(e,n,t);if(s===-1){r=n;break}n=s}return Wt=a,Pa=o,r}function gf(e,t,r){for(var a=!1,o=t;o<r;o++){var n=e.charCodeAt(o);if(n===45)a=!0;else if(n!==32&&n!==9&&n!==124&&n!==58)return 0}return a?2:1}function Jf(e,t){var r=e.lastIndexOf("<");if(r===-1)return e;var a=r+1<e.length?e.charCodeAt(r+1):0,o=t?yt(a):a>=65&&a<=90,n=t&&a===47&&r+2<e.length&&yt(e.charCodeAt(r+2));if(!(o||t&&(n||a===33||a===63||r+1>=Qr(e,r+1,e.length,!1)))||t&&o&&$o(e,r,e.length)!==-1||Gf(e,r)!==-1)return e;var i=o||n?K(e,r+(n?2:1),e.length,48):r+2,s=e.indexOf(">",i);return s===-1?t?e.slice(0,r):e:o&&(t||i===s||le(e.charCodeAt(i),8))&&e.charCodeAt(s-1)!==47&&!(t&&no(e.slice(r+1,i)))&&Vn(e,`</${e.slice(r+1,i)}`,0,e.length)===-1?e.slice(0,r)+e.slice(s+1):e}function xx(e){var t=Gf(e,e.length);return t!==-1&&(e=e.slice(0,t)),Jf(bx(e),!1)}function wx(e){var t=Qr(e,0,e.length,!1),r=Mn(e,t);if(t>r&&e.charCodeAt(r)===124){for(var a=gf(e,r+1,t)===0,o=!1,n=0,i=r,s=r-1;s>0;){var c=Mn(e,s);if(e.charCodeAt(c)!==124)break;i=c,gf(e,c,s)===2?o=!0:o||n++,s=c-1}a?o||(e=e.slice(0,r).trimEnd()):e=e.slice(0,o&&n>0?r:i).trimEnd()}e=Jf(e,!0);var d=Qr(e,0,e.length,!1);if(d>0){var p=Mn(e,d),m=p+Math.min(3,lt(e,p,d,32));p>0&&m<d&&Ns(e,m,d)&&!qe(e,Mn(e,p-1),p-1)&&(e=e.slice(0,p).trimEnd())}if(e.length>0){var u=Mn(e,e.length);Io(e,u,e.length)?.f&&(e=e.slice(0,u).trimEnd())}return e}var Yf=200,Eo=0;function Ln(e,t,r,a,o){return(t||o>a)&&e.push({type:O.text,text:t+r.slice(a,o)}),""}function Bo(e,t,r,a,o){var n=pc;if(pc=-1,++Eo>Yf)return Eo--,[{type:O.text,text:e.slice(t,r)}];var i=Aa;Aa=Bb();var s=Do,c=Fn;n<0?(Do=null,Fn=0):Fn=n;var d=ro;ro=null;var p=Wt,m=Pa;Wt=null;var u=Rt,f=o.optimizeForStreaming===!0&&Eo===1&&!a.g;if(f){var h=e.slice(t,r),g=xx(h);g!==h&&(e=e.slice(0,t)+g,r=t+g.length)}var v=[],b=[],y=null,x=t,k="",w=o.disableAutoLink||a.inAnchor?-1:e.indexOf("@",t);w>=r&&(w=-1);for(var S=null,P=-1,R=r===e.length&&r-t>=Rb,L=0,A=0;t<r;){var M=e.charCodeAt(t),N=null;if(M===96)N=ox(e,t,r),!N&&(t+=lt(e,t,r,96)-1);else if(M===42||M===95||M===126||M===61){Wf(e,t,r);var E=f&&M!==61&&ix(e,t,r);if(E&&(y||(y=[])).push(b.length),Sa||Na||E){k=Ln(v,k,e,x,t),M===61?L+=Na&&L>0?-1:Sa?1:0:M===126&&(A+=Na&&A>0?-1:Sa?1:0);var z={type:O.text,text:e.slice(t,t+Ca)};b.push({o:!0,ka:Na,L:Sa,p:M,la:v.length,b:Ca,w:b.length-1,s:z}),v.push(z),t=x=t+Ca;continue}t+=Ca-1}else if(M===91||M===33&&t+1<r&&e.charCodeAt(t+1)===91)M===91&&t+1<r&&e.charCodeAt(t+1)===94&&(N=px(e,t,r,a,o)),N||(N=lx(e,t,r,a,o));else if(M===60)N=dx(e,t,r),!(N||o.disableParsingRawHTML||o.ignoreHTMLBlocks)&&(N=yx(e,t,r,a,o));else if(M===92){if(t+1<r&&Ss(e.charCodeAt(t+1))&ws){k=Ln(v,k,e,x,t),v.push({type:O.text,text:e[t+1]}),t=x=t+2;continue}}else if(M===38){var Z=vx(e,t,r);if(Z!==-1){var G=e.slice(t,Z),j=Hr(G);if(j!==G){k+=e.slice(x,t)+j,t=x=Z;continue}}}else if(M===10){if(a.j){for(var I=t;I>x&&e.charCodeAt(I-1)===32;)I--;for(var ue=t-I;I>x&&le(e.charCodeAt(I-1),1);)I--;var dt=t>x&&e.charCodeAt(t-1)===92?t-1:ue>=2||o.breaks?I:-1;if(dt>=0||I<t||t+1<r&&le(e.charCodeAt(t+1),1)){dt>=0?(k=Ln(v,k,e,x,dt),v.push({type:O.breakLine})):k+=`${e.slice(x,I)}
`,t=K(e,t+1,r,1),x=t;continue}}}else if((M===104||M===119||M===102)&&!a.inAnchor&&!o.disableAutoLink&&(t===0||e.charCodeAt(t-1)!==60)){var Gr=t+1<r?e.charCodeAt(t+1):0;(M===119&&Gr===119||(M===104||M===102)&&Gr===116)&&(S===null&&(S=ux()),S.na=L>0,S.pa=A>0,N=hx(e,t,r,S))}if(!N&&w>=0&&w-t<=64&&Ra(M)&&(N=gx(e,t,r),!N&&t>=w&&(w=e.indexOf("@",t+1),w>=r&&(w=-1))),N)k=Ln(v,k,e,x,t),v.push(N),t=x=wc;else if(t++,w<0||w-t>64){var kt=w>=0?Math.min(r,w-64):r;if(R)P<t&&(Jl.lastIndex=t,P=Jl.test(e)?Jl.lastIndex-1:e.length),t=P<kt?P:kt;else for(;t<kt;){var rt=e.charCodeAt(t);if(rt>=128||!(oa[rt]&1024)||(rt===119?e.charCodeAt(t+1)!==119:(rt===104||rt===102)&&e.charCodeAt(t+1)!==116))t++;else break}}}return Ln(v,k,e,x,r),b.length>0&&sx(v,b,y),Aa=i,ro=d,Wt=p,Pa=m,Do=s,Fn=c,u!==null&&u!==Rt&&(Rt=u),Eo--,v}function vf(e,t,r){for(var a=!1;t<r;t++){var o=e.charCodeAt(t);if(o===10){if(a)return!0;a=!0}else o!==32&&o!==9&&(a=!1)}return!1}function Lo(e,t,r){var a=t.k||0;if(a>500)return os=!1,[{type:O.text,text:e}];t.k=a+1;var o=Rt;if(r.optimizeForStreaming&&!(t.g||t.ta)&&(e=wx(e)),t.inline){t.j=!0;var n=Bo(e,0,e.length,t,r);return t.k=a,os=!1,n}var i=[],s=0,c=!1,d=0,p=0,m=e.length,u=-2,f=-2,h=!1;if(!r.disableFrontmatter&&e.startsWith("---")){var g=Ay(e);g?.hasValidYaml&&(r.preserveFrontmatter!==!1&&i.push({type:O.frontmatter,text:e.slice(0,g.endPos).trimEnd()}),p=g.endPos)}for(;p<m;){for(var v=ce(e,p);p<m&&qe(e,p,v);)p=v<m?v+1:v,p<m&&(v=ce(e,p));if(p>=m)break;var b=e.charCodeAt(p)===30;Ne(e,p,v);var y=null,x=ur?ur.length:0;if(!b&&ge>=4&&!t.inHTML)y=Ub(e,p);else if(b)h&&(y=pf(e,p,t));else{var k=p+Se,w=e.charCodeAt(k);w===35?y=jb(e,p,t,r):w===62?y=Vb(e,p,t,r):w===96||w===126?y=Qb(e,p,t,r):w===45||w===42||w===95?y=zo(e,k,v)?pe(ie(e,v),{type:O.breakThematic}):w===95?null:of(e,p,t,r):w===43||w>=48&&w<=57?y=of(e,p,t,r):w===60?((t.inList||t.inBlockQuote)&&(u===-2&&(u=e.lastIndexOf(Fo)),u>p&&!r.ignoreHTMLBlocks&&!r.disableParsingRawHTML&&(Rs(e,k)!==0||qr(e,k)?.da)&&(e=e.slice(0,p)+Hn(e.slice(p)),m=e.length,u=-1,f=-2)),y=Yb(e,p,t,r)):w===91&&(y=pf(e,p,t))}if(y||((f===-2||f!==-1&&f<p)&&(f=e.indexOf("|",p)),f>=p&&f<v&&(y=ex(e,p,t,r))),y||(y=ax(e,p,t,r)),y){var S=wc,P=Qr(e,p,S,!0);if(!c&&(s>0&&vf(e,d,p)||t.inList&&y.type===O.htmlBlock&&vf(e,p,P))&&(c=!0),d=P,s++,h=y.type===O.ref,!h&&i.push(y),r.optimizeForStreaming&&ur&&ur.length>x&&Sc(e,S,m))for(var R=x;R<ur.length;R++)ur[R].ja|=128;p=S}else{h=!1;var L=e.indexOf(`
`,p);p=L<0?m:L+1}}return Rt=o,t.k=a,os=c,i}function kx(e,t,r,a){var o=qr(e,t);return o?{attrs:o.d,endPos:o.a,hasNewline:o.r.includes(`
`)||o.d.includes(`
`),hasSpaceBeforeSlash:o.aa,isClosing:o.n,isSelfClosing:o.v,tagLower:o.e.toLowerCase(),tagName:o.e,whitespaceBeforeAttrs:o.r}:null}function Lc(e,t,r){Eo=0;var a=rs;rs=r,e=Jy(e),gs=e.length*16+Vf,!t.refs&&(t.refs=Object.create(null)),(r.optimizeForStreaming||t.inline)&&(t.ta=$b(e,t.refs,r));var o=ur,n=Oo,i=qn;qn=!1;var s=null,c=null;r.optimizeForStreaming||e.indexOf("]:")!==-1?(ur=s=[],Oo=c=[]):ur=Oo=null;var d=Lo(e,t,r);if(s&&c){for(var p=Uf(t,!1),{k:m,i:u}=t,f=0;f<s.length;f++){var h=s[f];uf(t,h.ja,h.k,h.i);for(var g=Bo(h.s,0,h.s.length,t,r),v=0;v<g.length;v++)h.S.push(g[v])}uf(t,p,m,u);for(var b=0;b<c.length;b++)qf(c[b].ra,c[b].S,c[b].sa)}return ur=o,Oo=n,Rt=null,gc(d,t,r.slugify),qn=i,rs=a,Rf(t.refs)?[{type:O.refCollection,refs:t.refs},...d]:d}function Cx(e){return typeof e=="object"&&e!==null&&"$$typeof"in e&&typeof e.$$typeof=="symbol"&&!Object.hasOwn(e,"constructor")}var vc=null;try{oc=jr.createElement("div"),Cx(oc)&&(vc=oc.$$typeof)}catch{}var oc;function yc(e,t,r){return vc!==null?{$$typeof:vc,type:e,key:r==null?null:String(r),ref:null,props:t,_owner:null,_store:{},_debugStack:null,_debugTask:null}:(r!=null&&(t.key=r),jr.createElement(e,t))}function Vt(e,t){var r={key:e};if(t){var a=bf(t);for(var o in a)r[o]=a[o]}return r}var XC=typeof jr.createContext>"u"?void 0:jr.createContext(void 0);function yf(e,t,r,a,o,n,i,s,c){switch(e.type){case O.blockQuote:{let y={key:r.key};return e.alert&&(y.className=`markdown-alert-${n(e.alert.toLowerCase(),ao)}`,e.children.unshift(eb(e.alert))),a("blockquote",y,t(e.children,r))}case O.breakLine:return a("br",{key:r.key});case O.breakThematic:return a("hr",{key:r.key});case O.frontmatter:return s.preserveFrontmatter?a("pre",{key:r.key},e.text):null;case O.codeBlock:{let y=e.lang?Hr(e.lang):"";var d=e.attrs?bf(nc("code",e.attrs,s.overrides)):{};return d.className=y?`language-${y} lang-${y}`:"",a("pre",{key:r.key},a("code",d,e.text))}case O.codeInline:return a("code",{key:r.key},e.text);case O.footnoteReference:return a("a",{key:r.key,href:o(e.target,"a","href")||void 0},a("sup",null,e.text));case O.gfmTask:return a("input",{checked:e.completed,key:r.key,readOnly:!0,type:"checkbox"});case O.heading:return a(`h${e.level}`,{id:Uy(e.id),key:r.key},t(e.children,r));case O.htmlBlock:{let y=e,x=bs(y.tag,s.overrides);if(En(s)&&Qu(y.tag)&&!Uu(y.tag,x)){var p=_u(y);return p.kind==="literal"?a("span",{key:r.key},p.literal):a("span",{key:r.key},...ib(p.open,y.children?t(y.children,r):null,p.close))}let k=y.q,w=k!==void 0,S=w?k:y.c?y.h||"":(y.h||"")+(y.m||"");if(S&&y.l){let P=y.tag.toLowerCase(),R=Ab(P),L=y.children,A=L!=null&&L.length>0;if(R){let j=(w?y.text:y.h)||"",I=En(s)?Wu(j):j;if(typeof x=="string"&&x.toLowerCase()==="textarea"){var m=Vt(r.key,nc(e.tag,e.attrs,s.overrides));return m.defaultValue=Vu(P,I),a(P,m)}if(/<[a-z][^>]{0,100}>/i.test(j)){var u=Vt(r.key,e.attrs);return u.dangerouslySetInnerHTML={__html:I},c(e.tag,u)}return c(e.tag,Vt(r.key,e.attrs),Vu(e.tag,I))}let M=new RegExp(`^<${y.tag}(\\s|>)`,"i");if(A&&!M.test(S)&&En(s)&&fb(S))return c(e.tag,Vt(r.key,e.attrs),t(L,r));if(Pb(S)){let j=En(s)?Wu(S):S;var f=Vt(r.key,e.attrs);return f.dangerouslySetInnerHTML={__html:j},c(e.tag,f)}let N=xc({overrides:s.overrides,slugify:s.slugify,sanitizer:o,tagfilter:!0}),E=Xy(y.P||S);if(new RegExp(`^<${y.tag}(\\s[^>]*)?>(\\s*</${y.tag}>)?$`,"i").test(E))return y.children&&y.children.length>0?c(e.tag,Vt(r.key,e.attrs),t(y.children,r)):c(e.tag,Vt(r.key,e.attrs));let z=Lc(E,{inline:!1,refs:i,inHTML:!1},N);if(Af(z),ab(z,E))return E;let Z=y.tag.toLowerCase(),G=w;if(G&&A)return c(e.tag,Vt(r.key,e.attrs),t(L,r));if(G)return t(z.flatMap(Po),r);var h=ob(z,Z);if(h.found&&h.afterClose.length>0){var g=h.beforeClose.flatMap(Po),v=h.afterClose.flatMap(Po);return yc(jr.Fragment,{children:[c(e.tag,Vt(r.key,e.attrs),t(g,r)),t(v,r)]},r.key)}return c(e.tag,Vt(r.key,e.attrs),t(z.flatMap(Po),r))}return no(e.tag)?c(e.tag,Vt(r.key,e.attrs)):c(e.tag,Vt(r.key,e.attrs),e.children?t(e.children,r):"")}case O.htmlSelfClosing:{let y=e;if(En(s)&&Qu(y.tag)&&!Uu(y.tag,bs(y.tag,s.overrides))){var b=_u(y);return a("span",{key:r.key},b.kind==="literal"?b.literal:b.open+(b.close||""))}return c(e.tag,Vt(r.key,e.attrs))}case O.image:{let y=e.target===null?null:qu(e.target,o,"img","src");return a("img",{key:r.key,alt:e.alt&&e.alt.length>0?e.alt:void 0,title:e.title||void 0,src:y||void 0})}case O.link:{let y={key:r.key};if(e.target!=null){let x=qu(e.target,o,"a","href");x!=null&&(y.href=x)}return e.title&&(y.title=e.title),a("a",y,t(e.children,r))}case O.table:{let y=e;return a("table",{key:r.key},a("thead",{key:"thead"},a("tr",null,y.header.map(function(x,k){return a("th",{key:k,style:y.align[k]===null?{}:{textAlign:y.align[k]}},t(x,r))}))),y.cells.length>0&&a("tbody",{key:"tbody"},y.cells.map(function(x,k){return a("tr",{key:k},x.map(function(w,S){return a("td",{key:S,style:y.align[S]===null?{}:{textAlign:y.align[S]}},t(w,r))}))})))}case O.text:return e.text;case O.textFormatted:return a(e.tag,{key:r.key},t(e.children,r));case O.orderedList:case O.unorderedList:{let y=e.type===O.orderedList?"ol":"ul";return a(y,{key:r.key,start:e.type===O.orderedList?e.start:void 0},e.items.map(function(x,k){return a("li",{key:k},t(x,r))}))}case O.paragraph:return a("p",{key:r.key},t(e.children,r));case O.ref:return null;default:return null}}var Nx=(e,t,r,a,o,n,i)=>{var s=d=>d.map(p=>"text"in p?p.text:""),c=(d,p={})=>{var m=Array.isArray(d)?d:[d],u=(p.renderDepth||0)+1;if(u>2500)return s(m);p.renderDepth=u;for(var f=p.key,h=[],g=!1,v=e?(P,R)=>c(P,R||p):c,b=0;b<m.length;b++){p.key=b;var y;if(e){var x=yf.bind(null,m[b],c,p,t,r,a,o,n,i);y=e(x,m[b],v,p)}else y=yf(m[b],c,p,t,r,a,o,n,i);var k=typeof y=="string";if(g&&typeof y=="string"){var w=h.at(-1);h[h.length-1]=(typeof w=="string"?w:"")+y}else if(y!=null)if(Array.isArray(y))for(var S=0;S<y.length;S++)h.push(y[S]);else h.push(y);g=k}return p.key=f,p.renderDepth=u-1,h};return c},bs=(e,t)=>{let r=jn(t,e,void 0);return r?typeof r=="function"||typeof r=="object"&&"render"in r?r:jn(t,`${e}.component`,e):e};function Rx(e,t){let r={...t||{}};r.overrides=r.overrides||{};let a=r.slugify||ao,o=r.sanitizer||xs,n=r.createElement,i=Rf(r.overrides),s=x=>Fc(x,{...r,wrapper:null});function c(x){for(var k in x){var w=x[k];if(typeof w=="string"&&w.length>0&&w.charCodeAt(0)===60&&(mb.test(w)||hb.test(w)||kx(w,0))){var S=s(w.trim());x[k]=k==="innerHTML"&&Array.isArray(S)?S[0]:S}}}function d(x,k,...w){var S=k||{},P=x;if(i){var R=jn(r.overrides,`${x}.props`,{});P=bs(x,r.overrides),S={...S,...R,className:pb(S.className,R.className)||void 0},typeof P=="string"&&no(P)&&(delete S.children,w.length=0)}if(!n){var L=S.key;if(L!=null){var A={};for(var M in S)M!=="key"&&(A[M]=S[M]);S=A}return w.length===1?S.children=w[0]:w.length>1&&(S.children=w),yc(P,S,L)}return n(P,S,...w)}function p(x,k,...w){var S=k&&nc(x,k,r.overrides,bs);if(S){if(typeof S.children=="string"){var P=S.dangerouslySetInnerHTML===void 0?My(S.children,w):void 0;delete S.children,P!==void 0&&(w=[P])}c(S)}return d(x,S,...w)}let m=xc(r),u=e[0]&&e[0].type===O.refCollection?e[0].refs:Object.create(null),f=Nx(r.renderRule,d,o,a,u,r,p),h=f(e,{inline:r.forceInline,refs:u}),g=sb(u);if(g.length>0&&h.push(d("footer",{key:"footer"},g.map(function(x){let k=x.identifier.charCodeAt(0)===94?x.identifier.slice(1):x.identifier,w=Lc(x.footnote,{inline:!0,refs:u},m);return d("div",{id:a(k,ao),key:x.identifier},`${k}: `,f(w,{inline:!0,refs:u}))}))),r.wrapper===null)return h;let v=r.wrapper||(r.forceInline?"span":"div"),b;if(h.length>1||r.forceWrapper)b=h;else return h.length===1?h[0]:null;var y=r.wrapperProps?{...r.wrapperProps}:{};return y.children=b,yc(v,y,"outer")}function Fc(e="",t={}){let r={...t||{}};r.overrides=r.overrides||{};let a=r.slugify||ao,o=r.sanitizer||xs;function n(s){let c=r.forceInline||!(r.forceBlock||Dy.test(s)),d=xc(r),p=c?s:rb(s),m=Lc(p,{inline:c,refs:i},d);return Rx(m,{...r,forceInline:c})}let i=Object.create(null);return n(Ky(e))}var Zf=require("react"),Xf=require("react/jsx-runtime"),Ax={disableParsingRawHTML:!0,forceBlock:!0,wrapper:null,overrides:{img:({alt:e})=>e,a:{props:{target:"_blank",rel:"noreferrer"}}}};function Ps({text:e}){return(0,Xf.jsx)("div",{className:"at-markdown",children:(0,Zf.useMemo)(()=>Fc(e,Ax),[e])})}var qo=require("react");function _o(){return ae("config",{}).data?.config}var Px=["preview","pages","styles","agent","assets","history","review","upload","handoff"],tm=["gallery","tokens","brands"],zc=new Map;function rm(e,t){let r=`dsh-atelier:${e}`;if(!zc.has(r)){let a=new Me({...t,...JSON.parse(sessionStorage.getItem(r)??"{}")});a.subscribe(()=>queueMicrotask(()=>sessionStorage.setItem(r,JSON.stringify(a.get())))),zc.set(r,a)}return zc.get(r)}var Ur=(e="library")=>rm(`studio:${e}`,{}),io=e=>rm(`draft:${e}`,{pins:[]}),em=new Map;function am(e){let t=em.get(e)??{};return em.set(e,t),t}var Ic=(0,qo.createContext)(void 0),T=()=>(0,qo.useContext)(Ic);function Os(){let{studio:e,frozen:t}=T(),{tab:r="preview"}=F(e),a=Px.filter(o=>o!==(t?"upload":"handoff"));return{tabs:a,tab:a.includes(r)?r:"preview"}}function Oa(e,t){let r=_o()?.preview;(0,qo.useEffect)(()=>{if(!r)return;let c=e.get().defaults??r;e.patch({defaults:r,...c.device!==r.device&&{layout:void 0},...c.zoom!==r.zoom&&{zoom:void 0}})},[e,r]);let{layout:a=r?.device??"desktop",zoom:o=r?.zoom??"fit"}=F(e),{target:n,layout:i}=F(t);return{layout:n?i??n:a,zoom:o,setLayout:c=>(n?t:e).patch({layout:c})}}function J(e,t){let{design:r}=T();return ae(e,{...t,slug:r.slug},r)}var om=require("react/jsx-runtime");function Ts({steps:e,onUndone:t}){let{attempt:r,revert:a,undoable:o}=D(),[{design:n,step:i}]=e,s=ae("turn_status",{slug:n.slug,turn:i.turn??""},n);async function c(){for(let{design:d,step:p}of e.toReversed()){let m=await a(d,p);if(!m)return;o(d,l("turn.undone"),m)}s.reload(),t?.()}return s.data?.canUndo&&(0,om.jsx)(C,{kind:"outline",icon:"undo-2",onClick:()=>r(c),children:l("turn.undo")})}function jo(){let{design:e,studio:t}=T(),{say:r}=D();return async(a,o=[])=>{t.patch({tab:"agent"});try{return await B(e,"agent",{message:a,images:o},{detached:!0}),!0}catch(n){let{entries:i=[]}=await B(e,"agent_history",{}).catch(()=>({entries:[]})),s=i.at(-1)?.text===$e(n).message;return s||r({text:at($e(n)),isError:!0}),s}}}var Ox=1600;async function nm(e){let t=await createImageBitmap(e),r=Math.min(1,Ox/Math.max(t.width,t.height)),a=Object.assign(document.createElement("canvas"),{width:Math.ceil(t.width*r),height:Math.ceil(t.height*r)});return a.getContext("2d")?.drawImage(t,0,0,a.width,a.height),a.toDataURL("image/webp",.9)}var fr=require("react/jsx-runtime"),im=4,Bc=new Me({});function sm({isRunning:e}){let{key:t,design:r,draft:a,frozen:o}=T(),{attempt:n,say:i}=D(),{message:s=""}=F(a),c=J("outlook",{}).data?.sees,d=jo(),p=F(Bc)[t]??[],m=h=>Bc.patch({[t]:h});if(o)return null;async function u(){e||s.trim()===""||(a.patch({message:""}),m([]),!await d(s,p)&&(a.patch({message:[s,a.get().message].filter(Boolean).join(`
`)}),m(p)))}async function f(h){if(!c)return i({text:l("agent.blind"),isError:!0});for(let g of h.slice(0,im)){let v=await nm(g).catch(()=>i({text:l("agent.notImage",{name:g.name}),isError:!0}));v&&m([...new Set([...Bc.get()[t]??[],v])].slice(-im))}}return(0,fr.jsxs)("footer",{className:"at-composer",children:[p.length>0&&(0,fr.jsx)("div",{className:"at-row",children:p.map(h=>(0,fr.jsx)("button",{type:"button",title:l("agent.detach"),onClick:()=>m(p.filter(g=>g!==h)),children:(0,fr.jsx)("img",{src:h,alt:l("agent.detach")})},h))}),(0,fr.jsx)("textarea",{className:"at-input","aria-label":l("agent.message"),placeholder:l("agent.message"),maxLength:5e4,value:s,onChange:({target:h})=>a.patch({message:h.value}),onPaste:({clipboardData:{files:h}})=>h.length>0&&f([...h]),onKeyDown:h=>{ir(h)&&(h.preventDefault(),u())}}),(0,fr.jsxs)("div",{className:"at-row",children:[(0,fr.jsx)(C,{icon:"image",label:l("agent.attach"),disabled:!c,onClick:()=>{ua("image/*",!0).then(f)}}),(0,fr.jsx)("small",{children:c===!1&&l("agent.blind")}),e?(0,fr.jsx)(C,{kind:"outline",icon:"square",onClick:()=>n(()=>B(r,"agent_stop",{})),children:l("agent.stop")}):(0,fr.jsx)(C,{kind:"primary",icon:"arrow-up",disabled:s.trim()==="",onClick:()=>{u()},children:l("agent.send")})]})]})}var De=require("react/jsx-runtime");function lm(){let e=J("agent_history",{}),{entries:t=[],activity:r}=e.data??{};return(0,De.jsxs)("aside",{className:"at-side at-beside at-agent","aria-label":l("agent"),children:[!e.data&&(0,De.jsx)(V,{query:e}),e.data&&t.length===0&&(0,De.jsx)(Q,{icon:"bot",title:l("agent"),text:l("agent.empty")}),t.length>0&&(0,De.jsx)("div",{className:"at-scroll at-chat",role:"log",tabIndex:0,children:(0,De.jsxs)("ol",{children:[t.map((a,o)=>(0,De.jsx)("li",{"data-role":a.role,children:(0,De.jsx)(Tx,{entry:a,isLast:o===t.length-1})},o)),r&&(0,De.jsxs)("li",{className:"at-row at-muted","data-role":"working",children:[(0,De.jsx)(H,{name:"loader-circle",size:14}),(0,De.jsx)("span",{className:"at-clip",children:r.at(-1)??l("agent.working")})]})]})}),(0,De.jsx)(sm,{isRunning:!!r})]})}function Tx({entry:{role:e,text:t,images:r,step:a},isLast:o}){let{design:n,frozen:i}=T();return e==="activity"?(0,De.jsxs)("details",{children:[(0,De.jsx)("summary",{children:l("agent.steps",{count:t.split(`
`).length})}),(0,De.jsx)("code",{children:t})]}):(0,De.jsxs)(De.Fragment,{children:[e==="coding-agent"&&(0,De.jsx)("small",{children:l("agent.fromMain")}),e==="design-agent"?(0,De.jsx)(Ps,{text:t}):(0,De.jsx)("p",{children:e==="stopped"?l("turn.stopped"):t}),r&&(0,De.jsx)("small",{children:l("agent.images",{count:r})}),a&&o&&!i&&(0,De.jsx)(Ts,{steps:[{design:n,step:a}]})]})}var po=require("react");var dm=require("react");var Es=require("react");var so=require("react/jsx-runtime"),$c=["image","font","other"];function Ta({mime:e}){return $c.find(t=>e.startsWith(`${t}/`))??"other"}function Ex({url:e,family:t}){return(0,Es.useEffect)(()=>{let r=new FontFace(t,`url("${e}")`);return document.fonts.add(r),()=>{document.fonts.delete(r)}},[e,t]),(0,so.jsx)("span",{className:"at-specimen",style:{fontFamily:t},"aria-hidden":"true",children:"Aa"})}function Ms({asset:e}){let t=hi(T().design,e.path,e.hash),[r,a]=(0,Es.useState)(),o=Ta(e)==="image"&&!!e.width&&r!==t;return(0,so.jsxs)("span",{className:"at-asset-picture","data-image":o,children:[o&&(0,so.jsx)("img",{src:t,alt:"",loading:"lazy",decoding:"async",draggable:!1,onError:()=>a(t)}),Ta(e)==="font"&&(0,so.jsx)(Ex,{url:t,family:`at-${e.hash}`}),!o&&Ta(e)!=="font"&&(0,so.jsx)(H,{name:Ta(e)==="image"?"shapes":e.mime.startsWith("text/")?"file-code":"file",size:26})]})}var Le=require("react/jsx-runtime");function cm({usages:e}){let t=new Set(e.map(({file:r,line:a})=>`${r}:${a}`));return(0,Le.jsx)("ul",{className:"at-usages",children:[...t].map(r=>(0,Le.jsx)("li",{children:(0,Le.jsx)("code",{children:r})},r))})}function pm({asset:e,onClose:t}){let{design:r,frozen:a}=T(),{attempt:o,say:n,undoable:i}=D(),{path:s,name:c}=e,d=J("usages",{path:s}).data?.usages,[p,m]=(0,dm.useState)(!1),u=async()=>i(r,l("asset.deleted",{name:c}),(await B(r,"asset_delete",{path:s})).step),f=v=>{v.trim()!==(e.alt??"")&&o(()=>B(r,"set_alt",{path:s,alt:v}))},h=async()=>{await navigator.clipboard.writeText(`../${yl(s)}`),n({text:l("asset.copied")})},g=[[l("asset.path"),s],[l("asset.type"),e.mime],[l("asset.size"),[e.width&&`${e.width} × ${e.height}`,dr(e.bytes)].filter(Boolean).join(" · ")],[l("asset.added"),nt(e.createdAt)]];return(0,Le.jsxs)("aside",{className:"at-details","aria-label":c,children:[(0,Le.jsxs)("header",{children:[(0,Le.jsx)("h2",{className:"at-clip",children:c}),(0,Le.jsx)(C,{icon:"x",label:l("close"),onClick:t})]}),(0,Le.jsx)(Ms,{asset:e}),(0,Le.jsx)("dl",{children:g.map(([v,b])=>(0,Le.jsxs)("div",{children:[(0,Le.jsx)("dt",{children:v}),(0,Le.jsx)("dd",{children:b})]},v))}),Ta(e)==="image"&&(0,Le.jsx)(re,{label:l("asset.alt"),placeholder:l("asset.alt.hint"),defaultValue:e.alt??"",maxLength:300,disabled:a,onBlur:({target:v})=>f(v.value),onKeyDown:v=>ir(v)&&v.currentTarget.blur()},e.alt),d&&(0,Le.jsxs)("div",{className:"at-field",children:[(0,Le.jsx)("span",{children:d.length>0?l("asset.used",{count:d.length}):l("asset.unused")}),d.length>0&&(0,Le.jsx)(cm,{usages:d})]}),(0,Le.jsxs)("footer",{children:[(0,Le.jsx)(C,{kind:"outline",icon:"copy",onClick:()=>o(h),children:l("asset.copy")}),(0,Le.jsx)(C,{kind:"outline",icon:"trash-2",disabled:a||!d,onClick:()=>d?.length?m(!0):o(u),children:l("delete")})]}),p&&d&&(0,Le.jsxs)(he,{title:l("delete.ask",{name:c}),action:l("delete"),danger:!0,onSubmit:u,onClose:()=>m(!1),children:[(0,Le.jsx)("p",{children:l("asset.stillUsed")}),(0,Le.jsx)(cm,{usages:d})]})]})}var Vr=require("react");var zt=require("react/jsx-runtime");function Ds({onClose:e}){let{design:t}=T(),{undoable:r}=D(),a=J("remotes",{}),o=`${(0,Vr.useId)()}${(0,Vr.useRef)(Math.random()).current}`,[n,i]=(0,Vr.useState)(),[s,c]=(0,Vr.useState)([]),[d]=(0,Vr.useState)(()=>new AbortController);(0,Vr.useEffect)(()=>()=>d.abort(),[d]),ot(u=>u.type==="progress"&&u.job===o&&i(f=>f&&u));async function p(u){let f=u.getAll("url").map(String);i({done:0,total:f.length});let h=await B(t,"make_local",{urls:f},{job:o,signal:d.signal}).finally(()=>i(void 0));return h.step&&r(t,l("local.done",{count:h.files.length}),h.step),c(h.failed),h.failed.length===0}let m=a.data?.remotes;return(0,zt.jsxs)(he,{title:l("local"),action:l(s.length>0?"retry":"local.download"),disabled:!m?.length,onSubmit:p,onClose:e,children:[(0,zt.jsx)("p",{children:l(m?.length===0?"local.none":"local.text")}),!m&&(0,zt.jsx)(V,{query:a}),(0,zt.jsx)("ul",{className:"at-remotes",children:m?.map(({url:u,role:f,usages:h})=>{let g=s.find(v=>v.url===u);return(0,zt.jsx)("li",{children:(0,zt.jsxs)("label",{children:[(0,zt.jsx)("input",{type:"checkbox",name:"url",value:u,defaultChecked:!0}),(0,zt.jsxs)("span",{children:[(0,zt.jsx)("code",{children:u}),(0,zt.jsxs)("small",{children:[l(`role.${f}`)," · ",[...new Set(h.map(({file:v})=>v))].join(", ")]}),g&&(0,zt.jsx)("small",{className:"at-error",role:"alert",children:at({code:g.code,message:g.why})})]})]})},u)})}),n&&(0,zt.jsx)("progress",{value:n.done,max:n.total,"aria-label":l("local.progress")})]})}var co=require("react");var Ls=100<<20,lo=new Me([]),Fs=({result:e,error:t})=>!e&&!t,Mx=0,um=Promise.resolve();function fm(e,t,r){let a=r.map(o=>{let[n,i]=[++Mx,new AbortController],s=p=>lo.set(lo.get().map(m=>m.id===n?{...m,...p}:m)),c=async()=>{if(i.signal.throwIfAborted(),o.size>Ls)throw new xr("LIMIT",l("upload.tooLarge",{size:dr(o.size),limit:Ls>>20}));s({result:await Sd(t,o,i.signal,p=>s({share:p}))})},d=p=>s({error:$e(p)});return i.signal.addEventListener("abort",()=>d(i.signal.reason)),um=um.then(c).catch(d),{id:n,design:e,name:o.name,size:o.size,share:0,cancel:()=>i.abort()}});lo.set([...a,...lo.get()])}async function mm({items:e}){async function t(a){if(a.name.startsWith("."))return[];if(a.isFile)return[await new Promise((i,s)=>a.file(i,s))];let[o,n]=[a.createReader(),[]];for(;;){let i=await new Promise((s,c)=>o.readEntries(s,c));if(i.length===0)return n;for(let s of i)n.push(...await t(s))}}let r=a=>{let[o,n]=[a.webkitGetAsEntry(),a.getAsFile()];return o?.isDirectory?t(o):n?[n]:[]};return(await Promise.all([...e].map(r))).flat()}var Fe=require("react/jsx-runtime");function hm(){let{key:e,design:t,studio:r}=T();return a=>{a.length!==0&&(fm(e,t,a),r.get().tab!=="assets"&&r.patch({tab:"upload"}))}}function gm({children:e}){let{design:t,studio:r,frozen:a}=T(),{attempt:o}=D(),n=lr(hm()),i=(0,co.useRef)(null),[s,c]=(0,co.useState)(!1);return(0,co.useEffect)(()=>{if(a)return;let d=new AbortController,p=(f,h)=>addEventListener(f,h,{capture:!0,signal:d.signal}),m=f=>{f.preventDefault(),f.stopImmediatePropagation()},u=f=>!!(f.dataTransfer?.types.includes("Files")&&i.current?.contains(f.target));for(let f of["dragenter","dragover"])p(f,h=>{u(h)&&m(h),c(u(h))});return p("dragleave",f=>{u(f)&&(m(f),f.relatedTarget||c(!1))}),p("drop",f=>{let{dataTransfer:h}=f;c(!1),!(!h||!u(f))&&(m(f),o(async()=>n.current(await mm(h))))}),p("paste",f=>{let h=[...f.clipboardData?.files??[]],g=f.target.closest?.("textarea, input, [contenteditable]")&&!i.current?.contains(f.target);h.length===0||g||!["assets","upload"].includes(r.get().tab??"")||(m(f),n.current(h))}),()=>d.abort()},[a,r,n,o]),(0,Fe.jsxs)("div",{ref:i,className:"at-drop",children:[e,s&&(0,Fe.jsx)("div",{className:"at-drop-cover",children:(0,Fe.jsx)(Q,{icon:"upload",title:l("upload.dropHere",{name:t.slug})})})]})}function _c({children:e}){let{frozen:t}=T(),r=hm(),a=(0,co.useRef)(null),o=n=>{r([...n.files??[]]),n.value=""};return(0,Fe.jsxs)(Fe.Fragment,{children:[(0,Fe.jsx)(C,{kind:"primary",icon:"upload",disabled:t,onClick:()=>a.current?.click(),children:e}),(0,Fe.jsx)("input",{ref:a,type:"file",multiple:!0,hidden:!0,onChange:({target:n})=>o(n)})]})}function Dx({result:e,error:t,size:r}){if(t)return t.code==="CANCELLED"?l("upload.cancelled"):at(t);if(!e)return dr(r);let{asset:a,created:o,fontFamily:n}=e;return l(o?"upload.added":"upload.known",{path:a.path})+(n?l("upload.font",{family:n}):"")}function qc({unfinished:e}){let{key:t}=T(),r=F(lo),[a,o]=Xe(r.filter(({design:i,result:s})=>i===t&&!(e&&s?.created)),50),n=i=>lo.set(r.filter(s=>s.id!==i));return a.length===0?null:(0,Fe.jsxs)("div",{className:"at-transfers",children:[(0,Fe.jsx)("ul",{"aria-label":l("upload.list"),"aria-live":"polite",children:a.map(i=>(0,Fe.jsxs)("li",{"data-state":i.error?"failed":i.result?"done":"running",children:[(0,Fe.jsx)(H,{name:i.error?"circle-alert":i.result?"check":"loader-circle"}),(0,Fe.jsxs)("div",{children:[(0,Fe.jsx)("strong",{className:"at-clip",children:i.name}),(0,Fe.jsx)("span",{className:"at-muted",children:Dx(i)})]}),Fs(i)&&(0,Fe.jsx)("progress",{value:i.share,"aria-label":i.name}),(0,Fe.jsx)(C,{icon:"x",label:l(Fs(i)?"cancel":"dismiss"),onClick:Fs(i)?i.cancel:()=>n(i.id)})]},i.id))}),o]})}function vm(){return(0,Fe.jsxs)("div",{className:"at-panel at-upload",children:[(0,Fe.jsx)("div",{className:"at-drop-zone",children:(0,Fe.jsx)(Q,{icon:"upload",title:l("upload.title"),text:l("upload.text",{limit:Ls>>20}),children:(0,Fe.jsx)(_c,{children:l("upload.choose")})})}),(0,Fe.jsx)(qc,{})]})}var ze=require("react/jsx-runtime");function ym({host:e}){let{frozen:t}=T(),r=J("asset_list",{}),[a,o]=(0,po.useState)(""),[n,i]=(0,po.useState)("all"),[s,c]=(0,po.useState)(),[d,p]=(0,po.useState)(!1),m=(0,po.useMemo)(()=>r.data?.assets.toSorted((v,b)=>+(v.createdAt<b.createdAt)-+(v.createdAt>b.createdAt))??[],[r.data]),u=m.filter(v=>(n==="all"||Ta(v)===n)&&ar(a,v.path,v.alt)),[f,h]=Xe(u,40),g=m.find(({path:v})=>v===s);return(0,ze.jsxs)("div",{className:"at-panel",children:[(0,ze.jsxs)("div",{className:"at-toolbar",children:[(0,ze.jsx)(vt,{label:l("assets.search"),value:a,onChange:o}),(0,ze.jsx)(ee,{label:l("assets.kind"),value:n,choices:["all",...$c].map(v=>({value:v,label:l(`kind.${v}`)})),onChange:i}),(0,ze.jsx)("span",{className:"at-muted at-clip at-toolbar-note",children:r.data&&l("files",{count:u.length})}),e.setFull&&!e.isFull&&(0,ze.jsx)(C,{icon:"maximize-2",label:l("assets.full"),onClick:()=>e.setFull?.(!0)}),(0,ze.jsx)(C,{kind:"outline",icon:"cloud-download",disabled:t,onClick:()=>p(!0),children:l("local")}),(0,ze.jsx)(_c,{children:l("upload")})]}),(0,ze.jsx)(qc,{unfinished:!0}),(0,ze.jsxs)("div",{className:"at-split",children:[!r.data&&(0,ze.jsx)(V,{query:r}),r.data&&u.length===0&&(m.length>0?(0,ze.jsx)(Q,{icon:"search",title:l("noMatch"),text:l("noMatch.text")}):(0,ze.jsx)(Q,{icon:"image",title:l("assets.empty"),text:l("assets.empty.text")})),u.length>0&&(0,ze.jsxs)("div",{className:"at-scroll",children:[(0,ze.jsx)("ul",{className:"at-assets",children:f.map(v=>(0,ze.jsx)("li",{children:(0,ze.jsxs)("button",{type:"button",className:"at-asset","aria-pressed":v.path===s,onClick:()=>c(v.path===s?void 0:v.path),children:[(0,ze.jsx)(Ms,{asset:v}),(0,ze.jsx)("span",{className:"at-clip",title:v.path,children:v.name}),(0,ze.jsx)("small",{className:"at-clip",children:[v.width&&`${v.width} × ${v.height}`,dr(v.bytes)].filter(Boolean).join(" · ")})]})},v.path))}),h]}),g&&(0,ze.jsx)(pm,{asset:g,onClose:()=>c(void 0)},g.path)]}),d&&(0,ze.jsx)(Ds,{onClose:()=>p(!1)})]})}var bm=require("react");var Kt=require("react/jsx-runtime");function Lx(e){return e?.damaged?l("frozen.damaged"):e?.implementation?l("frozen.target",{target:e.implementation}):l("frozen.banner")}function xm(){let[{design:e,studio:t},{attempt:r}]=[T(),D()],{freeze:a,problem:o,drift:n=[]}=J("freeze_standing",{}).data??{},{tab:i}=F(t),[s,c]=(0,bm.useState)(!1);return(0,Kt.jsxs)("div",{className:"at-banner at-frozen","data-drifted":n.length>0,children:[(0,Kt.jsx)(H,{name:n.length>0?"triangle-alert":"lock"}),(0,Kt.jsx)("p",{children:n.length>0?l("drift",{count:n.length}):o??Lx(a)}),n.length>0&&(0,Kt.jsxs)(Kt.Fragment,{children:[i!=="handoff"&&(0,Kt.jsx)(C,{onClick:()=>t.patch({tab:"handoff"}),children:l("drift.show")}),(0,Kt.jsx)(C,{kind:"outline",onClick:()=>r(()=>B(e,"undrift",{})),children:l("drift.restore")})]}),(0,Kt.jsx)(C,{kind:"outline",onClick:()=>c(!0),children:l("thaw")}),s&&(0,Kt.jsx)(he,{title:l("thaw.title",{slug:e.slug}),action:l("thaw"),onSubmit:()=>B(e,"unfreeze",{}),onClose:()=>c(!1),children:(0,Kt.jsx)("p",{className:"at-muted",children:l("thaw.text")})})]})}var Uo=require("react");var wm=require("react");var jc=require("react/jsx-runtime");function Ho(e){let{attemptLong:t,say:r}=D(),[a,o]=(0,wm.useState)();async function n(c){await B(c,"delete",{}),e(),r({text:l("design.deleted",{name:c.slug}),actions:[{label:l("undo"),run:()=>B(c,"undelete",{}).then(e)}]})}let i=({slug:c},d)=>t(l("design.zipping",{name:c}),d).then(e),s=({count:c,first:d})=>{c>0&&r({text:l("design.leftOut",{count:c,names:d.join(", ")}),isError:!0})};return{saveZip:c=>i(c,async d=>or(await qt(c,"download",{},{signal:d,onLeftOut:s}),`${c.slug}.zip`)),savePage:(c,d="")=>i(c,async p=>or(await qt(c,"download",{pageId:d},{signal:p}),`${c.slug}-${it(d)||"index.html"}`)),reveal:c=>i(c,d=>B(c,"reveal",{},{signal:d})),askToDelete:o,dialog:a&&(0,jc.jsx)(he,{title:l("delete.ask",{name:a.slug}),action:l("delete"),danger:!0,onSubmit:()=>n(a),onClose:()=>o(void 0),children:(0,jc.jsx)("p",{children:l("design.delete.text")})})}}var km=require("react");var Ve=require("react/jsx-runtime");function Fx(e){let[t,r]=[0,0];return e.replace(/\n$/,"").split(`
`).map((a,o)=>{let[n=" ",i]=[a[0],/^@@ -(\d+)\S* \+(\d+)/.exec(a)];if(i&&([t,r]=[Number(i[1]),Number(i[2])]),!"+- ".includes(n))return{key:o,sign:"@",text:a};let s=n==="-"?t:r;return t+=+(n!=="+"),r+=+(n!=="-"),{key:o,sign:n,number:s,text:a.slice(1)}})}function zx({diff:e}){let[t,r]=Xe((0,km.useMemo)(()=>Fx(e),[e]),200);return(0,Ve.jsxs)("div",{className:"at-hunks",children:[t.map(({key:a,sign:o,number:n,text:i})=>(0,Ve.jsxs)("div",{"data-sign":o,children:[(0,Ve.jsx)("span",{children:n}),(0,Ve.jsx)("span",{children:o==="@"?"":o}),(0,Ve.jsx)("code",{children:i})]},a)),r]})}function Cm({older:e,newer:t}){let{design:r,frozen:a}=T(),{attempt:o,undoable:n}=D(),i=J("snapshot_diff",{snapshotId:e.id,against:t.id});function s({path:d},{id:p,seq:m}){let u=async()=>n(r,l("history.restoredFile",{path:d,seq:m}),(await B(r,"snapshot_restore",{snapshotId:p,path:d})).step);return(0,Ve.jsx)(C,{icon:"rotate-ccw",disabled:a,onClick:()=>o(u),children:l("history.restoreFile",{seq:m})})}if(!i.data)return(0,Ve.jsx)(V,{query:i});let c=d=>(0,Ve.jsxs)(Ve.Fragment,{children:[d.status!=="added"&&!e.current&&s(d,e),d.status!=="removed"&&!t.current&&s(d,t)]});return(0,Ve.jsx)(Hc,{files:i.data.files,actions:c})}function Hc({files:e,actions:t}){let[r,a]=Xe(e,10);return r.length===0?(0,Ve.jsx)(Q,{icon:"check",title:l("history.same")}):(0,Ve.jsxs)("div",{className:"at-scroll at-diff",tabIndex:0,children:[r.map(o=>(0,Ve.jsxs)("section",{"aria-label":o.path,children:[(0,Ve.jsxs)("header",{children:[(0,Ve.jsx)("code",{className:"at-clip",children:o.path}),(0,Ve.jsx)("span",{className:"at-badge",children:l(`diff.${o.status}`)}),(0,Ve.jsx)("span",{className:"at-toolbar-note"}),t?.(o)]}),(0,Ve.jsx)(zx,{diff:o.diff})]},o.path)),a]})}var ct={desktop:{width:1440,height:900,icon:"monitor"},tablet:{width:834,height:1112,icon:"tablet"},mobile:{width:390,height:844,icon:"smartphone"}};var mr=require("react/jsx-runtime"),zs=new Me({});async function Qc({key:e,design:t},r){if(zs.get()[e]?.cancel)return;let a=new AbortController;zs.patch({[e]:{cancel:a}});let o=await B(t,"review",r,a).then(({verdict:n,notes:i})=>n?void 0:i,n=>a.signal.aborted?void 0:at($e(n)));zs.patch({[e]:{failure:o}})}function Sm({view:e}){let t=T(),{cancel:r,failure:a}=F(zs)[t.key]??{},o=J("outlook",{}).data;if(!o)return null;let{route:n,last:i}=o,s=i?.page===e.pageId&&i?.device===e.device&&(i.scheme??"light")===(e.scheme??"light")&&(i.state??void 0)===e.state,c=r||a||!s?void 0:i,d=c?.stale?void 0:c;return(0,mr.jsxs)("section",{className:"at-verdict","aria-label":l("verdict"),"data-verdict":d?.verdict,children:[(0,mr.jsxs)("header",{children:[(0,mr.jsx)(H,{name:r?"loader-circle":n||d?"eye":"eye-off"}),(0,mr.jsx)("strong",{role:"status",children:l(r?"verdict.waiting":d?`verdict.${d.verdict}`:"verdict.none")}),c?.stale&&(0,mr.jsx)("span",{className:"at-badge",children:l("verdict.stale")}),r?(0,mr.jsx)(C,{kind:"outline",onClick:()=>r.abort(),children:l("cancel")}):n&&(0,mr.jsx)(C,{kind:"outline",onClick:()=>{Qc(t,e)},children:l("verdict.ask")})]}),d?.notes&&(0,mr.jsx)("p",{tabIndex:0,children:d.notes}),a&&n&&(0,mr.jsx)("small",{className:"at-error",children:a}),(0,mr.jsx)("small",{children:d?[d.model,d.route==="harness"?l("route.harness"):"OpenRouter",d.page,nt(d.at)].filter(Boolean).join(" · "):l(n?`verdict.by.${n}`:"verdict.blind")})]})}var Nm=require("react");var Uc=require("react/jsx-runtime");function uo(){let{page:e,state:t,scheme:r}=F(T().draft),a=J("page_list",{}).data?.pages,{path:o,states:n=[]}=a?.find(({path:i})=>i===e)??a?.[0]??{};return{path:o,states:n,scheme:r,state:n.find(({id:i})=>o===t?.page&&i===t?.id)?.id}}function Rm(){let{draft:e}=T(),t=J("page_list",{}).data;(0,Nm.useEffect)(()=>{let r=t?.device??void 0;t&&r!==e.get().target&&e.patch({target:r,layout:void 0})},[e,t])}function Is(){let{draft:e}=T(),{path:t,states:r,state:a=""}=uo();return!t||r.length===0?null:(0,Uc.jsx)(me,{label:l("state"),icon:"layers",value:a,choices:[{value:"",label:l("state.plain")},...r.map(({id:o,name:n})=>({value:o,label:n}))],onChange:o=>e.patch({state:{page:t,id:o}})})}function Bs(){let{draft:e}=T(),{scheme:t="light"}=F(e);return(0,Uc.jsx)(ee,{label:l("scheme"),value:t,choices:[{value:"light",label:l("scheme.light"),icon:"sun"},{value:"dark",label:l("scheme.dark"),icon:"moon"}],onChange:r=>e.patch({scheme:r})})}var Gt=require("react/jsx-runtime");function na(){return Object.keys(ct).map(e=>({value:e,label:l(`device.${e}`),icon:ct[e].icon}))}function Vc(){return[...na(),{value:"all",label:l("device.all"),icon:"columns-3"}]}function Wc(){return[{value:"fit",label:l("zoom.fit")},{value:"actual",label:"1:1"}]}function Am({preview:e,layout:t,zoom:r,scale:a,isPicking:o,onPicking:n,pinList:i}){let s=T(),{design:c,studio:d,draft:p,frozen:m}=s,u=e?.page??"",[{setLayout:f},{scheme:h,state:g}]=[Oa(d,p),uo()],v=()=>B(c,"open",{pageId:u}).catch(()=>window.open(hi(c,u),"_blank","noopener")),b=()=>{d.patch({tab:"review"}),Qc(s,{pageId:u,device:t==="all"?"desktop":t,scheme:h,state:g})};return(0,Gt.jsxs)("div",{className:"at-toolbar",children:[e&&(0,Gt.jsx)(me,{label:l("page"),icon:"file",value:u,choices:e.pages.map(({path:y,name:x})=>({value:y,label:x})),onChange:y=>p.patch({page:y,suffix:void 0})}),(0,Gt.jsx)(Is,{}),(0,Gt.jsx)(ee,{label:l("device"),value:t,choices:Vc(),onChange:f}),(0,Gt.jsx)(Bs,{}),(0,Gt.jsx)(ee,{label:l("zoom"),value:r,choices:Wc(),onChange:y=>d.patch({zoom:y})}),(0,Gt.jsx)("span",{className:"at-muted at-clip at-toolbar-note",children:o?l("select.hint"):`${Math.round(a*100)}%`}),(0,Gt.jsx)(C,{icon:"camera",label:l("review.snapshot"),onClick:()=>d.patch({tab:"review"})}),(0,Gt.jsx)(C,{icon:"scan-eye",label:l("verdict.ask"),onClick:b}),(0,Gt.jsx)(C,{icon:"external-link",label:l("preview.open"),disabled:!e,onClick:v}),i,!m&&(0,Gt.jsx)(C,{kind:o?"outline":"primary",icon:"mouse-pointer-2","aria-pressed":o,disabled:!e,onClick:()=>n(!o),children:l("select")})]})}var Kc=require("react");var Gn=require("react");function Qo(e,t){let[r,a]=(0,Gn.useState)();return(0,Gn.useEffect)(()=>{let o=new AbortController;return e(o).then(n=>n&&a({...n,url:URL.createObjectURL(n.blob)}),()=>{}),()=>o.abort()},t),(0,Gn.useEffect)(()=>()=>URL.revokeObjectURL(r?.url??""),[r]),r}var Pr=require("react/jsx-runtime");function $s({left:e,right:t,wipe:r,onChange:a}){let o=n=>{let i={ArrowLeft:-5,ArrowRight:5}[n.key];i&&(n.preventDefault(),a(Math.min(100,Math.max(0,r+i))))};return(0,Pr.jsxs)(Pr.Fragment,{children:[(0,Pr.jsx)("input",{type:"range","aria-label":l("history.wipe"),value:r,step:.1,onChange:({target:n})=>a(n.valueAsNumber),onKeyDown:o}),(0,Pr.jsxs)("div",{className:"at-wipe-line",style:{left:`${r}%`},"aria-hidden":"true",children:[(0,Pr.jsx)("small",{children:e}),(0,Pr.jsx)("span",{children:(0,Pr.jsx)(H,{name:"chevrons-left-right"})}),(0,Pr.jsx)("small",{children:t})]})]})}var ft=require("react/jsx-runtime");function Pm({device:e,side:t}){let{design:r}=T(),a=`${e}-${t}.png`,o=Qo(async n=>({blob:await qt(r,"verify_picture",{name:a},n)}),[r,a]);return o&&(0,ft.jsx)("img",{src:o.url,alt:l(`verify.${t}`)})}function Om({children:e,...t}){let[r,a]=(0,Kc.useState)("wipe"),[o,n]=(0,Kc.useState)(50),i=["wipe","diff"].map(s=>({value:s,label:l(`verify.${s}`)}));return(0,ft.jsxs)(ft.Fragment,{children:[(0,ft.jsxs)("div",{className:"at-toolbar",children:[e,(0,ft.jsx)(ee,{label:l("verify"),value:r,choices:i,onChange:a})]}),(0,ft.jsx)("div",{className:"at-scroll at-likeness",tabIndex:0,children:(0,ft.jsxs)("div",{className:"at-wipe",style:{maxWidth:ct[t.device].width},children:[(0,ft.jsx)("div",{className:"at-layer",children:(0,ft.jsx)(Pm,{...t,side:r==="diff"?"diff":"built"})}),r==="wipe"&&(0,ft.jsxs)(ft.Fragment,{children:[(0,ft.jsx)("div",{className:"at-layer",style:{clipPath:`inset(0 ${100-o}% 0 0)`},children:(0,ft.jsx)(Pm,{...t,side:"frozen"})}),(0,ft.jsx)($s,{left:l("verify.frozen"),right:l("verify.built"),wipe:o,onChange:n})]})]})})]})}var te=require("react/jsx-runtime");function Tm(){let{design:e}=T(),t=J("freeze_standing",{}),r=Ho(t.reload),[a,o]=(0,Uo.useState)(),[n,i]=(0,Uo.useState)("drift");if(!t.data)return(0,te.jsx)(V,{query:t});let{freeze:s,drift:c,handoff:d,verified:p}=t.data,[m="desktop",u]=p?.devices.find(([h])=>h===a)??p?.devices[0]??[],f=(0,te.jsx)(Q,{icon:"git-compare",title:l("verify.none"),text:l("verify.none.text")});if(p){let h=na().filter(({value:g})=>p.devices.some(([v])=>v===g));f=(0,te.jsx)(Om,{device:m,children:(0,te.jsx)(ee,{label:l("device"),value:m,choices:h,onChange:o})},p.at)}return c.length>0&&s?.finalSnapshot&&(n==="drift"||!p)&&(f=(0,te.jsx)(Ix,{since:s.finalSnapshot})),(0,te.jsxs)("div",{className:"at-panel at-review at-handoff",children:[(0,te.jsx)("div",{className:"at-review-page",children:f}),(0,te.jsx)("aside",{className:"at-side","aria-label":l("tab.handoff"),children:(0,te.jsxs)("div",{className:"at-scroll",children:[(0,te.jsxs)("section",{children:[(0,te.jsx)("h3",{children:s?.at?l("handoff.frozen",{when:nt(s.at)}):l("frozen")}),s?.note&&(0,te.jsx)("p",{children:s.note}),d&&(0,te.jsxs)("small",{children:[l("handoff.folder")," ",(0,te.jsx)("code",{children:d})]}),(0,te.jsx)(C,{kind:"outline",icon:"download",onClick:()=>r.saveZip(e),children:l("design.zip")})]}),c.length>0&&p&&(0,te.jsx)("section",{children:(0,te.jsx)(ee,{label:l("tab.handoff"),value:n,choices:["drift","verified"].map(h=>({value:h,label:l(`handoff.${h}`)})),onChange:i})}),(0,te.jsx)(Bx,{source:p?.source,onDone:()=>i("verified")}),p&&(0,te.jsx)($x,{verified:p,device:m,score:u??0})]})})]})}function Ix({since:e}){let t=J("snapshot_diff",{snapshotId:e});return t.data?(0,te.jsx)(Hc,{files:t.data.files}):(0,te.jsx)(V,{query:t})}function Bx({source:e,onDone:t}){let{design:r,draft:a}=T(),[{page:o},n=[]]=[F(a),J("page_list",{}).data?.pages],[i,s]=(0,Uo.useState)({}),c=(0,Uo.useRef)();function d(p){if(p.preventDefault(),i.isBusy)return;let m=String(new FormData(p.currentTarget).get("source")).trim(),u=/\.html?$/i.test(m)&&!m.includes("://");c.current=new AbortController,s({isBusy:!0}),B(r,"verify",{pageId:o,[u?"sourcePath":"url"]:m},c.current).then(()=>{s({}),t()},f=>s(c.current?.signal.aborted?{}:{error:$e(f)}))}return(0,te.jsxs)("form",{onSubmit:d,"data-busy":i.isBusy,children:[(0,te.jsx)(re,{label:l("verify.source"),name:"source",required:!0,placeholder:"http://localhost:5173",defaultValue:e}),i.error&&(0,te.jsx)(ha,{error:i.error}),(0,te.jsxs)("div",{className:"at-row",children:[(0,te.jsx)(me,{label:l("page"),icon:"file",value:o??n[0]?.path??"",choices:n.map(({path:p,name:m})=>({value:p,label:m})),onChange:p=>a.patch({page:p,suffix:void 0})}),(0,te.jsx)("span",{className:"at-toolbar-note"}),i.isBusy&&(0,te.jsx)(C,{onClick:()=>c.current?.abort(),children:l("cancel")}),(0,te.jsx)(C,{kind:"primary",type:"submit",icon:i.isBusy?"loader-circle":"git-compare",children:l("verify")})]})]})}function $x({verified:e,device:t,score:r}){let a=e.differences.filter(o=>o.device===t);return(0,te.jsxs)("section",{"aria-live":"polite",children:[(0,te.jsx)("h2",{children:l("verify.match",{percent:Math.floor(r*1e3)/10})}),(0,te.jsxs)("small",{children:[l("verify.of",{source:e.source,page:e.page})," · ",nt(e.at)]}),a.length===0&&(0,te.jsx)("p",{children:l("verify.same")}),(0,te.jsx)("ul",{children:a.map(({kind:o,message:n,selector:i,count:s})=>(0,te.jsxs)("li",{title:i,"data-kind":o,children:[(0,te.jsxs)("span",{className:"at-badge",children:[l(`verify.${o}`),s>1&&` × ${s}`]})," ",n]},`${o}${i}${n}`))})]})}var Tr=require("react");function Em(e,t){let r=new Map,a=[];for(let n of e){let i=r.get(n.parent??"");r.set(n.id,t(n)?n.id:i),r.get(n.id)===n.id&&a.push([n,i])}let o=[];return a.reverse().map(([n,i])=>{let s=m=>o.flatMap((u,f)=>m(u)?[f]:[]),c=s(m=>m===n.id),d=s(m=>m!==void 0&&m!==n.id),p=c[0]??s(m=>m===void 0)[0]??o.length;for(let m of c)o[m]=void 0;return o[p]=i,{snapshot:n,lane:p,arriving:c,passing:d,hasParent:i!==void 0}})}function fo(e){let t=`rule.${e}`;return jt(t)?l(t):e}function Jn({cause:e,name:t,frozen:r,rating:a}){return!!(t||r||a)||!["edited","written","unknown"].includes(e.kind)}function Mm(e){switch(e.kind){case"edited":return l(e.before?`cause.before.${e.before}`:"cause.edited");case"written":case"unknown":return l("cause.edited");case"turn":return e.request;case"text":return l("cause.text",{name:e.text});case"tokens":return l("cause.tokens",{name:e.names.join(", ")});case"fileRestored":return l("cause.fileRestored",{name:e.name,seq:e.from});case"fix":return l("cause.fix",{name:fo(e.rule)});case"undone":return l("cause.undone",{name:Mm(e.cause)});default:return l(`cause.${e.kind}`,{name:"name"in e?e.name:""})}}var Vo=({name:e,cause:t})=>e??Mm(t);function Dm({seq:e,by:t,run:r,at:a}){return[`#${e}`,r?l("agent"):t&&l(`by.${t}`),nt(a)].filter(Boolean).join(" · ")}var ah=require("react");var Xm=require("react");var Ea=require("react");var mo=require("react/jsx-runtime"),Lm=24;function Fm({name:e,title:t,actions:r,onClose:a,children:o}){let n=`dsh-atelier:place:${e}`,i=(0,Ea.useRef)(null),[s,c]=(0,Ea.useState)(()=>JSON.parse(localStorage.getItem(n)??"[296, 10000]")),d=(0,Ea.useRef)();(0,Ea.useEffect)(()=>localStorage.setItem(n,JSON.stringify(s)),[n,s]),(0,Ea.useEffect)(()=>{let f=document.activeElement;return i.current?.focus(),()=>f?.focus()},[]);let p=()=>i.current?.getBoundingClientRect()??new DOMRect;function m(f){f.target.closest("[data-actions]")||(d.current=[f.clientX-p().x,f.clientY-p().y],f.currentTarget.setPointerCapture(f.pointerId))}function u(f){let[h,g]={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]}[f.key]??[];h!==void 0&&g!==void 0&&c([p().x+h*Lm,p().y+g*Lm])}return(0,mo.jsxs)(Dt,{ref:i,className:"at-floating",role:"dialog","aria-label":t,tabIndex:-1,style:{"--x":`${s[0]}px`,"--y":`${s[1]}px`},onKeyDown:f=>Qe(f,a),children:[(0,mo.jsxs)("header",{onPointerDown:m,onPointerMove:({clientX:f,clientY:h})=>d.current&&c([f-d.current[0],h-d.current[1]]),onLostPointerCapture:()=>{d.current=void 0},children:[(0,mo.jsx)("h2",{children:t}),(0,mo.jsx)(C,{icon:"grip-horizontal",label:l("panel.move"),onKeyDown:u}),(0,mo.jsx)("div",{className:"at-row","data-actions":"",children:r})]}),o]})}var _s=require("react/jsx-runtime");function Wo({icon:e,label:t,wide:r,children:a,...o}){return(0,_s.jsxs)("button",{type:"button",className:"at-sidebar-button","data-wide":r,"aria-label":t,title:r?void 0:t,"aria-haspopup":"dialog",...o,children:[(0,_s.jsx)(H,{name:e,size:r?16:18}),r&&t,a]})}var Qm=require("react");var Gc=require("react");var bt=require("react/jsx-runtime"),Im=`backtest-${Math.random()}`,ho=new Me({});async function zm(){if(ho.get().cancel)return;let e=new AbortController;ho.set({cancel:e});let t=await W("palate_measure",{},{},{job:Im,signal:e.signal}).then(({failure:r})=>r,r=>e.signal.aborted?void 0:at($e(r)));ho.set({hasStopped:e.signal.aborted||!!t,failure:t})}function qs({check:e}){let t=ae("palate_backtest",{check:e}),{cancel:r,hasStopped:a,failure:o}=F(ho),{reload:n,data:i}=t;(0,Gc.useEffect)(()=>{i?.waiting&&!ho.get().hasStopped&&zm()},[i]),(0,Gc.useEffect)(()=>ho.subscribe(()=>ho.get().cancel||n()),[n]),ot(u=>u.type==="progress"&&u.job===Im&&u.done>0&&n());let s=i??t.previous;if(!s)return t.error&&(0,bt.jsx)("p",{className:"at-muted",children:at(t.error)});let{counts:c,tooFew:d,waiting:p}=s,m=c.reduce((u,{total:f})=>u+f,0);return(0,bt.jsxs)("div",{className:"at-backtest",children:[(0,bt.jsx)("strong",{children:l("backtest")}),c.map(({fate:u,fails:f,total:h})=>h>0&&(0,bt.jsxs)("p",{"data-fate":u,children:[(0,bt.jsx)("span",{children:l(`backtest.${u}`,{fails:f,count:h})}),(0,bt.jsx)("span",{className:"at-share","aria-hidden":"true",children:(0,bt.jsx)("i",{style:{width:`${100*f/h}%`}})})]},u)),c.some(({fails:u})=>u>0)&&(0,bt.jsx)("small",{children:l("backtest.key")}),p>0&&(0,bt.jsxs)("p",{children:[(0,bt.jsx)("span",{className:"at-muted",children:l(r?"backtest.measuring":"backtest.waiting",{count:p})}),r&&(0,bt.jsx)("progress",{"aria-label":l("backtest"),value:m,max:m+p}),(0,bt.jsx)(C,{onClick:()=>{r?r.abort():zm()},children:l(r?"cancel":"backtest.measure")})]}),p>0&&a&&o&&(0,bt.jsx)("small",{children:o}),d&&!r&&(0,bt.jsx)("small",{children:l(m>0?"backtest.few":"backtest.none")})]})}var Bm=require("react");var xt=require("react/jsx-runtime"),$m={"<=":"≤",">=":"≥","==":"="},Jc={max_radius:["<=",8],pills:["<=",0],min_contrast:[">=",7],colors:["<=",8],font_sizes:["<=",5],font_families:["<=",2],min_font_size:[">=",14],max_font_size:["<=",48],median_spacing:[">=",16]};function Yn(e){let t=`metric.${e}`;return jt(t)?l(t):e}function Ma(e,t){let r=`unit.${e}`;return jt(r)?l(r,{value:t}):String(t)}var Yc=({metric:e,op:t,value:r})=>`${Yn(e)} ${$m[t]} ${Ma(e,r)}`;function js({check:e}){return e?(0,xt.jsxs)("span",{className:"at-badge at-check",title:l("check.text"),children:[(0,xt.jsx)(H,{name:"ruler",size:11}),Yc(e)]}):(0,xt.jsx)("span",{title:l("check.none.text"),children:l("check.none")})}function Hs({initial:e}){let[t,r]=(0,Bm.useState)(e??null),a=Object.keys(Jc);return(0,xt.jsxs)("fieldset",{className:"at-field at-check-field",children:[(0,xt.jsx)("legend",{children:l("check")}),(0,xt.jsx)("input",{type:"hidden",name:"check",value:JSON.stringify(t)}),(0,xt.jsxs)("div",{children:[(0,xt.jsx)(me,{label:l("check.metric"),value:t?.metric??"",choices:[{value:"",label:l("check.none")},...a.map(o=>({value:o,label:Yn(o)}))],onChange:o=>r(o?{metric:o,op:Jc[o][0],value:Jc[o][1]}:null)}),t&&(0,xt.jsxs)(xt.Fragment,{children:[(0,xt.jsx)(me,{label:l("check.op"),value:t.op,choices:Object.entries($m).map(([o,n])=>({value:o,label:n})),onChange:o=>r({...t,op:o})}),(0,xt.jsx)("input",{className:"at-input",type:"number","aria-label":l("check.value"),required:!0,min:0,max:1e4,step:"any",defaultValue:t.value,onChange:({target:o})=>o.validity.valid&&r({...t,value:o.valueAsNumber})},t.metric)]})]}),t&&(0,xt.jsx)(qs,{check:t})]})}var _m=require("react");var Xc=require("react");var Qs=require("react"),Zc=(0,Qs.createContext)(void 0),mt=()=>(0,Qs.useContext)(Zc);var je=require("react/jsx-runtime"),Zn=e=>e?nt(`${e.replace(" ","T")}Z`):"";function Jt(e){let t=`word.${e}`;return jt(t)?l(t):e}function Yt({value:e}){return(0,je.jsx)("span",{className:"at-badge","data-word":e,children:Jt(e)})}function Da({tags:e,workspaces:t,children:r}){return(0,je.jsxs)("p",{className:"at-tags",children:[r,t.map(a=>(0,je.jsxs)("span",{className:"at-badge",title:l("palate.onlyIn",{name:a}),children:[(0,je.jsx)(H,{name:"folder-open",size:11}),it(a)]},a)),[...new Set(e)].map(a=>(0,je.jsxs)("span",{children:["#",a]},a))]})}function Ko({label:e,...t}){let r=(0,Xc.useId)();return(0,je.jsxs)("div",{className:"at-field",children:[(0,je.jsx)("label",{htmlFor:r,children:e}),(0,je.jsx)("textarea",{id:r,className:"at-input",...t})]})}function Go({tags:e,workspaces:t,onSave:r,onClose:a,children:o}){let{attempt:n}=D(),[i,s]=[mt().workspaces,(0,Xc.useId)()],c=new Map([[],t,...i.map(p=>[p])].map(p=>[JSON.stringify(p),p]));function d(p){p.preventDefault();let m=new FormData(p.currentTarget),u=h=>String(m.get(h)).replaceAll(`\r
`,`
`),f=u("tags")===e.join(", ")?e:u("tags").split(/[,，、]/).filter(h=>h.trim());n(()=>r(u,{tags:f,workspaces:JSON.parse(u("workspaces"))}).then(a))}return(0,je.jsxs)("form",{className:"at-editor",onSubmit:d,onKeyDown:p=>Qe(p,a),children:[o,(0,je.jsx)(re,{name:"tags",label:l("palate.tags"),defaultValue:e.join(", ")}),(0,je.jsxs)("div",{className:"at-field",children:[(0,je.jsx)("label",{htmlFor:s,children:l("palate.applies")}),(0,je.jsx)("select",{id:s,name:"workspaces",className:"at-input",defaultValue:JSON.stringify(t),children:[...c].map(([p,m])=>(0,je.jsx)("option",{value:p,children:m.length>0?l("palate.onlyIn",{name:m.map(it).join(", ")}):l("palate.everywhere")},p))})]}),(0,je.jsxs)("footer",{className:"at-row",children:[(0,je.jsx)(C,{onClick:a,children:l("cancel")}),(0,je.jsx)(C,{kind:"primary",type:"submit",children:l("save")})]})]})}function Us(e){let{say:t}=D();return async(r,a)=>{await e({...r,...a});let o=l(a.retired===void 0?"saved":a.retired?"palate.retired":"palate.revived");t({text:o,actions:[{label:l("undo"),run:()=>e(r)}]})}}function Vs({retired:e,onEdit:t,onRetire:r}){let{attempt:a}=D();return(0,je.jsxs)("div",{className:"at-row-actions",children:[(0,je.jsx)(C,{icon:"pencil",label:l("palate.edit"),onClick:t}),(0,je.jsx)(C,{icon:e?"rotate-ccw":"archive",label:l(e?"palate.revive":"palate.retire"),onClick:()=>a(()=>r(!e))})]})}var we=require("react/jsx-runtime"),_x=4;function qm({name:e,caption:t}){let r=Qo(async i=>({blob:await qt({},"palate_picture",{name:e},i)}),[e])?.url,[a,o]=(0,_m.useState)(!1),n=t??l("exhibit.capture");return(0,we.jsxs)("figure",{children:[(0,we.jsx)("button",{type:"button","aria-label":l("exhibit.enlarge",{name:n}),onClick:()=>o(!0),children:r&&(0,we.jsx)("img",{src:r,alt:""})}),t&&(0,we.jsx)("figcaption",{children:t}),a&&(0,we.jsxs)(Qt,{label:n,className:"at-dialog at-enlarged",closesOnBackdrop:!0,onClose:()=>o(!1),children:[(0,we.jsxs)("header",{className:"at-row",children:[(0,we.jsx)("h2",{children:n}),(0,we.jsx)(C,{icon:"x",label:l("close"),onClick:()=>o(!1)})]}),(0,we.jsx)("img",{src:r,alt:n})]})]})}function Ws({exhibit:{pictures:e,metrics:t}}){return(0,we.jsxs)("div",{className:"at-exhibit",children:[e.map(r=>(0,we.jsx)(qm,{name:r},r)),(0,we.jsx)("dl",{children:Object.entries(t).map(([r,a])=>(0,we.jsxs)("div",{children:[(0,we.jsx)("dt",{className:"at-clip",children:Yn(r)}),(0,we.jsx)("dd",{children:Ma(r,a??0)})]},r))})]})}function jm({exhibit:e,metric:t}){let{pictures:r,occasions:a}=e,o=a.at(-1);if(!o)return null;let[n,i]=[Ma(t,o.from),Ma(t,o.to)],s={name:Yn(t).toLowerCase(),count:a.length,from:n,to:i},c=[l("exhibit.before",{value:n}),l("exhibit.after",{value:i})];return(0,we.jsxs)(we.Fragment,{children:[(0,we.jsx)("p",{className:"at-muted",children:l(o.to<o.from?"habit.reduced":"habit.raised",s)}),(0,we.jsx)("div",{className:"at-exhibit",children:r.map((d,p)=>(0,we.jsx)(qm,{name:d,caption:c[p]},d))}),(0,we.jsx)("ol",{className:"at-occasions",children:a.slice(-_x).map(({act:d,design:p,from:m,to:u,words:f},h)=>(0,we.jsxs)("li",{children:[(0,we.jsx)("span",{children:[p,f?`“${f}”`:Jt(d)].join(" · ")}),(0,we.jsxs)("span",{children:[m," → ",Ma(t,u)]})]},h))})]})}var _=require("react/jsx-runtime");function Um(){let{waiting:e,decided:t,stats:r,more:a}=mt(),{attempt:o,say:n}=D(),i=r.reviews===0&&t.length===0,s=()=>o(()=>navigator.clipboard.writeText(l("palate.first.prompt")).then(()=>n({text:l("palate.copied")})));return(0,_.jsxs)("div",{className:"at-scroll",children:[e.map(c=>(0,_.jsx)(Hm,{session:c},c.session_id)),a(e.length),e.length===0&&!i&&(0,_.jsx)(Q,{icon:"check",title:l("palate.clear"),text:l("palate.clear.text")}),e.length===0&&i&&(0,_.jsxs)("section",{className:"at-card",children:[(0,_.jsx)("h3",{children:l("palate.first")}),(0,_.jsx)("p",{className:"at-muted",children:l("palate.first.text")}),(0,_.jsx)("blockquote",{children:l("palate.first.prompt")}),(0,_.jsx)("footer",{className:"at-row",children:(0,_.jsx)(C,{kind:"primary",icon:"copy",onClick:s,children:l("palate.first.copy")})})]}),t.length>0&&(0,_.jsxs)("details",{className:"at-decided",children:[(0,_.jsx)("summary",{children:l("palate.decided",{accepted:r.accepted_candidates,rejected:r.rejected_candidates})}),t.map(c=>(0,_.jsx)(Hm,{session:{...c,candidates:c.candidates.filter(({status:d})=>d!=="pending")}},c.session_id)),a(t.length)]})]})}function Vm({ids:e,children:t}){let{attempt:r,say:a}=D(),o=e.length,n=i=>r(()=>W("palate_decide",{candidate_ids:e,decision:i}).then(()=>a({text:l(`palate.${i}.done`,{count:o})})));return(0,_.jsxs)("footer",{className:"at-row",children:[t,(0,_.jsx)(C,{kind:o>1?"quiet":"outline",onClick:()=>n("reject"),children:l("palate.reject",{count:o})}),(0,_.jsx)(C,{kind:o>1?"quiet":"primary",onClick:()=>n("accept"),children:l("palate.accept",{count:o})})]})}function Hm({session:e}){let{inLanguage:t}=mt(),r=e.candidates.some(({exhibit:o})=>o?.occasions.length),a=e.candidates.filter(({status:o})=>o==="pending").map(({candidate_id:o})=>o);return(0,_.jsxs)("section",{className:"at-card","aria-label":e.subject,children:[(0,_.jsxs)("header",{children:[(0,_.jsx)("h3",{children:r?l("habit"):e.subject}),(0,_.jsx)("small",{className:"at-clip",children:[`#${e.session_id}`,Zn(e.created_at),e.source==="Design Studio"?l("studio"):e.source].filter(Boolean).join(" · ")})]}),e.comparisons.map(({pack_id:o,pack_name:n,status:i,scope:s,evidence:c,reference_principles:d})=>(0,_.jsxs)("div",{className:"at-comparison",children:[(0,_.jsxs)("p",{className:"at-tags",children:[(0,_.jsx)("strong",{children:n}),(0,_.jsx)(Yt,{value:i}),Jt(s)]}),(0,_.jsx)("p",{children:c}),d.map(p=>(0,_.jsx)("blockquote",{children:t(p)},p))]},o)),(0,_.jsx)("ul",{children:e.candidates.map(o=>(0,_.jsx)("li",{"data-kind":o.kind,children:(0,_.jsx)(jx,{candidate:o})},o.candidate_id))}),a.length>1&&(0,_.jsx)(Vm,{ids:a})]})}function qx({text:e}){let t=a=>{let[,o="",n="",i]=/^\[(\w+)\/(\w+)\] (.*)/.exec(a)??[];return i?(0,_.jsxs)(_.Fragment,{children:[(0,_.jsx)("strong",{title:l("palate.confidence",{level:Jt(n)}),children:Jt(o)})," ",i]}):a};return[...new Set(e.split(`
`).filter(a=>a&&a!=="Structured observations:"))].map(a=>(0,_.jsx)("p",{className:"at-muted",children:t(a)},a))}function jx({candidate:e}){let[t,r]=(0,Qm.useState)(!1),{candidate_id:a,kind:o,status:n,principle:i,reason:s,evidence:c,verdict:d,category:p,decided_by:m,decided_at:u,decision_note:f,check:h,exhibit:g}=e,{inLanguage:v}=mt(),b=i??e.ref;return t?(0,_.jsxs)(Go,{tags:e.tags,workspaces:e.workspaces,onSave:(y,x)=>W("palate_reword",{candidate_id:a,text:y("text"),check:i?JSON.parse(y("check")):null,...x}),onClose:()=>r(!1),children:[(0,_.jsx)(Ko,{name:"text",label:l(i?"word.principle":"palate.reason"),defaultValue:i??s??"",autoFocus:!0}),i&&(0,_.jsx)(Hs,{initial:h})]}):(0,_.jsxs)(_.Fragment,{children:[(0,_.jsxs)(Da,{tags:e.tags,workspaces:e.workspaces,children:[(0,_.jsx)("strong",{children:Jt(o)}),(0,_.jsx)(Yt,{value:d??p??"other"}),i&&(0,_.jsx)(js,{check:h})]}),b!==e.session_subject&&(0,_.jsx)("p",{className:"at-statement",children:v(b??"")}),g?.metric?(0,_.jsx)(jm,{exhibit:g,metric:g.metric}):(0,_.jsx)(qx,{text:c??s??""}),g&&!i&&(0,_.jsx)(Ws,{exhibit:g}),n==="pending"&&h&&(0,_.jsx)(qs,{check:h}),n==="pending"?(0,_.jsx)(Vm,{ids:[a],children:(0,_.jsx)(C,{icon:"pencil",onClick:()=>r(!0),children:l("palate.reword")})}):(0,_.jsxs)("p",{className:"at-tags",children:[(0,_.jsx)(Yt,{value:n}),[m&&Jt(m),Zn(u),f].filter(Boolean).join(" · ")]})]})}var Xn=require("react");var ke=require("react/jsx-runtime");function Wm(){let[e,t]=(0,Xn.useState)(""),[r,a]=(0,Xn.useState)(!1),[o,n]=(0,Xn.useState)(30),i=ae("palate_search",{query:e,retired:r,limit:o}),s=(i.data??i.previous)?.examples;return(0,ke.jsxs)(ke.Fragment,{children:[(0,ke.jsxs)("div",{className:"at-toolbar",children:[(0,ke.jsx)(vt,{label:l("palate.examples.search"),value:e,onChange:t}),(0,ke.jsx)(C,{icon:"archive",label:l("palate.showRetired"),"aria-pressed":r,onClick:()=>a(!r)})]}),(0,ke.jsxs)("div",{className:"at-scroll",children:[(!s||i.error)&&(0,ke.jsx)(V,{query:i}),s?.length===0&&(0,ke.jsx)(Q,{icon:"search",title:l(r&&!e?"palate.noneRetired":"noMatch")}),(0,ke.jsx)("ul",{className:"at-taste-rows",children:s?.map(c=>(0,ke.jsx)("li",{children:(0,ke.jsx)(Hx,{row:c})},c.id))}),s?.length===o&&(0,ke.jsx)(C,{kind:"outline",onClick:()=>n(o*2),children:l("palate.more")})]})]})}function Hx({row:e}){let{inLanguage:t}=mt(),[r,a]=(0,Xn.useState)(),o=Us(u=>W("palate_edit_example",u)),{id:n,ref:i,verdict:s,reason:c,tags:d,workspaces:p}=e,m={id:n,ref:i,verdict:s,reason:c,tags:d,workspaces:p,retired:!!e.retired_at};return r!==void 0?(0,ke.jsxs)(Go,{tags:d,workspaces:p,onSave:(u,f)=>o(m,{ref:u("ref"),reason:u("reason"),verdict:r,...f}),onClose:()=>a(void 0),children:[(0,ke.jsx)(re,{name:"ref",label:l("word.example"),defaultValue:i,autoFocus:!0,required:!0}),(0,ke.jsx)(ee,{label:l("palate.verdict"),value:r,choices:["good","bad","note"].map(u=>({value:u,label:Jt(u)})),onChange:a}),(0,ke.jsx)(Ko,{name:"reason",label:l("palate.reason"),defaultValue:c})]}):(0,ke.jsxs)(ke.Fragment,{children:[(0,ke.jsx)("p",{className:"at-statement",title:e.source,children:t(i)}),c&&(0,ke.jsx)("p",{className:"at-muted at-reason",children:t(c)}),e.exhibit&&(0,ke.jsx)(Ws,{exhibit:e.exhibit}),(0,ke.jsx)(Da,{tags:d,workspaces:p,children:(0,ke.jsx)(Yt,{value:s})}),(0,ke.jsx)(Vs,{retired:m.retired,onEdit:()=>a(s),onRetire:u=>o(m,{retired:u})})]})}var Gm=require("react/jsx-runtime");function Km({onImported:e}){let{attempt:t,attemptLong:r,say:a}=D();async function o(){let[i]=await ua(".json,application/json");if(!i)return;let s=await r(l("palate.importing",{name:i.name}),async c=>W("palate_import",{name:i.name,content:await i.text()},{},{signal:c}));s&&(a({text:l("palate.imported",{staged:s.staged,skipped:s.skipped})}),e())}let n=async()=>or(await qt({},"palate_export",{}),"palate.json");return(0,Gm.jsx)(sr,{label:l("palate.share"),items:[{icon:"download",label:l("palate.export"),action:()=>t(n)},{icon:"upload",label:l("palate.import"),action:()=>t(o)}]})}var Zt=require("react/jsx-runtime");function Jm(){let{packs:e,inLanguage:t}=mt(),{attempt:r}=D(),a=(o,n)=>jt(o)?l(o):n;return(0,Zt.jsxs)("div",{className:"at-scroll",children:[(0,Zt.jsx)("small",{children:l("palate.packs.text")}),e.map(({id:o,name:n,description:i,tags:s,reference_principles:c,principles:d,examples:p,applied:m})=>(0,Zt.jsxs)("section",{className:"at-card","aria-label":n,children:[(0,Zt.jsxs)("header",{children:[(0,Zt.jsx)("h3",{children:a(`pack.${o}`,n)}),(0,Zt.jsx)("p",{className:"at-muted",children:a(`pack.${o}.text`,i)})]}),c.map(({principle:u})=>(0,Zt.jsx)("blockquote",{children:t(u)},u)),(0,Zt.jsxs)("footer",{className:"at-row",children:[(0,Zt.jsx)(Da,{tags:s,workspaces:[]}),m?(0,Zt.jsx)(Yt,{value:"applied"}):(0,Zt.jsx)(C,{kind:"outline",title:l("palate.apply.text",{principles:d,examples:p}),onClick:()=>r(()=>W("palate_seed",{pack_ids:[o]})),children:l("palate.apply")})]})]},o))]})}var Ks=require("react");var ve=require("react/jsx-runtime");function Ym(){let{principles:e,inLanguage:t}=mt(),[r,a]=(0,Ks.useState)(""),[o,n]=(0,Ks.useState)(!1),i=e.filter(d=>!!d.retired_at===o&&ar(r,d.principle,t(d.principle),d.category,...d.tags)),[s,c]=Xe(i,30);return(0,ve.jsxs)(ve.Fragment,{children:[(0,ve.jsxs)("div",{className:"at-toolbar",children:[(0,ve.jsx)(vt,{label:l("palate.principles.search"),value:r,onChange:a}),(0,ve.jsx)(C,{icon:"archive",label:l("palate.showRetired"),"aria-pressed":o,onClick:()=>n(!o)})]}),(0,ve.jsxs)("div",{className:"at-scroll",children:[i.length===0&&(0,ve.jsx)(Q,{icon:"search",title:l(o&&!r?"palate.noneRetired":"noMatch")}),(0,ve.jsx)("ul",{className:"at-taste-rows",children:s.map(d=>(0,ve.jsx)("li",{children:(0,ve.jsx)(Qx,{row:d})},d.id))}),c]})]})}function Qx({row:e}){let{inLanguage:t}=mt(),[r,a]=(0,Ks.useState)(!1),o=Us(b=>W("palate_edit_principle",b)),{id:n,principle:i,category:s,check:c,tags:d,workspaces:p,accepted:m,rejected:u,acceptance_rate:f,evidence:h}=e,g={id:n,principle:i,category:s,check:c,tags:d,workspaces:p,retired:!!e.retired_at};if(r)return(0,ve.jsxs)(Go,{...g,onSave:(b,y)=>o(g,{principle:b("principle"),category:b("category"),check:JSON.parse(b("check")),...y}),onClose:()=>a(!1),children:[(0,ve.jsx)(Ko,{name:"principle",label:l("word.principle"),defaultValue:i,autoFocus:!0,required:!0}),(0,ve.jsx)(re,{name:"category",label:l("palate.category"),defaultValue:s}),(0,ve.jsx)(Hs,{initial:c})]});let v=l("palate.tally",{accepted:m,rejected:u});return(0,ve.jsxs)(ve.Fragment,{children:[(0,ve.jsx)("p",{className:"at-statement",title:e.source,children:t(i)}),(0,ve.jsxs)(Da,{tags:d,workspaces:p,children:[s&&(0,ve.jsx)(Yt,{value:s}),(0,ve.jsx)(js,{check:c}),f!==null&&(0,ve.jsxs)("span",{className:"at-row",title:v,children:[(0,ve.jsxs)("span",{className:"at-acceptance",role:"img","aria-label":v,children:[m>0&&(0,ve.jsx)("i",{"data-word":"accepted",style:{flex:m}}),u>0&&(0,ve.jsx)("i",{"data-word":"rejected",style:{flex:u}})]}),m,"/",m+u]}),h>m&&l("palate.evidence",{count:h})]}),(0,ve.jsx)(Vs,{retired:g.retired,onEdit:()=>a(!0),onRetire:b=>o(g,{retired:b})})]})}var ei=require("react");var ye=require("react/jsx-runtime");function Zm(){let{reviews:e,more:t}=mt();return(0,ye.jsxs)("div",{className:"at-scroll",children:[e.length===0&&(0,ye.jsx)(Q,{icon:"message-square",title:l("palate.noReviews"),text:l("palate.noReviews.text")}),e.map(r=>(0,ye.jsx)(Ux,{review:r},r.review_id)),t(e.length)]})}function Ux({review:e}){let{inLanguage:t}=mt(),[r,a]=(0,ei.useState)(!1),{review_id:o,subject:n,tag:i,outcome:s,note:c,accepted:d,rejected:p,relevant_examples:m}=e,u=[...new Map(m.map(f=>[f.ref,f])).values()];return(0,ye.jsxs)("section",{className:"at-card","aria-label":l("palate.review",{id:o}),children:[(0,ye.jsxs)("header",{children:[(0,ye.jsx)("h3",{children:n}),(0,ye.jsx)("small",{children:[`#${o}`,Zn(e.created_at),i,l("palate.principleCount",{count:e.principle_count})].filter(Boolean).join(" · ")})]}),u.length===0&&(0,ye.jsx)("small",{children:l("palate.noPrecedent")}),u.map(({ref:f,verdict:h})=>(0,ye.jsxs)("p",{className:"at-row",children:[(0,ye.jsx)(Yt,{value:h}),(0,ye.jsx)("span",{className:"at-clip",title:f,children:t(f)})]},f)),s?(0,ye.jsxs)("footer",{className:"at-tags",children:[(0,ye.jsx)(Yt,{value:s}),[l("palate.tally",{accepted:d.length,rejected:p.length}),c].filter(Boolean).join(" · ")]}):r?(0,ye.jsx)(Vx,{review:e,onClose:()=>a(!1)}):(0,ye.jsx)("footer",{className:"at-row",children:(0,ye.jsx)(C,{kind:"outline",onClick:()=>a(!0),children:l("palate.rate")})})]})}function Vx({review:{review_id:e,principles:t},onClose:r}){let{inLanguage:a}=mt(),{attempt:o}=D(),[n,i]=(0,ei.useState)("helpful"),[s,c]=(0,ei.useState)(""),[d,p]=(0,ei.useState)(new Map),m=f=>t.filter(h=>d.get(h)===f),u=()=>W("palate_feedback",{review_id:e,outcome:n,note:s,accepted_principles:m("accepted"),rejected_principles:m("rejected")});return(0,ye.jsxs)("div",{className:"at-editor",children:[(0,ye.jsx)(ee,{label:l("palate.outcome"),value:n,choices:["helpful","mixed","unhelpful"].map(f=>({value:f,label:Jt(f)})),onChange:i}),(0,ye.jsx)("ul",{className:"at-ratings",children:t.map(f=>(0,ye.jsxs)("li",{children:[(0,ye.jsx)("span",{children:a(f)}),["accepted","rejected"].map(h=>(0,ye.jsx)(C,{icon:h==="accepted"?"thumbs-up":"thumbs-down",label:l(`palate.rate.${h}`),"aria-pressed":d.get(f)===h,onClick:()=>p(new Map(d).set(f,d.get(f)===h?void 0:h))},h))]},f))}),(0,ye.jsx)(re,{label:l("palate.note"),hint:l("palate.rate.final"),maxLength:4e3,value:s,onChange:({target:f})=>c(f.value)}),(0,ye.jsxs)("footer",{className:"at-row",children:[(0,ye.jsx)(C,{onClick:r,children:l("cancel")}),(0,ye.jsx)(C,{kind:"primary",onClick:()=>o(u),children:l("save")})]})]})}var Re=require("react/jsx-runtime"),Wx=["candidates","principles","examples","reviews","packs"],Kx=20,La=new Me({isOpen:!1,tab:"candidates"}),eh=async()=>La.set({isOpen:!0,tab:"candidates"});function th({wide:e}){F(X);let{isOpen:t}=F(La),r=ae("palate_stats",{}).data?.pending_candidates;return(0,Re.jsx)(Wo,{icon:"wine",label:l("palate"),wide:e,"aria-expanded":t,onClick:()=>La.patch({isOpen:!t,...r&&{tab:"candidates"}}),children:!!r&&(0,Re.jsx)("span",{className:"at-count",title:l("palate.pending",{count:r??0}),children:r})})}function rh(){F(X);let e=()=>La.patch({isOpen:!1}),t=(0,Re.jsxs)(Re.Fragment,{children:[(0,Re.jsx)(Km,{onImported:()=>La.patch({tab:"candidates"})}),(0,Re.jsx)(C,{icon:"x",label:l("close"),onClick:e})]});return F(La).isOpen&&(0,Re.jsx)(Fm,{name:"palate",title:l("palate"),actions:t,onClose:e,children:(0,Re.jsx)(Gx,{})})}function Gx(){let{tab:e}=F(La),[t,r]=(0,Xm.useState)(Kx),a=ae("palate_panel",{limit:t}),o=a.data??a.previous;if(!o||a.error)return(0,Re.jsx)(V,{query:a});let{stats:n,chinese:i}=o,s={...o,inLanguage:p=>X.get()==="zh"&&Object.hasOwn(i,p)&&i[p]||p,more:p=>p>=t&&(0,Re.jsx)(C,{kind:"outline",onClick:()=>r(t*2),children:l("palate.more")})},c=o.principles.filter(({check:p,retired_at:m})=>p&&!m),d=[["examples",n.examples,l("palate.examples.detail",{good:n.good,bad:n.bad})],["principles",n.principles,l("palate.principles.detail",{count:c.length})],["reviews",n.reviews,l("palate.reviews.detail",{count:n.helpful})]];return(0,Re.jsxs)(Zc.Provider,{value:s,children:[(0,Re.jsx)("dl",{className:"at-tiles",children:d.map(([p,m,u])=>(0,Re.jsxs)("div",{children:[(0,Re.jsx)("dt",{children:l(`palate.${p}`)}),(0,Re.jsx)("dd",{"data-total":p,children:m.toLocaleString(X.get())}),(0,Re.jsx)("dd",{className:"at-clip",children:u})]},p))}),(0,Re.jsx)(pa,{label:l("palate"),value:e,choices:Wx.map(p=>({value:p,label:l(`palate.${p}`)})),onChange:p=>La.patch({tab:p})}),(0,Re.jsx)("div",{className:"at-taste",role:"tabpanel","aria-label":l(`palate.${e}`),children:{candidates:(0,Re.jsx)(Um,{}),principles:(0,Re.jsx)(Ym,{}),examples:(0,Re.jsx)(Wm,{}),reviews:(0,Re.jsx)(Zm,{}),packs:(0,Re.jsx)(Jm,{})}[e]})]})}var ia=require("react/jsx-runtime");function oh({snapshotId:e}){let[{design:t},{say:r}]=[T(),D()],[a,o]=(0,ah.useState)();async function n(i,s){let{missing:c}=await B(t,"example_stage",{snapshotId:e,verdict:i,reason:s}),d=l(c?"example.unseen":"example.staged");r({text:d,actions:[{label:l("example.open"),run:eh}]})}return(0,ia.jsxs)(ia.Fragment,{children:[(0,ia.jsx)(C,{icon:"thumbs-up",label:l("example.good"),onClick:()=>o("good")}),(0,ia.jsx)(C,{icon:"thumbs-down",label:l("example.bad"),onClick:()=>o("bad")}),a&&(0,ia.jsx)(he,{title:l(`example.${a}`),action:l("example.propose"),onClose:()=>o(void 0),onSubmit:i=>n(a,String(i.get("reason"))),children:(0,ia.jsx)(re,{name:"reason",label:l("example.why"),hint:l("example.why.text"),maxLength:2e3})})]})}var et=require("react/jsx-runtime"),Gs=52,Jx=6,ti=e=>10+12*Math.min(e,Jx-1);function Yx({row:{snapshot:e,lane:t,arriving:r,passing:a,hasParent:o},width:n}){let[i,s]=[ti(t),Gs/2],c=[...a.map(d=>`M${ti(d)} 0V${Gs}`),...r.map(d=>`M${ti(d)} 0Q${ti(d)} ${s} ${i} ${s}`),o?`M${i} ${s}V${Gs}`:""];return(0,et.jsxs)("svg",{className:"at-branches",width:n,height:Gs,"data-lane":t,"aria-hidden":"true",children:[(0,et.jsx)("path",{d:c.join("")}),(0,et.jsx)("circle",{cx:i,cy:s,r:Jn(e)||e.current?4.5:3,"data-current":e.current})]})}function nh({icon:e,label:t}){return(0,et.jsx)("span",{className:"at-mark",role:"img","aria-label":t,title:t,children:(0,et.jsx)(H,{name:e,size:14})})}function ih({rows:e,chosen:t,other:r,onChoose:a,onCompare:o}){let[n,i]=Xe(e,30),s=ti(n.reduce((c,{lane:d})=>Math.max(c,d),0))+10;return(0,et.jsxs)("div",{className:"at-scroll",children:[(0,et.jsx)("ol",{className:"at-timeline","aria-label":l("history.versions"),onKeyDown:c=>pn(c,["ArrowUp","ArrowDown"],".at-version")?.click(),children:n.map(c=>{let{id:d,seq:p,current:m,request:u,frozen:f,rating:h}=c.snapshot;return(0,et.jsxs)("li",{"data-other":d===r,children:[(0,et.jsxs)("button",{type:"button",className:"at-version","aria-current":d===t,title:u??void 0,onClick:()=>a(d),children:[(0,et.jsx)(Yx,{row:c,width:s}),(0,et.jsxs)("span",{children:[(0,et.jsx)("span",{className:"at-clip","data-named":Jn(c.snapshot),children:Vo(c.snapshot)}),(0,et.jsx)("small",{className:"at-clip",children:Dm(c.snapshot)})]}),f&&(0,et.jsx)(nh,{icon:"snowflake",label:l("frozen")}),h&&(0,et.jsx)(nh,{icon:h==="good"?"thumbs-up":"thumbs-down",label:l(`history.${h}`)}),m&&(0,et.jsx)("span",{className:"at-badge",children:l("history.current")})]}),d!==t&&(0,et.jsx)(C,{icon:"git-compare",label:l("history.compareWith",{seq:p}),onClick:()=>o(d)})]},d)})}),i]})}var Yo=require("react");var Zx=16,Xx=22,Fa=14,sh=8;function Js(e,t,r){let a=e==="all"?Object.keys(ct):[e],o=Math.max(r.height-(e==="all"?Xx:0),120),n=(r.width-Zx*(a.length-1))/a.reduce((c,d)=>c+ct[d].width,0),i=e==="tablet"||e==="mobile"?o/ct[e].height:1,s=t==="actual"?1:Math.max(.1,Math.min(1,n,i));return a.map(c=>{let d=e==="desktop"?Number.POSITIVE_INFINITY:e==="all"?ct.tablet.height*1.5:ct[c].height;return{device:c,scale:s,width:ct[c].width,height:Math.floor(Math.min(d,o/s))}})}function lh(e,t){let r=(a,o)=>Math.max(0,Math.min(e[a]+e[o],t[a]+t[o])-Math.max(e[a],t[a]));return r("x","w")*r("y","h")}function ch(e,{width:t,height:r},a){let o=(f,h,g)=>Math.max(sh,Math.min(f,g-h-sh)),[n,i]=[e.x+e.w+Fa,e.y+e.h+Fa],[s,c]=[e.x-t-Fa,e.y-r-Fa],d=[[n,e.y],[e.x,i],[s,e.y],[e.x,c],[n,i]],p={x:e.x-Fa,y:e.y-Fa,w:3*Fa,h:3*Fa},m=f=>lh(f,e)+1e3*lh(f,p),u=d.map(([f,h])=>({x:o(f,t,a.width),y:o(h,r,a.height),w:t,h:r})).reduce((f,h)=>m(h)<m(f)?h:f);return{left:u.x,top:u.y}}var go=require("react");var ri=require("react/jsx-runtime");function ai({title:e,view:t,width:r,height:a,scale:o,visit:n={},tools:i,still:s,onStage:c,onEvent:d}){let[p,m]=(0,go.useState)(),u=lr(d),f=JSON.stringify(t),h=g=>{let v=g.contentWindow.createStage?.({visit:n,language:X.get(),still:s,onEvent:b=>u.current?.(b)});m(v),v&&c?.(v)};return(0,go.useEffect)(()=>i&&p?.setTools(i),[p,i]),(0,go.useEffect)(()=>p?.show(JSON.parse(f)),[p,f]),ot(g=>{(g.type==="connected"||g.type==="changed"&&g.slug===t.design.slug)&&!t.snapshotId&&p?.refresh()}),(0,ri.jsx)("div",{className:"at-screen",style:{width:r*o,height:a*o},onPointerLeave:()=>{s||p?.remember()},children:(0,ri.jsx)("iframe",{title:e,src:`${Lr}__shell`,style:{width:r,height:a,scale:String(o)},tabIndex:s?-1:void 0,onLoad:({currentTarget:g})=>h(g)})})}function Jo({view:e,width:t,height:r}){let a=(0,go.useRef)(null),[o,n]=[Xr(a),Hl(a)];return(0,ri.jsx)("span",{ref:a,className:"at-thumbnail",style:{aspectRatio:`${t} / ${r}`},inert:"",children:n&&(0,ri.jsx)(ai,{title:e.page??e.design.slug,view:e,width:t,height:r,scale:o.width/t,still:!0})})}var Or=require("react/jsx-runtime");function ed({newer:e,older:t,device:r,page:a,onPage:o,onShown:n}){let{design:i}=T(),s=(0,Yo.useRef)(null),[c]=Js(r,"fit",Xr(s)),d=(0,Yo.useRef)({}).current,[p,m]=(0,Yo.useState)({}),[u,f]=(0,Yo.useState)(50);function h(g,{id:v,seq:b}){let y=k=>{k.type==="link"&&o(k.page),k.type==="scrolled"&&t&&d[g==="newer"?"older":"newer"]?.scroll(k.to),(k.type==="shown"||k.type==="refused")&&m(w=>({...w,[g]:"error"in k?k.error:void 0})),k.type==="shown"&&g==="newer"&&n(k.preview)},x=p[g];return(0,Or.jsxs)("div",{className:"at-layer",style:g==="older"?{clipPath:`inset(0 ${100-u}% 0 0)`}:void 0,children:[c&&(0,Or.jsx)(ai,{...c,title:l("history.version",{seq:b}),view:{design:i,page:a,snapshotId:v},onStage:k=>Object.assign(d,{[g]:k}),onEvent:y}),x&&(0,Or.jsx)(Q,{icon:"file",title:x.code==="NOT_FOUND"?l("history.noPage",{seq:b}):at(x)})]})}return(0,Or.jsx)("div",{ref:s,className:"at-boards","data-zoom":"fit",children:(0,Or.jsxs)("div",{className:"at-board at-wipe","data-device":r,children:[h("newer",e),t&&(0,Or.jsxs)(Or.Fragment,{children:[h("older",t),(0,Or.jsx)($s,{left:`#${t.seq}`,right:`#${e.seq}`,wipe:u,onChange:f})]})]})})}var be=require("react/jsx-runtime"),e0=["view","compare","source"];function dh(){let{design:e}=T(),t=J("history",{}),[r,a]=(0,Tr.useState)(""),[o,n]=(0,Tr.useState)(!1),[i,s]=(0,Tr.useState)({}),[c,d]=(0,Tr.useState)("view"),[p,m]=(0,Tr.useState)(!1),u=t.data?.snapshots,f=(0,Tr.useMemo)(()=>Em(u??[],x=>(!o||Jn(x)||x.current)&&(r===""||ar(r,Vo(x),x.request,`#${x.seq}`))),[u,r,o]),h=y=>u?.findLast(({id:x})=>x===y),g=h(i.chosen??t.data?.head),v=h(i.other??g?.parent),b=y=>{s({chosen:g?.id,other:y}),c==="view"&&d("compare")};return u?(0,be.jsxs)("div",{className:"at-panel at-history",children:[(0,be.jsxs)("div",{className:"at-history-list",children:[(0,be.jsxs)("div",{className:"at-toolbar",children:[(0,be.jsx)(vt,{label:l("history.search"),value:r,onChange:a}),(0,be.jsx)(C,{icon:"list-filter",label:l("history.namedOnly"),"aria-pressed":o,onClick:()=>n(!o)}),(0,be.jsx)(C,{icon:"bookmark",label:l("history.name"),onClick:()=>m(!0)})]}),f.length===0&&(0,be.jsx)(Q,{icon:"search",title:l(r?"noMatch":"history.empty"),text:l(r?"noMatch.text":"history.empty.text")}),(0,be.jsx)(ih,{rows:f,chosen:g?.id,other:c==="view"?void 0:v?.id,onChoose:y=>s({chosen:y}),onCompare:b})]}),g&&(0,be.jsx)(t0,{chosen:g,other:v,mode:c,onMode:d}),p&&(0,be.jsx)(he,{title:l("history.name"),action:l("save"),onClose:()=>m(!1),onSubmit:y=>B(e,"snapshot_save",{reason:String(y.get("name"))}),children:(0,be.jsx)(re,{name:"name",label:l("name"),required:!0,maxLength:160})})]}):(0,be.jsx)("div",{className:"at-panel",children:(0,be.jsx)(V,{query:t})})}function t0({chosen:e,other:t,mode:r,onMode:a}){let{design:o,draft:n,frozen:i}=T(),{attempt:s,undoable:c}=D(),[d,p]=(0,Tr.useState)(n.get().page),[m,u]=(0,Tr.useState)("desktop"),[f,h]=(0,Tr.useState)(),[g,v]=t&&t.seq>e.seq?[e,t]:[t,e];async function b(){let{step:x,leftAlone:k}=await B(o,"snapshot_restore",{snapshotId:e.id}),w=k.length>0&&l("history.leftAlone",{count:k.length,names:k.slice(0,2).join(", ")});c(o,[l("history.restored",{seq:e.seq}),w].filter(Boolean).join(" "),x)}function y(){let x={device:m,page:d,onPage:p,onShown:h};return r==="view"?(0,be.jsx)(ed,{...x,newer:e}):g?r==="source"?(0,be.jsx)(Cm,{older:g,newer:v}):(0,be.jsx)(ed,{...x,newer:v,older:g}):(0,be.jsx)(Q,{icon:"git-compare",title:l("history.first"),text:l("history.first.text")})}return(0,be.jsxs)("div",{className:"at-history-viewer",children:[(0,be.jsxs)("div",{className:"at-toolbar",children:[(0,be.jsx)(ee,{label:l("history.mode"),value:r,choices:e0.map(x=>({value:x,label:l(`history.${x}`)})),onChange:a}),r!=="source"&&f&&(0,be.jsx)(me,{label:l("page"),icon:"file",value:d??f.page,choices:f.pages.map(({path:x,name:k})=>({value:x,label:k})),onChange:p}),r!=="source"&&(0,be.jsx)(ee,{label:l("device"),value:m,choices:na(),onChange:u}),(0,be.jsx)("span",{className:"at-muted at-clip at-toolbar-note",children:r!=="view"&&g&&`#${g.seq} → #${v.seq}`}),(0,be.jsx)(oh,{snapshotId:e.id}),(0,be.jsx)(C,{kind:"primary",icon:"rotate-ccw",disabled:i||e.current,onClick:()=>s(b),children:l("history.restore",{seq:e.seq})})]}),(0,be.jsx)("div",{className:"at-room",children:y()})]})}var Zs=require("react");var Ys=require("react");var za=require("react/jsx-runtime");function ph({pages:e,from:t,onClose:r}){let{design:a}=T(),[o,n]=(0,Ys.useState)(""),[i,s]=(0,Ys.useState)(),[c,d]=(0,Ys.useState)(t?.id??""),p=i??(ea(o)||`page-${e.length+1}`),m=[{value:"",label:l("page.blank")},...e.map(({id:u,name:f})=>({value:u,label:l("page.copyOf",{name:f})}))];return(0,za.jsxs)(he,{title:l("page.new"),action:l("create"),onClose:r,onSubmit:()=>B(a,"page_create",{pageId:p,name:o,from:c||void 0}),children:[(0,za.jsx)(re,{label:l("name"),value:o,required:!0,maxLength:80,onChange:({target:u})=>n(u.value)}),(0,za.jsx)(re,{label:l("page.id"),hint:`pages/${p}.html`,value:p,required:!0,onChange:({target:u})=>s(u.value)}),(0,za.jsxs)("div",{className:"at-field",children:[(0,za.jsx)("span",{children:l("page.from")}),(0,za.jsx)(me,{label:l("page.from"),value:c,choices:m,onChange:d})]})]})}var Ge=require("react/jsx-runtime"),r0={desktop:1,tablet:.66,mobile:.52};function uh(){let{design:e,studio:t,draft:r,frozen:a}=T(),{attempt:o,undoable:n}=D(),i=J("page_list",{}),s=F(r).page??i.data?.pages[0]?.path,[c,d]=(0,Zs.useState)("desktop"),[p,m]=(0,Zs.useState)(340),[u,f]=(0,Zs.useState)({}),h=()=>f({}),g=({path:y})=>{r.patch({page:y,suffix:void 0}),t.patch({tab:"preview"})},v=async({id:y,name:x,path:k})=>{let{step:w}=await B(e,"page_delete",{pageId:y}),S=(await B(e,"usages",{path:k})).usages.length;n(e,l("page.deleted",{name:x})+(S>0?l("page.stillLinked",{count:S}):""),w)},{renaming:b}=u;return(0,Ge.jsxs)("div",{className:"at-panel",children:[(0,Ge.jsxs)("div",{className:"at-toolbar",children:[(0,Ge.jsx)(ee,{label:l("device"),value:c,choices:na(),onChange:d}),(0,Ge.jsx)("input",{type:"range",className:"at-range","aria-label":l("zoom"),min:200,max:720,step:20,value:p,onChange:({target:y})=>m(y.valueAsNumber)}),(0,Ge.jsx)("span",{className:"at-muted at-clip at-toolbar-note",children:i.data&&l("pages",{count:i.data.pages.length})}),(0,Ge.jsx)(C,{kind:"primary",icon:"plus",disabled:a||!i.data,onClick:()=>f({adding:!0}),children:l("page.new")})]}),i.data?(0,Ge.jsx)("ul",{className:"at-canvas",children:i.data.pages.map(y=>(0,Ge.jsxs)("li",{className:"at-artboard",style:{width:p*r0[c]},children:[(0,Ge.jsxs)("header",{children:[(0,Ge.jsx)("strong",{className:"at-clip",children:y.name}),(0,Ge.jsx)(sr,{label:l("menu.of",{name:y.name}),items:[{icon:"pencil",label:l("page.rename"),disabled:a,action:()=>f({renaming:y})},{icon:"copy",label:l("page.duplicate"),disabled:a,action:()=>f({adding:!0,from:y})},{icon:"trash-2",label:l("delete"),disabled:a||y.id===i.data?.default,danger:!0,action:()=>o(()=>v(y))}]})]}),(0,Ge.jsx)("button",{type:"button",className:"at-picture","aria-label":l("open",{name:y.name}),"aria-current":y.path===s,onClick:()=>g(y),children:(0,Ge.jsx)(Jo,{view:{design:e,page:y.path},...ct[c]})}),(0,Ge.jsx)("code",{className:"at-muted at-clip",children:y.path})]},y.path))}):(0,Ge.jsx)(V,{query:i}),u.adding&&(0,Ge.jsx)(ph,{pages:i.data?.pages??[],from:u.from,onClose:h}),b&&(0,Ge.jsx)(he,{title:l("page.rename"),action:l("save"),onClose:h,onSubmit:y=>B(e,"page_rename",{pageId:b.id,name:String(y.get("name"))}),children:(0,Ge.jsx)(re,{name:"name",label:l("name"),defaultValue:b.name,required:!0,maxLength:80,onFocus:({target:y})=>y.select()})})]})}var Pt=require("react");var Ia=require("react/jsx-runtime");function fh(){let{studio:e,draft:t}=T(),{finding:r}=F(t);if(!r)return null;let a=()=>t.patch({finding:void 0}),o=()=>{a(),e.patch({tab:"review"})};return(0,Ia.jsxs)("div",{className:"at-banner at-finding",role:"status",children:[(0,Ia.jsxs)("span",{children:[(0,Ia.jsx)("strong",{children:fo(r.rule)})," ",(0,Ia.jsx)("code",{children:r.place})," ",r.message]}),(0,Ia.jsx)(C,{icon:"arrow-left",label:l("review.back"),onClick:o}),(0,Ia.jsx)(C,{icon:"x",label:l("dismiss"),onClick:a})]})}var tl=require("react");var hh=require("react");var mh=new Map;function sa(){let{key:e}=T(),[t]=(0,hh.useState)(()=>mh.get(e)??new Me({}));return mh.set(e,t),t}function oi(e,t,r,a){e.set({tour:{pool:t,at:r,scope:a},tokens:t[r]?.tokens})}var vo=({name:e,zh:t})=>X.get()==="zh"?t:e,Xs=({description:e,tag:t})=>X.get()==="zh"?t:e;function gh(){return _o()?.defaultStyleScope??"design"}function ni(){let[{design:e},{undoable:t}]=[T(),D()];return(r,{step:a,shortfall:o})=>{let n=o&&[!o.isLinked&&l("style.unlinked"),(o.fixed>0||o.following===0)&&l("style.fixed",{count:o.fixed}),o.keepsDark&&l("style.keepsDark"),o.overrides.length>0&&l("style.overridden",{files:o.overrides.join(", ")})];t(e,[r,...n??[]].filter(Boolean).join(" "),a)}}function el(){let[{design:e,draft:t},{attempt:r},a]=[T(),D(),ni()];return(o,n)=>r(async()=>{let i=await B(e,"style_apply",{styleId:o.id,scope:n,pageId:t.get().page});return a(l("style.applied",{name:vo(o)}),i),i})}var It=require("react/jsx-runtime"),td=400;function rd({scope:e,onChange:t}){let r=["page","design"].map(a=>({value:a,label:l(`pref.scope.${a}`)}));return(0,It.jsx)(ee,{label:l("pref.scope"),value:e,choices:r,onChange:t})}function vh(){let{tour:e}=F(sa());return e&&(0,It.jsx)(a0,{...e})}function a0({pool:e,at:t,scope:r}){let[{frozen:a},o,n]=[T(),sa(),el()],i=(0,tl.useRef)(null);(0,tl.useEffect)(()=>i.current?.focus(),[]);let s=e[t];if(!s)return null;let c=u=>oi(o,e,(t+u+e.length)%e.length,r),d=()=>o.set({}),p=async()=>{await n(s,r)&&(o.patch({tour:void 0}),setTimeout(()=>o.get().tokens===s.tokens&&!o.get().tour&&d(),td))},m=u=>{let f={ArrowLeft:-1,ArrowRight:1}[u.key];f&&!(u.target instanceof HTMLInputElement)&&c(f),Qe(u,d)};return(0,It.jsxs)("section",{ref:i,className:"at-tour","aria-label":l("style.touring"),tabIndex:-1,onKeyDown:m,children:[(0,It.jsx)(C,{icon:"arrow-left",label:l("style.previous"),onClick:()=>c(-1)}),(0,It.jsx)(C,{icon:"arrow-right",label:l("style.next"),onClick:()=>c(1)}),(0,It.jsxs)("p",{"aria-live":"polite",children:[(0,It.jsx)("strong",{className:"at-clip",children:vo(s)}),(0,It.jsxs)("small",{className:"at-clip",children:[t+1," / ",e.length," · ",Xs(s)]})]}),(0,It.jsx)(C,{icon:"shuffle",label:l("style.random"),onClick:()=>c(1+Math.floor(Math.random()*(e.length-1)))}),!a&&(0,It.jsx)(rd,{scope:r,onChange:u=>oi(o,e,t,u)}),(0,It.jsx)(C,{kind:"outline",onClick:d,children:l("style.close")}),!a&&(0,It.jsx)(C,{kind:"primary",onClick:p,children:l("style.apply")})]})}var ad=require("react");var ii=require("react/jsx-runtime");function yh({slot:e,screen:t,hasCaption:r,view:a,pins:o,isPicking:n,since:i,onStage:s,onEvent:c}){let{key:d,frozen:p,draft:m}=T(),u=F(m).finding?.selectors,{tokens:f}=F(sa()),{device:h,scale:g,width:v}=t,b=JSON.stringify(o.map(({id:w,element:S})=>({id:w,anchor:S.anchor}))),y=(0,ad.useMemo)(()=>JSON.parse(b),[b]),x=(0,ad.useMemo)(()=>({mode:{picking:n,editable:!p,scale:g},pins:y,since:i,highlight:u,tokens:f}),[n,p,g,y,i,u,f]),k=`${l(`device.${h}`)} · ${v}`;return(0,ii.jsxs)("figure",{className:"at-board","data-slot-name":e,"data-device":h,children:[r&&(0,ii.jsx)("figcaption",{className:"at-clip",children:k}),(0,ii.jsx)(ai,{...t,title:`${l("tab.preview")} · ${k}`,view:a,visit:am(`${d}/${e}`),tools:x,onStage:s,onEvent:c})]})}var si=require("react");var od=50,Ba=({note:e})=>e.trim()!=="";function bh(e,{hash:t,bundle:r}){return{element:e,hash:t,line:r.lines[e.source??-1],isLost:!1}}function rl(e,t,r){let a=t.filter(o=>o===r||Ba(o));e.patch({pins:a.map((o,n)=>({...o,id:n+1})),openPin:r&&a.indexOf(r)+1})}function xh(e,t,r,a){let{pins:o}=e.get();if(o.filter(Ba).length>=od)return!1;let n={id:0,page:r.page,device:a,note:"",...bh(t,r)};return rl(e,[...o,n],n),!0}function Zo(e,t){let{pins:r}=e.get();rl(e,r,r.find(a=>a.id===t))}function nd(e,t){rl(e,e.get().pins.filter(r=>r.id!==t))}function wh(e,t,r){e.patch({pins:e.get().pins.map(a=>a.id===t?{...a,note:r}:a)})}function kh(e,t,r){let a=o=>{let n=t.find(({id:i})=>i===o.id&&o.page===r.page);return n?n.element?{...o,...bh(n.element,r)}:{...o,isLost:!0}:o};t.length>0&&e.patch({pins:e.get().pins.map(a)})}async function Ch({design:e,draft:t},r){let a=t.get().pins.map(({page:n,hash:i,device:s,element:c,note:d})=>({page:n,hash:i,device:s,element:c,note:d})),{prompt:o}=await B(e,"edit_request",{pins:a});r&&(await r(o),rl(t,t.get().pins.slice(a.length)))}function id({anchor:{tag:e,id:t,classes:r}}){return e+(t?`#${t}`:r[0]?`.${r[0]}`:"")}var se=require("react/jsx-runtime");function Sh({pins:e,onSubmit:t}){let{conversation:r}=T();return(0,se.jsxs)(se.Fragment,{children:[(0,se.jsx)(C,{icon:"bot",title:l("pin.designAgent"),disabled:!e.every(Ba),onClick:()=>t("designAgent"),children:l("agent")}),(0,se.jsx)(C,{kind:r?"quiet":"primary",onClick:()=>t("file"),children:l("pin.save")}),r&&(0,se.jsx)(C,{kind:"primary",icon:"arrow-up",disabled:!e.every(Ba),onClick:()=>t("conversation"),children:l("pin.send",{count:e.length})})]})}function Nh({pin:{page:e,line:t,element:r,isLost:a}}){if(a)return(0,se.jsx)("span",{className:"at-warning",children:l("pin.lost")});let o=t?`${e}:${t}`:e;return(0,se.jsx)("span",{className:"at-muted",children:r.generated?l("pin.generated",{place:o}):o})}function Rh({pin:e,pins:t,rect:r,room:a,onSubmit:o,onClose:n}){let{draft:i,conversation:s}=T(),c=(0,si.useRef)(null),d=(0,si.useRef)(null),p=Xr(c),m=J("outlook",{}).data?.route===null;return(0,si.useLayoutEffect)(()=>{d.current?.focus({preventScroll:!0}),d.current?.setSelectionRange(d.current.value.length,null)},[]),(0,se.jsxs)("div",{ref:c,className:"at-pin-editor",role:"dialog","aria-label":l("pin.editor"),style:ch(r,p,a),onKeyDown:u=>Qe(u,n),children:[(0,se.jsxs)("header",{children:[(0,se.jsx)("span",{className:"at-pin",children:e.id}),(0,se.jsxs)("div",{className:"at-pin-what",children:[(0,se.jsx)("code",{className:"at-clip",children:id(e.element)}),(0,se.jsx)(Nh,{pin:e})]}),(0,se.jsx)(C,{icon:"trash-2",label:l("pin.remove"),onClick:()=>nd(i,e.id)}),(0,se.jsx)(C,{icon:"x",label:l("close"),onClick:n})]}),(0,se.jsx)("textarea",{ref:d,className:"at-input","aria-label":l("pin.note"),placeholder:l("pin.note"),maxLength:1e4,value:e.note,onChange:({target:u})=>wh(i,e.id,u.value),onKeyDown:u=>{ir(u)&&(u.preventDefault(),Ba(e)&&o(s?"conversation":"file"))}}),(0,se.jsx)("small",{children:l(s?m?"pin.blind":"pin.hint":"pin.noConversation")}),(0,se.jsx)("footer",{children:(0,se.jsx)(Sh,{pins:t,onSubmit:o})})]})}function Ah({pins:e,onOpen:t,onSubmit:r}){let{draft:a}=T(),o=e.filter(({isLost:s})=>s).length,n=l("pins",{count:e.length})+(o>0?l("pins.lost",{count:o}):""),i=(s,c)=>{s(),c()};return(0,se.jsx)(Pl,{button:{kind:"outline",icon:o>0?"triangle-alert":"message-square",children:n},children:s=>(0,se.jsxs)("div",{className:"at-pin-list",children:[(0,se.jsx)("ul",{children:e.map(c=>(0,se.jsxs)("li",{children:[(0,se.jsxs)("button",{type:"button",className:"at-menu-item",onClick:()=>i(s,()=>t(c)),children:[(0,se.jsx)("span",{className:"at-pin",children:c.id}),(0,se.jsxs)("span",{className:"at-pin-what",children:[(0,se.jsx)("span",{className:"at-clip",children:c.note||id(c.element)}),(0,se.jsx)(Nh,{pin:c})]})]}),(0,se.jsx)(C,{icon:"trash-2",label:l("pin.remove"),onClick:()=>nd(a,c.id)})]},c.id))}),(0,se.jsx)("footer",{children:(0,se.jsx)(Sh,{pins:e,onSubmit:c=>r(c).finally(s)})})]})})}var Ph=require("react");var Je=require("react/jsx-runtime"),o0=100;function Oh({preview:{page:e,bundle:t},failures:r}){let{design:a,conversation:o,frozen:n}=T(),{attempt:i}=D(),[s,c]=(0,Ph.useState)(!1),d=t.problems.map(({file:f,line:h,fault:g,url:v})=>({file:f,line:h,message:l(`fault.${g}`,{url:v})})),m=[...r.map(({ours:f,...h})=>f?{...h,message:l(`failure.${f.kind}`,{url:f.url??""})}:h),...d].map(({file:f,line:h,message:g})=>({place:h?`${f}:${h}`:f,message:g})),u=async()=>o?.send((await B(a,"fix_request",{page:e,failures:r})).prompt);return(0,Je.jsxs)(Je.Fragment,{children:[m[0]&&(0,Je.jsxs)("section",{className:"at-problems","aria-label":l("problems",{count:m.length}),children:[(0,Je.jsxs)("details",{children:[(0,Je.jsxs)("summary",{children:[(0,Je.jsx)(H,{name:"triangle-alert"}),(0,Je.jsx)("strong",{children:l("problems",{count:m.length})}),(0,Je.jsxs)("span",{className:"at-clip",children:[(0,Je.jsx)("code",{children:m[0].place})," ",m[0].message]}),(0,Je.jsx)(H,{name:"chevron-down",size:14})]}),(0,Je.jsx)("ul",{tabIndex:0,children:[...new Map(m.slice(0,o0).map(f=>[f.place+f.message,f]))].map(([f,{place:h,message:g}])=>(0,Je.jsxs)("li",{children:[(0,Je.jsx)("code",{children:h})," ",g]},f))})]}),!n&&(0,Je.jsxs)("div",{className:"at-row",children:[t.problems.some(({fault:f})=>f==="remote")&&(0,Je.jsx)(C,{kind:"outline",icon:"cloud-download",onClick:()=>c(!0),children:l("local")}),o&&(0,Je.jsx)(C,{kind:"outline",onClick:()=>i(u),children:l("problems.fix")})]})]}),s&&(0,Je.jsx)(Ds,{onClose:()=>c(!1)})]})}var _a=require("react");var $a=require("react/jsx-runtime"),Th={color:"color","font-family":"fontFamily","font-size":"fontSize","font-weight":"fontWeight","font-style":"fontStyle","line-height":"lineHeight","letter-spacing":"letterSpacing","text-align":"textAlign"};function Eh({target:e,place:t,rect:r,scale:a,roomWidth:o,onClose:n}){let{design:i}=T(),{undoable:s}=D(),c=new Map(e.styles),d=["pre","pre-wrap","pre-line","break-spaces"].includes(c.get("white-space")??""),p=t.address.text.replace(d?/^[ \t\n]+|[ \t\n]+$/g:/^[ \t\n]+|[ \t\n]+(?=[ \t\n]|$)/g,"").replaceAll(`
`,d?`
`:" "),[m,u]=(0,_a.useState)(p),[f,h]=(0,_a.useState)(),g=(0,_a.useRef)(null),v=(0,_a.useRef)(!1);(0,_a.useLayoutEffect)(()=>{g.current?.focus({preventScroll:!0}),g.current?.select()},[]);let b=()=>{v.current=!0,n()};async function y(){if(!v.current){if(m===p)return b();v.current=!0;try{let{step:R,line:L,elsewhere:A}=await B(i,"retype",{places:[t],text:m}),M=async()=>{let{after:E}=(await B(i,"retype",{places:A,text:m})).step;s(i,l("text.everywhere",{count:A.length+1}),{before:R.before,after:E})},N=A.length>0?[{label:l("text.elsewhere",{count:A.length}),run:M}]:[];s(i,l("text.saved",{place:`${t.page}:${L}`}),R,N),n()}catch(R){v.current=!1,h($e(R))}}}let x=Object.fromEntries(e.styles.filter(([R])=>Object.hasOwn(Th,R)).map(([R,L])=>[Th[R],L])),k=e.rect.h<1.9*Number.parseFloat(c.get("font-size")??"16"),w={minWidth:e.rect.w+2,minHeight:e.rect.h,maxWidth:k?(o-r.x-16)/a:e.rect.w+2},S=(0,$a.jsx)("textarea",{ref:g,rows:1,"aria-label":l("text.edit"),style:{...x,...w,...k&&{lineHeight:`${e.rect.h}px`}},value:m,onChange:R=>u(R.target.value),onBlur:()=>{f||y()},onKeyDown:R=>{Qe(R,b),R.key==="Enter"&&!Oi(R)&&!(R.shiftKey&&d)&&R.preventDefault(),ir(R)&&y()}}),P=e.styles.filter(([R])=>R==="background-color");return(0,$a.jsxs)("div",{className:"at-text-editor",style:{left:r.x,top:r.y},children:[(0,$a.jsx)("div",{style:{zoom:a},children:P.reduce((R,[,L])=>(0,$a.jsx)("div",{style:{backgroundColor:L},children:R}),S)}),(0,$a.jsx)("div",{className:"at-text-hint",children:f?(0,$a.jsx)(ha,{error:f}):l("text.hint")})]})}var At=require("react/jsx-runtime");function Mh({isShown:e,since:t}){let r=T(),{design:a,studio:o,draft:n,frozen:i}=r,{say:s,attempt:c}=D(),d=jo(),p=_o()?.preview,{layout:m,zoom:u}=Oa(o,n),{scheme:f,state:h}=uo(),{page:g,suffix:v,pins:b,openPin:y}=F(n),[x,k]=[(0,Pt.useRef)(null),(0,Pt.useRef)(null)],[w,S]=[Xr(x),Js(m,u,Xr(k))],P=S[0]?.scale??1,R=(0,Pt.useRef)(new Map).current,L=(0,Pt.useRef)(!1),[,A]=(0,Pt.useReducer)(U=>U+1,0),M=(0,Pt.useRef)(new Map).current,[N,E]=(0,Pt.useState)(),[z,Z]=(0,Pt.useState)(),[G,j]=(0,Pt.useState)([]),[I,ue]=(0,Pt.useState)(!1),[dt,Gr]=(0,Pt.useState)(""),[kt,rt]=(0,Pt.useState)(),Ee=U=>m==="all"&&U!=="desktop"?U:"main",Ha=()=>S.forEach(({device:U})=>{R.get(Ee(U))?.stage.refresh()});function Qa({x:U,y:q,w:He,h:rr},Et){let pt=x.current?.getBoundingClientRect(),br=x.current?.querySelector(`[data-slot-name="${Ee(Et)}"] .at-screen`)?.getBoundingClientRect();return{x:(br?.x??0)-(pt?.x??0)+U*P,y:(br?.y??0)-(pt?.y??0)+q*P,w:He*P,h:rr*P}}function Ze(U){ue(U),U?R.get("main")?.stage.focus():x.current?.parentElement?.querySelector("[aria-pressed]")?.focus()}function nn(U,q,He){xh(n,U,q,He)?M.set(n.get().openPin??0,U.rect):s({text:l("pins.full",{count:od}),isError:!0})}function er(U,q){let[He,rr]=[R.get(Ee(U)),Ee(U)==="main"],Et=He?.shown;switch(q.type){case"shown":He&&(He.shown=q.preview),rr&&E(q.preview),Z(void 0);break;case"refused":q.error.code==="NOT_FOUND"&&g?n.patch({page:void 0,suffix:void 0}):Z(q.error);break;case"failures":rr&&j(q.failures);break;case"link":q.page===g&&q.suffix===(v??"")?He?.stage.refresh():n.patch({page:q.page,suffix:q.suffix});break;case"deadLink":s({text:l("link.dead",{url:q.url})});break;case"outsideLink":{let pt={label:l("link.open"),run:()=>window.open(q.url,"_blank","noreferrer")};s({text:l("link.outside",{url:q.url}),actions:q.isWeb?[pt]:[]});break}case"pointed":Gr(q.label);break;case"picked":q.pin?Zo(n,q.pin):Et&&nn(q.element,Et,U);break;case"pickingEnded":I&&Ze(!1);break;case"pins":for(let{id:pt,element:br}of q.places)br&&M.set(pt,br.rect);Et&&kh(n,q.places,Et);break;case"moved":for(let[pt,br]of q.rects)M.set(pt,br);y&&A();break;case"editText":Et&&!kt&&yr(q.target,Et,U)}}function yr(U,q,He){U.address?(Zo(n),rt({target:U,device:He,place:{page:q.page,hash:q.hash,address:U.address}})):(s({text:l("text.generated")}),nn(U.element,q,He))}async function Jr(U){L.current||(L.current=!0,await c(async()=>{let q=async He=>{d(He).then(rr=>rr||n.patch({message:He}))};await Ch(r,{file:void 0,conversation:r.conversation?.send,designAgent:q}[U]),U==="file"&&s({text:l("pin.saved")}),Zo(n),Ze(!1)}),L.current=!1)}function sn({id:U,page:q,device:He}){q!==N?.page&&n.patch({page:q,suffix:void 0}),R.get(Ee(He))?.stage.reveal(U),Zo(n,U)}let tr=i?void 0:b.find(({id:U,page:q})=>U===y&&q===N?.page),ln=()=>{Zo(n),tr&&I&&R.get(Ee(tr.device))?.stage.focus()},ui=!i&&b.some(Ba)&&(0,At.jsx)(Ah,{pins:b,onOpen:sn,onSubmit:Jr});return(0,At.jsxs)("div",{className:"at-panel at-preview",...!e&&{inert:""},onKeyDown:U=>I&&Qe(U,()=>Ze(!1)),children:[(0,At.jsx)(Am,{preview:N,layout:m,zoom:u,scale:P,isPicking:I,onPicking:Ze,pinList:ui}),N&&!z&&(0,At.jsx)(Oh,{preview:N,failures:G}),(0,At.jsx)(fh,{}),e&&(0,At.jsx)(vh,{}),(0,At.jsxs)("div",{ref:x,className:"at-room",children:[(0,At.jsx)("div",{ref:k,className:"at-boards","data-zoom":u,onScroll:A,children:S.map(U=>(0,At.jsx)(yh,{slot:Ee(U.device),screen:U,hasCaption:m==="all",view:{design:a,page:g,suffix:v,scheme:f,state:h},pins:b.filter(q=>q.page===N?.page&&Ee(q.device)===Ee(U.device)),isPicking:I&&!i,since:p?.markChanges===!1?void 0:t,onStage:q=>R.set(Ee(U.device),{stage:q}),onEvent:q=>er(U.device,q)},Ee(U.device)))}),z&&(0,At.jsx)(kn,{error:z,onRetry:Ha}),tr&&(0,At.jsx)(Rh,{pin:tr,pins:b,rect:Qa(M.get(tr.id)??tr.element.rect,tr.device),room:w,onSubmit:Jr,onClose:ln},`${tr.id}/${tr.element.cssPath}`),kt&&(0,At.jsx)(Eh,{...kt,rect:Qa(kt.target.rect,kt.device),scale:P,roomWidth:w.width,onClose:()=>rt(void 0)})]}),(0,At.jsx)("span",{className:"at-unseen","aria-live":"polite",children:I&&dt})]})}var zh=require("react");var al=require("react");var Xo=require("react/jsx-runtime");function Dh({url:e,examined:{width:t,height:r,audit:a},pointed:o,onOpen:n}){let i=(0,al.useRef)(null);(0,al.useEffect)(()=>{o&&i.current?.querySelector("[data-pointed=true]")?.scrollIntoView({block:"nearest"})},[o]);let s=({x:d,y:p,w:m,h:u})=>({left:`${100*d/t}%`,top:`${100*p/r}%`,width:`${100*Math.min(m,t-d)/t}%`,height:`${100*Math.min(u,r-p)/r}%`}),c=a.findings.flatMap((d,p)=>[d,...d.others].flatMap(({rect:m,selector:u},f)=>m?[{finding:d,rect:m,key:`${p} ${u}`,number:f===0?p+1:void 0}]:[]));return(0,Xo.jsx)("div",{className:"at-scroll at-capture",tabIndex:0,children:(0,Xo.jsxs)("div",{ref:i,style:{maxWidth:t},children:[(0,Xo.jsx)("img",{src:e,width:t,height:r,alt:l("review.capture")}),c.toSorted((d,p)=>p.rect.w*p.rect.h-d.rect.w*d.rect.h).map(({finding:d,rect:p,key:m,number:u})=>(0,Xo.jsx)("span",{className:"at-mark","aria-hidden":"true",title:d.message,"data-severity":d.severity,"data-number":u,"data-pointed":o&&o===d,style:s(p),onClick:()=>n(d)},m))]})})}var hr=require("react/jsx-runtime"),n0={pass:"circle-check",fail:"circle-x",unmeasured:"circle-help"},i0=4;function sd({examined:{measured:e,unchecked:t},ticks:r}){return e.length===0?null:(0,hr.jsxs)("section",{className:"at-remarks at-scorecard",children:[(0,hr.jsx)("h3",{children:l("scorecard")}),(0,hr.jsx)("ul",{children:e.map(a=>{let{id:o,principle:n,check:i,status:s,value:c,offenders:d}=a;return(0,hr.jsxs)("li",{"data-status":s,title:n,children:[(0,hr.jsx)(H,{name:n0[s],size:14}),(0,hr.jsxs)("p",{children:[Yc(i)," ",(0,hr.jsxs)("span",{className:"at-muted",children:["· ",l(`scorecard.${s}`,{value:Ma(i.metric,c??0)})]})]}),r&&s==="fail"&&(0,hr.jsx)("input",{type:"checkbox","aria-label":l("review.choosePrinciple",{principle:n}),checked:r.isTicked(a),onChange:({target:p})=>r.set(a,p.checked)}),d.slice(0,i0).map(({source:p,label:m,selector:u})=>(0,hr.jsxs)("code",{className:"at-clip at-muted",children:[p.file,":",p.line," ",m]},u+p.line))]},o)})}),t.length>0&&(0,hr.jsx)("small",{children:l("scorecard.unchecked",{count:t.length})})]})}var Y=require("react/jsx-runtime"),yo=({source:e})=>`${e.file}:${e.line}`,li=e=>`${e.rule} ${yo(e)} ${e.message}`,ld=({id:e})=>`principle ${e}`;function s0({old:e,content:t}){return t.startsWith(e)?t.slice(e.length).replace(/^[;\s]+/,""):t}function Fh({examined:e,view:t,isStale:r,onPoint:a,onOpen:o}){let{page:n,audit:i}=e,s=e.measured.filter(({status:N})=>N==="fail"),{design:c,conversation:d,frozen:p,draft:m}=T(),{attempt:u,undoable:f}=D(),h=jo(),{ticks:g={}}=F(m),v=(N,E)=>m.patch({ticks:{...g,...Object.fromEntries(N.map(z=>[z,E]))}}),b=N=>g[li(N)]??N.severity!=="note",y=i.findings.filter(b),x=i.findings.filter(N=>g[li(N)]===!1),k=new Set(x.flatMap(N=>[N,...N.others]).map(({selector:N})=>N)),w=({offenders:N})=>N.filter(({selector:E})=>!k.has(E)),S=N=>g[ld(N)]??(N.offenders.length===0||w(N).length>0),P=s.filter(S),R=y.length+P.length,L=[...i.findings.map(li),...s.map(ld)];async function A({rule:N,fix:E}){if(!E)return;let{step:z}=await B(c,"fix_apply",{rule:N,...E});f(c,l("review.applied",{path:E.path}),z)}async function M(){let N=y.map(ue=>({rule:ue.rule,at:[...new Set([ue,...ue.others].map(yo))],element:ue.label,message:ue.message})),E=P.map(ue=>({rule:`${ue.check.metric} ${ue.check.op} ${ue.check.value}`,at:w(ue).map(yo),element:w(ue)[0]?.label??"",message:ue.principle})),{device:z,scheme:Z,state:G}=t,j={page:n,device:z,scheme:Z,state:G,findings:[...E,...N]},{prompt:I}=await B(c,"mend_request",j);d?await d.send(I):h(I)}return(0,Y.jsxs)(Y.Fragment,{children:[(0,Y.jsxs)("div",{className:"at-scroll",children:[s.length>0&&(0,Y.jsx)(sd,{examined:e,ticks:p?void 0:{isTicked:S,set:(N,E)=>v([ld(N)],E)}}),i.findings.length+s.length===0&&(0,Y.jsx)(Q,{icon:"check",title:l("review.clean"),text:l("review.clean.text")}),(0,Y.jsx)("ol",{className:"at-findings",onPointerLeave:()=>a(),children:i.findings.map((N,E)=>(0,Y.jsxs)("li",{"data-severity":N.severity,onPointerEnter:()=>a(N),children:[(0,Y.jsxs)("button",{type:"button",title:l("review.show"),onFocus:()=>a(N),onClick:()=>o(N),children:[(0,Y.jsx)("span",{className:"at-number",children:E+1}),(0,Y.jsxs)("span",{children:[(0,Y.jsxs)("span",{className:"at-row",children:[(0,Y.jsx)("strong",{children:fo(N.rule)}),(0,Y.jsx)("small",{children:[l(`severity.${N.severity}`),N.count>1&&l("review.places",{count:N.count})].filter(Boolean).join(" · ")})]}),(0,Y.jsx)("span",{children:N.message}),(0,Y.jsxs)("code",{className:"at-clip at-muted",children:[yo(N)," ",N.label,N.cause&&` · ${yo({source:N.cause})}`]})]})]}),!p&&(0,Y.jsx)("input",{type:"checkbox","aria-label":l("review.choose",{number:E+1}),checked:b(N),onChange:({target:z})=>v([li(N)],z.checked)}),N.fix&&!p&&(0,Y.jsxs)("div",{className:"at-fix",children:[(0,Y.jsx)("code",{className:"at-clip",title:`${N.fix.path}
${N.fix.content}`,children:s0(N.fix)}),(0,Y.jsx)(C,{kind:"outline",icon:"wand-sparkles",disabled:r,onClick:()=>u(()=>A(N)),children:l("review.apply")})]})]},li(N)+N.selector))}),(0,Y.jsx)(Lh,{title:l("review.unmeasured"),lines:i.unmeasured.map(N=>[yo(N),`${N.count} × ${N.label}: ${N.why}`])}),(0,Y.jsx)(Lh,{title:l("review.waived"),lines:i.waived.map(N=>[yo(N),`${fo(N.rule)}: ${N.reason}`])}),s.length===0&&(0,Y.jsx)(sd,{examined:e}),(0,Y.jsx)(l0,{metrics:i.metrics})]}),!p&&i.findings.length+s.length>0&&(0,Y.jsxs)("footer",{children:[(0,Y.jsx)(C,{onClick:()=>v(L,R===0),children:l(R===0?"review.all":"review.none")}),(0,Y.jsx)(C,{kind:"primary",icon:"arrow-up",disabled:R===0,onClick:()=>u(M),children:l("review.fix",{count:R})})]})]})}function Lh({title:e,lines:t}){return t.length===0?null:(0,Y.jsxs)("section",{className:"at-remarks",children:[(0,Y.jsx)("h3",{children:e}),t.map(([r,a])=>(0,Y.jsxs)("p",{className:"at-muted",children:[(0,Y.jsx)("code",{children:r})," ",a]},r+a))]})}function l0({metrics:e}){let t=o=>o.slice(0,14).map(({value:n})=>n).sort((n,i)=>n-i).join("  "),r=e.colors.slice(0,20).map(({value:o})=>(0,Y.jsx)("i",{className:"at-swatch",title:o,style:{background:o}},o)),a=[["metrics.sizes",t(e.fontSizes)],["metrics.families",e.fontFamilies.map(({value:o})=>o).join(", ")],["metrics.colors",r],["metrics.radii",t(e.radii)],["metrics.spacing",t(e.spacing)],["metrics.contrast",e.minContrast&&`${e.minContrast.value}:1`]];return(0,Y.jsxs)("section",{className:"at-remarks",children:[(0,Y.jsx)("h3",{children:l("metrics")}),(0,Y.jsx)("dl",{children:a.map(([o,n])=>(0,Y.jsxs)("div",{children:[(0,Y.jsx)("dt",{children:l(o)}),(0,Y.jsx)("dd",{children:n||"–"})]},o))})]})}var ht=require("react/jsx-runtime");function Ih(){let{design:e,studio:t,draft:r}=T(),[{layout:a,setLayout:o},{page:n}]=[Oa(t,r),F(r)],{path:i,scheme:s,state:c}=uo(),d=a==="tablet"||a==="mobile"?a:"desktop",p=J("page_list",{}).data?.pages,m={pageId:n,device:d,scheme:s,state:c},u=J("examine",m),f=Qo(async y=>u.data&&{examined:u.data,blob:await qt(e,"capture",{name:u.data.capture},y)},[e,u.data]),[h,g]=(0,zh.useState)(),v=u.data&&f?.examined;function b({rule:y,selector:x,others:k,message:w,source:S}){let P=[x,...k.map(R=>R.selector)].filter(Boolean).join(", ");r.patch({finding:{rule:y,selectors:P,message:w,place:`${S.file}:${S.line}`}}),o(d),t.patch({tab:"preview"})}return(0,ht.jsxs)("div",{className:"at-panel at-review",children:[(0,ht.jsxs)("div",{className:"at-review-page",children:[(0,ht.jsxs)("div",{className:"at-toolbar",children:[p?.[0]&&(0,ht.jsx)(me,{label:l("page"),icon:"file",value:n??p[0].path,choices:p.map(({path:y,name:x})=>({value:y,label:x})),onChange:y=>r.patch({page:y,suffix:void 0})}),(0,ht.jsx)(Is,{}),(0,ht.jsx)(ee,{label:l("device"),value:d,choices:na(),onChange:o}),(0,ht.jsx)(Bs,{}),(0,ht.jsx)("span",{className:"at-muted at-clip at-toolbar-note",children:v&&`${v.width} × ${v.height}`}),(0,ht.jsx)(C,{icon:"download",label:l("review.save"),disabled:!v,onClick:()=>f&&or(f.blob,`${e.slug}-${d}.png`)})]}),u.error?(0,ht.jsx)(kn,{error:u.error,onRetry:u.reload}):v&&f?(0,ht.jsx)(Dh,{url:f.url,examined:v,pointed:h,onOpen:b}):(0,ht.jsx)(V,{query:u})]}),(0,ht.jsxs)("aside",{className:"at-side","aria-label":l("review.findings"),children:[(0,ht.jsx)(Sm,{view:{...m,pageId:i}}),v&&!u.error&&(0,ht.jsx)(Fh,{examined:v,view:m,isStale:u.isLoading,onPoint:g,onOpen:b})]})]})}var jh=require("react");var Bh=require("react");var gt=require("react/jsx-runtime"),c0=["bg","text","accent","panel","muted","border"],d0=["mark","wordmark","favicon"];function $h({preset:e,logos:t,taken:r,onSaved:a,onClose:o}){let{design:n}=T(),[i,s]=(0,Bh.useState)({...e,error:void 0}),c=u=>s(f=>({...f,...u})),d=(u,f,h="")=>c({[u]:{...i[u],[f]:h||void 0}});async function p(){let u=ea(i.name).slice(0,50)||"brand",f=[u,...r.map((h,g)=>`${u}-${g+2}`)].find(h=>!r.includes(h));await W("preset_save",{preset:{...i,id:i.id||f}},n),a()}async function m(u){let[f]=await ua("image/*");f&&d("logos",u,await Zd(f))}return(0,gt.jsxs)(he,{title:e.id?l("brand.edit",{name:e.name}):l("brand.new"),action:l("style.keep"),onSubmit:p,onClose:o,children:[(0,gt.jsx)(re,{label:l("name"),required:!0,value:i.name,onChange:({target:u})=>c({name:u.value})}),(0,gt.jsxs)("div",{className:"at-brand-fields",children:[c0.map(u=>(0,gt.jsxs)("div",{className:"at-brand-colour",children:[(0,gt.jsx)(re,{label:l(`brand.${u}`),required:u==="bg",placeholder:l("brand.auto"),value:i.colors?.[u]??"",onChange:({target:f})=>d("colors",u,f.value)}),(0,gt.jsx)("span",{style:{backgroundColor:i.colors?.[u]},children:(0,gt.jsx)("input",{type:"color","aria-label":l("tokens.adjust",{name:l(`brand.${u}`)}),value:i.colors?.[u]?.match?.(/^#[\da-f]{6}$/i)?.[0]??"#808080",onChange:({target:f})=>d("colors",u,f.value)})})]},u)),["body","display"].map(u=>(0,gt.jsx)(re,{label:l(`brand.${u}`),placeholder:"Inter, sans-serif",value:i.fonts?.[u]??"",onChange:({target:f})=>d("fonts",u,f.value)},u)),(0,gt.jsx)(re,{label:l("brand.radius"),placeholder:"8px",value:i.radius??"",onChange:({target:u})=>c({radius:u.value})}),(0,gt.jsx)(re,{label:l("brand.spacing"),type:"number",min:0,placeholder:"16",value:i.spacing??"",onChange:({target:u})=>c({spacing:u.value?Number(u.value):void 0})})]}),(0,gt.jsx)("div",{className:"at-row at-brand-logos",children:d0.map(u=>{let f=i.logos?.[u];return f?(0,gt.jsxs)("span",{className:"at-row",children:[(0,gt.jsx)("img",{src:String(f).startsWith("data:")?f:t[u],alt:l(`brand.${u}`)}),(0,gt.jsx)(C,{icon:"x",label:l("brand.remove",{name:l(`brand.${u}`)}),onClick:()=>d("logos",u)})]},u):(0,gt.jsx)(C,{kind:"outline",icon:"image",onClick:()=>m(u),children:l(`brand.${u}`)},u)})})]})}var Er=require("react/jsx-runtime");function ol({tokens:e,title:t,logo:r}){return(0,Er.jsx)("span",{className:"at-sample","aria-hidden":"true",inert:"",children:(0,Er.jsxs)("span",{className:"at-sample-page",style:e,children:[r&&(0,Er.jsx)("img",{src:r,alt:""}),(0,Er.jsx)("b",{children:t}),(0,Er.jsx)("span",{className:"at-sample-button"}),(0,Er.jsxs)("span",{className:"at-sample-cards",children:[(0,Er.jsx)("i",{}),(0,Er.jsx)("i",{}),(0,Er.jsx)("i",{})]})]})})}var qh=require("react");var wt=require("react/jsx-runtime"),_h={dtcg:"DTCG JSON","design-md":"DESIGN.md",tailwind:"Tailwind CSS",shadcn:"shadcn"},p0=200;function nl(){let[{design:e,frozen:t},{attempt:r},a]=[T(),D(),ni()],[o,n]=(0,qh.useState)([]);async function i(){let[d]=await ua(".json,.tokens,.md,.css");if(!d)return;let p=await B(e,"tokens_import",{content:await d.text()});a(l("tokens.imported",{count:p.imported}),p),n(p.skipped)}async function s(d){let{files:p,skipped:m}=await B(e,"token_texts",{format:d});for(let[u,f]of p)or(new Blob([f]),u);n(m)}let c=Object.keys(_h).map(d=>({icon:"download",label:l("tokens.export",{format:_h[d]}),action:()=>r(()=>s(d))}));return(0,wt.jsxs)(wt.Fragment,{children:[(0,wt.jsx)(sr,{label:l("tokens.files"),items:[{icon:"upload",label:l("tokens.import"),disabled:t,action:()=>r(i)},...c]}),o.length>0&&(0,wt.jsx)(Qt,{label:l("tokens.skipped",{count:o.length}),className:"at-dialog",onClose:()=>n([]),children:(0,wt.jsxs)("form",{method:"dialog",children:[(0,wt.jsx)("h2",{children:l("tokens.skipped",{count:o.length})}),(0,wt.jsx)("dl",{className:"at-skipped",children:[...Map.groupBy(o,({why:d})=>d)].slice(0,p0).map(([d,p])=>(0,wt.jsxs)("div",{children:[(0,wt.jsx)("dt",{children:d}),(0,wt.jsx)("dd",{children:(0,wt.jsx)("code",{children:p.map(({name:m})=>m).join(", ")})})]},d))}),(0,wt.jsx)("footer",{children:(0,wt.jsx)(C,{kind:"primary",type:"submit",children:l("style.close")})})]})})]})}var Ye=require("react/jsx-runtime"),u0={preset:{id:"",name:"",colors:{bg:"#ffffff",accent:"#0a66ff"}},logos:{}};function Hh({views:e}){let[{design:t,frozen:r},{attempt:a,say:o},n]=[T(),D(),ni()],i=ae("brands",{},t),[s,c]=(0,jh.useState)(),d=i.data?.brands.map(u=>({...u,preset:u.preset})),p=({id:u,name:f})=>a(async()=>{let h=await B(t,"preset_apply",{presetId:u}),g=h.missing.length>0?` ${l("brand.missing",{names:h.missing.join(", ")})}`:"";n(l("style.applied",{name:f})+g,h)}),m=({id:u,name:f})=>a(async()=>{await W("preset_delete",{presetId:u},t),i.reload();let h=()=>W("brand_undelete",{presetId:u},t).then(i.reload);o({text:l("style.deleted",{name:f}),actions:[{label:l("undo"),run:h}]})});return(0,Ye.jsxs)("div",{className:"at-panel",children:[(0,Ye.jsxs)("div",{className:"at-toolbar",children:[e,(0,Ye.jsx)("span",{className:"at-toolbar-note"}),(0,Ye.jsx)(nl,{}),(0,Ye.jsx)(C,{kind:"primary",icon:"plus",onClick:()=>c(u0),children:l("brand.new")})]}),!d&&(0,Ye.jsx)(V,{query:i}),d?.length===0&&(0,Ye.jsx)(Q,{icon:"shapes",title:l("brand.none"),text:l("brand.none.text")}),(0,Ye.jsx)("div",{className:"at-scroll",hidden:!d?.length,children:(0,Ye.jsx)("ul",{className:"at-looks",children:d?.map(({preset:u,tokens:f,logos:h})=>(0,Ye.jsxs)("li",{children:[(0,Ye.jsx)("button",{type:"button","aria-label":l("brand.edit",{name:u.name}),onClick:()=>c({preset:u,logos:h}),children:(0,Ye.jsx)(ol,{tokens:f,title:String(u.name),logo:Object.values(h)[0]})}),(0,Ye.jsxs)("div",{className:"at-row",children:[(0,Ye.jsx)("strong",{className:"at-clip",children:String(u.name)}),(0,Ye.jsx)(C,{icon:"trash-2",label:l("style.delete"),onClick:()=>m(u)}),!r&&(0,Ye.jsx)(C,{onClick:()=>p(u),children:l("style.apply")})]}),u.error&&(0,Ye.jsx)("small",{className:"at-error",children:String(u.error)})]},u.id))})}),s&&(0,Ye.jsx)($h,{...s,taken:d?.map(({preset:u})=>u.id)??[],onSaved:i.reload,onClose:()=>c(void 0)})]})}var ci=require("react");var Ae=require("react/jsx-runtime"),Qh={all:()=>!0,light:({dark:e})=>!e,dark:({dark:e})=>e,landing:({category:e})=>e==="Landing Page",analytics:({category:e})=>e==="BI/Analytics",mobile:({category:e})=>e==="Mobile",platform:({category:e})=>e.startsWith("Platform"),custom:({source:e})=>e==="custom"};function Uh({views:e}){let{design:t,studio:r,frozen:a}=T(),o=ae("style_gallery",{},t),n=J("token_panel",{}).data?.styleId,[i,s,{attempt:c,say:d}]=[sa(),el(),D()],[p,m]=(0,ci.useState)(""),[u,f]=(0,ci.useState)("all"),[h,g]=(0,ci.useState)(),[v,b]=(0,ci.useState)(!1),y=gh(),x=h??y,k=(o.data?.styles??[]).filter(A=>Qh[u]?.(A)&&ar(p,A.name,A.zh,A.description,A.tag)).sort((A,M)=>+(M.source==="custom")-+(A.source==="custom")),[w,S]=Xe(k,24),P=A=>{oi(i,k,A,x),r.patch({tab:"preview"})},R=A=>c(async()=>{await W("style_delete",{styleId:A.id},t),o.reload();let M=()=>W("style_undelete",{styleId:A.id},t).then(o.reload);d({text:l("style.deleted",{name:A.name}),actions:[{label:l("undo"),run:M}]})}),L=async A=>{let[M,N]=[String(A.get("name")),String(A.get("description"))];await B(t,"style_save",{name:M,description:N}),m(""),f("all"),o.reload()};return(0,Ae.jsxs)("div",{className:"at-panel",children:[(0,Ae.jsxs)("div",{className:"at-toolbar",children:[e,(0,Ae.jsx)(vt,{label:l("style.search"),value:p,onChange:m}),(0,Ae.jsx)(me,{label:l("style.filter"),icon:"list-filter",value:u,choices:Object.keys(Qh).map(A=>({value:A,label:l(`style.filter.${A}`)})),onChange:f}),(0,Ae.jsx)("span",{className:"at-toolbar-note"}),!a&&(0,Ae.jsx)(rd,{scope:x,onChange:g}),(0,Ae.jsx)(C,{icon:"bookmark",label:l("style.save"),onClick:()=>b(!0)}),(0,Ae.jsx)(C,{kind:"primary",icon:"eye",disabled:k.length===0,onClick:()=>P(0),children:l("style.tour")})]}),!o.data&&(0,Ae.jsx)(V,{query:o}),o.data&&k.length===0&&(0,Ae.jsx)(Q,{icon:"search",title:l("style.none"),text:l("style.none.text")}),k.length>0&&(0,Ae.jsxs)("div",{className:"at-scroll",children:[(0,Ae.jsx)("ul",{className:"at-looks",children:w.map((A,M)=>(0,Ae.jsxs)("li",{"data-style":A.id,children:[(0,Ae.jsx)("button",{type:"button","aria-label":l("style.try",{name:vo(A)}),onClick:()=>P(M),children:(0,Ae.jsx)(ol,{tokens:A.tokens,title:vo(A)})}),(0,Ae.jsxs)("div",{className:"at-row",children:[(0,Ae.jsx)("strong",{className:"at-clip",children:vo(A)}),A.id===n&&(0,Ae.jsx)("span",{className:"at-badge",children:l("style.current")}),A.source==="custom"&&(0,Ae.jsx)(C,{icon:"trash-2",label:l("style.delete"),onClick:()=>R(A)}),!a&&(0,Ae.jsx)(C,{onClick:()=>s(A,x),children:l("style.apply")})]}),(0,Ae.jsx)("small",{children:Xs(A)})]},A.id))}),S]}),v&&(0,Ae.jsxs)(he,{title:l("style.save"),action:l("style.keep"),onSubmit:L,onClose:()=>b(!1),children:[(0,Ae.jsx)(re,{label:l("name"),name:"name",required:!0,maxLength:80}),(0,Ae.jsx)(re,{label:l("style.description"),name:"description",maxLength:300})]})]})}var la=require("react");var tt=require("react/jsx-runtime"),f0=1500;function Wh({views:e}){let[{design:t,frozen:r},a,{attempt:o}]=[T(),sa(),D()],{tokens:n={}}=F(a),i=J("token_panel",{values:n}),s=i.data??i.previous,[c,d]=(0,la.useState)(""),p=s?.tokens.filter(({name:g,value:v})=>ar(c,g,v))??[],[m,u]=Xe(p,60);(0,la.useEffect)(()=>(a.set({}),()=>{a.get().tour||a.set({})}),[a]);let f=(0,la.useRef)();async function h(g,v){let[b,y]=[{[g]:v},performance.now()];a.set({tokens:b}),f.current=Promise.resolve(f.current).then(async x=>{let k=x?.name===g&&y-x.at<f0?x.version:void 0,w=await o(()=>B(t,"tokens_set",{values:b,continues:k}));return{name:g,version:w?.after,at:performance.now()}}),await f.current,setTimeout(()=>a.get().tokens===b&&a.set({}),td)}return(0,tt.jsxs)("aside",{className:"at-side at-beside","aria-label":l("styles.tokens"),children:[(0,tt.jsxs)("div",{className:"at-toolbar",children:[e,(0,tt.jsx)("span",{className:"at-toolbar-note"}),(0,tt.jsx)(nl,{}),(0,tt.jsx)(vt,{label:l("tokens.search"),value:c,onChange:d})]}),!s&&(0,tt.jsx)(V,{query:i}),s?.tokens.length===0&&(0,tt.jsx)(Q,{icon:"shapes",title:l("tokens.none"),text:l("tokens.none.text")}),(0,tt.jsxs)("div",{className:"at-scroll",hidden:m.length===0,children:[(0,tt.jsx)("fieldset",{className:"at-tokens",disabled:r,"aria-label":l("styles.tokens"),children:m.map(g=>(0,tt.jsx)(m0,{row:g,tried:n[g.name],onTry:v=>a.set({tokens:{[g.name]:v}}),onWrite:v=>h(g.name,v)},g.name))}),u]})]})}function m0({row:{name:e,value:t,control:r,contrast:a},tried:o,onTry:n,onWrite:i}){let[s,c]=(0,la.useState)(),d=()=>{s!==void 0&&s!==(o??t)&&i(s),c(void 0)},p=u=>({onTry:f=>n(f+u),onWrite:f=>i(f+u)}),m=l("tokens.adjust",{name:e});return(0,tt.jsxs)("div",{className:"at-token","data-token":e,"data-kind":r.kind,children:[(0,tt.jsx)("code",{className:"at-clip",title:e,children:e}),a&&(0,tt.jsxs)("span",{className:"at-badge","data-fails":!a.passes,title:l("tokens.contrast",{on:a.on}),children:[a.ratio,":1 ",a.passes?"AA":l("tokens.low")]}),r.kind==="colour"&&(0,tt.jsx)(Vh,{type:"color","aria-label":m,value:o?.match(/^#[\da-f]{6}/)?.[0]??r.hex,...p(r.alpha)}),r.kind==="slider"&&(0,tt.jsx)(Vh,{type:"range","aria-label":m,min:r.min,max:r.max,step:r.step,value:o?Number.parseFloat(o)||0:r.number,...p(r.unit)}),(0,tt.jsx)("input",{className:"at-input","aria-label":e,spellCheck:!1,value:s??o??t,onChange:({target:u})=>c(u.value),onBlur:d,onKeyDown:u=>ir(u)&&d()})]})}function Vh({onTry:e,onWrite:t,...r}){let[a,o]=[(0,la.useRef)(null),lr(t)];return(0,la.useEffect)(()=>{let n=a.current,i=()=>o.current(n?.value??"");return n?.addEventListener("change",i),()=>n?.removeEventListener("change",i)},[a,o]),(0,tt.jsx)("input",{ref:a,...r,onChange:({target:n})=>e(n.value)})}var cd=require("react/jsx-runtime");function Kh(){let{studio:e}=T(),{styleView:t="gallery"}=F(e),r=(0,cd.jsx)(ee,{label:l("tab.styles"),value:t,choices:tm.map(o=>({value:o,label:l(`styles.${o}`)})),onChange:o=>e.patch({styleView:o})}),a={gallery:Uh,tokens:Wh,brands:Hh}[t];return(0,cd.jsx)(a,{views:r})}var Gh=require("react");var Xt=require("react/jsx-runtime"),h0={working:"loader-circle",asking:"circle-help",done:"check",stopped:"circle-alert",failed:"circle-alert"};function il({status:e}){return e==="working"||e==="asking"}function Jh(e,t){let r=n=>{let i=lu(e);return i&&(il(i)||i.changes.length>0||i.id===n?.id)?i:void 0},[a,o]=(0,Gh.useState)(r);return ot(n=>{n.type==="turn"&&n.turn.conversation===e&&o(n.turn),n.type==="connected"&&o(r)}),F(t).dismissedTurn===a?.id?void 0:a}function Yh({turn:e,entries:t,shown:r,studio:a,onAnswer:o,showsChat:n}){let i=e.changes.flatMap(({root:f,slug:h,step:g,files:v})=>{let b=t.find(y=>y.shelf.root===f&&y.slug===h);return b?[{entry:b,step:g,files:v}]:[]}),s=i.flatMap(({files:f})=>f),c=i.some(({entry:f})=>f.key===r)?void 0:i[0]?.entry,d={working:void 0,asking:e.question,done:e.reply,stopped:e.reply,failed:e.error}[e.status],p=()=>a.patch({dismissedTurn:e.id}),[m,...u]=i.flatMap(({entry:f,step:h})=>h&&!f.frozen?[{design:{slug:f.slug,shelf:f.shelf.key,session:e.conversation},step:h}]:[]);return(0,Xt.jsxs)("section",{className:"at-turn","data-status":e.status,"aria-label":l("turn"),children:[(0,Xt.jsxs)("header",{children:[(0,Xt.jsx)(H,{name:h0[e.status]}),(0,Xt.jsx)("strong",{role:"status",children:l(`turn.${e.status}`)}),(0,Xt.jsx)("span",{className:"at-muted at-clip",title:s.join(`
`),children:e.status==="working"?e.activity:s.length>0&&l("turn.files",{count:s.length})}),e.status==="asking"&&o&&(0,Xt.jsx)(C,{kind:"outline",onClick:o,children:l("turn.answer")}),c&&(0,Xt.jsx)(C,{kind:"outline",onClick:()=>a.patch({design:c.key,tab:"preview"}),children:l("turn.show",{name:c.slug})}),m&&(0,Xt.jsx)(Ts,{steps:[m,...u],onUndone:p}),!il(e)&&(0,Xt.jsx)(C,{icon:"x",label:l("dismiss"),onClick:p})]}),d&&!n&&(0,Xt.jsx)("div",{className:"at-turn-text",tabIndex:0,children:(0,Xt.jsx)(Ps,{text:d})})]})}var di=require("react");var g0=15e3,Zh=Promise.resolve();function Xh(e,t){let{layout:r}=Oa(Ur(e),io(t?.key??"")),{page:a}=F(io(t?.key??"")),o=(0,di.useMemo)(()=>Math.random().toString(36).slice(2),[]),{slug:n,shelf:i}=t?.design??{},s=JSON.stringify({slug:n,shelf:i,page:a,device:r==="all"?void 0:r}),c=lr(d=>{if(!e)return;let p=`${Lr}__view?${new URLSearchParams({session:e,window:o})}`,m=d&&!document.hidden?s:"null";Zh=Zh.then(()=>fetch(p,{method:"POST",body:m,keepalive:!0}).catch(()=>{}))});(0,di.useEffect)(()=>c.current(!0),[c,e,s]),ot(({type:d})=>d==="connected"&&c.current(!0)),(0,di.useEffect)(()=>{let d=()=>c.current(!0),p=setInterval(d,g0);return document.addEventListener("visibilitychange",d),()=>{clearInterval(p),document.removeEventListener("visibilitychange",d),c.current(!1)}},[c])}var tg=require("react");var Wr=require("react");var Ot=require("react/jsx-runtime"),dd="";function eg(){let{frozen:e}=T(),[t,r]=(0,Wr.useState)(!1);return(0,Ot.jsxs)(Ot.Fragment,{children:[!e&&(0,Ot.jsx)(C,{kind:"outline",className:"at-freeze",icon:"snowflake",label:l("freeze"),onClick:()=>r(!0),children:l("freeze")}),t&&(0,Ot.jsx)(v0,{onClose:()=>r(!1)})]})}function v0({onClose:e}){let[{design:t,studio:r},{say:a},o]=[T(),D(),(0,Wr.useId)()],n=J("freeze_targets",{}).data?.targets,[i,s]=(0,Wr.useState)(),[c,d]=(0,Wr.useState)(),p=(0,Wr.useRef)(new AbortController).current;(0,Wr.useEffect)(()=>()=>p.abort(),[p]),ot(f=>f.type==="progress"&&f.job===o&&d(f));let m=i??n?.[0];async function u(f){let h={implementation:m||String(f.get("path")),note:String(f.get("note"))},{missing:g}=await B(t,"freeze",h,{job:o,signal:p.signal}).finally(()=>d(void 0));r.patch({tab:"handoff"}),g.length>0&&a({text:`${l("freeze.missing")} ${g[0]}`,isError:!0})}return(0,Ot.jsxs)(he,{title:l("freeze"),action:l("freeze.go"),disabled:!n,onSubmit:u,onClose:e,children:[(0,Ot.jsx)("p",{className:"at-muted",children:l("freeze.text")}),(0,Ot.jsxs)("div",{className:"at-field",children:[(0,Ot.jsx)("span",{children:l("freeze.target")}),(0,Ot.jsx)(me,{label:l("freeze.target"),value:m??dd,choices:[...(n??[]).map(f=>({value:f,label:f})),{value:dd,label:l("freeze.custom")}],onChange:s})]}),m===dd&&(0,Ot.jsx)(re,{label:l("freeze.path"),name:"path",required:!0,maxLength:1e3}),(0,Ot.jsx)(re,{label:l("freeze.note"),name:"note",maxLength:2e3}),c&&(0,Ot.jsx)("progress",{"aria-label":l("freeze.go"),value:c.done+.5,max:c.total})]})}var Bt=require("react/jsx-runtime");function rg({entries:e,host:t,onCreate:r,onChanged:a}){let{key:o,design:n,frozen:i,studio:s,draft:c}=T(),{tab:d,tabs:p}=Os(),m=J("history",{limit:1}).data,{target:u}=F(c),{attempt:f,say:h}=D(),g=Ho(a),[v,b]=(0,tg.useState)(!1),y=e.some(({shelf:w})=>w!==e[0]?.shelf),x=e.toSorted((w,S)=>w.slug.localeCompare(S.slug)).map(({key:w,slug:S,shelf:P,frozen:R})=>({value:w,label:[S,y&&(P.legacy?l("library.legacy"):it(P.workspace)),R&&l("frozen")].filter(Boolean).join(" · ")})),k=async()=>{t.uncover(),await Ed(l("studio"))||h({text:l("settings.find")})};return(0,Bt.jsxs)("header",{className:"at-bar",children:[(0,Bt.jsxs)("div",{className:"at-row at-bar-design",children:[t.before,(0,Bt.jsx)(me,{label:l("design"),icon:i?"lock":void 0,value:o,choices:x,onChange:w=>s.patch({design:w})})]}),(0,Bt.jsx)(pa,{label:l("studio"),value:d,choices:p.map(w=>({value:w,label:l(`tab.${w}`)})),onChange:w=>s.patch({tab:w})}),(0,Bt.jsxs)("div",{className:"at-row at-bar-actions",children:[(0,Bt.jsx)(C,{icon:"undo-2",label:l("undo.step"),disabled:i||!m?.canUndo,onClick:()=>f(()=>B(n,"undo",{}))}),(0,Bt.jsx)(C,{icon:"redo-2",label:l("redo"),disabled:i||!m?.canRedo,onClick:()=>f(()=>B(n,"snapshot_redo",{}))}),(0,Bt.jsx)(eg,{}),(0,Bt.jsx)(sr,{label:l("design.menu"),items:[{icon:"plus",label:l("design.new"),action:r},{icon:"copy",label:l("design.duplicate"),action:()=>b(!0)},{icon:u?"columns-3":"smartphone",label:l(u?"design.anyDevice":"design.phoneOnly"),action:()=>f(()=>B(n,"device_save",{device:u?null:"mobile"})),disabled:i},{icon:"download",label:l("design.zip"),action:()=>g.saveZip(n)},{icon:"file-code",label:l("design.export"),action:()=>g.savePage(n,c.get().page)},{icon:"folder-open",label:l("design.reveal"),action:()=>g.reveal(n)},{icon:"trash-2",label:l("design.delete"),action:()=>g.askToDelete(n),disabled:i,danger:!0}]}),(0,Bt.jsx)(C,{icon:"settings",label:l("settings"),onClick:k}),t.setFull&&(0,Bt.jsx)(C,{icon:t.isFull?"minimize-2":"maximize-2",label:l(t.isFull?"full.leave":"full.enter"),onClick:()=>t.setFull?.(!t.isFull)}),t.after]}),g.dialog,v&&(0,Bt.jsx)(Ao,{scope:n,from:n.slug,studio:s,onCreated:a,onClose:()=>b(!1)})]})}var Ce=require("react/jsx-runtime");function sl({conversation:e,host:t}){let r=e?.id,a=Ur(r),o=F(a).design,n=ae("library",{},{session:r}),i=Jh(r,a),s=D(),[c,d]=(0,Kr.useState)(!1),p=(0,Kr.useMemo)(()=>n.data&&Ji(n.data),[n.data]),m=p?.find(({key:w})=>w===o)??p?.[0],[u,f,h,g,v]=[m?.key,m?.slug,m?.shelf.key,m?.shelf.root,m?.frozen??!1],b=(0,Kr.useMemo)(()=>u&&f&&g?{key:u,design:{slug:f,shelf:h,session:r},root:g,frozen:v,studio:a,draft:io(u),conversation:e}:void 0,[u,f,h,g,v,r,a,e]),y=(0,Kr.useRef)();(0,Kr.useEffect)(()=>{let w=y.current&&p?.find(({key:S})=>!y.current?.has(S));y.current=p&&new Set(p.map(({key:S})=>S)),w&&i&&(il(i)||i.changes.some(({slug:S})=>S===w.slug))?a.patch({design:w.key,tab:"preview"}):u&&!a.get().design&&a.patch({design:u})},[p,i,a,u]),Xh(p&&r,b),(0,Kr.useEffect)(()=>{p?.length===0&&!n.isLoading&&t.onEmpty?.()},[p,n.isLoading,t]),ot(w=>{w.type==="captureFailed"&&s.say({text:`${l("captureFailed")} ${w.message}`,isError:!0})});let x=()=>d(!0),k=i&&(0,Ce.jsx)(Yh,{turn:i,entries:p??[],shown:u,studio:a,showsChat:t.showsChat,onAnswer:t.isFull?t.uncover:void 0});return(0,Ce.jsxs)(Ce.Fragment,{children:[!p&&(0,Ce.jsx)(V,{query:n}),p&&!b&&(0,Ce.jsx)(Q,{icon:"layout-template",title:l("empty.title"),text:l("empty.text"),children:(0,Ce.jsx)(C,{kind:"primary",icon:"plus",onClick:x,children:l("design.new")})}),p&&b&&(0,Ce.jsxs)(Ic.Provider,{value:b,children:[(0,Ce.jsx)(rg,{entries:p,host:t,onCreate:x,onChanged:n.reload}),(0,Ce.jsx)(y0,{host:t,since:i?.changes.find(w=>w.root===g&&w.slug===f)?.step?.before},b.key)]}),k,c&&(0,Ce.jsx)(Ao,{scope:r?{session:r}:{shelf:h},studio:a,onCreated:n.reload,onClose:()=>d(!1)})]})}function y0({host:e,since:t}){let{studio:r,frozen:a}=T();Rm();let[{tab:o},{styleView:n}]=[Os(),F(r)];return(0,Ce.jsxs)(Ce.Fragment,{children:[a&&(0,Ce.jsx)(xm,{}),(0,Ce.jsx)(gm,{children:(0,Ce.jsxs)("div",{className:"at-panels",role:"tabpanel","aria-label":l(`tab.${o}`),children:[(0,Ce.jsx)(Mh,{isShown:o==="preview"||o==="agent"||o==="styles"&&n==="tokens",since:t}),o==="pages"&&(0,Ce.jsx)(uh,{}),o==="styles"&&(0,Ce.jsx)(Kh,{}),o==="assets"&&(0,Ce.jsx)(ym,{host:e}),o==="history"&&(0,Ce.jsx)(dh,{}),o==="agent"&&(0,Ce.jsx)(lm,{}),o==="review"&&(0,Ce.jsx)(Ih,{}),o==="handoff"&&(0,Ce.jsx)(Tm,{}),o==="upload"&&(0,Ce.jsx)(vm,{})]})})]})}var en=require("react");var ag=require("react");var $t=require("react/jsx-runtime");function og({item:e,onRestored:t}){let{slug:r,deleted:a,shelf:o,pages:n,versions:i,lastChange:s}=e,{attempt:c,say:d}=D(),[p,m]=(0,ag.useState)(),u=o.designs.some(g=>g.slug===r),f=()=>m(`${r}-restored`);async function h(g){let v=await W("undelete",{slug:r,deleted:a,name:g},{shelf:o.key});d({text:l("library.restored",{name:v.slug})}),t()}return(0,$t.jsxs)($t.Fragment,{children:[(0,$t.jsxs)("div",{className:"at-card-open",children:[(0,$t.jsx)("strong",{className:"at-clip",children:r}),(0,$t.jsx)("small",{className:"at-clip",children:[l("pages",{count:n}),l("library.versions",{count:i}),s&&l("library.lastChange",{name:Vo(s)})].filter(Boolean).join(" · ")}),(0,$t.jsx)("small",{children:l("library.deleted",{when:nt(a)})})]}),(0,$t.jsx)(C,{icon:"pencil",label:l("library.restoreAs"),onClick:f}),(0,$t.jsx)(C,{kind:"outline",icon:"rotate-ccw",onClick:u?f:()=>c(h),children:l("library.restore")}),p!==void 0&&(0,$t.jsxs)(he,{title:l("library.restoreAs"),action:l("library.restore"),disabled:!ea(p),onSubmit:()=>h(ea(p)),onClose:()=>m(void 0),children:[u&&(0,$t.jsx)("p",{className:"at-muted",children:l("library.nameTaken",{name:r})}),(0,$t.jsx)(re,{label:l("name"),hint:l("design.name.hint"),value:p,onChange:({target:g})=>m(g.value),onFocus:({target:g})=>g.select()})]})]})}var ne=require("react/jsx-runtime"),b0=["all","active","frozen","trash"];function ll({withPictures:e,onOpen:t}){let r=ae("library",{}),[a,o]=(0,en.useState)(!1),n=Ho(r.reload),[i,s]=(0,en.useState)(""),[c,d]=(0,en.useState)("all"),p=(0,en.useMemo)(()=>{let y=({slug:w,shelf:S})=>ar(i,w,it(S.workspace)),x=(r.data?Ji(r.data):[]).filter(y),k=(r.data?.shelves??[]).flatMap(w=>w.trash.map(S=>({...S,shelf:w,key:`${w.key}/${S.slug}/${S.deleted}`})));return{all:x,active:x.filter(({frozen:w})=>!w),frozen:x.filter(({frozen:w})=>w),trash:k.filter(y)}},[r.data,i]),m=p[c],[u,f]=Xe(m,24);function h(y){let{slug:x,shelf:k,frozen:w,pages:S,files:P,editedAt:R,zipAt:L}=y,A={slug:x,shelf:k.key};return(0,ne.jsxs)(ne.Fragment,{children:[(0,ne.jsxs)("button",{type:"button",className:"at-card-open",title:l("open",{name:x}),onClick:()=>t(y.key),children:[e&&(0,ne.jsx)("span",{className:"at-picture",children:S>0?(0,ne.jsx)(Jo,{view:{design:A},...ct.desktop}):(0,ne.jsx)(H,{name:"file",size:26})}),(0,ne.jsxs)("span",{className:"at-row",children:[(0,ne.jsx)("strong",{className:"at-clip",children:x}),w&&(0,ne.jsxs)("span",{className:"at-badge",children:[(0,ne.jsx)(H,{name:"lock",size:11}),l("frozen")]})]}),(0,ne.jsx)("small",{children:[l("pages",{count:S}),l("files",{count:P}),P>0&&nt(R)].filter(Boolean).join(" · ")}),(0,ne.jsx)("small",{children:L?l("library.zipped",{when:nt(L)}):l("library.notZipped")})]}),(0,ne.jsx)(sr,{label:l("menu.of",{name:x}),items:[{icon:"eye",label:l("tab.preview"),action:()=>t(y.key)},{icon:"download",label:l("design.zip"),action:()=>n.saveZip(A)},{icon:"folder-open",label:l("design.reveal"),action:()=>n.reveal(A)},{icon:"trash-2",label:l("design.delete"),action:()=>n.askToDelete(A),disabled:w,danger:!0}]})]})}let g=r.data?.workspaces??[],v=g.length>0&&(0,ne.jsx)(C,{kind:"primary",icon:"plus",onClick:()=>o(!0),children:l("design.new")}),b=i?"noMatch":c==="trash"?"library.noTrash":c==="all"?"library.empty":"noMatch";return(0,ne.jsxs)("div",{className:"at-library",children:[(0,ne.jsxs)("div",{className:"at-toolbar",children:[(0,ne.jsx)(vt,{label:l("library.search"),value:i,onChange:s}),(0,ne.jsx)(ee,{label:l("library.status"),value:c,choices:b0.map(y=>({value:y,label:`${l(`filter.${y}`)} ${p[y].length}`})),onChange:d}),(0,ne.jsx)("span",{className:"at-toolbar-note"}),(m.length>0||b!=="library.empty")&&v]}),!r.data&&(0,ne.jsx)(V,{query:r}),r.data&&m.length===0&&(0,ne.jsx)(Q,{icon:c==="trash"?"trash-2":"layout-template",title:l(b),text:l(`${b}.text`),children:b==="library.empty"&&v}),m.length>0&&(0,ne.jsxs)("div",{className:"at-scroll",children:[[...Map.groupBy(u,({shelf:y})=>y)].map(([y,x])=>(0,ne.jsxs)("section",{"aria-label":y.root,children:[(0,ne.jsxs)("header",{children:[(0,ne.jsx)("h3",{children:it(y.workspace)}),y.legacy&&(0,ne.jsx)("span",{className:"at-badge",children:l("library.legacy")}),(0,ne.jsx)("span",{className:"at-muted",children:m.filter(k=>k.shelf===y).length}),(0,ne.jsx)("small",{className:"at-clip",title:y.root,children:y.workspace})]}),(0,ne.jsx)("ul",{className:e&&c!=="trash"?"at-cards":"at-rows",children:x.map(k=>(0,ne.jsx)("li",{children:"deleted"in k?(0,ne.jsx)(og,{item:k,onRestored:r.reload}):h(k)},k.key))})]},y.key)),f]}),n.dialog,a&&(0,ne.jsx)(Ao,{scope:{},workspaces:g,studio:Ur(),onCreated:t,onClose:()=>o(!1)})]})}var Tt=require("react/jsx-runtime"),pi=new Me("closed"),pd=()=>pi.set("closed");function ud(e){Ur().patch({design:e,tab:"preview"}),pi.set("studio")}function ng({wide:e}){return F(X),(0,Tt.jsx)(Wo,{icon:"layout-template",label:l("designs"),wide:e,onClick:()=>pi.set("library")})}function ig(){let e=F(pi);if(e==="closed")return null;let t=()=>pi.set("library"),r=(0,Tt.jsx)(C,{icon:"x",label:l("close"),onClick:pd});return(0,Tt.jsx)(Qt,{label:l("designs"),className:"at-overlay",onClose:pd,children:(0,Tt.jsx)(Dt,{className:"at-studio",children:e==="studio"?(0,Tt.jsx)(sl,{host:{uncover:pd,onEmpty:t,before:(0,Tt.jsx)(C,{icon:"arrow-left",label:l("library.all"),onClick:t}),after:r}}):(0,Tt.jsxs)(Tt.Fragment,{children:[(0,Tt.jsxs)("header",{className:"at-bar",children:[(0,Tt.jsx)("h2",{children:l("designs")}),(0,Tt.jsx)("div",{className:"at-row at-bar-actions",children:r})]}),(0,Tt.jsx)(ll,{withPictures:!0,onOpen:ud})]})})})}var sg=require("react");var _t=require("react/jsx-runtime");function lg(){return fetch(new URL("../atelier",Lr)).then(async e=>(await e.json()).originals).catch(()=>[])}function cg({originals:e,wide:t}){F(X);let[r,a]=(0,sg.useState)(!1),[o,n]=[l("originals.title"),()=>a(!1)];return(0,_t.jsxs)(_t.Fragment,{children:[(0,_t.jsx)(Wo,{icon:"circle-alert",label:o,wide:t,onClick:()=>a(!0)}),r&&(0,_t.jsx)(Dt,{className:"",children:(0,_t.jsx)(Qt,{label:o,className:"at-dialog",onClose:n,children:(0,_t.jsxs)("form",{method:"dialog",children:[(0,_t.jsx)("h2",{children:o}),(0,_t.jsx)("p",{children:l("originals.text")}),(0,_t.jsxs)("code",{children:["dsh plugin --profile web remove ",e.join(" ")]}),(0,_t.jsx)("footer",{children:(0,_t.jsx)(C,{kind:"outline",type:"submit",children:l("close")})})]})})})]})}var mg=require("react");var dl=require("react");var Mr=require("react");var cl=require("react");var gr=require("react/jsx-runtime");function vr({name:e,note:t,children:r}){let a=`${e}.text`;return(0,gr.jsxs)("div",{className:"at-setting",children:[(0,gr.jsxs)("div",{children:[(0,gr.jsx)("span",{children:l(e)}),(t||jt(a))&&(0,gr.jsx)("small",{children:t??l(a)})]}),r]})}function tn({name:e,value:t,onChange:r}){return(0,gr.jsx)(vr,{name:e,children:(0,gr.jsx)("button",{type:"button",className:"at-switch",role:"switch","aria-label":l(e),"aria-checked":t,onClick:()=>r(!t)})})}function rn({name:e,note:t,values:r,...a}){return(0,gr.jsx)(vr,{name:e,note:t,children:(0,gr.jsx)(me,{label:l(e),choices:r.map(o=>({value:o,label:l(`${e}.${o}`)})),...a})})}function qa({name:e,value:t,onChange:r,...a}){let[o,n]=(0,cl.useState)(),i=()=>{o!==void 0&&o!==t&&r(o.trim()),n(void 0)},s=lr(i);return(0,cl.useEffect)(()=>()=>s.current(),[s]),(0,gr.jsx)(vr,{name:e,children:(0,gr.jsx)("input",{className:"at-input","aria-label":l(e),autoComplete:"off",spellCheck:!1,value:o??t,onChange:({target:c})=>n(c.value),onBlur:i,onKeyDown:c=>{ir(c)?i():o!==void 0&&Qe(c,i)},...a})})}var We=require("react/jsx-runtime"),x0={old:30,all:0},w0=864e5,dg=({trash:e,leftovers:t})=>dr(e.bytes+t.bytes);function pg(){let[e,t]=(0,Mr.useState)(!1);return(0,We.jsxs)(vr,{name:"clean",children:[(0,We.jsx)(C,{kind:"outline",onClick:()=>t(!0),children:l("clean.look")}),e&&(0,We.jsx)(k0,{onClose:()=>t(!1)})]})}function k0({onClose:e}){let[{say:t},r]=[D(),(0,Mr.useId)()],[a,o]=(0,Mr.useState)("old"),[{found:n,error:i},s]=(0,Mr.useState)({}),[c,d]=(0,Mr.useState)({done:0,total:1}),p=(0,Mr.useMemo)(()=>Date.now()-x0[a]*w0,[a]);ot(f=>f.type==="progress"&&f.job===r&&d(f)),(0,Mr.useEffect)(()=>{let f=new AbortController;return s({}),W("clean",{deletedBefore:p},{},{job:r,signal:f.signal}).then(h=>s({found:h}),h=>f.signal.aborted||s({error:$e(h)})),()=>f.abort()},[p,r]);let m=async(f,h)=>t({text:l("clean.done",{size:dg(await W("clean",{deletedBefore:p,confirm:!0},{},{signal:h}))})}),u=n&&n.trash.count+n.leftovers.count>0;return(0,We.jsxs)(he,{title:l("clean"),action:u?l("clean.go",{size:dg(n)}):l("clean.none"),danger:!0,disabled:!u,onSubmit:m,onClose:e,children:[(0,We.jsx)(ee,{label:l("filter.trash"),value:a,choices:["old","all"].map(f=>({value:f,label:l(`clean.${f}`)})),onChange:o}),i&&(0,We.jsx)(ha,{error:i}),!n&&!i&&(0,We.jsx)("progress",{"aria-label":l("loading"),value:c.done,max:c.total}),n&&(0,We.jsx)("dl",{className:"at-clutter",children:["trash","leftovers"].map(f=>(0,We.jsxs)("div",{children:[(0,We.jsx)("dt",{children:l(`clean.${f}`,{count:n[f].count})}),(0,We.jsx)("dd",{children:dr(n[f].bytes)})]},f))}),n&&u&&(0,We.jsx)("ul",{className:"at-clutter-items","aria-label":l("clean.items"),tabIndex:0,children:n.items.map(({kind:f,name:h,workspace:g,bytes:v,deleted:b})=>(0,We.jsxs)("li",{children:[(0,We.jsxs)("span",{className:"at-clip",title:g,children:[h," ",(0,We.jsxs)("span",{className:"at-muted",children:["· ",it(g)]})]}),(0,We.jsx)("span",{children:dr(v)}),(0,We.jsx)("small",{children:l(`clean.item.${f}`,{when:nt(b??"")})})]},`${g}/${f}/${h}/${b}`))}),n?.skipped.slice(0,3).map(f=>(0,We.jsx)("small",{children:l("clean.skipped",{why:f})},f)),(0,We.jsx)("p",{className:"at-muted",children:l("clean.warning")})]})}var Oe=require("react/jsx-runtime");function ug({overview:e,save:t,onKeySaved:r}){let{attempt:a}=D(),{config:o,key:n,harnessVision:i,agentPresets:s}=e,{capture:c,options:d}=o,p=f=>a(async()=>{await W("key_save",{key:f}),fu("outlook"),r()}),m=f=>t({options:{baseUrl:f,unconfirmedBaseUrl:""}}),u=[{value:"",label:l("pref.preset.default")},...s.map(({id:f,name:h})=>({value:f,label:kr({id:f,name:h})}))];return(0,Oe.jsxs)(Oe.Fragment,{children:[(0,Oe.jsx)("h3",{children:l("pref.seeing")}),(0,Oe.jsx)(qa,{name:"pref.browser",value:o.browserPath,placeholder:l("pref.browser.auto"),onChange:f=>t({browserPath:f})}),(0,Oe.jsx)(qa,{name:"pref.width",type:"number",value:String(c.width),onChange:f=>t({capture:{width:Number(f)}})}),(0,Oe.jsx)(qa,{name:"pref.height",type:"number",value:String(c.height),onChange:f=>t({capture:{height:Number(f)}})}),(0,Oe.jsx)(rn,{name:"pref.route",note:l(i.supported?"pref.route.sees":"pref.route.blind",{model:i.model}),value:o.visionTransport,values:["auto","harness","openrouter"],onChange:f=>t({visionTransport:f})}),(0,Oe.jsx)(rn,{name:"pref.strictness",value:o.reviewStyle,values:["strict","balanced","lenient"],onChange:f=>t({reviewStyle:f})}),(0,Oe.jsx)(vr,{name:"pref.preset",children:(0,Oe.jsx)(me,{label:l("pref.preset"),value:o.agentPreset,choices:u.some(({value:f})=>f===o.agentPreset)?u:[...u,{value:o.agentPreset,label:o.agentPreset}],onChange:f=>t({agentPreset:f})})}),(0,Oe.jsx)("h3",{children:"OpenRouter"}),d.unconfirmedBaseUrl&&(0,Oe.jsxs)("div",{className:"at-setting",role:"alert",children:[(0,Oe.jsx)("div",{className:"at-warning",children:l("pref.unconfirmed",{url:d.unconfirmedBaseUrl})}),(0,Oe.jsx)(C,{kind:"outline",onClick:()=>m(d.unconfirmedBaseUrl),children:l("pref.unconfirmed.use")}),(0,Oe.jsx)(C,{kind:"outline",onClick:()=>m(d.baseUrl),children:l("pref.unconfirmed.drop")})]}),n.configured?(0,Oe.jsx)(vr,{name:"pref.key",note:l(n.writable?"pref.key.set":"pref.key.fixed"),children:(0,Oe.jsx)(C,{kind:"outline",disabled:!n.writable,onClick:()=>p(""),children:l("pref.key.remove")})}):(0,Oe.jsx)(qa,{name:"pref.key",type:"password",value:"",placeholder:"sk-or-…",onChange:p}),(0,Oe.jsx)(qa,{name:"pref.models",value:o.visionModels.join(", "),onChange:f=>t({visionModels:f})}),(0,Oe.jsx)(rn,{name:"pref.effort",value:o.effort,values:["auto","off","low","medium","high","max"],onChange:f=>t({effort:f})}),(0,Oe.jsx)(qa,{name:"pref.maxTokens",type:"number",value:String(d.maxTokens),onChange:f=>t({options:{maxTokens:Number(f)}})}),(0,Oe.jsx)(qa,{name:"pref.baseUrl",value:d.baseUrl,onChange:m})]})}var Te=require("react/jsx-runtime"),C0=2e3;function fg(){let e=ae("config",{}),{attempt:t,say:r}=D(),[a,o]=(0,dl.useState)(0);if((0,dl.useEffect)(()=>{let h=a>0?setTimeout(o,C0,0):void 0;return()=>clearTimeout(h)},[a]),!e.data)return(0,Te.jsx)(V,{query:e});let{preview:n,allowPrivateDownloads:i,defaultStyleScope:s,autoDeleteWithSession:c,learnFromEdits:d,listAllTools:p}=e.data.config,m=()=>{e.reload(),o(h=>h+1)},u=h=>t(async()=>{typeof h.browserPath=="string"&&h.browserPath&&await W("browser_check",{path:h.browserPath}),await W("config_save",{patch:h}),m()}),f=async()=>r({text:l("pref.swept",{count:(await W("sweep",{})).removed.length})});return(0,Te.jsxs)("div",{className:"at-preferences",children:[(0,Te.jsxs)("span",{className:"at-saved",role:"status",children:[a>0&&(0,Te.jsx)(H,{name:"check",size:14}),a>0&&l("saved")]}),e.data.damage&&(0,Te.jsx)("p",{className:"at-banner",children:l("pref.damaged",{why:e.data.damage})}),(0,Te.jsx)("h3",{children:l("tab.preview")}),(0,Te.jsx)(vr,{name:"pref.device",children:(0,Te.jsx)(ee,{label:l("pref.device"),value:n.device,choices:Vc(),onChange:h=>u({preview:{device:h}})})}),(0,Te.jsx)(vr,{name:"pref.zoom",children:(0,Te.jsx)(ee,{label:l("pref.zoom"),value:n.zoom,choices:Wc(),onChange:h=>u({preview:{zoom:h}})})}),(0,Te.jsx)(tn,{name:"pref.marks",value:n.markChanges,onChange:h=>u({preview:{markChanges:h}})}),(0,Te.jsx)(rn,{name:"pref.scope",value:s,values:["design","page"],onChange:h=>u({defaultStyleScope:h})}),(0,Te.jsx)("h3",{children:l("palate")}),(0,Te.jsx)(tn,{name:"pref.learn",value:d,onChange:h=>u({learnFromEdits:h})}),(0,Te.jsx)("h3",{children:l("pref.agent")}),(0,Te.jsx)(tn,{name:"pref.listAll",value:p,onChange:h=>u({listAllTools:h})}),(0,Te.jsx)(ug,{overview:e.data,save:u,onKeySaved:m}),(0,Te.jsx)("h3",{children:l("pref.files")}),(0,Te.jsx)(tn,{name:"pref.private",value:i,onChange:h=>u({allowPrivateDownloads:h})}),(0,Te.jsx)(pg,{}),(0,Te.jsx)(tn,{name:"pref.autoDelete",value:c,onChange:h=>u({autoDeleteWithSession:h})}),c&&(0,Te.jsx)(vr,{name:"pref.sweep",children:(0,Te.jsx)(C,{kind:"outline",onClick:()=>t(f),children:l("pref.sweep.now")})})]})}var ja=require("react/jsx-runtime");function hg({close:e}){F(X);let[t,r]=(0,mg.useState)("preferences"),a=o=>{e(),ud(o)};return(0,ja.jsxs)(Dt,{className:"at-settings",children:[(0,ja.jsx)("h2",{children:l("studio")}),(0,ja.jsx)(pa,{label:l("studio"),value:t,choices:["preferences","library.all"].map(o=>({value:o,label:l(o)})),onChange:r}),(0,ja.jsx)("div",{role:"tabpanel","aria-label":l(t),children:t==="preferences"?(0,ja.jsx)(fg,{}):(0,ja.jsx)(ll,{onOpen:a})})]})}var an=require("react");var pl=require("react/jsx-runtime");function gg({conversation:e,isBesideChat:t}){let r=(0,an.useRef)(null),[a,o]=(0,an.useState)(!1);return(0,an.useLayoutEffect)(()=>{let n=r.current;if(!(!a||!n))return n.popover="manual",n.showPopover(),()=>n.removeAttribute("popover")},[a]),(0,pl.jsx)("div",{className:"at-tab","data-beside":t,"data-conversation-composer-overlay":t?void 0:"",children:(0,pl.jsx)(Dt,{ref:r,className:"at-studio",onKeyDown:n=>a&&Qe(n,()=>o(!1)),children:(0,pl.jsx)(sl,{conversation:e,host:{showsChat:t&&!a,isFull:a,setFull:o,uncover:()=>o(!1)}})})})}var ul=require("react");var Dr=require("react/jsx-runtime"),fd=new Map;function S0(e){let t=async()=>(await new Promise(a=>setTimeout(a)),fd.delete(e),(await W("turn_cards",{},{session:e})).cards),r=fd.get(e)??t().catch(()=>[]);return fd.set(e,r),r}function vg({session:e,turn:t,onOpen:r}){F(X);let[a,o]=(0,ul.useState)([]);if((0,ul.useEffect)(()=>{S0(e).then(i=>o(i.filter(s=>s.turn===t)))},[e,t]),a.length===0)return null;function n({shelf:i,slug:s,created:c,files:d,page:p,snapshotId:m}){let u=`${i}/${s}`,f=()=>{Ur(e).patch({design:u,tab:"preview"}),io(u).patch({page:p?.path,suffix:void 0}),r()},h=new Intl.ListFormat(X.get(),{style:"narrow"}).format(d.map(it));return(0,Dr.jsxs)("article",{className:"at-turn-card","aria-label":s,children:[p&&(0,Dr.jsx)("button",{type:"button",className:"at-picture",tabIndex:-1,"aria-hidden":"true",onClick:f,children:(0,Dr.jsx)(Jo,{view:{design:{slug:s,shelf:i},page:p.path,snapshotId:m},...ct.desktop})}),(0,Dr.jsxs)("div",{children:[(0,Dr.jsx)("strong",{className:"at-clip",children:[s,p&&p.id!=="index"&&p.name].filter(Boolean).join(" · ")}),(0,Dr.jsx)("span",{children:c?l("card.created"):l("turn.files",{count:d.length})}),(0,Dr.jsx)("small",{className:"at-clip",title:d.join(`
`),children:h})]}),(0,Dr.jsx)(C,{kind:"outline",onClick:f,children:l("card.open")})]},u)}return(0,Dr.jsx)(Dt,{className:"at-turn-cards",children:a.map(n)})}var yg=`.at-inspect {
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
`;var bg=`.at-overlay {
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
`;var xg=`.at-tiles {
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
`;var wg=`.at-badge.at-check {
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
`;var kg=`.at-settings {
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
`;var Cg=`/* Reversed, so that it stays at its end as it grows. */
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
`;var Sg=`.at-assets {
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
`;var Ng=`.at-freeze {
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
`;var Rg=`.at-history {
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
`;var Ag=`.at-canvas {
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
`;var Pg=`.at-problems {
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
`;var Og=`.at-review {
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
  display: flex;
  gap: 8px;
}
.at-review > .at-side > footer > :last-child {
  flex: 1;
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
`;var Tg=`.at-tab {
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
.at-turn-text {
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
  .at-preview .at-toolbar-note {
    visibility: hidden;
  }
  .at-boards {
    padding-inline: 8px;
  }
}
`;var Eg=`.at-looks {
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
`;var Mg=`/* How much of the top of a desktop window its own controls take. */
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
`;var Dg=`.at-button {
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
`;var Lg=`.at-popover {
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
`;var Fg=`.at-sidebar-button {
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
`;var zg=[Mg,Dg,Lg,Tg,Pg,Ag,Eg,Sg,Rg,Og,Ng,Cg,bg,kg,Fg,xg,wg,yg].join("");var on=require("react/jsx-runtime"),H0=["slots","locale"];async function Q0(e){e.effect(()=>{let o=Object.assign(document.createElement("style"),{textContent:zg});return document.head.append(o),()=>o.remove()});let t=()=>X.set(e.locale.getSnapshot().active.startsWith("zh")?"zh":"en");t(),e.effect(()=>e.locale.register(xl,{en:dn,zh:gi})),e.effect(()=>e.locale.subscribe(t));let r=await lg();if(r.length===0)return U0(e,t);wr(e,"sidebar.footer.action",{id:"atelier-originals",order:20},({wide:o})=>(0,on.jsx)(cg,{originals:r,wide:o}))}function U0(e,t){function r({sessionId:n,isBesideChat:i}){let s=(0,Ig.useMemo)(()=>Od(e,n),[n]);return(0,on.jsx)(gg,{conversation:s,isBesideChat:i},n)}let a=()=>(t(),l("studio"));wr(e,"conversation.view",{id:"design-studio",order:20,label:a,inject:n=>({sessionId:n})},r);let o=Ad(e,"design-studio",{title:a,description:()=>l("studio.panel"),icon:()=>(0,on.jsx)(H,{name:"layout-template",size:20}),component:({sessionId:n})=>(0,on.jsx)(r,{sessionId:n,isBesideChat:!0})});Rd(e,({sessionId:n,turn:i})=>(0,on.jsx)(vg,{session:n,turn:i.turn,onOpen:o},n)),wl.set(n=>Pd(e,n)),wr(e,"settings.section",{id:"design-studio",order:25,label:a},hg),wr(e,"sidebar.footer.action",{id:"atelier-designs",order:20},ng),wr(e,"shell.overlay",{id:"atelier-designs"},ig),wr(e,"sidebar.footer.action",{id:"atelier-palate",order:21},th),wr(e,"shell.overlay",{id:"atelier-palate"},rh),wr(e,"shell.overlay",{id:"atelier-inspector"},Eu),e.effect(Gd),e.effect(Ap),e.effect(cu)}
return module.exports}});
