#pragma once

#include "core/events/Reason.h"
#include "core/model/Enums.h"

#include <span>
#include <string>
#include <variant>

namespace tiltyard::inline events {

struct BonePosition {
    std::string name;
    Vec3 position{0};

    bool operator==(const BonePosition&) const = default;
};

struct MeterValue {
    std::string name;
    double value = 0;

    bool operator==(const MeterValue&) const = default;
};

struct SwingEvent {
    std::string attack;
    std::string stance;
    MovementMode physics = MovementMode::Ground;
    Movement movement = Movement::Still;

    bool operator==(const SwingEvent&) const = default;
};

struct HitEvent {
    std::string target;
    double damage = 0;
    Vec3 point{0};
    std::string zone; ///< The hurt zone, if the target has any.

    bool operator==(const HitEvent&) const = default;
};

struct BlockEvent {
    std::string target; ///< Whose weapon or guard was in the way.
    Vec3 point{0};
    double damage = 0; ///< Chip damage.

    bool operator==(const BlockEvent&) const = default;
};

struct ParryEvent {
    std::string target; ///< Who parried.
    Vec3 point{0};

    bool operator==(const ParryEvent&) const = default;
};

struct EvadeEvent {
    std::string target; ///< Who was invulnerable.
    Vec3 point{0};

    bool operator==(const EvadeEvent&) const = default;
};

struct GuardBreakEvent {
    std::string target; ///< Whose guard broke.
    Vec3 point{0};

    bool operator==(const GuardBreakEvent&) const = default;
};

struct WallEvent {
    std::string solid;
    Surface surface = Surface::Default;
    Vec3 point{0};
    Vec3 normal = worldUp;

    bool operator==(const WallEvent&) const = default;
};

struct TouchEvent {
    std::string target;
    Vec3 point{0};

    bool operator==(const TouchEvent&) const = default;
};

struct CueEvent {
    std::string name;

    bool operator==(const CueEvent&) const = default;
};

struct SwingEndEvent {
    int hits = 0;
    SwingOutcome outcome = SwingOutcome::Miss;

    bool operator==(const SwingEndEvent&) const = default;
};

struct VolumeEvent {
    std::string from; ///< Empty is the default volume.
    std::string to;

    bool operator==(const VolumeEvent&) const = default;
};

struct FootstepEvent {
    bool wet = false;
    Surface surface = Surface::Default;
    Vec3 point{0};
    int sound = 0; ///< Which of the two wet sounds.

    bool operator==(const FootstepEvent&) const = default;
};

struct SplashEvent {
    SplashPhase phase = SplashPhase::Entry;
    double size = 0;
    std::string volume;
    Vec3 point{0};

    bool operator==(const SplashEvent&) const = default;
};

struct PainEvent {
    std::string volume;
    double damage = 0;

    bool operator==(const PainEvent&) const = default;
};

struct DeathEvent {
    Cause cause = Cause::Hit;

    bool operator==(const DeathEvent&) const = default;
};

struct RemovedEvent {
    Cause cause = Cause::Pain;

    bool operator==(const RemovedEvent&) const = default;
};

struct ScaleEvent {
    PassSide side = PassSide::Over;
    Vec3 point{0};

    bool operator==(const ScaleEvent&) const = default;
};

struct ArriveEvent {
    Vec3 point{0};

    bool operator==(const ArriveEvent&) const = default;
};

struct StuckEvent {
    Vec3 point{0};

    bool operator==(const StuckEvent&) const = default;
};

struct OrbitEvent {
    Vec3 point{0};

    bool operator==(const OrbitEvent&) const = default;
};

struct DetourEvent {
    double turn = 0; ///< Degrees from the direction of the goal; positive is to the left.
    Vec3 point{0};

    bool operator==(const DetourEvent&) const = default;
};

struct LocationEvent {
    std::string location; ///< Empty is an unnamed location.

    bool operator==(const LocationEvent&) const = default;
};

struct BlastEvent {
    Vec3 point{0};
    double radius = 0;

    bool operator==(const BlastEvent&) const = default;
};

struct StateEvent {
    Vec3 position{0};
    Vec3 velocity{0};
    double health = 0;
    std::vector<BonePosition> bones;
    std::vector<MeterValue> meters; ///< Of a fighter.

    bool operator==(const StateEvent&) const = default;
};

/// In the order of `EventKind`.
using EventDetail =
    std::variant<SwingEvent, HitEvent, BlockEvent, ParryEvent, EvadeEvent, GuardBreakEvent, WallEvent, TouchEvent,
                 CueEvent, SwingEndEvent, VolumeEvent, FootstepEvent, SplashEvent, PainEvent, DeathEvent, RemovedEvent,
                 ScaleEvent, ArriveEvent, StuckEvent, OrbitEvent, DetourEvent, LocationEvent, BlastEvent, StateEvent>;

/// Something that happened in a simulation.
struct Event {
    double t = 0; ///< Its own time in seconds, not its tick's.
    std::string actor;
    EventDetail detail;
    Reason reason;

    EventKind kind() const { return static_cast<EventKind>(detail.index()); }

    template <class Detail>
    const Detail* as() const {
        return std::get_if<Detail>(&detail);
    }

    bool operator==(const Event&) const = default;
};

/// The other actor of a contact. Empty for any other event.
std::string_view targetOf(const Event& event);

/// Where it happened, if the event has a position.
std::optional<Vec3> pointOf(const Event& event);

/// Puts events in the log's order: by time to the microsecond, then by kind, actor and target.
void sortEvents(std::span<Event> events);

} // namespace tiltyard::inline events
