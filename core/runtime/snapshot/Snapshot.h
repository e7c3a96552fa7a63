#pragma once

#include "core/events/EventSorter.h"
#include "core/runtime/tiltyard.h"
#include "core/sim/World.h"
#include "core/sim/WorldDef.h"

// A running world as bytes. After a signature come the runtime's version, the bundle's id and the checksum of the
// rest, as 8 bytes each, and then the `RunningState`.
namespace tiltyard::runtime {

/// One of a bundle's scenarios or, with no name, its level alone.
struct ScenarioChoice {
    std::string name;
    int seed = 1; ///< Where there is no name.
    bool endless = false;

    bool operator==(const ScenarioChoice&) const = default;
};

/// All that decides how a world goes on, besides its bundle.
struct RunningState {
    ScenarioChoice scenario;
    sim::World world;
    std::vector<sim::LiveInput> inputs; ///< For the next step.
    EventSorter sorter;
    std::uint64_t unnamedSpawns = 0;
};

struct SnapshotFault {
    TiltyardStatus status = TILTYARD_BAD_SNAPSHOT;
    std::string message;
};

inline constexpr std::size_t snapshotHeaderSize = 32;

/// Replaces `bytes`, and returns the checksum of the state.
std::uint64_t writeSnapshot(const RunningState& state, std::uint64_t bundleId, std::string& bytes);

/// Makes the checksum in a snapshot's header that of the bytes after it, and returns it.
std::uint64_t sealSnapshot(std::string& bytes);

/// The first half of reading: checks the header and the checksum, and finds the scenario.
std::optional<SnapshotFault> readSnapshotScenario(std::string_view bytes, std::uint64_t bundleId,
                                                  ScenarioChoice& scenario);

/// The second, with that scenario's `WorldDef`. Spawned actors share their definitions with equal ones in `known`,
/// which is empty or of the same bundle.
std::optional<SnapshotFault> readSnapshotState(std::string_view bytes, const sim::WorldDef& worldDef,
                                               const sim::World& known, RunningState& state);

/// For a snapshot whose checksum is right, but whose `part` no world can have.
SnapshotFault impossibleSnapshot(std::string_view part);

} // namespace tiltyard::runtime
