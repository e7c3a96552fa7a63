#include "widgets/tools/Handle.h"

#include "core/model/Project.h"
#include "core/model/ValueRef.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::tools {
namespace {

/// Rounds to a millionth, so that a drag leaves short numbers in the file, and keeps to the field's range.
void storeNumber(double& stored, double value, const Field* field) {
    const double rounded = std::round(value * 1e6) / 1e6 + 0.0;
    if (!std::isfinite(rounded) || std::abs(value - stored) < 1e-9) {
        return;
    }
    const Range range = field ? field->range : Range{};
    stored = std::clamp(rounded, range.min + (range.minExclusive ? 1e-3 : 0), range.max);
}

void storeValue(const ValueRef& ref, const Vec3& value) {
    const ValueRef target = ref.getOrCreate();
    if (target.kind() == Kind::Number) {
        storeNumber(target.number(), value.x, ref.field());
    } else if (target.kind() == Kind::Vector2) {
        storeNumber(target.vector2().x, value.x, ref.field());
        storeNumber(target.vector2().y, value.z, ref.field());
    } else if (target.kind() == Kind::Vector3) {
        for (int axis = 0; axis < 3; ++axis) {
            storeNumber(target.vector3()[axis], value[axis], ref.field());
        }
    }
}

std::optional<ValueRef> memberNamed(const ValueRef& record, std::string_view key) {
    const Field* field = record.kind() == Kind::Record ? record.type().find(key) : nullptr;
    return field ? std::optional(record.member(*field)) : std::nullopt;
}

void storeRotation(const ValueRef& record, const Quat& rotation) {
    if (const auto degrees = memberNamed(record, "rotation")) {
        // Several Euler triples give one rotation, so the designer's own is kept while it still matches.
        if (std::abs(glm::dot(rotationFromDegrees(degrees->vector3()), rotation)) < 1 - 1e-13) {
            storeValue(*degrees, glm::round(degreesFromRotation(rotation) * 1e3) / 1e3);
        }
    } else if (const auto yaw = memberNamed(record, "yaw")) {
        const double wanted = yawOf(rotation * Vec3(0, 0, 1));
        if (yaw->kind() == Kind::Number && std::abs(wrapDegrees(wanted - yaw->number())) > 1e-6) {
            storeValue(*yaw, Vec3(wanted));
        }
    }
}

/// Returns whether the record has a size of its own.
bool storeSize(const ValueRef& record, const Placement& placement) {
    const auto size = memberNamed(record, "size");
    const auto radius = memberNamed(record, "radius");
    const auto height = memberNamed(record, "height");
    if (size) {
        storeValue(*size, placement.size);
    }
    if (radius && placement.scaleFactor.x != 1) {
        storeValue(*radius, Vec3(placement.size.x / 2));
    }
    if (height && placement.scaleFactor.y != 1) {
        storeValue(*height, Vec3(placement.size.y));
    }
    return size || radius || height;
}

void storeScale(const ValueRef& record, const Placement& placement) {
    const auto shape = memberNamed(record, "shape");
    if (shape && shape->activeAlternative().kind() == Kind::Vector3) {
        storeValue(shape->activeAlternative(), placement.size);
    } else if (!storeSize(shape ? shape->activeAlternative() : record, placement)) {
        if (const auto scale = memberNamed(record, "scale")) {
            const Vec3 before = scale->kind() == Kind::Number ? Vec3(scale->number()) : scale->vector3();
            storeValue(*scale, before * placement.scaleFactor);
        }
    }
}

} // namespace

void storePlacement(Project& project, const Path& path, const Placement& placement) {
    const std::optional<ValueRef> found = ValueRef(project).find(path);
    if (!found) {
        return;
    }
    const ValueRef ref = found->getOrCreate();
    if (ref.kind() != Kind::Record) {
        storeValue(ref.kind() == Kind::OneOf ? ref.activeAlternative() : ref, placement.transform.position);
        return;
    }
    if (const auto position = memberNamed(ref, "position")) {
        storeValue(*position, placement.transform.position);
    }
    storeRotation(ref, placement.transform.rotation);
    if (placement.scaleFactor != Vec3(1)) {
        storeScale(ref, placement);
    }
}

} // namespace tiltyard::tools
