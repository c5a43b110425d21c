{% load static %}// Shows pushes. It caches nothing, since a table is of no use without the server.

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("push", (event) => {
  const { title, body, url, table, id } = event.data.json();
  const icon = "{% static 'site/icon-192.png' %}";
  // Later news of a table replaces the earlier.
  const options = { body, icon, tag: table || id, renotify: true, data: url };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(new URL(event.notification.data)));
});

async function open({ pathname, search }) {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const there = pages.find((page) => new URL(page.url).pathname === pathname);
  return there ? there.focus() : self.clients.openWindow(pathname + search);
}
