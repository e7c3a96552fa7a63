#include "widgets/document/Following.h"

#include "core/model/Project.h"
#include "core/model/View.h"

#include <map>
#include <unordered_map>

namespace tiltyard {
namespace {

class Follower {
public:
    Follower(const Project& before, const Project& after) : before_(before), after_(after) {}

    std::optional<Path> follow(const Path& path) {
        Path now;
        for (std::size_t step = 0; step < path.size(); ++step) {
            if (!path.hasIndex(step)) {
                now = now / path.key(step);
                continue;
            }
            const std::optional<View> element = before_.find(path.first(step + 1));
            const std::optional<std::size_t> index =
                element ? indexNow(*element, path.index(step), listAt(before_, path.first(step)), listAt(after_, now))
                        : std::nullopt;
            if (!index) {
                return std::nullopt;
            }
            now = now / *index;
        }
        return now;
    }

private:
    static std::optional<View> listAt(const View& root, const Path& path) {
        const std::optional<View> list = root.find(path);
        if (list && list->kind() == Kind::Optional) {
            return list->count() > 0 ? std::optional(list->at(0)) : std::nullopt;
        }
        return list;
    }

    static std::string_view nameOf(const View& element) {
        return element.kind() == Kind::Record ? element.name() : std::string_view();
    }

    std::optional<std::size_t> indexNow(const View& element, std::size_t index, const std::optional<View>& was,
                                        const std::optional<View>& list) {
        if (!was || !list) {
            return std::nullopt;
        }
        const std::string_view name = nameOf(element);
        const auto isIt = [&](std::size_t i) {
            return name.empty() ? list->at(i) == element : nameOf(list->at(i)) == name;
        };
        const bool sameLength = was->count() == list->count();
        if ((index < list->count() && isIt(index)) || (name.empty() && sameLength)) {
            return index;
        }
        if (name.empty()) {
            for (std::size_t i = 0; i < list->count(); ++i) {
                if (isIt(i)) {
                    return i;
                }
            }
            return std::nullopt;
        }
        const auto& places = placesIn(*list);
        if (const auto found = places.find(name); found != places.end()) {
            return found->second;
        }
        return sameLength ? std::optional(index) : std::nullopt;
    }

    const std::unordered_map<std::string_view, std::size_t>& placesIn(const View& list) {
        auto& places = places_[list.address()];
        if (places.empty()) {
            for (std::size_t i = 0; i < list.count(); ++i) {
                places.emplace(nameOf(list.at(i)), i);
            }
        }
        return places;
    }

    View before_;
    View after_;
    std::map<const void*, std::unordered_map<std::string_view, std::size_t>> places_;
};

} // namespace

std::vector<Path> followed(const std::vector<Path>& paths, const Project& before, const Project& after) {
    Follower follower(before, after);
    std::vector<Path> found;
    for (const Path& path : paths) {
        if (std::optional<Path> now = follower.follow(path)) {
            found.push_back(std::move(*now));
        }
    }
    return found;
}

std::optional<Path> namesakeOf(const Path& field, const Project& other, const Project& project) {
    const std::optional<Path> now = Follower(other, project).follow(field);
    const bool namesDiffer = now && field.hasIndex(1) &&
                             View(other).find(field.first(2))->name() != View(project).find(now->first(2))->name();
    return namesDiffer ? std::nullopt : now;
}

} // namespace tiltyard
