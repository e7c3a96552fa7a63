#include "core/melee/shaping/ShapedAttack.h"

#include "core/melee/shaping/UpperBody.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tiltyard::melee {
namespace {

std::vector<double> autoPitchesOf(const std::optional<AutoAim>& limits) {
    constexpr double maxStep = 5;
    std::vector<double> pitches{0};
    for (const double limit : {limits ? -limits->down : 0, limits ? limits->up : 0}) {
        const int steps = static_cast<int>(std::ceil(std::min(std::abs(limit), 90.0) / maxStep));
        for (int step = 1; step <= steps; ++step) {
            pitches.push_back(limit * step / steps);
        }
    }
    std::ranges::sort(pitches);
    return pitches;
}

} // namespace

bool isShaped(const Attack& attack) {
    return attack.aim.pitch != 0 || attack.aim.yaw != 0 || attack.autoAim || !attack.corrections.empty();
}

Attack unshaped(Attack attack) {
    attack.aim = {};
    attack.autoAim.reset();
    attack.corrections.clear();
    return attack;
}

std::shared_ptr<const ShapedAttack> ShapedAttack::of(const Rig& rig, const Attack& attack, const Clip& source) {
    if (!isShaped(attack) || UpperBody(rig, attack.mirror).joints().empty()) {
        return nullptr;
    }
    static std::mutex lock;
    static std::vector<std::weak_ptr<const ShapedAttack>> inUse;
    auto made = std::make_shared<const ShapedAttack>(rig, attack, source);
    const std::scoped_lock guard(lock);
    std::erase_if(inUse, [](const std::weak_ptr<const ShapedAttack>& each) { return each.expired(); });
    for (const std::weak_ptr<const ShapedAttack>& each : inUse) {
        if (auto other = each.lock(); other && other->hasSameMotionAs(*made)) {
            return other;
        }
    }
    inUse.emplace_back(made);
    return made;
}

ShapedAttack::ShapedAttack(Rig rig, const Attack& attack, const Clip& source)
    : rig_(std::move(rig)), origin_(rig_.originOf(attack.clip)), source_(&source),
      inPlace_(attack.rootMotion != RootMotion::Keep), shape_(attack, source.duration),
      autoPitches_(autoPitchesOf(attack.autoAim)), bakes_(autoPitches_.size()) {}

bool ShapedAttack::hasSameMotionAs(const ShapedAttack& other) const {
    return origin_.clip == other.origin_.clip && rig_.sharedModel() == other.rig_.sharedModel() &&
           inPlace_ == other.inPlace_ && shape_ == other.shape_ && autoPitches_ == other.autoPitches_ &&
           rig_.character() == other.rig_.character();
}

const BakedSwing& ShapedAttack::baked(double autoPitch) const {
    const auto nearest =
        std::ranges::min_element(autoPitches_, {}, [autoPitch](double pitch) { return std::abs(pitch - autoPitch); });
    Bake& bake = bakes_[static_cast<std::size_t>(nearest - autoPitches_.begin())];
    std::call_once(bake.once, [&] {
        SwingShape shape = shape_;
        shape.aim.pitch = std::clamp(shape.aim.pitch + *nearest, -90.0, 90.0);
        bake.swing = bakeSwing(rig_, *source_, shape);
    });
    return bake.swing;
}

} // namespace tiltyard::melee
