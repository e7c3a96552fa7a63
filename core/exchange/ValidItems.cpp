#include "core/exchange/ValidItems.h"

#include "core/model/ConstValueRef.h"
#include "core/model/Names.h"
#include "core/model/ValueRef.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

namespace tiltyard::exchange {
namespace {

/// The actor, the item or else the key that a path lies in.
Path skippedPartOf(const Path& path) {
    const bool isInActor = path.key(0) == "scenarios" && path.key(2) == "actors" && path.hasIndex(3);
    return path.first(isInActor ? 4 : path.hasIndex(1) ? 2 : 1);
}

/// Of an error that shows once some items are gone. A name may dangle only because its item is among them.
Message laterCauseOf(const Project& project, const Problem& error) {
    const auto value = ConstValueRef(project).find(error.path);
    const auto list = value && value->kind() == Kind::String ? referencedList(value->field()->referenceKind, error.path)
                                                             : std::nullopt;
    return list && std::ranges::count(namesIn(project, *list), value->string()) > 0
               ? say(TY_TEXT("Export", "\"%1\" is left out."), value->string())
               : error.message;
}

/// Parts of a project, by their paths in it.
class SkippedParts {
public:
    /// False if it is among them already.
    bool add(const Path& part) {
        const std::size_t last = part.size() - 1;
        if (!part.hasIndex(last)) {
            return keys_.insert(part).second;
        }
        return (part.size() > 2 ? actors_ : items_)[part.parent()].insert(part.index(last)).second;
    }

    Project removedFrom(Project project) const {
        for (const IndicesByList* lists : {&actors_, &items_}) {
            for (const auto& [list, indices] : *lists) {
                for (const std::size_t index : indices | std::views::reverse) {
                    ValueRef(project).find(list)->erase(index);
                }
            }
        }
        for (const Path& key : keys_) {
            ValueRef(project).find(key)->clear();
        }
        return project;
    }

    /// From a path in what `removedFrom` gives.
    Path inOriginal(const Path& path) const {
        Path original;
        for (std::size_t step = 0; step < path.size(); ++step) {
            original =
                path.hasIndex(step) ? original / originalIndex(original, path.index(step)) : original / path.key(step);
        }
        return original;
    }

private:
    using IndicesByList = std::map<Path, std::set<std::size_t>>;

    std::size_t originalIndex(const Path& list, std::size_t index) const {
        const IndicesByList& lists = list.size() > 1 ? actors_ : items_;
        if (const auto found = lists.find(list); found != lists.end()) {
            for (const std::size_t removed : found->second) {
                index += removed <= index ? 1 : 0;
            }
        }
        return index;
    }

    IndicesByList actors_;
    IndicesByList items_;
    std::set<Path> keys_;
};

} // namespace

bool isExportedUnder(const ProjectKeys& keys, const Path& path) {
    const bool isInTest = path.key(0) == "scenarios" && (path.key(2) == "expect" || path.key(2) == "blasts");
    return !isInTest && std::ranges::count(keys, path.key(0)) > 0;
}

ValidItems validItemsOf(const Project& project, const ModelSet& models, const ProjectKeys& keys,
                        std::vector<Problem> errors) {
    ValidItems valid{project};
    SkippedParts parts;
    while (true) {
        std::erase_if(errors, [&](const Problem& error) { return !isExportedUnder(keys, error.path); });
        for (Problem& error : errors) {
            error.path = parts.inOriginal(error.path);
        }
        const std::size_t before = valid.skipped.size();
        for (const Problem& error : errors) {
            if (const Path part = skippedPartOf(error.path); parts.add(part)) {
                valid.skipped.push_back(
                    {Severity::Warning,
                     say(TY_TEXT("Export", "%1 The export leaves out %2."),
                         before == 0 ? error.message : laterCauseOf(project, error), describePath(project, part)),
                     error.path});
            }
        }
        if (valid.skipped.size() == before) {
            return valid;
        }
        valid.project = parts.removedFrom(project);
        errors = validation::errorsIn(valid.project, models);
    }
}

} // namespace tiltyard::exchange
