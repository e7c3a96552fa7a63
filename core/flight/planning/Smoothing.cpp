#include "core/flight/planning/Smoothing.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::flight {
namespace {

/// One pass of string pulling, from the start of the path or from its end.
class ShortcutPass {
public:
    ShortcutPass(std::vector<Vec3> points, const Clearance& clearance, const RouteCosts* costs, bool backwards)
        : points_(std::move(points)), clearance_(clearance), costs_(costs), backwards_(backwards),
          room_(points_.size()) {
        if (backwards_) {
            std::ranges::reverse(points_);
        }
        for (std::size_t i = 0; costs_ && i < points_.size(); ++i) {
            costTo_.push_back(i == 0 ? 0 : costTo_.back() + std::min(cost(i - 1, i), 1e6));
        }
    }

    std::vector<Vec3> run() {
        std::vector<Vec3> kept{points_.front()};
        for (std::size_t from = 0; from + 1 < points_.size();) {
            from = farthestFrom(from);
            kept.push_back(points_[from]);
        }
        if (backwards_) {
            std::ranges::reverse(kept);
        }
        return kept;
    }

private:
    double cost(std::size_t from, std::size_t to) const {
        return costs_->of(backwards_ ? Segment{points_[to], points_[from]} : Segment{points_[from], points_[to]});
    }

    double roomAt(std::size_t index) {
        if (!room_[index]) {
            room_[index] = clearance_.at(points_[index], clearance_.size.margin());
            if (costs_ && costs_->movers) {
                room_[index] = Clearance{costs_->movers, costs_->size, costs_->time}.at(points_[index], *room_[index]);
            }
        }
        return *room_[index];
    }

    bool canCut(std::size_t from, std::size_t to) {
        const double extra = std::max(0.9 * std::min(roomAt(from), roomAt(to)), 0.0);
        return clearance_.isClear(points_[from], points_[to], extra) &&
               (!costs_ || (cost(from, to) <= costTo_[to] - costTo_[from] + 1e-6 &&
                            (!costs_->movers || Clearance{costs_->movers, costs_->size, costs_->time}.isClear(
                                                    points_[from], points_[to], extra))));
    }

    /// Doubles its stride while it can cut, and then bisects.
    std::size_t farthestFrom(std::size_t from) {
        std::size_t good = from + 1;
        std::size_t bad = points_.size();
        for (std::size_t stride = 4; good + 1 < bad; stride *= 2) {
            const std::size_t next = bad == points_.size() ? std::min(good + stride, bad - 1) : (good + bad) / 2;
            (canCut(from, next) ? good : bad) = next;
        }
        return good;
    }

    std::vector<Vec3> points_;
    const Clearance& clearance_;
    const RouteCosts* costs_;
    bool backwards_;
    std::vector<std::optional<double>> room_;
    std::vector<double> costTo_;
};

std::vector<Vec3> subdivided(const std::vector<Vec3>& points, double minLength) {
    std::vector<Vec3> result{points.front()};
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Segment leg{points[i - 1], points[i]};
        const int parts = static_cast<int>(std::clamp(leg.length() / minLength, 1.0, 12.0));
        for (int part = 1; part < parts; ++part) {
            result.push_back(leg.at(static_cast<double>(part) / parts));
        }
        result.push_back(leg.to);
    }
    return result;
}

} // namespace

std::vector<Vec3> smoothPath(std::vector<Vec3> points, const Clearance& clearance, const RouteCosts* costs) {
    for (int pass = 0; pass < 5 && points.size() > 2; ++pass) {
        const double before = lengthOf(points);
        points = ShortcutPass(pass == 0 ? points : subdivided(points, clearance.size.radius), clearance, costs,
                              pass % 2 == 1)
                     .run();
        if (pass >= 2 && lengthOf(points) > 0.998 * before) {
            break;
        }
    }
    return points;
}

double lengthOf(std::span<const Vec3> points) {
    double length = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        length += glm::distance(points[i - 1], points[i]);
    }
    return length;
}

double costOf(std::span<const Vec3> points, const RouteCosts& costs) {
    double cost = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        cost += costs.of({points[i - 1], points[i]});
    }
    return cost;
}

Vec3 pointAlong(std::span<const Vec3> points, double distance) {
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Segment leg{points[i - 1], points[i]};
        if (distance < leg.length()) {
            return distance > 0 ? leg.at(distance / leg.length()) : leg.from;
        }
        distance -= leg.length();
    }
    return points.back();
}

} // namespace tiltyard::flight
