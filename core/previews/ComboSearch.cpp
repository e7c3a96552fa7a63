#include "core/previews/ComboSearch.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <functional>

namespace tiltyard::previews {
namespace {

Combo comboOf(const ComboBranch& branch, const PlayedMove& played) {
    Combo combo{branch.inputs, branch.hits, branch.distance};
    combo.hits.insert(combo.hits.end(), played.hits.begin(), played.hits.end());
    return combo;
}

/// A move that does not strike, such as a roll, may come between two that do.
bool continuesCombo(const PlayedMove& played) {
    return played.started && (!played.strikes || !played.hits.empty()) &&
           std::ranges::all_of(played.hits, &ComboHit::isTrue);
}

/// The moves since the last one was played before, if that is the first repeat in the combo.
std::vector<ComboInput> firstLoopOf(const std::vector<ComboInput>& inputs) {
    std::set<std::string_view> seen;
    for (std::size_t i = 0; i + 1 < inputs.size(); ++i) {
        if (!seen.insert(inputs[i].attack).second) {
            return {};
        }
    }
    const auto earlier = std::ranges::find(inputs, inputs.back().attack, &ComboInput::attack);
    return {earlier + 1, inputs.end()};
}

/// Whether nothing that could end a loop has been used up between two repeats: reach, or either fighter's meters.
bool isSteady(const PlayedMove& earlier, const PlayedMove& later) {
    constexpr double maxDrift = 0.002;
    return std::abs(later.distance - earlier.distance) <= maxDrift &&
           std::ranges::equal(earlier.meters, later.meters,
                              [](double before, double after) { return after >= before - 1e-3; });
}

class ComboSearch {
public:
    ComboSearch(const ComboPlayer& player, const ComboSearchOptions& options) : player_(player), options_(options) {}

    ComboSearchResult run(const std::string& opener) {
        const Attack* attack = player_.project().attacks.find(opener);
        int distancesLeft = 2;
        for (const double gap : {0.1, 0.5, 1.0, 1.5, 2.5, 4.0}) {
            if (!attack || distancesLeft == 0 || isOver()) {
                break;
            }
            const double distance = player_.touchingDistance() + gap;
            distancesLeft -= searchFrom(player_.open(opener, false, distance)) ? 1 : 0;
            if (attack->charge && !options_.loopsOnly) {
                searchFrom(player_.open(opener, true, distance));
            }
        }
        return std::move(result_);
    }

private:
    bool isOver() const {
        return (options_.loopsOnly && !result_.endless.empty()) || (options_.cancelled && options_.cancelled());
    }

    /// False if the opening move misses.
    bool searchFrom(const ComboBranch& opening) {
        PlayedMove opener = player_.play(opening);
        if (opener.hits.empty()) {
            return false;
        }
        std::deque<ComboBranch> open;
        for (ComboBranch& branch : opener.followUps) {
            // If the target can act between the opening move's own hits, the combo starts after that.
            const auto first =
                std::find_if_not(branch.hits.rbegin(), branch.hits.rend(), std::mem_fn(&ComboHit::isTrue));
            branch.hits.erase(branch.hits.begin(),
                              first == branch.hits.rend() ? branch.hits.begin() : first.base() - 1);
            if (isWorthPlaying(branch) || (branch.inputs.back().byLink && !options_.loopsOnly)) {
                open.push_back(std::move(branch));
            }
        }
        for (std::size_t count = 0; !open.empty() && count < options_.maxPlayed && !isOver(); ++count) {
            expand(open.front(), open);
            open.pop_front();
        }
        result_.cut = result_.cut || !open.empty();
        return true;
    }

    bool isWorthPlaying(const ComboBranch& branch) const {
        return branch.mayBeTrue && (options_.within.empty() || options_.within.contains(branch.inputs.back().attack));
    }

    void expand(const ComboBranch& branch, std::deque<ComboBranch>& open) {
        PlayedMove played = player_.play(branch);
        if (branch.inputs.size() == 2 && branch.inputs.back().byLink && played.strikes) {
            result_.links.push_back({comboOf(branch, played),
                                     played.hits.empty() ? std::nullopt : std::optional(played.hits.front().margin)});
        }
        if (!continuesCombo(played)) {
            return;
        }
        if (!played.hits.empty()) {
            const std::vector<ComboInput> loop = firstLoopOf(branch.inputs);
            if (!loop.empty() && (repeatsForEver(played, loop) || options_.loopsOnly)) {
                return;
            }
            result_.combos.push_back(comboOf(branch, played));
        }
        for (ComboBranch& next : played.followUps) {
            if (isWorthPlaying(next) && next.inputs.size() > options_.maxMoves) {
                result_.cut = true;
            } else if (isWorthPlaying(next)) {
                open.push_back(std::move(next));
            }
        }
    }

    /// Repeats the loop until it breaks, or until a repeat leaves the fighters as one at least four earlier did.
    bool repeatsForEver(PlayedMove played, const std::vector<ComboInput>& loop) {
        constexpr std::size_t maxRepeats = 40;
        constexpr std::size_t steadyRepeats = 4;
        std::vector<PlayedMove> repeats;
        Combo combo;
        while (repeats.size() < maxRepeats && !isOver()) {
            repeats.push_back({.distance = played.distance, .meters = played.meters});
            std::vector<ComboHit> loopHits;
            for (const ComboInput& input : loop) {
                const auto next = std::ranges::find(played.followUps, input,
                                                    [](const ComboBranch& each) { return each.inputs.back(); });
                if (next == played.followUps.end()) {
                    return false;
                }
                const ComboBranch branch = std::move(*next);
                played = player_.play(branch);
                if (!continuesCombo(played)) {
                    return false;
                }
                loopHits.insert(loopHits.end(), played.hits.begin(), played.hits.end());
                combo = comboOf(branch, played);
            }
            for (std::size_t i = 0; i + steadyRepeats <= repeats.size(); ++i) {
                if (isSteady(repeats[i], played)) {
                    result_.endless.push_back({std::move(combo), loop, std::move(loopHits)});
                    return true;
                }
            }
        }
        result_.cut = true;
        return false;
    }

    const ComboPlayer& player_;
    const ComboSearchOptions& options_;
    ComboSearchResult result_;
};

} // namespace

double Combo::damage() const {
    double sum = 0;
    for (const ComboHit& hit : hits) {
        sum += hit.damage;
    }
    return sum;
}

double Combo::margin() const {
    double least = melee::never;
    for (std::size_t i = 1; i < hits.size(); ++i) {
        least = std::min(least, hits[i].margin);
    }
    return least;
}

ComboSearchResult searchCombos(const ComboPlayer& player, const std::string& opener,
                               const ComboSearchOptions& options) {
    return ComboSearch(player, options).run(opener);
}

Message describeMoves(std::span<const ComboInput> inputs) {
    Message list;
    for (auto first = inputs.begin(); first != inputs.end();) {
        const auto end = std::find_if(first, inputs.end(), [&](const ComboInput& each) {
            return each.attack != first->attack || each.charged != first->charged;
        });
        Message move = say(first->charged ? TY_TEXT("Combos", "%1 (charged)") : TY_TEXT("Combos", "%1"), first->attack);
        if (end - first > 1) {
            move = say(TY_TEXT("Combos", "%1 ×%2"), move, static_cast<double>(end - first));
        }
        list = list.empty() ? move : say(TY_TEXT("Combos", "%1 > %2"), list, move);
        first = end;
    }
    return list;
}

std::multiset<std::string> movesOf(const EndlessCombo& endless) {
    std::multiset<std::string> moves;
    for (const ComboInput& input : endless.loop) {
        moves.insert(input.attack);
    }
    return moves;
}

} // namespace tiltyard::previews
