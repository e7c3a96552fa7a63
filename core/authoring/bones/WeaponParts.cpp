#include "core/authoring/bones/WeaponParts.h"

#include "core/authoring/bones/PointCloud.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <optional>

namespace tiltyard::authoring {
namespace {

constexpr std::size_t slabCount = 100;

/// The weapon's width and thickness in each slab, a hundredth of its length.
struct WidthProfile {
    std::vector<double> widths;
    std::vector<double> thicknesses;
    double slabLength;

    WidthProfile(std::span<const Vec3> points, const Bounds& bounds) : slabLength(bounds.size().y / slabCount) {
        for (const Bounds& section : sectionsOf(points, bounds.low.y, bounds.high.y, slabCount)) {
            widths.push_back(std::max({section.size().x, section.size().z, bounds.size().y * 1e-4}));
            thicknesses.push_back(std::min(section.size().x, section.size().z));
        }
    }

    bool isRound(std::size_t slab) const { return thicknesses[slab] > 0.55 * widths[slab]; }
    bool isBareShaft(std::size_t slab, double shaftWidth) const {
        return isRound(slab) && widths[slab] > 0.7 * shaftWidth && widths[slab] < 1.3 * shaftWidth;
    }
    void reverse() {
        std::ranges::reverse(widths);
        std::ranges::reverse(thicknesses);
    }
};

double medianBetween(const std::vector<double>& values, std::size_t from, std::size_t to) {
    return medianOf(
        {values.begin() + static_cast<std::ptrdiff_t>(from), values.begin() + static_cast<std::ptrdiff_t>(to)});
}

/// The slabs from `from` up to `to`, which a hand could grip.
struct HandleSpan {
    std::size_t from = 0;
    std::size_t to = 0;
    double width = 0;
};

/// The longest span that is round and no wider than most of the round slabs. Rings and wraps do not break it.
HandleSpan findHandle(const WidthProfile& profile) {
    std::vector<double> roundWidths;
    for (std::size_t i = 3; i + 3 < slabCount; ++i) {
        if (profile.isRound(i)) {
            roundWidths.push_back(profile.widths[i]);
        }
    }
    // A flat weapon has no round section, so its narrowest span is used.
    const bool isFlat = roundWidths.size() < 5;
    std::vector<double> candidates = isFlat ? profile.widths : roundWidths;
    std::ranges::sort(candidates);
    const double width = candidates[candidates.size() / (isFlat ? 10 : 4)];

    HandleSpan best{0, 0, width};
    HandleSpan run = best;
    for (std::size_t i = 0; i < slabCount; ++i) {
        if ((isFlat || profile.isRound(i)) && profile.widths[i] <= 1.6 * width) {
            run.from = run.to == 0 || i > run.to + (run.to - run.from > 15 ? 8 : 2) ? i : run.from;
            run.to = i + 1;
            best = run.to - run.from > best.to - best.from ? run : best;
        }
    }
    return best;
}

/// How much of the weapon before `end` is round and of about this width, in widths. A hand needs about three.
double gripLengthBefore(const WidthProfile& profile, std::size_t end, double width) {
    double length = 0;
    for (std::size_t i = 0; i < end; ++i) {
        length += profile.isRound(i) && std::abs(profile.widths[i] / width - 1) < 0.2 ? profile.slabLength : 0;
    }
    return length / width;
}

/// The slab of a crossguard near the start of the weapon: much wider than a blunt grip before it and a pointed blade
/// after it. This distinguishes a round blade, such as a rapier's, from a shaft.
std::optional<std::size_t> findCrossguard(const WidthProfile& profile) {
    const auto widest = static_cast<std::size_t>(std::ranges::max_element(profile.widths) - profile.widths.begin());
    if (widest < 6 || widest > 35) {
        return std::nullopt;
    }
    const double grip = medianBetween(profile.widths, 0, widest);
    const double blade = medianBetween(profile.widths, 45, 75);
    const bool pointed = profile.widths[slabCount - 1] < 0.5 * blade && profile.widths[1] > 0.5 * grip;
    if (!pointed || profile.widths[widest] <= 1.5 * std::max(grip, blade)) {
        return std::nullopt;
    }
    // A staff's head, collar, shaft and spiked butt have the same outline. But a round blade follows a true grip, and
    // is thinner than that or tapers.
    const bool round = medianBetween(profile.thicknesses, 45, 75) > 0.55 * blade;
    const double middle = medianBetween(profile.widths, 55, 65);
    const bool tapers =
        medianBetween(profile.widths, 70, 80) < 0.96 * middle && middle < 0.96 * medianBetween(profile.widths, 40, 50);
    const double gripLength = gripLengthBefore(profile, widest, grip);
    const bool isBlade = !round || (tapers && gripLength > 3) || (blade < 0.6 * grip && gripLength > 4);
    return isBlade ? std::optional(widest) : std::nullopt;
}

/// The width of the shaft, if the weapon is a pole: one that is round and of about one width for much of its length.
std::optional<double> poleWidth(const WidthProfile& profile) {
    const double width = medianBetween(profile.widths, 20, 80);
    std::size_t bare = 0;
    for (std::size_t i = 0; i < slabCount; ++i) {
        bare += profile.isBareShaft(i, width) ? 1U : 0U;
    }
    return bare >= 40 ? std::optional(width) : std::nullopt;
}

/// Whether a slab of a pole belongs to a wrapped grip: a long, round stretch of even width that is a little thicker.
bool isSleeve(const WidthProfile& profile, std::size_t slab, double shaftWidth) {
    std::size_t alike = 0;
    for (std::size_t i = slab - std::min<std::size_t>(slab, 8); i < std::min(slab + 9, slabCount); ++i) {
        alike += profile.isRound(i) && std::abs(profile.widths[i] / profile.widths[slab] - 1) < 0.08 ? 1U : 0U;
    }
    return alike >= 6 && profile.widths[slab] < 2 * shaftWidth;
}

/// How much the last half of a pole looks like a head: what is wide or flat counts, and the more the nearer the end.
double headScore(const WidthProfile& profile, double shaftWidth) {
    double score = 0;
    for (std::size_t i = slabCount / 2; i < slabCount; ++i) {
        const double bulge = std::clamp(profile.widths[i] / shaftWidth - 1.25, 0.0, 2.0);
        const double nearness = std::min(1.0, (static_cast<double>(i) - 50) / 30);
        score += isSleeve(profile, i, shaftWidth) ? 0 : nearness * nearness * (bulge + (profile.isRound(i) ? 0 : 0.7));
    }
    // This decides for a pole that is only sharpened.
    return score + (profile.widths[slabCount - 1] < 0.5 * shaftWidth ? 0.6 : 0);
}

/// Up to the end of a pole's last stretch of bare shaft that is no spike on its head. Grips and rings do not break it.
HandleSpan shaftOfPole(const WidthProfile& profile, double shaftWidth) {
    HandleSpan shaft{0, 0, shaftWidth};
    std::size_t from = 0;
    for (std::size_t i = 0; i < slabCount; ++i) {
        if (!profile.isBareShaft(i, shaftWidth)) {
            from = i + 1;
        } else if (i >= from + 5 && from < 72) {
            shaft.to = i + 1;
        }
    }
    return shaft;
}

bool gripComesFirst(const WidthProfile& profile) {
    WidthProfile reversed = profile;
    reversed.reverse();
    if (const bool guardFirst = findCrossguard(profile).has_value(); guardFirst || findCrossguard(reversed)) {
        return guardFirst;
    }
    // A pole may be gripped anywhere, so only its ends tell.
    if (const auto shaftWidth = poleWidth(profile)) {
        const double lead = headScore(profile, *shaftWidth) - headScore(reversed, *shaftWidth);
        if (std::abs(lead) > 0.5) {
            return lead > 0;
        }
    }
    const HandleSpan handle = findHandle(profile);
    double massBias = 0;
    for (std::size_t i = 0; i < slabCount; ++i) {
        massBias += profile.widths[i] * (static_cast<double>(i) - (slabCount - 1) / 2.0);
    }
    // With the handle in the middle, or all along, the bulkier end strikes.
    const std::size_t beyond = slabCount - handle.to;
    return std::max(handle.from, beyond) - std::min(handle.from, beyond) < 4 ? massBias >= 0 : handle.from < beyond;
}

/// The first slab past a guard, which is whatever stands out from the blade soon after the grip.
std::size_t bladeStart(const WidthProfile& profile, std::size_t gripEnd) {
    const std::size_t rest = slabCount - gripEnd;
    const double medianWidth = medianBetween(profile.widths, gripEnd + rest / 4, gripEnd + rest * 3 / 5);
    const double medianThickness = medianBetween(profile.thicknesses, gripEnd + rest / 4, gripEnd + rest * 3 / 5);
    std::size_t start = gripEnd;
    for (std::size_t i = gripEnd; i < gripEnd + rest * 2 / 5; ++i) {
        if (profile.widths[i] > 1.45 * medianWidth ||
            profile.thicknesses[i] > 1.5 * medianThickness + 0.02 * medianWidth) {
            start = i + 1;
        }
    }
    return start;
}

/// The first slab of the head: from the widest bulge past the handle, down to where it is barely wider than the shaft.
std::size_t headStart(const WidthProfile& profile, const HandleSpan& handle) {
    const auto past = profile.widths.begin() + static_cast<std::ptrdiff_t>(std::clamp<std::size_t>(handle.to, 40, 75));
    auto start = static_cast<std::size_t>(std::max_element(past, profile.widths.end()) - profile.widths.begin());
    const double widest = profile.widths[start];
    // A narrow spear head shows only by being flat.
    std::size_t flatFrom = slabCount - 2;
    while (flatFrom > slabCount / 2 && !profile.isRound(flatFrom - 1)) {
        --flatFrom;
    }
    if (widest < 1.3 * handle.width) {
        return flatFrom + 5 < slabCount ? flatFrom : slabCount / 2;
    }
    // Rows of spikes or studs are one head, though the shaft shows between them.
    const double bulk = widest - handle.width;
    for (std::size_t slab = start; slab-- > 30 && slab + 9 > start;) {
        if (profile.widths[slab] > handle.width + (slab + 1 == start ? 0.25 : 0.5) * bulk) {
            start = slab;
        }
    }
    return start;
}

} // namespace

WeaponParts::WeaponParts(const WeaponMesh& mesh, const Weapon& weapon)
    : frame(mesh.axes), paintStamps(weapon.strikingPart) {
    if (mesh.empty()) {
        return;
    }
    std::vector<Vec3> points = pointsIn(frame, mesh.points);
    Bounds bounds = boundsAround(points);
    WidthProfile profile(points, bounds);
    const bool shield = mesh.isPlateShaped || weapon.shield;
    const bool upright = (shield || gripComesFirst(profile)) != weapon.flipGrip;
    if (!upright) {
        profile.reverse();
    }
    // 180 degrees about Z swaps both the ends and the sides, about Y only the sides, and about X only the ends.
    const double side = bounds.high.x < -0.8 * bounds.low.x ? -1 : 1;
    const double direction = upright ? 1 : -1;
    frame = frame * Transform{{0, upright ? bounds.low.y : bounds.high.y, 0},
                              rotationAlong({0, direction, 0}, {0, 0, side * direction})};
    length = bounds.size().y;
    points = pointsIn(frame, mesh.points);
    const auto middleAt = [&](double height) {
        const Vec3 middle =
            sectionsOf(points, height - length / slabCount, height + length / slabCount, 1).front().centre();
        return frame * Vec3(middle.x, height, middle.z);
    };
    if (shield) {
        weaponClass = WeaponClass::Shield;
        gripPoint = middleAt(length / 2);
        strikeStart = -length;
        return;
    }

    const auto heightOf = [this](double slab) { return length * slab / slabCount; };
    HandleSpan handle = findHandle(profile);
    const auto guard = findCrossguard(profile);
    if (const auto shaftWidth = poleWidth(profile); shaftWidth && !guard) {
        const HandleSpan shaft = shaftOfPole(profile, *shaftWidth);
        handle = shaft.to > handle.to || handle.from > slabCount / 2 ? shaft : handle;
    } else if (guard || handle.from > slabCount / 2) {
        const std::size_t end = guard.value_or(slabCount / 4);
        handle = {0, end, medianBetween(profile.widths, 0, end)};
    }
    const std::size_t later = std::min(handle.to + (slabCount - handle.to) / 4, slabCount - 1);
    const double medianWidth = medianBetween(profile.widths, later, slabCount);
    const bool flat = medianBetween(profile.thicknesses, later, slabCount) < 0.55 * medianWidth;
    const bool slender = medianWidth < 0.45 * heightOf(static_cast<double>(slabCount - handle.to));
    if (guard || (flat && slender && handle.to < slabCount / 2)) {
        const std::size_t start = bladeStart(profile, handle.to);
        strikeStart = heightOf(static_cast<double>(start));
        gripPoint = middleAt(heightOf(static_cast<double>(handle.from + std::min(handle.to, start)) / 2));
        return;
    }

    weaponClass = WeaponClass::Hafted;
    strikeStart = heightOf(static_cast<double>(headStart(profile, handle)));
    gripPoint = middleAt(0.3 * strikeStart);
    shaftRadius = 0.8 * handle.width;

    // A beard or a scythe hangs down beside the shaft, which is bare up to where something joins it.
    shaftEnd = length;
    for (const Vec3& point : points) {
        const double radialDistance = std::hypot(point.x, point.z);
        if (point.y >= strikeStart && radialDistance > shaftRadius && radialDistance < 1.5 * shaftRadius) {
            shaftEnd = std::min(shaftEnd, point.y);
        }
    }
    shaftEnd = shaftEnd < length ? shaftEnd : 0;
}

bool WeaponParts::isStriking(const Vec3& point) const {
    const auto covers = [&point](const PaintStamp& stamp) {
        return lengthSquared(point - stamp.position) <= stamp.radius * stamp.radius;
    };
    if (const auto latest = std::find_if(paintStamps.rbegin(), paintStamps.rend(), covers);
        latest != paintStamps.rend()) {
        return latest->strikes;
    }
    const Vec3 local = frame.inverse() * point;
    return local.y >= strikeStart && (local.y >= shaftEnd || std::hypot(local.x, local.z) > shaftRadius);
}

std::vector<Vec3> WeaponParts::strikingPoints(std::span<const Vec3> points) const {
    std::vector<Vec3> chosen;
    std::ranges::copy_if(points, std::back_inserter(chosen), [this](const Vec3& point) { return isStriking(point); });
    return chosen;
}

Vec3 WeaponParts::mirrored(const Vec3& point) const {
    return frame * (frame.inverse() * point * Vec3(-1, 1, 1));
}

} // namespace tiltyard::authoring
