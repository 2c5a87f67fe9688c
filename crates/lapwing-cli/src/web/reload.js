// Added to the page by `lapwing serve`: reloads it after each build, and shows a build's failure.

/** @param {string} edition That of this page. @returns {void} */
function followBuilds(edition) {
  const trouble = document.createElement("pre");
  trouble.style.cssText = "position:fixed;inset:0;z-index:9;margin:0;padding:1em;overflow:auto;color:#fff;background:#1c1a22ee";
  setInterval(async () => {
    /** @type {{edition: string, error: string | null} | undefined} */
    const latest = await fetch("/.lapwing").then((reply) => reply.json(), () => undefined);
    if (latest && latest.edition !== edition) location.reload();
    trouble.textContent = latest?.error ?? "";
    if (latest?.error) document.body.append(trouble);
    else trouble.remove();
  }, 500);
}
