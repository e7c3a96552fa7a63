#pragma once

#include "core/authoring/volumes/PriorityBug.h"
#include "core/model/Path.h"
#include "widgets/level/priority/LevelSlice.h"

#include <QColor>
#include <QFont>
#include <QImage>
#include <QTransform>

#include <memory>

namespace tiltyard::level {

/// All that the plan shows of the level, and how. Equal contents give equal pictures.
struct PlanContents {
    std::shared_ptr<const LevelSlice> slice;
    std::shared_ptr<const LevelWalls> walls;
    std::shared_ptr<const std::vector<authoring::PriorityBugBox>> bugBoxes; ///< Null if they are not shown.
    std::vector<Path> selection;
    double height = 0;
    QTransform toPixels; ///< From (x, z).
    QSize size;
    double pixelRatio = 1;
    QFont font;
    bool dark = true;
    QColor background;
    QColor wallColor;

    bool operator==(const PlanContents&) const = default;
};

struct PlanPicture {
    QImage image;
    QTransform toPixels;
};

inline QPointF projectToPlan(const Vec3& point) {
    return {point.x, point.z};
}

/// Safe on any thread.
PlanPicture paintPlan(const PlanContents& contents);

} // namespace tiltyard::level
