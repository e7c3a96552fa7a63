#pragma once

#include "core/melee/shaping/SwingBaker.h"

#include <memory>
#include <mutex>
#include <span>

namespace tiltyard::melee {

/// Whether it has an aim, auto-aim or a correction.
bool isShaped(const Attack& attack);

/// The attack as its clip has it.
Attack unshaped(Attack attack);

/// An attack's aim and corrections, baked for one character into ordinary clips: one for each pitch that auto-aim may
/// add. Each is baked when it is first asked for. Any thread may use it.
class ShapedAttack {
public:
    /// Null if the attack is not shaped, or the rig has no arm. `source` is the rig's clip for it. An equal one that is
    /// still in use is shared, so that an edit bakes only the attack that it changes.
    static std::shared_ptr<const ShapedAttack> of(const Rig& rig, const Attack& attack, const Clip& source);

    ShapedAttack(Rig rig, const Attack& attack, const Clip& source);

    /// In degrees and ascending, at most 5 apart. One of them is 0.
    std::span<const double> autoPitches() const { return autoPitches_; }

    /// For the nearest of `autoPitches`.
    const BakedSwing& baked(double autoPitch = 0) const;

private:
    struct Bake {
        std::once_flag once;
        BakedSwing swing;
    };

    bool hasSameMotionAs(const ShapedAttack& other) const;

    Rig rig_;
    ClipOrigin origin_;
    const Clip* source_;
    bool inPlace_;
    SwingShape shape_;
    std::vector<double> autoPitches_;
    mutable std::vector<Bake> bakes_;
};

} // namespace tiltyard::melee
