#pragma once

#include <cstdint>
#include <string>
#include <vector>

class QMimeData;

namespace tiltyard {

/// Something to put in a cell: one of the project's moves, or a clip to make one of.
struct Offer {
    enum class Source : std::uint8_t { Move, Clip };

    Source source = Source::Move;
    std::string name;

    bool operator==(const Offer&) const = default;
};

/// For a drag. The caller owns it.
QMimeData* mimeDataOf(const std::vector<Offer>& offers);

/// Empty if it is some other drag.
std::vector<Offer> offersIn(const QMimeData& data);

} // namespace tiltyard
