// Poses exported characters in three.js. For each sample of questions.json it prints where the node's origin is, and the
// point 1 m along its Y.
import fs from 'fs';

const three = `${process.env.NODE_PATH}/three`;
const {AnimationMixer, LoopOnce, Vector3} = await import(`${three}/build/three.module.js`);
const {GLTFLoader} = await import(`${three}/examples/jsm/loaders/GLTFLoader.js`);

// Images need a browser.
const loader = new GLTFLoader().register(() => ({name: 'no images', loadTexture: () => Promise.resolve(null)}));
const answer = {};
for (const [character, samples] of Object.entries(JSON.parse(fs.readFileSync('questions.json')))) {
    const gltf = await loader.parseAsync(new Uint8Array(fs.readFileSync(`characters/${character}.glb`)).buffer, '');
    const mixer = new AnimationMixer(gltf.scene);
    answer[character] = samples.map(sample => {
        mixer.stopAllAction();
        const action = mixer.clipAction(gltf.animations.find(clip => clip.name == sample.animation));
        action.clampWhenFinished = true;
        action.setLoop(LoopOnce).play();
        mixer.setTime(sample.time);
        gltf.scene.updateMatrixWorld(true);
        const node = gltf.scene.getObjectByName(sample.node);
        return [0, 1].flatMap(y => node.localToWorld(new Vector3(0, y, 0)).toArray());
    });
}
console.log('answer', JSON.stringify(answer));
