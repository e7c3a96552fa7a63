#pragma once

#include <cstdint>
#include <string>
#include <vector>

class QMimeData;

namespace tiltyard::attacks {

/// Something to put in a cell: one of the project's moves, or a clip to make one of.
struct MoveRef {
    enum class Source : std::uint8_t { Move, Clip };

    Source source = Source::Move;
    std::string name;

    bool operator==(const MoveRef&) const = default;
};

/// For a drag. The caller owns it.
QMimeData* mimeDataOf(const std::vector<MoveRef>& moveRefs);

/// Empty for MIME data of another type.
std::vector<MoveRef> moveRefsIn(const QMimeData& data);

} // namespace tiltyard::attacks
