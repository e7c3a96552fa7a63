#include "core/analysis/bones/Anatomy.h"

#include "core/analysis/bones/Sections.h"

#include <algorithm>
#include <iterator>

namespace tiltyard {
namespace {

constexpr std::size_t slabs = 100;

/// How broad and thick the weapon is at each hundredth of its length.
struct Girths {
    std::vector<double> broad;
    std::vector<double> thick;

    Girths(std::span<const Vec3> points, const Bounds& bounds) {
        for (const Bounds& section : sectionsOf(points, bounds.low.y, bounds.high.y, slabs)) {
            broad.push_back(std::max({section.size().x, section.size().z, bounds.size().y * 1e-4}));
            thick.push_back(std::min(section.size().x, section.size().z));
        }
    }

    bool round(std::size_t slab) const { return thick[slab] > 0.55 * broad[slab]; }
    void reverse() {
        std::ranges::reverse(broad);
        std::ranges::reverse(thick);
    }
};

double medianBetween(const std::vector<double>& values, std::size_t from, std::size_t to) {
    return medianOf(
        {values.begin() + static_cast<std::ptrdiff_t>(from), values.begin() + static_cast<std::ptrdiff_t>(to)});
}

/// Slabs `from` up to `to`, which a hand could close round.
struct HandleRun {
    std::size_t from = 0;
    std::size_t to = 0;
    double girth = 0;
};

/// The longest stretch that is round and no broader than most of the round stretches. Rings and wraps do not break it.
HandleRun handleOf(const Girths& girths) {
    std::vector<double> roundGirths;
    for (std::size_t i = 3; i + 3 < slabs; ++i) {
        if (girths.round(i)) {
            roundGirths.push_back(girths.broad[i]);
        }
    }
    // A weapon cut from a sheet is round nowhere, and its narrowest stretch has to do.
    const bool sheet = roundGirths.size() < 5;
    std::vector<double> candidates = sheet ? girths.broad : roundGirths;
    std::ranges::sort(candidates);
    const double girth = candidates[candidates.size() / (sheet ? 10 : 4)];

    HandleRun best{0, 0, girth};
    HandleRun run = best;
    for (std::size_t i = 0; i < slabs; ++i) {
        if ((sheet || girths.round(i)) && girths.broad[i] <= 1.6 * girth) {
            run.from = run.to == 0 || i > run.to + (run.to - run.from > 15 ? 8 : 2) ? i : run.from;
            run.to = i + 1;
            best = run.to - run.from > best.to - best.from ? run : best;
        }
    }
    return best;
}

/// The slab of a crossguard in the first part of the weapon: far broader than a blunt grip before it and than a
/// blade after it that comes to a point. It tells a round blade, such as a rapier's, from a shaft.
std::optional<std::size_t> guardOf(const Girths& girths) {
    const auto widest = static_cast<std::size_t>(std::ranges::max_element(girths.broad) - girths.broad.begin());
    if (widest < 6 || widest > 35) {
        return std::nullopt;
    }
    const double grip = medianBetween(girths.broad, 0, widest);
    const double blade = medianBetween(girths.broad, 45, 75);
    const bool pointed = girths.broad[slabs - 1] < 0.5 * blade && girths.broad[1] > 0.5 * grip;
    return pointed && girths.broad[widest] > 1.5 * std::max(grip, blade) ? std::optional(widest) : std::nullopt;
}

bool gripComesFirst(Girths girths) {
    const bool guardFirst = guardOf(girths).has_value();
    const HandleRun handle = handleOf(girths);
    double lean = 0;
    for (std::size_t i = 0; i < slabs; ++i) {
        lean += girths.broad[i] * (static_cast<double>(i) - (slabs - 1) / 2.0);
    }
    girths.reverse();
    if (guardFirst || guardOf(girths)) {
        return guardFirst;
    }
    // With the handle in the middle, or all along, the bulkier end strikes.
    const std::size_t beyond = slabs - handle.to;
    return std::max(handle.from, beyond) - std::min(handle.from, beyond) < 4 ? lean >= 0 : handle.from < beyond;
}

/// The first slab past a guard, which is whatever stands out from the blade soon after the grip.
std::size_t bladeStart(const Girths& girths, std::size_t gripEnd) {
    const std::size_t rest = slabs - gripEnd;
    const double broad = medianBetween(girths.broad, gripEnd + rest / 4, gripEnd + rest * 3 / 5);
    const double thick = medianBetween(girths.thick, gripEnd + rest / 4, gripEnd + rest * 3 / 5);
    std::size_t start = gripEnd;
    for (std::size_t i = gripEnd; i < gripEnd + rest * 2 / 5; ++i) {
        if (girths.broad[i] > 1.45 * broad || girths.thick[i] > 1.5 * thick + 0.02 * broad) {
            start = i + 1;
        }
    }
    return start;
}

/// The first slab of the head: of the broadest bulge past the handle, down to where it is little more than shaft.
std::size_t headStart(const Girths& girths, const HandleRun& handle) {
    const auto past = girths.broad.begin() + static_cast<std::ptrdiff_t>(std::clamp<std::size_t>(handle.to, 40, 75));
    auto start = static_cast<std::size_t>(std::max_element(past, girths.broad.end()) - girths.broad.begin());
    const double widest = girths.broad[start];
    if (widest < 1.3 * handle.girth) {
        return slabs / 2;
    }
    // Rows of spikes or studs are one head, though the shaft shows between them.
    const double bulk = widest - handle.girth;
    for (std::size_t slab = start; slab-- > 30 && slab + 9 > start;) {
        if (girths.broad[slab] > handle.girth + (slab + 1 == start ? 0.25 : 0.5) * bulk) {
            start = slab;
        }
    }
    return start;
}

} // namespace

Anatomy::Anatomy(const WeaponMesh& mesh, const Weapon& weapon) : frame(mesh.axes), painted(weapon.strikingPart) {
    if (mesh.empty()) {
        return;
    }
    std::vector<Vec3> points = pointsIn(frame, mesh.points);
    Bounds bounds = boundsAround(points);
    Girths girths(points, bounds);
    const bool shield = mesh.plate || weapon.shield;
    const bool upright = (shield || gripComesFirst(girths)) != weapon.flipGrip;
    if (!upright) {
        girths.reverse();
    }
    // A half turn about Z swaps the ends, one about Y swaps the sides, and one about X does the first alone.
    const double side = bounds.high.x < -0.8 * bounds.low.x ? -1 : 1;
    const double way = upright ? 1 : -1;
    frame = frame *
            Transform{{0, upright ? bounds.low.y : bounds.high.y, 0}, rotationAlong({0, way, 0}, {0, 0, side * way})};
    length = bounds.size().y;
    points = pointsIn(frame, mesh.points);
    const auto middleAt = [&](double height) {
        const Vec3 middle = sectionsOf(points, height - length / slabs, height + length / slabs, 1).front().centre();
        return frame * Vec3(middle.x, height, middle.z);
    };
    if (shield) {
        build = WeaponBuild::Shield;
        held = middleAt(length / 2);
        strikesFrom = -length;
        return;
    }

    const auto heightOf = [this](double slab) { return length * slab / slabs; };
    HandleRun handle = handleOf(girths);
    const auto guard = guardOf(girths);
    if (guard || handle.from > slabs / 2) {
        const std::size_t end = guard.value_or(slabs / 4);
        handle = {0, end, medianBetween(girths.broad, 0, end)};
    }
    const std::size_t later = std::min(handle.to + (slabs - handle.to) / 4, slabs - 1);
    const double broad = medianBetween(girths.broad, later, slabs);
    const bool flat = medianBetween(girths.thick, later, slabs) < 0.55 * broad;
    const bool slender = broad < 0.45 * heightOf(static_cast<double>(slabs - handle.to));
    if (guard || (flat && slender && handle.to < slabs / 2)) {
        const std::size_t start = bladeStart(girths, handle.to);
        strikesFrom = heightOf(static_cast<double>(start));
        held = middleAt(heightOf(static_cast<double>(handle.from + std::min(handle.to, start)) / 2));
        return;
    }

    build = WeaponBuild::Hafted;
    strikesFrom = heightOf(static_cast<double>(headStart(girths, handle)));
    held = middleAt(0.3 * strikesFrom);
    shaftRadius = 0.8 * handle.girth;

    // A beard or a scythe hangs down beside the shaft, which is bare up to where something joins it.
    shaftTo = length;
    for (const Vec3& point : points) {
        const double out = std::hypot(point.x, point.z);
        if (point.y >= strikesFrom && out > shaftRadius && out < 1.5 * shaftRadius) {
            shaftTo = std::min(shaftTo, point.y);
        }
    }
    shaftTo = shaftTo < length ? shaftTo : 0;
}

bool Anatomy::strikes(const Vec3& point) const {
    const auto covers = [&point](const Dab& dab) {
        return lengthSquared(point - dab.position) <= dab.radius * dab.radius;
    };
    if (const auto latest = std::find_if(painted.rbegin(), painted.rend(), covers); latest != painted.rend()) {
        return latest->strikes;
    }
    const Vec3 own = frame.inverse() * point;
    return own.y >= strikesFrom && (own.y >= shaftTo || std::hypot(own.x, own.z) > shaftRadius);
}

std::vector<Vec3> Anatomy::striking(std::span<const Vec3> points) const {
    std::vector<Vec3> chosen;
    std::ranges::copy_if(points, std::back_inserter(chosen), [this](const Vec3& point) { return strikes(point); });
    return chosen;
}

Vec3 Anatomy::mirrored(const Vec3& point) const {
    return frame * (frame.inverse() * point * Vec3(-1, 1, 1));
}

} // namespace tiltyard
