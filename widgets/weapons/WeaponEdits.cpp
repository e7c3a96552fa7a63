#include "widgets/weapons/WeaponEdits.h"

#include "core/authoring/bones/BoneEdits.h"
#include "core/authoring/bones/HurtZones.h"
#include "core/authoring/bones/SuggestBones.h"
#include "core/io/ImportGuesses.h"
#include "core/model/Names.h"
#include "widgets/document/Document.h"
#include "widgets/weapons/WeaponsViewModel.h"

#include <algorithm>

namespace tiltyard::weapons {
namespace {

template <class Element>
void moveWithin(std::vector<Element>& list, std::size_t from, std::size_t to) {
    const Element moved = list[from];
    list.erase(list.begin() + static_cast<std::ptrdiff_t>(from));
    list.insert(list.begin() + static_cast<std::ptrdiff_t>(to), moved);
}

} // namespace

void WeaponEdits::suggest(std::optional<int> count) {
    if (const auto mesh = viewModel_.mesh()) {
        viewModel_.document().editAndSelect(tr("Suggest bones"), [&](Project& project) {
            Weapon& weapon = project.weapons.edit(viewModel_.weaponPath().index(1));
            authoring::setBones(weapon, authoring::suggestBones(*mesh, count, weapon));
            return document::Selection{viewModel_.weaponPath()};
        });
    }
}

void WeaponEdits::mirror() {
    viewModel_.document().cancelTransaction();
    const std::vector<std::size_t> bones = viewModel_.selectedBones();
    if (viewModel_.mesh()) {
        const authoring::WeaponParts weaponParts = viewModel_.weaponParts();
        viewModel_.editWeapon(tr("Mirror bones"),
                              [&](Weapon& weapon) { authoring::mirrorBones(weapon, weaponParts, bones); });
    }
}

int WeaponEdits::addBonesFromNodes() {
    const auto mesh = viewModel_.mesh();
    int added = 0;
    if (mesh) {
        viewModel_.editWeapon(tr("Create bones from nodes"), [&](Weapon& weapon) {
            std::optional<std::size_t> last;
            for (const Bone& node :
                 authoring::markerNodes(*viewModel_.document().models().find(weapon.source), weapon, *mesh)) {
                const auto found = std::ranges::find(weapon.bones, node.name, &Bone::name);
                const auto index = static_cast<std::size_t>(found - weapon.bones.begin());
                if (found == weapon.bones.end()) {
                    authoring::addBone(weapon, node.name, node.position, last);
                } else {
                    found->position = node.position;
                }
                last = index;
                ++added;
            }
        });
    }
    return added;
}

void WeaponEdits::moveBone(std::size_t from, std::size_t to) {
    viewModel_.editWeapon(tr("Reorder bones"), [&](Weapon& weapon) {
        if (std::max(from, to) < weapon.bones.size()) {
            moveWithin(weapon.bones, from, to);
        }
    });
}

void WeaponEdits::moveTrace(std::size_t from, std::size_t to) {
    std::vector<Trace> traces = viewModel_.weapon() ? tracesOf(*viewModel_.weapon()) : std::vector<Trace>();
    if (std::max(from, to) < traces.size()) {
        moveWithin(traces, from, to);
        viewModel_.editWeapon(tr("Reorder traces"), [&](Weapon& weapon) { authoring::setTraces(weapon, traces); });
        viewModel_.set(&WeaponViewOptions::trace, to);
    }
}

void WeaponEdits::removeBones() {
    viewModel_.document().cancelTransaction();
    std::vector<std::size_t> bones = viewModel_.selectedBones();
    std::ranges::sort(bones, std::greater());
    viewModel_.document().edit(tr("Delete bones"), [&](Project& project) {
        for (const std::size_t bone : bones) {
            removeItem(project, viewModel_.weaponPath() / "bones" / bone);
        }
    });
}

void WeaponEdits::removeTrace(std::size_t index) {
    viewModel_.editWeapon(tr("Delete trace"), [&](Weapon& weapon) {
        if (std::vector<Trace> traces = tracesOf(weapon); index < traces.size()) {
            traces.erase(traces.begin() + static_cast<std::ptrdiff_t>(index));
            authoring::setTraces(weapon, traces);
        }
    });
}

bool WeaponEdits::renameBone(std::size_t index, const std::string& name) {
    const Weapon* weapon = viewModel_.weapon();
    if (!weapon || index >= weapon->bones.size() || weapon->bones[index].name == name) {
        return true;
    }
    if (name.empty() || authoring::freeBoneName(*weapon, name) != name) {
        return false;
    }
    viewModel_.document().edit(
        tr("Rename bone"), [&](Project& project) { rename(project, viewModel_.weaponPath() / "bones" / index, name); });
    return true;
}

void WeaponEdits::flipGrip() {
    viewModel_.editWeapon(tr("Flip grip end"), [](Weapon& weapon) { weapon.flipGrip = !weapon.flipGrip; });
}

void WeaponEdits::clearPaint() {
    viewModel_.editWeapon(tr("Clear paint"), [](Weapon& weapon) { weapon.strikingPart.clear(); });
}

void WeaponEdits::fitGrip() {
    if (const auto mesh = viewModel_.mesh()) {
        viewModel_.editWeapon(tr("Fit grip"), [&](Weapon& weapon) {
            // Which side of a shield faces out is known from its origin, not from its outline.
            Weapon guess =
                io::guessWeapon(*viewModel_.document().models().find(weapon.source), weapon.source, weapon.node);
            authoring::rescale(guess, weapon.scale);
            const authoring::WeaponParts weaponParts(*mesh, weapon);
            const Grip grip = weaponParts.weaponClass == authoring::WeaponClass::Shield
                                  ? guess.grip
                                  : authoring::gripFor(weaponParts, weapon.scale);
            weapon.grip.position = grip.position;
            weapon.grip.rotation = grip.rotation;
        });
    }
}

void WeaponEdits::suggestZones() {
    const std::vector<HurtZone> zones = authoring::suggestHurtZones(viewModel_.rig());
    viewModel_.editCharacter(tr("Suggest hurt zones"), [&](Character& character) { character.hurtZones = zones; });
}

void WeaponEdits::setMeshVisible(const std::string& name, bool shown) {
    viewModel_.editCharacter(shown ? tr("Show mesh") : tr("Hide mesh"), [&](Character& character) {
        std::erase(character.hiddenMeshes, name);
        if (!shown) {
            character.hiddenMeshes.push_back(name);
        }
    });
}

std::string WeaponEdits::armFighter() {
    document::Document& document = viewModel_.document();
    const std::string character = viewModel_.character() ? viewModel_.character()->name : std::string();
    const std::string weapon = viewModel_.weapon()->name;
    std::string armed;
    document.edit(tr("Arm a fighter"), [&](Project& project) {
        const std::size_t index = document.scenario() ? document.scenarioIndex() : 0;
        if (project.scenarios.empty()) {
            project.scenarios.add({.name = "scenario"});
        }
        Items<Actor>& actors = project.scenarios.edit(index).actors;
        const auto found = std::ranges::find_if(actors, [&](const Actor& actor) {
            return actor.kind == ActorKind::Fighter && actor.character == character;
        });
        const auto actorIndex = static_cast<std::size_t>(std::distance(actors.begin(), found));
        if (found == actors.end()) {
            Vec3 position{0};
            while (std::ranges::any_of(
                actors, [&](const Actor& other) { return glm::distance(other.position, position) < 1; })) {
                position.x += 1.5;
            }
            actors.add({.name = uniqueName(project, Path("scenarios") / index / "actors",
                                           character.empty() ? "fighter" : character),
                        .character = character,
                        .position = position});
        }
        Actor& fighter = actors.edit(actorIndex);
        (viewModel_.hand() == Hand::Left ? fighter.offhand : fighter.weapon) = weapon;
        armed = fighter.name;
    });
    return armed;
}

} // namespace tiltyard::weapons
