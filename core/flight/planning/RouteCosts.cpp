#include "core/flight/planning/RouteCosts.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::flight {

bool RouteCosts::mayHurtIn(const Bounds& region) const {
    return std::ranges::any_of(volumes->queryOverlaps(region),
                               [](const volumes::PlacedVolume* it) { return volumes::painCostPerMetre(it) > 0; });
}

double RouteCosts::of(const Segment& flight) const {
    if (movers && !Clearance{movers, size, time}.isClear(flight.from, flight.to)) {
        return std::numeric_limits<double>::infinity();
    }
    double cost = volumes::travelCost(*volumes, flight.moved(worldUp * (-size.height / 2)), traveller, time);
    // Pain is felt at the feet and the centre. A box round both leaves room for the corners that a flyer cuts.
    const Bounds around = Bounds{worldUp * (-size.height / 2), Vec3(0)}.grown(size.radius);
    if (mayHurtIn({flight.bounds().low + around.low, flight.bounds().high + around.high})) {
        for (unsigned corner = 0; corner < 8; ++corner) {
            cost += volumes::painCost(*volumes, flight.moved(around.corner(corner)), time) / 32;
        }
    }
    return cost;
}

bool RouteCosts::splits(const Bounds& cell) const {
    const double side = cell.size().x;
    const double reach = 0.867 * side;
    if (movers && Clearance{movers, size, time}.at(cell.centre(), reach) < reach) {
        return true;
    }
    const volumes::VolumeList near = volumes->queryOverlaps(cell.grown(size.height / 2));
    return std::ranges::any_of(near, volumes::affectsTravel) &&
           std::ranges::any_of(near, [&](const volumes::PlacedVolume* volume) {
               const Vec3 extent = volume->shape->bounds().size();
               const Vec3 local = volumes->transformAt(*volume, time).inverse() * cell.centre();
               return volume->volume->physics && side > std::max({extent.x, extent.y, extent.z}) / 16 &&
                      side > 2 * size.radius && std::abs(volume->shape->distance(local)) < reach + size.height / 2;
           });
}

} // namespace tiltyard::flight
