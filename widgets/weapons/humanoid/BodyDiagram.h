#pragma once

#include "core/authoring/humanoid/MapEdits.h"

#include <QWidget>

#include <array>
#include <optional>

namespace tiltyard::weapons {

/// A body from the front between its two hands, with a marker for each bone of the humanoid map.
class BodyDiagram : public QWidget {
    Q_OBJECT

public:
    using Statuses = std::array<authoring::BoneStatus, retarget::humanBoneCount>;

    explicit BodyDiagram(QWidget* parent = nullptr);

    void setMap(const Statuses& statuses, retarget::HumanBone selected);
    QPointF markerPosition(retarget::HumanBone bone) const;

    /// The marker that the diagram has for it.
    static QIcon iconOf(authoring::BoneStatus status);

signals:
    void boneClicked(tiltyard::retarget::HumanBone bone);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    /// Pixels for the height of the body.
    double unit() const;
    QPointF toPixel(const QPointF& point, BodySide side) const;
    std::optional<retarget::HumanBone> boneAt(const QPointF& pixel) const;
    void paintSilhouette(QPainter& painter) const;

    Statuses statuses_{};
    retarget::HumanBone selected_ = retarget::HumanBone::Hips;
};

} // namespace tiltyard::weapons
