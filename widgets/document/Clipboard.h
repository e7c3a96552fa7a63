#pragma once

#include "core/model/Path.h"
#include "core/text/Result.h"

#include <QString>

// Copied items are the text of a small project that holds them and all that they refer to, with absolute asset paths.
// So they paste into any project, and a part of a project file pastes as it stands.
namespace tiltyard::inline model {
struct Project;
} // namespace tiltyard::inline model

namespace tiltyard::document {

QString clipboardTextFor(const Project& project, const QString& folder, const std::vector<Path>& selection);

/// Whether the text is meant to be pasted as items, though it may still turn out to be damaged.
bool looksLikeItems(const QString& text);

/// Adds the copied items under free names and returns their paths. What they refer to is added only if the project has
/// nothing of that name. Elements of an inner list go into the last of `targets` that has such a list.
Result<std::vector<Path>> pasteText(Project& project, const QString& folder, const QString& text,
                                    const std::vector<Path>& targets);

struct ElementCopy {
    Path element; ///< In the source.
    Path list;    ///< In the destination project.
};

/// Appends copies under free names, and returns their paths. References between the copies are kept.
std::vector<Path> addCopies(Project& project, const Project& source, const std::vector<ElementCopy>& copies);

} // namespace tiltyard::document
