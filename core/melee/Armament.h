#pragma once

#include "core/geometry/Segment.h"
#include "core/melee/Timing.h"
#include "core/model/Project.h"
#include "core/model/Rig.h"

#include <map>

namespace tiltyard {

/// A weapon's bones and traces in metres, in the space that its grip places.
struct Blade {
    Blade(const Weapon& source, std::size_t place, const Table* itsTable);

    const Weapon* weapon;
    std::size_t index;  ///< In the project's weapons.
    const Table* table; ///< May be null.
    Transform grip;
    std::vector<Vec3> bones;
    std::vector<Segment> traces; ///< Without those that name no bone.
    Capsule hull;                ///< Holds every bone.
};

/// An attack as one character plays it.
struct AttackPlay {
    const Attack* attack = nullptr;
    std::size_t index = 0;            ///< In the project's attacks.
    const Clip* clip = nullptr;       ///< Mirrored and stripped of travel, if the attack asks for that.
    const Clip* travelling = nullptr; ///< The clip whose travel moves the body, if any does.
    std::vector<Timing> timings;      ///< One for each stance, and a last one for no stance.
};

struct GuardPlay {
    const Guard* guard = nullptr;
    const Clip* clip = nullptr;
};

struct JointZone {
    const HurtZone* zone = nullptr;
    int joint = 0;
};

/// All that one character can do, with its clips looked up. An attack or guard whose clip it lacks is left out.
class Repertoire {
public:
    Repertoire(const Project& project, Rig rig);

    const Rig& rig() const { return rig_; }
    const Clip* clip(ClipRole role) const { return roles_[static_cast<std::size_t>(role)]; }
    const AttackPlay* attack(std::string_view name) const;
    const GuardPlay* guard(std::string_view name) const;
    const Timing& timing(const AttackPlay& play, std::string_view stance) const;

    /// The hurt zones whose joints exist, by name.
    std::span<const JointZone> zones() const { return zones_; }

    /// No socket or hurt zone is ever farther than this from the actor's lowest point.
    double span() const { return span_; }

    /// Whether it would come out the same from `project`.
    bool suits(const Project& project) const;

private:
    double farthest(int joint) const;

    Rig rig_;
    Items<Attack> attacks_;
    Items<Guard> guards_;
    Items<Stance> stances_;
    MeleeRule rule_;
    std::vector<const Clip*> roles_;
    std::map<std::string_view, AttackPlay> attackPlays_;
    std::map<std::string_view, GuardPlay> guardPlays_;
    std::vector<JointZone> zones_;
    double span_ = 0;
};

/// The weapons of a project and the characters of one scenario, made ready to fight. Threads may share it.
class Armament {
public:
    /// What has not changed since `earlier` is shared with it.
    Armament(const Project& project, const ModelSet& models, const Scenario& scenario,
             const Armament* earlier = nullptr);

    const Project& project() const { return project_; }

    /// Null for an actor that has no character.
    const Repertoire* repertoireOf(const Actor& actor) const;

    /// Null if there is no such weapon.
    const Blade* blade(std::string_view weapon) const;

    /// No bone or trace of any weapon reaches farther than this from its socket.
    double longestBlade() const { return longestBlade_; }

private:
    Project project_;
    ModelSet models_;
    std::map<std::string, std::shared_ptr<const Repertoire>, std::less<>> repertoires_; ///< By the actors' `character`.
    std::map<std::string_view, Blade> blades_;
    double longestBlade_ = 0;
};

} // namespace tiltyard
