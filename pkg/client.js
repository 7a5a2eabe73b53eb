window.__ModuleLoader__.load({id:"dsh-atelier",factory(require){var module={exports:{}};
"use strict";var Oo=Object.defineProperty;var rs=Object.getOwnPropertyDescriptor;var ns=Object.getOwnPropertyNames;var is=Object.prototype.hasOwnProperty;var ss=(e,t)=>{for(var a in t)Oo(e,a,{get:t[a],enumerable:!0})},ls=(e,t,a,r)=>{if(t&&typeof t=="object"||typeof t=="function")for(let n of ns(t))!is.call(e,n)&&n!==a&&Oo(e,n,{get:()=>t[n],enumerable:!(r=rs(t,n))||r.enumerable});return e};var ps=e=>ls(Oo({},"__esModule",{value:!0}),e);var Bl={};ss(Bl,{apply:()=>Ll,inject:()=>zl});module.exports=ps(Bl);var Ui=require("react");var ga=(()=>{let e=new URL(".",document.baseURI).href,t=e.indexOf("/design-studio/",location.protocol.length+2);return`${t<0?e:e.slice(0,t+1)}design-studio/`})(),et=class extends Error{code;constructor(t,a){super(a.replace(`${t}: `,"")),this.code=t}};function Ne(e){if(e instanceof et)return e;let{name:t,message:a}=e;return new et(t==="AbortError"?"CANCELLED":"OFFLINE",a)}function pr(e,t){let a=Object.entries(t).filter(r=>r[1]!==void 0);return`${ga}${e}${a.length>0?`?${new URLSearchParams(a)}`:""}`}function Do(e){return e.split("/").map(encodeURIComponent).join("/")}function La({slug:e,shelf:t},a,r){return pr(`${e}/${Do(a)}`,{w:t,v:r})}function dr(e,{session:t,shelf:a},r={}){return pr(`__api/${e}`,{session:t,w:a,...r})}function Mo(e,t){if(e!==200)throw new et("OFFLINE",`The harness answered with status ${e}. ${t.slice(0,200)}`);let a=JSON.parse(t);if(!a.ok)throw new et(a.code,a.error);return a.data}function cr(e,t,a,{signal:r,job:n,detached:i}={}){let s=JSON.stringify(t,(l,d)=>typeof d=="string"?d.toWellFormed():d);return fetch(dr(e,a,{job:n,detached:i?"":void 0}),{method:"POST",body:s,signal:r})}async function q(e,t,a={},r){let n=await cr(e,t,a,r);return Mo(n.status,await n.text())}function C(e,t,a,r){return q(t,{...a,slug:e.slug},e,r)}async function yt(e,t,a,r){let n=await cr(t,{...a,slug:e.slug},e,r);return n.ok&&n.headers.get("content-type")!=="application/json"?n.blob():Mo(n.status,await n.text())}function mr(e,t,a,r){let n=new XMLHttpRequest,i=new Promise((s,l)=>{n.onload=s,n.onerror=()=>l(new et("OFFLINE","The upload did not reach the harness.")),n.onabort=()=>l(a.reason)});return n.upload.onprogress=({loaded:s,total:l})=>r(s/l),a.addEventListener("abort",()=>n.abort()),n.open("POST",dr("asset_upload",e,{input:JSON.stringify({slug:e.slug,name:t.name})})),n.send(t),i.then(()=>Mo(n.status,n.responseText))}var Ao="dsh-atelier";function St(e,t,a,r){e.slots.inject(t,()=>e.slots.register({...a,name:t,locale:Ao},r))}function ur(e,t){return{id:t,async send(a){let r=await e.get("sessions")?.binding(t)?.session.prompt([{type:"text",text:a}],"queue");if(!r?.ok)throw new et("UNAVAILABLE",r?.error?.message??"The conversation did not take the message.")}}}async function fr(e){document.querySelector('[data-slot="sidebar.settings"] button[aria-haspopup="dialog"]')?.click();for(let t=0;t<30;t++){let r=[...document.querySelectorAll('[role="dialog"] nav button')].find(({textContent:n})=>n.trim()===e);if(r?.click(),r)return!0;await new Promise(requestAnimationFrame)}return!1}var gr=require("react"),fe=class{#e;#t=new Set;constructor(t){this.#e=t}get=()=>this.#e;subscribe=t=>(this.#t.add(t),()=>this.#t.delete(t));set(t){if(t!==this.#e){this.#e=t;for(let a of[...this.#t])a()}}patch(t){this.set({...this.#e,...t})}};function T(e){return(0,gr.useSyncExternalStore)(e.subscribe,e.get)}var hr={cancel:"Cancel",close:"Close",create:"Create",delete:"Delete","delete.ask":"Delete {name}?",dismiss:"Dismiss",failed:"This could not be loaded",files:"1 file|{count} files",loading:"Loading","menu.of":"Actions for {name}",name:"Name",noMatch:"Nothing matches","noMatch.text":"Try other words, or another filter.",open:"Open {name}",redo:"Redo",retry:"Try again",save:"Save",saved:"Saved",settings:"Settings",today:"Today {time}",undo:"Undo","error.OFFLINE":"The harness did not answer. If the plugin was just updated, restart the harness.","error.INVALID_ARGUMENT":"That input cannot be used.","error.INVALID_SLUG":"Use lower-case letters, digits and hyphens.","error.INVALID_PATH":"That path cannot be used.","error.PATH_ESCAPES":"That path leads out of the design.","error.UNKNOWN_DESIGN":"That design is gone.","error.UNKNOWN_SNAPSHOT":"That version is gone.","error.NOT_FOUND":"It was not found.","error.ALREADY_EXISTS":"That name is taken.","error.NOT_TEXT":"Save the file as UTF-8.","error.TOO_LARGE":"It is over the limit.","error.CHANGED":"The file has changed, so nothing was saved.","error.NOTHING_TO_DO":"There is nothing to do.","error.DESIGN FROZEN":"The design is frozen.","error.FORBIDDEN":"That is not allowed.","error.DAMAGED":"A file is damaged.","error.DISK_FULL":"The disk is full.","error.NO_PERMISSION":"Permission was denied.","error.BUSY":"It is in use. Try again.","error.UNAVAILABLE":"That is not available.","error.IO_ERROR":"The system refused.","error.INTERNAL":"The studio failed. Try again.","panel.move":"Move the panel, by dragging or with the arrow keys"};var vr={inspect:"Inspect",inspector:"Preset inspector","inspector.reload":"Reload","inspector.default":"default","inspector.against":"Compare with","inspector.againstOne":"vs {name}","inspector.search":"Search the prompt and tools","inspector.filter":"Filter","inspector.skipped":"{name} could not be read, and is left out: {reason}","inspector.noPresets":"This profile has no agent presets","inspector.noPresets.text":"Its patch layers can still be read.","inspector.export":"Copy or export","inspector.copy":"Copy the system prompt","inspector.markdown":"Export as Markdown","inspector.json":"Export as JSON","face.model":"Model input","face.cost":"Cost","face.compare":"Compare","face.tree":"Plugin tree","face.layers":"Patch layers","model.sections":"System prompt","model.contexts":"Contexts","model.tools":"Tools","model.rows":"Plugin rows","model.sources":"Sources","model.silent":"Registered, but with nothing to say here: {names}","model.later":"Assembled for {model} in {folder}. A real request also carries the conversation, and adds as messages the contexts' current text, the workspace's instruction files and its skills.","model.scan":"This preset cannot be assembled. The names below come from a scan of its source, and may be wrong. {reason}","model.mountOnly":"The dry run failed, so this is the preset alone, without a model or a folder. {reason}","owner.unknown":"unknown plugin","owner.inferred":"{name} (inferred)","cost.total":"About {tokens} tokens, {characters} characters.","cost.against":"{difference} against {name}.","cost.tokens":"{count} tokens","cost.tokens.title":"Tokens","cost.method":"An estimate by DeepSeek's rule of thumb: 0.3 tokens for an ASCII character, 0.6 for any other. A tool counts as its JSON. The thin bar is the other preset.","cost.byPlugin":"By plugin","cost.bySection":"By section","cost.byTool":"By tool","compare.summary":"From {from} to {to}: {difference} tokens.","compare.same":"They are the same","compare.alone":"There is no second preset","compare.rowsOnly":"Only the plugin rows can be compared. {reason}","tree.profile":"Profile","tree.expand":"Expand all","tree.collapse":"Collapse all","layers.text":"In the order in which the harness applies them; a later layer wins. The launcher adds a few patches of its own afterwards, which are in no file.","layers.counts":"Patches: {patches} · operations: {ops}","layers.all":"Show all {count}","fact.kind":"Kind","fact.order":"Order","fact.origin":"Origin","fact.source":"Plugin","fact.characters":"Characters","fact.status":"Status","fact.text":"Text","fact.appears":"Appears in","fact.appears.check":"Check every preset","fact.description":"Description","fact.parameters":"Parameters","fact.schema":"JSON schema","fact.package":"Package","fact.version":"Version","fact.condition":"Disabled if","fact.scanned":"Tools, by a scan","fact.folder":"Folder","fact.file":"File","fact.config":"Config","fact.trail":"Trail","fact.effect":"Effect","fact.reason":"Reason","fact.after":"The row afterwards","term.identity":"identity","term.persona":"persona","term.tool":"tool guidance","term.skills":"skills","term.skill":"skill","term.instructions":"instructions","term.context":"context","term.capability":"capability","term.ui":"UI","term.other":"other","term.group":"group","term.preset":"this preset","term.deployment":"the whole profile","term.package":"a scan","term.complete":"replaces the rest","term.required":"required","term.enabled":"enabled","term.disabled":"disabled","term.conditional":"conditional","term.stopped":"not running","term.added":"added","term.removed":"removed","term.changed":"changed","term.insert":"insert","term.patch":"patch","term.remove":"remove","term.replace":"replace","term.disable":"disable","term.enable":"enable","term.change":"change","term.touch":"no effect","term.skipped":"skipped","term.bundle":"bundle","term.profile":"profile","term.home":"home","term.overlay":"--patch"};var yr={palate:"Palate","palate.pending":"{count} waiting","palate.more":"Show more","palate.candidates":"Candidates","palate.principles":"Principles","palate.examples":"Examples","palate.reviews":"Reviews","palate.packs":"Packs","palate.examples.detail":"{good} good, {bad} bad","palate.reviews.detail":"{count} helpful","palate.first":"Teach it your taste","palate.first.text":"The palate holds what you like and why, and the agent critiques by it. What the agent proposes waits here for your decision. To start, paste this into a chat:","palate.first.prompt":"Save this to my palate as a bad example: a dashboard whose twelve KPI cards all weigh the same, so nothing stands out. Then review a dashboard with one revenue figure and a small trend chart against my palate, and say which principles you used.","palate.first.copy":"Copy the prompt","palate.copied":"Copied.","palate.clear":"Nothing is waiting","palate.clear.text":"Show the agent a design and ask it to analyse it for your palate. Its proposals appear here.","palate.decided":"Decided: {accepted} accepted, {rejected} rejected","palate.accept":"Accept|Accept all {count}","palate.reject":"Reject|Reject all {count}","palate.accept.done":"Added to your palate.|{count} added to your palate.","palate.reject.done":"Rejected. It stays on record.|{count} rejected. They stay on record.","palate.reword":"Reword","palate.confidence":"Confidence: {level}","palate.reason":"Why","palate.verdict":"Verdict","palate.category":"Category","palate.tags":"Tags, separated by commas","palate.applies":"Applies","palate.everywhere":"In every workspace","palate.onlyIn":"Only in {name}","palate.edit":"Edit","palate.retire":"Retire","palate.retired":"Retired. Reviews no longer use it.","palate.revive":"Bring back","palate.revived":"It is back in use.","palate.showRetired":"Show the retired ones","palate.noneRetired":"Nothing has been retired","palate.principles.search":"Search principles","palate.examples.search":"Search examples","palate.tally":"{accepted} accepted, {rejected} rejected","palate.evidence":"Evidence {count}","palate.noReviews":"No reviews yet","palate.noReviews.text":"Ask the agent to review a design against your palate.","palate.review":"Review {id}","palate.principleCount":"1 principle|{count} principles","palate.noPrecedent":"No example was relevant.","palate.rate":"Give feedback","palate.rate.accepted":"It was right here","palate.rate.rejected":"It was wrong here","palate.rate.final":"A review takes feedback once.","palate.outcome":"Did it help?","palate.note":"Note","palate.packs.text":"Abstractions of two well-known styles, with invented examples. A pack counts only in reviews that name its tag.","palate.apply":"Apply","palate.apply.text":"Adds {principles} principles and {examples} examples","palate.share":"Export or import","palate.export":"Export as a file","palate.import":"Import a file as candidates","palate.imported":"{staged} are waiting for your decision. {skipped} were already known.","pack.apple-product-storytelling":"Apple-style product storytelling","pack.apple-product-storytelling.text":"One product at a time, shown rather than described, in a calm sequence.","pack.x-direct-utility":"X-style direct utility","pack.x-direct-utility.text":"A stark identity, one clear way in, and everything else kept quiet.","word.example":"Example","word.principle":"Principle","word.good":"Good","word.bad":"Bad","word.note":"Note","word.accepted":"Accepted","word.rejected":"Rejected","word.applied":"Applied","word.helpful":"Helpful","word.mixed":"Mixed","word.unhelpful":"Unhelpful","word.aligned":"Aligned","word.conflicts":"Conflicts","word.insufficient_evidence":"Too little to tell","word.reference_only":"For reference only","word.active_palate":"In your palate","word.panel":"In this panel","word.agent":"Through the agent","word.high":"high","word.medium":"medium","word.low":"low","word.hierarchy":"Hierarchy","word.typography":"Typography","word.color":"Colour","word.spacing":"Spacing","word.interaction":"Interaction","word.imagery":"Imagery","word.content":"Content","word.motion":"Motion","word.accessibility":"Accessibility","word.other":"Other","word.contrast":"Contrast","word.alignment":"Alignment","word.consistency":"Consistency","word.affordance":"Affordance","word.proximity":"Proximity","word.feedback":"Feedback","word.clarity":"Clarity","word.originality":"Originality","word.conversion":"Conversion","word.narrative":"Narrative","word.product-storytelling":"Storytelling"};var xr={"tab.agent":"Agent","tab.review":"Review","pin.designAgent":"Make external agent do it","pin.blind":"The model cannot see the page. It gets the source line and styles, so say it in words.","review.snapshot":"Capture and audit","review.save":"Save the capture","review.capture":"The page as the browser drew it","review.findings":"Findings","review.clean":"No findings","review.clean.text":"All that could be measured on this device passes. The audit runs again after every change.","review.show":"Show it in the preview","review.back":"Back to Review","review.places":"{count} places","review.choose":"Fix finding {number}","review.fix":"Ask the agent to fix {count}","review.unmeasured":"Could not be measured","review.waived":"Waived in the source","severity.error":"Error","severity.warning":"Warning","severity.note":"Note","rule.contrast":"Low contrast","rule.overflow":"Scrolls sideways","rule.clipped-text":"Text is cut off","rule.tap-target":"Too small to tap","rule.focus-visible":"No focus ring","rule.fake-control":"Not a real control","rule.image-alt":"No alt text","rule.control-name":"Unnamed control","rule.reduced-motion":"Ignores reduced motion","rule.small-text":"Small text","rule.line-length":"Long lines","rule.type-scale":"Many type sizes","rule.spacing-grid":"Off the grid","rule.off-token-color":"Colour is not a token","rule.broken-reference":"Does not load","rule.script-error":"Script error","rule.mockup-rules":"More than a mockup","rule.secret":"Possible secret",metrics:"Fingerprint","metrics.sizes":"Type sizes","metrics.families":"Families","metrics.colors":"Colours","metrics.radii":"Radii","metrics.spacing":"Spacing","metrics.contrast":"Lowest contrast",verdict:"Vision review","verdict.ask":"Ask for a verdict","verdict.none":"Nobody has looked","verdict.waiting":"A model is looking","verdict.GOOD":"Good","verdict.POOR":"Poor","verdict.stale":"Edited since","verdict.blind":"This model takes no images. Choose one that does, or add an OpenRouter key in Settings. The audit needs neither.","verdict.by.harness":"The capture goes to the conversation's own model.","verdict.by.openrouter":"The capture goes to OpenRouter.","route.harness":"The conversation's model",agent:"Design agent","agent.empty":"A second agent, with a chat of its own. It can change only this design, and each turn is a version that you can undo.","agent.message":"Message the design agent","agent.send":"Send","agent.stop":"Stop","agent.working":"Thinking","agent.steps":"1 step|{count} steps","agent.fromMain":"From the main agent","agent.images":"1 image|{count} images","agent.attach":"Attach images","agent.detach":"Remove this image","agent.blind":"This model takes no images.","agent.notImage":"{name} is not an image that can be read.","pref.seeing":"Capture and review","pref.browser":"Browser","pref.browser.text":"The path of Chrome, Edge or Chromium.","pref.browser.auto":"Find it automatically","pref.width":"Capture width","pref.width.text":"When the agent names no device. From 640 to 2,560 px.","pref.height":"Capture height","pref.height.text":"From 720 to 3,000 px.","pref.route":"Who reviews","pref.route.sees":"The default model, {model}, takes images.","pref.route.blind":"The default model, {model}, takes no images.","pref.route.auto":"Own model, then OpenRouter","pref.route.harness":"Own model only","pref.route.openrouter":"OpenRouter only","pref.strictness":"Strictness","pref.strictness.strict":"Strict","pref.strictness.balanced":"Balanced","pref.strictness.lenient":"Lenient","pref.preset":"Design agent's preset","pref.preset.default":"The harness's default","pref.key":"API key","pref.key.text":"Kept in the harness's credential store, and never shown again.","pref.key.set":"A key is stored.","pref.key.fixed":"It comes from the environment.","pref.key.remove":"Remove the key","pref.models":"Vision models","pref.models.text":"Tried in order. Separate them with commas.","pref.effort":"Reasoning effort","pref.effort.auto":"Automatic","pref.effort.off":"Off","pref.effort.low":"Low","pref.effort.medium":"Medium","pref.effort.high":"High","pref.effort.max":"Highest","pref.maxTokens":"Longest answer, in tokens","pref.baseUrl":"Address","pref.baseUrl.text":"The key is sent here. Only you can change it.","pref.unconfirmed":"The earlier plugin's settings send the key to {url}. OpenRouter is off until you decide.","pref.unconfirmed.use":"Send it there","pref.unconfirmed.drop":"Ignore it"};var br={studio:"Design Studio",design:"Design",designs:"Designs","design.new":"New design","design.duplicate":"Duplicate design","design.menu":"Design actions","design.zip":"Download zip","design.export":"Export page as one file","design.reveal":"Show in folder","design.delete":"Delete design","design.delete.text":"It moves to the trash with its history. You can restore it from Designs.","design.deleted":"{name} is in the trash.","design.name.hint":"Latin letters, digits and hyphens. It names the folder.","empty.title":"No designs in this workspace yet","empty.text":"Describe a screen in the message box, such as “Design a dashboard for a bike shop”. It appears here as the agent builds it.",frozen:"Frozen","frozen.banner":"This design is frozen for handoff, so it is read-only. Duplicate it to keep exploring.",captureFailed:"The latest edits are not in the history yet.","full.enter":"Full window","full.leave":"Leave full window","undo.step":"Undo last version","settings.find":"Open Settings in the sidebar, then Design Studio.","tab.preview":"Preview","tab.pages":"Pages","tab.assets":"Assets","tab.history":"History","tab.upload":"Upload",turn:"The agent's turn","turn.working":"The agent is working","turn.asking":"The agent has a question","turn.done":"Done","turn.stopped":"Stopped","turn.failed":"The agent failed","turn.files":"1 file changed|{count} files changed","turn.answer":"Answer","turn.show":"Show {name}","turn.undo":"Undo turn","turn.undone":"The turn's changes are taken back.",device:"Device","device.desktop":"Desktop","device.tablet":"Tablet","device.mobile":"Mobile","device.all":"All three",zoom:"Zoom","zoom.fit":"Fit","preview.open":"Open in browser",select:"Select","select.hint":"Click an element, or use the arrow keys and Enter. Esc stops.","link.dead":"This design has no page at {url}.","link.outside":"This leads out of the mockup: {url}","link.open":"Open link","pin.editor":"Change this element","pin.note":"What should change?","pin.hint":"Pick more elements to send them together.","pin.noConversation":"To send it, open this design in a conversation.","pin.save":"Save only","pin.send":"Send|Send {count}","pin.saved":"Saved to EDIT_REQUEST.md. Nothing was sent.","pin.remove":"Remove pin","pin.lost":"Lost: this element is no longer on the page","pin.generated":"Made by a script, inside {place}",pins:"1 pin|{count} pins","pins.lost":", {count} lost","pins.full":"A request holds {count} pins. Send these first.","text.edit":"Edit text","text.hint":"Enter saves · Esc cancels","text.saved":"Text changed in {place}.","text.elsewhere":"Change it on 1 other page|Change it on {count} other pages","text.everywhere":"Text changed on {count} pages.","text.generated":"A script writes this text, so the agent has to change it.",problems:"1 problem|{count} problems","problems.fix":"Ask the agent to fix","fault.remote":"{url} is remote, and the preview has no network.","fault.missing":"{url} does not exist.","fault.outside":"{url} is outside the design.","fault.unsupported":"{url} cannot be embedded.","fault.encoding":"This file is not UTF-8, so some of its text is lost.",page:"Page",pages:"1 page|{count} pages","page.new":"New page","page.id":"File name","page.from":"Start from","page.blank":"An empty page","page.copyOf":"A copy of {name}","page.rename":"Rename","page.duplicate":"Duplicate","page.deleted":"{name} is deleted.","page.stillLinked":" 1 link still leads to it.| {count} links still lead to it.","assets.search":"Search assets","assets.kind":"Kind","assets.full":"Full-screen library","assets.empty":"No assets yet","assets.empty.text":"Drop or paste images and fonts here. The agent can then use them in the design.","kind.all":"All","kind.image":"Images","kind.font":"Fonts","kind.other":"Other","asset.path":"Path","asset.type":"Type","asset.size":"Size","asset.added":"Added","asset.alt":"Alt text","asset.alt.hint":"What does it show?","asset.used":"Used in 1 place|Used in {count} places","asset.unused":"No page, sheet or script names it.","asset.stillUsed":"These will no longer load:","asset.copy":"Copy URL","asset.copied":"Copied, as a page would write it.","asset.deleted":"{name} is deleted.",upload:"Upload","upload.title":"Drop files here, or paste them","upload.text":"Images, fonts and reference files, up to {limit} MB each.","upload.choose":"Choose files","upload.dropHere":"Drop to add to {name}","upload.list":"Uploads","upload.added":"Added as {path}","upload.known":"Already here as {path}","upload.font":' · font-family: "{family}"',"upload.cancelled":"Cancelled","upload.tooLarge":"It is {size}, and the limit is {limit} MB.",local:"Make local","local.text":"These are downloaded into assets/vendor/, with the fonts and images that they load, and the design is pointed at the copies. Check that their licences allow it.","local.none":"This design loads nothing from the network.","local.download":"Download","local.progress":"Downloading","local.done":"1 file is now local.|{count} files are now local.","role.stylesheet":"Style sheet","role.script":"Script","role.image":"Image","role.font":"Font","role.media":"Audio or video","role.sprite":"Icons","role.frame":"Frame","role.link":"Link","role.hint":"Preload","history.search":"Search versions","history.namedOnly":"Named versions only","history.name":"Name the current version","history.empty":"No versions yet","history.empty.text":"One is kept after every edit.","history.versions":"Versions","history.version":"Version {seq}","history.current":"Current","history.mode":"Show","history.view":"View","history.compare":"Compare","history.source":"Source","history.compareWith":"Compare with #{seq}","history.wipe":"Wipe between the two versions","history.noPage":"#{seq} does not have this page","history.first":"This is the first version","history.first.text":"Use the compare button beside another version.","history.same":"The files are the same","history.restore":"Restore #{seq}","history.restored":"Restored #{seq}. Later versions are kept.","history.restoreFile":"Restore from #{seq}","history.restoredFile":"Restored {path} from #{seq}.","diff.added":"Added","diff.removed":"Removed","diff.changed":"Changed","by.person":"You","by.agent":"Agent","by.system":"Another program","reason.initial":"Created","reason.baseline":"First seen","reason.auto":"Edits","reason.manual":"Saved version","reason.before-restore":"Edits before a restore","reason.before-undo":"Edits before an undo","reason.before-style":"Edits before a style","reason.freeze":"Frozen","reason.make local":"Made local","reason.agent:":"{name}","reason.text:":"Text: “{name}”","reason.undo:":"Undo: {name}","reason.restore:":"Restored {name}","reason.page: add":"Added the page {name}","reason.page: delete":"Deleted the page {name}","reason.page: rename to":"Renamed a page to {name}","reason.asset: add":"Added {name}","reason.asset: delete":"Deleted {name}","reason.asset: describe":"Described {name}","library.all":"All designs","library.search":"Search designs","library.status":"Status","library.legacy":"Legacy","library.zipped":"Zip: {when}","library.notZipped":"No zip yet","library.deleted":"Deleted: {when}","library.restore":"Restore","library.restored":"{name} is back, with its history.","library.empty":"No designs yet","library.empty.text":"In any conversation, ask the agent to design a screen.","library.noTrash":"The trash is empty","library.noTrash.text":"A deleted design waits here, with its history.","filter.all":"All","filter.active":"Active","filter.frozen":"Frozen","filter.trash":"Trash",preferences:"Preferences","pref.damaged":"{why} The defaults are shown, and saving keeps a copy of the damaged file.","pref.device":"Default device","pref.zoom":"Default zoom","pref.marks":"Mark what the agent changed","pref.marks.text":"Outlines those elements until you dismiss its reply.","pref.files":"Files","pref.private":"Download from private addresses","pref.private.text":"Lets “Make local” reach this machine and your local network.","pref.autoDelete":"Clean up legacy designs","pref.autoDelete.text":"A design in temp_design_folder can go to the trash once its conversation is deleted. Workspace designs always stay.","pref.sweep":"Designs of deleted conversations","pref.sweep.now":"Move to trash","pref.swept":"1 design moved to the trash.|{count} designs moved to the trash."};var ha={...hr,...br,...xr,...yr,...vr};var wr={cancel:"取消",close:"关闭",create:"创建",delete:"删除","delete.ask":"删除 {name}？",dismiss:"关闭提示",failed:"无法加载",files:"{count} 个文件",loading:"加载中","menu.of":"{name} 的操作",name:"名称",noMatch:"没有匹配项","noMatch.text":"换个关键词或筛选条件试试。",open:"打开 {name}",redo:"重做",retry:"重试",save:"保存",saved:"已保存",settings:"设置",today:"今天 {time}",undo:"撤销","error.OFFLINE":"Harness 没有响应。如果刚更新过插件，请重启 Harness。","error.INVALID_ARGUMENT":"输入无效。","error.INVALID_SLUG":"请只使用小写字母、数字和连字符。","error.INVALID_PATH":"路径无效。","error.PATH_ESCAPES":"该路径指向设计之外。","error.UNKNOWN_DESIGN":"找不到该设计。","error.UNKNOWN_SNAPSHOT":"找不到该版本。","error.NOT_FOUND":"找不到所需内容。","error.ALREADY_EXISTS":"该名称已被使用。","error.NOT_TEXT":"请将文件保存为 UTF-8。","error.TOO_LARGE":"超出大小限制。","error.CHANGED":"文件已被修改，本次未保存。","error.NOTHING_TO_DO":"没有可执行的操作。","error.DESIGN FROZEN":"设计已冻结。","error.FORBIDDEN":"不允许此操作。","error.DAMAGED":"文件已损坏。","error.DISK_FULL":"磁盘已满，请先释放空间。","error.NO_PERMISSION":"没有访问权限。","error.BUSY":"正被占用，请重试。","error.UNAVAILABLE":"暂时无法使用。","error.IO_ERROR":"系统拒绝了该操作。","error.INTERNAL":"工作室出错，请重试。","panel.move":"拖动或用方向键移动面板"};var kr={inspect:"查看",inspector:"预设检查器","inspector.reload":"重新加载","inspector.default":"默认","inspector.against":"对比对象","inspector.againstOne":"对比 {name}","inspector.search":"搜索提示词和工具","inspector.filter":"筛选","inspector.skipped":"无法读取 {name}，已跳过：{reason}","inspector.noPresets":"此配置没有智能体预设","inspector.noPresets.text":"仍可以查看它的补丁层。","inspector.export":"复制或导出","inspector.copy":"复制系统提示词","inspector.markdown":"导出为 Markdown","inspector.json":"导出为 JSON","face.model":"模型输入","face.cost":"成本","face.compare":"对比","face.tree":"插件树","face.layers":"补丁层","model.sections":"系统提示词","model.contexts":"动态上下文","model.tools":"工具","model.rows":"插件行","model.sources":"来源","model.silent":"已注册但此时没有内容：{names}","model.later":"按模型 {model}、目录 {folder} 组装。真实请求还会带上对话内容，并以消息形式加入上下文的当前文本、工作区的说明文件和技能列表。","model.scan":"此预设无法组装。下面的名称来自对源码的扫描，可能不准确。{reason}","model.mountOnly":"试运行失败，这里只显示预设本身，不含模型和目录。{reason}","owner.unknown":"来源未知","owner.inferred":"{name}（推断）","cost.total":"约 {tokens} token，{characters} 个字符。","cost.against":"比 {name} {difference}。","cost.tokens":"{count} token","cost.tokens.title":"Token","cost.method":"按 DeepSeek 的经验值估算：ASCII 字符计 0.3 token，其他字符计 0.6。工具按其 JSON 计算。细条表示另一个预设。","cost.byPlugin":"按插件","cost.bySection":"按段落","cost.byTool":"按工具","compare.summary":"从 {from} 到 {to}：{difference} token。","compare.same":"两者相同","compare.alone":"没有第二个预设","compare.rowsOnly":"只能对比插件行。{reason}","tree.profile":"整个配置","tree.expand":"全部展开","tree.collapse":"全部折叠","layers.text":"按应用顺序排列，后面的层优先。启动器之后还会加入几条不在任何文件中的补丁。","layers.counts":"{patches} 条补丁，{ops} 个操作","layers.all":"显示全部 {count} 项","fact.kind":"类型","fact.order":"顺序","fact.origin":"来自","fact.source":"插件","fact.characters":"字符","fact.status":"状态","fact.text":"文本","fact.appears":"出现于","fact.appears.check":"检查所有预设","fact.description":"描述","fact.parameters":"参数","fact.schema":"JSON Schema","fact.package":"包","fact.version":"版本","fact.condition":"禁用条件","fact.scanned":"扫描到的工具","fact.folder":"目录","fact.file":"文件","fact.config":"配置","fact.trail":"变更轨迹","fact.effect":"效果","fact.reason":"原因","fact.after":"变更后的行","term.identity":"身份","term.persona":"人设","term.tool":"工具指引","term.skills":"技能","term.skill":"技能","term.instructions":"指令","term.context":"上下文","term.capability":"能力","term.ui":"界面","term.other":"其他","term.group":"分组","term.preset":"此预设","term.deployment":"整个配置","term.package":"扫描","term.complete":"取代其余段落","term.required":"必填","term.enabled":"已启用","term.disabled":"已禁用","term.conditional":"有条件","term.stopped":"未运行","term.added":"新增","term.removed":"已移除","term.changed":"已更改","term.insert":"插入","term.patch":"修改","term.remove":"移除","term.replace":"替换","term.disable":"禁用","term.enable":"启用","term.change":"更改","term.touch":"无效果","term.skipped":"被跳过","term.bundle":"插件包","term.profile":"配置","term.home":"主目录","term.overlay":"--patch"};var Nr={palate:"品味","palate.pending":"{count} 项待决定","palate.more":"显示更多","palate.candidates":"候选","palate.principles":"原则","palate.examples":"案例","palate.reviews":"评审","palate.packs":"参考包","palate.examples.detail":"{good} 好，{bad} 差","palate.reviews.detail":"{count} 次有帮助","palate.first":"让它学会你的品味","palate.first.text":"品味库记录你喜欢什么以及原因，智能体据此给出评审。智能体的提议会在这里等你决定。把下面这段话粘贴到对话中即可开始：","palate.first.prompt":"把这个作为反面案例存入我的品味库：一个仪表盘的十二张 KPI 卡片轻重完全相同，没有任何重点。然后依据我的品味库，评审一个只有一个收入数字和一张小趋势图的仪表盘，并说明你用了哪些原则。","palate.first.copy":"复制提示词","palate.copied":"已复制。","palate.clear":"没有待决定的内容","palate.clear.text":"给智能体看一个设计，让它为你的品味库做分析，提议就会出现在这里。","palate.decided":"已决定：接受 {accepted} 项，拒绝 {rejected} 项","palate.accept":"接受|全部接受（{count}）","palate.reject":"拒绝|全部拒绝（{count}）","palate.accept.done":"已加入品味库。|已将 {count} 项加入品味库。","palate.reject.done":"已拒绝，记录会保留。|已拒绝 {count} 项，记录会保留。","palate.reword":"改写","palate.confidence":"把握：{level}","palate.reason":"原因","palate.verdict":"评价","palate.category":"类别","palate.tags":"标签，用逗号分隔","palate.applies":"适用范围","palate.everywhere":"所有工作区","palate.onlyIn":"仅限 {name}","palate.edit":"编辑","palate.retire":"停用","palate.retired":"已停用，评审不会再使用它。","palate.revive":"恢复","palate.revived":"已恢复使用。","palate.showRetired":"显示已停用的内容","palate.noneRetired":"没有已停用的内容","palate.principles.search":"搜索原则","palate.examples.search":"搜索案例","palate.tally":"认可 {accepted}，否定 {rejected}","palate.evidence":"证据 {count}","palate.noReviews":"还没有评审","palate.noReviews.text":"让智能体依据你的品味库评审一个设计。","palate.review":"评审 {id}","palate.principleCount":"{count} 条原则","palate.noPrecedent":"没有相关案例。","palate.rate":"给出反馈","palate.rate.accepted":"这条说得对","palate.rate.rejected":"这条不适用","palate.rate.final":"每次评审只能反馈一次。","palate.outcome":"有帮助吗？","palate.note":"备注","palate.packs.text":"对两种知名风格的抽象概括，案例均为虚构。只有提到其标签的评审才会使用参考包的原则。","palate.apply":"应用","palate.apply.text":"添加 {principles} 条原则和 {examples} 个案例","palate.share":"导出或导入","palate.export":"导出为文件","palate.import":"导入文件作为候选","palate.imported":"{staged} 项等待你决定，{skipped} 项已存在。","pack.apple-product-storytelling":"Apple 式产品叙事","pack.apple-product-storytelling.text":"一次只讲一个产品，用画面而非文字，从容展开。","pack.x-direct-utility":"X 式直接实用","pack.x-direct-utility.text":"鲜明的品牌，一条明确的入口，其余一切保持安静。","word.example":"案例","word.principle":"原则","word.good":"好","word.bad":"差","word.note":"备注","word.accepted":"已接受","word.rejected":"已拒绝","word.applied":"已应用","word.helpful":"有帮助","word.mixed":"一般","word.unhelpful":"没帮助","word.aligned":"一致","word.conflicts":"冲突","word.insufficient_evidence":"证据不足","word.reference_only":"仅供参考","word.active_palate":"已在品味库中","word.panel":"在面板中决定","word.agent":"通过智能体","word.high":"高","word.medium":"中","word.low":"低","word.hierarchy":"层级","word.typography":"排版","word.color":"颜色","word.spacing":"间距","word.interaction":"交互","word.imagery":"图像","word.content":"内容","word.motion":"动效","word.accessibility":"无障碍","word.other":"其他","word.contrast":"对比度","word.alignment":"对齐","word.consistency":"一致性","word.affordance":"可供性","word.proximity":"邻近","word.feedback":"反馈","word.clarity":"清晰","word.originality":"原创性","word.conversion":"转化","word.narrative":"叙事","word.product-storytelling":"产品叙事"};var Sr={"tab.agent":"智能体","tab.review":"评审","pin.designAgent":"交给设计智能体处理","pin.blind":"模型看不到页面，只会收到源码位置和样式，请用文字说清楚。","review.snapshot":"截图并检查","review.save":"保存截图","review.capture":"浏览器渲染的页面","review.findings":"检查结果","review.clean":"没有发现问题","review.clean.text":"在此设备上，所有可测量的项目均已通过。每次修改后都会重新检查。","review.show":"在预览中查看","review.back":"返回评审","review.places":"{count} 处","review.choose":"修复第 {number} 项","review.fix":"让智能体修复 {count} 项","review.unmeasured":"无法测量","review.waived":"已在源码中豁免","severity.error":"错误","severity.warning":"警告","severity.note":"建议","rule.contrast":"对比度不足","rule.overflow":"横向溢出","rule.clipped-text":"文字被截断","rule.tap-target":"点按区域太小","rule.focus-visible":"焦点不可见","rule.fake-control":"不是真正的控件","rule.image-alt":"缺少替代文本","rule.control-name":"控件没有名称","rule.reduced-motion":"未遵循“减弱动态效果”","rule.small-text":"文字太小","rule.line-length":"行太长","rule.type-scale":"字号太多","rule.spacing-grid":"间距偏离网格","rule.off-token-color":"颜色未使用令牌","rule.broken-reference":"无法加载","rule.script-error":"脚本错误","rule.mockup-rules":"超出原型范围","rule.secret":"疑似密钥",metrics:"页面特征","metrics.sizes":"字号","metrics.families":"字体","metrics.colors":"颜色","metrics.radii":"圆角","metrics.spacing":"间距","metrics.contrast":"最低对比度",verdict:"视觉评审","verdict.ask":"请模型评审","verdict.none":"尚无模型看过","verdict.waiting":"模型正在查看","verdict.GOOD":"良好","verdict.POOR":"欠佳","verdict.stale":"之后有改动","verdict.blind":"当前模型不接受图片。请换用支持图片的模型，或在设置中添加 OpenRouter 密钥。下方的检查不需要它们。","verdict.by.harness":"截图将发送给当前对话的模型。","verdict.by.openrouter":"截图将发送到 OpenRouter。","route.harness":"当前对话的模型",agent:"设计智能体","agent.empty":"一个拥有独立对话的智能体。它只能修改当前设计，每一轮都会存为可撤销的版本。","agent.message":"给设计智能体发消息","agent.send":"发送","agent.stop":"停止","agent.working":"思考中","agent.steps":"{count} 个步骤","agent.fromMain":"来自主智能体","agent.images":"{count} 张图片","agent.attach":"添加图片","agent.detach":"移除这张图片","agent.blind":"当前模型不接受图片。","agent.notImage":"无法将 {name} 作为图片读取。","pref.seeing":"截图与评审","pref.browser":"浏览器","pref.browser.text":"Chrome、Edge 或 Chromium 的路径。","pref.browser.auto":"自动查找","pref.width":"截图宽度","pref.width.text":"智能体未指定设备时使用，640 至 2560 像素。","pref.height":"截图高度","pref.height.text":"720 至 3000 像素。","pref.route":"由谁评审","pref.route.sees":"默认模型 {model} 接受图片。","pref.route.blind":"默认模型 {model} 不接受图片。","pref.route.auto":"先用对话模型，再用 OpenRouter","pref.route.harness":"仅对话模型","pref.route.openrouter":"仅 OpenRouter","pref.strictness":"严格程度","pref.strictness.strict":"严格","pref.strictness.balanced":"适中","pref.strictness.lenient":"宽松","pref.preset":"设计智能体的预设","pref.preset.default":"使用默认预设","pref.key":"API 密钥","pref.key.text":"保存在 Harness 的凭据库中，之后不再显示。","pref.key.set":"已保存密钥。","pref.key.fixed":"密钥来自环境变量。","pref.key.remove":"移除密钥","pref.models":"视觉模型","pref.models.text":"按顺序尝试，用逗号分隔。","pref.effort":"推理强度","pref.effort.auto":"自动","pref.effort.off":"关闭","pref.effort.low":"低","pref.effort.medium":"中","pref.effort.high":"高","pref.effort.max":"最高","pref.maxTokens":"回答长度上限（token）","pref.baseUrl":"接口地址","pref.baseUrl.text":"密钥会发送到这里，只有你能修改。","pref.unconfirmed":"旧插件的设置会把密钥发送到 {url}。在你确认之前，不会使用 OpenRouter。","pref.unconfirmed.use":"发送到该地址","pref.unconfirmed.drop":"忽略"};var Rr={studio:"设计工作室",design:"设计",designs:"设计库","design.new":"新建设计","design.duplicate":"复制设计","design.menu":"设计操作","design.zip":"下载 zip","design.export":"将页面导出为单个文件","design.reveal":"在文件夹中显示","design.delete":"删除设计","design.delete.text":"设计及其历史将移入回收站，可在“设计库”中恢复。","design.deleted":"{name} 已移入回收站。","design.name.hint":"用作文件夹名，请使用英文字母、数字和连字符。","empty.title":"此工作区还没有设计","empty.text":"在消息框中描述一个界面，例如“为自行车店设计一个仪表盘”。智能体制作时会实时显示在这里。",frozen:"已冻结","frozen.banner":"此设计已冻结交付，为只读。如需继续探索，请复制一份。",captureFailed:"最新的修改尚未记入历史。","full.enter":"全窗口","full.leave":"退出全窗口","undo.step":"撤销上一个版本","settings.find":"请在侧边栏打开“设置”，再选择“设计工作室”。","tab.preview":"预览","tab.pages":"页面","tab.assets":"素材","tab.history":"历史","tab.upload":"上传",turn:"智能体的本轮工作","turn.working":"智能体正在处理","turn.asking":"智能体有个问题","turn.done":"已完成","turn.stopped":"已停止","turn.failed":"智能体出错了","turn.files":"修改了 {count} 个文件","turn.answer":"去回答","turn.show":"查看 {name}","turn.undo":"撤销本轮","turn.undone":"已撤销本轮的修改。",device:"设备","device.desktop":"桌面","device.tablet":"平板","device.mobile":"手机","device.all":"三端并排",zoom:"缩放","zoom.fit":"适应","preview.open":"在浏览器中打开",select:"选择","select.hint":"点击元素，或用方向键和 Enter 选择。Esc 退出。","link.dead":"此设计中没有页面 {url}。","link.outside":"此链接指向设计稿之外：{url}","link.open":"打开链接","pin.editor":"修改此元素","pin.note":"想怎么改？","pin.hint":"可继续选择其他元素，一并发送。","pin.noConversation":"如需发送，请在对话中打开此设计。","pin.save":"仅保存","pin.send":"发送|发送 {count} 条","pin.saved":"已保存到 EDIT_REQUEST.md，未发送。","pin.remove":"移除标注","pin.lost":"已丢失：页面上已没有此元素","pin.generated":"由脚本生成，位于 {place} 内",pins:"{count} 个标注","pins.lost":"，{count} 个已丢失","pins.full":"一次最多 {count} 个标注，请先发送。","text.edit":"编辑文字","text.hint":"Enter 保存 · Esc 取消","text.saved":"已修改 {place} 的文字。","text.elsewhere":"同步到另外 {count} 个页面","text.everywhere":"已修改 {count} 个页面的文字。","text.generated":"这段文字由脚本生成，需要让智能体来修改。",problems:"{count} 个问题","problems.fix":"让智能体修复","fault.remote":"{url} 是远程资源，预览无法联网。","fault.missing":"{url} 不存在。","fault.outside":"{url} 位于设计之外。","fault.unsupported":"无法嵌入 {url}。","fault.encoding":"此文件不是 UTF-8 编码，部分文字无法显示。",page:"页面",pages:"{count} 个页面","page.new":"新建页面","page.id":"文件名","page.from":"起点","page.blank":"空白页面","page.copyOf":"{name} 的副本","page.rename":"重命名","page.duplicate":"复制","page.deleted":"已删除 {name}。","page.stillLinked":"仍有 {count} 个链接指向它。","assets.search":"搜索素材","assets.kind":"类型","assets.full":"全屏素材库","assets.empty":"还没有素材","assets.empty.text":"将图片和字体拖到或粘贴到这里，智能体即可在设计中使用。","kind.all":"全部","kind.image":"图片","kind.font":"字体","kind.other":"其他","asset.path":"路径","asset.type":"类型","asset.size":"大小","asset.added":"添加于","asset.alt":"替代文本","asset.alt.hint":"图中是什么？","asset.used":"有 {count} 处使用","asset.unused":"没有页面、样式或脚本引用它。","asset.stillUsed":"以下引用将无法加载：","asset.copy":"复制地址","asset.copied":"已复制页面中可用的地址。","asset.deleted":"已删除 {name}。",upload:"上传","upload.title":"将文件拖到这里，或直接粘贴","upload.text":"图片、字体和参考文件，每个不超过 {limit} MB。","upload.choose":"选择文件","upload.dropHere":"松开即可添加到 {name}","upload.list":"上传列表","upload.added":"已添加为 {path}","upload.known":"已存在：{path}","upload.font":' · font-family: "{family}"',"upload.cancelled":"已取消","upload.tooLarge":"文件为 {size}，上限为 {limit} MB。",local:"转为本地","local.text":"以下文件及其加载的字体和图片将下载到 assets/vendor/，设计中的引用会改为本地副本。请确认其许可允许这样做。","local.none":"此设计没有引用任何网络资源。","local.download":"下载","local.progress":"正在下载","local.done":"{count} 个文件已转为本地。","role.stylesheet":"样式表","role.script":"脚本","role.image":"图片","role.font":"字体","role.media":"音视频","role.sprite":"图标","role.frame":"内嵌页面","role.link":"链接","role.hint":"预加载","history.search":"搜索版本","history.namedOnly":"只看已命名的版本","history.name":"为当前版本命名","history.empty":"还没有版本","history.empty.text":"每次修改后都会自动保存一个版本。","history.versions":"版本","history.version":"版本 {seq}","history.current":"当前","history.mode":"显示方式","history.view":"查看","history.compare":"对比","history.source":"源码","history.compareWith":"与 #{seq} 对比","history.wipe":"在两个版本之间滑动对比","history.noPage":"#{seq} 中没有此页面","history.first":"这是第一个版本","history.first.text":"点击其他版本旁的对比按钮即可比较。","history.same":"文件完全相同","history.restore":"恢复到 #{seq}","history.restored":"已恢复到 #{seq}，之后的版本仍然保留。","history.restoreFile":"从 #{seq} 恢复","history.restoredFile":"已从 #{seq} 恢复 {path}。","diff.added":"新增","diff.removed":"删除","diff.changed":"修改","by.person":"你","by.agent":"智能体","by.system":"其他程序","reason.initial":"创建","reason.baseline":"初始状态","reason.auto":"修改","reason.manual":"手动保存","reason.before-restore":"恢复前的修改","reason.before-undo":"撤销前的修改","reason.before-style":"应用风格前的修改","reason.freeze":"冻结","reason.make local":"转为本地","reason.agent:":"{name}","reason.text:":"文字：“{name}”","reason.undo:":"撤销：{name}","reason.restore:":"恢复 {name}","reason.page: add":"新建页面 {name}","reason.page: delete":"删除页面 {name}","reason.page: rename to":"页面改名为 {name}","reason.asset: add":"添加 {name}","reason.asset: delete":"删除 {name}","reason.asset: describe":"描述 {name}","library.all":"全部设计","library.search":"搜索设计","library.status":"状态","library.legacy":"旧版","library.zipped":"打包于 {when}","library.notZipped":"尚未打包","library.deleted":"删除于 {when}","library.restore":"恢复","library.restored":"{name} 及其历史已恢复。","library.empty":"还没有设计","library.empty.text":"在任意对话中让智能体设计一个界面即可。","library.noTrash":"回收站是空的","library.noTrash.text":"删除的设计及其历史会保留在这里。","filter.all":"全部","filter.active":"进行中","filter.frozen":"已冻结","filter.trash":"回收站",preferences:"偏好设置","pref.damaged":"{why} 当前显示默认值；保存时会保留损坏文件的副本。","pref.device":"默认设备","pref.zoom":"默认缩放","pref.marks":"标出智能体的改动","pref.marks.text":"为改动过的元素描边，直到你关闭它的回复。","pref.files":"文件","pref.private":"允许从内网地址下载","pref.private.text":"允许“转为本地”访问本机和局域网。","pref.autoDelete":"清理旧版设计","pref.autoDelete.text":"temp_design_folder 中的设计在其对话被删除后可移入回收站。工作区中的设计始终保留。","pref.sweep":"已删除对话的设计","pref.sweep.now":"移入回收站","pref.swept":"已将 {count} 个设计移入回收站。"};var Ba={...wr,...Rr,...Sr,...Nr,...kr};var X=new fe("en");function o(e,t={}){let a={en:ha,zh:Ba}[X.get()][e].split("|");return((t.count===1?a[0]:a.at(-1))??"").replace(/\{(\w+)\}/g,(n,i)=>String(t[i]??""))}function $e(e){return Object.hasOwn(ha,e)}function Se({code:e,message:t}){let a=`error.${e}`;return(X.get()!=="en"||e==="OFFLINE")&&$e(a)?`${o(a)} ${t}`:t}var _a="preset-inspector:open",$a="data-preset-inspector-entry";function bs(){let e=[...document.querySelectorAll("li[data-agent-preset-id]")].map(a=>[a,a.dataset.agentPresetId]),t=[...document.querySelectorAll("section > ul > li:not([data-agent-preset-id]) > button[aria-pressed] > code")];return[...e,...t.map(a=>[a.closest("li"),a.textContent])]}function Pr(){for(let[e,t]of bs()){let a=e.querySelector(":scope > div"),r=a?.querySelector(`[${$a}]`);if(a&&!r){let n=Object.assign(document.createElement("button"),{type:"button",className:"at-inspect dpi-settings-entry"});n.onclick=()=>dispatchEvent(new CustomEvent(_a,{detail:{preset:n.getAttribute($a)}})),a.prepend(n),r=n}r?.setAttribute($a,t),r&&r.textContent!==o("inspect")&&(r.textContent=o("inspect"))}}function Cr(){let e=0,t=()=>{e||=requestAnimationFrame(()=>{e=0,Pr()})},a=new MutationObserver(t);a.observe(document.body,{childList:!0,subtree:!0});let r=X.subscribe(t);return Pr(),()=>{a.disconnect(),r(),cancelAnimationFrame(e);for(let n of document.querySelectorAll(`[${$a}]`))n.remove()}}var ka=require("react");var qa=require("react");var Er={archive:'<rect width="20" height="5" x="2" y="3" rx="1" /><path d="M4 8v11a2 2 0 0 0 2 2h12a2 2 0 0 0 2-2V8" /><path d="M10 12h4" />',"arrow-left":'<path d="m12 19-7-7 7-7" /><path d="M19 12H5" />',"arrow-right":'<path d="M5 12h14" /><path d="m12 5 7 7-7 7" />',"arrow-up":'<path d="m5 12 7-7 7 7" /><path d="M12 19V5" />',bookmark:'<path d="M17 3a2 2 0 0 1 2 2v15a1 1 0 0 1-1.496.868l-4.512-2.578a2 2 0 0 0-1.984 0l-4.512 2.578A1 1 0 0 1 5 20V5a2 2 0 0 1 2-2z" />',bot:'<path d="M12 8V4H8" /><rect width="16" height="12" x="4" y="8" rx="2" /><path d="M2 14h2" /><path d="M20 14h2" /><path d="M15 13v2" /><path d="M9 13v2" />',camera:'<path d="M13.997 4a2 2 0 0 1 1.76 1.05l.486.9A2 2 0 0 0 18.003 7H20a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V9a2 2 0 0 1 2-2h1.997a2 2 0 0 0 1.759-1.048l.489-.904A2 2 0 0 1 10.004 4z" /><circle cx="12" cy="13" r="3" />',check:'<path d="M20 6 9 17l-5-5" />',"chevron-down":'<path d="m6 9 6 6 6-6" />',"chevrons-left-right":'<path d="m9 7-5 5 5 5" /><path d="m15 7 5 5-5 5" />',"circle-alert":'<circle cx="12" cy="12" r="10" /><line x1="12" x2="12" y1="8" y2="12" /><line x1="12" x2="12.01" y1="16" y2="16" />',"circle-help":'<circle cx="12" cy="12" r="10" /><path d="M9 9.5a3 2.5 0 0 1 6 0c0 2-2 2-3 3.5" /><path d="M12 17h.01" />',"cloud-download":'<path d="M12 21v-8" /><path d="M5 16.748A7 7 0 1 1 15.71 9h1.79a4.5 4.5 0 0 1 1.5 8.742" /><path d="m9 18 3 3 3-3" />',"columns-3":'<rect width="18" height="18" x="3" y="3" rx="2" /><path d="M9 3v18" /><path d="M15 3v18" />',copy:'<rect width="14" height="14" x="8" y="8" rx="2" ry="2" /><path d="M4 16c-1.1 0-2-.9-2-2V4c0-1.1.9-2 2-2h10c1.1 0 2 .9 2 2" />',download:'<path d="M12 15V3" /><path d="M21 15v4a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2v-4" /><path d="m7 10 5 5 5-5" />',ellipsis:'<circle cx="12" cy="12" r="1" /><circle cx="19" cy="12" r="1" /><circle cx="5" cy="12" r="1" />',"external-link":'<path d="M15 3h6v6" /><path d="M10 14 21 3" /><path d="M18 13v6a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2h6" />',eye:'<path d="M2.062 12.348a1 1 0 0 1 0-.696 10.75 10.75 0 0 1 19.876 0 1 1 0 0 1 0 .696 10.75 10.75 0 0 1-19.876 0" /><circle cx="12" cy="12" r="3" />',"eye-off":'<path d="M10.733 5.076a10.744 10.744 0 0 1 11.205 6.575 1 1 0 0 1 0 .696 10.8 10.8 0 0 1-1.444 2.49" /><path d="M14.084 14.158a3 3 0 0 1-4.242-4.242" /><path d="M17.479 17.499a10.75 10.75 0 0 1-15.417-5.151 1 1 0 0 1 0-.696 10.75 10.75 0 0 1 4.446-5.143" /><path d="m2 2 20 20" />',file:'<path d="M6 22a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2h8a2.4 2.4 0 0 1 1.704.706l3.588 3.588A2.4 2.4 0 0 1 20 8v12a2 2 0 0 1-2 2z" /><path d="M14 2v5a1 1 0 0 0 1 1h5" />',"file-code":'<path d="M6 22a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2h8a2.4 2.4 0 0 1 1.704.706l3.588 3.588A2.4 2.4 0 0 1 20 8v12a2 2 0 0 1-2 2z" /><path d="M14 2v5a1 1 0 0 0 1 1h5" /><path d="M10 12.5 8 15l2 2.5" /><path d="m14 12.5 2 2.5-2 2.5" />',"folder-open":'<path d="m6 14 1.5-2.9A2 2 0 0 1 9.24 10H20a2 2 0 0 1 1.94 2.5l-1.54 6a2 2 0 0 1-1.95 1.5H4a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2h3.9a2 2 0 0 1 1.69.9l.81 1.2a2 2 0 0 0 1.67.9H18a2 2 0 0 1 2 2v2" />',"git-compare":'<circle cx="18" cy="18" r="3" /><circle cx="6" cy="6" r="3" /><path d="M13 6h3a2 2 0 0 1 2 2v7" /><path d="M11 18H8a2 2 0 0 1-2-2V9" />',"grip-horizontal":'<circle cx="12" cy="9" r="1" /><circle cx="19" cy="9" r="1" /><circle cx="5" cy="9" r="1" /><circle cx="12" cy="15" r="1" /><circle cx="19" cy="15" r="1" /><circle cx="5" cy="15" r="1" />',image:'<rect width="18" height="18" x="3" y="3" rx="2" ry="2" /><circle cx="9" cy="9" r="2" /><path d="m21 15-3.086-3.086a2 2 0 0 0-2.828 0L6 21" />',"layout-template":'<rect width="18" height="7" x="3" y="3" rx="1" /><rect width="9" height="7" x="3" y="14" rx="1" /><rect width="5" height="7" x="16" y="14" rx="1" />',"list-filter":'<path d="M2 5h20" /><path d="M6 12h12" /><path d="M9 19h6" />',"loader-circle":'<path d="M21 12a9 9 0 1 1-6.219-8.56" />',lock:'<rect width="18" height="11" x="3" y="11" rx="2" ry="2" /><path d="M7 11V7a5 5 0 0 1 10 0v4" />',"maximize-2":'<path d="M15 3h6v6" /><path d="m21 3-7 7" /><path d="m3 21 7-7" /><path d="M9 21H3v-6" />',"message-square":'<path d="M22 17a2 2 0 0 1-2 2H6.828a2 2 0 0 0-1.414.586l-2.202 2.202A.71.71 0 0 1 2 21.286V5a2 2 0 0 1 2-2h16a2 2 0 0 1 2 2z" />',"minimize-2":'<path d="m14 10 7-7" /><path d="M20 10h-6V4" /><path d="m3 21 7-7" /><path d="M4 14h6v6" />',monitor:'<rect width="20" height="14" x="2" y="3" rx="2" /><line x1="8" x2="16" y1="21" y2="21" /><line x1="12" x2="12" y1="17" y2="21" />',"mouse-pointer-2":'<path d="M13.97 15.76a3 3 0 0 1 1.8-1.8l5.71-2.08a1 1 0 0 0-.1-1.8l-17-7a1 1 0 0 0-1.3 1.3l7 17a1 1 0 0 0 1.86-.04z" />',pencil:'<path d="M21.174 6.812a1 1 0 0 0-3.986-3.987L3.842 16.174a2 2 0 0 0-.5.83l-1.321 4.352a.5.5 0 0 0 .623.622l4.353-1.32a2 2 0 0 0 .83-.497z" /><path d="m15 5 4 4" />',plus:'<path d="M5 12h14" /><path d="M12 5v14" />',"redo-2":'<path d="m15 14 5-5-5-5" /><path d="M20 9H9.5A5.5 5.5 0 0 0 4 14.5 5.5 5.5 0 0 0 9.5 20H13" />',"rotate-ccw":'<path d="M3 12a9 9 0 1 0 9-9 9.75 9.75 0 0 0-6.74 2.74L3 8" /><path d="M3 3v5h5" />',"scan-eye":'<path d="M3 7V5a2 2 0 0 1 2-2h2" /><path d="M17 3h2a2 2 0 0 1 2 2v2" /><path d="M21 17v2a2 2 0 0 1-2 2h-2" /><path d="M7 21H5a2 2 0 0 1-2-2v-2" /><circle cx="12" cy="12" r="1" /><path d="M18.944 12.33a1 1 0 0 0 0-.66 7.5 7.5 0 0 0-13.888 0 1 1 0 0 0 0 .66 7.5 7.5 0 0 0 13.888 0" />',search:'<path d="m21 21-4.34-4.34" /><circle cx="11" cy="11" r="8" />',settings:'<path d="M9.671 4.136a2.34 2.34 0 0 1 4.659 0 2.34 2.34 0 0 0 3.319 1.915 2.34 2.34 0 0 1 2.33 4.033 2.34 2.34 0 0 0 0 3.831 2.34 2.34 0 0 1-2.33 4.033 2.34 2.34 0 0 0-3.319 1.915 2.34 2.34 0 0 1-4.659 0 2.34 2.34 0 0 0-3.32-1.915 2.34 2.34 0 0 1-2.33-4.033 2.34 2.34 0 0 0 0-3.831A2.34 2.34 0 0 1 6.35 6.051a2.34 2.34 0 0 0 3.319-1.915" /><circle cx="12" cy="12" r="3" />',shapes:'<path d="M8.3 10a.7.7 0 0 1-.626-1.079L11.4 3a.7.7 0 0 1 1.198-.043L16.3 8.9a.7.7 0 0 1-.572 1.1Z" /><rect x="3" y="14" width="7" height="7" rx="1" /><circle cx="17.5" cy="17.5" r="3.5" />',smartphone:'<rect x="6" y="2" width="12" height="20" rx="2" ry="2" /><path d="M12 18h.01" />',square:'<rect width="18" height="18" x="3" y="3" rx="2" />',tablet:'<rect width="16" height="20" x="4" y="2" rx="2" ry="2" /><line x1="12" x2="12.01" y1="18" y2="18" />',"thumbs-down":'<path d="M9 18.12 10 14H4.17a2 2 0 0 1-1.92-2.56l2.33-8A2 2 0 0 1 6.5 2H20a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-2.76a2 2 0 0 0-1.79 1.11L12 22a3.13 3.13 0 0 1-3-3.88" /><path d="M17 14V2" />',"thumbs-up":'<path d="M15 5.88 14 10h5.83a2 2 0 0 1 1.92 2.56l-2.33 8A2 2 0 0 1 17.5 22H4a2 2 0 0 1-2-2v-8a2 2 0 0 1 2-2h2.76a2 2 0 0 0 1.79-1.11L12 2a3.13 3.13 0 0 1 3 3.88" /><path d="M7 10v12" />',"trash-2":'<path d="M10 11v6" /><path d="M14 11v6" /><path d="M19 6v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V6" /><path d="M3 6h18" /><path d="M8 6V4a2 2 0 0 1 2-2h4a2 2 0 0 1 2 2v2" />',"triangle-alert":'<path d="m21.73 18-8-14a2 2 0 0 0-3.48 0l-8 14A2 2 0 0 0 4 21h16a2 2 0 0 0 1.73-3" /><path d="M12 9v4" /><path d="M12 17h.01" />',type:'<path d="M12 4v16" /><path d="M4 7V5a1 1 0 0 1 1-1h14a1 1 0 0 1 1 1v2" /><path d="M9 20h6" />',"undo-2":'<path d="M9 14 4 9l5-5" /><path d="M4 9h10.5a5.5 5.5 0 0 1 5.5 5.5 5.5 5.5 0 0 1-5.5 5.5H11" />',upload:'<path d="M12 3v12" /><path d="m17 8-5-5-5 5" /><path d="M21 15v4a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2v-4" />',wine:'<path d="M8 22h8" /><path d="M7 10h10" /><path d="M12 15v7" /><path d="M12 15a5 5 0 0 0 5-5c0-2-.5-4-2-8H9c-1.5 4-2 6-2 8a5 5 0 0 0 5 5" />',x:'<path d="M18 6 6 18" /><path d="m6 6 12 12" />'};var Tr=require("react/jsx-runtime");function M({name:e,size:t=16}){return(0,Tr.jsx)("svg",{className:e==="loader-circle"?"at-icon at-spin":"at-icon",width:t,height:t,viewBox:"0 0 24 24","aria-hidden":"true",dangerouslySetInnerHTML:{__html:Er[e]}})}var pe=require("react/jsx-runtime");function v({icon:e,label:t,kind:a="quiet",onClick:r,className:n="",children:i,...s}){let[l,d]=(0,qa.useState)(!1),p=()=>{let m=l?void 0:r?.();m instanceof Promise&&(d(!0),m.finally(()=>d(!1)))};return(0,pe.jsxs)("button",{type:"button",className:`at-button ${n}`,"data-kind":a,"aria-label":t,title:t,"aria-busy":l,onClick:p,...s,children:[e&&(0,pe.jsx)(M,{name:e}),i&&(0,pe.jsx)("span",{children:i})]})}function ae({label:e,value:t,choices:a,onChange:r}){let n=(0,qa.useId)();return(0,pe.jsx)("div",{className:"at-segmented",role:"radiogroup","aria-label":e,children:a.map(i=>(0,pe.jsxs)("label",{title:i.icon&&i.label,children:[(0,pe.jsx)("input",{type:"radio",name:n,"aria-label":i.label,checked:i.value===t,onChange:()=>r(i.value)}),i.icon?(0,pe.jsx)(M,{name:i.icon}):i.label]},i.value))})}function xe({label:e,value:t,choices:a,onChange:r,icon:n}){return(0,pe.jsxs)("span",{className:"at-select",children:[n&&(0,pe.jsx)(M,{name:n}),(0,pe.jsx)("span",{"aria-hidden":"true",children:a.find(i=>i.value===t)?.label}),(0,pe.jsx)(M,{name:"chevron-down",size:14}),(0,pe.jsx)("select",{"aria-label":e,value:t,onChange:({target:i})=>r(i.value),children:a.map(i=>(0,pe.jsx)("option",{value:i.value,children:i.label},i.value))})]})}function va(e,[t,a],r="button:enabled"){let n=[...e.currentTarget.querySelectorAll(r)],i=n.indexOf(document.activeElement),s={[t]:Math.max(i,0)-1,[a]:(i+1)%n.length,Home:0,End:-1}[e.key];if(s!==void 0)return e.preventDefault(),n.at(s)?.focus(),n.at(s)}function Rt({label:e,value:t,choices:a,onChange:r}){return(0,pe.jsx)("div",{className:"at-tabs",role:"tablist","aria-label":e,onKeyDown:n=>va(n,["ArrowLeft","ArrowRight"])?.click(),children:a.map(n=>(0,pe.jsx)("button",{type:"button",role:"tab","aria-selected":n.value===t,tabIndex:n.value===t?0:-1,onClick:()=>r(n.value),children:n.label},n.value))})}function Ue({label:e,value:t,onChange:a}){return(0,pe.jsxs)("label",{className:"at-search",children:[(0,pe.jsx)(M,{name:"search",size:14}),(0,pe.jsx)("input",{type:"search","aria-label":e,placeholder:e,value:t,onChange:({target:r})=>a(r.value)})]})}function Pt(e,...t){if(e==="")return!0;let a=t.join(" ").toLowerCase();return e.toLowerCase().split(" ").every(r=>a.includes(r))}function it(e,t){let a=URL.createObjectURL(new Blob([e],{type:"application/octet-stream"}));Object.assign(document.createElement("a"),{href:a,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(a),6e4)}function Ha(e,t=!1){let a=Object.assign(document.createElement("input"),{type:"file",accept:e,multiple:t});return new Promise(r=>{a.onchange=a.oncancel=()=>r([...a.files??[]]),a.click()})}var Ce=require("react");var _e=require("react");var ya=new Set,ta;function Va(){ya.size===0||document.hidden?(ta?.close(),ta=void 0):(!ta||ta.readyState===EventSource.CLOSED)&&(ta=new EventSource(`${ga}__events`),ta.onmessage=({data:e})=>{let t=JSON.parse(e);for(let a of[...ya])a(t)})}function Or(e){return ya.add(e),document.addEventListener("visibilitychange",Va),Va(),()=>{ya.delete(e),ya.size===0&&document.removeEventListener("visibilitychange",Va),queueMicrotask(Va)}}var Fo=require("react/jsx-runtime");function Ct(e){let t=(0,_e.useRef)(e);return t.current=e,t}function st(e){let t=Ct(e);(0,_e.useEffect)(()=>Or(a=>t.current(a)),[t])}function xt(e){let[t,a]=(0,_e.useState)({width:0,height:0});return(0,_e.useLayoutEffect)(()=>{let r=new ResizeObserver(([n])=>n&&a({width:n.contentRect.width,height:n.contentRect.height}));return e.current&&r.observe(e.current),()=>r.disconnect()},[e]),t}function Io(e){let[t,a]=(0,_e.useState)(!1);return(0,_e.useEffect)(()=>{let r=new IntersectionObserver(n=>a(n.at(-1)?.isIntersecting??!1));return e.current&&r.observe(e.current),()=>r.disconnect()},[e]),t}function Re(e,t){let[a,r]=(0,_e.useState)(t),n=a<e.length&&(0,Fo.jsx)(ws,{onNear:()=>r(a+Math.max(t,a>>1))},a);return[e.slice(0,a),n]}function ws({onNear:e}){let t=(0,_e.useRef)(null),[a,r]=[Io(t),Ct(e)];return(0,_e.useEffect)(()=>{a&&r.current()},[a,r]),(0,Fo.jsx)("div",{ref:t,className:"at-marker"})}function lt({key:e,shiftKey:t,nativeEvent:a}){return e==="Enter"&&!t&&!a.isComposing}function he(e,t){e.key!=="Escape"||e.nativeEvent.isComposing||(e.preventDefault(),e.stopPropagation(),t())}var Pe=require("react/jsx-runtime");function A({icon:e,title:t,text:a,children:r}){return(0,Pe.jsxs)("div",{className:"at-empty",children:[(0,Pe.jsx)("span",{className:"at-empty-icon",children:(0,Pe.jsx)(M,{name:e,size:22})}),(0,Pe.jsx)("h2",{children:t}),a&&(0,Pe.jsx)("p",{children:a}),r&&(0,Pe.jsx)("div",{className:"at-row",children:r})]})}function xa({error:e,onRetry:t}){return(0,Pe.jsx)(A,{icon:"circle-alert",title:o("failed"),text:Se(e),children:(0,Pe.jsx)(v,{kind:"outline",onClick:t,children:o("retry")})})}function F({query:e}){return e.error?(0,Pe.jsx)(xa,{error:e.error,onRetry:e.reload}):(0,Pe.jsx)("div",{className:"at-empty at-loading",role:"status","aria-label":o("loading"),children:(0,Pe.jsx)(M,{name:"loader-circle",size:20})})}function ja({error:e}){return(0,Pe.jsxs)("p",{className:"at-error",role:"alert",children:[(0,Pe.jsx)(M,{name:"circle-alert"}),Se(e)]})}var se=require("react/jsx-runtime"),ba=6;function zo({button:e,children:t}){let a=(0,Ce.useId)(),r=(0,Ce.useRef)(null),[n,i]=(0,Ce.useState)(!1),s=()=>r.current?.hidePopover();return(0,Ce.useEffect)(()=>r.current?.addEventListener("beforetoggle",l=>i(l.newState==="open")),[]),(0,Ce.useEffect)(()=>{if(!n)return;let l=()=>r.current?.hidePopover();return addEventListener("blur",l),()=>removeEventListener("blur",l)},[n]),(0,Ce.useLayoutEffect)(()=>{let[l,d]=[r.current,r.current?.previousElementSibling?.getBoundingClientRect()];if(!n||!l||!d)return;let p=d.bottom+ba+l.offsetHeight<innerHeight;l.style.top=`${Math.max(ba,p?d.bottom+ba:d.top-ba-l.offsetHeight)}px`,l.style.left=`${Math.max(ba,d.right-l.offsetWidth)}px`,l.querySelector("button:enabled")?.focus()},[n]),(0,se.jsxs)(se.Fragment,{children:[(0,se.jsx)(v,{...e,popovertarget:a,"aria-expanded":n}),(0,se.jsx)("div",{ref:r,id:a,className:"at-popover",popover:"auto",onKeyDown:l=>va(l,["ArrowUp","ArrowDown"])??he(l,s),children:n&&t(s)})]})}function pt({label:e,items:t}){let a=(r,{icon:n,label:i,action:s,disabled:l,danger:d})=>(0,se.jsxs)("button",{type:"button",className:"at-menu-item","data-danger":d,disabled:l,onClick:()=>{r(),s()},children:[(0,se.jsx)(M,{name:n}),i]},i);return(0,se.jsx)(zo,{button:{icon:"ellipsis",label:e},children:r=>t.map(n=>n&&a(r,n))})}function wa({label:e,className:t,closesOnBackdrop:a,onClose:r,children:n}){let i=(0,Ce.useRef)(null);return(0,Ce.useLayoutEffect)(()=>{let s=i.current;return s?.showModal(),()=>s?.close()},[]),(0,se.jsx)("dialog",{ref:i,className:t,"aria-label":e,onKeyDown:s=>he(s,r),onMouseDown:({target:s})=>a&&s===i.current&&r(),onClose:({target:s})=>s===i.current&&r(),children:n})}function Ae({title:e,action:t,danger:a,disabled:r,onSubmit:n,onClose:i,children:s}){let[l,d]=(0,Ce.useState)({});return(0,se.jsx)(wa,{label:e,className:"at-dialog",onClose:i,children:(0,se.jsxs)("form",{onSubmit:m=>{m.preventDefault(),!l.isBusy&&(d({isBusy:!0}),n(new FormData(m.currentTarget)).then(u=>u===!1?d({}):i(),u=>d({error:Ne(u)})))},children:[(0,se.jsx)("h2",{children:e}),s,l.error&&(0,se.jsx)(ja,{error:l.error}),(0,se.jsxs)("footer",{children:[(0,se.jsx)(v,{kind:"outline",onClick:i,children:o("cancel")}),(0,se.jsx)(v,{kind:a?"danger":"primary",type:"submit",disabled:r,"aria-busy":l.isBusy,icon:l.isBusy?"loader-circle":void 0,children:t})]})]})})}function me({label:e,hint:t,...a}){let r=(0,Ce.useId)();return(0,se.jsxs)("div",{className:"at-field",children:[(0,se.jsx)("label",{htmlFor:r,children:e}),(0,se.jsx)("input",{id:r,className:"at-input",autoComplete:"off","aria-describedby":t&&`${r}hint`,...a}),t&&(0,se.jsx)("small",{id:`${r}hint`,children:t})]})}var dt=require("react");var Dr=200;function U(e,t,a={}){let r=JSON.stringify([e,t,a.session,a.shelf]),[n,i]=(0,dt.useState)(),s=Ct(()=>q(e,t,a)),l=(0,dt.useRef)(0),d=(0,dt.useRef)(0),p=(0,dt.useRef)(),m=(0,dt.useCallback)(()=>{let u=++l.current;clearTimeout(p.current),p.current=void 0,d.current++,s.current().finally(()=>d.current--).then(f=>u===l.current&&i({key:r,data:f}),f=>u===l.current&&i(c=>({...c?.key===r&&c,key:r,error:Ne(f)})))},[r,s]);return(0,dt.useEffect)(()=>(m(),()=>clearTimeout(p.current)),[m]),st(u=>{let f=e.startsWith("palate_")?u.type==="palate":u.type==="changed"&&(!("slug"in t)||t.slug===u.slug);if(e.startsWith("preset_"))return;let c=f||u.type==="connected",h=()=>{d.current===0?m():p.current=setTimeout(h,Dr)};c&&(p.current??=setTimeout(h,Dr))}),{...n?.key===r&&n,previous:n?.data,reload:m}}var qe=require("react");var ct=require("react/jsx-runtime"),ks=9e3,Mr=(0,qe.createContext)(void 0),N=()=>(0,qe.useContext)(Mr);function Ns(e){return{say:e,attempt:a=>a().catch(r=>{e({text:Se(Ne(r)),isError:!0})}),undoable(a,r,n,i=[]){let s=n?[{label:o("undo"),run:()=>C(a,"revert",n)}]:[];e({text:r,actions:[...i,...s]})}}}var mt=(0,qe.forwardRef)(({className:e,children:t,...a},r)=>{let n=T(X),[i,s]=(0,qe.useState)(),[l,d]=(0,qe.useState)(!1),p=(0,qe.useMemo)(()=>Ns(s),[]);(0,qe.useEffect)(()=>{if(!i||i.isError||l)return;let f=setTimeout(s,ks);return()=>clearTimeout(f)},[i,l]);let m=()=>{s(void 0),d(!1)},u=f=>{m(),p.attempt(async()=>f())};return(0,ct.jsxs)("div",{...a,ref:r,className:`at-root ${e}`,lang:n,children:[(0,ct.jsx)(Mr.Provider,{value:p,children:t},n),(0,ct.jsx)("div",{className:"at-toasts",role:"status",onPointerEnter:()=>d(!0),onPointerLeave:()=>d(!1),onFocus:()=>d(!0),onBlur:()=>d(!1),children:i&&(0,ct.jsxs)("div",{className:"at-toast","data-error":i.isError,children:[i.isError&&(0,ct.jsx)(M,{name:"circle-alert"}),(0,ct.jsx)("span",{children:i.text}),i.actions?.map(({label:f,run:c})=>(0,ct.jsx)(v,{kind:"outline",onClick:()=>u(c),children:f},f)),(0,ct.jsx)(v,{icon:"x",label:o("dismiss"),onClick:m})]})})]})});var Ar=new Map;function Ir(e){let t=JSON.stringify([X.get(),e]),a=Ar.get(t)??new Intl.DateTimeFormat(X.get(),e);return Ar.set(t,a),a}function We(e){let[t,a]=[new Date(e),new Date];if(Number.isNaN(t.getTime()))return"";if(t.toDateString()===a.toDateString())return o("today",{time:Ir({timeStyle:"short"}).format(t)});let r=t.getFullYear()===a.getFullYear();return Ir(r?{month:"short",day:"numeric",hour:"numeric",minute:"2-digit"}:{dateStyle:"medium"}).format(t)}function Et(e){return e<1024?`${e} B`:e<1<<20?`${Math.round(e/1024)} KB`:`${(e/(1<<20)).toFixed(1)} MB`}function Ke(e){return e.slice(e.lastIndexOf("/")+1)||e}function Ua(e){return(e.normalize("NFKD").replace(/\p{M}/gu,"").toLowerCase().match(/[a-z0-9]+/g)??[]).join("-").slice(0,60)}var ge=require("react/jsx-runtime"),Ss=200,tt=e=>e.toLocaleString(X.get()),aa=e=>e===0?"0":`${e>0?"+":"−"}${tt(Math.abs(e))}`,bt=e=>e?.replace("@deepseek-ai/","")??o("owner.unknown");function Ee(e){let t=`term.${e}`;return $e(t)?o(t):e??""}function Ie({word:e}){return(0,ge.jsx)("span",{className:"at-badge","data-word":e,children:Ee(e)})}var Tt=(e,...t)=>e===""||t.some(a=>a?.toLowerCase().includes(e.toLowerCase()));function Wa({text:e,search:t}){if(t==="")return e;let a=new RegExp(t.replace(/[\\^$.*+?()[\]{}|]/g,"\\$&"),"gi"),r=[],n=0;for(let{index:i,0:s}of e.matchAll(a)){if(r.length>2*Ss)break;r.push(e.slice(n,i),(0,ge.jsx)("mark",{children:s},i)),n=i+s.length}return[...r,e.slice(n)]}function Ka({source:e,sourceInferred:t}){return t?o("owner.inferred",{name:bt(e)}):bt(e)}function ut(e){return JSON.stringify(e,(t,a)=>typeof a?.__jsExpr=="string"?`!!js ${a.__jsExpr}`:a,2)??""}function wt({title:e,text:t}){return t&&(0,ge.jsxs)("section",{children:[(0,ge.jsx)("h4",{children:e}),(0,ge.jsx)("pre",{children:t})]})}function Lo({changes:e}){return e.map(({key:t,before:a,after:r})=>(0,ge.jsxs)("pre",{children:[(0,ge.jsx)("strong",{children:t})," ",a!==null&&(0,ge.jsx)("del",{children:ut(a)})," ",r!==null&&(0,ge.jsx)("ins",{children:ut(r)})]},t))}function Ga({steps:e,withPaths:t}){return(0,ge.jsxs)("section",{children:[(0,ge.jsx)("h4",{children:o("fact.trail")}),(0,ge.jsx)("ol",{className:"at-trail",children:e.map(({layer:a,label:r,action:n,path:i,changes:s},l)=>(0,ge.jsxs)("li",{children:[(0,ge.jsxs)("p",{className:"at-tags",title:r,children:[(0,ge.jsx)(Ie,{word:n}),t?i:[a!==null&&`L${a}`,r.startsWith("@")?bt(r):Ke(r)].filter(Boolean).join(" · ")]}),(0,ge.jsx)(Lo,{changes:s})]},l))})]})}var oe=require("react/jsx-runtime"),Rs=["sections","contexts","tools","rows"],Ps={same:"span",skipped:"small",removed:"del",added:"ins"};function Fr({preset:e,against:t}){let a=U("preset_compare",{preset:e,against:t}),r=a.data;if(!r)return(0,oe.jsx)(F,{query:a});let n=Rs.filter(i=>r[i].length>0);return(0,oe.jsxs)("div",{className:"at-scroll",children:[r.assemblyError&&(0,oe.jsx)("p",{className:"at-caution",children:o("compare.rowsOnly",{reason:r.assemblyError})}),(0,oe.jsx)("header",{className:"at-row at-summary",children:(0,oe.jsx)("p",{children:(0,oe.jsx)("strong",{children:o("compare.summary",{from:t,to:e,difference:aa(r.tokens)})})})}),n.length===0&&!r.assemblyError&&(0,oe.jsx)(A,{icon:"check",title:o("compare.same")}),n.map(i=>(0,oe.jsx)(Cs,{title:o(`model.${i}`),differences:r[i]},i))]})}function Cs({title:e,differences:t}){let[a,r]=Re(t,40);return(0,oe.jsxs)("section",{"aria-label":e,children:[(0,oe.jsxs)("h3",{children:[e," ",(0,oe.jsx)("small",{children:t.length})]}),(0,oe.jsx)("div",{className:"at-list",children:a.map(({name:n,status:i,tokens:s,text:l,keys:d})=>(0,oe.jsxs)("details",{open:i==="changed",children:[(0,oe.jsxs)("summary",{className:"at-head",children:[(0,oe.jsx)(Ie,{word:i}),(0,oe.jsx)("code",{children:n}),(0,oe.jsx)("small",{className:"at-clip"}),s!==0&&(0,oe.jsx)("small",{children:o("cost.tokens",{count:aa(s)})})]}),l.length>0&&(0,oe.jsx)("p",{className:"at-exact",children:l.map(({fate:p,text:m},u)=>{let f=Ps[p];return(0,oe.jsx)(f,{children:m},u)})}),(0,oe.jsx)(Lo,{changes:d})]},n))}),r]})}var oa=require("react");var at=require("react");var Fe=require("react/jsx-runtime"),zr=(0,at.createContext)(()=>{}),Vt=()=>(0,at.useContext)(zr);function Lr({label:e,children:t}){let[a,r]=(0,at.useState)(),n=()=>r(void 0);return(0,Fe.jsxs)("div",{className:"at-split at-face",role:"tabpanel","aria-label":e,onKeyDown:i=>a&&he(i,n),children:[(0,Fe.jsx)(zr.Provider,{value:r,children:t}),a&&(0,Fe.jsx)(Es,{...a,onClose:n},a.title)]})}function Es({title:e,facts:t,body:a,onClose:r}){let n=(0,at.useRef)(null),[i]=(0,at.useState)(()=>document.activeElement);return(0,at.useEffect)(()=>(n.current?.focus(),()=>i?.focus({preventScroll:!0})),[i]),(0,Fe.jsxs)("aside",{className:"at-side at-drawer","aria-label":e,children:[(0,Fe.jsxs)("header",{children:[(0,Fe.jsx)("h3",{children:e}),(0,Fe.jsx)(v,{icon:"x",label:o("close"),onClick:r})]}),(0,Fe.jsxs)("div",{ref:n,className:"at-scroll",tabIndex:0,children:[(0,Fe.jsx)("dl",{children:t.map(([s,l])=>(l||l===0)&&(0,Fe.jsxs)("div",{children:[(0,Fe.jsx)("dt",{children:o(s)}),(0,Fe.jsx)("dd",{children:l})]},s))}),a]})]})}var S=require("react/jsx-runtime");function Bo({input:{assemblyError:e,warning:t}}){return(e||t)&&(0,S.jsx)("p",{className:"at-caution",role:"alert",children:e?o("model.scan",{reason:e}):o("model.mountOnly",{reason:t??""})})}function Br({preset:e,presets:t,search:a}){let r=U("preset_dryrun",{preset:e}),[n,i]=(0,oa.useState)(!0),s=r.data;if(!s)return(0,S.jsx)(F,{query:r});let l=s.toolsSource==="scan",[d=[],p=[]]=[s.sections,s.contexts].map(f=>f.filter(({name:c,text:h,source:g})=>Tt(a,c,h,g))),m=s.tools.filter(({name:f,description:c,source:h,schema:g})=>Tt(a,f,c,h,a&&JSON.stringify(g))),u=(f,c)=>c.length>0&&(0,S.jsxs)("section",{"aria-label":o(f),children:[(0,S.jsxs)("h3",{children:[o(f)," ",(0,S.jsx)("small",{children:c.filter(({text:h})=>h||l).length})]}),(0,S.jsx)("div",{className:"at-list",children:c.filter(({text:h})=>h||l).map(h=>(0,S.jsx)(Ts,{passage:h,search:a,showsSource:n},h.name))}),!l&&c.some(({text:h})=>!h)&&(0,S.jsx)("small",{children:o("model.silent",{names:c.flatMap(({name:h,text:g})=>g?[]:[h]).join(", ")})})]});return(0,S.jsxs)("div",{className:"at-scroll",children:[(0,S.jsx)(Bo,{input:s}),!l&&(0,S.jsxs)("header",{className:"at-row at-summary",children:[(0,S.jsxs)("p",{children:[(0,S.jsx)("strong",{children:o("cost.total",{tokens:tt(s.tokens),characters:tt(s.characters)})}),(0,S.jsx)("small",{children:o("model.later",{model:s.variables.model??"–",folder:s.variables.cwd??"–"})})]}),(0,S.jsx)(v,{kind:"outline","aria-pressed":n,onClick:()=>i(!n),children:o("model.sources")})]}),a&&d.length+p.length+m.length===0&&(0,S.jsx)(A,{icon:"search",title:o("noMatch")}),u("model.sections",d),u("model.contexts",p),m.length>0&&(0,S.jsxs)("section",{"aria-label":o("model.tools"),children:[(0,S.jsxs)("h3",{children:[o("model.tools")," ",(0,S.jsx)("small",{children:m.length})]}),(0,S.jsx)("div",{className:"at-list",children:m.map(f=>(0,S.jsx)(Ds,{tool:f,presets:t,search:a,showsSource:n},f.name))})]})]})}function $r({item:e,search:t,showsSource:a,onOpen:r,children:n}){return(0,S.jsxs)("button",{type:"button",className:"at-head",onClick:r,children:[(0,S.jsx)("code",{children:(0,S.jsx)(Wa,{text:e.name,search:t})}),n,e.origin==="preset"&&(0,S.jsx)(Ie,{word:"preset"}),(0,S.jsx)("small",{className:"at-clip",children:a&&Ka(e)}),e.tokens>0&&(0,S.jsx)("small",{children:o("cost.tokens",{count:tt(e.tokens)})})]})}function Ts({passage:e,...t}){let a=Vt(),{name:r,kind:n,order:i,origin:s,text:l,complete:d,required:p,unresolved:m,characters:u}=e;return(0,S.jsxs)("article",{"data-passage":r,children:[(0,S.jsxs)($r,{item:e,onOpen:()=>a({title:r,facts:[["fact.kind",Ee(n)],["fact.order",i],["fact.origin",Ee(s)],["fact.source",Ka(e)],["fact.characters",tt(u)],["fact.status",d?Ee("complete"):p&&Ee("required")]],body:(0,S.jsx)(wt,{title:o("fact.text"),text:l})}),...t,children:[n!=="other"&&(0,S.jsx)(Ie,{word:n}),d&&(0,S.jsx)(Ie,{word:"complete"})]}),m&&(0,S.jsx)("p",{className:"at-caution",children:m}),l&&(0,S.jsx)("p",{className:"at-exact",children:(0,S.jsx)(Wa,{text:l,search:t.search})})]})}function Os({tool:e,presets:t}){let[a,r]=(0,oa.useState)(),[n,i]=(0,oa.useState)(!1);return(0,oa.useEffect)(()=>{let s=l=>q("preset_assemble",{preset:l}).then(({tools:d})=>d.some(({name:p,runtime:m})=>m&&p===e)?[l]:[],()=>[]);n&&Promise.all(t.map(({id:l})=>s(l))).then(l=>r(l.flat().join(", ")))},[n,t,e]),a??(0,S.jsx)(v,{kind:"outline","aria-busy":n,onClick:()=>i(!0),children:o("fact.appears.check")})}function Ds({tool:e,presets:t,...a}){let r=Vt(),{name:n,description:i,parameters:s,schema:l,origin:d}=e,p=()=>r({title:n,facts:[["fact.source",Ka(e)],["fact.origin",Ee(d)],["fact.appears",(0,S.jsx)(Os,{tool:n,presets:t},n)]],body:(0,S.jsxs)(S.Fragment,{children:[(0,S.jsx)(wt,{title:o("fact.description"),text:i}),s.length>0&&(0,S.jsx)("h4",{children:o("fact.parameters")}),s.map(({name:u,type:f,required:c,description:h})=>(0,S.jsxs)("p",{children:[(0,S.jsx)("code",{children:u})," ",(0,S.jsx)("small",{children:[f,c&&Ee("required")].filter(Boolean).join(" · ")}),(0,S.jsx)("br",{}),(0,S.jsx)("span",{className:"at-muted",children:h})]},u)),(0,S.jsx)(wt,{title:o("fact.schema"),text:l?ut(l):""})]})}),m=!Tt(a.search,n,i,e.source);return(0,S.jsxs)("article",{"data-tool":n,children:[(0,S.jsx)($r,{item:e,onOpen:p,...a}),i&&(0,S.jsx)("p",{className:a.search?"at-exact":"at-exact at-muted at-brief",children:(0,S.jsx)(Wa,{text:m?ut(l):i,search:a.search})})]})}var $=require("react/jsx-runtime"),Ms=[["cost.byPlugin",({plugins:e})=>e],["cost.bySection",({sections:e,contexts:t})=>[...e,...t]],["cost.byTool",({tools:e})=>e]];function _r({preset:e,against:t}){let a=U("preset_dryrun",{preset:e}),r=U("preset_dryrun",{preset:t??e}).data,[n,i]=[a.data,t&&!r?.assemblyError?r:void 0];return n?(0,$.jsxs)("div",{className:"at-scroll",tabIndex:0,children:[(0,$.jsx)(Bo,{input:n}),!n.assemblyError&&(0,$.jsxs)($.Fragment,{children:[(0,$.jsx)("header",{className:"at-row at-summary",children:(0,$.jsxs)("p",{children:[(0,$.jsxs)("strong",{children:[o("cost.total",{tokens:tt(n.tokens),characters:tt(n.characters)}),i&&` ${o("cost.against",{difference:aa(n.tokens-i.tokens),name:i.preset})}`]}),(0,$.jsx)("small",{children:o("cost.method")})]})}),Ms.map(([s,l])=>(0,$.jsx)(As,{title:o(s),ours:l(n),theirs:i&&l(i),against:i?.preset},s))]})]}):(0,$.jsx)(F,{query:a})}function As({title:e,ours:t,theirs:a,against:r}){let n=new Map(a?.map(({name:d,tokens:p})=>[d,p])),i=(a??[]).filter(({name:d})=>!t.some(p=>p.name===d)).map(({name:d})=>({name:d,tokens:0,characters:0})),s=[...t,...i].filter(({name:d,tokens:p})=>p>0||n.get(d)).sort((d,p)=>p.tokens-d.tokens),l=(d=0)=>`${100*d/Math.max(s[0]?.tokens??0,...n.values(),1)}%`;return(0,$.jsx)("section",{"aria-label":e,children:(0,$.jsxs)("table",{className:"at-list at-chart",children:[(0,$.jsx)("thead",{children:(0,$.jsxs)("tr",{children:[(0,$.jsx)("th",{colSpan:2,children:e}),(0,$.jsx)("th",{children:o("fact.characters")}),(0,$.jsx)("th",{children:o("cost.tokens.title")}),a&&(0,$.jsx)("th",{children:o("inspector.againstOne",{name:r??""})})]})}),(0,$.jsx)("tbody",{children:s.map(({name:d,tokens:p,characters:m})=>(0,$.jsxs)("tr",{children:[(0,$.jsx)("th",{scope:"row",children:(0,$.jsx)("code",{className:"at-clip",title:d??void 0,children:bt(d)})}),(0,$.jsxs)("td",{className:"at-bars",children:[(0,$.jsx)("i",{style:{width:l(p)}}),a&&(0,$.jsx)("i",{style:{width:l(n.get(d))}})]}),(0,$.jsx)("td",{children:tt(m)}),(0,$.jsx)("td",{children:tt(p)}),a&&(0,$.jsx)("td",{children:p!==n.get(d)&&aa(p-(n.get(d)??0))})]},d))})]})})}var qr=require("react");var re=require("react/jsx-runtime"),Is=6;function Hr({search:e}){let t=U("preset_data",{});return t.data?(0,re.jsxs)("div",{className:"at-scroll",children:[(0,re.jsx)("small",{children:o("layers.text")}),t.data.layers.map(a=>(0,re.jsx)(Fs,{layer:a,search:e},a.index))]}):(0,re.jsx)(F,{query:t})}function Fs({layer:{index:e,label:t,kind:a,patches:r,files:n,ops:i},search:s}){let[l,d]=(0,qr.useState)(!1),p=i.filter(({id:u,name:f,action:c,configKeys:h})=>Tt(s,u,f,c,Ee(c),...h)),m=l||s?p:p.filter(({action:u},f)=>f<Is||u==="skipped");return(0,re.jsxs)("section",{"aria-label":`L${e}`,children:[(0,re.jsxs)("h3",{title:n.join(`
`),children:["L",e," ",t," ",(0,re.jsx)(Ie,{word:a})," ",(0,re.jsx)("small",{children:o("layers.counts",{patches:r,ops:i.length})})]}),(0,re.jsxs)("div",{className:"at-list",children:[m.map(u=>(0,re.jsx)(zs,{op:u,files:n},i.indexOf(u))),m.length<p.length&&(0,re.jsx)(v,{onClick:()=>d(!0),children:o("layers.all",{count:p.length})})]})]})}function zs({op:{action:e,id:t,name:a,configKeys:r,disabled:n,disabledCondition:i,reason:s,steps:l},files:d}){let p=Vt();return(0,re.jsxs)("button",{type:"button",className:"at-head","data-op":e,onClick:()=>p({title:t??a??Ee(e),facts:[["fact.effect",Ee(e)],["fact.reason",s],["fact.package",a],["fact.condition",i],["fact.file",d.join(`
`)]],body:l.length>0&&(0,re.jsxs)(re.Fragment,{children:[(0,re.jsx)(Ga,{steps:l,withPaths:!0}),(0,re.jsx)(wt,{title:o("fact.after"),text:ut(l[0]?.after??void 0)})]})}),children:[(0,re.jsx)(Ie,{word:e}),(0,re.jsx)("code",{children:t??a}),e==="insert"&&(n||i)&&(0,re.jsx)(Ie,{word:n?"disabled":"conditional"}),(0,re.jsx)("small",{className:"at-clip",children:s??[a&&bt(a),r.join(", ")].filter(Boolean).join(" · ")})]})}var Qa=require("react");var _=require("react/jsx-runtime");function Vr(e,t){return e.flatMap(a=>{if(Tt(t,a.id,a.name,...a.tools.map(({name:n})=>n)))return[a];let r=Vr(a.children??[],t);return r.length>0?[{...a,children:r}]:[]})}function Ls({removed:e,disabled:t,disabledCondition:a,running:r}){return e?"removed":t?"disabled":a?"conditional":r===!1?"stopped":void 0}function jr({preset:e,search:t}){let a=U("preset_data",{}),[r,n]=(0,Qa.useState)("preset"),[i,s]=(0,Qa.useState)({isOpen:!0,round:0});if(!a.data)return(0,_.jsx)(F,{query:a});let{layers:l,presets:d,rows:p}=a.data,{plugins:m=[],broken:u,path:f,declaredBy:c}=d.find(({id:y})=>y===e)??{},h=Vr(r==="preset"?m:p,t),g=y=>s({isOpen:y,round:i.round+1});return(0,_.jsxs)("div",{className:"at-scroll",children:[u&&(0,_.jsx)("p",{className:"at-caution",children:u}),(0,_.jsxs)("header",{className:"at-row at-summary",children:[(0,_.jsx)(ae,{label:o("face.tree"),value:r,choices:[{value:"preset",label:`${e} ${m.length}`},{value:"profile",label:`${o("tree.profile")} ${p.length}`}],onChange:n}),(0,_.jsx)("small",{className:"at-clip",title:f??void 0,children:r==="preset"&&(f??l[c??-1]?.label)}),(0,_.jsx)(v,{onClick:()=>g(!0),children:o("tree.expand")}),(0,_.jsx)(v,{onClick:()=>g(!1),children:o("tree.collapse")})]}),h.length===0&&t&&(0,_.jsx)(A,{icon:"search",title:o("noMatch")}),(0,_.jsx)("div",{className:"at-list at-tree",children:h.map(y=>(0,_.jsx)(Ur,{row:y,startsOpen:i.isOpen||t!==""},y.path))},`${i.round}/${t===""}`)]})}function Ur({row:e,startsOpen:t}){let a=Vt(),[r,n]=(0,Qa.useState)(t),{id:i,name:s,path:l,category:d,children:p,tools:m,trail:u,version:f,packageDir:c,disabledCondition:h,isolate:g,config:y,lastChangedBy:x}=e,[b,w]=[Ls(e),m.map(({name:O})=>O).join(", ")];return(0,_.jsxs)("div",{"data-row":l,children:[(0,_.jsxs)("div",{className:"at-row",children:[p&&(0,_.jsx)(v,{icon:"chevron-down",className:"at-twist",label:l,"aria-expanded":r,onClick:()=>n(!r)}),(0,_.jsxs)("button",{type:"button",className:"at-head",onClick:()=>a({title:l,facts:[["fact.package",s],["fact.version",f],["fact.kind",Ee(p?"group":d)],["fact.status",Ee(b??"enabled")],["fact.condition",h],["fact.scanned",w],["fact.folder",c]],body:(0,_.jsxs)(_.Fragment,{children:[(0,_.jsx)(Ga,{steps:u}),(0,_.jsx)(wt,{title:o("fact.config"),text:y===null?"":ut(y)}),(0,_.jsx)(wt,{title:"isolate",text:g===null?"":ut(g)})]})}),children:[(0,_.jsx)("code",{children:i??s}),(p||!["tool","other"].includes(d))&&(0,_.jsx)(Ie,{word:p?"group":d}),b&&(0,_.jsx)(Ie,{word:b}),u.at(-1)?.action!=="insert"&&(0,_.jsxs)("span",{className:"at-badge",children:["L",x]}),(0,_.jsx)("small",{className:"at-clip",children:!p&&bt(s)}),(0,_.jsx)("small",{className:"at-clip at-scanned",title:o("fact.scanned"),children:w})]})]}),r&&p?.map(O=>(0,_.jsx)(Ur,{row:O,startsOpen:t},O.path))]})}var z=require("react/jsx-runtime"),Bs=["model","cost","compare","tree","layers"],jt=new fe({isOpen:!1,face:"model"}),Wr=()=>jt.patch({isOpen:!1});function Kr(){T(X);let[e,t]=(0,ka.useState)(0);return(0,ka.useEffect)(()=>{let a=r=>{let n=r.detail?.preset;jt.patch({isOpen:!0,...typeof n=="string"&&{preset:n}})};return addEventListener(_a,a),()=>removeEventListener(_a,a)},[]),T(jt).isOpen&&(0,z.jsx)(wa,{label:o("inspector"),className:"at-inspector",onClose:Wr,closesOnBackdrop:!0,children:(0,z.jsx)(mt,{className:"at-studio",children:(0,z.jsx)($s,{reloads:e,onReload:()=>t(e+1)})})})}function $s({reloads:e,onReload:t}){let{face:a,...r}=T(jt),[n,i]=(0,ka.useState)(""),s=U("preset_roster",{}),{presets:l=[],profile:d,skipped:p=[]}=s.data??{},m=l.find(({id:g})=>g===r.preset)??l.find(({isDefault:g})=>g)??l[0],u=s.data?m?.id:r.preset,f=l.filter(({id:g})=>g!==u),c=(f.find(({id:g})=>g===r.against)??f.find(({isDefault:g})=>g)??f[0])?.id,h=()=>{s.reload(),t()};return(0,z.jsxs)(z.Fragment,{children:[(0,z.jsxs)("header",{className:"at-bar",children:[(0,z.jsx)("h2",{children:o("inspector")}),d&&(0,z.jsx)("span",{className:"at-badge",title:d.dir,children:d.name}),(0,z.jsx)(Rt,{label:o("inspector"),value:a,choices:Bs.map(g=>({value:g,label:o(`face.${g}`)})),onChange:g=>jt.patch({face:g})}),(0,z.jsxs)("div",{className:"at-row at-bar-actions",children:[u&&(0,z.jsx)(qs,{preset:u}),(0,z.jsx)(v,{icon:"rotate-ccw",label:o("inspector.reload"),onClick:h}),(0,z.jsx)(v,{icon:"x",label:o("close"),onClick:Wr})]})]}),(0,z.jsxs)("div",{className:"at-toolbar",children:[a!=="layers"&&(0,z.jsx)(_s,{presets:l,chosen:u}),(0,z.jsx)("span",{className:"at-toolbar-note"}),c&&(a==="compare"||a==="cost")?(0,z.jsx)(xe,{label:o("inspector.against"),icon:"git-compare",value:c,choices:f.map(({id:g})=>({value:g,label:o("inspector.againstOne",{name:g})})),onChange:g=>jt.patch({against:g})}):(0,z.jsx)(Ue,{label:o(a==="model"?"inspector.search":"inspector.filter"),value:n,onChange:i})]}),p.map(({packageName:g,reason:y})=>(0,z.jsx)("p",{className:"at-caution",children:o("inspector.skipped",{name:g,reason:y})},g)),(0,z.jsx)(Lr,{label:o(`face.${a}`),children:s.error||!s.data&&!u?(0,z.jsx)(F,{query:s}):a==="layers"?(0,z.jsx)(Hr,{search:n}):u?{model:(0,z.jsx)(Br,{preset:u,presets:l,search:n}),cost:(0,z.jsx)(_r,{preset:u,against:c}),compare:c?(0,z.jsx)(Fr,{preset:u,against:c}):(0,z.jsx)(A,{icon:"git-compare",title:o("compare.alone")}),tree:(0,z.jsx)(jr,{preset:u,search:n})}[a]:(0,z.jsx)(A,{icon:"bot",title:o("inspector.noPresets"),text:o("inspector.noPresets.text")})},`${a}/${u}/${e}`)]})}function _s({presets:e,chosen:t}){return(0,z.jsx)("div",{className:"at-pills",children:e.map(({id:a,name:r,description:n,isDefault:i,broken:s})=>(0,z.jsxs)(v,{kind:"outline",icon:s?"triangle-alert":void 0,"aria-pressed":a===t,title:[r,s??n].filter(Boolean).join(`
`),onClick:()=>jt.patch({preset:a}),children:[a,i&&(0,z.jsxs)("small",{children:[" ",o("inspector.default")]})]},a))})}function qs({preset:e}){let{attempt:t,say:a}=N(),r=i=>yt({},"preset_export",{preset:e,format:i}),n=async()=>{await navigator.clipboard.writeText(await(await r("text")).text()),a({text:o("palate.copied")})};return(0,z.jsx)(pt,{label:o("inspector.export"),items:[{icon:"copy",label:o("inspector.copy"),action:()=>t(n)},{icon:"download",label:o("inspector.markdown"),action:()=>t(async()=>it(await r("markdown"),`${e}.md`))},{icon:"file-code",label:o("inspector.json"),action:()=>t(async()=>it(await r("json"),`${e}.json`))}]})}var Ja=require("react");var ze={desktop:{width:1440,height:900,icon:"monitor"},tablet:{width:834,height:1112,icon:"tablet"},mobile:{width:390,height:844,icon:"smartphone"}},Qr=["preview","pages","agent","assets","history","review","upload"],$o=new Map;function Jr(e,t){let a=`dsh-atelier:${e}`;if(!$o.has(a)){let r=new fe({...t,...JSON.parse(sessionStorage.getItem(a)??"{}")});r.subscribe(()=>queueMicrotask(()=>sessionStorage.setItem(a,JSON.stringify(r.get())))),$o.set(a,r)}return $o.get(a)}var Za=(e="library")=>Jr(`desk:${e}`,{}),Zr=e=>Jr(`draft:${e}`,{pins:[]}),Gr=new Map;function Xr(e){let t=Gr.get(e)??{};return Gr.set(e,t),t}var _o=(0,Ja.createContext)(void 0),k=()=>(0,Ja.useContext)(_o);function J(e,t){let{design:a}=k();return U(e,{...t,slug:a.slug},a)}var gt=require("react");function Xa({shelves:e}){return e.flatMap(t=>t.designs.map(a=>({...a,key:`${t.key}/${a.slug}`,shelf:t})))}var Yr=require("react");var qo=require("react/jsx-runtime");function Ya({scope:e,from:t,desk:a,onCreated:r,onClose:n}){let[i,s]=(0,Yr.useState)(t?`${t}-copy`:""),l=Ua(i);async function d(){let{shelf:p}=await q("create",{slug:l,from:t},e);a.patch({design:`${p}/${l}`,tab:"preview"}),r()}return(0,qo.jsx)(Ae,{title:o(t?"design.duplicate":"design.new"),action:o("create"),disabled:!l,onSubmit:d,onClose:n,children:(0,qo.jsx)(me,{label:o("name"),hint:l?`design-studio/${l}/`:o("design.name.hint"),value:i,onChange:({target:p})=>s(p.value),onFocus:({target:p})=>p.select()})})}var an=require("react");function ra(){let{design:e,desk:t}=k(),{say:a}=N();return async(r,n=[])=>{t.patch({tab:"agent"});try{return await C(e,"agent",{message:r,images:n},{detached:!0}),!0}catch(i){let{entries:s=[]}=await C(e,"agent_history",{}).catch(()=>({entries:[]})),l=s.at(-1)?.text===Ne(i).message;return l||a({text:Se(Ne(i)),isError:!0}),l}}}var Hs=1600;async function en(e){let t=await createImageBitmap(e),a=Math.min(1,Hs/Math.max(t.width,t.height)),r=Object.assign(document.createElement("canvas"),{width:Math.ceil(t.width*a),height:Math.ceil(t.height*a)});return r.getContext("2d")?.drawImage(t,0,0,r.width,r.height),r.toDataURL("image/webp",.9)}var Ge=require("react/jsx-runtime"),tn=4;function on({isRunning:e}){let{design:t,draft:a,frozen:r}=k(),{attempt:n,say:i}=N(),{message:s=""}=T(a),l=J("outlook",{}).data?.sees,d=ra(),[p,m]=(0,an.useState)([]);if(r)return null;async function u(){e||s.trim()===""||(a.patch({message:""}),m([]),!await d(s,p)&&(a.patch({message:[s,a.get().message].filter(Boolean).join(`
`)}),m(p)))}async function f(c){if(!l)return i({text:o("agent.blind"),isError:!0});for(let h of c.slice(0,tn)){let g=await en(h).catch(()=>i({text:o("agent.notImage",{name:h.name}),isError:!0}));g&&m(y=>[...new Set([...y,g])].slice(-tn))}}return(0,Ge.jsxs)("footer",{className:"at-composer",children:[p.length>0&&(0,Ge.jsx)("div",{className:"at-row",children:p.map(c=>(0,Ge.jsx)("button",{type:"button",title:o("agent.detach"),onClick:()=>m(p.filter(h=>h!==c)),children:(0,Ge.jsx)("img",{src:c,alt:o("agent.detach")})},c))}),(0,Ge.jsx)("textarea",{className:"at-input","aria-label":o("agent.message"),placeholder:o("agent.message"),maxLength:5e4,value:s,onChange:({target:c})=>a.patch({message:c.value}),onPaste:({clipboardData:{files:c}})=>c.length>0&&f([...c]),onKeyDown:c=>{lt(c)&&(c.preventDefault(),u())}}),(0,Ge.jsxs)("div",{className:"at-row",children:[(0,Ge.jsx)(v,{icon:"image",label:o("agent.attach"),disabled:!l,onClick:()=>{Ha("image/*",!0).then(f)}}),(0,Ge.jsx)("small",{children:l===!1&&o("agent.blind")}),e?(0,Ge.jsx)(v,{kind:"outline",icon:"square",onClick:()=>n(()=>C(t,"agent_stop",{})),children:o("agent.stop")}):(0,Ge.jsx)(v,{kind:"primary",icon:"arrow-up",disabled:s.trim()==="",onClick:()=>{u()},children:o("agent.send")})]})]})}var ne=require("react/jsx-runtime");function rn(){let e=J("agent_history",{}),{entries:t=[],activity:a}=e.data??{};return(0,ne.jsxs)("aside",{className:"at-side at-beside at-agent","aria-label":o("agent"),children:[!e.data&&(0,ne.jsx)(F,{query:e}),e.data&&t.length===0&&(0,ne.jsx)(A,{icon:"bot",title:o("agent"),text:o("agent.empty")}),t.length>0&&(0,ne.jsx)("div",{className:"at-scroll at-chat",role:"log",tabIndex:0,children:(0,ne.jsxs)("ol",{children:[t.map((r,n)=>(0,ne.jsx)("li",{"data-role":r.role,children:(0,ne.jsx)(Vs,{entry:r,isLast:n===t.length-1})},n)),a&&(0,ne.jsxs)("li",{className:"at-row at-muted","data-role":"working",children:[(0,ne.jsx)(M,{name:"loader-circle",size:14}),(0,ne.jsx)("span",{className:"at-clip",children:a.at(-1)??o("agent.working")})]})]})}),(0,ne.jsx)(on,{isRunning:!!a})]})}function Vs({entry:{role:e,text:t,images:a,step:r},isLast:n}){let{design:i,frozen:s}=k(),{attempt:l,undoable:d}=N();if(e==="activity")return(0,ne.jsxs)("details",{children:[(0,ne.jsx)("summary",{children:o("agent.steps",{count:t.split(`
`).length})}),(0,ne.jsx)("code",{children:t})]});let p=async()=>d(i,o("turn.undone"),r&&(await C(i,"revert",r)).step);return(0,ne.jsxs)(ne.Fragment,{children:[e==="coding-agent"&&(0,ne.jsx)("small",{children:o("agent.fromMain")}),(0,ne.jsx)("p",{children:e==="stopped"?o("turn.stopped"):t}),a&&(0,ne.jsx)("small",{children:o("agent.images",{count:a})}),r&&n&&!s&&(0,ne.jsx)(v,{kind:"outline",icon:"undo-2",onClick:()=>l(p),children:o("turn.undo")})]})}var Gt=require("react");var sn=require("react");var eo=require("react");var Ut=require("react/jsx-runtime"),Ho=["image","font","other"];function Ot({mime:e}){return Ho.find(t=>e.startsWith(`${t}/`))??"other"}function js({url:e,family:t}){return(0,eo.useEffect)(()=>{let a=new FontFace(t,`url("${e}")`);return document.fonts.add(a),()=>{document.fonts.delete(a)}},[e,t]),(0,Ut.jsx)("span",{className:"at-specimen",style:{fontFamily:t},"aria-hidden":"true",children:"Aa"})}function to({asset:e}){let t=La(k().design,e.path,e.hash),[a,r]=(0,eo.useState)(),n=Ot(e)==="image"&&!!e.width&&a!==t;return(0,Ut.jsxs)("span",{className:"at-asset-picture","data-image":n,children:[n&&(0,Ut.jsx)("img",{src:t,alt:"",loading:"lazy",decoding:"async",draggable:!1,onError:()=>r(t)}),Ot(e)==="font"&&(0,Ut.jsx)(js,{url:t,family:`at-${e.hash}`}),!n&&Ot(e)!=="font"&&(0,Ut.jsx)(M,{name:Ot(e)==="image"?"shapes":e.mime.startsWith("text/")?"file-code":"file",size:26})]})}var Y=require("react/jsx-runtime");function nn({usages:e}){let t=new Set(e.map(({file:a,line:r})=>`${a}:${r}`));return(0,Y.jsx)("ul",{className:"at-usages",children:[...t].map(a=>(0,Y.jsx)("li",{children:(0,Y.jsx)("code",{children:a})},a))})}function ln({asset:e,onClose:t}){let{design:a,frozen:r}=k(),{attempt:n,say:i,undoable:s}=N(),{path:l,name:d}=e,p=J("usages",{path:l}).data?.usages,[m,u]=(0,sn.useState)(!1),f=async()=>s(a,o("asset.deleted",{name:d}),(await C(a,"asset_delete",{path:l})).step),c=y=>{y.trim()!==(e.alt??"")&&n(()=>C(a,"set_alt",{path:l,alt:y}))},h=async()=>{await navigator.clipboard.writeText(`../${Do(l)}`),i({text:o("asset.copied")})},g=[[o("asset.path"),l],[o("asset.type"),e.mime],[o("asset.size"),[e.width&&`${e.width} × ${e.height}`,Et(e.bytes)].filter(Boolean).join(" · ")],[o("asset.added"),We(e.createdAt)]];return(0,Y.jsxs)("aside",{className:"at-details","aria-label":d,children:[(0,Y.jsxs)("header",{children:[(0,Y.jsx)("h2",{className:"at-clip",children:d}),(0,Y.jsx)(v,{icon:"x",label:o("close"),onClick:t})]}),(0,Y.jsx)(to,{asset:e}),(0,Y.jsx)("dl",{children:g.map(([y,x])=>(0,Y.jsxs)("div",{children:[(0,Y.jsx)("dt",{children:y}),(0,Y.jsx)("dd",{children:x})]},y))}),Ot(e)==="image"&&(0,Y.jsx)(me,{label:o("asset.alt"),placeholder:o("asset.alt.hint"),defaultValue:e.alt??"",maxLength:300,disabled:r,onBlur:({target:y})=>c(y.value),onKeyDown:y=>lt(y)&&y.currentTarget.blur()},e.alt),p&&(0,Y.jsxs)("div",{className:"at-field",children:[(0,Y.jsx)("span",{children:p.length>0?o("asset.used",{count:p.length}):o("asset.unused")}),p.length>0&&(0,Y.jsx)(nn,{usages:p})]}),(0,Y.jsxs)("footer",{children:[(0,Y.jsx)(v,{kind:"outline",icon:"copy",onClick:()=>n(h),children:o("asset.copy")}),(0,Y.jsx)(v,{kind:"outline",icon:"trash-2",disabled:r||!p,onClick:()=>p?.length?u(!0):n(f),children:o("delete")})]}),m&&p&&(0,Y.jsxs)(Ae,{title:o("delete.ask",{name:d}),action:o("delete"),danger:!0,onSubmit:f,onClose:()=>u(!1),children:[(0,Y.jsx)("p",{children:o("asset.stillUsed")}),(0,Y.jsx)(nn,{usages:p})]})]})}var ft=require("react");var Le=require("react/jsx-runtime");function ao({onClose:e}){let{design:t}=k(),{undoable:a}=N(),r=J("remotes",{}),n=`${(0,ft.useId)()}${(0,ft.useRef)(Math.random()).current}`,[i,s]=(0,ft.useState)(),[l,d]=(0,ft.useState)([]),[p]=(0,ft.useState)(()=>new AbortController);(0,ft.useEffect)(()=>()=>p.abort(),[p]),st(f=>f.type==="progress"&&f.job===n&&s(c=>c&&f));async function m(f){let c=f.getAll("url").map(String);s({done:0,total:c.length});let h=await C(t,"make_local",{urls:c},{job:n,signal:p.signal}).finally(()=>s(void 0));return h.step&&a(t,o("local.done",{count:h.files.length}),h.step),d(h.failed),h.failed.length===0}let u=r.data?.remotes;return(0,Le.jsxs)(Ae,{title:o("local"),action:o(l.length>0?"retry":"local.download"),disabled:!u?.length,onSubmit:m,onClose:e,children:[(0,Le.jsx)("p",{children:o(u?.length===0?"local.none":"local.text")}),!u&&(0,Le.jsx)(F,{query:r}),(0,Le.jsx)("ul",{className:"at-remotes",children:u?.map(({url:f,role:c,usages:h})=>{let g=l.find(y=>y.url===f);return(0,Le.jsx)("li",{children:(0,Le.jsxs)("label",{children:[(0,Le.jsx)("input",{type:"checkbox",name:"url",value:f,defaultChecked:!0}),(0,Le.jsxs)("span",{children:[(0,Le.jsx)("code",{children:f}),(0,Le.jsxs)("small",{children:[o(`role.${c}`)," · ",[...new Set(h.map(({file:y})=>y))].join(", ")]}),g&&(0,Le.jsx)("small",{className:"at-error",role:"alert",children:Se({code:g.code,message:g.why})})]})]})},f)})}),i&&(0,Le.jsx)("progress",{value:i.done,max:i.total,"aria-label":o("local.progress")})]})}var Kt=require("react");var oo=100<<20,Wt=new fe([]),ro=({result:e,error:t})=>!e&&!t,Us=0,pn=Promise.resolve();function dn(e,t,a){let r=a.map(n=>{let[i,s]=[++Us,new AbortController],l=m=>Wt.set(Wt.get().map(u=>u.id===i?{...u,...m}:u)),d=async()=>{if(s.signal.throwIfAborted(),n.size>oo)throw new et("LIMIT",o("upload.tooLarge",{size:Et(n.size),limit:oo>>20}));l({result:await mr(t,n,s.signal,m=>l({share:m}))})},p=m=>l({error:Ne(m)});return s.signal.addEventListener("abort",()=>p(s.signal.reason)),pn=pn.then(d).catch(p),{id:i,design:e,name:n.name,size:n.size,share:0,cancel:()=>s.abort()}});Wt.set([...r,...Wt.get()])}async function cn({items:e}){async function t(r){if(r.name.startsWith("."))return[];if(r.isFile)return[await new Promise((s,l)=>r.file(s,l))];let[n,i]=[r.createReader(),[]];for(;;){let s=await new Promise((l,d)=>n.readEntries(l,d));if(s.length===0)return i;for(let l of s)i.push(...await t(l))}}let a=r=>{let[n,i]=[r.webkitGetAsEntry(),r.getAsFile()];return n?.isDirectory?t(n):i?[i]:[]};return(await Promise.all([...e].map(a))).flat()}var ee=require("react/jsx-runtime");function mn(){let{key:e,design:t,desk:a}=k();return r=>{r.length!==0&&(dn(e,t,r),a.get().tab!=="assets"&&a.patch({tab:"upload"}))}}function un({children:e}){let{design:t,desk:a,frozen:r}=k(),{attempt:n}=N(),i=Ct(mn()),s=(0,Kt.useRef)(null),[l,d]=(0,Kt.useState)(!1);return(0,Kt.useEffect)(()=>{if(r)return;let p=new AbortController,m=(c,h)=>addEventListener(c,h,{capture:!0,signal:p.signal}),u=c=>{c.preventDefault(),c.stopImmediatePropagation()},f=c=>!!(c.dataTransfer?.types.includes("Files")&&s.current?.contains(c.target));for(let c of["dragenter","dragover"])m(c,h=>{f(h)&&u(h),d(f(h))});return m("dragleave",c=>{f(c)&&(u(c),c.relatedTarget||d(!1))}),m("drop",c=>{let{dataTransfer:h}=c;d(!1),!(!h||!f(c))&&(u(c),n(async()=>i.current(await cn(h))))}),m("paste",c=>{let h=[...c.clipboardData?.files??[]],g=c.target.closest?.("textarea, input, [contenteditable]")&&!s.current?.contains(c.target);h.length===0||g||!["assets","upload"].includes(a.get().tab??"")||(u(c),i.current(h))}),()=>p.abort()},[r,a,i,n]),(0,ee.jsxs)("div",{ref:s,className:"at-drop",children:[e,l&&(0,ee.jsx)("div",{className:"at-drop-cover",children:(0,ee.jsx)(A,{icon:"upload",title:o("upload.dropHere",{name:t.slug})})})]})}function Vo({children:e}){let{frozen:t}=k(),a=mn(),r=(0,Kt.useRef)(null),n=i=>{a([...i.files??[]]),i.value=""};return(0,ee.jsxs)(ee.Fragment,{children:[(0,ee.jsx)(v,{kind:"primary",icon:"upload",disabled:t,onClick:()=>r.current?.click(),children:e}),(0,ee.jsx)("input",{ref:r,type:"file",multiple:!0,hidden:!0,onChange:({target:i})=>n(i)})]})}function Ws({result:e,error:t,size:a}){if(t)return t.code==="CANCELLED"?o("upload.cancelled"):Se(t);if(!e)return Et(a);let{asset:r,created:n,fontFamily:i}=e;return o(n?"upload.added":"upload.known",{path:r.path})+(i?o("upload.font",{family:i}):"")}function jo({unfinished:e}){let{key:t}=k(),a=T(Wt),[r,n]=Re(a.filter(({design:s,result:l})=>s===t&&!(e&&l?.created)),50),i=s=>Wt.set(a.filter(l=>l.id!==s));return r.length===0?null:(0,ee.jsxs)("div",{className:"at-transfers",children:[(0,ee.jsx)("ul",{"aria-label":o("upload.list"),"aria-live":"polite",children:r.map(s=>(0,ee.jsxs)("li",{"data-state":s.error?"failed":s.result?"done":"running",children:[(0,ee.jsx)(M,{name:s.error?"circle-alert":s.result?"check":"loader-circle"}),(0,ee.jsxs)("div",{children:[(0,ee.jsx)("strong",{className:"at-clip",children:s.name}),(0,ee.jsx)("span",{className:"at-muted",children:Ws(s)})]}),ro(s)&&(0,ee.jsx)("progress",{value:s.share,"aria-label":s.name}),(0,ee.jsx)(v,{icon:"x",label:o(ro(s)?"cancel":"dismiss"),onClick:ro(s)?s.cancel:()=>i(s.id)})]},s.id))}),n]})}function fn(){return(0,ee.jsxs)("div",{className:"at-panel at-upload",children:[(0,ee.jsx)("div",{className:"at-drop-zone",children:(0,ee.jsx)(A,{icon:"upload",title:o("upload.title"),text:o("upload.text",{limit:oo>>20}),children:(0,ee.jsx)(Vo,{children:o("upload.choose")})})}),(0,ee.jsx)(jo,{})]})}var te=require("react/jsx-runtime");function gn({host:e}){let{frozen:t}=k(),a=J("asset_list",{}),[r,n]=(0,Gt.useState)(""),[i,s]=(0,Gt.useState)("all"),[l,d]=(0,Gt.useState)(),[p,m]=(0,Gt.useState)(!1),u=(0,Gt.useMemo)(()=>a.data?.assets.toSorted((y,x)=>+(y.createdAt<x.createdAt)-+(y.createdAt>x.createdAt))??[],[a.data]),f=u.filter(y=>(i==="all"||Ot(y)===i)&&Pt(r,y.path,y.alt)),[c,h]=Re(f,40),g=u.find(({path:y})=>y===l);return(0,te.jsxs)("div",{className:"at-panel",children:[(0,te.jsxs)("div",{className:"at-toolbar",children:[(0,te.jsx)(Ue,{label:o("assets.search"),value:r,onChange:n}),(0,te.jsx)(ae,{label:o("assets.kind"),value:i,choices:["all",...Ho].map(y=>({value:y,label:o(`kind.${y}`)})),onChange:s}),(0,te.jsx)("span",{className:"at-muted at-clip at-toolbar-note",children:a.data&&o("files",{count:f.length})}),e.setFull&&!e.isFull&&(0,te.jsx)(v,{icon:"maximize-2",label:o("assets.full"),onClick:()=>e.setFull?.(!0)}),(0,te.jsx)(v,{kind:"outline",icon:"cloud-download",disabled:t,onClick:()=>m(!0),children:o("local")}),(0,te.jsx)(Vo,{children:o("upload")})]}),(0,te.jsx)(jo,{unfinished:!0}),(0,te.jsxs)("div",{className:"at-split",children:[!a.data&&(0,te.jsx)(F,{query:a}),a.data&&f.length===0&&(u.length>0?(0,te.jsx)(A,{icon:"search",title:o("noMatch"),text:o("noMatch.text")}):(0,te.jsx)(A,{icon:"image",title:o("assets.empty"),text:o("assets.empty.text")})),f.length>0&&(0,te.jsxs)("div",{className:"at-scroll",children:[(0,te.jsx)("ul",{className:"at-assets",children:c.map(y=>(0,te.jsx)("li",{children:(0,te.jsxs)("button",{type:"button",className:"at-asset","aria-pressed":y.path===l,onClick:()=>d(y.path===l?void 0:y.path),children:[(0,te.jsx)(to,{asset:y}),(0,te.jsx)("span",{className:"at-clip",title:y.path,children:y.name}),(0,te.jsx)("small",{className:"at-clip",children:[y.width&&`${y.width} × ${y.height}`,Et(y.bytes)].filter(Boolean).join(" · ")})]})},y.path))}),h]}),g&&(0,te.jsx)(ln,{asset:g,onClose:()=>d(void 0)},g.path)]}),p&&(0,te.jsx)(ao,{onClose:()=>m(!1)})]})}var rt=require("react");var Qe=require("react/jsx-runtime"),no=new fe({});async function Uo({key:e,design:t},a,r){if(no.get()[e]?.cancel)return;let n=new AbortController;no.patch({[e]:{cancel:n}});let i=await C(t,"review",{pageId:a,device:r},n).then(({verdict:s,notes:l})=>s?void 0:l,s=>n.signal.aborted?void 0:Se(Ne(s)));no.patch({[e]:{failure:i}})}function hn({page:e,device:t}){let a=k(),{cancel:r,failure:n}=T(no)[a.key]??{},i=J("outlook",{}).data;if(!i)return null;let{route:s,last:l}=i,d=r||n?void 0:l;return(0,Qe.jsxs)("section",{className:"at-verdict","aria-label":o("verdict"),"data-verdict":d?.verdict,children:[(0,Qe.jsxs)("header",{children:[(0,Qe.jsx)(M,{name:r?"loader-circle":s||d?"eye":"eye-off"}),(0,Qe.jsx)("strong",{role:"status",children:o(r?"verdict.waiting":d?`verdict.${d.verdict}`:"verdict.none")}),d?.stale&&(0,Qe.jsx)("span",{className:"at-badge",children:o("verdict.stale")}),r?(0,Qe.jsx)(v,{kind:"outline",onClick:()=>r.abort(),children:o("cancel")}):s&&(0,Qe.jsx)(v,{kind:"outline",onClick:()=>{Uo(a,e,t)},children:o("verdict.ask")})]}),d?.notes&&(0,Qe.jsx)("p",{tabIndex:0,children:d.notes}),n&&s&&(0,Qe.jsx)("small",{className:"at-error",children:n}),(0,Qe.jsx)("small",{children:d?[d.model,d.route==="harness"?o("route.harness"):"OpenRouter",d.page,We(d.at)].filter(Boolean).join(" · "):o(s?`verdict.by.${s}`:"verdict.blind")})]})}var ot=require("react/jsx-runtime");function Qt(){return Object.keys(ze).map(e=>({value:e,label:o(`device.${e}`),icon:ze[e].icon}))}function Wo(){return[...Qt(),{value:"all",label:o("device.all"),icon:"columns-3"}]}function Ko(){return[{value:"fit",label:o("zoom.fit")},{value:"actual",label:"1:1"}]}function vn({preview:e,layout:t,zoom:a,scale:r,isPicking:n,onPicking:i,pinList:s}){let l=k(),{design:d,desk:p,draft:m,frozen:u}=l,f=e?.page??"",c=()=>C(d,"open",{pageId:f}).catch(()=>window.open(La(d,f),"_blank","noopener")),h=()=>{p.patch({tab:"review"}),Uo(l,f,t==="all"?"desktop":t)};return(0,ot.jsxs)("div",{className:"at-toolbar",children:[e&&(0,ot.jsx)(xe,{label:o("page"),icon:"file",value:f,choices:e.pages.map(({path:g,name:y})=>({value:g,label:y})),onChange:g=>m.patch({page:g,suffix:void 0})}),(0,ot.jsx)(ae,{label:o("device"),value:t,choices:Wo(),onChange:g=>p.patch({layout:g})}),(0,ot.jsx)(ae,{label:o("zoom"),value:a,choices:Ko(),onChange:g=>p.patch({zoom:g})}),(0,ot.jsx)("span",{className:"at-muted at-clip at-toolbar-note",children:n?o("select.hint"):`${Math.round(r*100)}%`}),(0,ot.jsx)(v,{icon:"camera",label:o("review.snapshot"),onClick:()=>p.patch({tab:"review"})}),(0,ot.jsx)(v,{icon:"scan-eye",label:o("verdict.ask"),onClick:h}),(0,ot.jsx)(v,{icon:"external-link",label:o("preview.open"),disabled:!e,onClick:c}),s,!u&&(0,ot.jsx)(v,{kind:n?"outline":"primary",icon:"mouse-pointer-2","aria-pressed":n,disabled:!e,onClick:()=>i(!n),children:o("select")})]})}function yn(e,t){let a=new Map,r=[];for(let i of e){let s=a.get(i.parent??"");a.set(i.id,t(i)?i.id:s),a.get(i.id)===i.id&&r.push([i,s])}let n=[];return r.reverse().map(([i,s])=>{let l=u=>n.flatMap((f,c)=>u(f)?[c]:[]),d=l(u=>u===i.id),p=l(u=>u!==void 0&&u!==i.id),m=d[0]??l(u=>u===void 0)[0]??n.length;for(let u of d)n[u]=void 0;return n[m]=s,{snapshot:i,lane:m,arriving:d,passing:p,hasParent:s!==void 0}})}var Ks=["agent: ","text: ","undo: ","page: add ","page: delete ","page: rename to ","asset: add ","asset: delete ","asset: describe ","restore: "],Gs=["auto","before-restore","before-undo","before-style"];function Na({reason:e}){return!Gs.includes(e)}function xn(e){let t=Ks.find(n=>e.startsWith(n)),a=`reason.${t?.trim()??e}`,r=e.slice(t?.length);return $e(a)?o(a,{name:t==="undo: "?xn(r):r}):e}var io=({reason:e})=>xn(e);function bn({seq:e,by:t,at:a}){return[`#${e}`,t&&o(`by.${t}`),We(a)].filter(Boolean).join(" · ")}var wn=require("react");var ve=require("react/jsx-runtime");function Qs(e){let[t,a]=[0,0];return e.replace(/\n$/,"").split(`
`).map((r,n)=>{let[i=" ",s]=[r[0],/^@@ -(\d+)\S* \+(\d+)/.exec(r)];if(s&&([t,a]=[Number(s[1]),Number(s[2])]),!"+- ".includes(i))return{key:n,sign:"@",text:r};let l=i==="-"?t:a;return t+=+(i!=="+"),a+=+(i!=="-"),{key:n,sign:i,number:l,text:r.slice(1)}})}function Js({diff:e}){let[t,a]=Re((0,wn.useMemo)(()=>Qs(e),[e]),200);return(0,ve.jsxs)("div",{className:"at-hunks",children:[t.map(({key:r,sign:n,number:i,text:s})=>(0,ve.jsxs)("div",{"data-sign":n,children:[(0,ve.jsx)("span",{children:i}),(0,ve.jsx)("span",{children:n==="@"?"":n}),(0,ve.jsx)("code",{children:s})]},r)),a]})}function kn({older:e,newer:t}){let{design:a,frozen:r}=k(),{attempt:n,undoable:i}=N(),s=J("snapshot_diff",{snapshotId:e.id,against:t.id}),[l,d]=Re(s.data?.files??[],10);function p({path:m},{id:u,seq:f}){let c=async()=>i(a,o("history.restoredFile",{path:m,seq:f}),(await C(a,"snapshot_restore",{snapshotId:u,path:m})).step);return(0,ve.jsx)(v,{icon:"rotate-ccw",disabled:r,onClick:()=>n(c),children:o("history.restoreFile",{seq:f})})}return s.data?l.length===0?(0,ve.jsx)(A,{icon:"check",title:o("history.same")}):(0,ve.jsxs)("div",{className:"at-scroll at-diff",tabIndex:0,children:[l.map(m=>(0,ve.jsxs)("section",{"aria-label":m.path,children:[(0,ve.jsxs)("header",{children:[(0,ve.jsx)("code",{className:"at-clip",children:m.path}),(0,ve.jsx)("span",{className:"at-badge",children:o(`diff.${m.status}`)}),(0,ve.jsx)("span",{className:"at-toolbar-note"}),m.status!=="added"&&!e.current&&p(m,e),m.status!=="removed"&&!t.current&&p(m,t)]}),(0,ve.jsx)(Js,{diff:m.diff})]},m.path)),d]}):(0,ve.jsx)(F,{query:s})}var Te=require("react/jsx-runtime"),so=52,Zs=6,Sa=e=>10+12*Math.min(e,Zs-1);function Xs({row:{snapshot:e,lane:t,arriving:a,passing:r,hasParent:n},width:i}){let[s,l]=[Sa(t),so/2],d=[...r.map(p=>`M${Sa(p)} 0V${so}`),...a.map(p=>`M${Sa(p)} 0Q${Sa(p)} ${l} ${s} ${l}`),n?`M${s} ${l}V${so}`:""];return(0,Te.jsxs)("svg",{className:"at-branches",width:i,height:so,"data-lane":t,"aria-hidden":"true",children:[(0,Te.jsx)("path",{d:d.join("")}),(0,Te.jsx)("circle",{cx:s,cy:l,r:Na(e)||e.current?4.5:3,"data-current":e.current})]})}function Nn({rows:e,chosen:t,other:a,onChoose:r,onCompare:n}){let[i,s]=Re(e,30),l=Sa(i.reduce((d,{lane:p})=>Math.max(d,p),0))+10;return(0,Te.jsxs)("div",{className:"at-scroll",children:[(0,Te.jsx)("ol",{className:"at-timeline","aria-label":o("history.versions"),onKeyDown:d=>va(d,["ArrowUp","ArrowDown"],".at-version")?.click(),children:i.map(d=>{let{id:p,seq:m,current:u,request:f}=d.snapshot;return(0,Te.jsxs)("li",{"data-other":p===a,children:[(0,Te.jsxs)("button",{type:"button",className:"at-version","aria-current":p===t,title:f??void 0,onClick:()=>r(p),children:[(0,Te.jsx)(Xs,{row:d,width:l}),(0,Te.jsxs)("span",{children:[(0,Te.jsx)("span",{className:"at-clip","data-named":Na(d.snapshot),children:io(d.snapshot)}),(0,Te.jsx)("small",{className:"at-clip",children:bn(d.snapshot)})]}),u&&(0,Te.jsx)("span",{className:"at-badge",children:o("history.current")})]}),p!==t&&(0,Te.jsx)(v,{icon:"git-compare",label:o("history.compareWith",{seq:m}),onClick:()=>n(p)})]},p)})}),s]})}var na=require("react");var Ys=16,el=22,Dt=14,Sn=8;function lo(e,t,a){let r=e==="all"?Object.keys(ze):[e],n=Math.max(a.height-(e==="all"?el:0),120),i=(a.width-Ys*(r.length-1))/r.reduce((d,p)=>d+ze[p].width,0),s=e==="tablet"||e==="mobile"?n/ze[e].height:1,l=t==="actual"?1:Math.max(.1,Math.min(1,i,s));return r.map(d=>{let p=e==="desktop"?Number.POSITIVE_INFINITY:e==="all"?ze.tablet.height*1.5:ze[d].height;return{device:d,scale:l,width:ze[d].width,height:Math.floor(Math.min(p,n/l))}})}function Rn(e,t){let a=(r,n)=>Math.max(0,Math.min(e[r]+e[n],t[r]+t[n])-Math.max(e[r],t[r]));return a("x","w")*a("y","h")}function Pn(e,{width:t,height:a},r){let n=(c,h,g)=>Math.max(Sn,Math.min(c,g-h-Sn)),[i,s]=[e.x+e.w+Dt,e.y+e.h+Dt],[l,d]=[e.x-t-Dt,e.y-a-Dt],p=[[i,e.y],[e.x,s],[l,e.y],[e.x,d],[i,s]],m={x:e.x-Dt,y:e.y-Dt,w:3*Dt,h:3*Dt},u=c=>Rn(c,e)+1e3*Rn(c,m),f=p.map(([c,h])=>({x:n(c,t,r.width),y:n(h,a,r.height),w:t,h:a})).reduce((c,h)=>u(h)<u(c)?h:c);return{left:f.x,top:f.y}}var Jt=require("react");var Ra=require("react/jsx-runtime");function Pa({title:e,view:t,width:a,height:r,scale:n,visit:i={},tools:s,still:l,onStage:d,onEvent:p}){let[m,u]=(0,Jt.useState)(),f=Ct(p),c=JSON.stringify(t),h=g=>{let y=g.contentWindow.createStage?.({visit:i,still:l,onEvent:x=>f.current?.(x)});u(y),y&&d?.(y)};return(0,Jt.useEffect)(()=>s&&m?.setTools(s),[m,s]),(0,Jt.useEffect)(()=>m?.show(JSON.parse(c)),[m,c]),st(g=>{(g.type==="connected"||g.type==="changed"&&g.slug===t.design.slug)&&!t.snapshotId&&m?.refresh()}),(0,Ra.jsx)("div",{className:"at-screen",style:{width:a*n,height:r*n},onPointerLeave:()=>{l||m?.remember()},children:(0,Ra.jsx)("iframe",{title:e,src:`${ga}__shell`,style:{width:a,height:r,scale:String(n)},tabIndex:l?-1:void 0,onLoad:({currentTarget:g})=>h(g)})})}function po({view:e,width:t,height:a}){let r=(0,Jt.useRef)(null),[n,i]=[xt(r),Io(r)];return(0,Ra.jsx)("span",{ref:r,className:"at-thumbnail",style:{aspectRatio:`${t} / ${a}`},inert:"",children:i&&(0,Ra.jsx)(Pa,{title:e.page??e.design.slug,view:e,width:t,height:a,scale:n.width/t,still:!0})})}var be=require("react/jsx-runtime");function Go({newer:e,older:t,device:a,page:r,onPage:n,onShown:i}){let{design:s}=k(),l=(0,na.useRef)(null),[d]=lo(a,"fit",xt(l)),p=(0,na.useRef)({}).current,[m,u]=(0,na.useState)({}),[f,c]=(0,na.useState)(50);function h(g,{id:y,seq:x}){let b=P=>{P.type==="link"&&n(P.page),P.type==="scrolled"&&t&&p[g==="newer"?"older":"newer"]?.scroll(P.to),(P.type==="shown"||P.type==="refused")&&u(O=>({...O,[g]:"error"in P?P.error:void 0})),P.type==="shown"&&g==="newer"&&i(P.preview)},w=m[g];return(0,be.jsxs)("div",{className:"at-layer",style:g==="older"?{clipPath:`inset(0 ${100-f}% 0 0)`}:void 0,children:[d&&(0,be.jsx)(Pa,{...d,title:o("history.version",{seq:x}),view:{design:s,page:r,snapshotId:y},onStage:P=>Object.assign(p,{[g]:P}),onEvent:b}),w&&(0,be.jsx)(A,{icon:"file",title:w.code==="NOT_FOUND"?o("history.noPage",{seq:x}):Se(w)})]})}return(0,be.jsx)("div",{ref:l,className:"at-boards","data-zoom":"fit",children:(0,be.jsxs)("div",{className:"at-board at-wipe","data-device":a,children:[h("newer",e),t&&(0,be.jsxs)(be.Fragment,{children:[h("older",t),(0,be.jsx)("input",{type:"range","aria-label":o("history.wipe"),value:f,step:.1,onChange:({target:g})=>c(g.valueAsNumber),onKeyDown:g=>tl(g,f,c)}),(0,be.jsxs)("div",{className:"at-wipe-line",style:{left:`${f}%`},"aria-hidden":"true",children:[(0,be.jsxs)("small",{children:["#",t.seq]}),(0,be.jsx)("span",{children:(0,be.jsx)(M,{name:"chevrons-left-right"})}),(0,be.jsxs)("small",{children:["#",e.seq]})]})]})]})})}function tl(e,t,a){let r={ArrowLeft:-5,ArrowRight:5}[e.key];r&&(e.preventDefault(),a(Math.min(100,Math.max(0,t+r))))}var j=require("react/jsx-runtime"),al=["view","compare","source"];function Cn(){let{design:e}=k(),t=J("history",{}),[a,r]=(0,rt.useState)(""),[n,i]=(0,rt.useState)(!1),[s,l]=(0,rt.useState)({}),[d,p]=(0,rt.useState)("view"),[m,u]=(0,rt.useState)(!1),f=t.data?.snapshots,c=(0,rt.useMemo)(()=>yn(f??[],w=>(!n||Na(w)||w.current)&&(a===""||Pt(a,io(w),w.request,`#${w.seq}`))),[f,a,n]),h=b=>f?.findLast(({id:w})=>w===b),g=h(s.chosen??t.data?.head),y=h(s.other??g?.parent),x=b=>{l({chosen:g?.id,other:b}),d==="view"&&p("compare")};return f?(0,j.jsxs)("div",{className:"at-panel at-history",children:[(0,j.jsxs)("div",{className:"at-history-list",children:[(0,j.jsxs)("div",{className:"at-toolbar",children:[(0,j.jsx)(Ue,{label:o("history.search"),value:a,onChange:r}),(0,j.jsx)(v,{icon:"list-filter",label:o("history.namedOnly"),"aria-pressed":n,onClick:()=>i(!n)}),(0,j.jsx)(v,{icon:"bookmark",label:o("history.name"),onClick:()=>u(!0)})]}),c.length===0&&(0,j.jsx)(A,{icon:"search",title:o(a?"noMatch":"history.empty"),text:o(a?"noMatch.text":"history.empty.text")}),(0,j.jsx)(Nn,{rows:c,chosen:g?.id,other:d==="view"?void 0:y?.id,onChoose:b=>l({chosen:b}),onCompare:x})]}),g&&(0,j.jsx)(ol,{chosen:g,other:y,mode:d,onMode:p}),m&&(0,j.jsx)(Ae,{title:o("history.name"),action:o("save"),onClose:()=>u(!1),onSubmit:b=>C(e,"snapshot_save",{reason:String(b.get("name"))}),children:(0,j.jsx)(me,{name:"name",label:o("name"),required:!0,maxLength:160})})]}):(0,j.jsx)("div",{className:"at-panel",children:(0,j.jsx)(F,{query:t})})}function ol({chosen:e,other:t,mode:a,onMode:r}){let{design:n,draft:i,frozen:s}=k(),{attempt:l,undoable:d}=N(),[p,m]=(0,rt.useState)(i.get().page),[u,f]=(0,rt.useState)("desktop"),[c,h]=(0,rt.useState)(),[g,y]=t&&t.seq>e.seq?[e,t]:[t,e],x=async()=>d(n,o("history.restored",{seq:e.seq}),(await C(n,"snapshot_restore",{snapshotId:e.id})).step);function b(){let w={device:u,page:p,onPage:m,onShown:h};return a==="view"?(0,j.jsx)(Go,{...w,newer:e}):g?a==="source"?(0,j.jsx)(kn,{older:g,newer:y}):(0,j.jsx)(Go,{...w,newer:y,older:g}):(0,j.jsx)(A,{icon:"git-compare",title:o("history.first"),text:o("history.first.text")})}return(0,j.jsxs)("div",{className:"at-history-viewer",children:[(0,j.jsxs)("div",{className:"at-toolbar",children:[(0,j.jsx)(ae,{label:o("history.mode"),value:a,choices:al.map(w=>({value:w,label:o(`history.${w}`)})),onChange:r}),a!=="source"&&c&&(0,j.jsx)(xe,{label:o("page"),icon:"file",value:p??c.page,choices:c.pages.map(({path:w,name:P})=>({value:w,label:P})),onChange:m}),a!=="source"&&(0,j.jsx)(ae,{label:o("device"),value:u,choices:Qt(),onChange:f}),(0,j.jsx)("span",{className:"at-muted at-clip at-toolbar-note",children:a!=="view"&&g&&`#${g.seq} → #${y.seq}`}),(0,j.jsx)(v,{kind:"primary",icon:"rotate-ccw",disabled:s||e.current,onClick:()=>l(x),children:o("history.restore",{seq:e.seq})})]}),(0,j.jsx)("div",{className:"at-room",children:b()})]})}var mo=require("react");var co=require("react");var Mt=require("react/jsx-runtime");function En({pages:e,from:t,onClose:a}){let{design:r}=k(),[n,i]=(0,co.useState)(""),[s,l]=(0,co.useState)(),[d,p]=(0,co.useState)(t?.id??""),m=s??(Ua(n)||`page-${e.length+1}`),u=[{value:"",label:o("page.blank")},...e.map(({id:f,name:c})=>({value:f,label:o("page.copyOf",{name:c})}))];return(0,Mt.jsxs)(Ae,{title:o("page.new"),action:o("create"),onClose:a,onSubmit:()=>C(r,"page_create",{pageId:m,name:n,from:d||void 0}),children:[(0,Mt.jsx)(me,{label:o("name"),value:n,required:!0,maxLength:80,onChange:({target:f})=>i(f.value)}),(0,Mt.jsx)(me,{label:o("page.id"),hint:`pages/${m}.html`,value:m,required:!0,onChange:({target:f})=>l(f.value)}),(0,Mt.jsxs)("div",{className:"at-field",children:[(0,Mt.jsx)("span",{children:o("page.from")}),(0,Mt.jsx)(xe,{label:o("page.from"),value:d,choices:u,onChange:p})]})]})}var de=require("react/jsx-runtime"),rl={desktop:1,tablet:.66,mobile:.52};function Tn(){let{design:e,desk:t,draft:a,frozen:r}=k(),{attempt:n,undoable:i}=N(),s=J("page_list",{}),l=T(a).page??s.data?.pages[0]?.path,[d,p]=(0,mo.useState)("desktop"),[m,u]=(0,mo.useState)(340),[f,c]=(0,mo.useState)({}),h=()=>c({}),g=({path:b})=>{a.patch({page:b,suffix:void 0}),t.patch({tab:"preview"})},y=async({id:b,name:w,path:P})=>{let{step:O}=await C(e,"page_delete",{pageId:b}),ie=(await C(e,"usages",{path:P})).usages.length;i(e,o("page.deleted",{name:w})+(ie>0?o("page.stillLinked",{count:ie}):""),O)},{renaming:x}=f;return(0,de.jsxs)("div",{className:"at-panel",children:[(0,de.jsxs)("div",{className:"at-toolbar",children:[(0,de.jsx)(ae,{label:o("device"),value:d,choices:Qt(),onChange:p}),(0,de.jsx)("input",{type:"range",className:"at-range","aria-label":o("zoom"),min:200,max:720,step:20,value:m,onChange:({target:b})=>u(b.valueAsNumber)}),(0,de.jsx)("span",{className:"at-muted at-clip at-toolbar-note",children:s.data&&o("pages",{count:s.data.pages.length})}),(0,de.jsx)(v,{kind:"primary",icon:"plus",disabled:r||!s.data,onClick:()=>c({adding:!0}),children:o("page.new")})]}),s.data?(0,de.jsx)("ul",{className:"at-canvas",children:s.data.pages.map(b=>(0,de.jsxs)("li",{className:"at-artboard",style:{width:m*rl[d]},children:[(0,de.jsxs)("header",{children:[(0,de.jsx)("strong",{className:"at-clip",children:b.name}),(0,de.jsx)(pt,{label:o("menu.of",{name:b.name}),items:[{icon:"pencil",label:o("page.rename"),disabled:r,action:()=>c({renaming:b})},{icon:"copy",label:o("page.duplicate"),disabled:r,action:()=>c({adding:!0,from:b})},{icon:"trash-2",label:o("delete"),disabled:r||b.id===s.data?.default,danger:!0,action:()=>n(()=>y(b))}]})]}),(0,de.jsx)("button",{type:"button",className:"at-picture","aria-label":o("open",{name:b.name}),"aria-current":b.path===l,onClick:()=>g(b),children:(0,de.jsx)(po,{view:{design:e,page:b.path},...ze[d]})}),(0,de.jsx)("code",{className:"at-muted at-clip",children:b.path})]},b.path))}):(0,de.jsx)(F,{query:s}),f.adding&&(0,de.jsx)(En,{pages:s.data?.pages??[],from:f.from,onClose:h}),x&&(0,de.jsx)(Ae,{title:o("page.rename"),action:o("save"),onClose:h,onSubmit:b=>C(e,"page_rename",{pageId:x.id,name:String(b.get("name"))}),children:(0,de.jsx)(me,{name:"name",label:o("name"),defaultValue:x.name,required:!0,maxLength:80,onFocus:({target:b})=>b.select()})})]})}var Oe=require("react");var On=require("react");var Dn=new fe(void 0);function Qo(e){Dn.set(e)}function Mn(){return(0,On.useEffect)(()=>{q("config",{}).then(({config:e})=>Qo(e),()=>{})},[]),T(Dn)}var In=require("react");var L=require("react/jsx-runtime");function uo(e){let t=`rule.${e}`;return $e(t)?o(t):e}var Ca=({source:e})=>`${e.file}:${e.line}`,Jo=e=>`${e.rule} ${Ca(e)} ${e.message}`;function Fn({examined:{page:e,audit:t},device:a,onPoint:r,onOpen:n}){let{design:i,conversation:s,frozen:l}=k(),{attempt:d}=N(),p=ra(),[m,u]=(0,In.useState)({}),f=g=>m[Jo(g)]??g.severity!=="note",c=t.findings.filter(f);async function h(){let g=c.map(x=>({rule:x.rule,at:[...new Set([x,...x.others].map(Ca))],element:x.label,message:x.message})),{prompt:y}=await C(i,"mend_request",{page:e,device:a,findings:g});s?await s.send(y):p(y)}return(0,L.jsxs)(L.Fragment,{children:[(0,L.jsxs)("div",{className:"at-scroll",children:[t.findings.length===0&&(0,L.jsx)(A,{icon:"check",title:o("review.clean"),text:o("review.clean.text")}),(0,L.jsx)("ol",{className:"at-findings",onPointerLeave:()=>r(),children:t.findings.map((g,y)=>(0,L.jsxs)("li",{"data-severity":g.severity,onPointerEnter:()=>r(g),children:[(0,L.jsxs)("button",{type:"button",title:o("review.show"),onFocus:()=>r(g),onClick:()=>n(g),children:[(0,L.jsx)("span",{className:"at-number",children:y+1}),(0,L.jsxs)("span",{children:[(0,L.jsxs)("span",{className:"at-row",children:[(0,L.jsx)("strong",{children:uo(g.rule)}),(0,L.jsx)("small",{children:[o(`severity.${g.severity}`),g.count>1&&o("review.places",{count:g.count})].filter(Boolean).join(" · ")})]}),(0,L.jsx)("span",{lang:"en",children:g.message}),(0,L.jsxs)("code",{className:"at-clip at-muted",children:[Ca(g)," ",g.label]})]})]}),!l&&(0,L.jsx)("input",{type:"checkbox","aria-label":o("review.choose",{number:y+1}),checked:f(g),onChange:({target:x})=>u({...m,[Jo(g)]:x.checked})})]},Jo(g)+g.selector))}),(0,L.jsx)(An,{title:o("review.unmeasured"),lines:t.unmeasured.map(g=>[Ca(g),`${g.count} × ${g.label}: ${g.why}`])}),(0,L.jsx)(An,{title:o("review.waived"),lines:t.waived.map(g=>[Ca(g),`${uo(g.rule)}: ${g.reason}`])}),(0,L.jsx)(nl,{metrics:t.metrics})]}),!l&&t.findings.length>0&&(0,L.jsx)("footer",{children:(0,L.jsx)(v,{kind:"primary",icon:"arrow-up",disabled:c.length===0,onClick:()=>d(h),children:o("review.fix",{count:c.length})})})]})}function An({title:e,lines:t}){return t.length===0?null:(0,L.jsxs)("section",{className:"at-remarks",children:[(0,L.jsx)("h3",{children:e}),t.map(([a,r])=>(0,L.jsxs)("p",{className:"at-muted",children:[(0,L.jsx)("code",{children:a})," ",r]},a+r))]})}function nl({metrics:e}){let t=n=>n.slice(0,14).map(({value:i})=>i).sort((i,s)=>i-s).join("  "),a=e.colors.slice(0,20).map(({value:n})=>(0,L.jsx)("i",{className:"at-swatch",title:n,style:{background:n}},n)),r=[["metrics.sizes",t(e.fontSizes)],["metrics.families",e.fontFamilies.map(({value:n})=>n).join(", ")],["metrics.colors",a],["metrics.radii",t(e.radii)],["metrics.spacing",t(e.spacing)],["metrics.contrast",e.minContrast&&`${e.minContrast.value}:1`]];return(0,L.jsxs)("section",{className:"at-remarks",children:[(0,L.jsx)("h3",{children:o("metrics")}),(0,L.jsx)("dl",{children:r.map(([n,i])=>(0,L.jsxs)("div",{children:[(0,L.jsx)("dt",{children:o(n)}),(0,L.jsx)("dd",{children:i||"–"})]},n))})]})}var At=require("react/jsx-runtime");function zn(){let{desk:e,draft:t}=k(),{finding:a}=T(t);if(!a)return null;let r=()=>t.patch({finding:void 0}),n=()=>{r(),e.patch({tab:"review"})};return(0,At.jsxs)("div",{className:"at-banner at-finding",role:"status",children:[(0,At.jsxs)("span",{children:[(0,At.jsx)("strong",{children:uo(a.rule)})," ",(0,At.jsx)("code",{children:a.place})," ",a.message]}),(0,At.jsx)(v,{icon:"arrow-left",label:o("review.back"),onClick:n}),(0,At.jsx)(v,{icon:"x",label:o("dismiss"),onClick:r})]})}var Zo=require("react");var Ea=require("react/jsx-runtime");function Ln({slot:e,screen:t,hasCaption:a,view:r,pins:n,isPicking:i,since:s,onStage:l,onEvent:d}){let{key:p,frozen:m,draft:u}=k(),f=T(u).finding?.selectors,{device:c,scale:h,width:g}=t,y=JSON.stringify(n.map(({id:P,element:O})=>({id:P,anchor:O.anchor}))),x=(0,Zo.useMemo)(()=>JSON.parse(y),[y]),b=(0,Zo.useMemo)(()=>({mode:{picking:i,editable:!m,scale:h},pins:x,since:s,highlight:f}),[i,m,h,x,s,f]),w=`${o(`device.${c}`)} · ${g}`;return(0,Ea.jsxs)("figure",{className:"at-board","data-slot-name":e,"data-device":c,children:[a&&(0,Ea.jsx)("figcaption",{className:"at-clip",children:w}),(0,Ea.jsx)(Pa,{...t,title:`${o("tab.preview")} · ${w}`,view:r,visit:Xr(`${p}/${e}`),tools:b,onStage:l,onEvent:d})]})}var Ta=require("react");var Xo=50,It=({note:e})=>e.trim()!=="";function Bn(e,{hash:t,bundle:a}){return{element:e,hash:t,line:a.lines[e.source??-1],isLost:!1}}function fo(e,t,a){let r=t.filter(n=>n===a||It(n));e.patch({pins:r.map((n,i)=>({...n,id:i+1})),openPin:a&&r.indexOf(a)+1})}function $n(e,t,a,r){let{pins:n}=e.get();if(n.filter(It).length>=Xo)return!1;let i={id:0,page:a.page,device:r,note:"",...Bn(t,a)};return fo(e,[...n,i],i),!0}function ia(e,t){let{pins:a}=e.get();fo(e,a,a.find(r=>r.id===t))}function Yo(e,t){fo(e,e.get().pins.filter(a=>a.id!==t))}function _n(e,t,a){e.patch({pins:e.get().pins.map(r=>r.id===t?{...r,note:a}:r)})}function qn(e,t,a){let r=n=>{let i=t.find(({id:s})=>s===n.id&&n.page===a.page);return i?i.element?{...n,...Bn(i.element,a)}:{...n,isLost:!0}:n};t.length>0&&e.patch({pins:e.get().pins.map(r)})}async function Hn({design:e,draft:t},a){let r=t.get().pins.map(({page:i,hash:s,device:l,element:d,note:p})=>({page:i,hash:s,device:l,element:d,note:p})),{prompt:n}=await C(e,"edit_request",{pins:r});a&&(await a(n),fo(t,t.get().pins.slice(r.length)))}function er({anchor:{tag:e,id:t,classes:a}}){return e+(t?`#${t}`:a[0]?`.${a[0]}`:"")}var B=require("react/jsx-runtime");function Vn({pins:e,onSubmit:t}){let{conversation:a}=k();return(0,B.jsxs)(B.Fragment,{children:[(0,B.jsx)(v,{icon:"bot",title:o("pin.designAgent"),disabled:!e.every(It),onClick:()=>t("designAgent"),children:o("agent")}),(0,B.jsx)(v,{kind:a?"quiet":"primary",onClick:()=>t("file"),children:o("pin.save")}),a&&(0,B.jsx)(v,{kind:"primary",icon:"arrow-up",disabled:!e.every(It),onClick:()=>t("conversation"),children:o("pin.send",{count:e.length})})]})}function jn({pin:{page:e,line:t,element:a,isLost:r}}){if(r)return(0,B.jsx)("span",{className:"at-warning",children:o("pin.lost")});let n=t?`${e}:${t}`:e;return(0,B.jsx)("span",{className:"at-muted",children:a.generated?o("pin.generated",{place:n}):n})}function Un({pin:e,pins:t,rect:a,room:r,onSubmit:n,onClose:i}){let{draft:s,conversation:l}=k(),d=(0,Ta.useRef)(null),p=(0,Ta.useRef)(null),m=xt(d),u=J("outlook",{}).data?.route===null;return(0,Ta.useLayoutEffect)(()=>{p.current?.focus({preventScroll:!0}),p.current?.setSelectionRange(p.current.value.length,null)},[]),(0,B.jsxs)("div",{ref:d,className:"at-pin-editor",role:"dialog","aria-label":o("pin.editor"),style:Pn(a,m,r),onKeyDown:f=>he(f,i),children:[(0,B.jsxs)("header",{children:[(0,B.jsx)("span",{className:"at-pin",children:e.id}),(0,B.jsxs)("div",{className:"at-pin-what",children:[(0,B.jsx)("code",{className:"at-clip",children:er(e.element)}),(0,B.jsx)(jn,{pin:e})]}),(0,B.jsx)(v,{icon:"trash-2",label:o("pin.remove"),onClick:()=>Yo(s,e.id)}),(0,B.jsx)(v,{icon:"x",label:o("close"),onClick:i})]}),(0,B.jsx)("textarea",{ref:p,className:"at-input","aria-label":o("pin.note"),placeholder:o("pin.note"),maxLength:1e4,value:e.note,onChange:({target:f})=>_n(s,e.id,f.value),onKeyDown:f=>{lt(f)&&(f.preventDefault(),It(e)&&n(l?"conversation":"file"))}}),(0,B.jsx)("small",{children:o(l?u?"pin.blind":"pin.hint":"pin.noConversation")}),(0,B.jsx)("footer",{children:(0,B.jsx)(Vn,{pins:t,onSubmit:n})})]})}function Wn({pins:e,onOpen:t,onSubmit:a}){let{draft:r}=k(),n=e.filter(({isLost:l})=>l).length,i=o("pins",{count:e.length})+(n>0?o("pins.lost",{count:n}):""),s=(l,d)=>{l(),d()};return(0,B.jsx)(zo,{button:{kind:"outline",icon:n>0?"triangle-alert":"message-square",children:i},children:l=>(0,B.jsxs)("div",{className:"at-pin-list",children:[(0,B.jsx)("ul",{children:e.map(d=>(0,B.jsxs)("li",{children:[(0,B.jsxs)("button",{type:"button",className:"at-menu-item",onClick:()=>s(l,()=>t(d)),children:[(0,B.jsx)("span",{className:"at-pin",children:d.id}),(0,B.jsxs)("span",{className:"at-pin-what",children:[(0,B.jsx)("span",{className:"at-clip",children:d.note||er(d.element)}),(0,B.jsx)(jn,{pin:d})]})]}),(0,B.jsx)(v,{icon:"trash-2",label:o("pin.remove"),onClick:()=>Yo(r,d.id)})]},d.id))}),(0,B.jsx)("footer",{children:(0,B.jsx)(Vn,{pins:e,onSubmit:d=>a(d).finally(l)})})]})})}var Kn=require("react");var ce=require("react/jsx-runtime"),il=100;function Gn({preview:{page:e,bundle:t},failures:a}){let{design:r,conversation:n,frozen:i}=k(),{attempt:s}=N(),[l,d]=(0,Kn.useState)(!1),p=t.problems.map(({file:f,line:c,fault:h,url:g})=>({file:f,line:c,message:o(`fault.${h}`,{url:g})})),m=[...a,...p].map(({file:f,line:c,message:h})=>({place:c?`${f}:${c}`:f,message:h})),u=async()=>n?.send((await C(r,"fix_request",{page:e,failures:a})).prompt);return(0,ce.jsxs)(ce.Fragment,{children:[m[0]&&(0,ce.jsxs)("section",{className:"at-problems","aria-label":o("problems",{count:m.length}),children:[(0,ce.jsxs)("details",{children:[(0,ce.jsxs)("summary",{children:[(0,ce.jsx)(M,{name:"triangle-alert"}),(0,ce.jsx)("strong",{children:o("problems",{count:m.length})}),(0,ce.jsxs)("span",{className:"at-clip",children:[(0,ce.jsx)("code",{children:m[0].place})," ",m[0].message]}),(0,ce.jsx)(M,{name:"chevron-down",size:14})]}),(0,ce.jsx)("ul",{tabIndex:0,children:[...new Map(m.slice(0,il).map(f=>[f.place+f.message,f]))].map(([f,{place:c,message:h}])=>(0,ce.jsxs)("li",{children:[(0,ce.jsx)("code",{children:c})," ",h]},f))})]}),!i&&(0,ce.jsxs)("div",{className:"at-row",children:[t.problems.some(({fault:f})=>f==="remote")&&(0,ce.jsx)(v,{kind:"outline",icon:"cloud-download",onClick:()=>d(!0),children:o("local")}),n&&(0,ce.jsx)(v,{kind:"outline",onClick:()=>s(u),children:o("problems.fix")})]})]}),l&&(0,ce.jsx)(ao,{onClose:()=>d(!1)})]})}var zt=require("react");var Ft=require("react/jsx-runtime"),Qn={color:"color","font-family":"fontFamily","font-size":"fontSize","font-weight":"fontWeight","font-style":"fontStyle","line-height":"lineHeight","letter-spacing":"letterSpacing","text-align":"textAlign"};function Jn({target:e,place:t,rect:a,scale:r,roomWidth:n,onClose:i}){let{design:s}=k(),{undoable:l}=N(),d=new Map(e.styles),p=["pre","pre-wrap","pre-line","break-spaces"].includes(d.get("white-space")??""),m=t.address.text.replace(p?/^[ \t\n]+|[ \t\n]+$/g:/^[ \t\n]+|[ \t\n]+(?=[ \t\n]|$)/g,"").replaceAll(`
`,p?`
`:" "),[u,f]=(0,zt.useState)(m),[c,h]=(0,zt.useState)(),g=(0,zt.useRef)(null),y=(0,zt.useRef)(!1);(0,zt.useLayoutEffect)(()=>{g.current?.focus({preventScroll:!0}),g.current?.select()},[]);let x=()=>{y.current=!0,i()};async function b(){if(!y.current){if(u===m)return x();y.current=!0;try{let{step:V,line:ke,elsewhere:Xe}=await C(s,"retype",{places:[t],text:u}),To=async()=>{let{after:Fa}=(await C(s,"retype",{places:Xe,text:u})).step;l(s,o("text.everywhere",{count:Xe.length+1}),{before:V.before,after:Fa})},ua=Xe.length>0?[{label:o("text.elsewhere",{count:Xe.length}),run:To}]:[];l(s,o("text.saved",{place:`${t.page}:${ke}`}),V,ua),i()}catch(V){y.current=!1,h(Ne(V))}}}let w=Object.fromEntries(e.styles.filter(([V])=>Object.hasOwn(Qn,V)).map(([V,ke])=>[Qn[V],ke])),P=e.rect.h<1.9*Number.parseFloat(d.get("font-size")??"16"),O={minWidth:e.rect.w+2,minHeight:e.rect.h,maxWidth:P?(n-a.x-16)/r:e.rect.w+2},ie=(0,Ft.jsx)("textarea",{ref:g,rows:1,"aria-label":o("text.edit"),style:{...w,...O,...P&&{lineHeight:`${e.rect.h}px`}},value:u,onChange:V=>f(V.target.value),onBlur:()=>{c||b()},onKeyDown:V=>{he(V,x),V.key==="Enter"&&!V.nativeEvent.isComposing&&!(V.shiftKey&&p)&&V.preventDefault(),lt(V)&&b()}}),qt=e.styles.filter(([V])=>V==="background-color");return(0,Ft.jsxs)("div",{className:"at-text-editor",style:{left:a.x,top:a.y},children:[(0,Ft.jsx)("div",{style:{zoom:r},children:qt.reduce((V,[,ke])=>(0,Ft.jsx)("div",{style:{backgroundColor:ke},children:V}),ie)}),(0,Ft.jsx)("div",{className:"at-text-hint",children:c?(0,Ft.jsx)(ja,{error:c}):o("text.hint")})]})}var Be=require("react/jsx-runtime");function Zn({isShown:e,since:t}){let a=k(),{design:r,desk:n,draft:i,frozen:s}=a,{say:l,attempt:d}=N(),p=ra(),m=Mn()?.preview,{layout:u=m?.device??"desktop",zoom:f=m?.zoom??"fit"}=T(n),{page:c,suffix:h,pins:g,openPin:y}=T(i),[x,b]=[(0,Oe.useRef)(null),(0,Oe.useRef)(null)],[w,P]=[xt(x),lo(u,f,xt(b))],O=P[0]?.scale??1,ie=(0,Oe.useRef)(new Map).current,qt=(0,Oe.useRef)(!1),[,V]=(0,Oe.useReducer)(D=>D+1,0),ke=(0,Oe.useRef)(new Map).current,[Xe,To]=(0,Oe.useState)(),[ua,Fa]=(0,Oe.useState)(),[Ki,Gi]=(0,Oe.useState)([]),[Yt,Qi]=(0,Oe.useState)(!1),[Ji,Zi]=(0,Oe.useState)(""),[fa,nr]=(0,Oe.useState)(),Ye=D=>u==="all"&&D!=="desktop"?D:"main",Xi=()=>P.forEach(({device:D})=>{ie.get(Ye(D))?.stage.refresh()});function ir({x:D,y:E,w:ye,h:ea},kt){let Nt=x.current?.getBoundingClientRect(),Ht=x.current?.querySelector(`[data-slot-name="${Ye(kt)}"] .at-screen`)?.getBoundingClientRect();return{x:(Ht?.x??0)-(Nt?.x??0)+D*O,y:(Ht?.y??0)-(Nt?.y??0)+E*O,w:ye*O,h:ea*O}}function za(D){Qi(D),D?ie.get("main")?.stage.focus():x.current?.parentElement?.querySelector("[aria-pressed]")?.focus()}function sr(D,E,ye){$n(i,D,E,ye)?ke.set(i.get().openPin??0,D.rect):l({text:o("pins.full",{count:Xo}),isError:!0})}function Yi(D,E){let[ye,ea]=[ie.get(Ye(D)),Ye(D)==="main"],kt=ye?.shown;switch(E.type){case"shown":ye&&(ye.shown=E.preview),ea&&To(E.preview),Fa(void 0);break;case"refused":E.error.code==="NOT_FOUND"&&c?i.patch({page:void 0,suffix:void 0}):Fa(E.error);break;case"failures":ea&&Gi(E.failures);break;case"link":E.page===c&&E.suffix===(h??"")?ye?.stage.refresh():i.patch({page:E.page,suffix:E.suffix});break;case"deadLink":l({text:o("link.dead",{url:E.url})});break;case"outsideLink":{let Nt={label:o("link.open"),run:()=>window.open(E.url,"_blank","noreferrer")};l({text:o("link.outside",{url:E.url}),actions:E.isWeb?[Nt]:[]});break}case"pointed":Zi(E.label);break;case"picked":E.pin?ia(i,E.pin):kt&&sr(E.element,kt,D);break;case"pickingEnded":Yt&&za(!1);break;case"pins":for(let{id:Nt,element:Ht}of E.places)Ht&&ke.set(Nt,Ht.rect);kt&&qn(i,E.places,kt);break;case"moved":for(let[Nt,Ht]of E.rects)ke.set(Nt,Ht);y&&V();break;case"editText":kt&&!fa&&es(E.target,kt,D)}}function es(D,E,ye){D.address?(ia(i),nr({target:D,device:ye,place:{page:E.page,hash:E.hash,address:D.address}})):(l({text:o("text.generated")}),sr(D.element,E,ye))}async function lr(D){qt.current||(qt.current=!0,await d(async()=>{let E=async ye=>{p(ye).then(ea=>ea||i.patch({message:ye}))};await Hn(a,{file:void 0,conversation:a.conversation?.send,designAgent:E}[D]),D==="file"&&l({text:o("pin.saved")}),ia(i),za(!1)}),qt.current=!1)}function ts({id:D,page:E,device:ye}){E!==Xe?.page&&i.patch({page:E,suffix:void 0}),ie.get(Ye(ye))?.stage.reveal(D),ia(i,D)}let vt=s?void 0:g.find(({id:D,page:E})=>D===y&&E===Xe?.page),as=()=>{ia(i),vt&&Yt&&ie.get(Ye(vt.device))?.stage.focus()},os=!s&&g.some(It)&&(0,Be.jsx)(Wn,{pins:g,onOpen:ts,onSubmit:lr});return(0,Be.jsxs)("div",{className:"at-panel at-preview",...!e&&{inert:""},onKeyDown:D=>Yt&&he(D,()=>za(!1)),children:[(0,Be.jsx)(vn,{preview:Xe,layout:u,zoom:f,scale:O,isPicking:Yt,onPicking:za,pinList:os}),Xe&&!ua&&(0,Be.jsx)(Gn,{preview:Xe,failures:Ki}),(0,Be.jsx)(zn,{}),(0,Be.jsxs)("div",{ref:x,className:"at-room",children:[(0,Be.jsx)("div",{ref:b,className:"at-boards","data-zoom":f,onScroll:V,children:P.map(D=>(0,Be.jsx)(Ln,{slot:Ye(D.device),screen:D,hasCaption:u==="all",view:{design:r,page:c,suffix:h},pins:g.filter(E=>E.page===Xe?.page&&Ye(E.device)===Ye(D.device)),isPicking:Yt&&!s,since:m?.markChanges===!1?void 0:t,onStage:E=>ie.set(Ye(D.device),{stage:E}),onEvent:E=>Yi(D.device,E)},Ye(D.device)))}),ua&&(0,Be.jsx)(xa,{error:ua,onRetry:Xi}),vt&&(0,Be.jsx)(Un,{pin:vt,pins:g,rect:ir(ke.get(vt.id)??vt.element.rect,vt.device),room:w,onSubmit:lr,onClose:as},`${vt.id}/${vt.element.cssPath}`),fa&&(0,Be.jsx)(Jn,{...fa,rect:ir(fa.target.rect,fa.device),scale:O,roomWidth:w.width,onClose:()=>nr(void 0)})]}),(0,Be.jsx)("span",{className:"at-unseen","aria-live":"polite",children:Yt&&Ji})]})}var la=require("react");var go=require("react");var sa=require("react/jsx-runtime");function Xn({url:e,examined:{width:t,height:a,audit:r},pointed:n,onOpen:i}){let s=(0,go.useRef)(null);(0,go.useEffect)(()=>{n&&s.current?.querySelector("[data-pointed=true]")?.scrollIntoView({block:"nearest"})},[n]);let l=({x:p,y:m,w:u,h:f})=>({left:`${100*p/t}%`,top:`${100*m/a}%`,width:`${100*Math.min(u,t-p)/t}%`,height:`${100*Math.min(f,a-m)/a}%`}),d=r.findings.flatMap((p,m)=>[p,...p.others].flatMap(({rect:u,selector:f},c)=>u?[{finding:p,rect:u,key:`${m} ${f}`,number:c===0?m+1:void 0}]:[]));return(0,sa.jsx)("div",{className:"at-scroll at-capture",tabIndex:0,children:(0,sa.jsxs)("div",{ref:s,style:{maxWidth:t},children:[(0,sa.jsx)("img",{src:e,width:t,height:a,alt:o("review.capture")}),d.toSorted((p,m)=>m.rect.w*m.rect.h-p.rect.w*p.rect.h).map(({finding:p,rect:m,key:u,number:f})=>(0,sa.jsx)("span",{className:"at-mark","aria-hidden":"true",title:p.message,"data-severity":p.severity,"data-number":f,"data-pointed":n&&n===p,style:l(m),onClick:()=>i(p)},u))]})})}var De=require("react/jsx-runtime");function sl(e){let{design:t}=k(),[a,r]=(0,la.useState)();return(0,la.useEffect)(()=>{let n=new AbortController;return e&&yt(t,"capture",{name:e.capture},n).then(i=>r({examined:e,blob:i,url:URL.createObjectURL(i)}),()=>{}),()=>n.abort()},[t,e]),(0,la.useEffect)(()=>()=>URL.revokeObjectURL(a?.url??""),[a]),a}function Yn(){let{design:e,desk:t,draft:a}=k(),[{layout:r},{page:n}]=[T(t),T(a)],i=r==="tablet"||r==="mobile"?r:"desktop",s=J("page_list",{}).data?.pages,l=J("examine",{pageId:n,device:i}),d=sl(l.data),[p,m]=(0,la.useState)(),u=l.data&&d?.examined;function f({rule:c,selector:h,others:g,message:y,source:x}){let b=[h,...g.map(w=>w.selector)].filter(Boolean).join(", ");a.patch({finding:{rule:c,selectors:b,message:y,place:`${x.file}:${x.line}`}}),t.patch({tab:"preview",layout:i})}return(0,De.jsxs)("div",{className:"at-panel at-review",children:[(0,De.jsxs)("div",{className:"at-review-page",children:[(0,De.jsxs)("div",{className:"at-toolbar",children:[s?.[0]&&(0,De.jsx)(xe,{label:o("page"),icon:"file",value:n??s[0].path,choices:s.map(({path:c,name:h})=>({value:c,label:h})),onChange:c=>a.patch({page:c,suffix:void 0})}),(0,De.jsx)(ae,{label:o("device"),value:i,choices:Qt(),onChange:c=>t.patch({layout:c})}),(0,De.jsx)("span",{className:"at-muted at-clip at-toolbar-note",children:u&&`${u.width} × ${u.height}`}),(0,De.jsx)(v,{icon:"download",label:o("review.save"),disabled:!u,onClick:()=>d&&it(d.blob,`${e.slug}-${i}.png`)})]}),l.error?(0,De.jsx)(xa,{error:l.error,onRetry:l.reload}):u&&d?(0,De.jsx)(Xn,{url:d.url,examined:u,pointed:p,onOpen:f}):(0,De.jsx)(F,{query:l})]}),(0,De.jsxs)("aside",{className:"at-side","aria-label":o("review.findings"),children:[(0,De.jsx)(hn,{page:n,device:i}),u&&!l.error&&(0,De.jsx)(Fn,{examined:u,device:i,onPoint:m,onOpen:f},`${u.page}/${i}`)]})]})}var ei=require("react");var Je=require("react/jsx-runtime"),ll={working:"loader-circle",asking:"circle-help",done:"check",stopped:"circle-alert",failed:"circle-alert"};function ho({status:e}){return e==="working"||e==="asking"}function ti(e,t){let[a,r]=(0,ei.useState)();return st(n=>{if(n.type==="turn"&&n.turn.conversation===e&&r(n.turn),n.type!=="connected")return;let i=n.turns.find(s=>s.conversation===e);r(i&&(ho(i)||i.changes.length>0||i.id===a?.id)?i:void 0)}),T(t).dismissedTurn===a?.id?void 0:a}function ai({turn:e,entries:t,shown:a,desk:r,onAnswer:n}){let{attempt:i,undoable:s}=N(),l=e.changes.flatMap(({root:c,slug:h,step:g,files:y})=>{let x=t.find(b=>b.shelf.root===c&&b.slug===h);return x?[{entry:x,step:g,files:y}]:[]}),d=l.flatMap(({files:c})=>c),p=l.some(({entry:c})=>c.key===a)?void 0:l[0]?.entry,m={working:void 0,asking:e.question,done:e.reply,stopped:e.reply,failed:e.error}[e.status],u=()=>r.patch({dismissedTurn:e.id}),f=async()=>{for(let{entry:c,step:h}of l){if(!h)continue;let g={slug:c.slug,shelf:c.shelf.key,session:e.conversation};s(g,o("turn.undone"),(await C(g,"revert",h)).step)}u()};return(0,Je.jsxs)("section",{className:"at-turn","data-status":e.status,"aria-label":o("turn"),children:[(0,Je.jsxs)("header",{children:[(0,Je.jsx)(M,{name:ll[e.status]}),(0,Je.jsx)("strong",{role:"status",children:o(`turn.${e.status}`)}),(0,Je.jsx)("span",{className:"at-muted at-clip",title:d.join(`
`),children:e.status==="working"?e.activity:d.length>0&&o("turn.files",{count:d.length})}),e.status==="asking"&&n&&(0,Je.jsx)(v,{kind:"outline",onClick:n,children:o("turn.answer")}),p&&(0,Je.jsx)(v,{kind:"outline",onClick:()=>r.patch({design:p.key,tab:"preview"}),children:o("turn.show",{name:p.slug})}),l.some(({step:c})=>c)&&(0,Je.jsx)(v,{kind:"outline",icon:"undo-2",onClick:()=>i(f),children:o("turn.undo")}),!ho(e)&&(0,Je.jsx)(v,{icon:"x",label:o("dismiss"),onClick:u})]}),m&&(0,Je.jsx)("p",{tabIndex:0,children:m})]})}var ri=require("react");var oi=require("react");var tr=require("react/jsx-runtime");function vo(e){let{attempt:t,say:a}=N(),[r,n]=(0,oi.useState)();async function i(s){await C(s,"delete",{}),e(),a({text:o("design.deleted",{name:s.slug}),actions:[{label:o("undo"),run:()=>C(s,"undelete",{}).then(e)}]})}return{saveZip:s=>t(async()=>it(await yt(s,"download",{}),`${s.slug}.zip`)).then(e),savePage:(s,l="")=>t(async()=>it(await yt(s,"download",{pageId:l}),`${s.slug}-${Ke(l)||"index.html"}`)),reveal:s=>t(()=>C(s,"reveal",{})).then(e),askToDelete:n,dialog:r&&(0,tr.jsx)(Ae,{title:o("delete.ask",{name:r.slug}),action:o("delete"),danger:!0,onSubmit:()=>i(r),onClose:()=>n(void 0),children:(0,tr.jsx)("p",{children:o("design.delete.text")})})}}var He=require("react/jsx-runtime");function ni({entries:e,host:t,onCreate:a,onChanged:r}){let{key:n,design:i,frozen:s,desk:l,draft:d}=k(),{tab:p="preview"}=T(l),m=J("history",{limit:1}).data,{attempt:u,say:f}=N(),c=vo(r),[h,g]=(0,ri.useState)(!1),y=e.some(({shelf:w})=>w!==e[0]?.shelf),x=e.toSorted((w,P)=>w.slug.localeCompare(P.slug)).map(({key:w,slug:P,shelf:O,frozen:ie})=>({value:w,label:[P,y&&(O.legacy?o("library.legacy"):Ke(O.workspace)),ie&&o("frozen")].filter(Boolean).join(" · ")})),b=async()=>{t.uncover(),await fr(o("studio"))||f({text:o("settings.find")})};return(0,He.jsxs)("header",{className:"at-bar",children:[(0,He.jsxs)("div",{className:"at-row at-bar-design",children:[t.before,(0,He.jsx)(xe,{label:o("design"),icon:s?"lock":void 0,value:n,choices:x,onChange:w=>l.patch({design:w})})]}),(0,He.jsx)(Rt,{label:o("studio"),value:p,choices:Qr.map(w=>({value:w,label:o(`tab.${w}`)})),onChange:w=>l.patch({tab:w})}),(0,He.jsxs)("div",{className:"at-row at-bar-actions",children:[(0,He.jsx)(v,{icon:"undo-2",label:o("undo.step"),disabled:s||!m?.canUndo,onClick:()=>u(()=>C(i,"snapshot_undo",{}))}),(0,He.jsx)(v,{icon:"redo-2",label:o("redo"),disabled:s||!m?.canRedo,onClick:()=>u(()=>C(i,"snapshot_redo",{}))}),(0,He.jsx)(pt,{label:o("design.menu"),items:[{icon:"plus",label:o("design.new"),action:a},{icon:"copy",label:o("design.duplicate"),action:()=>g(!0)},{icon:"download",label:o("design.zip"),action:()=>c.saveZip(i)},{icon:"file-code",label:o("design.export"),action:()=>c.savePage(i,d.get().page)},{icon:"folder-open",label:o("design.reveal"),action:()=>c.reveal(i)},{icon:"trash-2",label:o("design.delete"),action:()=>c.askToDelete(i),disabled:s,danger:!0}]}),(0,He.jsx)(v,{icon:"settings",label:o("settings"),onClick:b}),t.setFull&&(0,He.jsx)(v,{icon:t.isFull?"minimize-2":"maximize-2",label:o(t.isFull?"full.leave":"full.enter"),onClick:()=>t.setFull?.(!t.isFull)}),t.after]}),c.dialog,h&&(0,He.jsx)(Ya,{scope:i,from:i.slug,desk:l,onCreated:r,onClose:()=>g(!1)})]})}var W=require("react/jsx-runtime");function yo({conversation:e,host:t}){let a=e?.id,r=Za(a),n=T(r).design,i=U("library",{},{session:a}),s=ti(a,r),l=N(),[d,p]=(0,gt.useState)(!1),m=(0,gt.useMemo)(()=>i.data&&Xa(i.data),[i.data]),u=m?.find(({key:O})=>O===n)??m?.[0],[f,c,h,g,y]=[u?.key,u?.slug,u?.shelf.key,u?.shelf.root,u?.frozen??!1],x=(0,gt.useMemo)(()=>f&&c&&g?{key:f,design:{slug:c,shelf:h,session:a},root:g,frozen:y,desk:r,draft:Zr(f),conversation:e}:void 0,[f,c,h,g,y,a,r,e]),b=(0,gt.useRef)();(0,gt.useEffect)(()=>{let O=b.current&&m?.find(({key:ie})=>!b.current?.has(ie));b.current=m&&new Set(m.map(({key:ie})=>ie)),O&&s&&(ho(s)||s.changes.some(({slug:ie})=>ie===O.slug))?r.patch({design:O.key,tab:"preview"}):f&&!r.get().design&&r.patch({design:f})},[m,s,r,f]),(0,gt.useEffect)(()=>{m?.length===0&&t.onEmpty?.()},[m,t]),st(O=>{O.type==="captureFailed"&&l.say({text:`${o("captureFailed")} ${O.message}`,isError:!0})});let w=()=>p(!0),P=s&&(0,W.jsx)(ai,{turn:s,entries:m??[],shown:f,desk:r,onAnswer:t.isFull?t.uncover:void 0});return(0,W.jsxs)(W.Fragment,{children:[!m&&(0,W.jsx)(F,{query:i}),m&&!x&&(0,W.jsx)(A,{icon:"layout-template",title:o("empty.title"),text:o("empty.text"),children:(0,W.jsx)(v,{kind:"primary",icon:"plus",onClick:w,children:o("design.new")})}),m&&x&&(0,W.jsxs)(_o.Provider,{value:x,children:[(0,W.jsx)(ni,{entries:m,host:t,onCreate:w,onChanged:i.reload}),(0,W.jsx)(pl,{host:t,since:s?.changes.find(O=>O.root===g&&O.slug===c)?.step?.before},x.key)]}),P,d&&(0,W.jsx)(Ya,{scope:a?{session:a}:{shelf:h},desk:r,onCreated:i.reload,onClose:()=>p(!1)})]})}function pl({host:e,since:t}){let{desk:a,frozen:r}=k(),{tab:n="preview"}=T(a);return(0,W.jsxs)(W.Fragment,{children:[r&&(0,W.jsxs)("p",{className:"at-banner",children:[(0,W.jsx)(M,{name:"lock"}),o("frozen.banner")]}),(0,W.jsx)(un,{children:(0,W.jsxs)("div",{className:"at-panels",role:"tabpanel","aria-label":o(`tab.${n}`),children:[(0,W.jsx)(Zn,{isShown:n==="preview"||n==="agent",since:t}),n==="pages"&&(0,W.jsx)(Tn,{}),n==="assets"&&(0,W.jsx)(gn,{host:e}),n==="history"&&(0,W.jsx)(Cn,{}),n==="agent"&&(0,W.jsx)(rn,{}),n==="review"&&(0,W.jsx)(Yn,{}),n==="upload"&&(0,W.jsx)(fn,{})]})})]})}var bo=require("react/jsx-runtime");function xo({icon:e,label:t,wide:a,children:r,...n}){return(0,bo.jsxs)("button",{type:"button",className:"at-sidebar-button","data-wide":a,"aria-label":t,title:a?void 0:t,"aria-haspopup":"dialog",...n,children:[(0,bo.jsx)(M,{name:e,size:a?16:18}),a&&t,r]})}var Oa=require("react");var I=require("react/jsx-runtime"),dl=["all","active","frozen","trash"];function wo({withPictures:e,onOpen:t}){let a=U("library",{}),{attempt:r,say:n}=N(),i=vo(a.reload),[s,l]=(0,Oa.useState)(""),[d,p]=(0,Oa.useState)("all"),m=(0,Oa.useMemo)(()=>{let x=({slug:P,shelf:O})=>Pt(s,P,Ke(O.workspace)),b=(a.data?Xa(a.data):[]).filter(x),w=(a.data?.shelves??[]).flatMap(P=>P.trash.map(O=>({...O,shelf:P,key:`${P.key}/${O.slug}/${O.deleted}`})));return{all:b,active:b.filter(({frozen:P})=>!P),frozen:b.filter(({frozen:P})=>P),trash:w.filter(x)}},[a.data,s]),u=m[d],[f,c]=Re(u,24);function h(x){let{slug:b,shelf:w,frozen:P,pages:O,files:ie,editedAt:qt,zipAt:V}=x,ke={slug:b,shelf:w.key};return(0,I.jsxs)(I.Fragment,{children:[(0,I.jsxs)("button",{type:"button",className:"at-card-open",title:o("open",{name:b}),onClick:()=>t(x),children:[e&&(0,I.jsx)("span",{className:"at-picture",children:O>0?(0,I.jsx)(po,{view:{design:ke},...ze.desktop}):(0,I.jsx)(M,{name:"file",size:26})}),(0,I.jsxs)("span",{className:"at-row",children:[(0,I.jsx)("strong",{className:"at-clip",children:b}),P&&(0,I.jsxs)("span",{className:"at-badge",children:[(0,I.jsx)(M,{name:"lock",size:11}),o("frozen")]})]}),(0,I.jsx)("small",{children:[o("pages",{count:O}),o("files",{count:ie}),ie>0&&We(qt)].filter(Boolean).join(" · ")}),(0,I.jsx)("small",{children:V?o("library.zipped",{when:We(V)}):o("library.notZipped")})]}),(0,I.jsx)(pt,{label:o("menu.of",{name:b}),items:[{icon:"eye",label:o("tab.preview"),action:()=>t(x)},{icon:"download",label:o("design.zip"),action:()=>i.saveZip(ke)},{icon:"folder-open",label:o("design.reveal"),action:()=>i.reveal(ke)},{icon:"trash-2",label:o("design.delete"),action:()=>i.askToDelete(ke),disabled:P,danger:!0}]})]})}function g({slug:x,deleted:b,shelf:w}){let P=async()=>{await q("undelete",{slug:x,deleted:b},{shelf:w.key}),n({text:o("library.restored",{name:x})}),a.reload()};return(0,I.jsxs)(I.Fragment,{children:[(0,I.jsxs)("div",{className:"at-card-open",children:[(0,I.jsx)("strong",{className:"at-clip",children:x}),(0,I.jsx)("small",{children:o("library.deleted",{when:We(b)})})]}),(0,I.jsx)(v,{kind:"outline",icon:"rotate-ccw",onClick:()=>r(P),children:o("library.restore")})]})}let y=s?"noMatch":d==="trash"?"library.noTrash":d==="all"?"library.empty":"noMatch";return(0,I.jsxs)("div",{className:"at-library",children:[(0,I.jsxs)("div",{className:"at-toolbar",children:[(0,I.jsx)(Ue,{label:o("library.search"),value:s,onChange:l}),(0,I.jsx)(ae,{label:o("library.status"),value:d,choices:dl.map(x=>({value:x,label:`${o(`filter.${x}`)} ${m[x].length}`})),onChange:p})]}),!a.data&&(0,I.jsx)(F,{query:a}),a.data&&u.length===0&&(0,I.jsx)(A,{icon:d==="trash"?"trash-2":"layout-template",title:o(y),text:o(`${y}.text`)}),u.length>0&&(0,I.jsxs)("div",{className:"at-scroll",children:[[...Map.groupBy(f,({shelf:x})=>x)].map(([x,b])=>(0,I.jsxs)("section",{"aria-label":x.root,children:[(0,I.jsxs)("header",{children:[(0,I.jsx)("h3",{children:Ke(x.workspace)}),x.legacy&&(0,I.jsx)("span",{className:"at-badge",children:o("library.legacy")}),(0,I.jsx)("span",{className:"at-muted",children:u.filter(w=>w.shelf===x).length}),(0,I.jsx)("small",{className:"at-clip",title:x.root,children:x.workspace})]}),(0,I.jsx)("ul",{className:e&&d!=="trash"?"at-cards":"at-rows",children:b.map(w=>(0,I.jsx)("li",{children:"deleted"in w?g(w):h(w)},w.key))})]},x.key)),c]}),i.dialog]})}var Me=require("react/jsx-runtime"),Da=new fe("closed"),ar=()=>Da.set("closed");function or({key:e}){Za().patch({design:e,tab:"preview"}),Da.set("studio")}function ii({wide:e}){return T(X),(0,Me.jsx)(xo,{icon:"layout-template",label:o("designs"),wide:e,onClick:()=>Da.set("library")})}function si(){let e=T(Da);if(e==="closed")return null;let t=()=>Da.set("library"),a=(0,Me.jsx)(v,{icon:"x",label:o("close"),onClick:ar});return(0,Me.jsx)(wa,{label:o("designs"),className:"at-overlay",onClose:ar,children:(0,Me.jsx)(mt,{className:"at-studio",children:e==="studio"?(0,Me.jsx)(yo,{host:{uncover:ar,onEmpty:t,before:(0,Me.jsx)(v,{icon:"arrow-left",label:o("library.all"),onClick:t}),after:a}}):(0,Me.jsxs)(Me.Fragment,{children:[(0,Me.jsxs)("header",{className:"at-bar",children:[(0,Me.jsx)("h2",{children:o("designs")}),(0,Me.jsx)("div",{className:"at-row at-bar-actions",children:a})]}),(0,Me.jsx)(wo,{withPictures:!0,onOpen:or})]})})})}var ca=require("react");var Lt=require("react");var Zt=require("react/jsx-runtime"),li=24;function pi({name:e,title:t,actions:a,onClose:r,children:n}){let i=`dsh-atelier:place:${e}`,s=(0,Lt.useRef)(null),[l,d]=(0,Lt.useState)(()=>JSON.parse(localStorage.getItem(i)??"[296, 10000]")),p=(0,Lt.useRef)();(0,Lt.useEffect)(()=>localStorage.setItem(i,JSON.stringify(l)),[i,l]),(0,Lt.useEffect)(()=>{let c=document.activeElement;return s.current?.focus(),()=>c?.focus()},[]);let m=()=>s.current?.getBoundingClientRect()??new DOMRect;function u(c){c.target.closest("[data-actions]")||(p.current=[c.clientX-m().x,c.clientY-m().y],c.currentTarget.setPointerCapture(c.pointerId))}function f(c){let[h,g]={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]}[c.key]??[];h!==void 0&&g!==void 0&&d([m().x+h*li,m().y+g*li])}return(0,Zt.jsxs)(mt,{ref:s,className:"at-floating",role:"dialog","aria-label":t,tabIndex:-1,style:{"--x":`${l[0]}px`,"--y":`${l[1]}px`},onKeyDown:c=>he(c,r),children:[(0,Zt.jsxs)("header",{onPointerDown:u,onPointerMove:({clientX:c,clientY:h})=>p.current&&d([c-p.current[0],h-p.current[1]]),onLostPointerCapture:()=>{p.current=void 0},children:[(0,Zt.jsx)("h2",{children:t}),(0,Zt.jsx)(v,{icon:"grip-horizontal",label:o("panel.move"),onKeyDown:f}),(0,Zt.jsx)("div",{className:"at-row","data-actions":"",children:a})]}),n]})}var ci=require("react");var rr=require("react");var le=require("react/jsx-runtime"),Ma=e=>e?We(`${e.replace(" ","T")}Z`):"";function nt(e){let t=`word.${e}`;return $e(t)?o(t):e}function Ve({value:e}){return(0,le.jsx)("span",{className:"at-badge","data-word":e,children:nt(e)})}function Bt({tags:e,workspaces:t,children:a}){return(0,le.jsxs)("p",{className:"at-tags",children:[a,t.map(r=>(0,le.jsxs)("span",{className:"at-badge",title:o("palate.onlyIn",{name:r}),children:[(0,le.jsx)(M,{name:"folder-open",size:11}),Ke(r)]},r)),[...new Set(e)].map(r=>(0,le.jsxs)("span",{children:["#",r]},r))]})}function pa({label:e,...t}){let a=(0,rr.useId)();return(0,le.jsxs)("div",{className:"at-field",children:[(0,le.jsx)("label",{htmlFor:a,children:e}),(0,le.jsx)("textarea",{id:a,className:"at-input",...t})]})}function da({tags:e,workspaces:t,onSave:a,onClose:r,children:n}){let{attempt:i}=N(),[s,l]=[we().workspaces,(0,rr.useId)()],d=new Map([[],t,...s.map(m=>[m])].map(m=>[JSON.stringify(m),m]));function p(m){m.preventDefault();let u=new FormData(m.currentTarget),f=h=>String(u.get(h)).replaceAll(`\r
`,`
`),c=f("tags")===e.join(", ")?e:f("tags").split(/[,，、]/).filter(h=>h.trim());i(()=>a(f,{tags:c,workspaces:JSON.parse(f("workspaces"))}).then(r))}return(0,le.jsxs)("form",{className:"at-editor",onSubmit:p,onKeyDown:m=>he(m,r),children:[n,(0,le.jsx)(me,{name:"tags",label:o("palate.tags"),defaultValue:e.join(", ")}),(0,le.jsxs)("div",{className:"at-field",children:[(0,le.jsx)("label",{htmlFor:l,children:o("palate.applies")}),(0,le.jsx)("select",{id:l,name:"workspaces",className:"at-input",defaultValue:JSON.stringify(t),children:[...d].map(([m,u])=>(0,le.jsx)("option",{value:m,children:u.length>0?o("palate.onlyIn",{name:u.map(Ke).join(", ")}):o("palate.everywhere")},m))})]}),(0,le.jsxs)("footer",{className:"at-row",children:[(0,le.jsx)(v,{onClick:r,children:o("cancel")}),(0,le.jsx)(v,{kind:"primary",type:"submit",children:o("save")})]})]})}function ko(e){let{say:t}=N();return async(a,r)=>{await e({...a,...r});let n=o(r.retired===void 0?"saved":r.retired?"palate.retired":"palate.revived");t({text:n,actions:[{label:o("undo"),run:()=>e(a)}]})}}function No({retired:e,onEdit:t,onRetire:a}){let{attempt:r}=N();return(0,le.jsxs)("div",{className:"at-row-actions",children:[(0,le.jsx)(v,{icon:"pencil",label:o("palate.edit"),onClick:t}),(0,le.jsx)(v,{icon:e?"rotate-ccw":"archive",label:o(e?"palate.revive":"palate.retire"),onClick:()=>r(()=>a(!e))})]})}var R=require("react/jsx-runtime");function mi(){let{waiting:e,decided:t,stats:a,more:r}=we(),{attempt:n,say:i}=N(),s=()=>n(()=>navigator.clipboard.writeText(o("palate.first.prompt")).then(()=>i({text:o("palate.copied")})));return(0,R.jsxs)("div",{className:"at-scroll",children:[e.map(l=>(0,R.jsx)(di,{session:l},l.session_id)),r(e.length),e.length===0&&a.reviews>0&&(0,R.jsx)(A,{icon:"check",title:o("palate.clear"),text:o("palate.clear.text")}),e.length===0&&a.reviews===0&&(0,R.jsxs)("section",{className:"at-card",children:[(0,R.jsx)("h3",{children:o("palate.first")}),(0,R.jsx)("p",{className:"at-muted",children:o("palate.first.text")}),(0,R.jsx)("blockquote",{children:o("palate.first.prompt")}),(0,R.jsx)("footer",{className:"at-row",children:(0,R.jsx)(v,{kind:"primary",icon:"copy",onClick:s,children:o("palate.first.copy")})})]}),t.length>0&&(0,R.jsxs)("details",{className:"at-decided",children:[(0,R.jsx)("summary",{children:o("palate.decided",{accepted:a.accepted_candidates,rejected:a.rejected_candidates})}),t.map(l=>(0,R.jsx)(di,{session:{...l,candidates:l.candidates.filter(({status:d})=>d!=="pending")}},l.session_id)),r(t.length)]})]})}function ui({ids:e,children:t}){let{attempt:a,say:r}=N(),n=e.length,i=s=>a(()=>q("palate_decide",{candidate_ids:e,decision:s}).then(()=>r({text:o(`palate.${s}.done`,{count:n})})));return(0,R.jsxs)("footer",{className:"at-row",children:[t,(0,R.jsx)(v,{kind:n>1?"quiet":"outline",onClick:()=>i("reject"),children:o("palate.reject",{count:n})}),(0,R.jsx)(v,{kind:n>1?"quiet":"primary",onClick:()=>i("accept"),children:o("palate.accept",{count:n})})]})}function di({session:e}){let{inLanguage:t}=we(),a=e.candidates.filter(({status:r})=>r==="pending").map(({candidate_id:r})=>r);return(0,R.jsxs)("section",{className:"at-card","aria-label":e.subject,children:[(0,R.jsxs)("header",{children:[(0,R.jsx)("h3",{children:e.subject}),(0,R.jsx)("small",{className:"at-clip",children:[`#${e.session_id}`,Ma(e.created_at),e.source].filter(Boolean).join(" · ")})]}),e.comparisons.map(({pack_id:r,pack_name:n,status:i,scope:s,evidence:l,reference_principles:d})=>(0,R.jsxs)("div",{className:"at-comparison",children:[(0,R.jsxs)("p",{className:"at-tags",children:[(0,R.jsx)("strong",{children:n}),(0,R.jsx)(Ve,{value:i}),nt(s)]}),(0,R.jsx)("p",{children:l}),d.map(p=>(0,R.jsx)("blockquote",{children:t(p)},p))]},r)),(0,R.jsx)("ul",{children:e.candidates.map(r=>(0,R.jsx)("li",{"data-kind":r.kind,children:(0,R.jsx)(ml,{candidate:r})},r.candidate_id))}),a.length>1&&(0,R.jsx)(ui,{ids:a})]})}function cl({text:e}){let t=r=>{let[,n="",i="",s]=/^\[(\w+)\/(\w+)\] (.*)/.exec(r)??[];return s?(0,R.jsxs)(R.Fragment,{children:[(0,R.jsx)("strong",{title:o("palate.confidence",{level:nt(i)}),children:nt(n)})," ",s]}):r};return[...new Set(e.split(`
`).filter(r=>r&&r!=="Structured observations:"))].map(r=>(0,R.jsx)("p",{className:"at-muted",children:t(r)},r))}function ml({candidate:e}){let[t,a]=(0,ci.useState)(!1),{candidate_id:r,kind:n,status:i,principle:s,reason:l,evidence:d,verdict:p,category:m,decided_by:u,decided_at:f,decision_note:c}=e,h=s??e.ref;return t?(0,R.jsx)(da,{tags:e.tags,workspaces:e.workspaces,onSave:(g,y)=>q("palate_reword",{candidate_id:r,text:g("text"),...y}),onClose:()=>a(!1),children:(0,R.jsx)(pa,{name:"text",label:o(s?"word.principle":"palate.reason"),defaultValue:s??l??"",autoFocus:!0})}):(0,R.jsxs)(R.Fragment,{children:[(0,R.jsxs)(Bt,{tags:e.tags,workspaces:e.workspaces,children:[(0,R.jsx)("strong",{children:nt(n)}),(0,R.jsx)(Ve,{value:p??m??"other"})]}),h!==e.session_subject&&(0,R.jsx)("p",{className:"at-statement",children:h}),(0,R.jsx)(cl,{text:d??l??""}),i==="pending"?(0,R.jsx)(ui,{ids:[r],children:(0,R.jsx)(v,{icon:"pencil",onClick:()=>a(!0),children:o("palate.reword")})}):(0,R.jsxs)("p",{className:"at-tags",children:[(0,R.jsx)(Ve,{value:i}),[u&&nt(u),Ma(f),c].filter(Boolean).join(" · ")]})]})}var Aa=require("react");var K=require("react/jsx-runtime");function fi(){let[e,t]=(0,Aa.useState)(""),[a,r]=(0,Aa.useState)(!1),[n,i]=(0,Aa.useState)(30),s=U("palate_search",{query:e,retired:a,limit:n}),l=(s.data??s.previous)?.examples;return(0,K.jsxs)(K.Fragment,{children:[(0,K.jsxs)("div",{className:"at-toolbar",children:[(0,K.jsx)(Ue,{label:o("palate.examples.search"),value:e,onChange:t}),(0,K.jsx)(v,{icon:"archive",label:o("palate.showRetired"),"aria-pressed":a,onClick:()=>r(!a)})]}),(0,K.jsxs)("div",{className:"at-scroll",children:[(!l||s.error)&&(0,K.jsx)(F,{query:s}),l?.length===0&&(0,K.jsx)(A,{icon:"search",title:o(a&&!e?"palate.noneRetired":"noMatch")}),(0,K.jsx)("ul",{className:"at-taste-rows",children:l?.map(d=>(0,K.jsx)("li",{children:(0,K.jsx)(ul,{row:d})},d.id))}),l?.length===n&&(0,K.jsx)(v,{kind:"outline",onClick:()=>i(n*2),children:o("palate.more")})]})]})}function ul({row:e}){let{inLanguage:t}=we(),[a,r]=(0,Aa.useState)(),n=ko(f=>q("palate_edit_example",f)),{id:i,ref:s,verdict:l,reason:d,tags:p,workspaces:m}=e,u={id:i,ref:s,verdict:l,reason:d,tags:p,workspaces:m,retired:!!e.retired_at};return a!==void 0?(0,K.jsxs)(da,{tags:p,workspaces:m,onSave:(f,c)=>n(u,{ref:f("ref"),reason:f("reason"),verdict:a,...c}),onClose:()=>r(void 0),children:[(0,K.jsx)(me,{name:"ref",label:o("word.example"),defaultValue:s,autoFocus:!0,required:!0}),(0,K.jsx)(ae,{label:o("palate.verdict"),value:a,choices:["good","bad","note"].map(f=>({value:f,label:nt(f)})),onChange:r}),(0,K.jsx)(pa,{name:"reason",label:o("palate.reason"),defaultValue:d})]}):(0,K.jsxs)(K.Fragment,{children:[(0,K.jsx)("p",{className:"at-statement",title:e.source,children:t(s)}),d&&(0,K.jsx)("p",{className:"at-muted at-reason",children:t(d)}),(0,K.jsx)(Bt,{tags:p,workspaces:m,children:(0,K.jsx)(Ve,{value:l})}),(0,K.jsx)(No,{retired:u.retired,onEdit:()=>r(l),onRetire:f=>n(u,{retired:f})})]})}var hi=require("react/jsx-runtime");function gi({onImported:e}){let{attempt:t,say:a}=N();async function r(){let[i]=await Ha(".json,application/json");if(!i)return;let{staged:s,skipped:l}=await q("palate_import",{name:i.name,content:await i.text()});a({text:o("palate.imported",{staged:s,skipped:l})}),e()}let n=async()=>it(await yt({},"palate_export",{}),"palate.json");return(0,hi.jsx)(pt,{label:o("palate.share"),items:[{icon:"download",label:o("palate.export"),action:()=>t(n)},{icon:"upload",label:o("palate.import"),action:()=>t(r)}]})}var je=require("react/jsx-runtime");function vi(){let{packs:e,inLanguage:t}=we(),{attempt:a}=N(),r=(n,i)=>$e(n)?o(n):i;return(0,je.jsxs)("div",{className:"at-scroll",children:[(0,je.jsx)("small",{children:o("palate.packs.text")}),e.map(({id:n,name:i,description:s,tags:l,reference_principles:d,principles:p,examples:m,applied:u})=>(0,je.jsxs)("section",{className:"at-card","aria-label":i,children:[(0,je.jsxs)("header",{children:[(0,je.jsx)("h3",{children:r(`pack.${n}`,i)}),(0,je.jsx)("p",{className:"at-muted",children:r(`pack.${n}.text`,s)})]}),d.map(({principle:f})=>(0,je.jsx)("blockquote",{children:t(f)},f)),(0,je.jsxs)("footer",{className:"at-row",children:[(0,je.jsx)(Bt,{tags:l,workspaces:[]}),u?(0,je.jsx)(Ve,{value:"applied"}):(0,je.jsx)(v,{kind:"outline",title:o("palate.apply.text",{principles:p,examples:m}),onClick:()=>a(()=>q("palate_seed",{pack_ids:[n]})),children:o("palate.apply")})]})]},n))]})}var So=require("react");var G=require("react/jsx-runtime");function yi(){let{principles:e,inLanguage:t}=we(),[a,r]=(0,So.useState)(""),[n,i]=(0,So.useState)(!1),s=e.filter(p=>!!p.retired_at===n&&Pt(a,p.principle,t(p.principle),p.category,...p.tags)),[l,d]=Re(s,30);return(0,G.jsxs)(G.Fragment,{children:[(0,G.jsxs)("div",{className:"at-toolbar",children:[(0,G.jsx)(Ue,{label:o("palate.principles.search"),value:a,onChange:r}),(0,G.jsx)(v,{icon:"archive",label:o("palate.showRetired"),"aria-pressed":n,onClick:()=>i(!n)})]}),(0,G.jsxs)("div",{className:"at-scroll",children:[s.length===0&&(0,G.jsx)(A,{icon:"search",title:o(n&&!a?"palate.noneRetired":"noMatch")}),(0,G.jsx)("ul",{className:"at-taste-rows",children:l.map(p=>(0,G.jsx)("li",{children:(0,G.jsx)(fl,{row:p})},p.id))}),d]})]})}function fl({row:e}){let{inLanguage:t}=we(),[a,r]=(0,So.useState)(!1),n=ko(y=>q("palate_edit_principle",y)),{id:i,principle:s,category:l,tags:d,workspaces:p,accepted:m,rejected:u,acceptance_rate:f,evidence:c}=e,h={id:i,principle:s,category:l,tags:d,workspaces:p,retired:!!e.retired_at};if(a)return(0,G.jsxs)(da,{...h,onSave:(y,x)=>n(h,{principle:y("principle"),category:y("category"),...x}),onClose:()=>r(!1),children:[(0,G.jsx)(pa,{name:"principle",label:o("word.principle"),defaultValue:s,autoFocus:!0,required:!0}),(0,G.jsx)(me,{name:"category",label:o("palate.category"),defaultValue:l})]});let g=o("palate.tally",{accepted:m,rejected:u});return(0,G.jsxs)(G.Fragment,{children:[(0,G.jsx)("p",{className:"at-statement",title:e.source,children:t(s)}),(0,G.jsxs)(Bt,{tags:d,workspaces:p,children:[l&&(0,G.jsx)(Ve,{value:l}),f!==null&&(0,G.jsxs)("span",{className:"at-row",title:g,children:[(0,G.jsxs)("span",{className:"at-acceptance",role:"img","aria-label":g,children:[m>0&&(0,G.jsx)("i",{"data-word":"accepted",style:{flex:m}}),u>0&&(0,G.jsx)("i",{"data-word":"rejected",style:{flex:u}})]}),m,"/",m+u]}),c>m&&o("palate.evidence",{count:c})]}),(0,G.jsx)(No,{retired:h.retired,onEdit:()=>r(!0),onRetire:y=>n(h,{retired:y})})]})}var Ia=require("react");var H=require("react/jsx-runtime");function xi(){let{reviews:e,more:t}=we();return(0,H.jsxs)("div",{className:"at-scroll",children:[e.length===0&&(0,H.jsx)(A,{icon:"message-square",title:o("palate.noReviews"),text:o("palate.noReviews.text")}),e.map(a=>(0,H.jsx)(gl,{review:a},a.review_id)),t(e.length)]})}function gl({review:e}){let{inLanguage:t}=we(),[a,r]=(0,Ia.useState)(!1),{review_id:n,subject:i,tag:s,outcome:l,note:d,accepted:p,rejected:m,relevant_examples:u}=e,f=[...new Map(u.map(c=>[c.ref,c])).values()];return(0,H.jsxs)("section",{className:"at-card","aria-label":o("palate.review",{id:n}),children:[(0,H.jsxs)("header",{children:[(0,H.jsx)("h3",{children:i}),(0,H.jsx)("small",{children:[`#${n}`,Ma(e.created_at),s,o("palate.principleCount",{count:e.principle_count})].filter(Boolean).join(" · ")})]}),f.length===0&&(0,H.jsx)("small",{children:o("palate.noPrecedent")}),f.map(({ref:c,verdict:h})=>(0,H.jsxs)("p",{className:"at-row",children:[(0,H.jsx)(Ve,{value:h}),(0,H.jsx)("span",{className:"at-clip",title:c,children:t(c)})]},c)),l?(0,H.jsxs)("footer",{className:"at-tags",children:[(0,H.jsx)(Ve,{value:l}),[o("palate.tally",{accepted:p.length,rejected:m.length}),d].filter(Boolean).join(" · ")]}):a?(0,H.jsx)(hl,{review:e,onClose:()=>r(!1)}):(0,H.jsx)("footer",{className:"at-row",children:(0,H.jsx)(v,{kind:"outline",onClick:()=>r(!0),children:o("palate.rate")})})]})}function hl({review:{review_id:e,principles:t},onClose:a}){let{inLanguage:r}=we(),{attempt:n}=N(),[i,s]=(0,Ia.useState)("helpful"),[l,d]=(0,Ia.useState)(""),[p,m]=(0,Ia.useState)(new Map),u=c=>t.filter(h=>p.get(h)===c),f=()=>q("palate_feedback",{review_id:e,outcome:i,note:l,accepted_principles:u("accepted"),rejected_principles:u("rejected")});return(0,H.jsxs)("div",{className:"at-editor",children:[(0,H.jsx)(ae,{label:o("palate.outcome"),value:i,choices:["helpful","mixed","unhelpful"].map(c=>({value:c,label:nt(c)})),onChange:s}),(0,H.jsx)("ul",{className:"at-ratings",children:t.map(c=>(0,H.jsxs)("li",{children:[(0,H.jsx)("span",{children:r(c)}),["accepted","rejected"].map(h=>(0,H.jsx)(v,{icon:h==="accepted"?"thumbs-up":"thumbs-down",label:o(`palate.rate.${h}`),"aria-pressed":p.get(c)===h,onClick:()=>m(new Map(p).set(c,p.get(c)===h?void 0:h))},h))]},c))}),(0,H.jsx)(me,{label:o("palate.note"),hint:o("palate.rate.final"),maxLength:4e3,value:l,onChange:({target:c})=>d(c.value)}),(0,H.jsxs)("footer",{className:"at-row",children:[(0,H.jsx)(v,{onClick:a,children:o("cancel")}),(0,H.jsx)(v,{kind:"primary",onClick:()=>n(f),children:o("save")})]})]})}var Q=require("react/jsx-runtime"),vl=["candidates","principles","examples","reviews","packs"],yl=20,Xt=new fe({isOpen:!1,tab:"candidates"}),bi=(0,ca.createContext)(void 0),we=()=>(0,ca.useContext)(bi);function wi({wide:e}){T(X);let{isOpen:t}=T(Xt),a=U("palate_stats",{}).data?.pending_candidates;return(0,Q.jsx)(xo,{icon:"wine",label:o("palate"),wide:e,"aria-expanded":t,onClick:()=>Xt.patch({isOpen:!t,...a&&{tab:"candidates"}}),children:!!a&&(0,Q.jsx)("span",{className:"at-count",title:o("palate.pending",{count:a??0}),children:a})})}function ki(){T(X);let e=()=>Xt.patch({isOpen:!1}),t=(0,Q.jsxs)(Q.Fragment,{children:[(0,Q.jsx)(gi,{onImported:()=>Xt.patch({tab:"candidates"})}),(0,Q.jsx)(v,{icon:"x",label:o("close"),onClick:e})]});return T(Xt).isOpen&&(0,Q.jsx)(pi,{name:"palate",title:o("palate"),actions:t,onClose:e,children:(0,Q.jsx)(xl,{})})}function xl(){let{tab:e}=T(Xt),[t,a]=(0,ca.useState)(yl),r=U("palate_panel",{limit:t}),n=r.data??r.previous;if(!n||r.error)return(0,Q.jsx)(F,{query:r});let{stats:i,chinese:s}=n,l={...n,inLanguage:p=>X.get()==="zh"&&Object.hasOwn(s,p)&&s[p]||p,more:p=>p>=t&&(0,Q.jsx)(v,{kind:"outline",onClick:()=>a(t*2),children:o("palate.more")})},d=[["examples",i.examples,o("palate.examples.detail",{good:i.good,bad:i.bad})],["principles",i.principles,o("palate.pending",{count:i.pending_candidates})],["reviews",i.reviews,o("palate.reviews.detail",{count:i.helpful})]];return(0,Q.jsxs)(bi.Provider,{value:l,children:[(0,Q.jsx)("dl",{className:"at-tiles",children:d.map(([p,m,u])=>(0,Q.jsxs)("div",{children:[(0,Q.jsx)("dt",{children:o(`palate.${p}`)}),(0,Q.jsx)("dd",{"data-total":p,children:m.toLocaleString(X.get())}),(0,Q.jsx)("dd",{className:"at-clip",children:u})]},p))}),(0,Q.jsx)(Rt,{label:o("palate"),value:e,choices:vl.map(p=>({value:p,label:o(`palate.${p}`)})),onChange:p=>Xt.patch({tab:p})}),(0,Q.jsx)("div",{className:"at-taste",role:"tabpanel","aria-label":o(`palate.${e}`),children:{candidates:(0,Q.jsx)(mi,{}),principles:(0,Q.jsx)(yi,{}),examples:(0,Q.jsx)(fi,{}),reviews:(0,Q.jsx)(xi,{}),packs:(0,Q.jsx)(vi,{})}[e]})]})}var Pi=require("react");var Co=require("react");var Ni=require("react");var Ze=require("react/jsx-runtime");function ht({name:e,note:t,children:a}){let r=`${e}.text`;return(0,Ze.jsxs)("div",{className:"at-setting",children:[(0,Ze.jsxs)("div",{children:[(0,Ze.jsx)("span",{children:o(e)}),(t||$e(r))&&(0,Ze.jsx)("small",{children:t??o(r)})]}),a]})}function Ro({name:e,value:t,onChange:a}){return(0,Ze.jsx)(ht,{name:e,children:(0,Ze.jsx)("button",{type:"button",className:"at-switch",role:"switch","aria-label":o(e),"aria-checked":t,onClick:()=>a(!t)})})}function Po({name:e,note:t,values:a,...r}){return(0,Ze.jsx)(ht,{name:e,note:t,children:(0,Ze.jsx)(xe,{label:o(e),choices:a.map(n=>({value:n,label:o(`${e}.${n}`)})),...r})})}function $t({name:e,value:t,onChange:a,...r}){let[n,i]=(0,Ni.useState)(),s=()=>{n!==void 0&&n!==t&&a(n.trim()),i(void 0)};return(0,Ze.jsx)(ht,{name:e,children:(0,Ze.jsx)("input",{className:"at-input","aria-label":o(e),autoComplete:"off",spellCheck:!1,value:n??t,onChange:({target:l})=>i(l.value),onBlur:s,onKeyDown:l=>lt(l)&&s(),...r})})}var Z=require("react/jsx-runtime");function Si({overview:e,save:t,onKeySaved:a}){let{attempt:r}=N(),{key:n,harnessVision:i,agentPresets:s}=e,l=e.config,{capture:d,options:p}=l,m=c=>r(()=>q("key_save",{key:c}).then(a)),u=c=>t({options:{baseUrl:c,unconfirmedBaseUrl:""}}),f=[{value:"",label:o("pref.preset.default")},...s.map(({id:c,name:h})=>({value:c,label:h??c}))];return(0,Z.jsxs)(Z.Fragment,{children:[(0,Z.jsx)("h3",{children:o("pref.seeing")}),(0,Z.jsx)($t,{name:"pref.browser",value:l.browserPath,placeholder:o("pref.browser.auto"),onChange:c=>t({browserPath:c})}),(0,Z.jsx)($t,{name:"pref.width",type:"number",value:String(d.width),onChange:c=>t({capture:{width:Number(c)}})}),(0,Z.jsx)($t,{name:"pref.height",type:"number",value:String(d.height),onChange:c=>t({capture:{height:Number(c)}})}),(0,Z.jsx)(Po,{name:"pref.route",note:o(i.supported?"pref.route.sees":"pref.route.blind",{model:i.model}),value:l.visionTransport,values:["auto","harness","openrouter"],onChange:c=>t({visionTransport:c})}),(0,Z.jsx)(Po,{name:"pref.strictness",value:l.reviewStyle,values:["strict","balanced","lenient"],onChange:c=>t({reviewStyle:c})}),(0,Z.jsx)(ht,{name:"pref.preset",children:(0,Z.jsx)(xe,{label:o("pref.preset"),value:l.agentPreset,choices:f.some(({value:c})=>c===l.agentPreset)?f:[...f,{value:l.agentPreset,label:l.agentPreset}],onChange:c=>t({agentPreset:c})})}),(0,Z.jsx)("h3",{children:"OpenRouter"}),p.unconfirmedBaseUrl&&(0,Z.jsxs)("div",{className:"at-setting",role:"alert",children:[(0,Z.jsx)("div",{className:"at-warning",children:o("pref.unconfirmed",{url:p.unconfirmedBaseUrl})}),(0,Z.jsx)(v,{kind:"outline",onClick:()=>u(p.unconfirmedBaseUrl),children:o("pref.unconfirmed.use")}),(0,Z.jsx)(v,{kind:"outline",onClick:()=>u(p.baseUrl),children:o("pref.unconfirmed.drop")})]}),n.configured?(0,Z.jsx)(ht,{name:"pref.key",note:o(n.writable?"pref.key.set":"pref.key.fixed"),children:(0,Z.jsx)(v,{kind:"outline",disabled:!n.writable,onClick:()=>m(""),children:o("pref.key.remove")})}):(0,Z.jsx)($t,{name:"pref.key",type:"password",value:"",placeholder:"sk-or-…",onChange:m}),(0,Z.jsx)($t,{name:"pref.models",value:l.visionModels.join(", "),onChange:c=>t({visionModels:c})}),(0,Z.jsx)(Po,{name:"pref.effort",value:l.effort,values:["auto","off","low","medium","high","max"],onChange:c=>t({effort:c})}),(0,Z.jsx)($t,{name:"pref.maxTokens",type:"number",value:String(p.maxTokens),onChange:c=>t({options:{maxTokens:Number(c)}})}),(0,Z.jsx)($t,{name:"pref.baseUrl",value:p.baseUrl,onChange:u})]})}var ue=require("react/jsx-runtime"),bl=2e3;function Ri(){let e=U("config",{}),{attempt:t,say:a}=N(),[r,n]=(0,Co.useState)(0);if((0,Co.useEffect)(()=>{let u=r>0?setTimeout(n,bl,0):void 0;return()=>clearTimeout(u)},[r]),!e.data)return(0,ue.jsx)(F,{query:e});let{preview:i,allowPrivateDownloads:s,autoDeleteWithSession:l}=e.data.config,d=()=>{e.reload(),n(u=>u+1)},p=u=>t(async()=>{Qo((await q("config_save",{patch:u})).config),d()}),m=async()=>a({text:o("pref.swept",{count:(await q("sweep",{})).removed.length})});return(0,ue.jsxs)("div",{className:"at-preferences",children:[(0,ue.jsxs)("span",{className:"at-saved",role:"status",children:[r>0&&(0,ue.jsx)(M,{name:"check",size:14}),r>0&&o("saved")]}),e.data.damage&&(0,ue.jsx)("p",{className:"at-banner",children:o("pref.damaged",{why:e.data.damage})}),(0,ue.jsx)("h3",{children:o("tab.preview")}),(0,ue.jsx)(ht,{name:"pref.device",children:(0,ue.jsx)(ae,{label:o("pref.device"),value:i.device,choices:Wo(),onChange:u=>p({preview:{device:u}})})}),(0,ue.jsx)(ht,{name:"pref.zoom",children:(0,ue.jsx)(ae,{label:o("pref.zoom"),value:i.zoom,choices:Ko(),onChange:u=>p({preview:{zoom:u}})})}),(0,ue.jsx)(Ro,{name:"pref.marks",value:i.markChanges,onChange:u=>p({preview:{markChanges:u}})}),(0,ue.jsx)(Si,{overview:e.data,save:p,onKeySaved:d}),(0,ue.jsx)("h3",{children:o("pref.files")}),(0,ue.jsx)(Ro,{name:"pref.private",value:s,onChange:u=>p({allowPrivateDownloads:u})}),(0,ue.jsx)(Ro,{name:"pref.autoDelete",value:l,onChange:u=>p({autoDeleteWithSession:u})}),l&&(0,ue.jsx)(ht,{name:"pref.sweep",children:(0,ue.jsx)(v,{kind:"outline",onClick:()=>t(m),children:o("pref.sweep.now")})})]})}var _t=require("react/jsx-runtime");function Ci({close:e}){T(X);let[t,a]=(0,Pi.useState)("preferences"),r=n=>{e(),or(n)};return(0,_t.jsxs)(mt,{className:"at-settings",children:[(0,_t.jsx)("h2",{children:o("studio")}),(0,_t.jsx)(Rt,{label:o("studio"),value:t,choices:["preferences","library.all"].map(n=>({value:n,label:o(n)})),onChange:a}),(0,_t.jsx)("div",{role:"tabpanel","aria-label":o(t),children:t==="preferences"?(0,_t.jsx)(Ri,{}):(0,_t.jsx)(wo,{onOpen:r})})]})}var ma=require("react");var Eo=require("react/jsx-runtime");function Ei({conversation:e}){let t=(0,ma.useRef)(null),[a,r]=(0,ma.useState)(!1);return(0,ma.useLayoutEffect)(()=>{let n=t.current;if(!(!a||!n))return n.popover="manual",n.showPopover(),()=>n.removeAttribute("popover")},[a]),(0,Eo.jsx)("div",{className:"at-tab","data-conversation-composer-overlay":"",children:(0,Eo.jsx)(mt,{ref:t,className:"at-studio",onKeyDown:n=>a&&he(n,()=>r(!1)),children:(0,Eo.jsx)(yo,{conversation:e,host:{isFull:a,setFull:r,uncover:()=>r(!1)}})})})}var Ti=`.at-inspect {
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
`;var Oi=`.at-overlay {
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
`;var Di=`.at-tiles {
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
`;var Mi=`.at-settings {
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
`;var Ai=`/* Reversed, so that it stays at its end as it grows. */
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
`;var Ii=`.at-assets {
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
`;var Fi=`.at-history {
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
`;var zi=`.at-canvas {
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
`;var Li=`.at-problems {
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
`;var Bi=`.at-review {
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
`;var $i=`.at-tab {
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
  max-height: 80px;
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
`;var _i=`.at-root {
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
`;var qi=`.at-button {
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
`;var Hi=`.at-popover {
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
`;var Vi=`.at-sidebar-button {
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
`;var ji=[_i,qi,Hi,$i,Li,zi,Ii,Fi,Bi,Ai,Oi,Mi,Vi,Di,Ti].join("");var Wi=require("react/jsx-runtime"),zl=["slots","locale"];function Ll(e){e.effect(()=>{let n=Object.assign(document.createElement("style"),{textContent:ji});return document.head.append(n),()=>n.remove()});let t=()=>X.set(e.locale.getSnapshot().active.startsWith("zh")?"zh":"en");t(),e.effect(()=>e.locale.register(Ao,{en:ha,zh:Ba})),e.effect(()=>e.locale.subscribe(t));function a({sessionId:n}){let i=(0,Ui.useMemo)(()=>ur(e,n),[n]);return(0,Wi.jsx)(Ei,{conversation:i},n)}let r=()=>(t(),o("studio"));St(e,"conversation.view",{id:"design-studio",order:20,label:r,inject:n=>({sessionId:n})},a),St(e,"settings.section",{id:"design-studio",order:25,label:r},Ci),St(e,"sidebar.footer.action",{id:"atelier-designs",order:20},ii),St(e,"shell.overlay",{id:"atelier-designs"},si),St(e,"sidebar.footer.action",{id:"atelier-palate",order:21},wi),St(e,"shell.overlay",{id:"atelier-palate"},ki),St(e,"shell.overlay",{id:"atelier-inspector"},Kr),e.effect(Cr)}
return module.exports}});
