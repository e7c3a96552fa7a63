#pragma once

#include "core/geometry/Segment.h"

#include <cstdint>
#include <memory>
#include <span>
#include <type_traits>
#include <vector>

namespace tiltyard {

/// Finds the few of many boxes that a query may touch. It is cheap to copy and never changes.
///
/// It rounds boxes outwards to a grid, so it may offer a box that is just out of reach but never leaves one out.
/// The order of its offers is no part of the answer: callers decide in doubles, and break ties themselves.
class BoundsTree {
public:
    /// A function of the caller's that is given an index into the boxes that the tree was made from.
    template <class Answer>
    class Visit {
    public:
        template <class Function>
            requires std::is_invocable_r_v<Answer, const Function&, std::uint32_t>
        Visit(const Function& function)
            : function_(&function), call_([](const void* target, std::uint32_t index) -> Answer {
                  return (*static_cast<const Function*>(target))(index);
              }) {}

        Answer operator()(std::uint32_t index) const { return call_(function_, index); }

    private:
        const void* function_;
        Answer (*call_)(const void*, std::uint32_t);
    };

    BoundsTree() = default;

    /// Boxes that are empty or not finite are never offered.
    explicit BoundsTree(std::span<const Bounds> boxes);

    const Bounds& bounds() const { return bounds_; }

    /// Offers each box that overlaps `region`.
    void overlapping(const Bounds& region, Visit<void> visit) const;

    /// Offers each box that `start` meets as it moves, roughly nearest first.
    /// `visit` returns the fraction of the move that is still of interest, or a negative number to stop.
    void along(const Bounds& start, const Vec3& move, Visit<double> visit) const;

    /// Offers each box within `reach` of `region`, roughly nearest first.
    /// `visit` returns the reach that is still of interest, or a negative number to stop.
    void near(const Bounds& region, double reach, Visit<double> visit) const;

    // `along` and `near` without a call for each box. They are defined in `BoundsWalk.h`.
    template <class Visitor>
    void walkAlong(const Bounds& start, const Vec3& move, const Visitor& visit) const;
    template <class Visitor>
    void walkNear(const Bounds& region, double reach, const Visitor& visit) const;

    struct Node;
    std::span<const Node> nodes() const;

private:
    std::shared_ptr<const std::vector<Node>> nodes_;
    const Node* root_ = nullptr;
    Bounds bounds_;
    Vec3 origin_{0};
    double cellsPerMetre_ = 1;
};

} // namespace tiltyard
