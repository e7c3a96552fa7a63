#pragma once

#include "core/model/ConstValueRef.h"

#include <QString>

#include <map>

namespace tiltyard::workspace {

/// The rows of the outliner. It holds their order and nothing of their values, so most edits leave it equal.
class OutlineRows {
public:
    enum class Role : std::uint8_t { Root, List, Record, Group, Item };

    struct Row {
        Role role = Role::Root;
        int parent = 0;
        int siblingIndex = 0;  ///< Among its parent's children.
        std::size_t path = 0;  ///< In `paths_`: its own, or for an item or a group its list's.
        std::size_t index = 0; ///< Of an item, in its list.
        std::string group;
        std::vector<int> children;

        bool operator==(const Row&) const = default;
    };

    OutlineRows() = default;

    /// With a `search`, only the items whose name, group or parts have it.
    OutlineRows(const Project& project, const std::vector<Path>& outlined, QString search);

    /// Row 0 is the root.
    const Row& operator[](int row) const { return rows_[static_cast<std::size_t>(row)]; }
    int size() const { return static_cast<int>(rows_.size()); }

    Path pathOf(int row) const;

    /// What choosing the row selects: itself, a group's members, or for a list nothing.
    std::vector<Path> selectionOf(int row) const;

    /// The row of `path` or of the nearest thing around it. 0 if there is none.
    int rowOf(Path path) const;

    bool operator==(const OutlineRows&) const = default;

private:
    int add(Role role, int parent, std::size_t path);
    void addItems(int parent, const ConstValueRef& list, const Path& path, bool searched);
    bool matchesSearch(std::string_view name) const;

    QString search_;
    std::vector<Row> rows_{1};
    std::vector<Path> paths_;
    std::map<Path, std::vector<int>> rowsIn_; ///< A list's items by index, or a record's own row.
};

/// The description of the value at `path`, whether or not a project has it. Null for the project itself.
const Field* fieldAt(const Path& path);

} // namespace tiltyard::workspace
