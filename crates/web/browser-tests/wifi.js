// Stands between a phone and the laptop, and fails as wifi does.

import { once } from "node:events";
import net from "node:net";

export async function wifi(test, link) {
  const { hostname: host, port } = new URL(link);
  const pairs = new Set();
  let isMute = false;
  const server = net.createServer((phone) => {
    const pair = [phone, net.connect({ host, port: Number(port) })];
    pairs.add(pair);
    pair[0].pipe(pair[1]).pipe(pair[0]);
    if (isMute) pair[1].unpipe(pair[0]);
    for (const end of pair) end.on("error", () => pair.forEach((it) => it.destroy()));
  });
  await once(server.listen(0, host), "listening");
  const drop = () => [...pairs].flat().forEach((it) => it.destroy());
  test.after(() => (drop(), server.close()));
  return {
    link: link.replace(`:${port}`, `:${server.address().port}`),
    drop,
    /** All reaches the laptop, but nothing ever comes back on a connection that is open while this holds. */
    mute(holds) {
      isMute = holds;
      if (holds) for (const pair of pairs) pair[1].unpipe(pair[0]);
    },
  };
}
