#pragma once

#include "core/model/Path.h"
#include "core/model/Project.h"
#include "core/model/Type.h"

// Items refer to each other by name. These follow from the field descriptions, so a new reference needs no code here.
namespace tiltyard::inline model {

/// The list that a reference at `from` points into. Nothing if it names a file or a part of a model.
std::optional<Path> referencedList(ReferenceKind referenceKind, const Path& from);

/// The same, and for a clip the keyed clips, although it may name a model's clip instead.
std::optional<Path> listThatMayHold(ReferenceKind referenceKind, const Path& from);

/// The names in the list at `list`, in order.
std::vector<std::string> namesIn(const Project& project, const Path& list);

/// `wanted` if nothing in the list at `list` has that name, else the same with the next free number.
std::string uniqueName(const Project& project, const Path& list, std::string_view wanted);

/// Every string that names the item at `item`.
std::vector<Path> referencesTo(const Project& project, const Path& item);

/// Renames the item and everything that refers to it. The name must be unused.
void rename(Project& project, const Path& item, const std::string& name);

/// Removes an element of any list. Traces, rules, links, costs and expectations about it go too, and other references
/// are emptied.
void removeItem(Project& project, const Path& item);

/// The path in a designer's terms, such as `weapons "sword", bones "tip", position`.
std::string describePath(const Project& project, const Path& path);

} // namespace tiltyard::inline model
