// Prints the Khronos validator's errors for every GLB file under the working folder.
const fs = require('fs');
const validator = require('gltf-validator');

const filesUnder = folder => fs.readdirSync(folder, {withFileTypes: true}).flatMap(
    entry => entry.isDirectory() ? filesUnder(`${folder}/${entry.name}`) : [`${folder}/${entry.name}`]);

const files = filesUnder('.').filter(file => file.endsWith('.glb'));
process.exitCode = files.length > 0 ? 0 : 1;
for (const file of files) {
    validator.validateBytes(new Uint8Array(fs.readFileSync(file)), {maxIssues: 0}).then(report => {
        for (const error of report.issues.messages.filter(message => message.severity == 0).slice(0, 5)) {
            console.log(file, JSON.stringify(error));
        }
    });
}
