#pragma once

#include "core/authoring/bones/WeaponParts.h"

// Changes to a weapon that keep its bones, traces and grip in step.
namespace tiltyard::authoring {

/// `wanted`, or the same with the next number that no bone has.
std::string freeBoneName(const Weapon& weapon, const std::string& wanted);

/// Adds a bone at the end, with a trace from the bone at `joinedTo` if there is one.
void addBone(Weapon& weapon, const std::string& name, const Vec3& position, std::optional<std::size_t> joinedTo);

/// Adds a trace at the end, unless one joins the two already.
void addTrace(Weapon& weapon, const std::string& from, const std::string& to);

/// Stores traces, or leaves them out if they only join the bones in order.
void setTraces(Weapon& weapon, const std::vector<Trace>& traces);

/// Mirrors the bones, and their traces, to the other side of the weapon. A bone on the centre line is its own mirror,
/// and a bone already at the mirrored position is reused.
void mirrorBones(Weapon& weapon, const WeaponParts& parts, std::span<const std::size_t> bones);

/// The nodes in or near the weapon that have no mesh at or below them, in the file's order.
std::vector<Bone> markerNodes(const Model& model, const Weapon& weapon, const WeaponMesh& mesh);

/// Changes the scale, and keeps the same point of the weapon in the hand.
void rescale(Weapon& weapon, double scale);

/// The grip that puts the handle in the hand, with the weapon along the socket's +Y and its edge towards -X.
Grip gripFor(const WeaponParts& parts, double scale);

} // namespace tiltyard::authoring
