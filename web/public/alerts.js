// The service worker. It only shows alerts: it caches nothing, and sees no request.

function show({ game, title, body }) {
  // One for each game, which the next replaces.
  const options = { body, tag: game, renotify: true, icon: '/favicon.svg' };
  return self.registration.showNotification(title, options);
}

async function visit(game) {
  const path = `/game/${encodeURIComponent(game)}`;
  const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const page = pages.find(({ url }) => new URL(url).pathname === path);
  return page ? page.focus() : self.clients.openWindow(path);
}

self.addEventListener('install', () => self.skipWaiting());
self.addEventListener('push', (event) => event.waitUntil(show(event.data.json())));
self.addEventListener('message', (event) => event.waitUntil(show(event.data)));
self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(visit(event.notification.tag));
});
