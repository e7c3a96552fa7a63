#include "core/exchange/t3d/ActorProperties.h"

#include "core/codec/Spelling.h"
#include "core/exchange/UnrealSpace.h"
#include "core/model/invariants/Invariants.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::exchange {

double ActorProperties::number(const std::string& key, double fallback) {
    return numberIn(key, valueOf(key), fallback);
}

int ActorProperties::integer(const std::string& key) {
    return static_cast<int>(std::clamp(number(key, 0), -2e9, 2e9));
}

std::uint32_t ActorProperties::bits(const std::string& key) {
    return t3dBits(number(key, 0));
}

bool ActorProperties::flag(const std::string& key, bool fallback) {
    const Value value = valueOf(key);
    if (!value || equalsIgnoreCase(*value, "true") || equalsIgnoreCase(*value, "false")) {
        return value ? equalsIgnoreCase(*value, "true") : fallback;
    }
    return numberIn(key, value, 0) != 0;
}

std::string ActorProperties::text(const std::string& key, std::string_view fallback) const {
    return t3dString(valueOf(key).value_or(fallback));
}

Vec3 ActorProperties::vector(const std::string& key, const Vec3& fallback) {
    return members(key, valueOf(key), {"X", "Y", "Z"}, fallback);
}

Vec3 ActorProperties::scale(const std::string& key) {
    return members(key, t3dMember(valueOf(key).value_or(""), "Scale"), {"X", "Y", "Z"}, Vec3(1));
}

bool ActorProperties::sheared(const std::string& key) {
    return numberIn(key, t3dMember(valueOf(key).value_or(""), "SheerRate"), 0) != 0;
}

Quat ActorProperties::rotation() {
    const Vec3 angles = members("rotation", valueOf("rotation"), {"Pitch", "Yaw", "Roll"}, Vec3(0)) / unreal2AngleUnits;
    return unrealRotationOf({angles.x, angles.y, angles.z});
}

void ActorProperties::checkRanges(const ConstValueRef& record) {
    if (const auto problems = valuesOutOfRange(record); !problems.empty() && !error) {
        error = {{},
                 say(TY_TEXT("T3d", "%1 (%2, %3)"), t3dLocation(actor_.line), actor_.name, problems[0].path.key(0)),
                 problems[0].message};
    }
}

ActorProperties::Value ActorProperties::valueOf(const std::string& key) const {
    const auto found = actor_.properties.find(key);
    return found == actor_.properties.end() ? Value() : found->second.value;
}

void ActorProperties::recordError(const std::string& key) {
    if (const T3dProperty& property = actor_.properties.at(key); !error) {
        error = {{},
                 t3dLocation(property.line),
                 say(TY_TEXT("T3d", "%1 is not a value that %2 can have."), codec::excerptOf(property.value), key)};
    }
}

double ActorProperties::numberIn(const std::string& key, Value value, double fallback) {
    const auto number = value ? t3dNumber(*value) : fallback;
    if (!number || std::abs(*number) > 1e12) {
        recordError(key);
        return fallback;
    }
    return *number;
}

Vec3 ActorProperties::members(const std::string& key, Value value, const std::array<const char*, 3>& names,
                              Vec3 result) {
    if (value && !(value->starts_with('(') && value->ends_with(')'))) {
        recordError(key);
    }
    int axis = 0;
    for (const char* name : names) {
        result[axis] = numberIn(key, t3dMember(value.value_or(""), name), result[axis]);
        ++axis;
    }
    return result;
}

} // namespace tiltyard::exchange
