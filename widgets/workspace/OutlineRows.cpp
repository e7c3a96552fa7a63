#include "widgets/workspace/OutlineRows.h"

#include "core/io/QtText.h"
#include "core/model/Project.h"

#include <algorithm>

namespace tiltyard::workspace {
namespace {

/// The lists of named things that appear under an item, such as a weapon's bones.
std::vector<const Field*> partListsOf(const Type& item) {
    std::vector<const Field*> lists;
    for (const Field& field : item.fields) {
        const Type* part = field.type->kind == Kind::List ? field.type->element : nullptr;
        if (part != nullptr && part->kind == Kind::Record && part->layout == Layout::Plain && part != &Actor::type() &&
            part->fields.front().referenceKind == ReferenceKind::OwnName) {
            lists.push_back(&field);
        }
    }
    return lists;
}

} // namespace

OutlineRows::OutlineRows(const Project& project, const std::vector<Path>& outlined, QString search)
    : search_(std::move(search)) {
    for (const Path& path : outlined) {
        const Field* field = fieldAt(path);
        const std::optional<ConstValueRef> value = ConstValueRef(project).find(path);
        if (value && value->kind() == Kind::Record) {
            if (matchesSearch(io::toStd(io::translated(field != nullptr ? field->label : value->type().label)))) {
                paths_.push_back(path);
                rowsIn_[path] = {add(Role::Record, 0, paths_.size() - 1)};
            }
        } else if (field != nullptr && field->type->kind == Kind::List) {
            paths_.push_back(path);
            const int heading = add(Role::List, 0, paths_.size() - 1);
            if (value) {
                addItems(heading, *value, path, true);
            }
            if (!search_.isEmpty() && (*this)[heading].children.empty()) {
                rows_.pop_back();
                rows_.front().children.pop_back();
            }
        }
    }
}

Path OutlineRows::pathOf(int row) const {
    const Row& it = (*this)[row];
    return it.role == Role::Item ? paths_[it.path] / it.index : paths_[it.path];
}

std::vector<Path> OutlineRows::selectionOf(int row) const {
    std::vector<Path> paths;
    if (const Row& it = (*this)[row]; it.role == Role::Group) {
        std::ranges::transform(it.children, std::back_inserter(paths), [this](int child) { return pathOf(child); });
    } else if (it.role == Role::Item || it.role == Role::Record) {
        paths.push_back(pathOf(row));
    }
    return paths;
}

int OutlineRows::rowOf(Path path) const {
    for (; !path.empty(); path = path.parent()) {
        const bool element = path.hasIndex(path.size() - 1);
        const auto rows = rowsIn_.find(element ? path.parent() : path);
        if (rows == rowsIn_.end()) {
            continue;
        }
        const std::size_t index = element ? path.index(path.size() - 1) : 0;
        if (index < rows->second.size() && (element || (*this)[rows->second[index]].role == Role::Record)) {
            return rows->second[index];
        }
    }
    return 0;
}

int OutlineRows::add(Role role, int parent, std::size_t path) {
    std::vector<int>& siblings = rows_[static_cast<std::size_t>(parent)].children;
    const int siblingIndex = static_cast<int>(siblings.size());
    siblings.push_back(size());
    rows_.push_back({role, parent, siblingIndex, path});
    return size() - 1;
}

void OutlineRows::addItems(int parent, const ConstValueRef& list, const Path& path, bool searched) {
    const Type& type = *list.type().element;
    const Field* groupField = type.find("group");
    const std::vector<const Field*> partLists = partListsOf(type);
    const std::size_t listPath = paths_.size();
    paths_.push_back(path);
    std::vector<int>& itemRows = rowsIn_[path];
    itemRows.resize(list.count());
    std::map<std::string_view, int> groups;
    for (std::size_t index = 0; index < list.count(); ++index) {
        const ConstValueRef item = list.at(index);
        const std::string_view group = groupField != nullptr ? item.member(*groupField).string() : std::string_view();
        const bool matches = !searched || matchesSearch(item.name()) || matchesSearch(group);
        const auto holdsAMatch = [&](const Field* parts) {
            for (std::size_t part = 0; part < item.member(*parts).count(); ++part) {
                if (matchesSearch(item.member(*parts).at(part).name())) {
                    return true;
                }
            }
            return false;
        };
        if (!matches && std::ranges::none_of(partLists, holdsAMatch)) {
            continue;
        }
        if (!group.empty() && !groups.contains(group)) {
            groups[group] = add(Role::Group, parent, listPath);
            rows_.back().group = group;
        }
        itemRows[index] = add(Role::Item, group.empty() ? parent : groups[group], listPath);
        rows_.back().index = index;
        for (const Field* parts : partLists) {
            addItems(itemRows[index], item.member(*parts), path / index / parts->key, !matches);
        }
    }
}

bool OutlineRows::matchesSearch(std::string_view name) const {
    return search_.isEmpty() || io::toQt(name).contains(search_, Qt::CaseInsensitive);
}

const Field* fieldAt(const Path& path) {
    const Field* field = nullptr;
    const Type* type = &Project::type();
    for (std::size_t step = 0; step < path.size(); ++step) {
        while (type->element != nullptr) {
            type = type->element;
        }
        if (!path.hasIndex(step)) {
            field = type->find(path.key(step));
            if (field == nullptr) {
                return nullptr;
            }
            type = field->type;
        }
    }
    return field;
}

} // namespace tiltyard::workspace
