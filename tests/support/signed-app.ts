/** A small app behind a sign-in, whose server sends a visitor to its home page once they are in. */
import { page } from "./command.ts";
import { startServer } from "./server.ts";

export const PASSWORD = "correct 马 horse";
export const TOKEN = "tok3n-0f-the-session";
export const STEPS = [
  { fill: "#email", text: "ada@shop.test" },
  { fill: "#password", text: PASSWORD },
  { click: "button" },
];
export const ORDERS = page('<h1>Orders</h1><input aria-label="Search"><p>Three are open.</p>');

const FORM = page(`<h1>Welcome</h1><form action="/session">
  <input id="email" name="email" aria-label="Email"><input id="password" name="password" type="password" aria-label="Password">
  <button>Go on</button></form>`);

/** With `signsInByItself`, the form does what a person would: it signs in, and then the window is closed. */
export async function serveSignedApp(t, { signsInByItself = false } = {}) {
  const app = { signIns: 0, url: "" };
  const send = (response, html) => response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(html);
  const route = (_, address) => (response, request) => {
    const { pathname, searchParams } = new URL(address, "http://app");
    if (pathname === "/session" && (signsInByItself || searchParams.get("password") === PASSWORD)) {
      app.signIns++;
      const location = signsInByItself ? "/done" : "/home";
      return response.writeHead(302, { location, "set-cookie": `session=${TOKEN}; HttpOnly` }).end();
    }
    if (pathname === "/done") return send(response, "<script>close()</script>");
    if (pathname === "/enter")
      return send(response, signsInByItself ? '<script>location.replace("/session")</script>' : FORM);
    if (!request.headers.cookie?.includes(TOKEN)) return response.writeHead(302, { location: "/enter" }).end();
    if (pathname === "/broken") return response.writeHead(500).end();
    const leaks = `<script>fetch("/broken?token=${TOKEN}"); throw new Error("Bad ${TOKEN}")</script>`;
    send(response, pathname === "/home" ? page("<h1>Home</h1>") : ORDERS + (pathname === "/leaky" ? leaks : ""));
  };
  app.url = (await startServer(t, new Proxy({}, { get: route }))).url;
  return app;
}
