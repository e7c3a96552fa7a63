#pragma once

#include "core/model/Path.h"
#include "core/model/ValueRef.h"

#include <vector>

// Operations on the elements of any list of the project.
namespace tiltyard::document {

/// `inner` appended to `outer`.
Path joinPaths(Path outer, const Path& inner);

bool isElement(const Path& path);

/// Those of `paths` that are elements of a list and lie inside no other of them, in the project's order.
std::vector<Path> outermostElements(std::vector<Path> paths);

/// The innermost record at or enclosing `path`.
Path enclosingRecord(const Project& project, Path path);

/// Appends an element with a free name and values that make sense after the last one. Returns its path.
Path addElement(Project& project, const Path& list);

void removeElements(Project& project, const std::vector<Path>& paths);

/// Appends a copy of each to its list, and returns the copies. References between the copies are kept.
std::vector<Path> duplicateElements(Project& project, const std::vector<Path>& paths);

void swapElements(Project& project, const Path& list, std::size_t a, std::size_t b);

/// A member of the record at `item`, if the record has one with that key.
std::optional<ConstValueRef> memberOf(const Project& project, const Path& item, std::string_view key);

/// Sets a flag such as `hidden` in each item that has it.
void setFlags(Project& project, const std::vector<Path>& items, std::string_view key, bool value);

/// Puts each item that can be grouped in `group`, or with an empty name in none.
void setGroup(Project& project, const std::vector<Path>& items, const std::string& group);

} // namespace tiltyard::document
