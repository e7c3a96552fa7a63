#include "core/checks/KeysWithoutEffect.h"

#include "core/model/StepKeys.h"
#include "core/model/ValueRef.h"

#include <algorithm>
#include <initializer_list>

namespace tiltyard::checks {
namespace {

/// Why a key does nothing, as a sentence. Empty if it has an effect.
using Why = Message;

bool isKeyAmong(std::string_view key, std::initializer_list<std::string_view> keys) {
    return std::ranges::find(keys, key) != keys.end();
}

Why whyOnlyOtherKinds(const Actor& actor) {
    return say(TY_TEXT("Checks", "An actor of the kind %1 does not use it."), keyOf(actor.kind));
}

Why whyScaleIsUnused() {
    return say(TY_TEXT("Checks", "It stretches only a model or a mesh. Change the size of a box, sphere or cylinder "
                                 "in its shape."));
}

/// Puts into words the condition in a field's description, which `record` does not meet.
Why whyInapplicable(const ConstValueRef& record, std::string_view key) {
    if (record.as<Solid>()) {
        return key == "scale" ? whyScaleIsUnused() : say(TY_TEXT("Checks", "Only a model has materials."));
    }
    if (const auto* volume = record.as<Volume>()) {
        return key == "scale"    ? whyScaleIsUnused()
               : volume->physics ? say(TY_TEXT("Checks", "Only water makes splashes."))
                                 : say(TY_TEXT("Checks", "With physics turned off, a volume only names a place."));
    }
    if (const auto* actor = record.as<Actor>()) {
        return actor->kind == ActorKind::Fighter &&
                       isKeyAmong(key, {"interval", "reactionTime", "aggression", "sightRange", "fieldOfView",
                                        "hearingRange", "forgetAfter", "chaseRange"})
                   ? say(TY_TEXT("Checks", "The behaviour %1 does not use it."), keyOf(actor->behaviour))
                   : whyOnlyOtherKinds(*actor);
    }
    return say(TY_TEXT("Checks", "The item's other settings make it unused."));
}

Why whyUnused(const Solid& solid, std::string_view key) {
    return key == "materials" && solid.surface ? say(TY_TEXT("Checks", "The solid's own surface overrides it."))
                                               : Why();
}

Why whyUnused(const Volume& volume, std::string_view key) {
    if (key == "locationPriority" && locationNameOf(volume).empty()) {
        return say(TY_TEXT("Checks", "The volume has no location name."));
    }
    if (key == "movesProjectiles" && volume.current == Vec3(0)) {
        return say(TY_TEXT("Checks", "The volume has no current."));
    }
    return {};
}

Why whyUnused(const Mover& mover, std::string_view key) {
    // Without a key at 0, it starts from where it was placed.
    const bool moves = mover.keys.size() > 1 || (mover.keys.size() == 1 && mover.keys.front().at > 0);
    return isKeyAmong(key, {"repeat", "ease"}) && !moves
               ? say(TY_TEXT("Checks", "A mover needs a key after time 0 to move."))
               : Why();
}

Why whyUnused(const Weapon& weapon, std::string_view key) {
    return key == "node" && weapon.source.empty() ? say(TY_TEXT("Checks", "The weapon has no model file.")) : Why();
}

Why whyUnused(const Attack& attack, std::string_view key) {
    return isKeyAmong(key, {"windUpRate", "recoveryRate"}) && !attack.windows
               ? say(TY_TEXT("Checks", "Without windows the whole clip strikes, with no wind-up and no recovery."))
               : Why();
}

Why whyUnused(const Actor& actor, std::string_view key, const Project& project) {
    const bool staysPut = actor.kind == ActorKind::Dummy || actor.kind == ActorKind::Launcher;
    const bool fliesStraight = actor.kind == ActorKind::Projectile || actor.kind == ActorKind::Emitter;
    if ((key == "velocity" && actor.kind == ActorKind::Dummy) || (key == "buoyancy" && (staysPut || fliesStraight))) {
        return whyOnlyOtherKinds(actor);
    }
    if (key == "blastRadius" && actor.blastDamage <= 0 && actor.blastSpeed <= 0) {
        return say(TY_TEXT("Checks", "With no blast damage and no blast speed there is no blast."));
    }
    if (key == "offhand" && !actor.player &&
        std::ranges::all_of(actor.script, &std::string::empty, &ScriptStep::weapon)) {
        if (const Weapon* weapon = project.weapons.find(actor.weapon); weapon && weapon->twoHanded) {
            return say(TY_TEXT("Checks", "The weapon %1 takes both hands."), weapon->name);
        }
    }
    return {};
}

Why whyUnusedInScriptOf(const Actor& actor, std::string_view key) {
    return obeysStepKey(actor, key) ? Why() : whyOnlyOtherKinds(actor);
}

/// The cases that the inspector still offers, since another edit or another item decides them.
Why whyUnusedAt(const Project& project, const ConstValueRef& record, const Path& path, std::string_view key) {
    if (const auto* solid = record.as<Solid>()) {
        return whyUnused(*solid, key);
    }
    if (const auto* volume = record.as<Volume>()) {
        return whyUnused(*volume, key);
    }
    if (const auto* mover = record.as<Mover>()) {
        return whyUnused(*mover, key);
    }
    if (const auto* weapon = record.as<Weapon>()) {
        return whyUnused(*weapon, key);
    }
    if (const auto* attack = record.as<Attack>()) {
        return whyUnused(*attack, key);
    }
    if (const auto* actor = record.as<Actor>()) {
        return whyUnused(*actor, key, project);
    }
    if (record.as<ScriptStep>()) {
        return whyUnusedInScriptOf(project.scenarios[path.index(1)].actors[path.index(3)], key);
    }
    return {};
}

Message messageFor(const Project& project, const ConstValueRef& record, const Path& path, const Field& field) {
    const bool applies = record.applies(field);
    if (const auto* expectation = record.as<Expectation>(); expectation && !applies) {
        return say(TY_TEXT("Checks", "A %1 event has no \"%2\", so this expectation counts nothing."),
                   keyOf(expectation->event), field.key);
    }
    const Why why = applies ? whyUnusedAt(project, record, path, field.key) : whyInapplicable(record, field.key);
    return why.empty() ? why : say(TY_TEXT("Checks", "The key \"%1\" does nothing here. %2"), field.key, why);
}

Fix removalOf(const Path& path, const Field& field) {
    return {say(TY_TEXT("Checks", "Remove the key")), [path, &field](Project& edited) {
                const ValueRef record = ValueRef(edited).find(path)->getOrCreate();
                // Water names its place even without physics.
                if (auto* volume = record.as<Volume>(); volume && field.key == "water") {
                    volume->locationName = locationNameOf(*volume);
                }
                record.member(field).assign(record.asConst().defaultOf(field));
            }};
}

} // namespace

std::vector<Problem> findKeysWithoutEffect(const Project& project, const ModelSet& /*models*/) {
    std::vector<Problem> problems;
    walk(ConstValueRef(project), [&](const ConstValueRef& value, const Path& path) {
        if (value.kind() != Kind::Record) {
            return true;
        }
        for (const Field& field : value.type().fields) {
            if (problems.size() >= maxProblemsPerCheck || value.member(field) == value.defaultOf(field)) {
                continue;
            }
            if (Message message = messageFor(project, value, path, field); !message.empty()) {
                problems.push_back({Severity::Warning, std::move(message), path / field.key, removalOf(path, field)});
            }
        }
        return value.as<MeshShape>() == nullptr;
    });
    return problems;
}

} // namespace tiltyard::checks
