"use strict";(()=>{function P(t,e){let n=URL.parse(t,new URL(e.split("/").map(encodeURIComponent).join("/"),"design:/"));return n?.protocol!=="design:"||n.host?void 0:new URLSearchParams(`path=${n.pathname.slice(1).replaceAll("+","%2B").replaceAll("&","%26")}`).get("path")?.toLowerCase()}var b=t=>typeof t=="string"?t.slice(0,5242880):"",i=t=>b(t).slice(0,2e3),h=t=>Number.isFinite(t)?t:0,l=t=>h(t)>>>0;function p(t,e=1e5){return n=>Array.isArray(n)?Array.from(n.slice(0,e),t):[]}function g(t){return e=>e==null?null:t(e)}function E(t,e){return n=>[t(Object(n)[0]),e(Object(n)[1])]}function s(t){let e=Object.entries(t);return n=>Object.fromEntries(e.map(([o,a])=>[o,a(Object(n)[o])]))}var M=s({x:h,y:h,w:h,h}),L=p(E(i,i),40),B=p(i,100),k=p(E(b,b),1e4),S=s({anchor:s({tag:i,id:i,classes:B,text:i,context:i,path:p(i,600),siblings:l,twins:l}),source:g(l),generated:Boolean,cssPath:i,snippet:i,rect:M,styles:L,hierarchy:p(s({tag:i,id:i,classes:B,cssPath:i,styles:L}),10)}),C={painted:s({}),lookup:s({url:i}),failure:s({failure:s({file:i,line:g(l),message:i})}),stored:s({stored:s({local:k,session:k,cookies:k})}),scrolled:s({to:s({path:p(l,600),x:h,y:h})}),navigate:s({href:i}),traverse:s({by:h}),dragged:s({files:t=>Array.isArray(t)?t.filter(e=>e instanceof File):[]}),pointed:s({label:i}),picked:s({element:S,pin:g(l)}),pickingEnded:s({}),pins:s({places:p(s({id:l,element:g(S)}),100)}),moved:s({rects:p(E(l,M),100)}),editText:s({target:s({address:g(s({after:l,text:b,occurrence:l})),text:b,rect:M,styles:L,element:S})}),memory:s({memory:t=>t}),survey:s({looks:p(l)}),marked:s({count:l})};function _(t){let e=Object(t).type;return typeof e=="string"&&Object.hasOwn(C,e)?{...C[e](t),type:e}:void 0}var v=class{onMessage;#e=document.createElement("iframe");#t=new MessageChannel;#o;#n=new Map;constructor(e,n,o=document.body){this.#e.sandbox.value=`allow-scripts allow-forms${n?" allow-modals":""}`,this.#e.src=e,this.#e.inert=!0,this.#o=new Promise(a=>this.#e.addEventListener("load",a)),this.#t.port1.onmessage=({data:a})=>{let r=_(a);r&&(this.#n.get(r.type)?.(r),this.onMessage?.(r))},o.append(this.#e)}get isRemoved(){return!this.#e.isConnected}async show(e,n){return this.isRemoved?!1:(this.#e.title=e.page,this.#e.style.colorScheme=e.scheme??"light",this.#o.then(()=>this.#e.contentWindow?.postMessage(e,"*",[this.#t.port2])),this.next("painted",n).then(Boolean))}post(e){this.#t.port1.postMessage(e)}next(e,n){let o=this.#n.get(e);return new Promise(a=>{let r=f=>{clearTimeout(m),this.#n.get(e)===r&&this.#n.delete(e),o?.(f),a(f)},m=setTimeout(r,n);this.#n.set(e,r)})}replace(e){let n=e&&document.hasFocus();this.#e.inert=!1,this.#e.className="current",n&&this.focus(),e?.remove()}focus(){this.#e.contentWindow?.focus()}abandon(){for(let e of[...this.#n.values()])e()}remove(){this.abandon(),this.#t.port1.close(),this.#e.remove()}};var F=class{#e=[];#t=-1;arrive(e){let n=this.#e[this.#t];n?.page===e.page&&n.suffix===e.suffix||(this.#e=[...this.#e.slice(0,++this.#t),e])}go(e){let n=this.#e[this.#t+e];return n&&(this.#t+=e),n}};function $(t,e){let n=URL.createObjectURL(new Blob([t],{type:"application/octet-stream"}));Object.assign(document.createElement("a"),{href:n,download:e}).click(),setTimeout(()=>URL.revokeObjectURL(n),6e4)}var N=`body {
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
`;var A="https://mockup.invalid/",G=8e3,O=72,d=JSON.parse(document.getElementById("site")?.textContent??""),J=URL.createObjectURL(new Blob([`<!doctype html><meta charset="utf-8"><script>${d.frame}</`,"script>"],{type:"text/html"})),u=(t,e={})=>Object.assign(document.createElement(t),e),[y,x,T]=[u("nav"),u("main"),u("div",{className:"screen"})],U=async t=>(await fetch(d.files[t]??"data:,")).blob(),z=t=>Object.keys(d.files).find(e=>e.toLowerCase()===t),w=(t,e="",n="")=>`#${new URLSearchParams({page:t,suffix:e,state:n})}`,K=new F,W={local:[],session:[],cookies:[]},[I,X]=[void 0,void 0];function q(t){location.hash===t?j():location.hash=t}async function Q(t,e){let n=e.replace(A,"/"),[o,a=""]=[P(n,t.bundle.base),/[?#].*/s.exec(n)?.[0]],r=n===a?[t.path.toLowerCase()]:[o,`${o}index.html`,o===""&&"html/index.html"],[m,f]=[d.pages.find(R=>r.includes(R.path.toLowerCase())),z(o)];if(m)q(w(m.path,a));else if(navigator.userActivation.isActive)f?$(await U(f),f.split("/").pop()??""):/^(https?|mailto|tel):/i.test(n)&&window.open(n,"_blank","noreferrer");else return}async function V(t,e,n){if(n.type==="stored")W=n.stored;else if(n.type==="navigate")await Q(e,n.href);else if(n.type==="traverse"){let o=K.go(n.by);o&&q(w(o.page,o.suffix))}else if(n.type==="lookup"){let o=P(n.url,e.bundle.base),[a,r]=[z(o),new Blob([d.placeholder],{type:"image/svg+xml"})],m=a?await U(a):o===void 0?r:void 0;t.post({type:"found",url:n.url,blob:m})}}async function j(){let t=new URLSearchParams(location.hash.slice(1)),e=[t.get("page"),d.start].flatMap(c=>d.pages.filter(H=>H.path===c))[0];if(!e)return;let[{bundle:n},o]=[e,t.get("suffix")??""],a=e.states.find(({id:c})=>c===t.get("state"));K.arrive({page:e.path,suffix:o}),document.title=`${e.name} · ${d.title}`;for(let c of y.querySelectorAll("a"))c.ariaCurrent=c.hash===w(e.path,"",a?.id)?"page":null;let r=new v(J,!0,T);X=r,r.onMessage=c=>{V(r,e,c)};let m=[...n.assets.map(({path:c})=>c),...n.libraries.map(c=>`/${c}`)],f=new Map(await Promise.all(m.map(async c=>[c,await U(c)]))),R=new URL(encodeURI(e.path)+o,A).href;if(await r.show({root:A,page:e.path,url:R,bundle:n,blobs:f,stored:W,state:a},G),X!==r)return r.remove();r.replace(I),I=r}function Y(){let[t,e]=d.device?.size??[0,0],n=t>0&&(innerWidth>t+O||d.device?.name!=="mobile"),o=Math.min(1,(x.clientWidth-O)/t,(x.clientHeight-O)/e);T.dataset.device=n?d.device?.name:"",T.style.cssText=n?`width: ${t}px; height: ${e}px; scale: ${o}`:""}y.append(u("strong",{textContent:d.title}));for(let{path:t,name:e,states:n}of d.pages){y.append(u("a",{href:w(t),textContent:e}));for(let o of n)y.append(u("a",{href:w(t,"",o.id),textContent:o.name,className:"state"}))}x.append(T);document.head.append(u("style",{textContent:N}));document.body.append(...d.isListed?[y]:[],x);new ResizeObserver(Y).observe(x);addEventListener("hashchange",j);j();})();
