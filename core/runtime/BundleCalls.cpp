#include "core/codec/Limits.h"
#include "core/melee/shaping/ShapedAttack.h"
#include "core/model/Defaults.h"
#include "core/runtime/Boundary.h"
#include "core/runtime/Bundle.h"

#include <filesystem>
#include <fstream>

using namespace tiltyard;
using namespace tiltyard::runtime;

namespace {

std::filesystem::path pathFromUtf8(std::string_view name) {
    return std::u8string(name.begin(), name.end());
}

} // namespace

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
        loaded->level = loaded->level.withEveryCharacter();
        loaded->catalogue =
            std::make_shared<const Catalogue>(read->project, std::string_view(static_cast<const char*>(bytes), size));
        *bundle = loaded.release();
        return TILTYARD_OK;
    });
}

TiltyardStatus tiltyard_bundle_open(const char* path, TiltyardBundle** bundle, TiltyardError* error) {
    *bundle = nullptr;
    return catchExceptions(error, [&] {
        const std::string name(fromC(path));
        const std::filesystem::path file = pathFromUtf8(name);
        std::error_code problem;
        const std::uintmax_t size = std::filesystem::file_size(file, problem);
        if (problem || size > codec::limits::bundleBytes) {
            return failWith(error, TILTYARD_CANNOT_READ,
                            name + ": " + (problem ? problem.message() : "It is over 1 GB."));
        }
        std::string bytes(static_cast<std::size_t>(size), '\0');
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

const char* tiltyard_item_name(const TiltyardBundle* bundle, TiltyardItemKind kind, size_t index) {
    const std::span<const Catalogue::Item> items = bundle->catalogue->itemsOf(kind);
    return index < items.size() ? items[index].name.c_str() : nullptr;
}

TiltyardNameId tiltyard_name_id(const char* name) {
    return nameIdOf(fromC(name));
}

bool tiltyard_bundle_changed(const TiltyardBundle* bundle, const char* path) {
    bool changed = false;
    catchExceptions(nullptr, [&] {
        std::string header(bundleHeaderSize, '\0');
        changed = std::ifstream(pathFromUtf8(fromC(path)), std::ios::binary).read(header.data(), std::ssize(header)) &&
                  bundleIdOf(header) != bundle->catalogue->bundleId();
        return TILTYARD_OK;
    });
    return changed;
}
