// Tells the service worker which page the player looks at, so that it can close the notifications
// that lead here, and keep the app's badge right. See service-worker.js.

async function report() {
  const registration = await navigator.serviceWorker?.getRegistration();
  registration?.active?.postMessage({ seen: location.pathname });
}

if (!document.hidden) report();
// A page that is being hidden was looked at until now, and turns may have been taken on it.
document.addEventListener("visibilitychange", report);
