// What an app above this one adds to a table's page. Its script runs first, and adds functions that
// take a seated player's view and give something to show.

export const extras = { lobby: [], result: [] };
