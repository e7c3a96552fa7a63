#include "core/melee/shaping/CorrectionCurve.h"

#include "core/melee/shaping/Turns.h"

#include <algorithm>

namespace tiltyard::melee {

SocketShift SocketShift::mirroredIf(bool mirror) const {
    return mirror ? SocketShift{{-offset.x, offset.y, offset.z}, Quat(turn.w, turn.x, -turn.y, -turn.z)} : *this;
}

CorrectionCurve::CorrectionCurve(std::span<const Correction> corrections, Hand hand, double clipDuration) {
    // Files keep a clip's length in single precision, so a key on its last frame may lie just beyond it.
    constexpr double endTolerance = 1e-4;
    const auto set = [this](const Key& key) {
        const auto next = std::ranges::lower_bound(keys_, key.at, {}, &Key::at);
        if (next != keys_.end() && next->at == key.at) {
            *next = key;
        } else {
            keys_.insert(next, key);
        }
    };
    for (const Correction& correction : corrections) {
        if (movesHand(correction, hand) && correction.at <= clipDuration + endTolerance) {
            if (keys_.empty()) {
                set({0});
                set({clipDuration});
            }
            set({std::min(correction.at, clipDuration), {correction.offset, rotationFromDegrees(correction.turn)}});
        }
    }
}

SocketShift CorrectionCurve::at(double clipTime) const {
    if (keys_.empty()) {
        return {};
    }
    const auto next = std::ranges::upper_bound(keys_, clipTime, {}, &Key::at);
    if (next == keys_.begin() || next == keys_.end()) {
        return next == keys_.begin() ? keys_.front().shift : keys_.back().shift;
    }
    const Key& last = *(next - 1);
    const double fraction = easedFraction(last.at, next->at, clipTime);
    return {last.shift.offset + (next->shift.offset - last.shift.offset) * fraction,
            slerp(last.shift.turn, next->shift.turn, fraction)};
}

} // namespace tiltyard::melee
