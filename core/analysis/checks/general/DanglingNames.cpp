#include "core/analysis/checks/general/GeneralChecks.h"
#include "core/codec/Spelling.h"
#include "core/model/Names.h"
#include "core/model/Slot.h"

#include <algorithm>
#include <map>

namespace tiltyard {
namespace {

/// Looking for a near name reads the whole list, so only the first problems get one.
constexpr std::size_t mostGuessedNames = 20;

Problem danglingProblem(const std::string& name, const Path& path, std::string_view list, std::string_view nearest) {
    if (isSlipOf(name, nearest)) {
        return {
            Severity::Error,
            say(TY_TEXT("Checks", "Nothing in %1 is named \"%2\". Did you mean \"%3\"?"), list, name, nearest), path,
            Fix{say(TY_TEXT("Checks", "Use \"%1\""), nearest), [path, meant = std::string(nearest)](Project& project) {
                    Slot(project).find(path)->present().string() = meant;
                }}};
    }
    return {
        Severity::Error,
        say(TY_TEXT("Checks", "Nothing in %1 is named \"%2\". Add it, or choose another."), list, name), path,
        Fix{say(TY_TEXT("Checks", "Clear the name")), [path](Project& project) { Slot(project).find(path)->clear(); }}};
}

/// The log also names a launcher's projectiles, such as `cannon#2`, and fluid surfaces as the volume of a splash.
bool isOnlyInTheLog(const Project& project, const View& value, const Path& path,
                    const std::vector<std::string>& names) {
    const std::string& name = value.string();
    if (path.key(2) != "expect") {
        return false;
    }
    return value.field()->refers == Refers::Actor
               ? std::ranges::binary_search(names, name.substr(0, name.rfind('#')))
               : value.field()->refers == Refers::Volume && project.fluidSurfaces.find(name);
}

} // namespace

std::vector<Problem> danglingNames(const Project& project, const ModelSet& /*models*/) {
    std::vector<Problem> problems;
    std::map<Path, std::vector<std::string>> sortedNames;
    walk(View(project), [&](const View& value, const Path& path) {
        const bool named = value.kind() == Kind::String && !value.string().empty();
        if (const auto list = named ? listFor(value.field()->refers, path) : std::nullopt) {
            auto [entry, first] = sortedNames.try_emplace(*list);
            std::vector<std::string>& names = entry->second;
            if (first) {
                names = namesIn(project, *list);
                std::ranges::sort(names);
            }
            if (!std::ranges::binary_search(names, value.string()) && !isOnlyInTheLog(project, value, path, names) &&
                problems.size() < mostProblemsOfOneKind) {
                const std::vector<std::string_view> candidates(
                    names.begin(), problems.size() < mostGuessedNames ? names.end() : names.begin());
                problems.push_back(danglingProblem(value.string(), path, list->key(list->size() - 1),
                                                   nearestWord(value.string(), candidates)));
            }
        }
        return value.as<MeshShape>() == nullptr;
    });
    return problems;
}

} // namespace tiltyard
