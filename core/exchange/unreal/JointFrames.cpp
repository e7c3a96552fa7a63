#include "core/exchange/unreal/JointFrames.h"

#include "core/exchange/Identifiers.h"

namespace tiltyard::exchange {
namespace {

bool isAlongJoint(const GameColumn& type, const GameColumn& column) {
    return (column.kind == ColumnKind::Vector || column.kind == ColumnKind::Rotation) &&
           (type.typeName == "Socket" || type.typeName == "HurtZone" || column.key.starts_with("grip") ||
            column.key.starts_with("hitbox"));
}

/// In our space still. A socket goes from one joint frame to another, and a grip from a weapon's own space to one.
codec::Json turnedForFbx(const GameColumn& column, const codec::Json& value) {
    const Vec3 given = vectorIn(value);
    if (column.kind == ColumnKind::Vector) {
        return Vec3(given.x, given.z, -given.y);
    }
    const Quat turn = glm::angleAxis(glm::radians(-90.0), Vec3(1, 0, 0));
    const Quat turned = turn * rotationFromDegrees(given);
    return degreesFromRotation(column.key.starts_with("grip") ? turned : turned * glm::conjugate(turn));
}

codec::Json::Array convertedRows(const GameColumn& type, const codec::Json::Array& rows, bool asTwins) {
    codec::Json::Array converted;
    for (const codec::Json& row : rows) {
        codec::Json::Array values = *row.array();
        for (std::size_t i = 0; i < type.members.size(); ++i) {
            const GameColumn& member = type.members[i];
            if (member.kind == ColumnKind::Rows) {
                values[i] = convertedRows(member, *values[i].array(), asTwins);
            } else if (isAlongJoint(type, member)) {
                codec::Json turned = turnedForFbx(member, values[i]);
                (asTwins ? values.emplace_back() : values[i]) = std::move(turned);
            }
        }
        converted.emplace_back(std::move(values));
    }
    return converted;
}

void addTwinColumns(GameColumn& type) {
    std::vector<GameColumn> twins;
    for (GameColumn& member : type.members) {
        addTwinColumns(member);
        if (isAlongJoint(type, member)) {
            GameColumn& twin = twins.emplace_back(member);
            twin.key = "fbx" + pascalCase(member.key);
            twin.help = pascalCase(member.key) + " for a character that was imported from FBX.";
        }
    }
    type.members.insert(type.members.end(), twins.begin(), twins.end());
}

} // namespace

void convertToPskJoints(GameTable& table) {
    table.rows = convertedRows(table.column, table.rows, false);
}

void addFbxColumns(GameTable& table) {
    table.rows = convertedRows(table.column, table.rows, true);
    addTwinColumns(table.column);
}

} // namespace tiltyard::exchange
