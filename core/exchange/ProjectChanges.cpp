#include "core/exchange/ProjectChanges.h"

#include "core/codec/Json.h"
#include "core/codec/ProjectJson.h"
#include "core/codec/Spelling.h"
#include "core/model/Names.h"

#include <map>

namespace tiltyard::exchange {
namespace {

std::string valueText(const ConstValueRef& value) {
    return codec::excerptOf(codec::compactJson(codec::jsonOf(value)));
}

struct ChangeFinder {
    const Project& after;
    std::vector<ProjectChange> found;

    void compare(const ConstValueRef& old, const ConstValueRef& now, const Path& path) {
        if (old == now) {
            return;
        }
        const std::size_t earlier = found.size();
        if (now.kind() == Kind::Record) {
            for (const Field& field : now.type().fields) {
                compare(old.member(field), now.member(field), path / field.key);
            }
        } else if (now.kind() == Kind::Optional && old.count() == now.count()) {
            compare(old.at(0), now.at(0), path);
        } else if (now.kind() == Kind::List && now.type().element->kind == Kind::Record) {
            compareLists(old, now, path);
        }
        if (found.size() == earlier) {
            found.push_back(
                {ProjectChange::Action::Changed, describePath(after, path), valueText(old), valueText(now)});
        }
    }

    void compareLists(const ConstValueRef& old, const ConstValueRef& now, const Path& path) {
        const auto identityOf = [](const ConstValueRef& list, std::size_t i) {
            return std::pair(list.at(i).name(), list.at(i).name().empty() ? i : 0);
        };
        std::map<std::pair<std::string_view, std::size_t>, std::size_t> unmatched;
        for (std::size_t i = 0; i < old.count(); ++i) {
            unmatched.emplace(identityOf(old, i), i);
        }
        for (std::size_t i = 0; i < now.count(); ++i) {
            if (const auto match = unmatched.extract(identityOf(now, i))) {
                compare(old.at(match.mapped()), now.at(i), path / i);
            } else {
                found.push_back(
                    {ProjectChange::Action::Added, describePath(after, path / i), {}, valueText(now.at(i))});
            }
        }
        for (const auto& [identity, i] : unmatched) {
            const std::string which =
                identity.first.empty() ? '#' + std::to_string(i + 1) : codec::compactJson(identity.first);
            found.push_back(
                {ProjectChange::Action::Removed, describePath(after, path) + ' ' + which, valueText(old.at(i)), {}});
        }
    }
};

} // namespace

std::vector<ProjectChange> changesBetween(const Project& before, const Project& after) {
    ChangeFinder finder{after};
    finder.compare(ConstValueRef(before), ConstValueRef(after), {});
    return std::move(finder.found);
}

Message describe(const ProjectChange& change) {
    if (change.action == ProjectChange::Action::Changed) {
        return say(TY_TEXT("Import", "change %1: %2 -> %3"), change.location, change.before, change.after);
    }
    return say(change.action == ProjectChange::Action::Added ? TY_TEXT("Import", "add %1")
                                                             : TY_TEXT("Import", "remove %1"),
               change.location);
}

} // namespace tiltyard::exchange
