#pragma once

#include "core/io/CancelCheck.h"
#include "core/previews/ComboPlayer.h"

#include <set>

// Finds true combos, in which the target cannot act between the first hit and the last.
namespace tiltyard::previews {

struct Combo {
    std::vector<ComboInput> inputs;
    std::vector<ComboHit> hits;
    double distance = 0; ///< Between the fighters' axes at the start.

    double damage() const;

    /// The least of its hits' margins, in seconds.
    double margin() const;
};

/// A combo whose last moves can be repeated for ever.
struct EndlessCombo {
    Combo combo; ///< With the repeats that showed this.
    std::vector<ComboInput> loop;
    std::vector<ComboHit> loopHits; ///< Of the last repeat.
};

/// What comes of a link out of the opening move, whether it is true or not.
struct LinkResult {
    Combo combo;
    std::optional<double> margin; ///< Of the linked move's first hit. Nothing if it misses.
};

struct ComboSearchOptions {
    std::size_t maxMoves = 12;    ///< In one combo.
    std::size_t maxPlayed = 300;  ///< Moves simulated from one distance, apart from the repeats of loops.
    std::set<std::string> within; ///< If not empty, the only moves to try.
    bool loopsOnly = false;       ///< Looks for one endless combo, and for nothing else.
    io::CancelCheck cancelled;
};

struct ComboSearchResult {
    std::vector<Combo> combos; ///< Each has two or more moves, and ends with a hit.
    std::vector<EndlessCombo> endless;
    std::vector<LinkResult> links;
    bool cut = false; ///< A limit was reached while a combo was still true.
};

/// Searches breadth first from one opening move, at the two nearest of six distances at which it hits.
ComboSearchResult searchCombos(const ComboPlayer& player, const std::string& opener,
                               const ComboSearchOptions& options = {});

/// Such as "jab ×3 > heavy (charged)".
Message describeMoves(std::span<const ComboInput> inputs);

/// The moves of a loop, whichever it starts from.
std::multiset<std::string> movesOf(const EndlessCombo& endless);

} // namespace tiltyard::previews
