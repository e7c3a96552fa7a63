#include "core/io/import/fbx/FbxCurve.h"

#include "core/io/import/TrackBaking.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace tiltyard::io {
namespace {

namespace keyFlag {
constexpr std::uint32_t constant = 0x2;
constexpr std::uint32_t cubic = 0x8;
constexpr std::uint32_t constantNext = 0x100;
constexpr std::uint32_t userTangent = 0x400;
constexpr std::uint32_t weightedOut = 0x1000000;
constexpr std::uint32_t weightedIn = 0x2000000;
} // namespace keyFlag

double cubicBezier(double a, double b, double c, double d, double s) {
    const double r = 1 - s;
    return r * r * r * a + 3 * r * r * s * b + 3 * r * s * s * c + s * s * s * d;
}

} // namespace

FbxCurve::FbxCurve(const FbxRecord& record) {
    const std::vector<double>& times = record.child("KeyTime").array;
    const std::vector<double>& values = record.child("KeyValueFloat").array;
    for (std::size_t i = 0; i < std::min(times.size(), values.size()); ++i) {
        keys_.push_back({times[i] / fbxTicksPerSecond, values[i]});
    }
    // Each set of flags and four numbers serves a run of keys.
    const std::vector<double>& flags = record.child("KeyAttrFlags").array;
    const std::vector<double>& tangents = record.child("KeyAttrDataFloat").array;
    const std::vector<double>& runs = record.child("KeyAttrRefCount").array;
    std::size_t key = 0;
    for (std::size_t run = 0; run < std::min({flags.size(), tangents.size() / 4, runs.size()}); ++run) {
        for (int used = 0; used < runs[run] && key + 1 < keys_.size(); ++used) {
            setInterpolation(key++, static_cast<std::uint32_t>(std::llround(flags[run])), &tangents[4 * run]);
        }
    }
    for (const char* side : {"Pre-Extrapolation", "Post-Extrapolation"}) {
        approximate_ |= varies() && record.child(side).child("Repetition").value(0).whole != 0;
    }
}

void FbxCurve::setInterpolation(std::size_t index, std::uint32_t flags, const double* tangents) {
    Key& key = keys_[index];
    const Key& next = keys_[index + 1];
    if ((flags & keyFlag::constant) != 0) {
        key.interpolation = Interpolation::Step;
        key.holdsNextValue = (flags & keyFlag::constantNext) != 0;
    }
    if ((flags & keyFlag::cubic) == 0 || next.time - key.time <= longestFrame) {
        return;
    }
    key.interpolation = Interpolation::Cubic;
    const bool stated = (flags & keyFlag::userTangent) != 0;
    key.slopeOut = stated ? tangents[0] : smoothSlope(index);
    key.slopeIn = stated ? tangents[1] : smoothSlope(index + 1);
    approximate_ |= !stated && std::abs(next.value - key.value) > 1e-3;
    const auto weights = std::bit_cast<std::uint32_t>(static_cast<float>(tangents[2]));
    constexpr double fullWeight = 9999;
    key.weightOut = (flags & keyFlag::weightedOut) != 0 ? (weights & 0xFFFFU) / fullWeight : key.weightOut;
    key.weightIn = (flags & keyFlag::weightedIn) != 0 ? (weights >> 16U) / fullWeight : key.weightIn;
}

/// Flat at the ends and at an extreme, as the usual automatic tangent is.
double FbxCurve::smoothSlope(std::size_t index) const {
    if (index == 0 || index + 1 == keys_.size()) {
        return 0;
    }
    const Key& before = keys_[index - 1];
    const Key& after = keys_[index + 1];
    const bool monotonic = (keys_[index].value - before.value) * (after.value - keys_[index].value) > 0;
    return monotonic ? (after.value - before.value) / (after.time - before.time) : 0;
}

bool FbxCurve::varies() const {
    return std::ranges::any_of(keys_, [&](const Key& key) { return key.value != keys_.front().value; });
}

double FbxCurve::valueAt(double time) const {
    const auto next = std::ranges::upper_bound(keys_, time, {}, &Key::time);
    if (next == keys_.begin() || next == keys_.end()) {
        return next == keys_.begin() ? keys_.front().value : keys_.back().value;
    }
    const Key& key = *(next - 1);
    const double span = next->time - key.time;
    const double fraction = (time - key.time) / span;
    if (key.interpolation == Interpolation::Step) {
        return key.holdsNextValue && fraction > 0 ? next->value : key.value;
    }
    if (key.interpolation == Interpolation::Linear) {
        return std::lerp(key.value, next->value, fraction);
    }
    // Weights bend time as well, so the curve's parameter is found by bisection.
    double low = 0;
    for (int bit = 1; bit <= 30; ++bit) {
        const double middle = low + std::ldexp(1, -bit);
        low = cubicBezier(0, key.weightOut, 1 - key.weightIn, 1, middle) <= fraction ? middle : low;
    }
    return cubicBezier(key.value, key.value + key.slopeOut * key.weightOut * span,
                       next->value - key.slopeIn * key.weightIn * span, next->value, low);
}

std::vector<double> FbxCurve::breaks() const {
    constexpr double jumpSeconds = 1e-5;
    std::vector<double> times;
    for (std::size_t i = 0; i < keys_.size(); ++i) {
        const Key& key = keys_[i];
        times.push_back(key.time);
        if (key.interpolation == Interpolation::Step && key.value != keys_[i + 1].value) {
            times.push_back(key.holdsNextValue ? key.time + jumpSeconds : keys_[i + 1].time - jumpSeconds);
        }
    }
    return times;
}

} // namespace tiltyard::io
