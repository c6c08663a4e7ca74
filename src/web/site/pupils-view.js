// The teachers' folder may be copied without the pupils' one beside it. Its link there then says so, and leads nowhere.

import { element } from "../common/dom.js";
import { say } from "../common/words.js";

function guardLink() {
  const link = document.querySelector(".edition-banner a.pupils-view");
  const { root = "", editionRoot = "" } = document.documentElement.dataset;
  const address = link?.getAttribute("href") ?? "";
  const folder = address.startsWith(editionRoot) && address.slice(editionRoot.length).match(/^\.\.\/[^/]+\//);
  if (!(link instanceof HTMLAnchorElement) || !folder || root !== editionRoot) return;

  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    // A page on a disk cannot fetch, but it can ask for a picture.
    const probe = new Image();
    probe.onload = () => location.assign(link.href);
    probe.onerror = () => link.replaceWith(element("span", { role: "alert" }, say("pupils-view-missing")));
    probe.src = `${editionRoot}${folder[0]}assets/favicon.svg`;
  });
}

guardLink();
