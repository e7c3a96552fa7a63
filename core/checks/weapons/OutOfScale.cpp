#include "core/animation/ModelSet.h"
#include "core/animation/Skin.h"
#include "core/authoring/bones/BoneEdits.h"
#include "core/checks/weapons/WeaponChecks.h"
#include "core/model/Defaults.h"

#include <cmath>

namespace tiltyard::checks {
namespace {

/// The unit conversion that gives a size between `minSize` and `maxSize`, or else the scale that gives `typicalSize`.
double guessScale(double modelSize, double minSize, double typicalSize, double maxSize) {
    for (const double scale : {1.0, 0.01, 100.0, 0.001, 1000.0, 0.0254}) {
        if (modelSize * scale >= minSize && modelSize * scale <= maxSize) {
            return scale;
        }
    }
    const double steps = std::pow(10, 2 - std::floor(std::log10(typicalSize / modelSize)));
    return std::round(typicalSize / modelSize * steps) / steps;
}

/// The heights of the actors that hold the weapon, or the default character height if none does.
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
        const auto mesh = authoring::weaponMeshOf(weapon, models);
        if (!mesh) {
            continue;
        }
        const double length = mesh->size * weapon.scale;
        for (const double height : wielderHeights(project, weapon)) {
            if (length < 0.06 * height || length > 2 * height) {
                const double scale = guessScale(mesh->size, 0.15 * height, 0.6 * height, 1.4 * height);
                problems.push_back({
                    .message = say(TY_TEXT("Weapons", "%1 is %2 m long, for a wielder who is %3 m tall. "
                                                      "Its file may be in other units: change its scale."),
                                   weapon.name, Number{length, 3}, height),
                    .path = Path("weapons") / index / "scale",
                    .fix =
                        Fix{say(TY_TEXT("Weapons", "Make it %1 m long"), mesh->size * scale),
                            [index, scale](Project& fixed) { authoring::rescale(fixed.weapons.edit(index), scale); }},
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
        const double modelHeight = model ? bindSkin(*model, {.hidden = character.hiddenMeshes}).size().y : 0;
        const double ratio = modelHeight * character.scale / character.height;
        if (modelHeight > 0 && (ratio < 0.5 || ratio > 2)) {
            const double scale =
                guessScale(modelHeight, 0.85 * character.height, character.height, 1.15 * character.height);
            problems.push_back({
                .message = say(TY_TEXT("Weapons", "The model of %1 is %2 m tall, but its collision capsule is %3 m. "
                                                  "Change its scale or its height."),
                               character.name, modelHeight * character.scale, character.height),
                .path = Path("characters") / index / "scale",
                .fix = Fix{say(TY_TEXT("Weapons", "Make the model %1 m tall"), modelHeight * scale),
                           [index, scale](Project& fixed) { fixed.characters.edit(index).scale = scale; }},
            });
        }
    }
    return problems;
}

} // namespace tiltyard::checks
