#include "core/model/Slot.h"
#include "core/model/soundness/Soundness.h"

#include <algorithm>
#include <cmath>

namespace tiltyard {
namespace {

std::optional<double> firstOutside(const View& value) {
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

/// Where the least value is itself not allowed there is no nearest one, and 1 is a size or a rate that can be seen.
double broughtInto(const Range& range, double value) {
    const bool noNearest = std::isnan(value) || (range.aboveLeast && value <= range.least);
    return std::clamp(noNearest ? 1.0 : value, range.least, range.most);
}

void bringIntoRange(const Slot& value) {
    const Range& range = value.field()->range;
    const auto eachPart = [&](auto& vector) {
        for (int axis = 0; axis < vector.length(); ++axis) {
            vector[axis] = broughtInto(range, vector[axis]);
        }
    };
    if (value.kind() == Kind::Integer) {
        value.integer() = static_cast<int>(broughtInto(range, value.integer()));
    } else if (value.kind() == Kind::Number) {
        value.number() = broughtInto(range, value.number());
    } else if (value.kind() == Kind::Vector2) {
        eachPart(value.vector2());
    } else {
        eachPart(value.vector3());
    }
}

} // namespace

Message outOfRange(double value, const Range& range) {
    return say(range.aboveLeast ? TY_TEXT("Checks", "%1 is out of range. It must be more than %2 and at most %3.")
                                : TY_TEXT("Checks", "%1 is out of range. It must be from %2 to %3."),
               Figure{value, 6}, Figure{range.least, 6}, Figure{range.most, 6});
}

std::vector<Problem> valuesOutOfRange(const View& root) {
    std::vector<Problem> problems;
    walk(root, [&](const View& value, const Path& path) {
        if (const auto outside = firstOutside(value); outside && problems.size() < mostProblemsOfOneKind) {
            problems.push_back({Severity::Error, outOfRange(*outside, value.field()->range), path,
                                Fix{say(TY_TEXT("Checks", "Bring it into range")),
                                    [path](Project& edited) { bringIntoRange(Slot(edited).find(path)->present()); }}});
        }
        return true;
    });
    return problems;
}

} // namespace tiltyard
