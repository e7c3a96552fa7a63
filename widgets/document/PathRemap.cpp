#include "widgets/document/PathRemap.h"

#include "core/model/ConstValueRef.h"
#include "core/model/Project.h"

#include <map>
#include <unordered_map>

namespace tiltyard::document {
namespace {

class PathRemapper {
public:
    PathRemapper(const Project& before, const Project& after) : before_(before), after_(after) {}

    std::optional<Path> remap(const Path& path) {
        Path remapped;
        for (std::size_t step = 0; step < path.size(); ++step) {
            if (!path.hasIndex(step)) {
                remapped = remapped / path.key(step);
                continue;
            }
            const std::optional<ConstValueRef> element = before_.find(path.first(step + 1));
            const std::optional<std::size_t> index =
                element ? remapIndex(*element, path.index(step), listAt(before_, path.first(step)),
                                     listAt(after_, remapped))
                        : std::nullopt;
            if (!index) {
                return std::nullopt;
            }
            remapped = remapped / *index;
        }
        return remapped;
    }

private:
    static std::optional<ConstValueRef> listAt(const ConstValueRef& root, const Path& path) {
        const std::optional<ConstValueRef> list = root.find(path);
        if (list && list->kind() == Kind::Optional) {
            return list->count() > 0 ? std::optional(list->at(0)) : std::nullopt;
        }
        return list;
    }

    static std::string_view nameOf(const ConstValueRef& element) {
        return element.kind() == Kind::Record ? element.name() : std::string_view();
    }

    std::optional<std::size_t> remapIndex(const ConstValueRef& element, std::size_t index,
                                          const std::optional<ConstValueRef>& oldList,
                                          const std::optional<ConstValueRef>& list) {
        if (!oldList || !list) {
            return std::nullopt;
        }
        const std::string_view name = nameOf(element);
        const auto matches = [&](std::size_t i) {
            return name.empty() ? list->at(i) == element : nameOf(list->at(i)) == name;
        };
        const bool sameLength = oldList->count() == list->count();
        if ((index < list->count() && matches(index)) || (name.empty() && sameLength)) {
            return index;
        }
        if (name.empty()) {
            for (std::size_t i = 0; i < list->count(); ++i) {
                if (matches(i)) {
                    return i;
                }
            }
            return std::nullopt;
        }
        const auto& indices = indicesByName(*list);
        if (const auto found = indices.find(name); found != indices.end()) {
            return found->second;
        }
        return sameLength ? std::optional(index) : std::nullopt;
    }

    const std::unordered_map<std::string_view, std::size_t>& indicesByName(const ConstValueRef& list) {
        auto& indices = indices_[list.address()];
        if (indices.empty()) {
            for (std::size_t i = 0; i < list.count(); ++i) {
                indices.emplace(nameOf(list.at(i)), i);
            }
        }
        return indices;
    }

    ConstValueRef before_;
    ConstValueRef after_;
    std::map<const void*, std::unordered_map<std::string_view, std::size_t>> indices_;
};

} // namespace

std::vector<Path> remapPaths(const std::vector<Path>& paths, const Project& before, const Project& after) {
    PathRemapper remapper(before, after);
    std::vector<Path> found;
    for (const Path& path : paths) {
        if (std::optional<Path> remapped = remapper.remap(path)) {
            found.push_back(std::move(*remapped));
        }
    }
    return found;
}

std::optional<Path> matchFieldByName(const Path& field, const Project& other, const Project& project) {
    const std::optional<Path> remapped = PathRemapper(other, project).remap(field);
    const bool namesDiffer =
        remapped && field.hasIndex(1) &&
        ConstValueRef(other).find(field.first(2))->name() != ConstValueRef(project).find(remapped->first(2))->name();
    return namesDiffer ? std::nullopt : remapped;
}

} // namespace tiltyard::document
