#include "widgets/weapons/import/ImportPlan.h"

#include "core/authoring/bones/BoneEdits.h"
#include "core/authoring/bones/SuggestBones.h"
#include "core/model/Names.h"

#include <algorithm>

namespace tiltyard::weapons {
namespace {

void addClipFile(Character& character, const std::string& source, const Model& model) {
    if (std::ranges::count(character.clipSources, source) == 0 && character.source != source) {
        character.clipSources.push_back(source);
    }
    std::vector<std::string> names;
    for (const Clip& clip : model.clips) {
        names.push_back(clip.name);
    }
    for (const ClipAlias& role : io::guessClipRoles(names)) {
        if (std::ranges::count(character.clips, role.name, &ClipAlias::name) == 0) {
            character.clips.push_back(role);
        }
    }
}

} // namespace

ImportPlan::ImportPlan(SharedModel loaded, const std::string& file, std::string stem)
    : model(std::move(loaded)), source(file), name(std::move(stem)), kind(io::guessKind(*model, file)),
      character(io::guessCharacter(*model, file)) {
    const std::vector<std::string> parts = io::separatePartsOf(*model);
    choosePart(parts.empty() ? std::string() : parts.front());
}

void ImportPlan::choosePart(const std::string& node) {
    weapon = io::guessWeapon(*model, source, node);
}

double ImportPlan::scale() const {
    return kind == io::ModelKind::Weapon    ? weapon.scale
           : kind == io::ModelKind::Scenery ? sceneryScale
                                            : character.scale;
}

void ImportPlan::setScale(double scale) {
    if (kind == io::ModelKind::Weapon) {
        authoring::rescale(weapon, scale);
    } else if (kind == io::ModelKind::Scenery) {
        sceneryScale = scale;
    } else {
        const double change = scale / character.scale;
        const auto scaleLength = [change](auto& length) { length = glm::round(length * change * 1e3) / 1e3; };
        scaleLength(character.radius);
        scaleLength(character.height);
        scaleLength(character.sockets.right.position);
        scaleLength(character.sockets.left.position);
        character.radius = std::max(character.radius, 0.001);
        character.height = std::max(character.height, 0.002);
        character.scale = scale;
    }
}

Path ImportPlan::addTo(Project& project) const {
    const auto add = [&](auto& items, const char* list, auto item) {
        item.name = uniqueName(project, Path(list), name);
        items.add(std::move(item));
        return Path(list) / (items.size() - 1);
    };
    switch (kind) {
    case io::ModelKind::Character:
        return add(project.characters, "characters", character);
    case io::ModelKind::Weapon: {
        Weapon added = weapon;
        if (suggestsBones) {
            authoring::setBones(added, authoring::suggestBones(authoring::weaponMesh(*model, weapon.node), {}, weapon));
        }
        return add(project.weapons, "weapons", added);
    }
    case io::ModelKind::Scenery:
        return add(project.solids, "solids", Solid{.shape = ModelShape{source}, .scale = Vec3(sceneryScale)});
    case io::ModelKind::Clips:
        break;
    }
    if (clipCharacter < project.characters.size()) {
        addClipFile(project.characters.edit(clipCharacter), source, *model);
    }
    return Path("characters") / clipCharacter;
}

} // namespace tiltyard::weapons
