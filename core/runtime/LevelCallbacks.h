#pragma once

#include "core/runtime/tiltyard.h"
#include "core/sim/WorldDef.h"
#include "core/solids/ExternalSolids.h"

namespace tiltyard::runtime {

/// Puts the simulation's queries about solids to a game's callbacks.
class LevelCallbacks final : public solids::ExternalSolids {
public:
    explicit LevelCallbacks(const TiltyardLevel& level) : level_(level) {}

    bool replacesSolids() const { return level_.replacesSolids; }

    std::optional<Answer<Impact>> raycast(const Segment& ray, double time) const override;
    std::optional<Answer<Impact>> sweep(const Capsule& capsule, const Vec3& move, double time) const override;
    std::optional<Answer<Separation>> overlap(const Capsule& capsule, bool ignoreGround, double time) const override;

    /// Whether a callback on this thread has given an impossible hit since the last call. Those count as misses.
    static bool takeBadAnswer();

private:
    std::optional<TiltyardLevelHit> ask(TiltyardLevelCallback callback, const TiltyardLevelQuery& query) const;
    std::optional<Answer<Impact>> cast(TiltyardLevelCallback callback, const Capsule& shape, const Vec3& move,
                                       double time) const;

    TiltyardLevel level_;
};

/// `bundled` itself if `level` is null.
std::shared_ptr<const sim::WorldDef> withGameLevel(const std::shared_ptr<const sim::WorldDef>& bundled,
                                                   const std::shared_ptr<const LevelCallbacks>& level);

} // namespace tiltyard::runtime
