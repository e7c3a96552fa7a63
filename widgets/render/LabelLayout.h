#pragma once

#include <QRectF>

#include <optional>
#include <vector>

namespace tiltyard::render {

/// Finds room on the screen for one label after another.
class LabelLayout {
public:
    explicit LabelLayout(const QRectF& screen) : screen_(screen) {}

    /// No label will cover this.
    void reserve(const QRectF& area) { taken_.push_back(area); }

    /// A label covers this only if it has no other place.
    void avoid(const QRectF& area) { avoided_.push_back(area); }

    /// The free place nearest to `wanted` that is on the screen and clear of `subject`, and reserves it. Nothing if
    /// there is none nearby.
    std::optional<QRectF> place(const QRectF& wanted, const QRectF& subject);

private:
    QRectF screen_;
    std::vector<QRectF> taken_;
    std::vector<QRectF> avoided_;
};

} // namespace tiltyard::render
