#include "widgets/playtest/play/LockOn.h"

#include "core/model/Defaults.h"
#include "core/sim/World.h"
#include "core/sim/WorldDef.h"
#include "core/solids/SolidSet.h"
#include "widgets/render/Camera.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tiltyard::playtest {

bool isEnemyOf(const sim::Body& fighter, const sim::Body& other) {
    const std::string& team = fighter.actor().team;
    return &other != &fighter && isPawn(other.kind) && other.alive() && !other.actor().hidden &&
           (team.empty() || team != other.actor().team);
}

const sim::Body* lockOnTarget(const sim::WorldDef& worldDef, const sim::World& world, const sim::Body& fighter,
                              const render::Camera& view) {
    const Vec3 from = fighter.centre();
    const auto isInView = [&](const Vec3& point) {
        const std::optional<Vec2> pixel = view.pixelOf(point);
        return pixel && *pixel == glm::clamp(*pixel, Vec2(0), view.size) &&
               !worldDef.solids().sweep({{from, from}, 0.01}, point - from, world.time);
    };
    const sim::Body* nearest = nullptr;
    for (const sim::Body& other : world.bodies) {
        if (isEnemyOf(fighter, other) &&
            (!nearest || glm::distance(from, other.centre()) < glm::distance(from, nearest->centre())) &&
            (isInView(other.centre()) || isInView(other.position + worldUp * (0.9 * other.height)))) {
            nearest = &other;
        }
    }
    return nearest;
}

LookAngles LockOnView::update(const LookAngles& free, const sim::Body& fighter, const sim::Body* target,
                              double armLength, double time) {
    constexpr double levelPitch = 14;
    constexpr double easingTime = 0.1;
    LookAngles wanted = free;
    if (target) {
        const Vec3 offset = target->centreAt(time) - fighter.centreAt(time);
        const double range = glm::length(horizontal(offset));
        wanted = {range > 1e-3 ? yawOf(horizontal(offset)) : free.yaw,
                  std::clamp(levelPitch - glm::degrees(std::atan2(offset.y, range + armLength / 2)), -60.0, 80.0)};
    }
    if (std::exchange(wasLocked_, target != nullptr) != (target != nullptr) && lastTime_) {
        lag_ = {wrapDegrees(shown_.yaw - wanted.yaw), shown_.pitch - wanted.pitch};
    }
    const double kept = std::exp(-std::abs(time - lastTime_.value_or(time)) / easingTime);
    lastTime_ = time;
    lag_ = {lag_.yaw * kept, lag_.pitch * kept};
    shown_ = {wrapDegrees(wanted.yaw + lag_.yaw), wanted.pitch + lag_.pitch};
    return shown_;
}

} // namespace tiltyard::playtest
