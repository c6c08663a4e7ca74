// Every page's script: the colour mode, the contents list, printing, and loading search and the projector on first use.

/**
 * What a feature's script is handed, as the detail of an `oddrow:NAME` event.
 * @typedef {object} PageTools
 * @property {(key: string, values?: Record<string, string | number>) => string} word
 * @property {(path: string, from?: string) => Promise<void>} load a script or style sheet, by its path from the site's root or from another
 * @property {<T extends keyof HTMLElementTagNameMap>(tag: T, className: string, ...children: (Node | string)[]) => HTMLElementTagNameMap[T]} make
 */

(() => {
  "use strict";

  const html = document.documentElement;
  const systemDark = matchMedia("(prefers-color-scheme: dark)");
  const THEME_KEY = "oddrow-theme";
  const isForTeachers = html.dataset.edition === "teacher";

  /** None until the reader has used the button. @type {string | null} */
  let chosenTheme = null;
  /** @type {Map<string, Promise<void>>} */
  const loads = new Map();

  /** @type {PageTools} */
  const tools = {
    word(key, values = {}) {
      const pattern = Reflect.get(window, "oddrowWords")?.[key] ?? key;
      return String(pattern).replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
    },
    load(path, from = html.dataset.root) {
      const loading = loads.get(path) ?? new Promise((resolve, reject) => {
        const url = from + path;
        const element = path.endsWith(".css")
          ? Object.assign(document.createElement("link"), { rel: "stylesheet", href: url })
          : Object.assign(document.createElement("script"), { src: url, async: false });
        element.onload = () => resolve(undefined);
        element.onerror = () => {
          loads.delete(path);
          element.remove();
          reject(new Error(`could not load ${url}`));
        };
        document.head.append(element);
      });
      loads.set(path, loading);
      return loading;
    },
    make(tag, className, ...children) {
      const element = document.createElement(tag);
      if (className) element.className = className;
      element.append(...children);
      return element;
    },
  };

  /** @param {string} feature */
  async function start(feature) {
    await Promise.all([tools.load(`assets/${feature}.css`), tools.load(`assets/js/${feature}.js`)]);
    document.dispatchEvent(new CustomEvent(`oddrow:${feature}`, { detail: tools }));
  }

  const isDark = () => (html.dataset.theme ? html.dataset.theme === "dark" : systemDark.matches);

  function showTheme() {
    document.querySelector('[data-action="theme"]')?.setAttribute("aria-pressed", String(isDark()));
  }

  function toggleTheme() {
    const dark = !isDark();
    // Choosing what the system asks for goes back to following the system.
    if (dark === systemDark.matches) delete html.dataset.theme;
    else html.dataset.theme = dark ? "dark" : "light";
    showTheme();
    keepTheme(html.dataset.theme ?? "");
  }

  /** @param {string} theme empty to follow the system */
  function keepTheme(theme) {
    chosenTheme = theme;
    try {
      localStorage.setItem(THEME_KEY, theme);
    } catch {
      // With storage blocked, the choice lasts for this page.
    }
  }

  function restoreTheme() {
    const address = new URL(location.href);
    const carried = address.searchParams.get("theme");
    if (carried !== null) {
      keepTheme(carried);
      address.searchParams.delete("theme");
      history.replaceState(null, "", address);
    }
    try {
      chosenTheme ??= localStorage.getItem(THEME_KEY);
    } catch {
      // With storage blocked, the system's preference holds.
    }
    if (chosenTheme === "dark" || chosenTheme === "light") html.dataset.theme = chosenTheme;
  }

  /** Pages on a disk may share no storage, as in Firefox, so what must outlast a link goes in its address.
   * @param {MouseEvent} event */
  function carryAlongLink({ target }) {
    const link = target instanceof Element ? target.closest("a[href]") : null;
    if (!(link instanceof HTMLAnchorElement) || link.pathname === location.pathname || !link.pathname.endsWith(".html")) return;
    if (!link.href.startsWith(new URL(html.dataset.root || ".", document.baseURI).href)) return;
    const [written, address] = [link.getAttribute("href") ?? "", new URL(link.href)];
    if (location.protocol === "file:" && chosenTheme !== null) address.searchParams.set("theme", chosenTheme);
    if (html.classList.contains("projecting")) address.searchParams.set("present", "");
    link.href = address.href;
    setTimeout(() => link.setAttribute("href", written));
  }

  /** Marks the section being read in the contents list. */
  function followReading() {
    const links = [...document.querySelectorAll(".contents a")];
    const headings = links.map((link) => document.getElementById(link.getAttribute("href")?.slice(1) ?? ""));
    const mark = () => {
      const passed = headings.map((heading) => Boolean(heading?.offsetParent && heading.getBoundingClientRect().top < innerHeight / 3));
      const current = passed.lastIndexOf(true);
      links.forEach((link, index) => {
        if (index === current) link.setAttribute("aria-current", "location");
        else link.removeAttribute("aria-current");
      });
    };
    addEventListener("scroll", mark, { passive: true });
  }

  /** Opens what paper must show, and measures what it must shrink. print.css does the rest. */
  function prepareForPaper() {
    // What a pupil has left folded may be an answer.
    const panels = isForTeachers ? document.querySelectorAll("details:not([open], .panel-worksheet)") : [];
    const folded = /** @type {HTMLDetailsElement[]} */ ([...panels]);
    for (const panel of folded) panel.open = true;
    addEventListener("afterprint", () => folded.forEach((panel) => panel.removeAttribute("open")), { once: true });
    for (const holder of document.querySelectorAll(".table-scroll, .formula")) {
      const content = /** @type {HTMLElement | null} */ (holder.firstElementChild);
      if (!content || !(holder instanceof HTMLElement)) continue;
      const own = content.style.cssText;
      content.style.cssText += `min-width: 0; width: ${content.matches("table") ? "min-content" : "max-content"}`;
      const ems = content.getBoundingClientRect().width / parseFloat(getComputedStyle(content).fontSize);
      content.style.cssText = own;
      if (ems > 0) holder.style.setProperty("--ems", String(ems));
    }
  }

  html.classList.add("scripted");
  restoreTheme();
  // A page that is reached from the projector stays unseen until its notes are out of sight.
  const isArriving = new URLSearchParams(location.search).has("present");
  html.classList.toggle("arriving", isArriving);

  for (const name of /** @type {const} */ (["click", "auxclick"])) document.addEventListener(name, carryAlongLink);
  addEventListener("beforeprint", prepareForPaper);
  systemDark.addEventListener("change", showTheme);
  document.addEventListener("DOMContentLoaded", () => {
    showTheme();
    followReading();
    if (document.querySelector(".not-presentable")) document.querySelector('[data-action="projector"]')?.remove();
    if (isArriving) start(document.querySelector('[data-action="projector"]') ? "projector" : "cover");
    if (isForTeachers) tools.load("assets/js/pupils-view.js");
    if (document.querySelector(".term")) tools.load("assets/js/terms.js");
    for (const button of document.querySelectorAll("[data-action]")) {
      const action = button.getAttribute("data-action");
      if (action === "theme") button.addEventListener("click", toggleTheme);
      if (action === "search" || action === "projector") button.addEventListener("click", () => start(action));
    }
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "k" || !(event.ctrlKey || event.metaKey) || event.defaultPrevented) return;
    event.preventDefault();
    // The teachers' search quotes their notes.
    if (!isForTeachers || !html.matches(".projecting, .arriving")) start("search");
  });
})();
