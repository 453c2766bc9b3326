const overview = document.getElementById("overview");
const view = document.getElementById("view");
const form = document.querySelector("form");
const views = new Map([...document.querySelectorAll("[data-view]")].map((one) => [one.dataset.view, one]));

// Searching, filtering and sorting the overview's lists.

function filter(table) {
  const words = form.elements.words.value.toLowerCase().split(/\s+/).filter(Boolean);
  const [target, kind] = [form.elements.target.value, form.elements.kind.value];
  const rows = [...table.querySelectorAll("tr[data-kinds]")];
  const found = rows.filter(
    (row) =>
      words.every((word) => row.textContent.toLowerCase().includes(word)) &&
      JSON.parse(row.dataset.kinds).some((pair) => (!target || pair[0] === target) && (!kind || pair[1] === kind)),
  );
  const shown = new Set(found.slice(0, table.dataset.first));
  for (const row of rows) row.hidden = !shown.has(row);
  table.nextElementSibling.hidden = shown.size === found.length;
  table.nextElementSibling.textContent = `Show all ${found.length}`;
}

function sort(table, heading) {
  const rows = [...table.querySelectorAll("tr[data-kinds]")];
  const cell = (row) => row.cells[heading.cellIndex];
  const key = (row) => cell(row).dataset.key ?? cell(row).textContent;
  const worstIsLast = rows.length && "worstLast" in cell(rows[0]).dataset;
  const descends = heading.ariaSort ? heading.ariaSort === "ascending" : worstIsLast;
  for (const other of heading.parentNode.cells) other.ariaSort = null;
  heading.ariaSort = descends ? "descending" : "ascending";
  const { compare } = new Intl.Collator("en", { numeric: true });
  rows.sort((a, b) => compare(key(a), key(b)) * (descends ? -1 : 1));
  table.tBodies[0]?.append(...rows);
  filter(table);
}

for (const table of document.querySelectorAll(".list")) {
  const more = Object.assign(document.createElement("button"), { className: "more" });
  more.onclick = () => {
    delete table.dataset.first;
    filter(table);
  };
  table.after(more);
  for (const button of table.querySelectorAll("thead button")) button.onclick = () => sort(table, button.parentNode);
  form.addEventListener("input", () => filter(table));
  filter(table);
}
form.onsubmit = (event) => event.preventDefault();

// An anchor names a view, such as op/target, or a case in one: op/target/case.

function unpacked(element) {
  const bytes = Uint8Array.from(atob(element.textContent), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
}

async function follow() {
  const anchor = decodeURIComponent(location.hash.slice(1));
  const name = [anchor, anchor.slice(0, anchor.lastIndexOf("/"))].find((one) => views.has(one));
  if (name && view.dataset.name !== name) view.innerHTML = await unpacked(views.get(name));
  if (name) view.dataset.name = name;
  [overview.hidden, view.hidden] = [Boolean(name), !name];
  const element = document.getElementById(anchor) ?? (name && view);
  if (element?.matches("details")) element.open = true;
  element?.scrollIntoView();
}

view.onclick = async ({ target }) => {
  if (!target.matches(".copy")) return;
  await navigator.clipboard.writeText(target.previousElementSibling.textContent);
  target.textContent = "Copied";
};
addEventListener("hashchange", follow);
follow();
