#include "core/codec/ProjectJson.h"
#include "core/gltf/GlbWriter.h"
#include "resources/armoury/ActorModels.h"
#include "resources/armoury/Catalogue.h"
#include "resources/armoury/MannequinClips.h"
#include "resources/armoury/Weapons.h"

#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>

// `tiltyard-forge FOLDER` writes the built-in models, the project of ready-made items that uses them, and the keys of
// its moves.
namespace {

/// A file that would not change keeps its date, so that the build does not embed it again.
bool writeIfChanged(const std::filesystem::path& path, const std::string& bytes) {
    std::ostringstream old;
    old << std::ifstream(path, std::ios::binary).rdbuf();
    return old.str() == bytes || (std::ofstream(path, std::ios::binary) << bytes << std::flush).good();
}

} // namespace

int main(int count, char** arguments) {
    using namespace tiltyard;
    using namespace tiltyard::armoury;
    if (count != 2) {
        std::cerr << "Usage: tiltyard-forge FOLDER\n";
        return 2;
    }
    const std::filesystem::path folder = arguments[1];
    std::error_code ignored;
    std::filesystem::create_directories(folder, ignored);

    const std::vector<AttackAsset> attacks = attackAssets();
    const std::vector<GuardAsset> guards = guardAssets();
    const std::vector<WeaponAsset> weapons = weaponAssets();
    Project keys;
    Model fighter = mannequinBody();
    fighter.clips = movementClips();
    for (const AttackAsset& attack : attacks) {
        fighter.clips.push_back(attack.clip);
        keys.keyedClips.add(attack.keys);
    }
    for (const GuardAsset& guard : guards) {
        fighter.clips.push_back(guard.clip);
        keys.keyedClips.add(guard.keys);
    }

    for (const Clip& clip : directionalClips()) {
        fighter.clips.push_back(clip);
    }
    for (const Clip& clip : moveSetClips(fighter)) {
        fighter.clips.push_back(clip);
    }

    bool written =
        writeIfChanged(folder / "mannequin.glb", gltf::writeGlb(fighter)) &&
        writeIfChanged(folder / "dummy.glb", gltf::writeGlb(dummyModel())) &&
        writeIfChanged(folder / "flyer.glb", gltf::writeGlb(flyerModel())) &&
        writeIfChanged(folder / "keys.tiltyard", codec::writeProject(keys)) &&
        writeIfChanged(folder / "armoury.tiltyard", codec::writeProject(catalogue(weapons, attacks, guards)));
    for (const WeaponAsset& each : weapons) {
        written =
            written && writeIfChanged(folder / (each.model.skeleton[0].name + ".glb"), gltf::writeGlb(each.model));
    }
    if (!written) {
        std::cerr << "Cannot write into " << folder << '\n';
    }
    return written ? 0 : 1;
}
