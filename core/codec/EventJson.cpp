#include "core/codec/EventJson.h"

#include "core/codec/Json.h"

namespace tiltyard::codec {
namespace {

Json nameOrNull(const std::string& name) {
    return name.empty() ? Json() : Json(name);
}

/// Adds the fields of each kind of event to its line.
struct EventFields {
    Json& line;

    void operator()(const SwingEvent& swing) const {
        line.add("attack", swing.attack).add("stance", swing.stance);
        line.add("physics", keyOf(swing.physics)).add("movement", keyOf(swing.movement));
    }
    void operator()(const HitEvent& hit) const {
        line.add("target", hit.target).add("damage", roundToMillionth(hit.damage));
        if (!hit.zone.empty()) {
            line.add("zone", hit.zone);
        }
    }
    void operator()(const BlockEvent& block) const {
        line.add("target", block.target);
        if (block.damage > 0) {
            line.add("damage", roundToMillionth(block.damage));
        }
    }
    void operator()(const ParryEvent& parry) const { line.add("target", parry.target); }
    void operator()(const EvadeEvent& evade) const { line.add("target", evade.target); }
    void operator()(const GuardBreakEvent& broken) const { line.add("target", broken.target); }
    void operator()(const CueEvent& cue) const { line.add("name", cue.name); }
    void operator()(const WallEvent& wall) const { line.add("solid", wall.solid).add("surface", keyOf(wall.surface)); }
    void operator()(const TouchEvent& touch) const { line.add("target", touch.target); }
    void operator()(const SwingEndEvent& end) const { line.add("hits", end.hits).add("outcome", keyOf(end.outcome)); }
    void operator()(const VolumeEvent& change) const {
        line.add("from", nameOrNull(change.from)).add("to", nameOrNull(change.to));
    }
    void operator()(const FootstepEvent& step) const {
        line.add("wet", step.wet).add("surface", keyOf(step.surface));
        if (step.wet) {
            line.add("sound", step.sound);
        }
    }
    void operator()(const SplashEvent& splash) const {
        line.add("phase", keyOf(splash.phase)).add("size", roundToMillionth(splash.size)).add("volume", splash.volume);
    }
    void operator()(const PainEvent& pain) const {
        line.add("volume", pain.volume).add("damage", roundToMillionth(pain.damage));
    }
    void operator()(const DeathEvent& death) const { line.add("cause", keyOf(death.cause)); }
    void operator()(const RemovedEvent& removed) const { line.add("cause", keyOf(removed.cause)); }
    void operator()(const ScaleEvent& scale) const { line.add("side", keyOf(scale.side)); }
    void operator()(const ArriveEvent&) const {}
    void operator()(const StuckEvent&) const {}
    void operator()(const OrbitEvent&) const {}
    void operator()(const DetourEvent& detour) const { line.add("turn", roundToMillionth(detour.turn)); }
    void operator()(const LocationEvent& arrival) const { line.add("location", nameOrNull(arrival.location)); }
    void operator()(const BlastEvent& blast) const { line.add("radius", roundToMillionth(blast.radius)); }
    void operator()(const StateEvent& state) const {
        Json bones = Json::Object{};
        for (const BonePosition& bone : state.bones) {
            bones.add(bone.name, roundToMillionth(bone.position));
        }
        line.add("position", roundToMillionth(state.position)).add("velocity", roundToMillionth(state.velocity));
        line.add("health", roundToMillionth(state.health)).add("bones", std::move(bones));
        if (!state.meters.empty()) {
            Json meters = Json::Object{};
            for (const MeterValue& meter : state.meters) {
                meters.add(meter.name, roundToMillionth(meter.value));
            }
            line.add("meters", std::move(meters));
        }
    }
};

} // namespace

std::string writeEvent(const Event& event, Reasons reasons) {
    Json line = Json::Object{};
    line.add("t", roundToMillionth(event.t)).add("event", keyOf(event.kind())).add("actor", event.actor);
    std::visit(EventFields{line}, event.detail);
    if (const auto point = pointOf(event); point && event.kind() != EventKind::State) {
        line.add("point", roundToMillionth(*point));
    }
    if (reasons == Reasons::Include && !event.reason.sentence.empty()) {
        line.add("why", toString(event.reason.sentence));
        if (event.reason.suggestion) {
            line.add("suggestion", toString(event.reason.suggestion->sentence));
        }
    }
    return compactJson(line);
}

std::string writeEvents(std::span<const Event> events, Reasons reasons) {
    std::string log;
    for (const Event& event : events) {
        log.append(writeEvent(event, reasons)).append("\n");
    }
    return log;
}

} // namespace tiltyard::codec
