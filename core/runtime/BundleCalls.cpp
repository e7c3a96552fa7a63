#include "core/codec/Limits.h"
#include "core/melee/shaping/ShapedAttack.h"
#include "core/model/Defaults.h"
#include "core/runtime/Boundary.h"
#include "core/runtime/Bundle.h"

#include <filesystem>
#include <fstream>

using namespace tiltyard;
using namespace tiltyard::runtime;

const char* tiltyard_version() {
    return TILTYARD_VERSION;
}

TiltyardStatus tiltyard_bundle_load(const void* bytes, size_t size, TiltyardBundle** bundle, TiltyardError* error) {
    *bundle = nullptr;
    return catchExceptions(error, [&] {
        auto read = readBundle({static_cast<const char*>(bytes), size});
        if (!read) {
            return failWith(error, TILTYARD_BAD_BUNDLE, toString(read.error().message()));
        }
        auto loaded = std::make_unique<TiltyardBundle>(TiltyardBundle{sim::WorldDef(read->project, read->models, {})});
        loaded->rigs.emplace("", Rig(mannequin(), read->models));
        for (const Character& character : read->project.characters) {
            loaded->rigs.emplace(character.name, Rig(character, read->models));
        }
        for (const Attack& attack : loaded->level.project().attacks) {
            for (const auto& [name, rig] : loaded->rigs) {
                if (melee::isShaped(attack)) {
                    loaded->shapedAttacks.emplace(std::pair(name, attack.name), melee::resolveAttack(rig, attack));
                }
            }
        }
        *bundle = loaded.release();
        return TILTYARD_OK;
    });
}

TiltyardStatus tiltyard_bundle_open(const char* path, TiltyardBundle** bundle, TiltyardError* error) {
    *bundle = nullptr;
    return catchExceptions(error, [&] {
        const std::string name(fromC(path));
        const std::filesystem::path file(std::u8string(name.begin(), name.end()));
        std::error_code problem;
        const std::uintmax_t size = std::filesystem::file_size(file, problem);
        if (problem || size > codec::limits::bundleBytes) {
            return failWith(error, TILTYARD_CANNOT_READ,
                            name + ": " + (problem ? problem.message() : "It is over 1 GB."));
        }
        std::string bytes(size, '\0');
        if (!std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
            return failWith(error, TILTYARD_CANNOT_READ, name + ": The file cannot be read.");
        }
        TiltyardError inner{};
        const TiltyardStatus status = tiltyard_bundle_load(bytes.data(), bytes.size(), bundle, &inner);
        return status == TILTYARD_OK ? status : failWith(error, status, name + ": " + inner.message);
    });
}

void tiltyard_bundle_free(TiltyardBundle* bundle) {
    delete bundle;
}

const char* tiltyard_scenario_name(const TiltyardBundle* bundle, size_t index) {
    const Items<Scenario>& scenarios = bundle->level.project().scenarios;
    return index < scenarios.size() ? scenarios[index].name.c_str() : nullptr;
}
