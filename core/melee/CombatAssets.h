#pragma once

#include "core/geometry/Segment.h"
#include "core/melee/AttackTiming.h"
#include "core/melee/motion/DirectionalGait.h"
#include "core/melee/motion/WeaponTrack.h"
#include "core/model/Project.h"
#include "core/model/Rig.h"

#include <map>
#include <memory>

namespace tiltyard::melee {

/// A weapon's bones and traces in metres, in weapon space (before the grip transform).
struct WeaponCollider {
    WeaponCollider(const Weapon& source, std::size_t weaponIndex, const AttackTable* attackTable);

    const Weapon* weapon;
    std::size_t index;        ///< In the project's weapons.
    const AttackTable* table; ///< May be null.
    Transform grip;
    std::vector<Vec3> bones;
    std::vector<Segment> traces;           ///< Without those that name no bone.
    std::vector<double> traceDamageScales; ///< One for each of `traces`.
    Capsule hull;                          ///< Encloses every bone.
};

/// A window's hitbox, as a weapon of one trace that is held in its joint.
struct ResolvedHitbox {
    std::shared_ptr<const Weapon> weapon;
    WeaponCollider collider;
    int joint = 0;
    double leverArm = 0; ///< The distance from the joint to the farther end.
};

class ShapedAttack;

/// An attack resolved for one character. Everything that shows, judges or exports an attack takes its clip from here.
struct ResolvedAttack {
    const Attack* attack = nullptr;
    std::size_t index = 0;              ///< In the project's attacks.
    const Clip* clip = nullptr;         ///< As it plays: fitted, mirrored, stripped of root motion, aimed, corrected.
    bool movesBody = false;             ///< By the root motion of its clip.
    RootMotionTrack rootMotion;         ///< Zero unless it moves the body.
    std::vector<double> rootMotionKeys; ///< Ascending clip times. Between two, the root moves uniformly.
    std::vector<AttackTiming> timings;  ///< One for each stance, and a last one for no stance.
    std::map<std::size_t, ResolvedHitbox> hitboxes; ///< By the index of the window. Without those whose joint it lacks.
    std::shared_ptr<const ShapedAttack> shaped;     ///< Owns `clip`. Null if the attack has no aim and no correction.

    /// `clip` with the degrees that auto-aim has added to a swing.
    const Clip* clipWith(double autoPitch) const;

    const HitWindow& window(std::size_t windowIndex) const;

    /// Null if the window has none.
    const ResolvedHitbox* hitbox(std::size_t windowIndex) const;
};

/// As a `MoveSet` resolves it, but with no `index` and no `timings`. Its `clip` is null if the character lacks it.
/// It is valid while the attack and a copy of the rig live.
ResolvedAttack resolveAttack(const Rig& rig, const Attack& attack);

struct ResolvedGuard {
    const Guard* guard = nullptr;
    const Clip* clip = nullptr;
};

struct ResolvedHurtZone {
    const HurtZone* zone = nullptr;
    int joint = 0;
};

/// One character's attacks, guards and clips, resolved. An attack or guard whose clip it lacks is left out.
class MoveSet {
public:
    MoveSet(const Project& project, Rig rig);

    const Rig& rig() const { return rig_; }
    const Clip* clip(ClipRole role) const { return roleClips_[static_cast<std::size_t>(role)]; }
    /// Null if the role has no clips for other directions.
    const DirectionalGait* gait(ClipRole role) const;

    const ResolvedAttack* attack(std::string_view name) const;
    const ResolvedGuard* guard(std::string_view name) const;
    const AttackTiming& timing(const ResolvedAttack& resolved, std::string_view stance) const;

    /// The hurt zones whose joints exist, by name.
    std::span<const ResolvedHurtZone> zones() const { return zones_; }

    /// No socket, hitbox or hurt zone is ever farther than this from the actor's lowest point.
    double maxExtent() const { return maxExtent_; }

    /// `clip` must be one of its own.
    std::shared_ptr<const WeaponTrack> weaponTrack(const Clip& clip, const JointSegment& axis) const {
        return weaponTracks_.trackOf(rig_, clip, axis);
    }

    /// Whether building it from `project` would give the same result.
    bool isUpToDate(const Project& project) const;

private:
    double maxJointDistance(int joint) const;

    Rig rig_;
    Items<Attack> attacks_;
    Items<Guard> guards_;
    Items<Stance> stances_;
    MeleeRule rule_;
    std::vector<const Clip*> roleClips_;
    std::map<ClipRole, std::optional<DirectionalGait>> gaits_;
    std::map<std::string_view, ResolvedAttack> resolvedAttacks_;
    std::map<std::string_view, ResolvedGuard> resolvedGuards_;
    std::vector<ResolvedHurtZone> zones_;
    double maxExtent_ = 0;
    WeaponTrackCache weaponTracks_;
};

/// The project's weapon colliders and the move sets of one scenario's characters. Threads may share it.
class CombatAssets {
public:
    /// What has not changed since `previous` is shared with it.
    CombatAssets(const Project& project, const ModelSet& models, const Scenario& scenario,
                 const CombatAssets* previous = nullptr);

    const Project& project() const { return project_; }

    /// Null for an actor that has no character.
    const MoveSet* moveSetOf(const Actor& actor) const;

    /// Null if there is no such weapon.
    const WeaponCollider* collider(std::string_view weapon) const;

    /// No bone or trace of any weapon reaches farther than this from its socket.
    double maxWeaponExtent() const { return maxWeaponExtent_; }

private:
    Project project_;
    ModelSet models_;
    std::map<std::string, std::shared_ptr<const MoveSet>, std::less<>> moveSets_; ///< By the actors' `character`.
    std::map<std::string_view, WeaponCollider> colliders_;
    double maxWeaponExtent_ = 0;
};

} // namespace tiltyard::melee
