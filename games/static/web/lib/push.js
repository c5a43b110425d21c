// Notifications on this device, and the other ways to be told of a turn.

import { get, post } from "./api.js";
import { button, h, icon, sheet, toast } from "./dom.js";
import { _ } from "./text.js";

/** Browsers offer push only on https and localhost, and iPhones only to an installed site. */
export const canPush = "serviceWorker" in navigator && "PushManager" in window;

export async function turnOnPush() {
  if ((await Notification.requestPermission()) !== "granted") {
    throw new Error(
      _("This browser blocks notifications from this site. Allow them in its settings."),
    );
  }
  await navigator.serviceWorker.register("/service-worker.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  const applicationServerKey = (await get("/push")).vapid_public_key;
  const subscription = await pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey })
    .catch(() => {
      throw new Error(_("This browser cannot reach its push service."));
    });
  await post("/me/channels/web-push", subscription.toJSON());
  toast(_("This device will tell you when it is your turn."));
}

export const waysToBeTold = () => [
  canPush && button(".primary", [icon("bell"), _("Notify me on this device")], turnOnPush),
  h("a.button", { href: "/account/notices" }, _("By e-mail or in a chat")),
];

export const showReminder = () => sheet(_("Be told of your turn"), waysToBeTold());
