window.__ModuleLoader__.load({id:"dsh-atelier",factory(require){var module={exports:{}};
"use strict";var Zg=Object.create;var gi=Object.defineProperty;var Xg=Object.getOwnPropertyDescriptor;var ev=Object.getOwnPropertyNames;var tv=Object.getPrototypeOf,rv=Object.prototype.hasOwnProperty;var av=(e,t)=>{for(var r in t)gi(e,r,{get:t[r],enumerable:!0})},Rd=(e,t,r,a)=>{if(t&&typeof t=="object"||typeof t=="function")for(let o of ev(t))!rv.call(e,o)&&o!==r&&gi(e,o,{get:()=>t[o],enumerable:!(a=Xg(t,o))||a.enumerable});return e};var Wa=(e,t,r)=>(r=e!=null?Zg(tv(e)):{},Rd(t||!e||!e.__esModule?gi(r,"default",{value:e,enumerable:!0}):r,e)),ov=e=>Rd(gi({},"__esModule",{value:!0}),e);var sw={};av(sw,{apply:()=>nw,inject:()=>ow});module.exports=ov(sw);var Jg=require("react");var Se=class{#e;#t=new Set;constructor(t){this.#e=t}get=()=>this.#e;subscribe=t=>(this.#t.add(t),()=>this.#t.delete(t));set(t){if(t!==this.#e){this.#e=t;for(let r of[...this.#t])r()}}patch(t){this.set({...this.#e,...t})}};var te=new Se("en");var or=(()=>{let e=new URL(".",document.baseURI).href,t=e.indexOf("/design-studio/",location.protocol.length+2);return`${t<0?e:e.slice(0,t+1)}design-studio/`})(),wr=class extends Error{code;constructor(t,r){super(r.replace(`${t}: `,"")),this.code=t}};function _e(e){if(e instanceof wr)return e;let{name:t,message:r}=e;return new wr(t==="AbortError"?"CANCELLED":"OFFLINE",r)}function Ad(e,t){let r=Object.entries(t).filter(a=>a[1]!==void 0);return`${or}${e}${r.length>0?`?${new URLSearchParams(r)}`:""}`}function Cl(e){let t=r=>`%${r.charCodeAt(0).toString(16)}`;return e.split("/").map(encodeURIComponent).join("/").replace(/[()']/g,t)}function vi({slug:e,shelf:t},r,a){return Ad(`${e}/${Cl(r)}`,{w:t,v:a})}function Pd(e,{session:t,shelf:r,workspace:a},o={}){return Ad(`__api/${e}`,{session:t,w:r,workspace:a,lang:te.get(),...o})}function Sl(e,t){if(e!==200)throw new wr("OFFLINE",`HTTP ${e} ${t.slice(0,200)}`);let r=JSON.parse(t);if(!r.ok)throw new wr(r.code,r.error);return r.data}function Od(e,t,r,{signal:a,job:o,detached:n}={}){let i=JSON.stringify(t,(s,c)=>typeof c=="string"?c.toWellFormed():c);return fetch(Pd(e,r,{job:o,detached:n?"":void 0}),{method:"POST",body:i,signal:a})}async function K(e,t,r={},a){let o=await Od(e,t,r,a);return Sl(o.status,await o.text())}function z(e,t,r,a){return K(t,{...r,slug:e.slug},e,a)}async function Ft(e,t,r,a){let o=await Od(t,{...r,slug:e.slug},e,a),n=o.ok&&o.headers.get("content-type")!=="application/json";return n&&a?.onLeftOut?.(JSON.parse(decodeURIComponent(o.headers.get("x-left-out")??"{}"))),n?o.blob():Sl(o.status,await o.text())}function Td(e,t,r,a){let o=new XMLHttpRequest,n=new Promise((i,s)=>{o.onload=i,o.onerror=()=>s(new wr("OFFLINE","")),o.onabort=()=>s(r.reason)});return o.upload.onprogress=({loaded:i,total:s})=>a(i/s),r.addEventListener("abort",()=>o.abort()),o.open("POST",Pd("asset_upload",e,{input:JSON.stringify({slug:e.slug,name:t.name})})),o.send(t),n.then(()=>Sl(o.status,o.responseText))}var Nl="dsh-atelier";function kr(e,t,r,a){e.slots.inject(t,()=>e.slots.register({...r,name:t,locale:Nl},a))}function Md(e,t){kr(e,"conversation.chat.turnTail",{id:"atelier-cards",order:10,priority:100,select:()=>!0,inject:o=>({sessionId:o})},t)}function Dd(e,t,{component:r,...a}){let o;return e.inject(["sidebarRight","sidebarRightTabs"],n=>{let i=[{id:t,order:40,...a}];n.effect(()=>n.sidebarRightTabs.register({id:t,kind:t,title:a.title,guide:i})),kr(n,"sidebar.right.pane.tab",{key:t,inject:s=>({sessionId:s})},r),n.effect(()=>(o=()=>n.sidebarRight.openTab(t),()=>o=void 0))}),()=>o?o():zd('[role="tab"]',a.title())?.click()}function Ld(e,t){let r=`preset${t.charAt(0).toUpperCase()}${t.slice(1)}Name`,a=e.locale.bind("settings.agentPreset")(r);return a.includes(r)?void 0:a}function Fd(e,t){return{id:t,async send(r){let a=await e.get("sessions")?.binding(t)?.session.prompt([{type:"text",text:r}],"queue");if(!a?.ok)throw new wr("UNAVAILABLE",a?.error?.message??"The conversation did not take the message.")}}}function zd(e,t){return[...document.querySelectorAll(e)].find(({textContent:r})=>r.trim()===t)}async function Ed(e){for(let r=0;r<60&&!e();r++)await new Promise(requestAnimationFrame);let t=e();return t?.click(),!!t}async function Id(e){let t=document.querySelector('[data-slot="sidebar.settings"] button[aria-haspopup]');return t?.click(),t?.ariaHasPopup==="menu"&&await Ed(()=>document.querySelector('[role="menu"] [role="menuitem"]')),Ed(()=>zd('[role="dialog"] nav button',e))}var Bd={cancel:"Cancel",close:"Close",create:"Create",delete:"Delete","delete.ask":"Delete {name}?",dismiss:"Dismiss",failed:"This could not be loaded",files:"1 file|{count} files",loading:"Loading","menu.of":"Actions for {name}",name:"Name",noMatch:"Nothing matches","noMatch.text":"Try other words, or another filter.",open:"Open {name}",redo:"Redo",retry:"Try again",save:"Save",saved:"Saved",settings:"Settings",today:"Today {time}",undo:"Undo","panel.move":"Move the panel, by dragging or with the arrow keys","originals.title":"Atelier is off","originals.text":"A plugin that Atelier replaces is still installed, and the two would overwrite each other's work. Remove it and restart the harness. Your designs and your palate are kept.",offline:"The harness did not answer. If the plugin was just updated, restart the harness."};var $d={"tab.handoff":"Handoff",freeze:"Finish & freeze design","freeze.go":"Freeze","freeze.text":"The mockup becomes read-only, and its brief, tokens and captures are packed for whoever builds it. Only you can thaw it.","freeze.target":"Build it in","freeze.custom":"Another folder…","freeze.path":"Folder","freeze.note":"Note for the implementer (optional)","freeze.missing":"It is frozen, but the handoff lacks something.","frozen.target":"Frozen and read-only. It is to be built in {target}.","frozen.damaged":"Its freeze record is damaged, so it counts as frozen. Thaw it to go on.",thaw:"Thaw","thaw.title":"Thaw {slug}?","thaw.text":"You and the agent can change it again. The next freeze lists what changed since this one.",drift:"1 file has changed since the freeze.|{count} files have changed since the freeze.","drift.show":"Show changes","drift.restore":"Put back the frozen state","handoff.frozen":"Frozen · {when}","handoff.folder":"The handoff is in",verify:"Verify","verify.source":"The implementation's local URL, or its HTML file","verify.none":"Does the build match?","verify.none.text":"Once it is built, verify it here or ask the agent to. You get a score, each difference, and both pages under a slider.","verify.match":"{percent}% match","verify.same":"No differences.","verify.wipe":"Wipe","verify.diff":"Pixel difference","verify.frozen":"Design","verify.built":"Build","verify.missing":"Missing","verify.extra":"Extra","verify.style":"Style","verify.text":"Wording","verify.position":"Position","verify.data":"Other data","handoff.drift":"Changed files","handoff.verified":"Comparison","verify.of":"{source} against {page}","verify.junk":"Junk value","verify.order":"Order","verify.region":"Region","verify.all":"Every page, state and scheme","verify.notCompared":"Not compared","verify.redressed":"In the pictures, the build has been given the design's data.","freeze.retarget":"Change folder","drift.added":"This removes {names}, which is new since the freeze. It stays in History.|This removes {count} files that are new since the freeze, such as {names}. They stay in History."};var _d={inspect:"Inspect",inspector:"Preset inspector","inspector.reload":"Reload","inspector.default":"default","inspector.against":"Compare with","inspector.againstOne":"vs {name}","inspector.search":"Search the prompt and tools","inspector.filter":"Filter","inspector.skipped":"{name} could not be read, and is left out: {reason}","inspector.noPresets":"This profile has no agent presets","inspector.noPresets.text":"Its patch layers can still be read.","inspector.export":"Copy or export","inspector.copy":"Copy the system prompt","inspector.markdown":"Export as Markdown","inspector.json":"Export as JSON","face.model":"Model input","face.cost":"Cost","face.compare":"Compare","face.tree":"Plugin tree","face.layers":"Patch layers","model.sections":"System prompt","model.contexts":"Contexts","model.tools":"Tools","model.rows":"Plugin rows","model.sources":"Sources","model.silent":"Registered, but with nothing to say here: {names}","model.later":"A real request also carries the conversation, and adds as messages the contexts' current text, the workspace's instruction files and its skills.","model.scan":"This preset cannot be assembled. The names below come from a scan of its source, and may be wrong. {reason}","model.mountOnly":"The dry run failed, so this is the preset alone, without a model or a folder. {reason}","owner.unknown":"unknown plugin","owner.inferred":"{name} (inferred)","cost.total":"About {tokens} tokens, {characters} characters.","cost.against":"{difference} against {name}.","cost.tokens":"{count} tokens","cost.tokens.title":"Tokens","cost.method":"An estimate by DeepSeek's rule of thumb: 0.3 tokens for an ASCII character, 0.6 for any other. A tool counts as its JSON. The thin bar is the other preset.","cost.byPlugin":"By plugin","cost.bySection":"By section","cost.byTool":"By tool","compare.summary":"From {from} to {to}: {difference} tokens.","compare.same":"They are the same","compare.alone":"There is no second preset","compare.rowsOnly":"Only the plugin rows can be compared. {reason}","tree.profile":"Profile","tree.expand":"Expand all","tree.collapse":"Collapse all","layers.text":"In the order in which the harness applies them; a later layer wins. The launcher adds a few patches of its own afterwards, which are in no file.","layers.counts":"Patches: {patches} · operations: {ops}","layers.all":"Show all {count}","fact.kind":"Kind","fact.order":"Order","fact.origin":"Origin","fact.source":"Plugin","fact.characters":"Characters","fact.status":"Status","fact.text":"Text","fact.appears":"Appears in","fact.appears.check":"Check every preset","fact.description":"Description","fact.parameters":"Parameters","fact.schema":"JSON schema","fact.package":"Package","fact.version":"Version","fact.condition":"Disabled if","fact.scanned":"Tools, by a scan","fact.folder":"Folder","fact.file":"File","fact.config":"Config","fact.trail":"Trail","fact.effect":"Effect","fact.reason":"Reason","fact.after":"The row afterwards","term.identity":"identity","term.persona":"persona","term.tool":"tool guidance","term.skills":"skills","term.skill":"skill","term.instructions":"instructions","term.context":"context","term.capability":"capability","term.ui":"UI","term.other":"other","term.group":"group","term.preset":"this preset","term.deployment":"the whole profile","term.package":"a scan","term.complete":"replaces the rest","term.required":"required","term.enabled":"enabled","term.disabled":"disabled","term.conditional":"conditional","term.stopped":"not running","term.added":"added","term.removed":"removed","term.changed":"changed","term.insert":"insert","term.patch":"patch","term.remove":"remove","term.replace":"replace","term.disable":"disable","term.enable":"enable","term.change":"change","term.touch":"no effect","term.skipped":"skipped","term.bundle":"bundle","term.profile":"profile","term.home":"home","term.overlay":"--patch","inspector.state":"State of the conversation","inspector.unused":"New conversation","inspector.inUse":"Studio in use","model.for":"Assembled for {model} in {folder}."};var jd={palate:"Palate","palate.pending":"{count} waiting","palate.more":"Show more","palate.candidates":"Candidates","palate.principles":"Principles","palate.examples":"Examples","palate.reviews":"Reviews","palate.packs":"Packs","palate.examples.detail":"{good} good, {bad} bad","palate.reviews.detail":"{count} helpful","palate.first":"Teach it your taste","palate.first.text":"The palate holds what you like and why, and the agent critiques by it. What the agent proposes waits here for your decision. To start, paste this into a chat:","palate.first.prompt":"Save this to my palate as a bad example: a dashboard whose twelve KPI cards all weigh the same, so nothing stands out. Then review a dashboard with one revenue figure and a small trend chart against my palate, and say which principles you used.","palate.first.copy":"Copy the prompt","palate.copied":"Copied.","palate.clear":"Nothing is waiting","palate.clear.text":"Show the agent a design and ask it to analyse it for your palate. Its proposals appear here.","palate.decided":"Decided: {accepted} accepted, {rejected} rejected","palate.accept":"Accept|Accept all {count}","palate.reject":"Reject|Reject all {count}","palate.accept.done":"Added to your palate.|{count} added to your palate.","palate.reject.done":"Rejected. It stays on record.|{count} rejected. They stay on record.","palate.reword":"Reword","palate.confidence":"Confidence: {level}","palate.reason":"Why","palate.verdict":"Verdict","palate.category":"Category","palate.tags":"Tags, separated by commas","palate.applies":"Applies","palate.everywhere":"In every workspace","palate.onlyIn":"Only in {name}","palate.edit":"Edit","palate.retire":"Retire","palate.retired":"Retired. Reviews no longer use it.","palate.revive":"Bring back","palate.revived":"It is back in use.","palate.showRetired":"Show the retired ones","palate.noneRetired":"Nothing has been retired","palate.principles.search":"Search principles","palate.examples.search":"Search examples","palate.tally":"{accepted} accepted, {rejected} rejected","palate.evidence":"Evidence {count}","palate.noReviews":"No reviews yet","palate.noReviews.text":"Ask the agent to review a design against your palate.","palate.review":"Review {id}","palate.principleCount":"1 principle|{count} principles","palate.noPrecedent":"No example was relevant.","palate.rate":"Give feedback","palate.rate.accepted":"It was right here","palate.rate.rejected":"It was wrong here","palate.rate.final":"A review takes feedback once.","palate.outcome":"Did it help?","palate.note":"Note","palate.packs.text":"Abstractions of two well-known styles, with invented examples. A pack counts only in reviews that name its tag.","palate.apply":"Apply","palate.apply.text":"Adds {principles} principles and {examples} examples","palate.share":"Export or import","palate.export":"Export as a file","palate.import":"Import a file as candidates","palate.imported":"{staged} are waiting for your decision. {skipped} were already known.","pack.apple-product-storytelling":"Apple-style product storytelling","pack.apple-product-storytelling.text":"One product at a time, shown rather than described, in a calm sequence.","pack.x-direct-utility":"X-style direct utility","pack.x-direct-utility.text":"A stark identity, one clear way in, and everything else kept quiet.","word.example":"Example","word.principle":"Principle","word.good":"Good","word.bad":"Bad","word.note":"Note","word.accepted":"Accepted","word.rejected":"Rejected","word.applied":"Applied","word.helpful":"Helpful","word.mixed":"Mixed","word.unhelpful":"Unhelpful","word.aligned":"Aligned","word.conflicts":"Conflicts","word.insufficient_evidence":"Too little to tell","word.reference_only":"For reference only","word.active_palate":"In your palate","word.panel":"In this panel","word.agent":"Through the agent","word.high":"high","word.medium":"medium","word.low":"low","word.hierarchy":"Hierarchy","word.typography":"Typography","word.color":"Colour","word.spacing":"Spacing","word.interaction":"Interaction","word.imagery":"Imagery","word.content":"Content","word.motion":"Motion","word.accessibility":"Accessibility","word.other":"Other","word.contrast":"Contrast","word.alignment":"Alignment","word.consistency":"Consistency","word.affordance":"Affordance","word.proximity":"Proximity","word.feedback":"Feedback","word.clarity":"Clarity","word.originality":"Originality","word.conversion":"Conversion","word.narrative":"Narrative","word.product-storytelling":"Storytelling","palate.principles.detail":"{count} with a check","palate.importing":"Importing {name}…"};var Hd={"tab.agent":"Agent","tab.review":"Review","pin.designAgent":"Send to the design agent","pin.blind":"The model cannot see the page. It gets the source line and styles, so say it in words.","review.snapshot":"Capture and audit","review.save":"Save the capture","review.capture":"The page as the browser drew it","review.findings":"Findings","review.clean":"No findings","review.clean.text":"All that could be measured on this device passes. The audit runs again after every change.","review.show":"Show it in the preview","review.back":"Back to Review","review.places":"{count} places","review.choose":"Fix finding {number}","review.fix":"Ask the agent to fix {count}","review.unmeasured":"Could not be measured","review.waived":"Waived in the source","severity.error":"Error","severity.warning":"Warning","severity.note":"Note","rule.contrast":"Low contrast","rule.overflow":"Scrolls sideways","rule.clipped-text":"Text is cut off","rule.tap-target":"Too small to tap","rule.focus-visible":"No focus ring","rule.fake-control":"Not a real control","rule.image-alt":"No alt text","rule.control-name":"Unnamed control","rule.reduced-motion":"Ignores reduced motion","rule.small-text":"Small text","rule.line-length":"Long lines","rule.type-scale":"Many type sizes","rule.spacing-grid":"Off the grid","rule.off-token-color":"Colour is not a token","rule.broken-reference":"Does not load","rule.script-error":"Script error","rule.mockup-rules":"More than a mockup","rule.secret":"Possible secret",metrics:"Metrics","metrics.sizes":"Type sizes","metrics.families":"Families","metrics.colors":"Colours","metrics.radii":"Radii","metrics.spacing":"Spacing","metrics.contrast":"Lowest contrast",verdict:"Vision review","verdict.ask":"Ask for a verdict","verdict.none":"Nobody has looked","verdict.waiting":"A model is looking","verdict.GOOD":"Good","verdict.POOR":"Poor","verdict.stale":"Edited since","verdict.blind":"This model takes no images. Choose one that does, or add an OpenRouter key in Settings. The audit needs neither.","verdict.by.harness":"The capture goes to the conversation's own model.","verdict.by.openrouter":"The capture goes to OpenRouter.","route.harness":"The conversation's model",agent:"Design agent","agent.empty":"A second agent, with a chat of its own. It can change only this design, and each turn is a version that you can undo.","agent.message":"Message the design agent","agent.send":"Send","agent.stop":"Stop","agent.working":"Thinking","agent.steps":"1 step|{count} steps","agent.fromMain":"From the main agent","agent.images":"1 image|{count} images","agent.attach":"Attach images","agent.detach":"Remove this image","agent.blind":"This model takes no images.","agent.notImage":"{name} is not an image that can be read.","pref.seeing":"Capture and review","pref.browser":"Browser","pref.browser.text":"The path of Chrome, Edge or Chromium.","pref.browser.auto":"Find it automatically","pref.width":"Capture width","pref.width.text":"When the agent names no device. From 640 to 2,560 px.","pref.height":"Capture height","pref.height.text":"From 720 to 3,000 px.","pref.route":"Who reviews","pref.route.sees":"The default model, {model}, takes images.","pref.route.blind":"The default model, {model}, takes no images.","pref.route.auto":"Own model, then OpenRouter","pref.route.harness":"Own model only","pref.route.openrouter":"OpenRouter only","pref.strictness":"Strictness","pref.strictness.strict":"Strict","pref.strictness.balanced":"Balanced","pref.strictness.lenient":"Lenient","pref.preset":"Design agent's preset","pref.preset.default":"The harness's default","pref.key":"API key","pref.key.text":"Kept in the harness's credential store, and never shown again.","pref.key.set":"A key is stored.","pref.key.fixed":"It comes from the environment.","pref.key.remove":"Remove the key","pref.models":"Vision models","pref.models.text":"Tried in order. Separate them with commas.","pref.effort":"Reasoning effort","pref.effort.auto":"Automatic","pref.effort.off":"Off","pref.effort.low":"Low","pref.effort.medium":"Medium","pref.effort.high":"High","pref.effort.max":"Highest","pref.maxTokens":"Longest answer, in tokens","pref.baseUrl":"Address","pref.baseUrl.text":"The key is sent here. Only you can change it.","pref.unconfirmed":"The earlier plugin's settings send the key to {url}. OpenRouter is off until you decide.","pref.unconfirmed.use":"Send it there","pref.unconfirmed.drop":"Ignore it","rule.blank-page":"Blank page","rule.text-overlap":"Text collides","rule.covered-text":"Text is covered","rule.spill":"Spills out","rule.wrapped-label":"Label wraps","rule.narrow-column":"Narrow column","rule.squeezed":"Out of shape","rule.column-header":"Header misaligned","rule.uneven-row":"Cards out of line","rule.ragged-list":"Rows out of line","rule.label-offset":"Labels miss their marks","rule.off-centre":"Off centre","rule.near-miss":"Near miss","rule.cramped":"Cramped","rule.empty-card":"Half-empty card","rule.sheet-gap":"Sheet stops short","rule.collapsed-chart":"Chart is not drawn","rule.hidden-content":"Content stays hidden","rule.placeholder-text":"Filler text","rule.emoji-icon":"Emoji as icon","rule.violet-gradient":"Violet gradient","rule.gradient-text":"Gradient text","rule.glow":"Glow","rule.side-stripe":"Striped card","rule.nested-cards":"Card in a card","rule.icon-cards":"Stock icon cards","rule.flat-type":"No type hierarchy","review.apply":"Apply fix","review.applied":"The fix is in {path}.","review.none":"None","review.all":"All","review.choosePrinciple":"Fix what breaks “{principle}”",state:"State","state.plain":"Default",scheme:"Colour scheme","scheme.light":"Light","scheme.dark":"Dark","design.phoneOnly":"Design for phones only","design.anyDevice":"Design for every device","cause.fix":"Fixed: {name}","cause.stateSaved":"Saved the state {name}","cause.stateDeleted":"Deleted the state {name}","cause.device":"Changed the target device"};var qd={studio:"Design Studio",design:"Design",designs:"Designs","design.new":"New design","design.duplicate":"Duplicate design","design.menu":"Design actions","design.zip":"Download zip","design.export":"Export page as one file","design.reveal":"Show in folder","design.delete":"Delete design","design.delete.text":"It moves to the trash with its history. You can restore it from Designs.","design.deleted":"{name} is in the trash.","design.name.hint":"Latin letters, digits and hyphens. It names the folder.","empty.title":"No designs in this workspace yet","empty.text":"Describe a screen in the message box, such as “Design a dashboard for a bike shop”. It appears here as the agent builds it.",frozen:"Frozen","frozen.banner":"This design is frozen for handoff, so it is read-only. Duplicate it to keep exploring.",captureFailed:"The latest edits are not in the history yet.","full.enter":"Full window","full.leave":"Leave full window","undo.step":"Undo last change","settings.find":"Open Settings at the foot of the sidebar (it may be in the More menu), then Design Studio.","tab.preview":"Preview","tab.pages":"Pages","tab.assets":"Assets","tab.history":"History","tab.upload":"Upload",turn:"The agent's turn","turn.working":"The agent is working","turn.asking":"The agent has a question","turn.done":"Done","turn.stopped":"Stopped","turn.failed":"The agent failed","turn.files":"1 file changed|{count} files changed","turn.answer":"Answer","turn.show":"Show {name}","turn.undo":"Undo turn","turn.undone":"The turn's changes are taken back.",device:"Device","device.desktop":"Desktop","device.tablet":"Tablet","device.mobile":"Mobile","device.all":"All three",zoom:"Zoom","zoom.fit":"Fit","preview.open":"Open in browser",select:"Select","select.hint":"Click an element, or use the arrow keys and Enter. Esc stops.","link.dead":"This design has no page at {url}.","link.outside":"This leads out of the mockup: {url}","link.open":"Open link","pin.editor":"Change this element","pin.note":"What should change?","pin.hint":"Pick more elements to send them together.","pin.noConversation":"To send it, open this design in a conversation.","pin.save":"Save only","pin.send":"Send|Send {count}","pin.saved":"Saved to EDIT_REQUEST.md. Nothing was sent.","pin.remove":"Remove pin","pin.lost":"Lost: this element is no longer on the page","pin.generated":"Made by a script, inside {place}",pins:"1 pin|{count} pins","pins.lost":", {count} lost","pins.full":"A request holds {count} pins. Send these first.","text.edit":"Edit text","text.hint":"Enter saves · Esc cancels","text.saved":"Text changed in {place}.","text.elsewhere":"Change it on 1 other page|Change it on {count} other pages","text.everywhere":"Text changed on {count} pages.","text.generated":"A script writes this text, so the agent has to change it.",problems:"1 problem|{count} problems","problems.fix":"Ask the agent to fix","fault.remote":"{url} is remote, and the preview has no network.","fault.missing":"{url} does not exist.","fault.outside":"{url} is outside the design.","fault.unsupported":"{url} cannot be embedded.","fault.encoding":"This file is not in the encoding that its page declares, so some of its text is lost.",page:"Page",pages:"1 page|{count} pages","page.new":"New page","page.id":"File name","page.from":"Start from","page.blank":"An empty page","page.copyOf":"A copy of {name}","page.rename":"Rename","page.duplicate":"Duplicate","page.deleted":"{name} is deleted.","page.stillLinked":"These links will lead nowhere:","assets.search":"Search assets","assets.kind":"Kind","assets.full":"Full-screen library","assets.empty":"No assets yet","assets.empty.text":"Drop or paste images and fonts here. The agent can then use them in the design.","kind.all":"All","kind.image":"Images","kind.font":"Fonts","kind.other":"Other","asset.path":"Path","asset.type":"Type","asset.size":"Size","asset.added":"Added","asset.alt":"Alt text","asset.alt.hint":"What does it show?","asset.used":"Used in 1 place|Used in {count} places","asset.unused":"No page, sheet or script names it.","asset.stillUsed":"These will no longer load:","asset.copy":"Copy URL","asset.copied":"Copied, as a page would write it.","asset.deleted":"{name} is deleted.",upload:"Upload","upload.title":"Drop files here, or paste them","upload.text":"Images, fonts and reference files, up to {limit} MB each.","upload.choose":"Choose files","upload.dropHere":"Drop to add to {name}","upload.list":"Uploads","upload.added":"Added as {path}","upload.known":"Already here as {path}","upload.font":' · font-family: "{family}"',"upload.cancelled":"Cancelled","upload.tooLarge":"It is {size}, and the limit is {limit} MB.",local:"Make local","local.text":"These are downloaded into assets/vendor/, with the fonts and images that they load, and the design is pointed at the copies. Check that their licences allow it.","local.none":"This design loads nothing from the network.","local.download":"Download","local.progress":"Downloading","local.done":"1 file is now local.|{count} files are now local.","role.stylesheet":"Style sheet","role.script":"Script","role.image":"Image","role.font":"Font","role.media":"Audio or video","role.sprite":"Icons","role.frame":"Frame","role.link":"Link","role.hint":"Preload","history.search":"Search versions","history.namedOnly":"Named versions only","history.name":"Name the current version","history.empty":"No versions yet","history.empty.text":"One is kept after every edit.","history.versions":"Versions","history.version":"Version {seq}","history.current":"Current","history.mode":"Show","history.view":"View","history.compare":"Compare","history.source":"Source","history.compareWith":"Compare with #{seq}","history.wipe":"Wipe between the two versions","history.noPage":"#{seq} does not have this page","history.first":"This is the first version","history.first.text":"Use the compare button beside another version.","history.same":"The files are the same","history.restore":"Restore #{seq}","history.restored":"Restored #{seq}. Later versions are kept.","history.restoreFile":"Restore from #{seq}","history.restoredFile":"Restored {path} from #{seq}.","diff.added":"Added","diff.removed":"Removed","diff.changed":"Changed","by.person":"You","by.agent":"Agent","by.system":"Another program","library.all":"All designs","library.search":"Search designs","library.status":"Status","library.legacy":"Legacy","library.zipped":"Zip: {when}","library.notZipped":"No zip yet","library.deleted":"Deleted: {when}","library.restore":"Restore","library.restored":"{name} is back, with its history.","library.empty":"No designs yet","library.empty.text":"Start one here, or ask the agent in any conversation to design a screen.","library.noTrash":"The trash is empty","library.noTrash.text":"A deleted design waits here, with its history.","filter.all":"All","filter.active":"Active","filter.frozen":"Frozen","filter.trash":"Trash",preferences:"Preferences","pref.damaged":"{why} The defaults are shown, and saving keeps a copy of the damaged file.","pref.device":"Default device","pref.zoom":"Default zoom","pref.marks":"Mark what the agent changed","pref.marks.text":"Outlines those elements until you dismiss its reply.","pref.files":"Files","pref.private":"Download from private addresses","pref.private.text":"Lets “Make local” reach this machine and your local network.","pref.autoDelete":"Clean up legacy designs","pref.autoDelete.text":"A design in temp_design_folder can go to the trash once its conversation is deleted. Workspace designs always stay.","pref.sweep":"Designs of deleted conversations","pref.sweep.now":"Move to trash","pref.swept":"1 design moved to the trash.|{count} designs moved to the trash.",clean:"Free up space","clean.text":"Old trash, and files that no version needs, in every workspace. You see the list first.","clean.look":"Review…","clean.old":"Trash over 30 days old","clean.all":"All trash","clean.trash":"1 deleted design|{count} deleted designs","clean.leftovers":"1 leftover that nothing uses|{count} leftovers that nothing uses","clean.skipped":"Left alone: {why}","clean.warning":"This covers every workspace, and cannot be undone. Your designs keep every version.","clean.go":"Remove {size}","clean.none":"Remove","clean.done":"Freed {size}.","studio.panel":"Watch and edit this workspace’s designs","card.created":"New design","card.open":"Open","pref.agent":"Agent","pref.listAll":"List every tool from the start","pref.listAll.text":"Otherwise a conversation gets a short list until it first uses the studio or the palate, which saves tokens.","cause.created":"Created","cause.baseline":"First seen","cause.edited":"Edits","cause.saved":"Saved version","cause.before.restore":"Edits before a restore","cause.before.undo":"Edits before an undo","cause.before.style":"Edits before a style","cause.madeLocal":"Made local","cause.text":"Text: “{name}”","cause.undone":"Undo: {name}","cause.pageAdded":"Added the page {name}","cause.pageDeleted":"Deleted the page {name}","cause.pageRenamed":"Renamed a page to {name}","cause.assetAdded":"Added {name}","cause.assetDeleted":"Deleted {name}","cause.assetDescribed":"Described {name}","cause.style":"Style: {name}","cause.tokens":"Changed {name}","cause.tokensImported":"Imported tokens","cause.recovered":"Recovered","cause.manifestRebuilt":"Rebuilt {name}","cause.fileRestored":"Restored {name} from #{seq}","history.good":"Marked as good","history.bad":"Marked as bad","history.leftAlone":"1 file that is not part of a design was left alone: {names}.|{count} files that are not part of a design were left alone, such as {names}.",overlap:"Some of these lines have changed since","overlap.text":"Everything else can be undone as it is. Whatever you choose, History keeps the present version.","overlap.keep":"Keep the later edits","overlap.discard":"Undo them too","design.workspace":"Workspace","design.zipping":"Packing {name}…","design.leftOut":"The zip lacks {names}. It is a link that leads out of the design, or its name is not Unicode.|The zip lacks {count} files, such as {names}. Each is a link that leads out of the design, or has a name that is not Unicode.","library.versions":"1 version|{count} versions","library.lastChange":"Last change: {name}","library.restoreAs":"Restore under a new name","library.nameTaken":"Another design is now named {name}.","clean.item.trash":"Deleted {when}, with its history","clean.item.export":"Handoff or export of a deleted design","clean.item.orphans":"Stored files that no version needs","clean.item.draft":"Left by an interrupted job","clean.items":"What will be removed","failure.hung":"The page did not finish loading in 8 seconds. A script may be caught in a loop.","failure.leaving":"The page keeps leaving for {url}, so it was stopped.","failure.remote":"A script asks for {url}, which is remote and cannot load.","failure.missing":"A script asks for {url}, which does not exist.",starter:"Start from","starter.blank":"Blank page","starter.app":"App","starter.dashboard":"Dashboard","starter.landing":"Landing page","starter.phone":"Phone app","design.site":"Export all pages as one file","design.pdf":"Export as PDF","upload.dropped":"{name} was dropped on the mockup.|{count} files were dropped on the mockup, among them {name}.","upload.addDropped":"Add to Assets","starter.url":"From my app","starter.address":"The page's address","starter.address.hint":"It must run on this machine. What it shows is copied, without its scripts."};var Ud={"tab.styles":"Styles","styles.gallery":"Gallery","styles.tokens":"Tokens","styles.brands":"Brands","style.search":"Search styles","style.filter":"Kind of style","style.filter.all":"All","style.filter.light":"Light","style.filter.dark":"Dark","style.filter.landing":"Landing pages","style.filter.analytics":"Dashboards","style.filter.mobile":"Mobile","style.filter.platform":"Platforms","style.filter.custom":"Saved by you","style.none":"No style matches","style.none.text":"Try other words, or choose All.","style.tour":"Try them now","style.touring":"Style tour","style.try":"Try {name}","style.previous":"Previous style","style.next":"Next style","style.random":"Try another random","style.close":"Close","style.apply":"Apply","style.applied":"Applied {name}.","style.current":"In use","style.fixed":"Little will change: most of this design's colours are not taken from its tokens. Ask the agent to use them.","style.unlinked":"No page links css/token.css, so nothing will change until one does.","style.overridden":"These set their own tokens, which may win: {files}.","style.save":"Save this design's look as a style","style.keep":"Save","style.description":"Description","style.delete":"Delete","style.deleted":"Deleted {name}.","pref.scope":"Apply a style to","pref.scope.design":"All pages","pref.scope.page":"This page","tokens.search":"Search tokens","tokens.none":"No tokens yet","tokens.none.text":"Apply a style, or import a design system from the menu above.","tokens.adjust":"Adjust {name}","tokens.contrast":"Contrast on {on}","tokens.low":"low","tokens.files":"Import and export","tokens.import":"Import a token file…","tokens.export":"Export as {format}","tokens.imported":"Imported 1 token.|Imported {count} tokens.","tokens.skipped":"1 token was left out|{count} tokens were left out","brand.new":"New brand","brand.edit":"Edit {name}","brand.none":"No brands yet","brand.none.text":"Save a brand's colours, fonts and logos once, and put them on any design. To use an existing design system, import its token file from the menu above.","brand.missing":"These logos were not found: {names}.","brand.auto":"Automatic","brand.bg":"Page","brand.text":"Text","brand.accent":"Accent","brand.panel":"Panels","brand.muted":"Muted text","brand.border":"Borders","brand.body":"Body font","brand.display":"Heading font","brand.radius":"Corner radius","brand.spacing":"Spacing in px","brand.mark":"Logo","brand.wordmark":"Wordmark","brand.favicon":"Favicon","brand.remove":"Remove {name}","style.keepsDark":"Its dark mode keeps the old colours."};var Qd={"metric.font_sizes":"Type sizes","metric.font_families":"Typefaces","metric.colors":"Colours","metric.pills":"Pill shapes","metric.min_contrast":"Text contrast","metric.max_radius":"Corner radius","metric.min_font_size":"Smallest text","metric.max_font_size":"Largest text","metric.median_spacing":"Typical spacing","unit.min_contrast":"{value}:1","unit.max_radius":"{value} px","unit.min_font_size":"{value} px","unit.max_font_size":"{value} px","unit.median_spacing":"{value} px",check:"Check","check.text":"Measured on every design","check.none":"Model's judgement","check.none.text":"It has no check, so nothing measures it.","check.metric":"What to measure","check.op":"Comparison","check.value":"Limit",backtest:"Tried on your history","backtest.undone":"Fails {fails} of 1 version that you undid|Fails {fails} of {count} versions that you undid","backtest.corrected":"Fails {fails} of 1 version that you corrected|Fails {fails} of {count} versions that you corrected","backtest.frozen":"Fails {fails} of 1 version that you froze|Fails {fails} of {count} versions that you froze","backtest.current":"Fails {fails} of 1 current draft|Fails {fails} of {count} current drafts","backtest.measuring":"Measuring 1 more version…|Measuring {count} more versions…","backtest.waiting":"1 version is not measured|{count} versions are not measured","backtest.measure":"Measure","backtest.few":"Too few versions to be sure.","backtest.none":"There are no measured versions to try it on yet.",habit:"Noticed in your edits","habit.reduced":"You reduced the {name} {count} times, last from {from} to {to}.","habit.raised":"You raised the {name} {count} times, last from {from} to {to}.","exhibit.before":"Before · {value}","exhibit.after":"After · {value}","exhibit.capture":"Capture","exhibit.enlarge":"Enlarge: {name}","word.undo":"went back","word.style":"kept a style","word.tokens":"edited tokens","word.pin":"pinned a change","word.freeze":"froze it","word.shape":"Shape",scorecard:"Your principles","scorecard.pass":"passes at {value}","scorecard.fail":"fails at {value}","scorecard.unmeasured":"not measured","scorecard.unchecked":"1 more has no check, and is left to the model's judgement.|{count} more have no check, and are left to the model's judgement.","example.good":"Save as a good example","example.bad":"Save as a bad example","example.why":"Why?","example.why.text":"Optional. The agent finds an example by these words.","example.staged":"It is waiting for you in the Palate.","example.unseen":"It is waiting in the Palate, with no capture: no browser could show it.","example.open":"Open","pref.learn":"Learn from my edits","pref.learn.text":"When you make the same kind of change three times, a principle is proposed. You still decide.","backtest.key":"Green agrees with you. Red goes against what you kept.","example.propose":"Send to the Palate"};var pn={...Bd,...qd,...Ud,...Hd,...$d,...jd,...Qd,..._d};var Vd={cancel:"取消",close:"关闭",create:"创建",delete:"删除","delete.ask":"删除 {name}？",dismiss:"关闭提示",failed:"无法加载",files:"{count} 个文件",loading:"加载中","menu.of":"{name} 的操作",name:"名称",noMatch:"没有匹配项","noMatch.text":"换个关键词或筛选条件试试。",open:"打开 {name}",redo:"重做",retry:"重试",save:"保存",saved:"已保存",settings:"设置",today:"今天 {time}",undo:"撤销","panel.move":"拖动或用方向键移动面板","originals.title":"Atelier 未启用","originals.text":"仍装有被 Atelier 取代的插件，两者会互相覆盖数据。请移除它并重启 Harness，你的设计和品味库都会保留。",offline:"Harness 没有响应。如果刚更新过插件，请重启 Harness。"};var Wd={"tab.handoff":"交付",freeze:"完成并冻结设计","freeze.go":"冻结","freeze.text":"原型将变为只读，说明、变量和截图会打包给负责实现的一方。只有你能解冻。","freeze.target":"实现所在目录","freeze.custom":"其他目录…","freeze.path":"目录","freeze.note":"给实现者的备注（可选）","freeze.missing":"已冻结，但交付内容不完整。","frozen.target":"已冻结，只读。将在 {target} 中实现。","frozen.damaged":"冻结记录已损坏，按已冻结处理。解冻后可继续。",thaw:"解冻","thaw.title":"解冻 {slug}？","thaw.text":"你和智能体可以再次修改它。下次冻结时会列出此后的改动。",drift:"冻结之后有 {count} 个文件被改动。","drift.show":"查看改动","drift.restore":"恢复到冻结状态","handoff.frozen":"已冻结 · {when}","handoff.folder":"交付内容位于",verify:"核对","verify.source":"实现的本机地址，或其 HTML 文件","verify.none":"实现和设计一致吗？","verify.none.text":"实现之后，在这里核对，或让智能体来做。你会看到得分、每处差异，以及可滑动对比的两个页面。","verify.match":"匹配度 {percent}%","verify.same":"没有差异。","verify.wipe":"滑动对比","verify.diff":"像素差异","verify.frozen":"设计","verify.built":"实现","verify.missing":"缺少","verify.extra":"多出","verify.style":"样式","verify.text":"文案","verify.position":"位置","verify.data":"数据不同","handoff.drift":"改动的文件","handoff.verified":"比对结果","verify.of":"{source} 对照 {page}","verify.junk":"无效值","verify.order":"顺序","verify.region":"区域","verify.all":"所有页面、状态和配色","verify.notCompared":"未比较","verify.redressed":"图中的实现已换上设计里的数据。","freeze.retarget":"更改文件夹","drift.added":"这会删除冻结后新增的 {count} 个文件（{names}）。它们仍保留在历史中。"};var Kd={inspect:"查看",inspector:"预设检查器","inspector.reload":"重新加载","inspector.default":"默认","inspector.against":"对比对象","inspector.againstOne":"对比 {name}","inspector.search":"搜索提示词和工具","inspector.filter":"筛选","inspector.skipped":"无法读取 {name}，已跳过：{reason}","inspector.noPresets":"此配置没有智能体预设","inspector.noPresets.text":"仍可以查看它的补丁层。","inspector.export":"复制或导出","inspector.copy":"复制系统提示词","inspector.markdown":"导出为 Markdown","inspector.json":"导出为 JSON","face.model":"模型输入","face.cost":"成本","face.compare":"对比","face.tree":"插件树","face.layers":"补丁层","model.sections":"系统提示词","model.contexts":"动态上下文","model.tools":"工具","model.rows":"插件行","model.sources":"来源","model.silent":"已注册但此时没有内容：{names}","model.later":"真实请求还会带上对话内容，并以消息的形式加入各上下文的当前文本、工作区的指令文件和技能。","model.scan":"此预设无法组装。下面的名称来自对源码的扫描，可能不准确。{reason}","model.mountOnly":"试运行失败，这里只显示预设本身，不含模型和目录。{reason}","owner.unknown":"来源未知","owner.inferred":"{name}（推断）","cost.total":"约 {tokens} token，{characters} 个字符。","cost.against":"比 {name} {difference}。","cost.tokens":"{count} token","cost.tokens.title":"Token","cost.method":"按 DeepSeek 的经验值估算：ASCII 字符计 0.3 token，其他字符计 0.6。工具按其 JSON 计算。细条表示另一个预设。","cost.byPlugin":"按插件","cost.bySection":"按段落","cost.byTool":"按工具","compare.summary":"从 {from} 到 {to}：{difference} token。","compare.same":"两者相同","compare.alone":"没有第二个预设","compare.rowsOnly":"只能对比插件行。{reason}","tree.profile":"整个配置","tree.expand":"全部展开","tree.collapse":"全部折叠","layers.text":"按应用顺序排列，后面的层优先。启动器之后还会加入几条不在任何文件中的补丁。","layers.counts":"{patches} 条补丁，{ops} 个操作","layers.all":"显示全部 {count} 项","fact.kind":"类型","fact.order":"顺序","fact.origin":"来自","fact.source":"插件","fact.characters":"字符","fact.status":"状态","fact.text":"文本","fact.appears":"出现于","fact.appears.check":"检查所有预设","fact.description":"描述","fact.parameters":"参数","fact.schema":"JSON Schema","fact.package":"包","fact.version":"版本","fact.condition":"禁用条件","fact.scanned":"扫描到的工具","fact.folder":"目录","fact.file":"文件","fact.config":"配置","fact.trail":"变更轨迹","fact.effect":"效果","fact.reason":"原因","fact.after":"变更后的行","term.identity":"身份","term.persona":"人设","term.tool":"工具指引","term.skills":"技能","term.skill":"技能","term.instructions":"指令","term.context":"上下文","term.capability":"能力","term.ui":"界面","term.other":"其他","term.group":"分组","term.preset":"此预设","term.deployment":"整个配置","term.package":"扫描","term.complete":"取代其余段落","term.required":"必填","term.enabled":"已启用","term.disabled":"已禁用","term.conditional":"有条件","term.stopped":"未运行","term.added":"新增","term.removed":"已移除","term.changed":"已更改","term.insert":"插入","term.patch":"修改","term.remove":"移除","term.replace":"替换","term.disable":"禁用","term.enable":"启用","term.change":"更改","term.touch":"无效果","term.skipped":"被跳过","term.bundle":"插件包","term.profile":"配置","term.home":"主目录","term.overlay":"--patch","inspector.state":"对话状态","inspector.unused":"新对话","inspector.inUse":"工作室使用中","model.for":"按 {model} 在 {folder} 中组装。"};var Gd={palate:"品味","palate.pending":"{count} 项待决定","palate.more":"显示更多","palate.candidates":"候选","palate.principles":"原则","palate.examples":"案例","palate.reviews":"评审","palate.packs":"参考包","palate.examples.detail":"{good} 好，{bad} 差","palate.reviews.detail":"{count} 次有帮助","palate.first":"让它学会你的品味","palate.first.text":"品味库记录你喜欢什么以及原因，智能体据此给出评审。智能体的提议会在这里等你决定。把下面这段话粘贴到对话中即可开始：","palate.first.prompt":"把这个作为反面案例存入我的品味库：一个仪表盘的十二张 KPI 卡片轻重完全相同，没有任何重点。然后依据我的品味库，评审一个只有一个收入数字和一张小趋势图的仪表盘，并说明你用了哪些原则。","palate.first.copy":"复制提示词","palate.copied":"已复制。","palate.clear":"没有待决定的内容","palate.clear.text":"给智能体看一个设计，让它为你的品味库做分析，提议就会出现在这里。","palate.decided":"已决定：接受 {accepted} 项，拒绝 {rejected} 项","palate.accept":"接受|全部接受（{count}）","palate.reject":"拒绝|全部拒绝（{count}）","palate.accept.done":"已加入品味库。|已将 {count} 项加入品味库。","palate.reject.done":"已拒绝，记录会保留。|已拒绝 {count} 项，记录会保留。","palate.reword":"改写","palate.confidence":"把握：{level}","palate.reason":"原因","palate.verdict":"评价","palate.category":"类别","palate.tags":"标签，用逗号分隔","palate.applies":"适用范围","palate.everywhere":"所有工作区","palate.onlyIn":"仅限 {name}","palate.edit":"编辑","palate.retire":"停用","palate.retired":"已停用，评审不会再使用它。","palate.revive":"恢复","palate.revived":"已恢复使用。","palate.showRetired":"显示已停用的内容","palate.noneRetired":"没有已停用的内容","palate.principles.search":"搜索原则","palate.examples.search":"搜索案例","palate.tally":"认可 {accepted}，否定 {rejected}","palate.evidence":"证据 {count}","palate.noReviews":"还没有评审","palate.noReviews.text":"让智能体依据你的品味库评审一个设计。","palate.review":"评审 {id}","palate.principleCount":"{count} 条原则","palate.noPrecedent":"没有相关案例。","palate.rate":"给出反馈","palate.rate.accepted":"这条说得对","palate.rate.rejected":"这条不适用","palate.rate.final":"每次评审只能反馈一次。","palate.outcome":"有帮助吗？","palate.note":"备注","palate.packs.text":"对两种知名风格的抽象概括，案例均为虚构。只有提到其标签的评审才会使用参考包的原则。","palate.apply":"应用","palate.apply.text":"添加 {principles} 条原则和 {examples} 个案例","palate.share":"导出或导入","palate.export":"导出为文件","palate.import":"导入文件作为候选","palate.imported":"{staged} 项等待你决定，{skipped} 项已存在。","pack.apple-product-storytelling":"Apple 式产品叙事","pack.apple-product-storytelling.text":"一次只讲一个产品，用画面而非文字，从容展开。","pack.x-direct-utility":"X 式直接实用","pack.x-direct-utility.text":"鲜明的品牌，一条明确的入口，其余一切保持安静。","word.example":"案例","word.principle":"原则","word.good":"好","word.bad":"差","word.note":"备注","word.accepted":"已接受","word.rejected":"已拒绝","word.applied":"已应用","word.helpful":"有帮助","word.mixed":"一般","word.unhelpful":"没帮助","word.aligned":"一致","word.conflicts":"冲突","word.insufficient_evidence":"证据不足","word.reference_only":"仅供参考","word.active_palate":"已在品味库中","word.panel":"在面板中决定","word.agent":"通过智能体","word.high":"高","word.medium":"中","word.low":"低","word.hierarchy":"层级","word.typography":"排版","word.color":"颜色","word.spacing":"间距","word.interaction":"交互","word.imagery":"图像","word.content":"内容","word.motion":"动效","word.accessibility":"无障碍","word.other":"其他","word.contrast":"对比度","word.alignment":"对齐","word.consistency":"一致性","word.affordance":"可供性","word.proximity":"邻近","word.feedback":"反馈","word.clarity":"清晰","word.originality":"原创性","word.conversion":"转化","word.narrative":"叙事","word.product-storytelling":"产品叙事","palate.principles.detail":"{count} 条可实测","palate.importing":"正在导入 {name}…"};var Jd={"tab.agent":"智能体","tab.review":"评审","pin.designAgent":"发给设计智能体","pin.blind":"模型看不到页面，只会收到源码位置和样式，请用文字说清楚。","review.snapshot":"截图并检查","review.save":"保存截图","review.capture":"浏览器渲染的页面","review.findings":"检查结果","review.clean":"没有发现问题","review.clean.text":"在此设备上，所有可测量的项目均已通过。每次修改后都会重新检查。","review.show":"在预览中查看","review.back":"返回评审","review.places":"{count} 处","review.choose":"修复第 {number} 项","review.fix":"让智能体修复 {count} 项","review.unmeasured":"无法测量","review.waived":"已在源码中豁免","severity.error":"错误","severity.warning":"警告","severity.note":"建议","rule.contrast":"对比度不足","rule.overflow":"横向溢出","rule.clipped-text":"文字被截断","rule.tap-target":"点按区域太小","rule.focus-visible":"焦点不可见","rule.fake-control":"不是真正的控件","rule.image-alt":"缺少替代文本","rule.control-name":"控件没有名称","rule.reduced-motion":"未遵循“减弱动态效果”","rule.small-text":"文字太小","rule.line-length":"行太长","rule.type-scale":"字号太多","rule.spacing-grid":"间距偏离网格","rule.off-token-color":"颜色未使用令牌","rule.broken-reference":"无法加载","rule.script-error":"脚本错误","rule.mockup-rules":"超出原型范围","rule.secret":"疑似密钥",metrics:"度量","metrics.sizes":"字号","metrics.families":"字体","metrics.colors":"颜色","metrics.radii":"圆角","metrics.spacing":"间距","metrics.contrast":"最低对比度",verdict:"视觉评审","verdict.ask":"请模型评审","verdict.none":"尚无模型看过","verdict.waiting":"模型正在查看","verdict.GOOD":"良好","verdict.POOR":"欠佳","verdict.stale":"之后有改动","verdict.blind":"当前模型不接受图片。请换用支持图片的模型，或在设置中添加 OpenRouter 密钥。下方的检查不需要它们。","verdict.by.harness":"截图将发送给当前对话的模型。","verdict.by.openrouter":"截图将发送到 OpenRouter。","route.harness":"当前对话的模型",agent:"设计智能体","agent.empty":"一个拥有独立对话的智能体。它只能修改当前设计，每一轮都会存为可撤销的版本。","agent.message":"给设计智能体发消息","agent.send":"发送","agent.stop":"停止","agent.working":"思考中","agent.steps":"{count} 个步骤","agent.fromMain":"来自主智能体","agent.images":"{count} 张图片","agent.attach":"添加图片","agent.detach":"移除这张图片","agent.blind":"当前模型不接受图片。","agent.notImage":"无法将 {name} 作为图片读取。","pref.seeing":"截图与评审","pref.browser":"浏览器","pref.browser.text":"Chrome、Edge 或 Chromium 的路径。","pref.browser.auto":"自动查找","pref.width":"截图宽度","pref.width.text":"智能体未指定设备时使用，640 至 2560 像素。","pref.height":"截图高度","pref.height.text":"720 至 3000 像素。","pref.route":"由谁评审","pref.route.sees":"默认模型 {model} 接受图片。","pref.route.blind":"默认模型 {model} 不接受图片。","pref.route.auto":"先用对话模型，再用 OpenRouter","pref.route.harness":"仅对话模型","pref.route.openrouter":"仅 OpenRouter","pref.strictness":"严格程度","pref.strictness.strict":"严格","pref.strictness.balanced":"适中","pref.strictness.lenient":"宽松","pref.preset":"设计智能体的预设","pref.preset.default":"使用默认预设","pref.key":"API 密钥","pref.key.text":"保存在 Harness 的凭据库中，之后不再显示。","pref.key.set":"已保存密钥。","pref.key.fixed":"密钥来自环境变量。","pref.key.remove":"移除密钥","pref.models":"视觉模型","pref.models.text":"按顺序尝试，用逗号分隔。","pref.effort":"推理强度","pref.effort.auto":"自动","pref.effort.off":"关闭","pref.effort.low":"低","pref.effort.medium":"中","pref.effort.high":"高","pref.effort.max":"最高","pref.maxTokens":"回答长度上限（token）","pref.baseUrl":"接口地址","pref.baseUrl.text":"密钥会发送到这里，只有你能修改。","pref.unconfirmed":"旧插件的设置会把密钥发送到 {url}。在你确认之前，不会使用 OpenRouter。","pref.unconfirmed.use":"发送到该地址","pref.unconfirmed.drop":"忽略","rule.blank-page":"空白页面","rule.text-overlap":"文字重叠","rule.covered-text":"文字被遮挡","rule.spill":"内容溢出","rule.wrapped-label":"标签折行","rule.narrow-column":"栏太窄","rule.squeezed":"变形","rule.column-header":"表头未对齐","rule.uneven-row":"卡片未对齐","rule.ragged-list":"各行未对齐","rule.label-offset":"标签与图形错位","rule.off-centre":"未居中","rule.near-miss":"细微错位","rule.cramped":"过于拥挤","rule.empty-card":"卡片半空","rule.sheet-gap":"面板未贴边","rule.collapsed-chart":"图表未画出","rule.hidden-content":"内容始终不可见","rule.placeholder-text":"占位文字","rule.emoji-icon":"表情符号作图标","rule.violet-gradient":"紫色渐变","rule.gradient-text":"渐变文字","rule.glow":"光晕","rule.side-stripe":"侧边条纹卡片","rule.nested-cards":"卡片套卡片","rule.icon-cards":"套路图标卡片","rule.flat-type":"文字没有层次","review.apply":"应用修复","review.applied":"修复已写入 {path}。","review.none":"全不选","review.all":"全选","review.choosePrinciple":"修复违反“{principle}”之处",state:"状态","state.plain":"默认",scheme:"配色","scheme.light":"浅色","scheme.dark":"深色","design.phoneOnly":"仅为手机设计","design.anyDevice":"为所有设备设计","cause.fix":"已修复：{name}","cause.stateSaved":"保存了状态 {name}","cause.stateDeleted":"删除了状态 {name}","cause.device":"更改了目标设备"};var Yd={studio:"设计工作室",design:"设计",designs:"设计库","design.new":"新建设计","design.duplicate":"复制设计","design.menu":"设计操作","design.zip":"下载 zip","design.export":"将页面导出为单个文件","design.reveal":"在文件夹中显示","design.delete":"删除设计","design.delete.text":"设计及其历史将移入回收站，可在“设计库”中恢复。","design.deleted":"{name} 已移入回收站。","design.name.hint":"用作文件夹名，请使用英文字母、数字和连字符。","empty.title":"此工作区还没有设计","empty.text":"在消息框中描述一个界面，例如“为自行车店设计一个仪表盘”。智能体制作时会实时显示在这里。",frozen:"已冻结","frozen.banner":"此设计已冻结交付，为只读。如需继续探索，请复制一份。",captureFailed:"最新的修改尚未记入历史。","full.enter":"全窗口","full.leave":"退出全窗口","undo.step":"撤销上一次修改","settings.find":"请在侧边栏底部打开“设置”（可能在“更多”菜单中），然后选择“设计工作室”。","tab.preview":"预览","tab.pages":"页面","tab.assets":"素材","tab.history":"历史","tab.upload":"上传",turn:"智能体的本轮工作","turn.working":"智能体正在处理","turn.asking":"智能体有个问题","turn.done":"已完成","turn.stopped":"已停止","turn.failed":"智能体出错了","turn.files":"修改了 {count} 个文件","turn.answer":"去回答","turn.show":"查看 {name}","turn.undo":"撤销本轮","turn.undone":"已撤销本轮的修改。",device:"设备","device.desktop":"桌面","device.tablet":"平板","device.mobile":"手机","device.all":"三端并排",zoom:"缩放","zoom.fit":"适应","preview.open":"在浏览器中打开",select:"选择","select.hint":"点击元素，或用方向键和 Enter 选择。Esc 退出。","link.dead":"此设计中没有页面 {url}。","link.outside":"此链接指向设计稿之外：{url}","link.open":"打开链接","pin.editor":"修改此元素","pin.note":"想怎么改？","pin.hint":"可继续选择其他元素，一并发送。","pin.noConversation":"如需发送，请在对话中打开此设计。","pin.save":"仅保存","pin.send":"发送|发送 {count} 条","pin.saved":"已保存到 EDIT_REQUEST.md，未发送。","pin.remove":"移除标注","pin.lost":"已丢失：页面上已没有此元素","pin.generated":"由脚本生成，位于 {place} 内",pins:"{count} 个标注","pins.lost":"，{count} 个已丢失","pins.full":"一次最多 {count} 个标注，请先发送。","text.edit":"编辑文字","text.hint":"Enter 保存 · Esc 取消","text.saved":"已修改 {place} 的文字。","text.elsewhere":"同步到另外 {count} 个页面","text.everywhere":"已修改 {count} 个页面的文字。","text.generated":"这段文字由脚本生成，需要让智能体来修改。",problems:"{count} 个问题","problems.fix":"让智能体修复","fault.remote":"{url} 是远程资源，预览无法联网。","fault.missing":"{url} 不存在。","fault.outside":"{url} 位于设计之外。","fault.unsupported":"无法嵌入 {url}。","fault.encoding":"此文件的编码与页面声明的不符，部分文字已丢失。",page:"页面",pages:"{count} 个页面","page.new":"新建页面","page.id":"文件名","page.from":"起点","page.blank":"空白页面","page.copyOf":"{name} 的副本","page.rename":"重命名","page.duplicate":"复制","page.deleted":"已删除 {name}。","page.stillLinked":"这些链接将会失效：","assets.search":"搜索素材","assets.kind":"类型","assets.full":"全屏素材库","assets.empty":"还没有素材","assets.empty.text":"将图片和字体拖到或粘贴到这里，智能体即可在设计中使用。","kind.all":"全部","kind.image":"图片","kind.font":"字体","kind.other":"其他","asset.path":"路径","asset.type":"类型","asset.size":"大小","asset.added":"添加于","asset.alt":"替代文本","asset.alt.hint":"图中是什么？","asset.used":"有 {count} 处使用","asset.unused":"没有页面、样式或脚本引用它。","asset.stillUsed":"以下引用将无法加载：","asset.copy":"复制地址","asset.copied":"已复制页面中可用的地址。","asset.deleted":"已删除 {name}。",upload:"上传","upload.title":"将文件拖到这里，或直接粘贴","upload.text":"图片、字体和参考文件，每个不超过 {limit} MB。","upload.choose":"选择文件","upload.dropHere":"松开即可添加到 {name}","upload.list":"上传列表","upload.added":"已添加为 {path}","upload.known":"已存在：{path}","upload.font":' · font-family: "{family}"',"upload.cancelled":"已取消","upload.tooLarge":"文件为 {size}，上限为 {limit} MB。",local:"转为本地","local.text":"以下文件及其加载的字体和图片将下载到 assets/vendor/，设计中的引用会改为本地副本。请确认其许可允许这样做。","local.none":"此设计没有引用任何网络资源。","local.download":"下载","local.progress":"正在下载","local.done":"{count} 个文件已转为本地。","role.stylesheet":"样式表","role.script":"脚本","role.image":"图片","role.font":"字体","role.media":"音视频","role.sprite":"图标","role.frame":"内嵌页面","role.link":"链接","role.hint":"预加载","history.search":"搜索版本","history.namedOnly":"只看已命名的版本","history.name":"为当前版本命名","history.empty":"还没有版本","history.empty.text":"每次修改后都会自动保存一个版本。","history.versions":"版本","history.version":"版本 {seq}","history.current":"当前","history.mode":"显示方式","history.view":"查看","history.compare":"对比","history.source":"源码","history.compareWith":"与 #{seq} 对比","history.wipe":"在两个版本之间滑动对比","history.noPage":"#{seq} 中没有此页面","history.first":"这是第一个版本","history.first.text":"点击其他版本旁的对比按钮即可比较。","history.same":"文件完全相同","history.restore":"恢复到 #{seq}","history.restored":"已恢复到 #{seq}，之后的版本仍然保留。","history.restoreFile":"从 #{seq} 恢复","history.restoredFile":"已从 #{seq} 恢复 {path}。","diff.added":"新增","diff.removed":"删除","diff.changed":"修改","by.person":"你","by.agent":"智能体","by.system":"其他程序","library.all":"全部设计","library.search":"搜索设计","library.status":"状态","library.legacy":"旧版","library.zipped":"打包于 {when}","library.notZipped":"尚未打包","library.deleted":"删除于 {when}","library.restore":"恢复","library.restored":"{name} 及其历史已恢复。","library.empty":"还没有设计","library.empty.text":"可以在这里新建，也可以在任意对话中让智能体设计一个界面。","library.noTrash":"回收站是空的","library.noTrash.text":"删除的设计及其历史会保留在这里。","filter.all":"全部","filter.active":"进行中","filter.frozen":"已冻结","filter.trash":"回收站",preferences:"偏好设置","pref.damaged":"{why} 当前显示默认值；保存时会保留损坏文件的副本。","pref.device":"默认设备","pref.zoom":"默认缩放","pref.marks":"标出智能体的改动","pref.marks.text":"为改动过的元素描边，直到你关闭它的回复。","pref.files":"文件","pref.private":"允许从内网地址下载","pref.private.text":"允许“转为本地”访问本机和局域网。","pref.autoDelete":"清理旧版设计","pref.autoDelete.text":"temp_design_folder 中的设计在其对话被删除后可移入回收站。工作区中的设计始终保留。","pref.sweep":"已删除对话的设计","pref.sweep.now":"移入回收站","pref.swept":"已将 {count} 个设计移入回收站。",clean:"释放空间","clean.text":"所有工作区中较旧的回收站内容，以及没有任何版本需要的文件。清理前会先列出清单。","clean.look":"查看…","clean.old":"超过 30 天的回收站内容","clean.all":"整个回收站","clean.trash":"{count} 个已删除的设计","clean.leftovers":"{count} 项不再使用的残留","clean.skipped":"未处理：{why}","clean.warning":"这会清理所有工作区，且无法撤销。现有设计的每个版本都会保留。","clean.go":"清除 {size}","clean.none":"清除","clean.done":"已释放 {size}。","studio.panel":"查看并编辑此工作区的设计","card.created":"新设计","card.open":"打开","pref.agent":"智能体","pref.listAll":"从一开始就列出全部工具","pref.listAll.text":"关闭时，对话在首次使用工作室或品味库之前只会收到简短的工具列表，以节省 token。","cause.created":"创建","cause.baseline":"初始状态","cause.edited":"修改","cause.saved":"手动保存","cause.before.restore":"恢复前的修改","cause.before.undo":"撤销前的修改","cause.before.style":"应用风格前的修改","cause.madeLocal":"转为本地","cause.text":"文字：“{name}”","cause.undone":"撤销：{name}","cause.pageAdded":"新建页面 {name}","cause.pageDeleted":"删除页面 {name}","cause.pageRenamed":"页面改名为 {name}","cause.assetAdded":"添加 {name}","cause.assetDeleted":"删除 {name}","cause.assetDescribed":"描述 {name}","cause.style":"风格：{name}","cause.tokens":"修改了 {name}","cause.tokensImported":"导入了变量","cause.recovered":"找回的版本","cause.manifestRebuilt":"重建了 {name}","cause.fileRestored":"从 #{seq} 恢复了 {name}","history.good":"已标为好","history.bad":"已标为差","history.leftAlone":"有 {count} 个不属于设计的文件保持原样，例如 {names}。",overlap:"其中一些行后来又被改过","overlap.text":"其余部分可以直接撤销。无论怎么选，历史中都会保留当前版本。","overlap.keep":"保留后来的修改","overlap.discard":"一并撤销","design.workspace":"工作区","design.zipping":"正在打包 {name}…","design.leftOut":"压缩包中缺少 {count} 个文件，例如 {names}。它们是指向设计之外的链接，或者文件名不是 Unicode。","library.versions":"{count} 个版本","library.lastChange":"最后的修改：{name}","library.restoreAs":"以新名称恢复","library.nameTaken":"现在已有另一个设计叫 {name}。","clean.item.trash":"删除于 {when}，连同其历史","clean.item.export":"已删除设计的交付包或导出文件","clean.item.orphans":"没有任何版本需要的存储文件","clean.item.draft":"中断的任务留下的文件","clean.items":"将被清除的内容","failure.hung":"页面在 8 秒内没有加载完。可能有脚本陷入了循环。","failure.leaving":"页面不断跳转到 {url}，已被停止。","failure.remote":"脚本请求了 {url}，这是远程地址，无法加载。","failure.missing":"脚本请求了 {url}，但它不存在。",starter:"起始模板","starter.blank":"空白页","starter.app":"应用","starter.dashboard":"仪表盘","starter.landing":"落地页","starter.phone":"手机应用","design.site":"将所有页面导出为单个文件","design.pdf":"导出为 PDF","upload.dropped":"有 {count} 个文件被拖到了设计稿上，包括 {name}。","upload.addDropped":"添加到素材","starter.url":"从我的应用","starter.address":"页面地址","starter.address.hint":"它必须在本机运行。页面显示的内容会被复制，脚本除外。"};var Zd={"tab.styles":"风格","styles.gallery":"风格库","styles.tokens":"变量","styles.brands":"品牌","style.search":"搜索风格","style.filter":"风格类别","style.filter.all":"全部","style.filter.light":"浅色","style.filter.dark":"深色","style.filter.landing":"落地页","style.filter.analytics":"仪表盘","style.filter.mobile":"移动端","style.filter.platform":"平台规范","style.filter.custom":"我保存的","style.none":"没有匹配的风格","style.none.text":"换个词试试，或选择“全部”。","style.tour":"立即试穿","style.touring":"风格试穿","style.try":"试穿 {name}","style.previous":"上一个风格","style.next":"下一个风格","style.random":"随机换一个","style.close":"关闭","style.apply":"应用","style.applied":"已应用 {name}。","style.current":"使用中","style.fixed":"变化不会很大：这个设计的大部分颜色没有使用变量。可以让智能体改用变量。","style.unlinked":"没有页面引用 css/token.css，引用之后才会生效。","style.overridden":"这些文件有自己的变量，可能优先生效：{files}。","style.save":"把当前外观存为风格","style.keep":"保存","style.description":"描述","style.delete":"删除","style.deleted":"已删除 {name}。","pref.scope":"风格的应用范围","pref.scope.design":"所有页面","pref.scope.page":"当前页面","tokens.search":"搜索变量","tokens.none":"还没有变量","tokens.none.text":"应用一个风格，或从上方菜单导入设计系统。","tokens.adjust":"调整 {name}","tokens.contrast":"在 {on} 上的对比度","tokens.low":"过低","tokens.files":"导入与导出","tokens.import":"导入变量文件…","tokens.export":"导出为 {format}","tokens.imported":"已导入 {count} 个变量。","tokens.skipped":"有 {count} 个变量未包含在内","brand.new":"新建品牌","brand.edit":"编辑 {name}","brand.none":"还没有品牌","brand.none.text":"保存一次品牌的颜色、字体和标志，就能用在任何设计上。已有设计系统的话，可从上方菜单导入它的变量文件。","brand.missing":"找不到这些标志：{names}。","brand.auto":"自动","brand.bg":"页面","brand.text":"文字","brand.accent":"强调色","brand.panel":"面板","brand.muted":"次要文字","brand.border":"边框","brand.body":"正文字体","brand.display":"标题字体","brand.radius":"圆角","brand.spacing":"间距（px）","brand.mark":"标志","brand.wordmark":"字标","brand.favicon":"网站图标","brand.remove":"移除{name}","style.keepsDark":"深色模式仍是原来的颜色。"};var Xd={"metric.font_sizes":"字号数量","metric.font_families":"字体数量","metric.colors":"颜色数量","metric.pills":"胶囊形数量","metric.min_contrast":"文字对比度","metric.max_radius":"圆角","metric.min_font_size":"最小字号","metric.max_font_size":"最大字号","metric.median_spacing":"常用间距","unit.min_contrast":"{value}:1","unit.max_radius":"{value} px","unit.min_font_size":"{value} px","unit.max_font_size":"{value} px","unit.median_spacing":"{value} px",check:"检查项","check.text":"每个设计都会实测","check.none":"由模型判断","check.none.text":"没有检查项，因此不会实测。","check.metric":"测量什么","check.op":"比较方式","check.value":"限值",backtest:"用你的历史版本回测","backtest.undone":"你撤销的 {count} 个版本中，{fails} 个不通过","backtest.corrected":"你修改掉的 {count} 个版本中，{fails} 个不通过","backtest.frozen":"你冻结的 {count} 个版本中，{fails} 个不通过","backtest.current":"{count} 个当前草稿中，{fails} 个不通过","backtest.measuring":"正在测量其余 {count} 个版本…","backtest.waiting":"还有 {count} 个版本未测量","backtest.measure":"测量","backtest.few":"版本太少，还不足以下结论。","backtest.none":"还没有可供回测的版本。",habit:"从你的修改中发现","habit.reduced":"你已 {count} 次调低{name}，最近一次从 {from} 到 {to}。","habit.raised":"你已 {count} 次调高{name}，最近一次从 {from} 到 {to}。","exhibit.before":"之前 · {value}","exhibit.after":"之后 · {value}","exhibit.capture":"截图","exhibit.enlarge":"放大：{name}","word.undo":"回退版本","word.style":"保留风格","word.tokens":"修改变量","word.pin":"标注修改","word.freeze":"冻结设计","word.shape":"形状",scorecard:"你的原则","scorecard.pass":"通过，实测 {value}","scorecard.fail":"不通过，实测 {value}","scorecard.unmeasured":"未能测量","scorecard.unchecked":"另有 {count} 条没有检查项，由模型判断。","example.good":"存为好的案例","example.bad":"存为差的案例","example.why":"为什么？","example.why.text":"可不填。智能体靠这些文字检索案例。","example.staged":"已放入品味，等你确认。","example.unseen":"已放入品味，但没有可用的浏览器，因此没有截图。","example.open":"打开","pref.learn":"从我的修改中学习","pref.learn.text":"同类修改出现三次后，会提出一条原则，是否采纳仍由你决定。","backtest.key":"绿色表示与你的判断一致，红色表示与你保留的版本冲突。","example.propose":"发送到品味库"};var yi={...Vd,...Yd,...Zd,...Jd,...Wd,...Gd,...Xd,...Kd};function l(e,t={}){let r={en:pn,zh:yi}[te.get()][e].split("|");return((t.count===1?r[0]:r.at(-1))??"").replace(/\{(\w+)\}/g,(o,n)=>String(t[n]??""))}function Vt(e){return Object.hasOwn(pn,e)}function rt({code:e,message:t}){return e==="CANCELLED"?l("upload.cancelled"):e==="OFFLINE"?`${l("offline")} ${t}`:t}var xi="preset-inspector:open",bi="data-preset-inspector-entry";function wv(){let e=[...document.querySelectorAll("li[data-agent-preset-id]")].map(r=>[r,r.dataset.agentPresetId]),t=[...document.querySelectorAll("section > ul > li:not([data-agent-preset-id]) > button[aria-pressed] > code")];return[...e,...t.map(r=>[r.closest("li"),r.textContent])]}function ep(){for(let[e,t]of wv()){let r=e.querySelector(":scope > div"),a=r?.querySelector(`[${bi}]`);if(r&&!a){let o=Object.assign(document.createElement("button"),{type:"button",className:"at-inspect dpi-settings-entry"});o.onclick=()=>dispatchEvent(new CustomEvent(xi,{detail:{preset:o.getAttribute(bi)}})),r.prepend(o),a=o}a?.setAttribute(bi,t),a&&a.textContent!==l("inspect")&&(a.textContent=l("inspect"))}}function tp(){let e=0,t=()=>{e||=requestAnimationFrame(()=>{e=0,ep()})},r=new MutationObserver(t);r.observe(document.body,{childList:!0,subtree:!0});let a=te.subscribe(t);return ep(),()=>{r.disconnect(),a(),cancelAnimationFrame(e);for(let o of document.querySelectorAll(`[${bi}]`))o.remove()}}var En=require("react");var Rl=new Se(()=>{});function Cr({id:e,name:t}){return Rl.get()(e)??t??e}var fa=require("react");var rp={archive:'<rect width="20" height="5" x="2" y="3" rx="1" /><path d="M4 8v11a2 2 0 0 0 2 2h12a2 2 0 0 0 2-2V8" /><path d="M10 12h4" />',"arrow-left":'<path d="m12 19-7-7 7-7" /><path d="M19 12H5" />',"arrow-right":'<path d="M5 12h14" /><path d="m12 5 7 7-7 7" />',"arrow-up":'<path d="m5 12 7-7 7 7" /><path d="M12 19V5" />',bookmark:'<path d="M17 3a2 2 0 0 1 2 2v15a1 1 0 0 1-1.496.868l-4.512-2.578a2 2 0 0 0-1.984 0l-4.512 2.578A1 1 0 0 1 5 20V5a2 2 0 0 1 2-2z" />',bot:'<path d="M12 8V4H8" /><rect width="16" height="12" x="4" y="8" rx="2" /><path d="M2 14h2" /><path d="M20 14h2" /><path d="M15 13v2" /><path d="M9 13v2" />',camera:'<path d="M13.997 4a2 2 0 0 1 1.76 1.05l.486.9A2 2 0 0 0 18.003 7H20a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V9a2 2 0 0 1 2-2h1.997a2 2 0 0 0 1.759-1.048l.489-.904A2 2 0 0 1 10.004 4z" /><circle cx="12" cy="13" r="3" />',check:'<path d="M20 6 9 17l-5-5" />',"chevron-down":'<path d="m6 9 6 6 6-6" />',"chevrons-left-right":'<path d="m9 7-5 5 5 5" /><path d="m15 7 5 5-5 5" />',"circle-alert":'<circle cx="12" cy="12" r="10" /><line x1="12" x2="12" y1="8" y2="12" /><line x1="12" x2="12.01" y1="16" y2="16" />',"circle-check":'<circle cx="12" cy="12" r="10" /><path d="m16 9-5.5 5.5L8 12" />',"circle-help":'<circle cx="12" cy="12" r="10" /><path d="M9 9.5a3 2.5 0 0 1 6 0c0 2-2 2-3 3.5" /><path d="M12 17h.01" />',"circle-x":'<circle cx="12" cy="12" r="10" /><path d="m15 9-6 6" /><path d="m9 9 6 6" />',"cloud-download":'<path d="M12 21v-8" /><path d="M5 16.748A7 7 0 1 1 15.71 9h1.79a4.5 4.5 0 0 1 1.5 8.742" /><path d="m9 18 3 3 3-3" />',"columns-3":'<rect width="18" height="18" x="3" y="3" rx="2" /><path d="M9 3v18" /><path d="M15 3v18" />',copy:'<rect width="14" height="14" x="8" y="8" rx="2" ry="2" /><path d="M4 16c-1.1 0-2-.9-2-2V4c0-1.1.9-2 2-2h10c1.1 0 2 .9 2 2" />',download:'<path d="M12 15V3" /><path d="M21 15v4a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2v-4" /><path d="m7 10 5 5 5-5" />',ellipsis:'<circle cx="12" cy="12" r="1" /><circle cx="19" cy="12" r="1" /><circle cx="5" cy="12" r="1" />',"external-link":'<path d="M15 3h6v6" /><path d="M10 14 21 3" /><path d="M18 13v6a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2h6" />',eye:'<path d="M2.062 12.348a1 1 0 0 1 0-.696 10.75 10.75 0 0 1 19.876 0 1 1 0 0 1 0 .696 10.75 10.75 0 0 1-19.876 0" /><circle cx="12" cy="12" r="3" />',"eye-off":'<path d="M10.733 5.076a10.744 10.744 0 0 1 11.205 6.575 1 1 0 0 1 0 .696 10.8 10.8 0 0 1-1.444 2.49" /><path d="M14.084 14.158a3 3 0 0 1-4.242-4.242" /><path d="M17.479 17.499a10.75 10.75 0 0 1-15.417-5.151 1 1 0 0 1 0-.696 10.75 10.75 0 0 1 4.446-5.143" /><path d="m2 2 20 20" />',file:'<path d="M6 22a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2h8a2.4 2.4 0 0 1 1.704.706l3.588 3.588A2.4 2.4 0 0 1 20 8v12a2 2 0 0 1-2 2z" /><path d="M14 2v5a1 1 0 0 0 1 1h5" />',"file-code":'<path d="M6 22a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2h8a2.4 2.4 0 0 1 1.704.706l3.588 3.588A2.4 2.4 0 0 1 20 8v12a2 2 0 0 1-2 2z" /><path d="M14 2v5a1 1 0 0 0 1 1h5" /><path d="M10 12.5 8 15l2 2.5" /><path d="m14 12.5 2 2.5-2 2.5" />',"file-text":'<path d="M6 22a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2h8a2.4 2.4 0 0 1 1.704.706l3.588 3.588A2.4 2.4 0 0 1 20 8v12a2 2 0 0 1-2 2z" /><path d="M14 2v5a1 1 0 0 0 1 1h5" /><path d="M10 9H8" /><path d="M16 13H8" /><path d="M16 17H8" />',"folder-open":'<path d="m6 14 1.5-2.9A2 2 0 0 1 9.24 10H20a2 2 0 0 1 1.94 2.5l-1.54 6a2 2 0 0 1-1.95 1.5H4a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2h3.9a2 2 0 0 1 1.69.9l.81 1.2a2 2 0 0 0 1.67.9H18a2 2 0 0 1 2 2v2" />',"git-compare":'<circle cx="18" cy="18" r="3" /><circle cx="6" cy="6" r="3" /><path d="M13 6h3a2 2 0 0 1 2 2v7" /><path d="M11 18H8a2 2 0 0 1-2-2V9" />',globe:'<circle cx="12" cy="12" r="10" /><path d="M12 2a14.5 14.5 0 0 0 0 20 14.5 14.5 0 0 0 0-20" /><path d="M2 12h20" />',"grip-horizontal":'<circle cx="12" cy="9" r="1" /><circle cx="19" cy="9" r="1" /><circle cx="5" cy="9" r="1" /><circle cx="12" cy="15" r="1" /><circle cx="19" cy="15" r="1" /><circle cx="5" cy="15" r="1" />',image:'<rect width="18" height="18" x="3" y="3" rx="2" ry="2" /><circle cx="9" cy="9" r="2" /><path d="m21 15-3.086-3.086a2 2 0 0 0-2.828 0L6 21" />',layers:'<path d="M12.83 2.18a2 2 0 0 0-1.66 0L2.6 6.08a1 1 0 0 0 0 1.83l8.58 3.91a2 2 0 0 0 1.66 0l8.58-3.9a1 1 0 0 0 0-1.83z" /><path d="M2 12a1 1 0 0 0 .58.91l8.6 3.91a2 2 0 0 0 1.65 0l8.58-3.9A1 1 0 0 0 22 12" /><path d="M2 17a1 1 0 0 0 .58.91l8.6 3.91a2 2 0 0 0 1.65 0l8.58-3.9A1 1 0 0 0 22 17" />',"layout-template":'<rect width="18" height="7" x="3" y="3" rx="1" /><rect width="9" height="7" x="3" y="14" rx="1" /><rect width="5" height="7" x="16" y="14" rx="1" />',"list-filter":'<path d="M2 5h20" /><path d="M6 12h12" /><path d="M9 19h6" />',"loader-circle":'<path d="M21 12a9 9 0 1 1-6.219-8.56" />',lock:'<rect width="18" height="11" x="3" y="11" rx="2" ry="2" /><path d="M7 11V7a5 5 0 0 1 10 0v4" />',"maximize-2":'<path d="M15 3h6v6" /><path d="m21 3-7 7" /><path d="m3 21 7-7" /><path d="M9 21H3v-6" />',"message-square":'<path d="M22 17a2 2 0 0 1-2 2H6.828a2 2 0 0 0-1.414.586l-2.202 2.202A.71.71 0 0 1 2 21.286V5a2 2 0 0 1 2-2h16a2 2 0 0 1 2 2z" />',"minimize-2":'<path d="m14 10 7-7" /><path d="M20 10h-6V4" /><path d="m3 21 7-7" /><path d="M4 14h6v6" />',monitor:'<rect width="20" height="14" x="2" y="3" rx="2" /><line x1="8" x2="16" y1="21" y2="21" /><line x1="12" x2="12" y1="17" y2="21" />',moon:'<path d="M20.985 12.486a9 9 0 1 1-9.473-9.472c.405-.022.617.46.402.803a6 6 0 0 0 8.268 8.268c.344-.215.825-.004.803.401" />',"mouse-pointer-2":'<path d="M13.97 15.76a3 3 0 0 1 1.8-1.8l5.71-2.08a1 1 0 0 0-.1-1.8l-17-7a1 1 0 0 0-1.3 1.3l7 17a1 1 0 0 0 1.86-.04z" />',pencil:'<path d="M21.174 6.812a1 1 0 0 0-3.986-3.987L3.842 16.174a2 2 0 0 0-.5.83l-1.321 4.352a.5.5 0 0 0 .623.622l4.353-1.32a2 2 0 0 0 .83-.497z" /><path d="m15 5 4 4" />',plus:'<path d="M5 12h14" /><path d="M12 5v14" />',"redo-2":'<path d="m15 14 5-5-5-5" /><path d="M20 9H9.5A5.5 5.5 0 0 0 4 14.5 5.5 5.5 0 0 0 9.5 20H13" />',"rotate-ccw":'<path d="M3 12a9 9 0 1 0 9-9 9.75 9.75 0 0 0-6.74 2.74L3 8" /><path d="M3 3v5h5" />',ruler:'<path d="M21.3 15.3a2.4 2.4 0 0 1 0 3.4l-2.6 2.6a2.4 2.4 0 0 1-3.4 0L2.7 8.7a2.41 2.41 0 0 1 0-3.4l2.6-2.6a2.41 2.41 0 0 1 3.4 0Z" /><path d="m14.5 12.5 2-2" /><path d="m11.5 9.5 2-2" /><path d="m8.5 6.5 2-2" /><path d="m17.5 15.5 2-2" />',"scan-eye":'<path d="M3 7V5a2 2 0 0 1 2-2h2" /><path d="M17 3h2a2 2 0 0 1 2 2v2" /><path d="M21 17v2a2 2 0 0 1-2 2h-2" /><path d="M7 21H5a2 2 0 0 1-2-2v-2" /><circle cx="12" cy="12" r="1" /><path d="M18.944 12.33a1 1 0 0 0 0-.66 7.5 7.5 0 0 0-13.888 0 1 1 0 0 0 0 .66 7.5 7.5 0 0 0 13.888 0" />',search:'<path d="m21 21-4.34-4.34" /><circle cx="11" cy="11" r="8" />',settings:'<path d="M9.671 4.136a2.34 2.34 0 0 1 4.659 0 2.34 2.34 0 0 0 3.319 1.915 2.34 2.34 0 0 1 2.33 4.033 2.34 2.34 0 0 0 0 3.831 2.34 2.34 0 0 1-2.33 4.033 2.34 2.34 0 0 0-3.319 1.915 2.34 2.34 0 0 1-4.659 0 2.34 2.34 0 0 0-3.32-1.915 2.34 2.34 0 0 1-2.33-4.033 2.34 2.34 0 0 0 0-3.831A2.34 2.34 0 0 1 6.35 6.051a2.34 2.34 0 0 0 3.319-1.915" /><circle cx="12" cy="12" r="3" />',shapes:'<path d="M8.3 10a.7.7 0 0 1-.626-1.079L11.4 3a.7.7 0 0 1 1.198-.043L16.3 8.9a.7.7 0 0 1-.572 1.1Z" /><rect x="3" y="14" width="7" height="7" rx="1" /><circle cx="17.5" cy="17.5" r="3.5" />',shuffle:'<path d="m18 14 4 4-4 4" /><path d="m18 2 4 4-4 4" /><path d="M2 18h1.973a4 4 0 0 0 3.3-1.7l5.454-8.6a4 4 0 0 1 3.3-1.7H22" /><path d="M2 6h1.972a4 4 0 0 1 3.6 2.2" /><path d="M22 18h-6.041a4 4 0 0 1-3.3-1.8l-.359-.45" />',smartphone:'<rect x="6" y="2" width="12" height="20" rx="2" ry="2" /><path d="M12 18h.01" />',snowflake:'<path d="m10 20-1.25-2.5L6 18" /><path d="M10 4 8.75 6.5 6 6" /><path d="m14 20 1.25-2.5L18 18" /><path d="m14 4 1.25 2.5L18 6" /><path d="m17 21-3-6h-4" /><path d="m17 3-3 6 1.5 3" /><path d="M2 12h6.5L10 9" /><path d="m20 10-1.5 2 1.5 2" /><path d="M22 12h-6.5L14 15" /><path d="m4 10 1.5 2L4 14" /><path d="m7 21 3-6-1.5-3" /><path d="m7 3 3 6h4" />',square:'<rect width="18" height="18" x="3" y="3" rx="2" />',sun:'<circle cx="12" cy="12" r="4" /><path d="M12 2v2" /><path d="M12 20v2" /><path d="m4.93 4.93 1.41 1.41" /><path d="m17.66 17.66 1.41 1.41" /><path d="M2 12h2" /><path d="M20 12h2" /><path d="m6.34 17.66-1.41 1.41" /><path d="m19.07 4.93-1.41 1.41" />',tablet:'<rect width="16" height="20" x="4" y="2" rx="2" ry="2" /><line x1="12" x2="12.01" y1="18" y2="18" />',"thumbs-down":'<path d="M9 18.12 10 14H4.17a2 2 0 0 1-1.92-2.56l2.33-8A2 2 0 0 1 6.5 2H20a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-2.76a2 2 0 0 0-1.79 1.11L12 22a3.13 3.13 0 0 1-3-3.88" /><path d="M17 14V2" />',"thumbs-up":'<path d="M15 5.88 14 10h5.83a2 2 0 0 1 1.92 2.56l-2.33 8A2 2 0 0 1 17.5 22H4a2 2 0 0 1-2-2v-8a2 2 0 0 1 2-2h2.76a2 2 0 0 0 1.79-1.11L12 2a3.13 3.13 0 0 1 3 3.88" /><path d="M7 10v12" />',"trash-2":'<path d="M10 11v6" /><path d="M14 11v6" /><path d="M19 6v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V6" /><path d="M3 6h18" /><path d="M8 6V4a2 2 0 0 1 2-2h4a2 2 0 0 1 2 2v2" />',"triangle-alert":'<path d="m21.73 18-8-14a2 2 0 0 0-3.48 0l-8 14A2 2 0 0 0 4 21h16a2 2 0 0 0 1.73-3" /><path d="M12 9v4" /><path d="M12 17h.01" />',type:'<path d="M12 4v16" /><path d="M4 7V5a1 1 0 0 1 1-1h14a1 1 0 0 1 1 1v2" /><path d="M9 20h6" />',"undo-2":'<path d="M9 14 4 9l5-5" /><path d="M4 9h10.5a5.5 5.5 0 0 1 5.5 5.5 5.5 5.5 0 0 1-5.5 5.5H11" />',upload:'<path d="M12 3v12" /><path d="m17 8-5-5-5 5" /><path d="M21 15v4a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2v-4" />',"wand-sparkles":'<path d="m21.64 3.64-1.28-1.28a1.21 1.21 0 0 0-1.72 0L2.36 18.64a1.21 1.21 0 0 0 0 1.72l1.28 1.28a1.2 1.2 0 0 0 1.72 0L21.64 5.36a1.2 1.2 0 0 0 0-1.72" /><path d="m14 7 3 3" /><path d="M5 6v4" /><path d="M19 14v4" /><path d="M10 2v2" /><path d="M7 8H3" /><path d="M21 16h-4" /><path d="M11 3H9" />',wine:'<path d="M8 22h8" /><path d="M7 10h10" /><path d="M12 15v7" /><path d="M12 15a5 5 0 0 0 5-5c0-2-.5-4-2-8H9c-1.5 4-2 6-2 8a5 5 0 0 0 5 5" />',x:'<path d="M18 6 6 18" /><path d="m6 6 12 12" />'};var ap=require("react/jsx-runtime");function U({name:e,size:t=16}){return(0,ap.jsx)("svg",{className:e==="loader-circle"?"at-icon at-spin":"at-icon",width:t,height:t,viewBox:"0 0 24 24","aria-hidden":"true",dangerouslySetInnerHTML:{__html:rp[e]}})}var Ge=require("react/jsx-runtime");function C({icon:e,label:t,kind:r="quiet",onClick:a,className:o="",children:n,...i}){let[s,c]=(0,fa.useState)(!1),d=()=>{let p=s?void 0:a?.();p instanceof Promise&&(c(!0),p.finally(()=>c(!1)))};return(0,Ge.jsxs)("button",{type:"button",className:`at-button ${o}`,"data-kind":r,"aria-label":t,title:t,"aria-busy":s,onClick:d,...i,children:[e&&(0,Ge.jsx)(U,{name:e}),n&&(0,Ge.jsx)("span",{children:n})]})}function re({label:e,value:t,choices:r,onChange:a}){let o=(0,fa.useId)();return(0,Ge.jsx)("div",{className:"at-segmented",role:"radiogroup","aria-label":e,children:r.map(n=>(0,Ge.jsxs)("label",{title:n.icon&&n.label,children:[(0,Ge.jsx)("input",{type:"radio",name:o,"aria-label":n.label,checked:n.value===t,onChange:()=>a(n.value)}),n.icon?(0,Ge.jsx)(U,{name:n.icon}):n.label]},n.value))})}function he({label:e,value:t,choices:r,onChange:a,icon:o}){return(0,Ge.jsxs)("span",{className:"at-select",children:[o&&(0,Ge.jsx)(U,{name:o}),(0,Ge.jsx)("span",{"aria-hidden":"true",children:r.find(n=>n.value===t)?.label}),(0,Ge.jsx)(U,{name:"chevron-down",size:14}),(0,Ge.jsx)("select",{"aria-label":e,value:t,onChange:({target:n})=>a(n.value),children:r.map(n=>(0,Ge.jsx)("option",{value:n.value,children:n.label},n.value))})]})}function un(e,[t,r],a="button:enabled"){let o=[...e.currentTarget.querySelectorAll(a)],n=o.indexOf(document.activeElement),i={[t]:Math.max(n,0)-1,[r]:(n+1)%o.length,Home:0,End:-1}[e.key];if(i!==void 0)return e.preventDefault(),o.at(i)?.focus(),o.at(i)}function ma({label:e,value:t,choices:r,onChange:a}){let o=(0,fa.useRef)(null);return(0,fa.useEffect)(()=>{o.current?.querySelector('[aria-selected="true"]')?.scrollIntoView({block:"nearest",inline:"nearest"})},[t]),(0,Ge.jsx)("div",{ref:o,className:"at-tabs",role:"tablist","aria-label":e,onKeyDown:n=>un(n,["ArrowLeft","ArrowRight"])?.click(),children:r.map(n=>(0,Ge.jsx)("button",{type:"button",role:"tab","aria-selected":n.value===t,tabIndex:n.value===t?0:-1,onClick:()=>a(n.value),children:n.label},n.value))})}function yt({label:e,value:t,onChange:r}){return(0,Ge.jsxs)("label",{className:"at-search",children:[(0,Ge.jsx)(U,{name:"search",size:14}),(0,Ge.jsx)("input",{type:"search","aria-label":e,placeholder:e,value:t,onChange:({target:a})=>r(a.value)})]})}function nr(e,...t){if(e==="")return!0;let r=t.join(" ").toLowerCase();return e.toLowerCase().split(" ").every(a=>r.includes(a))}function Wt(e,t){let r=URL.createObjectURL(new Blob([e],{type:"application/octet-stream"}));Object.assign(document.createElement("a"),{href:r,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(r),6e4)}function ha(e,t=!1){let r=Object.assign(document.createElement("input"),{type:"file",accept:e,multiple:t});return new Promise(a=>{r.onchange=r.oncancel=()=>a([...r.files??[]]),r.click()})}function op(e){let t=new FileReader;return new Promise((r,a)=>{t.onload=()=>r(String(t.result)),t.onerror=()=>a(t.error),t.readAsDataURL(e)})}var mn=Math.min,ga=Math.max,hn=Math.round,gn=Math.floor,Zr=e=>({x:e,y:e}),kv={left:"right",right:"left",bottom:"top",top:"bottom"};function ki(e,t,r){return ga(e,mn(t,r))}function vn(e,t){return typeof e=="function"?e(t):e}function Co(e){return e.split("-")[0]}function yn(e){return e.split("-")[1]}function Al(e){return e==="x"?"y":"x"}function Ci(e){return e==="y"?"height":"width"}function zr(e){let t=e[0];return t==="t"||t==="b"?"y":"x"}function Pl(e){return Al(zr(e))}function np(e,t,r){r===void 0&&(r=!1);let a=yn(e),o=Pl(e),n=Ci(o),i=o==="x"?a===(r?"end":"start")?"right":"left":a==="start"?"bottom":"top";return t.reference[n]>t.floating[n]&&(i=fn(i)),[i,fn(i)]}function ip(e){let t=fn(e);return[wi(e),t,wi(t)]}function wi(e){return e.includes("start")?e.replace("start","end"):e.replace("end","start")}function Cv(e,t,r){return zr(e)==="y"?t!==!!r?["left","right"]:["right","left"]:t?["top","bottom"]:["bottom","top"]}function sp(e,t,r,a){let o=yn(e),n=Cv(e,r==="start",a);return o&&(n=n.map(i=>i+"-"+o),t&&(n=n.concat(n.map(wi)))),n}function fn(e){let t=Co(e);return kv[t]+e.slice(t.length)}function Sv(e){var t,r,a,o;return{top:(t=e.top)!=null?t:0,right:(r=e.right)!=null?r:0,bottom:(a=e.bottom)!=null?a:0,left:(o=e.left)!=null?o:0}}function lp(e){return typeof e!="number"?Sv(e):{top:e,right:e,bottom:e,left:e}}function Ka(e){let{x:t,y:r,width:a,height:o}=e;return{width:a,height:o,top:r,left:t,right:t+a,bottom:r+o,x:t,y:r}}function cp(e,t,r){let{reference:a,floating:o}=e,n=zr(t),i=Pl(t),s=Ci(n),c=Ci(i),d=Co(t),p=yn(t),f=a[c]/2-o[c]/2;return{[n]:d==="top"||d==="left"?a[n]-o[s]:a[n]+a[s],[i]:a[i]+a[c]/2-o[c]/2+(p?f*(p==="end"?1:-1)*(r&&n==="y"?-1:1):0)}}async function dp(e,t){var r;t===void 0&&(t={});let{x:a,y:o,platform:n,rects:i,elements:s,strategy:c}=e,{boundary:d="clippingAncestors",rootBoundary:p="viewport",elementContext:f="floating",altBoundary:u=!1,padding:m=0}=vn(t,e),h=lp(m),v=s[u?f==="floating"?"reference":"floating":f],b=Ka(await n.getClippingRect({element:(r=await(n.isElement==null?void 0:n.isElement(v)))==null||r?v:v.contextElement||await(n.getDocumentElement==null?void 0:n.getDocumentElement(s.floating)),boundary:d,rootBoundary:p,strategy:c})),y=f==="floating"?{x:a,y:o,width:i.floating.width,height:i.floating.height}:i.reference,x=await(n.getOffsetParent==null?void 0:n.getOffsetParent(s.floating)),w=Ka(n.convertOffsetParentRelativeRectToViewportRelativeRect?await n.convertOffsetParentRelativeRectToViewportRelativeRect({elements:s,rect:y,offsetParent:x,strategy:c}):y),k=y.width?w.width/y.width:0,S=y.height?w.height/y.height:0,P=await(n.isElement==null?void 0:n.isElement(x))&&await(n.getScale==null?void 0:n.getScale(x))||{x:k||S||1,y:S||k||1};return{top:(b.top-w.top+h.top)/P.y,bottom:(w.bottom-b.bottom+h.bottom)/P.y,left:(b.left-w.left+h.left)/P.x,right:(w.right-b.right+h.right)/P.x}}var Nv=50,pp=async(e,t,r)=>{let{placement:a="bottom",strategy:o="absolute",middleware:n=[],platform:i}=r,s=i.detectOverflow?i:{...i,detectOverflow:dp},c=await(i.isRTL==null?void 0:i.isRTL(t)),d=await i.getElementRects({reference:e,floating:t,strategy:o}),{x:p,y:f}=cp(d,a,c),u=a,m=0,h={};for(let g=0;g<n.length;g++){let v=n[g];if(!v)continue;let{name:b,fn:y}=v,{x,y:w,data:k,reset:S}=await y({x:p,y:f,initialPlacement:a,placement:u,strategy:o,middlewareData:h,rects:d,platform:s,elements:{reference:e,floating:t}});p=x??p,f=w??f,h[b]={...h[b],...k},S&&m<Nv&&(m++,typeof S=="object"&&(S.placement&&(u=S.placement),S.rects&&(d=S.rects===!0?await i.getElementRects({reference:e,floating:t,strategy:o}):S.rects),{x:p,y:f}=cp(d,u,c)),g=-1)}return{x:p,y:f,placement:u,strategy:o,middlewareData:h}};var up=function(e){return e===void 0&&(e={}),{name:"flip",options:e,async fn(t){var r,a;let{placement:o,middlewareData:n,rects:i,initialPlacement:s,platform:c,elements:d}=t,{mainAxis:p=!0,crossAxis:f=!0,fallbackPlacements:u,fallbackStrategy:m="bestFit",fallbackAxisSideDirection:h="none",flipAlignment:g=!0,...v}=vn(e,t);if((r=n.arrow)!=null&&r.alignmentOffset)return{};let b=Co(o),y=zr(s),x=Co(s)===s,w=await(c.isRTL==null?void 0:c.isRTL(d.floating)),k=u||(x||!g?[fn(s)]:ip(s)),S=h!=="none";!u&&S&&k.push(...sp(s,g,h,w));let P=[s,...k],R=await c.detectOverflow(t,v),D=[],A=((a=n.flip)==null?void 0:a.overflows)||[];if(p&&D.push(R[b]),f){let I=np(o,i,w);D.push(R[I[0]],R[I[1]])}if(A=[...A,{placement:o,overflows:D}],!D.every(I=>I<=0)){var M,N;let I=(((M=n.flip)==null?void 0:M.index)||0)+1,Y=P[I];if(Y&&(!(f==="alignment"?y!==zr(Y):!1)||A.every(B=>zr(B.placement)===y?B.overflows[0]>0:!0)))return{data:{index:I,overflows:A},reset:{placement:Y}};let J=(N=A.filter(j=>j.overflows[0]<=0).sort((j,B)=>j.overflows[1]-B.overflows[1])[0])==null?void 0:N.placement;if(!J)if(m==="bestFit"){var E;J=(E=A.filter(j=>{let B=zr(j.placement);return!S||B===y||B==="y"}).map(j=>[j.placement,j.overflows.reduce((B,ne)=>B+(ne>0?ne:0),0)]).sort((j,B)=>j[1]-B[1])[0])==null?void 0:E[0]}else m==="initialPlacement"&&(J=s);if(o!==J)return{reset:{placement:J}}}return{}}}};var Rv=new Set(["left","top"]);async function Av(e,t){let{placement:r,platform:a,elements:o}=e,n=await(a.isRTL==null?void 0:a.isRTL(o.floating)),i=Co(r),s=yn(r),c=zr(r)==="y",d=Rv.has(i)?-1:1,p=n&&c?-1:1,f=vn(t,e),u,m=0,h;return typeof f=="number"?u=f:(u=f.mainAxis||0,m=f.crossAxis||0,h=f.alignmentAxis),s&&typeof h=="number"&&(m=s==="end"?h*-1:h),c?{x:m*p,y:u*d}:{x:u*d,y:m*p}}var fp=function(e){return e===void 0&&(e=0),{name:"offset",options:e,async fn(t){var r,a;let{x:o,y:n,placement:i,middlewareData:s}=t,c=await Av(t,e);return i===((r=s.offset)==null?void 0:r.placement)&&(a=s.arrow)!=null&&a.alignmentOffset?{}:{x:o+c.x,y:n+c.y,data:{...c,placement:i}}}}},mp=function(e){return e===void 0&&(e={}),{name:"shift",options:e,async fn(t){let{x:r,y:a,placement:o,platform:n}=t,{mainAxis:i=!0,crossAxis:s=!1,limiter:c={fn:b=>{let{x:y,y:x}=b;return{x:y,y:x}}},...d}=vn(e,t),p=await n.detectOverflow(t,d),f=zr(o),u=Al(f),m=t[u],h=t[f],g=(b,y)=>ki(y+p[b==="y"?"top":"left"],y,y-p[b==="y"?"bottom":"right"]);i&&(m=g(u,m)),s&&(h=g(f,h));let v=c.fn({...t,[u]:m,[f]:h});return{...v,data:{x:v.x-r,y:v.y-a,enabled:{[u]:i,[f]:s}}}}}};function Si(){return typeof window<"u"}function So(e){return gp(e)?(e.nodeName||"").toLowerCase():"#document"}function Rt(e){var t;return(e==null||(t=e.ownerDocument)==null?void 0:t.defaultView)||window}function Sr(e){var t;return(t=(gp(e)?e.ownerDocument:e.document)||window.document)==null?void 0:t.documentElement}function gp(e){return Si()?e instanceof Node||e instanceof Rt(e).Node:!1}function Kt(e){return Si()?e instanceof Element||e instanceof Rt(e).Element:!1}function Xr(e){return Si()?e instanceof HTMLElement||e instanceof Rt(e).HTMLElement:!1}function hp(e){return!Si()||typeof ShadowRoot>"u"?!1:e instanceof ShadowRoot||e instanceof Rt(e).ShadowRoot}function bn(e){let{overflow:t,overflowX:r,overflowY:a,display:o}=ir(e);return/auto|scroll|overlay|hidden|clip/.test(t+a+r)&&o!=="inline"&&o!=="contents"}function vp(e){return/^(table|td|th)$/.test(So(e))}var Ol=[":popover-open",":modal"];function xn(e){if(typeof e.matches!="function")return!1;for(let t=0;t<Ol.length;)try{if(e.matches(Ol[t]))return!0;t++}catch{Ol.splice(t,1)}return!1}var Pv=/transform|translate|scale|rotate|perspective|filter/,Ov=/paint|layout|strict|content/,Ga=e=>!!e&&e!=="none",Tl;function Ni(e){let t=Kt(e)?ir(e):e;return Ga(t.transform)||Ga(t.translate)||Ga(t.scale)||Ga(t.rotate)||Ga(t.perspective)||!Ri()&&(Ga(t.backdropFilter)||Ga(t.filter))||Pv.test(t.willChange||"")||Ov.test(t.contain||"")}function yp(e){let t=va(e);for(;Xr(t)&&!Ya(t);){if(Ni(t))return t;if(xn(t))return null;t=va(t)}return null}function Ri(){return Tl==null&&(Tl=typeof CSS<"u"&&CSS.supports&&CSS.supports("-webkit-backdrop-filter","none")),Tl}function Ya(e){return/^(html|body|#document)$/.test(So(e))}function ir(e){return Rt(e).getComputedStyle(e)}function Ai(e){return Kt(e)?{scrollLeft:e.scrollLeft,scrollTop:e.scrollTop}:{scrollLeft:e.scrollX,scrollTop:e.scrollY}}function va(e){if(So(e)==="html")return e;let t=e.assignedSlot||e.parentNode||hp(e)&&e.host||Sr(e);return hp(t)?t.host:t}function bp(e){let t=va(e);return Ya(t)?(e.ownerDocument||e).body||Sr(e):Xr(t)&&bn(t)?t:bp(t)}function Ja(e,t,r){var a;t===void 0&&(t=[]),r===void 0&&(r=!0);let o=bp(e),n=o===((a=e.ownerDocument)==null?void 0:a.body)||o===Sr(e),i=Rt(o);if(n){let s=Pi(i);return t.concat(i,i.visualViewport||[],o&&bn(o)?o:[],s&&r?Ja(s):[])}else return t.concat(o,Ja(o,[],r))}function Pi(e){return e.parent&&Object.getPrototypeOf(e.parent)?e.frameElement:null}function kp(e){let t=ir(e),r=parseFloat(t.width)||0,a=parseFloat(t.height)||0,o=Xr(e),n=o?e.offsetWidth:r,i=o?e.offsetHeight:a,s=hn(r)!==n||hn(a)!==i;return s&&(r=n,a=i),{width:r,height:a,$:s}}function Ml(e){return Kt(e)?e:e.contextElement}function wn(e){let t=Ml(e);if(!Xr(t))return Zr(1);let r=t.getBoundingClientRect(),{width:a,height:o,$:n}=kp(t),i=(n?hn(r.width):r.width)/a,s=(n?hn(r.height):r.height)/o;return{x:i&&Number.isFinite(i)?i:1,y:s&&Number.isFinite(s)?s:1}}var Tv=Zr(0);function Cp(e){let t=Rt(e);return!Ri()||!t.visualViewport?Tv:{x:t.visualViewport.offsetLeft,y:t.visualViewport.offsetTop}}function Ev(e,t,r){return t===void 0&&(t=!1),!!r&&t&&r===Rt(e)}function kn(e,t,r,a){t===void 0&&(t=!1),r===void 0&&(r=!1);let o=e.getBoundingClientRect(),n=Ml(e),i=t&&(!a||Kt(a))?wn(a||e):Zr(1),s=Ev(n,r,a)?Cp(n):Zr(0),c=(o.left+s.x)/i.x,d=(o.top+s.y)/i.y,p=o.width/i.x,f=o.height/i.y;if(n&&a){let u=Rt(n),m=Kt(a)?Rt(a):a,h=u,g=Pi(h);for(;g&&m!==h;){let v=wn(g),b=g.getBoundingClientRect(),y=ir(g),x=b.left+(g.clientLeft+parseFloat(y.paddingLeft))*v.x,w=b.top+(g.clientTop+parseFloat(y.paddingTop))*v.y;c*=v.x,d*=v.y,p*=v.x,f*=v.y,c+=x,d+=w,h=Rt(g),g=Pi(h)}}return Ka({width:p,height:f,x:c,y:d})}function Oi(e){return e.currentCSSZoom||1}function Ti(e,t){return t===void 0&&(t=e.getBoundingClientRect()),t.left+e.scrollLeft}function Sp(e,t){let r=e.getBoundingClientRect(),a=r.left+t.scrollLeft-Ti(e,r),o=r.top+t.scrollTop;return{x:a,y:o}}function Mv(e){let{elements:t,rect:r,offsetParent:a,strategy:o}=e,n=o==="fixed",i=Sr(a);if(a===i)return r;let s={scrollLeft:0,scrollTop:0},c=Zr(1),d=0,p=0,f=Xr(a);if((f||!n)&&((So(a)!=="body"||bn(i))&&(s=Ai(a)),f)){let m=kn(a);c=wn(a),d=m.x+a.clientLeft*c.x,p=m.y+a.clientTop*c.y}let u=!f&&!n?Sp(i,s):Zr(0);return!Kt(a)&&t&&(c=Zr(Oi(t.floating))),{width:r.width*c.x,height:r.height*c.y,x:r.x*c.x-s.scrollLeft*(f?c.x:1)+d+u.x,y:r.y*c.y-s.scrollTop*(f?c.y:1)+p+u.y}}function Dv(e){return e.getClientRects?Array.from(e.getClientRects()):[]}function Lv(e){let t=Ai(e),r=e.ownerDocument.body||e,a=ga(e.scrollWidth,e.clientWidth,r.scrollWidth,r.clientWidth),o=ga(e.scrollHeight,e.clientHeight,r.scrollHeight,r.clientHeight),n=-t.scrollLeft+Ti(e),i=-t.scrollTop;return ir(r).direction==="rtl"&&(n+=ga(e.clientWidth,r.clientWidth)-a),{width:a,height:o,x:n,y:i}}var Fv=25;function zv(e,t,r){r===void 0&&(r="viewport");let a=r==="layoutViewport",o=Rt(e),n=Sr(e),i=o.visualViewport,s=n.clientWidth,c=n.clientHeight,d=0,p=0;if(i){let h=!Ri()||t==="fixed";a?h||(d=-i.offsetLeft,p=-i.offsetTop):(s=i.width,c=i.height,h&&(d=i.offsetLeft,p=i.offsetTop))}let f=n.getBoundingClientRect(),u=Ti(n,f),m=o.document.compatMode==="BackCompat"?s-n.clientWidth:n.clientWidth-n.offsetWidth*Oi(n);if(u<=0&&m>0&&m/Oi(n.ownerDocument.body||n)<=Fv){let h=ir(n).scrollbarGutter;h&&h!=="auto"&&(s-=m)}return{width:s,height:c,x:d,y:p}}function Iv(e,t){let r=kn(e,!0,t==="fixed"),a=r.top+e.clientTop,o=r.left+e.clientLeft,n=wn(e),i=e.clientWidth*n.x,s=e.clientHeight*n.y,c=o*n.x,d=a*n.y;return{width:i,height:s,x:c,y:d}}function xp(e,t,r){let a;if(t==="viewport"||t==="layoutViewport")a=zv(e,r,t);else if(t==="document")a=Lv(Sr(e));else if(Kt(t))a=Iv(t,r);else{let o=Cp(e);a={x:t.x-o.x,y:t.y-o.y,width:t.width,height:t.height}}return Ka(a)}function Bv(e,t){let r=t.get(e);if(r)return r;let a=Ja(e,[],!1).filter(s=>Kt(s)&&!Ya(s)),o=null,n=ir(e).position==="fixed",i=n?va(e):e;for(;Kt(i)&&!Ya(i);){let s=ir(i),c=Ni(i),d=o?o.position:n?"fixed":"";if(!c&&(d==="fixed"||d==="absolute"&&s.position==="static")?a=a.filter(f=>f!==i):o=s,xn(i)){let f=Ja(i,[],!1);a=a.filter(u=>!f.includes(u));break}i=va(i)}return t.set(e,a),a}function $v(e){let{element:t,boundary:r,rootBoundary:a,strategy:o}=e,i=[...r==="clippingAncestors"?xn(t)?[]:Bv(t,this._c):[].concat(r),a],s=xp(t,i[0],o),c=s.top,d=s.right,p=s.bottom,f=s.left;for(let u=1;u<i.length;u++){let m=xp(t,i[u],o);c=ga(m.top,c),d=mn(m.right,d),p=mn(m.bottom,p),f=ga(m.left,f)}return{width:d-f,height:p-c,x:f,y:c}}function _v(e){let{width:t,height:r}=kp(e);return{width:t,height:r}}function jv(e,t,r,a){let o=Xr(t),n=Sr(t),i=r==="fixed",s=kn(e,!0,i,t),c={scrollLeft:0,scrollTop:0},d=0,p=0;if((o||!i)&&((So(t)!=="body"||bn(n))&&(c=Ai(t)),o)){let m=kn(t,!0,i,t);d=m.x+t.clientLeft,p=m.y+t.clientTop}o||(d=Ti(n));let f=!o&&!i?Sp(n,c):Zr(0),u=Kt(t)?1:Oi(a);return{x:(s.left+c.scrollLeft-d-f.x)/u,y:(s.top+c.scrollTop-p-f.y)/u,width:s.width/u,height:s.height/u}}function El(e){return ir(e).position==="static"}function wp(e,t){if(!Xr(e)||ir(e).position==="fixed")return null;if(t)return t(e);let r=e.offsetParent;return Sr(e)===r&&(r=r.ownerDocument.body),r}function Np(e,t){let r=Rt(e);if(xn(e))return r;if(!Xr(e)){let o=va(e);for(;o&&!Ya(o);){if(Kt(o)&&!El(o))return o;o=va(o)}return r}let a=wp(e,t);for(;a&&vp(a)&&El(a);)a=wp(a,t);return a&&Ya(a)&&El(a)&&!Ni(a)?r:a||yp(e)||r}var Hv=async function(e){let t=this.getOffsetParent||Np,r=this.getDimensions,a=await r(e.floating);return{reference:jv(e.reference,await t(e.floating),e.strategy,e.floating),floating:{x:0,y:0,width:a.width,height:a.height}}};function qv(e){return ir(e).direction==="rtl"}var Uv={convertOffsetParentRelativeRectToViewportRelativeRect:Mv,getDocumentElement:Sr,getClippingRect:$v,getOffsetParent:Np,getElementRects:Hv,getClientRects:Dv,getDimensions:_v,getScale:wn,isElement:Kt,isRTL:qv};function Rp(e,t){return e.x===t.x&&e.y===t.y&&e.width===t.width&&e.height===t.height}function Qv(e,t,r){let a=null,o,n=Sr(e);function i(){var p;clearTimeout(o),(p=a)==null||p.disconnect(),a=null}function s(p,f){p===void 0&&(p=!1),f===void 0&&(f=1),i();let u=e.getBoundingClientRect(),{left:m,top:h,width:g,height:v}=u;if(p||t(),!g||!v)return;let b=gn(h),y=gn(n.clientWidth-(m+g)),x=gn(n.clientHeight-(h+v)),w=gn(m),S={rootMargin:-b+"px "+-y+"px "+-x+"px "+-w+"px",threshold:ki(0,f,1)||1},P=!0;function R(D){let A=D[0].intersectionRatio;if(!Rp(u,e.getBoundingClientRect()))return s();if(A!==f){if(!P)return s();A?s(!1,A):o=setTimeout(()=>{s(!1,1e-7)},1e3)}P=!1}try{a=new IntersectionObserver(R,{...S,root:n.ownerDocument})}catch{a=new IntersectionObserver(R,S)}a.observe(e)}let c=Rt(e),d=()=>s(r);return c.addEventListener("resize",d),s(!0),()=>{c.removeEventListener("resize",d),i()}}function Ap(e,t,r,a){a===void 0&&(a={});let{ancestorScroll:o=!0,ancestorResize:n=!0,elementResize:i=typeof ResizeObserver=="function",layoutShift:s=typeof IntersectionObserver=="function",animationFrame:c=!1}=a,d=Ml(e),p=o||n?[...d?Ja(d):[],...t?Ja(t):[]]:[];p.forEach(k=>{o&&k.addEventListener("scroll",r),n&&k.addEventListener("resize",r)});let f=d&&s?Qv(d,r,n):null,u=-1,m=null,h=-1,g=-1,v=!1;i&&(m=new ResizeObserver(k=>{let S=!1,P=!1;k.forEach(R=>{let{target:D,contentRect:A}=R;if(D!==t){S=!0,P=!0;return}v&&(v=!1,S=!0);let{width:M,height:N}=A;(M!==h||N!==g)&&(S=!0),h=M,g=N}),S&&(m&&t&&(m.unobserve(t),cancelAnimationFrame(u),u=requestAnimationFrame(()=>{var R;(R=m)==null||R.observe(t)}),v=P),r())}),d&&!c&&m.observe(d),t&&m.observe(t));let b,y=null,x=!1;c&&w();function w(){let k=kn(e);y&&!Rp(y,k)&&r(),y=k,x||(b=requestAnimationFrame(w))}return r(),()=>{var k;p.forEach(S=>{o&&S.removeEventListener("scroll",r),n&&S.removeEventListener("resize",r)}),f?.(),(k=m)==null||k.disconnect(),m=null,c&&(x=!0,cancelAnimationFrame(b))}}var Pp=fp;var Op=mp,Tp=up;var Ep=(e,t,r)=>{let a=new Map,o=r??{},n={...Uv,...o.platform,_c:a};return pp(e,t,{...o,platform:n})};var ft=require("react");var Mp=Number.NEGATIVE_INFINITY;function Dp(){let e=({timeStamp:t})=>{Mp=t};return addEventListener("compositionend",e,!0),()=>removeEventListener("compositionend",e,!0)}function Ei({nativeEvent:{isComposing:e,timeStamp:t}}){return e||t-Mp<10}function sr(e){return e.key==="Enter"&&!e.shiftKey&&!Ei(e)}function Qe(e,t){e.key!=="Escape"||Ei(e)||(e.preventDefault(),e.stopPropagation(),t())}var At=require("react/jsx-runtime");function Q({icon:e,title:t,text:r,children:a}){return(0,At.jsxs)("div",{className:"at-empty",children:[(0,At.jsx)("span",{className:"at-empty-icon",children:(0,At.jsx)(U,{name:e,size:22})}),(0,At.jsx)("h2",{children:t}),r&&(0,At.jsx)("p",{children:r}),a&&(0,At.jsx)("div",{className:"at-row",children:a})]})}function Cn({error:e,onRetry:t}){return(0,At.jsx)(Q,{icon:"circle-alert",title:l("failed"),text:rt(e),children:(0,At.jsx)(C,{kind:"outline",onClick:t,children:l("retry")})})}function V({query:e}){return e.error?(0,At.jsx)(Cn,{error:e.error,onRetry:e.reload}):(0,At.jsx)("div",{className:"at-empty at-loading",role:"status","aria-label":l("loading"),children:(0,At.jsx)(U,{name:"loader-circle",size:20})})}function ya({error:e}){return(0,At.jsxs)("p",{className:"at-error",role:"alert",children:[(0,At.jsx)(U,{name:"circle-alert"}),rt(e)]})}var je=require("react/jsx-runtime"),Lp=6;function Dl({button:e,children:t}){let r=(0,ft.useId)(),a=(0,ft.useRef)(null),[o,n]=(0,ft.useState)(!1),i=()=>a.current?.hidePopover();return(0,ft.useEffect)(()=>a.current?.addEventListener("beforetoggle",s=>n(s.newState==="open")),[]),(0,ft.useEffect)(()=>{if(!o)return;let s=()=>a.current?.hidePopover();return addEventListener("blur",s),()=>removeEventListener("blur",s)},[o]),(0,ft.useLayoutEffect)(()=>{let[s,c]=[a.current,a.current?.previousElementSibling];if(!o||!s||!c)return;let d=[Pp(Lp),Tp(),Op({padding:Lp,crossAxis:!0})],p=async()=>{let{x:f,y:u}=await Ep(c,s,{strategy:"fixed",placement:"bottom-end",middleware:d});Object.assign(s.style,{left:`${f}px`,top:`${u}px`})};return s.querySelector("button:enabled")?.focus(),Ap(c,s,p)},[o]),(0,je.jsxs)(je.Fragment,{children:[(0,je.jsx)(C,{...e,popovertarget:r,"aria-expanded":o}),(0,je.jsx)("div",{ref:a,id:r,className:"at-popover",popover:"auto",onKeyDown:s=>un(s,["ArrowUp","ArrowDown"])??Qe(s,i),children:o&&t(i)})]})}function lr({label:e,items:t}){let r=(a,{icon:o,label:n,action:i,disabled:s,danger:c})=>(0,je.jsxs)("button",{type:"button",className:"at-menu-item","data-danger":c,disabled:s,onClick:()=>{a(),i()},children:[(0,je.jsx)(U,{name:o}),n]},n);return(0,je.jsx)(Dl,{button:{icon:"ellipsis",label:e},children:a=>t.map(o=>o&&r(a,o))})}function Gt({label:e,className:t,closesOnBackdrop:r,onClose:a,children:o}){let n=(0,ft.useRef)(null);return(0,ft.useLayoutEffect)(()=>{let i=n.current;return i?.showModal(),()=>i?.close()},[]),(0,je.jsx)("dialog",{ref:n,className:t,"aria-label":e,onKeyDown:i=>Qe(i,a),onMouseDown:({target:i})=>r&&i===n.current&&a(),onClose:({target:i})=>i===n.current&&a(),children:o})}function pe({title:e,action:t,danger:r,disabled:a,onSubmit:o,onClose:n,children:i}){let[s,c]=(0,ft.useState)({}),d=(0,ft.useRef)();return(0,ft.useEffect)(()=>()=>d.current?.abort(),[]),(0,je.jsx)(Gt,{label:e,className:"at-dialog",onClose:n,children:(0,je.jsxs)("form",{onSubmit:f=>{f.preventDefault(),!s.isBusy&&(c({isBusy:!0}),d.current=new AbortController,o(new FormData(f.currentTarget),d.current.signal).then(u=>u===!1?c({}):n(),u=>c({error:_e(u)})))},children:[(0,je.jsx)("h2",{children:e}),i,s.error&&(0,je.jsx)(ya,{error:s.error}),(0,je.jsxs)("footer",{children:[(0,je.jsx)(C,{kind:"outline",onClick:n,children:l("cancel")}),(0,je.jsx)(C,{kind:r?"danger":"primary",type:"submit",disabled:a,"aria-busy":s.isBusy,icon:s.isBusy?"loader-circle":void 0,children:t})]})]})})}function Z({label:e,hint:t,...r}){let a=(0,ft.useId)();return(0,je.jsxs)("div",{className:"at-field",children:[(0,je.jsx)("label",{htmlFor:a,children:e}),(0,je.jsx)("input",{id:a,className:"at-input",autoComplete:"off","aria-describedby":t&&`${a}hint`,...r}),t&&(0,je.jsx)("small",{id:`${a}hint`,children:t})]})}var Mi=Wa(require("react"),1),Fp=Mi.createContext(!1),zp=()=>Mi.useContext(Fp),_1=Fp.Provider;var Sn=Wa(require("react"),1),Vv=require("react/jsx-runtime"),Wv=Sn.createContext(void 0),Ip=e=>{let t=Sn.useContext(Wv);if(e)return e;if(!t)throw new Error("No QueryClient set, use QueryClientProvider to set one");return t};var Nn=Wa(require("react"),1),Kv=require("react/jsx-runtime");function Gv(){let e=!1;return{clearReset:()=>{e=!1},reset:()=>{e=!0},isReset:()=>e}}var Jv=Nn.createContext(Gv()),Bp=()=>Nn.useContext(Jv);var Ir=class{constructor(){this.listeners=new Set,this.subscribe=this.subscribe.bind(this)}subscribe(e){return this.listeners.add(e),this.onSubscribe(),()=>{this.listeners.delete(e),this.onUnsubscribe()}}hasListeners(){return this.listeners.size>0}onSubscribe(){}onUnsubscribe(){}};var Yv=class extends Ir{#e;#t;#r;constructor(){super(),this.#r=e=>{if(typeof window<"u"&&window.addEventListener){let t=()=>e();return window.addEventListener("visibilitychange",t,!1),()=>{window.removeEventListener("visibilitychange",t)}}}}onSubscribe(){this.#t||this.setEventListener(this.#r)}onUnsubscribe(){this.hasListeners()||(this.#t?.(),this.#t=void 0)}setEventListener(e){this.#r=e,this.#t?.(),this.#t=e(t=>{typeof t=="boolean"?this.setFocused(t):this.onFocus()})}setFocused(e){this.#e!==e&&(this.#e=e,this.onFocus())}onFocus(){let e=this.isFocused();this.listeners.forEach(t=>{t(e)})}isFocused(){return typeof this.#e=="boolean"?this.#e:globalThis.document?.visibilityState!=="hidden"}},No=new Yv;var Zv={setTimeout:(e,t)=>setTimeout(e,t),clearTimeout:e=>clearTimeout(e),setInterval:(e,t)=>setInterval(e,t),clearInterval:e=>clearInterval(e)},Xv=class{#e=Zv;#t=!1;setTimeoutProvider(e){this.#e=e}setTimeout(e,t){return this.#e.setTimeout(e,t)}clearTimeout(e){this.#e.clearTimeout(e)}setInterval(e,t){return this.#e.setInterval(e,t)}clearInterval(e){this.#e.clearInterval(e)}},Br=new Xv;function $p(e){setTimeout(e,0)}var Fl=typeof window>"u"||"Deno"in globalThis;function Ve(){}function Hp(e,t){return typeof e=="function"?e(t):e}function Di(e){return typeof e=="number"&&e>=0&&e!==1/0}function Li(e,t){return Math.max(e+(t||0)-Date.now(),0)}function xe(e,t){return typeof e=="function"?e(t):e}function Fi(e,t){let{type:r="all",exact:a,fetchStatus:o,predicate:n,queryKey:i,stale:s}=e;if(i){if(a){if(t.queryHash!==Rn(i,t.options))return!1}else if(!ba(t.queryKey,i))return!1}if(r!=="all"){let c=t.isActive();if(r==="active"&&!c||r==="inactive"&&c)return!1}return!(typeof s=="boolean"&&t.isStale()!==s||o&&o!==t.state.fetchStatus||n&&!n(t))}function zi(e,t){let{exact:r,status:a,predicate:o,mutationKey:n}=e;if(n){if(!t.options.mutationKey)return!1;if(r){if(Za(t.options.mutationKey)!==Za(n))return!1}else if(!ba(t.options.mutationKey,n))return!1}return!(a&&t.state.status!==a||o&&!o(t))}function Rn(e,t){return(t?.queryKeyHashFn||Za)(e)}function Za(e){return JSON.stringify(e,(t,r)=>Ll(r)?Object.keys(r).sort().reduce((a,o)=>(a[o]=r[o],a),{}):r)}function ba(e,t){if(e===t)return!0;if(typeof e!=typeof t)return!1;if(e&&t&&typeof e=="object"&&typeof t=="object"){if(Array.isArray(e)!==Array.isArray(t))return!1;if(Array.isArray(e)&&Array.isArray(t)){if(t.length>e.length)return!1;for(let a=0;a<t.length;a++)if(!ba(e[a],t[a]))return!1;return!0}let r=Object.keys(t);for(let a of r)if(!ba(e[a],t[a]))return!1;return!0}return!1}var qp=Object.prototype.hasOwnProperty;function zl(e,t,r=0){if(e===t)return e;if(r>500)return t;let a=_p(e)&&_p(t);if(!a&&!(Ll(e)&&Ll(t)))return t;let o=(a?e:Object.keys(e)).length,n=a?t:Object.keys(t),i=n.length,s=a?new Array(i):{},c=0;for(let d=0;d<i;d++){let p=a?d:n[d],f=e[p],u=t[p];if(f===u){s[p]=f,(a?d<o:qp.call(e,p))&&c++;continue}if(f===null||u===null||typeof f!="object"||typeof u!="object"){s[p]=u;continue}let m=zl(f,u,r+1);s[p]=m,m===f&&c++}return o===i&&c===o?e:s}function Ii(e,t){if(!t||Object.keys(e).length!==Object.keys(t).length)return!1;for(let r of Object.keys(e))if(!qp.call(t,r)||e[r]!==t[r])return!1;return!0}function _p(e){return Array.isArray(e)&&e.length===Object.keys(e).length}function Ll(e){if(!jp(e))return!1;let t=Object.getPrototypeOf(e),r=t?.constructor;if(r===void 0)return!0;if(typeof r!="function")return!1;let a=r.prototype;return!(!jp(a)||!a.hasOwnProperty("isPrototypeOf")||t!==Object.prototype)}function jp(e){return Object.prototype.toString.call(e)==="[object Object]"}function Up(e){return new Promise(t=>{Br.setTimeout(t,e)})}function An(e,t,r){return typeof r.structuralSharing=="function"?r.structuralSharing(e,t):r.structuralSharing!==!1?zl(e,t):t}function Il(e){return e}function Bl(e,t,r,a){let o=a?[t,...e]:[...e,t];return r&&o.length>r?a?o.slice(0,r):o.slice(-r):o}var Ro=Symbol();function Bi(e,t){return!e.queryFn&&t?.initialPromise?()=>t.initialPromise:!e.queryFn||e.queryFn===Ro?()=>Promise.reject(new Error(`Missing queryFn: '${e.queryHash}'`)):e.queryFn}function $i(e,t){return typeof e=="function"?e(...t):!!e}var Pn=Symbol();function Qp(e,t,r,a){let o=!1,n;return Object.defineProperties(e,{[Pn]:{value:a},signal:{enumerable:!0,get:()=>(n??=t(),o||(o=!0,n.aborted?r():n.addEventListener("abort",r,{once:!0})),n)}}),e}var ey=()=>Fl,Ao=()=>ey();function Wp(e){return{onFetch:(t,r)=>{let a=t.options,o=t.fetchOptions?.meta?.fetchMore?.direction,n=t.state.data?.pages||[],i=t.state.data?.pageParams||[],s={pages:[],pageParams:[]},c=0,d=async()=>{let p=!1,f=t,u=g=>{Qp(g,()=>t.signal,()=>p=!0,f[Pn])},m=Bi(t.options,t.fetchOptions),h=async(g,v,b)=>{if(p)return Promise.reject(t.signal.reason);if(v==null&&g.pages.length)return Promise.resolve(g);let x=(()=>{let S={client:t.client,queryKey:t.queryKey,pageParam:v,direction:b?"backward":"forward",meta:t.options.meta};return u(S),S})(),w=await m(x),{maxPages:k}=t.options;return{pages:Bl(g.pages,w,k,b),pageParams:Bl(g.pageParams,v,k,b)}};if(o&&n.length){let g=o==="backward",v=g?ty:Vp,b={pages:n,pageParams:i};s=await h(b,v(a,b),g)}else{let g=e??n.length;do{let v=c===0?i[0]===void 0?a.initialPageParam:i[0]:Vp(a,s);if(c>0&&v==null)break;s=await h(s,v),c++}while(c<g)}return s};t.options.persister?t.fetchFn=()=>t.options.persister?.(d,{client:t.client,queryKey:t.queryKey,meta:t.options.meta,signal:t.signal},r):t.fetchFn=d}}}function Vp(e,{pages:t,pageParams:r}){let a=t.length-1;return t.length>0?e.getNextPageParam(t[a],t,r[a],r):void 0}function ty(e,{pages:t,pageParams:r}){return t.length>0?e.getPreviousPageParam?.(t[0],t,r[0],r):void 0}var Kp=$p;function ry(){let e=[],t=0,r=s=>{s()},a=s=>{s()},o=Kp,n=s=>{t?e.push(s):o(()=>{r(s)})},i=()=>{let s=e;e=[],s.length&&o(()=>{a(()=>{s.forEach(c=>{r(c)})})})};return{batch:s=>{let c;t++;try{c=s()}finally{t--,t||i()}return c},batchCalls:s=>(...c)=>{n(()=>{s(...c)})},schedule:n,setNotifyFunction:s=>{r=s},setBatchNotifyFunction:s=>{a=s},setScheduler:s=>{o=s}}}var Oe=ry();var _i=class{#e;destroy(){this.clearGcTimeout()}scheduleGc(){this.clearGcTimeout(),Di(this.gcTime)&&(this.#e=Br.setTimeout(()=>{this.optionalRemove()},this.gcTime))}updateGcTime(e){this.gcTime=Math.max(this.gcTime||0,e??(Ao()?1/0:3e5))}clearGcTimeout(){this.#e!==void 0&&(Br.clearTimeout(this.#e),this.#e=void 0)}};var ay=class extends Ir{#e=!0;#t;#r;constructor(){super(),this.#r=e=>{if(typeof window<"u"&&window.addEventListener){let t=()=>e(!0),r=()=>e(!1);return window.addEventListener("online",t,!1),window.addEventListener("offline",r,!1),()=>{window.removeEventListener("online",t),window.removeEventListener("offline",r)}}}}onSubscribe(){this.#t||this.setEventListener(this.#r)}onUnsubscribe(){this.hasListeners()||(this.#t?.(),this.#t=void 0)}setEventListener(e){this.#r=e,this.#t?.(),this.#t=e(this.setOnline.bind(this))}setOnline(e){this.#e!==e&&(this.#e=e,this.listeners.forEach(t=>{t(e)}))}isOnline(){return this.#e}},Po=new ay;function oy(e){return Math.min(1e3*2**e,3e4)}function $l(e){return(e??"online")==="online"?Po.isOnline():!0}var ji=class extends Error{constructor(e){super("CancelledError"),this.revert=e?.revert,this.silent=e?.silent}};function Hi(e){let t=!1,r=0,a,o="pending",n,i,s=new Promise((y,x)=>{n=y,i=x});s.catch(Ve);let c=()=>o!=="pending",d=y=>{if(!c()){let x=new ji(y);g(x),e.onCancel?.(x)}},p=()=>{t=!0},f=()=>{t=!1},u=()=>No.isFocused()&&(e.networkMode==="always"||Po.isOnline())&&e.canRun(),m=()=>$l(e.networkMode)&&e.canRun(),h=y=>{c()||(a?.(),o="resolved",n(y))},g=y=>{c()||(a?.(),o="rejected",i(y))},v=y=>new Promise(x=>{a=w=>{(c()||y())&&x(w)},e.onPause?.()}).then(()=>{a=void 0,c()||e.onContinue?.()}),b=()=>{if(c())return;let y,x=r===0?e.initialPromise:void 0;try{y=x??e.fn()}catch(w){y=Promise.reject(w)}Promise.resolve(y).then(h).catch(w=>{if(c())return;let k=e.retry??(Ao()?0:3),S=e.retryDelay??oy,P=typeof S=="function"?S(r,w):S,R=k===!0||typeof k=="number"&&r<k||typeof k=="function"&&k(r,w);if(t||!R){g(w);return}r++,e.onFail?.(r,w),Up(P).then(()=>c()||u()?void 0:v(u)).then(()=>{t?g(w):b()})})};return{promise:s,status:()=>o,cancel:d,continue:()=>(a?.(),s),cancelRetry:p,continueRetry:f,canStart:m,start:()=>(m()?b():v(m).then(b),s)}}var Yp=class extends _i{#e;#t;#r;#a;#n;#o;#i;#l;#c;constructor(e){super(),this.#c=!1,this.#l=e.defaultOptions,this.setOptions(e.options),this.observers=[],this.#n=e.client,this.#a=this.#n.getQueryCache(),this.queryKey=e.queryKey,this.queryHash=e.queryHash,this.#t=Jp(this.options),this.state=e.state??this.#t,this.scheduleGc()}get meta(){return this.options.meta}get queryType(){return this.#e}get promise(){return this.#o?.promise}setOptions(e){if(this.options={...this.#l,...e},e?._type&&(this.#e=e._type),this.updateGcTime(this.options.gcTime),this.state&&this.state.data===void 0){let t=Jp(this.options);t.data!==void 0&&(this.setState(Gp(t.data,t.dataUpdatedAt)),this.#t=t)}}optionalRemove(){!this.observers.length&&this.state.fetchStatus==="idle"&&this.#a.remove(this)}setData(e,t){let r=An(this.state.data,e,this.options);return this.#s({data:r,type:"success",dataUpdatedAt:t?.updatedAt,manual:t?.manual}),r}setState(e){this.#s({type:"setState",state:e})}cancel(e){let t=this.#o?.promise;return this.#o?.cancel(e),t?t.then(Ve).catch(Ve):Promise.resolve()}destroy(){this.cancel({silent:!0}),super.destroy()}get resetState(){return this.#t}reset(){this.destroy(),this.setState(this.resetState)}isActive(){return this.observers.some(e=>xe(e.options.enabled,this)!==!1)}isDisabled(){return this.getObserversCount()>0?!this.isActive():this.options.queryFn===Ro||!this.isFetched()}isFetched(){return this.state.dataUpdateCount+this.state.errorUpdateCount>0}isStatic(){return this.state.data===void 0?!1:this.getObserversCount()>0?this.observers.some(e=>xe(e.options.staleTime,this)==="static"):!1}isStale(){return this.getObserversCount()>0?this.observers.some(e=>e.getCurrentResult().isStale):this.state.data===void 0||this.state.isInvalidated}isStaleByTime(e=0){return this.state.data===void 0?!0:e==="static"?!1:this.state.isInvalidated?!0:!Li(this.state.dataUpdatedAt,e)}onFocus(){this.observers.find(e=>e.shouldFetchOnWindowFocus())?.refetch({cancelRefetch:!1}),this.#o?.continue()}onOnline(){this.observers.find(e=>e.shouldFetchOnReconnect())?.refetch({cancelRefetch:!1}),this.#o?.continue()}addObserver(e){this.observers.includes(e)||(this.observers.push(e),this.clearGcTimeout(),this.#a.notify({type:"observerAdded",query:this,observer:e}))}removeObserver(e){let t=this.observers.indexOf(e);t!==-1&&(this.observers.splice(t,1),this.observers.length||(this.#o&&(this.#c||this.state.fetchStatus==="paused"&&this.state.status==="pending"?this.#o.cancel({revert:!0}):this.#o.cancelRetry()),this.#d()),this.#a.notify({type:"observerRemoved",query:this,observer:e}))}getObserversCount(){return this.observers.length}invalidate(){this.state.isInvalidated||this.#s({type:"invalidate"})}async fetch(e,t){if(this.state.fetchStatus!=="idle"&&this.#o?.status()!=="rejected"){if(this.state.data!==void 0&&t?.cancelRefetch)this.cancel({silent:!0});else if(this.#o&&this.#i)return this.#o.continueRetry(),this.#i}if(e&&this.setOptions(e),!this.options.queryFn){let d=this.observers.find(p=>p.options.queryFn);d&&this.setOptions(d.options)}let r=new AbortController,a=d=>{Object.defineProperties(d,{[Pn]:{value:r.signal,enumerable:!0},signal:{enumerable:!0,get:()=>(this.#c=!0,r.signal)}})},o=()=>{let d=Bi(this.options,t),f=(()=>{let u={client:this.#n,queryKey:this.queryKey,meta:this.meta};return a(u),u})();return this.#c=!1,this.options.persister?this.options.persister(d,f,this):d(f)},i=(()=>{let d={fetchOptions:t,options:this.options,queryKey:this.queryKey,client:this.#n,state:this.state,fetchFn:o};return a(d),d})();(this.#e==="infinite"?Wp(this.options.pages):this.options.behavior)?.onFetch(i,this),this.#r=this.state,(this.state.fetchStatus==="idle"||this.state.fetchMeta!==i.fetchOptions?.meta)&&this.#s({type:"fetch",meta:i.fetchOptions?.meta});let s=this.#o=Hi({initialPromise:t?.initialPromise,fn:i.fetchFn,onCancel:d=>{d instanceof ji&&d.revert&&this.setState({...this.#r,fetchStatus:"idle"}),r.abort()},onFail:(d,p)=>{this.#s({type:"failed",failureCount:d,error:p})},onPause:()=>{this.#s({type:"pause"})},onContinue:()=>{this.#s({type:"continue"})},retry:i.options.retry,retryDelay:i.options.retryDelay,networkMode:i.options.networkMode,canRun:()=>!0}),c=(async()=>{try{let d=await s.promise;if(d===void 0)throw new Error(`${this.queryHash} data is undefined`);return this.setData(d),this.#a.config.onSuccess?.(d,this),this.#a.config.onSettled?.(d,this.state.error,this),d}catch(d){if(d instanceof ji){if(d.silent){if(this.#o!==s&&this.#i)return this.#i;throw d}else if(d.revert){if(this.state.data===void 0)throw d;return this.state.data}}throw this.#s({type:"error",error:d}),this.#a.config.onError?.(d,this),this.#a.config.onSettled?.(this.state.data,d,this),d}finally{this.#o===s&&(this.#o=void 0,this.#i=void 0),this.#d()}})();return this.#i=c,s.start(),c}#d(){this.#a.get(this.queryHash)===this&&this.scheduleGc()}#s(e){let t=r=>{switch(e.type){case"failed":return{...r,fetchFailureCount:e.failureCount,fetchFailureReason:e.error};case"pause":return{...r,fetchStatus:"paused"};case"continue":return{...r,fetchStatus:"fetching"};case"fetch":return{...r,..._l(r.data,this.options),fetchMeta:e.meta??null};case"success":{let a={...r,...Gp(e.data,e.dataUpdatedAt),dataUpdateCount:r.dataUpdateCount+1,...!e.manual&&{fetchStatus:"idle",fetchFailureCount:0,fetchFailureReason:null}};return this.#r=e.manual?a:void 0,a}case"error":{let a=e.error;return{...r,error:a,errorUpdateCount:r.errorUpdateCount+1,errorUpdatedAt:Date.now(),fetchFailureCount:r.fetchFailureCount+1,fetchFailureReason:a,fetchStatus:"idle",status:"error",isInvalidated:!0}}case"invalidate":return{...r,isInvalidated:!0};case"setState":return{...r,...e.state}}};this.state=t(this.state),Oe.batch(()=>{this.observers.slice().forEach(r=>{r.onQueryUpdate()}),this.#a.notify({query:this,type:"updated",action:e})})}};function _l(e,t){return{fetchFailureCount:0,fetchFailureReason:null,fetchStatus:$l(t.networkMode)?"fetching":"paused",...e===void 0&&{error:null,status:"pending"}}}function Gp(e,t){return{data:e,dataUpdatedAt:t??Date.now(),error:null,isInvalidated:!1,status:"success"}}function Jp(e){let t=typeof e.initialData=="function"?e.initialData():e.initialData,r=t!==void 0,a=r?typeof e.initialDataUpdatedAt=="function"?e.initialDataUpdatedAt():e.initialDataUpdatedAt:0;return{data:t,dataUpdateCount:0,dataUpdatedAt:r?a??Date.now():0,error:null,errorUpdateCount:0,errorUpdatedAt:0,fetchFailureCount:0,fetchFailureReason:null,fetchMeta:null,isInvalidated:!1,status:r?"success":"pending",fetchStatus:"idle"}}var Hl=class extends Ir{#e;#t=void 0;#r=void 0;#a=void 0;#n;#o;#i;#l;#c;#d;#s;#u;#p;#m=new Set;constructor(e,t){super(),this.options=t,this.#e=e,this.#o=null,this.bindMethods(),this.setOptions(t)}bindMethods(){this.refetch=this.refetch.bind(this)}onSubscribe(){this.listeners.size===1&&(this.#t.addObserver(this),Zp(this.#t,this.options)?this.#f():this.updateResult(),this.#b())}onUnsubscribe(){this.hasListeners()||this.destroy()}shouldFetchOnReconnect(){return jl(this.#t,this.options,this.options.refetchOnReconnect)}shouldFetchOnWindowFocus(){return jl(this.#t,this.options,this.options.refetchOnWindowFocus)}destroy(){this.listeners=new Set,this.#x(),this.#w(),this.#t.removeObserver(this)}setOptions(e){let t=this.options,r=this.#t;if(this.options=this.#e.defaultQueryOptions(e),this.options.enabled!==void 0&&typeof this.options.enabled!="boolean"&&typeof this.options.enabled!="function"&&typeof xe(this.options.enabled,this.#t)!="boolean")throw new Error("Expected enabled to be a boolean or a callback that returns a boolean");this.#k(),this.#t.setOptions(this.options),t._defaulted&&!Ii(this.options,t)&&this.#e.getQueryCache().notify({type:"observerOptionsUpdated",query:this.#t,observer:this});let a=this.hasListeners();a&&Xp(this.#t,r,this.options,t)&&this.#f(),this.updateResult(),a&&(this.#t!==r||xe(this.options.enabled,this.#t)!==xe(t.enabled,this.#t)||xe(this.options.staleTime,this.#t)!==xe(t.staleTime,this.#t))&&this.#g();let o=this.#v();a&&(this.#t!==r||xe(this.options.enabled,this.#t)!==xe(t.enabled,this.#t)||o!==this.#p)&&this.#y(o)}getOptimisticResult(e){let t=this.#e.getQueryCache().build(this.#e,e),r=this.createResult(t,e);return Ii(this.getCurrentResult(),r)||(this.#a=r,this.#n=e),r}getCurrentResult(){return this.#a}trackResult(e,t){return new Proxy(e,{get:(r,a)=>(this.trackProp(a),t?.(a),Reflect.get(r,a))})}trackProp(e){this.#m.add(e)}getCurrentQuery(){return this.#t}refetch({...e}={}){return this.fetch({...e})}fetchOptimistic(e){let t=this.#e.defaultQueryOptions(e),r=this.#e.getQueryCache().build(this.#e,t),a=()=>{},o,n=new Promise(i=>{o=i,a=this.#e.getQueryCache().subscribe(s=>{s.type==="updated"&&s.query.queryHash===r.queryHash&&r.state.data!==void 0&&(a(),i(this.createResult(r,t)))})});return Promise.race([r.fetch(t).then(()=>{let i=this.createResult(r,t);return o?.(i),i}).finally(()=>{a()}),n])}fetch(e){return this.#f({...e,cancelRefetch:e.cancelRefetch??!0}).then(()=>(this.updateResult(),this.#a))}#f(e){this.#k();let t=this.#t.fetch(this.options,e);return e?.throwOnError||(t=t.catch(Ve)),t}#h(e){return!Ao()&&xe(this.options.enabled,this.#t)!==!1&&Di(e)}#g(){this.#x();let e=xe(this.options.staleTime,this.#t);if(this.#a.isStale||!this.#h(e))return;let t=Li(this.#a.dataUpdatedAt,e)+1;this.#s=Br.setTimeout(()=>{this.#a.isStale||this.updateResult()},t)}#v(){return xe(this.options.refetchInterval,this.#t)??!1}#y(e){this.#w(),this.#p=e,!(this.#p===0||!this.#h(this.#p))&&(this.#u=Br.setInterval(()=>{(this.options.refetchIntervalInBackground||No.isFocused())&&this.#f()},this.#p))}#b(){this.#g(),this.#y(this.#v())}#x(){this.#s!==void 0&&(Br.clearTimeout(this.#s),this.#s=void 0)}#w(){this.#u!==void 0&&(Br.clearInterval(this.#u),this.#u=void 0)}createResult(e,t){let r=this.#t,a=this.options,o=this.#a,n=this.#n,i=e!==r?e.state:this.#r,{state:s}=e,c={...s},d=!1,p;if(t._optimisticResults){let w=this.hasListeners(),k=!w&&Zp(e,t),S=w&&Xp(e,r,t,a);(k||S)&&(c={...c,..._l(s.data,e.options)}),t._optimisticResults==="isRestoring"&&(c.fetchStatus="idle")}let{error:f,errorUpdatedAt:u,status:m}=c;p=c.data;let h=!1;if(t.placeholderData!==void 0&&p===void 0&&m==="pending"){let w,k=o?.isPlaceholderData&&t.placeholderData===n?.placeholderData;k?(w=o.data,h=!0):w=typeof t.placeholderData=="function"?t.placeholderData(this.#d?.state.data,this.#d):t.placeholderData,(k||w!==void 0)&&(m="success",p=An(t.select&&!h?this.#l:o?.data,w,t),d=!0)}if(t.select&&p!==void 0&&!h)if(p===this.#l&&t.select===this.#i)p=this.#c;else try{this.#i=t.select,this.#l=p,p=t.select(p),p=An(o?.data,p,t),this.#c=p,this.#o=null}catch(w){this.#o=w}else p===void 0&&(this.#l=void 0,this.#o=null);this.#o&&(f=this.#o,p=this.#c,u=o?.error===f?o.errorUpdatedAt:Date.now(),m="error",d=!1);let g=c.fetchStatus==="fetching",v=m==="pending",b=m==="error",y=v&&g,x=p!==void 0;return{status:m,fetchStatus:c.fetchStatus,isPending:v,isSuccess:m==="success",isError:b,isInitialLoading:y,isLoading:y,data:p,dataUpdatedAt:c.dataUpdatedAt,error:f,errorUpdatedAt:u,failureCount:c.fetchFailureCount,failureReason:c.fetchFailureReason,errorUpdateCount:c.errorUpdateCount,isFetched:e.isFetched(),isFetchedAfterMount:c.dataUpdateCount>i.dataUpdateCount||c.errorUpdateCount>i.errorUpdateCount,isFetching:g,isRefetching:g&&!v,isLoadingError:b&&!x,isPaused:c.fetchStatus==="paused",isPlaceholderData:d,isRefetchError:b&&x,isStale:ql(e,t),refetch:this.refetch,isEnabled:xe(t.enabled,e)!==!1}}updateResult(){let e=this.#a,t=this.createResult(this.#t,this.options);if(this.#n=this.options,this.#t.state.data!==void 0&&(this.#d=this.#t),Ii(t,e))return;this.#a=t;let a=(()=>{if(!e)return!0;let{notifyOnChangeProps:o}=this.options,n=typeof o=="function"?o():o;if(n==="all"||!n&&!this.#m.size||this.options.throwOnError&&this.#a.error!==e.error)return!0;for(let i of n??this.#m)if(this.#a[i]!==e[i])return!0;return!1})();Oe.batch(()=>{a&&this.listeners.forEach(o=>{o(this.#a)}),this.#e.getQueryCache().notify({query:this.#t,type:"observerResultsUpdated"})})}#k(){let e=this.#e.getQueryCache().build(this.#e,this.options);if(e===this.#t)return;let t=this.#t;this.#t=e,this.#r=e.state,this.hasListeners()&&(t?.removeObserver(this),e.addObserver(this))}onQueryUpdate(){this.updateResult(),this.hasListeners()&&this.#b()}};function ny(e,t){return xe(t.enabled,e)!==!1&&e.state.data===void 0&&!(e.state.status==="error"&&xe(t.retryOnMount,e)===!1)}function Zp(e,t){return ny(e,t)||e.state.data!==void 0&&jl(e,t,t.refetchOnMount)}function jl(e,t,r){if(xe(t.enabled,e)!==!1&&xe(t.staleTime,e)!=="static"){let a=xe(r,e);return a==="always"||a!==!1&&ql(e,t)}return!1}function Xp(e,t,r,a){return(e!==t||xe(a.enabled,e)===!1)&&(!r.suspense||e.state.status!=="error")&&ql(e,r)}function ql(e,t){return xe(t.enabled,e)!==!1&&e.isStaleByTime(xe(t.staleTime,e))}var eu=class extends _i{#e;#t;#r;#a;constructor(e){super(),this.#e=e.client,this.mutationId=e.mutationId,this.#r=e.mutationCache,this.#t=[],this.state=e.state||iy(),this.setOptions(e.options),this.scheduleGc()}setOptions(e){this.options=e,this.updateGcTime(this.options.gcTime)}get meta(){return this.options.meta}addObserver(e){this.#t.includes(e)||(this.#t.push(e),this.clearGcTimeout(),this.#r.notify({type:"observerAdded",mutation:this,observer:e}))}removeObserver(e){this.#t=this.#t.filter(t=>t!==e),this.#r.has(this)&&this.scheduleGc(),this.#r.notify({type:"observerRemoved",mutation:this,observer:e})}optionalRemove(){this.#t.length||(this.state.status==="pending"?this.scheduleGc():this.#r.remove(this))}continue(){return this.#a?.continue()??(this.state.status==="pending"?this.execute(this.state.variables):Promise.resolve())}async execute(e){let t=()=>{this.#n({type:"continue"})},r={client:this.#e,meta:this.options.meta,mutationKey:this.options.mutationKey},a=this.#a=Hi({fn:()=>this.options.mutationFn?this.options.mutationFn(e,r):Promise.reject(new Error("No mutationFn found")),onFail:(i,s)=>{this.#n({type:"failed",failureCount:i,error:s})},onPause:()=>{this.#n({type:"pause"})},onContinue:t,retry:this.options.retry??0,retryDelay:this.options.retryDelay,networkMode:this.options.networkMode,canRun:()=>this.#r.canRun(this)}),o=this.state.status==="pending",n=!a.canStart();try{if(o)t();else{this.#n({type:"pending",variables:e,isPaused:n}),this.#r.config.onMutate&&await this.#r.config.onMutate(e,this,r);let s=await this.options.onMutate?.(e,r);s!==this.state.context&&this.#n({type:"pending",context:s,variables:e,isPaused:n})}this.state.isPaused&&a.canStart()&&t();let i=await a.start();return await this.#r.config.onSuccess?.(i,e,this.state.context,this,r),await this.options.onSuccess?.(i,e,this.state.context,r),await this.#r.config.onSettled?.(i,null,this.state.variables,this.state.context,this,r),await this.options.onSettled?.(i,null,e,this.state.context,r),this.#n({type:"success",data:i}),i}catch(i){try{await this.#r.config.onError?.(i,e,this.state.context,this,r)}catch(s){Promise.reject(s)}try{await this.options.onError?.(i,e,this.state.context,r)}catch(s){Promise.reject(s)}try{await this.#r.config.onSettled?.(void 0,i,this.state.variables,this.state.context,this,r)}catch(s){Promise.reject(s)}try{await this.options.onSettled?.(void 0,i,e,this.state.context,r)}catch(s){Promise.reject(s)}throw this.#n({type:"error",error:i}),i}finally{this.#a===a&&(this.#a=void 0),this.#r.runNext(this)}}#n(e){let t=r=>{switch(e.type){case"failed":return{...r,failureCount:e.failureCount,failureReason:e.error};case"pause":return{...r,isPaused:!0};case"continue":return{...r,isPaused:!1};case"pending":return{...r,context:e.context,data:void 0,failureCount:0,failureReason:null,error:null,isPaused:e.isPaused,status:"pending",variables:e.variables,submittedAt:Date.now()};case"success":return{...r,data:e.data,failureCount:0,failureReason:null,error:null,status:"success",isPaused:!1};case"error":return{...r,data:void 0,error:e.error,failureCount:r.failureCount+1,failureReason:e.error,isPaused:!1,status:"error"}}};this.state=t(this.state),Oe.batch(()=>{this.#t.forEach(r=>{r.onMutationUpdate(e)}),this.#r.notify({mutation:this,type:"updated",action:e})})}};function iy(){return{context:void 0,data:void 0,error:null,failureCount:0,failureReason:null,isPaused:!1,status:"idle",variables:void 0,submittedAt:0}}var tu=class extends Ir{#e;#t;#r;constructor(e={}){super(),this.config=e,this.#e=new Set,this.#t=new Map,this.#r=0}build(e,t,r){let a=new eu({client:e,mutationCache:this,mutationId:++this.#r,options:e.defaultMutationOptions(t),state:r});return this.add(a),a}add(e){this.#e.add(e);let t=qi(e);if(typeof t=="string"){let r=this.#t.get(t);r?r.push(e):this.#t.set(t,[e])}this.notify({type:"added",mutation:e})}remove(e){if(this.#e.delete(e)){e.destroy();let t=qi(e);if(typeof t=="string"){let r=this.#t.get(t);if(r)if(r.length>1){let a=r.indexOf(e);a!==-1&&r.splice(a,1)}else r[0]===e&&this.#t.delete(t)}}this.notify({type:"removed",mutation:e})}has(e){return this.#e.has(e)}canRun(e){let t=qi(e);if(typeof t=="string"){let r=this.#t.get(t)?.find(a=>a.state.status==="pending");return!r||r===e}else return!0}runNext(e){let t=qi(e);return typeof t=="string"?this.#t.get(t)?.find(r=>r!==e&&r.state.isPaused)?.continue()??Promise.resolve():Promise.resolve()}clear(){Oe.batch(()=>{let e=this.getAll();this.#e.clear(),this.#t.clear(),e.forEach(t=>t.destroy()),e.forEach(t=>{this.notify({type:"removed",mutation:t})})})}getAll(){return Array.from(this.#e)}find(e){let t={exact:!0,...e};return this.getAll().find(r=>zi(t,r))}findAll(e={}){return this.getAll().filter(t=>zi(e,t))}notify(e){Oe.batch(()=>{this.listeners.forEach(t=>{t(e)})})}resumePausedMutations(){let e=this.getAll().filter(t=>t.state.isPaused);return Oe.batch(()=>Promise.all(e.map(t=>t.continue().catch(Ve))))}};function qi(e){return e.options.scope?.id}var ru=class extends Ir{#e;constructor(e={}){super(),this.config=e,this.#e=new Map}build(e,t,r){let a=t.queryKey,o=t.queryHash??Rn(a,t),n=this.get(o);return n||(n=new Yp({client:e,queryKey:a,queryHash:o,options:e.defaultQueryOptions(t),state:r,defaultOptions:e.getQueryDefaults(a)}),this.add(n)),n}add(e){this.#e.has(e.queryHash)||(this.#e.set(e.queryHash,e),this.notify({type:"added",query:e}))}remove(e){this.#e.get(e.queryHash)===e&&(e.destroy(),this.#e.delete(e.queryHash),this.notify({type:"removed",query:e}))}clear(){Oe.batch(()=>{this.getAll().forEach(e=>{this.remove(e)})})}get(e){return this.#e.get(e)}getAll(){return[...this.#e.values()]}find(e){let t={exact:!0,...e};return this.getAll().find(r=>Fi(t,r))}findAll(e={}){let t=this.getAll();return Object.keys(e).length>0?t.filter(r=>Fi(e,r)):t}notify(e){Oe.batch(()=>{this.listeners.forEach(t=>{t(e)})})}onFocus(){Oe.batch(()=>{this.getAll().forEach(e=>{e.onFocus()})})}onOnline(){Oe.batch(()=>{this.getAll().forEach(e=>{e.onOnline()})})}};var Ul=class{#e;#t;#r;#a;#n;#o;#i;#l;constructor(e={}){this.#e=e.queryCache||new ru,this.#t=e.mutationCache||new tu,this.#r=e.defaultOptions||{},this.#a=new Map,this.#n=new Map,this.#o=0}mount(){this.#o++,this.#o===1&&(this.#i=No.subscribe(async e=>{e&&(await this.resumePausedMutations(),this.#e.onFocus())}),this.#l=Po.subscribe(async e=>{e&&(await this.resumePausedMutations(),this.#e.onOnline())}))}unmount(){this.#o--,this.#o===0&&(this.#i?.(),this.#i=void 0,this.#l?.(),this.#l=void 0)}isFetching(e){return this.#e.findAll({...e,fetchStatus:"fetching"}).length}isMutating(e){return this.#t.findAll({...e,status:"pending"}).length}getQueryData(e){let t=this.defaultQueryOptions({queryKey:e});return this.#e.get(t.queryHash)?.state.data}ensureQueryData(e){let t=this.defaultQueryOptions(e),r=this.#e.build(this,t),a=r.state.data;return a===void 0?this.fetchQuery(e):(e.revalidateIfStale&&r.isStaleByTime(xe(t.staleTime,r))&&this.prefetchQuery(t),Promise.resolve(a))}getQueriesData(e){return this.#e.findAll(e).map(({queryKey:t,state:r})=>[t,r.data])}setQueryData(e,t,r){let a=this.defaultQueryOptions({queryKey:e}),o=this.#e.get(a.queryHash)?.state.data,n=Hp(t,o);if(n!==void 0)return this.#e.build(this,a).setData(n,{...r,manual:!0})}setQueriesData(e,t,r){return Oe.batch(()=>this.#e.findAll(e).map(({queryKey:a})=>[a,this.setQueryData(a,t,r)]))}getQueryState(e){let t=this.defaultQueryOptions({queryKey:e});return this.#e.get(t.queryHash)?.state}removeQueries(e){let t=this.#e;Oe.batch(()=>{t.findAll(e).forEach(r=>{t.remove(r)})})}resetQueries(e,t){let r=this.#e;return Oe.batch(()=>{let a=r.findAll(e),o=new Set(a);return a.forEach(n=>{n.reset()}),this.refetchQueries({type:"active",predicate:n=>o.has(n)},t)})}cancelQueries(e,t={}){let r={revert:!0,...t},a=Oe.batch(()=>this.#e.findAll(e).map(o=>o.cancel(r)));return Promise.all(a).then(Ve).catch(Ve)}invalidateQueries(e,t={}){return Oe.batch(()=>(this.#e.findAll(e).forEach(r=>{r.invalidate()}),e?.refetchType==="none"?Promise.resolve():this.refetchQueries({...e,type:e?.refetchType??e?.type??"active"},t)))}refetchQueries(e,t={}){let r={...t,cancelRefetch:t.cancelRefetch??!0},a=Oe.batch(()=>this.#e.findAll(e).filter(o=>!o.isDisabled()&&!o.isStatic()).map(o=>{let n=o.fetch(void 0,r),i=o.state.fetchStatus==="paused";return(!r.throwOnError||i)&&(n=n.catch(Ve)),i?Promise.resolve():n}));return Promise.all(a).then(Ve)}async query(e){let t=this.defaultQueryOptions(e);t.retry===void 0&&(t.retry=!1);let r=this.#e.build(this,t),a=r.isStaleByTime(xe(t.staleTime,r))?await r.fetch(t):r.state.data,o=t.select;return o?o(a):a}fetchQuery(e){let t=this.defaultQueryOptions(e);t.retry===void 0&&(t.retry=!1);let r=this.#e.build(this,t);return r.isStaleByTime(xe(t.staleTime,r))?r.fetch(t):Promise.resolve(r.state.data)}prefetchQuery(e){return this.fetchQuery(e).then(Ve).catch(Ve)}infiniteQuery(e){return e._type="infinite",this.query(e)}fetchInfiniteQuery(e){return e._type="infinite",this.fetchQuery(e)}prefetchInfiniteQuery(e){return this.fetchInfiniteQuery(e).then(Ve).catch(Ve)}ensureInfiniteQueryData(e){return e._type="infinite",this.ensureQueryData(e)}resumePausedMutations(){return Po.isOnline()?this.#t.resumePausedMutations():Promise.resolve()}getQueryCache(){return this.#e}getMutationCache(){return this.#t}getDefaultOptions(){return this.#r}setDefaultOptions(e){this.#r=e}setQueryDefaults(e,t){this.#a.set(Za(e),{queryKey:e,defaultOptions:t})}getQueryDefaults(e){let t=[...this.#a.values()],r={};return t.forEach(a=>{ba(e,a.queryKey)&&Object.assign(r,a.defaultOptions)}),r}setMutationDefaults(e,t){this.#n.set(Za(e),{mutationKey:e,defaultOptions:t})}getMutationDefaults(e){let t=[...this.#n.values()],r={};return t.forEach(a=>{ba(e,a.mutationKey)&&Object.assign(r,a.defaultOptions)}),r}defaultQueryOptions(e){if(e._defaulted)return e;let t={...this.#r.queries,...this.getQueryDefaults(e.queryKey),...e,_defaulted:!0};return t.queryHash||(t.queryHash=Rn(t.queryKey,t)),t.refetchOnReconnect===void 0&&(t.refetchOnReconnect=t.networkMode!=="always"),t.throwOnError===void 0&&(t.throwOnError=!!t.suspense),!t.networkMode&&t.persister&&(t.networkMode="offlineFirst"),t.queryFn===Ro&&(t.enabled=!1),t}defaultMutationOptions(e){return e?._defaulted?e:{...this.#r.mutations,...e?.mutationKey&&this.getMutationDefaults(e.mutationKey),...e,_defaulted:!0}}clear(){this.#e.clear(),this.#t.clear()}};var au=Wa(require("react"),1),ou=(e,t,r)=>{let a=r?.state.status==="error"&&typeof e.throwOnError=="function"?$i(e.throwOnError,[r.state.error,r]):e.throwOnError;(e.suspense||a)&&(t.isReset()||(e.retryOnMount=!1))},nu=e=>{au.useEffect(()=>{e.clearReset()},[e])},iu=({result:e,errorResetBoundary:t,throwOnError:r,query:a,suspense:o})=>e.isError&&!t.isReset()&&!e.isFetching&&a&&(o&&e.data===void 0||$i(r,[e.error,a]));var su=e=>{if(e.suspense){let r=o=>o==="static"?o:Math.max(o??1e3,1e3),a=e.staleTime;e.staleTime=typeof a=="function"?(...o)=>r(a(...o)):r(a),typeof e.gcTime=="number"&&(e.gcTime=Math.max(e.gcTime,1e3))}},lu=(e,t)=>e?.suspense&&t.isPending,cu=(e,t,r)=>t.fetchOptimistic(e).catch(()=>{r.clearReset()});var xa=Wa(require("react"),1);function du(e,t,r){let a=zp(),o=Bp(),n=Ip(r),i=n.defaultQueryOptions(e),s=n.getQueryCache().get(i.queryHash),c=e.subscribed!==!1;i._optimisticResults=a?"isRestoring":c?"optimistic":void 0,su(i),ou(i,o,s),nu(o);let[d]=xa.useState(()=>new t(n,i)),p=d.getOptimisticResult(i);xa.useEffect(()=>{d.setOptions(i)},[i,d]);let f=!a&&c;if(xa.useSyncExternalStore(xa.useCallback(u=>{let m=f?d.subscribe(Oe.batchCalls(u)):Ve;return d.updateResult(),m},[d,f]),()=>d.getCurrentResult(),()=>d.getCurrentResult()),lu(i,p))throw cu(i,d,o);if(iu({result:p,errorResetBoundary:o,throwOnError:i.throwOnError,query:s,suspense:i.suspense}))throw p.error;return i.notifyOnChangeProps?p:d.trackResult(p)}function Ql(e,t){return du(e,Hl,t)}var vu=require("react");var Jt=require("react");var Wl=`dsh-atelier:events:${or}`,fu=`${Wl}:windows`,sy=2e3,ly=4,cy=500,Tn=new Set,Qi=new Map,On,mu=(e="")=>Qi.get(e);function Vl(e){e.type==="connected"&&Qi.clear();let t=e.type==="connected"?e.turns:e.type==="turn"?[e.turn]:[];for(let r of t)Qi.set(r.conversation,r);for(let r of[...Tn])r(e)}async function pu(){let{held:e=[]}=await navigator.locks?.query()??{};return e.filter(({name:t})=>t===fu).length>=ly}function hu(){let e=Promise.withResolvers();return navigator.locks?.request(fu,{mode:"shared"},()=>e.promise),e.resolve}async function uu(e,t){for(;!e.aborted;){let r=await pu(),a=new EventSource(`${or}__events${r?"?poll":""}`),o=Promise.withResolvers(),n=setInterval(async()=>await pu()!==r&&o.resolve(null),cy);a.onmessage=({data:i})=>t(JSON.parse(i)),a.onerror=()=>a.readyState===EventSource.CLOSED&&setTimeout(o.resolve,sy),e.addEventListener("abort",o.resolve),e.aborted||await o.promise,clearInterval(n),a.close()}}function dy(e){if(!navigator.locks)return void uu(e,Vl);let[t,r]=[new BroadcastChannel(Wl),Math.random()],a=i=>t.postMessage(i),o=!1;t.onmessage=({data:i})=>{"event"in i&&(i.to??r)===r&&Vl(i.event),"joined"in i&&o&&a({to:i.joined,event:{type:"connected",turns:[...Qi.values()]}})},e.addEventListener("abort",()=>t.close()),a({joined:r});let n=()=>uu(e,i=>{o=!0,a({event:i}),Vl(i)});navigator.locks.request(Wl,{signal:e},n).catch(()=>{})}function Ui(){Tn.size===0||document.hidden?(On?.abort(),On=void 0):On||(On=new AbortController,dy(On.signal))}function gu(e){return Tn.add(e),document.addEventListener("visibilitychange",Ui),Ui(),()=>{Tn.delete(e),Tn.size===0&&document.removeEventListener("visibilitychange",Ui),queueMicrotask(Ui)}}var Gl=require("react/jsx-runtime");function cr(e){let t=(0,Jt.useRef)(e);return t.current=e,t}function at(e){let t=cr(e);(0,Jt.useEffect)(()=>gu(r=>t.current(r)),[t])}function ea(e){let[t,r]=(0,Jt.useState)({width:0,height:0});return(0,Jt.useLayoutEffect)(()=>{let a=new ResizeObserver(([o])=>o&&r({width:o.contentRect.width,height:o.contentRect.height}));return e.current&&a.observe(e.current),()=>a.disconnect()},[e]),t}function Kl(e){let[t,r]=(0,Jt.useState)(!1);return(0,Jt.useEffect)(()=>{let a=new IntersectionObserver(o=>r(o.at(-1)?.isIntersecting??!1));return e.current&&a.observe(e.current),()=>a.disconnect()},[e]),t}function Xe(e,t){let[r,a]=(0,Jt.useState)(t),o=r<e.length&&(0,Gl.jsx)(py,{onNear:()=>a(r+Math.max(t,r>>1))},r);return[e.slice(0,r),o]}function py({onNear:e}){let t=(0,Jt.useRef)(null),[r,a]=[Kl(t),cr(e)];return(0,Jt.useEffect)(()=>{r&&a.current()},[r,a]),(0,Gl.jsx)("div",{ref:t,className:"at-marker"})}var uy=200,Wi=new Ul({defaultOptions:{queries:{networkMode:"always",retry:!1,gcTime:0}}});function fy(e,{queryKey:t}){let[r,a]=t;return r.startsWith("preset_")?!1:e.type==="connected"?!0:r.startsWith("palate_")?e.type==="palate":r!=="config"&&e.type==="changed"&&(a.slug??e.slug)===e.slug}var Vi=new Set,Jl=!1;function my(){for(let e of Vi)e.state.fetchStatus==="idle"&&(Vi.delete(e),Wi.invalidateQueries({queryKey:e.queryKey,exact:!0}));Jl=!1,yu()}function yu(){Jl||Vi.size===0||(Jl=!0,setTimeout(my,uy))}function bu(e){Wi.invalidateQueries({queryKey:[e]})}function hy(e){for(let t of Wi.getQueryCache().getAll())fy(e,t)&&Vi.add(t);yu()}function ae(e,t,r={}){let a=[e,t,r.session,r.shelf,te.get()],o=()=>K(e,t,r),{data:n,error:i,isPlaceholderData:s,isFetching:c,refetch:d}=Ql({queryKey:a,queryFn:o,placeholderData:Il},Wi);at(hy);let p=n,f=(0,vu.useCallback)(()=>{d()},[d]);return{data:s?void 0:p,previous:p,error:i?_e(i):void 0,isLoading:c,reload:f}}var zt=require("react");var Nr=require("react/jsx-runtime");function xu({message:e,choose:t}){return(0,Nr.jsx)(Gt,{label:l("overlap"),className:"at-dialog",onClose:()=>t(),children:(0,Nr.jsxs)("form",{children:[(0,Nr.jsx)("h2",{children:l("overlap")}),(0,Nr.jsx)("p",{children:e}),(0,Nr.jsx)("p",{className:"at-muted",children:l("overlap.text")}),(0,Nr.jsxs)("footer",{children:[(0,Nr.jsx)(C,{kind:"outline",onClick:()=>t(),children:l("cancel")}),(0,Nr.jsx)(C,{kind:"outline",onClick:()=>t("discard"),children:l("overlap.discard")}),(0,Nr.jsx)(C,{kind:"primary",onClick:()=>t("keep"),children:l("overlap.keep")})]})]})})}var wu=require("react");function F(e){return(0,wu.useSyncExternalStore)(e.subscribe,e.get)}var dr=require("react/jsx-runtime"),gy=9e3,vy=400,ku=(0,zt.createContext)(void 0),L=()=>(0,zt.useContext)(ku);function yy(e,t){let r=o=>o().catch(n=>{e({text:rt(_e(n)),isError:!0})});async function a(o,n,i){try{return(await z(o,"revert",{...n,overlap:i})).step}catch(s){let{code:c,message:d}=_e(s);if(c!=="CHANGED"||i)throw s;let p=await new Promise(f=>t({message:d,choose:f}));return t(void 0),p&&a(o,n,p)}}return{say:e,attempt:r,revert:a,attemptLong(o,n){let i=new AbortController,s={text:o,isBusy:!0,actions:[{label:l("cancel"),run:()=>i.abort()}]},c=setTimeout(e,vy,s),d=()=>{clearTimeout(c),e(p=>p===s?void 0:p)};return r(()=>n(i.signal).catch(p=>i.signal.aborted?void 0:Promise.reject(p))).finally(d)},undoable(o,n,i,s=[]){let c=i?[{label:l("undo"),run:()=>a(o,i)}]:[];e({text:n,actions:[...s,...c]})}}}var It=(0,zt.forwardRef)(({className:e,children:t,...r},a)=>{let o=F(te),[n,i]=(0,zt.useState)(),[s,c]=(0,zt.useState)(!1),[d,p]=(0,zt.useState)(),f=(0,zt.useMemo)(()=>yy(i,p),[]);(0,zt.useEffect)(()=>{if(!n||n.isError||n.isBusy||s)return;let h=setTimeout(i,gy);return()=>clearTimeout(h)},[n,s]);let u=()=>{i(void 0),c(!1)},m=h=>{u(),f.attempt(async()=>h())};return(0,dr.jsxs)("div",{...r,ref:a,className:`at-root ${e}`,lang:o,children:[(0,dr.jsx)(ku.Provider,{value:f,children:t},o),d&&(0,dr.jsx)(xu,{...d}),(0,dr.jsx)("div",{className:"at-toasts",role:"status",onPointerEnter:()=>c(!0),onPointerLeave:()=>c(!1),onFocus:()=>c(!0),onBlur:()=>c(!1),children:n&&(0,dr.jsxs)("div",{className:"at-toast","data-error":n.isError,children:[n.isError&&(0,dr.jsx)(U,{name:"circle-alert"}),n.isBusy&&(0,dr.jsx)(U,{name:"loader-circle"}),(0,dr.jsx)("span",{children:n.text}),n.actions?.map(({label:h,run:g})=>(0,dr.jsx)(C,{kind:"outline",onClick:()=>m(g),children:h},h)),(0,dr.jsx)(C,{icon:"x",label:l("dismiss"),onClick:u})]})})]})});var Cu=new Map;function Su(e){let t=JSON.stringify([te.get(),e]),r=Cu.get(t)??new Intl.DateTimeFormat(te.get(),e);return Cu.set(t,r),r}function ot(e){let[t,r]=[new Date(e),new Date];if(Number.isNaN(t.getTime()))return"";if(t.toDateString()===r.toDateString())return l("today",{time:Su({timeStyle:"short"}).format(t)});let a=t.getFullYear()===r.getFullYear();return Su(a?{month:"short",day:"numeric",hour:"numeric",minute:"2-digit"}:{dateStyle:"medium"}).format(t)}function pr(e){return e<1024?`${e} B`:e<1<<20?`${Math.round(e/1024)} KB`:`${(e/(1<<20)).toFixed(1)} MB`}function nt(e){return e.slice(e.lastIndexOf("/")+1)||e}function ta(e){return(e.normalize("NFKD").replace(/\p{M}/gu,"").toLowerCase().match(/[a-z0-9]+/g)??[]).join("-").slice(0,60)}var it=require("react/jsx-runtime"),by=200,Rr=e=>e.toLocaleString(te.get()),Oo=e=>e===0?"0":`${e>0?"+":"−"}${Rr(Math.abs(e))}`,ra=e=>e?.replace("@deepseek-ai/","")??l("owner.unknown");function Pt(e){let t=`term.${e}`;return Vt(t)?l(t):e??""}function Bt({word:e}){return(0,it.jsx)("span",{className:"at-badge","data-word":e,children:Pt(e)})}var wa=(e,...t)=>e===""||t.some(r=>r?.toLowerCase().includes(e.toLowerCase()));function Ki({text:e,search:t}){if(t==="")return e;let r=new RegExp(t.replace(/[\\^$.*+?()[\]{}|]/g,"\\$&"),"gi"),a=[],o=0;for(let{index:n,0:i}of e.matchAll(r)){if(a.length>2*by)break;a.push(e.slice(o,n),(0,it.jsx)("mark",{children:i},n)),o=n+i.length}return[...a,e.slice(o)]}function Gi({source:e,sourceInferred:t}){return t?l("owner.inferred",{name:ra(e)}):ra(e)}function $r(e){return JSON.stringify(e,(t,r)=>typeof r?.__jsExpr=="string"?`!!js ${r.__jsExpr}`:r,2)??""}function aa({title:e,text:t}){return t&&(0,it.jsxs)("section",{children:[(0,it.jsx)("h4",{children:e}),(0,it.jsx)("pre",{children:t})]})}function Yl({changes:e}){return e.map(({key:t,before:r,after:a})=>(0,it.jsxs)("pre",{children:[(0,it.jsx)("strong",{children:t})," ",r!==null&&(0,it.jsx)("del",{children:$r(r)})," ",a!==null&&(0,it.jsx)("ins",{children:$r(a)})]},t))}function Ji({steps:e,withPaths:t}){return(0,it.jsxs)("section",{children:[(0,it.jsx)("h4",{children:l("fact.trail")}),(0,it.jsx)("ol",{className:"at-trail",children:e.map(({layer:r,label:a,action:o,path:n,changes:i},s)=>(0,it.jsxs)("li",{children:[(0,it.jsxs)("p",{className:"at-tags",title:a,children:[(0,it.jsx)(Bt,{word:o}),t?n:[r!==null&&`L${r}`,a.startsWith("@")?ra(a):nt(a)].filter(Boolean).join(" · ")]}),(0,it.jsx)(Yl,{changes:i})]},s))})]})}var ze=require("react/jsx-runtime"),xy=["sections","contexts","tools","rows"],wy={same:"span",skipped:"small",removed:"del",added:"ins"};function Nu({preset:e,inUse:t,against:r}){let a=ae("preset_compare",{preset:e,inUse:t,against:r}),o=a.data;if(!o)return(0,ze.jsx)(V,{query:a});let n=xy.filter(i=>o[i].length>0);return(0,ze.jsxs)("div",{className:"at-scroll",children:[o.assemblyError&&(0,ze.jsx)("p",{className:"at-caution",children:l("compare.rowsOnly",{reason:o.assemblyError})}),(0,ze.jsx)("header",{className:"at-row at-summary",children:(0,ze.jsx)("p",{children:(0,ze.jsx)("strong",{children:l("compare.summary",{from:Cr({id:r}),to:Cr({id:e}),difference:Oo(o.tokens)})})})}),n.length===0&&!o.assemblyError&&(0,ze.jsx)(Q,{icon:"check",title:l("compare.same")}),n.map(i=>(0,ze.jsx)(ky,{title:l(`model.${i}`),differences:o[i]},i))]})}function ky({title:e,differences:t}){let[r,a]=Xe(t,40);return(0,ze.jsxs)("section",{"aria-label":e,children:[(0,ze.jsxs)("h3",{children:[e," ",(0,ze.jsx)("small",{children:t.length})]}),(0,ze.jsx)("div",{className:"at-list",children:r.map(({name:o,status:n,tokens:i,text:s,keys:c})=>(0,ze.jsxs)("details",{open:n==="changed",children:[(0,ze.jsxs)("summary",{className:"at-head",children:[(0,ze.jsx)(Bt,{word:n}),(0,ze.jsx)("code",{children:o}),(0,ze.jsx)("small",{className:"at-clip"}),i!==0&&(0,ze.jsx)("small",{children:l("cost.tokens",{count:Oo(i)})})]}),s.length>0&&(0,ze.jsx)("p",{className:"at-exact",children:s.map(({fate:d,text:p},f)=>{let u=wy[d];return(0,ze.jsx)(u,{children:p},f)})}),(0,ze.jsx)(Yl,{changes:c})]},o))}),a]})}var To=require("react");var Ar=require("react");var $t=require("react/jsx-runtime"),Ru=(0,Ar.createContext)(()=>{}),Xa=()=>(0,Ar.useContext)(Ru);function Au({label:e,children:t}){let[r,a]=(0,Ar.useState)(),o=()=>a(void 0);return(0,$t.jsxs)("div",{className:"at-split at-face",role:"tabpanel","aria-label":e,onKeyDown:n=>r&&Qe(n,o),children:[(0,$t.jsx)(Ru.Provider,{value:a,children:t}),r&&(0,$t.jsx)(Cy,{...r,onClose:o},r.title)]})}function Cy({title:e,facts:t,body:r,onClose:a}){let o=(0,Ar.useRef)(null),[n]=(0,Ar.useState)(()=>document.activeElement);return(0,Ar.useEffect)(()=>(o.current?.focus(),()=>n?.focus({preventScroll:!0})),[n]),(0,$t.jsxs)("aside",{className:"at-side at-drawer","aria-label":e,children:[(0,$t.jsxs)("header",{children:[(0,$t.jsx)("h3",{children:e}),(0,$t.jsx)(C,{icon:"x",label:l("close"),onClick:a})]}),(0,$t.jsxs)("div",{ref:o,className:"at-scroll",tabIndex:0,children:[(0,$t.jsx)("dl",{children:t.map(([i,s])=>(s||s===0)&&(0,$t.jsxs)("div",{children:[(0,$t.jsx)("dt",{children:l(i)}),(0,$t.jsx)("dd",{children:s})]},i))}),r]})]})}var $=require("react/jsx-runtime");function Zl({input:{assemblyError:e,warning:t}}){return(e||t)&&(0,$.jsx)("p",{className:"at-caution",role:"alert",children:e?l("model.scan",{reason:e}):l("model.mountOnly",{reason:t??""})})}function Pu({preset:e,inUse:t,presets:r,search:a}){let o=ae("preset_dryrun",{preset:e,inUse:t}),[n,i]=(0,To.useState)(!0),s=o.data;if(!s)return(0,$.jsx)(V,{query:o});let{model:c,cwd:d}=s.variables,p=s.toolsSource==="scan",[f=[],u=[]]=[s.sections,s.contexts].map(g=>g.filter(({name:v,text:b,source:y})=>wa(a,v,b,y))),m=s.tools.filter(({name:g,description:v,source:b,schema:y})=>wa(a,g,v,b,a&&JSON.stringify(y))),h=(g,v)=>v.length>0&&(0,$.jsxs)("section",{"aria-label":l(g),children:[(0,$.jsxs)("h3",{children:[l(g)," ",(0,$.jsx)("small",{children:v.filter(({text:b})=>b||p).length})]}),(0,$.jsx)("div",{className:"at-list",children:v.filter(({text:b})=>b||p).map(b=>(0,$.jsx)(Sy,{passage:b,search:a,showsSource:n},b.name))}),!p&&v.some(({text:b})=>!b)&&(0,$.jsx)("small",{children:l("model.silent",{names:v.flatMap(({name:b,text:y})=>y?[]:[b]).join(", ")})})]});return(0,$.jsxs)("div",{className:"at-scroll",children:[(0,$.jsx)(Zl,{input:s}),!p&&(0,$.jsxs)("header",{className:"at-row at-summary",children:[(0,$.jsxs)("p",{children:[(0,$.jsx)("strong",{children:l("cost.total",{tokens:Rr(s.tokens),characters:Rr(s.characters)})}),(0,$.jsxs)("small",{children:[c&&d&&`${l("model.for",{model:c,folder:d})} `,l("model.later")]})]}),(0,$.jsx)(C,{kind:"outline","aria-pressed":n,onClick:()=>i(!n),children:l("model.sources")})]}),a&&f.length+u.length+m.length===0&&(0,$.jsx)(Q,{icon:"search",title:l("noMatch")}),h("model.sections",f),h("model.contexts",u),m.length>0&&(0,$.jsxs)("section",{"aria-label":l("model.tools"),children:[(0,$.jsxs)("h3",{children:[l("model.tools")," ",(0,$.jsx)("small",{children:m.length})]}),(0,$.jsx)("div",{className:"at-list",children:m.map(g=>(0,$.jsx)(Ry,{tool:g,presets:r,search:a,showsSource:n},g.name))})]})]})}function Ou({item:e,search:t,showsSource:r,onOpen:a,children:o}){return(0,$.jsxs)("button",{type:"button",className:"at-head",onClick:a,children:[(0,$.jsx)("code",{children:(0,$.jsx)(Ki,{text:e.name,search:t})}),o,e.origin==="preset"&&(0,$.jsx)(Bt,{word:"preset"}),(0,$.jsx)("small",{className:"at-clip",children:r&&Gi(e)}),e.tokens>0&&(0,$.jsx)("small",{children:l("cost.tokens",{count:Rr(e.tokens)})})]})}function Sy({passage:e,...t}){let r=Xa(),{name:a,kind:o,order:n,origin:i,text:s,complete:c,required:d,unresolved:p,characters:f}=e;return(0,$.jsxs)("article",{"data-passage":a,children:[(0,$.jsxs)(Ou,{item:e,onOpen:()=>r({title:a,facts:[["fact.kind",Pt(o)],["fact.order",n],["fact.origin",Pt(i)],["fact.source",Gi(e)],["fact.characters",Rr(f)],["fact.status",c?Pt("complete"):d&&Pt("required")]],body:(0,$.jsx)(aa,{title:l("fact.text"),text:s})}),...t,children:[o!=="other"&&(0,$.jsx)(Bt,{word:o}),c&&(0,$.jsx)(Bt,{word:"complete"})]}),p&&(0,$.jsx)("p",{className:"at-caution",children:p}),s&&(0,$.jsx)("p",{className:"at-exact",children:(0,$.jsx)(Ki,{text:s,search:t.search})})]})}function Ny({tool:e,presets:t}){let[r,a]=(0,To.useState)(),[o,n]=(0,To.useState)(!1);return(0,To.useEffect)(()=>{let i=s=>K("preset_assemble",{preset:s,inUse:!0}).then(({tools:c})=>c.some(({name:d,runtime:p})=>p&&d===e)?[s]:[],()=>[]);o&&Promise.all(t.map(({id:s})=>i(s))).then(s=>a(s.flat().join(", ")))},[o,t,e]),r??(0,$.jsx)(C,{kind:"outline","aria-busy":o,onClick:()=>n(!0),children:l("fact.appears.check")})}function Ry({tool:e,presets:t,...r}){let a=Xa(),{name:o,description:n,parameters:i,schema:s,origin:c}=e,d=()=>a({title:o,facts:[["fact.source",Gi(e)],["fact.origin",Pt(c)],["fact.appears",(0,$.jsx)(Ny,{tool:o,presets:t},o)]],body:(0,$.jsxs)($.Fragment,{children:[(0,$.jsx)(aa,{title:l("fact.description"),text:n}),i.length>0&&(0,$.jsx)("h4",{children:l("fact.parameters")}),i.map(({name:f,type:u,required:m,description:h})=>(0,$.jsxs)("p",{children:[(0,$.jsx)("code",{children:f})," ",(0,$.jsx)("small",{children:[u,m&&Pt("required")].filter(Boolean).join(" · ")}),(0,$.jsx)("br",{}),(0,$.jsx)("span",{className:"at-muted",children:h})]},f)),(0,$.jsx)(aa,{title:l("fact.schema"),text:s?$r(s):""})]})}),p=!wa(r.search,o,n,e.source);return(0,$.jsxs)("article",{"data-tool":o,children:[(0,$.jsx)(Ou,{item:e,onOpen:d,...r}),n&&(0,$.jsx)("p",{className:r.search?"at-exact":"at-exact at-muted at-brief",children:(0,$.jsx)(Ki,{text:p?$r(s):n,search:r.search})})]})}var ue=require("react/jsx-runtime"),Ay=[["cost.byPlugin",({plugins:e})=>e],["cost.bySection",({sections:e,contexts:t})=>[...e,...t]],["cost.byTool",({tools:e})=>e]];function Tu({preset:e,inUse:t,against:r}){let a=ae("preset_dryrun",{preset:e,inUse:t}),o=ae("preset_dryrun",{preset:r??e,inUse:t}).data,[n,i]=[a.data,r&&!o?.assemblyError?o:void 0];return n?(0,ue.jsxs)("div",{className:"at-scroll",tabIndex:0,children:[(0,ue.jsx)(Zl,{input:n}),!n.assemblyError&&(0,ue.jsxs)(ue.Fragment,{children:[(0,ue.jsx)("header",{className:"at-row at-summary",children:(0,ue.jsxs)("p",{children:[(0,ue.jsxs)("strong",{children:[l("cost.total",{tokens:Rr(n.tokens),characters:Rr(n.characters)}),i&&` ${l("cost.against",{difference:Oo(n.tokens-i.tokens),name:Cr({id:i.preset})})}`]}),(0,ue.jsx)("small",{children:l("cost.method")})]})}),Ay.map(([s,c])=>(0,ue.jsx)(Py,{title:l(s),ours:c(n),theirs:i&&c(i),against:i&&Cr({id:i.preset})},s))]})]}):(0,ue.jsx)(V,{query:a})}function Py({title:e,ours:t,theirs:r,against:a}){let o=new Map(r?.map(({name:c,tokens:d})=>[c,d])),n=(r??[]).filter(({name:c})=>!t.some(d=>d.name===c)).map(({name:c})=>({name:c,tokens:0,characters:0})),i=[...t,...n].filter(({name:c,tokens:d})=>d>0||o.get(c)).sort((c,d)=>d.tokens-c.tokens),s=(c=0)=>`${100*c/Math.max(i[0]?.tokens??0,...o.values(),1)}%`;return(0,ue.jsx)("section",{"aria-label":e,children:(0,ue.jsxs)("table",{className:"at-list at-chart",children:[(0,ue.jsx)("thead",{children:(0,ue.jsxs)("tr",{children:[(0,ue.jsx)("th",{colSpan:2,children:e}),(0,ue.jsx)("th",{children:l("fact.characters")}),(0,ue.jsx)("th",{children:l("cost.tokens.title")}),r&&(0,ue.jsx)("th",{children:l("inspector.againstOne",{name:a??""})})]})}),(0,ue.jsx)("tbody",{children:i.map(({name:c,tokens:d,characters:p})=>(0,ue.jsxs)("tr",{children:[(0,ue.jsx)("th",{scope:"row",children:(0,ue.jsx)("code",{className:"at-clip",title:c??void 0,children:ra(c)})}),(0,ue.jsxs)("td",{className:"at-bars",children:[(0,ue.jsx)("i",{style:{width:s(d)}}),r&&(0,ue.jsx)("i",{style:{width:s(o.get(c))}})]}),(0,ue.jsx)("td",{children:Rr(p)}),(0,ue.jsx)("td",{children:Rr(d)}),r&&(0,ue.jsx)("td",{children:d!==o.get(c)&&Oo(d-(o.get(c)??0))})]},c))})]})})}var Eu=require("react");var Ie=require("react/jsx-runtime"),Oy=6;function Mu({search:e}){let t=ae("preset_data",{});return t.data?(0,Ie.jsxs)("div",{className:"at-scroll",children:[(0,Ie.jsx)("small",{children:l("layers.text")}),t.data.layers.map(r=>(0,Ie.jsx)(Ty,{layer:r,search:e},r.index))]}):(0,Ie.jsx)(V,{query:t})}function Ty({layer:{index:e,label:t,kind:r,patches:a,files:o,ops:n},search:i}){let[s,c]=(0,Eu.useState)(!1),d=n.filter(({id:f,name:u,action:m,configKeys:h})=>wa(i,f,u,m,Pt(m),...h)),p=s||i?d:d.filter(({action:f},u)=>u<Oy||f==="skipped");return(0,Ie.jsxs)("section",{"aria-label":`L${e}`,children:[(0,Ie.jsxs)("h3",{title:o.join(`
`),children:["L",e," ",t," ",(0,Ie.jsx)(Bt,{word:r})," ",(0,Ie.jsx)("small",{children:l("layers.counts",{patches:a,ops:n.length})})]}),(0,Ie.jsxs)("div",{className:"at-list",children:[p.map(f=>(0,Ie.jsx)(Ey,{op:f,files:o},n.indexOf(f))),p.length<d.length&&(0,Ie.jsx)(C,{onClick:()=>c(!0),children:l("layers.all",{count:d.length})})]})]})}function Ey({op:{action:e,id:t,name:r,configKeys:a,disabled:o,disabledCondition:n,reason:i,steps:s},files:c}){let d=Xa();return(0,Ie.jsxs)("button",{type:"button",className:"at-head","data-op":e,onClick:()=>d({title:t??r??Pt(e),facts:[["fact.effect",Pt(e)],["fact.reason",i],["fact.package",r],["fact.condition",n],["fact.file",c.join(`
`)]],body:s.length>0&&(0,Ie.jsxs)(Ie.Fragment,{children:[(0,Ie.jsx)(Ji,{steps:s,withPaths:!0}),(0,Ie.jsx)(aa,{title:l("fact.after"),text:$r(s[0]?.after??void 0)})]})}),children:[(0,Ie.jsx)(Bt,{word:e}),(0,Ie.jsx)("code",{children:t??r}),e==="insert"&&(o||n)&&(0,Ie.jsx)(Bt,{word:o?"disabled":"conditional"}),(0,Ie.jsx)("small",{className:"at-clip",children:i??[r&&ra(r),a.join(", ")].filter(Boolean).join(" · ")})]})}var Yi=require("react");var me=require("react/jsx-runtime");function Du(e,t){return e.flatMap(r=>{if(wa(t,r.id,r.name,...r.tools.map(({name:o})=>o)))return[r];let a=Du(r.children??[],t);return a.length>0?[{...r,children:a}]:[]})}function My({removed:e,disabled:t,disabledCondition:r,running:a}){return e?"removed":t?"disabled":r?"conditional":a===!1?"stopped":void 0}function Lu({preset:e,search:t}){let r=ae("preset_data",{}),[a,o]=(0,Yi.useState)("preset"),[n,i]=(0,Yi.useState)({isOpen:!0,round:0});if(!r.data)return(0,me.jsx)(V,{query:r});let{layers:s,presets:c,rows:d}=r.data,{plugins:p=[],broken:f,path:u,declaredBy:m}=c.find(({id:v})=>v===e)??{},h=Du(a==="preset"?p:d,t),g=v=>i({isOpen:v,round:n.round+1});return(0,me.jsxs)("div",{className:"at-scroll",children:[f&&(0,me.jsx)("p",{className:"at-caution",children:f}),(0,me.jsxs)("header",{className:"at-row at-summary",children:[(0,me.jsx)(re,{label:l("face.tree"),value:a,choices:[{value:"preset",label:`${e} ${p.length}`},{value:"profile",label:`${l("tree.profile")} ${d.length}`}],onChange:o}),(0,me.jsx)("small",{className:"at-clip",title:u??void 0,children:a==="preset"&&(u??s[m??-1]?.label)}),(0,me.jsx)(C,{onClick:()=>g(!0),children:l("tree.expand")}),(0,me.jsx)(C,{onClick:()=>g(!1),children:l("tree.collapse")})]}),h.length===0&&t&&(0,me.jsx)(Q,{icon:"search",title:l("noMatch")}),(0,me.jsx)("div",{className:"at-list at-tree",children:h.map(v=>(0,me.jsx)(Fu,{row:v,startsOpen:n.isOpen||t!==""},v.path))},`${n.round}/${t===""}`)]})}function Fu({row:e,startsOpen:t}){let r=Xa(),[a,o]=(0,Yi.useState)(t),{id:n,name:i,path:s,category:c,children:d,tools:p,trail:f,version:u,packageDir:m,disabledCondition:h,isolate:g,config:v,lastChangedBy:b}=e,[y,x]=[My(e),p.map(({name:k})=>k).join(", ")];return(0,me.jsxs)("div",{"data-row":s,children:[(0,me.jsxs)("div",{className:"at-row",children:[d&&(0,me.jsx)(C,{icon:"chevron-down",className:"at-twist",label:s,"aria-expanded":a,onClick:()=>o(!a)}),(0,me.jsxs)("button",{type:"button",className:"at-head",onClick:()=>r({title:s,facts:[["fact.package",i],["fact.version",u],["fact.kind",Pt(d?"group":c)],["fact.status",Pt(y??"enabled")],["fact.condition",h],["fact.scanned",x],["fact.folder",m]],body:(0,me.jsxs)(me.Fragment,{children:[(0,me.jsx)(Ji,{steps:f}),(0,me.jsx)(aa,{title:l("fact.config"),text:v===null?"":$r(v)}),(0,me.jsx)(aa,{title:"isolate",text:g===null?"":$r(g)})]})}),children:[(0,me.jsx)("code",{children:n??i}),(d||!["tool","other"].includes(c))&&(0,me.jsx)(Bt,{word:d?"group":c}),y&&(0,me.jsx)(Bt,{word:y}),f.at(-1)?.action!=="insert"&&(0,me.jsxs)("span",{className:"at-badge",children:["L",b]}),(0,me.jsx)("small",{className:"at-clip",children:!d&&ra(i)}),(0,me.jsx)("small",{className:"at-clip at-scanned",title:l("fact.scanned"),children:x})]})]}),a&&d?.map(k=>(0,me.jsx)(Fu,{row:k,startsOpen:t},k.path))]})}var oe=require("react/jsx-runtime"),Dy=["model","cost","compare","tree","layers"],ka=new Se({isOpen:!1,face:"model",inUse:!1}),zu=()=>ka.patch({isOpen:!1});function Iu(){F(te);let[e,t]=(0,En.useState)(0);return(0,En.useEffect)(()=>{let r=a=>{let o=a.detail?.preset;ka.patch({isOpen:!0,...typeof o=="string"&&{preset:o}})};return addEventListener(xi,r),()=>removeEventListener(xi,r)},[]),F(ka).isOpen&&(0,oe.jsx)(Gt,{label:l("inspector"),className:"at-inspector",onClose:zu,closesOnBackdrop:!0,children:(0,oe.jsx)(It,{className:"at-studio",children:(0,oe.jsx)(Ly,{reloads:e,onReload:()=>t(e+1)})})})}function Ly({reloads:e,onReload:t}){let{face:r,inUse:a,...o}=F(ka),[n,i]=(0,En.useState)(""),s=ae("preset_roster",{}),{presets:c=[],profile:d,skipped:p=[]}=s.data??{},f=c.find(({id:v})=>v===o.preset)??c.find(({isDefault:v})=>v)??c[0],u=s.data?f?.id:o.preset,m=c.filter(({id:v})=>v!==u),h=(m.find(({id:v})=>v===o.against)??m.find(({isDefault:v})=>v)??m[0])?.id,g=()=>{s.reload(),t()};return(0,oe.jsxs)(oe.Fragment,{children:[(0,oe.jsxs)("header",{className:"at-bar",children:[(0,oe.jsx)("h2",{children:l("inspector")}),d&&(0,oe.jsx)("span",{className:"at-badge",title:d.dir,children:d.name}),(0,oe.jsx)(ma,{label:l("inspector"),value:r,choices:Dy.map(v=>({value:v,label:l(`face.${v}`)})),onChange:v=>ka.patch({face:v})}),(0,oe.jsxs)("div",{className:"at-row at-bar-actions",children:[u&&(0,oe.jsx)(zy,{preset:u,inUse:a}),(0,oe.jsx)(C,{icon:"rotate-ccw",label:l("inspector.reload"),onClick:g}),(0,oe.jsx)(C,{icon:"x",label:l("close"),onClick:zu})]})]}),(0,oe.jsxs)("div",{className:"at-toolbar",children:[r!=="layers"&&(0,oe.jsx)(Fy,{presets:c,chosen:u}),(0,oe.jsx)("span",{className:"at-toolbar-note"}),r!=="layers"&&r!=="tree"&&(0,oe.jsx)(re,{label:l("inspector.state"),value:a?"inUse":"unused",choices:["unused","inUse"].map(v=>({value:v,label:l(`inspector.${v}`)})),onChange:v=>ka.patch({inUse:v==="inUse"})}),h&&(r==="compare"||r==="cost")?(0,oe.jsx)(he,{label:l("inspector.against"),icon:"git-compare",value:h,choices:m.map(v=>({value:v.id,label:l("inspector.againstOne",{name:Cr(v)})})),onChange:v=>ka.patch({against:v})}):(0,oe.jsx)(yt,{label:l(r==="model"?"inspector.search":"inspector.filter"),value:n,onChange:i})]}),p.map(({packageName:v,reason:b})=>(0,oe.jsx)("p",{className:"at-caution",children:l("inspector.skipped",{name:v,reason:b})},v)),(0,oe.jsx)(Au,{label:l(`face.${r}`),children:s.error||!s.data&&!u?(0,oe.jsx)(V,{query:s}):r==="layers"?(0,oe.jsx)(Mu,{search:n}):u?{model:(0,oe.jsx)(Pu,{preset:u,inUse:a,presets:c,search:n}),cost:(0,oe.jsx)(Tu,{preset:u,inUse:a,against:h}),compare:h?(0,oe.jsx)(Nu,{preset:u,inUse:a,against:h}):(0,oe.jsx)(Q,{icon:"git-compare",title:l("compare.alone")}),tree:(0,oe.jsx)(Lu,{preset:u,search:n})}[r]:(0,oe.jsx)(Q,{icon:"bot",title:l("inspector.noPresets"),text:l("inspector.noPresets.text")})},`${r}/${u}/${e}`)]})}function Fy({presets:e,chosen:t}){return(0,oe.jsx)("div",{className:"at-pills",children:e.map(({id:r,name:a,description:o,isDefault:n,broken:i})=>(0,oe.jsxs)(C,{kind:"outline",icon:i?"triangle-alert":void 0,"aria-pressed":r===t,title:[r,i??o].filter(Boolean).join(`
`),onClick:()=>ka.patch({preset:r}),children:[Cr({id:r,name:a}),n&&(0,oe.jsxs)("small",{children:[" ",l("inspector.default")]})]},r))})}function zy({preset:e,inUse:t}){let{attempt:r,say:a}=L(),o=i=>Ft({},"preset_export",{preset:e,inUse:t,format:i}),n=async()=>{await navigator.clipboard.writeText(await(await o("text")).text()),a({text:l("palate.copied")})};return(0,oe.jsx)(lr,{label:l("inspector.export"),items:[{icon:"copy",label:l("inspector.copy"),action:()=>r(n)},{icon:"download",label:l("inspector.markdown"),action:()=>r(async()=>Wt(await o("markdown"),`${e}.md`))},{icon:"file-code",label:l("inspector.json"),action:()=>r(async()=>Wt(await o("json"),`${e}.json`))}]})}var Jr=require("react");function Zi({shelves:e}){return e.flatMap(t=>t.designs.map(r=>({...r,key:`${t.key}/${r.slug}`,shelf:t})))}var Xi=require("react");var oa=require("react/jsx-runtime"),Xl={blank:["M8 8h64v4H8z","M8 24h20v7H8z"],app:["M0 0h18v52H0zM24 7h20v4H24zM24 18h50v5H24zM24 26h50v5H24zM24 34h50v5H24zM24 42h50v5H24z","M60 6h14v6H60z"],dashboard:["M6 6h20v10H6zM30 6h20v10H30zM54 6h20v10H54zM54 21h20v25H54z","M6 46V38l11-7 11 4 11-10 11-3v24z"],landing:["M8 12h32v6H8zM8 21h24v6H8zM46 10h26v26H46zM8 43h64v3H8z","M8 31h14v6H8z"],phone:["M27 3h26v3H27zM27 22h26v6H27zM27 31h26v6H27zM27 44h26v5H27z","M27 9h26v10H27z"],url:["M8 20h30v26H8zM42 20h30v11H42zM42 35h30v11H42z","M8 7h64v8H8z"]};function Bu({value:e,onChange:t}){return(0,oa.jsxs)("fieldset",{className:"at-starters",children:[(0,oa.jsx)("legend",{children:l("starter")}),Object.keys(Xl).map(r=>(0,oa.jsxs)("label",{children:[(0,oa.jsx)("input",{type:"radio",name:"starter",checked:r===e,onChange:()=>t(r)}),(0,oa.jsxs)("svg",{viewBox:"0 0 80 52","aria-hidden":"true",children:[(0,oa.jsx)("path",{d:Xl[r][0]}),(0,oa.jsx)("path",{d:Xl[r][1]})]}),l(`starter.${r}`)]},r))]})}var _r=require("react/jsx-runtime");function Eo({scope:e,from:t,workspaces:r=[],studio:a,onCreated:o,onClose:n}){let[i,s]=(0,Xi.useState)(t?`${t}-copy`:""),[c,d]=(0,Xi.useState)(r[0]),[p,f]=(0,Xi.useState)("blank"),[u,m]=[ta(i),p==="blank"||p==="url"?void 0:p];async function h(g){let v=g.get("url")?.toString(),{shelf:b}=await K("create",{slug:u,from:t,starter:m,url:v},c?{workspace:c}:e);a.patch({design:`${b}/${u}`,tab:"preview"}),o(`${b}/${u}`)}return(0,_r.jsxs)(pe,{title:l(t?"design.duplicate":"design.new"),action:l("create"),disabled:!u,onSubmit:h,onClose:n,children:[(0,_r.jsx)(Z,{label:l("name"),hint:u?`design-studio/${u}/`:l("design.name.hint"),value:i,onChange:({target:g})=>s(g.value),onFocus:({target:g})=>g.select()}),!t&&(0,_r.jsx)(Bu,{value:p,onChange:f}),p==="url"&&(0,_r.jsx)(Z,{label:l("starter.address"),hint:l("starter.address.hint"),name:"url",required:!0,placeholder:"localhost:5173"}),c&&(0,_r.jsxs)("div",{className:"at-field",children:[(0,_r.jsx)("span",{children:l("design.workspace")}),(0,_r.jsx)(he,{label:l("design.workspace"),value:c,choices:r.map(g=>({value:g,label:nt(g)})),onChange:d}),(0,_r.jsx)("small",{className:"at-clip",children:c})]})]})}var Ur=Wa(require("react"),1);var es;function $u(e){if(!es){if(typeof document>"u")return;es=document.createElement("textarea")}var t=`&${e};`;es.innerHTML=t;var r=es.value;return r===t?void 0:r}var I0=Wa(require("react"),1),Iy={blockQuote:0,breakLine:1,breakThematic:2,codeBlock:3,codeInline:4,footnote:5,footnoteReference:6,frontmatter:7,gfmTask:8,heading:9,htmlBlock:10,htmlComment:11,htmlSelfClosing:12,image:13,link:14,orderedList:15,paragraph:16,ref:17,refCollection:18,table:19,text:20,textFormatted:21,unorderedList:22},O=Iy,By=/^---[ \t]*\r?\n/,ts=/[^\n\r]*(?:\r\n?|\n|$)/y,$y=/^[ \t]*\w[\w.-]*:[\t\n\r ]/;function _y(e){var t=By.exec(e);if(t===null)return null;var r=!1;ts.lastIndex=t[0].length;for(var a=ts.exec(e);a!==null&&a[0]!=="";a=ts.exec(e)){if(a[0].startsWith("---"))return{endPos:ts.lastIndex,hasValidYaml:r};r=r||$y.test(a[0])}return null}var jy=/&([a-zA-Z0-9]+|#[0-9]{1,7}|#x[0-9a-fA-F]{1,6});/gi,Hy=(()=>{for(var e={class:"className",for:"htmlFor"},t="allowFullScreen allowTransparency autoComplete autoFocus autoPlay cellPadding cellSpacing charSet classId colSpan contentEditable contextMenu crossOrigin encType formAction formEncType formMethod formNoValidate formTarget frameBorder hrefLang inputMode keyParams keyType marginHeight marginWidth maxLength mediaGroup minLength noValidate radioGroup readOnly rowSpan spellCheck srcDoc srcLang srcSet tabIndex useMap viewBox".split(" "),r=0;r<t.length;r++)e[t[r].toLowerCase()]=t[r];return e})(),qy={},Uy=/^(?:xlink|xmlns|xml):./i;function Rf(e){if(!e)return qy;var t={};for(var r in e){var a=r.toLowerCase(),o=Hy[a];if(o)t[o]=e[r];else if((r.charCodeAt(0)|32)===120&&Uy.test(r)){var n=r.indexOf(":");t[r.slice(0,n)+r[n+1].toUpperCase()+r.slice(n+2)]=e[r]}else t[r]=e[r]}return t}function Af(e){if(Array.isArray(e)){for(var t=0;t<e.length;t++)if(Af(e[t]))return!0;return!1}return e!=null&&typeof e!="boolean"&&e!==""}function Qy(e,t){return typeof e=="string"&&!Af(t)?e:void 0}var Vy=/(\n|^[-*]\s|^#|^ {2,}|^-{2,}|^>\s|^<(div|p|h[1-6]|ul|ol|li|blockquote|pre|table|thead|tbody|tr|td|th|dl|dt|dd|hr|address|article|aside|details|dialog|figure|figcaption|footer|form|header|main|menu|nav|section|summary|textarea|fieldset|legend|center|dir|hgroup|marquee|search|output|template)\b)/i;function Qr(e){return e.indexOf("&")===-1?e:e.replace(jy,(t,r)=>{var a=$u(r);if(a)return a;if(r[0]==="#"){var o=r[1]==="x"||r[1]==="X"?Number.parseInt(r.slice(2),16):Number.parseInt(r.slice(1),10);return o===0||o>=55296&&o<=57343||o>1114111?"�":String.fromCodePoint(o)}return t})}var Wy=/(javascript|vbscript|data(?!:image)):/i,_u=new RegExp(`^[^/?#]*?${Wy.source}`,"i"),Ky=/[/?#][\s\S]*$/,eo={malformed:3,safe:0,unsafe:1,unsafeDecoded:2},Gy=/[^A-Za-z0-9/:]/g,Jy=/[%\t\n\r]/;function Yy(e){return decodeURIComponent(e).replace(Gy,"")}function Pf(e){if(_u.test(e))return eo.unsafe;if(!Jy.test(e))return eo.safe;try{return decodeURIComponent(e),_u.test(Yy(e.replace(Ky,"")))?eo.unsafeDecoded:eo.safe}catch{return eo.malformed}}var Zy=new Set(["image href","image src","image srcset","image xlink:href","img src","img srcset","input src","source src","source srcset","video poster"]),ju=/[\u0000- ]/g,Hu=/^image\/svg\+xml(?:;|$)/;function Of(e,t,r){return Xy(e)&&!Zy.has(`${t.toLowerCase()} ${r.toLowerCase()}`)}function Xy(e){var t=e.charCodeAt(0);if(t>32&&(t|32)!==100)return!1;var r=e.indexOf(":");if(r===-1||e.slice(0,r).replace(ju,"").toLowerCase()!=="data")return!1;var a=e.indexOf(",",r),o=e.slice(r+1,a===-1?e.length:a).replace(ju,"").toLowerCase();if(Hu.test(o))return!0;try{return Hu.test(decodeURIComponent(o))}catch{return!1}}function Cs(e,t,r){var a=Pf(e);return a===eo.safe&&(t===void 0||!Of(e,t,r||""))?e:null}var eb=192,tb="aaaaaaaceeeeiiiidnooooo ouuuuy  aaaaaaaceeeeiiiidnooooo ouuuuy yaaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiii  jjkk llllllllllnnnnnn nnoooooooorrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs                                oo             uu                            aaiioouuuuuuuuuu aaaa    ggkkoooo  j   gg  nnaa    aaaaeeeeiiiioooorrrruuuusstt  hh      aaeeooooooooyy",qu=7680,rb="aabbbbbbccddddddddddeeeeeeeeeeffgghhhhhhhhhhiiiikkkkkkllllllllmmmmmmnnnnnnnnoooooooopppprrrrrrrrssssssssssttttttttuuuuuuuuuuvvvvwwwwwwwwwwxxxxyyzzzzzzhtwy      aaaaaaaaaaaaaaaaaaaaaaaaeeeeeeeeeeeeeeeeiiiioooooooooooooooooooooooouuuuuuuuuuuuuuyyyyyyyy";function ab(e){if(e===223)return"ss";var t=e<qu?tb.charAt(e-eb):rb.charAt(e-qu);return t===" "?"":t}function Pa(e){return e<128&&(Mf[e]&(Tf|Ef))!==0}function oo(e){for(var t="",r=-1,a=e.length,o=0;o<a;o++){var n=e.charCodeAt(o);if(n>=97&&n<=122||n>=48&&n<=57){r<0&&(r=o);continue}r>=0&&(t+=e.slice(r,o),r=-1),t+=n>=65&&n<=90?String.fromCharCode(n+32):n===32||n===45?"-":ab(n)}return r>=0&&(t+=e.slice(r)),t}function ob(e){return e?.trim()?e:void 0}var Uu=new Set(["area","base","br","col","embed","hr","img","input","link","meta","param","source","track","wbr","circle","ellipse","line","path","polygon","polyline","rect","use","stop","animate","set"]);function io(e){let t=e.toLowerCase();if(Uu.has(t))return!0;let r=t.indexOf(":");return r!==-1?(t=t.slice(r+1),Uu.has(t)):!1}var Sc=1,Ss=4,Tf=8,Ef=16,Mf=(()=>{for(var e=new Uint8Array(128),t=33;t<=126;t++)e[t]=t>=48&&t<=57?Ef:(t|32)>=97&&(t|32)<=122?Tf:Ss;return e[9]=e[10]=e[12]=e[13]=e[32]=Sc,e})(),nb=/[\p{P}\p{S}]/u,ib=/\p{Zs}/u;function sb(e){return e.charCodeAt(0)===65279?e.slice(1):e}var lb=[];function cb(e){var t=e.indexOf("\r"),r=e.indexOf("\0");if(t===-1&&r===-1)return e;var a=lb;a.length=0;for(var o=0;t!==-1||r!==-1;)r===-1||t!==-1&&t<r?(o<t&&a.push(e.slice(o,t)),a.push(`
`),o=e.charCodeAt(t+1)===10?t+2:t+1,t=e.indexOf("\r",o)):(o<r&&a.push(e.slice(o,r)),a.push("�"),o=r+1,r=e.indexOf("\0",o));o<e.length&&a.push(e.slice(o));var n=a.join("");return a.length=0,n}var db=/>\s+</g,pb=/\n+/g;function Qu(e){return e.replace(db,"><").replace(pb," ")}function ub(e){for(var t="",r=0,a=!1,o=0,n=0;n<e.length;n+=1){var i=e.charCodeAt(n);if(i===60){var s=e.charCodeAt(n+1);a=s>=97&&s<=122||s>=65&&s<=90,o=i}else if(i===62)a=!1;else if(a&&o===61&&(i===34||i===39)){var c=e.indexOf(e[n],n+1);c===-1&&(c=e.length),t+=Qu(e.slice(r,n+1))+e.slice(n+1,c),r=c,n=c,o=i}else i!==32&&i!==9&&i!==10&&i!==13&&(o=i)}return(t+Qu(e.slice(r))).trim()}function Df(e){if(!e)return!1;for(var t in e)return!0;return!1}function fb(e){return{attrs:{},children:[{type:O.text,text:e}],P:void 0,l:!0,type:O.htmlBlock,tag:"header"}}var mb=/^\n+/;function hb(e){return e.replace(mb,"")}function Mo(e){if((e.type===O.htmlSelfClosing||e.type===O.htmlBlock)&&e.c)return[];if(e.type===O.paragraph){var t=e.children;return t?t.flatMap(Mo):[]}return e.type===O.text?e.text?.trim()?[e]:[]:e.type===O.htmlBlock&&e.children?[{...e,children:e.children?.flatMap(Mo)}]:[e]}function Lf(e){for(var t=0;t<e.length;t++){var r=e[t];if(r.type===O.htmlBlock){var a=r,o=!1;if(a.l&&t===e.length-1){var n=a.q===void 0?a.c?a.h||"":(a.h||"")+(a.m||""):a.q,i=`</${String(a.tag).toLowerCase()}>`,s=n.toLowerCase().indexOf(i);if(s!==-1){var c=n.slice(s+i.length).replace(/<\/[a-z][a-z0-9-]*\s*>/gi,"");c.trim()&&(o=!0)}}o||(a.l=!1)}"children"in e[t]&&e[t].children&&Lf(e[t].children)}}function gb(e,t){let r=e.at(-1);return r===void 0||r.type!==O.htmlBlock||r.l!==!0?!1:(r.P||r.q)===t}function vb(e,t){for(var r=0;r<e.length;r++){var a=e[r];if(a.type===O.paragraph&&a.children)for(var o=a.children,n=0;n<o.length;n++){var i=o[n];if(i.type===O.htmlSelfClosing&&i.c&&i.tag.toLowerCase()===t){var s=e.slice(0,r);n>0&&s.push({type:O.paragraph,children:o.slice(0,n)});var c=[];if(n+1<o.length){var d=o.slice(n+1).filter(p=>!(p.type===O.htmlSelfClosing&&p.c));d.length>0&&(c=d)}return c=c.concat(e.slice(r+1)),{found:!0,beforeClose:s,afterClose:c}}}if((a.type===O.htmlSelfClosing||a.type===O.htmlBlock)&&a.c&&a.tag.toLowerCase()===t)return{found:!0,beforeClose:e.slice(0,r),afterClose:e.slice(r+1)}}return{found:!1,beforeClose:e,afterClose:[]}}function yb(e){var t="";for(var r in e){var a=e[r];a===!0?t+=` ${r}`:a!==void 0&&a!=null&&a!==!1&&(t+=` ${r}="${String(a)}"`)}return t}function Vu(e,t,r,a){var o;return t===void 0?o=yb(r):o=t.length>0&&t.charCodeAt(0)>32?` ${t}`:t,`<${e}${o}${a}`}function Wu(e,t){var r=e.tag,a=e.type===O.htmlSelfClosing,o=e,n=o.d,i=`</${r}>`;if(o.c)return{kind:"literal",literal:(o.m||i)+(o.h||"")};if(o.Q!==void 0)return{kind:"literal",literal:o.Q};if(a)return{kind:"literal",literal:Vu(r,n,e.attrs," />")};var s=Vu(r,n,e.attrs,">"),c=io(r)?"":i,d=o.children,p=d!=null&&d.length>0;if(o.l&&o.q!==void 0)return p?{kind:"sandwich",open:s,close:c}:{kind:"literal",literal:o.q};if(o.l&&!p)return{kind:"literal",literal:s+(o.h||"")+(o.m||(n===void 0?c:""))};if(d!=null&&d.length>0){for(var f="",u=0;u<d.length;u++){var m=d[u];if(m.type!==O.text)return{kind:"sandwich",open:s,close:c};f+=m.text}return{kind:"literal",literal:s+(t?t(f):f)+c}}var h=o.h||"";return h&&h.indexOf(i)!==-1?{kind:"literal",literal:s+h}:{kind:"literal",literal:s+h+c}}function bb(e,t,r){var a=[],o=e,n=r;if(o&&a.push(o),Array.isArray(t))for(var i=0;i<t.length;i++)a.push(t[i]);else t!=null&&a.push(t);n&&a.push(n);for(var s=[],c=0;c<a.length;c++){var d=a[c];typeof d=="string"&&s.length>0&&typeof s.at(-1)=="string"?s[s.length-1]=s.at(-1)+d:s.push(d)}return s}function Mn(e){return e==null||e.tagfilter!==!1}function Ku(e,t,r,a){var o=t(e,r,a);return o===null?null:Cb(o)}function xb(e){var t=[];if(!e)return t;for(var r in e)r.charCodeAt(0)===94&&t.push({identifier:r,footnote:e[r].target});return t}function wb(e){for(var t=0,r=e.length;t<r;){var a=e.charCodeAt(t);if(a>=65&&a<=90)return e.toLowerCase();t++}return e}var kb=Object.prototype.hasOwnProperty;function zo(e,t){if(e!=null){var r=typeof e=="function"?Function.prototype:Object.prototype;return t in r&&!kb.call(e,t)?void 0:e[t]}}function Gu(e,t){var r=wb(t);if(r!==t){var a=zo(e,r),o=t.charCodeAt(0);if(a||o<65||o>90)return a;var n=o+32;for(var i in e){var s=i.charCodeAt(0),c=i.length===t.length&&(s===o||s===n||s>=128);if(c&&i.toLowerCase()===r){var d=zo(e,i);if(d)return d}}}}function qn(e,t,r){if(t.indexOf(".")===-1){var a=zo(e,t);return a||!e?a||r:Gu(e,t)||r}var o=t.split("."),n=zo(e,o[0]);n===void 0&&e&&(n=Gu(e,o[0]));for(var i=1;n!==void 0&&i<o.length;)n=zo(n,o[i]),i++;return n||r}var Ff=/^(?:attr|bool|prop):/i;function ds(e){var t=e.charCodeAt(4)===58&&Ff.test(e)?5:0,r=e.charCodeAt(t),a=e.charCodeAt(t+1);return(r===111||r===79)&&(a===110||a===78)}function dc(e,t,r,a){var o=t,n;for(var i in o)if(ds(i)&&typeof o[i]!="function"){if(n===void 0){var s=e.charCodeAt(0);if(a!==void 0&&s>=65&&s<=90&&typeof a(e,r)!="string")return o;n={...o}}delete n[i]}return n||o}function Ju(e){return e>=48&&e<=57||e>=65&&e<=70||e>=97&&e<=102}function Cb(e){for(var t="",r=0,a=0;a<e.length;a++){var o=e.charCodeAt(a),n=o<=32||o===34||o===37||o===60||o===62||o===91||o===92||o===93||o===94||o===96||o>=123;if(n){if(o===37&&a+2<e.length&&Ju(e.charCodeAt(a+1))&&Ju(e.charCodeAt(a+2))){a+=2;continue}if(o>=55296&&o<=57343){var i=e.charCodeAt(a+1);if(o>56319||!(i>=56320&&i<=57343))continue;t+=e.slice(r,a)+encodeURI(e.slice(a,a+2)),r=++a+1;continue}t+=e.slice(r,a)+encodeURI(e[a]),r=a+1}}return r===0?e:t+e.slice(r)}function Sb(...e){return e.filter(Boolean).join(" ")}var zf=["base","body","html","iframe","link","meta","noembed","noframes","plaintext","script","style","textarea","title","xmp"],Nb=new Set(zf),ps=new RegExp(`<(\\/?)(${zf.join("|")})(\\s|>|\\/)`,"gi");function Yu(e){return Nb.has(e.toLowerCase())}function Zu(e,t){return typeof t!="string"||t.toLowerCase()!==e.toLowerCase()}function Rb(e){return ps.lastIndex=0,ps.test(e)}function Xu(e,t){var r=e.toLowerCase();return r==="pre"||r==="textarea"?Qr(t):t}function ef(e){return ps.lastIndex=0,e.replace(ps,(t,r,a,o)=>`&lt;${r}${a}${o}`)}function Nc(e){var t=e||{};let r=t.slugify;return{breaks:t.breaks,disableAutoLink:t.disableAutoLink,disableFrontmatter:t.disableFrontmatter,disableParsingRawHTML:t.disableParsingRawHTML,enforceAtxHeadings:t.enforceAtxHeadings,evalUnserializableExpressions:t.evalUnserializableExpressions,ignoreHTMLBlocks:t.ignoreHTMLBlocks,optimizeForStreaming:t.optimizeForStreaming,overrides:t.overrides,preserveFrontmatter:t.preserveFrontmatter,sanitizer:t.sanitizer||Cs,slugify:r?a=>r(a,oo):oo}}var Rc=0;function fe(e,t){return Rc=e,t}function Ac(e){return new Set(e.split(" "))}var Ab=/^<([a-zA-Z][a-zA-Z0-9-]*)\s[^>]*>/,Pb=/^<[A-Z]/,Ob=["pre","script","style","textarea"],Ns=new Set(Ob),If=Ac("address article aside base basefont blockquote body caption center col colgroup dd details dialog dir div dl dt fieldset figcaption figure footer form frame frameset h1 h2 h3 h4 h5 h6 head header hr html iframe legend li link main menu menuitem nav noframes ol optgroup option p param search section summary table tbody td tfoot th thead title tr track ul"),ec=Ac("action background cite data formaction href longdesc poster src xlink:href xlinkhref"),Tb=Ac("children dangerouslysetinnerhtml innerhtml outerhtml ref"),Eb=/^[\t\n\f\r \d.]*[;,]?[\t\n\f\r ]*(?:url[\t\n\f\r ]*=[\t\n\f\r ]*)?["']?/i,Mb=/\/\*[\s\S]*?(?:\*\/|$)/g,Db=/\\(?:([0-9a-f]{1,6})[\t\n\f\r ]?|([\s\S]))/gi,Lb=/[\u0000- "']/g,Fb=/[(,](?:javascript|vbscript|data(?!:image\/)):|expression\(|-moz-binding|(?:^|[;{])behavior:/,zb=/[\u0000-\u001F\u007F]/g,Ib=/[{}"'`]/g,Bb=/&#(x[0-9a-f]+|[0-9]+);?/gi,Bf=/</g,$b=64,$o="",ia=new Uint16Array(128);(()=>{var e;for(e=65;e<=90;e++)ia[e]|=912,ia[e+32]|=912;for(e=65;e<=70;e++)ia[e]|=64,ia[e+32]|=64;for(e=48;e<=57;e++)ia[e]|=992;for(var t=[[" 	",8203],[`
`,9230],[" ",4],["\r",8200],["\f",8],["-",896],["_.",2816],[":",2304],["!#$%&'*+/=?^`{|}~",512],["`*_~=[!<\\&hwf",1024],[",!?)~*]",2048],[` 	
>"'=<\``,4096],["<>",8192],["/>",16384],["=>",32768]],r=0;r<t.length;r++){var a=t[r][0],o=t[r][1];for(e=0;e<a.length;e++)ia[a.charCodeAt(e)]|=o}})();var tc=(()=>{for(var e="",t=0;t<128;t++)ia[t]&1024&&t!==104&&t!==119&&t!==102&&(e+=`\\u${`000${t.toString(16)}`.slice(-4)}`);return new RegExp(`[${e}]|w(?=w)|[hf](?=t)`,"g")})();function ce(e,t){return e<128&&(ia[e]&t)!==0}function _b(e){return Ns.has(e)}function Rs(e,t,r){var a=t+(r?2:1);if(r&&e.charCodeAt(t+1)!==47)return!1;var o=G(e,a,Math.min(e.length,a+9),16),n=o-a,i=n===3?"pre":n===5?"style":n===6?"script":n===8?"textarea":"";if(!(i&&Lc(e,a,i)))return!1;if(r)return o<e.length&&e.charCodeAt(o)===62;var s=o<e.length?e.charCodeAt(o):0;return!Pa(s)&&s!==95}function jb(e){for(var t=e.indexOf("<");t!==-1;t=e.indexOf("<",t+1))if(Rs(e,t,!1))return!0;return!1}function bt(e){return(e|32)>=97&&(e|32)<=122}function Un(e){return e.indexOf($o)===-1?e:e.split($o).join("")}function As(e){return e<128?Mf[e]:e===160?Sc:0}function Qn(e){var t=e.indexOf("\\");if(t===-1)return e;for(var r="",a=0,o=e.length,n=t;n<o;)e.charCodeAt(n)===92&&n+1<o&&As(e.charCodeAt(n+1))&Ss?(r+=e.slice(a,n)+e[n+1],a=n+=2):n++;return a<o?r+e.slice(a):r}function Hb(e){if(e.indexOf("[")<0&&e.indexOf("]")<0)return!1;for(var t=0;t<e.length;t++){var r=e.charCodeAt(t);if(r===92)t++;else if(r===91||r===93)return!0}return!1}var qb=/[^ !-@[-~]| {2}/,Ub=/[^\S ]| {2}/;function pc(e){var t=e.length,r=t===0||e.charCodeAt(0)===32||e.charCodeAt(t-1)===32;if(!(r||qb.test(e)))return e;var a=r||Ub.test(e)?e.replace(/\s+/g," ").trim():e;return(a.indexOf("ẞ")===-1?a:a.replace(/\u1E9E/g,"ss")).toLowerCase()}var tf=null,rf=-1,rc=-1,Ot=null;function Pc(e){return Ot!==null&&Ot.V===e||(Ot={C:-1,W:-1,R:Object.create(null),X:0,D:null,V:e,Y:-1,Z:-1,_:-1,$:-1}),Ot}function de(e,t){if(t>=rf&&t<=rc&&e===tf)return rc;var r=e.indexOf(`
`,t),a=r<0?e.length:r;return tf=e,rf=t,rc=a,a}function se(e,t){var r=de(e,t);return r<e.length?r+1:r}function ac(e,t){return t<e.length?se(e,t):e.length}function Dn(e,t){for(;t>0&&e.charCodeAt(t-1)!==10;)t--;return t}function G(e,t,r,a){for(;t<r&&ce(e.charCodeAt(t),a);)t++;return t}function to(e,t,r,a){for(;t<r&&!ce(e.charCodeAt(t),a);)t++;return t}function Gn(e,t,r){return t<r&&bt(e.charCodeAt(t))?G(e,t+1,r,128):t}function Vr(e,t,r,a){for(;r>t;){var o=e.charCodeAt(r-1);if(o===10||a&&(o===32||o===9||o===13))r--;else break}return r}function us(e,t){return e.slice(t,Vr(e,t,e.length,!1))}function st(e,t,r,a){for(var o=0;t+o<r&&e.charCodeAt(t+o)===a;)o++;return o}function Pr(e,t,r,a){for(;t<r;){if(e.charCodeAt(t)===a)return t;t++}return-1}function He(e,t,r){for(;t<r;){var a=e.charCodeAt(t);if(a!==32&&a!==9)return!1;t++}return!0}function Oc(e,t,r){return G(e,t,r,8)<r}function rs(e,t){var r=se(e,t),a=Pc(e);if(r>=a.W&&r<=a.C)return a.C;for(a.W=r;r<e.length&&!He(e,r,de(e,r));)r=se(e,r);return a.C=r<e.length?r:e.length,a.C}var ge=0,Ne=0;function Re(e,t,r,a=0,o=1e9){for(var n=a,i=0;n<o&&t+i<r;){var s=e.charCodeAt(t+i);if(s===9)n+=4-n%4;else if(s===32)n++;else break;i++}ge=n,Ne=i}function Qb(e,t,r,a){var o=t+Ne;if(o>=r)return!0;if(ge<a)return!1;var n=e.charCodeAt(r-1);return(n===32||n===9)&&He(e,o,r)}function $f(e,t,r){for(var a=0,o=t;o<r;o++)a+=e.charCodeAt(o)===9?4-a%4:1;return a}function _n(e,t,r,a,o){var n=Pr(e,t,r,9);if(n<0)return o>0?" ".repeat(o)+e.slice(t,r):e.slice(t,r);for(var i=o>0?" ".repeat(o):"",s=a,c=t,d=t,p=o;d<r;){var f=e.charCodeAt(d);if(f===9){d>c&&(i+=e.slice(c,d));var u=4-s%4;i+=" ".repeat(u),s+=u,p+=u,c=++d;continue}if(f===32){s++,p++,d++;continue}if(p>3)break;var m=d+1;if(f!==62){if(f!==45&&f!==43&&f!==42){m=G(e,d,Math.min(r,d+9),32);var h=m<r?e.charCodeAt(m):0;if(m===d||h!==46&&h!==41)break;m++}var g=m<r?e.charCodeAt(m):32;if(g!==32&&g!==9)break}p=0,s+=m-d,d=m}return c<r?i+e.slice(c,r):i}function fs(e,t,r,a,o){for(var n=0,i=t,s=0;i<r&&n<a;){var c=e.charCodeAt(i);if(c===9){var d=4-n%4;if(n+d>a){s=n+d-a,i++;break}n+=d}else if(c===32)n++;else break;i++}return s>0?o?_n(e,i,r,a+s,s):" ".repeat(s)+e.slice(i,r):e.slice(i,r)}function uc(e){if(e.charCodeAt(0)!==123)return!1;var t=G(e,1,e.length,8),r=t<e.length?e.charCodeAt(t):0;return r===91||r===123}function Vb(e){try{var t=JSON.parse(e.slice(1,-1));return Array.isArray(t)?t:null}catch{return null}}function _f(e){return Fb.test(fc(Qr(e)).replace(Mb,"").replace(Db,Wb).replace(Lb,"").toLowerCase())}function Wb(e,t,r){if(t===void 0)return r||"";var a=Number.parseInt(t,16);return a===0||a>1114111?"�":String.fromCodePoint(a)}function fc(e){return e.indexOf("&#")===-1?e:e.replace(Bb,(t,r)=>{var a=r.charCodeAt(0),o=a===120||a===88?Number.parseInt(r.slice(1),16):Number.parseInt(r,10);return o>0&&o<=1114111?String.fromCodePoint(o):t})}var ns;function oc(e){return!!qn(ns?.overrides,e,void 0)}function af(e,t,r,a){return t?Pf(e)!==eo.safe||r!==void 0&&Of(e,r,a):Cs(e,r,a)===null}function Vn(e,t,r,a,o){if(e.charCodeAt(4)===58&&Ff.test(e))return Vn(e.slice(5),t,r,a,o);var n=e.toLowerCase();if(Tb.has(n)||n==="srcdoc")return!0;var i=r&&t.charCodeAt(0)===123;if(i&&t.charCodeAt(1)===91){var s=Vb(t);if(s)return Vn(e,String(s),r,a,o)}if(n==="attributename"){if(i&&uc(t))return!1;var c=fc(Qr(t)).replace(Ib,"").trim().toLowerCase();return c=c.slice(c.lastIndexOf(":")+1),ec.has(c)||c.slice(0,2)==="on"}if(i&&!ds(e)&&(!ec.has(n)||uc(t)))return!1;if(ds(e))return!(r&&t==="");if(n==="style")return _f(t);if(ec.has(n)||n==="content"){var d=fc(Qr(t)),p=d.charCodeAt(G(d,0,d.length,8));if(n==="content"&&!ce(p,32)&&p!==46)return!1;if(n==="content"&&(d=d.replace(Eb,"")),af(d,a,o,n))return!0;var f=d.replace(zb,"");return f!==d&&af(f,a,o,n)}return!1}function jn(e,t){return"<"+(e.n?"/":"")+e.e+e.r+(t===void 0?e.d:t)+(e.v?e.aa?" />":"/>":">")}function of(e,t,r,a,o){for(var n=[],i=t,s=0;s<a.length;s+=2)if(!(o!==void 0&&o.indexOf(a[s])!==-1)){var c=a[s]>i?e.slice(i,a[s]).trim():"";c&&n.push(c),i=a[s+1]}if(i<r){var d=e.slice(i,r).trim();d&&n.push(d)}return n.join(" ")}var jf=1024,jr=!1;function ms(e,t,r,a){var o=a===void 0?e.length:a,n=to(e,t+2,o,16392),i=e.slice(t+1,n),s=0;for(jr=!1;n<o;){var c=e.charCodeAt(n);if(c===62)return jr=jr||s>n+1,n+1;if(ce(c,8)||c===47){n++;continue}var d=n;n=to(e,n+1,o,49160);var p=e.slice(d,n);n=G(e,n,o,8);var f="",u=-1;if(n<o&&e.charCodeAt(n)===61){n=G(e,n+1,o,8);var m=e.charCodeAt(n);if(m===34||m===39){u=++n;var h=Pr(e,n,o,m);n=h===-1?o:h,f=e.slice(u,n),n++}else{var g=n;for(n=to(e,n,o,32776);n<o&&e.charCodeAt(n)===61;)n=to(e,n+1,o,32776);f=e.slice(g,n)}}if(!jr){var v=r===null?void 0:zo(r,p);jr=Vn(p,f,v?.startsWith(f)===!0,!0,i)}if(a===void 0&&u!==-1){for(var b=f.indexOf("<");b!==-1&&!jr;b=f.indexOf("<",b+1))if(bt(f.charCodeAt(b+1))){var y=u+b;s=Math.max(s,ms(e,y,null,Math.min(o,y+jf)))}}}return jr=!0,o}function Kb(e,t,r,a,o,n){var i=e.slice(0,r+jf);if(o!==null&&a!==null){for(var s=i.slice(t,o[0]),c=0;c<o.length;c+=2)s+=" ".repeat(o[c+1]-o[c])+i.slice(o[c+1],c+2<o.length?o[c+2]:i.length);i=s,r-=t,t=0}for(var d=ms(i,i.charCodeAt(t+1)===47?t+1:t,a);!jr&&d<r;){var p=i.indexOf("<",d);if(p===-1||p>=r)break;var f=i.charCodeAt(p+1)===47;d=bt(i.charCodeAt(p+(f?2:1)))?ms(i,f?p+1:p,null):p+1}if(!jr)return o;if(o===null)return n;for(var u=[],m=0,h=0;m<o.length||h<n.length;)h>=n.length||o[m]<n[h]?(u.push(o[m],o[m+1]),m+=2):(u.push(n[h],n[h+1]),h+=2);return u}function qr(e,t,r,a){if(e.charCodeAt(t)!==60)return null;var o=e.length,n=e.charCodeAt(t+1)===47,i=t+(n?2:1),s=Gn(e,i,o);if(s===i)return null;var c=e.slice(i,s);i=s;var d=c.charCodeAt(0),p=d>=65&&d<=90,f=p||c.indexOf("-")!==-1,u=p&&oc(c),m=i;i=G(e,i,o,2);var h=e.slice(m,i);if(i===m&&i<o&&!ce(e.charCodeAt(i),16384))return null;for(var g=i,v={},b=null,y=null,x;(i=G(e,i,o,2))<o;){var w=e.charCodeAt(i),k=w===47&&i+1<o&&e.charCodeAt(i+1)===62;if(w===62||k){var S=i+(k?2:1);return y!==null&&!a&&(b=Kb(e,t,S,u?v:null,b,y)),{E:v,ba:y!==null,a:S,aa:k&&i>g&&e.charCodeAt(i-1)===32,n,ca:u,da:f,d:b?of(e,g,i,b):e.slice(g,i),ea:x===void 0||b===null?void 0:of(e,g,i,b,x),F:b!=null,v:k,e:c,r:h}}var P=i;if(!bt(w)&&w!==95&&w!==58)return null;i=G(e,i+1,o,256);var R=e.slice(P,i),D=i;i=G(e,i,o,1);var A="",M=!1;if(e.charCodeAt(i)===61){i=G(e,i+1,o,1);var N=e.charCodeAt(i),E;if(N===34||N===39){E=++i;var I=e.indexOf(N===34?'"':"'",E);if(I===-1)return null;for(var Y=Pr(e,E,I,60);Y!==-1;Y=Pr(e,Y+1,I,60))if(bt(e.charCodeAt(Y+1))){M=!0;break}if(A=e.slice(E,I),i=I+1,i<o&&!ce(e.charCodeAt(i),16386))return null}else if(N===123){E=i++;for(var J=1;i<o&&J>0;){var j=e.charCodeAt(i++);j===123?J++:j===125?J--:(ce(j,8)||j===62||j===34||j===39)&&(M=!0)}A=e.slice(E,i)}else{if(E=i,i=to(e,i,o,4096),i===E)return null;A=e.slice(E,i)}D=i}if(Vn(R,A,u,r,c)){(b||(b=[])).push(P,D);var B=R.toLowerCase();ds(R)&&oc(c)&&(!p||A.charCodeAt(0)===123)?(v[R]=A,p&&(x||(x=[])).push(P)):B==="children"&&!uc(A)&&oc(c)&&(v.children=A,(x||(x=[])).push(P))}else v[R]=A,M&&(y||(y=[])).push(P,D)}return null}var Sa;function Gb(e,t){var r=t+1+(e.charCodeAt(t+1)===47?1:0),a=Gn(e,r,e.length);return a>r&&e.charCodeAt(a)===62?a+1:-1}function mc(e,t,r){var a=e.indexOf("<");if(a===-1)return e;for(var o="",n,i,s,c=0,d=!1;a!==-1;){var p=e.charCodeAt(a+1);if(!(bt(p)||p===47&&bt(e.charCodeAt(a+2)))){a=e.indexOf("<",a+1);continue}var f=Gb(e,a);if(f!==-1){a=e.indexOf("<",f);continue}var u=qr(e,a,t,!0),m;if(i=void 0,s=void 0,u?.F&&u.ba&&u.ca)i=mc(jn(u),t),m=u.a;else if(u&&!u.ba)m=u.a,u.F&&(i=jn(u),u.ea!==void 0&&(s=jn(u,u.ea)));else if(u||bt(e.charCodeAt(a+1)))m=ms(e,u?.n?a+1:a,u?.ca?u.E:null),jr&&(i=e.slice(a,m).replace(Bf,"&lt;"));else{a=e.indexOf("<",a+1);continue}if(i!==void 0){var h=e.slice(c,a);n===void 0&&s!==void 0&&r&&(n=o),o+=h+i,n!==void 0&&(n+=h+(s===void 0?i:s)),c=m,d=!0}a=e.indexOf("<",m)}if(!d)return e;var g=e.slice(c);return n!==void 0&&r&&(Sa=n+g),o+g}function ur(e,t,r){var a=mc(e,t,r);return a===e?e:mc(a,!0)===a?a:(r&&(Sa=void 0),a.replace(Bf,"&lt;"))}function Ln(e){return Sa=void 0,ur(e,void 0,!0)}var hs="",Tc="",nc=0,is=0,nf=0,hc=0,ic=0,Oa=0,Io=null,zn=0,gc=-1,as=[],Jb=256;function Yb(){return ic===2147483647&&(is=hc=ic=0),++ic}function Hf(e,t,r){for(var a=t;a<r;){var o=e.charCodeAt(a);if(o===93)return a;if(o===91)return-1;a+=o===92&&a+1<r?2:1}return-1}function qf(e,t,r,a,o){var n=t;if(n<r&&e.charCodeAt(n)===60){for(var i=++n;n<r;){var s=e.charCodeAt(n);if(s===62)return hs=e.slice(i,n),n+1;if(s===10)return-1;n+=s===92&&n+1<r&&e.charCodeAt(n+1)!==10?2:1}return-1}if(o&&is===Oa&&n>=nc)return-1;for(var c=0,d=!1;n<r;){var p=e.charCodeAt(n);if(p===92&&n+1<r&&!(a&&ce(e.charCodeAt(n+1),2))){n+=2;continue}if(p===40)c++;else if(p===41){if(d=!0,c===0)break;c--}else if(p===32||p===10||p===9)break;n++}return o&&n>=r&&!d&&(is!==Oa||t<nc)&&(nc=t,is=Oa),a&&n===t?-1:(hs=e.slice(t,n),n)}function Uf(e,t,r,a){var o=t<r?e.charCodeAt(t):0;if(o!==34&&o!==39&&o!==40)return-1;for(var n=o===40?41:o,i=t+1;i<r;){var s=e.charCodeAt(i);if(s===n)return Tc=e.slice(t+1,i),i+1;if(s===92&&i+1<r){i+=2;continue}if(a&&s===10&&i+1<r&&e.charCodeAt(i+1)===10)return-1;i++}return-1}function Qf(e,t,r){var a=e.length;if(e.charCodeAt(t)!==91)return null;var o=Hf(e,t+1,a);if(o===-1)return null;var n=Un(e.slice(t+1,o)),i=n.length<=999?pc(n):"",s=o+1;if(!i||s>=a||e.charCodeAt(s)!==58)return null;s++;for(var c=!1;s<a;){var d=e.charCodeAt(s);if(d===32||d===9)s++;else if(d===10&&!c)c=!0,s++;else if(d===30&&c)s++;else break}var p=s<a&&e.charCodeAt(s)===60,f=qf(e,s,a,!0,!1);if(f<0)return null;var u=hs,m=de(e,f),h=G(e,f,m,1);if(p&&h<m){var g=e.charCodeAt(h);if(h===f||g!==34&&g!==39&&g!==40)return null}var v=h===m&&h<a?G(e,e.charCodeAt(h+1)===30?h+2:h+1,a,1):h,b=Uf(e,v,a,!0),y,x=!1,w=m<a?m+1:a;if(b>=0){var k=G(e,b,a,1);(k>=a||e.charCodeAt(k)===10)&&(y=Un(Tc),x=!0,w=k<a?k+1:a)}return!x&&v===h&&h<m?null:(r[i]||(r[i]={target:Qr(Qn(u)),title:y===void 0?void 0:Qr(Qn(y))}),w)}var sf=0,lf=0,cf="",gs=0;function Vf(e,t,r,a){for(var o=r===sf&&a===lf?cf:(sf=r,lf=a,cf=String.fromCharCode(r).repeat(a)),n=t;n<e.length;){var i=e.indexOf(o,n);if(i===-1)break;for(var s=i;s>0&&i-s<4&&e.charCodeAt(s-1)===32;)s--;if(i-s<=3&&(s===0||e.charCodeAt(s-1)===10)){var c=i+a+st(e,i+a,e.length,r),d=de(e,c);if(He(e,c,d))return gs=se(e,d),s}n=i+1}return gs=e.length,-1}function Zb(e,t,r){if(!r.optimizeForStreaming&&e.indexOf("[")===-1)return!1;for(var a=0,o=e.length,n=!1,i=!1;a<o;){var s=de(e,a);Re(e,a,s);var c=a+Ne;if(c>=s){n=!1,a=s<o?s+1:o;continue}var d=ge;if(d<4){var p=Mc(e,c,s);if(p>=3){n=!1;var f=Vf(e,s<o?s+1:o,e.charCodeAt(c),p);i=f===-1,a=gs;continue}}for(var u=c;u<s&&e.charCodeAt(u)===62&&(u+=u+1<s&&e.charCodeAt(u+1)===32?2:1,Re(e,u,s),u+=Ne,!(ge>=4));)n=!1;if(!n&&d<4&&u<s&&e.charCodeAt(u)===91&&!(u+1<o&&e.charCodeAt(u+1)===94)){var m=Qf(e,u,t);if(m){a=m,n=!1;continue}}n=!(d<4&&(e.charCodeAt(c)===35||_o(e,c,s))),a=s<o?s+1:o}return i}function Ec(e,t,r,a){if(e.charCodeAt(t)!==35)return 0;var o=st(e,t,r,35),n=t+o;return o>=1&&o<=6&&(a.enforceAtxHeadings===!1||n>=r||ce(e.charCodeAt(n),1))?o:0}function Ps(e,t,r){var a=e.charCodeAt(t);return(a===61||a===45)&&He(e,t+st(e,t,r,a),r)?a===61?1:2:0}var vc=-1;function _o(e,t,r){var a=e.charCodeAt(t);if(a!==45&&a!==42&&a!==95)return!1;for(var o=0,n=t;n<r;n++){var i=e.charCodeAt(n);if(i===a)o++;else if(i!==32&&i!==9)return vc=n,!1}return o>=3}function Mc(e,t,r){var a=e.charCodeAt(t);if(a!==96&&a!==126)return 0;var o=st(e,t,r,a);return o<3||a===96&&Pr(e,t+o,r,96)!==-1?0:o}function no(e,t,r,a,o,n){var i=r<a?e.charCodeAt(r):0;if(i===62)return!0;if(i===35)return o===0?Ec(e,r,a,n)>0:!0;if(i===96||i===126)return o===0||o===3?st(e,r,a,i)>=3:!0;if(i===60&&o!==3)return o===0?!(n.ignoreHTMLBlocks||n.disableParsingRawHTML)&&qo(e,r,a)===-1&&Os(e,r,!0)!==0:!0;if((i===45||i===42||i===95)&&_o(e,r,a))return o===0?i!==45||Ps(e,r,a)===0:!0;if(o===3)return!1;if(i===45||i===42||i===43)return o===0?r+1<a&&ce(e.charCodeAt(r+1),1)&&!He(e,r+1,a):jo(e,t,a)!==null;if(i>=48&&i<=57){if(o===0)return i===49&&r+2<a&&(e.charCodeAt(r+1)===46||e.charCodeAt(r+1)===41)&&ce(e.charCodeAt(r+2),1)&&!He(e,r+2,a);if(o===1){var s=G(e,r,a,32);return s<a&&(e.charCodeAt(s)===46||e.charCodeAt(s)===41)}return jo(e,t,a)!==null}if(i===124&&o===0){var c=se(e,a);return c<e.length&&Dc(e,c,de(e,c))!==null}return!1}var os=[],Hr=0,sc=!1;function Wf(e,t,r){var a=t.length;if(t.charCodeAt(0)===30)return e;for(var o=0,n=0;n<Hr;n++){Re(t,o,a);var i=o+Ne,s=os[n];if(s===0){if(ge>3||t.charCodeAt(i)!==62)break;o=i+(t.charCodeAt(i+1)===32?2:1)}else if(i<a){if(Ne!==ge||ge<s)break;o+=s}else if(sc&&n===Hr-1)break}if(sc=!1,n<Hr){Re(t,o,a);for(var c=!1,d=n;d<Hr;d++)c=c||os[d]===0;if(e===1&&o+Ne<a&&!(ge<4&&no(t,o,o+Ne,a,c?1:2,r)))return e;Hr=n,e=0}for(var p=e<0||e===2||e>3,f=0,u=0,m=-1;!p;){Re(t,o,a);var h=o+Ne;if(ge>3)break;var g=t.charCodeAt(h);if(g===62){o=h+(t.charCodeAt(h+1)===32?2:1),os[Hr++]=0,f++;continue}var v=!1;(g!==u||h>=m)&&(vc=-1,v=_o(t,h,a),u=g,m=vc);var b=v?null:jo(t,o,a);if(!b||e===1&&!f&&(b.f||b.G&&b.fa!==1))break;o=b.H,os[Hr++]=b.I,sc=b.f,f++}f&&(e===1||e===3)&&(e=0),Re(t,o,a);var y=ge,x=o+Ne,w=t.charCodeAt(x);if(x>=a)return e<0||e>3?e:0;if(e<0){var k=st(t,x,a,w);return y<4&&w===(-e&127)&&k>=-e>>7&&He(t,x+k,a)?0:e}if(e>3)return df(e-3,t,x,a)?0:e;if(e===2)return 2;if(e===3&&(y>3||!no(t,o,x,a,3,r)))return 3;if(y>3)return e===1?1:0;var S=Mc(t,x,a);if(S)return-(S*128+w);if(Ec(t,x,a,r)>0||_o(t,x,a)||e===1&&Ps(t,x,a)>0)return 0;if(w===60&&!(r.ignoreHTMLBlocks||r.disableParsingRawHTML)&&qo(t,x,a)===-1){var P=Os(t,x,e===1);if(!P&&e!==1&&Rs(t,x,!0)&&(P=He(t,t.indexOf(">",x)+1,a)?7:0),P)return P>5?2:df(P,t,x,a)?0:3+P}return e===1&&Pr(t,x,a,124)!==-1&&Dc(t,o,a)!==null?3:1}function Xb(e,t,r,a){for(;r<t.length;){var o=t.indexOf(`
`,r);e=Wf(e,t.slice(r,o),a),r=o+1}return e}function df(e,t,r,a){if(e>1){var o=t.indexOf(e===2?"-->":e===3?"?>":e===4?">":"]]>",r);return o!==-1&&o<a}for(var n=t.indexOf("</",r);n!==-1&&n<a;n=t.indexOf("</",n+1))if(Rs(t,n,!0))return!0;return!1}function Dc(e,t,r){var a=G(e,t,r,1);if(a>=r)return null;e.charCodeAt(a)===124&&a++;for(var o=[];(a=G(e,a,r,1))<r;){if(e.charCodeAt(a)===124&&o.length>0&&He(e,a+1,r))return o;var n=e.charCodeAt(a)===58;n&&a++;var i=st(e,a,r,45);if(!i)return null;a+=i;var s=a<r&&e.charCodeAt(a)===58;if(s&&a++,o.push(n&&s?"center":s?"right":n?"left":null),a=G(e,a,r,1),a<r){if(e.charCodeAt(a)!==124)return null;a++}}return o.length>0?o:null}function e0(e,t){if(!e)return e;var r=t.qa||(t.qa=Object.create(null)),a=r[e];if(a===void 0)return r[e]=0,e;for(var o=a+1,n=`${e}-${o}`;r[n]!==void 0;)n=`${e}-${++o}`;return r[e]=o,r[n]=0,n}function t0(e,t,r,a){var o=de(e,t);Re(e,t,o);var n=t+Ne,i=ge<=3?Ec(e,n,o,a):0;if(!i)return null;n=G(e,n+i,o,1);for(var s=o;s>n&&ce(e.charCodeAt(s-1),1);)s--;for(var c=s;s>n&&e.charCodeAt(s-1)===35;)s--;if(s<c)if(s===n||ce(e.charCodeAt(s-1),1))for(;s>n&&ce(e.charCodeAt(s-1),1);)s--;else s=c;return fe(se(e,o),{type:O.heading,level:i,children:Kn(e.slice(n,s),!1,r,a),id:""})}function r0(e){for(var t,r=e.length,a=0;a<r;){var o=e.charCodeAt(a);if(!bt(o)&&o!==95){a++;continue}for(var n=a++;a<r&&(ce(e.charCodeAt(a),128)||e.charCodeAt(a)===95);)a++;if(a+1<r&&e.charCodeAt(a)===61){var i=e.charCodeAt(a+1);if(i===34||i===39){var s=Pr(e,a+2,r,i);if(s!==-1){var c=e.slice(n,a),d=e.slice(a+2,s);Vn(c,d,!1)||((t||(t={}))[c]=d),a=s+1}}}}return t}function a0(e,t,r,a){var o=de(e,t);Re(e,t,o);var n=ge,i=t+Ne,s=n<=3?Mc(e,i,o):0;if(!s)return null;var c=e.charCodeAt(i),d=G(e,i+s,o,1),p=e.slice(d,Vr(e,d,o,!0)),f=p.indexOf(" "),u=Qn(f===-1?p:p.slice(0,f)),m=f===-1?"":p.slice(f+1).trim(),h=m?r0(m):void 0,g=h&&vs(h,"code",a),v=se(e,o),b=Vf(e,v,c,s),y=b===-1?e.length:b,x=gs,w;if(n===0)w=e.slice(v,y>v&&e.charCodeAt(y-1)===10?y-1:y);else{w="";for(var k=v;k<y;){var S=de(e,k);Re(e,k,S),w+=`${e.slice(k+Math.min(Ne,n),S)}
`,k=se(e,S)}w.charCodeAt(w.length-1)===10&&(w=w.slice(0,-1))}return r.inList&&(w=Un(w)),fe(x,{type:O.codeBlock,lang:u||void 0,text:w,infoString:m||void 0,attrs:g})}function o0(e,t){for(var r="",a="",o=t,n=t;o<e.length;){var i=de(e,o);if(He(e,o,i))a+=`${fs(e,o,i,4,!1)}
`;else{if(Re(e,o,i),ge<4)break;r+=`${a+fs(e,o,i,4,!1)}
`,a="",n=se(e,i)}o=se(e,i)}return r=us(r,0),r?fe(n,{type:O.codeBlock,lang:void 0,text:r,infoString:void 0,attrs:void 0}):null}function jo(e,t,r){Re(e,t,r);var a=ge,o=t+Ne;if(a>3||o>=r)return null;var n=e.charCodeAt(o),i=n>=48&&n<=57,s,c,d;if(n===45||n===42||n===43)s=o+1,c=e[o];else if(i){var p=G(e,o,Math.min(r,o+9),32),f=p<r?e.charCodeAt(p):0;if(f!==46&&f!==41)return null;s=p+1,c=e[p],d=Number.parseInt(e.slice(o,p),10)}else return null;if(s<r&&!ce(e.charCodeAt(s),2))return null;var u=$f(e,t,s);Re(e,s,r,u);var m=s+Ne,h=ge,g=m>=r;return(g||h-u>4||m===s)&&(h=u+1,m=s<r&&m>s?s+1:s),{I:h,H:m,f:g,ga:c,ua:a,G:i,fa:d}}function n0(e,t,r,a){var o=de(e,t);if(Re(e,t,o),ge>3||e.charCodeAt(t+Ne)!==62)return null;var n=[],i=t,s,c=0,d=0;for(Hr=0;i<e.length;){var p=de(e,i);Re(e,i,p);var f=i+Ne;if(e.charCodeAt(f)===62){var u=f+1,m=ge+1,h=u<p?e.charCodeAt(u):0,g=h===32?_n(e,u+1,p,m+1,0):h===9?_n(e,u+1,p,m+(4-m%4),3-m%4):_n(e,u,p,m,0);if(!(n.length>0||s)&&g.charCodeAt(0)===91&&g.charCodeAt(1)===33){var v=G(g,2,g.length,16);if(v>2&&g.charCodeAt(v)===93&&g.slice(v+1).trim().length===0){s=g.slice(2,v).toUpperCase(),i=se(e,p);continue}}n.push(g),i=se(e,p)}else{if(He(e,i,p))break;for(;d<n.length;d++)c=Wf(c,n[d],a);if(c!==1)break;Re(e,i,p);var b=i+Ne;if(ge<4&&no(e,i,b,p,1,a))break;n.push(e.charCodeAt(b)===30?e.slice(b,p):$o+e.slice(b,p)),d=n.length,i=se(e,p)}}if(!(n.length>0||s))return null;var{inBlockQuote:y,g:x}=r;r.inBlockQuote=!0,r.g=x||Oc(e,i,e.length),n.push("");var w=Bo(n.join(`
`),r,a);return r.g=x,r.inBlockQuote=y,fe(i,{type:O.blockQuote,children:w,alert:s||void 0})}function Kf(e,t,r){for(var a=0;a<e.length;a++){var o=e[a];if(r&&o.type===O.paragraph)for(var n=o.children,i=0;i<n.length;i++)t.push(n[i]);else t.push(o)}}function pf(e,t,r){Do?Do.push({S:t,ra:e,sa:r}):Kf(e,t,r)}var ss=!1;function uf(e,t,r,a){var o=de(e,t),n=jo(e,t,o);if(!n)return null;var i=[],{I:s,f:c}=n,d=!n.f,p=!1,f="",u=0,m=0;if(Hr=0,!n.f){var h=$f(e,t,n.H);f=`${_n(e,n.H,o,h,Math.max(0,h-n.I))}
`}for(var g=se(e,o),v=-1;g<e.length;){var b=!1,y=de(e,g),x=s>4?s:4;for(Re(e,g,y,0,x);g<e.length&&Qb(e,g,y,x);){b||(v=g,b=!0);var w=fs(e,g,y,s,!1);f+=`${w}
`,g=se(e,y),g<e.length&&(y=de(e,g),Re(e,g,y,0,x))}if(g>=e.length)break;var k=ge,S=g+Ne,P=e.charCodeAt(S);if(k<s&&(P===45||P===42||P===95)&&_o(e,S,y))break;var R=c&&!d,D=k<=3&&(k<s||b&&R)&&(P===45||P===42||P===43||P>=48&&P<=57),A=D?jo(e,g,y):null;if(A!==null&&A.G===n.G&&A.ga===n.ga){b&&(p=!0),i.push(f),s=A.I,c=A.f,d=!A.f,v=-1,f=A.f?"":`${e.slice(A.H,y)}
`,u=0,m=0,Hr=0,g=se(e,y);continue}if(b&&R)break;if(k>=s){v=-1,d=!0;var M=fs(e,g,y,s,!0);f+=`${M}
`,g=se(e,y);continue}var N=!b&&d;if(N&&m<f.length&&(u=Xb(u,f,m,a),m=f.length),N&&u===1&&!no(e,g,S,y,2,a)){v=-1,f+=P===30?`${e.slice(S,y)}
`:`${$o}${e.slice(S,y)}
`,m=f.length,g=se(e,y);continue}break}v!==-1&&(g=v),i.push(f);for(var E=[],I=null,{inList:Y,g:J}=r,j=0;j<i.length;j++){var B=us(i[j],0);if(B.length>=3&&B.charCodeAt(0)===91&&B.charCodeAt(2)===93){var ne=B[1],dt=G(B,3,B.length,1),Yr=dt<B.length&&B.charCodeAt(dt)!==10;(ne===" "||ne==="x"||ne==="X")&&ce(B.charCodeAt(3),8)&&(Yr||h0(B,dt+1,a))&&(I||(I=Array(i.length).fill(null)),I[j]={type:O.gfmTask,completed:ne!==" "},B=Yr?$o+B.slice(dt):B.slice(3))}var br;Oc(B,0,B.length)?(r.inList=!0,r.g=J||j!==i.length-1,br=Bo(B,r,a),ss&&(p=!0)):br=[],E.push(br)}if(r.inList=Y,r.g=J,!p||I)for(var Ue=0;Ue<E.length;Ue++){var Ct=E[Ue];if(!p&&Ct.length>0)if(Ct.length===1&&Ct[0].type===O.paragraph)Ct=Ct[0].children;else{var pt=[];pf(Ct,pt,!0),Ct=pt}var xo=I?I[Ue]:null;if(xo){var ut=[xo,{type:O.text,text:" "}];pf(Ct,ut,!1),E[Ue]=ut}else E[Ue]=Ct}return fe(g,n.G?{type:O.orderedList,start:n.fa,items:E}:{type:O.unorderedList,items:E})}function vs(e,t,r){var a={},o=t.charCodeAt(0),n=o>=65&&o<=90&&!!qn(r.overrides,t,void 0);for(var i in e){var s=e[i],c=i.toLowerCase();if(c==="style"&&typeof s=="string"){for(var d={},p=0,f=0,u=!1,m=0,h=0;h<=s.length;h++){var g=h<s.length?s.charCodeAt(h):59;if(g===40)p++;else if(g===41)p--;else if(g===59&&p===0){var v=s.slice(f,h);f=h+1;var b=v.indexOf(":");if(b!==-1){var y=v.slice(0,b).trim(),x=v.slice(b+1).trim();y&&x&&(_f(v)?u=!0:(d[y.indexOf("-")===-1?y:y.replace(/-([a-z])/g,(P,R)=>R.toUpperCase())]=x,m++))}}}!u&&m>0&&(a[i]=d)}else if(c==="href"||c==="src"){var w=r.sanitizer(s,t,c);w!=null&&(a[i]=w)}else if(s==="")a[i]=!0;else if(n&&s.length>=2&&s.charCodeAt(0)===123&&s.charCodeAt(s.length-1)===125){var k=s.slice(1,-1),S=k.charCodeAt(0);if(S===91||S===123)try{a[i]=JSON.parse(k);continue}catch{}if(k==="true"||k==="false")a[i]=k==="true";else if(r.evalUnserializableExpressions)try{a[i]=(0,eval)(`(${k})`)}catch{a[i]=k}else a[i]=k}else a[i]=s}return a}function Wn(e,t,r,a){for(var o=a-t.length,n=t.charAt(0),i=r;i<=o;){var s=e.indexOf(n,i);if(s===-1||s>o)return-1;if(Lc(e,s,t))return s;i=s+1}return-1}function Lc(e,t,r){for(var a=0;a<r.length;a++){var o=e.charCodeAt(t+a),n=r.charCodeAt(a);if(o>=65&&o<=90&&(o+=32),n>=65&&n<=90&&(n+=32),o!==n)return!1}return!0}var ro=-1;function Fc(e){return ce(e,16392)}function i0(e){for(var t=Object.create(null),r=e.indexOf("</");r!==-1;){var a=to(e,r+2,e.length,16392);t[e.slice(r+2,a).toLowerCase()]=r,r=e.indexOf("</",a-1)}return t}function ff(e,t){for(var r=0,a=e.length;r<a;){var o=r+a>>1;e[o]<t?r=o+1:a=o}return r}function ls(e,t,r,a,o=!0){var n=r.toLowerCase(),i=`<${n}`,s=`</${n}`,c=1,d=t;if(ro=-1,Ot!==null&&Ot.V===e){if(Ot.D!==null){var p=Ot.D[n];if(p===void 0||p<t)return-1}if(o){var f=Ot.R[n];if(f!==void 0){if(t>=f.ha&&a<=f.ia)return-1;if(a===f.T){var u=ff(f.J,t);if(u<f.J.length&&f.J[u]===t)return-1}}}}for(var m=null,h=-1,g=-2,v=-2,b=d;d<a&&c>0;){if(v<d&&(v=Wn(e,s,d,a)),v===-1){h=d;break}if(g<d){var y=d>b?d:b;g=y<v?Wn(e,i,y,v):-1,b=g===-1?v:g+1}if(g!==-1&&g<v){var x=qr(e,g);x?(x.e.toLowerCase()===n&&!x.n&&!x.v&&!io(x.e)&&(c++,o&&(m||(m=[])).push(x.a)),d=x.a):d=g+1}else{var w=v+s.length,k=o?e.length:a,S=w<k?e.charCodeAt(w):62;if(Fc(S)){if(--c===0){ro=v;var P=Pr(e,w,k,62);return P===-1?k:P+1}o&&(m||(m=[])).push(-1)}d=v+1}}if(!o)return-1;var R=Pc(e);R.X+=a-t,R.D===null&&R.X>=e.length&&(R.D=i0(e));var D=R.R[n]||(R.R[n]={T:-1,J:[],ia:-1,ha:-1});h!==-1&&(D.ha=h,D.ia=a);var A=D.J;if(D.T!==a&&(A.length=0,D.T=a),A.length=ff(A,t),m===null)return-1;for(var M=c,N=c,E=m.length-1;E>=0;E--){var I=m[E]!==-1;M<N&&(m[E]=-1),N<M&&(M=N),N+=I?-1:1}for(E=0;E<m.length;E++)m[E]!==-1&&A.push(m[E]);return-1}function mf(e,t,r){var a=Pc(e),o=r?a.Z:a.$,n=r?a.Y:a._;if(o!==-1&&t>=o&&t<=n)return n;for(var i=r?"</":"<",s=e.length,c=e.indexOf(i,t);c!==-1;c=e.indexOf(i,c+1))if(Rs(e,c,r)){s=c;break}return r?(a.Z=t,a.Y=s):(a.$=t,a._=s),s}function s0(e,t,r){for(var a=0,o=t,n=e.charCodeAt(o);ce(n,2);)n===10&&a++,n=e.charCodeAt(++o);if(a<2||n!==60)return!1;if(!Lc(e,o,r))return!0;var i=o+r.length;return!Fc(i<e.length?e.charCodeAt(i):62)}function yc(e,t,r,a){return e.lastIndexOf("<",r-1)===t?e.slice(t,r):`</${a}>`}var ao=null;function Gf(e,t,r){var a=ao===null?void 0:ao[t];if(a!==void 0&&r>=a)return-1;var o=e.indexOf(t,r);return o===-1&&((ao||(ao={}))[t]=r),o}function na(e,t,r,a,o,n,i,s,c,d,p){var f={type:O.htmlBlock,tag:t,attrs:r};e&1&&(f.d=a),e&128&&(f.Q=p),f.children=o;var u=(e&64)!==0;return u&&e&4&&(f.m=s),e&2&&(f.h=i),!u&&e&4&&(f.m=s),e&8&&(f.q=c),f.P=d,f.text=n,f.l=(e&32)!==0,f.c=(e&64)!==0,e&16&&(f.va=!0),f}var In="",Bn=0;function zc(e,t,r){var a=t+1;if(a>=r)return 0;var o=e.charCodeAt(a);if(o===63)return In="?>",Bn=2,3;if(o===33&&a+1<r){var n=e.charCodeAt(a+1);if(n===45&&a+2<r&&e.charCodeAt(a+2)===45)return In="-->",Bn=4,2;if(bt(n))return In=">",Bn=3,4;if(n===91&&e.slice(a+1,a+8)==="[CDATA[")return In="]]>",Bn=9,5}return 0}function Jf(e,t,r,a){var o=zc(e,t,r);if(!o)return null;var n=In;if(!a&&o===2){var i=t+4;if(i<r&&e.charCodeAt(i)===62)return fe(i+1,{type:O.htmlComment,text:"",K:!0});if(i+1<r&&e.charCodeAt(i)===45&&e.charCodeAt(i+1)===62)return fe(i+2,{type:O.htmlComment,text:"-",K:!0})}var s=a?e.indexOf(n,t):Gf(e,n,t+Bn);if(!a){if(s===-1||s+n.length>r)return null;var c=s+n.length,d=e.slice(t,c),p=ur(d);return fe(c,o===2&&p===d?{type:O.htmlComment,text:e.slice(t+4,s),K:!1}:{type:O.htmlComment,text:p,K:!1,raw:!0})}var f=s>=0?se(e,s+n.length):e.length;return fe(f,{type:O.htmlComment,text:ur(e.slice(t,f)),K:!1,raw:!0})}var ys=null;function Os(e,t,r){if(ys=null,e.charCodeAt(t)!==60)return 0;var a=e.length,o=zc(e,t,a);if(o)return o;var n=e.charCodeAt(t+1)===47,i=t+(n?2:1),s=Gn(e,i,a);if(s===i)return 0;var c=e.slice(i,s).toLowerCase(),d=s<a?e.charCodeAt(s):-1,p=d===-1||d===62||ce(d,2);if(Ns.has(c))return!n&&p?1:0;var f=If.has(c);if(!f&&r)return 0;var u=f?a:de(e,t);if(n){var m=G(e,s,u,1);return m<u&&e.charCodeAt(m)===62&&(f||He(e,m+1,u))?f?6:7:0}if(f)return p||d===47?6:0;var h=qr(e,t);return h&&h.a<=u&&He(e,h.a,u)?(ys=h,7):0}function l0(e){for(var t=e.lastIndexOf(">"),r=e.indexOf("<");r!==-1&&r+2<=t;r=e.indexOf("<",r+1))if(bt(e.charCodeAt(r+1)))return!0;return!1}function c0(e){for(var t=e.lastIndexOf(">"),r=0;r<e.length;){if(e.charCodeAt(r)===60&&r+1<e.length&&bt(e.charCodeAt(r+1))){for(var a=r+2;a<e.length&&!ce(e.charCodeAt(a),16388)&&e.charCodeAt(a)!==13;)a++;if(a<e.length&&e.charCodeAt(a)===32&&a++,t>=a)return!0}var o=e.indexOf(`
`,r);if(o===-1)break;r=o+1}return!1}function Yf(e,t){for(var r=e.length,a=0;a<r;){for(var o=a,n=0;o<r&&n<3&&ce(e.charCodeAt(o),8)&&e.charCodeAt(o)!==10;)o++,n++;if(o<r){var i=e.charCodeAt(o),s=o+1<r?e.charCodeAt(o+1):0;if(i===35&&o+1<r&&(t||s===35||ce(s,8))||(i===45||i===42||i===43||i===62)&&o+1<r&&ce(s,8)||i===96&&o+2<r&&s===96&&e.charCodeAt(o+2)===96)return!0;if(i>=48&&i<=57){var c=G(e,o+1,r,32);if(c+1<r&&e.charCodeAt(c)===46&&ce(e.charCodeAt(c+1),8))return!0}}var d=e.indexOf(`
`,a);if(d===-1)break;a=d+1}return!1}var Hn=!1;function cs(e,t,r,a,o){var n=e.trim();if(o===2?!e:!n)return[];var{inline:i,inHTML:s,i:c,inAnchor:d,j:p}=r,f,u=a.enforceAtxHeadings===!1;if(o===2){t==="a"&&(r.inAnchor=!0),r.j=!1;var m=st(n,0,n.length,35),h=m>=1&&m<=6&&m<n.length&&(u?n.charCodeAt(m)!==35:ce(n.charCodeAt(m),8));n.indexOf(`

`)!==-1||h?(Hn=!0,r.inline=!1,f=Bo(n,r,a)):f=Ho(e,0,e.length,r,a)}else if(r.inHTML=!0,r.i=(c||0)+1,o===3)r.inline=!1,f=Bo(e,r,a);else if(o===0&&t==="p")r.inline=!0,f=Kn(n,!1,r,a);else{var g=e.indexOf(`

`)!==-1,v=Yf(n,u),b=c0(n);o===0&&e.length>=2&&e.charCodeAt(0)===10&&e.charCodeAt(e.length-1)===10&&!(g||v||b)?f=[{type:O.text,text:n}]:g||v||b?(r.inline=!1,f=Bo(e,r,a)):(r.inline=!0,f=Kn(n,!1,r,a))}return r.inline=i,r.inHTML=s,r.i=c,r.inAnchor=d,r.j=p,f}function hf(e){var t=e.charCodeAt(1)===47?2:1,r=Gn(e,t,e.length);return r>t?e.slice(t,r):"div"}function d0(e,t,r,a){if(a.ignoreHTMLBlocks||a.disableParsingRawHTML)return null;var o=de(e,t);if(Re(e,t,o),ge>3&&!r.inHTML)return null;var n=t+Ne;if(e.charCodeAt(n)!==60||qo(e,n,o)!==-1)return null;var i=Os(e,n);if(i>=2&&i<=5)return Jf(e,n,e.length,!0);var s=ys||qr(e,n);if(ys=null,i===1){var c=mf(e,n,!0),d=c<e.length?se(e,e.indexOf(">",c)+1):e.length,p=e.slice(n,d),f=s?s.e:hf(p),u,m,h,g="";if(s){for(var v=s.a-n,b=`</${f.toLowerCase()}`,y=Wn(p,b,v,p.length);y!==-1&&y+b.length<p.length&&!Fc(p.charCodeAt(y+b.length));)y=Wn(p,b,y+1,p.length);var x=p.charCodeAt(v)===10?v+1:v;if(y===-1){var w=us(p,0);h=ur(w),g=w.slice(x)}else{var k=Vr(p,x,y,!0);k>x&&(u=ur(p.slice(x,k))),m=ur(us(p,y)),g=p.slice(v,y).trim()}}return fe(d,na(47,f,s?vs(s.E,f,a):{},s?s.r+s.d:void 0,[],g&&ur(g),u,m,h))}if(i>=6&&(!s||s.n)){var S=rs(e,t),P=s?!0:e.charCodeAt(n+1)===47,R=s?s.e:hf(e.slice(n,S)),D,A,M;if(Sa=void 0,P){var N=s?s.a:(()=>{var Nd=Pr(e,n,S,62);return Nd===-1?S:Nd+1})();D=s?yc(e,n,N,R):e.slice(n,N),N<S&&(A=Ln(e.slice(N,S)))}else M=Ln(e.slice(n,S));return fe(ac(e,S),na(6|(s?0:8)|32|(P?64:0),R,{},void 0,[],M||A||"",A,D,M,Sa))}if(!s)return null;var E=s.e,I=E.toLowerCase(),Y=E.charCodeAt(0)>=65&&E.charCodeAt(0)<=90;if(i===0&&!(Y||If.has(I)||Ns.has(I)||I.includes("-")))return null;if(s.n)return fe(s.a,{type:O.htmlSelfClosing,tag:E,attrs:{},m:yc(e,n,s.a,E),c:!0});var J=vs(s.E,E,a),j=s.r+s.d;if(i>=6&&(s.v||io(E)))return fe(s.a+(e.charCodeAt(s.a)===10?1:0),na(129,E,J,j,[],"",void 0,void 0,void 0,void 0,s.F?jn(s):e.slice(n,s.a)));if(i===0){var B=ls(e,s.a,E,e.length);if(B!==-1){var ne=e.slice(s.a,ro),dt=He(e,B,de(e,B))?se(e,B):B,Yr=Ln(e.slice(n,Y?B:dt)),br=Sa;return fe(dt,na(41,E,J,j,cs(ne,I,r,a,1),ur(ne),void 0,void 0,Yr,br))}var Ue=rs(e,s.a),Ct=e.slice(s.a,Ue),pt=Ln(Ct),xo=Sa;return fe(ac(e,Ue),na(35,E,J,j,cs(Ct,I,r,a,3),pt,pt,void 0,void 0,xo))}var ut=rs(e,t),Qa=ac(e,ut),Ut=e.slice(n,ut),xr=-1,pa=-1,wo=!1;if((r.i||0)<10){var fi=ls(e,s.a,I,ut,!1);if(fi!==-1)xr=ro-n,pa=fi-n;else if((i===6||s.da)&&!s0(e,s.a,`</${I}`)){var Qt=ls(e,s.a,I,mf(e,s.a,!1));Qt!==-1&&ro>rs(e,s.a)&&(ut=de(e,Qt),Qa=se(e,ut),Ut=e.slice(n,ut),xr=ro-n,pa=Qt-n,wo=!0)}}var mi=j.indexOf(`
`)!==-1,ko=xr!==-1&&Ut.slice(pa).trim().length===0,H=!1,q=ut,$e=Qa;if(xr!==-1){var St=n+pa,Ze=de(e,St-1),Nt=G(e,St,Ze,1);if(Nt<Ze&&e.charCodeAt(Nt)===60){var Fr=qr(e,Nt);Fr&&!Fr.n&&(H=ko=!0,q=$e=St)}if(!H){var yl=se(e,Ze),bl=yl<ut?G(e,yl,ut,1):ut;bl<ut&&e.charCodeAt(bl)===60&&He(e,St,Ze)&&qr(e,bl)?(H=ko=!0,q=Ze,$e=yl):r.inHTML&&(H=!0,q=Ze,$e=se(e,Ze),ko=He(e,St,Ze))}}var hi=s.a-n,Va=xr===-1?"":Ut.slice(hi,xr),wd=cs(Va,I,r,a,0),Yg=!wo&&(r.inHTML||i===7||mi||!ko||l0(Va)&&Va.indexOf(`

`)===-1&&!Yf(Va,a.enforceAtxHeadings===!1));if(!Yg){var kd=ur(Va);return fe($e,na(3,E,J,j,wd,kd,wo?void 0:kd))}var xl=!1,ua,Cd=!1;if(xr!==-1&&H){var Sd=Ut.indexOf(`
`,pa),wl=r.inHTML?Ut.slice(pa,Sd<0?Ut.length:Sd).trim():"";ua=wl.length>1&&wl.charCodeAt(0)===60&&wl.charCodeAt(1)!==47?Ut.slice(hi):Va,Cd=!0}else H||mi?(xl=!0,ua=H?e.slice(n,q):Ut):(ua=Ut.slice(hi),ua.charCodeAt(0)===10&&(ua=ua.slice(1)));var kl=Ln(ua),dn=xr===-1?Ut.slice(hi):Va;return!(xr!==-1&&H)&&dn.charCodeAt(0)===10&&(dn=dn.slice(1)),fe($e,na(43|(Cd?16:0),E,J,j,wd,dn===ua?kl:ur(dn),xl?void 0:kl,void 0,xl?kl:void 0,Sa))}var Zt=null,Ta=0;function Ts(e,t,r){var a=st(e,t,r,96);if(Zt!==null&&t>=Ta&&!(Zt[a]>t))return-1;for(var o=t+a;o<r;){var n=e.indexOf("`",o);if(n<0||n>=r)break;var i=st(e,n,r,96);if(i===a)return n+i;o=n+i}for(Zt=[],Ta=t,o=t+a;o<r&&(n=e.indexOf("`",o),!(n<0||n>=r));)i=st(e,n,r,96),Zt[i]=n,o=n+i;return-1}function p0(e){if(e.indexOf("\\|")===-1)return e;for(var t="",r=0,a=0;a<e.length;)e.charCodeAt(a)===92&&a+1<e.length?e.charCodeAt(a+1)===124?(t+=`${e.slice(r,a)}|`,r=a+=2):a+=2:a++;return r<e.length?t+e.slice(r):t}var u0=24;function lc(e,t,r,a){var o=e.indexOf(t,r);return o===-1||o>a?a:o}function gf(e){for(var t=0,r=Vr(e,0,e.length,!0);t<r&&(ce(e.charCodeAt(t),1)||e.charCodeAt(t)===30);)t++;t<r&&e.charCodeAt(t)===124&&t++,r>t&&e.charCodeAt(r-1)===124&&(r-2<t||e.charCodeAt(r-2)!==92)&&r--;var a=[],o=t,n="",i=-1,s=-1,c=-1,d=Zt,p=Ta;Zt=null;for(var f=t;f<=r;){var u=f<r?e.charCodeAt(f):124;if(u===92&&f+1<r){e.charCodeAt(f+1)===124?(n+=`${e.slice(o,f)}|`,o=f+=2):f+=2;continue}if(u===96){var m=Ts(e,f,r);f=m===-1?f+st(e,f,r,96):m;continue}if(u===124){a.push(p0((n?n+e.slice(o,f):e.slice(o,f)).trim())),o=++f,n="";continue}for(var h=Math.min(f+1+u0,r),g=f+1;g<h;g++){var v=e.charCodeAt(g);if(v===124||v===92||v===96)break}if(g<h||h===r){f=g;continue}i<h&&(i=lc(e,"|",h,r)),s<h&&(s=lc(e,"\\",h,r)),c<h&&(c=lc(e,"`",h,r)),f=Math.min(i,s,c)}return Zt=d,Ta=p,a}function vf(e,t,r){for(var a=[],o=0;o<e.length;o++)a.push(e[o]?Kn(e[o],!1,t,r):[]);return a}function f0(e,t,r,a){var o=de(e,t);if(Pr(e,t,o,124)<0)return null;var n=se(e,o);if(n>=e.length)return null;var i=de(e,n),s=Dc(e,n,i);if(!s)return null;var c=gf(e.slice(t,o));if(s.length!==c.length)return null;for(var d=vf(c,r,a),p=[],f=se(e,i);f<e.length;){var u=de(e,f);if(He(e,f,u)||(Re(e,f,u),ge<4&&no(e,f,f+Ne,u,3,a)))break;for(var m=gf(e.slice(f,u));m.length<d.length;)m.push("");m.length=d.length,p.push(vf(m,r,a)),f=se(e,u)}return a.optimizeForStreaming&&p.length===0?null:fe(f,{type:O.table,header:d,cells:p,align:s})}function m0(e,t,r){for(var a=e.length,o=t+2;o<a&&e.charCodeAt(o)!==93;){if(e.charCodeAt(o)===10)return null;o++}if(o+1>=a||e.charCodeAt(o+1)!==58)return null;var n=`^${e.slice(t+2,o)}`.toLowerCase();if(o=G(e,o+2,a,1),o<a&&e.charCodeAt(o)===10){for(o++;e.charCodeAt(o)===30;)o++;o=G(e,o,a,1)}for(var i=de(e,o),s=e.slice(o,i),c=i<a?i+1:a;c<a;){var d=de(e,c);if(He(e,c,d)){var p=se(e,d);if(p<a&&(Re(e,p,de(e,p)),ge>=2)){s+=`
`,c=p;continue}break}if(Re(e,c,d),ge<2)break;s+=`
${e.slice(c,d)}`,c=se(e,d)}return r.refs&&!r.refs[n]&&(r.refs[n]={target:s.slice(0,Vr(s,0,s.length,!0)),title:void 0}),fe(c,{type:O.footnote})}function yf(e,t,r){var a=de(e,t),o=e.charCodeAt(t)===30;Re(e,o?t+1:t,a);var n=(o?t+1:t)+Ne;if(ge>3||e.charCodeAt(n)!==91)return null;if(n+1<e.length&&e.charCodeAt(n+1)===94)return o?null:m0(e,n,r);var i=r.refs||(r.refs=Object.create(null)),s=Qf(e,n,i);return s===null?null:fe(s,{type:O.ref})}function h0(e,t,r){if(t>=e.length||e.charCodeAt(t)===30)return t<e.length;var a=de(e,t);return He(e,t,a)?!1:(Re(e,t,a),ge>=4||!no(e,t,t+Ne,a,0,r))}function g0(e,t,r,a){for(var o=t,n=0,i=0,s=-1;o<e.length;){var c=s>=0?s:de(e,o);if(s=-1,He(e,o,c))break;if(Re(e,o,c),ge<4&&i>0){var d=Ps(e,o+Ne,c);if(d){n=d,o=se(e,c);break}}i=c;for(var p=se(e,c);p<e.length&&e.charCodeAt(p)===30;)c=i=de(e,p),p=se(e,c);if(p<e.length){var f=de(e,p);if(s=f,Re(e,p,f),ge<4&&no(e,p,p+Ne,f,0,a)){o=p;break}}o=se(e,c)}var u=Vr(e,t,n?i:o,!0),m=G(e,t,u,1);if(m>=u)return null;var h=Un(e.slice(m,u));if(!h)return null;var g=Kn(h,!0,r,a);return fe(o,n?{type:O.heading,level:n,children:g,id:""}:{type:O.paragraph,children:g})}var fr=null,Do=null;function Zf(e,t){return(t?1:0)|(e.inline?2:0)|(e.inAnchor?4:0)|(e.inHTML?8:0)|(e.inList?16:0)|(e.inBlockQuote?32:0)|(e.g?128:0)}function bf(e,t,r,a){e.j=(t&1)!==0,e.inline=(t&2)!==0,e.inAnchor=(t&4)!==0,e.inHTML=(t&8)!==0,e.inList=(t&16)!==0,e.inBlockQuote=(t&32)!==0,e.g=(t&128)!==0,e.k=r,e.i=a}function Kn(e,t,r,a){if(!fr){var o=r.j;r.j=t;var n=Ho(e,0,e.length,r,a);return r.j=o,n}var i=[];return fr.push({k:r.k,S:i,ja:Zf(r,t),i:r.i,s:e}),i}function Ic(e,t,r){return fe(e,{type:O.link,target:t,title:void 0,children:[{type:O.text,text:r}]})}function v0(e,t,r){var a=st(e,t,r,96),o=Ts(e,t,r);if(o===-1)return null;var n=e.slice(t+a,o-a);return n.indexOf(`
`)!==-1&&(n=n.replace(/\n[ \t]*/g," ")),n.length>0&&n.charCodeAt(0)===32&&n.charCodeAt(n.length-1)===32&&st(n,0,n.length,32)<n.length&&(n=n.slice(1,-1)),fe(o,{type:O.codeInline,text:n})}var Xf=1048576,bs=Xf;function y0(e,t,r){if(e.charCodeAt(t)!==60||bs<=0)return t;if(zc(e,t,r)===2){var a=Gf(e,"-->",t+4);return a<0?t:a+3}var o=t+1<r?e.charCodeAt(t+1):0;if(o!==47&&!ce(o,16))return t;var n=qr(e,t,!0);return n===null||n.a>r?(bs-=r-t,t):n.a}function xs(e,t,r){return e<128?!!(As(e)&Ss):nb.test(t[r])}function ws(e,t,r){return e<128?!!(As(e)&Sc):ib.test(t[r])}var bc=[],Ca=[],$n=[],Lo=[];function xf(e,t,r,a){var o=Lo.length;return Lo.push(e),bc[o]=t,Ca[o]=a,$n[o]=r,o}var Na=0,Ra=!1,Aa=!1;function em(e,t,r){var a=e.charCodeAt(t),o=st(e,t,r,a);if(Na=o,o!==2&&(a===126||a===61)){Ra=Aa=!1;return}var n=t>0?e.charCodeAt(t-1):32,i=t+o<r?e.charCodeAt(t+o):32,s=ws(n,e,t-1),c=ws(i,e,t+o),d=t>0&&xs(n,e,t-1),p=t+o<r&&xs(i,e,t+o),f=!c&&(!p||s||d),u=!s&&(!d||c||p);a===95?(Ra=f&&(!u||d),Aa=u&&(!f||p)):(Ra=f,Aa=u)}function b0(e,t,r){if(Na!==2&&e.charCodeAt(t)===126)return!1;var a=t+Na,o=t>0?e.charCodeAt(t-1):32,n=t===0||ws(o,e,t-1);if(!Ra)return a===r&&n;var i=e.charCodeAt(a);return n||xs(o,e,t-1)||ws(i,e,a)||xs(i,e,a)}function x0(e,t,r){Lo.length=0;for(var a=e.length-1,o=0;o<=a;o++)xf(e[o],0,o-1,o<a?o+1:-1);for(var n=0,i=[-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1],s=om-Fo,c=-1,d=0;d<t.length;){var p=t[d];if(!(p.o&&p.ka)){d++;continue}for(var f=p.p===126?12:p.p===61?13:(p.p===42?0:6)+p.b%3*2+(p.L?1:0),u=-1,m=p.w;m>i[f]&&m>c;){var h=t[m];if(h.o&&h.p===p.p&&h.L&&!((p.L||h.ka)&&(h.b+p.b)%3===0&&h.b%3!==0)){u=m;break}m=h.w}if(u<0){i[f]=d-1,!p.L&&(p.o=!1),d++;continue}var g=t[u],v=g.b>=2&&p.b>=2?2:1;g.b-=v,p.b-=v;var b=g.la,y=p.la,x=g.s,w=p.s;x.text=x.text.slice(0,x.text.length-v),w.text=w.text.slice(v);for(var k=[],S=0,P=Ca[b];P!==-1&&P!==y;P=Ca[P])k.push(Lo[P]),bc[P]>S&&(S=bc[P]);S+1>=s&&(c=u);var R=xf({type:O.textFormatted,tag:p.p===126?"del":p.p===61?"mark":v===2?"strong":"em",children:k},S+1,b,y);Ca[b]=R,$n[y]=R;for(var D=p.w;D>u;D=t[D].w)t[D].o=!1;if(p.w=u,g.b===0&&(g.o=!1,!x.text)){var A=$n[b];$n[R]=A,A===-1?n=R:Ca[A]=R}if(p.b===0){if(p.o=!1,!w.text){var M=Ca[y];Ca[R]=M,M!==-1&&($n[M]=R)}d++}}if(r)for(var N=0;N<r.length;N++){var E=t[r[N]];E.o&&E.b>0&&(E.s.text="")}for(var I=0,Y=n;Y!==-1;Y=Ca[Y]){var J=Lo[Y];if(J.type===O.text){var j=J;if(!j.text)continue;if(I>0&&e[I-1].type===O.text){e[I-1].text+=j.text;continue}}e[I++]=J}e.length=I,Lo.length=0}function wf(e,t,r){return e===null&&t>=Jb?(Io=new Int32Array(r),Io):e}function w0(e,t,r,a,o){var n=e.charCodeAt(t)===33,i=n?t+1:t;if(e.charCodeAt(i)!==91||hc===Oa&&i>=nf)return null;var s=Io,c=zn,d=s===null?0:s[i+c];if(d<0)return null;var p=d>0?d-c:0;if(d===0){var f=e.indexOf("]",i+1);if(f<0||f>=r)return nf=i,hc=Oa,null;p=i+1;var u=0;for(as[u++]=i;p<r&&u>0;){var m=e.charCodeAt(p);if(m===92&&p+1<r){p+=2;continue}if(m===96){var h=Ts(e,p,r);p=h===-1?p+st(e,p,r,96):h;continue}if(m===60){var g=qo(e,p,r);if(g!==-1){p=g;continue}var v=y0(e,p,r);if(v>p){bs-=v-p,p=v;continue}}if(m===91)as[u++]=p;else if(m===93){var b=as[--u];s=wf(s,p-i,r),s!==null&&(s[b+c]=p+1+c)}p++}if(u>0){if(s=wf(s,p-i,r),s!==null)for(;u>0;)s[as[--u]+c]=-1;return null}}var y=p-1,x=e.slice(i+1,y),w=p<r?e.charCodeAt(p):0,k,S,P=p;if(w===40){var R=G(e,p+1,r,2),D=qf(e,R,r,!1,!0);if(D>=0){var A=hs;R=G(e,D,r,2);var M,N=!0,E=R<r?e.charCodeAt(R):0;if(E===34||E===39||E===40){var I=Uf(e,R,r,!1);I<0?N=!1:(M=Tc,R=G(e,I,r,2))}N&&R<r&&e.charCodeAt(R)===41&&(k=Qr(Qn(A)),S=M===void 0?void 0:Qr(Qn(M)),P=R+1)}}if(k===void 0){var Y=-1,J="";if(w===91){if(Y=Hf(e,p+1,r),Y===-1)return null;J=e.slice(p+1,Y)}var j;if(J.trim())j=pc(J);else{if(Hb(x))return null;j=pc(x)}P=(Y>=0?Y:y)+1;var B=a.refs?.[j];if(!B||j.charCodeAt(0)===94)return null;k=B.target,S=B.title}if(n)return fe(P,{type:O.image,target:o.sanitizer(k,"img","src")===null?null:k,alt:Bc(Ho(x,0,x.length,a,o)),title:S});var ne=a.inAnchor;a.inAnchor=!0;var dt=[{type:O.text,text:x}];return ne||(gc=s===null?-1:c+i+1,dt=Ho(x,0,x.length,a,o)),a.inAnchor=ne,!a.inAnchor&&tm(dt)?null:fe(P,{type:O.link,target:o.sanitizer(k,"a","href")===null?null:k,title:S,children:dt})}function k0(e,t,r){if(t>=r)return!1;for(var a=t,o=t;o<r;o++){var n=e.charCodeAt(o);if(n===46){if(o===a||o-a>63||e.charCodeAt(a)===45||e.charCodeAt(o-1)===45)return!1;a=o+1}else if(!Pa(n)&&n!==45)return!1}return a<r&&r-a<=63&&e.charCodeAt(a)!==45&&e.charCodeAt(r-1)!==45}var xc=!1;function qo(e,t,r){if(e.charCodeAt(t)!==60)return-1;var a=t+1,o=to(e,a,r,8192);if(o>=r||e.charCodeAt(o)!==62||o===a)return-1;if(bt(e.charCodeAt(a)))for(var n=a+1;n<o;n++){var i=e.charCodeAt(n);if(i===58){if(n-a>=2&&n-a<=32){for(var s=!0,c=n+1;c<o;c++)if(e.charCodeAt(c)<=32){s=!1;break}if(s)return xc=!1,o+1}break}if(!Pa(i)&&i!==43&&i!==46&&i!==45)break}var d=G(e,a,o,512);return d>a&&d<o&&e.charCodeAt(d)===64&&k0(e,d+1,o)?(xc=!0,o+1):-1}function C0(e,t,r){var a=qo(e,t,r);if(a===-1)return null;var o=e.slice(t+1,a-1);return Ic(a,xc?`mailto:${o}`:o,o)}function S0(e,t,r,a,o){for(var n=t+2;n<r;){var i=e.charCodeAt(n);if(i===93||i===91||i===10)break;n++}if(n>=r||e.charCodeAt(n)!==93||n===t+2)return null;var s=e.slice(t+2,n);return o.optimizeForStreaming||a.refs?.[`^${s}`.toLowerCase()]?fe(n+1,{type:O.footnoteReference,target:`#${oo(s)}`,text:s}):null}function N0(){return{x:null,y:0,t:null,ma:-1,a:-1,na:!1,U:0,M:-1,N:-1,oa:-1,z:null,A:0,u:null,O:-1,pa:!1,B:-1}}function kf(e,t,r,a,o){for(var n=-1,i=-1,s=-1,c=t;c<r;c++){c===a&&(s=i);var d=e.charCodeAt(c);d===46?(i<n&&(i=-1),n=c):d===95?i=c:d===41&&c>=a?(o.u||(o.u=[])).push(i):d===93&&c>=a&&(o.t||(o.t=[])).push(i)}return a>=r?i:s}var R0=[104,104,102,119],A0=["ttps://","ttp://","tp://","ww."];function P0(e,t,r,a){for(var o=0,n=!1,i=e.charCodeAt(t),s=0;s<4;s++){var c=A0[s];if(i===R0[s]&&t+1+c.length<=r&&e.startsWith(c,t+1)){o=1+c.length,n=s===3;break}}if(!o)return null;var d=t+o;if(t>=a.a){for(var p=0,f=0,u=-1,m=-1,h=-1,g=d;g<r;){var v=e.charCodeAt(g);if(ce(v,8192))break;if(v===40)p--;else if(v===41)p++;else if(v===91)f--;else if(v===93)f++;else{if(v===92&&g+1<r&&e.charCodeAt(g+1)===93)break;if(v===61?a.na:v===126&&a.pa){if(em(e,g,r),Aa)break;g+=Na-1}else v===46?u=g:v===47&&(m<0&&(m=g),h=g)}g++}a.y=f,a.ma=u,a.a=g,a.U=t,a.oa=h,a.A=p,a.O=m,a.B=-1}else{for(var b=a.U;b<t;b++){var y=e.charCodeAt(b);y===40?a.A++:y===41?a.A--:y===91?a.y++:y===93&&a.y--}a.U=t}if(n&&a.ma<d)return null;var x=-1;if(a.oa>=d&&(a.O<d&&(a.O=e.indexOf("/",d)),x=a.O,a.M!==x&&(a.N=kf(e,d,x,x,a),a.M=x),a.N>=d))return null;if(a.B<0){a.z!==null&&(a.z.length=0),a.x!==null&&(a.x.length=0);for(var w=a.a;w>d;){var k=e.charCodeAt(w-1);if(ce(k,2048))k===41?(a.z||(a.z=[])).push(w-1):k===93&&(a.x||(a.x=[])).push(w-1),w--;else if(k===59){for(var S=w-2;S>t&&Pa(e.charCodeAt(S));)S--;w=S>=t&&e.charCodeAt(S)===38?S:w-1}else break}a.B=w}var P=a.A>0?a.A:0,R=a.y>0?a.y:0,{z:D,x:A}=a,M=D!==null&&P<D.length?D[P]:-1,N=A!==null&&R<A.length?A[R]:-1,E=M>N?M:N,I=E>=0?E+1:a.B;if(x<0){if(a.M!==a.a&&(a.u!==null&&(a.u.length=0),a.t!==null&&(a.t.length=0),a.N=kf(e,d,a.a,a.B,a),a.M=a.a),I<=d)return null;var Y=a.N;if(M>N&&D!==null&&a.u?Y=a.u[D.length-1-P]:N>=0&&A!==null&&a.t&&(Y=a.t[A.length-1-R]),Y>=d)return null}var J=e.slice(t,I);return Ic(I,n?`http://${J}`:J,J)}function O0(e,t,r){var a=G(e,t,r,512);if(a===t||a>=r||e.charCodeAt(a)!==64)return null;for(var o=++a,n=-1,i=a;a<r;){var s=e.charCodeAt(a);if(Pa(s)||(s===45||s===95)&&a>o)a++;else if(s===46){var c=a>o?e.charCodeAt(a-1):45;if(a-i>63||c===45||c===95||a+1>=r||!Pa(e.charCodeAt(a+1)))break;n=a,i=++a}else break}if(a-i>63||n<0||a<=n+1||!Pa(e.charCodeAt(a-1)))return null;var d=e.slice(t,a);return Ic(a,`mailto:${d}`,d)}function tm(e){for(var t=0;t<e.length;t++){var r=e[t];if(r.type===O.link||"children"in r&&Array.isArray(r.children)&&tm(r.children))return!0}return!1}function Bc(e,t){for(var r="",a=0;a<e.length;a++){var o=e[a];o.type===O.text||o.type===O.codeInline||o.type===O.footnoteReference?r+=o.text:o.type===O.breakLine?r+=" ":"children"in o&&Array.isArray(o.children)?r+=Bc(o.children,t):!t&&o.type===O.image&&(r+=o.alt||"")}return r}function wc(e,t,r){for(var a=0;a<e.length;a++){var o=e[a],n=o.type;if(n===O.heading){var i=o;i.id=e0(r(Bc(i.children,!0)),t)}else if(n===O.blockQuote||n===O.htmlBlock||Hn&&(n===O.paragraph||n===O.link||n===O.textFormatted))wc(o.children,t,r);else if(n===O.orderedList||n===O.unorderedList)for(var s=o.items,c=0;c<s.length;c++)wc(s[c],t,r)}}function T0(e,t,r){var a=t+1;if(a>=r)return-1;if(e.charCodeAt(a)===35){a++;var o=a<r&&(e.charCodeAt(a)===120||e.charCodeAt(a)===88);o&&a++;var n=o?6:7,i=G(e,a,Math.min(r,a+n+1),o?64:32);return i>a&&i-a<=n&&i<r&&e.charCodeAt(i)===59?i+1:-1}var s=G(e,a,Math.min(r,a+48),48);return s>a&&s<r&&e.charCodeAt(s)===59?s+1:-1}function E0(e,t,r,a,o){var n=t+1;if(n>=r)return null;var i=e.charCodeAt(n);if(i===33||i===63)return Jf(e,t,r,!1);if(i===47){var s=Gn(e,n+1,r),c=s>n+1?G(e,s,r,2):r;return c<r&&e.charCodeAt(c)===62?fe(c+1,{type:O.htmlSelfClosing,tag:e.slice(n+1,s),attrs:{},m:e.slice(t,c+1),c:!0}):null}if(!bt(i))return null;var d=qr(e,t);if(!d)return null;var p=d.e,f=p.toLowerCase(),u=vs(d.E,p,o),m=d.v||io(p)?-1:ls(e,d.a,p,r);if(m===-1)return fe(d.a,{type:O.htmlSelfClosing,tag:p,attrs:u,Q:d.F?jn(d):e.slice(t,d.a),c:!1});var h=ro,g=e.slice(d.a,h);if(Ns.has(f)){var v=ur(g);return fe(m,na(39,p,u,d.r+d.d,[],v,v||void 0,yc(e,h,m,p)))}return fe(m,na(1,p,u,d.d,cs(g,f,a,o,2),ur(g)))}function M0(e){if(e.indexOf("[")===-1)return e;for(var t=e.length,r=new Int32Array(t).fill(-1),a=[],o=0;o<t;o++){var n=e.charCodeAt(o);if((n===91||n===93)&&(o===0||e.charCodeAt(o-1)!==92))if(n===91)a.push(o);else{var i=a.pop();i!==void 0&&(r[i]=o)}}var s=[],c=t;for(o=e.indexOf("[");o!==-1&&o<c;o=e.indexOf("[",o+1))if(!(o>0&&e.charCodeAt(o-1)===92)){var d=o>0&&e.charCodeAt(o-1)===33,p=r[o];if(p>=0&&p+1<c){var f=e.charCodeAt(p+1);if(f!==40&&f!==91){s.push(o),o=p;continue}var u=f===40?41:93,m=Pr(e,p+2,c,u);if(m!==-1){o=m;continue}}if(d){c=o-1;var h=s.pop();if(h!==void 0&&r[h]===c-1){o=h-1;continue}break}r[o]=-2,p>=0&&(c=p)}var g="",v=0;for(o=0;o<c;o++)r[o]===-2&&(g+=e.slice(v,o),v=o+1);return g+e.slice(v,c)}function rm(e,t){var r=-1,a=Zt,o=Ta;Zt=null;for(var n=e.indexOf("`");n!==-1&&n<t;n=e.indexOf("`",n)){for(var i=0;n-i>0&&e.charCodeAt(n-i-1)===92;)i++;if(i%2===1){n++;continue}var s=Ts(e,n,t);if(s===-1){r=n;break}n=s}return Zt=a,Ta=o,r}function Cf(e,t,r){for(var a=!1,o=t;o<r;o++){var n=e.charCodeAt(o);if(n===45)a=!0;else if(n!==32&&n!==9&&n!==124&&n!==58)return 0}return a?2:1}function am(e,t){var r=e.lastIndexOf("<");if(r===-1)return e;var a=r+1<e.length?e.charCodeAt(r+1):0,o=t?bt(a):a>=65&&a<=90,n=t&&a===47&&r+2<e.length&&bt(e.charCodeAt(r+2));if(!(o||t&&(n||a===33||a===63||r+1>=Vr(e,r+1,e.length,!1)))||t&&o&&qo(e,r,e.length)!==-1||rm(e,r)!==-1)return e;var i=o||n?G(e,r+(n?2:1),e.length,48):r+2,s=e.indexOf(">",i);return s===-1?t?e.slice(0,r):e:o&&(t||i===s||ce(e.charCodeAt(i),8))&&e.charCodeAt(s-1)!==47&&!(t&&io(e.slice(r+1,i)))&&Wn(e,`</${e.slice(r+1,i)}`,0,e.length)===-1?e.slice(0,r)+e.slice(s+1):e}function D0(e){var t=rm(e,e.length);return t!==-1&&(e=e.slice(0,t)),am(M0(e),!1)}function L0(e){var t=Vr(e,0,e.length,!1),r=Dn(e,t);if(t>r&&e.charCodeAt(r)===124){for(var a=Cf(e,r+1,t)===0,o=!1,n=0,i=r,s=r-1;s>0;){var c=Dn(e,s);if(e.charCodeAt(c)!==124)break;i=c,Cf(e,c,s)===2?o=!0:o||n++,s=c-1}a?o||(e=e.slice(0,r).trimEnd()):e=e.slice(0,o&&n>0?r:i).trimEnd()}e=am(e,!0);var d=Vr(e,0,e.length,!1);if(d>0){var p=Dn(e,d),f=p+Math.min(3,st(e,p,d,32));p>0&&f<d&&Ps(e,f,d)&&!He(e,Dn(e,p-1),p-1)&&(e=e.slice(0,p).trimEnd())}if(e.length>0){var u=Dn(e,e.length);jo(e,u,e.length)?.f&&(e=e.slice(0,u).trimEnd())}return e}var om=200,Fo=0;function Fn(e,t,r,a,o){return(t||o>a)&&e.push({type:O.text,text:t+r.slice(a,o)}),""}function Ho(e,t,r,a,o){var n=gc;if(gc=-1,++Fo>om)return Fo--,[{type:O.text,text:e.slice(t,r)}];var i=Oa;Oa=Yb();var s=Io,c=zn;n<0?(Io=null,zn=0):zn=n;var d=ao;ao=null;var p=Zt,f=Ta;Zt=null;var u=Ot,m=o.optimizeForStreaming===!0&&Fo===1&&!a.g;if(m){var h=e.slice(t,r),g=D0(h);g!==h&&(e=e.slice(0,t)+g,r=t+g.length)}var v=[],b=[],y=null,x=t,w="",k=o.disableAutoLink||a.inAnchor?-1:e.indexOf("@",t);k>=r&&(k=-1);for(var S=null,P=-1,R=r===e.length&&r-t>=$b,D=0,A=0;t<r;){var M=e.charCodeAt(t),N=null;if(M===96)N=v0(e,t,r),!N&&(t+=st(e,t,r,96)-1);else if(M===42||M===95||M===126||M===61){em(e,t,r);var E=m&&M!==61&&b0(e,t,r);if(E&&(y||(y=[])).push(b.length),Ra||Aa||E){w=Fn(v,w,e,x,t),M===61?D+=Aa&&D>0?-1:Ra?1:0:M===126&&(A+=Aa&&A>0?-1:Ra?1:0);var I={type:O.text,text:e.slice(t,t+Na)};b.push({o:!0,ka:Aa,L:Ra,p:M,la:v.length,b:Na,w:b.length-1,s:I}),v.push(I),t=x=t+Na;continue}t+=Na-1}else if(M===91||M===33&&t+1<r&&e.charCodeAt(t+1)===91)M===91&&t+1<r&&e.charCodeAt(t+1)===94&&(N=S0(e,t,r,a,o)),N||(N=w0(e,t,r,a,o));else if(M===60)N=C0(e,t,r),!(N||o.disableParsingRawHTML||o.ignoreHTMLBlocks)&&(N=E0(e,t,r,a,o));else if(M===92){if(t+1<r&&As(e.charCodeAt(t+1))&Ss){w=Fn(v,w,e,x,t),v.push({type:O.text,text:e[t+1]}),t=x=t+2;continue}}else if(M===38){var Y=T0(e,t,r);if(Y!==-1){var J=e.slice(t,Y),j=Qr(J);if(j!==J){w+=e.slice(x,t)+j,t=x=Y;continue}}}else if(M===10){if(a.j){for(var B=t;B>x&&e.charCodeAt(B-1)===32;)B--;for(var ne=t-B;B>x&&ce(e.charCodeAt(B-1),1);)B--;var dt=t>x&&e.charCodeAt(t-1)===92?t-1:ne>=2||o.breaks?B:-1;if(dt>=0||B<t||t+1<r&&ce(e.charCodeAt(t+1),1)){dt>=0?(w=Fn(v,w,e,x,dt),v.push({type:O.breakLine})):w+=`${e.slice(x,B)}
`,t=G(e,t+1,r,1),x=t;continue}}}else if((M===104||M===119||M===102)&&!a.inAnchor&&!o.disableAutoLink&&(t===0||e.charCodeAt(t-1)!==60)){var Yr=t+1<r?e.charCodeAt(t+1):0;(M===119&&Yr===119||(M===104||M===102)&&Yr===116)&&(S===null&&(S=N0()),S.na=D>0,S.pa=A>0,N=P0(e,t,r,S))}if(!N&&k>=0&&k-t<=64&&Pa(M)&&(N=O0(e,t,r),!N&&t>=k&&(k=e.indexOf("@",t+1),k>=r&&(k=-1))),N)w=Fn(v,w,e,x,t),v.push(N),t=x=Rc;else if(t++,k<0||k-t>64){var br=k>=0?Math.min(r,k-64):r;if(R)P<t&&(tc.lastIndex=t,P=tc.test(e)?tc.lastIndex-1:e.length),t=P<br?P:br;else for(;t<br;){var Ue=e.charCodeAt(t);if(Ue>=128||!(ia[Ue]&1024)||(Ue===119?e.charCodeAt(t+1)!==119:(Ue===104||Ue===102)&&e.charCodeAt(t+1)!==116))t++;else break}}}return Fn(v,w,e,x,r),b.length>0&&x0(v,b,y),Oa=i,ao=d,Zt=p,Ta=f,Io=s,zn=c,u!==null&&u!==Ot&&(Ot=u),Fo--,v}function Sf(e,t,r){for(var a=!1;t<r;t++){var o=e.charCodeAt(t);if(o===10){if(a)return!0;a=!0}else o!==32&&o!==9&&(a=!1)}return!1}function Bo(e,t,r){var a=t.k||0;if(a>500)return ss=!1,[{type:O.text,text:e}];t.k=a+1;var o=Ot;if(r.optimizeForStreaming&&!(t.g||t.ta)&&(e=L0(e)),t.inline){t.j=!0;var n=Ho(e,0,e.length,t,r);return t.k=a,ss=!1,n}var i=[],s=0,c=!1,d=0,p=0,f=e.length,u=-2,m=-2,h=!1;if(!r.disableFrontmatter&&e.startsWith("---")){var g=_y(e);g?.hasValidYaml&&(r.preserveFrontmatter!==!1&&i.push({type:O.frontmatter,text:e.slice(0,g.endPos).trimEnd()}),p=g.endPos)}for(;p<f;){for(var v=de(e,p);p<f&&He(e,p,v);)p=v<f?v+1:v,p<f&&(v=de(e,p));if(p>=f)break;var b=e.charCodeAt(p)===30;Re(e,p,v);var y=null,x=fr?fr.length:0;if(!b&&ge>=4&&!t.inHTML)y=o0(e,p);else if(b)h&&(y=yf(e,p,t));else{var w=p+Ne,k=e.charCodeAt(w);k===35?y=t0(e,p,t,r):k===62?y=n0(e,p,t,r):k===96||k===126?y=a0(e,p,t,r):k===45||k===42||k===95?y=_o(e,w,v)?fe(se(e,v),{type:O.breakThematic}):k===95?null:uf(e,p,t,r):k===43||k>=48&&k<=57?y=uf(e,p,t,r):k===60?((t.inList||t.inBlockQuote)&&(u===-2&&(u=e.lastIndexOf($o)),u>p&&!r.ignoreHTMLBlocks&&!r.disableParsingRawHTML&&(Os(e,w)!==0||qr(e,w)?.da)&&(e=e.slice(0,p)+Un(e.slice(p)),f=e.length,u=-1,m=-2)),y=d0(e,p,t,r)):k===91&&(y=yf(e,p,t))}if(y||((m===-2||m!==-1&&m<p)&&(m=e.indexOf("|",p)),m>=p&&m<v&&(y=f0(e,p,t,r))),y||(y=g0(e,p,t,r)),y){var S=Rc,P=Vr(e,p,S,!0);if(!c&&(s>0&&Sf(e,d,p)||t.inList&&y.type===O.htmlBlock&&Sf(e,p,P))&&(c=!0),d=P,s++,h=y.type===O.ref,!h&&i.push(y),r.optimizeForStreaming&&fr&&fr.length>x&&Oc(e,S,f))for(var R=x;R<fr.length;R++)fr[R].ja|=128;p=S}else{h=!1;var D=e.indexOf(`
`,p);p=D<0?f:D+1}}return Ot=o,t.k=a,ss=c,i}function F0(e,t,r,a){var o=qr(e,t);return o?{attrs:o.d,endPos:o.a,hasNewline:o.r.includes(`
`)||o.d.includes(`
`),hasSpaceBeforeSlash:o.aa,isClosing:o.n,isSelfClosing:o.v,tagLower:o.e.toLowerCase(),tagName:o.e,whitespaceBeforeAttrs:o.r}:null}function $c(e,t,r){Fo=0;var a=ns;ns=r,e=cb(e),bs=e.length*16+Xf,!t.refs&&(t.refs=Object.create(null)),(r.optimizeForStreaming||t.inline)&&(t.ta=Zb(e,t.refs,r));var o=fr,n=Do,i=Hn;Hn=!1;var s=null,c=null;r.optimizeForStreaming||e.indexOf("]:")!==-1?(fr=s=[],Do=c=[]):fr=Do=null;var d=Bo(e,t,r);if(s&&c){for(var p=Zf(t,!1),{k:f,i:u}=t,m=0;m<s.length;m++){var h=s[m];bf(t,h.ja,h.k,h.i);for(var g=Ho(h.s,0,h.s.length,t,r),v=0;v<g.length;v++)h.S.push(g[v])}bf(t,p,f,u);for(var b=0;b<c.length;b++)Kf(c[b].ra,c[b].S,c[b].sa)}return fr=o,Do=n,Ot=null,wc(d,t,r.slugify),Hn=i,ns=a,Df(t.refs)?[{type:O.refCollection,refs:t.refs},...d]:d}function z0(e){return typeof e=="object"&&e!==null&&"$$typeof"in e&&typeof e.$$typeof=="symbol"&&!Object.hasOwn(e,"constructor")}var kc=null;try{cc=Ur.createElement("div"),z0(cc)&&(kc=cc.$$typeof)}catch{}var cc;function Cc(e,t,r){return kc!==null?{$$typeof:kc,type:e,key:r==null?null:String(r),ref:null,props:t,_owner:null,_store:{},_debugStack:null,_debugTask:null}:(r!=null&&(t.key=r),Ur.createElement(e,t))}function Yt(e,t){var r={key:e};if(t){var a=Rf(t);for(var o in a)r[o]=a[o]}return r}var vS=typeof Ur.createContext>"u"?void 0:Ur.createContext(void 0);function Nf(e,t,r,a,o,n,i,s,c){switch(e.type){case O.blockQuote:{let y={key:r.key};return e.alert&&(y.className=`markdown-alert-${n(e.alert.toLowerCase(),oo)}`,e.children.unshift(fb(e.alert))),a("blockquote",y,t(e.children,r))}case O.breakLine:return a("br",{key:r.key});case O.breakThematic:return a("hr",{key:r.key});case O.frontmatter:return s.preserveFrontmatter?a("pre",{key:r.key},e.text):null;case O.codeBlock:{let y=e.lang?Qr(e.lang):"";var d=e.attrs?Rf(dc("code",e.attrs,s.overrides)):{};return d.className=y?`language-${y} lang-${y}`:"",a("pre",{key:r.key},a("code",d,e.text))}case O.codeInline:return a("code",{key:r.key},e.text);case O.footnoteReference:return a("a",{key:r.key,href:o(e.target,"a","href")||void 0},a("sup",null,e.text));case O.gfmTask:return a("input",{checked:e.completed,key:r.key,readOnly:!0,type:"checkbox"});case O.heading:return a(`h${e.level}`,{id:ob(e.id),key:r.key},t(e.children,r));case O.htmlBlock:{let y=e,x=ks(y.tag,s.overrides);if(Mn(s)&&Yu(y.tag)&&!Zu(y.tag,x)){var p=Wu(y);return p.kind==="literal"?a("span",{key:r.key},p.literal):a("span",{key:r.key},...bb(p.open,y.children?t(y.children,r):null,p.close))}let w=y.q,k=w!==void 0,S=k?w:y.c?y.h||"":(y.h||"")+(y.m||"");if(S&&y.l){let P=y.tag.toLowerCase(),R=_b(P),D=y.children,A=D!=null&&D.length>0;if(R){let j=(k?y.text:y.h)||"",B=Mn(s)?ef(j):j;if(typeof x=="string"&&x.toLowerCase()==="textarea"){var f=Yt(r.key,dc(e.tag,e.attrs,s.overrides));return f.defaultValue=Xu(P,B),a(P,f)}if(/<[a-z][^>]{0,100}>/i.test(j)){var u=Yt(r.key,e.attrs);return u.dangerouslySetInnerHTML={__html:B},c(e.tag,u)}return c(e.tag,Yt(r.key,e.attrs),Xu(e.tag,B))}let M=new RegExp(`^<${y.tag}(\\s|>)`,"i");if(A&&!M.test(S)&&Mn(s)&&Rb(S))return c(e.tag,Yt(r.key,e.attrs),t(D,r));if(jb(S)){let j=Mn(s)?ef(S):S;var m=Yt(r.key,e.attrs);return m.dangerouslySetInnerHTML={__html:j},c(e.tag,m)}let N=Nc({overrides:s.overrides,slugify:s.slugify,sanitizer:o,tagfilter:!0}),E=ub(y.P||S);if(new RegExp(`^<${y.tag}(\\s[^>]*)?>(\\s*</${y.tag}>)?$`,"i").test(E))return y.children&&y.children.length>0?c(e.tag,Yt(r.key,e.attrs),t(y.children,r)):c(e.tag,Yt(r.key,e.attrs));let I=$c(E,{inline:!1,refs:i,inHTML:!1},N);if(Lf(I),gb(I,E))return E;let Y=y.tag.toLowerCase(),J=k;if(J&&A)return c(e.tag,Yt(r.key,e.attrs),t(D,r));if(J)return t(I.flatMap(Mo),r);var h=vb(I,Y);if(h.found&&h.afterClose.length>0){var g=h.beforeClose.flatMap(Mo),v=h.afterClose.flatMap(Mo);return Cc(Ur.Fragment,{children:[c(e.tag,Yt(r.key,e.attrs),t(g,r)),t(v,r)]},r.key)}return c(e.tag,Yt(r.key,e.attrs),t(I.flatMap(Mo),r))}return io(e.tag)?c(e.tag,Yt(r.key,e.attrs)):c(e.tag,Yt(r.key,e.attrs),e.children?t(e.children,r):"")}case O.htmlSelfClosing:{let y=e;if(Mn(s)&&Yu(y.tag)&&!Zu(y.tag,ks(y.tag,s.overrides))){var b=Wu(y);return a("span",{key:r.key},b.kind==="literal"?b.literal:b.open+(b.close||""))}return c(e.tag,Yt(r.key,e.attrs))}case O.image:{let y=e.target===null?null:Ku(e.target,o,"img","src");return a("img",{key:r.key,alt:e.alt&&e.alt.length>0?e.alt:void 0,title:e.title||void 0,src:y||void 0})}case O.link:{let y={key:r.key};if(e.target!=null){let x=Ku(e.target,o,"a","href");x!=null&&(y.href=x)}return e.title&&(y.title=e.title),a("a",y,t(e.children,r))}case O.table:{let y=e;return a("table",{key:r.key},a("thead",{key:"thead"},a("tr",null,y.header.map(function(x,w){return a("th",{key:w,style:y.align[w]===null?{}:{textAlign:y.align[w]}},t(x,r))}))),y.cells.length>0&&a("tbody",{key:"tbody"},y.cells.map(function(x,w){return a("tr",{key:w},x.map(function(k,S){return a("td",{key:S,style:y.align[S]===null?{}:{textAlign:y.align[S]}},t(k,r))}))})))}case O.text:return e.text;case O.textFormatted:return a(e.tag,{key:r.key},t(e.children,r));case O.orderedList:case O.unorderedList:{let y=e.type===O.orderedList?"ol":"ul";return a(y,{key:r.key,start:e.type===O.orderedList?e.start:void 0},e.items.map(function(x,w){return a("li",{key:w},t(x,r))}))}case O.paragraph:return a("p",{key:r.key},t(e.children,r));case O.ref:return null;default:return null}}var B0=(e,t,r,a,o,n,i)=>{var s=d=>d.map(p=>"text"in p?p.text:""),c=(d,p={})=>{var f=Array.isArray(d)?d:[d],u=(p.renderDepth||0)+1;if(u>2500)return s(f);p.renderDepth=u;for(var m=p.key,h=[],g=!1,v=e?(P,R)=>c(P,R||p):c,b=0;b<f.length;b++){p.key=b;var y;if(e){var x=Nf.bind(null,f[b],c,p,t,r,a,o,n,i);y=e(x,f[b],v,p)}else y=Nf(f[b],c,p,t,r,a,o,n,i);var w=typeof y=="string";if(g&&typeof y=="string"){var k=h.at(-1);h[h.length-1]=(typeof k=="string"?k:"")+y}else if(y!=null)if(Array.isArray(y))for(var S=0;S<y.length;S++)h.push(y[S]);else h.push(y);g=w}return p.key=m,p.renderDepth=u-1,h};return c},ks=(e,t)=>{let r=qn(t,e,void 0);return r?typeof r=="function"||typeof r=="object"&&"render"in r?r:qn(t,`${e}.component`,e):e};function $0(e,t){let r={...t||{}};r.overrides=r.overrides||{};let a=r.slugify||oo,o=r.sanitizer||Cs,n=r.createElement,i=Df(r.overrides),s=x=>_c(x,{...r,wrapper:null});function c(x){for(var w in x){var k=x[w];if(typeof k=="string"&&k.length>0&&k.charCodeAt(0)===60&&(Ab.test(k)||Pb.test(k)||F0(k,0))){var S=s(k.trim());x[w]=w==="innerHTML"&&Array.isArray(S)?S[0]:S}}}function d(x,w,...k){var S=w||{},P=x;if(i){var R=qn(r.overrides,`${x}.props`,{});P=ks(x,r.overrides),S={...S,...R,className:Sb(S.className,R.className)||void 0},typeof P=="string"&&io(P)&&(delete S.children,k.length=0)}if(!n){var D=S.key;if(D!=null){var A={};for(var M in S)M!=="key"&&(A[M]=S[M]);S=A}return k.length===1?S.children=k[0]:k.length>1&&(S.children=k),Cc(P,S,D)}return n(P,S,...k)}function p(x,w,...k){var S=w&&dc(x,w,r.overrides,ks);if(S){if(typeof S.children=="string"){var P=S.dangerouslySetInnerHTML===void 0?Qy(S.children,k):void 0;delete S.children,P!==void 0&&(k=[P])}c(S)}return d(x,S,...k)}let f=Nc(r),u=e[0]&&e[0].type===O.refCollection?e[0].refs:Object.create(null),m=B0(r.renderRule,d,o,a,u,r,p),h=m(e,{inline:r.forceInline,refs:u}),g=xb(u);if(g.length>0&&h.push(d("footer",{key:"footer"},g.map(function(x){let w=x.identifier.charCodeAt(0)===94?x.identifier.slice(1):x.identifier,k=$c(x.footnote,{inline:!0,refs:u},f);return d("div",{id:a(w,oo),key:x.identifier},`${w}: `,m(k,{inline:!0,refs:u}))}))),r.wrapper===null)return h;let v=r.wrapper||(r.forceInline?"span":"div"),b;if(h.length>1||r.forceWrapper)b=h;else return h.length===1?h[0]:null;var y=r.wrapperProps?{...r.wrapperProps}:{};return y.children=b,Cc(v,y,"outer")}function _c(e="",t={}){let r={...t||{}};r.overrides=r.overrides||{};let a=r.slugify||oo,o=r.sanitizer||Cs;function n(s){let c=r.forceInline||!(r.forceBlock||Vy.test(s)),d=Nc(r),p=c?s:hb(s),f=$c(p,{inline:c,refs:i},d);return $0(f,{...r,forceInline:c})}let i=Object.create(null);return n(sb(e))}var nm=require("react"),im=require("react/jsx-runtime"),_0={disableParsingRawHTML:!0,forceBlock:!0,wrapper:null,overrides:{img:({alt:e})=>e,a:{props:{target:"_blank",rel:"noreferrer"}}}};function Es({text:e}){return(0,im.jsx)("div",{className:"at-markdown",children:(0,nm.useMemo)(()=>_c(e,_0),[e])})}var Qo=require("react");function Uo(){return ae("config",{}).data?.config}var j0=["preview","pages","styles","agent","assets","history","review","upload","handoff"],lm=["gallery","tokens","brands"],jc=new Map;function cm(e,t){let r=`dsh-atelier:${e}`;if(!jc.has(r)){let a=new Se({...t,...JSON.parse(sessionStorage.getItem(r)??"{}")});a.subscribe(()=>queueMicrotask(()=>sessionStorage.setItem(r,JSON.stringify(a.get())))),jc.set(r,a)}return jc.get(r)}var Wr=(e="library")=>cm(`studio:${e}`,{}),so=e=>cm(`draft:${e}`,{pins:[]}),sm=new Map;function dm(e){let t=sm.get(e)??{};return sm.set(e,t),t}var Hc=(0,Qo.createContext)(void 0),T=()=>(0,Qo.useContext)(Hc);function Ms(){let{studio:e,frozen:t}=T(),{tab:r="preview"}=F(e),a=j0.filter(o=>o!==(t?"upload":"handoff"));return{tabs:a,tab:a.includes(r)?r:"preview"}}function Ea(e,t){let r=Uo()?.preview;(0,Qo.useEffect)(()=>{if(!r)return;let c=e.get().defaults??r;e.patch({defaults:r,...c.device!==r.device&&{layout:void 0},...c.zoom!==r.zoom&&{zoom:void 0}})},[e,r]);let{layout:a=r?.device??"desktop",zoom:o=r?.zoom??"fit"}=F(e),{target:n,layout:i}=F(t);return{layout:n?i??n:a,zoom:o,setLayout:c=>(n?t:e).patch({layout:c})}}function X(e,t){let{design:r}=T();return ae(e,{...t,slug:r.slug},r)}var pm=require("react/jsx-runtime");function Ds({steps:e,onUndone:t}){let{attempt:r,revert:a,undoable:o}=L(),[{design:n,step:i}]=e,s=ae("turn_status",{slug:n.slug,turn:i.turn??""},n);async function c(){for(let{design:d,step:p}of e.toReversed()){let f=await a(d,p);if(!f)return;o(d,l("turn.undone"),f)}s.reload(),t?.()}return s.data?.canUndo&&(0,pm.jsx)(C,{kind:"outline",icon:"undo-2",onClick:()=>r(c),children:l("turn.undo")})}function Vo(){let{design:e,studio:t}=T(),{say:r}=L();return async(a,o=[])=>{t.patch({tab:"agent"});try{return await z(e,"agent",{message:a,images:o},{detached:!0}),!0}catch(n){let{entries:i=[]}=await z(e,"agent_history",{}).catch(()=>({entries:[]})),s=i.at(-1)?.text===_e(n).message;return s||r({text:rt(_e(n)),isError:!0}),s}}}var H0=1600;async function um(e){let t=await createImageBitmap(e),r=Math.min(1,H0/Math.max(t.width,t.height)),a=Object.assign(document.createElement("canvas"),{width:Math.ceil(t.width*r),height:Math.ceil(t.height*r)});return a.getContext("2d")?.drawImage(t,0,0,a.width,a.height),a.toDataURL("image/webp",.9)}var mr=require("react/jsx-runtime"),fm=4,qc=new Se({});function mm({isRunning:e}){let{key:t,design:r,draft:a,frozen:o}=T(),{attempt:n,say:i}=L(),{message:s=""}=F(a),c=X("outlook",{}).data?.sees,d=Vo(),p=F(qc)[t]??[],f=h=>qc.patch({[t]:h});if(o)return null;async function u(){e||s.trim()===""||(a.patch({message:""}),f([]),!await d(s,p)&&(a.patch({message:[s,a.get().message].filter(Boolean).join(`
`)}),f(p)))}async function m(h){if(!c)return i({text:l("agent.blind"),isError:!0});for(let g of h.slice(0,fm)){let v=await um(g).catch(()=>i({text:l("agent.notImage",{name:g.name}),isError:!0}));v&&f([...new Set([...qc.get()[t]??[],v])].slice(-fm))}}return(0,mr.jsxs)("footer",{className:"at-composer",children:[p.length>0&&(0,mr.jsx)("div",{className:"at-row",children:p.map(h=>(0,mr.jsx)("button",{type:"button",title:l("agent.detach"),onClick:()=>f(p.filter(g=>g!==h)),children:(0,mr.jsx)("img",{src:h,alt:l("agent.detach")})},h))}),(0,mr.jsx)("textarea",{className:"at-input","aria-label":l("agent.message"),placeholder:l("agent.message"),maxLength:5e4,value:s,onChange:({target:h})=>a.patch({message:h.value}),onPaste:({clipboardData:{files:h}})=>h.length>0&&m([...h]),onKeyDown:h=>{sr(h)&&(h.preventDefault(),u())}}),(0,mr.jsxs)("div",{className:"at-row",children:[(0,mr.jsx)(C,{icon:"image",label:l("agent.attach"),disabled:!c,onClick:()=>{ha("image/*",!0).then(m)}}),(0,mr.jsx)("small",{children:c===!1&&l("agent.blind")}),e?(0,mr.jsx)(C,{kind:"outline",icon:"square",onClick:()=>n(()=>z(r,"agent_stop",{})),children:l("agent.stop")}):(0,mr.jsx)(C,{kind:"primary",icon:"arrow-up",disabled:s.trim()==="",onClick:()=>{u()},children:l("agent.send")})]})]})}var Me=require("react/jsx-runtime");function hm(){let e=X("agent_history",{}),{entries:t=[],activity:r}=e.data??{};return(0,Me.jsxs)("aside",{className:"at-side at-beside at-agent","aria-label":l("agent"),children:[!e.data&&(0,Me.jsx)(V,{query:e}),e.data&&t.length===0&&(0,Me.jsx)(Q,{icon:"bot",title:l("agent"),text:l("agent.empty")}),t.length>0&&(0,Me.jsx)("div",{className:"at-scroll at-chat",role:"log",tabIndex:0,children:(0,Me.jsxs)("ol",{children:[t.map((a,o)=>(0,Me.jsx)("li",{"data-role":a.role,children:(0,Me.jsx)(q0,{entry:a,isLast:o===t.length-1})},o)),r&&(0,Me.jsxs)("li",{className:"at-row at-muted","data-role":"working",children:[(0,Me.jsx)(U,{name:"loader-circle",size:14}),(0,Me.jsx)("span",{className:"at-clip",children:r.at(-1)??l("agent.working")})]})]})}),(0,Me.jsx)(mm,{isRunning:!!r})]})}function q0({entry:{role:e,text:t,images:r,step:a},isLast:o}){let{design:n,frozen:i}=T();return e==="activity"?(0,Me.jsxs)("details",{children:[(0,Me.jsx)("summary",{children:l("agent.steps",{count:t.split(`
`).length})}),(0,Me.jsx)("code",{children:t})]}):(0,Me.jsxs)(Me.Fragment,{children:[e==="coding-agent"&&(0,Me.jsx)("small",{children:l("agent.fromMain")}),e==="design-agent"?(0,Me.jsx)(Es,{text:t}):(0,Me.jsx)("p",{children:e==="stopped"?l("turn.stopped"):t}),r&&(0,Me.jsx)("small",{children:l("agent.images",{count:r})}),a&&o&&!i&&(0,Me.jsx)(Ds,{steps:[{design:n,step:a}]})]})}var uo=require("react");var gm=require("react");var Ls=require("react");var lo=require("react/jsx-runtime"),Uc=["image","font","other"];function Ma({mime:e}){return Uc.find(t=>e.startsWith(`${t}/`))??"other"}function U0({url:e,family:t}){return(0,Ls.useEffect)(()=>{let r=new FontFace(t,`url("${e}")`);return document.fonts.add(r),()=>{document.fonts.delete(r)}},[e,t]),(0,lo.jsx)("span",{className:"at-specimen",style:{fontFamily:t},"aria-hidden":"true",children:"Aa"})}function Fs({asset:e}){let t=vi(T().design,e.path,e.hash),[r,a]=(0,Ls.useState)(),o=Ma(e)==="image"&&!!e.width&&r!==t;return(0,lo.jsxs)("span",{className:"at-asset-picture","data-image":o,children:[o&&(0,lo.jsx)("img",{src:t,alt:"",loading:"lazy",decoding:"async",draggable:!1,onError:()=>a(t)}),Ma(e)==="font"&&(0,lo.jsx)(U0,{url:t,family:`at-${e.hash}`}),!o&&Ma(e)!=="font"&&(0,lo.jsx)(U,{name:Ma(e)==="image"?"shapes":e.mime.startsWith("text/")?"file-code":"file",size:26})]})}var De=require("react/jsx-runtime");function zs({usages:e}){let t=new Set(e.map(({file:r,line:a})=>`${r}:${a}`));return(0,De.jsx)("ul",{className:"at-usages",children:[...t].map(r=>(0,De.jsx)("li",{children:(0,De.jsx)("code",{children:r})},r))})}function vm({asset:e,onClose:t}){let{design:r,frozen:a}=T(),{attempt:o,say:n,undoable:i}=L(),{path:s,name:c}=e,d=X("usages",{path:s}).data?.usages,[p,f]=(0,gm.useState)(!1),u=async()=>i(r,l("asset.deleted",{name:c}),(await z(r,"asset_delete",{path:s})).step),m=v=>{v.trim()!==(e.alt??"")&&o(()=>z(r,"set_alt",{path:s,alt:v}))},h=async()=>{await navigator.clipboard.writeText(`../${Cl(s)}`),n({text:l("asset.copied")})},g=[[l("asset.path"),s],[l("asset.type"),e.mime],[l("asset.size"),[e.width&&`${e.width} × ${e.height}`,pr(e.bytes)].filter(Boolean).join(" · ")],[l("asset.added"),ot(e.createdAt)]];return(0,De.jsxs)("aside",{className:"at-details","aria-label":c,children:[(0,De.jsxs)("header",{children:[(0,De.jsx)("h2",{className:"at-clip",children:c}),(0,De.jsx)(C,{icon:"x",label:l("close"),onClick:t})]}),(0,De.jsx)(Fs,{asset:e}),(0,De.jsx)("dl",{children:g.map(([v,b])=>(0,De.jsxs)("div",{children:[(0,De.jsx)("dt",{children:v}),(0,De.jsx)("dd",{children:b})]},v))}),Ma(e)==="image"&&(0,De.jsx)(Z,{label:l("asset.alt"),placeholder:l("asset.alt.hint"),defaultValue:e.alt??"",maxLength:300,disabled:a,onBlur:({target:v})=>m(v.value),onKeyDown:v=>sr(v)&&v.currentTarget.blur()},e.alt),d&&(0,De.jsxs)("div",{className:"at-field",children:[(0,De.jsx)("span",{children:d.length>0?l("asset.used",{count:d.length}):l("asset.unused")}),d.length>0&&(0,De.jsx)(zs,{usages:d})]}),(0,De.jsxs)("footer",{children:[(0,De.jsx)(C,{kind:"outline",icon:"copy",onClick:()=>o(h),children:l("asset.copy")}),(0,De.jsx)(C,{kind:"outline",icon:"trash-2",disabled:a||!d,onClick:()=>d?.length?f(!0):o(u),children:l("delete")})]}),p&&d&&(0,De.jsxs)(pe,{title:l("delete.ask",{name:c}),action:l("delete"),danger:!0,onSubmit:u,onClose:()=>f(!1),children:[(0,De.jsx)("p",{children:l("asset.stillUsed")}),(0,De.jsx)(zs,{usages:d})]})]})}var Kr=require("react");var Tt=require("react/jsx-runtime");function Is({onClose:e}){let{design:t}=T(),{undoable:r}=L(),a=X("remotes",{}),o=`${(0,Kr.useId)()}${(0,Kr.useRef)(Math.random()).current}`,[n,i]=(0,Kr.useState)(),[s,c]=(0,Kr.useState)([]),[d]=(0,Kr.useState)(()=>new AbortController);(0,Kr.useEffect)(()=>()=>d.abort(),[d]),at(m=>m.type==="progress"&&m.job===o&&i(h=>h&&m));async function p(m){let h=m.getAll("url").map(String);i({done:0,total:h.length});let g=await z(t,"make_local",{urls:h},{job:o,signal:d.signal}).finally(()=>i(void 0));return g.step&&r(t,l("local.done",{count:g.files.length}),g.step),c(g.failed),g.failed.length===0}let{remotes:f,unchecked:u}=a.data??{};return(0,Tt.jsxs)(pe,{title:l("local"),action:l(s.length>0?"retry":"local.download"),disabled:!f?.length,onSubmit:p,onClose:e,children:[(f?.length!==0||!u)&&(0,Tt.jsx)("p",{children:l(f?.length===0?"local.none":"local.text")}),u&&(0,Tt.jsx)("p",{className:"at-error",children:u}),!f&&(0,Tt.jsx)(V,{query:a}),(0,Tt.jsx)("ul",{className:"at-remotes",children:f?.map(({url:m,role:h,usages:g})=>{let v=s.find(b=>b.url===m);return(0,Tt.jsx)("li",{children:(0,Tt.jsxs)("label",{children:[(0,Tt.jsx)("input",{type:"checkbox",name:"url",value:m,defaultChecked:!0}),(0,Tt.jsxs)("span",{children:[(0,Tt.jsx)("code",{children:m}),(0,Tt.jsxs)("small",{children:[l(`role.${h}`)," · ",[...new Set(g.map(({file:b})=>b))].join(", ")]}),v&&(0,Tt.jsx)("small",{className:"at-error",role:"alert",children:rt({code:v.code,message:v.why})})]})]})},m)})}),n&&(0,Tt.jsx)("progress",{value:n.done,max:n.total,"aria-label":l("local.progress")})]})}var po=require("react");var Bs=100<<20,co=new Se([]),$s=({result:e,error:t})=>!e&&!t,Q0=0,ym=Promise.resolve();function bm(e,t,r){let a=r.map(o=>{let[n,i]=[++Q0,new AbortController],s=p=>co.set(co.get().map(f=>f.id===n?{...f,...p}:f)),c=async()=>{if(i.signal.throwIfAborted(),o.size>Bs)throw new wr("LIMIT",l("upload.tooLarge",{size:pr(o.size),limit:Bs>>20}));s({result:await Td(t,o,i.signal,p=>s({share:p}))})},d=p=>s({error:_e(p)});return i.signal.addEventListener("abort",()=>d(i.signal.reason)),ym=ym.then(c).catch(d),{id:n,design:e,name:o.name,size:o.size,share:0,cancel:()=>i.abort()}});co.set([...a,...co.get()])}async function xm({items:e}){async function t(a){if(a.name.startsWith("."))return[];if(a.isFile)return[await new Promise((i,s)=>a.file(i,s))];let[o,n]=[a.createReader(),[]];for(;;){let i=await new Promise((s,c)=>o.readEntries(s,c));if(i.length===0)return n;for(let s of i)n.push(...await t(s))}}let r=a=>{let[o,n]=[a.webkitGetAsEntry(),a.getAsFile()];return o?.isDirectory?t(o):n?[n]:[]};return(await Promise.all([...e].map(r))).flat()}var Le=require("react/jsx-runtime");function Qc(){let{key:e,design:t,studio:r}=T();return a=>{a.length!==0&&(bm(e,t,a),r.get().tab!=="assets"&&r.patch({tab:"upload"}))}}var km=new Se(!1),V0=1e3,wm;function _s(e){clearTimeout(wm),km.set(e),e&&(wm=setTimeout(_s,V0,!1))}var Cm=()=>{dispatchEvent(new Event("dragend"))};function Sm(){let[e,{say:t},{frozen:r}]=[Qc(),L(),T()];return a=>{if(Cm(),_s(a.length===0&&!r),!a[0]||r)return;let o=l("upload.dropped",{count:a.length,name:a[0].name.slice(0,80)});t({text:o,actions:[{label:l("upload.addDropped"),run:()=>e(a)}]})}}function Nm({children:e}){let{design:t,studio:r,frozen:a}=T(),{attempt:o}=L(),n=cr(Qc()),i=(0,po.useRef)(null),[s,c]=(0,po.useState)(!1);return(0,po.useEffect)(()=>{if(a)return;let d=new AbortController,p=(m,h)=>addEventListener(m,h,{capture:!0,signal:d.signal}),f=m=>{m.preventDefault(),m.stopImmediatePropagation()},u=m=>!!(m.dataTransfer?.types.includes("Files")&&i.current?.contains(m.target));for(let m of["dragenter","dragover"])p(m,h=>{_s(!!h.dataTransfer?.types.includes("Files")),u(h)&&f(h),u(h)&&m==="dragenter"&&Cm(),c(u(h))});return p("dragleave",m=>{u(m)&&(f(m),m.relatedTarget||c(!1))}),p("drop",m=>{let{dataTransfer:h}=m;c(!1),_s(!1),!(!h||!u(m))&&(f(m),o(async()=>n.current(await xm(h))))}),p("paste",m=>{let h=[...m.clipboardData?.files??[]],g=m.target.closest?.("textarea, input, [contenteditable]")&&!i.current?.contains(m.target);h.length===0||g||!["assets","upload"].includes(r.get().tab??"")||(f(m),n.current(h))}),()=>d.abort()},[a,r,n,o]),(0,Le.jsxs)("div",{ref:i,className:"at-drop","data-dragging":F(km)||void 0,children:[e,s&&(0,Le.jsx)("div",{className:"at-drop-cover",children:(0,Le.jsx)(Q,{icon:"upload",title:l("upload.dropHere",{name:t.slug})})})]})}function Vc({children:e}){let{frozen:t}=T(),r=Qc(),a=(0,po.useRef)(null),o=n=>{r([...n.files??[]]),n.value=""};return(0,Le.jsxs)(Le.Fragment,{children:[(0,Le.jsx)(C,{kind:"primary",icon:"upload",disabled:t,onClick:()=>a.current?.click(),children:e}),(0,Le.jsx)("input",{ref:a,type:"file",multiple:!0,hidden:!0,onChange:({target:n})=>o(n)})]})}function W0({result:e,error:t,size:r}){if(t)return t.code==="CANCELLED"?l("upload.cancelled"):rt(t);if(!e)return pr(r);let{asset:a,created:o,fontFamily:n}=e;return l(o?"upload.added":"upload.known",{path:a.path})+(n?l("upload.font",{family:n}):"")}function Wc({unfinished:e}){let{key:t}=T(),r=F(co),[a,o]=Xe(r.filter(({design:i,result:s})=>i===t&&!(e&&s?.created)),50),n=i=>co.set(r.filter(s=>s.id!==i));return a.length===0?null:(0,Le.jsxs)("div",{className:"at-transfers",children:[(0,Le.jsx)("ul",{"aria-label":l("upload.list"),"aria-live":"polite",children:a.map(i=>(0,Le.jsxs)("li",{"data-state":i.error?"failed":i.result?"done":"running",children:[(0,Le.jsx)(U,{name:i.error?"circle-alert":i.result?"check":"loader-circle"}),(0,Le.jsxs)("div",{children:[(0,Le.jsx)("strong",{className:"at-clip",children:i.name}),(0,Le.jsx)("span",{className:"at-muted",children:W0(i)})]}),$s(i)&&(0,Le.jsx)("progress",{value:i.share,"aria-label":i.name}),(0,Le.jsx)(C,{icon:"x",label:l($s(i)?"cancel":"dismiss"),onClick:$s(i)?i.cancel:()=>n(i.id)})]},i.id))}),o]})}function Rm(){return(0,Le.jsxs)("div",{className:"at-panel at-upload",children:[(0,Le.jsx)("div",{className:"at-drop-zone",children:(0,Le.jsx)(Q,{icon:"upload",title:l("upload.title"),text:l("upload.text",{limit:Bs>>20}),children:(0,Le.jsx)(Vc,{children:l("upload.choose")})})}),(0,Le.jsx)(Wc,{})]})}var Fe=require("react/jsx-runtime");function Am({host:e}){let{frozen:t}=T(),r=X("asset_list",{}),[a,o]=(0,uo.useState)(""),[n,i]=(0,uo.useState)("all"),[s,c]=(0,uo.useState)(),[d,p]=(0,uo.useState)(!1),f=(0,uo.useMemo)(()=>r.data?.assets.toSorted((v,b)=>+(v.createdAt<b.createdAt)-+(v.createdAt>b.createdAt))??[],[r.data]),u=f.filter(v=>(n==="all"||Ma(v)===n)&&nr(a,v.path,v.alt)),[m,h]=Xe(u,40),g=f.find(({path:v})=>v===s);return(0,Fe.jsxs)("div",{className:"at-panel",children:[(0,Fe.jsxs)("div",{className:"at-toolbar",children:[(0,Fe.jsx)(yt,{label:l("assets.search"),value:a,onChange:o}),(0,Fe.jsx)(re,{label:l("assets.kind"),value:n,choices:["all",...Uc].map(v=>({value:v,label:l(`kind.${v}`)})),onChange:i}),(0,Fe.jsx)("span",{className:"at-muted at-clip at-toolbar-note",children:r.data&&l("files",{count:u.length})}),e.setFull&&!e.isFull&&(0,Fe.jsx)(C,{icon:"maximize-2",label:l("assets.full"),onClick:()=>e.setFull?.(!0)}),(0,Fe.jsx)(C,{kind:"outline",icon:"cloud-download",disabled:t,onClick:()=>p(!0),children:l("local")}),(0,Fe.jsx)(Vc,{children:l("upload")})]}),(0,Fe.jsx)(Wc,{unfinished:!0}),(0,Fe.jsxs)("div",{className:"at-split",children:[!r.data&&(0,Fe.jsx)(V,{query:r}),r.data&&u.length===0&&(f.length>0?(0,Fe.jsx)(Q,{icon:"search",title:l("noMatch"),text:l("noMatch.text")}):(0,Fe.jsx)(Q,{icon:"image",title:l("assets.empty"),text:l("assets.empty.text")})),u.length>0&&(0,Fe.jsxs)("div",{className:"at-scroll",children:[(0,Fe.jsx)("ul",{className:"at-assets",children:m.map(v=>(0,Fe.jsx)("li",{children:(0,Fe.jsxs)("button",{type:"button",className:"at-asset","aria-pressed":v.path===s,onClick:()=>c(v.path===s?void 0:v.path),children:[(0,Fe.jsx)(Fs,{asset:v}),(0,Fe.jsx)("span",{className:"at-clip",title:v.path,children:v.name}),(0,Fe.jsx)("small",{className:"at-clip",children:[v.width&&`${v.width} × ${v.height}`,pr(v.bytes)].filter(Boolean).join(" · ")})]})},v.path))}),h]}),g&&(0,Fe.jsx)(vm,{asset:g,onClose:()=>c(void 0)},g.path)]}),d&&(0,Fe.jsx)(Is,{onClose:()=>p(!1)})]})}var Pm=require("react");var lt=require("react/jsx-runtime");function K0(e){return e?.damaged?l("frozen.damaged"):e?.implementation?l("frozen.target",{target:e.implementation}):l("frozen.banner")}function Om(){let[{design:e,studio:t},{attempt:r}]=[T(),L()],{freeze:a,problem:o,drift:n=[],added:i=[]}=X("freeze_standing",{}).data??{},{tab:s}=F(t),[c,d]=(0,Pm.useState)(),p=()=>z(e,"undrift",{});return(0,lt.jsxs)("div",{className:"at-banner at-frozen","data-drifted":n.length>0,children:[(0,lt.jsx)(U,{name:n.length>0?"triangle-alert":"lock"}),(0,lt.jsx)("p",{children:n.length>0?l("drift",{count:n.length}):o??K0(a)}),n.length>0&&(0,lt.jsxs)(lt.Fragment,{children:[s!=="handoff"&&(0,lt.jsx)(C,{onClick:()=>t.patch({tab:"handoff"}),children:l("drift.show")}),(0,lt.jsx)(C,{kind:"outline",onClick:()=>i.length>0?d("restore"):r(p),children:l("drift.restore")})]}),n.length===0&&a&&!a.damaged&&(0,lt.jsx)(C,{onClick:()=>d("target"),children:l("freeze.retarget")}),(0,lt.jsx)(C,{kind:"outline",onClick:()=>d("thaw"),children:l("thaw")}),c==="target"&&(0,lt.jsx)(pe,{title:l("freeze.target"),action:l("save"),onSubmit:f=>z(e,"freeze",{implementation:String(f.get("path"))}),onClose:()=>d(void 0),children:(0,lt.jsx)(Z,{label:l("freeze.path"),name:"path",required:!0,maxLength:1e3,defaultValue:a?.implementation??""})}),c==="restore"&&(0,lt.jsx)(pe,{title:l("drift.restore"),action:l("drift.restore"),onSubmit:p,onClose:()=>d(void 0),children:(0,lt.jsx)("p",{children:l("drift.added",{count:i.length,names:i.slice(0,10).join(", ")})})}),c==="thaw"&&(0,lt.jsx)(pe,{title:l("thaw.title",{slug:e.slug}),action:l("thaw"),onSubmit:()=>z(e,"unfreeze",{}),onClose:()=>d(void 0),children:(0,lt.jsx)("p",{className:"at-muted",children:l("thaw.text")})})]})}var Go=require("react");var Tm=require("react");var Kc=require("react/jsx-runtime");function Wo(e){let{attemptLong:t,say:r}=L(),[a,o]=(0,Tm.useState)();async function n(c){await z(c,"delete",{}),e(),r({text:l("design.deleted",{name:c.slug}),actions:[{label:l("undo"),run:()=>z(c,"undelete",{}).then(e)}]})}let i=({slug:c},d)=>t(l("design.zipping",{name:c}),d).then(e),s=({count:c,first:d})=>{c>0&&r({text:l("design.leftOut",{count:c,names:d.join(", ")}),isError:!0})};return{saveZip:c=>i(c,async d=>Wt(await Ft(c,"download",{},{signal:d,onLeftOut:s}),`${c.slug}.zip`)),savePage:(c,d="")=>i(c,async p=>Wt(await Ft(c,"download",{pageId:d},{signal:p}),`${c.slug}-${nt(d)||"index.html"}`)),saveExport:(c,d)=>i(c,async p=>Wt(await Ft(c,"download",{export:d},{signal:p}),`${c.slug}.${d==="pdf"?"pdf":"html"}`)),reveal:c=>i(c,d=>z(c,"reveal",{},{signal:d})),askToDelete:o,dialog:a&&(0,Kc.jsx)(pe,{title:l("delete.ask",{name:a.slug}),action:l("delete"),danger:!0,onSubmit:()=>n(a),onClose:()=>o(void 0),children:(0,Kc.jsx)("p",{children:l("design.delete.text")})})}}var Em=require("react");var We=require("react/jsx-runtime");function G0(e){let[t,r]=[0,0];return e.replace(/\n$/,"").split(`
`).map((a,o)=>{let[n=" ",i]=[a[0],/^@@ -(\d+)\S* \+(\d+)/.exec(a)];if(i&&([t,r]=[Number(i[1]),Number(i[2])]),!"+- ".includes(n))return{key:o,sign:"@",text:a};let s=n==="-"?t:r;return t+=+(n!=="+"),r+=+(n!=="-"),{key:o,sign:n,number:s,text:a.slice(1)}})}function J0({diff:e}){let[t,r]=Xe((0,Em.useMemo)(()=>G0(e),[e]),200);return(0,We.jsxs)("div",{className:"at-hunks",children:[t.map(({key:a,sign:o,number:n,text:i})=>(0,We.jsxs)("div",{"data-sign":o,children:[(0,We.jsx)("span",{children:n}),(0,We.jsx)("span",{children:o==="@"?"":o}),(0,We.jsx)("code",{children:i})]},a)),r]})}function Mm({older:e,newer:t}){let{design:r,frozen:a}=T(),{attempt:o,undoable:n}=L(),i=X("snapshot_diff",{snapshotId:e.id,against:t.id});function s({path:d},{id:p,seq:f}){let u=async()=>n(r,l("history.restoredFile",{path:d,seq:f}),(await z(r,"snapshot_restore",{snapshotId:p,path:d})).step);return(0,We.jsx)(C,{icon:"rotate-ccw",disabled:a,onClick:()=>o(u),children:l("history.restoreFile",{seq:f})})}if(!i.data)return(0,We.jsx)(V,{query:i});let c=d=>(0,We.jsxs)(We.Fragment,{children:[d.status!=="added"&&!e.current&&s(d,e),d.status!=="removed"&&!t.current&&s(d,t)]});return(0,We.jsx)(Gc,{files:i.data.files,actions:c})}function Gc({files:e,actions:t}){let[r,a]=Xe(e,10);return r.length===0?(0,We.jsx)(Q,{icon:"check",title:l("history.same")}):(0,We.jsxs)("div",{className:"at-scroll at-diff",tabIndex:0,children:[r.map(o=>(0,We.jsxs)("section",{"aria-label":o.path,children:[(0,We.jsxs)("header",{children:[(0,We.jsx)("code",{className:"at-clip",children:o.path}),(0,We.jsx)("span",{className:"at-badge",children:l(`diff.${o.status}`)}),(0,We.jsx)("span",{className:"at-toolbar-note"}),t?.(o)]}),(0,We.jsx)(J0,{diff:o.diff})]},o.path)),a]})}var ct={desktop:{width:1440,height:900,icon:"monitor"},tablet:{width:834,height:1112,icon:"tablet"},mobile:{width:390,height:844,icon:"smartphone"}};var hr=require("react/jsx-runtime"),js=new Se({});async function Jc({key:e,design:t},r){if(js.get()[e]?.cancel)return;let a=new AbortController;js.patch({[e]:{cancel:a}});let o=await z(t,"review",r,a).then(({verdict:n,notes:i})=>n?void 0:i,n=>a.signal.aborted?void 0:rt(_e(n)));js.patch({[e]:{failure:o}})}function Dm({view:e}){let t=T(),{cancel:r,failure:a}=F(js)[t.key]??{},o=X("outlook",{}).data;if(!o)return null;let{route:n,last:i}=o,s=i?.page===e.pageId&&i?.device===e.device&&(i.scheme??"light")===(e.scheme??"light")&&(i.state??void 0)===e.state,c=r||a||!s?void 0:i,d=c?.stale?void 0:c;return(0,hr.jsxs)("section",{className:"at-verdict","aria-label":l("verdict"),"data-verdict":d?.verdict,children:[(0,hr.jsxs)("header",{children:[(0,hr.jsx)(U,{name:r?"loader-circle":n||d?"eye":"eye-off"}),(0,hr.jsx)("strong",{role:"status",children:l(r?"verdict.waiting":d?`verdict.${d.verdict}`:"verdict.none")}),c?.stale&&(0,hr.jsx)("span",{className:"at-badge",children:l("verdict.stale")}),r?(0,hr.jsx)(C,{kind:"outline",onClick:()=>r.abort(),children:l("cancel")}):n&&(0,hr.jsx)(C,{kind:"outline",onClick:()=>{Jc(t,e)},children:l("verdict.ask")})]}),d?.notes&&(0,hr.jsx)("p",{tabIndex:0,children:d.notes}),a&&n&&(0,hr.jsx)("small",{className:"at-error",children:a}),(0,hr.jsx)("small",{children:d?[d.model,d.route==="harness"?l("route.harness"):"OpenRouter",d.page,ot(d.at)].filter(Boolean).join(" · "):l(n?`verdict.by.${n}`:"verdict.blind")})]})}var Lm=require("react");var Yc=require("react/jsx-runtime");function fo(){let{page:e,state:t,scheme:r}=F(T().draft),a=X("page_list",{}).data?.pages,{path:o,states:n=[]}=a?.find(({path:i})=>i===e)??a?.[0]??{};return{path:o,states:n,scheme:r,state:n.find(({id:i})=>o===t?.page&&i===t?.id)?.id}}function Fm(){let{draft:e}=T(),t=X("page_list",{}).data;(0,Lm.useEffect)(()=>{let r=t?.device??void 0;t&&r!==e.get().target&&e.patch({target:r,layout:void 0})},[e,t])}function Hs(){let{draft:e}=T(),{path:t,states:r,state:a=""}=fo();return!t||r.length===0?null:(0,Yc.jsx)(he,{label:l("state"),icon:"layers",value:a,choices:[{value:"",label:l("state.plain")},...r.map(({id:o,name:n})=>({value:o,label:n}))],onChange:o=>e.patch({state:{page:t,id:o}})})}function qs(){let{draft:e}=T(),{scheme:t="light"}=F(e);return(0,Yc.jsx)(re,{label:l("scheme"),value:t,choices:[{value:"light",label:l("scheme.light"),icon:"sun"},{value:"dark",label:l("scheme.dark"),icon:"moon"}],onChange:r=>e.patch({scheme:r})})}var Xt=require("react/jsx-runtime");function sa(){return Object.keys(ct).map(e=>({value:e,label:l(`device.${e}`),icon:ct[e].icon}))}function Zc(){return[...sa(),{value:"all",label:l("device.all"),icon:"columns-3"}]}function Xc(){return[{value:"fit",label:l("zoom.fit")},{value:"actual",label:"1:1"}]}function zm({preview:e,layout:t,zoom:r,scale:a,isPicking:o,onPicking:n,pinList:i}){let s=T(),{design:c,studio:d,draft:p,frozen:f}=s,u=e?.page??"",[{setLayout:m},{scheme:h,state:g}]=[Ea(d,p),fo()],v=()=>z(c,"open",{pageId:u}).catch(()=>window.open(vi(c,u),"_blank","noopener")),b=()=>{d.patch({tab:"review"}),Jc(s,{pageId:u,device:t==="all"?"desktop":t,scheme:h,state:g})};return(0,Xt.jsxs)("div",{className:"at-toolbar",children:[e&&(0,Xt.jsx)(he,{label:l("page"),icon:"file",value:u,choices:e.pages.map(({path:y,name:x})=>({value:y,label:x})),onChange:y=>p.patch({page:y,suffix:void 0})}),(0,Xt.jsx)(Hs,{}),(0,Xt.jsx)(re,{label:l("device"),value:t,choices:Zc(),onChange:m}),(0,Xt.jsx)(qs,{}),(0,Xt.jsx)(re,{label:l("zoom"),value:r,choices:Xc(),onChange:y=>d.patch({zoom:y})}),(0,Xt.jsx)("span",{className:"at-muted at-clip at-toolbar-note",children:o?l("select.hint"):`${Math.round(a*100)}%`}),(0,Xt.jsx)(C,{icon:"camera",label:l("review.snapshot"),onClick:()=>d.patch({tab:"review"})}),(0,Xt.jsx)(C,{icon:"scan-eye",label:l("verdict.ask"),onClick:b}),(0,Xt.jsx)(C,{icon:"external-link",label:l("preview.open"),disabled:!e,onClick:v}),i,!f&&(0,Xt.jsx)(C,{kind:o?"outline":"primary",icon:"mouse-pointer-2","aria-pressed":o,disabled:!e,onClick:()=>n(!o),children:l("select")})]})}var ed=require("react");var Jn=require("react");function Ko(e,t){let[r,a]=(0,Jn.useState)();return(0,Jn.useEffect)(()=>{let o=new AbortController;return e(o).then(n=>n&&a({...n,url:URL.createObjectURL(n.blob)}),()=>{}),()=>o.abort()},t),(0,Jn.useEffect)(()=>()=>URL.revokeObjectURL(r?.url??""),[r]),r}var Or=require("react/jsx-runtime");function Us({left:e,right:t,wipe:r,onChange:a}){let o=n=>{let i={ArrowLeft:-5,ArrowRight:5}[n.key];i&&(n.preventDefault(),a(Math.min(100,Math.max(0,r+i))))};return(0,Or.jsxs)(Or.Fragment,{children:[(0,Or.jsx)("input",{type:"range","aria-label":l("history.wipe"),value:r,step:.1,onChange:({target:n})=>a(n.valueAsNumber),onKeyDown:o}),(0,Or.jsxs)("div",{className:"at-wipe-line",style:{left:`${r}%`},"aria-hidden":"true",children:[(0,Or.jsx)("small",{children:e}),(0,Or.jsx)("span",{children:(0,Or.jsx)(U,{name:"chevrons-left-right"})}),(0,Or.jsx)("small",{children:t})]})]})}var mt=require("react/jsx-runtime");function Im({device:e,side:t}){let{design:r}=T(),a=`${e}-${t}.png`,o=Ko(async n=>({blob:await Ft(r,"verify_picture",{name:a},n)}),[r,a]);return o&&(0,mt.jsx)("img",{src:o.url,alt:l(`verify.${t}`)})}function Bm({children:e,...t}){let[r,a]=(0,ed.useState)("wipe"),[o,n]=(0,ed.useState)(50),i=["wipe","diff"].map(s=>({value:s,label:l(`verify.${s}`)}));return(0,mt.jsxs)(mt.Fragment,{children:[(0,mt.jsxs)("div",{className:"at-toolbar",children:[e,(0,mt.jsx)(re,{label:l("verify"),value:r,choices:i,onChange:a})]}),(0,mt.jsx)("div",{className:"at-scroll at-likeness",tabIndex:0,children:(0,mt.jsxs)("div",{className:"at-wipe",style:{maxWidth:ct[t.device].width},children:[(0,mt.jsx)("div",{className:"at-layer",children:(0,mt.jsx)(Im,{...t,side:r==="diff"?"diff":"built"})}),r==="wipe"&&(0,mt.jsxs)(mt.Fragment,{children:[(0,mt.jsx)("div",{className:"at-layer",style:{clipPath:`inset(0 ${100-o}% 0 0)`},children:(0,mt.jsx)(Im,{...t,side:"frozen"})}),(0,mt.jsx)(Us,{left:l("verify.frozen"),right:l("verify.built"),wipe:o,onChange:n})]})]})})]})}var W=require("react/jsx-runtime");function $m(){let{design:e}=T(),t=X("freeze_standing",{}),r=Wo(t.reload),[a,o]=(0,Go.useState)(),[n,i]=(0,Go.useState)("drift");if(!t.data)return(0,W.jsx)(V,{query:t});let{freeze:s,drift:c,handoff:d,verified:p}=t.data,[f="desktop",u]=p?.devices.find(([h])=>h===a)??p?.devices[0]??[],m=(0,W.jsx)(Q,{icon:"git-compare",title:l("verify.none"),text:l("verify.none.text")});if(p){let h=sa().filter(({value:g})=>p.devices.some(([v])=>v===g));m=(0,W.jsx)(Bm,{device:f,children:(0,W.jsx)(re,{label:l("device"),value:f,choices:h,onChange:o})},p.at)}return c.length>0&&s?.finalSnapshot&&(n==="drift"||!p)&&(m=(0,W.jsx)(Y0,{since:s.finalSnapshot})),(0,W.jsxs)("div",{className:"at-panel at-review at-handoff",children:[(0,W.jsx)("div",{className:"at-review-page",children:m}),(0,W.jsx)("aside",{className:"at-side","aria-label":l("tab.handoff"),children:(0,W.jsxs)("div",{className:"at-scroll",children:[(0,W.jsxs)("section",{children:[(0,W.jsx)("h3",{children:s?.at?l("handoff.frozen",{when:ot(s.at)}):l("frozen")}),s?.note&&(0,W.jsx)("p",{children:s.note}),d&&(0,W.jsxs)("small",{children:[l("handoff.folder")," ",(0,W.jsx)("code",{children:d})]}),(0,W.jsx)(C,{kind:"outline",icon:"download",onClick:()=>r.saveZip(e),children:l("design.zip")})]}),c.length>0&&p&&(0,W.jsx)("section",{children:(0,W.jsx)(re,{label:l("tab.handoff"),value:n,choices:["drift","verified"].map(h=>({value:h,label:l(`handoff.${h}`)})),onChange:i})}),(0,W.jsx)(Z0,{source:p?.source,onDone:()=>i("verified")}),p&&(0,W.jsx)(X0,{verified:p,device:f,score:u??0})]})})]})}function Y0({since:e}){let t=X("snapshot_diff",{snapshotId:e});return t.data?(0,W.jsx)(Gc,{files:t.data.files}):(0,W.jsx)(V,{query:t})}function Z0({source:e,onDone:t}){let{design:r,draft:a}=T(),[{page:o},n=[]]=[F(a),X("page_list",{}).data?.pages],[i,s]=(0,Go.useState)({}),c=(0,Go.useRef)();function d(p){if(p.preventDefault(),i.isBusy)return;let f=new FormData(p.currentTarget);c.current=new AbortController,s({isBusy:!0}),z(r,"verify",{pageId:o,sourcePath:String(f.get("source")),all:f.has("all")},c.current).then(()=>{s({}),t()},u=>s(c.current?.signal.aborted?{}:{error:_e(u)}))}return(0,W.jsxs)("form",{onSubmit:d,"data-busy":i.isBusy,children:[(0,W.jsx)(Z,{label:l("verify.source"),name:"source",required:!0,placeholder:"http://localhost:5173",defaultValue:e}),(0,W.jsxs)("label",{className:"at-row",children:[(0,W.jsx)("input",{type:"checkbox",name:"all"})," ",l("verify.all")]}),i.error&&(0,W.jsx)(ya,{error:i.error}),(0,W.jsxs)("div",{className:"at-row",children:[(0,W.jsx)(he,{label:l("page"),icon:"file",value:o??n[0]?.path??"",choices:n.map(({path:p,name:f})=>({value:p,label:f})),onChange:p=>a.patch({page:p,suffix:void 0})}),(0,W.jsx)("span",{className:"at-toolbar-note"}),i.isBusy&&(0,W.jsx)(C,{onClick:()=>c.current?.abort(),children:l("cancel")}),(0,W.jsx)(C,{kind:"primary",type:"submit",icon:i.isBusy?"loader-circle":"git-compare",children:l("verify")})]})]})}function X0({verified:e,device:t,score:r}){let a=e.differences.filter(o=>o.device===t);return(0,W.jsxs)("section",{"aria-live":"polite",children:[(0,W.jsx)("h2",{children:l("verify.match",{percent:Math.floor(r*1e3)/10})}),(0,W.jsxs)("small",{children:[l("verify.of",{source:e.source,page:e.page})," · ",ot(e.at)]}),a.every(({kind:o})=>o==="data")&&(0,W.jsx)("p",{children:l("verify.same")}),a.some(({kind:o})=>o==="data")&&(0,W.jsx)("small",{children:l("verify.redressed")}),(0,W.jsxs)("ul",{children:[e.notCompared.map(o=>(0,W.jsxs)("li",{children:[(0,W.jsx)("span",{className:"at-badge",children:l("verify.notCompared")})," ",o]},o)),a.map(({kind:o,message:n,selector:i,count:s,source:c,rect:d,page:p,state:f,scheme:u})=>(0,W.jsxs)("li",{title:i,"data-kind":o,children:[(0,W.jsxs)("span",{className:"at-badge",children:[l(`verify.${o}`),s>1&&` × ${s}`]})," ",n," ",o!=="data"&&(0,W.jsx)("small",{children:[c?`${c.file}:${c.line}`:p,f,u,`x ${Math.round(d.x)}, y ${Math.round(d.y)}`].filter(Boolean).join(" · ")})]},`${o}${i}${n}${p}`))]})]})}var Er=require("react");function _m(e,t){let r=new Map,a=[];for(let n of e){let i=r.get(n.parent??"");r.set(n.id,t(n)?n.id:i),r.get(n.id)===n.id&&a.push([n,i])}let o=[];return a.reverse().map(([n,i])=>{let s=f=>o.flatMap((u,m)=>f(u)?[m]:[]),c=s(f=>f===n.id),d=s(f=>f!==void 0&&f!==n.id),p=c[0]??s(f=>f===void 0)[0]??o.length;for(let f of c)o[f]=void 0;return o[p]=i,{snapshot:n,lane:p,arriving:c,passing:d,hasParent:i!==void 0}})}function mo(e){let t=`rule.${e}`;return Vt(t)?l(t):e}function Yn({cause:e,name:t,frozen:r,rating:a}){return!!(t||r||a)||!["edited","written","unknown"].includes(e.kind)}function jm(e){switch(e.kind){case"edited":return l(e.before?`cause.before.${e.before}`:"cause.edited");case"written":case"unknown":return l("cause.edited");case"turn":return e.request;case"text":return l("cause.text",{name:e.text});case"tokens":return l("cause.tokens",{name:e.names.join(", ")});case"fileRestored":return l("cause.fileRestored",{name:e.name,seq:e.from});case"fix":return l("cause.fix",{name:mo(e.rule)});case"undone":return l("cause.undone",{name:jm(e.cause)});default:return l(`cause.${e.kind}`,{name:"name"in e?e.name:""})}}var Jo=({name:e,cause:t})=>e??jm(t);function Hm({seq:e,by:t,run:r,at:a}){return[`#${e}`,r?l("agent"):t&&l(`by.${t}`),ot(a)].filter(Boolean).join(" · ")}var uh=require("react");var lh=require("react");var Da=require("react");var ho=require("react/jsx-runtime"),qm=24;function Um({name:e,title:t,actions:r,onClose:a,children:o}){let n=`dsh-atelier:place:${e}`,i=(0,Da.useRef)(null),[s,c]=(0,Da.useState)(()=>JSON.parse(localStorage.getItem(n)??"[296, 10000]")),d=(0,Da.useRef)();(0,Da.useEffect)(()=>localStorage.setItem(n,JSON.stringify(s)),[n,s]),(0,Da.useEffect)(()=>{let m=document.activeElement;return i.current?.focus(),()=>m?.focus()},[]);let p=()=>i.current?.getBoundingClientRect()??new DOMRect;function f(m){m.target.closest("[data-actions]")||(d.current=[m.clientX-p().x,m.clientY-p().y],m.currentTarget.setPointerCapture(m.pointerId))}function u(m){let[h,g]={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]}[m.key]??[];h!==void 0&&g!==void 0&&c([p().x+h*qm,p().y+g*qm])}return(0,ho.jsxs)(It,{ref:i,className:"at-floating",role:"dialog","aria-label":t,tabIndex:-1,style:{"--x":`${s[0]}px`,"--y":`${s[1]}px`},onKeyDown:m=>Qe(m,a),children:[(0,ho.jsxs)("header",{onPointerDown:f,onPointerMove:({clientX:m,clientY:h})=>d.current&&c([m-d.current[0],h-d.current[1]]),onLostPointerCapture:()=>{d.current=void 0},children:[(0,ho.jsx)("h2",{children:t}),(0,ho.jsx)(C,{icon:"grip-horizontal",label:l("panel.move"),onKeyDown:u}),(0,ho.jsx)("div",{className:"at-row","data-actions":"",children:r})]}),o]})}var Qs=require("react/jsx-runtime");function Yo({icon:e,label:t,wide:r,children:a,...o}){return(0,Qs.jsxs)("button",{type:"button",className:"at-sidebar-button","data-wide":r,"aria-label":t,title:r?void 0:t,"aria-haspopup":"dialog",...o,children:[(0,Qs.jsx)(U,{name:e,size:r?16:18}),r&&t,a]})}var Xm=require("react");var td=require("react");var xt=require("react/jsx-runtime"),Vm=`backtest-${Math.random()}`,go=new Se({});async function Qm(){if(go.get().cancel)return;let e=new AbortController;go.set({cancel:e});let t=await K("palate_measure",{},{},{job:Vm,signal:e.signal}).then(({failure:r})=>r,r=>e.signal.aborted?void 0:rt(_e(r)));go.set({hasStopped:e.signal.aborted||!!t,failure:t})}function Vs({check:e}){let t=ae("palate_backtest",{check:e}),{cancel:r,hasStopped:a,failure:o}=F(go),{reload:n,data:i}=t;(0,td.useEffect)(()=>{i?.waiting&&!go.get().hasStopped&&Qm()},[i]),(0,td.useEffect)(()=>go.subscribe(()=>go.get().cancel||n()),[n]),at(u=>u.type==="progress"&&u.job===Vm&&u.done>0&&n());let s=i??t.previous;if(!s)return t.error&&(0,xt.jsx)("p",{className:"at-muted",children:rt(t.error)});let{counts:c,tooFew:d,waiting:p}=s,f=c.reduce((u,{total:m})=>u+m,0);return(0,xt.jsxs)("div",{className:"at-backtest",children:[(0,xt.jsx)("strong",{children:l("backtest")}),c.map(({fate:u,fails:m,total:h})=>h>0&&(0,xt.jsxs)("p",{"data-fate":u,children:[(0,xt.jsx)("span",{children:l(`backtest.${u}`,{fails:m,count:h})}),(0,xt.jsx)("span",{className:"at-share","aria-hidden":"true",children:(0,xt.jsx)("i",{style:{width:`${100*m/h}%`}})})]},u)),c.some(({fails:u})=>u>0)&&(0,xt.jsx)("small",{children:l("backtest.key")}),p>0&&(0,xt.jsxs)("p",{children:[(0,xt.jsx)("span",{className:"at-muted",children:l(r?"backtest.measuring":"backtest.waiting",{count:p})}),r&&(0,xt.jsx)("progress",{"aria-label":l("backtest"),value:f,max:f+p}),(0,xt.jsx)(C,{onClick:()=>{r?r.abort():Qm()},children:l(r?"cancel":"backtest.measure")})]}),p>0&&a&&o&&(0,xt.jsx)("small",{children:o}),d&&!r&&(0,xt.jsx)("small",{children:l(f>0?"backtest.few":"backtest.none")})]})}var Wm=require("react");var wt=require("react/jsx-runtime"),Km={"<=":"≤",">=":"≥","==":"="},rd={max_radius:["<=",8],pills:["<=",0],min_contrast:[">=",7],colors:["<=",8],font_sizes:["<=",5],font_families:["<=",2],min_font_size:[">=",14],max_font_size:["<=",48],median_spacing:[">=",16]};function Zn(e){let t=`metric.${e}`;return Vt(t)?l(t):e}function La(e,t){let r=`unit.${e}`;return Vt(r)?l(r,{value:t}):String(t)}var ad=({metric:e,op:t,value:r})=>`${Zn(e)} ${Km[t]} ${La(e,r)}`;function Ws({check:e}){return e?(0,wt.jsxs)("span",{className:"at-badge at-check",title:l("check.text"),children:[(0,wt.jsx)(U,{name:"ruler",size:11}),ad(e)]}):(0,wt.jsx)("span",{title:l("check.none.text"),children:l("check.none")})}function Ks({initial:e}){let[t,r]=(0,Wm.useState)(e??null),a=Object.keys(rd);return(0,wt.jsxs)("fieldset",{className:"at-field at-check-field",children:[(0,wt.jsx)("legend",{children:l("check")}),(0,wt.jsx)("input",{type:"hidden",name:"check",value:JSON.stringify(t)}),(0,wt.jsxs)("div",{children:[(0,wt.jsx)(he,{label:l("check.metric"),value:t?.metric??"",choices:[{value:"",label:l("check.none")},...a.map(o=>({value:o,label:Zn(o)}))],onChange:o=>r(o?{metric:o,op:rd[o][0],value:rd[o][1]}:null)}),t&&(0,wt.jsxs)(wt.Fragment,{children:[(0,wt.jsx)(he,{label:l("check.op"),value:t.op,choices:Object.entries(Km).map(([o,n])=>({value:o,label:n})),onChange:o=>r({...t,op:o})}),(0,wt.jsx)("input",{className:"at-input",type:"number","aria-label":l("check.value"),required:!0,min:0,max:1e4,step:"any",defaultValue:t.value,onChange:({target:o})=>o.validity.valid&&r({...t,value:o.valueAsNumber})},t.metric)]})]}),t&&(0,wt.jsx)(Vs,{check:t})]})}var Gm=require("react");var nd=require("react");var Gs=require("react"),od=(0,Gs.createContext)(void 0),ht=()=>(0,Gs.useContext)(od);var qe=require("react/jsx-runtime"),Xn=e=>e?ot(`${e.replace(" ","T")}Z`):"";function er(e){let t=`word.${e}`;return Vt(t)?l(t):e}function tr({value:e}){return(0,qe.jsx)("span",{className:"at-badge","data-word":e,children:er(e)})}function Fa({tags:e,workspaces:t,children:r}){return(0,qe.jsxs)("p",{className:"at-tags",children:[r,t.map(a=>(0,qe.jsxs)("span",{className:"at-badge",title:l("palate.onlyIn",{name:a}),children:[(0,qe.jsx)(U,{name:"folder-open",size:11}),nt(a)]},a)),[...new Set(e)].map(a=>(0,qe.jsxs)("span",{children:["#",a]},a))]})}function Zo({label:e,...t}){let r=(0,nd.useId)();return(0,qe.jsxs)("div",{className:"at-field",children:[(0,qe.jsx)("label",{htmlFor:r,children:e}),(0,qe.jsx)("textarea",{id:r,className:"at-input",...t})]})}function Xo({tags:e,workspaces:t,onSave:r,onClose:a,children:o}){let{attempt:n}=L(),[i,s]=[ht().workspaces,(0,nd.useId)()],c=new Map([[],t,...i.map(p=>[p])].map(p=>[JSON.stringify(p),p]));function d(p){p.preventDefault();let f=new FormData(p.currentTarget),u=h=>String(f.get(h)).replaceAll(`\r
`,`
`),m=u("tags")===e.join(", ")?e:u("tags").split(/[,，、]/).filter(h=>h.trim());n(()=>r(u,{tags:m,workspaces:JSON.parse(u("workspaces"))}).then(a))}return(0,qe.jsxs)("form",{className:"at-editor",onSubmit:d,onKeyDown:p=>Qe(p,a),children:[o,(0,qe.jsx)(Z,{name:"tags",label:l("palate.tags"),defaultValue:e.join(", ")}),(0,qe.jsxs)("div",{className:"at-field",children:[(0,qe.jsx)("label",{htmlFor:s,children:l("palate.applies")}),(0,qe.jsx)("select",{id:s,name:"workspaces",className:"at-input",defaultValue:JSON.stringify(t),children:[...c].map(([p,f])=>(0,qe.jsx)("option",{value:p,children:f.length>0?l("palate.onlyIn",{name:f.map(nt).join(", ")}):l("palate.everywhere")},p))})]}),(0,qe.jsxs)("footer",{className:"at-row",children:[(0,qe.jsx)(C,{onClick:a,children:l("cancel")}),(0,qe.jsx)(C,{kind:"primary",type:"submit",children:l("save")})]})]})}function Js(e){let{say:t}=L();return async(r,a)=>{await e({...r,...a});let o=l(a.retired===void 0?"saved":a.retired?"palate.retired":"palate.revived");t({text:o,actions:[{label:l("undo"),run:()=>e(r)}]})}}function Ys({retired:e,onEdit:t,onRetire:r}){let{attempt:a}=L();return(0,qe.jsxs)("div",{className:"at-row-actions",children:[(0,qe.jsx)(C,{icon:"pencil",label:l("palate.edit"),onClick:t}),(0,qe.jsx)(C,{icon:e?"rotate-ccw":"archive",label:l(e?"palate.revive":"palate.retire"),onClick:()=>a(()=>r(!e))})]})}var we=require("react/jsx-runtime"),ex=4;function Jm({name:e,caption:t}){let r=Ko(async i=>({blob:await Ft({},"palate_picture",{name:e},i)}),[e])?.url,[a,o]=(0,Gm.useState)(!1),n=t??l("exhibit.capture");return(0,we.jsxs)("figure",{children:[(0,we.jsx)("button",{type:"button","aria-label":l("exhibit.enlarge",{name:n}),onClick:()=>o(!0),children:r&&(0,we.jsx)("img",{src:r,alt:""})}),t&&(0,we.jsx)("figcaption",{children:t}),a&&(0,we.jsxs)(Gt,{label:n,className:"at-dialog at-enlarged",closesOnBackdrop:!0,onClose:()=>o(!1),children:[(0,we.jsxs)("header",{className:"at-row",children:[(0,we.jsx)("h2",{children:n}),(0,we.jsx)(C,{icon:"x",label:l("close"),onClick:()=>o(!1)})]}),(0,we.jsx)("img",{src:r,alt:n})]})]})}function Zs({exhibit:{pictures:e,metrics:t}}){return(0,we.jsxs)("div",{className:"at-exhibit",children:[e.map(r=>(0,we.jsx)(Jm,{name:r},r)),(0,we.jsx)("dl",{children:Object.entries(t).map(([r,a])=>(0,we.jsxs)("div",{children:[(0,we.jsx)("dt",{className:"at-clip",children:Zn(r)}),(0,we.jsx)("dd",{children:La(r,a??0)})]},r))})]})}function Ym({exhibit:e,metric:t}){let{pictures:r,occasions:a}=e,o=a.at(-1);if(!o)return null;let[n,i]=[La(t,o.from),La(t,o.to)],s={name:Zn(t).toLowerCase(),count:a.length,from:n,to:i},c=[l("exhibit.before",{value:n}),l("exhibit.after",{value:i})];return(0,we.jsxs)(we.Fragment,{children:[(0,we.jsx)("p",{className:"at-muted",children:l(o.to<o.from?"habit.reduced":"habit.raised",s)}),(0,we.jsx)("div",{className:"at-exhibit",children:r.map((d,p)=>(0,we.jsx)(Jm,{name:d,caption:c[p]},d))}),(0,we.jsx)("ol",{className:"at-occasions",children:a.slice(-ex).map(({act:d,design:p,from:f,to:u,words:m},h)=>(0,we.jsxs)("li",{children:[(0,we.jsx)("span",{children:[p,m?`“${m}”`:er(d)].join(" · ")}),(0,we.jsxs)("span",{children:[f," → ",La(t,u)]})]},h))})]})}var _=require("react/jsx-runtime");function eh(){let{waiting:e,decided:t,stats:r,more:a}=ht(),{attempt:o,say:n}=L(),i=r.reviews===0&&t.length===0,s=()=>o(()=>navigator.clipboard.writeText(l("palate.first.prompt")).then(()=>n({text:l("palate.copied")})));return(0,_.jsxs)("div",{className:"at-scroll",children:[e.map(c=>(0,_.jsx)(Zm,{session:c},c.session_id)),a(e.length),e.length===0&&!i&&(0,_.jsx)(Q,{icon:"check",title:l("palate.clear"),text:l("palate.clear.text")}),e.length===0&&i&&(0,_.jsxs)("section",{className:"at-card",children:[(0,_.jsx)("h3",{children:l("palate.first")}),(0,_.jsx)("p",{className:"at-muted",children:l("palate.first.text")}),(0,_.jsx)("blockquote",{children:l("palate.first.prompt")}),(0,_.jsx)("footer",{className:"at-row",children:(0,_.jsx)(C,{kind:"primary",icon:"copy",onClick:s,children:l("palate.first.copy")})})]}),t.length>0&&(0,_.jsxs)("details",{className:"at-decided",children:[(0,_.jsx)("summary",{children:l("palate.decided",{accepted:r.accepted_candidates,rejected:r.rejected_candidates})}),t.map(c=>(0,_.jsx)(Zm,{session:{...c,candidates:c.candidates.filter(({status:d})=>d!=="pending")}},c.session_id)),a(t.length)]})]})}function th({ids:e,children:t}){let{attempt:r,say:a}=L(),o=e.length,n=i=>r(()=>K("palate_decide",{candidate_ids:e,decision:i}).then(()=>a({text:l(`palate.${i}.done`,{count:o})})));return(0,_.jsxs)("footer",{className:"at-row",children:[t,(0,_.jsx)(C,{kind:o>1?"quiet":"outline",onClick:()=>n("reject"),children:l("palate.reject",{count:o})}),(0,_.jsx)(C,{kind:o>1?"quiet":"primary",onClick:()=>n("accept"),children:l("palate.accept",{count:o})})]})}function Zm({session:e}){let{inLanguage:t}=ht(),r=e.candidates.some(({exhibit:o})=>o?.occasions.length),a=e.candidates.filter(({status:o})=>o==="pending").map(({candidate_id:o})=>o);return(0,_.jsxs)("section",{className:"at-card","aria-label":e.subject,children:[(0,_.jsxs)("header",{children:[(0,_.jsx)("h3",{children:r?l("habit"):e.subject}),(0,_.jsx)("small",{className:"at-clip",children:[`#${e.session_id}`,Xn(e.created_at),e.source==="Design Studio"?l("studio"):e.source].filter(Boolean).join(" · ")})]}),e.comparisons.map(({pack_id:o,pack_name:n,status:i,scope:s,evidence:c,reference_principles:d})=>(0,_.jsxs)("div",{className:"at-comparison",children:[(0,_.jsxs)("p",{className:"at-tags",children:[(0,_.jsx)("strong",{children:n}),(0,_.jsx)(tr,{value:i}),er(s)]}),(0,_.jsx)("p",{children:c}),d.map(p=>(0,_.jsx)("blockquote",{children:t(p)},p))]},o)),(0,_.jsx)("ul",{children:e.candidates.map(o=>(0,_.jsx)("li",{"data-kind":o.kind,children:(0,_.jsx)(rx,{candidate:o})},o.candidate_id))}),a.length>1&&(0,_.jsx)(th,{ids:a})]})}function tx({text:e}){let t=a=>{let[,o="",n="",i]=/^\[(\w+)\/(\w+)\] (.*)/.exec(a)??[];return i?(0,_.jsxs)(_.Fragment,{children:[(0,_.jsx)("strong",{title:l("palate.confidence",{level:er(n)}),children:er(o)})," ",i]}):a};return[...new Set(e.split(`
`).filter(a=>a&&a!=="Structured observations:"))].map(a=>(0,_.jsx)("p",{className:"at-muted",children:t(a)},a))}function rx({candidate:e}){let[t,r]=(0,Xm.useState)(!1),{candidate_id:a,kind:o,status:n,principle:i,reason:s,evidence:c,verdict:d,category:p,decided_by:f,decided_at:u,decision_note:m,check:h,exhibit:g}=e,{inLanguage:v}=ht(),b=i??e.ref;return t?(0,_.jsxs)(Xo,{tags:e.tags,workspaces:e.workspaces,onSave:(y,x)=>K("palate_reword",{candidate_id:a,text:y("text"),check:i?JSON.parse(y("check")):null,...x}),onClose:()=>r(!1),children:[(0,_.jsx)(Zo,{name:"text",label:l(i?"word.principle":"palate.reason"),defaultValue:i??s??"",autoFocus:!0}),i&&(0,_.jsx)(Ks,{initial:h})]}):(0,_.jsxs)(_.Fragment,{children:[(0,_.jsxs)(Fa,{tags:e.tags,workspaces:e.workspaces,children:[(0,_.jsx)("strong",{children:er(o)}),(0,_.jsx)(tr,{value:d??p??"other"}),i&&(0,_.jsx)(Ws,{check:h})]}),b!==e.session_subject&&(0,_.jsx)("p",{className:"at-statement",children:v(b??"")}),g?.metric?(0,_.jsx)(Ym,{exhibit:g,metric:g.metric}):(0,_.jsx)(tx,{text:c??s??""}),g&&!i&&(0,_.jsx)(Zs,{exhibit:g}),n==="pending"&&h&&(0,_.jsx)(Vs,{check:h}),n==="pending"?(0,_.jsx)(th,{ids:[a],children:(0,_.jsx)(C,{icon:"pencil",onClick:()=>r(!0),children:l("palate.reword")})}):(0,_.jsxs)("p",{className:"at-tags",children:[(0,_.jsx)(tr,{value:n}),[f&&er(f),Xn(u),m].filter(Boolean).join(" · ")]})]})}var ei=require("react");var ke=require("react/jsx-runtime");function rh(){let[e,t]=(0,ei.useState)(""),[r,a]=(0,ei.useState)(!1),[o,n]=(0,ei.useState)(30),i=ae("palate_search",{query:e,retired:r,limit:o}),s=(i.data??i.previous)?.examples;return(0,ke.jsxs)(ke.Fragment,{children:[(0,ke.jsxs)("div",{className:"at-toolbar",children:[(0,ke.jsx)(yt,{label:l("palate.examples.search"),value:e,onChange:t}),(0,ke.jsx)(C,{icon:"archive",label:l("palate.showRetired"),"aria-pressed":r,onClick:()=>a(!r)})]}),(0,ke.jsxs)("div",{className:"at-scroll",children:[(!s||i.error)&&(0,ke.jsx)(V,{query:i}),s?.length===0&&(0,ke.jsx)(Q,{icon:"search",title:l(r&&!e?"palate.noneRetired":"noMatch")}),(0,ke.jsx)("ul",{className:"at-taste-rows",children:s?.map(c=>(0,ke.jsx)("li",{children:(0,ke.jsx)(ax,{row:c})},c.id))}),s?.length===o&&(0,ke.jsx)(C,{kind:"outline",onClick:()=>n(o*2),children:l("palate.more")})]})]})}function ax({row:e}){let{inLanguage:t}=ht(),[r,a]=(0,ei.useState)(),o=Js(u=>K("palate_edit_example",u)),{id:n,ref:i,verdict:s,reason:c,tags:d,workspaces:p}=e,f={id:n,ref:i,verdict:s,reason:c,tags:d,workspaces:p,retired:!!e.retired_at};return r!==void 0?(0,ke.jsxs)(Xo,{tags:d,workspaces:p,onSave:(u,m)=>o(f,{ref:u("ref"),reason:u("reason"),verdict:r,...m}),onClose:()=>a(void 0),children:[(0,ke.jsx)(Z,{name:"ref",label:l("word.example"),defaultValue:i,autoFocus:!0,required:!0}),(0,ke.jsx)(re,{label:l("palate.verdict"),value:r,choices:["good","bad","note"].map(u=>({value:u,label:er(u)})),onChange:a}),(0,ke.jsx)(Zo,{name:"reason",label:l("palate.reason"),defaultValue:c})]}):(0,ke.jsxs)(ke.Fragment,{children:[(0,ke.jsx)("p",{className:"at-statement",title:e.source,children:t(i)}),c&&(0,ke.jsx)("p",{className:"at-muted at-reason",children:t(c)}),e.exhibit&&(0,ke.jsx)(Zs,{exhibit:e.exhibit}),(0,ke.jsx)(Fa,{tags:d,workspaces:p,children:(0,ke.jsx)(tr,{value:s})}),(0,ke.jsx)(Ys,{retired:f.retired,onEdit:()=>a(s),onRetire:u=>o(f,{retired:u})})]})}var oh=require("react/jsx-runtime");function ah({onImported:e}){let{attempt:t,attemptLong:r,say:a}=L();async function o(){let[i]=await ha(".json,application/json");if(!i)return;let s=await r(l("palate.importing",{name:i.name}),async c=>K("palate_import",{name:i.name,content:await i.text()},{},{signal:c}));s&&(a({text:l("palate.imported",{staged:s.staged,skipped:s.skipped})}),e())}let n=async()=>Wt(await Ft({},"palate_export",{}),"palate.json");return(0,oh.jsx)(lr,{label:l("palate.share"),items:[{icon:"download",label:l("palate.export"),action:()=>t(n)},{icon:"upload",label:l("palate.import"),action:()=>t(o)}]})}var rr=require("react/jsx-runtime");function nh(){let{packs:e,inLanguage:t}=ht(),{attempt:r}=L(),a=(o,n)=>Vt(o)?l(o):n;return(0,rr.jsxs)("div",{className:"at-scroll",children:[(0,rr.jsx)("small",{children:l("palate.packs.text")}),e.map(({id:o,name:n,description:i,tags:s,reference_principles:c,principles:d,examples:p,applied:f})=>(0,rr.jsxs)("section",{className:"at-card","aria-label":n,children:[(0,rr.jsxs)("header",{children:[(0,rr.jsx)("h3",{children:a(`pack.${o}`,n)}),(0,rr.jsx)("p",{className:"at-muted",children:a(`pack.${o}.text`,i)})]}),c.map(({principle:u})=>(0,rr.jsx)("blockquote",{children:t(u)},u)),(0,rr.jsxs)("footer",{className:"at-row",children:[(0,rr.jsx)(Fa,{tags:s,workspaces:[]}),f?(0,rr.jsx)(tr,{value:"applied"}):(0,rr.jsx)(C,{kind:"outline",title:l("palate.apply.text",{principles:d,examples:p}),onClick:()=>r(()=>K("palate_seed",{pack_ids:[o]})),children:l("palate.apply")})]})]},o))]})}var Xs=require("react");var ve=require("react/jsx-runtime");function ih(){let{principles:e,inLanguage:t}=ht(),[r,a]=(0,Xs.useState)(""),[o,n]=(0,Xs.useState)(!1),i=e.filter(d=>!!d.retired_at===o&&nr(r,d.principle,t(d.principle),d.category,...d.tags)),[s,c]=Xe(i,30);return(0,ve.jsxs)(ve.Fragment,{children:[(0,ve.jsxs)("div",{className:"at-toolbar",children:[(0,ve.jsx)(yt,{label:l("palate.principles.search"),value:r,onChange:a}),(0,ve.jsx)(C,{icon:"archive",label:l("palate.showRetired"),"aria-pressed":o,onClick:()=>n(!o)})]}),(0,ve.jsxs)("div",{className:"at-scroll",children:[i.length===0&&(0,ve.jsx)(Q,{icon:"search",title:l(o&&!r?"palate.noneRetired":"noMatch")}),(0,ve.jsx)("ul",{className:"at-taste-rows",children:s.map(d=>(0,ve.jsx)("li",{children:(0,ve.jsx)(ox,{row:d})},d.id))}),c]})]})}function ox({row:e}){let{inLanguage:t}=ht(),[r,a]=(0,Xs.useState)(!1),o=Js(b=>K("palate_edit_principle",b)),{id:n,principle:i,category:s,check:c,tags:d,workspaces:p,accepted:f,rejected:u,acceptance_rate:m,evidence:h}=e,g={id:n,principle:i,category:s,check:c,tags:d,workspaces:p,retired:!!e.retired_at};if(r)return(0,ve.jsxs)(Xo,{...g,onSave:(b,y)=>o(g,{principle:b("principle"),category:b("category"),check:JSON.parse(b("check")),...y}),onClose:()=>a(!1),children:[(0,ve.jsx)(Zo,{name:"principle",label:l("word.principle"),defaultValue:i,autoFocus:!0,required:!0}),(0,ve.jsx)(Z,{name:"category",label:l("palate.category"),defaultValue:s}),(0,ve.jsx)(Ks,{initial:c})]});let v=l("palate.tally",{accepted:f,rejected:u});return(0,ve.jsxs)(ve.Fragment,{children:[(0,ve.jsx)("p",{className:"at-statement",title:e.source,children:t(i)}),(0,ve.jsxs)(Fa,{tags:d,workspaces:p,children:[s&&(0,ve.jsx)(tr,{value:s}),(0,ve.jsx)(Ws,{check:c}),m!==null&&(0,ve.jsxs)("span",{className:"at-row",title:v,children:[(0,ve.jsxs)("span",{className:"at-acceptance",role:"img","aria-label":v,children:[f>0&&(0,ve.jsx)("i",{"data-word":"accepted",style:{flex:f}}),u>0&&(0,ve.jsx)("i",{"data-word":"rejected",style:{flex:u}})]}),f,"/",f+u]}),h>f&&l("palate.evidence",{count:h})]}),(0,ve.jsx)(Ys,{retired:g.retired,onEdit:()=>a(!0),onRetire:b=>o(g,{retired:b})})]})}var ti=require("react");var ye=require("react/jsx-runtime");function sh(){let{reviews:e,more:t}=ht();return(0,ye.jsxs)("div",{className:"at-scroll",children:[e.length===0&&(0,ye.jsx)(Q,{icon:"message-square",title:l("palate.noReviews"),text:l("palate.noReviews.text")}),e.map(r=>(0,ye.jsx)(nx,{review:r},r.review_id)),t(e.length)]})}function nx({review:e}){let{inLanguage:t}=ht(),[r,a]=(0,ti.useState)(!1),{review_id:o,subject:n,tag:i,outcome:s,note:c,accepted:d,rejected:p,relevant_examples:f}=e,u=[...new Map(f.map(m=>[m.ref,m])).values()];return(0,ye.jsxs)("section",{className:"at-card","aria-label":l("palate.review",{id:o}),children:[(0,ye.jsxs)("header",{children:[(0,ye.jsx)("h3",{children:n}),(0,ye.jsx)("small",{children:[`#${o}`,Xn(e.created_at),i,l("palate.principleCount",{count:e.principle_count})].filter(Boolean).join(" · ")})]}),u.length===0&&(0,ye.jsx)("small",{children:l("palate.noPrecedent")}),u.map(({ref:m,verdict:h})=>(0,ye.jsxs)("p",{className:"at-row",children:[(0,ye.jsx)(tr,{value:h}),(0,ye.jsx)("span",{className:"at-clip",title:m,children:t(m)})]},m)),s?(0,ye.jsxs)("footer",{className:"at-tags",children:[(0,ye.jsx)(tr,{value:s}),[l("palate.tally",{accepted:d.length,rejected:p.length}),c].filter(Boolean).join(" · ")]}):r?(0,ye.jsx)(ix,{review:e,onClose:()=>a(!1)}):(0,ye.jsx)("footer",{className:"at-row",children:(0,ye.jsx)(C,{kind:"outline",onClick:()=>a(!0),children:l("palate.rate")})})]})}function ix({review:{review_id:e,principles:t},onClose:r}){let{inLanguage:a}=ht(),{attempt:o}=L(),[n,i]=(0,ti.useState)("helpful"),[s,c]=(0,ti.useState)(""),[d,p]=(0,ti.useState)(new Map),f=m=>t.filter(h=>d.get(h)===m),u=()=>K("palate_feedback",{review_id:e,outcome:n,note:s,accepted_principles:f("accepted"),rejected_principles:f("rejected")});return(0,ye.jsxs)("div",{className:"at-editor",children:[(0,ye.jsx)(re,{label:l("palate.outcome"),value:n,choices:["helpful","mixed","unhelpful"].map(m=>({value:m,label:er(m)})),onChange:i}),(0,ye.jsx)("ul",{className:"at-ratings",children:t.map(m=>(0,ye.jsxs)("li",{children:[(0,ye.jsx)("span",{children:a(m)}),["accepted","rejected"].map(h=>(0,ye.jsx)(C,{icon:h==="accepted"?"thumbs-up":"thumbs-down",label:l(`palate.rate.${h}`),"aria-pressed":d.get(m)===h,onClick:()=>p(new Map(d).set(m,d.get(m)===h?void 0:h))},h))]},m))}),(0,ye.jsx)(Z,{label:l("palate.note"),hint:l("palate.rate.final"),maxLength:4e3,value:s,onChange:({target:m})=>c(m.value)}),(0,ye.jsxs)("footer",{className:"at-row",children:[(0,ye.jsx)(C,{onClick:r,children:l("cancel")}),(0,ye.jsx)(C,{kind:"primary",onClick:()=>o(u),children:l("save")})]})]})}var Ae=require("react/jsx-runtime"),sx=["candidates","principles","examples","reviews","packs"],lx=20,za=new Se({isOpen:!1,tab:"candidates"}),ch=async()=>za.set({isOpen:!0,tab:"candidates"});function dh({wide:e}){F(te);let{isOpen:t}=F(za),r=ae("palate_stats",{}).data?.pending_candidates;return(0,Ae.jsx)(Yo,{icon:"wine",label:l("palate"),wide:e,"aria-expanded":t,onClick:()=>za.patch({isOpen:!t,...r&&{tab:"candidates"}}),children:!!r&&(0,Ae.jsx)("span",{className:"at-count",title:l("palate.pending",{count:r??0}),children:r})})}function ph(){F(te);let e=()=>za.patch({isOpen:!1}),t=(0,Ae.jsxs)(Ae.Fragment,{children:[(0,Ae.jsx)(ah,{onImported:()=>za.patch({tab:"candidates"})}),(0,Ae.jsx)(C,{icon:"x",label:l("close"),onClick:e})]});return F(za).isOpen&&(0,Ae.jsx)(Um,{name:"palate",title:l("palate"),actions:t,onClose:e,children:(0,Ae.jsx)(cx,{})})}function cx(){let{tab:e}=F(za),[t,r]=(0,lh.useState)(lx),a=ae("palate_panel",{limit:t}),o=a.data??a.previous;if(!o||a.error)return(0,Ae.jsx)(V,{query:a});let{stats:n,chinese:i}=o,s={...o,inLanguage:p=>te.get()==="zh"&&Object.hasOwn(i,p)&&i[p]||p,more:p=>p>=t&&(0,Ae.jsx)(C,{kind:"outline",onClick:()=>r(t*2),children:l("palate.more")})},c=o.principles.filter(({check:p,retired_at:f})=>p&&!f),d=[["examples",n.examples,l("palate.examples.detail",{good:n.good,bad:n.bad})],["principles",n.principles,l("palate.principles.detail",{count:c.length})],["reviews",n.reviews,l("palate.reviews.detail",{count:n.helpful})]];return(0,Ae.jsxs)(od.Provider,{value:s,children:[(0,Ae.jsx)("dl",{className:"at-tiles",children:d.map(([p,f,u])=>(0,Ae.jsxs)("div",{children:[(0,Ae.jsx)("dt",{children:l(`palate.${p}`)}),(0,Ae.jsx)("dd",{"data-total":p,children:f.toLocaleString(te.get())}),(0,Ae.jsx)("dd",{className:"at-clip",children:u})]},p))}),(0,Ae.jsx)(ma,{label:l("palate"),value:e,choices:sx.map(p=>({value:p,label:l(`palate.${p}`)})),onChange:p=>za.patch({tab:p})}),(0,Ae.jsx)("div",{className:"at-taste",role:"tabpanel","aria-label":l(`palate.${e}`),children:{candidates:(0,Ae.jsx)(eh,{}),principles:(0,Ae.jsx)(ih,{}),examples:(0,Ae.jsx)(rh,{}),reviews:(0,Ae.jsx)(sh,{}),packs:(0,Ae.jsx)(nh,{})}[e]})]})}var la=require("react/jsx-runtime");function fh({snapshotId:e}){let[{design:t},{say:r}]=[T(),L()],[a,o]=(0,uh.useState)();async function n(i,s){let{missing:c}=await z(t,"example_stage",{snapshotId:e,verdict:i,reason:s}),d=l(c?"example.unseen":"example.staged");r({text:d,actions:[{label:l("example.open"),run:ch}]})}return(0,la.jsxs)(la.Fragment,{children:[(0,la.jsx)(C,{icon:"thumbs-up",label:l("example.good"),onClick:()=>o("good")}),(0,la.jsx)(C,{icon:"thumbs-down",label:l("example.bad"),onClick:()=>o("bad")}),a&&(0,la.jsx)(pe,{title:l(`example.${a}`),action:l("example.propose"),onClose:()=>o(void 0),onSubmit:i=>n(a,String(i.get("reason"))),children:(0,la.jsx)(Z,{name:"reason",label:l("example.why"),hint:l("example.why.text"),maxLength:2e3})})]})}var et=require("react/jsx-runtime"),el=52,dx=6,ri=e=>10+12*Math.min(e,dx-1);function px({row:{snapshot:e,lane:t,arriving:r,passing:a,hasParent:o},width:n}){let[i,s]=[ri(t),el/2],c=[...a.map(d=>`M${ri(d)} 0V${el}`),...r.map(d=>`M${ri(d)} 0Q${ri(d)} ${s} ${i} ${s}`),o?`M${i} ${s}V${el}`:""];return(0,et.jsxs)("svg",{className:"at-branches",width:n,height:el,"data-lane":t,"aria-hidden":"true",children:[(0,et.jsx)("path",{d:c.join("")}),(0,et.jsx)("circle",{cx:i,cy:s,r:Yn(e)||e.current?4.5:3,"data-current":e.current})]})}function mh({icon:e,label:t}){return(0,et.jsx)("span",{className:"at-mark",role:"img","aria-label":t,title:t,children:(0,et.jsx)(U,{name:e,size:14})})}function hh({rows:e,chosen:t,other:r,onChoose:a,onCompare:o}){let[n,i]=Xe(e,30),s=ri(n.reduce((c,{lane:d})=>Math.max(c,d),0))+10;return(0,et.jsxs)("div",{className:"at-scroll",children:[(0,et.jsx)("ol",{className:"at-timeline","aria-label":l("history.versions"),onKeyDown:c=>un(c,["ArrowUp","ArrowDown"],".at-version")?.click(),children:n.map(c=>{let{id:d,seq:p,current:f,request:u,frozen:m,rating:h}=c.snapshot;return(0,et.jsxs)("li",{"data-other":d===r,children:[(0,et.jsxs)("button",{type:"button",className:"at-version","aria-current":d===t,title:u??void 0,onClick:()=>a(d),children:[(0,et.jsx)(px,{row:c,width:s}),(0,et.jsxs)("span",{children:[(0,et.jsx)("span",{className:"at-clip","data-named":Yn(c.snapshot),children:Jo(c.snapshot)}),(0,et.jsx)("small",{className:"at-clip",children:Hm(c.snapshot)})]}),m&&(0,et.jsx)(mh,{icon:"snowflake",label:l("frozen")}),h&&(0,et.jsx)(mh,{icon:h==="good"?"thumbs-up":"thumbs-down",label:l(`history.${h}`)}),f&&(0,et.jsx)("span",{className:"at-badge",children:l("history.current")})]}),d!==t&&(0,et.jsx)(C,{icon:"git-compare",label:l("history.compareWith",{seq:p}),onClick:()=>o(d)})]},d)})}),i]})}var tn=require("react");var ux=16,fx=22,Ia=14,gh=8;function tl(e,t,r){let a=e==="all"?Object.keys(ct):[e],o=Math.max(r.height-(e==="all"?fx:0),120),n=(r.width-ux*(a.length-1))/a.reduce((c,d)=>c+ct[d].width,0),i=e==="tablet"||e==="mobile"?o/ct[e].height:1,s=t==="actual"?1:Math.max(.1,Math.min(1,n,i));return a.map(c=>{let d=e==="desktop"?Number.POSITIVE_INFINITY:e==="all"?ct.tablet.height*1.5:ct[c].height;return{device:c,scale:s,width:ct[c].width,height:Math.floor(Math.min(d,o/s))}})}function vh(e,t){let r=(a,o)=>Math.max(0,Math.min(e[a]+e[o],t[a]+t[o])-Math.max(e[a],t[a]));return r("x","w")*r("y","h")}function yh(e,{width:t,height:r},a){let o=(m,h,g)=>Math.max(gh,Math.min(m,g-h-gh)),[n,i]=[e.x+e.w+Ia,e.y+e.h+Ia],[s,c]=[e.x-t-Ia,e.y-r-Ia],d=[[n,e.y],[e.x,i],[s,e.y],[e.x,c],[n,i]],p={x:e.x-Ia,y:e.y-Ia,w:3*Ia,h:3*Ia},f=m=>vh(m,e)+1e3*vh(m,p),u=d.map(([m,h])=>({x:o(m,t,a.width),y:o(h,r,a.height),w:t,h:r})).reduce((m,h)=>f(h)<f(m)?h:m);return{left:u.x,top:u.y}}var vo=require("react");var ai=require("react/jsx-runtime");function oi({title:e,view:t,width:r,height:a,scale:o,visit:n={},tools:i,still:s,onStage:c,onEvent:d}){let[p,f]=(0,vo.useState)(),u=cr(d),m=JSON.stringify(t),h=g=>{let v=g.contentWindow.createStage?.({visit:n,language:te.get(),still:s,onEvent:b=>u.current?.(b)});f(v),v&&c?.(v)};return(0,vo.useEffect)(()=>i&&p?.setTools(i),[p,i]),(0,vo.useEffect)(()=>p?.show(JSON.parse(m)),[p,m]),at(g=>{(g.type==="connected"||g.type==="changed"&&g.slug===t.design.slug)&&!t.snapshotId&&p?.refresh()}),(0,ai.jsx)("div",{className:"at-screen",style:{width:r*o,height:a*o},onPointerLeave:()=>{s||p?.remember()},children:(0,ai.jsx)("iframe",{title:e,src:`${or}__shell`,style:{width:r,height:a,scale:String(o)},tabIndex:s?-1:void 0,onLoad:({currentTarget:g})=>h(g)})})}function en({view:e,width:t,height:r}){let a=(0,vo.useRef)(null),[o,n]=[ea(a),Kl(a)];return(0,ai.jsx)("span",{ref:a,className:"at-thumbnail",style:{aspectRatio:`${t} / ${r}`},inert:"",children:n&&(0,ai.jsx)(oi,{title:e.page??e.design.slug,view:e,width:t,height:r,scale:o.width/t,still:!0})})}var Tr=require("react/jsx-runtime");function id({newer:e,older:t,device:r,page:a,onPage:o,onShown:n}){let{design:i}=T(),s=(0,tn.useRef)(null),[c]=tl(r,"fit",ea(s)),d=(0,tn.useRef)({}).current,[p,f]=(0,tn.useState)({}),[u,m]=(0,tn.useState)(50);function h(g,{id:v,seq:b}){let y=w=>{w.type==="link"&&o(w.page),w.type==="scrolled"&&t&&d[g==="newer"?"older":"newer"]?.scroll(w.to),(w.type==="shown"||w.type==="refused")&&f(k=>({...k,[g]:"error"in w?w.error:void 0})),w.type==="shown"&&g==="newer"&&n(w.preview)},x=p[g];return(0,Tr.jsxs)("div",{className:"at-layer",style:g==="older"?{clipPath:`inset(0 ${100-u}% 0 0)`}:void 0,children:[c&&(0,Tr.jsx)(oi,{...c,title:l("history.version",{seq:b}),view:{design:i,page:a,snapshotId:v},onStage:w=>Object.assign(d,{[g]:w}),onEvent:y}),x&&(0,Tr.jsx)(Q,{icon:"file",title:x.code==="NOT_FOUND"?l("history.noPage",{seq:b}):rt(x)})]})}return(0,Tr.jsx)("div",{ref:s,className:"at-boards","data-zoom":"fit",children:(0,Tr.jsxs)("div",{className:"at-board at-wipe","data-device":r,children:[h("newer",e),t&&(0,Tr.jsxs)(Tr.Fragment,{children:[h("older",t),(0,Tr.jsx)(Us,{left:`#${t.seq}`,right:`#${e.seq}`,wipe:u,onChange:m})]})]})})}var be=require("react/jsx-runtime"),mx=["view","compare","source"];function bh(){let{design:e}=T(),t=X("history",{}),[r,a]=(0,Er.useState)(""),[o,n]=(0,Er.useState)(!1),[i,s]=(0,Er.useState)({}),[c,d]=(0,Er.useState)("view"),[p,f]=(0,Er.useState)(!1),u=t.data?.snapshots,m=(0,Er.useMemo)(()=>_m(u??[],x=>(!o||Yn(x)||x.current)&&(r===""||nr(r,Jo(x),x.request,`#${x.seq}`))),[u,r,o]),h=y=>u?.findLast(({id:x})=>x===y),g=h(i.chosen??t.data?.head),v=h(i.other??g?.parent),b=y=>{s({chosen:g?.id,other:y}),c==="view"&&d("compare")};return u?(0,be.jsxs)("div",{className:"at-panel at-history",children:[(0,be.jsxs)("div",{className:"at-history-list",children:[(0,be.jsxs)("div",{className:"at-toolbar",children:[(0,be.jsx)(yt,{label:l("history.search"),value:r,onChange:a}),(0,be.jsx)(C,{icon:"list-filter",label:l("history.namedOnly"),"aria-pressed":o,onClick:()=>n(!o)}),(0,be.jsx)(C,{icon:"bookmark",label:l("history.name"),onClick:()=>f(!0)})]}),m.length===0&&(0,be.jsx)(Q,{icon:"search",title:l(r?"noMatch":"history.empty"),text:l(r?"noMatch.text":"history.empty.text")}),(0,be.jsx)(hh,{rows:m,chosen:g?.id,other:c==="view"?void 0:v?.id,onChoose:y=>s({chosen:y}),onCompare:b})]}),g&&(0,be.jsx)(hx,{chosen:g,other:v,mode:c,onMode:d}),p&&(0,be.jsx)(pe,{title:l("history.name"),action:l("save"),onClose:()=>f(!1),onSubmit:y=>z(e,"snapshot_save",{reason:String(y.get("name"))}),children:(0,be.jsx)(Z,{name:"name",label:l("name"),required:!0,maxLength:160})})]}):(0,be.jsx)("div",{className:"at-panel",children:(0,be.jsx)(V,{query:t})})}function hx({chosen:e,other:t,mode:r,onMode:a}){let{design:o,draft:n,frozen:i}=T(),{attempt:s,undoable:c}=L(),[d,p]=(0,Er.useState)(n.get().page),[f,u]=(0,Er.useState)("desktop"),[m,h]=(0,Er.useState)(),[g,v]=t&&t.seq>e.seq?[e,t]:[t,e];async function b(){let{step:x,leftAlone:w}=await z(o,"snapshot_restore",{snapshotId:e.id}),k=w.length>0&&l("history.leftAlone",{count:w.length,names:w.slice(0,2).join(", ")});c(o,[l("history.restored",{seq:e.seq}),k].filter(Boolean).join(" "),x)}function y(){let x={device:f,page:d,onPage:p,onShown:h};return r==="view"?(0,be.jsx)(id,{...x,newer:e}):g?r==="source"?(0,be.jsx)(Mm,{older:g,newer:v}):(0,be.jsx)(id,{...x,newer:v,older:g}):(0,be.jsx)(Q,{icon:"git-compare",title:l("history.first"),text:l("history.first.text")})}return(0,be.jsxs)("div",{className:"at-history-viewer",children:[(0,be.jsxs)("div",{className:"at-toolbar",children:[(0,be.jsx)(re,{label:l("history.mode"),value:r,choices:mx.map(x=>({value:x,label:l(`history.${x}`)})),onChange:a}),r!=="source"&&m&&(0,be.jsx)(he,{label:l("page"),icon:"file",value:d??m.page,choices:m.pages.map(({path:x,name:w})=>({value:x,label:w})),onChange:p}),r!=="source"&&(0,be.jsx)(re,{label:l("device"),value:f,choices:sa(),onChange:u}),(0,be.jsx)("span",{className:"at-muted at-clip at-toolbar-note",children:r!=="view"&&g&&`#${g.seq} → #${v.seq}`}),(0,be.jsx)(fh,{snapshotId:e.id}),(0,be.jsx)(C,{kind:"primary",icon:"rotate-ccw",disabled:i||e.current,onClick:()=>s(b),children:l("history.restore",{seq:e.seq})})]}),(0,be.jsx)("div",{className:"at-room",children:y()})]})}var al=require("react");var rl=require("react");var Ba=require("react/jsx-runtime");function xh({pages:e,from:t,onClose:r}){let{design:a}=T(),[o,n]=(0,rl.useState)(""),[i,s]=(0,rl.useState)(),[c,d]=(0,rl.useState)(t?.id??""),p=i??(ta(o)||`page-${e.length+1}`),f=[{value:"",label:l("page.blank")},...e.map(({id:u,name:m})=>({value:u,label:l("page.copyOf",{name:m})}))];return(0,Ba.jsxs)(pe,{title:l("page.new"),action:l("create"),onClose:r,onSubmit:()=>z(a,"page_create",{pageId:p,name:o,from:c||void 0}),children:[(0,Ba.jsx)(Z,{label:l("name"),value:o,required:!0,maxLength:80,onChange:({target:u})=>n(u.value)}),(0,Ba.jsx)(Z,{label:l("page.id"),hint:`pages/${p}.html`,value:p,required:!0,onChange:({target:u})=>s(u.value)}),(0,Ba.jsxs)("div",{className:"at-field",children:[(0,Ba.jsx)("span",{children:l("page.from")}),(0,Ba.jsx)(he,{label:l("page.from"),value:c,choices:f,onChange:d})]})]})}var Be=require("react/jsx-runtime"),gx={desktop:1,tablet:.66,mobile:.52};function wh(){let{design:e,studio:t,draft:r,frozen:a}=T(),{attempt:o,undoable:n}=L(),i=X("page_list",{}),s=F(r).page??i.data?.pages[0]?.path,[c,d]=(0,al.useState)("desktop"),[p,f]=(0,al.useState)(340),[u,m]=(0,al.useState)({}),h=()=>m({}),g=({path:w})=>{r.patch({page:w,suffix:void 0}),t.patch({tab:"preview"})},v=async({id:w,name:k})=>n(e,l("page.deleted",{name:k}),(await z(e,"page_delete",{pageId:w})).step),b=async w=>{let k=(await z(e,"usages",{path:w.path})).usages.filter(({file:S})=>S!==w.path);k.length>0?m({deleting:{page:w,links:k}}):await v(w)},{renaming:y,deleting:x}=u;return(0,Be.jsxs)("div",{className:"at-panel",children:[(0,Be.jsxs)("div",{className:"at-toolbar",children:[(0,Be.jsx)(re,{label:l("device"),value:c,choices:sa(),onChange:d}),(0,Be.jsx)("input",{type:"range",className:"at-range","aria-label":l("zoom"),min:200,max:720,step:20,value:p,onChange:({target:w})=>f(w.valueAsNumber)}),(0,Be.jsx)("span",{className:"at-muted at-clip at-toolbar-note",children:i.data&&l("pages",{count:i.data.pages.length})}),(0,Be.jsx)(C,{kind:"primary",icon:"plus",disabled:a||!i.data,onClick:()=>m({adding:!0}),children:l("page.new")})]}),i.data?(0,Be.jsx)("ul",{className:"at-canvas",children:i.data.pages.map(w=>(0,Be.jsxs)("li",{className:"at-artboard",style:{width:p*gx[c]},children:[(0,Be.jsxs)("header",{children:[(0,Be.jsx)("strong",{className:"at-clip",children:w.name}),(0,Be.jsx)(lr,{label:l("menu.of",{name:w.name}),items:[{icon:"pencil",label:l("page.rename"),disabled:a,action:()=>m({renaming:w})},{icon:"copy",label:l("page.duplicate"),disabled:a,action:()=>m({adding:!0,from:w})},{icon:"trash-2",label:l("delete"),disabled:a||w.id===i.data?.default,danger:!0,action:()=>o(()=>b(w))}]})]}),(0,Be.jsx)("button",{type:"button",className:"at-picture","aria-label":l("open",{name:w.name}),"aria-current":w.path===s,onClick:()=>g(w),children:(0,Be.jsx)(en,{view:{design:e,page:w.path},...ct[c]})}),(0,Be.jsx)("code",{className:"at-muted at-clip",children:w.path})]},w.path))}):(0,Be.jsx)(V,{query:i}),u.adding&&(0,Be.jsx)(xh,{pages:i.data?.pages??[],from:u.from,onClose:h}),x&&(0,Be.jsxs)(pe,{title:l("delete.ask",{name:x.page.name}),action:l("delete"),danger:!0,onSubmit:()=>v(x.page),onClose:h,children:[(0,Be.jsx)("p",{children:l("page.stillLinked")}),(0,Be.jsx)(zs,{usages:x.links})]}),y&&(0,Be.jsx)(pe,{title:l("page.rename"),action:l("save"),onClose:h,onSubmit:w=>z(e,"page_rename",{pageId:y.id,name:String(w.get("name"))}),children:(0,Be.jsx)(Z,{name:"name",label:l("name"),defaultValue:y.name,required:!0,maxLength:80,onFocus:({target:w})=>w.select()})})]})}var Mt=require("react");var $a=require("react/jsx-runtime");function kh(){let{studio:e,draft:t}=T(),{finding:r}=F(t);if(!r)return null;let a=()=>t.patch({finding:void 0}),o=()=>{a(),e.patch({tab:"review"})};return(0,$a.jsxs)("div",{className:"at-banner at-finding",role:"status",children:[(0,$a.jsxs)("span",{children:[(0,$a.jsx)("strong",{children:mo(r.rule)})," ",(0,$a.jsx)("code",{children:r.place})," ",r.message]}),(0,$a.jsx)(C,{icon:"arrow-left",label:l("review.back"),onClick:o}),(0,$a.jsx)(C,{icon:"x",label:l("dismiss"),onClick:a})]})}var il=require("react");var Sh=require("react");var Ch=new Map;function ca(){let{key:e}=T(),[t]=(0,Sh.useState)(()=>Ch.get(e)??new Se({}));return Ch.set(e,t),t}function ni(e,t,r,a){e.set({tour:{pool:t,at:r,scope:a},tokens:t[r]?.tokens})}var yo=({name:e,zh:t})=>te.get()==="zh"?t:e,ol=({description:e,tag:t})=>te.get()==="zh"?t:e;function Nh(){return Uo()?.defaultStyleScope??"design"}function ii(){let[{design:e},{undoable:t}]=[T(),L()];return(r,{step:a,shortfall:o})=>{let n=o&&[!o.isLinked&&l("style.unlinked"),(o.fixed>0||o.following===0)&&l("style.fixed",{count:o.fixed}),o.keepsDark&&l("style.keepsDark"),o.overrides.length>0&&l("style.overridden",{files:o.overrides.join(", ")})];t(e,[r,...n??[]].filter(Boolean).join(" "),a)}}function nl(){let[{design:e,draft:t},{attempt:r},a]=[T(),L(),ii()];return(o,n)=>r(async()=>{let i=await z(e,"style_apply",{styleId:o.id,scope:n,pageId:t.get().page});return a(l("style.applied",{name:yo(o)}),i),i})}var _t=require("react/jsx-runtime"),sd=400;function ld({scope:e,onChange:t}){let r=["page","design"].map(a=>({value:a,label:l(`pref.scope.${a}`)}));return(0,_t.jsx)(re,{label:l("pref.scope"),value:e,choices:r,onChange:t})}function Rh(){let{tour:e}=F(ca());return e&&(0,_t.jsx)(vx,{...e})}function vx({pool:e,at:t,scope:r}){let[{frozen:a},o,n]=[T(),ca(),nl()],i=(0,il.useRef)(null);(0,il.useEffect)(()=>i.current?.focus(),[]);let s=e[t];if(!s)return null;let c=u=>ni(o,e,(t+u+e.length)%e.length,r),d=()=>o.set({}),p=async()=>{await n(s,r)&&(o.patch({tour:void 0}),setTimeout(()=>o.get().tokens===s.tokens&&!o.get().tour&&d(),sd))},f=u=>{let m={ArrowLeft:-1,ArrowRight:1}[u.key];m&&!(u.target instanceof HTMLInputElement)&&c(m),Qe(u,d)};return(0,_t.jsxs)("section",{ref:i,className:"at-tour","aria-label":l("style.touring"),tabIndex:-1,onKeyDown:f,children:[(0,_t.jsx)(C,{icon:"arrow-left",label:l("style.previous"),onClick:()=>c(-1)}),(0,_t.jsx)(C,{icon:"arrow-right",label:l("style.next"),onClick:()=>c(1)}),(0,_t.jsxs)("p",{"aria-live":"polite",children:[(0,_t.jsx)("strong",{className:"at-clip",children:yo(s)}),(0,_t.jsxs)("small",{className:"at-clip",children:[t+1," / ",e.length," · ",ol(s)]})]}),(0,_t.jsx)(C,{icon:"shuffle",label:l("style.random"),onClick:()=>c(1+Math.floor(Math.random()*(e.length-1)))}),!a&&(0,_t.jsx)(ld,{scope:r,onChange:u=>ni(o,e,t,u)}),(0,_t.jsx)(C,{kind:"outline",onClick:d,children:l("style.close")}),!a&&(0,_t.jsx)(C,{kind:"primary",onClick:p,children:l("style.apply")})]})}var cd=require("react");var si=require("react/jsx-runtime");function Ah({slot:e,screen:t,hasCaption:r,view:a,pins:o,isPicking:n,since:i,onStage:s,onEvent:c}){let{key:d,frozen:p,draft:f}=T(),u=F(f).finding?.selectors,{tokens:m}=F(ca()),{device:h,scale:g,width:v}=t,b=JSON.stringify(o.map(({id:k,element:S})=>({id:k,anchor:S.anchor}))),y=(0,cd.useMemo)(()=>JSON.parse(b),[b]),x=(0,cd.useMemo)(()=>({mode:{picking:n,editable:!p,scale:g},pins:y,since:i,highlight:u,tokens:m}),[n,p,g,y,i,u,m]),w=`${l(`device.${h}`)} · ${v}`;return(0,si.jsxs)("figure",{className:"at-board","data-slot-name":e,"data-device":h,children:[r&&(0,si.jsx)("figcaption",{className:"at-clip",children:w}),(0,si.jsx)(oi,{...t,title:`${l("tab.preview")} · ${w}`,view:a,visit:dm(`${d}/${e}`),tools:x,onStage:s,onEvent:c})]})}var li=require("react");var dd=50,_a=({note:e})=>e.trim()!=="";function Ph(e,{hash:t,bundle:r}){return{element:e,hash:t,line:r.lines[e.source??-1],isLost:!1}}function sl(e,t,r){let a=t.filter(o=>o===r||_a(o));e.patch({pins:a.map((o,n)=>({...o,id:n+1})),openPin:r&&a.indexOf(r)+1})}function Oh(e,t,r,a){let{pins:o}=e.get();if(o.filter(_a).length>=dd)return!1;let n={id:0,page:r.page,device:a,note:"",...Ph(t,r)};return sl(e,[...o,n],n),!0}function rn(e,t){let{pins:r}=e.get();sl(e,r,r.find(a=>a.id===t))}function pd(e,t){sl(e,e.get().pins.filter(r=>r.id!==t))}function Th(e,t,r){e.patch({pins:e.get().pins.map(a=>a.id===t?{...a,note:r}:a)})}function Eh(e,t,r){let a=o=>{let n=t.find(({id:i})=>i===o.id&&o.page===r.page);return n?n.element?{...o,...Ph(n.element,r)}:{...o,isLost:!0}:o};t.length>0&&e.patch({pins:e.get().pins.map(a)})}async function Mh({design:e,draft:t},r){let a=t.get().pins.map(({page:n,hash:i,device:s,element:c,note:d})=>({page:n,hash:i,device:s,element:c,note:d})),{prompt:o}=await z(e,"edit_request",{pins:a});r&&(await r(o),sl(t,t.get().pins.slice(a.length)))}function ud({anchor:{tag:e,id:t,classes:r}}){return e+(t?`#${t}`:r[0]?`.${r[0]}`:"")}var le=require("react/jsx-runtime");function Dh({pins:e,onSubmit:t}){let{conversation:r}=T();return(0,le.jsxs)(le.Fragment,{children:[(0,le.jsx)(C,{icon:"bot",title:l("pin.designAgent"),disabled:!e.every(_a),onClick:()=>t("designAgent"),children:l("agent")}),(0,le.jsx)(C,{kind:r?"quiet":"primary",onClick:()=>t("file"),children:l("pin.save")}),r&&(0,le.jsx)(C,{kind:"primary",icon:"arrow-up",disabled:!e.every(_a),onClick:()=>t("conversation"),children:l("pin.send",{count:e.length})})]})}function Lh({pin:{page:e,line:t,element:r,isLost:a}}){if(a)return(0,le.jsx)("span",{className:"at-warning",children:l("pin.lost")});let o=t?`${e}:${t}`:e;return(0,le.jsx)("span",{className:"at-muted",children:r.generated?l("pin.generated",{place:o}):o})}function Fh({pin:e,pins:t,rect:r,room:a,onSubmit:o,onClose:n}){let{draft:i,conversation:s}=T(),c=(0,li.useRef)(null),d=(0,li.useRef)(null),p=ea(c),f=X("outlook",{}).data?.route===null;return(0,li.useLayoutEffect)(()=>{d.current?.focus({preventScroll:!0}),d.current?.setSelectionRange(d.current.value.length,null)},[]),(0,le.jsxs)("div",{ref:c,className:"at-pin-editor",role:"dialog","aria-label":l("pin.editor"),style:yh(r,p,a),onKeyDown:u=>Qe(u,n),children:[(0,le.jsxs)("header",{children:[(0,le.jsx)("span",{className:"at-pin",children:e.id}),(0,le.jsxs)("div",{className:"at-pin-what",children:[(0,le.jsx)("code",{className:"at-clip",children:ud(e.element)}),(0,le.jsx)(Lh,{pin:e})]}),(0,le.jsx)(C,{icon:"trash-2",label:l("pin.remove"),onClick:()=>pd(i,e.id)}),(0,le.jsx)(C,{icon:"x",label:l("close"),onClick:n})]}),(0,le.jsx)("textarea",{ref:d,className:"at-input","aria-label":l("pin.note"),placeholder:l("pin.note"),maxLength:1e4,value:e.note,onChange:({target:u})=>Th(i,e.id,u.value),onKeyDown:u=>{sr(u)&&(u.preventDefault(),_a(e)&&o(s?"conversation":"file"))}}),(0,le.jsx)("small",{children:l(s?f?"pin.blind":"pin.hint":"pin.noConversation")}),(0,le.jsx)("footer",{children:(0,le.jsx)(Dh,{pins:t,onSubmit:o})})]})}function zh({pins:e,onOpen:t,onSubmit:r}){let{draft:a}=T(),o=e.filter(({isLost:s})=>s).length,n=l("pins",{count:e.length})+(o>0?l("pins.lost",{count:o}):""),i=(s,c)=>{s(),c()};return(0,le.jsx)(Dl,{button:{kind:"outline",icon:o>0?"triangle-alert":"message-square",children:n},children:s=>(0,le.jsxs)("div",{className:"at-pin-list",children:[(0,le.jsx)("ul",{children:e.map(c=>(0,le.jsxs)("li",{children:[(0,le.jsxs)("button",{type:"button",className:"at-menu-item",onClick:()=>i(s,()=>t(c)),children:[(0,le.jsx)("span",{className:"at-pin",children:c.id}),(0,le.jsxs)("span",{className:"at-pin-what",children:[(0,le.jsx)("span",{className:"at-clip",children:c.note||ud(c.element)}),(0,le.jsx)(Lh,{pin:c})]})]}),(0,le.jsx)(C,{icon:"trash-2",label:l("pin.remove"),onClick:()=>pd(a,c.id)})]},c.id))}),(0,le.jsx)("footer",{children:(0,le.jsx)(Dh,{pins:e,onSubmit:c=>r(c).finally(s)})})]})})}var Ih=require("react");var Je=require("react/jsx-runtime"),yx=100;function Bh({preview:{page:e,bundle:t},failures:r}){let{design:a,conversation:o,frozen:n}=T(),{attempt:i}=L(),[s,c]=(0,Ih.useState)(!1),d=t.problems.map(({file:h,line:g,fault:v,url:b,message:y})=>({file:h,line:g,message:v==="library"||v==="base"?y:l(`fault.${v}`,{url:b})})),p=r.map(({ours:h,...g})=>h?{...g,message:l(`failure.${h.kind}`,{url:h.url??""})}:g),f=[...d,...p].map(({file:h,line:g,message:v})=>({place:g?`${h}:${g}`:h,message:v})),u=t.problems.some(({fault:h})=>h==="remote"||h==="library")||r.some(({ours:h})=>h?.kind==="remote"),m=async()=>o?.send((await z(a,"fix_request",{page:e,failures:r})).prompt);return(0,Je.jsxs)(Je.Fragment,{children:[f[0]&&(0,Je.jsxs)("section",{className:"at-problems","aria-label":l("problems",{count:f.length}),children:[(0,Je.jsxs)("details",{children:[(0,Je.jsxs)("summary",{children:[(0,Je.jsx)(U,{name:"triangle-alert"}),(0,Je.jsx)("strong",{children:l("problems",{count:f.length})}),(0,Je.jsxs)("span",{className:"at-clip",children:[(0,Je.jsx)("code",{children:f[0].place})," ",f[0].message]}),(0,Je.jsx)(U,{name:"chevron-down",size:14})]}),(0,Je.jsx)("ul",{tabIndex:0,children:[...new Map(f.slice(0,yx).map(h=>[h.place+h.message,h]))].map(([h,{place:g,message:v}])=>(0,Je.jsxs)("li",{children:[(0,Je.jsx)("code",{children:g})," ",v]},h))})]}),!n&&(0,Je.jsxs)("div",{className:"at-row",children:[u&&(0,Je.jsx)(C,{kind:"outline",icon:"cloud-download",onClick:()=>c(!0),children:l("local")}),o&&(0,Je.jsx)(C,{kind:"outline",onClick:()=>i(m),children:l("problems.fix")})]})]}),s&&(0,Je.jsx)(Is,{onClose:()=>c(!1)})]})}var Ha=require("react");var ja=require("react/jsx-runtime"),$h={color:"color","font-family":"fontFamily","font-size":"fontSize","font-weight":"fontWeight","font-style":"fontStyle","line-height":"lineHeight","letter-spacing":"letterSpacing","text-align":"textAlign"};function _h({target:e,place:t,rect:r,scale:a,roomWidth:o,onClose:n}){let{design:i}=T(),{undoable:s}=L(),c=new Map(e.styles),d=["pre","pre-wrap","pre-line","break-spaces"].includes(c.get("white-space")??""),p=t.address.text.replace(d?/^[ \t\n]+|[ \t\n]+$/g:/^[ \t\n]+|[ \t\n]+(?=[ \t\n]|$)/g,"").replaceAll(`
`,d?`
`:" "),[f,u]=(0,Ha.useState)(p),[m,h]=(0,Ha.useState)(),g=(0,Ha.useRef)(null),v=(0,Ha.useRef)(!1);(0,Ha.useLayoutEffect)(()=>{g.current?.focus({preventScroll:!0}),g.current?.select()},[]);let b=()=>{v.current=!0,n()};async function y(){if(!v.current){if(f===p)return b();v.current=!0;try{let{step:R,line:D,elsewhere:A}=await z(i,"retype",{places:[t],text:f}),M=async()=>{let{after:E}=(await z(i,"retype",{places:A,text:f})).step;s(i,l("text.everywhere",{count:A.length+1}),{before:R.before,after:E})},N=A.length>0?[{label:l("text.elsewhere",{count:A.length}),run:M}]:[];s(i,l("text.saved",{place:`${t.page}:${D}`}),R,N),n()}catch(R){v.current=!1,h(_e(R))}}}let x=Object.fromEntries(e.styles.filter(([R])=>Object.hasOwn($h,R)).map(([R,D])=>[$h[R],D])),w=e.rect.h<1.9*Number.parseFloat(c.get("font-size")??"16"),k={minWidth:e.rect.w+2,minHeight:e.rect.h,maxWidth:w?(o-r.x-16)/a:e.rect.w+2},S=(0,ja.jsx)("textarea",{ref:g,rows:1,"aria-label":l("text.edit"),style:{...x,...k,...w&&{lineHeight:`${e.rect.h}px`}},value:f,onChange:R=>u(R.target.value),onBlur:()=>{m||y()},onKeyDown:R=>{Qe(R,b),R.key==="Enter"&&!Ei(R)&&!(R.shiftKey&&d)&&R.preventDefault(),sr(R)&&y()}}),P=e.styles.filter(([R])=>R==="background-color");return(0,ja.jsxs)("div",{className:"at-text-editor",style:{left:r.x,top:r.y},children:[(0,ja.jsx)("div",{style:{zoom:a},children:P.reduce((R,[,D])=>(0,ja.jsx)("div",{style:{backgroundColor:D},children:R}),S)}),(0,ja.jsx)("div",{className:"at-text-hint",children:m?(0,ja.jsx)(ya,{error:m}):l("text.hint")})]})}var Et=require("react/jsx-runtime");function jh({isShown:e,since:t}){let r=T(),{design:a,studio:o,draft:n,frozen:i}=r,{say:s,attempt:c}=L(),d=Vo(),p=Sm(),f=Uo()?.preview,{layout:u,zoom:m}=Ea(o,n),{scheme:h,state:g}=fo(),{page:v,suffix:b,pins:y,openPin:x}=F(n),[w,k]=[(0,Mt.useRef)(null),(0,Mt.useRef)(null)],[S,P]=[ea(w),tl(u,m,ea(k))],R=P[0]?.scale??1,D=(0,Mt.useRef)(new Map).current,A=(0,Mt.useRef)(!1),[,M]=(0,Mt.useReducer)(H=>H+1,0),N=(0,Mt.useRef)(new Map).current,[E,I]=(0,Mt.useState)(),[Y,J]=(0,Mt.useState)(),[j,B]=(0,Mt.useState)([]),[ne,dt]=(0,Mt.useState)(!1),[Yr,br]=(0,Mt.useState)(""),[Ue,Ct]=(0,Mt.useState)(),pt=H=>u==="all"&&H!=="desktop"?H:"main",xo=()=>P.forEach(({device:H})=>{D.get(pt(H))?.stage.refresh()});function ut({x:H,y:q,w:$e,h:St},Ze){let Nt=w.current?.getBoundingClientRect(),Fr=w.current?.querySelector(`[data-slot-name="${pt(Ze)}"] .at-screen`)?.getBoundingClientRect();return{x:(Fr?.x??0)-(Nt?.x??0)+H*R,y:(Fr?.y??0)-(Nt?.y??0)+q*R,w:$e*R,h:St*R}}function Qa(H){dt(H),H?D.get("main")?.stage.focus():w.current?.parentElement?.querySelector("[aria-pressed]")?.focus()}function Ut(H,q,$e){Oh(n,H,q,$e)?N.set(n.get().openPin??0,H.rect):s({text:l("pins.full",{count:dd}),isError:!0})}function xr(H,q){let[$e,St]=[D.get(pt(H)),pt(H)==="main"],Ze=$e?.shown;switch(q.type){case"shown":$e&&($e.shown=q.preview),St&&I(q.preview),J(void 0);break;case"refused":q.error.code==="NOT_FOUND"&&v?n.patch({page:void 0,suffix:void 0}):J(q.error);break;case"failures":St&&B(q.failures);break;case"link":q.page===v&&q.suffix===(b??"")?$e?.stage.refresh():n.patch({page:q.page,suffix:q.suffix});break;case"deadLink":s({text:l("link.dead",{url:q.url})});break;case"outsideLink":{let Nt={label:l("link.open"),run:()=>window.open(q.url,"_blank","noreferrer")};s({text:l("link.outside",{url:q.url}),actions:q.isWeb?[Nt]:[]});break}case"pointed":br(q.label);break;case"picked":q.pin?rn(n,q.pin):Ze&&Ut(q.element,Ze,H);break;case"pickingEnded":ne&&Qa(!1);break;case"pins":for(let{id:Nt,element:Fr}of q.places)Fr&&N.set(Nt,Fr.rect);Ze&&Eh(n,q.places,Ze);break;case"moved":for(let[Nt,Fr]of q.rects)N.set(Nt,Fr);x&&M();break;case"editText":Ze&&!Ue&&c(()=>pa(q.target,Ze,H));break;case"dragged":p(q.files)}}async function pa(H,q,$e){let{page:St,hash:Ze}=q,Nt=H.address?{page:St,hash:Ze,address:H.address}:(await z(a,"script_text",{page:St,text:H.text})).place;Nt?(rn(n),Ct({target:H,device:$e,place:Nt})):(s({text:l("text.generated")}),Ut(H.element,q,$e))}async function wo(H){A.current||(A.current=!0,await c(async()=>{let q=async $e=>{d($e).then(St=>St||n.patch({message:$e}))};await Mh(r,{file:void 0,conversation:r.conversation?.send,designAgent:q}[H]),H==="file"&&s({text:l("pin.saved")}),rn(n),Qa(!1)}),A.current=!1)}function fi({id:H,page:q,device:$e}){q!==E?.page&&n.patch({page:q,suffix:void 0}),D.get(pt($e))?.stage.reveal(H),rn(n,H)}let Qt=i?void 0:y.find(({id:H,page:q})=>H===x&&q===E?.page),mi=()=>{rn(n),Qt&&ne&&D.get(pt(Qt.device))?.stage.focus()},ko=!i&&y.some(_a)&&(0,Et.jsx)(zh,{pins:y,onOpen:fi,onSubmit:wo});return(0,Et.jsxs)("div",{className:"at-panel at-preview",...!e&&{inert:""},onKeyDown:H=>ne&&Qe(H,()=>Qa(!1)),children:[(0,Et.jsx)(zm,{preview:E,layout:u,zoom:m,scale:R,isPicking:ne,onPicking:Qa,pinList:ko}),E&&!Y&&(0,Et.jsx)(Bh,{preview:E,failures:j}),(0,Et.jsx)(kh,{}),e&&(0,Et.jsx)(Rh,{}),(0,Et.jsxs)("div",{ref:w,className:"at-room",children:[(0,Et.jsx)("div",{ref:k,className:"at-boards","data-zoom":m,onScroll:M,children:P.map(H=>(0,Et.jsx)(Ah,{slot:pt(H.device),screen:H,hasCaption:u==="all",view:{design:a,page:v,suffix:b,scheme:h,state:g},pins:y.filter(q=>q.page===E?.page&&pt(q.device)===pt(H.device)),isPicking:ne&&!i,since:f?.markChanges===!1?void 0:t,onStage:q=>D.set(pt(H.device),{stage:q}),onEvent:q=>xr(H.device,q)},pt(H.device)))}),Y&&(0,Et.jsx)(Cn,{error:Y,onRetry:xo}),Qt&&(0,Et.jsx)(Fh,{pin:Qt,pins:y,rect:ut(N.get(Qt.id)??Qt.element.rect,Qt.device),room:S,onSubmit:wo,onClose:mi},`${Qt.id}/${Qt.element.cssPath}`),Ue&&(0,Et.jsx)(_h,{...Ue,rect:ut(Ue.target.rect,Ue.device),scale:R,roomWidth:S.width,onClose:()=>Ct(void 0)})]}),(0,Et.jsx)("span",{className:"at-unseen","aria-live":"polite",children:ne&&Yr})]})}var Qh=require("react");var ll=require("react");var an=require("react/jsx-runtime");function Hh({url:e,examined:{width:t,height:r,audit:a},pointed:o,onOpen:n}){let i=(0,ll.useRef)(null);(0,ll.useEffect)(()=>{o&&i.current?.querySelector("[data-pointed=true]")?.scrollIntoView({block:"nearest"})},[o]);let s=({x:d,y:p,w:f,h:u})=>({left:`${100*d/t}%`,top:`${100*p/r}%`,width:`${100*Math.min(f,t-d)/t}%`,height:`${100*Math.min(u,r-p)/r}%`}),c=a.findings.flatMap((d,p)=>[d,...d.others].flatMap(({rect:f,selector:u},m)=>f?[{finding:d,rect:f,key:`${p} ${u}`,number:m===0?p+1:void 0}]:[]));return(0,an.jsx)("div",{className:"at-scroll at-capture",tabIndex:0,children:(0,an.jsxs)("div",{ref:i,style:{maxWidth:t},children:[(0,an.jsx)("img",{src:e,width:t,height:r,alt:l("review.capture")}),c.toSorted((d,p)=>p.rect.w*p.rect.h-d.rect.w*d.rect.h).map(({finding:d,rect:p,key:f,number:u})=>(0,an.jsx)("span",{className:"at-mark","aria-hidden":"true",title:d.message,"data-severity":d.severity,"data-number":u,"data-pointed":o&&o===d,style:s(p),onClick:()=>n(d)},f))]})})}var gr=require("react/jsx-runtime"),bx={pass:"circle-check",fail:"circle-x",unmeasured:"circle-help"},xx=4;function fd({examined:{measured:e,unchecked:t},ticks:r}){return e.length===0?null:(0,gr.jsxs)("section",{className:"at-remarks at-scorecard",children:[(0,gr.jsx)("h3",{children:l("scorecard")}),(0,gr.jsx)("ul",{children:e.map(a=>{let{id:o,principle:n,check:i,status:s,value:c,offenders:d}=a;return(0,gr.jsxs)("li",{"data-status":s,title:n,children:[(0,gr.jsx)(U,{name:bx[s],size:14}),(0,gr.jsxs)("p",{children:[ad(i)," ",(0,gr.jsxs)("span",{className:"at-muted",children:["· ",l(`scorecard.${s}`,{value:La(i.metric,c??0)})]})]}),r&&s==="fail"&&(0,gr.jsx)("input",{type:"checkbox","aria-label":l("review.choosePrinciple",{principle:n}),checked:r.isTicked(a),onChange:({target:p})=>r.set(a,p.checked)}),d.slice(0,xx).map(({source:p,label:f,selector:u})=>(0,gr.jsxs)("code",{className:"at-clip at-muted",children:[p.file,":",p.line," ",f]},u+p.line))]},o)})}),t.length>0&&(0,gr.jsx)("small",{children:l("scorecard.unchecked",{count:t.length})})]})}var ee=require("react/jsx-runtime"),bo=({source:e})=>`${e.file}:${e.line}`,ci=e=>`${e.rule} ${bo(e)} ${e.message}`,md=({id:e})=>`principle ${e}`;function wx({old:e,content:t}){return t.startsWith(e)?t.slice(e.length).replace(/^[;\s]+/,""):t}function Uh({examined:e,view:t,isStale:r,onPoint:a,onOpen:o}){let{page:n,audit:i}=e,s=e.measured.filter(({status:N})=>N==="fail"),{design:c,conversation:d,frozen:p,draft:f}=T(),{attempt:u,undoable:m}=L(),h=Vo(),{ticks:g={}}=F(f),v=(N,E)=>f.patch({ticks:{...g,...Object.fromEntries(N.map(I=>[I,E]))}}),b=N=>g[ci(N)]??N.severity!=="note",y=i.findings.filter(b),x=i.findings.filter(N=>g[ci(N)]===!1),w=new Set(x.flatMap(N=>[N,...N.others]).map(({selector:N})=>N)),k=({offenders:N})=>N.filter(({selector:E})=>!w.has(E)),S=N=>g[md(N)]??(N.offenders.length===0||k(N).length>0),P=s.filter(S),R=y.length+P.length,D=[...i.findings.map(ci),...s.map(md)];async function A({rule:N,fix:E}){if(!E)return;let{step:I}=await z(c,"fix_apply",{rule:N,...E});m(c,l("review.applied",{path:E.path}),I)}async function M(){let N=y.map(ne=>({rule:ne.rule,at:[...new Set([ne,...ne.others].map(bo))],element:ne.label,message:ne.message})),E=P.map(ne=>({rule:`${ne.check.metric} ${ne.check.op} ${ne.check.value}`,at:k(ne).map(bo),element:k(ne)[0]?.label??"",message:ne.principle})),{device:I,scheme:Y,state:J}=t,j={page:n,device:I,scheme:Y,state:J,findings:[...E,...N]},{prompt:B}=await z(c,"mend_request",j);d?await d.send(B):h(B)}return(0,ee.jsxs)(ee.Fragment,{children:[(0,ee.jsxs)("div",{className:"at-scroll",children:[s.length>0&&(0,ee.jsx)(fd,{examined:e,ticks:p?void 0:{isTicked:S,set:(N,E)=>v([md(N)],E)}}),i.findings.length+s.length===0&&(0,ee.jsx)(Q,{icon:"check",title:l("review.clean"),text:l("review.clean.text")}),(0,ee.jsx)("ol",{className:"at-findings",onPointerLeave:()=>a(),children:i.findings.map((N,E)=>(0,ee.jsxs)("li",{"data-severity":N.severity,onPointerEnter:()=>a(N),children:[(0,ee.jsxs)("button",{type:"button",title:l("review.show"),onFocus:()=>a(N),onClick:()=>o(N),children:[(0,ee.jsx)("span",{className:"at-number",children:E+1}),(0,ee.jsxs)("span",{children:[(0,ee.jsxs)("span",{className:"at-row",children:[(0,ee.jsx)("strong",{children:mo(N.rule)}),(0,ee.jsx)("small",{children:[l(`severity.${N.severity}`),N.count>1&&l("review.places",{count:N.count})].filter(Boolean).join(" · ")})]}),(0,ee.jsx)("span",{children:N.message}),(0,ee.jsxs)("code",{className:"at-clip at-muted",children:[bo(N)," ",N.label,N.cause&&` · ${bo({source:N.cause})}`]})]})]}),!p&&(0,ee.jsx)("input",{type:"checkbox","aria-label":l("review.choose",{number:E+1}),checked:b(N),onChange:({target:I})=>v([ci(N)],I.checked)}),N.fix&&!p&&(0,ee.jsxs)("div",{className:"at-fix",children:[(0,ee.jsx)("code",{className:"at-clip",title:`${N.fix.path}
${N.fix.content}`,children:wx(N.fix)}),(0,ee.jsx)(C,{kind:"outline",icon:"wand-sparkles",disabled:r,onClick:()=>u(()=>A(N)),children:l("review.apply")})]})]},ci(N)+N.selector))}),(0,ee.jsx)(qh,{title:l("review.unmeasured"),lines:i.unmeasured.map(N=>[bo(N),`${N.count} × ${N.label}: ${N.why}`])}),(0,ee.jsx)(qh,{title:l("review.waived"),lines:i.waived.map(N=>[bo(N),`${mo(N.rule)}: ${N.reason}`])}),s.length===0&&(0,ee.jsx)(fd,{examined:e}),(0,ee.jsx)(kx,{metrics:i.metrics})]}),!p&&i.findings.length+s.length>0&&(0,ee.jsxs)("footer",{children:[(0,ee.jsx)(C,{onClick:()=>v(D,R===0),children:l(R===0?"review.all":"review.none")}),(0,ee.jsx)(C,{kind:"primary",icon:"arrow-up",disabled:R===0,onClick:()=>u(M),children:l("review.fix",{count:R})})]})]})}function qh({title:e,lines:t}){return t.length===0?null:(0,ee.jsxs)("section",{className:"at-remarks",children:[(0,ee.jsx)("h3",{children:e}),t.map(([r,a])=>(0,ee.jsxs)("p",{className:"at-muted",children:[(0,ee.jsx)("code",{children:r})," ",a]},r+a))]})}function kx({metrics:e}){let t=o=>o.slice(0,14).map(({value:n})=>n).sort((n,i)=>n-i).join("  "),r=e.colors.slice(0,20).map(({value:o})=>(0,ee.jsx)("i",{className:"at-swatch",title:o,style:{background:o}},o)),a=[["metrics.sizes",t(e.fontSizes)],["metrics.families",e.fontFamilies.map(({value:o})=>o).join(", ")],["metrics.colors",r],["metrics.radii",t(e.radii)],["metrics.spacing",t(e.spacing)],["metrics.contrast",e.minContrast&&`${e.minContrast.value}:1`]];return(0,ee.jsxs)("section",{className:"at-remarks",children:[(0,ee.jsx)("h3",{children:l("metrics")}),(0,ee.jsx)("dl",{children:a.map(([o,n])=>(0,ee.jsxs)("div",{children:[(0,ee.jsx)("dt",{children:l(o)}),(0,ee.jsx)("dd",{children:n||"–"})]},o))})]})}var gt=require("react/jsx-runtime");function Vh(){let{design:e,studio:t,draft:r}=T(),[{layout:a,setLayout:o},{page:n}]=[Ea(t,r),F(r)],{path:i,scheme:s,state:c}=fo(),d=a==="tablet"||a==="mobile"?a:"desktop",p=X("page_list",{}).data?.pages,f={pageId:n,device:d,scheme:s,state:c},u=X("examine",f),m=Ko(async y=>u.data&&{examined:u.data,blob:await Ft(e,"capture",{name:u.data.capture},y)},[e,u.data]),[h,g]=(0,Qh.useState)(),v=u.data&&m?.examined;function b({rule:y,selector:x,others:w,message:k,source:S}){let P=[x,...w.map(R=>R.selector)].filter(Boolean).join(", ");r.patch({finding:{rule:y,selectors:P,message:k,place:`${S.file}:${S.line}`}}),o(d),t.patch({tab:"preview"})}return(0,gt.jsxs)("div",{className:"at-panel at-review",children:[(0,gt.jsxs)("div",{className:"at-review-page",children:[(0,gt.jsxs)("div",{className:"at-toolbar",children:[p?.[0]&&(0,gt.jsx)(he,{label:l("page"),icon:"file",value:n??p[0].path,choices:p.map(({path:y,name:x})=>({value:y,label:x})),onChange:y=>r.patch({page:y,suffix:void 0})}),(0,gt.jsx)(Hs,{}),(0,gt.jsx)(re,{label:l("device"),value:d,choices:sa(),onChange:o}),(0,gt.jsx)(qs,{}),(0,gt.jsx)("span",{className:"at-muted at-clip at-toolbar-note",children:v&&`${v.width} × ${v.height}`}),(0,gt.jsx)(C,{icon:"download",label:l("review.save"),disabled:!v,onClick:()=>m&&Wt(m.blob,`${e.slug}-${d}.png`)})]}),u.error?(0,gt.jsx)(Cn,{error:u.error,onRetry:u.reload}):v&&m?(0,gt.jsx)(Hh,{url:m.url,examined:v,pointed:h,onOpen:b}):(0,gt.jsx)(V,{query:u})]}),(0,gt.jsxs)("aside",{className:"at-side","aria-label":l("review.findings"),children:[(0,gt.jsx)(Dm,{view:{...f,pageId:i}}),v&&!u.error&&(0,gt.jsx)(Uh,{examined:v,view:f,isStale:u.isLoading,onPoint:g,onOpen:b})]})]})}var tg=require("react");var Wh=require("react");var vt=require("react/jsx-runtime"),Cx=["bg","text","accent","panel","muted","border"],Sx=["mark","wordmark","favicon"];function Kh({preset:e,logos:t,taken:r,onSaved:a,onClose:o}){let{design:n}=T(),[i,s]=(0,Wh.useState)({...e,error:void 0}),c=u=>s(m=>({...m,...u})),d=(u,m,h="")=>c({[u]:{...i[u],[m]:h||void 0}});async function p(){let u=ta(i.name).slice(0,50)||"brand",m=[u,...r.map((h,g)=>`${u}-${g+2}`)].find(h=>!r.includes(h));await K("preset_save",{preset:{...i,id:i.id||m}},n),a()}async function f(u){let[m]=await ha("image/*");m&&d("logos",u,await op(m))}return(0,vt.jsxs)(pe,{title:e.id?l("brand.edit",{name:e.name}):l("brand.new"),action:l("style.keep"),onSubmit:p,onClose:o,children:[(0,vt.jsx)(Z,{label:l("name"),required:!0,value:i.name,onChange:({target:u})=>c({name:u.value})}),(0,vt.jsxs)("div",{className:"at-brand-fields",children:[Cx.map(u=>(0,vt.jsxs)("div",{className:"at-brand-colour",children:[(0,vt.jsx)(Z,{label:l(`brand.${u}`),required:u==="bg",placeholder:l("brand.auto"),value:i.colors?.[u]??"",onChange:({target:m})=>d("colors",u,m.value)}),(0,vt.jsx)("span",{style:{backgroundColor:i.colors?.[u]},children:(0,vt.jsx)("input",{type:"color","aria-label":l("tokens.adjust",{name:l(`brand.${u}`)}),value:i.colors?.[u]?.match?.(/^#[\da-f]{6}$/i)?.[0]??"#808080",onChange:({target:m})=>d("colors",u,m.value)})})]},u)),["body","display"].map(u=>(0,vt.jsx)(Z,{label:l(`brand.${u}`),placeholder:"Inter, sans-serif",value:i.fonts?.[u]??"",onChange:({target:m})=>d("fonts",u,m.value)},u)),(0,vt.jsx)(Z,{label:l("brand.radius"),placeholder:"8px",value:i.radius??"",onChange:({target:u})=>c({radius:u.value})}),(0,vt.jsx)(Z,{label:l("brand.spacing"),type:"number",min:0,placeholder:"16",value:i.spacing??"",onChange:({target:u})=>c({spacing:u.value?Number(u.value):void 0})})]}),(0,vt.jsx)("div",{className:"at-row at-brand-logos",children:Sx.map(u=>{let m=i.logos?.[u];return m?(0,vt.jsxs)("span",{className:"at-row",children:[(0,vt.jsx)("img",{src:String(m).startsWith("data:")?m:t[u],alt:l(`brand.${u}`)}),(0,vt.jsx)(C,{icon:"x",label:l("brand.remove",{name:l(`brand.${u}`)}),onClick:()=>d("logos",u)})]},u):(0,vt.jsx)(C,{kind:"outline",icon:"image",onClick:()=>f(u),children:l(`brand.${u}`)},u)})})]})}var Yh=require("react");var Gh=["Archivo","Atkinson Hyperlegible","Courier Prime","DM Sans","Inter","JetBrains Mono","Jost","Kalam","Lora","Manrope","Nunito","Oswald","Pixelify Sans","Playfair Display","Plus Jakarta Sans","Poppins","Roboto","Roboto Slab","Space Grotesk"];function Jh(e=""){let t=e.split(",")[0]?.trim().replace(/["']/g,"")??"";return Gh.includes(t)?{family:t,sheet:`font-${t.toLowerCase().replaceAll(" ","-")}.css`}:void 0}var Mr=require("react/jsx-runtime"),hd=new Set,Zh=e=>`Atelier ${e}`;async function Nx(e,t){hd.add(t);let r=await(await fetch(`${or}__library/${t}`)).text();for(let[,a,o=""]of r.matchAll(/font-style:normal;font-weight:([\d ]+);src:([^}]+)/g))document.fonts.add(new FontFace(Zh(e),o,{weight:a}))}function cl({tokens:e,title:t,logo:r}){let a=e["--font-display"],{family:o,sheet:n}=Jh(a)??{};(0,Yh.useEffect)(()=>{o&&n&&!hd.has(n)&&Nx(o,n).catch(()=>hd.delete(n))},[o,n]);let i=o?{...e,"--font-display":`"${Zh(o)}", ${a}`}:e;return(0,Mr.jsx)("span",{className:"at-sample","aria-hidden":"true",inert:"",children:(0,Mr.jsxs)("span",{className:"at-sample-page",style:i,children:[r&&(0,Mr.jsx)("img",{src:r,alt:""}),(0,Mr.jsx)("b",{children:t}),(0,Mr.jsx)("span",{className:"at-sample-button"}),(0,Mr.jsxs)("span",{className:"at-sample-cards",children:[(0,Mr.jsx)("i",{}),(0,Mr.jsx)("i",{}),(0,Mr.jsx)("i",{})]})]})})}var eg=require("react");var kt=require("react/jsx-runtime"),Xh={dtcg:"DTCG JSON","design-md":"DESIGN.md",tailwind:"Tailwind CSS",shadcn:"shadcn"},Rx=200;function dl(){let[{design:e,frozen:t},{attempt:r},a]=[T(),L(),ii()],[o,n]=(0,eg.useState)([]);async function i(){let[d]=await ha(".json,.tokens,.md,.css");if(!d)return;let p=await z(e,"tokens_import",{content:await d.text()});a(l("tokens.imported",{count:p.imported}),p),n(p.skipped)}async function s(d){let{files:p,skipped:f}=await z(e,"token_texts",{format:d});for(let[u,m]of p)Wt(new Blob([m]),u);n(f)}let c=Object.keys(Xh).map(d=>({icon:"download",label:l("tokens.export",{format:Xh[d]}),action:()=>r(()=>s(d))}));return(0,kt.jsxs)(kt.Fragment,{children:[(0,kt.jsx)(lr,{label:l("tokens.files"),items:[{icon:"upload",label:l("tokens.import"),disabled:t,action:()=>r(i)},...c]}),o.length>0&&(0,kt.jsx)(Gt,{label:l("tokens.skipped",{count:o.length}),className:"at-dialog",onClose:()=>n([]),children:(0,kt.jsxs)("form",{method:"dialog",children:[(0,kt.jsx)("h2",{children:l("tokens.skipped",{count:o.length})}),(0,kt.jsx)("dl",{className:"at-skipped",children:[...Map.groupBy(o,({why:d})=>d)].slice(0,Rx).map(([d,p])=>(0,kt.jsxs)("div",{children:[(0,kt.jsx)("dt",{children:d}),(0,kt.jsx)("dd",{children:(0,kt.jsx)("code",{children:p.map(({name:f})=>f).join(", ")})})]},d))}),(0,kt.jsx)("footer",{children:(0,kt.jsx)(C,{kind:"primary",type:"submit",children:l("style.close")})})]})})]})}var Ye=require("react/jsx-runtime"),Ax={preset:{id:"",name:"",colors:{bg:"#ffffff",accent:"#0a66ff"}},logos:{}};function rg({views:e}){let[{design:t,frozen:r},{attempt:a,say:o},n]=[T(),L(),ii()],i=ae("brands",{},t),[s,c]=(0,tg.useState)(),d=i.data?.brands.map(u=>({...u,preset:u.preset})),p=({id:u,name:m})=>a(async()=>{let h=await z(t,"preset_apply",{presetId:u}),g=h.missing.length>0?` ${l("brand.missing",{names:h.missing.join(", ")})}`:"";n(l("style.applied",{name:m})+g,h)}),f=({id:u,name:m})=>a(async()=>{await K("preset_delete",{presetId:u},t),i.reload();let h=()=>K("brand_undelete",{presetId:u},t).then(i.reload);o({text:l("style.deleted",{name:m}),actions:[{label:l("undo"),run:h}]})});return(0,Ye.jsxs)("div",{className:"at-panel",children:[(0,Ye.jsxs)("div",{className:"at-toolbar",children:[e,(0,Ye.jsx)("span",{className:"at-toolbar-note"}),(0,Ye.jsx)(dl,{}),(0,Ye.jsx)(C,{kind:"primary",icon:"plus",onClick:()=>c(Ax),children:l("brand.new")})]}),!d&&(0,Ye.jsx)(V,{query:i}),d?.length===0&&(0,Ye.jsx)(Q,{icon:"shapes",title:l("brand.none"),text:l("brand.none.text")}),(0,Ye.jsx)("div",{className:"at-scroll",hidden:!d?.length,children:(0,Ye.jsx)("ul",{className:"at-looks",children:d?.map(({preset:u,tokens:m,logos:h})=>(0,Ye.jsxs)("li",{children:[(0,Ye.jsx)("button",{type:"button","aria-label":l("brand.edit",{name:u.name}),onClick:()=>c({preset:u,logos:h}),children:(0,Ye.jsx)(cl,{tokens:m,title:String(u.name),logo:Object.values(h)[0]})}),(0,Ye.jsxs)("div",{className:"at-row",children:[(0,Ye.jsx)("strong",{className:"at-clip",children:String(u.name)}),(0,Ye.jsx)(C,{icon:"trash-2",label:l("style.delete"),onClick:()=>f(u)}),!r&&(0,Ye.jsx)(C,{onClick:()=>p(u),children:l("style.apply")})]}),u.error&&(0,Ye.jsx)("small",{className:"at-error",children:String(u.error)})]},u.id))})}),s&&(0,Ye.jsx)(Kh,{...s,taken:d?.map(({preset:u})=>u.id)??[],onSaved:i.reload,onClose:()=>c(void 0)})]})}var di=require("react");var Pe=require("react/jsx-runtime"),ag={all:()=>!0,light:({dark:e})=>!e,dark:({dark:e})=>e,landing:({category:e})=>e==="Landing Page",analytics:({category:e})=>e==="BI/Analytics",mobile:({category:e})=>e==="Mobile",platform:({category:e})=>e.startsWith("Platform"),custom:({source:e})=>e==="custom"};function og({views:e}){let{design:t,studio:r,frozen:a}=T(),o=ae("style_gallery",{},t),n=X("token_panel",{}).data?.styleId,[i,s,{attempt:c,say:d}]=[ca(),nl(),L()],[p,f]=(0,di.useState)(""),[u,m]=(0,di.useState)("all"),[h,g]=(0,di.useState)(),[v,b]=(0,di.useState)(!1),y=Nh(),x=h??y,w=(o.data?.styles??[]).filter(A=>ag[u]?.(A)&&nr(p,A.name,A.zh,A.description,A.tag)).sort((A,M)=>+(M.source==="custom")-+(A.source==="custom")),[k,S]=Xe(w,24),P=A=>{ni(i,w,A,x),r.patch({tab:"preview"})},R=A=>c(async()=>{await K("style_delete",{styleId:A.id},t),o.reload();let M=()=>K("style_undelete",{styleId:A.id},t).then(o.reload);d({text:l("style.deleted",{name:A.name}),actions:[{label:l("undo"),run:M}]})}),D=async A=>{let[M,N]=[String(A.get("name")),String(A.get("description"))];await z(t,"style_save",{name:M,description:N}),f(""),m("all"),o.reload()};return(0,Pe.jsxs)("div",{className:"at-panel",children:[(0,Pe.jsxs)("div",{className:"at-toolbar",children:[e,(0,Pe.jsx)(yt,{label:l("style.search"),value:p,onChange:f}),(0,Pe.jsx)(he,{label:l("style.filter"),icon:"list-filter",value:u,choices:Object.keys(ag).map(A=>({value:A,label:l(`style.filter.${A}`)})),onChange:m}),(0,Pe.jsx)("span",{className:"at-toolbar-note"}),!a&&(0,Pe.jsx)(ld,{scope:x,onChange:g}),(0,Pe.jsx)(C,{icon:"bookmark",label:l("style.save"),onClick:()=>b(!0)}),(0,Pe.jsx)(C,{kind:"primary",icon:"eye",disabled:w.length===0,onClick:()=>P(0),children:l("style.tour")})]}),!o.data&&(0,Pe.jsx)(V,{query:o}),o.data&&w.length===0&&(0,Pe.jsx)(Q,{icon:"search",title:l("style.none"),text:l("style.none.text")}),w.length>0&&(0,Pe.jsxs)("div",{className:"at-scroll",children:[(0,Pe.jsx)("ul",{className:"at-looks",children:k.map((A,M)=>(0,Pe.jsxs)("li",{"data-style":A.id,children:[(0,Pe.jsx)("button",{type:"button","aria-label":l("style.try",{name:yo(A)}),onClick:()=>P(M),children:(0,Pe.jsx)(cl,{tokens:A.tokens,title:yo(A)})}),(0,Pe.jsxs)("div",{className:"at-row",children:[(0,Pe.jsx)("strong",{className:"at-clip",children:yo(A)}),A.id===n&&(0,Pe.jsx)("span",{className:"at-badge",children:l("style.current")}),A.source==="custom"&&(0,Pe.jsx)(C,{icon:"trash-2",label:l("style.delete"),onClick:()=>R(A)}),!a&&(0,Pe.jsx)(C,{onClick:()=>s(A,x),children:l("style.apply")})]}),(0,Pe.jsx)("small",{children:ol(A)})]},A.id))}),S]}),v&&(0,Pe.jsxs)(pe,{title:l("style.save"),action:l("style.keep"),onSubmit:D,onClose:()=>b(!1),children:[(0,Pe.jsx)(Z,{label:l("name"),name:"name",required:!0,maxLength:80}),(0,Pe.jsx)(Z,{label:l("style.description"),name:"description",maxLength:300})]})]})}var da=require("react");var tt=require("react/jsx-runtime"),Px=1500;function ig({views:e}){let[{design:t,frozen:r},a,{attempt:o}]=[T(),ca(),L()],{tokens:n={}}=F(a),i=X("token_panel",{values:n}),s=i.data??i.previous,[c,d]=(0,da.useState)(""),p=s?.tokens.filter(({name:g,value:v})=>nr(c,g,v))??[],[f,u]=Xe(p,60);(0,da.useEffect)(()=>(a.set({}),()=>{a.get().tour||a.set({})}),[a]);let m=(0,da.useRef)();async function h(g,v){let[b,y]=[{[g]:v},performance.now()];a.set({tokens:b}),m.current=Promise.resolve(m.current).then(async x=>{let w=x?.name===g&&y-x.at<Px?x.version:void 0,k=await o(()=>z(t,"tokens_set",{values:b,continues:w}));return{name:g,version:k?.after,at:performance.now()}}),await m.current,setTimeout(()=>a.get().tokens===b&&a.set({}),sd)}return(0,tt.jsxs)("aside",{className:"at-side at-beside","aria-label":l("styles.tokens"),children:[(0,tt.jsxs)("div",{className:"at-toolbar",children:[e,(0,tt.jsx)("span",{className:"at-toolbar-note"}),(0,tt.jsx)(dl,{}),(0,tt.jsx)(yt,{label:l("tokens.search"),value:c,onChange:d})]}),!s&&(0,tt.jsx)(V,{query:i}),s?.tokens.length===0&&(0,tt.jsx)(Q,{icon:"shapes",title:l("tokens.none"),text:l("tokens.none.text")}),(0,tt.jsxs)("div",{className:"at-scroll",hidden:f.length===0,children:[(0,tt.jsx)("fieldset",{className:"at-tokens",disabled:r,"aria-label":l("styles.tokens"),children:f.map(g=>(0,tt.jsx)(Ox,{row:g,tried:n[g.name],onTry:v=>a.set({tokens:{[g.name]:v}}),onWrite:v=>h(g.name,v)},g.name))}),u]})]})}function Ox({row:{name:e,value:t,control:r,contrast:a},tried:o,onTry:n,onWrite:i}){let[s,c]=(0,da.useState)(),d=()=>{s!==void 0&&s!==(o??t)&&i(s),c(void 0)},p=u=>({onTry:m=>n(m+u),onWrite:m=>i(m+u)}),f=l("tokens.adjust",{name:e});return(0,tt.jsxs)("div",{className:"at-token","data-token":e,"data-kind":r.kind,children:[(0,tt.jsx)("code",{className:"at-clip",title:e,children:e}),a&&(0,tt.jsxs)("span",{className:"at-badge","data-fails":!a.passes,title:l("tokens.contrast",{on:a.on}),children:[a.ratio,":1 ",a.passes?"AA":l("tokens.low")]}),r.kind==="colour"&&(0,tt.jsx)(ng,{type:"color","aria-label":f,value:o?.match(/^#[\da-f]{6}/)?.[0]??r.hex,...p(r.alpha)}),r.kind==="slider"&&(0,tt.jsx)(ng,{type:"range","aria-label":f,min:r.min,max:r.max,step:r.step,value:o?Number.parseFloat(o)||0:r.number,...p(r.unit)}),(0,tt.jsx)("input",{className:"at-input","aria-label":e,spellCheck:!1,value:s??o??t,onChange:({target:u})=>c(u.value),onBlur:d,onKeyDown:u=>sr(u)&&d()})]})}function ng({onTry:e,onWrite:t,...r}){let[a,o]=[(0,da.useRef)(null),cr(t)];return(0,da.useEffect)(()=>{let n=a.current,i=()=>o.current(n?.value??"");return n?.addEventListener("change",i),()=>n?.removeEventListener("change",i)},[a,o]),(0,tt.jsx)("input",{ref:a,...r,onChange:({target:n})=>e(n.value)})}var gd=require("react/jsx-runtime");function sg(){let{studio:e}=T(),{styleView:t="gallery"}=F(e),r=(0,gd.jsx)(re,{label:l("tab.styles"),value:t,choices:lm.map(o=>({value:o,label:l(`styles.${o}`)})),onChange:o=>e.patch({styleView:o})}),a={gallery:og,tokens:ig,brands:rg}[t];return(0,gd.jsx)(a,{views:r})}var lg=require("react");var ar=require("react/jsx-runtime"),Tx={working:"loader-circle",asking:"circle-help",done:"check",stopped:"circle-alert",failed:"circle-alert"};function pl({status:e}){return e==="working"||e==="asking"}function cg(e,t){let r=n=>{let i=mu(e);return i&&(pl(i)||i.changes.length>0||i.id===n?.id)?i:void 0},[a,o]=(0,lg.useState)(r);return at(n=>{n.type==="turn"&&n.turn.conversation===e&&o(n.turn),n.type==="connected"&&o(r)}),F(t).dismissedTurn===a?.id?void 0:a}function dg({turn:e,entries:t,shown:r,studio:a,onAnswer:o,showsChat:n}){let i=e.changes.flatMap(({root:m,slug:h,step:g,files:v})=>{let b=t.find(y=>y.shelf.root===m&&y.slug===h);return b?[{entry:b,step:g,files:v}]:[]}),s=i.flatMap(({files:m})=>m),c=i.some(({entry:m})=>m.key===r)?void 0:i[0]?.entry,d={working:void 0,asking:e.question,done:e.reply,stopped:e.reply,failed:e.error}[e.status],p=()=>a.patch({dismissedTurn:e.id}),[f,...u]=i.flatMap(({entry:m,step:h})=>h&&!m.frozen?[{design:{slug:m.slug,shelf:m.shelf.key,session:e.conversation},step:h}]:[]);return(0,ar.jsxs)("section",{className:"at-turn","data-status":e.status,"aria-label":l("turn"),children:[(0,ar.jsxs)("header",{children:[(0,ar.jsx)(U,{name:Tx[e.status]}),(0,ar.jsx)("strong",{role:"status",children:l(`turn.${e.status}`)}),(0,ar.jsx)("span",{className:"at-muted at-clip",title:s.join(`
`),children:e.status==="working"?e.activity:s.length>0&&l("turn.files",{count:s.length})}),e.status==="asking"&&o&&(0,ar.jsx)(C,{kind:"outline",onClick:o,children:l("turn.answer")}),c&&(0,ar.jsx)(C,{kind:"outline",onClick:()=>a.patch({design:c.key,tab:"preview"}),children:l("turn.show",{name:c.slug})}),f&&(0,ar.jsx)(Ds,{steps:[f,...u],onUndone:p}),!pl(e)&&(0,ar.jsx)(C,{icon:"x",label:l("dismiss"),onClick:p})]}),d&&!n&&(0,ar.jsx)("div",{className:"at-turn-text",tabIndex:0,children:(0,ar.jsx)(Es,{text:d})})]})}var pi=require("react");var Ex=15e3,pg=Promise.resolve();function ug(e,t){let{layout:r}=Ea(Wr(e),so(t?.key??"")),{page:a}=F(so(t?.key??"")),o=(0,pi.useMemo)(()=>Math.random().toString(36).slice(2),[]),{slug:n,shelf:i}=t?.design??{},s=JSON.stringify({slug:n,shelf:i,page:a,device:r==="all"?void 0:r}),c=cr(d=>{if(!e)return;let p=`${or}__view?${new URLSearchParams({session:e,window:o})}`,f=d&&!document.hidden?s:"null";pg=pg.then(()=>fetch(p,{method:"POST",body:f,keepalive:!0}).catch(()=>{}))});(0,pi.useEffect)(()=>c.current(!0),[c,e,s]),at(({type:d})=>d==="connected"&&c.current(!0)),(0,pi.useEffect)(()=>{let d=()=>c.current(!0),p=setInterval(d,Ex);return document.addEventListener("visibilitychange",d),()=>{clearInterval(p),document.removeEventListener("visibilitychange",d),c.current(!1)}},[c])}var mg=require("react");var Gr=require("react");var Dt=require("react/jsx-runtime"),vd="";function fg(){let{frozen:e}=T(),[t,r]=(0,Gr.useState)(!1);return(0,Dt.jsxs)(Dt.Fragment,{children:[!e&&(0,Dt.jsx)(C,{kind:"outline",className:"at-freeze",icon:"snowflake",label:l("freeze"),onClick:()=>r(!0),children:l("freeze")}),t&&(0,Dt.jsx)(Mx,{onClose:()=>r(!1)})]})}function Mx({onClose:e}){let[{design:t,studio:r},{say:a},o]=[T(),L(),(0,Gr.useId)()],{targets:n,note:i}=X("freeze_targets",{}).data??{},[s,c]=(0,Gr.useState)(),[d,p]=(0,Gr.useState)(),f=(0,Gr.useRef)(new AbortController).current;(0,Gr.useEffect)(()=>()=>f.abort(),[f]),at(h=>h.type==="progress"&&h.job===o&&p(h));let u=s??n?.[0];async function m(h){let g={implementation:u||String(h.get("path")),note:`${h.get("note")} `},{missing:v}=await z(t,"freeze",g,{job:o,signal:f.signal}).finally(()=>p(void 0));r.patch({tab:"handoff"}),v.length>0&&a({text:`${l("freeze.missing")} ${v[0]}`,isError:!0})}return(0,Dt.jsxs)(pe,{title:l("freeze"),action:l("freeze.go"),disabled:!n,onSubmit:m,onClose:e,children:[(0,Dt.jsx)("p",{className:"at-muted",children:l("freeze.text")}),(0,Dt.jsxs)("div",{className:"at-field",children:[(0,Dt.jsx)("span",{children:l("freeze.target")}),(0,Dt.jsx)(he,{label:l("freeze.target"),value:u??vd,choices:[...(n??[]).map(h=>({value:h,label:h})),{value:vd,label:l("freeze.custom")}],onChange:c})]}),u===vd&&(0,Dt.jsx)(Z,{label:l("freeze.path"),name:"path",required:!0,maxLength:1e3}),(0,Dt.jsx)(Z,{defaultValue:i??"",label:l("freeze.note"),name:"note",maxLength:2e3},i),d&&(0,Dt.jsx)("progress",{"aria-label":l("freeze.go"),value:d.done+.5,max:d.total})]})}var jt=require("react/jsx-runtime");function hg({entries:e,host:t,onCreate:r,onChanged:a}){let{key:o,design:n,frozen:i,studio:s,draft:c}=T(),{tab:d,tabs:p}=Ms(),f=X("history",{limit:1}).data,{target:u}=F(c),{attempt:m,say:h}=L(),g=Wo(a),[v,b]=(0,mg.useState)(!1),y=e.some(({shelf:k})=>k!==e[0]?.shelf),x=e.toSorted((k,S)=>k.slug.localeCompare(S.slug)).map(({key:k,slug:S,shelf:P,frozen:R})=>({value:k,label:[S,y&&(P.legacy?l("library.legacy"):nt(P.workspace)),R&&l("frozen")].filter(Boolean).join(" · ")})),w=async()=>{t.uncover(),await Id(l("studio"))||h({text:l("settings.find")})};return(0,jt.jsxs)("header",{className:"at-bar",children:[(0,jt.jsxs)("div",{className:"at-row at-bar-design",children:[t.before,(0,jt.jsx)(he,{label:l("design"),icon:i?"lock":void 0,value:o,choices:x,onChange:k=>s.patch({design:k})})]}),(0,jt.jsx)(ma,{label:l("studio"),value:d,choices:p.map(k=>({value:k,label:l(`tab.${k}`)})),onChange:k=>s.patch({tab:k})}),(0,jt.jsxs)("div",{className:"at-row at-bar-actions",children:[(0,jt.jsx)(C,{icon:"undo-2",label:l("undo.step"),disabled:i||!f?.canUndo,onClick:()=>m(()=>z(n,"undo",{}))}),(0,jt.jsx)(C,{icon:"redo-2",label:l("redo"),disabled:i||!f?.canRedo,onClick:()=>m(()=>z(n,"snapshot_redo",{}))}),(0,jt.jsx)(fg,{}),(0,jt.jsx)(lr,{label:l("design.menu"),items:[{icon:"plus",label:l("design.new"),action:r},{icon:"copy",label:l("design.duplicate"),action:()=>b(!0)},{icon:u?"columns-3":"smartphone",label:l(u?"design.anyDevice":"design.phoneOnly"),action:()=>m(()=>z(n,"device_save",{device:u?null:"mobile"})),disabled:i},{icon:"download",label:l("design.zip"),action:()=>g.saveZip(n)},{icon:"file-code",label:l("design.export"),action:()=>g.savePage(n,c.get().page)},{icon:"globe",label:l("design.site"),action:()=>g.saveExport(n,"site")},{icon:"file-text",label:l("design.pdf"),action:()=>g.saveExport(n,"pdf")},{icon:"folder-open",label:l("design.reveal"),action:()=>g.reveal(n)},{icon:"trash-2",label:l("design.delete"),action:()=>g.askToDelete(n),disabled:i,danger:!0}]}),(0,jt.jsx)(C,{icon:"settings",label:l("settings"),onClick:w}),t.setFull&&(0,jt.jsx)(C,{icon:t.isFull?"minimize-2":"maximize-2",label:l(t.isFull?"full.leave":"full.enter"),onClick:()=>t.setFull?.(!t.isFull)}),t.after]}),g.dialog,v&&(0,jt.jsx)(Eo,{scope:n,from:n.slug,studio:s,onCreated:a,onClose:()=>b(!1)})]})}var Ce=require("react/jsx-runtime");function ul({conversation:e,host:t}){let r=e?.id,a=Wr(r),o=F(a).design,n=ae("library",{},{session:r}),i=cg(r,a),s=L(),[c,d]=(0,Jr.useState)(!1),p=(0,Jr.useMemo)(()=>n.data&&Zi(n.data),[n.data]),f=p?.find(({key:k})=>k===o)??p?.[0],[u,m,h,g,v]=[f?.key,f?.slug,f?.shelf.key,f?.shelf.root,f?.frozen??!1],b=(0,Jr.useMemo)(()=>u&&m&&g?{key:u,design:{slug:m,shelf:h,session:r},root:g,frozen:v,studio:a,draft:so(u),conversation:e}:void 0,[u,m,h,g,v,r,a,e]),y=(0,Jr.useRef)();(0,Jr.useEffect)(()=>{let k=y.current&&p?.find(({key:S})=>!y.current?.has(S));y.current=p&&new Set(p.map(({key:S})=>S)),k&&i&&(pl(i)||i.changes.some(({slug:S})=>S===k.slug))?a.patch({design:k.key,tab:"preview"}):u&&!a.get().design&&a.patch({design:u})},[p,i,a,u]),ug(p&&r,b),(0,Jr.useEffect)(()=>{p?.length===0&&!n.isLoading&&t.onEmpty?.()},[p,n.isLoading,t]),at(k=>{k.type==="captureFailed"&&s.say({text:`${l("captureFailed")} ${k.message}`,isError:!0})});let x=()=>d(!0),w=i&&(0,Ce.jsx)(dg,{turn:i,entries:p??[],shown:u,studio:a,showsChat:t.showsChat,onAnswer:t.isFull?t.uncover:void 0});return(0,Ce.jsxs)(Ce.Fragment,{children:[!p&&(0,Ce.jsx)(V,{query:n}),p&&!b&&(0,Ce.jsx)(Q,{icon:"layout-template",title:l("empty.title"),text:l("empty.text"),children:(0,Ce.jsx)(C,{kind:"primary",icon:"plus",onClick:x,children:l("design.new")})}),p&&b&&(0,Ce.jsxs)(Hc.Provider,{value:b,children:[(0,Ce.jsx)(hg,{entries:p,host:t,onCreate:x,onChanged:n.reload}),(0,Ce.jsx)(Dx,{host:t,since:i?.changes.find(k=>k.root===g&&k.slug===m)?.step?.before},b.key)]}),w,c&&(0,Ce.jsx)(Eo,{scope:r?{session:r}:{shelf:h},studio:a,onCreated:n.reload,onClose:()=>d(!1)})]})}function Dx({host:e,since:t}){let{studio:r,frozen:a}=T();Fm();let[{tab:o},{styleView:n}]=[Ms(),F(r)];return(0,Ce.jsxs)(Ce.Fragment,{children:[a&&(0,Ce.jsx)(Om,{}),(0,Ce.jsx)(Nm,{children:(0,Ce.jsxs)("div",{className:"at-panels",role:"tabpanel","aria-label":l(`tab.${o}`),children:[(0,Ce.jsx)(jh,{isShown:o==="preview"||o==="agent"||o==="styles"&&n==="tokens",since:t}),o==="pages"&&(0,Ce.jsx)(wh,{}),o==="styles"&&(0,Ce.jsx)(sg,{}),o==="assets"&&(0,Ce.jsx)(Am,{host:e}),o==="history"&&(0,Ce.jsx)(bh,{}),o==="agent"&&(0,Ce.jsx)(hm,{}),o==="review"&&(0,Ce.jsx)(Vh,{}),o==="handoff"&&(0,Ce.jsx)($m,{}),o==="upload"&&(0,Ce.jsx)(Rm,{})]})})]})}var on=require("react");var gg=require("react");var Ht=require("react/jsx-runtime");function vg({item:e,onRestored:t}){let{slug:r,deleted:a,shelf:o,pages:n,versions:i,lastChange:s}=e,{attempt:c,say:d}=L(),[p,f]=(0,gg.useState)(),u=o.designs.some(g=>g.slug===r),m=()=>f(`${r}-restored`);async function h(g){let v=await K("undelete",{slug:r,deleted:a,name:g},{shelf:o.key});d({text:l("library.restored",{name:v.slug})}),t()}return(0,Ht.jsxs)(Ht.Fragment,{children:[(0,Ht.jsxs)("div",{className:"at-card-open",children:[(0,Ht.jsx)("strong",{className:"at-clip",children:r}),(0,Ht.jsx)("small",{className:"at-clip",children:[l("pages",{count:n}),l("library.versions",{count:i}),s&&l("library.lastChange",{name:Jo(s)})].filter(Boolean).join(" · ")}),(0,Ht.jsx)("small",{children:l("library.deleted",{when:ot(a)})})]}),(0,Ht.jsx)(C,{icon:"pencil",label:l("library.restoreAs"),onClick:m}),(0,Ht.jsx)(C,{kind:"outline",icon:"rotate-ccw",onClick:u?m:()=>c(h),children:l("library.restore")}),p!==void 0&&(0,Ht.jsxs)(pe,{title:l("library.restoreAs"),action:l("library.restore"),disabled:!ta(p),onSubmit:()=>h(ta(p)),onClose:()=>f(void 0),children:[u&&(0,Ht.jsx)("p",{className:"at-muted",children:l("library.nameTaken",{name:r})}),(0,Ht.jsx)(Z,{label:l("name"),hint:l("design.name.hint"),value:p,onChange:({target:g})=>f(g.value),onFocus:({target:g})=>g.select()})]})]})}var ie=require("react/jsx-runtime"),Lx=["all","active","frozen","trash"];function fl({withPictures:e,onOpen:t}){let r=ae("library",{}),[a,o]=(0,on.useState)(!1),n=Wo(r.reload),[i,s]=(0,on.useState)(""),[c,d]=(0,on.useState)("all"),p=(0,on.useMemo)(()=>{let y=({slug:k,shelf:S})=>nr(i,k,nt(S.workspace)),x=(r.data?Zi(r.data):[]).filter(y),w=(r.data?.shelves??[]).flatMap(k=>k.trash.map(S=>({...S,shelf:k,key:`${k.key}/${S.slug}/${S.deleted}`})));return{all:x,active:x.filter(({frozen:k})=>!k),frozen:x.filter(({frozen:k})=>k),trash:w.filter(y)}},[r.data,i]),f=p[c],[u,m]=Xe(f,24);function h(y){let{slug:x,shelf:w,frozen:k,pages:S,files:P,editedAt:R,zipAt:D}=y,A={slug:x,shelf:w.key};return(0,ie.jsxs)(ie.Fragment,{children:[(0,ie.jsxs)("button",{type:"button",className:"at-card-open",title:l("open",{name:x}),onClick:()=>t(y.key),children:[e&&(0,ie.jsx)("span",{className:"at-picture",children:S>0?(0,ie.jsx)(en,{view:{design:A},...ct.desktop}):(0,ie.jsx)(U,{name:"file",size:26})}),(0,ie.jsxs)("span",{className:"at-row",children:[(0,ie.jsx)("strong",{className:"at-clip",children:x}),k&&(0,ie.jsxs)("span",{className:"at-badge",children:[(0,ie.jsx)(U,{name:"lock",size:11}),l("frozen")]})]}),(0,ie.jsx)("small",{children:[l("pages",{count:S}),l("files",{count:P}),P>0&&ot(R)].filter(Boolean).join(" · ")}),(0,ie.jsx)("small",{children:D?l("library.zipped",{when:ot(D)}):l("library.notZipped")})]}),(0,ie.jsx)(lr,{label:l("menu.of",{name:x}),items:[{icon:"eye",label:l("tab.preview"),action:()=>t(y.key)},{icon:"download",label:l("design.zip"),action:()=>n.saveZip(A)},{icon:"folder-open",label:l("design.reveal"),action:()=>n.reveal(A)},{icon:"trash-2",label:l("design.delete"),action:()=>n.askToDelete(A),disabled:k,danger:!0}]})]})}let g=r.data?.workspaces??[],v=g.length>0&&(0,ie.jsx)(C,{kind:"primary",icon:"plus",onClick:()=>o(!0),children:l("design.new")}),b=i?"noMatch":c==="trash"?"library.noTrash":c==="all"?"library.empty":"noMatch";return(0,ie.jsxs)("div",{className:"at-library",children:[(0,ie.jsxs)("div",{className:"at-toolbar",children:[(0,ie.jsx)(yt,{label:l("library.search"),value:i,onChange:s}),(0,ie.jsx)(re,{label:l("library.status"),value:c,choices:Lx.map(y=>({value:y,label:`${l(`filter.${y}`)} ${p[y].length}`})),onChange:d}),(0,ie.jsx)("span",{className:"at-toolbar-note"}),(f.length>0||b!=="library.empty")&&v]}),!r.data&&(0,ie.jsx)(V,{query:r}),r.data&&f.length===0&&(0,ie.jsx)(Q,{icon:c==="trash"?"trash-2":"layout-template",title:l(b),text:l(`${b}.text`),children:b==="library.empty"&&v}),f.length>0&&(0,ie.jsxs)("div",{className:"at-scroll",children:[[...Map.groupBy(u,({shelf:y})=>y)].map(([y,x])=>(0,ie.jsxs)("section",{"aria-label":y.root,children:[(0,ie.jsxs)("header",{children:[(0,ie.jsx)("h3",{children:nt(y.workspace)}),y.legacy&&(0,ie.jsx)("span",{className:"at-badge",children:l("library.legacy")}),(0,ie.jsx)("span",{className:"at-muted",children:f.filter(w=>w.shelf===y).length}),(0,ie.jsx)("small",{className:"at-clip",title:y.root,children:y.workspace})]}),(0,ie.jsx)("ul",{className:e&&c!=="trash"?"at-cards":"at-rows",children:x.map(w=>(0,ie.jsx)("li",{children:"deleted"in w?(0,ie.jsx)(vg,{item:w,onRestored:r.reload}):h(w)},w.key))})]},y.key)),m]}),n.dialog,a&&(0,ie.jsx)(Eo,{scope:{},workspaces:g,studio:Wr(),onCreated:t,onClose:()=>o(!1)})]})}var Lt=require("react/jsx-runtime"),ui=new Se("closed"),yd=()=>ui.set("closed");function bd(e){Wr().patch({design:e,tab:"preview"}),ui.set("studio")}function yg({wide:e}){return F(te),(0,Lt.jsx)(Yo,{icon:"layout-template",label:l("designs"),wide:e,onClick:()=>ui.set("library")})}function bg(){let e=F(ui);if(e==="closed")return null;let t=()=>ui.set("library"),r=(0,Lt.jsx)(C,{icon:"x",label:l("close"),onClick:yd});return(0,Lt.jsx)(Gt,{label:l("designs"),className:"at-overlay",onClose:yd,children:(0,Lt.jsx)(It,{className:"at-studio",children:e==="studio"?(0,Lt.jsx)(ul,{host:{uncover:yd,onEmpty:t,before:(0,Lt.jsx)(C,{icon:"arrow-left",label:l("library.all"),onClick:t}),after:r}}):(0,Lt.jsxs)(Lt.Fragment,{children:[(0,Lt.jsxs)("header",{className:"at-bar",children:[(0,Lt.jsx)("h2",{children:l("designs")}),(0,Lt.jsx)("div",{className:"at-row at-bar-actions",children:r})]}),(0,Lt.jsx)(fl,{withPictures:!0,onOpen:bd})]})})})}var xg=require("react");var qt=require("react/jsx-runtime");function wg(){return fetch(new URL("../atelier",or)).then(async e=>(await e.json()).originals).catch(()=>[])}function kg({originals:e,wide:t}){F(te);let[r,a]=(0,xg.useState)(!1),[o,n]=[l("originals.title"),()=>a(!1)];return(0,qt.jsxs)(qt.Fragment,{children:[(0,qt.jsx)(Yo,{icon:"circle-alert",label:o,wide:t,onClick:()=>a(!0)}),r&&(0,qt.jsx)(It,{className:"",children:(0,qt.jsx)(Gt,{label:o,className:"at-dialog",onClose:n,children:(0,qt.jsxs)("form",{method:"dialog",children:[(0,qt.jsx)("h2",{children:o}),(0,qt.jsx)("p",{children:l("originals.text")}),(0,qt.jsxs)("code",{children:["dsh plugin --profile web remove ",e.join(" ")]}),(0,qt.jsx)("footer",{children:(0,qt.jsx)(C,{kind:"outline",type:"submit",children:l("close")})})]})})})]})}var Ag=require("react");var hl=require("react");var Dr=require("react");var ml=require("react");var vr=require("react/jsx-runtime");function yr({name:e,note:t,children:r}){let a=`${e}.text`;return(0,vr.jsxs)("div",{className:"at-setting",children:[(0,vr.jsxs)("div",{children:[(0,vr.jsx)("span",{children:l(e)}),(t||Vt(a))&&(0,vr.jsx)("small",{children:t??l(a)})]}),r]})}function nn({name:e,value:t,onChange:r}){return(0,vr.jsx)(yr,{name:e,children:(0,vr.jsx)("button",{type:"button",className:"at-switch",role:"switch","aria-label":l(e),"aria-checked":t,onClick:()=>r(!t)})})}function sn({name:e,note:t,values:r,...a}){return(0,vr.jsx)(yr,{name:e,note:t,children:(0,vr.jsx)(he,{label:l(e),choices:r.map(o=>({value:o,label:l(`${e}.${o}`)})),...a})})}function qa({name:e,value:t,onChange:r,...a}){let[o,n]=(0,ml.useState)(),i=()=>{o!==void 0&&o!==t&&r(o.trim()),n(void 0)},s=cr(i);return(0,ml.useEffect)(()=>()=>s.current(),[s]),(0,vr.jsx)(yr,{name:e,children:(0,vr.jsx)("input",{className:"at-input","aria-label":l(e),autoComplete:"off",spellCheck:!1,value:o??t,onChange:({target:c})=>n(c.value),onBlur:i,onKeyDown:c=>{sr(c)?i():o!==void 0&&Qe(c,i)},...a})})}var Ke=require("react/jsx-runtime"),Fx={old:30,all:0},zx=864e5,Cg=({trash:e,leftovers:t})=>pr(e.bytes+t.bytes);function Sg(){let[e,t]=(0,Dr.useState)(!1);return(0,Ke.jsxs)(yr,{name:"clean",children:[(0,Ke.jsx)(C,{kind:"outline",onClick:()=>t(!0),children:l("clean.look")}),e&&(0,Ke.jsx)(Ix,{onClose:()=>t(!1)})]})}function Ix({onClose:e}){let[{say:t},r]=[L(),(0,Dr.useId)()],[a,o]=(0,Dr.useState)("old"),[{found:n,error:i},s]=(0,Dr.useState)({}),[c,d]=(0,Dr.useState)({done:0,total:1}),p=(0,Dr.useMemo)(()=>Date.now()-Fx[a]*zx,[a]);at(m=>m.type==="progress"&&m.job===r&&d(m)),(0,Dr.useEffect)(()=>{let m=new AbortController;return s({}),K("clean",{deletedBefore:p},{},{job:r,signal:m.signal}).then(h=>s({found:h}),h=>m.signal.aborted||s({error:_e(h)})),()=>m.abort()},[p,r]);let f=async(m,h)=>t({text:l("clean.done",{size:Cg(await K("clean",{deletedBefore:p,confirm:!0},{},{signal:h}))})}),u=n&&n.trash.count+n.leftovers.count>0;return(0,Ke.jsxs)(pe,{title:l("clean"),action:u?l("clean.go",{size:Cg(n)}):l("clean.none"),danger:!0,disabled:!u,onSubmit:f,onClose:e,children:[(0,Ke.jsx)(re,{label:l("filter.trash"),value:a,choices:["old","all"].map(m=>({value:m,label:l(`clean.${m}`)})),onChange:o}),i&&(0,Ke.jsx)(ya,{error:i}),!n&&!i&&(0,Ke.jsx)("progress",{"aria-label":l("loading"),value:c.done,max:c.total}),n&&(0,Ke.jsx)("dl",{className:"at-clutter",children:["trash","leftovers"].map(m=>(0,Ke.jsxs)("div",{children:[(0,Ke.jsx)("dt",{children:l(`clean.${m}`,{count:n[m].count})}),(0,Ke.jsx)("dd",{children:pr(n[m].bytes)})]},m))}),n&&u&&(0,Ke.jsx)("ul",{className:"at-clutter-items","aria-label":l("clean.items"),tabIndex:0,children:n.items.map(({kind:m,name:h,workspace:g,bytes:v,deleted:b})=>(0,Ke.jsxs)("li",{children:[(0,Ke.jsxs)("span",{className:"at-clip",title:g,children:[h," ",(0,Ke.jsxs)("span",{className:"at-muted",children:["· ",nt(g)]})]}),(0,Ke.jsx)("span",{children:pr(v)}),(0,Ke.jsx)("small",{children:l(`clean.item.${m}`,{when:ot(b??"")})})]},`${g}/${m}/${h}/${b}`))}),n?.skipped.slice(0,3).map(m=>(0,Ke.jsx)("small",{children:l("clean.skipped",{why:m})},m)),(0,Ke.jsx)("p",{className:"at-muted",children:l("clean.warning")})]})}var Te=require("react/jsx-runtime");function Ng({overview:e,save:t,onKeySaved:r}){let{attempt:a}=L(),{config:o,key:n,harnessVision:i,agentPresets:s}=e,{capture:c,options:d}=o,p=m=>a(async()=>{await K("key_save",{key:m}),bu("outlook"),r()}),f=m=>t({options:{baseUrl:m,unconfirmedBaseUrl:""}}),u=[{value:"",label:l("pref.preset.default")},...s.map(({id:m,name:h})=>({value:m,label:Cr({id:m,name:h})}))];return(0,Te.jsxs)(Te.Fragment,{children:[(0,Te.jsx)("h3",{children:l("pref.seeing")}),(0,Te.jsx)(qa,{name:"pref.browser",value:o.browserPath,placeholder:l("pref.browser.auto"),onChange:m=>t({browserPath:m})}),(0,Te.jsx)(qa,{name:"pref.width",type:"number",value:String(c.width),onChange:m=>t({capture:{width:Number(m)}})}),(0,Te.jsx)(qa,{name:"pref.height",type:"number",value:String(c.height),onChange:m=>t({capture:{height:Number(m)}})}),(0,Te.jsx)(sn,{name:"pref.route",note:l(i.supported?"pref.route.sees":"pref.route.blind",{model:i.model}),value:o.visionTransport,values:["auto","harness","openrouter"],onChange:m=>t({visionTransport:m})}),(0,Te.jsx)(sn,{name:"pref.strictness",value:o.reviewStyle,values:["strict","balanced","lenient"],onChange:m=>t({reviewStyle:m})}),(0,Te.jsx)(yr,{name:"pref.preset",children:(0,Te.jsx)(he,{label:l("pref.preset"),value:o.agentPreset,choices:u.some(({value:m})=>m===o.agentPreset)?u:[...u,{value:o.agentPreset,label:o.agentPreset}],onChange:m=>t({agentPreset:m})})}),(0,Te.jsx)("h3",{children:"OpenRouter"}),d.unconfirmedBaseUrl&&(0,Te.jsxs)("div",{className:"at-setting",role:"alert",children:[(0,Te.jsx)("div",{className:"at-warning",children:l("pref.unconfirmed",{url:d.unconfirmedBaseUrl})}),(0,Te.jsx)(C,{kind:"outline",onClick:()=>f(d.unconfirmedBaseUrl),children:l("pref.unconfirmed.use")}),(0,Te.jsx)(C,{kind:"outline",onClick:()=>f(d.baseUrl),children:l("pref.unconfirmed.drop")})]}),n.configured?(0,Te.jsx)(yr,{name:"pref.key",note:l(n.writable?"pref.key.set":"pref.key.fixed"),children:(0,Te.jsx)(C,{kind:"outline",disabled:!n.writable,onClick:()=>p(""),children:l("pref.key.remove")})}):(0,Te.jsx)(qa,{name:"pref.key",type:"password",value:"",placeholder:"sk-or-…",onChange:p}),(0,Te.jsx)(qa,{name:"pref.models",value:o.visionModels.join(", "),onChange:m=>t({visionModels:m})}),(0,Te.jsx)(sn,{name:"pref.effort",value:o.effort,values:["auto","off","low","medium","high","max"],onChange:m=>t({effort:m})}),(0,Te.jsx)(qa,{name:"pref.maxTokens",type:"number",value:String(d.maxTokens),onChange:m=>t({options:{maxTokens:Number(m)}})}),(0,Te.jsx)(qa,{name:"pref.baseUrl",value:d.baseUrl,onChange:f})]})}var Ee=require("react/jsx-runtime"),Bx=2e3;function Rg(){let e=ae("config",{}),{attempt:t,say:r}=L(),[a,o]=(0,hl.useState)(0);if((0,hl.useEffect)(()=>{let h=a>0?setTimeout(o,Bx,0):void 0;return()=>clearTimeout(h)},[a]),!e.data)return(0,Ee.jsx)(V,{query:e});let{preview:n,allowPrivateDownloads:i,defaultStyleScope:s,autoDeleteWithSession:c,learnFromEdits:d,listAllTools:p}=e.data.config,f=()=>{e.reload(),o(h=>h+1)},u=h=>t(async()=>{typeof h.browserPath=="string"&&h.browserPath&&await K("browser_check",{path:h.browserPath}),await K("config_save",{patch:h}),f()}),m=async()=>r({text:l("pref.swept",{count:(await K("sweep",{})).removed.length})});return(0,Ee.jsxs)("div",{className:"at-preferences",children:[(0,Ee.jsxs)("span",{className:"at-saved",role:"status",children:[a>0&&(0,Ee.jsx)(U,{name:"check",size:14}),a>0&&l("saved")]}),e.data.damage&&(0,Ee.jsx)("p",{className:"at-banner",children:l("pref.damaged",{why:e.data.damage})}),(0,Ee.jsx)("h3",{children:l("tab.preview")}),(0,Ee.jsx)(yr,{name:"pref.device",children:(0,Ee.jsx)(re,{label:l("pref.device"),value:n.device,choices:Zc(),onChange:h=>u({preview:{device:h}})})}),(0,Ee.jsx)(yr,{name:"pref.zoom",children:(0,Ee.jsx)(re,{label:l("pref.zoom"),value:n.zoom,choices:Xc(),onChange:h=>u({preview:{zoom:h}})})}),(0,Ee.jsx)(nn,{name:"pref.marks",value:n.markChanges,onChange:h=>u({preview:{markChanges:h}})}),(0,Ee.jsx)(sn,{name:"pref.scope",value:s,values:["design","page"],onChange:h=>u({defaultStyleScope:h})}),(0,Ee.jsx)("h3",{children:l("palate")}),(0,Ee.jsx)(nn,{name:"pref.learn",value:d,onChange:h=>u({learnFromEdits:h})}),(0,Ee.jsx)("h3",{children:l("pref.agent")}),(0,Ee.jsx)(nn,{name:"pref.listAll",value:p,onChange:h=>u({listAllTools:h})}),(0,Ee.jsx)(Ng,{overview:e.data,save:u,onKeySaved:f}),(0,Ee.jsx)("h3",{children:l("pref.files")}),(0,Ee.jsx)(nn,{name:"pref.private",value:i,onChange:h=>u({allowPrivateDownloads:h})}),(0,Ee.jsx)(Sg,{}),(0,Ee.jsx)(nn,{name:"pref.autoDelete",value:c,onChange:h=>u({autoDeleteWithSession:h})}),c&&(0,Ee.jsx)(yr,{name:"pref.sweep",children:(0,Ee.jsx)(C,{kind:"outline",onClick:()=>t(m),children:l("pref.sweep.now")})})]})}var Ua=require("react/jsx-runtime");function Pg({close:e}){F(te);let[t,r]=(0,Ag.useState)("preferences"),a=o=>{e(),bd(o)};return(0,Ua.jsxs)(It,{className:"at-settings",children:[(0,Ua.jsx)("h2",{children:l("studio")}),(0,Ua.jsx)(ma,{label:l("studio"),value:t,choices:["preferences","library.all"].map(o=>({value:o,label:l(o)})),onChange:r}),(0,Ua.jsx)("div",{role:"tabpanel","aria-label":l(t),children:t==="preferences"?(0,Ua.jsx)(Rg,{}):(0,Ua.jsx)(fl,{onOpen:a})})]})}var ln=require("react");var gl=require("react/jsx-runtime");function Og({conversation:e,isBesideChat:t}){let r=(0,ln.useRef)(null),[a,o]=(0,ln.useState)(!1);return(0,ln.useLayoutEffect)(()=>{let n=r.current;if(!(!a||!n))return n.popover="manual",n.showPopover(),()=>n.removeAttribute("popover")},[a]),(0,gl.jsx)("div",{className:"at-tab","data-beside":t,"data-conversation-composer-overlay":t?void 0:"",children:(0,gl.jsx)(It,{ref:r,className:"at-studio",onKeyDown:n=>a&&Qe(n,()=>o(!1)),children:(0,gl.jsx)(ul,{conversation:e,host:{showsChat:t&&!a,isFull:a,setFull:o,uncover:()=>o(!1)}})})})}var vl=require("react");var Lr=require("react/jsx-runtime"),xd=new Map;function $x(e){let t=async()=>(await new Promise(a=>setTimeout(a)),xd.delete(e),(await K("turn_cards",{},{session:e})).cards),r=xd.get(e)??t().catch(()=>[]);return xd.set(e,r),r}function Tg({session:e,turn:t,onOpen:r}){F(te);let[a,o]=(0,vl.useState)([]);if((0,vl.useEffect)(()=>{$x(e).then(i=>o(i.filter(s=>s.turn===t)))},[e,t]),a.length===0)return null;function n({shelf:i,slug:s,created:c,files:d,page:p,snapshotId:f}){let u=`${i}/${s}`,m=()=>{Wr(e).patch({design:u,tab:"preview"}),so(u).patch({page:p?.path,suffix:void 0}),r()},h=new Intl.ListFormat(te.get(),{style:"narrow"}).format(d.map(nt));return(0,Lr.jsxs)("article",{className:"at-turn-card","aria-label":s,children:[p&&(0,Lr.jsx)("button",{type:"button",className:"at-picture",tabIndex:-1,"aria-hidden":"true",onClick:m,children:(0,Lr.jsx)(en,{view:{design:{slug:s,shelf:i},page:p.path,snapshotId:f},...ct.desktop})}),(0,Lr.jsxs)("div",{children:[(0,Lr.jsx)("strong",{className:"at-clip",children:[s,p&&p.id!=="index"&&p.name].filter(Boolean).join(" · ")}),(0,Lr.jsx)("span",{children:c?l("card.created"):l("turn.files",{count:d.length})}),(0,Lr.jsx)("small",{className:"at-clip",title:d.join(`
`),children:h})]}),(0,Lr.jsx)(C,{kind:"outline",onClick:m,children:l("card.open")})]},u)}return(0,Lr.jsx)(It,{className:"at-turn-cards",children:a.map(n)})}var Eg=`.at-inspect {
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
`;var Mg=`.at-overlay {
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
  grid-template-columns: repeat(3, 1fr);
  gap: 10px;
  min-width: 0;
  margin: 0;
  padding: 0;
  border: 0;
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
`;var Dg=`.at-tiles {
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
`;var Lg=`.at-badge.at-check {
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
`;var Fg=`.at-settings {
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
`;var zg=`/* Reversed, so that it stays at its end as it grows. */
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
`;var Ig=`.at-assets {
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
`;var Bg=`.at-freeze {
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
`;var $g=`.at-history {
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
`;var _g=`.at-canvas {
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
`;var jg=`.at-problems {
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
`;var Hg=`.at-review {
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
`;var qg=`.at-tab {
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
`;var Ug=`.at-looks {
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
`;var Qg=`/* How much of the top of a desktop window its own controls take. */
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
`;var Vg=`.at-button {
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
`;var Wg=`.at-popover {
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
`;var Kg=`.at-sidebar-button {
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
`;var Gg=[Qg,Vg,Wg,qg,jg,_g,Ug,Ig,$g,Hg,Bg,zg,Mg,Fg,Kg,Dg,Lg,Eg].join("");var cn=require("react/jsx-runtime"),ow=["slots","locale"];async function nw(e){e.effect(()=>{let o=Object.assign(document.createElement("style"),{textContent:Gg});return document.head.append(o),()=>o.remove()});let t=()=>te.set(e.locale.getSnapshot().active.startsWith("zh")?"zh":"en");t(),e.effect(()=>e.locale.register(Nl,{en:pn,zh:yi})),e.effect(()=>e.locale.subscribe(t));let r=await wg();if(r.length===0)return iw(e,t);kr(e,"sidebar.footer.action",{id:"atelier-originals",order:20},({wide:o})=>(0,cn.jsx)(kg,{originals:r,wide:o}))}function iw(e,t){function r({sessionId:n,isBesideChat:i}){let s=(0,Jg.useMemo)(()=>Fd(e,n),[n]);return(0,cn.jsx)(Og,{conversation:s,isBesideChat:i},n)}let a=()=>(t(),l("studio"));kr(e,"conversation.view",{id:"design-studio",order:20,label:a,inject:n=>({sessionId:n})},r);let o=Dd(e,"design-studio",{title:a,description:()=>l("studio.panel"),icon:()=>(0,cn.jsx)(U,{name:"layout-template",size:20}),component:({sessionId:n})=>(0,cn.jsx)(r,{sessionId:n,isBesideChat:!0})});Md(e,({sessionId:n,turn:i})=>(0,cn.jsx)(Tg,{session:n,turn:i.turn,onOpen:o},n)),Rl.set(n=>Ld(e,n)),kr(e,"settings.section",{id:"design-studio",order:25,label:a},Pg),kr(e,"sidebar.footer.action",{id:"atelier-designs",order:20},yg),kr(e,"shell.overlay",{id:"atelier-designs"},bg),kr(e,"sidebar.footer.action",{id:"atelier-palate",order:21},dh),kr(e,"shell.overlay",{id:"atelier-palate"},ph),kr(e,"shell.overlay",{id:"atelier-inspector"},Iu),e.effect(tp),e.effect(Dp),e.effect(hu)}
return module.exports}});
