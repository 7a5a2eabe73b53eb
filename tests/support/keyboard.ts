/** A page that tries every way to take the keyboard, and a user who types beside it. */
import assert from "node:assert/strict";

/** Each of these moves the focus into a sandboxed frame, in Chromium and in Firefox. */
const WAYS = `[
  () => field.focus(), () => icon.focus(), () => window.focus(), () => field.select(), () => label.click(),
  () => label.dispatchEvent(new MouseEvent("click", { bubbles: true })), () => skip.click(),
  () => form.reportValidity(), () => needed.reportValidity(), () => form.requestSubmit(), () => send.click(),
  () => { menu.showPopover(); menu.hidePopover() }, () => { menu.togglePopover(); menu.togglePopover() },
  () => { menuButton.click(); menuButton.click() },
  () => { box.show(); box.close() }, () => { command.click(); box.close() },
  () => { box.showModal(); inner.focus(); innerLabel.click(); box.requestClose() },
  () => { const { firstChild } = host.shadowRoot; firstChild.showModal(); firstChild.close() },
  () => alert("Hello"), () => confirm("Sure?"), () => prompt("Name?"),
]`;

/** It tries them all as it loads, then again and again on a timer, and counts those rounds in `window.rounds`. */
export const grabbingPage = (title) => `<!doctype html><h1>${title}</h1>
<input id="field" value="Text" autofocus><label id="label" for="field">Label</label><svg id="icon" tabindex="0"></svg>
<a id="skip" href="#main">Skip</a><main id="main" tabindex="-1">Main</main>
<form id="form"><input id="needed" required><button id="send">Send</button></form>
<button id="menuButton" popovertarget="menu">Menu</button><div id="menu" popover><input autofocus></div>
<button id="command" commandfor="box" command="show-modal">Open</button>
<dialog id="box"><input id="inner" autofocus><label id="innerLabel" for="inner">Label</label></dialog>
<div id="host"></div><script>
host.attachShadow({ mode: "open" }).innerHTML = "<dialog><input></dialog>";
window.rounds = 0;
function grab() {
  for (const way of ${WAYS}) way();
  window.rounds++;
  setTimeout(grab, 400);
}
grab();
</script>`;

export const dialogPage = (title) => `<!doctype html><h1>${title}</h1>
<button id="ask" onclick="box.showModal()">Ask</button><dialog id="box"><input id="first"><input id="second"></dialog>`;

/**
 * Types into the field, and leaves a Chinese word half composed while `meanwhile` runs.
 * The field must never lose the focus, and must end with every character.
 */
export async function assertTypesThrough(page, field, meanwhile) {
  const session = await page.context().newCDPSession(page);
  const compose = (text) =>
    session.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  await field.click();
  await field.evaluate((element) => {
    element.blurs = 0;
    element.onblur = () => element.blurs++;
  });
  await page.keyboard.type("Make it ");
  await compose("lan");
  await meanwhile();
  await compose("lanse");
  await session.send("Input.insertText", { text: "蓝色" });
  await page.keyboard.type(" please");
  const typed = await field.evaluate((element) => [element.value ?? element.textContent, element.blurs]);
  assert.deepEqual(typed, ["Make it 蓝色 please", 0]);
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("Backspace");
}
