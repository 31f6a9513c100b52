// Prints the seconds that rot-js takes to make one map. Usage: bench_level.mjs KIND WIDTH HEIGHT
import ROT from "rot-js";

const ROUNDS = 5;
const ROUND_SECONDS = 0.2; // Longer than measure.c's, so that the compiler has warmed up.
const GENERATIONS = 4;
const [kind, width, height] = [process.argv[2], ...process.argv.slice(3).map(Number)];
const tiles = new Uint8Array(width * height);

function keep(x, y, value) {
  tiles[y * width + x] = value;
}

// With their usual limit of one second, these two give up on a large map.
const unhurried = { timeLimit: Infinity };
const makers = {
  Digger: () => new ROT.Map.Digger(width, height, unhurried).create(keep),
  Uniform: () => new ROT.Map.Uniform(width, height, unhurried).create(keep),
  // Its caves are left unconnected, as connect() takes far longer than all the rest.
  Cellular() {
    const map = new ROT.Map.Cellular(width, height).randomize(0.5);
    for (let generation = 1; generation <= GENERATIONS; generation++) {
      map.create(generation === GENERATIONS ? keep : undefined);
    }
  },
};

function timeCalls(calls) {
  const start = process.cpuUsage();
  for (let call = 0; call < calls; call++) makers[kind]();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

ROT.RNG.setSeed(1);
let calls = 1;
while (timeCalls(calls) < ROUND_SECONDS) calls *= 2;
const rounds = Array.from({ length: ROUNDS }, () => timeCalls(calls) / calls);
console.log(rounds.sort((a, b) => a - b)[Math.floor(ROUNDS / 2)]);
