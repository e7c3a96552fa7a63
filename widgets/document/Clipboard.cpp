#include "widgets/document/Clipboard.h"

#include "core/authoring/level/Groups.h"
#include "core/codec/Json.h"
#include "core/codec/ProjectJson.h"
#include "core/io/ProjectFile.h"
#include "core/io/QtText.h"
#include "core/model/Names.h"
#include "core/posing/KeyEdits.h"
#include "widgets/document/ItemEdits.h"

#include <algorithm>
#include <map>
#include <set>

namespace tiltyard::document {
namespace {

/// The key, unknown to a project, that lists which of the items were selected.
constexpr std::string_view copiedKey = "copied";

/// Calls `visit` with each name below `item` that refers to something, its path, and the list that it chooses from.
void forEachReference(const Project& project, const Path& item,
                      const std::function<void(const std::string&, const Path&, const Path&)>& visit) {
    const auto visitValue = [&](const ConstValueRef& value, const Path& path) {
        if (value.kind() == Kind::String && !value.string().empty()) {
            if (const std::optional<Path> list = listThatMayHold(value.field()->referenceKind, path)) {
                visit(value.string(), path, *list);
            }
        }
        return value.as<MeshShape>() == nullptr;
    };
    walk(*ConstValueRef(project).find(item), visitValue, item);
}

Path appendCopy(Project& project, const Path& list, const ConstValueRef& value) {
    const ValueRef elements = ValueRef(project).find(list)->getOrCreate();
    elements.append().assign(value);
    return list / (elements.asConst().count() - 1);
}

/// Adds to `project` the top-level items of `source` that `items` refer to, directly or not, and that it lacks.
void addMissingReferences(Project& project, const Project& source, std::vector<Path> items) {
    std::set<std::pair<Path, std::string>> seen;
    while (!items.empty()) {
        const Path item = items.back();
        items.pop_back();
        std::vector<std::pair<Path, std::string>> wanted;
        forEachReference(project, item, [&](const std::string& name, const Path&, const Path& list) {
            if (list.size() == 1 && seen.emplace(list, name).second) {
                wanted.emplace_back(list, name);
            }
        });
        for (const auto& [list, name] : wanted) {
            const std::vector<std::string> existing = namesIn(project, list);
            const std::vector<std::string> available = namesIn(source, list);
            const auto found = std::ranges::find(available, name);
            if (std::ranges::find(existing, name) == existing.end() && found != available.end()) {
                const auto index = static_cast<std::size_t>(found - available.begin());
                items.push_back(appendCopy(project, list, *ConstValueRef(source).find(list / index)));
            }
        }
    }
}

std::vector<Path> copiedPaths(const Project& copied) {
    std::vector<Path> paths;
    const auto listed = std::ranges::find(copied.unknown, copiedKey, &UnknownKey::key);
    if (listed == copied.unknown.end()) {
        for (const Field& field : Project::type().fields) {
            const ConstValueRef list = ConstValueRef(copied).member(field);
            const bool given = list.kind() == Kind::List && list != ConstValueRef(copied).defaultOf(field);
            for (std::size_t i = 0; given && i < list.count(); ++i) {
                paths.push_back(Path(field.key) / i);
            }
        }
        return paths;
    }
    std::set<std::string> wanted;
    if (const Result<codec::ParsedJson> parsed = codec::parseJson(listed->json);
        parsed && parsed->root.array() != nullptr) {
        for (const codec::Json& text : *parsed->root.array()) {
            wanted.insert(text.string() != nullptr ? *text.string() : std::string());
        }
    }
    walk(ConstValueRef(copied), [&](const ConstValueRef& value, const Path& path) {
        const bool found = isElement(path) && wanted.contains(path.text());
        if (found) {
            paths.push_back(path);
        }
        return !found && value.as<MeshShape>() == nullptr;
    });
    return paths;
}

/// The list in `project` that corresponds to `list`, using the last target that is in an item of the same kind.
std::optional<Path> targetListFor(const Project& project, const Path& list, const std::vector<Path>& targets) {
    if (list.size() == 1) {
        return list;
    }
    for (std::size_t latest = targets.size(); latest-- > 0;) {
        const Path* target = &targets[latest];
        Path targetList;
        bool fits = true;
        for (std::size_t step = 0; fits && step < list.size(); ++step) {
            fits = !list.hasIndex(step) || (target->startsWith(targetList) && target->hasIndex(step));
            if (fits) {
                targetList = list.hasIndex(step) ? targetList / target->index(step) : targetList / list.key(step);
            }
        }
        if (fits && ConstValueRef(project).find(targetList)) {
            return targetList;
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<Path> addCopies(Project& project, const Project& source, const std::vector<ElementCopy>& copies) {
    std::vector<Path> added;
    std::vector<authoring::CopiedItem> copied;
    std::map<std::pair<Path, std::string>, std::string> newNames;
    for (const ElementCopy& copy : copies) {
        const ConstValueRef value = *ConstValueRef(source).find(copy.element);
        const std::string name = value.name().empty() ? std::string() : uniqueName(project, copy.list, value.name());
        added.push_back(appendCopy(project, copy.list, value));
        copied.push_back({added.back(), std::string(value.name())});
        if (value.as<KeyPose>() != nullptr) {
            std::vector<KeyPose>& keys = project.keyedClips.edit(copy.list.index(1)).keys;
            keys.back().at = posing::timeAfterLastKey(std::span(keys).first(keys.size() - 1));
        }
        if (name != value.name()) {
            ValueRef(project).find(added.back() / "name")->string() = name;
            newNames[{copy.list, std::string(value.name())}] = name;
        }
    }
    std::vector<std::pair<Path, std::string>> renamed;
    for (const Path& item : added) {
        forEachReference(project, item, [&](const std::string& name, const Path& fieldPath, const Path& list) {
            if (const auto found = newNames.find({list, name}); found != newNames.end()) {
                renamed.emplace_back(fieldPath, found->second);
            }
        });
    }
    for (const auto& [fieldPath, name] : renamed) {
        ValueRef(project).find(fieldPath)->getOrCreate().string() = name;
    }
    authoring::regroupCopies(project, copied);
    return added;
}

QString clipboardTextFor(const Project& project, const QString& folder, const std::vector<Path>& selection) {
    Project copied;
    copied.stances = {};
    std::map<Path, Path> copiedItems;
    std::vector<Path> items;
    codec::Json::Array listed;
    for (const Path& element : outermostElements(selection)) {
        const Path item = element.first(2);
        if (!isElement(item)) {
            continue;
        }
        if (!copiedItems.contains(item)) {
            copiedItems[item] = appendCopy(copied, item.parent(), *ConstValueRef(project).find(item));
            items.push_back(copiedItems[item]);
        }
        listed.emplace_back(copiedItems[item].text() + element.text().substr(item.text().size()));
    }
    addMissingReferences(copied, project, items);
    copied.unknown.push_back({std::string(copiedKey), codec::compactJson(listed)});
    return io::toQt(codec::writeProject(io::rebased(copied, folder, {})));
}

bool looksLikeItems(const QString& text) {
    return QStringView(text).trimmed().startsWith(u'{') && text.contains(QLatin1String("\"tiltyard\""));
}

Result<std::vector<Path>> pasteText(Project& project, const QString& folder, const QString& text,
                                    const std::vector<Path>& targets) {
    const Result<codec::ParsedProject> read = codec::readProject(io::toStd(text));
    if (!read) {
        return Error{
            {}, {}, say(TY_TEXT("Clipboard", "The clipboard's text cannot be pasted: %1"), read.error().message())};
    }
    const Project copied = io::rebased(read->project, {}, folder);
    std::vector<ElementCopy> copies;
    for (const Path& element : copiedPaths(copied)) {
        const std::optional<Path> targetList = targetListFor(project, element.parent(), targets);
        if (!targetList) {
            const Text ownerLabel = ConstValueRef(copied).find(enclosingRecord(copied, element.parent()))->type().label;
            return Error{{}, {}, say(TY_TEXT("Clipboard", "First select what to paste into (%1)."), ownerLabel)};
        }
        copies.push_back({element, *targetList});
    }
    std::vector<Path> added = addCopies(project, copied, copies);
    addMissingReferences(project, copied, added);
    return added;
}

} // namespace tiltyard::document
