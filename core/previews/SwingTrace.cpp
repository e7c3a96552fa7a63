#include "core/previews/SwingTrace.h"

#include "core/melee/shaping/Stroke.h"
#include "core/sim/ActionSystem.h"
#include "core/sim/Simulate.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::previews {
namespace {

void addBladeSamples(SwingTrace& trace, const sim::WorldDef& def, const sim::Body& body,
                     const melee::ActiveAttack& swing, double t) {
    const melee::ActorPose pose = sim::actorPoseOf(def, body, t);
    const double clipTime = swing.clipTimeAt(t);
    for (const melee::HeldWeapon& held : pose.weapons) {
        const Segment blade = melee::bladeOf(*def.combatAssets().collider(held.weapon->name));
        trace.blades[held.hand == Hand::Left ? 1 : 0].push_back({clipTime, held.striking, held.transform * blade});
    }
    if (!pose.hitboxes.empty()) {
        trace.blades[2].push_back({clipTime, true, pose.hitboxes.front().axis});
    }
    if (t <= swing.lastWindowClosesAt()) {
        trace.fighter = pose.transform;
    }
}

/// The strike is sampled finely, and the rest once a tick.
void addTickSamples(SwingTrace& trace, const sim::WorldDef& def, const sim::Body& body,
                    const melee::ActiveAttack& swing, double from, double to) {
    constexpr double samplesPerSecond = 240;
    const bool strikes = to >= swing.timeAt(swing.timing->windUp()) && from <= swing.lastWindowClosesAt();
    const int count = strikes ? static_cast<int>(std::ceil((to - from) * samplesPerSecond - 1e-6)) : 1;
    for (int i = 1; i <= count; ++i) {
        if (const double t = from + (to - from) * i / count; t >= swing.startsAt()) {
            addBladeSamples(trace, def, body, swing, t);
        }
    }
}

bool isSwingContact(EventKind kind) {
    return kind == EventKind::Hit || kind == EventKind::Block || kind == EventKind::Parry || kind == EventKind::Wall;
}

} // namespace

SwingTrace traceSwing(const sim::WorldDef& def, std::string_view actor, std::string_view attack, bool withReasons) {
    constexpr double maxSeconds = 30;
    SwingTrace trace;
    bool started = false;
    double from = 0;
    const auto onTick = [&](const sim::World& world, std::span<const Event> events) {
        for (const Event& event : events) {
            if (event.actor != actor) {
                continue;
            }
            const bool ends = event.kind() == EventKind::SwingEnd;
            if (started && !trace.outcome && (ends || isSwingContact(event.kind()))) {
                trace.outcome = event;
            }
            if (started && ends) {
                return false;
            }
            started = started || (event.as<SwingEvent>() && event.as<SwingEvent>()->attack == attack);
        }
        const sim::Body* body = world.find(actor);
        if (started && body && body->fighter) {
            if (const melee::ActiveAttack swing =
                    melee::activeAttackOf(def.combatAssets().moveSetOf(body->actor()), body->fighter->action)) {
                trace.autoPitch = swing.autoPitch;
                addTickSamples(trace, def, *body, swing, from, world.time);
            }
        }
        from = world.time;
        return world.time < maxSeconds;
    };
    sim::run(def, onTick, {.reasons = withReasons});
    for (std::vector<BladeSample>& samples : trace.blades) {
        if (std::ranges::none_of(samples, &BladeSample::striking)) {
            samples.clear();
        }
    }
    return trace;
}

} // namespace tiltyard::previews
