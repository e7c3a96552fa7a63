#include "core/exchange/t3d/Csg.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::exchange {
namespace {

using Corners = std::vector<Vec3>;

/// Faces within 5 degrees of each other are coplanar wherever they are within the tolerance.
constexpr double parallelCosine = 0.996;

struct CsgPlane {
    Vec3 normal{0};
    double offset = 0;

    double distanceTo(const Vec3& point) const { return glm::dot(normal, point) - offset; }
    CsgPlane flipped() const { return {-normal, -offset}; }
    CsgPlane shifted(double by) const { return {normal, offset + by}; }
};

struct Extent {
    double low = HUGE_VAL;
    double high = -HUGE_VAL;

    void include(double value) {
        low = std::min(low, value);
        high = std::max(high, value);
    }
};

Extent extentOf(const Corners& polygon, const CsgPlane& plane) {
    Extent extent;
    for (const Vec3& corner : polygon) {
        extent.include(plane.distanceTo(corner));
    }
    return extent;
}

Bounds boundsOfCorners(const Corners& polygon) {
    Bounds bounds;
    std::ranges::for_each(polygon, [&](const Vec3& corner) { bounds.include(corner); });
    return bounds;
}

Vec3 meanOfCorners(const Corners& polygon) {
    Vec3 sum{0};
    std::ranges::for_each(polygon, [&](const Vec3& corner) { sum += corner; });
    return sum / static_cast<double>(polygon.size());
}

/// Corners within `thickness` of the plane count as on it.
Corners partBehind(const Corners& polygon, const CsgPlane& plane, double thickness) {
    Corners part;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec3& next = polygon[(i + 1) % polygon.size()];
        const double from = plane.distanceTo(polygon[i]);
        const double to = plane.distanceTo(next);
        if (from <= thickness) {
            part.push_back(polygon[i]);
        }
        if (std::min(from, to) < -thickness && std::max(from, to) > thickness) {
            part.push_back(polygon[i] + (next - polygon[i]) * (from / (from - to)));
        }
    }
    return part;
}

struct CsgFace {
    const Corners* corners = nullptr;
    CsgPlane plane;
    std::uint32_t brush = 0;

    /// Whether the point is over or under it.
    bool covers(const Vec3& point) const {
        for (std::size_t i = 0; i < corners->size(); ++i) {
            const Vec3 edge = (*corners)[(i + 1) % corners->size()] - (*corners)[i];
            if (glm::dot(glm::cross(edge, point - (*corners)[i]), plane.normal) < -1e-9) {
                return false;
            }
        }
        return true;
    }
};

/// A line segment in the plane of a face, along which another face meets it.
struct FaceCut {
    CsgPlane across; ///< Through the line, at a right angle to the face.
    Vec3 direction{0};
    Extent along;

    bool divides(const Corners& piece) const {
        const Extent sides = extentOf(piece, across);
        if (sides.low >= -weldDistance || sides.high <= weldDistance) {
            return false;
        }
        Extent chord;
        for (std::size_t i = 0; i < piece.size(); ++i) {
            const Vec3& next = piece[(i + 1) % piece.size()];
            const double from = across.distanceTo(piece[i]);
            const double to = across.distanceTo(next);
            if ((from < 0) != (to < 0)) {
                chord.include(glm::dot(direction, piece[i] + (next - piece[i]) * (from / (from - to))));
            }
        }
        return std::min(chord.high, along.high) - std::max(chord.low, along.low) > weldDistance / 10;
    }
};

/// Which side of a piece is solid, if it is part of the surface.
enum class SolidSide : std::uint8_t { NoSurface, Back, Front };

class CsgEvaluator {
public:
    CsgEvaluator(Matter world, std::span<const CsgBrush> brushes, double tolerance)
        : world_(world), brushes_(brushes), tolerance_(tolerance) {
        std::vector<Bounds> brushBounds;
        std::vector<Bounds> faceBounds;
        for (std::uint32_t brush = 0; brush < brushes.size(); ++brush) {
            brushBounds.push_back(brushes[brush].shape.surface.bounds().grown(2 * tolerance));
            for (const Corners& corners : brushes[brush].shape.faces) {
                const Vec3 normal = normalisedOr(areaNormalOf(corners), worldUp);
                faces_.push_back({&corners, {normal, glm::dot(normal, meanOfCorners(corners))}, brush});
                faceBounds.push_back(boundsOfCorners(corners));
            }
        }
        brushTree_ = BoundsTree(brushBounds);
        faceTree_ = BoundsTree(faceBounds);
    }

    std::optional<BrushPolygons> run(const std::function<bool(double)>& onProgress) {
        for (std::size_t i = 0; i < faces_.size(); ++i) {
            if (onProgress && !onProgress(static_cast<double>(i) / static_cast<double>(faces_.size()))) {
                return std::nullopt;
            }
            face_ = &faces_[i];
            findNeighbours();
            std::vector<const FaceCut*> cuts(cuts_.size());
            std::ranges::transform(cuts_, cuts.begin(), [](const FaceCut& cut) { return &cut; });
            keep(*face_->corners, subdivide(*face_->corners, std::move(cuts)));
        }
        return std::move(surface_);
    }

private:
    void findNeighbours() {
        cuts_.clear();
        parallel_.clear();
        std::vector<std::uint32_t> nearby;
        faceTree_.queryOverlaps(boundsOfCorners(*face_->corners).grown(tolerance_),
                                [&](std::uint32_t index) { nearby.push_back(index); });
        std::ranges::sort(nearby);
        for (const std::uint32_t index : nearby) {
            const CsgFace& other = faces_[index];
            const Extent heights = extentOf(*other.corners, face_->plane);
            if (heights.low > tolerance_ || heights.high < -tolerance_) {
                continue;
            }
            if (std::abs(glm::dot(other.plane.normal, face_->plane.normal)) < parallelCosine) {
                addCut(other, other.plane);
                continue;
            }
            parallel_.push_back(&other);
            // Both faces are split where they cease to be coplanar, so that they agree on which of them is kept.
            if (heights.high > tolerance_ || heights.low < -tolerance_) {
                addCut(other, other.plane.shifted(tolerance_));
                addCut(other, other.plane.shifted(-tolerance_));
            }
        }
    }

    void addCut(const CsgFace& other, const CsgPlane& plane) {
        const CsgPlane& own = face_->plane;
        const double cosine = glm::dot(plane.normal, own.normal);
        const Vec3 across = plane.normal - own.normal * cosine;
        const double sine = glm::length(across);
        if (sine < 1e-9) {
            return;
        }
        const Vec3 direction = glm::cross(own.normal, across / sine);
        const Corners touching =
            partBehind(partBehind(*other.corners, own.shifted(tolerance_), 0), own.flipped().shifted(tolerance_), 0);
        cuts_.push_back({{across / sine, (plane.offset - own.offset * cosine) / sine},
                         direction,
                         extentOf(touching, {direction, 0})});
    }

    /// If all of the piece is alike, it says how and keeps nothing, so that the caller can keep it whole.
    std::optional<SolidSide> subdivide(const Corners& piece, std::vector<const FaceCut*> cuts) {
        std::erase_if(cuts, [&](const FaceCut* cut) { return !cut->divides(piece); });
        if (cuts.empty()) {
            return solidSideAt(meanOfCorners(piece));
        }
        const auto middle = cuts.begin() + std::ssize(cuts) / 2;
        const CsgPlane plane = (*middle)->across;
        cuts.erase(middle);
        const Corners behind = partBehind(piece, plane, weldDistance);
        const Corners inFront = partBehind(piece, plane.flipped(), weldDistance);
        const std::optional<SolidSide> first = subdivide(behind, cuts);
        const std::optional<SolidSide> second = subdivide(inFront, std::move(cuts));
        if (first == second) {
            return first;
        }
        keep(behind, first);
        keep(inFront, second);
        return std::nullopt;
    }

    void keep(const Corners& piece, std::optional<SolidSide> side) {
        if (side == SolidSide::Back) {
            surface_.push_back(piece);
        } else if (side == SolidSide::Front) {
            surface_.emplace_back(piece.rbegin(), piece.rend());
        }
    }

    struct Sides {
        bool front = false;
        bool back = false;
        const CsgFace* firstCoplanar = nullptr;
    };

    /// Whether a brush holds the space on each side of a point of the face, beyond any of its faces that are coplanar.
    Sides sidesInside(std::uint32_t brush, const Vec3& point) const {
        const Vec3& normal = face_->plane.normal;
        const ClosedBrush& shape = brushes_[brush].shape;
        Extent coplanar{0, 0};
        const CsgFace* first = nullptr;
        for (const CsgFace* other : std::ranges::equal_range(parallel_, brush, {}, &CsgFace::brush)) {
            if (const double distance = other->plane.distanceTo(point);
                std::abs(distance) <= tolerance_ && other->covers(point)) {
                coplanar.include(-distance / glm::dot(other->plane.normal, normal));
                first = first ? first : other;
            }
        }
        if (!first) {
            const bool inside = shape.contains(point);
            return {inside, inside};
        }
        return {shape.contains(point + normal * (coplanar.high + tolerance_ / 8)),
                shape.contains(point + normal * (coplanar.low - tolerance_ / 8)), first};
    }

    /// Of several coplanar faces, only that of the last brush is kept.
    SolidSide solidSideAt(const Vec3& point) const {
        const Sides own = sidesInside(face_->brush, point);
        if (own.front == own.back || own.firstCoplanar != face_) {
            return SolidSide::NoSurface;
        }
        std::vector<std::uint32_t> others;
        brushTree_.queryOverlaps({point, point}, [&](std::uint32_t brush) { others.push_back(brush); });
        std::erase(others, face_->brush);
        std::ranges::sort(others, std::ranges::greater());
        Matter outside = world_;
        for (const std::uint32_t brush : others) {
            const Sides sides = sidesInside(brush, point);
            if (brush > face_->brush && (sides.front || sides.back)) {
                // A face that stands a little proud of a later, like one is kept as well. Being coplanar is not
                // transitive, so three such faces could otherwise each give way to another, and leave a hole.
                const Vec3 within = point + face_->plane.normal * (own.back ? -tolerance_ / 8 : tolerance_ / 8);
                if (sides.front == own.front && sides.back == own.back &&
                    brushes_[brush].fill == brushes_[face_->brush].fill && !brushes_[brush].shape.contains(within)) {
                    continue;
                }
                return SolidSide::NoSurface;
            }
            if (own.back ? sides.front : sides.back) {
                outside = brushes_[brush].fill;
                break;
            }
        }
        if (outside == brushes_[face_->brush].fill) {
            return SolidSide::NoSurface;
        }
        return own.back == (outside == Matter::Empty) ? SolidSide::Back : SolidSide::Front;
    }

    Matter world_;
    std::span<const CsgBrush> brushes_;
    double tolerance_;
    std::vector<CsgFace> faces_; ///< In the order of their brushes.
    BoundsTree brushTree_;
    BoundsTree faceTree_;
    BrushPolygons surface_;

    // Of the face in hand.
    const CsgFace* face_ = nullptr;
    std::vector<FaceCut> cuts_;
    std::vector<const CsgFace*> parallel_; ///< In the order of `faces_`. It is among them itself.
};

} // namespace

std::optional<BrushPolygons> evaluateCsg(Matter world, std::span<const CsgBrush> brushes, double tolerance,
                                         const std::function<bool(double)>& onProgress) {
    return CsgEvaluator(world, brushes, tolerance).run(onProgress);
}

} // namespace tiltyard::exchange
