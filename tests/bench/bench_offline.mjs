// bench_offline.c, on the npm package whose folder is the first argument. The time includes copying
// each reply out of the module, but not making a Response of it.
const [folder, ...works] = process.argv.slice(2);
const { OfflineTransport } = await import(`${folder}/offline_transport.js`);

const ROUNDS = 5;
const ROUND_SECONDS = 0.04;
const transport = new OfflineTransport();
await transport.start({ memoMb: 0 });

function timeCalls(urls, calls) {
  const start = process.cpuUsage();
  for (let call = 0; call < calls; call++) {
    for (const url of urls) {
      const { status } = transport.engine.ask("sb_engine_request", [transport.handle, url, ""]);
      if (status !== 200) throw new Error(`${url} gave status ${status}`);
    }
  }
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

for (const urls of works.map((work) => work.split(" "))) {
  let calls = 1;
  while (timeCalls(urls, calls) < ROUND_SECONDS) calls *= 2;
  const rounds = Array.from({ length: ROUNDS }, () => timeCalls(urls, calls) / calls);
  console.log(rounds.sort((a, b) => a - b)[Math.floor(ROUNDS / 2)]);
}
