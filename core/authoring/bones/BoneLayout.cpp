#include "core/authoring/bones/BoneLayout.h"

#include "core/authoring/bones/PointCloud.h"

#include <algorithm>
#include <iterator>

namespace tiltyard::authoring {
namespace {

using Chain = std::vector<Vec3>;

/// Odd, so that one lies in the middle, and more than the most bones that a chain is asked for.
constexpr std::size_t chainSlabs = 35;

double toleranceOf(std::span<const Vec3> part) {
    return glm::length(boundsAround(part).size()) * 0.004;
}

/// The `count` points of a chain, ends included, that follow it best. Where it is straight they are evenly spaced.
Chain simplifyChain(const Chain& chain, std::size_t count) {
    const std::size_t n = chain.size();
    if (count == 1) {
        return {chain[n / 2]};
    }
    std::vector<std::vector<double>> cost(count, std::vector<double>(n, HUGE_VAL));
    std::vector<std::vector<std::size_t>> before(count, std::vector<std::size_t>(n));
    cost[0][0] = 0;
    for (std::size_t to = 1; to < n; ++to) {
        for (std::size_t from = 0; from < to; ++from) {
            const Segment chord{chain[from], chain[to]};
            double error = 0.03 * lengthSquared(chord.span());
            for (std::size_t i = from + 1; i < to; ++i) {
                error += lengthSquared(closestPoint(chord, chain[i]) - chain[i]);
            }
            for (std::size_t k = 1; k < count; ++k) {
                if (cost[k - 1][from] + error < cost[k][to]) {
                    cost[k][to] = cost[k - 1][from] + error;
                    before[k][to] = from;
                }
            }
        }
    }
    Chain kept(count);
    for (std::size_t k = count, at = n - 1; k-- > 0; at = before[k][at]) {
        kept[k] = chain[at];
    }
    return kept;
}

/// From `first` to `last` through one point of each slab between: its outermost on `side`, or its centre if `side` is
/// 0.
Chain chainBetween(std::span<const Vec3> part, const Vec3& first, const Vec3& last, double side) {
    std::vector<Chain> slabs(chainSlabs);
    for (const Vec3& point : part) {
        const double slab = std::round((point.y - first.y) / (last.y - first.y) * (chainSlabs - 1));
        if (slab >= 0 && slab < chainSlabs) {
            slabs[static_cast<std::size_t>(slab)].push_back(point);
        }
    }
    const double tolerance = toleranceOf(part);
    Chain chain{first};
    for (std::size_t i = 1; i + 1 < chainSlabs; ++i) {
        if (slabs[i].empty()) {
            chain.push_back(glm::mix(chain.back(), last, 1.0 / static_cast<double>(chainSlabs - i)));
        } else {
            chain.push_back(side == 0 ? boundsAround(slabs[i]).centre()
                                      : farthestAlong(slabs[i], {side, 0, 0}, tolerance));
        }
    }
    chain.push_back(last);
    return chain;
}

Chain centreLineOf(std::span<const Vec3> part) {
    const Bounds bounds = boundsAround(part);
    const double tolerance = toleranceOf(part);
    Vec3 base = sectionsOf(part, bounds.low.y, bounds.high.y, 16).front().centre();
    base.y = bounds.low.y;
    return chainBetween(part, base, farthestAlong(part, worldUp, tolerance), 0);
}

/// The cutting edge or striking face on one side, from its lower horn to its upper one.
Chain edgeOf(std::span<const Vec3> part, double side) {
    const double tolerance = toleranceOf(part);
    const double extent = farthestAlong(part, {side, 0, 0}, 0).x * side;
    Chain outer;
    std::ranges::copy_if(part, std::back_inserter(outer),
                         [&](const Vec3& point) { return point.x * side >= extent - 0.6 * std::abs(extent); });
    return chainBetween(outer, farthestAlong(outer, {0.5 * side, -1, 0}, tolerance),
                        farthestAlong(outer, {0.5 * side, 1, 0}, tolerance), side);
}

/// The points within a tenth of the part's height of `height`, or all of them if there are none.
Chain pointsNearHeight(std::span<const Vec3> part, double height) {
    const double extent = 0.1 * boundsAround(part).size().y;
    Chain level;
    std::ranges::copy_if(part, std::back_inserter(level),
                         [&](const Vec3& p) { return std::abs(p.y - height) <= extent; });
    return level.empty() ? Chain(part.begin(), part.end()) : level;
}

Chain reversed(Chain chain) {
    std::ranges::reverse(chain);
    return chain;
}

} // namespace

void BoneLayout::extend(std::span<const Vec3> added, const std::string& name) {
    for (std::size_t i = 0; i < added.size(); ++i) {
        if (!positions.empty()) {
            links.emplace_back(positions.size() - 1, positions.size());
        }
        positions.push_back(added[i]);
        names.push_back(added.size() == 1 ? name : name + std::to_string(i + 1));
    }
}

void BoneLayout::close() {
    if (positions.size() > 2) {
        links.emplace_back(positions.size() - 1, 0);
    }
}

std::vector<Segment> BoneLayout::segments() const {
    std::vector<Segment> lines;
    for (const auto& [from, to] : links) {
        lines.push_back({positions[from], positions[to]});
    }
    return lines;
}

BoneLayout spineLayout(std::span<const Vec3> part, std::size_t count) {
    const Chain chain = simplifyChain(centreLineOf(part), count);
    BoneLayout layout;
    layout.extend(std::span(chain).first(1), "base");
    layout.extend(std::span(chain).subspan(1, count - 2), "middle");
    layout.extend(std::span(chain).last(1), "tip");
    return layout;
}

double maxCentreLineError(const BoneLayout& layout, std::span<const Vec3> part) {
    const std::vector<Segment> lines = layout.segments();
    double worst = 0;
    for (const Vec3& point : centreLineOf(part)) {
        double nearest = HUGE_VAL;
        for (const Segment& line : lines) {
            nearest = std::min(nearest, glm::distance(closestPoint(line, point), point));
        }
        worst = std::max(worst, nearest);
    }
    return worst;
}

BoneLayout rimLayout(std::span<const Vec3> part, std::size_t count) {
    Chain middle = centreLineOf(part);
    // A flat top that leans a little must not put the bone at one of its corners.
    middle.back() = farthestAlong(part, worldUp, 0.04 * boundsAround(part).size().x);
    const bool hasBase = count % 2 == 0;
    const std::size_t perSide = (count - 1) / 2;
    const auto rim = [&](double side) {
        const Vec3 first = hasBase ? middle.front() : farthestAlong(part, {side, -1, 0}, toleranceOf(part));
        const Chain chain = simplifyChain(chainBetween(part, first, middle.back(), side), perSide + (hasBase ? 2 : 1));
        return Chain(chain.begin() + (hasBase ? 1 : 0), chain.end() - 1);
    };
    BoneLayout layout;
    layout.extend(std::span(middle).first(hasBase ? 1 : 0), "base");
    layout.extend(rim(1), "edge");
    layout.extend(std::span(middle).last(1), "tip");
    layout.extend(reversed(rim(-1)), "back");
    layout.close();
    return layout;
}

BoneLayout singleEdgeLayout(std::span<const Vec3> part, std::size_t count) {
    const std::size_t backCount = count < 4 ? 0 : count < 6 ? 1 : count / 3;
    BoneLayout layout;
    layout.extend(simplifyChain(edgeOf(part, 1), count - backCount), "edge");
    if (backCount == 1) {
        const Chain level = pointsNearHeight(part, (layout.positions.front().y + layout.positions.back().y) / 2);
        layout.extend(Chain{farthestAlong(level, {-1, 0, 0}, 4 * toleranceOf(part))}, "back");
    } else if (backCount > 1) {
        layout.extend(reversed(simplifyChain(edgeOf(part, -1), backCount)), "back");
    }
    if (backCount > 0) {
        layout.close();
    }
    return layout;
}

BoneLayout doubleEdgeLayout(std::span<const Vec3> part, std::size_t count) {
    const auto edge = [&](double side) {
        return count < 4 ? Chain{farthestAlong(part, {side, 0, 0}, toleranceOf(part))}
                         : simplifyChain(edgeOf(part, side), count / 2);
    };
    BoneLayout layout;
    layout.extend(edge(1), "edge");
    if (count % 2 == 1) {
        Chain central;
        const double extent = 0.2 * boundsAround(part).size().x;
        std::ranges::copy_if(part, std::back_inserter(central), [&](const Vec3& p) { return std::abs(p.x) < extent; });
        layout.extend(Chain{farthestAlong(central.empty() ? part : central, worldUp, toleranceOf(part))}, "tip");
    }
    layout.extend(reversed(edge(-1)), "back");
    layout.close();
    return layout;
}

BoneLayout ringLayout(std::span<const Vec3> part, std::size_t count) {
    // The ring goes where the head is broadest, leaning to its middle, and starts on the flange or spike there.
    const Bounds bounds = boundsAround(part);
    const Vec3 centre = bounds.centre();
    const Vec3 first = std::ranges::max(part, {}, [&](const Vec3& point) {
        return glm::length(horizontal(point - centre)) - 0.25 * std::abs(point.y - centre.y);
    });
    const Chain belt = pointsNearHeight(part, first.y);
    Chain ring;
    for (std::size_t i = 0; i + 2 < count; ++i) {
        const Vec3 direction =
            facing(yawOf(first - centre) + 360.0 * static_cast<double>(i) / static_cast<double>(count - 2));
        const Vec3 outermost = farthestAlong(belt, direction, toleranceOf(part));
        ring.push_back(count <= 8
                           ? outermost
                           : Vec3(centre.x, first.y, centre.z) + direction * glm::dot(outermost - centre, direction));
    }
    BoneLayout layout;
    layout.extend(ring, "side");
    layout.close();
    const BoneLayout spine = spineLayout(part, 2);
    layout.positions.insert(layout.positions.end(), spine.positions.begin(), spine.positions.end());
    layout.names.insert(layout.names.end(), spine.names.begin(), spine.names.end());
    layout.links.emplace_back(count - 2, count - 1);
    return layout;
}

} // namespace tiltyard::authoring
