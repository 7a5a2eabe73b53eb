/** Stands in for the harness's page: it loads the client, and draws its slots around one conversation. */
const { createElement, Fragment, useEffect, useState } = React;

const registered = [];
const inSlot = (name) => registered.filter((entry) => entry.name === name);
const draw = ({ id, component }, props) => createElement(component, { key: id, ...props });

async function call(name, request = {}) {
  return (await fetch(`rpc/${name}`, { method: "POST", body: JSON.stringify(request) })).json();
}

const sessions = {
  binding: (sessionId) => ({ session: { prompt: (content) => call("session.prompt", { sessionId, content }) } }),
};

const context = {
  slots: {
    inject: (_, register) => register(),
    register: (registration, component) => registered.push({ ...registration, component }),
  },
  locale: {
    register: () => () => {},
    subscribe(listener) {
      addEventListener("languagechange", listener);
      return () => removeEventListener("languagechange", listener);
    },
    getSnapshot: () => ({ active: window.chosenLanguage ?? navigator.language }),
    bind: () => (key) => key,
  },
  get: (name) => ({ sessions })[name],
  // There is no right panel.
  inject: () => {},
  effect: (setUp) => setUp(),
};

const control = (text, onClick, more) => createElement("button", { key: text, type: "button", onClick, ...more }, text);

function Settings({ close }) {
  const [section, setSection] = useState();
  useEffect(() => {
    const onKey = ({ key }) => key === "Escape" && close();
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [close]);
  const links = inSlot("settings.section").map((entry) => control(entry.label(), () => setSection(entry)));
  const content = section && draw(section, { close });
  return createElement("div", { id: "settings", role: "dialog" }, createElement("nav", null, links), content);
}

function Page({ conversations }) {
  const [session, setSession] = useState();
  const [view, setView] = useState();
  const [hasSettings, setHasSettings] = useState(false);
  const items = conversations.map(({ id, title }) => control(title, () => setSession(id), { role: "treeitem" }));
  const actions = inSlot("sidebar.footer.action").map((entry) => draw(entry, { wide: true }));
  const opener = control("More", () => setHasSettings(true), { "aria-haspopup": "dialog" });
  const tabs = [
    control("Chat", () => setView(undefined), { role: "tab" }),
    ...inSlot("conversation.view").map((entry) => control(entry.label(), () => setView(entry), { role: "tab" })),
  ];
  return createElement(
    Fragment,
    null,
    createElement(
      "aside",
      null,
      createElement("div", { role: "tree" }, items),
      createElement("div", { "data-slot": "sidebar.footer.action" }, actions),
      createElement("div", { "data-slot": "sidebar.settings" }, opener),
    ),
    createElement("div", { role: "tablist" }, session && tabs),
    createElement("main", null, view && draw(view, view.inject(session))),
    hasSettings && createElement(Settings, { close: () => setHasSettings(false) }),
    inSlot("shell.overlay").map((entry) => draw(entry)),
  );
}

const jsx = (type, props, key) => createElement(type, key === undefined ? props : { ...props, key });
const modules = { react: React, "react-dom": ReactDOM, "react/jsx-runtime": { jsx, jsxs: jsx, Fragment } };

window.__ModuleLoader__ = {
  async load({ factory }) {
    const [conversations] = await Promise.all([call("session.list"), factory((name) => modules[name]).apply(context)]);
    ReactDOM.createRoot(document.getElementById("root")).render(createElement(Page, { conversations }));
  },
};
