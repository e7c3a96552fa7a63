#include "widgets/level/ScriptPoints.h"

#include "core/checks/flyers/FlyerRoutes.h"

namespace tiltyard::level {

std::vector<ScriptPoint> scriptPointsOf(const Actor& actor, const Path& path) {
    std::vector<ScriptPoint> points;
    for (std::size_t i = 0; i < actor.script.size(); ++i) {
        const ScriptStep& step = actor.script[i];
        const auto add = [&](ScriptPoint::Kind kind, const Vec3* position, std::string_view key) {
            if (position) {
                points.push_back({kind, *position, path / "script" / i, path / "script" / i / key});
            }
        };
        add(ScriptPoint::Kind::Goal, step.goal ? std::get_if<Vec3>(&*step.goal) : nullptr, "goal");
        add(ScriptPoint::Kind::Threat, step.flee ? std::get_if<Vec3>(&*step.flee) : nullptr, "flee");
        add(ScriptPoint::Kind::Teleport, step.teleport ? &*step.teleport : nullptr, "teleport");
        for (std::size_t waypoint = 0; waypoint < step.patrol.size(); ++waypoint) {
            add(ScriptPoint::Kind::Patrol, &step.patrol[waypoint], "patrol");
            points.back().value = points.back().value / waypoint;
            points.back().number = waypoint + 1;
            points.back().overridden = checks::stepThatOverridesPatrol(actor.script, i).has_value();
        }
    }
    return points;
}

} // namespace tiltyard::level
