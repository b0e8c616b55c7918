/** Runs in the page before the app: keeps all that any thread sends it, and all that enters its DOM. */
function spy() {
  window.heard = [];
  const listen = (port) =>
    port.addEventListener("message", (event) => heard.push(JSON.stringify(event.data)));
  window.Worker = class extends Worker {
    constructor(...parameters) {
      super(...parameters);
      listen(this);
    }
  };
  window.MessageChannel = class extends MessageChannel {
    constructor() {
      super();
      listen(this.port1);
      listen(this.port2);
    }
  };
  listen(navigator.serviceWorker);
  listen(window);
  new MutationObserver((changes) => {
    for (const { addedNodes, target, type, attributeName } of changes) {
      if (type === "attributes") heard.push(target.getAttribute(attributeName) ?? "");
      if (type === "characterData") heard.push(target.data);
      for (const node of addedNodes) heard.push(node.outerHTML ?? node.textContent);
    }
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
}

/** Returns a function that gives all that reached the page since it was last called, and the DOM as it stands. */
export async function watchPage(page) {
  await page.addInitScript(spy);
  await page.reload();
  return () => page.evaluate(() => [...heard.splice(0), document.documentElement.outerHTML].join("\n"));
}
