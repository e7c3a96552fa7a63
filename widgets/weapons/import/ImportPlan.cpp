#include "widgets/weapons/import/ImportPlan.h"

#include "core/analysis/bones/BoneEdits.h"
#include "core/analysis/bones/Suggest.h"
#include "core/model/Names.h"

#include <algorithm>

namespace tiltyard {
namespace {

void addClipFile(Character& character, const std::string& source, const Model& model) {
    if (std::ranges::count(character.clipSources, source) == 0 && character.source != source) {
        character.clipSources.push_back(source);
    }
    std::vector<std::string> names;
    for (const Clip& clip : model.clips) {
        names.push_back(clip.name);
    }
    for (const ClipAlias& role : guessClipRoles(names)) {
        if (std::ranges::count(character.clips, role.name, &ClipAlias::name) == 0) {
            character.clips.push_back(role);
        }
    }
}

} // namespace

ImportPlan::ImportPlan(SharedModel loaded, const std::string& file, std::string stem)
    : model(std::move(loaded)), source(file), name(std::move(stem)), kind(guessKind(*model, file)),
      character(guessCharacter(*model, file)) {
    const std::vector<std::string> parts = partsOf(*model);
    choosePart(parts.empty() ? std::string() : parts.front());
}

void ImportPlan::choosePart(const std::string& node) {
    weapon = guessWeapon(*model, source, node);
}

double ImportPlan::scale() const {
    return kind == ModelKind::Weapon ? weapon.scale : kind == ModelKind::Scenery ? sceneryScale : character.scale;
}

void ImportPlan::setScale(double scale) {
    if (kind == ModelKind::Weapon) {
        rescale(weapon, scale);
    } else if (kind == ModelKind::Scenery) {
        sceneryScale = scale;
    } else {
        const double change = scale / character.scale;
        const auto follow = [change](auto& length) { length = glm::round(length * change * 1e3) / 1e3; };
        follow(character.radius);
        follow(character.height);
        follow(character.sockets.right.position);
        follow(character.sockets.left.position);
        character.radius = std::max(character.radius, 0.001);
        character.height = std::max(character.height, 0.002);
        character.scale = scale;
    }
}

Path ImportPlan::addTo(Project& project) const {
    const auto add = [&](auto& items, const char* list, auto item) {
        item.name = freeName(project, Path(list), name);
        items.add(std::move(item));
        return Path(list) / (items.size() - 1);
    };
    switch (kind) {
    case ModelKind::Character:
        return add(project.characters, "characters", character);
    case ModelKind::Weapon: {
        Weapon added = weapon;
        if (suggestsBones) {
            setBones(added, suggestBones(weaponMesh(*model, weapon.node), {}, weapon));
        }
        return add(project.weapons, "weapons", added);
    }
    case ModelKind::Scenery:
        return add(project.solids, "solids", Solid{.shape = ModelShape{source}, .scale = Vec3(sceneryScale)});
    case ModelKind::Clips:
        break;
    }
    if (clipsFor < project.characters.size()) {
        addClipFile(project.characters.edit(clipsFor), source, *model);
    }
    return Path("characters") / clipsFor;
}

} // namespace tiltyard
