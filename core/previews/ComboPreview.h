#pragma once

#include "core/previews/MovePreview.h"
#include "core/text/Message.h"

#include <span>

namespace tiltyard::previews {

/// A link, by the indices of its attack in the project and of itself in that attack.
struct LinkIndex {
    std::size_t attack = 0;
    std::size_t link = 0;

    bool operator==(const LinkIndex&) const = default;
};

/// Whether there is a link, all exist, and each leaves the move that the one before leads to.
bool isLinkPath(const Project& project, std::span<const LinkIndex> path);

struct ComboPreview {
    MovePreview preview; ///< Its `pressAt` is when the move that the last link leaves begins.
    std::size_t linksTaken = 0;
    Message failure; ///< Why the next link was not taken. Empty if all were.
};

/// A scenario in which the request's fighter plays a path of links from standing, each as early as the rules allow.
/// The opponent blocks or attacks where a link asks for a block or a parry. `path` must pass `isLinkPath`.
ComboPreview makeComboPreview(const Project& project, const ModelSet& models, MovePreviewRequest request,
                              std::span<const LinkIndex> path);

} // namespace tiltyard::previews
