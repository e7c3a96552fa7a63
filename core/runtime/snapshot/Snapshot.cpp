#include "core/runtime/snapshot/Snapshot.h"

#include "core/runtime/snapshot/StateChecks.h"
#include "core/runtime/snapshot/StateCodec.h"

#include <algorithm>

namespace tiltyard::runtime {
namespace {

constexpr std::string_view snapshotSignature = "TYWORLD1";
constexpr std::size_t versionOffset = 8;
constexpr std::size_t bundleIdOffset = 16;
constexpr std::size_t checksumOffset = 24;

/// Another release may simulate differently, and another build may have other members.
std::uint64_t snapshotVersion() {
    static const std::uint64_t version = mixHash(hashOfBytes(TILTYARD_VERSION), layoutOf<RunningState>());
    return version;
}

void setWord(std::string& bytes, std::size_t offset, std::uint64_t word) {
    std::memcpy(bytes.data() + offset, &word, sizeof word);
}

SharedActorDef scenarioDefOf(const sim::WorldDef& worldDef, const std::string& name) {
    const auto defs = worldDef.actorDefs();
    const auto found = std::ranges::lower_bound(
        defs, name, {}, [](const SharedActorDef& def) -> const std::string& { return def->actor.name; });
    return found != defs.end() && (*found)->actor.name == name ? *found : nullptr;
}

/// Actors are compared by these, since `==` takes -0 for 0 and a checksum does not.
std::string bytesOfActor(const Actor& actor) {
    std::string bytes;
    StateWriter writer(bytes);
    writer.put(actor);
    writer.finish();
    return bytes;
}

/// A projectile's actor has the name of its launcher.
SharedActorDef spawnedDefOf(const sim::WorldDef& worldDef, const sim::World& known, Actor actor) {
    if (const sim::Body* body = known.find(actor.name)) {
        const SharedActorDef& def = actor.kind == body->kind ? body->def : body->def->projectileDef;
        if (def && (body->spawned || def != body->def) && bytesOfActor(def->actor) == bytesOfActor(actor)) {
            return def;
        }
    }
    if (!isPlausible(actor)) {
        return nullptr;
    }
    return std::make_shared<const sim::ActorDef>(sim::makeActorDef(worldDef.project(), std::move(actor)));
}

} // namespace

std::uint64_t writeSnapshot(const RunningState& state, std::uint64_t bundleId, std::string& bytes) {
    bytes.assign(snapshotSignature).resize(snapshotHeaderSize);
    setWord(bytes, versionOffset, snapshotVersion());
    setWord(bytes, bundleIdOffset, bundleId);
    StateWriter writer(bytes);
    writer.put(state);
    writer.finish();
    return sealSnapshot(bytes);
}

std::uint64_t sealSnapshot(std::string& bytes) {
    const std::uint64_t checksum = hashOfBytes(std::string_view(bytes).substr(snapshotHeaderSize));
    // The header is in the stored one too, so that damage to it is not taken for another version or bundle.
    setWord(bytes, checksumOffset, checksum ^ hashOfBytes(std::string_view(bytes).substr(0, checksumOffset)));
    return checksum;
}

std::optional<SnapshotFault> readSnapshotScenario(std::string_view bytes, std::uint64_t bundleId,
                                                  ScenarioChoice& scenario) {
    if (!bytes.starts_with(snapshotSignature)) {
        return SnapshotFault{TILTYARD_BAD_SNAPSHOT, "This is not a Tiltyard snapshot, or its start is damaged."};
    }
    if (bytes.size() < snapshotHeaderSize ||
        wordAt(bytes.substr(checksumOffset)) !=
            (hashOfBytes(bytes.substr(snapshotHeaderSize)) ^ hashOfBytes(bytes.substr(0, checksumOffset)))) {
        return SnapshotFault{TILTYARD_BAD_SNAPSHOT, "The snapshot is damaged or cut short."};
    }
    if (wordAt(bytes.substr(versionOffset)) != snapshotVersion()) {
        return SnapshotFault{TILTYARD_OTHER_VERSION,
                             "The snapshot is from another version of the runtime than this " TILTYARD_VERSION "."};
    }
    if (wordAt(bytes.substr(bundleIdOffset)) != bundleId) {
        return SnapshotFault{TILTYARD_OTHER_BUNDLE, "The snapshot is from another bundle, or another export of it."};
    }
    StateReader reader(bytes.substr(snapshotHeaderSize), {});
    reader.get(scenario);
    return reader.failed() ? std::optional(impossibleSnapshot("scenario")) : std::nullopt;
}

std::optional<SnapshotFault> readSnapshotState(std::string_view bytes, const sim::WorldDef& worldDef,
                                               const sim::World& known, RunningState& state) {
    StateReader reader(bytes.substr(snapshotHeaderSize),
                       {[&](const std::string& name) { return scenarioDefOf(worldDef, name); },
                        [&](Actor actor) { return spawnedDefOf(worldDef, known, std::move(actor)); }});
    reader.get(state);
    const std::string_view part = reader.readAll() ? firstImpossiblePart(worldDef, state) : "value";
    return part.empty() ? std::nullopt : std::optional(impossibleSnapshot(part));
}

SnapshotFault impossibleSnapshot(std::string_view part) {
    return {TILTYARD_BAD_SNAPSHOT, std::string("The snapshot is damaged: it has an impossible ").append(part) + '.'};
}

} // namespace tiltyard::runtime
