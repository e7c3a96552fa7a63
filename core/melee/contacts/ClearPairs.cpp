#include "core/melee/contacts/ClearPairs.h"

#include <algorithm>

namespace tiltyard::melee {
namespace {

/// More than a step of `timeOfImpact` may go into a contact, so that not even a graze fits between two such samples.
constexpr double provenClearance = 0.01;

/// Passes a query through, and notes its least distance.
class LeastDistanceQuery final : public DistanceQuery {
public:
    explicit LeastDistanceQuery(DistanceQuery& query) : query_(query) {}

    double least() const { return least_; }
    MotionBound motionBound(double from, double to) override { return query_.motionBound(from, to); }

    DistanceSample sampleAt(double t) override {
        DistanceSample sample = query_.sampleAt(t);
        least_ = std::min(least_, sample.distance);
        return sample;
    }

private:
    DistanceQuery& query_;
    double least_ = never;
};

} // namespace

std::optional<DistanceSample> ClearPairs::timeOfImpact(const Pair& pair, DistanceQuery& query, double from, double to) {
    if (from > to) {
        return std::nullopt;
    }
    combatants_.resize(std::max({combatants_.size(), pair.striker + 1, pair.target + 1}));
    const std::size_t targetRevision = combatants_[pair.target].revision;
    std::vector<Proof>& proofs = combatants_[pair.striker].proofs;
    if (std::ranges::any_of(proofs, [&](const Proof& proof) {
            return proof.pair.target == pair.target && proof.pair == pair && proof.targetRevision == targetRevision &&
                   proof.from <= from && to <= proof.to;
        })) {
        return std::nullopt;
    }
    LeastDistanceQuery watched(query);
    std::optional<DistanceSample> touch = melee::timeOfImpact(watched, from, to);
    if (!touch && watched.least() > provenClearance) {
        proofs.push_back({pair, targetRevision, from, to});
    }
    return touch;
}

void ClearPairs::invalidate(std::size_t index) {
    if (index < combatants_.size()) {
        ++combatants_[index].revision;
        combatants_[index].proofs.clear();
    }
}

} // namespace tiltyard::melee
