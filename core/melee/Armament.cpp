#include "core/melee/Armament.h"

#include "core/melee/SwingPath.h"
#include "core/melee/motion/JointPace.h"
#include "core/model/Defaults.h"

#include <algorithm>

namespace tiltyard {

namespace {

/// A capsule round the points, along the line between two that lie far apart.
Capsule hullRound(const std::vector<Vec3>& points) {
    if (points.empty()) {
        return {};
    }
    const auto farthestFrom = [&](const Vec3& start) {
        return std::ranges::max(points, {}, [&](const Vec3& point) { return lengthSquared(point - start); });
    };
    const Vec3 end = farthestFrom(points.front());
    Capsule hull{{end, farthestFrom(end)}};
    for (const Vec3& point : points) {
        hull.radius = std::max(hull.radius, glm::distance(point, closestPoint(hull.axis, point)));
    }
    return hull;
}

bool sameModelsFor(const Character& character, const ModelSet& a, const ModelSet& b) {
    const auto same = [&](const std::string& source) { return a.find(source) == b.find(source); };
    return same(character.source) && std::ranges::all_of(character.clipSources, same);
}

} // namespace

Blade::Blade(const Weapon& source, std::size_t place, const Table* itsTable)
    : weapon(&source), index(place), table(itsTable), grip(transformOf(source.grip)) {
    for (const Bone& bone : source.bones) {
        bones.push_back(bone.position * source.scale);
    }
    for (const Trace& trace : tracesOf(source)) {
        const auto from = std::ranges::find(source.bones, trace.from, &Bone::name);
        const auto to = std::ranges::find(source.bones, trace.to, &Bone::name);
        if (from != source.bones.end() && to != source.bones.end()) {
            traces.push_back({from->position * source.scale, to->position * source.scale});
        }
    }
    hull = hullRound(bones);
}

Repertoire::Repertoire(const Project& project, Rig rig)
    : rig_(std::move(rig)), attacks_(project.attacks), guards_(project.guards), stances_(project.stances),
      rule_(project.settings.meleeRule) {
    for (const ClipRole role : every<ClipRole>()) {
        roles_.push_back(rig_.clip(role));
    }
    for (std::size_t i = 0; i < attacks_.size(); ++i) {
        const Attack& attack = attacks_[i];
        AttackPlay play{&attack, i, clipOf(rig_, attack)};
        if (!play.clip) {
            continue;
        }
        if (attack.rootMotion == RootMotion::Move) {
            play.travelling = rig_.clip(attack.clip, {.mirror = attack.mirror});
        }
        for (const Stance& stance : stances_) {
            play.timings.emplace_back(attack, play.clip->duration, stance.rate, rule_);
        }
        play.timings.emplace_back(attack, play.clip->duration, 1, rule_);
        attackPlays_.emplace(attack.name, std::move(play));
    }
    for (const Guard& guard : guards_) {
        if (const Clip* played = rig_.clip(guard.clip, {.mirror = guard.mirror})) {
            guardPlays_.emplace(guard.name, GuardPlay{&guard, played});
        }
    }

    const Character& character = rig_.character();
    span_ = std::max(farthest(rig_.socketJoint(Hand::Right)) + glm::length(character.sockets.right.position),
                     farthest(rig_.socketJoint(Hand::Left)) + glm::length(character.sockets.left.position));
    for (const HurtZone& zone : character.hurtZones) {
        if (const int joint = rig_.skeleton().find(zone.joint); joint != noJoint) {
            zones_.push_back({&zone, joint});
            const double lever = std::max(glm::length(zone.from), glm::length(zone.to)) + zone.radius;
            span_ = std::max(span_, farthest(joint) + lever);
        }
    }
    std::ranges::stable_sort(zones_, {}, [](const JointZone& each) { return std::string_view(each.zone->name); });
}

double Repertoire::farthest(int joint) const {
    std::vector<const Clip*> clips = roles_;
    for (const auto& [name, play] : attackPlays_) {
        clips.push_back(play.clip);
    }
    for (const auto& [name, play] : guardPlays_) {
        clips.push_back(play.clip);
    }
    double distance = 0;
    for (; joint != noJoint; joint = rig_.skeleton()[joint].parent) {
        JointPace most;
        for (const Clip* each : clips) {
            most.include(jointPace(rig_.skeleton(), each, joint, 0, each ? each->duration : 0));
        }
        distance = most.offset + most.largestScale * distance;
    }
    return distance * std::abs(rig_.character().scale);
}

const AttackPlay* Repertoire::attack(std::string_view name) const {
    const auto found = attackPlays_.find(name);
    return found == attackPlays_.end() ? nullptr : &found->second;
}

const GuardPlay* Repertoire::guard(std::string_view name) const {
    const auto found = guardPlays_.find(name);
    return found == guardPlays_.end() ? nullptr : &found->second;
}

const Timing& Repertoire::timing(const AttackPlay& play, std::string_view stance) const {
    return play.timings[stances_.indexOf(stance).value_or(stances_.size())];
}

bool Repertoire::suits(const Project& project) const {
    return rule_ == project.settings.meleeRule && attacks_ == project.attacks && guards_ == project.guards &&
           stances_ == project.stances;
}

Armament::Armament(const Project& project, const ModelSet& models, const Scenario& scenario, const Armament* earlier)
    : project_(project), models_(models) {
    for (const Actor& actor : scenario.actors) {
        const Character* character = characterOf(project_, actor);
        if (!character || repertoires_.contains(actor.character)) {
            continue;
        }
        std::shared_ptr<const Repertoire> before;
        if (earlier && earlier->repertoires_.contains(actor.character)) {
            before = earlier->repertoires_.find(actor.character)->second;
        }
        const bool sameRig =
            before && before->rig().character() == *character && sameModelsFor(*character, models, earlier->models_);
        if (!sameRig || !before->suits(project_)) {
            before = std::make_shared<Repertoire>(project_, sameRig ? before->rig() : Rig(*character, models));
        }
        repertoires_.emplace(actor.character, std::move(before));
    }
    for (std::size_t i = 0; i < project_.weapons.size(); ++i) {
        const Weapon& weapon = project_.weapons[i];
        const Blade& made =
            blades_.try_emplace(weapon.name, weapon, i, project_.tables.find(weapon.table)).first->second;
        for (const Vec3& bone : made.bones) {
            longestBlade_ = std::max(longestBlade_, glm::length(made.grip * bone) + weapon.traceRadius);
        }
    }
}

const Repertoire* Armament::repertoireOf(const Actor& actor) const {
    if (actor.kind != ActorKind::Fighter && (actor.character.empty() || !characterOf(project_, actor))) {
        return nullptr;
    }
    const auto found = repertoires_.find(actor.character);
    return found == repertoires_.end() ? nullptr : found->second.get();
}

const Blade* Armament::blade(std::string_view weapon) const {
    const auto found = blades_.find(weapon);
    return found == blades_.end() ? nullptr : &found->second;
}

} // namespace tiltyard
