"use strict";(()=>{function V(t,e){let n=URL.parse(t,new URL(e.split("/").map(encodeURIComponent).join("/"),"design:/"));return n?.protocol!=="design:"||n.host?void 0:new URLSearchParams(`path=${n.pathname.slice(1).replaceAll("+","%2B").replaceAll("&","%26")}`).get("path")??void 0}function P(t,e){return V(t,e)?.toLowerCase()}var b=t=>typeof t=="string"?t.slice(0,5242880):"",s=t=>b(t).slice(0,2e3),u=t=>Number.isFinite(t)?t:0,i=t=>u(t)>>>0;function d(t,e=1e5){return n=>Array.isArray(n)?Array.from(n.slice(0,e),t):[]}function m(t){return e=>e==null?null:t(e)}function O(t,e){return n=>[t(Object(n)[0]),e(Object(n)[1])]}function o(t){let e=Object.entries(t);return n=>Object.fromEntries(e.map(([r,c])=>[r,c(Object(n)[r])]))}var y=o({x:u,y:u,w:u,h:u}),M=d(O(s,s),40),L=d(s,100),$=m(o({file:s,line:i,start:i,end:i,checksum:i,isLikely:Boolean})),S=d(O(b,b),1e4),E=o({anchor:o({tag:s,id:s,classes:L,text:s,context:s,path:d(s,600),siblings:i,twins:i,holder:s,doubles:i,peers:i}),source:m(i),generated:Boolean,madeAt:$,copies:i,cssPath:s,snippet:s,rect:y,styles:M,hierarchy:d(o({tag:s,id:s,classes:L,cssPath:s,styles:M}),10)}),N=o({address:m(o({after:i,text:b,occurrence:i})),text:b,rect:y,styles:M,element:E}),C=d(o({position:i,source:m(i),rect:y,label:s}),200),Q=o({matched:o({elements:d(o({parent:m(i),source:m(i),madeAt:$,tag:s,classes:L})),matches:d(d(i)),node:i,inline:d(s,1e3),width:i,dark:Boolean}),values:d(s,100),rect:y,children:C,siblings:C,text:m(N)}),Y=o({before:s,wanted:m(s),after:s}),_={painted:o({}),stylesChanged:o({}),reading:o({reading:m(Q)}),tried:o({tried:m(o({values:d(Y,100),display:s}))}),undo:o({redo:Boolean}),lookup:o({url:s}),failure:o({failure:o({file:s,line:m(i),message:s})}),stored:o({stored:o({local:S,session:S,cookies:S})}),scrolled:o({to:o({path:d(i,600),x:u,y:u})}),navigate:o({href:s}),traverse:o({by:u}),dragged:o({files:t=>Array.isArray(t)?t.filter(e=>e instanceof File):[]}),pointed:o({label:s}),picked:o({element:E,pin:m(i)}),pickingEnded:o({}),pins:o({places:d(o({id:i,element:m(E)}),100)}),moved:o({rects:d(O(i,y),100)}),editText:o({target:N,reopens:Boolean}),memory:o({memory:t=>t}),survey:o({looks:d(i)}),stressed:o({count:i}),marked:o({count:i})};function I(t){let e=Object(t).type;return typeof e=="string"&&Object.hasOwn(_,e)?{..._[e](t),type:e}:void 0}var T=class{onMessage;#e=document.createElement("iframe");#t=new MessageChannel;#o;#n=new Map;constructor(e,n,r=document.body){this.#e.sandbox.value=`allow-scripts allow-forms${n?" allow-modals":""}`,this.#e.src=e,this.#e.inert=!0,this.#o=new Promise(c=>this.#e.addEventListener("load",c)),this.#t.port1.onmessage=({data:c})=>{let a=I(c);a&&(this.#n.get(a.type)?.(a),this.onMessage?.(a))},r.append(this.#e)}get isRemoved(){return!this.#e.isConnected}async show(e,n){return this.isRemoved?!1:(this.#e.title=e.page,this.#e.style.colorScheme=e.scheme??"light",this.#o.then(()=>this.#e.contentWindow?.postMessage(e,"*",[this.#t.port2])),this.next("painted",n).then(Boolean))}post(e){this.#t.port1.postMessage(e)}next(e,n){let r=this.#n.get(e);return new Promise(c=>{let a=h=>{clearTimeout(f),this.#n.get(e)===a&&this.#n.delete(e),r?.(h),c(h)},f=setTimeout(a,n);this.#n.set(e,a)})}replace(e){let n=e&&document.hasFocus();this.#e.inert=!1,this.#e.className="current",n&&this.focus(),e?.remove()}focus(){this.#e.contentWindow?.focus()}abandon(){for(let e of[...this.#n.values()])e()}remove(){this.abandon(),this.#t.port1.close(),this.#e.remove()}};var R=class{#e=[];#t=-1;arrive(e){let n=this.#e[this.#t];n?.page===e.page&&n.suffix===e.suffix||(this.#e=[...this.#e.slice(0,++this.#t),e])}go(e){let n=this.#e[this.#t+e];return n&&(this.#t+=e),n}};function X(t,e){let n=URL.createObjectURL(new Blob([t],{type:"application/octet-stream"}));Object.assign(document.createElement("a"),{href:n,download:e}).click(),setTimeout(()=>URL.revokeObjectURL(n),6e4)}var z=`body {
  display: flex;
  flex-direction: column;
  height: 100dvh;
  margin: 0;
  background: #e9eaee;
  color: #1f2329;
  font:
    14px / 1.4 system-ui,
    sans-serif;
}
nav {
  display: flex;
  flex: none;
  align-items: center;
  gap: 4px;
  padding: 8px 16px;
  overflow-x: auto;
  border-bottom: 1px solid #d9dbe1;
  background: #fff;
  white-space: nowrap;
}
strong {
  margin-right: 16px;
}
a {
  padding: 6px 12px;
  border-radius: 8px;
  color: inherit;
  text-decoration: none;
}
a.state {
  color: #5c6370;
  font-size: 13px;
}
a:hover {
  background: #f0f1f4;
}
a[aria-current] {
  background: #1f2329;
  color: #fff;
}
main {
  position: relative;
  flex: 1;
  overflow: hidden;
}
.screen,
iframe {
  position: absolute;
  width: 100%;
  height: 100%;
  border: 0;
  background: #fff;
}
.screen:not([data-device=""]) {
  top: 50%;
  left: 50%;
  overflow: hidden;
  translate: -50% -50%;
  border-radius: 10px;
  box-shadow:
    0 0 0 1px #0002,
    0 16px 48px #0003;
}
.screen[data-device="tablet"],
.screen[data-device="mobile"] {
  border-radius: 32px;
  box-shadow:
    0 0 0 10px #16181d,
    0 24px 60px 10px #0004;
}
iframe.current {
  z-index: 1;
}
`;var B="https://mockup.invalid/",ee=8e3,A=72,p=JSON.parse(document.getElementById("site")?.textContent??""),te=URL.createObjectURL(new Blob([`<!doctype html><meta charset="utf-8"><script>${p.frame}</`,"script>"],{type:"text/html"})),g=(t,e={})=>Object.assign(document.createElement(t),e),[x,w,F]=[g("nav"),g("main"),g("div",{className:"screen"})],U=async t=>(await fetch(p.files[t]??"data:,")).blob(),q=t=>Object.keys(p.files).find(e=>e.toLowerCase()===t),v=(t,e="",n="")=>`#${new URLSearchParams({page:t,suffix:e,state:n})}`,H=new R,D={local:[],session:[],cookies:[]},[K,W]=[void 0,void 0];function G(t){location.hash===t?j():location.hash=t}async function ne(t,e){let n=e.replace(B,"/"),[r,c=""]=[P(n,t.bundle.base),/[?#].*/s.exec(n)?.[0]],a=n===c?[t.path.toLowerCase()]:[r,`${r}index.html`,r===""&&"html/index.html"],[f,h]=[p.pages.find(k=>a.includes(k.path.toLowerCase())),q(r)];if(f)G(v(f.path,c));else if(navigator.userActivation.isActive)h?X(await U(h),h.split("/").pop()??""):/^(https?|mailto|tel):/i.test(n)&&window.open(n,"_blank","noreferrer");else return}async function oe(t,e,n){if(n.type==="stored")D=n.stored;else if(n.type==="navigate")await ne(e,n.href);else if(n.type==="traverse"){let r=H.go(n.by);r&&G(v(r.page,r.suffix))}else if(n.type==="lookup"){let r=P(n.url,e.bundle.base),[c,a]=[q(r),new Blob([p.placeholder],{type:"image/svg+xml"})],f=c?await U(c):r===void 0?a:void 0;t.post({type:"found",url:n.url,blob:f})}}async function j(){let t=new URLSearchParams(location.hash.slice(1)),e=[t.get("page"),p.start].flatMap(l=>p.pages.filter(J=>J.path===l))[0];if(!e)return;let[{bundle:n},r]=[e,t.get("suffix")??""],c=e.states.find(({id:l})=>l===t.get("state"));H.arrive({page:e.path,suffix:r}),document.title=`${e.name} · ${p.title}`;for(let l of x.querySelectorAll("a"))l.ariaCurrent=l.hash===v(e.path,"",c?.id)?"page":null;let a=new T(te,!0,F);W=a,a.onMessage=l=>{oe(a,e,l)};let f=[...n.assets.map(({path:l})=>l),...n.libraries.map(l=>`/${l}`)],h=new Map(await Promise.all(f.map(async l=>[l,await U(l)]))),k=new URL(encodeURI(e.path)+r,B).href;if(await a.show({root:B,page:e.path,url:k,bundle:n,blobs:h,stored:D,state:c},ee),W!==a)return a.remove();a.replace(K),K=a}function se(){let[t,e]=p.device?.size??[0,0],n=t>0&&(innerWidth>t+A||p.device?.name!=="mobile"),r=Math.min(1,(w.clientWidth-A)/t,(w.clientHeight-A)/e);F.dataset.device=n?p.device?.name:"",F.style.cssText=n?`width: ${t}px; height: ${e}px; scale: ${r}`:""}x.append(g("strong",{textContent:p.title}));for(let{path:t,name:e,states:n}of p.pages){x.append(g("a",{href:v(t),textContent:e}));for(let r of n)x.append(g("a",{href:v(t,"",r.id),textContent:r.name,className:"state"}))}w.append(F);document.head.append(g("style",{textContent:z}));document.body.append(...p.isListed?[x]:[],w);new ResizeObserver(se).observe(w);addEventListener("hashchange",j);j();})();
