#include "widgets/weapons/WeaponEdits.h"

#include "core/analysis/bones/BoneEdits.h"
#include "core/analysis/bones/HurtZones.h"
#include "core/analysis/bones/Suggest.h"
#include "core/io/Guesses.h"
#include "core/model/Names.h"
#include "widgets/document/Document.h"
#include "widgets/weapons/Workbench.h"

#include <algorithm>

namespace tiltyard {
namespace {

template <class Element>
void moveWithin(std::vector<Element>& list, std::size_t from, std::size_t to) {
    const Element moved = list[from];
    list.erase(list.begin() + static_cast<std::ptrdiff_t>(from));
    list.insert(list.begin() + static_cast<std::ptrdiff_t>(to), moved);
}

} // namespace

void WeaponEdits::suggest(std::optional<int> count) {
    if (const auto mesh = bench_.mesh()) {
        bench_.document().editAndSelect(tr("Suggest bones"), [&](Project& project) {
            Weapon& weapon = project.weapons.edit(bench_.weaponPath().index(1));
            setBones(weapon, suggestBones(*mesh, count, weapon));
            return Selection{bench_.weaponPath()};
        });
    }
}

void WeaponEdits::mirror() {
    bench_.document().cancelTransaction();
    const std::vector<std::size_t> bones = bench_.selectedBones();
    if (bench_.mesh()) {
        const Anatomy anatomy = bench_.anatomy();
        bench_.editWeapon(tr("Mirror bones"), [&](Weapon& weapon) { mirrorBones(weapon, anatomy, bones); });
    }
}

int WeaponEdits::takeNodes() {
    const auto mesh = bench_.mesh();
    int taken = 0;
    if (mesh) {
        bench_.editWeapon(tr("Take nodes as bones"), [&](Weapon& weapon) {
            std::optional<std::size_t> last;
            for (const Bone& node : markerNodes(*bench_.document().models().find(weapon.source), weapon, *mesh)) {
                const auto known = std::ranges::find(weapon.bones, node.name, &Bone::name);
                const auto index = static_cast<std::size_t>(known - weapon.bones.begin());
                if (known == weapon.bones.end()) {
                    addBone(weapon, node.name, node.position, last);
                } else {
                    known->position = node.position;
                }
                last = index;
                ++taken;
            }
        });
    }
    return taken;
}

void WeaponEdits::moveBone(std::size_t from, std::size_t to) {
    bench_.editWeapon(tr("Reorder bones"), [&](Weapon& weapon) {
        if (std::max(from, to) < weapon.bones.size()) {
            moveWithin(weapon.bones, from, to);
        }
    });
}

void WeaponEdits::moveTrace(std::size_t from, std::size_t to) {
    std::vector<Trace> traces = bench_.weapon() ? tracesOf(*bench_.weapon()) : std::vector<Trace>();
    if (std::max(from, to) < traces.size()) {
        moveWithin(traces, from, to);
        bench_.editWeapon(tr("Reorder traces"), [&](Weapon& weapon) { setTraces(weapon, traces); });
        bench_.set(&WorkbenchOptions::trace, to);
    }
}

void WeaponEdits::removeBones() {
    bench_.document().cancelTransaction();
    std::vector<std::size_t> bones = bench_.selectedBones();
    std::ranges::sort(bones, std::greater());
    bench_.document().edit(tr("Delete bones"), [&](Project& project) {
        for (const std::size_t bone : bones) {
            removeItem(project, bench_.weaponPath() / "bones" / bone);
        }
    });
}

void WeaponEdits::removeTrace(std::size_t index) {
    bench_.editWeapon(tr("Delete trace"), [&](Weapon& weapon) {
        if (std::vector<Trace> traces = tracesOf(weapon); index < traces.size()) {
            traces.erase(traces.begin() + static_cast<std::ptrdiff_t>(index));
            setTraces(weapon, traces);
        }
    });
}

bool WeaponEdits::renameBone(std::size_t index, const std::string& name) {
    const Weapon* weapon = bench_.weapon();
    if (!weapon || index >= weapon->bones.size() || weapon->bones[index].name == name) {
        return true;
    }
    if (name.empty() || freeBoneName(*weapon, name) != name) {
        return false;
    }
    bench_.document().edit(tr("Rename bone"),
                           [&](Project& project) { rename(project, bench_.weaponPath() / "bones" / index, name); });
    return true;
}

void WeaponEdits::flipGrip() {
    bench_.editWeapon(tr("Flip grip end"), [](Weapon& weapon) { weapon.flipGrip = !weapon.flipGrip; });
}

void WeaponEdits::clearPaint() {
    bench_.editWeapon(tr("Clear paint"), [](Weapon& weapon) { weapon.strikingPart.clear(); });
}

void WeaponEdits::fitGrip() {
    if (const auto mesh = bench_.mesh()) {
        bench_.editWeapon(tr("Fit grip"), [&](Weapon& weapon) {
            // Which side of a shield faces out is known from its origin, not from its outline.
            Weapon guess = guessWeapon(*bench_.document().models().find(weapon.source), weapon.source, weapon.node);
            rescale(guess, weapon.scale);
            const Anatomy anatomy(*mesh, weapon);
            const Grip grip = anatomy.build == WeaponBuild::Shield ? guess.grip : gripFor(anatomy, weapon.scale);
            weapon.grip.position = grip.position;
            weapon.grip.rotation = grip.rotation;
        });
    }
}

void WeaponEdits::suggestZones() {
    const std::vector<HurtZone> zones = suggestHurtZones(bench_.rig());
    bench_.editCharacter(tr("Suggest hurt zones"), [&](Character& character) { character.hurtZones = zones; });
}

void WeaponEdits::showMesh(const std::string& name, bool shown) {
    bench_.editCharacter(shown ? tr("Show mesh") : tr("Hide mesh"), [&](Character& character) {
        std::erase(character.hiddenMeshes, name);
        if (!shown) {
            character.hiddenMeshes.push_back(name);
        }
    });
}

std::string WeaponEdits::armFighter() {
    Document& document = bench_.document();
    const std::string character = bench_.character() ? bench_.character()->name : std::string();
    const std::string weapon = bench_.weapon()->name;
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
        const auto place = static_cast<std::size_t>(std::distance(actors.begin(), found));
        if (found == actors.end()) {
            Vec3 position{0};
            while (std::ranges::any_of(
                actors, [&](const Actor& other) { return glm::distance(other.position, position) < 1; })) {
                position.x += 1.5;
            }
            actors.add({.name = freeName(project, Path("scenarios") / index / "actors",
                                         character.empty() ? "fighter" : character),
                        .character = character,
                        .position = position});
        }
        Actor& fighter = actors.edit(place);
        (bench_.options().hand == Hand::Left ? fighter.offhand : fighter.weapon) = weapon;
        armed = fighter.name;
    });
    return armed;
}

} // namespace tiltyard
