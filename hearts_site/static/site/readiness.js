// Keeps a page's controls from being used before its modules have run. Until then a tap would do
// nothing, or send a form that only a script knows how to send. This is a blocking script, so that
// it sees each control before the control is painted.
//
// The mark is `aria-disabled`. Unlike `disabled`, it leaves the focus and the form's values alone.
{
  const CONTROLS = "button, select, input";
  /** These work with no script: a name can be typed, and a plain form goes to its own view. */
  const READY_AT_ONCE = [
    "input:is(:not([type]), [type=text], [type=email], [type=password], [type=url])",
    "form[data-plain] *",
  ].join();
  const waiting = new Set();

  function mark() {
    for (const control of document.querySelectorAll(CONTROLS)) {
      if (waiting.has(control) || control.matches(READY_AT_ONCE)) continue;
      control.setAttribute("aria-disabled", "true");
      waiting.add(control);
    }
  }

  function refuse(event) {
    const { type, key, target, ctrlKey, metaKey, altKey } = event;
    if (key === "Tab" || /^F\d/.test(key) || ctrlKey || metaKey || altKey) return;
    const isScripted = type === "submit" ? !target.matches("[data-plain]") : isWaiting(target);
    if (!isScripted) return;
    event.preventDefault();
    event.stopPropagation();
  }

  const isWaiting = (target) => waiting.has(target.closest?.(CONTROLS));

  const parser = new MutationObserver(mark);
  parser.observe(document, { childList: true, subtree: true });
  // The modules run next, and what they draw has its listeners from the start.
  const parsed = () => {
    parser.disconnect();
    mark();
  };
  document.addEventListener("readystatechange", parsed, { once: true });

  const EVENTS = ["click", "mousedown", "keydown", "submit"];
  for (const type of EVENTS) addEventListener(type, refuse, true);

  document.addEventListener("DOMContentLoaded", async () => {
    // A module runs only once. Importing it again waits for any `await` at its top level.
    const modules = [...document.querySelectorAll("script[type=module]")];
    const results = await Promise.allSettled(modules.map(({ src }) => import(src)));
    for (const type of EVENTS) removeEventListener(type, refuse, true);
    for (const control of waiting) control.removeAttribute("aria-disabled");
    if (results.some(({ status }) => status === "rejected")) {
      document.querySelector("#not-loaded").hidden = false;
    }
  });
}
