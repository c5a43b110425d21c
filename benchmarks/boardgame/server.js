// node server.js PORT DATABASE_URL
const { PostgresStore } = require("bgio-postgres");
const { Server } = require("boardgame.io/server");

const [port, url] = process.argv.slice(2);
const db = new PostgresStore(url, { logging: false });

Server({ games: [require("./hearts")], db, origins: false })
  .run({ port: { host: "127.0.0.1", port: Number(port) } })
  .then(() => console.log("listening"));
