#pragma once

#include "core/animation/Clip.h"
#include "core/io/import/fbx/FbxRecords.h"

namespace tiltyard::io {

inline constexpr double fbxTicksPerSecond = 46'186'158'000;

/// The keys of one number.
class FbxCurve {
public:
    FbxCurve() = default;
    explicit FbxCurve(const FbxRecord& record);

    bool empty() const { return keys_.empty(); }
    bool varies() const;

    /// It must have a key.
    double valueAt(double time) const;

    /// The times of the keys, and a time on each side of a jump.
    std::vector<double> breaks() const;

    /// Whether it depends on what the authoring tool works out for itself: automatic and TCB tangents between keys
    /// that are frames apart, and repetition beyond the keys.
    bool isApproximate() const { return approximate_; }

private:
    /// A key, and the way from it to the next.
    struct Key {
        double time = 0;
        double value = 0;
        Interpolation interpolation = Interpolation::Linear;
        bool holdsNextValue = false;
        double slopeOut = 0;
        double slopeIn = 0; ///< At the next key.
        double weightOut = 1.0 / 3;
        double weightIn = 1.0 / 3;
    };

    void setInterpolation(std::size_t index, std::uint32_t flags, const double* tangents);
    double smoothSlope(std::size_t index) const;

    std::vector<Key> keys_;
    bool approximate_ = false;
};

} // namespace tiltyard::io
