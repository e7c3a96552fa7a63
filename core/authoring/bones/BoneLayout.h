#pragma once

#include "core/geometry/Segment.h"

#include <span>
#include <string>
#include <vector>

// Bone layouts for a striking part. Each takes the part's points in a frame with Y along the weapon, and returns
// exactly `count` bones in that frame.
namespace tiltyard::authoring {

struct BoneLayout {
    std::vector<Vec3> positions;
    std::vector<std::string> names;
    std::vector<std::pair<std::size_t, std::size_t>> links;

    /// Adds bones, each joined to the one before if there is one. Several are numbered.
    void extend(std::span<const Vec3> added, const std::string& name);
    void close();
    std::vector<Segment> segments() const;
};

/// From base to tip along the middle, following any curve.
BoneLayout spineLayout(std::span<const Vec3> part, std::size_t count);

/// The greatest distance from the part's centre line to the layout's traces.
double maxCentreLineError(const BoneLayout& layout, std::span<const Vec3> part);

/// Round the rim of a broad blade or a shield, for four bones or more.
BoneLayout rimLayout(std::span<const Vec3> part, std::size_t count);

/// Down the one edge at +X, and with four bones or more round the back.
BoneLayout singleEdgeLayout(std::span<const Vec3> part, std::size_t count);

/// Round two opposite edges or faces.
BoneLayout doubleEdgeLayout(std::span<const Vec3> part, std::size_t count);

/// Through a round head, and in a ring round it, for four bones or more.
BoneLayout ringLayout(std::span<const Vec3> part, std::size_t count);

} // namespace tiltyard::authoring
