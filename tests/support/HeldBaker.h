#pragma once

#include "core/baking/NavMeshBaker.h"
#include "core/tasks/SlowTask.h"

#include <QSemaphore>

#include <thread>

namespace tiltyard::test {

/// While it lives, another thread is in the middle of a bake, so every other bake takes as long as a test needs.
class HeldBaker {
public:
    explicit HeldBaker(const baking::NavMeshBaker& baker = *baking::sharedBaker())
        : thread_([this, &baker] {
              const auto hold = [this] {
                  held_.release();
                  released_.acquire();
                  return true;
              };
              bool begun = false;
              const Project level{.solids = {{"slab", BoxShape{{7.25, 1, 3.125}}}}};
              tasks::runMonitored(
                  {.cancelled = [&] { return begun && hold(); }, .progress = [&](double) { begun = true; }}, [&] {
                      baker.meshFor({level, {}}, navigation::navAgentOf(level, Actor{}));
                  });
          }) {
        held_.acquire();
    }
    HeldBaker(const HeldBaker&) = delete;
    HeldBaker& operator=(const HeldBaker&) = delete;

    ~HeldBaker() {
        released_.release();
        thread_.join();
    }

private:
    QSemaphore held_;
    QSemaphore released_;
    std::thread thread_;
};

/// A fighter that is sent round a wall at 0.1 s. A `length` that no other test has used needs a new bake.
inline Project walkRoundAWall(double length) {
    Project project{
        .solids = {{"floor", BoxShape{{20, 1, 20}}, {0, -0.5, 0}}, {"wall", BoxShape{{length, 3, 1}}, {0, 1.5, 0}}}};
    project.scenarios.add({.name = "walk", .duration = 60})
        .actors.add({.name = "walker", .position = {0, 0, -3}, .script = {{.at = 0.1, .goal = Vec3(0, 0, 3)}}});
    return project;
}

} // namespace tiltyard::test
