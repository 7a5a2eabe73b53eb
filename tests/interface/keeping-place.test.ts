/** What the user opened in a mockup outlasts a page that draws late, and a change of devices. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { becomes, mockup, useRig } from "../support/studio.ts";

const rig = useRig();
const choose = (page, name) => page.locator(".at-preview").getByRole("radio", { name, exact: true }).check();

/** Its placeholder has a button where the real one will be, and its dialog loads late too. */
const reactPage = (title, load) => `<!doctype html><div id="root"></div>
<script src="https://unpkg.com/react@18/umd/react.production.min.js"></script>
<script src="https://unpkg.com/react-dom@18/umd/react-dom.production.min.js"></script>
<script src="https://unpkg.com/@babel/standalone/babel.min.js"></script>
<script type="text/babel">
function useLoaded() {
  const [isLoaded, setLoaded] = React.useState(false);
  React.useEffect(() => { const done = () => setLoaded(true); ${load} }, []);
  return isLoaded;
}
function Form() {
  const [name, setName] = React.useState("");
  if (!useLoaded()) return <p>Loading…</p>;
  return <div role="dialog" style={{ position: "fixed", top: 200 }}><input onChange={(event) => setName(event.target.value)} value={name} /><output>{name}</output></div>;
}
function App() {
  const [isOpen, setOpen] = React.useState(false);
  if (!useLoaded()) return <main><button onClick={() => { window.wasCancelled = true }}>Cancel</button> Loading…</main>;
  return <main style={{ height: 4000 }}><button id="add" onClick={() => setOpen(true)}>Add a guest</button><h1>${title}</h1>{isOpen && <Form />}</main>;
}
ReactDOM.createRoot(root).render(<App />);
</script>`;

const LOADS = {
  "a timer": "setTimeout(done, 700);",
  "a progress bar":
    "let share = 0; const id = setInterval(() => { if (++share === 5) { clearInterval(id); done() } }, 120);",
  "data and then a timer": 'fetch("../guests.json").then((answer) => answer.json()).then(() => setTimeout(done, 300));',
};

for (const [cause, load] of Object.entries(LOADS)) {
  test(`a React dialog, its text and the scroll survive edits of a page that waits for ${cause}`, async () => {
    rig.write("guests", { "html/index.html": reactPage("One", load), "guests.json": "[]" });
    const page = await rig.openStudio("guests");
    const view = mockup(page);
    await becomes(() => view.text("h1"), "One");
    await view.click("#add");
    await view.click("input");
    await page.keyboard.type("Ada");
    await view.run(() => scrollTo(0, 900));
    const state = () =>
      view.run(() => [document.querySelector("output")?.textContent, scrollY, "wasCancelled" in window]);
    for (const title of ["Two", "Three"]) {
      rig.write("guests", { "html/index.html": reactPage(title, load) });
      await becomes(() => view.text("h1"), title);
      assert.deepEqual(await state(), ["Ada", 900, false]);
    }
  });
}

const tallPage = (title, more = "") => `<!doctype html><body style="height: 5000px"><h1>${title}</h1>${more}
<p style="position: fixed; top: 100px"><button id="ask" onclick="box.showModal()">Ask</button></p><dialog id="box">Sure?</dialog>`;
const placeIn = (view) => view.run(() => [innerWidth, scrollY, box.open]);

test("a page that is always busy still shows an edit that removed what was clicked, and keeps the rest", async () => {
  const ticking = "<script>setInterval(() => {}, 100)</script>";
  rig.write("busy", { "html/index.html": tallPage("One", `<summary>Soon gone</summary>${ticking}`) });
  const page = await rig.openStudio("busy");
  const view = mockup(page);
  await view.click("summary");
  await view.click("#ask");
  await becomes(() => placeIn(view), [1440, 0, true]);
  rig.write("busy", { "html/index.html": tallPage("Two", ticking) });
  await becomes(() => view.text("h1"), "Two");
  assert.deepEqual(await placeIn(view), [1440, 0, true]);
  assert.equal(await page.locator(".at-problems").count(), 0);
});

test("leaving All three keeps the scroll and the dialog, whichever board they were in", async () => {
  for (const [slot, device, width] of [
    ["mobile", "Mobile", 390],
    ["tablet", "Desktop", 1440],
    ["main", "Tablet", 834],
  ]) {
    rig.write(slot, { "html/index.html": tallPage(slot) });
    const page = await rig.openStudio(slot);
    await choose(page, "All three");
    const board = mockup(page, `[data-slot-name="${slot}"] iframe`);
    await board.click("#ask");
    await becomes(() => board.run(() => box.open), true);
    await board.run(() => scrollTo(0, 1200));
    // With the keyboard, since a pointer that leaves a board saves its state.
    await page.locator(".at-preview").getByRole("radio", { name: device, exact: true }).press("Space");
    await becomes(() => placeIn(mockup(page)), [width, 1200, true]);
    await page.close();
  }
});

test("the chosen device stays as it was seen, though another board was used too", async () => {
  rig.write("both", { "html/index.html": tallPage("Both") });
  const page = await rig.openStudio("both");
  await choose(page, "All three");
  await mockup(page, '[data-slot-name="mobile"] iframe').locator("h1").waitFor();
  await mockup(page, '[data-slot-name="mobile"] iframe').run(() => scrollTo(0, 700));
  await mockup(page).click("#ask");
  await becomes(() => placeIn(mockup(page)), [1440, 0, true]);
  await choose(page, "Mobile");
  await becomes(() => placeIn(mockup(page)), [390, 700, false]);
});
