#include "core/codec/GlbWriter.h"
#include "core/codec/ProjectJson.h"
#include "resources/armoury/Catalogue.h"
#include "resources/armoury/Figures.h"
#include "resources/armoury/Moves.h"
#include "resources/armoury/Weapons.h"

#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>

// `tiltyard-forge FOLDER` writes the built-in models, and the project of ready-made items that uses them.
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
    using namespace tiltyard::forge;
    if (count != 2) {
        std::cerr << "Usage: tiltyard-forge FOLDER\n";
        return 2;
    }
    const std::filesystem::path folder = arguments[1];
    std::error_code ignored;
    std::filesystem::create_directories(folder, ignored);

    const std::vector<Strike> attacks = strikes();
    const std::vector<Parry> guards = parries();
    const std::vector<ForgedWeapon> weapons = forgedWeapons();
    Model fighter = mannequinBody();
    fighter.clips = movementClips();
    for (const Strike& strike : attacks) {
        fighter.clips.push_back(strike.clip);
    }
    for (const Parry& parry : guards) {
        fighter.clips.push_back(parry.clip);
    }

    bool written = writeIfChanged(folder / "mannequin.glb", writeGlb(fighter)) &&
                   writeIfChanged(folder / "dummy.glb", writeGlb(dummyModel())) &&
                   writeIfChanged(folder / "flyer.glb", writeGlb(flyerModel())) &&
                   writeIfChanged(folder / "armoury.tiltyard", writeProject(catalogue(weapons, attacks, guards)));
    for (const ForgedWeapon& each : weapons) {
        written = written && writeIfChanged(folder / (each.model.skeleton[0].name + ".glb"), writeGlb(each.model));
    }
    if (!written) {
        std::cerr << "Cannot write into " << folder << '\n';
    }
    return written ? 0 : 1;
}
