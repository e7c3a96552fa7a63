#pragma once

#include "core/melee/CombatAssets.h"
#include "core/model/Rig.h"
#include "core/runtime/Catalogue.h"
#include "core/runtime/tiltyard.h"
#include "core/sim/WorldDef.h"
#include "core/text/Result.h"

#include <map>
#include <new>
#include <optional>

// What the functions of the C interface share. No exception crosses it.

struct TiltyardBundle {
    tiltyard::sim::WorldDef level; ///< With no actors. The `WorldDef`s of its worlds share its solids and volumes.
    std::map<std::string, tiltyard::Rig, std::less<>> rigs; ///< By character. The mannequin has no name.

    /// The attacks that have an aim or corrections, by character and name, so that a sweep bakes nothing.
    std::map<std::pair<std::string, std::string>, tiltyard::melee::ResolvedAttack> shapedAttacks;
    std::shared_ptr<const tiltyard::runtime::Catalogue> catalogue;
};

namespace tiltyard::runtime {

/// Fills in `error` if there is one, and returns the status.
TiltyardStatus failWith(TiltyardError* error, TiltyardStatus status, std::string_view message);

/// `what` is such as "weapon".
TiltyardStatus failUnknownName(TiltyardError* error, std::string_view what, const char* name);

TiltyardStatus failUnknownId(TiltyardError* error, std::string_view what, std::uint64_t id);

/// Whether every number is finite and of a size that the simulation works at.
bool areInRange(std::initializer_list<Vec3> vectors);
TiltyardStatus failOutOfRange(TiltyardError* error);

template <class Work>
TiltyardStatus catchExceptions(TiltyardError* error, const Work& work) {
    try {
        failWith(error, TILTYARD_OK, {});
        return work();
    } catch (const std::bad_alloc&) {
        return failWith(error, TILTYARD_OUT_OF_MEMORY, "There is not enough memory.");
    } catch (const std::exception& exception) {
        return failWith(error, TILTYARD_BAD_ARGUMENT, exception.what());
    }
}

inline Vec3 fromC(const TiltyardVec3& vector) {
    return {vector.x, vector.y, vector.z};
}

inline TiltyardVec3 toC(const Vec3& vector) {
    return {vector.x, vector.y, vector.z};
}

inline TiltyardTransform toC(const Transform& transform) {
    const Quat& rotation = transform.rotation;
    return {toC(transform.position), {rotation.x, rotation.y, rotation.z, rotation.w}};
}

/// Empty if a number is out of range.
std::optional<Transform> checkedTransform(const TiltyardTransform& given);

/// NULL is empty text.
inline std::string_view fromC(const char* text) {
    return text ? text : "";
}

} // namespace tiltyard::runtime
