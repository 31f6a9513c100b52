// Prints the findings of Khronos's validator on each file, as one JSON list of reports.
const fs = require("fs");
const validator = require("gltf-validator");

const reports = process.argv.slice(2).map(async (path) => {
  const report = await validator.validateBytes(new Uint8Array(fs.readFileSync(path)));
  return report.issues;
});
Promise.all(reports).then((issues) => console.log(JSON.stringify(issues)));
