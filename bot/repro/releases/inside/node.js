// What npm lacks. It runs on the reporter's Node.js, so its syntax is that of Node.js 8.
//
// list MARK                      prints the packages that the build asked for, as listing.py reads them
// override PINS ARGUMENT...      adds the pins to package.json, before npm gets those arguments
const fs = require("fs");
const path = require("path");
const zlib = require("zlib");

const SECTIONS = ["dependencies", "devDependencies", "optionalDependencies"];

const manifest = () =>
  fs.existsSync("package.json") ? JSON.parse(fs.readFileSync("package.json", "utf8")) : {};
const sectionsWith = (project, name) => SECTIONS.filter((key) => name in (project[key] || {}));

function filesUnder(folder) {
  if (!fs.existsSync(folder)) return [];
  if (!fs.statSync(folder).isDirectory()) return [folder];
  return [].concat(...fs.readdirSync(folder).map((name) => filesUnder(path.join(folder, name))));
}

// The cache outlasts a failed install, which node_modules doesn't, and has every release's date.
function list(mark) {
  const home = process.env.npm_config_cache || path.join(process.env.HOME, ".npm");
  const cache = path.join(home, "_cacache");
  const tarballs = new Set();
  const published = new Map();
  for (const file of filesUnder(path.join(cache, "index-v5"))) {
    try {
      for (const line of fs.readFileSync(file, "utf8").split("\n").filter(Boolean)) {
        const entry = JSON.parse(line.slice(line.indexOf("\t")));
        const tarball = /((?:@[^/]+\/)?[^/]+)\/-\/.*?([^/]+)\.tgz$/.exec(decodeURIComponent(entry.key));
        if (tarball) tarballs.add(`${tarball[1]} ${tarball[2]}`);
        if (tarball || !entry.integrity) continue;
        const [kind, digest] = entry.integrity.split(" ")[0].split("-");
        const hex = Buffer.from(digest, "base64").toString("hex");
        const parts = [kind, hex.slice(0, 2), hex.slice(2, 4), hex.slice(4)];
        const body = fs.readFileSync(path.join(cache, "content-v2", ...parts));
        const page = JSON.parse(body[0] === 0x1f ? zlib.gunzipSync(body) : body);
        if (!page.time) continue;
        const dated = Object.keys(page.versions).filter((version) => page.time[version]);
        published.set(page.name, dated.map((version) => [version, page.time[version]]));
      }
    } catch (error) {
      // Not a package's page.
    }
  }
  const project = manifest();
  const packages = [...published].map(([name, releases]) => {
    const isUsed = ([version]) => tarballs.has(`${name} ${name.split("/").pop()}-${version}`);
    const used = releases.filter(isUsed);
    // Some packages have thousands of releases, and the log has a limit.
    const since = used.map(([, time]) => time).sort()[0];
    const later = releases.filter(([version, time]) => time >= since && !version.includes("-"));
    return {
      name,
      used: used.map(([version]) => version),
      published: Object.assign({}, ...used.concat(later).map(([v, time]) => ({ [v]: time }))),
      is_direct: sectionsWith(project, name).length > 0,
    };
  });
  console.log(mark + JSON.stringify(packages));
}

// npm refuses an override that differs from what the project itself requires.
function override(pins, ...words) {
  const project = manifest();
  for (const [name, range] of Object.entries(JSON.parse(pins))) {
    project.overrides = Object.assign(project.overrides || {}, { [name]: range });
    const sections = sectionsWith(project, name);
    if (!sections.length && words.includes(name)) sections.push("dependencies");
    for (const key of sections) project[key] = Object.assign(project[key] || {}, { [name]: range });
  }
  fs.writeFileSync("package.json", JSON.stringify(project, null, 2) + "\n");
}

({ list, override })[process.argv[1]](...process.argv.slice(2));
