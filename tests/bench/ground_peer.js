// Usage: node ground_peer.js SPACING. Prints the seconds and the points of one 128 m square of
// fast-2d-poisson-disk-sampling, timed in the way that measure.c does.
const Sampler = require("fast-2d-poisson-disk-sampling");

const ROUNDS = 5;
const ROUND_SECONDS = 0.2; // Long enough for the compiler to have done its work.

let points = 0;

function timeCalls(calls) {
  const start = process.cpuUsage();
  points = 0;
  for (let call = 0; call < calls; call++) {
    points += new Sampler({ shape: [128, 128], radius: Number(process.argv[2]) }).fill().length;
  }
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

let calls = 1;
while (timeCalls(calls) < ROUND_SECONDS) calls *= 2;
const seconds = Array.from({ length: ROUNDS }, () => timeCalls(calls)).sort((a, b) => a - b);
console.log(seconds[ROUNDS >> 1] / calls, points / calls);
