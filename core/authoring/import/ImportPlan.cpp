#include "core/authoring/import/ImportPlan.h"

#include "core/animation/NameWords.h"
#include "core/authoring/bones/BoneEdits.h"
#include "core/authoring/bones/SuggestBones.h"
#include "core/authoring/import/GuessGaits.h"
#include "core/io/Armoury.h"
#include "core/io/ModelLibrary.h"
#include "core/io/QtText.h"
#include "core/model/Defaults.h"
#include "core/model/Names.h"
#include "core/model/Rig.h"
#include "core/retarget/HumanoidMap.h"

#include <QFileInfo>

#include <algorithm>

namespace tiltyard::authoring {
namespace {

/// The folders that lead to a file, without a last one that is only named after its format.
QStringList foldersOf(const std::string& source) {
    QStringList folders = io::toQt(source).split(u'/');
    folders.removeLast();
    if (!folders.isEmpty() && hasWord(io::toStd(folders.last()), {"gltf", "glb", "fbx", "obj", "dae", "collada"})) {
        folders.removeLast();
    }
    return folders;
}

/// The character whose file is nearest to `source`, if it is in the same folder or in one beside it.
std::optional<Character> characterOfSamePack(const Project& project, const std::string& source) {
    std::optional<Character> nearest;
    std::ptrdiff_t fewestSteps = 3;
    const QStringList from = foldersOf(source);
    for (const Character& character : project.characters) {
        const QStringList to = foldersOf(character.source);
        const auto [up, down] = std::ranges::mismatch(from, to);
        const std::ptrdiff_t steps = (from.end() - up) + (to.end() - down);
        if (steps < fewestSteps && !io::isBuiltIn(character.source) && !io::isBuiltIn(source)) {
            nearest = character;
            fewestSteps = steps;
        }
    }
    return nearest;
}

} // namespace

SharedJoints sharedJoints(const Model& clips, const SharedModel& target) {
    SharedJoints counts;
    for (std::size_t joint = 0; joint < clips.skeleton.joints.size(); ++joint) {
        if (std::ranges::any_of(clips.clips, [&](const Clip& clip) { return !clip.tracks[joint].empty(); })) {
            counts.shared += target && target->skeleton.find(clips.skeleton.joints[joint].name) != noJoint ? 1 : 0;
            ++counts.animated;
        }
    }
    return counts;
}

ImportPlan::ImportPlan(SharedModel loaded, const std::string& file, const Project& project, ModelSet projectModels)
    : model(std::move(loaded)), source(file), models(std::move(projectModels)), kind(io::guessKind(*model, file)),
      character(io::guessCharacter(*model, file)), packCharacter(characterOfSamePack(project, file)) {
    if (file != mannequin().source && retarget::mapHumanoid(*model).isComplete()) {
        character.clipSources.push_back(mannequin().source);
    }
    const std::vector<std::string> parts = io::separatePartsOf(*model);
    choosePart(parts.empty() ? std::string() : parts.front());
    name = defaultName();
    int mostShared = 0;
    for (std::size_t i = 0; i < project.characters.size(); ++i) {
        if (const int shared = sharedJoints(*model, models.find(project.characters[i].source)).shared;
            shared > mostShared) {
            mostShared = shared;
            clipCharacter = i;
        }
    }
}

void ImportPlan::choosePart(const std::string& node) {
    weapon = io::guessWeapon(*model, source, node, packCharacter ? std::optional(packCharacter->scale) : std::nullopt);
}

std::string ImportPlan::defaultName() const {
    if (kind == io::ModelKind::Weapon && !weapon.node.empty()) {
        return weapon.node;
    }
    const QFileInfo file(io::toQt(source).section(u':', -1));
    return io::toStd(file.baseName().isEmpty() ? file.fileName() : file.baseName());
}

bool ImportPlan::scaledLikePack() const {
    return kind == io::ModelKind::Weapon && packCharacter && packCharacter->scale == weapon.scale && weapon.scale != 1;
}

std::vector<ClipAlias> ImportPlan::newRolesFor(const Character& target) const {
    Character own = target;
    std::erase_if(own.clipSources, io::isBuiltIn);
    const Rig rig(own, models);
    std::vector<std::string> names;
    for (const Clip& clip : model->clips) {
        names.push_back(clip.name);
    }
    std::vector<ClipAlias> roles = io::guessClipRoles(names);
    std::erase_if(roles, [&](const ClipAlias& role) {
        return std::ranges::count(target.clips, role.name, &ClipAlias::name) > 0 ||
               rig.originOf(role.name).clip != nullptr;
    });
    return roles;
}

double ImportPlan::scale() const {
    return kind == io::ModelKind::Weapon    ? weapon.scale
           : kind == io::ModelKind::Scenery ? sceneryScale
                                            : character.scale;
}

void ImportPlan::setScale(double scale) {
    if (kind == io::ModelKind::Weapon) {
        rescale(weapon, scale);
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
    case io::ModelKind::Character: {
        Character added = character;
        guessGaits(added, *model);
        return add(project.characters, "characters", added);
    }
    case io::ModelKind::Weapon: {
        Weapon added = weapon;
        if (suggestsBones) {
            setBones(added, suggestBones(weaponMesh(*model, weapon.node), {}, weapon));
        }
        return add(project.weapons, "weapons", added);
    }
    case io::ModelKind::Scenery:
        return add(project.solids, "solids", Solid{.shape = ModelShape{source}, .scale = Vec3(sceneryScale)});
    case io::ModelKind::Clips:
        break;
    }
    if (project.characters.empty()) {
        io::addArmouryCharacter(project);
    }
    if (clipCharacter < project.characters.size()) {
        Character& target = project.characters.edit(clipCharacter);
        std::ranges::copy(newRolesFor(target), std::back_inserter(target.clips));
        guessGaits(target, *model);
        if (std::ranges::count(target.clipSources, source) == 0 && target.source != source) {
            // The built-in clips stay last, for whatever the character's own files lack.
            target.clipSources.insert(std::ranges::find_if(target.clipSources, io::isBuiltIn), source);
        }
    }
    return Path("characters") / clipCharacter;
}

} // namespace tiltyard::authoring
