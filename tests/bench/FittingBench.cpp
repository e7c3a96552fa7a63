#include "core/io/ImportGuesses.h"
#include "core/io/ModelLibrary.h"
#include "core/retarget/Retargeter.h"
#include "tests/bench/Bench.h"

#include <QDir>

#include <algorithm>

namespace tiltyard::bench {
namespace {

void measureFitting(const QString& from, const QString& to) {
    const SharedModel source = *io::loadModel(from.toStdString());
    const SharedModel target = *io::loadModel(to.toStdString());
    const Character character = io::guessCharacter(*target, to.toStdString());
    const std::string name = (from.section('/', -1) + " to " + to.section('/', -1)).toStdString();

    std::unique_ptr<const retarget::Retargeter> retargeter;
    const double mapping =
        cpuSeconds([&] { retargeter = retarget::Retargeter::between(source, character, target); }, 3);
    require(retargeter != nullptr, name + " is fitted");
    double slowest = 0;
    for (std::size_t i = 0; retargeter && i < source->clips.size(); ++i) {
        const Clip& clip = source->clips[i];
        Clip fitted;
        slowest = std::max(slowest, cpuSeconds([&] { fitted = retargeter->fit(clip); }, 3));
        require(fitted.duration == clip.duration && !std::ranges::all_of(fitted.tracks, &Track::empty),
                name + " moves the character in " + clip.name);
    }
    report(name + ", mapping and measuring both", 1000 * mapping, "ms");
    reportAtMost(name + ", the slowest clip", 1000 * slowest, "ms", 20);
}

} // namespace

TILTYARD_BENCH(fitting) {
    const QDir assets(qEnvironmentVariable("TILTYARD_TEST_ASSETS"));
    const QString biped = assets.filePath("rigs/rocketbox/Male_Adult_01.fbx");
    if (!assets.exists(biped)) {
        printNote("TILTYARD_TEST_ASSETS names no folder of real models.");
        return;
    }
    measureFitting("builtin:mannequin", biped);
    measureFitting("builtin:mannequin", assets.filePath("kaykit/characters/Knight.glb"));
    measureFitting(assets.filePath("quaternius/ual/AnimationLibrary_Godot_Standard.gltf"), biped);
    measureFitting(assets.filePath("quaternius/ual/AnimationLibrary_Godot_Standard.gltf"),
                   assets.filePath("kaykit/characters/Knight.glb"));
    measureFitting(assets.filePath("rigs/cmu/02_09.bvh"), biped);
}

} // namespace tiltyard::bench
