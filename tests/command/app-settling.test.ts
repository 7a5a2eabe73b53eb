/** A page that is blank, still loading or behind a sign-in is never taken for the page. */
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { test } from "node:test";
import { faultsOf, page, useProject } from "../support/command.ts";
import { startServer } from "../support/server.ts";
import { ORDERS, PASSWORD, STEPS, serveSignedApp, TOKEN } from "../support/signed-app.ts";

const html = (body) => ["text/html", page(body)];
const SHELL = '<nav><a href="/">Shop</a> <a href="/">Orders</a></nav>';

test("it waits for a slow answer, the request that follows it, a timer and a fade", async (t) => {
  const slowly = (body) => (response) => setTimeout(() => response.end(body), 1500);
  const { url } = await startServer(t, {
    "/": html(`${SHELL}<main style="opacity: 0.2"></main><vite-error-overlay style="color: #eee">Overlay</vite-error-overlay>
      <script type="module">
        const main = document.querySelector("main"), text = async (path) => (await fetch(path)).text();
        const next = await text("/first");
        await new Promise((done) => setTimeout(done, 600));
        main.innerHTML = "<h1>" + await text(next) + "</h1><p>Row</p>";
        for (let step = 3; step <= 10; step++) main.style.opacity = await new Promise((done) => setTimeout(done, 60, step / 10));
      </script>`),
    "/first": slowly("/second"),
    "/second": slowly("Arrived"),
  });
  const project = useProject(t);
  const { stdout } = await project.run(["outline", url]);
  assert.match(stdout, /"Arrived"/);
  assert.doesNotMatch(stdout, /Overlay|incomplete/);
  assert.deepEqual(faultsOf((await project.audit(url, "--rule", "contrast")).pages[0]), []);
});

test("it waits until a page from a server has been taken over by its framework", async (t) => {
  // A port's message is no request and no timer, as when React works through a page on a slow machine.
  const { url } = await startServer(t, {
    "/": html(`${SHELL}<h1>From the server</h1><script>
      self.__next_f = [];
      const { port1, port2 } = new MessageChannel(), end = Date.now() + 1500, title = document.querySelector("h1");
      port1.onmessage = () => Date.now() < end ? port2.postMessage(0) : Object.assign(title, { __reactFiber$a: {}, textContent: "Taken over" });
      port2.postMessage(0);
    </script>`),
  });
  assert.match((await useProject(t).run(["outline", url])).stdout, /"Taken over"/);
});

test("every command refuses a page that is blank, loading or a sign-in, and says why", async (t) => {
  const { url } = await startServer(t, {
    "/blank": html('<div id="root"></div><script>mount()</script>'),
    "/spinner": html(
      `${SHELL}<main style="height: 600px"><div class="spinner" style="width: 30px; height: 30px"></div></main>`,
    ),
    "/framed": html(`${SHELL}<main><h1>Orders</h1><p>Loading orders…</p></main>`),
    "/email": html('<h1>Sign in</h1><input type="email" aria-label="Email"><button>Next</button>'),
    "/key": html('<h1>Connect</h1><label>API key <input type="password"></label><button>Save</button>'),
    "/join": html('<h1>Join</h1><input type="password" aria-label="Password" autocomplete="new-password">'),
    "/words": html("<p>加载中…</p>"),
    "/busy": html(
      `${SHELL}<table aria-busy="true" style="width: 100%; height: 500px"><tr><th>Order</table><script>fetch("/never")</script>`,
    ),
    "/never": () => {},
    "/inline": html(
      '<h1>Welcome</h1><input aria-label="Name"><input type="password" aria-label="Password"><button>Go</button>',
    ),
    "/elsewhere": html('<script>location = "https://login.shop.test/authorize"</script>'),
  });
  const project = useProject(t, { "design.html": ORDERS });
  const causes = {
    blank: /blank.*mount is not defined/,
    spinner: /still loading/,
    words: /still loading/,
    framed: /still loading/,
    email: /sign-in/,
    busy: /still loading.*\/never/,
    inline: /sign-in/,
    elsewhere: /sign-in/,
  };
  const commands = [["outline"], ["audit"], ["verify", "design.html"], ["screenshot", "--output", "a.png"]];
  for (const [position, [path, cause]] of Object.entries(causes).entries()) {
    for (const command of position === 0 ? commands : [commands[position % commands.length]]) {
      const { status, stdout, stderr } = await project.run([...command, `${url}/${path}`, "--timeout", "2"]);
      assert.equal(status, 2, `${command} ${path}`);
      assert.match(stdout + stderr, cause);
    }
  }
  assert.ok(!existsSync(project.path("a.png")));
  for (const [path, wanted] of [
    ["spinner", ".spinner"],
    ["inline", "input[type=password]"],
    ["key", "h1"],
    ["join", "h1"],
  ])
    assert.equal((await project.run(["outline", `${url}/${path}`, "--wait-for", wanted])).status, 0);
});

test("a page that keeps a small spinner, a clock and a poll is still measured", async (t) => {
  const { url } = await startServer(t, {
    "/": html(`<h1>Jobs</h1><p>Import <i class="spinner" style="display: inline-block; width: 12px; height: 12px"></i></p><p id="clock"></p>
      <script>setInterval(() => { clock.textContent = Date.now(); fetch("/poll") }, 50)</script>`),
    "/poll": ["text/plain", "ok"],
  });
  const { status, stdout } = await useProject(t).run(["outline", url]);
  assert.deepEqual([status, /"Jobs"/.test(stdout), /incomplete/.test(stdout)], [0, true, false]);
});

test("a request for data that was declined is named without its query, unless it then succeeded", async (t) => {
  let tries = 0;
  const { url } = await startServer(t, {
    "/": html(`${SHELL}<h1>Orders</h1><script>fetch("/rows?key=MARK"); fetch("/me").then(() => fetch("/me"))</script>`),
    "/rows?key=MARK": (response) => response.writeHead(404).end(),
    "/me": (response) => response.writeHead(tries++ === 0 ? 401 : 200).end(),
  });
  const { status, stdout } = await useProject(t).run(["outline", url]);
  assert.equal(status, 0);
  assert.match(stdout, /requests for "[^"]*\/rows" got an error/);
  assert.doesNotMatch(stdout, /MARK|\/me/);
});

test("steps sign in once for all widths, and go on to the page that was asked for", async (t) => {
  const [app, project] = [await serveSignedApp(t), useProject(t, { "design.html": ORDERS })];
  const verify = (...flags) => project.run(["verify", "design.html", `${app.url}/orders`, ...flags]);
  assert.match((await verify()).stderr, /asks for a sign-in/);
  const { status, stdout, stderr } = await verify("--steps", JSON.stringify(STEPS));
  assert.deepEqual([status, app.signIns], [0, 1], stdout + stderr);
  const wrong = await verify("--steps", JSON.stringify(STEPS).replace("horse", "mule"));
  assert.match(wrong.stderr, /steps did not sign in/);
  assert.doesNotMatch(wrong.stderr, /mule/);
});

test("a sign-in that takes its time, and gives no sign of it, is waited for", async (t) => {
  const { url } = await startServer(t, {
    "/": html(`<form><input type="password" aria-label="Password"></form><script>
      document.forms[0].onsubmit = () => !setTimeout(() => (document.body.innerHTML = "<h1>Orders</h1>"), 4000);
    </script>`),
  });
  const steps = JSON.stringify([{ fill: "input", text: PASSWORD }, { press: "Enter" }]);
  const { stdout, stderr } = await useProject(t).run(["outline", url, "--steps", steps]);
  assert.match(stdout, /"Orders"/, stderr);
});

test("a stored sign-in works however it was saved, and no report holds it or a typed text", async (t) => {
  const app = await serveSignedApp(t);
  const state = JSON.stringify(
    { cookies: [{ name: "session", value: TOKEN, domain: "127.0.0.1", path: "/" }] },
    null,
    1,
  );
  const project = useProject(t, {
    "登录 state.JSON": `\ufeff${state.replaceAll("\n", "\r\n")}`,
    "cut.json": state.slice(0, -12),
    "odd.json": JSON.stringify({ cookies: [{ value: TOKEN }] }),
  });
  const typed = JSON.stringify([{ fill: "input", text: PASSWORD }]);
  const told = async (command, file) => {
    const { stdout, stderr } = await project.run([
      command,
      `${app.url}/leaky`,
      "--device",
      "desktop",
      "--storage-state",
      file,
      "--steps",
      typed,
    ]);
    assert.doesNotMatch(stdout + stderr, /tok3n|horse/);
    return stdout + stderr;
  };
  assert.match(await told("outline", "登录 state.JSON"), /"Orders".*"•+".*\/broken/s);
  assert.match(await told("audit", "登录 state.JSON"), /Bad …/);
  assert.match(await told("outline", "cut.json"), /not a sign-in in Playwright's format/);
  assert.match(await told("outline", "odd.json"), /Each cookie needs/);
  assert.match(await told("outline", "none.json"), /no file/);
});

test("steps hover, focus, fill and press on a page of files too", async (t) => {
  const project = useProject(t, {
    "index.html":
      page(`<style>b { display: none } h1:hover ~ .hovered, input:focus ~ .focused { display: block }</style><h1>Menu</h1>
      <input aria-label="Name" onkeydown="if (event.key === 'Enter') sent.textContent = value.length + ' letters'"><b class="hovered">Tip</b><b class="focused">Hint</b><p id="sent"></p>`),
  });
  const outline = async (steps) =>
    Object.values(await project.run(["outline", "index.html", "--steps", JSON.stringify(steps)])).join();
  assert.match(
    await outline([{ fill: "input", text: "Ada" }, { press: "Enter" }, { hover: "h1" }]),
    /"Tip".*"Hint".*"3 letters"/s,
  );
  assert.match(await outline({ focus: "input" }), /"Hint"/);
  assert.match(await outline({ fill: "h1", text: "Ada" }), /fill: "h1" is hidden, disabled or no field/);
  assert.match(await outline({ press: "Ada" }), /not the name of a key/);
});
