#include "widgets/tools/Handle.h"

#include "core/model/Project.h"
#include "core/model/Slot.h"

#include <algorithm>
#include <cmath>

namespace tiltyard {
namespace {

/// Rounds to a millionth, so that a drag leaves short numbers in the file, and keeps to the field's range.
void storeNumber(double& stored, double value, const Field* field) {
    const double tidy = std::round(value * 1e6) / 1e6 + 0.0;
    if (!std::isfinite(tidy) || std::abs(value - stored) < 1e-9) {
        return;
    }
    const Range range = field ? field->range : Range{};
    stored = std::clamp(tidy, range.least + (range.aboveLeast ? 1e-3 : 0), range.most);
}

void storeValue(const Slot& slot, const Vec3& value) {
    const Slot target = slot.present();
    if (target.kind() == Kind::Number) {
        storeNumber(target.number(), value.x, slot.field());
    } else if (target.kind() == Kind::Vector2) {
        storeNumber(target.vector2().x, value.x, slot.field());
        storeNumber(target.vector2().y, value.z, slot.field());
    } else if (target.kind() == Kind::Vector3) {
        for (int axis = 0; axis < 3; ++axis) {
            storeNumber(target.vector3()[axis], value[axis], slot.field());
        }
    }
}

std::optional<Slot> memberNamed(const Slot& record, std::string_view key) {
    const Field* field = record.kind() == Kind::Record ? record.type().find(key) : nullptr;
    return field ? std::optional(record.member(*field)) : std::nullopt;
}

void storeTurn(const Slot& record, const Quat& rotation) {
    if (const auto degrees = memberNamed(record, "rotation")) {
        // Angles have several spellings, and the designer's own stays for as long as it is right.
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
bool storeSize(const Slot& record, const Placement& placement) {
    const auto size = memberNamed(record, "size");
    const auto radius = memberNamed(record, "radius");
    const auto height = memberNamed(record, "height");
    if (size) {
        storeValue(*size, placement.size);
    }
    if (radius && placement.stretch.x != 1) {
        storeValue(*radius, Vec3(placement.size.x / 2));
    }
    if (height && placement.stretch.y != 1) {
        storeValue(*height, Vec3(placement.size.y));
    }
    return size || radius || height;
}

void storeStretch(const Slot& record, const Placement& placement) {
    const auto shape = memberNamed(record, "shape");
    if (shape && shape->held().kind() == Kind::Vector3) {
        storeValue(shape->held(), placement.size);
    } else if (!storeSize(shape ? shape->held() : record, placement)) {
        if (const auto scale = memberNamed(record, "scale")) {
            const Vec3 before = scale->kind() == Kind::Number ? Vec3(scale->number()) : scale->vector3();
            storeValue(*scale, before * placement.stretch);
        }
    }
}

} // namespace

void storePlacement(Project& project, const Path& path, const Placement& placement) {
    const std::optional<Slot> found = Slot(project).find(path);
    if (!found) {
        return;
    }
    const Slot slot = found->present();
    if (slot.kind() != Kind::Record) {
        storeValue(slot.kind() == Kind::OneOf ? slot.held() : slot, placement.transform.position);
        return;
    }
    if (const auto position = memberNamed(slot, "position")) {
        storeValue(*position, placement.transform.position);
    }
    storeTurn(slot, placement.transform.rotation);
    if (placement.stretch != Vec3(1)) {
        storeStretch(slot, placement);
    }
}

} // namespace tiltyard
