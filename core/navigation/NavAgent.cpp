#include "core/navigation/NavAgent.h"

#include "core/geometry/Elementary.h"
#include "core/model/Defaults.h"

#include <algorithm>

namespace tiltyard::navigation {

double NavAgent::minGroundNormal() const {
    return std::max(0.1, elementary::cos(glm::radians(maxSlope)) - 1e-9);
}

Capsule NavAgent::aboveStep(const Vec3& feet, double radiusScale) const {
    constexpr double clearance = 0.01;
    const double thinner = radius * radiusScale;
    const double lift = std::max(0.0, std::min(stepHeight + clearance, height - clearance - 2 * thinner));
    return uprightCapsule(feet + worldUp * lift, thinner, height - clearance - lift);
}

NavAgent navAgentOf(double radius, double height, const Locomotion& locomotion) {
    return {radius, height, locomotion.stepHeight, locomotion.maxSlope, locomotion.dropHeight};
}

NavAgent navAgentOf(const Project& project, const Actor& fighter) {
    return navAgentOf(radiusOf(project, fighter), heightOf(project, fighter), locomotionOf(project, fighter));
}

std::vector<NavAgent> navAgentsOf(const Project& project) {
    std::vector<NavAgent> agents;
    const auto add = [&](const Actor& actor) {
        if (actor.kind != ActorKind::Fighter) {
            return;
        }
        if (const NavAgent agent = navAgentOf(project, actor); std::ranges::count(agents, agent) == 0) {
            agents.push_back(agent);
        }
    };
    add({});
    for (const Character& character : project.characters) {
        add({.character = character.name});
    }
    for (const Scenario& scenario : project.scenarios) {
        for (const Actor& actor : scenario.actors) {
            add(actor);
        }
    }
    return agents;
}

} // namespace tiltyard::navigation
