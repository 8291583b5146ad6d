// Enhancements only: every page works without this file.
"use strict";

document.addEventListener("keydown", (event) => {
  const typing = event.target.closest("input, textarea, select");
  const search = document.getElementById("search") ?? document.getElementById("quick-search");
  if (event.key === "/" && search && !typing && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    search.focus();
    search.select();
  }
});

// Keeps unused filters out of the address, which people pass on.
document.addEventListener("formdata", (event) => {
  if (event.target.method === "get") {
    for (const [name, value] of [...event.formData]) {
      if (value === "") {
        event.formData.delete(name);
      }
    }
  }
});

// A form that is sent twice acts once. One that the Back button brings up again is meant to act again.
window.addEventListener("pageshow", (event) => {
  if (event.persisted) {
    for (const field of document.getElementsByName("once")) {
      field.value = crypto.getRandomValues(new Uint32Array(4)).join("-");
    }
  }
});

// Only the answer to a form's first sending shows the secret that it makes, so a double click must not replace that.
for (const form of document.querySelectorAll("form[data-secret]")) {
  let sent = -Infinity;
  form.addEventListener("submit", (event) => {
    if (event.timeStamp - sent < 5000) {
      event.preventDefault();
    } else {
      sent = event.timeStamp;
    }
  });
}

const printButton = document.getElementById("print");
if (printButton) {
  printButton.hidden = false;
  printButton.addEventListener("click", () => window.print());
}

// Follows a pending change without reloading, so that focus and scroll position stay.
async function follow(region) {
  while (region.dataset.pending === "true") {
    await new Promise((resume) => setTimeout(resume, 1000));
    const reply = await fetch(location.href).catch(() => null);
    const text = reply && reply.status < 500 ? await reply.text().catch(() => null) : null;
    document.getElementById("out-of-touch").hidden = text !== null;
    if (text === null) {
      continue;
    }
    const latest = new DOMParser().parseFromString(text, "text/html").getElementById(region.id);
    if (!latest) {
      location.reload();
      return;
    }
    if (latest.innerHTML !== region.innerHTML) {
      region.replaceChildren(...latest.childNodes);
    }
    region.dataset.pending = latest.dataset.pending;
  }
}

const change = document.getElementById("change");
if (change) {
  follow(change);
}
