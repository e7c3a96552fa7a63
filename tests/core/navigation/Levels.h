#pragma once

#include "tests/support/ScenarioRun.h"

#include <string>
#include <utility>

// Small levels for the tests of routes, built from boxes that are given by two corners.
namespace tiltyard::test {

inline Solid block(std::string name, const Vec3& low, const Vec3& high) {
    return {.name = std::move(name), .shape = BoxShape{high - low}, .position = (low + high) / 2.0};
}

inline Volume region(std::string name, const Vec3& low, const Vec3& high) {
    return {.name = std::move(name), .shape = BoxShape{high - low}, .position = (low + high) / 2.0};
}

inline Volume pool(const Vec3& low, const Vec3& high) {
    Volume water = region("pool", low, high);
    water.water = true;
    return water;
}

/// A floor from -10 to 10 both ways, whose top is at 0, and one scenario.
inline Project yard(double duration = 15) {
    return {.solids = {block("floor", {-10, -1, -10}, {10, 0, 10})},
            .scenarios = {{.name = "s", .duration = duration}}};
}

/// A wall across the yard at z = 0, with a doorway whose middle is at `x`.
inline Project yardWithDoor(double x, double width, double thickness = 0.3, double duration = 15) {
    Project project = yard(duration);
    project.solids.add(block("west wall", {-10, 0, -thickness / 2}, {x - width / 2, 3, thickness / 2}));
    project.solids.add(block("east wall", {x + width / 2, 0, -thickness / 2}, {10, 3, thickness / 2}));
    return project;
}

inline Actor& addActor(Project& project, Actor actor) {
    return project.scenarios.edit(0).actors.add(std::move(actor));
}

inline Project withWalker(Project project, const Vec3& from, const Vec3& to, std::string name = "red") {
    addActor(project, {.name = std::move(name), .position = from, .script = {{.goal = to}}});
    return project;
}

/// The reasons of all `stuck` events, a line each.
inline std::string stuckReasons(const ScenarioRun& run) {
    std::string text;
    for (const Event& event : run.eventsOf(EventKind::Stuck)) {
        text += (text.empty() ? "" : "\n") + toString(event.reason.sentence);
    }
    return text;
}

/// Empty if there were that many arrivals and nobody was stuck.
inline std::string failureOf(const ScenarioRun& run, int arrivals = 1) {
    if (run.count(EventKind::Arrive) == arrivals && run.count(EventKind::Stuck) == 0) {
        return {};
    }
    const Vec3 end = run.body().position;
    return toString(say(Text{"", "%1 arrivals, and the first body ends at %2 %3 %4. %5"},
                        static_cast<double>(run.count(EventKind::Arrive)), end.x, end.y, end.z, stuckReasons(run)));
}

} // namespace tiltyard::test

#define VERIFY_ARRIVES(...)                                                                                            \
    if (const std::string failure = tiltyard::test::failureOf(__VA_ARGS__); !failure.empty()) {                        \
        QFAIL(failure.c_str());                                                                                        \
    }
