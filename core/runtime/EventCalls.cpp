#include "core/codec/EventJson.h"
#include "core/runtime/SizedStructs.h"
#include "core/runtime/WorldHandle.h"

using namespace tiltyard;
using namespace tiltyard::runtime;

namespace {

// The header's numbers are released. A kind that is put before `Blast` needs a table here.
static_assert(static_cast<int>(EventKind::Blast) == TILTYARD_EVENT_BLAST);

/// The members of `TiltyardEventData` that differ by kind. The text ends with a null.
struct EventParticulars {
    double amount = 0;
    std::string_view name = "";
    std::string_view detail = "";
};

struct ParticularsOfEvent {
    EventParticulars operator()(const SwingEvent& swing) const { return {0, swing.attack, swing.stance}; }
    EventParticulars operator()(const HitEvent& hit) const { return {hit.damage, hit.zone}; }
    EventParticulars operator()(const BlockEvent& block) const { return {block.damage}; }
    EventParticulars operator()(const WallEvent& wall) const { return {0, wall.solid, keyOf(wall.surface)}; }
    EventParticulars operator()(const CueEvent& cue) const { return {0, cue.name}; }
    EventParticulars operator()(const SwingEndEvent& end) const {
        return {static_cast<double>(end.hits), "", keyOf(end.outcome)};
    }
    EventParticulars operator()(const VolumeEvent& volume) const { return {0, volume.to, volume.from}; }
    EventParticulars operator()(const FootstepEvent& step) const { return {0, "", keyOf(step.surface)}; }
    EventParticulars operator()(const SplashEvent& splash) const {
        return {splash.size, splash.volume, keyOf(splash.phase)};
    }
    EventParticulars operator()(const PainEvent& pain) const { return {pain.damage, pain.volume}; }
    EventParticulars operator()(const DeathEvent& death) const { return {0, "", keyOf(death.cause)}; }
    EventParticulars operator()(const RemovedEvent& removed) const { return {0, "", keyOf(removed.cause)}; }
    EventParticulars operator()(const ScaleEvent& scale) const { return {0, "", keyOf(scale.side)}; }
    EventParticulars operator()(const DetourEvent& detour) const { return {detour.turn}; }
    EventParticulars operator()(const LocationEvent& location) const { return {0, location.location}; }
    EventParticulars operator()(const BlastEvent& blast) const { return {blast.radius}; }
    EventParticulars operator()(const auto& /*other*/) const { return {}; }
};

TiltyardEventData eventDataOf(const sim::World& world, const Event& event) {
    const auto idOf = [&](std::string_view name) {
        const sim::Body* body = world.find(name);
        return body ? toC(body->id) : 0;
    };
    const EventParticulars particulars = std::visit(ParticularsOfEvent(), event.detail);
    const auto* wall = event.as<WallEvent>();
    const std::optional<Vec3> point = pointOf(event);
    return {.kind = static_cast<TiltyardEventKind>(event.kind()),
            .t = event.t,
            .actor = idOf(event.actor),
            .target = idOf(targetOf(event)),
            .amount = particulars.amount,
            .point = toC(point.value_or(Vec3(0))),
            .normal = toC(wall ? wall->normal : Vec3(0)),
            .name = nameIdOf(particulars.name),
            .detail = nameIdOf(particulars.detail),
            .hasPoint = point.has_value(),
            .nameText = particulars.name.data(),
            .detailText = particulars.detail.data()};
}

} // namespace

bool tiltyard_world_event(const TiltyardWorld* world, size_t index, TiltyardEvent* event) {
    if (index >= world->lines.size()) {
        return false;
    }
    const Event& source = world->events[index];
    std::string& line = world->lines[index];
    if (line.empty()) {
        inWorld(*world, nullptr, [&] {
            line = codec::writeEvent(source);
            return TILTYARD_OK;
        });
    }
    const bool hurts = source.as<HitEvent>() || source.as<BlockEvent>() || source.as<PainEvent>();
    const std::string_view target = targetOf(source);
    const std::optional<Vec3> point = pointOf(source);
    *event = {.t = source.t,
              .kind = keyOf(source.kind()).data(),
              .actor = source.actor.c_str(),
              .target = target.empty() ? "" : target.data(),
              .damage = hurts ? std::visit(ParticularsOfEvent(), source.detail).amount : 0,
              .hasPoint = point.has_value(),
              .point = toC(point.value_or(Vec3(0))),
              .json = line.c_str()};
    return true;
}

TiltyardStatus tiltyard_world_events(const TiltyardWorld* world, TiltyardEventData* events, size_t capacity,
                                     size_t* count, TiltyardError* error) {
    SizedList list(events, capacity, count);
    return inWorld(*world, error, [&] {
        for (const Event& event : world->events) {
            list.add(eventDataOf(world->world, event));
        }
        return list.finish(error);
    });
}
