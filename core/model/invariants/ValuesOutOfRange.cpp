#include "core/model/ValueRef.h"
#include "core/model/invariants/Invariants.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::inline model {
namespace {

std::optional<double> firstOutside(const ConstValueRef& value) {
    const auto among = [&](std::initializer_list<double> parts) -> std::optional<double> {
        const auto* found =
            std::ranges::find_if(parts, [&](double part) { return !value.field()->range.contains(part); });
        return found == parts.end() ? std::nullopt : std::optional(*found);
    };
    switch (value.kind()) {
    case Kind::Integer:
        return among({static_cast<double>(value.integer())});
    case Kind::Number:
        return among({value.number()});
    case Kind::Vector2:
        return among({value.vector2().x, value.vector2().y});
    case Kind::Vector3:
        return among({value.vector3().x, value.vector3().y, value.vector3().z});
    default:
        return std::nullopt;
    }
}

/// An exclusive minimum has no nearest valid value, so it uses 1, which is a visible size or rate.
double clampedTo(const Range& range, double value) {
    const bool noNearest = std::isnan(value) || (range.minExclusive && value <= range.min);
    return std::clamp(noNearest ? 1.0 : value, range.min, range.max);
}

void clampToRange(const ValueRef& value) {
    const Range& range = value.field()->range;
    const auto eachPart = [&](auto& vector) {
        for (int axis = 0; axis < vector.length(); ++axis) {
            vector[axis] = clampedTo(range, vector[axis]);
        }
    };
    if (value.kind() == Kind::Integer) {
        value.integer() = static_cast<int>(clampedTo(range, value.integer()));
    } else if (value.kind() == Kind::Number) {
        value.number() = clampedTo(range, value.number());
    } else if (value.kind() == Kind::Vector2) {
        eachPart(value.vector2());
    } else {
        eachPart(value.vector3());
    }
}

} // namespace

Message outOfRange(double value, const Range& range) {
    return say(range.minExclusive ? TY_TEXT("Checks", "%1 is out of range. It must be more than %2 and at most %3.")
                                  : TY_TEXT("Checks", "%1 is out of range. It must be from %2 to %3."),
               Number{value, 6}, Number{range.min, 6}, Number{range.max, 6});
}

std::vector<Problem> valuesOutOfRange(const ConstValueRef& root) {
    std::vector<Problem> problems;
    walk(root, [&](const ConstValueRef& value, const Path& path) {
        if (const auto outside = firstOutside(value); outside && problems.size() < maxProblemsPerCheck) {
            problems.push_back({Severity::Error, outOfRange(*outside, value.field()->range), path,
                                Fix{say(TY_TEXT("Checks", "Bring it into range")), [path](Project& edited) {
                                        clampToRange(ValueRef(edited).find(path)->getOrCreate());
                                    }}});
        }
        return true;
    });
    return problems;
}

} // namespace tiltyard::inline model
