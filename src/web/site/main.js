// Every page's script: the colour mode, the contents list, printing, and loading search and the projector on first use.

import { importBundle, loadAssets, loadUrl } from "../common/load.js";

const html = document.documentElement;
const systemDark = matchMedia("(prefers-color-scheme: dark)");
const THEME_KEY = "oddrow-theme";
const isForTeachers = html.dataset.edition === "teacher";

/** None until the reader has used the button. @type {string | null} */
let chosenTheme = null;

/** Loads a feature's bundle and styles. The bundle listens for the event. @param {string} feature */
async function start(feature) {
  // The projector poses figures as problems, which are in the page's own script.
  const problems = feature === "projector" && document.querySelector(".unworked")?.getAttribute("data-config-src");
  await Promise.all([loadAssets(`${feature}.css`, `js/${feature}.js`), problems && loadUrl(problems)]);
  document.dispatchEvent(new Event(`oddrow:${feature}`));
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

/** Takes something that a link has carried out of the address, so that it is used only once. @param {string} name */
function takeFromAddress(name) {
  const address = new URL(location.href);
  const value = address.searchParams.get(name);
  address.searchParams.delete(name);
  if (value !== null) history.replaceState(null, "", address);
  return value;
}

function restoreTheme() {
  const carried = takeFromAddress("theme");
  if (carried !== null) keepTheme(carried);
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
  const written = link.getAttribute("href") ?? "";
  const address = new URL(link.href);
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

/** Starts what the link to this page asked for: the projector, and then the words of a search. */
async function arrive() {
  const query = takeFromAddress("find")?.trim();
  if (isArriving) await start(document.querySelector('[data-action="projector"]') ? "projector" : "cover");
  if (!query) return;
  /** @type {typeof import("../search/landing.js")} */
  const { land } = await importBundle("search-landing", "search.css");
  land(query.split(/\s+/));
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
  arrive();
  if (isForTeachers) loadAssets("js/pupils-view.js");
  if (document.querySelector(".term")) loadAssets("js/terms.js");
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
