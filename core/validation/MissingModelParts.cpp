#include "core/animation/Model.h"
#include "core/animation/ModelSet.h"
#include "core/codec/Spelling.h"
#include "core/model/ValueRef.h"
#include "core/validation/Validation.h"

namespace tiltyard::validation {
namespace {

/// A string that names a joint, a mesh or a node, each of which is one of the skeleton's joints.
struct NamedPart {
    std::string name;
    Path path;
    Path dropped; ///< What the fix clears or removes if no name is similar.
    Severity severity = Severity::Warning;
};

Fix fixOfPart(const NamedPart& part, const Skeleton& skeleton) {
    std::vector<std::string_view> names;
    for (const Joint& joint : skeleton.joints) {
        names.emplace_back(joint.name);
    }
    if (const std::string meant(codec::nearestWord(part.name, names));
        !meant.empty() && codec::isTypoOf(part.name, meant)) {
        return {say(TY_TEXT("Weapons", "Use %1"), meant),
                [path = part.path, meant](Project& fixed) { ValueRef(fixed).find(path)->string() = meant; }};
    }
    return {say(TY_TEXT("Weapons", "Remove it")), [path = part.dropped](Project& fixed) {
                if (path.hasIndex(path.size() - 1)) {
                    ValueRef(fixed).find(path.parent())->erase(path.index(path.size() - 1));
                } else {
                    ValueRef(fixed).find(path)->clear();
                }
            }};
}

void addIfMissing(std::vector<Problem>& problems, const NamedPart& part, const SharedModel& model) {
    if (model && !part.name.empty() && model->skeleton.find(part.name) == noJoint) {
        problems.push_back(
            {part.severity,
             say(TY_TEXT("Weapons", "The model has nothing named %1. Choose one of its parts."), part.name), part.path,
             fixOfPart(part, model->skeleton)});
    }
}

} // namespace

std::vector<Problem> findMissingModelParts(const Project& project, const ModelSet& models) {
    std::vector<Problem> problems;
    for (std::size_t index = 0; index < project.characters.size(); ++index) {
        const Character& character = project.characters[index];
        const SharedModel model = models.find(character.source);
        const Path path = Path("characters") / index;
        addIfMissing(problems, {character.upperBody, path / "upperBody", path / "upperBody"}, model);
        for (std::size_t i = 0; i < character.hiddenMeshes.size(); ++i) {
            const Path mesh = path / "hiddenMeshes" / i;
            addIfMissing(problems, {character.hiddenMeshes[i], mesh, mesh}, model);
        }
        for (std::size_t i = 0; i < character.hurtZones.size(); ++i) {
            const Path zone = path / "hurtZones" / i;
            addIfMissing(problems, {character.hurtZones[i].joint, zone / "joint", zone, Severity::Error}, model);
        }
    }
    for (std::size_t index = 0; index < project.weapons.size(); ++index) {
        const Path node = Path("weapons") / index / "node";
        addIfMissing(problems, {project.weapons[index].node, node, node}, models.find(project.weapons[index].source));
    }
    for (std::size_t index = 0; index < project.solids.size(); ++index) {
        const Solid& solid = project.solids[index];
        const auto* file = std::get_if<ModelShape>(&solid.shape);
        for (std::size_t i = 0; file != nullptr && i < solid.omittedMeshes.size(); ++i) {
            const Path mesh = Path("solids") / index / "omittedMeshes" / i;
            addIfMissing(problems, {solid.omittedMeshes[i], mesh, mesh}, models.find(file->source));
        }
    }
    return problems;
}

} // namespace tiltyard::validation
