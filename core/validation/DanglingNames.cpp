#include "core/codec/Spelling.h"
#include "core/model/Names.h"
#include "core/model/ValueRef.h"
#include "core/validation/Validation.h"

#include <algorithm>
#include <map>

namespace tiltyard::validation {
namespace {

/// Suggesting a similar name scans the whole list, so only the first problems get one.
constexpr std::size_t maxNameSuggestions = 20;

Problem danglingProblem(const std::string& name, const Path& path, std::string_view list, std::string_view nearest) {
    if (codec::isTypoOf(name, nearest)) {
        return {
            Severity::Error,
            say(TY_TEXT("Checks", "Nothing in %1 is named \"%2\". Did you mean \"%3\"?"), list, name, nearest), path,
            Fix{say(TY_TEXT("Checks", "Use \"%1\""), nearest), [path, meant = std::string(nearest)](Project& project) {
                    ValueRef(project).find(path)->getOrCreate().string() = meant;
                }}};
    }
    return {Severity::Error,
            say(TY_TEXT("Checks", "Nothing in %1 is named \"%2\". Add it, or choose another."), list, name), path,
            Fix{say(TY_TEXT("Checks", "Clear the name")),
                [path](Project& project) { ValueRef(project).find(path)->clear(); }}};
}

/// The log also names a launcher's projectiles, such as `cannon#2`, and fluid surfaces as the volume of a splash.
bool isEventLogName(const Project& project, const ConstValueRef& value, const Path& path,
                    const std::vector<std::string>& names) {
    const std::string& name = value.string();
    if (path.key(2) != "expect") {
        return false;
    }
    return value.field()->referenceKind == ReferenceKind::Actor
               ? std::ranges::binary_search(names, name.substr(0, name.rfind('#')))
               : value.field()->referenceKind == ReferenceKind::Volume && project.fluidSurfaces.find(name);
}

} // namespace

std::vector<Problem> findDanglingNames(const Project& project, const ModelSet& /*models*/) {
    std::vector<Problem> problems;
    std::map<Path, std::vector<std::string>> sortedNames;
    walk(ConstValueRef(project), [&](const ConstValueRef& value, const Path& path) {
        const bool named = value.kind() == Kind::String && !value.string().empty();
        if (const auto list = named ? referencedList(value.field()->referenceKind, path) : std::nullopt) {
            auto [entry, first] = sortedNames.try_emplace(*list);
            std::vector<std::string>& names = entry->second;
            if (first) {
                names = namesIn(project, *list);
                std::ranges::sort(names);
            }
            if (!std::ranges::binary_search(names, value.string()) && !isEventLogName(project, value, path, names) &&
                problems.size() < maxProblemsPerCheck) {
                const std::vector<std::string_view> candidates(
                    names.begin(), problems.size() < maxNameSuggestions ? names.end() : names.begin());
                problems.push_back(danglingProblem(value.string(), path, list->key(list->size() - 1),
                                                   codec::nearestWord(value.string(), candidates)));
            }
        }
        return value.as<MeshShape>() == nullptr;
    });
    return problems;
}

} // namespace tiltyard::validation
