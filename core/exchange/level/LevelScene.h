#pragma once

#include "core/animation/Clip.h"
#include "core/animation/ModelSet.h"
#include "core/codec/Json.h"
#include "core/model/Project.h"

// The level as a tree of nodes, which the glTF and the Godot export each write in their own way.
namespace tiltyard::exchange {

enum class LevelNodeKind : std::uint8_t { Group, Mover, Solid, Volume, FluidSurface, PlayerStart, Actor, Route };

/// One cycle of a mover, relative to the node above it.
struct MoverMotion {
    Track track;
    double duration = 0;
    bool loops = false;
};

struct LevelNode {
    LevelNodeKind kind = LevelNodeKind::Group;
    std::string name; ///< The item's own, which another node may have too.
    int parent = noJoint;
    Transform local;

    /// An object, except for a group: `type`, and the item as the JSON export has it, but for a solid's mesh.
    codec::Json properties;

    std::size_t index = 0;    ///< Of a solid or a volume, in the project's list.
    std::vector<Vec3> points; ///< Of a route, in the world. A patrol's ends with its first.
    MoverMotion motion;       ///< Of a mover. Its track is empty if it stands still.
};

/// A parent comes before its children, and the first node is the root. What rides on a mover is under it. Adds a note
/// for what the scenarios have beyond that.
std::vector<LevelNode> levelScene(const Project& project, const ModelSet& models, std::vector<Message>& notes);

} // namespace tiltyard::exchange
