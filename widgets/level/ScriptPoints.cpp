#include "widgets/level/ScriptPoints.h"

namespace tiltyard {

std::vector<ScriptPoint> scriptPointsOf(const Actor& actor, const Path& path) {
    std::vector<ScriptPoint> points;
    for (std::size_t i = 0; i < actor.script.size(); ++i) {
        const ScriptStep& step = actor.script[i];
        const auto add = [&](ScriptPoint::Use use, const Vec3* position, std::string_view key) {
            if (position) {
                points.push_back({use, *position, path / "script" / i, path / "script" / i / key});
            }
        };
        add(ScriptPoint::Use::Goal, step.goal ? std::get_if<Vec3>(&*step.goal) : nullptr, "goal");
        add(ScriptPoint::Use::Threat, step.flee ? std::get_if<Vec3>(&*step.flee) : nullptr, "flee");
        add(ScriptPoint::Use::Teleport, step.teleport ? &*step.teleport : nullptr, "teleport");
        for (std::size_t leg = 0; leg < step.patrol.size(); ++leg) {
            add(ScriptPoint::Use::Patrol, &step.patrol[leg], "patrol");
            points.back().value = points.back().value / leg;
        }
    }
    return points;
}

} // namespace tiltyard
