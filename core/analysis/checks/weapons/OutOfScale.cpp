#include "core/analysis/bones/BoneEdits.h"
#include "core/analysis/checks/weapons/WeaponChecks.h"
#include "core/animation/ModelSet.h"
#include "core/animation/Skin.h"
#include "core/model/Defaults.h"

#include <cmath>

namespace tiltyard {
namespace {

/// The scale that undoes a slip of units, if one gives a size between `least` and `most`, else that for `usual`.
double likelyScale(double modelSize, double least, double usual, double most) {
    for (const double scale : {1.0, 0.01, 100.0, 0.001, 1000.0, 0.0254}) {
        if (modelSize * scale >= least && modelSize * scale <= most) {
            return scale;
        }
    }
    const double steps = std::pow(10, 2 - std::floor(std::log10(usual / modelSize)));
    return std::round(usual / modelSize * steps) / steps;
}

/// The heights of those who hold the weapon, or that of a person if nobody does.
std::vector<double> wielderHeights(const Project& project, const Weapon& weapon) {
    std::vector<double> heights;
    for (const Scenario& scenario : project.scenarios) {
        for (const Actor& actor : scenario.actors) {
            if (actor.weapon == weapon.name || actor.offhand == weapon.name) {
                heights.push_back(heightOf(project, actor));
            }
        }
    }
    return heights.empty() ? std::vector{Character{}.height} : heights;
}

} // namespace

std::vector<Problem> findWeaponsOutOfScale(const Project& project, const ModelSet& models) {
    std::vector<Problem> problems;
    for (std::size_t index = 0; index < project.weapons.size(); ++index) {
        const Weapon& weapon = project.weapons[index];
        const auto mesh = weaponMeshOf(weapon, models);
        if (!mesh) {
            continue;
        }
        const double length = mesh->size * weapon.scale;
        for (const double height : wielderHeights(project, weapon)) {
            if (length < 0.06 * height || length > 2 * height) {
                const double scale = likelyScale(mesh->size, 0.15 * height, 0.6 * height, 1.4 * height);
                problems.push_back({
                    .message = say(TY_TEXT("Weapons", "%1 is %2 m long, for a wielder who is %3 m tall. "
                                                      "Its file may be in other units: change its scale."),
                                   weapon.name, Figure{length, 3}, height),
                    .path = Path("weapons") / index / "scale",
                    .fix = Fix{say(TY_TEXT("Weapons", "Make it %1 m long"), mesh->size * scale),
                               [index, scale](Project& fixed) { rescale(fixed.weapons.edit(index), scale); }},
                });
                break;
            }
        }
    }
    return problems;
}

std::vector<Problem> findCharactersOutOfScale(const Project& project, const ModelSet& models) {
    std::vector<Problem> problems;
    for (std::size_t index = 0; index < project.characters.size(); ++index) {
        const Character& character = project.characters[index];
        const SharedModel model = models.find(character.source);
        const double tall = model ? restSkin(*model, {.hidden = character.hiddenMeshes}).size().y : 0;
        const double ratio = tall * character.scale / character.height;
        if (tall > 0 && (ratio < 0.5 || ratio > 2)) {
            const double scale = likelyScale(tall, 0.85 * character.height, character.height, 1.15 * character.height);
            problems.push_back({
                .message = say(TY_TEXT("Weapons", "The model of %1 is %2 m tall, but the body that is hit is %3 m. "
                                                  "Change its scale or its height."),
                               character.name, tall * character.scale, character.height),
                .path = Path("characters") / index / "scale",
                .fix = Fix{say(TY_TEXT("Weapons", "Make the model %1 m tall"), tall * scale),
                           [index, scale](Project& fixed) { fixed.characters.edit(index).scale = scale; }},
            });
        }
    }
    return problems;
}

} // namespace tiltyard
