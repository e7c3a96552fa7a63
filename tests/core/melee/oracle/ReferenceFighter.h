#pragma once

#include "core/melee/shaping/ShapedAttack.h"
#include "tests/core/melee/oracle/OracleCase.h"

#include <vector>

namespace tiltyard::test {

struct ReferenceLine {
    Vec3 a;
    Vec3 b;
};

/// A window in seconds of the world.
struct ReferenceWindow {
    double opens = 0;
    double closes = 0;
    Hand hand = Hand::Right;

    bool isOpenAt(double t) const { return t >= opens && t <= closes; }
};

struct ReferenceHurtbox {
    ReferenceLine axis;
    double radius = 0;
};

/// A fighter at one time, in the world.
struct ReferencePose {
    Vec3 centre{0};
    std::vector<std::vector<Vec3>> weapons; ///< The bones of each, in the order of the fighter's `hands`.
    std::vector<ReferenceHurtbox> hurtboxes;
};

/// Times and poses a fighter by the manual's rules. It shares with the product only the rig, which turns layers into a
/// pose, and the clips into which shaped swings are baked.
class ReferenceFighter {
public:
    ReferenceFighter(const OracleCase& testCase, const OracleFighter& fighter);

    const std::vector<ReferenceWindow>& windows() const { return windows_; }
    double swingEndsAt() const { return timeOf(length_); }
    Transform bodyAt(double t) const;
    ReferencePose poseAt(double t) const;

private:
    /// When this many seconds of the clip have played.
    double timeOf(double played) const;
    double clipTimeAt(double t) const;
    Layer actionAt(double t) const;

    const OracleCase& case_;
    const OracleFighter& fighter_;
    const Rig& rig_;
    const Clip* locomotion_;
    std::shared_ptr<const melee::ShapedAttack> shaped_;
    const Clip* clip_ = nullptr;
    const Clip* rootMotion_ = nullptr;
    std::vector<int> zoneJoints_;

    struct Phase {
        double length = 0; ///< In seconds of the clip.
        double rate = 1;
    };
    std::vector<Phase> phases_;
    double length_ = 0;
    std::vector<ReferenceWindow> windows_;
};

/// When the last window of either fighter closes.
double lastWindowClosesAt(const OracleCase& testCase);

} // namespace tiltyard::test
