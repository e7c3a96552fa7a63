#include "core/animation/ModelSet.h"
#include "core/model/ConstValueRef.h"
#include "core/validation/Validation.h"

#include <algorithm>

namespace tiltyard::validation {
namespace {

/// A weapon or a flyer needs no model, and anything else does.
void addBlankSources(const Project& project, std::vector<Problem>& problems) {
    const Message noModel = say(TY_TEXT("Checks", "It has no model file. Choose one."));
    const auto checkShapes = [&](const auto& items, const char* list) {
        for (std::size_t i = 0; i < items.size(); ++i) {
            if (const auto* shape = std::get_if<ModelShape>(&items[i].shape); shape && shape->source.empty()) {
                problems.push_back({Severity::Warning, noModel, Path(list) / i / "shape"});
            }
        }
    };
    checkShapes(project.solids, "solids");
    checkShapes(project.volumes, "volumes");
    for (std::size_t i = 0; i < project.kit.size(); ++i) {
        if (project.kit[i].source.empty()) {
            problems.push_back({Severity::Warning, noModel, Path("kit") / i / "source"});
        }
    }
    for (std::size_t i = 0; i < project.characters.size(); ++i) {
        const Character& character = project.characters[i];
        if (character.source.empty()) {
            problems.push_back({Severity::Warning, noModel, Path("characters") / i / "source"});
        }
        if (const auto blank = std::ranges::find(character.clipSources, ""); blank != character.clipSources.end()) {
            problems.push_back({
                .message =
                    say(TY_TEXT("Checks", "A row of its clip files is blank. Choose a file, or remove the row.")),
                .path = Path("characters") / i / "clipSources" /
                        static_cast<std::size_t>(blank - character.clipSources.begin()),
                .fix = Fix{say(TY_TEXT("Checks", "Remove the blank rows")),
                           [i](Project& fixed) { std::erase(fixed.characters.edit(i).clipSources, ""); }},
            });
        }
    }
}

} // namespace

std::vector<Problem> findMissingModels(const Project& project, const ModelSet& models) {
    std::vector<Problem> problems;
    walk(ConstValueRef(project), [&](const ConstValueRef& value, const Path& path) {
        if (value.kind() == Kind::String && value.field()->referenceKind == ReferenceKind::ModelFile) {
            if (const Error* error = models.errorOf(value.string())) {
                // Nothing that is played or exported needs the palette.
                problems.push_back(
                    {path.key(0) == "kit" ? Severity::Warning : Severity::Error, error->message(), path});
            }
        }
        return !models.errors().empty() && value.as<MeshShape>() == nullptr;
    });
    addBlankSources(project, problems);
    return problems;
}

} // namespace tiltyard::validation
