// What a player has chosen on this device. Each choice is a data attribute of <html>, and this is
// a blocking script so that a page is never painted in the wrong theme.
Object.assign(document.documentElement.dataset, JSON.parse(localStorage.preferences ?? "{}"));
