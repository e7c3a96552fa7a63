#pragma once

#include "core/io/ModelLibrary.h"
#include "core/sim/Simulate.h"
#include "tests/support/Projects.h"

#include <algorithm>

namespace tiltyard::test {

/// A rock floor, 200 m square, whose top is at height 0.
inline const std::string wideFloor =
    R"({"name": "floor", "shape": {"box": [200, 1, 200]}, "position": [0, -0.5, 0], "surface": "rock"})";

/// A project of one scenario. Each text is the inside of a JSON list.
inline Project sceneWith(const std::string& solids, const std::string& volumes, const std::string& actors,
                         double duration, const std::string& moreMembers = {}) {
    return projectFrom(R"("solids": [)" + solids + R"(], "volumes": [)" + volumes +
                       R"(], "scenarios": [{"name": "s", "duration": )" + std::to_string(duration) +
                       R"(, "actors": [)" + actors + "]}]" + (moreMembers.empty() ? "" : ", ") + moreMembers);
}

inline std::shared_ptr<const sim::WorldDef> firstWorldDefOf(const Project& project,
                                                            const sim::WorldDef* previous = nullptr) {
    return std::make_shared<const sim::WorldDef>(project, io::loadModels(project), project.scenarios[0], previous);
}

/// The first scenario, run to its end.
struct ScenarioRun {
    explicit ScenarioRun(const Project& project) {
        world = sim::run(*firstWorldDefOf(project), [this](const sim::World& now, std::span<const Event> logged) {
            events.insert(events.end(), logged.begin(), logged.end());
            highest = std::max(highest, now.bodies.front().position.y);
            return true;
        });
    }

    /// The one whose name sorts first.
    const sim::Body& body() const { return world.bodies.front(); }

    std::vector<Event> eventsOf(EventKind kind, std::string_view actor = {}) const {
        std::vector<Event> some;
        std::ranges::copy_if(events, std::back_inserter(some), [&](const Event& it) {
            return it.kind() == kind && (actor.empty() || it.actor == actor);
        });
        return some;
    }

    int count(EventKind kind, std::string_view actor = {}) const {
        return static_cast<int>(eventsOf(kind, actor).size());
    }

    int footstepCount(bool wet) const {
        return static_cast<int>(std::ranges::count_if(
            eventsOf(EventKind::Footstep), [&](const Event& it) { return it.as<FootstepEvent>()->wet == wet; }));
    }

    sim::World world;
    std::vector<Event> events;
    double highest = -sim::notYet; ///< Of `body`.
};

inline Project atTickRate(Project project, double rate) {
    project.settings.tickRate = rate;
    return project;
}

inline Project withSplashRule(Project project, SplashRule rule) {
    project.settings.splashRule = rule;
    return project;
}

} // namespace tiltyard::test
